export const id = 1731;
export const ids = [1731];
export const modules = {

/***/ 81731:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ catalogsAbove),
/* harmony export */   o: () => (/* binding */ mayHoldTemplates)
/* harmony export */ });
/* harmony import */ var _terragrunt_parse_config_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22525);
/* harmony import */ var _tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26768);


/** The folder names that hint at a catalog. */
const CATALOG_NAME = /\/[_.]?(?:catalog|templates|units|stacks)(?=\/|$)/g;
/** The folders around `path` that are named like a catalog, innermost first. Units live in `searched`, whatever its name. */
function catalogsAbove(path, searched) {
    if (path.search(CATALOG_NAME) === -1)
        return [];
    return Array.from(path.matchAll(CATALOG_NAME), (name) => path.slice(0, name.index + name[0].length))
        .filter((folder) => !(0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isAtOrBelow */ .a5)(searched, folder))
        .reverse();
}
/** Without a stack file or a catalog there, `LiveStacks` has nothing to expand and takes nothing for a template. */
function mayHoldTemplates(tree, directory) {
    const searched = (0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .realPath */ .Ye)(tree, directory);
    const { units, stacks } = (0,_terragrunt_parse_config_files_js__WEBPACK_IMPORTED_MODULE_0__/* .findConfigFiles */ .j)(tree, searched);
    return stacks.length > 0 || units.some((path) => catalogsAbove(path, searched).length > 0);
}


/***/ })

};
