export const id = 260;
export const ids = [260];
export const modules = {

/***/ 8587:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ tuneForShortRun)
/* harmony export */ });
/** Below this, loading `node:v8` costs more than it saves. */
const MANY_UNITS = 200;
/**
 * Discovering a large estate takes about a second, and V8 would spend as long again optimizing code that is about to
 * finish. This makes it optimize later, and more cheaply.
 */
async function tuneForShortRun(units) {
    if (units < MANY_UNITS)
        return;
    const { setFlagsFromString } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 8877, 23));
    setFlagsFromString("--no-turbo-inlining");
    // Later versions have a cheaper compiler in between, and complain of this flag.
    if (process.versions.v8.startsWith("11.3."))
        setFlagsFromString("--interrupt-budget=600000");
}


/***/ }),

/***/ 8260:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ impact_command)
});

// EXTERNAL MODULE: ./packages/core/src/text/plural.ts
var plural = __webpack_require__(9918);
// EXTERNAL MODULE: ./packages/runner/src/short-run.ts
var short_run = __webpack_require__(8587);
// EXTERNAL MODULE: ./packages/core/src/impact/compute.ts + 13 modules
var compute = __webpack_require__(9893);
// EXTERNAL MODULE: ./packages/tfpr/src/adapters/git/repository.ts + 2 modules
var git_repository = __webpack_require__(3553);
;// CONCATENATED MODULE: ./packages/tfpr/src/adapters/git/assess.ts


/** What a pull request must plan, from git objects alone. Throws `GitError` when a commit or the merge base is missing. */
async function assessChange(repoDir, { base, head, pinned, env }) {
    const repository = new git_repository/* Repository */.L(repoDir);
    const fork = repository.mergeBase(base, head);
    const mergeBase = repository.tree(fork);
    const revision = (name) => {
        const commit = repository.commit(name);
        if (commit === fork)
            return { tree: mergeBase, changes: [] };
        return { tree: repository.tree(commit), changes: repository.diff(fork, commit) };
    };
    return (0,compute/* impactOfChange */.UA)({ mergeBase, head: revision(head), tip: revision(base) }, pinned, env);
}
/** Every unit of one commit. */
async function assessAll(repoDir, { ref, env }) {
    const repository = new Repository(repoDir);
    return impactOfAll(repository.tree(repository.commit(ref)), env);
}
/** Those of `labels` that differ between two commits, related or not, or that are downstream of a unit that does. */
async function unitsThatDiffer(repoDir, request) {
    const repository = new Repository(repoDir);
    const [from, to] = [repository.commit(request.from), repository.commit(request.to)];
    const later = { tree: repository.tree(to), changes: repository.diff(from, to) };
    return unitsAffected(repository.tree(from), later, request.labels, request.env);
}

// EXTERNAL MODULE: ./packages/tfpr/src/cli/command.ts
var command = __webpack_require__(3835);
;// CONCATENATED MODULE: ./packages/tfpr/src/cli/commands/impact.ts




/** Stands in for the number of units, which is known only when the work is done. */
const LARGE_ESTATE = 1000;
const impact_command = (0,command/* defineCommand */.N)({
    usage: "--base REF [--head REF] [--json]",
    examples: ["tfpr impact --base origin/main", "tfpr impact --base main --head my-branch --json"],
    flags: {
        base: { type: "string", help: "The branch or commit that the change would merge into" },
        head: { type: "string", help: "The change's last commit (default HEAD); uncommitted edits do not count" },
        json: { type: "boolean", help: "Print JSON" },
    },
    async run({ flags, cwd, env, log, print }) {
        const { base, head = "HEAD" } = flags;
        if (!base)
            throw new Error("Name the branch to compare with, as in `tfpr impact --base origin/main`.");
        await (0,short_run/* tuneForShortRun */.D)(LARGE_ESTATE);
        const impact = await assessChange(cwd, { base, head, pinned: [], env });
        print(flags.json ? asJson(impact) : asText(impact, base));
        for (const { summary, message } of impact.problems) {
            log.error(message.includes(summary) ? message : `${summary}\n${message}`);
        }
        return impact.problems.length > 0 ? 1 : 0;
    },
});
function asJson({ units, removed, unattributed }) {
    return JSON.stringify({
        units: units.map(({ unit, reasons }) => ({ label: unit.label, reasons })),
        removed: removed.map(({ unit }) => unit.label),
        unattributed,
    });
}
function asText({ units, removed, unattributed, behind, problems }, base) {
    const sections = [
        section(`${(0,plural/* count */.U)(units.length, "unit")} to plan`, units.flatMap(({ unit, reasons }) => [unit.label, ...reasons.map((reason) => `  ${reason}`)])),
        section(`${(0,plural/* count */.U)(removed.length, "unit")} removed`, removed.map(describeRemoval)),
        section(`${(0,plural/* count */.U)(unattributed.length, "Terraform path")} changed outside the planned units`, unattributed),
        section(`Behind ${base}, which must be merged in before an apply`, behind.map(({ label, paths }) => `${label}: ${paths.join(", ")}`)),
    ].flat();
    return sections.join("\n\n") || (problems.length > 0 ? "The impact cannot be told." : "No Terraform changes.");
}
function section(title, lines) {
    return lines.length > 0 ? [`${title}:\n${lines.map((line) => `  ${line}`).join("\n")}`] : [];
}
function describeRemoval({ unit, excluded, renamedTo }) {
    if (renamedTo !== undefined)
        return `${unit.label} (looks like a rename to ${renamedTo}, which is not known to have its state)`;
    return excluded ? `${unit.label} (left out by projects.yml)` : unit.label;
}


/***/ })

};
