export const id = 3892;
export const ids = [3892];
export const modules = {

/***/ 13892:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ render_command)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./packages/core/src/text/message.ts
var message = __webpack_require__(73293);
// EXTERNAL MODULE: ./packages/core/src/text/paths.ts
var paths = __webpack_require__(56174);
// EXTERNAL MODULE: ./packages/core/src/tree/repository-paths.ts
var repository_paths = __webpack_require__(26768);
// EXTERNAL MODULE: ./packages/core/src/hcl/diagnostics.ts
var diagnostics = __webpack_require__(66884);
// EXTERNAL MODULE: ./packages/runner/src/execution/dependency-outputs.ts + 3 modules
var dependency_outputs = __webpack_require__(59833);
// EXTERNAL MODULE: ./packages/runner/src/execution/evaluate.ts
var evaluate = __webpack_require__(34861);
// EXTERNAL MODULE: ./packages/runner/src/execution/fallback.ts
var fallback = __webpack_require__(41848);
// EXTERNAL MODULE: ./packages/runner/src/execution/logged-process.ts
var logged_process = __webpack_require__(27596);
// EXTERNAL MODULE: ./packages/runner/src/execution/terragrunt.ts + 1 modules
var terragrunt = __webpack_require__(37899);
;// CONCATENATED MODULE: ./packages/runner/src/execution/render-unit.ts






const RENDER = ["render", "--format", "json"];
/** A unit's resolved configuration, as JSON. */
async function renderUnit(context, configPath, log) {
    const everyUnit = (0,fallback/* fallbackForRun */.Jd)(context);
    if (everyUnit)
        return renderWithTerragrunt(context, configPath, everyUnit, log);
    // Rendering changes nothing, so mocks may stand in for a state that is out of reach.
    const readOrNone = (path) => (0,dependency_outputs/* readOutputs */.T)(context, path).catch((error) => {
        if (error instanceof diagnostics/* HclError */.sG || context.options.signal.aborted)
            throw error;
        log.warn(error.message);
        return { values: new Map(), secrets: [] };
    });
    const args = context.options.overrides?.TG_NO_COLOR === "true" ? ["render", "-no-color"] : ["render"];
    const evaluation = { configPath, args, log, mockMissingState: true, readOutputs: readOrNone };
    const answer = await (0,evaluate/* evaluate */._3)(context, evaluation, (host) => context.resolver.render(configPath, host));
    if (answer.kind === "fallback")
        return renderWithTerragrunt(context, configPath, (0,fallback/* fallbackFor */.oA)(context, answer.reasons), log);
    for (const warning of answer.warnings)
        log.warn(warning);
    return answer.value;
}
async function renderWithTerragrunt(context, configPath, fallback, log) {
    const finished = await (0,terragrunt/* runTerragrunt */.w)(context, {
        configPath,
        fallback,
        args: RENDER,
        log,
        stdout: "hidden",
    });
    if (finished.failed)
        throw new logged_process/* ProcessFailure */.iq(finished);
    return renderedDocument(finished);
}
/** What `run_cmd` prints comes before the document. */
function renderedDocument({ stdout }) {
    const lastLine = stdout.trim().split("\n").at(-1) ?? "";
    return lastLine.slice(Math.max(0, lastLine.indexOf('{"dependencies":')));
}

// EXTERNAL MODULE: ./packages/tfpr/src/cli/command.ts
var command = __webpack_require__(33835);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/filters/flags.ts
var flags = __webpack_require__(55585);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/run-all/flags.ts
var run_all_flags = __webpack_require__(9065);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/run-context.ts
var run_context = __webpack_require__(77917);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/shared-flags.ts
var shared_flags = __webpack_require__(23755);
;// CONCATENATED MODULE: ./packages/tfpr/src/cli/commands/render.ts











const render_command = (0,command/* defineCommand */.N)({
    usage: "--format json [--write] [--all]",
    examples: [
        "tfpr render --format json",
        "tfpr render --json --write --working-dir live/prod/app",
        "tfpr render --all --json",
    ],
    flags: {
        format: { type: "string", env: "TG_RENDER_FORMAT", choices: ["json"], help: "The format to print" },
        json: { type: "boolean", env: "TG_RENDER_JSON", help: "The same as --format json" },
        write: {
            type: "boolean",
            env: "TG_RENDER_WRITE",
            alias: "-w",
            help: "Write terragrunt.rendered.json instead of printing",
        },
        out: { type: "string", env: "TG_RENDER_OUT", help: "With --write, the file to write" },
        all: { type: "boolean", env: "TG_RENDER_ALL", alias: "-a", help: "Render every unit below the working directory" },
        "fail-fast": run_all_flags/* RUN_ALL_FLAGS */.a["fail-fast"],
        parallelism: { ...run_all_flags/* RUN_ALL_FLAGS */.a.parallelism, help: "" },
        "no-stack-generate": run_all_flags/* RUN_ALL_FLAGS */.a["no-stack-generate"],
        ...flags/* FILTER_FLAGS */.r,
        ...flags/* QUEUE_FILTER_FLAGS */.R,
        ...shared_flags/* EXECUTION_FLAGS */.B,
    },
    run: (invocation) => (0,run_context/* withRunContext */.F)(invocation, async (context) => {
        const { flags, cwd, print } = invocation;
        const out = flags.out ?? "terragrunt.rendered.json";
        const render = async (directory, log) => {
            const document = await renderUnit(context, context.configFile(directory), log);
            if (!flags.write)
                return print(document);
            const path = (0,external_node_path_.resolve)(directory, out);
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
            (0,external_node_fs_.writeFileSync)(path, `${document}\n`, { mode: 0o600 });
            log.info(`Wrote ${path}. It holds every input, secrets included.`);
        };
        if (!flags.all && flags.filter.length === 0) {
            await render(cwd, invocation.log);
            return 0;
        }
        if (flags.write && (out.startsWith("/") || !(0,repository_paths/* isAtOrBelow */.a5)((0,external_node_path_.resolve)(cwd, out), cwd)))
            throw new Error("With --all, --out is a file in each unit's folder. Otherwise one unit would overwrite another's.");
        const { chooseUnits } = await Promise.all(/* import() */[__webpack_require__.e(2088), __webpack_require__.e(5568)]).then(__webpack_require__.bind(__webpack_require__, 35568));
        const { UnitIndex } = await Promise.all(/* import() */[__webpack_require__.e(1041), __webpack_require__.e(1643), __webpack_require__.e(9842)]).then(__webpack_require__.bind(__webpack_require__, 40783));
        const { present } = await chooseUnits(invocation, context, new UnitIndex(context, ["render"]));
        let exitCode = 0;
        for (const directory of present.toSorted()) {
            const log = invocation.log.forUnit((0,paths/* pathBetween */.yV)(cwd, directory));
            try {
                await render(directory, log);
            }
            catch (error) {
                if (flags["fail-fast"] || context.options.signal.aborted)
                    throw error;
                log.error((0,message/* messageOf */.b)(error));
                exitCode = 1;
            }
        }
        return exitCode;
    }),
});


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
