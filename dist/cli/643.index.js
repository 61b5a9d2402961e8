export const id = 643;
export const ids = [643];
export const modules = {

/***/ 6768:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ye: () => (/* binding */ realPath),
/* harmony export */   a5: () => (/* binding */ isAtOrBelow),
/* harmony export */   l0: () => (/* binding */ subtreeMatcher),
/* harmony export */   tc: () => (/* binding */ fromRoot),
/* harmony export */   ys: () => (/* binding */ absolute)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5496);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_1__);


/** A path below the tree's root as labels and reports spell it. */
function fromRoot({ root }, path) {
    return path === root ? "." : path.slice(root.length + 1);
}
function absolute({ root }, path) {
    return path === "." ? root : `${root}/${path}`;
}
function isAtOrBelow(path, directory) {
    return path === directory || path.startsWith(directory === "/" ? directory : `${directory}/`);
}
/** Where a path ends once its symlinks are followed. */
function realPath(tree, path) {
    return tree.links(path).at(-1) ?? path;
}
/** Tests a path from the repository's root against globs of `projects.yml`. A directory's match holds for all below. */
function subtreeMatcher(globs) {
    if (globs.length === 0)
        return () => false;
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_1___default()([...globs], { dot: true });
    const covers = (path) => matches(path) || (path.includes("/") && covers((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.dirname)(path)));
    return covers;
}


/***/ }),

/***/ 3839:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AI: () => (/* binding */ areaOfReads),
/* harmony export */   J5: () => (/* binding */ WORKFLOW_ENTRIES),
/* harmony export */   x6: () => (/* binding */ areaBelow)
/* harmony export */ });
/* harmony import */ var _tree_recording_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8283);
/* harmony import */ var _tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);


/** They govern the workflows. A unit may read them by name, but does not own them by standing at the root. */
const WORKFLOW_ENTRIES = new Set([".github", "policy", "projects.yml", "projects.yaml"]);
function areaOfReads(reads) {
    return { reads, directories: [] };
}
/** All that lies below `top` or that a symlink there leads to, short of the directories that are another's. */
function areaBelow(tree, top, isAnothers) {
    const reads = new _tree_recording_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .RecordingTree */ .q(tree);
    reads.noteFile(top);
    const directories = new Set([(0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .realPath */ .Ye)(tree, top)]);
    for (const directory of directories) {
        for (const { name, kind } of tree.list(directory) ?? []) {
            if (kind === "file" || (directory === tree.root && WORKFLOW_ENTRIES.has(name)))
                continue;
            const path = `${directory}/${name}`;
            if (kind === "symlink")
                reads.noteFile(path);
            if (kind === "symlink" ? tree.kind(path) === "directory" : !isAnothers(path)) {
                directories.add((0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .realPath */ .Ye)(tree, path));
            }
        }
    }
    return { reads, directories: [...directories] };
}


/***/ }),

/***/ 2087:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $o: () => (/* binding */ moduleScope),
/* harmony export */   oA: () => (/* binding */ turnsOf),
/* harmony export */   sG: () => (/* binding */ instancesOf),
/* harmony export */   xm: () => (/* binding */ valueIn)
/* harmony export */ });
/* harmony import */ var _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6884);
/* harmony import */ var _hcl_evaluate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5291);
/* harmony import */ var _hcl_functions_library_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4413);
/* harmony import */ var _hcl_scope_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3468);
/* harmony import */ var _hcl_unknowns_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7317);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8084);
/* harmony import */ var _terraform_module_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6701);







const MAX_COUNT = 256;
const AT_PLAN_TIME = (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5)("a value that only a plan gives");
/** Locals, variables and paths are worked out when they are touched. Resources and all else are unknown. */
function moduleScope(use, tree) {
    const evaluated = (expression) => valueIn(expression, scope);
    // Relative as with the tools, for `${path.cwd}/${path.module}`, yet with the root in it, for finding it in a text.
    const modulePath = `${"../".repeat(use.rootDirectory.split("/").length - 1)}${use.directory.slice(1)}`;
    const known = (0,_hcl_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .namespace */ .MF)({
        path: (0,_hcl_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .namespace */ .MF)({ module: modulePath, root: use.rootDirectory, cwd: use.rootDirectory }),
        terraform: lazily((name) => (name === "workspace" ? (use.workspace ?? AT_PLAN_TIME) : AT_PLAN_TIME)),
        local: lazily((name) => evaluated((0,_terraform_module_files_js__WEBPACK_IMPORTED_MODULE_6__/* .localOf */ .Fc)(use.files, name))),
        var: lazily((name) => {
            const orDefault = (value) => ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isNull */ .kZ)(value) ? evaluated((0,_terraform_module_files_js__WEBPACK_IMPORTED_MODULE_6__/* .defaultOf */ .HA)(use.files, name)) : value);
            const given = use.argument(name) ?? _hcl_values_js__WEBPACK_IMPORTED_MODULE_5__/* .NULL */ .Cq;
            return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isUnknown */ .t8)(given) && given.options ? (0,_hcl_unknowns_js__WEBPACK_IMPORTED_MODULE_4__/* .oneOf */ .yL)(given, given.options.map(orDefault)) : orDefault(given);
        }),
    });
    const scope = {
        variables: { ...known, get: (name, range) => known.get(name, range) ?? AT_PLAN_TIME },
        functions: _hcl_functions_library_js__WEBPACK_IMPORTED_MODULE_2__/* .TERRAFORM_FUNCTIONS */ .J,
        directory: use.rootDirectory,
        host: { tree, readBelow: (directory) => tree.noteFolder(directory) },
    };
    return scope;
}
/** A faulty expression is unknown: it is for the tool to judge a module. */
function valueIn(expression, scope) {
    const value = expression && (0,_hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .orError */ .M)(() => (0,_hcl_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._3)(expression, scope));
    return value === undefined || value instanceof _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG ? AT_PLAN_TIME : value;
}
/** A scope for each instance of a block that has `for_each` or `count`. With unknown instances, their keys are too. */
function instancesOf(block, scope) {
    const { attributes } = block.body;
    const forEach = attributes.get("for_each");
    if (forEach) {
        const iterator = attributes.get("iterator")?.expression;
        const dynamicName = iterator?.kind === "variable" ? iterator.name : block.labels[0];
        const name = block.type === "dynamic" && dynamicName !== undefined ? dynamicName : "each";
        return pairsOf(valueIn(forEach.expression, scope)).map(([key, value]) => withVariable(scope, name, (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ik)(Object.entries({ key, value }))));
    }
    const count = valueIn(attributes.get("count")?.expression, scope);
    if (typeof count !== "number" || count > MAX_COUNT)
        return [scope];
    // A count of 0 is mostly a switch, and the environment of the plan may turn it on.
    const indexes = Array.from({ length: Math.max(count, 1) }, (_, index) => index);
    return indexes.map((index) => withVariable(scope, "count", (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ik)([["index", index]])));
}
/** A scope for each turn of a `for`, or one turn with unknown names when the collection is unknown. */
function turnsOf(loop, scope) {
    return pairsOf(valueIn(loop.collection, scope)).map(([key, value]) => withVariable(withVariable(scope, loop.keyName, key), loop.valueName, value));
}
function pairsOf(collection) {
    if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isMapping */ .pi)(collection))
        return [...collection.entries];
    if (!(0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isSequence */ .wZ)(collection))
        return [[AT_PLAN_TIME, AT_PLAN_TIME]];
    return collection.items.map((item, index) => [collection.kind === "set" ? item : index, item]);
}
function withVariable(scope, bound, value) {
    const outer = scope.variables;
    return { ...scope, variables: { ...outer, get: (name, range) => (name === bound ? value : outer.get(name, range)) } };
}
function lazily(compute) {
    const values = new Map();
    return {
        kind: "namespace",
        names: () => [],
        get(name) {
            if (!values.has(name)) {
                // What a cycle finds when it comes round.
                values.set(name, AT_PLAN_TIME);
                values.set(name, compute(name));
            }
            return values.get(name);
        },
    };
}


/***/ }),

/***/ 9125:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CB: () => (/* binding */ textsOf),
/* harmony export */   EW: () => (/* binding */ noteMentions),
/* harmony export */   wJ: () => (/* binding */ textsOfExpression)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _hcl_ast_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7948);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8084);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6174);
/* harmony import */ var _tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6768);
/* harmony import */ var _module_scope_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2087);






/** Stands for the unknown part of a text. */
const GAP = "\0";
const WORD = /[^\s"'`;|&<>(),:=]*/y;
/** A text may be one relative path, or a command with paths such as `../x` in it. */
const RELATIVE_START = /^(?=[\w.][\w./-]*$)|(?<![\w./\0-])(?=\.\.?\/)/g;
/**
 * The texts that an expression gives. Where its value is not wholly known, its parts are evaluated one by one, so
 * that no unknown or fault hides a file function or a path beside it.
 */
function textsOfExpression(expression, scope) {
    const value = (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_4__/* .valueIn */ .xm)(expression, scope);
    if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isKnown */ .qE)(value))
        return textsOf(value);
    if (expression.kind === "for") {
        const [collection, ...body] = (0,_hcl_ast_js__WEBPACK_IMPORTED_MODULE_5__/* .childrenOf */ .LU)(expression);
        if (collection)
            textsOfExpression(collection, scope);
        return (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_4__/* .turnsOf */ .oA)(expression, scope).flatMap((turn) => body.flatMap((part) => textsOfExpression(part, turn)));
    }
    if (expression.kind !== "template") {
        return [...textsOf(value), ...(0,_hcl_ast_js__WEBPACK_IMPORTED_MODULE_5__/* .childrenOf */ .LU)(expression).flatMap((child) => textsOfExpression(child, scope))];
    }
    const inner = [];
    const pieces = expression.parts.map((part) => {
        const piece = (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_4__/* .valueIn */ .xm)(part, scope);
        if (typeof piece === "string")
            return piece;
        inner.push(...textsOfExpression(part, scope));
        return GAP;
    });
    return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(value) && value.options ? textsOf(value) : [pieces.join(""), ...inner];
}
function textsOf(value) {
    if (typeof value === "string")
        return [value];
    if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(value))
        return value.options?.flatMap(textsOf) ?? [value.prefix + GAP];
    if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi)(value))
        return [...value.entries.values()].flatMap(textsOf);
    return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isSequence */ .wZ)(value) ? value.items.flatMap(textsOf) : [];
}
/** Providers and provisioners open files too: a folder to zip, a chart, a script. Notes those that a text names. */
function noteMentions(tree, text, { workingDirectory, home }) {
    const starts = [];
    for (let at = text.indexOf(tree.root); at !== -1; at = text.indexOf(tree.root, at + 1))
        starts.push(at);
    if (workingDirectory !== undefined)
        starts.push(...[...text.matchAll(RELATIVE_START)].map(({ index }) => index));
    const locate = (spelled) => (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.resolve)(workingDirectory ?? tree.root, spelled);
    for (const start of starts) {
        WORD.lastIndex = start + (text.startsWith(tree.root, start) ? tree.root.length : 0);
        WORD.test(text);
        const hasSpaces = WORD.lastIndex < text.length && tree.unrecorded.kind(locate(text.slice(start))) !== undefined;
        const spelled = text.slice(start, hasSpaces ? undefined : WORD.lastIndex);
        const [known = "", ...rest] = spelled.split(/[\0*?$]/);
        const path = locate(rest.length > 0 ? (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(known) : known);
        if (!(0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isAtOrBelow */ .a5)(path, tree.root))
            continue;
        if (rest.length === 0 && home !== undefined && (0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isAtOrBelow */ .a5)(home, path))
            continue;
        if (rest.length > 0 || tree.kind(path) === "directory")
            tree.noteFolder(path);
        else
            tree.noteFile(path);
    }
}


/***/ }),

/***/ 1643:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ hasModule),
  includeOnlyParents: () => (/* binding */ includeOnlyParents),
  g: () => (/* binding */ terragruntDefinition)
});

// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(3916);
// EXTERNAL MODULE: ./packages/core/src/hcl/values.ts
var values = __webpack_require__(8084);
// EXTERNAL MODULE: ./packages/core/src/terraform/module-files.ts
var module_files = __webpack_require__(6701);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/edges.ts
var edges = __webpack_require__(7038);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/evaluation.ts
var evaluation = __webpack_require__(7872);
// EXTERNAL MODULE: ./packages/core/src/tree/recording-tree.ts
var recording_tree = __webpack_require__(8283);
// EXTERNAL MODULE: ./packages/core/src/tree/repository-paths.ts
var repository_paths = __webpack_require__(6768);
// EXTERNAL MODULE: ./packages/core/src/units/footprint.ts
var footprint = __webpack_require__(3839);
// EXTERNAL MODULE: ./packages/core/src/hcl/unknowns.ts
var unknowns = __webpack_require__(7317);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/partial-template.ts
var partial_template = __webpack_require__(1948);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/section.ts
var section = __webpack_require__(5231);
// EXTERNAL MODULE: ./packages/core/src/units/module-scope.ts
var module_scope = __webpack_require__(2087);
// EXTERNAL MODULE: ./packages/core/src/units/unit-definition.ts
var unit_definition = __webpack_require__(6784);
;// CONCATENATED MODULE: ./packages/core/src/units/given-variables.ts








const VAR_ARGUMENT = /^--?var[=\n]([\w-]+)=(.*)$/gm;
/** The inputs, and over them what generated var files and `extra_arguments` set. */
function givenVariables(configuration, tree) {
    const { merged } = configuration;
    const inputs = inputsOf(merged);
    const extras = merged.blocks("terraform").flatMap((terraform) => terraform.blocks("extra_arguments"));
    const from = (blocks, assignments) => blocks.flatMap((block) => (0,evaluation/* collecting */.HI)([], () => assignments(block)) ?? []);
    return {
        named: new Map([
            ...((0,values/* isUnknown */.t8)(inputs) ? possibleInputs(configuration, inputs) : (0,section/* entriesOf */.Mc)(inputs)),
            ...from(extras, inEnvironment),
            ...from((0,evaluation/* collecting */.HI)([], () => merged.blocks("generate")) ?? [], (block) => inGeneratedFile(block, tree)),
            ...from(extras, inArguments),
        ]),
        others: (0,values/* isUnknown */.t8)(inputs) ? (0,unknowns/* perhaps */.mt)((0,unknowns/* derived */.un)(inputs), values/* NULL */.Cq) : values/* NULL */.Cq,
    };
}
function inputsOf(file) {
    return (0,evaluation/* collecting */.HI)([], () => file.value("inputs"));
}
/** Inputs that are merged with secrets are unknown as a whole, but each file still shows what they may hold. */
function possibleInputs({ own, includes }, gap) {
    const possible = new Map();
    for (const layer of [...includes.map((include) => include.layer), own]) {
        const inputs = inputsOf(layer.root);
        for (const option of (0,values/* isUnknown */.t8)(inputs) ? (inputs.options ?? []) : [inputs]) {
            for (const [name, value] of (0,section/* entriesOf */.Mc)(option)) {
                possible.set(name, (0,unknowns/* oneOf */.yL)(gap, [possible.get(name) ?? (0,unknowns/* derived */.un)(gap), value]));
            }
        }
    }
    return possible;
}
function inEnvironment(block) {
    return [...(0,section/* entriesOf */.Mc)(block.value("env_vars"))]
        .filter(([name]) => name.startsWith("TF_VAR_"))
        .map(([name, value]) => [name.slice("TF_VAR_".length), value]);
}
function inArguments(block) {
    const words = (0,section/* itemsOf */.S3)(block.value("arguments")).filter((word) => typeof word === "string");
    return Array.from(words.join("\n").matchAll(VAR_ARGUMENT), ([, name = "", value = ""]) => [name, value]);
}
function inGeneratedFile(block, tree) {
    const path = block.value("path");
    if (typeof path !== "string" || block.value("disable") === true)
        return [];
    if (!unit_definition/* AUTOMATIC_VAR_FILES */.iV.some((pattern) => pattern.test(path)))
        return [];
    const attributes = (0,module_files/* parseVarFile */.fc)(path, (0,partial_template/* partialCode */.bg)(block, "contents") ?? "") ?? [];
    return [...attributes].map(([name, { expression }]) => [name, (0,module_scope/* valueIn */.xm)(expression, (0,unit_definition/* constantScope */.$s)(tree))]);
}

// EXTERNAL MODULE: ./packages/core/src/units/path-mentions.ts
var path_mentions = __webpack_require__(9125);
;// CONCATENATED MODULE: ./packages/core/src/units/terragrunt-units.ts











/** The configuration files that others include, and that have no module of their own. */
function includeOnlyParents(configs, { tree, discoverer }) {
    const included = new Set(configs.flatMap(({ includes }) => includes));
    const sources = new Set(configs.flatMap(({ possibleModules }) => possibleModules));
    const childrenOf = (path) => configs.filter(({ includes }) => includes.includes(path));
    const inheritsSource = ({ configPath }) => (0,evaluation/* collecting */.HI)([], () => discoverer.open(configPath).own.root.blocks("terraform")[0]?.value("source")) === undefined;
    // A module is the children's when they name the parent's directory, or when each gets another address from it.
    const lendsModule = ({ source, directory, configPath }) => {
        if (source.kind !== "remote")
            return source.kind === "none" && sources.has(directory);
        return childrenOf(configPath).some((child) => sourceOf(child) !== source.url && inheritsSource(child));
    };
    // So is one source for all the units below, as in `app/terragrunt.hcl` over `app/dev` and `app/prod`.
    const needed = new Set(configs.flatMap(({ dependencies }) => dependencies));
    const isTemplate = ({ directory, configPath }) => !needed.has(directory) &&
        (0,module_files/* moduleFileNames */.No)(tree, directory).length === 0 &&
        childrenOf(configPath).every((child) => (0,repository_paths/* isAtOrBelow */.a5)(child.directory, directory) && inheritsSource(child));
    const parents = configs.filter((config) => included.has(config.configPath) && (!hasModule(tree, config) || lendsModule(config) || isTemplate(config)));
    return new Set(parents.map(({ configPath }) => configPath));
}
function sourceOf({ source }) {
    if (source.kind === "local")
        return source.directory;
    return source.kind === "remote" ? source.url : undefined;
}
/**
 * A parent's `.tf` files may be templates that it reads for its children. Its source may be theirs too, and then it
 * leads nowhere, or the parent cannot be evaluated alone.
 */
function hasModule(tree, { source, directory, reads, errors }) {
    if ((0,module_files/* moduleFileNames */.No)(tree, directory).some((name) => !reads.files.has(`${directory}/${name}`)))
        return true;
    if (errors.length > 0)
        return false;
    return source.kind === "remote" || (source.kind === "local" && (0,module_files/* moduleFileNames */.No)(tree, source.directory).length > 0);
}
function terragruntDefinition(config, context) {
    const { tree, discoverer, modules } = context;
    const { directory, source } = config;
    const label = (0,repository_paths/* fromRoot */.tc)(tree, directory);
    const labelsOf = (directories) => directories
        .map((dependency) => (0,repository_paths/* realPath */.Ye)(tree, dependency))
        .filter((dependency) => (0,repository_paths/* isAtOrBelow */.a5)(dependency, tree.root))
        .map((dependency) => (0,repository_paths/* fromRoot */.tc)(tree, dependency));
    let evaluated;
    const given = () => {
        evaluated ??= givenVariables(discoverer.open(config.configPath), tree);
        return evaluated;
    };
    const generated = config.generated.map(({ path, contents }) => modules.generated((0,posix_.basename)(path), contents));
    const overlay = [...modules.filesIn(directory), ...generated];
    const rootModules = modulesOf(config, tree).map((module) => ({
        directory: module,
        overlay,
        workspace: undefined,
        argument: (name) => (0,unit_definition/* assignedValue */.IU)(name, { directories: [module, directory], named: config.varFiles }, context) ??
            given().named.get(name) ??
            given().others,
    }));
    const isOpaque = source.kind !== "none" && !(source.kind === "local" && modules.filesIn(source.directory).length > 0);
    return {
        ref: { kind: "terragrunt", label, dir: label },
        directory,
        configPath: config.configPath,
        dependsOn: labelsOf(config.dependencies),
        rangeOfDependency: (name) => (0,edges/* dependencyEdges */.OJ)(discoverer.open(config.configPath), []).find(({ path }) => labelsOf([(0,edges/* directoryAt */.Dp)(tree, path)])[0] === name)?.range,
        readsOutputsOf: labelsOf(config.indirectDependencies),
        reads: isOpaque ? [config.reads, pathsAmong(given().named, directory, tree)] : [config.reads],
        rootModules,
        source: sourceOf(config),
        preventDestroy: config.preventDestroy,
        errors: config.errors,
        state: () => config.stateIdentity ?? (rootModules[0] && (0,unit_definition/* backendState */.Wq)(rootModules[0], directory, context)),
        stateOverrides: () => stateOverrides(config, discoverer) ?? label,
    };
}
/** The settings that choose a workspace or change the backend at run time. Undefined when they are not known. */
function stateOverrides({ configPath, stateIdentity }, discoverer) {
    const { merged } = discoverer.open(configPath);
    return (0,evaluation/* collecting */.HI)([], () => {
        if (stateIdentity === undefined && merged.blocks("remote_state").length > 0)
            return undefined;
        const blocks = (type) => merged.blocks("terraform").flatMap((block) => block.blocks(type));
        const settings = [
            ...blocks("extra_arguments").flatMap((block) => [block.value("env_vars"), block.value("arguments")]),
            ...[...blocks("before_hook"), ...blocks("after_hook")].map((block) => block.value("execute")),
        ].flatMap((value) => (value !== undefined && /workspace|backend-config/i.test((0,values/* fingerprint */.Rj)(value)) ? [value] : []));
        return settings.every(values/* isKnown */.qE) ? settings.map(values/* fingerprint */.Rj).join() : undefined;
    });
}
/** The directories that may be the unit's root module. With a remote source, its own files are all that can be seen. */
function modulesOf({ source, possibleModules, directory, reads }, tree) {
    if (source.kind === "local")
        return possibleModules;
    // What is known of a partly known source is among the folders that the unit reads.
    const folders = source.kind === "unknown" && possibleModules.length === 0 ? [...reads.folders] : [];
    const below = folders.flatMap((folder) => (0,footprint/* areaBelow */.x6)(tree, folder, () => false).directories);
    return [directory, ...possibleModules, ...below.filter((module) => (0,module_files/* moduleFileNames */.No)(tree, module).length > 0)];
}
/** A module that cannot be seen from here may read any path that it is given. */
function pathsAmong(inputs, home, tree) {
    const reads = new recording_tree/* RecordingTree */.q(tree);
    for (const text of [...inputs.values()].flatMap(path_mentions/* textsOf */.CB))
        (0,path_mentions/* noteMentions */.EW)(reads, text, { home });
    return reads;
}


/***/ }),

/***/ 6784:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $s: () => (/* binding */ constantScope),
/* harmony export */   IU: () => (/* binding */ assignedValue),
/* harmony export */   Wq: () => (/* binding */ backendState),
/* harmony export */   iV: () => (/* binding */ AUTOMATIC_VAR_FILES)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8084);
/* harmony import */ var _terraform_module_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6701);
/* harmony import */ var _terraform_state_identity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3461);
/* harmony import */ var _tree_recording_tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8283);
/* harmony import */ var _module_scope_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2087);






/** The names of the var files that the tools load by themselves, in that order. */
const AUTOMATIC_VAR_FILES = [/^terraform\.tfvars(\.json)?$/, /\.auto\.tfvars(\.json)?$/];
/** A root module's variable as var files set it, or else the environment. A later file wins, as with the tools. */
function assignedValue(name, files, { tree, env }) {
    const automatic = AUTOMATIC_VAR_FILES.flatMap((pattern) => files.directories.flatMap((directory) => (tree.list(directory) ?? []).filter(({ name }) => pattern.test(name)).map(({ name }) => `${directory}/${name}`)));
    for (const path of [...automatic, ...files.named].reverse()) {
        const expression = (0,_terraform_module_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readVarFile */ .MB)(tree, path)?.get(name)?.expression;
        if (expression)
            return (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_4__/* .valueIn */ .xm)(expression, constantScope(tree));
    }
    return env[`TF_VAR_${name}`];
}
/** The state that a root module's own `backend` block names. */
function backendState(root, directory, context) {
    const backend = (0,_terraform_module_files_js__WEBPACK_IMPORTED_MODULE_2__/* .backendOf */ .EC)(context.modules.filesOf(root));
    const [type] = backend?.labels ?? [];
    if (!backend || type === undefined)
        return undefined;
    const config = new Map();
    for (const { name, expression } of backend.body.attributes.values()) {
        const value = (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_4__/* .valueIn */ .xm)(expression, constantScope(context.tree));
        if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(value))
            return undefined;
        config.set(name, type === "local" && typeof value === "string" ? (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.resolve)(directory, value) : value);
    }
    const state = (0,_terraform_state_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .stateIdentityOf */ .$)(type, config);
    if (state === undefined || (root.workspace ?? "default") === "default")
        return state;
    return JSON.stringify([state, config.get("workspace_key_prefix"), root.workspace]);
}
function constantScope(tree) {
    const use = { directory: tree.root, rootDirectory: tree.root, files: [], workspace: undefined };
    return (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_4__/* .moduleScope */ .$o)({ ...use, argument: () => undefined }, new _tree_recording_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .RecordingTree */ .q(tree));
}


/***/ })

};
