export const id = 892;
export const ids = [892];
export const modules = {

/***/ 3892:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ render_command)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./packages/core/src/hcl/diagnostics.ts
var diagnostics = __webpack_require__(6884);
// EXTERNAL MODULE: ./packages/runner/src/execution/dependency-outputs.ts + 7 modules
var dependency_outputs = __webpack_require__(3324);
// EXTERNAL MODULE: ./packages/runner/src/execution/evaluate.ts
var evaluate = __webpack_require__(4861);
// EXTERNAL MODULE: ./packages/runner/src/execution/fallback.ts
var fallback = __webpack_require__(1848);
// EXTERNAL MODULE: ./packages/runner/src/execution/logged-process.ts
var logged_process = __webpack_require__(7596);
// EXTERNAL MODULE: ./packages/runner/src/execution/terragrunt.ts
var terragrunt = __webpack_require__(4754);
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
        throw new logged_process/* ProcessFailure */.i(finished);
    return renderedDocument(finished);
}
/** What `run_cmd` prints comes before the document. */
function renderedDocument({ stdout }) {
    const lastLine = stdout.trim().split("\n").at(-1) ?? "";
    return lastLine.slice(Math.max(0, lastLine.indexOf('{"dependencies":')));
}

// EXTERNAL MODULE: ./packages/tfpr/src/cli/command.ts
var command = __webpack_require__(3835);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/run-context.ts + 12 modules
var run_context = __webpack_require__(4656);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/shared-flags.ts
var shared_flags = __webpack_require__(3755);
;// CONCATENATED MODULE: ./packages/tfpr/src/cli/commands/render.ts






const render_command = (0,command/* defineCommand */.N)({
    usage: "--format json [--write]",
    examples: ["tfpr render --format json", "tfpr render --json --write --working-dir live/prod/app"],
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
        ...shared_flags/* EXECUTION_FLAGS */.B,
    },
    run: (invocation) => (0,run_context/* withRunContext */.F)(invocation, async (context) => {
        const { flags, cwd, log, print } = invocation;
        const document = await renderUnit(context, context.configFile(cwd), log);
        if (!flags.write)
            print(document);
        else {
            const path = (0,external_node_path_.resolve)(cwd, flags.out ?? "terragrunt.rendered.json");
            (0,external_node_fs_.writeFileSync)(path, `${document}\n`, { mode: 0o600 });
            log.info(`Wrote ${path}. It holds every input, secrets included.`);
        }
        return 0;
    }),
});


/***/ })

};
