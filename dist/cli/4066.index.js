export const id = 4066;
export const ids = [4066];
export const modules = {

/***/ 98254:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ tokenize)
/* harmony export */ });
const CODE = [
    ["newline", /\r?\n/y],
    ["name", /[\p{ID_Start}_][\p{ID_Continue}-]*/uy],
    ["number", /\d(?:[\d.]*\d)?(?:\.?[eE][+-]?\d+)?/y],
    ["comment", /(?:#|\/\/)[^\n]*\n?|\/\*.*?\*\//sy],
    ["quote", /"|<<-?[\p{ID_Start}_][\p{ID_Continue}-]*\r?\n/uy],
    ["symbol", /\.\.\.|::|=>|[=!<>]=|&&|\|\||~\}|./suy],
];
const BLANKS = /[ \t]*/y;
const OPENER = /[$%]\{~?/y;
const QUOTED_TEXT = /\$\$\{|%%\{|\\.|[^"\\$%]+|[$%]/sy;
const HEREDOC_TEXT = /\$\$\{|%%\{|[^$%\n]+\n?|[$%\n]/y;
const LINE = /[^\n]*/y;
/** Splits a file that is known to parse. Only the blanks between tokens are left out. */
function tokenize(source) {
    const tokens = [];
    let at = 0;
    const peek = (pattern) => {
        pattern.lastIndex = at;
        return pattern.exec(source)?.[0] ?? "";
    };
    const take = (kind, text) => {
        at += text.length;
        tokens.push({ kind, text });
        return { kind, text };
    };
    const nextInCode = () => {
        at += peek(BLANKS).length;
        for (const [kind, pattern] of CODE) {
            const text = peek(pattern);
            if (text !== "")
                return take(kind, text);
        }
        return undefined;
    };
    /** Reads up to the brace that closes an interpolation, or to the end. */
    const code = () => {
        let braces = 0;
        for (let token = nextInCode(); token; token = nextInCode()) {
            const { kind, text } = token;
            if (text === '"')
                quoted();
            else if (kind === "quote")
                heredoc(text.replace(/^<<-?/, "").trimEnd());
            else if (text === "{")
                braces++;
            else if ((text === "}" || text === "~}") && braces-- === 0)
                return;
        }
    };
    const piece = (literal) => {
        const opener = peek(OPENER);
        if (opener === "")
            take("text", peek(literal) || source.charAt(at));
        else {
            take("enter", opener);
            code();
            tokens.push({ kind: "leave", text: tokens.pop()?.text ?? "" });
        }
    };
    const quoted = () => {
        while (at < source.length && source[at] !== '"')
            piece(QUOTED_TEXT);
        take("unquote", '"');
    };
    const heredoc = (marker) => {
        while (at < source.length && !(source[at - 1] === "\n" && peek(LINE).trim() === marker))
            piece(HEREDOC_TEXT);
        take("unquote", peek(LINE));
    };
    code();
    return tokens;
}


/***/ }),

/***/ 99775:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   oc: () => (/* binding */ createModuleInspector),
/* harmony export */   t7: () => (/* binding */ CODE_FILE)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _hcl_ast_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27948);
/* harmony import */ var _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66884);
/* harmony import */ var _hcl_json_syntax_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64474);
/* harmony import */ var _hcl_parser_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4457);





const CODE_FILE = /^[^.].*\.(tf|tofu)(\.json)?$/;
const JSON_SCHEMA = {
    terraform: { labels: 0, blocks: { backend: { labels: 1 }, cloud: { labels: 0 } } },
    variable: { labels: 1 },
    module: { labels: 1 },
    provider: { labels: 1 },
    resource: { labels: 2 },
    data: { labels: 2 },
    ephemeral: { labels: 2 },
};
/** One inspector serves a run, and parses each distinct file once. */
function createModuleInspector(readCode) {
    const cache = new Map();
    const filesIn = (directory) => readCode(directory).map(([name, text]) => {
        const file = cache.get(text) ?? parse(name, text);
        cache.set(text, file);
        return file;
    });
    return (root) => {
        const files = filesIn(root);
        const directories = new Set([root]);
        const all = [];
        for (const directory of directories) {
            const found = directory === root ? files : filesIn(directory);
            all.push(...found);
            for (const call of blocksOf(found, "module")) {
                const source = literalOf(call.body.attributes.get("source"));
                if (typeof source === "string" && /^\.\.?\//.test(source))
                    directories.add((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.join)(directory, source, "."));
            }
        }
        const settings = blocksOf(files, "terraform").flatMap(({ body }) => body.blocks);
        const state = settings.filter(({ type }) => ["backend", "cloud", "encryption"].includes(type));
        const backends = state.filter(({ type }) => type !== "encryption").map(({ type, labels }) => labels[0] ?? type);
        const initReadsVariables = state.flatMap(attributesBelow).some(readsVariables) ||
            blocksOf(all, "module").flatMap(addressOf).some(readsVariables) ||
            // In JSON, `encryption` is read as an attribute.
            [...attributesOf(files, "terraform", "encryption"), ...attributesOf(all, "provider", "for_each")].some(readsVariables);
        const understood = files.every(({ body }) => body);
        const standsAlone = understood &&
            backends.length === 1 &&
            backends[0] !== "local" &&
            !initReadsVariables &&
            !files.some(({ json }) => json);
        const needs = all.flatMap(({ body, text }) => body && !initReadsVariables ? body.blocks.flatMap(initNeeds) : [text]);
        return {
            variables: understood ? variablesOf(files) : undefined,
            backend: backends.at(-1),
            stateCode: standsAlone ? `terraform {\n${state.map(codeOf).join("")}}\n` : undefined,
            initKey: [...new Set(needs)].sort().join("\n") + blocksOf(all, "module").length,
            initReadsVariables,
            encryption: state.filter(({ type }) => type === "encryption"),
        };
    };
}
function parse(name, text) {
    const json = name.endsWith(".json");
    try {
        return { text, json, body: json ? (0,_hcl_json_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJsonFile */ .O)(name, text, JSON_SCHEMA) : (0,_hcl_parser_js__WEBPACK_IMPORTED_MODULE_3__/* .parseFile */ .C)(name, text) };
    }
    catch (error) {
        if (error instanceof _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .HclError */ .sG)
            return { text, json, body: undefined };
        throw error;
    }
}
function blocksOf(files, type) {
    return files.flatMap(({ body }) => body?.blocks.filter((block) => block.type === type) ?? []);
}
function attributesOf(files, type, name) {
    return blocksOf(files, type).flatMap(({ body }) => body.attributes.get(name) ?? []);
}
function literalOf(attribute) {
    return attribute?.expression.kind === "literal" ? attribute.expression.value : undefined;
}
function attributesBelow({ body }) {
    return [...body.attributes.values(), ...body.blocks.flatMap(attributesBelow)];
}
function addressOf(call) {
    return ["source", "version"].flatMap((name) => call.body.attributes.get(name) ?? []);
}
function readsVariables({ expression }) {
    return (0,_hcl_ast_js__WEBPACK_IMPORTED_MODULE_4__/* .referencesOf */ .CL)(expression).some(({ path }) => !["key_provider", "method"].includes(path[0] ?? ""));
}
function codeOf({ type, labels, body }) {
    const attributes = [...body.attributes.values()].map(({ name, expression }) => `${name} = ${(0,_hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .sourceOf */ .vz)(expression)}\n`);
    const header = [type, ...labels.map((label) => JSON.stringify(label))].join(" ");
    return `${header} {\n${attributes.join("")}${body.blocks.map(codeOf).join("")}}\n`;
}
function initNeeds(block) {
    const [label = ""] = block.labels;
    const provider = block.body.attributes.get("provider");
    switch (block.type) {
        case "terraform":
        case "provider":
            return [
                block.type === "provider"
                    ? `provider ${label} ${literalOf(block.body.attributes.get("version"))}`
                    : codeOf(block),
            ];
        case "module":
            return [`module ${label} ${addressOf(block).map(({ expression }) => (0,_hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .sourceOf */ .vz)(expression))}`];
        case "resource":
        case "data":
        case "ephemeral":
            return [`uses ${provider ? (0,_hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .sourceOf */ .vz)(provider.expression) : label.split("_")[0]}`];
        default:
            return block.type === "check" ? block.body.blocks.flatMap(initNeeds) : [];
    }
}
function variablesOf(files) {
    const variables = new Map();
    for (const { labels, body } of blocksOf(files, "variable")) {
        const [name = ""] = labels;
        const type = body.attributes.get("type");
        // An override file declares a variable again, in part.
        const earlier = variables.get(name);
        variables.set(name, {
            parsed: type ? !/^"?(string|number|bool)"?$/.test((0,_hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .sourceOf */ .vz)(type.expression)) : (earlier?.parsed ?? false),
            sensitive: earlier?.sensitive === true || literalOf(body.attributes.get("sensitive")) === true,
            ephemeral: earlier?.ephemeral === true || literalOf(body.attributes.get("ephemeral")) === true,
        });
    }
    return variables;
}


/***/ }),

/***/ 51797:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ localParts)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./packages/runner/src/sources/catalogs.ts
var catalogs = __webpack_require__(91874);
// EXTERNAL MODULE: ./packages/runner/src/sources/store.ts + 2 modules
var store = __webpack_require__(99836);
// EXTERNAL MODULE: ./packages/tfpr/src/adapters/git/git.ts
var git = __webpack_require__(48351);
;// CONCATENATED MODULE: ./packages/tfpr/src/adapters/git/committed-config.ts


/** A file in git's configuration format, as the commit has it. Throws `GitError` if it does not parse. */
function configIn({ dir, commit }, name) {
    const blob = `${commit}:${name}`;
    if (!(0,git/* askGit */.gG)(dir, ["rev-parse", "--verify", "--quiet", blob]))
        return new Map();
    const listing = (0,git/* git */.$Y)(dir, ["config", "--blob", blob, "--no-includes", "--null", "--list"]).toString();
    return new Map([...listing.matchAll(/([^\n\0]+)\n([^\0]*)\0/g)].map(([, key = "", value = ""]) => [key, value]));
}
/** A submodule's entry in `.gitmodules`. */
function declarationOf({ parent, path }) {
    const config = configIn(parent, ".gitmodules");
    for (const [key, value] of config) {
        const [, name] = /^submodule\.(.+)\.path$/.exec(key) ?? [];
        if (name !== undefined && (0,external_node_path_.join)(parent.path, value, ".") === path)
            return { name, url: config.get(`submodule.${name}.url`) };
    }
    return undefined;
}
/** The LFS server that `.lfsconfig` names. Its other settings, such as `fetchexclude`, are for people's clones. */
function lfsServerOf(origin) {
    const config = configIn(origin, ".lfsconfig");
    return config.get("lfs.url") ?? config.get("remote.origin.lfsurl");
}
/** Where git-lfs keeps a file's contents. */
function lfsObjectPath(gitDir, { oid }) {
    return (0,external_node_path_.join)(gitDir, "lfs/objects", oid.slice(0, 2), oid.slice(2, 4), oid);
}

;// CONCATENATED MODULE: ./packages/tfpr/src/adapters/git/local-parts.ts






/** The submodules and LFS files that a person's clone already has. Only for catalogs does it ask a server. */
function localParts(env, onMissing = () => { }) {
    return {
        catalogs: new catalogs/* FetchedCatalogs */.u(new store.SourceStore({ env })),
        onMissing,
        async submodule(submodule) {
            const { path, parent, commit } = submodule;
            const name = declarationOf(submodule)?.name;
            // Git keeps the objects of a submodule that the present branch lacks.
            const places = [(0,external_node_path_.join)(path, ".git"), ...(name === undefined ? [] : [(0,external_node_path_.join)(gitDirOf(parent), "modules", name)])];
            const dir = places
                .filter((place) => (0,external_node_fs_.existsSync)(place))
                .map((place) => (0,git/* git */.$Y)(parent.dir, ["rev-parse", "--resolve-git-dir", place]).toString().trim())
                .find((place) => (0,git/* hasCommit */.QE)(place, commit));
            if (dir !== undefined)
                return { dir, url: undefined };
            return { reason: `This clone lacks its commit ${commit}. Run \`git submodule update --init --recursive\`.` };
        },
        async lfs(parent) {
            const gitDir = gitDirOf(parent);
            return (file) => {
                const stored = lfsObjectPath(gitDir, file);
                return (0,external_node_fs_.existsSync)(stored) ? { stored } : { reason: "This clone lacks its contents. Run `git lfs pull`." };
            };
        },
    };
}
function gitDirOf({ dir }) {
    return (0,external_node_path_.resolve)(dir, (0,git/* git */.$Y)(dir, ["rev-parse", "--git-common-dir"]).toString().trim());
}


/***/ }),

/***/ 30275:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ withParts)
/* harmony export */ });
/* unused harmony export withFiles */
/* harmony import */ var _tf_pr_ops_core_text_maps__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85303);
/* harmony import */ var _tf_pr_ops_core_tree_external_parts__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43281);
/* harmony import */ var _blob_store_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48443);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48351);
/* harmony import */ var _partial_clone_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25826);





/**
 * Evaluates trees with the submodules, LFS files and catalogs that the evaluation looks into, and no others. A tree cannot wait
 * for a server, so it notes what it was asked for, and the evaluation is repeated until it asks for nothing new.
 * The same goes for the files that a partial clone lacks.
 */
async function withParts(trees, source, evaluate) {
    const { catalogs } = source;
    for (const tree of trees)
        tree.catalogs = catalogs;
    const whole = () => withFiles(trees, evaluate);
    for (;;) {
        const result = await (catalogs ? catalogs.settle(whole) : whole());
        const wanted = trees.map((tree) => ({ tree, parts: tree.takeWanted() }));
        if (wanted.every(({ parts }) => parts.length === 0))
            return result;
        for (const { tree, parts } of wanted)
            await supply(tree, parts, source);
    }
}
/** Evaluates trees of a clone that may be partial. */
async function withFiles(trees, evaluate) {
    const clones = [...new Set(trees.flatMap((tree) => tree.origins().map(({ blobs }) => blobs.absent)))];
    const isWhole = () => !clones.some(({ hasMissed }) => hasMissed);
    for (let evaluations = 0;; evaluations++) {
        for (const absent of clones)
            await absent.fetchWanted(evaluations);
        for (const absent of clones)
            absent.note(true);
        try {
            const result = evaluate();
            if (isWhole())
                return result;
        }
        catch (error) {
            // A fault may only be the lack of a file.
            if (isWhole())
                throw error;
        }
        finally {
            for (const absent of clones)
                absent.note(false);
        }
    }
}
async function supply(tree, parts, source) {
    const giveUp = (part, reason) => {
        if (source.onMissing)
            source.onMissing(`What ${(0,_tf_pr_ops_core_tree_external_parts__WEBPACK_IMPORTED_MODULE_3__/* .nameOfPart */ .s6)(part, tree.root)} holds is not known. ${reason}`);
        else
            tree.giveUp(part, reason);
    };
    const files = new Map();
    for (const part of parts) {
        if (part.kind === "lfs") {
            (0,_tf_pr_ops_core_text_maps__WEBPACK_IMPORTED_MODULE_4__/* .append */ .B)(files, part.parent, part);
            continue;
        }
        const found = await orReason(source.submodule(part));
        if ("reason" in found) {
            giveUp(part, found.reason);
            continue;
        }
        const blobs = new _blob_store_js__WEBPACK_IMPORTED_MODULE_0__/* .BlobStore */ .l(found.dir, (0,_partial_clone_js__WEBPACK_IMPORTED_MODULE_2__/* .fromPromisor */ .A)(found.dir, (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .objectsOf */ .iZ)(found.dir)));
        await blobs.absent.survey([part.commit]);
        tree.mount({ ...found, path: part.path, commit: part.commit, blobs });
    }
    for (const [parent, group] of files) {
        const locate = await orReason(source.lfs(parent, group));
        for (const file of group) {
            const found = "reason" in locate ? locate : locate(file);
            if ("reason" in found)
                giveUp(file, found.reason);
            else
                tree.fill(file, found.stored);
        }
    }
}
/** A `.gitmodules` that does not parse is the fault of the parts that need it, and of nothing else. */
function orReason(attempt) {
    return attempt.catch((error) => {
        if (error instanceof _git_js__WEBPACK_IMPORTED_MODULE_1__/* .GitError */ .XS)
            return { reason: error.message };
        throw error;
    });
}


/***/ }),

/***/ 3676:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ workingTree),
/* harmony export */   n: () => (/* binding */ withCatalogs)
/* harmony export */ });
/* harmony import */ var _tf_pr_ops_core_tree_repository_paths__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26768);
/* harmony import */ var _tf_pr_ops_core_units_live_stacks__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41512);
/* harmony import */ var _tf_pr_ops_core_units_projects_file__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6759);
/* harmony import */ var _tf_pr_ops_runner_folder_tree__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8586);
/* harmony import */ var _tf_pr_ops_runner_sources_catalogs__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91874);
/* harmony import */ var _tf_pr_ops_runner_sources_store__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(99836);
/* harmony import */ var _adapters_git_git_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(48351);
/* harmony import */ var _adapters_git_repository_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(53498);








const NEVER_COMMITTED = new Set([".git", ".terraform", ".terragrunt-cache", "node_modules"]);
/** The repository that holds `cwd`, as it would be committed now. Outside a repository, `cwd` is the root. */
function workingTree(cwd) {
    const { root, ignored } = repositoryAround(cwd);
    const disk = (0,_tf_pr_ops_runner_folder_tree__WEBPACK_IMPORTED_MODULE_3__/* .confinedFolderTree */ .nB)(root);
    const isHidden = (path) => {
        const names = (0,_tf_pr_ops_core_tree_repository_paths__WEBPACK_IMPORTED_MODULE_0__/* .fromRoot */ .tc)(disk, path).split("/");
        return names.some((name, at) => NEVER_COMMITTED.has(name) || ignored.has(names.slice(0, at + 1).join("/")));
    };
    // A checked-out submodule has a `.git` of its own.
    const asCommitted = (directory, entry) => entry.kind === "directory" && disk.kind(`${directory}/${entry.name}/.git`) !== undefined
        ? { ...entry, kind: "submodule" }
        : entry;
    return {
        root: disk.root,
        kind: (path) => (isHidden(path) ? undefined : disk.kind(path)),
        read: (path) => (isHidden(path) ? undefined : disk.read(path)),
        mayHold: (path, texts) => disk.mayHold?.(path, texts) ?? true,
        list: (directory) => disk
            .list(directory)
            ?.filter(({ name }) => !isHidden(`${directory}/${name}`))
            .map((entry) => asCommitted(directory, entry)),
        links: (path) => disk.links(path),
        covers: (path) => disk.covers(path),
    };
}
/** The same, with the catalogs of its stacks fetched. */
async function withCatalogs(files, env) {
    const catalogs = new _tf_pr_ops_runner_sources_catalogs__WEBPACK_IMPORTED_MODULE_4__/* .FetchedCatalogs */ .u(new _tf_pr_ops_runner_sources_store__WEBPACK_IMPORTED_MODULE_5__.SourceStore({ env }));
    const tree = { ...files, catalogs };
    await catalogs.settle(() => new _tf_pr_ops_core_units_live_stacks__WEBPACK_IMPORTED_MODULE_1__/* .LiveStacks */ .U(tree, (0,_tf_pr_ops_core_units_projects_file__WEBPACK_IMPORTED_MODULE_2__/* .readProjectsFile */ .xM)(tree), { env }));
    return tree;
}
function repositoryAround(cwd) {
    try {
        const { root } = new _adapters_git_repository_js__WEBPACK_IMPORTED_MODULE_7__/* .Repository */ .L(cwd);
        const listing = (0,_adapters_git_git_js__WEBPACK_IMPORTED_MODULE_6__/* .git */ .$Y)(root, ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"]);
        const paths = listing.toString().split("\0").filter(Boolean);
        return { root, ignored: new Set(paths.map((path) => path.replace(/\/$/, ""))) };
    }
    catch (error) {
        if (error instanceof _adapters_git_git_js__WEBPACK_IMPORTED_MODULE_6__/* .GitError */ .XS)
            return { root: cwd, ignored: new Set() };
        throw error;
    }
}


/***/ }),

/***/ 97627:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  assessRange: () => (/* binding */ assessRange)
});

// EXTERNAL MODULE: ./packages/core/src/graph/filter-query.ts
var filter_query = __webpack_require__(75196);
// EXTERNAL MODULE: ./packages/core/src/hcl/diagnostics.ts
var diagnostics = __webpack_require__(66884);
// EXTERNAL MODULE: ./packages/core/src/units/inventory.ts + 5 modules
var inventory = __webpack_require__(4028);
// EXTERNAL MODULE: ./packages/core/src/units/projects-file.ts
var projects_file = __webpack_require__(6759);
// EXTERNAL MODULE: ./packages/core/src/impact/comparison.ts
var impact_comparison = __webpack_require__(46062);
// EXTERNAL MODULE: ./packages/core/src/impact/lineage.ts
var lineage = __webpack_require__(90614);
// EXTERNAL MODULE: ./packages/core/src/impact/removed.ts + 2 modules
var impact_removed = __webpack_require__(24112);
// EXTERNAL MODULE: ./packages/core/src/impact/states.ts
var states = __webpack_require__(98089);
;// CONCATENATED MODULE: ./packages/core/src/impact/range.ts






function impactOfRange(earlier, later, env) {
    if (later.changes.length === 0)
        return { changed: new Set(), untold: new Map(), removed: new Map() };
    // `run --all` knows nothing of projects.yml, so neither do its filters.
    const projects = (0,projects_file/* parseProjectsFile */.sv)("projects.yml", new Uint8Array());
    const after = (0,inventory/* takeInventory */.O1)(later.tree, projects, { env });
    const [broken] = after.stacks.faults();
    if (broken)
        throw broken.error;
    const comparison = (0,impact_comparison/* compareWithEarlier */.MV)(after, { tree: earlier, projects, changes: later.changes }, env);
    const { before } = comparison;
    const labels = [...new Set([...after.units.keys(), ...before.units.keys()])];
    const hit = new Set(labels.filter((label) => (0,impact_comparison/* hitsOn */.c4)(label, comparison).length > 0));
    const isChanged = ({ ref }) => hit.has(ref.label) || !before.units.has(ref.label);
    const units = [...after.units.values()].filter((unit) => unit.ref.kind === "terragrunt" && !(0,impact_comparison/* isIdle */.xB)(unit, after, before));
    const removed = (0,impact_removed/* removedUnits */.Q)(comparison, (0,lineage/* lineageOf */.bQ)(comparison, hit), projects.values).flatMap((removal) => {
        const unit = before.units.get(removal.unit.label);
        return unit?.ref.kind === "terragrunt" ? [[unit.directory, whyNotDestroy(removal, unit)]] : [];
    });
    return {
        changed: new Set(units.filter(isChanged).map(({ directory }) => directory)),
        untold: new Map(units.flatMap((unit) => (unit.errors[0] && !isChanged(unit) ? [[unit.directory, unit.errors[0]]] : []))),
        removed: new Map(removed),
    };
}
function whyNotDestroy({ preventDestroy, neededBy, renamedTo }, unit) {
    if (preventDestroy)
        return "it has prevent_destroy";
    if (neededBy.length > 0)
        return `it is still needed by ${neededBy.join(", ")}`;
    if (renamedTo !== undefined)
        return `it looks renamed to ${renamedTo}`;
    const { address } = (0,states/* stateOf */.L4)(unit);
    if (address === undefined)
        return "where its state lives cannot be told";
    return address.startsWith("local .") ? "its state is a file in this checkout" : undefined;
}

// EXTERNAL MODULE: ./packages/core/src/terragrunt/stacks/stack-tree.ts + 2 modules
var stack_tree = __webpack_require__(33225);
// EXTERNAL MODULE: ./packages/tfpr/src/adapters/git/local-parts.ts + 1 modules
var local_parts = __webpack_require__(51797);
// EXTERNAL MODULE: ./packages/tfpr/src/adapters/git/repository.ts + 1 modules
var git_repository = __webpack_require__(53498);
// EXTERNAL MODULE: ./packages/tfpr/src/adapters/git/supply-parts.ts
var supply_parts = __webpack_require__(30275);
// EXTERNAL MODULE: ./packages/tfpr/src/adoption/working-tree.ts
var working_tree = __webpack_require__(3676);
;// CONCATENATED MODULE: ./packages/tfpr/src/cli/filters/git-range.ts








/** What a run writes by itself. Otherwise a plan would make its own unit look edited to the apply. */
const LEFT_BY_RUNS = /(^|\/)(\.terraform|\.terragrunt-cache|\.terragrunt-stack)\/|(^|\/)(\.terraform\.lock\.hcl|terragrunt\.rendered\.\w+|terragrunt-debug\.tfvars\.json|error-signals\.json|tfplan(\.json)?)$|\.(tfplan|tfstate|tfstate\.backup)$/;
/** As in a pull request, and in `git diff from...to`, what `from` has gained since the fork is not a change. */
async function assessRange(range, { cwd, env, log }) {
    const repository = new git_repository/* Repository */.L(cwd);
    const parts = (0,local_parts/* localParts */.I)(env, log.warn);
    const fork = repository.mergeBase(range.from, range.to);
    const [from, to] = [repository.commit(range.from), repository.commit(range.to)];
    if (fork === to && from !== to)
        log.warn(`${(0,filter_query/* spellRange */.O)(range)} is empty: ${range.from} holds all of ${range.to}.`);
    await repository.survey([fork, from, to]);
    const [earlier, later] = [repository.tree(fork), repository.tree(to)];
    const compare = async (first, second, others) => {
        // A stack's fault may only be the lack of a submodule or a catalog.
        const evaluate = () => (0,diagnostics/* orError */.M)(() => impactOfRange(first, second, env));
        const answer = await (0,supply_parts/* withParts */.d)([first, ...others], parts, evaluate);
        if (answer instanceof diagnostics/* HclError */.sG)
            throw answer;
        return answer;
    };
    const sinceFork = (commit, tree = repository.tree(commit)) => compare(earlier, { tree, changes: repository.diff(fork, commit) }, [tree]);
    const everyUnit = ({ changed, removed }) => new Set([...changed, ...removed.keys()]);
    const impact = await sinceFork(to, later);
    const changes = repository.diffWithDisk(to).filter(({ path }) => !LEFT_BY_RUNS.test(path));
    const onDisk = changes.length > 0 &&
        (await compare(later, { tree: { ...(0,working_tree/* workingTree */.c)(cwd), catalogs: parts.catalogs }, changes }, []));
    const generated = (tree) => new stack_tree.StackTree(tree, { invocation: { env } });
    const [before, after] = [generated(earlier), generated(later)];
    return {
        ...range,
        ...impact,
        fork,
        treeWith: (unit) => (impact.removed.has(unit) ? before : after),
        differingOnDisk: onDisk ? everyUnit(onDisk) : new Set(),
        movedOnBase: async () => (from === fork ? new Set() : everyUnit(await sinceFork(from))),
    };
}


/***/ })

};
