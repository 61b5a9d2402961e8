export const id = 2806;
export const ids = [2806];
export const modules = {

/***/ 49825:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ strings),
/* harmony export */   p: () => (/* binding */ list)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30629);

function list(item) {
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(item).readonly();
}
const strings = list(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP());


/***/ }),

/***/ 44069:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JH: () => (/* binding */ GATES)
/* harmony export */ });
/* unused harmony exports stageSchema, gateNameSchema, environmentSchema, settingsSchema */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30629);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49825);


const stageSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["pre_plan", "post_plan", "apply"]);
const GATES = ["conftest", "checkov", "infracost"];
const gateNameSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(GATES);
const stepFields = { name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), timeoutSeconds: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), advisory: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY() };
const stepSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .discriminatedUnion */ .gMt("kind", [
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("shell"), ...stepFields, run: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("gate"), ...stepFields, gate: gateNameSchema }),
]);
const environmentSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** Globs for labels. */
    units: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .strings */ .P,
    /** The GitHub environment of its plan and drift jobs. */
    plan: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** That of its apply jobs. */
    apply: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    runner: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** Logins and `ORG/TEAM`s, without an `@`. */
    approvers: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .strings */ .P,
    /** The names of the environments that are applied first. */
    after: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .strings */ .P,
});
const settingsSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    engine: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["auto", "native", "terragrunt"]),
    steps: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(stageSchema, (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p)(stepSchema)),
    plan: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ maxJobs: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() }),
    apply: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        parallelism: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
        guard: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["values", "actions"]),
        force: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["write", "admin", "never"]),
        freshApproval: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
        /** Globs for the base branches whose pull requests may be applied, besides the default branch. */
        branches: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .strings */ .P,
    }),
    locks: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ mode: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["plan", "apply"]) }),
    report: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ style: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["units", "summary"]) }).optional(),
    drift: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ enabled: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), exclude: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .strings */ .P }),
    /** Variables that units get under these very spellings. */
    extraEnv: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .strings */ .P.optional(),
    /** Never the pull request's own. The first match counts. */
    environments: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p)(environmentSchema).optional(),
    /** The error that keeps them from being read. Then no unit's environment is known. */
    environmentsFault: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
});


/***/ }),

/***/ 41512:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ LiveStacks)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _terragrunt_discover_discover_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81705);
/* harmony import */ var _terragrunt_parse_config_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22525);
/* harmony import */ var _terragrunt_stacks_component_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41640);
/* harmony import */ var _terragrunt_stacks_stack_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33225);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56174);
/* harmony import */ var _tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26768);
/* harmony import */ var _module_reads_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(80650);
/* harmony import */ var _template_evidence_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(36148);









/** The folder names that hint at a catalog. */
const CATALOG_NAME = /^[_.]?(catalog|templates|units|stacks)$/;
/** Those of them under which nobody is expected to deploy. */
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
        this.tree = new _terragrunt_stacks_stack_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .StackTree */ .R(base, { invocation });
        this.#searched = (0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .realPath */ .Ye)(base, (0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .absolute */ .ys)(base, root));
        this.#isExcluded = (0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .subtreeMatcher */ .l0)(exclude);
        this.#isListed = (0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .subtreeMatcher */ .l0)(units);
        this.tree.leaveAlone((path) => this.#isExcluded((0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .fromRoot */ .tc)(base, path)));
        const files = (0,_terragrunt_parse_config_files_js__WEBPACK_IMPORTED_MODULE_2__/* .findConfigFiles */ .j)(base, this.#searched);
        const inCatalog = new Set([...files.stacks, ...files.units].filter((path) => this.#catalogsAbove(path).length > 0));
        for (const path of inCatalog)
            if ((0,_template_evidence_js__WEBPACK_IMPORTED_MODULE_8__/* .lacksValues */ .Ft)(base, path))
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
            if (used.has((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)(directory)) && !this.isTemplate(directory) && (0,_template_evidence_js__WEBPACK_IMPORTED_MODULE_8__/* .lacksValues */ .Ft)(base, path))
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
            !(isSetApart(path) && (0,_template_evidence_js__WEBPACK_IMPORTED_MODULE_8__/* .valuesUse */ .W1)(tree, path) !== "none");
        for (const path of files.stacks.filter(isOpen))
            this.#guessed.add((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)(path));
        const discoverer = (0,_terragrunt_discover_discover_js__WEBPACK_IMPORTED_MODULE_1__.createDiscoverer)(tree, invocation);
        const context = { tree, env: invocation.env ?? {}, discoverer, modules: new _module_reads_js__WEBPACK_IMPORTED_MODULE_7__/* .ModuleReader */ .E(tree) };
        const needs = new Map();
        for (const path of files.units.filter(isOpen)) {
            const found = (0,_template_evidence_js__WEBPACK_IMPORTED_MODULE_8__/* .deployabilityOf */ .Dp)(path, context);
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
    /** `terragrunt.root` says that units live there, whatever its name. */
    #catalogsAbove(path) {
        const found = [];
        for (let at = path; at !== "/" && !(0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .isAtOrBelow */ .a5)(this.#searched, at); at = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)(at)) {
            if (CATALOG_NAME.test(at.slice(at.lastIndexOf("/") + 1)))
                found.push(at);
        }
        return found;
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

/***/ 80650:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ ModuleReader)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _hcl_ast_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(27948);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28084);
/* harmony import */ var _terraform_module_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76701);
/* harmony import */ var _terragrunt_parse_config_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22525);
/* harmony import */ var _text_maps_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(85303);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56174);
/* harmony import */ var _tree_recording_tree_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(68283);
/* harmony import */ var _tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26768);
/* harmony import */ var _footprint_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3839);
/* harmony import */ var _module_scope_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72087);
/* harmony import */ var _path_mentions_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(39125);
/* harmony import */ var _remote_states_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(83363);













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
    #files = new Map();
    #generated = new Map();
    #areas = new Map();
    #pathBlocks = new WeakMap();
    constructor(tree) {
        this.#tree = tree;
    }
    filesIn(directory) {
        return (0,_text_maps_js__WEBPACK_IMPORTED_MODULE_10__/* .getOrAdd */ .P)(this.#files, directory, () => (0,_terraform_module_files_js__WEBPACK_IMPORTED_MODULE_2__/* .byPrecedence */ .mc)((0,_terraform_module_files_js__WEBPACK_IMPORTED_MODULE_2__/* .moduleFileNames */ .No)(this.#tree, directory).map((name) => (0,_terraform_module_files_js__WEBPACK_IMPORTED_MODULE_2__/* .parseModuleFile */ .sU)(directory, name, this.#tree.read(`${directory}/${name}`) ?? ""))));
    }
    /** The root module's files as the tool sees them. */
    filesOf({ directory, overlay }) {
        const kept = this.filesIn(directory).filter(({ name }) => !overlay.some((file) => file.name === name));
        return [...kept, ...overlay];
    }
    /** Many units generate the same text. One that does not parse may only lack a part that is unknown here. */
    generated(name, contents) {
        const key = `${name}/${contents}`;
        return (0,_text_maps_js__WEBPACK_IMPORTED_MODULE_10__/* .getOrAdd */ .P)(this.#generated, key, () => {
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
    #visit(use, callers, found) {
        found.footprint.push({ area: this.#areaOf(use.directory), via: callers });
        for (const { error } of use.files)
            if (error)
                found.errors.add(error);
        const pathBlocks = use.files.flatMap((file) => this.#pathBlocksOf(file, use.files));
        if (pathBlocks.length === 0)
            return;
        const via = [use.directory, ...callers];
        const tree = new _tree_recording_tree_js__WEBPACK_IMPORTED_MODULE_11__/* .RecordingTree */ .q(this.#tree);
        const scope = (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_7__/* .moduleScope */ .$o)(use, tree);
        found.footprint.push({ area: (0,_footprint_js__WEBPACK_IMPORTED_MODULE_6__/* .areaOfReads */ .AI)(tree), via });
        for (const pathBlock of pathBlocks) {
            if ((0,_remote_states_js__WEBPACK_IMPORTED_MODULE_9__/* .isRemoteState */ .M)(pathBlock.block))
                found.remoteStates.push({ block: pathBlock.block, use });
            const directories = pathBlock.block.type === "module" ? this.#calledBy(pathBlock.block, use, scope, tree) : [];
            // A local module says for itself what it does with the paths that it is given.
            follow(pathBlock, scope, directories.length > 0 || pathBlock.block.type === "locals" ? undefined : { tree, use });
            for (const directory of directories) {
                const real = (0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .realPath */ .Ye)(this.#tree, directory);
                if (via.some((caller) => (0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .realPath */ .Ye)(this.#tree, caller) === real))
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
        const source = (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_7__/* .valueIn */ .xm)(block.body.attributes.get("source")?.expression, scope);
        const starts = [caller.directory, (0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .realPath */ .Ye)(this.#tree, caller.directory)];
        const directories = ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(source) ? (source.options ?? [source]) : [source]).flatMap((option) => {
            if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(option) && LOCAL_SOURCE.test(option.prefix)) {
                tree.noteFolder((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.resolve)(caller.directory, (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .folderOf */ .yS)(option.prefix)));
            }
            if (typeof option !== "string" || !LOCAL_SOURCE.test(option))
                return [];
            return starts.map((start) => (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.resolve)(start, option.replaceAll("\\", "/")));
        });
        return [...new Set(directories)];
    }
    /** A module holds what lies below it, short of other modules and units. */
    #areaOf(directory) {
        const isAnothers = (below) => (0,_terraform_module_files_js__WEBPACK_IMPORTED_MODULE_2__/* .moduleFileNames */ .No)(this.#tree, below).length > 0 || (0,_terragrunt_parse_config_files_js__WEBPACK_IMPORTED_MODULE_3__/* .configFileIn */ .kU)(this.#tree, below) !== undefined;
        return (0,_text_maps_js__WEBPACK_IMPORTED_MODULE_10__/* .getOrAdd */ .P)(this.#areas, directory, () => ({
            ...(0,_footprint_js__WEBPACK_IMPORTED_MODULE_6__/* .areaBelow */ .x6)(this.#tree, directory, isAnothers),
            isInert: (path) => INERT.test((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.basename)(path)),
        }));
    }
    #pathBlocksOf(file, module) {
        return (0,_text_maps_js__WEBPACK_IMPORTED_MODULE_10__/* .getOrAdd */ .P)(this.#pathBlocks, file, () => file.blocks.flatMap((block) => pathBlocksIn(block, module)));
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
    const matters = attributes.length + nested.length > 0 || block.type === "module" || (0,_remote_states_js__WEBPACK_IMPORTED_MODULE_9__/* .isRemoteState */ .M)(block);
    return matters ? [{ block, attributes, nested }] : [];
}
function touchesPaths(expression, module, seen) {
    let touches = false;
    (0,_hcl_ast_js__WEBPACK_IMPORTED_MODULE_12__/* .walk */ .GG)(expression, (node) => {
        const [root, name] = (0,_hcl_ast_js__WEBPACK_IMPORTED_MODULE_12__/* .staticPath */ .cl)(node) ?? [];
        if (root === "path" || (node.kind === "call" && FILE_FUNCTION.test(node.name)))
            touches = true;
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
        (0,_path_mentions_js__WEBPACK_IMPORTED_MODULE_8__/* .textsOfExpression */ .wJ)(forEach.expression, scope);
    for (const instance of pathBlock.block.type === "locals" ? [scope] : (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_7__/* .instancesOf */ .sG)(pathBlock.block, scope)) {
        for (const { name, expression } of pathBlock.attributes.filter((attribute) => attribute !== forEach)) {
            const texts = (0,_path_mentions_js__WEBPACK_IMPORTED_MODULE_8__/* .textsOfExpression */ .wJ)(expression, instance);
            if (!mentions)
                continue;
            const workingDirectory = PATH_ARGUMENT.test(name) ? scope.directory : undefined;
            const home = PACKED_ARGUMENT.test(name) ? undefined : mentions.use.directory;
            for (const text of texts)
                (0,_path_mentions_js__WEBPACK_IMPORTED_MODULE_8__/* .noteMentions */ .EW)(mentions.tree, text, { workingDirectory, home });
        }
        for (const inner of pathBlock.nested)
            follow(inner, instance, mentions);
    }
}
/** The arguments of each instance of a module call. With no instance, the tool still loads the module. */
function argumentsOf(block, scope) {
    const instances = (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_7__/* .instancesOf */ .sG)(block, scope);
    return (instances.length > 0 ? instances : [scope]).map((instance) => (name) => {
        const expression = block.body.attributes.get(name)?.expression;
        return expression && (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_7__/* .valueIn */ .xm)(expression, instance);
    });
}


/***/ }),

/***/ 6759:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ parseProjectsFile),
/* harmony export */   x: () => (/* binding */ readProjectsFile)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88009);
/* harmony import */ var _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66884);
/* harmony import */ var _hcl_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59290);
/* harmony import */ var _text_decode_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36686);
/* harmony import */ var _text_nearest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89496);
/* harmony import */ var _projects_schema_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74640);






const PROJECTS_FILE_NAMES = ["projects.yml", "projects.yaml"];
const MANUAL = "See docs/configuration.md in tf-pr-ops for the keys and their values.";
const KINDS = {
    object: "a mapping of keys",
    record: "a mapping of keys",
    array: "a list",
    string: "text",
};
/** A repository with no `projects.yml` reads like one with an empty file. */
function readProjectsFile(tree) {
    const [name = PROJECTS_FILE_NAMES[0], second] = PROJECTS_FILE_NAMES.filter((candidate) => tree.kind(`${tree.root}/${candidate}`));
    const projects = parseProjectsFile(name, tree.read(`${tree.root}/${name}`) ?? new Uint8Array());
    if (second === undefined)
        return projects;
    const both = projects.errorAt([], `Both ${name} and ${second} exist`, "Merge them into one.");
    return { ...projects, errors: [both, ...projects.errors] };
}
function parseProjectsFile(name, bytes) {
    const file = { path: name, text: (0,_text_decode_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeSettings */ .o)(bytes) };
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__.parseDocument)(file.text, { merge: true, prettyErrors: false, logLevel: "error" });
    const errorAt = (path, summary, fix) => new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .HclError */ .sG({ range: rangeOf(file, document, path), summary, fix });
    const syntax = syntaxErrors(file, document);
    const written = syntax.length > 0 ? {} : toData(document);
    const faults = (_projects_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .projectsSchema */ .Ml.safeParse(written, { reportInput: true }).error?.issues ?? []).flatMap((issue) => faultsOf(issue, []));
    const isSound = (key) => faults.every(({ path }) => path.length > 0 && path[0] !== key);
    const sound = Object.entries(written ?? {}).filter(([key]) => isSound(key));
    const keys = new Set(sound.map(([key]) => key));
    const isMeant = (key) => syntax.length > 0 || faults.some(({ path }) => path.length === 0)
        ? new RegExp(`^[^#\\n]*\\b${key}\\W*:`, "m").test(file.text)
        : faults.some(({ path }) => (0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_4__/* .likelyName */ .m)(String(path[0]), [key]));
    return {
        name,
        values: _projects_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .projectsSchema */ .Ml.parse(Object.fromEntries(sound)),
        keys,
        lostKeys: new Set(_projects_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .projectsSchema */ .Ml.keyof().options.filter((key) => !keys.has(key) && isMeant(key))),
        errors: [...syntax, ...faults.map(({ path, summary, fix }) => errorAt(path, summary, fix))],
        errorAt,
    };
}
function syntaxErrors(file, document) {
    const at = (start, end, summary) => new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .HclError */ .sG({
        range: { file, start, end },
        summary: `Invalid YAML: ${summary}`,
        fix: "Indent with spaces, and put quotes around a value that starts with * or ! or holds a colon and a space.",
    });
    const tooDeep = placeBeyondLimit(document);
    if (tooDeep !== undefined) {
        const { message, fix } = (0,_hcl_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .limitError */ .yT)("The depth of nesting", _hcl_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.nesting);
        return [new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .HclError */ .sG({ range: { file, start: tooDeep, end: tooDeep + 1 }, summary: message, fix })];
    }
    const errors = [...document.errors, ...document.warnings].map(({ pos, message }) => at(pos[0], pos[1], message));
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__.visit)(document, {
        Alias(_key, alias) {
            const [start = 0, end = 0] = alias.range ?? [];
            if (!alias.resolve(document))
                errors.push(at(start, end, "* starts an alias, and no anchor has this name"));
        },
    });
    return errors.slice(0, 1);
}
/** The parser gives up at the end of its stack, which is deeper than the limit. */
function placeBeyondLimit(document) {
    let place = document.errors.find(({ code }) => code === "RESOURCE_EXHAUSTION")?.pos[0];
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__.visit)(document, {
        Collection(_key, { range }, ancestors) {
            if (ancestors.filter(yaml__WEBPACK_IMPORTED_MODULE_0__.isCollection).length < _hcl_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.nesting)
                return undefined;
            place = range?.[0];
            return yaml__WEBPACK_IMPORTED_MODULE_0__.visit.BREAK;
        },
    });
    return place;
}
/** A key with nothing after it, as when its lines are commented out, counts as absent. */
function toData(document) {
    return document.toJS({ reviver: (_key, value) => value ?? undefined }) ?? {};
}
function faultsOf(issue, parent) {
    const path = [...parent, ...issue.path];
    if (issue.code === "unrecognized_keys")
        return issue.keys.map((key) => unknownKey(path, key));
    if (issue.code === "invalid_key")
        return issue.issues.flatMap((inner) => faultsOf(inner, path));
    if (issue.code === "invalid_union") {
        const meant = issue.errors.find((issues) => !issues.every(isOfAnotherType));
        if (meant)
            return meant.flatMap((inner) => faultsOf(inner, path));
    }
    const fix = (issue.code === "custom" && issue.params?.fix) || MANUAL;
    return [{ path, summary: `${spell(path)} ${complaint(issue)}`, fix }];
}
/** Whether a union's branch failed only because the value is not of its shape at all. */
function isOfAnotherType(issue) {
    if (issue.path.length > 0)
        return false;
    return (issue.code === "invalid_type" || (issue.code === "invalid_union" && issue.errors.flat().every(isOfAnotherType)));
}
function complaint(issue) {
    if (issue.code.startsWith("invalid_") && issue.input === undefined)
        return "is missing";
    if (issue.code === "invalid_value")
        return `must be one of ${issue.values.join(", ")}`;
    const expected = [...new Set(expectedKinds(issue))];
    return expected.length > 0 ? `must be ${expected.join(" or ")}` : issue.message;
}
function expectedKinds(issue) {
    if (issue.code === "invalid_union")
        return issue.errors.flat().flatMap(expectedKinds);
    if (issue.code !== "invalid_type")
        return [];
    return [KINDS[issue.expected] ?? (issue.expected === "boolean" ? "true or false" : "a whole number")];
}
function unknownKey(parent, key) {
    const valid = keysAt((0,_projects_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .projectsJsonSchema */ .u9)(), parent);
    return {
        path: [...parent, key],
        summary: `Unknown key "${key}"${parent.length > 0 ? ` in ${spell(parent)}` : ""}`,
        fix: `Did you mean "${(0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_4__/* .nearestName */ .q)(key, valid)}"? The keys here are ${valid.join(", ")}.`,
    };
}
function keysAt(schema, path) {
    if (typeof schema !== "object")
        return [];
    if (schema.anyOf)
        return [...new Set(schema.anyOf.flatMap((option) => keysAt(option, path)))];
    const [step, ...rest] = path.filter((part) => typeof part === "string");
    return step === undefined ? Object.keys(schema.properties ?? {}) : keysAt(schema.properties?.[step], rest);
}
function spell(path) {
    const steps = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step)}`));
    return steps.join("").slice(1) || "The file";
}
/** The key or item at `path`, or else the nearest one above it that is written. */
function rangeOf(file, document, path) {
    if (path.length === 0)
        return { file, start: 0, end: 0 };
    const parent = document.getIn(path.slice(0, -1), true);
    const node = (0,yaml__WEBPACK_IMPORTED_MODULE_0__.isMap)(parent)
        ? parent.items.find(({ key }) => (0,yaml__WEBPACK_IMPORTED_MODULE_0__.isScalar)(key) && String(key.value) === path.at(-1))?.key
        : document.getIn(path, true);
    if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__.isNode)(node) || !node.range)
        return rangeOf(file, document, path.slice(0, -1));
    return { file, start: node.range[0], end: node.range[1] };
}


/***/ }),

/***/ 74640:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  pz: () => (/* binding */ fillIn),
  Wy: () => (/* binding */ labelOf),
  u9: () => (/* binding */ projectsJsonSchema),
  Ml: () => (/* binding */ projectsSchema)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(30629);
// EXTERNAL MODULE: ./node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/core/json-schema-processors.js
var json_schema_processors = __webpack_require__(33598);
// EXTERNAL MODULE: ./packages/core/src/stored/settings.ts
var settings = __webpack_require__(44069);
// EXTERNAL MODULE: ./packages/core/src/graph/dag.ts
var dag = __webpack_require__(29863);
// EXTERNAL MODULE: ./packages/core/src/text/nearest.ts
var nearest = __webpack_require__(89496);
;// CONCATENATED MODULE: ./packages/core/src/units/environment-faults.ts


/** What is wrong between the entries of `environments`, each of which is sound by itself. */
function environmentFaults(environments) {
    const names = environments.map(({ name }) => name);
    const faults = [];
    for (const [index, { name, after }] of environments.entries()) {
        // GitHub ignores case, so these two would get the same GitHub environments.
        if (names.slice(0, index).some((earlier) => earlier.toLowerCase() === name.toLowerCase())) {
            const fix = "Give it its own, or move its globs to the first entry's units.";
            faults.push({ path: [index, "name"], message: `repeats the name "${name}"`, fix });
        }
        for (const unknown of after.filter((other) => !names.includes(other))) {
            const likely = (0,nearest/* likelyName */.m)(unknown, names);
            const hint = likely === undefined || likely === name ? "" : `Did you mean "${likely}"? `;
            const fix = `${hint}The environments are ${names.join(", ")}.`;
            faults.push({ path: [index, "after"], message: `names "${unknown}", which is not an environment`, fix });
        }
    }
    const cycles = (0,dag/* findCycles */.p4)(new Map(environments.map(({ name, after }) => [name, after])));
    return [
        ...faults,
        ...cycles.map((cycle) => ({
            path: [names.indexOf(cycle[0] ?? ""), "after"],
            message: `makes a cycle: ${(0,dag/* describeCycle */.aR)(cycle)}`,
            fix: "Each waits for the next. Remove one of them from after.",
        })),
    ];
}

;// CONCATENATED MODULE: ./packages/core/src/units/projects-schema.ts




const DEFAULT_TIMEOUT_SECONDS = 600;
const SECONDS_IN = { s: 1, m: 60, h: 3600 };
/** A list, of which a single item may be written without brackets. */
function listOf(item) {
    return schemas/* union */.KCZ([schemas/* array */.YOg(item), item.transform((only) => [only])]);
}
/** `./live/`, `/live` and `.\live` all become `live`. */
function normalizePath(path) {
    return external_node_path_.posix.normalize(path.replaceAll("\\", "/").replace(/^\/+/, "")).replace(/\/$/, "");
}
const projects_schema_text = schemas/* string */.YjP().trim().min(1, "must not be empty");
const projects_schema_name = schemas/* union */.KCZ([projects_schema_text, schemas/* number */.aig().transform(String)]);
const relativePath = projects_schema_name.transform(normalizePath);
const repositoryPath = relativePath.refine((path) => !/^\.\.(\/|$)/.test(path), "must be inside the repository");
const glob = repositoryPath.refine((path) => !/^!(?!\()/.test(path), "cannot start with !");
const globs = listOf(glob).default([]);
const variableName = schemas/* string */.YjP().regex(/^[A-Za-z_][\w.-]*$/, "must be a variable's name, such as TF_VAR_region");
const quotedNumber = schemas/* string */.YjP().regex(/^\d+$/, "must be a whole number").transform(Number);
const positive = schemas/* union */.KCZ([schemas/* number */.aig().int("must be a whole number"), quotedNumber])
    .refine((amount) => amount >= 1, "must be 1 or more");
const spelledFlag = schemas/* string */.YjP()
    .regex(/^(true|yes|on|false|no|off)$/, "must be true or false")
    .transform((word) => /^(true|yes|on)$/.test(word));
const flag = schemas/* union */.KCZ([schemas/* boolean */.zMY(), spelledFlag]);
const duration = schemas/* string */.YjP()
    .regex(/^[1-9]\d* ?[smh]?$/, "must be seconds, or a time such as 30s, 10m or 1h")
    .transform((spelled) => Number.parseInt(spelled, 10) * (SECONDS_IN[spelled.slice(-1)] ?? 1));
const stepFields = schemas/* strictObject */.rej({
    run: projects_schema_text.optional().describe("A shell command."),
    gate: schemas/* enum */.k5n(settings/* GATES */.JH).optional().describe("A built-in gate."),
    name: projects_schema_name.optional().describe("The step's name in reports."),
    timeout: schemas/* union */.KCZ([schemas/* number */.aig().positive("must be 1 or more"), duration])
        .default(DEFAULT_TIMEOUT_SECONDS)
        .describe("Seconds, or a time such as 30s or 10m."),
    advisory: flag.default(false).describe("Report a failure without failing the run."),
    on_failure: schemas/* enum */.k5n(["fail", "warn"]).optional().describe("With warn, the same as advisory."),
});
function toStep({ run = "", gate, name, timeout, ...fields }) {
    const advisory = fields.advisory || fields.on_failure === "warn";
    const common = { name: name ?? gate ?? run.replace(/\n.*/s, ""), timeoutSeconds: timeout, advisory };
    return gate ? { ...common, kind: "gate", gate } : { ...common, kind: "shell", run };
}
const step = schemas/* union */.KCZ([
    projects_schema_text.transform((run) => toStep({ run, gate: settings/* GATES */.JH.find((gate) => gate === run), timeout: DEFAULT_TIMEOUT_SECONDS, advisory: false })),
    stepFields
        .refine(({ run, gate }) => (run === undefined) !== (gate === undefined), "needs either run or gate, and not both")
        .refine(({ advisory, on_failure }) => !advisory || on_failure !== "fail", "has both advisory and on_failure: fail")
        .transform(toStep),
]);
const steps = listOf(step).default([]);
const tool = projects_schema_text
    .regex(/^(terraform|opentofu|tofu)(@v?\d+\.\d+(\.\d+(-[a-z]+\.?\d+)?)?)?$/, "must be terraform or opentofu, with a version if you like, as in terraform@1.9.8")
    .transform((spelled) => {
    const [product, version] = spelled.split(/@v?/);
    return { name: product === "terraform" ? "terraform" : "tofu", version };
});
/** The tools tell a setting from a file by its `=`. */
const backendArgument = projects_schema_text
    .refine((value) => !value.startsWith("-"), "must be a file or NAME=VALUE, without -backend-config")
    .transform((value) => (value.includes("=") ? value : external_node_path_.posix.normalize(value.replaceAll("\\", "/"))));
const watched = projects_schema_text
    .refine((glob) => !/^!(?!\()/.test(glob), "cannot start with !")
    .transform((glob) => glob.replaceAll("\\", "/"));
const projectFields = schemas/* strictObject */.rej({
    dir: repositoryPath.describe("The root module's directory, or a glob for several."),
    label: projects_schema_name.optional().describe("Its name in reports, commands and locks."),
    name: projects_schema_name.optional().describe("Another spelling of label."),
    workspace: projects_schema_name.optional().describe("The workspace to select."),
    workspaces: listOf(projects_schema_name)
        .refine((names) => names.length > 0, "must name a workspace")
        .optional()
        .describe("Makes one unit of each of these workspaces."),
    var_files: listOf(relativePath).default([]).describe("Var files, relative to dir."),
    backend_config: listOf(backendArgument).optional().describe("Backend files, relative to dir, or NAME=VALUE."),
    tool: tool.optional().describe("terraform or opentofu, with a version if you like: terraform@1.9.8."),
    env: schemas/* record */.g1P(variableName, schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig().transform(String), schemas/* boolean */.zMY().transform(String)]))
        .optional()
        .describe("Variables for the tool."),
    watch: listOf(watched).optional().describe("Globs, relative to dir, for further files that select it."),
    depends_on: listOf(projects_schema_name).default([]).describe("Labels or directories of the units that are applied first."),
});
const project = schemas/* union */.KCZ([
    projectFields.refine(({ workspace, workspaces, env }) => [workspace, workspaces, env?.TF_WORKSPACE].filter(Boolean).length < 2, "takes only one of workspace, workspaces and env.TF_WORKSPACE"),
    repositoryPath.transform((dir) => projectFields.parse({ dir })),
])
    .transform(({ dir, label, name, var_files, backend_config, depends_on, ...same }) => ({
    dir,
    label: label ?? name ?? dir,
    varFiles: var_files,
    backendConfig: backend_config,
    dependsOn: depends_on,
    ...same,
}));
/** The label of an entry's unit in one directory and workspace. */
function labelOf(entry, dir, workspace) {
    const template = entry.label === entry.dir ? "{dir}" : entry.label;
    const suffix = entry.workspaces && !template.includes("{workspace}") ? ":{workspace}" : "";
    return fillIn(template + suffix, dir, workspace);
}
/** Replaces `{dir}` and `{workspace}`, but not a shell's `${dir}`. */
function fillIn(template, dir, workspace = "default") {
    return template.replace(/(?<!\$)\{(dir|workspace)\}/g, (_, key) => (key === "dir" ? dir : workspace));
}
const projects = listOf(project).superRefine((listed, context) => {
    const taken = new Set();
    for (const [index, entry] of listed.entries()) {
        // An entry with a fault comes as it was written, and may have no label.
        if (context.issues.some(({ path }) => path?.[0] === index))
            continue;
        for (const workspace of entry.workspaces ?? [entry.workspace]) {
            const label = labelOf(entry, entry.dir, workspace);
            const message = `repeats the label "${label}": give it its own`;
            if (taken.has(label))
                context.addIssue({ code: "custom", path: [index], message });
            taken.add(label);
        }
    }
});
const approver = projects_schema_name
    .transform((spelled) => spelled.replace(/^@/, ""))
    .refine((login) => /^\w[\w-]*(\/\w[\w.-]*)?$/.test(login), "must be one login, or one team as ORG/TEAM");
const environment = schemas/* strictObject */.rej({
    name: projects_schema_name
        .refine((word) => /^\w[\w.-]*$/.test(word), "must be one word of letters, digits, dots, - and _")
        .describe("Its name in reports, in after and in /apply -e."),
    units: listOf(glob)
        .refine((list) => list.length > 0, "must name a unit")
        .describe("Globs for the labels of its units."),
    plan: projects_schema_name.optional().describe("The GitHub environment of its plan and drift jobs. NAME-plan by default."),
    apply: projects_schema_name.optional().describe("The GitHub environment of its apply jobs. NAME-apply by default."),
    runner: projects_schema_name.optional().describe("The runner label of those jobs."),
    approvers: listOf(approver).default([]).describe("Logins and ORG/TEAMs, one of whom must have approved."),
    after: listOf(projects_schema_name).default([]).describe("The environments that are applied first."),
})
    .transform(({ plan, apply, ...same }) => ({
    ...same,
    plan: plan ?? `${same.name}-plan`,
    apply: apply ?? `${same.name}-apply`,
}));
const environments = listOf(environment).superRefine((listed, context) => {
    // An entry with a fault comes as it was written.
    if (context.issues.length > 0)
        return;
    for (const { fix, ...fault } of environmentFaults(listed))
        context.addIssue({ code: "custom", ...fault, params: { fix } });
});
/** The one definition of `projects.yml`. The published JSON Schema and the manual are checked against it. */
const projectsSchema = schemas/* strictObject */.rej({
    terragrunt: schemas/* strictObject */.rej({
        root: repositoryPath.default(".").describe("The directory that is searched for units."),
        include_dependents: flag.default(true).describe("Also select the units downstream of a changed unit."),
        exclude: globs.describe("Globs for the directories whose units are never planned."),
        units: listOf(glob)
            .optional()
            .describe("Globs for the directories that are deployed, and never taken for a stack's templates."),
    })
        .prefault({}),
    projects: projects.optional().describe("Plain Terraform or OpenTofu roots. Replaces the search for them."),
    environments: environments.optional().describe("Groups of units with their own identities. The first match counts."),
    engine: schemas/* enum */.k5n(["auto", "native", "terragrunt"]).default("auto").describe("What runs a Terragrunt unit."),
    gate_ignore: globs.describe("Globs for the Terraform files that belong to no unit on purpose."),
    extra_env: listOf(variableName).optional().describe("Variables to pass on under these very spellings."),
    steps: schemas/* strictObject */.rej({
        pre_plan: steps.describe("Steps before each plan."),
        post_plan: steps.describe("Steps after each plan."),
        apply: steps.describe("Steps before each apply."),
    })
        .prefault({}),
    plan: schemas/* strictObject */.rej({
        max_jobs: positive
            .refine((jobs) => jobs <= 256, "must be 256 or less, the size of a matrix")
            .default(20)
            .describe("Above this many units, they share jobs and one report."),
    })
        .prefault({}),
    apply: schemas/* strictObject */.rej({
        parallelism: positive.default(1).describe("How many units are applied at once."),
        guard: schemas/* enum */.k5n(["values", "actions"]).default("values").describe("What must match the reviewed plan."),
        force: schemas/* enum */.k5n(["write", "admin", "never"]).default("write").describe("Who may use /apply --force."),
        fresh_approval: flag.default(false).describe("Require an approval that is newer than the plan."),
        branches: listOf(projects_schema_name).default([]).describe("Globs for further base branches on which apply is allowed."),
    })
        .prefault({}),
    locks: schemas/* strictObject */.rej({
        mode: schemas/* enum */.k5n(["plan", "apply"]).default("plan").describe("Whether a plan or an apply takes a unit's lock."),
    })
        .prefault({}),
    report: schemas/* strictObject */.rej({
        style: schemas/* enum */.k5n(["units", "summary"]).default("units").describe("A comment for each unit, or one for each run."),
    })
        .prefault({}),
    drift: schemas/* strictObject */.rej({
        enabled: flag.default(true).describe("Whether the scheduled run looks for drift."),
        exclude: globs.describe("Globs for the units that it leaves out."),
    })
        .prefault({}),
});
/** The contents of `schema/projects.schema.json`. */
function projectsJsonSchema() {
    return { title: "projects.yml of tf-pr-ops", ...json_schema_processors/* toJSONSchema */.bl(projectsSchema, { io: "input", target: "draft-7" }) };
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


/***/ })

};
