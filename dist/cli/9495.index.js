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

/***/ 4404:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ag: () => (/* binding */ FILE_FUNCTION),
  E6: () => (/* binding */ ModuleReader),
  kT: () => (/* binding */ PATH_ARGUMENT)
});

// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(53916);
// EXTERNAL MODULE: ./packages/core/src/hcl/ast.ts
var ast = __webpack_require__(27948);
// EXTERNAL MODULE: ./packages/core/src/hcl/values.ts
var values = __webpack_require__(28084);
// EXTERNAL MODULE: ./packages/core/src/terraform/module-files.ts
var module_files = __webpack_require__(76701);
// EXTERNAL MODULE: ./packages/core/src/terraform/scripts/command-reads.ts
var command_reads = __webpack_require__(60369);
// EXTERNAL MODULE: ./packages/core/src/terraform/scripts/mentions.ts
var scripts_mentions = __webpack_require__(44985);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/any-value.ts
var any_value = __webpack_require__(64202);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/config-files.ts
var config_files = __webpack_require__(22525);
// EXTERNAL MODULE: ./packages/core/src/text/maps.ts
var maps = __webpack_require__(85303);
// EXTERNAL MODULE: ./packages/core/src/text/paths.ts
var paths = __webpack_require__(56174);
// EXTERNAL MODULE: ./packages/core/src/tree/recording-tree.ts
var recording_tree = __webpack_require__(68283);
// EXTERNAL MODULE: ./packages/core/src/tree/repository-paths.ts
var repository_paths = __webpack_require__(26768);
// EXTERNAL MODULE: ./packages/core/src/units/footprint.ts
var footprint = __webpack_require__(3839);
// EXTERNAL MODULE: ./packages/core/src/units/module-scope.ts
var module_scope = __webpack_require__(72087);
// EXTERNAL MODULE: ./packages/core/src/units/path-mentions.ts
var path_mentions = __webpack_require__(39125);
;// CONCATENATED MODULE: ./packages/core/src/units/plan-time-paths.ts




/**
 * A path may reach a file function by way of a resource, a data source or a module's output, as in
 * `file(terraform_data.p.output)`. What such a block gives is not known, so each path that is written in it counts.
 */
class PlanTimePaths {
    names = new Set();
    readsUnknownPath = false;
    #modules = [];
    /** For each module of one root. */
    add(use, callers) {
        this.#modules.push({ use, callers });
    }
    /** Once their reads have been followed. */
    footprint(source) {
        if (!this.readsUnknownPath || this.names.size === 0)
            return [];
        const modules = this.#modules.map(({ use, callers }) => {
            const tree = new recording_tree/* RecordingTree */.q(source);
            const argument = (name) => {
                // A module may have been followed for its first call alone, so the arguments of all calls count.
                if (callers.length > 0)
                    this.names.add("module");
                return use.argument(name);
            };
            return { use, callers, tree, scope: (0,module_scope/* moduleScope */.$o)({ ...use, argument }, tree, this) };
        });
        // A block may take its path from a further one, whose name then joins the set.
        for (const name of this.names) {
            for (const { use, callers, tree, scope } of modules) {
                for (const block of use.files.flatMap(({ blocks }) => blocks)) {
                    if (rootNameOf(block, callers.length > 0) !== name)
                        continue;
                    for (const text of textsOfBlock(block, scope))
                        notePathsLeadingOut(text, use, tree);
                }
            }
        }
        return modules.map(({ use, callers, tree }) => ({ area: (0,footprint/* areaOfReads */.AI)(tree), via: [use.directory, ...callers] }));
    }
}
/** What a reference to a block's values starts with. */
function rootNameOf({ type, labels }, isCalled) {
    if (type === "resource")
        return labels[0];
    if (type === "output")
        return isCalled ? "module" : undefined;
    return type === "data" || type === "ephemeral" || type === "module" ? type : undefined;
}
function textsOfBlock(block, scope) {
    const { attributes, blocks } = block.body;
    const given = [...attributes.values()].filter(({ name }) => block.type !== "module" || name !== "source");
    return (0,module_scope/* instancesOf */.sG)(block, scope).flatMap((instance) => [
        ...given.flatMap(({ expression }) => (0,path_mentions/* textsOfExpression */.wJ)(expression, instance)),
        ...blocks.flatMap((inner) => (inner.type === "provisioner" ? [] : textsOfBlock(inner, instance))),
    ]);
}
/** Any other path lies below the known start of the one that was read, and all of that counts already. */
function notePathsLeadingOut(text, { directory, rootDirectory }, tree) {
    if (!text.includes("..") && !text.includes(tree.root))
        return;
    // A folder above the module may be a path's first part, but in a command it is a place to work in.
    const home = /\s/.test(text) ? directory : undefined;
    for (const workingDirectory of new Set([rootDirectory, directory]))
        (0,path_mentions/* noteMentions */.EW)(tree, text, { workingDirectory, home });
}

// EXTERNAL MODULE: ./packages/core/src/units/remote-states.ts
var remote_states = __webpack_require__(83363);
;// CONCATENATED MODULE: ./packages/core/src/units/module-reads.ts

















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
        return (0,maps/* getOrAdd */.P)(this.#files, directory, () => (0,module_files/* byPrecedence */.mc)((0,module_files/* moduleFileNames */.No)(this.#tree, directory).map((name) => (0,module_files/* parseModuleFile */.sU)(directory, name, this.#tree.read(`${directory}/${name}`) ?? ""))));
    }
    /** The root module's files as the tool sees them. */
    filesOf({ directory, overlay }) {
        const kept = this.filesIn(directory).filter(({ name }) => !overlay.some((file) => file.name === name));
        return [...kept, ...overlay];
    }
    /** Many units generate the same text. One that does not parse may only lack a part that is unknown here. */
    generated(name, contents) {
        const key = `${name}/${contents}`;
        return (0,maps/* getOrAdd */.P)(this.#generated, key, () => {
            const { blocks, error } = (0,module_files/* parseModuleFile */.sU)(".", name, contents);
            return { name, blocks, isUnparsed: error !== undefined };
        });
    }
    read(roots) {
        const found = { footprint: [], errors: new Set(), remoteStates: [] };
        const { footprint, errors, remoteStates } = found;
        for (const root of roots) {
            const { directory, workspace, argument } = root;
            const use = { directory, workspace, argument, files: this.filesOf(root), rootDirectory: directory };
            const planTime = new PlanTimePaths();
            this.#visit(use, [], { footprint, errors, remoteStates, settled: new Set(), planTime });
            footprint.push(...planTime.footprint(this.#tree));
        }
        return found;
    }
    /** For roots whose inputs may have any value. Faults do not count, since no job need ever see them. */
    readWithAnyValues(roots, home) {
        if (roots.length === 0)
            return [];
        return this.read(roots).footprint.map(({ area, via }) => {
            if (area.kind !== undefined)
                return { area, via };
            const reads = new recording_tree/* RecordingTree */.q(this.#tree);
            (0,any_value/* noteWithAnyValues */.p1)(reads, area.reads, home);
            return { area: (0,footprint/* areaOfReads */.AI)(reads), via };
        });
    }
    #visit(use, callers, found) {
        found.footprint.push({ area: this.#areaOf(use.directory), via: callers });
        found.planTime.add(use, callers);
        for (const { error } of use.files)
            if (error)
                found.errors.add(error);
        const pathBlocks = use.files.flatMap((file) => this.#pathBlocksOf(file, use.files));
        if (pathBlocks.length === 0)
            return;
        const via = [use.directory, ...callers];
        const tree = new recording_tree/* RecordingTree */.q(this.#tree);
        const scope = (0,module_scope/* moduleScope */.$o)(use, tree, found.planTime);
        found.footprint.push({ area: (0,footprint/* areaOfReads */.AI)(tree), via });
        for (const pathBlock of pathBlocks) {
            if ((0,remote_states/* isRemoteState */.M)(pathBlock.block))
                found.remoteStates.push({ block: pathBlock.block, use });
            const directories = pathBlock.block.type === "module" ? this.#calledBy(pathBlock.block, use, scope, tree) : [];
            // A local module says for itself what it does with the paths that it is given.
            follow(pathBlock, scope, directories.length > 0 || pathBlock.block.type === "locals"
                ? undefined
                : { tree, use, commands: this.#commands });
            for (const directory of directories) {
                const real = (0,repository_paths/* realPath */.Ye)(this.#tree, directory);
                if (via.some((caller) => (0,repository_paths/* realPath */.Ye)(this.#tree, caller) === real))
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
        const source = (0,module_scope/* valueIn */.xm)(block.body.attributes.get("source")?.expression, scope);
        const starts = [caller.directory, (0,repository_paths/* realPath */.Ye)(this.#tree, caller.directory)];
        const directories = ((0,values/* isUnknown */.t8)(source) ? (source.options ?? [source]) : [source]).flatMap((option) => {
            if ((0,values/* isUnknown */.t8)(option) && LOCAL_SOURCE.test(option.prefix)) {
                tree.noteFolder((0,posix_.resolve)(caller.directory, (0,paths/* folderOf */.yS)(option.prefix)));
            }
            if (typeof option !== "string" || !LOCAL_SOURCE.test(option))
                return [];
            return starts.map((start) => (0,posix_.resolve)(start, option.replaceAll("\\", "/")));
        });
        return [...new Set(directories)];
    }
    /** A module holds what lies below it, short of other modules and units. */
    #areaOf(directory) {
        const isAnothers = (below) => (0,module_files/* moduleFileNames */.No)(this.#tree, below).length > 0 || (0,config_files/* configFileIn */.kU)(this.#tree, below) !== undefined;
        return (0,maps/* getOrAdd */.P)(this.#areas, directory, () => ({
            ...(0,footprint/* areaBelow */.x6)(this.#tree, directory, isAnothers),
            kind: "module",
            isInert: (path) => INERT.test((0,posix_.basename)(path)),
        }));
    }
    #pathBlocksOf(file, module) {
        return (0,maps/* getOrAdd */.P)(this.#pathBlocks, file, () => file.blocks.flatMap((block) => pathBlocksIn(block, module)));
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
    const matters = attributes.length + nested.length > 0 || block.type === "module" || (0,remote_states/* isRemoteState */.M)(block);
    return matters ? [{ block, attributes, nested }] : [];
}
function touchesPaths(expression, module, seen) {
    let touches = false;
    (0,ast/* walk */.GG)(expression, (node) => {
        const [root, name] = (0,ast/* staticPath */.cl)(node) ?? [];
        if (root === "path" || (node.kind === "call" && FILE_FUNCTION.test(node.name)))
            touches = true;
        else if (node.kind === "literal")
            touches ||= typeof node.value === "string" && node.value.search(scripts_mentions/* FILE_URL */.Dp) === 0;
        else if (root === "local" && name !== undefined && !seen.has(name)) {
            const definition = (0,module_files/* localOf */.Fc)(module, name);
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
        (0,path_mentions/* textsOfExpression */.wJ)(forEach.expression, scope);
    for (const instance of pathBlock.block.type === "locals" ? [scope] : (0,module_scope/* instancesOf */.sG)(pathBlock.block, scope)) {
        for (const { name, expression } of pathBlock.attributes.filter((attribute) => attribute !== forEach)) {
            const texts = (0,path_mentions/* textsOfExpression */.wJ)(expression, instance);
            if (!mentions)
                continue;
            const workingDirectory = PATH_ARGUMENT.test(name) ? scope.directory : undefined;
            const home = PACKED_ARGUMENT.test(name) ? undefined : mentions.use.directory;
            for (const text of texts)
                (0,path_mentions/* noteMentions */.EW)(mentions.tree, text, { workingDirectory, home });
            const command = name === "program" ? texts : texts.filter((text) => text.search(scripts_mentions/* FILE_URL */.Dp) === 0);
            const bases = [scope.directory, mentions.use.directory];
            if (mentions.commands && command.length > 0)
                (0,command_reads/* noteCommandReads */.D)(mentions.tree, mentions.commands.read(command, bases), bases);
        }
        for (const inner of pathBlock.nested)
            follow(inner, instance, mentions);
    }
}
/** The arguments of each instance of a module call. With no instance, the tool still loads the module. */
function argumentsOf(block, scope) {
    const instances = (0,module_scope/* instancesOf */.sG)(block, scope);
    return (instances.length > 0 ? instances : [scope]).map((instance) => (name) => {
        const expression = block.body.attributes.get(name)?.expression;
        return expression && (0,module_scope/* valueIn */.xm)(expression, instance);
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
/* harmony import */ var _tree_recording_tree_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(68283);
/* harmony import */ var _backend_settings_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(42588);
/* harmony import */ var _module_scope_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72087);









function isRemoteState({ type, labels }) {
    return type === "data" && labels[0] === "terraform_remote_state";
}
function remoteStateAddresses(block, use, { tree, env }) {
    const { attributes } = block.body;
    return (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_8__/* .instancesOf */ .sG)(block, (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_8__/* .moduleScope */ .$o)(use, new _tree_recording_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .RecordingTree */ .q(tree))).map((scope) => {
        const value = (name) => {
            const attribute = attributes.get(name);
            return attribute ? knownPartsOf(attribute.expression, scope) : _hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .NULL */ .Cq;
        };
        const [backend, config, named] = [value("backend"), (0,_terragrunt_eval_section_js__WEBPACK_IMPORTED_MODULE_5__/* .entriesOf */ .Mc)(value("config")), value("workspace")];
        const settings = backend === "local" ? (0,_backend_settings_js__WEBPACK_IMPORTED_MODULE_7__/* .withPathsFrom */ .JF)(use.rootDirectory, config) : config;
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
    const value = (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_8__/* .valueIn */ .xm)(expression, scope);
    if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isKnown */ .qE)(value))
        return value;
    if (expression.kind === "template") {
        const parts = expression.parts.map((part) => knownPartsOf(part, scope));
        if (parts.every((part) => typeof part === "string"))
            return parts.join("");
    }
    if (expression.kind !== "object")
        return (0,_terragrunt_eval_partial_template_js__WEBPACK_IMPORTED_MODULE_4__/* .withStandIns */ .HX)(value);
    return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ik)(expression.items.map((item) => [String((0,_module_scope_js__WEBPACK_IMPORTED_MODULE_8__/* .valueIn */ .xm)(item.key, scope)), knownPartsOf(item.value, scope)]));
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
// EXTERNAL MODULE: ./packages/core/src/terragrunt/discover/discover.ts + 6 modules
var discover = __webpack_require__(44425);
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
// EXTERNAL MODULE: ./packages/core/src/units/module-reads.ts + 1 modules
var module_reads = __webpack_require__(4404);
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
        assessed.set((0,filter_query/* spellRange */.O)(range), await (await Promise.all(/* import() */[__webpack_require__.e(629), __webpack_require__.e(3225), __webpack_require__.e(9836), __webpack_require__.e(6759), __webpack_require__.e(3498), __webpack_require__.e(4112), __webpack_require__.e(4066)]).then(__webpack_require__.bind(__webpack_require__, 97627))).assessRange(range, disk));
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
