export const id = 1396;
export const ids = [1396];
export const modules = {

/***/ 97125:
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
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88009);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30629);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76300);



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

/***/ 22200:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l: () => (/* binding */ checkCallers)
});

// EXTERNAL MODULE: ./packages/core/src/text/nearest.ts
var nearest = __webpack_require__(89496);
// EXTERNAL MODULE: ./packages/core/src/adoption/callers.ts
var adoption_callers = __webpack_require__(97125);
// EXTERNAL MODULE: ./node_modules/.pnpm/yaml@2.9.1/node_modules/yaml/dist/index.js
var dist = __webpack_require__(88009);
// EXTERNAL MODULE: ./packages/core/src/adoption/finding.ts
var finding = __webpack_require__(76300);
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
var engine_ref = __webpack_require__(59147);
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

/***/ 9922:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Lq: () => (/* binding */ checkConfiguration),
  Im: () => (/* binding */ checkEngines),
  LK: () => (/* binding */ describeUnits),
  Dn: () => (/* binding */ enginesOf)
});

// EXTERNAL MODULE: ./packages/core/src/text/maps.ts
var maps = __webpack_require__(85303);
// EXTERNAL MODULE: ./packages/core/src/text/plural.ts
var plural = __webpack_require__(69918);
// EXTERNAL MODULE: ./packages/core/src/tree/repository-paths.ts
var repository_paths = __webpack_require__(26768);
// EXTERNAL MODULE: ./packages/core/src/units/environments.ts
var units_environments = __webpack_require__(28848);
// EXTERNAL MODULE: ./packages/core/src/adoption/finding.ts
var finding = __webpack_require__(76300);
;// CONCATENATED MODULE: ./packages/core/src/adoption/check-entries.ts




/** Which units each entry of `environments` gets. A mistyped glob leaves its units without their approvers. */
function checkEntries({ impact: { allLabels, settings }, inventory }) {
    const { environments = [] } = settings;
    if (environments.length === 0)
        return [];
    const file = inventory.projects.name;
    const respell = `Correct its units in ${file}. They match labels, such as ${(0,plural/* someOf */.yU)(allLabels, 3)}.`;
    const findings = environments.flatMap((entry) => {
        const { name, units } = entry;
        const matched = allLabels.filter((0,repository_paths/* subtreeMatcher */.l0)(units));
        const own = matched.filter((label) => (0,units_environments/* environmentOf */.p)(label, settings) === entry);
        if (matched.length === 0)
            return [(0,finding/* warning */.$e)(`The environment ${name} matches no unit.`, respell)];
        if (own.length === 0) {
            const summary = `The environment ${name} has no unit, because an earlier entry takes ${(0,plural/* someOf */.yU)(matched)}.`;
            return [(0,finding/* warning */.$e)(summary, `The first match counts. Move it up in ${file}.`)];
        }
        const idle = units.filter((glob) => !allLabels.some((0,repository_paths/* subtreeMatcher */.l0)([glob])));
        return [
            (0,finding.ok)(`The environment ${name} has ${(0,plural/* count */.U9)(own.length, "unit")}.`),
            ...idle.map((glob) => (0,finding/* warning */.$e)(`In the environment ${name}, ${glob} matches no unit.`, respell)),
        ];
    });
    const others = allLabels.filter((label) => !(0,units_environments/* environmentOf */.p)(label, settings));
    return others.length > 0 ? [...findings, (0,finding/* note */.N4)(`In no environment: ${(0,plural/* someOf */.yU)(others, 20)}.`)] : findings;
}

// EXTERNAL MODULE: ./packages/core/src/adoption/draft/atlantis/file.ts + 1 modules
var file = __webpack_require__(71821);
// EXTERNAL MODULE: ./packages/core/src/adoption/draft/stage-files.ts
var stage_files = __webpack_require__(20801);
;// CONCATENATED MODULE: ./packages/core/src/adoption/check-units.ts







function enginesOf({ inventory, impact }, obstacleIn) {
    const chosen = impact.settings.engine;
    const reasonsFor = ({ fallbackReasons, source }) => {
        if (chosen === "terragrunt")
            return [`${inventory.projects.name} sets engine: terragrunt`];
        const obstacle = source.kind === "remote" ? obstacleIn(source.url) : undefined;
        const features = fallbackReasons.map(({ file, line, feature }) => `${(0,repository_paths/* fromRoot */.tc)(inventory.tree, file)}:${line} uses ${feature}`);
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
        .map(([amount, kind]) => (0,plural/* count */.U9)(amount, kind))
        .join(" and ") || "no unit");
}
function checkConfiguration(found) {
    const { inventory: { projects }, impact, } = found;
    // Each of these messages ends with its own fix.
    const findings = impact.problems.map(({ summary, message }) => (0,finding/* problem */.CC)(summary, message));
    if (projects.errors.length > 0)
        return findings;
    if (impact.allLabels.length === 0) {
        const fix = `Add a terragrunt.hcl or a backend block to each root, or list the roots under "projects" in ${projects.name}.`;
        return [...findings, (0,finding/* problem */.CC)("There is no unit to plan.", fix)];
    }
    const broken = [...found.inventory.units.values()]
        .filter(({ errors }) => errors.length > 0)
        .map(({ ref }) => ref.label);
    if (broken.length > 0) {
        const summary = `What ${(0,plural/* someOf */.yU)(broken)} reads cannot be told, so every pull request is red, whatever it changes.`;
        findings.push((0,finding/* warning */.$e)(summary, `Correct it. If it is no longer used, list it under terragrunt.exclude in ${projects.name}.`));
    }
    if (impact.unattributed.length > 0) {
        const summary = `No unit reads ${(0,plural/* someOf */.yU)(impact.unattributed)}, so a change there turns the gate red.`;
        findings.push((0,finding/* warning */.$e)(summary, `In ${projects.name}, list a root under "projects", and the rest under "gate_ignore".`));
    }
    for (const { unit } of impact.units) {
        if (unit.kind !== "plain" || unit.varFiles.length > 0)
            continue;
        const listed = impact.units.flatMap(({ unit: other }) => other.kind === "plain" && other.dir === unit.dir ? [...other.varFiles, ...(other.backendConfig ?? [])] : []);
        const unloaded = (0,stage_files/* ownFiles */.aJ)(unit.dir, found).filter((path) => stage_files/* VAR_FILE */.F8.test(path) && !listed.includes(path));
        if (unloaded.length === 0)
            continue;
        const fix = `Name those that it needs under var_files in ${projects.name}, with one labelled entry for each stage.`;
        findings.push((0,finding/* warning */.$e)(`${unit.label} is planned without ${(0,plural/* someOf */.yU)(unloaded)}.`, fix));
    }
    const atlantis = (0,file/* atlantisFileIn */.IP)(found.inventory.tree);
    if (atlantis) {
        const summary = `${atlantis} is still here. While Atlantis runs, it applies past the guard and the locks.`;
        findings.push((0,finding/* warning */.$e)(summary, "Once the callers are merged, remove its webhook and its required checks, then the file."));
    }
    return [(0,finding.ok)(`Found ${describeUnits(found)}.`), ...checkEntries(found), ...findings];
}
function checkEngines({ impact, inventory }, units) {
    const byReason = new Map();
    for (const { label, reasons } of units)
        (0,maps/* append */.B)(byReason, reasons.join("; "), label);
    return [...byReason].sort().map(([reason, labels]) => {
        const amount = (0,plural/* count */.U9)(labels.length, "unit");
        const names = (0,plural/* someOf */.yU)(labels, 20);
        if (reason === "")
            return (0,finding.ok)(`${amount} will run natively: ${names}.`);
        if (impact.settings.engine !== "native")
            return (0,finding/* note */.N4)(`${amount} will be handed to Terragrunt, because ${reason}: ${names}.`);
        return (0,finding/* problem */.CC)(`${amount} cannot run natively, because ${reason}: ${names}.`, `Set engine: auto in ${inventory.projects.name}.`);
    });
}


/***/ }),

/***/ 23063:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JJ: () => (/* binding */ CLOUDS),
/* harmony export */   Z5: () => (/* binding */ ALL_CLOUDS),
/* harmony export */   mt: () => (/* binding */ cloudsOf)
/* harmony export */ });
const ALL_CLOUDS = ["aws", "azure", "gcp"];
const CLOUDS = {
    aws: { title: "AWS", backend: "s3", example: "examples/aws-bootstrap" },
    azure: { title: "Azure", backend: "azurerm", example: "examples/azure-bootstrap" },
    gcp: { title: "Google Cloud", backend: "gcs", example: "examples/gcp-bootstrap" },
};
/** The clouds that hold a unit's state, as far as the files tell. */
function cloudsOf({ units }) {
    const backends = new Set(Array.from(units.values(), (unit) => unit.state().address?.split(" ")[0]));
    return ALL_CLOUDS.filter((cloud) => backends.has(CLOUDS[cloud].backend));
}


/***/ }),

/***/ 71821:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  CV: () => (/* binding */ READ_KEYS),
  IP: () => (/* binding */ atlantisFileIn),
  J1: () => (/* binding */ readAtlantisFile)
});

// EXTERNAL MODULE: ./node_modules/.pnpm/yaml@2.9.1/node_modules/yaml/dist/index.js
var dist = __webpack_require__(88009);
// EXTERNAL MODULE: ./node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/classic/schemas.js + 5 modules
var classic_schemas = __webpack_require__(30629);
// EXTERNAL MODULE: ./node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/core/api.js
var api = __webpack_require__(78252);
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
var errors = __webpack_require__(92833);
// EXTERNAL MODULE: ./packages/core/src/hcl/diagnostics.ts
var diagnostics = __webpack_require__(66884);
// EXTERNAL MODULE: ./packages/core/src/text/decode.ts
var decode = __webpack_require__(36686);
// EXTERNAL MODULE: ./packages/core/src/text/message.ts
var message = __webpack_require__(73293);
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
    const file = { path, text: (0,decode/* decodeSettings */.o)(tree.read(`${tree.root}/${path}`) ?? new Uint8Array()) };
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

/***/ 20801:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D1: () => (/* binding */ stageFilesOf),
/* harmony export */   F8: () => (/* binding */ VAR_FILE),
/* harmony export */   aJ: () => (/* binding */ ownFiles)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _terraform_module_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76701);
/* harmony import */ var _text_maps_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85303);
/* harmony import */ var _tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26768);
/* harmony import */ var _units_unit_definition_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86784);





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

/***/ 59147:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ looksLikeBranch),
/* harmony export */   Uc: () => (/* binding */ checkEngineRef),
/* harmony export */   WM: () => (/* binding */ isCommit),
/* harmony export */   jS: () => (/* binding */ engineRefIn),
/* harmony export */   kO: () => (/* binding */ refNames)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76300);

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

/***/ 76300:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $e: () => (/* binding */ warning),
/* harmony export */   CC: () => (/* binding */ problem),
/* harmony export */   N4: () => (/* binding */ note),
/* harmony export */   ok: () => (/* binding */ ok)
/* harmony export */ });
const ok = (summary) => ({ level: "ok", summary });
const note = (summary) => ({ level: "note", summary });
const warning = (summary, fix) => ({ level: "warning", summary, fix });
const problem = (summary, fix) => ({ level: "problem", summary, fix });


/***/ }),

/***/ 97015:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ survey)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _impact_compute_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99957);
/* harmony import */ var _tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26768);
/* harmony import */ var _units_inventory_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4028);
/* harmony import */ var _units_projects_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6759);





function survey(tree, env) {
    const files = filesBelow(tree, ".");
    const inventory = (0,_units_inventory_js__WEBPACK_IMPORTED_MODULE_3__/* .takeInventory */ .O1)(tree, (0,_units_projects_file_js__WEBPACK_IMPORTED_MODULE_4__/* .readProjectsFile */ .xM)(tree), { env });
    const changes = files.map((path) => ({ path, status: "edited", submodule: false }));
    // A unit from a remote catalog has no file here to edit.
    const generated = [...inventory.units.values()].filter(({ component }) => component !== undefined);
    const pinned = generated.map(({ ref }) => ({ label: ref.label, states: [] }));
    return {
        inventory,
        impact: (0,_impact_compute_js__WEBPACK_IMPORTED_MODULE_1__/* .impactOfChange */ .UA)({ mergeBase: tree, head: { tree, changes }, tip: { tree, changes: [] } }, pinned, env),
        files,
    };
}
function filesBelow(tree, directory) {
    return (tree.list((0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .absolute */ .ys)(tree, directory)) ?? []).flatMap(({ name, kind }) => kind === "directory" ? filesBelow(tree, (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.join)(directory, name)) : (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.join)(directory, name));
}


/***/ }),

/***/ 83244:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* unused harmony exports mergeApplied, appliedInLedger, relabelled, isAbout, isOrphan, requestsFor */
/* harmony import */ var _stored_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48883);

/** Joins lists of applied units, keeping the latest entry for each state. Version 1 named none, and goes by label. */
function mergeApplied(...lists) {
    const taken = new Set();
    const labels = new Set();
    const newestFirst = lists
        .flat()
        .toReversed()
        .sort((a, b) => b.at - a.at);
    const latest = newestFirst.filter(({ label, states }) => {
        if (states.length === 0 ? labels.has(label) : states.some((id) => taken.has(id)))
            return false;
        for (const id of states)
            taken.add(id);
        labels.add(label);
        return true;
    });
    return latest.sort((a, b) => (a.label < b.label ? -1 : 1));
}
/** The ledger repeats the list, in case its comment is edited or deleted. */
function appliedInLedger(rows, pr) {
    return [...rows.values()]
        .filter(({ apply, alias }) => apply?.pr === pr && !apply.closed && !alias)
        .map(({ id, label, address, apply }) => ({
        label,
        at: 0,
        ...(id === stateOfLabel(label).id ? { states: [] } : { states: [id], address }),
        ...(apply?.commit !== undefined && { commit: apply.commit }),
        // The ledger says the same of an apply that was killed before it had pinned anything.
        ...(apply?.ended === "failed" && { unfinished: true }),
    }));
}
/** The same entries, each under the label that its state has now. One whose unit has left its state stays with that unit. */
function relabelled(applied, { states, units, removed }) {
    const present = new Map(Object.entries(states).map(([label, id]) => [id, label]));
    const gone = new Map(removed.map(({ unit, state }) => [state.id, unit.label]));
    for (const { unit, base } of units)
        if (base?.leaving)
            gone.set(base.state.id, unit.label);
    return applied.map((entry) => {
        const labelIn = (labels) => entry.states.map((id) => labels.get(id)).find(Boolean);
        const label = labelIn(present) ?? (Object.hasOwn(states, entry.label) ? undefined : labelIn(gone));
        return { ...entry, label: label ?? entry.label };
    });
}
/** Whether an entry is about this state. What `init` chose decides, where both sides know it. */
function isAbout({ states }, found, confirmed) {
    if (states.length === 0 || (confirmed && states.includes(confirmed.id)))
        return true;
    return states.includes(found.id) && !(confirmed && states.length > 1);
}
/** Whether a relabelled entry belongs to no unit of the head, and to none that the pull request removes. */
function isOrphan(entry, { states, removed }) {
    if (Object.hasOwn(states, entry.label))
        return false;
    return !removed.some(({ unit, state }) => unit.label === entry.label && isAbout(entry, state));
}
/** The requests for an orphan that are sure to be accepted. */
function requestsFor({ label, states, copyOf, unfinished, failed }, { units, removed }, applied = []) {
    // The label would name the state that the base branch's unit has.
    const left = [...removed, ...units.flatMap(({ base }) => (base?.leaving ? base : []))];
    if (left.some(({ unit }) => unit.label === label))
        return [];
    // No commit of this pull request has a unit on a state that it has only moved away from.
    if (copyOf === undefined && applied.some((other) => states.includes(other.copyOf ?? "")))
        return [];
    // Both run the commit that was applied, and an apply that was killed may have left no proof of which that is.
    if (unfinished && !failed)
        return [];
    // A copy shares its resources with the original.
    return copyOf === undefined ? ["destroy", "abandon"] : ["abandon"];
}


/***/ }),

/***/ 33978:
/***/ ((__unused_webpack_module, __unused_webpack___webpack_exports__, __webpack_require__) => {


// UNUSED EXPORTS: awaitsItsTurn, clearsTheWay, heldBehind, lockedBy, orderApply, reportTimes, unitsToLock

// EXTERNAL MODULE: ./packages/core/src/graph/dag.ts
var dag = __webpack_require__(29863);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./packages/core/src/decide/unit-status.ts
var unit_status = __webpack_require__(33298);
;// CONCATENATED MODULE: ./packages/core/src/decide/guard.ts



function digest(value, key) {
    const hash = key ? (0,external_node_crypto_.createHmac)("sha256", key) : (0,external_node_crypto_.createHash)("sha256");
    return hash.update(JSON.stringify(value)).digest("base64url").slice(0, 22);
}
function actionOf({ address, action, movedFrom }) {
    return JSON.stringify([address, action, movedFrom]);
}
/** Without a key, the caller must take sensitive values out of `upstreamOutputs`, as the digest is public. */
function fingerprintOf(changes, upstreamOutputs, key) {
    return {
        actions: digest(changes.map(actionOf).sort()),
        values: digest(changes.map((change) => actionOf(change) + change.digest).sort()),
        inputs: digest(upstreamOutputs, key),
    };
}
/** A digest of the state and the code that a plan was made on. Version 1 recorded neither. */
function madeOn({ state, code }) {
    return (state ?? code) && digest([state?.id, Object.entries(code ?? {}).sort()]);
}
const NO_CHANGES = fingerprintOf([], "");
/** Whether there is a plan to compare with at all, which is known before planning again. */
function guard_missingReview(status, commandAt) {
    if (!status || status.kind === "unplanned") {
        return { kind: "unreviewed", why: isWithdrawn(status) ? "withdrawn" : "no-plan" };
    }
    const unseen = status.kind === "planned" && status.plan.size > 0 && status.plan.since > (commandAt ?? Infinity);
    return unseen ? { kind: "unreviewed", why: "reported-later" } : undefined;
}
function guard(facts) {
    const verdict = compare(facts);
    if (!facts.force)
        return verdict;
    return {
        kind: "pass",
        basis: { kind: "forced", overrode: verdict.kind === "refuse" ? verdict.objection : undefined },
    };
}
const NOTHING_LEFT = {
    fingerprint: NO_CHANGES,
    changes: [],
    at: Infinity,
};
function compare({ status, fresh, mode, commandAt, leavingOpen, begunAt = 0 }) {
    const objection = guard_missingReview(status, commandAt);
    if (objection)
        return { kind: "refuse", objection };
    const review = status?.kind === "planned" ? status.plan : NOTHING_LEFT;
    const differences = status?.kind === "planned" ? otherCode(status.plan, fresh, mode) : [];
    if (differences.length > 0)
        return { kind: "refuse", objection: { kind: "other-code", differences } };
    if (review.fingerprint.values === fresh.fingerprint.values)
        return { kind: "pass", basis: { kind: "match" } };
    const waited = review.changes?.some(({ waiting }) => waiting) ? review.changes : undefined;
    const { reviewed, planned } = waited
        ? knownParts(waited, leavingOpen(waited))
        : { reviewed: review.changes, planned: fresh.summary.changes };
    // The gates have not seen what an upstream has filled in since.
    const filledIn = waited !== undefined || (mode === "actions" && review.fingerprint.inputs !== fresh.fingerprint.inputs);
    const [expected, found] = waited && reviewed
        ? [fingerprintOf(reviewed, ""), fingerprintOf(planned, "")]
        : [review.fingerprint, fresh.fingerprint];
    if (expected[mode] === found[mode])
        return { kind: "pass", basis: { kind: filledIn ? "provisional" : "match" } };
    if (status?.kind === "planned" && (status.partly || begunAt > review.at)) {
        const rows = reviewed?.flatMap(rowDigests) ?? status.rows ?? [];
        if (isRemainder(rows, planned, mode))
            return { kind: "pass", basis: { kind: filledIn ? "provisional" : "remainder" } };
    }
    const unlisted = { kind: "changed", dropped: [], added: [], altered: [] };
    return { kind: "refuse", objection: reviewed ? differenceOf(reviewed, planned, mode) : unlisted };
}
/** A provisioner's command, or what a provider does with the same values, shows in no row. */
function otherCode(plan, fresh, mode) {
    const compared = mode === "values" && (fresh.summary.changes.length > 0 || plan.size > 0);
    // A provider that only the state needed goes with its last resource, so what is no longer used does not count.
    const names = compared && plan.code ? Object.keys(fresh.code ?? {}) : [];
    const code = names.map((name) => ({ name, reviewed: plan.code?.[name], fresh: fresh.code?.[name] }));
    const moved = plan.state && plan.state.id !== fresh.state?.id;
    return [
        ...(moved ? [{ name: "state", reviewed: plan.state?.address, fresh: fresh.state?.address }] : []),
        ...code.filter(({ reviewed, fresh }) => reviewed !== fresh),
    ];
}
const ROW_DIGEST_LENGTH = 11;
/** What may be left of a reviewed row: itself, or of a replace its second half. */
function rowDigests(change) {
    const created = asCreate(change);
    return created ? [rowDigest(change), rowDigest(created)] : [rowDigest(change)];
}
function asCreate({ address, asCreate: digest }) {
    return digest === undefined ? undefined : { address, action: "create", digest };
}
/** A row's action, and then its values, in few enough characters that thousands can be stored. */
function rowDigest(change) {
    const action = actionOf(change);
    return [action, action + change.digest].map((text) => digest(text).slice(0, ROW_DIGEST_LENGTH)).join("");
}
function isRemainder(reviewed, fresh, level) {
    const compared = (row) => (level === "values" ? row : row.slice(0, ROW_DIGEST_LENGTH));
    const known = new Set(reviewed.map(compared));
    const isKnown = (change) => change !== undefined && known.has(compared(rowDigest(change)));
    // A resource that the failed apply left half made is tainted, and replacing it is the create that was reviewed.
    return fresh.every((row) => isKnown(row) || (row.tainted && isKnown(asCreate(row))));
}
function differenceOf(reviewed, fresh, level) {
    const reviewedDigests = new Map(reviewed.map((change) => [actionOf(change), change.digest]));
    const freshActions = new Set(fresh.map(actionOf));
    const isAltered = (change) => (reviewedDigests.get(actionOf(change)) ?? change.digest) !== change.digest;
    return {
        kind: "changed",
        dropped: reviewed.filter((change) => !freshActions.has(actionOf(change))),
        added: fresh.filter((change) => !reviewedDigests.has(actionOf(change))),
        altered: level === "values" ? fresh.filter(isAltered) : [],
    };
}

// EXTERNAL MODULE: ./packages/core/src/decide/changed-outputs.ts
var changed_outputs = __webpack_require__(36854);
;// CONCATENATED MODULE: ./packages/core/src/decide/locked-readers.ts


/**
 * For each unit, the locked units downstream whose inputs its apply could change, in this pull request's version of them
 * or in their holder's. A unit that feeds one of those is held too, so that a chain is not left half applied.
 */
function locked_readers_lockedReaders(facts) {
    const { graph, statuses, units, holders, holdersPlans, force } = facts;
    const found = new Map();
    if (holders.size === 0)
        return found;
    const dependents = reverse(graph);
    for (const label of topologicalOrder(graph).reverse()) {
        // Nothing holds a forced apply to its plan.
        const changed = force ? [ANY_OUTPUT] : reviewedOutputs(statuses.get(label));
        if (changed.length === 0)
            continue;
        const ids = units.get(label)?.ids ?? [];
        const feeds = (reader) => force || !reader || ids.some((id) => readsAnyOf(reader, id, changed));
        const locked = [...ancestors(dependents, [label])].filter((other) => holders.has(other));
        const direct = locked.filter((other) => feeds(units.get(other)) || feeds(holdersPlans.get(other)));
        const passedOn = (dependents.get(label) ?? [])
            .filter((other) => !holders.has(other) && feeds(units.get(other)))
            .flatMap((other) => found.get(other) ?? []);
        if (direct.length + passedOn.length > 0)
            found.set(label, [...new Set([...direct, ...passedOn])]);
    }
    return found;
}

// EXTERNAL MODULE: ./packages/core/src/decide/pull-request-records.ts + 6 modules
var pull_request_records = __webpack_require__(45568);
;// CONCATENATED MODULE: ./packages/core/src/decide/apply-order.ts





function orderApply(facts) {
    const { graph, targets, statuses, holders, force } = facts;
    const upToDate = upToDateUnits(graph, facts);
    const open = targets.filter((label) => force || !upToDate.has(label));
    // An empty plan downstream of a change was made on the outputs from before that change.
    const due = new Set([...open, ...descendants(graph, open)]);
    const chosen = new Set(targets);
    const leftOut = new Set([...graph.keys()].filter((label) => !chosen.has(label) && !upToDate.has(label)));
    const waiting = descendants(graph, leftOut);
    const feedsLocked = lockedReaders(facts);
    function decide(label) {
        const status = statuses.get(label);
        const holder = holders.get(label);
        if (holder)
            return lockedBy(holder);
        if (waiting.has(label)) {
            const labels = [...ancestors(graph, [label])].filter((other) => leftOut.has(other));
            const kind = facts.destroys?.has(label) ? "destroys-last" : "upstream-pending";
            return refused({ kind, labels, unplanned: withoutPlan(labels, facts) });
        }
        if (!due.has(label) && evidenceOf(status)?.excluded)
            return { kind: "excluded" };
        if (!due.has(label))
            return { kind: status?.kind === "applied" ? "already-applied" : "unchanged" };
        const readers = feedsLocked.get(label);
        if (readers)
            return refused({ kind: "dependent-locked", labels: readers });
        const heldBack = facts.heldBack.get(label);
        if (heldBack)
            return refused(heldBack);
        if (status?.blocked)
            return refused({ kind: "failed-step" });
        if (force)
            return undefined;
        const onRecord = lastingRefusal(status);
        if (onRecord)
            return refused(onRecord);
        if (status?.kind === "unplanned" && (status.why === "failed" || status.why === "locked"))
            return refused({ kind: "unplanned", why: status.why });
        if (facts.overtaken.has(label))
            return { kind: "plan-changed", objection: { kind: "unreviewed", why: "overtaken" } };
        if (isDeferred(status))
            return undefined;
        const objection = missingReview(status, facts.commandAt);
        return objection && { kind: "plan-changed", objection };
    }
    const decided = new Map();
    for (const label of targets) {
        const outcome = decide(label);
        if (outcome)
            decided.set(label, outcome);
    }
    const stopped = new Set([...decided].filter(([, outcome]) => !clearsTheWay(outcome)).map(([label]) => label));
    for (const label of descendants(graph, stopped)) {
        if (!chosen.has(label) || stopped.has(label))
            continue;
        decided.set(label, {
            kind: "skipped",
            because: [...ancestors(graph, [label])].find((other) => stopped.has(other)),
        });
    }
    return { run: new Set(targets.filter((label) => !decided.has(label))), decided };
}
/** An apply locks the units that it may change and their dependents. One that must refuse never undoes an `/unlock`. */
function unitsToLock({ graph, targets, statuses, force, }) {
    const planned = targets.filter((label) => force || !missingReview(statuses.get(label), undefined));
    return [...new Set([...planned, ...descendants(graph, planned)])];
}
/** Whether a unit's dependents may go on after this outcome. */
function clearsTheWay({ kind }) {
    return ["applied", "confirmed", "unchanged", "already-applied", "excluded"].includes(kind);
}
/** The outcome of a unit that follows one which does not land. To wait with it for its approver is no failure. */
function heldBehind(because, decided) {
    const outcome = decided.get(because);
    return outcome?.kind === "awaiting-approver" ? { ...outcome, unchanged: false } : { kind: "skipped", because };
}
/** Whether a destroy only waits for units that the command leaves out, as `/apply -e dev` does for those of prod. */
function awaitsItsTurn(outcome) {
    return outcome.kind === "refused" && outcome.refusal.kind === "destroys-last";
}
function lockedBy({ pr, applied }) {
    return { kind: "locked", owner: pr, applied };
}
function refused(refusal) {
    return { kind: "refused", refusal };
}
/** When each unit with something to apply first had its present plan reported. */
function reportTimes(run, statuses, force) {
    const times = new Map();
    for (const label of run) {
        const status = statuses.get(label);
        if (isDeferred(status) && !force)
            continue;
        if (!status || status.kind === "unplanned")
            times.set(label, undefined);
        else if (status.kind === "planned" && status.plan.size > 0)
            times.set(label, status.plan.since);
    }
    return times;
}


/***/ }),

/***/ 91063:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IJ: () => (/* binding */ isTeam)
/* harmony export */ });
/* unused harmony exports NO_APPROVALS, awaitApprovers, pendingNeeds, joinNeeds, waitFor */
/* harmony import */ var _graph_dag_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29863);
/* harmony import */ var _units_environments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28848);
/* harmony import */ var _apply_order_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33978);
/* harmony import */ var _destroy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28374);
/* harmony import */ var _pull_request_records_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(45568);
/* harmony import */ var _requests_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28243);






const NO_APPROVALS = { author: "", approvals: [], teams: new Map() };
function isTeam(approver) {
    return approver.includes("/");
}
function needsOf(impact, records) {
    const asked = latestRequests(impact, records);
    return (label) => needOf(label, impact, records, asked.get(label)?.at);
}
function needOf(label, { settings }, records, requestedAt) {
    const environment = environmentOf(label, settings);
    if (!environment?.approvers.length)
        return undefined;
    const status = records.statuses.get(label);
    const plan = status?.kind === "planned" && status.plan.size > 0 ? status.plan : undefined;
    return {
        environment: environment.name,
        approvers: environment.approvers,
        plannedAt: settings.apply.freshApproval ? plan?.since : undefined,
        requestedAt,
    };
}
/**
 * Takes out of `run` each unit that lacks its approver, and what follows it. That holds for one which would only be
 * planned again, since that too runs the pull request's code under the environment's apply identity.
 */
function awaitApprovers({ run, decided }, question) {
    const { graph, impact, records, approvers } = question;
    const needFor = needsOf(impact, records);
    const waitOf = (label) => {
        const need = needFor(label);
        return need && waitFor(need, approvers);
    };
    const waiting = new Map();
    for (const label of run) {
        const wait = waitOf(label);
        if (wait)
            waiting.set(label, { kind: "awaiting-approver", wait, unchanged: !mayChange(label, records) });
    }
    const held = new Map(waiting);
    // One that comes too early is told all that it waits for.
    for (const [label, outcome] of decided) {
        if (outcome.kind === "refused" && outcome.refusal.kind === "promotion-pending")
            held.set(label, { ...outcome, refusal: { ...outcome.refusal, wait: waitOf(label) } });
    }
    for (const label of descendants(graph, waiting.keys())) {
        if (!run.has(label) || waiting.has(label))
            continue;
        const because = [...ancestors(graph, [label])].find((other) => waiting.has(other)) ?? "";
        held.set(label, heldBehind(because, waiting));
    }
    return { run: new Set([...run].filter((label) => !held.has(label))), decided: new Map([...decided, ...held]) };
}
/** For each environment, what a whole `/apply` would ask: also for an empty plan that it would make again. */
function pendingNeeds(impact, records) {
    const graph = applyGraph(impact, pendingDestroys(impact, records));
    const upToDate = upToDateUnits(graph, records);
    const open = [...graph.keys()].filter((label) => !upToDate.has(label));
    const due = new Set([...open, ...descendants(graph, open)]);
    const needFor = needsOf(impact, records);
    return joinNeeds([...due].flatMap((label) => needFor(label) ?? []));
}
/** One need for each environment, which only an approval that meets all of its needs meets. */
function joinNeeds(all) {
    const later = (a, b) => a === undefined || b === undefined ? (a ?? b) : Math.max(a, b);
    const needs = new Map();
    for (const need of all) {
        const other = needs.get(need.environment);
        needs.set(need.environment, {
            ...need,
            plannedAt: later(need.plannedAt, other?.plannedAt),
            requestedAt: later(need.requestedAt, other?.requestedAt),
            pushedAt: later(need.pushedAt, other?.pushedAt),
        });
    }
    return [...needs.values()];
}
function mayChange(label, records) {
    const status = records.statuses.get(label);
    return !status || !isClean(status) || owesHook(label, records);
}
/** Undefined once one of the approvers has given an approval that counts. */
function waitFor(need, facts) {
    const { environment, approvers } = need;
    const teams = approvers.filter(isTeam).map((name) => ({ name, answer: facts.teams.get(name) }));
    const people = [
        ...approvers.filter((approver) => !isTeam(approver)),
        ...teams.flatMap(({ answer }) => (answer?.kind === "checked" ? answer.members : [])),
    ];
    const obstacles = [];
    if (includes(people, facts.author))
        obstacles.push({ name: facts.author, why: "author" });
    for (const approval of facts.approvals) {
        if (!includes(people, approval.login) || includes([facts.author], approval.login))
            continue;
        const why = whyNotCounted(approval, need);
        if (!why)
            return undefined;
        obstacles.push({ name: approval.login, why });
    }
    for (const { name, answer } of teams)
        if (answer?.kind !== "checked")
            obstacles.push({ name, why: answer?.why ?? "failed" });
    return { environment, approvers, obstacles };
}
/** Anyone can approve in a public repository, also someone who has left and is still listed. */
function whyNotCounted({ at, canWrite }, need) {
    if (!canWrite)
        return "read-only";
    if (at <= (need.requestedAt ?? -Infinity))
        return "before-request";
    if (at <= (need.pushedAt ?? -Infinity))
        return "before-push";
    return at <= (need.plannedAt ?? -Infinity) ? "before-plan" : undefined;
}
/** GitHub ignores the case of a login. */
function includes(logins, login) {
    return logins.some((other) => other.toLowerCase() === login.toLowerCase());
}


/***/ }),

/***/ 36854:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* unused harmony exports ANY_OUTPUT, readsAnyOf, thoseRead, outputsReason, joinOutputs, outputsIn, reviewedOutputs, appliedOutputs, differingOutputs */
/* harmony import */ var _stored_changes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32679);


/** In a list of changed outputs, it stands for those whose names are not known. */
const ANY_OUTPUT = "*";
/** Whether it reads one of these outputs of the state `id`. */
function readsAnyOf(reader, id, outputs) {
    return thoseRead(reader, id, outputs).length > 0;
}
/** Those of these outputs of the state `id` that it may read. */
function thoseRead({ reads, outputsRead }, id, outputs) {
    const names = outputsRead?.[id];
    return reads.includes(id) ? outputs.filter((name) => !names || name === ANY_OUTPUT || names.includes(name)) : [];
}
/** The reason for planning a unit that reads these outputs of `source`. */
function outputsReason(source, outputs) {
    return outputs.includes(ANY_OUTPUT)
        ? `outputs of ${source} that may change`
        : `changed outputs of ${source}: ${someOf(outputs)}`;
}
function joinOutputs(...lists) {
    const names = [...new Set(lists.flat())].sort();
    // A redacted name matches none that a reader gives.
    return names.some((name) => name.includes(ANY_OUTPUT)) ? [ANY_OUTPUT] : names;
}
/** The outputs that a plan's rows change, or leave unknown. */
function outputsIn(changes) {
    return joinOutputs(changes.filter(isOutput).map(({ address }) => address.slice("output.".length)));
}
/** The outputs that the guard would let an apply change. */
function reviewedOutputs(status) {
    if (status?.kind !== "planned" || !status.plan.changesOutputs)
        return [];
    return status.plan.changes ? outputsIn(status.plan.changes) : [ANY_OUTPUT];
}
/** The outputs that an apply has changed, or if it failed may have. */
function appliedOutputs({ outcome, plan }) {
    if (outcome.kind !== "applied" && outcome.kind !== "apply-failed")
        return [];
    return joinOutputs(outputsIn(plan?.summary.changes ?? []), outcome.otherOutputs ?? []);
}
/** The outputs in which two versions of a state differ. A version that could not be read is undefined. */
function differingOutputs(before, after) {
    if (!before || !after)
        return [ANY_OUTPUT];
    const names = Object.keys({ ...before.outputs, ...after.outputs });
    return names.filter((name) => JSON.stringify(before.outputs?.[name]) !== JSON.stringify(after.outputs?.[name]));
}


/***/ }),

/***/ 28374:
/***/ ((__unused_webpack_module, __unused_webpack___webpack_exports__, __webpack_require__) => {


// UNUSED EXPORTS: applyGraph, isAbandonRequested, isDestroyed, pendingDestroys, refuseDestroy, refuseDestroyOrder, removalTarget

// EXTERNAL MODULE: ./packages/core/src/graph/dag.ts
var dag = __webpack_require__(29863);
// EXTERNAL MODULE: ./packages/core/src/decide/targets.ts
var targets = __webpack_require__(17655);
;// CONCATENATED MODULE: ./packages/core/src/decide/revert/order.ts


/**
 * The order of a revert. A created unit is destroyed after all that reads it, and before what it reads goes back: the
 * outputs that its configuration needs may go with that. Where nothing says otherwise, destroys go last.
 */
function order_revertGraph(impact, destroys) {
    const created = labelsOf(destroys);
    const last = new Map(created.map((label) => [label, labelsOf(impact.units)]));
    return withEdgesOffCycles(withEdgesOffCycles(afterReaders(impact, created), beforeUpstream(impact, created)), last);
}
/**
 * With a created unit between two that were changed, each of the three must wait for another. This gives the applied
 * units downstream of it: once those are reverted, the rest has an order.
 */
function firstOfTwoSteps(impact) {
    const created = labelsOf(impact.removed);
    const graph = order_revertGraph(impact, impact.removed);
    const between = [...beforeUpstream(impact, created)].flatMap(([label, readers]) => readers.filter((reader) => !graph.get(label)?.includes(reader)));
    const live = liveReads(impact);
    const reads = new Map(live);
    for (const { unit, after } of impact.units)
        reads.set(unit.label, [...after, ...(live.get(unit.label) ?? [])]);
    const restored = [...descendants(reads, between)].filter((label) => !created.includes(label));
    return [...new Set([...restored, ...descendants(reads, restored)])].filter((label) => live.has(label)).sort();
}
function liveReads({ revert }) {
    return new Map(Object.entries(revert?.liveReads ?? {}));
}
function readersOf(label, among, live) {
    return among.filter((other) => live.get(other)?.includes(label));
}
function afterReaders(impact, created) {
    const [all, live] = [[...labelsOf(impact.units), ...created], liveReads(impact)];
    const restores = new Map([
        ...impact.units.map(({ unit, after }) => [unit.label, after]),
        ...created.map((label) => [label, []]),
    ]);
    // Two versions may read each other in turn.
    return withEdgesOffCycles(restores, new Map(created.map((label) => [label, readersOf(label, all, live)])));
}
function beforeUpstream(impact, created) {
    const live = liveReads(impact);
    return new Map(labelsOf(impact.units).map((label) => [label, readersOf(label, created, live)]));
}

;// CONCATENATED MODULE: ./packages/core/src/decide/destroy.ts


/** The removed units with a request, to destroy or to abandon them, that has neither landed nor been withdrawn. */
function pendingDestroys({ removed }, records) {
    return removed.filter(({ unit }) => isDestroyRequested(unit.label, records) && !isDestroyed(unit.label, records));
}
function isDestroyed(label, { statuses, begun, overtaken }) {
    const status = statuses.get(label);
    if (status?.kind !== "applied" || rulesOf(status.operation).unit !== "removed" || status.record.excluded)
        return false;
    return status.at >= (begun.get(label) ?? 0) && !overtaken.has(label) && !status.record.narrowedBy;
}
function isDestroyRequested(label, { requested }) {
    const request = requested.get(label);
    return request !== undefined && rulesOf(request.operation).unit === "removed";
}
/** Destroys run last, once what remains has let go of them, and among themselves dependents go first. */
function applyGraph(impact, destroys) {
    if (impact.revert)
        return revertGraph(impact, destroys);
    const graph = new Map(impact.units.map(({ unit, after }) => [unit.label, after]));
    const remaining = [...graph.keys()];
    for (const { unit } of destroys) {
        const dependents = destroys.filter(({ after }) => after.includes(unit.label));
        graph.set(unit.label, [...remaining, ...dependents.map((dependent) => dependent.unit.label)]);
    }
    return graph;
}
function removalTarget({ unit, from, created }, kind) {
    if (created)
        return { unit, reasons: ["created by this pull request"], operation: { kind: "destroy", from, created } };
    if (from)
        return { unit, reasons: [`left behind by #${from.pr}`], operation: { kind, from } };
    return { unit, reasons: ["removed by this pull request"], operation: { kind } };
}
/** Whatever may stand against destroying a removed unit, nothing stands against leaving it alone. */
function isAbandonRequested(label, { requested }) {
    return requested.get(label)?.operation.kind === "abandon";
}
function refuseDestroy({ unit: { label }, excluded, preventDestroy, neededBy, copyOf, copiedTo, }) {
    if (excluded)
        return { kind: "still-present", labels: [label] };
    if (copyOf !== undefined)
        return { kind: "move-shared", label: copyOf, to: label };
    if (copiedTo)
        return { kind: "move-unmerged", ...copiedTo, label, to: copiedTo.label };
    if (neededBy.length > 0)
        return { kind: "still-needed", label, neededBy };
    return preventDestroy ? { kind: "prevent-destroy", label } : undefined;
}
/** A removed unit is still live, and could not be destroyed any more once its upstream's outputs are gone. */
function refuseDestroyOrder(label, { removed }, records) {
    if (isAbandonRequested(label, records))
        return undefined;
    const reader = records.liveReaders.get(label);
    if (reader)
        return reader;
    const dependents = removed.flatMap(({ unit, after, strayDependents = [] }) => unit.label === label ? strayDependents : after.includes(label) ? unit.label : []);
    const live = dependents.find((dependent) => !isDestroyRequested(dependent, records));
    return live === undefined ? undefined : { kind: "live-dependent", label: live };
}


/***/ }),

/***/ 51805:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* unused harmony exports NO_LEDGER, ledgerUnits, rowsAt, ancestry, movedFromAddress, holderOf, holdersPlan, damageOf, earlierWorkOn, unappliedWork, isAccountedFor, serialsOf, seenBy, isOvertaken, otherApplier, claimOf, overtakes, fallsBehind, overtakenPullRequests, gatesToTurnRed, deadlockOf, pullRequestsIn, settledPullRequests, labelsLeftBy, labelsHeldBy */
/* harmony import */ var _stored_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48883);
/* harmony import */ var _changed_outputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36854);
/* harmony import */ var _moves_impact_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35820);




const NO_LEDGER = { rows: new Map(), damaged: [] };
/** Every impacted and every removed unit, by label. */
function ledgerUnits({ units, removed, states: managed, revert }, confirmed = () => undefined) {
    const inUse = new Set(Object.values(managed));
    const left = removed.map(({ state }) => state.id);
    return new Map([...units, ...removed].map((entry) => {
        const { label } = entry.unit;
        const real = confirmed(label);
        const states = real && real.id !== entry.state.id ? [entry.state, real] : [entry.state];
        const base = "base" in entry ? entry.base : undefined;
        const former = base && !inUse.has(base.state.id) && base.state.id !== real?.id ? base.state : undefined;
        const labels = base ? [label, base.unit.label] : [label];
        const ids = [
            ...new Set([...states, ...(former ? [former] : []), ...labels.map(stateOfLabel)].map(({ id }) => id)),
        ];
        const outputsRead = "outputsRead" in entry ? entry.outputsRead : undefined;
        const appliedFrom = "from" in entry ? entry.from?.commit : undefined;
        const copyOf = isMoving(base) ? former?.id : undefined;
        const arrives = !revert && managed[label] === entry.state.id && base?.state.id !== entry.state.id;
        const origins = base ? [base.state.id] : left;
        // A move finds out for itself whether it may replace what is there.
        const arrival = arrives ? { mayReturnFrom: isMoving(base) ? [] : origins } : undefined;
        const commits = { appliedFrom, formerFrom: base?.from?.commit };
        return [label, { label, states, former, copyOf, arrival, ids, reads: entry.reads, ...commits, outputsRead }];
    }));
}
function rowsAt(rows, ids) {
    return ids.flatMap((id) => rows.get(id) ?? []);
}
/** A state, the one that it is a copy of, and so on. */
function ancestry(rows, first) {
    const ids = new Set([first]);
    for (const id of ids)
        ids.add(rows.get(id)?.copyOf ?? id);
    return [...ids];
}
/** Where the state went that was at the address which a unit is new on. Undefined if the unit is that state's way back. */
function movedFromAddress(rows, { states, arrival }) {
    const row = arrival && rows.get(states[0]?.id ?? "");
    if (row?.movedTo === undefined)
        return undefined;
    return arrival?.mayReturnFrom.some((id) => ancestry(rows, id).includes(row.id)) ? undefined : row.movedTo;
}
/** An apply holds its state while it runs, also one that takes no lock. */
function holderOf(rows, ids, pr) {
    const own = rowsAt(rows, ids);
    const holder = own.flatMap(({ lock, running }) => [lock, running?.pr]).find((other) => other && other !== pr);
    if (holder === undefined)
        return undefined;
    return { pr: holder, applied: own.some(({ apply, running }) => apply?.pr === holder || running?.pr === holder) };
}
/** What the pull request that holds a unit has planned there. Release 0.1.0 recorded no plans. */
function holdersPlan(rows, ids, pr) {
    const holder = holderOf(rows, ids, pr);
    return (holder &&
        rowsAt(rows, ids)
            .flatMap(({ plans }) => plans)
            .find((plan) => plan.pr === holder.pr));
}
function damageOf({ damaged }, { ids, reads }) {
    return damaged.find(({ id = "" }) => ids.includes(id) || reads.includes(id))?.place;
}
function earlierWorkOn(rows, ids, pr) {
    const { unapplied, apply } = rowsAt(rows, ids).find((row) => row.unapplied ?? row.apply) ?? {};
    if (unapplied !== undefined)
        return unappliedWork(unapplied, apply);
    return apply && !apply.closed && apply.pr !== pr ? { pr: apply.pr, kind: "unmerged" } : undefined;
}
function unappliedWork(pr, apply) {
    return { pr, kind: "unapplied", ...(apply?.pr === pr && apply.ended === "applied" && { outdated: true }) };
}
/** Whether the last apply of a state was merged, or taken over by someone, and nothing has been left open since. */
function isAccountedFor(rows, ids) {
    return rowsAt(rows, ids).some(({ apply, unapplied }) => apply?.closed !== undefined && unapplied === undefined);
}
/** A plan takes an upstream's outputs as they are live, which may be as a pull request left them that never merged. */
function unmergedOutputs(rows, unit, pr) {
    for (const { id, label, outputsChanged, outputSerials } of rowsAt(rows, unit.reads)) {
        const work = earlierWorkOn(rows, [id], pr);
        if (work?.kind !== "unmerged" || work.pr !== outputsChanged?.pr)
            continue;
        const serials = Object.entries(outputSerials ?? { [ANY_OUTPUT]: outputsChanged.serial });
        const outputs = serials.filter(([, serial]) => serial > outputsChanged.before).map(([name]) => name);
        if (readsAnyOf(unit, id, outputs))
            return { ...work, upstream: label };
    }
    return undefined;
}
function serialsOf(rows) {
    return Object.fromEntries([...rows.values()].flatMap(({ id, serial }) => (serial > 0 ? [[id, serial]] : [])));
}
/** The part of `serials` that a unit's record keeps. */
function seenBy(serials, ids) {
    const seen = ids.flatMap((id) => (serials[id] ? [[id, serials[id]]] : []));
    return seen.length > 0 ? Object.fromEntries(seen) : undefined;
}
/** Whether another pull request has applied the unit, or changed outputs that it reads, since `seen`, or is doing so. */
function isOvertaken(rows, unit, pr, seen = {}) {
    const isNewer = (id, change) => change !== undefined && (change.pr === pr ? change.before : change.serial) > (seen[id] ?? 0);
    return (rowsAt(rows, unit.ids).some((row) => isNewer(row.id, row.changed)) ||
        rowsAt(rows, unit.reads).some((row) => isNewer(row.id, row.outputsChanged)) ||
        otherApplier(rows, unit, pr) !== undefined);
}
/** Another pull request that has begun to apply the unit, or to change outputs that it reads. Its run may have died. */
function otherApplier(rows, { ids, reads }, pr) {
    const concerned = [...rowsAt(rows, ids), ...rowsAt(rows, reads).filter(({ running }) => running?.changesOutputs)];
    return concerned.find(({ running }) => running && running.pr !== pr)?.running?.pr;
}
/** With `heedLocks` off, another pull request's lock does not stand in the way. */
function claimOf(ledger, units, { pr, heedLocks }) {
    const { rows } = ledger;
    const entries = units.map((unit) => {
        const holder = heedLocks ? holderOf(rows, unit.ids, pr) : undefined;
        return [
            unit.label,
            {
                holder,
                damaged: damageOf(ledger, unit),
                movedTo: pr === undefined ? undefined : movedFromAddress(rows, unit),
                earlierWork: earlierWorkOn(rows, unit.ids, pr) ?? unmergedOutputs(rows, unit, pr),
            },
        ];
    });
    return {
        serials: serialsOf(rows),
        units: Object.fromEntries(entries.filter(([, facts]) => Object.values(facts).some(Boolean))),
    };
}
/** `changes` has the labels that the apply changes, each with whether its outputs change too. */
function overtakes(pr, units, changes) {
    const idsOf = (labels) => new Set(labels.flatMap((label) => units.get(label)?.ids ?? []));
    const states = idsOf([...changes.keys()]);
    const outputs = idsOf([...changes.keys()].filter((label) => changes.get(label)));
    return (id, plan) => plan.pr !== pr && (states.has(id) || plan.reads.some((read) => outputs.has(read)));
}
/** A merge moves the base under every plan of the same states, of those that they read, and of those that read them. */
function fallsBehind(rows, merged) {
    const own = [...rows.values()].flatMap(({ id, plans }) => plans.filter(({ pr }) => pr === merged).map(({ reads }) => ({ id, reads })));
    const states = new Set(own.map(({ id }) => id));
    const upstream = new Set(own.flatMap(({ reads }) => reads));
    return (id, plan) => plan.pr !== merged && (states.has(id) || upstream.has(id) || plan.reads.some((read) => states.has(read)));
}
/** Those pull requests, each with its own units that are concerned. */
function overtakenPullRequests(rows, isStale) {
    const found = new Map();
    for (const { id, label, plans } of rows.values()) {
        for (const plan of plans)
            if (isStale(id, plan))
                append(found, plan.pr, plan.label ?? label);
    }
    return new Map([...found].map(([pr, labels]) => [pr, [...new Set(labels)]]));
}
/**
 * The same in two parts. The red gate of one that is `waiting` for a lock says so, and stays. But one may wait behind a
 * gate that is still green.
 */
function gatesToTurnRed(rows, isStale) {
    const those = (waits) => overtakenPullRequests(rows, (id, plan) => isStale(id, plan) && waits === (plan.waitsFor !== undefined));
    return { working: those(false), waiting: those(true) };
}
/** The pull requests that wait for each other in a circle through `pr`, beginning with the oldest. */
function deadlockOf(rows, pr) {
    const waits = [...rows.values()].flatMap(({ plans }) => plans.filter(({ waitsFor }) => waitsFor !== undefined));
    const paths = new Map([[pr, [pr]]]);
    for (const [waiter, path] of paths) {
        for (const { waitsFor = waiter } of waits.filter((plan) => plan.pr === waiter)) {
            if (waitsFor === pr) {
                const lowest = path.indexOf(Math.min(...path));
                return [...path.slice(lowest), ...path.slice(0, lowest)];
            }
            if (!paths.has(waitsFor))
                paths.set(waitsFor, [...path, waitsFor]);
        }
    }
    return undefined;
}
/** Every pull request that the ledger takes to be open. */
function pullRequestsIn(rows) {
    const mentioned = [...rows.values()].flatMap(({ lock, running, plans }) => [
        lock,
        running?.pr,
        ...plans.map(({ pr }) => pr),
    ]);
    return new Set(mentioned.filter((pr) => pr !== undefined));
}
/** The pull requests whose gate may be green: they cover some state, and every plan of theirs is settled. */
function settledPullRequests(rows) {
    const plans = [...rows.values()].flatMap((row) => row.plans);
    const unsettled = new Set(plans.filter(({ settled }) => !settled).map(({ pr }) => pr));
    return [...new Set(plans.map(({ pr }) => pr))].filter((pr) => !unsettled.has(pr));
}
/** The units that a pull request's merge has left different from the base branch. */
function labelsLeftBy(rows, pr) {
    return [...rows.values()].filter(({ unapplied }) => unapplied === pr).map(({ label }) => label);
}
function labelsHeldBy(rows, pr) {
    return [...new Set([...rows.values()].filter(({ lock }) => lock === pr).map(({ label }) => label))].sort();
}


/***/ }),

/***/ 35820:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* unused harmony exports isReaddressed, leftStates, oldLabelOf, isMoot, withStandingMoves, withChosenMoves, isMoving, undecidedRenames, renamesIn */
/* harmony import */ var _units_environments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28848);
// A unit that is asked to leave an old state is one unit with whatever had that state on the base branch. So the request
// reshapes the impact, and locks, applied units and secrets follow as they do for any unit whose address has changed.

/** Whether a unit has another state on the base branch. It has that one to answer for, and can take no other. */
function isReaddressed(entry) {
    return entry.base !== undefined && entry.base.state.id !== entry.state.id;
}
/** The base branch's states that a pull request has no unit for. */
function leftStates({ units, removed }) {
    const readdressed = units.filter(isReaddressed).map(({ base }) => base);
    return [...removed.filter(({ from }) => !from), ...readdressed];
}
/** The label whose state an operation on a present unit is about. */
function oldLabelOf(operation) {
    return "old" in operation ? operation.old : undefined;
}
/** Whether a push has taken away what a request was about, as by restoring the old folder. */
function isMoot(operation, label, impact) {
    const old = oldLabelOf(operation);
    if (old === undefined)
        return false;
    const entry = impact.units.find(({ unit }) => unit.label === label);
    return !entry || !oldSelf(entry, old, impact);
}
/** A copy cannot be withdrawn, so one that may have been made counts with or without its request. */
function withStandingMoves(impact, { requested, applied, statuses }) {
    if (impact.revert)
        return impact;
    // Unlocking by name gives up a copy that the unit has left.
    const kept = applied.filter(({ label, states }) => !statuses.get(label)?.released || states.includes(impact.states[label] ?? ""));
    const copied = new Map(kept.flatMap(({ label, copyOf }) => (copyOf === undefined ? [] : [[label, copyOf]])));
    return withDepartures(impact, ({ unit: { label }, base }) => {
        const request = requested.get(label);
        const asked = request && departureOf(request.operation, request.landed);
        if (asked || !copied.has(label))
            return asked;
        const source = (base ? [base] : impact.removed).find(({ state }) => state.id === copied.get(label));
        return source && { old: source.unit.label, leaving: "moved" };
    });
}
/** The same for what the command of this run asks for. */
function withChosenMoves(impact, targets) {
    const chosen = new Map(targets.map(({ unit, operation }) => [unit.label, departureOf(operation, false)]));
    return withDepartures(impact, ({ unit }) => chosen.get(unit.label));
}
/** Whether a unit is planned on, or checked against, a copy of its old state. */
function isMoving(base) {
    return base?.leaving === "move" || base?.leaving === "moved";
}
/** Those of `renamesIn` for which every way is open. A unit that a move stands against has a refusal of its own. */
function undecidedRenames(impact, records) {
    return renamesIn(impact, records).filter(({ to }) => !["move-begun", "move-skipped"].includes(records.twins.get(to)?.kind ?? ""));
}
/** The removed units that a new unit would create again, and of whose resources nobody has said what is to become. */
function renamesIn({ units, removed }, { requested }) {
    const fresh = new Set(units.filter(({ base }) => !base).map(({ unit }) => unit.label));
    return removed.flatMap(({ unit: { label }, renamedTo: to, excluded, copyOf }) => to !== undefined && fresh.has(to) && copyOf === undefined && !excluded && !requested.has(label)
        ? { label, to }
        : []);
}
function departureOf(operation, landed) {
    const old = oldLabelOf(operation);
    if (old === undefined)
        return undefined;
    if (operation.kind === "move")
        return { old, leaving: landed ? "moved" : "move" };
    return { old, leaving: landed ? "abandoned" : "abandon" };
}
function withDepartures(impact, departureFor) {
    const taken = new Set();
    const units = impact.units.map((entry) => {
        const departure = departureFor(entry);
        const base = departure && !taken.has(departure.old) && oldSelf(entry, departure.old, impact);
        if (!base)
            return entry;
        taken.add(departure.old);
        return { ...entry, base: { ...base, leaving: departure.leaving } };
    });
    if (taken.size === 0)
        return impact;
    return { ...impact, units, removed: impact.removed.filter(({ unit }) => !taken.has(unit.label)) };
}
/** A writer can edit the comment that holds a request, so what the command checked is checked again. */
function oldSelf({ unit, state, base }, old, { removed, settings }) {
    if (environmentOf(old, settings) !== environmentOf(unit.label, settings))
        return undefined;
    const source = removed.find((each) => each.unit.label === old);
    // A copy may have the label that a renamed unit has on the base branch.
    if (base?.unit.label === old && !source?.from)
        return base;
    if (!source || source.excluded || source.neededBy.length > 0)
        return undefined;
    // A copy that was never merged goes back to the unit on its original.
    if (source.from)
        return isReaddressed({ state, base })
            ? undefined
            : { unit: source.unit, state: source.state, from: source.from, lostReads: false };
    // What the old unit was given as a secret is in its state, and the new one may read something else.
    return base ? undefined : { unit: source.unit, state: source.state, lostReads: true, copies: source.copies };
}


/***/ }),

/***/ 45568:
/***/ ((__unused_webpack_module, __unused_webpack___webpack_exports__, __webpack_require__) => {


// UNUSED EXPORTS: NO_FACTS, isClean, owesHook, recordsFor, refusedUnplanned, upToDateUnits, withoutPlan

// EXTERNAL MODULE: ./packages/core/src/graph/dag.ts
var dag = __webpack_require__(29863);
// EXTERNAL MODULE: ./packages/core/src/decide/applied.ts
var applied = __webpack_require__(83244);
// EXTERNAL MODULE: ./packages/core/src/decide/ledger/lookup.ts
var lookup = __webpack_require__(51805);
// EXTERNAL MODULE: ./packages/core/src/decide/moves/impact.ts
var impact = __webpack_require__(35820);
;// CONCATENATED MODULE: ./packages/core/src/decide/moves/passed-copies.ts

/** The copies that a moving unit may take, besides the state that it has itself. */
function copiesFor({ state, base }) {
    return isMoving(base) ? (base.copies ?? []).filter((copy) => copy.state.id !== state.id) : [];
}
/** A copy that a later move has taken over is no unit that the pull request has dropped. */
function passed_copies_withoutPassedCopies(applied, { units }, statuses) {
    const passedAt = new Map(units.flatMap((entry) => {
        const status = statuses.get(entry.unit.label);
        return status && hasItsCopy(status) ? copiesFor(entry).map(({ state }) => [state.id, status.at]) : [];
    }));
    return applied.filter(({ states, at }) => !states.some((id) => (passedAt.get(id) ?? at) > at));
}
function hasItsCopy(status) {
    if (status.kind === "applied")
        return !status.record.excluded;
    if (status.kind !== "planned" || status.plan.excluded)
        return false;
    return status.plan.changes?.every(({ action }) => action !== "copy") === true;
}

// EXTERNAL MODULE: ./packages/core/src/impact/state-reads.ts
var state_reads = __webpack_require__(54258);
// EXTERNAL MODULE: ./packages/core/src/decide/changed-outputs.ts
var changed_outputs = __webpack_require__(36854);
// EXTERNAL MODULE: ./packages/core/src/decide/unit-status.ts
var unit_status = __webpack_require__(33298);
// EXTERNAL MODULE: ./packages/core/src/units/environments.ts
var environments = __webpack_require__(28848);
;// CONCATENATED MODULE: ./packages/core/src/decide/moves/twins.ts





/** The units that may not run because a move has left their resources in another state too, each with its refusal. */
function twins_twinsIn(rows, impact, known) {
    const hasCopies = [...rows.values()].some(({ copyOf }) => copyOf !== undefined);
    const found = [
        ...behindUnmergedCopies(rows, impact, known),
        ...(hasCopies ? inFamilies(rows, impact, known) : []),
        ...pastUnmergedCopies(rows, impact, known),
    ];
    // Their ways out are requests and pushes, and a revert that stands yields to neither.
    return new Map(impact.revert ? found.map(([label]) => [label, { kind: "cannot-revert", label, why: "no-move-back" }]) : found);
}
function openCopiesIn(rows) {
    return [...rows.values()].flatMap(({ id, label, copyOf, apply, alias, abandonedBy }) => copyOf !== undefined && apply && !apply.closed && !alias && abandonedBy === undefined
        ? { label, states: [id], copyOf, pr: apply.pr }
        : []);
}
/** By label, the unmerged copy that has outdated the state of a unit of this tree. */
function twins_unmergedCopies(rows, { states }) {
    const labels = new Map(Object.entries(states).map(([label, id]) => [id, label]));
    return new Map(openCopiesIn(rows).flatMap((copy) => {
        const label = labels.get(copy.copyOf);
        // After a move back, the copy is the state in use.
        return label === undefined || copy.states.some((id) => labels.has(id)) ? [] : [[label, copy]];
    }));
}
/** The units that would take the place of a state, and pass over what was applied to an unmerged copy of it. */
function pastUnmergedCopies(rows, impact, known) {
    const { units, removed } = impact;
    const { pr, applied, statuses } = known;
    const givenUp = (id) => rows.get(id)?.abandonedBy !== undefined || removed.some(({ state }) => state.id === id);
    const open = [
        ...applied.flatMap(({ label, states, copyOf }) => (copyOf === undefined ? [] : { label, states, copyOf, pr })),
        ...openCopiesIn(rows),
    ].filter((copy) => !copy.states.some(givenUp) && !(copy.pr === pr && statuses.get(copy.label)?.released));
    const refusals = new Map();
    const renames = renamesIn(impact, known);
    for (const entry of removed) {
        const { unit: { label }, state, copies: [found] = [], } = entry;
        const copy = open.find(({ copyOf }) => copyOf === state.id) ??
            (found && { ...found.unit, ...found.from, states: [found.state.id] });
        if (!copy)
            continue;
        const begun = { kind: "move-begun", label, copy: copy.label, pr: copy.pr };
        const rename = renames.find((each) => each.label === label);
        if (rename)
            refusals.set(rename.to, { ...begun, to: rename.to });
        else if (!known.requested.has(label))
            for (const to of possibleSuccessors(entry, copy.states, impact))
                refusals.set(to, { ...begun, to, unlike: true });
    }
    for (const { unit, state, base } of units) {
        if (base && !base.leaving && isReaddressed({ state, base })) {
            // Its address may hold an earlier copy, which has every resource of the original and so passes for one by hand.
            const copy = open.find(({ copyOf, states }) => copyOf === base.state.id && !states.includes(state.id));
            if (copy)
                refusals.set(unit.label, moveBegun(base.unit.label, copy, unit.label));
        }
        if (!isMoving(base))
            continue;
        const seen = [state, base.state, ...(base.copies ?? []).map((copy) => copy.state)].map(({ id }) => id);
        const original = base.from ? state.id : base.state.id;
        const copy = open.find(({ copyOf, states }) => copyOf === original && !states.some((id) => seen.includes(id)));
        if (!copy)
            continue;
        const names = { label: base.unit.label, copy: copy.label };
        if (base.from) {
            // This move back is from a copy that the other one has taken over.
            if (copy.pr !== pr && rows.get(base.state.id)?.apply?.closed)
                refusals.set(unit.label, { kind: "move-outdated", label: unit.label, to: copy.label });
        }
        else if (base.leaving === "moved")
            refusals.set(unit.label, moveBegun(names.label, copy, unit.label));
        else
            refusals.set(unit.label, { kind: "move-copy-unreadable", ...names, pr: copy.pr === pr ? undefined : copy.pr });
    }
    return refusals;
}
function moveBegun(label, copy, to) {
    return { kind: "move-begun", label, copy: copy.label, to, pr: copy.pr };
}
/** Someone was renaming this unit, so any new one may be it, however little the two look alike. */
function possibleSuccessors(old, copyIds, impact) {
    const { units, removed, states, settings } = impact;
    const isCopyInUse = Object.values(states).some((id) => copyIds.includes(id));
    if (old.from || old.excluded || old.copyOf !== undefined || isCopyInUse || impact.revert)
        return [];
    const taken = new Set(removed.flatMap((other) => (other === old ? [] : other.renamedTo)));
    const environment = environmentOf(old.unit.label, settings);
    return units.flatMap(({ unit: { label }, base }) => base || taken.has(label) || environmentOf(label, settings) !== environment ? [] : label);
}
/** The units of the head, and the removed ones, that are tied to another by one move or several. */
function inFamilies(rows, { states, units, removed }, known) {
    // A move that still waits is about to tie its unit to the old state.
    const sources = new Map(units.flatMap(({ state, base }) => (isMoving(base) ? [[state.id, base.state.id]] : [])));
    const familyOf = (id) => twins_originOf(rows, sources.get(id) ?? id);
    const families = new Map();
    // The job of a unit that is new on an outdated state's address sees whether that state is still there.
    const reusing = [...known.units.values()].filter((unit) => !unit.copyOf && movedFromAddress(rows, unit) !== undefined);
    const members = Object.entries(states).filter(([label]) => !reusing.some((unit) => unit.label === label));
    for (const [label, id] of members)
        append(families, familyOf(id), label);
    // Units with one and the same state are a fault in the configuration.
    const twinOf = (id) => families.get(familyOf(id))?.find((label) => states[label] !== id);
    const refusals = new Map();
    for (const { unit, state } of removed) {
        const twin = twinOf(state.id);
        if (twin === undefined || known.requested.get(unit.label)?.operation.kind === "abandon")
            continue;
        const isBack = units.some((entry) => entry.unit.label === twin && !entry.base);
        if (isBack && ancestry(rows, state.id).includes(states[twin] ?? "")) {
            refusals.set(twin, { kind: "move-outdated", label: twin, to: unit.label });
            refusals.set(unit.label, { kind: "move-shared", label: twin, to: unit.label });
        }
        else
            refusals.set(unit.label, { kind: "moved-away", label: unit.label, to: twin });
    }
    for (const [label, id] of members) {
        const other = twinOf(id);
        if (other !== undefined)
            refusals.set(label, { kind: "shares-resources", label, other });
    }
    return refusals;
}
/** The units whose state a pull request has moved away, and that neither its merge nor a request has settled since. */
function behindUnmergedCopies(rows, impact, { pr, applied, statuses }) {
    const { states, units, removed } = impact;
    const inList = applied
        .filter((entry) => entry.copyOf !== undefined && requestsFor(entry, impact).length > 0)
        .map((entry) => ({ ...entry, pr }));
    const leaving = units.flatMap(({ state, base }) => (base?.leaving ? [state.id, base.state.id] : []));
    const left = [...removed, ...leftStates(impact)].map(({ state }) => state.id);
    const settled = new Set([...leaving, ...left]);
    const readdressed = new Set(units.filter(isReaddressed).map(({ state }) => state.id));
    const labels = new Map(Object.entries(states).map(([label, id]) => [id, label]));
    const refusals = new Map();
    for (const { label: to, states: ids, copyOf = "", pr: mover } of [...openCopiesIn(rows), ...inList]) {
        const label = labels.get(copyOf);
        if (label === undefined || settled.has(copyOf) || ids.some((id) => settled.has(id) || labels.has(id)))
            continue;
        // A copy whose label is in use goes by that of its original. If it is this pull request's, the job refuses the unit.
        const isInUse = Object.hasOwn(states, to);
        if (isInUse ? mover === pr : statuses.get(to)?.released)
            continue;
        // A move back runs the commit that made the copy, and an apply that was killed may have left no proof of it.
        const wasKilled = !isInUse && applied.some((entry) => entry.label === to && entry.unfinished && !entry.failed);
        if (readdressed.has(copyOf))
            refusals.set(label, { kind: "shares-resources", label, other: to });
        else if (wasKilled)
            refusals.set(label, { kind: "move-copy-unreadable", label, copy: to });
        else if (isInUse)
            refusals.set(label, { kind: "move-begun", label, copy: label, to: label, pr: mover });
        else
            refusals.set(label, { kind: "move-outdated", label, to });
    }
    return refusals;
}
/** Marks each removed unit whose state is a copy of one that a new unit takes up again, as when a move is undone. */
function withKnownCopies(impact, rows) {
    const fresh = new Map(impact.units.flatMap(({ unit, state, base }) => (base ? [] : [[state.id, unit.label]])));
    const removed = impact.removed.map((entry) => {
        const copyOf = fresh.get(rows.get(entry.state.id)?.copyOf ?? "");
        return copyOf === undefined ? entry : { ...entry, copyOf };
    });
    return { ...impact, removed };
}
/** The states that a unit of this tree has moved away from. */
function twins_movedAway(rows, { states }) {
    return new Set(Object.values(states).flatMap((id) => ancestry(rows, id).slice(1)));
}
function twins_originOf(rows, id) {
    return ancestry(rows, id).at(-1) ?? id;
}

;// CONCATENATED MODULE: ./packages/core/src/decide/moves/readers.ts
// An outdated state still gives outputs, which may name what is gone. So whoever reads one is held back like its own unit.





/** The units that would be planned on the outputs of an outdated state. One that is removed can still be destroyed. */
function readers_readersOfOutdated(rows, impact, known = {}) {
    return new Map([
        ...ofOutdatedUnits(rows, impact, known),
        ...ofLeftAddresses(rows, impact),
    ]);
}
/** The readers of a unit that has stayed on, or come back to, a state which was moved. */
function ofOutdatedUnits(rows, impact, known) {
    const copies = unmergedCopies(rows, impact);
    const causes = new Map([...causesIn(rows, impact, known)].map(([label, cause]) => [impact.states[label], cause]));
    if (causes.size === 0)
        return [];
    const inRevert = impact.revert && { inRevert: true };
    return impact.units.flatMap((entry) => entry.reads.flatMap((id) => {
        const cause = causes.get(id);
        if (!cause)
            return [];
        const copy = copies.get(cause.label);
        const isOpen = copy?.states.some((state) => rows.get(state)?.plans.some(({ pr }) => pr === copy.pr));
        const pr = isOpen && copy?.pr !== known.pr ? copy?.pr : undefined;
        // An open move may be waiting for this unit's lock, and a revert can ask for no move back.
        if ((pr !== undefined || inRevert) && !readsChangedCopy(rows, entry, id))
            return [];
        return [[entry.unit.label, { kind: "reads-outdated-unit", label: entry.unit.label, cause, pr, ...inRevert }]];
    }));
}
/** By label, why a unit's state is outdated, unless this pull request moves the current one there. */
function causesIn(rows, impact, { twins, statuses }) {
    const { units, removed, states } = impact;
    const moving = new Set(units.flatMap(({ unit, base }) => (isMoving(base) ? unit.label : [])));
    // A drift run refuses nothing, and a revert refuses the unit in words of its own.
    const inLedger = [...unmergedCopies(rows, impact)].flatMap(([label, copy]) => !twins || (impact.revert && twins.has(label)) ? [{ kind: "move-outdated", label, to: copy.label }] : []);
    // A request to give up or destroy the copy speaks for the original too, until it is refused.
    const ofRequests = [...units, ...removed].flatMap(({ unit }) => lastingRefusal(statuses?.get(unit.label)) ?? []);
    const ofStrays = removed.flatMap(({ unit, from, copyOf }) => from && copyOf !== undefined && (twins?.has(unit.label) || lastingRefusal(statuses?.get(unit.label)))
        ? [{ kind: "move-outdated", label: copyOf, to: unit.label }]
        : []);
    const causes = [
        ...[...inLedger, ...ofStrays, ...ofRequests.filter(isCause)].filter(({ label }) => !moving.has(label)),
        ...[...(twins?.values() ?? [])].filter(isCause),
    ];
    return new Map(causes.filter(({ label }) => Object.hasOwn(states, label)).map((cause) => [cause.label, cause]));
}
function isCause(refusal) {
    return refusal.kind === "move-outdated" || refusal.kind === "move-copy-unreadable";
}
/** Whether an apply on any copy of a state may have changed an output that the unit reads. */
function readsChangedCopy(rows, reader, original) {
    const changed = ({ running, outputSerials, outputsChanged }) => running?.changesOutputs || (outputsChanged && !outputSerials) ? [ANY_OUTPUT] : Object.keys(outputSerials ?? {});
    return [...rows.values()].some((row) => row.copyOf === original && readsAnyOf(reader, original, changed(row)));
}
/** The readers of an address that a move has left. Once a unit has that address again, its own job looks at the state. */
function ofLeftAddresses(rows, impact) {
    // A revert puts back the base branch's code, which no push can correct.
    const readers = impact.revert ? [] : impact.units.filter(({ outsideReads }) => outsideReads);
    const left = readers.length > 0 ? leftAddresses(rows, impact) : [];
    return readers.flatMap(({ unit: { label }, outsideReads = [] }) => {
        const found = left.find(({ state }) => outsideReads.some((read) => mayBeOneState(read, state)));
        if (!found)
            return [];
        const { state, ...rest } = found;
        return [[label, { kind: "reads-left-address", label, address: state.address, ...rest }]];
    });
}
function leftAddresses(rows, impact) {
    const { units, states } = impact;
    const leaving = units.flatMap(({ unit, base }) => isMoving(base) ? [base, ...(base.copies ?? [])].map(({ state }) => ({ state, to: unit.label })) : []);
    const heirs = new Map(Object.entries(states).map(([label, id]) => [originOf(rows, id), label]));
    const originals = movedAway(rows, impact);
    const inLedger = [...rows.values()].flatMap((row) => {
        const { id, label, movedTo, copyOf, apply, abandonedBy } = row;
        const heir = heirs.get(originOf(rows, id));
        const isReleased = apply?.closed === "released";
        if (movedTo !== undefined) {
            const found = { state: row, to: heir ?? movedTo, mark: apply && { label, pr: apply.pr } };
            return isReleased ? [] : [heir === undefined ? { ...found, gone: true } : found];
        }
        // A revert leaves its copy as the original of the state in use, and a second rename releases the first copy.
        const isPassed = originals.has(id) || (copyOf !== undefined && isReleased);
        return heir !== undefined && isPassed && abandonedBy === undefined ? [{ state: row, to: heir }] : [];
    });
    const inUse = new Set(Object.values(states));
    return [...leaving, ...inLedger].filter(({ state }) => !inUse.has(state.id));
}

;// CONCATENATED MODULE: ./packages/core/src/decide/moves/red-merges.ts
// A merge past a red gate can leave a state that no unit has, and a new unit that would create its resources again. A
// later pull request that meets either takes the change up as its own: its impact is reshaped as if it removed the old
// unit itself, and `/move`, `/destroy` and `/abandon` follow as usual. Only the old unit's files come from elsewhere.



function leftRows(rows) {
    return [...rows.values()].filter((row) => row.left !== undefined);
}
/** Whether its resources may still be live, with nobody's word that they are to stay unmanaged. */
function isOutstanding({ apply, abandonedBy }) {
    return abandonedBy === undefined && apply?.ended !== "destroyed";
}
/** Those that `named` has by their exact label, or that the pull request has asked for or applied before. */
function takenUp(rows, named, facts) {
    const planned = [...unitStatuses(facts.journal)].flatMap(([label, { kind, operation }]) => kind === "unplanned" ? [] : { label, operation });
    const asked = [...facts.requests, ...planned].map(({ label, operation }) => rulesOf(operation).unit === "removed" ? label : oldLabelOf(operation));
    return leftRows(rows).filter(({ id, left: { label } }) => named.includes(label) || asked.includes(label) || facts.applied.some(({ states }) => states.includes(id)));
}
/** Those whose new unit the impact has. */
function metBy(rows, impact) {
    return leftRows(rows).filter((row) => isOutstanding(row) && successorOf(row, impact, rows));
}
/** The unit that was to have the state, also if this pull request renames it again or gives it yet another address. */
function successorOf({ left: { to } }, { units, removed }, rows) {
    if (!to)
        return undefined;
    const staying = units.find(({ state }) => state.id === to.id);
    if (staying || hasOwnResources(rows.get(to.id)))
        return staying;
    const renamedTo = removed.find(({ state }) => state.id === to.id)?.renamedTo;
    return units.find(({ unit, base }) => (base ? base.state.id === to.id : unit.label === renamedTo));
}
function hasOwnResources(row) {
    return row?.apply !== undefined && row.apply.ended !== "destroyed" && row.copyOf === undefined;
}
/** The units of `earlier`, the commit that the row names, that read its state. A destroy must wait for them. */
function readersOf({ id }, earlier) {
    return earlier.units.filter(({ reads }) => reads.includes(id));
}
/** The impact of a pull request that takes up one such change. */
function withLeftUnit(impact, row, { earlier, gained }, rows) {
    const { id, left } = row;
    const old = earlier.units.find(({ state }) => state.id === id);
    // A branch from before that merge has the unit, or removes it by itself.
    if (!old || left.commit === undefined || leftStates(impact).some(({ state }) => state.id === id))
        return impact;
    const successor = successorOf(row, impact, rows);
    const unit = { ...old.unit, leftBy: { pr: left.pr, commit: left.commit } };
    const reshaped = (change) => impact.units.map((entry) => (entry === successor ? { ...entry, same: undefined, ...change } : entry));
    // The unit in between never had the resources, so nothing is to be moved from it.
    const others = impact.removed.map((entry) => successor && entry.state.id === left.to?.id ? { ...entry, renamedTo: undefined } : entry);
    if (successor?.state.id === id)
        return { ...impact, units: reshaped({ returns: true }), removed: others };
    if (Object.values(impact.states).includes(id))
        return impact;
    if (successor?.unit.label === unit.label) {
        const base = { unit, state: old.state, lostReads: true };
        return { ...impact, units: reshaped({ base }), removed: others };
    }
    if (impact.allLabels.includes(unit.label) || others.some((other) => other.unit.label === unit.label))
        return impact;
    const gone = leftRows(rows).filter((other) => isOutstanding(other) && !Object.hasOwn(impact.states, other.left.label));
    const isGone = (label) => gone.some((other) => other.left.label === label);
    const removed = {
        unit,
        state: old.state,
        reads: old.reads,
        excluded: false,
        renamedTo: successor?.unit.label,
        // The runner reads it from that commit, and refuses the plan.
        preventDestroy: false,
        neededBy: [],
        // The new unit is compared with it as any that a pull request adds.
        mayBeCopyOf: gained.filter(({ state }) => state.id !== successor?.state.id).map((other) => other.unit),
        after: old.after.filter(isGone),
        strayDependents: readersOf(row, earlier)
            .map((reader) => reader.unit.label)
            .filter(isGone),
    };
    return { ...impact, units: reshaped({ base: undefined }), removed: [...others, removed] };
}
/** The units that may not run until a request says what becomes of the state that they were to have. */
function red_merges_behindRedMerges(rows, impact, requested) {
    const refusals = new Map();
    for (const row of leftRows(rows).filter(isOutstanding)) {
        const { id, left } = row;
        const own = leftStates(impact).find(({ state }) => state.id === id);
        if (Object.values(impact.states).includes(id) || (own && !own.unit.leftBy))
            continue;
        const removed = impact.removed.find((entry) => entry === own);
        const successor = own
            ? impact.units.find(({ unit, base }) => base === own || unit.label === removed?.renamedTo)
            : successorOf(row, impact, rows);
        if (!successor || (removed ? requested.has(removed.unit.label) : own && successor.base?.leaving))
            continue;
        const to = successor.unit.label;
        refusals.set(to, { kind: "move-skipped", label: left.label, to, pr: left.pr, nameable: own !== undefined });
    }
    return refusals;
}

// EXTERNAL MODULE: ./packages/core/src/stored/operation.ts
var operation = __webpack_require__(11075);
;// CONCATENATED MODULE: ./packages/core/src/decide/revert/records.ts


/** The facts that bear on a run of the pull request's own code. A revert that was asked for meanwhile stops its units. */
function records_ownFacts(facts) {
    return {
        ...facts,
        journal: recordsOf("own", facts.journal, facts.revertedAt),
        earlierJournal: recordsOf("own", facts.earlierJournal),
        requests: facts.requests.map((each) => (isRevert(each.operation) ? { ...each, operation: REVERT } : each)),
    };
}
function records_revertFacts(facts) {
    return {
        ...facts,
        journal: recordsOf("revert", facts.journal),
        earlierJournal: recordsOf("revert", facts.earlierJournal),
        requests: facts.requests.filter(({ operation }) => isRevert(operation)),
    };
}
/** One side's records. What it had found before the other side's last record, or before `since`, is withdrawn. */
function recordsOf(side, journal, since = 0) {
    const sides = new Map();
    const otherAt = new Map();
    const kept = journal
        .toSorted((a, b) => a.at - b.at)
        .filter((record) => {
        if (record.kind === "released" || (record.kind === "unplanned" && record.why === "withdrawn"))
            return true;
        // A failed apply that names no operation is that of the plan before it.
        if (record.kind !== "apply-failed" || record.operation)
            sides.set(record.label, record.operation && isRevert(record.operation) ? "revert" : "own");
        if ((sides.get(record.label) ?? "own") === side)
            return true;
        otherAt.set(record.label, record.at);
        return false;
    });
    const latest = [...otherAt.values()].reduce((a, b) => Math.max(a, b), since);
    if (latest === 0)
        return kept;
    const withdrawals = [...unitStatuses(kept)].flatMap(([label, { kind, operation, at }]) => {
        // What was destroyed stays so until that very unit is touched, and may not be plannable again.
        const staleAt = kind === "applied" && operation.kind === "destroy" ? (otherAt.get(label) ?? 0) : latest;
        return at < staleAt ? [{ kind: "unplanned", why: "withdrawn", label, at: staleAt }] : [];
    });
    return [...kept, ...withdrawals];
}
/** What a revert does to each unit of its impact. */
function revertOperations({ units, removed }) {
    return new Map([
        ...units.map(({ unit }) => [unit.label, REVERT]),
        ...removed.map(({ unit, from }) => [unit.label, { kind: "destroy", from, created: true }]),
    ]);
}
/** A revert stands as a whole until all of it has landed, so that no `/plan` in between returns a part to the head. */
function records_revertRequests(impact, { requests }) {
    const [newest] = requests;
    if (!newest)
        return new Map();
    const posted = new Set(requests.map(({ label }) => label));
    return new Map([...revertOperations(impact)].map(([label, operation]) => [
        label,
        { operation, at: newest.at, posted: posted.has(label), landed: false },
    ]));
}

;// CONCATENATED MODULE: ./packages/core/src/decide/standing-requests.ts




/** The units of the head that requests make part of the impact. */
function requestPins({ requests, journal, }) {
    const planned = [...unitStatuses(journal)].map(([label, { operation }]) => ({ label, state: undefined, operation }));
    return [...requests, ...planned]
        .filter(({ operation }) => operation.kind !== "update" && rulesOf(operation).unit === "present")
        .map(({ label, state }) => ({ label, states: state === undefined ? [] : [state], reason: ASKED_FOR }));
}
const ASKED_FOR = "asked for by comment";
/** By the labels of `impact`. A plan at this commit stands for its request too, so deleting the comment loosens nothing. */
function standing_requests_standingRequests(impact, { requests, journal, earlierJournal }, statuses, applied) {
    const all = [...earlierJournal, ...journal];
    const failures = all.filter((record) => record.kind === "apply-failed");
    const landings = all.flatMap((record) => record.kind === "applied" && record.operation && !record.excluded ? { ...record, operation: record.operation } : []);
    const standing = new Map();
    const note = (sort, label, id) => {
        const fits = (operation) => operation.kind !== "update" && rulesOf(operation).unit === sort && !isMoot(operation, label, impact);
        const posted = requests.find((each) => (each.label === label || each.state === id) && fits(each.operation));
        const status = statuses.get(label);
        const found = posted ?? (status && fits(status.operation) ? askedByPlan(status) : undefined);
        if (!found)
            return;
        const { operation, at } = found;
        const ids = applied.flatMap((entry) => (entry.label === label ? entry.states : []));
        const landed = landings.some((record) => (record.label === label || ids.includes(record.state?.id ?? "")) &&
            isSameOperation(record.operation, operation));
        const replaced = failures.flatMap((record) => record.label === label && record.operation && isSameOperation(record.operation, operation)
            ? (record.replaced ?? [])
            : []);
        standing.set(label, { operation, at, posted: posted !== undefined, landed, replaced });
    };
    for (const [label, id] of Object.entries(impact.states))
        note("present", label, id);
    for (const { unit, state } of impact.removed)
        note("removed", unit.label, state.id);
    return standing;
}
/** The plan's report stands in for the comment. With neither, no approval is new enough. */
function askedByPlan(status) {
    return { operation: status.operation, at: status.kind === "planned" ? status.plan.since : Number.MAX_VALUE };
}
/** What was planned or applied before a request says nothing about that request. */
function standing_requests_withoutOlderPlans(statuses, requested) {
    const current = new Map(statuses);
    for (const [label, { operation, landed }] of requested) {
        const status = statuses.get(label);
        if (!status || status.kind === "unplanned" || landed || isSameOperation(status.operation, operation))
            continue;
        current.set(label, { ...status, kind: "unplanned", why: "withdrawn" });
    }
    return current;
}

;// CONCATENATED MODULE: ./packages/core/src/decide/pull-request-records.ts












/** For a run on a branch. */
const NO_FACTS = { pr: 0, journal: [], earlierJournal: [], applied: [], requests: [] };
function recordsFor(impact, stored, ledger) {
    const facts = impact.revert ? revertFacts(stored) : ownFacts(stored);
    const { pr } = facts;
    const recorded = withEarlierDestroys(impact, facts);
    const units = ledgerUnits(impact, (label) => evidenceOf(recorded.get(label))?.state);
    const listed = relabelled(mergeApplied(appliedInLedger(ledger.rows, pr), facts.applied), impact);
    const requested = impact.revert ? revertRequests(impact, facts) : standingRequests(impact, facts, recorded, listed);
    const statuses = impact.revert ? recorded : withoutOlderPlans(recorded, requested);
    const applied = withoutPassedCopies(listed, impact, statuses);
    const each = (find) => new Map([...units].flatMap(([label, unit]) => {
        const found = find(unit);
        return found ? [[label, found]] : [];
    }));
    const overtaken = each((unit) => {
        const evidence = evidenceOf(statuses.get(unit.label));
        return evidence && !evidence.excluded && isOvertaken(ledger.rows, unit, pr, evidence.seen);
    });
    // Discovery cannot read the table, and may need a copy to be abandoned that the table knows to be settled.
    const isCopyGivenUp = (label) => requested.get(label)?.operation.kind === "abandon" &&
        impact.removed.some(({ unit, copyOf }) => unit.label === label && copyOf !== undefined);
    const cutShort = applied.filter(({ label, at, unfinished }) => unfinished && at > (statuses.get(label)?.finishedAt ?? 0));
    const begun = new Map(applied.toSorted((a, b) => a.at - b.at).map(({ label, at }) => [label, at]));
    const twins = new Map([
        ...behindRedMerges(ledger.rows, impact, requested),
        ...twinsIn(ledger.rows, impact, { pr, applied, requested, statuses, units }),
    ]);
    return {
        statuses,
        units,
        applied,
        begun,
        emptied: emptiedUnits(applied, facts),
        inputsChanged: inputsChangedAt(impact, statuses, new Map(cutShort.map(({ label, at }) => [label, at]))),
        unfinished: new Set([
            ...cutShort.map(({ label }) => label),
            ...[...statuses].flatMap(([label, { failed }]) => (failed ? [label] : [])),
        ]),
        requested,
        overtaken: new Set(overtaken.keys()),
        otherAppliers: each((unit) => otherApplier(ledger.rows, unit, pr)),
        holders: each(({ ids }) => holderOf(ledger.rows, ids, pr)),
        holdersPlans: each(({ ids }) => holdersPlan(ledger.rows, ids, pr)),
        earlierWork: each(({ ids }) => earlierWorkOn(ledger.rows, ids, pr)),
        accountedFor: new Set(each(({ label, appliedFrom, ids }) => appliedFrom !== undefined && isAccountedFor(ledger.rows, ids) && !isCopyGivenUp(label)).keys()),
        twins: new Map([...readersOfOutdated(ledger.rows, impact, { pr, twins, statuses }), ...twins]),
        liveReaders: liveReadersIn(ledger.rows, impact, { units, requested }),
        damaged: each((unit) => damageOf(ledger, unit)),
    };
}
/** Those of `labels` that are not even planned, since no plan of them could be applied. */
function refusedUnplanned({ twins, liveReaders }, labels) {
    const chosen = new Set(labels);
    return Object.fromEntries([...liveReaders, ...twins].filter(([label]) => chosen.has(label)));
}
function inputsChangedAt({ units }, statuses, cutShortAt) {
    const changedAt = (label) => Math.max(statuses.get(label)?.outputsChangedAt ?? 0, cutShortAt.get(label) ?? 0);
    const byState = new Map(units.map(({ unit, state }) => [state.id, changedAt(unit.label)]));
    return new Map(units.map(({ unit, reads }) => [unit.label, reads.reduce((at, id) => Math.max(at, byState.get(id) ?? 0), 0)]));
}
function emptiedUnits(applied, { journal, earlierJournal }) {
    const destroys = [...earlierJournal, ...journal].flatMap((record) => record.kind === "applied" && record.operation?.kind === "destroy" && !record.excluded ? record : []);
    const isEmptied = (entry) => destroys.some(({ state, at }) => state && entry.states.includes(state.id) && at >= entry.at);
    return new Set(applied.filter(isEmptied).map(({ label }) => label));
}
/** A push cannot bring back what was destroyed, and its plan could not be made again once its upstream is gone too. */
function withEarlierDestroys({ removed }, { journal, earlierJournal }) {
    const earlier = unitStatuses(earlierJournal);
    const destroyed = removed.flatMap(({ unit: { label } }) => {
        const status = earlier.get(label);
        return status?.kind === "applied" && rulesOf(status.operation).unit === "removed" ? [[label, status]] : [];
    });
    return new Map([...destroyed, ...unitStatuses(journal)]);
}
/** Whether an apply is still owed to a unit for its hook's sake, although its plan may be empty. */
function owesHook(label, { statuses, unfinished }) {
    const status = statuses.get(label);
    return unfinished.has(label) && status?.kind === "planned" && status.plan.afterHook === true;
}
/**
 * The units with nothing left to apply: applied, or planned with no changes, with no apply begun on them or upstream
 * of them since, by this pull request or another.
 */
function upToDateUnits(graph, records) {
    const { statuses, begun, inputsChanged, overtaken } = records;
    const disturbedAt = new Map();
    const upToDate = new Set();
    // A unit on a dependency cycle is in no layer, and so is never up to date.
    for (const label of layers(graph).flat()) {
        const status = statuses.get(label);
        const own = Math.max(begun.get(label) ?? 0, status?.changedAt ?? 0, inputsChanged.get(label) ?? 0);
        const latest = dependenciesOf(graph, label).reduce((at, other) => Math.max(at, disturbedAt.get(other) ?? 0), own);
        disturbedAt.set(label, latest);
        if (!status || !isClean(status) || overtaken.has(label) || owesHook(label, records))
            continue;
        if (status.at >= latest || evidenceOf(status)?.excluded)
            upToDate.add(label);
    }
    return upToDate;
}
/** Those of `labels` that `/apply` cannot take on before a `/plan`. Undefined for none. */
function withoutPlan(labels, { statuses, overtaken }) {
    const found = labels.filter((label) => {
        const status = statuses.get(label);
        return !status || overtaken.has(label) || (status.kind === "unplanned" && !isDeferred(status));
    });
    return found.length > 0 ? found : undefined;
}
function isClean(status) {
    return status.kind === "applied" || (status.kind === "planned" && status.plan.size === 0 && !status.partly);
}


/***/ }),

/***/ 28243:
/***/ ((__unused_webpack_module, __unused_webpack___webpack_exports__, __webpack_require__) => {


// UNUSED EXPORTS: latestRequests, newRequests, pendingOperation, pendingOperations, refuseChangedRequests, refuseEarlierApprovals

// EXTERNAL MODULE: ./packages/core/src/stored/operation.ts
var operation = __webpack_require__(11075);
// EXTERNAL MODULE: ./packages/core/src/plan/log-lines.ts
var log_lines = __webpack_require__(67662);
// EXTERNAL MODULE: ./packages/core/src/plan/plan-json.ts + 1 modules
var plan_json = __webpack_require__(68816);
// EXTERNAL MODULE: ./packages/core/src/text/nearest.ts
var nearest = __webpack_require__(89496);
;// CONCATENATED MODULE: ./packages/core/src/decide/replace.ts



/** What the tool is asked for. An apply that failed may have replaced some of the resources already. */
function replace_remainingOperation({ operation, replaced = [] }) {
    if (operation.kind !== "replace")
        return operation;
    return { ...operation, addresses: operation.addresses.filter((address) => !replaced.includes(address)) };
}
/** Those that are replaced once an apply has printed `output`. Undefined for none. */
function replacedBy({ operation, replaced = [] }, output) {
    if (operation.kind !== "replace")
        return undefined;
    const created = logLines(output).flatMap((line) => {
        const progress = progressOf(line);
        return progress?.status.startsWith("Creation complete") ? progress.address : [];
    });
    const done = operation.addresses.filter((address) => replaced.includes(address) || created.includes(address));
    return done.length > 0 ? done : undefined;
}
/** The tool passes over a `-replace` that matches nothing, and its plan would read "No changes". */
function refuseUnknownAddresses(target, planJson, redact) {
    const operation = replace_remainingOperation(target);
    if (operation.kind !== "replace")
        return undefined;
    const rows = Array.from(parsePlan(planJson).resource_changes ?? [], ({ address, mode, deposed, change }) => mode === "data" || deposed ? [] : [{ address, actions: change.actions }]).flat();
    const creating = rows.filter(({ actions }) => actions.includes("create"));
    // An apply of this pull request may have stopped between the delete and the create.
    const found = creating.filter(({ actions }) => actions.length > 1 || target.applied !== undefined);
    const addresses = operation.addresses.filter((typed) => !found.some(({ address }) => address === typed));
    const [first] = addresses;
    if (first === undefined)
        return undefined;
    const live = rows.filter(({ actions }) => !["create", "delete", "forget"].includes(actions.join()));
    const known = live.map(({ address }) => address).filter((address) => !operation.addresses.includes(address));
    const nearest = known.find((address) => address.startsWith(`${first}[`) || address.endsWith(`.${first}`)) ??
        nearestName(first, known);
    return { kind: "unknown-address", label: target.unit.label, addresses, nearest: nearest && redact(nearest) };
}

;// CONCATENATED MODULE: ./packages/core/src/decide/requests.ts


/** What the next plan of a unit of the head is for. A request is carried out once. */
function pendingOperation(label, { requested }) {
    const request = requested.get(label);
    return request && !request.landed ? request.operation : UPDATE;
}
/** For the manifest: what is asked of the units that a run does not cover. Undefined for none. */
function pendingOperations(targets, { requested }) {
    const covered = new Set(targets.map(({ unit }) => unit.label));
    const others = [...requested].filter(([label, { landed }]) => !landed && !covered.has(label));
    return others.length > 0
        ? others.map(([label, request]) => ({ label, operation: remainingOperation(request) }))
        : undefined;
}
/** The targets that no comment asks for yet: those of this command, and those that only a plan tells of. */
function newRequests(targets, { requested, units }) {
    return targets.flatMap(({ unit: { label }, operation }) => {
        const state = units.get(label)?.states[0]?.id;
        const standing = requested.get(label);
        const isPosted = standing?.posted && isSameOperation(standing.operation, operation);
        return operation.kind === "update" || state === undefined || isPosted ? [] : [{ label, state, operation }];
    });
}
/** The latest request that bears on each unit: its own, or that of an upstream unit, which may be why it is planned. */
function latestRequests({ units }, { requested }) {
    const standing = [...requested].filter(([, { posted, landed }]) => posted || !landed);
    const latest = new Map(standing.map(([label, request]) => [label, { ...request, label }]));
    if (latest.size === 0)
        return latest;
    const labels = new Map(units.map(({ unit, state }) => [state.id, unit.label]));
    for (const { unit, after, reads } of units) {
        const sources = [unit.label, ...after, ...reads.flatMap((id) => labels.get(id) ?? [])];
        const [newest] = sources.flatMap((label) => latest.get(label) ?? []).sort((a, b) => b.at - a.at);
        if (newest)
            latest.set(unit.label, newest);
    }
    return latest;
}
/**
 * An approval of the diff is no approval of a request, which the diff does not show. `operations` are those of the
 * run's targets. One whose request has gone since discovery has no approval at all.
 */
function refuseEarlierApprovals(impact, records, operations, approvedAt) {
    const asked = latestRequests(impact, records);
    for (const [label, operation] of operations) {
        if (operation.kind !== "update" && !asked.has(label))
            asked.set(label, { label, operation, at: Number.MAX_VALUE, posted: false, landed: false });
    }
    const refusals = new Map();
    for (const [held, { label, operation, at }] of asked) {
        if ((approvedAt ?? 0) > at)
            continue;
        // No approval is new enough for a request that no comment holds. A plan posts it again.
        if (at === Number.MAX_VALUE)
            refusals.set(held, { kind: "request-changed" });
        else
            refusals.set(held, { kind: "approved-before-request", label, operation: operation.kind });
    }
    return refusals;
}
/** The targets whose request was withdrawn, replaced or carried out while their run waited. `--force` changes nothing. */
function refuseChangedRequests({ units }, records, operations) {
    const changed = units.filter(({ unit: { label } }) => {
        const operation = operations.get(label);
        return operation && !isSameOperation(operation, pendingOperation(label, records));
    });
    return new Map(changed.map(({ unit }) => [unit.label, { kind: "request-changed" }]));
}


/***/ }),

/***/ 17655:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* unused harmony exports matchingLabels, withoutGlobs, chooseLabels, filterTargets, impactedTargets, labelsOf, directoriesOf */
/* harmony import */ var _text_nearest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89496);


function matchingLabels(pattern, labels) {
    if (labels.includes(pattern))
        return [pattern];
    const matches = picomatch(pattern, { dot: true, nonegate: true });
    return labels.filter((label) => matches(label));
}
function withoutGlobs(patterns) {
    return patterns.filter((pattern) => !picomatch.scan(pattern).isGlob);
}
/** With no pattern, every label. A pattern that matches nothing refuses the whole command. */
function chooseLabels(patterns, labels, among) {
    const chosen = new Set(patterns.length === 0 ? labels : []);
    for (const pattern of patterns) {
        const found = matchingLabels(pattern, labels);
        for (const label of found)
            chosen.add(label);
        if (found.length > 0)
            continue;
        const nearest = labels.find((label) => label.endsWith(`/${pattern}`)) ?? nearestName(pattern, labels);
        return { kind: "refused", refusal: { kind: "unknown-label", pattern, among, nearest } };
    }
    return { kind: "chosen", chosen };
}
function filterTargets(patterns, all, among) {
    const labels = chooseLabels(patterns, labelsOf(all), among);
    if (labels.kind === "refused")
        return labels;
    return { kind: "chosen", chosen: all.filter(({ unit }) => labels.chosen.has(unit.label)) };
}
function impactedTargets({ units }) {
    return units.map(({ unit, reasons }) => ({ unit, reasons, operation: { kind: "update" } }));
}
function labelsOf(entries) {
    return entries.map(({ unit }) => unit.label);
}
/** Gives each label's directory. Units that share one share its `.terraform`, and so must take turns. */
function directoriesOf(entries) {
    const directories = new Map(entries.map(({ unit }) => [unit.label, unit.dir]));
    return (label) => directories.get(label);
}


/***/ }),

/***/ 33298:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* unused harmony exports unitStatuses, evidenceOf, isWithdrawable, lastingRefusal, isDeferred, isWithdrawn, changingUpstreams */
/* harmony import */ var _stored_operation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11075);

const NO_PAST = {
    at: 0,
    changedAt: 0,
    outputsChangedAt: 0,
    finishedAt: 0,
    failed: false,
    blocked: false,
    released: false,
    operation: _stored_operation_js__WEBPACK_IMPORTED_MODULE_0__/* .UPDATE */ .q6,
};
function unitStatuses(journal) {
    const statuses = new Map();
    for (const record of journal.toSorted((a, b) => a.at - b.at)) {
        statuses.set(record.label, advance(statuses.get(record.label), record));
    }
    return statuses;
}
function advance(before, record) {
    const { at } = record;
    const { changedAt, outputsChangedAt, finishedAt, failed, blocked, released, operation } = before ?? NO_PAST;
    const past = { at, changedAt, outputsChangedAt, finishedAt, failed, blocked, released, operation };
    const keepsOutputs = before?.kind === "planned" && before.plan.size > 0 && !before.plan.changesOutputs;
    const ran = { changedAt: at, outputsChangedAt: keepsOutputs ? outputsChangedAt : at, released: false };
    const plannedFor = (plan) => plan.operation ?? (plan.destroy ? { kind: "destroy" } : UPDATE);
    switch (record.kind) {
        case "planned":
            return { ...past, operation: plannedFor(record), kind: "planned", plan: record, partly: false, blocked: false };
        case "unplanned": {
            const { why, refusal } = record;
            return {
                ...past,
                operation: plannedFor(record),
                kind: "unplanned",
                why,
                refusal,
                blocked: blocked || why === "blocked",
            };
        }
        case "applied": {
            const finished = !record.excluded && { failed: false, finishedAt: at };
            return {
                ...past,
                ...finished,
                ...(record.changed && ran),
                operation: record.operation ?? operation,
                kind: "applied",
                record,
            };
        }
        case "apply-failed": {
            const failure = { ...past, ...ran, failed: true };
            if (before?.kind !== "planned")
                return { ...failure, kind: "unplanned", why: "failed" };
            const rows = before.at === at ? [...(before.rows ?? []), ...(record.rows ?? [])] : (record.rows ?? before.rows);
            return { ...failure, kind: "planned", plan: before.plan, partly: true, rows };
        }
        case "released":
            return { ...(before ?? { ...past, kind: "unplanned", why: "withdrawn" }), released: true };
    }
}
/** The record that a status rests on. */
function evidenceOf(status) {
    if (status?.kind === "planned")
        return status.plan;
    return status?.kind === "applied" ? status.record : undefined;
}
/** A unit that another pull request holds was never this one's to plan, though a request for it is. */
function isWithdrawable(status) {
    return (status.operation.kind !== "update" ||
        status.kind !== "unplanned" ||
        (status.why !== "withdrawn" && status.why !== "locked"));
}
/** What its last plan was refused for, if only another plan can lift that. */
function lastingRefusal(status) {
    return status?.kind === "unplanned" && status.why !== "withdrawn" ? status.refusal : undefined;
}
function isDeferred(status) {
    return status?.kind === "unplanned" && status.why === "deferred";
}
function isWithdrawn(status) {
    return status?.kind === "unplanned" && status.why === "withdrawn";
}
/** Of the units whose outputs a plan read, those whose outputs this pull request is about to change. */
function changingUpstreams(readsOutputsOf, statuses) {
    return readsOutputsOf.filter((label) => {
        const status = statuses.get(label);
        if (status?.kind === "planned")
            return status.plan.changesOutputs;
        return isDeferred(status);
    });
}


/***/ }),

/***/ 67662:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BD: () => (/* binding */ ADDRESS)
/* harmony export */ });
/* unused harmony exports logEntries, logLines, progressOf, joinLines */

const COLOUR = new RegExp(`${String.fromCharCode(27)}\\[[\\d;]*m`, "g");
const TERRAGRUNT_PREFIX = /^\d\d:\d\d:\d\d\.\d{3} (STDOUT|STDERR|ERROR |WARN {2}|INFO {2}|DEBUG |TRACE )(?: \[[^\]]*\])?(?: (?:tofu|terraform)[\w.-]*:)?(?: |$)/;
/** The source of a pattern for an address such as `module.a["x"].b.c[0]`. It needs the `u` flag. */
const ADDRESS = String.raw `[\p{L}_](?:[\p{L}\p{N}_.-]|\[(?:\d+|"(?:[^"\\]|\\.)*")\])*`;
const PROGRESS = new RegExp(String.raw `^(${ADDRESS})(?: \(deposed object \w+\))?: (.*)$`, "u");
/** A tool's output line by line, without colour and without Terragrunt's log prefixes. */
function* logEntries(output) {
    let last = "";
    for (const piece of inPieces(output)) {
        const lines = piece.replace(COLOUR, "").split(/\r\n|\r|\n/);
        // It is empty in all pieces but the last.
        last = lines.pop() ?? "";
        yield* lines.map(entryOf);
    }
    yield entryOf(last);
}
function entryOf(line) {
    const [prefix = "", level] = TERRAGRUNT_PREFIX.exec(line) ?? [];
    return { text: line.slice(prefix.length), level };
}
function logLines(output) {
    return Array.from(logEntries(output), ({ text }) => text);
}
/** Takes apart a line such as `aws_vpc.main: Creating...`. A provisioner's output is not one. */
function progressOf(line) {
    const [, address, status] = PROGRESS.exec(line) ?? [];
    return address?.includes(".") && status !== undefined ? { address, status } : undefined;
}
/** Joins lines, less the blank ones at either end. */
function joinLines(lines) {
    const hasText = (line) => line.trim() !== "";
    return lines.slice(Math.max(0, lines.findIndex(hasText)), lines.findLastIndex(hasText) + 1).join("\n");
}


/***/ }),

/***/ 48402:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _1: () => (/* binding */ scriptVerdictOf),
/* harmony export */   nt: () => (/* binding */ verdictText)
/* harmony export */ });
/* unused harmony exports verdictOf, advisory, parseVerdicts */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30629);
/* harmony import */ var _stored_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44069);



const verdict = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    gate: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_stored_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .GATES */ .JH),
    status: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["clean", "findings", "failed", "error"]),
    blocks: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    headline: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    findings: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        resource: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        rule: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        message: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        severity: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["failure", "warning"]),
    })),
    output: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
});
/** The verdict of a built-in gate that is not marked advisory. */
function verdictOf(gate, result, env) {
    const strict = strictVerdictOf(gate, result);
    // With checks to fail hard on, checkov itself passes the others.
    const softFails = gate === "checkov" && /^(?:1|true|yes)$/i.test(env.CHECKOV_SOFT_FAIL ?? "") && !env.CHECKOV_HARD_FAIL_ON;
    return softFails ? advisory(strict) : strict;
}
function strictVerdictOf(gate, result) {
    const { headline } = result;
    if (result.kind !== "checked") {
        return { gate, status: "error", blocks: true, headline, findings: [], output: result.detail };
    }
    const { findings, fails } = result;
    const status = fails ? "failed" : findings.length > 0 ? "findings" : "clean";
    return { gate, status, blocks: fails, headline, findings, output: findings.map(describe).join("\n") };
}
/** An advisory gate's failures are findings. Its errors stay errors. */
function advisory(blocking) {
    return { ...blocking, blocks: false, status: blocking.status === "failed" ? "findings" : blocking.status };
}
/**
 * Configurations that call the scripts list all three from the start, before they have a policy or a pricing key,
 * and count on that not failing a plan. Nor do they expect a cost to, until they set a limit.
 */
function scriptVerdictOf(gate, result, env) {
    const tolerated = gate === "infracost" ? !env.TFPR_COST_LIMIT : result.kind === "unconfigured";
    const builtIn = verdictOf(gate, result, env);
    return tolerated ? advisory(builtIn) : builtIn;
}
/** What a gate's script prints. */
function verdictText({ gate, headline, output }) {
    return `${gate}: ${headline}\n${output}`.trimEnd();
}
/** Reads verdicts that were written as JSON, one a line. Gives `undefined` if any line is something else. */
function parseVerdicts(lines) {
    const written = lines.split("\n").filter((line) => line !== "");
    return z.array(verdict).safeParse(written.map(tryParseJson)).data;
}
function describe({ severity, resource, rule, message }) {
    return `${severity === "failure" ? "FAIL" : "WARN"} ${resource ? `${resource}: ` : ""}${message}${rule ? ` (${rule})` : ""}`;
}


/***/ }),

/***/ 59306:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  m: () => (/* binding */ GATE_NAME)
});

// UNUSED EXPORTS: APPROVAL_NAME, approvalCheck, checkName, groupCheck, mergeGateCheck, pendingCheck, unitCheck

// EXTERNAL MODULE: ./node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(30629);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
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
const commandSchema = schemas/* enum */.k5n([
    "plan",
    "apply",
    "destroy",
    "move",
    "abandon",
    "replace",
    "revert",
    "force-unlock",
    "unlock",
    "help",
    "drift",
    "queue",
]);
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
    /** The names given with `-e`. */
    environments: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
    /** The words that belong to no flag, such as a resource's address. Quotes within them are kept. */
    operands: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
    /** The label given with `--to`. */
    to: schemas/* string */.YjP().optional(),
    /** The patterns given with `--add`. */
    added: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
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

// EXTERNAL MODULE: ./packages/core/src/decide/approvers.ts
var approvers = __webpack_require__(91063);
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
/** Untrusted text where Markdown is not read, such as in the summary of a fold. */
function htmlCode(text) {
    const flat = stripControls(text).replace(/\s+/g, " ");
    return `<code>${flat.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`)}</code>`;
}
/** `summary` must be our own words, or `htmlCode`. */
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

;// CONCATENATED MODULE: ./packages/core/src/report/approvers.ts


/** Plain text, such as `ana or acme/sre for prod`. Without an `@`, it notifies nobody. */
function whoIsAwaited(waits) {
    return waits
        .map(({ environment, approvers }) => {
        const more = approvers.length > 3 ? ` or ${approvers.length - 3} more` : "";
        return `${approvers.slice(0, 3).join(" or ")}${more} for ${environment}`;
    })
        .join(", and ");
}
/** `reason` is plain text for a title. `advice` names every approver, and says what stands in the way of each. */
function approvers_describeWaits(waits) {
    const sentences = waits.flatMap(({ environment, approvers, obstacles }) => [
        `${code(environment)} needs an approving review by ${approvers.map(code).join(" or ")}.`,
        ...obstacles.map(describeObstacle),
    ]);
    const unchecked = waits.some(({ obstacles }) => obstacles.some(({ name }) => isTeam(name)));
    return {
        reason: `needs approval by ${whoIsAwaited(waits)}${unchecked ? " (a team cannot be checked)" : ""}`,
        advice: sentences.join(" "),
    };
}
/** Markdown for a unit that an apply has left alone. */
function describeAwaiting({ wait, unchanged }) {
    const { advice } = approvers_describeWaits([wait]);
    return unchanged
        ? `It has nothing to apply by its last report, but this apply would plan it again under the environment's apply identity. Comment \`/plan\` to check it without that. Otherwise ${advice}`
        : `Nothing was applied. ${advice} Then comment \`/apply\` again. \`--force\` does not override this.`;
}
function describeObstacle({ name, why }) {
    const who = code(name);
    const unchecked = (cause, fix) => `**The team ${who} cannot be checked:** ${cause}. ${fix}, or list its members' logins under \`approvers\` on the base branch.`;
    switch (why) {
        case "author":
            return `${who} opened this pull request, and so cannot approve it. If no other approver can, somebody else must open it.`;
        case "read-only":
            return `The approval by ${who} does not count without write permission on this repository.`;
        case "before-plan":
            return `${who} approved before the present plan was reported, and \`apply.fresh_approval\` asks for a new approval.`;
        case "before-request":
            return `${who} approved before the comment that asked for this, and must approve again.`;
        case "before-push":
            return `${who} approved before the last push, and \`apply.fresh_approval\` asks for a new approval.`;
        case "no-app":
            return unchecked("a workflow's own token cannot read teams", "Set up the checks App (`TFPR_CHECKS_APP_CLIENT_ID`) with the organization permission Members: read");
        case "forbidden":
            return unchecked("the checks App may not read it", "Give the App the organization permission Members: read");
        case "not-found":
            return unchecked("the checks App sees no such team", "Spell it as in its URL, and see that the App has Members: read in that organization");
        case "failed":
            return `**The team ${who} could not be checked:** GitHub gave no answer. The job's log has the error; try again.`;
    }
}

// EXTERNAL MODULE: ./packages/core/src/stored/operation.ts
var operation = __webpack_require__(11075);
;// CONCATENATED MODULE: ./packages/core/src/decide/moves/plans.ts

/** The row that stands for what an apply does with an old state. Like any other, it is reviewed, guarded and counted. */
function oldStateRow(operation, entry, move, copy) {
    const movedFrom = (copy ?? entry?.base)?.state.address;
    const via = copy && { label: copy.unit.label, pr: copy.from.pr };
    if (move?.kind === "pending")
        return { address: "state", action: "copy", digest: move.digest, movedFrom, via };
    const abandons = abandonsUnit(operation) || entry?.base?.leaving === "abandon";
    return abandons ? { address: "state", action: "abandon", digest: "", movedFrom } : undefined;
}
function plans_isOldStateRow({ action }) {
    return action === "copy" || action === "abandon";
}
/** Only a request that waits may copy: one that has landed, or was withdrawn, is no ground for a second copy. */
function refuseCopy({ unit, state, base }, move, operation = UPDATE) {
    if (!base)
        return undefined;
    const label = base.unit.label;
    if (move?.kind === "refused" && operation.kind === "revert")
        return { kind: "cannot-revert", label, why: "no-move-back" };
    if (move?.kind === "refused")
        return { kind: "move-blocked", why: move.why, label, to: unit.label };
    if (move?.kind !== "pending" || base.leaving === "move")
        return undefined;
    return { kind: "state-moved", label, from: base.state.address, to: state.address, ownApply: false };
}

// EXTERNAL MODULE: ./packages/core/src/stored/changes.ts
var changes = __webpack_require__(32679);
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
/** `short` stands in where even the least of `inner` is too much. */
function orElse(inner, short) {
    return {
        rank: inner.rank,
        within(limit) {
            const text = inner.within(limit);
            return bytes(text) <= limit ? text : short;
        },
    };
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
    // What becomes of an old state is no change to a resource, and the report says it in words.
    if (changes.every(isOldStateRow))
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
function changes_isDestructive(change) {
    return !isOutput(change) && /\b(delete|replace)\b/.test(change.action);
}
/** Deletes and replaces come first, so that a list that is cut still shows them. */
function changes_dangerFirst(changes) {
    return changes.toSorted((a, b) => Number(changes_isDestructive(b)) - Number(changes_isDestructive(a)));
}
function shortCode(address) {
    return code(address.length > 300 ? `${address.slice(0, 300)}…` : address);
}
function describeChange({ action, address, attributes = [] }) {
    const names = attributes.map((name) => name.slice(0, 100));
    return `${action} ${shortCode(address)}${names.length > 0 ? ` (${codeList(names, 4)})` : ""}`;
}
function changes_changeRow(change) {
    const action = changes_isDestructive(change) ? `**${change.action}** ⚠️` : change.action;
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
        const found = changes.filter((change) => changes_isDestructive(change) && change.action.includes(action));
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
            withdrawn: `The plan at ${commit} was withdrawn, by an unlock, a close, a revert or a later request.`,
            "reported-later": `The plan at ${commit} was reported after this command was typed, so nobody had read it.`,
            overtaken: `Since the plan at ${commit}, another pull request has applied this unit or changed an output of its upstream.`,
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

;// CONCATENATED MODULE: ./packages/core/src/report/red-merges.ts

const ANYWHERE = "on any open pull request that has this merge, even an empty one, and `/apply` once it is approved";
const WITHOUT_LEDGER = "**If this pull request renamed a unit or changed its state address, first merge one that takes that back.** With locks off, nothing keeps an apply from creating its resources a second time.";
function leftUnitOf({ label, to, commit }) {
    return { label, to: to?.label, nameable: commit !== undefined };
}
/** As in "`live/db` was renamed to `live/orders`, and its state has not followed." */
function red_merges_leftUnitSummary({ label, to }) {
    if (to === undefined)
        return `${code(label)} was removed, and its resources may still be live.`;
    const what = to === label ? "was given another state address" : `was renamed to ${code(to)}`;
    return `${code(label)} ${what}, and its state has not followed, so an apply could create its resources a second time.`;
}
/** `merged` names the pull request that left it. With `isHere`, the reader is on one that can go on. */
function red_merges_leftUnitAdvice({ label, to, nameable }, merged, { isHere = false } = {}) {
    const command = (name) => code(commandFor(name, label));
    const release = `comment ${command("unlock")} on ${merged}${isHere ? ", and then `/plan` here" : ""}`;
    const where = isHere ? "" : ` Do so ${ANYWHERE}.`;
    if (to === undefined)
        return nameable
            ? `Comment ${command("destroy")} to destroy them, or ${command("abandon")} to leave them running.${where} If you have dealt with them by hand, ${release}.`
            : `Merge a pull request that puts the unit back, and destroy it in the next. If you have dealt with it by hand, or it is to stay unmanaged, ${release}.`;
    if (!nameable) {
        const undo = to === label ? "puts the old address back" : `renames it back, and abandons ${code(to)} if its gate asks`;
        return `Keep the old state. Merge a pull request that ${undo}. Then make the change again, with \`/move\` in the next pull request. Or, if you have moved the state by hand, ${release}.`;
    }
    const anew = to === label ? "" : `, ${command("destroy")} to have them made anew and the old ones destroyed,`;
    return `Comment ${command("move")} to keep its resources${anew} or ${command("abandon")} to leave the old ones running.${where}`;
}

;// CONCATENATED MODULE: ./packages/core/src/report/moves.ts


const command = (name, label) => code(commandFor(name, label));
/** A plan's warning. Nothing tells whether that state is the only record of its resources, so it must stay. */
const TAKES_OVER_STATE = "This unit is new, and takes over the state at its address, with the resources in it. That is right for a restored unit. Only if another unit's state holds the same resources, as after a move, give this one another address.";
/** The three answers to a unit that looks renamed. */
function moves_renameChoices(label) {
    return `${command("move", label)} to keep its resources, ${command("destroy", label)} to have them made anew and the old ones destroyed, or ${command("abandon", label)} to leave the old ones running`;
}
/** `to` has the copy of the state that `label` is back on. A unit that kept its label has both names. */
function moveBackCommand({ label, to }) {
    return code(moves_moveTo(to, label));
}
function moves_moveTo(old, label) {
    if (old === label)
        return commandFor("move", old);
    return `${commandFor("move", old)} --to ${/\s/.test(label) ? `"${label}"` : label}`;
}
function placeOf({ label, copy }) {
    return label === copy ? "another address" : code(copy);
}
function moves_describeMoveRefusal(refusal) {
    const { label } = refusal;
    switch (refusal.kind) {
        case "no-old-state":
            return [
                "the unit leaves no state behind",
                `The base branch has ${code(label)} at the same state address, or does not have it. Name a unit that this pull request removes, or whose address it changes. Two units that swap folders must each keep their state key, or go by way of spare names in two pull requests.`,
            ];
        case "move-where": {
            const { to, candidates } = refusal;
            const wrong = to === undefined ? "" : `${code(to)} cannot take the state of ${code(label)}. `;
            const [first] = candidates;
            return [
                "it is not clear where the state is to go",
                first === undefined
                    ? `${wrong}This pull request adds no unit that could. Push the new unit first.`
                    : `${wrong}Name one of ${codeList(candidates)}, as in ${code(moves_moveTo(label, first))}.`,
            ];
        }
        case "move-across":
            return [
                "a state cannot move to another environment",
                `${code(label)} is in ${code(refusal.left ?? "none")} and ${code(refusal.to)} in ${code(refusal.entered ?? "none")}, and no job has the rights of two. First merge a pull request that only changes \`environments\`, so that both labels are in the same one.`,
            ];
        case "request-in-way":
            return [
                "something else has been asked for that state",
                `Comment ${command("unlock", label)} to withdraw that, then ask again.`,
            ];
        case "moved-away":
            return [
                "its resources have moved to another unit",
                `The states of ${code(refusal.to)} and ${code(label)} list the same resources, so this would destroy what the first one manages. The old state needs no cleaning up. If a request to destroy it stands, comment ${command("abandon", label)} to take its place.`,
            ];
        case "move-shared":
            return [
                "another unit's state lists the same resources",
                `The state of ${code(refusal.to)} is a copy of that of ${code(label)}, so a destroy would take the resources of both. To undo that move, comment ${moveBackCommand(refusal)}.`,
            ];
        case "move-unmerged": {
            const { to, pr, nameable } = refusal;
            const undo = nameable
                ? `First undo that move: on another pull request, land ${moveBackCommand(refusal)} and merge. If it is undone already, or what only the copy holds may stay running, comment ${command("abandon", to)} here.`
                : `First undo that move: on another pull request, land ${command("move", label)} and merge. If it is undone already, delete the comment on #${pr} that lists its pinned units.`;
            return [
                "an unmerged pull request has moved its state",
                `#${pr} copied the state of ${code(label)}${label === to ? " to another address" : ` to ${code(to)}`}, so a destroy would take the resources of both, and miss whatever was created through the copy. ${undo} Then ask again. Or comment ${command("abandon", label)} to destroy nothing.`,
            ];
        }
        case "move-begun": {
            const goOn = `#${refusal.pr} moved the state of ${code(label)} to ${placeOf(refusal)} and is not merged, so only that copy has what was applied there. Comment ${code(moves_moveTo(label, refusal.to))} to go on from it.`;
            const keep = ` That brings it to the address that this branch gives the unit. Or push the address that #${refusal.pr} moved it to, and comment ${command("move", label)} to keep it there.`;
            const hasOneLabel = label === refusal.copy && label === refusal.to;
            if (!refusal.unlike)
                return ["its state was moved before, so comment /move", hasOneLabel ? goOn + keep : goOn];
            return [
                "it may replace a unit that was moved, so comment /move or /abandon",
                `${goOn} Or, if ${code(refusal.to)} is to have resources of its own, comment ${command("abandon", label)} and then \`/plan\`.`,
            ];
        }
        case "move-leftover":
            return [
                "its address holds an outdated state",
                `The state at ${code(refusal.address)} was moved to ${code(refusal.to)}, so what it lists is another unit's, or is gone. Give the unit a state address that is still empty, and push. Or keep a backup of that state, delete its file without destroying anything, and comment \`/plan\`.`,
            ];
        case "move-skipped":
            return [
                "a merge has left its state behind",
                `#${refusal.pr} was merged past a red gate. ${leftUnitSummary(refusal)} ${leftUnitAdvice(refusal, `#${refusal.pr}`, { isHere: true })}`,
            ];
        case "move-forked":
            return [
                "a state and its copy have both changed",
                `#${refusal.pr} moved the state of ${code(label)} to ${placeOf(refusal)} and is not merged. Neither has all that the other has, so a move would leave something behind. ${refusal.copy === label
                    ? `To leave what only the copy holds running, comment ${command("unlock", label)} on #${refusal.pr}, then \`/plan\` here. Or comment ${command("abandon", label)} to go on without both.`
                    : `Comment ${command("abandon", refusal.copy)} and \`/plan\` to go on from the original, and leave what only the copy holds running.`}`,
            ];
        case "move-copy-unreadable": {
            const { copy, pr } = refusal;
            const release = pr === undefined
                ? `comment ${command("unlock", copy)}`
                : `close it, comment ${command("unlock", copy)} on #${pr}`;
            return [
                "an earlier copy of its state cannot be read",
                `${pr === undefined ? "This pull request" : `#${pr}`} began to move the state of ${code(label)} to ${placeOf(refusal)}, and this run found no record of how that apply ended. To keep what it did, plan and apply that commit again first. If you have checked that the copy holds nothing more, ${release} and then \`/plan\` here.`,
            ];
        }
        case "move-outdated": {
            const moved = `The state at the address of ${code(label)} was moved ${label === refusal.to ? "away" : `to ${code(refusal.to)}`}, and lacks whatever was applied there.`;
            return [
                "a move has left an outdated state",
                refusal.diverged
                    ? `${moved} It has changed since too, so the copy cannot replace it. Comment ${command("abandon", refusal.to)} to go on with it.`
                    : `${moved} Comment ${moveBackCommand(refusal)} to bring the current state back.`,
            ];
        }
        case "move-blocked": {
            const goOn = `comment ${command("abandon", label)} to go on with what ${code(refusal.to)} has now`;
            const texts = {
                "source-empty": ["there is no state to move", `The old state holds nothing. If that is right, ${goOn}.`],
                "source-changed": [
                    "the old state has changed since it was copied",
                    `The copy lacks whatever was applied at the old address since. Give the unit a state address that is still empty, push, and comment ${command("move", label)}. Or ${goOn}.`,
                ],
                occupied: [
                    "the new address holds other resources",
                    `A state is never copied over them. Give the unit a state address that is still empty, and push. Or ${goOn}.`,
                ],
            };
            return texts[refusal.why];
        }
        case "undecided-rename":
            return [
                "it looks renamed, and needs /move, /destroy or /abandon",
                `${code(refusal.to)} would create the resources of ${code(label)} a second time. Comment ${moves_renameChoices(label)}.`,
            ];
        case "shares-resources":
            return [
                "another unit manages the same resources",
                `A move leaves the same resources in the states of ${code(label)} and ${code(refusal.other)}, so each would undo the other. Remove the one that is not meant to have them, or give it a state address that has never been used, and push.`,
            ];
    }
}

;// CONCATENATED MODULE: ./packages/core/src/report/outdated-reads.ts


function outdated_reads_describeOutdatedRead(refusal) {
    const advice = refusal.kind === "reads-outdated-unit"
        ? upstreamAdvice(refusal)
        : `${leftAddress(refusal)} ${pointAway(refusal)}, and push.${reusedAddress(refusal, ", then `/plan` here")}`;
    return ["it reads an outdated state", advice];
}
function leftAddress({ label, address, to, gone }) {
    const heir = gone ? `${code(to)}, which is no unit any more` : code(to);
    return `A \`terraform_remote_state\` of ${code(label)} reads ${code(address)}. That state is moved to ${heir}, so its outputs no longer change, and may name what is gone.`;
}
function pointAway({ to, gone }) {
    return gone ? "Remove that block or point it at a state in use" : `Point that block at the state of ${code(to)}`;
}
/** Only a person can tell that another repository has taken the address. */
function reusedAddress({ mark }, then = "") {
    if (!mark)
        return "";
    return ` If you have put another state at that address, comment ${code(commandFor("unlock", mark.label))} on #${mark.pr}${then}.`;
}
function upstreamAdvice({ label, cause, pr, inRevert }) {
    const reads = `${code(label)} reads the outputs of ${code(cause.label)}.`;
    if (pr !== undefined)
        return `${reads} #${pr} has moved that state, and changed them there. Comment \`/plan\` once #${pr} has merged, closed or been reverted.`;
    const [, wayOut] = describeMoveRefusal(cause);
    return inRevert
        ? `${reads} A move that is not merged has left them outdated, and a revert cannot undo it. Comment \`/unlock\` to withdraw the revert, and \`/plan\` to see how to move that state back.`
        : `${reads} ${wayOut}`;
}

;// CONCATENATED MODULE: ./packages/core/src/report/refusals.ts





const AMONG = {
    branch: "of this branch",
    impacted: "that this pull request impacts",
    removed: "that this pull request removes",
    held: "that this pull request holds",
    applied: "that this pull request has applied",
};
const NO_STRAY = " A unit that only an unmerged pull request had goes by its exact label.";
const NO_WAY_BACK = {
    "other-state": "was applied at another state address than the base branch gives it. Push the base branch's content with the new address, and apply that.",
    "gone-from-base": "is no longer on the base branch, or is excluded there, so there is no version to go back to.",
    "no-files": "is no longer in this pull request, and the commit that applied it cannot be read. Restore it and push.",
};
function revertCommand(labels) {
    const flags = labels.map((label) => commandFor("", label).slice(1));
    return code(`/revert${labels.length > 20 ? "" : flags.join("")}`);
}
function refusals_errorCode(error) {
    return code(error.slice(0, 1_000));
}
/** Leads advice to apply units that have no plan to apply. */
function planFirst(unplanned) {
    return unplanned
        ? `There is no current plan of ${codeList(unplanned, 5)}, so comment \`/plan\` and review it before anything else. `
        : "";
}
/** Follows the advice to restore a unit that a pull request has applied and then dropped. */
function refusals_otherWaysForOrphan(label, offers = ["destroy", "abandon"]) {
    const commands = offers.map((name) => code(commandFor(name, label)));
    const byHand = `If you have dealt with them by hand, comment ${code(commandFor("unlock", label))} and \`/plan\`.`;
    return commands.length > 0 ? `Otherwise comment ${commands.join(" or ")}. ${byHand}` : byHand;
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
            return text("a label is missing", `Name the unit: ${code(`/${refusal.command} ${refusal.flag ?? "-p"} <label>`)}.`);
        case "missing-operand":
            return text(`the ${refusal.name} is missing`, `Give it on the same line: ${code(`/${refusal.command} -p <label> <${refusal.name}>`)}.`);
        case "only-one":
            return text(`it takes one ${refusal.name}`, `Comment ${code(`/${refusal.command}`)} once for each. Other text goes on the lines below.`);
        case "not-an-address":
            return text("an address is not that of a resource", `${code(refusal.word)} cannot be replaced. Name one instance of a resource, such as \`aws_instance.web\` or \`module.app["blue"].aws_instance.web[0]\`, and no module or data source. Other text goes on the lines below.`);
        case "redacted-label":
            return text("a label is not known", "Part of it was redacted. Type it in full.");
        case "unknown-label": {
            const { pattern, among, nearest } = refusal;
            const hint = nearest === undefined ? "There are none." : `Did you mean ${code(nearest)}?`;
            return text("a label is not known", `${code(pattern)} matches none of the units ${AMONG[among]}. ${hint}${among === "removed" ? NO_STRAY : ""}`);
        }
        case "missing-environment":
            return text("an environment is missing", `Name it: ${code(`/${refusal.command} -e <name>`)}.`);
        case "unknown-environment": {
            const { name, nearest } = refusal;
            const hint = nearest === undefined ? "It has none." : `Did you mean ${code(nearest)}?`;
            return text("an environment is not known", `${code(name)} is not under \`environments\` in the base branch's \`projects.yml\`. ${hint}`);
        }
        case "empty-environment":
            return text("an environment has no unit to apply", `None of the units that this command covers is in ${code(refusal.name)}. Comment \`/apply\` to apply everything in order.`);
        case "unknown-command":
            return text("the command is not known", `Choose one of ${codeList(refusal.known)}, not ${code(refusal.word)}.`);
        case "missing-pull-request":
            return text("the pull request is missing", `A dispatched ${refusal.command} needs a pull request's number in pr_number.`);
        case "untrusted-author":
            return text("only owners, members and collaborators can run commands", "Ask a maintainer to run it.");
        case "needs-write":
            return text("it needs write permission on this repository", `Ask someone with write or admin permission to comment ${code([`/${refusal.command}`, refusal.flag ?? []].flat().join(" "))}.`);
        case "fork":
            return text("pull requests from forks are not planned", "A plan runs the branch's code with cloud credentials. Push the branch to this repository and open it again.");
        case "closed":
            return text("the pull request is closed", refusal.merged
                ? "It is merged. To apply what it left, comment `/plan --add <label>` on any open pull request, even an empty one, and then `/apply`."
                : "Reopen it, or open a new one.");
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
            return text("the approval is older than the plan", `\`apply.fresh_approval\` is on, and nobody has approved since the present ${agree(refusal.labels.length, "plan", "plans")} of ${codeList(refusal.labels)} ${agree(refusal.labels.length, "was", "were")} reported. Get a new approval, then comment \`/apply\` again.`);
        case "failed-step":
            return text("its plan failed a blocking step", "`--force` does not override that. Fix what the plan report lists, push, and review the new plan.");
        case "unplanned":
            return refusal.why === "failed"
                ? text("its plan failed", "There is no plan to apply. Fix what its report names, then push or comment `/plan`.")
                : text("it has no plan", "Another pull request held its lock when it was to be planned. Comment `/plan`.");
        case "upstream-pending":
            return text("an upstream unit is not applied yet", `${planFirst(refusal.unplanned)}Apply ${codeList(refusal.labels)} first, or comment \`/apply\` to apply everything in order.`);
        case "destroys-last":
            return text("destroys go last", "A destroy follows every update of the pull request, related or not and in any environment, and the destroys of its dependents. " +
                `${planFirst(refusal.unplanned)}Apply ${codeList(refusal.labels)} first, or comment \`/apply\` to apply everything in order.`);
        case "promotion-pending": {
            const { environment, label, later = [], unplanned, wait } = refusal;
            const names = [environment, ...later];
            const command = `/apply ${names.map((name) => `-e ${name}`).join(" ")}`;
            return text(`it waits for the environment${later.length > 0 ? "s" : ""} ${names.join(", ")}`, `${code(label)} is not applied yet. ${planFirst(unplanned)}Comment ${code(command)} first, or \`/apply\` to apply everything in order.` +
                (wait ? ` Besides, ${describeWaits([wait]).advice}` : ""));
        }
        case "environments-changed":
            return text("the environments changed while it waited", `\`environments\` on ${code(refusal.baseRef)} is no longer what this run was started under. Comment \`/apply\` again.`);
        case "dependent-locked":
            return text("a dependent unit is locked by another PR", `This apply could change outputs that are read by ${codeList(refusal.labels)}. Wait for that lock, then comment \`/plan\`.`);
        case "locks-taken":
            return text("a unit that it needs is locked by another PR", `An apply takes all its locks or none, and ${codeList(refusal.labels)} ${agree(refusal.labels.length, "is held. A comment here will say when it is", "are held. A comment here will say when they are")} free.`);
        case "unclaimed":
            return text("the ledger has no record of this apply", "Something changed while it waited, or only part of the run was started again. Comment `/apply` again.");
        case "no-backend":
            return text("its state would be lost with the runner", "The unit has no backend, or a local one inside the checkout, so its resources would be created and then forgotten. Add a `backend` block, or the `include` that brings `remote_state`, and push.");
        case "state-moved": {
            const [from, to] = [refusal.from, refusal.to].map((address) => address ? code(address) : "a state whose address is not known");
            const label = refusal.label ?? "<label>";
            const release = `comment ${code(commandFor("unlock", label))} and \`/plan\``;
            if (refusal.appliedBoth && refusal.ownApply)
                return text("its state address has changed", `This pull request has applied it in ${from}, and a unit keeps one state. To go on with ${to} and leave what ${from} holds unmanaged, ${release}.`);
            return text("its state address has changed", `Its resources are in ${from}, and it now uses ${to}, ${refusal.occupied ? "which holds a state that differs from that one" : "so an apply would create them a second time"}. ` +
                (refusal.ownApply
                    ? `This pull request applied it there, and \`/move\` takes only the base branch's state. Put that address back and push, merge, and use \`/move\` in the next pull request. Or, to leave that state as it is, ${release}.`
                    : `Comment ${code(commandFor("move", label))} to copy the state there, or ${code(commandFor("abandon", label))} to leave the old resources running.${refusal.appliedBoth ? "" : " Or put the old address back and push."}`));
        }
        case "may-be-renamed":
            return text("a unit that this PR applied is no longer in it", `This unit is new, and may be ${code(refusal.label)} at another address${refusal.address ? ` than ${code(refusal.address)}` : ""}, so an apply could create its resources a second time. To keep them, ${refusal.move ? `comment ${code(moveTo(refusal.move.label, refusal.move.to))}` : "restore that unit and push, merge, and rename it with `/move` in the next pull request"}. ${refusals_otherWaysForOrphan(refusal.label, refusal.offers)}`);
        case "old-state-unreadable":
            return text("its old state cannot be read", `Its address has changed from ${code(refusal.from)}, which may hold resources. ${refusals_errorCode(refusal.error)} Comment \`/plan\` once that is fixed. If the old state is gone for good, comment ${code(commandFor("abandon", refusal.label ?? "<label>"))}.`);
        case "no-old-state":
        case "move-where":
        case "move-across":
        case "move-blocked":
        case "move-outdated":
        case "move-shared":
        case "move-unmerged":
        case "move-begun":
        case "move-leftover":
        case "move-skipped":
        case "move-forked":
        case "move-copy-unreadable":
        case "moved-away":
        case "request-in-way":
        case "undecided-rename":
        case "shares-resources":
            return text(...describeMoveRefusal(refusal));
        case "reads-left-address":
        case "reads-outdated-unit":
            return text(...describeOutdatedRead(refusal));
        case "damaged-row":
            return text("its row in the ledger cannot be read", `${code(refusal.place)} is damaged or from a newer release. Upgrade tf-pr-ops or delete that row, then comment \`/plan\`.`);
        case "approved-before-request": {
            const { label, operation = "destroy" } = refusal;
            return text(`the approval is older than the request to ${operation}`, `Nobody has approved since the request to ${operation} ${code(label)}. Get a new approval, then comment \`/apply\` again.`);
        }
        case "unknown-address": {
            const { label, addresses, nearest } = refusal;
            const hint = nearest === undefined
                ? "It has no other."
                : `Did you mean ${code(`${commandFor("replace", label)} ${nearest}`)}?`;
            return text("it has no such resource to replace", `Only a resource that both the state and the code have can be replaced, and ${codeList(addresses)} ${agree(addresses.length, "is none", "are not")}. ${hint} ${code(commandFor("unlock", label))} withdraws the request.`);
        }
        case "request-changed":
            return text("what is asked of it changed while the apply waited", "A request was made, withdrawn or carried out meanwhile. Comment `/plan`, review it, then `/apply`.");
        case "still-present":
            return text("the unit is still in the pull request", `That state is still in use. Delete the directory of ${codeList(refusal.labels)} only if it is meant to go, then push and ask again.`);
        case "still-needed":
            return text("a remaining unit depends on it", `${codeList(refusal.neededBy)} still ${agree(refusal.neededBy.length, "depends", "depend")} on ${code(refusal.label)}, or ${agree(refusal.neededBy.length, "uses", "use")} its state. Remove that first, or comment ${code(commandFor("abandon", refusal.label))} to leave its resources as they are.`);
        case "prevent-destroy":
            return text("the unit sets prevent_destroy", `Take \`prevent_destroy\` off ${code(refusal.label)} in a pull request of its own, merge it, then update this branch.`);
        case "live-dependent":
            return text("a removed unit that is still live depends on it", `Comment ${code(commandFor("destroy", refusal.label))} too, then \`/apply\`.`);
        case "live-reader": {
            const { label, reader, pr, inBranch } = refusal;
            const way = inBranch
                ? `Comment ${code(commandFor("plan", reader).replace(" -p ", " --add "))} to put it back first, in the same apply.`
                : `Comment ${code(commandFor("destroy", reader))} too.`;
            return text("a live unit still reads it", `#${pr} applied ${code(reader)} with the outputs of ${code(label)}, and that change is not on the base branch. ${way}`);
        }
        case "stray-unreadable":
            return text("the commit that applied the unit cannot be used", `${code(refusal.label)} needs the files of ${code(shortSha(refusal.commit))}. ${refusals_errorCode(refusal.error)} If that lasts, deal with it by hand, but destroy nothing through a state that was moved or copied. ${code(commandFor("unlock", refusal.label))} withdraws a request that stands.`);
        case "stray-accounted-for":
            return text("the ledger does not have it as left behind", `The last apply of ${code(refusal.label)} was merged, or someone has taken it over, so its resources may be in use under another name. Comment ${code(commandFor("unlock", refusal.label))} to withdraw the request, then \`/plan\`.`);
        case "copy-taken-over":
            return text("that copy is no longer left behind", "It has been merged or taken over since. Comment `/plan` to see what is left to do.");
        case "nothing-to-revert":
            return text("this pull request has applied nothing that is left to take back", "Close it, or comment `/unlock` to withdraw its plans.");
        case "revert-stands":
            return text("a revert stands", "Comment `/apply` to land it, or `/unlock` to withdraw it. Then ask again.");
        case "revert-needs":
            return text("more units must go back together", `This pull request has also applied ${codeList(refusal.missing, 5)}, and one of these units reads another. Comment ${revertCommand(refusal.labels)}.`);
        case "revert-in-two-steps":
            return text("this revert takes two steps", `A created unit must be destroyed after its readers have gone back, and before its upstream does. Comment ${revertCommand(refusal.labels)} and land that, then \`/revert\` again.`);
        case "cannot-revert":
            if (refusal.why === "no-move-back")
                return text("a move cannot be taken back", `The state of ${code(refusal.label)} is empty, outdated or shared with another unit, or the one that it was copied from has changed since. Comment \`/unlock\` and \`/plan\`.`);
            return text("a unit cannot be reverted", `${code(refusal.label)} ${NO_WAY_BACK[refusal.why]} If a revert stands, comment \`/unlock\` to withdraw it. To revert the others, name them with \`/revert -p <label>\`.`);
        case "copied-state":
            return text("its resources are not its own", `The state of ${code(refusal.label)} holds some of them too, so this pull request did not create them. Comment \`/unlock\`, push the base branch's content under the new name, and apply that.`);
        case "base-moved":
            return text("the version to go back to has changed", `${code(refusal.baseRef)} changed these units while the run waited. Comment \`/plan\`, review the new plan, then \`/apply\`.`);
        case "bad-lock-id":
            return text("that is not a lock's ID", `${code(refusal.id)} cannot be one. The report of the failed plan gives the whole command.`);
        case "needs-exact-label":
            return text("it takes the exact label of one unit", `Comment ${code(`/${refusal.command}`)} for one of ${codeList(refusal.labels, 5)}.`);
        case "being-applied":
            return text("the unit is being applied", `A run of #${refusal.pr} is applying ${code(refusal.label)}, and the lock may be its own. Wait for that run to end, or cancel it. Then comment \`/plan\`.`);
        case "misconfigured":
            return text("the configuration has an error", `${refusals_errorCode(refusal.error)} Fix it, push, and comment again.`);
        case "uncheckable":
            return text("its conditions could not be checked", `${refusals_errorCode(refusal.error)} Comment \`/apply\` again once that is fixed.`);
        case "run-failed":
            return text("its run failed", `${refusals_errorCode(refusal.error)} [Open the run](${refusal.url}).`);
        case "worded":
            return refusal;
    }
}

// EXTERNAL MODULE: ./packages/core/src/decide/apply-order.ts + 2 modules
var apply_order = __webpack_require__(33978);
;// CONCATENATED MODULE: ./packages/core/src/report/operations.ts

/** Completes "the state that UNIT …". */
function stateSource({ oldFrom }) {
    return oldFrom ? `was left with by #${oldFrom.pr}` : "has on the base branch";
}
/** `via` is the unmerged copy that a move takes. */
function operations_wordsFor(operation, via) {
    switch (operation.kind) {
        case "update":
        case "add":
            return { verb: "Apply", done: "applied" };
        case "replace":
            return {
                verb: "Apply",
                done: "applied",
                tag: "replace",
                planNote: `This plan replaces ${codeList(operation.addresses, 5)}, as was asked for by comment.`,
            };
        case "revert":
            return {
                verb: "Revert",
                done: "reverted",
                tag: "revert",
                planNote: "This plan is of the base branch's version, and takes back what this pull request applied.",
            };
        case "move":
            return {
                verb: "Move",
                done: "moved",
                tag: "move",
                planNote: `This plan was made on a copy of the state that ${via ? `#${via.pr} moved from ${code(operation.old)} to ${via.label === operation.old ? "another address" : code(via.label)}, which is newer than the base branch's` : `${code(operation.old)} ${stateSource(operation)}`}. \`/apply\` copies that state to the new address, unless it is there already, and leaves the old one in place.`,
            };
        case "abandon":
            return operation.old === undefined
                ? {
                    verb: "Abandon",
                    done: "abandoned",
                    tag: "abandon",
                    planNote: "Its resources stay running, and its state stays where it is. Nothing will manage them, or report their drift.",
                }
                : {
                    verb: "Apply",
                    done: "applied",
                    tag: "without its old state",
                    planNote: `**This plan ignores the state that ${code(operation.old)} ${stateSource(operation)}.** Whatever only that state holds stays running, and nothing will manage it.`,
                };
        case "destroy":
            if (operation.created) {
                const planNote = "This pull request created the unit, so its revert destroys it. Nothing is destroyed yet.";
                return { verb: "Destroy", done: "destroyed", tag: "revert", planNote };
            }
            return {
                verb: "Destroy",
                done: "destroyed",
                tag: "destroy",
                planNote: operation.from
                    ? `This is a destroy plan from the files that #${operation.from.pr} applied. Nothing is destroyed yet. **If its state was copied by hand from one that is still in use, this destroys the resources of both.**`
                    : "This is a destroy plan from the base branch's files. Nothing is destroyed yet.",
            };
    }
}

;// CONCATENATED MODULE: ./packages/core/src/report/status.ts







const ICONS = { success: "✅", failure: "❌", neutral: "⏸️", danger: "⚠️", blocked: "⛔" };
function operationOf({ operations }, label) {
    return operations.get(label) ?? UPDATE;
}
/** Whether a result's plan deletes or replaces anything. */
function isDangerous({ plan }) {
    return plan?.summary.changes.some(isDestructive) ?? false;
}
/** Whether a rule held the unit back, so that nothing broke and nothing changed. */
function isHeldBack({ outcome }) {
    return outcome.kind === "plan-changed" || (outcome.kind === "refused" && !awaitsItsTurn(outcome));
}
/** Also a plan that would create a renamed unit's resources a second time. */
function deservesWarning({ renamedFrom }, result) {
    return isDangerous(result) || renamedFrom?.has(result.label) === true;
}
function iconOf(context, conclusion, result) {
    if (conclusion === "failure")
        return isHeldBack(result) ? ICONS.blocked : ICONS.failure;
    return deservesWarning(context, result) ? ICONS.danger : ICONS[conclusion];
}
function verbOf(mode) {
    return mode === "apply" ? "Apply" : "Plan";
}
function status_statusOf(context, result) {
    const { mode: runMode } = context;
    const { outcome, plan, steps } = result;
    const mode = modeOfResult(runMode, result);
    const words = wordsFor(operationOf(context, result.label));
    const verb = mode === "apply" ? words.verb : "Plan";
    const status = (conclusion, headline, title) => ({
        conclusion,
        icon: iconOf(context, conclusion, result),
        headline,
        title,
    });
    switch (outcome.kind) {
        case "planned": {
            const title = plan ? `${planTitle(plan.summary)}${plan.narrowedBy ? ", in part of the unit" : ""}` : "No changes";
            // Its check is named after the apply, where green would read as applied.
            return runMode === "apply" && awaitsReview(result)
                ? status("neutral", "Plan succeeded", `${title}: review it, then comment /apply`)
                : status("success", "Plan succeeded", title);
        }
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
            return status("success", `${verb} succeeded`, totals ? applyTitle(totals) : `${verb} succeeded`);
        }
        case "confirmed": {
            const title = applyTitle({ import: 0, add: 0, change: 0, destroy: 0 });
            return status("success", outcome.basis.kind === "forced" ? `${verb} succeeded` : undefined, title);
        }
        case "unchanged":
            return status("success", undefined, "No changes; apply skipped");
        case "already-applied":
            return status("success", undefined, "Already applied");
        case "plan-changed":
            return status("failure", `${verb} blocked`, "Plan changed since review");
        case "awaiting-approver":
            return status("neutral", `${verb} waiting`, `Waiting: ${describeWaits([outcome.wait]).reason}`);
        case "refused": {
            const { reason } = describeRefusal(outcome.refusal);
            if (awaitsItsTurn(outcome))
                return status("neutral", `${verb} waiting`, `Waiting: ${reason}`);
            const headline = mode === "apply" ? `${verb} blocked` : "Plan refused";
            return status("failure", headline, `${headline}: ${reason}`);
        }
        case "skipped":
            return status("failure", `${verb} skipped`, outcome.because
                ? `Skipped: ${outcome.because} was not ${wordsFor(operationOf(context, outcome.because)).done}`
                : outcome.unrecorded
                    ? `Skipped: the result of ${outcome.unrecorded} could not be recorded`
                    : "Skipped: the run was cancelled");
    }
}
/** Plain text. */
function errorOf({ outcome }) {
    if (outcome.kind !== "failed" || !outcome.lacks)
        return "error" in outcome ? outcome.error : undefined;
    return `${outcome.error}\n\nThis pull request has nothing left to apply in ${outcome.lacks.join(", ")}, so waiting would not help.`;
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

// EXTERNAL MODULE: ./packages/core/src/graph/dag.ts
var dag = __webpack_require__(29863);
// EXTERNAL MODULE: ./packages/core/src/impact/selection.ts
var selection = __webpack_require__(56097);
;// CONCATENATED MODULE: ./packages/core/src/decide/left-out/impact.ts
// Under `plan.scope: changed`, an impact's `units` are only those that must be planned, and `reached` has them all. So
// locks, order, approvers and the gate pass over a unit that is left out, as over one that the change does not reach.


function leavesUnitsOut({ plan }) {
    return plan.scope === "changed";
}
/**
 * Keeps of the proofs which units are the same, and why the others are not. That takes the place of the files that
 * selected a unit, since one of those may have changed only in a comment.
 */
function withProofs({ proofs, ...impact }, describe) {
    if (!proofs)
        return impact;
    const marked = (entry) => {
        const { label } = entry.unit;
        const proof = proofs.get(label);
        const others = entry.reasons.filter((reason) => !isAboutChains(reason, label));
        if (proof?.kind === "same")
            return { ...entry, same: true, reasons: others };
        // Of a new or renamed unit, its reasons say all.
        if (!proof || entry.base?.unit.label !== label)
            return entry;
        return { ...entry, reasons: [...proof.obstacles.map(describe), ...others] };
    };
    return { ...impact, units: impact.units.map(marked) };
}
/** The impact with no unit left out. */
function wholeImpact({ reached, ...impact }) {
    return reached ? { ...impact, units: reached } : impact;
}
/** The impact with only these of the reached units. An order that ran through another stays. */
function narrowedTo(impact, kept) {
    const { units: reached } = wholeImpact(impact);
    const order = restrict(new Map(reached.map(({ unit, after }) => [unit.label, after])), kept);
    const units = reached.flatMap((entry) => {
        const after = order.get(entry.unit.label);
        return after ? { ...entry, after: after.toSorted() } : [];
    });
    return { ...impact, units, reached };
}
/** The impact with these units too. */
function widenedBy(impact, labels) {
    return impact.reached
        ? narrowedTo(impact, new Set([...impact.units.map(({ unit }) => unit.label), ...labels]))
        : impact;
}
function impact_leftOutUnits({ units, reached = [] }) {
    const kept = new Set(reached.length > 0 ? units.map(({ unit }) => unit.label) : []);
    return reached.filter(({ unit }) => !kept.has(unit.label));
}
/** The units that the base branch has moved under, without those that are left out. */
function coveredBehind(impact) {
    const leftOut = new Set(impact_leftOutUnits(impact).map(({ unit }) => unit.label));
    return impact.behind.map(({ label }) => label).filter((label) => !leftOut.has(label));
}
/** The labels of the units whose outputs one that is left out may read. */
function readByLeftOut(impact) {
    const ids = new Set(impact_leftOutUnits(impact).flatMap(({ reads }) => reads));
    return new Set(impact.units.filter(({ state }) => ids.has(state.id)).map(({ unit }) => unit.label));
}
/** The units that a job with more variables finds, and that discovery did not reach or took for the same. */
function missedByDiscovery(discovered, seen) {
    const kept = new Set(discovered.units.map(({ unit }) => unit.label));
    const missed = seen.units.filter(({ unit }) => !kept.has(unit.label));
    const leftOut = new Set(impact_leftOutUnits(discovered).map(({ unit }) => unit.label));
    return missed.filter(({ unit, same }) => !same || !leftOut.has(unit.label)).map(({ unit }) => unit.label);
}

// EXTERNAL MODULE: ./packages/core/src/decide/targets.ts
var targets = __webpack_require__(17655);
;// CONCATENATED MODULE: ./packages/core/src/report/left-out.ts



const WHY = "since nothing that reaches the tool differs there";
const NOTE = new RegExp(`(<br>)?\\d+ other impacted units? (?:is|are) left out, ${WHY}\\.`);
/** For the foot of a report. Undefined when no unit is left out. */
function leftOutNote(units) {
    return units ? `${count(units, "other impacted unit")} ${units === 1 ? "is" : "are"} left out, ${WHY}.` : undefined;
}
/** A plan is reported before it is known which of its readers are needed, so the last job corrects its count. */
function withLeftOutCount(body, units) {
    const foot = body.lastIndexOf("<sub>");
    const note = leftOutNote(units);
    return body.slice(0, foot) + body.slice(foot).replace(NOTE, (_, lead = "") => (note ? lead + note : ""));
}
/** For the merge gate's summary. */
function left_out_leftOutAdvice(units) {
    return `With \`plan.scope: changed\`, ${count(units, "impacted unit")} ${units === 1 ? "was" : "were"} not planned, ${WHY}. The drift run covers ${agree(units, "it", "them")}, and \`/plan -p\` with a label plans ${agree(units, "it", "one")} now.`;
}
/** For discovery's log: the units that a plan job may still call in, and those that none will. */
function leftOutLog({ impact, standby = [], }) {
    const waiting = new Set(labelsOf(standby));
    const conditions = standby.map(({ unit: { label }, watches = [] }) => watches.length > 0
        ? `${label} (if an output that it reads of ${someOf(watches)} changes)`
        : `${label} (if the ledger says that it may not match the base branch)`);
    return [
        { title: "On standby, and planned only if needed", lines: conditions },
        { title: `Left out, ${WHY}`, lines: labelsOf(leftOutUnits(impact)).filter((label) => !waiting.has(label)) },
    ].filter(({ lines }) => lines.length > 0);
}

;// CONCATENATED MODULE: ./packages/core/src/report/verdicts.ts








const REPLAN = "Comment `/plan`, review the new plan, then `/apply`.";
const REQUEUE = "Update the branch, review the new plan, `/apply` it, then queue the pull request again.";
/** The title says only "destroy by hand", in words that users may match on. */
const REMOVED = "A removed unit's resources stay. Before the merge, `/destroy` can remove them after a review; the comment on the removal gives the command, and the way by hand.";
const COPIED = "A removed unit's resources stay. Do not destroy one whose state an unmerged pull request has moved; the comment on the removal names it.";
const NOTHING = "No Terraform changes";
const REFUSED = {
    run: "Refused",
    plan: "Plan skipped",
    unit: "Plan refused",
    apply: "Apply blocked",
    verdict: "Superseded",
};
const PENDING = { "request-pending": "move or abandon", "move-pending": "move", "abandon-pending": "abandon" };
const AWAITING = {
    unapplied: "with unapplied changes",
    "second-look": "with a new plan to review",
    deferred: "deferred",
};
function verdicts_text(title, advice, subjects = []) {
    return { title, advice, subjects };
}
function verdicts_describeVerdict(verdict) {
    const described = describeFinding(verdict);
    const { leftOut, kind } = verdict;
    if (!leftOut)
        return described;
    const advice = kind === "settled" ? `${described.advice} ${leftOutAdvice(leftOut)}` : described.advice;
    return { ...described, title: `${described.title}; ${count(leftOut, "unit")} left out`, advice };
}
function describeFinding(verdict) {
    switch (verdict.kind) {
        case "settled":
            return describeSettled(verdict);
        case "queued": {
            const { labels, same } = verdict;
            const rest = same ? `; ${count(same, "unit")} with the same configuration` : "";
            const title = labels.length > 0 ? `${count(labels.length, "unit")} queued as applied` : NOTHING;
            return verdicts_text(title + rest, "Nothing is left to apply.", labels);
        }
        case "blocked":
            return { ...describeBlocker(verdict.by, verdict.labels), subjects: verdict.labels };
        case "refused": {
            const { reason, advice } = describeRefusal(verdict.refusal);
            return verdicts_text(`${REFUSED[verdict.of]}: ${reason}`, advice, verdict.labels);
        }
        case "behind": {
            const { baseRef, labels } = verdict;
            return verdicts_text("Merge blocked: branch is behind its base", `Nothing is left to apply, but ${code(baseRef)} has changed since, and the two changes have not been checked together. Update the branch from ${code(baseRef)}. The gate turns green by itself unless the new plans have changes.`, labels);
        }
        case "other-apply": {
            const { labels, pr } = verdict;
            return verdicts_text(describeBlocker("overtaken", labels).title, `#${pr} has begun an apply that changes ${agree(labels.length, "it", "them")}, directly or upstream. Wait for that run to end. If it has died, comment \`/unlock\` on #${pr}. Then comment \`/plan\` here.`, labels);
        }
        case "orphaned": {
            const { labels, offers } = verdict;
            return verdicts_text(`${count(labels.length, "unit")} applied by this PR but no longer in it`, `${agree(labels.length, "Its", "Their")} resources may still be live. Restore ${agree(labels.length, "the unit", "them")}. ${otherWaysForOrphan(labels[0] ?? "", offers)}`, labels);
        }
        case "awaiting-approvers": {
            const { by, waits, labels } = verdict;
            const { reason, advice } = describeWaits(waits);
            return verdicts_text(`${count(labels.length, "unit")} ${AWAITING[by]}: /apply ${reason}`, `${by === "second-look" ? `Review the new ${agree(labels.length, "plan", "plans")}. ` : ""}${advice} Then comment \`/apply\`. Only units that do not wait for this approval can be applied sooner.`, labels);
        }
        case "map-unapproved": {
            const { reason, advice } = describeWaits(verdict.waits);
            return verdicts_text(`The change to environments ${reason}, then /plan`, `The comment on \`projects.yml\` says what changes. ${advice} Then comment \`/plan\`. If none of them can approve any more, someone who may bypass the branch's rules must merge it.`);
        }
        case "misconfigured":
            return verdicts_text(`Configuration error: ${verdict.summaries[0]}`, verdict.inQueue ? REQUEUE : "The comment on the pull request gives the place and the fix.", verdict.summaries);
        case "unattributed": {
            const { paths } = verdict;
            const title = `${paths.length} Terraform path(s) changed outside the planned units`;
            const them = agree(paths.length, "it", "them");
            const named = `${title}: ${paths.join(", ")}`;
            return verdicts_text(named.length <= 140 ? named : title, `No unit reads ${them}, so nothing planned ${them}. Add the unit that should, or list ${them} under \`gate_ignore\` in \`projects.yml\`.`, paths);
        }
        case "closed":
            return verdicts_text(`#${verdict.pr} is closed: reopen it to go on`, "Its plans no longer count, and reopening it makes new ones. If another pull request is open at this commit, comment `/plan` there.");
        case "red-before-queue":
            return verdicts_text("The pull request's own gate is not green", REQUEUE);
        case "unfinished":
            return verdicts_text("The run did not finish", `It was cancelled or it crashed. ${REPLAN}`);
        case "unjudged":
            return verdicts_text("The run could not be judged", `${errorCode(verdict.error)} Comment \`/plan\` once that is fixed.`);
    }
}
function describeSettled({ applied, unchanged, excluded, removed, copied, }) {
    const byWord = new Map();
    for (const { label, operation } of applied)
        append(byWord, wordsFor(operation).done, label);
    const totals = [...byWord].map(([done, { length }], index) => `${index === 0 ? count(length, "unit") : length} ${done}`);
    const rest = unchanged.length > 0 ? `, ${unchanged.length} with no changes` : "";
    const parts = [
        applied.length > 0
            ? `${totals.join(", ")}${rest}`
            : unchanged.length > 0 && `No changes in ${count(unchanged.length, "unit")}`,
        excluded.length > 0 &&
            `${count(excluded.length, "unit")} excluded and not checked: ${excluded.slice(0, 3).join(", ")}${excluded.length > 3 ? ", …" : ""}`,
        removed.length > 0 &&
            `${count(removed.length, "unit")} removed; ${copied ? "" : "destroy by hand, "}see the PR comment`,
    ];
    return verdicts_text(parts.filter(Boolean).join("; ") || NOTHING, `Nothing is left to apply. The pull request can be merged.${removed.length > 0 ? ` ${copied ? COPIED : REMOVED}` : ""}`, [...applied.map(({ label }) => label), ...unchanged, ...excluded, ...removed]);
}
function describeBlocker(blocker, labels) {
    const units = count(labels.length, "unit");
    const several = labels.length > 1 ? ` (${units})` : "";
    const say = (one, many) => agree(labels.length, one, many);
    const [their, them] = [say("Its", "Their"), say("it", "them")];
    switch (blocker) {
        case "locked":
            return verdicts_text(`Unit locked by another PR${several}`, "Comment `/plan` once that pull request has merged, closed or been unlocked. **If it has applied a unit, unlocking it there lets this pull request undo that change.**");
        case "apply-failed":
            return verdicts_text(`Apply failed for ${units}`, "Read the report, fix the cause, then comment `/apply` to finish.");
        case "plan-failed":
            return verdicts_text(`Plan failed for ${units}`, "Read the report, fix the cause, then push or comment `/plan`.");
        case "lost":
            return verdicts_text(`No result for ${units}: the run did not finish`, `A job was cancelled or crashed, or its result was lost. ${REPLAN}`);
        case "plan-changed":
            return verdicts_text(`Apply blocked: the plan changed since review${several}`, REPLAN);
        case "postponed":
            return verdicts_text(`${units} left for another apply: comment /apply`, "The order needs more waves than one run has. Another `/apply` goes on from here.");
        case "unapplied":
            return verdicts_text(`${units} with unapplied changes: comment /apply`, `Review the ${say("plan", "plans")}, get the required approval, then comment \`/apply\`.`);
        case "request-pending":
        case "move-pending":
        case "abandon-pending":
            return verdicts_text(`${count(labels.length, "state")} still to ${PENDING[blocker]}: comment /apply`, "No resource changes. Get an approval that is newer than the request, then comment `/apply`.");
        case "renamed":
            return verdicts_text(`${units} removed and added again: comment /move, /destroy or /abandon`, `Unless its state has them already, a new unit would create the same resources a second time. Comment ${renameChoices(labels[0] ?? "")}.${labels.length > 1 ? ` Then do the same for ${codeList(labels.slice(1), 5)}.` : ""}`);
        case "second-look":
            return verdicts_text(`${units} with a new plan to review: comment /apply`, `${say("Its plan was made anew now that its", "Their plans were made anew now that their")} upstream has landed. Review ${them}, get any approval that ${say("it needs", "they need")}, then comment \`/apply\`.`);
        case "overtaken":
            return verdicts_text(`${units} changed by another PR's apply: comment /plan`, `Another pull request has applied ${them}, or changed an output of ${say("its upstream, since it was", "their upstream, since they were")} planned here. ${REPLAN}`);
        case "destroy-overtaken":
        case "abandon-overtaken": {
            const name = blocker === "destroy-overtaken" ? "destroy" : "abandon";
            return verdicts_text(`${units} changed by another PR's apply: comment /${name}`, `Another pull request has applied ${them}, or changed an output of ${say("its", "their")} upstream, since that request landed here. Comment ${code(commandFor(name, labels[0] ?? ""))} again${labels.length > 1 ? ", and the same for the others" : ""}.`);
        }
        case "hook-pending":
            return verdicts_text(`${units} with an unfinished apply: comment /apply`, `${their} resources match, but the hook that follows the apply has not succeeded. \`/apply\` runs it.`);
        case "narrowed":
            return verdicts_text(`${units} planned only in part, by -target or the like`, "What the plan left out may differ from what is live. Take the flag out of the unit's arguments or `TF_CLI_ARGS`, then push or comment `/plan`.");
        case "deferred":
            return verdicts_text(`${units} deferred: comment /apply`, `\`/apply\` lands what is left of ${say("its upstream, and then posts its plan", "their upstream, and then posts their plans")} for review.`);
        case "unplanned":
            return verdicts_text(`${units} without a current plan: comment /plan`, REPLAN);
        case "unlocked":
            return verdicts_text(`${units} unlocked: comment /plan`, `Another pull request may now change ${them}. ${REPLAN}`);
        case "left-out":
            return verdicts_text(`${count(labels.length, "applied unit")} left out of this run: comment /plan`, REPLAN);
        case "unseen-read":
            return verdicts_text(`${units} not planned, though TF_CLI_ARGS names a changed file`, "Units are selected before any environment's variables can be seen. Set it as a variable of the repository, or name the file in the unit's `watch` or `mark_as_read`. Then comment `/plan`.");
        case "reverted-in-part":
            return verdicts_text(`${units} reverted, and others still applied: comment /plan`, "Other units are still live as this pull request applied them, so a close would leave those behind. Comment `/plan` to return to its own code. The comment on the revert says how to take them back too.");
        case "reverted":
            return verdicts_text(`${units} reverted: close this pull request, or comment /plan`, "The revert has landed, so this pull request's code is not what is live. Close it, or comment `/plan` to return to its own code.");
        case "applied-but-excluded":
            return verdicts_text(`${units} applied by this PR but now excluded`, `What is live may differ from this commit. Take the exclusion off, or check ${them} by hand and then comment ${code(commandFor("unlock", labels[0] ?? ""))} and \`/plan\`.`);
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
    const { conclusion, title } = statusOf(context, result);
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
/** Never a failure: the row informs, and must not be required. It knows only reviews, so it promises no apply. */
function approvalCheck({ refusal, waits, marker }, url) {
    const missing = [refusal && describeRefusal(refusal), waits.length > 0 && describeWaits(waits)].flatMap((text) => text || []);
    if (missing.length === 0) {
        const summary = assemble([marker, "No required review is missing."]);
        return { conclusion: "success", title: "The required reviews are in", summary, url };
    }
    const title = clip(`Waiting: ${missing.map(({ reason }) => reason).join("; ")}`);
    const rest = !refusal && "Until then, `/apply` lands only the units that do not wait for it.";
    return {
        conclusion: "neutral",
        title,
        summary: assemble([marker, ...missing.map(({ advice }) => advice), rest]),
        url,
    };
}


/***/ }),

/***/ 32679:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* unused harmony exports waitingSchema, changeSchema, totalsSchema, planSummarySchema, isOutput */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30629);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49825);


const pathSchema = _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .strings */ .P;
/** A row's digests without the attributes that wait for an upstream unit. */
const waitingSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    /** Those attributes, and the ones that the provider computes beside them. */
    open: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p)(pathSchema),
    /** Of an open text that holds a mock, how many characters at each end were reviewed as they are. */
    ends: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p)(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ path: pathSchema, start: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), end: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() })).optional(),
    digest: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    asCreate: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** For a replace, the digest if the real values let the resource stay. */
    asUpdate: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** Set when nothing else changes, so that the real values may leave no row at all. */
    mayVanish: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(true).optional(),
});
const changeSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    /** A resource's or an action's address, `output.NAME`, or `state`. */
    address: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** `create`, `update`, `delete`, `replace`, `forget`, `import`, `move`, `invoke`, or `import,update`. For the state `re-encrypt`, `copy` or `abandon`. */
    action: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** A digest of the changing attributes' values. */
    digest: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    movedFrom: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** For a `copy`, the unit whose state is taken in place of the base branch's, and who moved it there. */
    via: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ label: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), pr: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() }).optional(),
    /** For an update or a replace, the paths of the attributes that change, such as `tags.team`. */
    attributes: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .strings */ .P.optional(),
    /** For a replace, the digest that creating the resource afresh would have. */
    asCreate: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    tainted: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(true).optional(),
    /** Its `attributes` are those of `open` that the code sets, for people to read. */
    waiting: waitingSchema.extend({ attributes: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .strings */ .P.optional() }).optional(),
});
const totalsSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ import: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), add: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), change: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), destroy: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() });
const countsSchema = totalsSchema.extend({ forget: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), move: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), outputs: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() });
const planSummarySchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    /** Resources by address, then outputs by name. */
    changes: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p)(changeSchema),
    counts: countsSchema,
});
function isOutput({ address }) {
    return address.startsWith("output.");
}


/***/ }),

/***/ 11075:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q6: () => (/* binding */ UPDATE)
/* harmony export */ });
/* unused harmony exports appliedAtSchema, operationSchema, REVERT, isRevert, abandonsUnit, isSameOperation */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30629);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49825);


const appliedAtSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ pr: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), commit: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() });
/**
 * What a plan does to a unit. `update` is an ordinary plan, which brings the unit in line with its code. Every other
 * kind is asked for by comment. `decide/operation-rules.ts` says what holds for each.
 */
const operationSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .discriminatedUnion */ .gMt("kind", [
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("update") }),
    /** An update of a unit that the diff need not reach. */
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("add") }),
    /** `askedAt` tells it from an earlier replace of the same resources, which may have landed. */
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("replace"), addresses: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .strings */ .P, askedAt: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() }),
    /** With `from`, of a unit that the base branch lacks, and from the files of that commit. */
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("destroy"),
        from: appliedAtSchema.optional(),
        /** Set when it is part of a revert, of a unit that the pull request created. */
        created: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(true).optional(),
    }),
    /** An update to the base branch's version. */
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("revert") }),
    /** An update on a copy of the state that the unit `old` has on the base branch, or with `oldFrom` in that commit. */
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("move"), old: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), oldFrom: appliedAtSchema.optional(), askedAt: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() }),
    /** Of a removed unit. With `old`, an update of a unit that goes on without the state which that one had. */
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("abandon"),
        from: appliedAtSchema.optional(),
        old: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        oldFrom: appliedAtSchema.optional(),
        askedAt: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional(),
    }),
]);
const UPDATE = { kind: "update" };
const REVERT = { kind: "revert" };
function isRevert(operation) {
    return operation.kind === "revert" || (operation.kind === "destroy" && operation.created === true);
}
/** Whether it gives up a whole unit, and so runs none of its code. */
function abandonsUnit(operation) {
    return operation.kind === "abandon" && operation.old === undefined;
}
function isSameOperation(a, b) {
    // Parsing puts the keys in one order.
    return a.kind === b.kind && JSON.stringify(operationSchema.parse(a)) === JSON.stringify(operationSchema.parse(b));
}


/***/ }),

/***/ 21963:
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
/* harmony import */ var _pins_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93162);

const DEFAULT_VERSIONS = {
    tofu: "1.11.5",
    terraform: "1.15.5",
    terragrunt: "1.0.6",
    conftest: "0.68.0",
    checkov: "3.2.489",
    infracost: "0.10.45",
    sops: "3.13.1",
};
const TOOL_TITLES = {
    tofu: "OpenTofu",
    terraform: "Terraform",
    terragrunt: "Terragrunt",
    conftest: "Conftest",
    checkov: "Checkov",
    infracost: "Infracost",
    sops: "sops",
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

/***/ 46859:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ runGate)
});

// UNUSED EXPORTS: timedOutAfter

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./packages/core/src/plan/plan-json.ts + 1 modules
var plan_json = __webpack_require__(68816);
// EXTERNAL MODULE: ./node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(30629);
// EXTERNAL MODULE: ./packages/core/src/plan/json-tree.ts
var json_tree = __webpack_require__(9175);
;// CONCATENATED MODULE: ./packages/core/src/policy/result.ts

function broken(headline, detail) {
    return { kind: "broken", headline, detail };
}
function parseReport(schema, { stdout }) {
    return schema.safeParse((0,json_tree/* tryParseJson */.Bl)(stdout)).data;
}
/** Standard output is left out: a report that is cut short may quote the plan. */
function unreadable(tool, { exitCode, stderr }) {
    const headline = exitCode === 0 ? "gave a report that cannot be read" : `could not run (exit code ${exitCode})`;
    return broken(headline, stderr.trim() || `${tool} gave no reason. Run it on this plan's JSON to see what it prints.`);
}

;// CONCATENATED MODULE: ./packages/core/src/policy/checkov.ts


const summary = schemas/* object */.Ikc({ passed: schemas/* number */.aig(), failed: schemas/* number */.aig(), skipped: schemas/* number */.aig(), parsing_errors: schemas/* number */.aig() });
// A failed check also quotes the resource's values, sensitive ones included. Only these fields are taken.
const failedCheck = schemas/* object */.Ikc({ check_id: schemas/* string */.YjP(), check_name: schemas/* string */.YjP(), resource: schemas/* string */.YjP() });
const scan = schemas/* object */.Ikc({ summary, results: schemas/* object */.Ikc({ failed_checks: schemas/* array */.YOg(failedCheck) }) });
/** One object for one framework, a list for several, and the bare summary when no check applied. */
const report = schemas/* union */.KCZ([
    schemas/* array */.YOg(scan).min(1),
    scan.transform((one) => [one]),
    summary.transform((bare) => [{ summary: bare, results: { failed_checks: [] } }]),
]);
/** Reads `checkov --output json`. */
function readCheckov(output) {
    const scans = parseReport(report, output);
    if (!scans)
        return unreadable("checkov", output);
    const total = (field) => scans.reduce((sum, { summary }) => sum + summary[field], 0);
    const [passed, failed, skipped] = [total("passed"), total("failed"), total("skipped")];
    if (total("parsing_errors") > 0) {
        return broken("could not read the plan", "checkov could not parse the plan's JSON. A newer checkov may know its format.");
    }
    const findings = scans
        .flatMap(({ results }) => results.failed_checks)
        .map(({ resource, check_id, check_name }) => {
        return { resource, rule: check_id, message: check_name, severity: "failure" };
    });
    if (findings.length === 0 && (failed > 0 || output.exitCode !== 0))
        return unreadable("checkov", output);
    const note = skipped > 0 ? `, ${skipped} skipped` : passed + failed === 0 ? " (no check applies to this plan)" : "";
    // The exit code follows soft-fail and hard-fail-on, wherever they were set.
    return {
        kind: "checked",
        headline: `${passed} passed, ${failed} failed${note}`,
        findings,
        fails: output.exitCode !== 0,
    };
}

// EXTERNAL MODULE: ./packages/core/src/plan/log-lines.ts
var log_lines = __webpack_require__(67662);
// EXTERNAL MODULE: ./packages/core/src/text/plural.ts
var plural = __webpack_require__(69918);
;// CONCATENATED MODULE: ./packages/core/src/policy/conftest.ts




const result = schemas/* object */.Ikc({ msg: schemas/* string */.YjP(), metadata: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish() });
const results = schemas/* array */.YOg(result).default([]);
const conftest_report = schemas/* array */.YOg(schemas/* object */.Ikc({ namespace: schemas/* string */.YjP(), successes: schemas/* number */.aig(), failures: results, warnings: results, exceptions: results }));
const ADDRESSES = new RegExp(log_lines/* ADDRESS */.BD, "gu");
/** Reads `conftest test --output json`. `addresses` are the plan's resources, by which findings are filed. */
function readConftest(output, addresses) {
    const namespaces = parseReport(conftest_report, output);
    if (!namespaces)
        return unreadable("conftest", output);
    const failures = namespaces.flatMap(({ failures }) => failures.map((one) => findingOf(one, "failure", addresses)));
    const warnings = namespaces.flatMap(({ warnings }) => warnings.map((one) => findingOf(one, "warning", addresses)));
    const excepted = namespaces.flatMap(({ exceptions }) => exceptions).length;
    const passed = namespaces.reduce((sum, { successes }) => sum + successes, 0);
    const findings = [...failures, ...warnings];
    if (output.exitCode !== 0 && findings.length === 0)
        return unreadable("conftest", output);
    if (passed + excepted + findings.length === 0) {
        const searched = namespaces.map(({ namespace }) => namespace).join(", ");
        const detail = `No deny, violation or warn rule is in the package ${searched}. Move the rules there, or name their package in CONFTEST_NAMESPACE or conftest.toml.`;
        return broken("no rules ran", detail);
    }
    const headline = [
        `${passed} passed`,
        `${failures.length} failed`,
        ...(warnings.length > 0 ? [(0,plural/* count */.U9)(warnings.length, "warning")] : []),
        ...(excepted > 0 ? [(0,plural/* count */.U9)(excepted, "exception")] : []),
    ].join(", ");
    // conftest.toml may ask to fail on warnings, or never to fail, and the exit code follows it.
    return { kind: "checked", headline, findings, fails: output.exitCode !== 0 };
}
function findingOf({ msg, metadata }, severity, addresses) {
    const named = [metadata?.resource, metadata?.address].find((value) => typeof value === "string");
    const mentioned = msg.match(ADDRESSES)?.map((word) => word.replace(/\.$/, ""));
    const resource = named ?? mentioned?.find((word) => addresses.has(word));
    const rule = typeof metadata?.query === "string" ? metadata.query.replace(/^data\./, "") : undefined;
    const message = resource && msg.startsWith(`${resource}: `) ? msg.slice(resource.length + 2) : msg;
    return { resource, rule, message, severity };
}

;// CONCATENATED MODULE: ./packages/core/src/policy/infracost.ts


/** A decimal in a string, or null for what has no price until its usage is known. */
const cost = schemas/* string */.YjP()
    .regex(/^-?\d+(\.\d+)?$/)
    .nullable()
    .transform(Number);
const infracost_report = schemas/* object */.Ikc({
    currency: schemas/* string */.YjP().regex(/^[A-Z]{3}$/),
    totalMonthlyCost: cost,
    diffTotalMonthlyCost: cost,
    projects: schemas/* array */.YOg(schemas/* object */.Ikc({
        metadata: schemas/* object */.Ikc({ errors: schemas/* array */.YOg(schemas/* object */.Ikc({ message: schemas/* string */.YjP() })).nullish() }).nullish(),
        diff: schemas/* object */.Ikc({ resources: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), monthlyCost: cost.optional() })).nullish() })
            .nullish(),
    }))
        .min(1),
});
/** Reads `infracost breakdown --format json`. The gate fails when the monthly cost rises by more than `limit`. */
function readInfracost(output, limit) {
    const estimate = output.exitCode === 0 ? parseReport(infracost_report, output) : undefined;
    if (!estimate)
        return unreadable("infracost", output);
    const { currency, totalMonthlyCost, diffTotalMonthlyCost, projects } = estimate;
    const errors = projects.flatMap(({ metadata }) => metadata?.errors ?? []);
    if (errors.length > 0)
        return broken("could not price the plan", errors.map(({ message }) => message).join("\n"));
    const money = (amount) => `${amount.toFixed(2)} ${currency}`;
    const rises = projects
        .flatMap(({ diff }) => diff?.resources ?? [])
        .map(({ name, monthlyCost = 0 }) => ({ name, monthlyCost }))
        .filter(({ monthlyCost }) => cents(monthlyCost) > 0)
        .sort((a, b) => b.monthlyCost - a.monthlyCost)
        .map(({ name, monthlyCost }) => {
        return { resource: name, message: `Costs ${money(monthlyCost)} more a month`, severity: "warning" };
    });
    const overLimit = limit !== undefined && cents(diffTotalMonthlyCost) > cents(limit)
        ? [{ message: `The monthly cost rises by more than the limit of ${money(limit)}`, severity: "failure" }]
        : [];
    const sign = diffTotalMonthlyCost > 0 ? "+" : "";
    const change = cents(diffTotalMonthlyCost) === 0 ? "no change" : sign + money(diffTotalMonthlyCost);
    const headline = `${money(totalMonthlyCost)} a month (${change})`;
    return { kind: "checked", headline, findings: [...overLimit, ...rises], fails: overLimit.length > 0 };
}
function cents(amount) {
    return Math.round(amount * 100);
}

// EXTERNAL MODULE: ./packages/core/src/text/message.ts
var message = __webpack_require__(73293);
// EXTERNAL MODULE: ./packages/runner/src/process/run-child.ts
var run_child = __webpack_require__(33877);
// EXTERNAL MODULE: ./packages/runner/src/read-file.ts
var read_file = __webpack_require__(66108);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./packages/core/src/units/projects-file.ts
var projects_file = __webpack_require__(6759);
;// CONCATENATED MODULE: ./packages/runner/src/steps/gate-rules.ts




/** A pull request's own policies count only while the base branch has none, when they can only add to the rules. */
function conftestHome({ root, baseRoot }, env) {
    return [baseRoot, root].find((tree) => namesItsPolicies(tree) || holdsRego((0,external_node_path_.resolve)(tree, env.CONFTEST_POLICY || "policy")));
}
/**
 * checkov is strictest with no configuration, so a pull request may not bring the first one,
 * unless it brings the first `projects.yml` too, and with it the gate itself.
 */
function checkovHome({ root, baseRoot }) {
    const baseHasRules = [...projects_file/* PROJECTS_FILE_NAMES */.Zi, ".checkov.yaml", ".checkov.yml"].some((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(baseRoot, name)));
    return baseHasRules ? baseRoot : root;
}
function namesItsPolicies(tree) {
    return /^\s*"?(?:policy|update)"?\s*=/m.test((0,read_file/* readText */.yR)((0,external_node_path_.join)(tree, "conftest.toml")) ?? "");
}
function holdsRego(path) {
    if (!(0,external_node_fs_.existsSync)(path))
        return false;
    const files = (0,external_node_fs_.statSync)(path).isDirectory() ? (0,external_node_fs_.readdirSync)(path, { recursive: true, encoding: "utf8" }) : [path];
    return files.some((file) => file.endsWith(".rego"));
}

;// CONCATENATED MODULE: ./packages/runner/src/steps/run-gate.ts











const PREPARE = { conftest, checkov, infracost };
const NO_UPDATE_CHECKS = { CKV_SKIP_PACKAGE_UPDATE_CHECK: "true", INFRACOST_SKIP_UPDATE_CHECK: "true" };
/** Runs one gate's tool on a plan. Whatever goes wrong comes back as a reading, never as an exception. */
async function runGate(request) {
    const { gate, planJsonPath, env, signal, timeoutSeconds } = request;
    if (!planJsonPath)
        return broken("has no plan to check", `List ${gate} under post_plan or apply, where a plan exists.`);
    try {
        // Given a file that is no plan, the tools find nothing wrong with it.
        const plan = (0,plan_json/* parsePlan */.vS)((0,read_file/* fileBytes */.sG)(planJsonPath));
        const invocation = PREPARE[gate](request, planJsonPath, plan);
        if (invocation.kind !== "run")
            return invocation;
        const { args, cwd, read } = invocation;
        const timeoutMs = timeoutSeconds && timeoutSeconds * 1000;
        const output = await (0,run_child/* runChild */.w)({
            command: gate,
            args,
            cwd,
            // conftest crashes without a home.
            env: { HOME: (0,external_node_os_.homedir)(), ...env, ...NO_UPDATE_CHECKS },
            signal,
            timeoutMs,
        });
        if (output.timedOut)
            return broken(timedOutAfter(timeoutSeconds ?? 0), "Raise this step's timeout in projects.yml.");
        return read(output);
    }
    catch (error) {
        return broken("could not run", (0,message/* messageOf */.b)(error));
    }
}
function timedOutAfter(seconds) {
    return `timed out after ${(0,plural/* count */.U9)(seconds, "second")}`;
}
function conftest(request, planPath, plan) {
    const cwd = conftestHome(request, request.env);
    if (cwd === undefined) {
        const detail = "Nothing was checked. Add a .rego file to policy/ at the repository's root, or remove this step.";
        return { kind: "unconfigured", headline: "no policies found", detail };
    }
    const addresses = new Set(Array.from(plan.resource_changes ?? [], ({ address }) => address));
    const args = ["test", "--no-color", "--output", "json", "--parser", "json", planPath];
    return { kind: "run", args, cwd, read: (output) => readConftest(output, addresses) };
}
function checkov(request, planPath) {
    if (!planPath.endsWith(".json")) {
        return broken("could not run", "checkov passes over a plan unless its file's name ends in .json. Rename the file.");
    }
    const hardFailOn = request.env.CHECKOV_HARD_FAIL_ON;
    const args = [
        ...[
            "--file",
            planPath,
            "--framework",
            "terraform_plan",
            "--skip-download",
            "--output",
            "json",
            "--quiet",
            "--compact",
        ],
        ...(hardFailOn ? ["--soft-fail", "--hard-fail-on", hardFailOn] : []),
    ];
    return { kind: "run", args, cwd: checkovHome(request), read: readCheckov };
}
function infracost({ env, baseRoot }, planPath) {
    const limit = env.TFPR_COST_LIMIT ? Number(env.TFPR_COST_LIMIT) : undefined;
    if (limit !== undefined && !Number.isFinite(limit)) {
        return broken("could not run", "TFPR_COST_LIMIT must be a plain number, such as 250.");
    }
    if (!env.INFRACOST_API_KEY) {
        const detail = "Nothing was priced. Add a line INFRACOST_API_KEY=... to the secret TFPR_ENV, or remove this step.";
        return { kind: "unconfigured", headline: "no API key", detail };
    }
    const args = ["breakdown", "--path", planPath, "--format", "json", "--no-color"];
    return { kind: "run", args, cwd: baseRoot, read: (output) => readInfracost(output, limit) };
}


/***/ }),

/***/ 57891:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ examine),
  h: () => (/* binding */ examineMachine)
});

// EXTERNAL MODULE: ./packages/core/src/adoption/callers.ts
var adoption_callers = __webpack_require__(97125);
// EXTERNAL MODULE: ./packages/core/src/adoption/check-callers.ts + 1 modules
var check_callers = __webpack_require__(22200);
// EXTERNAL MODULE: ./packages/core/src/terraform/version-constraint.ts
var version_constraint = __webpack_require__(86999);
// EXTERNAL MODULE: ./packages/core/src/text/plural.ts
var plural = __webpack_require__(69918);
// EXTERNAL MODULE: ./packages/core/src/tools/pins.ts
var tools_pins = __webpack_require__(93162);
// EXTERNAL MODULE: ./packages/core/src/tools/versions.ts
var tools_versions = __webpack_require__(21963);
// EXTERNAL MODULE: ./packages/core/src/adoption/finding.ts
var finding = __webpack_require__(76300);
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
        const fix = `Jobs install their own. To run it here too, install ${tools_versions/* TOOL_TITLES */.Ho[tool]} ${(0,plural/* someOf */.yU)([...versions])}.`;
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
    const summary = `Terraform is in use here (${(0,plural/* someOf */.yU)(facts.lockedByTerraform, 2)}), but with no pin jobs run OpenTofu.`;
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
        const summary = `Jobs ignore ${(0,plural/* someOf */.yU)(ignored.map(({ source, text }) => `${source} (${text})`))}.`;
        findings.push((0,finding/* warning */.$e)(summary, `${pin.source} comes first. Pin ${title} in one place.`));
    }
    const unmet = facts.alsoNeeded.includes(tool) ? [] : facts.requirements.filter((it) => !allows(it, version));
    if (unmet.length > 0) {
        const places = (0,plural/* someOf */.yU)(unmet.map(({ place, constraint }) => `${place} (${constraint})`));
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

// EXTERNAL MODULE: ./packages/core/src/adoption/check-units.ts + 1 modules
var check_units = __webpack_require__(9922);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/support/options.ts
var options = __webpack_require__(11991);
;// CONCATENATED MODULE: ./packages/core/src/adoption/check-variables.ts


/** Terragrunt's variables that a job would refuse or ignore. None is a problem, since it may be set only in this shell. */
function checkVariables(env) {
    const { refusals, warnings } = (0,options/* remarksForJob */.wj)(env);
    const fix = "If it is one of the repository's variables, remove or correct it.";
    return [...refusals, ...warnings].map((summary) => (0,finding/* warning */.$e)(summary, fix));
}

// EXTERNAL MODULE: ./packages/core/src/adoption/engine-ref.ts
var engine_ref = __webpack_require__(59147);
// EXTERNAL MODULE: ./packages/core/src/adoption/survey.ts
var survey = __webpack_require__(97015);
// EXTERNAL MODULE: ./packages/core/src/hcl/diagnostics.ts
var diagnostics = __webpack_require__(66884);
// EXTERNAL MODULE: ./packages/core/src/terraform/module-files.ts
var module_files = __webpack_require__(76701);
// EXTERNAL MODULE: ./packages/core/src/text/maps.ts
var maps = __webpack_require__(85303);
// EXTERNAL MODULE: ./packages/core/src/tree/repository-paths.ts
var repository_paths = __webpack_require__(26768);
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
var address = __webpack_require__(76780);
// EXTERNAL MODULE: ./packages/runner/src/sources/error.ts
var sources_error = __webpack_require__(56814);
// EXTERNAL MODULE: ./packages/core/src/policy/verdict.ts
var verdict = __webpack_require__(48402);
// EXTERNAL MODULE: ./packages/core/src/stored/settings.ts
var settings = __webpack_require__(44069);
// EXTERNAL MODULE: ./packages/runner/src/steps/run-gate.ts + 5 modules
var run_gate = __webpack_require__(46859);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./packages/runner/src/process/run-child.ts
var run_child = __webpack_require__(33877);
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
var on_path = __webpack_require__(83350);
// EXTERNAL MODULE: ./packages/tfpr/src/adoption/shipped-callers.ts
var shipped_callers = __webpack_require__(87826);
;// CONCATENATED MODULE: ./packages/tfpr/src/adoption/examine.ts
















/** All that the repository's files and the engine's refs tell. It runs none of their code. `env` stands for a job's. */
function examine(tree, given, lookUp) {
    const env = (0,options/* withCurrentNames */.KB)(given, "run");
    const found = (0,survey/* survey */.F)(tree, env);
    const units = (0,check_units/* enginesOf */.Dn)(found, obstacleIn);
    const { callers, findings } = (0,check_callers/* checkCallers */.l)((0,shipped_callers/* shippedCallers */.w)(), (0,adoption_callers/* readWorkflows */.L9)(tree));
    const called = new Map(callers.map(({ engine }) => [`${engine.repository}@${engine.ref}`, engine]));
    const refs = [...called.values()].flatMap((it) => ((0,adoption_callers/* isPlaceholder */.wK)(it) ? [] : (0,engine_ref/* checkEngineRef */.Uc)(it, lookUp(it))));
    const common = {
        configuration: (0,check_units/* checkConfiguration */.Lq)(found),
        engines: [...(0,check_units/* checkEngines */.Im)(found, units), ...(found.inventory.discovered.size > 0 ? checkVariables(env) : [])],
        callers: [...findings, ...refs],
        units,
    };
    const { engine, steps } = found.impact.settings;
    const fallsBack = engine !== "native" && units.some((unit) => unit.engine === "terragrunt");
    const decrypts = [...found.inventory.units.values()].some(({ decrypted }) => decrypted.size > 0);
    try {
        const tools = {
            inputs: callers.flatMap(adoption_callers/* inputPinsOf */.gs),
            groups: toolGroups(found.inventory),
            tfPath: env.TG_TF_PATH,
            alsoNeeded: [
                ...(fallsBack ? ["terragrunt"] : []),
                ...(decrypts && engine !== "terragrunt" ? ["sops"] : []),
                ...gatesUsed(Object.values(steps).flat()),
            ],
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
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _tf_pr_ops_core_adoption_engine_ref__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59147);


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

/***/ 87826:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ shippedCallers)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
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
/* harmony export */   c: () => (/* binding */ workingTree),
/* harmony export */   n: () => (/* binding */ withCatalogs)
/* harmony export */ });
/* harmony import */ var _tf_pr_ops_core_tree_repository_paths__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26768);
/* harmony import */ var _tf_pr_ops_core_units_live_stacks__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41512);
/* harmony import */ var _tf_pr_ops_core_units_projects_file__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6759);
/* harmony import */ var _tf_pr_ops_runner_folder_tree__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8586);
/* harmony import */ var _tf_pr_ops_runner_sources_catalogs__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91874);
/* harmony import */ var _tf_pr_ops_runner_sources_store__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(99836);
/* harmony import */ var _adapters_git_git_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(48351);
/* harmony import */ var _adapters_git_repository_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(53498);








const NEVER_COMMITTED = new Set([".git", ".terraform", ".terragrunt-cache", "node_modules"]);
/** The repository that holds `cwd`, as it would be committed now. Outside a repository, `cwd` is the root. */
function workingTree(cwd) {
    const { root, ignored } = repositoryAround(cwd);
    const disk = (0,_tf_pr_ops_runner_folder_tree__WEBPACK_IMPORTED_MODULE_3__/* .confinedFolderTree */ .nB)(root);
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
        mayHold: (path, texts) => disk.mayHold?.(path, texts) ?? true,
        list: (directory) => disk
            .list(directory)
            ?.filter(({ name }) => !isHidden(`${directory}/${name}`))
            .map((entry) => asCommitted(directory, entry)),
        links: (path) => disk.links(path),
        covers: (path) => disk.covers(path),
    };
}
/** The same, with the catalogs of its stacks fetched. */
async function withCatalogs(files, env) {
    const catalogs = new _tf_pr_ops_runner_sources_catalogs__WEBPACK_IMPORTED_MODULE_4__/* .FetchedCatalogs */ .u(new _tf_pr_ops_runner_sources_store__WEBPACK_IMPORTED_MODULE_5__.SourceStore({ env }));
    const tree = { ...files, catalogs };
    await catalogs.settle(() => new _tf_pr_ops_core_units_live_stacks__WEBPACK_IMPORTED_MODULE_1__/* .LiveStacks */ .U(tree, (0,_tf_pr_ops_core_units_projects_file__WEBPACK_IMPORTED_MODULE_2__/* .readProjectsFile */ .xM)(tree), { env }));
    return tree;
}
function repositoryAround(cwd) {
    try {
        const { root } = new _adapters_git_repository_js__WEBPACK_IMPORTED_MODULE_7__/* .Repository */ .L(cwd);
        const listing = (0,_adapters_git_git_js__WEBPACK_IMPORTED_MODULE_6__/* .git */ .$Y)(root, ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"]);
        const paths = listing.toString().split("\0").filter(Boolean);
        return { root, ignored: new Set(paths.map((path) => path.replace(/\/$/, ""))) };
    }
    catch (error) {
        if (error instanceof _adapters_git_git_js__WEBPACK_IMPORTED_MODULE_6__/* .GitError */ .XS)
            return { root: cwd, ignored: new Set() };
        throw error;
    }
}


/***/ })

};
