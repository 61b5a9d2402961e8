export const id = 953;
export const ids = [953];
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
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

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
        credentialsFrom: ["TG_IAM_ASSUME_ROLE", "TG_AUTH_PROVIDER_CMD"].find(text),
    };
}
function pairsIn(flag, list) {
    return new Map((list?.split(/,(?=[^,="]+=)/) ?? []).map((pair) => {
        const at = pair.indexOf("=");
        if (at < 1)
            throw new Error(`${flag} takes NAME=VALUE, not "${pair}".`);
        return [pair.slice(0, at), pair.slice(at + 1)];
    }));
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
    const { setFlagsFromString } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 8877, 23));
    setFlagsFromString("--no-turbo-inlining");
    // Later versions have a cheaper compiler in between, and complain of this flag.
    if (process.versions.v8.startsWith("11.3."))
        setFlagsFromString("--interrupt-budget=600000");
}


/***/ }),

/***/ 9953:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ find_command)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(3916);
// EXTERNAL MODULE: ./packages/core/src/graph/dag.ts
var dag = __webpack_require__(9863);
;// CONCATENATED MODULE: ./packages/core/src/graph/mermaid.ts

/** A Mermaid flowchart, in which each arrow leads from a dependency to what waits for it. */
function mermaid(graph) {
    const ids = new Map([...graph.keys()].map((node, at) => [node, `u${at + 1}`]));
    const escaped = (label) => label.replace(/["#&<>`\p{Cc}]/gu, (char) => `#${char.codePointAt(0)};`);
    const nodes = [...ids].map(([node, id]) => `  ${id}["${escaped(node)}"]`);
    const edges = [...ids].flatMap(([node, id]) => (0,dag/* dependenciesOf */.hk)(graph, node).map((before) => `  ${ids.get(before)} --> ${id}`));
    return ["flowchart LR", ...nodes, ...edges].join("\n");
}

// EXTERNAL MODULE: ./packages/core/src/terragrunt/discover/discover.ts + 2 modules
var discover = __webpack_require__(5433);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/evaluation.ts
var evaluation = __webpack_require__(7872);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/section.ts
var section = __webpack_require__(5231);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/config-files.ts
var config_files = __webpack_require__(2525);
;// CONCATENATED MODULE: ./packages/core/src/terragrunt/discover/listing.ts



function listingOf(unit, discoverer, wanted, shown) {
    const configuration = wanted.exclude || wanted.include ? discoverer.open(unit.configPath) : undefined;
    const [exclude] = (wanted.exclude && configuration?.merged.blocks("exclude")) || [];
    const includes = (wanted.include && configuration?.includes) || [];
    const listed = (paths) => paths.length > 0 ? paths.map(shown).sort() : undefined;
    return {
        type: "unit",
        path: shown(unit.directory),
        exclude: exclude && (0,evaluation/* collecting */.HI)([], () => excludeBlock(exclude)),
        include: includes.length > 0
            ? Object.fromEntries(includes.map(({ name, layer }) => [name, shown(layer.path)]))
            : undefined,
        dependencies: listed(wanted.dependencies ? unit.dependencyPaths : []),
        reading: listed(wanted.reading ? filesRead(unit, discoverer) : []),
    };
}
/** Terragrunt also counts what is read for the outputs that come in through `read_terragrunt_config`. */
function filesRead(unit, discoverer) {
    const ownReads = ({ reads, configPath }) => [...reads.files].filter((path) => path !== configPath);
    if (unit.indirectDependencies.length === 0)
        return ownReads(unit);
    const files = new Set(ownReads(unit));
    const upstream = new Set(unit.indirectDependencies);
    for (const directory of upstream) {
        const other = discoverer.discover((0,config_files/* configFileAt */.eS)(discoverer.tree, directory));
        for (const path of ownReads(other))
            files.add(path);
        for (const next of [...other.dependencies, ...other.indirectDependencies])
            upstream.add(next);
    }
    return [...files];
}
function excludeBlock(block) {
    const flag = (name) => {
        const value = block.value(name);
        return typeof value === "boolean" ? value : null;
    };
    return {
        exclude_dependencies: flag("exclude_dependencies"),
        no_run: flag("no_run"),
        actions: (0,section/* itemsOf */.S3)(block.value("actions")).filter((action) => typeof action === "string"),
        if: flag("if") ?? false,
    };
}

// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/unit-config.ts
var unit_config = __webpack_require__(4547);
// EXTERNAL MODULE: ./packages/core/src/text/paths.ts
var paths = __webpack_require__(6174);
// EXTERNAL MODULE: ./packages/runner/src/execution/settings.ts
var settings = __webpack_require__(5807);
// EXTERNAL MODULE: ./packages/runner/src/folder-tree.ts
var folder_tree = __webpack_require__(7630);
// EXTERNAL MODULE: ./packages/runner/src/short-run.ts
var short_run = __webpack_require__(8587);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/command.ts
var command = __webpack_require__(3835);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/run-all/flags.ts
var flags = __webpack_require__(9065);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/shared-flags.ts
var shared_flags = __webpack_require__(3755);
;// CONCATENATED MODULE: ./packages/tfpr/src/cli/commands/find.ts















const find_command = (0,command/* defineCommand */.N)({
    usage: "[--json] [--dependencies] [--reading] [--dag] [--format mermaid]",
    examples: ["tfpr find --dag", "tfpr find --json --dependencies --reading", "tfpr find --format mermaid"],
    flags: {
        format: {
            type: "string",
            env: "TG_FORMAT",
            choices: ["text", "json", "mermaid"],
            help: "How to print; text by default",
        },
        json: { type: "boolean", env: "TG_JSON", alias: "-j", help: "The same as --format json" },
        dependencies: { type: "boolean", env: "TG_DEPENDENCIES", help: "In JSON, add each unit's dependencies" },
        reading: { type: "boolean", env: "TG_READING", help: "In JSON, add the files that each configuration reads" },
        include: { type: "boolean", env: "TG_INCLUDE", help: "In JSON, add each unit's includes" },
        exclude: { type: "boolean", env: "TG_EXCLUDE", help: "In JSON, add each unit's exclude block" },
        dag: { type: "boolean", env: "TG_DAG", help: "Put dependencies first" },
        "queue-construct-as": {
            type: "string",
            env: "TG_QUEUE_CONSTRUCT_AS",
            alias: "--as",
            help: "List what this command would run, in its order",
        },
        "no-hidden": { type: "boolean", env: "TG_NO_HIDDEN", help: "Do not search folders whose names start with a dot" },
        filter: flags/* RUN_ALL_FLAGS */.a.filter,
        feature: shared_flags/* EXECUTION_FLAGS */.B.feature,
    },
    async run({ flags, cwd, env, log, print }) {
        const start = (0,external_node_fs_.realpathSync)(cwd);
        const tree = (0,folder_tree/* confinedFolderTree */.nB)((0,folder_tree/* repositoryRoot */.Hn)(start) ?? start);
        const shown = (path) => (0,paths/* pathBetween */.yV)(start, path);
        const { features } = (0,settings/* readSettings */.s)({ TG_FEATURE: flags.feature.join(",") }, cwd);
        const asIf = flags["queue-construct-as"];
        const args = (asIf ?? "plan").trim().split(/\s+/);
        const [action = "plan"] = args;
        const discoverer = (0,discover/* createDiscoverer */.f)(tree, { env, features, command: action, args, platform: process.platform });
        const files = (0,config_files/* findConfigFiles */.j)(tree, start, { skipHidden: flags["no-hidden"] });
        await (0,short_run/* tuneForShortRun */.D)(files.units.length);
        const units = files.units.map((path) => discoverer.discover(path));
        const stacks = flags.filter.length > 0 ? [] : files.stacks.map((path) => shown((0,posix_.dirname)(path)));
        const chosen = flags.filter.length > 0 ? await filtered(units, flags.filter, start) : units;
        const listed = chosen.filter(({ exclusion }) => !(asIf && (0,unit_config/* excludes */.m)(exclusion, action)));
        const entries = [
            ...listed.map((unit) => listingOf(unit, discoverer, flags, shown)),
            ...stacks.map((path) => ({ type: "stack", path })),
        ].sort((a, b) => (a.path < b.path ? -1 : Number(a.path > b.path)));
        const graph = new Map(stacks.map((path) => [path, []]));
        for (const unit of units)
            graph.set(shown(unit.directory), unit.dependencies.map(shown));
        const order = (0,dag/* layers */.ZF)(action === "destroy" || args.includes("-destroy") ? (0,dag/* reverse */.BE)(graph) : graph).flat();
        const ordered = flags.dag || asIf ? inOrder(entries, order) : entries;
        const text = formatted(ordered, graph, flags.json ? "json" : flags.format);
        if (text !== "")
            print(text);
        for (const { directory, dependencies } of listed) {
            for (const path of dependencies) {
                if (tree.kind(path) || !tree.covers(path))
                    continue;
                log.warn(`${shown(directory)} depends on ${shown(path)}, which does not exist.`);
            }
        }
        const problems = await faultsOf(units, listed, { tree, discoverer }, start);
        if (order.length < graph.size)
            problems.push(new dag/* CycleError */.d6((0,dag/* findCycles */.p4)(graph)).message);
        for (const problem of problems)
            log.error(problem);
        return problems.length > 0 ? 1 : 0;
    },
});
/** What lies on or behind a cycle has no place in the order, and comes last. */
function inOrder(entries, order) {
    const ranks = new Map(order.map((path, at) => [path, at]));
    const rank = ({ path }) => ranks.get(path) ?? order.length;
    return entries.toSorted((a, b) => rank(a) - rank(b));
}
function formatted(entries, graph, format) {
    if (format === "json")
        return JSON.stringify(entries, undefined, 2);
    const paths = entries.map(({ path }) => path);
    return format === "mermaid" ? mermaid((0,dag/* restrict */.xu)(graph, new Set(paths))) : paths.join("\n");
}
async function filtered(units, queries, cwd) {
    const { applyFilters } = await Promise.all(/* import() */[__webpack_require__.e(496), __webpack_require__.e(121)]).then(__webpack_require__.bind(__webpack_require__, 2121));
    const graph = new Map(units.map(({ directory, dependencies }) => [directory, dependencies]));
    const chosen = applyFilters(queries, {
        cwd,
        units: [...graph.keys()],
        dependenciesOf: (targets) => (0,dag/* ancestors */.T1)(graph, targets),
        dependentsOf: (targets) => (0,dag/* descendants */.DG)(graph, targets),
    });
    return units.filter(({ directory }) => chosen.has(directory));
}
/** Each fault once, with the units that it breaks. A mere parent is not meant to stand alone, so its own do not count. */
async function faultsOf(units, listed, around, start) {
    const broken = listed.filter(({ errors }) => errors.length > 0);
    if (broken.length === 0)
        return [];
    const { includeOnlyParents } = await Promise.all(/* import() */[__webpack_require__.e(496), __webpack_require__.e(643)]).then(__webpack_require__.bind(__webpack_require__, 1643));
    const parents = includeOnlyParents(units, around);
    const labelsByFault = new Map();
    for (const { errors, directory } of broken.filter(({ configPath }) => !parents.has(configPath))) {
        for (const fault of errors.map((error) => error.render(start))) {
            const labels = labelsByFault.get(fault) ?? [];
            labels.push((0,paths/* pathBetween */.yV)(start, directory));
            labelsByFault.set(fault, labels);
        }
    }
    return Array.from(labelsByFault, ([fault, [first, ...others]]) => {
        const more = others.length > 0 ? ` and ${others.length} more` : "";
        return `In the unit ${first}${more}: ${fault}`;
    });
}


/***/ }),

/***/ 9065:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ RUN_ALL_FLAGS),
/* harmony export */   r: () => (/* binding */ DEFAULT_PARALLELISM)
/* harmony export */ });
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
    filter: { type: "list", env: "TG_FILTER", help: "Choose units by name or path, as in './prod/**' or '!legacy'" },
    "filters-file": {
        type: "string",
        env: "TG_FILTERS_FILE",
        help: "Filters, one a line; .terragrunt-filters by default",
    },
    "no-filters-file": { type: "boolean", env: "TG_NO_FILTERS_FILE", help: "Do not read .terragrunt-filters" },
    "queue-include-dir": { type: "list", env: "TG_QUEUE_INCLUDE_DIR", help: "The same as --filter ./GLOB" },
    "queue-exclude-dir": { type: "list", env: "TG_QUEUE_EXCLUDE_DIR", help: "The same as --filter '!./GLOB'" },
    "queue-include-external": {
        type: "boolean",
        env: "TG_QUEUE_INCLUDE_EXTERNAL",
        help: "Also run dependencies outside the working directory",
    },
    "queue-ignore-errors": {
        type: "boolean",
        env: "TG_QUEUE_IGNORE_ERRORS",
        help: "Run a unit even if a dependency failed",
    },
    "queue-ignore-dag-order": { type: "boolean", env: "TG_QUEUE_IGNORE_DAG_ORDER", help: "Do not wait for dependencies" },
    "no-auto-approve": { type: "boolean", env: "TG_NO_AUTO_APPROVE", help: "Let the tool ask, in one unit at a time" },
    "out-dir": { type: "string", env: "TG_OUT_DIR", help: "Save each unit's plan here, and apply from here" },
    "summary-disable": { type: "boolean", env: "TG_SUMMARY_DISABLE", help: "Print no table of results" },
};


/***/ })

};
