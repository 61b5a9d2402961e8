export const id = 4504;
export const ids = [4504];
export const modules = {

/***/ 84504:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33835);
/* harmony import */ var _filters_flags_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55585);
/* harmony import */ var _listing_layouts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63318);
/* harmony import */ var _listing_survey_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69394);
/* harmony import */ var _shared_flags_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23755);





const command = (0,_command_js__WEBPACK_IMPORTED_MODULE_3__/* .defineCommand */ .N)({
    usage: "[--filter QUERY]",
    examples: ["tfpr dag graph | dot -Tsvg > units.svg", "tfpr dag graph --filter 'app...'"],
    flags: { ..._filters_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .FILTER_FLAGS */ .r, ..._filters_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .QUEUE_FILTER_FLAGS */ .R, feature: _shared_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .EXECUTION_FLAGS */ .B.feature },
    async run(invocation) {
        const { entries, graph, reportFaults } = await (0,_listing_survey_js__WEBPACK_IMPORTED_MODULE_1__/* .survey */ .F)(invocation);
        invocation.print((0,_listing_layouts_js__WEBPACK_IMPORTED_MODULE_4__/* .asDot */ .Ep)(entries, graph));
        return reportFaults();
    },
});


/***/ })

};
