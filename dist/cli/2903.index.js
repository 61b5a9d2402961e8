export const id = 2903;
export const ids = [2903];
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

/***/ 8587:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ tuneForShortRun)
/* harmony export */ });
/** Below this, loading `node:v8` costs more than it saves. */
const MANY_UNITS = 200;
/**
 * Discovering a large estate takes about a second, and V8 would spend as long again optimizing code that is about to
 * finish. This makes it optimize later, and more cheaply.
 */
async function tuneForShortRun(units) {
    if (units < MANY_UNITS)
        return;
    const { setFlagsFromString } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 78877, 23));
    setFlagsFromString("--no-turbo-inlining");
    // Later versions have a cheaper compiler in between, and complain of this flag.
    if (process.versions.v8.startsWith("11.3."))
        setFlagsFromString("--interrupt-budget=600000");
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
// EXTERNAL MODULE: ./packages/runner/src/execution/terragrunt.ts
var terragrunt = __webpack_require__(34754);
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
            const text = (0,read_file/* readText */.y)(file) ?? "";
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
        throw new logged_process/* ProcessFailure */.i({ ...finished, stderr: finished.output });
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

// EXTERNAL MODULE: ./packages/tfpr/src/cli/listing/survey.ts
var survey = __webpack_require__(85551);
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
                    throw new Error(`The inputs of ${(0,plural/* count */.U)(failed, "unit")} did not pass.`);
                log.info(`Checked the inputs of ${(0,plural/* count */.U)(units.length, "unit")}.`);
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
                log.info(`Checked ${(0,plural/* count */.U)(units.length, "unit")}.`);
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
            throw new Error(`Found ${(0,plural/* count */.U)(faults.length, "error")} in ${(0,plural/* count */.U)(paths.length, "file")}.`);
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

/***/ 85551:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ survey)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _tf_pr_ops_core_graph_dag__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29863);
/* harmony import */ var _tf_pr_ops_core_terragrunt_discover_discover__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81705);
/* harmony import */ var _tf_pr_ops_core_terragrunt_eval_unit_config__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(4547);
/* harmony import */ var _tf_pr_ops_core_terragrunt_parse_config_files__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22525);
/* harmony import */ var _tf_pr_ops_core_text_paths__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56174);
/* harmony import */ var _tf_pr_ops_runner_execution_settings__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5807);
/* harmony import */ var _tf_pr_ops_runner_folder_tree__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7630);
/* harmony import */ var _tf_pr_ops_runner_short_run__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(8587);
/* harmony import */ var _filters_queries_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2766);
/* harmony import */ var _stacks_overlay_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(65038);












/** Finds the units and stacks below the working directory, without running anything. */
function survey(request) {
    const { flags, cwd, env } = request;
    const start = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(cwd);
    const { features } = (0,_tf_pr_ops_runner_execution_settings__WEBPACK_IMPORTED_MODULE_6__/* .readSettings */ .s)({ TG_FEATURE: flags.feature.join(",") }, cwd);
    const args = (flags["queue-construct-as"] ?? "plan").trim().split(/\s+/);
    const invocation = { env, features, command: args[0] ?? "plan", args, platform: process.platform };
    const disk = (0,_tf_pr_ops_runner_folder_tree__WEBPACK_IMPORTED_MODULE_7__/* .confinedFolderTree */ .nB)((0,_tf_pr_ops_runner_folder_tree__WEBPACK_IMPORTED_MODULE_7__/* .repositoryRoot */ .Hn)(start) ?? start);
    return (0,_stacks_overlay_js__WEBPACK_IMPORTED_MODULE_9__/* .withOverlay */ .r)(disk, start, invocation, (overlay) => surveyOf(overlay, start, invocation, request));
}
async function surveyOf({ tree, faults, isTemplate }, start, invocation, { flags, cwd, env, log }) {
    const shown = (path) => (0,_tf_pr_ops_core_text_paths__WEBPACK_IMPORTED_MODULE_5__/* .pathBetween */ .yV)(start, path);
    const asIf = flags["queue-construct-as"];
    const { command: action, args } = invocation;
    const discoverer = (0,_tf_pr_ops_core_terragrunt_discover_discover__WEBPACK_IMPORTED_MODULE_3__.createDiscoverer)(tree, invocation);
    const search = { skipHidden: flags["no-hidden"] ?? false };
    const files = (0,_tf_pr_ops_core_terragrunt_parse_config_files__WEBPACK_IMPORTED_MODULE_4__/* .findConfigFiles */ .j)(tree, start, search);
    await (0,_tf_pr_ops_runner_short_run__WEBPACK_IMPORTED_MODULE_10__/* .tuneForShortRun */ .D)(files.units.length);
    const units = new Map(files.units.map((path) => [(0,node_path_posix__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), discoverer.discover(path)]));
    const stacks = files.stacks.map((path) => (0,node_path_posix__WEBPACK_IMPORTED_MODULE_1__.dirname)(path));
    /** `directories` and all that they depend on, also outside the working directory. */
    const graphFrom = (directories) => {
        const reached = new Set(directories);
        for (const directory of reached) {
            const configPath = units.has(directory) ? undefined : (0,_tf_pr_ops_core_terragrunt_parse_config_files__WEBPACK_IMPORTED_MODULE_4__/* .configFileIn */ .kU)(tree, directory);
            if (configPath !== undefined)
                units.set(directory, discoverer.discover(configPath));
            for (const dependency of units.get(directory)?.dependencies ?? [])
                reached.add(dependency);
        }
        return new Map(Array.from(units, ([directory, { dependencies }]) => [directory, dependencies]));
    };
    const below = new Set(units.keys());
    if (flags["queue-include-external"])
        graphFrom(below);
    const filters = await (0,_filters_queries_js__WEBPACK_IMPORTED_MODULE_8__/* .filtersOf */ .$)(flags, cwd);
    const { present, absent } = filters.length === 0
        ? { present: [...units.keys(), ...stacks], absent: [] }
        : await (await __webpack_require__.e(/* import() */ 9495).then(__webpack_require__.bind(__webpack_require__, 19495))).choose(filters, {
            cwd: start,
            env,
            log,
            discoverer,
            stacks,
            stackTree: tree,
            units: [...units.keys()],
            configOf: (directory) => (0,_tf_pr_ops_core_terragrunt_parse_config_files__WEBPACK_IMPORTED_MODULE_4__/* .configFileIn */ .kU)(tree, directory),
            dependenciesOf: (targets, steps) => (0,_tf_pr_ops_core_graph_dag__WEBPACK_IMPORTED_MODULE_2__/* .ancestors */ .T1)(graphFrom(targets), targets, steps),
            dependentsOf: (targets, steps) => (0,_tf_pr_ops_core_graph_dag__WEBPACK_IMPORTED_MODULE_2__/* .descendants */ .DG)(graphFrom((0,_tf_pr_ops_core_terragrunt_parse_config_files__WEBPACK_IMPORTED_MODULE_4__/* .findConfigFiles */ .j)(tree, tree.root, search).units.map(node_path_posix__WEBPACK_IMPORTED_MODULE_1__.dirname)), targets, steps),
        });
    const chosen = new Set(present);
    const entries = [
        ...[...units.values()]
            .filter(({ directory }) => chosen.has(directory))
            .map((unit) => {
            const excluded = Boolean(asIf) && (0,_tf_pr_ops_core_terragrunt_eval_unit_config__WEBPACK_IMPORTED_MODULE_11__/* .excludes */ .m)(unit.exclusion, action);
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
    const order = (0,_tf_pr_ops_core_graph_dag__WEBPACK_IMPORTED_MODULE_2__/* .layers */ .ZF)(action === "destroy" || args.includes("-destroy") ? (0,_tf_pr_ops_core_graph_dag__WEBPACK_IMPORTED_MODULE_2__/* .reverse */ .BE)(graph) : graph).flat();
    const parents = async () => {
        const { includeOnlyParents } = await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 51643));
        const templates = [...units.values()].map(({ configPath }) => configPath).filter(isTemplate);
        return new Set([...includeOnlyParents([...units.values()], { tree, discoverer }), ...templates]);
    };
    // A stack with a fault may lack the very units that a filter would have chosen.
    const stackFaults = [...new Set(faults)];
    return {
        entries: flags.dag || asIf ? inOrder(entries, order) : entries,
        graph,
        discoverer,
        isGenerated: (path) => tree.generated(path) !== undefined,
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
                problems.push(new _tf_pr_ops_core_graph_dag__WEBPACK_IMPORTED_MODULE_2__/* .CycleError */ .d6((0,_tf_pr_ops_core_graph_dag__WEBPACK_IMPORTED_MODULE_2__/* .findCycles */ .p4)(graph)).message);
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
        for (const fault of errors.map((error) => error.render(start))) {
            const labels = labelsByFault.get(fault) ?? [];
            labels.push((0,_tf_pr_ops_core_text_paths__WEBPACK_IMPORTED_MODULE_5__/* .pathBetween */ .yV)(start, directory));
            labelsByFault.set(fault, labels);
        }
    }
    return Array.from(labelsByFault, ([fault, [first, ...others]]) => {
        const more = others.length > 0 ? ` and ${others.length} more` : "";
        return `In the unit ${first}${more}: ${fault}`;
    });
}


/***/ })

};
