export const id = 1643;
export const ids = [1643];
export const modules = {

/***/ 75212:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LK: () => (/* binding */ planVariables),
/* harmony export */   LN: () => (/* binding */ pathsInEnvironment),
/* harmony export */   nD: () => (/* binding */ initArguments)
/* harmony export */ });
/* harmony import */ var _text_maps_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85303);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97691);


const WORD = /(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|[^\s"'\\])+/gs;
const QUOTED = /"((?:\\.|[^"\\])*)"|'([^']*)'|\\(.)/gs;
const NAMES_PATH = new Set(["-var-file", "-target-file", "-exclude-file", "-plugin-dir"]);
/** The tools put TF_CLI_ARGS before the arguments that they are given, and TF_CLI_ARGS_init before that. */
function initArguments(env, given = []) {
    return assignmentsIn([...shellWords(env.TF_CLI_ARGS_init), ...shellWords(env.TF_CLI_ARGS), ...given]);
}
/** The `-var` and `-var-file` that the environment gives a plan. */
function planVariables(env) {
    return assignmentsIn([...shellWords(env.TF_CLI_ARGS_plan), ...shellWords(env.TF_CLI_ARGS)]).variables;
}
const pathsByEnv = new WeakMap();
/** The files and folders that an environment makes the tool open, for any command. */
function pathsInEnvironment(env) {
    return (0,_text_maps_js__WEBPACK_IMPORTED_MODULE_1__/* .getOrAdd */ .P)(pathsByEnv, env, () => {
        const lines = Object.entries(env).filter(([name]) => /^TF_CLI_ARGS(_|$)/.test(name));
        const named = lines
            .flatMap(([, line]) => flagsIn(shellWords(line)))
            .filter(([name, value]) => NAMES_PATH.has(name) || (name === "-backend-config" && !value.includes("=")));
        return [...named.map(([, path]) => path), ...(env.TF_CLI_CONFIG_FILE ? [env.TF_CLI_CONFIG_FILE] : [])];
    });
}
function flagsIn(words) {
    if (words.length === 0)
        return [];
    return (0,_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .parseCommand */ .RM)(["init", ...words]).flags.flatMap((flag) => {
        const [name, value] = splitAtEquals(flag.join("="));
        return value ? [[name, value]] : [];
    });
}
function assignmentsIn(words) {
    const backend = [];
    const variables = [];
    for (const [name, value] of flagsIn(words)) {
        if (name === "-backend-config")
            backend.push(assignmentOf(value));
        else if (name === "-var")
            variables.push(assignmentOf(value));
        else if (name === "-var-file")
            variables.push({ kind: "file", path: value });
    }
    return { backend, variables };
}
function assignmentOf(value) {
    const [name, text] = splitAtEquals(value);
    return text === undefined ? { kind: "file", path: value } : { kind: "setting", name, text };
}
function splitAtEquals(text) {
    const at = text.indexOf("=");
    return at < 0 ? [text] : [text.slice(0, at), text.slice(at + 1)];
}
function shellWords(line = "") {
    return (line.match(WORD) ?? []).map((word) => word.replace(QUOTED, (_, double, single, escaped = "") => double === undefined ? (single ?? escaped) : double.replace(/\\(.)/gs, "$1")));
}


/***/ }),

/***/ 55414:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* binding */ stateAddressOf)
});

// EXTERNAL MODULE: ./packages/core/src/hcl/convert.ts
var convert = __webpack_require__(5995);
// EXTERNAL MODULE: ./packages/core/src/hcl/values.ts
var values = __webpack_require__(28084);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(53916);
// EXTERNAL MODULE: ./packages/core/src/hcl/unknowns.ts
var unknowns = __webpack_require__(17317);
;// CONCATENATED MODULE: ./packages/core/src/terraform/connection-strings.ts
const URL_PARTS = /^(?:([a-z][a-z\d+]*):\/\/)?(?:([^/?#]*)@)?([^/?#]*)([^?#]*)(?:\?([^#]*))?/i;
const HOST_AND_PORT = /^(\[[^\]]*\]|[^:]*)(?::(\d*|\$\{[^}]*\}))?$/;
const KEYWORD = /(\w+)\s*=\s*(?:'((?:\\.|[^'\\])*)'|((?:\\.|[^\s\\])*))/g;
const DEFAULT_PORTS = { http: "80", https: "443" };
/**
 * Unlike `URL`, this takes a bare host and stand-ins such as `${unset.HOST}`. Undefined for a malformed one, in which a
 * password could pass for something else.
 */
function parseUrl(text) {
    const [, scheme = "https", login = "", authority = "", path = "", query = ""] = URL_PARTS.exec(text) ?? [];
    const servers = authority.split(",").map((server) => HOST_AND_PORT.exec(server));
    if (!servers.every((server) => server !== null))
        return undefined;
    const spelled = servers.map(([, host = "", port]) => {
        const name = host.includes("${") ? host : host.toLowerCase();
        return port && port !== DEFAULT_PORTS[scheme.toLowerCase()] ? `${name}:${port}` : name;
    });
    return { user: login.replace(/:.*/s, ""), server: spelled.join(), path, query: new URLSearchParams(query) };
}
/** The keywords of a PostgreSQL connection string, which is a URL or a list such as `host=db dbname=states`. */
function parsePostgres(text) {
    if (/^postgres(ql)?:\/\//.test(text)) {
        const url = parseUrl(text);
        if (url === undefined)
            return undefined;
        const [, host = "", port = ""] = HOST_AND_PORT.exec(url.server) ?? ["", url.server];
        return new Map([...Object.entries({ host, port, dbname: url.path.slice(1), user: url.user }), ...url.query]);
    }
    if (text.replace(KEYWORD, "").trim() !== "")
        return undefined;
    return new Map(Array.from(text.matchAll(KEYWORD), ([, name = "", quoted, bare = ""]) => [name, quoted ?? bare]));
}

;// CONCATENATED MODULE: ./packages/core/src/terraform/backends.ts




const STATE_FILE = "terraform.tfstate";
/** Regional, FIPS and VPC endpoints all lead to the same buckets. */
const AWS_HOST = /\.(amazonaws\.com(\.cn)?|api\.aws)$/;
/** Also the parts of a signed URL of S3, Google Cloud or Azure, which change with each signature. */
const CREDENTIAL_PARAMETER = /token|secret|passw|credential|signature|(api|access)[-_]?key|^(auth|user(name)?|expires|sig|s[eprtv]|spr|x-(amz|goog)-.*)$/i;
/** For each backend that OpenTofu or Terraform ships, where it keeps a workspace's state. */
const BACKENDS = new Map(Object.entries({ local, s3, azurerm, gcs, http, consul, pg, kubernetes, oss, cos, oci, remote, cloud }));
function local({ get, workspace }) {
    const path = workspace ? (0,posix_.join)(get("workspace_dir"), workspace, STATE_FILE) : (0,posix_.join)(get("path"));
    return path.startsWith("/") || path.startsWith("${") ? path : undefined;
}
function s3({ get, need, isBlank, workspace }) {
    const prefix = workspace && !isBlank("workspace_key_prefix") ? get("workspace_key_prefix") || "env:" : "";
    const object = `${need("bucket")}/${workspace ? (0,posix_.join)(prefix, workspace, need("key")) : need("key")}`;
    const endpoint = get("endpoints.s3", "endpoint", "$AWS_ENDPOINT_URL_S3", "$AWS_S3_ENDPOINT", "$AWS_ENDPOINT_URL");
    const server = serverOf(endpoint);
    return at(object, server?.match(AWS_HOST) ? "" : server);
}
function azurerm({ get, need, workspace }) {
    const blob = `${need("storage_account_name")}/${need("container_name")}/${need("key")}`;
    // An account's name is unique only within one of Azure's clouds.
    const [sovereign = ""] = /china|usgovernment/.exec(get("environment", "$ARM_ENVIRONMENT").toLowerCase()) ?? [];
    return at(workspace ? `${blob}env:${workspace}` : blob, sovereign);
}
function gcs({ get, need, workspace }) {
    return (0,posix_.join)(need("bucket"), get("prefix"), `${workspace || "default"}.tfstate`);
}
function http({ need }) {
    const url = parseUrl(need("address", "$TF_HTTP_ADDRESS"));
    if (url === undefined)
        return undefined;
    const query = [...url.query].filter(([name]) => !CREDENTIAL_PARAMETER.test(name)).sort();
    if (query.length === 0)
        return `${url.server}${url.path}`;
    // What is left may name the state, or be a credential under another name.
    const text = JSON.stringify(query);
    const digest = (0,external_node_crypto_.createHash)("sha256").update(text).digest("hex").slice(0, 12);
    return `${url.server}${url.path}?${digest}${text.includes("${") ? `\${${unknowns/* UNKNOWN_PLACEHOLDER */.Rx}}` : ""}`;
}
function consul({ get, need, workspace }) {
    const server = serverOf(get("address", "$CONSUL_HTTP_ADDR") || "127.0.0.1:8500");
    const path = workspace ? `${need("path")}-env:${workspace}` : need("path");
    return at(path, server && (0,posix_.join)(server, get("datacenter")));
}
function pg({ get, workspace }) {
    const connection = get("conn_str", "$PG_CONN_STR");
    const schema = get("schema_name", "$PG_SCHEMA_NAME") || "terraform_remote_state";
    const row = `${schema}.${get("table_name", "$PG_TABLE_NAME") || "states"}/${workspace || "default"}`;
    if (/^\$\{[^}]*\}$/.test(connection))
        return at(row, connection);
    const keywords = parsePostgres(connection);
    if (keywords === undefined)
        return undefined;
    const host = keywords.get("host") || get("$PGHOST");
    if (connection === "" && host === "")
        return undefined;
    const port = keywords.get("port") || get("$PGPORT") || "5432";
    // A database that is not named has the name of the user.
    const database = keywords.get("dbname") || get("$PGDATABASE") || keywords.get("user") || get("$PGUSER");
    return at(row, `${host || "localhost"}:${port}/${database}`);
}
function kubernetes({ get, need, workspace }) {
    const secret = `tfstate-${workspace || "default"}-${need("secret_suffix")}`;
    const host = get("host", "$KUBE_HOST");
    const cluster = host
        ? serverOf(host)
        : get("config_context_cluster", "$KUBE_CTX_CLUSTER", "config_context", "$KUBE_CTX");
    return at(`${get("namespace", "$KUBE_NAMESPACE") || "default"}/${secret}`, cluster);
}
function oss({ get, need, workspace }) {
    return (0,posix_.join)(need("bucket"), get("prefix") || "env:", workspace, get("key") || STATE_FILE);
}
function cos({ get, need, workspace }) {
    return (0,posix_.join)(need("bucket"), get("prefix"), workspace, get("key") || STATE_FILE);
}
function oci({ get, need, workspace }) {
    const prefix = workspace && (0,posix_.join)(get("workspace_key_prefix") || "tf-state-env", workspace);
    return (0,posix_.join)(need("namespace"), need("bucket"), prefix, get("key") || STATE_FILE);
}
function remote({ get, need, workspace }) {
    const prefix = get("workspaces.prefix");
    const name = get("workspaces.name") || (workspace && (workspace.startsWith(prefix) ? "" : prefix) + workspace);
    return hosted(get("hostname"), need("organization"), name);
}
function cloud({ get, need, workspace }) {
    const organization = need("organization", "$TF_CLOUD_ORGANIZATION");
    return hosted(get("hostname", "$TF_CLOUD_HOSTNAME"), organization, get("workspaces.name") || workspace);
}
function hosted(hostname, organization, workspace) {
    const server = serverOf(hostname || "app.terraform.io");
    return server && workspace ? `${server}/${organization}/${workspace}` : undefined;
}
function serverOf(endpoint) {
    const url = endpoint === "" ? { server: "", path: "" } : parseUrl(endpoint);
    return url && url.server + url.path.replace(/\/+$/, "");
}
/** `server` is "" where the backend has only one, and undefined where it cannot be told. */
function at(place, server) {
    return server === "" ? place : server && `${place} at ${server}`;
}

;// CONCATENATED MODULE: ./packages/core/src/terraform/state-address.ts



/**
 * Where a state lives, such as `s3 acme-state/prod/db`: one text for every spelling, and no credentials. Undefined when
 * that cannot be told. A nested block may be an object or a list of one, and a setting that is not set may be null.
 */
function stateAddressOf(backend, config, workspace, { env = {}, checkout } = {}) {
    let isComplete = true;
    const get = (...names) => {
        const value = names.map((name) => (name[0] === "$" ? env[name.slice(1)] : settingAt(config, name))).find(isSet) ?? "";
        if (typeof value === "string" || (0,values/* isNumber */.Et)(value))
            return (0,convert/* asString */.oJ)(value);
        isComplete = false;
        return "";
    };
    const need = (...names) => {
        const text = get(...names);
        isComplete &&= text !== "";
        return text;
    };
    const isBlank = (name) => config.get(name) === "";
    const place = BACKENDS.get(backend)?.({ get, need, isBlank, workspace: workspace === "default" ? "" : workspace });
    if (place === undefined || !isComplete)
        return undefined;
    if (backend === "local" && checkout !== undefined && place.startsWith(`${checkout}/`)) {
        return `local .${place.slice(checkout.length)}`;
    }
    // Both reach the same workspaces.
    return `${backend === "cloud" ? "remote" : backend} ${place}`;
}
function settingAt(config, name) {
    const [outer = name, inner] = name.split(".");
    const value = config.get(outer);
    if (inner === undefined)
        return value;
    const block = (0,values/* isSequence */.wZ)(value) ? value.items[0] : value;
    return (0,values/* isMapping */.pi)(block) ? block.entries.get(inner) : block;
}
function isSet(value) {
    return value !== undefined && value !== "" && !(0,values/* isNull */.kZ)(value);
}


/***/ }),

/***/ 93162:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ir: () => (/* binding */ binaryPins),
/* harmony export */   Wm: () => (/* binding */ nearestPin),
/* harmony export */   e5: () => (/* binding */ pinOfProject),
/* harmony export */   qT: () => (/* binding */ pinsAbove),
/* harmony export */   sM: () => (/* binding */ PinError)
/* harmony export */ });
/* unused harmony exports TOOL_NAMES, readPins */
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11041);
/* harmony import */ var _text_decode_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36686);
/* harmony import */ var _text_maps_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85303);
/* harmony import */ var _tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26768);





const TOOL_NAMES = ["tofu", "terraform", "terragrunt", "conftest", "checkov", "infracost", "sops"];
class PinError extends Error {
    summary;
    fix;
    /** As a pin's. */
    source;
    constructor(source, summary, fix) {
        super(`${summary}\n${fix}`);
        this.source = source;
        this.summary = summary;
        this.fix = fix;
    }
}
const readMise = (text, path) => {
    try {
        const { tools } = (0,smol_toml__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qg)(text);
        return Object.entries(typeof tools === "object" ? tools : {}).map(([key, value]) => [key, miseVersion(value)]);
    }
    catch (error) {
        if (!(error instanceof smol_toml__WEBPACK_IMPORTED_MODULE_1__/* .TomlError */ .zx))
            throw error;
        const [summary] = error.message.split("\n");
        throw new PinError(path, `${path}:${error.line}:${error.column}: ${summary}.`, "Correct it, so that its pins can be read.");
    }
};
/** mise takes `"1.2.3"`, `{ version = "1.2.3" }`, or a list of either whose first is the one in use. */
function miseVersion(value) {
    if (Array.isArray(value))
        return miseVersion(value[0]);
    if (typeof value !== "object" || value === null)
        return String(value ?? "");
    return "version" in value ? String(value.version) : "";
}
const meaningfulLines = (text) => text
    .split("\n")
    .map((line) => line.replace(/#.*/, "").trim())
    .filter((line) => line !== "");
const readToolVersions = (text) => meaningfulLines(text).map((line) => {
    const [name = "", version = ""] = line.split(/\s+/);
    return [name, version];
});
const readVersionOf = (tool) => (text) => [[tool, meaningfulLines(text)[0] ?? ""]];
/** The first file that names a tool decides its version. */
const READERS = {
    ".mise.toml": readMise,
    "mise.toml": readMise,
    ".mise/config.toml": readMise,
    "mise/config.toml": readMise,
    ".config/mise.toml": readMise,
    ".config/mise/config.toml": readMise,
    ".tool-versions": readToolVersions,
    ".opentofu-version": readVersionOf("tofu"),
    ".terraform-version": readVersionOf("terraform"),
    ".terragrunt-version": readVersionOf("terragrunt"),
};
/** mise may put a backend and an owner before the name, as in `aqua:opentofu/opentofu`. */
function toolNamed(key) {
    const name = key.split(/[:/]/).at(-1);
    return name === "opentofu" ? "tofu" : TOOL_NAMES.find((tool) => tool === name);
}
const FIRST_NAMES = new Set(Object.keys(READERS).map((file) => file.split("/")[0]));
/** Every pin in `directory`, which is spelled from the root, strongest first. */
function readPins(tree, directory = ".") {
    if (!tree.list((0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .absolute */ .ys)(tree, directory))?.some(({ name }) => FIRST_NAMES.has(name)))
        return [];
    return Object.entries(READERS).flatMap(([file, read]) => {
        const source = (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.join)(directory, file);
        const content = tree.read((0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .absolute */ .ys)(tree, source));
        if (!content)
            return [];
        const written = (0,_text_decode_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeSettings */ .o)(content);
        if (written.includes("\0"))
            throw new PinError(source, `${source} is not UTF-8 text.`, "Save it as UTF-8, so that its pins can be read.");
        return read(written, source).flatMap(([key, text]) => {
            const tool = toolNamed(key);
            return tool ? [{ tool, text, source }] : [];
        });
    });
}
const levelsByTree = new WeakMap();
/** `directory` is spelled from the root. Directories under the same pin files get the same object. */
function pinsAbove(tree, directory) {
    const known = (0,_text_maps_js__WEBPACK_IMPORTED_MODULE_4__/* .getOrAdd */ .P)(levelsByTree, tree, () => new Map());
    return (0,_text_maps_js__WEBPACK_IMPORTED_MODULE_4__/* .getOrAdd */ .P)(known, directory, () => {
        // The tool runs where a symlink leads.
        const real = (0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)(tree, (0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .absolute */ .ys)(tree, directory));
        if (tree.kind(real) && (0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isAtOrBelow */ .a5)(real, tree.root) && (0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .fromRoot */ .tc)(tree, real) !== directory)
            return pinsAbove(tree, (0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .fromRoot */ .tc)(tree, real));
        const own = readPins(tree, directory);
        const above = directory === "." ? [] : pinsAbove(tree, (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.dirname)(directory));
        return own.length > 0 ? [own, ...above] : above;
    });
}
function pinOfProject({ name, version }) {
    return version === undefined ? undefined : { tool: name, text: version, source: "projects.yml" };
}
function nearestPin(levels, tool) {
    return levels.flat().find((pin) => pin.tool === tool);
}
/** The pins that choose between OpenTofu and Terraform: those of the nearest directory that names either. */
function binaryPins(levels) {
    const isBinary = ({ tool }) => tool === "tofu" || tool === "terraform";
    return levels.find((pins) => pins.some(isBinary))?.filter(isBinary) ?? [];
}


/***/ }),

/***/ 42588:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JF: () => (/* binding */ withPathsFrom),
/* harmony export */   f5: () => (/* binding */ settingsOf),
/* harmony export */   uy: () => (/* binding */ assignedBy)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _hcl_scope_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83468);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28084);
/* harmony import */ var _terraform_module_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76701);
/* harmony import */ var _terragrunt_eval_partial_template_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41948);
/* harmony import */ var _module_scope_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72087);






/** A block's attributes and nested blocks, with stand-ins for what is unknown. */
function settingsOf({ attributes, blocks }, scope) {
    const inner = keepingStandIns(scope);
    const settings = new Map();
    for (const [name, { expression }] of attributes)
        settings.set(name, (0,_terragrunt_eval_partial_template_js__WEBPACK_IMPORTED_MODULE_4__/* .withStandIns */ .HX)((0,_module_scope_js__WEBPACK_IMPORTED_MODULE_5__/* .valueIn */ .xm)(expression, inner)));
    for (const { type, body } of blocks)
        settings.set(type, (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ik)(settingsOf(body, scope)));
    return settings;
}
/** What one argument of `init` sets. Undefined for a file that cannot be read from any of `bases`. */
function assignedBy(assignment, bases, tree) {
    if (assignment.kind === "setting") {
        const { name, text } = assignment;
        const body = text.startsWith("{") ? (0,_terraform_module_files_js__WEBPACK_IMPORTED_MODULE_3__/* .parseSettingsFile */ .x1)("argument", `${name} = ${text}\n`) : undefined;
        return body ? settingsOf(body, (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_5__/* .constantScope */ .$s)(tree)) : new Map([[name, text]]);
    }
    const path = bases.map((base) => (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.resolve)(base, assignment.path)).find((place) => tree.kind(place) === "file");
    const body = path === undefined ? undefined : (0,_terraform_module_files_js__WEBPACK_IMPORTED_MODULE_3__/* .parseSettingsFile */ .x1)(path, tree.read(path) ?? "");
    return body && settingsOf(body, (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_5__/* .constantScope */ .$s)(tree));
}
/** A local backend's relative paths start from the directory in which the tool runs. */
function withPathsFrom(directory, settings) {
    const resolved = new Map(settings);
    for (const name of ["path", "workspace_dir"]) {
        const path = settings.get(name);
        if (typeof path === "string" && path !== "" && !path.startsWith("${"))
            resolved.set(name, (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.resolve)(directory, path));
    }
    return resolved;
}
/** In generated code a stand-in is a reference, such as `unset.BUCKET`. Here it gives its own text. */
function keepingStandIns(scope) {
    const outer = scope.variables;
    const get = (root, range) => _terragrunt_eval_partial_template_js__WEBPACK_IMPORTED_MODULE_4__/* .STAND_IN_ROOTS */ .zv.has(root)
        ? (0,_hcl_scope_js__WEBPACK_IMPORTED_MODULE_1__/* .lookup */ .$I)(() => [], (name) => `\${${root}.${name}}`)
        : outer.get(root, range);
    return { ...scope, variables: { ...outer, get } };
}


/***/ }),

/***/ 3839:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AI: () => (/* binding */ areaOfReads),
/* harmony export */   J5: () => (/* binding */ WORKFLOW_ENTRIES),
/* harmony export */   mE: () => (/* binding */ NO_READS),
/* harmony export */   x6: () => (/* binding */ areaBelow)
/* harmony export */ });
/* harmony import */ var _tree_recording_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68283);
/* harmony import */ var _tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26768);


/** They govern the workflows. A unit may read them by name, but does not own them by standing at the root. */
const WORKFLOW_ENTRIES = new Set([".github", "policy", "projects.yml", "projects.yaml"]);
const NO_READS = {
    files: new Set(),
    probes: new Set(),
    listings: new Set(),
    globs: [],
    folders: new Set(),
};
function areaOfReads(reads) {
    return { reads, directories: [] };
}
/** All that lies below `top` or that a symlink there leads to, short of the directories that are another's. */
function areaBelow(tree, top, isAnothers) {
    const reads = new _tree_recording_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .RecordingTree */ .q(tree);
    reads.noteFile(top);
    const directories = new Set([(0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .realPath */ .Ye)(tree, top)]);
    for (const directory of directories) {
        for (const { name, kind } of tree.list(directory) ?? []) {
            if (kind === "file" || (directory === tree.root && WORKFLOW_ENTRIES.has(name)))
                continue;
            const path = `${directory}/${name}`;
            if (kind === "symlink")
                reads.noteFile(path);
            if (kind === "symlink" ? tree.kind(path) === "directory" : !isAnothers(path)) {
                directories.add((0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .realPath */ .Ye)(tree, path));
            }
        }
    }
    return { reads, directories: [...directories] };
}


/***/ }),

/***/ 72087:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $o: () => (/* binding */ moduleScope),
/* harmony export */   $s: () => (/* binding */ constantScope),
/* harmony export */   oA: () => (/* binding */ turnsOf),
/* harmony export */   sG: () => (/* binding */ instancesOf),
/* harmony export */   xm: () => (/* binding */ valueIn)
/* harmony export */ });
/* harmony import */ var _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66884);
/* harmony import */ var _hcl_evaluate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66442);
/* harmony import */ var _hcl_functions_library_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71775);
/* harmony import */ var _hcl_scope_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83468);
/* harmony import */ var _hcl_unknowns_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17317);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28084);
/* harmony import */ var _terraform_module_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76701);
/* harmony import */ var _tree_recording_tree_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(68283);








const MAX_COUNT = 256;
const AT_PLAN_TIME = (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5)("a value that only a plan gives");
/** Locals, variables and paths are worked out when they are touched. Resources and all else are unknown. */
function moduleScope(use, tree, planTime) {
    const evaluated = (expression) => valueIn(expression, scope);
    // Relative as with the tools, for `${path.cwd}/${path.module}`, yet with the root in it, for finding it in a text.
    const modulePath = `${"../".repeat(use.rootDirectory.split("/").length - 1)}${use.directory.slice(1)}`;
    const known = (0,_hcl_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .namespace */ .MF)({
        path: (0,_hcl_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .namespace */ .MF)({ module: modulePath, root: use.rootDirectory, cwd: use.rootDirectory }),
        terraform: lazily((name) => (name === "workspace" ? (use.workspace ?? AT_PLAN_TIME) : AT_PLAN_TIME)),
        local: lazily((name) => evaluated((0,_terraform_module_files_js__WEBPACK_IMPORTED_MODULE_6__/* .localOf */ .Fc)(use.files, name))),
        var: lazily((name) => {
            const orDefault = (value) => ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isNull */ .kZ)(value) ? evaluated((0,_terraform_module_files_js__WEBPACK_IMPORTED_MODULE_6__/* .defaultOf */ .HA)(use.files, name)) : value);
            const given = use.argument(name) ?? _hcl_values_js__WEBPACK_IMPORTED_MODULE_5__/* .NULL */ .Cq;
            return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isUnknown */ .t8)(given) && given.options ? (0,_hcl_unknowns_js__WEBPACK_IMPORTED_MODULE_4__/* .oneOf */ .yL)(given, given.options.map(orDefault)) : orDefault(given);
        }),
    });
    const atPlanTime = (name) => {
        planTime?.names.add(name);
        return AT_PLAN_TIME;
    };
    const readBelow = (directory) => {
        if (planTime)
            planTime.readsUnknownPath = true;
        tree.noteFolder(directory);
    };
    const scope = {
        variables: { ...known, get: (name, range) => known.get(name, range) ?? atPlanTime(name) },
        functions: _hcl_functions_library_js__WEBPACK_IMPORTED_MODULE_2__/* .TERRAFORM_FUNCTIONS */ .J,
        directory: use.rootDirectory,
        host: { tree, readBelow },
    };
    return scope;
}
function constantScope(tree) {
    const use = { directory: tree.root, rootDirectory: tree.root, files: [], workspace: undefined };
    return moduleScope({ ...use, argument: () => undefined }, new _tree_recording_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .RecordingTree */ .q(tree));
}
/** A faulty expression is unknown: it is for the tool to judge a module. */
function valueIn(expression, scope) {
    const value = expression && (0,_hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .orError */ .M)(() => (0,_hcl_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._3)(expression, scope));
    return value === undefined || value instanceof _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG ? AT_PLAN_TIME : value;
}
/** A scope for each instance of a block that has `for_each` or `count`. With unknown instances, their keys are too. */
function instancesOf(block, scope) {
    const { attributes } = block.body;
    const forEach = attributes.get("for_each");
    if (forEach) {
        const iterator = attributes.get("iterator")?.expression;
        const dynamicName = iterator?.kind === "variable" ? iterator.name : block.labels[0];
        const name = block.type === "dynamic" && dynamicName !== undefined ? dynamicName : "each";
        return pairsOf(valueIn(forEach.expression, scope)).map(([key, value]) => withVariable(scope, name, (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ik)(Object.entries({ key, value }))));
    }
    const count = valueIn(attributes.get("count")?.expression, scope);
    if (typeof count !== "number" || count > MAX_COUNT)
        return [scope];
    // A count of 0 is mostly a switch, and the environment of the plan may turn it on.
    const indexes = Array.from({ length: Math.max(count, 1) }, (_, index) => index);
    return indexes.map((index) => withVariable(scope, "count", (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ik)([["index", index]])));
}
/** A scope for each turn of a `for`, or one turn with unknown names when the collection is unknown. */
function turnsOf(loop, scope) {
    return pairsOf(valueIn(loop.collection, scope)).map(([key, value]) => withVariable(withVariable(scope, loop.keyName, key), loop.valueName, value));
}
function pairsOf(collection) {
    if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isMapping */ .pi)(collection))
        return [...collection.entries];
    if (!(0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isSequence */ .wZ)(collection))
        return [[AT_PLAN_TIME, AT_PLAN_TIME]];
    return collection.items.map((item, index) => [collection.kind === "set" ? item : index, item]);
}
function withVariable(scope, bound, value) {
    const outer = scope.variables;
    return { ...scope, variables: { ...outer, get: (name, range) => (name === bound ? value : outer.get(name, range)) } };
}
function lazily(compute) {
    const values = new Map();
    return {
        kind: "namespace",
        names: () => [],
        get(name) {
            if (!values.has(name)) {
                // What a cycle finds when it comes round.
                values.set(name, AT_PLAN_TIME);
                values.set(name, compute(name));
            }
            return values.get(name);
        },
    };
}


/***/ }),

/***/ 86438:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $I: () => (/* binding */ remoteOutputsRead),
/* harmony export */   Zd: () => (/* binding */ declaredOutputs),
/* harmony export */   s: () => (/* binding */ dependencyOutputsRead)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _hcl_ast_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27948);
/* harmony import */ var _terragrunt_eval_edges_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87038);
/* harmony import */ var _terragrunt_parse_config_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22525);
/* harmony import */ var _text_maps_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85303);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56174);






// Which outputs code declares and reads, told from its text. Undefined always means that it cannot be told.
function declaredOutputs(files) {
    if (files.length === 0 || files.some(isUnread))
        return undefined;
    const outputs = files.flatMap(({ blocks }) => blocks.filter(({ type }) => type === "output"));
    return [...new Set(outputs.flatMap(({ labels }) => labels))].sort();
}
/** The outputs that a module reads through any of its `terraform_remote_state` blocks. */
function remoteOutputsRead(files) {
    if (files.some(isUnread))
        return undefined;
    const names = files
        .flatMap(({ blocks }) => blocks.flatMap(({ body }) => (0,_hcl_ast_js__WEBPACK_IMPORTED_MODULE_4__/* .expressionsIn */ .l$)(body)))
        .flatMap(_hcl_ast_js__WEBPACK_IMPORTED_MODULE_4__/* .referencesOf */ .CL)
        .filter(({ path }) => path[0] === "data" && path[1] === "terraform_remote_state")
        .map(({ path }) => outputNamed(path.slice(3)));
    return names.every((name) => name !== undefined) ? names : undefined;
}
/** The outputs that a Terragrunt unit reads, by the directory of each dependency of which it reads any. */
function dependencyOutputsRead(config, tree) {
    const { configPath, directory, includes, outputsRead, outputReferences } = config;
    const found = new Map();
    if (outputsRead.length === 0)
        return found;
    const untold = new Map(outputsRead.map((source) => [source, undefined]));
    const layers = [configPath, `${directory}/${_terragrunt_parse_config_files_js__WEBPACK_IMPORTED_MODULE_2__/* .AUTOINCLUDE_FILE */ .ZQ}`, ...includes];
    const others = [...config.reads.files].filter((path) => !layers.includes(path) && /\.hcl(\.json)?$/.test(path));
    if (outputReferences === undefined || others.some((path) => hasDependency(tree, path)))
        return untold;
    for (const { path, output } of outputReferences) {
        const target = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveFrom */ .dx)(directory, path);
        if ((0,_terragrunt_parse_config_files_js__WEBPACK_IMPORTED_MODULE_2__/* .stackFileOf */ .Nu)(tree, target))
            return untold;
        const source = (0,_terragrunt_eval_edges_js__WEBPACK_IMPORTED_MODULE_1__/* .directoryAt */ .Dp)(tree, target);
        const earlier = found.has(source) ? found.get(source) : [];
        found.set(source, earlier && output !== undefined ? [...earlier, output] : undefined);
    }
    return new Map([...untold, ...found]);
}
/** By tree, since every unit reads the same few files. */
const mentions = new WeakMap();
function hasDependency(tree, path) {
    const known = (0,_text_maps_js__WEBPACK_IMPORTED_MODULE_5__/* .getOrAdd */ .P)(mentions, tree, () => new Map());
    if (!known.has(path))
        known.set(path, node_buffer__WEBPACK_IMPORTED_MODULE_0__.Buffer.from(tree.read(path) ?? []).includes("dependency"));
    return known.get(path) === true;
}
function outputNamed([attribute, name]) {
    return attribute === "outputs" ? name : undefined;
}
function isUnread({ error, isUnparsed = false }) {
    return error !== undefined || isUnparsed;
}


/***/ }),

/***/ 39125:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CB: () => (/* binding */ textsOf),
/* harmony export */   EW: () => (/* binding */ noteMentions),
/* harmony export */   wJ: () => (/* binding */ textsOfExpression)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _hcl_ast_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27948);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28084);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56174);
/* harmony import */ var _tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26768);
/* harmony import */ var _module_scope_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72087);






/** Stands for the unknown part of a text. */
const GAP = "\0";
const WORD = /[^\s"'`;|&<>(),:=]*/y;
/** A text may be one relative path, or a command with paths such as `../x` in it. */
const RELATIVE_START = /^(?=[\w.][\w./-]*$)|(?<![\w./\0-])(?=\.\.?\/)/g;
/**
 * The texts that an expression gives. Where its value is not wholly known, its parts are evaluated one by one, so
 * that no unknown or fault hides a file function or a path beside it.
 */
function textsOfExpression(expression, scope) {
    const value = (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_4__/* .valueIn */ .xm)(expression, scope);
    if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isKnown */ .qE)(value))
        return textsOf(value);
    if (expression.kind === "for") {
        const [collection, ...body] = (0,_hcl_ast_js__WEBPACK_IMPORTED_MODULE_5__/* .childrenOf */ .LU)(expression);
        if (collection)
            textsOfExpression(collection, scope);
        return (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_4__/* .turnsOf */ .oA)(expression, scope).flatMap((turn) => body.flatMap((part) => textsOfExpression(part, turn)));
    }
    if (expression.kind !== "template") {
        return [...textsOf(value), ...(0,_hcl_ast_js__WEBPACK_IMPORTED_MODULE_5__/* .childrenOf */ .LU)(expression).flatMap((child) => textsOfExpression(child, scope))];
    }
    const inner = [];
    const pieces = expression.parts.map((part) => {
        const piece = (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_4__/* .valueIn */ .xm)(part, scope);
        if (typeof piece === "string")
            return piece;
        inner.push(...textsOfExpression(part, scope));
        return GAP;
    });
    return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(value) && value.options ? textsOf(value) : [pieces.join(""), ...inner];
}
function textsOf(value) {
    if (typeof value === "string")
        return [value];
    if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(value))
        return value.options?.flatMap(textsOf) ?? [value.prefix + GAP];
    if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi)(value))
        return [...value.entries.values()].flatMap(textsOf);
    return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isSequence */ .wZ)(value) ? value.items.flatMap(textsOf) : [];
}
/** Providers and provisioners open files too: a folder to zip, a chart, a script. Notes those that a text names. */
function noteMentions(tree, text, { workingDirectory, home }) {
    const starts = [];
    for (let at = text.indexOf(tree.root); at !== -1; at = text.indexOf(tree.root, at + 1))
        starts.push(at);
    if (workingDirectory !== undefined)
        starts.push(...[...text.matchAll(RELATIVE_START)].map(({ index }) => index));
    const locate = (spelled) => (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.resolve)(workingDirectory ?? tree.root, spelled);
    for (const start of starts) {
        WORD.lastIndex = start + (text.startsWith(tree.root, start) ? tree.root.length : 0);
        WORD.test(text);
        const hasSpaces = WORD.lastIndex < text.length && tree.unrecorded.kind(locate(text.slice(start))) !== undefined;
        const spelled = text.slice(start, hasSpaces ? undefined : WORD.lastIndex);
        const [known = "", ...rest] = spelled.split(/[\0*?$]/);
        const path = locate(rest.length > 0 ? (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(known) : known);
        if (!(0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isAtOrBelow */ .a5)(path, tree.root))
            continue;
        if (rest.length === 0 && home !== undefined && (0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isAtOrBelow */ .a5)(home, path))
            continue;
        if (rest.length > 0 || tree.kind(path) === "directory")
            tree.noteFolder(path);
        else
            tree.noteFile(path);
    }
}


/***/ }),

/***/ 51643:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ hasModule),
  includeOnlyParents: () => (/* binding */ includeOnlyParents),
  g: () => (/* binding */ terragruntDefinition)
});

// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(53916);
// EXTERNAL MODULE: ./packages/core/src/terraform/module-files.ts
var module_files = __webpack_require__(76701);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/any-value.ts
var any_value = __webpack_require__(64202);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/edges.ts
var edges = __webpack_require__(87038);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/evaluation.ts
var evaluation = __webpack_require__(67872);
// EXTERNAL MODULE: ./packages/core/src/tree/recording-tree.ts
var recording_tree = __webpack_require__(68283);
// EXTERNAL MODULE: ./packages/core/src/tree/repository-paths.ts
var repository_paths = __webpack_require__(26768);
// EXTERNAL MODULE: ./packages/core/src/units/footprint.ts
var footprint = __webpack_require__(3839);
// EXTERNAL MODULE: ./packages/core/src/hcl/unknowns.ts
var unknowns = __webpack_require__(17317);
// EXTERNAL MODULE: ./packages/core/src/hcl/values.ts
var values = __webpack_require__(28084);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/partial-template.ts
var partial_template = __webpack_require__(41948);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/section.ts
var section = __webpack_require__(5231);
// EXTERNAL MODULE: ./packages/core/src/units/module-scope.ts
var module_scope = __webpack_require__(72087);
// EXTERNAL MODULE: ./packages/core/src/units/unit-definition.ts
var unit_definition = __webpack_require__(86784);
;// CONCATENATED MODULE: ./packages/core/src/units/given-variables.ts








const VAR_ARGUMENT = /^--?var[=\n]([\w-]+)=(.*)$/gm;
/** The inputs, and over them what generated var files and `extra_arguments` set. */
function givenVariables(configuration, tree) {
    const { merged } = configuration;
    const inputs = inputsOf(merged);
    const extras = merged.blocks("terraform").flatMap((terraform) => terraform.blocks("extra_arguments"));
    const from = (blocks, assignments) => blocks.flatMap((block) => (0,evaluation/* collecting */.HI)([], () => assignments(block)) ?? []);
    return {
        named: new Map([
            ...((0,values/* isUnknown */.t8)(inputs) ? possibleInputs(configuration, inputs) : (0,section/* entriesOf */.Mc)(inputs)),
            ...from(extras, inEnvironment),
            ...from((0,evaluation/* collecting */.HI)([], () => merged.blocks("generate")) ?? [], (block) => inGeneratedFile(block, tree)),
            ...from(extras, inArguments),
        ]),
        others: (0,values/* isUnknown */.t8)(inputs) ? (0,unknowns/* perhaps */.mt)((0,unknowns/* derived */.un)(inputs), values/* NULL */.Cq) : values/* NULL */.Cq,
    };
}
function inputsOf(file) {
    return (0,evaluation/* collecting */.HI)([], () => file.value("inputs"));
}
/** Inputs that are merged with secrets are unknown as a whole, but each file still shows what they may hold. */
function possibleInputs({ own, autoinclude, includes }, gap) {
    const possible = new Map();
    for (const layer of [...includes.map((include) => include.layer), own, ...(autoinclude ? [autoinclude] : [])]) {
        const inputs = inputsOf(layer.root);
        for (const option of (0,values/* isUnknown */.t8)(inputs) ? (inputs.options ?? []) : [inputs]) {
            for (const [name, value] of (0,section/* entriesOf */.Mc)(option)) {
                possible.set(name, (0,unknowns/* oneOf */.yL)(gap, [possible.get(name) ?? (0,unknowns/* derived */.un)(gap), value]));
            }
        }
    }
    return possible;
}
function inEnvironment(block) {
    return [...(0,section/* entriesOf */.Mc)(block.value("env_vars"))]
        .filter(([name]) => name.startsWith("TF_VAR_"))
        .map(([name, value]) => [name.slice("TF_VAR_".length), value]);
}
function inArguments(block) {
    const words = (0,section/* itemsOf */.S3)(block.value("arguments")).filter((word) => typeof word === "string");
    return Array.from(words.join("\n").matchAll(VAR_ARGUMENT), ([, name = "", value = ""]) => [name, value]);
}
function inGeneratedFile(block, tree) {
    const path = block.value("path");
    if (typeof path !== "string" || block.value("disable") === true)
        return [];
    if (!unit_definition/* AUTOMATIC_VAR_FILES */.i.some((pattern) => pattern.test(path)))
        return [];
    const attributes = (0,module_files/* parseVarFile */.fc)(path, (0,partial_template/* partialCode */.bg)(block, "contents") ?? "") ?? [];
    return [...attributes].map(([name, { expression }]) => [name, (0,module_scope/* valueIn */.xm)(expression, (0,module_scope/* constantScope */.$s)(tree))]);
}

// EXTERNAL MODULE: ./packages/core/src/units/output-names.ts
var output_names = __webpack_require__(86438);
// EXTERNAL MODULE: ./packages/core/src/units/path-mentions.ts
var path_mentions = __webpack_require__(39125);
// EXTERNAL MODULE: ./packages/core/src/units/tool-reads.ts
var tool_reads = __webpack_require__(38808);
// EXTERNAL MODULE: ./packages/core/src/units/unit-state.ts
var unit_state = __webpack_require__(54996);
;// CONCATENATED MODULE: ./packages/core/src/units/terragrunt-units.ts














/** The configuration files that others include, and that have no module of their own. */
function includeOnlyParents(configs, { tree, discoverer }) {
    const included = new Set(configs.flatMap(({ includes }) => includes));
    const sources = new Set(configs.flatMap(({ possibleModules }) => possibleModules));
    const childrenOf = (path) => configs.filter(({ includes }) => includes.includes(path));
    const inheritsSource = ({ configPath }) => (0,evaluation/* collecting */.HI)([], () => discoverer.open(configPath).own.root.blocks("terraform")[0]?.value("source")) === undefined;
    // A module is the children's when they name the parent's directory, or when each gets another address from it.
    const lendsModule = ({ source, directory, configPath }) => {
        if (source.kind !== "remote")
            return source.kind === "none" && sources.has(directory);
        return childrenOf(configPath).some((child) => sourceOf(child) !== source.url && inheritsSource(child));
    };
    // So is one source for all the units below, as in `app/terragrunt.hcl` over `app/dev` and `app/prod`.
    const needed = new Set(configs.flatMap(({ dependencies }) => dependencies));
    const isTemplate = ({ directory, configPath }) => !needed.has(directory) &&
        (0,module_files/* moduleFileNames */.No)(tree, directory).length === 0 &&
        childrenOf(configPath).every((child) => (0,repository_paths/* isAtOrBelow */.a5)(child.directory, directory) && inheritsSource(child));
    const parents = configs.filter((config) => included.has(config.configPath) && (!hasModule(tree, config) || lendsModule(config) || isTemplate(config)));
    return new Set(parents.map(({ configPath }) => configPath));
}
function sourceOf({ source }) {
    if (source.kind === "local")
        return source.directory;
    return source.kind === "remote" ? source.url : undefined;
}
/**
 * A parent's `.tf` files may be templates that it reads for its children. Its source may be theirs too, and then it
 * leads nowhere, or the parent cannot be evaluated alone.
 */
function hasModule(tree, { source, directory, reads, errors }) {
    if ((0,module_files/* moduleFileNames */.No)(tree, directory).some((name) => !reads.files.has(`${directory}/${name}`)))
        return true;
    if (errors.length > 0)
        return false;
    return source.kind === "remote" || (source.kind === "local" && (0,module_files/* moduleFileNames */.No)(tree, source.directory).length > 0);
}
function terragruntDefinition(config, context) {
    const { tree, discoverer, modules } = context;
    const { directory, source } = config;
    const label = (0,repository_paths/* fromRoot */.tc)(tree, directory);
    const labelsOf = (directories) => directories
        .map((dependency) => (0,repository_paths/* realPath */.Ye)(tree, dependency))
        .filter((dependency) => (0,repository_paths/* isAtOrBelow */.a5)(dependency, tree.root))
        .map((dependency) => (0,repository_paths/* fromRoot */.tc)(tree, dependency));
    let evaluated;
    const given = () => {
        evaluated ??= givenVariables(discoverer.open(config.configPath), tree);
        return evaluated;
    };
    let varied;
    const givenAnywhere = () => {
        varied ??= givenVariables(discoverer.open(config.configPath, "any-environment"), tree);
        return varied;
    };
    const rootModule = (module, variables) => ({
        directory: module,
        overlay: overlayOn(module, config, modules),
        workspace: undefined,
        argument: (name) => (0,unit_definition/* assignedValue */.I)(name, { directories: [module, directory], named: config.varFiles }, context) ??
            variables().named.get(name) ??
            variables().others,
    });
    const rootModules = modulesOf(config, tree).map((module) => rootModule(module, given));
    // A module that asked for no input builds no path from one.
    const variedModules = () => [...(evaluated ? rootModules.map((module) => module.directory) : []), ...(config.otherModules ?? [])].map((module) => rootModule(module, givenAnywhere));
    const isOpaque = source.kind !== "none" && !(source.kind === "local" && modules.filesIn(source.directory).length > 0);
    const [[root], terragrunt] = [rootModules, config.stateSettings];
    const sources = root && terragrunt && { label, directory, root, isOpaque, terragrunt };
    const workingDirectories = [directory, ...rootModules.map((module) => module.directory)];
    const binary = () => {
        const named = (0,evaluation/* collecting */.HI)([], () => discoverer.open(config.configPath).merged.value("terraform_binary"));
        return context.env.TG_TF_PATH || (typeof named === "string" ? named : undefined);
    };
    return {
        ref: { kind: "terragrunt", label, dir: label },
        directory,
        configPath: config.configPath,
        dependsOn: labelsOf(config.dependencies),
        rangeOfDependency: (name) => (0,edges/* dependencyEdges */.OJ)(discoverer.open(config.configPath), []).find(({ path }) => labelsOf([(0,edges/* directoryAt */.Dp)(tree, path)])[0] === name)?.range,
        readsOutputsOf: labelsOf(config.indirectDependencies),
        reads: [
            config.reads,
            ...(isOpaque ? [pathsAmong(given().named, directory, tree)] : []),
            ...(isOpaque && config.otherModules ? [variedPathsAmong(givenAnywhere().named, directory, tree)] : []),
            ...(0,tool_reads/* environmentReads */.h)(context.env, workingDirectories, tree),
            ...(terragrunt && Object.keys(terragrunt.env).length > 0
                ? (0,tool_reads/* environmentReads */.h)(terragrunt.env, workingDirectories, tree)
                : []),
        ],
        areas: [(0,tool_reads/* pinArea */.j)({ dir: label, isTerragrunt: true, binary })],
        rootModules,
        ...(config.otherModules && { variedModules }),
        source: sourceOf(config),
        preventDestroy: config.preventDestroy,
        errors: config.errors,
        outputSources: () => labelsOf(config.outputsRead),
        dependencyOutputsRead: () => new Map([...(0,output_names/* dependencyOutputsRead */.s)(config, tree)].flatMap(([source, names]) => labelsOf([source]).map((label) => [label, names]))),
        isOpaque,
        decrypted: config.decrypted,
        state: () => (sources ? (0,unit_state/* unitState */._)(sources, context) : unit_state/* UNTOLD */.t),
    };
}
/** The unit's own files, and over them those that it generates. */
function overlayOn(module, { directory, generated }, modules) {
    const own = modules.filesIn(directory);
    const exists = (path) => [...own, ...modules.filesIn(module)].some(({ name }) => name === path);
    const written = generated
        .filter(({ path, keepsExisting }) => !(keepsExisting && exists(path)))
        .map(({ path, contents }) => modules.generated((0,posix_.basename)(path), contents));
    return own.concat(written);
}
/** The directories that may be the unit's root module. With a remote source, its own files are all that can be seen. */
function modulesOf({ source, possibleModules, directory, reads }, tree) {
    if (source.kind === "local")
        return possibleModules;
    // What is known of a partly known source is among the folders that the unit reads.
    const folders = source.kind === "unknown" && possibleModules.length === 0 ? [...reads.folders] : [];
    const below = folders.flatMap((folder) => (0,footprint/* areaBelow */.x6)(tree, folder, () => false).directories);
    return [directory, ...possibleModules, ...below.filter((module) => (0,module_files/* moduleFileNames */.No)(tree, module).length > 0)];
}
function variedPathsAmong(inputs, home, tree) {
    const reads = new recording_tree/* RecordingTree */.q(tree);
    (0,any_value/* noteWithAnyValues */.p1)(reads, pathsAmong(inputs, home, tree), home);
    return reads;
}
/** A module that cannot be seen from here may read any path that it is given. */
function pathsAmong(inputs, home, tree) {
    const reads = new recording_tree/* RecordingTree */.q(tree);
    for (const text of [...inputs.values()].flatMap(path_mentions/* textsOf */.CB))
        (0,path_mentions/* noteMentions */.EW)(reads, text, { home });
    return reads;
}


/***/ }),

/***/ 38808:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ environmentReads),
/* harmony export */   j: () => (/* binding */ pinArea)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _terraform_init_arguments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75212);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56174);
/* harmony import */ var _tools_pins_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93162);
/* harmony import */ var _tree_recording_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68283);
/* harmony import */ var _tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26768);
/* harmony import */ var _footprint_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3839);







/** The files that `TF_CLI_ARGS*` and the like name, found or not. A relative path may start from any of `bases`. */
function environmentReads(env, bases, tree) {
    const paths = (0,_terraform_init_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .pathsInEnvironment */ .LN)(env);
    if (paths.length === 0)
        return [];
    const reads = new _tree_recording_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .RecordingTree */ .q(tree);
    for (const path of paths) {
        const [known = "", ...rest] = path.split("${");
        for (const base of bases) {
            if (rest.length > 0) {
                if ((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(known) !== "")
                    reads.noteFolder((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.resolve)(base, (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(known)));
            }
            else if (tree.kind((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.resolve)(base, path)) === "directory")
                reads.noteFolder((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.resolve)(base, path));
            else
                reads.noteFile((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.resolve)(base, path));
        }
    }
    return [reads];
}
/**
 * The pin files that give a unit its tools. Only what they say of those counts, so a new version of Node in
 * `.tool-versions` selects nothing, and nor does a pin that a nearer one outranks.
 */
function pinArea(user) {
    const pick = ({ before, after, paths }) => {
        const sides = [before, after].map((tree) => levelsOrFault(tree, user.dir));
        if (JSON.stringify(sides[0]) === JSON.stringify(sides[1]))
            return [];
        const named = user.binary();
        const [old = [], current = []] = sides.map((side) => side instanceof _tools_pins_js__WEBPACK_IMPORTED_MODULE_3__/* .PinError */ .sM ? [faulty(side)] : used(side, named, user));
        const lacking = (pins, others) => pins.filter((pin) => !others.some(({ tool, text }) => tool === pin.tool && text === pin.text));
        const sources = [...lacking(current, old), ...lacking(old, current)].map(({ source }) => (0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .absolute */ .ys)(after, source));
        const edited = sources.filter((source) => paths.has(source));
        return edited.length > 0 ? edited : sources;
    };
    return { kind: "pins", reads: _footprint_js__WEBPACK_IMPORTED_MODULE_6__/* .NO_READS */ .mE, directories: [], pick };
}
function levelsOrFault(tree, dir) {
    try {
        return (0,_tools_pins_js__WEBPACK_IMPORTED_MODULE_3__/* .pinsAbove */ .qT)(tree, dir);
    }
    catch (error) {
        if (error instanceof _tools_pins_js__WEBPACK_IMPORTED_MODULE_3__/* .PinError */ .sM)
            return error;
        throw error;
    }
}
/** A file that cannot be read selects the units below it, whose plans then say what is wrong. */
function faulty({ summary, source }) {
    return { tool: "tofu", text: summary, source };
}
function used(levels, named, { isTerragrunt }) {
    const isTool = (name) => name === "tofu" || name === "terraform";
    return [
        ...(isTool(named) ? [(0,_tools_pins_js__WEBPACK_IMPORTED_MODULE_3__/* .nearestPin */ .Wm)(levels, named)] : (0,_tools_pins_js__WEBPACK_IMPORTED_MODULE_3__/* .binaryPins */ .Ir)(levels)),
        isTerragrunt ? (0,_tools_pins_js__WEBPACK_IMPORTED_MODULE_3__/* .nearestPin */ .Wm)(levels, "terragrunt") : undefined,
    ].filter((pin) => pin !== undefined);
}


/***/ }),

/***/ 86784:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ assignedValue),
/* harmony export */   i: () => (/* binding */ AUTOMATIC_VAR_FILES)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _terraform_init_arguments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75212);
/* harmony import */ var _terraform_module_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76701);
/* harmony import */ var _module_scope_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72087);




/** The names of the var files that the tools load by themselves, in that order. */
const AUTOMATIC_VAR_FILES = [/^terraform\.tfvars(\.json)?$/, /\.auto\.tfvars(\.json)?$/];
/** A root module's variable as var files and `-var` set it, or else TF_VAR_. A later one wins, as with the tools. */
function assignedValue(name, files, { tree, env }) {
    const automatic = AUTOMATIC_VAR_FILES.flatMap((pattern) => files.directories.flatMap((directory) => (tree.list(directory) ?? []).filter(({ name }) => pattern.test(name)).map(({ name }) => `${directory}/${name}`)));
    const asFile = (path) => ({ kind: "file", path });
    const given = (0,_terraform_init_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .planVariables */ .LK)(env).flatMap((each) => each.kind === "file" ? files.directories.map((directory) => asFile((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.resolve)(directory, each.path))) : each);
    for (const each of [...automatic.map(asFile), ...given, ...files.named.map(asFile)].reverse()) {
        if (each.kind === "setting" && each.name === name)
            return each.text;
        const expression = each.kind === "file" && (0,_terraform_module_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readVarFile */ .MB)(tree, each.path)?.get(name)?.expression;
        if (expression)
            return (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .valueIn */ .xm)(expression, (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .constantScope */ .$s)(tree));
    }
    return env[`TF_VAR_${name}`];
}


/***/ }),

/***/ 54996:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ unitState),
/* harmony export */   t: () => (/* binding */ UNTOLD)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _hcl_unknowns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17317);
/* harmony import */ var _terraform_init_arguments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75212);
/* harmony import */ var _terraform_module_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76701);
/* harmony import */ var _terraform_state_address_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55414);
/* harmony import */ var _terragrunt_eval_partial_template_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41948);
/* harmony import */ var _tree_recording_tree_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(68283);
/* harmony import */ var _backend_settings_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(42588);
/* harmony import */ var _module_scope_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72087);









const SELECTS_WORKSPACE = /\bworkspace\s+(?:select|new)\s+(?:-\S+\s+)*["']?([^\s"';|&]*)/g;
const UNKNOWN = `\${${_hcl_unknowns_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN_PLACEHOLDER */ .Rx}}`;
const UNTOLD = { address: undefined, mayLast: true };
function unitState(sources, context) {
    const { directory, root, terragrunt } = sources;
    const { tree } = context;
    const env = environmentOf(sources, context);
    const workspace = workspaceOf(sources, env);
    const listed = sources.backendConfig?.map((value) => `-backend-config=${value}`);
    const init = (0,_terraform_init_arguments_js__WEBPACK_IMPORTED_MODULE_2__/* .initArguments */ .nD)(env, terragrunt?.initArguments ?? listed);
    const assigned = (assignments) => assignments.map((assignment) => (0,_backend_settings_js__WEBPACK_IMPORTED_MODULE_7__/* .assignedBy */ .uy)(assignment, [directory, root.directory], tree));
    const argument = (name) => assigned(init.variables)
        .findLast((values) => values?.has(name))
        ?.get(name) ?? root.argument(name);
    const files = (0,_terraform_module_files_js__WEBPACK_IMPORTED_MODULE_3__/* .byPrecedence */ .mc)(context.modules.filesOf(root));
    const written = () => {
        const block = (0,_terraform_module_files_js__WEBPACK_IMPORTED_MODULE_3__/* .backendOf */ .EC)(files);
        if (block === undefined)
            return undefined;
        const use = { directory: root.directory, rootDirectory: root.directory, files, workspace, argument };
        return {
            type: block.labels[0] ?? "cloud",
            settings: (0,_backend_settings_js__WEBPACK_IMPORTED_MODULE_7__/* .settingsOf */ .f5)(block.body, (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_8__/* .moduleScope */ .$o)(use, new _tree_recording_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .RecordingTree */ .q(tree))),
        };
    };
    const remoteState = terragrunt?.remoteState;
    if (remoteState && remoteState.backend === undefined)
        return UNTOLD;
    const isGenerated = remoteState?.generates !== undefined && !isOutranked(remoteState.generates, files);
    const backend = isGenerated ? undefined : written();
    const type = backend?.type ?? remoteState?.backend;
    if (type === undefined)
        return { address: undefined, mayLast: mayHideBackend(sources, files) };
    // Terragrunt passes `remote_state` on the command line: after the environment's arguments, before the unit's own.
    const given = assigned(init.backend);
    const fromEnvironment = remoteState ? (0,_terraform_init_arguments_js__WEBPACK_IMPORTED_MODULE_2__/* .initArguments */ .nD)(env).backend.length : 0;
    const layers = [
        isGenerated ? remoteState?.config : backend?.settings,
        ...given.slice(0, fromEnvironment),
        remoteState?.generates ? undefined : remoteState?.config,
        ...given.slice(fromEnvironment),
    ];
    const settings = new Map(layers.flatMap((layer) => [...(layer ?? [])]));
    // Terragrunt runs the tool in a copy, so there a relative path leads to no place that could be named.
    const located = type === "local" && !terragrunt ? (0,_backend_settings_js__WEBPACK_IMPORTED_MODULE_7__/* .withPathsFrom */ .JF)(directory, settings) : settings;
    const address = (0,_terraform_state_address_js__WEBPACK_IMPORTED_MODULE_4__/* .stateAddressOf */ .J)(type, located, workspace, { env, checkout: tree.root });
    const isInDoubt = given.includes(undefined) || (terragrunt?.hooks.some((hook) => /-backend-config/.test(hook)) ?? false);
    const isRelative = type === "local" && (0,_terraform_state_address_js__WEBPACK_IMPORTED_MODULE_4__/* .stateAddressOf */ .J)(type, settings, workspace) === undefined;
    const leavesCheckout = address?.startsWith("local /") ?? false;
    return {
        address: address && scoped(address, sources, { env, isInDoubt }),
        mayLast: !isRelative || leavesCheckout || isInDoubt,
    };
}
function environmentOf({ terragrunt }, { env }) {
    return terragrunt && Object.keys(terragrunt.env).length > 0 ? { ...env, ...terragrunt.env } : env;
}
function workspaceOf({ root, terragrunt }, env) {
    const named = root.workspace ?? env.TF_WORKSPACE;
    if (named)
        return named;
    const selections = (terragrunt?.hooks ?? []).flatMap((hook) => [...hook.matchAll(SELECTS_WORKSPACE)]);
    const [name = "default", another] = new Set(selections.map(([, word]) => word));
    return another === undefined && /^([\w.-]|\$\{unset\.\w+\})+$/.test(name) ? name : UNKNOWN;
}
/** Whether the module's own block wins over the file that `remote_state` generates. */
function isOutranked({ path, keepsExisting }, files) {
    const name = (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.basename)(path);
    if (keepsExisting && files.some((file) => file.name === name))
        return true;
    const generated = { name, blocks: [] };
    const rivals = files.filter((file) => file.name !== name && (0,_terraform_module_files_js__WEBPACK_IMPORTED_MODULE_3__/* .backendOf */ .EC)([file]));
    return rivals.length > 0 && (0,_terraform_module_files_js__WEBPACK_IMPORTED_MODULE_3__/* .byPrecedence */ .mc)([...rivals, generated]).at(-1) !== generated;
}
function mayHideBackend({ isOpaque, terragrunt }, files) {
    if (isOpaque || files.some(({ error, isUnparsed }) => error || isUnparsed))
        return true;
    return terragrunt !== undefined && (terragrunt.generatesUnseenCode || terragrunt.hooks.length > 0);
}
/** A stand-in that may mean something else in each unit makes the address that unit's alone. */
function scoped(address, { label, terragrunt }, { env, isInDoubt }) {
    const byAccount = address.includes(`\${${_terragrunt_eval_partial_template_js__WEBPACK_IMPORTED_MODULE_5__/* .ACCOUNT_STAND_IN */ .$G}}`);
    const withRole = byAccount && terragrunt?.iamRole ? `${address} as ${terragrunt.iamRole}` : address;
    const signsInByUnit = byAccount && Boolean(env.TG_AUTH_PROVIDER_CMD || env.TERRAGRUNT_AUTH_PROVIDER_CMD);
    if (signsInByUnit || withRole.includes(UNKNOWN))
        return `${withRole} for ${label}`;
    return isInDoubt ? `${withRole} with ${UNKNOWN} for ${label}` : withRole;
}


/***/ })

};
