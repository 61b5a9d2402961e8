export const id = 5439;
export const ids = [5439];
export const modules = {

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

/***/ 35439:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ exec_command)
});

// EXTERNAL MODULE: ./packages/runner/src/execution/inputs-debug.ts
var inputs_debug = __webpack_require__(55749);
// EXTERNAL MODULE: ./packages/runner/src/execution/logged-process.ts
var logged_process = __webpack_require__(27596);
// EXTERNAL MODULE: ./packages/runner/src/execution/open-unit.ts + 1 modules
var open_unit = __webpack_require__(43651);
// EXTERNAL MODULE: ./packages/runner/src/execution/terragrunt.ts + 1 modules
var terragrunt = __webpack_require__(37899);
// EXTERNAL MODULE: ./packages/runner/src/execution/tool-command.ts + 4 modules
var tool_command = __webpack_require__(59404);
;// CONCATENATED MODULE: ./packages/runner/src/execution/exec-in-unit.ts





/** To hooks, mocks and `get_terraform_command()`, this is the command that runs. */
const EXEC = ["exec"];
/** Runs any program with the environment that the tool would get, and gives its exit code. */
async function execInUnit(context, { dir, program, args, inWorkingCopy, log }) {
    const configPath = context.configFile(dir);
    const opened = await (0,open_unit/* openUnit */.Tk)(context, { configPath, args: EXEC, log, mockMissingState: true, named: true });
    // It may be a shell, or write an archive.
    const streams = { log, stdout: "data", inheritStdin: true, inheritOutput: true };
    if (opened.kind === "fallback") {
        log.info(`Falling back to Terragrunt, because ${opened.reason}.`);
        const words = [...EXEC, `--in-download-dir=${inWorkingCopy}`, "--", program, ...args];
        return (await (0,terragrunt/* runTerragrunt */.w)(context, { ...streams, configPath, fallback: opened, args: words })).exitCode;
    }
    const { unit } = opened;
    const { env, signal } = context.options;
    (0,open_unit/* warnOfMocks */.B9)(context, opened, log);
    if (context.settings.inputsDebug)
        (0,inputs_debug/* writeInputsDebug */.W)(unit, ["plan"], env, log);
    const cwd = inWorkingCopy ? unit.workingDir : dir;
    const last = await (0,tool_command/* runToolCommand */.vB)(context, unit, {
        ...streams,
        args: EXEC,
        initializes: inWorkingCopy,
        instead: (run) => (0,logged_process/* runLogged */.Eb)({ ...streams, command: program, args, title: program, cwd, env: { ...run.env, PWD: cwd }, signal }),
    });
    if (last.failed)
        log.error(`${last.title} failed with exit code ${last.exitCode}.`);
    return last.exitCode;
}

// EXTERNAL MODULE: ./packages/tfpr/src/cli/command.ts
var command = __webpack_require__(33835);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/run-context.ts
var run_context = __webpack_require__(77917);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/shared-flags.ts
var shared_flags = __webpack_require__(23755);
;// CONCATENATED MODULE: ./packages/tfpr/src/cli/commands/exec.ts




const exec_command = (0,command/* defineCommand */.N)({
    usage: "[--in-download-dir] -- PROGRAM [its arguments]",
    examples: ["tfpr exec -- printenv TF_VAR_region", "tfpr exec --in-download-dir -- tflint"],
    flags: {
        "in-download-dir": { type: "boolean", env: "TG_IN_DOWNLOAD_DIR", help: "Run in the working copy, after init" },
        ...shared_flags/* EXECUTION_FLAGS */.B,
    },
    args: "positional",
    run(invocation) {
        const { flags, cwd, log } = invocation;
        const [program, ...args] = invocation.args;
        if (program === undefined)
            throw new Error("Name the program to run, as in: tfpr exec -- env");
        return (0,run_context/* withRunContext */.F)(invocation, (context) => execInUnit(context, { dir: cwd, program, args, inWorkingCopy: flags["in-download-dir"], log }));
    },
});


/***/ })

};
