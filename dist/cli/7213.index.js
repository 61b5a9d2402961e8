export const id = 7213;
export const ids = [7213];
export const modules = {

/***/ 7213:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33835);
/* harmony import */ var _run_context_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77917);
/* harmony import */ var _run_tool_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23502);
/* harmony import */ var _stacks_flags_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24361);
/* harmony import */ var _stacks_prepare_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92088);





const command = (0,_command_js__WEBPACK_IMPORTED_MODULE_4__/* .defineCommand */ .N)({
    usage: "[--source-update] [--filter 'PATH | type=stack']",
    examples: ["tfpr stack generate", "tfpr stack generate --filter './prod/** | type=stack'"],
    flags: { ..._stacks_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .STACK_FLAGS */ .l, ..._run_tool_js__WEBPACK_IMPORTED_MODULE_1__/* .RUN_FLAGS */ .W },
    run: (invocation) => (0,_run_context_js__WEBPACK_IMPORTED_MODULE_0__/* .withRunContext */ .F)(invocation, async (context) => {
        const { flags, cwd, log } = invocation;
        if (flags["no-stack-generate"]) {
            log.warn("Nothing was generated, because --no-stack-generate or TG_NO_STACK_GENERATE is set.");
            return 0;
        }
        const { stacks } = await (0,_stacks_prepare_js__WEBPACK_IMPORTED_MODULE_3__/* .prepareStacks */ .Pr)(invocation, context, [], { templatesToo: true });
        if (stacks.length === 0)
            log.warn(`No stack in ${cwd} is selected, so nothing was generated.`);
        return 0;
    }),
});


/***/ })

};
