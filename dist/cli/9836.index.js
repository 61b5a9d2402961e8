export const id = 9836;
export const ids = [9836];
export const modules = {

/***/ 39229:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XI: () => (/* binding */ writableOrTemporary),
/* harmony export */   iR: () => (/* binding */ cacheHome),
/* harmony export */   lt: () => (/* binding */ homeOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);



function homeOf(env) {
    return env.HOME || env.USERPROFILE || (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)();
}
/** Where the platform keeps a user's caches. */
function cacheHome(env) {
    if (process.platform === "win32" && env.LOCALAPPDATA)
        return env.LOCALAPPDATA;
    if (process.platform === "darwin")
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(homeOf(env), "Library", "Caches");
    return env.XDG_CACHE_HOME && (0,node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute)(env.XDG_CACHE_HOME) ? env.XDG_CACHE_HOME : (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(homeOf(env), ".cache");
}
/** `dir`, created if need be. Where it cannot be written, a temporary folder that lasts as long as the process. */
function writableOrTemporary(dir) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(dir, { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(dir, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.W_OK);
        return dir;
    }
    catch {
        const temporary = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), "tfpr-cache-"));
        process.once("exit", () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(temporary, { recursive: true, force: true }));
        return temporary;
    }
}


/***/ }),

/***/ 44477:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ DiskCache)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _limit_layouts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17996);
/* harmony import */ var _limit_owner_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(86908);






const HEARTBEAT_MS = 2_000;
const ABANDONED_AFTER_MS = 20_000;
const POLL_MS = 50;
/**
 * A folder of entries that never change, shared between processes. An entry appears whole, by a rename, or not at
 * all. The lock only saves work: if it is ever held twice, both holders produce the same entry and one is dropped.
 */
class DiskCache {
    #dir;
    #signal;
    #limited;
    /** `limited` is the cache whose own folder `dir` is. */
    constructor(dir, signal, limited) {
        this.#limited = limited;
        this.#dir = dir;
        this.#signal = signal;
    }
    path(name) {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.#dir, name);
    }
    /** The entry's path. If it exists once this returns, it is not pruned while this process runs. */
    hold(name) {
        this.#limited?.holdStored(name);
        return this.path(name);
    }
    /** The entry's path. If nobody has made it yet, `make` creates a file or folder at `draft`, and may use `scratch`. */
    async obtain(name, make) {
        const entry = this.hold(name);
        while (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(entry)) {
            const release = await tryLock((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.#dir, _limit_layouts_js__WEBPACK_IMPORTED_MODULE_4__/* .WORK */ .Ar, encodeURIComponent(name)));
            // Releasing fails if the lock was taken over, which costs only repeated work.
            if (release)
                await this.#publish(entry, make).finally(() => release().catch(unless("ERELEASED", "ENOTACQUIRED")));
            else
                await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_3__.setTimeout)(POLL_MS, undefined, { signal: this.#signal });
        }
        return entry;
    }
    /** Runs `use` with a private folder on the disk cache's file system. */
    async withScratch(use) {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.#dir, _limit_layouts_js__WEBPACK_IMPORTED_MODULE_4__/* .WORK */ .Ar), { recursive: true });
        const scratch = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.#dir, _limit_layouts_js__WEBPACK_IMPORTED_MODULE_4__/* .WORK */ .Ar, `${(0,_limit_owner_js__WEBPACK_IMPORTED_MODULE_5__/* .ownName */ .qU)("draft")}-`));
        try {
            return await use(scratch);
        }
        finally {
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(scratch, { recursive: true, force: true });
        }
    }
    /** Removes a damaged entry, at once. */
    async discard(name) {
        await this.withScratch((scratch) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rename)(this.path(name), (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, "entry")).catch(unless("ENOENT")));
    }
    async #publish(entry, make) {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(entry))
            return;
        await this.withScratch(async (scratch) => {
            const draft = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, "entry");
            await make(draft, scratch);
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(entry), { recursive: true });
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rename)(draft, entry).catch(unless("ENOTEMPTY", "EEXIST"));
        });
    }
}
/** Gives the function that releases the lock, or nothing while another holds it. */
async function tryLock(path) {
    // Loading it installs signal handlers, which a run that finds everything cached can do without.
    // In the bundle it has only a default export.
    const { default: lockfile } = await __webpack_require__.e(/* import() */ 2352).then(__webpack_require__.t.bind(__webpack_require__, 22352, 23));
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), { recursive: true });
    const options = { realpath: false, stale: ABANDONED_AFTER_MS, update: HEARTBEAT_MS, onCompromised() { } };
    return lockfile.lock(path, options).catch(unless("ELOCKED"));
}
function unless(...codes) {
    return (error) => {
        if (!codes.includes(error.code ?? ""))
            throw error;
    };
}


/***/ }),

/***/ 17996:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ar: () => (/* binding */ WORK),
/* harmony export */   GO: () => (/* binding */ ALL_SHARED),
/* harmony export */   Hl: () => (/* binding */ SOURCES),
/* harmony export */   xq: () => (/* binding */ PROVIDERS)
/* harmony export */ });
/* unused harmony exports STAGING, TOOLS */
/** In the own folder: locks, leases, unfinished work, and a record of each entry's size and last use. */
const WORK = ".work";
/** In a lease, it stands for all shared entries. */
const ALL_SHARED = "*";
/** Where providers pass to and from the Actions cache. */
const STAGING = "parcel";
const SHA256 = /^[\da-f]{64}$/;
const SOURCES = {
    own: "",
    stored: { commits: /^[\da-f]{40,64}(-depth\d+)?(-[\da-f]{16})?$/, "short-commits": SHA256, unpacked: SHA256 },
};
const PROVIDERS = {
    own: "tfpr",
    stored: { archives: /^[\da-f]{64}\.zip$/, packages: /^.+-[\da-f]{64}$/ },
    staging: STAGING,
    // OpenTofu's host/namespace/type/version/platform.
    shared: /^(\w[^/]*\/){3}\d[^/]*\/\w+$/,
};
// The runner's tool/version/architecture.
const TOOLS = { own: ".tfpr", stored: {}, shared: /^\w+\/\d[^/]*\/\w+$/, marker: ".complete" };


/***/ }),

/***/ 43566:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ LimitedCache)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./packages/core/src/text/maps.ts
var maps = __webpack_require__(85303);
// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
// EXTERNAL MODULE: ./packages/runner/src/downloads/limit/layouts.ts
var layouts = __webpack_require__(17996);
// EXTERNAL MODULE: ./packages/runner/src/read-file.ts
var read_file = __webpack_require__(66108);
// EXTERNAL MODULE: ./packages/runner/src/downloads/limit/owner.ts
var owner = __webpack_require__(86908);
;// CONCATENATED MODULE: ./packages/runner/src/downloads/limit/leases.ts
// A run adds an entry to its lease and then looks for a pruner. A pruner announces itself and then reads the leases.
// So one of the two always sees the other, and no entry goes between a run's look at it and its use.





const HEARTBEAT_MS = 600_000;
/** A pruner only renames while it is announced, which takes moments. It stops well before runs stop waiting. */
const [PRUNING_MS, WAITING_MS] = [10_000, 30_000];
const POLL_MS = 10;
/** The entries that this process uses, as a file in a cache's work folder. */
class Lease {
    #work;
    #path;
    #heartbeat = setInterval(() => attempt(() => touch(this.#path)), HEARTBEAT_MS).unref();
    constructor(work) {
        this.#work = work;
        this.#path = (0,external_node_path_.join)(work, (0,owner/* ownName */.qU)("lease"));
    }
    /** Once this returns, the entry is either gone already or stays. */
    add(name) {
        (0,external_node_fs_.appendFileSync)(this.#path, `${name}\n`);
        const isPruning = () => inUse(this.#work, "pruning").some((path) => (0,owner/* ageOf */.hy)(path) < WAITING_MS);
        for (let waited = 0; waited < WAITING_MS && isPruning(); waited += POLL_MS)
            Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS);
    }
    end() {
        clearInterval(this.#heartbeat);
        (0,external_node_fs_.rmSync)(this.#path, { force: true });
    }
}
/** The names in the leases of all runs in progress, or of all but this one. */
function leased(work, by) {
    const namesIn = (path) => {
        const names = readLease(path);
        if (!path.endsWith((0,owner/* ownName */.qU)("lease")))
            return names;
        // This run is ending, so none of its programs is still choosing among the shared entries.
        return by === "all" ? names.filter((name) => name !== layouts/* ALL_SHARED */.GO) : [];
    };
    return new Set(inUse(work, "lease").flatMap(namesIn));
}
/** Runs `prune` while no run can begin to use an entry. It must stop once it is out of time. */
function whilePruning(work, prune) {
    const announcement = (0,external_node_path_.join)(work, (0,owner/* ownName */.qU)("pruning"));
    const until = Date.now() + PRUNING_MS;
    (0,external_node_fs_.writeFileSync)(announcement, "");
    try {
        prune(leased(work, "all"), () => Date.now() < until);
    }
    finally {
        (0,external_node_fs_.rmSync)(announcement, { force: true });
    }
}
/** One that cannot be read, such as another user's, throws, and nothing is pruned. */
function readLease(path) {
    return (0,read_file/* readText */.yR)(path)?.split("\n") ?? [];
}
function inUse(work, kind) {
    const paths = (0,external_node_fs_.readdirSync)(work).flatMap((name) => (name.startsWith(`${kind}-`) ? (0,external_node_path_.join)(work, name) : []));
    return paths.filter((path) => !(0,owner/* isAbandoned */.zI)(path));
}
function touch(path, time = new Date()) {
    (0,external_node_fs_.utimesSync)(path, time, time);
}
/** A cache may be read-only, full, another user's or deleted meanwhile. None of that may fail a run. */
function attempt(action) {
    try {
        return action();
    }
    catch (error) {
        if (error.code === undefined)
            throw error;
        return undefined;
    }
}

;// CONCATENATED MODULE: ./packages/runner/src/downloads/limit/entries.ts





function workOf({ root, layout }) {
    return (0,external_node_path_.join)(root, layout.own, layouts/* WORK */.Ar);
}
function recordsOf(cache) {
    return (0,external_node_path_.join)(workOf(cache), "entries");
}
/** A file that holds the entry's size, once that is known. Its time is that of the entry's last use. */
function recordOf(cache, name) {
    return (0,external_node_path_.join)(recordsOf(cache), encodeURIComponent(name));
}
function isLeased({ layout }, names, name) {
    return names.has(name) || (names.has(layouts/* ALL_SHARED */.GO) && layout.shared?.test(name) === true);
}
/** Whether it exists, and no link leads there. */
function isReal(path) {
    return attempt(() => external_node_fs_.realpathSync.native(path)) === path;
}
/** Brings the records in step with the entries. Only an entry without a recorded size is looked into. */
function listEntries(cache) {
    const { root, layout } = cache;
    const files = (0,external_node_fs_.readdirSync)(recordsOf(cache));
    const recorded = new Set(files.map((name) => (0,external_node_querystring_.unescape)(name)));
    const stored = Object.entries(layout.stored).flatMap(([folder, form]) => {
        const path = (0,external_node_path_.join)(root, layout.own, folder);
        const found = isReal(path) ? (0,external_node_fs_.readdirSync)(path, { withFileTypes: true }) : [];
        const ours = found.filter((each) => form.test(each.name) && !each.isSymbolicLink());
        return ours.map(({ name }) => external_node_path_.posix.join(layout.own, folder, name));
    });
    const shared = [...recorded].filter((name) => layout.shared?.test(name) && isReal((0,external_node_path_.join)(root, name)));
    const names = new Set([...stored, ...shared]);
    const [ofAll, ofOthers] = [leased(workOf(cache), "all"), leased(workOf(cache), "others")];
    // A shared entry gets its record before it is written.
    for (const name of recorded)
        if (!names.has(name) && !isLeased(cache, ofOthers, name))
            attempt(() => (0,external_node_fs_.rmSync)(recordOf(cache, name)));
    const describe = (name) => {
        const [path, record] = [(0,external_node_path_.join)(root, name), recordOf(cache, name)];
        const stats = (0,external_node_fs_.lstatSync)(record, { throwIfNoEntry: false });
        if (stats && !stats.isFile())
            return undefined;
        const known = Number(stats && (0,external_node_fs_.readFileSync)(record, "utf8"));
        // An entry with no record is new, or from a release that kept none.
        const usedAt = stats?.mtimeMs ?? (ofAll.has(name) ? Date.now() : (0,external_node_fs_.lstatSync)(path).mtimeMs);
        if (known > 0)
            return { name, size: known, usedAt };
        const size = sizeOf(path);
        // Another run may still be writing it.
        const isSettled = !(layout.shared?.test(name) && isLeased(cache, ofOthers, name));
        (0,external_node_fs_.writeFileSync)(record, isSettled ? String(size) : "");
        touch(record, new Date(usedAt));
        return { name, size, usedAt };
    };
    return [...names].flatMap((name) => attempt(() => describe(name)) ?? []);
}
/** Small files take whole blocks, and a new file may have none yet. */
function sizeOf(path) {
    const stats = (0,external_node_fs_.lstatSync)(path);
    const children = stats.isDirectory() ? (0,external_node_fs_.readdirSync)(path) : [];
    return children.reduce((sum, name) => sum + sizeOf((0,external_node_path_.join)(path, name)), Math.max(stats.size, stats.blocks * 512));
}

;// CONCATENATED MODULE: ./packages/runner/src/downloads/limit/prune.ts





const LEFTOVER = /^(draft|lease|pruning)-|\.lock$/;
/** Removes what killed runs left, and then the entries that were used longest ago, but none that a run holds. */
function prune(cache, limit) {
    const { root, layout } = cache;
    const work = workOf(cache);
    if (!isReal(recordsOf(cache)))
        return;
    const leftovers = (0,external_node_fs_.readdirSync)(work).flatMap((name) => (LEFTOVER.test(name) ? (0,external_node_path_.join)(work, name) : []));
    for (const path of [...leftovers, ...(layout.staging ? [(0,external_node_path_.join)(root, layout.own, layout.staging)] : [])])
        if ((0,owner/* isAbandoned */.zI)(path))
            attempt(() => remove(path));
    const entries = listEntries(cache).sort((a, b) => a.usedAt - b.usedAt);
    let excess = entries.reduce((sum, { size }) => sum + size, 0) - limit;
    if (excess <= 0)
        return;
    // An entry leaves whole, by a rename. If we are killed, the folder that it went to is a leftover like any other.
    const trash = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(work, `${(0,owner/* ownName */.qU)("draft")}-`));
    whilePruning(work, (leased, hasTime) => {
        for (const [index, { name, size }] of entries.entries()) {
            if (excess <= 0 || !hasTime())
                return;
            if (isLeased(cache, leased, name))
                continue;
            const path = (0,external_node_path_.join)(root, name);
            attempt(() => {
                if (layout.marker)
                    (0,external_node_fs_.rmSync)(path + layout.marker, { force: true });
                // Another run may have dropped it since it was listed.
                if (isReal(path))
                    (0,external_node_fs_.renameSync)(path, (0,external_node_path_.join)(trash, String(index)));
                excess -= size;
                (0,external_node_fs_.rmSync)(recordOf(cache, name), { force: true });
            });
        }
    });
    remove(trash);
}
function remove(path) {
    makeWritable(path);
    (0,external_node_fs_.rmSync)(path, { recursive: true, force: true });
}
/** An archive may hold read-only folders. */
function makeWritable(path) {
    if (!(0,external_node_fs_.lstatSync)(path).isDirectory())
        return;
    (0,external_node_fs_.chmodSync)(path, 0o700);
    for (const child of (0,external_node_fs_.readdirSync)(path, { withFileTypes: true }))
        if (child.isDirectory())
            makeWritable((0,external_node_path_.join)(path, child.name));
}

// EXTERNAL MODULE: ./packages/runner/src/downloads/limit/setting.ts + 1 modules
var setting = __webpack_require__(38330);
;// CONCATENATED MODULE: ./packages/runner/src/downloads/limit/limited-cache.ts








const opened = new Map();
/** This process's use of one cache. What it holds stays until it ends, and it then prunes the rest to the limit. */
class LimitedCache {
    #folder;
    #limit;
    #held = new Set();
    #lease;
    constructor(folder, limit) {
        this.#folder = folder;
        this.#limit = limit;
    }
    /** Throws only for a limit that is no size. */
    static at(dir, layout, env) {
        const limit = (0,setting/* cacheLimit */.k)(env);
        attempt(() => (0,external_node_fs_.mkdirSync)(dir, { recursive: true }));
        const root = attempt(() => external_node_fs_.realpathSync.native(dir)) ?? dir;
        if (opened.size === 0)
            process.once("exit", LimitedCache.closeAll);
        return (0,maps/* getOrAdd */.P)(opened, `${root}/${layout.own}`, () => new LimitedCache({ root, layout }, limit));
    }
    static closeAll() {
        process.off("exit", LimitedCache.closeAll);
        for (const cache of opened.values()) {
            attempt(() => prune(cache.#folder, cache.#limit));
            attempt(() => cache.#lease?.end());
        }
        opened.clear();
    }
    /** Call it before looking whether the entry exists. `name` is its path from the root. */
    hold(name) {
        if (this.#held.has(name))
            return;
        attempt(() => {
            (0,external_node_fs_.mkdirSync)(recordsOf(this.#folder), { recursive: true });
            this.#lease ??= new Lease(workOf(this.#folder));
            this.#lease.add(name);
            this.#held.add(name);
            touch(recordOf(this.#folder, name));
        });
    }
    /** The same, by its path from the layout's own folder. */
    holdStored(name) {
        this.hold(external_node_path_.posix.join(this.#folder.layout.own, name));
    }
    /** For a program that picks among the shared entries by itself. */
    holdAllShared() {
        this.hold(layouts/* ALL_SHARED */.GO);
    }
    /** Marks a shared entry as one that this run puts there, and that may therefore be dropped. */
    adopt(name) {
        this.hold(name);
        attempt(() => (0,external_node_fs_.writeFileSync)(recordOf(this.#folder, name), ""));
    }
}


/***/ }),

/***/ 86908:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hy: () => (/* binding */ ageOf),
/* harmony export */   qU: () => (/* binding */ ownName),
/* harmony export */   zI: () => (/* binding */ isAbandoned)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
// What a process leaves in a cache's work folder has its name, so that another can tell whether it is still in use.




const DAY_MS = 86_400_000;
const OWNED = /-([\da-f]{12})\.(\d+)\.[\da-f]{8}(?:-|$)/;
let place;
let owner;
/** A process id means something only on one machine, since one boot, and in one container. */
function thisPlace() {
    if (place)
        return place;
    const [boot, namespace] = ["/proc/sys/kernel/random/boot_id", "/proc/self/ns/pid"];
    const facts = [
        (0,node_os__WEBPACK_IMPORTED_MODULE_2__.hostname)(),
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(boot) && (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(boot, "utf8"),
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(namespace) && (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readlinkSync)(namespace),
    ];
    place = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(facts.join()).digest("hex").slice(0, 12);
    return place;
}
function ownName(kind) {
    owner ??= `${thisPlace()}.${process.pid}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(4).toString("hex")}`;
    return `${kind}-${owner}`;
}
/** How long ago it was last written. */
function ageOf(path) {
    return Date.now() - ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now());
}
/** A process that cannot be seen from here, or that left no name, counts as gone after a day of silence. */
function isAbandoned(path) {
    const [, where, pid] = OWNED.exec((0,node_path__WEBPACK_IMPORTED_MODULE_3__.basename)(path)) ?? [];
    if (where !== thisPlace())
        return ageOf(path) > DAY_MS;
    // A machine may have slept through the day, but in a month the id has gone to another process.
    return !isRunning(Number(pid)) || ageOf(path) > 30 * DAY_MS;
}
function isRunning(pid) {
    try {
        return process.kill(pid, 0);
    }
    catch (error) {
        return error.code !== "ESRCH";
    }
}


/***/ }),

/***/ 38330:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  k: () => (/* binding */ cacheLimit)
});

;// CONCATENATED MODULE: ./packages/core/src/text/size.ts
const SIZE = /^(\d+(?:\.\d+)?|\.\d+)\s*(?:([kmgt])(i?)b?|b)$/i;
/** The bytes in `500MB`, `1.5 GiB` or `10G`. A bare number is no size, but for 0: `10` rarely means ten bytes. */
function parseSize(text) {
    if (text === "0")
        return 0;
    const [, number, prefix, binary] = SIZE.exec(text) ?? [];
    const power = prefix ? "kmgt".indexOf(prefix.toLowerCase()) + 1 : 0;
    return number === undefined ? undefined : Math.round(Number(number) * (binary ? 1024 : 1000) ** power);
}

;// CONCATENATED MODULE: ./packages/runner/src/downloads/limit/setting.ts

/** Room for about five versions of the largest providers. */
const DEFAULT = "5GB";
/** The bytes that each cache may hold. */
function cacheLimit(env) {
    const text = env.TFPR_CACHE_MAX_SIZE?.trim() || DEFAULT;
    const limit = text.toLowerCase() === "unlimited" ? Number.POSITIVE_INFINITY : parseSize(text);
    if (limit !== undefined)
        return limit;
    throw new Error(`TFPR_CACHE_MAX_SIZE is "${text}", which is not a size. Give a number and a unit, such as 500MB or 1.5GiB, or "unlimited".`);
}


/***/ }),

/***/ 33877:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* reexport safe */ _interrupted_js__WEBPACK_IMPORTED_MODULE_3__.j),
/* harmony export */   w: () => (/* binding */ runChild)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _interrupted_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10497);





const KILL_AFTER_TIMEOUT_MS = 5_000;
/** A daemon that the child left behind may hold its pipes open for ever. */
const PIPES_AFTER_EXIT_MS = 5_000;
/** A little less than V8's longest string. */
const MOST_OUTPUT = 500_000_000;
/**
 * Runs a program to its end. It rejects only when the program cannot be started, or prints more than a string holds.
 * @actions/exec gives no handle to signal and no standard input, so it cannot run anything that holds a state lock.
 */
async function runChild(request) {
    const { launcher, signal, inheritStdin, inheritOutput, stdoutFile, timeoutMs } = request;
    const isPlain = !inheritStdin && !inheritOutput && stdoutFile === undefined && timeoutMs === undefined;
    const launched = launcher && isPlain && !signal?.aborted ? await launcher.start(request) : undefined;
    if (!launched && signal?.aborted)
        throw new _interrupted_js__WEBPACK_IMPORTED_MODULE_3__/* .Interrupted */ .j();
    return follow(launched ?? spawnChild(request), request);
}
/** A second interrupt makes Terraform quit without unlocking. So either the terminal signals the child, or we do. */
function sharesTerminal({ inheritStdin }) {
    return inheritStdin === true && process.stdin.isTTY === true;
}
function spawnChild(request) {
    const output = request.inheritOutput ? "inherit" : "pipe";
    const file = request.stdoutFile === undefined ? undefined : (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(request.stdoutFile, "w", 0o600);
    try {
        return (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(request.command, request.args, {
            cwd: request.cwd,
            env: request.env,
            detached: !sharesTerminal(request) && process.platform !== "win32",
            stdio: [request.inheritStdin ? "inherit" : "ignore", file ?? output, output],
        });
    }
    finally {
        if (file !== undefined)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(file);
    }
}
function follow(child, request) {
    return new Promise((resolve, reject) => {
        let printed = 0;
        const captured = { stdout: "", stderr: "", output: "", timedOut: false };
        const timers = [];
        for (const stream of ["stdout", "stderr"]) {
            child[stream]?.setEncoding("utf8").on("data", (text) => {
                printed += text.length;
                // The child may hold a state lock, so it runs to its end all the same.
                if (printed > MOST_OUTPUT)
                    return;
                if (stream === "stdout" && request.stdoutTo)
                    request.stdoutTo.write(text);
                else {
                    captured[stream] += text;
                    // While they are one string, a long output is in memory once.
                    captured.output = captured.stderr === "" ? captured.stdout : captured.output + text;
                }
                request.onOutput?.(text, stream);
            });
        }
        const interrupt = () => {
            // Providers ignore SIGINT but die of SIGTERM, which would lose the resources that they are creating.
            if (request.signal?.reason === "SIGTERM")
                child.kill("SIGTERM");
            else if (!sharesTerminal(request))
                signalGroup(child, "SIGINT");
        };
        const expire = () => {
            captured.timedOut = true;
            signalGroup(child, "SIGTERM");
            timers.push(setTimeout(() => signalGroup(child, "SIGKILL"), KILL_AFTER_TIMEOUT_MS));
        };
        const dropPipes = () => {
            child.stdout?.destroy();
            child.stderr?.destroy();
        };
        const release = () => {
            request.signal?.removeEventListener("abort", interrupt);
            for (const timer of timers)
                clearTimeout(timer);
        };
        if (request.signal?.aborted)
            interrupt();
        else
            request.signal?.addEventListener("abort", interrupt, { once: true });
        if (request.timeoutMs !== undefined)
            timers.push(setTimeout(expire, request.timeoutMs));
        child.on("error", (error) => {
            release();
            reject(new Error(`Cannot run ${request.command}: ${whyNotStarted(error, request)}`));
        });
        child.on("exit", (_code, signal) => {
            if (!request.signal?.aborted)
                timers.push(setTimeout(() => setImmediate(dropPipes), PIPES_AFTER_EXIT_MS));
            // A wrapper script died of the signal, and the tool that it started has not heard of it.
            else if (signal === "SIGTERM")
                signalGroup(child, "SIGINT");
        });
        child.on("close", (code, signal) => {
            release();
            if (captured.timedOut)
                signalGroup(child, "SIGKILL");
            if (printed > MOST_OUTPUT) {
                const fix = "Turn off its debug output, or split the unit.";
                return reject(new Error(`${request.command} printed more than 500 MB, which is too much to read. ${fix}`));
            }
            resolve({ ...captured, exitCode: code ?? 128 + (signal ? node_os__WEBPACK_IMPORTED_MODULE_2__.constants.signals[signal] : 0) });
        });
    });
}
function signalGroup(child, signal) {
    const group = "group" in child ? child.group : child.pid;
    if (group === undefined)
        return;
    try {
        process.kill(-group, signal);
    }
    catch {
        // The child leads no group, or the group is gone.
        child.kill(signal);
    }
}
function whyNotStarted(error, request) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(request.cwd))
        return `its working directory ${request.cwd} does not exist.`;
    if (error.code === "ENOENT")
        return "it was not found. Install it, or correct its name.";
    if (error.code === "EACCES")
        return "it is not executable. Try chmod +x.";
    return error.message;
}


/***/ }),

/***/ 66108:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DC: () => (/* binding */ hashFile),
/* harmony export */   sG: () => (/* binding */ fileBytes),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);


/** A file's text, or undefined if there is no such file. */
function readText(path) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(path, { throwIfNoEntry: false })?.isFile() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path, "utf8") : undefined;
}
/** A file that is read part by part, when each is asked for. It must not change meanwhile. */
function fileBytes(path) {
    const { size, mtimeMs } = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(path);
    return {
        length: size,
        copy(target, targetStart, start, end) {
            const file = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(path, "r");
            try {
                const isWhole = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readSync)(file, target, targetStart, end - start, start) === end - start;
                const now = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.fstatSync)(file);
                if (isWhole && now.size === size && now.mtimeMs === mtimeMs)
                    return;
                throw new Error(`${path} changed while it was being read. No hook or step may write to it.`);
            }
            finally {
                (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(file);
            }
        },
    };
}
/** The digest in hexadecimal. Providers reach a gigabyte, so the file is streamed. */
async function hashFile(path, algorithm = "sha256") {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(algorithm);
    for await (const chunk of (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.createReadStream)(path, { highWaterMark: 1 << 20 }))
        hash.update(chunk);
    return hash.digest("hex");
}


/***/ }),

/***/ 4418:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ forgetCredentials),
/* harmony export */   M: () => (/* binding */ lendRepository)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _tf_pr_ops_core_text_without_credentials__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30757);
/* harmony import */ var _read_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66108);




/** In a working copy's `.git`: what it was made from. Written last. */
const STAMP = "tfpr-source";
/** Takes out of a clone and its submodules the addresses that they came from, which may hold a password. */
function forgetCredentials(gitDir) {
    for (const each of gitDirsIn(gitDir)) {
        for (const name of ["FETCH_HEAD", "logs", "hooks"])
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(each, name), { recursive: true, force: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(each, "config"), (0,_tf_pr_ops_core_text_without_credentials__WEBPACK_IMPORTED_MODULE_3__/* .withoutCredentials */ .r)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(each, "config"), "utf8")));
    }
}
/**
 * Gives a working copy a `.git`, so that git answers there for the module and not for the repository around it. The
 * objects stay in the store, where git only reads them.
 */
function lendRepository(repository, root) {
    const { gitDir, commit, branch } = repository;
    const target = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, ".git");
    const stamp = JSON.stringify(repository);
    if ((0,_read_file_js__WEBPACK_IMPORTED_MODULE_2__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(target, STAMP)) === stamp)
        return;
    const write = (name, text) => {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(target, name)), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(target, name), text);
    };
    const objects = gitDirsIn(gitDir).map((each) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(each, "objects"));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(target, { recursive: true, force: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.cpSync)(gitDir, target, { recursive: true, filter: (path) => !objects.includes(path) });
    for (const path of objects)
        write((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(gitDir, path), "info/alternates"), `${path}\n`);
    if (branch !== undefined) {
        write(`refs/heads/${branch}`, `${commit}\n`);
        write("HEAD", `ref: refs/heads/${branch}\n`);
    }
    write(STAMP, stamp);
}
/** A repository, and those of its submodules, whose names may hold slashes. */
function gitDirsIn(folder) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder))
        return [];
    if ((0,_read_file_js__WEBPACK_IMPORTED_MODULE_2__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, "HEAD")) !== undefined)
        return [folder, ...gitDirsIn((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, "modules"))];
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).flatMap((name) => gitDirsIn((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)));
}


/***/ }),

/***/ 99836:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  SourceStore: () => (/* binding */ SourceStore)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./packages/core/src/text/memoize.ts
var memoize = __webpack_require__(43114);
// EXTERNAL MODULE: ./packages/core/src/text/message.ts
var message = __webpack_require__(73293);
// EXTERNAL MODULE: ./packages/runner/src/downloads/cache-home.ts
var cache_home = __webpack_require__(39229);
// EXTERNAL MODULE: ./packages/runner/src/downloads/disk-cache.ts
var disk_cache = __webpack_require__(44477);
// EXTERNAL MODULE: ./packages/runner/src/downloads/limit/layouts.ts
var layouts = __webpack_require__(17996);
// EXTERNAL MODULE: ./packages/runner/src/downloads/limit/limited-cache.ts + 3 modules
var limited_cache = __webpack_require__(43566);
// EXTERNAL MODULE: ./packages/runner/src/process/run-child.ts
var run_child = __webpack_require__(33877);
// EXTERNAL MODULE: ./packages/runner/src/sources/address.ts
var address = __webpack_require__(76780);
// EXTERNAL MODULE: ./packages/runner/src/sources/error.ts
var sources_error = __webpack_require__(56814);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./packages/runner/src/sources/repository.ts
var repository = __webpack_require__(4418);
;// CONCATENATED MODULE: ./packages/runner/src/sources/git.ts







const COMMIT = /^([\da-f]{40}|[\da-f]{64})$/i;
const SHORT_COMMIT = /^[\da-f]{4,}$/i;
const ALL_REFS = ["+refs/heads/*:refs/remotes/origin/*", "+refs/tags/*:refs/tags/*"];
/** Set inside a git hook, these would aim our commands at the user's own repository. */
const REPOSITORY_VARIABLES = /^GIT_(DIR|WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY|COMMON_DIR|NAMESPACE|PREFIX)$/;
/** Keeps each commit once, with its history and tags. Names of refs are resolved once in its lifetime. */
class GitSources {
    #packages;
    #env;
    #signal;
    fetch = (0,memoize/* memoize */.B)(this.#fetch.bind(this), {
        key: ({ url, ref = "HEAD", depth }) => `${url} ${ref} ${depth}`,
        keep: "unless-failed",
    });
    #lookUp = (0,memoize/* memoize */.B)(lookUp, { key: (_git, _cwd, url, ref) => `${url} ${ref}`, keep: "unless-failed" });
    constructor(packages, env, signal) {
        this.#packages = packages;
        this.#signal = signal;
        const kept = Object.entries(env).filter(([name]) => !REPOSITORY_VARIABLES.test(name));
        this.#env = { GIT_TERMINAL_PROMPT: "0", ...Object.fromEntries(kept) };
    }
    #fetch(location) {
        const { url, ref = "HEAD", depth, sshKey } = location;
        return this.#packages.withScratch(async (scratch) => {
            const git = await this.#git(scratch, sshKey);
            const target = COMMIT.test(ref)
                ? { commit: ref.toLowerCase() }
                : ((await this.#lookUp(git, scratch, url, ref)) ?? { commit: await this.#expand(git, scratch, url, ref) });
            const { commit, name, tags } = target;
            // A commit that has been tagged since it was stored is fetched again, or `git describe` would not know.
            const entry = [commit, ...(depth ? [`depth${depth}`] : []), ...(tags ? [sha256(tags).slice(0, 16)] : [])];
            const dir = await this.#packages.obtain(`commits/${entry.join("-")}`, (draft) => fetchCommit(git, draft, location, target));
            const branch = /^refs\/heads\/(.+)/.exec(name ?? "")?.[1];
            return { dir, id: commit, repository: { gitDir: (0,external_node_path_.join)(dir, ".git"), commit, branch } };
        });
    }
    /** Only the whole history can expand a short commit, so the answer is kept beside the files. */
    async #expand(git, scratch, url, short) {
        if (!SHORT_COMMIT.test(short))
            throw new Error(`the repository has no branch or tag named ${short}`);
        const alias = await this.#packages.obtain(`short-commits/${sha256(`${url} ${short}`)}`, async (draft) => {
            const clone = (0,external_node_path_.join)(scratch, "clone");
            await git(scratch, "clone", "--quiet", "--no-checkout", "--origin=origin", "--", url, clone);
            const commit = await git(clone, "rev-parse", "--verify", `${short}^{commit}`).catch(() => {
                throw new Error(`the repository has no branch, tag or single commit named ${short}`);
            });
            await this.#packages.obtain(`commits/${commit}`, async (files) => {
                await checkOut(git, clone, commit);
                await (0,promises_.rename)(clone, files);
            });
            await (0,promises_.mkdir)(draft);
            await (0,promises_.writeFile)((0,external_node_path_.join)(draft, "commit"), commit);
        });
        return (0,promises_.readFile)((0,external_node_path_.join)(alias, "commit"), "utf8");
    }
    async #git(scratch, sshKey) {
        const env = { ...this.#env };
        if (sshKey) {
            env.TFPR_SSH_KEY_FILE = (0,external_node_path_.join)(scratch, "key");
            env.GIT_SSH_COMMAND = `${env.GIT_SSH_COMMAND || "ssh"} -i "$TFPR_SSH_KEY_FILE"`;
            await (0,promises_.writeFile)(env.TFPR_SSH_KEY_FILE, Buffer.from(sshKey, "base64"), { mode: 0o600 });
        }
        return async (cwd, ...args) => {
            const { exitCode, stdout, stderr } = await (0,run_child/* runChild */.w)({ command: "git", args, cwd, env, signal: this.#signal });
            if (exitCode !== 0)
                throw new Error(`git ${args[0]} failed:\n${stderr.trim()}`);
            return stdout.trim();
        };
    }
}
/** As in git itself, a tag beats a branch of the same name. */
async function lookUp(git, cwd, url, ref) {
    const names = [ref, `refs/${ref}`, `refs/tags/${ref}`, `refs/heads/${ref}`, ref.replace(/^origin\//, "refs/heads/")];
    const patterns = names.flatMap((name) => [name, `${name}^{}`]);
    const listing = await git(cwd, "ls-remote", "--symref", "--", url, ...patterns, "refs/tags/*");
    // An annotated tag is followed by its commit, as `NAME^{}`, which takes its place.
    const commits = new Map([...listing.matchAll(/^([\da-f]+)\t(.+?)(?:\^\{\})?$/gm)].map(([, commit = "", name = ""]) => [name, commit]));
    const name = names.find((each) => commits.has(each));
    const commit = commits.get(name ?? "");
    if (name === undefined || commit === undefined || !COMMIT.test(commit))
        return undefined;
    const tags = [...commits].flatMap(([each, at]) => (at === commit && each.startsWith("refs/tags/") ? [each] : []));
    const head = name === "HEAD" ? /^ref: (\S+)\tHEAD$/m.exec(listing)?.[1] : undefined;
    return { commit, name: head ?? name, tags: tags.join(" ") };
}
async function fetchCommit(git, dir, { url, depth }, target) {
    const { commit, name } = target;
    await (0,promises_.mkdir)(dir);
    await git(dir, "init", "--quiet", ...(commit.length === 64 ? ["--object-format=sha256"] : []));
    await git(dir, "remote", "add", "--", "origin", url);
    // Git's housekeeping would go on in the background, in a folder that must not change.
    const fetch = (...args) => git(dir, "fetch", "--quiet", "--no-auto-gc", ...args);
    // The tags in a commit's history come only if it is stored under a ref.
    // Some servers give neither a single commit nor a shallow history.
    await fetch(...(depth ? [`--depth=${depth}`] : []), "origin", `${commit}:refs/tfpr/source`).catch(() => fetch("origin", ...ALL_REFS, ...(name ? [name] : [])));
    await checkOut(git, dir, commit);
}
async function checkOut(git, dir, commit) {
    await git(dir, "checkout", "--quiet", "--detach", commit, "--");
    if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(dir, ".gitmodules")))
        await git(dir, "submodule", "update", "--quiet", "--init", "--recursive");
    (0,repository/* forgetCredentials */.G)((0,external_node_path_.join)(dir, ".git"));
}
function sha256(text) {
    return (0,external_node_crypto_.createHash)("sha256").update(text).digest("hex");
}

// EXTERNAL MODULE: ./packages/runner/src/read-file.ts
var read_file = __webpack_require__(66108);
;// CONCATENATED MODULE: ./packages/runner/src/sources/package-cache.ts






const FILES = "files";
const DIGEST = "digest";
/**
 * Folders in a disk cache, each with a digest of its files. A module that has lost a file still plans, as the
 * destruction of what that file declared, so each is checked once in this object's lifetime.
 */
class PackageCache {
    #diskCache;
    /** The folder's path. One that is missing or damaged is made. */
    obtain = (0,memoize/* memoize */.B)(this.#obtain.bind(this), { key: (name) => name, keep: "unless-failed" });
    constructor(diskCache) {
        this.#diskCache = diskCache;
    }
    withScratch(use) {
        return this.#diskCache.withScratch(use);
    }
    async #obtain(name, make) {
        let isNew = false;
        const makeEntry = async (draft, scratch) => {
            await (0,promises_.mkdir)(draft);
            await make((0,external_node_path_.join)(draft, FILES), scratch);
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(draft, DIGEST), await digestOf((0,external_node_path_.join)(draft, FILES)));
            isNew = true;
        };
        const entry = await this.#diskCache.obtain(name, makeEntry);
        if (!isNew && !(await isWhole(entry).catch(() => false))) {
            await this.#diskCache.discard(name);
            await this.#diskCache.obtain(name, makeEntry);
        }
        return (0,external_node_path_.join)(entry, FILES);
    }
}
async function isWhole(entry) {
    return (0,read_file/* readText */.yR)((0,external_node_path_.join)(entry, DIGEST)) === (await digestOf((0,external_node_path_.join)(entry, FILES)));
}
async function digestOf(root) {
    const hash = (0,external_node_crypto_.createHash)("sha256");
    const add = async (name) => {
        const path = (0,external_node_path_.join)(root, name);
        const stats = (0,external_node_fs_.lstatSync)(path);
        if (stats.isFile())
            hash.update(JSON.stringify([name, stats.mode & 0o100, await (0,read_file/* hashFile */.DC)(path)]));
        else
            hash.update(JSON.stringify([name, stats.isSymbolicLink() && (0,external_node_fs_.readlinkSync)(path)]));
        if (stats.isDirectory())
            for (const child of (0,external_node_fs_.readdirSync)(path).sort())
                await add((0,external_node_path_.join)(name, child));
    };
    await add(".");
    return hash.digest("hex");
}

;// CONCATENATED MODULE: ./packages/runner/src/sources/store.ts













const MAX_REFERRALS = 5;
/**
 * Module sources, kept by content and shared between units, runs and processes. Make one store for each run: it
 * resolves a branch, a tag or a version once, so all units of the run get the same code.
 */
class SourceStore {
    #options;
    #packages = (0,memoize/* once */.O)(async () => {
        const { env, signal } = this.#options;
        const dir = (0,cache_home/* writableOrTemporary */.XI)((0,external_node_path_.join)((0,cache_home/* cacheHome */.iR)(env), "tfpr", "sources"));
        return new PackageCache(new disk_cache/* DiskCache */.E(dir, signal, limited_cache/* LimitedCache */.z.at(dir, layouts/* SOURCES */.Hl, env)));
    });
    #git = (0,memoize/* once */.O)(async () => new GitSources(await this.#packages(), this.#options.env, this.#options.signal));
    #web = (0,memoize/* once */.O)(async () => {
        const { WebSources } = await Promise.all(/* import() */[__webpack_require__.e(7196), __webpack_require__.e(5734), __webpack_require__.e(2980)]).then(__webpack_require__.bind(__webpack_require__, 52980));
        return new WebSources(await this.#packages(), this.#options.env, this.#options.signal);
    });
    constructor(options) {
        this.#options = options;
    }
    async fetch(source, { tool, as = "a module" }) {
        try {
            const fetched = await this.#follow(source, tool, MAX_REFERRALS);
            return { ...fetched, subdir: await findSubdir(fetched.dir, fetched.subdir) };
        }
        catch (error) {
            if (this.#options.signal?.aborted)
                throw new run_child/* Interrupted */.j();
            throw new sources_error/* SourceError */.c(`Cannot fetch ${source.display} as ${as}: ${(0,message/* messageOf */.b)(error)}`);
        }
    }
    async #follow(source, tool, referrals) {
        if (source.kind === "git")
            return { ...(await (await this.#git()).fetch(source)), subdir: source.subdir };
        const web = await this.#web();
        if (source.kind === "archive")
            return { ...(await web.fetchArchive(source)), subdir: source.subdir };
        if (referrals === 0)
            throw new Error(`it refers on and on, more than ${MAX_REFERRALS} times`);
        const next = (0,address/* parseSource */.P)(await (source.kind === "registry" ? web.locateModule(source, tool) : web.followPointer(source)));
        if (next.kind === "local")
            throw new Error("its server refers to a path on this machine");
        if (next.kind === "unsupported")
            throw new Error(`it is kept as ${next.reason}. Use the engine "terragrunt" for it`);
        return this.#follow({ ...next, subdir: external_node_path_.posix.join(next.subdir, source.subdir) }, tool, referrals - 1);
    }
}
/** A wildcard, such as the `//*` that steps into an archive's one folder, must match one folder. */
async function findSubdir(root, pattern) {
    let matches = [""];
    for (const step of external_node_path_.posix.normalize(pattern).split("/")) {
        if (step === ".")
            continue;
        const fits = /[*?[]/.test(step) ? (await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 45496, 23))).default(step, { dot: true }) : undefined;
        matches = matches
            .flatMap((parent) => (fits ? (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(root, parent)).filter((name) => name !== ".git" && fits(name)) : [step]).map((name) => external_node_path_.posix.join(parent, name)))
            .filter((path) => (0,external_node_fs_.statSync)((0,external_node_path_.join)(root, path), { throwIfNoEntry: false })?.isDirectory());
    }
    const [subdir, ...others] = matches;
    if (subdir === undefined)
        throw new Error(`it has no folder ${pattern}. Check what follows // in the source`);
    if (others.length > 0)
        throw new Error(`${pattern} matches several folders: ${matches.join(", ")}`);
    if (!`${(0,external_node_fs_.realpathSync)((0,external_node_path_.join)(root, subdir))}${external_node_path_.sep}`.startsWith((0,external_node_fs_.realpathSync)(root) + external_node_path_.sep)) {
        throw new Error(`its folder ${subdir} is a link to a place outside it`);
    }
    return subdir;
}


/***/ })

};
