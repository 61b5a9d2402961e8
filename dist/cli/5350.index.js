export const id = 5350;
export const ids = [5350];
export const modules = {

/***/ 95350:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   errorActionFor: () => (/* binding */ errorActionFor),
/* harmony export */   matchesPattern: () => (/* binding */ matchesPattern)
/* harmony export */ });
/* harmony import */ var re2js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11950);
/* harmony import */ var _eval_defaults_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9084);


const DEFAULT_RULES = {
    retry: [{ name: "default", patterns: _eval_defaults_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_RETRYABLE_ERRORS */ .ND, maxAttempts: 3, sleepSeconds: 5 }],
    ignore: [],
};
/** The first `init` creates the state under a lock, and a dependent that reads its outputs may be doing the same. */
const STATE_CREATION = {
    name: "another init is creating the state",
    patterns: [
        "(?is)Error loading state:.*(failed to lock|lease|acquir)",
        "(?s)Error acquiring the state lock.*Operation: +init",
    ],
    maxAttempts: 5,
    sleepSeconds: 2,
};
/** What to do about a failure that printed `text`, on the attempt with this number. */
function errorActionFor(text, attempt, rules = DEFAULT_RULES) {
    // The tool wraps its errors in a box, so patterns also see them as one plain line, as under Terragrunt.
    const texts = [text, text.replace(/[^a-zA-Z0-9./'"():=-]+/g, " ").trim()];
    const applies = ({ patterns }) => {
        const first = patterns.find((pattern) => texts.some((each) => matchesPattern(pattern.replace(/^!/, ""), each)));
        return first !== undefined && !first.startsWith("!");
    };
    const ignore = rules.ignore.find(applies);
    if (ignore)
        return { kind: "ignore", rule: ignore };
    const retry = [...rules.retry, STATE_CREATION].find(applies);
    return retry && attempt < retry.maxAttempts ? { kind: "retry", rule: retry } : { kind: "fail" };
}
/** `pattern` is in Go's syntax. */
function matchesPattern(pattern, text) {
    try {
        return re2js__WEBPACK_IMPORTED_MODULE_1__/* .RE2JS */ .L3.compile(pattern).matcher(text).find();
    }
    catch (cause) {
        throw new Error(`The error pattern "${pattern}" is not a regular expression in Go's syntax. Correct it.`, {
            cause,
        });
    }
}


/***/ })

};
