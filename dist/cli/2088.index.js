export const id = 2088;
export const ids = [2088,5196];
export const modules = {

/***/ 75196:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ spellRange),
/* harmony export */   c: () => (/* binding */ rangesIn),
/* harmony export */   parseQuery: () => (/* binding */ parseQuery)
/* harmony export */ });
const TERM = /^(!?)\s*(?:(\d*)\.\.\.)?(\^?)(.+?)(?:\.\.\.(\d*))?$/s;
/** Reads one of Terragrunt's `--filter` queries. */
function parseQuery(query) {
    return query.split("|").map((text) => {
        const [, not, dependents, caret, written = "", dependencies] = TERM.exec(text.trim()) ?? [];
        const target = targetOf(written.trim());
        if (!target) {
            throw new Error(`The filter "${query}" is not supported. Use a name, a path such as ./prod/**, a git range such as [main...HEAD], or reading=, source=, type= or external=, with !, | and ... as needed.`);
        }
        const steps = (digits) => (digits === "" ? Infinity : Number(digits ?? 0));
        return {
            negated: !!not,
            dependents: steps(dependents),
            dependencies: steps(dependencies),
            withTarget: !caret,
            target,
        };
    });
}
function rangesIn(queries) {
    return queries.flat().flatMap(({ target }) => (target.kind === "git" ? [target.range] : []));
}
function spellRange({ from, to }) {
    return `[${from}...${to}]`;
}
function targetOf(text) {
    if (text.startsWith("[") && text.endsWith("]")) {
        const [from, to = "HEAD", ...more] = text
            .slice(1, -1)
            .split("...")
            .map((revision) => revision.trim());
        return from && to && more.length === 0 && !`${from} ${to}`.includes("..")
            ? { kind: "git", range: { from, to } }
            : undefined;
    }
    const [, attribute, value = ""] = /^(?:(\w+)\s*=\s*)?(.*)$/s.exec(text) ?? [];
    if (value === "" || /^[[!^]|\.\.\./.test(value))
        return undefined;
    switch (attribute) {
        case undefined: {
            const braced = /^\{(.+)\}$/s.exec(value)?.[1];
            return { kind: braced || value.includes("/") || value === "." ? "path" : "name", glob: braced ?? value };
        }
        case "name":
        case "path":
        case "reading":
        case "source":
            return { kind: attribute, glob: value };
        case "type":
            return value === "unit" || value === "stack" ? { kind: "type", isStack: value === "stack" } : undefined;
        case "external":
            return value === "true" || value === "false" ? { kind: "external", isExternal: value === "true" } : undefined;
        default:
            return undefined;
    }
}


/***/ }),

/***/ 36686:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ decodeSettings)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);

/** Windows editors write a byte order mark, CRLF, and at times UTF-16. Web pages leave no-break spaces. */
function decodeSettings(bytes) {
    const mark = node_buffer__WEBPACK_IMPORTED_MODULE_0__.Buffer.from(bytes.subarray(0, 2)).toString("hex");
    const encoding = { fffe: "utf-16le", feff: "utf-16be" }[mark] ?? "utf-8";
    return new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ");
}


/***/ }),

/***/ 58962:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gb: () => (/* binding */ encodeManifest),
/* harmony export */   MK: () => (/* binding */ decodeManifest),
/* harmony export */   e0: () => (/* binding */ MANIFEST)
/* harmony export */ });
/**
 * Terragrunt's list of the files that it copied into a folder, in Go's gob encoding. We keep ours in the same file, so
 * that either program removes what the other wrote and the source has since lost.
 */
const MANIFEST = ".terragrunt-stack-manifest";
/** The message that declares type 64 as `struct { Path string; IsDir bool }`. */
const DECLARATION = Buffer.from("\x7f\x03\x01\x01\x11fileManifestEntry\x01\xff\x80\x00\x01\x02\x01\x04Path\x01\x0c\x00\x01\x05IsDir\x01\x02\x00\x00\x00", "latin1");
/** Type 64, then the step to its first field. */
const ENTRY_START = Buffer.of(0xff, 0x80, 1);
function encodeManifest(files) {
    const entries = files.map((path) => Buffer.concat([ENTRY_START, sized(Buffer.from(path)), Buffer.of(0)]));
    return Buffer.concat([DECLARATION, ...entries].map(sized));
}
/** The entries up to any damage. */
function decodeManifest(bytes) {
    const entries = [];
    for (let message = takeSized(bytes); message; message = takeSized(message.rest)) {
        const [type, afterType] = takeNumber(message.taken);
        // An odd number declares a type.
        const path = type % 2 === 0 && afterType[0] === 1 ? takeSized(afterType.subarray(1)) : undefined;
        if (path)
            entries.push({ path: path.taken.toString(), isDirectory: path.rest[0] === 1 });
    }
    return entries;
}
/** A number from 128 up is its negated count of bytes, then those. No path needs more than two. */
function sized(bytes) {
    const { length } = bytes;
    const size = length < 128 ? [length] : length < 256 ? [0xff, length] : [0xfe, length >> 8, length & 0xff];
    return Buffer.concat([Buffer.from(size), bytes]);
}
function takeNumber(bytes) {
    const [first = 0] = bytes;
    if (first < 128)
        return [first, bytes.subarray(1)];
    const end = 1 + 256 - first;
    return [bytes.subarray(1, end).reduce((sum, byte) => sum * 256 + byte, 0), bytes.subarray(end)];
}
function takeSized(bytes) {
    const [size, rest] = takeNumber(bytes);
    return size === 0 || size > rest.length ? undefined : { taken: rest.subarray(0, size), rest: rest.subarray(size) };
}


/***/ }),

/***/ 43916:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ STATE_FILE),
/* harmony export */   j: () => (/* binding */ writeFolders)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _tf_pr_ops_core_terragrunt_parse_config_files__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22525);
/* harmony import */ var _tf_pr_ops_core_terragrunt_stacks_written_files__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66201);
/* harmony import */ var _tf_pr_ops_core_tree_repository_paths__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26768);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58962);






const STATE_FILE = /\.tfstate(\.backup)?$/;
/** What Terragrunt or the tool loads without being told to. */
const LOADED = /\.(tf|tofu)(\.json)?$|(^terraform|\.auto)\.tfvars(\.json)?$|^terragrunt\..*hcl(\.json)?$/;
/**
 * Makes each folder hold its files, and none that an earlier generation wrote and that `isGenerated` no longer knows.
 * What a run left there stays. A file that is already right is not touched.
 */
function writeFolders(folders, isGenerated) {
    for (const folder of folders)
        for (const directory of directoriesOf(folder))
            refuseEscape(directory, folder.top);
    const stale = folders.flatMap(earlierFiles).filter((path) => !isGenerated(path) && !STATE_FILE.test(path));
    const manifests = new Set(folders.map(({ directory }) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, _manifest_js__WEBPACK_IMPORTED_MODULE_5__/* .MANIFEST */ .e0)));
    for (const path of stale)
        if (!manifests.has(path))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(path, { force: true });
    for (const folder of folders) {
        const { directory, files } = folder;
        for (const each of directoriesOf(folder))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(each, { recursive: true });
        // A folder may be its own source, and then its files are the user's.
        const copies = [...files].filter(([path, { from }]) => from !== path);
        put((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, _manifest_js__WEBPACK_IMPORTED_MODULE_5__/* .MANIFEST */ .e0), { bytes: (0,_manifest_js__WEBPACK_IMPORTED_MODULE_5__/* .encodeManifest */ .Gb)(copies.map(([path]) => path)) });
        for (const [path, content] of copies)
            put(path, content);
    }
}
function directoriesOf({ directory, files }) {
    return new Set([directory, ...[...files.keys()].map(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)]);
}
function staysIn(path, top) {
    const exists = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { throwIfNoEntry: false }) !== undefined;
    if (!exists)
        return staysIn((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), top);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) && (0,_tf_pr_ops_core_tree_repository_paths__WEBPACK_IMPORTED_MODULE_4__/* .isAtOrBelow */ .a5)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path), (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(top));
}
function refuseEscape(directory, top) {
    if (staysIn(directory, top))
        return;
    throw new Error(`Nothing was generated, because a symlink leads ${directory} out of ${top}. Remove the link.`);
}
function earlierFiles({ directory }) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(directory))
        return [];
    const listed = listedIn(directory);
    const isOurs = directory.split("/").includes(_tf_pr_ops_core_terragrunt_parse_config_files__WEBPACK_IMPORTED_MODULE_2__/* .STACK_DIRECTORY */ .tX);
    const unlisted = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(directory, { withFileTypes: true }).filter((entry) => {
        if (!entry.isFile())
            return false;
        if (_tf_pr_ops_core_terragrunt_stacks_written_files__WEBPACK_IMPORTED_MODULE_3__/* .WRITTEN_NAMES */ .LO.has(entry.name))
            return isOurs || (0,_tf_pr_ops_core_terragrunt_stacks_written_files__WEBPACK_IMPORTED_MODULE_3__/* .wasGenerated */ .RT)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, entry.name)));
        // Terragrunt lists no files of a remote source, and a list is void once the checkout has moved.
        return isOurs && listed.length === 0 && LOADED.test(entry.name);
    });
    return [...listed, ...unlisted.map(({ name }) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, name))];
}
/** A manifest may be committed, so it is trusted only for its own folder. */
function listedIn(directory) {
    const manifest = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, _manifest_js__WEBPACK_IMPORTED_MODULE_5__/* .MANIFEST */ .e0);
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(manifest, { throwIfNoEntry: false })?.isFile())
        return [];
    return (0,_manifest_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeManifest */ .MK)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(manifest)).flatMap(({ path, isDirectory }) => {
        const isInside = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.normalize)(path) === path && path.startsWith(`${directory}/`) && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path) !== "";
        if (!isInside || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) || !staysIn((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), directory))
            return [];
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path).isDirectory())
            return [path];
        return isDirectory ? [...listedIn(path), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, _manifest_js__WEBPACK_IMPORTED_MODULE_5__/* .MANIFEST */ .e0)] : [];
    });
}
function put(path, content) {
    const bytes = content.bytes ?? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(content.from);
    const mode = content.from === undefined ? 0o644 : ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(content.from).mode & 0o777) | 0o200;
    const current = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { throwIfNoEntry: false });
    // The tool updates a state file in place, and the template's older copy must not undo that.
    if (current && STATE_FILE.test(path))
        return;
    if (current?.isFile() && (current.mode & 0o777) === mode && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path).equals(bytes))
        return;
    if (current?.isDirectory())
        throw new Error(`Cannot generate the file ${path}, since a folder is there. Remove it.`);
    // Terragrunt may have left a hard link into its store.
    if (current)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(path);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(path, bytes);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)(path, mode);
}


/***/ }),

/***/ 2766:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ filtersOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _tf_pr_ops_core_text_decode__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36686);



/** Every filter that the flags and Terragrunt's two files give, as text. */
async function filtersOf(flags, cwd) {
    const linesOf = (name) => {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, name);
        const lines = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) ? (0,_tf_pr_ops_core_text_decode__WEBPACK_IMPORTED_MODULE_2__/* .decodeSettings */ .o)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path)).split("\n") : [];
        return lines.map((line) => line.trim()).filter((line) => line !== "" && !line.startsWith("#"));
    };
    const named = flags["filters-file"];
    if (named && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, named)))
        throw new Error(`The filters file ${named} does not exist.`);
    const excludes = flags["queue-excludes-file"];
    if (excludes && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, excludes)))
        throw new Error(`The excludes file ${excludes} does not exist.`);
    const read = [...(flags["queue-include-units-reading"] ?? []), ...(flags["units-that-include"] ?? [])];
    const branches = flags["filter-affected"]
        ? [(await __webpack_require__.e(/* import() */ 7259).then(__webpack_require__.bind(__webpack_require__, 7259))).defaultBranch(cwd)]
        : [];
    return [
        ...flags.filter,
        ...branches.map((branch) => `[${branch}...HEAD]`),
        ...(flags["no-filters-file"] ? [] : linesOf(named ?? ".terragrunt-filters")),
        ...(flags["queue-include-dir"] ?? []).map((glob) => `{${glob}}`),
        ...read.map((file) => `reading=${file}`),
        ...[...(flags["queue-exclude-dir"] ?? []), ...linesOf(excludes ?? ".terragrunt-excludes")].map((glob) => `!{${glob}}`),
    ];
}


/***/ }),

/***/ 92088:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  JB: () => (/* binding */ generateAround),
  pB: () => (/* binding */ prepareOutside),
  Pr: () => (/* binding */ prepareStacks),
  hv: () => (/* binding */ whyNotRun)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./packages/core/src/graph/filter-query.ts
var filter_query = __webpack_require__(75196);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/config-files.ts
var config_files = __webpack_require__(22525);
// EXTERNAL MODULE: ./packages/core/src/text/paths.ts
var paths = __webpack_require__(56174);
// EXTERNAL MODULE: ./packages/core/src/text/plural.ts
var plural = __webpack_require__(69918);
// EXTERNAL MODULE: ./packages/core/src/tree/repository-paths.ts
var repository_paths = __webpack_require__(26768);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./packages/core/src/hcl/diagnostics.ts
var diagnostics = __webpack_require__(66884);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/stacks/component.ts + 1 modules
var component = __webpack_require__(95297);
// EXTERNAL MODULE: ./packages/runner/src/execution/dependency-outputs.ts + 3 modules
var dependency_outputs = __webpack_require__(59833);
// EXTERNAL MODULE: ./packages/runner/src/execution/evaluate.ts
var evaluate = __webpack_require__(34861);
// EXTERNAL MODULE: ./packages/runner/src/execution/fallback.ts
var fallback = __webpack_require__(41848);
// EXTERNAL MODULE: ./packages/runner/src/execution/file-sync.ts
var file_sync = __webpack_require__(32666);
// EXTERNAL MODULE: ./packages/runner/src/stacks/manifest.ts
var manifest = __webpack_require__(58962);
// EXTERNAL MODULE: ./packages/runner/src/stacks/write.ts
var write = __webpack_require__(43916);
;// CONCATENATED MODULE: ./packages/runner/src/stacks/generate.ts












/** Writes nothing, so that a fault in one stack can stop all. */
async function evaluateStacks(context, request) {
    const { directory, args, skipsValidation } = request;
    const { catalogs, resolver, options } = context;
    const evaluation = {
        configPath: (0,external_node_path_.join)(directory, config_files/* STACK_FILE */.WJ),
        args,
        log: options.log,
        mockMissingState: true,
        readOutputs: (path) => (0,dependency_outputs/* readOutputs */.T)(context, path),
    };
    const base = { ...context.tree, catalogs };
    const answer = await catalogs.settle(() => (0,evaluate/* evaluate */._3)(context, evaluation, (host) => resolver.expand(base, host, (tree) => ({ tree, stacks: stacksFor(tree, request) }), { skipsValidation })));
    if (answer.kind === "resolved")
        return answer.value;
    throw new Error(`The stacks cannot be generated, because ${(0,fallback/* fallbackFor */.oA)(context, answer.reasons).reason}.`);
}
function stacksFor(tree, { directory, leftOut }) {
    if (leftOut)
        tree.leaveAlone((path) => leftOut.has((0,external_node_path_.dirname)(path)));
    const below = tree.stacksIn(directory);
    tree.stackAt(directory);
    const above = tree
        .expanded()
        .filter((stack) => !below.includes(stack) && (0,repository_paths/* isAtOrBelow */.a5)(directory, stack.file.directory));
    return [...above, ...below].flatMap((stack) => {
        const components = (0,component/* withNested */.g6)(stack)
            .flatMap((each) => each.components)
            .filter((each) => (0,repository_paths/* isAtOrBelow */.a5)(each.directory, directory) || (0,repository_paths/* isAtOrBelow */.a5)(directory, each.directory));
        const isInside = (0,repository_paths/* isAtOrBelow */.a5)(directory, (0,external_node_path_.join)(stack.file.directory, config_files/* STACK_DIRECTORY */.tX));
        if (above.includes(stack) && components.length === 0 && !isInside)
            return [];
        const faults = (0,component/* faultsOf */.xm)(stack);
        const gaps = faults.length > 0 ? [] : components.map((each) => (0,diagnostics/* orError */.M)(() => each.check()));
        return { stack, components, faults: [...faults, ...gaps.filter((gap) => gap instanceof diagnostics/* HclError */.sG)] };
    });
}
/** Puts stacks that have no faults on disk. With `afresh`, all but state files is removed from their folders first. */
function writeStacks({ tree, stacks }, afresh = false) {
    for (const { stack, components } of afresh ? stacks : []) {
        const isWhole = components.length === (0,component/* withNested */.g6)(stack).flatMap((each) => each.components).length;
        if (isWhole)
            (0,file_sync/* clearDirectory */.D)((0,external_node_path_.join)(stack.file.directory, config_files/* STACK_DIRECTORY */.tX));
    }
    writeComponents(tree, stacks.flatMap(({ components }) => components));
}
function writeComponents(tree, components) {
    const folders = components.map((component) => folderOf(tree, component));
    (0,write/* writeFolders */.j)(folders, (path) => tree.generated(path) !== undefined);
}
function folderOf(tree, component) {
    const [{ stack: top } = component] = component.chain();
    const contentOf = (path) => {
        const from = tree.generated(path)?.template?.path;
        // The source in a unit's own file may have been rewritten.
        if (from !== undefined && (0,external_node_path_.basename)(path) !== "terragrunt.hcl")
            return { from };
        return { from, bytes: tree.read(path) ?? new Uint8Array() };
    };
    const paths = tree.filesOf(component).filter((path) => (0,external_node_path_.basename)(path) !== manifest/* MANIFEST */.e0);
    const files = new Map(paths.map((path) => [path, contentOf(path)]));
    return { directory: component.directory, top: top.file.directory, files };
}
/** Whether an earlier generation wrote this unit's file, for a block that is gone. */
function isLeftOver({ tree, stacks }, configPath) {
    if (!stacks.some(({ stack }) => (0,repository_paths/* isAtOrBelow */.a5)(configPath, stack.file.directory)))
        return false;
    if (tree.generated(configPath))
        return false;
    const directory = (0,external_node_path_.dirname)(configPath);
    return tree.hides(configPath) || (!tree.componentAt(directory) && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, manifest/* MANIFEST */.e0)));
}

// EXTERNAL MODULE: ./packages/tfpr/src/cli/filters/queries.ts
var queries = __webpack_require__(2766);
;// CONCATENATED MODULE: ./packages/tfpr/src/cli/stacks/prepare.ts








/** Generates the stacks that concern the working directory. If one has a fault, it throws and writes nothing. */
async function prepareStacks(invocation, context, args, { templatesToo = false } = {}) {
    const { cwd, flags, log } = invocation;
    const leftOut = await stacksLeftOut(invocation, context);
    const skipsValidation = flags["no-stack-validate"];
    const { tree, stacks: all } = await evaluateStacks(context, { directory: cwd, args, leftOut, skipsValidation });
    const isTemplate = all.length > 0 ? await templatesIn(cwd, context) : () => false;
    // A template need not make sense where it lies.
    const stacks = all.filter(({ stack, faults }) => !isTemplate(stack.file.path) || (templatesToo && !faults[0]));
    refuseFaults(stacks, cwd);
    if (!flags["no-stack-generate"]) {
        writeStacks({ tree, stacks }, context.settings.sourceUpdate);
        for (const { stack, components } of stacks) {
            const units = components.filter(({ kind }) => kind === "unit").length;
            log.info(`Generated ${(0,plural/* count */.U9)(units, "unit")} from ${(0,paths/* pathBetween */.yV)(cwd, stack.file.path)}.`);
        }
    }
    return { tree, stacks, leftOut, isTemplate };
}
/**
 * For a run that may reach beyond the working directory. A stack out there that has a fault is not generated, and the
 * answer throws for a unit of it.
 */
async function prepareOutside({ cwd, flags }, context, args, { leftOut }) {
    const directory = (0,external_node_path_.resolve)(cwd, flags["graph-root"] ?? context.tree.root);
    const { tree, stacks: all } = await evaluateStacks(context, { directory, args, leftOut });
    const isTemplate = all.length > 0 ? await templatesIn(directory, context) : () => false;
    const real = all.filter(({ stack }) => !isTemplate(stack.file.path));
    const stacks = real.filter(({ faults }) => faults.length === 0);
    writeStacks({ tree, stacks });
    const refuseUngenerated = (units) => refuseFaults(real.filter(({ stack }) => units.some((unit) => (0,repository_paths/* isAtOrBelow */.a5)(unit, stack.file.directory))), cwd);
    return { tree, stacks, leftOut, isTemplate, refuseUngenerated };
}
/** Generates a fresh checkout, in which `units` are about to run. */
async function generateAround(context, units, args) {
    const outside = await prepareOutside({ cwd: context.tree.root, flags: {} }, context, args, { leftOut: new Set() });
    outside.refuseUngenerated(units);
}
/** Why a unit that is on disk must not run, if it must not. */
function whyNotRun(prepared, configPath) {
    if (prepared.isTemplate(configPath))
        return "they are templates for stacks";
    if ([...prepared.leftOut].some((stack) => (0,repository_paths/* isAtOrBelow */.a5)(configPath, `${stack}/.terragrunt-stack`)))
        return "a filter leaves their stack out";
    if (!isLeftOver(prepared, configPath))
        return undefined;
    return "no stack declares them any more. Destroy each from its own folder if it is live and no other unit has its state or a copy of it. Then delete that folder";
}
/** By the same rules as in a pull request. */
async function templatesIn(directory, context) {
    const { tree, catalogs, invocation } = context;
    const { liveStacksIn } = await Promise.all(/* import() */[__webpack_require__.e(1041), __webpack_require__.e(1643), __webpack_require__.e(6759), __webpack_require__.e(5859), __webpack_require__.e(1731)]).then(__webpack_require__.bind(__webpack_require__, 95859));
    const live = await catalogs.settle(() => liveStacksIn({ ...tree, catalogs }, directory, invocation));
    return (path) => live.isTemplate(path);
}
function refuseFaults(stacks, cwd) {
    const broken = stacks.filter(({ faults }) => faults.length > 0);
    if (broken.length === 0)
        return;
    const faults = new Set(broken.flatMap(({ faults }) => faults.map((fault) => fault.render(cwd))));
    throw new Error([`Nothing was done, because ${(0,plural/* count */.U9)(broken.length, "stack")} cannot be generated.`, ...faults].join("\n"));
}
/** As in Terragrunt, filters narrow the stacks only once one says `type=stack`: a stack can generate anywhere. */
async function stacksLeftOut({ cwd, flags, log }, context) {
    const given = await (0,queries/* filtersOf */.$)({ ...flags, "filter-affected": false }, cwd);
    const filters = given.filter((text) => (0,filter_query/* rangesIn */.c)([(0,filter_query.parseQuery)(text)]).length === 0);
    const terms = filters.flatMap(filter_query.parseQuery);
    if (!terms.some(({ negated, target }) => !negated && target.kind === "type" && target.isStack))
        return new Set();
    const { choose } = await Promise.all(/* import() */[__webpack_require__.e(1041), __webpack_require__.e(1643), __webpack_require__.e(9495)]).then(__webpack_require__.bind(__webpack_require__, 19495));
    const { createDiscoverer } = await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 44425));
    const { tree, options } = context;
    const stacks = (0,config_files/* findConfigFiles */.j)(tree, cwd)
        .stacks.map((path) => (0,external_node_path_.dirname)(path))
        .filter((path) => !(0,paths/* pathBetween */.yV)(cwd, path).split("/").includes(".terragrunt-stack"));
    const none = () => new Set();
    const { present } = await choose(filters, {
        cwd,
        env: options.env,
        log,
        discoverer: createDiscoverer(tree),
        units: [],
        stacks,
        configOf: () => undefined,
        dependenciesOf: none,
        dependentsOf: none,
    });
    return new Set(stacks.filter((stack) => !present.includes(stack)));
}


/***/ })

};
