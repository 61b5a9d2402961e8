export const id = 2903;
export const ids = [2903,1731];
export const modules = {

/***/ 75212:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LK: () => (/* binding */ planVariables),
/* harmony export */   LN: () => (/* binding */ pathsInEnvironment),
/* harmony export */   nD: () => (/* binding */ initArguments)
/* harmony export */ });
/* harmony import */ var _text_maps_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85303);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97691);


const WORD = /(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|[^\s"'\\])+/gs;
const QUOTED = /"((?:\\.|[^"\\])*)"|'([^']*)'|\\(.)/gs;
const NAMES_PATH = new Set(["-var-file", "-target-file", "-exclude-file", "-plugin-dir"]);
/** The tools put TF_CLI_ARGS before the arguments that they are given, and TF_CLI_ARGS_init before that. */
function initArguments(env, given = []) {
    return assignmentsIn([...shellWords(env.TF_CLI_ARGS_init), ...shellWords(env.TF_CLI_ARGS), ...given]);
}
/** The `-var` and `-var-file` that the environment gives a plan. */
function planVariables(env) {
    return assignmentsIn([...shellWords(env.TF_CLI_ARGS_plan), ...shellWords(env.TF_CLI_ARGS)]).variables;
}
const pathsByEnv = new WeakMap();
/** The files and folders that an environment makes the tool open, for any command. */
function pathsInEnvironment(env) {
    return (0,_text_maps_js__WEBPACK_IMPORTED_MODULE_1__/* .getOrAdd */ .P)(pathsByEnv, env, () => {
        const lines = Object.entries(env).filter(([name]) => /^TF_CLI_ARGS(_|$)/.test(name));
        const named = lines
            .flatMap(([, line]) => flagsIn(shellWords(line)))
            .filter(([name, value]) => NAMES_PATH.has(name) || (name === "-backend-config" && !value.includes("=")));
        return [...named.map(([, path]) => path), ...(env.TF_CLI_CONFIG_FILE ? [env.TF_CLI_CONFIG_FILE] : [])];
    });
}
function flagsIn(words) {
    if (words.length === 0)
        return [];
    return (0,_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .parseCommand */ .RM)(["init", ...words]).flags.flatMap((flag) => {
        const [name, value] = splitAtEquals(flag.join("="));
        return value ? [[name, value]] : [];
    });
}
function assignmentsIn(words) {
    const backend = [];
    const variables = [];
    for (const [name, value] of flagsIn(words)) {
        if (name === "-backend-config")
            backend.push(assignmentOf(value));
        else if (name === "-var")
            variables.push(assignmentOf(value));
        else if (name === "-var-file")
            variables.push({ kind: "file", path: value });
    }
    return { backend, variables };
}
function assignmentOf(value) {
    const [name, text] = splitAtEquals(value);
    return text === undefined ? { kind: "file", path: value } : { kind: "setting", name, text };
}
function splitAtEquals(text) {
    const at = text.indexOf("=");
    return at < 0 ? [text] : [text.slice(0, at), text.slice(at + 1)];
}
function shellWords(line = "") {
    return (line.match(WORD) ?? []).map((word) => word.replace(QUOTED, (_, double, single, escaped = "") => double === undefined ? (single ?? escaped) : double.replace(/\\(.)/gs, "$1")));
}


/***/ }),

/***/ 4547:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ excludes)
/* harmony export */ });
function excludes(exclusion, command) {
    return (exclusion?.actions ?? []).some((action) => action === "all" || action === command || (action === "all_except_output" && command !== "output"));
}


/***/ }),

/***/ 81731:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ catalogsAbove),
/* harmony export */   o: () => (/* binding */ mayHoldTemplates)
/* harmony export */ });
/* harmony import */ var _terragrunt_parse_config_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22525);
/* harmony import */ var _tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26768);


/** The folder names that hint at a catalog. */
const CATALOG_NAME = /\/[_.]?(?:catalog|templates|units|stacks)(?=\/|$)/g;
/** The folders around `path` that are named like a catalog, innermost first. Units live in `searched`, whatever its name. */
function catalogsAbove(path, searched) {
    if (path.search(CATALOG_NAME) === -1)
        return [];
    return Array.from(path.matchAll(CATALOG_NAME), (name) => path.slice(0, name.index + name[0].length))
        .filter((folder) => !(0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isAtOrBelow */ .a5)(searched, folder))
        .reverse();
}
/** Without a stack file or a catalog there, `LiveStacks` has nothing to expand and takes nothing for a template. */
function mayHoldTemplates(tree, directory) {
    const searched = (0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .realPath */ .Ye)(tree, directory);
    const { units, stacks } = (0,_terragrunt_parse_config_files_js__WEBPACK_IMPORTED_MODULE_0__/* .findConfigFiles */ .j)(tree, searched);
    return stacks.length > 0 || units.some((path) => catalogsAbove(path, searched).length > 0);
}


/***/ }),

/***/ 72087:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $o: () => (/* binding */ moduleScope),
/* harmony export */   $s: () => (/* binding */ constantScope),
/* harmony export */   oA: () => (/* binding */ turnsOf),
/* harmony export */   sG: () => (/* binding */ instancesOf),
/* harmony export */   xm: () => (/* binding */ valueIn)
/* harmony export */ });
/* harmony import */ var _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66884);
/* harmony import */ var _hcl_evaluate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66442);
/* harmony import */ var _hcl_functions_library_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71775);
/* harmony import */ var _hcl_scope_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83468);
/* harmony import */ var _hcl_unknowns_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17317);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28084);
/* harmony import */ var _terraform_module_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76701);
/* harmony import */ var _tree_recording_tree_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(68283);








const MAX_COUNT = 256;
const AT_PLAN_TIME = (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5)("a value that only a plan gives");
/** Locals, variables and paths are worked out when they are touched. Resources and all else are unknown. */
function moduleScope(use, tree, planTime) {
    const evaluated = (expression) => valueIn(expression, scope);
    // Relative as with the tools, for `${path.cwd}/${path.module}`, yet with the root in it, for finding it in a text.
    const modulePath = `${"../".repeat(use.rootDirectory.split("/").length - 1)}${use.directory.slice(1)}`;
    const known = (0,_hcl_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .namespace */ .MF)({
        path: (0,_hcl_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .namespace */ .MF)({ module: modulePath, root: use.rootDirectory, cwd: use.rootDirectory }),
        terraform: lazily((name) => (name === "workspace" ? (use.workspace ?? AT_PLAN_TIME) : AT_PLAN_TIME)),
        local: lazily((name) => evaluated((0,_terraform_module_files_js__WEBPACK_IMPORTED_MODULE_6__/* .localOf */ .Fc)(use.files, name))),
        var: lazily((name) => {
            const orDefault = (value) => ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isNull */ .kZ)(value) ? evaluated((0,_terraform_module_files_js__WEBPACK_IMPORTED_MODULE_6__/* .defaultOf */ .HA)(use.files, name)) : value);
            const given = use.argument(name) ?? _hcl_values_js__WEBPACK_IMPORTED_MODULE_5__/* .NULL */ .Cq;
            return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isUnknown */ .t8)(given) && given.options ? (0,_hcl_unknowns_js__WEBPACK_IMPORTED_MODULE_4__/* .oneOf */ .yL)(given, given.options.map(orDefault)) : orDefault(given);
        }),
    });
    const atPlanTime = (name) => {
        planTime?.names.add(name);
        return AT_PLAN_TIME;
    };
    const readBelow = (directory) => {
        if (planTime)
            planTime.readsUnknownPath = true;
        tree.noteFolder(directory);
    };
    const scope = {
        variables: { ...known, get: (name, range) => known.get(name, range) ?? atPlanTime(name) },
        functions: _hcl_functions_library_js__WEBPACK_IMPORTED_MODULE_2__/* .TERRAFORM_FUNCTIONS */ .J,
        directory: use.rootDirectory,
        host: { tree, readBelow },
    };
    return scope;
}
function constantScope(tree) {
    const use = { directory: tree.root, rootDirectory: tree.root, files: [], workspace: undefined };
    return moduleScope({ ...use, argument: () => undefined }, new _tree_recording_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .RecordingTree */ .q(tree));
}
/** A faulty expression is unknown: it is for the tool to judge a module. */
function valueIn(expression, scope) {
    const value = expression && (0,_hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .orError */ .M)(() => (0,_hcl_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._3)(expression, scope));
    return value === undefined || value instanceof _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG ? AT_PLAN_TIME : value;
}
/** A scope for each instance of a block that has `for_each` or `count`. With unknown instances, their keys are too. */
function instancesOf(block, scope) {
    const { attributes } = block.body;
    const forEach = attributes.get("for_each");
    if (forEach) {
        const iterator = attributes.get("iterator")?.expression;
        const dynamicName = iterator?.kind === "variable" ? iterator.name : block.labels[0];
        const name = block.type === "dynamic" && dynamicName !== undefined ? dynamicName : "each";
        return pairsOf(valueIn(forEach.expression, scope)).map(([key, value]) => withVariable(scope, name, (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ik)(Object.entries({ key, value }))));
    }
    const count = valueIn(attributes.get("count")?.expression, scope);
    if (typeof count !== "number" || count > MAX_COUNT)
        return [scope];
    // A count of 0 is mostly a switch, and the environment of the plan may turn it on.
    const indexes = Array.from({ length: Math.max(count, 1) }, (_, index) => index);
    return indexes.map((index) => withVariable(scope, "count", (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ik)([["index", index]])));
}
/** A scope for each turn of a `for`, or one turn with unknown names when the collection is unknown. */
function turnsOf(loop, scope) {
    return pairsOf(valueIn(loop.collection, scope)).map(([key, value]) => withVariable(withVariable(scope, loop.keyName, key), loop.valueName, value));
}
function pairsOf(collection) {
    if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isMapping */ .pi)(collection))
        return [...collection.entries];
    if (!(0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isSequence */ .wZ)(collection))
        return [[AT_PLAN_TIME, AT_PLAN_TIME]];
    return collection.items.map((item, index) => [collection.kind === "set" ? item : index, item]);
}
function withVariable(scope, bound, value) {
    const outer = scope.variables;
    return { ...scope, variables: { ...outer, get: (name, range) => (name === bound ? value : outer.get(name, range)) } };
}
function lazily(compute) {
    const values = new Map();
    return {
        kind: "namespace",
        names: () => [],
        get(name) {
            if (!values.has(name)) {
                // What a cycle finds when it comes round.
                values.set(name, AT_PLAN_TIME);
                values.set(name, compute(name));
            }
            return values.get(name);
        },
    };
}


/***/ }),

/***/ 86784:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ assignedValue),
/* harmony export */   i: () => (/* binding */ AUTOMATIC_VAR_FILES)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _terraform_init_arguments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75212);
/* harmony import */ var _terraform_module_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76701);
/* harmony import */ var _module_scope_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72087);




/** The names of the var files that the tools load by themselves, in that order. */
const AUTOMATIC_VAR_FILES = [/^terraform\.tfvars(\.json)?$/, /\.auto\.tfvars(\.json)?$/];
/** A root module's variable as var files and `-var` set it, or else TF_VAR_. A later one wins, as with the tools. */
function assignedValue(name, files, { tree, env }) {
    const automatic = AUTOMATIC_VAR_FILES.flatMap((pattern) => files.directories.flatMap((directory) => (tree.list(directory) ?? []).filter(({ name }) => pattern.test(name)).map(({ name }) => `${directory}/${name}`)));
    const asFile = (path) => ({ kind: "file", path });
    const given = (0,_terraform_init_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .planVariables */ .LK)(env).flatMap((each) => each.kind === "file" ? files.directories.map((directory) => asFile((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.resolve)(directory, each.path))) : each);
    for (const each of [...automatic.map(asFile), ...given, ...files.named.map(asFile)].reverse()) {
        if (each.kind === "setting" && each.name === name)
            return each.text;
        const expression = each.kind === "file" && (0,_terraform_module_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readVarFile */ .MB)(tree, each.path)?.get(name)?.expression;
        if (expression)
            return (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .valueIn */ .xm)(expression, (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .constantScope */ .$s)(tree));
    }
    return env[`TF_VAR_${name}`];
}


/***/ }),

/***/ 8587:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ tuneForShortRun)
/* harmony export */ });
/* unused harmony export V8_FLAG */
/** Below this, loading `node:v8` costs more than it saves. */
const MANY_UNITS = 200;
const V8_FLAG = "--no-opt";
/**
 * Discovering a large estate takes about a second, which is too short for V8's costliest compiler to pay for itself.
 * docs/performance.md has what the flag earns. A V8 that lacked it would say so on standard error, and go on.
 */
async function tuneForShortRun(units) {
    if (units >= MANY_UNITS)
        (await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 78877, 23))).setFlagsFromString(V8_FLAG);
}


/***/ }),

/***/ 62903:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ hcl_validate_command)
});

// EXTERNAL MODULE: ./packages/core/src/hcl/diagnostics.ts
var diagnostics = __webpack_require__(66884);
// EXTERNAL MODULE: ./packages/core/src/text/message.ts
var message = __webpack_require__(73293);
// EXTERNAL MODULE: ./packages/core/src/text/plural.ts
var plural = __webpack_require__(69918);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./packages/core/src/terraform/arguments.ts
var terraform_arguments = __webpack_require__(97691);
// EXTERNAL MODULE: ./packages/core/src/terraform/module-files.ts
var module_files = __webpack_require__(76701);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/resolve/extra-arguments.ts
var extra_arguments = __webpack_require__(32757);
// EXTERNAL MODULE: ./packages/core/src/units/unit-definition.ts
var unit_definition = __webpack_require__(86784);
// EXTERNAL MODULE: ./packages/runner/src/execution/dependency-outputs.ts + 3 modules
var dependency_outputs = __webpack_require__(59833);
// EXTERNAL MODULE: ./packages/runner/src/execution/evaluate.ts
var evaluate = __webpack_require__(34861);
// EXTERNAL MODULE: ./packages/runner/src/execution/fallback.ts
var fallback = __webpack_require__(41848);
// EXTERNAL MODULE: ./packages/runner/src/execution/prepared-unit.ts
var prepared_unit = __webpack_require__(41690);
// EXTERNAL MODULE: ./packages/runner/src/execution/working-copy.ts + 6 modules
var working_copy = __webpack_require__(85171);
;// CONCATENATED MODULE: ./packages/runner/src/execution/check-inputs.ts











/** Compares what a unit gives its module with what that declares. It fetches the source, and runs no `init`. */
async function checkInputs(context, configPath, log) {
    const everyUnit = (0,fallback/* fallbackForRun */.Jd)(context);
    if (everyUnit)
        return everyUnit;
    // A rendering names every input, even one whose value waits for a dependency.
    const request = { configPath, args: ["render"], log, mockMissingState: true };
    const withoutState = { ...request, readOutputs: async () => ({ values: new Map(), secrets: [] }) };
    const rendered = await (0,evaluate/* evaluate */._3)(context, withoutState, (host) => context.resolver.render(configPath, host));
    if (rendered.kind === "fallback")
        return (0,fallback/* fallbackFor */.oA)(context, rendered.reasons);
    const answer = await (0,evaluate/* evaluate */._3)(context, { ...request, readOutputs: (path) => (0,dependency_outputs/* readOutputs */.T)(context, path) }, (host) => context.resolver.resolvePart(configPath, host, (config) => {
        const { terraform, generate, downloadDir, terraformBinary, settingLocation } = config;
        return { ...prepared_unit/* NO_CONFIG */.H, terraform, generate, downloadDir, terraformBinary, settingLocation };
    }));
    if (answer.kind === "fallback")
        return (0,fallback/* fallbackFor */.oA)(context, answer.reasons);
    const config = answer.value;
    const layout = (0,fallback/* layoutOrFallback */.iQ)(context, configPath, config, false);
    if ("reason" in layout)
        return layout;
    const binary = await context.binary((0,external_node_path_.dirname)(configPath), config.terraformBinary);
    const unit = await (0,working_copy/* prepareWorkingCopy */.m)(context, { configPath, config, layout, binary, log });
    // It has no backend and no inputs, so a dependent must not read outputs in it.
    context.prepared.delete(configPath);
    const { tree } = context;
    const files = (0,module_files/* moduleFileNames */.No)(tree, unit.workingDir).map((name) => (0,module_files/* parseModuleFile */.sU)(unit.workingDir, name, tree.read((0,external_node_path_.join)(unit.workingDir, name)) ?? ""));
    for (const { error } of files)
        if (error)
            throw error;
    const declared = new Set(unit.module.variables?.keys());
    const { inputs } = JSON.parse(rendered.value);
    const given = new Set([...Object.keys(inputs ?? {}), ...namesGivenOtherwise(context, unit)]);
    return {
        kind: "checked",
        missing: [...declared].filter((name) => !given.has(name) && !(0,module_files/* defaultOf */.HA)(files, name)).sort(),
        unused: [...given].filter((name) => !declared.has(name)).sort(),
    };
}
/** By the environment, by `extra_arguments` for any command, and by the var files that the tool loads unasked. */
function namesGivenOtherwise({ tree, options }, { config, directory, workingDir }) {
    const blocks = config.terraform.extraArguments;
    const variables = [options.env, ...blocks.map(({ envVars }) => envVars)].flatMap((env) => Object.keys(env));
    const flags = blocks.flatMap((block) => (0,terraform_arguments/* flagsIn */.Dc)((0,extra_arguments/* extraArguments */.l)([block], block.commands[0] ?? "", (file) => (0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(directory, file)))));
    const automatic = (tree.list(workingDir) ?? [])
        .map(({ name }) => name)
        .filter((name) => unit_definition/* AUTOMATIC_VAR_FILES */.i.some((pattern) => pattern.test(name)));
    return [
        ...variables.flatMap((name) => /^TF_VAR_(.+)/s.exec(name)?.[1] ?? []),
        ...flags.flatMap((flag) => (0,terraform_arguments/* flagValue */.y6)(flag, "var")?.split("=", 1) ?? []),
        ...[...automatic, ...flags.flatMap((flag) => (0,terraform_arguments/* varFileOf */.J0)(flag) ?? [])].flatMap((file) => [
            ...((0,module_files/* readVarFile */.MB)(tree, (0,external_node_path_.resolve)(workingDir, file))?.keys() ?? []),
        ]),
    ];
}

// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/edges.ts
var edges = __webpack_require__(87038);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/evaluation.ts
var evaluation = __webpack_require__(67872);
// EXTERNAL MODULE: ./packages/runner/src/log.ts
var src_log = __webpack_require__(91291);
// EXTERNAL MODULE: ./packages/runner/src/read-file.ts
var read_file = __webpack_require__(66108);
// EXTERNAL MODULE: ./packages/runner/src/execution/logged-process.ts
var logged_process = __webpack_require__(27596);
// EXTERNAL MODULE: ./packages/runner/src/execution/terragrunt.ts + 1 modules
var terragrunt = __webpack_require__(37899);
;// CONCATENATED MODULE: ./packages/runner/src/execution/validate-unit.ts










/** Each can be checked while outputs that only the others need are missing. */
const PARTS = ["terraform", "remoteState", "generate", "errors", "dependencies"];
/** The faults of a configuration. It runs `run_cmd`, but reads no state and uses no credential. */
async function validateUnit(context, { configPath, errors }, discoverer, log) {
    const { resolver } = context;
    const host = (0,evaluate/* hostFor */.c6)(context, { configPath, args: ["validate"], log, mockMissingState: true });
    const whole = (0,diagnostics/* orError */.M)(() => resolver.resolve(configPath, host));
    if (!(whole instanceof diagnostics/* HclError */.sG)) {
        if (whole.kind === "resolved")
            return [];
        if (whole.kind === "fallback")
            return askTerragrunt(context, configPath, whole.reasons, log);
    }
    const parts = PARTS.map((part) => (0,diagnostics/* orError */.M)(() => resolver.resolvePart(configPath, host, (config) => config[part])));
    // Evaluation stops at the first fault, and discovery finds the others. But it cannot tell an edge that a command decides.
    const ofEdges = [];
    (0,edges/* dependencyEdges */.OJ)(discoverer.open(configPath), ofEdges);
    const others = errors.filter((error) => !ofEdges.some((fault) => (0,evaluation/* sameFault */.ZE)(fault, error)));
    return [whole, ...parts, ...others].filter((answer) => answer instanceof diagnostics/* HclError */.sG);
}
/** What is not known here may be a newer feature or a mistake. Only Terragrunt can tell. */
async function askTerragrunt(context, configPath, reasons, log) {
    try {
        await validateWithTerragrunt(context, configPath, (0,fallback/* fallbackFor */.oA)(context, reasons), [], log);
        return [];
    }
    catch (error) {
        if (context.options.signal.aborted)
            throw error;
        return reasons.map(({ file, line, feature }) => {
            const text = (0,read_file/* readText */.yR)(file) ?? "";
            const start = text.split("\n", line - 1).reduce((offset, { length }) => offset + length + 1, 0);
            const range = { file: { path: file, text }, start, end: start + text.slice(start).search(/\r?\n|$/) };
            return new diagnostics/* HclError */.sG({ range, summary: `Terragrunt has not accepted ${feature}`, fix: (0,message/* messageOf */.b)(error) });
        });
    }
}
/** Throws unless Terragrunt's own `hcl validate` passes this one unit. */
async function validateWithTerragrunt(context, configPath, fallback, flags, log) {
    const finished = await (0,terragrunt/* runTerragrunt */.w)(context, {
        configPath,
        fallback,
        args: ["hcl", "validate", "--no-color", "--no-filters-file", "--filter", "{.}", ...flags],
        // Ours may be set, and Terragrunt would read them too.
        env: { TG_JSON: "false", TG_SHOW_CONFIG_PATH: "false" },
        log: (0,src_log/* quietLogger */.V)(log),
        stdout: "hidden",
    });
    if (finished.failed)
        throw new logged_process/* ProcessFailure */.iq({ ...finished, stderr: finished.output });
}

// EXTERNAL MODULE: ./packages/tfpr/src/cli/command.ts
var command = __webpack_require__(33835);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/filters/flags.ts
var flags = __webpack_require__(55585);
;// CONCATENATED MODULE: ./packages/tfpr/src/cli/hcl/diagnostics.ts

/** A fault as `terragrunt hcl validate --json` prints it. */
function diagnosticOf({ range, summary, fix }) {
    const { text, path } = range.file;
    const end = Math.min(range.end, text.length);
    const at = (start) => ({
        ...(0,diagnostics/* positionOf */.df)({ ...range, start }),
        byte: Buffer.byteLength(text.slice(0, start)),
    });
    const lineStart = text.slice(0, range.start).lastIndexOf("\n") + 1;
    return {
        range: { filename: path, start: at(range.start), end: at(end) },
        snippet: {
            context: "",
            code: text.slice(lineStart, end + text.slice(end).search(/\n|$/)),
            values: [],
            start_line: (0,diagnostics/* positionOf */.df)(range).line,
            highlight_start_offset: Buffer.byteLength(text.slice(lineStart, range.start)),
            highlight_end_offset: Buffer.byteLength(text.slice(lineStart, end)),
        },
        summary,
        detail: fix ?? "",
        severity: "error",
    };
}

// EXTERNAL MODULE: ./packages/tfpr/src/cli/listing/survey.ts + 1 modules
var survey = __webpack_require__(69394);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/run-context.ts
var run_context = __webpack_require__(77917);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/shared-flags.ts
var shared_flags = __webpack_require__(23755);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/stacks/prepare.ts + 1 modules
var prepare = __webpack_require__(92088);
;// CONCATENATED MODULE: ./packages/tfpr/src/cli/commands/hcl-validate.ts












const hcl_validate_command = (0,command/* defineCommand */.N)({
    usage: "[--json] [--show-config-path] | --inputs [--strict]",
    examples: ["tfpr hcl validate", "tfpr hcl validate --json --filter-affected", "tfpr hcl validate --inputs --strict"],
    flags: {
        json: { type: "boolean", env: "TG_JSON", help: "Print the faults as JSON" },
        "show-config-path": { type: "boolean", env: "TG_SHOW_CONFIG_PATH", help: "Print only the files that have faults" },
        inputs: { type: "boolean", env: "TG_INPUTS", help: "Check that each required variable is given a value" },
        strict: { type: "boolean", env: "TG_STRICT", help: "With --inputs, also fail for an input that is no variable" },
        ...flags/* FILTER_FLAGS */.r,
        ...flags/* QUEUE_FILTER_FLAGS */.R,
        ...shared_flags/* EXECUTION_FLAGS */.B,
    },
    async run(invocation) {
        const { flags, cwd, log, print } = invocation;
        if (flags.strict && !flags.inputs)
            throw new Error("--strict needs --inputs.");
        if (flags.inputs && (flags.json || flags["show-config-path"]))
            throw new Error("--inputs goes with neither --json nor --show-config-path.");
        const found = await (0,survey/* survey */.F)(invocation);
        const parents = await found.parents();
        const units = found.entries.flatMap(({ unit }) => (unit && !parents.has(unit.configPath) ? [unit] : []));
        return (0,run_context/* withRunContext */.F)(invocation, async (context) => {
            const logOf = (unit) => log.forUnit(found.shown(unit.directory));
            if (flags.inputs) {
                await (0,prepare/* prepareStacks */.Pr)(invocation, context, ["validate"]);
                let failed = 0;
                for (const unit of units)
                    if (!(await inputsFit(context, unit, flags.strict, logOf(unit))))
                        failed++;
                if (failed > 0)
                    throw new Error(`The inputs of ${(0,plural/* count */.U9)(failed, "unit")} did not pass.`);
                log.info(`Checked the inputs of ${(0,plural/* count */.U9)(units.length, "unit")}.`);
                return 0;
            }
            const byPlace = new Map(found.stackFaults.map((fault) => [(0,diagnostics/* formatLocation */.j$)(fault.range), fault]));
            for (const unit of units) {
                const isGenerated = found.isGenerated(unit.configPath);
                for (const fault of isGenerated
                    ? unit.errors
                    : await validateUnit(context, unit, found.discoverer, logOf(unit)))
                    byPlace.set((0,diagnostics/* formatLocation */.j$)(fault.range), fault);
            }
            if (byPlace.size === 0) {
                log.info(`Checked ${(0,plural/* count */.U9)(units.length, "unit")}.`);
                return 0;
            }
            const faults = [...byPlace.values()].sort(({ range: a }, { range: b }) => a.file.path === b.file.path ? a.start - b.start : a.file.path < b.file.path ? -1 : 1);
            const paths = [...new Set(faults.map(({ range }) => range.file.path))];
            if (flags["show-config-path"])
                print(flags.json ? JSON.stringify(paths) : paths.join("\n"));
            else if (flags.json)
                print(JSON.stringify(faults.map(diagnosticOf)));
            else
                print(faults.map((fault) => fault.render(cwd)).join("\n\n"));
            throw new Error(`Found ${(0,plural/* count */.U9)(faults.length, "error")} in ${(0,plural/* count */.U9)(paths.length, "file")}.`);
        });
    },
});
async function inputsFit(context, { configPath }, strict, log) {
    try {
        const check = await checkInputs(context, configPath, log);
        if (check.kind === "fallback") {
            await validateWithTerragrunt(context, configPath, check, ["--inputs", `--strict=${strict}`], log);
            return true;
        }
        const { missing, unused } = check;
        if (unused.length > 0)
            log[strict ? "error" : "warn"](`These inputs are unused: ${unused.join(", ")}`);
        if (missing.length > 0)
            log.error(`These required inputs are missing: ${missing.join(", ")}`);
        return missing.length === 0 && !(strict && unused.length > 0);
    }
    catch (error) {
        if (context.options.signal.aborted)
            throw error;
        log.error((0,message/* messageOf */.b)(error));
        return false;
    }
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

/***/ 69394:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ survey)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(53916);
// EXTERNAL MODULE: ./packages/core/src/graph/dag.ts
var dag = __webpack_require__(29863);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/discover/discover.ts + 6 modules
var discover = __webpack_require__(44425);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/unit-config.ts
var unit_config = __webpack_require__(4547);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/config-files.ts
var config_files = __webpack_require__(22525);
// EXTERNAL MODULE: ./packages/core/src/text/maps.ts
var maps = __webpack_require__(85303);
// EXTERNAL MODULE: ./packages/core/src/text/paths.ts
var paths = __webpack_require__(56174);
// EXTERNAL MODULE: ./packages/runner/src/execution/settings.ts
var settings = __webpack_require__(5807);
// EXTERNAL MODULE: ./packages/runner/src/folder-tree.ts + 1 modules
var folder_tree = __webpack_require__(8586);
// EXTERNAL MODULE: ./packages/runner/src/short-run.ts
var short_run = __webpack_require__(8587);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/filters/queries.ts
var queries = __webpack_require__(2766);
// EXTERNAL MODULE: ./packages/core/src/text/memoize.ts
var memoize = __webpack_require__(43114);
// EXTERNAL MODULE: ./packages/core/src/units/catalog-folders.ts
var catalog_folders = __webpack_require__(81731);
// EXTERNAL MODULE: ./packages/runner/src/sources/catalogs.ts
var sources_catalogs = __webpack_require__(91874);
;// CONCATENATED MODULE: ./packages/tfpr/src/cli/stacks/overlay.ts



/** The disk as it would be with its stacks generated. Catalogs are fetched, but nothing is written or run. */
async function withOverlay(disk, directory, invocation, use) {
    const catalogs = new sources_catalogs/* FetchedCatalogs */.u(storeOnDemand(invocation.env));
    const base = Object.assign(disk, { catalogs });
    // Telling stacks from templates takes half of the code that a listing loads, and most estates have neither.
    const expand = (0,catalog_folders/* mayHoldTemplates */.o)(base, directory) ? (await Promise.all(/* import() */[__webpack_require__.e(629), __webpack_require__.e(1041), __webpack_require__.e(3225), __webpack_require__.e(1643), __webpack_require__.e(6759), __webpack_require__.e(5859), __webpack_require__.e(72)]).then(__webpack_require__.bind(__webpack_require__, 95859))).expandLive : expandNothing;
    // The units may lead to further stacks, outside the directory.
    return catalogs.settle(async () => use(await catalogs.settle(() => expand(base, directory, invocation))));
}
/** A stack may still lie outside the directory, unless that is the whole repository. */
async function expandNothing(disk, directory, invocation) {
    const stackTree = directory === disk.root
        ? undefined
        : new (await __webpack_require__.e(/* import() */ 3225).then(__webpack_require__.bind(__webpack_require__, 33225))).StackTree(disk, { invocation });
    return { stackTree, faults: [], isTemplate: () => false };
}
function storeOnDemand(env) {
    const store = (0,memoize/* once */.O)(async () => new (await __webpack_require__.e(/* import() */ 9836).then(__webpack_require__.bind(__webpack_require__, 99836))).SourceStore({ env }));
    return { fetch: async (source, options) => (await store()).fetch(source, options) };
}

;// CONCATENATED MODULE: ./packages/tfpr/src/cli/listing/survey.ts













/** Finds the units and stacks below the working directory, without running anything. */
function survey(request) {
    const { flags, cwd, env } = request;
    const start = (0,external_node_fs_.realpathSync)(cwd);
    const { features } = (0,settings/* readSettings */.s)({ TG_FEATURE: flags.feature.join(",") }, cwd);
    const args = (flags["queue-construct-as"] ?? "plan").trim().split(/\s+/);
    const invocation = { env, features, command: args[0] ?? "plan", args, platform: process.platform };
    const disk = (0,folder_tree/* confinedFolderTree */.nB)((0,folder_tree/* repositoryRoot */.Hn)(start) ?? start);
    return withOverlay(disk, start, invocation, (overlay) => surveyOf(overlay.stackTree ?? disk, overlay, start, invocation, request));
}
async function surveyOf(tree, { stackTree, faults, isTemplate }, start, invocation, { flags, cwd, env, log }) {
    const shown = (path) => (0,paths/* pathBetween */.yV)(start, path);
    const asIf = flags["queue-construct-as"];
    const { command: action, args } = invocation;
    const discoverer = (0,discover.createDiscoverer)(tree, invocation);
    const search = { skipHidden: flags["no-hidden"] ?? false };
    const files = (0,config_files/* findConfigFiles */.j)(tree, start, search);
    await (0,short_run/* tuneForShortRun */.D)(files.units.length);
    const units = new Map(files.units.map((path) => [(0,posix_.dirname)(path), discoverer.outline(path)]));
    const stacks = files.stacks.map((path) => (0,posix_.dirname)(path));
    /** `directories` and all that they depend on, also outside the working directory. */
    const graphFrom = (directories) => {
        const reached = new Set(directories);
        for (const directory of reached) {
            const configPath = units.has(directory) ? undefined : (0,config_files/* configFileIn */.kU)(tree, directory);
            if (configPath !== undefined)
                units.set(directory, discoverer.outline(configPath));
            for (const dependency of units.get(directory)?.dependencies ?? [])
                reached.add(dependency);
        }
        return new Map(Array.from(units, ([directory, { dependencies }]) => [directory, dependencies]));
    };
    const below = new Set(units.keys());
    if (flags["queue-include-external"])
        graphFrom(below);
    const filters = await (0,queries/* filtersOf */.$)(flags, cwd);
    const { present, absent } = filters.length === 0
        ? { present: [...units.keys(), ...stacks], absent: [] }
        : await (await Promise.all(/* import() */[__webpack_require__.e(1041), __webpack_require__.e(1643), __webpack_require__.e(9495), __webpack_require__.e(6790)]).then(__webpack_require__.bind(__webpack_require__, 19495))).choose(filters, {
            cwd: start,
            env,
            log,
            discoverer,
            stacks,
            stackTree,
            units: [...units.keys()],
            configOf: (directory) => (0,config_files/* configFileIn */.kU)(tree, directory),
            dependenciesOf: (targets, steps) => (0,dag/* ancestors */.T1)(graphFrom(targets), targets, steps),
            dependentsOf: (targets, steps) => (0,dag/* descendants */.DG)(graphFrom((0,config_files/* findConfigFiles */.j)(tree, tree.root, search).units.map(posix_.dirname)), targets, steps),
        });
    const chosen = new Set(present);
    const entries = [
        ...[...units.values()]
            .filter(({ directory }) => chosen.has(directory))
            .map((unit) => {
            const excluded = Boolean(asIf) && (0,unit_config/* excludes */.m)(unit.exclusion, action);
            return { type: "unit", path: shown(unit.directory), unit, excluded };
        }),
        ...absent.map((directory) => ({ type: "unit", path: shown(directory) })),
        ...stacks.filter((stack) => chosen.has(stack)).map((stack) => ({ type: "stack", path: shown(stack) })),
    ].sort((a, b) => (a.path < b.path ? -1 : Number(a.path > b.path)));
    const graph = new Map([...stacks, ...absent].map((path) => [shown(path), []]));
    for (const { directory, dependencies } of units.values()) {
        if (below.has(directory) || chosen.has(directory))
            graph.set(shown(directory), dependencies.map(shown));
    }
    const order = (0,dag/* layers */.ZF)(action === "destroy" || args.includes("-destroy") ? (0,dag/* reverse */.BE)(graph) : graph).flat();
    const parents = async () => {
        const { includeOnlyParents } = await Promise.all(/* import() */[__webpack_require__.e(1041), __webpack_require__.e(1643), __webpack_require__.e(7691)]).then(__webpack_require__.bind(__webpack_require__, 51643));
        const templates = [...units.values()].map(({ configPath }) => configPath).filter(isTemplate);
        return new Set([...includeOnlyParents([...units.values()], { tree, discoverer }), ...templates]);
    };
    // A stack with a fault may lack the very units that a filter would have chosen.
    const stackFaults = [...new Set(faults)];
    return {
        entries: flags.dag || asIf ? inOrder(entries, order) : entries,
        graph,
        discoverer,
        isGenerated: (path) => stackTree?.generated(path) !== undefined,
        shown,
        parents,
        stackFaults,
        async reportFaults() {
            const listed = entries.flatMap(({ unit, excluded }) => unit && !excluded && !isTemplate(unit.configPath) ? [unit] : []);
            for (const { directory, dependencies } of listed) {
                for (const path of dependencies) {
                    if (tree.kind(path) || !tree.covers(path))
                        continue;
                    log.warn(`${shown(directory)} depends on ${shown(path)}, which does not exist.`);
                }
            }
            const broken = listed.filter(({ errors }) => errors.length > 0);
            const inStacks = new Set(stackFaults.map((fault) => fault.render(start)));
            const ofUnits = broken.length > 0 ? faultsOf(broken, await parents(), start) : [];
            const problems = [...inStacks, ...ofUnits.filter((text) => ![...inStacks].some((fault) => text.endsWith(fault)))];
            if (order.length < graph.size)
                problems.push(new dag/* CycleError */.d6((0,dag/* findCycles */.p4)(graph)).message);
            for (const problem of problems)
                log.error(problem);
            return problems.length > 0 ? 1 : 0;
        },
    };
}
/** What lies on or behind a cycle has no place in the order, and comes last. */
function inOrder(entries, order) {
    const ranks = new Map(order.map((path, at) => [path, at]));
    const rank = ({ path }) => ranks.get(path) ?? order.length;
    return entries.toSorted((a, b) => rank(a) - rank(b));
}
/** Each fault once, with the units that it breaks. A mere parent is not meant to stand alone, so its own do not count. */
function faultsOf(broken, parents, start) {
    const labelsByFault = new Map();
    for (const { errors, directory } of broken.filter(({ configPath }) => !parents.has(configPath))) {
        for (const error of errors)
            (0,maps/* append */.B)(labelsByFault, error.render(start), (0,paths/* pathBetween */.yV)(start, directory));
    }
    return Array.from(labelsByFault, ([fault, [first, ...others]]) => {
        const more = others.length > 0 ? ` and ${others.length} more` : "";
        return `In the unit ${first}${more}: ${fault}`;
    });
}


/***/ })

};
