export const id = 4245;
export const ids = [4245];
export const modules = {

/***/ 64245:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33835);
/* harmony import */ var _run_tool_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23502);
/* harmony import */ var _stacks_flags_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24361);



const command = (0,_command_js__WEBPACK_IMPORTED_MODULE_2__/* .defineCommand */ .N)({
    usage: "[flags] -- COMMAND [the tool's own flags]",
    examples: ["tfpr stack run plan", "tfpr stack run --non-interactive -- apply -lock-timeout=5m"],
    flags: { ..._stacks_flags_js__WEBPACK_IMPORTED_MODULE_1__/* .STACK_FLAGS */ .l, ..._run_tool_js__WEBPACK_IMPORTED_MODULE_0__/* .RUN_FLAGS */ .W },
    args: "positional",
    run(invocation) {
        if (invocation.args.length === 0)
            throw new Error("Name the command to run, as in: tfpr stack run -- plan");
        return (0,_run_tool_js__WEBPACK_IMPORTED_MODULE_0__/* .runTool */ .q)({ ...invocation, flags: { ...invocation.flags, all: true } }, invocation.args);
    },
});


/***/ })

};
