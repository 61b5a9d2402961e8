export const id = 9842;
export const ids = [9842];
export const modules = {

/***/ 36686:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ decodeSettings)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);

/** Windows editors write a byte order mark, CRLF, and at times UTF-16. Web pages leave no-break spaces. */
function decodeSettings(bytes) {
    const mark = node_buffer__WEBPACK_IMPORTED_MODULE_0__.Buffer.from(bytes.subarray(0, 2)).toString("hex");
    const encoding = { fffe: "utf-16le", feff: "utf-16be" }[mark] ?? "utf-8";
    return new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ");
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
