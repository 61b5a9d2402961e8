export const id = 4751;
export const ids = [4751];
export const modules = {

/***/ 51778:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ runGraph)
/* harmony export */ });
/* harmony import */ var _dag_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29863);

/**
 * Runs each node as soon as its dependencies have succeeded and a runner is free. Among ready nodes the longest
 * remaining chain goes first, then the first name. The outcomes are in topological order. A cycle is refused with
 * `CycleError` before anything runs. If `run` throws, the running nodes finish and the first error is rethrown.
 */
async function runGraph(graph, options, run) {
    if (!(options.parallelism >= 1))
        throw new RangeError(`Parallelism must be 1 or more, not ${options.parallelism}.`);
    const order = (0,_dag_js__WEBPACK_IMPORTED_MODULE_0__/* .topologicalOrder */ ._o)(graph);
    const queue = new RunQueue(graph);
    const results = new Map();
    const errors = [];
    const { placeOf = (node) => node } = options;
    const taken = new Set();
    const isFree = (node) => !taken.has(placeOf(node));
    let running = 0;
    let halted = false;
    let wake = () => { };
    async function start(node) {
        running++;
        taken.add(placeOf(node));
        try {
            const succeeded = await run(node);
            results.set(node, succeeded);
            if (succeeded || options.ignoreErrors)
                queue.release(node);
            if (!succeeded && options.failFast)
                halted = true;
        }
        catch (error) {
            errors.push(error);
            halted = true;
        }
        running--;
        taken.delete(placeOf(node));
        wake();
    }
    for (;;) {
        const node = running < options.parallelism && !halted && !options.signal?.aborted ? queue.take(isFree) : undefined;
        if (node !== undefined)
            void start(node);
        else if (running === 0)
            break;
        else {
            await new Promise((resolve) => {
                wake = resolve;
            });
        }
    }
    if (errors.length > 0)
        throw errors[0];
    return explain(graph, order, results, options);
}
/** The nodes whose dependencies have all been released, most urgent first. */
class RunQueue {
    #dependents;
    #rank;
    #unmet;
    /** The most urgent is last. */
    #ready;
    constructor(graph) {
        this.#dependents = (0,_dag_js__WEBPACK_IMPORTED_MODULE_0__/* .reverse */ .BE)(graph);
        const byUrgency = (0,_dag_js__WEBPACK_IMPORTED_MODULE_0__/* .layers */ .ZF)(this.#dependents).flatMap((layer) => layer.reverse());
        this.#rank = new Map(byUrgency.map((node, rank) => [node, rank]));
        this.#unmet = new Map(byUrgency.map((node) => [node, (0,_dag_js__WEBPACK_IMPORTED_MODULE_0__/* .dependenciesOf */ .hk)(graph, node).length]));
        this.#ready = byUrgency.filter((node) => this.#unmet.get(node) === 0);
    }
    take(isFree) {
        const at = this.#ready.findLastIndex(isFree);
        return at < 0 ? undefined : this.#ready.splice(at, 1)[0];
    }
    release(node) {
        for (const dependent of this.#dependents.get(node) ?? []) {
            const left = (this.#unmet.get(dependent) ?? 0) - 1;
            this.#unmet.set(dependent, left);
            if (left === 0)
                this.#insert(dependent);
        }
    }
    #insert(node) {
        const rank = this.#rank.get(node) ?? 0;
        const lessUrgent = this.#ready.findLastIndex((other) => (this.#rank.get(other) ?? 0) < rank);
        this.#ready.splice(lessUrgent + 1, 0, node);
    }
}
function explain(graph, order, results, { ignoreErrors }) {
    const outcomes = new Map();
    const failureBehind = (node) => {
        const outcome = outcomes.get(node);
        if (outcome?.kind === "failed" && !ignoreErrors)
            return [node];
        return outcome?.kind === "skipped" && outcome.because !== undefined ? [outcome.because] : [];
    };
    for (const node of order) {
        const succeeded = results.get(node);
        if (succeeded !== undefined)
            outcomes.set(node, { kind: succeeded ? "succeeded" : "failed" });
        else
            outcomes.set(node, { kind: "skipped", because: (0,_dag_js__WEBPACK_IMPORTED_MODULE_0__/* .dependenciesOf */ .hk)(graph, node).flatMap(failureBehind).sort()[0] });
    }
    return outcomes;
}


/***/ }),

/***/ 34751:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ stack_output_command)
});

// EXTERNAL MODULE: ./packages/core/src/graph/scheduler.ts
var scheduler = __webpack_require__(51778);
// EXTERNAL MODULE: ./packages/core/src/hcl/diagnostics.ts
var diagnostics = __webpack_require__(66884);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/unit-config.ts
var unit_config = __webpack_require__(4547);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/config-files.ts
var config_files = __webpack_require__(22525);
// EXTERNAL MODULE: ./packages/core/src/hcl/json.ts
var json = __webpack_require__(96988);
// EXTERNAL MODULE: ./packages/core/src/hcl/values.ts
var values = __webpack_require__(28084);
// EXTERNAL MODULE: ./packages/core/src/hcl/write.ts
var write = __webpack_require__(99091);
;// CONCATENATED MODULE: ./packages/core/src/terragrunt/stacks/outputs.ts



/** Whether one key is the other or leads to it. */
function overlaps(a, b) {
    return a.every((name, at) => at >= b.length || name === b[at]);
}
/** The outputs of units, nested by their keys, of which none may overlap another. */
function nestOutputs(units) {
    const [first] = units;
    if (first?.key.length === 0)
        return (0,values/* object */.Ik)(first.values);
    const names = new Set(units.flatMap(({ key }) => key.slice(0, 1)));
    const below = (name) => units.flatMap(({ key: [head, ...key], values }) => (head === name ? [{ key, values }] : []));
    return (0,values/* object */.Ik)(Array.from(names, (name) => [name, nestOutputs(below(name))]));
}
/** Only what `key` leads to, still inside the names on the way. */
function narrowOutputs(value, [name, ...rest]) {
    if (name === undefined)
        return value;
    const inner = (0,values/* isMapping */.pi)(value) ? value.entries.get(name) : undefined;
    const narrowed = inner === undefined ? undefined : narrowOutputs(inner, rest);
    return narrowed === undefined ? undefined : (0,values/* object */.Ik)([[name, narrowed]]);
}
/** As Terragrunt prints them: only HCL ends its last line. */
function formatOutputs(outputs, format) {
    if (format === "json")
        return indentedJson(outputs, "");
    if (format === "raw")
        return rawValue(outputs, []);
    return (0,values/* isMapping */.pi)(outputs) ? (0,write/* writeAttributes */.vJ)((0,values/* sortedEntries */.CA)(outputs)) : "";
}
/** JavaScript's own would round large numbers. */
function indentedJson(value, indent) {
    const inner = `${indent}  `;
    const block = (open, lines, close) => lines.length === 0 ? open + close : `${open}\n${lines.map((line) => inner + line).join(",\n")}\n${indent}${close}`;
    if ((0,values/* isSequence */.wZ)(value))
        return block("[", value.items.map((item) => indentedJson(item, inner)), "]");
    if (!(0,values/* isMapping */.pi)(value))
        return (0,json/* encodeJson */.P)(value);
    const members = (0,values/* sortedEntries */.CA)(value).map(([name, item]) => `${(0,json/* encodeJson */.P)(name)}: ${indentedJson(item, inner)}`);
    return block("{", members, "}");
}
function rawValue(value, key) {
    const entries = (0,values/* isMapping */.pi)(value) ? (0,values/* sortedEntries */.CA)(value) : [];
    const [only] = entries;
    if (only && entries.length === 1)
        return rawValue(only[1], [...key, only[0]]);
    if ((0,values/* isMapping */.pi)(value) && !only && key.length === 0)
        return "";
    if (only)
        throw new Error(`The raw format prints one value, and there are several. Name one, such as ${[...key, only[0]].join(".")}.`);
    if ((0,values/* isMapping */.pi)(value) || (0,values/* isSequence */.wZ)(value) || (0,values/* isNull */.kZ)(value))
        throw new Error(`The raw format prints a string, number or bool, but ${key.join(".")} is ${(0,values/* describe */.q0)(value)}. Use --json.`);
    return typeof value === "string" ? value : (0,json/* encodeJson */.P)(value);
}

// EXTERNAL MODULE: ./packages/core/src/text/message.ts
var message = __webpack_require__(73293);
// EXTERNAL MODULE: ./packages/core/src/tree/repository-paths.ts
var repository_paths = __webpack_require__(26768);
// EXTERNAL MODULE: ./packages/runner/src/execution/dependency-outputs.ts + 3 modules
var dependency_outputs = __webpack_require__(59833);
// EXTERNAL MODULE: ./packages/runner/src/process/run-child.ts
var run_child = __webpack_require__(33877);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/command.ts
var command = __webpack_require__(33835);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/run-all/flags.ts
var run_all_flags = __webpack_require__(9065);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/run-all/unit-index.ts
var unit_index = __webpack_require__(40783);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/run-context.ts
var run_context = __webpack_require__(77917);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/run-tool.ts
var run_tool = __webpack_require__(23502);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/stacks/flags.ts
var flags = __webpack_require__(24361);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/stacks/prepare.ts + 1 modules
var prepare = __webpack_require__(92088);
;// CONCATENATED MODULE: ./packages/tfpr/src/cli/commands/stack-output.ts
















const stack_output_command = (0,command/* defineCommand */.N)({
    usage: "[--json | --raw] [KEY]",
    examples: ["tfpr stack output", "tfpr stack output --json network", "tfpr stack output --raw network.vpc.id"],
    flags: {
        format: { type: "string", env: "TG_FORMAT", choices: ["hcl", "json", "raw"], help: "How to print; hcl by default" },
        json: { type: "boolean", help: "The same as --format json" },
        raw: { type: "boolean", help: "The same as --format raw: one string, number or bool, bare" },
        ...flags/* STACK_FLAGS */.l,
        ...run_tool/* RUN_FLAGS */.W,
    },
    args: "positional",
    run: (invocation) => (0,run_context/* withRunContext */.F)(invocation, async (context) => {
        const { flags, args, cwd, log, write } = invocation;
        const { signal } = context.options;
        if (args.length > 1)
            throw new Error("Name one key, as in: tfpr stack output network.vpc.id");
        if (flags.parallelism === 0)
            throw new Error("--parallelism must be 1 or more.");
        const asked = args[0] ? args[0].split(".") : [];
        const { stacks } = await (0,prepare/* prepareStacks */.Pr)(invocation, context, ["output"]);
        if (stacks.length === 0) {
            log.warn(`No stack in ${cwd} is selected.`);
            return 0;
        }
        const unitIndex = new unit_index.UnitIndex(context, ["output"]);
        const units = new Map();
        for (const component of stacks.flatMap(({ components }) => components)) {
            const { kind, directory, stack } = component;
            const key = keyOf(component, cwd);
            if (kind !== "unit" || !(0,repository_paths/* isAtOrBelow */.a5)(stack.file.directory, cwd) || !overlaps(key, asked))
                continue;
            // A block that skips validation may only copy files.
            const configPath = flags["no-stack-generate"]
                ? context.configFile(directory)
                : (0,config_files/* configFileIn */.kU)(context.tree, directory);
            if (configPath === undefined || (0,unit_config/* excludes */.m)(unitIndex.queueEntry(directory).exclusion, "output"))
                continue;
            refuseClash({ component, key }, units.values(), cwd);
            units.set(configPath, { component, key });
        }
        const read = [];
        const graph = new Map([...units.keys()].map((configPath) => [configPath, []]));
        const parallelism = flags.parallelism ?? run_all_flags/* DEFAULT_PARALLELISM */.r;
        await (0,scheduler/* runGraph */.C)(graph, { parallelism, failFast: false, ignoreErrors: true, signal }, async (configPath) => {
            try {
                const { values } = await (0,dependency_outputs/* readOutputs */.T)(context, configPath);
                read.push({ key: units.get(configPath)?.key ?? [], values });
            }
            catch (error) {
                log.error((0,message/* messageOf */.b)(error));
            }
            return true;
        });
        if (signal.aborted)
            throw new run_child/* Interrupted */.j();
        if (read.length < units.size)
            return 1;
        const outputs = narrowOutputs(nestOutputs(read), asked);
        if (outputs === undefined)
            log.warn(`There is no output ${args[0]}. A key reads STACK.UNIT.OUTPUT, by the blocks' names.`);
        else
            write(formatOutputs(outputs, flags.raw ? "raw" : flags.json ? "json" : (flags.format ?? "hcl")));
        return 0;
    }),
});
/** As in Terragrunt, a dot in a name nests too. */
function keyOf(component, cwd) {
    return component
        .chain()
        .filter((each) => each === component || (each.kind === "stack" && (0,repository_paths/* isAtOrBelow */.a5)(each.stack.file.directory, cwd)))
        .flatMap(({ name }) => name.split("."));
}
/** Terragrunt prints whichever of the two it happens to read last. */
function refuseClash(unit, others, cwd) {
    const other = [...others].find(({ key }) => overlaps(key, unit.key));
    if (!other)
        return;
    const places = [other, unit].map(({ component }) => (0,diagnostics/* formatLocation */.j$)(component.block, cwd)).join(" and ");
    throw new Error(`The units at ${places} would both be printed as ${unit.key.join(".")}. Choose one stack with --working-dir, or rename a block.`);
}


/***/ }),

/***/ 40783:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UnitIndex: () => (/* binding */ UnitIndex)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _tf_pr_ops_core_hcl_diagnostics__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66884);
/* harmony import */ var _tf_pr_ops_core_terragrunt_discover_discover__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44425);
/* harmony import */ var _tf_pr_ops_core_terragrunt_parse_config_files__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22525);
/* harmony import */ var _tf_pr_ops_core_units_terragrunt_units__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51643);
/* harmony import */ var _tf_pr_ops_runner_execution_evaluate__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34861);







/** The units on disk, by directory. Each is evaluated only when asked for, and only as far as ordering needs. */
class UnitIndex {
    #context;
    args;
    discoverer;
    #configPaths = new Map();
    #queueEntries = new Map();
    #isPassedOver = () => false;
    constructor(context, args) {
        this.#context = context;
        this.args = args;
        this.discoverer = (0,_tf_pr_ops_core_terragrunt_discover_discover__WEBPACK_IMPORTED_MODULE_3__.createDiscoverer)(context.tree, { ...context.invocation, command: args[0] ?? "", args });
    }
    /** From now on, a search does not find these. */
    passOver(isPassedOver) {
        this.#isPassedOver = isPassedOver;
    }
    /** The units at or below `directory`, and the stacks there whose units have not been generated. */
    search(directory) {
        const { tree, settings } = this.#context;
        const names = settings.configName === undefined ? undefined : [settings.configName];
        const { units: found, stacks } = (0,_tf_pr_ops_core_terragrunt_parse_config_files__WEBPACK_IMPORTED_MODULE_4__/* .findConfigFiles */ .j)(tree, directory, { names });
        const units = found.filter((path) => !this.#isPassedOver(path));
        for (const path of units)
            this.#configPaths.set((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), path);
        const parents = this.#includeOnlyParents(units);
        return {
            units: units.filter((path) => !parents.has(path)).map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path)),
            ungeneratedStacks: stacks.filter((path) => !hasGenerated((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), found)),
        };
    }
    /** `units` and all that they depend on, however indirectly. */
    graphFrom(units) {
        const graph = new Map();
        const reached = new Set(units);
        for (const unit of reached) {
            if (this.configPath(unit) === undefined)
                continue;
            const { dependencies } = this.queueEntry(unit);
            graph.set(unit, dependencies);
            for (const dependency of dependencies)
                reached.add(dependency);
        }
        return graph;
    }
    queueEntry(unit) {
        const queueEntry = this.#queueEntries.get(unit) ?? this.#place(this.configPath(unit) ?? this.#context.configFile(unit));
        this.#queueEntries.set(unit, queueEntry);
        return queueEntry;
    }
    /** The files that are there only to be included. Such a file includes nothing, which spares most estates the search. */
    #includeOnlyParents(configPaths) {
        if (configPaths.every((path) => /^include\b/m.test((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, "utf8"))))
            return new Set();
        const around = { tree: this.#context.tree, discoverer: this.discoverer };
        return (0,_tf_pr_ops_core_units_terragrunt_units__WEBPACK_IMPORTED_MODULE_5__.includeOnlyParents)(configPaths.map((path) => this.discoverer.discover(path)), around);
    }
    configPath(unit) {
        if (!this.#configPaths.has(unit)) {
            const { tree, settings } = this.#context;
            const named = settings.configName && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(unit, settings.configName);
            this.#configPaths.set(unit, named && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(named) ? named : (0,_tf_pr_ops_core_terragrunt_parse_config_files__WEBPACK_IMPORTED_MODULE_4__/* .configFileIn */ .kU)(tree, unit));
        }
        return this.#configPaths.get(unit);
    }
    /** Evaluates for real, since `run_cmd` may decide a dependency. Discovery answers for what cannot be evaluated yet. */
    #place(configPath) {
        const { resolver, options } = this.#context;
        const host = (0,_tf_pr_ops_runner_execution_evaluate__WEBPACK_IMPORTED_MODULE_6__/* .hostFor */ .c6)(this.#context, { configPath, args: this.args, log: options.log, mockMissingState: true });
        let fault;
        try {
            const answer = resolver.resolvePart(configPath, host, ({ dependencies, exclusion }) => ({
                dependencies,
                exclusion,
            }));
            if (answer.kind === "resolved")
                return answer.value;
        }
        catch (error) {
            if (!(error instanceof _tf_pr_ops_core_hcl_diagnostics__WEBPACK_IMPORTED_MODULE_2__/* .HclError */ .sG))
                throw error;
            fault = error;
        }
        const { dependencies, exclusion, errors } = this.discoverer.discover(configPath);
        if (!fault && errors[0])
            options.log.warn(`A unit may be queued too early: ${errors[0].message}`);
        return { dependencies, exclusion, fault };
    }
}
/** With `no_dot_terragrunt_stack`, its units lie beside the stack file. */
function hasGenerated(stack, configPaths) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(stack, ".terragrunt-stack")) || configPaths.some((path) => path.startsWith(`${stack}/`));
}


/***/ })

};
