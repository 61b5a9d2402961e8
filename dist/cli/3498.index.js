export const id = 3498;
export const ids = [3498];
export const modules = {

/***/ 43281:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   eL: () => (/* binding */ LFS_VERSION_LINE),
/* harmony export */   s6: () => (/* binding */ nameOfPart),
/* harmony export */   y: () => (/* binding */ parseLfsPointer)
/* harmony export */ });
/* unused harmony export formatLfsPointer */
/** How every pointer starts. */
const LFS_VERSION_LINE = "version https://git-lfs.github.com/spec/v1";
const LONGEST_POINTER = 1024;
const POINTER_FIELDS = /^\r?\n(?:ext-.*\r?\n)*oid sha256:([0-9a-f]{64})\r?\nsize (\d+)\s*$/;
/** It goes by the contents alone: whatever `.gitattributes` says, a pointer is not the file that was meant. */
function parseLfsPointer(content) {
    if (content.length > LONGEST_POINTER || content[0] !== LFS_VERSION_LINE.charCodeAt(0))
        return undefined;
    const text = String.fromCharCode(...content);
    if (!text.startsWith(LFS_VERSION_LINE))
        return undefined;
    const [, oid, size] = POINTER_FIELDS.exec(text.slice(LFS_VERSION_LINE.length)) ?? [];
    return oid === undefined ? undefined : { oid, size: Number(size) };
}
function formatLfsPointer({ oid, size }) {
    return `${LFS_VERSION_LINE}\noid sha256:${oid}\nsize ${size}\n`;
}
/** Such as `the submodule vendor/app`. */
function nameOfPart({ kind, path }, root) {
    return `the ${kind === "lfs" ? "Git LFS file" : "submodule"} ${path.slice(root.length + 1)}`;
}


/***/ }),

/***/ 48443:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l: () => (/* binding */ BlobStore)
});

// EXTERNAL MODULE: ./packages/core/src/text/maps.ts
var maps = __webpack_require__(85303);
// EXTERNAL MODULE: ./packages/core/src/tree/source-tree.ts
var source_tree = __webpack_require__(90525);
// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(53916);
// EXTERNAL MODULE: ./packages/tfpr/src/adapters/git/git.ts
var git = __webpack_require__(48351);
;// CONCATENATED MODULE: ./packages/tfpr/src/adapters/git/absent-blobs.ts



/** What nearly every evaluation reads. */
const CONFIGURATION = /\.(hcl|tf|tofu)$|\/(projects\.ya?ml|\.gitmodules|\.lfsconfig)$/;
/**
 * The files that a partial clone lacks. Git would fetch each as it is read, with a request of its own. Here an
 * evaluation takes them for empty, they are fetched together, and it is repeated.
 */
class AbsentBlobs {
    #dir;
    #fetch;
    #surveyed = new Set();
    #ids = new Set();
    /** The versions of each path that are or were absent. */
    #versions = new Map();
    #wanted = new Set();
    /** Paths that were read in any commit since the last fetch, and those of them that were absent. */
    #read = new Set();
    #missed = new Set();
    #isNoting = false;
    /** Without `fetch` the clone is whole. */
    constructor(dir, fetch) {
        this.#dir = dir;
        this.#fetch = fetch;
    }
    /** Learns what these commits lack, and fetches their folders if those are absent too. It precedes their trees. */
    async survey(given) {
        const commits = [...new Set(given)].filter((commit) => !this.#surveyed.has(commit));
        if (!this.#fetch || commits.length === 0)
            return;
        const lacking = this.#lacking(commits);
        const folders = lacking.length > 0 ? this.#lacking(commits, "--filter=blob:none") : [];
        if (folders.length > 0)
            await this.#fetch(folders);
        for (const id of folders.length > 0 ? this.#lacking(commits) : lacking)
            this.#ids.add(id);
        for (const commit of commits)
            this.#surveyed.add(commit);
    }
    /** Fetches all that a commit lacks, for a checkout. */
    async complete(commit) {
        if (!this.#fetch)
            return;
        await this.survey([commit]);
        if (this.#ids.size > 0)
            await this.#get(this.#lacking([commit]));
    }
    has(id) {
        return this.#ids.has(id);
    }
    announce(id, path, isLink) {
        if (!this.#ids.has(id))
            return;
        (0,maps/* append */.B)(this.#versions, path, id);
        if (isLink || CONFIGURATION.test(path))
            this.#wanted.add(id);
    }
    /** Notes a read, and tells whether it must do without the contents. Throws if nobody would repeat it. */
    misses(id, path) {
        if (this.#ids.size === 0)
            return false;
        if (this.#versions.has(path))
            this.#read.add(path);
        if (!this.#ids.has(id))
            return false;
        if (!this.#isNoting)
            throw new git/* GitError */.XS(`This partial clone lacks the contents of ${path}. Run \`git fetch --refetch --no-filter\`.`);
        this.#wanted.add(id);
        this.#missed.add(path);
        return true;
    }
    /** While it is on, a read that misses is noted for `fetchWanted`. */
    note(on) {
        this.#isNoting = on;
    }
    get hasMissed() {
        return this.#missed.size > 0;
    }
    /**
     * Fetches the configuration, and every version of each file that was read. A loop over files stops at the first that
     * is empty, so after the second evaluation the missed files' neighbours come too, from one folder further up each time.
     */
    async fetchWanted(evaluations) {
        const paths = this.hasMissed ? [...this.#read, ...this.#neighbours(evaluations - 1)] : [];
        const ids = new Set([...this.#wanted, ...paths.flatMap((path) => this.#versions.get(path) ?? [])]);
        for (const each of [this.#wanted, this.#read, this.#missed])
            each.clear();
        await this.#get([...ids].filter((id) => this.#ids.has(id)));
    }
    #neighbours(levels) {
        if (levels < 1)
            return [];
        const above = (path, steps) => (steps === 0 ? path : above((0,posix_.dirname)(path), steps - 1));
        const places = new Set([...this.#missed].map((path) => `${above(path, levels)}\0${(0,posix_.extname)(path)}`));
        const patterns = [...places].map((place) => place.split("\0"));
        return [...this.#versions.keys()].filter((path) => patterns.some(([folder, extension]) => path.startsWith(`${folder}/`) && (0,posix_.extname)(path) === extension));
    }
    async #get(ids) {
        if (ids.length > 0)
            await this.#fetch?.(ids);
        for (const id of ids)
            this.#ids.delete(id);
    }
    #lacking(commits, ...flags) {
        const args = ["rev-list", "--objects", "--no-walk", "--missing=print", "--quiet", ...flags, ...commits, "--"];
        return ((0,git/* git */.$Y)(this.#dir, args)
            .toString()
            .match(/(?<=^\?)\w+/gm) ?? []);
    }
}

;// CONCATENATED MODULE: ./packages/tfpr/src/adapters/git/blob-store.ts




const KIB = 1024;
const MIB = 1024 * KIB;
/** A batch holds this many times the bytes that were used of the one before it, within the two limits. */
const GROWTH = 16;
const SMALLEST_BATCH = 256 * KIB;
const LARGEST_BATCH = 4 * MIB;
/** A file that was read and is no larger than this is kept to the end. */
const SMALL = 64 * KIB;
/** How much else is kept: large files, and those that were read ahead. */
const PASSING_BYTES = 8 * MIB;
/** So few files are one group, whatever their extensions. */
const FEW = 256;
const NOTHING = Buffer.alloc(0);
/**
 * File contents by object id, shared by the trees of one repository. Starting git costs more than reading a blob, and
 * a repository may be too large to read whole. So a miss also brings the next files of like extension and size, more
 * of them while they are being used, and what nobody asks for is dropped again.
 */
class BlobStore {
    absent;
    #dir;
    /** Ids by extension, in the order of their trees. */
    #groups = new Map();
    /** Undefined until git has been asked. */
    #sizes = new Map();
    /** The bytes of each group that were taken since its last batch. */
    #used = new Map();
    #kept = new Map();
    /** The oldest comes first. */
    #passing = new Map();
    /** What each search of a large file found. */
    #searches = new Map();
    #keptBytes = 0;
    #passingBytes = 0;
    /** `fetch` is for a partial clone. */
    constructor(dir, fetch) {
        this.#dir = dir;
        this.absent = new AbsentBlobs(dir, fetch);
    }
    /** Tells of a blob that may be read later. */
    announce(id, path, isLink) {
        this.absent.announce(id, path, isLink);
        if (this.#sizes.has(id))
            return;
        this.#sizes.set(id, undefined);
        (0,maps/* append */.B)(this.#groups, extensionOf(path), id);
    }
    read(id, path) {
        if (this.absent.misses(id, path))
            return NOTHING;
        return this.#kept.get(id) ?? this.#take(id, path);
    }
    /** Git searches a large file, so that it never enters this process. */
    mayHold(id, path, texts) {
        if (this.#sizes.get(id) === undefined)
            this.#measure(this.#groupOf(extensionOf(path)));
        const size = this.#sizes.get(id) ?? 0;
        if (size <= source_tree/* LARGE_FILE */.f || size === Infinity)
            return true;
        const args = ["grep", "--quiet", "--fixed-strings", ...texts.flatMap((text) => ["-e", text]), id, "--"];
        const key = args.join("\0");
        const found = this.#searches.get(key) ?? (0,git/* askGit */.gG)(this.#dir, args) !== undefined;
        this.#searches.set(key, found);
        return found;
    }
    #groupOf(extension) {
        return this.#sizes.size <= FEW ? [...this.#sizes.keys()] : (this.#groups.get(extension) ?? []);
    }
    #take(id, path) {
        const extension = extensionOf(path);
        const content = this.#passing.get(id) ?? this.#load(id, extension);
        if (!content)
            throw new git/* GitError */.XS(`The contents of ${path} (object ${id}) are missing from this clone. Clone it again.`);
        this.#drop(id);
        this.#used.set(extension, (this.#used.get(extension) ?? 0) + content.length);
        // A copy does not hold on to its whole batch.
        const own = 2 * content.length < content.buffer.byteLength ? Buffer.from(content) : content;
        if (own.length > SMALL) {
            this.#pass(id, own);
        }
        else {
            this.#kept.set(id, own);
            this.#keptBytes += own.length;
        }
        return own;
    }
    #load(wanted, extension) {
        const ids = this.#batchFrom(wanted, extension);
        const output = (0,git/* git */.$Y)(this.#dir, ["cat-file", "--batch", "--buffer"], `${ids.join("\n")}\n`);
        let offset = 0;
        for (const id of ids) {
            const start = output.indexOf("\n", offset) + 1;
            const [, type, size] = output.toString("latin1", offset, start - 1).split(" ");
            offset = start;
            if (type !== "blob")
                continue;
            this.#pass(id, output.subarray(start, start + Number(size)));
            offset += Number(size) + 1;
        }
        return this.#passing.get(wanted);
    }
    /** It ends with `wanted`, which is therefore the last to be dropped. */
    #batchFrom(wanted, extension) {
        const group = this.#groupOf(extension);
        this.#measure(group);
        const own = this.#sizes.get(wanted) ?? 0;
        const largest = Math.max(16 * KIB, 4 * own);
        const earned = GROWTH * (this.#used.get(extension) ?? 0);
        this.#used.set(extension, 0);
        let room = Math.min(LARGEST_BATCH, Math.max(SMALLEST_BATCH, earned)) - own;
        const batch = [];
        const at = group.indexOf(wanted);
        for (const id of [...group.slice(at + 1), ...group.slice(0, Math.max(at, 0))]) {
            const size = this.#sizes.get(id);
            if (size === undefined || size > largest || this.#kept.has(id) || this.#passing.has(id))
                continue;
            room -= size;
            if (room < 0)
                break;
            batch.push(id);
        }
        return [...batch, wanted];
    }
    #measure(group) {
        const ids = group.filter((id) => this.#sizes.get(id) === undefined && !this.absent.has(id));
        if (ids.length === 0)
            return;
        const args = ["cat-file", "--batch-check=%(objectsize)", "--buffer"];
        const lines = (0,git/* git */.$Y)(this.#dir, args, `${ids.join("\n")}\n`)
            .toString()
            .split("\n");
        // The line of a missing object starts with its id.
        for (const [index, id] of ids.entries())
            this.#sizes.set(id, lines[index]?.includes(" ") ? Infinity : Number(lines[index]));
    }
    #pass(id, content) {
        this.#passing.set(id, content);
        this.#passingBytes += content.length;
        // An estate that reads much may read it in any order, and then needs more at hand.
        const limit = PASSING_BYTES + this.#keptBytes + content.length;
        if (this.#passingBytes <= limit)
            return;
        for (const oldest of this.#passing.keys()) {
            this.#drop(oldest);
            if (this.#passingBytes <= limit)
                return;
        }
    }
    #drop(id) {
        this.#passingBytes -= this.#passing.get(id)?.length ?? 0;
        this.#passing.delete(id);
    }
}
function extensionOf(path) {
    return path.slice(Math.max(path.lastIndexOf("."), path.lastIndexOf("/")) + 1);
}


/***/ }),

/***/ 48351:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   QE: () => (/* binding */ hasCommit),
/* harmony export */   XS: () => (/* binding */ GitError),
/* harmony export */   gG: () => (/* binding */ askGit),
/* harmony export */   iZ: () => (/* binding */ objectsOf),
/* harmony export */   zY: () => (/* binding */ initRepository)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** Git could not give what was asked. The message says what to do next. */
class GitError extends Error {
    name = "GitError";
}
/** What git printed, or undefined when it answers "no" with exit code 1. Blocks, because a `SourceTree` does. */
function askGit(directory, args, input = "") {
    const { error, status, stdout, stderr } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)("git", ["-C", directory, "--no-replace-objects", ...args], {
        input,
        // In a partial clone git would fetch each absent object as it is read. `AbsentBlobs` asks for them together.
        env: { ...process.env, GIT_NO_LAZY_FETCH: "1" },
        maxBuffer: Number.POSITIVE_INFINITY,
    });
    if (status === 0)
        return stdout;
    if (status === 1 && stderr.length === 0)
        return undefined;
    if (!stderr)
        throw new GitError(`Cannot run git (${error?.message}). Install it, and put it on PATH.`);
    throw new GitError(`git ${args.find((arg) => /^[a-z][a-z-]*$/.test(arg))} failed in ${directory}: ${stderr.toString().trim()}`);
}
function git(directory, args, input = "") {
    const output = askGit(directory, args, input);
    if (!output)
        throw new GitError(`git ${args.join(" ")} failed in ${directory}.`);
    return output;
}
function hasCommit(directory, id) {
    return askGit(directory, ["rev-parse", "--verify", "--quiet", `${id}^{commit}`]) !== undefined;
}
/** The folder that holds a repository's objects. */
function objectsOf(directory) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(directory, git(directory, ["rev-parse", "--git-path", "objects"]).toString().trim());
}
/** Makes an empty repository that can hold the object `id`. */
function initRepository(directory, id, ...flags) {
    git(directory, [
        "init",
        "--quiet",
        "--template=",
        `--object-format=${id.length === 40 ? "sha1" : "sha256"}`,
        ...flags,
    ]);
}


/***/ }),

/***/ 25826:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ fromPromisor)
/* harmony export */ });
/* unused harmony export isPartial */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48351);



/** Whether objects may be absent from a repository's folder `objects`, since a server has promised them. */
function isPartial(objects) {
    const packs = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(objects, "pack");
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(packs) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(packs).some((name) => name.endsWith(".promisor"));
}
/** How a person's partial clone gets objects: as git would, with their own credentials. Undefined for a whole one. */
function fromPromisor(dir, objects) {
    if (!isPartial(objects))
        return undefined;
    return async (ids) => {
        const query = ["config", "--get-regexp", "^(remote\\..*\\.promisor|extensions\\.partialclone)$"];
        const found = /^remote\.(.+)\.promisor true$|^extensions\.\w+ (.+)$/m.exec((0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .askGit */ .gG)(dir, query)?.toString() ?? "");
        const remote = found?.[1] ?? found?.[2] ?? "origin";
        const flags = ["--quiet", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules", "--no-auto-gc"];
        const fetch = ["fetch", ...flags, "--filter=blob:none", "--stdin", "--", remote];
        try {
            (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .git */ .$Y)(dir, ["-c", "fetch.negotiationAlgorithm=noop", ...fetch], `${ids.join("\n")}\n`);
        }
        catch (error) {
            if (!(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_2__/* .GitError */ .XS))
                throw error;
            throw new _git_js__WEBPACK_IMPORTED_MODULE_2__/* .GitError */ .XS(`This is a partial clone, and ${remote} did not give the files that it lacks. Check that \`git fetch ${remote}\` works.\n${error.message}`);
        }
    };
}


/***/ }),

/***/ 53498:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ Repository)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./packages/tfpr/src/adapters/git/blob-store.ts + 1 modules
var blob_store = __webpack_require__(48443);
// EXTERNAL MODULE: ./packages/core/src/text/maps.ts
var maps = __webpack_require__(85303);
// EXTERNAL MODULE: ./packages/core/src/tree/external-parts.ts
var external_parts = __webpack_require__(43281);
// EXTERNAL MODULE: ./packages/core/src/tree/repository-paths.ts
var repository_paths = __webpack_require__(26768);
// EXTERNAL MODULE: ./packages/tfpr/src/adapters/git/git.ts
var git = __webpack_require__(48351);
;// CONCATENATED MODULE: ./packages/tfpr/src/adapters/git/commit-tree.ts





const MAX_SYMLINKS = 40;
const NO_LINKS = [];
/** A configuration can only hash these, which tells nothing about a unit, so reading one does not fetch it. */
const ARCHIVE = /\.(zip|[jw]ar|whl|tar|t?gz|t?bz2|t?xz|t?zst|7z)$/i;
/**
 * The files of one commit, as if checked out at `root`. Nothing outside the commit exists for it. Its submodules and
 * LFS files join it as `withParts` supplies them.
 */
class CommitTree {
    root;
    missing = [];
    catalogs;
    #entries = new Map();
    #names = new Set();
    #origins = new Map();
    #submodules = [];
    #lfsFiles = new Map();
    /** Where the contents of LFS files are on disk. */
    #stored = new Map();
    #wanted = new Map();
    /** The paths of all parts that were ever wanted. */
    #asked = new Set();
    #hasSymlinks = false;
    constructor(origin) {
        this.root = origin.path;
        this.#entries.set(this.root, { kind: "directory", name: "", entries: [] });
        this.mount(origin);
    }
    kind(path) {
        const kind = this.#entries.get(this.#reach(path))?.kind;
        return kind === "submodule" ? "directory" : kind === "symlink" ? undefined : kind;
    }
    read(path) {
        const real = this.#reach(path);
        const entry = this.#entries.get(real);
        if (entry?.kind !== "file")
            return undefined;
        const stored = this.#stored.get(real);
        if (stored !== undefined)
            return (0,external_node_fs_.readFileSync)(stored);
        const content = entry.origin.blobs.read(entry.id, real);
        const pointer = (0,external_parts/* parseLfsPointer */.y)(content);
        if (pointer && !ARCHIVE.test(real))
            this.want({ kind: "lfs", path: real, parent: entry.origin, ...pointer });
        return content;
    }
    mayHold(path, texts) {
        const real = this.#reach(path);
        const entry = this.#entries.get(real);
        return entry?.kind !== "file" || entry.origin.blobs.mayHold(entry.id, real, texts);
    }
    lacksName(name) {
        return this.#submodules.length === 0 && !this.#names.has(name);
    }
    list(directory) {
        const real = this.#reach(directory);
        const entry = this.#entries.get(real);
        if (entry?.kind === "submodule")
            this.#wantAround(`${real}/`);
        return entry && "entries" in entry ? entry.entries : undefined;
    }
    links(path) {
        const place = this.#redirected(path);
        this.#wantAround(place?.real ?? path);
        return place ? [...place.passed, place.real] : NO_LINKS;
    }
    covers(path) {
        return (0,repository_paths/* isAtOrBelow */.a5)(this.#redirected(path)?.real ?? path, this.root);
    }
    /** Every submodule and LFS file of the commit and of the submodules supplied so far, the outer ones first. */
    parts() {
        const files = this.origins().flatMap((origin) => (0,maps/* getOrAdd */.P)(this.#lfsFiles, origin, () => this.#findLfsFiles(origin)));
        return [...this.#submodules, ...files];
    }
    want(part) {
        if (this.#asked.has(part.path))
            return;
        this.#asked.add(part.path);
        this.#wanted.set(part.path, part);
    }
    /** The parts that were looked into for the first time since the last call. */
    takeWanted() {
        const parts = [...this.#wanted.values()];
        this.#wanted.clear();
        return parts;
    }
    mount(origin) {
        this.#origins.set(origin.path, origin);
        const listing = (0,git/* git */.$Y)(origin.dir, ["ls-tree", "-r", "-z", "--full-tree", origin.commit]).toString();
        for (const line of listing.split("\0"))
            if (line !== "")
                this.#addListed(line, origin);
        for (const entry of this.#entries.values()) {
            if ("entries" in entry)
                entry.entries.sort((a, b) => (a.name < b.name ? -1 : 1));
        }
    }
    fill({ path }, stored) {
        this.#stored.set(path, stored);
    }
    giveUp({ kind, path }, reason) {
        this.missing.push({ kind, path, reason });
    }
    /** The commit, and the submodules supplied so far. */
    origins() {
        return [...this.#origins.values()];
    }
    mountedAt(path) {
        return this.#origins.get(path);
    }
    storedAt(path) {
        return this.#stored.get(path);
    }
    #findLfsFiles(parent) {
        const flags = ["-l", "-z", "--no-color", "--no-recurse-submodules", "--fixed-strings"];
        const listing = (0,git/* askGit */.gG)(parent.dir, ["grep", ...flags, external_parts/* LFS_VERSION_LINE */.eL, parent.commit, "--"])?.toString() ?? "";
        return listing.split("\0").flatMap((line) => {
            const path = `${parent.path}/${line.slice(parent.commit.length + 1)}`;
            const entry = this.#entries.get(path);
            const pointer = entry?.kind === "file" && (0,external_parts/* parseLfsPointer */.y)(parent.blobs.read(entry.id, path));
            return pointer ? [{ kind: "lfs", path, parent, ...pointer }] : [];
        });
    }
    #addListed(line, origin) {
        const tab = line.indexOf("\t");
        const path = `${origin.path}/${line.slice(tab + 1)}`;
        const name = path.slice(path.lastIndexOf("/") + 1);
        const id = line.slice(line.lastIndexOf(" ", tab) + 1, tab);
        if (line.startsWith("160000")) {
            this.#submodules.push({ kind: "submodule", path, commit: id, parent: origin });
            this.#add(path, { kind: "submodule", name, entries: [] });
            return;
        }
        const kind = line.startsWith("120000") ? "symlink" : "file";
        this.#hasSymlinks ||= kind === "symlink";
        origin.blobs.announce(id, path, kind === "symlink");
        this.#add(path, { kind, name, id, origin });
    }
    #add(path, entry) {
        const parentPath = path.slice(0, path.lastIndexOf("/"));
        const parent = this.#entries.get(parentPath);
        this.#entries.set(path, entry);
        this.#names.add(entry.name);
        if (parent && "entries" in parent)
            parent.entries.push(entry);
        else
            this.#add(parentPath, { kind: "directory", name: parentPath.replace(/^.*\//s, ""), entries: [entry] });
    }
    /** Where a path ends. */
    #reach(path) {
        const real = this.#redirected(path)?.real ?? path;
        this.#wantAround(real);
        return real;
    }
    #wantAround(path) {
        for (const submodule of this.#submodules)
            if (path.startsWith(`${submodule.path}/`))
                this.want(submodule);
    }
    /** Undefined when no symlink is on the way. */
    #redirected(path) {
        if (!this.#hasSymlinks)
            return undefined;
        const listed = this.#entries.get(path);
        if (listed && listed.kind !== "symlink")
            return undefined;
        const passed = [];
        const remaining = path.split("/");
        let real = "";
        for (let name = remaining.shift(); name !== undefined; name = remaining.shift()) {
            if (name === "" || name === ".")
                continue;
            const next = name === ".." ? real.slice(0, Math.max(0, real.lastIndexOf("/"))) : `${real}/${name}`;
            const entry = this.#entries.get(next);
            if (entry?.kind !== "symlink") {
                real = next;
                continue;
            }
            if (passed.push(next) > MAX_SYMLINKS)
                return { real: next, passed };
            const target = entry.origin.blobs.read(entry.id, next).toString();
            if (target.startsWith("/"))
                real = "";
            remaining.unshift(...target.split("/"));
        }
        return passed.length > 0 ? { real: real || "/", passed } : undefined;
    }
}

// EXTERNAL MODULE: ./packages/tfpr/src/adapters/git/partial-clone.ts
var partial_clone = __webpack_require__(25826);
;// CONCATENATED MODULE: ./packages/tfpr/src/adapters/git/repository.ts






const STATUSES = { A: "added", D: "deleted" };
const FETCH_ADVICE = "`git fetch --unshallow`, or `fetch-depth: 0` for actions/checkout";
/** The commits of the repository that holds a directory. Only `diffWithDisk` looks at its working tree. */
class Repository {
    root;
    dir;
    #isPartial;
    #blobs;
    #commits = new Map();
    constructor(place) {
        const { root, dir, fetch } = typeof place === "string" ? locate(place) : place;
        this.root = root;
        this.dir = dir;
        this.#isPartial = fetch !== undefined;
        this.#blobs = new blob_store/* BlobStore */.l(dir, fetch);
    }
    static at(place) {
        return typeof place === "string" ? new Repository(place) : place;
    }
    /** In a partial clone this must precede `tree` and `diff`, for any commit but the one that is checked out. */
    survey(commits) {
        return this.#blobs.absent.survey(commits);
    }
    /** Fetches every file of a commit that a partial clone lacks. */
    complete(commit) {
        return this.#blobs.absent.complete(commit);
    }
    /** The id of the commit that a branch, tag or other revision names. It holds even if the branch moves later. */
    commit(revision) {
        const args = ["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`];
        const id = this.#commits.get(revision) ?? (0,git/* askGit */.gG)(this.dir, args)?.toString().trim();
        if (!id)
            throw new git/* GitError */.XS(`"${revision}" is not a commit in this repository. Check the name, or fetch it first.`);
        this.#commits.set(revision, id);
        return id;
    }
    mergeBase(base, head) {
        const id = (0,git/* askGit */.gG)(this.dir, ["merge-base", this.commit(base), this.commit(head)]);
        if (id)
            return id.toString().trim();
        throw new git/* GitError */.XS(`"${base}" and "${head}" have no common ancestor here. If the clone is shallow, fetch its history: ${FETCH_ADVICE}.`);
    }
    tree(commit) {
        return new CommitTree({ path: this.root, dir: this.dir, commit, url: undefined, blobs: this.#blobs });
    }
    diff(from, to) {
        return this.#changes(["diff-tree", "-r"], [from, to]);
    }
    /** How the working tree differs from a commit, with the new files that git does not ignore. */
    diffWithDisk(commit) {
        const untracked = (0,git/* git */.$Y)(this.root, ["ls-files", "-z", "--others", "--exclude-standard"]).toString().split("\0");
        // To tell a touched file from an edited one, `git diff` reads the commit's version, which a partial clone may lack.
        if (this.#isPartial)
            (0,git/* askGit */.gG)(this.root, ["update-index", "-q", "--unmerged", "--refresh"]);
        return [
            ...this.#changes(["-c", `diff.autoRefreshIndex=${!this.#isPartial}`, "diff"], [commit, "--"]),
            // A repository inside this one is listed as a folder.
            ...untracked
                .filter((path) => path !== "" && !path.endsWith("/"))
                .map((path) => ({ path, status: "added", submodule: false })),
        ];
    }
    #changes(command, operands) {
        const args = [...command, "-z", "--raw", "--no-renames", "--ignore-submodules=none", ...operands];
        const records = (0,git/* git */.$Y)(this.dir, args)
            .toString()
            .matchAll(/:(\d+) (\d+) \w+ \w+ (\w)\0([^\0]+)\0/g);
        return [...records].map(([, oldMode, newMode, letter = "", path = ""]) => ({
            path,
            status: STATUSES[letter] ?? "edited",
            submodule: oldMode === "160000" || newMode === "160000",
        }));
    }
}
function locate(directory) {
    const answer = (0,git/* git */.$Y)(directory, ["rev-parse", "--git-path", "objects", "--show-toplevel"]).toString();
    const [, objects = "", root = ""] = /^([^\n]*)\n(.*)\n$/s.exec(answer) ?? [];
    return { root, dir: root, fetch: (0,partial_clone/* fromPromisor */.A)(root, (0,external_node_path_.resolve)((0,external_node_fs_.realpathSync)(directory), objects)) };
}


/***/ })

};
