export const id = 2121;
export const ids = [2121,5196];
export const modules = {

/***/ 75196:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ spellRange),
/* harmony export */   c: () => (/* binding */ rangesIn),
/* harmony export */   parseQuery: () => (/* binding */ parseQuery)
/* harmony export */ });
const TERM = /^(!?)\s*(?:(\d*)\.\.\.)?(\^?)(.+?)(?:\.\.\.(\d*))?$/s;
/** Reads one of Terragrunt's `--filter` queries. */
function parseQuery(query) {
    return query.split("|").map((text) => {
        const [, not, dependents, caret, written = "", dependencies] = TERM.exec(text.trim()) ?? [];
        const target = targetOf(written.trim());
        if (!target) {
            throw new Error(`The filter "${query}" is not supported. Use a name, a path such as ./prod/**, a git range such as [main...HEAD], or reading=, source=, type= or external=, with !, | and ... as needed.`);
        }
        const steps = (digits) => (digits === "" ? Infinity : Number(digits ?? 0));
        return {
            negated: !!not,
            dependents: steps(dependents),
            dependencies: steps(dependencies),
            withTarget: !caret,
            target,
        };
    });
}
function rangesIn(queries) {
    return queries.flat().flatMap(({ target }) => (target.kind === "git" ? [target.range] : []));
}
function spellRange({ from, to }) {
    return `[${from}...${to}]`;
}
function targetOf(text) {
    if (text.startsWith("[") && text.endsWith("]")) {
        const [from, to = "HEAD", ...more] = text
            .slice(1, -1)
            .split("...")
            .map((revision) => revision.trim());
        return from && to && more.length === 0 && !`${from} ${to}`.includes("..")
            ? { kind: "git", range: { from, to } }
            : undefined;
    }
    const [, attribute, value = ""] = /^(?:(\w+)\s*=\s*)?(.*)$/s.exec(text) ?? [];
    if (value === "" || /^[[!^]|\.\.\./.test(value))
        return undefined;
    switch (attribute) {
        case undefined: {
            const braced = /^\{(.+)\}$/s.exec(value)?.[1];
            return { kind: braced || value.includes("/") || value === "." ? "path" : "name", glob: braced ?? value };
        }
        case "name":
        case "path":
        case "reading":
        case "source":
            return { kind: attribute, glob: value };
        case "type":
            return value === "unit" || value === "stack" ? { kind: "type", isStack: value === "stack" } : undefined;
        case "external":
            return value === "true" || value === "false" ? { kind: "external", isExternal: value === "true" } : undefined;
        default:
            return undefined;
    }
}


/***/ }),

/***/ 52121:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   applyFilters: () => (/* binding */ applyFilters)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45496);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _filter_query_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75196);



/**
 * Applies Terragrunt's `--filter` queries. The positive ones add up, and select everything when there are none. Those
 * that only negate then take away. Within a query, `|` narrows.
 */
function applyFilters(queries, scope) {
    const hasRange = (query) => (0,_filter_query_js__WEBPACK_IMPORTED_MODULE_1__/* .rangesIn */ .c)([query]).length > 0;
    // Beside a range Terragrunt spells paths from the root, and `!./live/prod/**` must hold from `live` too.
    const narrow = (units, query, besideRange) => query.reduce((left, term) => applyTerm(term, left, scope, [scope.cwd, ...(besideRange ? [scope.root] : [])]), units);
    const removing = queries.filter((query) => query.every(({ negated }) => negated));
    const adding = queries.filter((query) => !removing.includes(query));
    const added = adding.flatMap((query) => narrow(hasRange(query) ? [...scope.units, ...scope.absent] : scope.units, query, hasRange(query)));
    return new Set(narrow(adding.length > 0 ? added : scope.units, removing.flat(), queries.some(hasRange)));
}
function applyTerm(term, units, scope, bases) {
    const candidates = term.negated && term.dependencies + term.dependents > 0 ? [...units, ...scope.units] : units;
    const targets = candidates.filter(matcherFor(term.target, scope, bases));
    const found = new Set([
        ...(term.withTarget ? targets : []),
        ...(term.dependencies > 0 ? scope.dependenciesOf(targets, term.dependencies) : []),
        ...(term.dependents > 0 ? scope.dependentsOf(targets, term.dependents) : []),
    ]);
    return term.negated ? units.filter((unit) => !found.has(unit)) : [...found];
}
function matcherFor(target, scope, bases) {
    const fromBases = (glob, compile) => {
        const matchers = bases.map((base) => ({ base, fits: compile((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.relative)(base, (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.resolve)(base, glob)) || ".") }));
        return (path) => matchers.some(({ base, fits }) => fits((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.relative)(base, path) || "."));
    };
    switch (target.kind) {
        case "name": {
            const fits = pathGlob(target.glob);
            return (unit) => fits((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.basename)(unit));
        }
        case "path":
            return fromBases(target.glob, pathGlob);
        case "reading": {
            const fits = fromBases(target.glob, textGlob);
            return (unit) => scope.filesReadBy(unit).some(fits);
        }
        case "source": {
            const fits = textGlob(target.glob);
            return (unit) => {
                const source = scope.sourceOf(unit);
                return source !== undefined && fits(source);
            };
        }
        case "type":
            return (unit) => scope.isStack(unit) === target.isStack;
        case "external":
            return (unit) => /^\.\.(\/|$)/.test((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.relative)(scope.cwd, unit)) === target.isExternal;
        case "git":
            return (unit) => scope.isChanged(unit, target.range);
    }
}
function pathGlob(glob) {
    const fits = picomatch__WEBPACK_IMPORTED_MODULE_2___default()(glob, { dot: true, noextglob: true, strictSlashes: true });
    return (text) => text === glob || fits(text);
}
const WILDCARDS = { "**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]" };
/** Unlike in picomatch, `**` passes slashes and `..` wherever it stands, as `**github.com**` needs. */
function textGlob(glob) {
    const translate = (part) => part.replace(/(?<=^|\/)\*\*\/|\*\*|\{[^{}]*\}|\W/g, (token) => {
        if (token.length > 1 && token.startsWith("{"))
            return `(?:${token.slice(1, -1).split(",").map(translate).join("|")})`;
        return WILDCARDS[token] ?? `\\${token}`;
    });
    const pattern = new RegExp(`^${translate(glob)}$`, "s");
    return (text) => text === glob || pattern.test(text);
}


/***/ })

};
