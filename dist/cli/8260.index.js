export const id = 8260;
export const ids = [8260];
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
    const { setFlagsFromString } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 78877, 23));
    setFlagsFromString("--no-turbo-inlining");
    // Later versions have a cheaper compiler in between, and complain of this flag.
    if (process.versions.v8.startsWith("11.3."))
        setFlagsFromString("--interrupt-budget=600000");
}


/***/ }),

/***/ 51797:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ localParts)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./packages/runner/src/sources/catalogs.ts
var catalogs = __webpack_require__(91874);
// EXTERNAL MODULE: ./packages/runner/src/sources/store.ts + 2 modules
var store = __webpack_require__(99836);
// EXTERNAL MODULE: ./packages/tfpr/src/adapters/git/git.ts
var git = __webpack_require__(48351);
;// CONCATENATED MODULE: ./packages/tfpr/src/adapters/git/committed-config.ts


/** A file in git's configuration format, as the commit has it. Throws `GitError` if it does not parse. */
function configIn({ dir, commit }, name) {
    const blob = `${commit}:${name}`;
    if (!(0,git/* askGit */.gG)(dir, ["rev-parse", "--verify", "--quiet", blob]))
        return new Map();
    const listing = (0,git/* git */.$Y)(dir, ["config", "--blob", blob, "--no-includes", "--null", "--list"]).toString();
    return new Map([...listing.matchAll(/([^\n\0]+)\n([^\0]*)\0/g)].map(([, key = "", value = ""]) => [key, value]));
}
/** A submodule's entry in `.gitmodules`. */
function declarationOf({ parent, path }) {
    const config = configIn(parent, ".gitmodules");
    for (const [key, value] of config) {
        const [, name] = /^submodule\.(.+)\.path$/.exec(key) ?? [];
        if (name !== undefined && (0,external_node_path_.join)(parent.path, value, ".") === path)
            return { name, url: config.get(`submodule.${name}.url`) };
    }
    return undefined;
}
/** The LFS server that `.lfsconfig` names. Its other settings, such as `fetchexclude`, are for people's clones. */
function lfsServerOf(origin) {
    const config = configIn(origin, ".lfsconfig");
    return config.get("lfs.url") ?? config.get("remote.origin.lfsurl");
}
/** Where git-lfs keeps a file's contents. */
function lfsObjectPath(gitDir, { oid }) {
    return (0,external_node_path_.join)(gitDir, "lfs/objects", oid.slice(0, 2), oid.slice(2, 4), oid);
}

;// CONCATENATED MODULE: ./packages/tfpr/src/adapters/git/local-parts.ts






/** The submodules and LFS files that a person's clone already has. Only for catalogs does it ask a server. */
function localParts(env, onMissing = () => { }) {
    return {
        catalogs: new catalogs/* FetchedCatalogs */.u(new store/* SourceStore */.B({ env })),
        onMissing,
        async submodule(submodule) {
            const { path, parent, commit } = submodule;
            const name = declarationOf(submodule)?.name;
            // Git keeps the objects of a submodule that the present branch lacks.
            const places = [(0,external_node_path_.join)(path, ".git"), ...(name === undefined ? [] : [(0,external_node_path_.join)(gitDirOf(parent), "modules", name)])];
            const dir = places
                .filter((place) => (0,external_node_fs_.existsSync)(place))
                .map((place) => (0,git/* git */.$Y)(parent.dir, ["rev-parse", "--resolve-git-dir", place]).toString().trim())
                .find((place) => (0,git/* hasCommit */.QE)(place, commit));
            if (dir !== undefined)
                return { dir, url: undefined };
            return { reason: `This clone lacks its commit ${commit}. Run \`git submodule update --init --recursive\`.` };
        },
        async lfs(parent) {
            const gitDir = gitDirOf(parent);
            return (file) => {
                const stored = lfsObjectPath(gitDir, file);
                return (0,external_node_fs_.existsSync)(stored) ? { stored } : { reason: "This clone lacks its contents. Run `git lfs pull`." };
            };
        },
    };
}
function gitDirOf({ dir }) {
    return (0,external_node_path_.resolve)(dir, (0,git/* git */.$Y)(dir, ["rev-parse", "--git-common-dir"]).toString().trim());
}


/***/ }),

/***/ 30275:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ withParts)
/* harmony export */ });
/* harmony import */ var _tf_pr_ops_core_text_maps__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85303);
/* harmony import */ var _tf_pr_ops_core_tree_external_parts__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43281);
/* harmony import */ var _blob_store_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56336);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48351);




/**
 * Evaluates trees with the submodules, LFS files and catalogs that the evaluation looks into, and no others. A tree cannot wait
 * for a server, so it notes what it was asked for, and the evaluation is repeated until it asks for nothing new.
 */
async function withParts(trees, source, evaluate) {
    const { catalogs } = source;
    for (const tree of trees)
        tree.catalogs = catalogs;
    for (;;) {
        const result = await (catalogs ? catalogs.settle(evaluate) : evaluate());
        const wanted = trees.map((tree) => ({ tree, parts: tree.takeWanted() }));
        if (wanted.every(({ parts }) => parts.length === 0))
            return result;
        for (const { tree, parts } of wanted)
            await supply(tree, parts, source);
    }
}
async function supply(tree, parts, source) {
    const giveUp = (part, reason) => {
        if (source.onMissing)
            source.onMissing(`What ${(0,_tf_pr_ops_core_tree_external_parts__WEBPACK_IMPORTED_MODULE_2__/* .nameOfPart */ .s6)(part, tree.root)} holds is not known. ${reason}`);
        else
            tree.giveUp(part, reason);
    };
    const files = new Map();
    for (const part of parts) {
        if (part.kind === "lfs") {
            (0,_tf_pr_ops_core_text_maps__WEBPACK_IMPORTED_MODULE_3__/* .append */ .B)(files, part.parent, part);
            continue;
        }
        const found = await orReason(source.submodule(part));
        if ("reason" in found)
            giveUp(part, found.reason);
        else
            tree.mount({ ...found, path: part.path, commit: part.commit, blobs: new _blob_store_js__WEBPACK_IMPORTED_MODULE_0__/* .BlobStore */ .l(found.dir) });
    }
    for (const [parent, group] of files) {
        const locate = await orReason(source.lfs(parent, group));
        for (const file of group) {
            const found = "reason" in locate ? locate : locate(file);
            if ("reason" in found)
                giveUp(file, found.reason);
            else
                tree.fill(file, found.stored);
        }
    }
}
/** A `.gitmodules` that does not parse is the fault of the parts that need it, and of nothing else. */
function orReason(attempt) {
    return attempt.catch((error) => {
        if (error instanceof _git_js__WEBPACK_IMPORTED_MODULE_1__/* .GitError */ .XS)
            return { reason: error.message };
        throw error;
    });
}


/***/ }),

/***/ 58260:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ impact_command)
});

// EXTERNAL MODULE: ./packages/core/src/text/plural.ts
var plural = __webpack_require__(69918);
// EXTERNAL MODULE: ./packages/runner/src/short-run.ts
var short_run = __webpack_require__(8587);
// EXTERNAL MODULE: ./packages/core/src/impact/compute.ts + 6 modules
var compute = __webpack_require__(13973);
// EXTERNAL MODULE: ./packages/core/src/impact/settings-in-effect.ts
var settings_in_effect = __webpack_require__(16320);
// EXTERNAL MODULE: ./packages/core/src/units/projects-file.ts
var projects_file = __webpack_require__(6759);
// EXTERNAL MODULE: ./packages/tfpr/src/adapters/git/local-parts.ts + 1 modules
var local_parts = __webpack_require__(51797);
// EXTERNAL MODULE: ./packages/tfpr/src/adapters/git/repository.ts + 1 modules
var git_repository = __webpack_require__(53498);
// EXTERNAL MODULE: ./packages/tfpr/src/adapters/git/supply-parts.ts
var supply_parts = __webpack_require__(30275);
;// CONCATENATED MODULE: ./packages/tfpr/src/adapters/git/assess.ts






/** What a pull request must plan, from git objects alone. Throws `GitError` when a commit or the merge base is missing. */
async function assessChange(repoDir, request) {
    const { base, head, pinned, env, parts = (0,local_parts/* localParts */.I)(env) } = request;
    const repository = new git_repository/* Repository */.L(repoDir);
    const fork = repository.mergeBase(base, head);
    const mergeBase = repository.tree(fork);
    const revision = (name) => {
        const commit = repository.commit(name);
        if (commit === fork)
            return { tree: mergeBase, changes: [] };
        return { tree: repository.tree(commit), changes: repository.diff(fork, commit) };
    };
    const trees = { mergeBase, head: revision(head), tip: revision(base) };
    const all = [trees.head.tree, trees.tip.tree, mergeBase];
    return withPins(await (0,supply_parts/* withParts */.d)(all, parts, () => (0,compute/* impactOfChange */.UA)(trees, pinned, env)), parts);
}
/** Every unit of one commit. */
async function assessAll(repoDir, request) {
    const { ref, env, parts = localParts(env) } = request;
    const repository = new Repository(repoDir);
    const tree = repository.tree(repository.commit(ref));
    return withPins(await withParts([tree], parts, () => impactOfAll(tree, env)), parts);
}
function withPins(impact, parts) {
    const catalogs = parts.catalogs?.resolved() ?? {};
    return Object.keys(catalogs).length > 0 ? { ...impact, catalogs } : impact;
}
function settingsAt(repoDir, ref) {
    const repository = new Repository(repoDir);
    const projects = readProjectsFile(repository.tree(repository.commit(ref)));
    return runSettings(projects.values, projects);
}
/** Those of `labels` that differ between two commits, related or not, or that are downstream of a unit that does. */
async function unitsThatDiffer(repoDir, request) {
    const { labels, env, parts = localParts(env) } = request;
    const repository = new Repository(repoDir);
    const [from, to] = [repository.commit(request.from), repository.commit(request.to)];
    const later = { tree: repository.tree(to), changes: repository.diff(from, to) };
    const earlier = repository.tree(from);
    return withParts([later.tree, earlier], parts, () => unitsAffected(earlier, later, labels, env));
}

// EXTERNAL MODULE: ./packages/tfpr/src/cli/command.ts
var command = __webpack_require__(33835);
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
        const warnings = new Set();
        const parts = (0,local_parts/* localParts */.I)(env, (warning) => warnings.add(warning));
        const impact = await assessChange(cwd, { base, head, pinned: [], env, parts });
        for (const warning of warnings)
            log.warn(warning);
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
