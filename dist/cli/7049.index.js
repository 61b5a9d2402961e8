export const id = 7049;
export const ids = [7049,9495,2121,5196];
export const modules = {

/***/ 75196:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ spellRange),
/* harmony export */   c: () => (/* binding */ rangesIn),
/* harmony export */   parseQuery: () => (/* binding */ parseQuery)
/* harmony export */ });
const TERM = /^(!?)\s*(?:(\d*)\.\.\.)?(\^?)(.+?)(?:\.\.\.(\d*))?$/s;
/** Reads one of Terragrunt's `--filter` queries. */
function parseQuery(query) {
    return query.split("|").map((text) => {
        const [, not, dependents, caret, written = "", dependencies] = TERM.exec(text.trim()) ?? [];
        const target = targetOf(written.trim());
        if (!target) {
            throw new Error(`The filter "${query}" is not supported. Use a name, a path such as ./prod/**, a git range such as [main...HEAD], or reading=, source=, type= or external=, with !, | and ... as needed.`);
        }
        const steps = (digits) => (digits === "" ? Infinity : Number(digits ?? 0));
        return {
            negated: !!not,
            dependents: steps(dependents),
            dependencies: steps(dependencies),
            withTarget: !caret,
            target,
        };
    });
}
function rangesIn(queries) {
    return queries.flat().flatMap(({ target }) => (target.kind === "git" ? [target.range] : []));
}
function spellRange({ from, to }) {
    return `[${from}...${to}]`;
}
function targetOf(text) {
    if (text.startsWith("[") && text.endsWith("]")) {
        const [from, to = "HEAD", ...more] = text
            .slice(1, -1)
            .split("...")
            .map((revision) => revision.trim());
        return from && to && more.length === 0 && !`${from} ${to}`.includes("..")
            ? { kind: "git", range: { from, to } }
            : undefined;
    }
    const [, attribute, value = ""] = /^(?:(\w+)\s*=\s*)?(.*)$/s.exec(text) ?? [];
    if (value === "" || /^[[!^]|\.\.\./.test(value))
        return undefined;
    switch (attribute) {
        case undefined: {
            const braced = /^\{(.+)\}$/s.exec(value)?.[1];
            return { kind: braced || value.includes("/") || value === "." ? "path" : "name", glob: braced ?? value };
        }
        case "name":
        case "path":
        case "reading":
        case "source":
            return { kind: attribute, glob: value };
        case "type":
            return value === "unit" || value === "stack" ? { kind: "type", isStack: value === "stack" } : undefined;
        case "external":
            return value === "true" || value === "false" ? { kind: "external", isExternal: value === "true" } : undefined;
        default:
            return undefined;
    }
}


/***/ }),

/***/ 52121:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   applyFilters: () => (/* binding */ applyFilters)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45496);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _filter_query_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75196);



/**
 * Applies Terragrunt's `--filter` queries. The positive ones add up, and select everything when there are none. Those
 * that only negate then take away. Within a query, `|` narrows.
 */
function applyFilters(queries, scope) {
    const hasRange = (query) => (0,_filter_query_js__WEBPACK_IMPORTED_MODULE_1__/* .rangesIn */ .c)([query]).length > 0;
    // Beside a range Terragrunt spells paths from the root, and `!./live/prod/**` must hold from `live` too.
    const narrow = (units, query, besideRange) => query.reduce((left, term) => applyTerm(term, left, scope, [scope.cwd, ...(besideRange ? [scope.root] : [])]), units);
    const removing = queries.filter((query) => query.every(({ negated }) => negated));
    const adding = queries.filter((query) => !removing.includes(query));
    const added = adding.flatMap((query) => narrow(hasRange(query) ? [...scope.units, ...scope.absent] : scope.units, query, hasRange(query)));
    return new Set(narrow(adding.length > 0 ? added : scope.units, removing.flat(), queries.some(hasRange)));
}
function applyTerm(term, units, scope, bases) {
    const candidates = term.negated && term.dependencies + term.dependents > 0 ? [...units, ...scope.units] : units;
    const targets = candidates.filter(matcherFor(term.target, scope, bases));
    const found = new Set([
        ...(term.withTarget ? targets : []),
        ...(term.dependencies > 0 ? scope.dependenciesOf(targets, term.dependencies) : []),
        ...(term.dependents > 0 ? scope.dependentsOf(targets, term.dependents) : []),
    ]);
    return term.negated ? units.filter((unit) => !found.has(unit)) : [...found];
}
function matcherFor(target, scope, bases) {
    const fromBases = (glob, compile) => {
        const matchers = bases.map((base) => ({ base, fits: compile((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.relative)(base, (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.resolve)(base, glob)) || ".") }));
        return (path) => matchers.some(({ base, fits }) => fits((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.relative)(base, path) || "."));
    };
    switch (target.kind) {
        case "name": {
            const fits = pathGlob(target.glob);
            return (unit) => fits((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.basename)(unit));
        }
        case "path":
            return fromBases(target.glob, pathGlob);
        case "reading": {
            const fits = fromBases(target.glob, textGlob);
            return (unit) => scope.filesReadBy(unit).some(fits);
        }
        case "source": {
            const fits = textGlob(target.glob);
            return (unit) => {
                const source = scope.sourceOf(unit);
                return source !== undefined && fits(source);
            };
        }
        case "type":
            return (unit) => scope.isStack(unit) === target.isStack;
        case "external":
            return (unit) => /^\.\.(\/|$)/.test((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.relative)(scope.cwd, unit)) === target.isExternal;
        case "git":
            return (unit) => scope.isChanged(unit, target.range);
    }
}
function pathGlob(glob) {
    const fits = picomatch__WEBPACK_IMPORTED_MODULE_2___default()(glob, { dot: true, noextglob: true, strictSlashes: true });
    return (text) => text === glob || fits(text);
}
const WILDCARDS = { "**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]" };
/** Unlike in picomatch, `**` passes slashes and `..` wherever it stands, as `**github.com**` needs. */
function textGlob(glob) {
    const translate = (part) => part.replace(/(?<=^|\/)\*\*\/|\*\*|\{[^{}]*\}|\W/g, (token) => {
        if (token.length > 1 && token.startsWith("{"))
            return `(?:${token.slice(1, -1).split(",").map(translate).join("|")})`;
        return WILDCARDS[token] ?? `\\${token}`;
    });
    const pattern = new RegExp(`^${translate(glob)}$`, "s");
    return (text) => text === glob || pattern.test(text);
}


/***/ }),

/***/ 19495:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  choose: () => (/* binding */ choose),
  inGit: () => (/* binding */ inGit),
  namesOf: () => (/* binding */ namesOf)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./packages/core/src/graph/filter.ts
var filter = __webpack_require__(52121);
// EXTERNAL MODULE: ./packages/core/src/graph/filter-query.ts
var filter_query = __webpack_require__(75196);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/discover/discover.ts + 2 modules
var discover = __webpack_require__(81705);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/config-files.ts
var config_files = __webpack_require__(22525);
// EXTERNAL MODULE: ./packages/core/src/text/maps.ts
var maps = __webpack_require__(85303);
// EXTERNAL MODULE: ./packages/core/src/text/paths.ts
var paths = __webpack_require__(56174);
// EXTERNAL MODULE: ./packages/core/src/tree/repository-paths.ts
var repository_paths = __webpack_require__(26768);
// EXTERNAL MODULE: ./packages/core/src/hcl/values.ts
var values = __webpack_require__(28084);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/evaluation.ts
var evaluation = __webpack_require__(67872);
// EXTERNAL MODULE: ./packages/core/src/units/module-reads.ts
var module_reads = __webpack_require__(80650);
// EXTERNAL MODULE: ./packages/core/src/units/terragrunt-units.ts + 1 modules
var terragrunt_units = __webpack_require__(51643);
;// CONCATENATED MODULE: ./packages/core/src/units/filter-facts.ts




/** What the filters `source=` and `reading=` ask of a unit, which is named by its configuration file. */
class FilterFacts {
    #context;
    #stacks;
    constructor(discoverer, env, stacks) {
        this.#stacks = stacks;
        const { tree } = discoverer;
        this.#context = { tree, env, discoverer, modules: new module_reads/* ModuleReader */.E(tree) };
    }
    /** As it is written, once evaluated. */
    source(configPath) {
        const { merged } = this.#context.discoverer.open(configPath);
        const source = (0,evaluation/* collecting */.HI)([], () => merged.blocks("terraform")[0]?.value("source"));
        return typeof source === "string" || (0,values/* isUnknown */.t8)(source) ? source : undefined;
    }
    /** What the configuration reads, but for itself; the files of its local modules, and what those read; what it is generated from. */
    filesRead(configPath) {
        const { tree, discoverer, modules } = this.#context;
        const unit = discoverer.discover(configPath);
        const areas = modules.read((0,terragrunt_units/* terragruntDefinition */.g)(unit, this.#context).rootModules).footprint.map(({ area }) => area);
        const inModules = areas.flatMap(({ directories, isInert }) => directories
            .flatMap((directory) => (tree.list(directory) ?? []).flatMap(({ name, kind }) => kind === "directory" ? [] : `${directory}/${name}`))
            .filter((path) => !isInert?.(path)));
        const files = [...unit.reads.files, ...areas.flatMap(({ reads }) => [...reads.files]), ...inModules];
        const own = files.filter((path) => path !== configPath);
        const component = this.#stacks?.componentAt(unit.directory);
        if (!component)
            return own;
        const templates = files.flatMap((path) => this.#stacks?.generated(path)?.template?.path ?? []);
        const stackFiles = component.chain().map(({ stack }) => stack.origin.path);
        return [...own, ...templates, ...stackFiles, ...component.chain().flatMap(readsOf)];
    }
    /** What the blocks of the stack in `directory` read. */
    filesReadByStack(directory) {
        return this.#stacks?.stackAt(directory)?.components.flatMap(readsOf) ?? [];
    }
}
function readsOf(component) {
    return [...component.basis().reads.files];
}

;// CONCATENATED MODULE: ./packages/tfpr/src/cli/filters/choose.ts









/** Answers the filters, for every command that takes them. */
async function choose(filters, estate) {
    const { cwd, discoverer, env, log } = estate;
    const queries = filters.map(filter_query.parseQuery);
    const assessed = new Map();
    for (const range of (0,filter_query/* rangesIn */.c)(queries)) {
        if (assessed.has((0,filter_query/* spellRange */.O)(range)))
            continue;
        assessed.set((0,filter_query/* spellRange */.O)(range), await (await Promise.all(/* import() */[__webpack_require__.e(9454), __webpack_require__.e(7627)]).then(__webpack_require__.bind(__webpack_require__, 97627))).assessRange(range, estate));
    }
    const ranges = [...assessed.values()];
    const absent = new Map();
    const found = new Set(estate.units);
    for (const range of ranges) {
        // A unit that its stack has dropped may still lie on disk.
        const lacking = [
            ...[...range.removed.keys()].filter((unit) => !found.has(unit)),
            ...[...range.changed].filter((unit) => estate.configOf(unit) === undefined),
        ];
        for (const unit of lacking)
            if ((0,repository_paths/* isAtOrBelow */.a5)(unit, cwd))
                absent.set(unit, range.treeWith(unit));
    }
    const onDisk = new FilterFacts(discoverer, env, estate.stackTree);
    const inCommits = new Map();
    const ask = (unit, question) => {
        const tree = absent.get(unit);
        const configPath = tree ? (0,config_files/* configFileIn */.kU)(tree, unit) : estate.configOf(unit);
        const facts = tree && (0,maps/* getOrAdd */.P)(inCommits, tree, () => new FilterFacts((0,discover.createDiscoverer)(tree, { env }), env, tree));
        return configPath === undefined ? undefined : question(facts ?? onDisk, configPath);
    };
    const stacks = new Set(estate.stacks);
    const reads = new Map();
    const chosen = (0,filter.applyFilters)(queries, {
        ...estate,
        root: discoverer.tree.root,
        units: [...estate.units, ...stacks],
        absent: [...absent.keys()],
        isStack: (unit) => stacks.has(unit),
        filesReadBy: (unit) => (0,maps/* getOrAdd */.P)(reads, unit, () => stacks.has(unit) ? onDisk.filesReadByStack(unit) : (ask(unit, (facts, path) => facts.filesRead(path)) ?? [])),
        sourceOf(unit) {
            const source = ask(unit, (facts, path) => facts.source(path));
            if (typeof source !== "object")
                return source;
            throw new Error(`source= cannot judge ${(0,paths/* pathBetween */.yV)(cwd, unit)}, whose source depends on ${source.reason}. Leave it out first, as in: --filter '!./${(0,paths/* pathBetween */.yV)(cwd, unit)} | source=...'`);
        },
        isChanged(unit, written) {
            const range = assessed.get((0,filter_query/* spellRange */.O)(written));
            if (range && stacks.has(unit)) {
                const isOwn = (other) => range
                    .treeWith(other)
                    .componentAt(other)
                    ?.chain()
                    .some(({ stack }) => stack.file.directory === unit) ?? false;
                return [...range.changed, ...range.removed.keys()].some(isOwn);
            }
            return [range?.changed, range?.removed, range?.untold].some((units) => units?.has(inGit(unit)));
        },
    });
    for (const { to, differingOnDisk } of ranges) {
        const differing = [...differingOnDisk].filter((unit) => (0,repository_paths/* isAtOrBelow */.a5)(unit, inGit(cwd)));
        if (differing.length === 0)
            continue;
        log.warn(`A git filter sees only commits, and these differ on disk from ${to}: ${namesOf(differing, cwd)}`);
    }
    return {
        present: [...chosen].filter((unit) => !absent.has(unit)),
        absent: [...chosen].filter((unit) => absent.has(unit)),
        ranges,
    };
}
/** A unit that is reached through a symlink is known to git by its real path. */
function inGit(unit) {
    return (0,external_node_fs_.existsSync)(unit) ? (0,external_node_fs_.realpathSync)(unit) : unit;
}
function namesOf(units, cwd) {
    const names = units.map((unit) => (0,paths/* pathBetween */.yV)(cwd, unit)).sort();
    return names.slice(0, 10).join(", ") + (names.length > 10 ? ` and ${names.length - 10} more` : "");
}


/***/ }),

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
