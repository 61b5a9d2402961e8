export const id = 232;
export const ids = [232];
export const modules = {

/***/ 9863:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BE: () => (/* binding */ reverse),
/* harmony export */   DG: () => (/* binding */ descendants),
/* harmony export */   T1: () => (/* binding */ ancestors),
/* harmony export */   ZF: () => (/* binding */ layers),
/* harmony export */   _o: () => (/* binding */ topologicalOrder),
/* harmony export */   aR: () => (/* binding */ describeCycle),
/* harmony export */   d6: () => (/* binding */ CycleError),
/* harmony export */   hk: () => (/* binding */ dependenciesOf),
/* harmony export */   p4: () => (/* binding */ findCycles),
/* harmony export */   xu: () => (/* binding */ restrict)
/* harmony export */ });
class CycleError extends Error {
    name = "CycleError";
    cycles;
    constructor(cycles) {
        const found = cycles.map(describeCycle).join("; ");
        super(`Dependency cycle: ${found}. Remove one of the dependencies on it, so that the units can be put in order.`);
        this.cycles = cycles;
    }
}
/** Such as `a -> b -> a`. */
function describeCycle(cycle) {
    return [...cycle, cycle[0]].join(" -> ");
}
/** The nodes of the graph that `node` depends on directly, each once. */
function dependenciesOf(graph, node) {
    return [...new Set(graph.get(node))].filter((dependency) => graph.has(dependency));
}
/** Each node with the nodes that depend on it: the order of a destroy. */
function reverse(graph) {
    const dependents = new Map();
    for (const node of graph.keys())
        dependents.set(node, []);
    for (const node of graph.keys()) {
        for (const dependency of dependenciesOf(graph, node))
            dependents.get(dependency)?.push(node);
    }
    return dependents;
}
/** All that `nodes` depend on, however indirectly. One of `nodes` is among them only if a path leads to it. */
function ancestors(graph, nodes) {
    const found = new Set([...nodes].flatMap((node) => dependenciesOf(graph, node)));
    for (const node of found) {
        for (const dependency of dependenciesOf(graph, node))
            found.add(dependency);
    }
    return found;
}
/** All that depends on `nodes`, however indirectly. */
function descendants(graph, nodes) {
    return ancestors(reverse(graph), nodes);
}
/** The graph of the `kept` nodes alone. An order that ran through a dropped node becomes a direct edge. */
function restrict(graph, kept) {
    const restricted = new Map();
    for (const node of graph.keys()) {
        if (!kept.has(node))
            continue;
        const reached = new Set(dependenciesOf(graph, node));
        for (const passed of reached) {
            if (!kept.has(passed))
                for (const dependency of dependenciesOf(graph, passed))
                    reached.add(dependency);
        }
        restricted.set(node, [...reached].filter((dependency) => kept.has(dependency)));
    }
    return restricted;
}
/**
 * The nodes by depth: each layer is sorted by name and depends only on earlier ones. A node on a cycle, or one that
 * depends on a cycle, is in no layer.
 */
function layers(graph) {
    const dependents = reverse(graph);
    const unmet = new Map([...graph.keys()].map((node) => [node, dependenciesOf(graph, node).length]));
    const found = [];
    let layer = [...graph.keys()].filter((node) => unmet.get(node) === 0);
    while (layer.length > 0) {
        found.push(layer.sort());
        const next = [];
        for (const dependent of layer.flatMap((node) => dependents.get(node) ?? [])) {
            const left = (unmet.get(dependent) ?? 0) - 1;
            unmet.set(dependent, left);
            if (left === 0)
                next.push(dependent);
        }
        layer = next;
    }
    return found;
}
/** Dependencies first: by depth, then by name. Throws `CycleError` when there is no such order. */
function topologicalOrder(graph) {
    const order = layers(graph).flat();
    if (order.length < graph.size)
        throw new CycleError(findCycles(graph));
    return order;
}
/** One shortest cycle for each knot of nodes that depend on one another, starting at the knot's first name. */
function findCycles(graph) {
    const knotOf = stronglyConnected(graph);
    const visited = new Set();
    const cycles = [];
    for (const node of [...graph.keys()].sort()) {
        const knot = knotOf.get(node);
        if (visited.has(knot))
            continue;
        visited.add(knot);
        const cycle = shortestCycle(graph, node, (other) => knotOf.get(other) === knot);
        if (cycle)
            cycles.push(cycle);
    }
    return cycles;
}
/** Kosaraju's algorithm: maps each node to the one that stands for its component. */
function stronglyConnected(graph) {
    const dependents = reverse(graph);
    const componentOf = new Map();
    for (const first of postOrder(graph).reverse()) {
        const pending = [first];
        for (const node of pending) {
            if (componentOf.has(node))
                continue;
            componentOf.set(node, first);
            for (const dependent of dependents.get(node) ?? [])
                pending.push(dependent);
        }
    }
    return componentOf;
}
function postOrder(graph) {
    const entered = new Set();
    const finished = [];
    const stack = [...graph.keys()].map((node) => ({ node, leaving: false }));
    for (let step = stack.pop(); step; step = stack.pop()) {
        if (step.leaving)
            finished.push(step.node);
        if (entered.has(step.node))
            continue;
        entered.add(step.node);
        stack.push({ node: step.node, leaving: true });
        for (const node of dependenciesOf(graph, step.node))
            stack.push({ node, leaving: false });
    }
    return finished;
}
function shortestCycle(graph, start, isInKnot) {
    const cameFrom = new Map([[start, undefined]]);
    for (const node of cameFrom.keys()) {
        const dependencies = dependenciesOf(graph, node).filter(isInKnot).sort();
        if (dependencies.includes(start)) {
            const path = [];
            for (let at = node; at !== undefined; at = cameFrom.get(at))
                path.push(at);
            return path.reverse();
        }
        for (const dependency of dependencies)
            if (!cameFrom.has(dependency))
                cameFrom.set(dependency, node);
    }
    return undefined;
}


/***/ }),

/***/ 3454:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  UA: () => (/* binding */ impactOfChange)
});

// UNUSED EXPORTS: impactOfAll, unitsAffected

// EXTERNAL MODULE: ./packages/core/src/units/inventory.ts + 1 modules
var inventory = __webpack_require__(1124);
// EXTERNAL MODULE: ./packages/core/src/units/projects-file.ts
var projects_file = __webpack_require__(6759);
// EXTERNAL MODULE: ./packages/core/src/units/repository-paths.ts
var repository_paths = __webpack_require__(3055);
// EXTERNAL MODULE: ./packages/core/src/graph/dag.ts
var dag = __webpack_require__(9863);
// EXTERNAL MODULE: ./packages/core/src/units/terragrunt-units.ts + 1 modules
var terragrunt_units = __webpack_require__(1643);
;// CONCATENATED MODULE: ./packages/core/src/impact/comparison.ts


/** The inventory of a second tree. An evaluation that read nothing that differs would only repeat itself. */
function inventoryBeside(known, other, env) {
    if (other.difference.paths.length === 0)
        return known;
    const unchanged = (configPath) => {
        const discovered = known.discovered.get(configPath);
        return discovered && !other.difference.touches(discovered.reads) ? discovered : undefined;
    };
    return (0,inventory/* takeInventory */.O)(other.tree, other.projects, { env, unchanged });
}
/** The changed paths that matter to one unit in either tree, `projects.yml` included. */
function comparison_hitsOn(label, { before, after, difference }) {
    const [old, current] = [before.units.get(label), after.units.get(label)];
    const hits = difference.hits(current?.footprint, old?.footprint);
    const isRedefined = old && current ? entryOf(old) !== entryOf(current) : hits.length === 0 && old !== current;
    const projects = difference.paths.find(({ path }) => path === after.projects.name || path === before.projects.name);
    return isRedefined && projects ? [...hits, { path: projects.path, via: [] }] : hits;
}
/** A parent turns into a unit when its last child goes, and back with its first. Neither deploys anything. */
function isIdleParent(unit, own, other) {
    if (unit.configPath === undefined || other.units.has(unit.ref.label))
        return false;
    const config = own.discovered.get(unit.configPath);
    return config !== undefined && other.parents.has(unit.configPath) && !(0,terragrunt_units/* hasModule */.R)(own.tree, config);
}
/** What `projects.yml` says of a unit. */
function entryOf({ ref, dependsOn }) {
    return ref.kind === "plain" ? JSON.stringify([ref, dependsOn.toSorted()]) : "";
}

// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(3916);
// EXTERNAL MODULE: ./packages/core/src/text/maps.ts
var maps = __webpack_require__(5303);
;// CONCATENATED MODULE: ./packages/core/src/impact/edges.ts


function edges_edgesOf({ units }) {
    const inDirectory = new Map();
    for (const { ref } of units.values())
        (0,maps/* append */.B)(inDirectory, ref.dir, ref.label);
    const named = (name) => units.has(name) ? [name] : (inDirectory.get((0,posix_.normalize)(name).replace(/\/$/, "")) ?? []);
    const graphOf = (namesIn) => new Map([...units].map(([label, unit]) => [label, namesIn(unit).flatMap(named)]));
    return {
        order: graphOf(({ dependsOn }) => dependsOn),
        influence: graphOf(({ dependsOn, readsOutputsOf }) => [...dependsOn, ...readsOutputsOf]),
        named,
    };
}

;// CONCATENATED MODULE: ./packages/core/src/impact/behind.ts



/**
 * The units for which the merge would differ from what the head plans. `change` leads from the merge base to the head,
 * `movement` from the merge base to the base branch's tip. Outputs come from the live state, so a change upstream of a
 * unit cannot be reverted through it, and does not count.
 */
function unitsBehind(planned, { change, movement, includeDependents }) {
    if (movement.difference.paths.length === 0)
        return [];
    const tip = movement.after;
    const touchedAtTip = [...tip.units].filter(([, { footprint }]) => change.difference.hits(footprint).length > 0);
    const affected = new Set([...planned, ...touchedAtTip.map(([label]) => label)]);
    if (includeDependents)
        for (const label of (0,dag/* descendants */.DG)(edges_edgesOf(tip).influence, affected))
            affected.add(label);
    return [...affected].sort().flatMap((label) => {
        const hits = [...comparison_hitsOn(label, movement), ...movement.difference.hits(change.after.units.get(label)?.footprint)];
        return hits.length > 0 ? [{ label, paths: [...new Set(hits.map(({ path }) => path))].sort() }] : [];
    });
}

// EXTERNAL MODULE: ./packages/core/src/hcl/functions/glob.ts
var glob = __webpack_require__(2886);
// EXTERNAL MODULE: ./packages/core/src/units/footprint.ts
var footprint = __webpack_require__(3839);
;// CONCATENATED MODULE: ./packages/core/src/impact/difference.ts





const NONE = [];
/** What differs between two trees, indexed to answer which of a unit's reads it touches. */
class Difference {
    paths;
    #before;
    #after;
    #changed = new Set();
    #submodules = [];
    #byDirectory = new Map();
    #below = new Map();
    /** Each file or directory that appears, goes or changes its kind, with the changed paths that cause it. */
    #arrivals = new Map();
    #arrivalsIn = new Map();
    #inArea = new WeakMap();
    #inGlob = new Map();
    constructor(before, after, paths) {
        this.paths = paths;
        this.#before = before;
        this.#after = after;
        for (const { path: relative, status, submodule } of paths) {
            const path = (0,repository_paths/* absolute */.ys)(after, relative);
            this.#changed.add(path);
            if (submodule)
                this.#submodules.push(path);
            (0,maps/* append */.B)(this.#byDirectory, (0,posix_.dirname)(path), path);
            const isRelinked = before.links(path).length + after.links(path).length > 0;
            for (let at = path; at !== after.root; at = (0,posix_.dirname)(at)) {
                (0,maps/* append */.B)(this.#below, (0,posix_.dirname)(at), path);
                if (at === path ? status === "edited" && !isRelinked : before.kind(at) === after.kind(at))
                    continue;
                (0,maps/* append */.B)(this.#arrivals, at, path);
                (0,maps/* append */.B)(this.#arrivalsIn, (0,posix_.dirname)(at), path);
            }
        }
    }
    touches(reads) {
        return this.#among(reads).length > 0;
    }
    /** Each changed path once, by the first way that leads to it. */
    hits(...footprints) {
        const found = new Map();
        for (const { area, via } of footprints.flatMap((footprint) => footprint ?? [])) {
            for (const path of this.#within(area))
                if (!found.has(path))
                    found.set(path, via);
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
        ]);
    }
    #among({ files, probes, listings, globs, folders }) {
        const found = [];
        for (const path of files)
            if (this.#changed.has(path))
                found.push([path]);
        for (const path of probes)
            if (this.#arrivals.has(path))
                found.push(this.#arrivals.get(path));
        for (const directory of listings)
            found.push(this.#arrivalsIn.get(directory));
        for (const globbed of globs)
            found.push(this.#matching(globbed));
        for (const folder of folders)
            found.push(this.#below.get(folder)?.filter((path) => !this.#governsWorkflows(path, folder)));
        for (const submodule of this.#submodules) {
            const named = [...files, ...probes, ...listings, ...folders, ...globs.map(({ directory }) => directory)];
            if (named.some((path) => (0,repository_paths/* isAtOrBelow */.a5)(path, submodule)))
                found.push([submodule]);
        }
        return found.flatMap((paths) => paths ?? NONE);
    }
    /** The changed paths by which a name joins or leaves a glob: the file itself, or a symlink on the way to it. */
    #matching({ directory, pattern }) {
        return (0,maps/* getOrAdd */.P)(this.#inGlob, `${directory}\0${pattern}`, () => {
            const trees = [this.#before, this.#after];
            const matches = trees.map((tree) => new Set((0,glob/* glob */.T)(tree, directory, pattern)));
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

// EXTERNAL MODULE: ./packages/core/src/hcl/diagnostics.ts
var diagnostics = __webpack_require__(6884);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/config-files.ts
var config_files = __webpack_require__(4045);
// EXTERNAL MODULE: ./packages/core/src/text/nearest.ts
var nearest = __webpack_require__(9496);
// EXTERNAL MODULE: ./packages/core/src/units/module-files.ts
var module_files = __webpack_require__(196);
// EXTERNAL MODULE: ./packages/core/src/units/module-reads.ts
var module_reads = __webpack_require__(650);
;// CONCATENATED MODULE: ./packages/core/src/impact/problems.ts








function settingsProblems({ name }, errors) {
    return errors.map((error) => ({ summary: `${name} is not valid`, message: error.render() }));
}
/** Entries that name nothing, which would silently plan nothing. What this very change deletes is a removal instead. */
function deadEntryProblems({ tree, projects, discovered }, before) {
    const { terragrunt, projects: listed = [] } = projects.values;
    const errors = [];
    if (![tree, before?.tree].some((side) => side?.kind((0,repository_paths/* absolute */.ys)(tree, terragrunt.root)) === "directory")) {
        const summary = `There is no directory ${terragrunt.root}`;
        errors.push(projects.errorAt(["terragrunt", "root"], summary, "Spell it from the repository's root."));
    }
    const terragruntLabels = new Set([...discovered.values()].map(({ directory }) => (0,repository_paths/* fromRoot */.tc)(tree, directory)));
    for (const [index, { dir, label }] of listed.entries()) {
        const fault = (summary, fix) => errors.push(projects.errorAt(["projects", index], summary, fix));
        if (terragruntLabels.has(label) || (0,config_files/* configFileIn */.kU)(tree, (0,repository_paths/* absolute */.ys)(tree, dir))) {
            const name = terragruntLabels.has(label) ? label : dir;
            fault(`${name} is a Terragrunt unit`, "Those are found by themselves. List only plain roots, under other labels.");
        }
        else if ((0,module_files/* moduleFileNames */.No)(tree, (0,repository_paths/* absolute */.ys)(tree, dir)).length === 0 && before?.units.get(label)?.ref.dir !== dir) {
            fault(`There are no .tf or .tofu files in ${dir}`, "Spell dir from the repository's root, or remove the entry.");
        }
    }
    return settingsProblems(projects, errors);
}
/** A broken configuration hides what its unit reads, so it stops every run. A broken module stops those that use it. */
function brokenUnitProblems(units, isSelected, root) {
    const byPlace = new Map();
    for (const unit of units) {
        for (const error of isSelected(unit) ? [...unit.errors, ...unit.moduleErrors] : unit.errors) {
            const key = `${error.range.file.path}:${error.range.start}`;
            const known = byPlace.get(key);
            if (!known)
                byPlace.set(key, { error, label: unit.ref.label, others: 0 });
            else if (known.label !== unit.ref.label)
                known.others++;
        }
    }
    return [...byPlace.values()].map((breakage) => brokenProblem(breakage, root));
}
/** A plain root whose `backend` block is lost in a file that does not parse only looks removed. */
function unreadableRootProblems(removed, { tree }) {
    const modules = new module_reads/* ModuleReader */.E(tree);
    return removed
        .filter(({ unit, excluded }) => unit.kind === "plain" && !excluded)
        .flatMap(({ unit: { label, dir } }) => modules
        .filesIn((0,repository_paths/* absolute */.ys)(tree, dir))
        .flatMap(({ error }) => (error ? [brokenProblem({ error, label, others: 0 }, tree.root)] : [])));
}
function brokenProblem({ error, label, others }, root) {
    const summary = `${label} ${others > 0 ? `and ${others} more are` : "is"} broken at ${(0,diagnostics/* placeOf */.$t)(error.range, root)}`;
    const inModule = (0,module_files/* isCodeFile */.KJ)(error.range.file.path);
    return { summary, message: error.render(root), label, ...(inModule && { inModule }) };
}
function cycleProblems(inventory, edges) {
    return (0,dag/* findCycles */.p4)(edges.order).map((cycle) => {
        const [label = "", next = label] = cycle;
        const name = inventory.units.get(label)?.dependsOn.find((written) => edges.named(written).includes(next)) ?? next;
        const summary = `Dependency cycle: ${(0,dag/* describeCycle */.aR)(cycle)}`;
        return problemAtEdge(inventory, { label, name }, summary, "Each depends on the next. Remove one of the dependencies.");
    });
}
/** A dependency may be on a unit that `projects.yml` leaves out, but not on nothing. */
function missingDependencyProblems(units, inventory, edges) {
    const { tree } = inventory;
    const exists = (name) => edges.named(name).length > 0 || (0,config_files/* configFileIn */.kU)(tree, (0,repository_paths/* absolute */.ys)(tree, name)) !== undefined;
    return units.flatMap(({ ref: { label }, dependsOn }) => dependsOn
        .filter((name) => !exists(name))
        .map((name) => {
        const likely = (0,nearest/* likelyName */.m)(name, inventory.units.keys());
        const hint = likely === undefined || likely === label ? "" : `Did you mean ${likely}? `;
        const summary = `${label} depends on ${name}, which is not a unit`;
        return problemAtEdge(inventory, { label, name }, summary, `${hint}Correct the dependency or remove it.`);
    }));
}
/** Placed where the unit `label` names its dependency `name`. */
function problemAtEdge({ tree, units, projects }, { label, name }, summary, fix) {
    const range = units.get(label)?.rangeOfDependency?.(name);
    const entry = projects.values.projects?.findIndex((project) => project.label === label) ?? -1;
    const error = range
        ? new diagnostics/* HclError */.sG({ range, summary, fix })
        : projects.errorAt(["projects", entry, "depends_on"], summary, fix);
    return { summary, message: error.render(tree.root), label };
}
/** One selected unit is enough: a copied unit that kept its backend key would destroy what the original manages. */
function sharedStateProblems(selected, states) {
    const told = new Set();
    return selected.flatMap((unit) => {
        const labels = told.has(unit.ref.label) ? [] : states.usersOf(unit);
        const [first, second, ...rest] = labels;
        if (second === undefined)
            return [];
        for (const label of labels)
            told.add(label);
        const summary = `${first}${rest.length > 0 ? `, ${second} and ${rest.length} more` : ` and ${second}`} share one state`;
        const message = `${summary}, so that each would destroy the others' resources. Give each its own backend key.`;
        return { summary, message, label: first };
    });
}
function stackProblems({ after, difference }) {
    return difference.paths
        .filter(({ path }) => (0,posix_.basename)(path) === config_files/* STACK_FILE */.WJ && !after.isExcluded(path))
        .map(({ path }) => ({
        summary: "Terragrunt stacks are not supported",
        message: `${path} changed, and stacks are not supported, so its units cannot be planned. Write them as directories ` +
            `with a terragrunt.hcl, or list the stack under terragrunt.exclude in ${after.projects.name} and apply it yourself.`,
    }));
}

;// CONCATENATED MODULE: ./packages/core/src/impact/removed.ts





/** The units whose state nothing manages any more under their name. A new label alone removes nothing. */
function removedUnits(comparison, states) {
    const { before, after } = comparison;
    const remaining = new Set([...after.units.values()].map(placeOf));
    const removed = [...before.units.values()]
        .filter((unit) => !after.units.has(unit.ref.label) && !remaining.has(placeOf(unit)))
        .filter((unit) => !isIdleParent(unit, before, after))
        .sort((a, b) => (a.ref.label < b.ref.label ? -1 : 1));
    if (removed.length === 0)
        return [];
    const order = (0,dag/* restrict */.xu)(edges_edgesOf(before).order, new Set(removed.map(({ ref }) => ref.label)));
    const renames = renamesAmong(removed, comparison);
    return removed.map((unit) => {
        const { label, dir } = unit.ref;
        const dependents = [...after.units.values()].filter(({ dependsOn }) => dependsOn.some((name) => name === label || name === dir));
        return {
            unit: unit.ref,
            excluded: isLeftOut(unit, comparison),
            renamedTo: renames.get(unit),
            preventDestroy: unit.preventDestroy,
            neededBy: [...new Set([...dependents.map(({ ref }) => ref.label), ...states.usersOf(unit)])].sort(),
            after: (order.get(label) ?? []).toSorted(),
        };
    });
}
function placeOf({ ref }) {
    return `${ref.dir}\0${(ref.kind === "plain" && ref.workspace) || "default"}`;
}
function isLeftOut({ configPath, directory }, { before, after }) {
    if (JSON.stringify(before.projects.values) === JSON.stringify(after.projects.values))
        return false;
    return configPath ? after.tree.kind(configPath) === "file" : (0,module_files/* moduleFileNames */.No)(after.tree, directory).length > 0;
}
/** Pairs removed units with new ones, on the strongest likeness first. Git's own guess confuses look-alike units. */
function renamesAmong(removed, { before, after }) {
    const likenesses = [
        (unit) => unit.state()?.concat(unit.stateOverrides()),
        (unit, inventory) => `${(0,posix_.basename)(unit.directory)}\0${configurationOf(unit, inventory)}`,
        configurationOf,
        ({ source, directory }) => source && `${(0,posix_.basename)(directory)}\0${source}`,
    ];
    const unpaired = new Set([...after.units.values()].filter(({ ref }) => !before.units.has(ref.label)));
    const renames = new Map();
    for (const likeness of likenesses) {
        const candidates = [...unpaired].map((unit) => ({ unit, key: likeness(unit, after) }));
        for (const old of removed.filter((unit) => !renames.has(unit))) {
            const wanted = likeness(old, before);
            const match = candidates.find(({ unit, key }) => key !== undefined && key === wanted && unpaired.has(unit));
            if (match && unpaired.delete(match.unit))
                renames.set(old, match.unit.ref.label);
        }
    }
    return renames;
}
function configurationOf({ configPath, directory }, { tree }) {
    const paths = [configPath ?? [], (0,module_files/* moduleFileNames */.No)(tree, directory).map((name) => `${directory}/${name}`)].flat();
    return paths.map((path) => new TextDecoder().decode(tree.read(path))).join("\0");
}

// EXTERNAL MODULE: ./packages/core/src/text/plural.ts
var plural = __webpack_require__(9918);
;// CONCATENATED MODULE: ./packages/core/src/impact/selection.ts



const MAX_REASONS = 5;
const MAX_CHAIN = 6;
function chainOf({ path, via }, unit) {
    return [path, ...via.filter((module) => module !== unit.dir && module !== (0,posix_.dirname)(path)), unit.label];
}
/** Adds all that is downstream, each unit with a shortest chain from every selected unit that it depends on. */
function addDependents(selection, influence) {
    const dependents = (0,dag/* reverse */.BE)(influence);
    for (const [label, [chain = []]] of selection) {
        for (const dependent of dependents.get(label) ?? []) {
            const chains = selection.get(dependent) ?? [];
            const start = chain.length < MAX_CHAIN ? chain : [...chain.slice(0, 2), "…", label];
            chains.push([...(start.at(-1) === label ? start : [label]), dependent]);
            selection.set(dependent, chains);
        }
    }
}
/** Dependencies first, then by label. Units on or behind a cycle come last. */
function selection_inOrder(selection, { units }, order) {
    const graph = (0,dag/* restrict */.xu)(order, new Set(selection.keys()));
    const labels = new Set([...(0,dag/* layers */.ZF)(graph).flat(), ...[...selection.keys()].sort()]);
    return [...labels].flatMap((label) => {
        const unit = units.get(label)?.ref;
        if (!unit)
            return [];
        return [{ unit, reasons: spell(selection.get(label) ?? []), after: (graph.get(label) ?? []).toSorted() }];
    });
}
function spell(chains) {
    const shown = chains.slice(0, MAX_REASONS).map((chain) => chain.join(" → "));
    return chains.length > MAX_REASONS ? [...shown, `and ${(0,plural/* count */.U)(chains.length - MAX_REASONS, "more reason")}`] : shown;
}

// EXTERNAL MODULE: ./packages/core/src/units/projects-schema.ts
var projects_schema = __webpack_require__(2650);
;// CONCATENATED MODULE: ./packages/core/src/impact/settings-in-effect.ts

/** The values that govern a pull request. Its gates come from the base branch, so that it cannot loosen them. */
function valuesInEffect(head, base) {
    const { terragrunt, apply } = head.values;
    const includeDependents = terragrunt.include_dependents || base.values.terragrunt.include_dependents;
    return {
        ...head.values,
        terragrunt: { ...terragrunt, include_dependents: includeDependents },
        steps: (base.keys.has("steps") ? base : head).values.steps,
        engine: (base.keys.has("engine") ? base : head).values.engine,
        apply: base.keys.has("apply") ? base.values.apply : applyWhereBaseIsSilent(apply, base),
    };
}
/** The base's defaults hold for the rules that could only be made looser. If it cannot be read, the strictest hold. */
function applyWhereBaseIsSilent(own, base) {
    const { guard, branches } = base.values.apply;
    return { ...own, guard, branches, ...(base.errors.length > 0 && { force: "never", fresh_approval: true }) };
}
function runSettings({ engine, steps, plan, apply, drift }) {
    const { fresh_approval: freshApproval, ...rules } = apply;
    return { engine, steps, plan: { maxJobs: plan.max_jobs }, apply: { ...rules, freshApproval }, drift };
}
function settingsChanges(before, head, inEffect) {
    const same = (key, other) => JSON.stringify(head[key]) === JSON.stringify(other[key]);
    return projects_schema/* projectsSchema */.M
        .keyof()
        .options.filter((key) => !same(key, before))
        .map((key) => ({ key, inEffect: same(key, inEffect) }));
}

;// CONCATENATED MODULE: ./packages/core/src/impact/states.ts

/** Which of a tree's units use which state. */
class states_States {
    #byBackend = new Map();
    #overrides = new Map();
    constructor({ units }) {
        for (const unit of units.values())
            (0,maps/* append */.B)(this.#byBackend, unit.state(), unit);
        this.#byBackend.delete(undefined);
    }
    /** The labels of the units that use the same state as `unit`, which may be one of them or of another tree. */
    usersOf(unit) {
        return (this.#byBackend.get(unit.state()) ?? [])
            .filter((other) => other === unit || this.#overridesOf(other) === this.#overridesOf(unit))
            .map(({ ref }) => ref.label)
            .sort();
    }
    #overridesOf(unit) {
        return (0,maps/* getOrAdd */.P)(this.#overrides, unit, () => unit.stateOverrides());
    }
}

;// CONCATENATED MODULE: ./packages/core/src/impact/compute.ts












const TERRAFORM_PATTERN = /\.(tf|tofu|tfvars|hcl)(\.json)?$/;
/** What a pull request must plan, and why. `keep` holds the labels that it has already applied. */
function impactOfChange(trees, keep, env) {
    const projects = (0,projects_file/* readProjectsFile */.x)(trees.head.tree);
    const tipProjects = (0,projects_file/* readProjectsFile */.x)(trees.tip.tree);
    const inEffect = valuesInEffect(projects, tipProjects);
    if (projects.errors.length > 0)
        return unreadable(projects, inEffect);
    const change = compare(trees.mergeBase, trees.head, env);
    const { before, after: head } = change;
    const edges = edges_edgesOf(head);
    const includeDependents = inEffect.terragrunt.include_dependents;
    const accounted = new Set();
    const selection = new Map();
    for (const label of new Set([...head.units.keys(), ...before.units.keys()])) {
        const hits = comparison_hitsOn(label, change);
        const unit = head.units.get(label);
        for (const { path } of hits)
            accounted.add(path);
        if (!unit || isIdleParent(unit, head, before))
            continue;
        const chains = hits.map((hit) => chainOf(hit, unit.ref));
        if (chains.length === 0 && !before.units.has(label))
            chains.push(["a new unit"]);
        if (keep.includes(label))
            chains.push(["applied by this pull request"]);
        if (chains.length > 0)
            selection.set(label, chains);
    }
    if (includeDependents)
        addDependents(selection, edges.influence);
    const states = new states_States(head);
    const removed = removedUnits(change, states);
    const difference = new Difference(trees.mergeBase, trees.tip.tree, trees.tip.changes);
    const tip = inventoryBeside(before, { tree: trees.tip.tree, projects: tipProjects, difference }, env);
    const planned = new Set([...selection.keys(), ...removed.map(({ unit }) => unit.label)]);
    return {
        units: selection_inOrder(selection, head, edges.order),
        removed,
        orphaned: [...new Set(keep)].filter((label) => !head.units.has(label)).sort(),
        unattributed: unattributedPaths(change, accounted),
        problems: [
            ...deadEntryProblems(head, before),
            ...unitProblems(head, { edges, states, selection, removed, before }),
            ...stackProblems(change),
        ],
        behind: unitsBehind(planned, { change, movement: { before, after: tip, difference }, includeDependents }),
        allLabels: [...head.units.keys()].sort(),
        settings: runSettings(inEffect),
        settingsChanges: settingsChanges(before.projects.values, projects.values, inEffect),
    };
}
/** Every unit of one tree. */
function impactOfAll(tree, env) {
    const projects = readProjectsFile(tree);
    if (projects.errors.length > 0)
        return unreadable(projects, projects.values);
    const inventory = takeInventory(tree, projects, { env });
    const edges = edgesOf(inventory);
    const selection = new Map([...inventory.units.keys()].map((label) => [label, []]));
    return {
        ...nothing(projects.values),
        units: inOrder(selection, inventory, edges.order),
        problems: [
            ...problems.deadEntryProblems(inventory),
            ...unitProblems(inventory, { edges, states: new States(inventory), selection, removed: [] }),
        ],
        allLabels: [...inventory.units.keys()].sort(),
    };
}
/** Those of `labels` that read anything that differs between two trees. What cannot be told counts as differing. */
function unitsAffected(from, to, labels, env) {
    if (to.changes.length === 0)
        return [];
    const comparison = compare(from, to, env);
    const { before, after } = comparison;
    return labels.filter((label) => after.projects.errors.length > 0 ||
        before.units.has(label) !== after.units.has(label) ||
        (after.units.get(label)?.errors.length ?? 0) > 0 ||
        hitsOn(label, comparison).length > 0);
}
function compare(earlier, { tree, changes }, env) {
    const difference = new Difference(earlier, tree, changes);
    const after = (0,inventory/* takeInventory */.O)(tree, (0,projects_file/* readProjectsFile */.x)(tree), { env });
    const projects = mended((0,projects_file/* readProjectsFile */.x)(earlier), after.projects);
    return { before: inventoryBeside(after, { tree: earlier, projects, difference }, env), after, difference };
}
/** A change that mends `projects.yml` says what the faulty keys meant. Defaults there would invent removed units. */
function mended(earlier, later) {
    if (earlier.errors.length === 0)
        return earlier;
    const sound = Object.entries(earlier.values).filter(([key]) => earlier.keys.has(key));
    return { ...earlier, values: { ...later.values, ...Object.fromEntries(sound) } };
}
function unattributedPaths({ before, after, difference }, accounted) {
    const isIgnored = (0,repository_paths/* subtreeMatcher */.l0)(after.projects.values.gate_ignore);
    return difference.paths
        .filter(({ path }) => TERRAFORM_PATTERN.test(path) && !accounted.has(path) && !isIgnored(path))
        .filter(({ path, status }) => !after.isExcluded(path) && !(status === "deleted" && before.isExcluded(path)))
        .map(({ path }) => path)
        .sort();
}
function unitProblems(inventory, facts) {
    const { edges, states, selection, removed, before } = facts;
    const units = [...inventory.units.values()].filter((unit) => !before || !isIdleParent(unit, inventory, before));
    const isSelected = ({ ref }) => selection.has(ref.label);
    const bereft = new Set(removed.flatMap(({ neededBy }) => neededBy));
    const concerned = units.filter((unit) => isSelected(unit) || bereft.has(unit.ref.label));
    return [
        ...brokenUnitProblems(units, isSelected, inventory.tree.root),
        ...unreadableRootProblems(removed, inventory),
        ...cycleProblems(inventory, edges),
        ...missingDependencyProblems(concerned, inventory, edges),
        ...sharedStateProblems(units.filter(isSelected), states),
    ];
}
function unreadable(projects, values) {
    return { ...nothing(values), problems: settingsProblems(projects, projects.errors) };
}
function nothing(values) {
    const none = { units: [], removed: [], orphaned: [], unattributed: [], problems: [], behind: [], allLabels: [] };
    return { ...none, settings: runSettings(values), settingsChanges: [] };
}


/***/ }),

/***/ 1411:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f: () => (/* binding */ createDiscoverer)
});

// EXTERNAL MODULE: ./packages/core/src/units/module-files.ts
var module_files = __webpack_require__(196);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/configuration.ts
var configuration = __webpack_require__(6067);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/edges.ts
var edges = __webpack_require__(6931);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/evaluation.ts
var terragrunt_evaluation = __webpack_require__(2355);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/functions/table.ts + 4 modules
var table = __webpack_require__(7998);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/hand-over.ts
var hand_over = __webpack_require__(5815);
// EXTERNAL MODULE: ./packages/core/src/hcl/values.ts
var values = __webpack_require__(8084);
// EXTERNAL MODULE: ./packages/core/src/text/paths.ts
var paths = __webpack_require__(6174);
;// CONCATENATED MODULE: ./packages/core/src/terragrunt/module-source.ts


const REMOTE = /^(\w+::|[a-z][\w+.-]+:\/\/|[^@/:]+@[^:/]+:|(github\.com|gitlab\.com|bitbucket\.org|www\.googleapis\.com|[^/]+\.amazonaws\.com)\/)/i;
const FILE_PREFIX = /^(file::)?(file:\/\/)?/i;
const ARCHIVE = /\.(zip|tar|tgz|tbz2|txz|tzst|tar\.\w+)$/;
function knownSource(written, unitDirectory) {
    const address = written.replace(FILE_PREFIX, "").replace(/\?.*/s, "");
    if (REMOTE.test(address))
        return { kind: "remote", url: written };
    const cut = address.indexOf("//");
    const root = (0,paths/* resolveFrom */.dx)(unitDirectory, cut === -1 ? address : address.slice(0, cut));
    return {
        kind: "local",
        root,
        directory: cut === -1 ? root : (0,paths/* resolveFrom */.dx)(root, address.slice(cut).replace(/^\/+/, "")),
    };
}
/** What `terraform.source` is, and every local module that it is or may be. Reads that no module accounts for are noted. */
function moduleSourceOf(written, unitDirectory, tree) {
    if (typeof written === "string" && written !== "") {
        const source = knownSource(written, unitDirectory);
        if (source.kind === "local" && ARCHIVE.test(source.root))
            tree.noteFile(source.root);
        return { source, possibleModules: source.kind === "local" ? [source.directory] : [] };
    }
    if (!(0,values/* isUnknown */.t8)(written))
        return { source: { kind: "none" }, possibleModules: [] };
    const { options, prefix } = written;
    const possibleModules = (options ?? []).flatMap((option) => moduleSourceOf(option, unitDirectory, tree).possibleModules);
    const known = prefix.includes("?") ? prefix : (0,paths/* folderOf */.yS)(prefix);
    const partly = options === undefined && known !== "" ? knownSource(known, unitDirectory) : undefined;
    if (partly?.kind === "local" && tree.covers(partly.directory))
        tree.noteFolder(partly.directory);
    return { source: { kind: "unknown" }, possibleModules };
}

// EXTERNAL MODULE: ./packages/core/src/terragrunt/named-paths.ts
var named_paths = __webpack_require__(765);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse-cache.ts
var parse_cache = __webpack_require__(7725);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/sketch.ts
var sketch = __webpack_require__(5349);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/state-identity.ts
var state_identity = __webpack_require__(475);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/typed-config.ts
var typed_config = __webpack_require__(9160);
;// CONCATENATED MODULE: ./packages/core/src/terragrunt/discover.ts












const A_PLAN = { env: {}, command: "plan", args: ["plan"], features: new Map(), platform: "linux" };
function createDiscoverer(tree, invocation = {}) {
    const parses = new parse_cache/* ParseCache */.i(tree);
    const settingFor = (variant) => ({
        tree,
        invocation: { ...A_PLAN, ...invocation },
        functions: table/* FUNCTIONS */.A,
        variant,
        parse: (path) => parses.shared(path),
        readConfigs: new Map(),
        searches: new Map(),
    });
    const settings = { first: settingFor(), doubt: settingFor("doubt"), wary: settingFor("wary") };
    const open = (path, parsed, look = "first") => new configuration/* Configuration */.V(new terragrunt_evaluation/* Evaluation */.JN(settings[look], [path]), path, parsed);
    const discoverAs = (path, parsed) => discover(path, (variant) => open(path, parsed, variant));
    return {
        tree,
        discover(path) {
            const twin = parses.ofSameText(path);
            const unit = discoverAs(path, twin);
            const citesPlaces = unit.errors.length > 0 || unit.handOver.length > 0;
            return citesPlaces && twin?.body.file.path !== path ? discoverAs(path, parses.exact(path)) : unit;
        },
        open: (path) => open(path, parses.exact(path)),
    };
}
function discover(configPath, open) {
    const configuration = open();
    const { evaluation, merged, directory, includes } = configuration;
    const { tree, assumptions } = evaluation;
    const survey = surveyOf(configuration);
    (0,hand_over/* noteForeignSettings */.U)(configuration);
    (0,hand_over/* noteForeignHooks */.$)(configuration);
    let { possibleModules } = survey;
    let errors = [...configuration.faults];
    const lookAgain = (variant) => {
        const other = open(variant);
        possibleModules = [...new Set([...possibleModules, ...surveyOf(other).possibleModules])];
        tree.replay(other.evaluation.tree);
        for (const path of other.evaluation.outputsRead)
            evaluation.outputsRead.add(path);
        return other;
    };
    if (assumptions.decided)
        lookAgain("doubt");
    if (assumptions.uses > 0 && errors.length > 0) {
        const wary = lookAgain("wary");
        if (wary.isWhole())
            errors = errors.filter((error) => wary.faults.some((fault) => (0,terragrunt_evaluation/* sameFault */.ZE)(fault, error)));
    }
    const edgeFaults = [];
    const dependencyPaths = (0,edges/* edgesOf */.q4)(configuration, edgeFaults)
        .map(({ path }) => path)
        .sort();
    if (configuration.isWhole())
        for (const fault of edgeFaults)
            (0,terragrunt_evaluation/* addFault */.ym)(errors, fault);
    const directoriesOf = (paths) => [
        ...new Set(paths.map((path) => (0,edges/* directoryAt */.Dp)(tree, path))),
    ];
    const dependencies = directoriesOf(dependencyPaths);
    return {
        configPath,
        directory,
        dependencies,
        dependencyPaths,
        indirectDependencies: directoriesOf([...evaluation.outputsRead].filter((path) => !dependencyPaths.includes(path))).filter((path) => path !== directory && !dependencies.includes(path)),
        includes: includes.map(({ layer }) => layer.path),
        reads: tree,
        source: survey.source,
        varFiles: survey.varFiles,
        generated: survey.generated,
        possibleModules,
        stateIdentity: (0,terragrunt_evaluation/* collecting */.HI)([], () => (0,state_identity/* unitStateIdentity */.U)(merged, survey.generated)),
        preventDestroy: (0,terragrunt_evaluation/* collecting */.HI)([], () => merged.value("prevent_destroy") ?? false) !== false,
        exclusion: (0,terragrunt_evaluation/* collecting */.HI)([], () => (0,typed_config/* exclusionOf */.a)(merged)),
        handOver: evaluation.handOver,
        errors,
    };
}
/** Evaluates everything, which records the reads, and follows the paths that only the tool will open. */
function surveyOf(configuration) {
    const { evaluation, merged, directory } = configuration;
    configuration.evaluateAll();
    const [terraform] = merged.blocks("terraform");
    const { source, possibleModules } = moduleSourceOf((0,terragrunt_evaluation/* collecting */.HI)([], () => terraform?.value("source")), directory, evaluation.tree);
    const varFiles = terraform && (0,terragrunt_evaluation/* collecting */.HI)([], () => (0,named_paths/* noteTerraformPaths */.N)(evaluation.tree, terraform, [directory, ...possibleModules]));
    return { source, possibleModules, varFiles: varFiles ?? [], generated: generatedCode(merged) };
}
function generatedCode(file) {
    const known = (block) => {
        const [path, contents] = [block.value("path"), (0,sketch/* sketchCode */.gF)(block, "contents")];
        const isCode = typeof path === "string" && (0,module_files/* isCodeFile */.KJ)(path) && block.value("disable") !== true;
        return isCode && typeof contents === "string" ? [{ path, contents }] : [];
    };
    return ((0,terragrunt_evaluation/* collecting */.HI)([], () => file.blocks("generate")) ?? []).flatMap((block) => (0,terragrunt_evaluation/* collecting */.HI)([], () => known(block)) ?? []);
}


/***/ }),

/***/ 475:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ stateIdentityOf),
/* harmony export */   U: () => (/* binding */ unitStateIdentity)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _hcl_convert_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5995);
/* harmony import */ var _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6884);
/* harmony import */ var _hcl_parser_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4457);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8084);
/* harmony import */ var _section_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7398);
/* harmony import */ var _sketch_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5349);







const CREDENTIALS = /(?<=\/\/)[^/@]*@|\bpassword=\S*/g;
const ADDRESSES = new Map(Object.entries({
    azurerm: { required: ["storage_account_name", "container_name", "key"] },
    s3: { required: ["bucket", "key"], optional: ["endpoint"] },
    gcs: { required: ["bucket"], optional: ["prefix"] },
    local: { required: ["path"] },
    http: { required: ["address"] },
    consul: { required: ["path"], optional: ["address"] },
    pg: { required: ["conn_str"], optional: ["schema_name", "table_name"] },
    kubernetes: { required: ["secret_suffix"], optional: ["namespace", "host", "config_context"] },
    oss: { required: ["bucket"], optional: ["prefix", "key"] },
    cos: { required: ["bucket"], optional: ["prefix", "key"] },
}));
/** Equal for two backends only if they surely hold the same state. Undefined when that cannot be told. */
function stateIdentityOf(backend, config) {
    const address = ADDRESSES.get(backend);
    if (address === undefined)
        return undefined;
    const parts = [];
    for (const name of [...address.required, ...(address.optional ?? [])]) {
        const value = config.get(name);
        if ((value === undefined || (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isNull */ .kZ)(value) || value === "") && !address.required.includes(name))
            continue;
        if ((typeof value !== "string" && !(0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isNumber */ .Et)(value)) || value === "")
            return undefined;
        parts.push((0,_hcl_convert_js__WEBPACK_IMPORTED_MODULE_1__/* .asString */ .oJ)(value));
    }
    const [path = ""] = parts;
    if (parts.some((part) => part.includes(_sketch_js__WEBPACK_IMPORTED_MODULE_6__/* .GAP */ .Rd)))
        return undefined;
    if (backend !== "local")
        return `${backend} ${parts.join("/").replace(CREDENTIALS, "")}`;
    // A relative path lies in the unit's own working copy.
    return path.startsWith("/") || path.startsWith("${")
        ? `local ${/\/\.{0,2}\//.test(path) ? (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.normalize)(path) : path}`
        : undefined;
}
/** The state that `remote_state` names, or else a `backend` block in one of the generated files. */
function unitStateIdentity(file, generated) {
    const [remoteState] = file.blocks("remote_state");
    if (remoteState === undefined)
        return generated.map(generatedIdentity).find(Boolean);
    const backend = remoteState.value("backend");
    return typeof backend === "string"
        ? stateIdentityOf(backend, (0,_section_js__WEBPACK_IMPORTED_MODULE_5__/* .entriesOf */ .Mc)((0,_sketch_js__WEBPACK_IMPORTED_MODULE_6__/* .sketchObject */ .ix)(remoteState, "config")))
        : undefined;
}
function generatedIdentity({ path, contents }) {
    const body = /\bbackend\s+"/.test(contents) ? (0,_hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_2__/* .attempt */ .CD)(() => (0,_hcl_parser_js__WEBPACK_IMPORTED_MODULE_3__/* .parseFile */ .C)(path, contents)) : undefined;
    if (body === undefined || body instanceof _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_2__/* .HclError */ .sG)
        return undefined;
    const settings = body.blocks.flatMap((block) => (block.type === "terraform" ? block.body.blocks : []));
    const backend = settings.find(({ type }) => type === "backend");
    const config = Array.from(backend?.body.attributes ?? [], ([name, { expression }]) => [
        name,
        asWritten(expression),
    ]);
    return stateIdentityOf(backend?.labels[0] ?? "", new Map(config));
}
/** A backend block holds only literals, apart from the stand-ins for unknown parts. */
function asWritten(expression) {
    if (expression.kind === "literal")
        return expression.value;
    return expression.kind === "template" ? (0,_hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_2__/* .sourceOf */ .vz)(expression).slice(1, -1) : `\${${(0,_hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_2__/* .sourceOf */ .vz)(expression)}}`;
}


/***/ }),

/***/ 1124:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ takeInventory)
});

// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(3916);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/config-files.ts
var config_files = __webpack_require__(4045);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/discover.ts + 1 modules
var discover = __webpack_require__(1411);
// EXTERNAL MODULE: ./packages/core/src/text/maps.ts
var maps = __webpack_require__(5303);
// EXTERNAL MODULE: ./packages/core/src/units/footprint.ts
var units_footprint = __webpack_require__(3839);
// EXTERNAL MODULE: ./packages/core/src/units/module-files.ts
var module_files = __webpack_require__(196);
// EXTERNAL MODULE: ./packages/core/src/units/module-reads.ts
var module_reads = __webpack_require__(650);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./packages/core/src/units/recording-tree.ts
var recording_tree = __webpack_require__(2919);
// EXTERNAL MODULE: ./packages/core/src/units/repository-paths.ts
var repository_paths = __webpack_require__(3055);
// EXTERNAL MODULE: ./packages/core/src/units/unit-definition.ts
var unit_definition = __webpack_require__(6784);
;// CONCATENATED MODULE: ./packages/core/src/units/plain-units.ts







const TOOL_CACHES = new Set([".terraform", ".terragrunt-cache"]);
const BACKEND_HEADER = /\bbackend\s+"?\w+"?\s*\{|\bcloud\s*\{|"(backend|cloud)"\s*:/;
/** The directories at or below `top` that have a `backend` or `cloud` block and no Terragrunt configuration. */
function findBackendDirectories(top, { tree, modules }) {
    const found = [];
    const directories = [top];
    for (const directory of directories) {
        for (const { name, kind } of tree.list(directory) ?? []) {
            if (kind === "directory" && !TOOL_CACHES.has(name))
                directories.push(`${directory}/${name}`);
        }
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
function plainDefinition({ dependsOn, ...project }, around) {
    const directory = (0,repository_paths/* absolute */.ys)(around.tree, project.dir);
    const named = project.varFiles.map((path) => (0,posix_.resolve)(directory, path));
    const reads = new recording_tree/* RecordingTree */.q(around.tree);
    for (const path of named)
        reads.noteFile(path);
    const root = {
        directory,
        overlay: [],
        workspace: project.workspace ?? "default",
        argument: (name) => (0,unit_definition/* assignedValue */.IU)(name, { directories: [directory], named }, around),
    };
    return {
        ref: { kind: "plain", ...project },
        directory,
        dependsOn,
        readsOutputsOf: [],
        reads: [reads],
        rootModules: [root],
        source: undefined,
        preventDestroy: false,
        errors: [],
        state: () => (0,unit_definition/* backendState */.Wq)(root, directory, around),
        stateOverrides: () => "",
    };
}

// EXTERNAL MODULE: ./packages/core/src/units/terragrunt-units.ts + 1 modules
var terragrunt_units = __webpack_require__(1643);
;// CONCATENATED MODULE: ./packages/core/src/units/inventory.ts










function takeInventory(tree, projects, options) {
    const { terragrunt, projects: listed } = projects.values;
    const discoverer = (0,discover/* createDiscoverer */.f)(tree, { env: options.env, command: "plan" });
    const around = { tree, env: options.env, discoverer, modules: new module_reads/* ModuleReader */.E(tree) };
    const searched = (0,repository_paths/* realPath */.Ye)(tree, (0,repository_paths/* absolute */.ys)(tree, terragrunt.root));
    const isExcluded = (0,repository_paths/* subtreeMatcher */.l0)(terragrunt.exclude);
    const configs = (0,config_files/* findConfigFiles */.j)(tree, searched).units.map((configPath) => options.unchanged?.(configPath) ?? discoverer.discover(configPath));
    const parents = (0,terragrunt_units.mereParents)(configs, around);
    const terragruntUnits = configs
        .filter(({ configPath }) => !parents.has(configPath) && !isExcluded((0,repository_paths/* fromRoot */.tc)(tree, configPath)))
        .map((config) => (0,terragrunt_units/* terragruntDefinition */.g)(config, around));
    const sources = new Set(configs.flatMap(({ possibleModules }) => possibleModules.map((dir) => (0,repository_paths/* realPath */.Ye)(tree, dir))));
    const withBackend = findBackendDirectories(searched, around).filter(({ directory }) => !sources.has(directory));
    const found = withBackend.map(({ directory }) => unlisted((0,repository_paths/* fromRoot */.tc)(tree, directory)));
    const plainUnits = (listed ?? found.filter(({ dir }) => !isExcluded(dir)))
        .filter(({ dir }) => (0,module_files/* moduleFileNames */.No)(tree, (0,repository_paths/* absolute */.ys)(tree, dir)).length > 0)
        .map((project) => plainDefinition(project, around));
    const modules = new Map([...plainUnits, ...terragruntUnits].map((unit) => [unit, around.modules.read(unit.rootModules)]));
    const partial = withBackend.filter(({ isPartial }) => isPartial).map(({ directory }) => directory);
    const shared = new Set(listed ? [] : sharedModules(partial, modules, sources));
    const roots = new Set([...withBackend, ...plainUnits].map(({ directory }) => directory));
    const isUnit = (directory) => (roots.has(directory) && !shared.has(directory)) || (0,config_files/* configFileIn */.kU)(tree, directory) !== undefined;
    const complete = completer(tree, isUnit);
    const units = [...modules].filter(([{ directory }]) => !shared.has(directory)).map((pair) => complete(...pair));
    return {
        tree,
        projects,
        units: new Map(units.map((unit) => [unit.ref.label, unit])),
        discovered: new Map(configs.map((config) => [config.configPath, config])),
        parents,
        isExcluded,
    };
}
function unlisted(dir) {
    return { dir, label: dir, workspace: undefined, varFiles: [], dependsOn: [] };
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
function completer(tree, isUnit) {
    const wholeFolders = new Map();
    const wholeFolder = (folder) => (0,maps/* getOrAdd */.P)(wholeFolders, folder, () => (0,units_footprint/* areaBelow */.x6)(tree, folder, () => false));
    return (definition, modules) => {
        const footprint = [
            { area: (0,units_footprint/* areaBelow */.x6)(tree, definition.directory, isUnit), via: [] },
            ...definition.reads.map((reads) => ({ area: (0,units_footprint/* areaOfReads */.AI)(reads), via: [] })),
            ...modules.footprint,
        ];
        const folders = footprint.flatMap(({ area, via }) => [...area.reads.folders].map((folder) => ({ area: wholeFolder(folder), via })));
        return { ...definition, footprint: [...footprint, ...folders], moduleErrors: [...modules.errors] };
    };
}


/***/ }),

/***/ 196:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EC: () => (/* binding */ backendOf),
/* harmony export */   Fc: () => (/* binding */ localOf),
/* harmony export */   HA: () => (/* binding */ defaultOf),
/* harmony export */   KJ: () => (/* binding */ isCodeFile),
/* harmony export */   MB: () => (/* binding */ readVarFile),
/* harmony export */   No: () => (/* binding */ moduleFileNames),
/* harmony export */   fc: () => (/* binding */ parseVarFile),
/* harmony export */   mc: () => (/* binding */ byPrecedence),
/* harmony export */   sU: () => (/* binding */ parseModuleFile)
/* harmony export */ });
/* harmony import */ var _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6884);
/* harmony import */ var _hcl_json_syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4474);
/* harmony import */ var _hcl_parser_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4457);



const NESTED = { provisioner: { labels: 1 }, dynamic: { labels: 1, blocks: { content: { labels: 0 } } } };
const JSON_BLOCKS = {
    terraform: { labels: 0, blocks: { backend: { labels: 1 }, cloud: { labels: 0 } } },
    locals: { labels: 0 },
    variable: { labels: 1 },
    output: { labels: 1 },
    module: { labels: 1 },
    provider: { labels: 1 },
    resource: { labels: 2, blocks: NESTED },
    ephemeral: { labels: 2, blocks: NESTED },
    data: { labels: 2, blocks: NESTED },
};
function isCodeFile(path) {
    return /\.(tf|tofu)(\.json)?$/.test(path);
}
/** The tools skip hidden files. */
function moduleFileNames(tree, directory) {
    const entries = tree.list(directory) ?? [];
    return entries
        .filter(({ name, kind }) => kind !== "directory" && !name.startsWith(".") && isCodeFile(name))
        .map(({ name }) => name);
}
function parseModuleFile(directory, name, content) {
    const path = `${directory}/${name}`;
    const body = (0,_hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .orError */ .M)(() => name.endsWith(".json") ? (0,_hcl_json_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJsonFile */ .O)(path, content, JSON_BLOCKS) : (0,_hcl_parser_js__WEBPACK_IMPORTED_MODULE_2__/* .parseFile */ .C)(path, content));
    return body instanceof _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG ? { name, blocks: [], error: body } : { name, blocks: body.blocks };
}
/** The assignments of a var file. One that is absent or broken has none: the tool reports it when it plans. */
function readVarFile(tree, path) {
    const content = tree.read(path);
    return content && parseVarFile(path, content);
}
function parseVarFile(path, content) {
    const body = (0,_hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .orError */ .M)(() => path.endsWith(".json") ? (0,_hcl_json_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJsonFile */ .O)(path, content, {}, { templates: false }) : (0,_hcl_parser_js__WEBPACK_IMPORTED_MODULE_2__/* .parseFile */ .C)(path, content));
    return body instanceof _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG ? undefined : body.attributes;
}
/** The `backend` or `cloud` block. A later file overrides an earlier one. */
function backendOf(files) {
    return blocksOf(files, "terraform")
        .flatMap(({ body }) => body.blocks)
        .findLast(({ type }) => type === "backend" || type === "cloud");
}
function localOf(files, name) {
    const block = blocksOf(files, "locals").findLast(({ body }) => body.attributes.has(name));
    return block?.body.attributes.get(name)?.expression;
}
function defaultOf(files, name) {
    const block = blocksOf(files, "variable").findLast(({ labels, body }) => labels[0] === name && body.attributes.has("default"));
    return block?.body.attributes.get("default")?.expression;
}
/** In the order in which the tools let definitions win: `.tofu` over `.tf`, and override files over both. */
function byPrecedence(files) {
    const rank = ({ name }) => (/(^|_)override\./.test(name) ? 2 : 0) + Number(/\.tofu/.test(name));
    return files.toSorted((a, b) => rank(a) - rank(b));
}
function blocksOf(files, type) {
    return files.flatMap(({ blocks }) => blocks.filter((block) => block.type === type));
}


/***/ }),

/***/ 650:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ ModuleReader)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _hcl_ast_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(7948);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8084);
/* harmony import */ var _terragrunt_config_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4045);
/* harmony import */ var _text_maps_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(5303);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6174);
/* harmony import */ var _footprint_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3839);
/* harmony import */ var _module_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(196);
/* harmony import */ var _module_scope_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2087);
/* harmony import */ var _path_mentions_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9125);
/* harmony import */ var _recording_tree_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(2919);
/* harmony import */ var _repository_paths_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3055);












const FILE_FUNCTION = /^(core::)?(file|templatefile)/;
const PATH_ARGUMENT = /(^|_)(paths?|files?|filename|dockerfile|dir|directory|folder|source|chart|context|command|program|scripts?)$/;
/** Arguments that take a whole directory, even one that holds the module itself. */
const PACKED_ARGUMENT = /^(source_dir|source_path|context|chart)$/;
const LOCAL_SOURCE = /^(\.\.?([/\\]|$)|\/)/;
/** Prose and the dot files of editors and linters, unless something reads them by name. */
const INERT = /\.md$|^(README|LICEN[CS]E|CHANGELOG|CODEOWNERS)(\.txt)?$|^\.(?!terraform\.lock\.hcl$)/i;
/** Follows the modules of one tree, and the files that they read. Each file is parsed once. */
class ModuleReader {
    #tree;
    #files = new Map();
    #generated = new Map();
    #areas = new Map();
    #leads = new WeakMap();
    constructor(tree) {
        this.#tree = tree;
    }
    filesIn(directory) {
        return (0,_text_maps_js__WEBPACK_IMPORTED_MODULE_9__/* .getOrAdd */ .P)(this.#files, directory, () => (0,_module_files_js__WEBPACK_IMPORTED_MODULE_5__/* .byPrecedence */ .mc)((0,_module_files_js__WEBPACK_IMPORTED_MODULE_5__/* .moduleFileNames */ .No)(this.#tree, directory).map((name) => (0,_module_files_js__WEBPACK_IMPORTED_MODULE_5__/* .parseModuleFile */ .sU)(directory, name, this.#tree.read(`${directory}/${name}`) ?? ""))));
    }
    /** The root module's files as the tool sees them. */
    filesOf({ directory, overlay }) {
        const kept = this.filesIn(directory).filter(({ name }) => !overlay.some((file) => file.name === name));
        return [...kept, ...overlay];
    }
    /** Many units generate the same text. One that does not parse may only lack a part that is unknown here. */
    generated(name, contents) {
        const key = `${name}/${contents}`;
        return (0,_text_maps_js__WEBPACK_IMPORTED_MODULE_9__/* .getOrAdd */ .P)(this.#generated, key, () => ({ name, blocks: (0,_module_files_js__WEBPACK_IMPORTED_MODULE_5__/* .parseModuleFile */ .sU)(".", name, contents).blocks }));
    }
    read(roots) {
        const found = { footprint: [], errors: new Set() };
        for (const root of roots) {
            this.#visit({ ...root, files: this.filesOf(root), rootDirectory: root.directory }, [], {
                ...found,
                settled: new Set(),
            });
        }
        return found;
    }
    #visit(use, callers, found) {
        found.footprint.push({ area: this.#areaOf(use.directory), via: callers });
        for (const { error } of use.files)
            if (error)
                found.errors.add(error);
        const leads = use.files.flatMap((file) => this.#leadsOf(file, use.files));
        if (leads.length === 0)
            return;
        const via = [use.directory, ...callers];
        const tree = new _recording_tree_js__WEBPACK_IMPORTED_MODULE_10__/* .RecordingTree */ .q(this.#tree);
        const scope = (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_6__/* .moduleScope */ .$o)(use, tree);
        found.footprint.push({ area: (0,_footprint_js__WEBPACK_IMPORTED_MODULE_4__/* .areaOfReads */ .AI)(tree), via });
        for (const lead of leads) {
            const directories = lead.block.type === "module" ? this.#calledBy(lead.block, use, scope, tree) : [];
            // A local module says for itself what it does with the paths that it is given.
            follow(lead, scope, directories.length > 0 || lead.block.type === "locals" ? undefined : { tree, use });
            for (const directory of directories) {
                const real = (0,_repository_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .realPath */ .Ye)(this.#tree, directory);
                if (via.some((caller) => (0,_repository_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .realPath */ .Ye)(this.#tree, caller) === real))
                    continue;
                for (const given of argumentsOf(lead.block, scope)) {
                    if (found.settled.has(directory))
                        break;
                    let isAsked = false;
                    const argument = (name) => {
                        isAsked = true;
                        return given(name);
                    };
                    this.#visit({ ...use, directory, files: this.filesIn(directory), argument }, via, found);
                    if (!isAsked)
                        found.settled.add(directory);
                }
            }
        }
    }
    /** The directories that a module block may call. Behind a symlink, `..` starts at the link or at its target. */
    #calledBy(block, caller, scope, tree) {
        const source = (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_6__/* .valueIn */ .xm)(block.body.attributes.get("source")?.expression, scope);
        const starts = [caller.directory, (0,_repository_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .realPath */ .Ye)(this.#tree, caller.directory)];
        const directories = ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(source) ? (source.options ?? [source]) : [source]).flatMap((option) => {
            if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(option) && LOCAL_SOURCE.test(option.prefix)) {
                tree.noteFolder((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.resolve)(caller.directory, (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(option.prefix)));
            }
            if (typeof option !== "string" || !LOCAL_SOURCE.test(option))
                return [];
            return starts.map((start) => (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.resolve)(start, option.replaceAll("\\", "/")));
        });
        return [...new Set(directories)];
    }
    /** A module holds what lies below it, short of other modules and units. */
    #areaOf(directory) {
        const isAnothers = (below) => (0,_module_files_js__WEBPACK_IMPORTED_MODULE_5__/* .moduleFileNames */ .No)(this.#tree, below).length > 0 || (0,_terragrunt_config_files_js__WEBPACK_IMPORTED_MODULE_2__/* .configFileIn */ .kU)(this.#tree, below) !== undefined;
        return (0,_text_maps_js__WEBPACK_IMPORTED_MODULE_9__/* .getOrAdd */ .P)(this.#areas, directory, () => ({
            ...(0,_footprint_js__WEBPACK_IMPORTED_MODULE_4__/* .areaBelow */ .x6)(this.#tree, directory, isAnothers),
            isInert: (path) => INERT.test((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.basename)(path)),
        }));
    }
    #leadsOf(file, module) {
        return (0,_text_maps_js__WEBPACK_IMPORTED_MODULE_9__/* .getOrAdd */ .P)(this.#leads, file, () => file.blocks.flatMap((block) => leadsIn(block, module)));
    }
}
function leadsIn(block, module) {
    if (block.type === "variable" || block.type === "terraform")
        return [];
    const attributes = [...block.body.attributes.values()].filter(({ name, expression }) => {
        if (block.type === "module" && name === "source")
            return false;
        return (block.type !== "locals" && PATH_ARGUMENT.test(name)) || touchesPaths(expression, module, new Set());
    });
    const nested = block.body.blocks.flatMap((inner) => leadsIn(inner, module));
    return attributes.length + nested.length > 0 || block.type === "module" ? [{ block, attributes, nested }] : [];
}
function touchesPaths(expression, module, seen) {
    let touches = false;
    (0,_hcl_ast_js__WEBPACK_IMPORTED_MODULE_11__/* .walk */ .GG)(expression, (node) => {
        const [root, name] = (0,_hcl_ast_js__WEBPACK_IMPORTED_MODULE_11__/* .staticPath */ .cl)(node) ?? [];
        if (root === "path" || (node.kind === "call" && FILE_FUNCTION.test(node.name)))
            touches = true;
        else if (root === "local" && name !== undefined && !seen.has(name)) {
            const definition = (0,_module_files_js__WEBPACK_IMPORTED_MODULE_5__/* .localOf */ .Fc)(module, name);
            touches ||= definition !== undefined && touchesPaths(definition, module, seen.add(name));
        }
        return !touches;
    });
    return touches;
}
/** Evaluates a lead for what it reads, and with `mentions` also for the paths that it hands to a provider. */
function follow(lead, scope, mentions) {
    if (lead.attributes.length + lead.nested.length === 0)
        return;
    const forEach = lead.attributes.find(({ name }) => name === "for_each");
    if (forEach)
        (0,_path_mentions_js__WEBPACK_IMPORTED_MODULE_7__/* .textsOfExpression */ .wJ)(forEach.expression, scope);
    for (const instance of lead.block.type === "locals" ? [scope] : (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_6__/* .instancesOf */ .sG)(lead.block, scope)) {
        for (const { name, expression } of lead.attributes.filter((attribute) => attribute !== forEach)) {
            const texts = (0,_path_mentions_js__WEBPACK_IMPORTED_MODULE_7__/* .textsOfExpression */ .wJ)(expression, instance);
            if (!mentions)
                continue;
            const workingDirectory = PATH_ARGUMENT.test(name) ? scope.directory : undefined;
            const home = PACKED_ARGUMENT.test(name) ? undefined : mentions.use.directory;
            for (const text of texts)
                (0,_path_mentions_js__WEBPACK_IMPORTED_MODULE_7__/* .noteMentions */ .EW)(mentions.tree, text, { workingDirectory, home });
        }
        for (const inner of lead.nested)
            follow(inner, instance, mentions);
    }
}
/** The arguments of each instance of a module call. With no instance, the tool still loads the module. */
function argumentsOf(block, scope) {
    const instances = (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_6__/* .instancesOf */ .sG)(block, scope);
    return (instances.length > 0 ? instances : [scope]).map((instance) => (name) => {
        const expression = block.body.attributes.get(name)?.expression;
        return expression && (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_6__/* .valueIn */ .xm)(expression, instance);
    });
}


/***/ }),

/***/ 6759:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ readProjectsFile)
/* harmony export */ });
/* unused harmony export parseProjectsFile */
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8009);
/* harmony import */ var _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6884);
/* harmony import */ var _text_nearest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9496);
/* harmony import */ var _projects_schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2650);





const PROJECTS_FILE_NAMES = ["projects.yml", "projects.yaml"];
const MANUAL = "See docs/configuration.md in tf-pr-ops for the keys and their values.";
const KINDS = { object: "a mapping of keys", array: "a list", string: "text" };
/** A repository with no `projects.yml` reads like one with an empty file. */
function readProjectsFile(tree) {
    const [name = PROJECTS_FILE_NAMES[0], second] = PROJECTS_FILE_NAMES.filter((candidate) => tree.kind(`${tree.root}/${candidate}`));
    const projects = parseProjectsFile(name, tree.read(`${tree.root}/${name}`) ?? new Uint8Array());
    if (second === undefined)
        return projects;
    const both = projects.errorAt([], `Both ${name} and ${second} exist`, "Merge them into one.");
    return { ...projects, errors: [both, ...projects.errors] };
}
function parseProjectsFile(name, bytes) {
    const file = { path: name, text: decode(bytes) };
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_1__.parseDocument)(file.text, { merge: true, prettyErrors: false, logLevel: "error" });
    const errorAt = (path, summary, fix) => new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_2__/* .HclError */ .sG({ range: rangeOf(file, document, path), summary, fix });
    const syntax = syntaxErrors(file, document);
    const written = syntax.length > 0 ? {} : toData(document);
    const faults = (_projects_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .projectsSchema */ .M.safeParse(written, { reportInput: true }).error?.issues ?? []).flatMap((issue) => faultsOf(issue, []));
    const isSound = (key) => faults.every(({ path }) => path.length > 0 && path[0] !== key);
    const sound = Object.entries(written ?? {}).filter(([key]) => isSound(key));
    return {
        name,
        values: _projects_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .projectsSchema */ .M.parse(Object.fromEntries(sound)),
        keys: new Set(sound.map(([key]) => key)),
        errors: [...syntax, ...faults.map(({ path, summary, fix }) => errorAt(path, summary, fix))],
        errorAt,
    };
}
/** Windows editors write a byte order mark, CRLF, and at times UTF-16. Web pages leave no-break spaces. */
function decode(bytes) {
    const mark = node_buffer__WEBPACK_IMPORTED_MODULE_0__.Buffer.from(bytes.subarray(0, 2)).toString("hex");
    const encoding = { fffe: "utf-16le", feff: "utf-16be" }[mark] ?? "utf-8";
    return new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ");
}
function syntaxErrors(file, document) {
    const at = (start, end, summary) => new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_2__/* .HclError */ .sG({
        range: { file, start, end },
        summary: `Invalid YAML: ${summary}`,
        fix: "Indent with spaces, and put quotes around a value that starts with * or ! or holds a colon and a space.",
    });
    const errors = [...document.errors, ...document.warnings].map(({ pos, message }) => at(pos[0], pos[1], message));
    (0,yaml__WEBPACK_IMPORTED_MODULE_1__.visit)(document, {
        Alias(_key, alias) {
            const [start = 0, end = 0] = alias.range ?? [];
            if (!alias.resolve(document))
                errors.push(at(start, end, "* starts an alias, and no anchor has this name"));
        },
    });
    return errors.slice(0, 1);
}
/** A key with nothing after it, as when its lines are commented out, counts as absent. */
function toData(document) {
    return document.toJS({ reviver: (_key, value) => value ?? undefined }) ?? {};
}
function faultsOf(issue, parent) {
    const path = [...parent, ...issue.path];
    if (issue.code === "unrecognized_keys")
        return issue.keys.map((key) => unknownKey(path, key));
    if (issue.code === "invalid_union") {
        const meant = issue.errors.find((issues) => !issues.every(isOfAnotherType));
        if (meant)
            return meant.flatMap((inner) => faultsOf(inner, path));
    }
    return [{ path, summary: `${spell(path)} ${complaint(issue)}`, fix: MANUAL }];
}
/** Whether a union's branch failed only because the value is not of its shape at all. */
function isOfAnotherType(issue) {
    if (issue.path.length > 0)
        return false;
    return (issue.code === "invalid_type" || (issue.code === "invalid_union" && issue.errors.flat().every(isOfAnotherType)));
}
function complaint(issue) {
    if (issue.code.startsWith("invalid_") && issue.input === undefined)
        return "is missing";
    if (issue.code === "invalid_value")
        return `must be one of ${issue.values.join(", ")}`;
    const expected = [...new Set(expectedKinds(issue))];
    return expected.length > 0 ? `must be ${expected.join(" or ")}` : issue.message;
}
function expectedKinds(issue) {
    if (issue.code === "invalid_union")
        return issue.errors.flat().flatMap(expectedKinds);
    if (issue.code !== "invalid_type")
        return [];
    return [KINDS[issue.expected] ?? (issue.expected === "boolean" ? "true or false" : "a whole number")];
}
function unknownKey(parent, key) {
    const valid = keysAt((0,_projects_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .projectsJsonSchema */ .u)(), parent);
    return {
        path: [...parent, key],
        summary: `Unknown key "${key}"${parent.length > 0 ? ` in ${spell(parent)}` : ""}`,
        fix: `Did you mean "${(0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_3__/* .nearestName */ .q)(key, valid)}"? The keys here are ${valid.join(", ")}.`,
    };
}
function keysAt(schema, path) {
    if (typeof schema !== "object")
        return [];
    if (schema.anyOf)
        return [...new Set(schema.anyOf.flatMap((option) => keysAt(option, path)))];
    const [step, ...rest] = path.filter((part) => typeof part === "string");
    return step === undefined ? Object.keys(schema.properties ?? {}) : keysAt(schema.properties?.[step], rest);
}
function spell(path) {
    const steps = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step)}`));
    return steps.join("").slice(1) || "The file";
}
/** The key or item at `path`, or else the nearest one above it that is written. */
function rangeOf(file, document, path) {
    if (path.length === 0)
        return { file, start: 0, end: 0 };
    const parent = document.getIn(path.slice(0, -1), true);
    const node = (0,yaml__WEBPACK_IMPORTED_MODULE_1__.isMap)(parent)
        ? parent.items.find(({ key }) => (0,yaml__WEBPACK_IMPORTED_MODULE_1__.isScalar)(key) && String(key.value) === path.at(-1))?.key
        : document.getIn(path, true);
    if (!(0,yaml__WEBPACK_IMPORTED_MODULE_1__.isNode)(node) || !node.range)
        return rangeOf(file, document, path.slice(0, -1));
    return { file, start: node.range[0], end: node.range[1] };
}


/***/ }),

/***/ 2650:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ projectsSchema),
/* harmony export */   u: () => (/* binding */ projectsJsonSchema)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7316);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3598);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4099);



const DEFAULT_TIMEOUT_SECONDS = 600;
const SECONDS_IN = { s: 1, m: 60, h: 3600 };
/** A list, of which a single item may be written without brackets. */
function listOf(item) {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(item), item.transform((only) => [only])]);
}
/** `./live/`, `/live` and `.\live` all become `live`. */
function tidyPath(path) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(path.replaceAll("\\", "/").replace(/^\/+/, "")).replace(/\/$/, "");
}
const text = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().trim().min(1, "must not be empty");
const name = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([text, zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().transform(String)]);
const relativePath = name.transform(tidyPath);
const repositoryPath = relativePath.refine((path) => !/^\.\.(\/|$)/.test(path), "must be inside the repository");
const globs = listOf(repositoryPath.refine((glob) => !/^!(?!\()/.test(glob), "cannot start with !")).default([]);
const quotedNumber = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^\d+$/, "must be a whole number").transform(Number);
const positive = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().int("must be a whole number"), quotedNumber])
    .refine((amount) => amount >= 1, "must be 1 or more");
const spelledFlag = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    .regex(/^(true|yes|on|false|no|off)$/, "must be true or false")
    .transform((word) => /^(true|yes|on)$/.test(word));
const flag = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), spelledFlag]);
const duration = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    .regex(/^[1-9]\d* ?[smh]?$/, "must be seconds, or a time such as 30s, 10m or 1h")
    .transform((spelled) => Number.parseInt(spelled, 10) * (SECONDS_IN[spelled.slice(-1)] ?? 1));
const stepFields = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    run: text.optional().describe("A shell command."),
    gate: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .GATES */ .J).optional().describe("A built-in gate."),
    name: name.optional().describe("The step's name in reports."),
    timeout: zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().positive("must be 1 or more"), duration])
        .default(DEFAULT_TIMEOUT_SECONDS)
        .describe("Seconds, or a time such as 30s or 10m."),
    advisory: flag.default(false).describe("Report a failure without failing the run."),
});
function toStep({ run = "", gate, name, timeout, advisory }) {
    const common = { name: name ?? gate ?? run.replace(/\n.*/s, ""), timeoutSeconds: timeout, advisory };
    return gate ? { ...common, kind: "gate", gate } : { ...common, kind: "shell", run };
}
const step = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([
    text.transform((run) => toStep({ run, gate: _settings_js__WEBPACK_IMPORTED_MODULE_2__/* .GATES */ .J.find((gate) => gate === run), timeout: DEFAULT_TIMEOUT_SECONDS, advisory: false })),
    stepFields
        .refine(({ run, gate }) => (run === undefined) !== (gate === undefined), "needs either run or gate, and not both")
        .transform(toStep),
]);
const steps = listOf(step).default([]);
const projectFields = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    dir: repositoryPath.describe("The root module's directory."),
    label: name.optional().describe("Its name in reports, commands and locks."),
    name: name.optional().describe("Another spelling of label."),
    workspace: name.optional().describe("The workspace to select."),
    var_files: listOf(relativePath).default([]).describe("Var files, relative to dir."),
    depends_on: listOf(name).default([]).describe("Labels or directories of the units that are applied first."),
});
const project = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([projectFields, repositoryPath.transform((dir) => projectFields.parse({ dir }))])
    .transform(({ dir, label, name, workspace, var_files, depends_on }) => ({
    dir,
    label: label ?? name ?? dir,
    workspace,
    varFiles: var_files,
    dependsOn: depends_on,
}));
const projects = listOf(project).superRefine((listed, context) => {
    for (const [index, { label }] of listed.entries()) {
        if (listed.findIndex((other) => other.label === label) === index)
            continue;
        context.addIssue({ code: "custom", path: [index], message: `repeats the label "${label}": give it its own` });
    }
});
/** The one definition of `projects.yml`. The published JSON Schema and the manual are checked against it. */
const projectsSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    terragrunt: zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
        root: repositoryPath.default(".").describe("The directory that is searched for units."),
        include_dependents: flag.default(true).describe("Also select the units downstream of a changed unit."),
        exclude: globs.describe("Globs for the directories whose units are never planned."),
    })
        .prefault({}),
    projects: projects.optional().describe("Plain Terraform or OpenTofu roots. Replaces the search for them."),
    engine: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["auto", "native", "terragrunt"]).default("auto").describe("What runs a Terragrunt unit."),
    gate_ignore: globs.describe("Globs for the Terraform files that belong to no unit on purpose."),
    steps: zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
        pre_plan: steps.describe("Steps before each plan."),
        post_plan: steps.describe("Steps after each plan."),
        apply: steps.describe("Steps before each apply."),
    })
        .prefault({}),
    plan: zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
        max_jobs: positive
            .refine((jobs) => jobs <= 256, "must be 256 or less, the size of a matrix")
            .default(20)
            .describe("Above this many units, they share jobs and one report."),
    })
        .prefault({}),
    apply: zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
        parallelism: positive.default(1).describe("How many units are applied at once."),
        guard: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["values", "actions"]).default("values").describe("What must match the reviewed plan."),
        force: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["write", "admin", "never"]).default("write").describe("Who may use /apply --force."),
        fresh_approval: flag.default(false).describe("Require an approval that is newer than the plan."),
        branches: listOf(name).default([]).describe("Globs for further base branches on which apply is allowed."),
    })
        .prefault({}),
    drift: zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
        enabled: flag.default(true).describe("Whether the scheduled run looks for drift."),
        exclude: globs.describe("Globs for the units that it leaves out."),
    })
        .prefault({}),
});
/** The contents of `schema/projects.schema.json`. */
function projectsJsonSchema() {
    return { title: "projects.yml of tf-pr-ops", ...zod__WEBPACK_IMPORTED_MODULE_3__/* .toJSONSchema */ .bl(projectsSchema, { io: "input", target: "draft-7" }) };
}


/***/ }),

/***/ 4099:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ GATES)
/* harmony export */ });
const GATES = ["conftest", "checkov", "infracost"];


/***/ }),

/***/ 8240:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   XS: () => (/* binding */ GitError),
/* harmony export */   gG: () => (/* binding */ askGit)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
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
    throw new GitError(`git ${args[0]} failed in ${directory}: ${stderr.toString().trim()}`);
}
function git(directory, args, input = "") {
    const output = askGit(directory, args, input);
    if (!output)
        throw new GitError(`git ${args.join(" ")} failed in ${directory}.`);
    return output;
}


/***/ }),

/***/ 955:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ Repository)
});

// EXTERNAL MODULE: ./packages/core/src/text/maps.ts
var maps = __webpack_require__(5303);
// EXTERNAL MODULE: ./packages/tfpr/src/git/git.ts
var git = __webpack_require__(8240);
;// CONCATENATED MODULE: ./packages/tfpr/src/git/blob-store.ts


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
        throw new git/* GitError */.XS(`The contents of ${name} (object ${id}) are missing from this clone. Fetch them, or clone again.`);
    }
    #groupOf(name) {
        const extension = name.slice(name.lastIndexOf(".") + 1);
        return (0,maps/* getOrAdd */.P)(this.#groups, extension, () => ({ unread: new Set(), batchSize: FIRST_BATCH }));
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
        const output = (0,git/* git */.$Y)(this.#root, ["cat-file", "--batch", "--buffer"], `${ids.join("\n")}\n`);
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

// EXTERNAL MODULE: ./packages/core/src/units/repository-paths.ts
var repository_paths = __webpack_require__(3055);
;// CONCATENATED MODULE: ./packages/tfpr/src/git/commit-tree.ts

const MAX_SYMLINKS = 40;
const NO_LINKS = [];
/** The files of one commit, as if checked out at `root`. Nothing outside the commit exists for it. */
class CommitTree {
    root;
    #blobs;
    #entries = new Map();
    #hasSymlinks = false;
    /** `listing` is the output of `git ls-tree -r -z`. */
    constructor(root, listing, blobs) {
        this.root = root;
        this.#blobs = blobs;
        this.#entries.set(root, { kind: "directory", name: "", entries: [] });
        for (const line of listing.split("\0"))
            if (line !== "")
                this.#addListed(line);
        for (const entry of this.#entries.values()) {
            if (entry.kind === "directory")
                entry.entries.sort((a, b) => (a.name < b.name ? -1 : 1));
        }
    }
    kind(path) {
        const kind = this.#entryAt(path)?.kind;
        return kind === "symlink" ? undefined : kind;
    }
    read(path) {
        const entry = this.#entryAt(path);
        return entry?.kind === "file" ? this.#blobs.read(entry.id, entry.name) : undefined;
    }
    list(directory) {
        const entry = this.#entryAt(directory);
        return entry?.kind === "directory" ? entry.entries : undefined;
    }
    links(path) {
        const place = this.#redirected(path);
        return place ? [...place.passed, place.real] : NO_LINKS;
    }
    covers(path) {
        return (0,repository_paths/* isAtOrBelow */.a5)(this.#redirected(path)?.real ?? path, this.root);
    }
    #addListed(line) {
        const tab = line.indexOf("\t");
        const path = `${this.root}/${line.slice(tab + 1)}`;
        const name = path.slice(path.lastIndexOf("/") + 1);
        if (line.startsWith("160000")) {
            // A submodule's files are in another repository.
            this.#add(path, { kind: "directory", name, entries: [] });
            return;
        }
        const id = line.slice(line.lastIndexOf(" ", tab) + 1, tab);
        const kind = line.startsWith("120000") ? "symlink" : "file";
        this.#hasSymlinks ||= kind === "symlink";
        this.#blobs.announce(id, name);
        this.#add(path, { kind, name, id });
    }
    #add(path, entry) {
        const parentPath = path.slice(0, path.lastIndexOf("/"));
        const parent = this.#entries.get(parentPath);
        this.#entries.set(path, entry);
        if (parent?.kind === "directory")
            parent.entries.push(entry);
        else
            this.#add(parentPath, { kind: "directory", name: parentPath.replace(/^.*\//s, ""), entries: [entry] });
    }
    #entryAt(path) {
        return this.#entries.get(this.#redirected(path)?.real ?? path);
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
            const target = this.#blobs.read(entry.id, entry.name).toString();
            if (target.startsWith("/"))
                real = "";
            remaining.unshift(...target.split("/"));
        }
        return passed.length > 0 ? { real: real || "/", passed } : undefined;
    }
}

;// CONCATENATED MODULE: ./packages/tfpr/src/git/repository.ts



const STATUSES = { A: "added", D: "deleted" };
const FETCH_ADVICE = "`git fetch --unshallow`, or `fetch-depth: 0` for actions/checkout";
/** The commits of the repository that holds a directory. Its working tree is never read. */
class Repository {
    root;
    #blobs;
    #commits = new Map();
    constructor(directory) {
        this.root = (0,git/* git */.$Y)(directory, ["rev-parse", "--show-toplevel"]).toString().replace(/\n$/, "");
        this.#blobs = new BlobStore(this.root);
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
        const listing = (0,git/* git */.$Y)(this.root, ["ls-tree", "-r", "-z", "--full-tree", commit]).toString();
        return new CommitTree(this.root, listing, this.#blobs);
    }
    diff(from, to) {
        const args = ["diff-tree", "-r", "-z", "--raw", "--no-renames", "--ignore-submodules=none", from, to];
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
