export const id = 327;
export const ids = [327];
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

/***/ 671:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ runUnit)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./packages/core/src/hcl/json.ts
var json = __webpack_require__(6988);
// EXTERNAL MODULE: ./packages/core/src/hcl/values.ts
var values = __webpack_require__(8084);
// EXTERNAL MODULE: ./packages/core/src/terraform/arguments.ts
var terraform_arguments = __webpack_require__(7691);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/unit-config.ts
var unit_config = __webpack_require__(4547);
// EXTERNAL MODULE: ./packages/runner/src/execution/tool-command.ts + 4 modules
var tool_command = __webpack_require__(9404);
;// CONCATENATED MODULE: ./packages/runner/src/execution/inputs-debug.ts






const DEBUG_FILE = "terragrunt-debug.tfvars.json";
/** Writes the inputs that reach the module to a file beside the unit's, and logs the command that repeats the run. */
function writeInputsDebug(unit, args, env, log) {
    const { binary, workingDir, module } = unit;
    log.info(`Debug mode requested: generating debug file ${DEBUG_FILE} in ${unit.directory}`);
    log.debug(`The module's variables: [${[...(module.variables?.keys() ?? [])].join(" ")}]`);
    const lines = (0,values/* sortedEntries */.CA)((0,values/* object */.Ik)(unit.config.inputs)).flatMap(([name, value]) => {
        const beaten = env[`TF_VAR_${name}`] !== undefined && !(0,values/* isNull */.kZ)(value);
        const reason = module.variables?.has(name) === false
            ? "it is not defined in the OpenTofu/Terraform module"
            : beaten && `TF_VAR_${name} is already set`;
        if (reason)
            log.warn(`The variable ${name} was omitted because ${reason}.`);
        return reason ? [] : [`\n  ${(0,json/* encodeJson */.P)(name)}: ${(0,json/* encodeJson */.P)(value)}`];
    });
    const path = (0,external_node_path_.join)(unit.directory, DEBUG_FILE);
    (0,external_node_fs_.rmSync)(path, { force: true });
    (0,external_node_fs_.writeFileSync)(path, `{${lines.join(",")}\n}\n`, { mode: 0o600 });
    const repeated = (0,terraform_arguments/* withArguments */.$I)(args, [`-var-file=${path}`, ...(0,tool_command/* addedArguments */.l7)(unit, args[0] ?? "")]);
    log.info(`Variables passed to ${binary.name} are located in "${path}". It may hold secrets: delete it when you are done.`);
    log.info(`Run this command to replicate how ${binary.name} was invoked:`);
    log.info(`\t${[binary.path, `-chdir=${workingDir}`, ...repeated].map(forShell).join(" ")}`);
}
function forShell(word) {
    return /^[\w./=:,@+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

// EXTERNAL MODULE: ./packages/runner/src/execution/logged-process.ts
var logged_process = __webpack_require__(7596);
// EXTERNAL MODULE: ./packages/core/src/terraform/version-constraint.ts
var version_constraint = __webpack_require__(6999);
// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(3916);
// EXTERNAL MODULE: ./node_modules/.pnpm/fastest-levenshtein@1.0.16/node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(6547);
// EXTERNAL MODULE: ./packages/core/src/text/nearest.ts
var text_nearest = __webpack_require__(9496);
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

// EXTERNAL MODULE: ./packages/runner/src/execution/dependency-outputs.ts + 7 modules
var dependency_outputs = __webpack_require__(3324);
// EXTERNAL MODULE: ./packages/runner/src/execution/evaluate.ts
var evaluate = __webpack_require__(4861);
// EXTERNAL MODULE: ./packages/runner/src/execution/fallback.ts
var fallback = __webpack_require__(1848);
// EXTERNAL MODULE: ./packages/runner/src/execution/hooks.ts
var execution_hooks = __webpack_require__(5852);
// EXTERNAL MODULE: ./packages/runner/src/execution/working-copy.ts + 3 modules
var working_copy = __webpack_require__(413);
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
        throw new logged_process/* ProcessFailure */.i(failure);
}

// EXTERNAL MODULE: ./packages/runner/src/execution/retry.ts
var retry = __webpack_require__(522);
// EXTERNAL MODULE: ./packages/runner/src/execution/terragrunt.ts
var terragrunt = __webpack_require__(4754);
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
        return { kind: "ran", exitCode: (await (0,logged_process/* runLogged */.E)({ ...request, stdout: "data" })).exitCode };
    }
    const configPath = context.configFile(dir);
    const openRequest = { configPath, args, log, mockMissingState: true, named: !run.all };
    const exclusion = run.all ? undefined : await exclusionOf(context, openRequest);
    if (exclusion?.noRun && (0,unit_config/* excludes */.m)(exclusion, command))
        return { kind: "excluded" };
    const opened = await openUnit(context, openRequest);
    try {
        if (opened.kind === "native")
            return { kind: "ran", exitCode: await runNatively(context, opened, { ...run, args }) };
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
        return { kind: "ran", exitCode: finished.exitCode };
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
async function runNatively(context, { unit, uses }, { args, log, inheritStdin, all }) {
    for (const { name, configPath } of uses.filter(({ mocked }) => mocked)) {
        log.warn(`Using mock outputs for the dependency "${name}" (${context.label((0,external_node_path_.dirname)(configPath))}).`);
    }
    if (context.settings.inputsDebug)
        writeInputsDebug(unit, args, context.options.env, log);
    const { last, ignoredBy } = await (0,retry/* withRetries */.L)(context, { rules: unit.config.errors, log }, () => (0,tool_command/* runToolCommand */.vB)(context, unit, { args, log, inheritStdin }));
    if (ignoredBy) {
        noteIgnored(ignoredBy, unit.directory, log);
        return 0;
    }
    if (last.failed)
        log.error(`${last.title} failed with exit code ${last.exitCode}.`);
    // A script, or `run --all`, takes 2 to mean that the plan succeeded and has changes.
    return last.failed && last.exitCode === 2 && (all || (0,terraform_arguments/* hasFlag */.Lt)(args, "detailed-exitcode")) ? 1 : last.exitCode;
}
function noteIgnored({ name, message, signals }, directory, log) {
    log.warn(`Ignoring the error, as the rule "${name}" asks${message ? `: ${message}` : "."}`);
    if (signals.size > 0)
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(directory, "error-signals.json"), (0,json/* encodeJson */.P)((0,values/* object */.Ik)(signals)));
}


/***/ }),

/***/ 7327:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3835);
/* harmony import */ var _run_tool_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3502);


const command = (0,_command_js__WEBPACK_IMPORTED_MODULE_1__/* .defineCommand */ .N)({
    usage: "[flags] [the tool's own flags and arguments]",
    examples: [
        "tfpr COMMAND",
        "tfpr COMMAND --working-dir live/prod/app --tf-path terraform",
        "tfpr COMMAND --all",
        "tfpr COMMAND -help",
    ],
    flags: _run_tool_js__WEBPACK_IMPORTED_MODULE_0__/* .RUN_FLAGS */ .W,
    args: "forwarded",
    run: (invocation) => (0,_run_tool_js__WEBPACK_IMPORTED_MODULE_0__/* .runTool */ .q)(invocation, [invocation.name, ...invocation.args]),
});


/***/ }),

/***/ 9065:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ RUN_ALL_FLAGS),
/* harmony export */   r: () => (/* binding */ DEFAULT_PARALLELISM)
/* harmony export */ });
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
    filter: { type: "list", env: "TG_FILTER", help: "Choose units by name or path, as in './prod/**' or '!legacy'" },
    "filters-file": {
        type: "string",
        env: "TG_FILTERS_FILE",
        help: "Filters, one a line; .terragrunt-filters by default",
    },
    "no-filters-file": { type: "boolean", env: "TG_NO_FILTERS_FILE", help: "Do not read .terragrunt-filters" },
    "queue-include-dir": { type: "list", env: "TG_QUEUE_INCLUDE_DIR", help: "The same as --filter ./GLOB" },
    "queue-exclude-dir": { type: "list", env: "TG_QUEUE_EXCLUDE_DIR", help: "The same as --filter '!./GLOB'" },
    "queue-include-external": {
        type: "boolean",
        env: "TG_QUEUE_INCLUDE_EXTERNAL",
        help: "Also run dependencies outside the working directory",
    },
    "queue-ignore-errors": {
        type: "boolean",
        env: "TG_QUEUE_IGNORE_ERRORS",
        help: "Run a unit even if a dependency failed",
    },
    "queue-ignore-dag-order": { type: "boolean", env: "TG_QUEUE_IGNORE_DAG_ORDER", help: "Do not wait for dependencies" },
    "no-auto-approve": { type: "boolean", env: "TG_NO_AUTO_APPROVE", help: "Let the tool ask, in one unit at a time" },
    "out-dir": { type: "string", env: "TG_OUT_DIR", help: "Save each unit's plan here, and apply from here" },
    "summary-disable": { type: "boolean", env: "TG_SUMMARY_DISABLE", help: "Print no table of results" },
};


/***/ }),

/***/ 3502:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ RUN_FLAGS),
/* harmony export */   q: () => (/* binding */ runTool)
/* harmony export */ });
/* harmony import */ var _tf_pr_ops_core_terraform_arguments__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7691);
/* harmony import */ var _tf_pr_ops_runner_execution_run_unit__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(671);
/* harmony import */ var _run_all_flags_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9065);
/* harmony import */ var _run_context_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4656);
/* harmony import */ var _shared_flags_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3755);





const RUN_FLAGS = { ..._run_all_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .RUN_ALL_FLAGS */ .a, ..._shared_flags_js__WEBPACK_IMPORTED_MODULE_4__/* .EXECUTION_FLAGS */ .B };
/** Runs the tool with `given` in the working directory's unit, or with `--all` in every unit below it. */
function runTool(invocation, given) {
    const { flags, cwd, env, log } = invocation;
    const plain = (flags["no-color"] || env.NO_COLOR) && !(0,_tf_pr_ops_core_terraform_arguments__WEBPACK_IMPORTED_MODULE_0__/* .hasFlag */ .Lt)(given, "no-color");
    const args = plain ? [...given, "-no-color"] : given;
    return (0,_run_context_js__WEBPACK_IMPORTED_MODULE_3__/* .withRunContext */ .F)(invocation, async (context) => {
        if (flags.all || flags.graph)
            return (await Promise.all(/* import() */[__webpack_require__.e(41), __webpack_require__.e(643), __webpack_require__.e(370)]).then(__webpack_require__.bind(__webpack_require__, 4989))).runAll(invocation, context, args);
        const outcome = await (0,_tf_pr_ops_runner_execution_run_unit__WEBPACK_IMPORTED_MODULE_1__/* .runUnit */ .i)(context, { dir: cwd, args, log, inheritStdin: true });
        if (outcome.kind === "ran")
            return outcome.exitCode;
        log.info(`Nothing was run: the unit's configuration excludes it from ${args[0]}.`);
        return 0;
    });
}


/***/ })

};
