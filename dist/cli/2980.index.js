export const id = 2980;
export const ids = [2980];
export const modules = {

/***/ 9175:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bl: () => (/* binding */ tryParseJson),
/* harmony export */   GG: () => (/* binding */ childOf),
/* harmony export */   PX: () => (/* binding */ scalarsIn),
/* harmony export */   YD: () => (/* binding */ keysOf),
/* harmony export */   u_: () => (/* binding */ isContainer)
/* harmony export */ });
/* unused harmony export byFirstKey */

/** Whether the value is an object or an array. */
function isContainer(value) {
    return typeof value === "object" && value !== null;
}
/** An object's keys or an array's indexes; nothing for a scalar. */
function keysOf(value) {
    return isContainer(value) ? Object.keys(value) : [];
}
function childOf(value, key) {
    return isContainer(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}
/** Every string, number and boolean at any depth, as text. */
function scalarsIn(value) {
    const found = [];
    const visit = (inner) => {
        if (isContainer(inner))
            for (const child of Object.values(inner))
                visit(child);
        else if (inner !== null && inner !== undefined)
            found.push(String(inner));
    };
    visit(value);
    return found;
}
/** The rest of each path, by its first key. Changing a value path by path would copy it once for each. */
function byFirstKey(paths) {
    const groups = new Map();
    for (const [key, ...rest] of paths)
        if (key !== undefined)
            append(groups, key, rest);
    return groups;
}
/** The value that the text encodes, or `undefined` when it is not JSON. */
function tryParseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 44072:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J1: () => (/* binding */ readCliConfig),
/* harmony export */   kL: () => (/* binding */ writeCliConfig),
/* harmony export */   uD: () => (/* binding */ PUBLIC_REGISTRY),
/* harmony export */   wZ: () => (/* binding */ isSettings),
/* harmony export */   zc: () => (/* binding */ settingsFor)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _tf_pr_ops_core_hcl_diagnostics__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66884);
/* harmony import */ var _tf_pr_ops_core_hcl_numbers__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95014);
/* harmony import */ var _tf_pr_ops_core_hcl_parser__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4457);
/* harmony import */ var _tf_pr_ops_core_hcl_values__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28084);
/* harmony import */ var _cache_home_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(39229);







const PUBLIC_REGISTRY = {
    tofu: "registry.opentofu.org",
    terraform: "registry.terraform.io",
};
const LABELLED_BLOCKS = new Set(["credentials", "credentials_helper", "host", "oci_credentials"]);
/** The user's CLI configuration, from every file that the tool would read. An error never quotes a file's text. */
function readCliConfig(tool, env) {
    const sections = configFiles(tool, env).map(readSection);
    return {
        settings: Object.assign({}, ...sections.map(({ settings }) => settings).reverse()),
        blocks: sections.flatMap(({ blocks }) => blocks),
    };
}
/** The settings of the last block of this type that is labelled `host`. */
function settingsFor(config, type, host) {
    return config.blocks.findLast((block) => block.type === type && block.labels[0]?.toLowerCase() === host)?.settings;
}
function writeCliConfig({ settings, blocks }) {
    const lines = Object.entries(settings).map(([name, value]) => `${name} = ${writeSetting(value)}\n`);
    const nested = blocks.map((block) => `${[block.type, ...block.labels.map(writeSetting)].join(" ")} {\n${writeCliConfig(block)}}\n`);
    return [...lines, ...nested].join("");
}
function isSettings(value) {
    return typeof value === "object" && value !== null && !Array.isArray(value);
}
function writeSetting(value) {
    if (Array.isArray(value))
        return `[${value.map(writeSetting).join(", ")}]`;
    if (!isSettings(value))
        return JSON.stringify(value);
    const entries = Object.entries(value).map(([name, item]) => `${JSON.stringify(name)} = ${writeSetting(item)}\n`);
    return `{\n${entries.join("")}}`;
}
function configFiles(tool, env) {
    const named = env.TF_CLI_CONFIG_FILE || env.TERRAFORM_CONFIG;
    if (named)
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(named) ? [named] : [];
    const home = (0,_cache_home_js__WEBPACK_IMPORTED_MODULE_6__/* .homeOf */ .lt)(env);
    const xdg = tool === "tofu" && env.XDG_CONFIG_HOME ? [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(env.XDG_CONFIG_HOME, "opentofu")] : [];
    const main = [
        ...(tool === "tofu" ? [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home, ".tofurc")] : []),
        (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home, ".terraformrc"),
        ...xdg.map((dir) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, "tofurc")),
    ].find((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path));
    const folder = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home, ".terraform.d"), ...xdg].find((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path));
    const extra = folder ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)) : [];
    return [...(main ? [main] : []), ...extra.filter((path) => /\.tfrc(\.json)?$/.test(path)).sort()];
}
function readSection(path) {
    const text = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, "utf8");
    try {
        return text.trimStart().startsWith("{") ? fromJson(JSON.parse(text)) : fromHcl((0,_tf_pr_ops_core_hcl_parser__WEBPACK_IMPORTED_MODULE_4__/* .parseFile */ .C)(path, text));
    }
    catch (error) {
        if (!(error instanceof _tf_pr_ops_core_hcl_diagnostics__WEBPACK_IMPORTED_MODULE_2__/* .HclError */ .sG || error instanceof SyntaxError))
            throw error;
        throw new Error(`${path} is not plain HCL or JSON, with constant values and one setting on each line`);
    }
}
function fromJson(document) {
    const entries = Object.entries(document);
    const blocks = entries.flatMap(([type, labelled]) => {
        if (typeof labelled !== "object")
            return [];
        if (!LABELLED_BLOCKS.has(type))
            throw new SyntaxError(`${type} cannot be carried over`);
        return Object.entries(labelled).map(([label, settings]) => ({
            type,
            labels: [label],
            settings: isSettings(settings) ? settings : {},
            blocks: [],
        }));
    });
    return { settings: Object.fromEntries(entries.filter(([, value]) => typeof value !== "object")), blocks };
}
function fromHcl({ attributes, blocks }) {
    return {
        settings: Object.fromEntries([...attributes].map(([name, { expression }]) => [name, constant(expression)])),
        blocks: blocks.map(({ type, labels, body }) => ({ type, labels, ...fromHcl(body) })),
    };
}
function constant(node) {
    if (node.kind === "tuple")
        return node.items.map(constant);
    if (node.kind === "object") {
        return Object.fromEntries(node.items.map(({ key, value }) => [constant(key), constant(value)]));
    }
    if (node.kind === "literal" && (0,_tf_pr_ops_core_hcl_values__WEBPACK_IMPORTED_MODULE_5__/* .isNumber */ .Et)(node.value))
        return Number((0,_tf_pr_ops_core_hcl_numbers__WEBPACK_IMPORTED_MODULE_3__/* .formatNumber */ .ZV)(node.value));
    if (node.kind === "literal" && typeof node.value !== "object")
        return node.value;
    // These files have no templates: "${HOME}/x" is plain text, which the tool expands later.
    if (node.kind === "template")
        return JSON.parse(node.file.text.slice(node.start, node.end));
    throw new SyntaxError("not a constant");
}


/***/ }),

/***/ 45141:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rd: () => (/* binding */ registryAuthorization),
/* harmony export */   Rs: () => (/* binding */ serviceUrl),
/* harmony export */   Um: () => (/* binding */ discoverServices),
/* harmony export */   o$: () => (/* binding */ jsonObject)
/* harmony export */ });
/* harmony import */ var _tf_pr_ops_core_plan_json_tree__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9175);
/* harmony import */ var _cli_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44072);


/** The Authorization header that the tools send to `host`, short of running a credentials helper. */
function registryAuthorization(host, config, env) {
    const hostOf = (variable) => variable.slice(9).replaceAll("__", "-").replaceAll("_", ".");
    const variable = Object.keys(env).find((name) => name.startsWith("TF_TOKEN_") && hostOf(name).toLowerCase() === host);
    const token = variable ? env[variable] : (0,_cli_config_js__WEBPACK_IMPORTED_MODULE_0__/* .settingsFor */ .zc)(config, "credentials", host)?.token;
    return token ? `Bearer ${token}` : undefined;
}
/** The services of a registry, such as `modules.v1`, with absolute URLs. A `host` block stands in for asking it. */
async function discoverServices(host, config, http, authorization) {
    const wellKnown = new URL(`https://${host}/.well-known/terraform.json`);
    const configured = (0,_cli_config_js__WEBPACK_IMPORTED_MODULE_0__/* .settingsFor */ .zc)(config, "host", host)?.services;
    if ((0,_cli_config_js__WEBPACK_IMPORTED_MODULE_0__/* .isSettings */ .wZ)(configured))
        return absolute(configured, wellKnown);
    const { url, text } = await http.read(wellKnown, authorization);
    const services = jsonObject(text);
    if (!services)
        throw new Error(`${wellKnown.href} does not describe a registry`);
    return absolute(services, url);
}
/** A service's base URL, to which a relative path can be added. */
function serviceUrl(services, name) {
    const url = services[name];
    return typeof url === "string" ? new URL(url.endsWith("/") ? url : `${url}/`) : undefined;
}
function jsonObject(text) {
    const value = (0,_tf_pr_ops_core_plan_json_tree__WEBPACK_IMPORTED_MODULE_1__/* .tryParseJson */ .Bl)(text);
    return (0,_cli_config_js__WEBPACK_IMPORTED_MODULE_0__/* .isSettings */ .wZ)(value) ? value : undefined;
}
function absolute(services, base) {
    const resolve = (value) => (typeof value === "string" ? new URL(value, base).href : value);
    return Object.fromEntries(Object.entries(services).map(([name, value]) => [name, resolve(value)]));
}


/***/ }),

/***/ 61491:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j$: () => (/* binding */ HttpError),
/* harmony export */   lw: () => (/* binding */ Http)
/* harmony export */ });
/* unused harmony export proxyFor */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46466);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_stream_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41692);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_tls__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _tf_pr_ops_core_text_maps__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(85303);
/* harmony import */ var _tf_pr_ops_core_text_message__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(73293);
/* harmony import */ var _tf_pr_ops_core_text_without_credentials__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(30757);
/* harmony import */ var undici__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7196);
/* harmony import */ var _read_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(66108);
/* harmony import */ var _cache_home_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(39229);











class HttpError extends Error {
    /** Undefined when no whole answer came. */
    status;
    constructor(url, reason, status) {
        super((0,_tf_pr_ops_core_text_without_credentials__WEBPACK_IMPORTED_MODULE_8__/* .withoutCredentials */ .r)(`${url.href} ${reason}`));
        this.status = status;
    }
}
const ATTEMPTS = 3;
const FIRST_PAUSE_MS = 250;
const MAX_REDIRECTS = 10;
const SILENCE_MS = 60_000;
const SYSTEM_BUNDLES = ["/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt", "/etc/ssl/cert.pem"];
/** GETs as the Go tools do: with the proxy, the certificate authorities and the `.netrc` that `env` names. */
class Http {
    #env;
    #signal;
    #tls;
    /** By proxy. */
    #agents = new Map();
    constructor(env, signal) {
        this.#env = env;
        this.#signal = signal;
        this.#tls = { ca: authorities(env) };
    }
    read(url, authorization) {
        return this.#get(url, authorization, async ({ headers, body }, at) => ({
            url: at,
            headers,
            text: await body.text(),
        }));
    }
    /** Writes the body to `path`. If `verify` throws, the download counts as cut short, and is tried again. */
    download(url, path, verify) {
        return this.#get(url, undefined, async ({ body }) => {
            await (0,node_stream_promises__WEBPACK_IMPORTED_MODULE_2__.pipeline)(body, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createWriteStream)(path));
            await verify?.();
        });
    }
    /** One request, as it is given, for a client that has its own retries. */
    send(url, { method, headers, body }) {
        return (0,undici__WEBPACK_IMPORTED_MODULE_5__.request)(url, {
            method: method,
            headers,
            body: body ?? null,
            dispatcher: this.#agentFor(url),
            headersTimeout: SILENCE_MS,
            bodyTimeout: SILENCE_MS,
        });
    }
    /** undici's retry would resume a cut body, which needs a server with ranges, and never sees a failed `verify`. */
    async #get(url, authorization, consume) {
        for (let attempt = 1;; attempt++) {
            try {
                return await consume(...(await this.#follow(url, authorization)));
            }
            catch (error) {
                const failure = error instanceof HttpError ? error : new HttpError(url, `failed: ${(0,_tf_pr_ops_core_text_message__WEBPACK_IMPORTED_MODULE_9__/* .messageOf */ .b)(error)}`);
                const mayPass = failure.status === undefined || failure.status === 429 || failure.status >= 500;
                if (!mayPass || attempt === ATTEMPTS || this.#signal?.aborted)
                    throw failure;
                await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_3__.setTimeout)(FIRST_PAUSE_MS * 4 ** (attempt - 1), undefined, { signal: this.#signal });
            }
        }
    }
    /** undici's redirects would not give each host its own login, from the URL or from `.netrc`. */
    async #follow(first, authorization) {
        let url = first;
        for (let redirects = 0;; redirects++) {
            // A token is for one origin: a redirect to a storage service must not carry it.
            const credentials = (url.origin === first.origin ? authorization : undefined) ?? basicAuth(url, this.#env);
            const response = await (0,undici__WEBPACK_IMPORTED_MODULE_5__.request)(url.origin + url.pathname + url.search, {
                dispatcher: this.#agentFor(url),
                headers: { "user-agent": "tfpr", ...(credentials && { authorization: credentials }) },
                signal: this.#signal,
                headersTimeout: SILENCE_MS,
                bodyTimeout: SILENCE_MS,
            });
            const { statusCode, headers } = response;
            if (statusCode < 300)
                return [response, url];
            await response.body.dump();
            if (statusCode >= 400 || typeof headers.location !== "string" || redirects === MAX_REDIRECTS) {
                throw new HttpError(url, `answered ${statusCode}`, statusCode);
            }
            url = new URL(headers.location, url);
        }
    }
    #agentFor(url) {
        const uri = proxyFor(url, this.#env);
        const tls = this.#tls;
        return (0,_tf_pr_ops_core_text_maps__WEBPACK_IMPORTED_MODULE_10__/* .getOrAdd */ .P)(this.#agents, uri, () => uri ? new undici__WEBPACK_IMPORTED_MODULE_5__.ProxyAgent({ uri, requestTls: tls, proxyTls: tls }) : new undici__WEBPACK_IMPORTED_MODULE_5__.Agent({ connect: tls }));
    }
}
/** The proxy's URL, or nothing. As in Go, loopback is never proxied, and a NO_PROXY name covers its subdomains. */
function proxyFor({ protocol, host, hostname }, env) {
    const variable = (name) => env[name] || env[name.toLowerCase()] || "";
    const proxy = variable(protocol === "https:" ? "HTTPS_PROXY" : "HTTP_PROXY");
    const exempt = variable("NO_PROXY")
        .toLowerCase()
        .split(/[,\s]+/)
        .map((entry) => entry.replace(/^\*?\./, ""));
    const isExempt = (name) => name === "*" || (name !== "" && [host, hostname].some((own) => `.${own}`.endsWith(`.${name}`)));
    if (proxy === "" || /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname) || exempt.some(isExempt))
        return "";
    return proxy.includes("://") ? proxy : `http://${proxy}`;
}
function authorities(env) {
    const folders = (env.SSL_CERT_DIR ?? "").split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter).filter((folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder));
    const files = [
        env.SSL_CERT_FILE || SYSTEM_BUNDLES.find((bundle) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(bundle)),
        env.NODE_EXTRA_CA_CERTS,
        ...folders.flatMap((folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name))),
    ];
    return [...node_tls__WEBPACK_IMPORTED_MODULE_4__.rootCertificates, ...files.flatMap((file) => (file ? ((0,_read_file_js__WEBPACK_IMPORTED_MODULE_6__/* .readText */ .yR)(file) ?? []) : []))];
}
function basicAuth(url, env) {
    const login = url.username ? decodeURIComponent(`${url.username}:${url.password}`) : netrcLogin(url, env);
    return login && `Basic ${Buffer.from(login).toString("base64")}`;
}
function netrcLogin({ host, hostname }, env) {
    const text = (0,_read_file_js__WEBPACK_IMPORTED_MODULE_6__/* .readText */ .yR)(env.NETRC || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_cache_home_js__WEBPACK_IMPORTED_MODULE_7__/* .homeOf */ .lt)(env), ".netrc")) ?? "";
    const entries = text.replace(/^\s*#.*/gm, "").split(/(?:^|\s)(?=machine\s|default\s)/);
    const field = (entry, name) => RegExp(`(?:^|\\s)${name}\\s+(\\S+)`).exec(entry)?.[1] ?? "";
    const entry = entries.find((candidate) => [host, hostname].includes(field(candidate, "machine")));
    return entry && `${field(entry, "login")}:${field(entry, "password")}`;
}


/***/ }),

/***/ 52980:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  WebSources: () => (/* binding */ WebSources)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./packages/core/src/terraform/version-constraint.ts
var version_constraint = __webpack_require__(86999);
// EXTERNAL MODULE: ./packages/core/src/text/memoize.ts
var memoize = __webpack_require__(43114);
// EXTERNAL MODULE: ./packages/core/src/text/message.ts
var message = __webpack_require__(73293);
// EXTERNAL MODULE: ./packages/runner/src/downloads/cli-config.ts
var cli_config = __webpack_require__(44072);
// EXTERNAL MODULE: ./packages/runner/src/downloads/discovery.ts
var discovery = __webpack_require__(45141);
// EXTERNAL MODULE: ./packages/runner/src/downloads/http.ts
var http = __webpack_require__(61491);
// EXTERNAL MODULE: ./packages/runner/src/read-file.ts
var read_file = __webpack_require__(66108);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:stream/promises"
var external_node_stream_promises_ = __webpack_require__(46466);
// EXTERNAL MODULE: ./node_modules/.pnpm/tar@7.5.24/node_modules/tar/dist/esm/index.min.js
var index_min = __webpack_require__(6415);
// EXTERNAL MODULE: ./node_modules/.pnpm/yauzl@3.4.0/node_modules/yauzl/index.js
var yauzl = __webpack_require__(67198);
// EXTERNAL MODULE: ./packages/runner/src/process/run-child.ts
var run_child = __webpack_require__(33877);
;// CONCATENATED MODULE: ./packages/runner/src/sources/unpack.ts







const MAX_BYTES = 4 * 2 ** 30;
const TOO_LARGE = "the archive unpacks to more than 4 GiB";
/** Node reads gzip by itself. The rest need a program, which wants its own file ending. */
const DECOMPRESSORS = {
    "tar.bz2": ["bzip2", "bz2"],
    tbz2: ["bzip2", "bz2"],
    "tar.xz": ["xz", "xz"],
    txz: ["xz", "xz"],
    "tar.zst": ["zstd", "zst"],
    tzst: ["zstd", "zst"],
};
/** Unpacks `file`, which it may use up, into the new folder `dir`. An entry that would land outside is an error. */
async function unpack(file, format, dir, env) {
    await (0,promises_.mkdir)(dir);
    if (format === "zip")
        return unzip(file, dir);
    const decompressor = DECOMPRESSORS[format];
    if (decompressor) {
        const [command, ending] = decompressor;
        await (0,promises_.rename)(file, `${file}.${ending}`);
        const { exitCode, stderr } = await (0,run_child/* runChild */.w)({ command, args: ["-d", `${file}.${ending}`], cwd: dir, env });
        if (exitCode !== 0)
            throw new Error(stderr.trim());
    }
    let bytes = 0;
    const fits = (_path, { size }) => {
        bytes += size;
        return bytes <= MAX_BYTES;
    };
    // Synchronous, so that nothing is still being written when a failure removes the folder.
    (0,index_min/* extract */.o6)({ file, cwd: dir, sync: true, strict: true, preserveOwner: false, filter: fits });
    if (bytes > MAX_BYTES)
        throw new Error(TOO_LARGE);
}
async function unzip(file, dir) {
    // yauzl refuses absolute names and "..", and holds each entry to the size that it declares.
    const zip = await (0,yauzl/* openPromise */.sO)(file);
    let bytes = 0;
    for await (const entry of zip.eachEntry()) {
        bytes += entry.uncompressedSize;
        if (bytes > MAX_BYTES)
            throw new Error(TOO_LARGE);
        const path = (0,external_node_path_.join)(dir, entry.fileName);
        const isFolder = entry.fileName.endsWith("/");
        await (0,promises_.mkdir)(isFolder ? path : (0,external_node_path_.dirname)(path), { recursive: true });
        if (isFolder)
            continue;
        const mode = (entry.externalFileAttributes >>> 16) & 0o111 ? 0o755 : 0o644;
        await (0,external_node_stream_promises_.pipeline)(await zip.openReadStreamPromise(entry), (0,external_node_fs_.createWriteStream)(path, { mode }));
    }
}

;// CONCATENATED MODULE: ./packages/runner/src/sources/web.ts









/** The sources that come over HTTP. Each question is asked once in its lifetime. */
class WebSources {
    #packages;
    #env;
    #http;
    #services = (0,memoize/* memoize */.B)((host, config, authorization) => (0,discovery/* discoverServices */.Um)(host, config, this.#http, authorization), { keep: "unless-failed" });
    /** Gives the folder that holds the files, and the archive's SHA-256. */
    fetchArchive = (0,memoize/* memoize */.B)(this.#fetchArchive.bind(this), {
        key: ({ url, format, checksum }) => `${url} ${format} ${checksum?.hex}`,
        keep: "unless-failed",
    });
    /** Gives the address at which a registry keeps a module's version. */
    locateModule = (0,memoize/* memoize */.B)(this.#locateModule.bind(this), {
        key: (location, tool) => `${this.#hostOf(location, tool)} ${location.module} ${location.version}`,
        keep: "unless-failed",
    });
    /** Gives the address that a page names, in a header or a meta tag. */
    followPointer = (0,memoize/* memoize */.B)(this.#followPointer.bind(this), { key: ({ url }) => url, keep: "unless-failed" });
    constructor(packages, env, signal) {
        this.#packages = packages;
        this.#env = env;
        this.#http = new http/* Http */.lw(env, signal);
    }
    /** Only a SHA-256 can name the files without a download. */
    async #fetchArchive({ url, format, checksum }) {
        const download = async (scratch) => {
            const file = (0,external_node_path_.join)(scratch, "archive");
            await this.#http.download(new URL(url), file);
            if (checksum)
                await verify(file, checksum);
            return file;
        };
        const unpackTo = (draft, file) => unpack(file, format, draft, this.#env).catch((error) => {
            throw new Error(`it cannot be unpacked as ${format}: ${(0,message/* messageOf */.b)(error)}`);
        });
        if (checksum?.algorithm === "sha256") {
            const make = async (draft, scratch) => unpackTo(draft, await download(scratch));
            return { dir: await this.#packages.obtain(`unpacked/${checksum.hex}`, make), id: checksum.hex };
        }
        return this.#packages.withScratch(async (scratch) => {
            const file = await download(scratch);
            const id = await (0,read_file/* hashFile */.DC)(file);
            return { dir: await this.#packages.obtain(`unpacked/${id}`, (draft) => unpackTo(draft, file)), id };
        });
    }
    #hostOf({ host }, tool) {
        return host || this.#env.TG_TF_DEFAULT_REGISTRY_HOST || cli_config/* PUBLIC_REGISTRY */.uD[tool];
    }
    async #locateModule(location, tool) {
        const { module } = location;
        const host = this.#hostOf(location, tool);
        const config = (0,cli_config/* readCliConfig */.J1)(tool, this.#env);
        const fallback = this.#env.TG_TF_REGISTRY_TOKEN && `Bearer ${this.#env.TG_TF_REGISTRY_TOKEN}`;
        const authorization = (0,discovery/* registryAuthorization */.Rd)(host, config, this.#env) ?? (fallback || undefined);
        try {
            const services = await this.#services(host, config, authorization);
            const modules = (0,discovery/* serviceUrl */.Rs)(services, "modules.v1");
            if (!modules)
                throw new Error(`${host} is no module registry`);
            const ask = (path) => this.#http.read(new URL(`./${module}/${path}`, modules), authorization);
            const reply = await ask(`${location.version ?? latestRelease(await ask("versions"))}/download`);
            return addressIn(reply, (0,discovery/* jsonObject */.o$)(reply.text)?.location);
        }
        catch (error) {
            throw withAdvice(error, `${tool} login ${host}`);
        }
    }
    async #followPointer({ url }) {
        const reply = await this.#http.read(new URL(`${url}${url.includes("?") ? "&" : "?"}terraform-get=1`));
        const tag = /<meta\s[^>]*name=["']?terraform-get\b[^>]*>/i.exec(reply.text)?.[0] ?? "";
        return addressIn(reply, /content=(["'])(.*?)\1/i.exec(tag)?.[2]?.replaceAll("&amp;", "&"));
    }
}
/** A prerelease is fetched only by its name. */
function latestRelease({ text }) {
    const { modules } = (0,discovery/* jsonObject */.o$)(text) ?? {};
    const listed = Array.isArray(modules) ? modules[0]?.versions : undefined;
    const releases = (Array.isArray(listed) ? listed : [])
        .map((entry) => String(entry?.version))
        .filter((version) => /^v?\d+(\.\d+)*(\+[\w.-]+)?$/.test(version));
    if (releases.length === 0)
        throw new Error("the registry lists no release of it. Name a version, as in ?version=1.2.3");
    return releases.reduce((latest, version) => ((0,version_constraint/* meetsConstraint */.k)(version, `> ${latest}`) ? version : latest));
}
function addressIn({ url, headers }, inBody) {
    const address = headers["x-terraform-get"] || inBody;
    if (typeof address !== "string" || address === "") {
        throw new Error(`${url.href} names no module. For a repository write git:: first; for an archive add ?archive=zip`);
    }
    return /^\.{0,2}\//.test(address) ? new URL(address, url).href : address;
}
async function verify(file, { algorithm, hex }) {
    const actual = await (0,read_file/* hashFile */.DC)(file, algorithm);
    if (actual !== hex)
        throw new Error(`its ${algorithm} is ${actual}, which is not the checksum in the address`);
}
function withAdvice(error, login) {
    if (!(error instanceof http/* HttpError */.j$))
        return error;
    if (error.status === 404)
        return new Error(`${error.message}. Check the module's name and version`);
    if (error.status !== 401 && error.status !== 403)
        return error;
    return new Error(`${error.message}. Run "${login}", or set TG_TF_REGISTRY_TOKEN`);
}


/***/ })

};
