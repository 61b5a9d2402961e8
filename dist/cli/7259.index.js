export const id = 7259;
export const ids = [7259];
export const modules = {

/***/ 7259:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   defaultBranch: () => (/* binding */ defaultBranch)
/* harmony export */ });
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48351);

const ORIGIN = "refs/remotes/origin/";
/** The default branch, as far as the clone knows: the local one, else that of `origin`. It asks no server. */
function defaultBranch(directory) {
    const ask = (...args) => (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .askGit */ .gG)(directory, args)?.toString().trim();
    const known = ask("symbolic-ref", "--quiet", `${ORIGIN}HEAD`)?.slice(ORIGIN.length);
    const names = known ? [known] : [...new Set([ask("config", "init.defaultBranch") ?? "main", "main", "master"])];
    const found = names.flatMap((name) => [name, `origin/${name}`]).find((name) => (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .hasCommit */ .QE)(directory, name));
    if (found !== undefined)
        return found;
    throw new _git_js__WEBPACK_IMPORTED_MODULE_0__/* .GitError */ .XS(`--filter-affected compares with the default branch, and this clone has no ${names.join(" or ")}. Fetch it, or name another: --filter '[BRANCH...HEAD]'`);
}


/***/ }),

/***/ 48351:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   QE: () => (/* binding */ hasCommit),
/* harmony export */   XS: () => (/* binding */ GitError),
/* harmony export */   gG: () => (/* binding */ askGit),
/* harmony export */   iZ: () => (/* binding */ objectsOf),
/* harmony export */   zY: () => (/* binding */ initRepository)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** Git could not give what was asked. The message says what to do next. */
class GitError extends Error {
    name = "GitError";
}
/** What git printed, or undefined when it answers "no" with exit code 1. Blocks, because a `SourceTree` does. */
function askGit(directory, args, input = "") {
    const { error, status, stdout, stderr } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)("git", ["-C", directory, "--no-replace-objects", ...args], {
        input,
        // In a partial clone git would fetch each absent object as it is read. `AbsentBlobs` asks for them together.
        env: { ...process.env, GIT_NO_LAZY_FETCH: "1" },
        maxBuffer: Number.POSITIVE_INFINITY,
    });
    if (status === 0)
        return stdout;
    if (status === 1 && stderr.length === 0)
        return undefined;
    if (!stderr)
        throw new GitError(`Cannot run git (${error?.message}). Install it, and put it on PATH.`);
    throw new GitError(`git ${args.find((arg) => /^[a-z][a-z-]*$/.test(arg))} failed in ${directory}: ${stderr.toString().trim()}`);
}
function git(directory, args, input = "") {
    const output = askGit(directory, args, input);
    if (!output)
        throw new GitError(`git ${args.join(" ")} failed in ${directory}.`);
    return output;
}
function hasCommit(directory, id) {
    return askGit(directory, ["rev-parse", "--verify", "--quiet", `${id}^{commit}`]) !== undefined;
}
/** The folder that holds a repository's objects. */
function objectsOf(directory) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(directory, git(directory, ["rev-parse", "--git-path", "objects"]).toString().trim());
}
/** Makes an empty repository that can hold the object `id`. */
function initRepository(directory, id, ...flags) {
    git(directory, [
        "init",
        "--quiet",
        "--template=",
        `--object-format=${id.length === 40 ? "sha1" : "sha256"}`,
        ...flags,
    ]);
}


/***/ })

};
