export const id = 5859;
export const ids = [5859];
export const modules = {

/***/ 41512:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ LiveStacks)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _terragrunt_discover_discover_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44425);
/* harmony import */ var _terragrunt_parse_config_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22525);
/* harmony import */ var _terragrunt_stacks_component_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95297);
/* harmony import */ var _terragrunt_stacks_stack_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33225);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56174);
/* harmony import */ var _tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26768);
/* harmony import */ var _catalog_folders_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(81731);
/* harmony import */ var _module_reads_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4404);
/* harmony import */ var _template_evidence_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(36148);










/** The names of catalogs under which nobody is expected to deploy. */
const ONLY_CATALOG_NAME = /^[_.]?(catalog|templates)$/;
/** A tree with the stacks that deploy something expanded, and those that are only templates left alone. */
class LiveStacks {
    tree;
    /** The committed ones. */
    stacks;
    #searched;
    #isExcluded;
    #isListed;
    /** The directories that blocks name as their source, and those that cannot work unless one does. */
    #sources = new Set();
    #catalogs = new Set();
    /** The directories that are templates by the company that they keep. */
    #unused = new Set();
    /** Those among them that show themselves to be units. */
    #deployed = new Set();
    /** Those among them that could be either. */
    #guessed = new Set();
    constructor(base, projects, invocation) {
        const { root, exclude, units = [] } = projects.values.terragrunt;
        this.tree = new _terragrunt_stacks_stack_tree_js__WEBPACK_IMPORTED_MODULE_4__.StackTree(base, { invocation });
        this.#searched = (0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .realPath */ .Ye)(base, (0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .absolute */ .ys)(base, root));
        this.#isExcluded = (0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .subtreeMatcher */ .l0)(exclude);
        this.#isListed = (0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .subtreeMatcher */ .l0)(units);
        this.tree.leaveAlone((path) => this.#isExcluded((0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .fromRoot */ .tc)(base, path)));
        const files = (0,_terragrunt_parse_config_files_js__WEBPACK_IMPORTED_MODULE_2__/* .findConfigFiles */ .j)(base, this.#searched);
        const inCatalog = new Set([...files.stacks, ...files.units].filter((path) => this.#catalogsAbove(path).length > 0));
        for (const path of inCatalog)
            if ((0,_template_evidence_js__WEBPACK_IMPORTED_MODULE_9__/* .lacksValues */ .Ft)(base, path))
                this.#sources.add((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)(path));
        const found = [];
        const used = new Set();
        // Whatever those outside a catalog show to be a template need not be expanded at all.
        for (const path of files.stacks.toSorted((a, b) => Number(inCatalog.has(a)) - Number(inCatalog.has(b)))) {
            const stack = this.isTemplate((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)(path)) ? undefined : this.tree.stackAt((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)(path));
            if (stack === undefined || stack.parent)
                continue;
            found.push(stack);
            for (const source of sourcesOf(stack, base)) {
                // A stack that leads back to itself is broken, not a template.
                if ((0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .isAtOrBelow */ .a5)(path, source) || this.isListedAsUnit(source))
                    continue;
                this.#sources.add(source);
                used.add((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)(source));
                for (const catalog of this.#catalogsAbove(source)) {
                    if (!(0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .isAtOrBelow */ .a5)(path, catalog))
                        this.#addCatalog(catalog, files.stacks);
                }
            }
        }
        for (const path of [...files.stacks, ...files.units]) {
            const directory = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)(path);
            if (used.has((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)(directory)) && !this.isTemplate(directory) && (0,_template_evidence_js__WEBPACK_IMPORTED_MODULE_9__/* .lacksValues */ .Ft)(base, path))
                this.#sources.add(directory);
        }
        this.tree.leaveAlone((path) => this.isLeftAlone(path));
        this.stacks = found.filter(({ file }) => !this.isLeftAlone(file.path));
        if (this.#unused.size > 0)
            this.#weighUnused(files, invocation);
    }
    isLeftAlone(stackFile) {
        const directory = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)(stackFile);
        return this.#isExcluded((0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .fromRoot */ .tc)(this.tree, stackFile)) || this.isSource(directory) || this.#isUnused(directory);
    }
    /** Whether a directory is a template or lies in one. */
    isTemplate(directory) {
        return this.isSource(directory) || (this.#isUnused(directory) && !this.#within(directory, this.#deployed));
    }
    /** Whether `terragrunt.units` covers a directory, which outranks all else. */
    isListedAsUnit(directory) {
        return (0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .isAtOrBelow */ .a5)(directory, this.tree.root) && this.#isListed((0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .fromRoot */ .tc)(this.tree, directory));
    }
    /** The folder around `path` that no block uses, and that is a template only by the company that it keeps. */
    guessedTemplateAt(path) {
        if (this.#guessed.size === 0 || this.isSource(path) || !this.isTemplate(path))
            return undefined;
        for (let at = path; at !== "/"; at = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)(at))
            if (this.#guessed.has(at))
                return at;
        return undefined;
    }
    /** Whether a directory lies in a catalog from which some stack takes a template. */
    isInUsedCatalog(directory) {
        return this.#within(directory, this.#catalogs);
    }
    /** Like `isTemplate`, where a block names it or it cannot work unless one does. */
    isSource(directory) {
        return this.#within(directory, this.#sources) && !this.isListedAsUnit(directory);
    }
    isInCatalog(directory) {
        return this.#catalogsAbove(directory).length > 0;
    }
    /** This evaluates all that the stacks hold. */
    faults() {
        return this.stacks.flatMap((stack) => (0,_terragrunt_stacks_component_js__WEBPACK_IMPORTED_MODULE_3__/* .faultsOf */ .xm)(stack).map((error) => ({ stack, error })));
    }
    /** All that the stack files read, themselves included. */
    reads() {
        this.faults();
        return this.stacks.flatMap(_terragrunt_stacks_component_js__WEBPACK_IMPORTED_MODULE_3__/* .withNested */ .g6).map(({ file }) => file.evaluation.tree);
    }
    #isUnused(directory) {
        return this.#within(directory, this.#unused) && !this.isListedAsUnit(directory);
    }
    /** Sorts what no block uses in a catalog by what it holds: a unit, a template, or one that could be either. */
    #weighUnused(files, invocation) {
        const { tree } = this;
        const isSetApart = (path) => this.#catalogsAbove(path).some((catalog) => ONLY_CATALOG_NAME.test((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.basename)(catalog)));
        const isOpen = (path) => this.#isUnused((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)(path)) &&
            !this.isSource((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)(path)) &&
            !this.#isExcluded((0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .fromRoot */ .tc)(tree, path)) &&
            !(isSetApart(path) && (0,_template_evidence_js__WEBPACK_IMPORTED_MODULE_9__/* .valuesUse */ .W1)(tree, path) !== "none");
        for (const path of files.stacks.filter(isOpen))
            this.#guessed.add((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)(path));
        const discoverer = (0,_terragrunt_discover_discover_js__WEBPACK_IMPORTED_MODULE_1__.createDiscoverer)(tree, invocation);
        const context = { tree, env: invocation.env ?? {}, discoverer, modules: new _module_reads_js__WEBPACK_IMPORTED_MODULE_8__/* .ModuleReader */ .E6(tree) };
        const needs = new Map();
        for (const path of files.units.filter(isOpen)) {
            const found = (0,_template_evidence_js__WEBPACK_IMPORTED_MODULE_9__/* .deployabilityOf */ .Dp)(path, context);
            if (found.kind !== "stateless")
                this.#guessed.add((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)(path));
            if (found.kind === "whole" && !isSetApart(path))
                needs.set((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)(path), found.dependencies);
        }
        // What depends on a template is no unit, and nor is what depends on that.
        for (const directory of needs.keys())
            this.#deployed.add(directory);
        for (let size = -1; size !== this.#deployed.size;) {
            size = this.#deployed.size;
            for (const [directory, dependencies] of needs) {
                if (dependencies.some((dependency) => this.isTemplate(dependency)))
                    this.#deployed.delete(directory);
            }
        }
    }
    /** Many repositories keep their real units in `stacks`, so there only stack files count. */
    #addCatalog(catalog, stackFiles) {
        if (this.#catalogs.has(catalog))
            return;
        this.#catalogs.add(catalog);
        if (!(0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.basename)(catalog).endsWith("stacks") || !(0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .isAtOrBelow */ .a5)(catalog, this.#searched))
            this.#unused.add(catalog);
        else
            for (const path of stackFiles)
                if ((0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .isAtOrBelow */ .a5)(path, catalog))
                    this.#unused.add((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)(path));
    }
    #catalogsAbove(path) {
        return (0,_catalog_folders_js__WEBPACK_IMPORTED_MODULE_7__/* .catalogsAbove */ ._)(path, this.#searched);
    }
    #within(directory, tops) {
        if (tops.size === 0)
            return false;
        for (let at = directory; at !== "/"; at = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)(at))
            if (tops.has(at))
                return true;
        return false;
    }
}
function sourcesOf(top, base) {
    const components = (0,_terragrunt_stacks_component_js__WEBPACK_IMPORTED_MODULE_3__/* .withNested */ .g6)(top).flatMap((stack) => stack.components);
    return new Set(components.flatMap(({ source, sourceDirectory }) => [
        ...(sourceDirectory === undefined ? [] : [sourceDirectory]),
        ...(source.library.tree === base ? [(0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .realPath */ .Ye)(base, source.path)] : []),
    ]));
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

/***/ 36148:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dp: () => (/* binding */ deployabilityOf),
/* harmony export */   Ft: () => (/* binding */ lacksValues),
/* harmony export */   W1: () => (/* binding */ valuesUse)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _hcl_ast_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(27948);
/* harmony import */ var _terragrunt_eval_edges_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87038);
/* harmony import */ var _terragrunt_eval_unknowns_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31889);
/* harmony import */ var _terragrunt_parse_config_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22525);
/* harmony import */ var _terragrunt_parse_parse_config_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48505);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56174);
/* harmony import */ var _terragrunt_units_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(51643);








/** How a file reads `values`. It is `optional` if only within `try` and `can`. */
function valuesUse(tree, path) {
    const bytes = tree.read(path);
    if (!bytes || !node_buffer__WEBPACK_IMPORTED_MODULE_0__.Buffer.from(bytes).includes("values"))
        return "none";
    const file = (0,_terragrunt_parse_parse_config_js__WEBPACK_IMPORTED_MODULE_4__/* .parseConfig */ .o)(path, bytes).body;
    const guarded = ({ attributes, blocks }) => [
        ...blocks.flatMap(({ body }) => guarded(body)),
        ...[...attributes.values()]
            .flatMap(({ expression }) => (0,_hcl_ast_js__WEBPACK_IMPORTED_MODULE_7__/* .referencesOf */ .CL)(expression))
            .filter((reference) => reference.path[0] === "values")
            .map(({ range }) => (0,_terragrunt_eval_unknowns_js__WEBPACK_IMPORTED_MODULE_2__/* .isGuarded */ .JN)(file, range)),
    ];
    const reads = guarded(file);
    if (reads.length === 0)
        return "none";
    return reads.includes(false) ? "required" : "optional";
}
/** Whether a file needs `values` and has none beside it, so that it cannot work where it lies. */
function lacksValues(tree, path) {
    return valuesUse(tree, path) === "required" && !tree.kind(`${(0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)(path)}/${_terragrunt_parse_config_files_js__WEBPACK_IMPORTED_MODULE_3__/* .VALUES_FILE */ .Yc}`);
}
/** What a configuration itself says about whether it is deployed where it lies. */
function deployabilityOf(configPath, context) {
    const { tree, discoverer } = context;
    const config = discoverer.discover(configPath);
    if (config.errors.length > 0)
        return { kind: "unclear" };
    const { address, mayLast } = (0,_terragrunt_units_js__WEBPACK_IMPORTED_MODULE_6__/* .terragruntDefinition */ .g)(config, context).state();
    if (!mayLast)
        return { kind: "stateless" };
    const dependencies = config.dependencies.map((path) => (0,_terragrunt_eval_edges_js__WEBPACK_IMPORTED_MODULE_1__/* .directoryAt */ .Dp)(tree, path));
    const isWhole = address !== undefined &&
        (0,_terragrunt_units_js__WEBPACK_IMPORTED_MODULE_6__/* .hasModule */ .R)(tree, config) &&
        valuesUse(tree, configPath) === "none" &&
        dependencies.every((directory) => (0,_terragrunt_parse_config_files_js__WEBPACK_IMPORTED_MODULE_3__/* .configFileIn */ .kU)(tree, directory) ?? (0,_terragrunt_parse_config_files_js__WEBPACK_IMPORTED_MODULE_3__/* .stackFileOf */ .Nu)(tree, directory));
    return isWhole ? { kind: "whole", dependencies } : { kind: "unclear" };
}


/***/ }),

/***/ 95859:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   expandLive: () => (/* binding */ expandLive),
/* harmony export */   liveStacksIn: () => (/* binding */ liveStacksIn)
/* harmony export */ });
/* harmony import */ var _tf_pr_ops_core_terragrunt_discover_discover__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44425);
/* harmony import */ var _tf_pr_ops_core_terragrunt_parse_config_files__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22525);
/* harmony import */ var _tf_pr_ops_core_terragrunt_stacks_component__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95297);
/* harmony import */ var _tf_pr_ops_core_tree_repository_paths__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26768);
/* harmony import */ var _tf_pr_ops_core_units_live_stacks__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41512);
/* harmony import */ var _tf_pr_ops_core_units_projects_file__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6759);






/** As under Terragrunt, the working directory says where to look, and `projects.yml` only what is no template. */
function liveStacksIn(disk, directory, invocation) {
    const { units } = (0,_tf_pr_ops_core_units_projects_file__WEBPACK_IMPORTED_MODULE_5__/* .readProjectsFile */ .xM)(disk).values.terragrunt;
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
function expandLive(disk, directory, invocation) {
    const live = liveStacksIn(disk, directory, invocation);
    const faults = live.faults();
    // Where the stack file alone does not tell, what was generated from it is the best answer.
    const broken = new Set(faults.map(({ stack }) => stack));
    const fromDisk = live.stacks
        .filter(({ file }) => disk.kind(`${file.directory}/${_tf_pr_ops_core_terragrunt_parse_config_files__WEBPACK_IMPORTED_MODULE_1__/* .STACK_DIRECTORY */ .tX}`) === "directory")
        .filter((stack) => broken.has(stack) || needsCommands(stack, (0,_tf_pr_ops_core_terragrunt_discover_discover__WEBPACK_IMPORTED_MODULE_0__.createDiscoverer)(live.tree, invocation)))
        .map(({ file }) => file.path);
    live.tree.leaveAlone((path) => live.isLeftAlone(path) || fromDisk.includes(path));
    return {
        stackTree: live.tree,
        faults: faults.map(({ error }) => error),
        isTemplate: (path) => live.isTemplate(path),
    };
}


/***/ })

};
