export const id = 1046;
export const ids = [1046];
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

/***/ 5807:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ readSettings)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _tf_pr_ops_core_text_pairs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79463);


/** Reads Terragrunt's `TG_*` variables, which is also the form in which the command line passes its flags. */
function readSettings(variables, cwd) {
    const text = (name) => variables[name] || undefined;
    const on = (name) => /^(1|t|true)$/i.test(variables[name] ?? "");
    const path = (name) => text(name) && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, variables[name] ?? "");
    return {
        tfPath: text("TG_TF_PATH")?.includes("/") ? path("TG_TF_PATH") : text("TG_TF_PATH"),
        tfSha256: text("TFPR_TF_SHA256"),
        configName: text("TG_CONFIG"),
        downloadDir: path("TG_DOWNLOAD_DIR"),
        source: text("TG_SOURCE"),
        sourceMap: pairsIn("--source-map", text("TG_SOURCE_MAP")),
        sourceUpdate: on("TG_SOURCE_UPDATE"),
        features: pairsIn("--feature", text("TG_FEATURE")),
        autoInit: !on("TG_NO_AUTO_INIT"),
        autoRetry: !on("TG_NO_AUTO_RETRY"),
        inputsDebug: on("TG_INPUTS_DEBUG"),
        providerCache: on("TG_PROVIDER_CACHE") ? "server" : on("TG_NO_AUTO_PROVIDER_CACHE_DIR") ? "off" : "auto",
        providerCacheDir: path("TG_PROVIDER_CACHE_DIR"),
        providerRegistries: text("TG_PROVIDER_CACHE_REGISTRY_NAMES")?.split(","),
        backendBootstrap: on("TG_BACKEND_BOOTSTRAP"),
        checksDependents: on("TG_DESTROY_DEPENDENCIES_CHECK"),
        role: {
            arn: text("TG_IAM_ASSUME_ROLE"),
            durationSeconds: secondsIn("--iam-assume-role-duration", text("TG_IAM_ASSUME_ROLE_DURATION")),
            sessionName: text("TG_IAM_ASSUME_ROLE_SESSION_NAME"),
            webIdentityToken: text("TG_IAM_ASSUME_ROLE_WEB_IDENTITY_TOKEN"),
        },
        credentialsFrom: ["TG_AUTH_PROVIDER_CMD"].find(text),
    };
}
function secondsIn(flag, text) {
    if (text !== undefined && !/^\d+$/.test(text))
        throw new Error(`${flag} takes a number of seconds, not "${text}".`);
    return text === undefined ? undefined : Number(text);
}
function pairsIn(flag, list) {
    const { pairs, malformed } = (0,_tf_pr_ops_core_text_pairs__WEBPACK_IMPORTED_MODULE_1__/* .splitPairs */ ._)(list);
    if (malformed !== undefined)
        throw new Error(`${flag} takes NAME=VALUE, not "${malformed}".`);
    return pairs;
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

/***/ 2766:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ filtersOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _tf_pr_ops_core_text_decode__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36686);



/** Every filter that the flags and Terragrunt's two files give, as text. */
async function filtersOf(flags, cwd) {
    const linesOf = (name) => {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, name);
        const lines = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) ? (0,_tf_pr_ops_core_text_decode__WEBPACK_IMPORTED_MODULE_2__/* .decodeSettings */ .o)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path)).split("\n") : [];
        return lines.map((line) => line.trim()).filter((line) => line !== "" && !line.startsWith("#"));
    };
    const named = flags["filters-file"];
    if (named && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, named)))
        throw new Error(`The filters file ${named} does not exist.`);
    const excludes = flags["queue-excludes-file"];
    if (excludes && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, excludes)))
        throw new Error(`The excludes file ${excludes} does not exist.`);
    const read = [...(flags["queue-include-units-reading"] ?? []), ...(flags["units-that-include"] ?? [])];
    const branches = flags["filter-affected"]
        ? [(await __webpack_require__.e(/* import() */ 7259).then(__webpack_require__.bind(__webpack_require__, 7259))).defaultBranch(cwd)]
        : [];
    return [
        ...flags.filter,
        ...branches.map((branch) => `[${branch}...HEAD]`),
        ...(flags["no-filters-file"] ? [] : linesOf(named ?? ".terragrunt-filters")),
        ...(flags["queue-include-dir"] ?? []).map((glob) => `{${glob}}`),
        ...read.map((file) => `reading=${file}`),
        ...[...(flags["queue-exclude-dir"] ?? []), ...linesOf(excludes ?? ".terragrunt-excludes")].map((glob) => `!{${glob}}`),
    ];
}


/***/ }),

/***/ 63318:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cm: () => (/* binding */ asDependencyTree),
/* harmony export */   Ep: () => (/* binding */ asDot),
/* harmony export */   RE: () => (/* binding */ asFolderTree),
/* harmony export */   fO: () => (/* binding */ asTable),
/* harmony export */   kt: () => (/* binding */ asColumns)
/* harmony export */ });
/* harmony import */ var _tf_pr_ops_core_text_maps__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85303);

// Scripts cut these up, so each is spaced exactly as Terragrunt's.
const GAP = 2;
function columnWidth(entries) {
    return entries.reduce((widest, { path }) => Math.max(widest, path.length), 0) + GAP;
}
function dependenciesOf({ path }, graph) {
    return (graph.get(path) ?? []).toSorted();
}
function asColumns(entries, screenWidth) {
    const width = columnWidth(entries);
    const perLine = Math.max(1, Math.floor(screenWidth / width));
    return entries.map(({ path }, at) => (at > 0 && at % perLine === 0 ? "\n" : "") + path.padEnd(width)).join("");
}
/** With a graph, it has a column of dependencies. */
function asTable(entries, graph) {
    const width = columnWidth(entries);
    const line = (type, path, rest) => `${type.padEnd(6)}${rest === "" ? path : `${path} `.padEnd(width)}${rest}`;
    return [
        line("Type", "Path", graph ? "Dependencies" : ""),
        ...entries.map((entry) => line(entry.type, entry.path, graph ? dependenciesOf(entry, graph).join(", ") : "")),
    ].join("\n");
}
function asDot(entries, graph) {
    const quoted = (path) => `"${path.replace(/["\\]/g, "\\$&")}"`;
    const lines = entries
        .toSorted((a, b) => (a.path < b.path ? -1 : 1))
        .flatMap((entry) => [
        `\t${quoted(entry.path)} ${entry.excluded ? "[color=red]" : ""};`,
        ...dependenciesOf(entry, graph).map((dependency) => `\t${quoted(entry.path)} -> ${quoted(dependency)};`),
    ]);
    return ["digraph {", ...lines, "}"].join("\n");
}
function asFolderTree(entries) {
    const top = [];
    for (const { path } of entries.filter((entry) => entry.path !== ".")) {
        let siblings = top;
        for (const name of path.split("/")) {
            const branch = siblings.findLast((sibling) => sibling.name === name) ?? { name, children: [] };
            if (!siblings.includes(branch))
                siblings.push(branch);
            siblings = branch.children;
        }
    }
    return [".", ...drawn(top)].join("\n");
}
/** A unit stands below each of its dependencies, and its own dependents below the last of those places. */
function asDependencyTree(entries, graph) {
    const listed = new Set(entries.map(({ path }) => path));
    const dependents = new Map();
    const top = [];
    const whole = new Map();
    for (const entry of entries) {
        const branch = { name: entry.path, children: [] };
        const parents = dependenciesOf(entry, graph).filter((path) => listed.has(path));
        whole.set(entry.path, branch);
        if (parents.length === 0)
            top.push(branch);
        for (const path of parents)
            (0,_tf_pr_ops_core_text_maps__WEBPACK_IMPORTED_MODULE_0__/* .append */ .B)(dependents, path, path === parents.at(-1) ? branch : { ...branch, children: [] });
    }
    for (const [path, branches] of dependents)
        whole.get(path)?.children.push(...branches);
    const size = ({ children }) => children.reduce((sum, child) => sum + size(child), 1);
    return [".", ...drawn(top.sort((a, b) => size(a) - size(b) || (a.name < b.name ? -1 : 1)))].join("\n");
}
function drawn(branches) {
    return branches.flatMap(({ name, children }, at) => {
        const [joint, stem] = at === branches.length - 1 ? ["╰── ", "    "] : ["├── ", "│   "];
        return [joint + name, ...drawn(children).map((line) => stem + line)];
    });
}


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


/***/ }),

/***/ 65038:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ withOverlay),
/* harmony export */   t: () => (/* binding */ liveStacksIn)
/* harmony export */ });
/* harmony import */ var _tf_pr_ops_core_terragrunt_discover_discover__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81705);
/* harmony import */ var _tf_pr_ops_core_terragrunt_parse_config_files__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22525);
/* harmony import */ var _tf_pr_ops_core_terragrunt_stacks_component__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41640);
/* harmony import */ var _tf_pr_ops_core_tree_repository_paths__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26768);
/* harmony import */ var _tf_pr_ops_core_units_live_stacks__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41512);
/* harmony import */ var _tf_pr_ops_core_units_projects_file__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6759);
/* harmony import */ var _tf_pr_ops_runner_sources_catalogs__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(91874);
/* harmony import */ var _tf_pr_ops_runner_sources_store__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(99836);








/** As under Terragrunt, the working directory says where to look, and `projects.yml` only what is no template. */
function liveStacksIn(disk, directory, invocation) {
    const { units } = (0,_tf_pr_ops_core_units_projects_file__WEBPACK_IMPORTED_MODULE_5__/* .readProjectsFile */ .x)(disk).values.terragrunt;
    return new _tf_pr_ops_core_units_live_stacks__WEBPACK_IMPORTED_MODULE_4__/* .LiveStacks */ .U(disk, { values: { terragrunt: { root: (0,_tf_pr_ops_core_tree_repository_paths__WEBPACK_IMPORTED_MODULE_3__/* .fromRoot */ .tc)(disk, directory), exclude: [], units } } }, invocation);
}
/** Whether a unit cannot be placed without a value that only a run can work out, such as a `config_path` from `run_cmd`. */
function needsCommands(stack, discoverer) {
    return (0,_tf_pr_ops_core_terragrunt_stacks_component__WEBPACK_IMPORTED_MODULE_2__/* .withNested */ .g6)(stack)
        .flatMap(({ components }) => components)
        .filter((component) => component.isUncertain())
        .flatMap(({ directory }) => (0,_tf_pr_ops_core_terragrunt_parse_config_files__WEBPACK_IMPORTED_MODULE_1__/* .configFileIn */ .kU)(discoverer.tree, directory) ?? [])
        .some((configPath) => discoverer.discover(configPath).errors.length > 0);
}
/** The disk as it would be with its stacks generated. Catalogs are fetched, but nothing is written or run. */
function withOverlay(disk, directory, invocation, use) {
    const catalogs = new _tf_pr_ops_runner_sources_catalogs__WEBPACK_IMPORTED_MODULE_6__/* .FetchedCatalogs */ .u(new _tf_pr_ops_runner_sources_store__WEBPACK_IMPORTED_MODULE_7__/* .SourceStore */ .B({ env: invocation.env }));
    const base = Object.assign(disk, { catalogs });
    const expand = () => {
        const live = liveStacksIn(base, directory, invocation);
        const faults = live.faults();
        // Where the stack file alone does not tell, what was generated from it is the best answer.
        const broken = new Set(faults.map(({ stack }) => stack));
        const fromDisk = live.stacks
            .filter(({ file }) => disk.kind(`${file.directory}/${_tf_pr_ops_core_terragrunt_parse_config_files__WEBPACK_IMPORTED_MODULE_1__/* .STACK_DIRECTORY */ .tX}`) === "directory")
            .filter((stack) => broken.has(stack) || needsCommands(stack, (0,_tf_pr_ops_core_terragrunt_discover_discover__WEBPACK_IMPORTED_MODULE_0__.createDiscoverer)(live.tree, invocation)))
            .map(({ file }) => file.path);
        live.tree.leaveAlone((path) => live.isLeftAlone(path) || fromDisk.includes(path));
        return { tree: live.tree, faults: faults.map(({ error }) => error), isTemplate: (path) => live.isTemplate(path) };
    };
    // The units may lead to further stacks, outside the directory.
    return catalogs.settle(async () => use(await catalogs.settle(expand)));
}


/***/ })

};
