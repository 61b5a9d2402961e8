export const id = 5196;
export const ids = [5196];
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


/***/ })

};
