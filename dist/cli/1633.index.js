export const id = 1633;
export const ids = [1633];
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

/***/ 2042:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jj: () => (/* binding */ needsConfirmation),
/* harmony export */   Qz: () => (/* binding */ refuseSingleUnitCommand),
/* harmony export */   W7: () => (/* binding */ fileOf),
/* harmony export */   Xf: () => (/* binding */ unitArguments),
/* harmony export */   vf: () => (/* binding */ toolAsks)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _tf_pr_ops_core_terraform_arguments__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97691);
/* harmony import */ var _tf_pr_ops_core_terragrunt_eval_defaults__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9084);




/** Each of these takes an address or an ID that means something in one state only, or needs the keyboard. */
const FOR_ONE_UNIT = new Set(["import", "taint", "untaint", "force-unlock", "console"]);
const APPROVED = new Set(["apply", "destroy"]);
function refuseSingleUnitCommand([command = ""]) {
    if (FOR_ONE_UNIT.has(command))
        throw new Error(`${command} is for one unit at a time. Run it without --all or --graph.`);
}
function needsConfirmation(args) {
    const [command = "", subcommand = ""] = (0,_tf_pr_ops_core_terraform_arguments__WEBPACK_IMPORTED_MODULE_2__/* .parseCommand */ .RM)(args).words;
    return APPROVED.has(command) || (command === "state" && !["list", "show", "pull"].includes(subcommand));
}
/** Whether the tool itself will ask a question in each unit. */
function toolAsks({ flags }, args) {
    return flags["no-auto-approve"] && APPROVED.has(args[0] ?? "") && !(0,_tf_pr_ops_core_terraform_arguments__WEBPACK_IMPORTED_MODULE_2__/* .hasFlag */ .Lt)(args, "auto-approve");
}
/** The tool's arguments in one unit. Units run side by side, so none may wait for an answer. */
function unitArguments(invocation, args, unit) {
    const [command = ""] = args;
    const added = [];
    if (!toolAsks(invocation, args)) {
        if (APPROVED.has(command) && !(0,_tf_pr_ops_core_terraform_arguments__WEBPACK_IMPORTED_MODULE_2__/* .hasFlag */ .Lt)(args, "auto-approve"))
            added.push("-auto-approve");
        if (_tf_pr_ops_core_terragrunt_eval_defaults__WEBPACK_IMPORTED_MODULE_3__/* .COMMANDS_NEEDING_INPUT */ .NJ.includes(command) && (0,_tf_pr_ops_core_terraform_arguments__WEBPACK_IMPORTED_MODULE_2__/* .flagValue */ .y6)(args, "input") === undefined)
            added.push("-input=false");
    }
    const file = fileOf(invocation, "out-dir", unit);
    if (file && command === "plan") {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
        added.push(`-out=${file}`);
    }
    else if (file && ["apply", "show"].includes(command) && (0,_tf_pr_ops_core_terraform_arguments__WEBPACK_IMPORTED_MODULE_2__/* .parseCommand */ .RM)(args).operands.length === 0)
        added.push(file);
    else if (command === "plan" && invocation.flags["json-out-dir"])
        added.push(`-out=${FILE_NAMES["out-dir"]}`);
    return (0,_tf_pr_ops_core_terraform_arguments__WEBPACK_IMPORTED_MODULE_2__/* .withArguments */ .$I)(args, added);
}
const FILE_NAMES = { "out-dir": "tfplan.tfplan", "json-out-dir": "tfplan.json" };
/** Where a unit's plan goes, if that flag is given. One outside the working directory stays inside the folder too. */
function fileOf({ flags, cwd }, flag, unit) {
    const folder = flags[flag];
    return folder && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, folder), unit.replace(/(?<=^|\/)\.\.(?=\/|$)/g, "__"), FILE_NAMES[flag]);
}


/***/ }),

/***/ 4199:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Jz: () => (/* binding */ isForPeople),
  rj: () => (/* binding */ runQueue),
  P5: () => (/* binding */ skippedRow)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./packages/core/src/graph/scheduler.ts
var scheduler = __webpack_require__(51778);
// EXTERNAL MODULE: ./packages/core/src/text/message.ts
var message = __webpack_require__(73293);
// EXTERNAL MODULE: ./packages/runner/src/execution/run-unit.ts + 1 modules
var run_unit = __webpack_require__(28291);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/run-all/arguments.ts
var run_all_arguments = __webpack_require__(2042);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/run-all/flags.ts
var run_all_flags = __webpack_require__(9065);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/run-all/summary.ts
var summary = __webpack_require__(78694);
;// CONCATENATED MODULE: ./packages/tfpr/src/cli/run-all/progress.ts

const REDRAW_MS = 100;
const BAR_WIDTH = 20;
const ERASE_LINE = "\r\u001b[K";
/** A status line that stays at the bottom of a terminal while the units' lines scroll above it. */
class Progress {
    #write = process.stderr.write.bind(process.stderr);
    #restore;
    #total;
    /** With the time at which each started. */
    #running = new Map();
    #timer = setInterval(() => this.#draw(), REDRAW_MS);
    #ended = 0;
    #failed = 0;
    #shown = false;
    static isPossible(term) {
        return process.stdout.isTTY && process.stderr.isTTY && term !== "dumb";
    }
    constructor(total) {
        this.#total = total;
        this.#restore = [process.stdout, process.stderr].map((stream) => beforeEachWrite(stream, () => this.#erase()));
    }
    started(unit) {
        this.#running.set(unit, performance.now());
    }
    ended(unit, succeeded) {
        this.#running.delete(unit);
        this.#ended++;
        if (!succeeded)
            this.#failed++;
    }
    stop() {
        clearInterval(this.#timer);
        this.#erase();
        for (const restore of this.#restore)
            restore();
    }
    #erase() {
        if (this.#shown)
            this.#write(ERASE_LINE);
        this.#shown = false;
    }
    #draw() {
        const filled = Math.floor((BAR_WIDTH * this.#ended) / this.#total);
        const running = [...this.#running].map(([unit, since]) => `${unit} ${(0,summary/* formatDuration */.a)(performance.now() - since)}`);
        const counts = `${this.#ended}/${this.#total}${this.#failed > 0 ? `, ${this.#failed} failed` : ""}`;
        const line = `[${"#".repeat(filled).padEnd(BAR_WIDTH, ".")}] ${counts}  ${running.join(", ")}`;
        // A line that wrapped could not be erased.
        this.#write(ERASE_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
        this.#shown = true;
    }
}
/** Catches every writer, not only the units' loggers. Gives the way to undo it. */
function beforeEachWrite(stream, action) {
    const { write } = stream;
    stream.write = (...args) => {
        action();
        return Reflect.apply(write, stream, args);
    };
    return () => {
        stream.write = write;
    };
}

// EXTERNAL MODULE: ./packages/tfpr/src/cli/run-all/row.ts
var run_all_row = __webpack_require__(37734);
;// CONCATENATED MODULE: ./packages/tfpr/src/cli/run-all/queue.ts









/** Runs the tool in each unit of `queue`, after those that it waits for. */
async function runQueue(invocation, context, args, queue) {
    const { flags, env } = invocation;
    const { signal } = context.options;
    const asks = (0,run_all_arguments/* toolAsks */.vf)(invocation, args);
    const options = {
        parallelism: asks ? 1 : (flags.parallelism ?? run_all_flags/* DEFAULT_PARALLELISM */.r),
        failFast: flags["fail-fast"],
        ignoreErrors: flags["queue-ignore-errors"],
        signal,
    };
    const isLive = !asks && isForPeople(invocation) && Progress.isPossible(env.TERM);
    const progress = isLive ? new Progress(queue.size) : undefined;
    const ran = new Map();
    // A policy check must not pass on the JSON of an earlier plan.
    for (const unit of queue.keys()) {
        const file = planJsonFile(invocation, args, unit);
        if (file)
            (0,external_node_fs_.rmSync)(file, { force: true });
    }
    try {
        const outcomes = await (0,scheduler/* runGraph */.C)(queue, options, async (unit) => {
            progress?.started(unit);
            const row = await (0,run_all_row/* timed */.ay)(() => runOne(invocation, context, args, unit));
            ran.set(unit, row);
            progress?.ended(unit, row.result !== "failed");
            return row.result !== "failed";
        });
        return [...outcomes].map(([unit, outcome]) => ran.get(unit) ?? skippedRow(unit, outcome.kind === "skipped" ? outcome.because : undefined, signal));
    }
    finally {
        progress?.stop();
    }
}
async function runOne(invocation, context, args, unit) {
    const log = invocation.log.forUnit(unit);
    const jsonFile = planJsonFile(invocation, args, unit);
    try {
        const outcome = await (0,run_unit/* runUnit */.i)(context, {
            dir: (0,external_node_path_.resolve)(invocation.cwd, unit),
            args: (0,run_all_arguments/* unitArguments */.Xf)(invocation, args, unit),
            log,
            inheritStdin: (0,run_all_arguments/* toolAsks */.vf)(invocation, args),
            all: true,
            showsPlan: Boolean(jsonFile),
        });
        if (jsonFile && outcome.kind === "ran" && outcome.planJson !== undefined) {
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(jsonFile), { recursive: true });
            // It holds sensitive values in clear.
            (0,external_node_fs_.writeFileSync)(jsonFile, outcome.planJson, { mode: 0o600 });
        }
        return (0,run_all_row/* rowOf */.OB)(unit, args, outcome);
    }
    catch (error) {
        log.error((0,message/* messageOf */.b)(error));
        return (0,run_all_row/* failedRow */.us)(unit, (0,message/* messageOf */.b)(error));
    }
}
function planJsonFile(invocation, args, unit) {
    return args[0] === "plan" ? (0,run_all_arguments/* fileOf */.W7)(invocation, "json-out-dir", unit) : undefined;
}
function skippedRow(unit, because, signal) {
    if (because !== undefined)
        return { unit, result: "skipped", note: `because ${because} failed`, reason: "ancestor error", cause: because };
    return { unit, result: "skipped", note: signal.aborted ? "the run was interrupted" : "because of --fail-fast" };
}
function isForPeople({ flags }) {
    return flags["log-format"] !== "json" && flags["log-format"] !== "key-value";
}


/***/ }),

/***/ 41633:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runAll: () => (/* binding */ runAll)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _tf_pr_ops_core_graph_dag__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29863);
/* harmony import */ var _tf_pr_ops_core_terraform_arguments__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97691);
/* harmony import */ var _tf_pr_ops_core_text_plural__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(69918);
/* harmony import */ var _tf_pr_ops_runner_process_run_child__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33877);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2042);
/* harmony import */ var _queue_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4199);
/* harmony import */ var _report_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37601);
/* harmony import */ var _row_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(37734);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(35568);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(78694);
/* harmony import */ var _unit_index_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(40783);












/** Runs the tool in many units. The exit code is 1 if any failed, else 2 if any detailed plan has changes, else 0. */
async function runAll(invocation, context, args) {
    const { flags, cwd, log } = invocation;
    const { signal } = context.options;
    refuseMisuse(invocation, context, args);
    context.expectManyChildren();
    const unitIndex = new _unit_index_js__WEBPACK_IMPORTED_MODULE_9__.UnitIndex(context, args);
    const choice = await (0,_selection_js__WEBPACK_IMPORTED_MODULE_7__.chooseUnits)(invocation, context, unitIndex);
    const [range] = choice.ranges;
    const removals = range ? await (await Promise.all(/* import() */[__webpack_require__.e(9495), __webpack_require__.e(7049)]).then(__webpack_require__.bind(__webpack_require__, 97049))).checkRanges(invocation, args, choice) : [];
    const { graph, excluded, external } = (0,_selection_js__WEBPACK_IMPORTED_MODULE_7__/* .queueUnits */ .X)(invocation, unitIndex, choice.present, args.slice(0, 1));
    if (graph.size + excluded.length + removals.length === 0) {
        log.warn(`No unit in ${cwd} is selected, so nothing was run.`);
        (0,_report_file_js__WEBPACK_IMPORTED_MODULE_6__/* .writeReport */ .u)(invocation, args, []);
        return 0;
    }
    // A cycle is named before the graph is turned around, so that it reads as it was written.
    (0,_tf_pr_ops_core_graph_dag__WEBPACK_IMPORTED_MODULE_1__/* .topologicalOrder */ ._o)(graph);
    const ordered = (0,_tf_pr_ops_core_terraform_arguments__WEBPACK_IMPORTED_MODULE_2__/* .destroys */ .o8)(args) ? (0,_tf_pr_ops_core_graph_dag__WEBPACK_IMPORTED_MODULE_1__/* .reverse */ .BE)(graph) : graph;
    const queue = flags["queue-ignore-dag-order"] ? new Map([...graph.keys()].map((unit) => [unit, []])) : ordered;
    if (external.length > 0) {
        log.info(`Dependencies outside the working directory run only with --queue-include-external: ${external.join(", ")}`);
    }
    const doomed = removals.flatMap(({ units, destroy }) => (destroy ? units : []));
    const what = `"${args[0]}" in ${(0,_tf_pr_ops_core_text_plural__WEBPACK_IMPORTED_MODULE_10__/* .count */ .U9)(queue.size + doomed.length, "unit")}`;
    if (queue.size + doomed.length > 0 && (0,_arguments_js__WEBPACK_IMPORTED_MODULE_4__/* .needsConfirmation */ .Jj)(args) && !flags["non-interactive"]) {
        const list = [...(0,_tf_pr_ops_core_graph_dag__WEBPACK_IMPORTED_MODULE_1__/* .topologicalOrder */ ._o)(queue), ...doomed.map((unit) => `${unit} (removed: it will be DESTROYED)`)].map((line) => `- ${line}\n`);
        const { confirm } = await __webpack_require__.e(/* import() */ 5530).then(__webpack_require__.bind(__webpack_require__, 65530));
        if (!(await confirm(`${list.join("")}Are you sure you want to run ${what}, as listed above?`, signal))) {
            log.info("Nothing was run.");
            return 0;
        }
    }
    log.info(`Running ${what}.`);
    const began = performance.now();
    const rows = [...(await (0,_queue_js__WEBPACK_IMPORTED_MODULE_5__/* .runQueue */ .rj)(invocation, context, args, queue)), ...excluded.map(_row_js__WEBPACK_IMPORTED_MODULE_11__/* .excludedRow */ .nd)].map((row) => {
        const chooser = choice.ranges.find(({ changed }) => changed.has((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, row.unit)));
        return { ...row, ref: chooser?.to };
    });
    for (const removal of removals) {
        const { runRemoval } = await Promise.all(/* import() */[__webpack_require__.e(3498), __webpack_require__.e(3491)]).then(__webpack_require__.bind(__webpack_require__, 93491));
        const ended = await runRemoval(invocation, context, args, { removal, earlier: rows });
        rows.push(...ended.map((row) => ({ ...row, ref: removal.from })));
    }
    (0,_report_file_js__WEBPACK_IMPORTED_MODULE_6__/* .writeReport */ .u)(invocation, args, rows);
    if (!flags["summary-disable"])
        printSummary(invocation, args, rows, performance.now() - began);
    if (signal.aborted)
        throw new _tf_pr_ops_runner_process_run_child__WEBPACK_IMPORTED_MODULE_3__/* .Interrupted */ .j();
    if (rows.some(({ result }) => result === "failed"))
        return 1;
    return rows.some(({ result }) => result === "changes") ? 2 : 0;
}
function refuseMisuse({ flags }, { settings }, args) {
    (0,_arguments_js__WEBPACK_IMPORTED_MODULE_4__/* .refuseSingleUnitCommand */ .Qz)(args);
    if (flags.all && flags.graph)
        throw new Error("Give either --all or --graph, not both.");
    if (flags.parallelism === 0)
        throw new Error("--parallelism must be 1 or more.");
    if (settings.configName?.includes("/")) {
        throw new Error("With --all or --graph, --config takes the name of each unit's file, not a path.");
    }
}
/** Standard output that a script reads must hold only the tool's. */
function printSummary(invocation, args, rows, milliseconds) {
    const lines = (0,_summary_js__WEBPACK_IMPORTED_MODULE_8__/* .summaryTable */ .j)(rows, milliseconds, invocation.color);
    if ((0,_queue_js__WEBPACK_IMPORTED_MODULE_5__/* .isForPeople */ .Jz)(invocation) && !(0,_tf_pr_ops_core_terraform_arguments__WEBPACK_IMPORTED_MODULE_2__/* .printsData */ .rt)(args))
        invocation.print(`\n${lines.join("\n")}`);
    else
        for (const line of lines)
            invocation.log.info(line);
}


/***/ }),

/***/ 35568:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ queueUnits),
/* harmony export */   chooseUnits: () => (/* binding */ chooseUnits)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _tf_pr_ops_core_graph_dag__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29863);
/* harmony import */ var _tf_pr_ops_core_graph_filter_query__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75196);
/* harmony import */ var _tf_pr_ops_core_terragrunt_eval_unit_config__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4547);
/* harmony import */ var _tf_pr_ops_core_text_maps__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(85303);
/* harmony import */ var _tf_pr_ops_core_text_plural__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(69918);
/* harmony import */ var _tf_pr_ops_core_tree_repository_paths__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26768);
/* harmony import */ var _filters_queries_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2766);
/* harmony import */ var _stacks_prepare_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92088);









/** The units that the command line asks for, as absolute directories. Those of stacks are generated first. */
async function chooseUnits(invocation, context, unitIndex) {
    const { flags, cwd, log } = invocation;
    if (flags["no-stack-generate"])
        return chooseOnDisk(invocation, context, unitIndex);
    const inside = await (0,_stacks_prepare_js__WEBPACK_IMPORTED_MODULE_4__/* .prepareStacks */ .Pr)(invocation, context, unitIndex.args);
    const terms = (await (0,_filters_queries_js__WEBPACK_IMPORTED_MODULE_3__/* .filtersOf */ .$)(flags, cwd)).flatMap(_tf_pr_ops_core_graph_filter_query__WEBPACK_IMPORTED_MODULE_5__.parseQuery);
    const followsEdges = terms.some(({ dependencies, dependents }) => dependencies + dependents > 0);
    const reachesOut = flags.graph || flags["queue-include-external"] || followsEdges;
    const outside = reachesOut ? await (0,_stacks_prepare_js__WEBPACK_IMPORTED_MODULE_4__/* .prepareOutside */ .pB)(invocation, context, unitIndex.args, inside) : undefined;
    const passedOver = new Map();
    unitIndex.passOver((configPath) => {
        const reason = (0,_stacks_prepare_js__WEBPACK_IMPORTED_MODULE_4__/* .whyNotRun */ .hv)(inside, configPath) ?? (outside && (0,_stacks_prepare_js__WEBPACK_IMPORTED_MODULE_4__/* .whyNotRun */ .hv)(outside, configPath));
        if (reason !== undefined)
            (0,_tf_pr_ops_core_text_maps__WEBPACK_IMPORTED_MODULE_6__/* .getOrAdd */ .P)(passedOver, reason, () => new Set()).add((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(configPath));
        return reason !== undefined;
    });
    const choice = await chooseOnDisk(invocation, context, unitIndex, inside.tree);
    outside?.refuseUngenerated(choice.present);
    for (const [reason, units] of passedOver) {
        const { namesOf } = await Promise.all(/* import() */[__webpack_require__.e(1041), __webpack_require__.e(1643), __webpack_require__.e(9495)]).then(__webpack_require__.bind(__webpack_require__, 19495));
        log.warn(`Left out ${namesOf([...units], cwd)}: ${reason}.`);
    }
    const isLeftOut = (unit) => [...inside.leftOut].some((stack) => (0,_tf_pr_ops_core_tree_repository_paths__WEBPACK_IMPORTED_MODULE_2__/* .isAtOrBelow */ .a5)(unit, stack));
    return { ...choice, absent: choice.absent.filter((unit) => !isLeftOut(unit)) };
}
async function chooseOnDisk(invocation, context, unitIndex, stackTree) {
    const { flags, cwd, env, log } = invocation;
    const dependenciesOf = (units, steps) => (0,_tf_pr_ops_core_graph_dag__WEBPACK_IMPORTED_MODULE_1__/* .ancestors */ .T1)(unitIndex.graphFrom(units), units, steps);
    const dependentsOf = (units, steps) => {
        const root = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, flags["graph-root"] ?? context.tree.root);
        const graph = unitIndex.graphFrom([...units, ...unitIndex.search(root).units]);
        // A broken unit may be a dependent without our knowing.
        refuseFaults(unitIndex, [...graph.keys()], cwd);
        return (0,_tf_pr_ops_core_graph_dag__WEBPACK_IMPORTED_MODULE_1__/* .descendants */ .DG)(graph, units, steps);
    };
    if (flags.graph)
        context.configFile(cwd);
    const inside = flags.graph ? [cwd, ...dependentsOf([cwd])] : unitsBelow(unitIndex, invocation);
    const outside = flags["queue-include-external"] ? [...dependenciesOf(inside)] : [];
    const units = [...new Set([...inside, ...outside.filter((unit) => !(0,_tf_pr_ops_core_tree_repository_paths__WEBPACK_IMPORTED_MODULE_2__/* .isAtOrBelow */ .a5)(unit, cwd))])];
    const filters = await (0,_filters_queries_js__WEBPACK_IMPORTED_MODULE_3__/* .filtersOf */ .$)(flags, cwd);
    if (filters.length === 0)
        return { present: units, absent: [], ranges: [] };
    const { choose } = await Promise.all(/* import() */[__webpack_require__.e(1041), __webpack_require__.e(1643), __webpack_require__.e(9495)]).then(__webpack_require__.bind(__webpack_require__, 19495));
    const { discoverer } = unitIndex;
    const configOf = (unit) => unitIndex.configPath(unit);
    const choice = await choose(filters, {
        cwd,
        env,
        log,
        discoverer,
        units,
        stacks: [],
        stackTree,
        configOf,
        dependenciesOf,
        dependentsOf,
    });
    if (choice.ranges.length > 0 && !/^(terragrunt\.hcl(\.json)?)?$/.test(context.settings.configName ?? ""))
        throw new Error("A git filter knows only units whose file is terragrunt.hcl. Leave out --config, or choose by path.");
    return choice;
}
/** Puts `chosen` in order. A unit is left out if its `exclude` block names one of `commands`. */
function queueUnits({ flags, cwd }, unitIndex, chosen, commands) {
    const label = (unit) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(cwd, unit) || ".";
    refuseFaults(unitIndex, chosen, cwd);
    const whole = unitIndex.graphFrom(chosen);
    const optedOut = chosen.filter((unit) => commands.some((command) => (0,_tf_pr_ops_core_terragrunt_eval_unit_config__WEBPACK_IMPORTED_MODULE_7__/* .excludes */ .m)(unitIndex.queueEntry(unit).exclusion, command)));
    const withDependencies = optedOut.filter((unit) => unitIndex.queueEntry(unit).exclusion?.excludeDependencies);
    const excluded = new Set([...optedOut, ...(0,_tf_pr_ops_core_graph_dag__WEBPACK_IMPORTED_MODULE_1__/* .ancestors */ .T1)(whole, withDependencies)]);
    const graph = (0,_tf_pr_ops_core_graph_dag__WEBPACK_IMPORTED_MODULE_1__/* .restrict */ .xu)(whole, new Set(chosen.filter((unit) => !excluded.has(unit))));
    return {
        graph: new Map([...graph].map(([unit, dependencies]) => [label(unit), dependencies.map(label)])),
        excluded: chosen.filter((unit) => excluded.has(unit)).map(label),
        external: flags.graph
            ? []
            : [...whole.keys()].filter((unit) => !(0,_tf_pr_ops_core_tree_repository_paths__WEBPACK_IMPORTED_MODULE_2__/* .isAtOrBelow */ .a5)(unit, cwd) && !chosen.includes(unit)).map(label),
    };
}
function unitsBelow(unitIndex, { cwd, flags }) {
    const { units, ungeneratedStacks } = unitIndex.search(cwd);
    if (ungeneratedStacks[0] === undefined || !flags["no-stack-generate"])
        return units;
    const stack = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(cwd, ungeneratedStacks[0]);
    throw new Error(`The units of ${stack} have not been generated. Run "tfpr stack generate" first.`);
}
/** An order that lacks a broken unit's edges could destroy what that unit still uses, so nothing runs. */
function refuseFaults(unitIndex, units, cwd) {
    const broken = units.filter((unit) => unitIndex.queueEntry(unit).fault);
    if (broken.length === 0)
        return;
    const faults = new Set(broken.map((unit) => unitIndex.queueEntry(unit).fault?.message));
    const names = broken
        .slice(0, 5)
        .map((unit) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(cwd, unit) || ".")
        .join(", ") + (broken.length > 5 ? ", ..." : "");
    throw new Error([`Nothing was run, because ${(0,_tf_pr_ops_core_text_plural__WEBPACK_IMPORTED_MODULE_8__/* .count */ .U9)(broken.length, "unit")} cannot be read: ${names}`, ...faults].join("\n"));
}


/***/ }),

/***/ 78694:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ formatDuration),
/* harmony export */   j: () => (/* binding */ summaryTable)
/* harmony export */ });
/* harmony import */ var _tf_pr_ops_core_text_plural__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69918);
/* harmony import */ var _paint_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20778);
/* harmony import */ var _row_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37734);



const COLORS = {
    succeeded: "green",
    changes: "yellow",
    excluded: "grey",
    skipped: "yellow",
    failed: "red",
};
function formatDuration(milliseconds) {
    if (milliseconds < 59_950)
        return `${(milliseconds / 1000).toFixed(1)}s`;
    const seconds = Math.round(milliseconds / 1000);
    return `${Math.floor(seconds / 60)}m${String(seconds % 60).padStart(2, "0")}s`;
}
/** Failures come last, where they are still on the screen. */
function summaryTable(rows, milliseconds, color) {
    const width = rows.reduce((widest, { unit }) => Math.max(widest, unit.length), "Unit".length);
    const line = (unit, result, time, note = "") => `${unit.padEnd(width)}  ${result}  ${time.padStart(7)}  ${note}`.trimEnd();
    const groups = _row_js__WEBPACK_IMPORTED_MODULE_1__/* .RESULTS */ .Pr.map((result) => ({ result, members: rows.filter((row) => row.result === result) }));
    const totals = groups
        .filter(({ members }) => members.length > 0)
        .map(({ result, members }) => `${members.length} ${result === "changes" ? "with changes" : result}`);
    return [
        line("Unit", "Result   ", "Time"),
        ...groups
            .flatMap(({ members }) => members)
            .map((row) => line(row.unit, (0,_paint_js__WEBPACK_IMPORTED_MODULE_0__/* .paint */ .n)(row.result.padEnd(9), COLORS[row.result], color), row.milliseconds === undefined ? "" : formatDuration(row.milliseconds), row.note)),
        `${(0,_tf_pr_ops_core_text_plural__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(rows.length, "unit")} in ${formatDuration(milliseconds)}: ${totals.join(", ")}`,
    ];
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
