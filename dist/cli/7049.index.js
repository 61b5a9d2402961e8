export const id = 7049;
export const ids = [7049];
export const modules = {

/***/ 97049:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkRanges: () => (/* binding */ checkRanges)
/* harmony export */ });
/* harmony import */ var _tf_pr_ops_core_graph_filter_query__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75196);
/* harmony import */ var _tf_pr_ops_core_terraform_arguments__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97691);
/* harmony import */ var _tf_pr_ops_core_text_paths__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56174);
/* harmony import */ var _filters_choose_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19495);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2042);





/**
 * A range chooses by commits, and a run uses the disk. This refuses where the two disagree about what would be applied,
 * and says what becomes of the units that the range removes.
 */
async function checkRanges({ flags, cwd, log }, args, { present, absent, ranges }) {
    if (ranges.length > 0 && (0,_tf_pr_ops_core_terraform_arguments__WEBPACK_IMPORTED_MODULE_0__/* .destroys */ .o8)(args)) {
        throw new Error("A git filter cannot choose units to destroy, since it would destroy those that were edited. For the removed ones, run apply with --filter-allow-destroy.");
    }
    const writes = (0,_arguments_js__WEBPACK_IMPORTED_MODULE_3__/* .needsConfirmation */ .Jj)(args) || args[0] === "refresh";
    const destroy = flags["filter-allow-destroy"] && (args[0] === "plan" || args[0] === "apply");
    const removals = [];
    const unclaimed = new Set(absent);
    for (const range of ranges) {
        const { from, to, fork, untold, removed, differingOnDisk } = range;
        for (const unit of present) {
            const fault = untold.get((0,_filters_choose_js__WEBPACK_IMPORTED_MODULE_2__.inGit)(unit));
            if (!fault)
                continue;
            const label = (0,_tf_pr_ops_core_text_paths__WEBPACK_IMPORTED_MODULE_1__/* .pathBetween */ .yV)(cwd, unit);
            throw new Error(`Nothing was run, because it cannot be told whether ${(0,_tf_pr_ops_core_graph_filter_query__WEBPACK_IMPORTED_MODULE_4__/* .spellRange */ .O)(range)} affects ${label}. Fix it, or add --filter '!./${label}'.\n${fault.render(cwd)}`);
        }
        const gone = absent.filter((unit) => removed.has(unit) && unclaimed.delete(unit));
        // Any uncommitted unit may have taken over the state of one that is about to be destroyed.
        const stale = destroy && gone.length > 0
            ? [...differingOnDisk]
            : [...present, ...absent].filter((unit) => differingOnDisk.has((0,_filters_choose_js__WEBPACK_IMPORTED_MODULE_2__.inGit)(unit)));
        if (writes && stale.length > 0) {
            throw new Error(`Nothing was run, because these units are not on disk as ${to} has them: ${(0,_filters_choose_js__WEBPACK_IMPORTED_MODULE_2__.namesOf)(stale, cwd)}. Commit or stash the edits and check ${to} out, or choose the units by path.`);
        }
        const moved = await range.movedOnBase();
        const behind = present.filter((unit) => moved.has((0,_filters_choose_js__WEBPACK_IMPORTED_MODULE_2__.inGit)(unit)));
        if (behind.length > 0)
            log.warn(`${from} has changes that ${to} lacks, and an apply would undo them, in: ${(0,_filters_choose_js__WEBPACK_IMPORTED_MODULE_2__.namesOf)(behind, cwd)}`);
        if (gone.length === 0)
            continue;
        const byHand = `run tfpr destroy in a checkout of ${fork.slice(0, 12)}`;
        for (const unit of destroy ? gone : []) {
            if (removed.get(unit) === undefined)
                continue;
            const label = (0,_tf_pr_ops_core_text_paths__WEBPACK_IMPORTED_MODULE_1__/* .pathBetween */ .yV)(cwd, unit);
            throw new Error(`Nothing was run. ${label} is removed, but cannot be destroyed from here, because ${removed.get(unit)}. Add --filter '!./${label}', and if it must go, ${byHand}.`);
        }
        if (!destroy) {
            log.warn(`${(0,_tf_pr_ops_core_graph_filter_query__WEBPACK_IMPORTED_MODULE_4__/* .spellRange */ .O)(range)} removes ${(0,_filters_choose_js__WEBPACK_IMPORTED_MODULE_2__.namesOf)(gone, cwd)}. Nothing of that is destroyed, unless plan and apply are given --filter-allow-destroy.`);
        }
        removals.push({ units: gone.map((unit) => (0,_tf_pr_ops_core_text_paths__WEBPACK_IMPORTED_MODULE_1__/* .pathBetween */ .yV)(cwd, unit)).sort(), commit: fork, from, destroy });
    }
    return removals;
}


/***/ })

};
