export const id = 729;
export const ids = [729];
export const modules = {

/***/ 7125:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kx: () => (/* binding */ PLACEHOLDER),
/* harmony export */   L9: () => (/* binding */ readWorkflows),
/* harmony export */   XJ: () => (/* binding */ triggersOf),
/* harmony export */   _Y: () => (/* binding */ callersIn),
/* harmony export */   f: () => (/* binding */ withEngine),
/* harmony export */   gs: () => (/* binding */ inputPinsOf),
/* harmony export */   gu: () => (/* binding */ grants),
/* harmony export */   hq: () => (/* binding */ VERSION_INPUTS),
/* harmony export */   o8: () => (/* binding */ WORKFLOWS_FOLDER),
/* harmony export */   s4: () => (/* binding */ parseEngine),
/* harmony export */   wK: () => (/* binding */ isPlaceholder)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8009);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(629);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6300);



const WORKFLOWS_FOLDER = ".github/workflows";
/** What the shipped callers say in place of an engine. */
const PLACEHOLDER = { repository: "OWNER/tf-pr-ops", ref: "REF" };
function parseEngine(text) {
    const [, repository, ref] = /^(\w[\w-]*\/[\w.-]+)@(\w[\w./+-]*)$/.exec(text) ?? [];
    return repository && ref && !text.includes("..") && !isPlaceholder({ repository, ref })
        ? { repository, ref }
        : undefined;
}
function isPlaceholder({ repository, ref }) {
    return repository.startsWith("OWNER/") || ref === PLACEHOLDER.ref;
}
/** With a commit, the ref stays as a comment, where Dependabot and Renovate look for it. */
function withEngine({ name, text }, { repository, ref }, commit) {
    const uses = new RegExp(`${PLACEHOLDER.repository}(/\\S+)@${PLACEHOLDER.ref}`, "g");
    return { name, text: text.replace(uses, `${repository}$1@${commit ? `${commit} # ${ref}` : ref}`) };
}
const mapping = zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J());
const permissions = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP())]).optional();
const names = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().transform((only) => [only]), zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP())]);
/** Only what is checked. Whether the rest is valid is GitHub's to say. */
const workflowSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    on: zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([
        names.transform((events) => Object.fromEntries(events.map((event) => [event, {}]))),
        zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({ types: names.optional() }).catch({})),
    ]),
    permissions,
    concurrency: zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J().optional(),
    jobs: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        uses: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        with: mapping.default({}),
        secrets: zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("inherit"), mapping]).default({}),
        permissions,
        concurrency: zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J().optional(),
    })),
});
function grants({ permissions = {} }, scope, access) {
    const granted = typeof permissions === "string" ? permissions.replace(/-all$/, "") : permissions[scope];
    return granted === "write" || granted === access;
}
/** The file's callers, or the reason why GitHub could not run it. */
function callersIn({ name, text }) {
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_0__.LineCounter();
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__.parseDocument)(text, { lineCounter, prettyErrors: false, logLevel: "error" });
    const [error] = document.errors;
    const refuse = (place, reason) => [
        (0,_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .problem */ .CC)(`${WORKFLOWS_FOLDER}/${name}${place}: ${reason}`, "Correct it, or write it afresh with tfpr setup --force."),
    ];
    if (error)
        return refuse(`:${lineCounter.linePos(error.pos[0]).line}`, error.message);
    const parsed = workflowSchema.safeParse(toData(document));
    if (!parsed.success)
        return refuse("", `${parsed.error.issues[0]?.path.join(".") || "the file"} is missing or malformed.`);
    const workflow = parsed.data;
    return Object.values(workflow.jobs).flatMap((job) => {
        const [, repository, calls, ref] = /^([^/]+\/[^/]+)\/\.github\/workflows\/([^@]+)@(.+)$/.exec(job.uses ?? "") ?? [];
        if (!repository || !calls || !ref)
            return [];
        return {
            file: name,
            calls,
            engine: { repository, ref },
            triggers: workflow.on,
            permissions: job.permissions ?? workflow.permissions,
            inputs: job.with,
            secrets: job.secrets === "inherit" ? job.secrets : Object.keys(job.secrets),
            hasConcurrency: (job.concurrency ?? workflow.concurrency) !== undefined,
        };
    });
}
/** None for a file that GitHub could not run. */
function triggersOf({ text }) {
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__.parseDocument)(text, { logLevel: "error" });
    return Object.keys(workflowSchema.pick({ on: true }).safeParse(toData(document)).data?.on ?? {});
}
/** An alias with no anchor parses, and fails only here. */
function toData(document) {
    try {
        return document.toJS();
    }
    catch {
        return undefined;
    }
}
function readWorkflows(tree) {
    const folder = `${tree.root}/${WORKFLOWS_FOLDER}`;
    return (tree.list(folder) ?? [])
        .filter(({ name, kind }) => kind !== "directory" && /\.ya?ml$/.test(name))
        .map(({ name }) => ({ name, text: new TextDecoder().decode(tree.read(`${folder}/${name}`)) }));
}
const VERSION_INPUTS = {
    opentofu_version: "tofu",
    terraform_version: "terraform",
    terragrunt_version: "terragrunt",
};
/** The versions that a caller passes. An expression is left out: only a run knows its value. */
function inputPinsOf({ file, inputs }) {
    return Object.entries(VERSION_INPUTS)
        .map(([input, tool]) => ({ tool, text: String(inputs[input] ?? ""), source: `${input} in ${file}` }))
        .filter(({ text }) => text !== "" && !text.includes("${{"));
}


/***/ }),

/***/ 2200:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l: () => (/* binding */ checkCallers)
});

// EXTERNAL MODULE: ./packages/core/src/text/nearest.ts
var nearest = __webpack_require__(9496);
// EXTERNAL MODULE: ./packages/core/src/adoption/callers.ts
var adoption_callers = __webpack_require__(7125);
// EXTERNAL MODULE: ./node_modules/.pnpm/yaml@2.9.1/node_modules/yaml/dist/index.js
var dist = __webpack_require__(8009);
// EXTERNAL MODULE: ./packages/core/src/adoption/finding.ts
var finding = __webpack_require__(6300);
;// CONCATENATED MODULE: ./packages/core/src/adoption/check-rivals.ts



/** The command, and not a path such as `./apply.sh` or `apply/main.tf`. A pattern may escape its slash. */
const NAMES_APPLY = /(?<![\w.}/-])\/apply(?![\w/-]|\.\w)|\^\\?\/\((?:\?:)?(?:[\w-]+\|)*apply[|)]/;
const COMMENT_HOLDS_APPLY = /contains\(\s*github\.event\.comment\.body\s*,\s*'apply'/;
/** These actions are given a command without its slash. */
const SLASH_COMMAND_ACTION = /^[\w-]+\/slash-command[\w-]*@/;
/** Other workflows that a comment starts, and that would apply beside tf-pr-ops, past its guard and its locks. */
function checkRivals(workflows, ours) {
    const others = workflows.filter((file) => (0,adoption_callers/* triggersOf */.XJ)(file).includes("issue_comment"));
    return others.flatMap((file) => {
        const fix = `Delete ${file.name}, or take issue_comment out of its triggers.`;
        const own = ours.filter((caller) => caller.file === file.name);
        const foreign = (0,adoption_callers/* callersIn */._Y)(file)
            .filter((result) => "calls" in result)
            .filter(({ engine }) => own.every((caller) => caller.engine.repository !== engine.repository));
        const texts = textsOf(file);
        const local = workflows.filter(({ name }) => texts.includes(`./.github/workflows/${name}`));
        const isRival = own.every(({ calls }) => calls !== "ops.yml") && [texts, ...local.map(textsOf)].some(answersApply);
        if (isRival || foreign.some(({ calls }) => calls === "ops.yml")) {
            return [(0,finding/* problem */.CC)(`${file.name} would also answer /apply, so one comment would start two applies.`, fix)];
        }
        return foreign
            .filter(({ engine, calls }) => /terra|tofu|(\b|_)(tf|iac|apply)(\b|_)/i.test(`${engine.repository}/${calls}`))
            .map(({ engine, calls }) => (0,finding/* warning */.$e)(`${file.name} hands comments to ${calls} of ${engine.repository}, which may also answer /apply.`, fix));
    });
}
function answersApply(texts) {
    if (texts.some((text) => NAMES_APPLY.test(text) || COMMENT_HOLDS_APPLY.test(text)))
        return true;
    const listsApply = (text) => /^[\w\s,-]+$/.test(text) && text.split(/\s*[,\n]\s*/).includes("apply");
    return texts.some((text) => SLASH_COMMAND_ACTION.test(text)) && texts.some(listsApply);
}
/** Every value in the file, and so none of its comments. */
function textsOf({ text }) {
    const texts = [];
    (0,dist.visit)((0,dist.parseDocument)(text, { logLevel: "error" }), {
        Scalar(key, { value }) {
            if (key !== "key" && typeof value === "string")
                texts.push(value);
        },
    });
    return texts;
}

// EXTERNAL MODULE: ./packages/core/src/adoption/engine-ref.ts
var engine_ref = __webpack_require__(9147);
;// CONCATENATED MODULE: ./packages/core/src/adoption/check-callers.ts





const RUN_SETUP = "Run tfpr setup --engine OWNER/REPO@REF";
const DEFAULT_PULL_REQUEST_TYPES = ["opened", "synchronize", "reopened"];
/** Without these a convenience is lost, but no pull request is stuck. */
const OPTIONAL = new Set([
    "drift.yml",
    "pull_request_review",
    "merge_group",
    "workflow_dispatch",
    "schedule",
    "edited",
]);
/** Where the first release's callers grant less than the shipped ones. GitHub still starts them. */
const ENOUGH_TO_START = {
    "plan.yml": { contents: "read" },
    "ops.yml": { contents: "read" },
    "unlock.yml": { contents: "none" },
    "drift.yml": { contents: "read", "pull-requests": "read" },
};
const levelFor = (name) => (OPTIONAL.has(name) ? finding/* warning */.$e : finding/* problem */.CC);
/** Holds the repository's workflows against the shipped callers. A caller may have any file name. */
function checkCallers(shipped, workflows) {
    const models = shipped.flatMap(adoption_callers/* callersIn */._Y).filter(isCaller);
    const hasOurName = (file) => shipped.some(({ name }) => name === file);
    const read = workflows.filter(({ name, text }) => hasOurName(name) || models.some(({ calls }) => text.includes(`/${calls}@`)));
    const results = read.flatMap(adoption_callers/* callersIn */._Y);
    const all = results.filter(isCaller);
    // Another project's plan.yml is none of ours.
    const engines = new Set(all.filter(({ file }) => hasOurName(file)).map(({ engine }) => engine.repository));
    const callers = all.filter(({ engine }) => engines.has(engine.repository) || /\/tf-pr-ops$/i.test(engine.repository));
    const faults = [
        ...results.filter((result) => !isCaller(result)),
        ...models.flatMap((model) => checkRole(model, callers.filter(({ calls }) => calls === model.calls), workflows)),
        ...checkRivals(workflows, callers),
        ...checkEngines(callers),
        ...checkVersionsAgree(callers),
    ];
    const [first] = callers;
    const isSound = first && faults.every(({ level }) => level !== "problem");
    const sound = isSound ? [(0,finding.ok)(`${callers.map(({ file }) => file).join(", ")} call ${spell(first)}.`)] : [];
    return { callers, findings: [...sound, ...faults] };
}
function isCaller(result) {
    return "calls" in result;
}
function spell({ engine }) {
    return `${engine.repository}@${engine.ref}`;
}
function checkRole(model, callers, workflows) {
    if (callers.length === 0) {
        const isTaken = workflows.some(({ name }) => name === model.file);
        const fix = `${RUN_SETUP}${isTaken ? " --force" : ""}, which writes ${adoption_callers/* WORKFLOWS_FOLDER */.o8}/${model.file}.`;
        return [levelFor(model.calls)(`No workflow calls ${model.calls}.`, fix)];
    }
    const files = callers.map(({ file }) => file).join(" and ");
    const fix = "Keep one, or every run is doubled.";
    const doubled = model.calls === "ops.yml"
        ? (0,finding/* problem */.CC)(`${files} each call ops.yml, so each would answer /apply.`, fix)
        : (0,finding/* warning */.$e)(`${files} each call ${model.calls}.`, fix);
    const twice = callers.length > 1 ? [doubled] : [];
    const checks = [checkTriggers, checkPermissions, checkSecrets, checkInputs, checkHazards];
    return [...twice, ...callers.flatMap((caller) => checks.flatMap((check) => check(caller, model)))];
}
function checkTriggers({ file, triggers }, model) {
    return Object.entries(model.triggers).flatMap(([event, { types: needed = [] }]) => {
        const trigger = triggers[event];
        if (!trigger)
            return [levelFor(event)(`${file} does not run on ${event}.`, `Add ${event} under "on".`)];
        const types = trigger.types ?? (event === "pull_request" ? DEFAULT_PULL_REQUEST_TYPES : needed);
        const fix = `Set its types to [${needed.join(", ")}].`;
        const missing = needed.filter((type) => !types.includes(type));
        const findings = missing.map((type) => levelFor(type)(`${file} does not run on ${event} ${type}.`, fix));
        if (!("paths" in trigger || "paths-ignore" in trigger))
            return findings;
        const filtered = `${file} filters ${event} by path, so some pull requests would never get a gate or release a lock.`;
        return [...findings, (0,finding/* problem */.CC)(filtered, "Remove the filter. A change that touches no unit passes by itself.")];
    });
}
function checkPermissions(caller, model) {
    const { file, calls } = caller;
    const missing = Object.entries(model.permissions ?? {}).filter(([scope, access]) => !(0,adoption_callers/* grants */.gu)(caller, scope, access));
    const spelled = (list) => list.map(([scope, access]) => `${scope}: ${access}`).join(", ");
    const fatal = missing.filter(([scope, access]) => {
        const enough = ENOUGH_TO_START[calls]?.[scope] ?? access;
        return enough !== "none" && !(0,adoption_callers/* grants */.gu)(caller, scope, enough);
    });
    if (fatal.length > 0) {
        return [
            (0,finding/* problem */.CC)(`${file} grants too little for GitHub to start it.`, `Add to the job's permissions: ${spelled(fatal)}.`),
        ];
    }
    // A caller that is as the first release wrote it is left alone. `checkLocks` says whether it needs `contents: write`.
    if (missing.length === 0 || !(0,adoption_callers/* grants */.gu)(caller, "contents", "write"))
        return [];
    const summary = `${file} cannot tell a waiting pull request that a lock is free.`;
    return [(0,finding/* warning */.$e)(summary, `Add to the job's permissions: ${spelled(missing)}.`)];
}
function checkSecrets({ file, secrets }, model) {
    if (secrets === "inherit" || model.secrets === "inherit")
        return [];
    return model.secrets
        .filter((name) => !secrets.includes(name))
        .map((name) => (0,finding/* warning */.$e)(`${file} does not pass on ${name}.`, `Add to the job's secrets: ${name}: \${{ secrets.${name} }}`));
}
function checkInputs({ file, calls, inputs }) {
    const known = ["plan_deployments", ...(calls === "unlock.yml" ? [] : Object.keys(adoption_callers/* VERSION_INPUTS */.hq))];
    return Object.keys(inputs)
        .filter((name) => !known.includes(name))
        .map((name) => {
        const likely = (0,nearest/* likelyName */.m)(name, known);
        return (0,finding/* problem */.CC)(`${file} passes ${name}, which ${calls} does not take.`, likely ? `Did you mean ${likely}?` : "Remove it.");
    });
}
function checkHazards({ file, calls, triggers, hasConcurrency }) {
    const findings = [];
    if (hasConcurrency && calls !== "drift.yml") {
        const summary = `${file} sets concurrency, which can cancel a plan or an apply, or drop one that waits.`;
        findings.push((0,finding/* problem */.CC)(summary, "Remove it. The called workflow queues each pull request's runs."));
    }
    if ("pull_request_target" in triggers) {
        const summary = `${file} runs on pull_request_target, which gives a pull request the default branch's rights.`;
        findings.push((0,finding/* problem */.CC)(summary, "Use pull_request."));
    }
    return findings;
}
function checkEngines(callers) {
    const fix = `${RUN_SETUP} --force, or edit each "uses" line.`;
    const unfilled = callers.filter(({ engine }) => (0,adoption_callers/* isPlaceholder */.wK)(engine)).map(({ file }) => file);
    if (unfilled.length > 0)
        return [(0,finding/* problem */.CC)(`OWNER or ${adoption_callers/* PLACEHOLDER */.Kx.ref} is not filled in: ${unfilled.join(", ")}.`, fix)];
    const engines = [...new Set(callers.map(spell))];
    if (engines.length > 1)
        return [(0,finding/* problem */.CC)(`The callers name different engines: ${engines.join(", ")}.`, fix)];
    const moving = callers.find(({ engine }) => (0,engine_ref/* looksLikeBranch */.C)(engine.ref));
    if (!moving)
        return [];
    const summary = `${spell(moving)} looks like a branch, so whoever pushes to it changes what runs with your credentials.`;
    return [(0,finding/* warning */.$e)(summary, "Name a release's tag or commit.")];
}
/** A plan and its apply run from different callers, and must run the same program. */
function checkVersionsAgree(callers) {
    const planning = callers.filter(({ calls }) => calls !== "unlock.yml");
    return Object.keys(adoption_callers/* VERSION_INPUTS */.hq)
        .filter((input) => new Set(planning.map(({ inputs }) => String(inputs[input] ?? ""))).size > 1)
        .map((input) => (0,finding/* problem */.CC)(`The callers disagree on ${input}.`, "Pass the same value in each, or pin it in a file instead."));
}


/***/ }),

/***/ 27:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dn: () => (/* binding */ enginesOf),
/* harmony export */   Im: () => (/* binding */ checkEngines),
/* harmony export */   LK: () => (/* binding */ describeUnits),
/* harmony export */   Lq: () => (/* binding */ checkConfiguration)
/* harmony export */ });
/* harmony import */ var _text_maps_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5303);
/* harmony import */ var _text_plural_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9918);
/* harmony import */ var _tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _draft_atlantis_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1821);
/* harmony import */ var _draft_stage_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(801);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6300);






function enginesOf({ inventory, impact }, obstacleIn) {
    const chosen = impact.settings.engine;
    const reasonsFor = ({ fallbackReasons, source }) => {
        if (chosen === "terragrunt")
            return [`${inventory.projects.name} sets engine: terragrunt`];
        const obstacle = source.kind === "remote" ? obstacleIn(source.url) : undefined;
        const features = fallbackReasons.map(({ file, line, feature }) => `${(0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .fromRoot */ .tc)(inventory.tree, file)}:${line} uses ${feature}`);
        return obstacle === undefined ? features : [...features, `its module has ${obstacle}`];
    };
    return impact.allLabels.flatMap((label) => {
        const config = inventory.discovered.get(inventory.units.get(label)?.configPath ?? "");
        const reasons = config ? reasonsFor(config) : [];
        // A fault may hide a reason, so a broken unit is not called native.
        if (reasons.length === 0 && config && config.errors.length > 0)
            return [];
        return { label, engine: reasons.length > 0 ? "terragrunt" : "native", reasons };
    });
}
function describeUnits({ impact }) {
    const plain = impact.units.filter(({ unit }) => unit.kind === "plain").length;
    const kinds = [
        [impact.units.length - plain, "Terragrunt unit"],
        [plain, "plain root"],
    ];
    return (kinds
        .filter(([amount]) => amount > 0)
        .map(([amount, kind]) => (0,_text_plural_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U)(amount, kind))
        .join(" and ") || "no unit");
}
function checkConfiguration(found) {
    const { inventory: { projects }, impact, } = found;
    // Each of these messages ends with its own fix.
    const findings = impact.problems.map(({ summary, message }) => (0,_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .problem */ .CC)(summary, message));
    if (projects.errors.length > 0)
        return findings;
    if (impact.allLabels.length === 0) {
        const fix = `Add a terragrunt.hcl or a backend block to each root, or list the roots under "projects" in ${projects.name}.`;
        return [...findings, (0,_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .problem */ .CC)("There is no unit to plan.", fix)];
    }
    const broken = [...found.inventory.units.values()]
        .filter(({ errors }) => errors.length > 0)
        .map(({ ref }) => ref.label);
    if (broken.length > 0) {
        const summary = `What ${(0,_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .someOf */ .yU)(broken)} reads cannot be told, so every pull request is red, whatever it changes.`;
        findings.push((0,_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .warning */ .$e)(summary, `Correct it. If it is no longer used, list it under terragrunt.exclude in ${projects.name}.`));
    }
    if (impact.unattributed.length > 0) {
        const summary = `No unit reads ${(0,_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .someOf */ .yU)(impact.unattributed)}, so a change there turns the gate red.`;
        findings.push((0,_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .warning */ .$e)(summary, `In ${projects.name}, list a root under "projects", and the rest under "gate_ignore".`));
    }
    for (const { unit } of impact.units) {
        if (unit.kind !== "plain" || unit.varFiles.length > 0)
            continue;
        const listed = impact.units.flatMap(({ unit: other }) => other.kind === "plain" && other.dir === unit.dir ? [...other.varFiles, ...(other.backendConfig ?? [])] : []);
        const unloaded = (0,_draft_stage_files_js__WEBPACK_IMPORTED_MODULE_2__/* .ownFiles */ .aJ)(unit.dir, found).filter((path) => _draft_stage_files_js__WEBPACK_IMPORTED_MODULE_2__/* .VAR_FILE */ .F8.test(path) && !listed.includes(path));
        if (unloaded.length === 0)
            continue;
        const fix = `Name those that it needs under var_files in ${projects.name}, with one labelled entry for each stage.`;
        findings.push((0,_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .warning */ .$e)(`${unit.label} is planned without ${(0,_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .someOf */ .yU)(unloaded)}.`, fix));
    }
    const atlantis = (0,_draft_atlantis_file_js__WEBPACK_IMPORTED_MODULE_1__/* .atlantisFileIn */ .IP)(found.inventory.tree);
    if (atlantis) {
        const summary = `${atlantis} is still here. While Atlantis runs, it applies past the guard and the locks.`;
        findings.push((0,_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .warning */ .$e)(summary, "Once the callers are merged, remove its webhook and its required checks, then the file."));
    }
    return [(0,_finding_js__WEBPACK_IMPORTED_MODULE_4__.ok)(`Found ${describeUnits(found)}.`), ...findings];
}
function checkEngines({ impact, inventory }, units) {
    const byReason = new Map();
    for (const { label, reasons } of units)
        (0,_text_maps_js__WEBPACK_IMPORTED_MODULE_5__/* .append */ .B)(byReason, reasons.join("; "), label);
    return [...byReason].sort().map(([reason, labels]) => {
        const amount = (0,_text_plural_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U)(labels.length, "unit");
        const names = (0,_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .someOf */ .yU)(labels, 20);
        if (reason === "")
            return (0,_finding_js__WEBPACK_IMPORTED_MODULE_4__.ok)(`${amount} will run natively: ${names}.`);
        if (impact.settings.engine !== "native")
            return (0,_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .note */ .N4)(`${amount} will be handed to Terragrunt, because ${reason}: ${names}.`);
        return (0,_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .problem */ .CC)(`${amount} cannot run natively, because ${reason}: ${names}.`, `Set engine: auto in ${inventory.projects.name}.`);
    });
}


/***/ }),

/***/ 1821:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  CV: () => (/* binding */ READ_KEYS),
  IP: () => (/* binding */ atlantisFileIn),
  J1: () => (/* binding */ readAtlantisFile)
});

// EXTERNAL MODULE: ./node_modules/.pnpm/yaml@2.9.1/node_modules/yaml/dist/index.js
var dist = __webpack_require__(8009);
// EXTERNAL MODULE: ./node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/classic/schemas.js + 5 modules
var classic_schemas = __webpack_require__(629);
// EXTERNAL MODULE: ./node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/core/api.js
var api = __webpack_require__(8252);
;// CONCATENATED MODULE: ./node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/classic/coerce.js


function string(params) {
    return core._coercedString(schemas.ZodString, params);
}
function number(params) {
    return api/* _coercedNumber */.qG(classic_schemas/* ZodNumber */.rSt, params);
}
function coerce_boolean(params) {
    return core._coercedBoolean(schemas.ZodBoolean, params);
}
function bigint(params) {
    return core._coercedBigint(schemas.ZodBigInt, params);
}
function date(params) {
    return core._coercedDate(schemas.ZodDate, params);
}

// EXTERNAL MODULE: ./node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/core/errors.js
var errors = __webpack_require__(2833);
// EXTERNAL MODULE: ./packages/core/src/hcl/diagnostics.ts
var diagnostics = __webpack_require__(6884);
// EXTERNAL MODULE: ./packages/core/src/text/message.ts
var message = __webpack_require__(3293);
;// CONCATENATED MODULE: ./packages/core/src/adoption/draft/atlantis/file.ts




const FILE_NAMES = ["atlantis.yaml", "atlantis.yml"];
const FIX = "Correct it, or move it away to have projects.yml drafted without it.";
/** Generated files use one anchor in each of thousands of projects. */
const MAX_ALIASES = 100_000;
const texts = classic_schemas/* array */.YOg(classic_schemas/* string */.YjP()).default([]);
const stage = classic_schemas/* looseObject */._H3({ steps: classic_schemas/* array */.YOg(classic_schemas/* union */.KCZ([classic_schemas/* string */.YjP(), classic_schemas/* record */.g1P(classic_schemas/* string */.YjP(), classic_schemas/* unknown */.L5J())])).optional() });
const workflow = classic_schemas/* looseObject */._H3({ plan: stage.optional(), apply: stage.optional() });
const project = classic_schemas/* looseObject */._H3({
    name: classic_schemas/* string */.YjP().optional(),
    dir: classic_schemas/* string */.YjP().refine((dir) => !dir.split("/").includes("..")),
    workspace: classic_schemas/* string */.YjP().default("default"),
    workflow: classic_schemas/* string */.YjP().optional(),
    terraform_version: classic_schemas/* string */.YjP().optional(),
    terraform_distribution: classic_schemas/* enum */.k5n(["terraform", "opentofu"]).optional(),
    autoplan: classic_schemas/* looseObject */._H3({ when_modified: texts }).prefault({}),
    depends_on: texts,
    execution_order_group: number().int().default(0),
});
const schema = classic_schemas/* looseObject */._H3({
    version: classic_schemas/* string */.YjP().optional(),
    projects: classic_schemas/* array */.YOg(project).default([]),
    workflows: classic_schemas/* record */.g1P(classic_schemas/* string */.YjP(), workflow.default({})).default({}),
    autodiscover: classic_schemas/* object */.Ikc({ mode: classic_schemas/* string */.YjP().default("auto"), ignore_paths: texts }).prefault({}),
});
/** The keys that are read. Every other one is reported. */
const READ_KEYS = {
    file: Object.keys(schema.shape),
    project: Object.keys(project.shape),
    autoplan: ["when_modified"],
    workflow: Object.keys(workflow.shape),
};
function atlantisFileIn(tree) {
    return FILE_NAMES.find((name) => tree.kind(`${tree.root}/${name}`) === "file");
}
/** Every scalar is read as text, so that the version 1.10 keeps its zero. */
function readAtlantisFile(tree, path) {
    const file = { path, text: new TextDecoder().decode(tree.read(`${tree.root}/${path}`)) };
    const fault = (summary, start = 0) => new Error(new diagnostics/* HclError */.sG({ range: { file, start, end: start }, summary, fix: FIX }).render());
    const document = (0,dist.parseDocument)(file.text, {
        schema: "failsafe",
        customTags: ["null"],
        merge: true,
        prettyErrors: false,
        logLevel: "error",
    });
    const [error] = document.errors;
    if (error)
        throw fault(`Invalid YAML: ${error.message}`, error.pos[0]);
    let data;
    try {
        data = document.toJS({ maxAliasCount: MAX_ALIASES, reviver: (_key, value) => value ?? undefined });
    }
    catch (cause) {
        throw fault(`Invalid YAML: ${(0,message/* messageOf */.b)(cause)}`);
    }
    const parsed = schema.safeParse(data ?? {});
    if (parsed.success)
        return parsed.data;
    const keys = parsed.error.issues[0]?.path ?? [];
    const node = keys.map((_, cut) => document.getIn(keys.slice(0, keys.length - cut), true)).find(dist.isNode);
    throw fault(`${errors/* toDotPath */.sR(keys) || "The file"} is missing or malformed`, node?.range?.[0]);
}


/***/ }),

/***/ 801:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D1: () => (/* binding */ stageFilesOf),
/* harmony export */   F8: () => (/* binding */ VAR_FILE),
/* harmony export */   aJ: () => (/* binding */ ownFiles)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _terraform_module_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6701);
/* harmony import */ var _text_maps_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5303);
/* harmony import */ var _tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6768);
/* harmony import */ var _units_unit_definition_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6784);





const VAR_FILE = /\.tfvars(\.json)?$/;
const SETTINGS_FILE = /\.(tfvars(\.json)?|tfbackend|backend|hcl|conf|config|cfg)$/;
const NEVER_LOADED = /(^|[/._-])(examples?|samples?|templates?|fixtures|tests|lock|tftest)([/._-]|$)/i;
const LOCATES_STATE = /^(bucket|key|prefix|path|address|storage_account_name|container_name|conn_str|schema_name|secret_suffix|workspace_(dir|key_prefix))$/;
/** Words in a path that say what a file is, and not which stage it is for. */
const GENERIC = /^(env(ironment)?s?|stages|workspaces?|(tf)?vars|variables|inputs|values|params|(tf)?backends?|remote|(tf)?state|conf(ig(uration)?)?s?|cfg|hcl|json|auto|terraform|tofu|tf|s3|gcs|azurerm|)$/i;
const SHARED = /^(common|globals?|shared|defaults|base|all)$/i;
const ownersBySurvey = new WeakMap();
/** The files that may hold settings, by the nearest unit's directory. Those beside no code and in no unit have none. */
function settingsByOwner(found) {
    return (0,_text_maps_js__WEBPACK_IMPORTED_MODULE_4__/* .getOrAdd */ .P)(ownersBySurvey, found, () => {
        const directories = new Set([...found.inventory.units.values()].map(({ ref }) => ref.dir));
        const withCode = new Set(found.files.filter(_terraform_module_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isCodeFile */ .KJ).map(node_path_posix__WEBPACK_IMPORTED_MODULE_0__.dirname));
        const ownerOf = (path) => directories.has(path) ? path : path === "." ? undefined : ownerOf((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.dirname)(path));
        const owned = new Map();
        for (const path of found.files.filter((file) => SETTINGS_FILE.test(file))) {
            const owner = ownerOf(path);
            if (owner !== undefined || !withCode.has((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.dirname)(path)))
                (0,_text_maps_js__WEBPACK_IMPORTED_MODULE_4__/* .append */ .B)(owned, owner, path);
        }
        return owned;
    });
}
/** The files of settings in or below a unit's directory that the tools do not load by themselves, from there. */
function ownFiles(dir, found) {
    return (settingsByOwner(found).get(dir) ?? [])
        .map((path) => (dir === "." ? path : path.slice(dir.length + 1)))
        .filter((path) => path.includes("/") || !_units_unit_definition_js__WEBPACK_IMPORTED_MODULE_3__/* .AUTOMATIC_VAR_FILES */ .i.some((automatic) => automatic.test(path)));
}
function stageFilesOf(root, found) {
    const { tree } = found.inventory;
    const paths = [...ownFiles(root.dir, found), ...strayFiles(root.dir, found)];
    return paths
        .filter((path) => !NEVER_LOADED.test(path))
        .flatMap((path) => {
        const place = (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.resolve)((0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .absolute */ .ys)(tree, root.dir), path);
        const body = (0,_terraform_module_files_js__WEBPACK_IMPORTED_MODULE_1__/* .parseSettingsFile */ .x1)(place, tree.read(place) ?? "");
        const names = [...(body?.attributes.keys() ?? [])];
        // A file of blocks alone is another program's, such as Terragrunt's.
        const kind = body && (names.length > 0 || body.blocks.length === 0) && kindOf(path, names, root);
        if (!kind)
            return [];
        const own = path.startsWith("../") ? (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.basename)(root.dir) : "";
        const [folder = "", name = ""] = [(0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.dirname)(path), (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.basename)(path)].map((part) => telling(part, own));
        return { path, kind, names, folder, name: name === folder || SHARED.test(name) ? "" : name };
    });
}
/** Files that no unit reads are a root's when it is the only unit, or when their path holds its name. */
function strayFiles(dir, found) {
    const { impact } = found;
    const strays = settingsByOwner(found).get(undefined) ?? [];
    const isNamed = (path) => path.includes((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.basename)(dir)) && (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.relative)(sharedFolder(dir, path), `/${path}`).split(/[/.]/).includes((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.basename)(dir));
    const hasNamesake = impact.units.some(({ unit }) => unit.dir !== dir && (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.basename)(unit.dir) === (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.basename)(dir));
    const named = hasNamesake ? [] : strays.filter(isNamed);
    const folders = new Set(named.map(node_path_posix__WEBPACK_IMPORTED_MODULE_0__.dirname));
    const isShared = (path) => folders.has((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.dirname)(path)) && SHARED.test(telling((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.basename)(path), ""));
    const chosen = impact.units.length === 1 ? strays : [...strays.filter(isShared), ...named];
    return [...new Set(chosen)].map((path) => (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.relative)(`/${dir}`, `/${path}`));
}
function sharedFolder(dir, path) {
    return dir === "." ? "/" : path.startsWith(`${dir}/`) ? `/${dir}` : sharedFolder((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.dirname)(dir), path);
}
function kindOf(path, names, { variables }) {
    const locating = names.filter((name) => LOCATES_STATE.test(name));
    const isCalledSo = /backend/i.test(path);
    if (!VAR_FILE.test(path))
        return isCalledSo || locating.length > 0 ? "backend" : undefined;
    const isBackend = isCalledSo ? locating.length > 0 : locating.length > 0 && !names.some((it) => variables.has(it));
    return isBackend ? "backend" : "variables";
}
function telling(path, rootName) {
    const parts = path
        .split(/[/.]/)
        .filter((part) => part !== rootName)
        .map((part) => {
        const words = part.split(/(?<=[_-])/).filter((word) => !GENERIC.test(word.replace(/[_-]$/, "")));
        return words.join("").replace(/[_-]$/, "");
    });
    return [...new Set(parts.filter((part) => part !== ""))].join("-");
}


/***/ }),

/***/ 9147:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ looksLikeBranch),
/* harmony export */   Uc: () => (/* binding */ checkEngineRef),
/* harmony export */   WM: () => (/* binding */ isCommit),
/* harmony export */   jS: () => (/* binding */ engineRefIn),
/* harmony export */   kO: () => (/* binding */ refNames)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6300);

function isCommit(ref) {
    return /^[0-9a-f]{40}$/.test(ref);
}
function looksLikeBranch(ref) {
    return !isCommit(ref) && !/^v?\d+(\.\d+)*([-+].+)?$/.test(ref);
}
/** What to ask `git ls-remote` for. Only an annotated tag has the second, which is its commit. */
function refNames(ref) {
    return [`refs/tags/${ref}`, `refs/tags/${ref}^{}`, `refs/heads/${ref}`];
}
/** Reads the output of `git ls-remote`. A tag outranks a branch, as it does in a `uses` line. */
function engineRefIn(listing, ref) {
    const lines = listing.split("\n").map((line) => line.split("\t"));
    const [tag, peeled, branch] = refNames(ref).map((name) => lines.find(([, listed]) => listed === name)?.[0]);
    if (tag)
        return { kind: "tag", commit: peeled ?? tag, isAnnotated: peeled !== undefined };
    return { kind: branch ? "branch" : "missing" };
}
function checkEngineRef({ repository, ref }, named) {
    const engine = `${repository}@${ref}`;
    const pinIt = (commit) => `Pin its commit: tfpr setup --engine ${repository}@${commit} --force`;
    if (named.kind === "tag" && named.isAnnotated) {
        const summary = `${engine} is an annotated tag, by which GitHub does not find the engine's own workflows, so every run fails.`;
        return [(0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)(summary, pinIt(named.commit))];
    }
    if (named.kind === "missing") {
        const fix = `Push it, or name a full commit: tfpr setup --engine ${repository}@COMMIT --force`;
        return [(0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)(`${repository} has no tag or branch ${ref}.`, fix)];
    }
    if (named.kind !== "unknown")
        return [];
    const summary = `Could not check that ${engine} is not an annotated tag, which would fail every run: ${named.reason}`;
    return [(0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e)(summary, `${pinIt("COMMIT")}, where COMMIT is git rev-parse '${ref}^{commit}' in the engine.`)];
}


/***/ }),

/***/ 6300:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $e: () => (/* binding */ warning),
/* harmony export */   CC: () => (/* binding */ problem),
/* harmony export */   N4: () => (/* binding */ note),
/* harmony export */   ok: () => (/* binding */ ok),
/* harmony export */   yU: () => (/* binding */ someOf)
/* harmony export */ });
const ok = (summary) => ({ level: "ok", summary });
const note = (summary) => ({ level: "note", summary });
const warning = (summary, fix) => ({ level: "warning", summary, fix });
const problem = (summary, fix) => ({ level: "problem", summary, fix });
/** The first few of many names, as in `a, b, c and 4 more`. */
function someOf(names, shown = 5) {
    const rest = names.length - shown;
    return rest > 0 ? `${names.slice(0, shown).join(", ")} and ${rest} more` : names.join(", ");
}


/***/ }),

/***/ 7015:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ survey)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _impact_compute_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5438);
/* harmony import */ var _tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6768);
/* harmony import */ var _units_inventory_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5775);
/* harmony import */ var _units_projects_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6759);





function survey(tree, env) {
    const files = filesBelow(tree, ".");
    const changes = files.map((path) => ({ path, status: "edited", submodule: false }));
    return {
        inventory: (0,_units_inventory_js__WEBPACK_IMPORTED_MODULE_3__/* .takeInventory */ .O)(tree, (0,_units_projects_file_js__WEBPACK_IMPORTED_MODULE_4__/* .readProjectsFile */ .x)(tree), { env }),
        impact: (0,_impact_compute_js__WEBPACK_IMPORTED_MODULE_1__/* .impactOfChange */ .UA)({ mergeBase: tree, head: { tree, changes }, tip: { tree, changes: [] } }, [], env),
        files,
    };
}
function filesBelow(tree, directory) {
    return (tree.list((0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .absolute */ .ys)(tree, directory)) ?? []).flatMap(({ name, kind }) => kind === "directory" ? filesBelow(tree, (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.join)(directory, name)) : (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.join)(directory, name));
}


/***/ }),

/***/ 2346:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  m: () => (/* binding */ GATE_NAME)
});

// UNUSED EXPORTS: APPROVAL_NAME, approvalCheck, checkName, groupCheck, mergeGateCheck, pendingCheck, unitCheck

// EXTERNAL MODULE: ./node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(629);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(8522);
;// CONCATENATED MODULE: ./packages/core/src/stored/marker.ts


const PLAIN_LIMIT = 8_000;
const INFLATED_LIMIT = 32 << 20;
const MARKER = /^<!-- tfpr:([a-z-]+):v(\d+) (\S.*) -->$/;
/**
 * A hidden line, `<!-- tfpr:NAME:vN PAYLOAD -->`. The payload is JSON, or `z:` and deflated JSON in base64. `schema`
 * reads every version up to `version`. Only the lines that open or close a body count, so quoted tool output can never
 * pose as a marker. Reports never hold such a line elsewhere, so one that stands there was moved by an edit.
 */
function markerCodec(name, version, schema) {
    const opening = `<!-- tfpr:${name}:`;
    const read = (body) => {
        if (!body.startsWith(opening) && !body.includes(`\n${opening}`))
            return { kind: "absent" };
        const { before, after } = splitMarkers(body);
        const line = [...before, ...after].find((marker) => marker.startsWith(opening));
        const [, , found, payload = ""] = MARKER.exec(line ?? "") ?? [];
        if (Number(found) > version)
            return { kind: "unreadable", newer: true };
        const { success, data } = schema.safeParse(decode(payload));
        return success ? { kind: "found", value: data } : { kind: "unreadable", newer: false };
    };
    return {
        write: (value) => `${opening}v${version} ${encode(value)} -->`,
        read,
        find(body) {
            const stored = read(body);
            return stored.kind === "found" ? stored.value : undefined;
        },
    };
}
function splitMarkers(body) {
    const lines = body.trimEnd().split(/\r?\n/);
    const first = lines.findIndex((line) => !MARKER.test(line));
    if (first < 0)
        return { before: lines, text: "", after: [] };
    const last = lines.findLastIndex((line) => !MARKER.test(line));
    return { before: lines.slice(0, first), text: lines.slice(first, last + 1).join("\n"), after: lines.slice(last + 1) };
}
/** Rewrites what a reader sees, and leaves the markers as they are. */
function mapVisibleText(body, rewrite) {
    const { before, text, after } = splitMarkers(body);
    return [...before, rewrite(text), ...after].join("\n");
}
function encode(value) {
    const json = JSON.stringify(value);
    if (json.length > PLAIN_LIMIT)
        return `z:${(0,external_node_zlib_.deflateRawSync)(json).toString("base64")}`;
    return json.replace(/[<>@\u2028\u2029]|-(?=-)/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
function decode(payload) {
    try {
        if (!payload.startsWith("z:"))
            return JSON.parse(payload);
        const packed = external_node_buffer_.Buffer.from(payload.slice(2), "base64");
        return JSON.parse((0,external_node_zlib_.inflateRawSync)(packed, { maxOutputLength: INFLATED_LIMIT }).toString());
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./packages/core/src/stored/request.ts

/** What a run is for. `decide/run-policy.ts` says what each may do. */
const commandSchema = schemas/* enum */.k5n(["plan", "apply", "destroy", "unlock", "help", "drift", "queue"]);
const triggerSchema = schemas/* object */.Ikc({
    kind: schemas/* enum */.k5n(["push", "comment", "dispatch", "schedule", "close", "queue"]),
    actor: schemas/* string */.YjP(),
});
/** What the gate step admitted, with the commit pinned. */
const requestSchema = schemas/* object */.Ikc({
    command: commandSchema,
    trigger: triggerSchema,
    comment: schemas/* object */.Ikc({ id: schemas/* number */.aig() }).optional(),
    /** When the command was given, by GitHub's clock. */
    askedAt: schemas/* number */.aig().optional(),
    pr: schemas/* number */.aig().optional(),
    head: schemas/* string */.YjP(),
    /** The head before this push; in a merge queue, the commit that the entry is built on. */
    previous: schemas/* string */.YjP().optional(),
    baseRef: schemas/* string */.YjP(),
    defaultBranch: schemas/* string */.YjP(),
    patterns: schemas/* array */.YOg(schemas/* string */.YjP()),
    force: schemas/* boolean */.zMY(),
    byAdmin: schemas/* boolean */.zMY(),
});
const requestFormat = { schema: requestSchema, migrations: [] };
function isForPullRequest(request) {
    return request.pr !== undefined;
}

;// CONCATENATED MODULE: ./packages/core/src/stored/run-marker.ts



const runSchema = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    number: schemas/* number */.aig(),
    command: schemas/* string */.YjP(),
    head: schemas/* string */.YjP(),
    url: schemas/* string */.YjP(),
});
const runFactsSchema = schemas/* object */.Ikc({
    run: runSchema,
    trigger: triggerSchema,
    /** Absent on a check that covers many units. */
    label: schemas/* string */.YjP().optional(),
    waitsFor: runSchema.optional(),
    result: schemas/* string */.YjP().optional(),
    changes: schemas/* array */.YOg(schemas/* object */.Ikc({ action: schemas/* string */.YjP(), address: schemas/* string */.YjP() })).optional(),
    moreChanges: schemas/* number */.aig().optional(),
    gates: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), status: schemas/* string */.YjP(), headline: schemas/* string */.YjP() })).optional(),
});
/** Opens each check's summary, and holds what the summary shows as data. */
const run_marker_runMarker = markerCodec("run", 1, runFactsSchema);

// EXTERNAL MODULE: ./packages/core/src/stored/fields.ts
var fields = __webpack_require__(9825);
;// CONCATENATED MODULE: ./packages/core/src/stored/changes.ts


const changeSchema = schemas/* object */.Ikc({
    /** A resource's or an action's address, `output.NAME`, or `state`. */
    address: schemas/* string */.YjP(),
    /** `create`, `update`, `delete`, `replace`, `forget`, `import`, `move`, `invoke`, `re-encrypt`, or `import,update`. */
    action: schemas/* string */.YjP(),
    /** A digest of the changing attributes' values. */
    digest: schemas/* string */.YjP(),
    movedFrom: schemas/* string */.YjP().optional(),
    /** For an update or a replace, the paths of the attributes that change, such as `tags.team`. */
    attributes: fields/* strings */.P.optional(),
    /** For a replace, the digest that creating the resource afresh would have. */
    asCreate: schemas/* string */.YjP().optional(),
    tainted: schemas/* literal */.euz(true).optional(),
});
const totalsSchema = schemas/* object */.Ikc({ import: schemas/* number */.aig(), add: schemas/* number */.aig(), change: schemas/* number */.aig(), destroy: schemas/* number */.aig() });
const countsSchema = totalsSchema.extend({ forget: schemas/* number */.aig(), move: schemas/* number */.aig(), outputs: schemas/* number */.aig() });
const planSummarySchema = schemas/* object */.Ikc({
    /** Resources by address, then outputs by name. */
    changes: (0,fields/* list */.p)(changeSchema),
    counts: countsSchema,
});
function changes_isOutput({ address }) {
    return address.startsWith("output.");
}

;// CONCATENATED MODULE: ./packages/core/src/text/controls.ts
const ESCAPE = String.fromCharCode(27);
const COLOUR = new RegExp(`${ESCAPE}\\[[0-9;?]*[A-Za-z]`, "g");
/** Drops colour codes and control characters, and makes every line break a line feed. */
function controls_stripControls(text) {
    return text
        .replace(COLOUR, "")
        .replace(/\r\n?/g, "\n")
        .replace(/[^\P{Cc}\n\t]/gu, "");
}

;// CONCATENATED MODULE: ./packages/core/src/report/markdown.ts


function markdown_bytes(text) {
    return Buffer.byteLength(text);
}
function ticksAround(text, least) {
    const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
    return "`".repeat(Math.max(least, longest + 1));
}
/** Text that looks like one of our markers is broken, so that not even a careless reader takes it for one. */
function inert(text) {
    return stripControls(text).replace(/<!--(?=\s*tfpr)/g, "<! --");
}
/** Untrusted text within a line. In a code span it cannot mention, link or close anything. */
function markdown_code(text) {
    const flat = inert(text).replace(/\s*\n\s*/g, " ");
    const ticks = ticksAround(flat, 1);
    return ticks.length > 1 || flat === "" ? `${ticks} ${flat} ${ticks}` : `${ticks}${flat}${ticks}`;
}
/** Untrusted lines, in a fence longer than any that they hold. */
function markdown_fence(text, language = "text") {
    // A run of thousands of backticks would make the fence itself too large.
    const body = inert(text)
        .replace(/`{20}(?=`)/g, "$& ")
        .replace(/^\n+|\s+$/g, "");
    const ticks = ticksAround(body, 3);
    return `${ticks}${language}\n${body}\n${ticks}`;
}
/** `summary` must be our own words. */
function markdown_fold(summary, body, open = false) {
    return `<details${open ? " open" : ""}><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}
function markdown_alert(kind, text) {
    return `> [!${kind}]\n${text.replace(/^/gm, "> ")}`;
}
function markdown_tableRow(cells) {
    return `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
}
function markdown_tableHead(titles) {
    return `${markdown_tableRow(titles)}\n${markdown_tableRow(titles.map(() => "---"))}`;
}
/** `a`, `b` and 3 more. */
function markdown_codeList(items, most = 10) {
    const shown = items.slice(0, most).map(markdown_code).join(", ");
    return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}
function markdown_shortSha(sha) {
    return sha.slice(0, 7);
}
/** A command for one unit, quoted so that it parses back to the same label. */
function markdown_commandFor(command, label) {
    return `/${command} -p ${/\s/.test(label) ? `"${label}"` : label}`;
}

;// CONCATENATED MODULE: ./packages/core/src/report/fit.ts


/** GitHub takes about 65,000 bytes. The rest is kept for the banners that a later job adds. */
const fit_BODY_LIMIT = 62_000;
/** A job summary may hold 1 MiB. */
const SUMMARY_LIMIT = 1_000_000;
const LEAST_SHARE = 1_500;
/** Joins parts into paragraphs of at most `limit` bytes. Plain strings are never cut. */
function fit_assemble(parts, limit = fit_BODY_LIMIT) {
    const present = parts.filter((part) => part !== false && part !== undefined && part !== "");
    const elastic = present.filter((part) => typeof part === "object").sort((a, b) => a.rank - b.rank);
    let room = present.reduce((left, part) => left - 2 - (typeof part === "string" ? bytes(part) : 0), limit);
    const reserve = Math.min(LEAST_SHARE, Math.floor(room / (elastic.length || 1)));
    const texts = new Map();
    for (const [index, part] of elastic.entries()) {
        const text = part.within(room - reserve * (elastic.length - index - 1));
        texts.set(part, text);
        room -= bytes(text);
    }
    return present.map((part) => texts.get(part) ?? part).join("\n\n");
}
/** Keeps the start and the end, in whole lines where there are lines. */
function cutMiddle(text, limit) {
    const whole = Buffer.from(text);
    if (whole.length <= limit)
        return text;
    const note = "\n\n[… truncated: the job log has the full output …]\n\n";
    const half = Math.max(0, Math.floor((limit - bytes(note)) / 2) - 3);
    const start = whole.subarray(0, half).toString();
    const end = whole.subarray(whole.length - half).toString();
    const startBreak = start.lastIndexOf("\n");
    const endBreak = end.indexOf("\n");
    return ((startBreak > start.length / 2 ? start.slice(0, startBreak) : start.replace(/\uFFFD+$/, "")) +
        note +
        (endBreak >= 0 && endBreak < end.length / 2 ? end.slice(endBreak + 1) : end.replace(/^\uFFFD+/, "")));
}
function fit_fenced(rank, text, language) {
    const overhead = Math.max(0, bytes(fence(text, language)) - bytes(text)) + 60;
    return { rank, within: (limit) => fence(cutMiddle(text, limit - overhead), language) };
}
function fit_folded(summary, inner, open = false) {
    const overhead = bytes(fold(summary, "", open));
    return { rank: inner.rank, within: (limit) => fold(summary, inner.within(limit - overhead), open) };
}
function fit_nested(rank, parts) {
    return { rank, within: (limit) => fit_assemble(parts, limit) };
}
/** As many leading rows as fit under `head`, then a row that counts the rest. */
function fit_rows(rank, head, all, more) {
    return {
        rank,
        within(limit) {
            let room = limit - bytes(head) - bytes(more(all.length)) - 1;
            const firstLeftOut = all.findIndex((row) => {
                room -= bytes(row) + 1;
                return room < 0;
            });
            const shown = firstLeftOut < 0 ? all : [...all.slice(0, firstLeftOut), more(all.length - firstLeftOut)];
            return [head, ...shown].filter(Boolean).join("\n");
        },
    };
}
function fit_bullets(rank, items) {
    return fit_rows(rank, "", items.map((item) => `- ${item}`), (left) => `- +${left} more`);
}
/** A title within GitHub's limit, on one line. */
function fit_clip(title, most = 250) {
    const characters = [...title.replace(/\s*\n\s*/g, " ")];
    return characters.length <= most ? characters.join("") : `${characters.slice(0, most - 1).join("")}…`;
}

;// CONCATENATED MODULE: ./packages/core/src/report/changes.ts




/** As the tools print it, with what their own line leaves out added, so that no plan reads as all zeros. */
function changes_planTitle({ changes, counts }) {
    if (changes.length === 0)
        return "No changes";
    const onlyOutputs = counts.outputs === changes.length;
    const invoked = changes.filter(({ action }) => action === "invoke").length;
    const parts = [
        counts.import > 0 && `${counts.import} to import`,
        `${counts.add} to add, ${counts.change} to change, ${counts.destroy} to destroy`,
        counts.forget > 0 && `${counts.forget} to forget`,
        counts.move > 0 && `${counts.move} to move`,
        invoked > 0 && `${count(invoked, "action")} to invoke`,
        changes.some(({ action }) => action === "re-encrypt") && "the state to re-encrypt",
        onlyOutputs && `${count(counts.outputs, "output")} to change`,
    ];
    return `Plan: ${parts.filter(Boolean).join(", ")}`;
}
function changes_applyTitle(totals) {
    const imported = totals.import > 0 ? `${totals.import} imported, ` : "";
    return `Resources: ${imported}${totals.add} added, ${totals.change} changed, ${totals.destroy} destroyed`;
}
function isDestructive(change) {
    return !isOutput(change) && /\b(delete|replace)\b/.test(change.action);
}
/** Deletes and replaces come first, so that a list that is cut still shows them. */
function changes_dangerFirst(changes) {
    return changes.toSorted((a, b) => Number(isDestructive(b)) - Number(isDestructive(a)));
}
function shortCode(address) {
    return code(address.length > 300 ? `${address.slice(0, 300)}…` : address);
}
function describeChange({ action, address, attributes = [] }) {
    const names = attributes.map((name) => name.slice(0, 100));
    return `${action} ${shortCode(address)}${names.length > 0 ? ` (${codeList(names, 4)})` : ""}`;
}
function changes_changeRow(change) {
    const action = isDestructive(change) ? `**${change.action}** ⚠️` : change.action;
    const from = change.movedFrom === undefined ? "" : ` from ${shortCode(change.movedFrom)}`;
    return tableRow([action, `${shortCode(change.address)}${from}`]);
}
const changes_CHANGE_TABLE_HEAD = markdown_tableHead(["Action", "Address"]);
function changes_moreRow(left) {
    return tableRow([`+${left} more`, ""]);
}
function changeTable(rank, changes) {
    return rows(rank, changes_CHANGE_TABLE_HEAD, changes_dangerFirst(changes).map(changes_changeRow), changes_moreRow);
}
function dangerAlert(changes) {
    const sentence = (action, verb) => {
        const found = changes.filter((change) => isDestructive(change) && change.action.includes(action));
        const addresses = found.map(({ address }) => address.slice(0, 300));
        return found.length > 0 && `**${verb} ${count(found.length, "resource")}:** ${codeList(addresses, 5)}.`;
    };
    const sentences = [sentence("delete", "Deletes"), sentence("replace", "Replaces")].filter(Boolean);
    return sentences.length > 0 ? alert("CAUTION", sentences.join(" ")) : undefined;
}
/** What the reviewed-plan guard found, for a refusal and for what `--force` overrode. */
function describeObjection(objection, commit) {
    if (objection.kind === "unreviewed") {
        const text = {
            "no-plan": `There is no plan report for this unit at ${commit}, so there is nothing reviewed to compare with.`,
            withdrawn: `The plan at ${commit} was withdrawn when the unit was unlocked.`,
            "reported-later": `The plan at ${commit} was reported after this command was typed, so nobody had read it.`,
            overtaken: `Since the plan at ${commit}, another pull request has applied this unit or changed outputs that it reads.`,
        };
        return nested(1, [text[objection.why]]);
    }
    if (objection.kind === "other-code") {
        const shown = (value) => (value === undefined ? "none" : shortCode(value));
        const lines = objection.differences.map(({ name, reviewed, fresh }) => `${shortCode(name)}: reviewed with ${shown(reviewed)}, now ${shown(fresh)}`);
        return nested(1, [`The plan at ${commit} was made with other code or on another state:`, bullets(1, lines)]);
    }
    const sections = [
        ["Reviewed, but no longer planned:", objection.dropped],
        ["Planned, but never reviewed:", objection.added],
        ["The same action, with other values than were reviewed:", objection.altered],
    ];
    const parts = sections.flatMap(([title, changes]) => changes.length > 0 ? [title, bullets(1, changes_dangerFirst(changes).map(describeChange))] : []);
    return nested(1, parts.length > 0 ? parts : [`The plan differs from the one reviewed at ${commit}, which was too large to list.`]);
}

;// CONCATENATED MODULE: ./packages/core/src/report/refusals.ts

const AMONG = {
    branch: "of this branch",
    impacted: "that this pull request impacts",
    removed: "that this pull request removes",
    held: "that this pull request holds",
};
function refusals_errorCode(error) {
    return code(error.slice(0, 1_000));
}
function refusals_describeRefusal(refusal) {
    const text = (reason, advice) => ({ reason, advice });
    switch (refusal.kind) {
        case "flag-on-wrong-line":
            return text("a flag is on the wrong line", "Put the flags on the same line as the command.");
        case "unknown-argument": {
            const { command, word, guess } = refusal;
            return text("an argument is not known", guess === undefined
                ? `${code(`/${command}`)} takes no arguments.`
                : `${code(`/${command}`)} does not take ${code(word)}. Did you mean ${code(guess)}? Other text goes on the lines below.`);
        }
        case "missing-label":
            return text("a label is missing", `Name the unit: ${code(`/${refusal.command} -p <label>`)}.`);
        case "redacted-label":
            return text("a label is not known", "Part of it was redacted. Type it in full.");
        case "unknown-label": {
            const { pattern, among, nearest } = refusal;
            const hint = nearest === undefined ? "There are none." : `Did you mean ${code(nearest)}?`;
            return text("a label is not known", `${code(pattern)} matches none of the units ${AMONG[among]}. ${hint}`);
        }
        case "unknown-command":
            return text("the command is not known", `Choose one of ${codeList(refusal.known)}, not ${code(refusal.word)}.`);
        case "missing-pull-request":
            return text("the pull request is missing", `A dispatched ${refusal.command} needs a pull request's number in pr_number.`);
        case "untrusted-author":
            return text("only owners, members and collaborators can run commands", "Ask a maintainer to run it.");
        case "needs-write":
            return text("it needs write permission on this repository", `Ask someone with write or admin permission to comment ${code(`/${refusal.command}`)}.`);
        case "fork":
            return text("pull requests from forks are not planned", "A plan runs the branch's code with cloud credentials. Push the branch to this repository and open it again.");
        case "closed":
            return text("the pull request is closed", "Reopen it, or open a new one.");
        case "moved":
            return text("the pull request has moved to a new commit", `Review the plan for ${shortSha(refusal.head)}, then comment again.`);
        case "new-base":
            return text("the pull request has a new base branch", "Review the new plan, then comment again.");
        case "force-forbidden":
            return text(refusal.rule === "never" ? "--force is turned off" : "--force needs admin permission", `The base branch sets ${code(`apply.force: ${refusal.rule}`)}. Comment \`/plan\`, review it, then \`/apply\`.`);
        case "wrong-base":
            return text("the pull request does not target the default branch", `Change its base to ${code(refusal.defaultBranch)}, or list ${code(refusal.baseRef)} under \`apply.branches\` in that branch's \`projects.yml\`.`);
        case "behind-base":
            return text("branch is behind its base", `Applying it would undo work that is already merged, so \`--force\` does not override this. Update the branch from ${code(refusal.baseRef)}, review the new plan, then \`/apply\`.`);
        case "changes-requested":
            return text("a reviewer has requested changes", "Get that reviewer's approval, then comment `/apply` again.");
        case "unapproved":
            return text("the pull request is not approved yet", "Get the required approval, then comment `/apply` again.");
        case "no-review-required":
            return text("the base branch requires no approval", "GitHub reports no review decision. Require an approving review in branch protection or a ruleset, " +
                "or set the repository variable `TFPR_ALLOW_UNREVIEWED_APPLY` to `true`.");
        case "stale-approval":
            return text("the approval is older than the plan", `\`apply.fresh_approval\` is on, and nobody has approved since the present plan of ${codeList(refusal.labels)} was reported. Get a new approval, then comment \`/apply\` again.`);
        case "failed-step":
            return text("its plan failed a blocking step", "`--force` does not override that. Fix what the plan report lists, push, and review the new plan.");
        case "unplanned":
            return refusal.why === "failed"
                ? text("its plan failed", "There is no plan to apply. Fix what its report names, then push or comment `/plan`.")
                : text("it has no plan", "Another pull request held its lock when it was to be planned. Comment `/plan`.");
        case "upstream-pending":
            return text("an upstream unit is not applied yet", `Apply ${codeList(refusal.labels)} first, or comment \`/apply\` to apply everything in order.`);
        case "dependent-locked":
            return text("a dependent unit is locked by another PR", `This apply could change the inputs of ${codeList(refusal.labels)}. Wait for that lock, then comment \`/plan\`.`);
        case "locks-taken":
            return text("a unit that it needs is locked by another PR", `An apply takes all its locks or none, and ${codeList(refusal.labels)} is held. A comment here will say when it is free.`);
        case "unclaimed":
            return text("the ledger has no record of this apply", "Something changed while it waited, or only part of the run was started again. Comment `/apply` again.");
        case "no-backend":
            return text("its state would be lost with the runner", "The unit has no backend, or a local one inside the checkout, so its resources would be created and then forgotten. Add a `backend` block, or the `include` that brings `remote_state`, and push.");
        case "state-moved": {
            const [from, to] = [refusal.from, refusal.to].map((address) => address ? code(address) : "a state whose address is not known");
            return text("its state address has changed", `Its resources are in ${from}, and it now uses ${to}, so an apply would create them a second time. Put the old address back and push. ` +
                (refusal.ownApply
                    ? "Or destroy or move what this pull request applied there by hand, then comment `/unlock -p` with the unit's exact label, and `/plan`."
                    : "Or copy the state to the new address with `init -migrate-state`, or destroy the old one by hand, then comment `/plan`."));
        }
        case "may-be-renamed":
            return text("a unit that this PR applied is no longer in it", `This unit is new, and may be ${code(refusal.label)} at another address${refusal.address ? ` than ${code(refusal.address)}` : ""}, so an apply could create its resources a second time. Restore that unit or its address and push. Or destroy or move its resources by hand, then comment ${code(commandFor("unlock", refusal.label))} and \`/plan\`.`);
        case "old-state-unreadable":
            return text("its old state cannot be read", `Its address has changed from ${code(refusal.from)}, which may hold resources. ${refusals_errorCode(refusal.error)} Comment \`/plan\` once that is fixed. If the old state is gone for good, remove the unit in one pull request and add it in the next.`);
        case "damaged-row":
            return text("its row in the ledger cannot be read", `${code(refusal.place)} is damaged or from a newer release. Upgrade tf-pr-ops or delete that row, then comment \`/plan\`.`);
        case "approved-before-request":
            return text("the approval is older than the request to destroy", `Nobody has approved since the destroy of ${code(refusal.label)} was asked for. Get a new approval, then comment \`/apply\` again.`);
        case "still-present":
            return text("the unit is still in the pull request", `Delete the directory of ${codeList(refusal.labels)} and push, then ask again. If it must stay, destroy the unit by hand.`);
        case "still-needed":
            return text("a remaining unit depends on it", `${codeList(refusal.neededBy)} still depends on ${code(refusal.label)}, or uses its state. Remove that first.`);
        case "prevent-destroy":
            return text("the unit sets prevent_destroy", `Take \`prevent_destroy\` off ${code(refusal.label)} in a pull request of its own, merge it, then update this branch.`);
        case "live-dependent":
            return text("a removed unit that is still live depends on it", `Comment ${code(commandFor("destroy", refusal.label))} too, then \`/apply\`.`);
        case "uncheckable":
            return text("its conditions could not be checked", `${refusals_errorCode(refusal.error)} Comment \`/apply\` again once that is fixed.`);
        case "run-failed":
            return text("its run failed", `${refusals_errorCode(refusal.error)} [Open the run](${refusal.url}).`);
        case "worded":
            return refusal;
    }
}

;// CONCATENATED MODULE: ./packages/core/src/report/status.ts


const ICONS = { success: "✅", failure: "❌", neutral: "⏸️" };
function verbOf(mode) {
    return mode === "apply" ? "Apply" : "Plan";
}
function status_statusOf(mode, { outcome, plan, steps }) {
    const verb = verbOf(mode);
    const status = (conclusion, headline, title) => ({
        conclusion,
        headline,
        title,
    });
    switch (outcome.kind) {
        case "planned":
            return status("success", "Plan succeeded", plan ? `${planTitle(plan.summary)}${plan.narrowedBy ? ", in part of the unit" : ""}` : "No changes");
        case "excluded":
            return status("success", mode === "apply" ? undefined : "Plan skipped", "Excluded by its configuration");
        case "deferred":
            return status("neutral", `${verb} deferred`, "Deferred until its upstream is applied");
        case "locked":
            return status("failure", "Unit locked by another PR", `Unit locked by another PR (#${outcome.owner})`);
        case "blocked":
            return status("failure", `${verb} failed`, `${verb} failed: blocked by ${steps.find((step) => step.blocks)?.name ?? "a step"}`);
        case "failed":
        case "apply-failed":
            return status("failure", `${verb} failed`, `${verb} failed`);
        case "superseded":
            return status("neutral", undefined, `Not run: ${describeRefusal(outcome.refusal).reason}`);
        case "applied": {
            const totals = outcome.counts ?? plan?.summary.counts;
            return status("success", "Apply succeeded", totals ? applyTitle(totals) : "Applied");
        }
        case "confirmed": {
            const title = applyTitle({ import: 0, add: 0, change: 0, destroy: 0 });
            return status("success", outcome.basis.kind === "forced" ? "Apply succeeded" : undefined, title);
        }
        case "unchanged":
            return status("success", undefined, "No changes; apply skipped");
        case "already-applied":
            return status("success", undefined, "Already applied");
        case "plan-changed":
            return status("failure", "Apply failed", "Plan changed since review");
        case "refused": {
            const headline = mode === "apply" ? "Apply blocked" : "Plan refused";
            return status("failure", headline, `${headline}: ${describeRefusal(outcome.refusal).reason}`);
        }
        case "skipped":
            return status("failure", "Apply skipped", outcome.because
                ? `Skipped: ${outcome.because} was not applied`
                : outcome.unrecorded
                    ? `Skipped: the result of ${outcome.unrecorded} could not be recorded`
                    : "Skipped: the run was cancelled");
    }
}
/** Plain text. */
function errorOf({ outcome }) {
    if (outcome.kind !== "failed" || !outcome.lacks)
        return "error" in outcome ? outcome.error : undefined;
    return `${outcome.error}\n\nThis pull request does not apply ${outcome.lacks.join(", ")}, so waiting would not help.`;
}

;// CONCATENATED MODULE: ./packages/core/src/report/steps.ts


function icon({ status, blocks }) {
    return status === "clean" ? "✅" : blocks ? "❌" : "⚠️";
}
function steps_stepLine(step) {
    const advisory = step.status !== "clean" && !step.blocks ? " (advisory)" : "";
    return `${icon(step)} ${code(step.name.slice(0, 120))}${advisory}: ${code(step.headline.slice(0, 300))}`;
}
function findingRow({ resource, rule, message, severity }) {
    const cells = [resource, rule, message].map((text) => (text ? code(text.slice(0, 500)) : ""));
    return tableRow([severity, ...cells]);
}
function stepParts(step) {
    const head = tableHead(["Severity", "Resource", "Rule", "Finding"]);
    const findings = rows(0, head, step.findings.map(findingRow), (left) => tableRow([`+${left} more`, "", "", ""]));
    return [steps_stepLine(step), step.findings.length > 0 ? findings : step.output.trim() !== "" && fenced(1, step.output)];
}
/** Shell steps that passed in silence are not worth a panel. */
function outputPanel(title, steps) {
    const shown = steps.filter((step) => step.status !== "clean" || step.output.trim() !== "");
    if (shown.length === 0)
        return undefined;
    return folded(title, nested(3, shown.flatMap(stepParts)), shown.some((step) => step.status !== "clean"));
}
/** Closed with a check mark when all is clean, and open with a warning otherwise, so that no finding is hidden. */
function validationPanel(steps, runFailed) {
    if (steps.length === 0)
        return undefined;
    const clean = !runFailed && steps.every((step) => step.status === "clean");
    return folded(`${clean ? "✅" : "⚠️"} Validation checks`, nested(3, steps.flatMap(stepParts)), !clean);
}

;// CONCATENATED MODULE: ./packages/core/src/report/verdicts.ts



const REPLAN = "Comment `/plan`, review the new plan, then `/apply`.";
const REQUEUE = "Update the branch, review the new plan, `/apply` it, then queue the pull request again.";
const NOTHING = "No Terraform changes";
const REFUSED = {
    run: "Refused",
    plan: "Plan skipped",
    unit: "Plan refused",
    apply: "Apply blocked",
    verdict: "Superseded",
};
function verdicts_text(title, advice, subjects = []) {
    return { title, advice, subjects };
}
function verdicts_describeVerdict(verdict) {
    switch (verdict.kind) {
        case "settled":
            return describeSettled(verdict);
        case "queued": {
            const { labels } = verdict;
            const title = labels.length > 0 ? `${count(labels.length, "unit")} queued as applied` : NOTHING;
            return verdicts_text(title, "Nothing is left to apply.", labels);
        }
        case "blocked":
            return { ...describeBlocker(verdict.by, verdict.labels), subjects: verdict.labels };
        case "refused": {
            const { reason, advice } = describeRefusal(verdict.refusal);
            return verdicts_text(`${REFUSED[verdict.of]}: ${reason}`, advice, verdict.labels);
        }
        case "misconfigured":
            return verdicts_text(`Configuration error: ${verdict.summaries[0]}`, verdict.inQueue ? REQUEUE : "The comment on the pull request gives the place and the fix.", verdict.summaries);
        case "unattributed": {
            const { paths } = verdict;
            const title = `${paths.length} Terraform path(s) changed outside the planned units`;
            const named = `${title}: ${paths.join(", ")}`;
            return verdicts_text(named.length <= 140 ? named : title, "No unit reads them, so nothing planned them. Add the unit that should, or list them under `gate_ignore` in `projects.yml`.", paths);
        }
        case "red-before-queue":
            return verdicts_text("The pull request's own gate is not green", REQUEUE);
        case "unfinished":
            return verdicts_text("The run did not finish", `It was cancelled or it crashed. ${REPLAN}`);
        case "unjudged":
            return verdicts_text("The run could not be judged", `${errorCode(verdict.error)} Comment \`/plan\` once that is fixed.`);
    }
}
function describeSettled({ applied, unchanged, excluded, removed, }) {
    const rest = unchanged.length > 0 ? `, ${unchanged.length} with no changes` : "";
    const parts = [
        applied.length > 0
            ? `${count(applied.length, "unit")} applied${rest}`
            : unchanged.length > 0 && `No changes in ${count(unchanged.length, "unit")}`,
        excluded.length > 0 &&
            `${count(excluded.length, "unit")} excluded and not checked: ${excluded.slice(0, 3).join(", ")}${excluded.length > 3 ? ", …" : ""}`,
        removed.length > 0 && `${count(removed.length, "unit")} removed; destroy by hand, see the PR comment`,
    ];
    return verdicts_text(parts.filter(Boolean).join("; ") || NOTHING, "Nothing is left to apply. The pull request can be merged.", [...applied, ...unchanged, ...excluded, ...removed]);
}
function describeBlocker(blocker, labels) {
    const units = count(labels.length, "unit");
    const several = labels.length > 1 ? ` (${units})` : "";
    switch (blocker) {
        case "locked":
            return verdicts_text(`Unit locked by another PR${several}`, "Comment `/plan` once that pull request has merged, closed or been unlocked.");
        case "apply-failed":
            return verdicts_text(`Apply failed for ${units}`, "Read the report, fix the cause, then comment `/apply` to finish.");
        case "plan-failed":
            return verdicts_text(`Plan failed for ${units}`, "Read the report, fix the cause, then push or comment `/plan`.");
        case "lost":
            return verdicts_text(`No result for ${units}: the run did not finish`, `A job was cancelled or crashed, or its result was lost. ${REPLAN}`);
        case "plan-changed":
            return verdicts_text(`Apply blocked: the plan changed since review${several}`, REPLAN);
        case "unapplied":
            return verdicts_text(`${units} with unapplied changes: comment /apply`, "Review the plan, get the required approval, then comment `/apply`.");
        case "overtaken":
            return verdicts_text(`${units} changed by another PR's apply: comment /plan`, `Another pull request has applied them, or changed outputs that they read, since they were planned here. ${REPLAN}`);
        case "hook-pending":
            return verdicts_text(`${units} with an unfinished apply: comment /apply`, "Their resources match, but the hook that follows their apply has not succeeded. `/apply` runs it.");
        case "narrowed":
            return verdicts_text(`${units} planned only in part, by -target or the like`, "What the plan left out may differ from what is live. Take the flag out of the unit's arguments or `TF_CLI_ARGS`, then push or comment `/plan`.");
        case "deferred":
            return verdicts_text(`${units} deferred: comment /plan`, `They can be planned once their upstream is applied. ${REPLAN}`);
        case "unplanned":
            return verdicts_text(`${units} without a current plan: comment /plan`, REPLAN);
        case "unlocked":
            return verdicts_text(`${units} unlocked: comment /plan`, `Another pull request may now change them. ${REPLAN}`);
        case "left-out":
            return verdicts_text(`${count(labels.length, "applied unit")} left out of this run: comment /plan`, REPLAN);
        case "unseen-read":
            return verdicts_text(`${units} not planned, though TF_CLI_ARGS names a changed file`, "Units are selected before any environment's variables can be seen. Set it as a variable of the repository, or name the file in the unit's `watch` or `mark_as_read`. Then comment `/plan`.");
        case "orphaned":
            return verdicts_text(`${units} applied by this PR but no longer in it`, `Their resources may still be live. Restore them, or destroy them by hand and then comment ${code(commandFor("unlock", labels[0] ?? ""))} and \`/plan\`.`);
        case "applied-but-excluded":
            return verdicts_text(`${units} applied by this PR but now excluded`, `What is live may differ from this commit. Take the exclusion off, or check them by hand and then comment ${code(commandFor("unlock", labels[0] ?? ""))} and \`/plan\`.`);
        case "differs-in-queue":
            return verdicts_text(`${units} in the queue would differ from what was applied`, REQUEUE);
    }
}

;// CONCATENATED MODULE: ./packages/core/src/report/checks.ts









const GATE_NAME = "tf-pr-ops / merge-gate";
const APPROVAL_NAME = "tf-pr-ops / approval";
function checkName(run, subject) {
    const shortened = subject.length > 200 ? `…${subject.slice(-199)}` : subject;
    return `tf-pr-ops / ${run.command} (${shortened}) #${run.number}`;
}
function triggerLine({ kind, actor }, run, url) {
    const cause = {
        push: "a push",
        comment: `the comment ${code(`/${run.command}`)}`,
        dispatch: "a manual dispatch",
        schedule: "the schedule",
        close: "the closing of the pull request",
        queue: "the merge queue",
    }[kind];
    return `Triggered by ${cause} from ${code(actor)}, at ${shortSha(run.head)}. [Open the log](${url}).`;
}
function pendingCheck(facts, url) {
    const { waitsFor } = facts;
    return {
        title: waitsFor
            ? `Waiting for ${waitsFor.command} #${waitsFor.number} on ${shortSha(waitsFor.head)}`
            : "In progress",
        summary: assemble([
            runMarker.write(facts),
            triggerLine(facts.trigger, facts.run, url),
            waitsFor && `It starts when [the ${waitsFor.command} job](${waitsFor.url}) ahead of it has finished.`,
        ]),
        url,
    };
}
/** The run summary holds actions and addresses, and never plan output or attribute values. */
function unitCheck(context, result, journal) {
    const { conclusion, title } = statusOf(context.mode, result);
    const changes = dangerFirst(result.plan?.summary.changes ?? []);
    const gates = result.steps.filter((step) => step.gate !== undefined);
    const summaryWith = (shown) => {
        const listed = changes.slice(0, shown);
        const left = changes.length - listed.length;
        const facts = {
            run: { ...context.run, url: result.jobUrl },
            trigger: context.trigger,
            label: result.label,
            result: result.outcome.kind,
            changes: listed.map(({ action, address }) => ({ action, address })),
            moreChanges: left,
            gates: gates.map(({ name, status, headline }) => ({ name, status, headline })),
        };
        return assemble([
            `${runMarker.write(facts)}\n${journal}`,
            triggerLine(context.trigger, context.run, result.jobUrl),
            result.report && `[Read the report](${result.report.url}).`,
            changes.length > 0 &&
                [CHANGE_TABLE_HEAD, ...listed.map(changeRow), ...(left > 0 ? [moreRow(left)] : [])].join("\n"),
            gates.map((gate) => `- ${stepLine(gate)}`).join("\n"),
        ]);
    };
    let shown = changes.length;
    while (shown > 0 && bytes(summaryWith(shown)) > BODY_LIMIT)
        shown = Math.floor(shown * 0.75);
    return { conclusion, title: clip(title), summary: summaryWith(shown), url: result.jobUrl };
}
/** A check for many units at once, with one page of their records. */
function groupCheck(facts, { conclusion, title, text }, journal) {
    const { url } = facts.run;
    return {
        conclusion,
        title: clip(title),
        summary: assemble([`${runMarker.write(facts)}\n${journal}`, triggerLine(facts.trigger, facts.run, url), text]),
        url,
    };
}
function mergeGateCheck(verdict, url) {
    const { title, advice, subjects } = describeVerdict(verdict);
    return {
        conclusion: isGreen(verdict) ? "success" : "failure",
        title: clip(title),
        summary: assemble([advice, subjects.length > 0 && bullets(0, subjects.map(code)), `[Open the log](${url}).`]),
        url,
    };
}
/** Never a failure: the row informs, and must not be required. */
function approvalCheck(refusal, url) {
    if (!refusal)
        return { conclusion: "success", title: "/apply can run", summary: "No required review is missing.", url };
    const { reason, advice } = describeRefusal(refusal);
    return { conclusion: "neutral", title: `Waiting: ${reason}`, summary: advice, url };
}


/***/ }),

/***/ 1963:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CW: () => (/* binding */ unpinned),
/* harmony export */   Ho: () => (/* binding */ TOOL_TITLES),
/* harmony export */   P5: () => (/* binding */ chooseBinary),
/* harmony export */   fy: () => (/* binding */ wantedBy),
/* harmony export */   hY: () => (/* binding */ versionToInstall),
/* harmony export */   iX: () => (/* binding */ DEFAULT_VERSIONS),
/* harmony export */   ib: () => (/* binding */ satisfies),
/* harmony export */   pq: () => (/* binding */ whyNotInstallable)
/* harmony export */ });
/* harmony import */ var _pins_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3162);

const DEFAULT_VERSIONS = {
    tofu: "1.11.5",
    terraform: "1.15.5",
    terragrunt: "1.0.6",
    conftest: "0.68.0",
    checkov: "3.2.489",
    infracost: "0.10.45",
};
const TOOL_TITLES = {
    tofu: "OpenTofu",
    terraform: "Terraform",
    terragrunt: "Terragrunt",
    conftest: "Conftest",
    checkov: "Checkov",
    infracost: "Infracost",
};
function unpinned(tool) {
    return { tool, text: "latest", source: "The default" };
}
/** A version goes into a URL and a path, and a pull request can write it, so only these shapes pass. */
function wantedBy(pin) {
    const fallback = DEFAULT_VERSIONS[pin.tool];
    const text = pin.text.replace(/^(prefix:)?v?(?=\d)/, "");
    if (text === "latest" || text === "system")
        return { kind: "any", fallback };
    if (/^\d+\.\d+\.\d+(-[a-z]+\.?\d+)?$/.test(text))
        return { kind: "exact", version: text };
    if (!/^\d+(\.\d+)?$/.test(text))
        return { kind: "unreadable" };
    return { kind: "series", series: text, fallback: fallback.startsWith(`${text}.`) ? fallback : undefined };
}
function satisfies(version, wanted) {
    switch (wanted.kind) {
        case "any":
            return true;
        case "series":
            return version?.startsWith(`${wanted.series}.`) ?? false;
        case "exact":
            return version === wanted.version;
        case "unreadable":
            return false;
    }
}
/** What to download when PATH has no match. "The newest" is never looked up: a plan and its apply could differ. */
function versionToInstall(wanted) {
    if (wanted.kind === "unreadable")
        return undefined;
    return wanted.kind === "exact" ? wanted.version : wanted.fallback;
}
function whyNotInstallable({ tool, text, source }) {
    return new _pins_js__WEBPACK_IMPORTED_MODULE_0__/* .PinError */ .sM(source, `${source} asks for ${TOOL_TITLES[tool]} ${JSON.stringify(text.slice(0, 60))}, which is not one release.`, `Write a full version there, such as ${DEFAULT_VERSIONS[tool]}.`);
}
const BINARIES = ["tofu", "terraform"];
/** Where both are named at one level, OpenTofu wins, as in Terragrunt, unless TG_TF_PATH names the other. */
function chooseBinary({ inputs, tfPath, pins, isOnPath }) {
    const named = BINARIES.find((name) => name === tfPath);
    const asked = BINARIES.filter((name) => inputs.includes(name));
    const input = asked.find((name) => name === named) ?? asked[0];
    if (input)
        return { kind: "tool", tool: input, by: "input" };
    if (named)
        return { kind: "tool", tool: named, by: "TG_TF_PATH" };
    if (tfPath)
        return { kind: "custom", program: tfPath };
    const pinned = BINARIES.find((name) => pins.some(({ tool }) => tool === name));
    if (pinned)
        return { kind: "tool", tool: pinned, by: "pin" };
    const present = BINARIES.find(isOnPath);
    return present ? { kind: "tool", tool: present, by: "PATH" } : { kind: "tool", tool: "tofu", by: "default" };
}


/***/ }),

/***/ 3184:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ withoutCredentials)
/* harmony export */ });
/** Hides the user information of each URL in `text`, and every query value that could be a signature or a key. */
function withoutCredentials(text) {
    return text
        .replace(/:\/\/(?!git@)(?:[^\s/:]*:(?!\d+\/)\S*|[^\s/]*)@/g, "://")
        .replace(/([?&](?!(?:ref|depth|version|archive|checksum)=)[\w.%-]+=)[^\s&'"]+/g, "$1REDACTED");
}


/***/ }),

/***/ 6780:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ parseSource)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _downloads_without_credentials_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3184);
/* harmony import */ var _error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6814);



const ARCHIVE_FORMATS = ["tar.gz", "tar.bz2", "tar.xz", "tar.zst", "tgz", "tbz2", "txz", "tzst", "tar", "zip"];
const SCHEME = /^([a-z][a-z\d+.-]+):\/\//i;
const FORGE = /^(?:https?:\/\/)?(github\.com|gitlab\.com|bitbucket\.org)\/(.*)$/;
const SCP_LIKE = /^([^@/:]+)@([^:/]+):\/?(.+)$/;
const CLOUD_STORAGE = /^(?:[^/:]+\.(amazonaws)\.com|(?:https?:\/\/)?www\.googleapis\.com\/storage)\//;
const EXOTIC_NAMES = { s3: "an S3", gcs: "a GCS", hg: "a Mercurial", oci: "an OCI" };
const DIGEST_LENGTHS = { md5: 32, sha1: 40, sha256: 64, sha512: 128 };
/** Reads a go-getter address as Terragrunt does. `directory` is the unit's, for a git repository at a relative path. */
function parseSource(text, directory) {
    const { getter, base, subdir, query } = detect(split(text), directory);
    const scheme = SCHEME.exec(base)?.[1]?.toLowerCase();
    const kind = getter ?? scheme ?? "file";
    if (kind === "file") {
        const path = base.replace(/^file:\/\//i, "");
        return formatOf(path) || /(^|&)archive=/.test(query)
            ? unsupported("a local archive")
            : { kind: "local", path, subdir };
    }
    if (!["git", "tfr", "http", "https"].includes(kind))
        return unsupported(`${EXOTIC_NAMES[kind] ?? `a ${kind}`} source`);
    if (!scheme)
        return unsupported(`a ${kind} source that is no URL`);
    const refuse = (problem) => {
        throw new _error_js__WEBPACK_IMPORTED_MODULE_1__/* .SourceError */ .c(`The source ${text} ${problem}.`);
    };
    if (/^\.\.(\/|$)/.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(subdir)))
        refuse("names a folder outside its package, after //");
    if (!URL.canParse(base)) {
        refuse(scheme === "ssh" ? "is no URL. After ssh://HOST comes a slash, not a colon" : "is no valid URL");
    }
    const locate = kind === "git" ? gitLocation : kind === "tfr" ? registryLocation : httpLocation;
    const location = locate(base, query, refuse);
    if (location.kind === "unsupported")
        return location;
    return { ...location, subdir, display: (0,_downloads_without_credentials_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutCredentials */ .r)(text), cacheName: getter ? `${getter}::${base}` : base };
}
function split(text) {
    const [, getter, address = "", query = ""] = /^(?:([A-Za-z\d]+)::)?([^?]*)(?:\?(.*))?$/s.exec(text) ?? [];
    const cut = address.indexOf("//", address.includes("://") ? address.indexOf("://") + 3 : 0);
    if (cut === -1)
        return { getter, base: address, subdir: "", query };
    return { getter, base: address.slice(0, cut), subdir: address.slice(cut + 2).replace(/^\/+|\/+$/g, ""), query };
}
/** Expands the shorthands into a getter and a URL. */
function detect(parts, directory) {
    const { getter, base, subdir, query } = parts;
    if (getter && (getter !== "git" || SCHEME.test(base) || base.includes("::")))
        return parts;
    const [, forge, path = ""] = FORGE.exec(base) ?? [];
    if (forge && !(SCHEME.test(base) && (formatOf(base) || /(^|&)archive=/.test(query)))) {
        const [owner, repository, ...inside] = path.split("/");
        if (!owner || !repository)
            throw new _error_js__WEBPACK_IMPORTED_MODULE_1__/* .SourceError */ .c(`The source ${base} must look like ${forge}/OWNER/REPOSITORY.`);
        const url = `https://${forge}/${owner}/${repository.replace(/\.git$/, "")}.git`;
        return { getter: "git", base: url, subdir: [...inside, subdir].filter(Boolean).join("/"), query };
    }
    const [, user, host, repository] = SCP_LIKE.exec(base) ?? [];
    if (user && (getter || user === "git"))
        return { ...parts, getter: "git", base: `ssh://${user}@${host}/${repository}` };
    if (getter && ((0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(base) || directory))
        return { ...parts, base: `file://${(0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(directory ?? "", base)}` };
    const storage = CLOUD_STORAGE.exec(base);
    return storage ? { ...parts, getter: storage[1] ? "s3" : "gcs" } : parts;
}
function gitLocation(base, query, refuse) {
    const parameters = new URLSearchParams(query);
    const ref = parameters.get("ref") || undefined;
    if (ref && /^-|[\s:*?[\\]/.test(ref))
        refuse("has a ref that is no branch, tag or commit");
    const depth = /^[1-9]\d*$/.exec(parameters.get("depth") ?? "")?.[0];
    const url = withoutParameters(base, query, ["ref", "depth", "sshkey"]);
    return { kind: "git", url, ref, depth, sshKey: parameters.get("sshkey")?.replaceAll(" ", "+") };
}
function registryLocation(base, query, refuse) {
    const { host, pathname } = new URL(base);
    const module = pathname.replace(/^\/|\/$/g, "");
    if (module.split("/").length !== 3)
        refuse("must look like tfr://HOST/NAMESPACE/NAME/SYSTEM, where HOST may be empty");
    const [version = "", ...more] = new URLSearchParams(query.replaceAll("+", "%2B")).getAll("version");
    if (!/^\w[\w.+-]*$/.test(version) || more.length > 0)
        refuse("needs one exact version, as in ?version=1.2.3");
    return { kind: "registry", host: host.toLowerCase(), module, version };
}
function httpLocation(base, query, refuse) {
    const parameters = new URLSearchParams(query);
    const url = withoutParameters(base, query, ["archive", "checksum"]);
    const asked = parameters.get("archive");
    const checksum = parameters.get("checksum");
    const format = asked ? ARCHIVE_FORMATS.find((known) => known === asked) : formatOf(base);
    if (checksum?.startsWith("file:"))
        return unsupported("a source whose checksum is in another file");
    if (format)
        return { kind: "archive", url, format, checksum: checksum ? parseChecksum(checksum, refuse) : undefined };
    if (asked && asked !== "false")
        refuse(`has an unknown archive format. Use one of ${ARCHIVE_FORMATS.join(", ")}`);
    if (checksum)
        refuse("has a checksum but is no archive. Name its format, as in &archive=zip");
    return { kind: "pointer", url };
}
function parseChecksum(text, refuse) {
    const [, named, hex = ""] = /^(?:(\w+):)?([\da-f]+)$/.exec(text.toLowerCase()) ?? [];
    const algorithm = Object.keys(DIGEST_LENGTHS).find((name) => DIGEST_LENGTHS[name] === hex.length);
    if (algorithm && (named ?? algorithm) === algorithm)
        return { algorithm, hex };
    return refuse("has a malformed checksum. Write md5, sha1, sha256 or sha512, a colon, and the digest in hexadecimal");
}
/** Leaves the other parameters byte for byte, since they may be signed. */
function withoutParameters(base, query, names) {
    const kept = query.split("&").filter((pair) => pair !== "" && !names.includes(pair.replace(/=.*/s, "")));
    return kept.length > 0 ? `${base}?${kept.join("&")}` : base;
}
function formatOf(path) {
    return ARCHIVE_FORMATS.find((format) => path.endsWith(`.${format}`));
}
function unsupported(reason) {
    return { kind: "unsupported", reason };
}


/***/ }),

/***/ 6814:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ SourceError)
/* harmony export */ });
/* harmony import */ var _downloads_without_credentials_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3184);

/** A module source that is malformed or cannot be fetched. Its message holds no credentials. */
class SourceError extends Error {
    name = "SourceError";
    constructor(message) {
        super((0,_downloads_without_credentials_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutCredentials */ .r)(message));
    }
}


/***/ }),

/***/ 3350:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E4: () => (/* binding */ versionOf),
/* harmony export */   Kp: () => (/* binding */ findProgram),
/* harmony export */   ZI: () => (/* binding */ pathLeadingTo),
/* harmony export */   aY: () => (/* binding */ findOnPath)
/* harmony export */ });
/* unused harmony export isExecutable */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _process_run_child_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3877);



function isExecutable(path) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isFile();
    }
    catch {
        return false;
    }
}
/** Every copy of a program, in PATH's order. A relative entry is passed over: it would mean the checkout. */
function findOnPath(program, env) {
    const folders = (env.PATH ?? "").split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter).filter(node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute);
    return [...new Set(folders)].map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, program)).filter(isExecutable);
}
/** The PATH of `env`, changed as little as it takes for the names of these programs to lead to them. */
function pathLeadingTo(programs, env) {
    const hidden = programs.filter((path) => findOnPath((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path), env)[0] !== path);
    return [...new Set(hidden.map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path))), ...(env.PATH ? [env.PATH] : [])].join(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter);
}
/** As in a shell, a name with a slash is a path from `cwd`, and any other is looked up on PATH. */
function findProgram(name, cwd, env) {
    return name.includes("/") ? [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, name)].find(isExecutable) : findOnPath(name, env)[0];
}
/** Asked in `cwd`, because a version manager's shim answers by the pins that it finds there. */
async function versionOf(tool, path, { cwd, env }) {
    const quiet = { CHECKPOINT_DISABLE: "1", CKV_SKIP_PACKAGE_UPDATE_CHECK: "true", INFRACOST_SKIP_UPDATE_CHECK: "true" };
    const request = { command: path, args: ["--version"], cwd, env: { ...env, ...quiet }, timeoutMs: 60_000 };
    const result = await (0,_process_run_child_js__WEBPACK_IMPORTED_MODULE_2__/* .runChild */ .w)(request).catch(() => undefined);
    if (result?.exitCode !== 0)
        return undefined;
    const stated = /^(?:(?:OpenTofu|Terraform|terragrunt version|Conftest:|Infracost) )?v?(\d+\.\d+\.\d+[-\w.]*)/m;
    return stated.exec(result.stdout)?.[1] ?? condaVersionOf(tool, path);
}
/** conda-forge's Terragrunt calls itself "latest" and its Conftest "dev", but the environment keeps a record. */
function condaVersionOf(tool, path) {
    const records = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path), "../../conda-meta");
    const names = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(records) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(records) : [];
    return names.map((name) => new RegExp(`^${tool}-([\\d.]+)-`).exec(name)?.[1]).find((version) => version);
}


/***/ }),

/***/ 7991:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ examine),
  h: () => (/* binding */ examineMachine)
});

// EXTERNAL MODULE: ./packages/core/src/adoption/callers.ts
var adoption_callers = __webpack_require__(7125);
// EXTERNAL MODULE: ./packages/core/src/adoption/check-callers.ts + 1 modules
var check_callers = __webpack_require__(2200);
// EXTERNAL MODULE: ./packages/core/src/terraform/version-constraint.ts
var version_constraint = __webpack_require__(6999);
// EXTERNAL MODULE: ./packages/core/src/tools/pins.ts
var tools_pins = __webpack_require__(3162);
// EXTERNAL MODULE: ./packages/core/src/tools/versions.ts
var tools_versions = __webpack_require__(1963);
// EXTERNAL MODULE: ./packages/core/src/adoption/finding.ts
var finding = __webpack_require__(6300);
;// CONCATENATED MODULE: ./packages/core/src/adoption/check-tools.ts




function byGroup({ groups, ...common }) {
    return groups.map((group) => ({
        ...common,
        ...group,
        alsoNeeded: common.alsoNeeded.filter((tool) => tool !== "terragrunt" || group.hasTerragrunt),
    }));
}
/** What a hosted runner, which has neither on PATH, would choose. */
function binaryOf({ named, inputs, levels, tfPath }) {
    if (named)
        return { kind: "tool", tool: named.name, by: "project" };
    const pins = (0,tools_pins/* binaryPins */.Ir)(levels);
    return (0,tools_versions/* chooseBinary */.P5)({ inputs: inputs.map(({ tool }) => tool), pins, tfPath, isOnPath: () => false });
}
function toolsOf(facts) {
    const binary = binaryOf(facts);
    return [...(binary.kind === "tool" ? [binary.tool] : []), ...facts.alsoNeeded];
}
function toolsOfJobs(facts) {
    return [...new Set(byGroup(facts).flatMap(toolsOf))];
}
function checkPins(facts) {
    const findings = byGroup(facts).flatMap((group) => {
        const binary = checkBinary(group);
        // Advice to pin OpenTofu would undo the advice to pin Terraform.
        const tools = binary.some(({ level }) => level === "problem") ? group.alsoNeeded : toolsOf(group);
        return [...binary, ...tools.flatMap((tool) => checkPin(tool, group))];
    });
    return distinct(findings);
}
/** `here` has this machine's tools, each with its version if it states one. */
function checkLocalTools(facts, here) {
    return toolsOfJobs(facts).map((tool) => {
        const users = byGroup(facts).filter((group) => toolsOf(group).includes(tool));
        const pins = users.map((group) => pinsOf(tool, group)[0] ?? (0,tools_versions/* unpinned */.CW)(tool));
        const unmet = pins.filter((pin) => !here.has(tool) || !(0,tools_versions/* satisfies */.ib)(here.get(tool), (0,tools_versions/* wantedBy */.fy)(pin)));
        const versions = new Set(unmet.map((pin) => (0,tools_versions/* versionToInstall */.hY)((0,tools_versions/* wantedBy */.fy)(pin)) ?? pin.text));
        const fix = `Jobs install their own. To run it here too, install ${tools_versions/* TOOL_TITLES */.Ho[tool]} ${(0,finding/* someOf */.yU)([...versions])}.`;
        if (!here.has(tool))
            return (0,finding/* warning */.$e)(`${tool} is not on this machine's PATH.`, fix);
        const summary = `This machine has ${tools_versions/* TOOL_TITLES */.Ho[tool]} ${here.get(tool) ?? "of an unknown version"}.`;
        return unmet.length === 0 ? (0,finding.ok)(summary) : (0,finding/* warning */.$e)(summary, fix);
    });
}
function distinct(findings) {
    return [...new Map(findings.map((finding) => [finding.summary, finding])).values()];
}
/** The pin that counts, and those that it outranks against their writer's wish. One further up is only a default. */
function pinsOf(tool, { named, inputs, levels }) {
    const own = named?.name === tool ? (0,tools_pins/* pinOfProject */.e5)(named) : undefined;
    const isFor = (pin) => pin.tool === tool;
    return own ? [own] : [...inputs, ...(levels.find((pins) => pins.some(isFor)) ?? [])].filter(isFor);
}
function checkBinary(facts) {
    const binary = binaryOf(facts);
    if (binary.kind === "custom")
        return [(0,finding/* note */.N4)(`TG_TF_PATH names ${binary.program}, which the runner must have.`)];
    const rival = (0,tools_pins/* binaryPins */.Ir)(facts.levels).find(({ tool }) => tool === "terraform");
    if (binary.by === "pin" && binary.tool === "tofu" && rival) {
        const fix = `Remove one pin, such as that in ${rival.source}, or set the repository variable TG_TF_PATH to tofu or terraform.`;
        return [(0,finding/* warning */.$e)("Both OpenTofu and Terraform are pinned, and jobs take OpenTofu.", fix)];
    }
    if (binary.by !== "default" || facts.lockedByTerraform.length === 0)
        return [];
    const summary = `Terraform is in use here (${(0,finding/* someOf */.yU)(facts.lockedByTerraform, 2)}), but with no pin jobs run OpenTofu.`;
    return [(0,finding/* problem */.CC)(summary, `Pin your version: echo ${tools_versions/* DEFAULT_VERSIONS */.iX.terraform} > .terraform-version`)];
}
function checkPin(tool, facts) {
    const title = tools_versions/* TOOL_TITLES */.Ho[tool];
    const [pinned, ...outranked] = pinsOf(tool, facts);
    const pin = pinned ?? (0,tools_versions/* unpinned */.CW)(tool);
    const wanted = (0,tools_versions/* wantedBy */.fy)(pin);
    const version = (0,tools_versions/* versionToInstall */.hY)(wanted);
    if (version === undefined) {
        const { summary, fix } = (0,tools_versions/* whyNotInstallable */.pq)(pin);
        return [(0,finding/* problem */.CC)(summary, fix)];
    }
    const findings = [];
    if (wanted.kind === "exact") {
        findings.push((0,finding.ok)(`Jobs run ${title} ${version}, from ${pin.source}.`));
    }
    else {
        const summary = `${title} is not pinned to one release, so jobs take the runner's own, or else ${version}.`;
        const line = `${tool === "tofu" ? "opentofu" : tool} ${version}`;
        findings.push((0,finding/* warning */.$e)(summary, pinned ? `Write ${version} in ${pin.source}.` : `Add "${line}" to .tool-versions.`));
    }
    const ignored = outranked.filter((it) => !(0,tools_versions/* satisfies */.ib)(version, (0,tools_versions/* wantedBy */.fy)(it)));
    if (ignored.length > 0) {
        const summary = `Jobs ignore ${(0,finding/* someOf */.yU)(ignored.map(({ source, text }) => `${source} (${text})`))}.`;
        findings.push((0,finding/* warning */.$e)(summary, `${pin.source} comes first. Pin ${title} in one place.`));
    }
    const unmet = facts.alsoNeeded.includes(tool) ? [] : facts.requirements.filter((it) => !allows(it, version));
    if (unmet.length > 0) {
        const places = (0,finding/* someOf */.yU)(unmet.map(({ place, constraint }) => `${place} (${constraint})`));
        findings.push((0,finding/* warning */.$e)(`${title} ${version} does not meet required_version at ${places}.`, "Pin a version that does."));
    }
    return findings;
}
/** A malformed constraint allows nothing. */
function allows({ constraint }, version) {
    try {
        return (0,version_constraint/* meetsConstraint */.k)(version, constraint);
    }
    catch {
        return false;
    }
}

// EXTERNAL MODULE: ./packages/core/src/adoption/check-units.ts
var check_units = __webpack_require__(27);
// EXTERNAL MODULE: ./packages/core/src/adoption/engine-ref.ts
var engine_ref = __webpack_require__(9147);
// EXTERNAL MODULE: ./packages/core/src/adoption/survey.ts
var survey = __webpack_require__(7015);
// EXTERNAL MODULE: ./packages/core/src/hcl/diagnostics.ts
var diagnostics = __webpack_require__(6884);
// EXTERNAL MODULE: ./packages/core/src/terraform/module-files.ts
var module_files = __webpack_require__(6701);
// EXTERNAL MODULE: ./packages/core/src/text/maps.ts
var maps = __webpack_require__(5303);
// EXTERNAL MODULE: ./packages/core/src/tree/repository-paths.ts
var repository_paths = __webpack_require__(6768);
;// CONCATENATED MODULE: ./packages/core/src/adoption/unit-tools.ts





/** With no unit there is one group, for the root's pins. Throws `PinError`. */
function toolGroups({ tree, units }) {
    const groups = new Map(units.size > 0 ? [] : [["", []]]);
    const sourcesOf = (unit) => ({
        named: unit?.ref.kind === "plain" ? unit.ref.tool : undefined,
        levels: (0,tools_pins/* pinsAbove */.qT)(tree, unit?.ref.dir ?? "."),
    });
    for (const unit of units.values())
        (0,maps/* append */.B)(groups, JSON.stringify(sourcesOf(unit)), unit);
    return Array.from(groups.values(), (members) => ({
        ...sourcesOf(members[0]),
        hasTerragrunt: members.some(({ ref }) => ref.kind === "terragrunt"),
        lockedByTerraform: terraformLockFiles(members, tree),
        requirements: requiredVersions(members, tree),
    }));
}
/** OpenTofu's lock files name its own registry. */
function terraformLockFiles(units, tree) {
    const paths = new Set(units.map(({ ref }) => `${ref.dir}/.terraform.lock.hcl`));
    return [...paths].filter((path) => {
        const text = new TextDecoder().decode(tree.read((0,repository_paths/* absolute */.ys)(tree, path)));
        return text.includes('"registry.terraform.io/') && !/registry\.opentofu\.org|"tofu init"/.test(text);
    });
}
/** Each `required_version` of a root module in the repository. The tools take only a literal there. */
function requiredVersions(units, tree) {
    const roots = new Set(units.flatMap(({ rootModules }) => rootModules.map(({ directory }) => directory)));
    return [...roots]
        .flatMap((root) => (0,module_files/* moduleFileNames */.No)(tree, root).map((name) => (0,module_files/* parseModuleFile */.sU)(root, name, tree.read(`${root}/${name}`) ?? "")))
        .flatMap(({ blocks }) => blocks.filter(({ type }) => type === "terraform"))
        .flatMap(({ body }) => body.attributes.get("required_version")?.expression ?? [])
        .map((literal) => ({
        place: (0,diagnostics/* formatLocation */.j$)(literal, tree.root),
        constraint: (0,diagnostics/* sourceOf */.vz)(literal).replaceAll('"', ""),
    }));
}

// EXTERNAL MODULE: ./packages/runner/src/sources/address.ts
var address = __webpack_require__(6780);
// EXTERNAL MODULE: ./packages/runner/src/sources/error.ts
var sources_error = __webpack_require__(6814);
// EXTERNAL MODULE: ./packages/core/src/policy/verdict.ts
var verdict = __webpack_require__(8402);
// EXTERNAL MODULE: ./packages/core/src/stored/settings.ts
var settings = __webpack_require__(6450);
// EXTERNAL MODULE: ./packages/runner/src/steps/run-gate.ts + 7 modules
var run_gate = __webpack_require__(463);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./packages/runner/src/process/run-child.ts
var run_child = __webpack_require__(3877);
;// CONCATENATED MODULE: ./packages/runner/src/steps/shell-step.ts






/** One result for each gate script that the command called, and one for the command if there is more to say. */
async function shell_step_runShellStep(step, { cwd, env, signal }) {
    const scratch = await mkdtemp(join(tmpdir(), "tfpr-step-"));
    try {
        const results = join(scratch, "gates.jsonl");
        await writeFile(results, "");
        const child = await runChild({
            command: "bash",
            // One pipe for both streams keeps their lines in order.
            args: ["--noprofile", "--norc", "-eo", "pipefail", "-c", `exec 2>&1; ${step.run}`],
            cwd,
            env: { ...env, TFPR_GATE_RESULTS: results },
            signal,
            timeoutMs: step.timeoutSeconds * 1000,
        });
        // A step that tidies up and exits with 0 on an interrupt has not passed.
        if (signal.aborted)
            throw new Interrupted();
        return resultsOf(step, child, await readFile(results, "utf8"));
    }
    finally {
        await rm(scratch, { recursive: true, force: true });
    }
}
function resultsOf(step, child, written) {
    const verdicts = parseVerdicts(written);
    if (!verdicts)
        throw new Error("The step wrote to $TFPR_GATE_RESULTS, which is for the gate scripts alone.");
    const fails = child.timedOut || child.exitCode !== 0;
    const blocks = fails && !step.advisory;
    // The command has the last word, so `gate.sh || true` makes a gate advisory.
    const gates = verdicts.map((verdict) => ({ ...(blocks ? verdict : advisory(verdict)), name: verdict.gate }));
    const output = verdicts
        .reduce((rest, verdict) => rest.replace(`${verdictText(verdict)}\n`, ""), child.output)
        .trimEnd();
    const explained = !fails || (!child.timedOut && verdicts.some((verdict) => verdict.blocks));
    if (explained && gates.length > 0 && output === "")
        return gates;
    const [status, headline] = child.timedOut
        ? ["error", timedOutAfter(step.timeoutSeconds)]
        : statusOf(child.exitCode);
    return [...gates, { name: step.name, status, blocks, headline, findings: [], output }];
}
function statusOf(exitCode) {
    if (exitCode === 0)
        return ["clean", "passed"];
    // bash's codes for a command that is not executable, and for one that is not found.
    if (exitCode === 126 || exitCode === 127)
        return ["error", `could not run (exit code ${exitCode})`];
    return ["failed", `failed with exit code ${exitCode}`];
}

;// CONCATENATED MODULE: ./packages/runner/src/steps/run-steps.ts





/**
 * Runs a stage's steps in order, and never rejects. Nothing in the results is redacted.
 * A blocking failure ends the stage, except after the plan, where a reviewer wants every gate's findings at once.
 */
async function runSteps(request) {
    const { stage, steps } = request;
    const results = [];
    for (const step of steps) {
        const ofStep = await runStep(step, request).catch((error) => [couldNotRun(step, error)]);
        results.push(...ofStep.map((result) => ({ ...result, stage })));
        if (stage !== "post_plan" && ofStep.some(({ blocks }) => blocks))
            break;
    }
    return results;
}
/** The gates whose tools these steps need: built in, or called through their scripts. */
function gatesUsed(steps) {
    const uses = (step, gate) => step.kind === "gate" ? step.gate === gate : step.run.includes(`${gate}-gate.sh`);
    return settings/* GATES */.JH.filter((gate) => steps.some((step) => uses(step, gate)));
}
async function runStep(step, request) {
    const { dir, root, planJsonPath, env, signal } = request;
    // Any command may reach a gate's script, and must not then be judged by the pull request's own policies.
    const baseRoot = await request.baseRoot();
    if (step.kind === "shell") {
        return runShellStep(step, { cwd: dir, env: { ...env, ...stepVariables(request, baseRoot) }, signal });
    }
    const { gate, name, timeoutSeconds } = step;
    const reading = await runGate({ gate, planJsonPath, root, baseRoot, env, signal, timeoutSeconds });
    const verdict = verdictOf(gate, reading, env);
    return [{ ...(step.advisory ? advisory(verdict) : verdict), name }];
}
function stepVariables(request, baseRoot) {
    const { stage, label, dir, root, planJsonPath, engineDir } = request;
    return {
        TFPR_STAGE: stage,
        TFPR_LABEL: label,
        TFPR_DIR: dir,
        TFPR_ROOT: root,
        TFPR_BASE_DIR: baseRoot,
        TFPR_ENGINE_DIR: engineDir,
        // A self-hosted runner may have no other Node than the one that runs actions.
        TFPR_NODE: process.execPath,
        ...(planJsonPath && { TFPR_PLANJSON: planJsonPath, TFPR_PLAN_JSON: planJsonPath }),
    };
}
function couldNotRun(step, error) {
    return {
        name: step.name,
        gate: step.kind === "gate" ? step.gate : undefined,
        status: "error",
        blocks: !step.advisory,
        headline: "could not run",
        findings: [],
        output: messageOf(error),
    };
}

// EXTERNAL MODULE: ./packages/runner/src/tools/on-path.ts
var on_path = __webpack_require__(3350);
// EXTERNAL MODULE: ./packages/tfpr/src/adoption/shipped-callers.ts
var shipped_callers = __webpack_require__(7826);
;// CONCATENATED MODULE: ./packages/tfpr/src/adoption/examine.ts














/** All that the repository's files and the engine's refs tell. It runs none of their code. `env` stands for a job's. */
function examine(tree, env, lookUp) {
    const found = (0,survey/* survey */.F)(tree, env);
    const units = (0,check_units/* enginesOf */.Dn)(found, obstacleIn);
    const { callers, findings } = (0,check_callers/* checkCallers */.l)((0,shipped_callers/* shippedCallers */.w)(), (0,adoption_callers/* readWorkflows */.L9)(tree));
    const called = new Map(callers.map(({ engine }) => [`${engine.repository}@${engine.ref}`, engine]));
    const refs = [...called.values()].flatMap((it) => ((0,adoption_callers/* isPlaceholder */.wK)(it) ? [] : (0,engine_ref/* checkEngineRef */.Uc)(it, lookUp(it))));
    const common = {
        configuration: (0,check_units/* checkConfiguration */.Lq)(found),
        engines: (0,check_units/* checkEngines */.Im)(found, units),
        callers: [...findings, ...refs],
        units,
    };
    const { engine, steps } = found.impact.settings;
    const fallsBack = engine !== "native" && units.some((unit) => unit.engine === "terragrunt");
    try {
        const tools = {
            inputs: callers.flatMap(adoption_callers/* inputPinsOf */.gs),
            groups: toolGroups(found.inventory),
            tfPath: env.TG_TF_PATH,
            alsoNeeded: [...(fallsBack ? ["terragrunt"] : []), ...gatesUsed(Object.values(steps).flat())],
        };
        return { ...common, pins: checkPins(tools), tools };
    }
    catch (error) {
        if (!(error instanceof tools_pins/* PinError */.sM))
            throw error;
        return { ...common, pins: [(0,finding/* problem */.CC)(error.summary, error.fix)], tools: undefined };
    }
}
/** A malformed source is no reason to fall back: the plan reports it. */
function obstacleIn(url) {
    try {
        const source = (0,address/* parseSource */.P)(url);
        return source.kind === "unsupported" ? source.reason : undefined;
    }
    catch (error) {
        if (error instanceof sources_error/* SourceError */.c)
            return undefined;
        throw error;
    }
}
async function examineMachine(tools, cwd, env) {
    const here = new Map();
    for (const tool of toolsOfJobs(tools)) {
        const [path] = (0,on_path/* findOnPath */.aY)(tool, env);
        if (path !== undefined)
            here.set(tool, await (0,on_path/* versionOf */.E4)(tool, path, { cwd, env }));
    }
    return checkLocalTools(tools, here);
}


/***/ }),

/***/ 50:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ lookUpEngine)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _tf_pr_ops_core_adoption_engine_ref__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9147);


const TIMEOUT_MS = 15_000;
/** The shell reads the token, which so stays off the command line. */
const TOKEN_HELPER = '!f() { echo username=x-access-token; echo "password=$TFPR_ENGINE_TOKEN"; }; f';
/** Asks the engine's repository, with the token if there is one and else with git's own credentials. Never prompts. */
function lookUpEngine({ repository, ref }, env) {
    if ((0,_tf_pr_ops_core_adoption_engine_ref__WEBPACK_IMPORTED_MODULE_1__/* .isCommit */ .WM)(ref))
        return { kind: "commit" };
    const server = env.GITHUB_SERVER_URL || "https://github.com";
    const token = env.GH_TOKEN || env.GITHUB_TOKEN;
    const helper = token ? ["-c", "credential.helper=", "-c", `credential.${server}.helper=${TOKEN_HELPER}`] : [];
    const { error, status, stdout, stderr } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)("git", [...helper, "ls-remote", "--", `${server}/${repository}`, ...(0,_tf_pr_ops_core_adoption_engine_ref__WEBPACK_IMPORTED_MODULE_1__/* .refNames */ .kO)(ref)], {
        encoding: "utf8",
        timeout: TIMEOUT_MS,
        env: {
            ...process.env,
            GIT_TERMINAL_PROMPT: "0",
            GIT_ASKPASS: "",
            GCM_INTERACTIVE: "0",
            TFPR_ENGINE_TOKEN: token,
        },
    });
    if (status === 0)
        return (0,_tf_pr_ops_core_adoption_engine_ref__WEBPACK_IMPORTED_MODULE_1__/* .engineRefIn */ .jS)(stdout, ref);
    return { kind: "unknown", reason: error?.message ?? stderr.replace(/^fatal: /, "").replace(/\n.*/s, "") };
}


/***/ }),

/***/ 7826:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ shippedCallers)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);

// Spelled out, because ncc copies a file into the bundle only when its address is a literal.
const ADDRESSES = {
    "tf-pr-ops-pr.yml": __webpack_require__.ab + "tf-pr-ops-pr.yml",
    "tf-pr-ops.yml": __webpack_require__.ab + "tf-pr-ops.yml",
    "tf-pr-ops-unlock.yml": __webpack_require__.ab + "tf-pr-ops-unlock.yml",
    "tf-pr-ops-drift.yml": __webpack_require__.ab + "tf-pr-ops-drift.yml",
};
/** The files of `workflows/`, with their engine not yet filled in. */
function shippedCallers() {
    return Object.entries(ADDRESSES).map(([name, address]) => ({ name, text: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(address, "utf8") }));
}


/***/ }),

/***/ 3676:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ workingTree)
/* harmony export */ });
/* harmony import */ var _tf_pr_ops_core_tree_repository_paths__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _tf_pr_ops_runner_folder_tree__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7630);
/* harmony import */ var _adapters_git_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8351);
/* harmony import */ var _adapters_git_repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3498);




const NEVER_COMMITTED = new Set([".git", ".terraform", ".terragrunt-cache", "node_modules"]);
/** The repository that holds `cwd`, as it would be committed now. Outside a repository, `cwd` is the root. */
function workingTree(cwd) {
    const { root, ignored } = repositoryAround(cwd);
    const disk = (0,_tf_pr_ops_runner_folder_tree__WEBPACK_IMPORTED_MODULE_1__/* .confinedFolderTree */ .nB)(root);
    const isHidden = (path) => {
        const names = (0,_tf_pr_ops_core_tree_repository_paths__WEBPACK_IMPORTED_MODULE_0__/* .fromRoot */ .tc)(disk, path).split("/");
        return names.some((name, at) => NEVER_COMMITTED.has(name) || ignored.has(names.slice(0, at + 1).join("/")));
    };
    // A checked-out submodule has a `.git` of its own.
    const asCommitted = (directory, entry) => entry.kind === "directory" && disk.kind(`${directory}/${entry.name}/.git`) !== undefined
        ? { ...entry, kind: "submodule" }
        : entry;
    return {
        root: disk.root,
        kind: (path) => (isHidden(path) ? undefined : disk.kind(path)),
        read: (path) => (isHidden(path) ? undefined : disk.read(path)),
        list: (directory) => disk
            .list(directory)
            ?.filter(({ name }) => !isHidden(`${directory}/${name}`))
            .map((entry) => asCommitted(directory, entry)),
        links: (path) => disk.links(path),
        covers: (path) => disk.covers(path),
    };
}
function repositoryAround(cwd) {
    try {
        const { root } = new _adapters_git_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .Repository */ .L(cwd);
        const listing = (0,_adapters_git_git_js__WEBPACK_IMPORTED_MODULE_2__/* .git */ .$Y)(root, ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"]);
        const paths = listing.toString().split("\0").filter(Boolean);
        return { root, ignored: new Set(paths.map((path) => path.replace(/\/$/, ""))) };
    }
    catch (error) {
        if (error instanceof _adapters_git_git_js__WEBPACK_IMPORTED_MODULE_2__/* .GitError */ .XS)
            return { root: cwd, ignored: new Set() };
        throw error;
    }
}


/***/ })

};
