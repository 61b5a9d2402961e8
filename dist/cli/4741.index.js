export const id = 4741;
export const ids = [4741,7691,72];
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

/***/ 97691:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $I: () => (/* binding */ withArguments),
/* harmony export */   Dc: () => (/* binding */ flagsIn),
/* harmony export */   J0: () => (/* binding */ varFileOf),
/* harmony export */   Lt: () => (/* binding */ hasFlag),
/* harmony export */   NM: () => (/* binding */ setsVariables),
/* harmony export */   RM: () => (/* binding */ parseCommand),
/* harmony export */   o8: () => (/* binding */ destroys),
/* harmony export */   rt: () => (/* binding */ printsData),
/* harmony export */   y6: () => (/* binding */ flagValue)
/* harmony export */ });
/* unused harmony export nameOf */
const HAS_SUBCOMMANDS = new Set(["state", "workspace", "providers", "metadata"]);
const TAKES_VALUE = /^--?(var|var-file|target|exclude|target-file|exclude-file|replace|out|state|state-out|backup|lock-timeout|parallelism|backend-config|from-module|plugin-dir|lockfile|config|generate-config-out|platform|filter|test-directory|id|type|plan|fs-mirror|net-mirror|json-into|invoke|deprecation)$/;
function parseCommand(args) {
    const count = HAS_SUBCOMMANDS.has(args[0] ?? "") && args[1]?.startsWith("-") === false ? 2 : 1;
    return { words: args.slice(0, count), ...splitFlags(args.slice(count)) };
}
function splitFlags(args) {
    const flags = [];
    const operands = [];
    const rest = [...args];
    for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
        if (/^-./.test(word))
            flags.push([word.replace(/^--(?=.)/, "-"), ...rest.splice(0, TAKES_VALUE.test(word) ? 1 : 0)]);
        else
            operands.push(word);
    }
    return { flags, operands };
}
/** Each flag with its value, if that is a word of its own. */
function flagsIn(args) {
    return splitFlags(args).flags.map((flag) => [...flag]);
}
/** Such as `var-file`. */
function nameOf([word = ""]) {
    return word.slice(1).replace(/=.*/s, "");
}
function setsVariables(flag) {
    return nameOf(flag) === "var" || nameOf(flag) === "var-file";
}
/** The file that a flag names, if it is `-var-file`. */
function varFileOf(flag) {
    return flagValue(flag, "var-file");
}
/** Whether a boolean flag, such as `destroy`, is given and on. */
function hasFlag(args, name) {
    return args.some((word) => word.replace(/^--/, "-").replace(/=(1|t|true)$/i, "") === `-${name}`);
}
/** The last value of a flag such as `out`. */
function flagValue(args, name) {
    const flag = splitFlags(args).flags.findLast(([word]) => word?.split("=")[0] === `-${name}`);
    return flag && (flag[1] ?? flag[0]?.slice(name.length + 2));
}
function destroys(args) {
    return args[0] === "destroy" || hasFlag(args, "destroy");
}
/** Whether standard output is meant for a script. */
function printsData(args) {
    return (["output", "state", "version", "console", "graph"].includes(args[0] ?? "") ||
        hasFlag(args, "json") ||
        hasFlag(args, "help"));
}
/** The tool wants flags before operands, and lets a later flag win. A saved plan already holds its variables. */
function withArguments(args, added) {
    const given = parseCommand(args);
    const extra = splitFlags(added);
    const savedPlan = given.words[0] === "apply" && given.operands.length > 0;
    const flags = extra.flags.filter((flag) => !(savedPlan && setsVariables(flag)));
    return [
        ...given.words,
        ...flags.flat(),
        ...given.flags.flat(),
        ...(savedPlan ? [] : extra.operands),
        ...given.operands,
    ];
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

/***/ 11682:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ impact_command)
});

// EXTERNAL MODULE: ./packages/core/src/graph/dag.ts
var dag = __webpack_require__(29863);
;// CONCATENATED MODULE: ./packages/core/src/impact/proof/forecast.ts

/** Without proofs, every unit is planned. */
function forecastOf(units, proofs) {
    const planned = new Map();
    const same = new Map();
    for (const { unit } of units) {
        const proof = proofs?.get(unit.label);
        if (proof?.kind === "same")
            same.set(unit.label, proof.upstream);
        else
            planned.set(unit.label, proof?.obstacles ?? []);
    }
    const graph = new Map(units.map(({ unit: { label } }) => [label, same.get(label) ?? []]));
    const downstream = new Set((0,dag/* descendants */.DG)(graph, [...planned.keys()]));
    const mayChange = (label) => planned.has(label) || downstream.has(label);
    return {
        planned,
        onStandby: new Map([...same].flatMap(([label, upstream]) => (mayChange(label) ? [[label, upstream.filter(mayChange)]] : []))),
        leftOut: new Set([...same.keys()].filter((label) => !mayChange(label))),
    };
}

;// CONCATENATED MODULE: ./packages/core/src/report/obstacles.ts
const SHOWN_NAMES = 5;
const PART_NAMES = {
    unit: "unit",
    entry: "entry",
    inputs: "inputs",
    "generated-file": "generated files",
    "module-file": "module files",
    "data-file": "files",
    "var-file": "var files",
    hook: "hooks and scripts",
    arguments: "arguments",
    backend: "backend",
    source: "source",
    dependencies: "dependencies",
    tool: "tool",
    env: "variables",
    setting: "settings",
    steps: "steps and gates",
    environment: "environment",
};
/** Why a unit is not left out, in one line. */
function describeObstacle(obstacle) {
    if (obstacle.kind === "unknown")
        return `not shown to be the same: ${obstacle.cause}`;
    const { part, names } = obstacle;
    const more = names.length > SHOWN_NAMES ? ` and ${names.length - SHOWN_NAMES} more` : "";
    return `changed ${PART_NAMES[part]}: ${names.slice(0, SHOWN_NAMES).join(", ")}${more}`;
}

// EXTERNAL MODULE: ./packages/core/src/text/plural.ts
var plural = __webpack_require__(69918);
// EXTERNAL MODULE: ./packages/runner/src/short-run.ts
var short_run = __webpack_require__(8587);
// EXTERNAL MODULE: ./packages/core/src/impact/compute.ts + 19 modules
var compute = __webpack_require__(99957);
// EXTERNAL MODULE: ./packages/core/src/impact/settings-in-effect.ts
var settings_in_effect = __webpack_require__(16320);
// EXTERNAL MODULE: ./packages/core/src/units/projects-file.ts
var projects_file = __webpack_require__(6759);
// EXTERNAL MODULE: ./packages/tfpr/src/adapters/git/local-parts.ts + 1 modules
var local_parts = __webpack_require__(51797);
// EXTERNAL MODULE: ./packages/tfpr/src/adapters/git/repository.ts + 1 modules
var git_repository = __webpack_require__(53498);
// EXTERNAL MODULE: ./packages/tfpr/src/adapters/git/supply-parts.ts
var supply_parts = __webpack_require__(30275);
;// CONCATENATED MODULE: ./packages/tfpr/src/adapters/git/assess.ts






/** What a pull request must plan, from git objects alone. Throws `GitError` when a commit or the merge base is missing. */
async function assessChange(clone, request) {
    const { base, head, pinned, wantsProofs, env, parts = (0,local_parts/* localParts */.I)(env) } = request;
    const repository = git_repository/* Repository */.L.at(clone);
    const fork = request.fork ?? repository.mergeBase(base, head);
    await repository.survey([fork, repository.commit(base), repository.commit(head)]);
    const mergeBase = repository.tree(fork);
    const revision = (name) => {
        const commit = repository.commit(name);
        if (commit === fork)
            return { tree: mergeBase, changes: [] };
        return { tree: repository.tree(commit), changes: repository.diff(fork, commit) };
    };
    const trees = { mergeBase, head: revision(head), tip: revision(base) };
    const all = [trees.head.tree, trees.tip.tree, mergeBase];
    return withPins(await (0,supply_parts/* withParts */.d)(all, parts, () => (0,compute/* impactOfChange */.UA)(trees, pinned, env, wantsProofs)), parts);
}
/** Every unit of one commit. */
async function assessAll(clone, request) {
    const { ref, env, parts = localParts(env) } = request;
    const tree = await treeAt(Repository.at(clone), ref);
    return withPins(await withParts([tree], parts, () => impactOfAll(tree, env)), parts);
}
function withPins(impact, parts) {
    const catalogs = parts.catalogs?.resolved() ?? {};
    return Object.keys(catalogs).length > 0 ? { ...impact, catalogs } : impact;
}
async function treeAt(repository, ref) {
    const commit = repository.commit(ref);
    await repository.survey([commit]);
    return repository.tree(commit);
}
async function settingsAt(clone, ref) {
    const tree = await treeAt(Repository.at(clone), ref);
    const projects = await withFiles([tree], () => readProjectsFile(tree));
    return runSettings(projects.values, projects);
}
/** Those of `labels` that differ between two commits, related or not, or that are downstream of a unit that does. */
async function unitsThatDiffer(clone, request) {
    const { labels, env, parts = localParts(env) } = request;
    const repository = Repository.at(clone);
    const [from, to] = [repository.commit(request.from), repository.commit(request.to)];
    await repository.survey([from, to]);
    const later = { tree: repository.tree(to), changes: repository.diff(from, to) };
    const earlier = repository.tree(from);
    return withParts([later.tree, earlier], parts, () => unitsAffected(earlier, later, labels, env));
}

// EXTERNAL MODULE: ./packages/tfpr/src/cli/command.ts
var command = __webpack_require__(33835);
;// CONCATENATED MODULE: ./packages/tfpr/src/cli/commands/impact.ts







/** Stands in for the number of units, which is known only when the work is done. */
const LARGE_ESTATE = 1000;
const WHY_LEFT_OUT = "all that reaches the tool is the same";
const impact_command = (0,command/* defineCommand */.N)({
    usage: "--base REF [--head REF] [--scope impacted|changed] [--json]",
    examples: [
        "tfpr impact --base origin/main",
        "tfpr impact --base origin/main --scope changed",
        "tfpr impact --base main --head my-branch --json",
    ],
    flags: {
        base: { type: "string", help: "The branch or commit that the change would merge into" },
        head: { type: "string", help: "The change's last commit (default HEAD); uncommitted edits do not count" },
        scope: { type: "string", choices: ["impacted", "changed"], help: "Try another plan.scope than the base's" },
        json: { type: "boolean", help: "Print JSON" },
    },
    async run({ flags, cwd, env, log, print }) {
        const { base, head = "HEAD", scope } = flags;
        if (!base)
            throw new Error("Name the branch to compare with, as in `tfpr impact --base origin/main`.");
        await (0,short_run/* tuneForShortRun */.D)(LARGE_ESTATE);
        const warnings = new Set();
        const parts = (0,local_parts/* localParts */.I)(env, (warning) => warnings.add(warning));
        const wantsProofs = ({ plan }) => (scope ?? plan.scope) === "changed";
        const impact = await assessChange(cwd, { base, head, pinned: [], env, parts, wantsProofs });
        for (const warning of warnings)
            log.warn(warning);
        print(flags.json ? asJson(impact) : asText(impact, base));
        for (const { summary, message } of impact.problems) {
            log.error(message.includes(summary) ? message : `${summary}\n${message}`);
        }
        return impact.problems.length > 0 ? 1 : 0;
    },
});
function asJson(impact) {
    const { planned, onStandby, leftOut } = forecastOf(impact.units, impact.proofs);
    const entryOf = ({ unit: { label }, reasons }) => ({
        label,
        reasons,
        obstacles: impact.proofs && planned.get(label),
        only_if_outputs_change: onStandby.get(label),
    });
    const isLeftOut = ({ unit }) => leftOut.has(unit.label);
    return JSON.stringify({
        units: impact.units.filter((entry) => !isLeftOut(entry)).map(entryOf),
        removed: impact.removed.map(({ unit }) => unit.label),
        unattributed: impact.unattributed,
        left_out: impact.proofs && impact.units.filter(isLeftOut).map((entry) => ({ ...entryOf(entry), why: WHY_LEFT_OUT })),
    });
}
function unitSections(units, { planned, onStandby, leftOut }) {
    const listed = (title, notesOn) => {
        const entries = units.flatMap(({ unit: { label }, reasons }) => {
            const notes = notesOn(label);
            return notes ? [[label, ...[...reasons, ...notes].map((line) => `  ${line}`)]] : [];
        });
        return section(`${(0,plural/* count */.U9)(entries.length, "unit")} ${title}`, entries.flat());
    };
    return [
        listed("to plan", (label) => planned.get(label)?.map(describeObstacle)),
        listed("to plan only if an upstream's outputs change", (label) => onStandby.get(label)?.map((source) => `waits for the plan of ${source}`)),
        listed(`left out, since ${WHY_LEFT_OUT}`, (label) => (leftOut.has(label) ? [] : undefined)),
    ];
}
function asText({ units, proofs, removed, unattributed, behind, problems }, base) {
    const sections = [
        ...unitSections(units, forecastOf(units, proofs)),
        section(`${(0,plural/* count */.U9)(removed.length, "unit")} removed`, removed.map(describeRemoval)),
        section(`${(0,plural/* count */.U9)(unattributed.length, "Terraform path")} changed outside the planned units`, unattributed),
        section(`Behind ${base}, which must be merged in before an apply`, behind.map(({ label, paths }) => `${label}: ${paths.join(", ")}`)),
    ].flat();
    return sections.join("\n\n") || (problems.length > 0 ? "The impact cannot be told." : "No Terraform changes.");
}
function section(title, lines) {
    return lines.length > 0 ? [`${title}:\n${lines.map((line) => `  ${line}`).join("\n")}`] : [];
}
function describeRemoval({ unit, excluded, renamedTo }) {
    if (renamedTo !== undefined)
        return `${unit.label} (looks like a rename to ${renamedTo}, which is not known to have its state)`;
    return excluded ? `${unit.label} (left out by projects.yml)` : unit.label;
}


/***/ })

};
