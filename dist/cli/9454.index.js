export const id = 9454;
export const ids = [9454];
export const modules = {

/***/ 98254:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ tokenize)
/* harmony export */ });
const CODE = [
    ["newline", /\r?\n/y],
    ["name", /[\p{ID_Start}_][\p{ID_Continue}-]*/uy],
    ["number", /\d(?:[\d.]*\d)?(?:\.?[eE][+-]?\d+)?/y],
    ["comment", /(?:#|\/\/)[^\n]*\n?|\/\*.*?\*\//sy],
    ["quote", /"|<<-?[\p{ID_Start}_][\p{ID_Continue}-]*\r?\n/uy],
    ["symbol", /\.\.\.|::|=>|[=!<>]=|&&|\|\||~\}|./suy],
];
const BLANKS = /[ \t]*/y;
const OPENER = /[$%]\{~?/y;
const QUOTED_TEXT = /\$\$\{|%%\{|\\.|[^"\\$%]+|[$%]/sy;
const HEREDOC_TEXT = /\$\$\{|%%\{|[^$%\n]+\n?|[$%\n]/y;
const LINE = /[^\n]*/y;
/** Splits a file that is known to parse. Only the blanks between tokens are left out. */
function tokenize(source) {
    const tokens = [];
    let at = 0;
    const peek = (pattern) => {
        pattern.lastIndex = at;
        return pattern.exec(source)?.[0] ?? "";
    };
    const take = (kind, text) => {
        at += text.length;
        tokens.push({ kind, text });
        return { kind, text };
    };
    const nextInCode = () => {
        at += peek(BLANKS).length;
        for (const [kind, pattern] of CODE) {
            const text = peek(pattern);
            if (text !== "")
                return take(kind, text);
        }
        return undefined;
    };
    /** Reads up to the brace that closes an interpolation, or to the end. */
    const code = () => {
        let braces = 0;
        for (let token = nextInCode(); token; token = nextInCode()) {
            const { kind, text } = token;
            if (text === '"')
                quoted();
            else if (kind === "quote")
                heredoc(text.replace(/^<<-?/, "").trimEnd());
            else if (text === "{")
                braces++;
            else if ((text === "}" || text === "~}") && braces-- === 0)
                return;
        }
    };
    const piece = (literal) => {
        const opener = peek(OPENER);
        if (opener === "")
            take("text", peek(literal) || source.charAt(at));
        else {
            take("enter", opener);
            code();
            tokens.push({ kind: "leave", text: tokens.pop()?.text ?? "" });
        }
    };
    const quoted = () => {
        while (at < source.length && source[at] !== '"')
            piece(QUOTED_TEXT);
        take("unquote", '"');
    };
    const heredoc = (marker) => {
        while (at < source.length && !(source[at - 1] === "\n" && peek(LINE).trim() === marker))
            piece(HEREDOC_TEXT);
        take("unquote", peek(LINE));
    };
    code();
    return tokens;
}


/***/ }),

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
/* harmony import */ var _units_inventory_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13583);
/* harmony import */ var _units_terragrunt_units_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51643);
/* harmony import */ var _generated_changes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21174);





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

/***/ 21174:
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
// EXTERNAL MODULE: ./packages/core/src/terragrunt/stacks/component.ts
var component = __webpack_require__(41640);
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
    #inArea = new WeakMap();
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
    touches(reads) {
        return this.#among(reads).length > 0;
    }
    /** Each changed path once, a generated one as its causes, by the first way that leads to it. */
    hits(...footprints) {
        const found = new Map();
        for (const { area, via } of footprints.flatMap((footprint) => footprint ?? [])) {
            for (const changed of this.#within(area)) {
                for (const path of this.#causes.get(changed) ?? [changed])
                    if (!found.has(path))
                        found.set(path, via);
            }
        }
        const spell = (path) => (0,repository_paths/* fromRoot */.tc)(this.#after, path);
        return [...found].map(([path, via]) => ({ path: spell(path), via: via.map(spell) }));
    }
    #within(area) {
        return (0,maps/* getOrAdd */.P)(this.#inArea, area, () => [
            ...area.directories
                .flatMap((directory) => this.#byDirectory.get(directory) ?? NONE)
                .filter((path) => !area.isInert?.(path) && !this.#governsWorkflows(path, (0,posix_.dirname)(path))),
            ...this.#among(area.reads),
            ...(area.pick?.(this.#change) ?? NONE),
        ]);
    }
    #among(reads) {
        const { files, probes, listings, globs, folders } = reads;
        const found = [];
        for (const path of files)
            if (this.#changed.has(path))
                found.push([path]);
        for (const path of probes)
            if (this.#kindChanges.has(path))
                found.push(this.#kindChanges.get(path));
        for (const directory of listings)
            found.push(this.#kindChangesIn.get(directory));
        for (const globbed of globs)
            found.push(this.#matching(globbed));
        for (const folder of folders)
            found.push(this.#below.get(folder)?.filter((path) => !this.#governsWorkflows(path, folder)));
        if (this.#submodules.length > 0) {
            const named = [this.#before, this.#after].flatMap((tree) => (0,paths_named/* pathsNamed */.o)(reads, tree));
            found.push(this.#submodules.filter((submodule) => named.some((path) => (0,repository_paths/* isAtOrBelow */.a5)(path, submodule))));
        }
        return found.flatMap((paths) => paths ?? NONE);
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

;// CONCATENATED MODULE: ./packages/core/src/impact/generated-changes.ts








/**
 * What differs once the stacks of both trees are generated. A generated file counts only if it comes out differently,
 * which is what keeps an edit of one block from selecting its whole stack.
 */
function differenceOf(before, after, changes) {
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
            .map(({ address }) => address)
            .join("\0"));
        return current !== undefined && old !== current;
    };
    const changedAmong = (paths, known) => {
        const byBlock = new Map();
        const causesOf = ({ component }) => (0,maps/* getOrAdd */.P)(byBlock, component, () => blockCauses(component, known));
        const mayDiffer = (path) => {
            const blocks = filesAt(path).flatMap(({ component, template }) => (template ? [] : component));
            if (!blocks.some((block) => block.isUncertain()))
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
    const inVain = changes.filter(({ path }) => !counted.has(path) && isOverruled((0,repository_paths/* absolute */.ys)(after, path), after));
    return new Difference(before, after, all, inVain);
}
/** What the stack in `directory` generates or, where there is none, what is committed in its place. */
function filesFrom(directory, tree) {
    const stack = tree.stackAt(directory);
    if (stack === undefined)
        return filesBelow(`${directory}/${config_files/* STACK_DIRECTORY */.tX}`, tree);
    return (0,component/* withNested */.g6)(stack).flatMap(({ components }) => components.flatMap((component) => tree.filesOf(component)));
}
function filesBelow(directory, tree) {
    return (tree.list(directory) ?? []).flatMap(({ name, kind }) => kind === "directory" ? filesBelow(`${directory}/${name}`, tree) : `${directory}/${name}`);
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

/***/ 33421:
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
function declarationsOf({ configPath, directory, source }, { tree }) {
    const blocks = [];
    const rest = [];
    for (const path of [
        configPath ?? [],
        (0,module_files/* moduleFileNames */.No)(tree, directory).map((name) => `${directory}/${name}`),
    ].flat()) {
        const text = new TextDecoder().decode(tree.read(path));
        if (path.endsWith(".json")) {
            rest.push(text.replace(/\s+/g, ""));
            continue;
        }
        const body = (0,diagnostics/* orError */.M)(() => (0,parser/* parseFile */.C)(path, text));
        if (body instanceof diagnostics/* HclError */.sG)
            return new Set();
        blocks.push(...body.blocks.filter(({ type }) => DECIDING.has(type)));
        const inputs = body.attributes.get("inputs");
        if (path === configPath)
            rest.push(`inputs ${wordsOf(inputs ? (0,diagnostics/* sourceOf */.vz)(inputs.expression) : "{}")}`);
    }
    const creates = source !== undefined || blocks.some(({ type }) => type === "resource" || type === "module");
    return new Set(creates ? [`source ${source}`, ...rest, ...blocks.map((block) => wordsOf((0,terraform_module/* codeOf */.$N)(block)))] : []);
}
function wordsOf(code) {
    const words = (0,tokens/* tokenize */.q)(code).flatMap(({ kind, text }) => {
        if (kind === "text")
            return text.trim().replace(/^(\.\.?\/)+/, "");
        return kind === "name" || kind === "number" ? text : [];
    });
    return JSON.stringify(words.sort());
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
        const dependents = [...after.units.values()].filter((other) => other.dependsOn.some((name) => names.includes(name)) || (0,state_reads/* readsStateOf */.k)(other, unit));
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
/* harmony export */   I: () => (/* binding */ stateReadsIn),
/* harmony export */   k: () => (/* binding */ readsStateOf)
/* harmony export */ });
/* harmony import */ var _text_maps_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85303);
/* harmony import */ var _states_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98089);


const STAND_IN = /\$\{[^}]*\}/;
/** What `unitState` adds to an address that it can only guess at. */
const SCOPE = /(?<=\}\S*(?: at \S+)?) (?:as|for) .*| with \$\{.*/;
/** The last part, which names the state, is unknown as a whole. It could be any state at all. */
const UNNAMED = /[ /]\$\{[^}]*\}(\/default\.tfstate)?( at \S+)?$/;
function stateReadsIn(inventory) {
    const fitting = new Map();
    const readsOf = (unit) => {
        const addresses = unit.remoteStates().flatMap(({ address }) => address ?? []);
        const found = addresses.map((address) => (0,_text_maps_js__WEBPACK_IMPORTED_MODULE_1__/* .getOrAdd */ .P)(fitting, address, () => unitsAt(address, inventory))
            .filter((other) => other !== unit)
            .map(({ ref }) => ref.label));
        return { certain: found.filter(({ length }) => length === 1).flat(), possible: found.flat() };
    };
    return new Map(Array.from(inventory.units, ([label, unit]) => [label, readsOf(unit)]));
}
/** Whether a reader names this very state. The two may be of different trees. */
function readsStateOf(reader, unit) {
    return reader.remoteStates().some(({ address }) => address !== undefined && address === (0,_states_js__WEBPACK_IMPORTED_MODULE_0__/* .stateOf */ .L4)(unit).address);
}
/** A part that only a credential or a plan gives, such as the account in a bucket's name, may be anything. */
function unitsAt(address, inventory) {
    const exact = (0,_states_js__WEBPACK_IMPORTED_MODULE_0__/* .usersOf */ .ev)(address, inventory);
    if (exact.length > 0 || UNNAMED.test(address))
        return exact;
    return [...inventory.units.values()].filter((unit) => {
        const own = (0,_states_js__WEBPACK_IMPORTED_MODULE_0__/* .stateOf */ .L4)(unit).address?.replace(SCOPE, "");
        return own !== undefined && !UNNAMED.test(own) && mayBeEqual(address, own);
    });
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
    const stateReads = (0,_state_reads_js__WEBPACK_IMPORTED_MODULE_2__/* .stateReadsIn */ .I)(inventory);
    const inDirectory = new Map();
    for (const { ref } of units.values())
        (0,_text_maps_js__WEBPACK_IMPORTED_MODULE_3__/* .append */ .B)(inDirectory, ref.dir, ref.label);
    const named = (name) => units.has(name) ? [name] : (inDirectory.get((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.normalize)(name).replace(/\/$/, "")) ?? []);
    const graphOf = (namesIn) => new Map([...units].map(([label, unit]) => [label, namesIn(unit).flatMap(named)]));
    return {
        order: (0,_graph_dag_js__WEBPACK_IMPORTED_MODULE_1__/* .withEdgesOffCycles */ .FQ)(graphOf(({ dependsOn }) => dependsOn), graphOf(({ ref }) => stateReads.get(ref.label)?.certain ?? [])),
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

/***/ 99775:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   oc: () => (/* binding */ createModuleInspector),
/* harmony export */   t7: () => (/* binding */ CODE_FILE)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _hcl_ast_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27948);
/* harmony import */ var _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66884);
/* harmony import */ var _hcl_json_syntax_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64474);
/* harmony import */ var _hcl_parser_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4457);





const CODE_FILE = /^[^.].*\.(tf|tofu)(\.json)?$/;
const JSON_SCHEMA = {
    terraform: { labels: 0, blocks: { backend: { labels: 1 }, cloud: { labels: 0 } } },
    variable: { labels: 1 },
    module: { labels: 1 },
    provider: { labels: 1 },
    resource: { labels: 2 },
    data: { labels: 2 },
    ephemeral: { labels: 2 },
};
/** One inspector serves a run, and parses each distinct file once. */
function createModuleInspector(readCode) {
    const cache = new Map();
    const filesIn = (directory) => readCode(directory).map(([name, text]) => {
        const file = cache.get(text) ?? parse(name, text);
        cache.set(text, file);
        return file;
    });
    return (root) => {
        const files = filesIn(root);
        const directories = new Set([root]);
        const all = [];
        for (const directory of directories) {
            const found = directory === root ? files : filesIn(directory);
            all.push(...found);
            for (const call of blocksOf(found, "module")) {
                const source = literalOf(call.body.attributes.get("source"));
                if (typeof source === "string" && /^\.\.?\//.test(source))
                    directories.add((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.join)(directory, source, "."));
            }
        }
        const settings = blocksOf(files, "terraform").flatMap(({ body }) => body.blocks);
        const state = settings.filter(({ type }) => ["backend", "cloud", "encryption"].includes(type));
        const backends = state.filter(({ type }) => type !== "encryption").map(({ type, labels }) => labels[0] ?? type);
        const initReadsVariables = state.flatMap(attributesBelow).some(readsVariables) ||
            blocksOf(all, "module").flatMap(addressOf).some(readsVariables) ||
            // In JSON, `encryption` is read as an attribute.
            [...attributesOf(files, "terraform", "encryption"), ...attributesOf(all, "provider", "for_each")].some(readsVariables);
        const understood = files.every(({ body }) => body);
        const standsAlone = understood &&
            backends.length === 1 &&
            backends[0] !== "local" &&
            !initReadsVariables &&
            !files.some(({ json }) => json);
        const needs = all.flatMap(({ body, text }) => body && !initReadsVariables ? body.blocks.flatMap(initNeeds) : [text]);
        return {
            variables: understood ? variablesOf(files) : undefined,
            backend: backends.at(-1),
            stateCode: standsAlone ? `terraform {\n${state.map(codeOf).join("")}}\n` : undefined,
            initKey: [...new Set(needs)].sort().join("\n") + blocksOf(all, "module").length,
            initReadsVariables,
            encryption: state.filter(({ type }) => type === "encryption"),
        };
    };
}
function parse(name, text) {
    const json = name.endsWith(".json");
    try {
        return { text, json, body: json ? (0,_hcl_json_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJsonFile */ .O)(name, text, JSON_SCHEMA) : (0,_hcl_parser_js__WEBPACK_IMPORTED_MODULE_3__/* .parseFile */ .C)(name, text) };
    }
    catch (error) {
        if (error instanceof _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .HclError */ .sG)
            return { text, json, body: undefined };
        throw error;
    }
}
function blocksOf(files, type) {
    return files.flatMap(({ body }) => body?.blocks.filter((block) => block.type === type) ?? []);
}
function attributesOf(files, type, name) {
    return blocksOf(files, type).flatMap(({ body }) => body.attributes.get(name) ?? []);
}
function literalOf(attribute) {
    return attribute?.expression.kind === "literal" ? attribute.expression.value : undefined;
}
function attributesBelow({ body }) {
    return [...body.attributes.values(), ...body.blocks.flatMap(attributesBelow)];
}
function addressOf(call) {
    return ["source", "version"].flatMap((name) => call.body.attributes.get(name) ?? []);
}
function readsVariables({ expression }) {
    return (0,_hcl_ast_js__WEBPACK_IMPORTED_MODULE_4__/* .referencesOf */ .CL)(expression).some(({ path }) => !["key_provider", "method"].includes(path[0] ?? ""));
}
function codeOf({ type, labels, body }) {
    const attributes = [...body.attributes.values()].map(({ name, expression }) => `${name} = ${(0,_hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .sourceOf */ .vz)(expression)}\n`);
    const header = [type, ...labels.map((label) => JSON.stringify(label))].join(" ");
    return `${header} {\n${attributes.join("")}${body.blocks.map(codeOf).join("")}}\n`;
}
function initNeeds(block) {
    const [label = ""] = block.labels;
    const provider = block.body.attributes.get("provider");
    switch (block.type) {
        case "terraform":
        case "provider":
            return [
                block.type === "provider"
                    ? `provider ${label} ${literalOf(block.body.attributes.get("version"))}`
                    : codeOf(block),
            ];
        case "module":
            return [`module ${label} ${addressOf(block).map(({ expression }) => (0,_hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .sourceOf */ .vz)(expression))}`];
        case "resource":
        case "data":
        case "ephemeral":
            return [`uses ${provider ? (0,_hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .sourceOf */ .vz)(provider.expression) : label.split("_")[0]}`];
        default:
            return block.type === "check" ? block.body.blocks.flatMap(initNeeds) : [];
    }
}
function variablesOf(files) {
    const variables = new Map();
    for (const { labels, body } of blocksOf(files, "variable")) {
        const [name = ""] = labels;
        const type = body.attributes.get("type");
        // An override file declares a variable again, in part.
        const earlier = variables.get(name);
        variables.set(name, {
            parsed: type ? !/^"?(string|number|bool)"?$/.test((0,_hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .sourceOf */ .vz)(type.expression)) : (earlier?.parsed ?? false),
            sensitive: earlier?.sensitive === true || literalOf(body.attributes.get("sensitive")) === true,
            ephemeral: earlier?.ephemeral === true || literalOf(body.attributes.get("ephemeral")) === true,
        });
    }
    return variables;
}


/***/ }),

/***/ 43281:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   eL: () => (/* binding */ LFS_VERSION_LINE),
/* harmony export */   s6: () => (/* binding */ nameOfPart),
/* harmony export */   y: () => (/* binding */ parseLfsPointer)
/* harmony export */ });
/* unused harmony export formatLfsPointer */
/** How every pointer starts. */
const LFS_VERSION_LINE = "version https://git-lfs.github.com/spec/v1";
const LONGEST_POINTER = 1024;
const POINTER_FIELDS = /^\r?\n(?:ext-.*\r?\n)*oid sha256:([0-9a-f]{64})\r?\nsize (\d+)\s*$/;
/** It goes by the contents alone: whatever `.gitattributes` says, a pointer is not the file that was meant. */
function parseLfsPointer(content) {
    if (content.length > LONGEST_POINTER || content[0] !== LFS_VERSION_LINE.charCodeAt(0))
        return undefined;
    const text = String.fromCharCode(...content);
    if (!text.startsWith(LFS_VERSION_LINE))
        return undefined;
    const [, oid, size] = POINTER_FIELDS.exec(text.slice(LFS_VERSION_LINE.length)) ?? [];
    return oid === undefined ? undefined : { oid, size: Number(size) };
}
function formatLfsPointer({ oid, size }) {
    return `${LFS_VERSION_LINE}\noid sha256:${oid}\nsize ${size}\n`;
}
/** Such as `the submodule vendor/app`. */
function nameOfPart({ kind, path }, root) {
    return `the ${kind === "lfs" ? "Git LFS file" : "submodule"} ${path.slice(root.length + 1)}`;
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

/***/ 13583:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o8: () => (/* binding */ inventoryOf),
  dB: () => (/* binding */ liveStacksOf),
  O1: () => (/* binding */ takeInventory)
});

// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(53916);
// EXTERNAL MODULE: ./packages/core/src/terraform/module-files.ts
var module_files = __webpack_require__(76701);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/discover/discover.ts + 2 modules
var discover = __webpack_require__(81705);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/config-files.ts
var config_files = __webpack_require__(22525);
// EXTERNAL MODULE: ./packages/core/src/text/maps.ts
var maps = __webpack_require__(85303);
// EXTERNAL MODULE: ./packages/core/src/text/pairs.ts
var pairs = __webpack_require__(79463);
// EXTERNAL MODULE: ./packages/core/src/text/paths.ts
var paths = __webpack_require__(56174);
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
            isInert: (path) => replaced.includes(path),
        });
        const own = template.library.tree === base ? [(0,maps/* getOrAdd */.P)(areas, [template.path, ...replaced].join("\0"), templateArea)] : [];
        const decrypted = component.isUncertain() ? component.basis().decrypted : [];
        return {
            ...definition,
            ref: withCatalogs(definition.ref, component),
            component,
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
// EXTERNAL MODULE: ./packages/core/src/units/module-reads.ts
var module_reads = __webpack_require__(80650);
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
    return { reads, directories: [], pick };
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
        const suspects = (0,module_files/* moduleFileNames */.No)(tree, directory).filter((name) => BACKEND_HEADER.test(external_node_buffer_.Buffer.from(tree.read(`${directory}/${name}`) ?? []).toString()));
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
    const discoverer = (0,discover.createDiscoverer)(tree, invocationIn(env));
    const context = { tree, env, discoverer, modules: new module_reads/* ModuleReader */.E(tree) };
    const searched = (0,repository_paths/* realPath */.Ye)(tree, (0,repository_paths/* absolute */.ys)(tree, terragrunt.root));
    const isExcluded = (0,repository_paths/* subtreeMatcher */.l0)(terragrunt.exclude);
    const configs = (0,config_files/* findConfigFiles */.j)(tree, searched)
        .units.filter((path) => !stacks.isTemplate((0,paths/* parentOf */.gN)(path)))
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
        const own = (0,units_footprint/* areaBelow */.x6)(tree, definition.directory, isUnit);
        const isStageFile = stageFiles.get(definition.ref.dir);
        const withoutStageFiles = ({ area, via }) => isStageFile && area.directories[0] === own.directories[0]
            ? { area: { ...area, isInert: (path) => isStageFile(path) || (area.isInert?.(path) ?? false) }, via }
            : { area, via };
        const footprint = [
            withoutStageFiles({ area: own, via: [] }),
            ...[...definition.reads.map(units_footprint/* areaOfReads */.AI), ...definition.areas].map((area) => ({ area, via: [] })),
            ...modules.footprint.map(withoutStageFiles),
        ];
        const folders = footprint.flatMap(({ area, via }) => [...area.reads.folders].map((folder) => ({ area: wholeFolder(folder), via })));
        const remoteStates = () => modules.remoteStates.flatMap(({ block, use }) => (0,remote_states/* remoteStateAddresses */.i)(block, use, { tree, env: definition.env ?? env }));
        return {
            ...definition,
            footprint: [...footprint, ...folders],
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

/***/ 56336:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ BlobStore)
/* harmony export */ });
/* harmony import */ var _tf_pr_ops_core_text_maps__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85303);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48351);


const FIRST_BATCH = 32;
const GROWTH = 16;
/**
 * File contents by object id, shared by the trees of one repository. Starting git costs more than reading a blob, and
 * a repository may be too large to read whole, so each miss brings a growing batch of files with the same extension.
 */
class BlobStore {
    #root;
    #contents = new Map();
    #groups = new Map();
    constructor(root) {
        this.#root = root;
    }
    /** Tells of a blob that may be read later. */
    announce(id, name) {
        if (!this.#contents.has(id))
            this.#groupOf(name).unread.add(id);
    }
    read(id, name) {
        if (!this.#contents.has(id))
            this.#load(this.#nextBatch(id, this.#groupOf(name)));
        const content = this.#contents.get(id);
        if (content)
            return content;
        throw new _git_js__WEBPACK_IMPORTED_MODULE_0__/* .GitError */ .XS(`The contents of ${name} (object ${id}) are missing from this clone. Fetch them, or clone again.`);
    }
    #groupOf(name) {
        const extension = name.slice(name.lastIndexOf(".") + 1);
        return (0,_tf_pr_ops_core_text_maps__WEBPACK_IMPORTED_MODULE_1__/* .getOrAdd */ .P)(this.#groups, extension, () => ({ unread: new Set(), batchSize: FIRST_BATCH }));
    }
    #nextBatch(id, group) {
        group.unread.delete(id);
        const batch = [id, ...[...group.unread].slice(0, group.batchSize)];
        for (const taken of batch)
            group.unread.delete(taken);
        group.batchSize *= GROWTH;
        return batch;
    }
    #load(ids) {
        const output = (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(this.#root, ["cat-file", "--batch", "--buffer"], `${ids.join("\n")}\n`);
        let offset = 0;
        for (const id of ids) {
            const start = output.indexOf("\n", offset) + 1;
            const [, type, size] = output.toString("latin1", offset, start - 1).split(" ");
            offset = start;
            if (type !== "blob")
                continue;
            this.#contents.set(id, output.subarray(start, start + Number(size)));
            offset += Number(size) + 1;
        }
    }
}


/***/ }),

/***/ 48351:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   QE: () => (/* binding */ hasCommit),
/* harmony export */   XS: () => (/* binding */ GitError),
/* harmony export */   gG: () => (/* binding */ askGit),
/* harmony export */   zY: () => (/* binding */ initRepository)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);

/** Git could not give what was asked. The message says what to do next. */
class GitError extends Error {
    name = "GitError";
}
/** What git printed, or undefined when it answers "no" with exit code 1. Blocks, because a `SourceTree` does. */
function askGit(directory, args, input = "") {
    const { error, status, stdout, stderr } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)("git", ["-C", directory, "--no-replace-objects", ...args], {
        input,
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


/***/ }),

/***/ 53498:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ Repository)
});

// EXTERNAL MODULE: ./packages/tfpr/src/adapters/git/blob-store.ts
var blob_store = __webpack_require__(56336);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./packages/core/src/text/maps.ts
var maps = __webpack_require__(85303);
// EXTERNAL MODULE: ./packages/core/src/tree/external-parts.ts
var external_parts = __webpack_require__(43281);
// EXTERNAL MODULE: ./packages/core/src/tree/repository-paths.ts
var repository_paths = __webpack_require__(26768);
// EXTERNAL MODULE: ./packages/tfpr/src/adapters/git/git.ts
var git = __webpack_require__(48351);
;// CONCATENATED MODULE: ./packages/tfpr/src/adapters/git/commit-tree.ts





const MAX_SYMLINKS = 40;
const NO_LINKS = [];
/** A configuration can only hash these, which tells nothing about a unit, so reading one does not fetch it. */
const ARCHIVE = /\.(zip|[jw]ar|whl|tar|t?gz|t?bz2|t?xz|t?zst|7z)$/i;
/**
 * The files of one commit, as if checked out at `root`. Nothing outside the commit exists for it. Its submodules and
 * LFS files join it as `withParts` supplies them.
 */
class CommitTree {
    root;
    missing = [];
    catalogs;
    #entries = new Map();
    #origins = new Map();
    #submodules = [];
    #lfsFiles = new Map();
    /** Where the contents of LFS files are on disk. */
    #stored = new Map();
    #wanted = new Map();
    /** The paths of all parts that were ever wanted. */
    #asked = new Set();
    #hasSymlinks = false;
    constructor(origin) {
        this.root = origin.path;
        this.#entries.set(this.root, { kind: "directory", name: "", entries: [] });
        this.mount(origin);
    }
    kind(path) {
        const kind = this.#entries.get(this.#reach(path))?.kind;
        return kind === "submodule" ? "directory" : kind === "symlink" ? undefined : kind;
    }
    read(path) {
        const real = this.#reach(path);
        const entry = this.#entries.get(real);
        if (entry?.kind !== "file")
            return undefined;
        const stored = this.#stored.get(real);
        if (stored !== undefined)
            return (0,external_node_fs_.readFileSync)(stored);
        const content = entry.origin.blobs.read(entry.id, entry.name);
        const pointer = (0,external_parts/* parseLfsPointer */.y)(content);
        if (pointer && !ARCHIVE.test(real))
            this.want({ kind: "lfs", path: real, parent: entry.origin, ...pointer });
        return content;
    }
    list(directory) {
        const real = this.#reach(directory);
        const entry = this.#entries.get(real);
        if (entry?.kind === "submodule")
            this.#wantAround(`${real}/`);
        return entry && "entries" in entry ? entry.entries : undefined;
    }
    links(path) {
        const place = this.#redirected(path);
        this.#wantAround(place?.real ?? path);
        return place ? [...place.passed, place.real] : NO_LINKS;
    }
    covers(path) {
        return (0,repository_paths/* isAtOrBelow */.a5)(this.#redirected(path)?.real ?? path, this.root);
    }
    /** Every submodule and LFS file of the commit and of the submodules supplied so far, the outer ones first. */
    parts() {
        const origins = [...this.#origins.values()];
        const files = origins.flatMap((origin) => (0,maps/* getOrAdd */.P)(this.#lfsFiles, origin, () => this.#findLfsFiles(origin)));
        return [...this.#submodules, ...files];
    }
    want(part) {
        if (this.#asked.has(part.path))
            return;
        this.#asked.add(part.path);
        this.#wanted.set(part.path, part);
    }
    /** The parts that were looked into for the first time since the last call. */
    takeWanted() {
        const parts = [...this.#wanted.values()];
        this.#wanted.clear();
        return parts;
    }
    mount(origin) {
        this.#origins.set(origin.path, origin);
        const listing = (0,git/* git */.$Y)(origin.dir, ["ls-tree", "-r", "-z", "--full-tree", origin.commit]).toString();
        for (const line of listing.split("\0"))
            if (line !== "")
                this.#addListed(line, origin);
        for (const entry of this.#entries.values()) {
            if ("entries" in entry)
                entry.entries.sort((a, b) => (a.name < b.name ? -1 : 1));
        }
    }
    fill({ path }, stored) {
        this.#stored.set(path, stored);
    }
    giveUp({ kind, path }, reason) {
        this.missing.push({ kind, path, reason });
    }
    mountedAt(path) {
        return this.#origins.get(path);
    }
    storedAt(path) {
        return this.#stored.get(path);
    }
    #findLfsFiles(parent) {
        const flags = ["-l", "-z", "--no-color", "--no-recurse-submodules", "--fixed-strings"];
        const listing = (0,git/* askGit */.gG)(parent.dir, ["grep", ...flags, external_parts/* LFS_VERSION_LINE */.eL, parent.commit, "--"])?.toString() ?? "";
        return listing.split("\0").flatMap((line) => {
            const path = `${parent.path}/${line.slice(parent.commit.length + 1)}`;
            const entry = this.#entries.get(path);
            const pointer = entry?.kind === "file" && (0,external_parts/* parseLfsPointer */.y)(parent.blobs.read(entry.id, entry.name));
            return pointer ? [{ kind: "lfs", path, parent, ...pointer }] : [];
        });
    }
    #addListed(line, origin) {
        const tab = line.indexOf("\t");
        const path = `${origin.path}/${line.slice(tab + 1)}`;
        const name = path.slice(path.lastIndexOf("/") + 1);
        const id = line.slice(line.lastIndexOf(" ", tab) + 1, tab);
        if (line.startsWith("160000")) {
            this.#submodules.push({ kind: "submodule", path, commit: id, parent: origin });
            this.#add(path, { kind: "submodule", name, entries: [] });
            return;
        }
        const kind = line.startsWith("120000") ? "symlink" : "file";
        this.#hasSymlinks ||= kind === "symlink";
        origin.blobs.announce(id, name);
        this.#add(path, { kind, name, id, origin });
    }
    #add(path, entry) {
        const parentPath = path.slice(0, path.lastIndexOf("/"));
        const parent = this.#entries.get(parentPath);
        this.#entries.set(path, entry);
        if (parent && "entries" in parent)
            parent.entries.push(entry);
        else
            this.#add(parentPath, { kind: "directory", name: parentPath.replace(/^.*\//s, ""), entries: [entry] });
    }
    /** Where a path ends. */
    #reach(path) {
        const real = this.#redirected(path)?.real ?? path;
        this.#wantAround(real);
        return real;
    }
    #wantAround(path) {
        for (const submodule of this.#submodules)
            if (path.startsWith(`${submodule.path}/`))
                this.want(submodule);
    }
    /** Undefined when no symlink is on the way. */
    #redirected(path) {
        if (!this.#hasSymlinks)
            return undefined;
        const listed = this.#entries.get(path);
        if (listed && listed.kind !== "symlink")
            return undefined;
        const passed = [];
        const remaining = path.split("/");
        let real = "";
        for (let name = remaining.shift(); name !== undefined; name = remaining.shift()) {
            if (name === "" || name === ".")
                continue;
            const next = name === ".." ? real.slice(0, Math.max(0, real.lastIndexOf("/"))) : `${real}/${name}`;
            const entry = this.#entries.get(next);
            if (entry?.kind !== "symlink") {
                real = next;
                continue;
            }
            if (passed.push(next) > MAX_SYMLINKS)
                return { real: next, passed };
            const target = entry.origin.blobs.read(entry.id, entry.name).toString();
            if (target.startsWith("/"))
                real = "";
            remaining.unshift(...target.split("/"));
        }
        return passed.length > 0 ? { real: real || "/", passed } : undefined;
    }
}

;// CONCATENATED MODULE: ./packages/tfpr/src/adapters/git/repository.ts



const STATUSES = { A: "added", D: "deleted" };
const FETCH_ADVICE = "`git fetch --unshallow`, or `fetch-depth: 0` for actions/checkout";
/** The commits of the repository that holds a directory. Only `diffWithDisk` looks at its working tree. */
class Repository {
    root;
    #blobs;
    #commits = new Map();
    constructor(directory) {
        this.root = (0,git/* git */.$Y)(directory, ["rev-parse", "--show-toplevel"]).toString().replace(/\n$/, "");
        this.#blobs = new blob_store/* BlobStore */.l(this.root);
    }
    /** The id of the commit that a branch, tag or other revision names. It holds even if the branch moves later. */
    commit(revision) {
        const args = ["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`];
        const id = this.#commits.get(revision) ?? (0,git/* askGit */.gG)(this.root, args)?.toString().trim();
        if (!id)
            throw new git/* GitError */.XS(`"${revision}" is not a commit in this repository. Check the name, or fetch it first.`);
        this.#commits.set(revision, id);
        return id;
    }
    mergeBase(base, head) {
        const id = (0,git/* askGit */.gG)(this.root, ["merge-base", this.commit(base), this.commit(head)]);
        if (id)
            return id.toString().trim();
        throw new git/* GitError */.XS(`"${base}" and "${head}" have no common ancestor here. If the clone is shallow, fetch its history: ${FETCH_ADVICE}.`);
    }
    tree(commit) {
        return new CommitTree({ path: this.root, dir: this.root, commit, url: undefined, blobs: this.#blobs });
    }
    diff(from, to) {
        return this.#changes(["diff-tree", "-r"], [from, to]);
    }
    /** How the working tree differs from a commit, with the new files that git does not ignore. */
    diffWithDisk(commit) {
        const untracked = (0,git/* git */.$Y)(this.root, ["ls-files", "-z", "--others", "--exclude-standard"]).toString().split("\0");
        return [
            ...this.#changes(["-c", "diff.autoRefreshIndex=true", "diff"], [commit, "--"]),
            // A repository inside this one is listed as a folder.
            ...untracked
                .filter((path) => path !== "" && !path.endsWith("/"))
                .map((path) => ({ path, status: "added", submodule: false })),
        ];
    }
    #changes(command, operands) {
        const args = [...command, "-z", "--raw", "--no-renames", "--ignore-submodules=none", ...operands];
        const records = (0,git/* git */.$Y)(this.root, args)
            .toString()
            .matchAll(/:(\d+) (\d+) \w+ \w+ (\w)\0([^\0]+)\0/g);
        return [...records].map(([, oldMode, newMode, letter = "", path = ""]) => ({
            path,
            status: STATUSES[letter] ?? "edited",
            submodule: oldMode === "160000" || newMode === "160000",
        }));
    }
}


/***/ })

};
