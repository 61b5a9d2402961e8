export const id = 2050;
export const ids = [2050];
export const modules = {

/***/ 22050:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readGitHubSettings: () => (/* binding */ readGitHubSettings)
});

// EXTERNAL MODULE: ./packages/core/src/adoption/github-settings.ts
var github_settings = __webpack_require__(31042);
// EXTERNAL MODULE: ./packages/core/src/text/message.ts
var message = __webpack_require__(73293);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/.pnpm/@actions+github@9.1.1/node_modules/@actions/github/lib/utils.js + 20 modules
var utils = __webpack_require__(62064);
// EXTERNAL MODULE: ./node_modules/.pnpm/@octokit+plugin-retry@8.1.1_@octokit+core@7.0.8/node_modules/@octokit/plugin-retry/dist-bundle/index.js
var dist_bundle = __webpack_require__(97517);
// EXTERNAL MODULE: ./node_modules/.pnpm/p-limit@7.3.3/node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(86799);
;// CONCATENATED MODULE: ./packages/tfpr/src/adapters/github/client.ts





const REQUEST_TIMEOUT_MS = 30_000;
const MOST_AT_ONCE = 10;
const MOST_RETRIES = 3;
const MOST_RATE_LIMIT_WAITS = 5;
/** For a secondary limit that names no time. */
const DEFAULT_PAUSE_SECONDS = 60;
function client_statusOf(error) {
    return error instanceof Error && "status" in error && typeof error.status === "number" ? error.status : undefined;
}
async function unlessMissing(request) {
    try {
        return await request;
    }
    catch (error) {
        if (client_statusOf(error) === 404)
            return undefined;
        throw error;
    }
}
/** Gives a maker of clients that share one queue of writes, whichever identity they sign in with. */
function clientMaker(settings) {
    const { apiUrl, second } = settings;
    const options = {
        baseUrl: apiUrl,
        userAgent: "tf-pr-ops",
        retry: { retries: MOST_RETRIES, retryAfterBaseValue: second, doNotRetry: [400, 401, 403, 404, 410, 422, 429, 451] },
    };
    const Client = utils/* GitHub */.gq.plugin(limitEachAttempt, pace(settings), waitOutRateLimits(settings), dist_bundle/* retry */.L);
    return (signIn) => new Client({ ...options, ...signIn });
}
/**
 * No job writes 80 times, GitHub's limit for a minute, so writes are kept in line and only slightly apart.
 * Octokit's throttling plugin would hold every request for a dozen timers, and knows a secondary limit only by its message.
 */
function pace({ second }) {
    const limit = (0,p_limit/* default */.A)(MOST_AT_ONCE);
    let nextTurn = Promise.resolve();
    return (octokit) => octokit.hook.wrap("request", async (request, options) => {
        if (options.method !== "GET") {
            const turn = nextTurn;
            nextTurn = turn.then(() => (0,promises_.setTimeout)(second / 5));
            await turn;
        }
        return limit(() => request(options));
    });
}
function limitEachAttempt(octokit) {
    octokit.hook.before("request", (options) => {
        options.request.signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
    });
}
function waitOutRateLimits({ second, warn }) {
    return (octokit) => octokit.hook.wrap("request", async (request, options) => {
        for (let waits = 0;; waits++) {
            try {
                const response = await request(options);
                if (!options.url.endsWith("/graphql") || !isGraphqlLimit(response.data))
                    return response;
                throw Object.assign(new Error("GitHub's rate limit for GraphQL is used up."), { response });
            }
            catch (error) {
                const seconds = pauseAskedBy(error);
                if (seconds === undefined || waits === MOST_RATE_LIMIT_WAITS)
                    throw error;
                warn(`GitHub asks for a pause of ${seconds} s.`);
                await (0,promises_.setTimeout)(seconds * second);
            }
        }
    });
}
/** GraphQL tells of a limit in a 200 response. */
function isGraphqlLimit(data) {
    return data?.errors?.some(({ type }) => type === "RATE_LIMITED") ?? false;
}
/** The seconds to wait, if the error is a rate limit. */
function pauseAskedBy(error) {
    const { response } = error;
    if (!response)
        return undefined;
    const { headers, data } = response;
    const status = client_statusOf(error);
    const graphqlLimit = isGraphqlLimit(data);
    if (status !== 403 && status !== 429 && !graphqlLimit)
        return undefined;
    if (headers["retry-after"] !== undefined || /secondary rate/i.test((0,message/* messageOf */.b)(error))) {
        return Number(headers["retry-after"]) || DEFAULT_PAUSE_SECONDS;
    }
    if (headers["x-ratelimit-remaining"] === "0" || graphqlLimit) {
        const untilReset = Number(headers["x-ratelimit-reset"] ?? 0) - Date.now() / 1000;
        return Math.max(0, Math.ceil(untilReset) + 1);
    }
    return status === 429 ? DEFAULT_PAUSE_SECONDS : undefined;
}
/** Spread into a request that must not be repeated blindly. */
const ONE_ATTEMPT = { request: { retries: 0 } };
/** Creates something exactly once. GitHub may have taken a write whose answer was lost, so it is looked for first. */
async function createOnce({ second }, create, find) {
    for (let attempt = 1;; attempt++) {
        try {
            return await create();
        }
        catch (error) {
            if ((client_statusOf(error) ?? 0) < 500)
                throw error;
            await sleep(attempt ** 2 * second);
            const found = await find();
            if (found !== undefined)
                return found;
            if (attempt > MOST_RETRIES)
                throw error;
        }
    }
}
const MUTATIONS_PER_REQUEST = 20;
/** Sends many mutations in few requests. */
async function mutate({ octokit }, mutations) {
    for (let start = 0; start < mutations.length; start += MUTATIONS_PER_REQUEST) {
        const batch = mutations.slice(start, start + MUTATIONS_PER_REQUEST);
        const declared = batch.map(({ name }, index) => `$in${index}: ${name.charAt(0).toUpperCase()}${name.slice(1)}Input!`);
        const fields = batch.map(({ name }, index) => `m${index}: ${name}(input: $in${index}) { clientMutationId }`);
        const variables = Object.fromEntries(batch.map(({ input }, index) => [`in${index}`, input]));
        await octokit.graphql(`mutation (${declared.join(", ")}) { ${fields.join(" ")} }`, variables);
    }
}
/** The account that the workflow's token acts as. */
const WORKFLOW_BOT = "github-actions[bot]";

// EXTERNAL MODULE: ./packages/core/src/decide/destroy.ts + 1 modules
var destroy = __webpack_require__(28374);
// EXTERNAL MODULE: ./packages/core/src/graph/dag.ts
var dag = __webpack_require__(29863);
// EXTERNAL MODULE: ./packages/core/src/decide/requests.ts + 1 modules
var requests = __webpack_require__(28243);
// EXTERNAL MODULE: ./packages/core/src/decide/targets.ts
var targets = __webpack_require__(17655);
;// CONCATENATED MODULE: ./packages/core/src/decide/commands/plan.ts



/** Every impacted unit, and each destroy that is pending and still allowed. An apply covers the same. */
const plan_planTargets = ({ pr, patterns, added = [] }, impact, records) => {
    const adding = added.length > 0 ? chooseLabels(added, impact.allLabels, "branch") : undefined;
    if (adding?.kind === "refused")
        return adding;
    // A unit that has a request is part of the pull request already.
    const isAdded = (label) => adding?.chosen.has(label) === true && !records.requested.has(label);
    const present = plan_presentTargets(impact, records).map((target) => (isAdded(target.unit.label) ? { ...target, operation: { kind: "add" } } : target));
    const all = [...present, ...removalTargets(impact, records)];
    const named = patterns.length > 0 ? [...patterns, ...added] : [];
    return filterTargets(named, all, pr === undefined ? "branch" : "impacted");
};
/** The impacted units, each with what is asked of it. */
function plan_presentTargets(impact, records) {
    return impactedTargets(impact).map((target) => ({
        ...target,
        operation: pendingOperation(target.unit.label, records),
    }));
}
function removalTargets(impact, records) {
    return pendingDestroys(impact, records).flatMap((removed) => {
        if (isAbandonRequested(removed.unit.label, records))
            return removalTarget(removed, "abandon");
        return refuseDestroy(removed) ? [] : removalTarget(removed, "destroy");
    });
}
/**
 * With the units that were refused before their plan, since a request for another unit may be what lifts that. A unit
 * that an earlier merge removed brings units along which no push has planned.
 */
function plan_withRefusedBefore(targets, impact, records) {
    const chosen = new Set(labelsOf(targets));
    const bringsUnits = targets.some(({ unit }) => unit.leftBy);
    const waiting = [...plan_presentTargets(impact, records), ...removalTargets(impact, records)].filter(({ unit }) => {
        const status = records.statuses.get(unit.label);
        if (chosen.has(unit.label))
            return false;
        if (bringsUnits && (!status || status.kind === "unplanned"))
            return true;
        return status?.kind === "unplanned" && status.why === "withdrawn" && status.refusal;
    });
    return [...targets, ...waiting];
}

// EXTERNAL MODULE: ./packages/core/src/decide/moves/impact.ts
var impact = __webpack_require__(35820);
;// CONCATENATED MODULE: ./packages/core/src/decide/moves/old-states.ts




/** A unit that stays answers to its label on the base branch and to its present one. */
function old_states_chooseOldStates(patterns, impact, { statuses }) {
    const staying = impact.units.flatMap((entry) => {
        const { unit, state, base } = entry;
        const status = statuses.get(unit.label);
        // Only a job can tell that an address which a command gives has changed.
        const refusal = status?.kind === "unplanned" ? status.refusal?.kind : undefined;
        const wasRefused = refusal === "state-moved" || refusal === "old-state-unreadable";
        return base && (base.state.id !== state.id || base.leaving || wasRefused) ? { ...entry, base } : [];
    });
    const names = [...labelsOf(impact.removed), ...labelsOf(staying), ...labelsOf(staying.map(({ base }) => base))];
    const [label] = patterns.flatMap((pattern) => matchingLabels(pattern, names).length > 0 ? [] : matchingLabels(pattern, impact.allLabels));
    if (label !== undefined)
        return { kind: "refused", refusal: { kind: "no-old-state", label } };
    const labels = chooseLabels(patterns, [...new Set(names)], "removed");
    if (labels.kind === "refused")
        return labels;
    const isNamed = ({ unit }) => labels.chosen.has(unit.label);
    return {
        kind: "chosen",
        chosen: {
            removed: impact.removed.filter(isNamed),
            staying: staying.filter((entry) => isNamed(entry) || isNamed(entry.base)),
        },
    };
}
/** Those units with their new operations, and their dependents, which were planned on the outputs of another state. */
function old_states_withDependents(operations, impact, records) {
    const graph = new Map(impact.units.map(({ unit, after }) => [unit.label, after]));
    const dependents = descendants(graph, [...operations.keys()]);
    return presentTargets(impact, records).flatMap((target) => {
        const operation = operations.get(target.unit.label);
        if (!operation)
            return dependents.has(target.unit.label) ? target : [];
        // Asking again for what is waiting costs no approval.
        const isRepeated = target.operation.kind === operation.kind && oldLabelOf(target.operation) === oldLabelOf(operation);
        return isRepeated ? target : { ...target, operation };
    });
}

;// CONCATENATED MODULE: ./packages/core/src/decide/commands/abandon.ts



/** The removed units that the command names, and the units that are to go on without their old state. */
const abandon_abandonTargets = ({ patterns, askedAt }, impact, records) => {
    const choice = chooseOldStates(patterns, impact, records);
    if (choice.kind === "refused")
        return choice;
    const { removed, staying } = choice.chosen;
    const operations = new Map(staying.map(({ unit, base }) => [
        unit.label,
        { kind: "abandon", old: base.unit.label, ...(base.from && { oldFrom: base.from }), askedAt },
    ]));
    const gone = removed.map((entry) => removalTarget(entry, "abandon"));
    return {
        kind: "chosen",
        chosen: withRefusedBefore([...withDependents(operations, impact, records), ...gone], impact, records),
    };
};

// EXTERNAL MODULE: ./packages/core/src/text/nearest.ts
var nearest = __webpack_require__(89496);
// EXTERNAL MODULE: ./packages/core/src/units/environments.ts
var environments = __webpack_require__(28848);
// EXTERNAL MODULE: ./packages/core/src/decide/pull-request-records.ts + 6 modules
var pull_request_records = __webpack_require__(45568);
// EXTERNAL MODULE: ./packages/core/src/decide/unit-status.ts
var unit_status = __webpack_require__(33298);
;// CONCATENATED MODULE: ./packages/core/src/decide/commands/apply.ts








/** What a plan covers. An apply of some units also plans, and never applies, the deferred ones that wait for them. */
const apply_applyTargets = (request, impact, records) => {
    const all = planTargets(request, impact, records);
    const choice = all.kind === "chosen" && request.environments ? inEnvironments(request.environments, all.chosen, impact) : all;
    if (choice.kind === "refused" || request.force)
        return choice;
    return { kind: "chosen", chosen: [...choice.chosen, ...deferredBehind(choice.chosen, impact, records)] };
};
/** The targets in the environments that `-e` names. A name that has none of them refuses the whole command. */
function inEnvironments(names, all, { settings }) {
    const known = (settings.environments ?? []).map(({ name }) => name);
    const isIn = ({ unit }, name) => environmentOf(unit.label, settings)?.name === name;
    for (const name of names) {
        if (!known.includes(name))
            return { kind: "refused", refusal: { kind: "unknown-environment", name, nearest: nearestName(name, known) } };
        if (!all.some((target) => isIn(target, name)))
            return { kind: "refused", refusal: { kind: "empty-environment", name } };
    }
    return { kind: "chosen", chosen: all.filter((target) => names.some((name) => isIn(target, name))) };
}
function deferredBehind(chosen, impact, records) {
    const inRun = new Set(labelsOf(chosen));
    // No job starts under an identity that the command did not ask for.
    const environments = new Set([...inRun].map((label) => environmentOf(label, impact.settings)));
    const upToDate = upToDateUnits(applyGraph(impact, []), records);
    const spare = new Set(labelsOf(impact.units.filter(({ same, unit }) => same && !records.statuses.has(unit.label))));
    const found = [];
    for (const { unit, reasons, after } of impact.units) {
        const { label } = unit;
        if (inRun.has(label) || !isDeferred(records.statuses.get(label)) || records.holders.has(label))
            continue;
        const isFreed = after.some((up) => inRun.has(up)) && after.every((up) => inRun.has(up) || upToDate.has(up) || spare.has(up));
        if (!isFreed || !environments.has(environmentOf(label, impact.settings)))
            continue;
        inRun.add(label);
        found.push({ unit, reasons, operation: pendingOperation(label, records), planOnly: true });
    }
    return found;
}

;// CONCATENATED MODULE: ./packages/core/src/decide/commands/destroy.ts



/** The removed units that the command names. One that may not be destroyed refuses them all. */
const destroy_destroyTargets = ({ patterns }, impact, records) => {
    const removed = labelsOf(impact.removed);
    for (const { unit, base } of impact.units) {
        if (!base?.leaving || !patterns.includes(base.unit.label) || base.unit.label === unit.label)
            continue;
        const refusal = base.leaving === "moved"
            ? { kind: "moved-away", label: base.unit.label, to: unit.label }
            : { kind: "request-in-way", label: unit.label };
        return { kind: "refused", refusal };
    }
    const present = patterns.flatMap((pattern) => matchingLabels(pattern, removed).length > 0 ? [] : matchingLabels(pattern, impact.allLabels));
    if (present.length > 0)
        return { kind: "refused", refusal: { kind: "still-present", labels: present } };
    const labels = chooseLabels(patterns, removed, "removed");
    if (labels.kind === "refused")
        return labels;
    const chosen = impact.removed.filter(({ unit }) => labels.chosen.has(unit.label));
    const refusal = chosen.map(refuseDestroy).find(Boolean);
    return refusal
        ? { kind: "refused", refusal }
        : {
            kind: "chosen",
            chosen: withRefusedBefore(chosen.map((entry) => removalTarget(entry, "destroy")), impact, records),
        };
};

// EXTERNAL MODULE: ./packages/core/src/tree/repository-paths.ts
var repository_paths = __webpack_require__(26768);
;// CONCATENATED MODULE: ./packages/core/src/decide/commands/drift.ts


/** Every unit that `projects.yml` does not leave out of the drift run. */
const drift_driftTargets = (_request, impact) => {
    const { enabled, exclude } = impact.settings.drift;
    const isExcluded = subtreeMatcher(exclude);
    const all = enabled ? impactedTargets(impact) : [];
    return { kind: "chosen", chosen: all.filter(({ unit }) => !isExcluded(unit.dir) && !isExcluded(unit.label)) };
};

// EXTERNAL MODULE: ./packages/core/src/decide/applied.ts
var applied = __webpack_require__(83244);
// EXTERNAL MODULE: ./packages/core/src/decide/ledger/lookup.ts
var lookup = __webpack_require__(51805);
;// CONCATENATED MODULE: ./packages/core/src/decide/commands/force-unlock.ts






/** The one unit that the command names, in the version that a plan would run. Discovery has selected it by that name. */
const force_unlock_forceUnlockTargets = (request, impact, records) => {
    const { command, patterns, operands: [id = ""] = [] } = request;
    // A fault in another unit does not stand in the way.
    const problem = impact.problems.find(({ label }) => label === undefined || patterns.includes(label));
    if (problem)
        return { kind: "refused", refusal: { kind: "misconfigured", error: problem.message } };
    if (!isLockId(id))
        return { kind: "refused", refusal: { kind: "bad-lock-id", id } };
    // A revert has units of the base branch, which the head may lack.
    const known = new Set([...impact.allLabels, ...labelsOf([...impact.units, ...impact.removed])]);
    const labels = chooseLabels(patterns, [...known], "branch");
    if (labels.kind === "refused")
        return labels;
    const all = [...presentTargets(impact, records), ...impact.removed.map((entry) => removalTarget(entry, "destroy"))];
    const chosen = all.filter(({ unit }) => patterns.includes(unit.label));
    return chosen.length === 1 && labels.chosen.size === 1
        ? { kind: "chosen", chosen }
        : { kind: "refused", refusal: { kind: "needs-exact-label", command, labels: [...labels.chosen] } };
};
/** Each is either still running or was killed, and only GitHub can say which. `applied` is by pull request. */
function openApplies(unit, rows, applied) {
    const isOpen = (entry) => entry.unfinished === true &&
        (entry.states.length === 0 ? entry.label === unit.label : unit.states.some((state) => isAbout(entry, state)));
    return [
        ...rowsAt(rows, unit.ids).flatMap(({ running }) => (running ? { pr: running.pr, run: running.run } : [])),
        ...[...applied].flatMap(([pr, entries]) => (entries.some(isOpen) ? { pr } : [])),
    ];
}

;// CONCATENATED MODULE: ./packages/core/src/decide/commands/move.ts




/** The units that take over the states which the command names. One move that is refused refuses them all. */
const move_moveTargets = ({ patterns, to, askedAt = 0 }, impact, records) => {
    const choice = chooseOldStates(patterns, impact, records);
    if (choice.kind === "refused")
        return choice;
    const { removed, staying } = choice.chosen;
    const refused = (refusal) => ({ kind: "refused", refusal });
    if (to !== undefined && removed.length + staying.length > 1)
        return refused({ kind: "only-one", command: "move", name: "unit with --to" });
    const sources = new Map();
    for (const entry of staying) {
        const refusal = refuseStaying(entry, to, impact);
        if (refusal)
            return refused(refusal);
        sources.set(entry.unit.label, entry.base);
    }
    for (const entry of removed) {
        const { label } = entry.unit;
        const refusal = refuseRemoved(entry, records, impact);
        if (refusal)
            return refused(refusal);
        const takers = impact.units.filter((other) => !sources.has(other.unit.label) && canTake(other, entry));
        const candidates = labelsOf(takers);
        const isOnlyPair = candidates.length === 1 && impact.removed.length === 1;
        const destination = to ?? entry.copyOf ?? entry.renamedTo ?? (isOnlyPair ? candidates[0] : undefined);
        // The original of a copy is part of the run only once `--to` names it.
        const original = impact.allLabels.filter((other) => other === entry.copyOf && other !== to);
        const offered = candidates.length > 0 ? candidates : original;
        if (destination === undefined || !candidates.includes(destination))
            return refused({ kind: "move-where", label, to, candidates: offered.slice(0, 10) });
        sources.set(destination, entry);
    }
    const operations = new Map();
    for (const [label, { unit, from }] of sources) {
        const old = unit.label;
        const [left, entered] = [old, label].map((each) => environmentOf(each, impact.settings)?.name);
        if (left !== entered)
            return refused({ kind: "move-across", label: old, to: label, left, entered });
        operations.set(label, { kind: "move", old, ...(from && { oldFrom: from }), askedAt });
    }
    return { kind: "chosen", chosen: withDependents(operations, impact, records) };
};
/** A removed unit's state goes to a new unit. One that was never merged can only go back to where it was copied from. */
function canTake(entry, { from, copyOf }) {
    return from ? entry.unit.label === copyOf && !isReaddressed(entry) : !entry.base;
}
function refuseStaying({ unit: { label }, base }, to, { states }) {
    if (to !== undefined && to !== label)
        return base?.leaving ? { kind: "request-in-way", label } : { kind: "move-where", label, to, candidates: [label] };
    const neededBy = Object.keys(states).filter((other) => other !== label && states[other] === base?.state.id);
    return neededBy.length > 0 ? { kind: "still-needed", label, neededBy } : undefined;
}
function refuseRemoved({ unit: { label }, excluded, from, copyOf, neededBy }, { requested, statuses, twins }, { allLabels }) {
    // A request that was refused with the advice to move gives way to the move.
    const refusals = [
        twins.get(label),
        ...[...statuses.values()].map((each) => (each.kind === "unplanned" ? each.refusal : undefined)),
    ];
    const isDeadEnd = (copyOf !== undefined && allLabels.includes(copyOf)) ||
        refusals.some((each) => (each?.kind === "move-shared" || each?.kind === "move-outdated") && each.to === label);
    if (requested.has(label) && !isDeadEnd)
        return { kind: "request-in-way", label };
    if (from && copyOf === undefined)
        return { kind: "no-old-state", label };
    if (excluded)
        return { kind: "still-present", labels: [label] };
    // A unit that reads the old state would go on reading it, and see no change ever again.
    return neededBy.length > 0 ? { kind: "still-needed", label, neededBy } : undefined;
}

;// CONCATENATED MODULE: ./packages/core/src/terraform/resource-address.ts
const NAME = String.raw `[\p{L}_][\p{L}\p{N}_-]*`;
const KEY = String.raw `(?:\[(?:\d+|"(?:[^"\\]|\\.)*")\])?`;
const MANAGED = new RegExp(String.raw `^(?:module\.${NAME}${KEY}\.)*(?!(?:module|data|ephemeral)\.)${NAME}\.${NAME}${KEY}$`, "u");
/**
 * The address of a managed resource as the tool prints it, or undefined if `typed` is none. It may have been copied from
 * a shell or from Markdown, so `a.b[\"x\"]`, `a.b['x']`, `a.b[x]` and `a.b\["x"\]` are all `a.b["x"]`.
 */
function resource_address_resourceAddress(typed) {
    if (MANAGED.test(typed))
        return typed;
    const address = typed
        .replace(/\\(["[\]_])/g, "$1")
        .replace(/\['([^']*)'\]/g, '["$1"]')
        .replace(/\[(?!\d+\])([^"'[\]*]+)\]/g, '["$1"]');
    return MANAGED.test(address) ? address : undefined;
}

;// CONCATENATED MODULE: ./packages/core/src/decide/commands/replace.ts





/** The units that the command names, and their dependents, which are planned on what the replace does to its outputs. */
const replace_replaceTargets = ({ patterns, operands = [], askedAt = 0 }, impact, records) => {
    const word = operands.find((typed) => resourceAddress(typed) === undefined);
    if (word !== undefined)
        return { kind: "refused", refusal: { kind: "not-an-address", word } };
    const labels = chooseLabels(patterns, impact.allLabels, "branch");
    if (labels.kind === "refused")
        return labels;
    const addresses = operands.flatMap((typed) => resourceAddress(typed) ?? []);
    const dependents = descendants(new Map(impact.units.map(({ unit, after }) => [unit.label, after])), labels.chosen);
    const chosen = presentTargets(impact, records).flatMap((target) => {
        const { label } = target.unit;
        if (labels.chosen.has(label))
            return { ...target, operation: replaceIn(label, addresses, askedAt, records) };
        return dependents.has(label) ? target : [];
    });
    return { kind: "chosen", chosen };
};
/** A further address joins those that wait. One that the plan did not find was a slip, which this command corrects. */
function replaceIn(label, typed, askedAt, records) {
    const { operation, landed, replaced = [] } = records.requested.get(label) ?? {};
    if (operation?.kind !== "replace")
        return { kind: "replace", addresses: [...new Set(typed)], askedAt };
    // The workflow of an old comment has been run again.
    if (landed && operation.askedAt >= askedAt)
        return pendingOperation(label, records);
    const status = records.statuses.get(label);
    const slips = status?.kind === "unplanned" && status.refusal?.kind === "unknown-address" ? status.refusal.addresses : [];
    const waiting = landed ? [] : operation.addresses.filter((each) => !slips.includes(each) && !replaced.includes(each));
    const addresses = [...new Set([...waiting, ...typed])];
    const isRepeated = waiting.length === operation.addresses.length && addresses.length === waiting.length;
    return isRepeated ? operation : { kind: "replace", addresses, askedAt };
}

// EXTERNAL MODULE: ./packages/core/src/stored/operation.ts
var operation = __webpack_require__(11075);
;// CONCATENATED MODULE: ./packages/core/src/decide/commands/revert.ts



/** All that is left of the revert, which discovery has put in the place of the pull request's own impact. */
const revert_revertTargets = (_request, impact, records) => ({
    kind: "chosen",
    chosen: [
        ...impactedTargets(impact).map((target) => ({ ...target, operation: REVERT })),
        ...impact.removed
            .filter(({ unit }) => !isDestroyed(unit.label, records))
            .map((entry) => removalTarget(entry, "destroy")),
    ],
});

;// CONCATENATED MODULE: ./packages/core/src/decide/run-policy.ts










/** The strictest rules. Each command names where it departs from them. */
const STRICT = {
    flags: undefined,
    needsLabel: false,
    operand: undefined,
    dispatch: "never",
    needsWrite: true,
    needsOpenPullRequest: true,
    reaches: () => [],
    onRevert: "refused",
    namesStrays: false,
    namesCopies: false,
    destroys: false,
    moves: false,
    chooseTargets: () => ({ kind: "chosen", chosen: [] }),
    alwaysWritesMergeGate: false,
    tolerates: "nothing",
    runsGates: true,
    locksState: true,
    savesProviderCache: false,
};
/** The one place that tells commands apart. */
function run_policy_rulesFor(command) {
    switch (command) {
        case "plan":
            return {
                ...STRICT,
                mode: "plan",
                flags: ["-p", "--add"],
                dispatch: "on-any-branch",
                needsWrite: false,
                reaches: ({ added = [] }) => added,
                onRevert: "follows",
                chooseTargets: planTargets,
                tolerates: "broken-module",
            };
        case "apply":
            return {
                ...STRICT,
                mode: "apply",
                flags: ["-p", "-e", "--force"],
                dispatch: "on-pull-request",
                onRevert: "follows",
                chooseTargets: applyTargets,
            };
        case "destroy":
            return {
                ...STRICT,
                mode: "plan",
                flags: ["-p"],
                needsLabel: true,
                namesStrays: true,
                destroys: true,
                chooseTargets: destroyTargets,
                alwaysWritesMergeGate: true,
            };
        case "replace":
            return {
                ...STRICT,
                mode: "plan",
                flags: ["-p"],
                needsLabel: true,
                operand: { name: "address", many: true },
                reaches: ({ patterns }) => patterns,
                chooseTargets: replaceTargets,
                alwaysWritesMergeGate: true,
            };
        case "move":
            return {
                ...STRICT,
                mode: "plan",
                flags: ["-p", "--to"],
                needsLabel: true,
                namesStrays: true,
                namesCopies: true,
                moves: true,
                reaches: ({ patterns, to }) => (to === undefined ? withoutGlobs(patterns) : [to]),
                chooseTargets: moveTargets,
                alwaysWritesMergeGate: true,
            };
        case "abandon":
            return {
                ...STRICT,
                mode: "plan",
                flags: ["-p"],
                needsLabel: true,
                namesStrays: true,
                namesCopies: true,
                reaches: ({ patterns }) => withoutGlobs(patterns),
                chooseTargets: abandonTargets,
                alwaysWritesMergeGate: true,
            };
        case "revert":
            return {
                ...STRICT,
                mode: "plan",
                flags: ["-p"],
                onRevert: "starts",
                chooseTargets: revertTargets,
                alwaysWritesMergeGate: true,
            };
        case "force-unlock":
            return {
                ...STRICT,
                mode: "force-unlock",
                flags: ["-p"],
                needsLabel: true,
                operand: { name: "id", many: false },
                reaches: ({ patterns }) => patterns,
                // A move may be waiting for the lock on a copy that was never merged.
                namesStrays: true,
                onRevert: "if-named",
                chooseTargets: forceUnlockTargets,
            };
        case "unlock":
            return { ...STRICT, mode: "unlock", flags: ["-p"], dispatch: "on-pull-request", needsOpenPullRequest: false };
        case "help":
            return { ...STRICT, mode: "help", flags: [], needsWrite: false };
        case "drift":
            return {
                ...STRICT,
                mode: "plan",
                chooseTargets: driftTargets,
                tolerates: "broken-unit",
                // It proposes no change, so there is nothing to judge, and it must not hold a state against an apply.
                runsGates: false,
                locksState: false,
                // It alone never runs a pull request's code.
                savesProviderCache: true,
            };
        case "queue":
            return { ...STRICT, mode: "queue" };
    }
}
function policyFor({ command, pr, patterns, added, trigger }, settings) {
    const rules = run_policy_rulesFor(command);
    if (pr === undefined || rules.mode === "force-unlock")
        return { ...rules, locks: "ignore", writesMergeGate: false };
    // A filtered plan or apply sees only part of the pull request, so it cannot judge it. A promotion with `-e` is a step of the whole.
    const writesMergeGate = rules.alwaysWritesMergeGate || added !== undefined || patterns.length === 0;
    const onlyApplies = settings?.locks.mode === "apply";
    if (onlyApplies && rules.mode !== "apply")
        return { ...rules, locks: "ignore", writesMergeGate };
    return {
        ...rules,
        locks: trigger.kind === "dispatch" ? "respect" : onlyApplies ? "take-all" : "take",
        writesMergeGate,
    };
}

;// CONCATENATED MODULE: ./packages/core/src/decide/admission.ts


const TRUSTED_ASSOCIATIONS = (/* unused pure expression or super */ null && (["OWNER", "MEMBER", "COLLABORATOR"]));
function admission_canWrite(permission) {
    return permission === "write" || permission === "admin";
}
/** Write permission passes whatever the association, because GitHub shows a private member's as `NONE`. */
function refuseAuthor(command, association, permission) {
    if (admission_canWrite(permission))
        return undefined;
    if (!TRUSTED_ASSOCIATIONS.includes(association))
        return { kind: "untrusted-author" };
    return rulesFor(command).needsWrite ? { kind: "needs-write", command } : undefined;
}
/** Whoever may plan may not yet make a request. */
function refuseAdding({ name: command, added }, permission) {
    return added && !admission_canWrite(permission) ? { kind: "needs-write", command, flag: "--add" } : undefined;
}
function refusePullRequest(command, pr) {
    if (pr.fromFork)
        return { kind: "fork" };
    return rulesFor(command).needsOpenPullRequest ? refuseClosed(pr) : undefined;
}
function refuseClosed({ state }) {
    return state === "open" ? undefined : { kind: "closed", merged: state === "merged" || undefined };
}
/**
 * A comment names no commit, so the head must be shown to have stood since before the comment. That it stood at some
 * earlier time shows nothing, since a branch can be reset.
 */
function refuseLatePush(pr, commentedAt, last) {
    const pinned = pr.pushedAt <= commentedAt || (last?.after === pr.head && last.at <= commentedAt);
    return pinned ? undefined : { kind: "moved", head: pr.head };
}
/** A closed pull request whose apply is still running keeps its locks. Its own release waits behind that run. */
function isAbandoned(holder) {
    return holder.state !== "open" && !holder.running;
}
/** For a job that has waited in the queue. */
function refuseStale(request, pr) {
    if (pr.state !== "open")
        return refuseClosed(pr);
    if (pr.head !== request.head)
        return { kind: "moved", head: pr.head };
    return pr.baseRef === request.baseRef ? undefined : { kind: "new-base" };
}
function refuseForce(request, rule) {
    if (!request.force || rule === "write" || (rule === "admin" && request.byAdmin))
        return undefined;
    return { kind: "force-forbidden", rule };
}
/** `allowed` must come from the default branch: anyone who can push could write another branch's settings. */
function refuseBranch(request, allowed) {
    const { baseRef, defaultBranch } = request;
    if (baseRef === defaultBranch || allowed.some((glob) => picomatch.isMatch(baseRef, glob)))
        return undefined;
    return { kind: "wrong-base", baseRef, defaultBranch };
}

;// CONCATENATED MODULE: ./packages/tfpr/src/adapters/github/reviews.ts




const REVIEW_DECISION = (/* unused pure expression or super */ null && (`query ($owner: String!, $repo: String!, $pr: Int!) {
  repository(owner: $owner, name: $repo) { pullRequest(number: $pr) { reviewDecision baseRefName } }
}`));
const MOST_LISTED_FILES = 3000;
function reviews(connection, permission) {
    const { octokit, repo } = connection;
    /** Each reviewer's last word. */
    async function standing(pull_number) {
        const all = await octokit.paginate(octokit.rest.pulls.listReviews, { ...repo, pull_number, per_page: 100 });
        const opinions = all.filter(({ state }) => state !== "COMMENTED" && state !== "PENDING");
        const latest = new Map(opinions.map((review) => [review.user?.login, review]));
        return [...latest].flatMap(([login, { state, submitted_at }]) => login && submitted_at ? [{ login, state, at: Date.parse(submitted_at) }] : []);
    }
    async function changedFiles(pull_number) {
        const files = await octokit.paginate(octokit.rest.pulls.listFiles, { ...repo, pull_number, per_page: 100 });
        if (files.length >= MOST_LISTED_FILES)
            return undefined;
        return files.flatMap(({ filename, previous_filename: before }) => (before ? [filename, before] : [filename]));
    }
    return {
        async reviewDecision(pr) {
            const { repository } = await octokit.graphql(REVIEW_DECISION, { ...repo, pr });
            const { reviewDecision: decision, baseRefName } = repository.pullRequest;
            if (decision !== null && decision !== "APPROVED")
                return decision;
            const rules = await reviewRules(connection, baseRefName);
            if (!needsJudging(decision, rules))
                return decision;
            const { requested_teams: teams } = (await octokit.rest.pulls.get({ ...repo, pull_number: pr })).data;
            const opinions = [];
            for (const { login, state } of await standing(pr))
                if (canWrite(await permission(login)))
                    opinions.push(state);
            const awaitedTeams = (teams ?? []).map(({ id }) => id);
            return judgeReviews({ decision, rules, files: await changedFiles(pr), awaitedTeams, opinions });
        },
        approvals: async (pr) => (await standing(pr)).flatMap(({ login, state, at }) => (state === "APPROVED" ? [{ login, at }] : [])),
    };
}
async function reviewRules({ octokit, repo }, branch) {
    const rules = await octokit
        .paginate(octokit.rest.repos.getBranchRules, { ...repo, branch, per_page: 100 })
        .catch((error) => {
        // A private repository on GitHub Free can have no rules, and is told so in this way.
        if (statusOf(error) === 403 && /upgrade to github/i.test(messageOf(error)))
            return [];
        throw error;
    });
    return rules.flatMap((rule) => {
        if (rule.type !== "pull_request" || !rule.parameters)
            return [];
        const { parameters } = rule;
        return {
            approvals: parameters.required_approving_review_count,
            particular: parameters.require_code_owner_review || parameters.require_last_push_approval,
            teams: teamRules(parameters),
        };
    });
}
function teamRules(parameters) {
    return (parameters.required_reviewers ?? []).map((each) => ({
        team: each.reviewer.id,
        patterns: each.file_patterns,
        approvals: each.minimum_approvals,
    }));
}

;// CONCATENATED MODULE: ./packages/tfpr/src/adoption/github-settings.ts




const VARIABLES_A_PAGE = 30;
/** Only reads. Throws when the repository itself cannot be seen, or GitHub fails. */
async function readGitHubSettings(repo, environments, { token, apiUrl, warn }) {
    const github = clientMaker({ apiUrl, second: 1000, warn })({ auth: token });
    const { data: repository } = await github.rest.repos.get(repo);
    const branch = repository.default_branch;
    const [rules, classic, shared] = await Promise.all([
        orDenied(readRules(github, repo, branch)),
        orDenied(readClassicProtection(github, repo, branch)),
        orDenied(readSharedVariables(github, repo, repository.owner.type === "Organization")),
    ]);
    const nameOf = (variable, standard) => (!(0,github_settings/* isHidden */.dK)(shared) && shared.values[variable]) || standard;
    const readPair = async (names) => {
        const read = async (identity) => ({
            identity,
            ...(await readJob(github, repo, names[identity], shared)),
        });
        const [plan, apply] = await Promise.all([read("plan"), read("apply")]);
        return { plan, apply };
    };
    const standard = await readPair({
        plan: nameOf("TFPR_PLAN_ENVIRONMENT", "plan"),
        apply: nameOf("TFPR_APPLY_ENVIRONMENT", "apply"),
    });
    // In turn, since GitHub limits requests that run at once.
    const named = [];
    for (const entry of environments)
        named.push({ entry, ...(await readPair(entry)) });
    const isUnprotected = (0,github_settings/* isHidden */.dK)(classic) && classic.hidden.includes("Branch not protected");
    return {
        defaultBranch: branch,
        protections: [rules, isUnprotected ? [] : classic].flat(),
        variables: shared,
        standard,
        named,
    };
}
async function orDenied(reading) {
    try {
        return await reading;
    }
    catch (error) {
        const status = client_statusOf(error);
        if (status !== 403 && status !== 404)
            throw error;
        return { status, hidden: `GitHub answered ${status}, ${(0,message/* messageOf */.b)(error).replace(/ - https:.*/, "")}` };
    }
}
async function readRules(github, repo, branch) {
    const rules = await github.paginate(github.rest.repos.getBranchRules, { ...repo, branch, per_page: 100 });
    return rules.map((rule) => {
        const reviews = rule.type === "pull_request" ? rule.parameters : undefined;
        const checks = rule.type === "required_status_checks" ? rule.parameters?.required_status_checks : undefined;
        return {
            checks: (checks ?? []).map(({ context }) => context),
            approvals: reviews?.required_approving_review_count ?? 0,
            requiresTeams: teamRules(reviews ?? {}).some(({ approvals }) => approvals > 0),
            approvalCoversLastPush: Boolean(reviews?.dismiss_stale_reviews_on_push || reviews?.require_last_push_approval),
        };
    });
}
async function readClassicProtection(github, repo, branch) {
    const { data } = await github.rest.repos.getBranchProtection({ ...repo, branch });
    const reviews = data.required_pull_request_reviews;
    return {
        checks: data.required_status_checks?.contexts ?? [],
        approvals: reviews?.required_approving_review_count ?? 0,
        approvalCoversLastPush: Boolean(reviews?.dismiss_stale_reviews || reviews?.require_last_push_approval),
    };
}
function byName(variables) {
    return Object.fromEntries(variables.map(({ name, value }) => [name.toUpperCase(), value]));
}
async function readSharedVariables(github, repo, inOrganization) {
    const { actions } = github.rest;
    const request = { ...repo, per_page: VARIABLES_A_PAGE };
    const inherited = inOrganization ? await github.paginate(actions.listRepoOrganizationVariables, request) : [];
    return { values: byName([...inherited, ...(await github.paginate(actions.listRepoVariables, request))]) };
}
async function readJob(github, repo, environmentName, shared) {
    const request = { ...repo, environment_name: environmentName };
    const environment = await orDenied(readEnvironment(github, request));
    if ((0,github_settings/* isHidden */.dK)(environment) && environment.status === 404)
        return { environmentName, environment: "missing", variables: shared };
    if ((0,github_settings/* isHidden */.dK)(shared))
        return { environmentName, environment, variables: shared };
    const own = await orDenied(github.paginate(github.rest.actions.listEnvironmentVariables, { ...request, per_page: VARIABLES_A_PAGE }));
    return {
        environmentName,
        environment,
        variables: (0,github_settings/* isHidden */.dK)(own) ? own : { values: { ...shared.values, ...byName(own) } },
    };
}
async function readEnvironment(github, request) {
    const { data } = await github.rest.repos.getEnvironment(request);
    const needsReviewers = (data.protection_rules ?? []).some(({ type }) => type === "required_reviewers");
    const policy = data.deployment_branch_policy;
    if (!policy?.custom_branch_policies)
        return { refs: policy?.protected_branches ? "protected" : "any", needsReviewers };
    const policies = await github.paginate(github.rest.repos.listDeploymentBranchPolicies, { ...request, per_page: 100 });
    return { refs: policies.map(({ name = "", type = "branch" }) => ({ name, type })), needsReviewers };
}


/***/ })

};
