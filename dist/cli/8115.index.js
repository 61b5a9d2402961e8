export const id = 8115;
export const ids = [8115];
export const modules = {

/***/ 27948:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CL: () => (/* binding */ referencesOf),
/* harmony export */   GG: () => (/* binding */ walk),
/* harmony export */   LU: () => (/* binding */ childrenOf),
/* harmony export */   OF: () => (/* binding */ withChildren),
/* harmony export */   cl: () => (/* binding */ staticPath),
/* harmony export */   l$: () => (/* binding */ expressionsIn)
/* harmony export */ });
function childrenOf(node) {
    switch (node.kind) {
        case "literal":
        case "variable":
        case "element":
            return [];
        case "attribute":
            return [node.target];
        case "index":
            return [node.target, node.key];
        case "splat":
            return [node.target, node.each];
        case "call":
            return node.args;
        case "unary":
            return [node.operand];
        case "binary":
            return [node.left, node.right];
        case "conditional":
            return [node.condition, node.whenTrue, node.whenFalse];
        case "tuple":
            return node.items;
        case "object":
            return node.items.flatMap(({ key, value }) => [key, value]);
        case "for":
            return [node.collection, node.key, node.value, node.filter].filter((child) => child !== undefined);
        case "template":
            return node.parts;
        case "join":
            return [node.loop];
    }
}
/** A copy of `node` with other children. */
function withChildren(node, map) {
    switch (node.kind) {
        case "literal":
        case "variable":
        case "element":
            return node;
        case "attribute":
            return { ...node, target: map(node.target) };
        case "index":
            return { ...node, target: map(node.target), key: map(node.key) };
        case "splat":
            return { ...node, target: map(node.target), each: map(node.each) };
        case "call":
            return { ...node, args: node.args.map(map) };
        case "unary":
            return { ...node, operand: map(node.operand) };
        case "binary":
            return { ...node, left: map(node.left), right: map(node.right) };
        case "conditional":
            return { ...node, condition: map(node.condition), whenTrue: map(node.whenTrue), whenFalse: map(node.whenFalse) };
        case "tuple":
            return { ...node, items: node.items.map(map) };
        case "object":
            return { ...node, items: node.items.map((item) => ({ ...item, key: map(item.key), value: map(item.value) })) };
        case "for": {
            const { collection, key, value, filter } = node;
            return {
                ...node,
                collection: map(collection),
                key: key && map(key),
                value: map(value),
                filter: filter && map(filter),
            };
        }
        case "template":
            return { ...node, parts: node.parts.map(map) };
        case "join":
            return { ...node, loop: map(node.loop) };
    }
}
/** Visits `node` and all below it, parents first. Return false to skip a node's children. */
function walk(node, visit) {
    if (visit(node) === false)
        return;
    for (const child of childrenOf(node))
        walk(child, visit);
}
/** `["local", "a", "b"]` for `local.a["b"]`; undefined for anything but a variable with constant steps. */
function staticPath(node) {
    if (node.kind === "variable")
        return [node.name];
    if (node.kind !== "attribute" && node.kind !== "index")
        return undefined;
    const step = node.kind === "attribute" ? node.name : node.key.kind === "literal" && node.key.value;
    if (typeof step !== "string")
        return undefined;
    const path = staticPath(node.target);
    path?.push(step);
    return path;
}
/** The variables that an expression takes from its scope, each with as many steps as are constant. */
function referencesOf(expression) {
    const found = [];
    const collect = (root, bound) => walk(root, (node) => {
        const path = staticPath(node);
        if (path && !bound.includes(path[0]))
            found.push({ path, range: node });
        if (node.kind !== "for")
            return path === undefined;
        for (const child of childrenOf(node)) {
            collect(child, child === node.collection ? bound : [...bound, node.keyName, node.valueName]);
        }
        return false;
    });
    collect(expression, []);
    return found;
}
/** Those of its attributes and of its blocks', at any depth. */
function expressionsIn({ attributes, blocks }) {
    const own = Array.from(attributes.values(), ({ expression }) => expression);
    return [...own, ...blocks.flatMap(({ body }) => expressionsIn(body))];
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

/***/ 95014:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $J: () => (/* binding */ parseNumber),
/* harmony export */   Dg: () => (/* binding */ toBigInt),
/* harmony export */   Dh: () => (/* binding */ isInfinite),
/* harmony export */   E: () => (/* binding */ fromBigInt),
/* harmony export */   QQ: () => (/* binding */ roundDecimal),
/* harmony export */   Qr: () => (/* binding */ divide),
/* harmony export */   RG: () => (/* binding */ toDouble),
/* harmony export */   Re: () => (/* binding */ subtract),
/* harmony export */   S$: () => (/* binding */ compareNumbers),
/* harmony export */   SR: () => (/* binding */ sameNumber),
/* harmony export */   WQ: () => (/* binding */ add),
/* harmony export */   Z5: () => (/* binding */ exactDecimal),
/* harmony export */   ZV: () => (/* binding */ formatNumber),
/* harmony export */   _2: () => (/* binding */ fromDouble),
/* harmony export */   cI: () => (/* binding */ isNegative),
/* harmony export */   gI: () => (/* binding */ shortestDecimal),
/* harmony export */   lw: () => (/* binding */ multiply),
/* harmony export */   mr: () => (/* binding */ plainDecimal),
/* harmony export */   rL: () => (/* binding */ signOf),
/* harmony export */   wP: () => (/* binding */ isWhole),
/* harmony export */   xP: () => (/* binding */ modulo),
/* harmony export */   ze: () => (/* binding */ negate)
/* harmony export */ });
/* harmony import */ var _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66884);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59290);


const PRECISION = 512;
const DOUBLE_PRECISION = 53;
const MAX_BINARY_EXPONENT = Math.ceil(_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.decimalExponent * Math.log2(10));
const DECIMAL = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:([eEpP])([+-]?\d+))?$/;
function magnitude(n) {
    return n < 0n ? -n : n;
}
function bitLength(n) {
    const hex = magnitude(n).toString(16);
    return (hex.length - 1) * 4 + 32 - Math.clz32(Number.parseInt(hex.charAt(0), 16));
}
function infinity(negative) {
    return { kind: "number", mantissa: negative ? -1n : 1n, exponent: Infinity, precision: PRECISION };
}
function big(n) {
    return typeof n === "number" ? { kind: "number", mantissa: BigInt(n), exponent: 0, precision: PRECISION } : n;
}
/** Rounds half to even, and leaves the mantissa odd, so that equal numbers look alike. */
function rounded(mantissa, exponent, precision) {
    if (mantissa === 0n)
        return 0;
    let bits = magnitude(mantissa);
    const excess = Math.max(0, bitLength(bits) - precision);
    if (excess > 0)
        bits = (bits + (1n << BigInt(excess - 1)) - 1n + ((bits >> BigInt(excess)) & 1n)) >> BigInt(excess);
    const zeros = bitLength(bits & -bits) - 1;
    const odd = (mantissa < 0n ? -bits : bits) >> BigInt(zeros);
    const scale = exponent + excess + zeros;
    const size = bitLength(odd) + scale;
    if (Math.abs(size) > MAX_BINARY_EXPONENT)
        throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .limitError */ .yT)("the number's exponent", _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.decimalExponent);
    if (scale >= 0 && size <= DOUBLE_PRECISION)
        return Number(odd << BigInt(scale));
    return { kind: "number", mantissa: odd, exponent: scale, precision };
}
function quotient(dividend, divisor, exponent, precision) {
    const shift = Math.max(0, precision + 2 + bitLength(divisor) - bitLength(dividend));
    const scaled = magnitude(dividend) << BigInt(shift);
    // The last bit says whether anything was cut off, which decides a near tie.
    const bits = ((scaled / magnitude(divisor)) << 1n) | (scaled % divisor === 0n ? 0n : 1n);
    return rounded(dividend < 0n !== divisor < 0n ? -bits : bits, exponent - shift - 1, precision);
}
/** Undefined when `text` is not a number. */
function parseNumber(text) {
    if (/^\d{1,15}$/.test(text))
        return Number(text);
    if (/^[+-]?[Ii]nf$/.test(text))
        return infinity(text.startsWith("-"));
    const match = DECIMAL.exec(text);
    if (!match)
        return undefined;
    const [, sign = "", whole = "", fraction = "", marker = "e", power = "0"] = match;
    if (Math.max(Math.abs(Number(power)), whole.length, fraction.length) > _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.decimalExponent) {
        throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .limitError */ .yT)("the number's exponent", _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.decimalExponent);
    }
    const digits = BigInt(sign + whole + fraction);
    if (digits === 0n)
        return sign === "-" ? -0 : 0;
    const [twos, tens] = marker.toLowerCase() === "p" ? [Number(power), -fraction.length] : [0, Number(power) - fraction.length];
    if (tens >= 0)
        return rounded(digits * 10n ** BigInt(tens), twos, PRECISION);
    return quotient(digits, 10n ** BigInt(-tens), twos, PRECISION);
}
function fromBigInt(n) {
    return rounded(n, 0, Math.max(PRECISION, bitLength(n)));
}
function fromDouble(double) {
    if (Number.isSafeInteger(double))
        return double;
    if (Number.isNaN(double))
        throw new _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .ValueError */ .Qp("the result is not a number");
    if (!Number.isFinite(double))
        return infinity(double < 0);
    let [scaled, exponent] = [double, 0];
    for (; !Number.isInteger(scaled); exponent--)
        scaled *= 2;
    return rounded(BigInt(scaled), exponent, DOUBLE_PRECISION);
}
/** The nearest JavaScript number. */
function toDouble(n) {
    if (typeof n === "number")
        return n;
    if (isInfinite(n))
        return Number(n.mantissa) * Infinity;
    const { mantissa, exponent } = big(rounded(n.mantissa, n.exponent, DOUBLE_PRECISION));
    return Number(mantissa) * 2 ** exponent;
}
function isInfinite(n) {
    return typeof n !== "number" && n.exponent === Infinity;
}
function isWhole(n) {
    return typeof n === "number" || (n.exponent >= 0 && !isInfinite(n));
}
function isNegative(n) {
    return Object.is(n, -0) || signOf(n) < 0;
}
function signOf(n) {
    return Math.sign(typeof n === "number" ? n : Number(n.mantissa));
}
/** The exact value of a finite number, as numerator and denominator. */
function toFraction(n) {
    if (isInfinite(n))
        throw new _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .ValueError */ .Qp("the number is infinite", "Look for a division by zero.");
    const { mantissa, exponent } = big(n);
    return exponent >= 0 ? [mantissa << BigInt(exponent), 1n] : [mantissa, 1n << BigInt(-exponent)];
}
/** Rounds toward zero. */
function toBigInt(n) {
    const [numerator, denominator] = toFraction(n);
    return numerator / denominator;
}
function negate(n) {
    return typeof n === "number" ? -n : { ...n, mantissa: -n.mantissa };
}
/** With a zero or an infinity about, only signs matter, and JavaScript's own arithmetic knows the rules. */
function outline(n) {
    return isInfinite(n) ? signOf(n) * Infinity : signOf(n);
}
function add(a, b) {
    if (typeof a === "number" && typeof b === "number" && Number.isSafeInteger(a + b))
        return a + b;
    if (isInfinite(a) || isInfinite(b))
        return fromDouble(outline(a) + outline(b));
    const [x, y] = [big(a), big(b)];
    const exponent = Math.min(x.exponent, y.exponent);
    const sum = (x.mantissa << BigInt(x.exponent - exponent)) + (y.mantissa << BigInt(y.exponent - exponent));
    return rounded(sum, exponent, Math.max(x.precision, y.precision));
}
function subtract(a, b) {
    return add(a, negate(b));
}
function multiply(a, b) {
    if (typeof a === "number" && typeof b === "number" && Number.isSafeInteger(a * b))
        return a * b;
    if (a === 0 || b === 0 || isInfinite(a) || isInfinite(b))
        return fromDouble(outline(a) * outline(b));
    const [x, y] = [big(a), big(b)];
    const product = rounded(x.mantissa * y.mantissa, x.exponent + y.exponent, PRECISION);
    if (typeof product === "number")
        return product;
    return { ...product, precision: Math.max(x.precision, y.precision, bitLength(product.mantissa)) };
}
function divide(a, b) {
    if (a === 0 && b === 0)
        throw new _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .ValueError */ .Qp("zero cannot be divided by zero");
    if (a === 0 || b === 0 || isInfinite(a) || isInfinite(b))
        return fromDouble(outline(a) / outline(b));
    if (typeof a === "number" && typeof b === "number" && a % b === 0)
        return a / b;
    const [x, y] = [big(a), big(b)];
    return quotient(x.mantissa, y.mantissa, x.exponent - y.exponent, Math.max(x.precision, y.precision));
}
function modulo(a, b) {
    if (isInfinite(a) || isInfinite(b))
        return multiply(a, b);
    if (b === 0)
        return a;
    if (typeof a === "number" && typeof b === "number")
        return a === 0 ? a : (a % b) + 0;
    const narrowed = (n) => rounded(big(n).mantissa, big(n).exponent, big(a).precision);
    const times = narrowed(fromBigInt(toBigInt(divide(a, b))));
    return narrowed(subtract(a, narrowed(multiply(b, times))));
}
function compareNumbers(a, b) {
    if (typeof a === "number" && typeof b === "number")
        return Math.sign(a - b);
    if (isInfinite(a) || isInfinite(b))
        return Math.sign(outline(a) - outline(b)) || 0;
    return signOf(subtract(a, b));
}
/** Fractions are equal when they print alike, whatever their precision. */
function sameNumber(a, b) {
    if (typeof a === "number" || typeof b === "number")
        return a === b;
    return isWhole(a) || isWhole(b) ? compareNumbers(a, b) === 0 : formatNumber(a) === formatNumber(b);
}
function decimalOf(mantissa, exponent) {
    const all = String(exponent >= 0 ? mantissa << BigInt(exponent) : mantissa * 5n ** BigInt(-exponent));
    let end = all.length;
    while (all[end - 1] === "0")
        end--;
    return { digits: all.slice(0, end), point: end === 0 ? 0 : all.length + Math.min(0, exponent) };
}
function exactDecimal(n) {
    return decimalOf(magnitude(big(n).mantissa), big(n).exponent);
}
function cut({ digits, point }, length, up) {
    const kept = decimalOf(BigInt(digits.slice(0, length)) + (up ? 1n : 0n), 0);
    return kept.digits === "" ? kept : { digits: kept.digits, point: point + kept.point - length };
}
/** Keeps `length` digits, rounding half to even. */
function roundDecimal(decimal, length) {
    const { digits } = decimal;
    if (length >= digits.length)
        return decimal;
    if (length < 0)
        return { digits: "", point: 0 };
    const tie = digits.slice(length) === "5";
    return cut(decimal, length, tie ? Number(digits.charAt(length - 1)) % 2 === 1 : digits.charAt(length) >= "5");
}
/** The fewest digits that still read back as `n` at its precision. */
function shortestDecimal(n) {
    const exact = exactDecimal(n);
    if (typeof n === "number")
        return exact;
    const shift = n.precision + 1 - bitLength(n.mantissa);
    const halves = magnitude(n.mantissa) << BigInt(shift);
    const lower = decimalOf(halves - 1n, n.exponent - shift).digits;
    const upper = decimalOf(halves + 1n, n.exponent - shift).digits;
    const inclusive = (halves & 2n) === 0n;
    for (let at = 0; at < exact.digits.length; at++) {
        const [low, digit, high] = [Number(lower.charAt(at)), Number(exact.digits.charAt(at)), Number(upper.charAt(at))];
        const down = low !== digit || (inclusive && at + 1 === lower.length);
        const up = digit !== high && (inclusive || digit + 1 < high || at + 1 < upper.length);
        if (down && up)
            return roundDecimal(exact, at + 1);
        if (down || up)
            return cut(exact, at + 1, up);
    }
    return exact;
}
/** Without an exponent, and with at least `places` digits after the point. */
function plainDecimal({ digits, point }, places = 0) {
    const whole = point > 0 ? digits.slice(0, point).padEnd(point, "0") : "0";
    const fraction = (point < 0 ? "0".repeat(-point) + digits : digits.slice(point)).padEnd(places, "0");
    return fraction === "" ? whole : `${whole}.${fraction}`;
}
/** As Terragrunt prints it: every digit, and no exponent. */
function formatNumber(n) {
    if (typeof n === "number")
        return Object.is(n, -0) ? "-0" : String(n);
    if (isInfinite(n))
        return n.mantissa < 0n ? "-Inf" : "+Inf";
    return (n.mantissa < 0n ? "-" : "") + plainDecimal(shortestDecimal(n));
}


/***/ }),

/***/ 4457:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ parseFile),
  Q: () => (/* binding */ parseTemplate)
});

// EXTERNAL MODULE: ./packages/core/src/hcl/diagnostics.ts
var diagnostics = __webpack_require__(66884);
// EXTERNAL MODULE: ./packages/core/src/hcl/ast.ts
var ast = __webpack_require__(27948);
// EXTERNAL MODULE: ./packages/core/src/hcl/numbers.ts
var numbers = __webpack_require__(95014);
// EXTERNAL MODULE: ./packages/core/src/hcl/values.ts
var values = __webpack_require__(28084);
;// CONCATENATED MODULE: ./packages/core/src/hcl/syntax/templates.ts


const PLAIN_STRING = /"[^"\\$%\n\r]*"/y;
const QUOTED_TEXT = /[^"\\$%\n\r]+|[$%]/y;
const LINE_TEXT = /[^$%\n]+\n?|[$%\n]/y;
const ESCAPED_OPENER = /\$\$\{|%%\{/y;
const OPENER = /[$%]\{~?/y;
const ESCAPE = /\\(?:[nrt"\\]|u[\dA-Fa-f]{4}|U[\dA-Fa-f]{8})/y;
const ESCAPES = { n: "\n", r: "\r", t: "\t", '"': '"', "\\": "\\" };
const HEREDOC_OPENER = /<<-?[\p{ID_Start}_][\p{ID_Continue}-]*\r?\n/uy;
const DIRECTIVES = "The directives are if, else, endif, for and endfor. Write %%{ for the text itself.";
function escapeSequence(s) {
    const range = s.range(s.at, s.at + 2);
    const fix = 'The escapes are \\n, \\r, \\t, \\", \\\\, \\uNNNN and \\UNNNNNNNN. Write \\\\ for a backslash.';
    const written = s.match(ESCAPE) ?? s.fail("This is not an escape sequence", fix, range);
    const code = Number.parseInt(written.slice(2), 16);
    if (code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff))
        s.fail("This is not a Unicode character", fix, range);
    return ESCAPES[written.charAt(1)] ?? String.fromCodePoint(code);
}
function directive(s, start) {
    const kind = s.identifier();
    const range = s.range(start, s.at);
    if (kind === "if")
        return { kind, range, condition: expression(s) };
    if (kind === "for")
        return { kind, range, header: loopHeader(s) };
    if (kind === "else" || kind === "endif" || kind === "endfor")
        return { kind, range };
    return s.fail("This is not a template directive", DIRECTIVES, range);
}
/** Reads up to where `ended` says, which is asked before each piece, and applies the strip markers. */
function readPieces(s, quoted, ended) {
    const pieces = [];
    const { newlinesCount } = s;
    const stripStart = new Set();
    while (!ended()) {
        const start = s.at;
        const last = pieces.at(-1);
        const opener = s.match(OPENER);
        if (opener === undefined) {
            const text = s.match(ESCAPED_OPENER)?.slice(1) ?? s.match(quoted ? QUOTED_TEXT : LINE_TEXT) ?? escapeSequence(s);
            if (last?.kind === "text" && (quoted || s.text[start - 1] !== "\n"))
                last.text += text;
            else
                pieces.push({ kind: "text", text });
            continue;
        }
        if (opener.endsWith("~") && last?.kind === "text")
            last.text = last.text.trimEnd();
        s.newlinesCount = false;
        pieces.push(opener[0] === "$" ? { kind: "value", value: expression(s) } : directive(s, start));
        if (s.take("~}"))
            stripStart.add(pieces.length);
        else
            s.expect("}", `Close the ${opener} here, or write ${opener[0]}${opener} for the text itself.`);
    }
    s.newlinesCount = newlinesCount;
    for (const index of stripStart) {
        const piece = pieces[index];
        if (piece?.kind === "text")
            piece.text = piece.text.trimStart();
    }
    return pieces;
}
function removeIndent(pieces) {
    const lines = [];
    let indent = Infinity;
    let atLineStart = true;
    for (const piece of pieces) {
        if (atLineStart && piece.kind !== "text")
            return;
        if (atLineStart && piece.kind === "text" && (piece.text.trim() !== "" || !piece.text.endsWith("\n"))) {
            indent = Math.min(indent, piece.text.length - piece.text.trimStart().length);
            lines.push(piece);
        }
        atLineStart = piece.kind === "text" && piece.text.endsWith("\n");
    }
    for (const line of lines)
        line.text = line.text.slice(indent);
}
/** Nests the directives. */
function assemble(s, pieces, start) {
    const { file, end } = s;
    const [first] = pieces;
    if (pieces.length === 1 && first?.kind === "value")
        return first.value;
    let next = 0;
    const misplaced = ({ kind, range }) => s.fail(`This %{${kind}} has no partner`, "Pair each if with an endif, and each for with an endfor.", range);
    const close = (opener, kind) => {
        if (pieces[next++]?.kind !== kind)
            misplaced(opener);
    };
    const section = () => {
        s.descend();
        const parts = [];
        let text = "";
        const flush = () => {
            if (text !== "")
                parts.push({ kind: "literal", file, start, end, value: (0,values/* normalized */.A9)(text) });
            text = "";
        };
        for (let piece = pieces[next]; piece !== undefined; piece = pieces[next]) {
            if (piece.kind === "else" || piece.kind === "endif" || piece.kind === "endfor")
                break;
            next++;
            if (piece.kind === "text")
                text += piece.text;
            else {
                flush();
                parts.push(piece.kind === "value" ? piece.value : control(piece));
            }
        }
        s.depth--;
        if (parts.length === 0)
            return { kind: "literal", file, start, end, value: (0,values/* normalized */.A9)(text) };
        flush();
        return { kind: "template", file, start, end, parts };
    };
    const control = (opener) => {
        const body = section();
        if (opener.kind === "for") {
            close(opener, "endfor");
            const plain = { key: undefined, filter: undefined, group: false };
            return {
                kind: "join",
                ...opener.range,
                loop: { kind: "for", ...opener.range, ...opener.header, ...plain, value: body },
            };
        }
        if (opener.kind !== "if")
            return misplaced(opener);
        if (pieces[next]?.kind === "else")
            next++;
        const whenFalse = section();
        close(opener, "endif");
        return { kind: "conditional", ...opener.range, condition: opener.condition, whenTrue: body, whenFalse };
    };
    const template = section();
    const stray = pieces[next];
    return stray !== undefined && "range" in stray ? misplaced(stray) : template;
}
function quotedTemplate(s) {
    const start = s.at;
    const plain = s.match(PLAIN_STRING);
    if (plain !== undefined)
        return { kind: "literal", file: s.file, start, end: s.end, value: (0,values/* normalized */.A9)(plain.slice(1, -1)) };
    s.advance(1);
    const pieces = readPieces(s, true, () => {
        const char = s.text.charAt(s.at);
        if (char === "" || char === "\n" || char === "\r") {
            s.fail("This string is never closed", "Add the closing quote. For several lines, use \\n or a heredoc.", s.range(start));
        }
        return char === '"';
    });
    s.advance(1);
    return assemble(s, pieces, start);
}
function heredoc(s) {
    const start = s.at;
    const opener = s.match(HEREDOC_OPENER) ?? s.fail("This is not a heredoc", "Write <<NAME, and nothing else on the line.");
    const marker = opener.replace(/^<<-?/, "").trimEnd();
    const pieces = readPieces(s, false, () => {
        if (s.at >= s.text.length)
            s.fail("This heredoc is never closed", `End it with ${marker} on a line of its own.`, s.range(start));
        if (s.text[s.at - 1] !== "\n")
            return false;
        const newline = s.text.indexOf("\n", s.at);
        const line = s.text.slice(s.at, newline === -1 ? undefined : newline);
        if (line.trim() === marker)
            s.advance(line.length);
        return line.trim() === marker;
    });
    if (opener.startsWith("<<-"))
        removeIndent(pieces);
    return assemble(s, pieces, start);
}
/** A whole text as a template: a template file, or a string of the JSON syntax. */
function bareTemplate(s) {
    return assemble(s, readPieces(s, false, () => s.at >= s.text.length), 0);
}

;// CONCATENATED MODULE: ./packages/core/src/hcl/syntax/expressions.ts





const NUMBER = /\d(?:[\d.]*\d)?(?:\.?[eE][+-]?\d+)?/y;
const OPERATOR = /\|\||&&|[=!<>]=|[<>+*/%-]/y;
const KEYWORDS = new Map([
    ["true", true],
    ["false", false],
    ["null", values/* NULL */.Cq],
]);
const PRECEDENCE = {
    "||": 1,
    "&&": 2,
    "==": 3,
    "!=": 3,
    "<": 4,
    "<=": 4,
    ">": 4,
    ">=": 4,
    "+": 5,
    "-": 5,
    "*": 6,
    "/": 6,
    "%": 6,
};
const FOR_FORM = "The form is [for item in list : value], or {for key, item in map : key => value}.";
function expression(s) {
    s.descend();
    s.peek();
    const start = s.at;
    let node = binary(s, 1);
    if (s.take("?")) {
        const whenTrue = expression(s);
        s.expect(":", "The form is condition ? this : that. Wrap it in parentheses to span several lines.");
        const whenFalse = expression(s);
        node = { kind: "conditional", file: s.file, start, end: s.end, condition: node, whenTrue, whenFalse };
    }
    s.depth--;
    return node;
}
function isOperator(text) {
    return text !== undefined && text in PRECEDENCE;
}
function binary(s, lowest) {
    s.peek();
    const { at: start, depth } = s;
    let left = operand(s);
    while (s.peek() !== "\n") {
        const { at, end } = s;
        const operator = s.match(OPERATOR);
        if (!isOperator(operator) || PRECEDENCE[operator] < lowest) {
            s.at = at;
            s.end = end;
            break;
        }
        s.descend();
        const right = binary(s, PRECEDENCE[operator] + 1);
        left = { kind: "binary", file: s.file, start, end: s.end, operator, left, right };
    }
    s.depth = depth;
    return left;
}
function operand(s) {
    const operator = s.peek();
    const start = s.at;
    if (operator !== "-" && operator !== "!")
        return steps(s, term(s), start);
    s.advance(1);
    s.descend();
    const inner = operand(s);
    s.depth--;
    return { kind: "unary", file: s.file, start, end: s.end, operator, operand: inner };
}
/** Parses between an opening bracket, which is next, and `close`. */
function bracketed(s, close, inside) {
    const { at, newlinesCount } = s;
    s.advance(1);
    s.newlinesCount = false;
    const result = inside(s);
    if (s.peek() === "")
        s.fail("This bracket is never closed", `Add the missing "${close}".`, s.range(at));
    s.expect(close, "Look for a missing comma or closing bracket.");
    s.newlinesCount = newlinesCount;
    return result;
}
function takeDot(s) {
    return s.peek() === "." && !s.text.startsWith("...", s.at) && s.take(".");
}
/** What follows a dot: a name, or the older form of an index. */
function dotStep(s, target, start) {
    s.descend();
    const name = s.identifier();
    if (name !== undefined)
        return { kind: "attribute", file: s.file, start, end: s.end, target, name };
    const key = number(s) ?? s.unexpected("an attribute's name", 'After a dot comes a name. For other keys write ["key"].');
    if (s.text.slice(key.start, key.end).includes("."))
        s.fail("Two indexes follow dots", "Write them as [0][1].", key);
    return { kind: "index", file: s.file, start, end: s.end, target, key };
}
function steps(s, first, start) {
    const { file, depth } = s;
    let target = first;
    for (;;) {
        if (takeDot(s)) {
            if (s.take("*")) {
                s.descend();
                let each = { kind: "element", file, start, end: s.end };
                while (takeDot(s))
                    each = dotStep(s, each, start);
                target = { kind: "splat", file, start, end: s.end, target, each };
            }
            else
                target = dotStep(s, target, start);
        }
        else if (s.peek() === "[") {
            s.descend();
            const key = bracketed(s, "]", () => (s.take("*") ? undefined : expression(s)));
            if (key === undefined) {
                const each = steps(s, { kind: "element", file, start, end: s.end }, start);
                target = { kind: "splat", file, start, end: s.end, target, each };
            }
            else
                target = { kind: "index", file, start, end: s.end, target, key };
        }
        else
            break;
    }
    s.depth = depth;
    return target;
}
function number(s) {
    const start = s.at;
    const text = s.match(NUMBER);
    if (text === undefined)
        return undefined;
    const range = s.range(start, s.end);
    const value = (0,diagnostics/* locate */.x5)(range, () => (0,numbers/* parseNumber */.$J)(text)) ?? s.fail("This is not a number", "Put it in quotes if it is text.", range);
    return { kind: "literal", file: s.file, start, end: s.end, value };
}
function term(s) {
    const char = s.peek();
    const { file, at: start } = s;
    if (char === '"')
        return quotedTemplate(s);
    if (char === "(")
        return bracketed(s, ")", expression);
    if (char === "[" || char === "{") {
        const node = bracketed(s, char === "[" ? "]" : "}", () => {
            if (s.keyword("for"))
                return { file, start, end: start, ...forExpression(s, char === "{") };
            return char === "["
                ? { kind: "tuple", file, start, end: start, items: sequence(s, "]") }
                : { kind: "object", file, start, end: start, items: objectItems(s) };
        });
        node.end = s.end;
        return node;
    }
    if (char === "<" && s.text[start + 1] === "<")
        return heredoc(s);
    const name = s.identifier();
    if (name === undefined)
        return (number(s) ??
            s.unexpected("a value", "Write a value here. To span several lines, wrap the expression in parentheses."));
    const next = s.peek();
    if (next === "(" || (next === ":" && s.text[s.at + 1] === ":"))
        return call(s, name, start);
    const value = KEYWORDS.get(name);
    return value === undefined
        ? { kind: "variable", file, start, end: s.end, name }
        : { kind: "literal", file, start, end: s.end, value };
}
function sequence(s, close) {
    const items = [];
    while (s.peek() !== close && s.peek() !== "") {
        items.push(expression(s));
        if (!s.take(","))
            break;
    }
    return items;
}
function call(s, first, start) {
    const form = "The form is provider::name::function(...).";
    let name = first;
    while (s.take("::"))
        name += `::${s.identifier() ?? s.unexpected("a function's name", form)}`;
    if (s.peek() !== "(")
        s.unexpected('"("', form);
    let expand = false;
    const args = bracketed(s, ")", () => {
        const items = sequence(s, ")");
        expand = s.take("...");
        return items;
    });
    return { kind: "call", file: s.file, start, end: s.end, name, args, expand };
}
function objectItem(s) {
    const { file, at: start } = s;
    const written = expression(s);
    const word = s.text.slice(start, s.end);
    const bare = written.start === start && written.end === s.end;
    const isName = bare && (written.kind === "variable" || KEYWORDS.has(word));
    const key = isName ? { kind: "literal", file, start, end: s.end, value: word } : written;
    if (!s.take("=") && !s.take(":"))
        s.unexpected('"="', "The form is key = value. Quote a key that holds spaces or signs.");
    const ambiguous = !isName && word[0] !== '"' && word[0] !== "(" && (0,ast/* staticPath */.cl)(written) !== undefined;
    return { key, value: expression(s), ambiguous };
}
function objectItems(s) {
    const items = [];
    s.newlinesCount = true;
    while (s.skipNewlines() !== "}" && s.peek() !== "") {
        items.push(objectItem(s));
        if (!s.take(",") && s.peek() !== "\n")
            break;
    }
    return items;
}
/** What follows the word `for`, in an expression or a template. */
function loopHeader(s) {
    const name = () => s.identifier() ?? s.unexpected("a variable's name", FOR_FORM);
    const first = name();
    const second = s.take(",") ? name() : undefined;
    if (!s.keyword("in"))
        s.unexpected('"in"', FOR_FORM);
    return { keyName: second === undefined ? undefined : first, valueName: second ?? first, collection: expression(s) };
}
function forExpression(s, keyed) {
    const header = loopHeader(s);
    s.expect(":", FOR_FORM);
    const key = keyed ? expression(s) : undefined;
    if (keyed)
        s.expect("=>", FOR_FORM);
    const value = expression(s);
    const group = keyed && s.take("...");
    return { kind: "for", ...header, key, value, group, filter: s.keyword("if") ? expression(s) : undefined };
}

// EXTERNAL MODULE: ./packages/core/src/hcl/syntax/scanner.ts
var scanner = __webpack_require__(12320);
// EXTERNAL MODULE: ./packages/core/src/hcl/syntax/source.ts
var source = __webpack_require__(9493);
;// CONCATENATED MODULE: ./packages/core/src/hcl/parser.ts





const ITEM_FORM = 'Write name = value, or a block: type "label" { ... }.';
function attribute(s, name, start) {
    const value = expression(s);
    return { file: s.file, start, end: s.end, name, expression: value };
}
function label(s) {
    if (s.peek() !== '"')
        return s.identifier() ?? s.unexpected('"=" or "{"', ITEM_FORM);
    const start = s.at;
    const node = quotedTemplate(s);
    if (node.kind === "literal" && node.start === start && typeof node.value === "string")
        return node.value;
    return s.fail("A block's label cannot hold a template", "Write it as plain text.", node);
}
/** What stands between braces on a single line: nothing, or one attribute. */
function inlineBody(s) {
    const { file, at: start } = s;
    const fix = "A block on one line holds one attribute at most. Give each item a line of its own.";
    const attributes = new Map();
    const name = s.identifier();
    if (name !== undefined) {
        s.expect("=", fix);
        attributes.set(name, attribute(s, name, start));
    }
    if (s.peek() !== "}")
        s.unexpected('"}"', fix);
    return { file, start, end: s.at, attributes, blocks: [] };
}
function block(s, type, start) {
    const labels = [];
    while (s.peek() !== "{")
        labels.push(label(s));
    const { file, end } = s;
    s.advance(1);
    s.descend();
    const inner = s.peek() === "\n" || s.peek() === "" ? body(s) : inlineBody(s);
    s.depth--;
    if (!s.take("}"))
        s.fail("This block is never closed", 'Add the missing "}".', s.range(start, end));
    return { file, start, end, type, labels, body: inner };
}
function body(s) {
    const { file, at: bodyStart } = s;
    const attributes = new Map();
    const blocks = [];
    while (s.skipNewlines() !== "" && s.peek() !== "}") {
        const start = s.at;
        const name = s.identifier() ?? s.unexpected("an attribute or a block", ITEM_FORM);
        if (s.take("=")) {
            const earlier = attributes.get(name);
            if (earlier) {
                const summary = `"${name}" is already set on line ${(0,diagnostics/* positionOf */.df)(earlier).line}`;
                s.fail(summary, "Remove one of the two.", s.range(start, start + name.length));
            }
            attributes.set(name, attribute(s, name, start));
        }
        else
            blocks.push(block(s, name, start));
        if (s.peek() !== "\n" && s.peek() !== "")
            s.unexpected("the end of the line", "Give each attribute and block a line of its own, with no comma.");
    }
    return { file, start: bodyStart, end: s.at, attributes, blocks };
}
/** Throws an HclError at the first fault. */
function parseFile(path, content) {
    const s = new scanner/* Scanner */.L((0,source/* sourceFile */.s)(path, content));
    const parsed = body(s);
    if (s.peek() !== "")
        s.fail("This brace closes nothing", 'Remove it, or add the missing "{".');
    return parsed;
}
/** The text is output, so its line ends stay as they are. */
function parseTemplate(file) {
    return bareTemplate(new scanner/* Scanner */.L(file));
}


/***/ }),

/***/ 12320:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ Scanner)
/* harmony export */ });
/* harmony import */ var _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66884);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59290);


const IDENTIFIER = /[\p{ID_Start}_][\p{ID_Continue}-]*/uy;
const ASCII_IDENTIFIER = /[A-Za-z_][\w-]*/y;
const [NEWLINE, SPACE, HASH, SLASH] = [0x0a, 0x20, 0x23, 0x2f];
/** A cursor over source text. The grammar decides what a token is, so none is ever allocated. */
class Scanner {
    file;
    text;
    at = 0;
    /** Where the last token ended. */
    end = 0;
    /** True in a body and an object, where a newline ends an item; false within other brackets. */
    newlinesCount = true;
    depth = 0;
    constructor(file) {
        this.file = file;
        this.text = file.text;
    }
    /** Skips blanks and comments, and gives the next character: "" at the end. */
    peek() {
        const { text } = this;
        for (;;) {
            let code = text.charCodeAt(this.at);
            while (code === SPACE)
                code = text.charCodeAt(++this.at);
            const startsToken = code > SPACE ? code !== HASH && code !== SLASH : code === NEWLINE && this.newlinesCount;
            if (startsToken)
                return String.fromCharCode(code);
            const char = text.charAt(this.at);
            if (char === "\t" || (char === "\n" && !this.newlinesCount))
                this.at++;
            else if (char === "\r" && text[this.at + 1] === "\n")
                this.at++;
            else if (char === "#" || (char === "/" && text[this.at + 1] === "/")) {
                const newline = text.indexOf("\n", this.at);
                this.at = newline === -1 ? text.length : newline;
            }
            else if (char === "/" && text[this.at + 1] === "*") {
                const close = text.indexOf("*/", this.at + 2);
                if (close === -1)
                    this.fail("This comment is never closed", "End it with */.");
                this.at = close + 2;
            }
            else
                return char;
        }
    }
    skipNewlines() {
        while (this.peek() === "\n")
            this.at++;
        return this.text.charAt(this.at);
    }
    advance(length) {
        this.at += length;
        this.end = this.at;
    }
    take(token) {
        if (this.peek() !== token[0] || !this.text.startsWith(token, this.at))
            return false;
        this.advance(token.length);
        return true;
    }
    expect(token, fix) {
        if (!this.take(token))
            this.unexpected(`"${token}"`, fix);
    }
    /** Consumes what the sticky `pattern` matches right here. */
    match(pattern) {
        const start = this.at;
        pattern.lastIndex = start;
        if (!pattern.test(this.text))
            return undefined;
        this.advance(pattern.lastIndex - start);
        return this.text.slice(start, this.at);
    }
    identifier() {
        this.peek();
        const start = this.at;
        const name = this.match(ASCII_IDENTIFIER);
        if (!(this.text.charCodeAt(this.at) > 127))
            return name;
        this.at = start;
        return this.match(IDENTIFIER);
    }
    keyword(word) {
        if (this.peek() !== word[0])
            return false;
        const { at, end } = this;
        if (this.identifier() === word)
            return true;
        this.at = at;
        this.end = end;
        return false;
    }
    descend() {
        if (++this.depth > _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.nesting)
            throw (0,_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .located */ .t4)((0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .limitError */ .yT)("the depth of nesting", _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.nesting), this.range());
    }
    range(start = this.at, end = start + 1) {
        return { file: this.file, start, end };
    }
    fail(summary, fix, range = this.range()) {
        throw new _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG({ range, summary, fix });
    }
    unexpected(wanted, fix) {
        const code = this.text.codePointAt(this.at);
        if (code === undefined)
            this.fail(`Expected ${wanted}, but the file ends`, fix);
        const char = String.fromCodePoint(code);
        const invisible = /[\p{C}\p{Z}]/u.test(char) ? `U+${code.toString(16).toUpperCase().padStart(4, "0")}` : undefined;
        const found = char === "\n" ? "the end of the line" : (invisible ?? JSON.stringify(char));
        this.fail(`Expected ${wanted}, but found ${found}`, /['`‘’“”]/.test(char) ? 'Write strings in plain "double quotes".' : fix);
    }
}


/***/ }),

/***/ 9493:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ withoutByteOrderMark),
/* harmony export */   s: () => (/* binding */ sourceFile)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _diagnostics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66884);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59290);



const decoder = new TextDecoder();
function withoutByteOrderMark(text) {
    return text.startsWith("\uFEFF") ? text.slice(1) : text;
}
/** Drops a byte-order mark and makes every line end in LF, so that a file saved on Windows means the same. */
function sourceFile(path, content) {
    if (content.length > _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.fileBytes) {
        throw (0,_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .located */ .t4)((0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .limitError */ .yT)("the file's size in bytes", _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.fileBytes), {
            file: { path, text: "" },
            start: 0,
            end: 0,
        });
    }
    const decoded = typeof content === "string" ? withoutByteOrderMark(content) : decoder.decode(content);
    const file = { path, text: decoded.replaceAll("\r\n", "\n") };
    const start = file.text.indexOf("\uFFFD");
    if (start !== -1 && typeof content !== "string" && !(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(content)) {
        throw new _diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .HclError */ .sG({
            range: { file, start, end: start + 1 },
            summary: "The file is not valid UTF-8",
            fix: "Save it as UTF-8.",
        });
    }
    return file;
}


/***/ }),

/***/ 45237:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A7: () => (/* binding */ mapOf),
/* harmony export */   At: () => (/* binding */ innerTypes),
/* harmony export */   ZT: () => (/* binding */ typeKind),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   go: () => (/* binding */ typeName),
/* harmony export */   kn: () => (/* binding */ hasDynamic),
/* harmony export */   n6: () => (/* binding */ sameType),
/* harmony export */   s4: () => (/* binding */ setOf)
/* harmony export */ });
function listOf(element) {
    return { kind: "list", element };
}
function setOf(element) {
    return { kind: "set", element };
}
function mapOf(element) {
    return { kind: "map", element };
}
function typeKind(type) {
    return typeof type === "string" ? type : type.kind;
}
/** The types directly inside `type`. */
function innerTypes(type) {
    if (typeof type === "string")
        return [];
    if (type.kind === "tuple")
        return type.elements;
    return type.kind === "object" ? [...type.attributes.values()] : [type.element];
}
function hasDynamic(type) {
    return type === "dynamic" || innerTypes(type).some(hasDynamic);
}
function sameType(a, b) {
    if (a === b)
        return true;
    if (typeof a !== "object" || typeof b !== "object" || a.kind !== b.kind)
        return false;
    if (a.kind === "object" && b.kind === "object") {
        if (a.attributes.size !== b.attributes.size)
            return false;
        return [...a.attributes].every(([name, type]) => sameType(type, b.attributes.get(name)));
    }
    const [left, right] = [innerTypes(a), innerTypes(b)];
    return left.length === right.length && left.every((type, index) => sameType(type, right[index]));
}
/** For messages: "list of string". */
function typeName(type) {
    if (typeof type === "string")
        return type === "dynamic" ? "any type" : type;
    return "element" in type ? `${type.kind} of ${typeName(type.element)}` : type.kind;
}


/***/ }),

/***/ 28084:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A9: () => (/* binding */ normalized),
/* harmony export */   Bb: () => (/* binding */ isUntypedNull),
/* harmony export */   CA: () => (/* binding */ sortedEntries),
/* harmony export */   Cq: () => (/* binding */ NULL),
/* harmony export */   Et: () => (/* binding */ isNumber),
/* harmony export */   IX: () => (/* binding */ findUnknown),
/* harmony export */   Ik: () => (/* binding */ object),
/* harmony export */   L5: () => (/* binding */ unknown),
/* harmony export */   LC: () => (/* binding */ equal),
/* harmony export */   PV: () => (/* binding */ tuple),
/* harmony export */   QP: () => (/* binding */ typeOf),
/* harmony export */   Rj: () => (/* binding */ fingerprint),
/* harmony export */   Tj: () => (/* binding */ map),
/* harmony export */   Yn: () => (/* binding */ stringList),
/* harmony export */   hZ: () => (/* binding */ set),
/* harmony export */   kZ: () => (/* binding */ isNull),
/* harmony export */   lE: () => (/* binding */ nullOf),
/* harmony export */   n6: () => (/* binding */ compareText),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   pi: () => (/* binding */ isMapping),
/* harmony export */   q0: () => (/* binding */ describe),
/* harmony export */   qE: () => (/* binding */ isKnown),
/* harmony export */   t8: () => (/* binding */ isUnknown),
/* harmony export */   wZ: () => (/* binding */ isSequence)
/* harmony export */ });
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59290);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95014);
/* harmony import */ var _types_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45237);



const NULL = { kind: "null", type: "dynamic" };
function nullOf(type) {
    return { kind: "null", type };
}
function unknown(reason, range) {
    return { kind: "unknown", reason, range, prefix: "", options: undefined };
}
function weigh(values) {
    let weight = 0;
    for (const value of values)
        weight += isSequence(value) || isMapping(value) ? value.weight + 1 : 1;
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .checkItems */ .Hx)(weight);
    return weight;
}
function tuple(items) {
    return { kind: "tuple", items, weight: weigh(items) };
}
/** The items must already be of type `element`. */
function list(items, element) {
    return { kind: "list", items, element, weight: weigh(items) };
}
function stringList(items) {
    return list(items, "string");
}
function set(items, element) {
    const distinct = new Map(items.map((item, index) => [isKnown(item) ? fingerprint(item) : index, item]));
    const sorted = [...distinct].sort(([leftKey, left], [rightKey, right]) => {
        const rank = (value) => (isNull(value) ? 2 : Number(isUnknown(value)));
        if (isNumber(left) && isNumber(right))
            return (0,_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .compareNumbers */ .S$)(left, right);
        if (typeof left === "string" && typeof right === "string")
            return compareText(left, right);
        return rank(left) - rank(right) || compareText(String(leftKey), String(rightKey));
    });
    return { kind: "set", items: sorted.map(([, item]) => item), element, weight: weigh(items) };
}
function object(entries) {
    const byName = entries instanceof Map ? entries : new Map(entries);
    return { kind: "object", entries: byName, weight: weigh(byName.values()) };
}
function map(entries, element) {
    return { kind: "map", entries, element, weight: weigh(entries.values()) };
}
function isNull(value) {
    return typeof value === "object" && value.kind === "null";
}
function isUntypedNull(value) {
    return isNull(value) && value.type === "dynamic";
}
function isUnknown(value) {
    return typeof value === "object" && value.kind === "unknown";
}
function isNumber(value) {
    return typeof value === "number" || (typeof value === "object" && value.kind === "number");
}
function isSequence(value) {
    return typeof value === "object" && (value.kind === "tuple" || value.kind === "list" || value.kind === "set");
}
function isMapping(value) {
    return typeof value === "object" && (value.kind === "object" || value.kind === "map");
}
/** The first unknown in `value`, at any depth. */
function findUnknown(value) {
    if (typeof value !== "object")
        return undefined;
    if (value.kind === "unknown")
        return value;
    for (const inner of isMapping(value) ? value.entries.values() : isSequence(value) ? value.items : []) {
        const found = findUnknown(inner);
        if (found)
            return found;
    }
    return undefined;
}
function isKnown(value) {
    return findUnknown(value) === undefined;
}
function typeOf(value) {
    if (typeof value !== "object")
        return typeof value === "string" ? "string" : typeof value === "number" ? "number" : "bool";
    switch (value.kind) {
        case "number":
            return "number";
        case "null":
            return value.type;
        case "unknown":
            return "dynamic";
        case "tuple":
            return { kind: "tuple", elements: value.items.map(typeOf) };
        case "object":
            return { kind: "object", attributes: new Map([...value.entries].map(([name, item]) => [name, typeOf(item)])) };
        default:
            return { kind: value.kind, element: value.element };
    }
}
/** For messages: "a string", "null", "an object". */
function describe(value) {
    if (isNull(value))
        return "null";
    if (isUnknown(value))
        return "an unknown value";
    const name = (0,_types_js__WEBPACK_IMPORTED_MODULE_2__/* .typeName */ .go)(typeOf(value));
    return `${name === "object" ? "an" : "a"} ${name}`;
}
/** Orders by code point, as Go orders UTF-8 bytes. JavaScript's own order puts emoji before U+E000. */
function compareText(a, b) {
    let at = 0;
    while (at < a.length && a.charCodeAt(at) === b.charCodeAt(at))
        at++;
    return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}
const MAY_COMPOSE = /[\u0300-\uffff]/;
/** Every string in the language is in Unicode's composed form. */
function normalized(text) {
    return MAY_COMPOSE.test(text) ? text.normalize("NFC") : text;
}
/** In the order in which the language iterates them. */
function sortedEntries({ entries }) {
    return [...entries].sort(([a], [b]) => compareText(a, b));
}
/** Equal for equal known values of one type. Its order is the order of a set of collections. */
function fingerprint(value) {
    if (typeof value === "string")
        return JSON.stringify(value);
    if (typeof value === "boolean")
        return value ? "T" : "F";
    if (isNumber(value))
        return (0,_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .formatNumber */ .ZV)(value);
    if (isSequence(value))
        return `[${value.items.map((item) => `${fingerprint(item)};`).join("")}]`;
    if (!isMapping(value))
        return value.kind === "null" ? "~" : "?";
    const key = (name) => (value.kind === "map" ? `${JSON.stringify(name)}:` : "");
    return `{${sortedEntries(value)
        .map(([name, item]) => `${key(name)}${fingerprint(item)};`)
        .join("")}}`;
}
function sameContent(a, b) {
    if (isNumber(a))
        return isNumber(b) && (0,_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .sameNumber */ .SR)(a, b);
    if (isSequence(a)) {
        return (isSequence(b) && a.items.length === b.items.length && a.items.every((item, at) => sameContent(item, b.items[at])));
    }
    if (isMapping(a)) {
        if (!isMapping(b) || a.entries.size !== b.entries.size)
            return false;
        return [...a.entries].every(([name, item]) => sameContent(item, b.entries.get(name)));
    }
    return isNull(a) ? isNull(b) : a === b;
}
/** The language's `==`, for known values: types must match too, but every null equals every other. */
function equal(a, b) {
    return sameContent(a, b) && (typeof a !== "object" || isNull(a) || (0,_types_js__WEBPACK_IMPORTED_MODULE_2__/* .sameType */ .n6)(typeOf(a), typeOf(b)));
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


/***/ })

};
