export const id = 3880;
export const ids = [3880];
export const modules = {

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

/***/ 53880:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Redirect: () => (/* binding */ Redirect)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./packages/core/src/text/memoize.ts
var memoize = __webpack_require__(43114);
// EXTERNAL MODULE: ./packages/runner/src/downloads/cli-config.ts
var cli_config = __webpack_require__(44072);
// EXTERNAL MODULE: ./packages/runner/src/downloads/discovery.ts
var discovery = __webpack_require__(45141);
// EXTERNAL MODULE: ./packages/runner/src/downloads/http.ts
var http = __webpack_require__(61491);
// EXTERNAL MODULE: ./packages/runner/src/providers/requirements.ts
var requirements = __webpack_require__(21170);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: external "node:stream/promises"
var external_node_stream_promises_ = __webpack_require__(46466);
// EXTERNAL MODULE: ./packages/core/src/text/message.ts
var message = __webpack_require__(73293);
// EXTERNAL MODULE: ./packages/runner/src/read-file.ts
var read_file = __webpack_require__(66108);
// EXTERNAL MODULE: ./packages/runner/src/providers/layout.ts
var layout = __webpack_require__(87756);
;// CONCATENATED MODULE: ./packages/runner/src/providers/server.ts












const PROVIDER_PATH = /^[\w-]+\/[\w-]+\/(versions|\d[\w.+-]*\/download\/\w+\/\w+)$/;
/**
 * Stands between the tools and their provider registries, on loopback. It passes on a registry's answers with one
 * change: an archive is fetched from here. Checksums, signatures and keys stay the registry's own, so the tool checks
 * all that it would without us. It holds no credentials, and only passes on those of each request.
 */
class ProviderServer {
    #diskCache;
    #http;
    #warn;
    #server = (0,external_node_http_.createServer)((request, response) => void this.#handle(request, response));
    /** By their first path segment, which is random: other users of the machine cannot fetch private providers. */
    #routes = new Map();
    #reply = (0,memoize/* memoize */.B)((url, authorization) => this.#http.read(url, authorization), {
        key: (url, authorization) => `${url.href} ${authorization}`,
        keep: "unless-failed",
    });
    #archive = (0,memoize/* memoize */.B)(this.#fetchArchive.bind(this), { keep: "unless-failed" });
    constructor(diskCache, http, warn) {
        this.#diskCache = diskCache;
        this.#http = http;
        this.#warn = warn;
    }
    async listen() {
        await (0,external_node_events_.once)(this.#server.listen(0, "127.0.0.1").unref(), "listening");
    }
    async close() {
        this.#server.close().closeAllConnections();
        await (0,external_node_events_.once)(this.#server, "close");
    }
    /** Gives the URL to use in place of a registry's `providers.v1`. */
    proxy(upstream) {
        return this.#route(async (path, { headers: { authorization } }, response) => {
            if (!PROVIDER_PATH.test(path))
                return void response.writeHead(404).end();
            const url = new URL(path, upstream);
            const reply = await this.#reply(url, authorization).catch((error) => {
                if (error instanceof http/* HttpError */.j$ && error.status)
                    return void response.writeHead(error.status).end();
                return this.#redirectUpstream(error, url, response);
            });
            if (!reply)
                return;
            const body = path.endsWith("/versions") ? reply.text : this.#withLocalArchive(reply);
            response.writeHead(200, { "content-type": "application/json" }).end(body);
        });
    }
    #route(handler) {
        const key = (0,external_node_crypto_.randomBytes)(16).toString("hex");
        this.#routes.set(key, handler);
        return `http://127.0.0.1:${this.#server.address().port}/${key}/`;
    }
    async #handle(request, response) {
        const [, key = "", ...path] = (request.url ?? "").split("/");
        try {
            const handler = this.#routes.get(key);
            if (handler)
                await handler(path.join("/"), request, response);
            else
                response.writeHead(404).end();
        }
        catch (error) {
            this.#warn(`The provider cache failed: ${(0,message/* messageOf */.b)(error)}`);
            if (response.headersSent)
                response.destroy();
            else
                response.writeHead(502).end();
        }
    }
    /** The tool may reach what we cannot, as with a certificate in the system's keychain. If not, it says why. */
    #redirectUpstream(error, url, response) {
        this.#warn(`The provider cache leaves a download to each unit: ${(0,message/* messageOf */.b)(error)}`);
        response.writeHead(307, { location: url.href }).end();
    }
    #withLocalArchive({ url, text }) {
        const answer = (0,discovery/* jsonObject */.o$)(text);
        const { download_url: archive, shasum } = answer ?? {};
        if (!answer || typeof archive !== "string" || typeof shasum !== "string" || !/^[\da-f]{64}$/i.test(shasum)) {
            throw new Error(`${url.origin}${url.pathname} does not name an archive and its SHA-256`);
        }
        const local = this.#route(async (_path, _request, response) => {
            const origin = new URL(archive, url);
            const file = await this.#archive(shasum.toLowerCase(), origin).catch((error) => this.#redirectUpstream(error, origin, response));
            if (!file)
                return;
            response.writeHead(200, { "content-type": "application/zip", "content-length": (await (0,promises_.stat)(file)).size });
            // A tool that hangs up, or gets too little, reports that itself.
            await (0,external_node_stream_promises_.pipeline)((0,external_node_fs_.createReadStream)(file), response).catch(() => { });
        });
        const links = ["shasums_url", "shasums_signature_url"].flatMap((name) => {
            const link = answer[name];
            return typeof link === "string" ? [[name, new URL(link, url).href]] : [];
        });
        return JSON.stringify({ ...answer, ...Object.fromEntries(links), download_url: `${local}provider.zip` });
    }
    async #fetchArchive(shasum, url) {
        const name = (0,layout/* archiveName */.uv)(shasum);
        // What an earlier run left, or a CI cache brought back, may be damaged.
        if ((await (0,read_file/* hashFile */.DC)(this.#diskCache.hold(name)).catch(() => shasum)) !== shasum)
            await this.#diskCache.discard(name);
        return this.#diskCache.obtain(name, (draft) => this.#http.download(url, draft, async () => {
            if ((await (0,read_file/* hashFile */.DC)(draft)) !== shasum)
                throw new Error("its SHA-256 is not the one that the registry gives");
        }));
    }
}

;// CONCATENATED MODULE: ./packages/runner/src/providers/redirect.ts









const PUBLIC_HOSTS = Object.values(cli_config/* PUBLIC_REGISTRY */.uD);
/** Sends the tools' provider downloads through the cache server, by way of a copy of the user's CLI configuration. */
class Redirect {
    #stop = new AbortController();
    #http;
    #server;
    #listening;
    /** Private to the user, because the copies hold registry tokens. */
    #folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), "tfpr-cli-config-"));
    #services = (0,memoize/* memoize */.B)(this.#proxy.bind(this), {
        key: (host, config) => JSON.stringify([host, (0,cli_config/* settingsFor */.zc)(config, "host", host)]),
        keep: "unless-failed",
    });
    #files = new Map();
    constructor(diskCache, env, warn) {
        this.#http = new http/* Http */.lw(env, this.#stop.signal);
        this.#server = new ProviderServer(diskCache, this.#http, warn);
        this.#listening = this.#server.listen();
    }
    /** The file to name in TF_CLI_CONFIG_FILE for an init in `dir`. */
    async configFile(tool, dir, env, registries) {
        await this.#listening;
        const config = (0,cli_config/* readCliConfig */.J1)(tool, env);
        const configured = config.blocks.flatMap(({ type, labels }) => (type === "host" ? labels : []));
        // Whoever has said where providers come from may have no route to a private registry.
        const mentioned = config.blocks.some(({ type }) => type === "provider_installation") ? [] : (0,requirements/* registriesOf */.H)(dir);
        const hosts = [...PUBLIC_HOSTS, ...configured, ...registries, ...mentioned].map((host) => host.toLowerCase());
        const proxied = new Map();
        for (const host of new Set(hosts)) {
            const services = await this.#services(host, config, env);
            if (services)
                proxied.set(host, services);
        }
        const { plugin_cache_dir: _unsafe, ...settings } = config.settings;
        const kept = config.blocks.filter(({ type, labels }) => type !== "host" || !proxied.has(`${labels[0]}`.toLowerCase()));
        const added = [...proxied].map(([host, services]) => ({
            type: "host",
            labels: [host],
            settings: { services },
            blocks: [],
        }));
        return this.#write((0,cli_config/* writeCliConfig */.kL)({ settings, blocks: [...kept, ...added] }));
    }
    async close() {
        this.#stop.abort();
        (0,external_node_fs_.rmSync)(this.#folder, { recursive: true, force: true });
        await this.#server.close();
    }
    /** A `host` block replaces all of a host's services, so the others must be known, and repeated. */
    async #proxy(host, config, env) {
        const services = PUBLIC_HOSTS.includes(host) && !(0,cli_config/* settingsFor */.zc)(config, "host", host)
            ? { "modules.v1": `https://${host}/v1/modules/`, "providers.v1": `https://${host}/v1/providers/` }
            : await (0,discovery/* discoverServices */.Um)(host, config, this.#http, (0,discovery/* registryAuthorization */.Rd)(host, config, env)).catch(() => undefined);
        // A registry that does not answer us is left to the tool, which either reaches it or says why not.
        const providers = services && (0,discovery/* serviceUrl */.Rs)(services, "providers.v1");
        return providers && { ...services, "providers.v1": this.#server.proxy(providers) };
    }
    #write(text) {
        const known = this.#files.get(text);
        if (known)
            return known;
        const path = (0,external_node_path_.join)(this.#folder, `${this.#files.size}.tfrc`);
        (0,external_node_fs_.writeFileSync)(path, text, { mode: 0o600 });
        this.#files.set(text, path);
        return path;
    }
}


/***/ })

};
