export const id = 2430;
export const ids = [2430];
export const modules = {

/***/ 29863:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BE: () => (/* binding */ reverse),
/* harmony export */   DG: () => (/* binding */ descendants),
/* harmony export */   FQ: () => (/* binding */ withEdgesOffCycles),
/* harmony export */   T1: () => (/* binding */ ancestors),
/* harmony export */   ZF: () => (/* binding */ layers),
/* harmony export */   _o: () => (/* binding */ topologicalOrder),
/* harmony export */   aR: () => (/* binding */ describeCycle),
/* harmony export */   d6: () => (/* binding */ CycleError),
/* harmony export */   hk: () => (/* binding */ dependenciesOf),
/* harmony export */   p4: () => (/* binding */ findCycles),
/* harmony export */   xu: () => (/* binding */ restrict)
/* harmony export */ });
class CycleError extends Error {
    name = "CycleError";
    cycles;
    constructor(cycles) {
        const found = cycles.map(describeCycle).join("; ");
        super(`Dependency cycle: ${found}. Remove one of the dependencies on it, so that the units can be put in order.`);
        this.cycles = cycles;
    }
}
/** Such as `a -> b -> a`. */
function describeCycle(cycle) {
    return [...cycle, cycle[0]].join(" -> ");
}
/** The nodes of the graph that `node` depends on directly, each once. */
function dependenciesOf(graph, node) {
    return [...new Set(graph.get(node))].filter((dependency) => graph.has(dependency));
}
/** Each node with the nodes that depend on it: the order of a destroy. */
function reverse(graph) {
    const dependents = new Map();
    for (const node of graph.keys())
        dependents.set(node, []);
    for (const node of graph.keys()) {
        for (const dependency of dependenciesOf(graph, node))
            dependents.get(dependency)?.push(node);
    }
    return dependents;
}
/** All that `nodes` depend on, within `steps` edges. One of `nodes` is among them only if a path leads to it. */
function ancestors(graph, nodes, steps = Infinity) {
    const found = new Set();
    let frontier = [...nodes];
    for (let step = 0; step < steps && frontier.length > 0; step++) {
        frontier = [...new Set(frontier.flatMap((node) => dependenciesOf(graph, node)))].filter((node) => !found.has(node));
        for (const node of frontier)
            found.add(node);
    }
    return found;
}
/** All that depends on `nodes`, within `steps` edges. */
function descendants(graph, nodes, steps = Infinity) {
    return ancestors(reverse(graph), nodes, steps);
}
/** The graph of the `kept` nodes alone. An order that ran through a dropped node becomes a direct edge. */
function restrict(graph, kept) {
    const restricted = new Map();
    for (const node of graph.keys()) {
        if (!kept.has(node))
            continue;
        const reached = new Set(dependenciesOf(graph, node));
        for (const passed of reached) {
            if (!kept.has(passed))
                for (const dependency of dependenciesOf(graph, passed))
                    reached.add(dependency);
        }
        restricted.set(node, [...reached].filter((dependency) => kept.has(dependency)));
    }
    return restricted;
}
/**
 * The nodes by depth: each layer is sorted by name and depends only on earlier ones. A node on a cycle, or one that
 * depends on a cycle, is in no layer.
 */
function layers(graph) {
    const dependents = reverse(graph);
    const unmet = new Map([...graph.keys()].map((node) => [node, dependenciesOf(graph, node).length]));
    const found = [];
    let layer = [...graph.keys()].filter((node) => unmet.get(node) === 0);
    while (layer.length > 0) {
        found.push(layer.sort());
        const next = [];
        for (const dependent of layer.flatMap((node) => dependents.get(node) ?? [])) {
            const left = (unmet.get(dependent) ?? 0) - 1;
            unmet.set(dependent, left);
            if (left === 0)
                next.push(dependent);
        }
        layer = next;
    }
    return found;
}
/** Dependencies first: by depth, then by name. Throws `CycleError` when there is no such order. */
function topologicalOrder(graph) {
    const order = layers(graph).flat();
    if (order.length < graph.size)
        throw new CycleError(findCycles(graph));
    return order;
}
/** One shortest cycle for each group of nodes that depend on one another, starting at the group's first name. */
function findCycles(graph) {
    const componentOf = stronglyConnected(graph);
    const visited = new Set();
    const cycles = [];
    for (const node of [...graph.keys()].sort()) {
        const component = componentOf.get(node);
        if (visited.has(component))
            continue;
        visited.add(component);
        const cycle = shortestCycle(graph, node, (other) => componentOf.get(other) === component);
        if (cycle)
            cycles.push(cycle);
    }
    return cycles;
}
/** `graph` with those edges of `extra` that lie on no cycle of the two together. */
function withEdgesOffCycles(graph, extra) {
    if ([...extra.values()].every(({ length }) => length === 0))
        return graph;
    const joined = (keeps) => new Map(Array.from(graph, ([node, own]) => [node, [...own, ...(extra.get(node) ?? []).filter((to) => keeps(node, to))]]));
    const componentOf = stronglyConnected(joined(() => true));
    return joined((node, dependency) => componentOf.get(node) !== componentOf.get(dependency));
}
/** Kosaraju's algorithm: maps each node to the one that stands for its component. */
function stronglyConnected(graph) {
    const dependents = reverse(graph);
    const componentOf = new Map();
    for (const first of postOrder(graph).reverse()) {
        const pending = [first];
        for (const node of pending) {
            if (componentOf.has(node))
                continue;
            componentOf.set(node, first);
            for (const dependent of dependents.get(node) ?? [])
                pending.push(dependent);
        }
    }
    return componentOf;
}
function postOrder(graph) {
    const entered = new Set();
    const finished = [];
    const stack = [...graph.keys()].map((node) => ({ node, leaving: false }));
    for (let step = stack.pop(); step; step = stack.pop()) {
        if (step.leaving)
            finished.push(step.node);
        if (entered.has(step.node))
            continue;
        entered.add(step.node);
        stack.push({ node: step.node, leaving: true });
        for (const node of dependenciesOf(graph, step.node))
            stack.push({ node, leaving: false });
    }
    return finished;
}
function shortestCycle(graph, start, isInKnot) {
    const cameFrom = new Map([[start, undefined]]);
    for (const node of cameFrom.keys()) {
        const dependencies = dependenciesOf(graph, node).filter(isInKnot).sort();
        if (dependencies.includes(start)) {
            const path = [];
            for (let at = node; at !== undefined; at = cameFrom.get(at))
                path.push(at);
            return path.reverse();
        }
        for (const dependency of dependencies)
            if (!cameFrom.has(dependency))
                cameFrom.set(dependency, node);
    }
    return undefined;
}


/***/ }),

/***/ 66884:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CD: () => (/* binding */ attempt),
/* harmony export */   M: () => (/* binding */ orError),
/* harmony export */   Qp: () => (/* binding */ ValueError),
/* harmony export */   df: () => (/* binding */ positionOf),
/* harmony export */   j$: () => (/* binding */ formatLocation),
/* harmony export */   s5: () => (/* binding */ inFile),
/* harmony export */   sG: () => (/* binding */ HclError),
/* harmony export */   t4: () => (/* binding */ located),
/* harmony export */   vz: () => (/* binding */ sourceOf),
/* harmony export */   x5: () => (/* binding */ locate)
/* harmony export */ });
const SHOWN_COLUMNS = 160;
/** Both count from 1. */
function positionOf({ file, start }) {
    let line = 1;
    let lineStart = 0;
    for (let at = file.text.indexOf("\n"); at !== -1 && at < start; at = file.text.indexOf("\n", at + 1)) {
        line++;
        lineStart = at + 1;
    }
    return { line, column: [...file.text.slice(lineStart, start)].length + 1 };
}
/** `path:line:column`, with the path relative to `root` when it lies below it. */
function formatLocation(range, root) {
    const { line, column } = positionOf(range);
    const { path } = range.file;
    const shown = root !== undefined && path.startsWith(`${root}/`) ? path.slice(root.length + 1) : path;
    return `${shown}:${line}:${column}`;
}
function sourceOf({ file, start, end }) {
    return file.text.slice(start, end);
}
function excerpt(range) {
    const { text } = range.file;
    const lineStart = range.start === 0 ? 0 : text.lastIndexOf("\n", range.start - 1) + 1;
    const newline = text.indexOf("\n", range.start);
    const from = Math.max(lineStart, range.start - SHOWN_COLUMNS / 2);
    const to = Math.min(newline === -1 ? text.length : newline, from + SHOWN_COLUMNS);
    const gutter = String(positionOf(range).line);
    const indent = text.slice(from, range.start).replace(/[^\t]/gu, " ");
    const marks = "^".repeat(Math.max(1, [...text.slice(range.start, Math.min(range.end, to))].length));
    const line = text.slice(from, to).replace(/[^\P{Cc}\t]/gu, " ");
    return `  ${gutter} | ${line}\n  ${" ".repeat(gutter.length)} | ${indent}${marks}`;
}
/** `try` discards most errors unread, so they are cheap to make: no stack, and no text until it is asked for. */
class Fault extends Error {
    fatal;
    #fix;
    constructor(message, fix, fatal) {
        const frames = Error.stackTraceLimit;
        Error.stackTraceLimit = 0;
        super(message);
        Error.stackTraceLimit = frames;
        this.#fix = fix;
        this.fatal = fatal;
    }
    get fix() {
        return typeof this.#fix === "function" ? this.#fix() : this.#fix;
    }
}
/** A fault in a configuration. Its message shows the place, the source line and the fix. */
class HclError extends Fault {
    name = "HclError";
    range;
    summary;
    constructor({ range, summary, fix, fatal = false }) {
        super(undefined, fix, fatal);
        this.range = { file: range.file, start: range.start, end: range.end };
        this.summary = summary;
    }
    get message() {
        return this.render();
    }
    /** The message, with the path relative to `root`. */
    render(root) {
        const fix = this.fix === undefined ? "" : `\n  ${this.fix}`;
        return `${formatLocation(this.range, root)}: ${this.summary}\n${excerpt(this.range)}${fix}`;
    }
}
/** A fault found by code that sees only values. The evaluator, or `locate`, gives it a place. */
class ValueError extends Fault {
    name = "ValueError";
    constructor(summary, fix, fatal = false) {
        super(summary, fix, fatal);
    }
}
/** `error` as an HclError at `range` if it is a ValueError, else unchanged. */
function located(error, range, context = "") {
    if (!(error instanceof ValueError))
        return error;
    const summary = context === "" ? error.message.replace(/^./, (first) => first.toUpperCase()) : context + error.message;
    return new HclError({ range, summary, fix: () => error.fix, fatal: error.fatal });
}
/** Runs `action`, and places any ValueError at `range`. */
function locate(range, action, context = "") {
    try {
        return action();
    }
    catch (error) {
        throw located(error, range, context);
    }
}
/** Runs `action`, and names in any ValueError the file whose content it is about, if there is one. */
function inFile(pathOf, action) {
    try {
        return action();
    }
    catch (error) {
        const path = error instanceof ValueError ? pathOf() : undefined;
        if (path === undefined || !(error instanceof ValueError))
            throw error;
        throw new ValueError(`in ${path}, ${error.message}`, () => error.fix, error.fatal);
    }
}
/** The result of `action`, or the ordinary configuration error that it threw. */
function attempt(action) {
    try {
        return action();
    }
    catch (error) {
        if (error instanceof HclError && !error.fatal)
            return error;
        throw error;
    }
}
/** Unlike `attempt`, it also holds a fatal error: for where one bad file or expression must not hide the others. */
function orError(action) {
    try {
        return action();
    }
    catch (error) {
        if (error instanceof HclError)
            return error;
        throw error;
    }
}


/***/ }),

/***/ 59290:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hx: () => (/* binding */ checkItems),
/* harmony export */   b1: () => (/* binding */ LIMITS),
/* harmony export */   kN: () => (/* binding */ checkTextLength),
/* harmony export */   n6: () => (/* binding */ checkNesting),
/* harmony export */   yT: () => (/* binding */ limitError)
/* harmony export */ });
/* harmony import */ var _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66884);

/** All far above real use. docs/language.md lists them. */
const LIMITS = {
    fileBytes: 16 * 1024 * 1024,
    /** Levels of brackets, blocks, templates, operators and decoded data. */
    nesting: 500,
    /** As in Terraform. */
    rangeItems: 1024,
    /** In one value, at every depth. */
    elements: 4_000_000,
    /** Turns of `for` under one outermost loop. */
    iterations: 2_000_000,
    textLength: 64 * 1024 * 1024,
    /** A number lies between 10 to the minus this and 10 to this. */
    decimalExponent: 10_000,
};
function limitError(what, limit) {
    return new _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .ValueError */ .Qp(`${what} exceeds the limit of ${limit.toLocaleString("en-US")}`, "Make it smaller, or split it.", true);
}
function checkItems(count) {
    if (count > LIMITS.elements)
        throw limitError("the number of elements", LIMITS.elements);
}
function checkTextLength(length) {
    if (length > LIMITS.textLength)
        throw limitError("the length of the text", LIMITS.textLength);
}
function checkNesting(depth) {
    if (depth > LIMITS.nesting)
        throw limitError("the depth of nesting", LIMITS.nesting);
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

/***/ 67662:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BD: () => (/* binding */ ADDRESS)
/* harmony export */ });
/* unused harmony exports logEntries, logLines, progressOf, joinLines */

const COLOUR = new RegExp(`${String.fromCharCode(27)}\\[[\\d;]*m`, "g");
const TERRAGRUNT_PREFIX = /^\d\d:\d\d:\d\d\.\d{3} (STDOUT|STDERR|ERROR |WARN {2}|INFO {2}|DEBUG |TRACE )(?: \[[^\]]*\])?(?: (?:tofu|terraform)[\w.-]*:)?(?: |$)/;
/** The source of a pattern for an address such as `module.a["x"].b.c[0]`. It needs the `u` flag. */
const ADDRESS = String.raw `[\p{L}_](?:[\p{L}\p{N}_.-]|\[(?:\d+|"(?:[^"\\]|\\.)*")\])*`;
const PROGRESS = new RegExp(String.raw `^(${ADDRESS})(?: \(deposed object \w+\))?: (.*)$`, "u");
/** A tool's output line by line, without colour and without Terragrunt's log prefixes. */
function* logEntries(output) {
    let last = "";
    for (const piece of inPieces(output)) {
        const lines = piece.replace(COLOUR, "").split(/\r\n|\r|\n/);
        // It is empty in all pieces but the last.
        last = lines.pop() ?? "";
        yield* lines.map(entryOf);
    }
    yield entryOf(last);
}
function entryOf(line) {
    const [prefix = "", level] = TERRAGRUNT_PREFIX.exec(line) ?? [];
    return { text: line.slice(prefix.length), level };
}
function logLines(output) {
    return Array.from(logEntries(output), ({ text }) => text);
}
/** Takes apart a line such as `aws_vpc.main: Creating...`. A provisioner's output is not one. */
function progressOf(line) {
    const [, address, status] = PROGRESS.exec(line) ?? [];
    return address?.includes(".") && status !== undefined ? { address, status } : undefined;
}
/** Joins lines, less the blank ones at either end. */
function joinLines(lines) {
    const hasText = (line) => line.trim() !== "";
    return lines.slice(Math.max(0, lines.findIndex(hasText)), lines.findLastIndex(hasText) + 1).join("\n");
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

/***/ 48402:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _1: () => (/* binding */ scriptVerdictOf),
/* harmony export */   nt: () => (/* binding */ verdictText)
/* harmony export */ });
/* unused harmony exports verdictOf, advisory, parseVerdicts */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30629);
/* harmony import */ var _stored_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44069);



const verdict = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    gate: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_stored_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .GATES */ .JH),
    status: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["clean", "findings", "failed", "error"]),
    blocks: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    headline: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    findings: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        resource: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        rule: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        message: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        severity: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["failure", "warning"]),
    })),
    output: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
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
    return z.array(verdict).safeParse(written.map(tryParseJson)).data;
}
function describe({ severity, resource, rule, message }) {
    return `${severity === "failure" ? "FAIL" : "WARN"} ${resource ? `${resource}: ` : ""}${message}${rule ? ` (${rule})` : ""}`;
}


/***/ }),

/***/ 36686:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ decodeSettings)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);

/** Windows editors write a byte order mark, CRLF, and at times UTF-16. Web pages leave no-break spaces. */
function decodeSettings(bytes) {
    const mark = node_buffer__WEBPACK_IMPORTED_MODULE_0__.Buffer.from(bytes.subarray(0, 2)).toString("hex");
    const encoding = { fffe: "utf-16le", feff: "utf-16be" }[mark] ?? "utf-8";
    return new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ");
}


/***/ }),

/***/ 69918:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   yU: () => (/* binding */ someOf)
/* harmony export */ });
/* unused harmony export agree */
/** `count(1, "unit")` is "1 unit"; `count(2, "unit")` is "2 units". */
function count(amount, singular, plural = `${singular}s`) {
    return `${amount} ${amount === 1 ? singular : plural}`;
}
/** The words that go with so many, as in `agree(labels.length, "it is", "they are")`. */
function agree(amount, singular, plural) {
    return amount === 1 ? singular : plural;
}
/** The first few of many names, as in `a, b, c and 4 more`. */
function someOf(names, shown = 5) {
    const rest = names.length - shown;
    return rest > 0 ? `${names.slice(0, shown).join(", ")} and ${rest} more` : names.join(", ");
}


/***/ }),

/***/ 10497:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ Interrupted)
/* harmony export */ });
class Interrupted extends Error {
    constructor() {
        super("The run was interrupted.");
    }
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

/***/ 46859:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ runGate)
});

// UNUSED EXPORTS: timedOutAfter

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./packages/core/src/plan/plan-json.ts + 1 modules
var plan_json = __webpack_require__(68816);
// EXTERNAL MODULE: ./node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(30629);
// EXTERNAL MODULE: ./packages/core/src/plan/json-tree.ts
var json_tree = __webpack_require__(9175);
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

// EXTERNAL MODULE: ./packages/core/src/text/message.ts
var message = __webpack_require__(73293);
// EXTERNAL MODULE: ./packages/runner/src/process/run-child.ts
var run_child = __webpack_require__(33877);
// EXTERNAL MODULE: ./packages/runner/src/read-file.ts
var read_file = __webpack_require__(66108);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./packages/core/src/units/projects-file.ts
var projects_file = __webpack_require__(6759);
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
        return broken("could not run", (0,message/* messageOf */.b)(error));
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


/***/ }),

/***/ 33835:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ defineCommand)
/* harmony export */ });
function defineCommand(command) {
    return command;
}


/***/ }),

/***/ 31460:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ gate_command)
});

// EXTERNAL MODULE: ./packages/core/src/policy/verdict.ts
var policy_verdict = __webpack_require__(48402);
// EXTERNAL MODULE: ./packages/core/src/stored/settings.ts
var settings = __webpack_require__(44069);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./packages/runner/src/steps/run-gate.ts + 5 modules
var run_gate = __webpack_require__(46859);
;// CONCATENATED MODULE: ./packages/runner/src/steps/gate-script.ts




/** What `scripts/GATE-gate.sh` does. Inside a step, the verdict also goes back to the step through a file. */
async function runGateScript({ gate, planJsonPath, cwd, env, signal }) {
    const root = env.TFPR_ROOT ?? cwd;
    const plan = planJsonPath ?? env.TFPR_PLANJSON;
    const baseRoot = env.TFPR_BASE_DIR ?? root;
    const reading = await (0,run_gate/* runGate */.R)({ gate, planJsonPath: plan && (0,external_node_path_.resolve)(cwd, plan), root, baseRoot, env, signal });
    const verdict = (0,policy_verdict/* scriptVerdictOf */._1)(gate, reading, env);
    if (env.TFPR_GATE_RESULTS)
        await (0,promises_.appendFile)(env.TFPR_GATE_RESULTS, `${JSON.stringify(verdict)}\n`);
    return verdict;
}

// EXTERNAL MODULE: ./packages/tfpr/src/cli/command.ts
var command = __webpack_require__(33835);
;// CONCATENATED MODULE: ./packages/tfpr/src/cli/commands/gate.ts




const gate_command = (0,command/* defineCommand */.N)({
    usage: `${settings/* GATES */.JH.join("|")} [PLAN.json]`,
    examples: ["tfpr gate conftest plan.json", "CHECKOV_SOFT_FAIL=1 tfpr gate checkov plan.json"],
    flags: {},
    args: "positional",
    async run({ args, cwd, env, print, trapSignals }) {
        const [name, planJsonPath, ...extra] = args;
        const gate = settings/* GATES */.JH.find((known) => known === name);
        if (!gate || extra.length > 0 || !(planJsonPath ?? env.TFPR_STAGE ?? env.TFPR_PLANJSON)) {
            throw new Error(`Name one gate (${settings/* GATES */.JH.join(", ")}) and the plan's JSON, as in: tfpr gate conftest plan.json`);
        }
        const verdict = await runGateScript({ gate, planJsonPath, cwd, env, signal: trapSignals() });
        print((0,policy_verdict/* verdictText */.nt)(verdict));
        return verdict.blocks ? 1 : 0;
    },
});


/***/ })

};
