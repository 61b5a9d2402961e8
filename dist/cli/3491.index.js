export const id = 3491;
export const ids = [3491];
export const modules = {

/***/ 93491:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runRemoval: () => (/* binding */ runRemoval)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./packages/core/src/graph/dag.ts
var dag = __webpack_require__(29863);
// EXTERNAL MODULE: ./packages/core/src/text/message.ts
var message = __webpack_require__(73293);
// EXTERNAL MODULE: ./packages/runner/src/execution/context.ts + 12 modules
var execution_context = __webpack_require__(20699);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./packages/tfpr/src/adapters/git/git.ts
var git = __webpack_require__(48351);
// EXTERNAL MODULE: ./packages/tfpr/src/adapters/git/repository.ts + 1 modules
var git_repository = __webpack_require__(53498);
;// CONCATENATED MODULE: ./packages/tfpr/src/adapters/git/export-tree.ts




/** A machine that has git-lfs set up would look for each file on a server that this repository does not name. */
const KEEP_POINTERS = ["process=", "smudge=", "required=false"].flatMap((setting) => ["-c", `filter.lfs.${setting}`]);
/**
 * Checks a commit out into `intoDir`, which must be new or empty, as a repository of its own that borrows the objects
 * of `repoDir`. It gets none of that repository's configuration, credentials or hooks, and leaves no trace in it.
 */
async function exportTree(repoDir, commit, intoDir) {
    const repository = git_repository/* Repository */.L.at(repoDir);
    const id = repository.commit(commit);
    await repository.complete(id);
    await exportCommit(repository.dir, id, intoDir);
}
/** The same for a commit's full id, from a repository that may be bare. */
async function exportCommit(repoDir, id, intoDir) {
    await (0,promises_.mkdir)(intoDir, { recursive: true });
    (0,git/* initRepository */.zY)(intoDir, id);
    await (0,promises_.writeFile)((0,external_node_path_.join)(intoDir, ".git/objects/info/alternates"), `${(0,git/* objectsOf */.iZ)(repoDir)}\n`);
    // The commit's parents may be absent from a shallow clone.
    await (0,promises_.writeFile)((0,external_node_path_.join)(intoDir, ".git/shallow"), `${id}\n`);
    (0,git/* git */.$Y)(intoDir, ["update-ref", "--no-deref", "HEAD", id]);
    (0,git/* git */.$Y)(intoDir, [...KEEP_POINTERS, "read-tree", "--no-recurse-submodules", "-m", "-u", "HEAD"]);
}

// EXTERNAL MODULE: ./packages/tfpr/src/cli/stacks/prepare.ts + 1 modules
var prepare = __webpack_require__(92088);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/run-all/queue.ts + 1 modules
var queue = __webpack_require__(4199);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/run-all/row.ts
var row = __webpack_require__(37734);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/run-all/selection.ts
var selection = __webpack_require__(35568);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/run-all/unit-index.ts
var unit_index = __webpack_require__(40783);
;// CONCATENATED MODULE: ./packages/tfpr/src/cli/run-all/removed.ts












/** Removed units go last, once those that used them have let go. */
async function runRemoval(invocation, context, args, { removal: { units, commit, destroy }, earlier }) {
    const { signal } = context.options;
    if (!destroy)
        return units.map((unit) => ({ unit, result: "excluded", note: "removed, and not destroyed" }));
    const because = earlier.find(({ result }) => result === "failed")?.unit;
    if (because !== undefined || signal.aborted)
        return units.map((unit) => (0,queue/* skippedRow */.P5)(unit, because, signal));
    const [command = "", ...rest] = args;
    const destroying = [command, "-destroy", ...rest];
    try {
        return await inCheckoutOf(commit, { invocation, context }, async (there, contextThere) => {
            const chosen = units.map((unit) => (0,external_node_path_.resolve)(there.cwd, unit));
            await (0,prepare/* generateAround */.JB)(contextThere, chosen, destroying);
            const unitIndex = new unit_index.UnitIndex(contextThere, destroying);
            const { graph, excluded } = (0,selection/* queueUnits */.X)(there, unitIndex, chosen, [command, "destroy"]);
            const rows = await (0,queue/* runQueue */.rj)(there, contextThere, destroying, (0,dag/* reverse */.BE)(graph));
            return [...rows.map((row) => ({ ...row, addedArgs: ["-destroy"] })), ...excluded.map(row/* excludedRow */.nd)];
        });
    }
    catch (error) {
        invocation.log.error((0,message/* messageOf */.b)(error));
        return units.map((unit) => (0,row/* failedRow */.us)(unit, (0,message/* messageOf */.b)(error)));
    }
}
/** Runs `action` as if the command had been given in a checkout of `commit`, which lasts only that long. */
async function inCheckoutOf(commit, { invocation, context }, action) {
    const { tree, options, settings } = context;
    const scratch = (0,external_node_fs_.realpathSync)((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(options.env.TMPDIR || (0,external_node_os_.tmpdir)(), "tfpr-removed-")));
    // A state's key may hold the name of the repository's folder.
    const root = (0,external_node_path_.join)(scratch, (0,external_node_path_.basename)(tree.root));
    const cwd = (0,external_node_path_.join)(root, (0,external_node_path_.relative)(tree.root, invocation.cwd));
    const here = (path) => path && (0,external_node_path_.resolve)(invocation.cwd, path);
    const { flags } = invocation;
    let there;
    try {
        await exportTree(tree.root, commit, root);
        const overrides = { ...options.overrides, ...(settings.tfPath && { TG_TF_PATH: settings.tfPath }) };
        there = new execution_context/* RunContext */.Z({ ...options, cwd, overrides });
        const folders = { "out-dir": here(flags["out-dir"]), "json-out-dir": here(flags["json-out-dir"]) };
        return await action({ ...invocation, cwd, flags: { ...flags, ...folders } }, there);
    }
    finally {
        await there?.close();
        (0,external_node_fs_.rmSync)(scratch, { recursive: true, force: true });
    }
}


/***/ })

};
