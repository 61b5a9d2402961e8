export const id = 4490;
export const ids = [4490];
export const modules = {

/***/ 46396:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MC: () => (/* binding */ elementOf),
/* harmony export */   h: () => (/* binding */ suggestion),
/* harmony export */   w4: () => (/* binding */ attributeOf)
/* harmony export */ });
/* harmony import */ var _text_nearest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89496);
/* harmony import */ var _text_plural_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69918);
/* harmony import */ var _convert_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5995);
/* harmony import */ var _diagnostics_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66884);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95014);
/* harmony import */ var _unknowns_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17317);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28084);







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
    const summary = `there is no index ${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .formatNumber */ .ZV)(index)} among ${(0,_text_plural_js__WEBPACK_IMPORTED_MODULE_6__/* .count */ .U9)(target.items.length, "element")}`;
    throw new _diagnostics_js__WEBPACK_IMPORTED_MODULE_2__/* .ValueError */ .Qp(summary, "Indexes are whole numbers that count from 0.");
}


/***/ }),

/***/ 75920:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dd: () => (/* binding */ speculate),
/* harmony export */   Jr: () => (/* binding */ conditional),
/* harmony export */   LD: () => (/* binding */ decide),
/* harmony export */   Yx: () => (/* binding */ logical)
/* harmony export */ });
/* harmony import */ var _convert_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5995);
/* harmony import */ var _diagnostics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66884);
/* harmony import */ var _evaluate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66442);
/* harmony import */ var _unify_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32315);
/* harmony import */ var _unknowns_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17317);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28084);






const UNTAKEN = (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5)("an arm that is not taken");
/** Evaluates a condition, and notes when it rests on an assumed value. */
function decide(node, scope) {
    const { assumptions } = scope.host;
    const before = assumptions?.uses;
    const value = (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_2__/* .evaluate */ ._3)(node, scope);
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isUnknown */ .t8)(value))
        return value;
    if (assumptions && assumptions.uses !== before) {
        assumptions.decided = true;
        if (assumptions.bothBranches)
            return (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5)("a value that was only assumed", node);
    }
    return typeof value === "boolean" ? value : (0,_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .locate */ .x5)(node, () => (0,_convert_js__WEBPACK_IMPORTED_MODULE_0__/* .asBool */ .XL)(value));
}
/** Evaluates what may never be needed: undefined if it fails. */
function speculate(node, scope) {
    const result = (0,_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)(() => (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_2__/* .evaluate */ ._3)(node, scope));
    return result instanceof _diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .HclError */ .sG ? undefined : result;
}
/** The arm that is not taken, for its type alone. A part that fails still shows what it can of its own. */
function untakenValue(node, scope) {
    if (node.kind === "tuple")
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .tuple */ .PV)(node.items.map((item) => untakenValue(item, scope)));
    if (node.kind === "object") {
        const pairs = node.items.map(({ key, value }) => [(0,_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)(() => (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(key, scope)), untakenValue(value, scope)]);
        const named = pairs.every((pair) => typeof pair[0] === "string");
        return named ? (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ik)(pairs) : UNTAKEN;
    }
    const value = speculate(node, scope) ?? UNTAKEN;
    return node.kind === "template" ? "" : value;
}
/** Both arms are always evaluated, because the result takes the type that they share. */
function conditional(node, scope) {
    const condition = decide(node.condition, scope);
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isUnknown */ .t8)(condition)) {
        return (0,_unknowns_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(condition, [node.whenTrue, node.whenFalse].flatMap((arm) => speculate(arm, scope) ?? []));
    }
    const value = (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_2__/* .evaluate */ ._3)(condition ? node.whenTrue : node.whenFalse, scope);
    const other = untakenValue(condition ? node.whenFalse : node.whenTrue, scope);
    if (typeof value === "string" && typeof other === "string")
        return value;
    const otherType = (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .typeOf */ .QP)(other);
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isUntypedNull */ .Bb)(value))
        return (0,_convert_js__WEBPACK_IMPORTED_MODULE_0__/* .convert */ .C6)(value, otherType);
    if (otherType === "dynamic" || !(0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isKnown */ .qE)(value))
        return value;
    const type = (0,_unify_js__WEBPACK_IMPORTED_MODULE_5__/* .unify */ .QF)(condition ? [(0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .typeOf */ .QP)(value), otherType] : [otherType, (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .typeOf */ .QP)(value)]);
    if (type !== undefined)
        return (0,_convert_js__WEBPACK_IMPORTED_MODULE_0__/* .convert */ .C6)(value, type);
    if (!(0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isKnown */ .qE)(other))
        return value;
    throw new _diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .ValueError */ .Qp(`the two results have no type in common: one is ${(0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .describe */ .q0)(value)}, the other ${(0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .describe */ .q0)(other)}`, "Give both the same shape, or pick from a list: [this, that][condition ? 0 : 1].");
}
/** `&&` and `||`. A side that settles the matter hides an error in the other. */
function logical(node, scope) {
    const settling = node.operator === "||";
    const side = (operand) => {
        const value = (0,_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)(() => (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_2__/* .evaluate */ ._3)(operand, scope));
        if (value instanceof _diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .HclError */ .sG || (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isUnknown */ .t8)(value))
            return value;
        const read = () => (0,_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .locate */ .x5)(operand, () => (0,_convert_js__WEBPACK_IMPORTED_MODULE_0__/* .asBool */ .XL)(value));
        // HCL lets a null pass as false in `&&`, and in `||` only beside a true.
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isNull */ .kZ)(value) && typeof value.type === "string" && value.type !== "number"
            ? settling && (0,_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)(read)
            : read();
    };
    const [left, right] = [side(node.left), side(node.right)];
    if (left === settling || right === settling)
        return settling;
    for (const each of [left, right])
        if (!(each instanceof _diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .HclError */ .sG) && (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isUnknown */ .t8)(each))
            return (0,_unknowns_js__WEBPACK_IMPORTED_MODULE_3__/* .derived */ .un)(each);
    if (left instanceof _diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .HclError */ .sG)
        throw left;
    if (right instanceof _diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .HclError */ .sG)
        throw right;
    return !settling;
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
/* harmony import */ var _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66884);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95014);
/* harmony import */ var _types_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(45237);
/* harmony import */ var _unify_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32315);
/* harmony import */ var _unknowns_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17317);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28084);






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

/***/ 66442:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P6: () => (/* binding */ ELEMENT),
  JD: () => (/* binding */ dispatch),
  _3: () => (/* binding */ evaluate),
  Dc: () => (/* binding */ member),
  hd: () => (/* binding */ resolve),
  b6: () => (/* binding */ textOf)
});

// EXTERNAL MODULE: ./packages/core/src/hcl/access.ts
var access = __webpack_require__(46396);
// EXTERNAL MODULE: ./packages/core/src/hcl/conditions.ts
var conditions = __webpack_require__(75920);
// EXTERNAL MODULE: ./packages/core/src/hcl/convert.ts
var convert = __webpack_require__(5995);
// EXTERNAL MODULE: ./packages/core/src/hcl/diagnostics.ts
var diagnostics = __webpack_require__(66884);
// EXTERNAL MODULE: ./packages/core/src/hcl/unknowns.ts
var unknowns = __webpack_require__(17317);
// EXTERNAL MODULE: ./packages/core/src/hcl/values.ts
var hcl_values = __webpack_require__(28084);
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
        return (0,unknowns/* oneOf */.yL)(gap, [result, ...args.slice(index + 1).flatMap((later) => (0,conditions/* speculate */.Dd)(later, scope) ?? [])]);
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
    const result = (0,conditions/* speculate */.Dd)(arg, scope);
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

// EXTERNAL MODULE: ./packages/core/src/hcl/loops.ts
var loops = __webpack_require__(24483);
// EXTERNAL MODULE: ./packages/core/src/hcl/numbers.ts
var numbers = __webpack_require__(95014);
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
var hcl_scope = __webpack_require__(83468);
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
        return (scope.host.interpret ?? dispatch)(node, scope);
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
/** One step, whatever the host's `interpret`. */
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
            return (0,loops/* splat */.V7)(node, scope);
        case "call":
            return callFunction(node, scope);
        case "unary":
            return applyUnary(node.operator, evaluate(node.operand, scope));
        case "binary":
            if (node.operator === "&&" || node.operator === "||")
                return (0,conditions/* logical */.Yx)(node, scope);
            return applyBinary(node.operator, evaluate(node.left, scope), evaluate(node.right, scope));
        case "conditional":
            return (0,conditions/* conditional */.Jr)(node, scope);
        case "tuple":
            return (0,hcl_values/* tuple */.PV)(node.items.map((item) => evaluate(item, scope)));
        case "object":
            return objectOf(node, scope);
        case "for":
            return (0,loops/* loop */.HW)(node, scope);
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

/***/ 64474:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ parseJsonFile)
/* harmony export */ });
/* harmony import */ var _ast_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27948);
/* harmony import */ var _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66884);
/* harmony import */ var _parser_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4457);
/* harmony import */ var _syntax_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66990);
/* harmony import */ var _syntax_source_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9493);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28084);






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

/***/ 96988:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ encodeJson),
/* harmony export */   x: () => (/* binding */ decodeJson)
/* harmony export */ });
/* harmony import */ var _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66884);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95014);
/* harmony import */ var _syntax_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66990);
/* harmony import */ var _syntax_source_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9493);
/* harmony import */ var _unknowns_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17317);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28084);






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

/***/ 24483:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HW: () => (/* binding */ loop),
/* harmony export */   V7: () => (/* binding */ splat),
/* harmony export */   oI: () => (/* binding */ bind)
/* harmony export */ });
/* harmony import */ var _conditions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75920);
/* harmony import */ var _convert_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5995);
/* harmony import */ var _diagnostics_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66884);
/* harmony import */ var _evaluate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66442);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59290);
/* harmony import */ var _unknowns_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17317);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28084);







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
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .isUnknown */ .t8)(collection))
        return [[(0,_unknowns_js__WEBPACK_IMPORTED_MODULE_5__/* .derived */ .un)(collection), (0,_unknowns_js__WEBPACK_IMPORTED_MODULE_5__/* .derived */ .un)(collection)]];
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .isMapping */ .pi)(collection))
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .sortedEntries */ .CA)(collection);
    if (!(0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .isSequence */ .wZ)(collection))
        throw (0,_convert_js__WEBPACK_IMPORTED_MODULE_1__/* .mismatch */ .J4)("a list, set or map", collection);
    return collection.items.map((item, index) => [collection.kind === "set" ? item : index, item]);
}
/** The key and the value of one turn. Where the turn may not happen at all, its failure only drops it. */
function turn(node, scope, certain) {
    const run = () => [node.key ? (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(node.key, scope) : "", (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_3__/* .evaluate */ ._3)(node.value, scope)];
    const result = certain ? run() : (0,_diagnostics_js__WEBPACK_IMPORTED_MODULE_2__/* .attempt */ .CD)(run);
    return result instanceof _diagnostics_js__WEBPACK_IMPORTED_MODULE_2__/* .HclError */ .sG ? undefined : result;
}
function loopOver(collection, node, outer) {
    const bound = new Map();
    const scope = bind(outer, bound);
    const groups = new Map();
    let gap = (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .isUnknown */ .t8)(collection) ? collection : undefined;
    for (const [key, value] of pairsOf(collection)) {
        if (++scope.variables.budget.turns > _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b1.iterations)
            throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .limitError */ .yT)("the number of turns", _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b1.iterations);
        bound.set(node.keyName, key).set(node.valueName, value);
        const { filter } = node;
        if ((0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .isUnknown */ .t8)(collection) && filter)
            (0,_conditions_js__WEBPACK_IMPORTED_MODULE_0__/* .speculate */ .Dd)(filter, scope);
        const included = (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .isUnknown */ .t8)(collection) ? collection : filter === undefined || (0,_conditions_js__WEBPACK_IMPORTED_MODULE_0__/* .decide */ .LD)(filter, scope);
        if ((0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .isUnknown */ .t8)(included))
            gap ??= included;
        const entry = included === false ? undefined : turn(node, scope, included === true);
        if (entry === undefined)
            continue;
        const [written, item] = entry;
        if ((0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .isUnknown */ .t8)(written))
            gap ??= written;
        const name = (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .isUnknown */ .t8)(written) ? `${UNKNOWN_KEY}${groups.size}` : written;
        const group = groups.get(name);
        if (group === undefined)
            groups.set(name, [item]);
        else if (node.key === undefined || node.group || gap)
            group.push(item);
        else
            throw new _diagnostics_js__WEBPACK_IMPORTED_MODULE_2__/* .ValueError */ .Qp(`two items have the key "${name}"`, 'Make the keys distinct, or put "..." after the value to group them.');
    }
    const result = node.key === undefined
        ? (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .tuple */ .PV)(groups.get("") ?? [])
        : (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ik)([...groups].map(([name, group]) => [name, node.group ? (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .tuple */ .PV)(group) : group[0]]));
    return gap ? (0,_unknowns_js__WEBPACK_IMPORTED_MODULE_5__/* .perhaps */ .mt)(gap, result) : result;
}
/** Over an unknown collection the body runs once, with unknown variables, for the sake of what it reads. */
function loop(node, scope) {
    const collection = (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_3__/* .evaluate */ ._3)(node.collection, scope);
    return (0,_unknowns_js__WEBPACK_IMPORTED_MODULE_5__/* .acrossOptions */ .an)(node, [collection], ([option = collection]) => loopOver(option, node, scope));
}
function splat(node, scope) {
    const target = (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_3__/* .evaluate */ ._3)(node.target, scope);
    return (0,_unknowns_js__WEBPACK_IMPORTED_MODULE_5__/* .acrossOptions */ .an)(node, [target], ([option = target]) => splatOver(option, node, scope));
}
function splatOver(target, node, outer) {
    const bound = new Map();
    const scope = bind(outer, bound);
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .isUnknown */ .t8)(target)) {
        bound.set(_evaluate_js__WEBPACK_IMPORTED_MODULE_3__/* .ELEMENT */ .P6, (0,_unknowns_js__WEBPACK_IMPORTED_MODULE_5__/* .derived */ .un)(target));
        (0,_conditions_js__WEBPACK_IMPORTED_MODULE_0__/* .speculate */ .Dd)(node.each, scope);
        return (0,_unknowns_js__WEBPACK_IMPORTED_MODULE_5__/* .derived */ .un)(target);
    }
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .isNull */ .kZ)(target)) {
        const single = typeof target.type === "string" || target.type.kind === "map" || target.type.kind === "object";
        if (single)
            return (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .tuple */ .PV)([]);
        throw (0,_convert_js__WEBPACK_IMPORTED_MODULE_1__/* .mismatch */ .J4)("a list", target);
    }
    const items = ((0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .isSequence */ .wZ)(target) ? target.items : [target]).map((item) => {
        bound.set(_evaluate_js__WEBPACK_IMPORTED_MODULE_3__/* .ELEMENT */ .P6, item);
        return (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_3__/* .evaluate */ ._3)(node.each, scope);
    });
    if (!(0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .isSequence */ .wZ)(target) || target.kind === "tuple" || !items.every(_values_js__WEBPACK_IMPORTED_MODULE_6__/* .isKnown */ .qE))
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .tuple */ .PV)(items);
    const [first] = items;
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .list */ .p_)(items, first !== undefined ? (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .typeOf */ .QP)(first) : node.each.kind === "element" ? target.element : "dynamic");
}


/***/ }),

/***/ 83468:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $I: () => (/* binding */ lookup),
/* harmony export */   GW: () => (/* binding */ isNamespace),
/* harmony export */   MF: () => (/* binding */ namespace),
/* harmony export */   s$: () => (/* binding */ force)
/* harmony export */ });
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28084);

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

/***/ 78037:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bm: () => (/* binding */ isSymbol),
/* harmony export */   C5: () => (/* binding */ memberOf),
/* harmony export */   Ej: () => (/* binding */ textsIn),
/* harmony export */   HR: () => (/* binding */ symbol),
/* harmony export */   Jp: () => (/* binding */ textWithGaps),
/* harmony export */   OZ: () => (/* binding */ opaque),
/* harmony export */   Rd: () => (/* binding */ GAP),
/* harmony export */   fQ: () => (/* binding */ narrowed),
/* harmony export */   iP: () => (/* binding */ termOf),
/* harmony export */   pC: () => (/* binding */ OPERATOR),
/* harmony export */   qp: () => (/* binding */ isOpaque),
/* harmony export */   ub: () => (/* binding */ namedSymbol),
/* harmony export */   zN: () => (/* binding */ findOpaque)
/* harmony export */ });
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28084);

/** The operators that something else than `sameValue` looks into. No function has such a name, but for `merge`. */
const OPERATOR = {
    text: "#text",
    conditional: "#conditional",
    merge: "merge",
    deepMerge: "#deep-merge",
    opaque: "#opaque",
};
/** Each local of a chain may double a text or a merge. Past this size it is only compared, and never taken apart. */
const MAX_PARTS = 1000;
/** Stands for a symbol within a text. */
const GAP = "\0";
/** Beside the values, so that no copy of an unknown takes its term along. */
const terms = new WeakMap();
function termOf(value) {
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnknown */ .t8)(value) ? terms.get(value) : undefined;
}
function isSymbol(value) {
    return termOf(value) !== undefined;
}
function symbol(operator, operands, context = []) {
    const isLookedInto = Object.values(OPERATOR).includes(operator);
    const size = isLookedInto ? operands.reduce((total, operand) => total + sizeOf(operand), 0) : 1;
    const reason = operands.find(_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnknown */ .t8)?.reason ?? "a value that only a run gives";
    if (size > MAX_PARTS)
        return namedSymbol(reason, { operator: "#large", operands, context: [operator, ...context] });
    return namedSymbol(reason, { operator, operands, context, size });
}
function sizeOf(value) {
    return termOf(value)?.size ?? 1;
}
function namedSymbol(reason, term) {
    const value = (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)(reason);
    terms.set(value, term);
    return value;
}
/** A symbol that equals no other: it differs from run to run, or what it rests on cannot be told. */
function opaque(reason) {
    return namedSymbol(reason, { operator: OPERATOR.opaque, operands: [], context: [] });
}
function isOpaque(value) {
    return (termOf(value)?.operator ?? OPERATOR.opaque) === OPERATOR.opaque;
}
/** As much of an object, or of a merge of objects, as decides one key. */
function narrowed(value, name) {
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isMapping */ .pi)(value)) {
        const member = value.entries.get(name);
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)(member === undefined ? [] : [[name, member]]);
    }
    const term = termOf(value);
    if (term?.operator !== OPERATOR.merge && term?.operator !== OPERATOR.deepMerge)
        return value;
    const parts = term.operands.map((part) => narrowed(part, name)).filter((part) => !(0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isMapping */ .pi)(part) || part.weight > 0);
    const deciding = term.operator === OPERATOR.merge ? parts.slice(Math.max(0, parts.findLastIndex(_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isMapping */ .pi))) : parts;
    const [first, second] = deciding;
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isMapping */ .pi)(first) && second === undefined ? first : symbol(term.operator, deciding);
}
function memberOf(target, name) {
    const part = narrowed(target, name);
    return ((0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isMapping */ .pi)(part) ? part.entries.get(name) : undefined) ?? symbol("#member", [part], [name]);
}
/** A string, or what is known of one. */
function textWithGaps(value) {
    if (typeof value === "string")
        return value;
    const term = termOf(value);
    return term?.operator === OPERATOR.text ? term.operands.map(textWithGaps).join("") : GAP;
}
/** Every text that a value holds or may be made from. */
function textsIn(top) {
    const texts = [];
    const reached = new Set([top]);
    for (const value of reached) {
        const term = termOf(value);
        const isText = term?.operator === OPERATOR.text;
        if (isText || typeof value === "string")
            texts.push(textWithGaps(value));
        for (const part of term?.operands ?? itemsIn(value))
            if (!isText || typeof part !== "string")
                reached.add(part);
    }
    return texts;
}
/** The first part of a value that keeps it from being compared. */
function findOpaque(top) {
    const reached = new Set([top]);
    for (const value of reached) {
        if ((0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnknown */ .t8)(value) && isOpaque(value))
            return value;
        const term = termOf(value);
        for (const part of term ? [...term.operands, ...term.context] : itemsIn(value))
            reached.add(part);
    }
    return undefined;
}
function itemsIn(value) {
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isMapping */ .pi)(value) ? value.entries.values() : (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isSequence */ .wZ)(value) ? value.items : [];
}


/***/ }),

/***/ 66990:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ memberName),
/* harmony export */   q: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66884);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95014);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28084);
/* harmony import */ var _scanner_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12320);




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

/***/ 32315:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ov: () => (/* binding */ elementFor),
/* harmony export */   QF: () => (/* binding */ unify),
/* harmony export */   sz: () => (/* binding */ convertible)
/* harmony export */ });
/* harmony import */ var _types_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45237);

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

/***/ 17317:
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
/* harmony import */ var _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66884);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59290);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28084);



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

/***/ 99091:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fx: () => (/* binding */ writeHcl),
/* harmony export */   YU: () => (/* binding */ quoteHcl),
/* harmony export */   _5: () => (/* binding */ isIdentifier),
/* harmony export */   vJ: () => (/* binding */ writeAttributes)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96988);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28084);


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
/* harmony import */ var _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66884);
/* harmony import */ var _hcl_symbols_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78037);
/* harmony import */ var _hcl_unknowns_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17317);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28084);





/** `value` in the type that its attribute must have. */
function conform(name, value, schema) {
    if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isUnknown */ .t8)(value)) {
        // Every way that the unknown can turn out may lead to the same text, as in `try(local.secrets_and_more, {}).path`.
        const [only, another] = value.options ?? [];
        return typeof only === "string" && another === undefined ? conform(name, only, schema) : value;
    }
    if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isNull */ .kZ)(value)) {
        const isScalar = schema.type === "string" || schema.type === "bool";
        if (schema.required && isScalar && !schema.blankIsUnset)
            throw new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .ValueError */ .Qp("it must not be null", "Give it a value.");
        return value;
    }
    if (schema.type === "mapping") {
        if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .pi)(value))
            return value;
        throw new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .ValueError */ .Qp(`it must be an object, not ${(0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .describe */ .q0)(value)}`, `Write it as ${name} = { … }.`);
    }
    const converted = typeof value === "string" && schema.type === "string" ? value : (0,_hcl_convert_js__WEBPACK_IMPORTED_MODULE_0__/* .convert */ .C6)(value, schema.type);
    if (schema.choices && typeof converted === "string" && !schema.choices.includes(converted)) {
        throw new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .ValueError */ .Qp(`"${converted}" is not one of its values`, `Use one of: ${schema.choices.join(", ")}.`);
    }
    if (schema.type !== "dynamic" && (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isSequence */ .wZ)(converted) && converted.items.some(_hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isNull */ .kZ)) {
        throw new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .ValueError */ .Qp("the list holds a null", "Leave it out, with compact() if need be.");
    }
    return converted;
}
/** The blocks that `generate = { … }` or `remote_state = { … }` stands for. */
function sectionsFromValue(schema, value, range) {
    const gap = [value, ...(schema.labelled ? entriesOf(value).values() : [])].find(_hcl_symbols_js__WEBPACK_IMPORTED_MODULE_2__/* .isSymbol */ .Bm);
    if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isUnknown */ .t8)(gap))
        throw new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .HclError */ .sG({ range, summary: `Which blocks there are depends on ${gap.reason}`, fatal: true });
    if (!(0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .pi)(value))
        return [];
    const blocks = schema.labelled ? (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .sortedEntries */ .CA)(value) : [["", value]];
    return blocks.flatMap(([name, settings]) => {
        if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isUnknown */ .t8)(settings))
            return [];
        if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .pi)(settings))
            return [objectSection(schema, name, settings, range)];
        throw new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .HclError */ .sG({ range, summary: `"${name}" must be an object, not ${(0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .describe */ .q0)(settings)}` });
    });
}
function objectSection(schema, name, { entries }, range) {
    const values = new Map();
    for (const [attribute, expected] of Object.entries(schema.attributes)) {
        const given = entries.get(attribute);
        if (given !== undefined && !(0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isNull */ .kZ)(given)) {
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
    if (value === undefined || (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isNull */ .kZ)(value))
        return [];
    return typeof value === "object" && "items" in value ? value.items : [value];
}
function entriesOf(value) {
    return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .pi)(value) ? value.entries : new Map();
}
/** Terragrunt passes inputs and locals through JSON, which forgets sets, lists and maps and leaves tuples and objects. */
function untyped(value) {
    if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isSequence */ .wZ)(value))
        return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .tuple */ .PV)(value.items.map(untyped));
    if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .pi)(value))
        return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ik)(Array.from(value.entries, ([key, item]) => [key, untyped(item)]));
    const term = (0,_hcl_symbols_js__WEBPACK_IMPORTED_MODULE_2__/* .termOf */ .iP)(value);
    if (term?.operator === _hcl_symbols_js__WEBPACK_IMPORTED_MODULE_2__/* .OPERATOR */ .pC.merge)
        return (0,_hcl_symbols_js__WEBPACK_IMPORTED_MODULE_2__/* .symbol */ .HR)(term.operator, term.operands.map(untyped));
    if (term)
        return term.operator === _hcl_symbols_js__WEBPACK_IMPORTED_MODULE_2__/* .OPERATOR */ .pC.text ? value : (0,_hcl_symbols_js__WEBPACK_IMPORTED_MODULE_2__/* .symbol */ .HR)("#untyped", [value]);
    if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isUnknown */ .t8)(value))
        return value.reason === _hcl_unknowns_js__WEBPACK_IMPORTED_MODULE_3__/* .LOST_NULL */ .jB ? "" : value;
    return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isNull */ .kZ)(value) ? _hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .NULL */ .Cq : value;
}


/***/ }),

/***/ 22525:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BH: () => (/* binding */ NEVER_SEARCHED),
/* harmony export */   Nu: () => (/* binding */ stackFileOf),
/* harmony export */   WJ: () => (/* binding */ STACK_FILE),
/* harmony export */   We: () => (/* binding */ CONFIG_NAMES),
/* harmony export */   Yc: () => (/* binding */ VALUES_FILE),
/* harmony export */   ZQ: () => (/* binding */ AUTOINCLUDE_FILE),
/* harmony export */   eS: () => (/* binding */ configFileAt),
/* harmony export */   j: () => (/* binding */ findConfigFiles),
/* harmony export */   kU: () => (/* binding */ configFileIn),
/* harmony export */   tX: () => (/* binding */ STACK_DIRECTORY),
/* harmony export */   wt: () => (/* binding */ STACK_AUTOINCLUDE_FILE)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);

/** In Terragrunt's order of preference. */
const CONFIG_NAMES = ["terragrunt.hcl.json", "terragrunt.hcl"];
const STACK_FILE = "terragrunt.stack.hcl";
const STACK_DIRECTORY = ".terragrunt-stack";
const VALUES_FILE = "terragrunt.values.hcl";
const AUTOINCLUDE_FILE = "terragrunt.autoinclude.hcl";
const STACK_AUTOINCLUDE_FILE = "terragrunt.autoinclude.stack.hcl";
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
/** The stack file that a dependency's path means, if it means one. A unit in the same directory comes first. */
function stackFileOf(tree, path) {
    const file = path.endsWith(`/${STACK_FILE}`) ? path : `${path}/${STACK_FILE}`;
    return tree.kind(file) === "file" && (file === path || !configFileIn(tree, path)) ? file : undefined;
}
/** The configuration file that a path means, be it the file or its directory. It need not exist. */
function configFileAt(tree, path) {
    if (tree.kind(path) !== "directory")
        return path;
    return configFileIn(tree, path) ?? (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.join)(path, "terragrunt.hcl");
}


/***/ }),

/***/ 48505:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ checkShape),
/* harmony export */   o: () => (/* binding */ parseConfig)
/* harmony export */ });
/* harmony import */ var _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66884);
/* harmony import */ var _hcl_json_syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64474);
/* harmony import */ var _hcl_parser_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4457);
/* harmony import */ var _text_maps_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85303);
/* harmony import */ var _text_nearest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89496);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(50410);






const MAX_SALVAGE_TRIES = 10;
/** Parses a configuration file and checks its shape, which needs no evaluation. */
function parseConfig(path, bytes, schema = _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .FILE */ .PW) {
    const body = (0,_hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .orError */ .M)(() => (path.endsWith(".json") ? parseJsonConfig(path, bytes) : (0,_hcl_parser_js__WEBPACK_IMPORTED_MODULE_2__/* .parseFile */ .C)(path, bytes)));
    if (body instanceof _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG)
        return { body: salvage(body), faults: [body], hasSyntaxError: true, unrecognized: [] };
    return checkShape(body, schema);
}
function checkShape(body, schema) {
    const findings = { faults: [], unrecognized: [] };
    checkBody(body, schema, body, findings);
    return { body, faults: findings.faults, hasSyntaxError: false, unrecognized: findings.unrecognized };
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
const requiredNames = new Map();
function requiredIn(schema) {
    const { attributes } = schema;
    return (0,_text_maps_js__WEBPACK_IMPORTED_MODULE_5__/* .getOrAdd */ .P)(requiredNames, schema, () => Object.keys(attributes).filter((name) => attributes[name]?.required));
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
    for (const name of requiredIn(schema)) {
        if (body.attributes.has(name))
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

/***/ 50410:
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
/* harmony import */ var _hcl_types_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45237);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28084);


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

/***/ 35817:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ STACK),
/* harmony export */   g: () => (/* binding */ STACK_BLOCKS)
/* harmony export */ });
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50410);

const COMPONENT = {
    labelled: true,
    attributes: {
        source: { type: "string", required: true },
        path: { type: "string", required: true },
        values: { type: "mapping" },
        no_dot_terragrunt_stack: { type: "bool" },
        no_validation: { type: "bool" },
        update_source_with_cas: { type: "bool" },
        // Copies here are never hard links, so they are always mutable.
        mutable: { type: "bool" },
    },
    blocks: { autoinclude: _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .OPEN */ .vP },
};
const STACK_BLOCKS = {
    locals: _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .OPEN */ .vP,
    include: { labelled: true, attributes: { path: { type: "string", required: true } } },
    unit: COMPONENT,
    stack: COMPONENT,
};
/** The language of `terragrunt.stack.hcl`, and of the files that it includes. */
const STACK = { attributes: {}, blocks: STACK_BLOCKS };


/***/ }),

/***/ 85303:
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

/***/ 26768:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ye: () => (/* binding */ realPath),
/* harmony export */   a5: () => (/* binding */ isAtOrBelow),
/* harmony export */   l0: () => (/* binding */ subtreeMatcher),
/* harmony export */   tc: () => (/* binding */ fromRoot),
/* harmony export */   ys: () => (/* binding */ absolute)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45496);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_1__);


/** A path below the tree's root as labels and reports spell it. */
function fromRoot({ root }, path) {
    return path === root ? "." : path.slice(root.length + 1);
}
function absolute({ root }, path) {
    return path === "." ? root : `${root}/${path}`;
}
function isAtOrBelow(path, directory) {
    return path === directory || path.startsWith(directory === "/" ? directory : `${directory}/`);
}
/** Where a path ends once its symlinks are followed. */
function realPath(tree, path) {
    return tree.links(path).at(-1) ?? path;
}
/** Tests a path from the repository's root against globs of `projects.yml`. A directory's match holds for all below. */
function subtreeMatcher(globs) {
    if (globs.length === 0)
        return () => false;
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_1___default()([...globs], { dot: true });
    const covers = (path) => matches(path) || (path.includes("/") && covers((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.dirname)(path)));
    return covers;
}


/***/ })

};
