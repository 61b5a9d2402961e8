export const id = 3502;
export const ids = [3502];
export const modules = {

/***/ 4547:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ excludes)
/* harmony export */ });
function excludes(exclusion, command) {
    return (exclusion?.actions ?? []).some((action) => action === "all" || action === command || (action === "all_except_output" && command !== "output"));
}


/***/ }),

/***/ 58576:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ shellWord)
/* harmony export */ });
/* unused harmony export shellQuote */
/** One word for a POSIX shell, whatever it holds. */
function shellQuote(word) {
    return `'${word.replaceAll("'", "'\\''")}'`;
}
/** The same for people to read, with quotes only where they are needed. */
function shellWord(word) {
    return /^[\w./=:,@+-]+$/.test(word) ? word : shellQuote(word);
}


/***/ }),

/***/ 55749:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ writeInputsDebug)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _tf_pr_ops_core_hcl_json__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96988);
/* harmony import */ var _tf_pr_ops_core_hcl_values__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28084);
/* harmony import */ var _tf_pr_ops_core_terraform_arguments__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97691);
/* harmony import */ var _tf_pr_ops_core_text_shell__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58576);
/* harmony import */ var _tool_command_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59404);







const DEBUG_FILE = "terragrunt-debug.tfvars.json";
/** Writes the inputs that reach the module to a file beside the unit's, and logs the command that repeats the run. */
function writeInputsDebug(unit, args, env, log) {
    const { binary, workingDir, module } = unit;
    log.info(`Debug mode requested: generating debug file ${DEBUG_FILE} in ${unit.directory}`);
    log.debug(`The module's variables: [${[...(module.variables?.keys() ?? [])].join(" ")}]`);
    const lines = (0,_tf_pr_ops_core_hcl_values__WEBPACK_IMPORTED_MODULE_3__/* .sortedEntries */ .CA)((0,_tf_pr_ops_core_hcl_values__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ik)(unit.config.inputs)).flatMap(([name, value]) => {
        const beaten = env[`TF_VAR_${name}`] !== undefined && !(0,_tf_pr_ops_core_hcl_values__WEBPACK_IMPORTED_MODULE_3__/* .isNull */ .kZ)(value);
        const reason = module.variables?.has(name) === false
            ? "it is not defined in the OpenTofu/Terraform module"
            : beaten && `TF_VAR_${name} is already set`;
        if (reason)
            log.warn(`The variable ${name} was omitted because ${reason}.`);
        return reason ? [] : [`\n  ${(0,_tf_pr_ops_core_hcl_json__WEBPACK_IMPORTED_MODULE_2__/* .encodeJson */ .P)(name)}: ${(0,_tf_pr_ops_core_hcl_json__WEBPACK_IMPORTED_MODULE_2__/* .encodeJson */ .P)(value)}`];
    });
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(unit.directory, DEBUG_FILE);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(path, { force: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(path, `{${lines.join(",")}\n}\n`, { mode: 0o600 });
    const repeated = (0,_tf_pr_ops_core_terraform_arguments__WEBPACK_IMPORTED_MODULE_4__/* .withArguments */ .$I)(args, [`-var-file=${path}`, ...(0,_tool_command_js__WEBPACK_IMPORTED_MODULE_5__/* .addedArguments */ .l7)(unit, args[0] ?? "")]);
    log.info(`Variables passed to ${binary.name} are located in "${path}". It may hold secrets: delete it when you are done.`);
    log.info(`Run this command to replicate how ${binary.name} was invoked:`);
    log.info(`\t${[binary.path, `-chdir=${workingDir}`, ...repeated].map(_tf_pr_ops_core_text_shell__WEBPACK_IMPORTED_MODULE_6__/* .shellWord */ .r).join(" ")}`);
}


/***/ }),

/***/ 43651:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ah: () => (/* binding */ exclusionOf),
  Tk: () => (/* binding */ openUnit),
  B9: () => (/* binding */ warnOfMocks)
});

// UNUSED EXPORTS: runReadConfigHooks

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./packages/core/src/terraform/version-constraint.ts
var version_constraint = __webpack_require__(86999);
// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(53916);
// EXTERNAL MODULE: ./node_modules/.pnpm/fastest-levenshtein@1.0.16/node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(36547);
// EXTERNAL MODULE: ./packages/core/src/text/nearest.ts
var text_nearest = __webpack_require__(89496);
;// CONCATENATED MODULE: ./packages/core/src/terragrunt/resolve/unmatched-inputs.ts



/**
 * Warnings for the inputs that the tool will drop in silence. A shared file gives every unit more inputs than its
 * module declares, so such an input counts only when it nearly spells a variable that no other input sets.
 */
function unmatchedInputs(config, { module, configPath, root }) {
    if (!module?.variables)
        return [];
    const variables = [...module.variables.keys()];
    const unset = variables.filter((name) => !config.inputs.has(name));
    return [...config.inputs.keys()]
        .filter((name) => !variables.includes(name))
        .flatMap((name) => {
        const typoOf = unset.find((variable) => isTypo(name, variable));
        const place = config.inputLocation(name);
        if (place?.file !== configPath && !typoOf)
            return [];
        const nearest = typoOf ?? (0,text_nearest/* nearestName */.q)(name, variables);
        const hint = nearest === undefined ? "The module declares no variables." : `The nearest variable is "${nearest}".`;
        const where = place ? `${(0,posix_.relative)(root, place.file)}:${place.line}: ` : "";
        return [`${where}The input "${name}" matches no variable of the module, so it is ignored. ${hint}`];
    });
}
function isTypo(name, variable) {
    return (0,mod/* distance */.Io)(name.toLowerCase(), variable.toLowerCase()) <= Math.min(2, Math.floor(name.length / 3));
}

// EXTERNAL MODULE: ./packages/runner/src/execution/dependency-outputs.ts + 3 modules
var dependency_outputs = __webpack_require__(59833);
// EXTERNAL MODULE: ./packages/runner/src/execution/evaluate.ts
var evaluate = __webpack_require__(34861);
// EXTERNAL MODULE: ./packages/runner/src/execution/fallback.ts
var fallback = __webpack_require__(41848);
// EXTERNAL MODULE: ./packages/runner/src/execution/hooks.ts
var execution_hooks = __webpack_require__(65852);
// EXTERNAL MODULE: ./packages/runner/src/execution/logged-process.ts
var logged_process = __webpack_require__(27596);
// EXTERNAL MODULE: ./packages/runner/src/execution/working-copy.ts + 6 modules
var working_copy = __webpack_require__(85171);
;// CONCATENATED MODULE: ./packages/runner/src/execution/open-unit.ts









/** A unit's `exclude` block, evaluated without the rest. Undefined also when only Terragrunt can tell. */
async function exclusionOf(context, openRequest) {
    if ((0,fallback/* fallbackForRun */.Jd)(context))
        return undefined;
    const answer = await (0,evaluate/* evaluate */._3)(context, evaluationOf(context, openRequest), (host) => context.resolver.resolvePart(openRequest.configPath, host, ({ exclusion }) => exclusion));
    return answer.kind === "resolved" ? answer.value : undefined;
}
/** Evaluates a unit and makes its working copy, unless it is one for Terragrunt. Warnings go to the request's log. */
async function openUnit(context, openRequest) {
    const { configPath, log } = openRequest;
    const everyUnit = (0,fallback/* fallbackForRun */.Jd)(context);
    if (everyUnit)
        return everyUnit;
    if (context.settings.checksDependents && openRequest.named && openRequest.args[0] === "destroy")
        return { kind: "fallback", reason: "TG_DESTROY_DEPENDENCIES_CHECK is set" };
    const answer = await (0,evaluate/* evaluate */._3)(context, evaluationOf(context, openRequest), (host) => context.resolver.resolve(configPath, host));
    if (answer.kind === "fallback")
        return (0,fallback/* fallbackFor */.oA)(context, answer.reasons);
    const { value: config, uses, secrets } = answer;
    const layout = (0,fallback/* layoutOrFallback */.iQ)(context, configPath, config, openRequest.named);
    if ("reason" in layout)
        return layout;
    const directory = (0,external_node_path_.dirname)(configPath);
    const binary = await context.binary(directory, config.terraformBinary);
    checkVersion(context.label(directory), config, binary);
    await runReadConfigHooks(context, directory, config, binary, log);
    const unit = await (0,working_copy/* prepareWorkingCopy */.m)(context, { configPath, config, layout, binary, log });
    const warnings = [
        ...(0,version_constraint/* terragruntLevelWarning */.v)(config.terragruntVersionConstraint),
        ...unmatchedInputs(config, { module: unit.module, configPath, root: context.tree.root }),
    ];
    for (const warning of warnings)
        log.warn(warning);
    return { kind: "native", unit, uses, secrets };
}
function warnOfMocks(context, { uses }, log) {
    for (const { name, configPath } of uses.filter(({ mocked }) => mocked)) {
        log.warn(`Using mock outputs for the dependency "${name}" (${context.label((0,external_node_path_.dirname)(configPath))}).`);
    }
}
function evaluationOf(context, openRequest) {
    return { ...openRequest, readOutputs: (path) => (0,dependency_outputs/* readOutputs */.T)(context, path) };
}
function checkVersion(label, { terraformVersionConstraint: constraint }, binary) {
    if (!constraint || (0,version_constraint/* meetsConstraint */.k)(binary.version.replace(/-.*/, ""), constraint))
        return;
    throw new Error(`${label} has terraform_version_constraint = "${constraint}", but ${binary.path} is ${binary.title}. Install a version that fits, or change the constraint.`);
}
async function runReadConfigHooks({ options: { env, signal } }, cwd, { terraform }, binary, log) {
    const hooks = { beforeHooks: [], afterHooks: terraform.afterHooks, errorHooks: [] };
    const setup = {
        command: "terragrunt-read-config",
        hooks,
        cwd,
        env,
        tfPath: binary.path,
        signal,
        log,
        stdout: "aside",
    };
    const failure = await (0,execution_hooks/* withHooks */.T)(setup, async () => undefined);
    if (failure)
        throw new logged_process/* ProcessFailure */.iq(failure);
}


/***/ }),

/***/ 28291:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ runUnit)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./packages/core/src/hcl/json.ts
var json = __webpack_require__(96988);
// EXTERNAL MODULE: ./packages/core/src/hcl/values.ts
var values = __webpack_require__(28084);
// EXTERNAL MODULE: ./packages/core/src/terraform/arguments.ts
var terraform_arguments = __webpack_require__(97691);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/unit-config.ts
var unit_config = __webpack_require__(4547);
// EXTERNAL MODULE: ./packages/runner/src/execution/inputs-debug.ts
var inputs_debug = __webpack_require__(55749);
// EXTERNAL MODULE: ./packages/runner/src/execution/logged-process.ts
var logged_process = __webpack_require__(27596);
// EXTERNAL MODULE: ./packages/runner/src/execution/open-unit.ts + 1 modules
var open_unit = __webpack_require__(43651);
// EXTERNAL MODULE: ./packages/runner/src/execution/retry.ts
var retry = __webpack_require__(60522);
// EXTERNAL MODULE: ./packages/core/src/terraform/variable-flags.ts
var variable_flags = __webpack_require__(32769);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/resolve/extra-arguments.ts
var extra_arguments = __webpack_require__(32757);
// EXTERNAL MODULE: ./packages/runner/src/execution/terragrunt.ts + 1 modules
var terragrunt = __webpack_require__(37899);
// EXTERNAL MODULE: ./packages/runner/src/execution/tool-command.ts + 4 modules
var tool_command = __webpack_require__(59404);
;// CONCATENATED MODULE: ./packages/runner/src/execution/show-plan.ts






/** The JSON of the plan that `args` has just saved. The unit is not evaluated again, so the plan's mocks still hold. */
async function showPlan(context, opened, { configPath, args, log }) {
    const file = (0,terraform_arguments/* flagValue */.y6)(args, "out") ?? "";
    let shown;
    if (opened.kind === "fallback") {
        const words = ["run", "--", "show", "-json", file];
        shown = await (0,terragrunt/* runTerragrunt */.w)(context, { configPath, fallback: opened, args: words, log, stdout: "hidden" });
    }
    else {
        const { unit } = opened;
        const env = (0,extra_arguments/* extraEnvironment */.o)(unit.config.terraform.extraArguments, "plan");
        const whole = { ...context.options.env, ...env };
        const variables = (0,variable_flags/* variableFlagsFor */.p)("show", { ...unit, env: whole }, [...(0,tool_command/* argumentsOfPlan */.Ry)(unit, whole), ...args]);
        const words = ["show", "-json", ...variables.flat(), file];
        shown = await (0,tool_command/* runToolCommand */.vB)(context, unit, { args: words, env, log, query: true, initializes: false });
    }
    if (shown.failed)
        throw new logged_process/* ProcessFailure */.iq(shown);
    // Under Terragrunt, hooks and `run_cmd` print around it.
    const document = shown.stdout.split("\n").findLast((line) => line.includes('{"format_version"'));
    if (document === undefined)
        throw new Error(`${shown.title} printed no plan for ${file}.`);
    return `${document.slice(document.indexOf('{"format_version"'))}\n`;
}

;// CONCATENATED MODULE: ./packages/runner/src/execution/run-unit.ts














const KEEPS_STATE = new Set(["init", "validate", "plan", "show", "output"]);
/** Runs one command in one unit. It throws when the command could not be started, with a message fit to print. */
async function runUnit(context, run) {
    const { dir, log, inheritStdin } = run;
    const args = normalized(run.args);
    const [command = ""] = args;
    if (command === "version") {
        const { env, signal } = context.options;
        const request = { command: (await context.binary(dir)).path, args, cwd: dir, env, signal, log };
        return { kind: "ran", exitCode: (await (0,logged_process/* runLogged */.Eb)({ ...request, stdout: "data" })).exitCode };
    }
    const configPath = context.configFile(dir);
    const openRequest = { configPath, args, log, mockMissingState: true, named: !run.all };
    const exclusion = run.all ? undefined : await (0,open_unit/* exclusionOf */.ah)(context, openRequest);
    if (exclusion?.noRun && (0,unit_config/* excludes */.m)(exclusion, command))
        return { kind: "excluded" };
    const opened = await (0,open_unit/* openUnit */.Tk)(context, openRequest);
    try {
        const withPlan = async (ran) => {
            const planned = ran.ignoredBy === undefined && ran.failure === undefined && [0, 2].includes(ran.exitCode);
            return run.showsPlan && planned ? { ...ran, planJson: await showPlan(context, opened, openRequest) } : ran;
        };
        if (opened.kind === "native")
            return await withPlan(await runNatively(context, opened, { ...run, args }));
        log.info(`Falling back to Terragrunt, because ${opened.reason}.`);
        const stdout = (0,terraform_arguments/* printsData */.rt)(args) ? "data" : "text";
        const finished = await (0,terragrunt/* runTerragrunt */.w)(context, {
            configPath,
            fallback: opened,
            args: ["run", "--", ...args],
            log,
            stdout,
            inheritStdin,
        });
        return await withPlan({ kind: "ran", exitCode: finished.exitCode });
    }
    finally {
        if (!KEEPS_STATE.has(command))
            context.outputs.delete(configPath);
    }
}
/** `apply -destroy` is `destroy`, to hooks and extra arguments too. */
function normalized(args) {
    if (args[0] !== "apply" || !(0,terraform_arguments/* hasFlag */.Lt)(args, "destroy") || (0,terraform_arguments/* parseCommand */.RM)(args).operands.length > 0)
        return args;
    return ["destroy", ...args.slice(1).filter((arg) => !(0,terraform_arguments/* hasFlag */.Lt)([arg], "destroy"))];
}
async function runNatively(context, opened, { args, log, inheritStdin, all }) {
    const { unit } = opened;
    (0,open_unit/* warnOfMocks */.B9)(context, opened, log);
    if (context.settings.inputsDebug)
        (0,inputs_debug/* writeInputsDebug */.W)(unit, args, context.options.env, log);
    let attempts = 0;
    const { last, ignoredBy } = await (0,retry/* withRetries */.L)(context, { rules: unit.config.errors, log }, () => {
        attempts++;
        return (0,tool_command/* runToolCommand */.vB)(context, unit, { args, log, inheritStdin });
    });
    if (ignoredBy) {
        noteIgnored(ignoredBy, unit.directory, log);
        return { kind: "ran", exitCode: 0, ignoredBy: ignoredBy.name };
    }
    if (!last.failed)
        return { kind: "ran", exitCode: last.exitCode, retried: attempts > 1 };
    const summary = `${last.title} failed with exit code ${last.exitCode}.`;
    log.error(summary);
    // A script, or `run --all`, takes 2 to mean that the plan succeeded and has changes.
    const exitCode = last.exitCode === 2 && (all || (0,terraform_arguments/* hasFlag */.Lt)(args, "detailed-exitcode")) ? 1 : last.exitCode;
    return { kind: "ran", exitCode, failure: `${summary}\n${(0,external_node_util_.stripVTControlCharacters)(last.stderr)}`.trimEnd() };
}
function noteIgnored({ name, message, signals }, directory, log) {
    log.warn(`Ignoring the error, as the rule "${name}" asks${message ? `: ${message}` : "."}`);
    if (signals.size > 0)
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(directory, "error-signals.json"), (0,json/* encodeJson */.P)((0,values/* object */.Ik)(signals)));
}


/***/ }),

/***/ 55585:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ QUEUE_FILTER_FLAGS),
/* harmony export */   r: () => (/* binding */ FILTER_FLAGS)
/* harmony export */ });
const FILTER_FLAGS = {
    filter: {
        type: "list",
        env: "TG_FILTER",
        help: "Choose units, as in './prod/**', '!legacy', '[main...HEAD]' or 'reading=env.hcl'",
    },
    "filter-affected": {
        type: "boolean",
        env: "TG_FILTER_AFFECTED",
        help: "Choose the units that differ since HEAD left the default branch",
    },
    "filter-allow-destroy": {
        type: "boolean",
        env: "TG_FILTER_ALLOW_DESTROY",
        help: "Let plan and apply destroy the units that a git range removes",
    },
    "filters-file": {
        type: "string",
        env: "TG_FILTERS_FILE",
        help: "Filters, one a line; .terragrunt-filters by default",
    },
    "no-filters-file": { type: "boolean", env: "TG_NO_FILTERS_FILE", help: "Do not read .terragrunt-filters" },
};
/** Older spellings of filters. `find` and `list` do not take them, so that a variable meant for a run spares those. */
const QUEUE_FILTER_FLAGS = {
    "queue-include-dir": { type: "list", env: "TG_QUEUE_INCLUDE_DIR", help: "The same as --filter ./GLOB" },
    "queue-exclude-dir": { type: "list", env: "TG_QUEUE_EXCLUDE_DIR", help: "The same as --filter '!./GLOB'" },
    "queue-include-units-reading": {
        type: "list",
        env: "TG_QUEUE_INCLUDE_UNITS_READING",
        help: "The same as --filter reading=FILE",
    },
    "units-that-include": { type: "list", env: "TG_UNITS_THAT_INCLUDE", help: "The same as --filter reading=FILE" },
    "queue-excludes-file": {
        type: "string",
        env: "TG_QUEUE_EXCLUDES_FILE",
        help: "Folders to leave out, one a line; .terragrunt-excludes by default",
    },
    "queue-include-external": {
        type: "boolean",
        env: "TG_QUEUE_INCLUDE_EXTERNAL",
        help: "Also take dependencies outside the working directory",
    },
};


/***/ }),

/***/ 9065:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ RUN_ALL_FLAGS),
/* harmony export */   r: () => (/* binding */ DEFAULT_PARALLELISM)
/* harmony export */ });
/* harmony import */ var _filters_flags_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55585);
/* harmony import */ var _stacks_flags_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24361);


const DEFAULT_PARALLELISM = 32;
const RUN_ALL_FLAGS = {
    all: { type: "boolean", env: "TG_ALL", alias: "-a", help: "Run in every unit below the working directory" },
    graph: { type: "boolean", env: "TG_GRAPH", help: "Run in this unit and in all that depend on it" },
    "graph-root": {
        type: "string",
        env: "TG_GRAPH_ROOT",
        help: "Where to look for dependents; the repository by default",
    },
    parallelism: {
        type: "number",
        env: "TG_PARALLELISM",
        help: `Units to run at once; ${DEFAULT_PARALLELISM} by default`,
    },
    "fail-fast": { type: "boolean", env: "TG_FAIL_FAST", help: "Start no more units after a failure" },
    ..._filters_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .FILTER_FLAGS */ .r,
    ..._filters_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .QUEUE_FILTER_FLAGS */ .R,
    "queue-ignore-errors": {
        type: "boolean",
        env: "TG_QUEUE_IGNORE_ERRORS",
        help: "Run a unit even if a dependency failed",
    },
    "queue-ignore-dag-order": { type: "boolean", env: "TG_QUEUE_IGNORE_DAG_ORDER", help: "Do not wait for dependencies" },
    ..._stacks_flags_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_GENERATE_FLAG */ .Z,
    "no-auto-approve": { type: "boolean", env: "TG_NO_AUTO_APPROVE", help: "Let the tool ask, in one unit at a time" },
    "out-dir": { type: "string", env: "TG_OUT_DIR", help: "Save each unit's plan here, and apply from here" },
    "json-out-dir": { type: "string", env: "TG_JSON_OUT_DIR", help: "Save each unit's plan here as JSON" },
    "report-file": { type: "string", env: "TG_REPORT_FILE", help: "Write how each unit ended to this file" },
    "report-format": {
        type: "string",
        env: "TG_REPORT_FORMAT",
        choices: ["csv", "json"],
        help: "Its format; csv unless its name ends in .json",
    },
    "report-schema-file": { type: "string", env: "TG_REPORT_SCHEMA_FILE", help: "Write its JSON Schema to this file" },
    "summary-disable": { type: "boolean", env: "TG_SUMMARY_DISABLE", help: "Print no table of results" },
};


/***/ }),

/***/ 37601:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ writeReport)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _row_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37734);



const COLUMNS = ["Name", "Started", "Ended", "Result", "Reason", "Cause", "Ref", "Cmd", "Args"];
const RESULTS = {
    succeeded: "succeeded",
    changes: "succeeded",
    failed: "failed",
    skipped: "early exit",
    excluded: "excluded",
};
const TEXT = { type: "string" };
const TIME = { ...TEXT, format: "date-time" };
const SCHEMA = {
    $schema: "https://json-schema.org/draft/2020-12/schema",
    title: "The units of a run",
    type: "array",
    items: {
        type: "object",
        required: COLUMNS.slice(0, 4),
        additionalProperties: false,
        properties: {
            ...Object.fromEntries(COLUMNS.map((name) => [name, TEXT])),
            Started: TIME,
            Ended: TIME,
            Result: { ...TEXT, enum: [...new Set(Object.values(RESULTS))] },
            Reason: { ...TEXT, enum: _row_js__WEBPACK_IMPORTED_MODULE_2__/* .REASONS */ .ez },
            Args: { type: "array", items: TEXT },
        },
    },
};
/** Writes Terragrunt's run report and its schema, if they were asked for. */
function writeReport({ flags, cwd }, args, rows) {
    const write = (name, text) => {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, name)), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, name), `${text}\n`);
    };
    const { "report-file": file, "report-schema-file": schemaFile } = flags;
    if (schemaFile)
        write(schemaFile, JSON.stringify(SCHEMA, undefined, 2));
    if (!file)
        return;
    const now = Date.now();
    const runs = rows
        .toSorted((a, b) => (a.started ?? now) - (b.started ?? now))
        .map(({ unit, result, reason, cause, ref, started = now, milliseconds = 0, addedArgs = [] }) => {
        const given = [...args.slice(1), ...addedArgs];
        return {
            Name: unit === "." ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(cwd) : unit.startsWith("../") ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, unit) : unit,
            Started: new Date(started).toISOString(),
            Ended: new Date(started + milliseconds).toISOString(),
            Result: RESULTS[result],
            Reason: reason,
            Cause: cause,
            Ref: ref,
            Cmd: args[0],
            Args: given.length > 0 ? given : undefined,
        };
    });
    if ((flags["report-format"] ?? (file.endsWith(".json") ? "json" : "csv")) === "json") {
        write(file, JSON.stringify(runs, undefined, 2));
        return;
    }
    const inSeconds = (time) => time.replace(/\.\d+Z$/, "Z");
    const lines = runs
        .map((run) => ({ ...run, Started: inSeconds(run.Started), Ended: inSeconds(run.Ended), Args: run.Args?.join("|") }))
        .map((run) => COLUMNS.map((column) => csvField(run[column] ?? "")).join(","));
    write(file, [COLUMNS.join(","), ...lines].join("\n"));
}
function csvField(text) {
    return /[",\r\n]|^\s/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}


/***/ }),

/***/ 37734:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OB: () => (/* binding */ rowOf),
/* harmony export */   Pr: () => (/* binding */ RESULTS),
/* harmony export */   ay: () => (/* binding */ timed),
/* harmony export */   ez: () => (/* binding */ REASONS),
/* harmony export */   nd: () => (/* binding */ excludedRow),
/* harmony export */   us: () => (/* binding */ failedRow)
/* harmony export */ });
const RESULTS = ["succeeded", "changes", "excluded", "skipped", "failed"];
/** In the words of Terragrunt's report. */
const REASONS = ["retry succeeded", "error ignored", "run error", "exclude block", "ancestor error"];
function excludedRow(unit) {
    return { unit, result: "excluded", reason: "exclude block" };
}
function failedRow(unit, message) {
    return { unit, result: "failed", note: message.replace(/\n.*/s, ""), reason: "run error", cause: message };
}
function rowOf(unit, args, outcome) {
    if (outcome.kind === "excluded")
        return excludedRow(unit);
    const { exitCode, ignoredBy, retried, failure } = outcome;
    // -detailed-exitcode may also come from the unit's extra_arguments.
    if (exitCode !== 0 && !(exitCode === 2 && args[0] === "plan" && failure === undefined))
        return { ...failedRow(unit, `exit code ${exitCode}`), ...(failure && { cause: failure }) };
    const result = exitCode === 0 ? "succeeded" : "changes";
    if (ignoredBy !== undefined)
        return { unit, result, reason: "error ignored", cause: ignoredBy };
    return { unit, result, reason: retried ? "retry succeeded" : undefined };
}
/** Notes when `run` started and how long it took. */
async function timed(run) {
    const [started, began] = [Date.now(), performance.now()];
    const row = await run();
    return { ...row, started, milliseconds: performance.now() - began };
}


/***/ }),

/***/ 23502:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ RUN_FLAGS),
/* harmony export */   q: () => (/* binding */ runTool)
/* harmony export */ });
/* harmony import */ var _tf_pr_ops_core_terraform_arguments__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97691);
/* harmony import */ var _tf_pr_ops_core_text_message__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(73293);
/* harmony import */ var _tf_pr_ops_runner_execution_run_unit__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28291);
/* harmony import */ var _run_all_flags_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9065);
/* harmony import */ var _run_all_report_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37601);
/* harmony import */ var _run_all_row_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37734);
/* harmony import */ var _run_context_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77917);
/* harmony import */ var _shared_flags_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(23755);








const RUN_FLAGS = { ..._run_all_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .RUN_ALL_FLAGS */ .a, ..._shared_flags_js__WEBPACK_IMPORTED_MODULE_5__/* .EXECUTION_FLAGS */ .B };
const NEED_ALL = ["filter-affected", "queue-include-units-reading", "units-that-include", "json-out-dir"];
/** Runs the tool with `given` in the working directory's unit, or with `--all` in every unit below it. */
function runTool(invocation, given) {
    const { flags, cwd, env, log } = invocation;
    const plain = (flags["no-color"] || env.NO_COLOR) && !(0,_tf_pr_ops_core_terraform_arguments__WEBPACK_IMPORTED_MODULE_0__/* .hasFlag */ .Lt)(given, "no-color");
    const args = plain ? [...given, "-no-color"] : given;
    return (0,_run_context_js__WEBPACK_IMPORTED_MODULE_4__/* .withRunContext */ .F)(invocation, async (context) => {
        // As in Terragrunt, --filter implies --all.
        if (flags.all || flags.graph || flags.filter.length > 0)
            return (await Promise.all(/* import() */[__webpack_require__.e(1041), __webpack_require__.e(1643), __webpack_require__.e(2088), __webpack_require__.e(1633)]).then(__webpack_require__.bind(__webpack_require__, 41633))).runAll(invocation, context, args);
        for (const name of NEED_ALL) {
            if (!["", "false"].includes(String(flags[name] ?? "")))
                log.warn(`--${name} does nothing without --all.`);
        }
        const started = Date.now();
        const report = (row) => (0,_run_all_report_file_js__WEBPACK_IMPORTED_MODULE_3__/* .writeReport */ .u)(invocation, args, [{ ...row, started, milliseconds: Date.now() - started }]);
        const outcome = await (0,_tf_pr_ops_runner_execution_run_unit__WEBPACK_IMPORTED_MODULE_1__/* .runUnit */ .i)(context, { dir: cwd, args, log, inheritStdin: true }).catch((error) => {
            report((0,_run_all_row_js__WEBPACK_IMPORTED_MODULE_6__/* .failedRow */ .us)(".", (0,_tf_pr_ops_core_text_message__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .b)(error)));
            throw error;
        });
        report((0,_run_all_row_js__WEBPACK_IMPORTED_MODULE_6__/* .rowOf */ .OB)(".", args, outcome));
        if (outcome.kind === "ran")
            return outcome.exitCode;
        log.info(`Nothing was run: the unit's configuration excludes it from ${args[0]}.`);
        return 0;
    });
}


/***/ }),

/***/ 24361:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ NO_GENERATE_FLAG),
/* harmony export */   l: () => (/* binding */ STACK_FLAGS)
/* harmony export */ });
const NO_GENERATE_FLAG = {
    "no-stack-generate": {
        type: "boolean",
        env: "TG_NO_STACK_GENERATE",
        help: "Take the stacks as they were last generated",
    },
};
const STACK_FLAGS = {
    "no-stack-validate": {
        type: "boolean",
        env: "TG_NO_STACK_VALIDATE",
        help: "Allow a source that lacks its terragrunt.hcl or terragrunt.stack.hcl",
    },
};


/***/ })

};
