export const id = 6781;
export const ids = [6781];
export const modules = {

/***/ 66781:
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





const SCREEN_WIDTH = 80;
const command = (0,_command_js__WEBPACK_IMPORTED_MODULE_3__/* .defineCommand */ .N)({
    usage: "[--long | --tree | --format dot] [--dependencies] [--dag]",
    examples: ["tfpr list --long --dependencies", "tfpr list --tree --dag", "tfpr list --filter-affected"],
    flags: {
        format: {
            type: "string",
            env: "TG_LIST_FORMAT",
            choices: ["text", "long", "tree", "dot"],
            help: "How to print; text by default",
        },
        long: { type: "boolean", env: "TG_LIST_LONG", alias: "-l", help: "The same as --format long" },
        tree: { type: "boolean", env: "TG_LIST_TREE", alias: "-T", help: "The same as --format tree" },
        dependencies: { type: "boolean", env: "TG_LIST_DEPENDENCIES", help: "In long and dot, add the dependencies" },
        dag: { type: "boolean", env: "TG_LIST_DAG", help: "Put dependencies first" },
        "queue-construct-as": {
            type: "string",
            env: "TG_LIST_QUEUE_CONSTRUCT_AS",
            alias: "--as",
            help: "List what this command would run, in its order",
        },
        "no-hidden": {
            type: "boolean",
            env: "TG_LIST_NO_HIDDEN",
            help: "Do not search folders whose names start with a dot",
        },
        ..._filters_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .FILTER_FLAGS */ .r,
        feature: { ..._shared_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .EXECUTION_FLAGS */ .B.feature, env: "TG_LIST_FEATURE" },
    },
    async run(invocation) {
        const { flags, print } = invocation;
        const { entries, graph, reportFaults } = await (0,_listing_survey_js__WEBPACK_IMPORTED_MODULE_1__/* .survey */ .F)(invocation);
        const listed = entries.filter(({ excluded }) => !excluded);
        const isOrdered = flags.dag || Boolean(flags["queue-construct-as"]);
        const layouts = {
            text: () => (0,_listing_layouts_js__WEBPACK_IMPORTED_MODULE_4__/* .asColumns */ .kt)(listed, process.stdout.columns || SCREEN_WIDTH),
            long: () => (0,_listing_layouts_js__WEBPACK_IMPORTED_MODULE_4__/* .asTable */ .fO)(listed, flags.dependencies ? graph : undefined),
            tree: () => (isOrdered ? (0,_listing_layouts_js__WEBPACK_IMPORTED_MODULE_4__/* .asDependencyTree */ .Cm)(listed, graph) : (0,_listing_layouts_js__WEBPACK_IMPORTED_MODULE_4__/* .asFolderTree */ .RE)(listed)),
            dot: () => (0,_listing_layouts_js__WEBPACK_IMPORTED_MODULE_4__/* .asDot */ .Ep)(entries, flags.dependencies || isOrdered ? graph : new Map()),
        };
        print(layouts[flags.long ? "long" : flags.tree ? "tree" : (flags.format ?? "text")]());
        return reportFaults();
    },
});


/***/ })

};
