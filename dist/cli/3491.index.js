export const id = 3491;
export const ids = [3491];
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

/***/ 56336:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ BlobStore)
/* harmony export */ });
/* harmony import */ var _tf_pr_ops_core_text_maps__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85303);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48351);


const FIRST_BATCH = 32;
const GROWTH = 16;
/**
 * File contents by object id, shared by the trees of one repository. Starting git costs more than reading a blob, and
 * a repository may be too large to read whole, so each miss brings a growing batch of files with the same extension.
 */
class BlobStore {
    #root;
    #contents = new Map();
    #groups = new Map();
    constructor(root) {
        this.#root = root;
    }
    /** Tells of a blob that may be read later. */
    announce(id, name) {
        if (!this.#contents.has(id))
            this.#groupOf(name).unread.add(id);
    }
    read(id, name) {
        if (!this.#contents.has(id))
            this.#load(this.#nextBatch(id, this.#groupOf(name)));
        const content = this.#contents.get(id);
        if (content)
            return content;
        throw new _git_js__WEBPACK_IMPORTED_MODULE_0__/* .GitError */ .XS(`The contents of ${name} (object ${id}) are missing from this clone. Fetch them, or clone again.`);
    }
    #groupOf(name) {
        const extension = name.slice(name.lastIndexOf(".") + 1);
        return (0,_tf_pr_ops_core_text_maps__WEBPACK_IMPORTED_MODULE_1__/* .getOrAdd */ .P)(this.#groups, extension, () => ({ unread: new Set(), batchSize: FIRST_BATCH }));
    }
    #nextBatch(id, group) {
        group.unread.delete(id);
        const batch = [id, ...[...group.unread].slice(0, group.batchSize)];
        for (const taken of batch)
            group.unread.delete(taken);
        group.batchSize *= GROWTH;
        return batch;
    }
    #load(ids) {
        const output = (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(this.#root, ["cat-file", "--batch", "--buffer"], `${ids.join("\n")}\n`);
        let offset = 0;
        for (const id of ids) {
            const start = output.indexOf("\n", offset) + 1;
            const [, type, size] = output.toString("latin1", offset, start - 1).split(" ");
            offset = start;
            if (type !== "blob")
                continue;
            this.#contents.set(id, output.subarray(start, start + Number(size)));
            offset += Number(size) + 1;
        }
    }
}


/***/ }),

/***/ 48351:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   QE: () => (/* binding */ hasCommit),
/* harmony export */   XS: () => (/* binding */ GitError),
/* harmony export */   gG: () => (/* binding */ askGit),
/* harmony export */   zY: () => (/* binding */ initRepository)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);

/** Git could not give what was asked. The message says what to do next. */
class GitError extends Error {
    name = "GitError";
}
/** What git printed, or undefined when it answers "no" with exit code 1. Blocks, because a `SourceTree` does. */
function askGit(directory, args, input = "") {
    const { error, status, stdout, stderr } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)("git", ["-C", directory, "--no-replace-objects", ...args], {
        input,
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

/***/ 53498:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ Repository)
});

// EXTERNAL MODULE: ./packages/tfpr/src/adapters/git/blob-store.ts
var blob_store = __webpack_require__(56336);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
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
        const content = entry.origin.blobs.read(entry.id, entry.name);
        const pointer = (0,external_parts/* parseLfsPointer */.y)(content);
        if (pointer && !ARCHIVE.test(real))
            this.want({ kind: "lfs", path: real, parent: entry.origin, ...pointer });
        return content;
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
        const origins = [...this.#origins.values()];
        const files = origins.flatMap((origin) => (0,maps/* getOrAdd */.P)(this.#lfsFiles, origin, () => this.#findLfsFiles(origin)));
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
            const pointer = entry?.kind === "file" && (0,external_parts/* parseLfsPointer */.y)(parent.blobs.read(entry.id, entry.name));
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
        origin.blobs.announce(id, name);
        this.#add(path, { kind, name, id, origin });
    }
    #add(path, entry) {
        const parentPath = path.slice(0, path.lastIndexOf("/"));
        const parent = this.#entries.get(parentPath);
        this.#entries.set(path, entry);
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
            const target = entry.origin.blobs.read(entry.id, entry.name).toString();
            if (target.startsWith("/"))
                real = "";
            remaining.unshift(...target.split("/"));
        }
        return passed.length > 0 ? { real: real || "/", passed } : undefined;
    }
}

;// CONCATENATED MODULE: ./packages/tfpr/src/adapters/git/repository.ts



const STATUSES = { A: "added", D: "deleted" };
const FETCH_ADVICE = "`git fetch --unshallow`, or `fetch-depth: 0` for actions/checkout";
/** The commits of the repository that holds a directory. Only `diffWithDisk` looks at its working tree. */
class Repository {
    root;
    #blobs;
    #commits = new Map();
    constructor(directory) {
        this.root = (0,git/* git */.$Y)(directory, ["rev-parse", "--show-toplevel"]).toString().replace(/\n$/, "");
        this.#blobs = new blob_store/* BlobStore */.l(this.root);
    }
    /** The id of the commit that a branch, tag or other revision names. It holds even if the branch moves later. */
    commit(revision) {
        const args = ["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`];
        const id = this.#commits.get(revision) ?? (0,git/* askGit */.gG)(this.root, args)?.toString().trim();
        if (!id)
            throw new git/* GitError */.XS(`"${revision}" is not a commit in this repository. Check the name, or fetch it first.`);
        this.#commits.set(revision, id);
        return id;
    }
    mergeBase(base, head) {
        const id = (0,git/* askGit */.gG)(this.root, ["merge-base", this.commit(base), this.commit(head)]);
        if (id)
            return id.toString().trim();
        throw new git/* GitError */.XS(`"${base}" and "${head}" have no common ancestor here. If the clone is shallow, fetch its history: ${FETCH_ADVICE}.`);
    }
    tree(commit) {
        return new CommitTree({ path: this.root, dir: this.root, commit, url: undefined, blobs: this.#blobs });
    }
    diff(from, to) {
        return this.#changes(["diff-tree", "-r"], [from, to]);
    }
    /** How the working tree differs from a commit, with the new files that git does not ignore. */
    diffWithDisk(commit) {
        const untracked = (0,git/* git */.$Y)(this.root, ["ls-files", "-z", "--others", "--exclude-standard"]).toString().split("\0");
        return [
            ...this.#changes(["-c", "diff.autoRefreshIndex=true", "diff"], [commit, "--"]),
            // A repository inside this one is listed as a folder.
            ...untracked
                .filter((path) => path !== "" && !path.endsWith("/"))
                .map((path) => ({ path, status: "added", submodule: false })),
        ];
    }
    #changes(command, operands) {
        const args = [...command, "-z", "--raw", "--no-renames", "--ignore-submodules=none", ...operands];
        const records = (0,git/* git */.$Y)(this.root, args)
            .toString()
            .matchAll(/:(\d+) (\d+) \w+ \w+ (\w)\0([^\0]+)\0/g);
        return [...records].map(([, oldMode, newMode, letter = "", path = ""]) => ({
            path,
            status: STATUSES[letter] ?? "edited",
            submodule: oldMode === "160000" || newMode === "160000",
        }));
    }
}


/***/ }),

/***/ 93491:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runRemoval: () => (/* binding */ runRemoval)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./packages/core/src/graph/dag.ts
var dag = __webpack_require__(29863);
// EXTERNAL MODULE: ./packages/core/src/text/message.ts
var message = __webpack_require__(73293);
// EXTERNAL MODULE: ./packages/runner/src/execution/context.ts + 10 modules
var execution_context = __webpack_require__(9127);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./packages/tfpr/src/adapters/git/git.ts
var git = __webpack_require__(48351);
// EXTERNAL MODULE: ./packages/tfpr/src/adapters/git/repository.ts + 1 modules
var git_repository = __webpack_require__(53498);
;// CONCATENATED MODULE: ./packages/tfpr/src/adapters/git/export-tree.ts




/** A machine that has git-lfs set up would look for each file on a server that this repository does not name. */
const KEEP_POINTERS = ["process=", "smudge=", "required=false"].flatMap((setting) => ["-c", `filter.lfs.${setting}`]);
/**
 * Checks a commit out into `intoDir`, which must be new or empty, as a repository of its own that borrows the objects
 * of `repoDir`. It gets none of that repository's configuration, credentials or hooks, and leaves no trace in it.
 */
async function exportTree(repoDir, commit, intoDir) {
    const repository = new git_repository/* Repository */.L(repoDir);
    await exportCommit(repository.root, repository.commit(commit), intoDir);
}
/** The same for a commit's full id, from a repository that may be bare. */
async function exportCommit(repoDir, id, intoDir) {
    const objects = (0,git/* git */.$Y)(repoDir, ["rev-parse", "--git-path", "objects"]).toString().trim();
    await (0,promises_.mkdir)(intoDir, { recursive: true });
    (0,git/* initRepository */.zY)(intoDir, id);
    await (0,promises_.writeFile)((0,external_node_path_.join)(intoDir, ".git/objects/info/alternates"), `${(0,external_node_path_.resolve)(repoDir, objects)}\n`);
    // The commit's parents may be absent from a shallow clone.
    await (0,promises_.writeFile)((0,external_node_path_.join)(intoDir, ".git/shallow"), `${id}\n`);
    (0,git/* git */.$Y)(intoDir, ["update-ref", "--no-deref", "HEAD", id]);
    (0,git/* git */.$Y)(intoDir, [...KEEP_POINTERS, "read-tree", "--no-recurse-submodules", "-m", "-u", "HEAD"]);
}

// EXTERNAL MODULE: ./packages/tfpr/src/cli/stacks/prepare.ts + 1 modules
var prepare = __webpack_require__(92088);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/run-all/queue.ts + 1 modules
var queue = __webpack_require__(4199);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/run-all/row.ts
var row = __webpack_require__(37734);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/run-all/selection.ts
var selection = __webpack_require__(35568);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/run-all/unit-index.ts
var unit_index = __webpack_require__(40783);
;// CONCATENATED MODULE: ./packages/tfpr/src/cli/run-all/removed.ts












/** Removed units go last, once those that used them have let go. */
async function runRemoval(invocation, context, args, { removal: { units, commit, destroy }, earlier }) {
    const { signal } = context.options;
    if (!destroy)
        return units.map((unit) => ({ unit, result: "excluded", note: "removed, and not destroyed" }));
    const because = earlier.find(({ result }) => result === "failed")?.unit;
    if (because !== undefined || signal.aborted)
        return units.map((unit) => (0,queue/* skippedRow */.P5)(unit, because, signal));
    const [command = "", ...rest] = args;
    const destroying = [command, "-destroy", ...rest];
    try {
        return await inCheckoutOf(commit, { invocation, context }, async (there, contextThere) => {
            const chosen = units.map((unit) => (0,external_node_path_.resolve)(there.cwd, unit));
            await (0,prepare/* generateAround */.JB)(contextThere, chosen, destroying);
            const unitIndex = new unit_index.UnitIndex(contextThere, destroying);
            const { graph, excluded } = (0,selection/* queueUnits */.X)(there, unitIndex, chosen, [command, "destroy"]);
            const rows = await (0,queue/* runQueue */.rj)(there, contextThere, destroying, (0,dag/* reverse */.BE)(graph));
            return [...rows.map((row) => ({ ...row, addedArgs: ["-destroy"] })), ...excluded.map(row/* excludedRow */.nd)];
        });
    }
    catch (error) {
        invocation.log.error((0,message/* messageOf */.b)(error));
        return units.map((unit) => (0,row/* failedRow */.us)(unit, (0,message/* messageOf */.b)(error)));
    }
}
/** Runs `action` as if the command had been given in a checkout of `commit`, which lasts only that long. */
async function inCheckoutOf(commit, { invocation, context }, action) {
    const { tree, options, settings } = context;
    const scratch = (0,external_node_fs_.realpathSync)((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(options.env.TMPDIR || (0,external_node_os_.tmpdir)(), "tfpr-removed-")));
    // A state's key may hold the name of the repository's folder.
    const root = (0,external_node_path_.join)(scratch, (0,external_node_path_.basename)(tree.root));
    const cwd = (0,external_node_path_.join)(root, (0,external_node_path_.relative)(tree.root, invocation.cwd));
    const here = (path) => path && (0,external_node_path_.resolve)(invocation.cwd, path);
    const { flags } = invocation;
    let there;
    try {
        await exportTree(tree.root, commit, root);
        const overrides = { ...options.overrides, ...(settings.tfPath && { TG_TF_PATH: settings.tfPath }) };
        there = new execution_context/* RunContext */.Z({ ...options, cwd, overrides });
        const folders = { "out-dir": here(flags["out-dir"]), "json-out-dir": here(flags["json-out-dir"]) };
        return await action({ ...invocation, cwd, flags: { ...flags, ...folders } }, there);
    }
    finally {
        await there?.close();
        (0,external_node_fs_.rmSync)(scratch, { recursive: true, force: true });
    }
}


/***/ })

};
