export const id = 9953;
export const ids = [9953,1731];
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

/***/ 9953:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ find_command)
});

// EXTERNAL MODULE: ./packages/core/src/graph/dag.ts
var dag = __webpack_require__(29863);
;// CONCATENATED MODULE: ./packages/core/src/graph/mermaid.ts

/** A Mermaid flowchart, in which each arrow leads from a dependency to what waits for it. */
function mermaid(graph) {
    const ids = new Map([...graph.keys()].map((node, at) => [node, `u${at + 1}`]));
    const escaped = (label) => label.replace(/["#&<>`\p{Cc}]/gu, (char) => `#${char.codePointAt(0)};`);
    const nodes = [...ids].map(([node, id]) => `  ${id}["${escaped(node)}"]`);
    const edges = [...ids].flatMap(([node, id]) => (0,dag/* dependenciesOf */.hk)(graph, node).map((before) => `  ${ids.get(before)} --> ${id}`));
    return ["flowchart LR", ...nodes, ...edges].join("\n");
}

// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/evaluation.ts
var evaluation = __webpack_require__(67872);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/section.ts
var section = __webpack_require__(5231);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/config-files.ts
var config_files = __webpack_require__(22525);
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
        const other = discoverer.outline((0,config_files/* configFileAt */.eS)(discoverer.tree, directory));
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

// EXTERNAL MODULE: ./packages/tfpr/src/cli/command.ts
var command = __webpack_require__(33835);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/filters/flags.ts
var flags = __webpack_require__(55585);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/listing/survey.ts + 1 modules
var survey = __webpack_require__(69394);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/shared-flags.ts
var shared_flags = __webpack_require__(23755);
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
        ...flags/* FILTER_FLAGS */.r,
        feature: shared_flags/* EXECUTION_FLAGS */.B.feature,
    },
    async run(invocation) {
        const { flags, print } = invocation;
        const { entries, graph, discoverer, shown, reportFaults } = await (0,survey/* survey */.F)(invocation);
        const listed = entries.filter(({ excluded }) => !excluded);
        const paths = listed.map(({ path }) => path);
        if (flags.json || flags.format === "json") {
            const listings = listed.map(({ type, path, unit }) => unit ? listingOf(unit, discoverer, flags, shown) : { type, path });
            print(JSON.stringify(listings, undefined, 2));
        }
        else if (flags.format === "mermaid")
            print(mermaid((0,dag/* restrict */.xu)(graph, new Set(paths))));
        else if (paths.length > 0)
            print(paths.join("\n"));
        return reportFaults();
    },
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
