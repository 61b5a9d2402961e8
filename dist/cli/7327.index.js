export const id = 7327;
export const ids = [7327];
export const modules = {

/***/ 47327:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33835);
/* harmony import */ var _run_tool_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23502);


const command = (0,_command_js__WEBPACK_IMPORTED_MODULE_1__/* .defineCommand */ .N)({
    usage: "[flags] [the tool's own flags and arguments]",
    examples: [
        "tfpr COMMAND",
        "tfpr COMMAND --working-dir live/prod/app --tf-path terraform",
        "tfpr COMMAND --all",
        "tfpr COMMAND -help",
    ],
    flags: _run_tool_js__WEBPACK_IMPORTED_MODULE_0__/* .RUN_FLAGS */ .W,
    args: "forwarded",
    run: (invocation) => (0,_run_tool_js__WEBPACK_IMPORTED_MODULE_0__/* .runTool */ .q)(invocation, [invocation.name, ...invocation.args]),
});


/***/ })

};
