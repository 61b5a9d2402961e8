export const id = 264;
export const ids = [264];
export const modules = {

/***/ 264:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33835);
/* harmony import */ var _run_tool_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23502);


const command = (0,_command_js__WEBPACK_IMPORTED_MODULE_1__/* .defineCommand */ .N)({
    usage: "[--all] [flags] -- COMMAND [the tool's own flags]",
    examples: [
        "tfpr run -- workspace list",
        "tfpr run --all --parallelism 4 -- plan -detailed-exitcode",
        "tfpr run --log-level debug --inputs-debug -- plan",
    ],
    flags: _run_tool_js__WEBPACK_IMPORTED_MODULE_0__/* .RUN_FLAGS */ .W,
    args: "positional",
    run(invocation) {
        if (invocation.args.length === 0)
            throw new Error("Name the command to run, as in: tfpr run -- plan");
        return (0,_run_tool_js__WEBPACK_IMPORTED_MODULE_0__/* .runTool */ .q)(invocation, invocation.args);
    },
});


/***/ })

};
