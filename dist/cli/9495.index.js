export const id = 9495;
export const ids = [9495];
export const modules = {

/***/ 52121:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   applyFilters: () => (/* binding */ applyFilters)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45496);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _filter_query_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75196);



/**
 * Applies Terragrunt's `--filter` queries. The positive ones add up, and select everything when there are none. Those
 * that only negate then take away. Within a query, `|` narrows.
 */
function applyFilters(queries, scope) {
    const hasRange = (query) => (0,_filter_query_js__WEBPACK_IMPORTED_MODULE_1__/* .rangesIn */ .c)([query]).length > 0;
    // Beside a range Terragrunt spells paths from the root, and `!./live/prod/**` must hold from `live` too.
    const narrow = (units, query, besideRange) => query.reduce((left, term) => applyTerm(term, left, scope, [scope.cwd, ...(besideRange ? [scope.root] : [])]), units);
    const removing = queries.filter((query) => query.every(({ negated }) => negated));
    const adding = queries.filter((query) => !removing.includes(query));
    const added = adding.flatMap((query) => narrow(hasRange(query) ? [...scope.units, ...scope.absent] : scope.units, query, hasRange(query)));
    return new Set(narrow(adding.length > 0 ? added : scope.units, removing.flat(), queries.some(hasRange)));
}
function applyTerm(term, units, scope, bases) {
    const candidates = term.negated && term.dependencies + term.dependents > 0 ? [...units, ...scope.units] : units;
    const targets = candidates.filter(matcherFor(term.target, scope, bases));
    const found = new Set([
        ...(term.withTarget ? targets : []),
        ...(term.dependencies > 0 ? scope.dependenciesOf(targets, term.dependencies) : []),
        ...(term.dependents > 0 ? scope.dependentsOf(targets, term.dependents) : []),
    ]);
    return term.negated ? units.filter((unit) => !found.has(unit)) : [...found];
}
function matcherFor(target, scope, bases) {
    const fromBases = (glob, compile) => {
        const matchers = bases.map((base) => ({ base, fits: compile((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.relative)(base, (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.resolve)(base, glob)) || ".") }));
        return (path) => matchers.some(({ base, fits }) => fits((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.relative)(base, path) || "."));
    };
    switch (target.kind) {
        case "name": {
            const fits = pathGlob(target.glob);
            return (unit) => fits((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.basename)(unit));
        }
        case "path":
            return fromBases(target.glob, pathGlob);
        case "reading": {
            const fits = fromBases(target.glob, textGlob);
            return (unit) => scope.filesReadBy(unit).some(fits);
        }
        case "source": {
            const fits = textGlob(target.glob);
            return (unit) => {
                const source = scope.sourceOf(unit);
                return source !== undefined && fits(source);
            };
        }
        case "type":
            return (unit) => scope.isStack(unit) === target.isStack;
        case "external":
            return (unit) => /^\.\.(\/|$)/.test((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.relative)(scope.cwd, unit)) === target.isExternal;
        case "git":
            return (unit) => scope.isChanged(unit, target.range);
    }
}
function pathGlob(glob) {
    const fits = picomatch__WEBPACK_IMPORTED_MODULE_2___default()(glob, { dot: true, noextglob: true, strictSlashes: true });
    return (text) => text === glob || fits(text);
}
const WILDCARDS = { "**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]" };
/** Unlike in picomatch, `**` passes slashes and `..` wherever it stands, as `**github.com**` needs. */
function textGlob(glob) {
    const translate = (part) => part.replace(/(?<=^|\/)\*\*\/|\*\*|\{[^{}]*\}|\W/g, (token) => {
        if (token.length > 1 && token.startsWith("{"))
            return `(?:${token.slice(1, -1).split(",").map(translate).join("|")})`;
        return WILDCARDS[token] ?? `\\${token}`;
    });
    const pattern = new RegExp(`^${translate(glob)}$`, "s");
    return (text) => text === glob || pattern.test(text);
}


/***/ }),

/***/ 80650:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E6: () => (/* binding */ ModuleReader),
/* harmony export */   ag: () => (/* binding */ FILE_FUNCTION),
/* harmony export */   kT: () => (/* binding */ PATH_ARGUMENT)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _hcl_ast_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(27948);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28084);
/* harmony import */ var _terraform_module_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76701);
/* harmony import */ var _terraform_scripts_command_reads_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60369);
/* harmony import */ var _terraform_scripts_mentions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44985);
/* harmony import */ var _terragrunt_eval_any_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64202);
/* harmony import */ var _terragrunt_parse_config_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(22525);
/* harmony import */ var _text_maps_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(85303);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(56174);
/* harmony import */ var _tree_recording_tree_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(68283);
/* harmony import */ var _tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(26768);
/* harmony import */ var _footprint_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3839);
/* harmony import */ var _module_scope_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(72087);
/* harmony import */ var _path_mentions_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(39125);
/* harmony import */ var _remote_states_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(83363);
















const FILE_FUNCTION = /^(core::)?(file|templatefile)/;
const PATH_ARGUMENT = /(^|_)(paths?|files?|filename|dockerfile|dir|directory|folder|source|chart|context|command|program|scripts?)$/;
/** Arguments that take a whole directory, even one that holds the module itself. */
const PACKED_ARGUMENT = /^(source_dir|source_path|context|chart)$/;
const LOCAL_SOURCE = /^(\.\.?([/\\]|$)|\/)/;
/** Prose and the dot files of editors and linters, unless something reads them by name. */
const INERT = /\.md$|^(README|LICEN[CS]E|CHANGELOG|CODEOWNERS)(\.txt)?$|^\.(?!terraform\.lock\.hcl$)/i;
/** Follows the modules of one tree, and the files that they read. Each file is parsed once. */
class ModuleReader {
    #tree;
    #commands;
    #files = new Map();
    #generated = new Map();
    #areas = new Map();
    #pathBlocks = new WeakMap();
    /** With `commands`, what the program of an `external` data source names counts as read. */
    constructor(tree, commands) {
        this.#tree = tree;
        this.#commands = commands;
    }
    filesIn(directory) {
        return (0,_text_maps_js__WEBPACK_IMPORTED_MODULE_13__/* .getOrAdd */ .P)(this.#files, directory, () => (0,_terraform_module_files_js__WEBPACK_IMPORTED_MODULE_2__/* .byPrecedence */ .mc)((0,_terraform_module_files_js__WEBPACK_IMPORTED_MODULE_2__/* .moduleFileNames */ .No)(this.#tree, directory).map((name) => (0,_terraform_module_files_js__WEBPACK_IMPORTED_MODULE_2__/* .parseModuleFile */ .sU)(directory, name, this.#tree.read(`${directory}/${name}`) ?? ""))));
    }
    /** The root module's files as the tool sees them. */
    filesOf({ directory, overlay }) {
        const kept = this.filesIn(directory).filter(({ name }) => !overlay.some((file) => file.name === name));
        return [...kept, ...overlay];
    }
    /** Many units generate the same text. One that does not parse may only lack a part that is unknown here. */
    generated(name, contents) {
        const key = `${name}/${contents}`;
        return (0,_text_maps_js__WEBPACK_IMPORTED_MODULE_13__/* .getOrAdd */ .P)(this.#generated, key, () => {
            const { blocks, error } = (0,_terraform_module_files_js__WEBPACK_IMPORTED_MODULE_2__/* .parseModuleFile */ .sU)(".", name, contents);
            return { name, blocks, isUnparsed: error !== undefined };
        });
    }
    read(roots) {
        const found = { footprint: [], errors: new Set(), remoteStates: [] };
        for (const root of roots) {
            this.#visit({ ...root, files: this.filesOf(root), rootDirectory: root.directory }, [], {
                ...found,
                settled: new Set(),
            });
        }
        return found;
    }
    /** For roots whose inputs may have any value. Faults do not count, since no job need ever see them. */
    readWithAnyValues(roots, home) {
        return this.read(roots).footprint.map(({ area, via }) => {
            if (area.kind !== undefined)
                return { area, via };
            const reads = new _tree_recording_tree_js__WEBPACK_IMPORTED_MODULE_14__/* .RecordingTree */ .q(this.#tree);
            (0,_terragrunt_eval_any_value_js__WEBPACK_IMPORTED_MODULE_5__/* .noteWithAnyValues */ .p1)(reads, area.reads, home);
            return { area: (0,_footprint_js__WEBPACK_IMPORTED_MODULE_9__/* .areaOfReads */ .AI)(reads), via };
        });
    }
    #visit(use, callers, found) {
        found.footprint.push({ area: this.#areaOf(use.directory), via: callers });
        for (const { error } of use.files)
            if (error)
                found.errors.add(error);
        const pathBlocks = use.files.flatMap((file) => this.#pathBlocksOf(file, use.files));
        if (pathBlocks.length === 0)
            return;
        const via = [use.directory, ...callers];
        const tree = new _tree_recording_tree_js__WEBPACK_IMPORTED_MODULE_14__/* .RecordingTree */ .q(this.#tree);
        const scope = (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_10__/* .moduleScope */ .$o)(use, tree);
        found.footprint.push({ area: (0,_footprint_js__WEBPACK_IMPORTED_MODULE_9__/* .areaOfReads */ .AI)(tree), via });
        for (const pathBlock of pathBlocks) {
            if ((0,_remote_states_js__WEBPACK_IMPORTED_MODULE_12__/* .isRemoteState */ .M)(pathBlock.block))
                found.remoteStates.push({ block: pathBlock.block, use });
            const directories = pathBlock.block.type === "module" ? this.#calledBy(pathBlock.block, use, scope, tree) : [];
            // A local module says for itself what it does with the paths that it is given.
            follow(pathBlock, scope, directories.length > 0 || pathBlock.block.type === "locals"
                ? undefined
                : { tree, use, commands: this.#commands });
            for (const directory of directories) {
                const real = (0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .realPath */ .Ye)(this.#tree, directory);
                if (via.some((caller) => (0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .realPath */ .Ye)(this.#tree, caller) === real))
                    continue;
                for (const given of argumentsOf(pathBlock.block, scope)) {
                    if (found.settled.has(directory))
                        break;
                    let isAsked = false;
                    const remoteStates = found.remoteStates.length;
                    const argument = (name) => {
                        isAsked = true;
                        return given(name);
                    };
                    this.#visit({ ...use, directory, files: this.filesIn(directory), argument }, via, found);
                    // A remote state asks for its arguments only later.
                    if (!isAsked && found.remoteStates.length === remoteStates)
                        found.settled.add(directory);
                }
            }
        }
    }
    /** The directories that a module block may call. Behind a symlink, `..` starts at the link or at its target. */
    #calledBy(block, caller, scope, tree) {
        const source = (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_10__/* .valueIn */ .xm)(block.body.attributes.get("source")?.expression, scope);
        const starts = [caller.directory, (0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .realPath */ .Ye)(this.#tree, caller.directory)];
        const directories = ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(source) ? (source.options ?? [source]) : [source]).flatMap((option) => {
            if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(option) && LOCAL_SOURCE.test(option.prefix)) {
                tree.noteFolder((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.resolve)(caller.directory, (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .folderOf */ .yS)(option.prefix)));
            }
            if (typeof option !== "string" || !LOCAL_SOURCE.test(option))
                return [];
            return starts.map((start) => (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.resolve)(start, option.replaceAll("\\", "/")));
        });
        return [...new Set(directories)];
    }
    /** A module holds what lies below it, short of other modules and units. */
    #areaOf(directory) {
        const isAnothers = (below) => (0,_terraform_module_files_js__WEBPACK_IMPORTED_MODULE_2__/* .moduleFileNames */ .No)(this.#tree, below).length > 0 || (0,_terragrunt_parse_config_files_js__WEBPACK_IMPORTED_MODULE_6__/* .configFileIn */ .kU)(this.#tree, below) !== undefined;
        return (0,_text_maps_js__WEBPACK_IMPORTED_MODULE_13__/* .getOrAdd */ .P)(this.#areas, directory, () => ({
            ...(0,_footprint_js__WEBPACK_IMPORTED_MODULE_9__/* .areaBelow */ .x6)(this.#tree, directory, isAnothers),
            kind: "module",
            isInert: (path) => INERT.test((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.basename)(path)),
        }));
    }
    #pathBlocksOf(file, module) {
        return (0,_text_maps_js__WEBPACK_IMPORTED_MODULE_13__/* .getOrAdd */ .P)(this.#pathBlocks, file, () => file.blocks.flatMap((block) => pathBlocksIn(block, module)));
    }
}
function pathBlocksIn(block, module) {
    if (block.type === "variable" || block.type === "terraform")
        return [];
    const attributes = [...block.body.attributes.values()].filter(({ name, expression }) => {
        if (block.type === "module" && name === "source")
            return false;
        return (block.type !== "locals" && PATH_ARGUMENT.test(name)) || touchesPaths(expression, module, new Set());
    });
    const nested = block.body.blocks.flatMap((inner) => pathBlocksIn(inner, module));
    const matters = attributes.length + nested.length > 0 || block.type === "module" || (0,_remote_states_js__WEBPACK_IMPORTED_MODULE_12__/* .isRemoteState */ .M)(block);
    return matters ? [{ block, attributes, nested }] : [];
}
function touchesPaths(expression, module, seen) {
    let touches = false;
    (0,_hcl_ast_js__WEBPACK_IMPORTED_MODULE_15__/* .walk */ .GG)(expression, (node) => {
        const [root, name] = (0,_hcl_ast_js__WEBPACK_IMPORTED_MODULE_15__/* .staticPath */ .cl)(node) ?? [];
        if (root === "path" || (node.kind === "call" && FILE_FUNCTION.test(node.name)))
            touches = true;
        else if (node.kind === "literal")
            touches ||= typeof node.value === "string" && node.value.search(_terraform_scripts_mentions_js__WEBPACK_IMPORTED_MODULE_4__/* .FILE_URL */ .Dp) === 0;
        else if (root === "local" && name !== undefined && !seen.has(name)) {
            const definition = (0,_terraform_module_files_js__WEBPACK_IMPORTED_MODULE_2__/* .localOf */ .Fc)(module, name);
            touches ||= definition !== undefined && touchesPaths(definition, module, seen.add(name));
        }
        return !touches;
    });
    return touches;
}
/** Evaluates a block for what it reads, and with `mentions` also for the paths that it hands to a provider. */
function follow(pathBlock, scope, mentions) {
    if (pathBlock.attributes.length + pathBlock.nested.length === 0)
        return;
    const forEach = pathBlock.attributes.find(({ name }) => name === "for_each");
    if (forEach)
        (0,_path_mentions_js__WEBPACK_IMPORTED_MODULE_11__/* .textsOfExpression */ .wJ)(forEach.expression, scope);
    for (const instance of pathBlock.block.type === "locals" ? [scope] : (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_10__/* .instancesOf */ .sG)(pathBlock.block, scope)) {
        for (const { name, expression } of pathBlock.attributes.filter((attribute) => attribute !== forEach)) {
            const texts = (0,_path_mentions_js__WEBPACK_IMPORTED_MODULE_11__/* .textsOfExpression */ .wJ)(expression, instance);
            if (!mentions)
                continue;
            const workingDirectory = PATH_ARGUMENT.test(name) ? scope.directory : undefined;
            const home = PACKED_ARGUMENT.test(name) ? undefined : mentions.use.directory;
            for (const text of texts)
                (0,_path_mentions_js__WEBPACK_IMPORTED_MODULE_11__/* .noteMentions */ .EW)(mentions.tree, text, { workingDirectory, home });
            const command = name === "program" ? texts : texts.filter((text) => text.search(_terraform_scripts_mentions_js__WEBPACK_IMPORTED_MODULE_4__/* .FILE_URL */ .Dp) === 0);
            const bases = [scope.directory, mentions.use.directory];
            if (mentions.commands && command.length > 0)
                (0,_terraform_scripts_command_reads_js__WEBPACK_IMPORTED_MODULE_3__/* .noteCommandReads */ .D)(mentions.tree, mentions.commands.read(command, bases), bases);
        }
        for (const inner of pathBlock.nested)
            follow(inner, instance, mentions);
    }
}
/** The arguments of each instance of a module call. With no instance, the tool still loads the module. */
function argumentsOf(block, scope) {
    const instances = (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_10__/* .instancesOf */ .sG)(block, scope);
    return (instances.length > 0 ? instances : [scope]).map((instance) => (name) => {
        const expression = block.body.attributes.get(name)?.expression;
        return expression && (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_10__/* .valueIn */ .xm)(expression, instance);
    });
}


/***/ }),

/***/ 83363:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ isRemoteState),
/* harmony export */   i: () => (/* binding */ remoteStateAddresses)
/* harmony export */ });
/* harmony import */ var _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66884);
/* harmony import */ var _hcl_unknowns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17317);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28084);
/* harmony import */ var _terraform_state_address_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55414);
/* harmony import */ var _terragrunt_eval_partial_template_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41948);
/* harmony import */ var _terragrunt_eval_section_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5231);
/* harmony import */ var _tree_recording_tree_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(68283);
/* harmony import */ var _backend_settings_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(42588);
/* harmony import */ var _module_scope_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72087);









function isRemoteState({ type, labels }) {
    return type === "data" && labels[0] === "terraform_remote_state";
}
function remoteStateAddresses(block, use, { tree, env }) {
    const { attributes } = block.body;
    return (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_7__/* .instancesOf */ .sG)(block, (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_7__/* .moduleScope */ .$o)(use, new _tree_recording_tree_js__WEBPACK_IMPORTED_MODULE_8__/* .RecordingTree */ .q(tree))).map((scope) => {
        const value = (name) => {
            const attribute = attributes.get(name);
            return attribute ? knownPartsOf(attribute.expression, scope) : _hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .NULL */ .Cq;
        };
        const [backend, config, named] = [value("backend"), (0,_terragrunt_eval_section_js__WEBPACK_IMPORTED_MODULE_5__/* .entriesOf */ .Mc)(value("config")), value("workspace")];
        const settings = backend === "local" ? (0,_backend_settings_js__WEBPACK_IMPORTED_MODULE_6__/* .withPathsFrom */ .JF)(use.rootDirectory, config) : config;
        const workspace = (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isNull */ .kZ)(named) ? "default" : String(named);
        const address = (0,_terraform_state_address_js__WEBPACK_IMPORTED_MODULE_3__/* .stateAddressOf */ .J)(String(backend), settings, workspace, { env, checkout: tree.root });
        if (address !== undefined && !address.includes(_hcl_unknowns_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN_PLACEHOLDER */ .Rx))
            return { address, identity: address };
        const code = Array.from(attributes.values(), ({ expression }) => (0,_hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .sourceOf */ .vz)(expression));
        return { address, identity: [address, ...code].join(" ") };
    });
}
/** A value with a stand-in for each unknown. A text keeps what is written after one, as in `"${var.stage}/net"`. */
function knownPartsOf(expression, scope) {
    const value = (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_7__/* .valueIn */ .xm)(expression, scope);
    if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isKnown */ .qE)(value))
        return value;
    if (expression.kind === "template") {
        const parts = expression.parts.map((part) => knownPartsOf(part, scope));
        if (parts.every((part) => typeof part === "string"))
            return parts.join("");
    }
    if (expression.kind !== "object")
        return (0,_terragrunt_eval_partial_template_js__WEBPACK_IMPORTED_MODULE_4__/* .withStandIns */ .HX)(value);
    return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ik)(expression.items.map((item) => [String((0,_module_scope_js__WEBPACK_IMPORTED_MODULE_7__/* .valueIn */ .xm)(item.key, scope)), knownPartsOf(item.value, scope)]));
}


/***/ }),

/***/ 19495:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  choose: () => (/* binding */ choose),
  inGit: () => (/* binding */ inGit),
  namesOf: () => (/* binding */ namesOf)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./packages/core/src/graph/filter.ts
var filter = __webpack_require__(52121);
// EXTERNAL MODULE: ./packages/core/src/graph/filter-query.ts
var filter_query = __webpack_require__(75196);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/discover/discover.ts + 5 modules
var discover = __webpack_require__(4586);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/config-files.ts
var config_files = __webpack_require__(22525);
// EXTERNAL MODULE: ./packages/core/src/text/maps.ts
var maps = __webpack_require__(85303);
// EXTERNAL MODULE: ./packages/core/src/text/paths.ts
var paths = __webpack_require__(56174);
// EXTERNAL MODULE: ./packages/core/src/text/plural.ts
var plural = __webpack_require__(69918);
// EXTERNAL MODULE: ./packages/core/src/tree/repository-paths.ts
var repository_paths = __webpack_require__(26768);
// EXTERNAL MODULE: ./packages/core/src/hcl/values.ts
var values = __webpack_require__(28084);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/evaluation.ts
var evaluation = __webpack_require__(67872);
// EXTERNAL MODULE: ./packages/core/src/units/module-reads.ts
var module_reads = __webpack_require__(80650);
// EXTERNAL MODULE: ./packages/core/src/units/terragrunt-units.ts + 1 modules
var terragrunt_units = __webpack_require__(51643);
;// CONCATENATED MODULE: ./packages/core/src/units/filter-facts.ts




/** What the filters `source=` and `reading=` ask of a unit, which is named by its configuration file. */
class FilterFacts {
    #context;
    #stacks;
    constructor(discoverer, env, stacks) {
        this.#stacks = stacks;
        const { tree } = discoverer;
        this.#context = { tree, env, discoverer, modules: new module_reads/* ModuleReader */.E6(tree) };
    }
    /** As it is written, once evaluated. */
    source(configPath) {
        const { merged } = this.#context.discoverer.open(configPath);
        const source = (0,evaluation/* collecting */.HI)([], () => merged.blocks("terraform")[0]?.value("source"));
        return typeof source === "string" || (0,values/* isUnknown */.t8)(source) ? source : undefined;
    }
    /** What the configuration reads, but for itself; the files of its local modules, and what those read; what it is generated from. */
    filesRead(configPath) {
        const { tree, discoverer, modules } = this.#context;
        const unit = discoverer.discover(configPath);
        const areas = modules.read((0,terragrunt_units/* terragruntDefinition */.g)(unit, this.#context).rootModules).footprint.map(({ area }) => area);
        const inModules = areas.flatMap(({ directories, isInert }) => directories
            .flatMap((directory) => (tree.list(directory) ?? []).flatMap(({ name, kind }) => kind === "directory" ? [] : `${directory}/${name}`))
            .filter((path) => !isInert?.(path)));
        const files = [...unit.reads.files, ...areas.flatMap(({ reads }) => [...reads.files]), ...inModules];
        const own = files.filter((path) => path !== configPath);
        const component = this.#stacks?.componentAt(unit.directory);
        if (!component)
            return own;
        const templates = files.flatMap((path) => this.#stacks?.generated(path)?.template?.path ?? []);
        const stackFiles = component.chain().map(({ stack }) => stack.origin.path);
        return [...own, ...templates, ...stackFiles, ...component.chain().flatMap(readsOf)];
    }
    /** What the blocks of the stack in `directory` read. */
    filesReadByStack(directory) {
        return this.#stacks?.stackAt(directory)?.components.flatMap(readsOf) ?? [];
    }
}
function readsOf(component) {
    return [...component.basis().reads.files];
}

;// CONCATENATED MODULE: ./packages/tfpr/src/cli/filters/choose.ts










/** Answers the filters, for every command that takes them. */
async function choose(filters, disk) {
    const { cwd, discoverer, env, log } = disk;
    const queries = filters.map(filter_query.parseQuery);
    const assessed = new Map();
    for (const range of (0,filter_query/* rangesIn */.c)(queries)) {
        if (assessed.has((0,filter_query/* spellRange */.O)(range)))
            continue;
        assessed.set((0,filter_query/* spellRange */.O)(range), await (await Promise.all(/* import() */[__webpack_require__.e(629), __webpack_require__.e(9836), __webpack_require__.e(6759), __webpack_require__.e(3498), __webpack_require__.e(4112), __webpack_require__.e(4066)]).then(__webpack_require__.bind(__webpack_require__, 97627))).assessRange(range, disk));
    }
    const ranges = [...assessed.values()];
    const absent = new Map();
    const found = new Set(disk.units);
    for (const range of ranges) {
        // A unit that its stack has dropped may still lie on disk.
        const lacking = [
            ...[...range.removed.keys()].filter((unit) => !found.has(unit)),
            ...[...range.changed].filter((unit) => disk.configOf(unit) === undefined),
        ];
        for (const unit of lacking)
            if ((0,repository_paths/* isAtOrBelow */.a5)(unit, cwd))
                absent.set(unit, range.treeWith(unit));
    }
    const onDisk = new FilterFacts(discoverer, env, disk.stackTree);
    const inCommits = new Map();
    const ask = (unit, question) => {
        const tree = absent.get(unit);
        const configPath = tree ? (0,config_files/* configFileIn */.kU)(tree, unit) : disk.configOf(unit);
        const facts = tree && (0,maps/* getOrAdd */.P)(inCommits, tree, () => new FilterFacts((0,discover.createDiscoverer)(tree, { env }), env, tree));
        return configPath === undefined ? undefined : question(facts ?? onDisk, configPath);
    };
    const stacks = new Set(disk.stacks);
    const reads = new Map();
    const chosen = (0,filter.applyFilters)(queries, {
        ...disk,
        root: discoverer.tree.root,
        units: [...disk.units, ...stacks],
        absent: [...absent.keys()],
        isStack: (unit) => stacks.has(unit),
        filesReadBy: (unit) => (0,maps/* getOrAdd */.P)(reads, unit, () => stacks.has(unit) ? onDisk.filesReadByStack(unit) : (ask(unit, (facts, path) => facts.filesRead(path)) ?? [])),
        sourceOf(unit) {
            const source = ask(unit, (facts, path) => facts.source(path));
            if (typeof source !== "object")
                return source;
            throw new Error(`source= cannot judge ${(0,paths/* pathBetween */.yV)(cwd, unit)}, whose source depends on ${source.reason}. Leave it out first, as in: --filter '!./${(0,paths/* pathBetween */.yV)(cwd, unit)} | source=...'`);
        },
        isChanged(unit, written) {
            const range = assessed.get((0,filter_query/* spellRange */.O)(written));
            if (range && stacks.has(unit)) {
                const isOwn = (other) => range
                    .treeWith(other)
                    .componentAt(other)
                    ?.chain()
                    .some(({ stack }) => stack.file.directory === unit) ?? false;
                return [...range.changed, ...range.removed.keys()].some(isOwn);
            }
            return [range?.changed, range?.removed, range?.untold].some((units) => units?.has(inGit(unit)));
        },
    });
    for (const { to, differingOnDisk } of ranges) {
        const differing = [...differingOnDisk].filter((unit) => (0,repository_paths/* isAtOrBelow */.a5)(unit, inGit(cwd)));
        if (differing.length === 0)
            continue;
        log.warn(`A git filter sees only commits, and these differ on disk from ${to}: ${namesOf(differing, cwd)}`);
    }
    return {
        present: [...chosen].filter((unit) => !absent.has(unit)),
        absent: [...chosen].filter((unit) => absent.has(unit)),
        ranges,
    };
}
/** A unit that is reached through a symlink is known to git by its real path. */
function inGit(unit) {
    return (0,external_node_fs_.existsSync)(unit) ? (0,external_node_fs_.realpathSync)(unit) : unit;
}
function namesOf(units, cwd) {
    return (0,plural/* someOf */.yU)(units.map((unit) => (0,paths/* pathBetween */.yV)(cwd, unit)).sort(), 10);
}


/***/ })

};
