export const id = 335;
export const ids = [335,491];
export const modules = {

/***/ 3335:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aws: () => (/* binding */ Aws),
/* harmony export */   configFileOf: () => (/* binding */ configFileOf),
/* harmony export */   profileOf: () => (/* binding */ profileOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _aws_sdk_client_iam__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(65731);
/* harmony import */ var _aws_sdk_client_sts__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65072);
/* harmony import */ var _aws_sdk_credential_provider_http__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(63252);
/* harmony import */ var _aws_sdk_credential_provider_ini__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(97095);
/* harmony import */ var _smithy_core_config__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4797);
/* harmony import */ var _smithy_core_protocols__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(19504);
/* harmony import */ var _smithy_credential_provider_imds__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(20997);
/* harmony import */ var _downloads_cache_home_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39229);
/* harmony import */ var _downloads_http_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61491);
// The only file that loads the AWS SDK. Import it on demand.











/** Trust policies that ask for Terragrunt's prefix accept it, and an ARN that holds it is the same in every run. */
const SESSION_NAME = "terragrunt-tfpr";
const CREDENTIAL_SETTINGS = /^(aws_access_key_id|role_arn|credential_process|sso_(session|start_url)|login_session)$/;
// The SDK is bundled, so its advice on versions of Node is nothing that a user can act on.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= "true";
function configFileOf(env) {
    return env.AWS_CONFIG_FILE || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_downloads_cache_home_js__WEBPACK_IMPORTED_MODULE_2__/* .homeOf */ .lt)(env), ".aws", "config");
}
function profileSource(env) {
    return {
        profile: env.AWS_PROFILE || env.AWS_DEFAULT_PROFILE || "default",
        configFilepath: configFileOf(env),
        filepath: env.AWS_SHARED_CREDENTIALS_FILE || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_downloads_cache_home_js__WEBPACK_IMPORTED_MODULE_2__/* .homeOf */ .lt)(env), ".aws", "credentials"),
        ignoreCache: true,
    };
}
/** The settings of the profile that `env` selects. Undefined when there is none of that name. */
async function profileOf(env) {
    const source = profileSource(env);
    return (await (0,_smithy_core_config__WEBPACK_IMPORTED_MODULE_4__.parseKnownFiles)(source))[source.profile];
}
/** AWS as the Go tools reach it from `env`. The SDK's defaults would go by this process's own environment. */
class Aws {
    #env;
    #http;
    constructor(env) {
        this.#env = env;
        this.#http = new _downloads_http_js__WEBPACK_IMPORTED_MODULE_3__.Http(env.AWS_CA_BUNDLE ? { ...env, SSL_CERT_FILE: env.AWS_CA_BUNDLE } : env);
    }
    async caller(keys) {
        const sts = new _aws_sdk_client_sts__WEBPACK_IMPORTED_MODULE_5__/* .STSClient */ .iM(await this.#settings("STS", keys));
        const { Account = "", Arn = "", UserId = "" } = await sts.send(new _aws_sdk_client_sts__WEBPACK_IMPORTED_MODULE_5__/* .GetCallerIdentityCommand */ .zI());
        return { accountId: Account, arn: Arn, userId: UserId };
    }
    async accountAlias(keys) {
        const iam = new _aws_sdk_client_iam__WEBPACK_IMPORTED_MODULE_6__/* .IAMClient */ .h8v(await this.#settings("IAM", keys));
        return (await iam.send(new _aws_sdk_client_iam__WEBPACK_IMPORTED_MODULE_6__/* .ListAccountAliasesCommand */ .xcp())).AccountAliases?.[0] ?? "";
    }
    async assume({ arn, durationSeconds = 3600, sessionName, webIdentityToken: token }) {
        const sts = new _aws_sdk_client_sts__WEBPACK_IMPORTED_MODULE_5__/* .STSClient */ .iM(await this.#settings("STS"));
        const input = { RoleArn: arn, RoleSessionName: sessionName || SESSION_NAME, DurationSeconds: durationSeconds };
        const WebIdentityToken = token && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(token) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(token, "utf8").trim() : token;
        const { Credentials } = await (WebIdentityToken === undefined
            ? sts.send(new _aws_sdk_client_sts__WEBPACK_IMPORTED_MODULE_5__/* .AssumeRoleCommand */ .QL(input))
            : sts.send(new _aws_sdk_client_sts__WEBPACK_IMPORTED_MODULE_5__/* .AssumeRoleWithWebIdentityCommand */ .WH({ ...input, WebIdentityToken })));
        const { AccessKeyId, SecretAccessKey, SessionToken, Expiration } = Credentials ?? {};
        if (!AccessKeyId || !SecretAccessKey || !SessionToken || !Expiration)
            throw new Error("STS gave no credentials.");
        return {
            accessKeyId: AccessKeyId,
            secretAccessKey: SecretAccessKey,
            sessionToken: SessionToken,
            expiration: Expiration,
        };
    }
    async #settings(service, keys) {
        return { ...(await this.#connection(service)), credentials: keys ?? (() => this.#ownKeys()) };
    }
    async #connection(service) {
        const env = this.#env;
        const profile = await profileOf(env);
        const endpoint = env[`AWS_ENDPOINT_URL_${service}`] || env.AWS_ENDPOINT_URL || profile?.endpoint_url;
        return {
            region: env.AWS_REGION || env.AWS_DEFAULT_REGION || profile?.region || "us-east-1",
            useFipsEndpoint: (env.AWS_USE_FIPS_ENDPOINT || profile?.use_fips_endpoint) === "true",
            ...(endpoint && { endpoint }),
            requestHandler: { handle: (request) => this.#send(request) },
        };
    }
    async #send(request) {
        const { protocol, hostname, port, path, query = {}, method, headers, body } = request;
        const url = new URL(`${protocol}//${hostname}${port ? `:${port}` : ""}${path}`);
        url.search = (0,_smithy_core_protocols__WEBPACK_IMPORTED_MODULE_7__.buildQueryString)(query);
        const reply = await this.#http.send(url, { method, headers, body });
        const answered = Object.entries(reply.headers).map(([name, value]) => [name, String(value)]);
        return { response: { statusCode: reply.statusCode, headers: Object.fromEntries(answered), body: reply.body } };
    }
    /** In the order of the Go SDK, which differs from this one's: the identity must be the one that the tool gets. */
    async #ownKeys() {
        const env = this.#env;
        const { AWS_ACCESS_KEY_ID: accessKeyId, AWS_SECRET_ACCESS_KEY: secretAccessKey, AWS_SESSION_TOKEN: session } = env;
        if (accessKeyId && secretAccessKey)
            return { accessKeyId, secretAccessKey, ...(session && { sessionToken: session }) };
        if (env.AWS_WEB_IDENTITY_TOKEN_FILE) {
            if (!env.AWS_ROLE_ARN)
                throw new Error("AWS_WEB_IDENTITY_TOKEN_FILE is set, and AWS_ROLE_ARN is not.");
            const webIdentityToken = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(env.AWS_WEB_IDENTITY_TOKEN_FILE, "utf8").trim();
            return this.assume({ arn: env.AWS_ROLE_ARN, sessionName: env.AWS_ROLE_SESSION_NAME, webIdentityToken });
        }
        const profile = await profileOf(env);
        if (!profile && env.AWS_PROFILE)
            throw new Error(`There is no AWS profile "${env.AWS_PROFILE}".`);
        if (Object.keys(profile ?? {}).some((name) => CREDENTIAL_SETTINGS.test(name))) {
            // Single sign-on has a region and an endpoint of its own, so only the chain of roles is told of ours.
            const { requestHandler, ...connection } = await this.#connection("STS");
            const clientConfig = { requestHandler, ...(profile?.role_arn && !profile.sso_session && connection) };
            return (0,_aws_sdk_credential_provider_ini__WEBPACK_IMPORTED_MODULE_8__.fromIni)({ ...profileSource(env), clientConfig })();
        }
        if (env.AWS_CONTAINER_CREDENTIALS_RELATIVE_URI || env.AWS_CONTAINER_CREDENTIALS_FULL_URI)
            return (0,_aws_sdk_credential_provider_http__WEBPACK_IMPORTED_MODULE_9__.fromHttp)()();
        if (env.AWS_EC2_METADATA_DISABLED?.toLowerCase() === "true")
            throw new Error(NO_CREDENTIALS);
        return (0,_smithy_credential_provider_imds__WEBPACK_IMPORTED_MODULE_10__.fromInstanceMetadata)()().catch(() => Promise.reject(new Error(NO_CREDENTIALS)));
    }
}
const NO_CREDENTIALS = "There are no AWS credentials in the environment, in a profile or on this machine.";


/***/ }),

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
