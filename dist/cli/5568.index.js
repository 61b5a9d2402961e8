export const id = 5568;
export const ids = [5568];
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


/***/ })

};
