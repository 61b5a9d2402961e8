export const id = 9968;
export const ids = [9968,7691,72];
export const modules = {

/***/ 98254:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ tokenize)
/* harmony export */ });
const CODE = [
    ["newline", /\r?\n/y],
    ["name", /[\p{ID_Start}_][\p{ID_Continue}-]*/uy],
    ["number", /\d(?:[\d.]*\d)?(?:\.?[eE][+-]?\d+)?/y],
    ["comment", /(?:#|\/\/)[^\n]*\n?|\/\*.*?\*\//sy],
    ["quote", /"|<<-?[\p{ID_Start}_][\p{ID_Continue}-]*\r?\n/uy],
    ["symbol", /\.\.\.|::|=>|[=!<>]=|&&|\|\||~\}|./suy],
];
const BLANKS = /[ \t]*/y;
const OPENER = /[$%]\{~?/y;
const QUOTED_TEXT = /\$\$\{|%%\{|\\.|[^"\\$%]+|[$%]/sy;
const HEREDOC_TEXT = /\$\$\{|%%\{|[^$%\n]+\n?|[$%\n]/y;
const LINE = /[^\n]*/y;
/** Splits a file that is known to parse. Only the blanks between tokens are left out. */
function tokenize(source) {
    const tokens = [];
    let at = 0;
    const peek = (pattern) => {
        pattern.lastIndex = at;
        return pattern.exec(source)?.[0] ?? "";
    };
    const take = (kind, text) => {
        at += text.length;
        tokens.push({ kind, text });
        return { kind, text };
    };
    const nextInCode = () => {
        at += peek(BLANKS).length;
        for (const [kind, pattern] of CODE) {
            const text = peek(pattern);
            if (text !== "")
                return take(kind, text);
        }
        return undefined;
    };
    /** Reads up to the brace that closes an interpolation, or to the end. */
    const code = () => {
        let braces = 0;
        for (let token = nextInCode(); token; token = nextInCode()) {
            const { kind, text } = token;
            if (text === '"')
                quoted();
            else if (kind === "quote")
                heredoc(text.replace(/^<<-?/, "").trimEnd());
            else if (text === "{")
                braces++;
            else if ((text === "}" || text === "~}") && braces-- === 0)
                return;
        }
    };
    const piece = (literal) => {
        const opener = peek(OPENER);
        if (opener === "")
            take("text", peek(literal) || source.charAt(at));
        else {
            take("enter", opener);
            code();
            tokens.push({ kind: "leave", text: tokens.pop()?.text ?? "" });
        }
    };
    const quoted = () => {
        while (at < source.length && source[at] !== '"')
            piece(QUOTED_TEXT);
        take("unquote", '"');
    };
    const heredoc = (marker) => {
        while (at < source.length && !(source[at - 1] === "\n" && peek(LINE).trim() === marker))
            piece(HEREDOC_TEXT);
        take("unquote", peek(LINE));
    };
    code();
    return tokens;
}


/***/ }),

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

/***/ 68816:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  vS: () => (/* binding */ parsePlan)
});

// UNUSED EXPORTS: PlanJsonError, parsePartialPlan, resourcesIn

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(30629);
;// CONCATENATED MODULE: ./packages/core/src/plan/long-json.ts
// JSON that is too large to hold, read as an outline whose long lists stay where they are.

const CHUNK = 1 << 20;
/** A list's items are parsed about this many bytes at a time, so that they die young. */
const BATCH = 1 << 16;
/** V8's longest string. */
const LONGEST_TEXT = 2 ** 29 - 24;
const [QUOTE, BACKSLASH, COMMA] = [0x22, 0x5c, 0x2c];
const [OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];
/** A list that is parsed again each time that it is walked. */
class LongList {
    #bytes;
    /** The offsets of its opening bracket, of the commas between its batches, and of its closing bracket. */
    #cuts;
    #parse;
    constructor(bytes, cuts, parse) {
        this.#bytes = bytes;
        this.#cuts = cuts;
        this.#parse = parse;
    }
    *[Symbol.iterator]() {
        const read = readerOf(this.#bytes);
        let [start = 0] = this.#cuts;
        for (const end of this.#cuts.slice(1)) {
            yield* this.#parse(`[${read(start + 1, end).toString()}]`);
            start = end;
        }
    }
}
/** One item of a list, or all that is in no list, is longer than any string can be. */
class JsonTooLong extends Error {
}
/** The value, with a `LongList` for each array that `shape` names. `parse` sees all of the text, in parts. */
function parseOutline(bytes, shape, parse) {
    const lists = findLists(bytes, shape);
    const starts = [0, ...lists.map((cuts) => cuts.at(-1) ?? 0)];
    const ends = [...lists.map(([start = 0]) => start + 1), bytes.length];
    const outside = ends.reduce((sum, end, at) => sum + end - (starts[at] ?? 0) + String(at).length, 0);
    const hasLongItem = lists.some((cuts) => cuts.some((cut, at) => cut - (cuts[at - 1] ?? cut) >= LONGEST_TEXT));
    if (outside > LONGEST_TEXT || hasLongItem)
        throw new JsonTooLong();
    const read = readerOf(bytes);
    // Each list holds only its own number.
    const parts = ends.map((end, at) => read(starts[at] ?? 0, end).toString() + (at < lists.length ? at : ""));
    const withLists = (value, here) => {
        if (here === undefined || typeof value !== "object" || value === null)
            return value;
        if (here === "list")
            return Array.isArray(value) ? new LongList(bytes, lists[value[0]] ?? [], parse) : value;
        const entries = Object.entries(value).map(([key, inner]) => [key, withLists(inner, shapeAt(here, key))]);
        return Array.isArray(value) ? entries.map(([, inner]) => inner) : Object.fromEntries(entries);
    };
    return withLists(parse(parts.join("")), shape);
}
function includesText(bytes, text) {
    const read = readerOf(bytes);
    for (let at = 0; at < bytes.length; at += CHUNK)
        if (read(at, Math.min(bytes.length, at + CHUNK + 3 * text.length)).includes(text))
            return true;
    return false;
}
/** Each part takes the place of the one before. A buffer for each would wait for the collector, by the dozen. */
function readerOf(bytes) {
    let buffer = external_node_buffer_.Buffer.alloc(0);
    return (start, end) => {
        if (buffer.length < end - start)
            buffer = external_node_buffer_.Buffer.allocUnsafe(end - start);
        bytes.copy(buffer, 0, start, end);
        return buffer.subarray(0, end - start);
    };
}
function shapeAt(parent, key) {
    return Object.hasOwn(parent, key) ? parent[key] : parent["*"];
}
/** The cuts of each list. It follows only strings and brackets, and leaves it to `parse` to refuse what is no JSON. */
function findLists(bytes, root) {
    const [readChunk, readKey] = [readerOf(bytes), readerOf(bytes)];
    const lists = [];
    /** The open containers that may hold a list. `depth` counts the others, which are all inside the last of these. */
    const open = [];
    let depth = 0;
    let cuts;
    let inString = false;
    let [keyStart, keyEnd] = [0, 0];
    let at = 0;
    for (let offset = 0; offset < bytes.length; offset += CHUNK) {
        const chunk = readChunk(offset, Math.min(bytes.length, offset + CHUNK));
        // An escape may have taken `at` past the end of the chunk before.
        for (; at < chunk.length; at++) {
            const byte = chunk[at];
            if (inString) {
                if (byte === BACKSLASH)
                    at++;
                else if (byte === QUOTE) {
                    inString = false;
                    keyEnd = offset + at;
                }
            }
            else if (byte === QUOTE) {
                inString = true;
                keyStart = offset + at + 1;
            }
            else if (byte === COMMA) {
                if (cuts && depth === 1 && offset + at - (cuts.at(-1) ?? 0) > BATCH)
                    cuts.push(offset + at);
            }
            else if (byte === OPEN_ARRAY || byte === OPEN_OBJECT) {
                if (depth++ > 0)
                    continue;
                const parent = open.at(-1);
                const inChunk = keyStart >= offset;
                const key = inChunk ? chunk.subarray(keyStart - offset, keyEnd - offset) : readKey(keyStart, keyEnd);
                const shape = parent ? shapeAt(parent.shape, parent.isArray ? "*" : keyIn(key)) : root;
                if (shape === "list" && byte === OPEN_ARRAY)
                    cuts = [offset + at];
                else if (typeof shape === "object") {
                    open.push({ shape, isArray: byte === OPEN_ARRAY });
                    depth = 0;
                }
            }
            else if (byte === CLOSE_ARRAY || byte === CLOSE_OBJECT) {
                if (depth === 0)
                    open.pop();
                else if (--depth === 0 && cuts) {
                    lists.push([...cuts, offset + at]);
                    cuts = undefined;
                }
            }
        }
        at -= chunk.length;
    }
    if (cuts)
        throw new SyntaxError("A list does not end.");
    return lists;
}
function keyIn(quoted) {
    return JSON.parse(`"${quoted.toString()}"`);
}

;// CONCATENATED MODULE: ./packages/core/src/plan/plan-json.ts



/** Values and their masks have no fixed shape: a mask mirrors its value, with `true` where it applies. */
const anything = schemas/* unknown */.L5J().optional();
const STATE_MODULE = { resources: "list" };
STATE_MODULE.child_modules = { "*": STATE_MODULE };
const CONFIG_MODULE = { resources: "list" };
CONFIG_MODULE.module_calls = { "*": { module: CONFIG_MODULE } };
/** A plan has each resource up to six times. These lists are never held whole, and each is a `longList` below. */
const LONG_LISTS = {
    resource_changes: "list",
    resource_drift: "list",
    planned_values: { root_module: STATE_MODULE },
    prior_state: { values: { root_module: STATE_MODULE } },
    configuration: { root_module: CONFIG_MODULE },
};
/** Its items are checked here, once. */
function longList(item) {
    return schemas/* custom */.IeY((list) => list instanceof LongList, "expected an array")
        .superRefine((list, context) => {
        let index = 0;
        for (const each of list) {
            const [issue] = item.safeParse(each).error?.issues ?? [];
            if (issue)
                return context.addIssue({ code: "custom", path: [index, ...issue.path], message: issue.message });
            index++;
        }
    });
}
const change = schemas/* object */.Ikc({
    actions: schemas/* array */.YOg(schemas/* string */.YjP()).min(1),
    before: anything,
    after: anything,
    after_unknown: anything,
    before_sensitive: anything,
    after_sensitive: anything,
    importing: anything,
});
const resourceChange = schemas/* object */.Ikc({
    address: schemas/* string */.YjP(),
    previous_address: schemas/* string */.YjP().optional(),
    mode: schemas/* string */.YjP().optional(),
    type: schemas/* string */.YjP().optional(),
    deposed: schemas/* string */.YjP().optional(),
    action_reason: schemas/* string */.YjP().optional(),
    change,
});
const actionInvocation = schemas/* object */.Ikc({
    address: schemas/* string */.YjP(),
    config_values: anything,
    config_unknown: anything,
    config_sensitive: anything,
    lifecycle_action_trigger: schemas/* object */.Ikc({
        triggering_resource_address: schemas/* string */.YjP().optional(),
        action_trigger_event: schemas/* string */.YjP().optional(),
        action_trigger_block_index: schemas/* number */.aig().optional(),
        actions_list_index: schemas/* number */.aig().optional(),
    })
        .nullish(),
});
const stateResource = schemas/* object */.Ikc({
    mode: schemas/* string */.YjP().optional(),
    type: schemas/* string */.YjP().optional(),
    values: anything,
    sensitive_values: anything,
});
const stateModule = schemas/* object */.Ikc({
    resources: longList(stateResource).nullish(),
    get child_modules() {
        return schemas/* array */.YOg(stateModule).nullish();
    },
});
const stateValues = schemas/* object */.Ikc({
    outputs: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ sensitive: schemas/* boolean */.zMY().optional(), type: anything, value: anything }))
        .nullish(),
    root_module: stateModule.nullish(),
});
const configModule = schemas/* object */.Ikc({
    resources: longList(schemas/* unknown */.L5J()).nullish(),
    variables: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ sensitive: schemas/* boolean */.zMY().optional(), default: anything })).nullish(),
    outputs: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(),
    get module_calls() {
        const call = schemas/* object */.Ikc({ expressions: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), module: configModule.nullish() });
        return schemas/* record */.g1P(schemas/* string */.YjP(), call).nullish();
    },
});
const plan = schemas/* object */.Ikc({
    format_version: schemas/* string */.YjP().regex(/^[01]\./, "this version of the format is not supported"),
    timestamp: schemas/* string */.YjP().optional(),
    errored: schemas/* boolean */.zMY().optional(),
    variables: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ value: anything })).nullish(),
    resource_changes: longList(resourceChange).nullish(),
    resource_drift: longList(resourceChange).nullish(),
    output_changes: schemas/* record */.g1P(schemas/* string */.YjP(), change).nullish(),
    action_invocations: schemas/* array */.YOg(actionInvocation).nullish(),
    planned_values: stateValues.nullish(),
    prior_state: schemas/* object */.Ikc({ values: stateValues.nullish() }).nullish(),
    configuration: schemas/* object */.Ikc({ root_module: configModule.nullish() }).nullish(),
})
    // A state file's JSON has a format version too, and must not pass for a plan with no changes.
    .refine((json) => json.planned_values ?? json.resource_changes ?? json.output_changes, "it describes no plan");
/** Its message never quotes the JSON, which holds secrets. */
class PlanJsonError extends Error {
    constructor(problem, fix = "Check that `show -json` prints the plan and nothing else.") {
        super(`The plan's JSON cannot be read: ${problem}. ${fix}`);
    }
}
/** Reads the output of `show -json PLANFILE`. Numbers too long for a double come back as strings of their digits. */
function parsePlan(planJson) {
    const parsed = parsePartialPlan(planJson);
    if (parsed.errored)
        throw new PlanJsonError("errored: planning failed, so the plan is incomplete");
    return parsed;
}
/** Also takes a plan that failed part-way, which is good only for finding its secrets. */
function parsePartialPlan(planJson) {
    const parsed = plan.safeParse(outlineOf(typeof planJson === "string" ? external_node_buffer_.Buffer.from(planJson) : planJson));
    if (parsed.success)
        return parsed.data;
    const [problem] = parsed.error.issues.map(({ path, message }) => path.length > 0 ? `${path.join(".")}: ${message}` : message);
    throw new PlanJsonError(problem ?? "it describes no plan");
}
/** Those of a module and of all modules below it. */
function* resourcesIn(module) {
    yield* module?.resources ?? [];
    for (const child of module?.child_modules ?? [])
        yield* resourcesIn(child);
}
function outlineOf(bytes) {
    try {
        return parseOutline(bytes, LONG_LISTS, parseKeepingDigits);
    }
    catch (error) {
        if (error instanceof JsonTooLong) {
            throw new PlanJsonError("one resource, or the variables and outputs together, take more than 512 MiB", "Pass large files by their path or hash, and not by their content.");
        }
        throw error instanceof SyntaxError ? new PlanJsonError("it is not valid JSON") : error;
    }
}
const LONG_NUMBER_CANDIDATE = /[:,[]\s*-?\d[\d.]{15}/;
// Escapes are tokens of their own, so that a string of any length costs the pattern no stack.
const QUOTE_ESCAPE_OR_LONG_NUMBER = /\\.|"|-?\d[\d.]{15,}(?:[eE][+-]?\d+)?/g;
function parseKeepingDigits(json) {
    let inString = false;
    const quoteNumber = (token) => {
        if (token === '"')
            inString = !inString;
        return inString || token === '"' ? token : `"${token}"`;
    };
    try {
        return JSON.parse(LONG_NUMBER_CANDIDATE.test(json) ? json.replace(QUOTE_ESCAPE_OR_LONG_NUMBER, quoteNumber) : json);
    }
    catch {
        throw new PlanJsonError("it is not valid JSON");
    }
}


/***/ }),

/***/ 97691:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $I: () => (/* binding */ withArguments),
/* harmony export */   Dc: () => (/* binding */ flagsIn),
/* harmony export */   J0: () => (/* binding */ varFileOf),
/* harmony export */   Lt: () => (/* binding */ hasFlag),
/* harmony export */   NM: () => (/* binding */ setsVariables),
/* harmony export */   RM: () => (/* binding */ parseCommand),
/* harmony export */   o8: () => (/* binding */ destroys),
/* harmony export */   rt: () => (/* binding */ printsData),
/* harmony export */   y6: () => (/* binding */ flagValue)
/* harmony export */ });
/* unused harmony export nameOf */
const HAS_SUBCOMMANDS = new Set(["state", "workspace", "providers", "metadata"]);
const TAKES_VALUE = /^--?(var|var-file|target|exclude|target-file|exclude-file|replace|out|state|state-out|backup|lock-timeout|parallelism|backend-config|from-module|plugin-dir|lockfile|config|generate-config-out|platform|filter|test-directory|id|type|plan|fs-mirror|net-mirror|json-into|invoke|deprecation)$/;
function parseCommand(args) {
    const count = HAS_SUBCOMMANDS.has(args[0] ?? "") && args[1]?.startsWith("-") === false ? 2 : 1;
    return { words: args.slice(0, count), ...splitFlags(args.slice(count)) };
}
function splitFlags(args) {
    const flags = [];
    const operands = [];
    const rest = [...args];
    for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
        if (/^-./.test(word))
            flags.push([word.replace(/^--(?=.)/, "-"), ...rest.splice(0, TAKES_VALUE.test(word) ? 1 : 0)]);
        else
            operands.push(word);
    }
    return { flags, operands };
}
/** Each flag with its value, if that is a word of its own. */
function flagsIn(args) {
    return splitFlags(args).flags.map((flag) => [...flag]);
}
/** Such as `var-file`. */
function nameOf([word = ""]) {
    return word.slice(1).replace(/=.*/s, "");
}
function setsVariables(flag) {
    return nameOf(flag) === "var" || nameOf(flag) === "var-file";
}
/** The file that a flag names, if it is `-var-file`. */
function varFileOf(flag) {
    return flagValue(flag, "var-file");
}
/** Whether a boolean flag, such as `destroy`, is given and on. */
function hasFlag(args, name) {
    return args.some((word) => word.replace(/^--/, "-").replace(/=(1|t|true)$/i, "") === `-${name}`);
}
/** The last value of a flag such as `out`. */
function flagValue(args, name) {
    const flag = splitFlags(args).flags.findLast(([word]) => word?.split("=")[0] === `-${name}`);
    return flag && (flag[1] ?? flag[0]?.slice(name.length + 2));
}
function destroys(args) {
    return args[0] === "destroy" || hasFlag(args, "destroy");
}
/** Whether standard output is meant for a script. */
function printsData(args) {
    return (["output", "state", "version", "console", "graph"].includes(args[0] ?? "") ||
        hasFlag(args, "json") ||
        hasFlag(args, "help"));
}
/** The tool wants flags before operands, and lets a later flag win. A saved plan already holds its variables. */
function withArguments(args, added) {
    const given = parseCommand(args);
    const extra = splitFlags(added);
    const savedPlan = given.words[0] === "apply" && given.operands.length > 0;
    const flags = extra.flags.filter((flag) => !(savedPlan && setsVariables(flag)));
    return [
        ...given.words,
        ...flags.flat(),
        ...given.flags.flat(),
        ...(savedPlan ? [] : extra.operands),
        ...given.operands,
    ];
}


/***/ }),

/***/ 99775:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   oc: () => (/* binding */ createModuleInspector),
/* harmony export */   t7: () => (/* binding */ CODE_FILE)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _hcl_ast_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27948);
/* harmony import */ var _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66884);
/* harmony import */ var _hcl_json_syntax_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64474);
/* harmony import */ var _hcl_parser_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4457);





const CODE_FILE = /^[^.].*\.(tf|tofu)(\.json)?$/;
const JSON_SCHEMA = {
    terraform: { labels: 0, blocks: { backend: { labels: 1 }, cloud: { labels: 0 } } },
    variable: { labels: 1 },
    module: { labels: 1 },
    provider: { labels: 1 },
    resource: { labels: 2 },
    data: { labels: 2 },
    ephemeral: { labels: 2 },
};
/** One inspector serves a run, and parses each distinct file once. */
function createModuleInspector(readCode) {
    const cache = new Map();
    const filesIn = (directory) => readCode(directory).map(([name, text]) => {
        const file = cache.get(text) ?? parse(name, text);
        cache.set(text, file);
        return file;
    });
    return (root) => {
        const files = filesIn(root);
        const directories = new Set([root]);
        const all = [];
        for (const directory of directories) {
            const found = directory === root ? files : filesIn(directory);
            all.push(...found);
            for (const call of blocksOf(found, "module")) {
                const source = literalOf(call.body.attributes.get("source"));
                if (typeof source === "string" && /^\.\.?\//.test(source))
                    directories.add((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.join)(directory, source, "."));
            }
        }
        const settings = blocksOf(files, "terraform").flatMap(({ body }) => body.blocks);
        const state = settings.filter(({ type }) => ["backend", "cloud", "encryption"].includes(type));
        const backends = state.filter(({ type }) => type !== "encryption").map(({ type, labels }) => labels[0] ?? type);
        const initReadsVariables = state.flatMap(attributesBelow).some(readsVariables) ||
            blocksOf(all, "module").flatMap(addressOf).some(readsVariables) ||
            // In JSON, `encryption` is read as an attribute.
            [...attributesOf(files, "terraform", "encryption"), ...attributesOf(all, "provider", "for_each")].some(readsVariables);
        const understood = files.every(({ body }) => body);
        const standsAlone = understood &&
            backends.length === 1 &&
            backends[0] !== "local" &&
            !initReadsVariables &&
            !files.some(({ json }) => json);
        const needs = all.flatMap(({ body, text }) => body && !initReadsVariables ? body.blocks.flatMap(initNeeds) : [text]);
        return {
            variables: understood ? variablesOf(files) : undefined,
            backend: backends.at(-1),
            stateCode: standsAlone ? `terraform {\n${state.map(codeOf).join("")}}\n` : undefined,
            initKey: [...new Set(needs)].sort().join("\n") + blocksOf(all, "module").length,
            initReadsVariables,
            encryption: state.filter(({ type }) => type === "encryption"),
        };
    };
}
function parse(name, text) {
    const json = name.endsWith(".json");
    try {
        return { text, json, body: json ? (0,_hcl_json_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJsonFile */ .O)(name, text, JSON_SCHEMA) : (0,_hcl_parser_js__WEBPACK_IMPORTED_MODULE_3__/* .parseFile */ .C)(name, text) };
    }
    catch (error) {
        if (error instanceof _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .HclError */ .sG)
            return { text, json, body: undefined };
        throw error;
    }
}
function blocksOf(files, type) {
    return files.flatMap(({ body }) => body?.blocks.filter((block) => block.type === type) ?? []);
}
function attributesOf(files, type, name) {
    return blocksOf(files, type).flatMap(({ body }) => body.attributes.get(name) ?? []);
}
function literalOf(attribute) {
    return attribute?.expression.kind === "literal" ? attribute.expression.value : undefined;
}
function attributesBelow({ body }) {
    return [...body.attributes.values(), ...body.blocks.flatMap(attributesBelow)];
}
function addressOf(call) {
    return ["source", "version"].flatMap((name) => call.body.attributes.get(name) ?? []);
}
function readsVariables({ expression }) {
    return (0,_hcl_ast_js__WEBPACK_IMPORTED_MODULE_4__/* .referencesOf */ .CL)(expression).some(({ path }) => !["key_provider", "method"].includes(path[0] ?? ""));
}
function codeOf({ type, labels, body }) {
    const attributes = [...body.attributes.values()].map(({ name, expression }) => `${name} = ${(0,_hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .sourceOf */ .vz)(expression)}\n`);
    const header = [type, ...labels.map((label) => JSON.stringify(label))].join(" ");
    return `${header} {\n${attributes.join("")}${body.blocks.map(codeOf).join("")}}\n`;
}
function initNeeds(block) {
    const [label = ""] = block.labels;
    const provider = block.body.attributes.get("provider");
    switch (block.type) {
        case "terraform":
        case "provider":
            return [
                block.type === "provider"
                    ? `provider ${label} ${literalOf(block.body.attributes.get("version"))}`
                    : codeOf(block),
            ];
        case "module":
            return [`module ${label} ${addressOf(block).map(({ expression }) => (0,_hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .sourceOf */ .vz)(expression))}`];
        case "resource":
        case "data":
        case "ephemeral":
            return [`uses ${provider ? (0,_hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .sourceOf */ .vz)(provider.expression) : label.split("_")[0]}`];
        default:
            return block.type === "check" ? block.body.blocks.flatMap(initNeeds) : [];
    }
}
function variablesOf(files) {
    const variables = new Map();
    for (const { labels, body } of blocksOf(files, "variable")) {
        const [name = ""] = labels;
        const type = body.attributes.get("type");
        // An override file declares a variable again, in part.
        const earlier = variables.get(name);
        variables.set(name, {
            parsed: type ? !/^"?(string|number|bool)"?$/.test((0,_hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .sourceOf */ .vz)(type.expression)) : (earlier?.parsed ?? false),
            sensitive: earlier?.sensitive === true || literalOf(body.attributes.get("sensitive")) === true,
            ephemeral: earlier?.ephemeral === true || literalOf(body.attributes.get("ephemeral")) === true,
        });
    }
    return variables;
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
/* harmony export */   ZI: () => (/* binding */ pathLeadingTo),
/* harmony export */   aY: () => (/* binding */ findOnPath)
/* harmony export */ });
/* unused harmony export isExecutable */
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


/***/ })

};
