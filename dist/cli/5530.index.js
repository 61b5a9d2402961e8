export const id = 5530;
export const ids = [5530];
export const modules = {

/***/ 65530:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   confirm: () => (/* binding */ confirm)
/* harmony export */ });
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80481);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_readline__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _tf_pr_ops_runner_process_run_child__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33877);


/** Asks on standard error, and reads one line. */
async function confirm(question, signal) {
    process.stderr.write(`${question} (y/n) `);
    const lines = (0,node_readline__WEBPACK_IMPORTED_MODULE_0__.createInterface)({ input: process.stdin, signal });
    try {
        for await (const line of lines)
            return /^y(es)?$/i.test(line.trim());
    }
    finally {
        lines.close();
        if (!process.stdin.isTTY || signal.aborted)
            process.stderr.write("\n");
    }
    if (signal.aborted)
        throw new _tf_pr_ops_runner_process_run_child__WEBPACK_IMPORTED_MODULE_1__/* .Interrupted */ .j();
    throw new Error("Nothing was run, because no answer came. Add --non-interactive to run without being asked.");
}


/***/ })

};
