export const id = 370;
export const ids = [370,121];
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

/***/ 2121:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   applyFilters: () => (/* binding */ applyFilters)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5496);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_1__);


const TERM = /^(!?)\s*(\.\.\.)?(\^?)(.*?)(\.\.\.)?$/s;
/**
 * Applies Terragrunt's `--filter` queries. The positive ones add up, and select everything when there are none. Those
 * that only negate then take away. Within a query, `|` narrows.
 */
function applyFilters(queries, scope) {
    const filters = queries.map((query) => query.split("|").map((term) => parseTerm(term.trim(), query, scope.cwd)));
    const narrow = (units, terms) => terms.reduce((left, term) => applyTerm(term, left, scope), units);
    const removing = filters.filter((terms) => terms.every(({ negated }) => negated));
    const adding = filters.filter((terms) => !removing.includes(terms));
    const chosen = adding.length > 0 ? adding.flatMap((terms) => narrow(scope.units, terms)) : scope.units;
    return new Set(narrow(chosen, removing.flat()));
}
function applyTerm(term, units, scope) {
    const targets = (term.negated ? [...units, ...scope.units] : units).filter(term.matches);
    const found = new Set([
        ...(term.withTarget ? targets : []),
        ...(term.withDependencies ? scope.dependenciesOf(targets) : []),
        ...(term.withDependents ? scope.dependentsOf(targets) : []),
    ]);
    return term.negated ? units.filter((unit) => !found.has(unit)) : [...found];
}
function parseTerm(text, query, cwd) {
    const [, not, dependents, caret, target = "", dependencies] = TERM.exec(text) ?? [];
    const matches = matcherFor(target, cwd);
    if (!matches) {
        const hint = target.startsWith("[") ? ' For what a change affects, see "tfpr impact".' : "";
        throw new Error(`The filter "${query}" is not supported. Use a name, a path such as ./prod/**, or external=true, with !, | and ... as needed.${hint}`);
    }
    return {
        negated: !!not,
        withDependents: !!dependents,
        withDependencies: !!dependencies,
        withTarget: !caret,
        matches,
    };
}
function matcherFor(target, cwd) {
    const [, attribute, value = ""] = /^(?:(\w+)=)?(.*)$/s.exec(target) ?? [];
    if (value === "" || /^[[!]|\.\.\./.test(value))
        return undefined;
    const braced = attribute === undefined ? /^\{(.+)\}$/s.exec(value)?.[1] : undefined;
    const glob = (pattern) => {
        const fits = picomatch__WEBPACK_IMPORTED_MODULE_1___default()(pattern, { dot: true, noextglob: true, strictSlashes: true });
        return (text) => text === pattern || fits(text);
    };
    const isOutside = (path) => /^\.\.(\/|$)/.test(path);
    switch (attribute ?? (braced || value.includes("/") || value === "." ? "path" : "name")) {
        case "name": {
            const fits = glob(value);
            return (unit) => fits((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.basename)(unit));
        }
        case "path": {
            const fits = glob((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.relative)(cwd, (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, braced ?? value)) || ".");
            return (unit) => fits((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.relative)(cwd, unit) || ".");
        }
        case "type":
            return value === "unit" || value === "stack" ? () => value === "unit" : undefined;
        case "external":
            return /^(true|false)$/.test(value) ? (unit) => `${isOutside((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.relative)(cwd, unit))}` === value : undefined;
        default:
            return undefined;
    }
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

/***/ 4989:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAll: () => (/* binding */ runAll)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./packages/core/src/graph/dag.ts
var dag = __webpack_require__(9863);
;// CONCATENATED MODULE: ./packages/core/src/graph/scheduler.ts

/**
 * Runs each node as soon as its dependencies have succeeded and a runner is free. Among ready nodes the longest
 * remaining chain goes first, then the first name. The outcomes are in topological order. A cycle is refused with
 * `CycleError` before anything runs. If `run` throws, the running nodes finish and the first error is rethrown.
 */
async function runGraph(graph, options, run) {
    if (!(options.parallelism >= 1))
        throw new RangeError(`Parallelism must be 1 or more, not ${options.parallelism}.`);
    const order = (0,dag/* topologicalOrder */._o)(graph);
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
        this.#dependents = (0,dag/* reverse */.BE)(graph);
        const byUrgency = (0,dag/* layers */.ZF)(this.#dependents).flatMap((layer) => layer.reverse());
        this.#rank = new Map(byUrgency.map((node, rank) => [node, rank]));
        this.#unmet = new Map(byUrgency.map((node) => [node, (0,dag/* dependenciesOf */.hk)(graph, node).length]));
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
            outcomes.set(node, { kind: "skipped", because: (0,dag/* dependenciesOf */.hk)(graph, node).flatMap(failureBehind).sort()[0] });
    }
    return outcomes;
}

// EXTERNAL MODULE: ./packages/core/src/terraform/arguments.ts
var terraform_arguments = __webpack_require__(7691);
// EXTERNAL MODULE: ./packages/core/src/text/message.ts
var message = __webpack_require__(3293);
// EXTERNAL MODULE: ./packages/core/src/text/plural.ts
var plural = __webpack_require__(9918);
// EXTERNAL MODULE: ./packages/runner/src/execution/run-unit.ts + 3 modules
var run_unit = __webpack_require__(671);
// EXTERNAL MODULE: ./packages/runner/src/process/run-child.ts
var run_child = __webpack_require__(3877);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/defaults.ts
var defaults = __webpack_require__(9084);
;// CONCATENATED MODULE: ./packages/tfpr/src/cli/run-all/arguments.ts




/** Each of these takes an address or an ID that means something in one state only, or needs the keyboard. */
const FOR_ONE_UNIT = new Set(["import", "taint", "untaint", "force-unlock", "console"]);
const APPROVED = new Set(["apply", "destroy"]);
function refuseSingleUnitCommand([command = ""]) {
    if (FOR_ONE_UNIT.has(command))
        throw new Error(`${command} is for one unit at a time. Run it without --all or --graph.`);
}
function needsConfirmation(args) {
    const [command = "", subcommand = ""] = (0,terraform_arguments/* parseCommand */.RM)(args).words;
    return APPROVED.has(command) || (command === "state" && !["list", "show", "pull"].includes(subcommand));
}
/** Whether the tool itself will ask a question in each unit. */
function toolAsks({ flags }, args) {
    return flags["no-auto-approve"] && APPROVED.has(args[0] ?? "") && !(0,terraform_arguments/* hasFlag */.Lt)(args, "auto-approve");
}
/** The tool's arguments in one unit. Units run side by side, so none may wait for an answer. */
function unitArguments(invocation, args, unit) {
    const [command = ""] = args;
    const added = [];
    if (!toolAsks(invocation, args)) {
        if (APPROVED.has(command) && !(0,terraform_arguments/* hasFlag */.Lt)(args, "auto-approve"))
            added.push("-auto-approve");
        if (defaults/* COMMANDS_NEEDING_INPUT */.NJ.includes(command) && (0,terraform_arguments/* flagValue */.y6)(args, "input") === undefined)
            added.push("-input=false");
    }
    const outDir = invocation.flags["out-dir"];
    if (outDir) {
        // A unit outside the working directory keeps its plan inside the folder too.
        const file = (0,external_node_path_.join)((0,external_node_path_.resolve)(invocation.cwd, outDir), unit.replace(/(?<=^|\/)\.\.(?=\/|$)/g, "__"), "tfplan.tfplan");
        if (command === "plan") {
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
            added.push(`-out=${file}`);
        }
        else if (["apply", "show"].includes(command) && (0,terraform_arguments/* parseCommand */.RM)(args).operands.length === 0)
            added.push(file);
    }
    return (0,terraform_arguments/* withArguments */.$I)(args, added);
}

// EXTERNAL MODULE: ./packages/tfpr/src/cli/run-all/flags.ts
var run_all_flags = __webpack_require__(9065);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/paint.ts
var paint = __webpack_require__(778);
;// CONCATENATED MODULE: ./packages/tfpr/src/cli/run-all/summary.ts


const RESULTS = ["succeeded", "changes", "excluded", "skipped", "failed"];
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
    const groups = RESULTS.map((result) => ({ result, members: rows.filter((row) => row.result === result) }));
    const totals = groups
        .filter(({ members }) => members.length > 0)
        .map(({ result, members }) => `${members.length} ${result === "changes" ? "with changes" : result}`);
    return [
        line("Unit", "Result   ", "Time"),
        ...groups
            .flatMap(({ members }) => members)
            .map((row) => line(row.unit, (0,paint/* paint */.n)(row.result.padEnd(9), COLORS[row.result], color), row.milliseconds === undefined ? "" : formatDuration(row.milliseconds), row.note)),
        `${(0,plural/* count */.U)(rows.length, "unit")} in ${formatDuration(milliseconds)}: ${totals.join(", ")}`,
    ];
}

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
        const running = [...this.#running].map(([unit, since]) => `${unit} ${formatDuration(performance.now() - since)}`);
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

// EXTERNAL MODULE: ./packages/core/src/graph/filter.ts
var filter = __webpack_require__(2121);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/unit-config.ts
var unit_config = __webpack_require__(4547);
// EXTERNAL MODULE: ./packages/core/src/hcl/diagnostics.ts
var diagnostics = __webpack_require__(6884);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/discover/discover.ts + 2 modules
var discover = __webpack_require__(1705);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/config-files.ts
var config_files = __webpack_require__(2525);
// EXTERNAL MODULE: ./packages/core/src/units/terragrunt-units.ts + 1 modules
var terragrunt_units = __webpack_require__(1643);
// EXTERNAL MODULE: ./packages/runner/src/execution/evaluate.ts
var evaluate = __webpack_require__(4861);
;// CONCATENATED MODULE: ./packages/tfpr/src/cli/run-all/unit-index.ts







/** The units on disk, by directory. Each is evaluated only when asked for, and only as far as ordering needs. */
class UnitIndex {
    #context;
    #args;
    #discoverer;
    #configPaths = new Map();
    #queueEntries = new Map();
    constructor(context, args) {
        this.#context = context;
        this.#args = args;
        const { options, settings, tree } = context;
        const invocation = { env: options.env, features: settings.features, command: args[0] ?? "", args };
        this.#discoverer = (0,discover/* createDiscoverer */.f)(tree, invocation);
    }
    /** The units at or below `directory`, and the stacks there whose units have not been generated. */
    search(directory) {
        const { tree, settings } = this.#context;
        const names = settings.configName === undefined ? undefined : [settings.configName];
        const { units, stacks } = (0,config_files/* findConfigFiles */.j)(tree, directory, { names });
        for (const path of units)
            this.#configPaths.set((0,external_node_path_.dirname)(path), path);
        const parents = this.#includeOnlyParents(units);
        return {
            units: units.filter((path) => !parents.has(path)).map((path) => (0,external_node_path_.dirname)(path)),
            ungeneratedStacks: stacks.filter((path) => !(0,external_node_fs_.existsSync)((0,external_node_path_.join)((0,external_node_path_.dirname)(path), ".terragrunt-stack"))),
        };
    }
    /** `units` and all that they depend on, however indirectly. */
    graphFrom(units) {
        const graph = new Map();
        const reached = new Set(units);
        for (const unit of reached) {
            if (this.#configPath(unit) === undefined)
                continue;
            const { dependencies } = this.queueEntry(unit);
            graph.set(unit, dependencies);
            for (const dependency of dependencies)
                reached.add(dependency);
        }
        return graph;
    }
    queueEntry(unit) {
        const queueEntry = this.#queueEntries.get(unit) ?? this.#place(this.#configPath(unit) ?? this.#context.configFile(unit));
        this.#queueEntries.set(unit, queueEntry);
        return queueEntry;
    }
    /** The files that are there only to be included. Such a file includes nothing, which spares most estates the search. */
    #includeOnlyParents(configPaths) {
        if (configPaths.every((path) => /^include\b/m.test((0,external_node_fs_.readFileSync)(path, "utf8"))))
            return new Set();
        const around = { tree: this.#context.tree, discoverer: this.#discoverer };
        return (0,terragrunt_units.includeOnlyParents)(configPaths.map((path) => this.#discoverer.discover(path)), around);
    }
    #configPath(unit) {
        if (!this.#configPaths.has(unit)) {
            const { tree, settings } = this.#context;
            const named = settings.configName && (0,external_node_path_.join)(unit, settings.configName);
            this.#configPaths.set(unit, named && (0,external_node_fs_.existsSync)(named) ? named : (0,config_files/* configFileIn */.kU)(tree, unit));
        }
        return this.#configPaths.get(unit);
    }
    /** Evaluates for real, since `run_cmd` may decide a dependency. Discovery answers for what cannot be evaluated yet. */
    #place(configPath) {
        const { resolver, options } = this.#context;
        const host = (0,evaluate/* hostFor */.c6)(this.#context, { configPath, args: this.#args, log: options.log, mockMissingState: true });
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
            if (!(error instanceof diagnostics/* HclError */.sG))
                throw error;
            fault = error;
        }
        const { dependencies, exclusion, errors } = this.#discoverer.discover(configPath);
        if (!fault && errors[0])
            options.log.warn(`A unit may be queued too early: ${errors[0].message}`);
        return { dependencies, exclusion, fault };
    }
}

;// CONCATENATED MODULE: ./packages/tfpr/src/cli/run-all/selection.ts







function selectUnits(invocation, context, args) {
    const { flags, cwd } = invocation;
    const label = (unit) => (0,external_node_path_.relative)(cwd, unit) || ".";
    const unitIndex = new UnitIndex(context, args);
    const dependenciesOf = (units) => (0,dag/* ancestors */.T1)(unitIndex.graphFrom(units), units);
    const dependentsOf = (units) => {
        const root = (0,external_node_path_.resolve)(cwd, flags["graph-root"] ?? context.tree.root);
        const graph = unitIndex.graphFrom([...units, ...unitIndex.search(root).units]);
        // A broken unit may be a dependent without our knowing.
        refuseFaults(unitIndex, [...graph.keys()], label);
        return (0,dag/* descendants */.DG)(graph, units);
    };
    if (flags.graph)
        context.configFile(cwd);
    const units = flags.graph ? [cwd, ...dependentsOf([cwd])] : unitsBelow(unitIndex, invocation);
    const isExternal = (unit) => /^\.\.(\/|$)/.test(label(unit));
    const outside = flags["queue-include-external"] ? [...dependenciesOf(units)].filter(isExternal) : [];
    const scope = { cwd, units: [...units, ...outside], dependenciesOf, dependentsOf };
    const chosen = [...(0,filter.applyFilters)(filtersOf(invocation), scope)];
    refuseFaults(unitIndex, chosen, label);
    const whole = unitIndex.graphFrom(chosen);
    const optedOut = chosen.filter((unit) => (0,unit_config/* excludes */.m)(unitIndex.queueEntry(unit).exclusion, args[0] ?? ""));
    const withDependencies = optedOut.filter((unit) => unitIndex.queueEntry(unit).exclusion?.excludeDependencies);
    const excluded = new Set([...optedOut, ...(0,dag/* ancestors */.T1)(whole, withDependencies)]);
    const graph = (0,dag/* restrict */.xu)(whole, new Set(chosen.filter((unit) => !excluded.has(unit))));
    return {
        graph: new Map([...graph].map(([unit, dependencies]) => [label(unit), dependencies.map(label)])),
        excluded: chosen.filter((unit) => excluded.has(unit)).map(label),
        external: flags.graph
            ? []
            : [...whole.keys()].filter((unit) => isExternal(unit) && !chosen.includes(unit)).map(label),
    };
}
function unitsBelow(unitIndex, { cwd }) {
    const { units, ungeneratedStacks } = unitIndex.search(cwd);
    if (ungeneratedStacks[0] === undefined)
        return units;
    const stack = (0,external_node_path_.relative)(cwd, ungeneratedStacks[0]);
    throw new Error(`The units of ${stack} have not been generated. Run "terragrunt stack generate" first.`);
}
/** An order that lacks a broken unit's edges could destroy what that unit still uses, so nothing runs. */
function refuseFaults(unitIndex, units, label) {
    const broken = units.filter((unit) => unitIndex.queueEntry(unit).fault);
    if (broken.length === 0)
        return;
    const faults = new Set(broken.map((unit) => unitIndex.queueEntry(unit).fault?.message));
    const names = broken.slice(0, 5).map(label).join(", ") + (broken.length > 5 ? ", ..." : "");
    throw new Error([`Nothing was run, because ${(0,plural/* count */.U)(broken.length, "unit")} cannot be read: ${names}`, ...faults].join("\n"));
}
function filtersOf({ flags, cwd }) {
    const linesOf = (name) => {
        const path = (0,external_node_path_.resolve)(cwd, name);
        const lines = (0,external_node_fs_.existsSync)(path) ? (0,external_node_fs_.readFileSync)(path, "utf8").split("\n") : [];
        return lines.map((line) => line.trim()).filter((line) => line !== "" && !line.startsWith("#"));
    };
    const named = flags["filters-file"];
    if (named && !(0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(cwd, named)))
        throw new Error(`The filters file ${named} does not exist.`);
    return [
        ...flags.filter,
        ...(flags["no-filters-file"] ? [] : linesOf(named ?? ".terragrunt-filters")),
        ...flags["queue-include-dir"].map((glob) => `{${glob}}`),
        ...[...flags["queue-exclude-dir"], ...linesOf(".terragrunt-excludes")].map((glob) => `!{${glob}}`),
    ];
}

// EXTERNAL MODULE: external "node:v8"
var external_node_v8_ = __webpack_require__(8877);
;// CONCATENATED MODULE: ./packages/tfpr/src/cli/run-all/small-heap.ts

/**
 * Starting a child copies this process's page tables, which is the largest cost of a run of many units. A young
 * generation that does not grow, and no optimizing compilers, keep them a third smaller.
 */
function keepHeapSmall() {
    for (const flag of ["--semi-space-growth-factor=1", "--no-maglev", "--no-turbofan"])
        (0,external_node_v8_.setFlagsFromString)(flag);
}

;// CONCATENATED MODULE: ./packages/tfpr/src/cli/run-all/run-all.ts














/** Runs the tool in many units. The exit code is 1 if any failed, else 2 if any detailed plan has changes, else 0. */
async function runAll(invocation, context, args) {
    const { flags, log } = invocation;
    const { signal } = context.options;
    refuseMisuse(invocation, context, args);
    keepHeapSmall();
    const { graph, excluded, external } = selectUnits(invocation, context, args);
    if (graph.size + excluded.length === 0) {
        log.warn(`No unit in ${invocation.cwd} is selected, so nothing was run.`);
        return 0;
    }
    // A cycle is named before the graph is turned around, so that it reads as it was written.
    (0,dag/* topologicalOrder */._o)(graph);
    const ordered = (0,terraform_arguments/* destroys */.o8)(args) ? (0,dag/* reverse */.BE)(graph) : graph;
    const queue = flags["queue-ignore-dag-order"] ? new Map([...graph.keys()].map((unit) => [unit, []])) : ordered;
    if (external.length > 0) {
        log.info(`Dependencies outside the working directory run only with --queue-include-external: ${external.join(", ")}`);
    }
    const what = `"${args[0]}" in ${(0,plural/* count */.U)(queue.size, "unit")}`;
    if (queue.size > 0 && needsConfirmation(args) && !flags["non-interactive"]) {
        const list = (0,dag/* topologicalOrder */._o)(queue).map((unit) => `- ${unit}\n`);
        const { confirm } = await __webpack_require__.e(/* import() */ 530).then(__webpack_require__.bind(__webpack_require__, 5530));
        if (!(await confirm(`${list.join("")}Are you sure you want to run ${what}, as listed above?`, signal))) {
            log.info("Nothing was run.");
            return 0;
        }
    }
    log.info(`Running ${what}.`);
    const began = performance.now();
    const rows = await runQueue(invocation, context, args, queue);
    rows.push(...excluded.map((unit) => ({ unit, result: "excluded" })));
    if (!flags["summary-disable"])
        printSummary(invocation, args, rows, performance.now() - began);
    if (signal.aborted)
        throw new run_child/* Interrupted */.j();
    if (rows.some(({ result }) => result === "failed"))
        return 1;
    return rows.some(({ result }) => result === "changes") ? 2 : 0;
}
function refuseMisuse({ flags }, { settings }, args) {
    refuseSingleUnitCommand(args);
    if (flags.all && flags.graph)
        throw new Error("Give either --all or --graph, not both.");
    if (flags.parallelism === 0)
        throw new Error("--parallelism must be 1 or more.");
    if (settings.configName?.includes("/")) {
        throw new Error("With --all or --graph, --config takes the name of each unit's file, not a path.");
    }
}
async function runQueue(invocation, context, args, queue) {
    const { flags, env } = invocation;
    const { signal } = context.options;
    const asks = toolAsks(invocation, args);
    const options = {
        parallelism: asks ? 1 : (flags.parallelism ?? run_all_flags/* DEFAULT_PARALLELISM */.r),
        failFast: flags["fail-fast"],
        ignoreErrors: flags["queue-ignore-errors"],
        signal,
    };
    const isLive = !asks && isForPeople(invocation) && Progress.isPossible(env.TERM);
    const progress = isLive ? new Progress(queue.size) : undefined;
    const ran = new Map();
    try {
        const outcomes = await runGraph(queue, options, async (unit) => {
            progress?.started(unit);
            const began = performance.now();
            const row = await runOne(invocation, context, args, unit);
            ran.set(unit, { ...row, milliseconds: performance.now() - began });
            progress?.ended(unit, row.result !== "failed");
            return row.result !== "failed";
        });
        return [...outcomes].map(([unit, outcome]) => ran.get(unit) ?? { unit, result: "skipped", note: whySkipped(outcome, signal) });
    }
    finally {
        progress?.stop();
    }
}
async function runOne(invocation, context, args, unit) {
    const log = invocation.log.forUnit(unit);
    try {
        const outcome = await (0,run_unit/* runUnit */.i)(context, {
            dir: (0,external_node_path_.resolve)(invocation.cwd, unit),
            args: unitArguments(invocation, args, unit),
            log,
            inheritStdin: toolAsks(invocation, args),
            all: true,
        });
        if (outcome.kind === "excluded")
            return { unit, result: "excluded" };
        if (outcome.exitCode === 0)
            return { unit, result: "succeeded" };
        // -detailed-exitcode may also come from the unit's extra_arguments.
        if (outcome.exitCode === 2 && args[0] === "plan")
            return { unit, result: "changes" };
        return { unit, result: "failed", note: `exit code ${outcome.exitCode}` };
    }
    catch (error) {
        log.error((0,message/* messageOf */.b)(error));
        return { unit, result: "failed", note: (0,message/* messageOf */.b)(error).replace(/\n.*/s, "") };
    }
}
function whySkipped(outcome, signal) {
    if (outcome.kind === "skipped" && outcome.because !== undefined)
        return `because ${outcome.because} failed`;
    return signal.aborted ? "the run was interrupted" : "because of --fail-fast";
}
function isForPeople({ flags }) {
    return flags["log-format"] !== "json" && flags["log-format"] !== "key-value";
}
/** Standard output that a script reads must hold only the tool's. */
function printSummary(invocation, args, rows, milliseconds) {
    const lines = summaryTable(rows, milliseconds, invocation.color);
    if (isForPeople(invocation) && !(0,terraform_arguments/* printsData */.rt)(args))
        invocation.print(`\n${lines.join("\n")}`);
    else
        for (const line of lines)
            invocation.log.info(line);
}


/***/ })

};
