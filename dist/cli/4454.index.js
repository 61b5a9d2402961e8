export const id = 4454;
export const ids = [4454];
export const modules = {

/***/ 66201:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  LO: () => (/* binding */ WRITTEN_NAMES),
  pO: () => (/* binding */ autoincludeName),
  b6: () => (/* binding */ textOf),
  RT: () => (/* binding */ wasGenerated),
  Iy: () => (/* binding */ writtenFile)
});

// EXTERNAL MODULE: ./packages/core/src/hcl/diagnostics.ts
var diagnostics = __webpack_require__(66884);
// EXTERNAL MODULE: ./packages/core/src/hcl/values.ts
var hcl_values = __webpack_require__(28084);
// EXTERNAL MODULE: ./packages/core/src/hcl/write.ts
var hcl_write = __webpack_require__(99091);
;// CONCATENATED MODULE: ./packages/core/src/hcl/write-syntax.ts

/** Text that parses to a body with the same meaning. Comments and layout are not kept. */
function writeBody({ attributes, blocks }, spell, indent = "") {
    const lines = Array.from(attributes.values(), ({ name, expression }) => `${indent}${name} = ${writeExpression(expression, spell, indent)}\n`);
    for (const { type, labels, body } of blocks) {
        const header = [type, ...labels.map(hcl_write/* quoteHcl */.YU)].join(" ");
        lines.push(`${indent}${header} {\n${writeBody(body, spell, `${indent}  `)}${indent}}\n`);
    }
    return lines.join("");
}
function writeExpression(node, spell, indent) {
    const write = (inner) => writeExpression(inner, spell, indent);
    const target = (inner) => inner.kind === "literal" || inner.kind === "splat" ? `(${write(inner)})` : write(inner);
    switch (node.kind) {
        case "literal":
            return (0,hcl_write/* writeHcl */.Fx)(spell(node.value), indent);
        case "variable":
            return node.name;
        case "element":
            return "";
        case "attribute":
            return `${target(node.target)}.${node.name}`;
        case "index":
            return `${target(node.target)}[${write(node.key)}]`;
        case "splat":
            return `${target(node.target)}[*]${write(node.each)}`;
        case "call":
            return `${node.name}(${node.args.map(write).join(", ")}${node.expand ? "..." : ""})`;
        case "unary":
            return `(${node.operator}${write(node.operand)})`;
        case "binary":
            return `(${write(node.left)} ${node.operator} ${write(node.right)})`;
        case "conditional":
            return `(${write(node.condition)} ? ${write(node.whenTrue)} : ${write(node.whenFalse)})`;
        case "tuple":
            return `[${node.items.map(write).join(", ")}]`;
        case "object": {
            const items = node.items.map(({ key, value }) => {
                const name = key.kind === "literal" ? write(key) : `(${write(key)})`;
                return `${indent}  ${name} = ${writeExpression(value, spell, `${indent}  `)}\n`;
            });
            return `{\n${items.join("")}${indent}}`;
        }
        case "for":
            return writeLoop(node, write);
        case "template": {
            const parts = node.parts.map((part) => part.kind === "literal" && typeof part.value === "string" && !/[$%]/.test(part.value)
                ? (0,hcl_write/* quoteHcl */.YU)(part.value).slice(1, -1)
                : `\${${write(part)}}`);
            // One interpolation alone would keep its value's type.
            return `"${parts.join("")}${parts.filter((part) => part !== "").length === 1 ? `\${""}` : ""}"`;
        }
        case "join":
            return `join("", ${write(node.loop)})`;
    }
}
function writeLoop(node, write) {
    const names = node.keyName === undefined ? node.valueName : `${node.keyName}, ${node.valueName}`;
    const header = `for ${names} in ${write(node.collection)} : `;
    const result = `${write(node.value)}${node.group ? " ..." : ""}${node.filter ? ` if ${write(node.filter)}` : ""}`;
    return node.key ? `{${header}${write(node.key)} => ${result}}` : `[${header}${result}]`;
}

// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/section.ts
var eval_section = __webpack_require__(5231);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/config-files.ts
var config_files = __webpack_require__(22525);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/parse-config.ts
var parse_config = __webpack_require__(48505);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/schema.ts
var schema = __webpack_require__(50410);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/stack-schema.ts
var stack_schema = __webpack_require__(35817);
// EXTERNAL MODULE: ./packages/core/src/hcl/ast.ts
var ast = __webpack_require__(27948);
// EXTERNAL MODULE: ./packages/core/src/hcl/evaluate.ts + 2 modules
var evaluate = __webpack_require__(66442);
// EXTERNAL MODULE: ./packages/core/src/text/paths.ts
var paths = __webpack_require__(56174);
;// CONCATENATED MODULE: ./packages/core/src/terragrunt/stacks/fold-autoinclude.ts






/**
 * An `autoinclude` block as the file that it becomes in `directory`. All but `dependency.*` is evaluated now, in the
 * stack file's scope. As in Terragrunt, a call that fails here is left for the unit, where it may work.
 */
function foldAutoinclude(written, kind, directory, scope) {
    let gap;
    const deferred = { names: kind === "unit" ? ["dependency"] : [], inCall: false };
    const fold = (node, outer) => {
        if (node.kind === "literal")
            return node;
        if (!hasElement(node) && !(0,ast/* referencesOf */.CL)(node).some(({ path }) => outer.names.includes(path[0]))) {
            const value = (0,diagnostics/* attempt */.CD)(() => (0,evaluate/* evaluate */._3)(node, scope));
            if (!(value instanceof diagnostics/* HclError */.sG)) {
                gap ??= (0,hcl_values/* findUnknown */.IX)(value);
                return { kind: "literal", file: node.file, start: node.start, end: node.end, value: (0,eval_section/* untyped */.yz)(value) };
            }
            if ((0,ast/* staticPath */.cl)(node) && !outer.inCall)
                throw value;
        }
        if (node.kind === "conditional") {
            const condition = fold(node.condition, outer);
            if (condition.kind === "literal" && typeof condition.value === "boolean")
                return fold(condition.value ? node.whenTrue : node.whenFalse, outer);
        }
        const inner = { names: outer.names, inCall: outer.inCall || node.kind === "call" };
        if (node.kind !== "for")
            return (0,ast/* withChildren */.OF)(node, (child) => fold(child, inner));
        const inLoop = { ...inner, names: [...inner.names, node.keyName, node.valueName] };
        return (0,ast/* withChildren */.OF)(node, (child) => fold(child, child === node.collection ? inner : inLoop));
    };
    const foldBody = (body, parent) => {
        const attributes = Array.from(body.attributes, ([name, attribute]) => {
            let expression = fold(attribute.expression, deferred);
            if (parent?.type === "dependency" && name === "config_path")
                expression = relative(expression, directory);
            return [name, { ...attribute, expression }];
        });
        const blocks = body.blocks.map((block) => {
            refuseMisplaced(block, parent === undefined, kind);
            return { ...block, body: foldBody(block.body, block) };
        });
        return { ...body, attributes: new Map(attributes), blocks };
    };
    const body = foldBody(written);
    return { body, gap };
}
/** The steps after a splat start from an element that only the splat can give. */
function hasElement(node) {
    return node.kind === "element" || ("target" in node && hasElement(node.target));
}
function relative(node, directory) {
    if (node.kind !== "literal" || typeof node.value !== "string" || !node.value.startsWith("/"))
        return node;
    return { ...node, value: (0,paths/* pathBetween */.yV)(directory, (0,paths/* resolveFrom */.dx)(directory, node.value)) };
}
function refuseMisplaced(block, isTop, kind) {
    const refuse = (summary, fix) => {
        throw new diagnostics/* HclError */.sG({ range: block, summary, fix });
    };
    if (block.type === "autoinclude")
        refuse("An autoinclude cannot hold another", "Move it into the nested stack's file.");
    if (isTop && block.type === "locals")
        refuse("An autoinclude cannot have locals", "Move them to the stack's locals.");
    if (isTop && block.type === "dependency" && kind === "stack")
        refuse("A stack's autoinclude cannot have a dependency", "Put it in the autoinclude of the unit that needs it.");
}

;// CONCATENATED MODULE: ./packages/core/src/terragrunt/stacks/written-files.ts










const WRITTEN_NAMES = new Set([config_files/* VALUES_FILE */.Yc, config_files/* AUTOINCLUDE_FILE */.ZQ, config_files/* STACK_AUTOINCLUDE_FILE */.wt]);
const HEADER = "# Generated by tfpr from terragrunt.stack.hcl. Edit that file, not this one.\n";
/** Fits Terragrunt's first lines too. */
const ANY_HEADER = /^# (auto-)?generated by .*(terragrunt\.stack\.hcl|autoinclude)/i;
const EMPTY = (0,parse_config/* parseConfig */.o)(config_files/* VALUES_FILE */.Yc, "");
function wasGenerated(bytes) {
    return ANY_HEADER.test(new TextDecoder().decode(bytes.subarray(0, 200)));
}
function autoincludeName({ type }) {
    return type === "unit" ? config_files/* AUTOINCLUDE_FILE */.ZQ : config_files/* STACK_AUTOINCLUDE_FILE */.wt;
}
/** A fault is held in the result, where whoever reads the file meets it. */
function writtenFile(name, file, block) {
    const { assumptions } = file.evaluation;
    const before = assumptions.uses;
    const result = (0,diagnostics/* orError */.M)(() => (name === config_files/* VALUES_FILE */.Yc ? valuesFile(file, block) : autoincludeFile(file, block)));
    if (result instanceof diagnostics/* HclError */.sG)
        return { parsed: { ...EMPTY, faults: [result], hasSyntaxError: true }, gap: undefined };
    return assumptions.uses === before ? result : { ...result, parsed: { ...result.parsed, isAssumed: true } };
}
function valuesFile(file, block) {
    const section = file.section(block);
    // Written out and read back, a set or a map is a tuple or an object.
    const values = (0,eval_section/* untyped */.yz)(section.value("values") ?? (0,hcl_values/* object */.Ik)([]));
    for (const name of (0,eval_section/* entriesOf */.Mc)(values).keys()) {
        if ((0,hcl_write/* isIdentifier */._5)(name))
            continue;
        const fix = "Use letters, digits, _ and -, or put it in a map one level down.";
        throw new diagnostics/* HclError */.sG({ range: section.rangeOf("values"), summary: `A value cannot be named "${name}"`, fix });
    }
    return { parsed: { ...EMPTY, values }, gap: (0,hcl_values/* findUnknown */.IX)(values) };
}
function autoincludeFile(file, block) {
    const written = block.body.blocks.find(({ type }) => type === "autoinclude")?.body ?? EMPTY.body;
    const { body, gap } = foldAutoinclude(written, block.type, file.destination(block), file.scopeIn());
    return { parsed: (0,parse_config/* checkShape */.e)(body, block.type === "unit" ? schema/* FILE */.PW : stack_schema/* STACK */.L), gap };
}
function textOf({ parsed: { values, body } }) {
    if (values === undefined)
        return HEADER + writeBody(body, withoutGaps);
    const known = withoutGaps(values);
    return HEADER + ((0,hcl_values/* isMapping */.pi)(known) ? (0,hcl_write/* writeAttributes */.vJ)((0,hcl_values/* sortedEntries */.CA)(known)) : "");
}
/** Only discovery has gaps, and it never puts the text on disk. */
function withoutGaps(value) {
    if ((0,hcl_values/* isKnown */.qE)(value))
        return value;
    if ((0,hcl_values/* isUnknown */.t8)(value))
        return `${value.prefix}(not known yet)`;
    if ((0,hcl_values/* isSequence */.wZ)(value))
        return (0,hcl_values/* tuple */.PV)(value.items.map(withoutGaps));
    return (0,hcl_values/* object */.Ik)(Array.from((0,eval_section/* entriesOf */.Mc)(value), ([name, item]) => [name, withoutGaps(item)]));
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
