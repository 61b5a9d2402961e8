export const id = 344;
export const ids = [344];
export const modules = {

/***/ 33699:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ isSopsFile),
/* harmony export */   sopsSecrets: () => (/* binding */ sopsSecrets)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88009);
/* harmony import */ var _json_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9175);


const CIPHERTEXT = "ENC[AES256_GCM,";
function isSopsFile(text) {
    return text.includes(CIPHERTEXT);
}
/** The values that sops had encrypted in a file. Those that it left readable, as under `_unencrypted`, are no secrets. */
function sopsSecrets(path, encrypted, decrypted) {
    if (/\.(json|ya?ml)$/.test(path))
        return encryptedIn(documentsIn(decrypted), documentsIn(encrypted));
    const readable = new Set(encrypted.split("\n").map(valueInLine));
    const values = decrypted.split("\n").flatMap((line) => valueInLine(line) ?? []);
    // sops takes any other kind of file as one value.
    return /\.(env|ini)$/.test(path) ? values.filter((value) => !readable.has(value)) : [decrypted, ...values];
}
function documentsIn(text) {
    return (0,yaml__WEBPACK_IMPORTED_MODULE_0__.parseAllDocuments)(text, { schema: "failsafe", logLevel: "silent" }).map((document) => document.toJS());
}
function encryptedIn(plain, stored) {
    if (!(0,_json_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .isContainer */ .u_)(plain) || !(0,_json_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .isContainer */ .u_)(stored))
        return plain === stored ? [] : (0,_json_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .scalarsIn */ .PX)(plain);
    return (0,_json_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .keysOf */ .YD)(plain).flatMap((key) => encryptedIn((0,_json_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .childOf */ .GG)(plain, key), (0,_json_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .childOf */ .GG)(stored, key)));
}
/** From `NAME=value`, `name = "value"` or `name: value`. */
function valueInLine(line) {
    return /^\s*(?:export\s+)?[\w.-]+\s*[=:]\s*(["']?)(.+)\1$/.exec(line.trimEnd())?.[2];
}


/***/ }),

/***/ 21963:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CW: () => (/* binding */ unpinned),
/* harmony export */   Ho: () => (/* binding */ TOOL_TITLES),
/* harmony export */   P5: () => (/* binding */ chooseBinary),
/* harmony export */   fy: () => (/* binding */ wantedBy),
/* harmony export */   hY: () => (/* binding */ versionToInstall),
/* harmony export */   ib: () => (/* binding */ satisfies),
/* harmony export */   pq: () => (/* binding */ whyNotInstallable)
/* harmony export */ });
/* unused harmony export DEFAULT_VERSIONS */
/* harmony import */ var _pins_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93162);

const DEFAULT_VERSIONS = {
    tofu: "1.11.5",
    terraform: "1.15.5",
    terragrunt: "1.0.6",
    conftest: "0.68.0",
    checkov: "3.2.489",
    infracost: "0.10.45",
    sops: "3.13.1",
};
const TOOL_TITLES = {
    tofu: "OpenTofu",
    terraform: "Terraform",
    terragrunt: "Terragrunt",
    conftest: "Conftest",
    checkov: "Checkov",
    infracost: "Infracost",
    sops: "sops",
};
function unpinned(tool) {
    return { tool, text: "latest", source: "The default" };
}
/** A version goes into a URL and a path, and a pull request can write it, so only these shapes pass. */
function wantedBy(pin) {
    const fallback = DEFAULT_VERSIONS[pin.tool];
    const text = pin.text.replace(/^(prefix:)?v?(?=\d)/, "");
    if (text === "latest" || text === "system")
        return { kind: "any", fallback };
    if (/^\d+\.\d+\.\d+(-[a-z]+\.?\d+)?$/.test(text))
        return { kind: "exact", version: text };
    if (!/^\d+(\.\d+)?$/.test(text))
        return { kind: "unreadable" };
    return { kind: "series", series: text, fallback: fallback.startsWith(`${text}.`) ? fallback : undefined };
}
function satisfies(version, wanted) {
    switch (wanted.kind) {
        case "any":
            return true;
        case "series":
            return version?.startsWith(`${wanted.series}.`) ?? false;
        case "exact":
            return version === wanted.version;
        case "unreadable":
            return false;
    }
}
/** What to download when PATH has no match. "The newest" is never looked up: a plan and its apply could differ. */
function versionToInstall(wanted) {
    if (wanted.kind === "unreadable")
        return undefined;
    return wanted.kind === "exact" ? wanted.version : wanted.fallback;
}
function whyNotInstallable({ tool, text, source }) {
    return new _pins_js__WEBPACK_IMPORTED_MODULE_0__/* .PinError */ .sM(source, `${source} asks for ${TOOL_TITLES[tool]} ${JSON.stringify(text.slice(0, 60))}, which is not one release.`, `Write a full version there, such as ${DEFAULT_VERSIONS[tool]}.`);
}
const BINARIES = ["tofu", "terraform"];
/** Where both are named at one level, OpenTofu wins, as in Terragrunt, unless TG_TF_PATH names the other. */
function chooseBinary({ inputs, tfPath, pins, isOnPath }) {
    const named = BINARIES.find((name) => name === tfPath);
    const asked = BINARIES.filter((name) => inputs.includes(name));
    const input = asked.find((name) => name === named) ?? asked[0];
    if (input)
        return { kind: "tool", tool: input, by: "input" };
    if (named)
        return { kind: "tool", tool: named, by: "TG_TF_PATH" };
    if (tfPath)
        return { kind: "custom", program: tfPath };
    const pinned = BINARIES.find((name) => pins.some(({ tool }) => tool === name));
    if (pinned)
        return { kind: "tool", tool: pinned, by: "pin" };
    const present = BINARIES.find(isOnPath);
    return present ? { kind: "tool", tool: present, by: "PATH" } : { kind: "tool", tool: "tofu", by: "default" };
}


/***/ }),

/***/ 87756:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LT: () => (/* binding */ diskCacheIn),
/* harmony export */   Pn: () => (/* binding */ providerCacheDir),
/* harmony export */   i9: () => (/* binding */ PLATFORM),
/* harmony export */   uv: () => (/* binding */ archiveName)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _downloads_cache_home_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39229);
/* harmony import */ var _downloads_disk_cache_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44477);
/* harmony import */ var _downloads_limit_layouts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17996);
/* harmony import */ var _downloads_limit_limited_cache_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43566);





const GO_NAMES = { win32: "windows", x64: "amd64", ia32: "386" };
/** Such as `linux_amd64`. */
const PLATFORM = [process.platform, process.arch].map((name) => GO_NAMES[name] ?? name).join("_");
/** The folder that Terragrunt uses too. OpenTofu lays it out, apart from the server's disk cache. */
function providerCacheDir(env) {
    return env.TG_PROVIDER_CACHE_DIR
        ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(env.TG_PROVIDER_CACHE_DIR)
        : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)((0,_downloads_cache_home_js__WEBPACK_IMPORTED_MODULE_1__/* .cacheHome */ .iR)(env), "terragrunt", "providers");
}
function diskCacheIn(cacheDir, env) {
    return new _downloads_disk_cache_js__WEBPACK_IMPORTED_MODULE_2__/* .DiskCache */ .E((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(cacheDir, _downloads_limit_layouts_js__WEBPACK_IMPORTED_MODULE_3__/* .PROVIDERS */ .xq.own), undefined, _downloads_limit_limited_cache_js__WEBPACK_IMPORTED_MODULE_4__/* .LimitedCache */ .z.at(cacheDir, _downloads_limit_layouts_js__WEBPACK_IMPORTED_MODULE_3__/* .PROVIDERS */ .xq, env));
}
/** Where the disk cache keeps a provider's archive. */
function archiveName(sha256) {
    return `archives/${sha256}.zip`;
}


/***/ }),

/***/ 95608:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ LOCK_FILE),
/* harmony export */   h: () => (/* binding */ lockedProviders)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _read_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66108);


const LOCK_FILE = ".terraform.lock.hcl";
/**
 * The providers in the lock file of `dir`. The tools write this file in one fixed layout. What is missed here is only
 * not shared, and the tool checks again whatever is.
 */
function lockedProviders(dir) {
    const text = (0,_read_file_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(dir, LOCK_FILE)) ?? "";
    return [...text.matchAll(/^provider\s+"(\w[\w.:-]*\/[\w-]+\/[\w-]+)"\s*\{([^}]*)\}/gm)].flatMap(([, address, body = ""]) => {
        const version = /^\s*version\s*=\s*"(\d[\w.+-]*)"/m.exec(body)?.[1];
        const contentHashes = [...body.matchAll(/"h1:([\w+/]{43}=)"/g)].map(([, base64 = ""]) => Buffer.from(base64, "base64").toString("hex"));
        const archiveHashes = body.match(/(?<="zh:)[\da-f]{64}(?=")/g) ?? [];
        return address && version ? [{ address, version, contentHashes, archiveHashes }] : [];
    });
}


/***/ }),

/***/ 21170:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ namesProviders),
/* harmony export */   H: () => (/* binding */ registriesOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _lock_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95608);



// These only decide what is worth caching, so a glance at the root module's text is enough.
/** Whether the module in `dir` seems to need a provider that is not built in. */
function namesProviders(dir) {
    return /required_providers|^\s*(provider|resource|data)\s+"(?!terraform_)/m.test(moduleText(dir));
}
/** The hosts that the lock file or the module in `dir` names in a provider's address. */
function registriesOf(dir) {
    const blocks = moduleText(dir).match(/required_providers\s*\{([^{}]|\{[^{}]*\})*\}/g) ?? [];
    const written = blocks.flatMap((block) => block.match(/(?<=source\s*=\s*")[\w.:-]+\/[\w-]+\/[\w-]+(?=")/g) ?? []);
    const addresses = [...written, ...(0,_lock_file_js__WEBPACK_IMPORTED_MODULE_2__/* .lockedProviders */ .h)(dir).map(({ address }) => address)];
    return addresses.filter((address) => !address.includes("/builtin/")).map((address) => address.replace(/\/.*/, ""));
}
function moduleText(dir) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(dir)
        .map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, name))
        .filter((path) => /\.(tf|tofu)$/.test(path) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false })?.isFile())
        .map((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, "utf8").replace(/^\s*(#|\/\/).*/gm, ""))
        .join("\n");
}


/***/ }),

/***/ 80821:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ askVersion)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _process_run_child_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33877);



const QUIET = {
    CHECKPOINT_DISABLE: "1",
    CKV_SKIP_PACKAGE_UPDATE_CHECK: "true",
    INFRACOST_SKIP_UPDATE_CHECK: "true",
    SOPS_DISABLE_VERSION_CHECK: "true",
};
/** The tools themselves are larger. A shim is a script, a small proxy, or a link to its version manager. */
const LARGER_THAN_A_SHIM = 50 << 20;
const answers = new Map();
/**
 * Runs `--version`. A version manager's shim answers by the pins that it finds from `cwd`, so it is asked each time.
 * The tool itself is asked once, since starting it costs as much as a small plan.
 */
async function askVersion(path, { cwd, env }) {
    const file = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path);
    const { size, ctimeMs } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file);
    const key = `${file} ${size} ${ctimeMs}`;
    const request = { command: path, args: ["--version"], cwd, env: { ...env, ...QUIET }, timeoutMs: 60_000 };
    const isShim = size < LARGER_THAN_A_SHIM || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file) !== (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path);
    if (isShim)
        return (0,_process_run_child_js__WEBPACK_IMPORTED_MODULE_2__/* .runChild */ .w)(request);
    const answer = answers.get(key) ?? (await (0,_process_run_child_js__WEBPACK_IMPORTED_MODULE_2__/* .runChild */ .w)(request));
    if (answer.exitCode === 0)
        answers.set(key, answer);
    return answer;
}


/***/ }),

/***/ 83350:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E4: () => (/* binding */ versionOf),
/* harmony export */   Kp: () => (/* binding */ findProgram),
/* harmony export */   TV: () => (/* binding */ isExecutable),
/* harmony export */   ZI: () => (/* binding */ pathLeadingTo),
/* harmony export */   aY: () => (/* binding */ findOnPath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _ask_version_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80821);



function isExecutable(path) {
    try {
        // Most folders of a PATH lack the program, and an exception for each would cost more than the search.
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false })?.isFile())
            return false;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        return true;
    }
    catch {
        return false;
    }
}
/** Every copy of a program, in PATH's order. A relative entry is passed over: it would mean the checkout. */
function findOnPath(program, env) {
    const folders = (env.PATH ?? "").split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter).filter(node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute);
    return [...new Set(folders)].map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, program)).filter(isExecutable);
}
/** The PATH of `env`, changed as little as it takes for the names of these programs to lead to them. */
function pathLeadingTo(programs, env) {
    const hidden = programs.filter((path) => findOnPath((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path), env)[0] !== path);
    return [...new Set(hidden.map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path))), ...(env.PATH ? [env.PATH] : [])].join(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter);
}
/** As in a shell, a name with a slash is a path from `cwd`, and any other is looked up on PATH. */
function findProgram(name, cwd, env) {
    return name.includes("/") ? [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, name)].find(isExecutable) : findOnPath(name, env)[0];
}
async function versionOf(tool, path, place) {
    const result = await (0,_ask_version_js__WEBPACK_IMPORTED_MODULE_2__/* .askVersion */ .q)(path, place).catch(() => undefined);
    if (result?.exitCode !== 0)
        return undefined;
    const stated = /^(?:(?:OpenTofu|Terraform|terragrunt version|Conftest:|Infracost|sops) )?v?(\d+\.\d+\.\d+[-\w.]*)/m;
    return stated.exec(result.stdout)?.[1] ?? condaVersionOf(tool, path);
}
/** conda-forge's Terragrunt calls itself "latest" and its Conftest "dev", but the environment keeps a record. */
function condaVersionOf(tool, path) {
    const records = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path), "../../conda-meta");
    const names = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(records) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(records) : [];
    return names.map((name) => new RegExp(`^${tool}-([\\d.]+)-`).exec(name)?.[1]).find((version) => version);
}


/***/ }),

/***/ 84344:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openExecutor: () => (/* binding */ openExecutor)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./packages/core/src/decide/operation-rules.ts
var operation_rules = __webpack_require__(44714);
// EXTERNAL MODULE: ./packages/core/src/decide/run-policy.ts + 9 modules
var run_policy = __webpack_require__(25212);
;// CONCATENATED MODULE: ./packages/core/src/decide/step-environment.ts

/**
 * What a unit's steps see of its `env`. A variable such as CHECKOV_SKIP_CHECK or BASH_ENV would let a pull request loosen
 * its own gates, so all but the module's inputs are as the base branch has them.
 */
function projectEnvForSteps({ request, impact }, { unit, operation }) {
    const envOf = (ref) => (ref?.kind === "plain" && ref.env) || {};
    const isStray = operation.kind === "destroy" && operation.from !== undefined;
    if (request.pr === undefined || ((0,operation_rules/* rulesOf */.f)(operation).files === "base" && !isStray))
        return envOf(unit);
    const base = impact.units.find((entry) => entry.unit.label === unit.label)?.base?.unit;
    const isInput = ([name]) => name.startsWith("TF_VAR_");
    return Object.fromEntries([
        ...Object.entries(envOf(base)).filter((entry) => !isInput(entry)),
        ...Object.entries(envOf(unit)).filter(isInput),
    ]);
}

// EXTERNAL MODULE: ./packages/core/src/text/memoize.ts
var memoize = __webpack_require__(43114);
// EXTERNAL MODULE: ./packages/core/src/units/extra-env.ts
var extra_env = __webpack_require__(13148);
// EXTERNAL MODULE: ./packages/core/src/units/projects-file.ts
var projects_file = __webpack_require__(6759);
// EXTERNAL MODULE: ./packages/runner/src/folder-tree.ts + 1 modules
var folder_tree = __webpack_require__(8586);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/stacks/stack-tree.ts + 2 modules
var stack_tree = __webpack_require__(33225);
// EXTERNAL MODULE: ./packages/core/src/text/message.ts
var text_message = __webpack_require__(73293);
// EXTERNAL MODULE: ./packages/runner/src/downloads/limit/layouts.ts
var layouts = __webpack_require__(17996);
// EXTERNAL MODULE: ./packages/runner/src/downloads/limit/setting.ts + 1 modules
var setting = __webpack_require__(38330);
// EXTERNAL MODULE: ./packages/runner/src/read-file.ts
var read_file = __webpack_require__(66108);
// EXTERNAL MODULE: ./packages/runner/src/providers/layout.ts
var layout = __webpack_require__(87756);
// EXTERNAL MODULE: ./packages/runner/src/providers/lock-file.ts
var lock_file = __webpack_require__(95608);
;// CONCATENATED MODULE: ./packages/runner/src/providers/actions-cache.ts












const FAMILY = `tfpr-providers-1-${layout/* PLATFORM */.i9}-`;
/** Brings back from the Actions cache the provider archives that the units' lock files name. It never throws. */
async function restoreProviders(job) {
    let keyPrefix;
    let restoredKey;
    try {
        const wanted = lockedArchives(job);
        const cache = wanted.length > 0 ? await Promise.all(/* import() */[__webpack_require__.e(783), __webpack_require__.e(320), __webpack_require__.e(898), __webpack_require__.e(171)]).then(__webpack_require__.bind(__webpack_require__, 20171)) : undefined;
        if (cache?.isFeatureAvailable()) {
            const prefix = `${FAMILY}${digest(wanted)}-`;
            keyPrefix = prefix;
            await withStagingFolder(job, async (diskCache, staging) => {
                restoredKey = await cache.restoreCache([staging], prefix, [prefix, FAMILY]);
                for (const hash of wanted) {
                    const file = (0,external_node_path_.join)(staging, hash);
                    if ((0,external_node_fs_.existsSync)(file))
                        await diskCache.obtain((0,layout/* archiveName */.uv)(hash), (draft) => (0,promises_.rename)(file, draft));
                }
            });
            job.log.info(restoredKey ? `Restored providers from ${restoredKey}.` : "No providers are cached yet.");
        }
    }
    catch (error) {
        job.log.warn(`Cached providers could not be restored, so they will be downloaded: ${(0,text_message/* messageOf */.b)(error)}`);
    }
    return { ...job, keyPrefix, restoredKey };
}
/** Saves only files whose SHA-256 a lock file gives for a provider, so no plan, state or secret. It never throws. */
async function saveProviders(restored) {
    if (!restored.keyPrefix)
        return;
    try {
        await withStagingFolder(restored, async (diskCache, staging) => {
            let room = (0,setting/* cacheLimit */.k)(restored.env);
            const held = lockedArchives(restored).filter((hash) => {
                const size = (0,external_node_fs_.statSync)(diskCache.hold((0,layout/* archiveName */.uv)(hash)), { throwIfNoEntry: false })?.size;
                if (size === undefined || size > room)
                    return false;
                room -= size;
                return true;
            });
            // An entry cannot be changed, so a job that needed only some providers must not take the key for all of them.
            const key = `${restored.keyPrefix}${digest(held)}`;
            if (held.length === 0 || key === restored.restoredKey)
                return;
            for (const hash of held) {
                const file = diskCache.path((0,layout/* archiveName */.uv)(hash));
                if ((await (0,read_file/* hashFile */.DC)(file)) !== hash)
                    throw new Error(`${file} is damaged`);
                await (0,promises_.link)(file, (0,external_node_path_.join)(staging, hash));
            }
            await (await Promise.all(/* import() */[__webpack_require__.e(783), __webpack_require__.e(320), __webpack_require__.e(898), __webpack_require__.e(171)]).then(__webpack_require__.bind(__webpack_require__, 20171))).saveCache([staging], key);
        });
    }
    catch (error) {
        restored.log.warn(`Providers could not be cached for later jobs: ${(0,text_message/* messageOf */.b)(error)}`);
    }
}
function lockedArchives({ root, unitDirs, env }) {
    // A unit of a stack is not on disk yet, but its template is.
    const tree = new stack_tree/* StackTree */.R((0,folder_tree/* confinedFolderTree */.nB)(root), { invocation: { env } });
    const directories = unitDirs.map((dir) => (0,external_node_path_.resolve)(tree.root, dir));
    const withTemplates = new Set([...directories, ...directories.flatMap((dir) => tree.templateAt(dir)?.path ?? [])]);
    const providers = [...withTemplates].flatMap((directory) => (0,lock_file/* lockedProviders */.h)(directory));
    return [...new Set(providers.flatMap(({ archiveHashes }) => archiveHashes))].sort();
}
function digest(hashes) {
    return (0,external_node_crypto_.createHash)("sha256").update(hashes.join()).digest("hex").slice(0, 32);
}
/** Runs `use` with an empty folder. Its path is part of an entry's identity, so it is the same in every job. */
async function withStagingFolder({ env }, use) {
    const diskCache = (0,layout/* diskCacheIn */.LT)((0,layout/* providerCacheDir */.Pn)(env), env);
    const staging = diskCache.path(layouts/* STAGING */.Cj);
    await (0,promises_.rm)(staging, { recursive: true, force: true });
    await (0,promises_.mkdir)(staging, { recursive: true });
    try {
        await use(diskCache, staging);
    }
    finally {
        await (0,promises_.rm)(staging, { recursive: true, force: true });
    }
}

// EXTERNAL MODULE: ./packages/core/src/stored/operation.ts
var operation = __webpack_require__(11075);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./packages/core/src/terraform/module.ts
var terraform_module = __webpack_require__(99775);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/config-files.ts
var config_files = __webpack_require__(22525);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/configuration.ts + 1 modules
var configuration = __webpack_require__(53108);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/evaluation.ts
var eval_evaluation = __webpack_require__(67872);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/functions/table.ts + 3 modules
var table = __webpack_require__(46939);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/fallback/triggers.ts
var triggers = __webpack_require__(7491);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/parse-cache.ts
var parse_cache = __webpack_require__(34093);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/stacks/reader.ts
var reader = __webpack_require__(61348);
// EXTERNAL MODULE: ./packages/core/src/hcl/diagnostics.ts
var diagnostics = __webpack_require__(66884);
// EXTERNAL MODULE: ./packages/core/src/hcl/json.ts
var json = __webpack_require__(96988);
// EXTERNAL MODULE: ./packages/core/src/hcl/scope.ts
var scope = __webpack_require__(83468);
// EXTERNAL MODULE: ./packages/core/src/hcl/values.ts
var hcl_values = __webpack_require__(28084);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/document.ts
var eval_document = __webpack_require__(24495);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/section.ts
var section = __webpack_require__(5231);
;// CONCATENATED MODULE: ./packages/core/src/terragrunt/resolve/render.ts






/** The merged configuration as JSON. Throws if any part but an input or a local is not known. */
function renderJson(configuration) {
    const { merged, own } = configuration;
    const document = new Map((0,section/* entriesOf */.Mc)((0,scope/* force */.s$)((0,eval_document/* documentOf */.l)(merged, own), own.parsed.body)));
    for (const key of ["inputs", "locals"]) {
        const values = document.get(key);
        if ((0,hcl_values/* isMapping */.pi)(values))
            document.set(key, blanked(values));
    }
    return (0,diagnostics/* locate */.x5)(own.parsed.body, () => (0,json/* encodeJson */.P)((0,hcl_values/* object */.Ik)(document)));
}
function blanked(value) {
    if ((0,hcl_values/* isSequence */.wZ)(value))
        return (0,hcl_values/* tuple */.PV)(value.items.map(blanked));
    if ((0,hcl_values/* isMapping */.pi)(value))
        return (0,hcl_values/* object */.Ik)(Array.from(value.entries, ([key, item]) => [key, blanked(item)]));
    return (0,hcl_values/* isUnknown */.t8)(value) ? "" : value;
}

// EXTERNAL MODULE: ./packages/core/src/hcl/convert.ts
var convert = __webpack_require__(5995);
// EXTERNAL MODULE: ./packages/core/src/terraform/planned-outputs.ts
var planned_outputs = __webpack_require__(51558);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/edges.ts
var eval_edges = __webpack_require__(87038);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/exclusion.ts
var exclusion = __webpack_require__(88844);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/iam-role.ts
var iam_role = __webpack_require__(80362);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/typed-attributes.ts
var typed_attributes = __webpack_require__(69344);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/schema.ts
var schema = __webpack_require__(50410);
;// CONCATENATED MODULE: ./packages/core/src/terragrunt/resolve/typed-config.ts












/** Each part is evaluated when it is first looked at. One that is not wholly known throws. */
function typedConfig(configuration) {
    const file = configuration.merged;
    return {
        get terraform() {
            (0,triggers/* noteFallbackHooks */.r)(configuration);
            return terraformSettings(file.blocks("terraform")[0]);
        },
        get remoteState() {
            return file.blocks("remote_state").map(remoteState)[0];
        },
        get generate() {
            return file.blocks("generate").map(generatedFile);
        },
        get inputs() {
            return inputsOf(file);
        },
        inputLocation(name) {
            const range = inputRange(configuration, name);
            return range && (0,eval_evaluation/* locationOf */.hD)(range);
        },
        settingLocation(setting) {
            const [block] = file.blocks(setting === "source" ? "terraform" : "remote_state");
            return (0,eval_evaluation/* locationOf */.hD)((block ?? file).rangeOf(setting));
        },
        get dependencies() {
            const faults = [];
            const edges = (0,eval_edges/* dependencyEdges */.OJ)(configuration, faults);
            if (faults[0])
                throw faults[0];
            return [...new Set(edges.map(({ path }) => (0,eval_edges/* directoryAt */.Dp)(configuration.evaluation.tree, path)))];
        },
        get errors() {
            return file.blocks("errors").map(errorRules)[0];
        },
        get exclusion() {
            return (0,exclusion/* exclusionOf */.a)(file);
        },
        get preventDestroy() {
            return (0,typed_attributes/* flag */.Jt)(file, "prevent_destroy") ?? false;
        },
        get iamRole() {
            return (0,iam_role/* iamRoleOf */.J3)(file, configuration.evaluation.shared.run?.host.roleFlags);
        },
        get downloadDir() {
            return (0,typed_attributes/* text */.Qq)(file, "download_dir") || undefined;
        },
        get terraformBinary() {
            return (0,typed_attributes/* text */.Qq)(file, "terraform_binary") || undefined;
        },
        get terraformVersionConstraint() {
            return (0,typed_attributes/* text */.Qq)(file, "terraform_version_constraint") || undefined;
        },
        get terragruntVersionConstraint() {
            return (0,typed_attributes/* text */.Qq)(file, "terragrunt_version_constraint") || undefined;
        },
    };
}
/** The one place where a review may leave an upstream's output unknown. */
function inputsOf(file) {
    const inputs = file.value("inputs") ?? hcl_values/* NULL */.Cq;
    const waits = (0,hcl_values/* isMapping */.pi)(inputs) && (0,hcl_values/* findUnknown */.IX)(inputs)?.reason === planned_outputs/* AFTER_APPLY */.Wn;
    return waits ? (0,section/* entriesOf */.Mc)((0,section/* untyped */.yz)(inputs)) : ((0,typed_attributes/* mapping */.pq)(file, "inputs") ?? new Map());
}
function terraformSettings(block) {
    const blocks = (type) => block?.blocks(type) ?? [];
    return {
        source: (0,typed_attributes/* text */.Qq)(block, "source"),
        extraArguments: blocks("extra_arguments").map(extraArguments),
        beforeHooks: blocks("before_hook").map(hook),
        afterHooks: blocks("after_hook").map(hook),
        errorHooks: blocks("error_hook").map(hook),
        includeInCopy: (0,typed_attributes/* texts */.Te)(block, "include_in_copy"),
        excludeFromCopy: (0,typed_attributes/* texts */.Te)(block, "exclude_from_copy"),
        copyLockFile: (0,typed_attributes/* flag */.Jt)(block, "copy_terraform_lock_file") ?? true,
    };
}
function extraArguments(block) {
    const envVars = (0,typed_attributes/* read */.LF)(block, "env_vars", (value) => Array.from((0,section/* entriesOf */.Mc)(value), ([name, item]) => [name, (0,convert/* asString */.oJ)(item)]));
    return {
        name: block.name,
        commands: (0,typed_attributes/* texts */.Te)(block, "commands"),
        arguments: (0,typed_attributes/* texts */.Te)(block, "arguments"),
        requiredVarFiles: (0,typed_attributes/* texts */.Te)(block, "required_var_files"),
        optionalVarFiles: (0,typed_attributes/* texts */.Te)(block, "optional_var_files"),
        envVars: Object.fromEntries(envVars ?? []),
    };
}
function hook(block) {
    const execute = (0,typed_attributes/* texts */.Te)(block, "execute");
    if (!execute[0]) {
        const fix = "List the program, then its arguments.";
        throw new diagnostics/* HclError */.sG({ range: block.rangeOf("execute"), summary: `The hook "${block.name}" has no command`, fix });
    }
    return {
        name: block.name,
        commands: (0,typed_attributes/* texts */.Te)(block, "commands"),
        execute,
        workingDir: (0,typed_attributes/* text */.Qq)(block, "working_dir"),
        runOnError: (0,typed_attributes/* flag */.Jt)(block, "run_on_error") ?? false,
        suppressStdout: (0,typed_attributes/* flag */.Jt)(block, "suppress_stdout") ?? false,
        enabled: (0,typed_attributes/* flag */.Jt)(block, "if") ?? true,
        onErrors: (0,typed_attributes/* texts */.Te)(block, "on_errors"),
    };
}
function remoteState(block) {
    const backend = (0,typed_attributes/* text */.Qq)(block, "backend");
    if (!backend)
        throw new diagnostics/* HclError */.sG({ range: block.rangeOf("backend"), summary: "The backend is empty", fix: "Name it." });
    const [file] = (0,typed_attributes/* read */.LF)(block, "generate", (value) => (0,section/* sectionsFromValue */.e7)(schema/* BACKEND_FILE */.Uo, value, block.rangeOf("generate"))) ?? [];
    return {
        backend,
        config: (0,typed_attributes/* mapping */.pq)(block, "config") ?? new Map(),
        encryption: (0,typed_attributes/* mapping */.pq)(block, "encryption"),
        generate: file && { path: (0,typed_attributes/* text */.Qq)(file, "path") ?? "", ifExists: (0,typed_attributes/* choice */.Yq)(file, "if_exists", schema/* IF_EXISTS */.fQ) },
        disableInit: (0,typed_attributes/* flag */.Jt)(block, "disable_init") ?? false,
        disableDependencyOptimization: (0,typed_attributes/* flag */.Jt)(block, "disable_dependency_optimization") ?? false,
    };
}
function generatedFile(block) {
    return {
        name: block.name,
        path: (0,typed_attributes/* text */.Qq)(block, "path") ?? "",
        contents: (0,typed_attributes/* text */.Qq)(block, "contents") ?? "",
        ifExists: (0,typed_attributes/* choice */.Yq)(block, "if_exists", schema/* IF_EXISTS */.fQ),
        ifDisabled: (0,typed_attributes/* choice */.Yq)(block, "if_disabled", schema/* IF_DISABLED */.To),
        commentPrefix: (0,typed_attributes/* text */.Qq)(block, "comment_prefix") ?? "# ",
        disableSignature: (0,typed_attributes/* flag */.Jt)(block, "disable_signature") ?? false,
        disable: (0,typed_attributes/* flag */.Jt)(block, "disable") ?? false,
        hclFmt: (0,typed_attributes/* flag */.Jt)(block, "hcl_fmt"),
    };
}
function errorRules(block) {
    return {
        retry: block.blocks("retry").map((rule) => ({
            name: rule.name,
            patterns: (0,typed_attributes/* texts */.Te)(rule, "retryable_errors"),
            maxAttempts: (0,typed_attributes/* wholeNumber */.rD)(rule, "max_attempts", 1),
            sleepSeconds: (0,typed_attributes/* wholeNumber */.rD)(rule, "sleep_interval_sec", 0),
        })),
        ignore: block.blocks("ignore").map((rule) => ({
            name: rule.name,
            patterns: (0,typed_attributes/* texts */.Te)(rule, "ignorable_errors"),
            message: (0,typed_attributes/* text */.Qq)(rule, "message") || undefined,
            signals: (0,typed_attributes/* mapping */.pq)(rule, "signals") ?? new Map(),
        })),
    };
}
/** The input's key in the file whose value wins, or that file's `inputs` when the key is computed. */
function inputRange({ own, autoinclude, includes }, name) {
    const merged = includes.filter(({ strategy }) => strategy !== "no_merge").map(({ layer }) => layer);
    const winner = [autoinclude, own, ...merged.reverse()].find((layer) => (0,section/* entriesOf */.Mc)(layer?.root.value("inputs")).has(name));
    const written = winner?.parsed.body.attributes.get("inputs")?.expression;
    const objects = written?.kind === "call" ? written.args : [written];
    const keys = objects.flatMap((part) => (part?.kind === "object" ? part.items.map(({ key }) => key) : []));
    return keys.findLast((key) => key.kind === "literal" && key.value === name) ?? written;
}

// EXTERNAL MODULE: ./packages/core/src/text/paths.ts
var paths = __webpack_require__(56174);
;// CONCATENATED MODULE: ./packages/core/src/terragrunt/resolve/upstream.ts







/**
 * Refuses a unit whose dependencies are missing or malformed, or lead back to it: reading their outputs would never
 * end. `verified` holds the configuration files that earlier checks found sound.
 */
function checkUpstream(unit, verified, load) {
    const { tree } = unit.evaluation.shared;
    for (const block of unit.merged.blocks("dependencies")) {
        for (const written of (0,section/* itemsOf */.S3)(block.value("paths"))) {
            const path = typeof written === "string" ? (0,paths/* resolveFrom */.dx)(unit.directory, written) : undefined;
            if (path !== undefined && tree.kind(path) === undefined)
                throw (0,eval_edges/* missingUnit */.NC)(path, block.rangeOf("paths"));
        }
    }
    const visit = (configuration, chain) => {
        for (const block of configuration.merged.blocks("dependency")) {
            const [enabled, skip, written] = ["enabled", "skip_outputs", "config_path"].map((name) => (0,eval_evaluation/* collecting */.HI)([], () => block.value(name)));
            if ((enabled ?? true) !== true || (0,hcl_values/* isUnknown */.t8)(written))
                continue;
            const range = block.rangeOf("config_path");
            if (typeof written !== "string" || written === "") {
                if (configuration === unit)
                    throw (0,eval_edges/* emptyPath */.t6)(range);
                continue;
            }
            const named = (0,paths/* resolveFrom */.dx)(configuration.directory, written);
            for (const { directory: target } of (0,eval_edges/* stackUnitsAt */.T4)(named, configuration.evaluation) ?? [{ directory: named }]) {
                const path = (0,config_files/* configFileAt */.eS)(tree, target);
                if (chain.includes(path)) {
                    const summary = `The dependencies form a cycle: ${[...chain.slice(chain.indexOf(path)), path].join(" → ")}`;
                    throw new diagnostics/* HclError */.sG({ range, summary, fix: "Remove one of these dependencies." });
                }
                if (tree.kind(path) !== "file") {
                    if (configuration === unit && !skip)
                        throw (0,eval_edges/* missingUnit */.NC)(target, range);
                }
                else if (!verified.has(path)) {
                    const upstream = load(path);
                    const [malformed] = upstream.layers.flatMap(({ parsed }) => parsed.faults);
                    if (malformed)
                        throw malformed;
                    visit(upstream, [...chain, path]);
                    verified.add(path);
                }
            }
        }
    };
    visit(unit, [unit.path]);
}

;// CONCATENATED MODULE: ./packages/core/src/terragrunt/resolve/resolve.ts










function createResolver(tree) {
    const commandOutputs = new Map();
    const parses = new parse_cache/* ParseCache */.i(tree);
    const parse = (path, schema) => parses.current(path, schema);
    const verified = new Set();
    function load(configPath, host, run) {
        const shared = {
            tree,
            invocation: host,
            functions: table/* FUNCTIONS */.A,
            stacks: reader/* STACK_READER */.x,
            run,
            parse,
            readConfigs: new Map(),
            searches: new Map(),
        };
        return new configuration/* Configuration */.V(new eval_evaluation/* Evaluation */.JN(shared, [configPath]), configPath);
    }
    function runOn(host) {
        return { host, commandOutputs, pending: new Set(), lookups: new Map(), missing: new Map(), uses: new Map() };
    }
    function settle(configPath, host, produce) {
        const run = runOn(host);
        const configuration = load(configPath, host, run);
        const { faults, evaluation } = configuration;
        if (host.command !== "render")
            (0,triggers/* noteFallbackSettings */.c)(configuration);
        // A unit that falls back to Terragrunt is evaluated no further, so that its commands do not run twice.
        const failures = [];
        const produced = evaluation.fallbackReasons.length > 0
            ? undefined
            : (0,eval_evaluation/* collecting */.HI)(failures, () => ({ value: produce(configuration) }));
        if (evaluation.fallbackReasons.length > 0)
            return { kind: "fallback", reasons: evaluation.fallbackReasons };
        // Any fault may be an echo of a value that is yet to come.
        if (run.lookups.size > 0)
            return { kind: "needs-lookups", lookups: [...run.lookups.values()] };
        const shownAsBlank = host.command === "render" && produced !== undefined;
        const waiting = waitingFor(run, shownAsBlank);
        if (waiting && (faults.length === 0 || !configuration.isWhole()))
            return waiting;
        if (faults.length > 0 || produced === undefined)
            throw faults[0] ?? failures[0];
        return { kind: "resolved", value: produced.value, uses: [...run.uses.values()], warnings: messagesOf(run) };
    }
    function evaluateWhole(configuration, host) {
        if (configuration.faults[0])
            throw configuration.faults[0];
        configuration.evaluateAll();
        // The units upstream are only looked at, as in discovery: none of their commands runs.
        (0,eval_evaluation/* collecting */.HI)(configuration.faults, () => checkUpstream(configuration, verified, (path) => load(path, host)));
    }
    return {
        resolve: (configPath, host) => settle(configPath, host, (configuration) => {
            evaluateWhole(configuration, host);
            return { ...typedConfig(configuration) };
        }),
        resolvePart: (configPath, host, pick) => settle(configPath, host, (configuration) => pick(typedConfig(configuration))),
        render: (configPath, host) => settle(configPath, host, (configuration) => {
            evaluateWhole(configuration, host);
            return renderJson(configuration);
        }),
        expand(base, host, pick, options) {
            const run = runOn(host);
            const failures = [];
            const produced = (0,eval_evaluation/* collecting */.HI)(failures, () => ({ value: pick(new stack_tree/* StackTree */.R(base, { ...options, run })) }));
            if (run.lookups.size > 0)
                return { kind: "needs-lookups", lookups: [...run.lookups.values()] };
            const waiting = waitingFor(run, false);
            if (waiting)
                return waiting;
            if (produced === undefined)
                throw failures[0];
            return { kind: "resolved", value: produced.value, uses: [...run.uses.values()], warnings: [] };
        },
    };
}
function waitingFor(run, mayLackOutputs) {
    if (run.pending.size > 0)
        return { kind: "needs-outputs", configPaths: [...run.pending] };
    if (run.missing.size === 0 || mayLackOutputs)
        return undefined;
    return { kind: "no-outputs", configPaths: [...run.missing.keys()], message: messagesOf(run).join("\n") };
}
function messagesOf({ missing }) {
    return Array.from(missing.values(), (error) => error.message);
}

;// CONCATENATED MODULE: ./packages/runner/src/aws/access.ts



const byRole = { key: (role) => JSON.stringify(role), keep: "unless-failed" };
/** The roles and identities of one run. Each role is assumed once, however many units name it. */
class AwsAccess {
    #options;
    #cleanUps = [];
    #aws = (0,memoize/* once */.O)(async () => new (await Promise.all(/* import() */[__webpack_require__.e(70), __webpack_require__.e(335)]).then(__webpack_require__.bind(__webpack_require__, 3335))).Aws(this.#options.env));
    #session = (0,memoize/* memoize */.B)((role) => this.#open(role), byRole);
    #caller = (0,memoize/* memoize */.B)(async (role) => (await this.#aws()).caller(await this.#keysOf(role)), byRole);
    constructor(options) {
        this.#options = options;
    }
    async session(role) {
        return role && this.#session(role);
    }
    /** With keys in the environment Terragrunt asks as their owner, whatever the role. A state's name may rest on it. */
    async describe(field, wanted) {
        const { env } = this.#options;
        const role = env.AWS_ACCESS_KEY_ID && env.AWS_SECRET_ACCESS_KEY ? undefined : wanted;
        if (field !== "accountAlias")
            return (await this.#caller(role))[field];
        return (await this.#aws()).accountAlias(await this.#keysOf(role));
    }
    close() {
        for (const cleanUp of this.#cleanUps.splice(0))
            cleanUp();
    }
    async #keysOf(role) {
        return (await this.session(role))?.keys();
    }
    async #open(role) {
        const { env, makeFolder, hide, warn } = this.#options;
        if (role.webIdentityToken && !(0,external_node_fs_.existsSync)(role.webIdentityToken))
            hide([role.webIdentityToken]);
        const assume = async () => {
            const keys = await (await this.#aws()).assume(role).catch((error) => {
                throw new Error(`Cannot assume the role ${role.arn}: ${(0,text_message/* messageOf */.b)(error)}\nCheck iam_role, and that the role trusts the identity that runs this.`);
            });
            hide([keys.secretAccessKey, keys.sessionToken]);
            return keys;
        };
        const [keys, { RoleSession }] = await Promise.all([assume(), Promise.all(/* import() */[__webpack_require__.e(70), __webpack_require__.e(706)]).then(__webpack_require__.bind(__webpack_require__, 20706))]);
        const folder = makeFolder?.();
        const session = new RoleSession(keys, { assume, folder, sourceKeyId: env.AWS_ACCESS_KEY_ID, warn });
        this.#cleanUps.push(() => {
            session.close();
            if (folder !== undefined)
                (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true });
        });
        return session;
    }
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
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

;// CONCATENATED MODULE: ./packages/runner/src/process/shell.ts






/** Other shells add variables of their own to a child's environment. */
const SHELL = "/bin/dash";
/** `$$` names the shell even in a subshell, so a subshell learns its number from /proc. */
const OWN_PID = 'cd -P /proc/self && set -- "${PWD##*/}"';
/** A shell that leads a session of its own, and runs in it one program after another. */
class Shell {
    #process;
    /** Named pipes for standard output and error. The shell holds neither open, so each ends with its last writer. */
    #pipes;
    #reports = [];
    #closed;
    #wake;
    #state = "new";
    constructor(prefix) {
        this.#pipes = [`${prefix}.out`, `${prefix}.err`];
        this.#process = (0,external_node_child_process_.spawn)(SHELL, [], { cwd: "/", env: {}, detached: true, stdio: ["pipe", "ignore", "pipe"] });
        this.#closed = (0,external_node_events_.once)(this.#process, "close")
            .catch(() => { })
            .then(() => {
            this.#state = "gone";
            this.#wake?.();
        });
        const lines = lineBuffer((line) => {
            this.#reports.push(line);
            this.#wake?.();
        });
        this.#process.stdin.on("error", () => { });
        this.#process.stderr.setEncoding("utf8").on("data", lines.write);
    }
    get isIdle() {
        return this.#state === "new" || this.#state === "idle";
    }
    /** Undefined when this program could not be started, and throws when none can. */
    async start(program) {
        const script = scriptFor(program, this.#pipes);
        // The shell would drop the character and go on.
        if (script.includes("\0"))
            return undefined;
        const isNew = this.#state === "new";
        this.#state = "busy";
        if (isNew)
            await this.#prepare();
        const open = (path) => (0,external_node_fs_.openSync)(path, external_node_fs_.constants.O_RDONLY | external_node_fs_.constants.O_NONBLOCK);
        const files = [open(this.#pipes[0]), open(this.#pipes[1])];
        this.#process.stdin.write(script);
        const pid = /^started (\d+)$/.exec((await this.#nextReport()) ?? "")?.[1];
        if (pid === undefined) {
            for (const file of files)
                (0,external_node_fs_.closeSync)(file);
            this.#release(await this.#catchUp());
            return undefined;
        }
        const child = new ShellChild(Number(pid), this.#process.pid, files, this.#ending());
        // Whatever still holds a pipe would write into the output of the next program.
        child.once("close", () => this.#release(child.stdout.readableEnded && child.stderr.readableEnded));
        return child;
    }
    async close() {
        this.#process.stdin.end();
        await this.#closed;
    }
    /** A signal to the group is meant for the program. The shell must live on, to tell how that ended. */
    async #prepare() {
        const makePipes = `command -p mkfifo ${this.#pipes.map(quoted).join(" ")}`;
        this.#process.stdin.write(`trap : INT TERM HUP; ${OWN_PID} && [ "$1" = $$ ] && ${makePipes} && echo ready >&2 || exit\n`);
        if ((await this.#nextReport()) !== "ready")
            throw new Error("The shell cannot start programs here.");
    }
    /** Drops what is left of the reports on a program that did not start. */
    async #catchUp() {
        this.#process.stdin.write("echo ready >&2\n");
        for (let report = await this.#nextReport(); report !== undefined; report = await this.#nextReport()) {
            if (report === "ready")
                return true;
        }
        return false;
    }
    /** The status 143 may be an exit code too. Only for a signal does the shell first print a word, such as "Terminated". */
    async #ending() {
        let wasKilled = false;
        for (let report = await this.#nextReport(); report !== undefined; report = await this.#nextReport()) {
            const status = Number(/^ended (\d+)$/.exec(report)?.[1] ?? Number.NaN);
            if (!Number.isNaN(status))
                return wasKilled && status === 128 + external_node_os_.constants.signals.SIGTERM ? [null, "SIGTERM"] : [status, null];
            wasKilled = true;
        }
        return [null, "SIGKILL"];
    }
    #release(isFit) {
        if (!isFit)
            this.#process.stdin.end();
        else if (this.#state === "busy")
            this.#state = "idle";
    }
    /** Undefined once the shell is gone. */
    async #nextReport() {
        while (this.#reports.length === 0 && this.#state !== "gone") {
            await new Promise((resolve) => {
                this.#wake = resolve;
            });
        }
        return this.#reports.shift();
    }
}
/** Stands in for a `ChildProcess`, with its events `exit` and `close`. */
class ShellChild extends external_node_events_.EventEmitter {
    pid;
    /** The process group, which the shell leads. */
    group;
    stdout;
    stderr;
    #hasExited = false;
    constructor(pid, group, files, ending) {
        super();
        this.pid = pid;
        this.group = group;
        const reader = (fd) => new external_node_net_.Socket({ fd, readable: true, writable: false });
        this.stdout = reader(files[0]);
        this.stderr = reader(files[1]);
        const drained = [this.stdout, this.stderr].map((stream) => new Promise((end) => stream.once("close", end)));
        ending.then((how) => {
            this.#hasExited = true;
            // A brief program may have ended before anyone could listen.
            setImmediate(async () => {
                this.emit("exit", ...how);
                await Promise.all(drained);
                this.emit("close", ...how);
            });
        });
    }
    kill(signal) {
        try {
            if (!this.#hasExited)
                process.kill(this.pid, signal);
        }
        catch {
            // It has just ended.
        }
    }
}
/**
 * The program runs in the foreground, since one in the background would ignore SIGINT. Its variables are exported, not
 * given to `env`, whose arguments any user can read. A name that no shell can export ends the subshell before "started".
 */
function scriptFor({ command, args, cwd, env }, [stdout, stderr]) {
    const variables = Object.entries(env).filter(([, value]) => value !== undefined);
    const steps = [
        "exec 3>&2 2>/dev/null",
        OWN_PID,
        `cd -P ${quoted(cwd)}`,
        `[ -f ${quoted(command)} ] && [ -x ${quoted(command)} ]`,
        "unset PWD OLDPWD",
        `export ${variables.map(([name, value]) => quoted(`${name}=${value}`)).join(" ")}`,
        `exec </dev/null >${quoted(stdout)} 2>${quoted(stderr)}`,
        'echo "started $1" >&3',
        `exec ${[command, ...args].map(quoted).join(" ")} 3>&-`,
    ];
    return `(${steps.join(" && ")}); echo "ended $?" >&2\n`;
}
function quoted(word) {
    return `'${word.replaceAll("'", "'\\''")}'`;
}

;// CONCATENATED MODULE: ./packages/runner/src/process/launcher.ts



/**
 * Starts programs from a few idle shells, one at a time from each. On Linux, Node forks itself for every child, which
 * costs three times as much as a shell's fork, and more as this process grows. On macOS it does not fork.
 */
class Launcher {
    #makeFolder;
    #shells = [];
    #folder;
    #isUsable = process.platform === "linux" && (0,external_node_fs_.existsSync)(SHELL);
    /** `makeFolder` gives a new folder that only this user can read. */
    constructor(makeFolder) {
        this.#makeFolder = makeFolder;
    }
    /** Undefined when nothing was started. Starting the program directly then either works, or tells why not. */
    async start(program) {
        if (!this.#isUsable || !(0,external_node_path_.isAbsolute)(program.command) || !(0,external_node_path_.isAbsolute)(program.cwd))
            return undefined;
        try {
            return await (this.#shells.find((shell) => shell.isIdle) ?? this.#newShell()).start(program);
        }
        catch {
            // No temporary folder, no named pipes or no /proc: another shell would do no better.
            this.#isUsable = false;
            return undefined;
        }
    }
    async close() {
        this.#isUsable = false;
        await Promise.all(this.#shells.map((shell) => shell.close()));
        if (this.#folder)
            (0,external_node_fs_.rmSync)(this.#folder, { recursive: true, force: true });
    }
    #newShell() {
        this.#folder ??= this.#makeFolder();
        const shell = new Shell((0,external_node_path_.join)(this.#folder, String(this.#shells.length)));
        this.#shells.push(shell);
        return shell;
    }
}

// EXTERNAL MODULE: ./packages/runner/src/downloads/cache-home.ts
var cache_home = __webpack_require__(39229);
// EXTERNAL MODULE: ./packages/runner/src/downloads/limit/limited-cache.ts + 3 modules
var limited_cache = __webpack_require__(43566);
;// CONCATENATED MODULE: ./packages/runner/src/providers/links.ts
// A unit's `.terraform/providers` links into the provider cache, from which entries are dropped.




/** Host, namespace, type, version, platform. */
const DEPTH = 5;
/** The providers below a folder that the tools lay out, by their path from it. No link is followed. */
function providersIn(dir) {
    const below = (name, depth) => (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(dir, name), { withFileTypes: true }).flatMap((entry) => {
        const path = (0,external_node_path_.join)(name, entry.name);
        if (depth === DEPTH)
            return entry.isFile() ? [] : [{ name: path, isLink: entry.isSymbolicLink() }];
        return entry.isDirectory() && path !== layouts/* PROVIDERS */.xq.own ? below(path, depth + 1) : [];
    });
    return (0,external_node_fs_.existsSync)(dir) ? below("", 1) : [];
}
function linksIn(providersDir) {
    const paths = providersIn(providersDir).flatMap(({ name, isLink }) => (isLink ? (0,external_node_path_.join)(providersDir, name) : []));
    return paths.map((path) => ({ path, target: (0,external_node_path_.resolve)((0,external_node_path_.dirname)(path), (0,external_node_fs_.readlinkSync)(path)) }));
}
/** Keeps what a unit links to for the rest of the run, and tells whether all of it is still there. */
function holdLinked(providersDir, env) {
    const links = linksIn(providersDir);
    for (const { target } of links) {
        // The link says which cache: an earlier run may have been given another than this one.
        const roots = [3, DEPTH].map((depth) => (0,external_node_path_.resolve)(target, "../".repeat(depth)));
        const root = roots.find((each) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(each, layouts/* PROVIDERS */.xq.own, layouts/* WORK */.Ar)));
        if (root)
            limited_cache/* LimitedCache */.z.at(root, layouts/* PROVIDERS */.xq, env).hold((0,external_node_path_.relative)(root, target));
    }
    return links.every(({ target }) => (0,external_node_fs_.existsSync)(target));
}

;// CONCATENATED MODULE: ./packages/runner/src/providers/packages.ts








const PACKAGES = "packages";
/**
 * Unpacked providers, named by the hash that lock files give them. Only a copy that the tool has installed, and so
 * has checked, is ever taken in. `providersDir` is a unit's `.terraform/providers`.
 */
class ProviderPackages {
    #diskCache;
    /** The entries that this run stored, and so has hashed already. */
    #stored = new Set();
    #discardIfDamaged = (0,memoize/* memoize */.B)(async (name, hash) => {
        if ((await contentHash(this.#diskCache.path(name)).catch(() => undefined)) !== hash)
            await this.#diskCache.discard(name);
    }, { keep: "unless-failed" });
    constructor(diskCache) {
        this.#diskCache = diskCache;
    }
    /** The stored copy that the lock file accepts, if there is one. A damaged copy is discarded. */
    async find(provider) {
        for (const hash of provider.contentHashes) {
            const name = entryName(provider, hash);
            if (!(0,external_node_fs_.existsSync)(this.#diskCache.hold(name)))
                continue;
            if (!this.#stored.has(name))
                await this.#discardIfDamaged(name, hash);
            if ((0,external_node_fs_.existsSync)(this.#diskCache.path(name)))
                return this.#diskCache.path(name);
        }
        return undefined;
    }
    /** Before an init: links what is stored, so that the tool finds it installed. */
    async linkStored(providersDir, locked) {
        for (const provider of locked) {
            const stored = await this.find(provider);
            if (stored)
                await packages_link(stored, installedPath(providersDir, provider));
        }
    }
    /** After an init: swaps each of the unit's own copies for a link, storing those that are new. */
    async storeInstalled(providersDir, locked) {
        for (const provider of locked) {
            const installed = installedPath(providersDir, provider);
            if (!(0,external_node_fs_.existsSync)(installed) || (await linkTarget(installed)) !== undefined)
                continue;
            const stored = (await this.find(provider)) ?? (await this.#store(provider, installed));
            if (stored)
                await packages_link(stored, installed);
        }
    }
    async #store(provider, installed) {
        const hash = await contentHash(installed);
        if (!provider.contentHashes.includes(hash))
            return undefined;
        const name = entryName(provider, hash);
        return this.#diskCache.obtain(name, async (draft) => {
            await (0,promises_.rename)(installed, draft).catch(() => (0,promises_.cp)(installed, draft, { recursive: true }));
            this.#stored.add(name);
        });
    }
}
/**
 * Removes a unit's links to stored providers, and those that lead nowhere. The tool installs a provider by unpacking
 * over whatever is there, and through a link that would rewrite the copy that other units are running.
 */
async function unlinkPackages(providersDir) {
    for (const { path, target } of linksIn(providersDir)) {
        const isStored = target.includes(external_node_path_.sep + PACKAGES + external_node_path_.sep) && /-[\da-f]{64}$/.test(target);
        if (isStored || !(0,external_node_fs_.existsSync)(target))
            await (0,promises_.rm)(path);
    }
}
function entryName({ address, version }, hash) {
    return `${PACKAGES}/${address.split("/").at(-1)}-${version}-${layout/* PLATFORM */.i9}-${hash}`;
}
function installedPath(providersDir, { address, version }) {
    return (0,external_node_path_.join)(providersDir, address, version, layout/* PLATFORM */.i9);
}
function linkTarget(path) {
    return (0,promises_.readlink)(path).catch(() => undefined);
}
async function packages_link(stored, installed) {
    await (0,promises_.rm)(installed, { recursive: true, force: true });
    await (0,promises_.mkdir)((0,external_node_path_.dirname)(installed), { recursive: true });
    await (0,promises_.symlink)(stored, installed, "junction");
}
/** Go's directory hash, which a lock file spells `h1:`. */
async function contentHash(dir) {
    const filesBelow = (prefix) => (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(dir, prefix), { withFileTypes: true }).flatMap((entry) => entry.isDirectory() ? filesBelow(`${prefix}${entry.name}/`) : [prefix + entry.name]);
    const hash = (0,external_node_crypto_.createHash)("sha256");
    for (const file of filesBelow("").sort())
        hash.update(`${await (0,read_file/* hashFile */.DC)((0,external_node_path_.join)(dir, file))}  ${file}\n`);
    return hash.digest("hex");
}

// EXTERNAL MODULE: ./packages/runner/src/providers/requirements.ts
var requirements = __webpack_require__(21170);
;// CONCATENATED MODULE: ./packages/runner/src/providers/cache.ts












/** Shares providers between the units of one run, and with later runs. A cache that fails costs only time. */
class ProviderCache {
    #options;
    #warned = new Set();
    /** For each provider's version, the end of the first init that needed it. */
    #firstInits = new Map();
    #lastInCache;
    #dir;
    #limited;
    #packages;
    #redirect;
    constructor(options) {
        // A limit that is no size stops the run before anything has begun.
        (0,setting/* cacheLimit */.k)(options.env);
        this.#options = options;
    }
    /** The variables to add for every child. */
    environment(tool) {
        const { mode, env } = this.#options;
        if (mode !== "auto" || !locksItsCache(tool) || env.TF_PLUGIN_CACHE_DIR)
            return {};
        return { TF_PLUGIN_CACHE_DIR: this.#folder() };
    }
    /** For a tool that is about to choose among the providers in OpenTofu's plugin cache, or to add to them. */
    holdPluginCache() {
        this.#limited ??= limited_cache/* LimitedCache */.z.at(this.#folder(), layouts/* PROVIDERS */.xq, this.#options.env);
        this.#limited.holdAllShared();
        return this.#limited;
    }
    /** Runs one `init`, which `run` starts with the environment that it is given. */
    async initialize(request, run) {
        const { dir, env } = request;
        const { mode } = this.#options;
        const providersDir = (0,external_node_path_.resolve)(dir, env.TF_DATA_DIR || ".terraform", "providers");
        holdLinked(providersDir, this.#options.env);
        await unlinkPackages(providersDir);
        if (mode === "auto" || mode === "off")
            return this.#withToolsOwnCache(request, providersDir, run);
        this.#packages ??= new ProviderPackages(this.#diskCache());
        const packages = this.#packages;
        const locked = (0,lock_file/* lockedProviders */.h)(dir);
        return this.#afterFirstInits(locked, async () => {
            await this.#bestEffort(() => packages.linkStored(providersDir, locked));
            const { TF_PLUGIN_CACHE_DIR: _unsafe, ...rest } = env;
            const result = await run(await this.#throughServer({ ...request, env: rest }));
            await this.#bestEffort(() => packages.storeInstalled(providersDir, (0,lock_file/* lockedProviders */.h)(dir)));
            return result;
        });
    }
    async close() {
        await this.#bestEffort(async () => (await this.#redirect)?.close());
    }
    async #withToolsOwnCache(request, providersDir, run) {
        const { tool, dir } = request;
        const env = { ...this.environment(tool), ...request.env };
        if (!env.TF_PLUGIN_CACHE_DIR)
            return run(env);
        if (!locksItsCache(tool))
            return this.#aloneInCache(() => run(env));
        // With no lock file OpenTofu downloads a provider again for each unit, although its cache holds it.
        const wouldRepeat = this.#options.mode === "auto" && (0,lock_file/* lockedProviders */.h)(dir).length === 0 && (0,requirements/* namesProviders */.D)(dir);
        const init = async () => run(wouldRepeat ? await this.#throughServer({ ...request, env }) : env);
        return env.TF_PLUGIN_CACHE_DIR === this.#dir ? this.#adoptingNew(dir, providersDir, init) : init();
    }
    /** Terragrunt and people put providers in the plugin cache too, so only what our own init adds may be dropped. */
    async #adoptingNew(dir, providersDir, init) {
        const [cache, root] = [this.holdPluginCache(), this.#folder()];
        const before = await this.#bestEffort(async () => new Set(providersIn(root).map(({ name }) => name)));
        const adopt = (names) => {
            for (const name of names)
                if (before?.has(name) === false)
                    cache.adopt(name);
        };
        // Those of the lock file first, since a killed init leaves no link.
        adopt((0,lock_file/* lockedProviders */.h)(dir).map(({ address, version }) => (0,external_node_path_.join)(address, version, layout/* PLATFORM */.i9)));
        try {
            return await init();
        }
        finally {
            await this.#bestEffort(async () => {
                holdLinked(providersDir, this.#options.env);
                const targets = linksIn(providersDir).map(({ target }) => (0,external_node_path_.relative)((0,external_node_fs_.realpathSync)(root), (0,external_node_fs_.realpathSync)(target)));
                adopt(targets.filter((name) => layouts/* PROVIDERS */.xq.shared?.test(name)));
            });
        }
    }
    /** Inits that overlap corrupt a plugin cache that the tool does not lock. */
    #aloneInCache(init) {
        if (this.#lastInCache) {
            this.#warn("TF_PLUGIN_CACHE_DIR is unsafe to share with this tool, so inits take turns. Use --provider-cache.");
        }
        const ended = Promise.allSettled([this.#lastInCache]).then(init);
        this.#lastInCache = ended;
        return ended;
    }
    /** One unit installs a locked provider while the others wait, so that they need only link to it. */
    #afterFirstInits(locked, init) {
        const keys = locked.map(({ address, version }) => `${address} ${version}`);
        const ended = Promise.allSettled(keys.map((key) => this.#firstInits.get(key))).then(init);
        for (const key of keys)
            if (!this.#firstInits.has(key))
                this.#firstInits.set(key, ended);
        return ended;
    }
    async #throughServer({ tool, dir, env }) {
        const file = await this.#bestEffort(async () => {
            this.#redirect ??= __webpack_require__.e(/* import() */ 880).then(__webpack_require__.bind(__webpack_require__, 53880)).then(({ Redirect }) => new Redirect(this.#diskCache(), this.#options.env, (message) => this.#warn(message)));
            return (await this.#redirect).configFile(tool.name, dir, env, this.#options.registries ?? []);
        });
        return file ? { ...env, TF_CLI_CONFIG_FILE: file } : env;
    }
    async #bestEffort(work) {
        try {
            return await work();
        }
        catch (error) {
            this.#warn(`Going on without part of the provider cache: ${(0,text_message/* messageOf */.b)(error)}`);
            return undefined;
        }
    }
    #warn(message) {
        if (!this.#warned.has(message))
            this.#options.warn(message);
        this.#warned.add(message);
    }
    #diskCache() {
        return (0,layout/* diskCacheIn */.LT)(this.#folder(), this.#options.env);
    }
    #folder() {
        if (this.#dir)
            return this.#dir;
        const wanted = this.#options.dir ?? (0,layout/* providerCacheDir */.Pn)(this.#options.env);
        this.#dir = (0,cache_home/* writableOrTemporary */.XI)(wanted);
        if (this.#dir !== wanted)
            this.#warn(`Cannot write to ${wanted}, so providers are kept for this run only.`);
        return this.#dir;
    }
}
/** OpenTofu 1.10 began to lock its plugin cache. */
function locksItsCache({ name, version }) {
    const [major = 0, minor = 0] = version.replace(/^v/, "").split(".").map(Number);
    return name === "tofu" && (major > 1 || (major === 1 && minor >= 10));
}

// EXTERNAL MODULE: ./packages/runner/src/sources/catalogs.ts
var catalogs = __webpack_require__(91874);
// EXTERNAL MODULE: ./packages/runner/src/sources/store.ts + 2 modules
var store = __webpack_require__(99836);
// EXTERNAL MODULE: ./packages/runner/src/tools/on-path.ts
var on_path = __webpack_require__(83350);
// EXTERNAL MODULE: ./packages/runner/src/tools/ask-version.ts
var ask_version = __webpack_require__(80821);
;// CONCATENATED MODULE: ./packages/runner/src/execution/binary.ts




/** `wanted` is a name or a path. Without it, `tofu` is preferred to `terraform`. */
async function resolveBinary(wanted, { cwd, env, sha256, log }) {
    const names = wanted === undefined ? ["tofu", "terraform"] : [wanted];
    const [path] = names.flatMap((name) => (0,on_path/* findProgram */.Kp)(name, cwd, env) ?? []);
    if (path === undefined) {
        const fault = wanted === undefined ? "Neither tofu nor terraform is on PATH" : `There is no program ${wanted}`;
        throw new Error(`${fault}. Install OpenTofu or Terraform, or name the binary with --tf-path or TG_TF_PATH.`);
    }
    if (sha256 !== undefined)
        await verify(path, sha256);
    log.debug(`Running command: ${path} --version`);
    const { exitCode, stdout, stderr } = await (0,ask_version/* askVersion */.q)(path, { cwd, env });
    const [, product, version] = /^(\S+) v?(\d+\.\d+\.\d+\S*)/m.exec(stdout) ?? [];
    if (exitCode !== 0 || version === undefined) {
        throw new Error(`${path} --version gave no version. Is it OpenTofu or Terraform?\n${stdout}${stderr}`.trimEnd());
    }
    log.info(`Using ${product} ${version} at ${path}`);
    return { path, name: product === "OpenTofu" ? "tofu" : "terraform", version, title: `${product} ${version}` };
}
async function verify(path, expected) {
    const actual = await (0,read_file/* hashFile */.DC)(path);
    if (actual === expected.trim().toLowerCase())
        return;
    throw new Error(`${path} has the SHA-256 ${actual}, not the pinned ${expected}, so it was not run. Install the intended ${(0,external_node_path_.basename)(path)}, or update the pin.`);
}

// EXTERNAL MODULE: ./packages/runner/src/sources/address.ts
var sources_address = __webpack_require__(76780);
;// CONCATENATED MODULE: ./packages/runner/src/execution/digest.ts

/** The short name that Terragrunt gives to a text, as in `.terragrunt-cache/<digest>/<digest>`. */
function digest_digest(text) {
    return (0,external_node_crypto_.createHash)("sha1").update(text).digest("base64url");
}

;// CONCATENATED MODULE: ./packages/runner/src/execution/layout.ts



/** Where a unit's working copy goes: the same place as under Terragrunt, so that each finds the other's state. */
function layoutOf(placement, settings) {
    const { directory } = placement;
    const parsed = (0,sources_address/* parseSource */.P)(sourceText(placement, settings) || ".", directory);
    if (parsed.kind === "unsupported")
        return parsed;
    const source = parsed.kind === "local" ? { ...parsed, path: (0,external_node_path_.resolve)(directory, parsed.path) } : parsed;
    const name = source.kind === "local" ? `file://${escapePath(source.path)}` : source.cacheName;
    const downloadDir = settings.downloadDir ?? (0,external_node_path_.resolve)(directory, placement.downloadDir || ".terragrunt-cache");
    return { source, downloadDir, root: (0,external_node_path_.join)(downloadDir, digest_digest(directory), digest_digest(name)) };
}
function workingDirOf(placement, settings) {
    const layout = layoutOf(placement, settings);
    return "root" in layout ? (0,external_node_path_.join)(layout.root, layout.source.subdir) : placement.directory;
}
/** The source of a `unit` or `stack` block, after `--source-map`. */
function mappedSource(source, { sourceMap }) {
    return sourceText({ source, named: false }, { source: undefined, sourceMap }) ?? source;
}
function sourceText({ source: written, named }, settings) {
    if (settings.source !== undefined && named)
        return settings.source;
    if (!written)
        return undefined;
    const [, address = "", subdir, query] = /^(.*?)(?:(?<!:|:\/)\/\/([^?]*))?(\?.*)?$/s.exec(written) ?? [];
    const replacement = settings.source ?? settings.sourceMap.get(address);
    if (replacement === undefined)
        return written;
    const [base, ownQuery] = replacement.split(/(?=\?)/, 2);
    const module = subdir ??
        address
            .replace(/\.git$/, "")
            .split("/")
            .at(-1);
    const remote = (0,sources_address/* parseSource */.P)(replacement).kind !== "local";
    return `${base?.replace(/\/+$/, "")}//${module}${remote ? (ownQuery ?? query ?? "") : ""}`;
}
/** As Go writes a URL's path. */
function escapePath(path) {
    return encodeURI(path).replace(/[!'()*?#]/g, (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`);
}

// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/host.ts
var eval_host = __webpack_require__(74932);
// EXTERNAL MODULE: ./packages/runner/src/process/run-child.ts
var run_child = __webpack_require__(33877);
;// CONCATENATED MODULE: ./packages/runner/src/execution/lookups.ts







/** What the configurations of one run ask of AWS and of sops. An answer is kept, and a failure is not. */
class Lookups {
    #options;
    #aws;
    #known = new Map();
    fetch = (0,memoize/* memoize */.B)((lookup) => this.#fetch(lookup), { key: eval_host/* lookupKey */.k, keep: "while-pending" });
    constructor(options, aws) {
        this.#options = options;
        this.#aws = aws;
    }
    known(lookup) {
        return this.#known.get((0,eval_host/* lookupKey */.k)(lookup));
    }
    /** All that sops has decrypted so far. */
    secrets() {
        return [...this.#known.values()].flatMap(({ secrets = [] }) => secrets);
    }
    async #fetch(lookup) {
        const answer = await (lookup.kind === "sops"
            ? this.#decrypt(lookup.path)
            : this.#aws.describe(lookup.field, lookup.role).then((text) => ({ kind: "found", text }), (error) => ({ kind: "failed", error: (0,text_message/* messageOf */.b)(error) })));
        if (answer.kind === "found")
            this.#known.set((0,eval_host/* lookupKey */.k)(lookup), answer);
        return answer;
    }
    async #decrypt(path) {
        const { cwd, env, signal, findSops, hide } = this.#options;
        const command = findSops
            ? await findSops((0,external_node_path_.dirname)(path)).catch((error) => error)
            : (0,on_path/* findOnPath */.aY)("sops", env)[0];
        if (typeof command !== "string")
            return { kind: "unavailable", reason: command?.message.split(/\.?\n/)[0] ?? "there is no sops on PATH" };
        // A .sops.yaml could change the layout of the text, and Terragrunt reads none.
        const args = ["--config", "/dev/null", "--decrypt", path];
        const { exitCode, stdout: text, stderr } = await (0,run_child/* runChild */.w)({ command, args, cwd, env, signal });
        if (exitCode !== 0)
            return { kind: "failed", error: stderr.trim() || `sops exited with ${exitCode}` };
        if (text.includes("\uFFFD"))
            return { kind: "failed", error: "what it holds is not UTF-8 text" };
        const { sopsSecrets } = await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 33699));
        const secrets = sopsSecrets(path, (0,read_file/* readText */.yR)(path) ?? "", text);
        hide?.(secrets);
        return { kind: "found", text, secrets };
    }
}

;// CONCATENATED MODULE: ./packages/runner/src/execution/scratch.ts


/** A new directory outside the checkout, which only this user can read. The caller removes it. */
function scratchDirectory(env) {
    return (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(env.RUNNER_TEMP || env.TMPDIR || "/tmp", "tfpr-"));
}

// EXTERNAL MODULE: ./packages/core/src/text/pairs.ts
var text_pairs = __webpack_require__(79463);
;// CONCATENATED MODULE: ./packages/runner/src/execution/settings.ts


/** Reads Terragrunt's `TG_*` variables, which is also the form in which the command line passes its flags. */
function readSettings(variables, cwd) {
    const text = (name) => variables[name] || undefined;
    const on = (name) => /^(1|t|true)$/i.test(variables[name] ?? "");
    const path = (name) => text(name) && (0,external_node_path_.resolve)(cwd, variables[name] ?? "");
    return {
        tfPath: text("TG_TF_PATH")?.includes("/") ? path("TG_TF_PATH") : text("TG_TF_PATH"),
        tfSha256: text("TFPR_TF_SHA256"),
        configName: text("TG_CONFIG"),
        downloadDir: path("TG_DOWNLOAD_DIR"),
        source: text("TG_SOURCE"),
        sourceMap: pairsIn("--source-map", text("TG_SOURCE_MAP")),
        sourceUpdate: on("TG_SOURCE_UPDATE"),
        features: pairsIn("--feature", text("TG_FEATURE")),
        autoInit: !on("TG_NO_AUTO_INIT"),
        autoRetry: !on("TG_NO_AUTO_RETRY"),
        inputsDebug: on("TG_INPUTS_DEBUG"),
        providerCache: on("TG_PROVIDER_CACHE") ? "server" : on("TG_NO_AUTO_PROVIDER_CACHE_DIR") ? "off" : "auto",
        providerCacheDir: path("TG_PROVIDER_CACHE_DIR"),
        providerRegistries: text("TG_PROVIDER_CACHE_REGISTRY_NAMES")?.split(","),
        backendBootstrap: on("TG_BACKEND_BOOTSTRAP"),
        checksDependents: on("TG_DESTROY_DEPENDENCIES_CHECK"),
        role: {
            arn: text("TG_IAM_ASSUME_ROLE"),
            durationSeconds: secondsIn("--iam-assume-role-duration", text("TG_IAM_ASSUME_ROLE_DURATION")),
            sessionName: text("TG_IAM_ASSUME_ROLE_SESSION_NAME"),
            webIdentityToken: text("TG_IAM_ASSUME_ROLE_WEB_IDENTITY_TOKEN"),
        },
        credentialsFrom: ["TG_AUTH_PROVIDER_CMD"].find(text),
    };
}
function secondsIn(flag, text) {
    if (text !== undefined && !/^\d+$/.test(text))
        throw new Error(`${flag} takes a number of seconds, not "${text}".`);
    return text === undefined ? undefined : Number(text);
}
function pairsIn(flag, list) {
    const { pairs, malformed } = (0,text_pairs/* splitPairs */._)(list);
    if (malformed !== undefined)
        throw new Error(`${flag} takes NAME=VALUE, not "${malformed}".`);
    return pairs;
}

;// CONCATENATED MODULE: ./packages/runner/src/execution/context.ts



















/** What the units of one run share. */
class RunContext {
    options;
    settings;
    /** What any configuration is told, whatever the command. */
    invocation;
    tree;
    resolver;
    sources;
    catalogs;
    providers;
    aws;
    lookups;
    inspectModule = (0,terraform_module/* createModuleInspector */.oc)(readCode);
    /** By configuration file: the units whose working copies this run has made. */
    prepared = new Map();
    /** By configuration file. A command that may change a unit's state deletes its entry. */
    outputs = new Map();
    /** By folder: the commit or digest of a fetched package, as it was before any plan could write in it. */
    packageIds = new Map();
    #launcher;
    #fetchedInto = new Set();
    #binary = (0,memoize/* memoize */.B)(this.#resolveBinary.bind(this), {
        key: (wanted, cwd, version) => JSON.stringify([wanted, this.options.findBinary && cwd, version]),
    });
    #turns = new Map();
    constructor(options) {
        const { cwd, env, signal, log } = options;
        // Every running child listens.
        (0,external_node_events_.setMaxListeners)(0, signal);
        this.options = options;
        this.settings = readSettings({ ...env, ...options.overrides }, cwd);
        const platform = process.platform === "win32" ? "windows" : process.platform;
        this.invocation = { env, features: this.settings.features, platform };
        this.tree = (0,folder_tree/* folderTree */.jD)((0,folder_tree/* repositoryRoot */.Hn)(cwd) ?? (0,folder_tree/* repositoryRoot */.Hn)((0,external_node_fs_.realpathSync)(cwd)) ?? cwd);
        this.resolver = createResolver(this.tree);
        this.sources = new store/* SourceStore */.B({ env, signal });
        this.catalogs = new catalogs/* FetchedCatalogs */.u(this.sources, {
            pins: options.catalogPins,
            redirect: (address) => mappedSource(address, this.settings),
        });
        this.providers = new ProviderCache({
            env,
            mode: options.unattended && this.settings.providerCache === "auto" ? "safest" : this.settings.providerCache,
            dir: this.settings.providerCacheDir,
            registries: this.settings.providerRegistries,
            warn: log.warn,
        });
        this.aws = new AwsAccess({
            env,
            makeFolder: options.unattended ? () => scratchDirectory(env) : undefined,
            hide: (secrets) => options.hide?.(secrets),
            warn: options.warn ?? log.warn,
        });
        this.lookups = new Lookups(options, this.aws);
    }
    /** The binary for the unit in `directory`, whose `terraform_binary` is `configured`. A project's `tool` comes first. */
    binary(directory, configured, tool) {
        const own = configured?.includes("/") ? (0,external_node_path_.resolve)(directory, configured) : configured || undefined;
        return this.#binary(tool?.name ?? this.settings.tfPath ?? own, directory, tool?.version);
    }
    /** Where tools are installed for each unit, a hook that calls `tofu` or `terraform` must reach that unit's. */
    pathTo({ path }) {
        const { env, findBinary } = this.options;
        return findBinary ? { PATH: (0,on_path/* pathLeadingTo */.ZI)([path], env) } : {};
    }
    configFile(directory) {
        const { configName } = this.settings;
        const path = configName === undefined ? (0,config_files/* configFileIn */.kU)(this.tree, directory) : (0,external_node_path_.resolve)(directory, configName);
        if (path !== undefined && (0,external_node_fs_.existsSync)(path))
            return path;
        throw new Error(`There is no ${configName ?? "terragrunt.hcl"} in ${directory}. Run this in a unit's directory, name one with --working-dir, or use: tfpr run --all`);
    }
    /** A unit's path from the repository's root. */
    label(directory) {
        return (0,external_node_path_.relative)(this.tree.root, directory) || ".";
    }
    /** Runs `action` once all earlier actions on that directory have ended. */
    exclusively(directory, action) {
        const turn = (this.#turns.get(directory) ?? Promise.resolve()).then(action, action);
        this.#turns.set(directory, turn);
        return turn;
    }
    /** Whether to drop what earlier runs fetched to `path`: in a pull request, and only once, since saved plans need it. */
    fetchesAfresh(path) {
        const first = !this.#fetchedInto.has(path);
        this.#fetchedInto.add(path);
        return first && this.options.unattended === true && this.settings.autoInit;
    }
    /** For a run of many units. From now on the tool is started by `launcher`. */
    expectManyChildren() {
        this.#launcher ??= new Launcher(() => scratchDirectory(this.options.env));
    }
    get launcher() {
        return this.#launcher;
    }
    async close() {
        this.aws.close();
        await Promise.all([this.providers.close(), this.#launcher?.close()]);
    }
    /** It is asked for its version in a unit, because a version manager's shim answers by the pins found there. */
    async #resolveBinary(wanted, cwd, version) {
        const { env, log, findBinary } = this.options;
        const provided = findBinary && (wanted === undefined || wanted === "tofu" || wanted === "terraform");
        const named = provided ? await findBinary(cwd, wanted && { name: wanted, version }) : wanted;
        return resolveBinary(named, { cwd, env, sha256: this.settings.tfSha256, log });
    }
}
function readCode(directory) {
    const entries = (0,external_node_fs_.existsSync)(directory) ? (0,external_node_fs_.readdirSync)(directory, { withFileTypes: true }) : [];
    return entries
        .filter((entry) => terraform_module/* CODE_FILE */.t7.test(entry.name) && !entry.isDirectory())
        .map(({ name }) => [name, (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(directory, name), "utf8")]);
}

// EXTERNAL MODULE: ./packages/core/src/terragrunt/discover/discover.ts + 6 modules
var discover = __webpack_require__(44425);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/stacks/component.ts + 1 modules
var component = __webpack_require__(95297);
// EXTERNAL MODULE: ./packages/core/src/tree/repository-paths.ts
var repository_paths = __webpack_require__(26768);
// EXTERNAL MODULE: ./packages/core/src/terraform/outputs.ts
var terraform_outputs = __webpack_require__(58969);
// EXTERNAL MODULE: ./packages/core/src/terraform/arguments.ts
var terraform_arguments = __webpack_require__(97691);
;// CONCATENATED MODULE: ./packages/core/src/terraform/split-apply.ts

// One `apply` or `destroy` plans and then applies. To stop between the two, its arguments are shared out.
/** These decide what a plan holds, and so come too late for a saved one. */
const PLANNING = /^(var|var-file|target|target-file|exclude|exclude-file|replace|refresh|refresh-only|invoke)$/;
const FOR_BOTH = /^(lock|lock-timeout|parallelism)$/;
/**
 * The flags of the plan that an apply makes. Those that only `plan` is given made the reviewed plan, so they stay, but
 * beneath the apply's own: a later flag wins.
 */
function flagsForPlanning(ofPlan, ofApply) {
    const own = (0,terraform_arguments/* flagsIn */.Dc)(ofApply).filter((flag) => PLANNING.test((0,terraform_arguments/* nameOf */.Vb)(flag)) || FOR_BOTH.test((0,terraform_arguments/* nameOf */.Vb)(flag)));
    const repeated = new Set(own.map((flag) => flag.join("=")));
    return [...(0,terraform_arguments/* flagsIn */.Dc)(ofPlan).filter((flag) => !repeated.has(flag.join("="))), ...own].flat();
}
/** What is left of an apply's flags for its saved plan. An operand would name another plan, and goes too. */
function flagsForApplying(ofApply) {
    return (0,terraform_arguments/* flagsIn */.Dc)(ofApply)
        .filter((flag) => !PLANNING.test((0,terraform_arguments/* nameOf */.Vb)(flag)) && (0,terraform_arguments/* nameOf */.Vb)(flag) !== "destroy")
        .flat();
}
/** Of the variables set for `plan` alone, those that say what is planned. The rest may be a reader's credentials. */
function planSettingsIn(env) {
    return Object.fromEntries(Object.entries(env).filter(([name]) => /^TF_(VAR_|WORKSPACE$|ENCRYPTION$)/.test(name)));
}

// EXTERNAL MODULE: ./packages/core/src/hcl/write.ts
var write = __webpack_require__(99091);
// EXTERNAL MODULE: ./packages/core/src/terraform/version-constraint.ts
var version_constraint = __webpack_require__(86999);
;// CONCATENATED MODULE: ./packages/core/src/terraform/variable-flags.ts



/** The first version in which a command takes `-var` and `-var-file`. Earlier ones refuse them. */
const SINCE = {
    tofu: {
        init: "1.8",
        show: "1.8",
        output: "1.8",
        state: "1.8",
        workspace: "1.8",
        "force-unlock": "1.8",
        apply: "1.11",
    },
    terraform: { init: "1.15", show: "1.15", state: "1.15", apply: "1.10" },
};
/** Those `-var` and `-var-file` among a plan's arguments that `command` needs too, in their order. */
function variableFlagsFor(command, reader, planArguments) {
    const since = SINCE[reader.binary.name][command];
    const takesThem = since !== undefined && (0,version_constraint/* meetsConstraint */.k)(reader.binary.version.replace(/-.*/, ""), `>= ${since}`);
    return takesThem && needsThem(command, reader) ? (0,terraform_arguments/* flagsIn */.Dc)(planArguments).filter(terraform_arguments/* setsVariables */.NM) : [];
}
/**
 * OpenTofu 1.8 to 1.10 needs variables to open an encrypted plan, yet refuses their flags with one. These files say the
 * same as the flags, in the order of their names. `read` gives the text of a var file.
 */
function variableFilesForApply(reader, planArguments, read) {
    if (reader.binary.name !== "tofu" || variableFlagsFor("apply", reader, planArguments).length > 0)
        return [];
    return variableFlagsFor("show", reader, planArguments).map((flag, at) => {
        const name = `${String(at).padStart(4, "0")}.auto.tfvars`;
        const path = (0,terraform_arguments/* varFileOf */.J0)(flag);
        if (path !== undefined)
            return [path.endsWith(".json") ? `${name}.json` : name, read(path)];
        const [variable = "", value = ""] = ((0,terraform_arguments/* flagValue */.y6)(flag, "var") ?? "").split(/=(.*)/s);
        return [name, `${variable} = ${reader.module.variables?.get(variable)?.parsed ? value : (0,write/* quoteHcl */.YU)(value)}\n`];
    });
}
function needsThem(command, { binary, module, env }) {
    if (command !== "apply")
        return module.initReadsVariables || /\b(var|local)\./.test(env.TF_ENCRYPTION ?? "");
    // OpenTofu reads terraform.tfvars and TF_VAR_ again, and refuses the plan unless the same flags override them.
    // Terraform takes from the plan all but the ephemeral ones, which no plan holds.
    return binary.name === "tofu" || !module.variables || [...module.variables.values()].some((each) => each.ephemeral);
}

;// CONCATENATED MODULE: ./packages/core/src/terragrunt/fallback/terragrunt-log.ts
function dependencyNotes(log) {
    const found = (pattern) => [...log.matchAll(pattern)].map(([, text = ""]) => text);
    return {
        mocked: found(/Config (.+) is a dependency of .+ that has no outputs, but mock outputs provided/g),
        withoutOutputs: found(/^(?:[\s*]*|.*: )([./].*) is a dependency of .+ but detected no outputs/gm),
        lackingAttribute: found(/Unsupported attribute.*\n(?:.*\n){0,3}?.*dependency\.([\w-]+)\.outputs\b/g),
    };
}
function lacksOutputs(log) {
    const { withoutOutputs, lackingAttribute } = dependencyNotes(log);
    return withoutOutputs.length + lackingAttribute.length > 0;
}

;// CONCATENATED MODULE: ./packages/core/src/terragrunt/resolve/extra-arguments.ts
function extraEnvironment(blocks, command) {
    return Object.assign({}, ...blocks.filter(({ commands }) => commands.includes(command)).map(({ envVars }) => envVars));
}
function extra_arguments_extraArguments(blocks, command, exists) {
    const lastOfEach = (files) => files.filter((file, at) => files.lastIndexOf(file) === at);
    return blocks
        .filter(({ commands }) => commands.includes(command))
        .flatMap((block) => {
        const files = [...lastOfEach(block.requiredVarFiles), ...lastOfEach(block.optionalVarFiles).filter(exists)];
        return [...block.arguments, ...files.map((file) => `-var-file=${file}`)];
    });
}

// EXTERNAL MODULE: ./packages/core/src/hcl/parser.ts + 2 modules
var parser = __webpack_require__(4457);
// EXTERNAL MODULE: ./packages/core/src/hcl/syntax/source.ts
var syntax_source = __webpack_require__(9493);
// EXTERNAL MODULE: ./packages/core/src/hcl/syntax/tokens.ts
var syntax_tokens = __webpack_require__(98254);
;// CONCATENATED MODULE: ./packages/core/src/hcl/format.ts




const INDENT = "  ";
/** After one of these, a minus is a sign. */
const BEFORE_OPERAND = new Set("( { [ = : , ? + * / % - == != > >= < <= && || !".split(" "));
/**
 * A file as `terragrunt hcl fmt` lays it out. Only the blanks between tokens change, so it keeps its lines and their
 * ends. Throws an HclError for a file that does not parse, or that would then parse to anything else.
 */
function formatHcl(path, content) {
    const parsed = (0,parser/* parseFile */.C)(path, content);
    const source = typeof content === "string" ? (0,syntax_source/* withoutByteOrderMark */.Y)(content) : new TextDecoder().decode(content);
    const tokens = (0,syntax_tokens/* tokenize */.q)(source);
    const indentOf = indenter();
    const rows = linesOf(tokens).map((line) => rowOf(line, indentOf(line)));
    align(rows, "value");
    align(rows, "comment");
    // Terragrunt leaves the blanks that end a file, so `--check` must accept them.
    const last = tokens.at(-1)?.text;
    const tail = source.length - (last === undefined ? 0 : source.lastIndexOf(last) + last.length);
    const formatted = rows.map(({ text }) => text).join("") + " ".repeat(tail);
    if (formatted === source)
        return source;
    const reparsed = (0,diagnostics/* orError */.M)(() => (0,parser/* parseFile */.C)(path, formatted));
    if (!(reparsed instanceof diagnostics/* HclError */.sG) && meaningOf(reparsed) === meaningOf(parsed))
        return formatted;
    throw new diagnostics/* HclError */.sG({
        range: reparsed instanceof diagnostics/* HclError */.sG ? reparsed.range : { file: parsed.file, start: 0, end: 0 },
        summary: "Formatting would change what this file means, so it is left as it is",
        fix: "Look for a blank that keeps a number and a dot apart, and write that index in brackets.",
    });
}
/** For code that a run generates, which Terragrunt formats too. Broken code is left for the tool to report. */
function formatGenerated(code) {
    const formatted = (0,diagnostics/* orError */.M)(() => formatHcl("generated", code));
    return formatted instanceof diagnostics/* HclError */.sG ? code : formatted;
}
function meaningOf(body) {
    return JSON.stringify(body, (key, value) => {
        if (key === "file" || key === "start" || key === "end")
            return undefined;
        return value instanceof Map ? [...value] : typeof value === "bigint" ? `${value}n` : value;
    });
}
/** A heredoc is part of the line that opens it. */
function linesOf(tokens) {
    const lines = [[]];
    for (const token of tokens) {
        lines.at(-1)?.push(token);
        if (token.kind === "newline" || (token.kind === "comment" && token.text.endsWith("\n")))
            lines.push([]);
    }
    return lines.filter((line) => line.length > 0);
}
function depthChange({ kind, text }) {
    if (kind !== "symbol")
        return Number(kind === "enter") - Number(kind === "leave");
    return Number("([{".includes(text)) - Number(")]}".includes(text));
}
function netDepth(tokens) {
    return tokens.reduce((sum, token) => sum + depthChange(token), 0);
}
/** A line that leaves brackets open indents by one step, however many they are, until all of them are closed. */
function indenter() {
    const open = [];
    return (line) => {
        if (line[0]?.kind === "newline")
            return "";
        const heredoc = valueStart(line) === -1 ? line.findIndex(({ kind, text }) => kind === "quote" && text !== '"') : -1;
        let net = netDepth(heredoc === -1 ? line : line.slice(0, heredoc));
        if (net > 0)
            return INDENT.repeat(open.push(net) - 1);
        while (net < 0 && open.length > 0)
            net += open.pop() ?? 0;
        if (net > 0)
            open.push(net);
        return INDENT.repeat(open.length);
    };
}
function valueStart(line) {
    const equals = line.findIndex((token, at) => at > 0 && is(token, "="));
    return equals !== -1 && netDepth(line.slice(equals)) === 0 ? equals : -1;
}
function rowOf(line, indent) {
    const last = line.at(-1);
    const comment = line.length > 1 && last?.kind === "comment" ? last.text : undefined;
    const code = comment === undefined ? line : line.slice(0, -1);
    const equals = valueStart(code);
    if (equals === -1)
        return { text: indent + spaced(code), value: undefined, comment };
    return { text: indent + spaced(code.slice(0, equals)), value: spaced(code.slice(equals)), comment };
}
/** Moves one cell into each row's text. */
function align(rows, cell) {
    const runs = [[]];
    for (const row of rows) {
        if (row[cell] === undefined)
            runs.push([]);
        else
            runs.at(-1)?.push(row);
    }
    for (const run of runs) {
        const widest = run.reduce((width, { text }) => Math.max(width, widthOf(text)), 0);
        for (const row of run)
            row.text += " ".repeat(widest - widthOf(row.text) + 1) + row[cell];
    }
}
function widthOf(text) {
    return /^[\n\t -~]*$/.test(text) ? text.length : [...new Intl.Segmenter().segment(text)].length;
}
function spaced(tokens) {
    return tokens
        .map((right, at) => {
        const left = tokens[at - 1];
        return left && standApart(tokens[at - 2], left, right) ? ` ${right.text}` : right.text;
    })
        .join("");
}
function is({ kind, text }, symbol) {
    return kind === "symbol" && text === symbol;
}
/** The first rule that fits decides. */
function standApart(earlier, left, right) {
    if (right.kind === "newline" || is(right, ",") || is(right, "...") || is(left, ".") || is(right, "."))
        return false;
    if (left.kind === "name" && (is(right, "(") || is(right, "::")))
        return false;
    if (is(left, "::") && right.kind === "name")
        return false;
    if (is(left, ","))
        return true;
    if (left.kind === "text" || left.kind === "quote" || right.kind === "text" || right.kind === "unquote")
        return false;
    if (left.kind === "name" && left.text === "in" && earlier?.kind === "name")
        return true;
    if (is(right, "[") && (left.kind === "name" || left.kind === "number" || depthChange(left) < 0))
        return false;
    if (is(left, "!"))
        return false;
    if (is(left, "-"))
        return earlier !== undefined && !(earlier.kind === "symbol" && BEFORE_OPERAND.has(earlier.text));
    if (is(left, "{") || is(right, "}"))
        return !(is(left, "{") && is(right, "}"));
    if ((left.kind === "enter" && is(right, "{")) || (is(left, "}") && right.kind === "leave"))
        return true;
    if (left.kind === "leave" && right.kind === "enter")
        return false;
    return depthChange(left) <= 0 && depthChange(right) >= 0;
}

;// CONCATENATED MODULE: ./packages/core/src/terragrunt/resolve/remote-state.ts




/** Settings that only tell Terragrunt how to create a bucket. The backend would reject them. */
const BOOTSTRAP_ONLY = {
    s3: /^((s3_bucket|dynamodb_table)_tags|accesslogging_.*|skip_(accesslogging_)?bucket_.*|bucket_sse_.*|disable_bucket_update|disable_aws_client_checksums|enable_lock_table_ssencryption)$/,
    gcs: /^(project|location|gcs_bucket_labels|skip_bucket_(versioning|creation)|enable_bucket_policy_only)$/,
};
const S3_BOOLEANS = /^(encrypt|use_lockfile|(force|use)_path_style|skip_.*)$/;
/** The backend's own settings, sorted by name. */
function settingsOf({ backend, config }) {
    const settings = new Map([...config].filter(([name]) => !BOOTSTRAP_ONLY[backend]?.test(name)));
    if (backend === "s3") {
        const table = settings.get("lock_table");
        if (table !== undefined)
            settings.set("dynamodb_table", table);
        settings.delete("lock_table");
        for (const [name, value] of settings) {
            if (S3_BOOLEANS.test(name) && (value === "true" || value === "false"))
                settings.set(name, value === "true");
        }
    }
    return (0,hcl_values/* sortedEntries */.CA)((0,hcl_values/* object */.Ik)(settings));
}
/** What `init` is told when the backend block is the module's own. */
function backendArguments(state) {
    if (!state || state.generate)
        return [];
    return settingsOf(state)
        .filter(([, value]) => !(0,hcl_values/* isNull */.kZ)(value))
        .map(([name, value]) => `-backend-config=${name}=${typeof value === "string" ? value : (0,json/* encodeJson */.P)(value)}`);
}
/** A `terraform` block with the backend and the state's encryption. */
function backendCode(state) {
    const backend = block(`backend ${(0,write/* quoteHcl */.YU)(state.backend)}`, settingsOf(state).map(assignment));
    return formatGenerated(`${block("terraform", [backend, ...encryptionCode(state.encryption)])}\n`);
}
function encryptionCode(encryption) {
    if (!encryption || encryption.size === 0)
        return [];
    const provider = encryption.get("key_provider");
    if (typeof provider !== "string") {
        throw new Error('The encryption of remote_state names no key_provider. Add one, such as key_provider = "pbkdf2".');
    }
    const settings = (0,hcl_values/* sortedEntries */.CA)((0,hcl_values/* object */.Ik)(encryption)).filter(([name, value]) => name !== "key_provider" && value !== "" && !(0,hcl_values/* isNull */.kZ)(value));
    return [
        block("encryption", [
            block(`key_provider ${(0,write/* quoteHcl */.YU)(provider)} "default"`, settings.map(assignment)),
            block('method "aes_gcm" "default"', [`keys = key_provider.${provider}.default`]),
            block("state", ["method = method.aes_gcm.default"]),
            block("plan", ["method = method.aes_gcm.default"]),
        ]),
    ];
}
function block(header, lines) {
    return [`${header} {`, ...lines, "}"].join("\n");
}
function assignment([name, value]) {
    return `${name} = ${(0,write/* writeHcl */.Fx)(value)}`;
}

// EXTERNAL MODULE: ./packages/core/src/text/maps.ts
var maps = __webpack_require__(85303);
;// CONCATENATED MODULE: ./packages/runner/src/log.ts
/** For work done on another unit's behalf: children's output is dropped, and only warnings get through by default. */
function quietLogger(log) {
    return {
        ...log,
        info: log.debug,
        child: () => ({ write() { }, end() { } }),
        forUnit: (label) => quietLogger(log.forUnit(label)),
    };
}

;// CONCATENATED MODULE: ./packages/runner/src/execution/logged-process.ts


/** These commands hold little and end soon, and Go's collector would take a fifth of their time. */
const BRIEF_COMMANDS = new Set(["init", "output"]);
const RARE_GC = { GOGC: "400" };
async function runLogged(request) {
    const { command, args, env, log, stdout } = request;
    const program = (0,external_node_path_.basename)(command);
    const title = request.title ?? `${program} ${args[0]}`;
    // Backend settings and variables may be secrets.
    const shown = args.map((arg, at) => args[at - 1] === "-var" ? arg.replace(/=.*/s, "=…") : arg.replace(/^(-(?:backend-config|var)=[^=]+=).*/s, "$1…"));
    log.debug(`Running command: ${[command, ...shown].join(" ")}`);
    const sink = log.child({ program, title, args: shown, stdout: stdout === "hidden" ? "aside" : stdout });
    try {
        const result = await (0,run_child/* runChild */.w)({
            ...request,
            env: request.title === undefined && BRIEF_COMMANDS.has(args[0] ?? "") ? { ...RARE_GC, ...env } : env,
            onOutput: (text, stream) => (stream === "stderr" || stdout !== "hidden") && sink.write(text, stream),
        });
        return { ...result, title, failed: result.exitCode !== 0 };
    }
    finally {
        sink.end();
    }
}
/** For a process whose output nobody has seen. */
class ProcessFailure extends Error {
    finished;
    constructor(finished, context = "") {
        super(`${context}${finished.title} failed with exit code ${finished.exitCode}.\n${finished.stderr}`.trimEnd());
        this.finished = finished;
    }
}

;// CONCATENATED MODULE: ./packages/runner/src/execution/backend-outputs.ts






/** Runs `output -json` in an empty module that has only the backend, so that nothing is downloaded. */
async function readFromBackend({ options, aws }, query) {
    const workspace = (0,read_file/* readText */.yR)((0,external_node_path_.join)(query.workingDir, ".terraform/environment"));
    const given = {
        ...(workspace && { TF_WORKSPACE: workspace }),
        ...options.env,
        ...query.env,
        TF_DATA_DIR: ".terraform",
    };
    const role = await aws.session(query.iamRole);
    const env = (await role?.forTool(given, query.workingDir)) ?? given;
    const cwd = scratchDirectory(options.env);
    const request = {
        command: query.binary.path,
        cwd,
        env,
        signal: options.signal,
        log: quietLogger(options.log),
        stdout: "hidden",
    };
    try {
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(cwd, query.syntax === "json" ? "backend.tf.json" : "backend.tf"), query.code);
        const init = await runLogged({ ...request, args: ["init", "-get=false", "-input=false", "-no-color"] });
        return init.failed ? init : await runLogged({ ...request, args: ["output", "-json"] });
    }
    finally {
        (0,external_node_fs_.rmSync)(cwd, { recursive: true, force: true });
    }
}
/** The local backend's paths start at the working directory, so from anywhere else they must be absolute. */
function withAbsolutePaths(state, workingDir) {
    if (state.backend !== "local")
        return state;
    const config = new Map(state.config);
    for (const [name, fallback] of Object.entries({ path: "terraform.tfstate", workspace_dir: "terraform.tfstate.d" })) {
        const written = config.get(name);
        config.set(name, (0,external_node_path_.resolve)(workingDir, typeof written === "string" ? written : fallback));
    }
    return { ...state, config };
}

;// CONCATENATED MODULE: ./packages/runner/src/execution/evaluate.ts





/** A unit needs outputs that its dependencies do not have yet, and no mock may stand in. */
class MissingOutputs extends Error {
    configPaths;
    constructor(message, configPaths) {
        super(message);
        this.configPaths = configPaths;
    }
}
const MAX_COMMAND_OUTPUT_BYTES = 64 << 20;
/** The world as a configuration sees it. It knows only the outputs in `fetched`. */
function hostFor(context, { configPath, args, log, mockMissingState }, fetched = new Map()) {
    const { options, settings } = context;
    return {
        ...context.invocation,
        command: args[0] ?? "",
        args,
        sourceOverride: settings.source,
        mockMissingState,
        system: {
            home: options.env.HOME ?? "/",
            workingDirectory: (0,external_node_path_.dirname)(configPath),
            now: () => new Date(),
            randomBytes: external_node_crypto_.randomBytes,
        },
        workingDirectory: (path, source) => workingDirOf({ directory: (0,external_node_path_.dirname)(path), source, downloadDir: undefined, named: false }, settings),
        outputs: (path) => fetched.get(path)?.values,
        lookUp: (lookup) => context.lookups.known(lookup),
        roleFlags: settings.role,
        runCommand: (request) => runCommand(context, request, log),
    };
}
/** Asks the resolver, fetching the outputs and secrets that it needs until it has an answer. */
async function evaluate_evaluate(context, evaluation, ask) {
    const fetched = new Map();
    const planned = new Map();
    const answers = new Map();
    const lookUp = (lookup) => {
        const known = answers.get((0,eval_host/* lookupKey */.k)(lookup)) ?? context.lookups.known(lookup);
        if (known)
            answers.set((0,eval_host/* lookupKey */.k)(lookup), known);
        return known;
    };
    const host = {
        ...hostFor(context, evaluation, fetched),
        plannedOutputs: (path) => planned.get(path),
        lookUp,
    };
    for (;;) {
        const answer = ask(host);
        if (answer.kind === "no-outputs")
            throw new MissingOutputs(answer.message, answer.configPaths);
        if (answer.kind === "fallback")
            return answer;
        if (answer.kind === "resolved") {
            const sources = [...fetched.values(), ...planned.values(), ...answers.values()];
            return { ...answer, secrets: sources.flatMap(({ secrets = [] }) => secrets) };
        }
        if (answer.kind === "needs-lookups") {
            for (const lookup of answer.lookups)
                answers.set((0,eval_host/* lookupKey */.k)(lookup), await context.lookups.fetch(lookup));
            continue;
        }
        // All are awaited, so that a failure leaves no child running behind our back.
        const reads = answer.configPaths.map(async (path) => {
            const plan = await evaluation.readPlannedOutputs?.(path);
            if (plan)
                planned.set(path, plan);
            fetched.set(path, await evaluation.readOutputs(path));
        });
        await Promise.allSettled(reads);
        await Promise.all(reads);
    }
}
/** Evaluation is synchronous, and so is `run_cmd`. */
function runCommand({ options }, { argv, directory, quiet }, log) {
    const [command = "", ...args] = argv;
    log.debug(`Running command: ${quiet ? command : argv.join(" ")}`);
    const { status, error, stdout, stderr } = (0,external_node_child_process_.spawnSync)(command, args, {
        cwd: directory,
        env: options.env,
        encoding: "utf8",
        maxBuffer: MAX_COMMAND_OUTPUT_BYTES,
        stdio: ["ignore", "pipe", "pipe"],
    });
    if (error)
        return { ok: false, error: error.message };
    if (status !== 0)
        return { ok: false, error: `exit status ${status}\n${stderr}`.trimEnd() };
    // What it prints often is a secret that nobody marked quiet, and a pull request's report has many readers.
    const shown = (quiet || options.unattended ? "" : stdout) + stderr;
    if (shown !== "") {
        const sink = log.child({
            program: (0,external_node_path_.basename)(command),
            title: `run_cmd ${(0,external_node_path_.basename)(command)}`,
            args: [],
            stdout: "aside",
        });
        sink.write(shown, "stdout");
        sink.end();
    }
    return { ok: true, stdout };
}

;// CONCATENATED MODULE: ./packages/runner/src/execution/fallback.ts


/** Why every unit of this run goes to Terragrunt, if they do. */
function fallback_fallbackForRun({ options, settings }) {
    if (options.engine === "terragrunt")
        return { kind: "fallback", reason: "the engine is set to terragrunt" };
    return settings.credentialsFrom ? { kind: "fallback", reason: `${settings.credentialsFrom} is set` } : undefined;
}
function fallback_fallbackFor(context, reasons) {
    const places = reasons.map(({ file, line, feature }) => `${(0,external_node_path_.relative)(context.tree.root, file)}:${line} uses ${feature}`);
    return { kind: "fallback", reason: places.join("; ") };
}
/** Where a unit that could be evaluated will run: in a working copy of ours, or under Terragrunt. */
function layoutOrFallback(context, configPath, config, named) {
    const { remoteState, terraform, downloadDir } = config;
    if (context.settings.backendBootstrap &&
        remoteState &&
        !remoteState.disableInit &&
        /^(s3|gcs)$/.test(remoteState.backend)) {
        return fallback_fallbackFor(context, [
            { feature: `backend bootstrap for ${remoteState.backend}`, ...config.settingLocation("backend") },
        ]);
    }
    const layout = layoutOf({ directory: (0,external_node_path_.dirname)(configPath), source: terraform.source, downloadDir, named }, context.settings);
    return "reason" in layout
        ? fallback_fallbackFor(context, [{ feature: layout.reason, ...config.settingLocation("source") }])
        : layout;
}

;// CONCATENATED MODULE: ./packages/runner/src/execution/hooks.ts


function hasHooks({ beforeHooks, afterHooks }, command) {
    return [...beforeHooks, ...afterHooks].some(({ enabled, commands }) => enabled && commands.includes(command));
}
/** Runs `action` between its hooks. Gives the first process that failed, else the action's own. */
async function withHooks(setup, action) {
    const failures = [];
    const runAll = async (hooks, wanted) => {
        for (const hook of hooks) {
            if (!hook.enabled || !hook.commands.includes(setup.command) || !wanted(hook))
                continue;
            const finished = await runHook(hook, setup);
            if (finished.failed)
                failures.push(finished);
        }
    };
    const mayRun = (hook) => failures.length === 0 || hook.runOnError;
    if (setup.part !== "end")
        await runAll(setup.hooks.beforeHooks, mayRun);
    const result = failures[0] ?? (await action());
    if (result?.failed && failures.length === 0)
        failures.push(result);
    if (setup.signal.aborted || (setup.part === "start" && failures.length === 0))
        return result;
    await runAll(setup.hooks.afterHooks, mayRun);
    if (failures.length > 0 && setup.hooks.errorHooks.length > 0) {
        const { matchesPattern } = await Promise.all(/* import() */[__webpack_require__.e(950), __webpack_require__.e(350)]).then(__webpack_require__.bind(__webpack_require__, 95350));
        const text = failures.map((finished) => `${finished.output}\nexit status ${finished.exitCode}`).join("\n");
        await runAll(setup.hooks.errorHooks, (hook) => hook.onErrors.some((pattern) => matchesPattern(pattern, text)));
    }
    return failures[0] ?? result;
}
async function runHook(hook, setup) {
    const [command = "", ...args] = hook.execute;
    const title = `hook "${hook.name}"`;
    setup.log.info(`Executing hook: ${hook.name}`);
    const env = (await setup.role?.withKeys(setup.env)) ?? setup.env;
    try {
        return await runLogged({
            ...setup,
            command,
            args,
            title,
            cwd: (0,external_node_path_.resolve)(setup.cwd, hook.workingDir ?? "."),
            env: { ...env, TG_CTX_TF_PATH: setup.tfPath, TG_CTX_COMMAND: setup.command, TG_CTX_HOOK_NAME: hook.name },
            stdout: hook.suppressStdout ? "hidden" : setup.stdout,
        });
    }
    catch (error) {
        if (!(error instanceof Error) || setup.signal.aborted)
            throw error;
        // A hook that cannot start has failed like any other, and the hooks that clean up must still run.
        setup.log.error(error.message);
        return {
            title,
            failed: true,
            exitCode: 1,
            stdout: "",
            stderr: error.message,
            output: error.message,
            timedOut: false,
        };
    }
}

;// CONCATENATED MODULE: ./packages/runner/src/execution/prepared-unit.ts
/** How a module runs when no Terragrunt file says anything about it. */
const NO_CONFIG = {
    terraform: {
        source: undefined,
        extraArguments: [],
        beforeHooks: [],
        afterHooks: [],
        errorHooks: [],
        includeInCopy: [],
        excludeFromCopy: [],
        copyLockFile: false,
    },
    remoteState: undefined,
    generate: [],
    inputs: new Map(),
    errors: undefined,
    preventDestroy: false,
    iamRole: undefined,
    downloadDir: undefined,
};

// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./packages/runner/src/execution/retry.ts


const MISSING_BUCKET = /NoSuchBucket/;
/** Runs `attempt` again for as long as it fails in a way that the rules, or else the default ones, call transient. */
async function withRetries({ options, settings }, { rules, log }, attempt) {
    for (let number = 1;; number++) {
        const last = await attempt();
        if (!last.failed || options.signal.aborted)
            return { last };
        const { errorActionFor } = await Promise.all(/* import() */[__webpack_require__.e(950), __webpack_require__.e(350)]).then(__webpack_require__.bind(__webpack_require__, 95350));
        const remedy = errorActionFor(`${(0,external_node_util_.stripVTControlCharacters)(last.stderr)}\nexit status ${last.exitCode}`, number, rules);
        if (remedy.kind === "ignore")
            return { last, ignoredBy: remedy.rule };
        if (remedy.kind === "fail" || !settings.autoRetry || (options.unattended && MISSING_BUCKET.test(last.stderr)))
            return { last };
        const { name, maxAttempts, sleepSeconds } = remedy.rule;
        log.warn(`${last.title} met a retryable error (${name}) on attempt ${number} of ${maxAttempts}. Trying again in ${sleepSeconds} s.`);
        await (0,external_node_timers_promises_.setTimeout)(sleepSeconds * 1000, undefined, { signal: options.signal }).catch(() => { });
    }
}

// EXTERNAL MODULE: ./packages/core/src/terragrunt/support/options.ts
var support_options = __webpack_require__(11991);
;// CONCATENATED MODULE: ./packages/runner/src/execution/terragrunt-providers.ts




/**
 * Holds the providers that Terragrunt may use for the unit in `directory`. It would not notice that one has been
 * dropped from the cache, but it does run `init` in a working copy that has none.
 */
function holdProvidersOfTerragrunt({ options, settings, providers }, directory) {
    if (settings.providerCache !== "off")
        providers.holdPluginCache();
    const copies = (0,external_node_path_.join)(settings.downloadDir ?? (0,external_node_path_.resolve)(directory, ".terragrunt-cache"), digest_digest(directory));
    for (const dataDir of (0,external_node_fs_.existsSync)(copies) ? dataDirsIn(copies) : []) {
        const providersDir = (0,external_node_path_.join)(dataDir, "providers");
        if (!holdLinked(providersDir, options.env))
            (0,external_node_fs_.rmSync)(providersDir, { recursive: true, force: true });
    }
}
function dataDirsIn(dir) {
    return (0,external_node_fs_.readdirSync)(dir, { withFileTypes: true })
        .filter((entry) => entry.isDirectory() && entry.name !== ".git")
        .flatMap(({ name }) => (name === ".terraform" ? (0,external_node_path_.join)(dir, name) : dataDirsIn((0,external_node_path_.join)(dir, name))));
}

;// CONCATENATED MODULE: ./packages/runner/src/execution/terragrunt.ts









const STACK_EXPERIMENT = "stack-dependencies";
/** Runs the real Terragrunt on one unit. */
async function runTerragrunt(context, call) {
    const { options, settings } = context;
    const cwd = (0,external_node_path_.dirname)(call.configPath);
    const command = await findTerragrunt(context, cwd, call.fallback);
    const pinned = settings.tfPath !== undefined || settings.tfSha256 !== undefined || options.findBinary !== undefined;
    const binary = pinned ? await context.binary(cwd, configuredBinary(context, call)) : undefined;
    const inherited = Object.entries({ ...options.env, ...options.overrides }).filter(([name]) => !(0,support_options/* concernsManyUnits */.Qs)(name));
    const env = {
        ...Object.fromEntries(inherited),
        // Terragrunt takes the name of its directory from here, symlinks and all.
        PWD: cwd,
        ...(binary && { TG_TF_PATH: binary.path, ...context.pathTo(binary) }),
        ...(settings.downloadDir && { TG_DOWNLOAD_DIR: settings.downloadDir }),
        ...(settings.providerCacheDir && { TG_PROVIDER_CACHE_DIR: settings.providerCacheDir }),
        ...(!(0,external_node_path_.basename)(call.configPath).startsWith("terragrunt.hcl") && { TG_CONFIG: call.configPath }),
        ...(!call.inheritStdin && { TG_NON_INTERACTIVE: "true" }),
        ...(options.unattended && { TG_NO_COLOR: "true" }),
        ...stackExperiment(context, call.configPath),
        // Our own log wraps the lines.
        TG_TF_FORWARD_STDOUT: "true",
        TG_LOG_CUSTOM_FORMAT: "%msg(path=relative)",
        TG_NO_TIPS: "true",
        ...call.env,
    };
    holdProvidersOfTerragrunt(context, cwd);
    const title = `terragrunt ${call.args[call.args.indexOf("--") + 1]}`;
    return runLogged({ ...call, command, cwd, env, title, signal: options.signal });
}
/** Before 1.1, Terragrunt passes over an autoinclude in silence, and knows no dependency on a stack, unless asked. */
function stackExperiment({ tree, options, invocation }, configPath) {
    const discoverer = (0,discover/* createDiscoverer */.f)(tree, invocation);
    const paths = new Set([configPath]);
    for (const path of paths) {
        const { reads, dependencies, indirectDependencies } = discoverer.discover(path);
        if ([...reads.files].some((file) => [config_files/* AUTOINCLUDE_FILE */.ZQ, config_files/* STACK_FILE */.WJ].includes((0,external_node_path_.basename)(file)))) {
            const given = { ...options.env, ...options.overrides }.TG_EXPERIMENT;
            return { TG_EXPERIMENT: given ? `${given},${STACK_EXPERIMENT}` : STACK_EXPERIMENT };
        }
        for (const other of [...dependencies, ...indirectDependencies])
            paths.add((0,config_files/* configFileIn */.kU)(tree, other) ?? path);
    }
    return {};
}
/** The unit's `terraform_binary`, if that much of it can be evaluated here. */
function configuredBinary(context, { configPath, log }) {
    const host = hostFor(context, { configPath, args: ["render"], log, mockMissingState: true });
    const answer = (0,diagnostics/* attempt */.CD)(() => context.resolver.resolvePart(configPath, host, (config) => config.terraformBinary));
    return !(answer instanceof diagnostics/* HclError */.sG) && answer.kind === "resolved" ? answer.value : undefined;
}
async function findTerragrunt({ options }, directory, { reason }) {
    const refuse = (fix) => {
        throw new Error(`This unit needs Terragrunt, because ${reason}. ${fix}`);
    };
    if (options.engine === "native")
        return refuse("The engine is set to native: set it to auto.");
    if (options.findTerragrunt)
        return options.findTerragrunt(directory).catch((error) => refuse(error.message));
    return (0,on_path/* findOnPath */.aY)("terragrunt", options.env)[0] ?? refuse("There is no terragrunt on PATH: install it.");
}

// EXTERNAL MODULE: ./packages/core/src/hcl/json-syntax.ts
var json_syntax = __webpack_require__(64474);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
;// CONCATENATED MODULE: ./packages/core/src/terraform/inputs.ts




const NULLS_FILE = ".terragrunt-null-vars.auto.tfvars.json";
const OVERSIZE_FILE = ".terragrunt-large-vars.auto.tfvars";
/** Linux refuses one variable over 128 KiB, and macOS an environment over 1 MiB. */
const MAX_VARIABLE_BYTES = 128 * 1024 - 1;
const MAX_TOTAL_BYTES = 768 * 1024;
function encodeInputs(inputs, target) {
    const env = {};
    const oversize = [];
    const entries = [...inputs]
        .filter(([name, value]) => !(0,hcl_values/* isNull */.kZ)(value) && target.env[`TF_VAR_${name}`] === undefined)
        .map(([name, value]) => {
        const parsed = target.variables?.get(name)?.parsed ?? true;
        const text = typeof value === "string" ? value : encodeCollection(value, parsed);
        return { name, parsed, text, bytes: external_node_buffer_.Buffer.byteLength(`TF_VAR_${name}=${text}`) };
    });
    let total = 0;
    for (const { name, parsed, text, bytes } of entries.sort((a, b) => a.bytes - b.bytes)) {
        total += bytes;
        if (bytes <= MAX_VARIABLE_BYTES && total <= MAX_TOTAL_BYTES && !text.includes("\0"))
            env[`TF_VAR_${name}`] = text;
        else if (target.variables?.has(name) !== false && !target.setByDefaultFile(name)) {
            oversize.push(`${name} = ${parsed ? `(\n${text}\n)` : (0,write/* quoteHcl */.YU)(text)}\n`);
        }
    }
    const files = new Map();
    const nulls = [...inputs].filter(([, value]) => (0,hcl_values/* isNull */.kZ)(value));
    if (nulls.length > 0)
        files.set(NULLS_FILE, (0,json/* encodeJson */.P)((0,hcl_values/* object */.Ik)(nulls)));
    if (oversize.length > 0)
        files.set(OVERSIZE_FILE, oversize.join(""));
    return { env, files };
}
/**
 * JSON, which the tool reads as HCL, where `${` and `%{` would open a template. Terragrunt doubles the `$` in values
 * and leaves an existing `$${` alone; estates rely on both. The rest gets an escape that JSON and HCL read alike.
 */
function encodeCollection(value, parsed) {
    return (0,json/* encodeJson */.P)(value).replace(/("(?:[^"\\]+|\\.)*")(:?)/g, (_, literal, colon) => {
        const asTerragrunt = colon ? literal : literal.replace(/(?<!\$)\$\{/g, () => "$${");
        return (parsed ? asTerragrunt.replace(/(?<!\$)\$(?=\{)|(?<!%)%(?=\{)|\\./g, escapeForHcl) : asTerragrunt) + colon;
    });
}
const HCL_ESCAPES = {
    $: "\\u0024",
    "%": "\\u0025",
    "\\b": "\\u0008",
    "\\f": "\\u000c",
};
function escapeForHcl(text) {
    return HCL_ESCAPES[text] ?? text;
}

;// CONCATENATED MODULE: ./packages/runner/src/execution/init-stamp.ts







const STAMP = "tfpr-init";
const WITHOUT_BACKEND = "no backend ";
/** A record, beside what `init` installed, of all that it depended on. */
class InitStamp {
    #unit;
    #args;
    #env;
    #dataDir;
    /** `args` and `env` are what an automatic `init` would get. */
    constructor(unit, args, env) {
        this.#unit = unit;
        this.#args = args;
        this.#env = env;
        this.#dataDir = (0,external_node_path_.resolve)(unit.workingDir, env.TF_DATA_DIR || ".terraform");
    }
    /** `unknown` means that something else, such as Terragrunt, ran `init`. The providers stay cached from here on. */
    status(command) {
        if (!holdLinked((0,external_node_path_.join)(this.#dataDir, "providers"), this.#env))
            return "stale";
        const stamp = (0,read_file/* readText */.yR)((0,external_node_path_.join)(this.#dataDir, STAMP));
        if (stamp === undefined)
            return (0,external_node_fs_.existsSync)(this.#dataDir) ? "unknown" : "stale";
        const matches = (command === "validate" ? stamp.replace(WITHOUT_BACKEND, "") : stamp) === this.#digest();
        return matches ? "current" : "stale";
    }
    record(withBackend) {
        (0,external_node_fs_.mkdirSync)(this.#dataDir, { recursive: true });
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(this.#dataDir, STAMP), (withBackend ? "" : WITHOUT_BACKEND) + this.#digest());
    }
    forget() {
        (0,external_node_fs_.rmSync)((0,external_node_path_.join)(this.#dataDir, STAMP), { force: true });
    }
    #digest() {
        const { workingDir, binary, module, config } = this.#unit;
        // A hook of `init` may have edited the files, and a new copy lacks those edits.
        const revision = hasHooks(config.terraform, "init") ? this.#unit.revision : undefined;
        const relevant = module.initReadsVariables ? /^TF_(CLI_ARGS|VAR_)/ : /^TF_CLI_ARGS(_init)?$/;
        const variables = Object.entries(this.#env).filter(([name]) => relevant.test(name));
        const words = [
            ...this.#args,
            ...variables.flatMap(([name, value]) => (name.startsWith("TF_CLI") ? value.split(" ") : [])),
        ];
        const named = words.map((word) => word.replace(/^-[\w-]+=/, "")).filter((word) => /^[^-=][^=]{0,250}$/.test(word));
        const files = [
            lock_file/* LOCK_FILE */.F,
            (0,external_node_path_.join)(this.#dataDir, "terraform.tfstate"),
            (0,external_node_path_.join)(this.#dataDir, "modules/modules.json"),
            ...named,
        ];
        const texts = files.map((file) => (0,read_file/* readText */.yR)((0,external_node_path_.resolve)(workingDir, file)));
        return digest_digest(JSON.stringify([binary.title, module.initKey, revision, this.#args, variables.sort(), texts]));
    }
}

// EXTERNAL MODULE: ./packages/core/src/plan/json-tree.ts
var json_tree = __webpack_require__(9175);
// EXTERNAL MODULE: ./packages/core/src/terraform/module-files.ts
var module_files = __webpack_require__(76701);
;// CONCATENATED MODULE: ./packages/runner/src/execution/tool-run.ts





function dataDirOf({ cwd, env }) {
    return (0,external_node_path_.resolve)(cwd, env.TF_DATA_DIR || ".terraform");
}
function selectedWorkspaceIn(place) {
    return (0,read_file/* readText */.yR)((0,external_node_path_.join)(dataDirOf(place), "environment"))?.trim() || undefined;
}
function workspaceOf({ env, selectedWorkspace }) {
    return env.TF_WORKSPACE || selectedWorkspace || "default";
}
/** The arguments after the command, with those that the tool takes from its environment. A later one wins. */
function effectiveArguments({ args, env }) {
    const [command, ...given] = args;
    return [...shellWords(env[`TF_CLI_ARGS_${command}`]), ...shellWords(env.TF_CLI_ARGS), ...given];
}
function shellWords(text = "") {
    const unquote = (_, single, double, escaped) => single ?? double?.replace(/\\(.)/gs, "$1") ?? escaped ?? "";
    return (text.match(/(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\s'"\\])+/gs) ?? []).map((word) => word.replace(/'([^']*)'|"((?:\\.|[^"\\])*)"|\\(.)/gs, unquote));
}
/** For a command that is given its `effectiveArguments` as words, and must not get them twice. */
function withoutCliArguments(env) {
    const isRead = /^TF_CLI_ARGS(_(plan|show|apply|destroy))?$/;
    return Object.fromEntries(Object.entries(env).filter(([name]) => !isRead.test(name)));
}
/** The environment of a run, for another command, which may not know the flags in TF_CLI_ARGS. */
function queryEnvironment({ env }) {
    return { ...env, TF_CLI_ARGS: "", NO_COLOR: "1" };
}
/** Those `-var` and `-var-file` among a plan's arguments that a later command in the same place needs too. */
function variableFlagsIn(context, run, command, planArguments = effectiveArguments(run)) {
    return variableFlagsFor(command, { ...run, module: context.inspectModule(run.cwd) }, planArguments).flat();
}
/** The workspace to name for a state. A `cloud` block that names its own refuses any other, `default` included. */
function workspaceToName({ backend, workspace }) {
    return backend === "cloud" && workspace === "default" ? "" : workspace;
}
/** Asks the tool something where `run` took place, with the same credentials. The answer reaches no log. */
function askTool({ options }, run, args, workspace) {
    return runLogged({
        command: run.binary.path,
        args,
        cwd: run.cwd,
        env: { ...queryEnvironment(run), TF_WORKSPACE: workspace },
        signal: options.signal,
        log: quietLogger(options.log),
        stdout: "hidden",
    });
}

;// CONCATENATED MODULE: ./packages/runner/src/execution/installed-modules.ts






function recordsIn(dataDir) {
    const records = (0,json_tree/* childOf */.GG)((0,json_tree/* tryParseJson */.Bl)((0,read_file/* readText */.yR)((0,external_node_path_.join)(dataDir, "modules/modules.json")) ?? ""), "Modules");
    return Array.isArray(records) ? records : [];
}
/** The code of a root that calls a module, and of each module that `init` installed for it. */
function modulesOf(run) {
    const filesIn = (directory) => (0,module_files/* namesRead */.DQ)((0,external_node_fs_.readdirSync)(directory), run.binary.name).map((name) => (0,module_files/* parseModuleFile */.sU)(directory, name, (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(directory, name))));
    return new Map(recordsIn(dataDirOf(run)).map((record) => [
        String((0,json_tree/* childOf */.GG)(record, "Key")),
        filesIn((0,external_node_path_.resolve)(run.cwd, String((0,json_tree/* childOf */.GG)(record, "Dir")))),
    ]));
}
function remoteModulesIn(dataDir) {
    return recordsIn(dataDir).flatMap((record) => {
        const [key, source, version] = ["Key", "Source", "Version"].map((name) => String((0,json_tree/* childOf */.GG)(record, name) ?? ""));
        if (!key || !source || /^\.\.?([/\\]|$)/.test(source))
            return [];
        return [{ key, source, version: version || undefined, directory: (0,external_node_path_.join)(dataDir, "modules", key) }];
    });
}
/** `init` keeps a module that it has, however far its branch, tag or range of versions has moved since. */
function forgetRemoteModules(dataDir) {
    if (remoteModulesIn(dataDir).length > 0)
        (0,external_node_fs_.rmSync)((0,external_node_path_.join)(dataDir, "modules"), { recursive: true, force: true });
}

;// CONCATENATED MODULE: ./packages/runner/src/execution/tool-command.ts
















const NEEDS_NO_INIT = new Set(["init", "version", "fmt", "login", "logout"]);
const ASKS_FOR_INIT = /(tofu|terraform)[\s│]+init\b/;
/** Runs one command, after `init` if that is needed. Gives the first process that failed, else the command's. */
function runToolCommand(context, unit, command) {
    return context.exclusively(unit.directory, async () => {
        const [name = ""] = command.args;
        const blocks = unit.config.terraform.extraArguments;
        const args = command.query ? command.args : (0,terraform_arguments/* withArguments */.$I)(command.args, addedArguments(unit, name));
        if (unit.config.preventDestroy && (0,terraform_arguments/* destroys */.o8)(args)) {
            throw new Error(`${context.label(unit.directory)} is protected by prevent_destroy. To destroy it, remove that setting first.`);
        }
        const base = {
            ...context.options.env,
            ...context.pathTo(unit.binary),
            ...context.providers.environment(unit.binary),
            ...command.env,
            ...extraEnvironment(blocks, name),
        };
        const inputs = encodeInputs(unit.config.inputs, {
            variables: unit.module.variables,
            env: base,
            setByDefaultFile: (variable) => setByDefaultFile(unit.workingDir, variable),
        });
        const env = { ...base, ...inputs.env };
        const initEnv = { ...env, ...extraEnvironment(blocks, "init") };
        const dataDir = dataDirOf({ cwd: unit.workingDir, env: initEnv });
        if (context.fetchesAfresh(dataDir))
            forgetRemoteModules(dataDir);
        const forInit = [...borrowedVariables(unit, "init", initEnv), ...addedArguments(unit, "init")];
        const stamp = new InitStamp(unit, forInit, initEnv);
        const files = [NULLS_FILE, OVERSIZE_FILE].map((file) => ({
            path: (0,external_node_path_.join)(unit.workingDir, file),
            text: inputs.files.get(file),
        }));
        try {
            for (const { path, text } of files) {
                // One left by a run that was killed would override this run's inputs.
                if ((0,external_node_fs_.existsSync)(path))
                    (0,external_node_fs_.rmSync)(path);
                if (text !== undefined)
                    (0,external_node_fs_.writeFileSync)(path, text, { mode: 0o600 });
            }
            if (command.initializes !== false && needsInit(context, unit, stamp, command.initializes ? ["plan"] : args)) {
                const initArgs = (0,terraform_arguments/* withArguments */.$I)(["init", ...initFlags(context, unit, command)], forInit);
                const { log, inheritStdin } = command;
                const initCall = { args: initArgs, env: initEnv, log, inheritStdin, stdout: "aside" };
                const init = await invoke(context, unit, initCall, stamp);
                if (init.failed)
                    return init;
            }
            const finished = await invoke(context, unit, { ...command, args, env }, stamp);
            if (finished.failed && ASKS_FOR_INIT.test(finished.stderr))
                stamp.forget();
            return finished;
        }
        finally {
            for (const { path, text } of files)
                if (text !== undefined)
                    (0,external_node_fs_.rmSync)(path, { force: true });
        }
    });
}
function addedArguments({ config, directory }, command) {
    const extra = extra_arguments_extraArguments(config.terraform.extraArguments, command, (file) => (0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(directory, file)));
    return command === "init" ? [...backendArguments(config.remoteState), ...extra] : extra;
}
/** What a `plan` of the unit is given after its command, by `extra_arguments` and by TF_CLI_ARGS. */
function argumentsOfPlan(unit, env) {
    const planEnv = { ...env, ...extraEnvironment(unit.config.terraform.extraArguments, "plan") };
    return effectiveArguments({ args: ["plan", ...addedArguments(unit, "plan")], env: planEnv });
}
/** The plan's variables, for a command that needs them, as for an encryption key, though few think to list it. */
function borrowedVariables(unit, command, env) {
    const own = new Set(variableFlagsFor(command, { ...unit, env }, addedArguments(unit, command)).map(String));
    return (variableFlagsFor(command, { ...unit, env }, argumentsOfPlan(unit, env))
        // A file that is missing may be one that a hook of the plan writes.
        .filter((flag) => !own.has(String(flag)) && (0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(unit.workingDir, (0,terraform_arguments/* varFileOf */.J0)(flag) ?? ".")))
        .flat());
}
function needsInit(context, unit, stamp, args) {
    const [name = ""] = args;
    if (NEEDS_NO_INIT.has(name) || (0,terraform_arguments/* hasFlag */.Lt)(args, "help"))
        return false;
    const status = stamp.status(name);
    // Test files may name modules and providers of their own.
    if (context.settings.autoInit)
        return status !== "current" || name === "test";
    if (status !== "stale")
        return false;
    throw new Error(`${context.label(unit.directory)} needs init, and --no-auto-init forbids running it. Run tfpr init there first.`);
}
function initFlags({ options }, unit, { args, inheritStdin }) {
    const mayReconfigure = unit.module.backend !== "cloud" &&
        !addedArguments(unit, "init").some((arg) => /^-(migrate-state|force-copy)/.test(arg));
    return [
        ...(inheritStdin && !args.includes("-input=false") ? [] : ["-input=false"]),
        ...((0,terraform_arguments/* hasFlag */.Lt)(args, "no-color") ? ["-no-color"] : []),
        // A pull request never moves state: it takes the backend as written, whatever an earlier run left behind.
        ...(options.unattended && mayReconfigure ? ["-reconfigure"] : []),
    ];
}
async function invoke(context, unit, command, stamp) {
    const { args, log, inheritStdin, part } = command;
    const [name = "", subcommand] = args;
    const { binary, workingDir: cwd } = unit;
    const stdout = command.stdout ?? (command.query ? "hidden" : (0,terraform_arguments/* printsData */.rt)(args) ? "data" : "text");
    const shared = { cwd, log, inheritStdin, signal: context.options.signal };
    const run = (childEnv) => runLogged({ ...shared, command: binary.path, args, env: childEnv, stdout, launcher: context.launcher });
    const role = await context.aws.session(unit.config.iamRole);
    const action = async () => {
        const env = (await role?.forTool(command.env, cwd)) ?? command.env;
        if (command.instead)
            return command.instead({ binary, cwd, args, env, selectedWorkspace: selectedWorkspaceIn({ cwd, env }) });
        if (name === "init")
            stamp.forget();
        const finished = await (name === "init"
            ? context.providers.initialize({ tool: binary, dir: cwd, env }, run)
            : run(env));
        if (name === "init" && !finished.failed && !args.includes("-get=false"))
            stamp.record(!args.includes("-backend=false"));
        if (name === "init" || (name === "providers" && subcommand === "lock"))
            copyLockFileBack(unit);
        return finished.exitCode === 2 && meansChanges(args, env) ? { ...finished, failed: false } : finished;
    };
    if (command.query)
        return action();
    const setup = {
        ...shared,
        command: name,
        hooks: unit.config.terraform,
        env: command.env,
        role,
        tfPath: binary.path,
        part,
    };
    return withHooks({ ...setup, stdout: stdout === "text" ? "text" : "aside" }, action);
}
function meansChanges(args, env) {
    const fromEnv = `${env.TF_CLI_ARGS} ${env.TF_CLI_ARGS_plan}`.split(" ");
    return args[0] === "plan" && (0,terraform_arguments/* hasFlag */.Lt)([...args, ...fromEnv], "detailed-exitcode");
}
function copyLockFileBack({ config, directory, workingDir }) {
    const text = config.terraform.copyLockFile ? (0,read_file/* readText */.yR)((0,external_node_path_.join)(workingDir, lock_file/* LOCK_FILE */.F)) : undefined;
    if (text !== undefined && text !== (0,read_file/* readText */.yR)((0,external_node_path_.join)(directory, lock_file/* LOCK_FILE */.F)))
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(directory, lock_file/* LOCK_FILE */.F), text);
}
function setByDefaultFile(directory, variable) {
    const path = (0,external_node_path_.join)(directory, "terraform.tfvars");
    const [native, json] = [(0,read_file/* readText */.yR)(path), (0,read_file/* readText */.yR)(`${path}.json`)];
    return ((native !== undefined && (0,parser/* parseFile */.C)(path, native).attributes.has(variable)) ||
        (json !== undefined && (0,json_syntax/* parseJsonFile */.O)(`${path}.json`, json, {}, { templates: false }).attributes.has(variable)));
}

// EXTERNAL MODULE: ./packages/core/src/hcl/ast.ts
var ast = __webpack_require__(27948);
// EXTERNAL MODULE: ./packages/core/src/graph/dag.ts
var dag = __webpack_require__(29863);
;// CONCATENATED MODULE: ./packages/core/src/terraform/reach.ts



/** What the values of `seeds`, such as `var.id`, may flow into. It follows references, and evaluates nothing. */
function reachOf(modules, seeds) {
    const graph = new Map(seeds.map((seed) => [seed, []]));
    const link = (symbol, sources) => {
        (0,maps/* getOrAdd */.P)(graph, symbol, () => []).push(...sources);
        for (const source of sources)
            (0,maps/* getOrAdd */.P)(graph, source, () => []);
    };
    const resources = new Map();
    const providers = new Map();
    const outputs = new Set([...modules].flatMap(([key, files]) => blocksIn(files).flatMap(({ type, labels }) => (type === "output" ? [prefixOf(key) + labels[0]] : []))));
    for (const [key, files] of modules) {
        const prefix = prefixOf(key);
        for (const block of blocksIn(files)) {
            const name = block.labels.join(".");
            const repeats = block.body.attributes.get("for_each")?.expression;
            const sourcesOf = (expressions) => expressions.flatMap(ast/* referencesOf */.CL).flatMap(({ path }) => {
                if (path[0] === "each")
                    return repeats && !expressions.includes(repeats) ? sourcesOf([repeats]) : [];
                const oneOutput = path[0] === "module" && outputs.has(prefix + path.slice(0, 3).join("."));
                const isLong = oneOutput || path[0] === "data" || path[0] === "ephemeral";
                return [prefix + path.slice(0, isLong ? 3 : 2).join(".")];
            });
            const settings = reach_settingsOf(block).map(([setting, values]) => [setting, sourcesOf(values)]);
            const all = settings.flatMap(([, sources]) => sources);
            switch (block.type) {
                case "locals":
                    for (const [local, sources] of settings)
                        link(`${prefix}local.${local}`, sources);
                    break;
                case "module": {
                    const call = `${prefix}module.${name}`;
                    for (const [input, sources] of settings)
                        link(`${call}.var.${input}`, sources);
                    if (!modules.has(key === "" ? name : `${key}.${name}`))
                        link(call, all);
                    break;
                }
                case "output":
                    link(key === "" ? `output.${name}` : prefix + name, all);
                    if (key === "")
                        resources.set(`output.${name}`, settings);
                    else
                        link(prefix.slice(0, -1), all);
                    break;
                case "resource":
                    link(prefix + name, all);
                    (0,maps/* getOrAdd */.P)(resources, prefix + name, () => []).push(...settings);
                    break;
                case "provider":
                    providers.set(`${prefix}provider.${name}`, name);
                    link(`${prefix}provider.${name}`, all);
                    break;
                case "data":
                case "ephemeral":
                    link(`${prefix}${block.type}.${name}`, all);
            }
        }
    }
    const reached = new Set([...seeds, ...(0,dag/* descendants */.DG)(graph, seeds)]);
    const objects = [...resources]
        .filter(([address]) => reached.has(address))
        .map(([address, settings]) => {
        const waiting = settings.filter(([, sources]) => sources.some((source) => reached.has(source)));
        return [address, { written: settings.map(([name]) => name), waiting: waiting.map(([name]) => name) }];
    });
    return {
        objects: new Map(objects),
        providers: [...providers].filter(([symbol]) => reached.has(symbol)).map(([, name]) => name),
    };
}
function prefixOf(key) {
    return key === "" ? "" : key.replace(/([^.]+)\.?/g, "module.$1.");
}
function blocksIn(files) {
    return files.flatMap(({ blocks }) => blocks);
}
/** A block's attributes and inner blocks, each under the name that it has in a plan. */
function reach_settingsOf({ body }) {
    return [
        ...[...body.attributes.values()].map(({ name, expression }) => [name, [expression]]),
        ...body.blocks.map(({ type, labels, body: inner }) => [
            type === "dynamic" ? (labels[0] ?? type) : type,
            (0,ast/* expressionsIn */.l$)(inner),
        ]),
    ];
}

// EXTERNAL MODULE: ./packages/core/src/hcl/syntax/json.ts
var syntax_json = __webpack_require__(66990);
;// CONCATENATED MODULE: ./packages/core/src/terraform/rewrite.ts




/** A file of code, in either syntax, with `edits` made and its other references to variables replaced. */
function rewrite(name, content, replacer, edits) {
    const file = (0,syntax_source/* sourceFile */.s)(name, content);
    const found = name.endsWith(".json")
        ? inJson((0,syntax_json/* parseJson */.q)(file), replacer)
        : (0,ast/* expressionsIn */.l$)((0,parser/* parseFile */.C)(name, content)).flatMap((expression) => inExpression(expression, replacer));
    const outside = found.filter(({ start }) => !edits.some((edit) => edit.start <= start && start < edit.end));
    return edited(file.text, [...edits, ...outside]);
}
function inExpression(root, replacer) {
    const edits = [];
    (0,ast/* walk */.GG)(root, (node) => {
        if (node.kind !== "attribute" || node.target.kind !== "variable" || node.target.name !== "var")
            return true;
        const text = replacer(node.name);
        if (text !== undefined)
            edits.push({ start: node.start, end: node.end, text });
        return false;
    });
    return edits;
}
/** In JSON every string is a template, and its escapes hide the true offsets. So each is written again whole. */
function inJson(root, replacer) {
    const edits = [];
    (0,ast/* walk */.GG)(root, (node) => {
        if (node.kind !== "literal" || typeof node.value !== "string" || !/[$%]\{/.test(node.value))
            return true;
        const inner = inExpression((0,parser/* parseTemplate */.Q)({ path: node.file.path, text: node.value }), replacer);
        if (inner.length > 0)
            edits.push({ start: node.start, end: node.end, text: JSON.stringify(edited(node.value, inner)) });
        return true;
    });
    return edits;
}
function edited(text, edits) {
    return edits
        .toSorted((a, b) => b.start - a.start)
        .reduce((result, edit) => result.slice(0, edit.start) + edit.text + result.slice(edit.end), text);
}

;// CONCATENATED MODULE: ./packages/core/src/terraform/review-copy.ts
// The tools cannot be given an unknown value, so a copy of the module that is only ever reviewed makes its own.








const KNOWN_PARTS = "tfpr_known";
const CALLS_FILE = "tfpr_waiting.tf";
const MODULES = ".tfpr-waiting";
/** Unknown until an apply, and known not to be null, so that `count = var.id != null ? 1 : 0` can be planned. */
const UNKNOWN_STRING = '(timestamp() == "" ? "a" : "b")';
const UNKNOWN_OF_ANY_TYPE = "jsondecode(timestamp())";
/** What stands for a variable in the copy. */
function standInFor(variable) {
    return `module.tfpr_waiting_${variable}.value`;
}
/** The names of the inputs that are not wholly known. */
function waitingInputs(inputs) {
    return [...inputs].filter(([, value]) => !(0,hcl_values/* isKnown */.qE)(value)).map(([name]) => name);
}
/** The inputs for the copy. What is known of a waiting one still goes in as a variable, so no secret enters its code. */
function inputsForReview(inputs) {
    const given = (value) => {
        const parts = [];
        assemble(value, (part) => String(parts.push(part)));
        return (0,hcl_values/* object */.Ik)([[KNOWN_PARTS, (0,hcl_values/* tuple */.PV)(parts)]]);
    };
    return new Map([...inputs].map(([name, value]) => [name, (0,hcl_values/* isKnown */.qE)(value) ? value : given(value)]));
}
/**
 * The files to change or add, by their path from the module. Each waiting variable's references go to a child module
 * that declares it as the root did, so the tool itself converts its type, fills in its defaults and validates it.
 */
function reviewCopy(code, inputs) {
    const files = (0,module_files/* byPrecedence */.mc)([...code].map(([name, text]) => (0,module_files/* parseModuleFile */.sU)(".", name, text)));
    for (const { error } of files)
        if (error)
            throw error;
    const names = waitingInputs(inputs).filter((name) => files.some((file) => declarations(file, [name]).length > 0));
    if (names.length === 0)
        return new Map();
    const seeds = names.map((name) => `var.${name}`);
    const [provider] = reachOf(new Map([["", files]]), seeds).providers;
    // Some providers take an unknown setting for an unset one, and would read from another account or cluster.
    if (provider !== undefined)
        throw new Error(`The settings of the provider "${provider}" depend on them.`);
    const replacer = (name) => (names.includes(name) ? standInFor(name) : undefined);
    const copy = new Map();
    for (const file of files) {
        const edits = declarations(file, names).map((block) => loosened(block, file));
        copy.set(file.name, rewrite(file.name, code.get(file.name) ?? "", replacer, edits));
    }
    const calls = names.map((name) => {
        const blocks = files.flatMap((file) => declarations(file, [name]));
        copy.set(`${MODULES}/${name}/main.tf`, childModule(name, blocks));
        return callOf(name, inputs.get(name) ?? "", typeOf(blocks));
    });
    return copy.set(CALLS_FILE, calls.join("\n"));
}
function declarations({ blocks }, names) {
    return blocks.filter(({ type, labels }) => type === "variable" && names.includes(labels[0] ?? ""));
}
function isJson({ file }) {
    return file.path.endsWith(".json");
}
/** An override file declares a variable again, in part. */
function review_copy_setting(blocks, name) {
    return blocks.findLast(({ body }) => body.attributes.has(name))?.body.attributes.get(name);
}
function flagsOf(blocks) {
    return ["sensitive", "ephemeral"].filter((name) => {
        const expression = review_copy_setting(blocks, name)?.expression;
        return expression?.kind === "literal" && String(expression.value) === "true";
    });
}
function typeOf(blocks) {
    const type = review_copy_setting(blocks, "type");
    if (!type)
        return undefined;
    return isJson(type) ? String(JSON.parse((0,diagnostics/* sourceOf */.vz)(type.expression))) : (0,diagnostics/* sourceOf */.vz)(type.expression);
}
/** The root's variable now takes the known parts, in whatever shape. */
function loosened(block, { name }) {
    const { start, end } = block.body;
    const flags = flagsOf([block]);
    if (name.endsWith(".json"))
        return { start, end, text: JSON.stringify({ type: "any", ...Object.fromEntries(flags.map((f) => [f, true])) }) };
    return { start, end, text: `\n${lines([...flags.map((flag) => `${flag} = true`), "", "type = any"])}` };
}
function childModule(name, blocks) {
    const flags = flagsOf(blocks).map((flag) => `${flag} = true`);
    const type = typeOf(blocks);
    const isAboutItself = ({ body }) => (0,ast/* expressionsIn */.l$)(body)
        .flatMap(ast/* referencesOf */.CL)
        .every(({ path }) => path[0] === "var" && path[1] === name);
    const rules = blocks.flatMap(({ body }) => body.blocks).filter((rule) => !isJson(rule) && isAboutItself(rule));
    const declaration = [...flags, ...(type === undefined ? [] : [`type = ${type}`]), ...rules.map(terraform_module/* codeOf */.$N)];
    return `variable "${name}" {\n${lines(declaration)}}\n\noutput "value" {\n${lines([`value = var.${name}`, "", ...flags])}}\n`;
}
function callOf(name, value, type) {
    let parts = 0;
    // A variable of a simple type, or of none, is given its input as text.
    const isText = type === undefined || /^(string|number|bool)$/.test(type);
    const waiting = isText ? UNKNOWN_STRING : assemble(value, () => `try(var.${name}.${KNOWN_PARTS}[${parts++}], null)`);
    // A var file or TF_VAR_ that sets the variable beats the input, here as in the apply.
    const chosen = `[${waiting}, var.${name}][can(var.${name}.${KNOWN_PARTS}) ? 0 : 1]`;
    const [, label] = standInFor(name).split(".");
    return `module "${label}" {\n${lines([`source = "./${MODULES}/${name}"`, "", `${name} = ${chosen}`])}}\n`;
}
/** An expression for the value. `known` gives the one for each of its largest known parts, in order. */
function assemble(value, known) {
    if ((0,hcl_values/* isKnown */.qE)(value))
        return known(value);
    if ((0,hcl_values/* isSequence */.wZ)(value))
        return `[${value.items.map((item) => assemble(item, known)).join(", ")}]`;
    if (!(0,hcl_values/* isMapping */.pi)(value))
        return UNKNOWN_OF_ANY_TYPE;
    return `{ ${[...value.entries].map(([key, item]) => `${(0,write/* quoteHcl */.YU)(key)} = ${assemble(item, known)}`).join(", ")} }`;
}
function lines(texts) {
    return texts.map((text) => (text === "" ? "\n" : `  ${text}\n`)).join("");
}

// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(53916);
;// CONCATENATED MODULE: ./packages/core/src/terragrunt/resolve/generate.ts



/** Terragrunt's own mark, so that each program recognises what the other wrote. */
const SIGNATURE = "Generated by Terragrunt. Sig: nIlQXj57tbuaRZEa";
/**
 * What the `generate` blocks and `remote_state` do to the working directory: by absolute path, a file's text, or
 * undefined to remove it. `existing` gives the text that the module or the unit has there.
 */
function generatedFiles(config, directory, existing) {
    const changes = new Map();
    for (const file of [...config.generate, ...backendFile(config)]) {
        const path = (0,posix_.resolve)(directory, file.path);
        const current = changes.has(path) ? changes.get(path) : existing(path);
        const rule = file.disable ? file.ifDisabled : file.ifExists;
        if (current === undefined ? file.disable : rule === "skip")
            continue;
        if (current !== undefined && (rule === "error" || (rule.endsWith("_terragrunt") && !isGenerated(current)))) {
            const setting = `${file.disable ? "if_disabled" : "if_exists"} = "${rule}"`;
            throw new Error(`${file.name === "" ? "remote_state" : `generate "${file.name}"`} may not replace ${file.path}: the module or the unit already has that file, and ${setting} protects it. Choose another path, remove the file, or change the setting.`);
        }
        changes.set(path, file.disable ? undefined : textOf(file));
    }
    return changes;
}
function backendFile({ remoteState }) {
    if (!remoteState?.generate)
        return [];
    const defaults = { ifDisabled: "skip", commentPrefix: "# ", disableSignature: false, disable: false };
    return [{ ...defaults, ...remoteState.generate, name: "", contents: backendCode(remoteState), hclFmt: false }];
}
function isGenerated(text) {
    return (text.split("\n", 1)[0] ?? "").trimEnd().endsWith(SIGNATURE);
}
function textOf(file) {
    const text = (file.disableSignature ? "" : `${file.commentPrefix}${SIGNATURE}\n`) + file.contents;
    return (file.hclFmt ?? /\.(tf|tofu|hcl)$/.test(file.path)) ? formatGenerated(text) : text;
}

// EXTERNAL MODULE: ./packages/runner/src/sources/repository.ts
var repository = __webpack_require__(4418);
// EXTERNAL MODULE: ./node_modules/.pnpm/picomatch@4.0.7/node_modules/picomatch/index.js
var picomatch = __webpack_require__(45496);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
;// CONCATENATED MODULE: ./packages/runner/src/execution/copy-list.ts




/** The files to copy from a directory, by relative path. Symlinks are followed, and hidden files are left out. */
function filesToCopy(root, rules) {
    const files = new Map();
    const included = matcher(rules.include);
    const excluded = matcher(rules.exclude);
    const walk = (directory, prefix, state, passed) => {
        for (const entry of (0,external_node_fs_.readdirSync)(directory, { withFileTypes: true })) {
            const path = (0,external_node_path_.join)(directory, entry.name);
            const name = prefix + entry.name;
            if (path === rules.skip || entry.name === ".terragrunt-cache" || excluded(name))
                continue;
            const hidden = state === "hidden" || (entry.name.startsWith(".") && entry.name !== lock_file/* LOCK_FILE */.F);
            const own = state === "included" || included(name) ? "included" : hidden ? "hidden" : "visible";
            if (own === "hidden" && !rules.include.some((glob) => mayMatchBelow(glob, name)))
                continue;
            const linked = entry.isSymbolicLink();
            const kind = linked ? (0,external_node_fs_.statSync)(path, { throwIfNoEntry: false }) : entry;
            if (kind?.isFile() && own !== "hidden")
                files.set(name, path);
            if (!kind?.isDirectory())
                continue;
            const real = linked ? (0,external_node_fs_.realpathSync)(path) : path;
            // A link to a directory above itself would never end.
            if (!passed.some((above) => `${above}/`.startsWith(`${real}/`)))
                walk(real, `${name}/`, own, [...passed, real]);
        }
    };
    const start = (0,external_node_fs_.realpathSync)(root);
    walk(start, "", "visible", [start]);
    return files;
}
function matcher(globs) {
    if (globs.length === 0)
        return () => false;
    return picomatch_default()(globs.map((glob) => glob.replace(/^\.?\/|\/$/g, "") || "**"), { dot: true, nonegate: true });
}
function mayMatchBelow(glob, directory) {
    return glob.includes("/") && !/(^|\/)\.(git|terraform)$/.test(directory);
}

;// CONCATENATED MODULE: ./packages/runner/src/execution/file-sync.ts




const file_sync_MANIFEST = ".tfpr-manifest";
const TERRAGRUNT_MANIFEST = /^\.terragrunt-(module|source)-manifest$/;
/** What the tool loads without being told to, and so must never be stale. */
const LOADED = /\.(tf|tofu)(\.json)?$|(^terraform|\.auto)\.tfvars(\.json)?$/;
const STATE = /\.tfstate(\.backup)?$/;
/**
 * Makes a directory hold the wanted files, and none that an earlier call wrote and that are no longer wanted. What
 * the tool or a hook made stays, and so does any state file. With `keepEdits`, so do changes to our own copies.
 */
function syncFiles(directory, wanted, keepEdits = false) {
    const fresh = !(0,external_node_fs_.existsSync)(directory);
    const before = fresh ? undefined : readManifest(directory);
    if (!before && !fresh)
        removeWhere(directory, (name) => LOADED.test(name) || TERRAGRUNT_MANIFEST.test(name), false);
    const stale = [...(before?.files.keys() ?? [])].filter((name) => !wanted.has(name) && !STATE.test(name));
    for (const name of stale)
        (0,external_node_fs_.rmSync)((0,external_node_path_.join)(directory, name), { force: true });
    const files = new Map();
    const folders = new Set();
    let changed = !before || stale.length > 0;
    for (const [name, file] of wanted) {
        const path = (0,external_node_path_.join)(directory, name);
        const source = "from" in file ? (0,external_node_fs_.statSync)(file.from) : undefined;
        const origin = "from" in file ? `${file.from} ${fingerprintOf(source)}` : digest_digest(file.text);
        const current = fresh ? undefined : (0,external_node_fs_.statSync)(path, { throwIfNoEntry: false });
        const known = before?.files.get(name);
        // The tool updates a state file in place, and the unit's older copy must not undo that.
        if (known?.[0] === origin && (keepEdits || known[1] === fingerprintOf(current) || (current && STATE.test(name)))) {
            files.set(name, known);
            continue;
        }
        if (!current?.isFile() || (source && source.mode !== current.mode) || !contentOf(file).equals((0,external_node_fs_.readFileSync)(path))) {
            if (current)
                (0,external_node_fs_.rmSync)(path, { recursive: true });
            else if (!folders.has((0,external_node_path_.dirname)(path)))
                (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
            folders.add((0,external_node_path_.dirname)(path));
            file_sync_write(path, file, source);
            changed = true;
        }
        files.set(name, [origin, fingerprintOf((0,external_node_fs_.statSync)(path))]);
    }
    const revision = changed || !before ? (0,external_node_crypto_.randomUUID)() : before.revision;
    if (changed || [...files].some(([name, fingerprints]) => before?.files.get(name) !== fingerprints)) {
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(directory, file_sync_MANIFEST), JSON.stringify({ revision, files: [...files] }));
    }
    return { changed, revision };
}
/** Empties a directory of all but state files, which may be the only record of what is live. */
function file_sync_clearDirectory(directory) {
    if ((0,external_node_fs_.existsSync)(directory))
        removeWhere(directory, (name) => !STATE.test(name), true);
}
function contentOf(file) {
    return "from" in file ? (0,external_node_fs_.readFileSync)(file.from) : Buffer.from(file.text);
}
function file_sync_write(path, file, source) {
    if ("text" in file)
        (0,external_node_fs_.writeFileSync)(path, file.text);
    else
        (0,external_node_fs_.copyFileSync)(file.from, path, external_node_fs_.constants.COPYFILE_FICLONE);
    if (source && !(source.mode & 0o200))
        (0,external_node_fs_.chmodSync)(path, source.mode | 0o200);
}
function fingerprintOf(stats) {
    return `${stats?.size} ${stats?.mtimeMs} ${stats?.ctimeMs}`;
}
/** Undefined when we cannot know what is there: a run was cut short, or Terragrunt has used the directory since. */
function readManifest(directory) {
    if ((0,external_node_fs_.readdirSync)(directory).some((name) => TERRAGRUNT_MANIFEST.test(name)))
        return undefined;
    try {
        const { revision, files } = JSON.parse((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(directory, file_sync_MANIFEST), "utf8"));
        return { revision, files: new Map(files) };
    }
    catch {
        return undefined;
    }
}
function removeWhere(directory, unwanted, dataDirToo) {
    for (const entry of (0,external_node_fs_.readdirSync)(directory, { withFileTypes: true })) {
        const path = (0,external_node_path_.join)(directory, entry.name);
        if (entry.name === ".terraform") {
            if (dataDirToo)
                (0,external_node_fs_.rmSync)(path, { recursive: true });
        }
        else if (entry.isDirectory())
            removeWhere(path, unwanted, dataDirToo);
        else if (unwanted(entry.name))
            (0,external_node_fs_.rmSync)(path);
    }
}

;// CONCATENATED MODULE: ./packages/runner/src/execution/review-files.ts




/** Makes the files of a working copy those of a review copy, if an input is unknown. `subdir` holds the root module. */
function rewriteForReview(wanted, subdir, inputs, binary) {
    if (waitingInputs(inputs).length === 0)
        return;
    const inRoot = [...wanted].filter(([path]) => (0,external_node_path_.dirname)(path) === (0,external_node_path_.join)(subdir, "."));
    const files = new Map(inRoot.map(([path, file]) => [(0,external_node_path_.basename)(path), file]));
    const code = (0,module_files/* namesRead */.DQ)([...files.keys()], binary.name).map((name) => {
        const file = files.get(name) ?? { text: "" };
        return [name, "from" in file ? (0,external_node_fs_.readFileSync)(file.from, "utf8") : file.text];
    });
    for (const [name, text] of reviewCopy(new Map(code), inputs))
        wanted.set((0,external_node_path_.join)(subdir, name), { text });
}

;// CONCATENATED MODULE: ./packages/runner/src/execution/working-copy.ts














/** Terragrunt copies the source again when this differs from what it would write, as ours always does. */
const VERSION_FILE = ".terragrunt-source-version";
const SOURCE_HOOKS = "init-from-module";
/** Builds the unit's working copy: its source, its own files over that, and the generated files over those. */
function prepareWorkingCopy(context, request) {
    const { configPath, config, layout, binary, log } = request;
    const directory = (0,external_node_path_.dirname)(configPath);
    const prepared = context.exclusively(directory, async () => {
        if (context.settings.sourceUpdate)
            file_sync_clearDirectory(layout.root);
        // Plans and generated files hold secrets.
        (0,external_node_fs_.mkdirSync)(layout.downloadDir, { recursive: true, mode: 0o700 });
        const { workingDir, hasCode, revision, sourceId } = await (hasHooks(config.terraform, SOURCE_HOOKS)
            ? copyWithHooks
            : copy)(context, request);
        const label = context.label(directory);
        if (!hasCode)
            throw new Error(`${label} has no module: there are no .tf or .tofu files in it, or in its source. Check terraform.source.`);
        log.debug(`Setting working directory to ${workingDir}`);
        const module = context.inspectModule(workingDir);
        checkBackend(label, config, module);
        const waiting = waitingInputs(config.inputs).filter((name) => module.variables?.has(name));
        const given = { ...config, inputs: inputsForReview(config.inputs) };
        return { directory, workingDir, config: given, binary, module, revision, sourceId, waitingInputs: waiting };
    });
    context.prepared.set(configPath, prepared);
    return prepared;
}
async function copy(context, request, keepEdits = false) {
    const { configPath, layout, log } = request;
    const source = await obtain(context, request);
    const workingDir = (0,external_node_path_.join)(layout.root, source.subdir);
    log.debug(`Copying files from ${(0,external_node_path_.dirname)(configPath)} into ${workingDir}`);
    const wanted = wantedFiles(source, request).set(VERSION_FILE, { text: source.version });
    rewriteForReview(wanted, source.subdir, request.config.inputs, request.binary);
    const hasCode = [...wanted.keys()].some((name) => terraform_module/* CODE_FILE */.t7.test((0,external_node_path_.basename)(name)) && (0,external_node_path_.join)(layout.root, name).startsWith(`${workingDir}/`));
    const lockFile = (0,external_node_path_.join)(workingDir, lock_file/* LOCK_FILE */.F);
    // One that an earlier run's `init` wrote would hold providers back that a new runner gets.
    if (context.fetchesAfresh(lockFile) && !wanted.has((0,external_node_path_.join)(source.subdir, lock_file/* LOCK_FILE */.F)))
        (0,external_node_fs_.rmSync)(lockFile, { force: true });
    const sourceId = layout.source.kind === "local" ? undefined : source.version;
    const synced = syncFiles(layout.root, wanted, keepEdits);
    if (source.repository)
        (0,repository/* lendRepository */.M)(source.repository, layout.root);
    return { ...synced, workingDir, hasCode, sourceId };
}
/** The hooks run whenever the copy has changed. They may add to the source, to the unit or to the copy. */
async function copyWithHooks(context, request) {
    const { configPath, config, layout, binary, log } = request;
    const versionFile = (0,external_node_path_.join)(layout.root, VERSION_FILE);
    const earlier = (0,external_node_fs_.existsSync)(versionFile) ? await copy(context, request) : undefined;
    if (earlier && !earlier.changed)
        return earlier;
    const { env, signal } = context.options;
    const role = await context.aws.session(config.iamRole);
    const setup = { command: SOURCE_HOOKS, hooks: config.terraform, cwd: (0,external_node_path_.dirname)(configPath), env, role, signal, log };
    const failure = await withHooks({ ...setup, tfPath: binary.path, stdout: "aside" }, async () => {
        await copy(context, request);
        return undefined;
    });
    if (!failure)
        return copy(context, request, true);
    (0,external_node_fs_.rmSync)(versionFile, { force: true });
    throw new ProcessFailure(failure);
}
async function obtain(context, { config, layout, binary, log, configPath }) {
    const { source, downloadDir: skip } = layout;
    log.debug(`Downloading Terraform configurations from ${source.kind === "local" ? source.path : source.display} into ${layout.root}`);
    if (source.kind !== "local") {
        const { dir, subdir, id, repository } = await context.sources.fetch(source, { tool: binary.name });
        const files = filesToCopy(dir, { include: ["*"], exclude: repository ? [".git"] : [], skip });
        return { subdir, version: id, files, repository };
    }
    const local = { subdir: source.subdir, version: digest_digest(source.path) };
    // The way to undo a source that an included file sets.
    if (source.path === "/dev/null")
        return { ...local, files: new Map() };
    const module = (0,external_node_path_.join)(source.path, source.subdir);
    const found = (0,external_node_fs_.statSync)(module, { throwIfNoEntry: false });
    if (found?.isFile() && source.subdir === "")
        return { ...local, files: new Map([[(0,external_node_path_.basename)(module), module]]) };
    if (!found?.isDirectory() || (0,external_node_path_.relative)(source.path, module).startsWith("..")) {
        throw new Error(`${context.label(configPath)}: the source ${module} is not a directory. Correct terraform.source.`);
    }
    const { includeInCopy: include, excludeFromCopy: exclude } = config.terraform;
    return { ...local, files: filesToCopy(source.path, { include, exclude, skip }) };
}
/** By path within the copy. A file that is generated outside the copy is written at once. */
function wantedFiles(source, { config, layout, configPath }) {
    const { includeInCopy, excludeFromCopy: exclude } = config.terraform;
    const own = filesToCopy((0,external_node_path_.dirname)(configPath), {
        include: [...includeInCopy, ".tflint.hcl"],
        exclude,
        skip: layout.downloadDir,
    });
    const wanted = new Map([...source.files].map(([name, from]) => [name, { from }]));
    for (const [name, from] of own)
        wanted.set((0,external_node_path_.join)(source.subdir, name), { from });
    const inCopy = (path) => path.startsWith(`${layout.root}/`);
    const nameOf = (path) => path.slice(layout.root.length + 1);
    const existing = (path) => {
        if (!inCopy(path))
            return (0,read_file/* readText */.yR)(path);
        const file = wanted.get(nameOf(path));
        return file && ("from" in file ? (0,external_node_fs_.readFileSync)(file.from, "utf8") : file.text);
    };
    for (const [path, text] of generatedFiles(config, (0,external_node_path_.join)(layout.root, source.subdir), existing)) {
        if (!inCopy(path))
            writeOutside(path, text);
        else if (text === undefined)
            wanted.delete(nameOf(path));
        else
            wanted.set(nameOf(path), { text });
    }
    return wanted;
}
function writeOutside(path, text) {
    if (text === undefined)
        (0,external_node_fs_.rmSync)(path);
    else if (text !== (0,read_file/* readText */.yR)(path)) {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
        (0,external_node_fs_.writeFileSync)(path, text);
    }
}
/** Without a backend block the tool ignores `-backend-config`, and keeps the state in the working copy. */
function checkBackend(label, { remoteState }, module) {
    if (!remoteState || remoteState.generate || !module.variables || module.backend === remoteState.backend)
        return;
    throw new Error(`${label} has a remote_state block, but its module has no backend "${remoteState.backend}" block, so the state would not go there. Add generate = { path = "backend.tf", if_exists = "overwrite" } to remote_state, or an empty backend block to the module.`);
}

;// CONCATENATED MODULE: ./packages/runner/src/execution/dependency-outputs.ts




















const OUTPUT = ["output", "-json"];
/** A unit's outputs, read once until its state may have changed. They are empty when it has no state. */
function dependency_outputs_readOutputs(context, configPath) {
    return (0,maps/* getOrAdd */.P)(context.outputs, configPath, () => read(context, configPath));
}
async function read(context, configPath) {
    const { last } = await withRetries(context, { rules: undefined, log: context.options.log }, () => readByCheapestMeans(context, configPath));
    const problem = `Cannot read the outputs of ${context.label((0,external_node_path_.dirname)(configPath))}: `;
    // Terragrunt cannot run a unit whose own dependencies lack outputs. The mocks that result are never applied.
    if (last.failed && context.options.unattended && lacksOutputs(last.stderr))
        return { values: new Map(), secrets: [] };
    if (last.failed)
        throw new ProcessFailure(last, problem);
    const outputs = (0,terraform_outputs/* parseOutputs */.Q)(last.stdout);
    if (!outputs)
        throw new Error(`${problem}${last.title} -json did not print them as JSON.`);
    return outputs;
}
/** The cheapest way first: a working copy that this run has made, then the backend alone, then a new working copy. */
async function readByCheapestMeans(context, configPath) {
    const everyUnit = fallback_fallbackForRun(context);
    if (everyUnit)
        return readWithTerragrunt(context, configPath, everyUnit);
    const prepared = await context.prepared.get(configPath)?.catch(() => undefined);
    if (prepared)
        return readInCopy(context, prepared);
    const basics = await evaluatePart(context, configPath, ({ remoteState, iamRole, terraformBinary, downloadDir }) => ({
        remoteState,
        iamRole,
        terraformBinary,
        downloadDir,
    }));
    if (basics.kind === "fallback")
        return readWithTerragrunt(context, configPath, fallback_fallbackFor(context, basics.reasons));
    const binary = await context.binary((0,external_node_path_.dirname)(configPath), basics.value.terraformBinary);
    const direct = await readFromRemoteState(context, configPath, basics.value, binary);
    // The module may hold what the backend lacks, such as the rest of its settings or the state's encryption.
    return direct && !direct.failed ? direct : readFromNewCopy(context, configPath, binary);
}
async function readFromRemoteState(context, configPath, { remoteState, iamRole, downloadDir }, binary) {
    if (!remoteState || remoteState.disableDependencyOptimization)
        return undefined;
    const settings = await evaluatePart(context, configPath, ({ terraform: { source, extraArguments } }) => ({
        source,
        extraArguments,
    })).catch((error) => {
        if (error instanceof MissingOutputs)
            return undefined;
        throw error;
    });
    const { source, extraArguments } = settings?.kind === "resolved" ? settings.value : NO_CONFIG.terraform;
    if (extraArguments.some((block) => block.arguments.some((arg) => /^--?backend-config/.test(arg))))
        return undefined;
    const workingDir = workingDirOf({ directory: (0,external_node_path_.dirname)(configPath), source, downloadDir, named: false }, context.settings);
    const env = { ...extraEnvironment(extraArguments, "init"), ...extraEnvironment(extraArguments, "output") };
    return readFromBackend(context, {
        code: backendCode(withAbsolutePaths(remoteState, workingDir)),
        binary,
        workingDir,
        env,
        iamRole,
    });
}
/** A working copy in which to read a unit's state. `args` are what the configuration is told is being run. */
async function openForReading(context, configPath, args) {
    const everyUnit = fallback_fallbackForRun(context);
    if (everyUnit)
        return everyUnit;
    const named = await evaluatePart(context, configPath, ({ terraformBinary }) => terraformBinary, args);
    if (named.kind === "fallback")
        return fallback_fallbackFor(context, named.reasons);
    return newCopy(context, { configPath, args, binary: await context.binary((0,external_node_path_.dirname)(configPath), named.value) }, false);
}
/** Inputs are left out while the module can do without, since they may need the outputs of further units. */
async function newCopy(context, request, withInputs) {
    const { configPath, args, binary } = request;
    const whole = await evaluatePart(context, configPath, (config) => ({
        ...NO_CONFIG,
        terraform: { ...config.terraform },
        remoteState: config.remoteState,
        generate: config.generate,
        iamRole: config.iamRole,
        downloadDir: config.downloadDir,
        settingLocation: config.settingLocation,
        ...(withInputs && { inputs: config.inputs }),
    }), args);
    if (whole.kind === "fallback")
        return fallback_fallbackFor(context, whole.reasons);
    const config = whole.value;
    const layout = layoutOrFallback(context, configPath, config, false);
    if ("reason" in layout)
        return layout;
    const log = quietLogger(context.options.log);
    const copy = await (context.prepared.get(configPath) ??
        prepareWorkingCopy(context, { configPath, config, layout, binary, log }));
    return copy.module.initReadsVariables && !withInputs ? newCopy(context, request, true) : { ...copy, config };
}
async function readFromNewCopy(context, configPath, binary) {
    const copy = await newCopy(context, { configPath, args: OUTPUT, binary }, false);
    if ("reason" in copy)
        return readWithTerragrunt(context, configPath, copy);
    const { config } = copy;
    const { terraform, iamRole } = config;
    const customized = ["init", "output"].some((name) => hasHooks(terraform, name) || terraform.extraArguments.some(({ commands }) => commands.includes(name)));
    const code = customized || config.remoteState ? undefined : copy.module.stateCode;
    const direct = code && (await readFromBackend(context, { code, binary, workingDir: copy.workingDir, env: {}, iamRole }));
    return direct && !direct.failed ? direct : readInCopy(context, copy);
}
function readInCopy(context, unit) {
    const { remoteState } = unit.config;
    // As under Terragrunt, hooks run only where the backend alone could not have answered.
    const query = remoteState !== undefined && !remoteState.disableDependencyOptimization;
    const blocks = unit.config.terraform.extraArguments;
    // An encrypted state opens only with the key that the plan has.
    const { TF_WORKSPACE: _own, ...env } = planSettingsIn(extraEnvironment(blocks, "plan"));
    const reader = { ...context.options.env, ...env, ...extraEnvironment(blocks, "output") };
    const own = variableFlagsFor("output", { ...unit, env: reader }, addedArguments(unit, "output")).flat();
    return runToolCommand(context, unit, {
        args: [...OUTPUT, ...borrowedVariables(unit, "output", reader), ...own],
        env,
        log: quietLogger(context.options.log),
        stdout: "hidden",
        query,
    });
}
function readWithTerragrunt(context, configPath, fallback) {
    const log = quietLogger(context.options.log);
    return runTerragrunt(context, {
        configPath,
        fallback,
        args: ["run", "--", ...OUTPUT],
        log,
        stdout: "hidden",
        env: { TG_SOURCE: "" },
    });
}
function evaluatePart(context, configPath, pick, args = OUTPUT) {
    const log = quietLogger(context.options.log);
    const evaluation = {
        configPath,
        args,
        log,
        mockMissingState: true,
        readOutputs: (path) => dependency_outputs_readOutputs(context, path),
    };
    return evaluate_evaluate(context, evaluation, (host) => context.resolver.resolvePart(configPath, host, pick));
}

;// CONCATENATED MODULE: ./packages/runner/src/stacks/manifest.ts
/**
 * Terragrunt's list of the files that it copied into a folder, in Go's gob encoding. We keep ours in the same file, so
 * that either program removes what the other wrote and the source has since lost.
 */
const manifest_MANIFEST = ".terragrunt-stack-manifest";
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

// EXTERNAL MODULE: ./packages/core/src/terragrunt/stacks/written-files.ts + 2 modules
var written_files = __webpack_require__(66201);
;// CONCATENATED MODULE: ./packages/runner/src/stacks/write.ts






const STATE_FILE = /\.tfstate(\.backup)?$/;
/** What Terragrunt or the tool loads without being told to. */
const write_LOADED = /\.(tf|tofu)(\.json)?$|(^terraform|\.auto)\.tfvars(\.json)?$|^terragrunt\..*hcl(\.json)?$/;
/**
 * Makes each folder hold its files, and none that an earlier generation wrote and that `isGenerated` no longer knows.
 * What a run left there stays. A file that is already right is not touched.
 */
function writeFolders(folders, isGenerated) {
    for (const folder of folders)
        for (const directory of directoriesOf(folder))
            refuseEscape(directory, folder.top);
    const stale = folders.flatMap(earlierFiles).filter((path) => !isGenerated(path) && !STATE_FILE.test(path));
    const manifests = new Set(folders.map(({ directory }) => (0,external_node_path_.join)(directory, manifest_MANIFEST)));
    for (const path of stale)
        if (!manifests.has(path))
            (0,external_node_fs_.rmSync)(path, { force: true });
    for (const folder of folders) {
        const { directory, files } = folder;
        for (const each of directoriesOf(folder))
            (0,external_node_fs_.mkdirSync)(each, { recursive: true });
        // A folder may be its own source, and then its files are the user's.
        const copies = [...files].filter(([path, { from }]) => from !== path);
        put((0,external_node_path_.join)(directory, manifest_MANIFEST), { bytes: encodeManifest(copies.map(([path]) => path)) });
        for (const [path, content] of copies)
            put(path, content);
    }
}
function directoriesOf({ directory, files }) {
    return new Set([directory, ...[...files.keys()].map(external_node_path_.dirname)]);
}
function staysIn(path, top) {
    const exists = (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false }) !== undefined;
    if (!exists)
        return staysIn((0,external_node_path_.dirname)(path), top);
    return (0,external_node_fs_.existsSync)(path) && (0,repository_paths/* isAtOrBelow */.a5)((0,external_node_fs_.realpathSync)(path), (0,external_node_fs_.realpathSync)(top));
}
function refuseEscape(directory, top) {
    if (staysIn(directory, top))
        return;
    throw new Error(`Nothing was generated, because a symlink leads ${directory} out of ${top}. Remove the link.`);
}
function earlierFiles({ directory }) {
    if (!(0,external_node_fs_.existsSync)(directory))
        return [];
    const listed = listedIn(directory);
    const isOurs = directory.split("/").includes(config_files/* STACK_DIRECTORY */.tX);
    const unlisted = (0,external_node_fs_.readdirSync)(directory, { withFileTypes: true }).filter((entry) => {
        if (!entry.isFile())
            return false;
        if (written_files/* WRITTEN_NAMES */.LO.has(entry.name))
            return isOurs || (0,written_files/* wasGenerated */.RT)((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(directory, entry.name)));
        // Terragrunt lists no files of a remote source, and a list is void once the checkout has moved.
        return isOurs && listed.length === 0 && write_LOADED.test(entry.name);
    });
    return [...listed, ...unlisted.map(({ name }) => (0,external_node_path_.join)(directory, name))];
}
/** A manifest may be committed, so it is trusted only for its own folder. */
function listedIn(directory) {
    const manifest = (0,external_node_path_.join)(directory, manifest_MANIFEST);
    if (!(0,external_node_fs_.lstatSync)(manifest, { throwIfNoEntry: false })?.isFile())
        return [];
    return decodeManifest((0,external_node_fs_.readFileSync)(manifest)).flatMap(({ path, isDirectory }) => {
        const isInside = (0,external_node_path_.normalize)(path) === path && path.startsWith(`${directory}/`) && (0,external_node_path_.basename)(path) !== "";
        if (!isInside || !(0,external_node_fs_.existsSync)(path) || !staysIn((0,external_node_path_.dirname)(path), directory))
            return [];
        if (!(0,external_node_fs_.lstatSync)(path).isDirectory())
            return [path];
        return isDirectory ? [...listedIn(path), (0,external_node_path_.join)(path, manifest_MANIFEST)] : [];
    });
}
function put(path, content) {
    const bytes = content.bytes ?? (0,external_node_fs_.readFileSync)(content.from);
    const mode = content.from === undefined ? 0o644 : ((0,external_node_fs_.statSync)(content.from).mode & 0o777) | 0o200;
    const current = (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false });
    // The tool updates a state file in place, and the template's older copy must not undo that.
    if (current && STATE_FILE.test(path))
        return;
    if (current?.isFile() && (current.mode & 0o777) === mode && (0,external_node_fs_.readFileSync)(path).equals(bytes))
        return;
    if (current?.isDirectory())
        throw new Error(`Cannot generate the file ${path}, since a folder is there. Remove it.`);
    // Terragrunt may have left a hard link into its store.
    if (current)
        (0,external_node_fs_.rmSync)(path);
    (0,external_node_fs_.writeFileSync)(path, bytes);
    (0,external_node_fs_.chmodSync)(path, mode);
}

;// CONCATENATED MODULE: ./packages/runner/src/stacks/generate.ts












/** Writes nothing, so that a fault in one stack can stop all. */
async function evaluateStacks(context, request) {
    const { directory, args, skipsValidation } = request;
    const { catalogs, resolver, options } = context;
    const evaluation = {
        configPath: join(directory, STACK_FILE),
        args,
        log: options.log,
        mockMissingState: true,
        readOutputs: (path) => readOutputs(context, path),
    };
    const base = { ...context.tree, catalogs };
    const answer = await catalogs.settle(() => evaluate(context, evaluation, (host) => resolver.expand(base, host, (tree) => ({ tree, stacks: stacksFor(tree, request) }), { skipsValidation })));
    if (answer.kind === "resolved")
        return answer.value;
    throw new Error(`The stacks cannot be generated, because ${fallbackFor(context, answer.reasons).reason}.`);
}
function stacksFor(tree, { directory, leftOut }) {
    if (leftOut)
        tree.leaveAlone((path) => leftOut.has(dirname(path)));
    const below = tree.stacksIn(directory);
    tree.stackAt(directory);
    const above = tree
        .expanded()
        .filter((stack) => !below.includes(stack) && isAtOrBelow(directory, stack.file.directory));
    return [...above, ...below].flatMap((stack) => {
        const components = withNested(stack)
            .flatMap((each) => each.components)
            .filter((each) => isAtOrBelow(each.directory, directory) || isAtOrBelow(directory, each.directory));
        const isInside = isAtOrBelow(directory, join(stack.file.directory, STACK_DIRECTORY));
        if (above.includes(stack) && components.length === 0 && !isInside)
            return [];
        const faults = faultsOf(stack);
        const gaps = faults.length > 0 ? [] : components.map((each) => orError(() => each.check()));
        return { stack, components, faults: [...faults, ...gaps.filter((gap) => gap instanceof HclError)] };
    });
}
/** Puts stacks that have no faults on disk. With `afresh`, all but state files is removed from their folders first. */
function writeStacks({ tree, stacks }, afresh = false) {
    for (const { stack, components } of afresh ? stacks : []) {
        const isWhole = components.length === withNested(stack).flatMap((each) => each.components).length;
        if (isWhole)
            clearDirectory(join(stack.file.directory, STACK_DIRECTORY));
    }
    writeComponents(tree, stacks.flatMap(({ components }) => components));
}
function writeComponents(tree, components) {
    const folders = components.map((component) => folderOf(tree, component));
    writeFolders(folders, (path) => tree.generated(path) !== undefined);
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
    const paths = tree.filesOf(component).filter((path) => (0,external_node_path_.basename)(path) !== manifest_MANIFEST);
    const files = new Map(paths.map((path) => [path, contentOf(path)]));
    return { directory: component.directory, top: top.file.directory, files };
}
/** Whether an earlier generation wrote this unit's file, for a block that is gone. */
function isLeftOver({ tree, stacks }, configPath) {
    if (!stacks.some(({ stack }) => isAtOrBelow(configPath, stack.file.directory)))
        return false;
    if (tree.generated(configPath))
        return false;
    const directory = dirname(configPath);
    return tree.hides(configPath) || (!tree.componentAt(directory) && existsSync(join(directory, MANIFEST)));
}

;// CONCATENATED MODULE: ./packages/runner/src/stacks/job-stacks.ts













/**
 * Puts generated units into a job's checkout, each once. A block that takes a command or a secret is evaluated only
 * for a unit that needs it, since a job may lack the credentials of the other environments in its stack.
 */
class JobStacks {
    /** All that went into the generated files. */
    secrets = new Set();
    #context;
    #base;
    /** The directories of the committed stacks that were written, and of the blocks. */
    #opened = new Set();
    #written = new Set();
    #view;
    #isExcluded;
    constructor(context) {
        this.#context = context;
        this.#base = { ...context.tree, catalogs: context.catalogs };
    }
    /** Generates a unit, what it depends on and what it reads. It does nothing where no stack is involved. */
    generate({ dir }) {
        const { cwd } = this.#context.options;
        return this.#context.exclusively(config_files/* STACK_FILE */.WJ, () => this.#generate((0,external_node_path_.join)(cwd, dir)));
    }
    async #generate(directory) {
        let isRepeat = false;
        const { view, needed } = await this.#context.catalogs.settle(() => {
            // An expansion remembers that a catalog was lacking.
            if (this.#view === undefined || isRepeat)
                this.#view = this.#look();
            isRepeat = true;
            return { view: this.#view, needed: neededBy(directory, this.#view) };
        });
        for (const stack of view.tree.expanded().filter(({ file }) => !this.#opened.has(file.directory))) {
            removeHidden((0,external_node_path_.join)(stack.file.directory, config_files/* STACK_DIRECTORY */.tX), view.tree);
            const components = (0,component/* withNested */.g6)(stack).flatMap((each) => each.components);
            this.#write(view.tree, components.filter((component) => component.isWhole()));
            this.#opened.add(stack.file.directory);
        }
        await this.#evaluateAndWrite(needed.filter((path) => !this.#written.has(path)));
        if ((0,external_node_fs_.existsSync)(directory))
            return;
        const faults = view.tree
            .expanded()
            .flatMap(component/* withNested */.g6)
            .flatMap((stack) => [...stack.file.faults, ...stack.faults]);
        if (faults[0])
            throw faults[0];
    }
    async #evaluateAndWrite(directories) {
        const [first] = directories;
        if (first === undefined)
            return;
        const context = this.#context;
        const evaluation = {
            configPath: (0,external_node_path_.join)(first, config_files/* STACK_FILE */.WJ),
            args: ["plan"],
            log: quietLogger(context.options.log),
            mockMissingState: false,
            readOutputs: (path) => dependency_outputs_readOutputs(context, path),
        };
        const pick = (tree) => {
            this.#leaveExcluded(tree);
            const components = directories.flatMap((path) => tree.componentAt(path) ?? []);
            for (const component of components)
                component.check();
            return { tree, components };
        };
        const answer = await evaluate_evaluate(context, evaluation, (host) => context.resolver.expand(this.#base, host, pick));
        if (answer.kind !== "resolved")
            throw new Error("A stack cannot be handed to Terragrunt.");
        for (const secret of answer.secrets)
            this.secrets.add(secret);
        this.#write(answer.value.tree, answer.value.components);
    }
    #write(tree, components) {
        writeComponents(tree, components);
        for (const { directory } of components)
            this.#written.add(directory);
    }
    #look() {
        const { invocation } = this.#context;
        const tree = new stack_tree/* StackTree */.R(this.#base, { invocation });
        this.#leaveExcluded(tree);
        return { tree, discoverer: (0,discover/* createDiscoverer */.f)(tree, invocation), needs: new Map() };
    }
    #leaveExcluded(tree) {
        tree.leaveAlone((path) => {
            this.#isExcluded ??= (0,repository_paths/* subtreeMatcher */.l0)((0,projects_file/* readProjectsFile */.xM)(this.#base).values.terragrunt.exclude);
            return this.#isExcluded((0,repository_paths/* fromRoot */.tc)(tree, path));
        });
    }
}
/** The directories of the blocks that generate a unit, its upstream at any depth, or anything that those read. */
function neededBy(directory, { tree, discoverer, needs }) {
    const [units, needed] = [new Set([directory]), new Set()];
    for (const unit of units) {
        let own = needs.get(unit);
        if (own === undefined) {
            const path = (0,config_files/* configFileIn */.kU)(tree, unit);
            const config = path === undefined ? undefined : discoverer.discover(path);
            const files = [...(config?.reads.files ?? [])].map((file) => (0,external_node_path_.dirname)(file));
            const folders = new Set([unit, ...files, ...(config?.reads.folders ?? []), ...(config?.possibleModules ?? [])]);
            own = {
                components: [...folders].flatMap((folder) => tree.componentAt(folder) ?? []),
                upstream: [...(config?.dependencies ?? []), ...(config?.indirectDependencies ?? [])],
            };
            needs.set(unit, own);
        }
        for (const component of own.components)
            needed.add(component.directory);
        for (const next of own.upstream)
            units.add(next);
    }
    return [...needed];
}
/** Removes what a commit holds of an earlier generation, so that the disk has no more than discovery saw. */
function removeHidden(path, tree) {
    const stats = (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false });
    if (stats === undefined || config_files/* NEVER_SEARCHED */.BH.has((0,external_node_path_.basename)(path)) || STATE_FILE.test(path))
        return;
    if (stats.isDirectory())
        for (const name of (0,external_node_fs_.readdirSync)(path))
            removeHidden((0,external_node_path_.join)(path, name), tree);
    else if (stats.isSymbolicLink() || (tree.hides(path) && !tree.generated(path)))
        (0,external_node_fs_.rmSync)(path);
}

;// CONCATENATED MODULE: ./packages/core/src/plan/abandon-json.ts
/** Plan JSON in the tools' format that forgets these resources. It has no values, so it holds no secret. */
function abandonPlanJson(addresses) {
    const change = { actions: ["forget"], before: null, after: null, after_unknown: {} };
    const forgotten = addresses.map((address) => {
        const [, type = "", name = ""] = /([^.]+)\.([^.[]+)(\[[^\]]*\])?$/.exec(address) ?? [];
        return { address, mode: "managed", type, name, change };
    });
    return JSON.stringify({ format_version: "1.2", resource_changes: forgotten });
}

// EXTERNAL MODULE: ./packages/core/src/plan/state-json.ts
var state_json = __webpack_require__(30926);
;// CONCATENATED MODULE: ./packages/runner/src/saved-plan/abandon-plan.ts



/** Lists what a unit leaves running. Its apply touches nothing, so a state that cannot be read does not stand in the way. */
async function abandonPlan(state, files) {
    const pulled = await state.catch(() => undefined);
    (0,external_node_fs_.writeFileSync)(files.json, abandonPlanJson(pulled ? (0,state_json/* resourceAddresses */.X8)(pulled.state) : []), { mode: 0o600 });
    const nothing = async () => ({ exitCode: 0, output: "" });
    return {
        kind: "planned",
        engine: { name: "native", tool: pulled?.run.binary.title ?? "no tool" },
        commands: [],
        output: "",
        jsonPath: files.json,
        warnings: pulled ? [] : ["Its state could not be read, so what stays running is not listed."],
        mocked: [],
        readsOutputsOf: [],
        plannedOn: [],
        awaits: [],
        awaited: { reached: new Map(), standIns: [] },
        upstreamOutputs: "{}",
        upstreamSecrets: [],
        state: { address: pulled?.address, lasting: true },
        code: {},
        narrowedBy: [],
        reencrypts: false,
        afterHook: false,
        apply: nothing,
        endUnchanged: nothing,
        async discard() {
            (0,external_node_fs_.rmSync)(files.directory, { recursive: true, force: true });
            return [];
        },
    };
}

// EXTERNAL MODULE: ./packages/core/src/plan/redactor.ts + 1 modules
var plan_redactor = __webpack_require__(97772);
// EXTERNAL MODULE: ./packages/core/src/text/pieces.ts
var pieces = __webpack_require__(16867);
// EXTERNAL MODULE: ./node_modules/.pnpm/fastest-levenshtein@1.0.16/node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(36547);
// EXTERNAL MODULE: ./packages/core/src/text/nearest.ts
var text_nearest = __webpack_require__(89496);
;// CONCATENATED MODULE: ./packages/core/src/terragrunt/resolve/unmatched-inputs.ts



/**
 * Warnings for the inputs that the tool will drop in silence. A shared file gives every unit more inputs than its
 * module declares, so such an input counts only when it nearly spells a variable that no other input sets.
 */
function unmatchedInputs(config, { module, configPath, root }) {
    if (!module?.variables)
        return [];
    const variables = [...module.variables.keys()];
    const unset = variables.filter((name) => !config.inputs.has(name));
    return [...config.inputs.keys()]
        .filter((name) => !variables.includes(name))
        .flatMap((name) => {
        const typoOf = unset.find((variable) => isTypo(name, variable));
        const place = config.inputLocation(name);
        if (place?.file !== configPath && !typoOf)
            return [];
        const nearest = typoOf ?? (0,text_nearest/* nearestName */.q)(name, variables);
        const hint = nearest === undefined ? "The module declares no variables." : `The nearest variable is "${nearest}".`;
        const where = place ? `${(0,posix_.relative)(root, place.file)}:${place.line}: ` : "";
        return [`${where}The input "${name}" matches no variable of the module, so it is ignored. ${hint}`];
    });
}
function isTypo(name, variable) {
    return (0,mod/* distance */.Io)(name.toLowerCase(), variable.toLowerCase()) <= Math.min(2, Math.floor(name.length / 3));
}

;// CONCATENATED MODULE: ./packages/runner/src/execution/open-unit.ts









/** A unit's `exclude` block, evaluated without the rest. Undefined also when only Terragrunt can tell. */
async function exclusionOf(context, openRequest) {
    if (fallback_fallbackForRun(context))
        return undefined;
    const answer = await evaluate_evaluate(context, evaluationOf(context, openRequest), (host) => context.resolver.resolvePart(openRequest.configPath, host, ({ exclusion }) => exclusion));
    return answer.kind === "resolved" ? answer.value : undefined;
}
/** Evaluates a unit and makes its working copy, unless it is one for Terragrunt. Warnings go to the request's log. */
async function openUnit(context, openRequest) {
    const { configPath, log } = openRequest;
    const everyUnit = fallback_fallbackForRun(context);
    if (everyUnit)
        return everyUnit;
    if (context.settings.checksDependents && openRequest.named && openRequest.args[0] === "destroy")
        return { kind: "fallback", reason: "TG_DESTROY_DEPENDENCIES_CHECK is set" };
    const answer = await evaluate_evaluate(context, evaluationOf(context, openRequest), (host) => context.resolver.resolve(configPath, host));
    if (answer.kind === "fallback")
        return fallback_fallbackFor(context, answer.reasons);
    const { value: config, uses, secrets } = answer;
    const layout = layoutOrFallback(context, configPath, config, openRequest.named);
    if ("reason" in layout)
        return layout;
    const directory = (0,external_node_path_.dirname)(configPath);
    const binary = await context.binary(directory, config.terraformBinary);
    checkVersion(context.label(directory), config, binary);
    await runReadConfigHooks(context, directory, config, binary, log);
    const unit = await prepareWorkingCopy(context, { configPath, config, layout, binary, log });
    const warnings = [
        ...(0,version_constraint/* terragruntLevelWarning */.v)(config.terragruntVersionConstraint),
        ...unmatchedInputs(config, { module: unit.module, configPath, root: context.tree.root }),
    ];
    for (const warning of warnings)
        log.warn(warning);
    return { kind: "native", unit, uses, secrets };
}
function warnOfMocks(context, { uses }, log) {
    for (const { name, configPath } of uses.filter(({ mocked }) => mocked)) {
        log.warn(`Using mock outputs for the dependency "${name}" (${context.label(dirname(configPath))}).`);
    }
}
function evaluationOf(context, openRequest) {
    return { ...openRequest, readOutputs: (path) => dependency_outputs_readOutputs(context, path) };
}
function checkVersion(label, { terraformVersionConstraint: constraint }, binary) {
    if (!constraint || (0,version_constraint/* meetsConstraint */.k)(binary.version.replace(/-.*/, ""), constraint))
        return;
    throw new Error(`${label} has terraform_version_constraint = "${constraint}", but ${binary.path} is ${binary.title}. Install a version that fits, or change the constraint.`);
}
async function runReadConfigHooks({ options: { env, signal } }, cwd, { terraform }, binary, log) {
    const hooks = { beforeHooks: [], afterHooks: terraform.afterHooks, errorHooks: [] };
    const setup = {
        command: "terragrunt-read-config",
        hooks,
        cwd,
        env,
        tfPath: binary.path,
        signal,
        log,
        stdout: "aside",
    };
    const failure = await withHooks(setup, async () => undefined);
    if (failure)
        throw new ProcessFailure(failure);
}

;// CONCATENATED MODULE: ./packages/core/src/terragrunt/eval/unit-config.ts
function excludes(exclusion, command) {
    return (exclusion?.actions ?? []).some((action) => action === "all" || action === command || (action === "all_except_output" && command !== "output"));
}

;// CONCATENATED MODULE: ./packages/runner/src/saved-plan/operation.ts
function argumentsFor(operation) {
    switch (operation.kind) {
        case "update":
        case "revert":
        case "move":
        case "abandon":
        case "add":
            return { planFlags: [], applyCommand: "apply" };
        case "replace":
            return { planFlags: operation.addresses.map((address) => `-replace=${address}`), applyCommand: "apply" };
        case "destroy":
            return { planFlags: ["-destroy"], applyCommand: "destroy" };
    }
}

;// CONCATENATED MODULE: ./packages/runner/src/saved-plan/driver.ts




function planFilesIn(directory) {
    return { directory, plan: (0,external_node_path_.join)(directory, "plan.tfplan"), json: (0,external_node_path_.join)(directory, "plan.json") };
}
/** A unit that may not be applied is not planned either, and one that may not be planned was never reviewed. */
function isExcluded(exclusion, { operation }) {
    return excludes(exclusion, "plan") || excludes(exclusion, argumentsFor(operation).applyCommand);
}
function secretsGivenTo(module, inputs, env) {
    const sensitive = [...(module?.variables ?? [])].filter(([, variable]) => variable.sensitive);
    return sensitive.flatMap(([name]) => [inputs.get(name), env[`TF_VAR_${name}`]].flatMap(terraform_outputs/* stringsIn */.x));
}

;// CONCATENATED MODULE: ./packages/runner/src/saved-plan/fetched-code.ts









const BOOKKEEPING = /^\.(git$|terraform|terragrunt|tfpr-)|\.tfstate(\.backup)?$/;
/** The tool, providers and modules of a run. `source` is what the unit's own remote source resolved to. */
async function fetchedCode(context, run, source, until) {
    const code = { tool: run.binary.title, ...(source && { source }) };
    for (const { address, version } of (0,lock_file/* lockedProviders */.h)(run.cwd))
        code[`provider ${address}`] = version;
    const modules = remoteModulesIn(dataDirOf(run)).sort((a, b) => (a.key < b.key ? -1 : 1));
    for (const module of modules) {
        const directory = (0,external_node_fs_.realpathSync)(cloneOf(module, modules).directory);
        // An absolute path is installed as a link, and one into the checkout is part of the commit.
        if (!(0,external_node_fs_.lstatSync)(module.directory).isDirectory() && `${directory}/`.startsWith(`${context.tree.root}/`))
            continue;
        const id = await (0,maps/* getOrAdd */.P)(context.packageIds, `${directory} ${module.source} ${module.version}`, () => packageId(context, directory, { until }));
        code[`module ${module.key}`] = module.version === undefined ? id : `${module.version} (${id})`;
    }
    return code;
}
/** The tool fetches a package once, and copies it without `.git` for its other calls. */
function cloneOf(module, all) {
    const packageOf = ({ source, version }) => `${source.replace(/(?<!:)\/\/[^?]*/, "")} ${version}`;
    const same = [module, ...all.filter((other) => packageOf(other) === packageOf(module))];
    return same.find(({ directory }) => isClone(directory)) ?? module;
}
function isClone(directory) {
    return (0,external_node_fs_.lstatSync)(directory).isDirectory() && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, ".git"));
}
/** A clone's commit, or else a digest of the files. */
async function packageId({ options }, directory, files) {
    if (!isClone(directory))
        return contentDigest(directory, files);
    const args = ["--git-dir=.git", "rev-parse", "--verify", "HEAD"];
    const { env, signal } = options;
    const { exitCode, stdout, stderr } = await (0,run_child/* runChild */.w)({ command: "git", args, cwd: directory, env, signal });
    if (exitCode !== 0)
        throw new Error(`Cannot tell which commit was fetched into ${directory}: ${stderr.trim()}`);
    return stdout.trim();
}
async function contentDigest(root, { until, except }) {
    const hash = (0,external_node_crypto_.createHash)("sha256");
    const add = async (folder) => {
        for (const name of (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(root, folder)).sort()) {
            const path = (0,external_node_path_.join)(root, folder, name);
            if (BOOKKEEPING.test(name) || except?.has(path))
                continue;
            const stats = (0,external_node_fs_.lstatSync)(path);
            if (stats.isDirectory())
                await add((0,external_node_path_.join)(folder, name));
            else if (stats.ctimeMs <= until && (stats.isFile() || stats.isSymbolicLink()))
                hash.update(JSON.stringify([(0,external_node_path_.join)(folder, name), stats.isFile() ? await (0,read_file/* hashFile */.DC)(path) : (0,external_node_fs_.readlinkSync)(path)]));
        }
    };
    await add("");
    return hash.digest("hex");
}

// EXTERNAL MODULE: ./packages/core/src/terraform/state-address.ts + 2 modules
var state_address = __webpack_require__(55414);
;// CONCATENATED MODULE: ./packages/runner/src/saved-plan/state-location.ts









/** The state that a plan started as `run` reads, going by the backend that `init` recorded. */
function locateState(context, run) {
    const { type: backend, config } = initializedBackend(dataDirOf(run));
    const workspace = workspaceOf(run);
    if (backend !== "local") {
        const lasting = backend !== "inmem";
        const address = lasting ? (0,state_address/* stateAddressOf */.J)(backend, config, workspace, { env: run.env }) : undefined;
        return { address, lasting, backend, workspace, file: undefined };
    }
    const written = (0,terraform_arguments/* flagValue */.y6)(effectiveArguments(run), "state") || localStatePath(config, workspace);
    const file = (0,external_node_path_.resolve)(run.cwd, written);
    const lasting = (0,external_node_path_.isAbsolute)(written) && !vanishes(context, run, file);
    const address = lasting ? (0,state_address/* stateAddressOf */.J)(backend, new Map([["path", file]]), "default") : undefined;
    return { address, lasting, backend, workspace, file };
}
function initializedBackend(dataDir) {
    const document = (0,json/* decodeJson */.x)((0,read_file/* readText */.yR)((0,external_node_path_.join)(dataDir, "terraform.tfstate")) || "{}");
    const field = (value, name) => (0,hcl_values/* isMapping */.pi)(value) ? value.entries.get(name) : undefined;
    // Terraform's pluggable stores, whose settings only their providers understand.
    if ((0,hcl_values/* isMapping */.pi)(field(document, "state_store")))
        return { type: "state_store", config: new Map() };
    const [type, config] = ["type", "config"].map((name) => field(field(document, "backend"), name));
    return {
        type: typeof type === "string" && type !== "" ? type : "local",
        config: (0,hcl_values/* isMapping */.pi)(config) ? config.entries : new Map(),
    };
}
/** `path` counts for the default workspace only. */
function localStatePath(config, workspace) {
    const setting = (name, fallback) => {
        const value = config.get(name);
        return typeof value === "string" && value !== "" ? value : fallback;
    };
    return workspace === "default"
        ? setting("path", "terraform.tfstate")
        : (0,external_node_path_.join)(setting("workspace_dir", "terraform.tfstate.d"), workspace, "terraform.tfstate");
}
function vanishes({ options: { cwd, env }, tree, settings }, run, file) {
    const real = withoutLinks(file);
    const folders = [
        ...[cwd, tree.root, env.GITHUB_WORKSPACE, env.RUNNER_TEMP],
        ...[run.cwd, dataDirOf(run), settings.downloadDir, (0,cache_home/* cacheHome */.iR)(env)],
    ];
    return (real.includes("/.terragrunt-cache/") ||
        folders.some((folder) => folder && real.startsWith(`${withoutLinks(folder)}/`)));
}
function withoutLinks(path) {
    return (0,external_node_fs_.existsSync)(path) ? (0,external_node_fs_.realpathSync)(path) : (0,external_node_path_.join)(withoutLinks((0,external_node_path_.dirname)(path)), (0,external_node_path_.basename)(path));
}
/** A saved plan does not carry `-state`, so these flags make its apply write the file that the plan read. */
function stateFlags({ file }, runs) {
    const overridden = runs.flatMap(effectiveArguments).some((word) => /^--?state(-out)?(=|$)/.test(word));
    return file !== undefined && overridden ? [`-state=${file}`, `-state-out=${file}`] : [];
}

// EXTERNAL MODULE: ./packages/core/src/plan/apply-log.ts
var apply_log = __webpack_require__(20545);
// EXTERNAL MODULE: ./packages/core/src/plan/summarize.ts + 1 modules
var summarize = __webpack_require__(23878);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./node_modules/.pnpm/fflate@0.8.4/node_modules/fflate/esm/index.mjs
var esm = __webpack_require__(61283);
;// CONCATENATED MODULE: ./packages/runner/src/saved-plan/packed-text.ts
// A plan's text waits until its secrets are known. As one string it would take up to twice its size, and packed a tenth.



/** At least this many characters are packed at a time. A shorter text stays a string. */
const BLOCK_LENGTH = 6 * pieces/* PIECE_LENGTH */.mZ;
/** Blocks pass through this. A buffer for each would wait for the collector, and together take as much as the text. */
const SCRATCH = Buffer.allocUnsafe(1 << 18);
/** Takes text as it comes, and keeps it compressed. It may hold secrets, so it is never written to disk. */
class TextPacker {
    #blocks = [];
    #rest = "";
    #length = 0;
    write(text) {
        this.#rest += text;
        this.#length += text.length;
        if (this.#rest.length < BLOCK_LENGTH || !text.includes("\n"))
            return;
        // A block ends where a piece does, so packing moves no cut.
        const last = [...(0,pieces/* inPieces */.xE)(this.#rest)].at(-1) ?? "";
        if (last.length < this.#rest.length)
            this.#blocks.push(pack(this.#rest.slice(0, -last.length)));
        this.#rest = last;
    }
    /** All that has been written so far. */
    text() {
        const [blocks, rest] = [[...this.#blocks], this.#rest];
        if (blocks.length === 0)
            return rest;
        return {
            length: this.#length,
            *blocks() {
                for (const block of blocks)
                    yield unpack(block);
                yield rest;
            },
        };
    }
}
function pack(text) {
    const bytes = roomFor(Buffer.byteLength(text));
    bytes.write(text);
    const packed = (0,external_node_zlib_.deflateRawSync)(bytes, { level: external_node_zlib_.constants.Z_BEST_SPEED, chunkSize: 1 << 10 });
    // The copy lets go of the larger buffer that it is a part of.
    return { packed: new Uint8Array(packed), size: bytes.length };
}
/** zlib cannot inflate into a given buffer. */
function unpack({ packed, size }) {
    const out = roomFor(size);
    (0,esm/* inflateSync */.HM)(packed, { out });
    return out.toString();
}
function roomFor(size) {
    return size <= SCRATCH.length ? SCRATCH.subarray(0, size) : Buffer.allocUnsafe(size);
}

;// CONCATENATED MODULE: ./packages/runner/src/saved-plan/transcript.ts


function createTranscript(onLine) {
    const commands = [];
    const warnings = [];
    const log = {
        debug() { },
        info() { },
        warn: (message) => warnings.push(message),
        error: (message) => onLine?.(message),
        forUnit: () => log,
        child({ title }) {
            const output = new TextPacker();
            const keep = (lines) => {
                output.write(lines);
                if (onLine)
                    for (const line of lines.split("\n").slice(0, -1))
                        onLine(line);
            };
            const streams = { stdout: plainLines(keep), stderr: plainLines(keep) };
            return {
                write: (text, stream) => streams[stream].write(text),
                end() {
                    for (const stream of Object.values(streams))
                        stream.flush();
                    commands.push({ title, output: output.text() });
                },
            };
        },
    };
    return { log, commands, warnings };
}
/** Hands on whole lines without colour, many at a time. */
function plainLines(keep) {
    let pending = "";
    const write = (text) => {
        const end = text.lastIndexOf("\n") + 1;
        if (end > 0) {
            keep((0,external_node_util_.stripVTControlCharacters)((pending + text.slice(0, end)).replaceAll("\r\n", "\n")));
            pending = "";
        }
        pending += text.slice(end);
    };
    return { write, flush: () => write(pending === "" ? "" : "\n") };
}
function createRelay(first) {
    let [target, stderr] = [first, ""];
    let sink;
    const end = () => {
        sink?.end();
        sink = undefined;
    };
    const child = (label) => ({
        write(text, stream) {
            if (stream === "stderr")
                stderr += text;
            sink ??= target.child(label);
            sink.write(text, stream);
        },
        end,
    });
    return {
        log: { ...first, child },
        switchTo(next) {
            end();
            target = next;
        },
        stderr: () => stderr,
    };
}

;// CONCATENATED MODULE: ./packages/runner/src/saved-plan/variable-files.ts



/** The tool loads such files in the order of their names, and these come last. */
const TEMPORARY_PREFIX = "~tfpr-";
/** Runs the apply of what `run` planned. A tool that needs the plan's variables but refuses flags gets them as files. */
async function withVariableFiles(context, run, apply) {
    const reader = { ...run, module: context.inspectModule(run.cwd) };
    const files = variableFilesForApply(reader, run.args.slice(1), (path) => (0,external_node_fs_.readFileSync)((0,external_node_path_.resolve)(run.cwd, path), "utf8"));
    try {
        for (const [name, text] of files)
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(run.cwd, TEMPORARY_PREFIX + name), text, { mode: 0o600 });
        return await apply();
    }
    finally {
        removeVariableFiles(run.cwd);
    }
}
/** Those left by a run that was killed would override the next one's variables, or its backend. */
function removeVariableFiles(directory) {
    for (const name of (0,external_node_fs_.readdirSync)(directory))
        if (name.startsWith(TEMPORARY_PREFIX))
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(directory, name));
}

;// CONCATENATED MODULE: ./packages/runner/src/saved-plan/tool-steps.ts


















// An engine gets as far as starting the tool for one command: `plan` for a review, else `apply` or `destroy`. These
// steps then run in its place, between that command's hooks.
const UNATTENDED = ["-input=false", "-no-color"];
/** The one command that the configuration, its hooks and its `extra_arguments` are told is being run. */
function meantCommand({ purpose, operation }) {
    const { planFlags, applyCommand } = argumentsFor(operation);
    return purpose === "apply" ? [applyCommand] : ["plan", ...planFlags];
}
function meantArguments(request) {
    return [...meantCommand(request), ...UNATTENDED];
}
/** How to plan in place of `meant`. `ofPlan` gives the arguments that the unit has for `plan`. */
function planningRun(meant, request, files, ofPlan) {
    const given = effectiveArguments(meant);
    const env = withoutCliArguments(meant.env);
    if (request.purpose === "review") {
        // A hook may look for the plan where the unit's own arguments put it.
        const out = (0,terraform_arguments/* flagValue */.y6)(given, "out") === undefined ? [`-out=${files.plan}`] : [];
        const unlocked = request.withoutLock ? ["-lock=false"] : [];
        return { ...meant, env, args: (0,terraform_arguments/* withArguments */.$I)(["plan", ...out], [...given, ...unlocked]) };
    }
    const own = [...argumentsFor(request.operation).planFlags, ...UNATTENDED, `-out=${files.plan}`];
    return { ...meant, env, args: ["plan", ...flagsForPlanning(ofPlan(), given), ...own] };
}
/** Writes the plan and its JSON. Gives the process that failed, else the plan's. */
async function savePlan(context, run, files, log, move) {
    removeVariableFiles(run.cwd);
    const write = () => writePlan(context, run, files, log);
    return move ? move.planning(run, write) : write();
}
async function writePlan(context, run, files, log) {
    const planned = await startPlan(context, run, log);
    const written = planPathOf(run);
    if (written !== files.plan && (0,external_node_fs_.existsSync)(written))
        (0,external_node_fs_.copyFileSync)(written, files.plan);
    // What a failed plan saved still tells which values are secret.
    if (planned.failed && (!(0,external_node_fs_.existsSync)(files.plan) || context.options.signal.aborted))
        return planned;
    const args = ["show", "-json", ...variablesOf(context, run, "show"), files.plan];
    const show = await start(context, run, args, quietLogger(log), { stdout: "hidden", stdoutFile: files.json });
    if (!show.failed)
        return planned;
    (0,external_node_fs_.rmSync)(files.json, { force: true });
    return planned.failed ? planned : show;
}
async function startPlan(context, run, log) {
    const printed = new TextPacker();
    const stdoutTo = plainLines((lines) => printed.write(lines));
    const finished = await start(context, run, run.args, log, { stdout: "text", stdoutTo });
    stdoutTo.flush();
    const hasChanges = finished.exitCode === 2 && (0,terraform_arguments/* hasFlag */.Lt)(run.args, "detailed-exitcode");
    if (hasChanges || !finished.failed)
        return { ...finished, failed: false, planText: printed.text() };
    // An error hook's pattern may match anywhere in it.
    const stdout = (0,pieces/* wholeText */.r0)(printed.text());
    return { ...finished, stdout, output: stdout + finished.stderr };
}
function planPathOf({ cwd, args }) {
    return (0,external_node_path_.resolve)(cwd, (0,terraform_arguments/* flagValue */.y6)(args, "out") ?? "");
}
/** What `meant` does once it has planned. Declined, it fails, as when its question is answered with no. */
async function finishCommand(context, meant, rest) {
    const { ending, files, setting, move, log } = rest;
    if (ending !== "apply")
        return notApplied(meant, ending === "declined" ? "The plan was not applied.\n" : "");
    if (move?.progress?.kind === "pending") {
        try {
            await landMove(context, move, rest);
        }
        catch (error) {
            const message = `${apply_log/* MOVE_ERROR */.Lx}\n\n${(0,text_message/* messageOf */.b)(error)}`;
            for (const line of message.split("\n"))
                log.error(line);
            return notApplied(meant, `${message}\n`);
        }
    }
    const flags = [
        ...flagsForApplying(effectiveArguments(meant)),
        ...variablesOf(context, setting.run, "apply"),
        ...stateFlags(setting.state, [setting.run, meant]),
    ];
    const args = ["apply", ...flags, files.plan];
    return withVariableFiles(context, setting.run, () => start(context, setting.run, args, log));
}
/** A saved plan names its backend, so the one made on the private copy gives way to an equal one on the real state. */
async function landMove(context, move, { files, setting, log }) {
    const digestKey = (0,external_node_crypto_.randomUUID)();
    const rows = () => JSON.stringify((0,summarize/* summarizePlan */.P)((0,read_file/* fileBytes */.sG)(files.json), { digestKey }).changes);
    const guarded = rows();
    await move.copy(setting.run);
    const planned = await writePlan(context, setting.run, files, quietLogger(log));
    if (planned.failed)
        throw new ProcessFailure(planned, "The state is copied, but ");
    if (rows() !== guarded)
        throw new Error("The state is copied, but its plan is not the reviewed one, and was not applied. Comment /plan.");
}
function notApplied({ binary, args }, stderr) {
    const failed = stderr !== "";
    const title = `${binary.name} ${args[0]}`;
    return { title, failed, exitCode: Number(failed), stdout: "", stderr, output: stderr, timedOut: false };
}
function variablesOf(context, run, command) {
    return variableFlagsIn(context, run, command, run.args.slice(1));
}
function start({ options }, { binary, cwd, env }, args, log, output = { stdout: "text" }) {
    return runLogged({ command: binary.path, args, cwd, env, log, ...output, signal: options.signal });
}

;// CONCATENATED MODULE: ./packages/runner/src/saved-plan/native-driver.ts









function nativeDriver(context, { unit, uses, secrets }, request) {
    const { config, binary, module } = unit;
    const isPlain = request.unit.kind === "plain";
    const args = meantArguments(request);
    const planEnv = extraEnvironment(config.terraform.extraArguments, "plan");
    const env = planSettingsIn(planEnv);
    let setting;
    return {
        setting: () => setting,
        engine: { name: "native", tool: binary.title },
        afterHooks: config.terraform.afterHooks,
        upstream: uses,
        waitingInputs: unit.waitingInputs ?? [],
        upstreamSecrets: secrets,
        inputSecrets: () => secretsGivenTo(module, config.inputs, setting?.run.env ?? { ...context.options.env, ...planEnv }),
        async plan(files, log, move) {
            // An `ignore` rule excuses nothing here: without a plan there is nothing to review.
            const { last } = await withRetries(context, { rules: config.errors, log }, () => runToolCommand(context, unit, {
                args,
                env,
                log,
                part: request.purpose === "apply" ? "start" : undefined,
                async instead(meant) {
                    const run = planningRun(meant, request, files, () => argumentsOfPlan(unit, context.options.env));
                    const code = await fetchedCode(context, run, unit.sourceId, Number.POSITIVE_INFINITY);
                    setting = { run, state: locateState(context, run), code };
                    return savePlan(context, run, files, log, move);
                },
            }));
            if (setting && planPathOf(setting.run) !== files.plan)
                (0,external_node_fs_.rmSync)(planPathOf(setting.run), { force: true });
            return last;
        },
        finish: (rest) => runToolCommand(context, unit, {
            args,
            env,
            log: rest.log,
            part: "end",
            // Another root may have initialized a shared directory for itself since the plan.
            initializes: isPlain && rest.ending === "apply" ? undefined : false,
            instead: (meant) => finishCommand(context, meant, rest),
        }),
    };
}

;// CONCATENATED MODULE: ./packages/runner/src/saved-plan/plain-root.ts







const tenants = new WeakMap();
/** A plain root runs in its own directory, as a unit whose only settings are those of its entry in `projects.yml`. */
async function openPlainRoot(context, root, directory) {
    if (!(0,external_node_fs_.existsSync)(directory))
        throw new Error(`The directory ${root.dir} does not exist. Correct its entry in projects.yml.`);
    const binary = await context.binary(directory, undefined, root.tool);
    const module = context.inspectModule(directory);
    const common = { name: root.label, arguments: [], optionalVarFiles: [] };
    const inWorkspace = (name = "") => root.workspace === undefined ? { ...root.env } : { ...root.env, TF_WORKSPACE: name };
    const extraArguments = [
        {
            ...common,
            commands: ["init"],
            arguments: (root.backendConfig ?? []).map((value) => `-backend-config=${value}`),
            requiredVarFiles: module.initReadsVariables ? root.varFiles : [],
            // `init` refuses a workspace that does not exist yet, which `plan` accepts.
            envVars: inWorkspace(selectsAtInit(module) ? root.workspace : undefined),
        },
        {
            ...common,
            commands: ["plan", "apply", "destroy"],
            requiredVarFiles: root.varFiles,
            envVars: inWorkspace(root.workspace),
        },
    ];
    const config = { ...NO_CONFIG, terraform: { ...NO_CONFIG.terraform, extraArguments } };
    const unit = { directory, workingDir: directory, config, binary, module };
    await context.exclusively(directory, async () => takeOver(context, root, unit));
    return { kind: "native", unit, uses: [], secrets: [] };
}
function selectsAtInit({ backend }) {
    return backend === "cloud" || backend === "remote";
}
/**
 * Drops what the `init` of another project left in the directory. A data directory for each would be simpler, but it
 * would change the `path.module` of every fetched module, and so the plans.
 */
function takeOver(context, root, { directory, binary, module }) {
    const byDirectory = (0,maps/* getOrAdd */.P)(tenants, context, () => new Map());
    const last = byDirectory.get(directory);
    const lockPath = (0,external_node_path_.join)(directory, lock_file/* LOCK_FILE */.F);
    const lockFile = last ? last.lockFile : (0,read_file/* readText */.yR)(lockPath);
    const settings = JSON.stringify([binary.title, root.backendConfig, root.env]);
    byDirectory.set(directory, { tool: binary.title, settings, lockFile });
    if (!last || last.settings === settings)
        return;
    const dataDir = dataDirOf({ cwd: directory, env: { ...context.options.env, ...root.env } });
    (0,external_node_fs_.rmSync)((0,external_node_path_.join)(dataDir, "terraform.tfstate"), { force: true });
    if (selectsAtInit(module))
        (0,external_node_fs_.rmSync)((0,external_node_path_.join)(dataDir, "environment"), { force: true });
    // Each tool rewrites the lock file for its own registry, and drops the versions that the other had locked.
    if (last.tool === binary.title)
        return;
    if (lockFile === undefined)
        (0,external_node_fs_.rmSync)(lockPath, { force: true });
    else
        (0,external_node_fs_.writeFileSync)(lockPath, lockFile);
}

;// CONCATENATED MODULE: ./packages/core/src/terragrunt/fallback/rendered.ts


/** Reads what `terragrunt render --format json` prints. */
function readRendered(text) {
    const document = (0,json/* decodeJson */.x)(text);
    const blocks = entriesOf(field(document, "dependency")).map(([name, block]) => ({
        name,
        configPath: String(field(block, "config_path")),
        read: field(block, "enabled") !== false && field(block, "skip") !== true,
        mocks: field(block, "mock_outputs"),
        needsMocks: (outputs) => needsMocks(block, outputs),
    }));
    const exclude = field(document, "exclude");
    const terraform = field(document, "terraform");
    const generated = entriesOf(field(document, "generate")).map(([, block]) => block);
    return {
        dependencies: blocks.filter(({ read }) => read),
        unread: blocks.filter(({ read }) => !read).map(({ configPath }) => configPath),
        inputs: new Map(entriesOf(field(document, "inputs"))),
        exclusion: field(exclude, "if") === true
            ? { actions: stringsOf(field(exclude, "actions")), excludeDependencies: false, noRun: false }
            : undefined,
        terraformBinary: rendered_textOf(field(document, "terraform_binary")),
        role: {
            arn: rendered_textOf(field(document, "iam_role")),
            durationSeconds: Number(field(document, "iam_assume_role_duration")) || undefined,
            sessionName: rendered_textOf(field(document, "iam_assume_role_session_name")),
            webIdentityToken: rendered_textOf(field(document, "iam_web_identity_token")),
        },
        source: rendered_textOf(field(terraform, "source")),
        downloadDir: rendered_textOf(field(document, "download_dir")),
        extraArguments: entriesOf(field(terraform, "extra_arguments")).map(([name, block]) => ({
            name,
            commands: stringsOf(field(block, "commands")),
            arguments: stringsOf(field(block, "arguments")),
            requiredVarFiles: stringsOf(field(block, "required_var_files")),
            optionalVarFiles: stringsOf(field(block, "optional_var_files")),
            envVars: Object.fromEntries(entriesOf(field(block, "env_vars")).map(([key, value]) => [key, String(value)])),
        })),
        beforeHooks: hooksOf(field(terraform, "before_hook")),
        afterHooks: hooksOf(field(terraform, "after_hook")),
        errorHooks: hooksOf(field(terraform, "error_hook")),
        generatedPaths: [...generated, field(field(document, "remote_state"), "generate")].flatMap((block) => rendered_textOf(field(block, "path")) ?? []),
    };
}
function hooksOf(blocks) {
    return entriesOf(blocks).map(([name, block]) => ({
        name,
        commands: stringsOf(field(block, "commands")),
        execute: stringsOf(field(block, "execute")),
        enabled: field(block, "if") !== false,
    }));
}
function needsMocks(block, outputs) {
    const mocks = field(block, "mock_outputs");
    const allowed = stringsOf(field(block, "mock_outputs_allowed_terraform_commands"));
    if (!(0,hcl_values/* isMapping */.pi)(mocks) || (allowed.length > 0 && !allowed.includes("plan")))
        return false;
    if (outputs.size === 0)
        return true;
    const strategy = field(block, "mock_outputs_merge_strategy_with_state");
    const merges = typeof strategy === "string" ? strategy !== "no_merge" : field(block, "mock_outputs_merge_with_state") === true;
    const fills = (mock, real) => real === undefined ||
        (strategy === "deep_map_only" && entriesOf(mock).some(([name, inner]) => fills(inner, field(real, name))));
    return merges && [...mocks.entries].some(([name, mock]) => fills(mock, outputs.get(name)));
}
function field(value, name) {
    return (0,hcl_values/* isMapping */.pi)(value) ? value.entries.get(name) : undefined;
}
function rendered_textOf(value) {
    return typeof value === "string" ? value : undefined;
}
function entriesOf(value) {
    return (0,hcl_values/* isMapping */.pi)(value) ? [...value.entries] : [];
}
function stringsOf(value) {
    return (0,hcl_values/* isSequence */.wZ)(value) ? value.items.map(String) : [];
}

// EXTERNAL MODULE: ./packages/core/src/text/shell.ts
var shell = __webpack_require__(58576);
;// CONCATENATED MODULE: ./packages/runner/src/saved-plan/tool-wrapper.ts







/** Marks the one command that is ours to run. The real tool would refuse it, so nothing is applied past the guard. */
const HAND_OVER_FLAG = "-tfpr-hand-over";
/**
 * Terragrunt is given this script as its binary. It records how `init` and the marked command were started, which only
 * Terragrunt knows. It does not run the marked one: it waits to be told how that ended, whatever signals come.
 */
const SCRIPT = `#!/bin/sh
record() (
  umask 077
  name=$1
  shift
  {
    printf '%s\\0' "$(pwd -P)" "$(cat "\${TF_DATA_DIR:-.terraform}/environment" 2>/dev/null)" $# "$@"
    env -0
  } >"$TFPR_PLAN.$name.run"
)
case " $* " in
  *" ${HAND_OVER_FLAG} "*)
    [ ! -e "$TFPR_PLAN.waiting" ] || exit 1
    trap '' INT TERM
    record meant "$@" || exit 1
    exec 3<"$TFPR_PLAN.answer"
    : >"$TFPR_PLAN.waiting"
    read -r code <&3 || exit 1
    cat "$TFPR_PLAN.errors" >&2
    exit "$code" ;;
  " init "*)
    record init "$@"
    . "$TFPR_PLAN.init" ;;
esac
exec "$TFPR_TOOL" "$@"
`;
/** Writes the script, and gives the variables that make Terragrunt run `tool` through it for the unit in `directory`. */
function installToolWrapper(files, tool, directory, plan) {
    const script = (0,external_node_path_.join)(files.directory, "bin", (0,external_node_path_.basename)(tool));
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(files.directory, "bin"), { recursive: true });
    if (!(0,external_node_fs_.existsSync)(script))
        (0,external_node_fs_.writeFileSync)(script, SCRIPT, { mode: 0o700 });
    (0,external_node_fs_.writeFileSync)(`${files.plan}.init`, lendVariables(directory, plan), { mode: 0o600 });
    return { TG_TF_PATH: script, TFPR_TOOL: tool, TFPR_PLAN: files.plan };
}
/**
 * Shell lines that put the plan's variables beneath those of the unit's own `init`, which may need an encryption key.
 * Every version of both tools takes them there. A missing file may be one that a later hook writes.
 */
function lendVariables(directory, { args, env }) {
    const { TF_WORKSPACE: _own, ...settings } = planSettingsIn(env);
    const exports = Object.entries(settings)
        .filter(([name]) => /^\w+$/.test(name))
        .map(([name, value]) => `[ -n "\${${name}+set}" ] || export ${name}=${(0,shell/* shellQuote */.Z)(value)}`);
    const flags = (0,terraform_arguments/* flagsIn */.Dc)(args)
        .filter(terraform_arguments/* setsVariables */.NM)
        .reverse()
        .map((flag) => `[ ! -e ${(0,shell/* shellQuote */.Z)((0,terraform_arguments/* varFileOf */.J0)(flag) ?? ".")} ] || set -- ${flag.map(shell/* shellQuote */.Z).join(" ")} "$@"`);
    const lines = [...exports, "shift", ...flags, 'set -- init "$@"'];
    // The units that it depends on are initialized through the same script.
    return `case $(pwd -P) in */${digest_digest(directory)}/*)\n${lines.join("\n")}\nesac\n`;
}
/** How Terragrunt last started the command, if it did. The record holds credentials, so it is deleted. */
function takeRecordedRun(files, command, binary) {
    const path = `${files.plan}.${command}.run`;
    const [cwd, workspace = "", count, ...words] = (0,read_file/* readText */.yR)(path)?.split("\0").slice(0, -1) ?? [];
    if (cwd === undefined)
        return undefined;
    const startedAt = (0,external_node_fs_.statSync)(path).ctimeMs;
    (0,external_node_fs_.rmSync)(path);
    const args = words.splice(0, Number(count));
    const env = Object.fromEntries(words.map((pair) => pair.split(/=(.*)/s, 2)));
    return { binary, cwd, args, env, selectedWorkspace: workspace.trim() || undefined, startedAt };
}

;// CONCATENATED MODULE: ./packages/runner/src/saved-plan/hand-over.ts







const POLL_MS = 20;
/** Has Terragrunt run one command, up to where it starts the tool. `call.env` must name the wrapper as that tool. */
async function runUntilTool(context, call, files, binary) {
    const [pipe, waiting] = [`${files.plan}.answer`, `${files.plan}.waiting`];
    (0,external_node_fs_.rmSync)(waiting, { force: true });
    const answer = await openPipe(context, pipe, files.directory);
    const relay = createRelay(call.log);
    const args = ["run", "--no-auto-retry", "--", ...call.args, HAND_OVER_FLAG];
    let running = true;
    const ended = runTerragrunt(context, { ...call, args, log: relay.log, stdout: "text" }).finally(() => {
        running = false;
        (0,external_node_fs_.closeSync)(answer);
    });
    const over = ended.catch(() => { });
    // The pause after each look lets in what was printed before it.
    for (let seen = false; running && !seen;) {
        seen = (0,external_node_fs_.existsSync)(waiting);
        await Promise.race([over, (0,external_node_timers_promises_.setTimeout)(POLL_MS)]);
    }
    const recorded = takeRecordedRun(files, "meant", binary);
    if (!running || !recorded)
        return { kind: "ended", finished: await ended };
    relay.switchTo(call.log);
    return {
        kind: "waiting",
        meant: { ...recorded, args: recorded.args.filter((word) => word !== HAND_OVER_FLAG) },
        stderr: relay.stderr(),
        resume({ failed, stderr }, log) {
            relay.switchTo(log);
            (0,external_node_fs_.writeFileSync)(`${files.plan}.errors`, failed ? stderr : "", { mode: 0o600 });
            if (running)
                (0,external_node_fs_.writeSync)(answer, `${Number(failed)}\n`);
            return ended;
        },
    };
}
/** Should this process die, the pipe closes, and the wrapper fails rather than wait for ever. */
async function openPipe({ options: { env, log, signal } }, path, cwd) {
    if (!(0,external_node_fs_.existsSync)(path)) {
        const request = { command: "mkfifo", args: [path], cwd, env, signal };
        const made = await runLogged({ ...request, log: quietLogger(log), stdout: "hidden" });
        if (made.failed)
            throw new ProcessFailure(made);
    }
    return (0,external_node_fs_.openSync)(path, "r+");
}

// EXTERNAL MODULE: ./packages/core/src/plan/sops.ts
var sops = __webpack_require__(33699);
;// CONCATENATED MODULE: ./packages/runner/src/execution/render-unit.ts






const RENDER = ["render", "--format", "json"];
/** A unit's resolved configuration, as JSON. */
async function renderUnit(context, configPath, log) {
    const everyUnit = fallbackForRun(context);
    if (everyUnit)
        return renderWithTerragrunt(context, configPath, everyUnit, log);
    // Rendering changes nothing, so mocks may stand in for a state that is out of reach.
    const readOrNone = (path) => readOutputs(context, path).catch((error) => {
        if (error instanceof HclError || context.options.signal.aborted)
            throw error;
        log.warn(error.message);
        return { values: new Map(), secrets: [] };
    });
    const args = context.options.overrides?.TG_NO_COLOR === "true" ? ["render", "-no-color"] : ["render"];
    const evaluation = { configPath, args, log, mockMissingState: true, readOutputs: readOrNone };
    const answer = await evaluate(context, evaluation, (host) => context.resolver.render(configPath, host));
    if (answer.kind === "fallback")
        return renderWithTerragrunt(context, configPath, fallbackFor(context, answer.reasons), log);
    for (const warning of answer.warnings)
        log.warn(warning);
    return answer.value;
}
async function renderWithTerragrunt(context, configPath, fallback, log) {
    const finished = await runTerragrunt(context, {
        configPath,
        fallback,
        args: RENDER,
        log,
        stdout: "hidden",
    });
    if (finished.failed)
        throw new ProcessFailure(finished);
    return renderedDocument(finished);
}
/** What `run_cmd` prints comes before the document. */
function renderedDocument({ stdout }) {
    const lastLine = stdout.trim().split("\n").at(-1) ?? "";
    return lastLine.slice(Math.max(0, lastLine.indexOf('{"dependencies":')));
}

;// CONCATENATED MODULE: ./packages/runner/src/saved-plan/render-with-secrets.ts











/** Only this log tells which files are decrypted, when a path comes from `run_cmd` or the like. */
const DEBUG_LOG = { TG_LOG_LEVEL: "debug", TG_LOG_DISABLE: "false", TG_LOG_CUSTOM_FORMAT: "%msg" };
const DECRYPTING = /^sops decrypt: decrypting (.+)$/gm;
const ROLE_SETTINGS = ["iam_role", "iam_assume_role_session_name", "iam_web_identity_token"];
/** Has Terragrunt render a unit. `filesRead` are those that discovery saw it read, of any kind. */
async function renderWithSecrets(context, configPath, fallback, filesRead) {
    const call = { configPath, fallback, args: RENDER, log: quietLogger(context.options.log), stdout: "hidden" };
    const traced = await runTerragrunt(context, { ...call, env: DEBUG_LOG });
    // The debug log holds what `run_cmd` printed, so it must not become an error's message.
    const finished = traced.failed ? await runTerragrunt(context, call) : traced;
    const document = finished.failed ? new ProcessFailure(finished) : renderedDocument(finished);
    const tried = [...traced.stderr.matchAll(DECRYPTING)].map(([, path = ""]) => (0,external_node_path_.resolve)((0,external_node_path_.dirname)(configPath), path));
    const files = [...new Set([...tried, ...filesRead])].filter((path) => (0,sops/* isSopsFile */.a)((0,read_file/* readText */.yR)(path) ?? ""));
    const texts = files.length === 0 ? [] : await decrypt(context, call, files, finished.failed ? "" : renderedDocument(finished));
    return {
        document,
        secrets: files.flatMap((path, at) => {
            const text = texts[at];
            return text === undefined ? [] : (0,sops.sopsSecrets)(path, (0,read_file/* readText */.yR)(path) ?? "", text);
        }),
        undecrypted: files.filter((path, at) => texts[at] === undefined && tried.includes(path)),
    };
}
/** Terragrunt has sops built in. It runs in the unit's directory and under its role, to have the same keys. */
async function decrypt(context, call, files, document) {
    const unit = (0,json_tree/* tryParseJson */.Bl)(document);
    const role = ROLE_SETTINGS.flatMap((name) => {
        const value = (0,json_tree/* childOf */.GG)(unit, name);
        return typeof value === "string" && value !== "" ? [`${name} = ${(0,write/* quoteHcl */.YU)(value)}`] : [];
    });
    const inputs = files.map((path, at) => `file${at} = try(sops_decrypt_file(${(0,write/* quoteHcl */.YU)(path)}), null)`);
    const directory = scratchDirectory(context.options.env);
    try {
        const config = (0,external_node_path_.join)(directory, "terragrunt.hcl");
        (0,external_node_fs_.writeFileSync)(config, [...role, "inputs = {", ...inputs, "}\n"].join("\n"));
        const finished = await runTerragrunt(context, { ...call, env: { TG_CONFIG: config } });
        if (finished.failed)
            throw new ProcessFailure(finished, "Cannot tell what sops decrypts: ");
        const given = (0,json_tree/* childOf */.GG)((0,json_tree/* tryParseJson */.Bl)(renderedDocument(finished)), "inputs");
        return files
            .map((_, at) => (0,json_tree/* childOf */.GG)(given, `file${at}`))
            .map((text) => (typeof text === "string" ? text : undefined));
    }
    finally {
        (0,external_node_fs_.rmSync)(directory, { recursive: true, force: true });
    }
}

;// CONCATENATED MODULE: ./packages/runner/src/saved-plan/terragrunt-arguments.ts







/** What Terragrunt would give a `plan` of the unit, for when it is running another command. */
function renderedPlanArguments(context, configPath, rendered) {
    const blocks = inWrittenOrder(context, configPath, rendered.extraArguments.filter(({ commands }) => commands.includes("plan")));
    const env = extraEnvironment(blocks, "plan");
    const added = extra_arguments_extraArguments(blocks, "plan", (file) => (0,external_node_fs_.existsSync)((0,external_node_path_.resolve)((0,external_node_path_.dirname)(configPath), file)));
    return { args: effectiveArguments({ args: ["plan", ...added], env: { ...context.options.env, ...env } }), env };
}
/** A later block wins, but Terragrunt renders them by name. The order is known if that much can be evaluated here. */
function inWrittenOrder(context, configPath, blocks) {
    if (blocks.length < 2)
        return blocks;
    const log = quietLogger(context.options.log);
    const host = hostFor(context, { configPath, args: ["plan"], log, mockMissingState: true });
    const answer = (0,diagnostics/* attempt */.CD)(() => context.resolver.resolvePart(configPath, host, ({ terraform }) => terraform.extraArguments.map(({ name }) => name)));
    const names = !(answer instanceof diagnostics/* HclError */.sG) && answer.kind === "resolved" ? answer.value : [];
    return blocks.sort((a, b) => names.indexOf(a.name) - names.indexOf(b.name));
}

;// CONCATENATED MODULE: ./packages/runner/src/saved-plan/terragrunt-copy.ts









/** Where Terragrunt keeps a unit's working copies, one folder for each source. */
function copiesOf({ settings }, directory, { downloadDir }) {
    return (0,external_node_path_.join)(settings.downloadDir ?? (0,external_node_path_.resolve)(directory, downloadDir || ".terragrunt-cache"), digest_digest(directory));
}
/** Terragrunt never fetches a source again, so what an earlier run left goes. A state file stays. */
function discardEarlierCopy(context, directory, rendered) {
    const copies = copiesOf(context, directory, rendered);
    if (!context.fetchesAfresh(copies))
        return;
    const names = (0,external_node_fs_.existsSync)(copies) ? (0,external_node_fs_.readdirSync)(copies, { recursive: true, encoding: "utf8" }) : [];
    if (names.some((name) => name.endsWith(".tfstate") && !name.includes(".terraform/")))
        file_sync_clearDirectory(copies);
    else
        (0,external_node_fs_.rmSync)(copies, { recursive: true, force: true });
    const { TF_DATA_DIR } = { ...context.options.env, ...extraEnvironment(rendered.extraArguments, "plan") };
    if (TF_DATA_DIR && (0,external_node_path_.isAbsolute)(TF_DATA_DIR))
        forgetRemoteModules(TF_DATA_DIR);
}
/** What the unit's source resolved to, if it is remote. `until` is when `init` began in `workingDir`. */
async function fetchedSource(context, directory, rendered, { workingDir, until }) {
    const { source, downloadDir, generatedPaths } = rendered;
    const layout = layoutOf({ directory, source, downloadDir, named: false }, context.settings);
    if ("root" in layout && layout.source.kind === "local")
        return undefined;
    const copies = copiesOf(context, directory, rendered);
    const [name = ".."] = (0,external_node_path_.relative)(copies, workingDir).split("/");
    const root = name === ".." ? workingDir : (0,external_node_path_.join)(copies, name);
    const own = filesToCopy(directory, { include: ["*"], exclude: [], skip: (0,external_node_path_.resolve)(copies, "..") }).keys();
    const except = new Set([...own, ...generatedPaths].map((path) => (0,external_node_path_.resolve)(workingDir, path)));
    const id = context.packageIds.get(root) ?? packageId(context, root, { until, except });
    context.packageIds.set(root, id);
    return id;
}

;// CONCATENATED MODULE: ./packages/runner/src/saved-plan/terragrunt-driver.ts
























/**
 * Terragrunt would let a mock into a saved plan, so the dependencies' outputs are checked here first. `learn` is told
 * what sops decrypts, even if this then throws.
 */
async function terragruntDriver(context, configPath, fallback, request, learn) {
    const directory = (0,external_node_path_.dirname)(configPath);
    const { env } = context.options;
    const discoverer = (0,discover/* createDiscoverer */.f)(context.tree, context.invocation);
    const discovered = discoverer.discover(configPath);
    if (isExcluded(discovered.exclusion, request))
        return "excluded";
    const fileOf = (path) => (0,config_files/* configFileIn */.kU)(context.tree, (0,external_node_path_.resolve)(directory, path)) ?? (0,external_node_path_.resolve)(directory, path);
    const { document, secrets: decrypted, undecrypted, } = await renderWithSecrets(context, configPath, fallback, discovered.reads.files);
    learn(decrypted);
    if (typeof document !== "string") {
        // When it renders, Terragrunt calls a dependency with neither outputs nor mocks mocked, and gives null for them.
        if (document.message.includes("from null value"))
            defer(dependencyNotes(document.message).mocked.map(fileOf), document.message);
        throw document;
    }
    for (const path of undecrypted)
        context.options.log.warn(`Cannot decrypt ${context.label(path)} with sops, so its values cannot be hidden.`);
    const rendered = readRendered(document);
    if (isExcluded(rendered.exclusion, request))
        return "excluded";
    const upstream = [];
    const upstreamSecrets = [];
    const missing = [];
    for (const dependency of rendered.dependencies) {
        const units = (0,eval_edges/* stackUnitsAt */.T4)((0,external_node_path_.resolve)(directory, dependency.configPath), discoverer.open(configPath).evaluation);
        for (const unit of units?.filter(({ isNested }) => !isNested) ?? []) {
            // A unit without outputs is left out of its stack's, and Terragrunt fails by itself if it is read.
            const { values, secrets } = await dependency_outputs_readOutputs(context, fileOf(unit.directory));
            const mocks = (0,section/* entriesOf */.Mc)(dependency.mocks).get(unit.name);
            const mocked = mocks !== undefined && values.size === 0 && dependency.needsMocks(values);
            upstream.push({ configPath: fileOf(unit.directory), mocked, outputs: values, mocks });
            upstreamSecrets.push(...secrets);
        }
        if (units)
            continue;
        const path = fileOf(dependency.configPath);
        const { values, secrets } = await dependency_outputs_readOutputs(context, path);
        const mocked = dependency.needsMocks(values);
        if (!mocked && values.size === 0)
            missing.push(path);
        upstream.push({ configPath: path, mocked, outputs: values, mocks: dependency.mocks });
        upstreamSecrets.push(...secrets);
    }
    // Another file declares these, perhaps in a branch not taken. Terragrunt fails by itself on one that it needs.
    for (const path of discovered.indirectDependencies.flatMap((each) => (0,config_files/* configFileIn */.kU)(context.tree, each) ?? []))
        upstreamSecrets.push(...((await dependency_outputs_readOutputs(context, path).catch(() => undefined))?.secrets ?? []));
    defer(missing, "A dependency has no outputs yet, and no mocks that a plan may use.");
    const binary = await context.binary(directory, rendered.terraformBinary);
    const ofPlan = renderedPlanArguments(context, configPath, rendered);
    const args = meantArguments(request);
    // As natively, these beat `inputs`, and lose to the `env_vars` of the command that is meant.
    const own = extraEnvironment(rendered.extraArguments, args[0] ?? "");
    const lentEnv = Object.fromEntries(Object.entries(planSettingsIn(ofPlan.env)).filter(([name]) => !(name in own)));
    let setting;
    let waiting;
    let module;
    /** Gives the first process that failed, else the tool's. Terragrunt goes on whatever happens, or it would hang. */
    const resumeAfter = async (terragrunt, log, step) => {
        const tool = await step.catch(() => undefined);
        // Only error hooks need the tool's errors, which Terragrunt would print again.
        const stderr = rendered.errorHooks.length > 0 ? (tool?.stderr ?? "") : "";
        const ended = await terragrunt.resume({ failed: tool?.failed ?? true, stderr }, log);
        return tool?.failed === false && ended.failed ? ended : step;
    };
    /** The keys that Terragrunt has got for the role would run out in a long apply. */
    const withLastingRole = async (given, cwd) => {
        const { credentialsFrom, role: flags } = context.settings;
        if (credentialsFrom || own.AWS_ACCESS_KEY_ID)
            return given;
        const role = await context.aws.session((0,iam_role/* chooseRole */.uc)(rendered.role, flags));
        return role?.forTool({ ...given, AWS_ACCESS_KEY_ID: "" }, cwd) ?? given;
    };
    const planInstead = async ({ meant }, files, log, move) => {
        const { cwd: workingDir, startedAt } = meant;
        const init = takeRecordedRun(files, "init", binary);
        const toolEnv = await withLastingRole({ ...meant.env, ...lentEnv }, workingDir);
        const run = planningRun({ ...meant, env: toolEnv }, request, files, () => ofPlan.args);
        const until = init?.cwd === workingDir ? init.startedAt : startedAt;
        const source = await fetchedSource(context, directory, rendered, { workingDir, until });
        setting = { run, state: locateState(context, run), code: await fetchedCode(context, run, source, startedAt) };
        module = context.inspectModule(workingDir);
        return savePlan(context, run, files, log, move);
    };
    let said = "";
    const planOnce = async (files, log, move) => {
        discardEarlierCopy(context, directory, rendered);
        const wrapper = installToolWrapper(files, binary.path, directory, ofPlan);
        const extra = { ...wrapper, TG_LOG_LEVEL: "warn", TG_LOG_DISABLE: "false" };
        const terragrunt = await runUntilTool(context, { configPath, fallback, args, log, env: extra }, files, binary);
        said = terragrunt.kind === "ended" ? terragrunt.finished.stderr : terragrunt.stderr;
        // An `ignore` rule excuses nothing here: without a plan there is nothing to review.
        if (terragrunt.kind === "ended")
            return { ...terragrunt.finished, failed: true, exitCode: terragrunt.finished.exitCode || 1 };
        const step = planInstead(terragrunt, files, log, move);
        const planned = await step.catch(() => undefined);
        if (request.purpose === "review" || planned?.failed !== false)
            return resumeAfter(terragrunt, log, step);
        waiting = terragrunt;
        return planned;
    };
    const named = (name) => rendered.dependencies.filter((dependency) => dependency.name === name);
    return {
        engine: { name: "terragrunt", reason: fallback.reason, tool: binary.title },
        afterHooks: rendered.afterHooks,
        upstream,
        waitingInputs: [],
        upstreamSecrets,
        inputSecrets: () => secretsGivenTo(module, rendered.inputs, env),
        setting: () => setting,
        async plan(files, log, move) {
            const { last } = await withRetries(context, { rules: undefined, log }, () => context.exclusively(directory, () => planOnce(files, log, move)));
            if (setting && planPathOf(setting.run) !== files.plan)
                (0,external_node_fs_.rmSync)(planPathOf(setting.run), { force: true });
            const inputs = { inputs: rendered.inputs, inputLocation: () => undefined };
            for (const warning of unmatchedInputs(inputs, { module, configPath, root: context.tree.root }))
                log.warn(warning);
            const notes = dependencyNotes(said);
            const mocked = notes.mocked.map(fileOf).filter((path) => !rendered.unread.some((each) => fileOf(each) === path));
            const lacking = notes.lackingAttribute.flatMap(named).map((each) => each.configPath);
            if (last.failed)
                defer([...notes.withoutOutputs, ...lacking].map(fileOf), last.stderr.trim());
            upstream.push(...mocked.map((path) => ({ configPath: path, mocked: true, outputs: new Map() })));
            return last;
        },
        finish: (rest) => context.exclusively(directory, () => {
            if (!waiting)
                throw new Error("Terragrunt is not waiting to apply.");
            return resumeAfter(waiting, rest.log, finishCommand(context, waiting.meant, rest));
        }),
    };
}
function defer(configPaths, reason) {
    if (configPaths.length > 0)
        throw new MissingOutputs(reason, configPaths);
}

;// CONCATENATED MODULE: ./packages/runner/src/saved-plan/choose-driver.ts








/** Opens a unit with the engine that can run it. */
async function chooseDriver(context, request, given, learn) {
    const { unit, purpose } = request;
    const directory = (0,external_node_path_.join)(context.options.cwd, unit.dir);
    if (unit.kind === "plain")
        return nativeDriver(context, await openPlainRoot(context, unit, directory), request);
    const { refusals } = (0,support_options/* remarksForJob */.wj)(context.options.env);
    if (refusals.length > 0)
        throw new Error([...refusals, "Remove each from the variables, the secret TFPR_ENV or the runner."].join("\n"));
    const configPath = context.configFile(directory);
    // A saved plan carries its providers' settings into the apply, so those must be the ones meant for applying.
    const args = meantCommand(request);
    const openRequest = { ...given, configPath, args, mockMissingState: purpose === "review", named: false };
    if (isExcluded(await exclusionOf(context, openRequest), request))
        return "excluded";
    const opened = await openUnit(context, openRequest);
    return opened.kind === "native"
        ? nativeDriver(context, opened, request)
        : terragruntDriver(context, configPath, opened, request, learn);
}

;// CONCATENATED MODULE: ./packages/runner/src/saved-plan/failure.ts
// What a report may say of a failure, and what it must hide.



function errorOutputOf(finished) {
    const output = (0,external_node_util_.stripVTControlCharacters)(finished.stderr.trim() || finished.output.trim());
    return /^Error: /m.test(output) ? output : new ProcessFailure({ ...finished, stderr: output }).message;
}
/** A failed evaluation does not say which outputs and sops files it read, and its message may quote any of them. */
async function knownSecrets(context) {
    const reads = await Promise.allSettled(context.outputs.values());
    const outputs = reads.flatMap((read) => (read.status === "fulfilled" ? read.value.secrets : []));
    return [...outputs, ...context.lookups.secrets()];
}
function messageForReport(error, context) {
    return (0,external_node_util_.stripVTControlCharacters)((0,text_message/* messageOf */.b)(error)).replaceAll(`${context.tree.root}/`, "");
}

// EXTERNAL MODULE: ./packages/core/src/plan/plan-json.ts
var plan_json = __webpack_require__(72138);
// EXTERNAL MODULE: ./packages/core/src/plan/refresh-only.ts
var refresh_only = __webpack_require__(93300);
;// CONCATENATED MODULE: ./packages/runner/src/saved-plan/narrowing.ts






const SELECTORS = ["target", "target-file", "exclude", "exclude-file", "invoke"];
const TARGETED = /^(?:│ )?(?:Warning: |- |\{.*"summary":")Resource targeting is in effect/m;
const REFRESH_ONLY = /^(?:This is a refresh-only plan|No changes\. Your infrastructure still matches the configuration)/m;
/** Such a plan reads the same in either mode. */
const ONLY_OUTPUTS = /^You can apply this plan to save these new output values/m;
/** The flags that made a plan cover only part of its unit. `streams` are what the plan printed, without colour. */
function narrowingFlags(run, streams, jsonPath) {
    const said = linesIn(streams, [TARGETED, REFRESH_ONLY, ONLY_OUTPUTS]);
    const args = effectiveArguments(run);
    const selectors = SELECTORS.filter((name) => (0,terraform_arguments/* flagValue */.y6)(args, name) !== undefined).map((name) => `-${name}`);
    const lastMode = args.filter((word) => /^--?refresh-only(=|$)/.test(word)).slice(-1);
    // A script that stands in for the tool adds flags unseen. The tool words -target and -exclude alike.
    if (selectors.length === 0 && said.has(TARGETED))
        selectors.push("-target");
    const refreshes = (0,terraform_arguments/* hasFlag */.Lt)(lastMode, "refresh-only") ||
        said.has(REFRESH_ONLY) ||
        (selectors.length === 0 && said.has(ONLY_OUTPUTS) && (0,refresh_only/* onlyRefreshes */.o)((0,plan_json/* parsePlan */.vS)((0,read_file/* fileBytes */.sG)(jsonPath))));
    return refreshes ? [...selectors, "-refresh-only"] : selectors;
}
function linesIn(streams, lines) {
    const found = new Set();
    for (const text of streams)
        for (const piece of (0,pieces/* inPieces */.xE)(text))
            for (const line of lines)
                if (line.test(piece))
                    found.add(line);
    return found;
}

;// CONCATENATED MODULE: ./packages/runner/src/saved-plan/open-command.ts

/** An `apply` or `destroy` that has planned, and waits for the guard. It ends once, in one of three ways. */
class OpenCommand {
    #finish;
    #explain;
    constructor(driver, planned, explain) {
        this.#finish = (ending, log) => driver.finish({ ...planned, ending, log });
        this.#explain = explain;
    }
    get isOpen() {
        return this.#finish !== undefined;
    }
    /** Never throws. */
    async end(ending, onLine) {
        const lines = [];
        const keep = (line) => {
            lines.push(`${line}\n`);
            onLine?.(line);
        };
        const finish = this.#finish;
        this.#finish = undefined;
        try {
            if (!finish)
                throw new Error("This plan has been applied already, or given up. Plan again.");
            const { failed, title, exitCode } = await finish(ending, createTranscript(keep).log);
            if (failed && ending !== "declined")
                keep(`${title} failed with exit code ${exitCode}.`);
            return { exitCode, output: lines.join("") };
        }
        catch (error) {
            keep(this.#explain(error));
            return { exitCode: 1, output: lines.join("") };
        }
    }
}

// EXTERNAL MODULE: ./packages/core/src/plan/long-json.ts
var long_json = __webpack_require__(21965);
;// CONCATENATED MODULE: ./packages/core/src/plan/remote-state-reads.ts


const TYPE = "terraform_remote_state";
function remoteStateReadsInPlan(plan) {
    const read = [];
    for (const { type, values } of (0,plan_json/* resourcesIn */.$d)(plan.prior_state?.values?.root_module))
        if (type === TYPE)
            read.push(values);
    for (const { type, change } of plan.resource_changes ?? [])
        if (type === TYPE && !(0,json_tree/* scalarsIn */.PX)((0,json_tree/* childOf */.GG)(change.after_unknown, "config")).includes("true"))
            read.push(change.after);
    return read.flatMap((values) => readOf(values, (value) => value));
}
/** As they were at the last apply. */
function remoteStateReadsInState({ resources }) {
    const instances = (resources ?? []).filter(({ type }) => type === TYPE).flatMap((resource) => resource.instances);
    // A state keeps a value of no fixed type beside its type.
    return instances.flatMap(({ attributes }) => readOf(attributes, (typed) => (0,json_tree/* childOf */.GG)(typed, "value")));
}
function readOf(attributes, unwrap) {
    const [backend, workspace] = ["backend", "workspace"].map((name) => (0,json_tree/* childOf */.GG)(attributes, name));
    const [config, outputs, defaults] = ["config", "outputs", "defaults"].map((name) => unwrap((0,json_tree/* childOf */.GG)(attributes, name)));
    if (typeof backend !== "string")
        return [];
    const isReal = (name) => JSON.stringify((0,json_tree/* childOf */.GG)(outputs, name)) !== JSON.stringify((0,json_tree/* childOf */.GG)(defaults, name));
    return [
        {
            backend,
            config: (0,json_tree/* isContainer */.u_)(config) ? config : {},
            workspace: typeof workspace === "string" && workspace !== "" ? workspace : "default",
            outputs: new Map((0,json_tree/* keysOf */.YD)(outputs)
                .filter(isReal)
                .map((name) => [name, (0,json_tree/* childOf */.GG)(outputs, name)])),
        },
    ];
}
/**
 * The secrets of a read, given the outputs of its source in the form of `output -json`. An output that the source
 * does not have any more counts as one, since nothing says otherwise.
 */
function secretsRead({ outputs }, source) {
    const isOpen = (name) => {
        const output = (0,json_tree/* childOf */.GG)(source, name);
        return output !== undefined && (0,json_tree/* childOf */.GG)(output, "sensitive") !== true;
    };
    const names = [...new Set([...outputs.keys(), ...(0,json_tree/* keysOf */.YD)(source)])].filter((name) => !isOpen(name));
    return [...new Set((0,json_tree/* scalarsIn */.PX)(names.map((name) => [outputs.get(name), (0,json_tree/* childOf */.GG)((0,json_tree/* childOf */.GG)(source, name), "value")])))];
}

// EXTERNAL MODULE: ./packages/core/src/plan/secrets.ts + 2 modules
var secrets = __webpack_require__(93473);
;// CONCATENATED MODULE: ./packages/runner/src/saved-plan/remote-state-secrets.ts









/** Asks each source which outputs are sensitive, with the credentials of `run`. If it cannot say, all of them are. */
async function remoteStateSecrets(context, run, reads, log) {
    const sources = new Map();
    const secrets = [];
    for (const read of reads) {
        const { backend, config, workspace, outputs } = read;
        const source = await (0,maps/* getOrAdd */.P)(sources, JSON.stringify([backend, config, workspace]), async () => {
            const found = await outputsOf(context, run, read);
            if (found === undefined && outputs.size > 0)
                log.warn(`Cannot tell which outputs of a terraform_remote_state (${backend}) are sensitive, so all of them are hidden.`);
            return found;
        });
        secrets.push(...secretsRead(read, source));
    }
    return secrets;
}
async function outputsOf(context, run, read) {
    if (read.backend !== "local")
        return askBackend(context, run, read);
    const path = (0,external_node_path_.resolve)(run.cwd, localStatePath(new Map(Object.entries(read.config)), read.workspace));
    const text = (0,read_file/* readText */.yR)(path);
    if (!text)
        return {};
    return ((0,json_tree/* childOf */.GG)((0,json_tree/* tryParseJson */.Bl)(text), "outputs") ??
        askBackend(context, run, { ...read, config: { path }, workspace: "default" }));
}
async function askBackend(context, run, read) {
    const settings = Object.fromEntries(Object.entries(read.config).filter(([, value]) => value !== null));
    const query = {
        // JSON spares us knowing which settings are blocks.
        code: JSON.stringify({ terraform: { backend: { [read.backend]: settings } } }),
        syntax: "json",
        binary: run.binary,
        workingDir: run.cwd,
        env: { ...queryEnvironment(run), TF_CLI_ARGS_init: "", TF_CLI_ARGS_output: "", TF_WORKSPACE: read.workspace },
    };
    const { last } = await withRetries(context, { rules: undefined, log: context.options.log }, () => readFromBackend(context, query));
    const outputs = last.failed ? undefined : (0,json_tree/* tryParseJson */.Bl)(last.stdout);
    return (0,json_tree/* isContainer */.u_)(outputs) ? outputs : undefined;
}

;// CONCATENATED MODULE: ./packages/runner/src/saved-plan/plan-secrets.ts







/** The secrets that a plan, whole or failed, got through `terraform_remote_state`. */
async function secretsReadByPlan(context, run, files, log) {
    const json = (0,external_node_fs_.existsSync)(files.json) && (0,read_file/* fileBytes */.sG)(files.json);
    if (!json || !(0,long_json/* includesText */.by)(json, '"terraform_remote_state"'))
        return [];
    return remoteStateSecrets(context, run, remoteStateReadsInPlan((0,plan_json/* parsePartialPlan */.IQ)(json)), log);
}
/** A plan that fails, or whose hook does, has printed as much as it planned, old values included. */
function secretsInFailedPlan({ options }, files, known) {
    if (!(0,external_node_fs_.existsSync)(files.json))
        return [];
    // Any variable that the job was given may come from its secrets.
    const given = Object.entries(options.env).flatMap(([name, value]) => (name.startsWith("TF_VAR_") ? [value] : []));
    try {
        const { marked, replaced } = (0,secrets/* secretsOf */.F)((0,plan_json/* parsePartialPlan */.IQ)((0,read_file/* fileBytes */.sG)(files.json)), [...known, ...given]);
        return [...marked, ...replaced];
    }
    catch (error) {
        if (error instanceof plan_json/* PlanJsonError */.EW)
            return [];
        throw error;
    }
}

;// CONCATENATED MODULE: ./packages/core/src/terraform/encryption.ts



/** A fallback cannot be taken away, only replaced: here by a key that opens nothing. */
const NO_KEY = `key_provider "pbkdf2" "tfpr_none" {
passphrase = "this passphrase opens no state"
iterations = 200000
}
method "aes_gcm" "tfpr_none" { keys = key_provider.pbkdf2.tfpr_none }
`;
/**
 * A TF_ENCRYPTION under which only the main method opens the state. Undefined when there is no fallback. `inCode` are
 * the module's `encryption` blocks, over which the tool lays the variable.
 */
function withoutFallback(inCode, variable = "") {
    const given = (0,diagnostics/* orError */.M)(() => (0,parser/* parseFile */.C)("TF_ENCRYPTION", variable));
    if (given instanceof diagnostics/* HclError */.sG)
        return undefined;
    const states = [...inCode.flatMap(({ body }) => body.blocks), ...given.blocks].filter(({ type }) => type === "state");
    const method = states.flatMap(({ body }) => body.attributes.get("method") ?? []).at(-1);
    if (!method || !states.some(({ body }) => body.blocks.some(({ type }) => type === "fallback")))
        return undefined;
    const rest = given.blocks.filter(({ type }) => type !== "state").map(terraform_module/* codeOf */.$N);
    const state = `state {\nmethod = ${(0,diagnostics/* sourceOf */.vz)(method.expression)}\nfallback { method = method.aes_gcm.tfpr_none }\n}\n`;
    return [...rest, NO_KEY, state].join("");
}
function failedToDecrypt(stderr) {
    return /decryption\s+failed|unencrypted\s+payload/.test(stderr);
}

;// CONCATENATED MODULE: ./packages/runner/src/saved-plan/state-encryption.ts


/**
 * Whether only the fallback opens the state. No plan shows that, yet only an apply moves the state to the new key, and
 * the old one is usually thrown away after the merge.
 */
async function needsNewEncryption(context, { run, state }) {
    if (run.binary.name !== "tofu" || !state.lasting)
        return false;
    const module = context.inspectModule(run.cwd);
    const strict = withoutFallback(module.encryption, run.env.TF_ENCRYPTION);
    if (strict === undefined)
        return false;
    const probe = { ...run, env: { ...run.env, TF_ENCRYPTION: strict } };
    const variables = variableFlagsIn(context, run, "state", run.args.slice(1));
    const workspace = workspaceToName(state);
    const { failed, stderr } = await askTool(context, probe, ["state", "pull", "-no-color", ...variables], workspace);
    return failed && failedToDecrypt(stderr);
}

// EXTERNAL MODULE: ./packages/core/src/plan/state-copy.ts
var state_copy = __webpack_require__(9265);
;// CONCATENATED MODULE: ./packages/runner/src/saved-plan/state-commands.ts






const NO_STATE = { text: "", state: { version: 4 } };
/** The tool's `state` commands, started where a plan would be, with its credentials and its encryption. */
class StateCommands {
    #context;
    #run;
    #location;
    constructor(context, run, location) {
        this.#context = context;
        this.#run = run;
        this.#location = location;
    }
    async pull() {
        const { backend, workspace, file } = this.#location;
        if (file !== undefined) {
            const text = (0,read_file/* readText */.yR)(file) ?? "";
            const state = (0,state_json/* parseState */.Bu)(text);
            if (state)
                return { text, state };
            if (this.namesFileByFlag)
                throw new Error(`${file} is encrypted or damaged, and \`state pull\` takes no -state. Name it in the backend.`);
        }
        else if (workspace !== "default" && backend !== "cloud" && backend !== "remote") {
            // Most backends create a workspace when it is read.
            const listed = await this.#ask(["workspace", "list"], [], "default");
            if (!listed.split("\n").some((line) => line.replace(/^\*/, "").trim() === workspace))
                return NO_STATE;
        }
        const printed = await this.#ask(["state", "pull"], []);
        for (const text of [printed, /^\{(?:.*\}$|[\s\S]*?^\})/m.exec(printed)?.[0] ?? "?"]) {
            const state = (0,state_json/* parseState */.Bu)(text);
            if (state)
                return { text, state };
        }
        throw new Error("`state pull` printed no state of a known version.");
    }
    /** Under its lock, the tool refuses to write over a state of another lineage that holds anything. */
    async push(path) {
        await this.#ask(["state", "push"], ["-force=false", ...this.#lockFlags(), path]);
    }
    /** Throws if the state is locked. No command only takes the lock, so this is a dry run that would do nothing anyway. */
    async requireUnlocked() {
        await this.#ask(["state", "rm"], ["-dry-run", ...this.#lockFlags(), "terraform_data.tfpr_no_such_resource"]);
    }
    /** Whether `-state` stands in for the backend's path, which the `state` commands do not follow. */
    get namesFileByFlag() {
        return (this.#location.file !== undefined &&
            (0,terraform_arguments/* flagsIn */.Dc)(effectiveArguments(this.#run)).some((flag) => (0,terraform_arguments/* nameOf */.Vb)(flag) === "state"));
    }
    #lockFlags() {
        return ["-lock=true", `-lock-timeout=${(0,terraform_arguments/* flagValue */.y6)(effectiveArguments(this.#run), "lock-timeout") ?? "0s"}`];
    }
    async #ask(words, rest, workspace = workspaceToName(this.#location)) {
        const [context, run] = [this.#context, this.#run];
        const variables = variableFlagsIn(context, run, words[0]);
        const { last } = await withRetries(context, { rules: undefined, log: context.options.log }, () => askTool(context, run, [...words, "-no-color", ...variables, ...rest], workspace));
        if (last.failed)
            throw new ProcessFailure(last);
        return last.stdout;
    }
}

;// CONCATENATED MODULE: ./packages/runner/src/saved-plan/local-copy.ts











/**
 * Runs `use` while the module's backend is a local one inside `privateDir`, which holds the state `text`. The data
 * directory stays the same, since another would change the `path.module` of every fetched module.
 */
async function withLocalCopy(context, run, { text, privateDir }, use) {
    const workspace = workspaceOf(run);
    const folder = (0,external_node_path_.join)(privateDir, "copy");
    const override = (0,external_node_path_.join)(run.cwd, `${TEMPORARY_PREFIX}backend_override.tf`);
    const backendRecord = (0,external_node_path_.join)(dataDirOf(run), "terraform.tfstate");
    const realBackend = (0,read_file/* readText */.yR)(backendRecord);
    // A relative path never counts as lasting, so nothing is applied on an override that a killed job has left.
    const place = (name) => (0,write/* quoteHcl */.YU)((0,external_node_path_.relative)(run.cwd, (0,external_node_path_.join)(folder, name)));
    try {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(folder, "workspaces", workspace), { recursive: true });
        const settings = `path = ${place("terraform.tfstate")}\nworkspace_dir = ${place("workspaces")}`;
        (0,external_node_fs_.writeFileSync)(override, `terraform {\nbackend "local" {\n${settings}\n}\n}\n`);
        (0,external_node_fs_.rmSync)(backendRecord, { force: true });
        await initialize(context, run);
        // The tool writes the copy, so that it is encrypted as the new unit expects.
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, "source.json"), text, { mode: 0o600 });
        const commands = new StateCommands(context, run, { backend: "local", workspace, file: undefined });
        await commands.push((0,external_node_path_.join)(folder, "source.json"));
        await installProvidersOf(context, run, text);
        return await use();
    }
    finally {
        (0,external_node_fs_.rmSync)(override, { force: true });
        (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true });
        if (realBackend === undefined)
            (0,external_node_fs_.rmSync)(backendRecord, { force: true });
        else
            (0,external_node_fs_.writeFileSync)(backendRecord, realBackend);
    }
}
/** A state that has just been pushed may need a provider which the code no longer names. */
async function installProvidersOf(context, run, stateText) {
    const installed = new Set((0,lock_file/* lockedProviders */.h)(run.cwd).map(({ address }) => address));
    if ((0,state_copy/* providersIn */.Sj)(stateText).some((address) => !installed.has(address)))
        await initialize(context, run);
}
/** With no backend settings, the tool keeps the backend that it has recorded, and else takes that of the code. */
async function initialize(context, run) {
    const { binary, cwd, env } = run;
    // The rest of TF_CLI_ARGS_init may be settings of the real backend.
    const kept = (0,terraform_arguments/* flagsIn */.Dc)(effectiveArguments({ args: ["init"], env })).filter((flag) => (0,terraform_arguments/* nameOf */.Vb)(flag) === "plugin-dir");
    const variables = variableFlagsIn(context, run, "init");
    const args = ["init", "-get=false", "-input=false", "-no-color", ...kept.flat(), ...variables];
    const finished = await context.providers.initialize({ tool: binary, dir: cwd, env }, (given) => askTool(context, { ...run, env: { ...given, TF_CLI_ARGS_init: "" } }, args, workspaceOf(run)));
    if (finished.failed)
        throw new ProcessFailure(finished);
}

;// CONCATENATED MODULE: ./packages/runner/src/saved-plan/state-move.ts







/** The backends of HCP Terraform, where a state can never take another lineage. */
const KEEP_LINEAGE = ["cloud", "remote"];
/** The copy of an old state to the address of the unit that is being planned. The old one is only ever read. */
class StateMove {
    #context;
    #readOld;
    #old;
    #privateDir;
    /** Undefined until the unit has been planned. */
    progress;
    constructor(context, readOld, old, privateDir) {
        this.#context = context;
        this.#readOld = readOld;
        this.#old = old;
        this.#privateDir = privateDir;
    }
    static async open(context, readOld, privateDir) {
        return new StateMove(context, readOld, await readOld({ unlocked: false }), privateDir);
    }
    /** Runs `plan` on a private copy of the old state while the move is pending, and else on the unit's own state. */
    async planning(run, plan) {
        const location = locateState(this.#context, run);
        const commands = new StateCommands(this.#context, run, location);
        if (commands.namesFileByFlag)
            throw new Error("A state cannot be moved to a file that -state names. Name that file in the backend.");
        const present = location.lasting ? await commands.pull() : NO_STATE;
        this.progress = this.#progressAt(location.backend, present);
        if (this.progress.kind !== "pending")
            return plan();
        return withLocalCopy(this.#context, run, { text: this.#old.text, privateDir: this.#privateDir }, plan);
    }
    /** Writes what was planned on to the unit's backend, and reads it back. Throws if that cannot be done. */
    async copy(run) {
        const { text, state } = this.#old;
        if (!(0,state_copy/* hasSameContents */.Xy)(state, (await this.#readOld({ unlocked: true })).state))
            throw new Error("The old state has changed since it was planned on, so it was not copied. Comment /plan.");
        const location = locateState(this.#context, run);
        const commands = new StateCommands(this.#context, run, location);
        const present = await commands.pull();
        if (this.#progressAt(location.backend, present).kind !== "pending")
            throw new Error("The new address is no longer empty or unchanged, so nothing was copied over it. Comment /plan.");
        // A move back empties the outdated state first. The tool refuses that serial if anyone has written since it was read.
        const { lineage, serial = 0 } = present.state;
        const replaces = !(0,state_copy/* holdsNothing */.aZ)(present.state);
        if (replaces)
            await this.#push(commands, JSON.stringify({ version: 4, serial: serial + 1, lineage }));
        // The first write to a backend gets a random lineage, whatever was pushed. HCP Terraform allows no second one.
        if (!lineage && !["local", ...KEEP_LINEAGE].includes(location.backend))
            await this.#push(commands, JSON.stringify({ version: 4, serial: 0, lineage: (0,external_node_crypto_.randomUUID)() }));
        // The tool adds one to what is pushed. A server that keeps versions by serial must never see the serial go back.
        await this.#push(commands, (0,state_copy/* textOfCopy */.qF)(this.#old, replaces ? serial + 2 : serial));
        if (!(0,state_copy/* hasSameContents */.Xy)(state, (await commands.pull()).state))
            throw new Error("The copy that was read back differs from the old state, which is unchanged. Comment /plan.");
        await installProvidersOf(this.#context, run, text);
    }
    #progressAt(backend, { state }) {
        const progress = (0,state_copy/* moveProgress */.R7)(this.#old.state, state, this.#old.original);
        const wouldReplace = progress.kind === "pending" && !(0,state_copy/* holdsNothing */.aZ)(state);
        return wouldReplace && KEEP_LINEAGE.includes(backend) ? { kind: "refused", why: "occupied" } : progress;
    }
    async #push(commands, text) {
        const path = (0,external_node_path_.join)(this.#privateDir, "push.json");
        (0,external_node_fs_.writeFileSync)(path, text, { mode: 0o600 });
        await commands.push(path).finally(() => (0,external_node_fs_.rmSync)(path));
    }
}

;// CONCATENATED MODULE: ./packages/runner/src/saved-plan/attempt-plan.ts















/** One attempt to plan a unit into `files`. Whatever goes wrong comes back as a failed or a deferred plan. */
async function attemptPlan({ context, states, handedOn, stacks }, request, files, plans) {
    const { log, commands, warnings } = createTranscript();
    let driver;
    let command;
    const decline = async () => {
        const output = command?.isOpen ? (await command.end("declined")).output : "";
        return output === "" ? [] : [{ title: "after the plan", output }];
    };
    const learned = new Set();
    const learn = (secrets) => {
        for (const secret of secrets)
            learned.add(secret);
    };
    const readPlannedOutputs = async (configPath) => {
        const outputs = await plans.read(configPath);
        learn(outputs?.secrets ?? []);
        return outputs;
    };
    try {
        await stacks.generate(request.unit);
        learn([...stacks.secrets]);
        const chosen = await chooseDriver(context, request, { log, readPlannedOutputs }, learn);
        if (chosen === "excluded")
            return { kind: "excluded" };
        driver = chosen;
        if (request.purpose === "apply")
            refuseMocks(driver.upstream);
        learn(await handedOn.secretsBehind(driver.upstream, log));
        const move = request.oldState && (await StateMove.open(context, request.oldState, files.directory));
        const finished = await driver.plan(files, log, move);
        const setting = driver.setting();
        if (request.purpose === "apply" && setting && !finished.failed)
            command = new OpenCommand(driver, { files, setting, move }, (error) => messageForReport(error, context));
        learn(driver.upstreamSecrets);
        if (setting)
            learn(await secretsReadByPlan(context, setting.run, files, log));
        if (finished.failed)
            throw new Error(errorOutputOf(finished));
        if (!setting || finished.planText === undefined)
            throw new Error(`${finished.title} ended without planning.`);
        states.notePlan(request.unit, setting);
        const { engine, upstream } = driver;
        // Terragrunt owns up to some mocks only while it plans.
        if (request.purpose === "apply")
            refuseMocks(upstream);
        const { applyCommand } = argumentsFor(request.operation);
        const reencrypts = request.operation.kind === "update" && (await needsNewEncryption(context, setting));
        return {
            kind: "planned",
            engine,
            commands,
            output: finished.planText,
            jsonPath: files.json,
            warnings,
            ...(await plans.facts(driver, setting.run)),
            upstreamSecrets: [...learned],
            state: { address: setting.state.address, lasting: setting.state.lasting },
            code: setting.code,
            reencrypts,
            move: move?.progress,
            afterHook: driver.afterHooks.some(({ enabled, commands }) => enabled && commands.includes(applyCommand)),
            narrowedBy: narrowingFlags(setting.run, [finished.planText, (0,external_node_util_.stripVTControlCharacters)(finished.stderr)], files.json),
            apply: (onLine) => applyPlan(context, request, command, onLine),
            endUnchanged: async () => (await command?.end("unchanged")) ?? { exitCode: 0, output: "" },
            discard: () => decline().finally(() => (0,external_node_fs_.rmSync)(files.directory, { recursive: true, force: true })),
        };
    }
    catch (error) {
        commands.push(...(await decline()));
        learn([...(driver?.inputSecrets() ?? []), ...(await knownSecrets(context))]);
        learn(secretsInFailedPlan(context, files, [...learned]));
        const message = messageForReport(error, context);
        if (!(error instanceof MissingOutputs)) {
            const onUnknowns = !context.options.signal.aborted && plans.mayHaveFailedOnUnknowns(driver);
            return { kind: "failed", engine: driver?.engine, commands, error: message, secrets: [...learned], onUnknowns };
        }
        const redactor = new plan_redactor/* Redactor */.p();
        redactor.learn(learned);
        return {
            kind: "deferred",
            waitsFor: plans.labelsOf(error.configPaths),
            reason: redactor.redact(message),
            commands: commands.map(({ title, output }) => ({ title, output: redactor.redact((0,pieces/* wholeText */.r0)(output)) })),
        };
    }
}
/** Even a mock that the configuration allows for `apply`: a placeholder must not reach real state. */
function refuseMocks(upstream) {
    const mocked = upstream.filter((each) => each.mocked).map(({ configPath }) => configPath);
    if (mocked.length > 0)
        throw new MissingOutputs("Mocks would stand in for outputs that do not exist yet, and a mock is never applied.", mocked);
}
async function applyPlan(context, { unit }, command, onLine) {
    if (!command)
        return { exitCode: 1, output: "A plan made for review may hold mocks, and is never applied.\n" };
    const outcome = await command.end("apply", onLine);
    const directory = (0,external_node_path_.join)(context.options.cwd, unit.dir);
    for (const configPath of context.outputs.keys())
        if ((0,external_node_path_.dirname)(configPath) === directory)
            context.outputs.delete(configPath);
    return outcome;
}

;// CONCATENATED MODULE: ./packages/core/src/terraform/mistakes.ts
/** The tools' errors that no value of a variable can cure. */
const MISTAKE = /^Error: (Unsupported (argument|block type)|Missing required argument|Reference to undeclared |Duplicate |Call to unknown function|Invalid (resource type|data source|value for (input )?variable)|No value for required variable)/m;
/** Whether a plan on unknown values would have failed on the real ones too. */
function isMistake(error) {
    return MISTAKE.test(error);
}

;// CONCATENATED MODULE: ./packages/runner/src/saved-plan/fall-back.ts


/** Plans a unit on true unknowns. Where that cannot be done it falls back to stand-ins, and says why. */
async function planWithFallback(attempt) {
    const first = await attempt(true);
    if (first.kind !== "failed" || !first.onUnknowns)
        return first;
    const second = await attempt(false);
    if (second.kind === "deferred" && isMistake(first.error))
        return first;
    if (second.kind !== "planned" && second.kind !== "deferred")
        return second;
    const redactor = new plan_redactor/* Redactor */.p();
    redactor.learn(first.secrets);
    const error = redactor.redact(first.error);
    return { ...second, noUnknowns: /^Error: (.*)/m.exec(error)?.[1] ?? error.split("\n")[0] };
}

;// CONCATENATED MODULE: ./packages/runner/src/saved-plan/handed-on-secrets.ts





/** An input loses its sensitive mark, so a dependency may hand on, unmarked, the secrets of its own dependencies. */
class HandedOnSecrets {
    #context;
    #discoverer;
    /** By configuration file: those of the units whose outputs it reads. */
    #sources = new Map();
    constructor(context) {
        this.#context = context;
        this.#discoverer = (0,discover/* createDiscoverer */.f)(context.tree, context.invocation);
    }
    /** The sensitive outputs of the units that these dependencies read, at any depth. */
    async secretsBehind(upstream, log) {
        const behind = new Set(upstream.flatMap(({ configPath }) => this.#sourcesOf(configPath)));
        const secrets = [];
        for (const path of behind) {
            for (const source of this.#sourcesOf(path))
                behind.add(source);
            const outputs = await dependency_outputs_readOutputs(this.#context, path).catch(() => undefined);
            if (outputs)
                secrets.push(...outputs.secrets);
            else
                log.warn(`Cannot read the outputs of ${this.#context.label((0,external_node_path_.dirname)(path))}, so a secret of it that is handed on unmarked is not hidden.`);
        }
        return secrets;
    }
    #sourcesOf(configPath) {
        const { tree } = this.#context;
        return (0,maps/* getOrAdd */.P)(this.#sources, configPath, () => this.#discoverer
            .discover(configPath)
            .outputsRead.flatMap((path) => (tree.kind(path) === "file" ? path : ((0,config_files/* configFileIn */.kU)(tree, path) ?? []))));
    }
}

;// CONCATENATED MODULE: ./packages/runner/src/saved-plan/planned-upstream.ts








/** The plans of a unit's dependencies, as one attempt to plan it reads them. */
class PlannedUpstream {
    #context;
    #request;
    #trueUnknowns;
    #plans = new Map();
    /** Without `trueUnknowns`, an output that is not known yet stays as it is now, or else is its mock. */
    constructor(context, request, trueUnknowns) {
        this.#context = context;
        this.#request = request;
        this.#trueUnknowns = trueUnknowns;
    }
    async read(configPath) {
        const plan = await this.#request.upstreamPlan?.(this.#labelOf(configPath));
        this.#plans.set(configPath, plan);
        return plan && this.#trueUnknowns ? (0,planned_outputs/* withTrueUnknowns */.Uy)(plan.outputs) : plan?.outputs;
    }
    /** Whether an unknown value may be why the attempt failed. `driver` is undefined if it got no further than evaluating. */
    mayHaveFailedOnUnknowns(driver) {
        if (driver)
            return driver.waitingInputs.length > 0;
        return this.#trueUnknowns && [...this.#plans.values()].some((plan) => (plan?.outputs.unknown.size ?? 0) > 0);
    }
    async facts({ upstream, engine, waitingInputs }, run) {
        const where = (test) => this.labelsOf(upstream.filter(test).map(({ configPath }) => configPath));
        const unsure = where((each) => engine.name !== "native" || !this.#isSure(each));
        const standIns = await Promise.all(upstream.map((each) => this.#standIns(each)));
        const reached = waitingInputs.length > 0 ? reachOf(modulesOf(run), waitingInputs.map(standInFor)).objects : new Map();
        // Two blocks may name one dependency, and each read other outputs of it.
        const readOf = (path) => (0,hcl_values/* object */.Ik)(upstream
            .filter(({ configPath }) => configPath === path)
            .flatMap(({ outputs }) => [...outputs].filter(([, value]) => (0,hcl_values/* isKnown */.qE)(value))));
        return {
            mocked: where(({ mocked }) => mocked),
            readsOutputsOf: where(() => true),
            plannedOn: where(() => true).filter((label) => !unsure.includes(label)),
            awaits: where((each) => each.mocked || this.#unknownIn(each).length > 0),
            awaited: { reached, standIns: standIns.flat() },
            upstreamOutputs: (0,json/* encodeJson */.P)((0,hcl_values/* object */.Ik)(upstream.map(({ configPath }) => [this.#labelOf(configPath), readOf(configPath)]))),
        };
    }
    labelsOf(configPaths) {
        return [...new Set(configPaths.map((path) => this.#labelOf(path)))].sort();
    }
    #labelOf(configPath) {
        return this.#context.label((0,external_node_path_.dirname)(configPath));
    }
    /** The outputs that were read, and that the dependency's plan does not wholly know. */
    #unknownIn({ configPath, outputs }) {
        return [...outputs.keys()].filter((name) => this.#plans.get(configPath)?.outputs.unknown.has(name));
    }
    #isSure(upstream) {
        const isFirm = this.#plans.get(upstream.configPath)?.isFirm === true;
        return isFirm && !upstream.mocked && (this.#trueUnknowns || this.#unknownIn(upstream).length === 0);
    }
    /** What was read that is a mock, or is about to change. */
    async #standIns(upstream) {
        const { configPath, mocked, outputs, mocks } = upstream;
        const isStale = !this.#trueUnknowns && this.#unknownIn(upstream).length > 0;
        if (!mocked && !isStale)
            return [];
        const planned = this.#plans.get(configPath)?.outputs;
        const { values } = planned ? (0,planned_outputs/* withTrueUnknowns */.Uy)(planned) : await dependency_outputs_readOutputs(this.#context, configPath);
        const lasting = new Set(textsIn((0,hcl_values/* object */.Ik)(values)));
        return textsIn(mocks ?? (0,hcl_values/* object */.Ik)(outputs)).filter((text) => !lasting.has(text));
    }
}
function textsIn(value) {
    if ((0,hcl_values/* isMapping */.pi)(value))
        return [...value.entries.values()].flatMap(textsIn);
    if ((0,hcl_values/* isSequence */.wZ)(value))
        return value.items.flatMap(textsIn);
    if ((0,hcl_values/* isNumber */.Et)(value))
        return [(0,json/* encodeJson */.P)(value)];
    return typeof value === "string" && value !== "" ? [value] : [];
}

// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/functions/files.ts + 1 modules
var files = __webpack_require__(14246);
;// CONCATENATED MODULE: ./packages/runner/src/saved-plan/read-secrets.ts
















const TERRAGRUNT_DIAGNOSTIC = /\.hcl(?:\.json)?:\d+,\d+-[\d,]+: /;
/** The secrets that a unit is given by its dependencies, by sops and through `terraform_remote_state`. */
async function readSecrets(context, states, unit) {
    const directory = (0,external_node_path_.join)(context.options.cwd, unit.dir);
    if (!(0,external_node_fs_.existsSync)(directory))
        return [];
    const { secrets, isBroken } = unit.kind === "plain" ? { secrets: [] } : await configured(context, context.configFile(directory));
    // Only a plan could evaluate the data sources afresh, and the state has those whose values it may hold.
    const pulled = isBroken ? undefined : await states.pull(unit).catch(unlessUnevaluable);
    const log = quietLogger(context.options.log);
    const read = pulled ? await remoteStateSecrets(context, pulled.run, remoteStateReadsInState(pulled.state), log) : [];
    return [...new Set([...secrets, ...read])];
}
async function configured(context, configPath) {
    const everyUnit = fallback_fallbackForRun(context);
    if (everyUnit)
        return configuredByTerragrunt(context, configPath, everyUnit);
    const evaluation = {
        configPath,
        args: ["plan"],
        log: quietLogger(context.options.log),
        mockMissingState: true,
        readOutputs: (path) => dependency_outputs_readOutputs(context, path),
    };
    const answer = await evaluate_evaluate(context, evaluation, (host) => context.resolver.resolve(configPath, host)).catch(unlessUnevaluable);
    if (answer?.kind === "resolved")
        return { secrets: answer.secrets };
    if (answer)
        return configuredByTerragrunt(context, configPath, fallback_fallbackFor(context, answer.reasons));
    const { dependencyPaths, indirectDependencies } = read_secrets_discover(context, configPath);
    const outputs = await secretsOf(context, [...dependencyPaths, ...indirectDependencies]);
    return { secrets: [...context.lookups.secrets(), ...outputs] };
}
async function configuredByTerragrunt(context, configPath, fallback) {
    const { reads, dependencyPaths, indirectDependencies } = read_secrets_discover(context, configPath);
    const { document, secrets, undecrypted } = await renderWithSecrets(context, configPath, fallback, reads.files);
    const isBroken = typeof document !== "string";
    if (isBroken && undecrypted.length > 0)
        throw document;
    const declared = isBroken
        ? dependencyPaths
        : readRendered(document).dependencies.map((each) => (0,external_node_path_.resolve)((0,external_node_path_.dirname)(configPath), each.configPath));
    // Discovery knows the units of a stack.
    const inStacks = declared.some((path) => (0,config_files/* stackFileOf */.Nu)(context.tree, path)) ? dependencyPaths : [];
    const sources = [
        ...declared.filter((path) => !(0,config_files/* stackFileOf */.Nu)(context.tree, path)),
        ...inStacks,
        ...indirectDependencies,
    ];
    return { secrets: [...secrets, ...(await secretsOf(context, sources))], isBroken };
}
function read_secrets_discover({ tree, invocation }, configPath) {
    return (0,discover/* createDiscoverer */.f)(tree, invocation).discover(configPath);
}
/** Each path is a unit's directory or its configuration file. */
async function secretsOf(context, paths) {
    const secrets = [];
    for (const path of paths) {
        const file = context.tree.kind(path) === "file" ? path : (0,config_files/* configFileIn */.kU)(context.tree, path);
        if (file !== undefined)
            secrets.push(...(await dependency_outputs_readOutputs(context, file)).secrets);
    }
    return secrets;
}
/** A fault in the configuration, or a dependency that was never applied, must not stop the pull request that fixes it. */
function unlessUnevaluable(error) {
    if (error instanceof MissingOutputs || (error instanceof diagnostics/* HclError */.sG && !(0,files/* isUndecryptable */.He)(error)))
        return undefined;
    const log = error instanceof ProcessFailure ? error.finished.stderr : "";
    if (lacksOutputs(log) || (TERRAGRUNT_DIAGNOSTIC.test(log) && !log.includes('"sops_decrypt_file" failed')))
        return undefined;
    throw error;
}

;// CONCATENATED MODULE: ./packages/runner/src/saved-plan/initialize-unit.ts


















const SELECTS_WORKSPACE = /\bworkspace\s+(?:select|new)\s+(?:-\S+\s+)*(\S+)/g;
const NOT_STARTED = {
    title: "version",
    failed: false,
    exitCode: 0,
    stdout: "",
    stderr: "",
    output: "",
    timedOut: false,
};
/** Runs `init` if need be, and gives the run that a plan would be. */
async function initializeUnit(context, unit) {
    const directory = (0,external_node_path_.join)(context.options.cwd, unit.dir);
    if (unit.kind === "plain")
        return natively(context, (await openPlainRoot(context, unit, directory)).unit);
    const configPath = context.configFile(directory);
    const opened = await openForReading(context, configPath, ["plan"]);
    if ("reason" in opened)
        return withTerragrunt(context, directory, configPath, opened);
    await runReadConfigHooks(context, directory, opened.config, opened.binary, quietLogger(context.options.log));
    return natively(context, opened);
}
async function natively(context, unit) {
    const { terraform, errors } = unit.config;
    const log = quietLogger(context.options.log);
    const runs = [];
    const { last } = await withRetries(context, { rules: errors, log }, () => runToolCommand(context, unit, {
        args: ["version"],
        initializes: true,
        query: true,
        log,
        env: extraEnvironment(terraform.extraArguments, "plan"),
        // Only the `init` that comes first is wanted.
        async instead(run) {
            runs.unshift(run);
            return NOT_STARTED;
        },
    }));
    const [run] = runs;
    if (last.failed || !run)
        throw new ProcessFailure(last);
    return afterHooks({ ...run, args: ["plan", ...addedArguments(unit, "plan")] }, terraform.beforeHooks);
}
async function withTerragrunt(context, directory, configPath, fallback) {
    const log = quietLogger(context.options.log);
    const rendered = readRendered(await renderWithTerragrunt(context, configPath, fallback, log));
    const binary = await context.binary(directory, rendered.terraformBinary);
    const files = planFilesIn(scratchDirectory(context.options.env));
    try {
        const args = ["run", "--no-auto-retry", "--", "init", "-input=false", "-no-color"];
        const ofPlan = renderedPlanArguments(context, configPath, rendered);
        const env = installToolWrapper(files, binary.path, directory, ofPlan);
        const { last } = await withRetries(context, { rules: undefined, log }, () => context.exclusively(directory, () => {
            discardEarlierCopy(context, directory, rendered);
            return runTerragrunt(context, { configPath, fallback, args, log, stdout: "hidden", env });
        }));
        const init = takeRecordedRun(files, "init", binary);
        if (last.failed || !init)
            throw new ProcessFailure(last);
        const onlyForInit = extraEnvironment(rendered.extraArguments, "init");
        const kept = Object.entries(init.env).filter(([name]) => !Object.hasOwn(onlyForInit, name));
        const run = {
            ...init,
            args: ["plan", ...ofPlan.args],
            env: { ...context.options.env, ...Object.fromEntries(kept), ...ofPlan.env },
        };
        return afterHooks(run, rendered.beforeHooks);
    }
    finally {
        (0,external_node_fs_.rmSync)(files.directory, { recursive: true, force: true });
    }
}
/** The hooks of a plan may do anything, so they are not run. One that selects a workspace is read instead. */
function afterHooks(run, hooks) {
    let { selectedWorkspace } = run;
    for (const { name, commands, execute, enabled } of run.env.TF_WORKSPACE ? [] : hooks) {
        if (!enabled || !commands.includes("plan"))
            continue;
        for (const [, word = ""] of execute.join(" ").matchAll(SELECTS_WORKSPACE)) {
            selectedWorkspace = /^(["']?)([\w.-]+)\1;?$/.exec(word)?.[2];
            if (selectedWorkspace === undefined)
                throw new Error(`The hook "${name}" works out the workspace as it runs. Set TF_WORKSPACE in env_vars instead.`);
        }
    }
    return { ...run, selectedWorkspace };
}

;// CONCATENATED MODULE: ./packages/runner/src/saved-plan/state-lock.ts





/** Initializes a unit as its plan would, and runs none of the plan's hooks. */
async function openStateLock(context, unit) {
    const run = await initializeUnit(context, unit);
    const { address, backend, workspace } = locateState(context, run);
    const { flags } = (0,terraform_arguments/* parseCommand */.RM)(["plan", ...effectiveArguments(run)]);
    const variables = variableFlagsIn(context, run, "force-unlock", flags.flat());
    return {
        address,
        backend,
        async release(id) {
            const args = ["force-unlock", "-force", "-no-color", ...variables, id];
            const { failed, output } = await askTool(context, run, args, workspaceToName({ backend, workspace }));
            return failed ? { kind: "failed", error: (0,external_node_util_.stripVTControlCharacters)(output).trim() } : { kind: "released" };
        },
    };
}

;// CONCATENATED MODULE: ./packages/runner/src/saved-plan/state-reader.ts





/** Reads the states of one tree's units. */
class StateReader {
    #context;
    /** By label. */
    #planned = new Map();
    constructor(context) {
        this.#context = context;
    }
    /** A unit that has been planned is read just as its plan read it, and its working copy is left alone. */
    notePlan({ label }, setting) {
        this.#planned.set(label, setting);
    }
    async contents(unit) {
        const { address, state } = await this.pull(unit);
        return { address, resources: (0,state_json/* resourceIdentities */.$s)(state) };
    }
    /** Plain roots may share a directory, which each initializes for itself, so reads there take turns. */
    pull(unit, { unlocked = false } = {}) {
        const context = this.#context;
        const directory = (0,external_node_path_.join)(context.options.cwd, unit.dir);
        return context.exclusively(`${directory} state`, async () => {
            const planned = this.#planned.get(unit.label);
            const holds = planned && locateState(context, planned.run).address === planned.state.address;
            const run = holds ? planned.run : await initializeUnit(context, unit);
            const location = locateState(context, run);
            const commands = new StateCommands(context, run, location);
            const read = async () => {
                if (unlocked && !commands.namesFileByFlag)
                    await commands.requireUnlocked();
                return commands.pull();
            };
            const file = location.lasting ? await context.exclusively(directory, read) : NO_STATE;
            return { run, address: location.address, ...file };
        });
    }
}

;// CONCATENATED MODULE: ./packages/runner/src/saved-plan/create-planner.ts
















function createPlanner(options) {
    const shared = createTranscript();
    const env = { TF_IN_AUTOMATION: "true", ...options.env };
    const context = new RunContext({
        ...options,
        env,
        cwd: (0,external_node_fs_.realpathSync)(options.root),
        log: shared.log,
        unattended: true,
    });
    const scratch = new Set();
    const discards = [];
    const states = new StateReader(context);
    const handedOn = new HandedOnSecrets(context);
    const stacks = new JobStacks(context);
    const explain = (what, { label }) => (error) => {
        throw new Error(`Cannot read the ${what} of ${label}: ${messageForReport(error, context)}`);
    };
    const read = (what, unit, action) => stacks.generate(unit).then(action).catch(explain(what, unit));
    const secretsOf = async (unit) => {
        const isGenerated = await stacks.generate(unit).then(() => true, unlessUnevaluable);
        return isGenerated ? [...(await readSecrets(context, states, unit)), ...stacks.secrets] : knownSecrets(context);
    };
    return {
        generate: (unit) => stacks.generate(unit).catch(explain("stack", unit)),
        readState: (unit) => read("state", unit, () => states.contents(unit)),
        pullState: (unit, how) => read("state", unit, () => states.pull(unit, how)),
        openStateLock: (unit) => read("backend", unit, () => openStateLock(context, unit)),
        readSecrets: (unit) => secretsOf(unit).catch(explain("secrets", unit)),
        plan: (request) => planWithFallback(async (trueUnknowns) => {
            const directory = scratchDirectory(options.env);
            scratch.add(directory);
            const plans = new PlannedUpstream(context, request, trueUnknowns);
            const files = planFilesIn(directory);
            const attempt = (0,operation/* abandonsUnit */.x4)(request.operation)
                ? await abandonPlan(read("state", request.unit, () => states.pull(request.unit)), files)
                : await attemptPlan({ context, states, handedOn, stacks }, request, files, plans);
            if (attempt.kind === "planned") {
                discards.push(attempt.discard);
                return { ...attempt, warnings: [...attempt.warnings, ...shared.warnings.splice(0)] };
            }
            remove(directory);
            return attempt;
        }),
        async close() {
            for (const discard of discards)
                await discard();
            for (const directory of scratch)
                remove(directory);
            await context.close();
        },
    };
}
function remove(directory) {
    (0,external_node_fs_.rmSync)(directory, { recursive: true, force: true });
}

// EXTERNAL MODULE: ./node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(30629);
// EXTERNAL MODULE: ./packages/core/src/stored/settings.ts
var settings = __webpack_require__(44069);
;// CONCATENATED MODULE: ./packages/core/src/policy/verdict.ts



const verdict = schemas/* object */.Ikc({
    gate: schemas/* enum */.k5n(settings/* GATES */.JH),
    status: schemas/* enum */.k5n(["clean", "findings", "failed", "error"]),
    blocks: schemas/* boolean */.zMY(),
    headline: schemas/* string */.YjP(),
    findings: schemas/* array */.YOg(schemas/* object */.Ikc({
        resource: schemas/* string */.YjP().optional(),
        rule: schemas/* string */.YjP().optional(),
        message: schemas/* string */.YjP(),
        severity: schemas/* enum */.k5n(["failure", "warning"]),
    })),
    output: schemas/* string */.YjP(),
});
/** The verdict of a built-in gate that is not marked advisory. */
function verdictOf(gate, result, env) {
    const strict = strictVerdictOf(gate, result);
    // With checks to fail hard on, checkov itself passes the others.
    const softFails = gate === "checkov" && /^(?:1|true|yes)$/i.test(env.CHECKOV_SOFT_FAIL ?? "") && !env.CHECKOV_HARD_FAIL_ON;
    return softFails ? advisory(strict) : strict;
}
function strictVerdictOf(gate, result) {
    const { headline } = result;
    if (result.kind !== "checked") {
        return { gate, status: "error", blocks: true, headline, findings: [], output: result.detail };
    }
    const { findings, fails } = result;
    const status = fails ? "failed" : findings.length > 0 ? "findings" : "clean";
    return { gate, status, blocks: fails, headline, findings, output: findings.map(describe).join("\n") };
}
/** An advisory gate's failures are findings. Its errors stay errors. */
function advisory(blocking) {
    return { ...blocking, blocks: false, status: blocking.status === "failed" ? "findings" : blocking.status };
}
/**
 * Configurations that call the scripts list all three from the start, before they have a policy or a pricing key,
 * and count on that not failing a plan. Nor do they expect a cost to, until they set a limit.
 */
function scriptVerdictOf(gate, result, env) {
    const tolerated = gate === "infracost" ? !env.TFPR_COST_LIMIT : result.kind === "unconfigured";
    const builtIn = verdictOf(gate, result, env);
    return tolerated ? advisory(builtIn) : builtIn;
}
/** What a gate's script prints. */
function verdictText({ gate, headline, output }) {
    return `${gate}: ${headline}\n${output}`.trimEnd();
}
/** Reads verdicts that were written as JSON, one a line. Gives `undefined` if any line is something else. */
function parseVerdicts(lines) {
    const written = lines.split("\n").filter((line) => line !== "");
    return schemas/* array */.YOg(verdict).safeParse(written.map(json_tree/* tryParseJson */.Bl)).data;
}
function describe({ severity, resource, rule, message }) {
    return `${severity === "failure" ? "FAIL" : "WARN"} ${resource ? `${resource}: ` : ""}${message}${rule ? ` (${rule})` : ""}`;
}

;// CONCATENATED MODULE: ./packages/core/src/policy/result.ts

function broken(headline, detail) {
    return { kind: "broken", headline, detail };
}
function parseReport(schema, { stdout }) {
    return schema.safeParse((0,json_tree/* tryParseJson */.Bl)(stdout)).data;
}
/** Standard output is left out: a report that is cut short may quote the plan. */
function unreadable(tool, { exitCode, stderr }) {
    const headline = exitCode === 0 ? "gave a report that cannot be read" : `could not run (exit code ${exitCode})`;
    return broken(headline, stderr.trim() || `${tool} gave no reason. Run it on this plan's JSON to see what it prints.`);
}

;// CONCATENATED MODULE: ./packages/core/src/policy/checkov.ts


const summary = schemas/* object */.Ikc({ passed: schemas/* number */.aig(), failed: schemas/* number */.aig(), skipped: schemas/* number */.aig(), parsing_errors: schemas/* number */.aig() });
// A failed check also quotes the resource's values, sensitive ones included. Only these fields are taken.
const failedCheck = schemas/* object */.Ikc({ check_id: schemas/* string */.YjP(), check_name: schemas/* string */.YjP(), resource: schemas/* string */.YjP() });
const scan = schemas/* object */.Ikc({ summary, results: schemas/* object */.Ikc({ failed_checks: schemas/* array */.YOg(failedCheck) }) });
/** One object for one framework, a list for several, and the bare summary when no check applied. */
const report = schemas/* union */.KCZ([
    schemas/* array */.YOg(scan).min(1),
    scan.transform((one) => [one]),
    summary.transform((bare) => [{ summary: bare, results: { failed_checks: [] } }]),
]);
/** Reads `checkov --output json`. */
function readCheckov(output) {
    const scans = parseReport(report, output);
    if (!scans)
        return unreadable("checkov", output);
    const total = (field) => scans.reduce((sum, { summary }) => sum + summary[field], 0);
    const [passed, failed, skipped] = [total("passed"), total("failed"), total("skipped")];
    if (total("parsing_errors") > 0) {
        return broken("could not read the plan", "checkov could not parse the plan's JSON. A newer checkov may know its format.");
    }
    const findings = scans
        .flatMap(({ results }) => results.failed_checks)
        .map(({ resource, check_id, check_name }) => {
        return { resource, rule: check_id, message: check_name, severity: "failure" };
    });
    if (findings.length === 0 && (failed > 0 || output.exitCode !== 0))
        return unreadable("checkov", output);
    const note = skipped > 0 ? `, ${skipped} skipped` : passed + failed === 0 ? " (no check applies to this plan)" : "";
    // The exit code follows soft-fail and hard-fail-on, wherever they were set.
    return {
        kind: "checked",
        headline: `${passed} passed, ${failed} failed${note}`,
        findings,
        fails: output.exitCode !== 0,
    };
}

// EXTERNAL MODULE: ./packages/core/src/plan/log-lines.ts
var log_lines = __webpack_require__(67662);
// EXTERNAL MODULE: ./packages/core/src/text/plural.ts
var plural = __webpack_require__(69918);
;// CONCATENATED MODULE: ./packages/core/src/policy/conftest.ts




const result = schemas/* object */.Ikc({ msg: schemas/* string */.YjP(), metadata: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish() });
const results = schemas/* array */.YOg(result).default([]);
const conftest_report = schemas/* array */.YOg(schemas/* object */.Ikc({ namespace: schemas/* string */.YjP(), successes: schemas/* number */.aig(), failures: results, warnings: results, exceptions: results }));
const ADDRESSES = new RegExp(log_lines/* ADDRESS */.BD, "gu");
/** Reads `conftest test --output json`. `addresses` are the plan's resources, by which findings are filed. */
function readConftest(output, addresses) {
    const namespaces = parseReport(conftest_report, output);
    if (!namespaces)
        return unreadable("conftest", output);
    const failures = namespaces.flatMap(({ failures }) => failures.map((one) => findingOf(one, "failure", addresses)));
    const warnings = namespaces.flatMap(({ warnings }) => warnings.map((one) => findingOf(one, "warning", addresses)));
    const excepted = namespaces.flatMap(({ exceptions }) => exceptions).length;
    const passed = namespaces.reduce((sum, { successes }) => sum + successes, 0);
    const findings = [...failures, ...warnings];
    if (output.exitCode !== 0 && findings.length === 0)
        return unreadable("conftest", output);
    if (passed + excepted + findings.length === 0) {
        const searched = namespaces.map(({ namespace }) => namespace).join(", ");
        const detail = `No deny, violation or warn rule is in the package ${searched}. Move the rules there, or name their package in CONFTEST_NAMESPACE or conftest.toml.`;
        return broken("no rules ran", detail);
    }
    const headline = [
        `${passed} passed`,
        `${failures.length} failed`,
        ...(warnings.length > 0 ? [(0,plural/* count */.U9)(warnings.length, "warning")] : []),
        ...(excepted > 0 ? [(0,plural/* count */.U9)(excepted, "exception")] : []),
    ].join(", ");
    // conftest.toml may ask to fail on warnings, or never to fail, and the exit code follows it.
    return { kind: "checked", headline, findings, fails: output.exitCode !== 0 };
}
function findingOf({ msg, metadata }, severity, addresses) {
    const named = [metadata?.resource, metadata?.address].find((value) => typeof value === "string");
    const mentioned = msg.match(ADDRESSES)?.map((word) => word.replace(/\.$/, ""));
    const resource = named ?? mentioned?.find((word) => addresses.has(word));
    const rule = typeof metadata?.query === "string" ? metadata.query.replace(/^data\./, "") : undefined;
    const message = resource && msg.startsWith(`${resource}: `) ? msg.slice(resource.length + 2) : msg;
    return { resource, rule, message, severity };
}

;// CONCATENATED MODULE: ./packages/core/src/policy/infracost.ts


/** A decimal in a string, or null for what has no price until its usage is known. */
const cost = schemas/* string */.YjP()
    .regex(/^-?\d+(\.\d+)?$/)
    .nullable()
    .transform(Number);
const infracost_report = schemas/* object */.Ikc({
    currency: schemas/* string */.YjP().regex(/^[A-Z]{3}$/),
    totalMonthlyCost: cost,
    diffTotalMonthlyCost: cost,
    projects: schemas/* array */.YOg(schemas/* object */.Ikc({
        metadata: schemas/* object */.Ikc({ errors: schemas/* array */.YOg(schemas/* object */.Ikc({ message: schemas/* string */.YjP() })).nullish() }).nullish(),
        diff: schemas/* object */.Ikc({ resources: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), monthlyCost: cost.optional() })).nullish() })
            .nullish(),
    }))
        .min(1),
});
/** Reads `infracost breakdown --format json`. The gate fails when the monthly cost rises by more than `limit`. */
function readInfracost(output, limit) {
    const estimate = output.exitCode === 0 ? parseReport(infracost_report, output) : undefined;
    if (!estimate)
        return unreadable("infracost", output);
    const { currency, totalMonthlyCost, diffTotalMonthlyCost, projects } = estimate;
    const errors = projects.flatMap(({ metadata }) => metadata?.errors ?? []);
    if (errors.length > 0)
        return broken("could not price the plan", errors.map(({ message }) => message).join("\n"));
    const money = (amount) => `${amount.toFixed(2)} ${currency}`;
    const rises = projects
        .flatMap(({ diff }) => diff?.resources ?? [])
        .map(({ name, monthlyCost = 0 }) => ({ name, monthlyCost }))
        .filter(({ monthlyCost }) => cents(monthlyCost) > 0)
        .sort((a, b) => b.monthlyCost - a.monthlyCost)
        .map(({ name, monthlyCost }) => {
        return { resource: name, message: `Costs ${money(monthlyCost)} more a month`, severity: "warning" };
    });
    const overLimit = limit !== undefined && cents(diffTotalMonthlyCost) > cents(limit)
        ? [{ message: `The monthly cost rises by more than the limit of ${money(limit)}`, severity: "failure" }]
        : [];
    const sign = diffTotalMonthlyCost > 0 ? "+" : "";
    const change = cents(diffTotalMonthlyCost) === 0 ? "no change" : sign + money(diffTotalMonthlyCost);
    const headline = `${money(totalMonthlyCost)} a month (${change})`;
    return { kind: "checked", headline, findings: [...overLimit, ...rises], fails: overLimit.length > 0 };
}
function cents(amount) {
    return Math.round(amount * 100);
}

;// CONCATENATED MODULE: ./packages/runner/src/steps/gate-rules.ts




/** A pull request's own policies count only while the base branch has none, when they can only add to the rules. */
function conftestHome({ root, baseRoot }, env) {
    return [baseRoot, root].find((tree) => namesItsPolicies(tree) || holdsRego((0,external_node_path_.resolve)(tree, env.CONFTEST_POLICY || "policy")));
}
/**
 * checkov is strictest with no configuration, so a pull request may not bring the first one,
 * unless it brings the first `projects.yml` too, and with it the gate itself.
 */
function checkovHome({ root, baseRoot }) {
    const baseHasRules = [...projects_file/* PROJECTS_FILE_NAMES */.Zi, ".checkov.yaml", ".checkov.yml"].some((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(baseRoot, name)));
    return baseHasRules ? baseRoot : root;
}
function namesItsPolicies(tree) {
    return /^\s*"?(?:policy|update)"?\s*=/m.test((0,read_file/* readText */.yR)((0,external_node_path_.join)(tree, "conftest.toml")) ?? "");
}
function holdsRego(path) {
    if (!(0,external_node_fs_.existsSync)(path))
        return false;
    const files = (0,external_node_fs_.statSync)(path).isDirectory() ? (0,external_node_fs_.readdirSync)(path, { recursive: true, encoding: "utf8" }) : [path];
    return files.some((file) => file.endsWith(".rego"));
}

;// CONCATENATED MODULE: ./packages/runner/src/steps/run-gate.ts











const PREPARE = { conftest, checkov, infracost };
const NO_UPDATE_CHECKS = { CKV_SKIP_PACKAGE_UPDATE_CHECK: "true", INFRACOST_SKIP_UPDATE_CHECK: "true" };
/** Runs one gate's tool on a plan. Whatever goes wrong comes back as a reading, never as an exception. */
async function runGate(request) {
    const { gate, planJsonPath, env, signal, timeoutSeconds } = request;
    if (!planJsonPath)
        return broken("has no plan to check", `List ${gate} under post_plan or apply, where a plan exists.`);
    try {
        // Given a file that is no plan, the tools find nothing wrong with it.
        const plan = (0,plan_json/* parsePlan */.vS)((0,read_file/* fileBytes */.sG)(planJsonPath));
        const invocation = PREPARE[gate](request, planJsonPath, plan);
        if (invocation.kind !== "run")
            return invocation;
        const { args, cwd, read } = invocation;
        const timeoutMs = timeoutSeconds && timeoutSeconds * 1000;
        const output = await (0,run_child/* runChild */.w)({
            command: gate,
            args,
            cwd,
            // conftest crashes without a home.
            env: { HOME: (0,external_node_os_.homedir)(), ...env, ...NO_UPDATE_CHECKS },
            signal,
            timeoutMs,
        });
        if (output.timedOut)
            return broken(timedOutAfter(timeoutSeconds ?? 0), "Raise this step's timeout in projects.yml.");
        return read(output);
    }
    catch (error) {
        return broken("could not run", (0,text_message/* messageOf */.b)(error));
    }
}
function timedOutAfter(seconds) {
    return `timed out after ${(0,plural/* count */.U9)(seconds, "second")}`;
}
function conftest(request, planPath, plan) {
    const cwd = conftestHome(request, request.env);
    if (cwd === undefined) {
        const detail = "Nothing was checked. Add a .rego file to policy/ at the repository's root, or remove this step.";
        return { kind: "unconfigured", headline: "no policies found", detail };
    }
    const addresses = new Set(Array.from(plan.resource_changes ?? [], ({ address }) => address));
    const args = ["test", "--no-color", "--output", "json", "--parser", "json", planPath];
    return { kind: "run", args, cwd, read: (output) => readConftest(output, addresses) };
}
function checkov(request, planPath) {
    if (!planPath.endsWith(".json")) {
        return broken("could not run", "checkov passes over a plan unless its file's name ends in .json. Rename the file.");
    }
    const hardFailOn = request.env.CHECKOV_HARD_FAIL_ON;
    const args = [
        ...[
            "--file",
            planPath,
            "--framework",
            "terraform_plan",
            "--skip-download",
            "--output",
            "json",
            "--quiet",
            "--compact",
        ],
        ...(hardFailOn ? ["--soft-fail", "--hard-fail-on", hardFailOn] : []),
    ];
    return { kind: "run", args, cwd: checkovHome(request), read: readCheckov };
}
function infracost({ env, baseRoot }, planPath) {
    const limit = env.TFPR_COST_LIMIT ? Number(env.TFPR_COST_LIMIT) : undefined;
    if (limit !== undefined && !Number.isFinite(limit)) {
        return broken("could not run", "TFPR_COST_LIMIT must be a plain number, such as 250.");
    }
    if (!env.INFRACOST_API_KEY) {
        const detail = "Nothing was priced. Add a line INFRACOST_API_KEY=... to the secret TFPR_ENV, or remove this step.";
        return { kind: "unconfigured", headline: "no API key", detail };
    }
    const args = ["breakdown", "--path", planPath, "--format", "json", "--no-color"];
    return { kind: "run", args, cwd: baseRoot, read: (output) => readInfracost(output, limit) };
}

;// CONCATENATED MODULE: ./packages/runner/src/steps/shell-step.ts






/** One result for each gate script that the command called, and one for the command if there is more to say. */
async function runShellStep(step, { cwd, env, signal }) {
    const scratch = await (0,promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), "tfpr-step-"));
    try {
        const results = (0,external_node_path_.join)(scratch, "gates.jsonl");
        await (0,promises_.writeFile)(results, "");
        const child = await (0,run_child/* runChild */.w)({
            command: "bash",
            // One pipe for both streams keeps their lines in order.
            args: ["--noprofile", "--norc", "-eo", "pipefail", "-c", `exec 2>&1; ${step.run}`],
            cwd,
            env: { ...env, TFPR_GATE_RESULTS: results },
            signal,
            timeoutMs: step.timeoutSeconds * 1000,
        });
        // A step that tidies up and exits with 0 on an interrupt has not passed.
        if (signal.aborted)
            throw new run_child/* Interrupted */.j();
        return resultsOf(step, child, await (0,promises_.readFile)(results, "utf8"));
    }
    finally {
        await (0,promises_.rm)(scratch, { recursive: true, force: true });
    }
}
function resultsOf(step, child, written) {
    const verdicts = parseVerdicts(written);
    if (!verdicts)
        throw new Error("The step wrote to $TFPR_GATE_RESULTS, which is for the gate scripts alone.");
    const fails = child.timedOut || child.exitCode !== 0;
    const blocks = fails && !step.advisory;
    // The command has the last word, so `gate.sh || true` makes a gate advisory.
    const gates = verdicts.map((verdict) => ({ ...(blocks ? verdict : advisory(verdict)), name: verdict.gate }));
    const output = verdicts
        .reduce((rest, verdict) => rest.replace(`${verdictText(verdict)}\n`, ""), child.output)
        .trimEnd();
    const explained = !fails || (!child.timedOut && verdicts.some((verdict) => verdict.blocks));
    if (explained && gates.length > 0 && output === "")
        return gates;
    const [status, headline] = child.timedOut
        ? ["error", timedOutAfter(step.timeoutSeconds)]
        : statusOf(child.exitCode);
    return [...gates, { name: step.name, status, blocks, headline, findings: [], output }];
}
function statusOf(exitCode) {
    if (exitCode === 0)
        return ["clean", "passed"];
    // bash's codes for a command that is not executable, and for one that is not found.
    if (exitCode === 126 || exitCode === 127)
        return ["error", `could not run (exit code ${exitCode})`];
    return ["failed", `failed with exit code ${exitCode}`];
}

;// CONCATENATED MODULE: ./packages/runner/src/steps/run-steps.ts





/**
 * Runs a stage's steps in order, and never rejects. Nothing in the results is redacted.
 * A blocking failure ends the stage, except after the plan, where a reviewer wants every gate's findings at once.
 */
async function runSteps(request) {
    const { stage, steps } = request;
    const results = [];
    for (const step of steps) {
        const ofStep = await runStep(step, request).catch((error) => [couldNotRun(step, error)]);
        results.push(...ofStep.map((result) => ({ ...result, stage })));
        if (stage !== "post_plan" && ofStep.some(({ blocks }) => blocks))
            break;
    }
    return results;
}
/** The gates whose tools these steps need: built in, or called through their scripts. */
function gatesUsed(steps) {
    const uses = (step, gate) => step.kind === "gate" ? step.gate === gate : step.run.includes(`${gate}-gate.sh`);
    return settings/* GATES */.JH.filter((gate) => steps.some((step) => uses(step, gate)));
}
async function runStep(step, request) {
    const { dir, root, planJsonPath, env, signal } = request;
    // Any command may reach a gate's script, and must not then be judged by the pull request's own policies.
    const baseRoot = await request.baseRoot();
    if (step.kind === "shell") {
        return runShellStep(step, { cwd: dir, env: { ...env, ...stepVariables(request, baseRoot) }, signal });
    }
    const { gate, name, timeoutSeconds } = step;
    const reading = await runGate({ gate, planJsonPath, root, baseRoot, env, signal, timeoutSeconds });
    const verdict = verdictOf(gate, reading, env);
    return [{ ...(step.advisory ? advisory(verdict) : verdict), name }];
}
function stepVariables(request, baseRoot) {
    const { stage, label, dir, root, planJsonPath, engineDir } = request;
    return {
        TFPR_STAGE: stage,
        TFPR_LABEL: label,
        TFPR_DIR: dir,
        TFPR_ROOT: root,
        TFPR_BASE_DIR: baseRoot,
        TFPR_ENGINE_DIR: engineDir,
        // A self-hosted runner may have no other Node than the one that runs actions.
        TFPR_NODE: process.execPath,
        ...(planJsonPath && { TFPR_PLANJSON: planJsonPath, TFPR_PLAN_JSON: planJsonPath }),
    };
}
function couldNotRun(step, error) {
    return {
        name: step.name,
        gate: step.kind === "gate" ? step.gate : undefined,
        status: "error",
        blocks: !step.advisory,
        headline: "could not run",
        findings: [],
        output: (0,text_message/* messageOf */.b)(error),
    };
}

// EXTERNAL MODULE: ./packages/core/src/terragrunt/support/names.ts
var names = __webpack_require__(6337);
;// CONCATENATED MODULE: ./packages/tfpr/src/action/ignored-settings.ts




/** Names the variables and files of Terragrunt's that this job does not act on. A refused one fails each unit instead. */
function reportIgnored(targets, root, env, log) {
    const dirs = targets.filter(({ unit }) => unit.kind === "terragrunt").map(({ unit }) => unit.dir.split("/"));
    if (dirs.length === 0)
        return;
    const above = new Set([".", ...dirs.flatMap((steps) => steps.map((_, at) => (0,external_node_path_.join)(...steps.slice(0, at + 1))))]);
    const find = (name) => [...above].map((dir) => (0,external_node_path_.join)(dir, name)).filter((path) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, path)));
    const { warnings, notes } = (0,support_options/* remarksForJob */.wj)(env);
    for (const warning of [...warnings, ...(0,names/* unreadFileWarnings */.Lf)(find)])
        log.warn(warning);
    for (const note of notes)
        log.info(note);
}

// EXTERNAL MODULE: ./packages/tfpr/src/action/runtime.ts
var action_runtime = __webpack_require__(9454);
// EXTERNAL MODULE: ./packages/core/src/tools/pins.ts
var pins = __webpack_require__(93162);
// EXTERNAL MODULE: ./packages/core/src/tools/versions.ts
var versions = __webpack_require__(21963);
;// CONCATENATED MODULE: ./packages/runner/src/tools/provide.ts








/** Units that run at once ask for the same tool at once, and share one download. */
const install = (0,memoize/* memoize */.B)(async (tool, version, { env, githubToken, log }) => {
    const { installTool } = await Promise.all(/* import() */[__webpack_require__.e(320), __webpack_require__.e(734), __webpack_require__.e(160)]).then(__webpack_require__.bind(__webpack_require__, 52160));
    return installTool(tool, version, { mirror: env.TFPR_TOOLS_MIRROR || undefined, githubToken, log, env });
}, { key: (tool, version) => `${tool}@${version}`, keep: "while-pending" });
/** The absolute path of a tool at the version that is asked for: from PATH, the tool cache, or a download. */
async function provideTool(tool, context) {
    const input = inputPins(context).find((pin) => pin.tool === tool);
    return providePinned(tool, input ?? (0,pins/* nearestPin */.Wm)(filePins(context), tool), context);
}
function providePinned(tool, pinned, context) {
    const { found = new Map() } = context;
    return (0,maps/* getOrAdd */.P)(found, JSON.stringify(pinned ?? tool), () => locate(tool, pinned, context));
}
async function locate(tool, pinned, context) {
    const { root, directory: cwd = root, env, log } = context;
    const pin = pinned ?? (0,versions/* unpinned */.CW)(tool);
    const wanted = (0,versions/* wantedBy */.fy)(pin);
    for (const path of (0,on_path/* findOnPath */.aY)(tool, env)) {
        if (wanted.kind === "any" || (0,versions/* satisfies */.ib)(await (0,on_path/* versionOf */.E4)(tool, path, { cwd, env }), wanted))
            return path;
    }
    const version = (0,versions/* versionToInstall */.hY)(wanted);
    if (version === undefined)
        throw (0,versions/* whyNotInstallable */.pq)(pin);
    if (pinned && wanted.kind !== "exact") {
        log.warn(`${pin.source} asks for ${versions/* TOOL_TITLES */.Ho[tool]} "${pin.text}", so the default, ${version}, is used.`);
    }
    return install(tool, version, context);
}
/** The absolute path of OpenTofu or Terraform, whichever the unit names or its pins choose. */
async function provideBinary(context, named) {
    const own = named && (0,pins/* pinOfProject */.e5)(named);
    if (own)
        return providePinned(own.tool, own, context);
    if (named)
        return provideTool(named.name, context);
    const { root, env } = context;
    const choice = (0,versions/* chooseBinary */.P5)({
        inputs: inputPins(context).map(({ tool }) => tool),
        tfPath: env.TG_TF_PATH,
        pins: (0,pins/* binaryPins */.Ir)(filePins(context)),
        isOnPath: (name) => (0,on_path/* findOnPath */.aY)(name, env).length > 0,
    });
    if (choice.kind === "tool")
        return provideTool(choice.tool, context);
    const { program } = choice;
    const path = (0,on_path/* findProgram */.Kp)(program, root, env);
    if (path !== undefined)
        return path;
    throw new Error(`TG_TF_PATH names ${program}, which is not a program on this runner.\n` +
        `Correct it, or set it to "tofu" or "terraform" to have that one installed.`);
}
function inputPins({ versions }) {
    return pins/* TOOL_NAMES */.K2.flatMap((tool) => {
        const text = versions[tool]?.trim();
        return text ? [{ tool, text, source: "The workflow's input" }] : [];
    });
}
function filePins({ root, directory = root }) {
    const path = (0,external_node_path_.relative)((0,external_node_fs_.realpathSync)(root), (0,external_node_fs_.realpathSync)(directory));
    // A dependency may lie outside the checkout.
    return (0,pins/* pinsAbove */.qT)((0,folder_tree/* confinedFolderTree */.nB)(root), path === "" || /^\.\.(\/|$)/.test(path) ? "." : path);
}

// EXTERNAL MODULE: ./node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(49952);
;// CONCATENATED MODULE: ./packages/tfpr/src/action/tools.ts





const version = coerce/* string */.Yj().optional();
const inputsSchema = schemas/* object */.Ikc({ opentofu_version: version, terraform_version: version, terragrunt_version: version });
/** Installs each tool when it is first needed. */
function toolInstaller(settings) {
    const { env, log } = settings;
    const inputs = inputsSchema.parse(JSON.parse(settings.versions || "{}"));
    const versions = {
        tofu: inputs.opentofu_version,
        terraform: inputs.terraform_version,
        terragrunt: inputs.terragrunt_version,
    };
    const context = { ...settings, versions, found: new Map() };
    const findBinary = (directory, tool) => provideBinary({ ...context, directory }, tool);
    // Whatever needs a tool that could not be installed fails by itself, and says so in its own report.
    const warnOnce = (0,memoize/* memoize */.B)(async (message) => log.warn(message));
    return {
        findBinary,
        findTerragrunt: (directory) => provideTool("terragrunt", { ...context, directory }),
        findSops: (directory) => provideTool("sops", { ...context, directory }),
        async searchPath(directory, tool, gates) {
            // Without its key infracost cannot run, and its gate says so.
            const needed = gates.filter((gate) => gate !== "infracost" || env.INFRACOST_API_KEY);
            const found = await Promise.allSettled([
                findBinary(directory, tool),
                ...needed.map((gate) => provideTool(gate, { ...context, directory })),
            ]);
            for (const each of found)
                if (each.status === "rejected")
                    await warnOnce((0,text_message/* messageOf */.b)(each.reason));
            return (0,on_path/* pathLeadingTo */.ZI)(found.flatMap((each) => (each.status === "fulfilled" ? [each.value] : [])), env);
        },
    };
}

// EXTERNAL MODULE: ./packages/core/src/impact/parts-read.ts
var parts_read = __webpack_require__(24262);
// EXTERNAL MODULE: ./packages/core/src/tree/external-parts.ts
var external_parts = __webpack_require__(43281);
// EXTERNAL MODULE: ./packages/tfpr/src/adapters/git/export-tree.ts
var export_tree = __webpack_require__(76542);
// EXTERNAL MODULE: ./packages/tfpr/src/adapters/git/repository.ts + 1 modules
var git_repository = __webpack_require__(53498);
// EXTERNAL MODULE: ./packages/tfpr/src/adapters/git/supply-parts.ts
var supply_parts = __webpack_require__(30275);
;// CONCATENATED MODULE: ./packages/tfpr/src/adapters/git/complete-checkout.ts






/**
 * Puts the submodules and LFS files that a job reads into the checkout at `dir`, and deletes the others. An empty
 * directory would be planned as an empty module and a pointer applied as its file, so a read that nobody foresaw must fail.
 */
async function completeCheckout(dir, source, work) {
    const repository = new git_repository/* Repository */.L(dir);
    const tree = repository.tree(repository.commit("HEAD"));
    if (tree.parts().length === 0)
        return { refusals: new Map(), stepsRefusal: undefined, warnings: [] };
    const { wanted, refusals, stepsRefusal } = await (0,supply_parts/* withParts */.d)([tree], source, () => {
        const needs = (0,parts_read/* checkoutNeeds */.IW)(tree, tree.parts(), work);
        for (const part of needs.wanted)
            tree.want(part);
        return needs;
    });
    // A submodule comes before the parts inside it.
    for (const { path } of tree.parts()) {
        const [origin, stored] = [tree.mountedAt(path), tree.storedAt(path)];
        const mode = (await (0,promises_.stat)(path).catch(() => undefined))?.mode;
        await (0,promises_.rm)(path, { recursive: true, force: true });
        if (origin) {
            await (0,export_tree/* exportCommit */._)(origin.dir, origin.commit, path);
        }
        else if (stored !== undefined) {
            await (0,promises_.copyFile)(stored, path);
            await (0,promises_.chmod)(path, mode ?? 0o644);
        }
    }
    const warnings = tree.missing
        .filter((part) => wanted.some(({ path }) => path === part.path))
        .map((part) => `The checkout lacks ${(0,external_parts/* nameOfPart */.s6)(part, tree.root)}. ${part.reason}`);
    return { refusals, stepsRefusal, warnings };
}

// EXTERNAL MODULE: ./packages/core/src/units/inventory.ts + 7 modules
var units_inventory = __webpack_require__(58405);
;// CONCATENATED MODULE: ./packages/core/src/impact/history-reads.ts






// A job's checkout is one commit. These tell from their text which units need more, and err towards yes.
/** Only a file that holds one of these words can ask for history. */
const HISTORY_WORDS = ["git"];
const SUBCOMMANDS = "describe|log|shortlog|rev-list|tag|diff|diff-tree|show|show-ref|for-each-ref|name-rev|merge-base|blame|branch|" +
    "cat-file|ls-tree|archive|checkout|worktree|clone";
/** Between the program and its subcommand: flags and their values, in a shell line or in a list of any layout. */
const GAP = String.raw `["',\s\\]+`;
const FLAG = String.raw `(?:-[Cc]${GAP}(?:\$[{(][^})\n]*[})]|[^\s"',])+|--?[\w.=/-]+)`;
const ASKS_GIT = new RegExp(String.raw `(?<![\w.-])git(?:${GAP}${FLAG})*${GAP}(?:(?:${SUBCOMMANDS})(?![\w-])|rev-parse[^\n]{0,80}(?:origin/|[~^]))`);
const GIT_PROVIDER = /"metio\/git"/;
/** A source in a repository on this machine, which is the checkout. */
const LOCAL_SOURCE = /git::(file:|\.|\/)/;
/** Only its value tells where this one is. */
const COMPUTED_SOURCE = /git::\$\{/;
const COMMENT = /^[ \t]*(#|\/\/).*$/gm;
const CONFIGURATION = /\.(hcl|tf|tofu)(\.json)?$/;
const MAKEFILE = /^(GNUm|M|m)akefile$/;
/** As a command, since it is also a word. */
const RUNS_MAKE = /(^|["'&;|(])[ \t]*make(?![\w-])/m;
/** A hook may run a script that runs another, this many times over. */
const MOST_CALLS = 3;
function asksForHistory(text) {
    const code = text.replace(COMMENT, "");
    return [ASKS_GIT, GIT_PROVIDER, LOCAL_SOURCE].some((pattern) => pattern.test(code));
}
/** What makes a job need the repository's history, such as `scripts/version.sh`. Undefined when nothing seems to. */
function historyReader(tree, search, { labels, steps, env }) {
    const textOf = (path) => new TextDecoder().decode(tree.read((0,repository_paths/* absolute */.ys)(tree, path)));
    const { files, names } = withCallers(search.candidates.filter((path) => asksForHistory(textOf(path))), search, textOf);
    const step = steps.find((each) => each.kind === "shell" && (asksForHistory(each.run) || runsAny(each.run, names)));
    if (step)
        return `the step ${step.name}`;
    if (files.length === 0 && !search.candidates.some((path) => COMPUTED_SOURCE.test(textOf(path))))
        return undefined;
    const inventory = (0,units_inventory/* takeInventory */.O1)(tree, (0,projects_file/* readProjectsFile */.xM)(tree), { env });
    // What a job would fetch if these files were in LFS is what it can reach of them.
    const parts = files.map((path) => ({ kind: "lfs", path: (0,repository_paths/* absolute */.ys)(tree, path) }));
    const templates = inventory.stacks.stacks.flatMap(component/* withNested */.g6).flatMap(({ components }) => components);
    for (const unit of (0,parts_read/* unitsEvaluated */.fv)(labels, inventory)) {
        if (LOCAL_SOURCE.test(unit.source ?? ""))
            return `the source of ${unit.ref.label}`;
        const [file] = (0,parts_read/* partsInReach */.vh)(unit, inventory.tree, parts);
        if (file)
            return (0,repository_paths/* fromRoot */.tc)(tree, file.path);
    }
    // A generated unit reads copies of its template's files.
    const copied = parts.find(({ path }) => templates.some(({ source }) => path.startsWith(`${source.path}/`)));
    return copied && (0,repository_paths/* fromRoot */.tc)(tree, copied.path);
}
/** Adds the files that run one of these scripts, and gives the names by which all those scripts are run. */
function withCallers(readers, search, textOf) {
    const files = new Set(readers);
    const names = new Set();
    for (let calls = 0; calls < MOST_CALLS; calls++) {
        const scripts = [...files].filter((path) => !CONFIGURATION.test(path)).map((path) => (0,posix_.basename)(path));
        const added = [...new Set(scripts.map((name) => name.replace(MAKEFILE, "make")))].filter((name) => !names.has(name));
        if (added.length === 0)
            break;
        for (const name of added)
            names.add(name);
        for (const path of search.naming(added))
            if (runsAny(textOf(path), added))
                files.add(path);
    }
    return { files: [...files], names: [...names] };
}
function runsAny(text, names) {
    const code = text.replace(COMMENT, "");
    return names.some((name) => (name === "make" ? RUNS_MAKE.test(code) : code.includes(name)));
}

// EXTERNAL MODULE: ./packages/tfpr/src/adapters/git/git.ts
var git = __webpack_require__(48351);
;// CONCATENATED MODULE: ./packages/tfpr/src/adapters/git/history-readers.ts




/** What, of all that a job runs in the checkout at `dir`, seems to ask git for history. */
async function findHistoryReader(dir, source, work) {
    const naming = (words) => {
        const flags = ["-lIwFz", "--no-color", "--no-recurse-submodules", ...words.flatMap((word) => ["-e", word])];
        const listing = (0,git/* askGit */.gG)(dir, ["grep", ...flags, "--", ":!*.md", ":!.github/workflows"])?.toString() ?? "";
        return listing.split("\0").filter(Boolean);
    };
    const candidates = naming(HISTORY_WORDS);
    if (candidates.length === 0 && work.steps.length === 0)
        return undefined;
    const repository = new git_repository/* Repository */.L(dir);
    const tree = repository.tree(repository.commit("HEAD"));
    return (0,supply_parts/* withParts */.d)([tree], source, () => historyReader(tree, { naming, candidates }, work));
}

;// CONCATENATED MODULE: ./packages/tfpr/src/action/unit-files.ts







/** Completes the job's checkout now, and exports the base branch's files when they are first needed. */
async function openUnitFiles({ runtime, env, clone, history, parts, log, manifest, targets, }) {
    const { settings, units, removed } = manifest.impact;
    const steps = Object.values(settings.steps).flat();
    const complete = async (dir, labels) => {
        const completed = await completeCheckout(dir, parts, { labels, steps, env });
        for (const warning of completed.warnings)
            log.warn(warning);
        return { ...completed, dir };
    };
    const root = (0,action_runtime/* requiredEnv */.H)(runtime, "GITHUB_WORKSPACE");
    const own = targets.map(({ unit }) => unit.label);
    // A review plans the units upstream of its own too.
    const labels = [
        ...new Set([...own, ...(0,dag/* ancestors */.T1)(new Map(units.map(({ unit, after }) => [unit.label, after])), own)]),
    ];
    const reader = history === undefined ? await findHistoryReader(root, parts, { labels, steps, env }) : undefined;
    if (reader !== undefined)
        log.info(`Fetching the whole history for ${reader}. TFPR_FETCH_HISTORY=false turns this off.`);
    if (history || reader !== undefined)
        await clone.completeHistory();
    const head = await complete(root, labels);
    const scratch = await (0,promises_.mkdtemp)((0,external_node_path_.join)((0,action_runtime/* requiredEnv */.H)(runtime, "RUNNER_TEMP"), "tfpr-base-"));
    const base = (0,memoize/* once */.O)(async () => {
        await clone.export(manifest.base, scratch);
        // A renamed unit's state is read under its former label.
        const former = [
            ...removed,
            ...units.flatMap(({ unit, base }) => (base && labels.includes(unit.label) ? [base] : [])),
        ];
        return complete(scratch, [...labels, ...former.map(({ unit }) => unit.label)]);
    });
    const exported = [];
    const applied = (0,memoize/* memoize */.B)(async (commit) => {
        const dir = await (0,promises_.mkdtemp)((0,external_node_path_.join)((0,action_runtime/* requiredEnv */.H)(runtime, "RUNNER_TEMP"), "tfpr-applied-"));
        exported.push(dir);
        await clone.export(commit, dir);
        const former = units.flatMap(({ base }) => (base ? [base, ...(base.copies ?? [])] : []));
        const strays = [...removed, ...former].filter(({ from, unit }) => (from ?? unit.leftBy)?.commit === commit);
        return complete(dir, [...own, ...strays.map(({ unit }) => unit.label)]);
    });
    return {
        async forStray(commit, { label }) {
            const { dir, refusals } = await applied(commit);
            if (refusals.has(label))
                throw new Error(refusals.get(label));
            return dir;
        },
        async forUnit(side, { label, leftBy }) {
            const { dir, refusals } = side === "head" ? head : await (leftBy ? applied(leftBy.commit) : base());
            if (refusals.has(label))
                throw new Error(refusals.get(label));
            return dir;
        },
        async forSteps() {
            const { dir, stepsRefusal = head.stepsRefusal } = await base();
            if (stepsRefusal !== undefined)
                throw new Error(stepsRefusal);
            return dir;
        },
        async close() {
            for (const dir of [scratch, ...exported])
                await (0,promises_.rm)(dir, { recursive: true, force: true });
        },
    };
}

;// CONCATENATED MODULE: ./packages/tfpr/src/action/unit-executor.ts

















/** The real tools. Each is installed when a unit first needs it, so a missing one fails that unit with its fix. */
async function openExecutor(settings) {
    const { runtime, env: unitEnv, log, manifest, targets } = settings;
    const { signal, engineDir } = runtime;
    const { engine, steps, extraEnv = [] } = manifest.impact.settings;
    const { locksState, savesProviderCache } = (0,run_policy/* policyFor */.K)(manifest.request);
    // For the hooks and steps that run a plan of their own.
    const env = locksState ? unitEnv : withoutLock(unitEnv);
    const unset = extraEnv.filter((name) => (env[name] ?? env[name.toUpperCase()]) === undefined);
    if (unset.length > 0)
        log.warn(`extra_env names ${unset.join(", ")}, which this job lacks. Set it as a variable, or in TFPR_ENV.`);
    const root = (0,action_runtime/* requiredEnv */.H)(runtime, "GITHUB_WORKSPACE");
    reportIgnored(targets, root, env, log);
    const folders = await openUnitFiles(settings);
    const filesIn = (version, unit) => typeof version === "string" ? folders.forUnit(version, unit) : folders.forStray(version.commit, unit);
    const filesOf = ({ operation, unit }) => filesIn((0,operation_rules/* versionOf */.E)(operation), unit);
    const planners = [];
    // The base branch's version of a unit runs on the base branch's `extra_env` and pins.
    const envIn = (folder) => {
        const names = folder === root ? extraEnv : (0,projects_file/* readProjectsFile */.xM)((0,folder_tree/* confinedFolderTree */.nB)(folder)).values.extra_env;
        return { ...env, ...(0,extra_env/* spelledAs */.s)(names, env) };
    };
    const toolsIn = (0,memoize/* memoize */.B)(async (folder) => toolInstaller({ root: folder, env, log, versions: runtime.input("versions"), githubToken: runtime.input("token") }));
    const plannerIn = (0,memoize/* memoize */.B)(async (folder) => {
        const { findBinary, findTerragrunt, findSops, searchPath } = await toolsIn(folder);
        // A `run_cmd` may call the tool before its unit's own is known.
        // A unit that is yet to be generated has the pins of its stack.
        const first = targets
            .filter(({ unit }) => unit.kind === "terragrunt")
            .map(({ unit }) => (0,external_node_path_.join)(folder, unit.dir).replace(/\/\.terragrunt-stack\/.*/s, ""))
            .find((directory) => (0,external_node_fs_.existsSync)(directory));
        const planner = createPlanner({
            root: folder,
            env: { ...envIn(folder), ...(first && { PATH: await searchPath(first, undefined, []) }) },
            engine,
            signal,
            findBinary,
            findTerragrunt,
            findSops,
            catalogPins: manifest.impact.catalogs,
            hide: settings.hide,
            warn: log.warn,
        });
        planners.push(planner);
        return planner;
    });
    const providers = await restoreProviders({ root, unitDirs: targets.map(({ unit }) => unit.dir), env, log });
    return {
        async plan(request) {
            const planner = await plannerIn(await filesOf(request));
            return planner.plan({ ...request, withoutLock: request.withoutLock || !locksState });
        },
        readState: async (side, unit) => (await plannerIn(await folders.forUnit(side, unit))).readState(unit),
        pullState: async (version, unit, how) => (await plannerIn(await filesIn(version, unit))).pullState(unit, how),
        readBaseSecrets: async (unit) => (await plannerIn(await folders.forUnit("base", unit))).readSecrets(unit),
        readHeadSecrets: async (unit) => (await plannerIn(await folders.forUnit("head", unit))).readSecrets(unit),
        openStateLock: async (target) => (await plannerIn(await filesOf(target))).openStateLock(target.unit),
        readJson: async ({ jsonPath }) => (0,read_file/* fileBytes */.sG)(jsonPath),
        async runSteps(stage, target, plan) {
            if (steps[stage].length === 0)
                return [];
            const { label, dir } = target.unit;
            const files = await filesOf(target);
            await (await plannerIn(files)).generate(target.unit);
            const baseRoot = folders.forSteps;
            const place = { label, dir: (0,external_node_path_.join)(files, dir), root: files, baseRoot, engineDir, planJsonPath: plan?.jsonPath };
            const { searchPath } = await toolsIn(files);
            const PATH = await searchPath(place.dir, toolOf(target.unit), gatesUsed(steps[stage]));
            return runSteps({
                stage,
                steps: steps[stage],
                ...place,
                env: { ...envIn(files), PATH, ...projectEnvForSteps(manifest, target) },
                signal,
            });
        },
        async close() {
            for (const planner of planners)
                await planner.close();
            if (savesProviderCache)
                await saveProviders(providers);
            await folders.close();
        },
    };
}
function withoutLock(env) {
    return { ...env, TF_CLI_ARGS_plan: `${env.TF_CLI_ARGS_plan ?? ""} -lock=false`.trim() };
}
function toolOf(unit) {
    return unit.kind === "plain" ? unit.tool : undefined;
}


/***/ })

};
