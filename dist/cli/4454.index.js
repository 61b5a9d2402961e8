export const id = 4454;
export const ids = [4454];
export const modules = {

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

/***/ 4454:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ stack_clean_command)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/config-files.ts
var config_files = __webpack_require__(22525);
// EXTERNAL MODULE: ./packages/runner/src/stacks/write.ts
var write = __webpack_require__(43916);
;// CONCATENATED MODULE: ./packages/runner/src/stacks/clean.ts




/** The outermost `.terragrunt-stack` folders below `directory`. Symlinks are not followed. */
function stackDirectoriesIn(directory) {
    return (0,external_node_fs_.readdirSync)(directory, { withFileTypes: true }).flatMap((entry) => {
        if (!entry.isDirectory() || config_files/* NEVER_SEARCHED */.BH.has(entry.name))
            return [];
        const path = (0,external_node_path_.join)(directory, entry.name);
        return entry.name === config_files/* STACK_DIRECTORY */.tX ? [path] : stackDirectoriesIn(path);
    });
}
/** A local state may be the only record of what is live, so it is moved out first. Gives where to, if there was one. */
function removeStackDirectory(directory) {
    const states = statesIn(directory);
    let shelter;
    if (states.length > 0) {
        const cache = (0,external_node_path_.join)((0,external_node_path_.dirname)(directory), ".terragrunt-cache");
        (0,external_node_fs_.mkdirSync)(cache, { recursive: true });
        shelter = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(cache, "cleaned-state-"));
        for (const path of states) {
            const target = (0,external_node_path_.join)(shelter, (0,external_node_path_.relative)(directory, path));
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(target), { recursive: true });
            (0,external_node_fs_.renameSync)(path, target);
        }
    }
    (0,external_node_fs_.rmSync)(directory, { recursive: true });
    return shelter;
}
/** The file of that name in `.terraform` only says where the state is. */
function statesIn(directory) {
    return (0,external_node_fs_.readdirSync)(directory, { withFileTypes: true }).flatMap((entry) => {
        const path = (0,external_node_path_.join)(directory, entry.name);
        if (entry.isDirectory())
            return entry.name === ".terraform" ? [] : statesIn(path);
        return write/* STATE_FILE */.b.test(entry.name) ? [path] : [];
    });
}

// EXTERNAL MODULE: ./packages/tfpr/src/cli/command.ts
var command = __webpack_require__(33835);
;// CONCATENATED MODULE: ./packages/tfpr/src/cli/commands/stack-clean.ts



const stack_clean_command = (0,command/* defineCommand */.N)({
    usage: "",
    examples: ["tfpr stack clean", "tfpr stack clean --working-dir live/prod"],
    flags: {},
    run({ cwd, log }) {
        for (const directory of stackDirectoriesIn(cwd)) {
            const shelter = removeStackDirectory(directory);
            log.info(`Deleted ${(0,external_node_path_.relative)(cwd, directory)}.`);
            if (shelter)
                log.warn(`It held local state, which is now in ${(0,external_node_path_.relative)(cwd, shelter)}.`);
        }
        return 0;
    },
});


/***/ })

};
