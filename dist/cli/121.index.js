export const id = 121;
export const ids = [121];
export const modules = {

/***/ 2121:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   applyFilters: () => (/* binding */ applyFilters)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5496);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_1__);


const TERM = /^(!?)\s*(\.\.\.)?(\^?)(.*?)(\.\.\.)?$/s;
/**
 * Applies Terragrunt's `--filter` queries. The positive ones add up, and select everything when there are none. Those
 * that only negate then take away. Within a query, `|` narrows.
 */
function applyFilters(queries, scope) {
    const filters = queries.map((query) => query.split("|").map((term) => parseTerm(term.trim(), query, scope.cwd)));
    const narrow = (units, terms) => terms.reduce((left, term) => applyTerm(term, left, scope), units);
    const removing = filters.filter((terms) => terms.every(({ negated }) => negated));
    const adding = filters.filter((terms) => !removing.includes(terms));
    const chosen = adding.length > 0 ? adding.flatMap((terms) => narrow(scope.units, terms)) : scope.units;
    return new Set(narrow(chosen, removing.flat()));
}
function applyTerm(term, units, scope) {
    const targets = (term.negated ? [...units, ...scope.units] : units).filter(term.matches);
    const found = new Set([
        ...(term.withTarget ? targets : []),
        ...(term.withDependencies ? scope.dependenciesOf(targets) : []),
        ...(term.withDependents ? scope.dependentsOf(targets) : []),
    ]);
    return term.negated ? units.filter((unit) => !found.has(unit)) : [...found];
}
function parseTerm(text, query, cwd) {
    const [, not, dependents, caret, target = "", dependencies] = TERM.exec(text) ?? [];
    const matches = matcherFor(target, cwd);
    if (!matches) {
        const hint = target.startsWith("[") ? ' For what a change affects, see "tfpr impact".' : "";
        throw new Error(`The filter "${query}" is not supported. Use a name, a path such as ./prod/**, or external=true, with !, | and ... as needed.${hint}`);
    }
    return {
        negated: !!not,
        withDependents: !!dependents,
        withDependencies: !!dependencies,
        withTarget: !caret,
        matches,
    };
}
function matcherFor(target, cwd) {
    const [, attribute, value = ""] = /^(?:(\w+)=)?(.*)$/s.exec(target) ?? [];
    if (value === "" || /^[[!]|\.\.\./.test(value))
        return undefined;
    const braced = attribute === undefined ? /^\{(.+)\}$/s.exec(value)?.[1] : undefined;
    const glob = (pattern) => {
        const fits = picomatch__WEBPACK_IMPORTED_MODULE_1___default()(pattern, { dot: true, noextglob: true, strictSlashes: true });
        return (text) => text === pattern || fits(text);
    };
    const isOutside = (path) => /^\.\.(\/|$)/.test(path);
    switch (attribute ?? (braced || value.includes("/") || value === "." ? "path" : "name")) {
        case "name": {
            const fits = glob(value);
            return (unit) => fits((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.basename)(unit));
        }
        case "path": {
            const fits = glob((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.relative)(cwd, (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, braced ?? value)) || ".");
            return (unit) => fits((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.relative)(cwd, unit) || ".");
        }
        case "type":
            return value === "unit" || value === "stack" ? () => value === "unit" : undefined;
        case "external":
            return /^(true|false)$/.test(value) ? (unit) => `${isOutside((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.relative)(cwd, unit))}` === value : undefined;
        default:
            return undefined;
    }
}


/***/ })

};
