export const id = 4112;
export const ids = [4112,1731];
export const modules = {

/***/ 46062:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A0: () => (/* binding */ compareWithLater),
/* harmony export */   MV: () => (/* binding */ compareWithEarlier),
/* harmony export */   c4: () => (/* binding */ hitsOn),
/* harmony export */   r4: () => (/* binding */ isIdleParent),
/* harmony export */   xB: () => (/* binding */ isIdle)
/* harmony export */ });
/* harmony import */ var _terragrunt_parse_config_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22525);
/* harmony import */ var _units_extra_env_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13148);
/* harmony import */ var _units_inventory_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4028);
/* harmony import */ var _units_terragrunt_units_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51643);
/* harmony import */ var _generated_changes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40122);





function compareWithEarlier(after, earlier, env) {
    const stacks = earlier.changes.length === 0 ? after.stacks : (0,_units_inventory_js__WEBPACK_IMPORTED_MODULE_1__/* .liveStacksOf */ .dB)(earlier.tree, earlier.projects, env);
    const difference = (0,_generated_changes_js__WEBPACK_IMPORTED_MODULE_3__/* .differenceOf */ .Pq)(stacks.tree, after.tree, earlier.changes);
    return { before: inventoryBeside(after, stacks, earlier.projects, difference, env), after, difference };
}
function compareWithLater(before, later, env) {
    const stacks = later.changes.length === 0 ? before.stacks : (0,_units_inventory_js__WEBPACK_IMPORTED_MODULE_1__/* .liveStacksOf */ .dB)(later.tree, later.projects, env);
    const difference = (0,_generated_changes_js__WEBPACK_IMPORTED_MODULE_3__/* .differenceOf */ .Pq)(before.tree, stacks.tree, later.changes);
    return { before, after: inventoryBeside(before, stacks, later.projects, difference, env), difference };
}
/** The inventory of a second tree. An evaluation that read nothing that differs would only repeat itself. */
function inventoryBeside(known, stacks, projects, difference, env) {
    if (stacks === known.stacks)
        return known;
    const respelled = Object.keys((0,_units_extra_env_js__WEBPACK_IMPORTED_MODULE_4__/* .spelledAs */ .s)(projects.values.extra_env, env));
    if (respelled.join() !== known.respelled.join())
        return (0,_units_inventory_js__WEBPACK_IMPORTED_MODULE_1__/* .inventoryOf */ .o8)(stacks, projects, { env });
    const unchanged = (configPath) => {
        const discovered = known.discovered.get(configPath);
        return discovered && !difference.touches(discovered.reads) ? discovered : undefined;
    };
    return (0,_units_inventory_js__WEBPACK_IMPORTED_MODULE_1__/* .inventoryOf */ .o8)(stacks, projects, { env, unchanged });
}
/** The changed paths that matter to one unit in either tree, `projects.yml` included. */
function hitsOn(label, { before, after, difference }) {
    const [old, current] = [before.units.get(label), after.units.get(label)];
    const hits = difference.hits(current?.footprint, old?.footprint);
    const isRedefined = old && current ? entryOf(old, before) !== entryOf(current, after) : hits.length === 0 && old !== current;
    const projects = difference.paths.find(({ path }) => path === after.projects.name || path === before.projects.name);
    return isRedefined && projects ? [...hits, { path: projects.path, via: [] }] : hits;
}
/** A parent turns into a unit when its last child goes, and back with its first. It deploys nothing. */
function isIdleParent(unit, own, other) {
    if (unit.configPath === undefined || other.units.has(unit.ref.label))
        return false;
    const config = own.discovered.get(unit.configPath);
    return config !== undefined && other.parents.has(unit.configPath) && !(0,_units_terragrunt_units_js__WEBPACK_IMPORTED_MODULE_2__/* .hasModule */ .R)(own.tree, config);
}
/** For a unit of the later tree. A catalog's template only looks new once no stack uses it, or that catalog. */
function isIdle(unit, after, before) {
    if (isIdleParent(unit, after, before))
        return true;
    const [{ directory }, { stacks }] = [unit, before];
    if (!stacks.isTemplate(directory) || !stacks.isInCatalog(directory))
        return false;
    if (after.stacks.isListedAsUnit(directory) || !after.stacks.isInCatalog(directory))
        return false;
    const gainsValues = after.tree.kind(`${directory}/${_terragrunt_parse_config_files_js__WEBPACK_IMPORTED_MODULE_0__/* .VALUES_FILE */ .Yc}`) && !before.tree.kind(`${directory}/${_terragrunt_parse_config_files_js__WEBPACK_IMPORTED_MODULE_0__/* .VALUES_FILE */ .Yc}`);
    return !gainsValues && (stacks.isSource(directory) || !after.stacks.isInUsedCatalog(directory));
}
/** What `projects.yml` says of a unit. */
function entryOf({ ref, dependsOn, watch }, { respelled }) {
    return JSON.stringify([respelled.toSorted(), ref.kind === "plain" && [ref, dependsOn.toSorted(), watch?.toSorted()]]);
}


/***/ }),

/***/ 40122:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  nl: () => (/* binding */ changesBeneath),
  Pq: () => (/* binding */ differenceOf),
  XD: () => (/* binding */ pathsAmong)
});

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./packages/core/src/hcl/diagnostics.ts
var diagnostics = __webpack_require__(66884);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/config-files.ts
var config_files = __webpack_require__(22525);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/stacks/component.ts + 1 modules
var component = __webpack_require__(95297);
// EXTERNAL MODULE: ./packages/core/src/text/maps.ts
var maps = __webpack_require__(85303);
// EXTERNAL MODULE: ./packages/core/src/tree/repository-paths.ts
var repository_paths = __webpack_require__(26768);
// EXTERNAL MODULE: ./packages/core/src/units/footprint.ts
var footprint = __webpack_require__(3839);
// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(53916);
// EXTERNAL MODULE: ./packages/core/src/hcl/functions/glob.ts
var glob = __webpack_require__(72886);
// EXTERNAL MODULE: ./packages/core/src/impact/paths-named.ts
var paths_named = __webpack_require__(65711);
;// CONCATENATED MODULE: ./packages/core/src/impact/difference.ts






const NONE = [];
/** What differs between two trees, indexed to answer which of a unit's reads it touches. */
class Difference {
    paths;
    /** Edits of committed files that a stack generates over, which therefore change nothing. */
    overruled;
    #causes = new Map();
    #before;
    #after;
    #changed = new Set();
    #change;
    #submodules = [];
    #byDirectory = new Map();
    #below = new Map();
    /** Each file or directory that appears, goes or changes its kind, with the changed paths that cause it. */
    #kindChanges = new Map();
    #kindChangesIn = new Map();
    #inArea = new Map();
    #inGlob = new Map();
    constructor(before, after, paths, overruled = []) {
        this.paths = paths;
        this.overruled = overruled;
        this.#before = before;
        this.#after = after;
        this.#change = { before, after, paths: this.#changed, below: (directory) => this.#below.get(directory) ?? NONE };
        for (const { path: relative, status, submodule, causes } of paths) {
            const path = (0,repository_paths/* absolute */.ys)(after, relative);
            this.#changed.add(path);
            if (causes)
                this.#causes.set(path, causes.map((cause) => (0,repository_paths/* absolute */.ys)(after, cause)));
            if (submodule)
                this.#submodules.push(path);
            (0,maps/* append */.B)(this.#byDirectory, (0,posix_.dirname)(path), path);
            const isRelinked = before.links(path).length + after.links(path).length > 0;
            for (let at = path; at !== after.root; at = (0,posix_.dirname)(at)) {
                (0,maps/* append */.B)(this.#below, (0,posix_.dirname)(at), path);
                if (at === path ? status === "edited" && !isRelinked : before.kind(at) === after.kind(at))
                    continue;
                (0,maps/* append */.B)(this.#kindChanges, at, path);
                (0,maps/* append */.B)(this.#kindChangesIn, (0,posix_.dirname)(at), path);
            }
        }
    }
    /** The changed paths at any depth below a directory. All are absolute. */
    below(directory) {
        return this.#change.below(directory);
    }
    touches(reads) {
        return this.#among(reads).length > 0;
    }
    /** Each changed path once, a generated one as its causes, by the first way that leads to it. */
    hits(...footprints) {
        const found = new Map();
        for (const footprint of footprints) {
            for (const { area, via } of footprint ?? []) {
                for (const changed of this.within(area)) {
                    for (const path of this.#causes.get(changed) ?? [changed])
                        if (!found.has(path))
                            found.set(path, via);
                }
            }
        }
        const spell = (path) => (0,repository_paths/* fromRoot */.tc)(this.#after, path);
        return [...found].map(([path, via]) => ({ path: spell(path), via: via.map(spell) }));
    }
    /** The changed paths in an area, absolute, and a generated one as itself. */
    within(area) {
        return (0,maps/* getOrAdd */.P)(this.#inArea, area, () => this.#search(area));
    }
    #search(area) {
        const found = [];
        for (const directory of area.directories) {
            for (const path of this.#byDirectory.get(directory) ?? NONE) {
                if (!area.isInert?.(path) && !this.#governsWorkflows(path, directory))
                    found.push(path);
            }
        }
        return found.concat(this.#among(area.reads), area.pick?.(this.#change) ?? NONE);
    }
    #among(reads) {
        const { files, probes, listings, globs, folders } = reads;
        const found = [];
        for (const path of files)
            if (this.#changed.has(path))
                found.push([path]);
        if (this.#kindChanges.size > 0) {
            for (const path of probes)
                if (this.#kindChanges.has(path))
                    found.push(this.#kindChanges.get(path));
            for (const directory of listings)
                found.push(this.#kindChangesIn.get(directory));
        }
        for (const globbed of globs)
            found.push(this.#matching(globbed));
        for (const folder of folders)
            found.push(this.#below.get(folder)?.filter((path) => !this.#governsWorkflows(path, folder)));
        if (this.#submodules.length > 0) {
            const named = [this.#before, this.#after].flatMap((tree) => (0,paths_named/* pathsNamed */.o)(reads, tree));
            found.push(this.#submodules.filter((submodule) => named.some((path) => (0,repository_paths/* isAtOrBelow */.a5)(path, submodule))));
        }
        return found.length === 0 ? [] : found.flatMap((paths) => paths ?? NONE);
    }
    /** The changed paths by which a name joins or leaves a glob: the file itself, or a symlink on the way to it. */
    #matching({ directory, pattern }) {
        return (0,maps/* getOrAdd */.P)(this.#inGlob, `${directory}\0${pattern}`, () => {
            const trees = [this.#before, this.#after];
            const matches = trees.map((tree) => new Set((0,glob/* glob */.TI)(tree, directory, pattern)));
            return matches
                .flatMap((names) => [...names].filter((name) => !matches.every((side) => side.has(name))))
                .flatMap((name) => [name, ...trees.flatMap((tree) => tree.links(name))])
                .filter((path) => this.#changed.has(path));
        });
    }
    #governsWorkflows(path, folder) {
        return folder === this.#after.root && footprint/* WORKFLOW_ENTRIES */.J5.has((0,repository_paths/* fromRoot */.tc)(this.#after, path).replace(/\/.*/s, ""));
    }
}

// EXTERNAL MODULE: ./node_modules/.pnpm/picomatch@4.0.7/node_modules/picomatch/index.js
var picomatch = __webpack_require__(45496);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
;// CONCATENATED MODULE: ./packages/core/src/impact/git-attributes.ts




const FILE_NAME = ".gitattributes";
const LINE = /^[ \t]*(?:"((?:\\.|[^"\\\n])*)"|([^#\s]\S*))[ \t]+(.*)$/gm;
const MACRO = "[attr]";
const AS_GIT = { dot: true, posix: true, nobrace: true, noextglob: true, nonegate: true, strictSlashes: true };
/** Adds the files that a checkout writes with other bytes, because an edit of `.gitattributes` converts them anew. */
function withConverted(before, after, changes) {
    const edited = changes.map(({ path }) => path).filter((path) => (0,posix_.basename)(path) === FILE_NAME);
    if (edited.length === 0)
        return changes;
    const [old, current] = [conversionsIn(before), conversionsIn(after)];
    const all = new Map(changes.map((change) => [change.path, change]));
    for (const file of new Set(edited.flatMap((path) => filesBelow((0,repository_paths/* absolute */.ys)(after, (0,posix_.dirname)(path)), after)))) {
        if (before.kind(file) !== "file" || old(file) === current(file))
            continue;
        const path = (0,repository_paths/* fromRoot */.tc)(after, file);
        const causes = edited.filter((cause) => (0,repository_paths/* isAtOrBelow */.a5)(file, (0,repository_paths/* absolute */.ys)(after, (0,posix_.dirname)(cause))));
        all.set(path, { ...(all.get(path) ?? { path, status: "edited", submodule: false, causes }), isConverted: true });
    }
    return [...all.values()];
}
function filesBelow(directory, tree) {
    return (tree.list(directory) ?? []).flatMap(({ name, kind }) => {
        if (kind === "directory")
            return filesBelow(`${directory}/${name}`, tree);
        return kind === "file" ? `${directory}/${name}` : [];
    });
}
/** What a checkout on Linux does to each file. There `text` and `eol=lf` leave the committed bytes alone. */
function conversionsIn(tree) {
    const rules = new Map();
    const rulesIn = (directory) => (0,maps/* getOrAdd */.P)(rules, directory, () => parseRules(new TextDecoder().decode(tree.read(`${directory}/${FILE_NAME}`))));
    const macros = new Map([["binary", ["-text"]]]);
    for (const { pattern, attributes } of rulesIn(tree.root))
        if (pattern.startsWith(MACRO))
            macros.set(pattern.slice(MACRO.length), attributes);
    return (file) => {
        // The nearest file wins, and in it the last word.
        const values = new Map();
        const take = (attributes) => {
            for (const attribute of attributes.toReversed()) {
                const [, sign, name = "", value = "set"] = /^([-!]?)([^=]*)(?:=(.*))?$/.exec(attribute) ?? [];
                if (values.has(name))
                    continue;
                values.set(name, sign === "" ? value : sign === "-" ? "unset" : undefined);
                if (attribute === name)
                    take(macros.get(name) ?? []);
            }
        };
        for (let at = (0,posix_.dirname)(file); (0,repository_paths/* isAtOrBelow */.a5)(at, tree.root); at = (0,posix_.dirname)(at)) {
            for (const { matches, attributes } of rulesIn(at).toReversed())
                if (matches(file.slice(at.length + 1)))
                    take(attributes);
        }
        const text = values.get("text") ?? values.get("crlf");
        const crlf = values.get("eol") === "crlf" && text !== "unset" && (text === "auto" ? "auto" : "always");
        const others = ["filter", "ident", "working-tree-encoding"].map((name) => values.get(name) ?? "unset");
        return [crlf, ...others].join(" ");
    };
}
function parseRules(text) {
    return Array.from(text.matchAll(LINE), ([, quoted, plain, attributes = ""]) => {
        const pattern = plain ?? unquoted(quoted ?? "");
        const fromFolder = pattern.includes("/") ? pattern.replace(/^\//, "") : `**/${pattern}`;
        const isPattern = fromFolder !== "" && !pattern.startsWith(MACRO);
        const matches = isPattern ? picomatch_default()(fromFolder.replace(/(?<!\\)[()|]/g, "\\$&"), AS_GIT) : () => false;
        return { pattern, matches, attributes: attributes.trim().split(/\s+/) };
    });
}
/** Bytes in octal stand for some letter, so they match any. */
function unquoted(pattern) {
    return pattern.replace(/(?:\\\d{3})+|\\(.)/g, (_, char) => char ?? "*");
}

;// CONCATENATED MODULE: ./packages/core/src/impact/generated-changes.ts









/**
 * What differs once the stacks of both trees are generated. A generated file counts only if it comes out differently,
 * which is what keeps an edit of one block from selecting its whole stack.
 */
function differenceOf(before, after, committed) {
    const changes = withConverted(before.base, after.base, committed);
    const converted = new Set(changes.flatMap(({ path, isConverted }) => (isConverted ? path : [])));
    const trees = [before, after];
    const directories = new Set(trees.flatMap((tree) => tree.expanded().map(({ file }) => file.directory)));
    if (directories.size === 0 || changes.length === 0)
        return new Difference(before, after, changes);
    const candidates = new Set([...directories].flatMap((directory) => trees.flatMap((tree) => filesFrom(directory, tree))));
    const real = changes.filter(({ path }) => {
        const isHidden = trees.some((tree) => tree.hides((0,repository_paths/* absolute */.ys)(tree, path)));
        if (isHidden)
            candidates.add((0,repository_paths/* absolute */.ys)(after, path));
        return !isHidden;
    });
    const filesAt = (path) => trees.flatMap((tree) => tree.generated(path) ?? []);
    const edited = new Set(changes.map(({ path }) => (0,repository_paths/* absolute */.ys)(after, path)));
    const submodules = changes.filter(({ submodule }) => submodule).map(({ path }) => (0,repository_paths/* absolute */.ys)(after, path));
    const editsOf = ({ template }) => (template ? [template.path, ...template.library.tree.links(template.path)] : [])
        .filter((path) => edited.has(path))
        .map((path) => (0,repository_paths/* fromRoot */.tc)(after, path));
    const differs = (path) => {
        const [old, current] = trees.map((tree) => plainCopyAt(path, tree));
        if (old !== undefined && old === current && !submodules.some((submodule) => (0,repository_paths/* isAtOrBelow */.a5)(old, submodule)))
            return edited.has(old);
        const [a, b] = trees.map((tree) => tree.read(path));
        return a && b ? external_node_buffer_.Buffer.compare(a, b) !== 0 : a !== b;
    };
    // What is live came from the old source as it was then, so that both resolve alike today proves nothing.
    const hasNewSource = (path) => {
        const [old, current] = filesAt(path).map(({ component }) => component
            .chain()
            .flatMap((link) => link.addresses())
            .join("\0"));
        return current !== undefined && old !== current;
    };
    const changedAmong = (paths, known) => {
        const byBlock = new Map();
        const causesOf = ({ component }) => (0,maps/* getOrAdd */.P)(byBlock, component, () => blockCauses(component, known));
        const mayDiffer = (path) => {
            const blocks = filesAt(path).flatMap(({ component, template }) => (template ? [] : component));
            if (!blocks.some((block) => block.isUncertain() || block.varied()))
                return false;
            return new Set(blocks.map(recipeOf)).size > 1 || blocks.some((block) => known.touches(block.basis().reads));
        };
        return paths
            .filter((path) => hasNewSource(path) || differs(path) || mayDiffer(path))
            .map((path) => {
            const files = filesAt(path);
            const edits = files.flatMap(editsOf);
            const causes = [...new Set(edits.length > 0 ? edits : files.flatMap(causesOf))];
            const top = files[0]?.component.chain()[0]?.stack.file.path ?? path;
            const status = before.kind(path) !== "file" ? "added" : after.kind(path) === "file" ? "edited" : "deleted";
            return {
                path: (0,repository_paths/* fromRoot */.tc)(after, path),
                status,
                submodule: false,
                isConverted: edits.some((edit) => converted.has(edit)),
                causes: causes.length > 0 ? causes : [(0,repository_paths/* fromRoot */.tc)(after, top)],
            };
        });
    };
    // The copies come first, since a nested stack may read one.
    const isByBlock = (path) => filesAt(path).some(({ template }) => template === undefined) || (hasNewSource(path) && !differs(path));
    const [written, copied] = [[...candidates].filter(isByBlock), [...candidates].filter((path) => !isByBlock(path))];
    const withCopies = [...real, ...changedAmong(copied, new Difference(before, after, real))];
    const all = [...withCopies, ...changedAmong(written, new Difference(before, after, withCopies))];
    const counted = new Set(all.map(({ path }) => path));
    const inVain = committed.filter(({ path }) => !counted.has(path) && isOverruled((0,repository_paths/* absolute */.ys)(after, path), after));
    return new Difference(before, after, all, inVain);
}
/** What the stack in `directory` generates or, where there is none, what is committed in its place. */
function filesFrom(directory, tree) {
    const stack = tree.stackAt(directory);
    if (stack === undefined)
        return generated_changes_filesBelow(`${directory}/${config_files/* STACK_DIRECTORY */.tX}`, tree);
    return (0,component/* withNested */.g6)(stack).flatMap(({ components }) => components.flatMap((component) => tree.filesOf(component)));
}
function generated_changes_filesBelow(directory, tree) {
    return (tree.list(directory) ?? []).flatMap(({ name, kind }) => kind === "directory" ? generated_changes_filesBelow(`${directory}/${name}`, tree) : `${directory}/${name}`);
}
/** The file of the repository that `path` copies, if git's word on that file holds for the copy. */
function plainCopyAt(path, tree) {
    const template = tree.generated(path)?.template;
    return template?.library.tree === tree.base && tree.base.links(template.path).length === 0
        ? template.path
        : undefined;
}
/** A committed copy of a generated file, which says something else than its stack does. */
function isOverruled(path, tree) {
    const [committed, generated] = [tree.base.read(path), tree.read(path)].map((bytes) => bytes && new TextDecoder().decode(bytes).replace(/^#.*$|\s/gm, ""));
    return committed !== undefined && committed !== generated;
}
function blockCauses(component, known) {
    const files = new Set(component.chain().flatMap(({ stack }) => stack.file.files));
    return pathsAmong([component.basis().reads, { ...footprint/* NO_READS */.mE, files }], known);
}
function pathsAmong(reads, difference) {
    return difference.hits(reads.map((each) => ({ area: (0,footprint/* areaOfReads */.AI)(each), via: [] }))).map(({ path }) => path);
}
/** Two blocks with the same recipe give the same result, whatever the commands and variables in them come to. */
function recipeOf(component) {
    const { own, shared } = component.basis();
    return JSON.stringify([own, shared.map(diagnostics/* sourceOf */.vz)]);
}
/**
 * For a block that one branch added or edited: what it rests on that the other branch changed. The other branch's
 * own expansion cannot show that, since it lacks the block.
 */
function changesBeneath(component, other) {
    if (component === undefined)
        return [];
    const [before, after] = [other.before.tree, other.after.tree];
    const old = before.componentAt(component.directory);
    const { reads, shared } = component.basis();
    const read = pathsAmong([reads], other.difference);
    const rewritten = shared.filter(({ file, start, end }) => {
        if (!other.difference.touches({ ...footprint/* NO_READS */.mE, files: new Set([file.path]) }))
            return false;
        // With the next character, so that `n = 1` is not found in `n = 12`.
        const text = file.text.slice(start, end + 1);
        const count = (tree) => new TextDecoder().decode(tree.read(file.path)).replaceAll("\r\n", "\n").split(text).length;
        return count(after) < count(before);
    });
    const paths = [...read, ...rewritten.map(({ file }) => (0,repository_paths/* fromRoot */.tc)(after, file.path))];
    return paths.length > 0 && old && recipeOf(old) === recipeOf(component) ? [] : paths;
}


/***/ }),

/***/ 90614:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   QV: () => (/* binding */ configurationOf),
/* harmony export */   VN: () => (/* binding */ blockOf),
/* harmony export */   bQ: () => (/* binding */ lineageOf),
/* harmony export */   gV: () => (/* binding */ stageOf)
/* harmony export */ });
/* harmony import */ var _terraform_module_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76701);
/* harmony import */ var _terragrunt_parse_config_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22525);
/* harmony import */ var _text_maps_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85303);
/* harmony import */ var _comparison_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46062);
/* harmony import */ var _states_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98089);
/* harmony import */ var _template_doubts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69801);






/** Pairs units by label, then by directory and workspace, then by state. `changed` holds the labels that may differ. */
function lineageOf(comparison, changed) {
    const { before, after } = comparison;
    const earlier = new Set([...before.units.values()].filter((unit) => !(0,_comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .isIdleParent */ .r4)(unit, before, after) && !(0,_template_doubts_js__WEBPACK_IMPORTED_MODULE_4__/* .wasAlwaysTemplate */ .FS)(unit, comparison)));
    const later = new Set([...after.units.values()].filter((unit) => !(0,_comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .isIdle */ .xB)(unit, after, before)));
    const predecessors = new Map();
    const pair = (unit, old) => {
        if (!old || !earlier.delete(old))
            return;
        later.delete(unit);
        predecessors.set(unit.ref.label, old);
    };
    for (const unit of later)
        if (changed.has(unit.ref.label))
            pair(unit, movedFrom(unit, comparison));
    const address = (unit) => (0,_states_js__WEBPACK_IMPORTED_MODULE_3__/* .stateOf */ .L4)(unit).address;
    // Where stages share a directory, one that goes and another that comes are not one unit.
    const places = new Map();
    for (const old of before.units.values())
        (0,_text_maps_js__WEBPACK_IMPORTED_MODULE_5__/* .append */ .B)(places, placeOf(old), old);
    const stage = (unit) => ((places.get(placeOf(unit))?.length ?? 0) > 1 ? stageOf(unit) : placeOf(unit));
    const keys = [({ ref }) => ref.label, (unit) => `${placeOf(unit)}\0${address(unit)}`, stage, address];
    for (const keyOf of keys) {
        const candidates = new Map();
        for (const old of earlier)
            (0,_text_maps_js__WEBPACK_IMPORTED_MODULE_5__/* .append */ .B)(candidates, keyOf(old), old);
        candidates.delete(undefined);
        if (candidates.size > 0)
            for (const unit of later)
                pair(unit, candidates.get(keyOf(unit))?.shift());
    }
    // A broken stack has not lost its units.
    const broken = after.stacks.faults().map(({ stack }) => stack.file.directory);
    const isLost = ({ component }) => broken.includes(component?.chain()[0]?.stack.file.directory ?? "");
    const left = [...earlier].filter((unit) => !isLost(unit));
    const isTurned = (unit) => (0,_template_doubts_js__WEBPACK_IMPORTED_MODULE_4__/* .templateMadeOf */ .Rp)(unit, after) !== undefined;
    return { predecessors, ended: left.filter((unit) => !isTurned(unit)), turned: left.filter(isTurned) };
}
/**
 * The unit that moved here whole, with its state and its files. That outranks a label, so that two units can trade
 * names. Two that trade only their keys have not moved, and nor has one whose arrival leaves a state without a unit.
 */
function movedFrom(unit, { before, after }) {
    const { address } = (0,_states_js__WEBPACK_IMPORTED_MODULE_3__/* .stateOf */ .L4)(unit);
    const namesake = before.units.get(unit.ref.label);
    if (namesake && (0,_states_js__WEBPACK_IMPORTED_MODULE_3__/* .stateOf */ .L4)(namesake).address === address)
        return undefined;
    if (namesake && (0,_states_js__WEBPACK_IMPORTED_MODULE_3__/* .usersOf */ .ev)((0,_states_js__WEBPACK_IMPORTED_MODULE_3__/* .stateOf */ .L4)(namesake).address, after).length === 0)
        return undefined;
    return (0,_states_js__WEBPACK_IMPORTED_MODULE_3__/* .usersOf */ .ev)(address, before).find((old) => {
        const stayed = after.units.get(old.ref.label);
        if (stayed ? (0,_states_js__WEBPACK_IMPORTED_MODULE_3__/* .stateOf */ .L4)(stayed).address === address : !namesake)
            return false;
        return configurationOf(old, before) === configurationOf(unit, after);
    });
}
function placeOf({ ref }) {
    return `${ref.dir}\0${(ref.kind === "plain" && ref.workspace) || "default"}`;
}
/** A unit's place, with all else in its entry that may locate its state. */
function stageOf(unit) {
    const { ref } = unit;
    return JSON.stringify([placeOf(unit), ref.kind === "plain" && [ref.backendConfig, ref.env]]);
}
/** The block that generates a unit, whatever its path. */
function blockOf({ component, directory }) {
    const chain = component?.chain() ?? [];
    const names = chain.map(({ kind, name }) => `${kind} ${name}`);
    return component && JSON.stringify([chain[0]?.stack.file.path, names, directory.slice(component.directory.length)]);
}
/** The text of a unit's own code, and its values. */
function configurationOf({ configPath, directory }, { tree }) {
    const paths = [
        configPath ?? [],
        `${directory}/${_terragrunt_parse_config_files_js__WEBPACK_IMPORTED_MODULE_1__/* .VALUES_FILE */ .Yc}`,
        (0,_terraform_module_files_js__WEBPACK_IMPORTED_MODULE_0__/* .moduleFileNames */ .No)(tree, directory).map((name) => `${directory}/${name}`),
    ].flat();
    return paths.map((path) => new TextDecoder().decode(tree.read(path))).join("\0");
}


/***/ }),

/***/ 65711:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ pathsNamed)
/* harmony export */ });
/* harmony import */ var _hcl_functions_glob_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72886);
/* harmony import */ var _tree_recording_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68283);


/** Every path that some reads name, with what their globs match and the directories that those search. */
function pathsNamed({ files, probes, listings, folders, globs }, tree) {
    const searched = new _tree_recording_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .RecordingTree */ .q(tree);
    const matched = globs.flatMap(({ directory, pattern }) => (0,_hcl_functions_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .glob */ .TI)(searched, directory, pattern) ?? []);
    return [...files, ...probes, ...listings, ...folders, ...matched, ...searched.listings, ...searched.probes];
}


/***/ }),

/***/ 24112:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ removedUnits)
});

// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(53916);
// EXTERNAL MODULE: ./packages/core/src/graph/dag.ts
var dag = __webpack_require__(29863);
// EXTERNAL MODULE: ./packages/core/src/hcl/unknowns.ts
var unknowns = __webpack_require__(17317);
// EXTERNAL MODULE: ./packages/core/src/terraform/module-files.ts
var module_files = __webpack_require__(76701);
// EXTERNAL MODULE: ./packages/core/src/text/maps.ts
var maps = __webpack_require__(85303);
// EXTERNAL MODULE: ./packages/core/src/units/environments.ts
var environments = __webpack_require__(28848);
// EXTERNAL MODULE: ./packages/core/src/hcl/diagnostics.ts
var diagnostics = __webpack_require__(66884);
// EXTERNAL MODULE: ./packages/core/src/hcl/parser.ts + 2 modules
var parser = __webpack_require__(4457);
// EXTERNAL MODULE: ./packages/core/src/hcl/syntax/tokens.ts
var tokens = __webpack_require__(98254);
// EXTERNAL MODULE: ./packages/core/src/terraform/module.ts
var terraform_module = __webpack_require__(99775);
;// CONCATENATED MODULE: ./packages/core/src/impact/declarations.ts





/** The blocks that say what is created. The others say where the state is, who signs in, and what is handed on. */
const DECIDING = new Set(["resource", "module", "data", "variable", "locals"]);
/**
 * What a unit's own files say that it creates, in a form that no reformat changes: comments, layout, order, the names
 * of files and the depth of relative paths are left out. Empty when it creates nothing, or its files cannot be read.
 */
function declarationsOf(unit, inventory) {
    const code = ownCodeOf(unit, inventory);
    if (!code)
        return new Set();
    const inputs = unit.configPath ? [`inputs ${wordsOf(code.inputs ? (0,diagnostics/* sourceOf */.vz)(code.inputs) : "{}")}`] : [];
    const blocks = code.blocks.map((block) => wordsOf((0,terraform_module/* codeOf */.$N)(block)));
    return new Set([`source ${unit.source}`, ...code.json, ...inputs, ...blocks]);
}
/** The deciding parts of a unit's own files. Undefined when it creates nothing, or they cannot be read. */
function ownCodeOf({ configPath, directory, source }, { tree }) {
    const blocks = [];
    const json = [];
    let inputs;
    for (const path of [
        configPath ?? [],
        (0,module_files/* moduleFileNames */.No)(tree, directory).map((name) => `${directory}/${name}`),
    ].flat()) {
        const text = new TextDecoder().decode(tree.read(path));
        if (path.endsWith(".json")) {
            json.push(text.replace(/\s+/g, ""));
            continue;
        }
        const body = (0,diagnostics/* orError */.M)(() => (0,parser/* parseFile */.C)(path, text));
        if (body instanceof diagnostics/* HclError */.sG)
            return undefined;
        blocks.push(...body.blocks.filter(({ type }) => DECIDING.has(type)));
        if (path === configPath)
            inputs = body.attributes.get("inputs")?.expression;
    }
    const creates = source !== undefined || blocks.some(({ type }) => type === "resource" || type === "module");
    return creates ? { blocks, inputs, json } : undefined;
}
function wordsOf(code) {
    const words = (0,tokens/* tokenize */.q)(code).flatMap(({ kind, text }) => {
        if (kind === "text")
            return text.trim().replace(/^(\.\.?\/)+/, "");
        return kind === "name" || kind === "number" ? text : [];
    });
    return JSON.stringify(words.sort());
}

// EXTERNAL MODULE: ./packages/core/src/hcl/ast.ts
var ast = __webpack_require__(27948);
;// CONCATENATED MODULE: ./packages/core/src/impact/likeness.ts


/** With another value for one of these, a unit creates something else. */
const IDENTIFYING = new Set(["name", "name_prefix", "identifier", "bucket", "source"]);
const DESCRIPTIVE = new Set(["tags", "labels"]);
function outlineOf(unit, inventory) {
    const [identity, strings] = [new Set(), new Set()];
    const inExpression = (node, path) => {
        if (node.kind === "object") {
            for (const { key, value } of node.items)
                inExpression(value, [...path, textOf(key)]);
            return;
        }
        const text = textOf(node).trim();
        if (text !== "") {
            const entry = JSON.stringify([...path, text.replace(/^(\.\.?\/)+/, "")]);
            strings.add(entry);
            if (IDENTIFYING.has(path.at(-1) ?? "") && !path.some((key) => DESCRIPTIVE.has(key)))
                identity.add(entry);
        }
        for (const child of (0,ast/* childrenOf */.LU)(node))
            inExpression(child, path);
    };
    const inBody = ({ attributes, blocks }, path) => {
        for (const { name, expression } of attributes.values())
            inExpression(expression, [...path, name]);
        for (const { type, labels, body } of blocks) {
            if (type === "resource" || type === "module")
                identity.add(JSON.stringify([type, ...labels]));
            inBody(body, [...path, type, ...labels]);
        }
    };
    const code = ownCodeOf(unit, inventory);
    if (!code)
        return { identity, strings };
    for (const part of [`source ${unit.source}`, ...code.json])
        identity.add(part);
    inBody({ attributes: new Map(), blocks: code.blocks }, []);
    if (code.inputs)
        inExpression(code.inputs, ["inputs"]);
    return { identity, strings };
}
/** Whether `later` would create the same resources under the same names, though with some other values. */
function isVariantOf(later, { identity, strings }) {
    const kept = [...strings].filter((entry) => later.strings.has(entry));
    return (identity.size > 0 && [...identity].every((part) => later.identity.has(part)) && kept.length * 2 >= strings.size);
}
function textOf(node) {
    return node.kind === "literal" && typeof node.value === "string" ? node.value : "";
}

// EXTERNAL MODULE: ./packages/core/src/impact/lineage.ts
var lineage = __webpack_require__(90614);
// EXTERNAL MODULE: ./packages/core/src/impact/state-reads.ts
var state_reads = __webpack_require__(54258);
// EXTERNAL MODULE: ./packages/core/src/impact/states.ts
var states = __webpack_require__(98089);
// EXTERNAL MODULE: ./packages/core/src/impact/unit-graphs.ts
var unit_graphs = __webpack_require__(77627);
// EXTERNAL MODULE: ./packages/core/src/impact/upstream.ts
var upstream = __webpack_require__(13850);
;// CONCATENATED MODULE: ./packages/core/src/impact/removed.ts













/** The units that have no successor. A rename that keeps its state removes nothing. */
function removedUnits(comparison, lineage, settings) {
    const { before, after } = comparison;
    const removed = lineage.ended
        .filter((unit) => !after.units.has(unit.ref.label) && !hasTwin(unit, after))
        .sort((a, b) => (a.ref.label < b.ref.label ? -1 : 1));
    if (removed.length === 0)
        return [];
    const order = (0,dag/* restrict */.xu)((0,unit_graphs/* unitGraphsOf */.D)(before).order, new Set(removed.map(({ ref }) => ref.label)));
    const renames = renamesAmong(removed, comparison, lineage, settings);
    return removed.map((unit) => {
        const { label, dir } = unit.ref;
        // While other stages stay, a dependency on the directory means them.
        const names = stagesBeside(unit, after).length > 0 ? [label].filter((name) => name !== dir) : [label, dir];
        const dependents = [...after.units.values()].filter((other) => [...other.dependsOn, ...other.readsOutputsOf].some((name) => names.includes(name)) || (0,state_reads/* readsStateOf */.ko)(other, unit));
        return {
            unit: unit.ref,
            ...(0,upstream/* stateAndReads */.Ed)(unit, before),
            excluded: isLeftOut(unit, comparison),
            renamedTo: renames.get(unit),
            preventDestroy: unit.preventDestroy,
            neededBy: [...new Set([...dependents.map(({ ref }) => ref.label), ...(0,states/* labelsSharing */.gG)(unit, after)])].sort(),
            after: (order.get(label) ?? []).toSorted(),
        };
    });
}
/** One of two labels for the same root can go, unless their states are known to differ. */
function hasTwin(unit, inventory) {
    const { address } = (0,states/* stateOf */.L4)(unit);
    const keyOf = address === undefined ? lineage/* stageOf */.gV : lineage/* placeOf */.$t;
    return stagesBeside(unit, inventory).some((other) => keyOf(other) === keyOf(unit) && (0,states/* stateOf */.L4)(other).address === address);
}
function stagesBeside({ directory }, { units }) {
    return [...units.values()].filter((other) => other.directory === directory);
}
/** A stage's directory stays for the others. It is truly gone if its state is known not to be one of theirs. */
function isLeftOut(unit, { before, after }) {
    const { configPath, directory } = unit;
    if (JSON.stringify(before.projects.values) === JSON.stringify(after.projects.values))
        return false;
    const others = stagesBeside(unit, after);
    const isTold = (each) => (0,states/* stateOf */.L4)(each).address?.includes(unknowns/* UNKNOWN_PLACEHOLDER */.Rx) === false;
    if (others.length > 0 && [unit, ...others].every(isTold))
        return false;
    return configPath ? after.tree.kind(configPath) === "file" : (0,module_files/* moduleFileNames */.No)(after.tree, directory).length > 0;
}
/** Guesses the renames that lost their state, on the strongest evidence first. Git's own guess confuses look-alikes. */
function renamesAmong(removed, { before, after }, { predecessors }, settings) {
    const oldText = onceEach((unit) => (0,lineage/* configurationOf */.QV)(unit, before));
    const newText = onceEach((unit) => (0,lineage/* configurationOf */.QV)(unit, after));
    const oldParts = onceEach((unit) => [...declarationsOf(unit, before)]);
    const newParts = onceEach((unit) => declarationsOf(unit, after));
    const oldOutline = onceEach((unit) => outlineOf(unit, before));
    const newOutline = onceEach((unit) => outlineOf(unit, after));
    const keepsName = (old, unit) => (0,posix_.basename)(old.directory) === (0,posix_.basename)(unit.directory);
    const keepsText = (old, unit) => oldText(old) === newText(unit);
    const createsAll = (old, unit) => oldParts(old).length > 0 && oldParts(old).every((part) => newParts(unit).has(part));
    const keepsBlock = (old, unit) => old.component !== undefined && (0,lineage/* blockOf */.VN)(old) === (0,lineage/* blockOf */.VN)(unit);
    // All units of one template create the same, so between two of them that says nothing.
    const isByHand = (old, unit) => !old.component || !unit.component;
    const evidence = [
        [keepsBlock],
        [keepsName, keepsText],
        [keepsName, createsAll],
        [keepsText],
        [isByHand, createsAll],
        [keepsName, (old, unit) => Boolean(old.source) && old.source === unit.source],
    ];
    const unpaired = new Set([...after.units.values()].filter(({ ref }) => !before.units.has(ref.label) && !predecessors.has(ref.label)));
    const renames = new Map();
    // Look-alikes in dev and prod that are renamed together have not traded environments.
    const staysIn = (old, unit) => (0,environments/* environmentOf */.p)(old.ref.label, settings) === (0,environments/* environmentOf */.p)(unit.ref.label, settings);
    const passes = evidence.flatMap((tests) => (settings.environments ? [[...tests, staysIn], tests] : [tests]));
    // A rename out of an environment is an error that no command clears, which is too much for the weakest evidence.
    passes.push([isByHand, staysIn, (old, unit) => isVariantOf(newOutline(unit), oldOutline(old))]);
    for (const tests of passes) {
        for (const old of removed.filter((unit) => !renames.has(unit))) {
            const isOtherStage = (unit) => unit.directory === old.directory && valuesOf(unit, after) !== valuesOf(old, before);
            const match = [...unpaired].find((unit) => tests.every((holds) => holds(old, unit)) && !isOtherStage(unit));
            if (match && unpaired.delete(match))
                renames.set(old, match.ref.label);
        }
    }
    return renames;
}
function onceEach(find) {
    const found = new Map();
    return (unit) => (0,maps/* getOrAdd */.P)(found, unit, () => find(unit));
}
/** Stages share their code, so only what their entries give them tells one from another. */
function valuesOf({ ref, directory }, { tree }) {
    if (ref.kind !== "plain")
        return "";
    const texts = ref.varFiles.map((file) => new TextDecoder().decode(tree.read((0,posix_.resolve)(directory, file))));
    return JSON.stringify([texts, ref.env]);
}


/***/ }),

/***/ 54258:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A2: () => (/* binding */ mayBeOneState),
/* harmony export */   IR: () => (/* binding */ stateReadsIn),
/* harmony export */   ko: () => (/* binding */ readsStateOf),
/* harmony export */   ld: () => (/* binding */ readsUnnamedState)
/* harmony export */ });
/* harmony import */ var _stored_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48883);
/* harmony import */ var _text_maps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85303);
/* harmony import */ var _states_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98089);



const STAND_IN = /\$\{[^}]*\}/;
/** What `unitState` adds to an address that it can only guess at. */
const SCOPE = /(?<=\}\S*(?: at \S+)?) (?:as|for) .*| with \$\{.*/;
/** The last part, which names the state, is unknown as a whole. It could be any state at all. */
const UNNAMED = /[ /]\$\{[^}]*\}(\/default\.tfstate)?( at \S+)?$/;
const known = new WeakMap();
function stateReadsIn(inventory) {
    return (0,_text_maps_js__WEBPACK_IMPORTED_MODULE_2__/* .getOrAdd */ .P)(known, inventory, () => findStateReads(inventory));
}
function findStateReads(inventory) {
    const fitting = new Map();
    const readsOf = (unit) => {
        const addresses = unit.remoteStates().flatMap(({ address }) => address ?? []);
        const found = addresses.map((address) => (0,_text_maps_js__WEBPACK_IMPORTED_MODULE_2__/* .getOrAdd */ .P)(fitting, address, () => unitsAt(address, inventory))
            .filter((other) => other !== unit)
            .map(({ ref }) => ref.label));
        const outside = new Set(addresses.filter((address) => fitting.get(address)?.length === 0 && !UNNAMED.test(address)));
        return {
            certain: found.filter(({ length }) => length === 1).flat(),
            possible: found.flat(),
            outside: [...outside].sort().map(_stored_state_js__WEBPACK_IMPORTED_MODULE_0__/* .stateRef */ .dZ),
        };
    };
    return new Map(Array.from(inventory.units, ([label, unit]) => [label, readsOf(unit)]));
}
/** Whether it reads a state that could be any unit's. */
function readsUnnamedState(unit) {
    return unit.remoteStates().some(({ address }) => address === undefined || UNNAMED.test(address));
}
/** Whether a reader names this very state. The two may be of different trees. */
function readsStateOf(reader, unit) {
    return reader.remoteStates().some(({ address }) => address !== undefined && address === (0,_states_js__WEBPACK_IMPORTED_MODULE_1__/* .stateOf */ .L4)(unit).address);
}
/** Whether what a reader names may be this state, by the same rule as makes an edge. */
function mayBeOneState(read, state) {
    return read.id === state.id || fits(read.address, state.address);
}
/** A part that only a credential or a plan gives, such as the account in a bucket's name, may be anything. */
function unitsAt(address, inventory) {
    const exact = (0,_states_js__WEBPACK_IMPORTED_MODULE_1__/* .usersOf */ .ev)(address, inventory);
    if (exact.length > 0 || UNNAMED.test(address))
        return exact;
    return [...inventory.units.values()].filter((unit) => fits(address, (0,_states_js__WEBPACK_IMPORTED_MODULE_1__/* .stateOf */ .L4)(unit).address));
}
function fits(read, address) {
    const own = address?.replace(SCOPE, "");
    return own !== undefined && !UNNAMED.test(own) && mayBeEqual(read, own);
}
/** Whether one state could have both addresses. An unknown part stays between two slashes, or every key would fit it. */
function mayBeEqual(one, other) {
    const [parts, others] = [one.split("/"), other.split("/")];
    return parts.length === others.length && parts.every((part, index) => partsFit(part, others[index] ?? ""));
}
/** With an unknown in it, a part is told only by how it starts and ends. */
function partsFit(one, other) {
    const [a, b] = [one.split(STAND_IN), other.split(STAND_IN)];
    const covers = (pieces, them, at) => pieces.length > 1 && (them.at(at) ?? "")[at === 0 ? "startsWith" : "endsWith"](pieces.at(at) ?? "");
    return one === other || [0, -1].every((at) => covers(a, b, at) || covers(b, a, at));
}


/***/ }),

/***/ 98089:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L4: () => (/* binding */ stateOf),
/* harmony export */   ev: () => (/* binding */ usersOf),
/* harmony export */   gG: () => (/* binding */ labelsSharing),
/* harmony export */   iq: () => (/* binding */ stateIds)
/* harmony export */ });
/* harmony import */ var _stored_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48883);
/* harmony import */ var _text_maps_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85303);


const states = new WeakMap();
const usersByAddress = new WeakMap();
/** A unit's state, worked out when it is first asked for. */
function stateOf(unit) {
    return (0,_text_maps_js__WEBPACK_IMPORTED_MODULE_1__/* .getOrAdd */ .P)(states, unit, () => {
        const { address, mayLast } = unit.state();
        return { address, mayLast, ref: address === undefined ? (0,_stored_state_js__WEBPACK_IMPORTED_MODULE_0__/* .stateOfLabel */ .NH)(unit.ref.label) : (0,_stored_state_js__WEBPACK_IMPORTED_MODULE_0__/* .stateRef */ .dZ)(address) };
    });
}
function stateIds({ units }) {
    return Object.fromEntries(Array.from(units, ([label, unit]) => [label, stateOf(unit).ref.id]));
}
/** The units of one tree whose state has this address. */
function usersOf(address, inventory) {
    if (address === undefined)
        return [];
    const users = (0,_text_maps_js__WEBPACK_IMPORTED_MODULE_1__/* .getOrAdd */ .P)(usersByAddress, inventory, () => {
        const index = new Map();
        for (const unit of inventory.units.values())
            (0,_text_maps_js__WEBPACK_IMPORTED_MODULE_1__/* .append */ .B)(index, stateOf(unit).ref.address, unit);
        return index;
    });
    return users.get(address) ?? [];
}
/** The sorted labels of the units that use the same state as `unit`, which may be one of them or of another tree. */
function labelsSharing(unit, inventory) {
    return usersOf(stateOf(unit).address, inventory)
        .map(({ ref }) => ref.label)
        .sort();
}


/***/ }),

/***/ 69801:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FS: () => (/* binding */ wasAlwaysTemplate),
/* harmony export */   GY: () => (/* binding */ sourceNote),
/* harmony export */   Rp: () => (/* binding */ templateMadeOf),
/* harmony export */   bi: () => (/* binding */ templateProblems)
/* harmony export */ });
/* harmony import */ var _terraform_module_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76701);
/* harmony import */ var _terragrunt_parse_config_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22525);
/* harmony import */ var _tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26768);
/* harmony import */ var _units_template_evidence_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36148);
/* harmony import */ var _states_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98089);





/** The committed folder that a unit of the earlier tree comes from, if it is still there and is now a template. */
function templateMadeOf(unit, { stacks, tree, units }) {
    if (units.has(unit.ref.label))
        return undefined;
    const stack = unit.component?.chain()[0]?.stack.file;
    const { directory } = stack ?? unit;
    if (!stack && unit.configPath === undefined)
        return stacks.isSource(directory) && (0,_terraform_module_files_js__WEBPACK_IMPORTED_MODULE_0__/* .moduleFileNames */ .No)(tree.base, directory).length > 0 ? directory : undefined;
    const remains = stack ? tree.base.kind(stack.path) : (0,_terragrunt_parse_config_files_js__WEBPACK_IMPORTED_MODULE_1__/* .configFileIn */ .kU)(tree.base, directory);
    return remains && stacks.isTemplate(directory) ? directory : undefined;
}
/** For a unit of the earlier tree: a template that only looked like a unit until a stack used it, and cannot be live. */
function wasAlwaysTemplate(unit, { before, after }) {
    if (templateMadeOf(unit, after) === undefined)
        return false;
    if (unit.configPath !== undefined && (0,_units_template_evidence_js__WEBPACK_IMPORTED_MODULE_3__/* .lacksValues */ .Ft)(before.tree, unit.configPath))
        return true;
    return !(0,_states_js__WEBPACK_IMPORTED_MODULE_4__/* .stateOf */ .L4)(unit).mayLast || (unit.errors.length > 0 && after.stacks.isInCatalog(unit.directory));
}
/** `turned` are the units that have become templates, and `accounted` the changed paths that some unit reads. */
function templateProblems({ after, difference }, turned, accounted) {
    const { tree, stacks, projects } = after;
    const problems = new Map();
    const add = (directory, what, risk) => {
        if (directory === undefined || problems.has(directory))
            return;
        const dir = (0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .fromRoot */ .tc)(tree, directory);
        const files = (tree.base.list(directory) ?? []).filter(({ name }) => /^terragrunt\.(stack\.)?hcl/.test(name));
        if (after.isExcluded(dir) || files.some(({ name }) => after.isExcluded(`${dir}/${name}`)))
            return;
        const why = stacks.isSource(directory)
            ? "A stack's block names it as its source, or it needs values that only a block gives."
            : "No block uses it, but it lies in a folder from which a stack takes templates.";
        const summary = `${dir} ${what}`;
        const fix = `If it is deployed where it lies, list it under terragrunt.units in ${projects.name}. If it is only a template, list it under terragrunt.exclude: stacks can still use it.`;
        problems.set(directory, { summary, message: `${summary}. ${why} ${risk}\n${fix}` });
    };
    for (const unit of turned)
        add(templateMadeOf(unit, after), "is deployed from the base branch and would become a template", "Nothing would plan it any more.");
    const isIgnored = (0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .subtreeMatcher */ .l0)(projects.values.gate_ignore);
    for (const { path, causes } of difference.paths) {
        if (causes || accounted.has(path) || isIgnored(path) || path.endsWith(".md"))
            continue;
        add(stacks.guessedTemplateAt((0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .absolute */ .ys)(tree, path)), "may be a unit or a template", "Nothing plans this change.");
    }
    return [...problems.values()];
}
/** For a generated unit: a word on the changed source that it copies, if that could be deployed where it lies too. */
function sourceNote({ component }, paths, after) {
    const { tree, stacks } = after;
    const source = component?.source;
    if (source?.library.tree !== tree.base || !stacks.isSource(source.path) || stacks.isInCatalog(source.path))
        return undefined;
    const [dir, configPath] = [(0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .fromRoot */ .tc)(tree, source.path), (0,_terragrunt_parse_config_files_js__WEBPACK_IMPORTED_MODULE_1__/* .configFileIn */ .kU)(tree.base, source.path)];
    if (configPath === undefined || !paths.some((path) => path.startsWith(`${dir}/`)))
        return undefined;
    if (after.isExcluded((0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .fromRoot */ .tc)(tree, configPath)) || (0,_units_template_evidence_js__WEBPACK_IMPORTED_MODULE_3__/* .lacksValues */ .Ft)(tree.base, configPath))
        return undefined;
    return `${dir} is taken for a template and is not planned itself: if it is deployed, list it under terragrunt.units`;
}


/***/ }),

/***/ 77627:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ unitGraphsOf)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _graph_dag_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29863);
/* harmony import */ var _text_maps_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85303);
/* harmony import */ var _state_reads_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54258);




const graphs = new WeakMap();
function unitGraphsOf(inventory) {
    return (0,_text_maps_js__WEBPACK_IMPORTED_MODULE_3__/* .getOrAdd */ .P)(graphs, inventory, () => buildGraphs(inventory));
}
function buildGraphs(inventory) {
    const { units } = inventory;
    const stateReads = (0,_state_reads_js__WEBPACK_IMPORTED_MODULE_2__/* .stateReadsIn */ .IR)(inventory);
    const inDirectory = new Map();
    for (const { ref } of units.values())
        (0,_text_maps_js__WEBPACK_IMPORTED_MODULE_3__/* .append */ .B)(inDirectory, ref.dir, ref.label);
    const named = (name) => {
        // The unit's own string is found in a Map much sooner than an equal one.
        const label = units.get(name)?.ref.label;
        return label === undefined ? (inDirectory.get((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.normalize)(name).replace(/\/$/, "")) ?? []) : [label];
    };
    const graphOf = (namesIn) => new Map([...units].map(([label, unit]) => [label, namesIn(unit).flatMap(named)]));
    const firm = (0,_graph_dag_js__WEBPACK_IMPORTED_MODULE_1__/* .withEdgesOffCycles */ .FQ)(graphOf(({ dependsOn }) => dependsOn), graphOf(({ ref }) => stateReads.get(ref.label)?.certain ?? []));
    return {
        // These go in last, since a unit may read a shared file for its locals alone.
        order: (0,_graph_dag_js__WEBPACK_IMPORTED_MODULE_1__/* .withEdgesOffCycles */ .FQ)(firm, graphOf(({ readsOutputsOf }) => readsOutputsOf)),
        influence: graphOf(({ ref, dependsOn, readsOutputsOf }) => [
            ...dependsOn,
            ...readsOutputsOf,
            ...(stateReads.get(ref.label)?.possible ?? []),
        ]),
        named,
    };
}


/***/ }),

/***/ 13850:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ed: () => (/* binding */ stateAndReads),
/* harmony export */   Fw: () => (/* binding */ upstreamOf),
/* harmony export */   Sq: () => (/* binding */ withUpstream)
/* harmony export */ });
/* harmony import */ var _graph_dag_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29863);
/* harmony import */ var _text_maps_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85303);
/* harmony import */ var _states_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98089);
/* harmony import */ var _unit_graphs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77627);




/** Enough to say why. Without a limit, a long chain of changed units would cost the square of its length. */
const MAX_INHERITED = 20;
/** The units that a unit depends on directly, or whose outputs it reads in any way. */
function upstreamOf(unit, inventory) {
    const named = (0,_unit_graphs_js__WEBPACK_IMPORTED_MODULE_2__/* .unitGraphsOf */ .D)(inventory).influence.get(unit.ref.label) ?? [];
    return named.flatMap((label) => inventory.units.get(label) ?? []).filter((other) => other !== unit);
}
function stateAndReads(unit, inventory) {
    const reads = new Set(upstreamOf(unit, inventory).map((other) => (0,_states_js__WEBPACK_IMPORTED_MODULE_1__/* .stateOf */ .L4)(other).ref.id));
    return { state: (0,_states_js__WEBPACK_IMPORTED_MODULE_1__/* .stateOf */ .L4)(unit).ref, reads: [...reads].sort() };
}
/** For each of `labels`, its own findings and some of those of the units upstream of it, at any depth, in any tree. */
function withUpstream(labels, inventories, findingsOf) {
    const graph = new Map();
    const reached = new Set(labels);
    for (const label of reached) {
        const upstream = inventories.flatMap((inventory) => {
            const unit = inventory.units.get(label);
            return unit ? upstreamOf(unit, inventory).map(({ ref }) => ref.label) : [];
        });
        graph.set(label, upstream);
        for (const next of upstream)
            reached.add(next);
    }
    const dependents = (0,_graph_dag_js__WEBPACK_IMPORTED_MODULE_0__/* .reverse */ .BE)(graph);
    const own = new Map([...reached].sort().map((label) => [label, findingsOf(label)]));
    const inherited = new Map();
    for (const [source, findings] of own) {
        for (const finding of findings) {
            const below = [...(dependents.get(source) ?? [])];
            for (const label of below) {
                const known = (0,_text_maps_js__WEBPACK_IMPORTED_MODULE_3__/* .getOrAdd */ .P)(inherited, label, () => new Set());
                if (known.has(finding) || known.size >= MAX_INHERITED)
                    continue;
                known.add(finding);
                below.push(...(dependents.get(label) ?? []));
            }
        }
    }
    return (label) => [...new Set([...(own.get(label) ?? []), ...(inherited.get(label) ?? [])])].sort();
}


/***/ }),

/***/ 48883:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NH: () => (/* binding */ stateOfLabel),
/* harmony export */   dZ: () => (/* binding */ stateRef)
/* harmony export */ });
/* unused harmony export stateRefSchema */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30629);


const stateRefSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    /** A digest of the whole address. Two units are one exactly when this is equal. */
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** For people, such as `s3 acme-state/prod/db`. It is redacted before it is stored. */
    address: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
});
function stateRef(address) {
    return { id: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(address).digest("hex").slice(0, 20), address };
}
/** Stands in where no address is known: in what version 1 stored, and for a backend that discovery cannot read. */
function stateOfLabel(label) {
    return stateRef(`unit ${label}`);
}


/***/ }),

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


/***/ }),

/***/ 28848:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ environmentOf)
/* harmony export */ });
/* harmony import */ var _tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26768);

/** A run asks about each of thousands of units many times, so an environment's globs are compiled once. */
const matchers = new WeakMap();
/** The first environment whose `units` match the label. Undefined for a unit in none. */
function environmentOf(label, { environments = [] }) {
    return environments.find((environment) => {
        const matches = matchers.get(environment) ?? (0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .subtreeMatcher */ .l0)(environment.units);
        matchers.set(environment, matches);
        return matches(label);
    });
}


/***/ }),

/***/ 13148:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ spelledAs)
/* harmony export */ });
/** What `extra_env` adds to an environment. GitHub keeps a variable's name in capitals, whatever it was given. */
function spelledAs(names, env) {
    return Object.fromEntries((names ?? []).flatMap((name) => {
        const value = env[name.toUpperCase()];
        return env[name] === undefined && value !== undefined ? [[name, value]] : [];
    }));
}


/***/ }),

/***/ 4028:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o8: () => (/* binding */ inventoryOf),
  wx: () => (/* binding */ invocationIn),
  dB: () => (/* binding */ liveStacksOf),
  O1: () => (/* binding */ takeInventory)
});

// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(53916);
// EXTERNAL MODULE: ./packages/core/src/terraform/module-files.ts
var module_files = __webpack_require__(76701);
// EXTERNAL MODULE: ./packages/core/src/hcl/symbols.ts
var symbols = __webpack_require__(78037);
// EXTERNAL MODULE: ./packages/core/src/text/maps.ts
var maps = __webpack_require__(85303);
// EXTERNAL MODULE: ./packages/core/src/text/paths.ts
var text_paths = __webpack_require__(56174);
// EXTERNAL MODULE: ./packages/core/src/terraform/scripts/mentions.ts
var mentions = __webpack_require__(44985);
;// CONCATENATED MODULE: ./packages/core/src/terraform/scripts/commands.ts





const REACHES = ["nothing", "folders", "anything"];
const OPENS_NO_FILE = /^(|:|\[|\[\[|cd|date|echo|exit|export|false|fi|mkdir|printf|pwd|set|sleep|test|touch|true)$/;
const CHECKS_CODE = /^(tflint|(tofu|terraform) (fmt|validate|version))( |$)/;
const SHELL = /^(ba|da|z)?sh$/;
const SYSTEM_FOLDER = /^\/(usr\/)?bin\//;
const BEFORE_THE_PROGRAM = /^\s*((if|then|elif|else|!|\w+=\S*)(\s+|$))*/;
const SCRIPT_NAME = /(^|\/)[^./]+$|\.(sh|bash|zsh|py|[cm]?[jt]s|rb|pl|ps1|mk)$/;
const ASKS_FOR_THE_COMMIT = /\bgit\b.*\b(rev-parse(?! --show-toplevel)|rev-list|describe|log|diff|show|ls-\w+)( |$)|GITHUB_SHA/m;
function widest(reaches) {
    return REACHES.findLast((reach) => reaches.includes(reach)) ?? "nothing";
}
/** Reads the commands of one tree, and each script once. */
class CommandReader {
    #tree;
    #scripts = new Map();
    constructor(tree) {
        this.#tree = tree;
    }
    /** `argv` may have gaps. It runs in one of `bases`. */
    read(argv, bases) {
        const words = argv.flatMap((arg) => (0,mentions/* pathWordsIn */._c)(arg, this.#tree.root));
        const scripts = new Set(this.#scriptsAmong(words, bases));
        for (const path of scripts) {
            for (const inner of this.#scriptsAmong(this.#script(path).words, [(0,posix_.dirname)(path), ...bases]))
                scripts.add(inner);
        }
        const texts = [argv.join(" "), ...Array.from(scripts, (path) => this.#script(path).text)];
        const reach = this.#reachOf(argv, bases);
        return {
            reach,
            writes: reach === "anything" || texts.some((text) => />(?!&\d)|\b(touch|mkdir)\b/.test(text)),
            words,
            scripts: new Map(Array.from(scripts, (path) => [path, this.#script(path).words])),
            readsInputs: texts.some((text) => /TF_VAR|\bvariable\b/.test(text)),
            readsCommit: texts.some((text) => ASKS_FOR_THE_COMMIT.test(text)),
        };
    }
    #reachOf([first = "", ...rest], bases) {
        const program = first.replace(SYSTEM_FOLDER, "");
        const isShell = SHELL.test(program);
        const [operand = "", text] = rest;
        if (isShell && /^-\w*c$/.test(operand) && text !== undefined)
            return reachOfShellText(text);
        if (!isShell && !program.includes("/"))
            return reachOfLine([program, ...rest].join(" "));
        const named = isShell ? operand : first;
        const scripts = named.includes(symbols/* GAP */.Rd) ? [] : this.#scriptsAmong([named], bases);
        const reaches = scripts.map((path) => {
            const { text: script } = this.#script(path);
            return isShell || /^#!.*[/ ](ba|da|z)?sh\b/.test(script) ? reachOfShellText(script) : "anything";
        });
        return scripts.length > 0 ? widest(reaches) : "anything";
    }
    /** After a variable, as in `$DIR/lib.sh`, a path may start from any base or from the root. */
    #scriptsAmong(words, bases) {
        const tree = this.#tree;
        return words.flatMap((word) => {
            const known = word.slice(word.lastIndexOf(symbols/* GAP */.Rd) + 1);
            if (!SCRIPT_NAME.test((0,posix_.basename)(known)))
                return [];
            const relative = [...bases, tree.root].map((base) => (0,text_paths/* resolveFrom */.dx)(base, known.replace(/^\/+/, "") || "."));
            const paths = known.startsWith(`${tree.root}/`) ? [(0,text_paths/* resolveFrom */.dx)("/", known)] : relative;
            return paths.filter((path) => tree.covers(path) && tree.kind(path) === "file");
        });
    }
    #script(path) {
        return (0,maps/* getOrAdd */.P)(this.#scripts, path, () => {
            const content = new TextDecoder().decode(this.#tree.read(path));
            const text = content.includes(symbols/* GAP */.Rd) ? "" : content.replace(/^[ \t]*#(?!!).*$/gm, "");
            return { text, words: (0,mentions/* pathWordsIn */._c)(text, this.#tree.root) };
        });
    }
}
/** It cuts at more places than a shell would, even inside quotes, which can only make a text look worse. */
function reachOfShellText(text) {
    if (text === "" || /\$\(|`|</.test(text))
        return "anything";
    const lines = text.replace(/^[ \t]*#.*$|\d?>&\d/gm, "").split(/[\n;&|]+/);
    return widest(lines.map((line) => reachOfLine(line.replace(BEFORE_THE_PROGRAM, "").trim())));
}
function reachOfLine(line) {
    if (OPENS_NO_FILE.test(line.split(/\s/, 1)[0] ?? ""))
        return "nothing";
    return CHECKS_CODE.test(line) ? "folders" : "anything";
}

// EXTERNAL MODULE: ./packages/core/src/terragrunt/discover/discover.ts + 6 modules
var discover = __webpack_require__(44425);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/config-files.ts
var config_files = __webpack_require__(22525);
// EXTERNAL MODULE: ./packages/core/src/text/pairs.ts
var pairs = __webpack_require__(79463);
// EXTERNAL MODULE: ./packages/core/src/tree/repository-paths.ts
var repository_paths = __webpack_require__(26768);
// EXTERNAL MODULE: ./packages/core/src/units/extra-env.ts
var units_extra_env = __webpack_require__(13148);
// EXTERNAL MODULE: ./packages/core/src/units/footprint.ts
var units_footprint = __webpack_require__(3839);
;// CONCATENATED MODULE: ./packages/core/src/units/generated-units.ts



function withCatalogs(ref, component) {
    const pins = component.chain().flatMap(({ source }) => Object.entries(source.library.pin ?? {}));
    return ref.kind === "terragrunt" && pins.length > 0 ? { ...ref, catalogs: Object.fromEntries(pins) } : ref;
}
/** Adds to the definition of a generated unit the block and the template that it comes from. */
function originAdder(tree) {
    const { base } = tree;
    const areas = new Map();
    return (definition) => {
        const component = tree.componentAt(definition.directory);
        const template = tree.templateAt(definition.directory);
        if (!component || !template)
            return definition;
        const replaced = component.writtenNames().map((name) => `${component.source.path}/${name}`);
        const templateArea = () => ({
            ...(0,units_footprint/* areaBelow */.x6)(base, template.path, (directory) => (0,config_files/* configFileIn */.kU)(base, directory) !== undefined),
            kind: "template",
            isInert: (path) => replaced.includes(path),
        });
        const own = template.library.tree === base ? [(0,maps/* getOrAdd */.P)(areas, [template.path, ...replaced].join("\0"), templateArea)] : [];
        const decrypted = component.isUncertain() ? component.basis().decrypted : [];
        return {
            ...definition,
            ref: withCatalogs(definition.ref, component),
            component,
            reads: [...definition.reads, ...component.chain().flatMap((link) => link.varied()?.reads ?? [])],
            areas: [...definition.areas, ...own],
            decrypted: new Set([...definition.decrypted, ...decrypted]),
        };
    };
}

// EXTERNAL MODULE: ./node_modules/.pnpm/picomatch@4.0.7/node_modules/picomatch/index.js
var picomatch = __webpack_require__(45496);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
// EXTERNAL MODULE: ./packages/core/src/units/projects-schema.ts + 1 modules
var projects_schema = __webpack_require__(74640);
;// CONCATENATED MODULE: ./packages/core/src/units/listed-projects.ts







const TOOL_CACHES = new Set([".terraform", ".terragrunt-cache"]);
/** A project for each directory and workspace of each entry. No glob matches a directory that `isLeftOut`. */
function expandProjects(entries, isLeftOut, context) {
    const named = new Set(entries.map(({ dir }) => dir));
    const projects = entries.flatMap((project, entry) => {
        const directories = isGlob(project.dir, context.tree)
            ? matchesOf(project.dir, context).filter(({ dir }) => !named.has(dir) && !isLeftOut(dir))
            : [{ dir: project.dir, mayBeModule: false }];
        return directories.flatMap(({ dir, mayBeModule }) => (project.workspaces ?? [project.workspace ?? (project.env?.TF_WORKSPACE || undefined)]).map((workspace) => ({
            ...projectAt(project, dir, workspace),
            entry,
            mayBeModule,
        })));
    });
    // The label of an entry with `workspaces` stands for all its units, as its directory does.
    const grouped = new Map();
    for (const { ref, entry } of projects.filter(({ entry }) => entries[entry]?.workspaces)) {
        const label = (0,projects_schema/* fillIn */.pz)(entries[entry]?.label ?? "", ref.dir);
        if (label !== ref.dir)
            (0,maps/* append */.B)(grouped, label, ref.label);
    }
    for (const { ref } of projects)
        grouped.delete(ref.label);
    return projects.map((project) => ({
        ...project,
        dependsOn: project.dependsOn.flatMap((name) => grouped.get(name) ?? name),
    }));
}
/** A directory may really have a name such as `[old]`. */
function isGlob(dir, tree) {
    return tree.kind((0,repository_paths/* absolute */.ys)(tree, dir)) !== "directory" && picomatch_default().scan(dir).isGlob;
}
/** `top`, and every directory below it but the tools' own. Parents come first. */
function directoriesFrom(top, tree) {
    const directories = [top];
    for (const directory of directories) {
        for (const { name, kind } of tree.list(directory) ?? []) {
            if (kind === "directory" && !TOOL_CACHES.has(name))
                directories.push(`${directory}/${name}`);
        }
    }
    return directories;
}
function matchesOf(glob, { tree, modules }) {
    const matches = picomatch_default()(glob);
    const found = new Set(directoriesFrom((0,repository_paths/* absolute */.ys)(tree, picomatch_default().scan(glob).base || "."), tree)
        .filter((directory) => matches((0,repository_paths/* fromRoot */.tc)(tree, directory)))
        .filter((directory) => (0,module_files/* moduleFileNames */.No)(tree, directory).length > 0 && !(0,config_files/* configFileIn */.kU)(tree, directory)));
    const isBelowMatch = (directory) => directory !== tree.root && (found.has((0,posix_.dirname)(directory)) || isBelowMatch((0,posix_.dirname)(directory)));
    return [...found].flatMap((directory) => {
        const files = modules.filesIn(directory);
        const mayBeModule = (0,module_files/* backendOf */.EC)(files) === undefined && !files.some(({ error }) => error);
        return mayBeModule && isBelowMatch(directory) ? [] : { dir: (0,repository_paths/* fromRoot */.tc)(tree, directory), mayBeModule };
    });
}
function projectAt(entry, dir, workspace) {
    const fill = (template) => (0,projects_schema/* fillIn */.pz)(template, dir, workspace);
    const label = (0,projects_schema/* labelOf */.Wy)(entry, dir, workspace);
    // `init` must not get a workspace that is yet to be made, so TF_WORKSPACE has become the unit's own.
    const { TF_WORKSPACE: _, ...variables } = entry.env ?? {};
    const env = Object.entries(variables)
        .sort(([a], [b]) => (a < b ? -1 : 1))
        .map(([name, value]) => [name, fill(value)]);
    const isOneOfMany = dir !== entry.dir || entry.workspaces !== undefined;
    const isItself = (name) => name === label || (name === dir && dir !== entry.dir);
    return {
        ref: {
            kind: "plain",
            label,
            dir,
            workspace,
            varFiles: entry.varFiles.map(fill),
            backendConfig: entry.backendConfig?.map(fill),
            env: env.length > 0 ? Object.fromEntries(env) : undefined,
            tool: entry.tool,
        },
        dependsOn: entry.dependsOn.map(fill).filter((name) => !(isOneOfMany && isItself(name))),
        watch: (entry.watch ?? []).map(fill),
    };
}

// EXTERNAL MODULE: ./packages/core/src/units/live-stacks.ts
var live_stacks = __webpack_require__(41512);
// EXTERNAL MODULE: ./packages/core/src/units/module-reads.ts + 1 modules
var module_reads = __webpack_require__(4404);
// EXTERNAL MODULE: ./packages/core/src/units/output-names.ts
var output_names = __webpack_require__(86438);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./packages/core/src/tree/recording-tree.ts
var recording_tree = __webpack_require__(68283);
// EXTERNAL MODULE: ./packages/core/src/terraform/init-arguments.ts
var init_arguments = __webpack_require__(75212);
// EXTERNAL MODULE: ./packages/core/src/units/unit-definition.ts
var unit_definition = __webpack_require__(86784);
;// CONCATENATED MODULE: ./packages/core/src/units/stage-files.ts







/** The var and backend files that a project's entry names. */
function filesListedBy({ dir, varFiles, backendConfig = [], env = {} }, tree) {
    const paths = [...varFiles, ...backendConfig.filter((value) => !value.includes("=")), ...(0,init_arguments/* pathsInEnvironment */.LN)(env)];
    return paths.map((path) => (0,posix_.resolve)((0,repository_paths/* absolute */.ys)(tree, dir), path));
}
/**
 * Tells the files of a directory that belong only to the stages that list them, and so not to all who stand there.
 * A file that this tree lacks is judged by the tree that has it, so that adding a stage selects no other.
 */
function stageFileMatcher(stages, tree) {
    const listed = new Set(stages.flatMap((ref) => filesListedBy(ref, tree)));
    if (listed.size === 0)
        return undefined;
    const homes = new Set(stages.map(({ dir }) => (0,repository_paths/* realPath */.Ye)(tree, (0,repository_paths/* absolute */.ys)(tree, dir))));
    const isLoaded = (path) => (0,module_files/* isCodeFile */.KJ)(path) ||
        (0,posix_.basename)(path) === ".terraform.lock.hcl" ||
        (homes.has((0,posix_.dirname)(path)) && unit_definition/* AUTOMATIC_VAR_FILES */.i.some((pattern) => pattern.test((0,posix_.basename)(path))));
    return (path) => (listed.has(path) || tree.kind(path) === undefined) && !isLoaded(path);
}
/** What one glob of `watch` covers. It starts at the project's directory, or with a leading slash at the root. */
function watchedArea(dir, pattern, tree) {
    const { base, glob } = picomatch_default().scan(pattern.replace(/^\/+/, ""));
    const start = (0,posix_.resolve)((0,repository_paths/* absolute */.ys)(tree, pattern.startsWith("/") ? "." : dir), base);
    const top = (0,repository_paths/* realPath */.Ye)(tree, start);
    const reads = new recording_tree/* RecordingTree */.q(tree);
    reads.noteFile(start);
    const matches = glob === "" ? () => true : (0,repository_paths/* subtreeMatcher */.l0)([glob]);
    // A submodule's pointer stands for the files in it.
    const holdsMatch = (side, path) => side.list((0,posix_.dirname)(path))?.some(({ name, kind }) => kind === "submodule" && name === (0,posix_.basename)(path)) === true &&
        mayReach(glob, (0,posix_.relative)(top, path));
    const pick = ({ before, after, below }) => below(top).filter((path) => matches((0,posix_.relative)(top, path)) || [before, after].some((side) => holdsMatch(side, path)));
    return { kind: "watch", reads, directories: [], pick };
}
/** Whether a glob may match something below a directory, going by the names on the way there. */
function mayReach(glob, directory) {
    const segments = glob.split("/");
    const anyDepth = segments.findIndex((segment) => /\*\*|[{(]/.test(segment));
    const fixed = anyDepth === -1 ? segments : segments.slice(0, anyDepth);
    return directory.split("/").every((name, at) => !fixed[at] || picomatch_default().isMatch(name, fixed[at], { dot: true }));
}

// EXTERNAL MODULE: ./packages/core/src/units/tool-reads.ts
var tool_reads = __webpack_require__(38808);
// EXTERNAL MODULE: ./packages/core/src/units/unit-state.ts
var unit_state = __webpack_require__(54996);
;// CONCATENATED MODULE: ./packages/core/src/units/plain-units.ts











const BACKEND_HEADER = /\bbackend\s+"?\w+"?\s*\{|\bcloud\s*\{|"(backend|cloud)"\s*:/;
/** The directories at or below `top` that have a `backend` or `cloud` block and no Terragrunt configuration. */
function findBackendDirectories(top, { tree, modules }) {
    const found = [];
    for (const directory of directoriesFrom(top, tree)) {
        // A look at the text spares the parsing of most modules, and finds a root whose backend file is broken.
        const suspects = (0,module_files/* moduleFileNames */.No)(tree, directory).filter((name) => mayHoldBackend(tree, `${directory}/${name}`));
        if (suspects.length === 0 || (0,config_files/* configFileIn */.kU)(tree, directory))
            continue;
        const files = modules.filesIn(directory);
        const backend = (0,module_files/* backendOf */.EC)(files);
        if (!backend && !files.some(({ name, error }) => error && suspects.includes(name)))
            continue;
        const isPartial = backend?.type === "backend" && backend.labels[0] !== "local" && backend.body.attributes.size === 0;
        found.push({ directory, isPartial });
    }
    return found;
}
function mayHoldBackend(tree, path) {
    // JSON is generated, and can be very large.
    if (path.endsWith(".json") && tree.mayHold?.(path, ['"backend"', '"cloud"']) === false)
        return false;
    return BACKEND_HEADER.test(external_node_buffer_.Buffer.from(tree.read(path) ?? []).toString());
}
function plainDefinition({ ref, dependsOn, watch }, shared) {
    const context = ref.env ? { ...shared, env: { ...shared.env, ...ref.env } } : shared;
    const { tree, env } = context;
    const { label, dir, backendConfig, tool } = ref;
    const directory = (0,repository_paths/* absolute */.ys)(tree, dir);
    const named = ref.varFiles.map((path) => (0,posix_.resolve)(directory, path));
    const reads = new recording_tree/* RecordingTree */.q(tree);
    for (const path of filesListedBy(ref, tree))
        reads.noteFile(path);
    const root = {
        directory,
        overlay: [],
        workspace: ref.workspace ?? (env.TF_WORKSPACE || "default"),
        argument: (name) => (0,unit_definition/* assignedValue */.I)(name, { directories: [directory], named }, context),
    };
    const binary = () => tool?.name ?? shared.env.TG_TF_PATH;
    const sources = { label, directory, root, isOpaque: false, backendConfig };
    return {
        ref,
        directory,
        dependsOn,
        readsOutputsOf: [],
        reads: [reads, ...(0,tool_reads/* environmentReads */.h)(env, [directory], tree)],
        areas: [
            ...(tool?.version ? [] : [(0,tool_reads/* pinArea */.j)({ dir, isTerragrunt: false, binary })]),
            ...watch.map((pattern) => watchedArea(dir, pattern, tree)),
        ],
        watch,
        env,
        rootModules: [root],
        source: undefined,
        preventDestroy: false,
        errors: [],
        outputSources: () => [],
        decrypted: new Set(),
        state: () => (0,unit_state/* unitState */._)(sources, context),
    };
}

// EXTERNAL MODULE: ./packages/core/src/units/remote-states.ts
var remote_states = __webpack_require__(83363);
// EXTERNAL MODULE: ./packages/core/src/units/terragrunt-units.ts + 1 modules
var terragrunt_units = __webpack_require__(51643);
;// CONCATENATED MODULE: ./packages/core/src/units/inventory.ts




















const DIRECTLY = [];
function takeInventory(tree, projects, options) {
    return inventoryOf(liveStacksOf(tree, projects, options.env), projects, options);
}
function liveStacksOf(tree, projects, env) {
    return new live_stacks/* LiveStacks */.U(tree, projects, invocationIn({ ...env, ...(0,units_extra_env/* spelledAs */.s)(projects.values.extra_env, env) }));
}
function invocationIn(env) {
    return { env, command: "plan", features: (0,pairs/* splitPairs */._)(env.TG_FEATURE).pairs };
}
function inventoryOf(stacks, projects, options) {
    const { tree } = stacks;
    const { terragrunt, projects: entries, extra_env } = projects.values;
    const respelled = (0,units_extra_env/* spelledAs */.s)(extra_env, options.env);
    const env = { ...options.env, ...respelled };
    const commands = new CommandReader(tree);
    const discoverer = (0,discover.createDiscoverer)(tree, invocationIn(env), commands);
    const context = { tree, env, discoverer, modules: new module_reads/* ModuleReader */.E6(tree, commands) };
    const searched = (0,repository_paths/* realPath */.Ye)(tree, (0,repository_paths/* absolute */.ys)(tree, terragrunt.root));
    const isExcluded = (0,repository_paths/* subtreeMatcher */.l0)(terragrunt.exclude);
    const configs = (0,config_files/* findConfigFiles */.j)(tree, searched)
        .units.filter((path) => !stacks.isTemplate((0,text_paths/* parentOf */.gN)(path)))
        .map((configPath) => options.unchanged?.(configPath) ?? discoverer.discover(configPath));
    const parents = (0,terragrunt_units.includeOnlyParents)(configs, context);
    const withOrigin = originAdder(tree);
    const terragruntUnits = configs
        .filter(({ configPath }) => !parents.has(configPath) && !isExcluded((0,repository_paths/* fromRoot */.tc)(tree, configPath)))
        .map((config) => withOrigin((0,terragrunt_units/* terragruntDefinition */.g)(config, context)));
    const sources = new Set(configs.flatMap(({ possibleModules }) => possibleModules.map((dir) => (0,repository_paths/* realPath */.Ye)(tree, dir))));
    const withBackend = findBackendDirectories(searched, context).filter(({ directory }) => !sources.has(directory) && !stacks.isSource(directory));
    const found = withBackend.map(({ directory }) => unlisted((0,repository_paths/* fromRoot */.tc)(tree, directory)));
    const listed = expandProjects(entries ?? [], (dir) => isExcluded(dir) || sources.has((0,repository_paths/* absolute */.ys)(tree, dir)), context);
    const plainUnits = (entries ? listed : found.filter(({ ref }) => !isExcluded(ref.dir)))
        .filter(({ ref }) => (0,module_files/* moduleFileNames */.No)(tree, (0,repository_paths/* absolute */.ys)(tree, ref.dir)).length > 0)
        .map((project) => withOrigin(plainDefinition(project, context)));
    const modules = new Map([...plainUnits, ...terragruntUnits].map((unit) => [unit, context.modules.read(unit.rootModules)]));
    const partial = withBackend.filter(({ isPartial }) => isPartial).map(({ directory }) => directory);
    const matched = listed.filter(({ mayBeModule }) => mayBeModule).map(({ ref }) => (0,repository_paths/* absolute */.ys)(tree, ref.dir));
    const shared = new Set(entries ? sharedModules(matched, modules, new Set()) : sharedModules(partial, modules, sources));
    const roots = new Set([...withBackend, ...plainUnits].map(({ directory }) => directory));
    const isUnit = (directory) => (roots.has(directory) && !shared.has(directory)) || (0,config_files/* configFileIn */.kU)(tree, directory) !== undefined;
    const complete = completer(context, isUnit, listed);
    const units = [...modules].filter(([{ directory }]) => !shared.has(directory)).map((pair) => complete(...pair));
    return {
        tree,
        stacks,
        modules: context.modules,
        commands,
        projects,
        listed,
        respelled: Object.keys(respelled),
        units: new Map(units.map((unit) => [unit.ref.label, unit])),
        discovered: new Map(configs.map((config) => [config.configPath, config])),
        parents,
        isExcluded,
    };
}
function unlisted(dir) {
    return { ref: { kind: "plain", label: dir, dir, varFiles: [] }, dependsOn: [], watch: [] };
}
/**
 * Modules written for Terragrunt often hold an empty `backend` block for it to fill in. Such a directory is no root
 * when a unit calls it, or when it stands among the sources of units.
 */
function sharedModules(candidates, modules, sources) {
    if (candidates.length === 0)
        return [];
    const called = [...modules.values()].flatMap(({ footprint }) => footprint.filter(({ via }) => via.length > 0));
    const calledDirectories = new Set(called.map(({ area }) => area.directories[0]));
    const libraries = new Set([...sources].map(posix_.dirname));
    return candidates.filter((directory) => calledDirectories.has(directory) || libraries.has((0,posix_.dirname)(directory)));
}
/** Adds a unit's own directory, and the targets of the symlinks in each folder that it reads whole. */
function completer({ tree, env, modules: reader }, isUnit, listed) {
    const wholeFolders = new Map();
    const wholeFolder = (folder) => (0,maps/* getOrAdd */.P)(wholeFolders, folder, () => (0,units_footprint/* areaBelow */.x6)(tree, folder, () => false));
    const stages = new Map();
    for (const { ref } of listed)
        (0,maps/* append */.B)(stages, ref.dir, ref);
    const stageFiles = new Map(Array.from(stages, ([dir, refs]) => [dir, stageFileMatcher(refs, tree)]));
    return (definition, modules) => {
        const { reads, directories } = (0,units_footprint/* areaBelow */.x6)(tree, definition.directory, isUnit);
        const isStageFile = stageFiles.get(definition.ref.dir);
        const withoutStageFiles = (part) => {
            const { area, via } = part;
            if (!isStageFile || area.directories[0] !== directories[0])
                return part;
            return { area: { ...area, isInert: (path) => isStageFile(path) || (area.isInert?.(path) ?? false) }, via };
        };
        const footprint = [withoutStageFiles({ area: { kind: "folder", reads, directories }, via: DIRECTLY })].concat(definition.reads.map((each) => ({ area: (0,units_footprint/* areaOfReads */.AI)(each), via: DIRECTLY })), definition.areas.map((area) => ({ area, via: DIRECTLY })), modules.footprint.map(withoutStageFiles), reader.readWithAnyValues(definition.variedModules?.() ?? [], definition.directory));
        const folders = [];
        for (const { area, via } of footprint) {
            for (const folder of area.reads.folders)
                folders.push({ area: wholeFolder(folder), via });
        }
        const remoteStates = () => modules.remoteStates.flatMap(({ block, use }) => (0,remote_states/* remoteStateAddresses */.i)(block, use, { tree, env: definition.env ?? env }));
        return {
            ...definition,
            footprint: footprint.concat(folders),
            moduleErrors: [...modules.errors],
            remoteStates,
            remoteOutputsRead: () => (0,output_names/* remoteOutputsRead */.$I)([...new Set(modules.remoteStates.flatMap(({ use }) => use.files))]),
            declaredOutputs: () => definition.isOpaque
                ? undefined
                : (0,output_names/* declaredOutputs */.Zd)(definition.rootModules.flatMap((root) => reader.filesOf(root))),
        };
    };
}


/***/ }),

/***/ 41512:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ LiveStacks)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _terragrunt_discover_discover_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44425);
/* harmony import */ var _terragrunt_parse_config_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22525);
/* harmony import */ var _terragrunt_stacks_component_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95297);
/* harmony import */ var _terragrunt_stacks_stack_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33225);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56174);
/* harmony import */ var _tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26768);
/* harmony import */ var _catalog_folders_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(81731);
/* harmony import */ var _module_reads_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4404);
/* harmony import */ var _template_evidence_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(36148);










/** The names of catalogs under which nobody is expected to deploy. */
const ONLY_CATALOG_NAME = /^[_.]?(catalog|templates)$/;
/** A tree with the stacks that deploy something expanded, and those that are only templates left alone. */
class LiveStacks {
    tree;
    /** The committed ones. */
    stacks;
    #searched;
    #isExcluded;
    #isListed;
    /** The directories that blocks name as their source, and those that cannot work unless one does. */
    #sources = new Set();
    #catalogs = new Set();
    /** The directories that are templates by the company that they keep. */
    #unused = new Set();
    /** Those among them that show themselves to be units. */
    #deployed = new Set();
    /** Those among them that could be either. */
    #guessed = new Set();
    constructor(base, projects, invocation) {
        const { root, exclude, units = [] } = projects.values.terragrunt;
        this.tree = new _terragrunt_stacks_stack_tree_js__WEBPACK_IMPORTED_MODULE_4__.StackTree(base, { invocation });
        this.#searched = (0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .realPath */ .Ye)(base, (0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .absolute */ .ys)(base, root));
        this.#isExcluded = (0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .subtreeMatcher */ .l0)(exclude);
        this.#isListed = (0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .subtreeMatcher */ .l0)(units);
        this.tree.leaveAlone((path) => this.#isExcluded((0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .fromRoot */ .tc)(base, path)));
        const files = (0,_terragrunt_parse_config_files_js__WEBPACK_IMPORTED_MODULE_2__/* .findConfigFiles */ .j)(base, this.#searched);
        const inCatalog = new Set([...files.stacks, ...files.units].filter((path) => this.#catalogsAbove(path).length > 0));
        for (const path of inCatalog)
            if ((0,_template_evidence_js__WEBPACK_IMPORTED_MODULE_9__/* .lacksValues */ .Ft)(base, path))
                this.#sources.add((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)(path));
        const found = [];
        const used = new Set();
        // Whatever those outside a catalog show to be a template need not be expanded at all.
        for (const path of files.stacks.toSorted((a, b) => Number(inCatalog.has(a)) - Number(inCatalog.has(b)))) {
            const stack = this.isTemplate((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)(path)) ? undefined : this.tree.stackAt((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)(path));
            if (stack === undefined || stack.parent)
                continue;
            found.push(stack);
            for (const source of sourcesOf(stack, base)) {
                // A stack that leads back to itself is broken, not a template.
                if ((0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .isAtOrBelow */ .a5)(path, source) || this.isListedAsUnit(source))
                    continue;
                this.#sources.add(source);
                used.add((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)(source));
                for (const catalog of this.#catalogsAbove(source)) {
                    if (!(0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .isAtOrBelow */ .a5)(path, catalog))
                        this.#addCatalog(catalog, files.stacks);
                }
            }
        }
        for (const path of [...files.stacks, ...files.units]) {
            const directory = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)(path);
            if (used.has((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)(directory)) && !this.isTemplate(directory) && (0,_template_evidence_js__WEBPACK_IMPORTED_MODULE_9__/* .lacksValues */ .Ft)(base, path))
                this.#sources.add(directory);
        }
        this.tree.leaveAlone((path) => this.isLeftAlone(path));
        this.stacks = found.filter(({ file }) => !this.isLeftAlone(file.path));
        if (this.#unused.size > 0)
            this.#weighUnused(files, invocation);
    }
    isLeftAlone(stackFile) {
        const directory = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)(stackFile);
        return this.#isExcluded((0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .fromRoot */ .tc)(this.tree, stackFile)) || this.isSource(directory) || this.#isUnused(directory);
    }
    /** Whether a directory is a template or lies in one. */
    isTemplate(directory) {
        return this.isSource(directory) || (this.#isUnused(directory) && !this.#within(directory, this.#deployed));
    }
    /** Whether `terragrunt.units` covers a directory, which outranks all else. */
    isListedAsUnit(directory) {
        return (0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .isAtOrBelow */ .a5)(directory, this.tree.root) && this.#isListed((0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .fromRoot */ .tc)(this.tree, directory));
    }
    /** The folder around `path` that no block uses, and that is a template only by the company that it keeps. */
    guessedTemplateAt(path) {
        if (this.#guessed.size === 0 || this.isSource(path) || !this.isTemplate(path))
            return undefined;
        for (let at = path; at !== "/"; at = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)(at))
            if (this.#guessed.has(at))
                return at;
        return undefined;
    }
    /** Whether a directory lies in a catalog from which some stack takes a template. */
    isInUsedCatalog(directory) {
        return this.#within(directory, this.#catalogs);
    }
    /** Like `isTemplate`, where a block names it or it cannot work unless one does. */
    isSource(directory) {
        return this.#within(directory, this.#sources) && !this.isListedAsUnit(directory);
    }
    isInCatalog(directory) {
        return this.#catalogsAbove(directory).length > 0;
    }
    /** This evaluates all that the stacks hold. */
    faults() {
        return this.stacks.flatMap((stack) => (0,_terragrunt_stacks_component_js__WEBPACK_IMPORTED_MODULE_3__/* .faultsOf */ .xm)(stack).map((error) => ({ stack, error })));
    }
    /** All that the stack files read, themselves included. */
    reads() {
        this.faults();
        return this.stacks.flatMap(_terragrunt_stacks_component_js__WEBPACK_IMPORTED_MODULE_3__/* .withNested */ .g6).map(({ file }) => file.evaluation.tree);
    }
    #isUnused(directory) {
        return this.#within(directory, this.#unused) && !this.isListedAsUnit(directory);
    }
    /** Sorts what no block uses in a catalog by what it holds: a unit, a template, or one that could be either. */
    #weighUnused(files, invocation) {
        const { tree } = this;
        const isSetApart = (path) => this.#catalogsAbove(path).some((catalog) => ONLY_CATALOG_NAME.test((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.basename)(catalog)));
        const isOpen = (path) => this.#isUnused((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)(path)) &&
            !this.isSource((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)(path)) &&
            !this.#isExcluded((0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .fromRoot */ .tc)(tree, path)) &&
            !(isSetApart(path) && (0,_template_evidence_js__WEBPACK_IMPORTED_MODULE_9__/* .valuesUse */ .W1)(tree, path) !== "none");
        for (const path of files.stacks.filter(isOpen))
            this.#guessed.add((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)(path));
        const discoverer = (0,_terragrunt_discover_discover_js__WEBPACK_IMPORTED_MODULE_1__.createDiscoverer)(tree, invocation);
        const context = { tree, env: invocation.env ?? {}, discoverer, modules: new _module_reads_js__WEBPACK_IMPORTED_MODULE_8__/* .ModuleReader */ .E6(tree) };
        const needs = new Map();
        for (const path of files.units.filter(isOpen)) {
            const found = (0,_template_evidence_js__WEBPACK_IMPORTED_MODULE_9__/* .deployabilityOf */ .Dp)(path, context);
            if (found.kind !== "stateless")
                this.#guessed.add((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)(path));
            if (found.kind === "whole" && !isSetApart(path))
                needs.set((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)(path), found.dependencies);
        }
        // What depends on a template is no unit, and nor is what depends on that.
        for (const directory of needs.keys())
            this.#deployed.add(directory);
        for (let size = -1; size !== this.#deployed.size;) {
            size = this.#deployed.size;
            for (const [directory, dependencies] of needs) {
                if (dependencies.some((dependency) => this.isTemplate(dependency)))
                    this.#deployed.delete(directory);
            }
        }
    }
    /** Many repositories keep their real units in `stacks`, so there only stack files count. */
    #addCatalog(catalog, stackFiles) {
        if (this.#catalogs.has(catalog))
            return;
        this.#catalogs.add(catalog);
        if (!(0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.basename)(catalog).endsWith("stacks") || !(0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .isAtOrBelow */ .a5)(catalog, this.#searched))
            this.#unused.add(catalog);
        else
            for (const path of stackFiles)
                if ((0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .isAtOrBelow */ .a5)(path, catalog))
                    this.#unused.add((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)(path));
    }
    #catalogsAbove(path) {
        return (0,_catalog_folders_js__WEBPACK_IMPORTED_MODULE_7__/* .catalogsAbove */ ._)(path, this.#searched);
    }
    #within(directory, tops) {
        if (tops.size === 0)
            return false;
        for (let at = directory; at !== "/"; at = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)(at))
            if (tops.has(at))
                return true;
        return false;
    }
}
function sourcesOf(top, base) {
    const components = (0,_terragrunt_stacks_component_js__WEBPACK_IMPORTED_MODULE_3__/* .withNested */ .g6)(top).flatMap((stack) => stack.components);
    return new Set(components.flatMap(({ source, sourceDirectory }) => [
        ...(sourceDirectory === undefined ? [] : [sourceDirectory]),
        ...(source.library.tree === base ? [(0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .realPath */ .Ye)(base, source.path)] : []),
    ]));
}


/***/ }),

/***/ 36148:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dp: () => (/* binding */ deployabilityOf),
/* harmony export */   Ft: () => (/* binding */ lacksValues),
/* harmony export */   W1: () => (/* binding */ valuesUse)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _hcl_ast_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(27948);
/* harmony import */ var _terragrunt_eval_edges_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87038);
/* harmony import */ var _terragrunt_eval_unknowns_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31889);
/* harmony import */ var _terragrunt_parse_config_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22525);
/* harmony import */ var _terragrunt_parse_parse_config_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48505);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56174);
/* harmony import */ var _terragrunt_units_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(51643);








/** How a file reads `values`. It is `optional` if only within `try` and `can`. */
function valuesUse(tree, path) {
    const bytes = tree.read(path);
    if (!bytes || !node_buffer__WEBPACK_IMPORTED_MODULE_0__.Buffer.from(bytes).includes("values"))
        return "none";
    const file = (0,_terragrunt_parse_parse_config_js__WEBPACK_IMPORTED_MODULE_4__/* .parseConfig */ .o)(path, bytes).body;
    const guarded = ({ attributes, blocks }) => [
        ...blocks.flatMap(({ body }) => guarded(body)),
        ...[...attributes.values()]
            .flatMap(({ expression }) => (0,_hcl_ast_js__WEBPACK_IMPORTED_MODULE_7__/* .referencesOf */ .CL)(expression))
            .filter((reference) => reference.path[0] === "values")
            .map(({ range }) => (0,_terragrunt_eval_unknowns_js__WEBPACK_IMPORTED_MODULE_2__/* .isGuarded */ .JN)(file, range)),
    ];
    const reads = guarded(file);
    if (reads.length === 0)
        return "none";
    return reads.includes(false) ? "required" : "optional";
}
/** Whether a file needs `values` and has none beside it, so that it cannot work where it lies. */
function lacksValues(tree, path) {
    return valuesUse(tree, path) === "required" && !tree.kind(`${(0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)(path)}/${_terragrunt_parse_config_files_js__WEBPACK_IMPORTED_MODULE_3__/* .VALUES_FILE */ .Yc}`);
}
/** What a configuration itself says about whether it is deployed where it lies. */
function deployabilityOf(configPath, context) {
    const { tree, discoverer } = context;
    const config = discoverer.discover(configPath);
    if (config.errors.length > 0)
        return { kind: "unclear" };
    const { address, mayLast } = (0,_terragrunt_units_js__WEBPACK_IMPORTED_MODULE_6__/* .terragruntDefinition */ .g)(config, context).state();
    if (!mayLast)
        return { kind: "stateless" };
    const dependencies = config.dependencies.map((path) => (0,_terragrunt_eval_edges_js__WEBPACK_IMPORTED_MODULE_1__/* .directoryAt */ .Dp)(tree, path));
    const isWhole = address !== undefined &&
        (0,_terragrunt_units_js__WEBPACK_IMPORTED_MODULE_6__/* .hasModule */ .R)(tree, config) &&
        valuesUse(tree, configPath) === "none" &&
        dependencies.every((directory) => (0,_terragrunt_parse_config_files_js__WEBPACK_IMPORTED_MODULE_3__/* .configFileIn */ .kU)(tree, directory) ?? (0,_terragrunt_parse_config_files_js__WEBPACK_IMPORTED_MODULE_3__/* .stackFileOf */ .Nu)(tree, directory));
    return isWhole ? { kind: "whole", dependencies } : { kind: "unclear" };
}


/***/ })

};
