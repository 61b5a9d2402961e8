export const id = 966;
export const ids = [966];
export const modules = {

/***/ 6396:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MC: () => (/* binding */ elementOf),
/* harmony export */   h: () => (/* binding */ suggestion),
/* harmony export */   w4: () => (/* binding */ attributeOf)
/* harmony export */ });
/* harmony import */ var _text_nearest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9496);
/* harmony import */ var _text_plural_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9918);
/* harmony import */ var _convert_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5995);
/* harmony import */ var _diagnostics_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6884);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5014);
/* harmony import */ var _unknowns_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7317);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8084);







const LISTED_NAMES = 8;
/** The fix for a name that is not among `names`. */
function suggestion(name, names) {
    const all = [...names].sort();
    const likely = (0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_0__/* .likelyName */ .m)(name, all);
    if (likely !== undefined)
        return `Did you mean "${likely}"?`;
    if (all.length === 0 || all.length > LISTED_NAMES)
        return "Check its spelling, and that it is defined.";
    return `Choose from: ${all.join(", ")}.`;
}
function attributeOf(target, name) {
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isUnknown */ .t8)(target))
        return (0,_unknowns_js__WEBPACK_IMPORTED_MODULE_4__/* .derived */ .un)(target);
    if (!(0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isMapping */ .pi)(target)) {
        const fix = (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isSequence */ .wZ)(target)
            ? `Pick an element first, or write [*].${name} for all.`
            : "Check the value, or guard it with try().";
        throw new _diagnostics_js__WEBPACK_IMPORTED_MODULE_2__/* .ValueError */ .Qp(`cannot read "${name}" from ${(0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .describe */ .q0)(target)}`, fix);
    }
    const value = target.entries.get(name);
    if (value === undefined)
        throw new _diagnostics_js__WEBPACK_IMPORTED_MODULE_2__/* .ValueError */ .Qp(`this ${target.kind} has no "${name}"`, () => suggestion(name, target.entries.keys()));
    return value;
}
function elementOf(target, key) {
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isUnknown */ .t8)(target))
        return (0,_unknowns_js__WEBPACK_IMPORTED_MODULE_4__/* .derived */ .un)(target);
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isMapping */ .pi)(target))
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isUnknown */ .t8)(key) ? (0,_unknowns_js__WEBPACK_IMPORTED_MODULE_4__/* .oneOf */ .yL)(key, [...target.entries.values()]) : attributeOf(target, (0,_convert_js__WEBPACK_IMPORTED_MODULE_1__/* .asString */ .oJ)(key));
    if (!(0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isSequence */ .wZ)(target) || target.kind === "set") {
        throw new _diagnostics_js__WEBPACK_IMPORTED_MODULE_2__/* .ValueError */ .Qp(`cannot index ${(0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .describe */ .q0)(target)}`, "Only lists and maps have indexes. Convert a set with tolist().");
    }
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isUnknown */ .t8)(key))
        return (0,_unknowns_js__WEBPACK_IMPORTED_MODULE_4__/* .oneOf */ .yL)(key, target.items);
    const index = (0,_convert_js__WEBPACK_IMPORTED_MODULE_1__/* .asNumber */ .i)(key);
    const item = typeof index === "number" ? target.items[index] : undefined;
    if (item !== undefined)
        return item;
    const summary = `there is no index ${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .formatNumber */ .ZV)(index)} among ${(0,_text_plural_js__WEBPACK_IMPORTED_MODULE_6__/* .count */ .U)(target.items.length, "element")}`;
    throw new _diagnostics_js__WEBPACK_IMPORTED_MODULE_2__/* .ValueError */ .Qp(summary, "Indexes are whole numbers that count from 0.");
}


/***/ }),

/***/ 7948:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CL: () => (/* binding */ referencesOf),
/* harmony export */   GG: () => (/* binding */ walk),
/* harmony export */   LU: () => (/* binding */ childrenOf),
/* harmony export */   cl: () => (/* binding */ staticPath)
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
    if (node.kind === "attribute")
        return staticPath(node.target)?.concat(node.name);
    if (node.kind === "index" && node.key.kind === "literal" && typeof node.key.value === "string") {
        return staticPath(node.target)?.concat(node.key.value);
    }
    return undefined;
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


/***/ }),

/***/ 5995:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C6: () => (/* binding */ convert),
/* harmony export */   J4: () => (/* binding */ mismatch),
/* harmony export */   XL: () => (/* binding */ asBool),
/* harmony export */   _t: () => (/* binding */ unifyValues),
/* harmony export */   i: () => (/* binding */ asNumber),
/* harmony export */   oJ: () => (/* binding */ asString)
/* harmony export */ });
/* harmony import */ var _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6884);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5014);
/* harmony import */ var _types_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5237);
/* harmony import */ var _unify_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2315);
/* harmony import */ var _unknowns_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7317);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8084);






const BOOLS = new Map([
    ["true", true],
    ["1", true],
    ["false", false],
    ["0", false],
]);
/** "expected a string, but got null", or why the value is not known. */
function mismatch(wanted, value) {
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isUnknown */ .t8)(value))
        return (0,_unknowns_js__WEBPACK_IMPORTED_MODULE_2__/* .unknownError */ .RI)(value);
    const fix = (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isNull */ .kZ)(value) ? "Give it a value, or a default with coalesce() or try()." : `Give ${wanted} here.`;
    return new _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .ValueError */ .Qp(`expected ${wanted}, but got ${(0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .describe */ .q0)(value)}`, fix);
}
function asString(value) {
    if (typeof value === "string")
        return value;
    if (typeof value === "boolean")
        return String(value);
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isNumber */ .Et)(value))
        return (0,_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .formatNumber */ .ZV)(value);
    throw mismatch("a string", value);
}
function asNumber(value) {
    const number = typeof value === "string" ? (0,_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .parseNumber */ .$J)(value) : value;
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isNumber */ .Et)(number))
        return number;
    throw mismatch("a number", value);
}
function asBool(value) {
    const bool = typeof value === "string" ? BOOLS.get(value) : value;
    if (typeof bool === "boolean")
        return bool;
    throw mismatch("true or false", value);
}
/** The type of a null of type `from` once converted: `to`, with its gaps filled in. */
function filledIn(from, to) {
    if (from === undefined || from === "dynamic" || !(0,_types_js__WEBPACK_IMPORTED_MODULE_4__/* .hasDynamic */ .kn)(to))
        return to;
    if (typeof to === "string")
        return from;
    const inner = (0,_types_js__WEBPACK_IMPORTED_MODULE_4__/* .innerTypes */ .At)(from);
    if (to.kind === "tuple")
        return { kind: "tuple", elements: to.elements.map((type, at) => filledIn(inner[at], type)) };
    if (to.kind !== "object")
        return { kind: to.kind, element: filledIn((0,_unify_js__WEBPACK_IMPORTED_MODULE_5__/* .unify */ .QF)(inner), to.element) };
    const source = (name) => typeof from === "object" && from.kind === "object" ? from.attributes.get(name) : inner[0];
    return {
        kind: "object",
        attributes: new Map([...to.attributes].map(([name, type]) => [name, filledIn(source(name), type)])),
    };
}
/** Converts `items` to the single type that a collection needs. */
function homogeneous(items, wanted) {
    let converted = items.map((item) => coerce(item, wanted));
    if (!(0,_types_js__WEBPACK_IMPORTED_MODULE_4__/* .hasDynamic */ .kn)(wanted) || items.length === 0)
        return { items: converted, element: wanted };
    const unified = (0,_unify_js__WEBPACK_IMPORTED_MODULE_5__/* .unify */ .QF)(converted.map(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .typeOf */ .QP)) ?? wanted;
    converted = converted.map((item) => coerce(item, unified));
    const types = converted.map(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .typeOf */ .QP).filter((type) => type !== "dynamic");
    const [element = "dynamic"] = types;
    if (!types.every((type) => (0,_types_js__WEBPACK_IMPORTED_MODULE_4__/* .sameType */ .n6)(type, element))) {
        throw new _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .ValueError */ .Qp("the elements have no type in common", "Give every element the same shape.");
    }
    return { items: converted.map((item) => ((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isNull */ .kZ)(item) ? (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .nullOf */ .lE)(element) : item)), element };
}
function coerce(value, type) {
    if (type === "dynamic" || (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isUnknown */ .t8)(value))
        return value;
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isNull */ .kZ)(value))
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .nullOf */ .lE)(filledIn(value.type, type));
    if (type === "string")
        return asString(value);
    if (type === "number")
        return asNumber(value);
    if (type === "bool")
        return asBool(value);
    if (type.kind === "tuple" && (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isSequence */ .wZ)(value))
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .tuple */ .PV)(value.items.map((item, at) => coerce(item, type.elements[at] ?? "dynamic")));
    if (type.kind === "object" && (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(value)) {
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ik)([...type.attributes].map(([name, attribute]) => {
            const item = value.entries.get(name);
            if (item === undefined)
                throw new _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .ValueError */ .Qp(`the attribute "${name}" is missing`, "Add it.");
            return [name, coerce(item, attribute)];
        }));
    }
    if (!("element" in type) || !((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isSequence */ .wZ)(value) || (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(value)))
        throw mismatch(`a ${(0,_types_js__WEBPACK_IMPORTED_MODULE_4__/* .typeName */ .go)(type)}`, value);
    const wanted = type.element === "dynamic" ? ((0,_unify_js__WEBPACK_IMPORTED_MODULE_5__/* .elementFor */ .Ov)((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .typeOf */ .QP)(value), "dynamic") ?? "dynamic") : type.element;
    const { items, element } = homogeneous((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isSequence */ .wZ)(value) ? value.items : [...value.entries.values()], wanted);
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isSequence */ .wZ)(value))
        return type.kind === "set" ? (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .set */ .hZ)(items, element) : (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .list */ .p_)(items, element);
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .map */ .Tj)(new Map([...value.entries.keys()].map((name, at) => [name, items[at] ?? (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .nullOf */ .lE)(element)])), element);
}
/** By cty's rules. A null stays null, and an unknown stays unknown. Throws ValueError. */
function convert(value, type) {
    if (type === "dynamic")
        return value;
    const gap = (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .findUnknown */ .IX)(value);
    try {
        if ((0,_unify_js__WEBPACK_IMPORTED_MODULE_5__/* .convertible */ .sz)((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .typeOf */ .QP)(value), type))
            return coerce(value, type);
        const wrongShape = typeof type === "string" || !(0,_unify_js__WEBPACK_IMPORTED_MODULE_5__/* .convertible */ .sz)(shapeOf(value), type);
        if (wrongShape)
            throw mismatch(`a ${(0,_types_js__WEBPACK_IMPORTED_MODULE_4__/* .typeName */ .go)(type)}`, value);
        throw new _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .ValueError */ .Qp(`the elements do not make a ${(0,_types_js__WEBPACK_IMPORTED_MODULE_4__/* .typeName */ .go)(type)}`, "Give every element the same type.");
    }
    catch (error) {
        // An unknown has no type, so a conversion that fails now may well succeed once it is known.
        if (gap && error instanceof _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .ValueError */ .Qp && !error.fatal)
            return (0,_unknowns_js__WEBPACK_IMPORTED_MODULE_2__/* .perhaps */ .mt)(gap, value);
        throw error;
    }
}
/** The value's type, with nothing said of its elements. */
function shapeOf(value) {
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isSequence */ .wZ)(value))
        return { kind: "list", element: "dynamic" };
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(value) ? { kind: "map", element: "dynamic" } : (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .typeOf */ .QP)(value);
}
/** Converts all of `values` to the one type that suits them. Undefined when there is none. */
function unifyValues(values) {
    const type = (0,_unify_js__WEBPACK_IMPORTED_MODULE_5__/* .unify */ .QF)(values.map(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .typeOf */ .QP));
    return type === undefined ? undefined : values.map((value) => convert(value, type));
}


/***/ }),

/***/ 6884:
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

/***/ 5291:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P6: () => (/* binding */ ELEMENT),
  _3: () => (/* binding */ evaluate),
  b6: () => (/* binding */ textOf)
});

// UNUSED EXPORTS: resolve

// EXTERNAL MODULE: ./packages/core/src/hcl/access.ts
var access = __webpack_require__(6396);
// EXTERNAL MODULE: ./packages/core/src/hcl/convert.ts
var convert = __webpack_require__(5995);
// EXTERNAL MODULE: ./packages/core/src/hcl/diagnostics.ts
var diagnostics = __webpack_require__(6884);
// EXTERNAL MODULE: ./packages/core/src/hcl/unify.ts
var unify = __webpack_require__(2315);
// EXTERNAL MODULE: ./packages/core/src/hcl/unknowns.ts
var unknowns = __webpack_require__(7317);
// EXTERNAL MODULE: ./packages/core/src/hcl/values.ts
var hcl_values = __webpack_require__(8084);
;// CONCATENATED MODULE: ./packages/core/src/hcl/conditions.ts






const UNTAKEN = (0,hcl_values/* unknown */.L5)("an arm that is not taken");
/** Evaluates a condition, and notes when it rests on an assumed value. */
function decide(node, scope) {
    const { assumptions } = scope.host;
    const before = assumptions?.uses;
    const value = evaluate(node, scope);
    if ((0,hcl_values/* isUnknown */.t8)(value))
        return value;
    if (assumptions && assumptions.uses !== before) {
        assumptions.decided = true;
        if (assumptions.bothBranches)
            return (0,hcl_values/* unknown */.L5)("a value that was only assumed", node);
    }
    return typeof value === "boolean" ? value : (0,diagnostics/* locate */.x5)(node, () => (0,convert/* asBool */.XL)(value));
}
/** Evaluates what may never be needed: undefined if it fails. */
function speculate(node, scope) {
    const result = (0,diagnostics/* attempt */.CD)(() => evaluate(node, scope));
    return result instanceof diagnostics/* HclError */.sG ? undefined : result;
}
/** The arm that is not taken, for its type alone. A part that fails still shows what it can of its own. */
function untakenValue(node, scope) {
    if (node.kind === "tuple")
        return (0,hcl_values/* tuple */.PV)(node.items.map((item) => untakenValue(item, scope)));
    if (node.kind === "object") {
        const pairs = node.items.map(({ key, value }) => [(0,diagnostics/* attempt */.CD)(() => textOf(key, scope)), untakenValue(value, scope)]);
        const named = pairs.every((pair) => typeof pair[0] === "string");
        return named ? (0,hcl_values/* object */.Ik)(pairs) : UNTAKEN;
    }
    const value = speculate(node, scope) ?? UNTAKEN;
    return node.kind === "template" ? "" : value;
}
/** Both arms are always evaluated, because the result takes the type that they share. */
function conditional(node, scope) {
    const condition = decide(node.condition, scope);
    if ((0,hcl_values/* isUnknown */.t8)(condition)) {
        return (0,unknowns/* oneOf */.yL)(condition, [node.whenTrue, node.whenFalse].flatMap((arm) => speculate(arm, scope) ?? []));
    }
    const value = evaluate(condition ? node.whenTrue : node.whenFalse, scope);
    const other = untakenValue(condition ? node.whenFalse : node.whenTrue, scope);
    if (typeof value === "string" && typeof other === "string")
        return value;
    const otherType = (0,hcl_values/* typeOf */.QP)(other);
    if ((0,hcl_values/* isUntypedNull */.Bb)(value))
        return (0,convert/* convert */.C6)(value, otherType);
    if (otherType === "dynamic" || !(0,hcl_values/* isKnown */.qE)(value))
        return value;
    const type = (0,unify/* unify */.QF)(condition ? [(0,hcl_values/* typeOf */.QP)(value), otherType] : [otherType, (0,hcl_values/* typeOf */.QP)(value)]);
    if (type !== undefined)
        return (0,convert/* convert */.C6)(value, type);
    if (!(0,hcl_values/* isKnown */.qE)(other))
        return value;
    throw new diagnostics/* ValueError */.Qp(`the two results have no type in common: one is ${(0,hcl_values/* describe */.q0)(value)}, the other ${(0,hcl_values/* describe */.q0)(other)}`, "Give both the same shape, or pick from a list: [this, that][condition ? 0 : 1].");
}
/** `&&` and `||`. A side that settles the matter hides an error in the other. */
function logical(node, scope) {
    const settling = node.operator === "||";
    const side = (operand) => {
        const value = (0,diagnostics/* attempt */.CD)(() => evaluate(operand, scope));
        if (value instanceof diagnostics/* HclError */.sG || (0,hcl_values/* isUnknown */.t8)(value))
            return value;
        const read = () => (0,diagnostics/* locate */.x5)(operand, () => (0,convert/* asBool */.XL)(value));
        // HCL lets a null pass as false in `&&`, and in `||` only beside a true.
        return (0,hcl_values/* isNull */.kZ)(value) && typeof value.type === "string" && value.type !== "number"
            ? settling && (0,diagnostics/* attempt */.CD)(read)
            : read();
    };
    const [left, right] = [side(node.left), side(node.right)];
    if (left === settling || right === settling)
        return settling;
    for (const each of [left, right])
        if (!(each instanceof diagnostics/* HclError */.sG) && (0,hcl_values/* isUnknown */.t8)(each))
            return (0,unknowns/* derived */.un)(each);
    if (left instanceof diagnostics/* HclError */.sG)
        throw left;
    if (right instanceof diagnostics/* HclError */.sG)
        throw right;
    return !settling;
}

;// CONCATENATED MODULE: ./packages/core/src/hcl/calls.ts







function tryEach({ args }, scope) {
    let failure;
    for (const [index, arg] of args.entries()) {
        const result = (0,diagnostics/* attempt */.CD)(() => evaluate(arg, scope));
        if (result instanceof diagnostics/* HclError */.sG) {
            failure = result;
            continue;
        }
        const gap = (0,hcl_values/* findUnknown */.IX)(result);
        if (gap === undefined)
            return result;
        // Once it is known this argument may fail after all, and a later one take its place.
        return (0,unknowns/* oneOf */.yL)(gap, [result, ...args.slice(index + 1).flatMap((later) => speculate(later, scope) ?? [])]);
    }
    if (failure === undefined)
        throw new diagnostics/* ValueError */.Qp("try() needs an argument", "Write try(value, fallback).");
    throw new diagnostics/* HclError */.sG({
        range: failure.range,
        summary: `No argument of try() worked. The last: ${failure.summary}`,
        fix: () => failure.fix,
    });
}
function can({ args }, scope) {
    const [arg] = args;
    if (arg === undefined || args.length > 1)
        throw new diagnostics/* ValueError */.Qp("can() takes one argument", "Write can(expression).");
    const result = speculate(arg, scope);
    const gap = result === undefined ? undefined : (0,hcl_values/* findUnknown */.IX)(result);
    return gap ? (0,unknowns/* derived */.un)(gap) : result !== undefined;
}
function callFunction(node, scope) {
    const { name } = node;
    if (name === "try")
        return tryEach(node, scope);
    if (name === "can")
        return can(node, scope);
    const run = scope.functions.get(name);
    if (run === undefined) {
        throw new diagnostics/* ValueError */.Qp(`there is no function named ${name}()`, () => (0,access/* suggestion */.h)(name, [...scope.functions.keys(), "try", "can"]));
    }
    const written = node.args.map((arg) => evaluate(arg, scope));
    try {
        return (0,unknowns/* acrossOptions */.an)(node, written, (args) => {
            const last = node.expand ? args.at(-1) : undefined;
            if (last === undefined)
                return run(args, { name, range: node, scope });
            if ((0,hcl_values/* isUnknown */.t8)(last))
                return (0,unknowns/* derived */.un)(last);
            if (!(0,hcl_values/* isSequence */.wZ)(last))
                throw (0,convert/* mismatch */.J4)('a list before "..."', last);
            return run([...args.slice(0, -1), ...last.items], { name, range: node, scope });
        });
    }
    catch (error) {
        throw (0,diagnostics/* located */.t4)(error, node, `${name}(): `);
    }
}

// EXTERNAL MODULE: ./packages/core/src/hcl/limits.ts
var limits = __webpack_require__(9290);
;// CONCATENATED MODULE: ./packages/core/src/hcl/loops.ts







/** Stands in for a key that is not known, so that its value is not lost. */
const UNKNOWN_KEY = "?";
function bind(scope, bound) {
    const outer = scope.variables;
    const variables = {
        kind: "namespace",
        budget: outer.budget ?? { turns: 0 },
        get: (name, range) => bound.get(name) ?? outer.get(name, range),
        names: () => [...bound.keys(), ...outer.names()].filter((name) => name !== undefined),
    };
    return { ...scope, variables };
}
function pairsOf(collection) {
    if ((0,hcl_values/* isUnknown */.t8)(collection))
        return [[(0,unknowns/* derived */.un)(collection), (0,unknowns/* derived */.un)(collection)]];
    if ((0,hcl_values/* isMapping */.pi)(collection))
        return (0,hcl_values/* sortedEntries */.CA)(collection);
    if (!(0,hcl_values/* isSequence */.wZ)(collection))
        throw (0,convert/* mismatch */.J4)("a list, set or map", collection);
    return collection.items.map((item, index) => [collection.kind === "set" ? item : index, item]);
}
/** The key and the value of one turn. Where the turn may not happen at all, its failure only drops it. */
function turn(node, scope, certain) {
    const run = () => [node.key ? textOf(node.key, scope) : "", evaluate(node.value, scope)];
    const result = certain ? run() : (0,diagnostics/* attempt */.CD)(run);
    return result instanceof diagnostics/* HclError */.sG ? undefined : result;
}
function loopOver(collection, node, outer) {
    const bound = new Map();
    const scope = bind(outer, bound);
    const groups = new Map();
    let gap = (0,hcl_values/* isUnknown */.t8)(collection) ? collection : undefined;
    for (const [key, value] of pairsOf(collection)) {
        if (++scope.variables.budget.turns > limits/* LIMITS */.b1.iterations)
            throw (0,limits/* limitError */.yT)("the number of turns", limits/* LIMITS */.b1.iterations);
        bound.set(node.keyName, key).set(node.valueName, value);
        const { filter } = node;
        if ((0,hcl_values/* isUnknown */.t8)(collection) && filter)
            speculate(filter, scope);
        const included = (0,hcl_values/* isUnknown */.t8)(collection) ? collection : filter === undefined || decide(filter, scope);
        if ((0,hcl_values/* isUnknown */.t8)(included))
            gap ??= included;
        const entry = included === false ? undefined : turn(node, scope, included === true);
        if (entry === undefined)
            continue;
        const [written, item] = entry;
        if ((0,hcl_values/* isUnknown */.t8)(written))
            gap ??= written;
        const name = (0,hcl_values/* isUnknown */.t8)(written) ? `${UNKNOWN_KEY}${groups.size}` : written;
        const group = groups.get(name);
        if (group === undefined)
            groups.set(name, [item]);
        else if (node.key === undefined || node.group || gap)
            group.push(item);
        else
            throw new diagnostics/* ValueError */.Qp(`two items have the key "${name}"`, 'Make the keys distinct, or put "..." after the value to group them.');
    }
    const result = node.key === undefined
        ? (0,hcl_values/* tuple */.PV)(groups.get("") ?? [])
        : (0,hcl_values/* object */.Ik)([...groups].map(([name, group]) => [name, node.group ? (0,hcl_values/* tuple */.PV)(group) : group[0]]));
    return gap ? (0,unknowns/* perhaps */.mt)(gap, result) : result;
}
/** Over an unknown collection the body runs once, with unknown variables, for the sake of what it reads. */
function loop(node, scope) {
    const collection = evaluate(node.collection, scope);
    return (0,unknowns/* acrossOptions */.an)(node, [collection], ([option = collection]) => loopOver(option, node, scope));
}
function splat(node, scope) {
    const target = evaluate(node.target, scope);
    return (0,unknowns/* acrossOptions */.an)(node, [target], ([option = target]) => splatOver(option, node, scope));
}
function splatOver(target, node, outer) {
    const bound = new Map();
    const scope = bind(outer, bound);
    if ((0,hcl_values/* isUnknown */.t8)(target)) {
        bound.set(ELEMENT, (0,unknowns/* derived */.un)(target));
        speculate(node.each, scope);
        return (0,unknowns/* derived */.un)(target);
    }
    if ((0,hcl_values/* isNull */.kZ)(target)) {
        const single = typeof target.type === "string" || target.type.kind === "map" || target.type.kind === "object";
        if (single)
            return (0,hcl_values/* tuple */.PV)([]);
        throw (0,convert/* mismatch */.J4)("a list", target);
    }
    const items = ((0,hcl_values/* isSequence */.wZ)(target) ? target.items : [target]).map((item) => {
        bound.set(ELEMENT, item);
        return evaluate(node.each, scope);
    });
    if (!(0,hcl_values/* isSequence */.wZ)(target) || target.kind === "tuple" || !items.every(hcl_values/* isKnown */.qE))
        return (0,hcl_values/* tuple */.PV)(items);
    const [first] = items;
    return (0,hcl_values/* list */.p_)(items, first !== undefined ? (0,hcl_values/* typeOf */.QP)(first) : node.each.kind === "element" ? target.element : "dynamic");
}

// EXTERNAL MODULE: ./packages/core/src/hcl/numbers.ts
var numbers = __webpack_require__(5014);
;// CONCATENATED MODULE: ./packages/core/src/hcl/operators.ts




const ON_NUMBERS = {
    "+": numbers/* add */.WQ,
    "-": numbers/* subtract */.Re,
    "*": numbers/* multiply */.lw,
    "/": numbers/* divide */.Qr,
    "%": numbers/* modulo */.xP,
    "<": (a, b) => (0,numbers/* compareNumbers */.S$)(a, b) < 0,
    ">": (a, b) => (0,numbers/* compareNumbers */.S$)(a, b) > 0,
    "<=": (a, b) => (0,numbers/* compareNumbers */.S$)(a, b) < 0 || (0,numbers/* sameNumber */.SR)(a, b),
    ">=": (a, b) => (0,numbers/* compareNumbers */.S$)(a, b) > 0 || (0,numbers/* sameNumber */.SR)(a, b),
};
function applyUnary(operator, operand) {
    if ((0,hcl_values/* isUnknown */.t8)(operand))
        return (0,unknowns/* derived */.un)(operand);
    return operator === "-" ? (0,numbers/* negate */.ze)((0,convert/* asNumber */.i)(operand)) : !(0,convert/* asBool */.XL)(operand);
}
function applyBinary(operator, left, right) {
    const gap = (0,hcl_values/* findUnknown */.IX)(left) ?? (0,hcl_values/* findUnknown */.IX)(right);
    if (gap)
        return (0,unknowns/* derived */.un)(gap);
    if (operator === "==" || operator === "!=")
        return (0,hcl_values/* equal */.LC)(left, right) === (operator === "==");
    return ON_NUMBERS[operator]((0,convert/* asNumber */.i)(left), (0,convert/* asNumber */.i)(right));
}

// EXTERNAL MODULE: ./packages/core/src/hcl/scope.ts
var hcl_scope = __webpack_require__(3468);
;// CONCATENATED MODULE: ./packages/core/src/hcl/evaluate.ts










/** The name under which a splat's element is in scope. No identifier can spell it. */
const ELEMENT = "*";
/** Throws HclError. Only what the expression touches is asked of the scope. */
function evaluate(node, scope) {
    return (0,hcl_scope/* force */.s$)(resolve(node, scope), node);
}
/** Like `evaluate`, but a namespace that the expression names is left lazy. */
function resolve(node, scope) {
    if (node.kind === "literal")
        return node.value;
    try {
        return dispatch(node, scope);
    }
    catch (error) {
        if (!(error instanceof RangeError))
            throw (0,diagnostics/* located */.t4)(error, node);
        // The engine's own limits: the stack, through a very long chain of references, or the size of one string.
        throw new diagnostics/* HclError */.sG({
            range: node,
            summary: "This is too deep or too large to evaluate",
            fix: "Simplify it.",
            fatal: true,
        });
    }
}
function dispatch(node, scope) {
    switch (node.kind) {
        case "variable":
            return member(scope.variables, node.name, node);
        case "element":
            return member(scope.variables, ELEMENT, node);
        case "attribute": {
            const target = resolve(node.target, scope);
            if ((0,hcl_scope/* isNamespace */.GW)(target))
                return member(target, node.name, node);
            if (!(0,unknowns/* hasOptions */.zs)(target))
                return (0,access/* attributeOf */.w4)(target, node.name);
            return (0,unknowns/* acrossOptions */.an)(node, [target], ([option = target]) => (0,access/* attributeOf */.w4)(option, node.name));
        }
        case "index": {
            const target = resolve(node.target, scope);
            const key = evaluate(node.key, scope);
            if ((0,hcl_scope/* isNamespace */.GW)(target) && !(0,hcl_values/* isUnknown */.t8)(key))
                return member(target, (0,convert/* asString */.oJ)(key), node);
            return (0,unknowns/* acrossOptions */.an)(node, [(0,hcl_scope/* force */.s$)(target, node), key], ([option = key, keyOption = key]) => (0,access/* elementOf */.MC)(option, keyOption));
        }
        case "splat":
            return splat(node, scope);
        case "call":
            return callFunction(node, scope);
        case "unary":
            return applyUnary(node.operator, evaluate(node.operand, scope));
        case "binary":
            if (node.operator === "&&" || node.operator === "||")
                return logical(node, scope);
            return applyBinary(node.operator, evaluate(node.left, scope), evaluate(node.right, scope));
        case "conditional":
            return conditional(node, scope);
        case "tuple":
            return (0,hcl_values/* tuple */.PV)(node.items.map((item) => evaluate(item, scope)));
        case "object":
            return objectOf(node, scope);
        case "for":
            return loop(node, scope);
        case "template": {
            const parts = node.parts.map((part) => textOf(part, scope));
            return parts.some(unknowns/* hasOptions */.zs) ? (0,unknowns/* acrossOptions */.an)(node, parts, joinValues) : (0,unknowns/* joinText */._V)(parts);
        }
        case "join": {
            const turns = evaluate(node.loop, scope);
            return (0,hcl_values/* isSequence */.wZ)(turns) ? joinValues(turns.items) : turns;
        }
    }
}
function member(space, name, node) {
    const binding = space.get(name, node);
    if (binding !== undefined)
        return binding;
    const summary = "target" in node ? `${(0,diagnostics/* sourceOf */.vz)(node.target)} has no "${name}"` : `There is no variable named "${name}" here`;
    throw new diagnostics/* HclError */.sG({ range: node, summary, fix: () => (0,access/* suggestion */.h)(name, space.names()) });
}
function joinValues(values) {
    return (0,unknowns/* joinText */._V)(values.map((value) => ((0,hcl_values/* isUnknown */.t8)(value) ? value : (0,convert/* asString */.oJ)(value))));
}
function textOf(node, scope) {
    const value = evaluate(node, scope);
    return typeof value === "string" || (0,hcl_values/* isUnknown */.t8)(value) ? value : (0,diagnostics/* locate */.x5)(node, () => (0,convert/* asString */.oJ)(value));
}
function objectOf(node, scope) {
    const entries = new Map();
    let gap;
    for (const { key, value, ambiguous } of node.items) {
        if (ambiguous) {
            throw new diagnostics/* HclError */.sG({
                range: key,
                summary: "This key could be a name or a reference",
                fix: "Put a name in quotes, or a reference in parentheses.",
            });
        }
        const name = textOf(key, scope);
        const item = evaluate(value, scope);
        if (typeof name === "string")
            entries.set(name, item);
        else
            gap ??= name;
    }
    return gap ? (0,unknowns/* derived */.un)(gap) : (0,hcl_values/* object */.Ik)(entries);
}


/***/ }),

/***/ 951:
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
/* harmony import */ var _text_plural_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9918);
/* harmony import */ var _convert_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5995);
/* harmony import */ var _diagnostics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6884);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5014);
/* harmony import */ var _unknowns_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7317);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8084);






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
            const summary = `expected ${bound}${(0,_text_plural_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U)(params.length + (few ? 0 : most), "argument")}, but got ${args.length}`;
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

/***/ 2886:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ literalGlob),
/* harmony export */   T: () => (/* binding */ glob)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _diagnostics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6884);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9290);
/* harmony import */ var _regex_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9261);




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

/***/ 4413:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* binding */ TERRAFORM_FUNCTIONS)
});

// EXTERNAL MODULE: ./packages/core/src/hcl/convert.ts
var convert = __webpack_require__(5995);
// EXTERNAL MODULE: ./packages/core/src/hcl/diagnostics.ts
var diagnostics = __webpack_require__(6884);
// EXTERNAL MODULE: ./packages/core/src/hcl/types.ts
var types = __webpack_require__(5237);
// EXTERNAL MODULE: ./packages/core/src/hcl/unknowns.ts
var unknowns = __webpack_require__(7317);
// EXTERNAL MODULE: ./packages/core/src/hcl/values.ts
var hcl_values = __webpack_require__(8084);
// EXTERNAL MODULE: ./packages/core/src/hcl/functions/define.ts
var functions_define = __webpack_require__(951);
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

;// CONCATENATED MODULE: ./packages/core/src/hcl/functions/dates.ts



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
        const parsed = timestampOf(RFC_3339.exec(functions_define/* text */.Qq.read(value)));
        if (parsed === undefined)
            throw new diagnostics/* ValueError */.Qp("this is not an RFC 3339 timestamp", 'Write it like "2024-01-31T09:30:00Z".');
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
        throw new diagnostics/* ValueError */.Qp("this is not a duration", 'Write it like "1h30m". The largest unit is h.');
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
            throw new diagnostics/* ValueError */.Qp(`"${token}" is not a date field`, "Put plain letters between single quotes, like 'T'.");
        return field;
    });
}
const DATE_FUNCTIONS = {
    formatdate: (0,functions_define.fn)([functions_define/* text */.Qq, timestamp], ([layout, time]) => formatTimestamp(time, layout)),
    timeadd: (0,functions_define.fn)([timestamp, functions_define/* text */.Qq], ([time, duration]) => formatTimestamp({ ...time, localNanoseconds: time.localNanoseconds + parseDuration(duration) })),
    timecmp: (0,functions_define.fn)([timestamp, timestamp], ([a, b]) => Math.sign(Number(instant(a) - instant(b)))),
    timestamp: (0,functions_define.fn)([], (_, { scope, range }) => scope.host.system?.now().toISOString().replace(/\.\d+/, "") ?? (0,hcl_values/* unknown */.L5)("the present time", range)),
};

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./packages/core/src/tree/recording-tree.ts
var recording_tree = __webpack_require__(8283);
// EXTERNAL MODULE: ./packages/core/src/hcl/json.ts
var json = __webpack_require__(6988);
// EXTERNAL MODULE: ./packages/core/src/hcl/syntax/source.ts
var syntax_source = __webpack_require__(9493);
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
var libraries = __webpack_require__(6388);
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

// EXTERNAL MODULE: ./packages/core/src/hcl/limits.ts
var limits = __webpack_require__(9290);
// EXTERNAL MODULE: ./packages/core/src/hcl/numbers.ts
var numbers = __webpack_require__(5014);
;// CONCATENATED MODULE: ./packages/core/src/hcl/functions/yaml-decode.ts







const TAG_PREFIX = "tag:yaml.org,2002:";
const FIX = "Correct the YAML, or quote the value.";
const EXTRA_INDENT = " ".repeat(16);
const REPARSED_CHARACTERS = 500_000;
const WORDS = [
    [/^(y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)$/, true],
    [/^(n|N|no|No|NO|false|False|FALSE|off|Off|OFF)$/, false],
    [/^(|~|null|Null|NULL)$/, hcl_values/* NULL */.Cq],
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
    const timestamp = timestampOf(TIMESTAMP.exec(source));
    return timestamp && formatTimestamp(timestamp);
}
/** Terraform reads scalars by rules of its own, between YAML 1.1 and 1.2. */
function scalarOf(source, style, tag) {
    const quoted = style?.startsWith("QUOTE") || (tag === undefined && style !== "PLAIN");
    if (quoted || tag === "str" || tag === "binary")
        return (0,hcl_values/* normalized */.A9)(source);
    const word = WORDS.find(([pattern]) => pattern.test(source))?.[1];
    if (tag === undefined && /^\.(nan|NaN|NAN)$/.test(source))
        throw new diagnostics/* ValueError */.Qp("NaN is not a number", FIX);
    if (tag === undefined)
        return word ?? numberOf(source) ?? dateOf(source) ?? (0,hcl_values/* normalized */.A9)(source);
    if (tag === "null")
        return hcl_values/* NULL */.Cq;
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
            return (0,hcl_values/* tuple */.PV)(node.items.map((item) => visit(item, depth + 1)));
        const entries = new Map();
        for (const pair of node.items) {
            const [key, value] = [visit(pair.key, depth + 1), visit(pair.value, depth + 1)];
            if (key !== "<<")
                entries.set((0,convert/* asString */.oJ)(key), value);
            else if ((0,hcl_values/* isMapping */.pi)(value))
                for (const [name, item] of value.entries)
                    entries.set(name, item);
            else
                throw new diagnostics/* ValueError */.Qp("only a mapping can be merged with <<", "Merge one alias at a time.");
        }
        return (0,hcl_values/* object */.Ik)(entries);
    };
    const visit = (node, depth) => {
        (0,limits/* checkNesting */.n6)(depth);
        if (node === null)
            return hcl_values/* NULL */.Cq;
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
/** Many units decode the same few files, and the parser is slow. */
const KEPT_DOCUMENTS = 200;
const decoded = new Map();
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
    if (decoded.size >= KEPT_DOCUMENTS)
        decoded.clear();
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
    return (0,hcl_values/* isSequence */.wZ)(value) ? value.items.length > 0 : (0,hcl_values/* isMapping */.pi)(value) && value.entries.size > 0;
}
function entry(name, value, indent) {
    const margin = " ".repeat(indent);
    if (LINE_BREAK.test(name) || external_node_buffer_.Buffer.byteLength(name) > SIMPLE_KEY_BYTES) {
        return `? ${node(name, indent + 2, indent + 2)}${margin}: ${node(value, indent + 2, indent + 2)}`;
    }
    const key = quoted(name, -Infinity, 0);
    if (!isBlock(value))
        return `${key}: ${node(value, indent + key.length + 2, indent + 2)}`;
    const inner = (0,hcl_values/* isSequence */.wZ)(value) ? indent : indent + 2;
    return `${key}:\n${" ".repeat(inner)}${node(value, inner, inner)}`;
}
/** Starts at `column`, puts its further lines at `indent`, and ends in a newline. */
function node(value, column, indent) {
    const margin = " ".repeat(indent);
    if (typeof value === "string") {
        const asLiteral = value.includes("\n") && !UNPRINTABLE.test(value) && !/ (\n|$)/.test(value);
        return asLiteral ? literal(value, Math.max(2, indent)) : `${quoted(value, column, Math.max(2, indent))}\n`;
    }
    if ((0,hcl_values/* isSequence */.wZ)(value))
        return value.items.map((item) => `- ${node(item, indent + 2, indent + 2)}`).join(margin) || "[]\n";
    if ((0,hcl_values/* isMapping */.pi)(value))
        return ((0,hcl_values/* sortedEntries */.CA)(value)
            .map(([name, item]) => entry(name, item, indent))
            .join(margin) || "{}\n");
    if ((0,hcl_values/* isNumber */.Et)(value))
        return `${(0,numbers/* formatNumber */.ZV)(value)}\n`;
    return typeof value === "boolean" ? `${value}\n` : "null\n";
}
function encodeYaml(value) {
    const isPlain = typeof value !== "string" && !(0,hcl_values/* isSequence */.wZ)(value) && !(0,hcl_values/* isMapping */.pi)(value);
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
    const [header, ...rows] = records.map((record) => record.map(hcl_values/* normalized */.A9));
    if (header === undefined || new Set(header).size < header.length) {
        throw new diagnostics/* ValueError */.Qp("the header is missing, or repeats a name", "Start with a line of distinct column names.");
    }
    const type = { kind: "object", attributes: new Map(header.map((name) => [name, "string"])) };
    return (0,hcl_values/* list */.p_)(rows.map((row) => (0,hcl_values/* object */.Ik)(header.map((name, at) => [name, row[at] ?? ""]))), type);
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

// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(3916);
var posix_default = /*#__PURE__*/__webpack_require__.n(posix_);
// EXTERNAL MODULE: ./packages/core/src/text/paths.ts
var paths = __webpack_require__(6174);
// EXTERNAL MODULE: ./packages/core/src/hcl/ast.ts
var ast = __webpack_require__(7948);
// EXTERNAL MODULE: ./packages/core/src/hcl/evaluate.ts + 4 modules
var evaluate = __webpack_require__(5291);
// EXTERNAL MODULE: ./packages/core/src/hcl/parser.ts + 2 modules
var parser = __webpack_require__(4457);
// EXTERNAL MODULE: ./packages/core/src/hcl/scope.ts
var scope = __webpack_require__(3468);
// EXTERNAL MODULE: ./packages/core/src/hcl/write.ts
var write = __webpack_require__(9091);
// EXTERNAL MODULE: ./packages/core/src/hcl/functions/glob.ts
var glob = __webpack_require__(2886);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./packages/core/src/hcl/functions/hashes.ts







function digest(algorithm, encoding) {
    return (content) => (0,external_node_crypto_.createHash)(algorithm).update(content).digest(encoding);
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
    return external_node_buffer_.Buffer.from(marked)
        .toString("hex")
        .replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}
function nameUuid(namespace, name) {
    const hex = (UUID_NAMESPACES.get(namespace) ?? namespace).replace(/^urn:uuid:|^\{|\}$|-/g, "");
    if (!/^[\da-f]{32}$/i.test(hex))
        throw new diagnostics/* ValueError */.Qp("this is not a namespace", "Give dns, url, oid, x500 or a UUID.");
    return formatUuid((0,external_node_crypto_.createHash)("sha1").update(hex, "hex").update(name).digest(), 5);
}
function bcrypt(secret, cost, { scope, range }) {
    if (cost > BCRYPT.maxCost)
        throw new diagnostics/* ValueError */.Qp(`the cost exceeds the limit of ${BCRYPT.maxCost}`, "Lower it.", true);
    if (external_node_buffer_.Buffer.byteLength(secret) > BCRYPT.maxBytes)
        throw new diagnostics/* ValueError */.Qp(`the string is over ${BCRYPT.maxBytes} bytes`, "Shorten it.");
    const salt = scope.host.system?.randomBytes(16);
    if (salt === undefined)
        return (0,hcl_values/* unknown */.L5)("a random salt", range);
    const { encodeBase64, hashSync } = (0,libraries/* loadBcrypt */.$6)();
    const rounds = String(cost < BCRYPT.minCost ? BCRYPT.defaultCost : cost).padStart(2, "0");
    return hashSync(secret, `$2a$${rounds}$${encodeBase64(salt, salt.length)}`);
}
/** Node refuses PKCS #1 v1.5 padding in decryption, so it is removed here. */
function rsaDecrypt(ciphertext, key) {
    const failure = new diagnostics/* ValueError */.Qp("the key does not decrypt the text", "Give the matching RSA private key, in PEM form and with no passphrase.");
    let padded;
    try {
        padded = (0,external_node_crypto_.privateDecrypt)({ key, padding: external_node_crypto_.constants.RSA_NO_PADDING, passphrase: "" }, ciphertext);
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
    ...Object.fromEntries(DIGESTS.map(([name, hash]) => [name, (0,functions_define.fn)([functions_define/* text */.Qq], ([value]) => hash(value))])),
    bcrypt: (0,functions_define/* variadic */.Oe)([functions_define/* text */.Qq], functions_define/* integer */.nd, ([secret], [cost = BCRYPT.defaultCost], call) => bcrypt(secret, cost, call), 1),
    rsadecrypt: (0,functions_define.fn)([functions_define/* text */.Qq, functions_define/* text */.Qq], ([ciphertext, key]) => decodeUtf8(rsaDecrypt(decodeBase64(ciphertext), key), "Encrypt text, not binary data.")),
    uuid: (0,functions_define.fn)([], (_, { scope: { host }, range }) => host.system ? formatUuid(host.system.randomBytes(16), 4) : (0,hcl_values/* unknown */.L5)("a random UUID", range)),
    uuidv5: (0,functions_define.fn)([functions_define/* text */.Qq, functions_define/* text */.Qq], ([namespace, name]) => nameUuid(namespace, name)),
};

// EXTERNAL MODULE: ./packages/core/src/hcl/functions/paths.ts
var functions_paths = __webpack_require__(7834);
;// CONCATENATED MODULE: ./packages/core/src/hcl/functions/files.ts



















/** A function of a path that runs only where the tree may look. */
function ofPath(run) {
    return (0,functions_paths/* readsPath */.j3)((0,functions_define.fn)([functions_define/* text */.Qq], ([written], call) => {
        const file = (0,functions_paths/* coveredPath */.wC)(written, call);
        return (0,hcl_values/* isUnknown */.t8)(file) ? file : run(file, call);
    }));
}
function readBytes(file, { scope }) {
    const bytes = scope.host.tree.read(file);
    if (bytes === undefined)
        throw new diagnostics/* ValueError */.Qp(`there is no file at ${file}`, `Create it, or correct the path. Relative paths start at ${scope.directory}.`);
    if (bytes.length > limits/* LIMITS */.b1.fileBytes)
        throw (0,limits/* limitError */.yT)(`the size in bytes of ${file}`, limits/* LIMITS */.b1.fileBytes);
    return bytes;
}
function readText(file, call) {
    return decodeUtf8(readBytes(file, call), "Save it as UTF-8, or use filebase64().");
}
function templateVariables(given) {
    if ((0,hcl_values/* isUnknown */.t8)(given))
        return { kind: "namespace", get: () => (0,unknowns/* derived */.un)(given), names: () => [] };
    const { entries } = functions_define/* mapping */.pq.read(given);
    const invalid = [...entries.keys()].find((name) => !(0,write/* isIdentifier */._5)(name));
    if (invalid !== undefined)
        throw new diagnostics/* ValueError */.Qp(`"${invalid}" cannot name a variable`, "Use letters, digits and underscores.");
    return (0,scope/* namespace */.MF)(Object.fromEntries(entries));
}
function renderTemplate(written, variables, call) {
    const file = (0,functions_paths/* coveredPath */.wC)(written, call);
    if ((0,hcl_values/* isUnknown */.t8)(file))
        return file;
    const template = (0,parser/* parseTemplate */.Q)({ path: file, text: (0,syntax_source/* withoutByteOrderMark */.Y)(readText(file, call)) });
    const scope = { ...call.scope, variables: templateVariables(variables) };
    // A missing variable is an error even where it would go unused.
    for (const { path: [name = ""], range, } of (0,ast/* referencesOf */.CL)(template)) {
        if (scope.variables.get(name, range) === undefined) {
            throw new diagnostics/* HclError */.sG({
                range,
                summary: `The template needs "${name}"`,
                fix: `Add it to the second argument at ${(0,diagnostics/* formatLocation */.j$)(call.range)}.`,
            });
        }
    }
    return (0,evaluate/* evaluate */._3)(template, scope);
}
function fileSet(folder, pattern, call) {
    if ((0,hcl_values/* isUnknown */.t8)(folder)) {
        (0,functions_paths/* reportUnknownRead */.lB)(folder.prefix, call);
        return (0,unknowns/* derived */.un)(folder);
    }
    const directory = (0,functions_paths/* coveredPath */.wC)(functions_define/* text */.Qq.read(folder), call);
    if ((0,hcl_values/* isUnknown */.t8)(directory))
        return directory;
    if ((0,hcl_values/* isUnknown */.t8)(pattern)) {
        (0,functions_paths/* reportUnknownRead */.lB)(`${directory}/${pattern.prefix.replace(/[*?[{].*/s, "")}`, call);
        return (0,unknowns/* derived */.un)(pattern);
    }
    const { tree } = call.scope.host;
    // The pattern is recorded, not the folders listed for it, so that a file that does not match changes nothing.
    const files = (0,glob/* glob */.T)(tree instanceof recording_tree/* RecordingTree */.q ? tree.unrecorded : tree, directory, functions_define/* text */.Qq.read(pattern));
    if (tree instanceof recording_tree/* RecordingTree */.q)
        tree.noteGlob(directory, functions_define/* text */.Qq.read(pattern));
    if (files === undefined)
        return (0,hcl_values/* unknown */.L5)("files outside the repository", call.range);
    return (0,hcl_values/* set */.hZ)(files.map((file) => (0,hcl_values/* normalized */.A9)(posix_default().relative(directory, file))), "string");
}
function clean(written) {
    return posix_default().normalize(written).replace(/(?<=.)\/$/, "");
}
const FILE_FUNCTIONS = {
    ...Object.fromEntries(DIGESTS.map(([name, hash]) => [`file${name}`, ofPath((file, call) => hash(readBytes(file, call)))])),
    abspath: (0,functions_define.fn)([functions_define/* text */.Qq], ([written], { scope }) => posix_default().resolve(scope.host.system?.workingDirectory ?? scope.directory, written)),
    basename: (0,functions_define.fn)([functions_define/* text */.Qq], ([written]) => posix_default().basename(written) || (written === "" ? "." : "/")),
    dirname: (0,functions_define.fn)([functions_define/* text */.Qq], ([written]) => clean((0,paths/* folderOf */.yS)(written))),
    file: ofPath(readText),
    filebase64: ofPath((file, call) => external_node_buffer_.Buffer.from(readBytes(file, call)).toString("base64")),
    fileexists: ofPath((file, { scope }) => {
        const kind = scope.host.tree.kind(file);
        if (kind === "directory")
            throw new diagnostics/* ValueError */.Qp(`${file} is a folder`, "Name a file inside it.");
        return kind === "file";
    }),
    fileset: (0,functions_define.fn)([functions_define/* possiblyUnknown */.Ej, functions_define/* possiblyUnknown */.Ej], ([folder, pattern], call) => fileSet(folder, pattern, call)),
    pathexpand: (0,functions_define.fn)([functions_define/* text */.Qq], ([written], call) => (0,functions_paths/* expandHome */.kc)(written, call)),
    templatefile: (0,functions_paths/* readsPath */.j3)((0,functions_define.fn)([functions_define/* text */.Qq, functions_define/* possiblyUnknown */.Ej], ([written, variables], call) => renderTemplate(written, variables, call))),
};

// EXTERNAL MODULE: ./packages/core/src/text/plural.ts
var plural = __webpack_require__(9918);
// EXTERNAL MODULE: ./packages/core/src/hcl/functions/strings.ts
var strings = __webpack_require__(3788);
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
            throw new diagnostics/* ValueError */.Qp(`${piece} needs value ${next}, but got ${(0,plural/* count */.U)(args.length, "value")}`, "Add the value.");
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
        throw new diagnostics/* ValueError */.Qp(`the format uses ${(0,plural/* count */.U)(used, "value")}, but got ${args.length}`, "Add a verb, or remove a value.");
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

// EXTERNAL MODULE: ./packages/core/src/hcl/unify.ts
var unify = __webpack_require__(2315);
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
var access = __webpack_require__(6396);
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
var regex = __webpack_require__(9261);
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
    DATE_FUNCTIONS,
    ENCODING_FUNCTIONS,
    FILE_FUNCTIONS,
    FORMAT_FUNCTIONS,
    HASH_FUNCTIONS,
    LIST_FUNCTIONS,
    MAP_FUNCTIONS,
    NETWORK_FUNCTIONS,
    NUMERIC_FUNCTIONS,
    regex/* REGEX_FUNCTIONS */.Y,
    SET_FUNCTIONS,
    strings/* STRING_FUNCTIONS */.sm,
].flatMap((functions) => Object.entries(functions).map(([name, run]) => [name, widened(name, run)])));


/***/ }),

/***/ 7834:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j3: () => (/* binding */ readsPath),
/* harmony export */   kc: () => (/* binding */ expandHome),
/* harmony export */   lB: () => (/* binding */ reportUnknownRead),
/* harmony export */   wC: () => (/* binding */ coveredPath)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6174);
/* harmony import */ var _unknowns_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7317);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8084);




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

/***/ 9261:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ compileRegex),
/* harmony export */   Y: () => (/* binding */ REGEX_FUNCTIONS)
/* harmony export */ });
/* harmony import */ var _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6884);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9290);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8084);
/* harmony import */ var _define_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(951);
/* harmony import */ var _libraries_cjs__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6388);
/* harmony import */ var _strings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3788);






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

/***/ 3788:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ee: () => (/* binding */ replaceText),
/* harmony export */   ls: () => (/* binding */ graphemes),
/* harmony export */   sm: () => (/* binding */ STRING_FUNCTIONS)
/* harmony export */ });
/* harmony import */ var _convert_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5995);
/* harmony import */ var _diagnostics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6884);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9290);
/* harmony import */ var _unknowns_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7317);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8084);
/* harmony import */ var _define_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(951);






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

/***/ 4474:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ parseJsonFile)
/* harmony export */ });
/* harmony import */ var _ast_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7948);
/* harmony import */ var _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6884);
/* harmony import */ var _parser_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4457);
/* harmony import */ var _syntax_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6990);
/* harmony import */ var _syntax_source_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9493);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8084);






/** A string's escapes shift its offsets, so every node of its template points at the whole string. */
function moveTo(range, root) {
    (0,_ast_js__WEBPACK_IMPORTED_MODULE_5__/* .walk */ .GG)(root, (node) => void Object.assign(node, { file: range.file, start: range.start, end: range.end }));
    return root;
}
function withTemplates(node) {
    if (node.kind === "tuple")
        return { ...node, items: node.items.map(withTemplates) };
    if (node.kind === "object") {
        const items = node.items.map((item) => ({
            ...item,
            key: withTemplates(item.key),
            value: withTemplates(item.value),
        }));
        return { ...node, items };
    }
    if (node.kind !== "literal" || typeof node.value !== "string" || !/[$%]\{/.test(node.value))
        return node;
    const text = node.value;
    const template = (0,_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)(() => (0,_parser_js__WEBPACK_IMPORTED_MODULE_1__/* .parseTemplate */ .Q)({ path: node.file.path, text }));
    if (template instanceof _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG)
        throw new _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG({ range: node, summary: template.summary, fix: template.fix });
    return moveTo(node, template);
}
/** An array of objects stands for all their members. */
function membersOf(node) {
    if (node.kind === "object")
        return node.items;
    if (node.kind === "tuple")
        return node.items.flatMap(membersOf);
    if (node.kind === "literal" && (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isNull */ .kZ)(node.value))
        return [];
    throw new _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG({
        range: node,
        summary: "Expected a JSON object",
        fix: "A block, and each of its labels, is an object.",
    });
}
function bodyOf(node, schema, templates) {
    const attributes = new Map();
    const blocks = [];
    for (const member of membersOf(node)) {
        const name = (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .memberName */ .e)(member);
        const { file, start, end } = member.key;
        const shape = Object.hasOwn(schema, name) ? schema[name] : undefined;
        if (shape) {
            const collect = (value, labels) => {
                if (labels.length < shape.labels) {
                    for (const inner of membersOf(value))
                        collect(inner.value, [...labels, (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .memberName */ .e)(inner)]);
                }
                else if (value.kind !== "literal" || !(0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isNull */ .kZ)(value.value)) {
                    for (const item of value.kind === "tuple" ? value.items : [value]) {
                        blocks.push({ file, start, end, type: name, labels, body: bodyOf(item, shape.blocks ?? {}, templates) });
                    }
                }
            };
            collect(member.value, []);
        }
        else if (attributes.has(name)) {
            throw new _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG({ range: member.key, summary: `"${name}" is already set`, fix: "Remove one of the two." });
        }
        else if (name !== "//") {
            attributes.set(name, {
                file,
                start,
                end,
                name,
                expression: templates ? withTemplates(member.value) : member.value,
            });
        }
    }
    return { file: node.file, start: node.start, end: node.end, attributes, blocks };
}
/** HCL's JSON syntax. Strings are templates, except in variable files: pass `templates: false` for those. */
function parseJsonFile(path, content, schema, { templates = true } = {}) {
    return bodyOf((0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .q)((0,_syntax_source_js__WEBPACK_IMPORTED_MODULE_3__/* .sourceFile */ .s)(path, content)), schema, templates);
}


/***/ }),

/***/ 6988:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ encodeJson),
/* harmony export */   x: () => (/* binding */ decodeJson)
/* harmony export */ });
/* harmony import */ var _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6884);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5014);
/* harmony import */ var _syntax_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6990);
/* harmony import */ var _syntax_source_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9493);
/* harmony import */ var _unknowns_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7317);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8084);






/** Go escapes the characters that are special in HTML. */
function quote(text) {
    return JSON.stringify(text).replace(/[<>&\u2028\u2029]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
/** As Go writes it: no spaces, sorted keys, exact numbers. Throws ValueError for an unknown or an infinity. */
function encodeJson(value) {
    if (typeof value === "string")
        return quote(value);
    if (typeof value === "boolean")
        return String(value);
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isNumber */ .Et)(value)) {
        if ((0,_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .isInfinite */ .Dh)(value))
            throw new _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .ValueError */ .Qp("JSON cannot hold an infinite number", "Look for a division by zero.");
        return (0,_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .formatNumber */ .ZV)(value);
    }
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isSequence */ .wZ)(value))
        return `[${value.items.map(encodeJson).join(",")}]`;
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isMapping */ .pi)(value))
        return `{${(0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .sortedEntries */ .CA)(value)
            .map(([name, item]) => `${quote(name)}:${encodeJson(item)}`)
            .join(",")}}`;
    if (value.kind === "unknown")
        throw (0,_unknowns_js__WEBPACK_IMPORTED_MODULE_4__/* .unknownError */ .RI)(value);
    return "null";
}
function dataOf(node) {
    if (node.kind === "tuple")
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .tuple */ .PV)(node.items.map(dataOf));
    if (node.kind === "object")
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ik)(node.items.map((item) => [(0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .memberName */ .e)(item), dataOf(item.value)]));
    return node.kind === "literal" ? node.value : _values_js__WEBPACK_IMPORTED_MODULE_5__/* .NULL */ .Cq;
}
/** Gives tuples, objects and exact numbers. Throws ValueError. */
function decodeJson(text) {
    const root = (0,_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .orError */ .M)(() => (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .q)({ path: "JSON", text: (0,_syntax_source_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutByteOrderMark */ .Y)(text) }));
    if (!(root instanceof _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG))
        return dataOf(root);
    const { line, column } = (0,_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .positionOf */ .df)(root.range);
    const fault = root.fatal ? "the JSON cannot be read" : "invalid JSON";
    throw new _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .ValueError */ .Qp(`${fault} at line ${line}, column ${column}. ${root.summary}`, root.fix, root.fatal);
}


/***/ }),

/***/ 9290:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hx: () => (/* binding */ checkItems),
/* harmony export */   b1: () => (/* binding */ LIMITS),
/* harmony export */   kN: () => (/* binding */ checkTextLength),
/* harmony export */   n6: () => (/* binding */ checkNesting),
/* harmony export */   yT: () => (/* binding */ limitError)
/* harmony export */ });
/* harmony import */ var _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6884);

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

/***/ 5014:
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
/* harmony import */ var _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6884);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9290);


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
var diagnostics = __webpack_require__(6884);
// EXTERNAL MODULE: ./packages/core/src/hcl/ast.ts
var ast = __webpack_require__(7948);
// EXTERNAL MODULE: ./packages/core/src/hcl/numbers.ts
var numbers = __webpack_require__(5014);
// EXTERNAL MODULE: ./packages/core/src/hcl/values.ts
var values = __webpack_require__(8084);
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
                return forExpression(s, char === "{");
            return char === "["
                ? { kind: "tuple", items: sequence(s, "]") }
                : { kind: "object", items: objectItems(s) };
        });
        return { file, start, end: s.end, ...node };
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
var scanner = __webpack_require__(2320);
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

/***/ 3468:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $I: () => (/* binding */ lookup),
/* harmony export */   GW: () => (/* binding */ isNamespace),
/* harmony export */   MF: () => (/* binding */ namespace),
/* harmony export */   s$: () => (/* binding */ force)
/* harmony export */ });
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8084);

function isNamespace(binding) {
    return typeof binding === "object" && binding.kind === "namespace";
}
/** A namespace that works out each member when it is asked for. */
function lookup(names, get) {
    return { kind: "namespace", names, get };
}
function namespace(members) {
    return lookup(() => Object.keys(members), (name) => (Object.hasOwn(members, name) ? members[name] : undefined));
}
/** The whole value, with every lazy attribute worked out. */
function force(binding, range) {
    if (!isNamespace(binding))
        return binding;
    const entries = new Map();
    for (const name of binding.names()) {
        const member = binding.get(name, range);
        if (member !== undefined)
            entries.set(name, force(member, range));
    }
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)(entries);
}


/***/ }),

/***/ 6990:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ memberName),
/* harmony export */   q: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6884);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5014);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8084);
/* harmony import */ var _scanner_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2320);




const BLANKS = /[ \t\r\n]*/y;
const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const WORD = /true|false|null/y;
const STRING_PART = /[^"\\]+|\\./y;
const RULES = "JSON has double quotes, no comments, and no comma before a closing bracket.";
function next(s) {
    s.match(BLANKS);
    return s.text.charAt(s.at);
}
function take(s, char) {
    return next(s) === char && s.take(char);
}
function string(s) {
    const start = s.at;
    s.advance(1);
    while (s.match(STRING_PART) !== undefined)
        ;
    s.advance(1);
    try {
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .normalized */ .A9)(String(JSON.parse(s.text.slice(start, s.at))).replace(/\p{Surrogate}/gu, "\uFFFD"));
    }
    catch {
        return s.fail("This is not a JSON string", "Close it on the same line, and check its backslashes.", s.range(start));
    }
}
function scalar(s) {
    if (next(s) === '"')
        return string(s);
    const word = s.match(WORD);
    if (word !== undefined)
        return word === "null" ? _values_js__WEBPACK_IMPORTED_MODULE_2__/* .NULL */ .Cq : word === "true";
    const range = s.range();
    return (0,_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .locate */ .x5)(range, () => (0,_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .parseNumber */ .$J)(s.match(NUMBER) ?? "")) ?? s.unexpected("a JSON value", RULES);
}
function member(s) {
    if (next(s) !== '"')
        s.unexpected("a name in double quotes", RULES);
    const key = node(s);
    if (!take(s, ":"))
        s.unexpected('":"', RULES);
    return { key, value: node(s), ambiguous: false };
}
function separated(s, close, item) {
    const items = [];
    if (take(s, close))
        return items;
    s.descend();
    do
        items.push(item(s));
    while (take(s, ","));
    s.depth--;
    return take(s, close) ? items : s.unexpected(`"," or "${close}"`, RULES);
}
function node(s) {
    next(s);
    const { file, at: start } = s;
    if (take(s, "["))
        return { kind: "tuple", items: separated(s, "]", node), file, start, end: s.end };
    if (take(s, "{"))
        return { kind: "object", items: separated(s, "}", member), file, start, end: s.end };
    return { kind: "literal", value: scalar(s), file, start, end: s.end };
}
/** JSON as literal, tuple and object nodes, with exact numbers and with places. */
function parseJson(file) {
    const s = new _scanner_js__WEBPACK_IMPORTED_MODULE_3__/* .Scanner */ .L(file);
    const root = node(s);
    return next(s) === "" ? root : s.unexpected("the end of the JSON", RULES);
}
function memberName({ key }) {
    return key.kind === "literal" ? String(key.value) : "";
}


/***/ }),

/***/ 2320:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ Scanner)
/* harmony export */ });
/* harmony import */ var _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6884);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9290);


const IDENTIFIER = /[\p{ID_Start}_][\p{ID_Continue}-]*/uy;
const ASCII_IDENTIFIER = /[A-Za-z_][\w-]*/y;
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
            const char = text.charAt(this.at);
            if (char === " " || char === "\t" || (char === "\n" && !this.newlinesCount))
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
/* harmony import */ var _diagnostics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6884);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9290);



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
    if (typeof content !== "string" && !(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(content)) {
        const start = file.text.indexOf("\uFFFD");
        throw new _diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .HclError */ .sG({
            range: { file, start, end: start + 1 },
            summary: "The file is not valid UTF-8",
            fix: "Save it as UTF-8.",
        });
    }
    return file;
}


/***/ }),

/***/ 5237:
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

/***/ 2315:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ov: () => (/* binding */ elementFor),
/* harmony export */   QF: () => (/* binding */ unify),
/* harmony export */   sz: () => (/* binding */ convertible)
/* harmony export */ });
/* harmony import */ var _types_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5237);

function attributeType(type, name) {
    return typeof type === "object" && type.kind === "object" ? type.attributes.get(name) : undefined;
}
function attributeNames(type) {
    return typeof type === "object" && type.kind === "object" ? [...type.attributes.keys()] : [];
}
/** Whether some value of type `from` converts to `to`. */
function convertible(from, to) {
    if (from === to || from === "dynamic" || to === "dynamic")
        return true;
    if (typeof from === "string" || typeof to === "string") {
        return typeof from === typeof to && (from === "string" || to === "string");
    }
    const inner = (0,_types_js__WEBPACK_IMPORTED_MODULE_0__/* .innerTypes */ .At)(from);
    if (to.kind === "tuple") {
        return (from.kind === "tuple" &&
            inner.length === to.elements.length &&
            to.elements.every((type, at) => convertible(inner[at] ?? type, type)));
    }
    if (to.kind === "object") {
        return ([...to.attributes].every(([name, type]) => {
            const source = from.kind === "map" ? from.element : attributeType(from, name);
            return source !== undefined && convertible(source, type);
        }) &&
            (from.kind === "map" || from.kind === "object"));
    }
    if ((to.kind === "map") !== (from.kind === "map" || from.kind === "object"))
        return false;
    const element = elementFor(from, to.element);
    return element !== undefined && inner.every((type) => convertible(type, element));
}
/** The element type that converting `from` to a collection of `wanted` aims at. */
function elementFor(from, wanted) {
    const inner = (0,_types_js__WEBPACK_IMPORTED_MODULE_0__/* .innerTypes */ .At)(from);
    if (wanted !== "dynamic" || inner.length === 0)
        return wanted;
    const element = unify(inner);
    const mixed = element === "dynamic" && (0,_types_js__WEBPACK_IMPORTED_MODULE_0__/* .typeKind */ .ZT)(from) === "tuple" && inner.some((type) => type !== "dynamic");
    return mixed ? undefined : element;
}
function unifyElements(types, build) {
    const element = unify(types.flatMap(_types_js__WEBPACK_IMPORTED_MODULE_0__/* .innerTypes */ .At));
    const result = element === undefined ? undefined : build(element);
    return result !== undefined && types.every((type) => convertible(type, result)) ? result : undefined;
}
function unifyObjects(types) {
    const names = attributeNames(types[0]);
    const alike = (type) => (0,_types_js__WEBPACK_IMPORTED_MODULE_0__/* .innerTypes */ .At)(type).length === names.length && names.every((name) => attributeType(type, name));
    if (!types.every(alike))
        return unifyElements(types, _types_js__WEBPACK_IMPORTED_MODULE_0__/* .mapOf */ .A7);
    const attributes = new Map();
    for (const name of names) {
        const unified = unify(types.flatMap((type) => attributeType(type, name) ?? []));
        if (unified === undefined)
            return undefined;
        attributes.set(name, unified);
    }
    return { kind: "object", attributes };
}
function unifyTuples(types) {
    const rows = types.map(_types_js__WEBPACK_IMPORTED_MODULE_0__/* .innerTypes */ .At);
    const [first = []] = rows;
    if (rows.some((row) => row.length !== first.length))
        return unifyElements(types, _types_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3);
    const elements = first.map((_, at) => unify(rows.flatMap((row) => row[at] ?? [])));
    return elements.every((type) => type !== undefined) ? { kind: "tuple", elements } : undefined;
}
/** Of two kinds that could both serve, the earlier wins. */
const PREFERENCE = [
    "string",
    "number",
    "bool",
    "list",
    "tuple",
    "set",
    "map",
    "object",
    "dynamic",
];
function comparePreference(a, b) {
    const byKind = PREFERENCE.indexOf((0,_types_js__WEBPACK_IMPORTED_MODULE_0__/* .typeKind */ .ZT)(a)) - PREFERENCE.indexOf((0,_types_js__WEBPACK_IMPORTED_MODULE_0__/* .typeKind */ .ZT)(b));
    if (byKind !== 0 || typeof a === "string" || typeof b === "string")
        return byKind;
    return "element" in a && "element" in b ? comparePreference(a.element, b.element) : 0;
}
/** The one type that all of `types` convert to, by cty's rules. */
function unify(types) {
    const [first] = types;
    if (first === undefined || types.every((type) => (0,_types_js__WEBPACK_IMPORTED_MODULE_0__/* .sameType */ .n6)(type, first)))
        return first;
    const kinds = new Set(types.map(_types_js__WEBPACK_IMPORTED_MODULE_0__/* .typeKind */ .ZT));
    const open = kinds.delete("dynamic");
    const [kind] = kinds;
    if (kinds.size === 1 && kind !== "string" && kind !== "number" && kind !== "bool") {
        if (open)
            return "dynamic";
        if (kind === "list" || kind === "set" || kind === "map")
            return unifyElements(types, (element) => ({ kind, element }));
        return kind === "tuple" ? unifyTuples(types) : unifyObjects(types);
    }
    for (const [collection, structure, build] of [
        ["map", "object", _types_js__WEBPACK_IMPORTED_MODULE_0__/* .mapOf */ .A7],
        ["list", "tuple", _types_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3],
    ]) {
        if (kinds.size !== 2 || !kinds.has(collection) || !kinds.has(structure))
            continue;
        const merged = unifyElements(types.filter((type) => (0,_types_js__WEBPACK_IMPORTED_MODULE_0__/* .typeKind */ .ZT)(type) === structure), build);
        const unified = merged && unify([merged, ...types.filter((type) => (0,_types_js__WEBPACK_IMPORTED_MODULE_0__/* .typeKind */ .ZT)(type) !== structure)]);
        if (unified !== undefined && (0,_types_js__WEBPACK_IMPORTED_MODULE_0__/* .typeKind */ .ZT)(unified) === collection)
            return unified;
    }
    if (kinds.has("object") && kinds.has("tuple"))
        return undefined;
    const candidates = [...new Set(types)].sort(comparePreference);
    return candidates.find((candidate) => candidates.every((type) => convertible(type, candidate)));
}


/***/ }),

/***/ 7317:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RI: () => (/* binding */ unknownError),
/* harmony export */   Rx: () => (/* binding */ UNKNOWN_PLACEHOLDER),
/* harmony export */   _V: () => (/* binding */ joinText),
/* harmony export */   an: () => (/* binding */ acrossOptions),
/* harmony export */   jB: () => (/* binding */ LOST_NULL),
/* harmony export */   mt: () => (/* binding */ perhaps),
/* harmony export */   un: () => (/* binding */ derived),
/* harmony export */   yL: () => (/* binding */ oneOf),
/* harmony export */   zs: () => (/* binding */ hasOptions)
/* harmony export */ });
/* harmony import */ var _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6884);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9290);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8084);



/** Beyond this many, options are dropped and only their shared prefix is kept. */
const MAX_OPTIONS = 64;
/** The reason of the one unknown that outlasts discovery. Terragrunt hands it to the tool as "", so a run must too. */
const LOST_NULL = "a null given to contains() or to a conversion such as tostring(), which Terragrunt loses";
/** Marks the unknown part of a text that is otherwise known. It parses as a reference. */
const UNKNOWN_PLACEHOLDER = "unknown.value";
/** Unknown for the same reason, with nothing known of it but `prefix`. */
function derived({ reason, range }, prefix = "") {
    return { kind: "unknown", reason, range, prefix, options: undefined };
}
function unknownError({ reason, range }) {
    const origin = range === undefined ? "" : ` (${(0,_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .formatLocation */ .j$)(range)})`;
    return new _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .ValueError */ .Qp(`this value depends on ${reason}${origin}, which is not known here`, "Build it from values that are known beforehand.");
}
/** What a string, known or not, is sure to start with. */
function prefixOf(value) {
    if (typeof value === "string")
        return value;
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnknown */ .t8)(value) ? value.prefix : "";
}
function sharedPrefix(a, b) {
    let length = 0;
    while (length < a.length && a[length] === b[length])
        length++;
    return a.slice(0, length);
}
function optionsOf(value) {
    return ((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnknown */ .t8)(value) && value.options) || [value];
}
/** One of `candidates`; which one depends on `cause`. */
function oneOf(cause, candidates) {
    const options = [...new Set(candidates.flatMap(optionsOf))];
    if (options.length === 0)
        return derived(cause);
    const prefix = options.map(prefixOf).reduce(sharedPrefix);
    return { ...cause, prefix, options: options.length > MAX_OPTIONS ? undefined : options };
}
/** Unknown, though `candidate` shows what it may hold. */
function perhaps(cause, candidate) {
    return oneOf(cause, [derived(cause), candidate]);
}
function hasOptions(value) {
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnknown */ .t8)(value) && value.options !== undefined;
}
/**
 * Runs `compute` for each combination of the inputs' options, so that whatever any of them reads is read.
 * A combination that fails may never arise, so it only drops out.
 */
function acrossOptions(range, inputs, compute) {
    const cause = inputs.find(hasOptions);
    if (cause === undefined)
        return compute(inputs);
    let combinations = [[]];
    for (const input of inputs) {
        const all = optionsOf(input);
        const options = (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnknown */ .t8)(input) && combinations.length * all.length > MAX_OPTIONS ? [derived(input, input.prefix)] : all;
        combinations = combinations.flatMap((chosen) => options.map((option) => [...chosen, option]));
    }
    const results = combinations.map((chosen) => (0,_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)(() => (0,_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .locate */ .x5)(range, () => compute(chosen))));
    return oneOf(cause, results.filter((result) => !(result instanceof _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG)));
}
/** Joins strings. From the first unknown one on, the rest is unknown. */
function joinText(parts) {
    let text = "";
    for (const part of parts) {
        if (typeof part !== "string")
            return derived(part, text + part.prefix);
        (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .checkTextLength */ .kN)(text.length + part.length);
        text += part;
    }
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .normalized */ .A9)(text);
}


/***/ }),

/***/ 8084:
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
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9290);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5014);
/* harmony import */ var _types_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5237);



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
/** Every string in the language is in Unicode's composed form. */
function normalized(text) {
    return /[\u0300-\uffff]/.test(text) ? text.normalize("NFC") : text;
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

/***/ 9091:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fx: () => (/* binding */ writeHcl),
/* harmony export */   YU: () => (/* binding */ quoteHcl),
/* harmony export */   _5: () => (/* binding */ isIdentifier)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6988);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8084);


const ESCAPES = {
    "\n": "\\n",
    "\r": "\\r",
    "\t": "\\t",
    '"': '\\"',
    "\\": "\\\\",
    "${": "$${",
    "%{": "%%{",
};
function escapeCode(char) {
    const hex = (char.codePointAt(0) ?? 0).toString(16);
    return hex.length > 4 ? `\\U${hex.padStart(8, "0")}` : `\\u${hex.padStart(4, "0")}`;
}
/** A quoted string that reads back as exactly `text`. */
function quoteHcl(text) {
    return `"${text.replace(/["\\]|[$%]\{|(?! )[\p{C}\p{Z}]/gu, (found) => ESCAPES[found] ?? escapeCode(found))}"`;
}
function isIdentifier(text) {
    return /^[\p{ID_Start}_][\p{ID_Continue}-]*$/u.test(text);
}
/** `name = value` lines, with the signs of neighbouring one-line values aligned, as `tofu fmt` has them. */
function writeAttributes(entries, indent = "") {
    const groups = [[]];
    for (const [key, value] of entries) {
        const line = { name: isIdentifier(key) && key !== "for" ? key : quoteHcl(key), text: writeHcl(value, indent) };
        if (line.text.includes("\n"))
            groups.push([line], []);
        else
            groups.at(-1)?.push(line);
    }
    const lines = groups.flatMap((group) => {
        const width = group.reduce((widest, { name }) => Math.max(widest, name.length), 0);
        return group.map(({ name, text }) => `${indent}${name.padEnd(width)} = ${text}\n`);
    });
    return lines.join("");
}
/** A known value as an HCL literal. `indent` is that of the line on which it starts. */
function writeHcl(value, indent = "") {
    if (typeof value === "string")
        return quoteHcl(value);
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isSequence */ .wZ)(value))
        return `[${value.items.map((item) => writeHcl(item, indent)).join(", ")}]`;
    if (!(0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi)(value))
        return (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .encodeJson */ .P)(value);
    return value.entries.size === 0 ? "{}" : `{\n${writeAttributes((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .sortedEntries */ .CA)(value), `${indent}  `)}${indent}}`;
}


/***/ }),

/***/ 6999:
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

/***/ 6770:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ Configuration)
/* harmony export */ });
/* harmony import */ var _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6884);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8084);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6174);
/* harmony import */ var _parse_parse_config_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8505);
/* harmony import */ var _evaluation_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7872);
/* harmony import */ var _layer_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5549);
/* harmony import */ var _merge_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4840);
/* harmony import */ var _unknowns_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1889);








/** A configuration file together with the files that it includes: a unit, or what `read_terragrunt_config` reads. */
class Configuration {
    evaluation;
    path;
    directory;
    underWay = [];
    own;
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
        this.directory = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .gN)(path);
        this.own =
            (0,_evaluation_js__WEBPACK_IMPORTED_MODULE_4__/* .collecting */ .HI)(this.faults, () => this.#load(path, (0,_evaluation_js__WEBPACK_IMPORTED_MODULE_4__/* .startOf */ .GH)(path), parsed)) ??
                new _layer_js__WEBPACK_IMPORTED_MODULE_5__/* .Layer */ .W(this, path, (0,_parse_parse_config_js__WEBPACK_IMPORTED_MODULE_3__/* .parseConfig */ .o)(path, path.endsWith(".json") ? "{}" : ""));
        // What a function in an include block finds.
        this.merged = this.own.root;
        this.includes = this.own.root
            .written("include")
            .flatMap((block) => (0,_evaluation_js__WEBPACK_IMPORTED_MODULE_4__/* .collecting */ .HI)(this.faults, () => this.#include(block)) ?? []);
        this.layers = [this.own, ...this.includes.map(({ layer }) => layer)];
        // Later includes outrank earlier ones, so the last is merged first.
        this.merged = this.includes.reduceRight((child, { layer, strategy }) => strategy === "no_merge" ? child : new _merge_js__WEBPACK_IMPORTED_MODULE_6__/* .MergedSection */ .Y(layer.root, child, strategy), this.own.root);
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
        (0,_evaluation_js__WEBPACK_IMPORTED_MODULE_4__/* .collecting */ .HI)(faults, () => this.merged.blocks("generate"));
    }
    #load(path, askedAt, given) {
        const { evaluation } = this;
        evaluation.tree.noteFile(path);
        const parsed = given ?? evaluation.shared.parse(path);
        if (parsed === undefined) {
            const summary = evaluation.tree.covers(path) ? `There is no file ${path}` : `${path} is outside the repository`;
            throw new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG({ range: askedAt, summary, fix: "Correct the path, or add the file." });
        }
        this.faults.push(...parsed.faults);
        for (const { feature, range } of parsed.unrecognized)
            evaluation.leaveToTerragrunt(feature, range);
        return new _layer_js__WEBPACK_IMPORTED_MODULE_5__/* .Layer */ .W(this, path, parsed);
    }
    #include(block) {
        const written = block.value("path");
        const range = block.rangeOf("path");
        if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(written)) {
            for (const option of written.options ?? []) {
                if (typeof option === "string")
                    this.evaluation.tree.noteFile((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveFrom */ .dx)(this.directory, option));
            }
            throw (0,_unknowns_js__WEBPACK_IMPORTED_MODULE_7__/* .undecided */ .oo)("which file is included", written, range);
        }
        if (typeof written !== "string")
            return undefined;
        const path = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveFrom */ .dx)(this.directory, written);
        if (path === this.path) {
            throw new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG({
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
        if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(strategy))
            throw (0,_unknowns_js__WEBPACK_IMPORTED_MODULE_7__/* .undecided */ .oo)("how the file is merged", strategy, block.rangeOf("merge_strategy"));
        return {
            name: block.name,
            layer,
            strategy: strategy === "deep" || strategy === "no_merge" ? strategy : "shallow",
            expose: (block.value("expose") ?? false) !== false,
        };
    }
    #nestedIncludeFault(layer, nested) {
        const target = (0,_evaluation_js__WEBPACK_IMPORTED_MODULE_4__/* .collecting */ .HI)([], () => nested.value("path"));
        const cyclic = typeof target === "string" && (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveFrom */ .dx)((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .gN)(layer.path), target) === this.path;
        return new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG({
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

/***/ 1768:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ outputsOf),
/* harmony export */   n: () => (/* binding */ dependencyBinding)
/* harmony export */ });
/* harmony import */ var _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6884);
/* harmony import */ var _hcl_scope_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3468);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8084);
/* harmony import */ var _text_nearest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9496);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6174);
/* harmony import */ var _parse_config_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2525);
/* harmony import */ var _edges_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7038);
/* harmony import */ var _merge_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4840);
/* harmony import */ var _section_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5231);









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
    const notKnown = (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5)(`the outputs of dependency "${block.name}"`, range);
    const enabled = block.value("enabled");
    if (enabled === false)
        return block.value("mock_outputs");
    const path = block.value("config_path") ?? "";
    const skip = block.value("skip_outputs");
    if (path === "")
        throw (0,_edges_js__WEBPACK_IMPORTED_MODULE_6__/* .emptyPath */ .t6)(block.rangeOf("config_path"));
    if (typeof path !== "string")
        return notKnown;
    const target = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveFrom */ .dx)(configuration.directory, path);
    if (skip !== true)
        evaluation.outputsRead.add(target);
    if (run === undefined)
        return skip === true ? (block.value("mock_outputs") ?? notKnown) : notKnown;
    if (Object.keys(block.schema.attributes).some((name) => (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .findUnknown */ .IX)(block.value(name) ?? _hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .NULL */ .Cq)))
        return notKnown;
    if (skip === true)
        return mocksAllowed(block, run) ? block.value("mock_outputs") : undefined;
    const configPath = (0,_parse_config_files_js__WEBPACK_IMPORTED_MODULE_5__/* .configFileAt */ .eS)(tree, target);
    if (tree.kind(configPath) !== "file")
        throw (0,_edges_js__WEBPACK_IMPORTED_MODULE_6__/* .missingUnit */ .NC)(target, block.rangeOf("config_path"));
    const state = run.host.outputs(configPath);
    if (state === undefined) {
        run.pending.add(configPath);
        return notKnown;
    }
    const request = { block, layer, run, configPath, range, optional: optional || layer.expectsFailure(range) };
    const planned = run.host.plannedOutputs?.(configPath);
    if (planned)
        return withPlan(request, planned, state);
    return state.size === 0 ? withoutState(request) : withState(request, state);
}
/** An output that the plan does not know yet stays as it is now, or else is its mock. */
function withPlan(request, planned, state) {
    const { block, layer, run } = request;
    const expected = new Map([...[...state].filter(([name]) => planned.unknown.has(name)), ...planned.values]);
    const outputs = withState(request, expected);
    const mocks = (0,_section_js__WEBPACK_IMPORTED_MODULE_8__/* .entriesOf */ .Mc)(state.size === 0 && mocksAllowed(block, run) ? block.value("mock_outputs") : undefined);
    const standIns = new Map([...mocks].filter(([name]) => planned.unknown.has(name)));
    const given = new Set([...outputs.names(), ...standIns.keys()]);
    return (0,_hcl_scope_js__WEBPACK_IMPORTED_MODULE_1__/* .lookup */ .$I)(() => new Set([...given, ...(state.size === 0 && mocks.size === 0 ? planned.unknown : [])]), (name, range) => {
        const standIn = standIns.get(name);
        if (standIn !== undefined)
            noteUse(request, new Map([[name, standIn]]), true);
        if (standIn !== undefined || given.has(name))
            return standIn ?? outputs.get(name, range);
        if (planned.unknown.has(name)) {
            // Also under `try`, whose other value would be reviewed and never applied.
            const fix = "Apply that unit first, or give the dependency block a mock for it.";
            return noteMissing({ ...request, range }, `will know its output "${name}" only once it is applied`, fix);
        }
        if (layer.expectsFailure(range))
            return undefined;
        const likely = (0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_3__/* .likelyName */ .m)(name, [...planned.values.keys(), ...planned.unknown]);
        const summary = `The dependency "${block.name}" (${request.configPath}) will have no output "${name}"`;
        throw new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG({
            range,
            summary,
            fix: likely ? `Did you mean "${likely}"?` : "Add it to that unit's module.",
        });
    });
}
/** A plan that will be applied may use only what `apply` may. */
function mocksAllowed(block, { host }) {
    const commands = (0,_section_js__WEBPACK_IMPORTED_MODULE_8__/* .itemsOf */ .S3)(block.value(ALLOWED_COMMANDS));
    const command = host.mockMissingState ? host.command : "apply";
    return commands.length === 0 || commands.includes(command) || command === "render";
}
function withoutState(request) {
    const { block, layer, run } = request;
    const mocks = block.value("mock_outputs");
    if (mocks !== undefined && run.host.mockMissingState && mocksAllowed(block, run)) {
        noteUse(request, (0,_section_js__WEBPACK_IMPORTED_MODULE_8__/* .entriesOf */ .Mc)(mocks), true);
        if (run.host.command !== "render" || !(0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(mocks))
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
    const commands = (0,_section_js__WEBPACK_IMPORTED_MODULE_8__/* .itemsOf */ .S3)(block.value(ALLOWED_COMMANDS));
    const allowed = run.host.mockMissingState && (commands.length === 0 || commands.includes(run.host.command));
    const mocks = (0,_section_js__WEBPACK_IMPORTED_MODULE_8__/* .entriesOf */ .Mc)(allowed && strategy !== "no_merge" ? block.value("mock_outputs") : undefined);
    noteUse(request, new Map(), false);
    return (0,_hcl_scope_js__WEBPACK_IMPORTED_MODULE_1__/* .lookup */ .$I)(() => new Set([...state.keys(), ...mocks.keys()]), (name, range) => {
        const [real, mock] = [state.get(name), mocks.get(name)];
        if (real === undefined && mock === undefined && !layer.expectsFailure(range)) {
            // The change that adds this reference may add the output too.
            const likely = (0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_3__/* .likelyName */ .m)(name, state.keys());
            const fix = likely ? `Did you mean "${likely}"? If not, apply that unit first.` : "Apply that unit first.";
            return noteMissing({ ...request, range }, `has no output "${name}" yet`, fix);
        }
        if (mock === undefined || !(strategy === "shallow" ? real === undefined : addsKeys(mock, real))) {
            if (real !== undefined)
                noteUse(request, new Map([[name, real]]), false);
            return real;
        }
        const value = real === undefined ? mock : (0,_merge_js__WEBPACK_IMPORTED_MODULE_7__/* .mergeDeeply */ .w)(mock, real, "replace");
        noteUse(request, new Map([[name, value]]), true);
        return value;
    });
}
/** Whether a mock has a key, at any depth of maps, that the real value lacks. */
function addsKeys(mock, real) {
    if (real === undefined)
        return true;
    return ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(mock) &&
        (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(real) &&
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
    return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5)(`the outputs of dependency "${block.name}"`, range);
}


/***/ }),

/***/ 4495:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ documentOf)
/* harmony export */ });
/* harmony import */ var _hcl_scope_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3468);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8084);
/* harmony import */ var _parse_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(410);
/* harmony import */ var _dependency_outputs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1768);
/* harmony import */ var _edges_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7038);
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

/***/ 7038:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dp: () => (/* binding */ directoryAt),
/* harmony export */   NC: () => (/* binding */ missingUnit),
/* harmony export */   OJ: () => (/* binding */ dependencyEdges),
/* harmony export */   W4: () => (/* binding */ renderedPaths),
/* harmony export */   t6: () => (/* binding */ emptyPath)
/* harmony export */ });
/* harmony import */ var _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6884);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8084);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6174);
/* harmony import */ var _evaluation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7872);
/* harmony import */ var _section_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5231);
/* harmony import */ var _unknowns_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1889);






/**
 * What a unit must wait for. As in Terragrunt, a `dependency` that is overridden under a shallow merge still orders
 * the two units. An edge that cannot be worked out is added to `faults`, and the others are still given.
 */
function dependencyEdges(configuration, faults) {
    const ofBlock = (block) => {
        const path = (0,_evaluation_js__WEBPACK_IMPORTED_MODULE_3__/* .collecting */ .HI)(faults, () => block.value("config_path") ?? "");
        return path === undefined ? [] : [{ path, range: block.rangeOf("config_path"), block }];
    };
    const ofEnabled = (block) => (0,_evaluation_js__WEBPACK_IMPORTED_MODULE_3__/* .collecting */ .HI)(faults, () => isEnabled(block)) === false ? [] : ofBlock(block);
    const ofFile = (file) => {
        const blocks = file.blocks("dependency");
        const listed = (0,_evaluation_js__WEBPACK_IMPORTED_MODULE_3__/* .collecting */ .HI)(faults, () => listedIn(file));
        return blocks.length === 0 && listed === undefined ? undefined : [...(listed ?? []), ...blocks.flatMap(ofEnabled)];
    };
    const { own, merged, includes } = configuration;
    const inherits = includes.some(({ layer: { root } }) => root.blocks("dependency").length + root.blocks("dependencies").length > 0);
    const mentions = inherits
        ? [...inherit(configuration, ofFile, ofBlock), ...merged.blocks("dependency").flatMap(ofEnabled)]
        : (ofFile(own.root) ?? []);
    const edges = new Map();
    for (const { path, range, block } of mentions) {
        if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(path))
            (0,_evaluation_js__WEBPACK_IMPORTED_MODULE_3__/* .addFault */ .ym)(faults, (0,_unknowns_js__WEBPACK_IMPORTED_MODULE_5__/* .undecided */ .oo)("which unit this depends on", path, range));
        if (path === "" && block && merged.blocks("dependency").includes(block)) {
            (0,_evaluation_js__WEBPACK_IMPORTED_MODULE_3__/* .addFault */ .ym)(faults, emptyPath(range));
        }
        for (const option of (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(path) ? (path.options ?? []) : [path]) {
            if (typeof option !== "string" || option === "")
                continue;
            const absolute = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveFrom */ .dx)(configuration.directory, option);
            if (!edges.has(absolute))
                edges.set(absolute, { path: absolute, range });
        }
    }
    return [...edges.values()];
}
function isEnabled(block) {
    const enabled = block.value("enabled");
    if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(enabled))
        throw (0,_unknowns_js__WEBPACK_IMPORTED_MODULE_5__/* .undecided */ .oo)("whether this dependency is enabled", enabled, block.rangeOf("enabled"));
    return enabled !== false;
}
function listedIn(file) {
    const block = file.blocks("dependencies")[0];
    return block && (0,_section_js__WEBPACK_IMPORTED_MODULE_4__/* .itemsOf */ .S3)(block.value("paths")).map((path) => ({ path, range: block.rangeOf("paths") }));
}
/** Terragrunt's merge of the list of dependencies, which follows neither strategy's usual rule. */
function inherit({ own, includes }, ofFile, ofBlock) {
    let mentions = ofFile(own.root);
    const overriding = new Set(own.root.blocks("dependency").map(({ name }) => name));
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

/***/ 7872:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GH: () => (/* binding */ startOf),
/* harmony export */   HI: () => (/* binding */ collecting),
/* harmony export */   JN: () => (/* binding */ Evaluation),
/* harmony export */   ZE: () => (/* binding */ sameFault),
/* harmony export */   hD: () => (/* binding */ locationOf),
/* harmony export */   ym: () => (/* binding */ addFault)
/* harmony export */ });
/* harmony import */ var _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6884);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8084);
/* harmony import */ var _tree_recording_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8283);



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
    /** Notes something that only Terragrunt itself can work out, and stands in for its value. */
    leaveToTerragrunt(feature, range) {
        this.#noteFallback({ feature, ...locationOf(range) });
        return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5)(`the value of ${feature}`, range);
    }
    /** Takes on what a file that this one reads rests on. */
    absorb(other) {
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

/***/ 8844:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ exclusionOf)
/* harmony export */ });
/* harmony import */ var _typed_attributes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9344);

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

/***/ 5869:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ FUNCTIONS)
});

// EXTERNAL MODULE: ./packages/core/src/hcl/diagnostics.ts
var diagnostics = __webpack_require__(6884);
// EXTERNAL MODULE: ./packages/core/src/hcl/functions/define.ts
var functions_define = __webpack_require__(951);
// EXTERNAL MODULE: ./packages/core/src/hcl/functions/library.ts + 16 modules
var library = __webpack_require__(4413);
// EXTERNAL MODULE: ./packages/core/src/hcl/values.ts
var values = __webpack_require__(8084);
// EXTERNAL MODULE: ./packages/core/src/terraform/version-constraint.ts
var version_constraint = __webpack_require__(6999);
// EXTERNAL MODULE: ./packages/core/src/text/nearest.ts
var nearest = __webpack_require__(9496);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/defaults.ts
var defaults = __webpack_require__(9084);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/unknowns.ts
var unknowns = __webpack_require__(1889);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/layer.ts
var eval_layer = __webpack_require__(5549);
;// CONCATENATED MODULE: ./packages/core/src/terragrunt/eval/functions/caller.ts

/** The file in which a call stands. */
function layerOf({ scope: { host }, name }) {
    if (host instanceof eval_layer/* Layer */.W)
        return host;
    throw new Error(`${name}() was called outside a Terragrunt configuration`);
}
/** Stands in for a function that only Terragrunt can evaluate. */
const leaveToTerragrunt = (_, call) => layerOf(call).evaluation.leaveToTerragrunt(`${call.name}()`, call.range);

// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/named-paths.ts
var named_paths = __webpack_require__(1556);
;// CONCATENATED MODULE: ./packages/core/src/terragrunt/eval/functions/environment.ts






const QUIET = "--terragrunt-quiet";
const GLOBAL_CACHE = "--terragrunt-global-cache";
const NO_CACHE = "--terragrunt-no-cache";
const OPTIONS = [QUIET, GLOBAL_CACHE, NO_CACHE];
function getEnv(name, fallback, call) {
    if (name === "")
        throw new diagnostics/* ValueError */.Qp("the variable's name is empty", "Name the variable.");
    const layer = layerOf(call);
    const { evaluation } = layer;
    const { invocation, run } = evaluation.shared;
    const value = Object.hasOwn(invocation.env, name) ? invocation.env[name] : undefined;
    if (value !== undefined)
        return value;
    if (fallback !== undefined)
        return evaluation.assume(fallback, call.range);
    if (run === undefined && !layer.expectsFailure(call.range)) {
        return (0,unknowns/* externalValue */.Pi)(`the unset variable ${name}`, call.range, name);
    }
    // Under `try`, failing is how the author gives a default.
    const assumed = evaluation.assume(true, call.range);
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
    const { evaluation, configuration } = layerOf(call);
    const { run } = evaluation.shared;
    const { directory } = configuration;
    if (run)
        return (0,functions_define/* variadic */.Oe)([], functions_define/* text */.Qq, (_, words) => runCommand(words, directory, run))(args, call);
    // Estates older than get_repo_root() build all their paths on this command, whose answer is known.
    if (args.filter((arg) => !OPTIONS.includes(arg)).join(" ") === "git rev-parse --show-toplevel")
        return evaluation.tree.root;
    (0,named_paths/* noteCommandPaths */.u)(evaluation.tree, args, [directory]);
    return (0,unknowns/* externalValue */.Pi)("the output of run_cmd()", call.range);
};
function fromInvocation(pick) {
    return (0,functions_define.fn)([], (_, call) => {
        const { evaluation } = layerOf(call);
        return evaluation.assume(pick(evaluation.shared.invocation), call.range);
    });
}
const ENVIRONMENT_FUNCTIONS = {
    get_env: (0,functions_define/* variadic */.Oe)([functions_define/* text */.Qq], functions_define/* text */.Qq, ([name], [fallback], call) => getEnv(name, fallback, call), 1),
    run_cmd: runCmd,
    get_platform: fromInvocation(({ platform }) => platform),
    get_terraform_command: fromInvocation(({ command }) => command),
    get_terraform_cli_args: fromInvocation(({ args }) => (0,values/* stringList */.Yn)(args)),
    get_terragrunt_source_cli_flag: (0,functions_define.fn)([], (_, call) => layerOf(call).evaluation.shared.invocation.sourceOverride ?? ""),
};

// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(3916);
// EXTERNAL MODULE: ./packages/core/src/hcl/convert.ts
var convert = __webpack_require__(5995);
// EXTERNAL MODULE: ./packages/core/src/hcl/evaluate.ts + 4 modules
var evaluate = __webpack_require__(5291);
// EXTERNAL MODULE: ./packages/core/src/hcl/functions/paths.ts
var paths = __webpack_require__(7834);
// EXTERNAL MODULE: ./packages/core/src/hcl/json.ts
var hcl_json = __webpack_require__(6988);
// EXTERNAL MODULE: ./packages/core/src/hcl/parser.ts + 2 modules
var parser = __webpack_require__(4457);
// EXTERNAL MODULE: ./packages/core/src/hcl/scope.ts
var hcl_scope = __webpack_require__(3468);
// EXTERNAL MODULE: ./packages/core/src/text/paths.ts
var text_paths = __webpack_require__(6174);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/config-files.ts
var config_files = __webpack_require__(2525);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/configuration.ts
var eval_configuration = __webpack_require__(6770);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/document.ts
var eval_document = __webpack_require__(4495);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/evaluation.ts
var eval_evaluation = __webpack_require__(7872);
;// CONCATENATED MODULE: ./packages/core/src/terragrunt/eval/functions/files.ts


















const MAX_READ_DEPTH = 100;
const ADD_THE_FILE = "Correct the path, or add the file.";
/** Terragrunt's own file functions start from the unit, even in an included file. Terraform's start from the file. */
function fromUnit(read) {
    const guarded = (0,paths/* readsPath */.j3)(read);
    return (args, call) => {
        if ((0,unknowns/* isExternalValue */.NJ)(args[0]))
            return args[0];
        const { name, range, scope } = call;
        const { directory } = layerOf(call).configuration;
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
        if ((0,unknowns/* isExternalValue */.NJ)(written))
            return written;
        const layer = layerOf(call);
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
    const layer = layerOf(call);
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
        if ((0,posix_.basename)(path) === eval_layer/* VALUES_FILE */.Y)
            return layer.attributesOf(path, call.range);
        if ((0,posix_.basename)(path) === config_files/* STACK_FILE */.WJ)
            return leaveReadToTerragrunt(path, call);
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
        return layerOf(call).absent(path, call.range, ADD_THE_FILE);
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
    layerOf(call).tree.noteFile((0,text_paths/* resolveFrom */.dx)(call.scope.directory, written));
    return written;
}));
const markAsRead = (args, call) => {
    const [written] = args;
    const noted = notePath(args, call);
    return written === undefined || (0,values/* isUnknown */.t8)(written) ? noted : (0,convert/* asString */.oJ)(written);
};
/** Only Terragrunt can read this file, but that it does is known here. */
function leaveReadToTerragrunt(path, call) {
    const layer = layerOf(call);
    layer.tree.noteFile(path);
    const expected = layer.tree.kind(path) === undefined && layer.expectsFailure(call.range);
    return expected ? layer.absent(path, call.range, ADD_THE_FILE) : leaveToTerragrunt([], call);
}
const noteSecretsFile = fromUnit((0,functions_define.fn)([functions_define/* text */.Qq], ([written], call) => {
    const path = (0,text_paths/* resolveFrom */.dx)(call.scope.directory, written);
    layerOf(call).evaluation.decrypted.add(path);
    return leaveReadToTerragrunt(path, call);
}));
const noteSecrets = (args, call) => {
    const [path] = args;
    if ((0,values/* isUnknown */.t8)(path)) {
        const { evaluation, configuration } = layerOf(call);
        evaluation.decrypted.add(`${(0,text_paths/* resolveFrom */.dx)(configuration.directory, (0,text_paths/* folderOf */.yS)(path.prefix) || ".")}/`);
    }
    return noteSecretsFile(args, call);
};
const noteGlob = fromUnit((0,functions_define.fn)([functions_define/* text */.Qq], ([written], call) => {
    const absolute = (0,text_paths/* resolveFrom */.dx)(call.scope.directory, written);
    const fixedFolder = absolute.slice(0, absolute.lastIndexOf("/", absolute.search(/[*?[{]|$/)));
    layerOf(call).tree.noteFolder(fixedFolder || "/");
    return written;
}));
/** Notes what `note` reads, and leaves the value to Terragrunt even where the path is not known. */
function withFallback(note) {
    return (args, call) => {
        note(args, call);
        return leaveToTerragrunt(args, call);
    };
}
const FILE_FUNCTIONS = {
    read_terragrunt_config: fromUnit((0,functions_define/* variadic */.Oe)([functions_define/* text */.Qq], (0,functions_define/* partial */.OH)(functions_define/* notNull */.TM), ([path], [fallback], call) => readConfig(path, fallback, call), 1)),
    read_tfvars_file: fromUnit((0,functions_define.fn)([functions_define/* text */.Qq], ([path], call) => readVariables(path, call))),
    mark_as_read: markAsRead,
    mark_glob_as_read: withFallback(noteGlob),
    sops_decrypt_file: withFallback(noteSecrets),
};

// EXTERNAL MODULE: ./packages/core/src/hcl/functions/glob.ts
var glob = __webpack_require__(2886);
// EXTERNAL MODULE: ./packages/core/src/hcl/unknowns.ts
var hcl_unknowns = __webpack_require__(7317);
// EXTERNAL MODULE: ./packages/core/src/tree/recording-tree.ts
var recording_tree = __webpack_require__(8283);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/partial-template.ts
var partial_template = __webpack_require__(1948);
;// CONCATENATED MODULE: ./packages/core/src/terragrunt/eval/functions/locations.ts











function unitDirectory(call) {
    return layerOf(call).configuration.directory;
}
/** The directory of the included file that a call means: its own, else the only one, else the one that it names. */
function includeDirectory(names, call) {
    const layer = layerOf(call);
    const { includes } = layer.configuration;
    const [only, second] = includes;
    if (only === undefined || includes.some((include) => include.layer === layer))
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
    const layer = layerOf(call);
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
        search = { found: (0,glob/* glob */.T)(shared.tree, directory, pattern) ?? [], reads };
        reads.noteGlob(directory, pattern);
        for (const path of search.found)
            reads.noteFile(path);
        shared.searches.set(key, search);
    }
    return search;
}
/** A partly known name may be any file that fits its known parts, in any folder above the unit. */
function findAlike(name, fallback, call) {
    const { tree, configuration, evaluation } = layerOf(call);
    const [written] = call.range.args;
    if (evaluation.shared.run || written === undefined)
        return (0,hcl_unknowns/* derived */.un)(name);
    const pattern = (0,partial_template/* piecesOf */.Xe)(written, call.scope)
        .map((piece) => ((0,values/* isUnknown */.t8)(piece) ? `${(0,glob/* literalGlob */.I)(piece.prefix)}*` : (0,glob/* literalGlob */.I)(piece)))
        .join("")
        .replace(/(?<=^|\/)\*+\//g, "**/");
    const found = [];
    for (let at = configuration.directory; at !== tree.root && tree.covers((0,text_paths/* parentOf */.gN)(at)); at = (0,text_paths/* parentOf */.gN)(at)) {
        const search = searchByPattern((0,text_paths/* parentOf */.gN)(at), pattern, evaluation.shared);
        tree.replay(search.reads);
        found.push(...search.found);
    }
    return (0,hcl_unknowns/* oneOf */.yL)(name, [...found, ...fallback, (0,unknowns/* externalValue */.Pi)(name.reason, name.range ?? call.range)]);
}
const findByName = (0,functions_define/* variadic */.Oe)([], functions_define/* text */.Qq, (_, args, call) => findInParentFolders(args[0] ?? "", args[1], call), 2);
function workingDirectory(call) {
    const { configuration, evaluation } = layerOf(call);
    const { run } = evaluation.shared;
    if (run === undefined)
        return (0,values/* unknown */.L5)("the working copy's folder", call.range);
    const source = configuration.merged.blocks("terraform")[0]?.value("source");
    return (0,values/* isUnknown */.t8)(source)
        ? source
        : run.host.workingDirectory(configuration.path, typeof source === "string" ? source : undefined);
}
function originalDirectory(call) {
    const { evaluation, configuration } = layerOf(call);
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
const accountId = (args, call) => (0,unknowns/* asAccountId */.FI)(leaveToTerragrunt(args, call));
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
function adapted(name, run) {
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
        constraint_check: (0,functions_define.fn)([functions_define/* text */.Qq, functions_define/* text */.Qq], ([version, constraint]) => checkConstraint(version, constraint)),
        get_default_retryable_errors: constant(defaults/* DEFAULT_RETRYABLE_ERRORS */.ND),
        get_terraform_commands_that_need_vars: constant(defaults/* COMMANDS_NEEDING_VARS */.Lm),
        get_terraform_commands_that_need_locking: constant(defaults/* COMMANDS_NEEDING_LOCKING */.Gl),
        get_terraform_commands_that_need_input: constant(defaults/* COMMANDS_NEEDING_INPUT */.NJ),
        get_terraform_commands_that_need_parallelism: constant(defaults/* COMMANDS_NEEDING_PARALLELISM */.jZ),
        get_aws_account_id: accountId,
        get_aws_account_alias: leaveToTerragrunt,
        get_aws_caller_identity_arn: leaveToTerragrunt,
        get_aws_caller_identity_user_id: leaveToTerragrunt,
    });
    return new Map([...terraform, ...terragrunt]);
}
const TABLE = allFunctions();
/** A name that is unknown here is left to Terragrunt, unless it looks like a typo. */
const FUNCTIONS = {
    get: (name) => TABLE.get(name) ?? ((0,nearest/* likelyName */.m)(name, TABLE.keys()) === undefined ? leaveToTerragrunt : undefined),
    keys: () => TABLE.keys(),
};


/***/ }),

/***/ 5549:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ Layer),
/* harmony export */   Y: () => (/* binding */ VALUES_FILE)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _hcl_convert_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5995);
/* harmony import */ var _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6884);
/* harmony import */ var _hcl_scope_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3468);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8084);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6174);
/* harmony import */ var _parse_schema_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(410);
/* harmony import */ var _dependency_outputs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1768);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4495);
/* harmony import */ var _unknowns_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1889);
/* harmony import */ var _written_section_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(553);











const VALUES_FILE = "terragrunt.values.hcl";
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
    #scopes = new Map();
    #locals;
    #values;
    constructor(configuration, path, parsed) {
        this.configuration = configuration;
        this.evaluation = configuration.evaluation;
        this.underWay = configuration.underWay;
        this.path = path;
        this.parsed = parsed;
        this.tree = this.evaluation.tree;
        this.system = this.evaluation.shared.run?.host.system;
        this.assumptions = this.evaluation.assumptions;
        this.root = new _written_section_js__WEBPACK_IMPORTED_MODULE_10__/* .WrittenSection */ .p(this, _parse_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .FILE */ .PW, parsed.body);
    }
    scopeIn(blockType) {
        const names = NAMES_BY_BLOCK.get(blockType) ?? ALL_NAMES;
        let scope = this.#scopes.get(names);
        if (scope === undefined) {
            scope = this.#scope((0,_hcl_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .lookup */ .$I)(() => names, (name, range) => (names.includes(name) ? this.#variable(name, range) : undefined)));
            this.#scopes.set(names, scope);
        }
        return scope;
    }
    readBelow(directory) {
        this.tree.noteFolder(directory);
    }
    /** Whether an expression that stands at `range` expects to fail. */
    expectsFailure(range) {
        return (0,_unknowns_js__WEBPACK_IMPORTED_MODULE_9__/* .isGuarded */ .JN)(this.parsed.body, range);
    }
    /** A file that is not there may be made, or ignored by git, before a run: for discovery it is only unknown. */
    absent(what, range, fix) {
        if (!this.evaluation.shared.run && !this.expectsFailure(range))
            return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5)(`${what}, which is not in the repository`, range);
        throw new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_2__/* .HclError */ .sG({ range, summary: `Cannot find ${what}`, fix });
    }
    /** The attributes of a file that holds nothing else, such as a values file. */
    attributesOf(path, range) {
        this.tree.noteFile(path);
        const parsed = this.evaluation.shared.parse(path);
        if (parsed === undefined)
            return this.absent(path, range, "Generate the stack that this unit belongs to, or add the file.");
        if (parsed.hasSyntaxError)
            throw parsed.faults[0];
        const scope = { ...this.#scope((0,_hcl_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .namespace */ .MF)({})), directory: (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)(path) };
        const file = new _written_section_js__WEBPACK_IMPORTED_MODULE_10__/* .WrittenSection */ .p({ evaluation: this.evaluation, underWay: this.underWay, evaluated: new Map(), scopeIn: () => scope }, _parse_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .OPEN */ .vP, parsed.body);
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
                this.#values ??= this.attributesOf((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.join)((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)(this.path), VALUES_FILE), range);
                return this.#values;
        }
    }
    #localsNamespace() {
        const locals = this.root.written("locals")[0];
        return (0,_hcl_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .lookup */ .$I)(() => locals?.body.attributes.keys() ?? [], (name) => locals?.valueOrNull(name));
    }
    /** Every file sees the merged blocks. One that is not merged sees its own too. */
    #dependencies() {
        const blocks = [...this.root.blocks("dependency"), ...this.configuration.merged.blocks("dependency")];
        return (0,_hcl_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .lookup */ .$I)(() => new Set(blocks.map(({ name }) => name)), (name) => {
            const block = lastNamed(blocks, name);
            return block && (0,_dependency_outputs_js__WEBPACK_IMPORTED_MODULE_7__/* .dependencyBinding */ .n)(block, this);
        });
    }
    #exposedIncludes() {
        const includes = this === this.configuration.own ? this.configuration.includes : [];
        const [first] = includes;
        if (includes.length === 1 && first?.name === "" && first.expose)
            return (0,_document_js__WEBPACK_IMPORTED_MODULE_8__/* .documentOf */ .l)(first.layer.root, first.layer);
        return (0,_hcl_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .lookup */ .$I)(() => includes.filter(({ expose }) => expose).map(({ name }) => name), (name, range) => {
            const include = lastNamed(includes, name) ?? (first?.name === "" ? first : undefined);
            if (include?.expose === false) {
                throw new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_2__/* .HclError */ .sG({ range, summary: "This include is not exposed", fix: "Add expose = true to its block." });
            }
            return include?.name === name ? (0,_document_js__WEBPACK_IMPORTED_MODULE_8__/* .documentOf */ .l)(include.layer.root, include.layer) : undefined;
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
        return (0,_hcl_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .lookup */ .$I)(() => new Set([...blocks.map(({ name }) => name), ...given.keys()]), (name, range) => {
            const block = lastNamed(blocks, name);
            const override = given.get(name);
            if (block === undefined && override === undefined)
                return undefined;
            const value = (0,_hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_2__/* .locate */ .x5)(range, () => featureValue(block, override), `Invalid --feature ${name}: `);
            return (0,_hcl_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .namespace */ .MF)({ name, value });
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
        return (0,_hcl_convert_js__WEBPACK_IMPORTED_MODULE_1__/* .convert */ .C6)(override.toLowerCase(), "bool");
    return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isNumber */ .Et)(fallback) ? (0,_hcl_convert_js__WEBPACK_IMPORTED_MODULE_1__/* .convert */ .C6)(override, "number") : override;
}


/***/ }),

/***/ 4840:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ MergedSection),
/* harmony export */   w: () => (/* binding */ mergeDeeply)
/* harmony export */ });
/* harmony import */ var _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6884);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8084);
/* harmony import */ var _parse_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(410);
/* harmony import */ var _section_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5231);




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
        const rule = (0,_parse_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .attributeSchema */ .iK)(this.schema, attribute)?.[this.#strategy] ?? "child";
        if (rule === "parent")
            return this.#parent.value(attribute);
        if (rule === "child-only")
            return this.#child.value(attribute);
        const child = this.#childValue(attribute);
        if (child === undefined)
            return this.#parent.value(attribute) ?? this.#child.value(attribute);
        const parent = rule === "child" ? undefined : this.#parent.value(attribute);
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
                throw (0,_section_js__WEBPACK_IMPORTED_MODULE_3__/* .repeated */ .ZD)(type, child, 'Rename one, or use merge_strategy = "deep" to replace the included one.');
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
        const blank = value === "" || value === 0 || ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isSequence */ .wZ)(value) && value.items.length === 0);
        return blank && (0,_parse_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .attributeSchema */ .iK)(this.schema, attribute)?.blankIsUnset ? undefined : value;
    }
}
function combine(rule, parent, child) {
    if (rule === "recursive")
        return mergeDeeply(parent, child, "append");
    if (rule === "by-key") {
        if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi)(parent) && (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi)(child))
            return overlaid(parent, child);
        return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(parent) ? parent : child;
    }
    const items = rule === "prepend" ? [...(0,_section_js__WEBPACK_IMPORTED_MODULE_3__/* .itemsOf */ .S3)(child), ...(0,_section_js__WEBPACK_IMPORTED_MODULE_3__/* .itemsOf */ .S3)(parent)] : [...(0,_section_js__WEBPACK_IMPORTED_MODULE_3__/* .itemsOf */ .S3)(parent), ...(0,_section_js__WEBPACK_IMPORTED_MODULE_3__/* .itemsOf */ .S3)(child)];
    if (rule !== "sorted-union")
        return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .list */ .p_)(items, "string");
    return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .list */ .p_)([...new Set(items)].sort((a, b) => (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .compareText */ .n6)(String(a), String(b))), "string");
}
function overlaid(under, over) {
    const entries = new Map(under.entries);
    for (const [key, value] of over.entries)
        entries.set(key, value);
    return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)(entries);
}
/** Objects merge key by key at every depth; otherwise `over` wins, unless both are lists to be appended. */
function mergeDeeply(under, over, lists) {
    if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(under) && ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi)(over) || (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isSequence */ .wZ)(over)))
        return under;
    if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi)(under) && (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi)(over)) {
        const entries = new Map(under.entries);
        for (const [key, value] of over.entries) {
            const inherited = entries.get(key);
            entries.set(key, inherited === undefined ? value : mergeDeeply(inherited, value, lists));
        }
        return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)(entries);
    }
    if (lists === "replace" || !(0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isSequence */ .wZ)(over) || (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isNull */ .kZ)(under))
        return over;
    if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isSequence */ .wZ)(under))
        return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .tuple */ .PV)([...under.items, ...over.items]);
    throw new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .ValueError */ .Qp(`a list cannot be appended to ${(0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .describe */ .q0)(under)} from the included file`, 'Give both the same type, or use merge_strategy = "shallow".');
}


/***/ }),

/***/ 1556:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ noteTerraformPaths),
/* harmony export */   u: () => (/* binding */ noteCommandPaths)
/* harmony export */ });
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8084);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6174);
/* harmony import */ var _parse_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(410);
/* harmony import */ var _section_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5231);




const WORD_BREAKS = /[\s"'`;|&<>()=,]+/;
const FILE_OPTION = /^--?(var-file|backend-config)(?:=|$)/;
/** Each string that a value may be: itself, or its options. */
function candidates(value) {
    return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnknown */ .t8)(value) && value.options ? value.options.flatMap(_section_js__WEBPACK_IMPORTED_MODULE_3__/* .itemsOf */ .S3) : [value];
}
/** Notes the folder that a partly known path lies in. */
function noteKnownFolder(tree, prefix, bases) {
    const folder = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(prefix);
    if (folder === "")
        return;
    for (const base of bases) {
        const path = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveFrom */ .dx)(base, folder);
        if (tree.covers(path))
            tree.noteFolder(path);
    }
}
/**
 * Notes what a command line names: its script, and any other word that is a path in the repository.
 * A folder that holds the unit itself, such as the repository's root, is only a place to run in.
 */
function noteCommandPaths(tree, argv, bases) {
    for (const arg of argv.flatMap(candidates)) {
        const known = (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnknown */ .t8)(arg) ? arg.prefix : arg;
        if (typeof known !== "string")
            continue;
        const words = known.split(WORD_BREAKS);
        if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnknown */ .t8)(arg))
            noteKnownFolder(tree, words.pop() ?? "", bases);
        for (const word of new Set([known, ...words])) {
            for (const base of word === "" ? [] : bases) {
                const path = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveFrom */ .dx)(base, word);
                const kind = tree.kind(path);
                if (kind === "file")
                    tree.noteFile(path);
                else if (kind === "directory" && !(0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnknown */ .t8)(arg) && !bases.some((inner) => `${inner}/`.startsWith(`${path}/`)))
                    tree.noteFolder(path);
            }
        }
    }
}
/** The values of `-var-file` and `-backend-config` among a tool's arguments. */
function filesInArguments(args) {
    return args.flatMap((arg, at) => {
        const known = (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnknown */ .t8)(arg) ? arg.prefix : arg;
        const [flag, option] = (typeof known === "string" && FILE_OPTION.exec(known)) || [];
        if (typeof known !== "string" || flag === undefined || option === undefined)
            return [];
        const rest = known.slice(flag.length);
        const file = flag.endsWith("=") ? ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnknown */ .t8)(arg) ? { ...arg, prefix: rest } : rest) : args[at + 1];
        return file === undefined || (typeof file === "string" && option === "backend-config" && file.includes("="))
            ? []
            : [{ option, file }];
    });
}
/**
 * Notes the files that the `terraform` block names, and gives the var files among them. The tool runs where the
 * unit's files lie over the module's, so a relative path may start from any of `bases`, the unit's directory first.
 */
function noteTerraformPaths(tree, terraform, bases) {
    const listed = (block, attribute) => (0,_section_js__WEBPACK_IMPORTED_MODULE_3__/* .itemsOf */ .S3)(block.value(attribute)).flatMap(candidates);
    const note = (file) => {
        if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnknown */ .t8)(file))
            noteKnownFolder(tree, file.prefix, bases);
        if (typeof file !== "string" || file === "")
            return [];
        const paths = bases
            .map((base) => (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveFrom */ .dx)(base, file))
            .filter((path, at) => at === 0 || tree.kind(path) === "file");
        for (const path of paths)
            tree.noteFile(path);
        return paths;
    };
    const varFiles = new Set();
    for (const block of terraform.blocks("extra_arguments")) {
        const fromEnvironment = [...(0,_section_js__WEBPACK_IMPORTED_MODULE_3__/* .entriesOf */ .Mc)(block.value("env_vars"))].flatMap(([name, value]) => name.startsWith("TF_CLI_ARGS") && typeof value === "string" ? value.replace(/["']/g, "").split(/\s+/) : []);
        const named = [
            ...[...listed(block, "required_var_files"), ...listed(block, "optional_var_files")].map((file) => ({
                option: "var-file",
                file,
            })),
            ...filesInArguments([...listed(block, "arguments"), ...fromEnvironment]),
        ];
        for (const { option, file } of named) {
            for (const path of note(file))
                if (option === "var-file")
                    varFiles.add(path);
        }
    }
    for (const hook of _parse_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .HOOK_TYPES */ .Ax.flatMap((type) => terraform.blocks(type))) {
        const directory = hook.value("working_dir");
        const from = typeof directory === "string" ? [...bases.map((base) => (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveFrom */ .dx)(base, directory)), ...bases] : bases;
        noteCommandPaths(tree, (0,_section_js__WEBPACK_IMPORTED_MODULE_3__/* .itemsOf */ .S3)(hook.value("execute")), from);
    }
    return [...varFiles];
}


/***/ }),

/***/ 1948:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $G: () => (/* binding */ ACCOUNT_STAND_IN),
/* harmony export */   HX: () => (/* binding */ withStandIns),
/* harmony export */   Vg: () => (/* binding */ partialObject),
/* harmony export */   Xe: () => (/* binding */ piecesOf),
/* harmony export */   bg: () => (/* binding */ partialCode),
/* harmony export */   zv: () => (/* binding */ STAND_IN_ROOTS)
/* harmony export */ });
/* harmony import */ var _hcl_ast_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7948);
/* harmony import */ var _hcl_convert_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5995);
/* harmony import */ var _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6884);
/* harmony import */ var _hcl_evaluate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5291);
/* harmony import */ var _hcl_unknowns_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7317);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8084);
/* harmony import */ var _layer_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5549);
/* harmony import */ var _unknowns_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1889);
/* harmony import */ var _written_section_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(553);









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

/***/ 5231:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   S3: () => (/* binding */ itemsOf),
/* harmony export */   ZD: () => (/* binding */ repeated),
/* harmony export */   e7: () => (/* binding */ sectionsFromValue),
/* harmony export */   fj: () => (/* binding */ conform),
/* harmony export */   yz: () => (/* binding */ untyped)
/* harmony export */ });
/* harmony import */ var _hcl_convert_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5995);
/* harmony import */ var _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6884);
/* harmony import */ var _hcl_unknowns_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7317);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8084);




/** `value` in the type that its attribute must have. */
function conform(name, value, schema) {
    if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isUnknown */ .t8)(value)) {
        // Every way that the unknown can turn out may lead to the same text, as in `try(local.secrets_and_more, {}).path`.
        const [only, another] = value.options ?? [];
        return typeof only === "string" && another === undefined ? conform(name, only, schema) : value;
    }
    if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isNull */ .kZ)(value)) {
        const isScalar = schema.type === "string" || schema.type === "bool";
        if (schema.required && isScalar && !schema.blankIsUnset)
            throw new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .ValueError */ .Qp("it must not be null", "Give it a value.");
        return value;
    }
    if (schema.type === "mapping") {
        if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(value))
            return value;
        throw new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .ValueError */ .Qp(`it must be an object, not ${(0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_3__/* .describe */ .q0)(value)}`, `Write it as ${name} = { … }.`);
    }
    const converted = typeof value === "string" && schema.type === "string" ? value : (0,_hcl_convert_js__WEBPACK_IMPORTED_MODULE_0__/* .convert */ .C6)(value, schema.type);
    if (schema.choices && typeof converted === "string" && !schema.choices.includes(converted)) {
        throw new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .ValueError */ .Qp(`"${converted}" is not one of its values`, `Use one of: ${schema.choices.join(", ")}.`);
    }
    if (schema.type !== "dynamic" && (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isSequence */ .wZ)(converted) && converted.items.some(_hcl_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isNull */ .kZ)) {
        throw new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .ValueError */ .Qp("the list holds a null", "Leave it out, with compact() if need be.");
    }
    return converted;
}
/** The blocks that `generate = { … }` or `remote_state = { … }` stands for. */
function sectionsFromValue(schema, value, range) {
    if (!(0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(value))
        return [];
    const blocks = schema.labelled ? (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_3__/* .sortedEntries */ .CA)(value) : [["", value]];
    return blocks.flatMap(([name, settings]) => {
        if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isUnknown */ .t8)(settings))
            return [];
        if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(settings))
            return [objectSection(schema, name, settings, range)];
        throw new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .HclError */ .sG({ range, summary: `"${name}" must be an object, not ${(0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_3__/* .describe */ .q0)(settings)}` });
    });
}
function objectSection(schema, name, { entries }, range) {
    const values = new Map();
    for (const [attribute, expected] of Object.entries(schema.attributes)) {
        const given = entries.get(attribute);
        if (given !== undefined && !(0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isNull */ .kZ)(given)) {
            values.set(attribute, (0,_hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .locate */ .x5)(range, () => conform(attribute, given, expected), `Invalid "${attribute}": `));
        }
        else if (expected.required && expected.type !== "mapping") {
            throw new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .HclError */ .sG({ range, summary: `"${attribute}" is missing`, fix: `Add "${attribute}" to this object.` });
        }
    }
    return { schema, name, value: (attribute) => values.get(attribute), rangeOf: () => range, blocks: () => [] };
}
function repeated(type, block, fix) {
    return new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .HclError */ .sG({ range: block.rangeOf("path"), summary: `Two ${type} blocks are named "${block.name}"`, fix });
}
/** The items of a list, or the value itself if it is unknown. */
function itemsOf(value) {
    if (value === undefined || (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isNull */ .kZ)(value))
        return [];
    return typeof value === "object" && "items" in value ? value.items : [value];
}
function entriesOf(value) {
    return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(value) ? value.entries : new Map();
}
/** Terragrunt passes inputs and locals through JSON, which forgets sets, lists and maps and leaves tuples and objects. */
function untyped(value) {
    if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isSequence */ .wZ)(value))
        return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_3__/* .tuple */ .PV)(value.items.map(untyped));
    if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(value))
        return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ik)(Array.from(value.entries, ([key, item]) => [key, untyped(item)]));
    if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isUnknown */ .t8)(value))
        return value.reason === _hcl_unknowns_js__WEBPACK_IMPORTED_MODULE_2__/* .LOST_NULL */ .jB ? "" : value;
    return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isNull */ .kZ)(value) ? _hcl_values_js__WEBPACK_IMPORTED_MODULE_3__/* .NULL */ .Cq : value;
}


/***/ }),

/***/ 9344:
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
/* harmony import */ var _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6884);
/* harmony import */ var _hcl_numbers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5014);
/* harmony import */ var _hcl_unknowns_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7317);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8084);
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

/***/ 1889:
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
/* harmony import */ var _hcl_ast_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7948);
/* harmony import */ var _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6884);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8084);
/* harmony import */ var _text_maps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5303);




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

/***/ 553:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ WrittenSection)
/* harmony export */ });
/* harmony import */ var _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6884);
/* harmony import */ var _hcl_evaluate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5291);
/* harmony import */ var _hcl_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9290);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8084);
/* harmony import */ var _text_maps_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5303);
/* harmony import */ var _parse_schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(410);
/* harmony import */ var _evaluation_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7872);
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
/* harmony import */ var _eval_evaluation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7872);
/* harmony import */ var _eval_section_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5231);


/** Notes the settings under which only Terragrunt can do anything with the unit, even read its outputs. */
function noteFallbackSettings({ merged, evaluation }) {
    const setting = (name) => (0,_eval_evaluation_js__WEBPACK_IMPORTED_MODULE_0__/* .collecting */ .HI)([], () => merged.value(name));
    if (setting("iam_role"))
        evaluation.leaveToTerragrunt("iam_role", merged.rangeOf("iam_role"));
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

/***/ 2525:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WJ: () => (/* binding */ STACK_FILE),
/* harmony export */   eS: () => (/* binding */ configFileAt),
/* harmony export */   j: () => (/* binding */ findConfigFiles),
/* harmony export */   kU: () => (/* binding */ configFileIn)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);

/** In Terragrunt's order of preference. */
const CONFIG_NAMES = ["terragrunt.hcl.json", "terragrunt.hcl"];
const STACK_FILE = "terragrunt.stack.hcl";
const NEVER_SEARCHED = new Set([".git", ".terraform", ".terragrunt-cache"]);
/** The configuration file of the unit in `directory`, if there is one. */
function configFileIn(tree, directory) {
    return CONFIG_NAMES.map((name) => (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.join)(directory, name)).find((path) => tree.kind(path) === "file");
}
/** The unit and stack files at or below `directory`, parents first. Symlinked directories are not entered. */
function findConfigFiles(tree, directory, options = {}) {
    const units = [];
    const stacks = [];
    const walk = (current) => {
        const entries = tree.list(current) ?? [];
        const prefix = current === "/" ? current : `${current}/`;
        const has = (name) => entries.some((entry) => entry.name === name && entry.kind !== "directory");
        const config = (options.names ?? CONFIG_NAMES).find(has);
        if (config)
            units.push(prefix + config);
        if (has(STACK_FILE))
            stacks.push(prefix + STACK_FILE);
        for (const { name, kind } of entries) {
            const skipped = NEVER_SEARCHED.has(name) || (options.skipHidden && name.startsWith("."));
            if (kind === "directory" && !skipped)
                walk(prefix + name);
        }
    };
    walk(directory);
    return { units, stacks };
}
/** The configuration file that a path means, be it the file or its directory. It need not exist. */
function configFileAt(tree, path) {
    if (tree.kind(path) !== "directory")
        return path;
    return configFileIn(tree, path) ?? (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.join)(path, "terragrunt.hcl");
}


/***/ }),

/***/ 4093:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ ParseCache)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _parse_config_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8505);


/** Bounds the memory that an estate of thousands of different units takes. */
const KEPT_TEXTS = 256;
/** Ways to parse a configuration file no more often than need be. Each gives undefined when there is no such file. */
class ParseCache {
    #tree;
    #byPath = new Map();
    #byText = new Map();
    constructor(tree) {
        this.#tree = tree;
    }
    exact(path) {
        const bytes = this.#tree.read(path);
        return bytes && (0,_parse_config_js__WEBPACK_IMPORTED_MODULE_1__/* .parseConfig */ .o)(path, bytes);
    }
    /** For a file that many units include or read, in a tree that does not change. */
    shared(path) {
        return this.#byPath.get(path)?.parsed ?? this.current(path);
    }
    /** Parses the file again if a hook or a command has changed it. */
    current(path) {
        const bytes = this.#tree.read(path);
        if (bytes === undefined)
            return undefined;
        const earlier = this.#byPath.get(path);
        if (earlier && node_buffer__WEBPACK_IMPORTED_MODULE_0__.Buffer.compare(earlier.bytes, bytes) === 0)
            return earlier.parsed;
        const parsed = (0,_parse_config_js__WEBPACK_IMPORTED_MODULE_1__/* .parseConfig */ .o)(path, bytes);
        this.#byPath.set(path, { bytes, parsed });
        return parsed;
    }
    /** A unit is often the same text in each environment and region. The places in this parse may name such a twin. */
    ofSameText(path) {
        const bytes = this.#tree.read(path);
        if (bytes === undefined)
            return undefined;
        if (path.endsWith(".json"))
            return (0,_parse_config_js__WEBPACK_IMPORTED_MODULE_1__/* .parseConfig */ .o)(path, bytes);
        const text = node_buffer__WEBPACK_IMPORTED_MODULE_0__.Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("latin1");
        let parsed = this.#byText.get(text);
        if (parsed === undefined) {
            parsed = (0,_parse_config_js__WEBPACK_IMPORTED_MODULE_1__/* .parseConfig */ .o)(path, bytes);
            if (this.#byText.size >= KEPT_TEXTS)
                this.#byText.clear();
            this.#byText.set(text, parsed);
        }
        return parsed;
    }
}


/***/ }),

/***/ 8505:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ parseConfig)
/* harmony export */ });
/* harmony import */ var _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6884);
/* harmony import */ var _hcl_json_syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4474);
/* harmony import */ var _hcl_parser_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4457);
/* harmony import */ var _text_nearest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9496);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(410);





const MAX_SALVAGE_TRIES = 10;
/** Parses a configuration file and checks its shape, which needs no evaluation. */
function parseConfig(path, bytes) {
    const body = (0,_hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .orError */ .M)(() => (path.endsWith(".json") ? parseJsonConfig(path, bytes) : (0,_hcl_parser_js__WEBPACK_IMPORTED_MODULE_2__/* .parseFile */ .C)(path, bytes)));
    if (body instanceof _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG)
        return { body: salvage(body), faults: [body], hasSyntaxError: true, unrecognized: [] };
    const findings = { faults: [], unrecognized: [] };
    checkBody(body, _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .FILE */ .PW, body, findings);
    return { body, hasSyntaxError: false, ...findings };
}
/** Blanks out each top-level item that fails to parse, so that a broken unit keeps the edges declared around it. */
function salvage(first) {
    const { path } = first.range.file;
    let error = first;
    for (let tries = 0; tries < MAX_SALVAGE_TRIES && !path.endsWith(".json"); tries++) {
        const { text } = error.range.file;
        const starts = Array.from(text.matchAll(/^[a-z]/gm), ({ index }) => index);
        const from = starts.findLast((start) => start <= error.range.start) ?? 0;
        const to = starts.find((start) => start > from) ?? text.length;
        const blanked = text.slice(0, from) + text.slice(from, to).replace(/[^\n]/g, " ") + text.slice(to);
        const result = (0,_hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .orError */ .M)(() => (0,_hcl_parser_js__WEBPACK_IMPORTED_MODULE_2__/* .parseFile */ .C)(path, blanked));
        if (!(result instanceof _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG))
            return result;
        error = result;
    }
    return (0,_hcl_parser_js__WEBPACK_IMPORTED_MODULE_2__/* .parseFile */ .C)(path, "");
}
function jsonBlocks({ blocks = {} }) {
    const written = Object.entries(blocks).filter(([, schema]) => !schema.asAttribute);
    return Object.fromEntries(written.map(([type, schema]) => [type, { labels: schema.labelled ? 1 : 0, blocks: jsonBlocks(schema) }]));
}
/** JSON cannot show whether an include has a label, except by where its `path` stands. */
function parseJsonConfig(path, bytes) {
    const labelled = jsonBlocks(_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .FILE */ .PW);
    const body = (0,_hcl_json_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJsonFile */ .O)(path, bytes, { ...labelled, include: { labels: 0 } });
    const bare = body.blocks.every((block) => block.type !== "include" || block.body.attributes.has("path"));
    return bare ? body : (0,_hcl_json_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJsonFile */ .O)(path, bytes, labelled);
}
function checkBody(body, schema, header, findings) {
    if (schema.open)
        return;
    for (const attribute of body.attributes.values()) {
        const { name } = attribute;
        if (!(0,_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .attributeSchema */ .iK)(schema, name) && !(0,_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .blockSchema */ .jn)(schema, name)?.asAttribute) {
            noteUnexpected("attribute", name, attribute, schema, findings);
        }
    }
    for (const name in schema.attributes) {
        if (!schema.attributes[name]?.required || body.attributes.has(name))
            continue;
        findings.faults.push(new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG({ range: header, summary: `"${name}" is missing`, fix: `Add "${name} = …" to this block.` }));
    }
    for (const block of body.blocks) {
        const inner = (0,_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .blockSchema */ .jn)(schema, block.type);
        if (inner === undefined) {
            noteUnexpected("block", block.type, block, schema, findings);
            continue;
        }
        const fault = headerFault(block, inner, body);
        if (fault)
            findings.faults.push(new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG({ range: block, ...fault }));
        checkBody(block.body, inner, block, findings);
    }
}
function headerFault(block, schema, parent) {
    const { type, labels } = block;
    const bareInclude = type === "include" && labels.length === 0;
    if (labels.length !== (schema.labelled ? 1 : 0) && !bareInclude) {
        const [wanted, header] = schema.labelled ? ["one label", `${type} "name"`] : ["no label", type];
        return { summary: `A ${type} block takes ${wanted}`, fix: `Write it as ${header} { … }.` };
    }
    if (schema.labelled && !schema.unique && !bareInclude)
        return undefined;
    if (parent.blocks.find((other) => other.type === type && other.labels[0] === labels[0]) === block)
        return undefined;
    return schema.labelled
        ? { summary: `An earlier ${type} block has the same name`, fix: "Give each a name of its own." }
        : { summary: `Only one ${type} block is allowed in a file`, fix: "Join the two." };
}
function noteUnexpected(kind, name, range, schema, findings) {
    const likely = (0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_3__/* .likelyName */ .m)(name, [...Object.keys(schema.attributes), ...Object.keys(schema.blocks ?? {})]);
    if (likely === undefined) {
        findings.unrecognized.push({ feature: `the ${kind} "${name}"`, range });
        return;
    }
    const form = kind === "block" ? `${name} = …` : `${name} { … }`;
    const fix = likely === name ? `Write it as ${form}.` : `Did you mean "${likely}"?`;
    findings.faults.push(new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG({ range, summary: `Unexpected ${kind} "${name}"`, fix }));
}


/***/ }),

/***/ 410:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ax: () => (/* binding */ HOOK_TYPES),
/* harmony export */   PW: () => (/* binding */ FILE),
/* harmony export */   To: () => (/* binding */ IF_DISABLED),
/* harmony export */   Uo: () => (/* binding */ BACKEND_FILE),
/* harmony export */   fQ: () => (/* binding */ IF_EXISTS),
/* harmony export */   iK: () => (/* binding */ attributeSchema),
/* harmony export */   jn: () => (/* binding */ blockSchema),
/* harmony export */   vP: () => (/* binding */ OPEN)
/* harmony export */ });
/* harmony import */ var _hcl_types_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5237);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8084);


const STRINGS = (0,_hcl_types_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)("string");
const text = { type: "string" };
const flag = { type: "bool" };
const strings = { type: STRINGS };
const requiredText = { type: "string", required: true };
const requiredStrings = { type: STRINGS, required: true };
const off = { type: "bool", unset: false };
const setting = { type: "string", unset: "", blankIsUnset: true };
const count = { type: "number", required: true, blankIsUnset: true };
const patterns = { ...requiredStrings, deep: "sorted-union" };
// Under a shallow merge Terragrunt keeps the included file's list, even when that file sets none.
const copyFilter = { type: STRINGS, shallow: "parent", deep: "prepend" };
const IF_EXISTS = ["error", "skip", "overwrite", "overwrite_terragrunt"];
const IF_DISABLED = ["skip", "remove", "remove_terragrunt"];
const HOOK_TYPES = ["before_hook", "after_hook", "error_hook"];
const hookAttributes = {
    commands: requiredStrings,
    execute: requiredStrings,
    working_dir: text,
    suppress_stdout: flag,
};
const HOOK = { labelled: true, attributes: { ...hookAttributes, run_on_error: flag, if: flag } };
const TERRAFORM = {
    combinedBy: ["shallow", "deep"],
    attributes: {
        source: text,
        include_in_copy: copyFilter,
        exclude_from_copy: copyFilter,
        copy_terraform_lock_file: flag,
        update_source_with_cas: { type: "bool", unset: "omitted" },
        mutable: { type: "bool", unset: "omitted" },
    },
    blocks: {
        extra_arguments: {
            labelled: true,
            attributes: {
                commands: requiredStrings,
                arguments: strings,
                required_var_files: strings,
                optional_var_files: strings,
                env_vars: { type: (0,_hcl_types_js__WEBPACK_IMPORTED_MODULE_1__/* .mapOf */ .A7)("string") },
            },
        },
        before_hook: HOOK,
        after_hook: HOOK,
        error_hook: { labelled: true, attributes: { ...hookAttributes, on_errors: requiredStrings } },
    },
};
const BACKEND_FILE = {
    attributes: { path: requiredText, if_exists: { ...requiredText, choices: IF_EXISTS } },
};
const REMOTE_STATE = {
    asAttribute: true,
    attributes: {
        backend: requiredText,
        config: { type: "mapping", required: true },
        encryption: { type: "mapping" },
        generate: { type: "mapping" },
        disable_init: off,
        disable_dependency_optimization: off,
    },
};
const DEPENDENCY = {
    labelled: true,
    combinedBy: ["deep"],
    attributes: {
        config_path: { ...requiredText, blankIsUnset: true },
        enabled: flag,
        skip_outputs: { type: "bool", renderedAs: "skip" },
        mock_outputs: { type: "dynamic", deep: "recursive" },
        mock_outputs_allowed_terraform_commands: { type: STRINGS, deep: "append" },
        // Terragrunt's deep merge passes over these two.
        mock_outputs_merge_with_state: { type: "bool", deep: "parent" },
        mock_outputs_merge_strategy_with_state: { type: "string", deep: "parent" },
    },
};
const GENERATE = {
    labelled: true,
    unique: true,
    asAttribute: true,
    attributes: {
        ...BACKEND_FILE.attributes,
        contents: requiredText,
        if_disabled: { type: "string", choices: IF_DISABLED, unset: "skip" },
        comment_prefix: { type: "string", unset: "# " },
        disable_signature: off,
        disable: off,
        hcl_fmt: flag,
    },
};
const ERRORS = {
    combinedBy: ["deep"],
    attributes: {},
    blocks: {
        retry: {
            labelled: true,
            combinedBy: ["deep"],
            attributes: { retryable_errors: patterns, max_attempts: count, sleep_interval_sec: count },
        },
        ignore: {
            labelled: true,
            combinedBy: ["deep"],
            attributes: {
                ignorable_errors: patterns,
                message: setting,
                signals: { type: (0,_hcl_types_js__WEBPACK_IMPORTED_MODULE_1__/* .mapOf */ .A7)("dynamic"), unset: (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)([]), deep: "by-key" },
            },
        },
    },
};
const OPEN = { open: true, attributes: {} };
/** The whole language of a configuration file: validation, merging and rendering all follow this table. */
const FILE = {
    attributes: {
        inputs: { type: "mapping", shallow: "by-key", deep: "recursive" },
        prevent_destroy: { type: "bool", unset: "omitted" },
        skip: { type: "bool", unset: "omitted" },
        download_dir: setting,
        terraform_binary: setting,
        terraform_version_constraint: setting,
        terragrunt_version_constraint: setting,
        iam_role: setting,
        iam_assume_role_duration: { type: "number", unset: _hcl_values_js__WEBPACK_IMPORTED_MODULE_0__/* .NULL */ .Cq },
        iam_assume_role_session_name: setting,
        iam_web_identity_token: setting,
    },
    blocks: {
        include: {
            labelled: true,
            attributes: {
                path: requiredText,
                expose: flag,
                merge_strategy: { type: "string", choices: ["shallow", "deep", "no_merge"] },
            },
        },
        locals: OPEN,
        feature: {
            labelled: true,
            combinedBy: ["deep"],
            attributes: { default: { type: "dynamic", required: true, deep: "recursive" } },
        },
        terraform: TERRAFORM,
        remote_state: REMOTE_STATE,
        dependency: DEPENDENCY,
        // Merged together with the `dependency` blocks, in edges.ts.
        dependencies: { attributes: { paths: requiredStrings } },
        generate: GENERATE,
        exclude: {
            combinedBy: ["deep"],
            attributes: {
                if: { type: "bool", required: true },
                actions: { ...requiredStrings, blankIsUnset: true },
                exclude_dependencies: { ...off, deep: "child-only" },
                no_run: { ...off, deep: "child-only" },
            },
        },
        errors: ERRORS,
        engine: {
            combinedBy: ["deep"],
            attributes: { source: requiredText, version: setting, type: setting, meta: { type: "dynamic" } },
        },
        catalog: OPEN,
    },
};
function attributeSchema(schema, name) {
    return Object.hasOwn(schema.attributes, name) ? schema.attributes[name] : undefined;
}
function blockSchema({ blocks }, type) {
    return blocks && Object.hasOwn(blocks, type) ? blocks[type] : undefined;
}


/***/ }),

/***/ 5303:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ append),
/* harmony export */   P: () => (/* binding */ getOrAdd)
/* harmony export */ });
/** What a Map or a WeakMap holds under `key`, which is made and kept there if it holds nothing yet. */
function getOrAdd(store, key, make) {
    let item = store.get(key);
    if (item === undefined) {
        item = make();
        store.set(key, item);
    }
    return item;
}
function append(lists, key, item) {
    const list = lists.get(key);
    if (list)
        list.push(item);
    else
        lists.set(key, [item]);
}


/***/ }),

/***/ 6174:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dx: () => (/* binding */ resolveFrom),
/* harmony export */   gN: () => (/* binding */ parentOf),
/* harmony export */   yS: () => (/* binding */ folderOf),
/* harmony export */   yV: () => (/* binding */ pathBetween)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

// Discovery handles dozens of paths for each of thousands of units, and `node:path` scans each one character by
// character. These take the usual cases in a few string operations, and leave the rest to it.
const NOT_NORMALIZED = /\/\/|(^|\/)\.\.?(\/|$)|\/$|^$/;
/** The directory of an absolute, normalized path. */
function parentOf(path) {
    return path.slice(0, path.lastIndexOf("/")) || "/";
}
/** `posix.resolve` for a `directory` that is absolute and normalized. */
function resolveFrom(directory, written) {
    let base = directory;
    let rest = written;
    while (rest.startsWith("../")) {
        base = parentOf(base);
        rest = rest.slice(3);
    }
    if (base === "/" || NOT_NORMALIZED.test(rest) || (rest.startsWith("/") && rest !== written))
        return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.resolve(directory, written);
    return rest.startsWith("/") ? rest : `${base}/${rest}`;
}
/** The way from one absolute, normalized path to another: `.` when they are the same. */
function pathBetween(from, to) {
    return to.startsWith(from) && to[from.length] === "/" ? to.slice(from.length + 1) : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(from, to) || ".";
}
/** Up to and including the last slash. */
function folderOf(written) {
    return written.slice(0, written.lastIndexOf("/") + 1);
}


/***/ }),

/***/ 9918:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ count)
/* harmony export */ });
/** `count(1, "unit")` is "1 unit"; `count(2, "unit")` is "2 units". */
function count(amount, singular, plural = `${singular}s`) {
    return `${amount} ${amount === 1 ? singular : plural}`;
}


/***/ }),

/***/ 8283:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ RecordingTree)
/* harmony export */ });
/** The single place that records reads: whatever looks at files through it is accounted for. */
class RecordingTree {
    root;
    files = new Set();
    probes = new Set();
    listings = new Set();
    globs = [];
    folders = new Set();
    /** The tree beneath, for a caller that records what it looked at in another form. */
    unrecorded;
    constructor(tree) {
        this.unrecorded = tree;
        this.root = tree.root;
    }
    kind(path) {
        this.probes.add(path);
        this.probes.add(this.#follow(path));
        return this.unrecorded.kind(path);
    }
    read(path) {
        this.noteFile(path);
        return this.unrecorded.read(path);
    }
    list(directory) {
        this.listings.add(this.#follow(directory));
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
        this.folders.add(this.#follow(directory));
    }
    /** Adds what a shared, cached evaluation read. */
    replay(reads) {
        addAll(this.files, reads.files);
        addAll(this.probes, reads.probes);
        addAll(this.listings, reads.listings);
        addAll(this.folders, reads.folders);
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
}


/***/ }),

/***/ 3835:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ defineCommand)
/* harmony export */ });
function defineCommand(command) {
    return command;
}


/***/ }),

/***/ 6388:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {

// Evaluation is synchronous, so import() cannot defer these. A require() inside a function can, and still bundles.
// Together they cost more start-up time than discovering a small estate does.
exports.$6 = () => __webpack_require__(4207);
exports.xd = () => __webpack_require__(4545);
exports.WQ = () => __webpack_require__(3789);
exports.Os = () => __webpack_require__(906);
exports.yv = () => __webpack_require__(8009);
exports.sT = () => __webpack_require__(8522);


/***/ })

};
