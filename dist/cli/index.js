#!/usr/bin/env node
import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
/******/ var __webpack_modules__ = ({

/***/ 6547:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = __webpack_unused_export__ = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
__webpack_unused_export__ = closest;


/***/ }),

/***/ 3293:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ messageOf)
/* harmony export */ });
/** The message of whatever was thrown. A connection that failed on every address has none of its own. */
function messageOf(error) {
    if (error instanceof AggregateError && error.message === "")
        return error.errors.map(messageOf).join("; ");
    return error instanceof Error ? error.message : String(error);
}


/***/ }),

/***/ 9496:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ likelyName),
/* harmony export */   q: () => (/* binding */ nearestName)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6547);

/** The candidate that `name` most resembles, however little. Ties go to the first. */
function nearestName(name, candidates) {
    let best;
    for (const candidate of candidates) {
        const edits = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(name.toLowerCase(), candidate.toLowerCase());
        if (!best || edits < best.edits)
            best = { candidate, edits };
    }
    return best?.candidate;
}
/** The candidate that `name` is probably a slip for, if one is close enough to suggest. */
function likelyName(name, candidates) {
    const nearest = nearestName(name, candidates);
    const allowed = Math.max(2, Math.floor(name.length / 3));
    return nearest !== undefined && (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(name.toLowerCase(), nearest.toLowerCase()) <= allowed ? nearest : undefined;
}


/***/ }),

/***/ 7630:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Hn: () => (/* binding */ repositoryRoot),
/* harmony export */   jD: () => (/* binding */ folderTree),
/* harmony export */   nB: () => (/* binding */ confinedFolderTree)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


const MAX_SYMLINKS = 40;
const NO_LINKS = [];
const ABSENT = new Set(["ENOENT", "ENOTDIR", "ELOOP", "ENAMETOOLONG", "EISDIR", "ERR_INVALID_ARG_VALUE"]);
/** The disk as it is at each call, all of it: for running a unit, whose hooks and commands may write files. */
function folderTree(root) {
    const kind = (path) => {
        const stats = unlessAbsent(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false }));
        return stats?.isFile() ? "file" : stats?.isDirectory() ? "directory" : undefined;
    };
    const isDirect = (path) => {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))
            return node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path) === path;
        return unlessAbsent(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { throwIfNoEntry: false })) === undefined && isDirect((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path));
    };
    return {
        root: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(root),
        kind,
        read: (path) => (kind(path) === "file" ? unlessAbsent(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path)) : undefined),
        list: (directory) => (kind(directory) === "directory" ? entriesOf(directory) : undefined),
        links: (path) => (isDirect(path) ? NO_LINKS : new ConfinedTree("/").links(path)),
        covers: () => true,
    };
}
/** The files below `root`, for discovery. It remembers what it saw, and neither `..` nor a symlink leads out of it. */
function confinedFolderTree(root) {
    return new ConfinedTree((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(root));
}
class ConfinedTree {
    root;
    #prefix;
    #places = new Map();
    #listings = new Map();
    constructor(root) {
        this.root = root;
        this.#prefix = root === "/" ? root : `${root}/`;
        for (const real of ["/", root])
            this.#places.set(real, { real, kind: "directory", passed: NO_LINKS });
    }
    kind(path) {
        const { real, kind } = this.#locate(path);
        return this.#allows(real) ? kind : undefined;
    }
    read(path) {
        const { real, kind } = this.#locate(path);
        return kind === "file" && this.#allows(real) ? unlessAbsent(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(real)) : undefined;
    }
    list(directory) {
        const { real, kind } = this.#locate(directory);
        return kind === "directory" && this.#allows(real) ? this.#entries(real) : undefined;
    }
    links(path) {
        const { real, passed } = this.#locate(path);
        return passed.length === 0 ? NO_LINKS : [...passed, real];
    }
    covers(path) {
        return this.#allows(this.#locate(path).real);
    }
    #allows(real) {
        return real === this.root || real.startsWith(this.#prefix);
    }
    #locate(path) {
        const known = this.#places.get(path);
        if (known)
            return known;
        const slash = path.lastIndexOf("/");
        const place = this.#step(this.#locate(path.slice(0, slash) || "/"), path.slice(slash + 1));
        this.#places.set(path, place);
        return place;
    }
    #step(parent, name) {
        if (name === "" || name === ".")
            return parent;
        if (name === "..")
            return { ...parent, real: parent.real.slice(0, parent.real.lastIndexOf("/")) || "/" };
        const real = parent.real === "/" ? `/${name}` : `${parent.real}/${name}`;
        const kind = parent.kind === "directory" ? this.#entryKind(parent.real, name, real) : undefined;
        if (kind !== "symlink")
            return { real, kind: kind === "submodule" ? "directory" : kind, passed: parent.passed };
        const passed = [...parent.passed, real];
        if (passed.length > MAX_SYMLINKS)
            return { real, kind: undefined, passed };
        const target = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(real);
        let place = { real: target.startsWith("/") ? "/" : parent.real, kind: "directory", passed };
        for (const part of target.split("/"))
            place = this.#step(place, part);
        return place;
    }
    #entryKind(directory, name, real) {
        if (!this.#allows(real))
            return this.#prefix.startsWith(`${real}/`) ? "directory" : undefined;
        const listed = this.#listings.get(directory);
        if (listed)
            return findEntry(listed, name)?.kind;
        const stats = unlessAbsent(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(real, { throwIfNoEntry: false }));
        return stats && kindOf(stats);
    }
    #entries(directory) {
        const entries = this.#listings.get(directory) ?? entriesOf(directory);
        this.#listings.set(directory, entries);
        return entries;
    }
}
function entriesOf(directory) {
    const entries = [];
    for (const entry of unlessAbsent(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(directory, { withFileTypes: true })) ?? []) {
        const kind = kindOf(entry);
        if (kind)
            entries.push({ name: entry.name, kind });
    }
    return entries.sort((a, b) => (a.name < b.name ? -1 : 1));
}
/** Pipes, sockets and devices count as absent, since reading one may never end. */
function kindOf(entry) {
    if (entry.isFile())
        return "file";
    if (entry.isDirectory())
        return "directory";
    return entry.isSymbolicLink() ? "symlink" : undefined;
}
/** A binary search, because thousands of units may share one parent directory. */
function findEntry(sorted, name) {
    let [low, high] = [0, sorted.length];
    while (low < high) {
        const middle = (low + high) >> 1;
        const entry = sorted[middle];
        if (entry === undefined || entry.name === name)
            return entry;
        if (entry.name < name)
            low = middle + 1;
        else
            high = middle;
    }
    return undefined;
}
function unlessAbsent(look) {
    try {
        return look();
    }
    catch (error) {
        if (error instanceof Error && "code" in error && ABSENT.has(String(error.code)))
            return undefined;
        throw error;
    }
}
/** The top of the git checkout that holds `directory`, if one does. */
function repositoryRoot(directory) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, ".git")))
        return directory;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(directory) === directory ? undefined : repositoryRoot((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(directory));
}


/***/ }),

/***/ 7728:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  J: () => (/* binding */ dispatch)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __nccwpck_require__(8161);
// EXTERNAL MODULE: ./packages/core/src/text/message.ts
var message = __nccwpck_require__(3293);
// EXTERNAL MODULE: ./packages/core/src/text/nearest.ts
var nearest = __nccwpck_require__(9496);
;// CONCATENATED MODULE: ./packages/tfpr/src/cli/command-table.ts
const shortcut = (summary) => ({ summary, load: () => Promise.all(/* import() */[__nccwpck_require__.e(496), __nccwpck_require__.e(340), __nccwpck_require__.e(296), __nccwpck_require__.e(966), __nccwpck_require__.e(731), __nccwpck_require__.e(327)]).then(__nccwpck_require__.bind(__nccwpck_require__, 7327)) });
const COMMANDS = new Map(Object.entries({
    find: { summary: "List the units below the working directory", load: () => Promise.all(/* import() */[__nccwpck_require__.e(340), __nccwpck_require__.e(966), __nccwpck_require__.e(953)]).then(__nccwpck_require__.bind(__nccwpck_require__, 9953)) },
    impact: { summary: "Show what a pull request would plan, and why", load: () => Promise.all(/* import() */[__nccwpck_require__.e(496), __nccwpck_require__.e(340), __nccwpck_require__.e(41), __nccwpck_require__.e(629), __nccwpck_require__.e(966), __nccwpck_require__.e(643), __nccwpck_require__.e(341), __nccwpck_require__.e(69)]).then(__nccwpck_require__.bind(__nccwpck_require__, 4069)) },
    render: { summary: "Print a unit's resolved configuration", load: () => Promise.all(/* import() */[__nccwpck_require__.e(496), __nccwpck_require__.e(340), __nccwpck_require__.e(296), __nccwpck_require__.e(966), __nccwpck_require__.e(731), __nccwpck_require__.e(892)]).then(__nccwpck_require__.bind(__nccwpck_require__, 3892)) },
    run: {
        summary: "Run any OpenTofu or Terraform command in one unit, or in all",
        load: () => Promise.all(/* import() */[__nccwpck_require__.e(496), __nccwpck_require__.e(340), __nccwpck_require__.e(296), __nccwpck_require__.e(966), __nccwpck_require__.e(731), __nccwpck_require__.e(264)]).then(__nccwpck_require__.bind(__nccwpck_require__, 264)),
    },
    setup: { summary: "Add the workflows to this repository", load: () => Promise.all(/* import() */[__nccwpck_require__.e(496), __nccwpck_require__.e(340), __nccwpck_require__.e(41), __nccwpck_require__.e(629), __nccwpck_require__.e(966), __nccwpck_require__.e(643), __nccwpck_require__.e(341), __nccwpck_require__.e(484), __nccwpck_require__.e(729), __nccwpck_require__.e(81)]).then(__nccwpck_require__.bind(__nccwpck_require__, 81)) },
    doctor: { summary: "Check that this repository is ready", load: () => Promise.all(/* import() */[__nccwpck_require__.e(496), __nccwpck_require__.e(340), __nccwpck_require__.e(41), __nccwpck_require__.e(629), __nccwpck_require__.e(966), __nccwpck_require__.e(643), __nccwpck_require__.e(341), __nccwpck_require__.e(484), __nccwpck_require__.e(729), __nccwpck_require__.e(480)]).then(__nccwpck_require__.bind(__nccwpck_require__, 5480)) },
    gate: {
        summary: "Check a plan's JSON with conftest, checkov or infracost",
        load: () => Promise.all(/* import() */[__nccwpck_require__.e(629), __nccwpck_require__.e(484), __nccwpck_require__.e(989)]).then(__nccwpck_require__.bind(__nccwpck_require__, 1460)),
    },
    init: shortcut("Prepare the unit's backend, modules and providers"),
    validate: shortcut("Check the unit's module"),
    plan: shortcut("Show what an apply would change"),
    apply: shortcut("Create or update the unit's infrastructure"),
    destroy: shortcut("Destroy the unit's infrastructure"),
    output: shortcut("Show the unit's outputs"),
    show: shortcut("Show the state or a saved plan"),
    state: shortcut("Inspect or edit the state"),
    import: shortcut("Bring an existing object into the state"),
    refresh: shortcut("Update the state to match what is live"),
    test: shortcut("Run the module's tests"),
    "force-unlock": shortcut("Release a stuck state lock"),
}));

;// CONCATENATED MODULE: ./packages/tfpr/src/cli/flags.ts

/** Finds the flag that a word such as `--name=value` spells. */
function flagNamed(word, table) {
    const spelling = word.split("=", 1)[0];
    return Object.entries(table).find(([name, flag]) => spelling === `--${name}` || spelling === flag.alias);
}
/** The command line beats the variable. With `forward`, unknown flags are kept for the tool instead of refused. */
function parseArguments(words, table, env, forward) {
    const given = new Map();
    const args = [];
    const rest = [...words];
    for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
        const match = flagNamed(word, table);
        if (word === "--")
            args.push(...rest.splice(0));
        else if (match) {
            const [name, flag] = match;
            const inline = word.includes("=") ? word.slice(word.indexOf("=") + 1) : undefined;
            const text = inline ?? (flag.type === "boolean" ? "true" : rest.shift());
            if (text === undefined)
                throw new Error(`--${name} needs a value.`);
            given.set(name, [...(given.get(name) ?? []), text]);
        }
        else if (forward ? word.startsWith("--terragrunt-") : word.startsWith("-"))
            throw unknownFlag(word, table);
        else
            args.push(word);
    }
    const values = Object.entries(table).map(([name, flag]) => {
        const texts = given.get(name);
        if (texts || !flag.env)
            return [name, convert(texts ?? [], flag, `--${name}`)];
        const variable = env[flag.env] ?? "";
        const items = flag.type === "list" ? variable.split(",") : [variable];
        return [name, convert(items.filter(Boolean), flag, flag.env)];
    });
    return { flags: Object.fromEntries(values), args };
}
function convert(texts, flag, origin) {
    if (flag.type === "list")
        return texts;
    const text = texts.at(-1);
    if (text === undefined)
        return flag.type === "boolean" ? false : undefined;
    const refuse = (expected) => {
        throw new Error(`${origin} must be ${expected}, not "${text}".`);
    };
    switch (flag.type) {
        case "boolean":
            return /^(1|t|true|0|f|false)$/i.test(text) ? /^[1t]/i.test(text) : refuse("true or false");
        case "number":
            return /^\d+$/.test(text) ? Number(text) : refuse("a whole number");
        case "string":
            return !flag.choices || flag.choices.includes(text) ? text : refuse(`one of ${flag.choices.join(", ")}`);
    }
}
function unknownFlag(word, table) {
    const spelling = word.replace(/=.*/s, "");
    const likely = (0,nearest/* likelyName */.m)(spelling.replace(/^-+(terragrunt-)?/, ""), Object.keys(table));
    const toolHint = "tf-path" in table ? " Flags for OpenTofu or Terraform go after --, as in: tfpr run -- plan -out=x" : "";
    return new Error(`Unknown flag ${spelling}.${likely ? ` Did you mean --${likely}?` : " See --help."}${toolHint}`);
}

// EXTERNAL MODULE: ./packages/tfpr/src/cli/shared-flags.ts
var shared_flags = __nccwpck_require__(3755);
;// CONCATENATED MODULE: ./packages/tfpr/src/cli/help.ts


const EXAMPLES = ["tfpr plan", "tfpr run --all -- apply", "tfpr impact --base origin/main", "tfpr plan --help"];
function generalHelp() {
    return [
        "Usage: tfpr COMMAND [flags]",
        "Plans and applies Terraform, OpenTofu and Terragrunt units.",
        section("Commands", columns([...COMMANDS].map(([name, { summary }]) => [name, summary]))),
        section("Examples", EXAMPLES),
        section("Flags", columns([...flagRows(shared_flags/* GLOBAL_FLAGS */.a), ["--version, -v", "Show the version"]])),
    ].join("\n\n");
}
function commandHelp(name, summary, command) {
    const examples = command.examples.map((example) => example.replace(/^tfpr COMMAND\b/, `tfpr ${name}`));
    return [
        `Usage: tfpr ${name} ${command.usage}`.trimEnd(),
        `${summary}.`,
        section("Examples", examples),
        section("Flags", columns(flagRows({ ...command.flags, ...shared_flags/* GLOBAL_FLAGS */.a }))),
    ].join("\n\n");
}
function flagRows(table) {
    const listed = Object.entries(table).filter(([, flag]) => flag.help !== "");
    return listed.map(([name, flag]) => [
        `--${name}${flag.alias ? `, ${flag.alias}` : ""}${flag.type === "boolean" ? "" : " VALUE"}`,
        `${flag.help}${flag.choices ? ` (${flag.choices.join(", ")})` : ""}${flag.env ? ` [${flag.env}]` : ""}`,
    ]);
}
function columns(rows) {
    const width = Math.max(...rows.map(([left]) => left.length));
    return rows.map(([left, right]) => `${left.padEnd(width)}  ${right}`);
}
function section(title, lines) {
    return [`${title}:`, ...lines.map((line) => `  ${line}`)].join("\n");
}

// EXTERNAL MODULE: ./packages/tfpr/src/cli/logger.ts + 1 modules
var logger = __nccwpck_require__(9787);
;// CONCATENATED MODULE: ./packages/tfpr/src/cli/version.ts
/** A test keeps this equal to the version in package.json. */
const VERSION = "0.1.0";

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(6760);
// EXTERNAL MODULE: ./packages/runner/src/folder-tree.ts
var folder_tree = __nccwpck_require__(7630);
;// CONCATENATED MODULE: ./packages/tfpr/src/cli/working-directory.ts



/**
 * The directory to run in, by the name that the shell (`pwd`) and `--working-dir` give it. Symlinks below the
 * repository's root are kept, as under Terragrunt, because a unit's path names its state.
 */
function workingDirectory(cwd, pwd, given = ".") {
    const shellKnows = pwd !== undefined && (0,external_node_path_.isAbsolute)(pwd) && (0,external_node_fs_.existsSync)(pwd) && (0,external_node_fs_.realpathSync)(pwd) === (0,external_node_fs_.realpathSync)(cwd);
    const directory = (0,external_node_path_.resolve)(shellKnows ? pwd : cwd, given);
    if (!(0,external_node_fs_.statSync)(directory, { throwIfNoEntry: false })?.isDirectory()) {
        throw new Error(`The working directory ${directory} does not exist. Check --working-dir and TG_WORKING_DIR.`);
    }
    const root = (0,folder_tree/* repositoryRoot */.Hn)(directory);
    return root === undefined ? directory : (0,external_node_path_.join)((0,external_node_fs_.realpathSync)(root), (0,external_node_path_.relative)(root, directory));
}

;// CONCATENATED MODULE: ./packages/tfpr/src/cli/dispatch.ts










/** Runs one command line and gives its exit code. It never throws. */
async function dispatch(words, host) {
    const print = (text) => host.write(`${text}\n`, "stdout");
    const interrupt = new AbortController();
    let settings = { level: "info", format: "pretty", color: false, forward: false, write: host.write };
    try {
        const { name, rest } = splitCommand(words);
        if (name === undefined) {
            print(rest.some((word) => ["--version", "-version", "-v"].includes(word)) ? `tfpr ${VERSION}` : generalHelp());
            return 0;
        }
        const entry = COMMANDS.get(name);
        if (!entry)
            throw unknownCommand(name);
        const { command } = await entry.load();
        const table = { ...command.flags, ...shared_flags/* GLOBAL_FLAGS */.a };
        const { flags, args } = parseArguments(rest, table, host.env, command.args === "forwarded");
        if (flags.help) {
            print(commandHelp(name, entry.summary, command));
            return 0;
        }
        settings = logSettings(flags, host);
        if (!command.args && args.length > 0)
            throw new Error(`tfpr ${name} takes no argument "${args[0]}". See --help.`);
        const log = (0,logger/* createLogger */.h)(settings);
        const trapSignals = () => {
            host.onSignal((signal) => {
                log.warn(`${signal} received. Waiting for the running commands to stop and release their state locks.`);
                interrupt.abort(signal);
            });
            return interrupt.signal;
        };
        const cwd = workingDirectory(host.cwd, host.env.PWD, flags["working-dir"]);
        return await command.run({ name, flags, args, cwd, env: host.env, log, color: settings.color, print, trapSignals });
    }
    catch (error) {
        (0,logger/* createLogger */.h)({ ...settings, level: "error" }).error((0,message/* messageOf */.b)(error));
        return interrupt.signal.aborted ? 128 + external_node_os_.constants.signals[interrupt.signal.reason] : 1;
    }
}
/** Flags may come first, so the command is the first word that is neither a flag nor a flag's value. */
function splitCommand(words) {
    const known = { ...shared_flags/* GLOBAL_FLAGS */.a, ...shared_flags/* EXECUTION_FLAGS */.B };
    const isValue = (word, before = "") => {
        if (!before.startsWith("-") || before.includes("="))
            return false;
        const flag = flagNamed(before, known)?.[1];
        return flag ? flag.type !== "boolean" : !COMMANDS.has(word);
    };
    const at = words.findIndex((word, index) => !word.startsWith("-") && !isValue(word, words[index - 1]));
    const rest = words.filter((_, index) => index !== at);
    if (words[at] === "help")
        return splitCommand([...rest, "--help"]);
    return { name: words[at], rest };
}
function logSettings(flags, host) {
    return {
        level: flags["log-disable"] ? "error" : (flags["log-level"] ?? "info"),
        format: flags["log-format"] ?? "pretty",
        color: host.isTerminal && !flags["no-color"] && !host.env.NO_COLOR,
        forward: flags["log-disable"] || ("tf-forward-stdout" in flags && flags["tf-forward-stdout"] === true),
        write: host.write,
    };
}
function unknownCommand(name) {
    if (name === "run-all")
        return new Error("run-all is now: tfpr run --all -- COMMAND");
    const likely = (0,nearest/* likelyName */.m)(name, COMMANDS.keys());
    const hint = likely ? `Did you mean "${likely}"?` : "See tfpr --help.";
    return new Error(`Unknown command "${name}". ${hint} To pass it to OpenTofu or Terraform: tfpr run -- ${name}`);
}


/***/ }),

/***/ 9787:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  CD: () => (/* binding */ LOG_FORMATS),
  p_: () => (/* binding */ LOG_LEVELS),
  h: () => (/* binding */ createLogger)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __nccwpck_require__(7975);
;// CONCATENATED MODULE: ./packages/runner/src/process/lines.ts
function lineBuffer(onLine) {
    let pending = "";
    return {
        write(text) {
            const lines = text.split("\n");
            lines[0] = pending + lines[0];
            pending = lines.pop() ?? "";
            for (const line of lines)
                onLine(line.replace(/\r$/, ""));
        },
        flush() {
            if (pending !== "")
                onLine(pending);
            pending = "";
        },
    };
}

// EXTERNAL MODULE: ./packages/tfpr/src/cli/paint.ts
var paint = __nccwpck_require__(778);
;// CONCATENATED MODULE: ./packages/tfpr/src/cli/logger.ts



/** Each level shows itself and those before it. */
const LOG_LEVELS = ["stderr", "stdout", "error", "warn", "info", "debug", "trace"];
const LOG_FORMATS = ["pretty", "key-value", "json", "bare"];
const COLORS = {
    stderr: "red",
    stdout: "white",
    error: "red",
    warn: "yellow",
    info: "green",
    debug: "blue",
    trace: "grey",
};
/** A prompt ends with no newline, so it is shown once nothing more has come for a moment. */
const PROMPT = /[:?>\])] *$/;
const PROMPT_DELAY_MS = 250;
function createLogger(settings, unit) {
    const emit = (level, message, child) => {
        if (LOG_LEVELS.indexOf(level) > LOG_LEVELS.indexOf(settings.level))
            return;
        const stream = level === "stdout" && child?.stdout !== "aside" ? "stdout" : "stderr";
        settings.write(`${formatEntry({ level, message, unit, child }, settings)}\n`, stream);
    };
    const child = (label) => {
        const sinkFor = (stream) => {
            const raw = settings.forward || settings.format === "bare" || (stream === "stdout" && label.stdout === "data");
            if (!raw)
                return lineBuffer((line) => (0,external_node_util_.stripVTControlCharacters)(line).trim() && emit(stream, line, label));
            const target = label.stdout === "aside" ? "stderr" : stream;
            if (unit === undefined)
                return { write: (text) => settings.write(text, target), flush() { } };
            // Units run side by side, and a document must not be cut by another.
            if (label.stdout === "data" && stream === "stdout")
                return heldUntilEnd((text) => settings.write(text, target));
            return lineBuffer((line) => settings.write(`${line}\n`, target));
        };
        const sinks = { stdout: sinkFor("stdout"), stderr: sinkFor("stderr") };
        let prompt;
        return {
            write(text, stream) {
                clearTimeout(prompt);
                sinks[stream].write(text);
                if (label.stdout !== "data" && PROMPT.test((0,external_node_util_.stripVTControlCharacters)(text.slice(-80))))
                    prompt = setTimeout(sinks[stream].flush, PROMPT_DELAY_MS);
            },
            end() {
                clearTimeout(prompt);
                sinks.stdout.flush();
                sinks.stderr.flush();
            },
        };
    };
    return {
        debug: (message) => emit("debug", message),
        info: (message) => emit("info", message),
        warn: (message) => emit("warn", message),
        error: (message) => emit("error", message),
        child,
        forUnit: (label) => createLogger(settings, label),
    };
}
function heldUntilEnd(write) {
    const parts = [];
    return { write: (text) => parts.push(text), flush: () => write(parts.splice(0).join("")) };
}
function formatEntry({ level, message, unit, child }, { format, color }) {
    const now = new Date();
    const plain = (0,external_node_util_.stripVTControlCharacters)(message);
    switch (format) {
        case "bare":
            return `${level.toUpperCase()} ${unit ? `[${unit}] ` : ""}${plain}`;
        case "json": {
            const tool = { "tf-path": child?.program, "tf-command-args": child?.args };
            return JSON.stringify({ time: now.toISOString(), level, "working-dir": unit, ...tool, msg: plain });
        }
        case "key-value":
            return Object.entries({ time: now.toISOString(), level, prefix: unit, "tf-path": child?.program, msg: plain })
                .flatMap(([key, value]) => (value ? [`${key}=${/[\s"=]/.test(value) ? JSON.stringify(value) : value}`] : []))
                .join(" ");
        case "pretty": {
            const time = `${now.toTimeString().slice(0, 8)}.${String(now.getMilliseconds()).padStart(3, "0")}`;
            const severity = (0,paint/* paint */.n)(level.toUpperCase().padEnd(6), COLORS[level], color);
            const place = unit ? (0,paint/* paint */.n)(`[${unit}] `, "magenta", color) : "";
            const program = child ? (0,paint/* paint */.n)(`${child.program}: `, "cyan", color) : "";
            return `${(0,paint/* paint */.n)(time, "grey", color)} ${severity} ${place}${program}${color ? message : plain}`;
        }
    }
}


/***/ }),

/***/ 9433:
/***/ ((module, __unused_webpack___webpack_exports__, __nccwpck_require__) => {

__nccwpck_require__.a(module, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
/* harmony import */ var _dispatch_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7728);

// A reader that has gone, as in `tfpr plan | head`, must not end us while a child holds a state lock.
for (const stream of [process.stdout, process.stderr])
    stream.on("error", () => { });
process.exitCode = await (0,_dispatch_js__WEBPACK_IMPORTED_MODULE_0__/* .dispatch */ .J)(process.argv.slice(2), {
    cwd: process.cwd(),
    env: Object.fromEntries(Object.entries(process.env).map(([name, value]) => [name, value ?? ""])),
    isTerminal: process.stdout.isTTY === true && process.stderr.isTTY === true,
    write: (text, stream) => process[stream].write(text),
    onSignal(listener) {
        for (const name of ["SIGINT", "SIGTERM", "SIGHUP"])
            process.on(name, () => listener(name));
    },
});

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 778:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ paint)
/* harmony export */ });
const CODES = { red: 31, green: 32, yellow: 33, blue: 34, magenta: 35, cyan: 36, white: 37, grey: 90 };
/** Node's own `styleText` is missing from early releases of Node 20. */
function paint(text, color, enabled) {
    return enabled ? `\u001b[${CODES[color]}m${text}\u001b[0m` : text;
}


/***/ }),

/***/ 3755:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ EXECUTION_FLAGS),
/* harmony export */   a: () => (/* binding */ GLOBAL_FLAGS)
/* harmony export */ });
/* harmony import */ var _logger_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(9787);

const GLOBAL_FLAGS = {
    "working-dir": { type: "string", env: "TG_WORKING_DIR", help: "Run as if started in this directory" },
    "log-level": { type: "string", env: "TG_LOG_LEVEL", choices: _logger_js__WEBPACK_IMPORTED_MODULE_0__/* .LOG_LEVELS */ .p_, help: "How much to log; info by default" },
    "log-format": { type: "string", env: "TG_LOG_FORMAT", choices: _logger_js__WEBPACK_IMPORTED_MODULE_0__/* .LOG_FORMATS */ .CD, help: "How to log; pretty by default" },
    "log-disable": { type: "boolean", env: "TG_LOG_DISABLE", help: "Print only the tool's own output, and failures" },
    "no-color": { type: "boolean", env: "TG_NO_COLOR", alias: "-no-color", help: "No colour; NO_COLOR works too" },
    "non-interactive": { type: "boolean", env: "TG_NON_INTERACTIVE", help: "Answer yes to tfpr's own questions" },
    help: { type: "boolean", alias: "-h", help: "Show help" },
};
/** They change nothing here. Taking them lets existing command lines run, and a unit that falls back to Terragrunt gets them. */
const TERRAGRUNT_ONLY_FLAGS = {
    "iam-assume-role-duration": { type: "string", env: "TG_IAM_ASSUME_ROLE_DURATION", help: "" },
    "iam-assume-role-session-name": { type: "string", env: "TG_IAM_ASSUME_ROLE_SESSION_NAME", help: "" },
    "iam-assume-role-web-identity-token": { type: "string", env: "TG_IAM_ASSUME_ROLE_WEB_IDENTITY_TOKEN", help: "" },
    "provider-cache-hostname": { type: "string", env: "TG_PROVIDER_CACHE_HOSTNAME", help: "" },
    "provider-cache-port": { type: "string", env: "TG_PROVIDER_CACHE_PORT", help: "" },
    "provider-cache-token": { type: "string", env: "TG_PROVIDER_CACHE_TOKEN", help: "" },
    experiment: { type: "list", env: "TG_EXPERIMENT", help: "" },
    "strict-control": { type: "list", env: "TG_STRICT_CONTROL", help: "" },
    "experiment-mode": { type: "boolean", env: "TG_EXPERIMENT_MODE", help: "" },
    "strict-mode": { type: "boolean", env: "TG_STRICT_MODE", help: "" },
    "backend-require-bootstrap": { type: "boolean", env: "TG_BACKEND_REQUIRE_BOOTSTRAP", help: "" },
    "disable-bucket-update": { type: "boolean", env: "TG_DISABLE_BUCKET_UPDATE", help: "" },
    "dependency-fetch-output-from-state": { type: "boolean", env: "TG_DEPENDENCY_FETCH_OUTPUT_FROM_STATE", help: "" },
    "use-partial-parse-config-cache": { type: "boolean", env: "TG_USE_PARTIAL_PARSE_CONFIG_CACHE", help: "" },
    "log-show-abs-paths": { type: "boolean", env: "TG_LOG_SHOW_ABS_PATHS", help: "" },
    "no-tips": { type: "boolean", env: "TG_NO_TIPS", help: "" },
    "no-cas": { type: "boolean", env: "TG_NO_CAS", help: "" },
};
/** For every command that evaluates a unit in full. */
const EXECUTION_FLAGS = {
    engine: {
        type: "string",
        env: "TFPR_ENGINE",
        choices: ["auto", "native", "terragrunt"],
        help: "Who prepares a unit; auto by default",
    },
    "tf-path": { type: "string", env: "TG_TF_PATH", help: "The binary to run; else tofu, else terraform" },
    "tf-sha256": { type: "string", env: "TFPR_TF_SHA256", help: "Refuse a binary with any other SHA-256" },
    config: { type: "string", env: "TG_CONFIG", help: "The unit's file; terragrunt.hcl by default" },
    "download-dir": {
        type: "string",
        env: "TG_DOWNLOAD_DIR",
        help: "Where working copies go, instead of .terragrunt-cache",
    },
    source: { type: "string", env: "TG_SOURCE", help: "Use this module source instead of the unit's" },
    "source-map": { type: "list", env: "TG_SOURCE_MAP", help: "Replace a source's repository: URL=REPLACEMENT" },
    "source-update": { type: "boolean", env: "TG_SOURCE_UPDATE", help: "Build the working copy afresh" },
    feature: { type: "list", env: "TG_FEATURE", help: "Set a feature flag: NAME=VALUE" },
    "no-auto-init": { type: "boolean", env: "TG_NO_AUTO_INIT", help: "Stop when init is needed, instead of running it" },
    "no-auto-retry": { type: "boolean", env: "TG_NO_AUTO_RETRY", help: "Never run a failed command again" },
    "inputs-debug": {
        type: "boolean",
        env: "TG_INPUTS_DEBUG",
        help: "Write the inputs to a file, and print how to repeat the run",
    },
    "tf-forward-stdout": { type: "boolean", env: "TG_TF_FORWARD_STDOUT", help: "Print the tool's output as it is" },
    "provider-cache": { type: "boolean", env: "TG_PROVIDER_CACHE", help: "Share providers between units, with any tool" },
    "provider-cache-dir": { type: "string", env: "TG_PROVIDER_CACHE_DIR", help: "Where shared providers are kept" },
    "provider-cache-registry-names": {
        type: "list",
        env: "TG_PROVIDER_CACHE_REGISTRY_NAMES",
        help: "A further registry whose providers are shared",
    },
    "no-auto-provider-cache-dir": {
        type: "boolean",
        env: "TG_NO_AUTO_PROVIDER_CACHE_DIR",
        help: "Do not share providers by default under OpenTofu",
    },
    "backend-bootstrap": {
        type: "boolean",
        env: "TG_BACKEND_BOOTSTRAP",
        help: "Have Terragrunt create an S3 or GCS backend",
    },
    "iam-assume-role": { type: "string", env: "TG_IAM_ASSUME_ROLE", help: "Have Terragrunt assume this IAM role" },
    "auth-provider-cmd": {
        type: "string",
        env: "TG_AUTH_PROVIDER_CMD",
        help: "Have Terragrunt get credentials from this command",
    },
    ...TERRAGRUNT_ONLY_FLAGS,
};


/***/ }),

/***/ 2613:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("assert");

/***/ }),

/***/ 181:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("buffer");

/***/ }),

/***/ 5317:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("child_process");

/***/ }),

/***/ 9140:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("constants");

/***/ }),

/***/ 6982:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("crypto");

/***/ }),

/***/ 4434:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("events");

/***/ }),

/***/ 9896:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("fs");

/***/ }),

/***/ 8611:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("http");

/***/ }),

/***/ 5692:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("https");

/***/ }),

/***/ 9278:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("net");

/***/ }),

/***/ 4589:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:assert");

/***/ }),

/***/ 6698:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:async_hooks");

/***/ }),

/***/ 4573:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:buffer");

/***/ }),

/***/ 1421:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:child_process");

/***/ }),

/***/ 7540:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:console");

/***/ }),

/***/ 7598:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:crypto");

/***/ }),

/***/ 3053:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:diagnostics_channel");

/***/ }),

/***/ 610:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:dns");

/***/ }),

/***/ 8474:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:events");

/***/ }),

/***/ 3024:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs");

/***/ }),

/***/ 1455:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs/promises");

/***/ }),

/***/ 7067:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:http");

/***/ }),

/***/ 2467:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:http2");

/***/ }),

/***/ 7030:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:net");

/***/ }),

/***/ 8161:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:os");

/***/ }),

/***/ 6760:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:path");

/***/ }),

/***/ 3916:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:path/posix");

/***/ }),

/***/ 643:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:perf_hooks");

/***/ }),

/***/ 1792:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:querystring");

/***/ }),

/***/ 481:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:readline");

/***/ }),

/***/ 7075:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream");

/***/ }),

/***/ 6466:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream/promises");

/***/ }),

/***/ 6193:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:string_decoder");

/***/ }),

/***/ 8500:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:timers/promises");

/***/ }),

/***/ 1692:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:tls");

/***/ }),

/***/ 3136:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:url");

/***/ }),

/***/ 7975:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util");

/***/ }),

/***/ 3429:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util/types");

/***/ }),

/***/ 8877:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:v8");

/***/ }),

/***/ 5919:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:worker_threads");

/***/ }),

/***/ 8522:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:zlib");

/***/ }),

/***/ 857:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("os");

/***/ }),

/***/ 6928:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("path");

/***/ }),

/***/ 932:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("process");

/***/ }),

/***/ 2203:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("stream");

/***/ }),

/***/ 3193:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("string_decoder");

/***/ }),

/***/ 3557:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("timers");

/***/ }),

/***/ 4756:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("tls");

/***/ }),

/***/ 9023:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("util");

/***/ }),

/***/ 3106:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("zlib");

/***/ })

/******/ });
/************************************************************************/
/******/ // The module cache
/******/ var __webpack_module_cache__ = {};
/******/ 
/******/ // The require function
/******/ function __nccwpck_require__(moduleId) {
/******/ 	// Check if module is in cache
/******/ 	var cachedModule = __webpack_module_cache__[moduleId];
/******/ 	if (cachedModule !== undefined) {
/******/ 		return cachedModule.exports;
/******/ 	}
/******/ 	// Create a new module (and put it into the cache)
/******/ 	var module = __webpack_module_cache__[moduleId] = {
/******/ 		// no module.id needed
/******/ 		// no module.loaded needed
/******/ 		exports: {}
/******/ 	};
/******/ 
/******/ 	// Execute the module function
/******/ 	var threw = true;
/******/ 	try {
/******/ 		__webpack_modules__[moduleId].call(module.exports, module, module.exports, __nccwpck_require__);
/******/ 		threw = false;
/******/ 	} finally {
/******/ 		if(threw) delete __webpack_module_cache__[moduleId];
/******/ 	}
/******/ 
/******/ 	// Return the exports of the module
/******/ 	return module.exports;
/******/ }
/******/ 
/******/ // expose the modules object (__webpack_modules__)
/******/ __nccwpck_require__.m = __webpack_modules__;
/******/ 
/************************************************************************/
/******/ /* webpack/runtime/asset-relocator-loader */
/******/ if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = decodeURIComponent(new URL('.', import.meta.url).pathname).slice(import.meta.url.match(/^file:\/\/\/\w:/) ? 1 : 0, -1) + "/";
/******/ 
/******/ /* webpack/runtime/async module */
/******/ (() => {
/******/ 	var webpackQueues = typeof Symbol === "function" ? Symbol("webpack queues") : "__webpack_queues__";
/******/ 	var webpackExports = typeof Symbol === "function" ? Symbol("webpack exports") : "__webpack_exports__";
/******/ 	var webpackError = typeof Symbol === "function" ? Symbol("webpack error") : "__webpack_error__";
/******/ 	var resolveQueue = (queue) => {
/******/ 		if(queue && queue.d < 1) {
/******/ 			queue.d = 1;
/******/ 			queue.forEach((fn) => (fn.r--));
/******/ 			queue.forEach((fn) => (fn.r-- ? fn.r++ : fn()));
/******/ 		}
/******/ 	}
/******/ 	var wrapDeps = (deps) => (deps.map((dep) => {
/******/ 		if(dep !== null && typeof dep === "object") {
/******/ 			if(dep[webpackQueues]) return dep;
/******/ 			if(dep.then) {
/******/ 				var queue = [];
/******/ 				queue.d = 0;
/******/ 				dep.then((r) => {
/******/ 					obj[webpackExports] = r;
/******/ 					resolveQueue(queue);
/******/ 				}, (e) => {
/******/ 					obj[webpackError] = e;
/******/ 					resolveQueue(queue);
/******/ 				});
/******/ 				var obj = {};
/******/ 				obj[webpackQueues] = (fn) => (fn(queue));
/******/ 				return obj;
/******/ 			}
/******/ 		}
/******/ 		var ret = {};
/******/ 		ret[webpackQueues] = x => {};
/******/ 		ret[webpackExports] = dep;
/******/ 		return ret;
/******/ 	}));
/******/ 	__nccwpck_require__.a = (module, body, hasAwait) => {
/******/ 		var queue;
/******/ 		hasAwait && ((queue = []).d = -1);
/******/ 		var depQueues = new Set();
/******/ 		var exports = module.exports;
/******/ 		var currentDeps;
/******/ 		var outerResolve;
/******/ 		var reject;
/******/ 		var promise = new Promise((resolve, rej) => {
/******/ 			reject = rej;
/******/ 			outerResolve = resolve;
/******/ 		});
/******/ 		promise[webpackExports] = exports;
/******/ 		promise[webpackQueues] = (fn) => (queue && fn(queue), depQueues.forEach(fn), promise["catch"](x => {}));
/******/ 		module.exports = promise;
/******/ 		body((deps) => {
/******/ 			currentDeps = wrapDeps(deps);
/******/ 			var fn;
/******/ 			var getResult = () => (currentDeps.map((d) => {
/******/ 				if(d[webpackError]) throw d[webpackError];
/******/ 				return d[webpackExports];
/******/ 			}))
/******/ 			var promise = new Promise((resolve) => {
/******/ 				fn = () => (resolve(getResult));
/******/ 				fn.r = 0;
/******/ 				var fnQueue = (q) => (q !== queue && !depQueues.has(q) && (depQueues.add(q), q && !q.d && (fn.r++, q.push(fn))));
/******/ 				currentDeps.map((dep) => (dep[webpackQueues](fnQueue)));
/******/ 			});
/******/ 			return fn.r ? promise : getResult();
/******/ 		}, (err) => ((err ? reject(promise[webpackError] = err) : outerResolve(exports)), resolveQueue(queue)));
/******/ 		queue && queue.d < 0 && (queue.d = 0);
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/compat get default export */
/******/ (() => {
/******/ 	// getDefaultExport function for compatibility with non-harmony modules
/******/ 	__nccwpck_require__.n = (module) => {
/******/ 		var getter = module && module.__esModule ?
/******/ 			() => (module['default']) :
/******/ 			() => (module);
/******/ 		__nccwpck_require__.d(getter, { a: getter });
/******/ 		return getter;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/create fake namespace object */
/******/ (() => {
/******/ 	var getProto = Object.getPrototypeOf ? (obj) => (Object.getPrototypeOf(obj)) : (obj) => (obj.__proto__);
/******/ 	var leafPrototypes;
/******/ 	// create a fake namespace object
/******/ 	// mode & 1: value is a module id, require it
/******/ 	// mode & 2: merge all properties of value into the ns
/******/ 	// mode & 4: return value when already ns object
/******/ 	// mode & 16: return value when it's Promise-like
/******/ 	// mode & 8|1: behave like require
/******/ 	__nccwpck_require__.t = function(value, mode) {
/******/ 		if(mode & 1) value = this(value);
/******/ 		if(mode & 8) return value;
/******/ 		if(typeof value === 'object' && value) {
/******/ 			if((mode & 4) && value.__esModule) return value;
/******/ 			if((mode & 16) && typeof value.then === 'function') return value;
/******/ 		}
/******/ 		var ns = Object.create(null);
/******/ 		__nccwpck_require__.r(ns);
/******/ 		var def = {};
/******/ 		leafPrototypes = leafPrototypes || [null, getProto({}), getProto([]), getProto(getProto)];
/******/ 		for(var current = mode & 2 && value; typeof current == 'object' && !~leafPrototypes.indexOf(current); current = getProto(current)) {
/******/ 			Object.getOwnPropertyNames(current).forEach((key) => (def[key] = () => (value[key])));
/******/ 		}
/******/ 		def['default'] = () => (value);
/******/ 		__nccwpck_require__.d(ns, def);
/******/ 		return ns;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/define property getters */
/******/ (() => {
/******/ 	// define getter functions for harmony exports
/******/ 	__nccwpck_require__.d = (exports, definition) => {
/******/ 		for(var key in definition) {
/******/ 			if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 				Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 			}
/******/ 		}
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/ensure chunk */
/******/ (() => {
/******/ 	__nccwpck_require__.f = {};
/******/ 	// This file contains only the entry chunk.
/******/ 	// The chunk loading function for additional chunks
/******/ 	__nccwpck_require__.e = (chunkId) => {
/******/ 		return Promise.all(Object.keys(__nccwpck_require__.f).reduce((promises, key) => {
/******/ 			__nccwpck_require__.f[key](chunkId, promises);
/******/ 			return promises;
/******/ 		}, []));
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/get javascript chunk filename */
/******/ (() => {
/******/ 	// This function allow to reference async chunks
/******/ 	__nccwpck_require__.u = (chunkId) => {
/******/ 		// return url for filenames based on template
/******/ 		return "" + chunkId + ".index.js";
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/hasOwnProperty shorthand */
/******/ (() => {
/******/ 	__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ })();
/******/ 
/******/ /* webpack/runtime/make namespace object */
/******/ (() => {
/******/ 	// define __esModule on exports
/******/ 	__nccwpck_require__.r = (exports) => {
/******/ 		if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 			Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 		}
/******/ 		Object.defineProperty(exports, '__esModule', { value: true });
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/import chunk loading */
/******/ (() => {
/******/ 	// no baseURI
/******/ 	
/******/ 	// object to store loaded and loading chunks
/******/ 	// undefined = chunk not loaded, null = chunk preloaded/prefetched
/******/ 	// [resolve, Promise] = chunk loading, 0 = chunk loaded
/******/ 	var installedChunks = {
/******/ 		792: 0
/******/ 	};
/******/ 	
/******/ 	var installChunk = (data) => {
/******/ 		var {ids, modules, runtime} = data;
/******/ 		// add "modules" to the modules object,
/******/ 		// then flag all "ids" as loaded and fire callback
/******/ 		var moduleId, chunkId, i = 0;
/******/ 		for(moduleId in modules) {
/******/ 			if(__nccwpck_require__.o(modules, moduleId)) {
/******/ 				__nccwpck_require__.m[moduleId] = modules[moduleId];
/******/ 			}
/******/ 		}
/******/ 		if(runtime) runtime(__nccwpck_require__);
/******/ 		for(;i < ids.length; i++) {
/******/ 			chunkId = ids[i];
/******/ 			if(__nccwpck_require__.o(installedChunks, chunkId) && installedChunks[chunkId]) {
/******/ 				installedChunks[chunkId][0]();
/******/ 			}
/******/ 			installedChunks[ids[i]] = 0;
/******/ 		}
/******/ 	
/******/ 	}
/******/ 	
/******/ 	__nccwpck_require__.f.j = (chunkId, promises) => {
/******/ 			// import() chunk loading for javascript
/******/ 			var installedChunkData = __nccwpck_require__.o(installedChunks, chunkId) ? installedChunks[chunkId] : undefined;
/******/ 			if(installedChunkData !== 0) { // 0 means "already installed".
/******/ 	
/******/ 				// a Promise means "currently loading".
/******/ 				if(installedChunkData) {
/******/ 					promises.push(installedChunkData[1]);
/******/ 				} else {
/******/ 					if(true) { // all chunks have JS
/******/ 						// setup Promise in chunk cache
/******/ 						var promise = import("./" + __nccwpck_require__.u(chunkId)).then(installChunk, (e) => {
/******/ 							if(installedChunks[chunkId] !== 0) installedChunks[chunkId] = undefined;
/******/ 							throw e;
/******/ 						});
/******/ 						var promise = Promise.race([promise, new Promise((resolve) => (installedChunkData = installedChunks[chunkId] = [resolve]))])
/******/ 						promises.push(installedChunkData[1] = promise);
/******/ 					}
/******/ 				}
/******/ 			}
/******/ 	};
/******/ 	
/******/ 	// no prefetching
/******/ 	
/******/ 	// no preloaded
/******/ 	
/******/ 	// no external install chunk
/******/ 	
/******/ 	// no on chunks loaded
/******/ })();
/******/ 
/************************************************************************/
/******/ 
/******/ // startup
/******/ // Load entry module and return exports
/******/ // This entry module used 'module' so it can't be inlined
/******/ var __webpack_exports__ = __nccwpck_require__(9433);
/******/ __webpack_exports__ = await __webpack_exports__;
/******/ 
