export const id = 953;
export const ids = [953];
export const modules = {

/***/ 9863:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BE: () => (/* binding */ reverse),
/* harmony export */   DG: () => (/* binding */ descendants),
/* harmony export */   FQ: () => (/* binding */ withEdgesOffCycles),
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
/** `graph` with those edges of `extra` that lie on no cycle of the two together. */
function withEdgesOffCycles(graph, extra) {
    if ([...extra.values()].every(({ length }) => length === 0))
        return graph;
    const joined = (keeps) => new Map(Array.from(graph, ([node, own]) => [node, [...own, ...(extra.get(node) ?? []).filter((to) => keeps(node, to))]]));
    const componentOf = stronglyConnected(joined(() => true));
    return joined((node, dependency) => componentOf.get(node) !== componentOf.get(dependency));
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
/* harmony export */   sU: () => (/* binding */ parseModuleFile),
/* harmony export */   x1: () => (/* binding */ parseSettingsFile)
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
    return parseSettingsFile(path, content)?.attributes;
}
/** A var file or a backend's file, in either syntax. */
function parseSettingsFile(path, content) {
    const body = (0,_hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .orError */ .M)(() => path.endsWith(".json") ? (0,_hcl_json_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJsonFile */ .O)(path, content, {}, { templates: false }) : (0,_hcl_parser_js__WEBPACK_IMPORTED_MODULE_2__/* .parseFile */ .C)(path, content));
    return body instanceof _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG ? undefined : body;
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

/***/ 1705:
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

// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/section.ts
var section = __webpack_require__(5231);
;// CONCATENATED MODULE: ./packages/core/src/terragrunt/discover/state-settings.ts




function stateSettingsOf(file) {
    const blocks = (type) => file.blocks("terraform").flatMap((block) => block.blocks(type));
    const extras = (command) => blocks("extra_arguments").filter((block) => runsAt(block, command));
    const hooks = [
        ...blocks("before_hook").filter((hook) => runsAt(hook, "plan") || runsEarly(hook)),
        ...blocks("after_hook").filter(runsEarly),
    ];
    const variables = [...extras("init"), ...extras("plan")].flatMap((block) => [
        ...(0,section/* entriesOf */.Mc)((0,partial_template/* partialObject */.Vg)(block, "env_vars")),
    ]);
    const [remoteState] = file.blocks("remote_state");
    return {
        remoteState: remoteState && remoteStateOf(remoteState),
        initArguments: extras("init").flatMap((block) => textsOf(block.value("arguments"))),
        env: Object.fromEntries(variables.map(([name, value]) => [name, textsOf(value).join()])),
        hooks: hooks.map((hook) => textsOf(hook.value("execute")).join(" ")),
        generatesUnseenCode: file.blocks("generate").some(isUnseenCode),
        iamRole: textsOf(file.value("iam_role"))[0],
    };
}
function remoteStateOf(block) {
    const [backend, config, generate] = [block.value("backend"), (0,partial_template/* partialObject */.Vg)(block, "config"), block.value("generate")];
    const setting = (name) => textsOf((0,section/* entriesOf */.Mc)(generate).get(name)).join();
    return {
        backend: typeof backend === "string" && !(0,values/* isUnknown */.t8)(config) ? backend : undefined,
        config: (0,section/* entriesOf */.Mc)(config && (0,partial_template/* withStandIns */.HX)(config)),
        generates: (0,values/* isMapping */.pi)(generate)
            ? { path: setting("path"), keepsExisting: setting("if_exists") === "skip" }
            : undefined,
    };
}
function runsAt(block, command) {
    return (0,section/* itemsOf */.S3)(block.value("commands")).some((item) => item === command || (0,values/* isUnknown */.t8)(item));
}
function runsEarly(hook) {
    return ["terragrunt-read-config", "init-from-module", "init"].some((command) => runsAt(hook, command));
}
function isUnseenCode(block) {
    const path = block.value("path");
    if (typeof path !== "string")
        return true;
    return (0,module_files/* isCodeFile */.KJ)(path) && (0,values/* isUnknown */.t8)(block.value("contents")) && (0,partial_template/* partialCode */.bg)(block, "contents") === undefined;
}
function textsOf(value) {
    return (0,section/* itemsOf */.S3)(value)
        .map(partial_template/* withStandIns */.HX)
        .filter((item) => typeof item === "string");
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
        for (const path of other.evaluation.decrypted)
            evaluation.decrypted.add(path);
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
        outputsRead: directoriesOf([...evaluation.outputsRead]),
        decrypted: evaluation.decrypted,
        includes: includes.map(({ layer }) => layer.path),
        reads: tree,
        source: found.source,
        varFiles: found.varFiles,
        generated: found.generated,
        possibleModules,
        stateSettings: (0,eval_evaluation/* collecting */.HI)([], () => stateSettingsOf(merged)),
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
        return isCode && typeof contents === "string"
            ? [{ path, contents, keepsExisting: block.value("if_exists") === "skip" }]
            : [];
    };
    return ((0,eval_evaluation/* collecting */.HI)([], () => file.blocks("generate")) ?? []).flatMap((block) => (0,eval_evaluation/* collecting */.HI)([], () => known(block)) ?? []);
}


/***/ }),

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
var discover = __webpack_require__(1705);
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
    const { includeOnlyParents } = await Promise.all(/* import() */[__webpack_require__.e(496), __webpack_require__.e(41), __webpack_require__.e(643), __webpack_require__.e(691)]).then(__webpack_require__.bind(__webpack_require__, 1643));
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
