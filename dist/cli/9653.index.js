export const id = 9653;
export const ids = [9653];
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

/***/ 37595:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ey: () => (/* binding */ formatTimestamp),
/* harmony export */   U_: () => (/* binding */ timestampOf),
/* harmony export */   zU: () => (/* binding */ DATE_FUNCTIONS)
/* harmony export */ });
/* harmony import */ var _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66884);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28084);
/* harmony import */ var _define_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40951);



const SECOND = 1000000000n;
const RFC_3339 = /^(\d{4})-(\d\d)-(\d\d)T(\d\d):(\d\d):(\d\d)(\.\d+)?(Z|[+-](?:[01]\d|2[0-3]):[0-5]\d)$/;
const DURATION_PART = /(?=\.?\d)(\d*)(?:\.(\d*))?(ns|us|µs|μs|ms|s|m|h)/g;
const UNITS = {
    ns: 1n,
    us: 1000n,
    µs: 1000n,
    μs: 1000n,
    ms: 1000000n,
    s: SECOND,
    m: 60n * SECOND,
    h: 3600n * SECOND,
};
const MONTHS = "January February March April May June July August September October November December".split(" ");
const DAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");
/** From groups for year, month, day, hour, minute, second, fraction and zone. Undefined if there is no such time. */
function timestampOf(match) {
    if (match === null)
        return undefined;
    const [year = 0, month = 0, day = 0, hour = 0, minute = 0, second = 0] = match
        .slice(1, 7)
        .map((field) => Number(field ?? 0));
    const date = new Date(0);
    date.setUTCFullYear(year, month - 1, day);
    if (date.getUTCMonth() !== month - 1 || hour > 23 || minute > 59 || second > 59)
        return undefined;
    const fraction = BigInt((match[7] ?? "").slice(1, 10).padEnd(9, "0"));
    const zone = (match[8] ?? "Z").replace(/[+-]00:00/, "Z");
    return { localNanoseconds: BigInt(date.setUTCHours(hour, minute, second)) * 1000000n + fraction, zone };
}
const timestamp = {
    read(value) {
        const parsed = timestampOf(RFC_3339.exec(_define_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq.read(value)));
        if (parsed === undefined)
            throw new _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .ValueError */ .Qp("this is not an RFC 3339 timestamp", 'Write it like "2024-01-31T09:30:00Z".');
        return parsed;
    },
};
function parseDuration(written) {
    const unsigned = written.replace(/^[+-]/, "");
    let total = 0n;
    for (const [, whole = "", fraction = "", unit = ""] of unsigned.matchAll(DURATION_PART)) {
        total += (BigInt(whole + fraction) * (UNITS[unit] ?? 0n)) / 10n ** BigInt(fraction.length);
    }
    const valid = unsigned === "0" || (unsigned !== "" && unsigned.replace(DURATION_PART, "") === "");
    if (!valid || total >= 2n ** 63n)
        throw new _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .ValueError */ .Qp("this is not a duration", 'Write it like "1h30m". The largest unit is h.');
    return written.startsWith("-") ? -total : total;
}
function instant({ localNanoseconds, zone }) {
    return zone === "Z" ? localNanoseconds : localNanoseconds - parseDuration(`${zone.replace(":", "h")}m`);
}
function fieldsOf({ localNanoseconds, zone }) {
    const seconds = localNanoseconds / SECOND - (localNanoseconds % SECOND < 0n ? 1n : 0n);
    const date = new Date(Number(seconds) * 1000);
    const hour = date.getUTCHours();
    const [month, day] = [MONTHS[date.getUTCMonth()], DAYS[date.getUTCDay()]];
    const offset = zone === "Z" ? "+00:00" : zone;
    const year = String(date.getUTCFullYear()).padStart(4, "0");
    const numbers = {
        M: date.getUTCMonth() + 1,
        D: date.getUTCDate(),
        h: hour,
        H: hour % 12 || 12,
        m: date.getUTCMinutes(),
        s: date.getUTCSeconds(),
    };
    return new Map([
        ...Object.entries(numbers).flatMap(([letter, n]) => [
            [letter, String(n)],
            [letter + letter, String(n).padStart(2, "0")],
        ]),
        ...Object.entries({
            YYYY: year,
            YY: year.slice(-2),
            MMMM: month,
            MMM: month?.slice(0, 3),
            EEEE: day,
            EEE: day?.slice(0, 3),
            AA: hour < 12 ? "AM" : "PM",
            aa: hour < 12 ? "am" : "pm",
            Z: zone,
            ZZZ: zone === "Z" ? "UTC" : zone.replace(":", ""),
            ZZZZ: offset.replace(":", ""),
            ZZZZZ: offset,
        }),
    ]);
}
function formatTimestamp(time, layout = "YYYY-MM-DD'T'hh:mm:ssZ") {
    const fields = fieldsOf(time);
    return layout.replace(/''|'((?:[^']|'')*)'|([A-Za-z])\2*|'/g, (token, inside) => {
        const field = token === "''" ? "'" : (inside?.replaceAll("''", "'") ?? fields.get(token));
        if (field === undefined)
            throw new _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .ValueError */ .Qp(`"${token}" is not a date field`, "Put plain letters between single quotes, like 'T'.");
        return field;
    });
}
const DATE_FUNCTIONS = {
    formatdate: (0,_define_js__WEBPACK_IMPORTED_MODULE_2__.fn)([_define_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq, timestamp], ([layout, time]) => formatTimestamp(time, layout)),
    timeadd: (0,_define_js__WEBPACK_IMPORTED_MODULE_2__.fn)([timestamp, _define_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq], ([time, duration]) => formatTimestamp({ ...time, localNanoseconds: time.localNanoseconds + parseDuration(duration) })),
    timecmp: (0,_define_js__WEBPACK_IMPORTED_MODULE_2__.fn)([timestamp, timestamp], ([a, b]) => Math.sign(Number(instant(a) - instant(b)))),
    timestamp: (0,_define_js__WEBPACK_IMPORTED_MODULE_2__.fn)([], (_, { scope, range }) => scope.host.system?.now().toISOString().replace(/\.\d+/, "") ?? (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5)("the present time", range)),
};


/***/ }),

/***/ 40951:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D8: () => (/* binding */ anything),
/* harmony export */   Ej: () => (/* binding */ possiblyUnknown),
/* harmony export */   K2: () => (/* binding */ sequence),
/* harmony export */   OH: () => (/* binding */ partial),
/* harmony export */   Oe: () => (/* binding */ variadic),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   Sj: () => (/* binding */ ordered),
/* harmony export */   TM: () => (/* binding */ notNull),
/* harmony export */   ai: () => (/* binding */ number),
/* harmony export */   fn: () => (/* binding */ fn),
/* harmony export */   gC: () => (/* binding */ textList),
/* harmony export */   nD: () => (/* binding */ sequenceOf),
/* harmony export */   nd: () => (/* binding */ integer),
/* harmony export */   pq: () => (/* binding */ mapping)
/* harmony export */ });
/* harmony import */ var _text_plural_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69918);
/* harmony import */ var _convert_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5995);
/* harmony import */ var _diagnostics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66884);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95014);
/* harmony import */ var _unknowns_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17317);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28084);






function narrowed(wanted, fits) {
    return {
        read(value) {
            if (fits(value))
                return value;
            throw (0,_convert_js__WEBPACK_IMPORTED_MODULE_0__/* .mismatch */ .J4)(wanted, value);
        },
    };
}
const text = { read: _convert_js__WEBPACK_IMPORTED_MODULE_0__/* .asString */ .oJ };
const number = { read: _convert_js__WEBPACK_IMPORTED_MODULE_0__/* .asNumber */ .i };
/** Null included. */
const anything = { read: (value) => value };
const possiblyUnknown = { ...anything, unknowns: "all" };
const notNull = narrowed("a value", (value) => !(0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isNull */ .kZ)(value));
const sequence = narrowed("a list or set", _values_js__WEBPACK_IMPORTED_MODULE_4__/* .isSequence */ .wZ);
const ordered = narrowed("a list", (value) => (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isSequence */ .wZ)(value) && value.kind !== "set");
const mapping = narrowed("a map", _values_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .pi);
const textList = { read: (value) => sequence.read(value).items.map(_convert_js__WEBPACK_IMPORTED_MODULE_0__/* .asString */ .oJ) };
const integer = {
    read(value) {
        const given = (0,_convert_js__WEBPACK_IMPORTED_MODULE_0__/* .asNumber */ .i)(value);
        if ((0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .isWhole */ .wP)(given) && Math.abs((0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .toDouble */ .RG)(given)) <= 2 ** 63)
            return (0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .toDouble */ .RG)(given);
        throw new _diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .ValueError */ .Qp(`expected a whole number, but got ${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .formatNumber */ .ZV)(given)}`, "Round it with floor() or ceil().");
    },
};
/** Converted to `type`, which is a list or a set. */
function sequenceOf(type) {
    return { read: (value) => sequence.read((0,_convert_js__WEBPACK_IMPORTED_MODULE_0__/* .convert */ .C6)(value, type)) };
}
function partial(param) {
    return { ...param, unknowns: "inside" };
}
function readArgument(param, value, index) {
    try {
        return param.read(value);
    }
    catch (error) {
        if (!(error instanceof _diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .ValueError */ .Qp))
            throw error;
        throw new _diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .ValueError */ .Qp(`argument ${index + 1}: ${error.message}`, error.fix, error.fatal);
    }
}
/** A function that takes `params`, then up to `most` of `rest`. An unknown argument makes the result unknown. */
function variadic(params, rest, run, most = Infinity) {
    return (args, call) => {
        if (args.length < params.length || args.length > params.length + most) {
            const few = args.length < params.length;
            const bound = most === 0 ? "" : few ? "at least " : "at most ";
            const summary = `expected ${bound}${(0,_text_plural_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(params.length + (few ? 0 : most), "argument")}, but got ${args.length}`;
            throw new _diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .ValueError */ .Qp(summary, few ? "Add what is missing." : "Remove what is left over.");
        }
        for (let index = 0; index < args.length; index++) {
            const value = args[index];
            if (typeof value !== "object")
                continue;
            const { unknowns } = params[index] ?? rest;
            const gap = unknowns === "all" || (unknowns === "inside" && !(0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isUnknown */ .t8)(value)) ? undefined : (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .findUnknown */ .IX)(value);
            if (gap)
                return (0,_unknowns_js__WEBPACK_IMPORTED_MODULE_3__/* .derived */ .un)(gap);
        }
        const read = args.map((value, index) => readArgument(params[index] ?? rest, value, index));
        const extra = read.splice(params.length);
        const result = run(read, extra, call);
        return typeof result === "string" ? (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .normalized */ .A9)(result) : result;
    };
}
function fn(params, run) {
    return variadic(params, anything, (args, _, call) => run(args, call), 0);
}


/***/ }),

/***/ 42946:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  wQ: () => (/* binding */ ENCODING_FUNCTIONS),
  y4: () => (/* binding */ decodeBase64),
  _6: () => (/* binding */ decodeUtf8)
});

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./packages/core/src/tree/recording-tree.ts
var recording_tree = __webpack_require__(68283);
// EXTERNAL MODULE: ./packages/core/src/hcl/diagnostics.ts
var diagnostics = __webpack_require__(66884);
// EXTERNAL MODULE: ./packages/core/src/hcl/json.ts
var json = __webpack_require__(96988);
// EXTERNAL MODULE: ./packages/core/src/hcl/syntax/source.ts
var syntax_source = __webpack_require__(9493);
// EXTERNAL MODULE: ./packages/core/src/hcl/values.ts
var values = __webpack_require__(28084);
// EXTERNAL MODULE: ./packages/core/src/hcl/functions/define.ts
var functions_define = __webpack_require__(40951);
;// CONCATENATED MODULE: ./packages/core/src/hcl/functions/huffman.ts
/** Each symbol's length in an optimal code of at most `limit` bits, by package-merge. Ties fall as they do in Go. */
function codeLengths(counts, limit) {
    const byWeight = (a, b) => a.weight - b.weight;
    const leaves = counts.flatMap((weight, symbol) => (weight > 0 ? [{ weight, symbols: [symbol] }] : [])).sort(byWeight);
    if (leaves.length <= 2)
        return counts.map(Math.sign);
    let row = leaves;
    for (let level = 1; level < Math.min(limit, leaves.length - 1); level++) {
        const pairs = row.flatMap((first, at, all) => {
            const second = at % 2 === 0 ? all[at + 1] : undefined;
            return second ? [{ weight: first.weight + second.weight, symbols: [...first.symbols, ...second.symbols] }] : [];
        });
        row = [...pairs, ...leaves].sort(byWeight);
    }
    const lengths = counts.map(() => 0);
    for (const symbol of row.slice(0, 2 * leaves.length - 2).flatMap(({ symbols }) => symbols)) {
        lengths[symbol] = (lengths[symbol] ?? 0) + 1;
    }
    return lengths;
}
/** The canonical code with these lengths (RFC 1951, 3.2.2). */
function codesOf(lengths) {
    const codes = new Map();
    for (let width = 1, next = 0; width <= 15; width++, next <<= 1) {
        for (const [symbol, length] of lengths.entries()) {
            if (length !== width)
                continue;
            const reversed = [...(next++).toString(2).padStart(width, "0")].reverse().join("");
            codes.set(symbol, [Number.parseInt(reversed, 2), width]);
        }
    }
    return (symbol) => codes.get(symbol) ?? [0, 0];
}
/** Code lengths with their repeats folded into the symbols 16, 17 and 18 (RFC 1951, 3.2.7). */
function runLengthSymbols(lengths) {
    const runs = [];
    for (let at = 0, run = 1; at < lengths.length; at += run) {
        const length = lengths[at] ?? 0;
        const most = length === 0 ? 138 : lengths[at - 1] === length ? 6 : 1;
        for (run = 1; run < most && lengths[at + run] === length;)
            run++;
        if (run < 3)
            run = 1;
        if (run === 1)
            runs.push({ symbol: length, extra: [0, 0] });
        else if (length > 0)
            runs.push({ symbol: 16, extra: [run - 3, 2] });
        else
            runs.push(run < 11 ? { symbol: 17, extra: [run - 3, 3] } : { symbol: 18, extra: [run - 11, 7] });
    }
    return runs;
}

// EXTERNAL MODULE: ./packages/core/src/hcl/functions/libraries.cjs
var libraries = __webpack_require__(76388);
;// CONCATENATED MODULE: ./packages/core/src/hcl/functions/gzip.ts



// base64gzip() mostly fills user_data, where one differing byte replaces the machine. zlib packs the same text
// differently from Go, so this encoder makes Go's choices at its default level.
const WINDOW = 32768;
const MIN_MATCH = 4;
const MAX_MATCH = 258;
const LAZY_BELOW = 16;
const LONG_ENOUGH = 128;
const MAX_TRIES = 128;
const FARTHEST_SHORT_MATCH = 4096;
const BLOCK_TOKENS = 16384;
const MAX_STORED = 65535;
const END_OF_BLOCK = 256;
const HEADER = [0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff];
const LENGTH_ORDER = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];
function tokenize(input) {
    const heads = new Map();
    const earlier = new Int32Array(input.length).fill(-1);
    for (let at = 0; at + MIN_MATCH <= input.length; at++) {
        const hash = Math.imul(input.readUInt32BE(at), 0x1e35a7bd) >>> 15;
        earlier[at] = heads.get(hash) ?? -1;
        heads.set(hash, at);
    }
    const bestAt = (at) => {
        const most = Math.min(MAX_MATCH, input.length - at);
        // Go's buffer holds two windows, and drops the older one just before it fills.
        const kept = (Math.floor((at + MAX_MATCH + MIN_MATCH - 1) / WINDOW) - 1) * WINDOW;
        const oldest = Math.max(0, at - WINDOW, input.length > kept + WINDOW ? kept : 0);
        let best = { at, length: 1, distance: 0 };
        let from = earlier[at] ?? -1;
        for (let tries = 0; tries < MAX_TRIES && from >= oldest && best.length < LONG_ENOUGH; tries++) {
            let length = 0;
            while (length < most && input[from + length] === input[at + length])
                length++;
            const worthwhile = length > MIN_MATCH || (length === MIN_MATCH && at - from <= FARTHEST_SHORT_MATCH);
            if (worthwhile && length > best.length)
                best = { at, length, distance: at - from };
            from = earlier[from] ?? -1;
        }
        return best;
    };
    const tokens = [];
    for (let at = 0; at < input.length;) {
        const here = bestAt(at);
        const betterNext = here.distance > 0 && here.length < LAZY_BELOW && bestAt(at + 1).length > here.length;
        tokens.push(betterNext ? { at, length: 1, distance: 0 } : here);
        at += betterNext ? 1 : here.length;
    }
    return tokens;
}
/** A length or a distance as its symbol and extra bits. Each count of extra bits has 2^`spread` symbols. */
function bucket(value, spread) {
    const width = Math.max(0, 31 - Math.clz32(value) - spread);
    return { symbol: (width << spread) + (value >> width), extra: [value & ((1 << width) - 1), width] };
}
function tally(symbols) {
    const counts = new Array(symbols.reduce((size, symbol) => Math.max(size, symbol + 1), 0)).fill(0);
    for (const symbol of symbols)
        counts[symbol] = (counts[symbol] ?? 0) + 1;
    return counts;
}
function dynamicHeader(literals, distances) {
    const runs = runLengthSymbols([...literals, ...distances]);
    const lengths = codeLengths(tally(runs.map(({ symbol }) => symbol)), 7);
    const ordered = LENGTH_ORDER.map((symbol) => lengths[symbol] ?? 0);
    const sent = ordered.slice(0, Math.max(4, ordered.findLastIndex((length) => length > 0) + 1));
    const code = codesOf(lengths);
    const sizes = [
        [4, 3],
        [literals.length - 257, 5],
        [distances.length - 1, 5],
        [sent.length - 4, 4],
    ];
    return [
        ...sizes,
        ...sent.map((length) => [length, 3]),
        ...runs.flatMap(({ symbol, extra }) => [code(symbol), extra]),
    ];
}
function bitsIn(codes) {
    return codes.reduce((total, [, width]) => total + width, 0);
}
/** The smaller of the fixed and the dynamic form, or undefined where storing the bytes is smaller still. */
function packBlock(input, tokens, bytes) {
    const parts = tokens.map(({ at, length, distance }) => {
        if (distance === 0)
            return { symbol: input[at] ?? 0 };
        const { symbol, extra } = length === MAX_MATCH ? { symbol: 28, extra: bucket(0, 0).extra } : bucket(length - 3, 2);
        return { symbol: symbol + END_OF_BLOCK + 1, extra, far: bucket(distance - 1, 1) };
    });
    parts.push({ symbol: END_OF_BLOCK });
    const body = (literals, distances) => {
        const [literal, distance] = [codesOf(literals), codesOf(distances)];
        return parts.flatMap(({ symbol, extra, far }) => far ? [literal(symbol), extra, distance(far.symbol), far.extra] : [literal(symbol)]);
    };
    const used = parts.flatMap(({ far }) => far?.symbol ?? []);
    const literals = codeLengths(tally(parts.map(({ symbol }) => symbol)), 15);
    const distances = codeLengths(tally(used.length > 0 ? used : [0]), 15);
    const fixedLiterals = Array.from({ length: 288 }, (_, symbol) => symbol < 144 || symbol >= 280 ? 8 : symbol < 256 ? 9 : 7);
    const fixed = [[2, 3], ...body(fixedLiterals, new Array(30).fill(5))];
    const dynamic = [...dynamicHeader(literals, distances), ...body(literals, distances)];
    // A block with no match is charged for one distance all the same.
    const [fixedBits, dynamicBits] = [
        bitsIn(fixed) + (used.length > 0 ? 0 : 5),
        bitsIn(dynamic) + (used.length > 0 ? 0 : 1),
    ];
    if (bytes <= MAX_STORED && (bytes + 5) * 8 < Math.min(fixedBits, dynamicBits))
        return undefined;
    return dynamicBits < fixedBits ? dynamic : fixed;
}
function gzip(input) {
    const output = [...HEADER];
    let [pending, pendingBits] = [0, 0];
    const write = ([value, width]) => {
        pending |= value << pendingBits;
        for (pendingBits += width; pendingBits >= 8; pendingBits -= 8, pending >>>= 8)
            output.push(pending & 0xff);
    };
    const store = (bytes, last) => {
        write([Number(last), 3]);
        write([0, (8 - pendingBits) % 8]);
        write([bytes.length, 16]);
        write([bytes.length ^ 0xffff, 16]);
        for (const byte of bytes)
            output.push(byte);
    };
    const tokens = tokenize(input);
    for (let first = 0; first < tokens.length; first += BLOCK_TOKENS) {
        const bytes = input.subarray(tokens[first]?.at, tokens[first + BLOCK_TOKENS]?.at);
        const packed = packBlock(input, tokens.slice(first, first + BLOCK_TOKENS), bytes.length);
        if (packed)
            packed.forEach(write);
        else
            store(bytes, false);
    }
    // Terraform flushes before it closes, and each leaves an empty block.
    for (const last of [false, true])
        store(new Uint8Array(), last);
    const checksumAndSize = (0,libraries/* loadZlib */.sT)().gzipSync(input, { level: 0 }).subarray(-8);
    return external_node_buffer_.Buffer.concat([external_node_buffer_.Buffer.from(output), checksumAndSize]);
}

// EXTERNAL MODULE: ./packages/core/src/hcl/convert.ts
var convert = __webpack_require__(5995);
// EXTERNAL MODULE: ./packages/core/src/hcl/limits.ts
var limits = __webpack_require__(59290);
// EXTERNAL MODULE: ./packages/core/src/hcl/numbers.ts
var numbers = __webpack_require__(95014);
// EXTERNAL MODULE: ./packages/core/src/hcl/functions/dates.ts
var dates = __webpack_require__(37595);
;// CONCATENATED MODULE: ./packages/core/src/hcl/functions/yaml-decode.ts







const TAG_PREFIX = "tag:yaml.org,2002:";
const FIX = "Correct the YAML, or quote the value.";
const EXTRA_INDENT = " ".repeat(16);
const REPARSED_CHARACTERS = 500_000;
const WORDS = [
    [/^(y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)$/, true],
    [/^(n|N|no|No|NO|false|False|FALSE|off|Off|OFF)$/, false],
    [/^(|~|null|Null|NULL)$/, values/* NULL */.Cq],
    [/^\+?\.(inf|Inf|INF)$/, (0,numbers/* fromDouble */._2)(Infinity)],
    [/^-\.(inf|Inf|INF)$/, (0,numbers/* fromDouble */._2)(-Infinity)],
];
const PREFIXED = /^(0o[0-7]+|0x[\da-fA-F]+)$/;
const FLOAT = /^[-+]?(\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?$/;
const TIMESTAMP = /^(\d{4})-(\d\d?)-(\d\d?)(?:(?:[Tt](?=.*[Z+-])| +(?!.*[Z+-]))(\d\d?):(\d\d?):(\d\d?)([.,]\d+)?(Z|[+-]\d\d:\d\d)?)?$/;
function numberOf(source) {
    if (FLOAT.test(source))
        return (0,numbers/* parseNumber */.$J)(source);
    return PREFIXED.test(source) ? (0,numbers/* fromBigInt */.E)(BigInt(source)) : undefined;
}
function dateOf(source) {
    const timestamp = (0,dates/* timestampOf */.U_)(TIMESTAMP.exec(source));
    return timestamp && (0,dates/* formatTimestamp */.Ey)(timestamp);
}
/** Terraform reads scalars by rules of its own, between YAML 1.1 and 1.2. */
function scalarOf(source, style, tag) {
    const quoted = style?.startsWith("QUOTE") || (tag === undefined && style !== "PLAIN");
    if (quoted || tag === "str" || tag === "binary")
        return (0,values/* normalized */.A9)(source);
    const word = WORDS.find(([pattern]) => pattern.test(source))?.[1];
    if (tag === undefined && /^\.(nan|NaN|NAN)$/.test(source))
        throw new diagnostics/* ValueError */.Qp("NaN is not a number", FIX);
    if (tag === undefined)
        return word ?? numberOf(source) ?? dateOf(source) ?? (0,values/* normalized */.A9)(source);
    if (tag === "null")
        return values/* NULL */.Cq;
    const numeric = tag === "int" || tag === "float" ? (word ?? numberOf(source.replaceAll("_", ""))) : undefined;
    const value = tag === "bool" ? word : tag === "timestamp" ? dateOf(source) : numeric;
    if (value === undefined)
        throw new diagnostics/* ValueError */.Qp(`cannot read a value tagged ${tag}`, "Remove the tag.");
    return value;
}
function documentValue(root) {
    const { isAlias, isScalar, isSeq } = (0,libraries/* loadYaml */.yv)();
    const anchors = new Map();
    const build = (node, depth) => {
        const tag = node.tag?.replace(TAG_PREFIX, "");
        if (isScalar(node))
            return scalarOf(node.source, node.type, tag);
        if (tag !== undefined && tag !== (isSeq(node) ? "seq" : "map"))
            throw new diagnostics/* ValueError */.Qp(`cannot read a value tagged ${tag}`, "Remove the tag.");
        if (isSeq(node))
            return (0,values/* tuple */.PV)(node.items.map((item) => visit(item, depth + 1)));
        const entries = new Map();
        for (const pair of node.items) {
            const [key, value] = [visit(pair.key, depth + 1), visit(pair.value, depth + 1)];
            if (key !== "<<")
                entries.set((0,convert/* asString */.oJ)(key), value);
            else if ((0,values/* isMapping */.pi)(value))
                for (const [name, item] of value.entries)
                    entries.set(name, item);
            else
                throw new diagnostics/* ValueError */.Qp("only a mapping can be merged with <<", "Merge one alias at a time.");
        }
        return (0,values/* object */.Ik)(entries);
    };
    const visit = (node, depth) => {
        (0,limits/* checkNesting */.n6)(depth);
        if (node === null)
            return values/* NULL */.Cq;
        if (isAlias(node)) {
            const target = anchors.get(node.source);
            if (target === undefined)
                throw new diagnostics/* ValueError */.Qp(`the anchor "${node.source}" is not defined before its use`, FIX);
            return target;
        }
        const value = build(node, depth);
        if (node.anchor !== undefined)
            anchors.set(node.anchor, value);
        return value;
    };
    return visit(root, 0);
}
/** Terraform lets the lines inside brackets or quotes be indented less than YAML does. Indenting them changes nothing. */
function parseLeniently(source) {
    const parse = (text) => (0,libraries/* loadYaml */.yv)().parseAllDocuments(text, { schema: "failsafe", uniqueKeys: false, strict: false });
    const asWritten = parse(source);
    let [text, documents] = [source, asWritten];
    for (let budget = REPARSED_CHARACTERS; budget > 0; budget -= text.length) {
        const errors = documents[0]?.errors ?? [];
        if (errors.length === 0)
            return documents;
        const stop = errors.find(({ message }) => /sufficiently indented|Missing closing/.test(message))?.pos[0];
        if (stop === undefined)
            break;
        const lineStart = /\S/.test(text.charAt(stop)) ? text.lastIndexOf("\n", stop) + 1 : text.indexOf("\n", stop) + 1;
        if (lineStart === 0)
            break;
        text = text.slice(0, lineStart) + text.slice(lineStart).replace(/^\s*/, `$&${EXTRA_INDENT}`);
        documents = parse(text);
    }
    return asWritten;
}
/** Many units decode the same few files, a comparison decodes each in two commits, and the parser is slow. */
const KEPT_CHARACTERS = 2_000_000;
const decoded = new Map();
let keptCharacters = 0;
function decodeYaml(source) {
    const kept = decoded.get(source);
    if (kept !== undefined)
        return kept;
    const [document, another] = parseLeniently(source);
    if (document === undefined || another !== undefined) {
        throw new diagnostics/* ValueError */.Qp("the YAML must hold exactly one document", 'Write "{}" for an empty one, or split the text at "---".');
    }
    // The parser gives up at the end of its stack, which is deeper than the limit.
    if (document.errors.some(({ code }) => code === "RESOURCE_EXHAUSTION"))
        (0,limits/* checkNesting */.n6)(Infinity);
    const [error] = document.errors;
    if (error)
        throw new diagnostics/* ValueError */.Qp(`invalid YAML. ${error.message.replace(/:\n.*/s, "")}`, FIX);
    const value = documentValue(document.contents);
    if (keptCharacters > KEPT_CHARACTERS) {
        decoded.clear();
        keptCharacters = 0;
    }
    keptCharacters += source.length;
    decoded.set(source, value);
    return value;
}

;// CONCATENATED MODULE: ./packages/core/src/hcl/functions/yaml-encode.ts



// The text often ends up in a resource, where one differing byte is a change. No library has libyaml's exact layout.
const WIDTH = 80;
const SIMPLE_KEY_BYTES = 128;
const UNPRINTABLE = /[^\n -~\u00a0-\ud7ff\ue000-\ufefe\uff00-\ufffd]/u;
const LINE_BREAK = /[\r\n\u0085\u2028\u2029]/;
const ESCAPES = {
    "\0": "0",
    "\x07": "a",
    "\b": "b",
    "\t": "t",
    "\n": "n",
    "\v": "v",
    "\f": "f",
    "\r": "r",
    "\x1b": "e",
    '"': '"',
    "\\": "\\",
    "\u0085": "N",
    "\u2028": "L",
    "\u2029": "P",
};
function escaped(char) {
    if (Object.hasOwn(ESCAPES, char))
        return `\\${ESCAPES[char]}`;
    if (!UNPRINTABLE.test(char))
        return char;
    const hex = (char.codePointAt(0) ?? 0).toString(16).toUpperCase();
    if (hex.length <= 2)
        return `\\x${hex.padStart(2, "0")}`;
    return hex.length <= 4 ? `\\u${hex.padStart(4, "0")}` : `\\U${hex.padStart(8, "0")}`;
}
/** Folds at a space once past the width. `start` is the column of the opening quote. */
function quoted(text, start, indent) {
    const chars = [...text];
    let column = start + 1;
    const pieces = chars.map((char, at) => {
        const folds = char === " " && column > WIDTH && at > 0 && at < chars.length - 1 && chars[at - 1] !== " ";
        const piece = folds ? `\n${" ".repeat(indent)}${chars[at + 1] === " " ? "\\" : ""}` : escaped(char);
        column = folds ? piece.length - 1 : column + piece.length;
        return piece;
    });
    return `"${pieces.join("")}"`;
}
function literal(text, indent) {
    const chomping = !text.endsWith("\n") ? "-" : text === "\n" || text.endsWith("\n\n") ? "+" : "";
    const lines = text
        .replace(/\n$/, "")
        .split("\n")
        .map((line) => (line === "" ? "\n" : `${" ".repeat(indent)}${line}\n`));
    return `|${/^[ \n]/.test(text) ? "2" : ""}${chomping}\n${lines.join("")}`;
}
function isBlock(value) {
    return (0,values/* isSequence */.wZ)(value) ? value.items.length > 0 : (0,values/* isMapping */.pi)(value) && value.entries.size > 0;
}
function entry(name, value, indent) {
    const margin = " ".repeat(indent);
    if (LINE_BREAK.test(name) || external_node_buffer_.Buffer.byteLength(name) > SIMPLE_KEY_BYTES) {
        return `? ${node(name, indent + 2, indent + 2)}${margin}: ${node(value, indent + 2, indent + 2)}`;
    }
    const key = quoted(name, -Infinity, 0);
    if (!isBlock(value))
        return `${key}: ${node(value, indent + key.length + 2, indent + 2)}`;
    const inner = (0,values/* isSequence */.wZ)(value) ? indent : indent + 2;
    return `${key}:\n${" ".repeat(inner)}${node(value, inner, inner)}`;
}
/** Starts at `column`, puts its further lines at `indent`, and ends in a newline. */
function node(value, column, indent) {
    const margin = " ".repeat(indent);
    if (typeof value === "string") {
        const asLiteral = value.includes("\n") && !UNPRINTABLE.test(value) && !/ (\n|$)/.test(value);
        return asLiteral ? literal(value, Math.max(2, indent)) : `${quoted(value, column, Math.max(2, indent))}\n`;
    }
    if ((0,values/* isSequence */.wZ)(value))
        return value.items.map((item) => `- ${node(item, indent + 2, indent + 2)}`).join(margin) || "[]\n";
    if ((0,values/* isMapping */.pi)(value))
        return ((0,values/* sortedEntries */.CA)(value)
            .map(([name, item]) => entry(name, item, indent))
            .join(margin) || "{}\n");
    if ((0,values/* isNumber */.Et)(value))
        return `${(0,numbers/* formatNumber */.ZV)(value)}\n`;
    return typeof value === "boolean" ? `${value}\n` : "null\n";
}
function encodeYaml(value) {
    const isPlain = typeof value !== "string" && !(0,values/* isSequence */.wZ)(value) && !(0,values/* isMapping */.pi)(value);
    return node(value, 0, 0) + (isPlain ? "...\n" : "");
}

;// CONCATENATED MODULE: ./packages/core/src/hcl/functions/encodings.ts











const LATIN_1 = /^(iso[-_]8859-1|latin1|l1)$/i;
function decodeBase64(written) {
    const compact = written.replace(/[\r\n]/g, "");
    if (compact.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(compact))
        return external_node_buffer_.Buffer.from(compact, "base64");
    throw new diagnostics/* ValueError */.Qp("the string is not Base64", "Use the standard alphabet, with padding.");
}
function decodeUtf8(bytes, fix) {
    if (!(0,external_node_buffer_.isUtf8)(bytes))
        throw new diagnostics/* ValueError */.Qp("the content is not UTF-8 text", fix);
    return external_node_buffer_.Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString();
}
function decodeText(bytes, encoding) {
    // The web's Latin-1 is really Windows-1252, and its UTF-16 is little-endian where IANA's is not.
    if (LATIN_1.test(encoding))
        return bytes.toString("latin1");
    const bigEndian = /^utf-16$/i.test(encoding) && bytes[0] !== 0xff;
    try {
        // Streaming avoids a shortcut in some Node releases that reads Windows-1252 as Latin-1.
        const decoder = new TextDecoder(bigEndian ? "utf-16be" : encoding);
        return decoder.decode(bytes, { stream: true }) + decoder.decode();
    }
    catch {
        throw new diagnostics/* ValueError */.Qp(`"${encoding}" is not a supported encoding`, "Use an IANA name, such as UTF-16LE.");
    }
}
function encodeText(value, encoding) {
    if (/^utf-8$/i.test(encoding))
        return external_node_buffer_.Buffer.from(value);
    if (/^utf-16le$/i.test(encoding))
        return external_node_buffer_.Buffer.from(value, "utf16le");
    if (/^utf-16(be)?$/i.test(encoding))
        return external_node_buffer_.Buffer.from(/be$/i.test(encoding) ? value : `\uFEFF${value}`, "utf16le").swap16();
    const alphabet = Array.from({ length: /ascii$/i.test(encoding) ? 128 : 256 }, (_, byte) => decodeText(external_node_buffer_.Buffer.of(byte), encoding));
    const bytes = [...value].map((char) => alphabet.indexOf(char));
    if (bytes.includes(-1))
        throw new diagnostics/* ValueError */.Qp(`a character has no single byte in ${encoding}`, "Use UTF-8 or UTF-16.");
    return external_node_buffer_.Buffer.from(bytes);
}
function decodeCsv(source) {
    const { parse, CsvError } = (0,libraries/* loadCsv */.xd)();
    let records;
    try {
        records = parse(source.replace(/\r(?=\n|$)/g, ""), { record_delimiter: "\n", skip_empty_lines: true });
    }
    catch (error) {
        throw error instanceof CsvError
            ? new diagnostics/* ValueError */.Qp(`invalid CSV. ${error.message}`, "Check the quotes and commas on that line.")
            : error;
    }
    const [header, ...rows] = records.map((record) => record.map(values/* normalized */.A9));
    if (header === undefined || new Set(header).size < header.length) {
        throw new diagnostics/* ValueError */.Qp("the header is missing, or repeats a name", "Start with a line of distinct column names.");
    }
    const type = { kind: "object", attributes: new Map(header.map((name) => [name, "string"])) };
    return (0,values/* list */.p_)(rows.map((row) => (0,values/* object */.Ik)(header.map((name, at) => [name, row[at] ?? ""]))), type);
}
function encodeUrl(value) {
    const escaped = encodeURIComponent(value).replace(/[!'()*]/g, (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`);
    return escaped.replaceAll("%20", "+");
}
/** A text has lost its file by the time it is decoded, so a faulty one is looked for among the files that were read. */
function decoder(decode) {
    return (0,functions_define.fn)([functions_define/* text */.Qq], ([source], { scope: { host } }) => {
        const { tree } = host;
        const isSource = (path) => new TextDecoder().decode(tree.read(path)) === (0,syntax_source/* withoutByteOrderMark */.Y)(source);
        return (0,diagnostics/* inFile */.s5)(() => (tree instanceof recording_tree/* RecordingTree */.q && source !== "" ? [...tree.files].findLast(isSource) : undefined), () => decode(source));
    });
}
const ENCODING_FUNCTIONS = {
    base64decode: (0,functions_define.fn)([functions_define/* text */.Qq], ([value]) => decodeUtf8(decodeBase64(value), "Keep binary data in Base64.")),
    base64encode: (0,functions_define.fn)([functions_define/* text */.Qq], ([value]) => external_node_buffer_.Buffer.from(value).toString("base64")),
    base64gzip: (0,functions_define.fn)([functions_define/* text */.Qq], ([value]) => gzip(external_node_buffer_.Buffer.from(value)).toString("base64")),
    csvdecode: decoder(decodeCsv),
    jsondecode: decoder(json/* decodeJson */.x),
    jsonencode: (0,functions_define.fn)([functions_define/* anything */.D8], ([value]) => (0,json/* encodeJson */.P)(value)),
    textdecodebase64: (0,functions_define.fn)([functions_define/* text */.Qq, functions_define/* text */.Qq], ([value, encoding]) => {
        const decoded = decodeText(decodeBase64(value), encoding);
        if (decoded.includes("\uFFFD"))
            throw new diagnostics/* ValueError */.Qp(`the content is not ${encoding} text`, "Check the encoding's name.");
        return decoded;
    }),
    textencodebase64: (0,functions_define.fn)([functions_define/* text */.Qq, functions_define/* text */.Qq], ([value, encoding]) => encodeText(value, encoding).toString("base64")),
    urlencode: (0,functions_define.fn)([functions_define/* text */.Qq], ([value]) => encodeUrl(value)),
    yamldecode: decoder(decodeYaml),
    yamlencode: (0,functions_define.fn)([functions_define/* anything */.D8], ([value]) => encodeYaml(value)),
};


/***/ }),

/***/ 33093:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ FILE_FUNCTIONS)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _text_maps_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(85303);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56174);
/* harmony import */ var _tree_recording_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68283);
/* harmony import */ var _ast_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(27948);
/* harmony import */ var _diagnostics_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66884);
/* harmony import */ var _evaluate_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66442);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59290);
/* harmony import */ var _parser_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4457);
/* harmony import */ var _scope_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(83468);
/* harmony import */ var _symbols_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(78037);
/* harmony import */ var _syntax_source_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(9493);
/* harmony import */ var _unknowns_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(17317);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(28084);
/* harmony import */ var _write_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(99091);
/* harmony import */ var _define_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(40951);
/* harmony import */ var _encodings_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(42946);
/* harmony import */ var _glob_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(72886);
/* harmony import */ var _hashes_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(59936);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(17834);





















/** A function of a path that runs only where the tree may look. */
function ofPath(run) {
    return (0,_paths_js__WEBPACK_IMPORTED_MODULE_18__/* .readsPath */ .j3)((0,_define_js__WEBPACK_IMPORTED_MODULE_14__.fn)([_define_js__WEBPACK_IMPORTED_MODULE_14__/* .text */ .Qq], ([written], call) => {
        const file = (0,_paths_js__WEBPACK_IMPORTED_MODULE_18__/* .coveredPath */ .wC)(written, call);
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_12__/* .isUnknown */ .t8)(file) ? file : run(file, call);
    }));
}
function readBytes(file, { scope }) {
    const bytes = scope.host.tree.read(file);
    if (bytes === undefined)
        throw new _diagnostics_js__WEBPACK_IMPORTED_MODULE_4__/* .ValueError */ .Qp(`there is no file at ${file}`, `Create it, or correct the path. Relative paths start at ${scope.directory}.`);
    if (bytes.length > _limits_js__WEBPACK_IMPORTED_MODULE_6__/* .LIMITS */ .b1.fileBytes)
        throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .limitError */ .yT)(`the size in bytes of ${file}`, _limits_js__WEBPACK_IMPORTED_MODULE_6__/* .LIMITS */ .b1.fileBytes);
    return bytes;
}
/** Thousands of units may read one large file. */
const texts = new WeakMap();
function readText(file, call) {
    const bytes = readBytes(file, call);
    return (0,_text_maps_js__WEBPACK_IMPORTED_MODULE_19__/* .getOrAdd */ .P)(texts, bytes, () => (0,_encodings_js__WEBPACK_IMPORTED_MODULE_15__/* .decodeUtf8 */ ._6)(bytes, "Save it as UTF-8, or use filebase64()."));
}
function templateVariables(given) {
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_12__/* .isUnknown */ .t8)(given)) {
        const get = (name) => ((0,_symbols_js__WEBPACK_IMPORTED_MODULE_9__/* .isSymbol */ .Bm)(given) ? (0,_symbols_js__WEBPACK_IMPORTED_MODULE_9__/* .memberOf */ .C5)(given, name) : (0,_unknowns_js__WEBPACK_IMPORTED_MODULE_11__/* .derived */ .un)(given));
        return { kind: "namespace", get, names: () => [] };
    }
    const { entries } = _define_js__WEBPACK_IMPORTED_MODULE_14__/* .mapping */ .pq.read(given);
    const invalid = [...entries.keys()].find((name) => !(0,_write_js__WEBPACK_IMPORTED_MODULE_13__/* .isIdentifier */ ._5)(name));
    if (invalid !== undefined)
        throw new _diagnostics_js__WEBPACK_IMPORTED_MODULE_4__/* .ValueError */ .Qp(`"${invalid}" cannot name a variable`, "Use letters, digits and underscores.");
    return (0,_scope_js__WEBPACK_IMPORTED_MODULE_8__/* .namespace */ .MF)(Object.fromEntries(entries));
}
function renderTemplate(written, variables, call) {
    const file = (0,_paths_js__WEBPACK_IMPORTED_MODULE_18__/* .coveredPath */ .wC)(written, call);
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_12__/* .isUnknown */ .t8)(file))
        return file;
    const template = (0,_parser_js__WEBPACK_IMPORTED_MODULE_7__/* .parseTemplate */ .Q)({ path: file, text: (0,_syntax_source_js__WEBPACK_IMPORTED_MODULE_10__/* .withoutByteOrderMark */ .Y)(readText(file, call)) });
    const scope = { ...call.scope, variables: templateVariables(variables) };
    // A missing variable is an error even where it would go unused.
    for (const { path: [name = ""], range, } of (0,_ast_js__WEBPACK_IMPORTED_MODULE_20__/* .referencesOf */ .CL)(template)) {
        if (scope.variables.get(name, range) === undefined) {
            throw new _diagnostics_js__WEBPACK_IMPORTED_MODULE_4__/* .HclError */ .sG({
                range,
                summary: `The template needs "${name}"`,
                fix: `Add it to the second argument at ${(0,_diagnostics_js__WEBPACK_IMPORTED_MODULE_4__/* .formatLocation */ .j$)(call.range)}.`,
            });
        }
    }
    return (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_5__/* .evaluate */ ._3)(template, scope);
}
function fileSet(folder, pattern, call) {
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_12__/* .isUnknown */ .t8)(folder)) {
        (0,_paths_js__WEBPACK_IMPORTED_MODULE_18__/* .reportUnknownRead */ .lB)(folder.prefix, call);
        return (0,_unknowns_js__WEBPACK_IMPORTED_MODULE_11__/* .derived */ .un)(folder);
    }
    const directory = (0,_paths_js__WEBPACK_IMPORTED_MODULE_18__/* .coveredPath */ .wC)(_define_js__WEBPACK_IMPORTED_MODULE_14__/* .text */ .Qq.read(folder), call);
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_12__/* .isUnknown */ .t8)(directory))
        return directory;
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_12__/* .isUnknown */ .t8)(pattern)) {
        (0,_paths_js__WEBPACK_IMPORTED_MODULE_18__/* .reportUnknownRead */ .lB)(`${directory}/${pattern.prefix.replace(/[*?[{].*/s, "")}`, call);
        return (0,_unknowns_js__WEBPACK_IMPORTED_MODULE_11__/* .derived */ .un)(pattern);
    }
    const { tree } = call.scope.host;
    // The pattern is recorded, not the folders listed for it, so that a file that does not match changes nothing.
    const files = (0,_glob_js__WEBPACK_IMPORTED_MODULE_16__/* .glob */ .TI)(tree instanceof _tree_recording_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .RecordingTree */ .q ? tree.unrecorded : tree, directory, _define_js__WEBPACK_IMPORTED_MODULE_14__/* .text */ .Qq.read(pattern));
    if (tree instanceof _tree_recording_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .RecordingTree */ .q)
        tree.noteGlob(directory, _define_js__WEBPACK_IMPORTED_MODULE_14__/* .text */ .Qq.read(pattern));
    if (files === undefined)
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_12__/* .unknown */ .L5)("files outside the repository", call.range);
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_12__/* .set */ .hZ)(files.map((file) => (0,_values_js__WEBPACK_IMPORTED_MODULE_12__/* .normalized */ .A9)(node_path_posix__WEBPACK_IMPORTED_MODULE_1___default().relative(directory, file))), "string");
}
function clean(written) {
    return node_path_posix__WEBPACK_IMPORTED_MODULE_1___default().normalize(written).replace(/(?<=.)\/$/, "");
}
const FILE_FUNCTIONS = {
    ...Object.fromEntries(_hashes_js__WEBPACK_IMPORTED_MODULE_17__/* .DIGESTS */ .E.map(([name, hash]) => [`file${name}`, ofPath((file, call) => hash(readBytes(file, call)))])),
    abspath: (0,_define_js__WEBPACK_IMPORTED_MODULE_14__.fn)([_define_js__WEBPACK_IMPORTED_MODULE_14__/* .text */ .Qq], ([written], { scope }) => node_path_posix__WEBPACK_IMPORTED_MODULE_1___default().resolve(scope.host.system?.workingDirectory ?? scope.directory, written)),
    basename: (0,_define_js__WEBPACK_IMPORTED_MODULE_14__.fn)([_define_js__WEBPACK_IMPORTED_MODULE_14__/* .text */ .Qq], ([written]) => node_path_posix__WEBPACK_IMPORTED_MODULE_1___default().basename(written) || (written === "" ? "." : "/")),
    dirname: (0,_define_js__WEBPACK_IMPORTED_MODULE_14__.fn)([_define_js__WEBPACK_IMPORTED_MODULE_14__/* .text */ .Qq], ([written]) => clean((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(written))),
    file: ofPath(readText),
    filebase64: ofPath((file, call) => node_buffer__WEBPACK_IMPORTED_MODULE_0__.Buffer.from(readBytes(file, call)).toString("base64")),
    fileexists: ofPath((file, { scope }) => {
        const kind = scope.host.tree.kind(file);
        if (kind === "directory")
            throw new _diagnostics_js__WEBPACK_IMPORTED_MODULE_4__/* .ValueError */ .Qp(`${file} is a folder`, "Name a file inside it.");
        return kind === "file";
    }),
    fileset: (0,_define_js__WEBPACK_IMPORTED_MODULE_14__.fn)([_define_js__WEBPACK_IMPORTED_MODULE_14__/* .possiblyUnknown */ .Ej, _define_js__WEBPACK_IMPORTED_MODULE_14__/* .possiblyUnknown */ .Ej], ([folder, pattern], call) => fileSet(folder, pattern, call)),
    pathexpand: (0,_define_js__WEBPACK_IMPORTED_MODULE_14__.fn)([_define_js__WEBPACK_IMPORTED_MODULE_14__/* .text */ .Qq], ([written], call) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_18__/* .expandHome */ .kc)(written, call)),
    templatefile: (0,_paths_js__WEBPACK_IMPORTED_MODULE_18__/* .readsPath */ .j3)((0,_define_js__WEBPACK_IMPORTED_MODULE_14__.fn)([_define_js__WEBPACK_IMPORTED_MODULE_14__/* .text */ .Qq, _define_js__WEBPACK_IMPORTED_MODULE_14__/* .possiblyUnknown */ .Ej], ([written, variables], call) => renderTemplate(written, variables, call))),
};


/***/ }),

/***/ 72886:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iq: () => (/* binding */ literalGlob),
/* harmony export */   TI: () => (/* binding */ glob),
/* harmony export */   hD: () => (/* binding */ quote)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _diagnostics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66884);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59290);
/* harmony import */ var _regex_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49261);




const TOKEN = /\\.|(?<=^|\/)\*\*\/|\*+|\[(?:\\.|[^\]])+\]|./gsu;
const WILD = /[*?[{\\]/;
/** A pattern that matches just this text. */
function literalGlob(text) {
    return text.replace(/[*?[{\\]/g, "\\$&");
}
function quote(char) {
    return char.replace(/[^\w\P{ASCII}]/gu, "\\$&");
}
/** Terraform's globs, where general matchers would give ( ) ! and {1..3} a meaning. */
function matcherFor(pattern) {
    let braces = 0;
    const source = pattern.replace(TOKEN, (token, at) => {
        if (token === "**/")
            return "(?:.*/)?";
        if (token === "**" && at + 2 === pattern.length && (at === 0 || pattern[at - 1] === "/"))
            return ".*";
        if (token.startsWith("*"))
            return "[^/]*";
        if (token === "?")
            return "[^/]";
        if (token === "[")
            throw new _diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .ValueError */ .Qp("the pattern has a [ that is never closed", "Close it, or write \\\\[.");
        if (token.startsWith("["))
            return token;
        if (token === "{" || (token === "}" && braces > 0))
            braces += token === "{" ? 1 : -1;
        else if (token !== "," || braces === 0)
            return quote(token.replace(/^\\(?=.)/s, ""));
        return token === "{" ? "(?:" : token === "}" ? ")" : "|";
    });
    const regex = (0,_regex_js__WEBPACK_IMPORTED_MODULE_3__/* .compileRegex */ .D)(`(?s)${source}`);
    return (file) => regex.matches(file);
}
/** The absolute paths of the files that match, or undefined if the search leads where the tree may not look. */
function glob(tree, directory, pattern) {
    const segments = node_path_posix__WEBPACK_IMPORTED_MODULE_0___default().normalize(pattern)
        .split("/")
        .filter((segment) => segment !== "");
    const firstWild = segments.findIndex((segment) => WILD.test(segment));
    const base = node_path_posix__WEBPACK_IMPORTED_MODULE_0___default().join(directory, ...(firstWild === -1 ? segments : segments.slice(0, firstWild)));
    if (!tree.covers(base))
        return undefined;
    if (firstWild === -1)
        return tree.kind(base) === "file" ? [base] : [];
    const wild = segments.slice(firstWild);
    const matches = matcherFor(wild.join("/"));
    const found = [];
    let covered = true;
    const visit = (folder, levels, followed) => {
        for (const entry of tree.list(folder) ?? []) {
            const child = node_path_posix__WEBPACK_IMPORTED_MODULE_0___default().join(folder, entry.name);
            const linked = entry.kind === "symlink";
            if (linked && !tree.covers(child))
                covered = false;
            const kind = linked || entry.kind === "submodule" ? tree.kind(child) : entry.kind;
            if (kind === "file" && matches(node_path_posix__WEBPACK_IMPORTED_MODULE_0___default().relative(base, child)))
                (0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .checkItems */ .Hx)(found.push(child));
            if (kind !== "directory" || levels <= 1)
                continue;
            const target = linked ? tree.links(child).slice(-1) : [];
            if (!target.some((real) => followed.includes(real)))
                visit(child, levels - 1, [...followed, ...target]);
        }
    };
    visit(base, wild.includes("**") ? Infinity : wild.length, []);
    return covered ? found : undefined;
}


/***/ }),

/***/ 59936:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ HASH_FUNCTIONS),
/* harmony export */   E: () => (/* binding */ DIGESTS)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _diagnostics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66884);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28084);
/* harmony import */ var _define_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40951);
/* harmony import */ var _encodings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42946);
/* harmony import */ var _libraries_cjs__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76388);






function digest(algorithm, encoding) {
    return (content) => (0,_libraries_cjs__WEBPACK_IMPORTED_MODULE_5__/* .loadCrypto */ .QZ)().createHash(algorithm).update(content).digest(encoding);
}
/** Each is a function of a string, and with "file" before its name a function of a file. */
const DIGESTS = [
    ["base64sha256", digest("sha256", "base64")],
    ["base64sha512", digest("sha512", "base64")],
    ...["md5", "sha1", "sha256", "sha512"].map((name) => [name, digest(name, "hex")]),
];
const UUID_NAMESPACES = new Map(Object.entries({ dns: 0, url: 1, oid: 2, x500: 4 }).map(([name, n]) => [
    name,
    `6ba7b81${n}-9dad-11d1-80b4-00c04fd430c8`,
]));
const BCRYPT = { minCost: 4, defaultCost: 10, maxCost: 16, maxBytes: 72 };
function formatUuid(bytes, version) {
    const marked = bytes
        .slice(0, 16)
        .map((byte, at) => (at === 6 ? (byte & 0x0f) | (version << 4) : at === 8 ? (byte & 0x3f) | 0x80 : byte));
    return node_buffer__WEBPACK_IMPORTED_MODULE_0__.Buffer.from(marked)
        .toString("hex")
        .replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}
function nameUuid(namespace, name) {
    const hex = (UUID_NAMESPACES.get(namespace) ?? namespace).replace(/^urn:uuid:|^\{|\}$|-/g, "");
    if (!/^[\da-f]{32}$/i.test(hex))
        throw new _diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .ValueError */ .Qp("this is not a namespace", "Give dns, url, oid, x500 or a UUID.");
    return formatUuid((0,_libraries_cjs__WEBPACK_IMPORTED_MODULE_5__/* .loadCrypto */ .QZ)().createHash("sha1").update(hex, "hex").update(name).digest(), 5);
}
function bcrypt(secret, cost, { scope, range }) {
    if (cost > BCRYPT.maxCost)
        throw new _diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .ValueError */ .Qp(`the cost exceeds the limit of ${BCRYPT.maxCost}`, "Lower it.", true);
    if (node_buffer__WEBPACK_IMPORTED_MODULE_0__.Buffer.byteLength(secret) > BCRYPT.maxBytes)
        throw new _diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .ValueError */ .Qp(`the string is over ${BCRYPT.maxBytes} bytes`, "Shorten it.");
    const salt = scope.host.system?.randomBytes(16);
    if (salt === undefined)
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5)("a random salt", range);
    const { encodeBase64, hashSync } = (0,_libraries_cjs__WEBPACK_IMPORTED_MODULE_5__/* .loadBcrypt */ .$6)();
    const rounds = String(cost < BCRYPT.minCost ? BCRYPT.defaultCost : cost).padStart(2, "0");
    return hashSync(secret, `$2a$${rounds}$${encodeBase64(salt, salt.length)}`);
}
/** Node refuses PKCS #1 v1.5 padding in decryption, so it is removed here. */
function rsaDecrypt(ciphertext, key) {
    const failure = new _diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .ValueError */ .Qp("the key does not decrypt the text", "Give the matching RSA private key, in PEM form and with no passphrase.");
    const { constants, privateDecrypt } = (0,_libraries_cjs__WEBPACK_IMPORTED_MODULE_5__/* .loadCrypto */ .QZ)();
    let padded;
    try {
        padded = privateDecrypt({ key, padding: constants.RSA_NO_PADDING, passphrase: "" }, ciphertext);
    }
    catch {
        throw failure;
    }
    const end = padded.indexOf(0, 2);
    if (padded.readUInt16BE() !== 2 || end < 10)
        throw failure;
    return padded.subarray(end + 1);
}
const HASH_FUNCTIONS = {
    ...Object.fromEntries(DIGESTS.map(([name, hash]) => [name, (0,_define_js__WEBPACK_IMPORTED_MODULE_3__.fn)([_define_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq], ([value]) => hash(value))])),
    bcrypt: (0,_define_js__WEBPACK_IMPORTED_MODULE_3__/* .variadic */ .Oe)([_define_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq], _define_js__WEBPACK_IMPORTED_MODULE_3__/* .integer */ .nd, ([secret], [cost = BCRYPT.defaultCost], call) => bcrypt(secret, cost, call), 1),
    rsadecrypt: (0,_define_js__WEBPACK_IMPORTED_MODULE_3__.fn)([_define_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq, _define_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq], ([ciphertext, key]) => (0,_encodings_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeUtf8 */ ._6)(rsaDecrypt((0,_encodings_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeBase64 */ .y4)(ciphertext), key), "Encrypt text, not binary data.")),
    uuid: (0,_define_js__WEBPACK_IMPORTED_MODULE_3__.fn)([], (_, { scope: { host }, range }) => host.system ? formatUuid(host.system.randomBytes(16), 4) : (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5)("a random UUID", range)),
    uuidv5: (0,_define_js__WEBPACK_IMPORTED_MODULE_3__.fn)([_define_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq, _define_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq], ([namespace, name]) => nameUuid(namespace, name)),
};


/***/ }),

/***/ 71775:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* binding */ TERRAFORM_FUNCTIONS)
});

// EXTERNAL MODULE: ./packages/core/src/hcl/convert.ts
var convert = __webpack_require__(5995);
// EXTERNAL MODULE: ./packages/core/src/hcl/diagnostics.ts
var diagnostics = __webpack_require__(66884);
// EXTERNAL MODULE: ./packages/core/src/hcl/types.ts
var types = __webpack_require__(45237);
// EXTERNAL MODULE: ./packages/core/src/hcl/unknowns.ts
var unknowns = __webpack_require__(17317);
// EXTERNAL MODULE: ./packages/core/src/hcl/values.ts
var hcl_values = __webpack_require__(28084);
// EXTERNAL MODULE: ./packages/core/src/hcl/functions/define.ts
var functions_define = __webpack_require__(40951);
;// CONCATENATED MODULE: ./packages/core/src/hcl/functions/conversions.ts






function to(type) {
    return (0,functions_define.fn)([functions_define/* possiblyUnknown */.Ej], ([value], { range }) => (0,hcl_values/* isUntypedNull */.Bb)(value) ? (0,hcl_values/* unknown */.L5)(unknowns/* LOST_NULL */.jB, range) : (0,convert/* convert */.C6)(value, type));
}
function removed(replacement) {
    return () => {
        throw new diagnostics/* ValueError */.Qp("this function was removed from Terraform", `Write ${replacement} instead.`);
    };
}
const unchanged = (0,functions_define.fn)([functions_define/* possiblyUnknown */.Ej], ([value]) => value);
const CONVERSION_FUNCTIONS = {
    list: removed("tolist([...])"),
    map: removed("tomap({...})"),
    // Terragrunt hands a sensitive value to the tool like any other.
    nonsensitive: unchanged,
    sensitive: unchanged,
    tobool: to("bool"),
    tolist: to((0,types/* listOf */.c3)("dynamic")),
    tomap: to((0,types/* mapOf */.A7)("dynamic")),
    tonumber: to("number"),
    toset: to((0,types/* setOf */.s4)("dynamic")),
    tostring: to("string"),
};

// EXTERNAL MODULE: ./packages/core/src/hcl/functions/dates.ts
var dates = __webpack_require__(37595);
// EXTERNAL MODULE: ./packages/core/src/hcl/functions/encodings.ts + 4 modules
var encodings = __webpack_require__(42946);
// EXTERNAL MODULE: ./packages/core/src/hcl/functions/files.ts
var files = __webpack_require__(33093);
// EXTERNAL MODULE: ./packages/core/src/text/plural.ts
var plural = __webpack_require__(69918);
// EXTERNAL MODULE: ./packages/core/src/hcl/json.ts
var json = __webpack_require__(96988);
// EXTERNAL MODULE: ./packages/core/src/hcl/limits.ts
var limits = __webpack_require__(59290);
// EXTERNAL MODULE: ./packages/core/src/hcl/numbers.ts
var numbers = __webpack_require__(95014);
// EXTERNAL MODULE: ./packages/core/src/hcl/functions/strings.ts
var strings = __webpack_require__(73788);
;// CONCATENATED MODULE: ./packages/core/src/hcl/functions/format.ts










const PIECE = /[^%]+|%%|%([0#\-+ ]*)([1-9]\d*)?(?:\.(\d*))?(?:\[([1-9]\d*)\])?([A-Za-z])|%/g;
const RADIX = {
    b: [2, "0b"],
    o: [8, "0"],
    d: [10, ""],
    x: [16, "0x"],
    X: [16, "0X"],
};
const VERBS = "The verbs are %s %q %v %t %d %b %o %x %X %e %E %f %g %G. Write %% for a percent sign.";
function pad(value, { flags, width }) {
    if (width === 0)
        return value;
    const padding = (flags.includes("0") ? "0" : " ").repeat(Math.max(0, width - (0,strings/* graphemes */.ls)(value).length));
    return flags.includes("-") ? value + padding : padding + value;
}
function padNumber(negative, prefix, digits, { flags, width }, zeros) {
    const lead = (negative ? "-" : flags.includes("+") ? "+" : flags.includes(" ") ? " " : "") + prefix;
    if (zeros && flags.includes("0"))
        return lead + digits.padStart(width - lead.length, "0");
    return flags.includes("-") ? (lead + digits).padEnd(width) : (lead + digits).padStart(width);
}
function formatInteger(n, [radix, prefix], verb) {
    if (!(0,numbers/* isWhole */.wP)(n))
        throw new diagnostics/* ValueError */.Qp(`%${verb.letter} needs a whole number`, "Use %f, or round it with floor().");
    const whole = (0,numbers/* toBigInt */.Dg)(n);
    if (whole === 0n && verb.precision === 0)
        return "";
    const digits = (whole < 0n ? -whole : whole).toString(radix).padStart(verb.precision ?? 0, "0");
    const zeros = verb.precision === undefined && !verb.flags.includes("-");
    return padNumber(whole < 0n, verb.flags.includes("#") ? prefix : "", verb.letter === "X" ? digits.toUpperCase() : digits, verb, zeros);
}
function scientific({ digits, point }, places) {
    const power = digits === "" ? 0 : point - 1;
    return `${(0,numbers/* plainDecimal */.mr)({ digits, point: 1 }, places)}e${power < 0 ? "-" : "+"}${String(Math.abs(power)).padStart(2, "0")}`;
}
function floatDigits(n, letter, precision) {
    const places = precision ?? 6;
    const exact = (0,numbers/* exactDecimal */.Z5)(n);
    if (letter === "f")
        return (0,numbers/* plainDecimal */.mr)((0,numbers/* roundDecimal */.QQ)(exact, exact.point + places), places);
    if (letter === "e")
        return scientific((0,numbers/* roundDecimal */.QQ)(exact, places + 1), places);
    const significant = Math.max(1, places);
    const decimal = precision === undefined ? (0,numbers/* shortestDecimal */.gI)(n) : (0,numbers/* roundDecimal */.QQ)(exact, significant);
    return decimal.point - 1 < -4 || decimal.point - 1 >= significant ? scientific(decimal, 0) : (0,numbers/* plainDecimal */.mr)(decimal);
}
function formatFloat(n, verb) {
    if ((0,numbers/* isInfinite */.Dh)(n))
        return padNumber((0,numbers/* isNegative */.cI)(n), "", "Inf", { ...verb, flags: verb.flags.includes(" ") ? verb.flags : `+${verb.flags}` }, false);
    const digits = floatDigits(n, verb.letter.toLowerCase(), verb.precision);
    return padNumber((0,numbers/* isNegative */.cI)(n), "", verb.letter < "a" ? digits.toUpperCase() : digits, verb, true);
}
function formatValue(value, verb) {
    const { letter, precision, flags } = verb;
    if (letter === "v") {
        if (flags.includes("#") || !(typeof value === "string" || (0,hcl_values/* isNumber */.Et)(value)))
            return pad((0,json/* encodeJson */.P)(value), verb);
        return pad(typeof value === "string"
            ? value
            : formatFloat(value, { flags: "", width: 0, precision: undefined, letter: "g" }), verb);
    }
    if ((0,hcl_values/* isNull */.kZ)(value))
        throw (0,convert/* mismatch */.J4)(`a value for %${letter}`, value);
    if (letter === "t")
        return String((0,convert/* asBool */.XL)(value));
    if (letter === "s" || letter === "q") {
        const cut = precision ? (0,strings/* graphemes */.ls)((0,convert/* asString */.oJ)(value)).slice(0, precision).join("") : (0,convert/* asString */.oJ)(value);
        return pad(letter === "q" ? (0,json/* encodeJson */.P)(cut) : cut, verb);
    }
    const radix = RADIX[letter];
    if (radix)
        return formatInteger((0,convert/* asNumber */.i)(value), radix, verb);
    if ("eEfgG".includes(letter))
        return formatFloat((0,convert/* asNumber */.i)(value), verb);
    throw new diagnostics/* ValueError */.Qp(`%${letter} is not a verb`, VERBS);
}
function format(template, args) {
    let next = 0;
    let used = 0;
    const parts = Array.from(template.matchAll(PIECE), ([piece, flags = "", width = "0", precision, position, letter]) => {
        if (piece === "%")
            throw new diagnostics/* ValueError */.Qp("a % starts no verb", VERBS);
        if (letter === undefined)
            return piece === "%%" ? "%" : piece;
        next = position === undefined ? next + 1 : Number(position);
        used = Math.max(used, next);
        const value = args[next - 1];
        if (value === undefined)
            throw new diagnostics/* ValueError */.Qp(`${piece} needs value ${next}, but got ${(0,plural/* count */.U9)(args.length, "value")}`, "Add the value.");
        const gap = (0,hcl_values/* findUnknown */.IX)(value);
        if (gap)
            return (0,unknowns/* derived */.un)(gap, (0,hcl_values/* isUnknown */.t8)(value) && (piece === "%s" || piece === "%v") ? value.prefix : "");
        (0,limits/* checkTextLength */.kN)(Number(width) + Number(precision ?? 0));
        return formatValue(value, {
            flags,
            width: Number(width),
            precision: precision === undefined ? undefined : Number(precision),
            letter,
        });
    });
    if (used < args.length)
        throw new diagnostics/* ValueError */.Qp(`the format uses ${(0,plural/* count */.U9)(used, "value")}, but got ${args.length}`, "Add a verb, or remove a value.");
    return (0,unknowns/* joinText */._V)(parts);
}
function formatList(template, args) {
    const [length = 1, other] = new Set(args.filter(hcl_values/* isSequence */.wZ).map(({ items }) => items.length));
    if (other !== undefined)
        throw new diagnostics/* ValueError */.Qp(`the lists have lengths ${length} and ${other}`, "Give lists of one length.");
    const row = (at) => args.map((arg) => ((0,hcl_values/* isSequence */.wZ)(arg) ? (arg.items[at] ?? arg) : arg));
    return (0,hcl_values/* list */.p_)(Array.from({ length }, (_, at) => format(template, row(at))), "string");
}
const FORMAT_FUNCTIONS = {
    format: (0,functions_define/* variadic */.Oe)([functions_define/* text */.Qq], functions_define/* possiblyUnknown */.Ej, ([template], args) => format(template, args)),
    formatlist: (0,functions_define/* variadic */.Oe)([functions_define/* text */.Qq], (0,functions_define/* partial */.OH)(functions_define/* anything */.D8), ([template], args) => formatList(template, args)),
};

// EXTERNAL MODULE: ./packages/core/src/hcl/functions/hashes.ts
var hashes = __webpack_require__(59936);
// EXTERNAL MODULE: ./packages/core/src/hcl/unify.ts
var unify = __webpack_require__(32315);
;// CONCATENATED MODULE: ./packages/core/src/hcl/functions/lists.ts









const anyList = (0,functions_define/* sequenceOf */.nD)((0,types/* listOf */.c3)("dynamic"));
function elementType(source) {
    return source.kind === "tuple" ? "dynamic" : source.element;
}
/** A tuple stays a tuple; a list or a set gives a list. */
function like(source, items) {
    return source.kind === "tuple" ? (0,hcl_values/* tuple */.PV)(items) : (0,hcl_values/* list */.p_)(items, source.element);
}
function coalesce(args) {
    const candidates = (0,convert/* unifyValues */._t)(args)?.filter((value) => !(0,hcl_values/* isNull */.kZ)(value) && value !== "");
    if (candidates === undefined)
        throw new diagnostics/* ValueError */.Qp("the arguments have no type in common", "Give them all the same type.");
    const [first] = candidates;
    if (first === undefined)
        throw new diagnostics/* ValueError */.Qp("every argument is null or empty", "End with a default that is not empty.");
    if ((0,hcl_values/* isUnknown */.t8)(first))
        return (0,unknowns/* oneOf */.yL)(first, candidates);
    // Only a string is sure to keep its type, whatever a later unknown turns out to be.
    const gap = typeof first === "string" ? undefined : candidates.find(hcl_values/* isUnknown */.t8);
    return gap ? (0,unknowns/* perhaps */.mt)(gap, first) : first;
}
function concat(sources) {
    (0,limits/* checkItems */.Hx)(sources.reduce((total, { items }) => total + items.length, 0));
    const joined = (0,hcl_values/* tuple */.PV)(sources.flatMap(({ items }) => items));
    const type = sources.every(({ kind }) => kind === "list") ? (0,unify/* unify */.QF)(sources.map(hcl_values/* typeOf */.QP)) : undefined;
    return type === undefined ? joined : (0,convert/* convert */.C6)(joined, type);
}
function flatten(source) {
    const flat = [];
    const visit = (value) => ((0,hcl_values/* isSequence */.wZ)(value) ? value.items.forEach(visit) : (0,limits/* checkItems */.Hx)(flat.push(value)));
    visit(source);
    // An unknown element may turn out to be a list of any length.
    const gap = flat.find(hcl_values/* isUnknown */.t8);
    return gap ? (0,unknowns/* perhaps */.mt)(gap, (0,hcl_values/* tuple */.PV)(flat)) : (0,hcl_values/* tuple */.PV)(flat);
}
function chunks(source, size) {
    if (size < 0)
        throw new diagnostics/* ValueError */.Qp("the size is negative", "Give zero or more.");
    const { items } = source;
    const step = size === 0 ? Math.max(1, items.length) : size;
    const parts = Array.from({ length: Math.ceil(items.length / step) }, (_, at) => like(source, items.slice(at * step, (at + 1) * step)));
    return (0,hcl_values/* list */.p_)(parts, (0,hcl_values/* typeOf */.QP)(source));
}
function matchKeys(values, keys, wanted) {
    const [all, search] = (0,convert/* unifyValues */._t)([keys, wanted]) ?? [];
    if (!(0,hcl_values/* isSequence */.wZ)(all) || !(0,hcl_values/* isSequence */.wZ)(search))
        throw new diagnostics/* ValueError */.Qp("the keys and the search set differ in type", "Give both the same type.");
    if (values.items.length !== keys.items.length)
        throw new diagnostics/* ValueError */.Qp("the values and the keys differ in length", "Give one key for each value.");
    const sought = new Set(search.items.map(hcl_values/* fingerprint */.Rj));
    return like(values, values.items.filter((_, at) => sought.has((0,hcl_values/* fingerprint */.Rj)(all.items[at] ?? hcl_values/* NULL */.Cq))));
}
const LIST_FUNCTIONS = {
    alltrue: (0,functions_define.fn)([(0,functions_define/* sequenceOf */.nD)((0,types/* listOf */.c3)("bool"))], ([{ items }]) => items.every((item) => item === true)),
    anytrue: (0,functions_define.fn)([(0,functions_define/* sequenceOf */.nD)((0,types/* listOf */.c3)("bool"))], ([{ items }]) => items.includes(true)),
    chunklist: (0,functions_define.fn)([anyList, functions_define/* integer */.nd], ([source, size]) => chunks(source, size)),
    coalesce: (0,functions_define/* variadic */.Oe)([], functions_define/* possiblyUnknown */.Ej, (_, args) => coalesce(args)),
    coalescelist: (0,functions_define/* variadic */.Oe)([], (0,functions_define/* partial */.OH)(functions_define/* anything */.D8), (_, args) => {
        const lists = args.filter((arg) => !(0,hcl_values/* isNull */.kZ)(arg) || typeof arg.type === "string").map(functions_define/* ordered */.Sj.read);
        const found = lists.find(({ items }) => items.length > 0);
        if (found === undefined)
            throw new diagnostics/* ValueError */.Qp("every list is empty", "End with a default that is not empty.");
        return found;
    }),
    compact: (0,functions_define.fn)([functions_define/* sequence */.K2], ([{ items }]) => (0,hcl_values/* stringList */.Yn)(items.filter((item) => !(0,hcl_values/* isNull */.kZ)(item) && item !== "").map(convert/* asString */.oJ))),
    concat: (0,functions_define/* variadic */.Oe)([(0,functions_define/* partial */.OH)(functions_define/* ordered */.Sj)], (0,functions_define/* partial */.OH)(functions_define/* ordered */.Sj), ([first], rest) => concat([first, ...rest])),
    contains: (0,functions_define.fn)([functions_define/* sequence */.K2, functions_define/* anything */.D8], ([{ items }, wanted], { range }) => (0,hcl_values/* isUntypedNull */.Bb)(wanted) ? (0,hcl_values/* unknown */.L5)(unknowns/* LOST_NULL */.jB, range) : items.some((item) => (0,hcl_values/* equal */.LC)(item, wanted))),
    distinct: (0,functions_define.fn)([anyList], ([source]) => like(source, [...new Map(source.items.map((item) => [(0,hcl_values/* fingerprint */.Rj)(item), item])).values()])),
    element: (0,functions_define.fn)([(0,functions_define/* partial */.OH)(functions_define/* ordered */.Sj), functions_define/* possiblyUnknown */.Ej], ([{ items }, index]) => {
        if ((0,hcl_values/* isUnknown */.t8)(index))
            return (0,unknowns/* oneOf */.yL)(index, items);
        const item = items.at(functions_define/* integer */.nd.read(index) % items.length);
        if (item === undefined)
            throw new diagnostics/* ValueError */.Qp("the list is empty", "Guard it with try(), or check its length.");
        return item;
    }),
    flatten: (0,functions_define.fn)([(0,functions_define/* partial */.OH)(functions_define/* sequence */.K2)], ([source]) => flatten(source)),
    index: (0,functions_define.fn)([functions_define/* ordered */.Sj, functions_define/* notNull */.TM], ([{ items }, wanted]) => {
        const at = items.findIndex((item) => (0,hcl_values/* equal */.LC)(item, wanted));
        if (at === -1)
            throw new diagnostics/* ValueError */.Qp("the list does not hold this value", "Check with contains() first.");
        return at;
    }),
    length: (0,functions_define.fn)([(0,functions_define/* partial */.OH)(functions_define/* notNull */.TM)], ([value]) => {
        if (typeof value === "string")
            return (0,strings/* graphemes */.ls)(value).length;
        if ((0,hcl_values/* isMapping */.pi)(value))
            return value.entries.size;
        if (!(0,hcl_values/* isSequence */.wZ)(value))
            throw (0,convert/* mismatch */.J4)("a string, list, set or map", value);
        // The unknown elements of a set may turn out to be one and the same.
        const gap = value.kind === "set" ? (0,hcl_values/* findUnknown */.IX)(value) : undefined;
        return gap ? (0,unknowns/* derived */.un)(gap) : value.items.length;
    }),
    matchkeys: (0,functions_define.fn)([anyList, anyList, anyList], ([values, keys, wanted]) => matchKeys(values, keys, wanted)),
    one: (0,functions_define.fn)([functions_define/* sequence */.K2], ([source]) => {
        if (source.items.length > 1)
            throw new diagnostics/* ValueError */.Qp(`there are ${source.items.length} elements`, "Give one element, or none.");
        return source.items[0] ?? (0,hcl_values/* nullOf */.lE)(elementType(source));
    }),
    reverse: (0,functions_define.fn)([(0,functions_define/* partial */.OH)(functions_define/* sequence */.K2)], ([source]) => like(source, source.items.toReversed())),
    slice: (0,functions_define.fn)([(0,functions_define/* partial */.OH)(functions_define/* ordered */.Sj), functions_define/* integer */.nd, functions_define/* integer */.nd], ([source, start, end]) => {
        if (start < 0 || start > end || end > source.items.length) {
            throw new diagnostics/* ValueError */.Qp(`${start} to ${end} is not within the list`, `Keep 0 <= start <= end <= ${source.items.length}.`);
        }
        return like(source, source.items.slice(start, end));
    }),
    sort: (0,functions_define.fn)([functions_define/* textList */.gC], ([items]) => (0,hcl_values/* stringList */.Yn)(items.sort(hcl_values/* compareText */.n6))),
};

// EXTERNAL MODULE: ./packages/core/src/hcl/access.ts
var access = __webpack_require__(46396);
;// CONCATENATED MODULE: ./packages/core/src/hcl/functions/maps.ts







function lookup(target, key, given) {
    if ((0,hcl_values/* isUnknown */.t8)(target))
        return given === undefined ? (0,unknowns/* derived */.un)(target) : (0,unknowns/* perhaps */.mt)(target, given);
    const source = functions_define/* mapping */.pq.read(target);
    const fallback = given !== undefined && source.kind === "map" ? (0,convert/* convert */.C6)(given, source.element) : given;
    if ((0,hcl_values/* isUnknown */.t8)(key))
        return (0,unknowns/* oneOf */.yL)(key, [...source.entries.values(), ...(fallback === undefined ? [] : [fallback])]);
    const name = (0,convert/* asString */.oJ)(key);
    const found = source.entries.get(name) ?? fallback;
    if (found === undefined)
        throw new diagnostics/* ValueError */.Qp(`there is no key "${name}", and no default`, () => (0,access/* suggestion */.h)(name, source.entries.keys()));
    return found;
}
/** Maps of one type merge into a map; anything else into an object. */
function merge(args) {
    const entries = new Map();
    for (const arg of args) {
        if ((0,hcl_values/* isNull */.kZ)(arg) && ["dynamic", "map", "object"].includes((0,types/* typeKind */.ZT)(arg.type)))
            continue;
        for (const [name, value] of functions_define/* mapping */.pq.read(arg).entries)
            entries.set(name, value);
    }
    const model = args.find(hcl_values/* isMapping */.pi);
    const alike = model?.kind === "map" && args.every((arg) => (0,types/* sameType */.n6)((0,hcl_values/* typeOf */.QP)(arg), (0,hcl_values/* typeOf */.QP)(model)));
    return alike ? (0,hcl_values/* map */.Tj)(entries, model.element) : (0,hcl_values/* object */.Ik)(entries);
}
function transpose(source) {
    const owners = new Map();
    for (const [name, members] of (0,hcl_values/* sortedEntries */.CA)(source)) {
        for (const member of functions_define/* textList */.gC.read(members))
            owners.set(member, (owners.get(member) ?? []).concat(name));
    }
    return (0,hcl_values/* map */.Tj)(new Map([...owners].map(([member, names]) => [member, (0,hcl_values/* stringList */.Yn)(names)])), (0,types/* listOf */.c3)("string"));
}
const MAP_FUNCTIONS = {
    keys: (0,functions_define.fn)([(0,functions_define/* partial */.OH)(functions_define/* mapping */.pq)], ([source]) => {
        const names = (0,hcl_values/* sortedEntries */.CA)(source).map(([name]) => name);
        return source.kind === "map" ? (0,hcl_values/* stringList */.Yn)(names) : (0,hcl_values/* tuple */.PV)(names);
    }),
    lookup: (0,functions_define/* variadic */.Oe)([functions_define/* possiblyUnknown */.Ej, functions_define/* possiblyUnknown */.Ej], functions_define/* possiblyUnknown */.Ej, ([source, key], [fallback]) => lookup(source, key, fallback), 1),
    merge: (0,functions_define/* variadic */.Oe)([], (0,functions_define/* partial */.OH)(functions_define/* anything */.D8), (_, args) => merge(args)),
    transpose: (0,functions_define.fn)([functions_define/* mapping */.pq], ([source]) => transpose(source)),
    values: (0,functions_define.fn)([(0,functions_define/* partial */.OH)(functions_define/* mapping */.pq)], ([source]) => {
        const items = (0,hcl_values/* sortedEntries */.CA)(source).map(([, item]) => item);
        return source.kind === "map" ? (0,hcl_values/* list */.p_)(items, source.element) : (0,hcl_values/* tuple */.PV)(items);
    }),
    zipmap: (0,functions_define.fn)([functions_define/* textList */.gC, (0,functions_define/* partial */.OH)(functions_define/* ordered */.Sj)], ([names, values]) => {
        if (names.length !== values.items.length) {
            throw new diagnostics/* ValueError */.Qp(`there are ${names.length} keys and ${values.items.length} values`, "Give one value for each key.");
        }
        const entries = new Map(values.items.map((item, at) => [names[at] ?? "", item]));
        return values.kind === "tuple" ? (0,hcl_values/* object */.Ik)(entries) : (0,hcl_values/* map */.Tj)(entries, values.element);
    }),
};

// EXTERNAL MODULE: ./packages/core/src/hcl/functions/libraries.cjs
var libraries = __webpack_require__(76388);
;// CONCATENATED MODULE: ./packages/core/src/hcl/functions/networks.ts





const MAX_NEW_BITS = 32;
function sizeOf({ bits, length }) {
    return 1n << BigInt(bits - length);
}
const network = {
    read(value) {
        const { IPv4, IPv6, parse } = (0,libraries/* loadIpAddresses */.WQ)();
        const [, address = "", digits] = /^([\da-fA-F:.]+)\/(\d+)$/.exec(functions_define/* text */.Qq.read(value)) ?? [];
        const bits = IPv4.isValidFourPartDecimal(address) ? 32 : IPv6.isValid(address) ? 128 : -1;
        const length = Number(digits);
        if (!(length <= bits))
            throw new diagnostics/* ValueError */.Qp("this is not a CIDR prefix", 'Write it like "10.0.0.0/16", with no leading zeros.');
        const host = parse(address)
            .toByteArray()
            .reduce((total, byte) => (total << 8n) | BigInt(byte), 0n);
        return { first: host - (host % sizeOf({ bits, length })), length, bits };
    },
};
const wholeNumber = {
    read(value) {
        const n = functions_define/* number */.ai.read(value);
        return (0,numbers/* isWhole */.wP)(n) ? (0,numbers/* toBigInt */.Dg)(n) : BigInt(functions_define/* integer */.nd.read(n));
    },
};
function formatAddress(address, bits) {
    const bytes = Array.from({ length: bits / 8 }, (_, at) => Number((address >> BigInt(bits - 8 * (at + 1))) & 0xffn));
    const parsed = (0,libraries/* loadIpAddresses */.WQ)().fromByteArray(bytes);
    return "toRFC5952String" in parsed ? parsed.toRFC5952String() : parsed.toString();
}
function extended(parent, newBits) {
    if (newBits >= 0 && parent.length + newBits <= parent.bits)
        return parent.length + newBits;
    throw new diagnostics/* ValueError */.Qp(`a /${parent.length} cannot be extended by ${newBits} bits`, `Add ${parent.bits - parent.length} bits at most.`);
}
function subnet(parent, newBits, index) {
    const length = extended(parent, newBits);
    if (index < 0n || index >= 1n << BigInt(newBits)) {
        throw new diagnostics/* ValueError */.Qp(`${newBits} bits leave no room for subnet number ${index}`, "Add more bits, or use a lower number.");
    }
    return `${formatAddress(parent.first + index * sizeOf({ ...parent, length }), parent.bits)}/${length}`;
}
function consecutiveSubnets(parent, extensions) {
    let used = 0n;
    return extensions.map((newBits) => {
        if (newBits < 1 || newBits > MAX_NEW_BITS)
            throw new diagnostics/* ValueError */.Qp(`cannot add ${newBits} bits`, `Add from 1 to ${MAX_NEW_BITS}.`);
        const size = sizeOf({ ...parent, length: extended(parent, newBits) });
        const index = (used + size - 1n) / size;
        used = (index + 1n) * size;
        return subnet(parent, newBits, index);
    });
}
const NETWORK_FUNCTIONS = {
    cidrhost: (0,functions_define.fn)([network, wholeNumber], ([parent, host]) => {
        const offset = host < 0n ? sizeOf(parent) + host : host;
        if (offset < 0n || offset >= sizeOf(parent))
            throw new diagnostics/* ValueError */.Qp(`a /${parent.length} has no host number ${host}`, "Use a lower number.");
        return formatAddress(parent.first + offset, parent.bits);
    }),
    cidrnetmask: (0,functions_define.fn)([network], ([parent]) => formatAddress((1n << BigInt(parent.bits)) - sizeOf(parent), parent.bits)),
    cidrsubnet: (0,functions_define.fn)([network, functions_define/* integer */.nd, wholeNumber], ([parent, newBits, index]) => subnet(parent, newBits, index)),
    cidrsubnets: (0,functions_define/* variadic */.Oe)([network], functions_define/* integer */.nd, ([parent], extensions) => (0,hcl_values/* stringList */.Yn)(consecutiveSubnets(parent, extensions))),
};

;// CONCATENATED MODULE: ./packages/core/src/hcl/functions/numeric.ts






const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
function roundToward(direction, n) {
    if ((0,numbers/* isInfinite */.Dh)(n))
        return n;
    return (0,numbers/* fromBigInt */.E)((0,numbers/* toBigInt */.Dg)(n) + (!(0,numbers/* isWhole */.wP)(n) && (0,numbers/* signOf */.rL)(n) === direction ? BigInt(direction) : 0n));
}
function parseInteger(written, base) {
    if (typeof written !== "string")
        throw new diagnostics/* ValueError */.Qp("the first argument must be a string", "Put it in quotes.");
    if (base < 2 || base > DIGITS.length)
        throw new diagnostics/* ValueError */.Qp(`${base} is not a base`, "Give a base from 2 to 62.");
    if (written.length > limits/* LIMITS */.b1.decimalExponent)
        throw (0,limits/* limitError */.yT)("the number of digits", limits/* LIMITS */.b1.decimalExponent);
    const digits = [...(base <= 36 ? written.toLowerCase() : written).replace(/^[+-]/, "")].map((char) => DIGITS.indexOf(char));
    if (digits.length === 0 || digits.some((digit) => digit < 0 || digit >= base)) {
        throw new diagnostics/* ValueError */.Qp(`the string is not a whole number in base ${base}`, "Give digits only, with no prefix or spaces.");
    }
    const size = digits.reduce((total, digit) => total * BigInt(base) + BigInt(digit), 0n);
    return (0,numbers/* fromBigInt */.E)(written.startsWith("-") ? -size : size);
}
function range(first, second, given) {
    const [start, end] = second === undefined ? [0, first] : [first, second];
    const step = given ?? ((0,numbers/* compareNumbers */.S$)(end, start) < 0 ? -1 : 1);
    const direction = (0,numbers/* signOf */.rL)(step) < 0 ? -1 : 1;
    if ((0,numbers/* compareNumbers */.S$)(start, end) === direction)
        throw new diagnostics/* ValueError */.Qp("the step leads away from the end", "Change the step's sign.");
    const items = [];
    for (let at = start; (0,numbers/* compareNumbers */.S$)(end, at) === direction; at = (0,numbers/* add */.WQ)(at, step)) {
        if (items.push(at) > limits/* LIMITS */.b1.rangeItems) {
            throw new diagnostics/* ValueError */.Qp(`the range exceeds the limit of ${limits/* LIMITS */.b1.rangeItems} numbers`, "Use a larger step or a smaller span.");
        }
    }
    return (0,hcl_values/* list */.p_)(items, "number");
}
/** Go takes logarithms and powers its own way, and the last digit shows it. */
function power(base, exponent) {
    if (base === 1)
        return 1;
    if (base === 0 || !Number.isFinite(base) || !(Math.abs(exponent) < 2 ** 31))
        return base ** exponent;
    if (Math.abs(exponent) === 0.5)
        return exponent < 0 ? 1 / Math.sqrt(base) : Math.sqrt(base);
    let whole = Math.trunc(Math.abs(exponent));
    if (Math.abs(exponent) - whole > 0.5)
        whole++;
    const fraction = Math.abs(exponent) - whole;
    let result = fraction === 0 ? 1 : Math.exp(fraction * Math.log(base));
    for (let square = base; whole > 0; whole >>>= 1, square *= square)
        if (whole & 1)
            result *= square;
    return exponent < 0 ? 1 / result : result;
}
const NUMERIC_FUNCTIONS = {
    abs: (0,functions_define.fn)([functions_define/* number */.ai], ([n]) => ((0,numbers/* isNegative */.cI)(n) ? (0,numbers/* negate */.ze)(n) : n)),
    ceil: (0,functions_define.fn)([functions_define/* number */.ai], ([n]) => roundToward(1, n)),
    floor: (0,functions_define.fn)([functions_define/* number */.ai], ([n]) => roundToward(-1, n)),
    log: (0,functions_define.fn)([functions_define/* number */.ai, functions_define/* number */.ai], ([n, base]) => (0,numbers/* fromDouble */._2)(Math.log((0,numbers/* toDouble */.RG)(n)) / Math.log((0,numbers/* toDouble */.RG)(base)))),
    max: (0,functions_define/* variadic */.Oe)([functions_define/* number */.ai], functions_define/* number */.ai, ([first], rest) => rest.reduce((best, n) => ((0,numbers/* compareNumbers */.S$)(n, best) > 0 ? n : best), first)),
    min: (0,functions_define/* variadic */.Oe)([functions_define/* number */.ai], functions_define/* number */.ai, ([first], rest) => rest.reduce((best, n) => ((0,numbers/* compareNumbers */.S$)(n, best) < 0 ? n : best), first)),
    parseint: (0,functions_define.fn)([functions_define/* anything */.D8, functions_define/* integer */.nd], ([written, base]) => parseInteger(written, base)),
    pow: (0,functions_define.fn)([functions_define/* number */.ai, functions_define/* number */.ai], ([base, exponent]) => (0,numbers/* fromDouble */._2)(power((0,numbers/* toDouble */.RG)(base), (0,numbers/* toDouble */.RG)(exponent)))),
    range: (0,functions_define/* variadic */.Oe)([functions_define/* number */.ai], functions_define/* number */.ai, ([first], [second, step]) => range(first, second, step), 2),
    signum: (0,functions_define.fn)([functions_define/* integer */.nd], ([n]) => Math.sign(n) + 0),
    sum: (0,functions_define.fn)([functions_define/* sequence */.K2], ([{ items }]) => {
        if (items.length === 0)
            throw new diagnostics/* ValueError */.Qp("the list is empty", "Write sum(concat([0], list)).");
        return items.map(convert/* asNumber */.i).reduce(numbers/* add */.WQ);
    }),
};

// EXTERNAL MODULE: ./packages/core/src/hcl/functions/regex.ts
var regex = __webpack_require__(49261);
;// CONCATENATED MODULE: ./packages/core/src/hcl/functions/sets.ts








const anySet = (0,functions_define/* sequenceOf */.nD)((0,types/* setOf */.s4)("dynamic"));
function combine(sets, operation) {
    const typed = sets.filter((each) => each.items.length > 0 || elementType(each) !== "dynamic");
    const element = typed.length === 0 ? "dynamic" : (0,unify/* unify */.QF)(typed.map(elementType));
    if (element === undefined)
        throw new diagnostics/* ValueError */.Qp("the sets have no element type in common", "Give them all the same type.");
    return (0,hcl_values/* set */.hZ)(sets.map((each) => functions_define/* sequence */.K2.read((0,convert/* convert */.C6)(each, (0,types/* setOf */.s4)(element))).items).reduce(operation), element);
}
function keeping(shared) {
    return (left, right) => {
        const others = new Set(right.map(hcl_values/* fingerprint */.Rj));
        return left.filter((item) => others.has((0,hcl_values/* fingerprint */.Rj)(item)) === shared);
    };
}
/** A list if every argument is one, else a set. */
function product(sources) {
    const factors = sources.map((source) => functions_define/* sequence */.K2.read((0,convert/* convert */.C6)(source, (0,types/* listOf */.c3)("dynamic"))));
    const type = { kind: "tuple", elements: factors.map(elementType) };
    const build = sources.some(({ kind }) => kind === "set") ? hcl_values/* set */.hZ : hcl_values/* list */.p_;
    if (factors.some(({ items }) => items.length === 0))
        return build([], type);
    (0,limits/* checkItems */.Hx)(factors.reduce((total, { items }) => total * items.length, factors.length + 1));
    let rows = [[]];
    for (const { items } of factors)
        rows = rows.flatMap((row) => items.map((item) => [...row, item]));
    return build(rows.map(hcl_values/* tuple */.PV), type);
}
const SET_FUNCTIONS = {
    setintersection: (0,functions_define/* variadic */.Oe)([anySet], anySet, ([first], rest) => combine([first, ...rest], keeping(true))),
    setproduct: (0,functions_define/* variadic */.Oe)([functions_define/* sequence */.K2, functions_define/* sequence */.K2], functions_define/* sequence */.K2, (first, rest) => product([...first, ...rest])),
    setsubtract: (0,functions_define.fn)([anySet, anySet], (sets) => combine(sets, keeping(false))),
    setunion: (0,functions_define/* variadic */.Oe)([anySet], anySet, ([first], rest) => combine([first, ...rest], (left, right) => [...left, ...right])),
};

// EXTERNAL MODULE: ./packages/core/src/text/paths.ts
var paths = __webpack_require__(56174);
;// CONCATENATED MODULE: ./packages/core/src/hcl/functions/widening.ts




// What a function makes of the known part of its arguments may still name a file, so it must not be lost.
const GAP = "\0";
const REWRITES_A_PATH = new Set("abspath chomp dirname lower pathexpand replace trim trimprefix trimspace trimsuffix upper".split(" "));
const REARRANGES = new Set(["compact", "distinct", "sort"]);
const COMBINES = new Set(["coalescelist", "concat", "merge", "setunion"]);
/** Runs on the known folder, with a marker for the rest. What comes out before the marker is known. */
function keepingFolder(run) {
    return (args, call) => {
        // The path itself, or what `replace` puts into it.
        const at = (0,hcl_values/* isUnknown */.t8)(args[0]) ? 0 : 2;
        const gap = args[at];
        if (!(0,hcl_values/* isUnknown */.t8)(gap))
            return run(args, call);
        const result = run(args.with(at, `${(0,paths/* folderOf */.yS)(gap.prefix)}${GAP}/${GAP}`), call);
        return (0,unknowns/* derived */.un)(gap, typeof result === "string" ? result.slice(0, Math.max(0, result.indexOf(GAP))) : "");
    };
}
function keepingKnownArguments(run) {
    return (args, call) => {
        const gap = args.find(hcl_values/* isUnknown */.t8);
        if (gap === undefined)
            return run(args, call);
        const known = args.filter((arg) => !(0,hcl_values/* isUnknown */.t8)(arg));
        const result = (0,diagnostics/* attempt */.CD)(() => (0,diagnostics/* locate */.x5)(call.range, () => run(known, call)));
        return result instanceof diagnostics/* HclError */.sG ? (0,unknowns/* derived */.un)(gap) : (0,unknowns/* perhaps */.mt)(gap, result);
    };
}
function keepingElements(run) {
    return (args, call) => {
        const [first] = args;
        const result = run(args, call);
        return (0,hcl_values/* isUnknown */.t8)(result) && (0,hcl_values/* isSequence */.wZ)(first) ? (0,unknowns/* perhaps */.mt)(result, first) : result;
    };
}
function widened(name, run) {
    if (REWRITES_A_PATH.has(name))
        return keepingFolder(run);
    if (REARRANGES.has(name))
        return keepingElements(run);
    return COMBINES.has(name) ? keepingKnownArguments(run) : run;
}

;// CONCATENATED MODULE: ./packages/core/src/hcl/functions/library.ts














/** Terraform's functions as Terragrunt offers them. `try` and `can` belong to the evaluator. */
const TERRAFORM_FUNCTIONS = new Map([
    CONVERSION_FUNCTIONS,
    dates/* DATE_FUNCTIONS */.zU,
    encodings/* ENCODING_FUNCTIONS */.wQ,
    files/* FILE_FUNCTIONS */.H,
    FORMAT_FUNCTIONS,
    hashes/* HASH_FUNCTIONS */.$,
    LIST_FUNCTIONS,
    MAP_FUNCTIONS,
    NETWORK_FUNCTIONS,
    NUMERIC_FUNCTIONS,
    regex/* REGEX_FUNCTIONS */.Y,
    SET_FUNCTIONS,
    strings/* STRING_FUNCTIONS */.sm,
].flatMap((functions) => Object.entries(functions).map(([name, run]) => [name, widened(name, run)])));


/***/ }),

/***/ 17834:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j3: () => (/* binding */ readsPath),
/* harmony export */   kc: () => (/* binding */ expandHome),
/* harmony export */   lB: () => (/* binding */ reportUnknownRead),
/* harmony export */   wC: () => (/* binding */ coveredPath)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56174);
/* harmony import */ var _unknowns_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17317);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28084);




/** Replaces a leading `~`. */
function expandHome(written, { scope, range }) {
    if (written !== "~" && !written.startsWith("~/"))
        return written;
    const { system } = scope.host;
    return system ? node_path_posix__WEBPACK_IMPORTED_MODULE_0___default().join(system.home, written.slice(1)) : (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5)("the home folder", range);
}
/** The absolute path that a file function means, or an unknown if the tree may not look there. */
function coveredPath(written, call) {
    const expanded = expandHome(written, call);
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isUnknown */ .t8)(expanded))
        return expanded;
    const absolute = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveFrom */ .dx)(call.scope.directory, expanded);
    const { tree } = call.scope.host;
    if (tree.covers(absolute))
        return absolute;
    // Only a symlink leads out from inside, and repointing it must count as a change.
    if (absolute.startsWith(`${tree.root}/`))
        tree.kind(absolute);
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5)(`${absolute}, a path outside the repository`, call.range);
}
/** Tells the host of a read somewhere below the last folder that `prefix` names in full. */
function reportUnknownRead(prefix, call) {
    const { host, directory } = call.scope;
    const folder = node_path_posix__WEBPACK_IMPORTED_MODULE_0___default().resolve(directory, (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(prefix));
    if (!prefix.startsWith("~") && host.tree.covers(folder))
        host.readBelow?.(folder);
}
/** For a function whose first argument is a path that it reads. It runs only when the tree covers that path. */
function readsPath(read) {
    return (args, call) => {
        const [written] = args;
        if ((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isUnknown */ .t8)(written)) {
            reportUnknownRead(written.prefix, call);
            return (0,_unknowns_js__WEBPACK_IMPORTED_MODULE_2__/* .derived */ .un)(written);
        }
        const covered = typeof written === "string" ? coveredPath(written, call) : undefined;
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isUnknown */ .t8)(covered) ? covered : read(args, call);
    };
}


/***/ }),

/***/ 49261:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ compileRegex),
/* harmony export */   Y: () => (/* binding */ REGEX_FUNCTIONS)
/* harmony export */ });
/* harmony import */ var _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66884);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59290);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28084);
/* harmony import */ var _define_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40951);
/* harmony import */ var _libraries_cjs__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76388);
/* harmony import */ var _strings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73788);






const KEPT_PATTERNS = 500;
const compiled = new Map();
/** Go's syntax, matched in linear time. Throws ValueError. */
function compileRegex(pattern) {
    const { RE2JS, RE2JSException } = (0,_libraries_cjs__WEBPACK_IMPORTED_MODULE_4__/* .loadRegex */ .Os)();
    try {
        const regex = compiled.get(pattern) ?? RE2JS.compile(pattern);
        if (compiled.size < KEPT_PATTERNS)
            compiled.set(pattern, regex);
        return regex;
    }
    catch (error) {
        if (!(error instanceof RE2JSException))
            throw error;
        throw new _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .ValueError */ .Qp(error.message, "Patterns have Go's syntax (RE2): no lookaround and no backreferences.");
    }
}
function* matches(regex, value) {
    const matcher = regex.matcher(value);
    let lastEnd = -1;
    while (matcher.find()) {
        const [start, end] = [matcher.start(), matcher.end()];
        // Go skips an empty match that touches the match before it.
        if (end !== lastEnd)
            yield { start, end, groups: Array.from({ length: regex.groupCount() + 1 }, (_, at) => matcher.group(at)) };
        lastEnd = end;
    }
}
/** A string, a tuple of groups or an object of named groups, as the pattern dictates. */
function shaper(regex) {
    const names = Object.entries(regex.namedGroups());
    const count = regex.groupCount();
    if (names.length > 0 && names.length < count) {
        throw new _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .ValueError */ .Qp("the pattern mixes named and unnamed groups", "Name them all, or write (?:...) for the others.");
    }
    return (groups) => {
        const group = (at) => (typeof groups[at] === "string" ? (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .normalized */ .A9)(groups[at]) : (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .nullOf */ .lE)("string"));
        if (names.length > 0)
            return (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ik)(names.map(([name, at]) => [name, group(at)]));
        return count === 0 ? group(0) : (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .tuple */ .PV)(Array.from({ length: count }, (_, at) => group(at + 1)));
    };
}
function replaceMatches(value, regex, template) {
    const names = new Map(Object.entries(regex.namedGroups()));
    let result = "";
    let at = 0;
    for (const { start, end, groups } of matches(regex, value)) {
        const expanded = template.replace(/\$(?:\$|([\p{L}\p{Nd}_]+)|\{([\p{L}\p{Nd}_]+)\})/gu, (_, bare, braced) => {
            const name = bare ?? braced;
            if (name === undefined)
                return "$";
            return groups[/^(0|[1-9]\d*)$/.test(name) ? Number(name) : (names.get(name) ?? -1)] ?? "";
        });
        result += value.slice(at, start) + expanded;
        (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .checkTextLength */ .kN)(result.length);
        at = end;
    }
    return result + value.slice(at);
}
const REGEX_FUNCTIONS = {
    regex: (0,_define_js__WEBPACK_IMPORTED_MODULE_3__.fn)([_define_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq, _define_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq], ([pattern, value]) => {
        const regex = compileRegex(pattern);
        const shape = shaper(regex);
        const match = matches(regex, value).next().value;
        if (match === undefined)
            throw new _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .ValueError */ .Qp("the pattern matches no part of the string", "To test for a match, use can(regex(...)).");
        return shape(match.groups);
    }),
    regexall: (0,_define_js__WEBPACK_IMPORTED_MODULE_3__.fn)([_define_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq, _define_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq], ([pattern, value]) => {
        const regex = compileRegex(pattern);
        const shape = shaper(regex);
        const found = [];
        for (const { groups } of matches(regex, value))
            (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .checkItems */ .Hx)(found.push(shape(groups)));
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(found, (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .typeOf */ .QP)(shape([])));
    }),
    replace: (0,_define_js__WEBPACK_IMPORTED_MODULE_3__.fn)([_define_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq, _define_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq, _define_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq], ([value, search, replacement]) => {
        const isPattern = search.length > 1 && search.startsWith("/") && search.endsWith("/");
        return isPattern
            ? replaceMatches(value, compileRegex(search.slice(1, -1)), replacement)
            : (0,_strings_js__WEBPACK_IMPORTED_MODULE_5__/* .replaceText */ .ee)(value, search, replacement);
    }),
};


/***/ }),

/***/ 73788:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ee: () => (/* binding */ replaceText),
/* harmony export */   ls: () => (/* binding */ graphemes),
/* harmony export */   sm: () => (/* binding */ STRING_FUNCTIONS)
/* harmony export */ });
/* harmony import */ var _convert_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5995);
/* harmony import */ var _diagnostics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66884);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59290);
/* harmony import */ var _unknowns_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17317);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28084);
/* harmony import */ var _define_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40951);






let segmenter;
/** What a reader sees as single characters, which is what lengths and offsets count. */
function graphemes(value) {
    if (!/[\u0300-\uffff]|\r/.test(value))
        return value.split("");
    segmenter ??= new Intl.Segmenter("en");
    // A line at a time, because segmenting takes quadratic time in older Node releases.
    return value.split(/(?<=\n)/).flatMap((line) => Array.from(segmenter?.segment(line) ?? [], ({ segment }) => segment));
}
/** Go maps one character to one, so ß stays ß, and a final Σ is like any other. */
function upper(char) {
    const mapped = char.toUpperCase();
    return mapped.length === char.length ? mapped : char;
}
function lower(char) {
    return String.fromCodePoint(char.toLowerCase().codePointAt(0) ?? 0);
}
function trim(value, cut) {
    const chars = [...value];
    const kept = (char) => !cut(char);
    return chars.slice(chars.findIndex(kept), chars.findLastIndex(kept) + 1).join("");
}
function substring(value, offset, length) {
    const rest = graphemes(value).slice(offset);
    // With a negative offset, cty takes a length of zero to mean "to the end" as well.
    return (length < 0 || (length === 0 && offset < 0) ? rest : rest.slice(0, length)).join("");
}
function replaceText(value, search, replacement) {
    const pieces = search === "" ? ["", ...value, ""] : value.split(search);
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .checkTextLength */ .kN)(pieces.length * replacement.length);
    return pieces.join(replacement);
}
const STRING_FUNCTIONS = {
    chomp: (0,_define_js__WEBPACK_IMPORTED_MODULE_5__.fn)([_define_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq], ([value]) => value.slice(0, value.split("").findLastIndex((char) => char !== "\r" && char !== "\n") + 1)),
    endswith: (0,_define_js__WEBPACK_IMPORTED_MODULE_5__.fn)([_define_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq, _define_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq], ([value, suffix]) => value.endsWith(suffix)),
    indent: (0,_define_js__WEBPACK_IMPORTED_MODULE_5__.fn)([_define_js__WEBPACK_IMPORTED_MODULE_5__/* .integer */ .nd, _define_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq], ([spaces, value]) => {
        if (spaces < 0)
            throw new _diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .ValueError */ .Qp("the number of spaces is negative", "Give zero or more.");
        (0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .checkTextLength */ .kN)(spaces);
        return replaceText(value, "\n", `\n${" ".repeat(spaces)}`);
    }),
    join: (0,_define_js__WEBPACK_IMPORTED_MODULE_5__/* .variadic */ .Oe)([_define_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq, (0,_define_js__WEBPACK_IMPORTED_MODULE_5__/* .partial */ .OH)(_define_js__WEBPACK_IMPORTED_MODULE_5__/* .sequence */ .K2)], (0,_define_js__WEBPACK_IMPORTED_MODULE_5__/* .partial */ .OH)(_define_js__WEBPACK_IMPORTED_MODULE_5__/* .sequence */ .K2), ([separator, first], rest) => {
        const items = [first, ...rest]
            .flatMap((each) => each.items)
            .map((item) => ((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isUnknown */ .t8)(item) ? item : (0,_convert_js__WEBPACK_IMPORTED_MODULE_0__/* .asString */ .oJ)(item)));
        return (0,_unknowns_js__WEBPACK_IMPORTED_MODULE_3__/* .joinText */ ._V)(items.flatMap((item, index) => (index === 0 ? [item] : [separator, item])));
    }),
    lower: (0,_define_js__WEBPACK_IMPORTED_MODULE_5__.fn)([_define_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq], ([value]) => value.replace(/[A-Z\P{ASCII}]/gu, lower)),
    split: (0,_define_js__WEBPACK_IMPORTED_MODULE_5__.fn)([_define_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq, _define_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq], ([separator, value]) => {
        const pieces = separator === "" ? [...value] : value.split(separator);
        (0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .checkItems */ .Hx)(pieces.length);
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .stringList */ .Yn)(pieces.map(_values_js__WEBPACK_IMPORTED_MODULE_4__/* .normalized */ .A9));
    }),
    startswith: (0,_define_js__WEBPACK_IMPORTED_MODULE_5__.fn)([_define_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq, _define_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq], ([value, prefix]) => value.startsWith(prefix)),
    strcontains: (0,_define_js__WEBPACK_IMPORTED_MODULE_5__.fn)([_define_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq, _define_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq], ([value, part]) => value.includes(part)),
    strrev: (0,_define_js__WEBPACK_IMPORTED_MODULE_5__.fn)([_define_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq], ([value]) => graphemes(value).reverse().join("")),
    substr: (0,_define_js__WEBPACK_IMPORTED_MODULE_5__.fn)([_define_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq, _define_js__WEBPACK_IMPORTED_MODULE_5__/* .integer */ .nd, _define_js__WEBPACK_IMPORTED_MODULE_5__/* .integer */ .nd], ([value, offset, length]) => substring(value, offset, length)),
    title: (0,_define_js__WEBPACK_IMPORTED_MODULE_5__.fn)([_define_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq], ([value]) => value.replace(/(?<=^|[^\w\P{ASCII}]|\p{White_Space})\p{Ll}/gu, upper)),
    trim: (0,_define_js__WEBPACK_IMPORTED_MODULE_5__.fn)([_define_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq, _define_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq], ([value, cutset]) => trim(value, (char) => cutset.includes(char))),
    trimprefix: (0,_define_js__WEBPACK_IMPORTED_MODULE_5__.fn)([_define_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq, _define_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq], ([value, prefix]) => (value.startsWith(prefix) ? value.slice(prefix.length) : value)),
    trimspace: (0,_define_js__WEBPACK_IMPORTED_MODULE_5__.fn)([_define_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq], ([value]) => trim(value, (char) => /\p{White_Space}/u.test(char))),
    trimsuffix: (0,_define_js__WEBPACK_IMPORTED_MODULE_5__.fn)([_define_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq, _define_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq], ([value, suffix]) => value.endsWith(suffix) ? value.slice(0, value.length - suffix.length) : value),
    upper: (0,_define_js__WEBPACK_IMPORTED_MODULE_5__.fn)([_define_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq], ([value]) => value.replace(/[a-z\P{ASCII}]/gu, upper)),
};


/***/ }),

/***/ 76701:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DQ: () => (/* binding */ namesRead),
/* harmony export */   EC: () => (/* binding */ backendOf),
/* harmony export */   Fc: () => (/* binding */ localOf),
/* harmony export */   HA: () => (/* binding */ defaultOf),
/* harmony export */   KJ: () => (/* binding */ isCodeFile),
/* harmony export */   MB: () => (/* binding */ readVarFile),
/* harmony export */   No: () => (/* binding */ moduleFileNames),
/* harmony export */   fc: () => (/* binding */ parseVarFile),
/* harmony export */   mc: () => (/* binding */ byPrecedence),
/* harmony export */   sU: () => (/* binding */ parseModuleFile),
/* harmony export */   x1: () => (/* binding */ parseSettingsFile)
/* harmony export */ });
/* harmony import */ var _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66884);
/* harmony import */ var _hcl_json_syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64474);
/* harmony import */ var _hcl_parser_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4457);



const NESTED = { provisioner: { labels: 1 }, dynamic: { labels: 1, blocks: { content: { labels: 0 } } } };
const JSON_BLOCKS = {
    terraform: { labels: 0, blocks: { backend: { labels: 1 }, cloud: { labels: 0 } } },
    locals: { labels: 0 },
    variable: { labels: 1 },
    output: { labels: 1 },
    module: { labels: 1 },
    provider: { labels: 1 },
    resource: { labels: 2, blocks: NESTED },
    ephemeral: { labels: 2, blocks: NESTED },
    data: { labels: 2, blocks: NESTED },
};
function isCodeFile(path) {
    return /\.(tf|tofu)(\.json)?$/.test(path);
}
/** The tools skip hidden files. */
function moduleFileNames(tree, directory) {
    const entries = tree.list(directory) ?? [];
    return entries
        .filter(({ name, kind }) => kind !== "directory" && !name.startsWith(".") && isCodeFile(name))
        .map(({ name }) => name);
}
/** Of a directory's files, the code that a tool reads. OpenTofu takes `x.tofu` in place of `x.tf`. */
function namesRead(names, tool) {
    const code = names.filter((name) => !name.startsWith(".") && isCodeFile(name));
    if (tool === "terraform")
        return code.filter((name) => /\.tf(\.json)?$/.test(name));
    return code.filter((name) => /\.tofu(\.json)?$/.test(name) || !code.includes(name.replace(/\.tf(?=(\.json)?$)/, ".tofu")));
}
function parseModuleFile(directory, name, content) {
    const path = `${directory}/${name}`;
    const body = (0,_hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .orError */ .M)(() => name.endsWith(".json") ? (0,_hcl_json_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJsonFile */ .O)(path, content, JSON_BLOCKS) : (0,_hcl_parser_js__WEBPACK_IMPORTED_MODULE_2__/* .parseFile */ .C)(path, content));
    return body instanceof _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG ? { name, blocks: [], error: body } : { name, blocks: body.blocks };
}
/** The assignments of a var file. One that is absent or broken has none: the tool reports it when it plans. */
function readVarFile(tree, path) {
    const content = tree.read(path);
    return content && parseVarFile(path, content);
}
function parseVarFile(path, content) {
    return parseSettingsFile(path, content)?.attributes;
}
/** A var file or a backend's file, in either syntax. */
function parseSettingsFile(path, content) {
    const body = (0,_hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .orError */ .M)(() => path.endsWith(".json") ? (0,_hcl_json_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJsonFile */ .O)(path, content, {}, { templates: false }) : (0,_hcl_parser_js__WEBPACK_IMPORTED_MODULE_2__/* .parseFile */ .C)(path, content));
    return body instanceof _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG ? undefined : body;
}
/** The `backend` or `cloud` block. A later file overrides an earlier one. */
function backendOf(files) {
    return blocksOf(files, "terraform")
        .flatMap(({ body }) => body.blocks)
        .findLast(({ type }) => type === "backend" || type === "cloud");
}
function localOf(files, name) {
    const block = blocksOf(files, "locals").findLast(({ body }) => body.attributes.has(name));
    return block?.body.attributes.get(name)?.expression;
}
function defaultOf(files, name) {
    const block = blocksOf(files, "variable").findLast(({ labels, body }) => labels[0] === name && body.attributes.has("default"));
    return block?.body.attributes.get("default")?.expression;
}
/** In the order in which the tools let definitions win: `.tofu` over `.tf`, and override files over both. */
function byPrecedence(files) {
    const rank = ({ name }) => (/(^|_)override\./.test(name) ? 2 : 0) + Number(/\.tofu/.test(name));
    return files.toSorted((a, b) => rank(a) - rank(b));
}
function blocksOf(files, type) {
    return files.flatMap(({ blocks }) => blocks.filter((block) => block.type === type));
}


/***/ }),

/***/ 60369:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ noteCommandReads)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _hcl_symbols_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78037);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56174);
/* harmony import */ var _tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26768);
/* harmony import */ var _wildcards_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10807);





/** What is left of `$DIR/` or `$(dirname "$0")/` before a path. */
const UNKNOWN_START = /^(\0*\/)+/;
/**
 * Notes the files that a command and its scripts name. It runs in one of `bases`. The proof takes a name to mean every
 * file of that name, but selection cannot afford to: here a word must lead to the file.
 */
function noteCommandReads(tree, facts, bases) {
    for (const word of facts.words)
        noteWord(tree, word, bases);
    for (const [script, words] of facts.scripts) {
        const starts = [(0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.dirname)(script), ...bases];
        tree.noteFile(script);
        for (const word of words)
            noteWord(tree, word, starts);
    }
}
function noteWord(tree, word, bases) {
    const spelled = (0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isAtOrBelow */ .a5)(word, tree.root) ? word : word.replace(UNKNOWN_START, "");
    if (!/[^\0./]/.test(spelled))
        return;
    // A folder that holds the unit or the script is only a place to work in.
    const surrounds = (folder) => bases.some((base) => (0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isAtOrBelow */ .a5)(base, folder));
    const mayStartAtRoot = /^[^\0.][^\0]*\/[^/]/.test(spelled) || (spelled !== word && !spelled.startsWith(_hcl_symbols_js__WEBPACK_IMPORTED_MODULE_1__/* .GAP */ .Rd));
    const starts = mayStartAtRoot ? [...bases, tree.root] : bases;
    for (const path of new Set(starts.map((start) => (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveFrom */ .dx)(start, spelled)))) {
        if (!(0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isAtOrBelow */ .a5)(path, tree.root))
            continue;
        if (path.includes(_hcl_symbols_js__WEBPACK_IMPORTED_MODULE_1__/* .GAP */ .Rd)) {
            const { directory, pattern } = (0,_wildcards_js__WEBPACK_IMPORTED_MODULE_4__/* .globOf */ .k)(path, _hcl_symbols_js__WEBPACK_IMPORTED_MODULE_1__/* .GAP */ .Rd);
            // A whole name may stand for `**`, or for a folder that is copied.
            const deep = pattern.replace(/(?<=^|\/)\*(?=\/|$)/g, "**");
            if (!surrounds(directory))
                (0,_wildcards_js__WEBPACK_IMPORTED_MODULE_4__/* .noteMatches */ .q)(tree, { directory, pattern: deep });
            else if (deep === pattern)
                (0,_wildcards_js__WEBPACK_IMPORTED_MODULE_4__/* .noteMatches */ .q)(tree, { directory, pattern });
        }
        else if (tree.unrecorded.kind(path) !== "directory")
            tree.noteFile(path);
        else if (!surrounds(path))
            tree.noteFolder(path);
    }
}


/***/ }),

/***/ 44985:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dp: () => (/* binding */ FILE_URL),
/* harmony export */   MW: () => (/* binding */ Mentions),
/* harmony export */   _c: () => (/* binding */ pathWordsIn),
/* harmony export */   jF: () => (/* binding */ fitsPattern)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _hcl_symbols_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78037);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56174);
/* harmony import */ var _tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26768);




/** Stands for the repository's root while a text is cut into words, since that may hold any character. */
const ROOT = "\x01";
const WORD_BREAKS = /[\s"'`;|&<>()=,:[\]{}]+/;
const FILLED_IN_LATER = /\$\{[^}]*\}|\$\w+|[*?]+|(?=[[{])(?<=\/[\w.-]*)(\[[\w!^-]+\]|\{[\w.-]*(,[\w.-]*)+\})/g;
const FILE_URL = /\bfileb?:\/\//g;
/** As in `az --body @x.json` and `curl -d@x.json`. */
const AT_SIGN = /(?<=^|[\s"'=]|(^|\s)-\w)@/g;
const FROM_HERE = /^\.\.?(\/|$)/;
/** The words of a text that may be paths, with a gap for each variable and wildcard. */
function pathWordsIn(text, root) {
    if (!/[./]/.test(text))
        return [];
    const marked = text.replaceAll(root, ROOT).replace(FILE_URL, " ").replace(AT_SIGN, " ").replace(FILLED_IN_LATER, _hcl_symbols_js__WEBPACK_IMPORTED_MODULE_1__/* .GAP */ .Rd);
    // A name may hold a space.
    const words = new Set([...marked.split(WORD_BREAKS), ...(marked.includes("\n") ? [] : [marked.trim()])]);
    return [...words].filter((word) => word === ROOT || /[./]/.test(word)).map((word) => word.replaceAll(ROOT, root));
}
/** The files that some texts may name. It errs towards too many: nothing says that a word is used as a path. */
class Mentions {
    /** Files and folders, absolute. */
    paths = new Set();
    patterns = [];
    /** The last parts of paths that may start anywhere. */
    names = new Set();
    #endings = new Set();
    /** The folders among them that hold the unit or are its own. They show nothing of what is read there. */
    surroundings = new Set();
    #root;
    #home;
    /** `home` is the unit's directory. */
    constructor(root, home) {
        this.#root = root;
        this.#home = home;
    }
    /** A relative path may start from any of `bases`. */
    addText(text, bases) {
        for (const word of pathWordsIn(text, this.#root))
            this.addWord(word, bases);
    }
    addWord(word, bases) {
        const [start = "", ...rest] = word.split(_hcl_symbols_js__WEBPACK_IMPORTED_MODULE_1__/* .GAP */ .Rd);
        const ending = rest.at(-1);
        if (!start.startsWith("/") || !(0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isAtOrBelow */ .a5)((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveFrom */ .dx)("/", start), this.#root)) {
            if (ending === undefined || ending.includes("/"))
                this.names.add((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.basename)(word));
            else if (/\.\w+$/.test(ending))
                this.#endings.add(ending);
        }
        for (const base of start.startsWith("/") ? ["/"] : FROM_HERE.test(start) ? bases : []) {
            const path = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveFrom */ .dx)(base, ending === undefined ? start : (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(start) || ".");
            if (!(0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isAtOrBelow */ .a5)(path, this.#root))
                continue;
            if (ending !== undefined)
                this.patterns.push({ folder: path, ending: ending.includes("/.") ? "" : ending });
            else if (word === "." || word === "./")
                this.surroundings.add(this.#home);
            else if ((0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isAtOrBelow */ .a5)(this.#home, path))
                this.surroundings.add(path);
            else
                this.paths.add(path);
        }
    }
    /** Whether a file is named by the end of its path alone. */
    fits(path) {
        return this.names.has((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.basename)(path)) || [...this.#endings].some((ending) => path.endsWith(ending));
    }
}
function fitsPattern(path, { ending }) {
    return path.endsWith(ending) || path.includes(ending.endsWith("/") ? ending : `${ending}/`);
}


/***/ }),

/***/ 10807:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ globOf),
/* harmony export */   q: () => (/* binding */ noteMatches)
/* harmony export */ });
/* harmony import */ var _hcl_functions_glob_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72886);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56174);


/** The glob for an absolute path in which each `wildcard` is any text within one name. */
function globOf(path, wildcard) {
    const folder = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(path.slice(0, path.indexOf(wildcard)));
    const pattern = path
        .slice(folder.length)
        .split(wildcard)
        .map(_hcl_functions_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .literalGlob */ .Iq)
        .join("*")
        .replace(/(?<!\\)\*+/g, "*");
    return { directory: (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveFrom */ .dx)("/", folder), pattern };
}
/** Notes the files that match as read, and also that another may come. */
function noteMatches(tree, { directory, pattern }) {
    if (!tree.covers(directory))
        return [];
    const found = (0,_hcl_functions_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .glob */ .TI)(tree.unrecorded, directory, pattern) ?? [];
    tree.noteGlob(directory, pattern);
    for (const path of found)
        tree.noteFile(path);
    return found;
}


/***/ }),

/***/ 86999:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ meetsConstraint),
/* harmony export */   v: () => (/* binding */ terragruntLevelWarning)
/* harmony export */ });
const VERSION = /^v?(\d+(?:\.\d+)*)(?:-?([\w.-]+))?(?:\+[\w.-]+)?$/;
const TERM = /^(=|!=|>=|<=|>|<|~>)?\s*(.*)$/s;
/**
 * Whether a version meets a constraint in Terraform's notation, such as `>= 1.5, != 1.6.0` or `~> 1.9`.
 * That is not npm's notation: `1.5` means exactly 1.5.0, and `~> 1.5` allows 1.9.
 */
function meetsConstraint(version, constraint) {
    const actual = parse(version);
    if (!actual)
        throw new Error(`"${version}" is not a version. Write one like "1.6.2".`);
    const results = constraint.split(",").map((term) => {
        const [, operator = "=", text = ""] = TERM.exec(term.trim()) ?? [];
        const wanted = parse(text);
        if (!wanted)
            throw new Error(`"${constraint}" is not a version constraint. Write one like ">= 1.6, < 2".`);
        return meets(actual, operator, wanted);
    });
    return results.every(Boolean);
}
function parse(text) {
    const [, digits, prerelease] = VERSION.exec(text) ?? [];
    return digits === undefined ? undefined : { numbers: digits.split(".").map(Number), prerelease };
}
function meets(actual, operator, wanted) {
    const byNumbers = [0, 1, 2, 3].map((at) => (actual.numbers[at] ?? 0) - (wanted.numbers[at] ?? 0)).find(Boolean) ?? 0;
    const order = byNumbers || comparePrereleases(actual.prerelease, wanted.prerelease);
    if (operator === "=" || operator === "!=")
        return (order === 0) === (operator === "=");
    // A prerelease is in a range only if the range names a prerelease of the same version.
    if (actual.prerelease !== undefined && (wanted.prerelease === undefined || byNumbers !== 0))
        return false;
    if (operator === "~>")
        return order >= 0 && wanted.numbers.slice(0, -1).every((part, at) => part === (actual.numbers[at] ?? 0));
    return operator.includes(order === 0 ? "=" : order > 0 ? ">" : "<");
}
function comparePrereleases(a, b) {
    if (a === undefined || b === undefined)
        return Number(a === undefined) - Number(b === undefined);
    return a.localeCompare(b, "en", { numeric: true });
}
/** The release of Terragrunt whose behaviour the native engine has. */
const TERRAGRUNT_LEVEL = "1.0.6";
/** Many estates pin a Terragrunt too old to be handed a unit, so they run natively and are told. */
function terragruntLevelWarning(constraint) {
    if (!constraint || meetsConstraint(TERRAGRUNT_LEVEL, constraint))
        return [];
    return [
        `terragrunt_version_constraint is "${constraint}", and the native engine behaves as Terragrunt ${TERRAGRUNT_LEVEL}.`,
    ];
}


/***/ }),

/***/ 44425:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  createDiscoverer: () => (/* binding */ createDiscoverer)
});

// EXTERNAL MODULE: ./packages/core/src/terraform/module-files.ts
var module_files = __webpack_require__(76701);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/configuration.ts + 1 modules
var configuration = __webpack_require__(53108);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/edges.ts
var edges = __webpack_require__(87038);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/evaluation.ts
var eval_evaluation = __webpack_require__(67872);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/exclusion.ts
var exclusion = __webpack_require__(88844);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/functions/any-environment.ts
var any_environment = __webpack_require__(34576);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/functions/table.ts + 5 modules
var table = __webpack_require__(84342);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/host.ts
var host = __webpack_require__(74932);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/named-paths.ts
var named_paths = __webpack_require__(91556);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/partial-template.ts
var partial_template = __webpack_require__(41948);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/fallback/triggers.ts
var triggers = __webpack_require__(7491);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/parse-cache.ts
var parse_cache = __webpack_require__(34093);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/stacks/reader.ts
var reader = __webpack_require__(61348);
// EXTERNAL MODULE: ./packages/core/src/hcl/ast.ts
var ast = __webpack_require__(27948);
// EXTERNAL MODULE: ./packages/core/src/hcl/functions/files.ts
var files = __webpack_require__(33093);
// EXTERNAL MODULE: ./packages/core/src/hcl/functions/library.ts + 8 modules
var library = __webpack_require__(71775);
// EXTERNAL MODULE: ./packages/core/src/text/maps.ts
var maps = __webpack_require__(85303);
;// CONCATENATED MODULE: ./packages/core/src/terragrunt/discover/environment-flow.ts




// Each list names what is known to be harmless, so that whatever is new costs an evaluation and hides no read.
/** The blocks and attributes in whose values Terragrunt itself looks for no path. */
const PATHLESS_PARTS = new Set(["locals", "inputs", "remote_state", "generate"]);
/** These only hand on what a file says, all of which has been evaluated. */
const PLAIN_NAMES = new Set(["local", "include", "feature"]);
const NON_READING_FUNCTIONS = new Set([
    ...[...library/* TERRAFORM_FUNCTIONS */.J.keys()].filter((name) => !Object.hasOwn(files/* FILE_FUNCTIONS */.H, name)),
    ...["basename", "dirname", "try", "can", "get_env", "get_aws_account_id"],
    ...["get_repo_root", "get_path_from_repo_root", "get_path_to_repo_root"],
    ...["get_terragrunt_dir", "get_parent_terragrunt_dir", "path_relative_to_include", "path_relative_from_include"],
]);
const verdicts = new WeakMap();
/**
 * Whether a configuration, once evaluated, is sure to read the same files whatever the variables and feature flags are.
 * That holds for `bucket = get_env("BUCKET")` in `remote_state`, and not for `file("${get_env("STAGE")}.yaml")`.
 */
function readsAlikeAnywhere(configuration) {
    const { evaluation, own, includes, faults } = configuration;
    if (faults.length > 0 || !configuration.isWhole())
        return false;
    const bodies = [own, ...includes.map(({ layer }) => layer)].map(({ parsed }) => parsed.body);
    const uses = evaluation.environmentUses ?? [];
    for (const use of uses)
        if (!bodies.some(({ file }) => file === use))
            return false;
    const seesIncludes = includes.some(({ expose }) => expose);
    return bodies
        .filter((body) => evaluation.environmentUses?.has(body.file) || (seesIncludes && body === own.parsed.body))
        .every((body) => (0,maps/* getOrAdd */.P)(verdicts, body, () => ({ isHarmless: keepsVariablesFromPaths(body) })).isHarmless);
}
function keepsVariablesFromPaths(file) {
    const varying = varyingLocals(file);
    const isHarmless = (part, expression) => !varies(expression, varying) || (PATHLESS_PARTS.has(part) && readsNothing(expression));
    return ([...file.attributes.values()].every(({ name, expression }) => isHarmless(name, expression)) &&
        file.blocks.every(({ type, body }) => (0,ast/* expressionsIn */.l$)(body).every((expression) => isHarmless(type, expression))));
}
function varyingLocals(file) {
    const locals = file.blocks.flatMap(({ type, body }) => (type === "locals" ? [...body.attributes.values()] : []));
    const varying = new Set();
    for (let known = -1; known < varying.size;) {
        known = varying.size;
        for (const { name, expression } of locals)
            if (!varying.has(name) && varies(expression, varying))
                varying.add(name);
    }
    return varying;
}
/** An exposed include may hand on a variable. */
function varies(expression, locals) {
    return (functionsIn(expression).includes("get_env") ||
        (0,ast/* referencesOf */.CL)(expression).some(({ path: [root, name] }) => {
            if (root !== "local")
                return root === "feature" || root === "include";
            return name === undefined ? locals.size > 0 : locals.has(name);
        }));
}
/** In either arm of each condition. */
function readsNothing(expression) {
    return (functionsIn(expression).every((name) => NON_READING_FUNCTIONS.has(name)) &&
        (0,ast/* referencesOf */.CL)(expression).every(({ path: [root = ""] }) => PLAIN_NAMES.has(root)));
}
function functionsIn(expression) {
    const names = [];
    (0,ast/* walk */.GG)(expression, (node) => {
        if (node.kind === "call")
            names.push(node.name);
        return true;
    });
    return names;
}

// EXTERNAL MODULE: ./packages/core/src/hcl/values.ts
var values = __webpack_require__(28084);
// EXTERNAL MODULE: ./packages/core/src/text/paths.ts
var paths = __webpack_require__(56174);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/source-address.ts
var source_address = __webpack_require__(84689);
;// CONCATENATED MODULE: ./packages/core/src/terragrunt/discover/module-source.ts



const ARCHIVE = /\.(zip|tar|tgz|tbz2|txz|tzst|tar\.\w+)$/;
/** What `terraform.source` is, and every local module that it is or may be. Reads that no module accounts for are noted. */
function moduleSourceOf(written, unitDirectory, tree) {
    if (typeof written === "string" && written !== "") {
        const source = (0,source_address/* parseSource */.P)(written, unitDirectory);
        if (source.kind === "local" && ARCHIVE.test(source.root))
            tree.noteFile(source.root);
        return { source, possibleModules: source.kind === "local" ? [source.directory] : [] };
    }
    if (!(0,values/* isUnknown */.t8)(written))
        return { source: { kind: "none" }, possibleModules: [] };
    const { options, prefix } = written;
    const possibleModules = (options ?? []).flatMap((option) => moduleSourceOf(option, unitDirectory, tree).possibleModules);
    const known = prefix.includes("?") ? prefix : (0,paths/* folderOf */.yS)(prefix);
    const partly = options === undefined && known !== "" ? (0,source_address/* parseSource */.P)(known, unitDirectory) : undefined;
    if (partly?.kind === "local" && tree.covers(partly.directory))
        tree.noteFolder(partly.directory);
    return { source: { kind: "unknown" }, possibleModules };
}

;// CONCATENATED MODULE: ./packages/core/src/terragrunt/discover/output-references.ts



/** Undefined when they cannot be told from the text. */
function outputReferencesOf(configuration) {
    if (!configuration.isWhole())
        return undefined;
    const blocks = (0,eval_evaluation/* collecting */.HI)([], () => configuration.merged.blocks("dependency")) ?? [];
    const found = [];
    for (const layer of configuration.layers) {
        const { body } = layer.parsed;
        const references = layer === configuration.own
            ? dependencyReferences(body)
            : (0,maps/* getOrAdd */.P)(byBody, body, () => dependencyReferences(body));
        if (references === "indirect")
            return undefined;
        for (const [, name, attribute, output] of references) {
            const path = (0,eval_evaluation/* collecting */.HI)([], () => blocks.find((block) => block.name === name)?.value("config_path"));
            if (typeof path !== "string")
                return undefined;
            found.push({ path, output: attribute === "outputs" ? output : undefined });
        }
    }
    return found;
}
/** For the files that many units include. */
const byBody = new WeakMap();
function dependencyReferences(file) {
    const found = [];
    let isIndirect = false;
    let isDirect = false;
    const look = (node) => {
        if (node.kind === "variable")
            isDirect ||= node.name === "dependency";
        else if (node.kind === "attribute")
            isIndirect ||= node.name === "dependency";
        else if (node.kind === "index")
            isIndirect ||= node.key.kind === "literal" && node.key.value === "dependency";
        return true;
    };
    const visit = ({ attributes, blocks }) => {
        for (const { expression } of attributes.values()) {
            isDirect = false;
            (0,ast/* walk */.GG)(expression, look);
            if (isDirect)
                for (const { path } of (0,ast/* referencesOf */.CL)(expression))
                    if (path[0] === "dependency")
                        found.push(path);
        }
        for (const { body } of blocks)
            visit(body);
    };
    visit(file);
    return isIndirect ? "indirect" : found;
}

// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(53916);
// EXTERNAL MODULE: ./packages/core/src/hcl/symbols.ts
var symbols = __webpack_require__(78037);
// EXTERNAL MODULE: ./packages/core/src/terraform/scripts/command-reads.ts
var command_reads = __webpack_require__(60369);
// EXTERNAL MODULE: ./packages/core/src/terraform/scripts/mentions.ts
var mentions = __webpack_require__(44985);
// EXTERNAL MODULE: ./packages/core/src/terraform/scripts/wildcards.ts
var wildcards = __webpack_require__(10807);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/any-value.ts
var any_value = __webpack_require__(64202);
;// CONCATENATED MODULE: ./packages/core/src/terragrunt/discover/possible-reads.ts










/** An input such as `file://policy.json` is a path, whatever the module does with it. */
function noteFileUrls(file, bases, tree, reader) {
    for (const text of (0,symbols/* textsIn */.Ej)((0,eval_evaluation/* collecting */.HI)([], () => file.value("inputs")) ?? values/* NULL */.Cq)) {
        if (text.search(mentions/* FILE_URL */.Dp) === 0)
            (0,command_reads/* noteCommandReads */.D)(tree, reader.read([text], bases), bases);
    }
}
/**
 * Notes what a unit may read in a job whose variables differ, and gives the local modules that it may have there.
 * `varied` is its configuration in the pass "any-environment", and `bases` are its directory and its known modules.
 */
function noteOtherEnvironments(varied, bases, tree) {
    varied.evaluateAll();
    // The merge alone would hide all but one of the files that an include may be.
    const blocks = [...varied.merged.blocks("terraform"), ...writtenTerraform(varied)];
    return noteTerraformBlocks(blocks, varied.evaluation, { directory: varied.directory, bases, tree });
}
/** The same for a configuration that reads alike anywhere, where only the blocks beneath the merged one are left. */
function noteUnmerged(configuration, bases, tree) {
    const { evaluation, merged, directory } = configuration;
    const [followed] = merged.blocks("terraform");
    const blocks = writtenTerraform(configuration).filter((block) => block !== followed);
    if (blocks.length === 0)
        return [];
    return noteTerraformBlocks(blocks, new eval_evaluation/* Evaluation */.JN(evaluation.shared, evaluation.chain), { directory, bases, tree });
}
function writtenTerraform({ layers }) {
    return layers.flatMap(({ root }) => root.blocks("terraform"));
}
function noteTerraformBlocks(blocks, evaluation, { directory, bases, tree }) {
    const modules = new Set();
    for (const terraform of blocks) {
        const source = (0,eval_evaluation/* collecting */.HI)([], () => terraform.value("source"));
        for (const module of (0,values/* isUnknown */.t8)(source) ? moduleSourceOf(source, directory, evaluation.tree).possibleModules : []) {
            for (const each of modulesLike(module, evaluation.tree, tree))
                modules.add(each);
        }
        (0,eval_evaluation/* collecting */.HI)([], () => (0,named_paths/* noteTerraformPaths */.N)(evaluation, terraform, bases));
    }
    (0,any_value/* noteWithAnyValues */.p1)(tree, evaluation.tree, directory);
    return [...modules].filter((module) => !bases.includes(module));
}
function modulesLike(module, varied, tree) {
    if (!module.includes(any_value/* ANY_NAME */.dA))
        return [module];
    varied.probes.add(module);
    const { directory, pattern } = (0,wildcards/* globOf */.k)(module, any_value/* ANY_NAME */.dA);
    return (0,wildcards/* noteMatches */.q)(tree, { directory, pattern: `${pattern}/*.{tf,tofu}{,.json}` }).map((file) => (0,posix_.dirname)(file));
}

// EXTERNAL MODULE: ./packages/core/src/hcl/diagnostics.ts
var diagnostics = __webpack_require__(66884);
// EXTERNAL MODULE: ./packages/core/src/hcl/limits.ts
var limits = __webpack_require__(59290);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/layer.ts
var eval_layer = __webpack_require__(95549);
;// CONCATENATED MODULE: ./packages/core/src/terragrunt/discover/shared-includes.ts









/** Besides Terraform's. Any other function may tell one unit from the next. */
const BLIND_TO_THE_UNIT = new Set(["try", "can", "get_env", "get_repo_root"]);
/**
 * Most of an included file comes out the same for all the units in one folder, as does
 * `read_terragrunt_config(find_in_parent_folders("region.hcl"))`. Those attributes are evaluated once for the folder.
 */
class SharedIncludes {
    #shareable = new WeakMap();
    /** Units are discovered folder by folder, so only the last one is kept. */
    #folder = "";
    #byPath = new Map();
    /** Gives a configuration the values that it shares with its siblings, and all that those rest on. */
    supply(configuration) {
        const folder = (0,paths/* parentOf */.gN)(configuration.directory);
        if (folder !== this.#folder)
            this.#byPath.clear();
        this.#folder = folder;
        for (const { layer } of configuration.includes) {
            const common = (0,maps/* getOrAdd */.P)(this.#byPath, layer.path, () => this.#evaluate(layer));
            if (common === "unshared" || common.parsed !== layer.parsed)
                continue;
            configuration.evaluation.adopt(common.evaluation);
            common.evaluated.forEach((evaluated, attribute) => {
                layer.evaluated.set(attribute, evaluated);
            });
        }
    }
    #evaluate({ configuration, path, parsed }) {
        const { shared, chain } = configuration.evaluation;
        const evaluation = new eval_evaluation/* Evaluation */.JN(shared, chain);
        const common = new eval_layer/* Layer */.W(configuration, path, parsed, evaluation);
        const shareable = (0,maps/* getOrAdd */.P)(this.#shareable, parsed.body, () => shareableIn(parsed.body));
        const faults = [];
        const visit = (section) => {
            for (const attribute of section.body.attributes.values()) {
                if (shareable.has(attribute))
                    (0,eval_evaluation/* collecting */.HI)(faults, () => section.valueOrNull(attribute.name));
            }
            for (const type of new Set(section.body.blocks.map(({ type }) => type)))
                section.written(type).forEach(visit);
        };
        visit(common.root);
        // A fault or an unknown may name the unit, and a read of an unknown path counts for the unit's own folder.
        if (faults.length > 0 || evaluation.specificToUnit || evaluation.tree.folders.size > 0)
            return "unshared";
        for (const [attribute, { result }] of common.evaluated) {
            if (result instanceof diagnostics/* HclError */.sG || !(0,values/* isKnown */.qE)(result))
                common.evaluated.delete(attribute);
        }
        return common;
    }
}
/** The attributes that use nothing of the unit but the folder above it, even by way of other locals. */
function shareableIn(file) {
    const locals = file.blocks.find(({ type }) => type === "locals")?.body.attributes;
    const verdicts = new Map();
    const isShareable = (attribute, depth) => {
        if (attribute === undefined || depth > limits/* LIMITS */.b1.nesting)
            return false;
        if (!verdicts.has(attribute)) {
            // So it stays for a local on a cycle.
            verdicts.set(attribute, false);
            const { expression } = attribute;
            const usesOnlyShared = (0,ast/* referencesOf */.CL)(expression).every(({ path: [root, name = ""] }) => root === "local" && isShareable(locals?.get(name), depth + 1));
            verdicts.set(attribute, usesOnlyShared && callsOnlyBlindFunctions(expression));
        }
        return verdicts.get(attribute) === true;
    };
    const attributesIn = ({ attributes, blocks }) => [
        ...attributes.values(),
        ...blocks.flatMap(({ body }) => attributesIn(body)),
    ];
    return new Set(attributesIn(file).filter((attribute) => isShareable(attribute, 0)));
}
function callsOnlyBlindFunctions(expression) {
    let isBlind = true;
    (0,ast/* walk */.GG)(expression, (node) => {
        if (node.kind !== "call")
            return true;
        const { name, args } = node;
        // A relative path would start at the unit, and a template may call any function.
        if (name === "read_terragrunt_config")
            isBlind &&= !node.expand && isSearchUpwards(args[0]);
        else if (name === "templatefile")
            isBlind = false;
        else
            isBlind &&= isSearchUpwards(node) || BLIND_TO_THE_UNIT.has(name) || library/* TERRAFORM_FUNCTIONS */.J.has(name);
        return true;
    });
    return isBlind;
}
/** With no fallback, which could be a relative path. */
function isSearchUpwards(node) {
    if (node?.kind !== "call" || node.name !== "find_in_parent_folders")
        return false;
    return node.args.length === 1 && node.args[0]?.kind === "literal";
}

// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/section.ts
var section = __webpack_require__(5231);
;// CONCATENATED MODULE: ./packages/core/src/terragrunt/discover/state-settings.ts




function stateSettingsOf(file) {
    const blocks = (type) => file.blocks("terraform").flatMap((block) => block.blocks(type));
    const extras = (command) => blocks("extra_arguments").filter((block) => runsAt(block, command));
    const hooks = [
        ...blocks("before_hook").filter((hook) => runsAt(hook, "plan") || runsEarly(hook)),
        ...blocks("after_hook").filter(runsEarly),
    ];
    const variables = [...extras("init"), ...extras("plan")].flatMap((block) => [
        ...(0,section/* entriesOf */.Mc)((0,partial_template/* partialObject */.Vg)(block, "env_vars")),
    ]);
    const [remoteState] = file.blocks("remote_state");
    return {
        remoteState: remoteState && remoteStateOf(remoteState),
        initArguments: extras("init").flatMap((block) => textsOf(block.value("arguments"))),
        env: Object.fromEntries(variables.map(([name, value]) => [name, textsOf(value).join()])),
        hooks: hooks.map((hook) => textsOf(hook.value("execute")).join(" ")),
        generatesUnseenCode: file.blocks("generate").some(isUnseenCode),
        iamRole: textsOf(file.value("iam_role"))[0],
    };
}
function remoteStateOf(block) {
    const [backend, config, generate] = [block.value("backend"), (0,partial_template/* partialObject */.Vg)(block, "config"), block.value("generate")];
    const setting = (name) => textsOf((0,section/* entriesOf */.Mc)(generate).get(name)).join();
    return {
        backend: typeof backend === "string" && !(0,values/* isUnknown */.t8)(config) ? backend : undefined,
        config: (0,section/* entriesOf */.Mc)(config && (0,partial_template/* withStandIns */.HX)(config)),
        generates: (0,values/* isMapping */.pi)(generate)
            ? { path: setting("path"), keepsExisting: setting("if_exists") === "skip" }
            : undefined,
    };
}
function runsAt(block, command) {
    return (0,section/* itemsOf */.S3)(block.value("commands")).some((item) => item === command || (0,values/* isUnknown */.t8)(item));
}
function runsEarly(hook) {
    return ["terragrunt-read-config", "init-from-module", "init"].some((command) => runsAt(hook, command));
}
function isUnseenCode(block) {
    const path = block.value("path");
    if (typeof path !== "string")
        return true;
    return (0,module_files/* isCodeFile */.KJ)(path) && (0,values/* isUnknown */.t8)(block.value("contents")) && (0,partial_template/* partialCode */.bg)(block, "contents") === undefined;
}
function textsOf(value) {
    return (0,section/* itemsOf */.S3)(value)
        .map(partial_template/* withStandIns */.HX)
        .filter((item) => typeof item === "string");
}

;// CONCATENATED MODULE: ./packages/core/src/terragrunt/discover/discover.ts



















/**
 * Impact gives `commands`. A unit's reads then also hold what Terragrunt would not list: the files that its scripts
 * name, and those that it would read with other variables.
 */
function createDiscoverer(tree, invocation = {}, commands) {
    const parses = new parse_cache/* ParseCache */.i(tree);
    const sharedIncludes = new SharedIncludes();
    const sharedFor = (pass) => ({
        tree,
        invocation: { ...host/* A_PLAN */.W, ...invocation },
        functions: pass === "any-environment" ? any_environment/* ANY_ENVIRONMENT_FUNCTIONS */.t : table/* FUNCTIONS */.A,
        commands,
        stacks: reader/* STACK_READER */.x,
        pass,
        parse: (path, schema) => parses.shared(path, schema),
        readConfigs: new Map(),
        searches: new Map(),
    });
    const contexts = {
        first: sharedFor(),
        "both-branches": sharedFor("both-branches"),
        "no-defaults": sharedFor("no-defaults"),
        "any-environment": sharedFor("any-environment"),
    };
    const open = (path, parsed, pass = "first") => new configuration/* Configuration */.V(new eval_evaluation/* Evaluation */.JN(contexts[pass], [path]), path, parsed);
    const examine = (path) => {
        const examineAs = (parsed) => {
            const configuration = open(path, parsed);
            sharedIncludes.supply(configuration);
            return { unit: outlineOf(configuration, (pass) => open(path, parsed, pass)), configuration, parsed };
        };
        const twin = parses.ofSameText(path);
        const examined = examineAs(twin);
        const citesLocations = examined.unit.errors.length > 0 || examined.unit.fallbackReasons.length > 0;
        return citesLocations && twin?.body.file.path !== path ? examineAs(parses.exact(path)) : examined;
    };
    return {
        tree,
        discover(path) {
            const { unit, configuration, parsed } = examine(path);
            const { merged, evaluation, directory } = configuration;
            const bases = [directory, ...unit.possibleModules];
            if (commands)
                noteFileUrls(merged, bases, evaluation.tree, commands);
            const otherModules = () => readsAlikeAnywhere(configuration)
                ? noteUnmerged(configuration, bases, evaluation.tree)
                : noteOtherEnvironments(open(path, parsed, "any-environment"), bases, evaluation.tree);
            return Object.assign(unit, {
                otherModules: commands && evaluation.environmentUses && otherModules(),
                outputReferences: commands && unit.outputsRead.length > 0 ? outputReferencesOf(configuration) : undefined,
                generated: generatedCode(merged),
                stateSettings: (0,eval_evaluation/* collecting */.HI)([], () => stateSettingsOf(merged)),
                preventDestroy: (0,eval_evaluation/* collecting */.HI)([], () => merged.value("prevent_destroy") ?? false) !== false,
            });
        },
        outline(path) {
            const { unit } = examine(path);
            // The paths that were only tried take more memory than all the rest.
            return { ...unit, reads: { files: unit.reads.files } };
        },
        open: (path, pass) => open(path, parses.exact(path), pass),
    };
}
function outlineOf(configuration, open) {
    const { path: configPath, evaluation, merged, directory, includes } = configuration;
    const { tree, assumptions } = evaluation;
    const found = evaluateAndNoteReads(configuration);
    (0,triggers/* noteFallbackSettings */.c)(configuration);
    (0,triggers/* noteFallbackHooks */.r)(configuration);
    let { possibleModules } = found;
    let errors = [...configuration.faults];
    const runPass = (pass) => {
        const other = open(pass);
        possibleModules = [...new Set([...possibleModules, ...evaluateAndNoteReads(other).possibleModules])];
        tree.replay(other.evaluation.tree);
        for (const path of other.evaluation.outputsRead)
            evaluation.outputsRead.add(path);
        for (const path of other.evaluation.decrypted)
            evaluation.decrypted.add(path);
        return other;
    };
    if (assumptions.decided)
        runPass("both-branches");
    if (assumptions.uses > 0 && errors.length > 0) {
        const noDefaults = runPass("no-defaults");
        if (noDefaults.isWhole())
            errors = errors.filter((error) => noDefaults.faults.some((fault) => (0,eval_evaluation/* sameFault */.ZE)(fault, error)));
    }
    const edgeFaults = [];
    const dependencyPaths = (0,edges/* dependencyEdges */.OJ)(configuration, edgeFaults)
        .map(({ path }) => path)
        .sort();
    if (configuration.isWhole())
        for (const fault of edgeFaults)
            (0,eval_evaluation/* addFault */.ym)(errors, fault);
    const directoriesOf = (paths) => paths.length === 0 ? [] : [...new Set(paths.map((path) => (0,edges/* directoryAt */.Dp)(tree, path)))];
    const dependencies = directoriesOf(dependencyPaths);
    return {
        configPath,
        directory,
        dependencies,
        dependencyPaths,
        indirectDependencies: directoriesOf([...evaluation.outputsRead].filter((path) => !dependencyPaths.includes(path))).filter((path) => path !== directory && !dependencies.includes(path)),
        outputsRead: directoriesOf([...evaluation.outputsRead]),
        decrypted: evaluation.decrypted,
        includes: includes.map(({ layer }) => layer.path),
        reads: tree,
        source: found.source,
        varFiles: found.varFiles,
        possibleModules,
        exclusion: (0,eval_evaluation/* collecting */.HI)([], () => (0,exclusion/* exclusionOf */.a)(merged)),
        fallbackReasons: evaluation.fallbackReasons,
        errors,
    };
}
/** Evaluates everything, which records the reads, and follows the paths that only the tool will open. */
function evaluateAndNoteReads(configuration) {
    const { evaluation, merged, directory } = configuration;
    configuration.evaluateAll();
    const [terraform] = merged.blocks("terraform");
    const { source, possibleModules } = moduleSourceOf((0,eval_evaluation/* collecting */.HI)([], () => terraform?.value("source")), directory, evaluation.tree);
    const varFiles = terraform && (0,eval_evaluation/* collecting */.HI)([], () => (0,named_paths/* noteTerraformPaths */.N)(evaluation, terraform, [directory, ...possibleModules]));
    return { source, possibleModules, varFiles: varFiles ?? [] };
}
function generatedCode(file) {
    const known = (block) => {
        const [path, contents] = [block.value("path"), (0,partial_template/* partialCode */.bg)(block, "contents")];
        const isCode = typeof path === "string" && (0,module_files/* isCodeFile */.KJ)(path) && block.value("disable") !== true;
        return isCode && typeof contents === "string"
            ? [{ path, contents, keepsExisting: block.value("if_exists") === "skip" }]
            : [];
    };
    return ((0,eval_evaluation/* collecting */.HI)([], () => file.blocks("generate")) ?? []).flatMap((block) => (0,eval_evaluation/* collecting */.HI)([], () => known(block)) ?? []);
}


/***/ }),

/***/ 64202:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dk: () => (/* binding */ filesLike),
/* harmony export */   dA: () => (/* binding */ ANY_NAME),
/* harmony export */   p1: () => (/* binding */ noteWithAnyValues),
/* harmony export */   zl: () => (/* binding */ anyValueLike)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _hcl_unknowns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17317);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28084);
/* harmony import */ var _terraform_scripts_wildcards_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10807);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56174);
/* harmony import */ var _tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26768);






/** Any text within one name of a path. It is a character, so that it comes through `format`, `lower` and the like. */
const ANY_NAME = "\uE000";
/**
 * What a job's environment may give in place of `value`. The text shows which paths may be built from it, and the
 * unknown reaches each arm of a condition and each entry of a map.
 */
function anyValueLike(value, range) {
    const cause = (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5)("the environment of the run", range);
    return (0,_hcl_unknowns_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)(cause, [value, ...(typeof value === "string" ? [shapeOf(value)] : []), (0,_hcl_unknowns_js__WEBPACK_IMPORTED_MODULE_1__/* .derived */ .un)(cause)]);
}
/** A whole path may be any of its like in the same folder. Other text keeps only its slashes. */
function shapeOf(text) {
    if (/^\.{0,2}\//.test(text))
        return `${(0,_text_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .folderOf */ .yS)(text)}${ANY_NAME}${(0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.extname)(text)}`;
    return text.replace(/[^/]+|^$/g, ANY_NAME);
}
/** The files that an absolute path may be. They are noted as read. */
function filesLike(path, tree) {
    return path.includes(ANY_NAME) ? (0,_terraform_scripts_wildcards_js__WEBPACK_IMPORTED_MODULE_3__/* .noteMatches */ .q)(tree, (0,_terraform_scripts_wildcards_js__WEBPACK_IMPORTED_MODULE_3__/* .globOf */ .k)(path, ANY_NAME)) : [path];
}
/** Adds to `tree` what was read with such values, for the unit or module in `home`. */
function noteWithAnyValues(tree, reads, home) {
    const isOpen = (path) => path.includes(ANY_NAME);
    for (const path of reads.files)
        for (const file of filesLike(path, tree))
            tree.noteFile(file);
    for (const path of reads.probes) {
        const like = isOpen(path) ? (0,_terraform_scripts_wildcards_js__WEBPACK_IMPORTED_MODULE_3__/* .globOf */ .k)(path, ANY_NAME) : undefined;
        if (!like)
            tree.probes.add(path);
        else if (tree.covers(like.directory))
            tree.noteGlob(like.directory, like.pattern);
    }
    for (const { directory, pattern } of reads.globs) {
        const names = pattern.replaceAll(ANY_NAME, "*");
        // A loop over names that differ by environment is not followed, so their contents count too.
        if (isOpen(directory)) {
            const above = (0,_terraform_scripts_wildcards_js__WEBPACK_IMPORTED_MODULE_3__/* .globOf */ .k)(directory, ANY_NAME);
            (0,_terraform_scripts_wildcards_js__WEBPACK_IMPORTED_MODULE_3__/* .noteMatches */ .q)(tree, { directory: above.directory, pattern: `${above.pattern}/${names}` });
        }
        else if (isOpen(pattern))
            (0,_terraform_scripts_wildcards_js__WEBPACK_IMPORTED_MODULE_3__/* .noteMatches */ .q)(tree, { directory, pattern: names });
        else
            tree.noteGlob(directory, pattern);
    }
    // An unknown part makes its whole folder count, which is needed only where the text has shown nothing narrower.
    const shown = [
        ...reads.files,
        ...reads.probes,
        ...reads.globs.map((each) => `${each.directory}/${each.pattern}`),
    ].filter(isOpen);
    for (const folder of reads.folders) {
        if (isOpen(folder)) {
            const { directory, pattern } = (0,_terraform_scripts_wildcards_js__WEBPACK_IMPORTED_MODULE_3__/* .globOf */ .k)(folder, ANY_NAME);
            if (!(0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .isAtOrBelow */ .a5)(home, directory))
                (0,_terraform_scripts_wildcards_js__WEBPACK_IMPORTED_MODULE_3__/* .noteMatches */ .q)(tree, { directory, pattern: `${pattern}/**` });
        }
        else if (!(0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .isAtOrBelow */ .a5)(home, folder) && !shown.some((path) => (0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .isAtOrBelow */ .a5)(path, folder)))
            tree.noteFolder(folder);
    }
}


/***/ }),

/***/ 53108:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ Configuration)
});

// EXTERNAL MODULE: ./packages/core/src/hcl/diagnostics.ts
var diagnostics = __webpack_require__(66884);
// EXTERNAL MODULE: ./packages/core/src/hcl/values.ts
var values = __webpack_require__(28084);
// EXTERNAL MODULE: ./packages/core/src/text/paths.ts
var text_paths = __webpack_require__(56174);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/config-files.ts
var config_files = __webpack_require__(22525);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/parse-config.ts
var parse_config = __webpack_require__(48505);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/any-value.ts
var any_value = __webpack_require__(64202);
;// CONCATENATED MODULE: ./packages/core/src/terragrunt/eval/autoinclude.ts

/**
 * A unit's file without the dependencies and inputs that its autoinclude replaces. They need not be sound: a template
 * may read a value or an output there that this stack does not give it.
 */
function withoutReplaced(own, { attributes, blocks }) {
    const dependencies = new Set(blocks.filter(({ type }) => type === "dependency").map(({ labels }) => labels[0]));
    const kept = new Map(own.body.attributes);
    const inputs = kept.get("inputs");
    if (inputs?.expression.kind === "object") {
        const replaced = keysOf(attributes.get("inputs")?.expression);
        const items = inputs.expression.items.filter(({ key }) => key.kind !== "literal" || !replaced.includes(key.value));
        kept.set("inputs", { ...inputs, expression: { ...inputs.expression, items } });
    }
    const others = own.body.blocks.filter(({ type, labels }) => type !== "dependency" || !dependencies.has(labels[0]));
    return { ...own, body: { ...own.body, attributes: kept, blocks: others } };
}
function keysOf(node) {
    if (node?.kind === "object")
        return node.items.flatMap(({ key }) => (key.kind === "literal" ? [key.value] : []));
    return node?.kind === "literal" && (0,values/* isMapping */.pi)(node.value) ? [...node.value.entries.keys()] : [];
}

// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/evaluation.ts
var eval_evaluation = __webpack_require__(67872);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/layer.ts
var eval_layer = __webpack_require__(95549);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/merge.ts
var merge = __webpack_require__(34840);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/unknowns.ts
var unknowns = __webpack_require__(31889);
;// CONCATENATED MODULE: ./packages/core/src/terragrunt/eval/configuration.ts











/** A configuration file together with the files that it includes: a unit, or what `read_terragrunt_config` reads. */
class Configuration {
    evaluation;
    path;
    directory;
    underWay = [];
    own;
    /** The `terragrunt.autoinclude.hcl` beside a unit's file, which outranks it. */
    autoinclude;
    /** Empty while the include blocks themselves are evaluated. One that cannot be loaded is among the faults. */
    includes = [];
    layers;
    merged;
    /** Those found so far: at first only in the files' shapes and in the include blocks. */
    faults = [];
    /** `parsed` spares parsing the file again. */
    constructor(evaluation, path, parsed) {
        this.evaluation = evaluation;
        this.path = path;
        this.directory = (0,text_paths/* parentOf */.gN)(path);
        this.autoinclude = (0,eval_evaluation/* collecting */.HI)(this.faults, () => this.#loadAutoinclude());
        this.own =
            (0,eval_evaluation/* collecting */.HI)(this.faults, () => this.#load(path, (0,eval_evaluation/* startOf */.GH)(path), parsed, this.autoinclude)) ??
                new eval_layer/* Layer */.W(this, path, (0,parse_config/* parseConfig */.o)(path, path.endsWith(".json") ? "{}" : ""));
        // What a function in an include block finds.
        this.merged = this.own.root;
        const includes = [];
        for (const block of this.own.root.written("include"))
            (0,eval_evaluation/* collecting */.HI)(this.faults, () => this.#addIncludes(block, includes));
        this.includes = includes;
        const { own, autoinclude } = this;
        this.layers = [own, ...(autoinclude ? [autoinclude] : []), ...this.includes.map(({ layer }) => layer)];
        // Later includes outrank earlier ones, so the last is merged first.
        this.merged = this.includes.reduceRight((child, { layer, strategy }) => strategy === "no_merge" ? child : new merge/* MergedSection */.Y(layer.root, child, strategy), autoinclude ? new merge/* MergedSection */.Y(own.root, autoinclude.root, "shallow") : own.root);
    }
    /** Whether every file was found and parsed. */
    isWhole() {
        const allIncluded = this.includes.length === this.own.root.written("include").length;
        return allIncluded && !this.layers.some(({ parsed }) => parsed.hasSyntaxError);
    }
    /** Evaluates all that is written, as Terragrunt does: what is overridden or unused must be sound too. */
    evaluateAll() {
        // Whatever else fails beside a part that could not be loaded is likely an echo of that.
        const faults = this.isWhole() ? this.faults : [];
        for (const layer of this.layers)
            layer.root.evaluateAll(faults);
        (0,eval_evaluation/* collecting */.HI)(faults, () => this.merged.blocks("generate"));
    }
    #loadAutoinclude() {
        const { chain, tree } = this.evaluation;
        const name = this.path.slice(this.directory.length + 1);
        const isUnit = chain.length === 1 ? name !== config_files/* STACK_FILE */.WJ && name !== config_files/* AUTOINCLUDE_FILE */.ZQ : config_files/* CONFIG_NAMES */.We.includes(name);
        const path = `${this.directory}/${config_files/* AUTOINCLUDE_FILE */.ZQ}`;
        if (!isUnit || tree.kind(path) !== "file")
            return undefined;
        const layer = this.#load(path, (0,eval_evaluation/* startOf */.GH)(path));
        const [include] = layer.root.written("include");
        if (include) {
            const fix = "Move this include block into the unit's own file.";
            this.faults.push(new diagnostics/* HclError */.sG({ range: include.rangeOf("path"), summary: "An autoinclude cannot include a file", fix }));
        }
        return layer;
    }
    #load(path, askedAt, given, over) {
        const { evaluation } = this;
        evaluation.tree.noteFile(path);
        const parsed = given ?? evaluation.parse(path);
        if (parsed === undefined) {
            const summary = evaluation.tree.covers(path) ? `There is no file ${path}` : `${path} is outside the repository`;
            throw new diagnostics/* HclError */.sG({ range: askedAt, summary, fix: "Correct the path, or add the file." });
        }
        this.faults.push(...parsed.faults);
        for (const { feature, range } of parsed.unrecognized)
            evaluation.leaveToTerragrunt(feature, range);
        return new eval_layer/* Layer */.W(this, path, over ? withoutReplaced(parsed, over.parsed.body) : parsed);
    }
    /** One, unless a variable that may have any value picks the file. Then each is included, to see what it reads. */
    #addIncludes(block, includes) {
        const add = (path) => {
            const include = this.#include(block, path);
            if (include)
                includes.push(include);
        };
        const written = block.value("path");
        if (!(0,values/* isUnknown */.t8)(written) || this.evaluation.shared.pass !== "any-environment") {
            add(written);
            return;
        }
        const paths = (written.options ?? []).flatMap((option) => typeof option === "string" ? (0,any_value/* filesLike */.Dk)((0,text_paths/* resolveFrom */.dx)(this.directory, option), this.evaluation.tree) : []);
        for (const path of [...new Set(paths)].reverse())
            (0,eval_evaluation/* collecting */.HI)([], () => add(path));
    }
    #include(block, written) {
        const range = block.rangeOf("path");
        if ((0,values/* isUnknown */.t8)(written)) {
            for (const option of written.options ?? []) {
                if (typeof option === "string")
                    this.evaluation.tree.noteFile((0,text_paths/* resolveFrom */.dx)(this.directory, option));
            }
            throw (0,unknowns/* undecided */.oo)("which file is included", written, range);
        }
        if (typeof written !== "string")
            return undefined;
        const path = (0,text_paths/* resolveFrom */.dx)(this.directory, written);
        if (path === this.path) {
            throw new diagnostics/* HclError */.sG({
                range,
                summary: `The includes form a cycle: ${path} → ${path}`,
                fix: "Include another file.",
            });
        }
        const layer = this.#load(path, range);
        const nested = layer.root.written("include")[0];
        if (nested)
            this.faults.push(this.#nestedIncludeFault(layer, nested));
        const strategy = block.value("merge_strategy") ?? "shallow";
        if ((0,values/* isUnknown */.t8)(strategy))
            throw (0,unknowns/* undecided */.oo)("how the file is merged", strategy, block.rangeOf("merge_strategy"));
        return {
            name: block.name,
            layer,
            strategy: strategy === "deep" || strategy === "no_merge" ? strategy : "shallow",
            expose: (block.value("expose") ?? false) !== false,
        };
    }
    #nestedIncludeFault(layer, nested) {
        const target = (0,eval_evaluation/* collecting */.HI)([], () => nested.value("path"));
        const cyclic = typeof target === "string" && (0,text_paths/* resolveFrom */.dx)((0,text_paths/* parentOf */.gN)(layer.path), target) === this.path;
        return new diagnostics/* HclError */.sG({
            range: nested.rangeOf("path"),
            summary: cyclic
                ? `The includes form a cycle: ${this.path} → ${layer.path} → ${this.path}`
                : `This file is included by ${this.path}, so it cannot include another`,
            fix: "Move this include block into the unit, or use read_terragrunt_config().",
        });
    }
}


/***/ }),

/***/ 9084:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gl: () => (/* binding */ COMMANDS_NEEDING_LOCKING),
/* harmony export */   Lm: () => (/* binding */ COMMANDS_NEEDING_VARS),
/* harmony export */   ND: () => (/* binding */ DEFAULT_RETRYABLE_ERRORS),
/* harmony export */   NJ: () => (/* binding */ COMMANDS_NEEDING_INPUT),
/* harmony export */   jZ: () => (/* binding */ COMMANDS_NEEDING_PARALLELISM)
/* harmony export */ });
/** What `get_default_retryable_errors()` gives, in Go's syntax. Configurations depend on the exact text. */
const DEFAULT_RETRYABLE_ERRORS = [
    "(?s).*Failed to load state.*tcp.*timeout.*",
    "(?s).*Failed to load backend.*TLS handshake timeout.*",
    "(?s).*Creating metric alarm failed.*request to update this alarm is in progress.*",
    "(?s).*Error installing provider.*TLS handshake timeout.*",
    "(?s).*Error configuring the backend.*TLS handshake timeout.*",
    "(?s).*Error installing provider.*tcp.*timeout.*",
    "(?s).*Error installing provider.*tcp.*connection reset by peer.*",
    "NoSuchBucket: The specified bucket does not exist",
    "(?s).*Error creating SSM parameter: TooManyUpdates:.*",
    "(?s).*app.terraform.io.*: 429 Too Many Requests.*",
    "(?s).*ssh_exchange_identification.*Connection closed by remote host.*",
    "(?s).*Client\\.Timeout exceeded while awaiting headers.*",
    "(?s).*Could not download module.*The requested URL returned error: 429.*",
    "(?s).*net/http: TLS.*handshake timeout.*",
    "(?s).*could not query provider registry.*context deadline exceeded.*",
    "(?s).*provider.*TLS handshake timeout.*",
    "(?s).*provider.*tcp.*timeout.*",
    "(?s).*provider.*tcp.*connection reset by peer.*",
    "(?s).*provider.*context deadline exceeded.*",
    "(?s).*registry.*context deadline exceeded.*",
    "(?s).*Failed to resolve provider.*timeout.*",
    "(?s).*Failed to resolve provider.*connection reset by peer.*",
    "(?s).*Failed to resolve provider.*context deadline exceeded.*",
    "(?s).*could not connect to registry.*timeout.*",
    "(?s).*could not connect to registry.*connection reset by peer.*",
    "(?s).*could not connect to registry.*context deadline exceeded.*",
    "(?s).*failed to request discovery document.*context deadline exceeded.*",
    "(?s).*Failed to query available provider packages.*timeout.*",
    "(?s).*Failed to query available provider packages.*connection reset by peer.*",
    "(?s).*Failed to query available provider packages.*context deadline exceeded.*",
];
const COMMANDS_NEEDING_VARS = [
    "apply",
    "console",
    "destroy",
    "import",
    "plan",
    "push",
    "refresh",
];
const COMMANDS_NEEDING_LOCKING = [
    "apply",
    "destroy",
    "import",
    "plan",
    "refresh",
    "taint",
    "untaint",
];
const COMMANDS_NEEDING_INPUT = ["apply", "import", "init", "plan", "refresh"];
const COMMANDS_NEEDING_PARALLELISM = ["apply", "plan", "destroy"];


/***/ }),

/***/ 71768:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ outputsOf),
/* harmony export */   n: () => (/* binding */ dependencyBinding)
/* harmony export */ });
/* harmony import */ var _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66884);
/* harmony import */ var _hcl_scope_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83468);
/* harmony import */ var _hcl_symbols_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78037);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28084);
/* harmony import */ var _text_nearest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89496);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56174);
/* harmony import */ var _parse_config_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(22525);
/* harmony import */ var _edges_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(87038);
/* harmony import */ var _merge_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(34840);
/* harmony import */ var _section_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(5231);










const ALLOWED_COMMANDS = "mock_outputs_allowed_terraform_commands";
const MERGE_STRATEGY = "mock_outputs_merge_strategy_with_state";
/** What `dependency.NAME` is. */
function dependencyBinding(block, layer) {
    return (0,_hcl_scope_js__WEBPACK_IMPORTED_MODULE_1__/* .lookup */ .$I)(() => ["outputs"], (name, range) => {
        if (name === "inputs") {
            const fix = "Make it an output of the dependency's module, and read that.";
            throw new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG({ range, summary: "A dependency's inputs cannot be read", fix });
        }
        return name === "outputs" ? outputsOf(block, layer, range) : undefined;
    });
}
/** Undefined when the block gives none: it reads no state, and has no mocks for this command. */
function outputsOf(block, layer, range, optional = false) {
    const { evaluation, configuration } = layer;
    const { run, tree } = evaluation.shared;
    if (evaluation.shared.interpret)
        return outputsSymbol(block, layer);
    const notKnown = (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5)(`the outputs of dependency "${block.name}"`, range);
    const enabled = block.value("enabled");
    if (enabled === false)
        return block.value("mock_outputs");
    const path = block.value("config_path") ?? "";
    const skip = block.value("skip_outputs");
    if (path === "")
        throw (0,_edges_js__WEBPACK_IMPORTED_MODULE_7__/* .emptyPath */ .t6)(block.rangeOf("config_path"));
    if (typeof path !== "string")
        return notKnown;
    const target = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .resolveFrom */ .dx)(configuration.directory, path);
    const units = skip === true ? undefined : (0,_edges_js__WEBPACK_IMPORTED_MODULE_7__/* .stackUnitsAt */ .T4)(target, evaluation)?.filter(({ isNested }) => !isNested);
    if (skip !== true)
        for (const { directory } of units ?? [{ directory: target }])
            evaluation.outputsRead.add(directory);
    if (run === undefined)
        return skip === true ? (block.value("mock_outputs") ?? notKnown) : notKnown;
    if (Object.keys(block.schema.attributes).some((name) => (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_3__/* .findUnknown */ .IX)(block.value(name) ?? _hcl_values_js__WEBPACK_IMPORTED_MODULE_3__/* .NULL */ .Cq)))
        return notKnown;
    if (skip === true)
        return mocksAllowed(block, run) ? block.value("mock_outputs") : undefined;
    const asked = { block, layer, run, range, optional: optional || layer.expectsFailure(range) };
    const unfetched = (units?.map(({ directory }) => directory) ?? [target]).flatMap((directory) => {
        const configPath = (0,_parse_config_files_js__WEBPACK_IMPORTED_MODULE_6__/* .configFileAt */ .eS)(tree, directory);
        if (tree.kind(configPath) !== "file")
            throw (0,_edges_js__WEBPACK_IMPORTED_MODULE_7__/* .missingUnit */ .NC)(directory, block.rangeOf("config_path"));
        return run.host.outputs(configPath) === undefined ? [configPath] : [];
    });
    for (const configPath of unfetched)
        run.pending.add(configPath);
    if (unfetched.length > 0)
        return notKnown;
    return units ? ofStack(asked, units) : ofUnit({ ...asked, configPath: (0,_parse_config_files_js__WEBPACK_IMPORTED_MODULE_6__/* .configFileAt */ .eS)(tree, target) });
}
/** All of the block counts, since its mocks may stand in. So do the names that a stack gives its units. */
function outputsSymbol(block, { evaluation, configuration }) {
    const path = block.value("config_path");
    const units = typeof path === "string" ? (0,_edges_js__WEBPACK_IMPORTED_MODULE_7__/* .stackUnitsAt */ .T4)((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .resolveFrom */ .dx)(configuration.directory, path), evaluation) : [];
    const context = [
        configuration.directory,
        ...Object.keys(block.schema.attributes).map((name) => block.value(name) ?? _hcl_values_js__WEBPACK_IMPORTED_MODULE_3__/* .NULL */ .Cq),
        ...(units ?? []).flatMap(({ name, directory }) => [name, directory]),
    ];
    return (0,_hcl_symbols_js__WEBPACK_IMPORTED_MODULE_2__/* .namedSymbol */ .ub)(`the outputs of dependency "${block.name}"`, { operator: "#outputs", operands: [], context });
}
function ofUnit(request) {
    const { run, configPath } = request;
    const state = run.host.outputs(configPath) ?? new Map();
    const planned = run.host.plannedOutputs?.(configPath);
    if (planned)
        return withPlan(request, planned, state);
    return state.size === 0 ? withoutState(request) : withState(request, state);
}
/** A stack's outputs and mocks are keyed by unit name. Read whole, they leave out a unit that has none. */
function ofStack(asked, units) {
    const { block, layer, run } = asked;
    const paths = new Map(units.map(({ name, directory }) => [name, (0,_parse_config_files_js__WEBPACK_IMPORTED_MODULE_6__/* .configFileAt */ .eS)(layer.evaluation.shared.tree, directory)]));
    const mocks = (0,_section_js__WEBPACK_IMPORTED_MODULE_9__/* .entriesOf */ .Mc)(block.value("mock_outputs"));
    const hasOutputs = (path) => {
        const planned = run.host.plannedOutputs?.(path);
        return (planned ? planned.values.size + planned.unknown.size : (run.host.outputs(path)?.size ?? 0)) > 0;
    };
    return (0,_hcl_scope_js__WEBPACK_IMPORTED_MODULE_1__/* .lookup */ .$I)(() => [...paths].filter(([name, path]) => mocks.has(name) || hasOutputs(path)).map(([name]) => name), (name, range) => {
        const configPath = paths.get(name);
        const forUnit = {
            schema: block.schema,
            name: block.name,
            value: (attribute) => (attribute === "mock_outputs" ? mocks.get(name) : block.value(attribute)),
            rangeOf: (attribute) => block.rangeOf(attribute),
            blocks: () => [],
        };
        return configPath === undefined ? undefined : ofUnit({ ...asked, block: forUnit, configPath, range });
    });
}
/** An output that the plan does not know yet stays as it is now, or else is its mock. No mock hides one that will be gone. */
function withPlan(request, planned, state) {
    const { block, layer, run } = request;
    const expected = new Map([...[...state].filter(([name]) => planned.unknown.has(name)), ...planned.values]);
    const mayMock = mocksAllowed(block, run) && (state.size === 0 || mergeStrategy(block) !== "no_merge");
    const mocks = (0,_section_js__WEBPACK_IMPORTED_MODULE_9__/* .entriesOf */ .Mc)(mayMock ? block.value("mock_outputs") : undefined);
    const standIns = new Map([...mocks].filter(([name]) => planned.unknown.has(name) && !expected.has(name)));
    noteUse(request, new Map(), false);
    return (0,_hcl_scope_js__WEBPACK_IMPORTED_MODULE_1__/* .lookup */ .$I)(() => new Set([
        ...expected.keys(),
        ...standIns.keys(),
        ...(state.size === 0 && mocks.size === 0 ? planned.unknown.keys() : []),
    ]), (name, range) => {
        const value = expected.get(name) ?? standIns.get(name);
        if (value !== undefined) {
            noteUse(request, new Map([[name, value]]), standIns.has(name));
            return value;
        }
        if (planned.unknown.has(name)) {
            // Also under `try`, whose other value would be reviewed and never applied.
            const fix = "Apply that unit first, or give the dependency block a mock for it.";
            return noteMissing({ ...request, range }, `will know its output "${name}" only once it is applied`, fix);
        }
        if (layer.expectsFailure(range))
            return undefined;
        const likely = (0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_4__/* .likelyName */ .m)(name, [...planned.values.keys(), ...planned.unknown.keys()]);
        const summary = `The dependency "${block.name}" (${request.configPath}) will have no output "${name}"`;
        const fix = likely ? `Did you mean "${likely}"?` : "Add it to that unit's module.";
        const ifNull = "Its value will be null, and a state keeps no such output. Read it with try(…, null).";
        throw new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG({ range, summary, fix: planned.nulls.has(name) ? ifNull : fix });
    });
}
/** A plan that will be applied may use only what `apply` may. */
function mocksAllowed(block, { host }) {
    const commands = (0,_section_js__WEBPACK_IMPORTED_MODULE_9__/* .itemsOf */ .S3)(block.value(ALLOWED_COMMANDS));
    const command = host.mockMissingState ? host.command : "apply";
    return commands.length === 0 || commands.includes(command) || command === "render";
}
function withoutState(request) {
    const { block, layer, run } = request;
    const mocks = block.value("mock_outputs");
    if (mocks !== undefined && run.host.mockMissingState && mocksAllowed(block, run)) {
        noteUse(request, (0,_section_js__WEBPACK_IMPORTED_MODULE_9__/* .entriesOf */ .Mc)(mocks), true);
        if (run.host.command !== "render" || !(0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(mocks))
            return mocks;
        const unmocked = (name, at) => layer.expectsFailure(at)
            ? undefined
            : noteMissing({ ...request, range: at }, `has no mock for "${name}"`, "Add it to mock_outputs.");
        return (0,_hcl_scope_js__WEBPACK_IMPORTED_MODULE_1__/* .lookup */ .$I)(() => mocks.entries.keys(), (name, at) => mocks.entries.get(name) ?? unmocked(name, at));
    }
    if (run.host.command === "render" && request.optional)
        return undefined;
    let fix = "Apply that unit first.";
    if (mocks === undefined)
        fix = "Apply that unit first, or give the dependency block mock_outputs to plan with.";
    else if (run.host.mockMissingState)
        fix = `Apply that unit first, or add "${run.host.command}" to ${ALLOWED_COMMANDS}.`;
    return noteMissing(request, "has no outputs yet", fix);
}
function withState(request, state) {
    const { block, layer, run } = request;
    const strategy = mergeStrategy(block);
    const commands = (0,_section_js__WEBPACK_IMPORTED_MODULE_9__/* .itemsOf */ .S3)(block.value(ALLOWED_COMMANDS));
    const allowed = run.host.mockMissingState && (commands.length === 0 || commands.includes(run.host.command));
    const mocks = (0,_section_js__WEBPACK_IMPORTED_MODULE_9__/* .entriesOf */ .Mc)(allowed && strategy !== "no_merge" ? block.value("mock_outputs") : undefined);
    noteUse(request, new Map(), false);
    return (0,_hcl_scope_js__WEBPACK_IMPORTED_MODULE_1__/* .lookup */ .$I)(() => new Set([...state.keys(), ...mocks.keys()]), (name, range) => {
        const [real, mock] = [state.get(name), mocks.get(name)];
        if (real === undefined && mock === undefined && !layer.expectsFailure(range)) {
            // The change that adds this reference may add the output too.
            const likely = (0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_4__/* .likelyName */ .m)(name, state.keys());
            const fix = likely ? `Did you mean "${likely}"? If not, apply that unit first.` : "Apply that unit first.";
            return noteMissing({ ...request, range }, `has no output "${name}" yet`, fix);
        }
        if (mock === undefined || !(strategy === "shallow" ? real === undefined : addsKeys(mock, real))) {
            if (real !== undefined)
                noteUse(request, new Map([[name, real]]), false);
            return real;
        }
        const value = real === undefined ? mock : (0,_merge_js__WEBPACK_IMPORTED_MODULE_8__/* .mergeDeeply */ .w)(mock, real, "replace");
        noteUse(request, new Map([[name, value]]), true);
        return value;
    });
}
/** Whether a mock has a key, at any depth of maps, that the real value lacks. */
function addsKeys(mock, real) {
    if (real === undefined)
        return true;
    return ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(mock) &&
        (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(real) &&
        [...mock.entries].some(([key, inner]) => addsKeys(inner, real.entries.get(key))));
}
function mergeStrategy(block) {
    const strategy = block.value(MERGE_STRATEGY) ?? (block.value("mock_outputs_merge_with_state") ? "shallow" : "no_merge");
    if (strategy === "no_merge" || strategy === "shallow" || strategy === "deep_map_only")
        return strategy;
    if (block.value("mock_outputs") === undefined)
        return "no_merge";
    const fix = "Use one of: no_merge, shallow, deep_map_only.";
    throw new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG({
        range: block.rangeOf(MERGE_STRATEGY),
        summary: "This is not a way to merge mocks with state",
        fix,
        fatal: true,
    });
}
function noteUse({ block, run, configPath }, outputs, mocked) {
    const key = `${block.name} ${configPath}`;
    const earlier = run.uses.get(key);
    run.uses.set(key, {
        name: block.name,
        configPath,
        mocked: mocked || (earlier?.mocked ?? false),
        outputs: new Map([...(earlier?.outputs ?? []), ...outputs]),
    });
}
function noteMissing({ block, run, configPath, range }, lack, fix) {
    const error = new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG({ range, summary: `The dependency "${block.name}" (${configPath}) ${lack}`, fix });
    if (!run.missing.has(configPath))
        run.missing.set(configPath, error);
    return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5)(`the outputs of dependency "${block.name}"`, range);
}


/***/ }),

/***/ 24495:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ documentOf)
/* harmony export */ });
/* harmony import */ var _hcl_scope_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83468);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28084);
/* harmony import */ var _parse_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50410);
/* harmony import */ var _dependency_outputs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71768);
/* harmony import */ var _edges_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87038);
/* harmony import */ var _section_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5231);






const FILE_KEYS = [...Object.keys(_parse_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .FILE */ .PW.attributes), ...Object.keys(_parse_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .FILE */ .PW.blocks ?? {})].filter((key) => key !== "include" && key !== "catalog");
/**
 * A configuration as one object: what `render` prints, what an exposed include shows, and what
 * `read_terragrunt_config` gives. Only the last holds the dependencies' outputs.
 */
function documentOf(file, layer, options = {}) {
    const dependency = (block, range) => {
        const outputs = options.withOutputs ? (0,_dependency_outputs_js__WEBPACK_IMPORTED_MODULE_3__/* .outputsOf */ .Y)(block, layer, range, true) : undefined;
        return describeBlock(block, {
            name: block.name,
            inputs: _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .NULL */ .Cq,
            outputs: outputs === undefined ? _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .NULL */ .Cq : (0,_hcl_scope_js__WEBPACK_IMPORTED_MODULE_0__/* .force */ .s$)(outputs, range),
        });
    };
    return (0,_hcl_scope_js__WEBPACK_IMPORTED_MODULE_0__/* .lookup */ .$I)(() => FILE_KEYS, (key, range) => {
        if (Object.hasOwn(_parse_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .FILE */ .PW.attributes, key))
            return attributeValue(file, key);
        if (!FILE_KEYS.includes(key))
            return undefined;
        const blocks = file.blocks(key);
        const [only] = blocks;
        switch (key) {
            case "locals":
                return localsOf(layer);
            case "dependency":
                return byName(blocks, (block) => dependency(block, range));
            case "dependencies":
                return only ? (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)([["paths", (0,_edges_js__WEBPACK_IMPORTED_MODULE_4__/* .renderedPaths */ .W4)(file, layer.configuration)]]) : _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .NULL */ .Cq;
            case "feature":
                return byName(blocks, describeLabelled);
            case "generate":
                return byName(blocks, describeBlock);
            case "terraform":
                return only && describeTerraform(only);
            case "errors":
                return only && describeErrors(only);
            default:
                return only && describeBlock(only);
        }
    });
}
function localsOf(layer) {
    const [locals] = layer.root.written("locals");
    if (locals === undefined || locals.body.attributes.size === 0)
        return _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .NULL */ .Cq;
    return (0,_hcl_scope_js__WEBPACK_IMPORTED_MODULE_0__/* .lookup */ .$I)(() => locals.body.attributes.keys(), (name) => {
        const value = locals.valueOrNull(name);
        return value === undefined ? undefined : (0,_section_js__WEBPACK_IMPORTED_MODULE_5__/* .untyped */ .yz)(value);
    });
}
function attributeValue(section, name) {
    const { type, unset = _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .NULL */ .Cq } = section.schema.attributes[name] ?? {};
    const value = section.value(name);
    if (value === undefined)
        return unset === "omitted" ? undefined : unset;
    return type === "mapping" ? (0,_section_js__WEBPACK_IMPORTED_MODULE_5__/* .untyped */ .yz)(value) : value;
}
function describeBlock(block, more = {}) {
    const entries = new Map(Object.entries(more));
    for (const [name, { renderedAs = name }] of Object.entries(block.schema.attributes)) {
        const value = attributeValue(block, name);
        if (value !== undefined)
            entries.set(renderedAs, value);
    }
    return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)(entries);
}
function describeLabelled(block) {
    return describeBlock(block, { name: block.name });
}
function byName(blocks, describe) {
    return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)(blocks.map((block) => [block.name, describe(block)]));
}
function describeTerraform(block) {
    const types = Object.keys(block.schema.blocks ?? {});
    return describeBlock(block, Object.fromEntries(types.map((type) => [type, byName(block.blocks(type), describeLabelled)])));
}
function describeErrors(block) {
    const [retry, ignore] = [block.blocks("retry").map(describeLabelled), block.blocks("ignore").map(describeLabelled)];
    const entries = [["retry", retry.length > 0 ? (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .tuple */ .PV)(retry) : _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .NULL */ .Cq]];
    if (ignore.length > 0)
        entries.push(["ignore", (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .tuple */ .PV)(ignore)]);
    return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)(entries);
}


/***/ }),

/***/ 87038:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dp: () => (/* binding */ directoryAt),
/* harmony export */   NC: () => (/* binding */ missingUnit),
/* harmony export */   OJ: () => (/* binding */ dependencyEdges),
/* harmony export */   T4: () => (/* binding */ stackUnitsAt),
/* harmony export */   W4: () => (/* binding */ renderedPaths),
/* harmony export */   t6: () => (/* binding */ emptyPath)
/* harmony export */ });
/* harmony import */ var _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66884);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28084);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56174);
/* harmony import */ var _parse_config_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22525);
/* harmony import */ var _evaluation_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67872);
/* harmony import */ var _section_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5231);
/* harmony import */ var _unknowns_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31889);







/**
 * What a unit must wait for. As in Terragrunt, a `dependency` that is overridden under a shallow merge still orders
 * the two units. An edge that cannot be worked out is added to `faults`, and the others are still given.
 */
function dependencyEdges(configuration, faults) {
    const ofBlock = (block) => {
        const path = (0,_evaluation_js__WEBPACK_IMPORTED_MODULE_4__/* .collecting */ .HI)(faults, () => block.value("config_path") ?? "");
        return path === undefined ? [] : [{ path, range: block.rangeOf("config_path"), block }];
    };
    const ofEnabled = (block) => (0,_evaluation_js__WEBPACK_IMPORTED_MODULE_4__/* .collecting */ .HI)(faults, () => isEnabled(block)) === false ? [] : ofBlock(block);
    const ofFile = (file) => {
        let mentions = (0,_evaluation_js__WEBPACK_IMPORTED_MODULE_4__/* .collecting */ .HI)(faults, () => listedIn(file));
        for (const block of file.blocks("dependency")) {
            mentions ??= [];
            mentions.push(...ofEnabled(block));
        }
        return mentions;
    };
    const { evaluation, merged, includes } = configuration;
    const inherits = includes.some(({ layer: { root } }) => root.blocks("dependency").length + root.blocks("dependencies").length > 0);
    const mentions = inherits
        ? [...inherit(configuration, ofFile, ofBlock), ...merged.blocks("dependency").flatMap(ofEnabled)]
        : (ofOwnFiles(configuration, ofFile) ?? []);
    const edges = new Map();
    for (const { path, range, block } of mentions) {
        if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(path))
            (0,_evaluation_js__WEBPACK_IMPORTED_MODULE_4__/* .addFault */ .ym)(faults, (0,_unknowns_js__WEBPACK_IMPORTED_MODULE_6__/* .undecided */ .oo)("which unit this depends on", path, range));
        if (path === "" && block && merged.blocks("dependency").includes(block)) {
            (0,_evaluation_js__WEBPACK_IMPORTED_MODULE_4__/* .addFault */ .ym)(faults, emptyPath(range));
        }
        for (const option of (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(path) ? (path.options ?? []) : [path]) {
            if (typeof option !== "string" || option === "")
                continue;
            const absolute = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveFrom */ .dx)(configuration.directory, option);
            const units = (0,_evaluation_js__WEBPACK_IMPORTED_MODULE_4__/* .collecting */ .HI)(faults, () => stackUnitsAt(absolute, evaluation) ?? [{ directory: absolute }]) ?? [];
            for (const { directory } of units)
                if (!edges.has(directory))
                    edges.set(directory, { path: directory, range });
        }
    }
    return [...edges.values()];
}
/** The units of the stack that a dependency's path names, if it names one. */
function stackUnitsAt(path, evaluation) {
    const { tree, stacks } = evaluation.shared;
    const file = (0,_parse_config_files_js__WEBPACK_IMPORTED_MODULE_3__/* .stackFileOf */ .Nu)(tree, path);
    return file === undefined ? undefined : stacks.units(file, evaluation);
}
function ofOwnFiles({ own, autoinclude }, ofFile) {
    const [mentions, added] = [ofFile(own.root), autoinclude && ofFile(autoinclude.root)];
    return added ? [...(mentions ?? []), ...added] : mentions;
}
function isEnabled(block) {
    const enabled = block.value("enabled");
    if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(enabled))
        throw (0,_unknowns_js__WEBPACK_IMPORTED_MODULE_6__/* .undecided */ .oo)("whether this dependency is enabled", enabled, block.rangeOf("enabled"));
    return enabled !== false;
}
function listedIn(file) {
    const block = file.blocks("dependencies")[0];
    return block && (0,_section_js__WEBPACK_IMPORTED_MODULE_5__/* .itemsOf */ .S3)(block.value("paths")).map((path) => ({ path, range: block.rangeOf("paths") }));
}
/** Terragrunt's merge of the list of dependencies, which follows neither strategy's usual rule. */
function inherit(files, ofFile, ofBlock) {
    const { own, autoinclude, includes } = files;
    let mentions = ofOwnFiles(files, ofFile);
    const ownBlocks = [own, autoinclude].flatMap((file) => file?.root.blocks("dependency") ?? []);
    const overriding = new Set(ownBlocks.map(({ name }) => name));
    for (const { layer, strategy } of includes.toReversed()) {
        if (strategy === "no_merge")
            continue;
        const inherited = ofFile(layer.root);
        const blocks = layer.root.blocks("dependency");
        if (mentions === undefined || inherited === undefined)
            mentions ??= inherited;
        else if (strategy === "shallow")
            mentions = [...inherited, ...without(mentions, inherited)];
        else {
            const kept = blocks.filter(({ name }) => !overriding.has(name)).flatMap(ofBlock);
            mentions = [...kept, ...without(inherited, blocks.flatMap(ofBlock)), ...mentions];
        }
        for (const { name } of blocks)
            overriding.add(name);
    }
    return mentions ?? [];
}
function without(mentions, others) {
    return mentions.filter(({ path }) => !others.some((other) => other.path === path));
}
/** The `paths` of the `dependencies` block in a rendered configuration. */
function renderedPaths(file, configuration) {
    const ofBlock = (block) => [
        { path: block.value("config_path") ?? "", range: block.rangeOf("config_path") },
    ];
    const mentions = file === configuration.merged ? inherit(configuration, listedIn, ofBlock) : (listedIn(file) ?? []);
    return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .list */ .p_)(mentions.map(({ path }) => path), "string");
}
/** The directory of the unit that an edge points to. */
function directoryAt(tree, path) {
    return /\.(hcl|json)$/.test(path) && tree.kind(path) !== "directory" ? (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .gN)(path) : path;
}
function emptyPath(range) {
    return new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG({
        range,
        summary: "config_path is empty",
        fix: "Give the dependency's path, or set enabled = false.",
    });
}
function missingUnit(path, range) {
    return new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG({
        range,
        summary: `There is no unit at ${path}`,
        fix: "Correct the path, or remove the dependency.",
    });
}


/***/ }),

/***/ 67872:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GH: () => (/* binding */ startOf),
/* harmony export */   HI: () => (/* binding */ collecting),
/* harmony export */   JN: () => (/* binding */ Evaluation),
/* harmony export */   ZE: () => (/* binding */ sameFault),
/* harmony export */   hD: () => (/* binding */ locationOf),
/* harmony export */   ym: () => (/* binding */ addFault)
/* harmony export */ });
/* harmony import */ var _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66884);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28084);
/* harmony import */ var _tree_recording_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68283);
/* harmony import */ var _any_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64202);




/** The evaluation of one unit, or of one file that it reads, with all that it turns out to rest on. */
class Evaluation {
    shared;
    /** The unit's configuration file, then the files that `read_terragrunt_config` led through to get here. */
    chain;
    tree;
    assumptions;
    fallbackReasons = [];
    /** The paths of the dependencies whose outputs were read. */
    outputsRead = new Set();
    /** The files that sops decrypts. For a partly known path, the folder that it lies in, with a closing slash. */
    decrypted = new Set();
    /** Only a symbolic evaluation has any. */
    effects;
    /** Where it has taken a variable or a feature flag at the value that it has here, if anywhere. */
    environmentUses;
    /** Set once the result would differ for another unit. */
    specificToUnit = false;
    /** `read_terragrunt_config` results that hold for this unit alone, by path. */
    unitReads;
    constructor(shared, chain, unitReads = new Map()) {
        this.unitReads = unitReads;
        this.shared = shared;
        this.chain = chain;
        this.tree = new _tree_recording_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .RecordingTree */ .q(shared.tree);
        this.assumptions = { uses: 0, decided: false, bothBranches: shared.pass === "both-branches" };
    }
    /** Hands out a value that is certain in a run, but only the likeliest one in discovery. */
    assume(value, range) {
        if (this.shared.run)
            return value;
        this.assumptions.uses++;
        return this.shared.pass === "no-defaults" ? (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5)("the environment of the run", range) : value;
    }
    /** Hands out the value of a variable or a feature flag. */
    fromEnvironment(value, range) {
        this.noteEnvironmentUse(range.file);
        return this.shared.pass === "any-environment" ? (0,_any_value_js__WEBPACK_IMPORTED_MODULE_3__/* .anyValueLike */ .zl)(value, range) : value;
    }
    /** Gives a file's parse. A stack may have put a variable's value into it, which only impact asks about. */
    parse(path, schema) {
        const { commands, pass } = this.shared;
        const parsed = this.shared.parse(path, schema);
        const varied = commands || pass === "any-environment" ? parsed?.inAnyEnvironment?.() : undefined;
        if (varied === undefined)
            return parsed;
        this.noteEnvironmentUse("untraced");
        return pass === "any-environment" ? varied : parsed;
    }
    noteEnvironmentUse(use) {
        this.environmentUses ??= new Set();
        this.environmentUses.add(use);
    }
    /** Notes something that only Terragrunt itself can work out, and stands in for its value. */
    leaveToTerragrunt(feature, range) {
        this.#noteFallback({ feature, ...locationOf(range) });
        return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5)(`the value of ${feature}`, range);
    }
    note(effect) {
        this.effects ??= new Set();
        this.effects.add(effect);
    }
    /** Takes on what a file that this one reads rests on. */
    absorb(other) {
        this.#restOn(other);
        if (other.environmentUses)
            this.noteEnvironmentUse("untraced");
    }
    /** Takes on what attributes of its own files rest on, which were evaluated apart. */
    adopt(other) {
        this.#restOn(other);
        if (other.environmentUses)
            for (const use of other.environmentUses)
                this.noteEnvironmentUse(use);
    }
    #restOn(other) {
        this.tree.replay(other.tree);
        this.assumptions.uses += other.assumptions.uses;
        this.assumptions.decided ||= other.assumptions.decided;
        this.specificToUnit ||= other.specificToUnit;
        for (const reason of other.fallbackReasons)
            this.#noteFallback(reason);
        for (const path of other.outputsRead)
            this.outputsRead.add(path);
        for (const path of other.decrypted)
            this.decrypted.add(path);
        if (other.effects)
            for (const effect of other.effects)
                this.note(effect);
    }
    #noteFallback(reason) {
        if (!this.fallbackReasons.some(({ feature }) => feature === reason.feature))
            this.fallbackReasons.push(reason);
    }
}
function locationOf(range) {
    return { file: range.file.path, line: (0,_hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .positionOf */ .df)(range).line };
}
/** The place for a fault that concerns a whole file, which may not even exist. */
function startOf(path) {
    const file = { path, text: "" };
    return { file, start: 0, end: 0 };
}
/** Runs `action`, and adds any fault in the configuration to `faults` instead of throwing it. */
function collecting(faults, action) {
    try {
        return action();
    }
    catch (error) {
        if (!(error instanceof _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG))
            throw error;
        addFault(faults, error);
        return undefined;
    }
}
function addFault(faults, fault) {
    if (!faults.some((other) => sameFault(other, fault)))
        faults.push(fault);
}
function sameFault(a, b) {
    return a.summary === b.summary && a.range.start === b.range.start && a.range.file.path === b.range.file.path;
}


/***/ }),

/***/ 88844:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ exclusionOf)
/* harmony export */ });
/* harmony import */ var _typed_attributes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69344);

function exclusionOf(file) {
    if ((0,_typed_attributes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt)(file, "skip"))
        return { actions: ["all"], excludeDependencies: false, noRun: true };
    const [block] = file.blocks("exclude");
    if (!(0,_typed_attributes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt)(block, "if"))
        return undefined;
    return {
        actions: (0,_typed_attributes_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te)(block, "actions"),
        excludeDependencies: (0,_typed_attributes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt)(block, "exclude_dependencies") ?? false,
        noRun: (0,_typed_attributes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt)(block, "no_run") ?? false,
    };
}


/***/ }),

/***/ 34576:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ ANY_ENVIRONMENT_FUNCTIONS)
/* harmony export */ });
/* harmony import */ var _hcl_unknowns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17317);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28084);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56174);
/* harmony import */ var _any_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64202);
/* harmony import */ var _caller_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22051);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(84342);






const TAKES_A_FILE = /^(file(?!set|exists)\w*|templatefile|read_\w+|sops_decrypt_file|mark_as_read)$/;
const FROM_THE_UNIT = /^(read_|mark_|sops_)/;
/** Beyond this many, the files still count, but are not opened to see which others they lead to. */
const MAX_OPENED = 32;
function onEachFile(run) {
    return (args, call) => {
        const [written, ...rest] = args;
        if (typeof written !== "string" || !written.includes(_any_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ANY_NAME */ .dA))
            return run(args, call);
        // A path that comes whole from outside points to no folder of the repository.
        if (written === _any_value_js__WEBPACK_IMPORTED_MODULE_3__/* .ANY_NAME */ .dA)
            return (0,_caller_js__WEBPACK_IMPORTED_MODULE_4__/* .notYetKnown */ .z6)(call);
        const { tree, configuration } = (0,_caller_js__WEBPACK_IMPORTED_MODULE_4__/* .layerOf */ .ZZ)(call);
        const path = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveFrom */ .dx)(FROM_THE_UNIT.test(call.name) ? configuration.directory : call.scope.directory, written);
        // Kept as written, to show that the text has narrowed its folder down.
        tree.probes.add(path);
        const files = (0,_any_value_js__WEBPACK_IMPORTED_MODULE_3__/* .filesLike */ .Dk)(path, tree);
        if (files.length === 0 || files.length > MAX_OPENED)
            return (0,_caller_js__WEBPACK_IMPORTED_MODULE_4__/* .notYetKnown */ .z6)(call);
        return (0,_hcl_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .acrossOptions */ .an)(call.range, [(0,_hcl_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)((0,_caller_js__WEBPACK_IMPORTED_MODULE_4__/* .notYetKnown */ .z6)(call), files)], (file) => run([...file, ...rest], call));
    };
}
/** Paths are built with `join` too, whose parts lie in a list. */
function onEachItem(run) {
    return (args, call) => {
        const [separator = "", list, ...more] = args;
        if (!(0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isSequence */ .wZ)(list))
            return run(args, call);
        return (0,_hcl_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .acrossOptions */ .an)(call.range, list.items, (items) => run([separator, (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .tuple */ .PV)([...items]), ...more], call));
    };
}
/** Terragrunt's functions, for paths that hold `ANY_NAME`. */
const ANY_ENVIRONMENT_FUNCTIONS = {
    get(name) {
        const run = _table_js__WEBPACK_IMPORTED_MODULE_5__/* .FUNCTIONS */ .A.get(name);
        if (run && name === "join")
            return onEachItem(run);
        return run && TAKES_A_FILE.test(name) ? onEachFile(run) : run;
    },
    keys: () => _table_js__WEBPACK_IMPORTED_MODULE_5__/* .FUNCTIONS */ .A.keys(),
};


/***/ }),

/***/ 22051:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TE: () => (/* binding */ lookUp),
/* harmony export */   Tl: () => (/* binding */ leaveToTerragrunt),
/* harmony export */   ZZ: () => (/* binding */ layerOf),
/* harmony export */   z6: () => (/* binding */ notYetKnown)
/* harmony export */ });
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28084);
/* harmony import */ var _host_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74932);
/* harmony import */ var _layer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95549);



/** The file in which a call stands. */
function layerOf({ scope: { host }, name }) {
    if (host instanceof _layer_js__WEBPACK_IMPORTED_MODULE_2__/* .Layer */ .W)
        return host;
    throw new Error(`${name}() was called outside a Terragrunt configuration`);
}
function notYetKnown({ name, range }) {
    return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)(`the value of ${name}()`, range);
}
/** Unknown in discovery, and in a run until the host has fetched it. */
function lookUp(lookup, call, faultOf) {
    const { evaluation } = layerOf(call);
    const { run } = evaluation.shared;
    const result = run?.host.lookUp(lookup);
    switch (result?.kind) {
        case undefined:
            run?.lookups.set((0,_host_js__WEBPACK_IMPORTED_MODULE_1__/* .lookupKey */ .k)(lookup), lookup);
            return notYetKnown(call);
        case "found":
            return result.text;
        case "failed":
            throw faultOf(result.error);
        case "unavailable":
            return evaluation.leaveToTerragrunt(`${call.name}() (${result.reason})`, call.range);
    }
}
/** Stands in for a function that only Terragrunt can evaluate. */
const leaveToTerragrunt = (_, call) => layerOf(call).evaluation.leaveToTerragrunt(`${call.name}()`, call.range);


/***/ }),

/***/ 84342:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ FUNCTIONS)
});

// EXTERNAL MODULE: ./packages/core/src/hcl/diagnostics.ts
var diagnostics = __webpack_require__(66884);
// EXTERNAL MODULE: ./packages/core/src/hcl/functions/define.ts
var functions_define = __webpack_require__(40951);
// EXTERNAL MODULE: ./packages/core/src/hcl/functions/library.ts + 8 modules
var library = __webpack_require__(71775);
// EXTERNAL MODULE: ./packages/core/src/hcl/unknowns.ts
var unknowns = __webpack_require__(17317);
// EXTERNAL MODULE: ./packages/core/src/hcl/values.ts
var values = __webpack_require__(28084);
// EXTERNAL MODULE: ./packages/core/src/terraform/version-constraint.ts
var version_constraint = __webpack_require__(86999);
// EXTERNAL MODULE: ./packages/core/src/text/nearest.ts
var nearest = __webpack_require__(89496);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/defaults.ts
var defaults = __webpack_require__(9084);
// EXTERNAL MODULE: ./packages/core/src/text/maps.ts
var maps = __webpack_require__(85303);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/configuration.ts + 1 modules
var eval_configuration = __webpack_require__(53108);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/evaluation.ts
var eval_evaluation = __webpack_require__(67872);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/iam-role.ts
var iam_role = __webpack_require__(80362);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/unknowns.ts
var eval_unknowns = __webpack_require__(31889);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/functions/caller.ts
var caller = __webpack_require__(22051);
;// CONCATENATED MODULE: ./packages/core/src/terragrunt/eval/functions/aws.ts









const roleFinders = new WeakMap();
/**
 * As in Terragrunt, a call in the unit's own file is made as the unit's role, and one in an included or read file as
 * the role that this file itself names. The role may rest on such a call, so it is worked out apart, without one.
 */
function roleAt(layer, flags) {
    const { configuration, evaluation } = layer;
    if (evaluation.shared.findsRole || flags?.arn)
        return (0,iam_role/* chooseRole */.uc)({}, flags);
    const finder = (0,maps/* getOrAdd */.P)(roleFinders, configuration, () => {
        const shared = { ...evaluation.shared, findsRole: true, readConfigs: new Map() };
        return new eval_configuration/* Configuration */.V(new eval_evaluation/* Evaluation */.JN(shared, evaluation.chain), configuration.path);
    });
    const file = layer === configuration.own ? finder.merged : finder.layers.find(({ path }) => path === layer.path)?.root;
    const unknown = iam_role/* ROLE_ATTRIBUTES */.$4.map((name) => file?.value(name)).find(values/* isUnknown */.t8);
    evaluation.absorb(finder.evaluation);
    return unknown ?? (file && (0,iam_role/* iamRoleOf */.J3)(file, flags));
}
function ofIdentity(field) {
    return (0,functions_define.fn)([], (_, call) => {
        const layer = (0,caller/* layerOf */.ZZ)(call);
        const { run } = layer.evaluation.shared;
        if (!run)
            return (0,caller/* notYetKnown */.z6)(call);
        const role = roleAt(layer, run.host.roleFlags);
        if (role && "reason" in role)
            return (0,caller/* notYetKnown */.z6)(call);
        return (0,caller/* lookUp */.TE)({ kind: "aws", field, role }, call, (error) => new diagnostics/* ValueError */.Qp(error, "Sign in to AWS, and try again."));
    });
}
const accountId = ofIdentity("accountId");
const AWS_FUNCTIONS = {
    get_aws_account_id: (args, call) => (0,eval_unknowns/* asAccountId */.FI)(accountId(args, call)),
    get_aws_account_alias: ofIdentity("accountAlias"),
    get_aws_caller_identity_arn: ofIdentity("arn"),
    get_aws_caller_identity_user_id: ofIdentity("userId"),
};

// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/named-paths.ts
var named_paths = __webpack_require__(91556);
;// CONCATENATED MODULE: ./packages/core/src/terragrunt/eval/functions/environment.ts






const QUIET = "--terragrunt-quiet";
const GLOBAL_CACHE = "--terragrunt-global-cache";
const NO_CACHE = "--terragrunt-no-cache";
const OPTIONS = [QUIET, GLOBAL_CACHE, NO_CACHE];
function getEnv(name, fallback, call) {
    if (name === "")
        throw new diagnostics/* ValueError */.Qp("the variable's name is empty", "Name the variable.");
    const layer = (0,caller/* layerOf */.ZZ)(call);
    const { evaluation } = layer;
    const { invocation, run } = evaluation.shared;
    const value = Object.hasOwn(invocation.env, name) ? invocation.env[name] : undefined;
    if (value !== undefined)
        return evaluation.fromEnvironment(value, call.range);
    if (fallback !== undefined)
        return evaluation.fromEnvironment(evaluation.assume(fallback, call.range), call.range);
    if (run === undefined && !layer.expectsFailure(call.range)) {
        return (0,eval_unknowns/* externalValue */.Pi)(`the unset variable ${name}`, call.range, name);
    }
    // Under `try`, failing is how the author gives a default.
    const assumed = evaluation.fromEnvironment(evaluation.assume("", call.range), call.range);
    if ((0,values/* isUnknown */.t8)(assumed))
        return assumed;
    throw new diagnostics/* ValueError */.Qp(`the variable ${name} is not set`, "Set it, or pass a default as the second argument.");
}
function runCommand(args, directory, run) {
    const start = args.findIndex((arg) => !OPTIONS.includes(arg));
    if (start === -1)
        throw new diagnostics/* ValueError */.Qp("there is no command", "Pass the program, then its arguments.");
    const [options, argv] = [args.slice(0, start), args.slice(start)];
    if (options.includes(GLOBAL_CACHE) && options.includes(NO_CACHE)) {
        throw new diagnostics/* ValueError */.Qp(`${GLOBAL_CACHE} and ${NO_CACHE} contradict each other`, "Keep one.");
    }
    const key = options.includes(NO_CACHE)
        ? undefined
        : JSON.stringify([options.includes(GLOBAL_CACHE) || directory, argv]);
    const cached = key === undefined ? undefined : run.commandOutputs.get(key);
    if (cached !== undefined)
        return cached;
    const result = run.host.runCommand({ argv, directory, quiet: options.includes(QUIET) });
    if (!result.ok)
        throw new diagnostics/* ValueError */.Qp(result.error, `Run it in ${directory} to see why.`);
    const output = result.stdout.replace(/\n$/, "");
    if (key !== undefined)
        run.commandOutputs.set(key, output);
    return output;
}
const runCmd = (args, call) => {
    const { evaluation, configuration } = (0,caller/* layerOf */.ZZ)(call);
    const { run } = evaluation.shared;
    const { directory } = configuration;
    if (run)
        return (0,functions_define/* variadic */.Oe)([], functions_define/* text */.Qq, (_, words) => runCommand(words, directory, run))(args, call);
    // Estates older than get_repo_root() build all their paths on this command, whose answer is known.
    if (args.filter((arg) => !OPTIONS.includes(arg)).join(" ") === "git rev-parse --show-toplevel")
        return evaluation.tree.root;
    (0,named_paths/* noteCommandPaths */.u)(evaluation, args, [directory]);
    return (0,eval_unknowns/* externalValue */.Pi)("the output of run_cmd()", call.range);
};
function fromInvocation(pick) {
    return (0,functions_define.fn)([], (_, call) => {
        const { evaluation } = (0,caller/* layerOf */.ZZ)(call);
        return evaluation.assume(pick(evaluation.shared.invocation), call.range);
    });
}
const ENVIRONMENT_FUNCTIONS = {
    get_env: (0,functions_define/* variadic */.Oe)([functions_define/* text */.Qq], functions_define/* text */.Qq, ([name], [fallback], call) => getEnv(name, fallback, call), 1),
    run_cmd: runCmd,
    get_platform: fromInvocation(({ platform }) => platform),
    get_terraform_command: fromInvocation(({ command }) => command),
    get_terraform_cli_args: fromInvocation(({ args }) => (0,values/* stringList */.Yn)(args)),
    get_terragrunt_source_cli_flag: (0,functions_define.fn)([], (_, call) => (0,caller/* layerOf */.ZZ)(call).evaluation.shared.invocation.sourceOverride ?? ""),
};

// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(53916);
// EXTERNAL MODULE: ./packages/core/src/hcl/convert.ts
var convert = __webpack_require__(5995);
// EXTERNAL MODULE: ./packages/core/src/hcl/evaluate.ts + 2 modules
var evaluate = __webpack_require__(66442);
// EXTERNAL MODULE: ./packages/core/src/hcl/functions/paths.ts
var paths = __webpack_require__(17834);
// EXTERNAL MODULE: ./packages/core/src/hcl/json.ts
var hcl_json = __webpack_require__(96988);
// EXTERNAL MODULE: ./packages/core/src/hcl/parser.ts + 2 modules
var parser = __webpack_require__(4457);
// EXTERNAL MODULE: ./packages/core/src/hcl/scope.ts
var hcl_scope = __webpack_require__(83468);
// EXTERNAL MODULE: ./packages/core/src/text/paths.ts
var text_paths = __webpack_require__(56174);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/config-files.ts
var config_files = __webpack_require__(22525);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/document.ts
var eval_document = __webpack_require__(24495);
// EXTERNAL MODULE: ./packages/core/src/hcl/functions/glob.ts
var glob = __webpack_require__(72886);
// EXTERNAL MODULE: ./packages/core/src/hcl/functions/regex.ts
var functions_regex = __webpack_require__(49261);
// EXTERNAL MODULE: ./packages/core/src/hcl/limits.ts
var limits = __webpack_require__(59290);
;// CONCATENATED MODULE: ./packages/core/src/terragrunt/eval/functions/mark-glob.ts











const BOUNDARY = "--terragrunt-boundary";
const WILD = /[*?[{\\]/;
const TOKEN = /\\.|\*\*+|\[[^\]]+\]|./gsu;
/** Patterns to which `fileset` gives the same matches, or more. */
const AS_IN_FILESET = /^(?:(?:\*\*|(?:[\w.?-]|\*(?!\*))+)(?:\/|$))+$/;
/** `mark_glob_as_read`: the absolute paths of the files that match. It starts from the unit, even in an included file. */
const markGlobAsRead = (args, call) => {
    const { tree, configuration } = (0,caller/* layerOf */.ZZ)(call);
    const { directory } = configuration;
    const last = args.at(-1);
    if ((0,values/* isUnknown */.t8)(last)) {
        const { variables, functions, host } = call.scope;
        (0,paths/* reportUnknownRead */.lB)(last.prefix.split(WILD, 1)[0] ?? "", {
            ...call,
            scope: { variables, functions, host, directory },
        });
        return (0,unknowns/* derived */.un)(last);
    }
    if (last === undefined)
        throw new diagnostics/* ValueError */.Qp("it needs a pattern", 'Write one like "*.yaml".');
    const segments = (0,convert/* asString */.oJ)(last).split("/");
    const firstWild = segments.findIndex((segment) => WILD.test(segment));
    const wild = firstWild === -1 ? "" : segments.splice(firstWild).join("/");
    const base = (0,text_paths/* resolveFrom */.dx)(directory, segments.length === 0 ? "." : segments.join("/") || "/");
    const flags = args.slice(0, -1);
    if (!flags.some(values/* isUnknown */.t8))
        checkBoundary(base, flags.map(convert/* asString */.oJ), call);
    const covered = (0,paths/* coveredPath */.wC)(base, call);
    if ((0,values/* isUnknown */.t8)(covered))
        return covered;
    if (wild !== "")
        tree.noteGlob(base, AS_IN_FILESET.test(wild) ? wild : "**");
    const found = wild === "" ? [base].filter((path) => tree.kind(path) === "file") : walk(tree.unrecorded, base, wild);
    for (const path of found)
        tree.noteFile(path);
    return (0,values/* stringList */.Yn)(found);
};
/** A variable that is empty by mistake must not start a walk of the whole machine. */
function checkBoundary(base, flags, call) {
    const { tree, configuration } = (0,caller/* layerOf */.ZZ)(call);
    const given = new RegExp(`^${BOUNDARY}[=\0]([^\0]+)$`).exec(flags.join("\0"))?.[1];
    if (flags.length > 0 && given === undefined)
        throw new diagnostics/* ValueError */.Qp("it takes one pattern", `Before it, give only "${BOUNDARY}=FOLDER".`);
    const repository = tree.unrecorded.kind((0,posix_.join)(tree.root, ".git")) ? tree.root : "/";
    const boundary = given === undefined ? repository : (0,text_paths/* resolveFrom */.dx)(configuration.directory, given);
    if (!(0,posix_.join)(base, "/").startsWith((0,posix_.join)(boundary, "/")))
        throw new diagnostics/* ValueError */.Qp(`the pattern leads outside ${boundary}`, `Correct it, or give "${BOUNDARY}=FOLDER" first.`);
}
/** A symlink counts as a file, and is not entered. */
function walk(tree, base, pattern) {
    const matches = matcherFor(`/${pattern}`);
    const found = [];
    const visit = (folder, levels) => {
        for (const { name, kind } of tree.list((0,posix_.join)(base, folder)) ?? []) {
            const path = `${folder}/${name}`;
            if (kind === "directory" || kind === "submodule") {
                if (levels > 1)
                    visit(path, levels - 1);
            }
            else if (matches(path))
                (0,limits/* checkItems */.Hx)(found.push((0,posix_.join)(base, path)));
        }
    };
    visit("", pattern.includes("**") ? Infinity : pattern.split("/").length);
    return found;
}
/** Unlike in `fileset`, `**` is any text, so the slashes around it must both be there, unless it is the only wildcard. */
function matcherFor(pattern) {
    const [head = "", tail, ...more] = pattern.split("**");
    if (tail !== undefined && more.length === 0 && !WILD.test(head + tail))
        return (path) => path.startsWith(head) && path.endsWith(tail);
    let braces = 0;
    const source = pattern.replace(TOKEN, (token) => {
        if (token.startsWith("*"))
            return token === "*" ? "[^/]*" : ".*";
        if (token === "?")
            return "[^/]";
        if (token === "[")
            throw new diagnostics/* ValueError */.Qp("the pattern has a [ that is never closed", "Close it, or write \\\\[.");
        if (token.startsWith("["))
            return token.replace(/^\[\^/, "[\\^").replace(/^\[!/, "[^");
        if (token === "{" || (token === "}" && braces > 0))
            braces += token === "{" ? 1 : -1;
        else if (token !== "," || braces === 0)
            return (0,glob/* quote */.hD)(token.replace(/^\\(?=.)/s, ""));
        return token === "{" ? "(?:" : token === "}" ? ")" : "|";
    });
    const regex = (0,functions_regex/* compileRegex */.D)(`(?s)${source}`);
    return (path) => regex.matches(path);
}

;// CONCATENATED MODULE: ./packages/core/src/terragrunt/eval/functions/files.ts


















const MAX_READ_DEPTH = 100;
const ADD_THE_FILE = "Correct the path, or add the file.";
/** Terragrunt's own file functions start from the unit, even in an included file. Terraform's start from the file. */
function fromUnit(read) {
    const guarded = (0,paths/* readsPath */.j3)(read);
    return (args, call) => {
        if ((0,eval_unknowns/* isExternalValue */.NJ)(args[0]))
            return args[0];
        const { name, range, scope } = call;
        const { directory } = (0,caller/* layerOf */.ZZ)(call).configuration;
        return guarded(args, {
            name,
            range,
            scope: { variables: scope.variables, functions: scope.functions, directory, host: scope.host },
        });
    };
}
/** For a Terraform function that reads the file in its first argument: in discovery, a missing one is unknown. */
function toleratingAbsence(read) {
    return (args, call) => {
        const [written] = args;
        if ((0,eval_unknowns/* isExternalValue */.NJ)(written))
            return written;
        const layer = (0,caller/* layerOf */.ZZ)(call);
        if (typeof written !== "string" || layer.evaluation.shared.run || written.startsWith("~"))
            return read(args, call);
        const path = (0,text_paths/* resolveFrom */.dx)(call.scope.directory, written);
        if (!layer.tree.covers(path) || layer.tree.unrecorded.kind(path) !== undefined)
            return read(args, call);
        layer.tree.noteFile(path);
        return layer.absent(path, call.range, ADD_THE_FILE);
    };
}
function evaluateConfig(evaluation, path) {
    const configuration = new eval_configuration/* Configuration */.V(evaluation, path);
    const { faults, merged, own } = configuration;
    configuration.evaluateAll();
    const document = (0,eval_evaluation/* collecting */.HI)(faults, () => (0,hcl_scope/* force */.s$)((0,eval_document/* documentOf */.l)(merged, own, { withOutputs: true }), own.parsed.body));
    return faults[0] ?? document ?? (0,values/* object */.Ik)([]);
}
function readConfig(written, fallback, call) {
    const layer = (0,caller/* layerOf */.ZZ)(call);
    const { evaluation, tree } = layer;
    const { shared, chain } = evaluation;
    const target = (0,text_paths/* resolveFrom */.dx)(call.scope.directory, written);
    const path = shared.readConfigs.has(target) ? target : (0,config_files/* configFileAt */.eS)(tree, target);
    let read = shared.readConfigs.get(path) ?? evaluation.unitReads.get(path);
    if (read === undefined) {
        if (tree.kind(path) !== "file") {
            tree.noteFile(path);
            return fallback ?? layer.absent(path, call.range, ADD_THE_FILE);
        }
        if ((0,posix_.basename)(path) === config_files/* VALUES_FILE */.Yc)
            return layer.attributesOf(path, call.range);
        if ((0,posix_.basename)(path) === config_files/* STACK_FILE */.WJ)
            return shared.stacks.document(path, evaluation);
        refuseCycle(chain, path);
        const inner = new eval_evaluation/* Evaluation */.JN(shared, [...chain, path], evaluation.unitReads);
        read = { result: evaluateConfig(inner, path), evaluation: inner };
        const cyclic = read.result instanceof diagnostics/* HclError */.sG && read.result.fatal;
        (inner.specificToUnit || cyclic ? evaluation.unitReads : shared.readConfigs).set(path, read);
    }
    evaluation.absorb(read.evaluation);
    if (read.result instanceof diagnostics/* HclError */.sG)
        throw read.result;
    return read.result;
}
function refuseCycle(chain, path) {
    if (chain.includes(path)) {
        const cycle = [...chain.slice(chain.indexOf(path)), path].join(" → ");
        throw new diagnostics/* ValueError */.Qp(`these files read each other in a cycle: ${cycle}`, "Move what they share to a file of its own.", true);
    }
    if (chain.length > MAX_READ_DEPTH)
        throw new diagnostics/* ValueError */.Qp(`files are read more than ${MAX_READ_DEPTH} deep`, "Flatten them.", true);
}
/** The variables as JSON text. */
function readVariables(written, call) {
    const path = (0,text_paths/* resolveFrom */.dx)(call.scope.directory, written);
    const bytes = call.scope.host.tree.read(path);
    if (bytes === undefined)
        return (0,caller/* layerOf */.ZZ)(call).absent(path, call.range, ADD_THE_FILE);
    if (path.endsWith(".json")) {
        const json = new TextDecoder().decode(bytes);
        (0,diagnostics/* inFile */.s5)(() => path, () => (0,hcl_json/* decodeJson */.x)(json));
        return json;
    }
    const scope = { ...call.scope, variables: (0,hcl_scope/* namespace */.MF)({}), functions: new Map() };
    const { attributes } = (0,parser/* parseFile */.C)(path, bytes);
    return (0,hcl_json/* encodeJson */.P)((0,values/* object */.Ik)(Array.from(attributes, ([name, { expression }]) => [name, (0,evaluate/* evaluate */._3)(expression, scope)])));
}
const notePath = fromUnit((0,functions_define.fn)([functions_define/* text */.Qq], ([written], call) => {
    (0,caller/* layerOf */.ZZ)(call).tree.noteFile((0,text_paths/* resolveFrom */.dx)(call.scope.directory, written));
    return written;
}));
const markAsRead = (args, call) => {
    const [written] = args;
    const noted = notePath(args, call);
    return written === undefined || (0,values/* isUnknown */.t8)(written) ? noted : (0,convert/* asString */.oJ)(written);
};
const UNDECRYPTABLE = "sops cannot decrypt";
/** Whether a fault is due to a missing key or the like, and not to what is written. */
function isUndecryptable({ summary }) {
    return summary.includes(UNDECRYPTABLE);
}
const decryptFile = fromUnit((0,functions_define.fn)([functions_define/* text */.Qq], ([written], call) => {
    const layer = (0,caller/* layerOf */.ZZ)(call);
    const path = (0,text_paths/* resolveFrom */.dx)(call.scope.directory, written);
    layer.evaluation.decrypted.add(path);
    layer.tree.noteFile(path);
    if (layer.tree.kind(path) === undefined)
        return layer.absent(path, call.range, ADD_THE_FILE);
    const fix = "Give this run a key of that file, as in SOPS_AGE_KEY, or the right to use its key in the cloud.";
    return (0,caller/* lookUp */.TE)({ kind: "sops", path }, call, (error) => new diagnostics/* ValueError */.Qp(`${UNDECRYPTABLE} ${path}: ${error}`, fix));
}));
const decrypt = (args, call) => {
    const [path] = args;
    if ((0,values/* isUnknown */.t8)(path)) {
        const { evaluation, configuration } = (0,caller/* layerOf */.ZZ)(call);
        evaluation.decrypted.add(`${(0,text_paths/* resolveFrom */.dx)(configuration.directory, (0,text_paths/* folderOf */.yS)(path.prefix) || ".")}/`);
    }
    const content = decryptFile(args, call);
    // What is known of an unknown path says nothing of the file's content.
    return (0,values/* isUnknown */.t8)(content) ? (0,caller/* notYetKnown */.z6)(call) : content;
};
const FILE_FUNCTIONS = {
    read_terragrunt_config: fromUnit((0,functions_define/* variadic */.Oe)([functions_define/* text */.Qq], (0,functions_define/* partial */.OH)(functions_define/* notNull */.TM), ([path], [fallback], call) => readConfig(path, fallback, call), 1)),
    read_tfvars_file: fromUnit((0,functions_define.fn)([functions_define/* text */.Qq], ([path], call) => readVariables(path, call))),
    mark_as_read: markAsRead,
    mark_glob_as_read: markGlobAsRead,
    sops_decrypt_file: decrypt,
};

// EXTERNAL MODULE: ./packages/core/src/tree/recording-tree.ts
var recording_tree = __webpack_require__(68283);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/partial-template.ts
var partial_template = __webpack_require__(41948);
;// CONCATENATED MODULE: ./packages/core/src/terragrunt/eval/functions/locations.ts











function unitDirectory(call) {
    return (0,caller/* layerOf */.ZZ)(call).configuration.directory;
}
/** The directory of the included file that a call means: its own, else the only one, else the one that it names. */
function includeDirectory(names, call) {
    const layer = (0,caller/* layerOf */.ZZ)(call);
    const { includes, autoinclude } = layer.configuration;
    const [only, second] = includes;
    if (only === undefined || layer === autoinclude || includes.some((include) => include.layer === layer))
        return (0,text_paths/* parentOf */.gN)(layer.path);
    const chosen = second === undefined ? only : includes.find(({ name }) => names.length === 1 && name === names[0]);
    if (chosen)
        return (0,text_paths/* parentOf */.gN)(chosen.layer.path);
    const choices = includes.map(({ name }) => `"${name}"`).join(", ");
    throw new diagnostics/* ValueError */.Qp("this file has several includes, so the call must name one of them", `Pass one of ${choices}.`);
}
/** The nearest `name` in `directory` or above it. In discovery, the units of one folder share the search. */
function searchUpwards(directory, name, shared) {
    const key = `${directory}\0${name}`;
    let search = shared.searches.get(key);
    if (search === undefined) {
        const reads = new recording_tree/* RecordingTree */.q(shared.tree);
        // Only discovery asks what was read, and recording a path costs more than looking for it.
        const tree = shared.run ? shared.tree : reads;
        const found = [];
        for (let at = directory; found.length === 0 && tree.covers(at); at = (0,text_paths/* parentOf */.gN)(at)) {
            const candidate = name === "" ? (0,config_files/* configFileIn */.kU)(tree, at) : (0,text_paths/* resolveFrom */.dx)(at, name.replace(/^\/+/, ""));
            if (candidate !== undefined && tree.kind(candidate) !== undefined)
                found.push(candidate);
            if (at === "/")
                break;
        }
        search = { found, reads };
        if (shared.run === undefined)
            shared.searches.set(key, search);
    }
    return search;
}
function findInParentFolders(name, fallback, call) {
    const layer = (0,caller/* layerOf */.ZZ)(call);
    const { directory } = layer.configuration;
    const { found, reads } = searchUpwards((0,text_paths/* parentOf */.gN)(directory), name, layer.evaluation.shared);
    layer.tree.replay(reads);
    const fix = "Add it, or pass a fallback as the second argument.";
    return (found[0] ?? fallback ?? layer.absent(`${name || "terragrunt.hcl"} in a folder above ${directory}`, call.range, fix));
}
function searchByPattern(directory, pattern, shared) {
    const key = `${directory}\0\0${pattern}`;
    let search = shared.searches.get(key);
    if (search === undefined) {
        const reads = new recording_tree/* RecordingTree */.q(shared.tree);
        search = { found: (0,glob/* glob */.TI)(shared.tree, directory, pattern) ?? [], reads };
        reads.noteGlob(directory, pattern);
        for (const path of search.found)
            reads.noteFile(path);
        shared.searches.set(key, search);
    }
    return search;
}
/** A partly known name may be any file that fits its known parts, in any folder above the unit. */
function findAlike(name, fallback, call) {
    const { tree, configuration, evaluation } = (0,caller/* layerOf */.ZZ)(call);
    const [written] = call.range.args;
    if (evaluation.shared.run || written === undefined)
        return (0,unknowns/* derived */.un)(name);
    const pattern = (0,partial_template/* piecesOf */.Xe)(written, call.scope)
        .map((piece) => ((0,values/* isUnknown */.t8)(piece) ? `${(0,glob/* literalGlob */.Iq)(piece.prefix)}*` : (0,glob/* literalGlob */.Iq)(piece)))
        .join("")
        .replace(/(?<=^|\/)\*+\//g, "**/");
    const found = [];
    for (let at = configuration.directory; at !== tree.root && tree.covers((0,text_paths/* parentOf */.gN)(at)); at = (0,text_paths/* parentOf */.gN)(at)) {
        const search = searchByPattern((0,text_paths/* parentOf */.gN)(at), pattern, evaluation.shared);
        tree.replay(search.reads);
        found.push(...search.found);
    }
    return (0,unknowns/* oneOf */.yL)(name, [...found, ...fallback, (0,eval_unknowns/* externalValue */.Pi)(name.reason, name.range ?? call.range)]);
}
const findByName = (0,functions_define/* variadic */.Oe)([], functions_define/* text */.Qq, (_, args, call) => findInParentFolders(args[0] ?? "", args[1], call), 2);
function workingDirectory(call) {
    const { configuration, evaluation } = (0,caller/* layerOf */.ZZ)(call);
    const { run } = evaluation.shared;
    if (configuration.path.endsWith(`/${config_files/* STACK_FILE */.WJ}`))
        return configuration.directory;
    if (run === undefined)
        return (0,values/* unknown */.L5)("the working copy's folder", call.range);
    const source = configuration.merged.blocks("terraform")[0]?.value("source");
    return (0,values/* isUnknown */.t8)(source)
        ? source
        : run.host.workingDirectory(configuration.path, typeof source === "string" ? source : undefined);
}
function originalDirectory(call) {
    const { evaluation, configuration } = (0,caller/* layerOf */.ZZ)(call);
    evaluation.specificToUnit = true;
    return (0,text_paths/* parentOf */.gN)(evaluation.chain[0] ?? configuration.path);
}
/** For `abspath`, which starts from the unit being run wherever the call stands. */
function fromOriginalUnit(run) {
    return (args, call) => {
        const [written] = args;
        if (typeof written === "string" && written.startsWith("/"))
            return run(args, call);
        return run(args, { ...call, scope: { ...call.scope, directory: originalDirectory(call) } });
    };
}
const LOCATION_FUNCTIONS = {
    find_in_parent_folders: (args, call) => (0,values/* isUnknown */.t8)(args[0]) ? findAlike(args[0], args.slice(1), call) : findByName(args, call),
    get_terragrunt_dir: (0,functions_define.fn)([], (_, call) => unitDirectory(call)),
    get_original_terragrunt_dir: (0,functions_define.fn)([], (_, call) => originalDirectory(call)),
    get_parent_terragrunt_dir: (0,functions_define/* variadic */.Oe)([], functions_define/* text */.Qq, (_, names, call) => includeDirectory(names, call)),
    path_relative_to_include: (0,functions_define/* variadic */.Oe)([], functions_define/* text */.Qq, (_, names, call) => (0,text_paths/* pathBetween */.yV)(includeDirectory(names, call), unitDirectory(call))),
    path_relative_from_include: (0,functions_define/* variadic */.Oe)([], functions_define/* text */.Qq, (_, names, call) => (0,text_paths/* pathBetween */.yV)(unitDirectory(call), includeDirectory(names, call))),
    get_repo_root: (0,functions_define.fn)([], (_, call) => call.scope.host.tree.root),
    get_path_from_repo_root: (0,functions_define.fn)([], (_, call) => (0,text_paths/* pathBetween */.yV)(call.scope.host.tree.root, unitDirectory(call))),
    get_path_to_repo_root: (0,functions_define.fn)([], (_, call) => (0,text_paths/* pathBetween */.yV)(unitDirectory(call), call.scope.host.tree.root)),
    get_working_dir: (0,functions_define.fn)([], (_, call) => workingDirectory(call)),
};

;// CONCATENATED MODULE: ./packages/core/src/terragrunt/eval/functions/table.ts













const READS_ONE_FILE = /^(templatefile|file(base64)?(md5|sha\d+)?)$/;
function constant(items) {
    return (0,functions_define.fn)([], () => (0,values/* stringList */.Yn)(items));
}
function checkConstraint(version, constraint) {
    if (!/^v?\d+(\.\d+)*(-?[\w.~-]+)?(\+[\w.~-]+)?$/.test(version))
        throw new diagnostics/* ValueError */.Qp(`"${version}" is not a version`, 'Write one like "1.2.3".');
    try {
        return (0,version_constraint/* meetsConstraint */.k)(version, constraint);
    }
    catch (error) {
        throw error instanceof Error ? new diagnostics/* ValueError */.Qp(error.message) : error;
    }
}
/** Only the pass "any-environment" joins each option of an item, which may lead to another file. */
function notingOptions(join) {
    return (args, call) => {
        const [, list] = args;
        if ((0,values/* isSequence */.wZ)(list) && list.items.some(unknowns/* hasOptions */.zs))
            (0,caller/* layerOf */.ZZ)(call).evaluation.noteEnvironmentUse("untraced");
        return join(args, call);
    };
}
function adapted(name, run) {
    if (name === "join")
        return notingOptions(run);
    if (name === "abspath")
        return fromOriginalUnit(run);
    return READS_ONE_FILE.test(name) ? toleratingAbsence(run) : run;
}
function allFunctions() {
    const terraform = Array.from(library/* TERRAFORM_FUNCTIONS */.J, ([name, run]) => [name, adapted(name, run)]);
    const terragrunt = Object.entries({
        ...LOCATION_FUNCTIONS,
        ...ENVIRONMENT_FUNCTIONS,
        ...FILE_FUNCTIONS,
        ...AWS_FUNCTIONS,
        constraint_check: (0,functions_define.fn)([functions_define/* text */.Qq, functions_define/* text */.Qq], ([version, constraint]) => checkConstraint(version, constraint)),
        get_default_retryable_errors: constant(defaults/* DEFAULT_RETRYABLE_ERRORS */.ND),
        get_terraform_commands_that_need_vars: constant(defaults/* COMMANDS_NEEDING_VARS */.Lm),
        get_terraform_commands_that_need_locking: constant(defaults/* COMMANDS_NEEDING_LOCKING */.Gl),
        get_terraform_commands_that_need_input: constant(defaults/* COMMANDS_NEEDING_INPUT */.NJ),
        get_terraform_commands_that_need_parallelism: constant(defaults/* COMMANDS_NEEDING_PARALLELISM */.jZ),
    });
    return new Map([...terraform, ...terragrunt]);
}
const TABLE = allFunctions();
/** A name that is unknown here is left to Terragrunt, unless it looks like a typo. */
const FUNCTIONS = {
    get: (name) => TABLE.get(name) ?? ((0,nearest/* likelyName */.m)(name, TABLE.keys()) === undefined ? caller/* leaveToTerragrunt */.Tl : undefined),
    keys: () => TABLE.keys(),
};


/***/ }),

/***/ 74932:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ A_PLAN),
/* harmony export */   k: () => (/* binding */ lookupKey)
/* harmony export */ });
/** What discovery takes to be run, unless it is told. */
const A_PLAN = { env: {}, command: "plan", args: ["plan"], features: new Map(), platform: "linux" };
function lookupKey(lookup) {
    return JSON.stringify(lookup);
}


/***/ }),

/***/ 80362:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $4: () => (/* binding */ ROLE_ATTRIBUTES),
/* harmony export */   J3: () => (/* binding */ iamRoleOf),
/* harmony export */   uc: () => (/* binding */ chooseRole)
/* harmony export */ });
/* harmony import */ var _typed_attributes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69344);

const ROLE_ATTRIBUTES = [
    "iam_role",
    "iam_assume_role_duration",
    "iam_assume_role_session_name",
    "iam_web_identity_token",
];
/** Each flag beats its attribute. */
function chooseRole(configured, flags = {}) {
    const arn = flags.arn || configured.arn;
    if (!arn)
        return undefined;
    return {
        arn,
        durationSeconds: flags.durationSeconds || configured.durationSeconds || undefined,
        sessionName: flags.sessionName || configured.sessionName || undefined,
        webIdentityToken: flags.webIdentityToken || configured.webIdentityToken || undefined,
    };
}
/** The role that a file asks for. It throws if a setting is not wholly known. */
function iamRoleOf(file, flags) {
    const arn = flags?.arn || (0,_typed_attributes_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(file, "iam_role");
    if (!arn)
        return undefined;
    const configured = {
        arn,
        durationSeconds: (0,_typed_attributes_js__WEBPACK_IMPORTED_MODULE_0__/* .wholeNumber */ .rD)(file, "iam_assume_role_duration", 0),
        sessionName: (0,_typed_attributes_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(file, "iam_assume_role_session_name"),
        webIdentityToken: (0,_typed_attributes_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(file, "iam_web_identity_token"),
    };
    return chooseRole(configured, flags);
}


/***/ }),

/***/ 95549:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ Layer)
/* harmony export */ });
/* harmony import */ var _hcl_convert_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5995);
/* harmony import */ var _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66884);
/* harmony import */ var _hcl_scope_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83468);
/* harmony import */ var _hcl_symbols_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78037);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28084);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56174);
/* harmony import */ var _parse_config_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(22525);
/* harmony import */ var _parse_schema_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(50410);
/* harmony import */ var _dependency_outputs_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(71768);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(24495);
/* harmony import */ var _unknowns_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(31889);
/* harmony import */ var _written_section_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(40553);












/** Terragrunt evaluates a file in stages, and each sees only the names of those before it. */
const FIRST_NAMES = ["values"];
const LOCAL_NAMES = [...FIRST_NAMES, "include", "feature", "local"];
const ALL_NAMES = [...LOCAL_NAMES, "dependency"];
const NAMES_BY_BLOCK = new Map([
    ["include", FIRST_NAMES],
    ["feature", FIRST_NAMES],
    ["locals", LOCAL_NAMES],
    ["dependency", LOCAL_NAMES],
]);
/** One file of a configuration, with the names that its expressions see. Functions reach it as their host. */
class Layer {
    configuration;
    evaluation;
    underWay;
    evaluated = new Map();
    path;
    parsed;
    root;
    tree;
    system;
    assumptions;
    interpret;
    #scopes = new Map();
    #locals;
    #values;
    constructor(configuration, path, parsed, evaluation = configuration.evaluation) {
        this.configuration = configuration;
        this.evaluation = evaluation;
        this.underWay = configuration.underWay;
        this.path = path;
        this.parsed = parsed;
        this.tree = this.evaluation.tree;
        this.system = this.evaluation.shared.run?.host.system;
        this.assumptions = this.evaluation.assumptions;
        this.interpret = this.evaluation.shared.interpret;
        this.root = new _written_section_js__WEBPACK_IMPORTED_MODULE_11__/* .WrittenSection */ .p(this, _parse_schema_js__WEBPACK_IMPORTED_MODULE_7__/* .FILE */ .PW, parsed.body);
    }
    scopeIn(blockType) {
        const names = NAMES_BY_BLOCK.get(blockType) ?? ALL_NAMES;
        let scope = this.#scopes.get(names);
        if (scope === undefined) {
            scope = this.#scope((0,_hcl_scope_js__WEBPACK_IMPORTED_MODULE_2__/* .lookup */ .$I)(() => names, (name, range) => (names.includes(name) ? this.#variable(name, range) : undefined)));
            this.#scopes.set(names, scope);
        }
        return scope;
    }
    readBelow(directory) {
        this.tree.noteFolder(directory);
    }
    /** Whether an expression that stands at `range` expects to fail. */
    expectsFailure(range) {
        return (0,_unknowns_js__WEBPACK_IMPORTED_MODULE_10__/* .isGuarded */ .JN)(this.parsed.body, range);
    }
    /** A file that is not there may be made, or ignored by git, before a run: for discovery it is only unknown. */
    absent(what, range, fix) {
        if (!this.evaluation.shared.run && !this.expectsFailure(range))
            return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5)(`${what}, which is not in the repository`, range);
        throw new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .HclError */ .sG({ range, summary: `Cannot find ${what}`, fix });
    }
    /** What `values` is. */
    values(range) {
        const before = this.assumptions.uses;
        if (this.#values?.isAssumed)
            this.assumptions.uses++;
        if (this.#values)
            return this.#values.value;
        const value = this.attributesOf(`${(0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)(this.path)}/${_parse_config_files_js__WEBPACK_IMPORTED_MODULE_6__/* .VALUES_FILE */ .Yc}`, range);
        this.#values = { value, isAssumed: this.assumptions.uses !== before };
        return value;
    }
    /** The attributes of a file that holds nothing else, such as a values file. */
    attributesOf(path, range) {
        this.tree.noteFile(path);
        const parsed = this.evaluation.parse(path);
        if (parsed === undefined)
            return this.absent(path, range, "Generate the stack that this unit belongs to, or add the file.");
        if (parsed.hasSyntaxError)
            throw parsed.faults[0];
        if (parsed.isAssumed)
            this.assumptions.uses++;
        if (parsed.values !== undefined)
            return parsed.values;
        const scope = { ...this.#scope((0,_hcl_scope_js__WEBPACK_IMPORTED_MODULE_2__/* .namespace */ .MF)({})), directory: (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)(path) };
        const file = new _written_section_js__WEBPACK_IMPORTED_MODULE_11__/* .WrittenSection */ .p({ evaluation: this.evaluation, underWay: this.underWay, evaluated: new Map(), scopeIn: () => scope }, _parse_schema_js__WEBPACK_IMPORTED_MODULE_7__/* .OPEN */ .vP, parsed.body);
        return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ik)(Array.from(parsed.body.attributes.keys(), (name) => [name, file.valueOrNull(name) ?? _hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .NULL */ .Cq]));
    }
    #scope(variables) {
        return { variables, functions: this.evaluation.shared.functions, directory: (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)(this.path), host: this };
    }
    #variable(name, range) {
        switch (name) {
            case "local":
                this.#locals ??= this.#localsNamespace();
                return this.#locals;
            case "dependency":
                return this.#dependencies();
            case "include":
                return this.#exposedIncludes();
            case "feature":
                return this.#features(range);
            default:
                return this.values(range);
        }
    }
    #localsNamespace() {
        const locals = this.root.written("locals")[0];
        return (0,_hcl_scope_js__WEBPACK_IMPORTED_MODULE_2__/* .lookup */ .$I)(() => locals?.body.attributes.keys() ?? [], (name) => locals?.valueOrNull(name));
    }
    /** Every file sees the merged blocks. One that is not merged sees its own too. */
    #dependencies() {
        const blocks = [...this.root.blocks("dependency"), ...this.configuration.merged.blocks("dependency")];
        return (0,_hcl_scope_js__WEBPACK_IMPORTED_MODULE_2__/* .lookup */ .$I)(() => new Set(blocks.map(({ name }) => name)), (name) => {
            const block = lastNamed(blocks, name);
            return block && (0,_dependency_outputs_js__WEBPACK_IMPORTED_MODULE_8__/* .dependencyBinding */ .n)(block, this);
        });
    }
    #exposedIncludes() {
        const includes = this === this.configuration.own ? this.configuration.includes : [];
        const [first] = includes;
        if (includes.length === 1 && first?.name === "" && first.expose)
            return (0,_document_js__WEBPACK_IMPORTED_MODULE_9__/* .documentOf */ .l)(first.layer.root, first.layer);
        return (0,_hcl_scope_js__WEBPACK_IMPORTED_MODULE_2__/* .lookup */ .$I)(() => includes.filter(({ expose }) => expose).map(({ name }) => name), (name, range) => {
            const include = lastNamed(includes, name) ?? (first?.name === "" ? first : undefined);
            if (include?.expose === false) {
                throw new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .HclError */ .sG({ range, summary: "This include is not exposed", fix: "Add expose = true to its block." });
            }
            return include?.name === name ? (0,_document_js__WEBPACK_IMPORTED_MODULE_9__/* .documentOf */ .l)(include.layer.root, include.layer) : undefined;
        });
    }
    /** Terragrunt 1.0 shows a unit only its own flags, and later releases its includes' too: a `try` keeps to the first. */
    #features(reference) {
        const { own, merged } = this.configuration;
        const blocks = [
            ...(this === own && !this.expectsFailure(reference) ? merged.blocks("feature") : []),
            ...this.root.blocks("feature"),
        ];
        const given = this.evaluation.shared.invocation.features;
        return (0,_hcl_scope_js__WEBPACK_IMPORTED_MODULE_2__/* .lookup */ .$I)(() => new Set([...blocks.map(({ name }) => name), ...given.keys()]), (name, range) => {
            const block = lastNamed(blocks, name);
            const override = given.get(name);
            if (block === undefined && override === undefined)
                return undefined;
            // A job's GitHub environment may set the flag.
            if (this.interpret)
                return (0,_hcl_scope_js__WEBPACK_IMPORTED_MODULE_2__/* .namespace */ .MF)({ name, value: (0,_hcl_symbols_js__WEBPACK_IMPORTED_MODULE_3__/* .symbol */ .HR)("#feature", [featureValue(block, undefined)], [name]) });
            const value = (0,_hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .locate */ .x5)(range, () => featureValue(block, override), `Invalid --feature ${name}: `);
            return (0,_hcl_scope_js__WEBPACK_IMPORTED_MODULE_2__/* .namespace */ .MF)({ name, value: this.evaluation.fromEnvironment(value, range) });
        });
    }
}
function lastNamed(items, name) {
    return items.findLast((item) => item.name === name);
}
/** A value from the command line takes the type of the flag's default. */
function featureValue(block, override) {
    const fallback = block?.value("default") ?? _hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .NULL */ .Cq;
    if (override === undefined)
        return fallback;
    if (typeof fallback === "boolean")
        return (0,_hcl_convert_js__WEBPACK_IMPORTED_MODULE_0__/* .convert */ .C6)(override.toLowerCase(), "bool");
    return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isNumber */ .Et)(fallback) ? (0,_hcl_convert_js__WEBPACK_IMPORTED_MODULE_0__/* .convert */ .C6)(override, "number") : override;
}


/***/ }),

/***/ 34840:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ MergedSection),
/* harmony export */   w: () => (/* binding */ mergeDeeply)
/* harmony export */ });
/* harmony import */ var _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66884);
/* harmony import */ var _hcl_symbols_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78037);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28084);
/* harmony import */ var _parse_schema_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50410);
/* harmony import */ var _section_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5231);





/** An included file or block (`parent`) under its includer's (`child`), by the rules in the schema. */
class MergedSection {
    schema;
    name;
    #parent;
    #child;
    #strategy;
    constructor(parent, child, strategy) {
        this.schema = child.schema;
        this.name = child.name;
        this.#parent = parent;
        this.#child = child;
        this.#strategy = strategy;
    }
    value(attribute) {
        const rule = (0,_parse_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .attributeSchema */ .iK)(this.schema, attribute)?.[this.#strategy] ?? "child";
        if (rule === "parent")
            return this.#parent.value(attribute);
        if (rule === "child-only")
            return this.#child.value(attribute);
        const child = this.#childValue(attribute);
        if (child === undefined)
            return this.#parent.value(attribute) ?? this.#child.value(attribute);
        // A symbol may turn out to be null, which overrides nothing.
        const parent = rule === "child" && !(0,_hcl_symbols_js__WEBPACK_IMPORTED_MODULE_1__/* .isSymbol */ .Bm)(child) ? undefined : this.#parent.value(attribute);
        if (parent === undefined)
            return child;
        return (0,_hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .locate */ .x5)(this.rangeOf(attribute), () => combine(rule, parent, child), `Cannot merge "${attribute}": `);
    }
    rangeOf(attribute) {
        return (this.#childValue(attribute) === undefined ? this.#parent : this.#child).rangeOf(attribute);
    }
    blocks(type) {
        const inherited = this.#parent.blocks(type);
        const own = this.#child.blocks(type);
        if (inherited.length === 0)
            return own;
        if (own.length === 0)
            return inherited;
        const merged = [...inherited];
        for (const child of own) {
            const at = merged.findIndex(({ name }) => name === child.name);
            const parent = merged[at];
            if (parent && child.schema.unique && this.#strategy === "shallow") {
                throw (0,_section_js__WEBPACK_IMPORTED_MODULE_4__/* .repeated */ .ZD)(type, child, 'Rename one, or use merge_strategy = "deep" to replace the included one.');
            }
            if (parent === undefined)
                merged.push(child);
            else if (!child.schema.combinedBy?.includes(this.#strategy))
                merged[at] = child;
            else
                merged[at] = new MergedSection(parent, child, this.#strategy);
        }
        return merged;
    }
    #childValue(attribute) {
        const value = this.#child.value(attribute);
        const blank = value === "" || value === 0 || ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isSequence */ .wZ)(value) && value.items.length === 0);
        return blank && (0,_parse_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .attributeSchema */ .iK)(this.schema, attribute)?.blankIsUnset ? undefined : value;
    }
}
function combine(rule, parent, child) {
    if (rule === "recursive")
        return mergeDeeply(parent, child, "append");
    if ((0,_hcl_symbols_js__WEBPACK_IMPORTED_MODULE_1__/* .isSymbol */ .Bm)(parent) || (0,_hcl_symbols_js__WEBPACK_IMPORTED_MODULE_1__/* .isSymbol */ .Bm)(child))
        return (0,_hcl_symbols_js__WEBPACK_IMPORTED_MODULE_1__/* .symbol */ .HR)(rule === "by-key" ? _hcl_symbols_js__WEBPACK_IMPORTED_MODULE_1__/* .OPERATOR */ .pC.merge : `#${rule}`, [parent, child]);
    if (rule === "by-key") {
        if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(parent) && (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(child))
            return overlaid(parent, child);
        return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnknown */ .t8)(parent) ? parent : child;
    }
    const items = rule === "prepend" ? [...(0,_section_js__WEBPACK_IMPORTED_MODULE_4__/* .itemsOf */ .S3)(child), ...(0,_section_js__WEBPACK_IMPORTED_MODULE_4__/* .itemsOf */ .S3)(parent)] : [...(0,_section_js__WEBPACK_IMPORTED_MODULE_4__/* .itemsOf */ .S3)(parent), ...(0,_section_js__WEBPACK_IMPORTED_MODULE_4__/* .itemsOf */ .S3)(child)];
    if (rule !== "sorted-union")
        return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(items, "string");
    return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)([...new Set(items)].sort((a, b) => (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .compareText */ .n6)(String(a), String(b))), "string");
}
function overlaid(under, over) {
    const entries = new Map(under.entries);
    for (const [key, value] of over.entries)
        entries.set(key, value);
    return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ik)(entries);
}
/** Objects merge key by key at every depth; otherwise `over` wins, unless both are lists to be appended. */
function mergeDeeply(under, over, lists) {
    const isCollection = (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(over) || (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isSequence */ .wZ)(over);
    if ((0,_hcl_symbols_js__WEBPACK_IMPORTED_MODULE_1__/* .isSymbol */ .Bm)(over) || ((0,_hcl_symbols_js__WEBPACK_IMPORTED_MODULE_1__/* .isSymbol */ .Bm)(under) && isCollection))
        return (0,_hcl_symbols_js__WEBPACK_IMPORTED_MODULE_1__/* .symbol */ .HR)(_hcl_symbols_js__WEBPACK_IMPORTED_MODULE_1__/* .OPERATOR */ .pC.deepMerge, [under, over]);
    if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnknown */ .t8)(under) && isCollection)
        return under;
    if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(under) && (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(over)) {
        const entries = new Map(under.entries);
        for (const [key, value] of over.entries) {
            const inherited = entries.get(key);
            entries.set(key, inherited === undefined ? value : mergeDeeply(inherited, value, lists));
        }
        return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ik)(entries);
    }
    if (lists === "replace" || !(0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isSequence */ .wZ)(over) || (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isNull */ .kZ)(under))
        return over;
    if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isSequence */ .wZ)(under))
        return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .tuple */ .PV)([...under.items, ...over.items]);
    throw new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .ValueError */ .Qp(`a list cannot be appended to ${(0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .describe */ .q0)(under)} from the included file`, 'Give both the same type, or use merge_strategy = "shallow".');
}


/***/ }),

/***/ 91556:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ noteTerraformPaths),
/* harmony export */   u: () => (/* binding */ noteCommandPaths)
/* harmony export */ });
/* harmony import */ var _hcl_symbols_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78037);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28084);
/* harmony import */ var _terraform_scripts_command_reads_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60369);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56174);
/* harmony import */ var _parse_schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(50410);
/* harmony import */ var _any_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64202);
/* harmony import */ var _section_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5231);







const WORD_BREAKS = /[\s"'`;|&<>()=,]+/;
const FILE_OPTION = /^--?(var-file|backend-config)(?:=|$)/;
/** Each string that a value may be: itself, or its options. */
function candidates(value) {
    return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(value) && value.options ? value.options.flatMap(_section_js__WEBPACK_IMPORTED_MODULE_6__/* .itemsOf */ .S3) : [value];
}
/** Notes the folder that a partly known path lies in. */
function noteKnownFolder(tree, prefix, bases) {
    const folder = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(prefix);
    if (folder === "")
        return;
    for (const base of bases) {
        const path = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveFrom */ .dx)(base, folder);
        if (tree.covers(path))
            tree.noteFolder(path);
    }
}
/**
 * Notes what a command line names: its script, and any other word that is a path in the repository.
 * A folder that holds the unit itself, such as the repository's root, is only a place to run in.
 */
function noteCommandPaths({ tree, shared }, argv, bases) {
    if (shared.commands) {
        const texts = argv.flatMap(candidates).flatMap((arg) => (typeof arg === "string" ? arg : []));
        const withGaps = texts.map((text) => text.replaceAll(_any_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANY_NAME */ .dA, _hcl_symbols_js__WEBPACK_IMPORTED_MODULE_0__/* .GAP */ .Rd));
        // An unknown's last word is cut short, and is left to the rule below.
        const starts = argv.flatMap((arg) => ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(arg) ? arg.prefix.replace(/\S*$/, "") : []));
        (0,_terraform_scripts_command_reads_js__WEBPACK_IMPORTED_MODULE_2__/* .noteCommandReads */ .D)(tree, shared.commands.read([...withGaps, ...starts], bases), bases);
    }
    for (const arg of argv.flatMap(candidates)) {
        const known = (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(arg) ? arg.prefix : arg;
        if (typeof known !== "string")
            continue;
        const words = known.split(WORD_BREAKS);
        if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(arg))
            noteKnownFolder(tree, words.pop() ?? "", bases);
        for (const word of new Set([known, ...words])) {
            for (const base of word === "" ? [] : bases) {
                const path = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveFrom */ .dx)(base, word);
                const kind = tree.kind(path);
                if (kind === "file")
                    tree.noteFile(path);
                else if (kind === "directory" && !(0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(arg) && !bases.some((inner) => `${inner}/`.startsWith(`${path}/`)))
                    tree.noteFolder(path);
            }
        }
    }
}
/** The values of `-var-file` and `-backend-config` among a tool's arguments. */
function filesInArguments(args) {
    const each = args.flatMap((arg, at) => candidates(arg).map((option) => [option, at]));
    return each.flatMap(([arg, at]) => {
        const known = (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(arg) ? arg.prefix : arg;
        const [flag, option] = (typeof known === "string" && FILE_OPTION.exec(known)) || [];
        if (typeof known !== "string" || flag === undefined || option === undefined)
            return [];
        const rest = known.slice(flag.length);
        const value = flag.endsWith("=") ? ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(arg) ? { ...arg, prefix: rest } : rest) : args[at + 1];
        return (value === undefined ? [] : candidates(value))
            .filter((file) => !(typeof file === "string" && option === "backend-config" && file.includes("=")))
            .map((file) => ({ option, file }));
    });
}
/**
 * Notes the files that the `terraform` block names, and gives the var files among them. The tool runs where the
 * unit's files lie over the module's, so a relative path may start from any of `bases`, the unit's directory first.
 */
function noteTerraformPaths(evaluation, terraform, bases) {
    const { tree } = evaluation;
    const listed = (block, attribute) => (0,_section_js__WEBPACK_IMPORTED_MODULE_6__/* .itemsOf */ .S3)(block.value(attribute)).flatMap(candidates);
    const note = (file) => {
        if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(file))
            noteKnownFolder(tree, file.prefix, bases);
        if (typeof file !== "string" || file === "")
            return [];
        const paths = bases
            .map((base) => (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveFrom */ .dx)(base, file))
            .filter((path, at) => at === 0 || path.includes(_any_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANY_NAME */ .dA) || tree.kind(path) === "file");
        for (const path of paths)
            tree.noteFile(path);
        return paths;
    };
    const varFiles = new Set();
    for (const block of terraform.blocks("extra_arguments")) {
        const fromEnvironment = [...(0,_section_js__WEBPACK_IMPORTED_MODULE_6__/* .entriesOf */ .Mc)(block.value("env_vars"))].flatMap(([name, value]) => (name.startsWith("TF_CLI_ARGS") ? candidates(value) : []).flatMap((text) => typeof text === "string" ? text.replace(/["']/g, "").split(/\s+/) : []));
        const named = [
            ...[...listed(block, "required_var_files"), ...listed(block, "optional_var_files")].map((file) => ({
                option: "var-file",
                file,
            })),
            ...filesInArguments([...(0,_section_js__WEBPACK_IMPORTED_MODULE_6__/* .itemsOf */ .S3)(block.value("arguments")), ...fromEnvironment]),
        ];
        for (const { option, file } of named) {
            for (const path of note(file))
                if (option === "var-file")
                    varFiles.add(path);
        }
    }
    for (const hook of _parse_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .HOOK_TYPES */ .Ax.flatMap((type) => terraform.blocks(type))) {
        const places = candidates(hook.value("working_dir") ?? _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .NULL */ .Cq).flatMap((directory) => typeof directory === "string" ? bases.map((base) => (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveFrom */ .dx)(base, directory)) : []);
        noteCommandPaths(evaluation, (0,_section_js__WEBPACK_IMPORTED_MODULE_6__/* .itemsOf */ .S3)(hook.value("execute")), [...places, ...bases]);
    }
    return [...varFiles];
}


/***/ }),

/***/ 41948:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $G: () => (/* binding */ ACCOUNT_STAND_IN),
/* harmony export */   HX: () => (/* binding */ withStandIns),
/* harmony export */   Vg: () => (/* binding */ partialObject),
/* harmony export */   Xe: () => (/* binding */ piecesOf),
/* harmony export */   bg: () => (/* binding */ partialCode),
/* harmony export */   zv: () => (/* binding */ STAND_IN_ROOTS)
/* harmony export */ });
/* harmony import */ var _hcl_ast_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(27948);
/* harmony import */ var _hcl_convert_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5995);
/* harmony import */ var _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66884);
/* harmony import */ var _hcl_evaluate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66442);
/* harmony import */ var _hcl_unknowns_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17317);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28084);
/* harmony import */ var _layer_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95549);
/* harmony import */ var _unknowns_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31889);
/* harmony import */ var _written_section_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(40553);









const ACCOUNT_STAND_IN = "aws.account_id";
/** The first names of the references that stand in for unknown parts. */
const STAND_IN_ROOTS = new Set(["unset", "aws", "unknown"]);
/** A value in which each unknown is a text: what it surely starts with, then a stand-in. */
function withStandIns(value) {
    if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isUnknown */ .t8)(value))
        return `${value.prefix}\${${standIn(value)}}`;
    if (!(0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .pi)(value) || (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isKnown */ .qE)(value))
        return value;
    return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ik)(Array.from(value.entries, ([name, item]) => [name, withStandIns(item)]));
}
/** An object attribute whose partly known texts are filled in: `${unset.NAME}` for a variable, else `${unknown.value}`. */
function partialObject(section, attribute) {
    const [value, written] = [section.value(attribute), writtenAt(section, attribute)];
    if (!(0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .pi)(value) || (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isKnown */ .qE)(value) || written?.expression.kind !== "object")
        return value;
    const entries = new Map(value.entries);
    for (const item of written.expression.items) {
        const key = (0,_hcl_evaluate_js__WEBPACK_IMPORTED_MODULE_2__/* .evaluate */ ._3)(item.key, written.scope);
        if (typeof key !== "string" || !(0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isUnknown */ .t8)(entries.get(key)))
            continue;
        const pieces = piecesOf(item.value, written.scope);
        entries.set(key, pieces.map((piece) => ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isUnknown */ .t8)(piece) ? `\${${standIn(piece)}}` : piece)).join(""));
    }
    return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ik)(entries);
}
/** Generated code in which each unknown part is a reference to nothing, so that the rest can still be parsed. */
function partialCode(section, attribute) {
    const [value, written] = [section.value(attribute), writtenAt(section, attribute)];
    if (!(0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isUnknown */ .t8)(value) || written === undefined)
        return typeof value === "string" ? value : undefined;
    const pieces = piecesOf(written.expression, written.scope);
    if (pieces.every(_hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isUnknown */ .t8))
        return undefined;
    return pieces.reduce((code, piece) => {
        if (!(0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isUnknown */ .t8)(piece))
            return code + piece;
        const line = code.slice(code.lastIndexOf("\n") + 1);
        if (line.split('"').length % 2 === 0)
            return `${code}\${${standIn(piece)}}`;
        // Alone on its line it stands for whole attributes or blocks, which are better left out.
        return line.trim() === "" ? code : code + standIn(piece);
    }, "");
}
function writtenAt(section, attribute) {
    if (!(section instanceof _written_section_js__WEBPACK_IMPORTED_MODULE_7__/* .WrittenSection */ .p))
        return undefined;
    const expression = section.body.attributes.get(attribute)?.expression;
    return expression && { expression, scope: section.scope() };
}
function standIn(value) {
    if ((0,_unknowns_js__WEBPACK_IMPORTED_MODULE_6__/* .isAccountId */ .JG)(value))
        return ACCOUNT_STAND_IN;
    const variable = (0,_unknowns_js__WEBPACK_IMPORTED_MODULE_6__/* .unsetVariableOf */ .P_)(value);
    return variable === undefined ? _hcl_unknowns_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN_PLACEHOLDER */ .Rx : `unset.${variable}`;
}
/** A text as its known and unknown parts, followed through templates and the file's own locals. */
function piecesOf(expression, scope) {
    if (expression.kind === "template")
        return expression.parts.flatMap((part) => piecesOf(part, scope));
    const value = (0,_hcl_evaluate_js__WEBPACK_IMPORTED_MODULE_2__/* .evaluate */ ._3)(expression, scope);
    if (!(0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isUnknown */ .t8)(value))
        return [(0,_hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .locate */ .x5)(expression, () => (0,_hcl_convert_js__WEBPACK_IMPORTED_MODULE_0__/* .asString */ .oJ)(value))];
    const [root, name = "", ...deeper] = (0,_hcl_ast_js__WEBPACK_IMPORTED_MODULE_8__/* .staticPath */ .cl)(expression) ?? [];
    const [locals] = root === "local" && deeper.length === 0 && scope.host instanceof _layer_js__WEBPACK_IMPORTED_MODULE_5__/* .Layer */ .W ? scope.host.root.written("locals") : [];
    const local = locals && writtenAt(locals, name);
    return local ? piecesOf(local.expression, local.scope) : [value];
}


/***/ }),

/***/ 69344:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   LF: () => (/* binding */ read),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   Te: () => (/* binding */ texts),
/* harmony export */   Yq: () => (/* binding */ choice),
/* harmony export */   pq: () => (/* binding */ mapping),
/* harmony export */   rD: () => (/* binding */ wholeNumber)
/* harmony export */ });
/* harmony import */ var _hcl_convert_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5995);
/* harmony import */ var _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66884);
/* harmony import */ var _hcl_numbers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95014);
/* harmony import */ var _hcl_unknowns_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17317);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28084);
/* harmony import */ var _section_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5231);
// Each reads an attribute as a plain value, and throws if it is not wholly known.






function read(section, name, as) {
    const written = section?.value(name);
    if (section === undefined || written === undefined)
        return undefined;
    const value = (0,_section_js__WEBPACK_IMPORTED_MODULE_5__/* .untyped */ .yz)(written);
    const known = () => {
        const gap = (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .findUnknown */ .IX)(value);
        if (gap)
            throw (0,_hcl_unknowns_js__WEBPACK_IMPORTED_MODULE_3__/* .unknownError */ .RI)(gap);
        return as(value);
    };
    return (0,_hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .locate */ .x5)(section.rangeOf(name), known, `Invalid "${name}": `);
}
function text(section, name) {
    return read(section, name, _hcl_convert_js__WEBPACK_IMPORTED_MODULE_0__/* .asString */ .oJ);
}
function flag(section, name) {
    return read(section, name, _hcl_convert_js__WEBPACK_IMPORTED_MODULE_0__/* .asBool */ .XL);
}
function texts(section, name) {
    return read(section, name, (value) => (0,_section_js__WEBPACK_IMPORTED_MODULE_5__/* .itemsOf */ .S3)(value).map(_hcl_convert_js__WEBPACK_IMPORTED_MODULE_0__/* .asString */ .oJ)) ?? [];
}
function mapping(section, name) {
    return read(section, name, _section_js__WEBPACK_IMPORTED_MODULE_5__/* .entriesOf */ .Mc);
}
function wholeNumber(section, name, least) {
    const number = read(section, name, _hcl_convert_js__WEBPACK_IMPORTED_MODULE_0__/* .asNumber */ .i) ?? least;
    if ((0,_hcl_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .isWhole */ .wP)(number) && (0,_hcl_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .toDouble */ .RG)(number) >= least)
        return (0,_hcl_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .toDouble */ .RG)(number);
    throw new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .HclError */ .sG({ range: section.rangeOf(name), summary: `"${name}" must be a whole number, ${least} or more` });
}
function choice(section, name, [fallback, ...others]) {
    return others.find((option) => option === text(section, name)) ?? fallback;
}


/***/ }),

/***/ 31889:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FI: () => (/* binding */ asAccountId),
/* harmony export */   JG: () => (/* binding */ isAccountId),
/* harmony export */   JN: () => (/* binding */ isGuarded),
/* harmony export */   NJ: () => (/* binding */ isExternalValue),
/* harmony export */   P_: () => (/* binding */ unsetVariableOf),
/* harmony export */   Pi: () => (/* binding */ externalValue),
/* harmony export */   oo: () => (/* binding */ undecided)
/* harmony export */ });
/* harmony import */ var _hcl_ast_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27948);
/* harmony import */ var _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66884);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28084);
/* harmony import */ var _text_maps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85303);




/** The fault of an unknown that stands where the graph of units is decided. */
function undecided(question, value, range) {
    const origin = value.range && value.range.file !== range.file ? ` (${(0,_hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .formatLocation */ .j$)(value.range)})` : "";
    return new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG({
        range,
        summary: `Cannot tell ${question}, because that depends on ${value.reason}${origin}`,
        fix: "Make it depend only on files in the repository, or give get_env() a default.",
    });
}
const guardsByBody = new WeakMap();
/** Whether a failure at `range` is one that its author expects: it lies in `can`, or in `try` before the last resort. */
function isGuarded(body, range) {
    const guards = (0,_text_maps_js__WEBPACK_IMPORTED_MODULE_2__/* .getOrAdd */ .P)(guardsByBody, body, () => guardsIn(body));
    return guards.some(({ file, start, end }) => file === range.file && start <= range.start && range.end <= end);
}
function guardsIn(body) {
    const guards = body.blocks.flatMap((block) => guardsIn(block.body));
    for (const { expression } of body.attributes.values()) {
        (0,_hcl_ast_js__WEBPACK_IMPORTED_MODULE_3__/* .walk */ .GG)(expression, (node) => {
            if (node.kind === "call" && node.name === "can")
                guards.push(...node.args);
            if (node.kind === "call" && node.name === "try")
                guards.push(...node.args.slice(0, -1));
            return true;
        });
    }
    return guards;
}
const externalValues = new WeakMap();
/** An unknown that comes whole from outside. Used as a path just as it is, it points to no folder of the repository. */
function externalValue(reason, range, variable) {
    const value = (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5)(reason, range);
    externalValues.set(value, variable);
    return value;
}
function isExternalValue(value) {
    return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(value) && externalValues.has(value);
}
/** The environment variable that an unknown is the very value of. */
function unsetVariableOf(value) {
    return externalValues.get(value);
}
const accountIds = new WeakSet();
/** Marks the very value of `get_aws_account_id()`, which is the same for all units that sign in alike. */
function asAccountId(value) {
    if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(value))
        accountIds.add(value);
    return value;
}
function isAccountId(value) {
    return accountIds.has(value);
}


/***/ }),

/***/ 40553:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ WrittenSection)
/* harmony export */ });
/* harmony import */ var _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66884);
/* harmony import */ var _hcl_evaluate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66442);
/* harmony import */ var _hcl_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59290);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28084);
/* harmony import */ var _text_maps_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(85303);
/* harmony import */ var _parse_schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(50410);
/* harmony import */ var _evaluation_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67872);
/* harmony import */ var _section_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5231);








const AN_OBJECT = { type: "mapping" };
const NONE = [];
/** A file or a block as it stands in the source. Each attribute is evaluated at most once. */
class WrittenSection {
    schema;
    name;
    body;
    #header;
    /** The type of the top-level block that this is or lies in; "" for the file. */
    #within;
    #context;
    #children;
    constructor(context, schema, body, header = body, name = "", within = "") {
        this.schema = schema;
        this.name = name;
        this.body = body;
        this.#header = header;
        this.#within = within;
        this.#context = context;
        if (body.blocks.length === 0)
            return;
        const children = new Map();
        for (const block of body.blocks) {
            const inner = (0,_parse_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .blockSchema */ .jn)(schema, block.type);
            if (inner === undefined || block.type === "catalog")
                continue;
            const label = inner.labelled ? block.labels[0] : "";
            (0,_text_maps_js__WEBPACK_IMPORTED_MODULE_7__/* .append */ .B)(children, block.type, new WrittenSection(context, inner, block.body, block, label, within || block.type));
        }
        this.#children = children;
    }
    value(attribute) {
        const value = this.valueOrNull(attribute);
        return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isNull */ .kZ)(value) ? undefined : value;
    }
    /** Undefined only when the attribute is not written. */
    valueOrNull(name) {
        const attribute = this.body.attributes.get(name);
        if (attribute === undefined)
            return undefined;
        const { result } = this.#evaluateOnce(attribute);
        if (result instanceof _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG)
            throw result;
        return result;
    }
    rangeOf(attribute) {
        return this.body.attributes.get(attribute)?.expression ?? this.#header;
    }
    blocks(type) {
        const written = this.written(type);
        const schema = this.body.attributes.has(type) ? (0,_parse_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .blockSchema */ .jn)(this.schema, type) : undefined;
        if (!schema?.asAttribute)
            return written;
        const given = (0,_section_js__WEBPACK_IMPORTED_MODULE_6__/* .sectionsFromValue */ .e7)(schema, this.value(type), this.rangeOf(type));
        const twice = schema.unique ? given.find(({ name }) => written.some((other) => other.name === name)) : undefined;
        if (twice)
            throw (0,_section_js__WEBPACK_IMPORTED_MODULE_6__/* .repeated */ .ZD)(type, twice, "Give each a name of its own.");
        return schema.labelled || given.length === 0 ? [...written, ...given] : given;
    }
    scope() {
        return this.#context.scopeIn(this.#within);
    }
    /** The blocks that are written as blocks. */
    written(type) {
        return this.#children?.get(type) ?? NONE;
    }
    /** Evaluates every attribute at every depth, each by itself, so that one fault hides no other and no read. */
    evaluateAll(faults) {
        this.#children?.forEach((siblings) => {
            for (const child of siblings)
                child.evaluateAll(faults);
        });
        for (const attribute of this.body.attributes.values()) {
            const { name } = attribute;
            if (this.#within === "" && (0,_parse_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .blockSchema */ .jn)(this.schema, name)?.asAttribute)
                (0,_evaluation_js__WEBPACK_IMPORTED_MODULE_5__/* .collecting */ .HI)(faults, () => this.blocks(name));
            else {
                const { result } = this.#evaluateOnce(attribute);
                if (result instanceof _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG)
                    (0,_evaluation_js__WEBPACK_IMPORTED_MODULE_5__/* .addFault */ .ym)(faults, result);
            }
        }
    }
    #evaluateOnce(attribute) {
        let evaluated = this.#context.evaluated.get(attribute);
        if (evaluated === undefined) {
            evaluated = this.#evaluate(attribute);
            this.#context.evaluated.set(attribute, evaluated);
        }
        else if (evaluated.assumed)
            this.#context.evaluation.assumptions.uses++;
        return evaluated;
    }
    #evaluate(attribute) {
        const { evaluation, underWay } = this.#context;
        const { name, expression } = attribute;
        if (underWay.length > 0)
            this.#refuseCycle(attribute);
        const before = evaluation.assumptions.uses;
        underWay.push({ attribute, section: this });
        try {
            const value = (0,_hcl_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._3)(expression, this.scope());
            const expected = (0,_parse_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .attributeSchema */ .iK)(this.schema, name) ?? ((0,_parse_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .blockSchema */ .jn)(this.schema, name) && AN_OBJECT);
            const result = expected ? (0,_section_js__WEBPACK_IMPORTED_MODULE_6__/* .conform */ .fj)(name, value, expected) : value;
            return { result, assumed: evaluation.assumptions.uses !== before };
        }
        catch (thrown) {
            const error = (0,_hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .located */ .t4)(thrown, expression, `Invalid "${name}": `);
            if (!(error instanceof _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG))
                throw error;
            return { result: error, assumed: evaluation.assumptions.uses !== before };
        }
        finally {
            underWay.pop();
        }
    }
    #titleOf(attribute) {
        if (this.#within === "locals")
            return `local.${attribute}`;
        return this.#within === "" ? attribute : `${this.#within}.${this.name === "" ? "" : `${this.name}.`}${attribute}`;
    }
    #refuseCycle(attribute) {
        const { underWay } = this.#context;
        const first = underWay.findIndex((entry) => entry.attribute === attribute);
        if (first !== -1) {
            const cycle = [...underWay.slice(first), { attribute, section: this }]
                .map((entry) => entry.section.#titleOf(entry.attribute.name))
                .join(" → ");
            const fix = "Change one of them so that it does not need the next.";
            throw new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG({ range: attribute, summary: `These values form a cycle: ${cycle}`, fix, fatal: true });
        }
        if (underWay.length >= _hcl_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.nesting) {
            const summary = `More than ${_hcl_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.nesting} values wait on each other in one chain`;
            throw new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG({ range: attribute, summary, fix: "Put each local after those that it uses.", fatal: true });
        }
    }
}


/***/ }),

/***/ 7491:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ noteFallbackSettings),
/* harmony export */   r: () => (/* binding */ noteFallbackHooks)
/* harmony export */ });
/* harmony import */ var _eval_evaluation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67872);
/* harmony import */ var _eval_section_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5231);


/** Notes the settings under which only Terragrunt can do anything with the unit, even read its outputs. */
function noteFallbackSettings({ merged, evaluation }) {
    const [engine] = merged.blocks("engine");
    if (engine)
        evaluation.leaveToTerragrunt("the engine block", engine.rangeOf("source"));
}
/** Terragrunt does not simply run a hook whose program is `tflint`: it adds the unit's inputs and var files. */
function noteFallbackHooks({ merged, evaluation }) {
    for (const terraform of merged.blocks("terraform")) {
        for (const hook of [...terraform.blocks("before_hook"), ...terraform.blocks("after_hook")]) {
            if ((0,_eval_evaluation_js__WEBPACK_IMPORTED_MODULE_0__/* .collecting */ .HI)([], () => (0,_eval_section_js__WEBPACK_IMPORTED_MODULE_1__/* .itemsOf */ .S3)(hook.value("execute"))[0] === "tflint" && hook.value("if") !== false)) {
                evaluation.leaveToTerragrunt("Terragrunt's built-in tflint hook", hook.rangeOf("execute"));
            }
        }
    }
}


/***/ }),

/***/ 34093:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ ParseCache)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _parse_config_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48505);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50410);



/** Bounds the memory that an estate of thousands of different units takes. */
const KEPT_TEXTS = 256;
/** Ways to parse a configuration file no more often than need be. Each gives undefined when there is no such file. */
class ParseCache {
    #tree;
    #byPath = new Map();
    /** A parse is kept from the second time that its text is seen. Keeping all would only give the collector work. */
    #byText = new Map();
    constructor(tree) {
        this.#tree = tree;
    }
    exact(path) {
        const generated = this.#tree.parsedAt?.(path, _schema_js__WEBPACK_IMPORTED_MODULE_2__/* .FILE */ .PW);
        const bytes = generated ? undefined : this.#tree.read(path);
        return bytes ? (0,_parse_config_js__WEBPACK_IMPORTED_MODULE_1__/* .parseConfig */ .o)(path, bytes) : generated;
    }
    /** For a file that many units include or read, in a tree that does not change. */
    shared(path, schema = _schema_js__WEBPACK_IMPORTED_MODULE_2__/* .FILE */ .PW) {
        const earlier = this.#byPath.get(path);
        return earlier?.schema === schema ? earlier.parsed : this.current(path, schema);
    }
    /** Parses the file again if a hook or a command has changed it. */
    current(path, schema = _schema_js__WEBPACK_IMPORTED_MODULE_2__/* .FILE */ .PW) {
        const generated = this.#tree.parsedAt?.(path, schema);
        if (generated)
            return generated;
        const bytes = this.#tree.read(path);
        if (bytes === undefined)
            return undefined;
        const earlier = this.#byPath.get(path);
        if (earlier?.schema === schema && node_buffer__WEBPACK_IMPORTED_MODULE_0__.Buffer.compare(earlier.bytes, bytes) === 0)
            return earlier.parsed;
        const parsed = (0,_parse_config_js__WEBPACK_IMPORTED_MODULE_1__/* .parseConfig */ .o)(path, bytes, schema);
        this.#byPath.set(path, { bytes, schema, parsed });
        return parsed;
    }
    /** A unit is often the same text in each environment and region. The places in this parse may name such a twin. */
    ofSameText(path) {
        const generated = this.#tree.parsedAt?.(path, _schema_js__WEBPACK_IMPORTED_MODULE_2__/* .FILE */ .PW);
        if (generated)
            return generated;
        const bytes = this.#tree.read(path);
        if (bytes === undefined)
            return undefined;
        if (path.endsWith(".json"))
            return (0,_parse_config_js__WEBPACK_IMPORTED_MODULE_1__/* .parseConfig */ .o)(path, bytes);
        const text = node_buffer__WEBPACK_IMPORTED_MODULE_0__.Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("latin1");
        const earlier = this.#byText.get(text);
        if (typeof earlier === "object")
            return earlier;
        const parsed = (0,_parse_config_js__WEBPACK_IMPORTED_MODULE_1__/* .parseConfig */ .o)(path, bytes);
        if (earlier === undefined && this.#byText.size >= KEPT_TEXTS)
            this.#byText.clear();
        this.#byText.set(text, earlier === undefined ? "seen" : parsed);
        return parsed;
    }
}


/***/ }),

/***/ 84689:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ parseSource)
/* harmony export */ });
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56174);

const REMOTE = /^(\w+::|[a-z][\w+.-]+:\/\/|[^@/:]+@[^:/]+:|(github\.com|gitlab\.com|bitbucket\.org|www\.googleapis\.com|[^/]+\.amazonaws\.com)\/)/i;
const FILE_PREFIX = /^(file::)?(file:\/\/)?/i;
/** What the `source` of a module, a unit or a stack names. A relative path starts at `from`. */
function parseSource(written, from) {
    const address = written.replace(FILE_PREFIX, "").replace(/\?.*/s, "");
    if (REMOTE.test(address))
        return { kind: "remote", url: written };
    const cut = address.indexOf("//");
    const root = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .resolveFrom */ .dx)(from, cut === -1 ? address : address.slice(0, cut));
    return {
        kind: "local",
        root,
        directory: cut === -1 ? root : (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .resolveFrom */ .dx)(root, address.slice(cut).replace(/^\/+/, "")),
    };
}


/***/ }),

/***/ 61348:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ STACK_READER)
/* harmony export */ });
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28084);
/* harmony import */ var _eval_section_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5231);
/* harmony import */ var _parse_config_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22525);
/* harmony import */ var _stack_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84802);




const SHOWN = ["source", "path", "values", "no_dot_terragrunt_stack", "no_validation"];
/** It goes by the files alone, so it answers alike on an expansion and on a disk where the stack is generated. */
const STACK_READER = {
    units: unitsOf,
    document: (path, evaluation) => reading(path, evaluation, documentOf),
};
function reading(path, evaluation, read) {
    const file = (0,_stack_file_js__WEBPACK_IMPORTED_MODULE_3__/* .stackFileAt */ .g)(evaluation.shared, path);
    try {
        if (file.faults[0])
            throw file.faults[0];
        return read(file);
    }
    finally {
        evaluation.absorb(file.evaluation);
    }
}
function unitsOf(path, evaluation) {
    const { tree } = evaluation.shared;
    return reading(path, evaluation, (file) => file.blocks().flatMap((block) => {
        const directory = file.destination(block);
        const nested = `${directory}/${_parse_config_files_js__WEBPACK_IMPORTED_MODULE_2__/* .STACK_FILE */ .WJ}`;
        if (block.type === "stack" && nested !== path && tree.kind(nested) === "file")
            return unitsOf(nested, evaluation).map((unit) => ({ ...unit, isNested: true }));
        // Such a block may only copy files. Any other that lacks its unit is an error for whoever depends on it.
        const mayLackUnit = file.flag(block, "no_validation") || file.flag(block, "no_dot_terragrunt_stack");
        const isLeftOut = mayLackUnit && (0,_parse_config_files_js__WEBPACK_IMPORTED_MODULE_2__/* .configFileIn */ .kU)(tree, directory) === undefined;
        return isLeftOut ? [] : [{ name: block.name, directory, isNested: false }];
    }));
}
function documentOf(file) {
    const describe = (block) => {
        const settings = SHOWN.flatMap((name) => {
            const value = file.section(block).value(name);
            return value === undefined ? [] : [[name, value]];
        });
        return [block.name, (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)([["name", block.name], ...settings])];
    };
    const locals = file.locals();
    const names = [...(locals?.body.attributes.keys() ?? [])];
    const parts = new Map([
        ["local", (0,_eval_section_js__WEBPACK_IMPORTED_MODULE_1__/* .untyped */ .yz)((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)(names.map((name) => [name, locals?.valueOrNull(name) ?? _hcl_values_js__WEBPACK_IMPORTED_MODULE_0__/* .NULL */ .Cq])))],
    ]);
    for (const kind of ["unit", "stack"]) {
        const blocks = file.blocks().filter(({ type }) => type === kind);
        if (blocks.length > 0)
            parts.set(kind, (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)(blocks.map(describe)));
    }
    return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)(parts);
}


/***/ }),

/***/ 84802:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ StackFile),
/* harmony export */   g: () => (/* binding */ stackFileAt)
/* harmony export */ });
/* harmony import */ var _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66884);
/* harmony import */ var _hcl_scope_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83468);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28084);
/* harmony import */ var _text_maps_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(85303);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56174);
/* harmony import */ var _tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26768);
/* harmony import */ var _eval_configuration_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(53108);
/* harmony import */ var _eval_evaluation_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(67872);
/* harmony import */ var _eval_unknowns_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31889);
/* harmony import */ var _eval_written_section_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(40553);
/* harmony import */ var _parse_config_files_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(22525);
/* harmony import */ var _parse_parse_config_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(48505);
/* harmony import */ var _parse_stack_schema_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(35817);













const NAMES = ["local", "values", "unit", "stack"];
const opened = new WeakMap();
/** The one evaluation of a stack file in a context. */
function stackFileAt(shared, path) {
    const files = (0,_text_maps_js__WEBPACK_IMPORTED_MODULE_12__/* .getOrAdd */ .P)(opened, shared, () => new Map());
    return (0,_text_maps_js__WEBPACK_IMPORTED_MODULE_12__/* .getOrAdd */ .P)(files, path, () => new StackFile(shared, path));
}
/** A `terragrunt.stack.hcl` with the files that it includes. Each attribute is evaluated when it is asked for. */
class StackFile {
    path;
    directory;
    evaluation;
    underWay = [];
    evaluated = new Map();
    #declared;
    #sections = new Map();
    #scope;
    constructor(shared, path, declared) {
        this.path = path;
        this.directory = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .parentOf */ .gN)(path);
        this.evaluation = new _eval_evaluation_js__WEBPACK_IMPORTED_MODULE_6__/* .Evaluation */ .JN(shared, [path]);
        const components = { unit: new Map(), stack: new Map() };
        this.#declared = declared ?? { parsed: NOTHING, locals: undefined, components, files: [], faults: [] };
        if (!declared)
            (0,_eval_evaluation_js__WEBPACK_IMPORTED_MODULE_6__/* .collecting */ .HI)(this.#declared.faults, () => this.#declare());
    }
    /** In the files' shapes and in the include blocks. */
    get faults() {
        return this.#declared.faults;
    }
    /** Itself, and the files that add blocks to it. */
    get files() {
        return this.#declared.files;
    }
    blocks() {
        const { unit, stack } = this.#declared.components;
        return [...unit.values(), ...stack.values()];
    }
    block(kind, name) {
        return this.#declared.components[kind].get(name);
    }
    /** The same file with nothing evaluated yet, to learn what one block rests on. */
    afresh(shared) {
        return new StackFile(shared, this.path, this.#declared);
    }
    locals() {
        const { locals } = this.#declared;
        return locals && this.#section(locals, "locals");
    }
    /** The paths of its includes, if a variable has gone into them. */
    variableIncludes() {
        const blocks = this.#declared.variableIncludes ?? [];
        return blocks.flatMap((block) => (0,_eval_evaluation_js__WEBPACK_IMPORTED_MODULE_6__/* .collecting */ .HI)([], () => this.#section(block, "include").value("path")) ?? []);
    }
    section(block) {
        return this.#section(block, block.type);
    }
    evaluatedAttributes() {
        return [...this.evaluated.keys()];
    }
    /** An attribute that decides what is generated where, and so must be known without running anything. */
    text(section, name) {
        const [value, range] = [section.value(name), section.rangeOf(name)];
        if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnknown */ .t8)(value))
            throw (0,_eval_unknowns_js__WEBPACK_IMPORTED_MODULE_7__/* .undecided */ .oo)(`the ${name} of "${section.name}"`, value, range);
        if (typeof value === "string" && value.trim() !== "")
            return value;
        if (value === undefined)
            throw new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG({ range, summary: `"${name}" is missing`, fix: `Add "${name} = …" to this block.` });
        throw new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG({ range, summary: `The ${name} of "${section.name}" is empty`, fix: "Give it a value." });
    }
    flag(block, name) {
        const section = this.section(block);
        const value = section.value(name);
        if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnknown */ .t8)(value))
            throw (0,_eval_unknowns_js__WEBPACK_IMPORTED_MODULE_7__/* .undecided */ .oo)(`whether ${name} is set`, value, section.rangeOf(name));
        return value === true;
    }
    /** The directory into which a block generates. */
    destination(block) {
        const section = this.section(block);
        const written = this.text(section, "path");
        const base = this.flag(block, "no_dot_terragrunt_stack") ? this.directory : `${this.directory}/${_parse_config_files_js__WEBPACK_IMPORTED_MODULE_9__/* .STACK_DIRECTORY */ .tX}`;
        const path = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveFrom */ .dx)(base, written);
        if (!written.startsWith("/") && (0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isAtOrBelow */ .a5)(path, base) && !/\/\.git(\/|$)/i.test(path.slice(base.length)))
            return path;
        throw new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG({
            range: section.rangeOf("path"),
            summary: `The path "${written}" of the ${block.type} "${block.name}" leaves its stack's folder`,
            fix: 'Write a relative path without "..". To generate beside the stack file, set no_dot_terragrunt_stack = true.',
        });
    }
    scopeIn() {
        if (this.#scope === undefined) {
            const host = new _eval_configuration_js__WEBPACK_IMPORTED_MODULE_5__/* .Configuration */ .V(this.evaluation, this.path, this.#declared.parsed).own;
            const variables = (0,_hcl_scope_js__WEBPACK_IMPORTED_MODULE_1__/* .lookup */ .$I)(() => NAMES, (name, range) => this.#variable(name, host, range));
            this.#scope = { variables, functions: this.evaluation.shared.functions, directory: this.directory, host };
        }
        return this.#scope;
    }
    #section(block, type) {
        const make = () => new _eval_written_section_js__WEBPACK_IMPORTED_MODULE_8__/* .WrittenSection */ .p(this, _parse_stack_schema_js__WEBPACK_IMPORTED_MODULE_11__/* .STACK_BLOCKS */ .g[type], block.body, block, block.labels[0], type);
        return (0,_text_maps_js__WEBPACK_IMPORTED_MODULE_12__/* .getOrAdd */ .P)(this.#sections, block, make);
    }
    #variable(name, host, range) {
        if (name === "values")
            return host.values(range);
        if (name === "unit" || name === "stack")
            return this.#references(name);
        if (name !== "local")
            return undefined;
        const locals = this.locals();
        return (0,_hcl_scope_js__WEBPACK_IMPORTED_MODULE_1__/* .lookup */ .$I)(() => locals?.body.attributes.keys() ?? [], (local) => locals?.valueOrNull(local));
    }
    #references(kind) {
        const blocks = this.#declared.components[kind];
        return (0,_hcl_scope_js__WEBPACK_IMPORTED_MODULE_1__/* .lookup */ .$I)(() => blocks.keys(), (name) => {
            const block = blocks.get(name);
            return block && this.#reference(block);
        });
    }
    /** `stack.NAME` also leads to what that stack declares, as in `stack.network.vpc.path`. */
    #reference(block) {
        const path = this.destination(block);
        const own = (0,_hcl_scope_js__WEBPACK_IMPORTED_MODULE_1__/* .namespace */ .MF)({ path, name: block.name });
        const inner = (name) => {
            const { shared } = this.evaluation;
            if (block.type !== "stack" || shared.tree.kind(`${path}/${_parse_config_files_js__WEBPACK_IMPORTED_MODULE_9__/* .STACK_FILE */ .WJ}`) !== "file")
                return undefined;
            const nested = stackFileAt(shared, `${path}/${_parse_config_files_js__WEBPACK_IMPORTED_MODULE_9__/* .STACK_FILE */ .WJ}`);
            const { unit, stack } = nested.#declared.components;
            const found = unit.get(name) ?? stack.get(name);
            return found && nested.#reference(found);
        };
        return (0,_hcl_scope_js__WEBPACK_IMPORTED_MODULE_1__/* .lookup */ .$I)(() => ["path"], (name, range) => own.get(name, range) ?? inner(name));
    }
    #declare() {
        const { faults } = this.#declared;
        const own = this.#load(this.path, (0,_eval_evaluation_js__WEBPACK_IMPORTED_MODULE_6__/* .startOf */ .GH)(this.path));
        this.#declared.locals = own.blocks.find(({ type }) => type === "locals");
        this.#add(own, false);
        const includes = own.blocks.filter(({ type }) => type === "include");
        for (const block of includes) {
            (0,_eval_evaluation_js__WEBPACK_IMPORTED_MODULE_6__/* .collecting */ .HI)(faults, () => {
                const section = this.#section(block, "include");
                const path = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveFrom */ .dx)(this.directory, this.text(section, "path"));
                const range = section.rangeOf("path");
                if (path === this.path)
                    throw new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG({ range, summary: "This stack includes itself", fix: "Include another file." });
                this.#add(onlyComponents(this.#load(path, range)), false);
            });
        }
        if (this.evaluation.environmentUses)
            this.#declared.variableIncludes = includes;
        const injected = `${this.directory}/${_parse_config_files_js__WEBPACK_IMPORTED_MODULE_9__/* .STACK_AUTOINCLUDE_FILE */ .wt}`;
        if (this.evaluation.tree.kind(injected) === "file")
            this.#add(onlyComponents(this.#load(injected, (0,_eval_evaluation_js__WEBPACK_IMPORTED_MODULE_6__/* .startOf */ .GH)(injected))), true);
    }
    #load(path, askedAt) {
        const { tree } = this.evaluation;
        const declared = this.#declared;
        tree.noteFile(path);
        declared.files.push(path);
        const parsed = this.evaluation.parse(path, _parse_stack_schema_js__WEBPACK_IMPORTED_MODULE_11__/* .STACK */ .L);
        if (parsed === undefined) {
            const summary = tree.covers(path) ? `There is no file ${path}` : `${path} is outside the repository`;
            throw new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG({ range: askedAt, summary, fix: "Correct the path, or add the file." });
        }
        const { body } = parsed;
        declared.faults.push(...parsed.faults);
        for (const { feature, range } of parsed.unrecognized) {
            const fix = "Remove it. A stack cannot be handed to Terragrunt, since its units must be known first.";
            declared.faults.push(new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG({ range, summary: `A stack file cannot use ${feature}`, fix }));
        }
        const { file, start, end } = body;
        const blocks = [...declared.parsed.body.blocks, { file, start, end, type: "", labels: [], body }];
        declared.parsed = { ...NOTHING, body: { ...NOTHING.body, blocks } };
        this.#scope = undefined;
        return body;
    }
    /** An injected block replaces its namesake whole. */
    #add({ blocks }, isInjected) {
        for (const block of blocks) {
            const { type, labels } = block;
            const [name] = labels;
            if ((type !== "unit" && type !== "stack") || name === undefined)
                continue;
            const known = this.#declared.components[type];
            const earlier = known.get(name);
            if (earlier?.isInjected === isInjected) {
                const summary = `The ${type} at ${(0,_hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .formatLocation */ .j$)(earlier, this.evaluation.tree.root)} is also named "${name}"`;
                this.#declared.faults.push(new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG({ range: block, summary, fix: "Give each a name of its own." }));
            }
            else
                known.set(name, { ...block, type, name, isInjected });
        }
    }
}
const NOTHING = (0,_parse_parse_config_js__WEBPACK_IMPORTED_MODULE_10__/* .parseConfig */ .o)(_parse_config_files_js__WEBPACK_IMPORTED_MODULE_9__/* .STACK_FILE */ .WJ, "");
function onlyComponents(body) {
    const other = body.blocks.find(({ type }) => type === "locals" || type === "include");
    if (other === undefined)
        return body;
    throw new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG({
        range: other,
        summary: `A file that a stack includes cannot have ${other.type === "locals" ? "locals" : "includes"} of its own`,
        fix: `Move this block into ${_parse_config_files_js__WEBPACK_IMPORTED_MODULE_9__/* .STACK_FILE */ .WJ}.`,
    });
}


/***/ }),

/***/ 43114:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ memoize),
/* harmony export */   O: () => (/* binding */ once)
/* harmony export */ });
/** Runs `make` once for each key, and gives every caller the same promise. */
function memoize(make, { key = (...args) => args[0], keep = "always" } = {}) {
    const promises = new Map();
    return (...args) => {
        const id = key(...args);
        const known = promises.get(id);
        if (known)
            return known;
        const promise = make(...args);
        promises.set(id, promise);
        const forget = () => promises.delete(id);
        if (keep === "unless-failed")
            promise.catch(forget);
        if (keep === "while-pending")
            promise.then(forget, forget);
        return promise;
    };
}
/** Runs `make` when it is first asked for, and never again. */
function once(make) {
    return memoize(make, { key: () => undefined });
}


/***/ }),

/***/ 79463:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ splitPairs)
/* harmony export */ });
/** Reads `a=1,b=2`. A comma that no further `NAME=` follows belongs to the value. */
function splitPairs(list) {
    const items = list ? list.split(/,(?=[^,="]+=)/) : [];
    const isPair = (item) => item.indexOf("=") > 0;
    const split = (item) => [
        item.slice(0, item.indexOf("=")),
        item.slice(item.indexOf("=") + 1),
    ];
    return { pairs: new Map(items.filter(isPair).map(split)), malformed: items.find((item) => !isPair(item)) };
}


/***/ }),

/***/ 30757:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ withoutCredentials)
/* harmony export */ });
/** Hides the user information of each URL in `text`, and every query value that could be a signature or a key. */
function withoutCredentials(text) {
    return text
        .replace(/:\/\/(?!git@)(?:[^\s/:]*:(?!\d+\/)\S*|[^\s/]*)@/g, "://")
        .replace(/([?&](?!(?:ref|depth|version|archive|checksum)=)[\w.%-]+=)[^\s&'"]+/g, "$1REDACTED");
}


/***/ }),

/***/ 68283:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ RecordingTree)
/* harmony export */ });
const NO_PATHS = new Set();
/** The single place that records reads: whatever looks at files through it is accounted for. */
class RecordingTree {
    root;
    files = new Set();
    probes = new Set();
    globs = [];
    /** The tree beneath, for a caller that records what it looked at in another form. */
    unrecorded;
    // Most recordings have neither, and an estate keeps several recordings for each unit.
    #listings;
    #folders;
    constructor(tree) {
        this.unrecorded = tree;
        this.root = tree.root;
    }
    get listings() {
        return this.#listings ?? NO_PATHS;
    }
    get folders() {
        return this.#folders ?? NO_PATHS;
    }
    kind(path) {
        this.probes.add(path);
        const target = this.#follow(path);
        if (target !== path)
            this.probes.add(target);
        return this.unrecorded.kind(path);
    }
    read(path) {
        this.noteFile(path);
        return this.unrecorded.read(path);
    }
    list(directory) {
        this.#listings = (this.#listings ?? new Set()).add(this.#follow(directory));
        return this.unrecorded.list(directory);
    }
    links(path) {
        return this.unrecorded.links(path);
    }
    covers(path) {
        return this.unrecorded.covers(path);
    }
    /** A file that something else will read, such as a var file or a hook's script. */
    noteFile(path) {
        this.files.add(path);
        for (const link of this.links(path))
            this.files.add(link);
    }
    noteGlob(directory, pattern) {
        this.globs.push({ directory: this.#follow(directory), pattern });
    }
    noteFolder(directory) {
        this.#folders = (this.#folders ?? new Set()).add(this.#follow(directory));
    }
    /** Adds what a shared, cached evaluation read. */
    replay(reads) {
        addAll(this.files, reads.files);
        addAll(this.probes, reads.probes);
        if (reads.listings.size > 0)
            this.#listings = addAll(this.#listings ?? new Set(), reads.listings);
        if (reads.folders.size > 0)
            this.#folders = addAll(this.#folders ?? new Set(), reads.folders);
        for (const glob of reads.globs)
            if (!this.globs.includes(glob))
                this.globs.push(glob);
    }
    /** Where a path ends. Repointing a symlink on the way changes the answer, so each is a read. */
    #follow(path) {
        const links = this.links(path);
        if (links.length === 0)
            return path;
        for (const link of links.slice(0, -1))
            this.files.add(link);
        return links.at(-1) ?? path;
    }
}
function addAll(target, paths) {
    if (paths.size > 0)
        for (const path of paths)
            target.add(path);
    return target;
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

/***/ 76780:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ parseSource)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _tf_pr_ops_core_text_without_credentials__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30757);
/* harmony import */ var _error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56814);



const ARCHIVE_FORMATS = ["tar.gz", "tar.bz2", "tar.xz", "tar.zst", "tgz", "tbz2", "txz", "tzst", "tar", "zip"];
const SCHEME = /^([a-z][a-z\d+.-]+):\/\//i;
const FORGE = /^(?:https?:\/\/)?(github\.com|gitlab\.com|bitbucket\.org)\/(.*)$/;
const SCP_LIKE = /^([^@/:]+)@([^:/]+):\/?(.+)$/;
const CLOUD_STORAGE = /^(?:[^/:]+\.(amazonaws)\.com|(?:https?:\/\/)?www\.googleapis\.com\/storage)\//;
const EXOTIC_NAMES = { s3: "an S3", gcs: "a GCS", hg: "a Mercurial", oci: "an OCI" };
const DIGEST_LENGTHS = { md5: 32, sha1: 40, sha256: 64, sha512: 128 };
/** Reads a go-getter address as Terragrunt does. `directory` is the unit's, for a git repository at a relative path. */
function parseSource(text, directory) {
    const { getter, base, subdir, query } = detect(split(text), directory);
    const scheme = SCHEME.exec(base)?.[1]?.toLowerCase();
    const kind = getter ?? scheme ?? "file";
    if (kind === "file") {
        const path = base.replace(/^file:\/\//i, "");
        return formatOf(path) || /(^|&)archive=/.test(query)
            ? unsupported("a local archive")
            : { kind: "local", path, subdir };
    }
    if (!["git", "tfr", "http", "https"].includes(kind))
        return unsupported(`${EXOTIC_NAMES[kind] ?? `a ${kind}`} source`);
    if (!scheme)
        return unsupported(`a ${kind} source that is no URL`);
    const refuse = (problem) => {
        throw new _error_js__WEBPACK_IMPORTED_MODULE_1__/* .SourceError */ .c(`The source ${text} ${problem}.`);
    };
    if (/^\.\.(\/|$)/.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(subdir)))
        refuse("names a folder outside its package, after //");
    if (!URL.canParse(base)) {
        refuse(scheme === "ssh" ? "is no URL. After ssh://HOST comes a slash, not a colon" : "is no valid URL");
    }
    const locate = kind === "git" ? gitLocation : kind === "tfr" ? registryLocation : httpLocation;
    const location = locate(base, query, refuse);
    if (location.kind === "unsupported")
        return location;
    return { ...location, subdir, display: (0,_tf_pr_ops_core_text_without_credentials__WEBPACK_IMPORTED_MODULE_2__/* .withoutCredentials */ .r)(text), cacheName: getter ? `${getter}::${base}` : base };
}
function split(text) {
    const [, getter, address = "", query = ""] = /^(?:([A-Za-z\d]+)::)?([^?]*)(?:\?(.*))?$/s.exec(text) ?? [];
    const cut = address.indexOf("//", address.includes("://") ? address.indexOf("://") + 3 : 0);
    if (cut === -1)
        return { getter, base: address, subdir: "", query };
    return { getter, base: address.slice(0, cut), subdir: address.slice(cut + 2).replace(/^\/+|\/+$/g, ""), query };
}
/** Expands the shorthands into a getter and a URL. */
function detect(parts, directory) {
    const { getter, base, subdir, query } = parts;
    if (getter && (getter !== "git" || SCHEME.test(base) || base.includes("::")))
        return parts;
    const [, forge, path = ""] = FORGE.exec(base) ?? [];
    if (forge && !(SCHEME.test(base) && (formatOf(base) || /(^|&)archive=/.test(query)))) {
        const [owner, repository, ...inside] = path.split("/");
        if (!owner || !repository)
            throw new _error_js__WEBPACK_IMPORTED_MODULE_1__/* .SourceError */ .c(`The source ${base} must look like ${forge}/OWNER/REPOSITORY.`);
        const url = `https://${forge}/${owner}/${repository.replace(/\.git$/, "")}.git`;
        return { getter: "git", base: url, subdir: [...inside, subdir].filter(Boolean).join("/"), query };
    }
    const [, user, host, repository] = SCP_LIKE.exec(base) ?? [];
    if (user && (getter || user === "git"))
        return { ...parts, getter: "git", base: `ssh://${user}@${host}/${repository}` };
    if (getter && ((0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(base) || directory))
        return { ...parts, base: `file://${(0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(directory ?? "", base)}` };
    const storage = CLOUD_STORAGE.exec(base);
    return storage ? { ...parts, getter: storage[1] ? "s3" : "gcs" } : parts;
}
function gitLocation(base, query, refuse) {
    const parameters = new URLSearchParams(query);
    const ref = parameters.get("ref") || undefined;
    if (ref && /^-|[\s:*?[\\]/.test(ref))
        refuse("has a ref that is no branch, tag or commit");
    const depth = /^[1-9]\d*$/.exec(parameters.get("depth") ?? "")?.[0];
    const url = withoutParameters(base, query, ["ref", "depth", "sshkey"]);
    return { kind: "git", url, ref, depth, sshKey: parameters.get("sshkey")?.replaceAll(" ", "+") };
}
function registryLocation(base, query, refuse) {
    const { host, pathname } = new URL(base);
    const module = pathname.replace(/^\/|\/$/g, "");
    if (module.split("/").length !== 3)
        refuse("must look like tfr://HOST/NAMESPACE/NAME/SYSTEM, where HOST may be empty");
    const [version, ...more] = new URLSearchParams(query.replaceAll("+", "%2B")).getAll("version");
    if (version !== undefined && (!/^\w[\w.+-]*$/.test(version) || more.length > 0))
        refuse("needs one exact version, as in ?version=1.2.3");
    return { kind: "registry", host: host.toLowerCase(), module, version };
}
function httpLocation(base, query, refuse) {
    const parameters = new URLSearchParams(query);
    const url = withoutParameters(base, query, ["archive", "checksum"]);
    const asked = parameters.get("archive");
    const checksum = parameters.get("checksum");
    const format = asked ? ARCHIVE_FORMATS.find((known) => known === asked) : formatOf(base);
    if (checksum?.startsWith("file:"))
        return unsupported("a source whose checksum is in another file");
    if (format)
        return { kind: "archive", url, format, checksum: checksum ? parseChecksum(checksum, refuse) : undefined };
    if (asked && asked !== "false")
        refuse(`has an unknown archive format. Use one of ${ARCHIVE_FORMATS.join(", ")}`);
    if (checksum)
        refuse("has a checksum but is no archive. Name its format, as in &archive=zip");
    return { kind: "pointer", url };
}
function parseChecksum(text, refuse) {
    const [, named, hex = ""] = /^(?:(\w+):)?([\da-f]+)$/.exec(text.toLowerCase()) ?? [];
    const algorithm = Object.keys(DIGEST_LENGTHS).find((name) => DIGEST_LENGTHS[name] === hex.length);
    if (algorithm && (named ?? algorithm) === algorithm)
        return { algorithm, hex };
    return refuse("has a malformed checksum. Write md5, sha1, sha256 or sha512, a colon, and the digest in hexadecimal");
}
/** Leaves the other parameters byte for byte, since they may be signed. */
function withoutParameters(base, query, names) {
    const kept = query.split("&").filter((pair) => pair !== "" && !names.includes(pair.replace(/=.*/s, "")));
    return kept.length > 0 ? `${base}?${kept.join("&")}` : base;
}
function formatOf(path) {
    return ARCHIVE_FORMATS.find((format) => path.endsWith(`.${format}`));
}
function unsupported(reason) {
    return { kind: "unsupported", reason };
}


/***/ }),

/***/ 91874:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ FetchedCatalogs)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _tf_pr_ops_core_text_maps__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(85303);
/* harmony import */ var _tf_pr_ops_core_text_message__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73293);
/* harmony import */ var _tf_pr_ops_core_text_without_credentials__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30757);
/* harmony import */ var _folder_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8586);
/* harmony import */ var _process_interrupted_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10497);
/* harmony import */ var _address_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76780);







const ADVICE = "Check its address and ref. If it is private, give git a credential as for private modules.";
const PINNED_ADVICE = "That is the version that was reviewed. If it is gone, /plan takes the present one.";
/** The remote sources of stacks, fetched as data. Nothing in one is run, and no symlink leads out of it. */
class FetchedCatalogs {
    #store;
    #options;
    #answers = new Map();
    #wanted = new Set();
    /** By name and folder: a branch and a tag at one commit are pinned apart. */
    #trees = new Map();
    #resolved = new Map();
    #pins;
    constructor(store, options = {}) {
        this.#store = store;
        this.#options = options;
        this.#pins = options.pins ?? {};
    }
    /** Takes the place of the options' pins. What was fetched under others is asked for again. */
    pin(pins) {
        this.#pins = pins;
        this.#answers.clear();
        this.#resolved.clear();
    }
    open(address) {
        const answer = this.#answers.get(address);
        if (!answer)
            this.#wanted.add(address);
        return answer ?? { kind: "pending" };
    }
    /** Repeats an evaluation until it asks for no catalog that is yet to be fetched. */
    async settle(evaluate) {
        for (;;) {
            const answered = this.#answers.size;
            // A fault may only be the lack of a catalog.
            const [attempt] = await Promise.allSettled([(async () => evaluate())()]);
            await this.#fetchWanted();
            if (this.#answers.size > answered)
                continue;
            if (attempt.status === "rejected")
                throw attempt.reason;
            return attempt.value;
        }
    }
    /** Of all that were fetched. */
    resolved() {
        return Object.fromEntries(this.#resolved);
    }
    async #fetchWanted() {
        const fetches = Array.from(this.#wanted, async (address) => {
            const answer = await this.#fetch(address).catch((error) => {
                if (error instanceof _process_interrupted_js__WEBPACK_IMPORTED_MODULE_2__/* .Interrupted */ .j)
                    throw error;
                return { kind: "failed", reason: (0,_tf_pr_ops_core_text_without_credentials__WEBPACK_IMPORTED_MODULE_4__/* .withoutCredentials */ .r)((0,_tf_pr_ops_core_text_message__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .b)(error)) };
            });
            this.#answers.set(address, answer);
            this.#wanted.delete(address);
        });
        // All are awaited, so that an interruption leaves no child running behind our back.
        await Promise.allSettled(fetches);
        await Promise.all(fetches);
    }
    async #fetch(written) {
        const address = this.#options.redirect?.(written) ?? written;
        const source = (0,_address_js__WEBPACK_IMPORTED_MODULE_3__/* .parseSource */ .P)(address);
        if (source.kind === "unsupported")
            throw new Error(`It is ${source.reason}. Keep the catalog in git, in an archive on the web or in a registry.`);
        if (source.kind === "local")
            return this.#inFolder(source.path, source.subdir);
        const query = (/\?(.*)/s.exec(address)?.[1] ?? "").split("&").filter(Boolean);
        const name = nameOf(source, query);
        const pin = this.#pins[name];
        const pinned = source.kind === "git" && pin !== undefined ? { ...source, ref: pin } : source;
        const { dir, subdir, id } = await this.#store.fetch(pinned, { tool: "tofu", as: "a catalog" }).catch((error) => {
            if (error instanceof _process_interrupted_js__WEBPACK_IMPORTED_MODULE_2__/* .Interrupted */ .j)
                throw error;
            throw new Error(`${(0,_tf_pr_ops_core_text_message__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .b)(error)}\n${pin === undefined ? ADVICE : `It is pinned to ${pin}. ${PINNED_ADVICE}`}`);
        });
        if (pin !== undefined && id !== pin)
            throw new Error(`It holds ${id}, and is pinned to ${pin}. ${PINNED_ADVICE}`);
        const tree = (0,_tf_pr_ops_core_text_maps__WEBPACK_IMPORTED_MODULE_6__/* .getOrAdd */ .P)(this.#trees, `${name} ${dir}`, () => (0,_folder_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .confinedFolderTree */ .nB)(dir));
        this.#resolved.set(name, id);
        const directory = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(tree.root, subdir);
        const exact = source.kind === "git" ? [`ref=${id}`, ...query.filter((pair) => !pair.startsWith("ref="))] : query;
        const addressOf = (other) => {
            const folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(source.subdir, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(directory, other));
            return `${source.cacheName}//${folder}${exact.length > 0 ? `?${exact.join("&")}` : ""}`;
        };
        return { kind: "found", tree, directory, pin: { [name]: id }, addressOf };
    }
    #inFolder(root, subdir) {
        const tree = (0,_tf_pr_ops_core_text_maps__WEBPACK_IMPORTED_MODULE_6__/* .getOrAdd */ .P)(this.#trees, root, () => (0,_folder_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .confinedFolderTree */ .nB)(root));
        const addressOf = (other) => `${tree.root}//${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(tree.root, other) || "."}`;
        return { kind: "found", tree, directory: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(tree.root, subdir), addressOf };
    }
}
/** The same for every folder of one package, and free of credentials, since it is stored and shown. */
function nameOf(source, query) {
    const telling = source.kind === "git" ? query.filter((pair) => pair.startsWith("ref=")) : query;
    const base = source.cacheName.replace(/^git::/, "");
    return (0,_tf_pr_ops_core_text_without_credentials__WEBPACK_IMPORTED_MODULE_4__/* .withoutCredentials */ .r)(telling.length > 0 ? `${base}?${telling.join("&")}` : base);
}


/***/ }),

/***/ 56814:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ SourceError)
/* harmony export */ });
/* harmony import */ var _tf_pr_ops_core_text_without_credentials__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30757);

/** A module source that is malformed or cannot be fetched. Its message holds no credentials. */
class SourceError extends Error {
    name = "SourceError";
    constructor(message) {
        super((0,_tf_pr_ops_core_text_without_credentials__WEBPACK_IMPORTED_MODULE_0__/* .withoutCredentials */ .r)(message));
    }
}


/***/ }),

/***/ 76388:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {

// Evaluation is synchronous, so import() cannot defer these. A require() inside a function can, and still bundles.
// Together they cost more start-up time than discovering a small estate does.
exports.$6 = () => __webpack_require__(74207);
exports.QZ = () => __webpack_require__(77598);
exports.xd = () => __webpack_require__(4545);
exports.WQ = () => __webpack_require__(93789);
exports.Os = () => __webpack_require__(70906);
exports.yv = () => __webpack_require__(88009);
exports.sT = () => __webpack_require__(38522);


/***/ })

};
