export const id = 141;
export const ids = [141];
export const modules = {

/***/ 7141:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readGitHubSettings: () => (/* binding */ readGitHubSettings)
});

// EXTERNAL MODULE: ./packages/core/src/adoption/check-github.ts
var check_github = __webpack_require__(4517);
// EXTERNAL MODULE: ./packages/core/src/text/message.ts
var message = __webpack_require__(3293);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./node_modules/.pnpm/@actions+github@9.1.1/node_modules/@actions/github/lib/utils.js + 20 modules
var utils = __webpack_require__(2064);
// EXTERNAL MODULE: ./node_modules/.pnpm/@octokit+plugin-retry@8.1.1_@octokit+core@7.0.8/node_modules/@octokit/plugin-retry/dist-bundle/index.js
var dist_bundle = __webpack_require__(7517);
// EXTERNAL MODULE: ./node_modules/.pnpm/@octokit+plugin-throttling@11.0.5_@octokit+core@7.0.8/node_modules/@octokit/plugin-throttling/dist-bundle/index.js
var plugin_throttling_dist_bundle = __webpack_require__(8864);
// EXTERNAL MODULE: ./node_modules/.pnpm/bottleneck@2.19.5/node_modules/bottleneck/lib/index.js
var lib = __webpack_require__(1872);
var lib_default = /*#__PURE__*/__webpack_require__.n(lib);
;// CONCATENATED MODULE: ./packages/tfpr/src/adapters/github/client.ts






const REQUEST_TIMEOUT_MS = 30_000;
const MOST_RETRIES = 3;
const MOST_RATE_LIMIT_WAITS = 5;
/** For a secondary limit that names no time. */
const DEFAULT_PAUSE_SECONDS = 60;
function client_statusOf(error) {
    return error instanceof Error && "status" in error && typeof error.status === "number" ? error.status : undefined;
}
/** Gives a maker of clients that share one queue of writes, whichever identity they sign in with. */
function clientMaker(settings) {
    const { apiUrl, second } = settings;
    // No job writes 80 times, GitHub's limit for a minute, so writes are kept in line and only slightly apart.
    const write = new (lib_default()).Group({ maxConcurrent: 1, minTime: second / 5 });
    const options = {
        baseUrl: apiUrl,
        userAgent: "tf-pr-ops",
        retry: { retries: MOST_RETRIES, retryAfterBaseValue: second, doNotRetry: [400, 401, 403, 404, 410, 422, 429, 451] },
        throttle: {
            write,
            notifications: new (lib_default()).Group({}),
            // The plugin knows a secondary limit only by its message, so `waitOutRateLimits` does all the waiting.
            onRateLimit: () => false,
            onSecondaryRateLimit: () => false,
        },
    };
    const Client = utils/* GitHub */.gq.plugin(limitEachAttempt, plugin_throttling_dist_bundle/* throttling */.A, waitOutRateLimits(settings), dist_bundle/* retry */.L);
    return (signIn) => new Client({ ...options, ...signIn });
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
                return await request(options);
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
/** The seconds to wait, if the error is a rate limit. */
function pauseAskedBy(error) {
    const { response } = error;
    if (!response)
        return undefined;
    const { headers, data } = response;
    const status = client_statusOf(error);
    const graphqlLimit = data?.errors?.some(({ type }) => type === "RATE_LIMITED");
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

// EXTERNAL MODULE: ./packages/core/src/text/nearest.ts
var nearest = __webpack_require__(9496);
;// CONCATENATED MODULE: ./packages/core/src/decide/targets.ts


function targets_matchingLabels(pattern, labels) {
    if (labels.includes(pattern))
        return [pattern];
    const matches = picomatch(pattern, { dot: true, nonegate: true });
    return labels.filter((label) => matches(label));
}
/** With no pattern, every label. A pattern that matches nothing refuses the whole command. */
function targets_chooseLabels(patterns, labels, among) {
    const chosen = new Set(patterns.length === 0 ? labels : []);
    for (const pattern of patterns) {
        const found = targets_matchingLabels(pattern, labels);
        for (const label of found)
            chosen.add(label);
        if (found.length > 0)
            continue;
        const nearest = labels.find((label) => label.endsWith(`/${pattern}`)) ?? nearestName(pattern, labels);
        return { kind: "refused", refusal: { kind: "unknown-label", pattern, among, nearest } };
    }
    return { kind: "chosen", chosen };
}
function targets_filterTargets(patterns, all, among) {
    const labels = targets_chooseLabels(patterns, targets_labelsOf(all), among);
    if (labels.kind === "refused")
        return labels;
    return { kind: "chosen", chosen: all.filter(({ unit }) => labels.chosen.has(unit.label)) };
}
function targets_impactedTargets({ units }) {
    return units.map(({ unit, reasons }) => ({ unit, reasons, operation: { kind: "update" } }));
}
function targets_labelsOf(entries) {
    return entries.map(({ unit }) => unit.label);
}
/** Gives each label's directory. Units that share one share its `.terraform`, and so must take turns. */
function directoriesOf(entries) {
    const directories = new Map(entries.map(({ unit }) => [unit.label, unit.dir]));
    return (label) => directories.get(label);
}

;// CONCATENATED MODULE: ./packages/core/src/decide/commands/destroy.ts


/** The removed units that the command names. One that may not be destroyed refuses them all. */
const destroy_destroyTargets = ({ patterns }, impact) => {
    const removed = labelsOf(impact.removed);
    const present = patterns.flatMap((pattern) => matchingLabels(pattern, removed).length > 0 ? [] : matchingLabels(pattern, impact.allLabels));
    if (present.length > 0)
        return { kind: "refused", refusal: { kind: "still-present", labels: present } };
    const labels = chooseLabels(patterns, removed, "removed");
    if (labels.kind === "refused")
        return labels;
    const chosen = impact.removed.filter(({ unit }) => labels.chosen.has(unit.label));
    const refusal = chosen.map(refuseDestroy).find(Boolean);
    return refusal ? { kind: "refused", refusal } : { kind: "chosen", chosen: chosen.map(destroyTarget) };
};

// EXTERNAL MODULE: ./packages/core/src/tree/repository-paths.ts
var repository_paths = __webpack_require__(6768);
;// CONCATENATED MODULE: ./packages/core/src/decide/commands/drift.ts


/** Every unit that `projects.yml` does not leave out of the drift run. */
const drift_driftTargets = (_request, impact) => {
    const { enabled, exclude } = impact.settings.drift;
    const isExcluded = subtreeMatcher(exclude);
    const all = enabled ? impactedTargets(impact) : [];
    return { kind: "chosen", chosen: all.filter(({ unit }) => !isExcluded(unit.dir) && !isExcluded(unit.label)) };
};

;// CONCATENATED MODULE: ./packages/core/src/decide/commands/plan.ts


/** Every impacted unit, and each destroy that is pending and still allowed. An apply covers the same. */
const plan_planTargets = ({ pr, patterns }, impact, records) => {
    const destroys = pendingDestroys(impact, records).filter((removed) => !refuseDestroy(removed));
    const all = [...impactedTargets(impact), ...destroys.map(destroyTarget)];
    return filterTargets(patterns, all, pr === undefined ? "branch" : "impacted");
};

;// CONCATENATED MODULE: ./packages/core/src/decide/run-policy.ts



/** The strictest rules. Each command names where it departs from them. */
const STRICT = {
    flags: undefined,
    needsLabel: false,
    dispatch: "never",
    needsWrite: true,
    needsOpenPullRequest: true,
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
                flags: ["-p"],
                dispatch: "on-any-branch",
                needsWrite: false,
                chooseTargets: planTargets,
                tolerates: "broken-module",
            };
        case "apply":
            return {
                ...STRICT,
                mode: "apply",
                flags: ["-p", "--force"],
                dispatch: "on-pull-request",
                chooseTargets: planTargets,
            };
        case "destroy":
            return {
                ...STRICT,
                mode: "plan",
                flags: ["-p"],
                needsLabel: true,
                chooseTargets: destroyTargets,
                alwaysWritesMergeGate: true,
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
function policyFor({ command, pr, patterns, trigger }, settings) {
    const rules = run_policy_rulesFor(command);
    if (pr === undefined)
        return { ...rules, locks: "ignore", writesMergeGate: false };
    // A filtered plan or apply sees only part of the pull request, so it cannot judge it.
    const writesMergeGate = rules.alwaysWritesMergeGate || patterns.length === 0;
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
function refusePullRequest(command, pr) {
    if (pr.fromFork)
        return { kind: "fork" };
    return pr.state !== "open" && rulesFor(command).needsOpenPullRequest ? { kind: "closed" } : undefined;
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
        return { kind: "closed" };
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
async function readGitHubSettings(repo, { token, apiUrl, warn }) {
    const github = clientMaker({ apiUrl, second: 1000, warn })({ auth: token });
    const { data: repository } = await github.rest.repos.get(repo);
    const branch = repository.default_branch;
    const [rules, classic, shared] = await Promise.all([
        orRefusal(readRules(github, repo, branch)),
        orRefusal(readClassicProtection(github, repo, branch)),
        orRefusal(readSharedVariables(github, repo, repository.owner.type === "Organization")),
    ]);
    const nameOf = (variable, standard) => (!(0,check_github/* isHidden */.d)(shared) && shared.values[variable]) || standard;
    const [plan, apply] = await Promise.all([
        readJob(github, repo, nameOf("TFPR_PLAN_ENVIRONMENT", "plan"), shared),
        readJob(github, repo, nameOf("TFPR_APPLY_ENVIRONMENT", "apply"), shared),
    ]);
    const isUnprotected = (0,check_github/* isHidden */.d)(classic) && classic.hidden.includes("Branch not protected");
    return { defaultBranch: branch, protections: [rules, isUnprotected ? [] : classic].flat(), plan, apply };
}
async function orRefusal(reading) {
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
    const environment = await orRefusal(readEnvironment(github, request));
    if ((0,check_github/* isHidden */.d)(environment) && environment.status === 404)
        return { environmentName, environment: "missing", variables: shared };
    if ((0,check_github/* isHidden */.d)(shared))
        return { environmentName, environment, variables: shared };
    const own = await orRefusal(github.paginate(github.rest.actions.listEnvironmentVariables, { ...request, per_page: VARIABLES_A_PAGE }));
    return {
        environmentName,
        environment,
        variables: (0,check_github/* isHidden */.d)(own) ? own : { values: { ...shared.values, ...byName(own) } },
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
