export const id = 491;
export const ids = [491];
export const modules = {

/***/ 61491:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Http: () => (/* binding */ Http),
/* harmony export */   HttpError: () => (/* binding */ HttpError),
/* harmony export */   proxyFor: () => (/* binding */ proxyFor)
/* harmony export */ });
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


/***/ })

};
