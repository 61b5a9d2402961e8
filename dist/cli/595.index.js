export const id = 595;
export const ids = [595];
export const modules = {

/***/ 9863:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BE: () => (/* binding */ reverse),
/* harmony export */   DG: () => (/* binding */ descendants),
/* harmony export */   T1: () => (/* binding */ ancestors),
/* harmony export */   ZF: () => (/* binding */ layers),
/* harmony export */   _o: () => (/* binding */ topologicalOrder),
/* harmony export */   aR: () => (/* binding */ describeCycle),
/* harmony export */   d6: () => (/* binding */ CycleError),
/* harmony export */   hk: () => (/* binding */ dependenciesOf),
/* harmony export */   p4: () => (/* binding */ findCycles),
/* harmony export */   xu: () => (/* binding */ restrict)
/* harmony export */ });
class CycleError extends Error {
    name = "CycleError";
    cycles;
    constructor(cycles) {
        const found = cycles.map(describeCycle).join("; ");
        super(`Dependency cycle: ${found}. Remove one of the dependencies on it, so that the units can be put in order.`);
        this.cycles = cycles;
    }
}
/** Such as `a -> b -> a`. */
function describeCycle(cycle) {
    return [...cycle, cycle[0]].join(" -> ");
}
/** The nodes of the graph that `node` depends on directly, each once. */
function dependenciesOf(graph, node) {
    return [...new Set(graph.get(node))].filter((dependency) => graph.has(dependency));
}
/** Each node with the nodes that depend on it: the order of a destroy. */
function reverse(graph) {
    const dependents = new Map();
    for (const node of graph.keys())
        dependents.set(node, []);
    for (const node of graph.keys()) {
        for (const dependency of dependenciesOf(graph, node))
            dependents.get(dependency)?.push(node);
    }
    return dependents;
}
/** All that `nodes` depend on, however indirectly. One of `nodes` is among them only if a path leads to it. */
function ancestors(graph, nodes) {
    const found = new Set([...nodes].flatMap((node) => dependenciesOf(graph, node)));
    for (const node of found) {
        for (const dependency of dependenciesOf(graph, node))
            found.add(dependency);
    }
    return found;
}
/** All that depends on `nodes`, however indirectly. */
function descendants(graph, nodes) {
    return ancestors(reverse(graph), nodes);
}
/** The graph of the `kept` nodes alone. An order that ran through a dropped node becomes a direct edge. */
function restrict(graph, kept) {
    const restricted = new Map();
    for (const node of graph.keys()) {
        if (!kept.has(node))
            continue;
        const reached = new Set(dependenciesOf(graph, node));
        for (const passed of reached) {
            if (!kept.has(passed))
                for (const dependency of dependenciesOf(graph, passed))
                    reached.add(dependency);
        }
        restricted.set(node, [...reached].filter((dependency) => kept.has(dependency)));
    }
    return restricted;
}
/**
 * The nodes by depth: each layer is sorted by name and depends only on earlier ones. A node on a cycle, or one that
 * depends on a cycle, is in no layer.
 */
function layers(graph) {
    const dependents = reverse(graph);
    const unmet = new Map([...graph.keys()].map((node) => [node, dependenciesOf(graph, node).length]));
    const found = [];
    let layer = [...graph.keys()].filter((node) => unmet.get(node) === 0);
    while (layer.length > 0) {
        found.push(layer.sort());
        const next = [];
        for (const dependent of layer.flatMap((node) => dependents.get(node) ?? [])) {
            const left = (unmet.get(dependent) ?? 0) - 1;
            unmet.set(dependent, left);
            if (left === 0)
                next.push(dependent);
        }
        layer = next;
    }
    return found;
}
/** Dependencies first: by depth, then by name. Throws `CycleError` when there is no such order. */
function topologicalOrder(graph) {
    const order = layers(graph).flat();
    if (order.length < graph.size)
        throw new CycleError(findCycles(graph));
    return order;
}
/** One shortest cycle for each group of nodes that depend on one another, starting at the group's first name. */
function findCycles(graph) {
    const componentOf = stronglyConnected(graph);
    const visited = new Set();
    const cycles = [];
    for (const node of [...graph.keys()].sort()) {
        const component = componentOf.get(node);
        if (visited.has(component))
            continue;
        visited.add(component);
        const cycle = shortestCycle(graph, node, (other) => componentOf.get(other) === component);
        if (cycle)
            cycles.push(cycle);
    }
    return cycles;
}
/** Kosaraju's algorithm: maps each node to the one that stands for its component. */
function stronglyConnected(graph) {
    const dependents = reverse(graph);
    const componentOf = new Map();
    for (const first of postOrder(graph).reverse()) {
        const pending = [first];
        for (const node of pending) {
            if (componentOf.has(node))
                continue;
            componentOf.set(node, first);
            for (const dependent of dependents.get(node) ?? [])
                pending.push(dependent);
        }
    }
    return componentOf;
}
function postOrder(graph) {
    const entered = new Set();
    const finished = [];
    const stack = [...graph.keys()].map((node) => ({ node, leaving: false }));
    for (let step = stack.pop(); step; step = stack.pop()) {
        if (step.leaving)
            finished.push(step.node);
        if (entered.has(step.node))
            continue;
        entered.add(step.node);
        stack.push({ node: step.node, leaving: true });
        for (const node of dependenciesOf(graph, step.node))
            stack.push({ node, leaving: false });
    }
    return finished;
}
function shortestCycle(graph, start, isInKnot) {
    const cameFrom = new Map([[start, undefined]]);
    for (const node of cameFrom.keys()) {
        const dependencies = dependenciesOf(graph, node).filter(isInKnot).sort();
        if (dependencies.includes(start)) {
            const path = [];
            for (let at = node; at !== undefined; at = cameFrom.get(at))
                path.push(at);
            return path.reverse();
        }
        for (const dependency of dependencies)
            if (!cameFrom.has(dependency))
                cameFrom.set(dependency, node);
    }
    return undefined;
}


/***/ }),

/***/ 6701:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EC: () => (/* binding */ backendOf),
/* harmony export */   Fc: () => (/* binding */ localOf),
/* harmony export */   HA: () => (/* binding */ defaultOf),
/* harmony export */   KJ: () => (/* binding */ isCodeFile),
/* harmony export */   MB: () => (/* binding */ readVarFile),
/* harmony export */   No: () => (/* binding */ moduleFileNames),
/* harmony export */   fc: () => (/* binding */ parseVarFile),
/* harmony export */   mc: () => (/* binding */ byPrecedence),
/* harmony export */   sU: () => (/* binding */ parseModuleFile)
/* harmony export */ });
/* harmony import */ var _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6884);
/* harmony import */ var _hcl_json_syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4474);
/* harmony import */ var _hcl_parser_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4457);



const NESTED = { provisioner: { labels: 1 }, dynamic: { labels: 1, blocks: { content: { labels: 0 } } } };
const JSON_BLOCKS = {
    terraform: { labels: 0, blocks: { backend: { labels: 1 }, cloud: { labels: 0 } } },
    locals: { labels: 0 },
    variable: { labels: 1 },
    output: { labels: 1 },
    module: { labels: 1 },
    provider: { labels: 1 },
    resource: { labels: 2, blocks: NESTED },
    ephemeral: { labels: 2, blocks: NESTED },
    data: { labels: 2, blocks: NESTED },
};
function isCodeFile(path) {
    return /\.(tf|tofu)(\.json)?$/.test(path);
}
/** The tools skip hidden files. */
function moduleFileNames(tree, directory) {
    const entries = tree.list(directory) ?? [];
    return entries
        .filter(({ name, kind }) => kind !== "directory" && !name.startsWith(".") && isCodeFile(name))
        .map(({ name }) => name);
}
function parseModuleFile(directory, name, content) {
    const path = `${directory}/${name}`;
    const body = (0,_hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .orError */ .M)(() => name.endsWith(".json") ? (0,_hcl_json_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJsonFile */ .O)(path, content, JSON_BLOCKS) : (0,_hcl_parser_js__WEBPACK_IMPORTED_MODULE_2__/* .parseFile */ .C)(path, content));
    return body instanceof _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG ? { name, blocks: [], error: body } : { name, blocks: body.blocks };
}
/** The assignments of a var file. One that is absent or broken has none: the tool reports it when it plans. */
function readVarFile(tree, path) {
    const content = tree.read(path);
    return content && parseVarFile(path, content);
}
function parseVarFile(path, content) {
    const body = (0,_hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .orError */ .M)(() => path.endsWith(".json") ? (0,_hcl_json_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJsonFile */ .O)(path, content, {}, { templates: false }) : (0,_hcl_parser_js__WEBPACK_IMPORTED_MODULE_2__/* .parseFile */ .C)(path, content));
    return body instanceof _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG ? undefined : body.attributes;
}
/** The `backend` or `cloud` block. A later file overrides an earlier one. */
function backendOf(files) {
    return blocksOf(files, "terraform")
        .flatMap(({ body }) => body.blocks)
        .findLast(({ type }) => type === "backend" || type === "cloud");
}
function localOf(files, name) {
    const block = blocksOf(files, "locals").findLast(({ body }) => body.attributes.has(name));
    return block?.body.attributes.get(name)?.expression;
}
function defaultOf(files, name) {
    const block = blocksOf(files, "variable").findLast(({ labels, body }) => labels[0] === name && body.attributes.has("default"));
    return block?.body.attributes.get("default")?.expression;
}
/** In the order in which the tools let definitions win: `.tofu` over `.tf`, and override files over both. */
function byPrecedence(files) {
    const rank = ({ name }) => (/(^|_)override\./.test(name) ? 2 : 0) + Number(/\.tofu/.test(name));
    return files.toSorted((a, b) => rank(a) - rank(b));
}
function blocksOf(files, type) {
    return files.flatMap(({ blocks }) => blocks.filter((block) => block.type === type));
}


/***/ }),

/***/ 3461:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ stateIdentityOf)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _hcl_convert_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5995);
/* harmony import */ var _hcl_unknowns_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7317);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8084);




const CREDENTIALS = /(?<=\/\/)[^/@]*@|\bpassword=\S*/g;
const LOCATING_SETTINGS = new Map(Object.entries({
    azurerm: { required: ["storage_account_name", "container_name", "key"] },
    s3: { required: ["bucket", "key"], optional: ["endpoint"] },
    gcs: { required: ["bucket"], optional: ["prefix"] },
    local: { required: ["path"] },
    http: { required: ["address"] },
    consul: { required: ["path"], optional: ["address"] },
    pg: { required: ["conn_str"], optional: ["schema_name", "table_name"] },
    kubernetes: { required: ["secret_suffix"], optional: ["namespace", "host", "config_context"] },
    oss: { required: ["bucket"], optional: ["prefix", "key"] },
    cos: { required: ["bucket"], optional: ["prefix", "key"] },
}));
/** Equal for two backends only if they surely hold the same state. Undefined when that cannot be told. */
function stateIdentityOf(backend, config) {
    const settings = LOCATING_SETTINGS.get(backend);
    if (settings === undefined)
        return undefined;
    const parts = [];
    for (const name of [...settings.required, ...(settings.optional ?? [])]) {
        const value = config.get(name);
        if ((value === undefined || (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isNull */ .kZ)(value) || value === "") && !settings.required.includes(name))
            continue;
        if ((typeof value !== "string" && !(0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isNumber */ .Et)(value)) || value === "")
            return undefined;
        parts.push((0,_hcl_convert_js__WEBPACK_IMPORTED_MODULE_1__/* .asString */ .oJ)(value));
    }
    const [path = ""] = parts;
    if (parts.some((part) => part.includes(_hcl_unknowns_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN_PLACEHOLDER */ .Rx)))
        return undefined;
    if (backend !== "local")
        return `${backend} ${parts.join("/").replace(CREDENTIALS, "")}`;
    // A relative path lies in the unit's own working copy.
    return path.startsWith("/") || path.startsWith("${")
        ? `local ${/\/\.{0,2}\//.test(path) ? (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.normalize)(path) : path}`
        : undefined;
}


/***/ }),

/***/ 5433:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f: () => (/* binding */ createDiscoverer)
});

// EXTERNAL MODULE: ./packages/core/src/terraform/module-files.ts
var module_files = __webpack_require__(6701);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/configuration.ts
var configuration = __webpack_require__(6770);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/edges.ts
var edges = __webpack_require__(7038);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/evaluation.ts
var eval_evaluation = __webpack_require__(7872);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/exclusion.ts
var exclusion = __webpack_require__(8844);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/functions/table.ts + 4 modules
var table = __webpack_require__(5869);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/named-paths.ts
var named_paths = __webpack_require__(1556);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/partial-template.ts
var partial_template = __webpack_require__(1948);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/fallback/triggers.ts
var triggers = __webpack_require__(7491);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/parse-cache.ts
var parse_cache = __webpack_require__(4093);
// EXTERNAL MODULE: ./packages/core/src/hcl/values.ts
var values = __webpack_require__(8084);
// EXTERNAL MODULE: ./packages/core/src/text/paths.ts
var paths = __webpack_require__(6174);
;// CONCATENATED MODULE: ./packages/core/src/terragrunt/discover/module-source.ts


const REMOTE = /^(\w+::|[a-z][\w+.-]+:\/\/|[^@/:]+@[^:/]+:|(github\.com|gitlab\.com|bitbucket\.org|www\.googleapis\.com|[^/]+\.amazonaws\.com)\/)/i;
const FILE_PREFIX = /^(file::)?(file:\/\/)?/i;
const ARCHIVE = /\.(zip|tar|tgz|tbz2|txz|tzst|tar\.\w+)$/;
function knownSource(written, unitDirectory) {
    const address = written.replace(FILE_PREFIX, "").replace(/\?.*/s, "");
    if (REMOTE.test(address))
        return { kind: "remote", url: written };
    const cut = address.indexOf("//");
    const root = (0,paths/* resolveFrom */.dx)(unitDirectory, cut === -1 ? address : address.slice(0, cut));
    return {
        kind: "local",
        root,
        directory: cut === -1 ? root : (0,paths/* resolveFrom */.dx)(root, address.slice(cut).replace(/^\/+/, "")),
    };
}
/** What `terraform.source` is, and every local module that it is or may be. Reads that no module accounts for are noted. */
function moduleSourceOf(written, unitDirectory, tree) {
    if (typeof written === "string" && written !== "") {
        const source = knownSource(written, unitDirectory);
        if (source.kind === "local" && ARCHIVE.test(source.root))
            tree.noteFile(source.root);
        return { source, possibleModules: source.kind === "local" ? [source.directory] : [] };
    }
    if (!(0,values/* isUnknown */.t8)(written))
        return { source: { kind: "none" }, possibleModules: [] };
    const { options, prefix } = written;
    const possibleModules = (options ?? []).flatMap((option) => moduleSourceOf(option, unitDirectory, tree).possibleModules);
    const known = prefix.includes("?") ? prefix : (0,paths/* folderOf */.yS)(prefix);
    const partly = options === undefined && known !== "" ? knownSource(known, unitDirectory) : undefined;
    if (partly?.kind === "local" && tree.covers(partly.directory))
        tree.noteFolder(partly.directory);
    return { source: { kind: "unknown" }, possibleModules };
}

// EXTERNAL MODULE: ./packages/core/src/hcl/diagnostics.ts
var diagnostics = __webpack_require__(6884);
// EXTERNAL MODULE: ./packages/core/src/hcl/parser.ts + 2 modules
var parser = __webpack_require__(4457);
// EXTERNAL MODULE: ./packages/core/src/terraform/state-identity.ts
var state_identity = __webpack_require__(3461);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/section.ts
var section = __webpack_require__(5231);
;// CONCATENATED MODULE: ./packages/core/src/terragrunt/discover/unit-state.ts





/** The state that `remote_state` names, or else a `backend` block in one of the generated files. */
function unitStateIdentity(file, generated) {
    const [remoteState] = file.blocks("remote_state");
    if (remoteState === undefined)
        return generated.map(generatedIdentity).find(Boolean);
    const backend = remoteState.value("backend");
    return typeof backend === "string"
        ? (0,state_identity/* stateIdentityOf */.$)(backend, (0,section/* entriesOf */.Mc)((0,partial_template/* partialObject */.Vg)(remoteState, "config")))
        : undefined;
}
function generatedIdentity({ path, contents }) {
    const body = /\bbackend\s+"/.test(contents) ? (0,diagnostics/* attempt */.CD)(() => (0,parser/* parseFile */.C)(path, contents)) : undefined;
    if (body === undefined || body instanceof diagnostics/* HclError */.sG)
        return undefined;
    const settings = body.blocks.flatMap((block) => (block.type === "terraform" ? block.body.blocks : []));
    const backend = settings.find(({ type }) => type === "backend");
    const config = Array.from(backend?.body.attributes ?? [], ([name, { expression }]) => [
        name,
        asWritten(expression),
    ]);
    return (0,state_identity/* stateIdentityOf */.$)(backend?.labels[0] ?? "", new Map(config));
}
/** A backend block holds only literals, apart from the stand-ins for unknown parts. */
function asWritten(expression) {
    if (expression.kind === "literal")
        return expression.value;
    return expression.kind === "template" ? (0,diagnostics/* sourceOf */.vz)(expression).slice(1, -1) : `\${${(0,diagnostics/* sourceOf */.vz)(expression)}}`;
}

;// CONCATENATED MODULE: ./packages/core/src/terragrunt/discover/discover.ts












const A_PLAN = { env: {}, command: "plan", args: ["plan"], features: new Map(), platform: "linux" };
function createDiscoverer(tree, invocation = {}) {
    const parses = new parse_cache/* ParseCache */.i(tree);
    const sharedFor = (pass) => ({
        tree,
        invocation: { ...A_PLAN, ...invocation },
        functions: table/* FUNCTIONS */.A,
        pass,
        parse: (path) => parses.shared(path),
        readConfigs: new Map(),
        searches: new Map(),
    });
    const contexts = {
        first: sharedFor(),
        "both-branches": sharedFor("both-branches"),
        "no-defaults": sharedFor("no-defaults"),
    };
    const open = (path, parsed, pass = "first") => new configuration/* Configuration */.V(new eval_evaluation/* Evaluation */.JN(contexts[pass], [path]), path, parsed);
    const discoverAs = (path, parsed) => discover(path, (pass) => open(path, parsed, pass));
    return {
        tree,
        discover(path) {
            const twin = parses.ofSameText(path);
            const unit = discoverAs(path, twin);
            const citesLocations = unit.errors.length > 0 || unit.fallbackReasons.length > 0;
            return citesLocations && twin?.body.file.path !== path ? discoverAs(path, parses.exact(path)) : unit;
        },
        open: (path) => open(path, parses.exact(path)),
    };
}
function discover(configPath, open) {
    const configuration = open();
    const { evaluation, merged, directory, includes } = configuration;
    const { tree, assumptions } = evaluation;
    const found = evaluateAndNoteReads(configuration);
    (0,triggers/* noteFallbackSettings */.c)(configuration);
    (0,triggers/* noteFallbackHooks */.r)(configuration);
    let { possibleModules } = found;
    let errors = [...configuration.faults];
    const runPass = (pass) => {
        const other = open(pass);
        possibleModules = [...new Set([...possibleModules, ...evaluateAndNoteReads(other).possibleModules])];
        tree.replay(other.evaluation.tree);
        for (const path of other.evaluation.outputsRead)
            evaluation.outputsRead.add(path);
        return other;
    };
    if (assumptions.decided)
        runPass("both-branches");
    if (assumptions.uses > 0 && errors.length > 0) {
        const noDefaults = runPass("no-defaults");
        if (noDefaults.isWhole())
            errors = errors.filter((error) => noDefaults.faults.some((fault) => (0,eval_evaluation/* sameFault */.ZE)(fault, error)));
    }
    const edgeFaults = [];
    const dependencyPaths = (0,edges/* dependencyEdges */.OJ)(configuration, edgeFaults)
        .map(({ path }) => path)
        .sort();
    if (configuration.isWhole())
        for (const fault of edgeFaults)
            (0,eval_evaluation/* addFault */.ym)(errors, fault);
    const directoriesOf = (paths) => [
        ...new Set(paths.map((path) => (0,edges/* directoryAt */.Dp)(tree, path))),
    ];
    const dependencies = directoriesOf(dependencyPaths);
    return {
        configPath,
        directory,
        dependencies,
        dependencyPaths,
        indirectDependencies: directoriesOf([...evaluation.outputsRead].filter((path) => !dependencyPaths.includes(path))).filter((path) => path !== directory && !dependencies.includes(path)),
        includes: includes.map(({ layer }) => layer.path),
        reads: tree,
        source: found.source,
        varFiles: found.varFiles,
        generated: found.generated,
        possibleModules,
        stateIdentity: (0,eval_evaluation/* collecting */.HI)([], () => unitStateIdentity(merged, found.generated)),
        preventDestroy: (0,eval_evaluation/* collecting */.HI)([], () => merged.value("prevent_destroy") ?? false) !== false,
        exclusion: (0,eval_evaluation/* collecting */.HI)([], () => (0,exclusion/* exclusionOf */.a)(merged)),
        fallbackReasons: evaluation.fallbackReasons,
        errors,
    };
}
/** Evaluates everything, which records the reads, and follows the paths that only the tool will open. */
function evaluateAndNoteReads(configuration) {
    const { evaluation, merged, directory } = configuration;
    configuration.evaluateAll();
    const [terraform] = merged.blocks("terraform");
    const { source, possibleModules } = moduleSourceOf((0,eval_evaluation/* collecting */.HI)([], () => terraform?.value("source")), directory, evaluation.tree);
    const varFiles = terraform && (0,eval_evaluation/* collecting */.HI)([], () => (0,named_paths/* noteTerraformPaths */.N)(evaluation.tree, terraform, [directory, ...possibleModules]));
    return { source, possibleModules, varFiles: varFiles ?? [], generated: generatedCode(merged) };
}
function generatedCode(file) {
    const known = (block) => {
        const [path, contents] = [block.value("path"), (0,partial_template/* partialCode */.bg)(block, "contents")];
        const isCode = typeof path === "string" && (0,module_files/* isCodeFile */.KJ)(path) && block.value("disable") !== true;
        return isCode && typeof contents === "string" ? [{ path, contents }] : [];
    };
    return ((0,eval_evaluation/* collecting */.HI)([], () => file.blocks("generate")) ?? []).flatMap((block) => (0,eval_evaluation/* collecting */.HI)([], () => known(block)) ?? []);
}


/***/ })

};
