export const id = 341;
export const ids = [341,691];
export const modules = {

/***/ 9863:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BE: () => (/* binding */ reverse),
/* harmony export */   DG: () => (/* binding */ descendants),
/* harmony export */   FQ: () => (/* binding */ withEdgesOffCycles),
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
/** One shortest cycle for each group of nodes that depend on one another, starting at the group's first name. */
function findCycles(graph) {
    const componentOf = stronglyConnected(graph);
    const visited = new Set();
    const cycles = [];
    for (const node of [...graph.keys()].sort()) {
        const component = componentOf.get(node);
        if (visited.has(component))
            continue;
        visited.add(component);
        const cycle = shortestCycle(graph, node, (other) => componentOf.get(other) === component);
        if (cycle)
            cycles.push(cycle);
    }
    return cycles;
}
/** `graph` with those edges of `extra` that lie on no cycle of the two together. */
function withEdgesOffCycles(graph, extra) {
    if ([...extra.values()].every(({ length }) => length === 0))
        return graph;
    const joined = (keeps) => new Map(Array.from(graph, ([node, own]) => [node, [...own, ...(extra.get(node) ?? []).filter((to) => keeps(node, to))]]));
    const componentOf = stronglyConnected(joined(() => true));
    return joined((node, dependency) => componentOf.get(node) !== componentOf.get(dependency));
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

/***/ 5438:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  UA: () => (/* binding */ impactOfChange)
});

// UNUSED EXPORTS: impactOfAll, unitsAffected

// EXTERNAL MODULE: ./packages/core/src/tree/repository-paths.ts
var repository_paths = __webpack_require__(6768);
// EXTERNAL MODULE: ./packages/core/src/units/inventory.ts + 3 modules
var inventory = __webpack_require__(5775);
// EXTERNAL MODULE: ./packages/core/src/units/projects-file.ts
var projects_file = __webpack_require__(6759);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(629);
;// CONCATENATED MODULE: ./packages/core/src/stored/state.ts


const stateRefSchema = schemas/* object */.Ikc({
    /** A digest of the whole address. Two units are one exactly when this is equal. */
    id: schemas/* string */.YjP(),
    /** For people, such as `s3 acme-state/prod/db`. It is redacted before it is stored. */
    address: schemas/* string */.YjP(),
});
function stateRef(address) {
    return { id: (0,external_node_crypto_.createHash)("sha256").update(address).digest("hex").slice(0, 20), address };
}
/** Stands in where no address is known: in what version 1 stored, and for a backend that discovery cannot read. */
function stateOfLabel(label) {
    return stateRef(`unit ${label}`);
}

// EXTERNAL MODULE: ./packages/core/src/text/maps.ts
var maps = __webpack_require__(5303);
;// CONCATENATED MODULE: ./packages/core/src/impact/states.ts


const states = new WeakMap();
const usersByAddress = new WeakMap();
/** A unit's state, worked out when it is first asked for. */
function stateOf(unit) {
    return (0,maps/* getOrAdd */.P)(states, unit, () => {
        const { address, mayLast } = unit.state();
        return { address, mayLast, ref: address === undefined ? stateOfLabel(unit.ref.label) : stateRef(address) };
    });
}
function states_stateIds({ units }) {
    return Object.fromEntries(Array.from(units, ([label, unit]) => [label, stateOf(unit).ref.id]));
}
/** The units of one tree whose state has this address. */
function usersOf(address, inventory) {
    if (address === undefined)
        return [];
    const users = (0,maps/* getOrAdd */.P)(usersByAddress, inventory, () => {
        const index = new Map();
        for (const unit of inventory.units.values())
            (0,maps/* append */.B)(index, stateOf(unit).ref.address, unit);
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

;// CONCATENATED MODULE: ./packages/core/src/impact/base-unit.ts



/** What a job must know of `old`, which is `unit` at the merge base. */
function baseUnit(unit, old, change) {
    if (!old || old.errors.length > 0 || !stateOf(old).mayLast)
        return undefined;
    const lostReads = losesOutputs(unit, old, change) || losesSecrets(unit, old, change);
    return { unit: old.ref, state: stateOf(old).ref, lostReads };
}
function losesOutputs(unit, old, { before, after }) {
    const earlier = outputsReadBy(old, before);
    const later = new Set(earlier.length > 0 ? outputsReadBy(unit, after) : []);
    return earlier.some((read) => !later.has(read));
}
/** The two ways to read a state are kept apart, since a job learns other secrets from each. */
function outputsReadBy(unit, { units }) {
    const dependencies = unit.outputSources().map((label) => {
        const source = units.get(label);
        return `dependency ${source ? stateOf(source).ref.id : label}`;
    });
    return [...dependencies, ...unit.remoteStates().map(({ identity }) => identity)];
}
/** A file is known by its content, so that one which moves with its unit is still read. */
function losesSecrets(unit, old, { before, after, difference }) {
    return [...old.decrypted].some((path) => {
        if (path.endsWith("/")) {
            const isEdited = difference.paths.some((changed) => (0,repository_paths/* absolute */.ys)(after.tree, changed.path).startsWith(path));
            return isEdited || !unit.decrypted.has(path);
        }
        const content = before.tree.read(path);
        if (content === undefined)
            return !before.tree.covers(path) && !unit.decrypted.has(path);
        return ![...unit.decrypted].some((kept) => external_node_buffer_.Buffer.from(content).equals(after.tree.read(kept) ?? external_node_buffer_.Buffer.of()));
    });
}

// EXTERNAL MODULE: ./packages/core/src/graph/dag.ts
var dag = __webpack_require__(9863);
// EXTERNAL MODULE: ./packages/core/src/units/extra-env.ts
var extra_env = __webpack_require__(3148);
// EXTERNAL MODULE: ./packages/core/src/units/terragrunt-units.ts + 1 modules
var terragrunt_units = __webpack_require__(1643);
;// CONCATENATED MODULE: ./packages/core/src/impact/comparison.ts



/** The inventory of a second tree. An evaluation that read nothing that differs would only repeat itself. */
function inventoryBeside(known, other, env) {
    if (other.difference.paths.length === 0)
        return known;
    const respelled = Object.keys((0,extra_env/* spelledAs */.s)(other.projects.values.extra_env, env));
    if (respelled.join() !== known.respelled.join())
        return (0,inventory/* takeInventory */.O)(other.tree, other.projects, { env });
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
    const isRedefined = old && current ? entryOf(old, before) !== entryOf(current, after) : hits.length === 0 && old !== current;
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
function entryOf({ ref, dependsOn, watch }, { respelled }) {
    return JSON.stringify([respelled.toSorted(), ref.kind === "plain" && [ref, dependsOn.toSorted(), watch?.toSorted()]]);
}

// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(3916);
;// CONCATENATED MODULE: ./packages/core/src/impact/state-reads.ts


const STAND_IN = /\$\{[^}]*\}/;
/** What `unitState` adds to an address that it can only guess at. */
const SCOPE = /(?<=\}\S*(?: at \S+)?) (?:as|for) .*| with \$\{.*/;
/** The last part, which names the state, is unknown as a whole. It could be any state at all. */
const UNNAMED = /[ /]\$\{[^}]*\}(\/default\.tfstate)?( at \S+)?$/;
function stateReadsIn(inventory) {
    const fitting = new Map();
    const readsOf = (unit) => {
        const addresses = unit.remoteStates().flatMap(({ address }) => address ?? []);
        const found = addresses.map((address) => (0,maps/* getOrAdd */.P)(fitting, address, () => unitsAt(address, inventory))
            .filter((other) => other !== unit)
            .map(({ ref }) => ref.label));
        return { certain: found.filter(({ length }) => length === 1).flat(), possible: found.flat() };
    };
    return new Map(Array.from(inventory.units, ([label, unit]) => [label, readsOf(unit)]));
}
/** Whether a reader names this very state. The two may be of different trees. */
function readsStateOf(reader, unit) {
    return reader.remoteStates().some(({ address }) => address !== undefined && address === stateOf(unit).address);
}
/** A part that only a credential or a plan gives, such as the account in a bucket's name, may be anything. */
function unitsAt(address, inventory) {
    const exact = usersOf(address, inventory);
    if (exact.length > 0 || UNNAMED.test(address))
        return exact;
    return [...inventory.units.values()].filter((unit) => {
        const own = stateOf(unit).address?.replace(SCOPE, "");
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

;// CONCATENATED MODULE: ./packages/core/src/impact/unit-graphs.ts




const graphs = new WeakMap();
function unitGraphsOf(inventory) {
    return (0,maps/* getOrAdd */.P)(graphs, inventory, () => buildGraphs(inventory));
}
function buildGraphs(inventory) {
    const { units } = inventory;
    const stateReads = stateReadsIn(inventory);
    const inDirectory = new Map();
    for (const { ref } of units.values())
        (0,maps/* append */.B)(inDirectory, ref.dir, ref.label);
    const named = (name) => units.has(name) ? [name] : (inDirectory.get((0,posix_.normalize)(name).replace(/\/$/, "")) ?? []);
    const graphOf = (namesIn) => new Map([...units].map(([label, unit]) => [label, namesIn(unit).flatMap(named)]));
    return {
        order: (0,dag/* withEdgesOffCycles */.FQ)(graphOf(({ dependsOn }) => dependsOn), graphOf(({ ref }) => stateReads.get(ref.label)?.certain ?? [])),
        influence: graphOf(({ ref, dependsOn, readsOutputsOf }) => [
            ...dependsOn,
            ...readsOutputsOf,
            ...(stateReads.get(ref.label)?.possible ?? []),
        ]),
        named,
    };
}

;// CONCATENATED MODULE: ./packages/core/src/impact/upstream.ts




/** Enough to say why. Without a limit, a long chain of changed units would cost the square of its length. */
const MAX_INHERITED = 20;
/** The units that a unit depends on directly, or whose outputs it reads in any way. */
function upstream_upstreamOf(unit, inventory) {
    const named = unitGraphsOf(inventory).influence.get(unit.ref.label) ?? [];
    return named.flatMap((label) => inventory.units.get(label) ?? []).filter((other) => other !== unit);
}
function stateAndReads(unit, inventory) {
    const reads = new Set(upstream_upstreamOf(unit, inventory).map((other) => stateOf(other).ref.id));
    return { state: stateOf(unit).ref, reads: [...reads].sort() };
}
/** For each of `labels`, its own findings and some of those of the units upstream of it, at any depth, in any tree. */
function upstream_withUpstream(labels, inventories, findingsOf) {
    const graph = new Map();
    const reached = new Set(labels);
    for (const label of reached) {
        const upstream = inventories.flatMap((inventory) => {
            const unit = inventory.units.get(label);
            return unit ? upstream_upstreamOf(unit, inventory).map(({ ref }) => ref.label) : [];
        });
        graph.set(label, upstream);
        for (const next of upstream)
            reached.add(next);
    }
    const dependents = (0,dag/* reverse */.BE)(graph);
    const own = new Map([...reached].sort().map((label) => [label, findingsOf(label)]));
    const inherited = new Map();
    for (const [source, findings] of own) {
        for (const finding of findings) {
            const below = [...(dependents.get(source) ?? [])];
            for (const label of below) {
                const known = (0,maps/* getOrAdd */.P)(inherited, label, () => new Set());
                if (known.has(finding) || known.size >= MAX_INHERITED)
                    continue;
                known.add(finding);
                below.push(...(dependents.get(label) ?? []));
            }
        }
    }
    return (label) => [...new Set([...(own.get(label) ?? []), ...(inherited.get(label) ?? [])])].sort();
}

;// CONCATENATED MODULE: ./packages/core/src/impact/behind.ts





/**
 * The units for which the merge would differ from what the head plans. A change upstream counts too: nobody has planned
 * the head's version of the unit on the outputs that came of it.
 */
function unitsBehind(planned, histories) {
    const { change, lineage, movement } = histories;
    if (movement.difference.paths.length === 0)
        return [];
    const [head, tip] = [change.after, movement.after];
    const pathsOf = (label) => {
        const unit = head.units.get(label);
        // The base branch knows a renamed unit by its old label, and may have given its state to a unit of its own.
        const names = [
            label,
            lineage.predecessors.get(label)?.ref.label ?? label,
            ...(unit ? labelsSharing(unit, tip) : []),
        ];
        const hits = [...new Set(names)].flatMap((name) => comparison_hitsOn(name, movement));
        return [...hits, ...movement.difference.hits(unit?.footprint)].map(({ path }) => path);
    };
    const affected = affectedLabels(planned, histories);
    const pathsWithUpstream = upstream_withUpstream(affected, [head, tip], pathsOf);
    return affected.map((label) => ({ label, paths: pathsWithUpstream(label) })).filter(({ paths }) => paths.length > 0);
}
/** The planned units, and those that the change would reach on the tip. A renamed one goes by its new label. */
function affectedLabels(planned, { change, lineage, movement, includeDependents }) {
    const tip = movement.after;
    const renames = new Map([...lineage.predecessors].map(([label, old]) => [old.ref.label, label]));
    const atTip = new Set([...planned].map((label) => lineage.predecessors.get(label)?.ref.label ?? label));
    for (const [label, { footprint }] of tip.units)
        if (change.difference.hits(footprint).length > 0)
            atTip.add(label);
    if (includeDependents)
        for (const label of (0,dag/* descendants */.DG)(unitGraphsOf(tip).influence, atTip))
            atTip.add(label);
    return [...new Set([...planned, ...[...atTip].map((label) => renames.get(label) ?? label)])].sort();
}

// EXTERNAL MODULE: ./packages/core/src/hcl/functions/glob.ts
var glob = __webpack_require__(2886);
// EXTERNAL MODULE: ./packages/core/src/units/footprint.ts
var footprint = __webpack_require__(3839);
// EXTERNAL MODULE: ./packages/core/src/tree/recording-tree.ts
var recording_tree = __webpack_require__(8283);
;// CONCATENATED MODULE: ./packages/core/src/impact/paths-named.ts


/** Every path that some reads name, with what their globs match and the directories that those search. */
function pathsNamed({ files, probes, listings, folders, globs }, tree) {
    const searched = new recording_tree/* RecordingTree */.q(tree);
    const matched = globs.flatMap(({ directory, pattern }) => (0,glob/* glob */.T)(searched, directory, pattern) ?? []);
    return [...files, ...probes, ...listings, ...folders, ...matched, ...searched.listings, ...searched.probes];
}

;// CONCATENATED MODULE: ./packages/core/src/impact/difference.ts






const NONE = [];
/** What differs between two trees, indexed to answer which of a unit's reads it touches. */
class Difference {
    paths;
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
    constructor(before, after, paths) {
        this.paths = paths;
        this.#before = before;
        this.#after = after;
        this.#change = { before, after, paths: this.#changed, below: (directory) => this.#below.get(directory) ?? NONE };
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
                (0,maps/* append */.B)(this.#kindChanges, at, path);
                (0,maps/* append */.B)(this.#kindChangesIn, (0,posix_.dirname)(at), path);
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
            const named = [this.#before, this.#after].flatMap((tree) => pathsNamed(reads, tree));
            found.push(this.#submodules.filter((submodule) => named.some((path) => (0,repository_paths/* isAtOrBelow */.a5)(path, submodule))));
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

// EXTERNAL MODULE: ./packages/core/src/terraform/module-files.ts
var module_files = __webpack_require__(6701);
;// CONCATENATED MODULE: ./packages/core/src/impact/lineage.ts




/** Pairs units by label, then by directory and workspace, then by state. `changed` holds the labels that may differ. */
function lineageOf(comparison, changed) {
    const { before, after } = comparison;
    const earlier = new Set([...before.units.values()].filter((unit) => !isIdleParent(unit, before, after)));
    const later = new Set([...after.units.values()].filter((unit) => !isIdleParent(unit, after, before)));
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
    const address = (unit) => stateOf(unit).address;
    // Where stages share a directory, one that goes and another that comes are not one unit.
    const places = new Map();
    for (const old of before.units.values())
        (0,maps/* append */.B)(places, placeOf(old), old);
    const stage = (unit) => ((places.get(placeOf(unit))?.length ?? 0) > 1 ? stageOf(unit) : placeOf(unit));
    const keys = [({ ref }) => ref.label, (unit) => `${placeOf(unit)}\0${address(unit)}`, stage, address];
    for (const keyOf of keys) {
        const candidates = new Map();
        for (const old of earlier)
            (0,maps/* append */.B)(candidates, keyOf(old), old);
        candidates.delete(undefined);
        if (candidates.size > 0)
            for (const unit of later)
                pair(unit, candidates.get(keyOf(unit))?.shift());
    }
    return { predecessors, ended: [...earlier] };
}
/**
 * The unit that moved here whole, with its state and its files. That outranks a label, so that two units can trade
 * names. Two that trade only their keys have not moved, and nor has one whose arrival leaves a state without a unit.
 */
function movedFrom(unit, { before, after }) {
    const { address } = stateOf(unit);
    const namesake = before.units.get(unit.ref.label);
    if (namesake && stateOf(namesake).address === address)
        return undefined;
    if (namesake && usersOf(stateOf(namesake).address, after).length === 0)
        return undefined;
    return usersOf(address, before).find((old) => {
        const stayed = after.units.get(old.ref.label);
        if (stayed ? stateOf(stayed).address === address : !namesake)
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
/** The text of a unit's own code. */
function configurationOf({ configPath, directory }, { tree }) {
    const paths = [configPath ?? [], (0,module_files/* moduleFileNames */.No)(tree, directory).map((name) => `${directory}/${name}`)].flat();
    return paths.map((path) => new TextDecoder().decode(tree.read(path))).join("\0");
}

// EXTERNAL MODULE: ./packages/core/src/tree/external-parts.ts
var external_parts = __webpack_require__(3281);
// EXTERNAL MODULE: ./packages/core/src/units/unit-definition.ts
var unit_definition = __webpack_require__(6784);
;// CONCATENATED MODULE: ./packages/core/src/impact/parts-read.ts










const LOCK_FILE = ".terraform.lock.hcl";
/** What stands before a path from the repository's root in a command: `$TFPR_ROOT/`, `../../` and the like. */
const WAY_TO_ROOT = /^(\$\w+\/|\$\{\w+\}\/|\/|\.\.?\/)+/;
/** Those of `parts` that a unit is known to read. It cannot be planned without them. */
function partsRead(unit, tree, parts) {
    if (parts.length === 0)
        return [];
    const areas = unit.footprint.map(({ area }) => area);
    const named = areas.flatMap(({ reads }) => pathsNamed(reads, tree));
    const folders = areas.flatMap(({ reads }) => [...reads.folders]);
    const directories = new Set(areas.flatMap(({ directories }) => directories.slice(0, 1)));
    return parts.filter(({ kind, path }) => named.some((read) => (0,repository_paths/* isAtOrBelow */.a5)(read, path)) ||
        folders.some((folder) => (0,repository_paths/* isAtOrBelow */.a5)(path, folder)) ||
        (kind === "lfs" && directories.has((0,posix_.dirname)(path)) && isLoadedByTool((0,posix_.basename)(path))));
}
function isLoadedByTool(name) {
    return (0,module_files/* isCodeFile */.KJ)(name) || name === LOCK_FILE || unit_definition/* AUTOMATIC_VAR_FILES */.i.some((pattern) => pattern.test(name));
}
/** Those that select the unit without being read by name, and that a script or a provider may open. */
function partsBeside({ footprint }, tree, parts) {
    const paths = parts.map(({ path }) => path);
    const below = (directory) => paths.filter((path) => isAtOrBelow(path, directory));
    const change = { before: tree, after: tree, paths: new Set(paths), below };
    const picked = new Set(footprint.flatMap(({ area }) => area.pick?.(change) ?? []));
    const directories = new Set(footprint.flatMap(({ area }) => area.directories));
    return parts.filter(({ path }) => directories.has(dirname(path)) || picked.has(path));
}
/** Those in which `projects.yml` says that there are units. Without them, those units would look removed. */
function partsWithUnits({ tree, projects }, parts) {
    const { terragrunt, projects: listed = [] } = projects.values;
    const places = [terragrunt.root, ...listed.map(({ dir }) => dir)].map((dir) => (0,repository_paths/* realPath */.Ye)(tree, (0,repository_paths/* absolute */.ys)(tree, dir)));
    return parts.filter(({ path }) => places.some((place) => (0,repository_paths/* isAtOrBelow */.a5)(place, path)));
}
/** Like a broken module, a missing part stops the units that use it. One that breaks a configuration stops all. */
function missingPartProblems(inventory, isSelected) {
    const { tree } = inventory;
    const missing = tree.missing ?? [];
    if (missing.length === 0)
        return [];
    const readers = new Map();
    for (const unit of inventory.units.values()) {
        if (!isSelected(unit) && unit.errors.length === 0)
            continue;
        for (const part of partsRead(unit, tree, missing))
            (0,maps/* append */.B)(readers, part, unit);
    }
    const ofUnits = [...readers].map(([part, units]) => {
        const label = units[0]?.ref.label;
        const who = units.length > 1 ? `${label} and ${units.length - 1} more read` : `${label} reads`;
        const inModule = units.every(({ errors }) => errors.length === 0);
        return { ...refusal(who, part, tree), label, ...(inModule && { inModule }) };
    });
    const who = `${inventory.projects.name} has units in`;
    return [...partsWithUnits(inventory, missing).map((part) => refusal(who, part, tree)), ...ofUnits];
}
function refusal(who, part, { root }) {
    const summary = `${who} ${(0,external_parts/* nameOfPart */.s6)(part, root)}, which could not be fetched`;
    return { summary, message: `${summary}.\n${part.reason}` };
}
/** Which of a tree's `parts` a job should have on disk, and what it may not run for lack of one. */
function checkoutNeeds(tree, parts, { labels, steps, env }) {
    const inventory = takeInventory(tree, readProjectsFile(tree), { env });
    const units = new Set(labels.flatMap((label) => inventory.units.get(label) ?? []));
    // Reading a dependency's outputs evaluates its configuration.
    for (const unit of units)
        for (const upstream of upstreamOf(unit, inventory))
            units.add(upstream);
    const usesConftest = steps.some((step) => step.kind === "gate" && step.gate === "conftest");
    const policies = usesConftest ? [resolve(tree.root, env.CONFTEST_POLICY || "policy")] : [];
    const words = steps.flatMap((step) => (step.kind === "shell" ? step.run.split(/[\s"'`;|&<>()=]+/) : []));
    const mentioned = words
        .map((word) => resolve(tree.root, word.replace(WAY_TO_ROOT, "")))
        .filter((path) => path !== tree.root);
    const wanted = new Set([
        ...[...units].flatMap((unit) => [...partsRead(unit, tree, parts), ...partsBeside(unit, tree, parts)]),
        ...overlapping([...policies, ...mentioned], parts),
    ]);
    const missing = tree.missing ?? [];
    const refuse = (who, lacking) => lacking.map((part) => refusal(who, part, tree).message).join("\n\n") || undefined;
    const refusals = labels.flatMap((label) => {
        const unit = inventory.units.get(label);
        const why = refuse(`${label} reads`, unit ? partsRead(unit, tree, missing) : partsWithUnits(inventory, missing));
        return why ? [[label, why]] : [];
    });
    const stepsRefusal = refuse("conftest reads", overlapping(policies, missing));
    return { wanted: [...wanted], refusals: new Map(refusals), stepsRefusal };
}
function overlapping(paths, parts) {
    return parts.filter((part) => paths.some((path) => isAtOrBelow(path, part.path) || isAtOrBelow(part.path, path)));
}

// EXTERNAL MODULE: ./packages/core/src/hcl/diagnostics.ts
var diagnostics = __webpack_require__(6884);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/config-files.ts
var config_files = __webpack_require__(2525);
// EXTERNAL MODULE: ./packages/core/src/text/nearest.ts
var nearest = __webpack_require__(9496);
// EXTERNAL MODULE: ./packages/core/src/units/module-reads.ts
var module_reads = __webpack_require__(650);
;// CONCATENATED MODULE: ./packages/core/src/impact/problems.ts









function settingsProblems({ name }, errors) {
    return errors.map((error) => ({ summary: `${name} is not valid`, message: error.render() }));
}
/** Entries that name nothing, which would silently plan nothing. What this very change deletes is a removal instead. */
function deadEntryProblems(inventory, before) {
    const { tree, projects, discovered, listed } = inventory;
    const { terragrunt, projects: entries = [] } = projects.values;
    const errors = [];
    if (![tree, before?.tree].some((side) => side?.kind((0,repository_paths/* absolute */.ys)(tree, terragrunt.root)) === "directory")) {
        const summary = `There is no directory ${terragrunt.root}`;
        errors.push(projects.errorAt(["terragrunt", "root"], summary, "Spell it from the repository's root."));
    }
    const terragruntLabels = new Set([...discovered.values()].map(({ directory }) => (0,repository_paths/* fromRoot */.tc)(tree, directory)));
    const faults = new Map();
    const labels = new Set();
    for (const { entry, ref } of listed) {
        const { dir, label } = ref;
        if (terragruntLabels.has(label) || (0,config_files/* configFileIn */.kU)(tree, (0,repository_paths/* absolute */.ys)(tree, dir))) {
            const summary = `${terragruntLabels.has(label) ? label : dir} is a Terragrunt unit`;
            faults.set(entry, [summary, "Those are found by themselves. List only plain roots, under other labels."]);
        }
        else if ((0,module_files/* moduleFileNames */.No)(tree, (0,repository_paths/* absolute */.ys)(tree, dir)).length === 0 && before?.units.get(label)?.ref.dir !== dir) {
            const summary = `There are no .tf or .tofu files in ${dir}`;
            faults.set(entry, [summary, "Spell dir from the repository's root, or remove the entry."]);
        }
        else if (labels.has(label)) {
            faults.set(entry, [`Two units have the label ${label}`, "Give each its own. A glob's label needs {dir}."]);
        }
        labels.add(label);
    }
    const matching = new Set([inventory, before].flatMap((side) => side?.listed.map(({ entry }) => side.projects.values.projects?.[entry]?.dir)));
    for (const [entry, { dir }] of entries.entries()) {
        if (matching.has(dir))
            continue;
        faults.set(entry, [
            `${dir} matches no plain root of its own`,
            "Spell it from the repository's root, or remove the entry.",
        ]);
    }
    for (const [entry, [summary, fix]] of faults)
        errors.push(projects.errorAt(["projects", entry], summary, fix));
    return settingsProblems(projects, errors);
}
/** A broken configuration hides what its unit reads, so it stops every run. A broken module stops those that use it. */
function brokenUnitProblems(units, isSelected, root) {
    const byLocation = new Map();
    for (const unit of units) {
        for (const error of isSelected(unit) ? [...unit.errors, ...unit.moduleErrors] : unit.errors) {
            const key = `${error.range.file.path}:${error.range.start}`;
            const known = byLocation.get(key);
            if (!known)
                byLocation.set(key, { error, label: unit.ref.label, others: 0 });
            else if (known.label !== unit.ref.label)
                known.others++;
        }
    }
    return [...byLocation.values()].map((shared) => brokenProblem(shared, root));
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
    const summary = `${label} ${others > 0 ? `and ${others} more are` : "is"} broken at ${(0,diagnostics/* formatLocation */.j$)(error.range, root)}`;
    const inModule = (0,module_files/* isCodeFile */.KJ)(error.range.file.path);
    return { summary, message: error.render(root), label, ...(inModule && { inModule }) };
}
function cycleProblems(inventory, graphs) {
    return (0,dag/* findCycles */.p4)(graphs.order).map((cycle) => {
        const [label = "", next = label] = cycle;
        const name = inventory.units.get(label)?.dependsOn.find((written) => graphs.named(written).includes(next)) ?? next;
        const summary = `Dependency cycle: ${(0,dag/* describeCycle */.aR)(cycle)}`;
        return problemAtEdge(inventory, { label, name }, summary, "Each depends on the next. Remove one of the dependencies.");
    });
}
/** A dependency may be on a unit that `projects.yml` leaves out, but not on nothing. */
function missingDependencyProblems(units, inventory, graphs) {
    const { tree } = inventory;
    const exists = (name) => graphs.named(name).length > 0 || (0,config_files/* configFileIn */.kU)(tree, (0,repository_paths/* absolute */.ys)(tree, name)) !== undefined;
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
function problemAtEdge({ tree, units, projects, listed }, { label, name }, summary, fix) {
    const range = units.get(label)?.rangeOfDependency?.(name);
    const entry = listed.find(({ ref }) => ref.label === label)?.entry ?? -1;
    const error = range
        ? new diagnostics/* HclError */.sG({ range, summary, fix })
        : projects.errorAt(["projects", entry, "depends_on"], summary, fix);
    return { summary, message: error.render(tree.root), label };
}
/** One selected unit is enough: a copied unit that kept its backend key would destroy what the original manages. */
function sharedStateProblems(selected, inventory) {
    const told = new Set();
    return selected.flatMap((unit) => {
        const labels = told.has(unit.ref.label) ? [] : labelsSharing(unit, inventory);
        const [first, second, ...rest] = labels;
        if (second === undefined)
            return [];
        for (const label of labels)
            told.add(label);
        const summary = `${first}${rest.length > 0 ? `, ${second} and ${rest.length} more` : ` and ${second}`} share one state`;
        const message = `${summary}, so that each would destroy the others' resources. Give each its own backend key${inventory.listed.length > 0 ? ", backend_config or workspace" : ""}.`;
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

// EXTERNAL MODULE: ./packages/core/src/hcl/unknowns.ts
var unknowns = __webpack_require__(7317);
;// CONCATENATED MODULE: ./packages/core/src/impact/removed.ts









/** The units that have no successor. A rename that keeps its state removes nothing. */
function removedUnits(comparison, lineage) {
    const { before, after } = comparison;
    const removed = lineage.ended
        .filter((unit) => !after.units.has(unit.ref.label) && !hasTwin(unit, after))
        .sort((a, b) => (a.ref.label < b.ref.label ? -1 : 1));
    if (removed.length === 0)
        return [];
    const order = (0,dag/* restrict */.xu)(unitGraphsOf(before).order, new Set(removed.map(({ ref }) => ref.label)));
    const renames = renamesAmong(removed, comparison, lineage);
    return removed.map((unit) => {
        const { label, dir } = unit.ref;
        // While other stages stay, a dependency on the directory means them.
        const names = stagesBeside(unit, after).length > 0 ? [label].filter((name) => name !== dir) : [label, dir];
        const dependents = [...after.units.values()].filter((other) => other.dependsOn.some((name) => names.includes(name)) || readsStateOf(other, unit));
        return {
            unit: unit.ref,
            ...stateAndReads(unit, before),
            excluded: isLeftOut(unit, comparison),
            renamedTo: renames.get(unit),
            preventDestroy: unit.preventDestroy,
            neededBy: [...new Set([...dependents.map(({ ref }) => ref.label), ...labelsSharing(unit, after)])].sort(),
            after: (order.get(label) ?? []).toSorted(),
        };
    });
}
/** One of two labels for the same root can go, unless their states are known to differ. */
function hasTwin(unit, inventory) {
    const { address } = stateOf(unit);
    const keyOf = address === undefined ? stageOf : placeOf;
    return stagesBeside(unit, inventory).some((other) => keyOf(other) === keyOf(unit) && stateOf(other).address === address);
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
    const isTold = (each) => stateOf(each).address?.includes(unknowns/* UNKNOWN_PLACEHOLDER */.Rx) === false;
    if (others.length > 0 && [unit, ...others].every(isTold))
        return false;
    return configPath ? after.tree.kind(configPath) === "file" : (0,module_files/* moduleFileNames */.No)(after.tree, directory).length > 0;
}
/** Guesses the renames that lost their state, on the strongest evidence first. Git's own guess confuses look-alikes. */
function renamesAmong(removed, { before, after }, { predecessors }) {
    const matchKeys = [
        (unit, inventory) => `${(0,posix_.basename)(unit.directory)}\0${configurationOf(unit, inventory)}`,
        configurationOf,
        ({ source, directory }) => source && `${(0,posix_.basename)(directory)}\0${source}`,
    ];
    const unpaired = new Set([...after.units.values()].filter(({ ref }) => !before.units.has(ref.label) && !predecessors.has(ref.label)));
    const renames = new Map();
    for (const keyOf of matchKeys) {
        const candidates = [...unpaired].map((unit) => ({ unit, key: keyOf(unit, after) }));
        for (const old of removed.filter((unit) => !renames.has(unit))) {
            const wanted = keyOf(old, before);
            const isOtherStage = (unit) => unit.directory === old.directory && valuesOf(unit, after) !== valuesOf(old, before);
            const match = candidates.find(({ unit, key }) => key !== undefined && key === wanted && unpaired.has(unit) && !isOtherStage(unit));
            if (match && unpaired.delete(match.unit))
                renames.set(old, match.unit.ref.label);
        }
    }
    return renames;
}
/** Stages share their code, so only what their entries give them tells one from another. */
function valuesOf({ ref, directory }, { tree }) {
    if (ref.kind !== "plain")
        return "";
    const texts = ref.varFiles.map((file) => new TextDecoder().decode(tree.read((0,posix_.resolve)(directory, file))));
    return JSON.stringify([texts, ref.env]);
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
function selection_inOrder(selection, inventory, baseOf) {
    const graph = (0,dag/* restrict */.xu)(unitGraphsOf(inventory).order, new Set(selection.keys()));
    const labels = new Set([...(0,dag/* layers */.ZF)(graph).flat(), ...[...selection.keys()].sort()]);
    return [...labels].flatMap((label) => {
        const unit = inventory.units.get(label);
        if (!unit)
            return [];
        const base = baseOf?.(unit);
        const [reasons, after] = [spell(selection.get(label) ?? []), (graph.get(label) ?? []).toSorted()];
        return [{ unit: unit.ref, ...stateAndReads(unit, inventory), ...(base && { base }), reasons, after }];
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
        locks: base.values.locks,
    };
}
/** The base's defaults hold for the rules that could only be made looser. If it cannot be read, the strictest hold. */
function applyWhereBaseIsSilent(own, base) {
    const { guard, branches } = base.values.apply;
    return { ...own, guard, branches, ...(base.errors.length > 0 && { force: "never", fresh_approval: true }) };
}
function runSettings({ engine, steps, plan, apply, locks, drift, extra_env: extraEnv }) {
    const { fresh_approval: freshApproval, ...rules } = apply;
    return {
        engine,
        steps,
        plan: { maxJobs: plan.max_jobs },
        apply: { ...rules, freshApproval },
        locks,
        drift,
        extraEnv,
    };
}
function settingsChanges(before, head, inEffect) {
    const same = (key, other) => JSON.stringify(head[key]) === JSON.stringify(other[key]);
    return projects_schema/* projectsSchema */.Ml
        .keyof()
        .options.filter((key) => !same(key, before))
        .map((key) => ({ key, inEffect: same(key, inEffect) }));
}

;// CONCATENATED MODULE: ./packages/core/src/impact/compute.ts
















const TERRAFORM_PATTERN = /\.(tf|tofu|tfvars|tfbackend|hcl)(\.json)?$/;
/** What a pull request must plan, and why. */
function impactOfChange(trees, pinned, env) {
    const projects = (0,projects_file/* readProjectsFile */.x)(trees.head.tree);
    const tipProjects = (0,projects_file/* readProjectsFile */.x)(trees.tip.tree);
    const inEffect = valuesInEffect(projects, tipProjects);
    if (projects.errors.length > 0)
        return unreadable(projects, inEffect);
    const change = compare(trees.mergeBase, trees.head, env);
    const { before, after: head } = change;
    const includeDependents = inEffect.terragrunt.include_dependents;
    const labels = new Set([...head.units.keys(), ...before.units.keys()]);
    const hits = new Map(Array.from(labels, (label) => [label, comparison_hitsOn(label, change)]));
    const accounted = new Set([...hits.values()].flat().map(({ path }) => path));
    const lineage = lineageOf(change, new Set([...labels].filter((label) => hits.get(label)?.length)));
    // A new unit may take up the state of one that moves on to another.
    const earlierSelf = (unit) => lineage.predecessors.get(unit.ref.label) ?? usersOf(stateOf(unit).address, before)[0];
    const isPinned = pinMatcher(pinned, lineage);
    const selection = new Map();
    for (const [label, unit] of head.units) {
        if (isIdleParent(unit, head, before))
            continue;
        const chains = (hits.get(label) ?? []).map((hit) => chainOf(hit, unit.ref));
        const formerLabel = lineage.predecessors.get(label)?.ref.label;
        if (formerLabel !== undefined && formerLabel !== label)
            chains.unshift([`renamed from ${formerLabel}`]);
        if (chains.length === 0 && !before.units.has(label))
            chains.push(["a new unit"]);
        if (isPinned(unit))
            chains.push(["applied by this pull request"]);
        if (chains.length > 0)
            selection.set(label, chains);
    }
    if (includeDependents)
        addDependents(selection, unitGraphsOf(head).influence);
    const removed = removedUnits(change, lineage);
    const difference = new Difference(trees.mergeBase, trees.tip.tree, trees.tip.changes);
    const tip = inventoryBeside(before, { tree: trees.tip.tree, projects: tipProjects, difference }, env);
    const planned = new Set([...selection.keys(), ...removed.map(({ unit }) => unit.label)]);
    return {
        units: selection_inOrder(selection, head, (unit) => baseUnit(unit, earlierSelf(unit), change)),
        removed,
        unattributed: unattributedPaths(change, accounted),
        problems: [...unitProblems(head, { selection, removed, before }), ...stackProblems(change)],
        behind: unitsBehind(planned, { change, lineage, movement: { before, after: tip, difference }, includeDependents }),
        allLabels: [...head.units.keys()].sort(),
        states: states_stateIds(head),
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
    const selection = new Map([...inventory.units.keys()].map((label) => [label, []]));
    return {
        ...nothing(projects.values),
        units: inOrder(selection, inventory),
        problems: unitProblems(inventory, { selection, removed: [] }),
        allLabels: [...inventory.units.keys()].sort(),
        states: stateIds(inventory),
    };
}
/**
 * Those of `labels` that read anything that differs between two trees, or that are downstream of a unit that does. What
 * cannot be told counts as differing.
 */
function unitsAffected(from, to, labels, env) {
    if (to.changes.length === 0)
        return [];
    const comparison = compare(from, to, env);
    const { before, after } = comparison;
    const differs = (label) => after.projects.errors.length > 0 ||
        before.units.has(label) !== after.units.has(label) ||
        (after.units.get(label)?.errors.length ?? 0) > 0 ||
        hitsOn(label, comparison).length > 0;
    const causes = withUpstream(labels, [before, after], (label) => (differs(label) ? [label] : []));
    return labels.filter((label) => causes(label).length > 0);
}
function pinMatcher(pinned, { predecessors }) {
    const labels = new Set(pinned.map(({ label }) => label));
    const states = new Set(pinned.flatMap((pin) => pin.states));
    return (unit) => labels.has(unit.ref.label) ||
        labels.has(predecessors.get(unit.ref.label)?.ref.label) ||
        states.has(stateOf(unit).ref.id);
}
function compare(earlier, { tree, changes }, env) {
    const difference = new Difference(earlier, tree, changes);
    const after = (0,inventory/* takeInventory */.O)(tree, (0,projects_file/* readProjectsFile */.x)(tree), { env });
    const projects = withFixedKeys((0,projects_file/* readProjectsFile */.x)(earlier), after.projects);
    return { before: inventoryBeside(after, { tree: earlier, projects, difference }, env), after, difference };
}
/** A change that fixes `projects.yml` says what the faulty keys meant. Defaults there would invent removed units. */
function withFixedKeys(earlier, later) {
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
function unitProblems(inventory, { selection, removed, before }) {
    const graphs = unitGraphsOf(inventory);
    const units = [...inventory.units.values()].filter((unit) => !before || !isIdleParent(unit, inventory, before));
    const isSelected = ({ ref }) => selection.has(ref.label);
    const wasUnit = (name) => before !== undefined && unitGraphsOf(before).named(name).length > 0;
    const concerned = units.filter((unit) => isSelected(unit) || unit.dependsOn.some(wasUnit));
    // What else looks wrong may only be the lack of their files.
    const missingParts = missingPartProblems(inventory, isSelected);
    if (missingParts.some(({ inModule }) => !inModule))
        return missingParts;
    return [
        ...missingParts,
        ...deadEntryProblems(inventory, before),
        ...brokenUnitProblems(units, isSelected, inventory.tree.root),
        ...unreadableRootProblems(removed, inventory),
        ...cycleProblems(inventory, graphs),
        ...missingDependencyProblems(concerned, inventory, graphs),
        ...sharedStateProblems(units.filter(isSelected), inventory),
    ];
}
function unreadable(projects, values) {
    return { ...nothing(values), problems: settingsProblems(projects, projects.errors) };
}
function nothing(values) {
    const none = { units: [], removed: [], unattributed: [], problems: [], behind: [], allLabels: [] };
    return { ...none, states: {}, settings: runSettings(values), settingsChanges: [] };
}


/***/ }),

/***/ 9825:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ strings),
/* harmony export */   p: () => (/* binding */ list)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(629);

function list(item) {
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(item).readonly();
}
const strings = list(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP());


/***/ }),

/***/ 6450:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JH: () => (/* binding */ GATES)
/* harmony export */ });
/* unused harmony exports stageSchema, gateNameSchema, settingsSchema */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(629);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9825);


const stageSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["pre_plan", "post_plan", "apply"]);
const GATES = ["conftest", "checkov", "infracost"];
const gateNameSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(GATES);
const stepFields = { name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), timeoutSeconds: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), advisory: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY() };
const stepSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .discriminatedUnion */ .gMt("kind", [
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("shell"), ...stepFields, run: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("gate"), ...stepFields, gate: gateNameSchema }),
]);
const settingsSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    engine: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["auto", "native", "terragrunt"]),
    steps: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(stageSchema, (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p)(stepSchema)),
    plan: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ maxJobs: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() }),
    apply: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        parallelism: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
        guard: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["values", "actions"]),
        force: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["write", "admin", "never"]),
        freshApproval: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
        /** Globs for the base branches whose pull requests may be applied, besides the default branch. */
        branches: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .strings */ .P,
    }),
    locks: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ mode: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["plan", "apply"]) }),
    drift: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ enabled: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), exclude: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .strings */ .P }),
    /** Variables that units get under these very spellings. */
    extraEnv: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .strings */ .P.optional(),
});


/***/ }),

/***/ 7691:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $I: () => (/* binding */ withArguments),
/* harmony export */   Dc: () => (/* binding */ flagsIn),
/* harmony export */   J0: () => (/* binding */ varFileOf),
/* harmony export */   Lt: () => (/* binding */ hasFlag),
/* harmony export */   NM: () => (/* binding */ setsVariables),
/* harmony export */   RM: () => (/* binding */ parseCommand),
/* harmony export */   o8: () => (/* binding */ destroys),
/* harmony export */   rt: () => (/* binding */ printsData),
/* harmony export */   y6: () => (/* binding */ flagValue)
/* harmony export */ });
/* unused harmony export nameOf */
const HAS_SUBCOMMANDS = new Set(["state", "workspace", "providers", "metadata"]);
const TAKES_VALUE = /^--?(var|var-file|target|exclude|target-file|exclude-file|replace|out|state|state-out|backup|lock-timeout|parallelism|backend-config|from-module|plugin-dir|lockfile|config|generate-config-out|platform|filter|test-directory|id|type|plan|fs-mirror|net-mirror|json-into|invoke|deprecation)$/;
function parseCommand(args) {
    const count = HAS_SUBCOMMANDS.has(args[0] ?? "") && args[1]?.startsWith("-") === false ? 2 : 1;
    return { words: args.slice(0, count), ...splitFlags(args.slice(count)) };
}
function splitFlags(args) {
    const flags = [];
    const operands = [];
    const rest = [...args];
    for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
        if (/^-./.test(word))
            flags.push([word.replace(/^--(?=.)/, "-"), ...rest.splice(0, TAKES_VALUE.test(word) ? 1 : 0)]);
        else
            operands.push(word);
    }
    return { flags, operands };
}
/** Each flag with its value, if that is a word of its own. */
function flagsIn(args) {
    return splitFlags(args).flags.map((flag) => [...flag]);
}
/** Such as `var-file`. */
function nameOf([word = ""]) {
    return word.slice(1).replace(/=.*/s, "");
}
function setsVariables(flag) {
    return nameOf(flag) === "var" || nameOf(flag) === "var-file";
}
/** The file that a flag names, if it is `-var-file`. */
function varFileOf(flag) {
    return flagValue(flag, "var-file");
}
/** Whether a boolean flag, such as `destroy`, is given and on. */
function hasFlag(args, name) {
    return args.some((word) => word.replace(/^--/, "-").replace(/=(1|t|true)$/i, "") === `-${name}`);
}
/** The last value of a flag such as `out`. */
function flagValue(args, name) {
    const flag = splitFlags(args).flags.findLast(([word]) => word?.split("=")[0] === `-${name}`);
    return flag && (flag[1] ?? flag[0]?.slice(name.length + 2));
}
function destroys(args) {
    return args[0] === "destroy" || hasFlag(args, "destroy");
}
/** Whether standard output is meant for a script. */
function printsData(args) {
    return (["output", "state", "version", "console", "graph"].includes(args[0] ?? "") ||
        hasFlag(args, "json") ||
        hasFlag(args, "help"));
}
/** The tool wants flags before operands, and lets a later flag win. A saved plan already holds its variables. */
function withArguments(args, added) {
    const given = parseCommand(args);
    const extra = splitFlags(added);
    const savedPlan = given.words[0] === "apply" && given.operands.length > 0;
    const flags = extra.flags.filter((flag) => !(savedPlan && setsVariables(flag)));
    return [
        ...given.words,
        ...flags.flat(),
        ...given.flags.flat(),
        ...(savedPlan ? [] : extra.operands),
        ...given.operands,
    ];
}


/***/ }),

/***/ 6701:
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
/* harmony export */   sU: () => (/* binding */ parseModuleFile),
/* harmony export */   x1: () => (/* binding */ parseSettingsFile)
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
    return parseSettingsFile(path, content)?.attributes;
}
/** A var file or a backend's file, in either syntax. */
function parseSettingsFile(path, content) {
    const body = (0,_hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .orError */ .M)(() => path.endsWith(".json") ? (0,_hcl_json_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJsonFile */ .O)(path, content, {}, { templates: false }) : (0,_hcl_parser_js__WEBPACK_IMPORTED_MODULE_2__/* .parseFile */ .C)(path, content));
    return body instanceof _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG ? undefined : body;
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

/***/ 1705:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f: () => (/* binding */ createDiscoverer)
});

// EXTERNAL MODULE: ./packages/core/src/terraform/module-files.ts
var module_files = __webpack_require__(6701);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/configuration.ts
var configuration = __webpack_require__(6770);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/edges.ts
var edges = __webpack_require__(7038);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/evaluation.ts
var eval_evaluation = __webpack_require__(7872);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/exclusion.ts
var exclusion = __webpack_require__(8844);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/functions/table.ts + 4 modules
var table = __webpack_require__(5869);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/named-paths.ts
var named_paths = __webpack_require__(1556);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/partial-template.ts
var partial_template = __webpack_require__(1948);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/fallback/triggers.ts
var triggers = __webpack_require__(7491);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/parse-cache.ts
var parse_cache = __webpack_require__(4093);
// EXTERNAL MODULE: ./packages/core/src/hcl/values.ts
var values = __webpack_require__(8084);
// EXTERNAL MODULE: ./packages/core/src/text/paths.ts
var paths = __webpack_require__(6174);
;// CONCATENATED MODULE: ./packages/core/src/terragrunt/discover/module-source.ts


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

// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/section.ts
var section = __webpack_require__(5231);
;// CONCATENATED MODULE: ./packages/core/src/terragrunt/discover/state-settings.ts




function stateSettingsOf(file) {
    const blocks = (type) => file.blocks("terraform").flatMap((block) => block.blocks(type));
    const extras = (command) => blocks("extra_arguments").filter((block) => runsAt(block, command));
    const hooks = [
        ...blocks("before_hook").filter((hook) => runsAt(hook, "plan") || runsEarly(hook)),
        ...blocks("after_hook").filter(runsEarly),
    ];
    const variables = [...extras("init"), ...extras("plan")].flatMap((block) => [
        ...(0,section/* entriesOf */.Mc)((0,partial_template/* partialObject */.Vg)(block, "env_vars")),
    ]);
    const [remoteState] = file.blocks("remote_state");
    return {
        remoteState: remoteState && remoteStateOf(remoteState),
        initArguments: extras("init").flatMap((block) => textsOf(block.value("arguments"))),
        env: Object.fromEntries(variables.map(([name, value]) => [name, textsOf(value).join()])),
        hooks: hooks.map((hook) => textsOf(hook.value("execute")).join(" ")),
        generatesUnseenCode: file.blocks("generate").some(isUnseenCode),
        iamRole: textsOf(file.value("iam_role"))[0],
    };
}
function remoteStateOf(block) {
    const [backend, config, generate] = [block.value("backend"), (0,partial_template/* partialObject */.Vg)(block, "config"), block.value("generate")];
    const setting = (name) => textsOf((0,section/* entriesOf */.Mc)(generate).get(name)).join();
    return {
        backend: typeof backend === "string" && !(0,values/* isUnknown */.t8)(config) ? backend : undefined,
        config: (0,section/* entriesOf */.Mc)(config && (0,partial_template/* withStandIns */.HX)(config)),
        generates: (0,values/* isMapping */.pi)(generate)
            ? { path: setting("path"), keepsExisting: setting("if_exists") === "skip" }
            : undefined,
    };
}
function runsAt(block, command) {
    return (0,section/* itemsOf */.S3)(block.value("commands")).some((item) => item === command || (0,values/* isUnknown */.t8)(item));
}
function runsEarly(hook) {
    return ["terragrunt-read-config", "init-from-module", "init"].some((command) => runsAt(hook, command));
}
function isUnseenCode(block) {
    const path = block.value("path");
    if (typeof path !== "string")
        return true;
    return (0,module_files/* isCodeFile */.KJ)(path) && (0,values/* isUnknown */.t8)(block.value("contents")) && (0,partial_template/* partialCode */.bg)(block, "contents") === undefined;
}
function textsOf(value) {
    return (0,section/* itemsOf */.S3)(value)
        .map(partial_template/* withStandIns */.HX)
        .filter((item) => typeof item === "string");
}

;// CONCATENATED MODULE: ./packages/core/src/terragrunt/discover/discover.ts












const A_PLAN = { env: {}, command: "plan", args: ["plan"], features: new Map(), platform: "linux" };
function createDiscoverer(tree, invocation = {}) {
    const parses = new parse_cache/* ParseCache */.i(tree);
    const sharedFor = (pass) => ({
        tree,
        invocation: { ...A_PLAN, ...invocation },
        functions: table/* FUNCTIONS */.A,
        pass,
        parse: (path) => parses.shared(path),
        readConfigs: new Map(),
        searches: new Map(),
    });
    const contexts = {
        first: sharedFor(),
        "both-branches": sharedFor("both-branches"),
        "no-defaults": sharedFor("no-defaults"),
    };
    const open = (path, parsed, pass = "first") => new configuration/* Configuration */.V(new eval_evaluation/* Evaluation */.JN(contexts[pass], [path]), path, parsed);
    const discoverAs = (path, parsed) => discover(path, (pass) => open(path, parsed, pass));
    return {
        tree,
        discover(path) {
            const twin = parses.ofSameText(path);
            const unit = discoverAs(path, twin);
            const citesLocations = unit.errors.length > 0 || unit.fallbackReasons.length > 0;
            return citesLocations && twin?.body.file.path !== path ? discoverAs(path, parses.exact(path)) : unit;
        },
        open: (path) => open(path, parses.exact(path)),
    };
}
function discover(configPath, open) {
    const configuration = open();
    const { evaluation, merged, directory, includes } = configuration;
    const { tree, assumptions } = evaluation;
    const found = evaluateAndNoteReads(configuration);
    (0,triggers/* noteFallbackSettings */.c)(configuration);
    (0,triggers/* noteFallbackHooks */.r)(configuration);
    let { possibleModules } = found;
    let errors = [...configuration.faults];
    const runPass = (pass) => {
        const other = open(pass);
        possibleModules = [...new Set([...possibleModules, ...evaluateAndNoteReads(other).possibleModules])];
        tree.replay(other.evaluation.tree);
        for (const path of other.evaluation.outputsRead)
            evaluation.outputsRead.add(path);
        for (const path of other.evaluation.decrypted)
            evaluation.decrypted.add(path);
        return other;
    };
    if (assumptions.decided)
        runPass("both-branches");
    if (assumptions.uses > 0 && errors.length > 0) {
        const noDefaults = runPass("no-defaults");
        if (noDefaults.isWhole())
            errors = errors.filter((error) => noDefaults.faults.some((fault) => (0,eval_evaluation/* sameFault */.ZE)(fault, error)));
    }
    const edgeFaults = [];
    const dependencyPaths = (0,edges/* dependencyEdges */.OJ)(configuration, edgeFaults)
        .map(({ path }) => path)
        .sort();
    if (configuration.isWhole())
        for (const fault of edgeFaults)
            (0,eval_evaluation/* addFault */.ym)(errors, fault);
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
        outputsRead: directoriesOf([...evaluation.outputsRead]),
        decrypted: evaluation.decrypted,
        includes: includes.map(({ layer }) => layer.path),
        reads: tree,
        source: found.source,
        varFiles: found.varFiles,
        generated: found.generated,
        possibleModules,
        stateSettings: (0,eval_evaluation/* collecting */.HI)([], () => stateSettingsOf(merged)),
        preventDestroy: (0,eval_evaluation/* collecting */.HI)([], () => merged.value("prevent_destroy") ?? false) !== false,
        exclusion: (0,eval_evaluation/* collecting */.HI)([], () => (0,exclusion/* exclusionOf */.a)(merged)),
        fallbackReasons: evaluation.fallbackReasons,
        errors,
    };
}
/** Evaluates everything, which records the reads, and follows the paths that only the tool will open. */
function evaluateAndNoteReads(configuration) {
    const { evaluation, merged, directory } = configuration;
    configuration.evaluateAll();
    const [terraform] = merged.blocks("terraform");
    const { source, possibleModules } = moduleSourceOf((0,eval_evaluation/* collecting */.HI)([], () => terraform?.value("source")), directory, evaluation.tree);
    const varFiles = terraform && (0,eval_evaluation/* collecting */.HI)([], () => (0,named_paths/* noteTerraformPaths */.N)(evaluation.tree, terraform, [directory, ...possibleModules]));
    return { source, possibleModules, varFiles: varFiles ?? [], generated: generatedCode(merged) };
}
function generatedCode(file) {
    const known = (block) => {
        const [path, contents] = [block.value("path"), (0,partial_template/* partialCode */.bg)(block, "contents")];
        const isCode = typeof path === "string" && (0,module_files/* isCodeFile */.KJ)(path) && block.value("disable") !== true;
        return isCode && typeof contents === "string"
            ? [{ path, contents, keepsExisting: block.value("if_exists") === "skip" }]
            : [];
    };
    return ((0,eval_evaluation/* collecting */.HI)([], () => file.blocks("generate")) ?? []).flatMap((block) => (0,eval_evaluation/* collecting */.HI)([], () => known(block)) ?? []);
}


/***/ }),

/***/ 3281:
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

/***/ 3148:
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

/***/ 5775:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ takeInventory)
});

// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(3916);
// EXTERNAL MODULE: ./packages/core/src/terraform/module-files.ts
var module_files = __webpack_require__(6701);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/discover/discover.ts + 2 modules
var discover = __webpack_require__(1705);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/config-files.ts
var config_files = __webpack_require__(2525);
// EXTERNAL MODULE: ./packages/core/src/text/maps.ts
var maps = __webpack_require__(5303);
// EXTERNAL MODULE: ./packages/core/src/tree/repository-paths.ts
var repository_paths = __webpack_require__(6768);
// EXTERNAL MODULE: ./packages/core/src/units/extra-env.ts
var units_extra_env = __webpack_require__(3148);
// EXTERNAL MODULE: ./packages/core/src/units/footprint.ts
var units_footprint = __webpack_require__(3839);
// EXTERNAL MODULE: ./node_modules/.pnpm/picomatch@4.0.7/node_modules/picomatch/index.js
var picomatch = __webpack_require__(5496);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
// EXTERNAL MODULE: ./packages/core/src/units/projects-schema.ts
var projects_schema = __webpack_require__(2650);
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

// EXTERNAL MODULE: ./packages/core/src/units/module-reads.ts
var module_reads = __webpack_require__(650);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./packages/core/src/tree/recording-tree.ts
var recording_tree = __webpack_require__(8283);
// EXTERNAL MODULE: ./packages/core/src/terraform/init-arguments.ts
var init_arguments = __webpack_require__(5212);
// EXTERNAL MODULE: ./packages/core/src/units/unit-definition.ts
var unit_definition = __webpack_require__(6784);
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
var tool_reads = __webpack_require__(8808);
// EXTERNAL MODULE: ./packages/core/src/units/unit-state.ts
var unit_state = __webpack_require__(4996);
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
var remote_states = __webpack_require__(3363);
// EXTERNAL MODULE: ./packages/core/src/units/terragrunt-units.ts + 1 modules
var terragrunt_units = __webpack_require__(1643);
;// CONCATENATED MODULE: ./packages/core/src/units/inventory.ts














function takeInventory(tree, projects, options) {
    const { terragrunt, projects: entries, extra_env } = projects.values;
    const respelled = (0,units_extra_env/* spelledAs */.s)(extra_env, options.env);
    const env = { ...options.env, ...respelled };
    const discoverer = (0,discover/* createDiscoverer */.f)(tree, { env, command: "plan" });
    const context = { tree, env, discoverer, modules: new module_reads/* ModuleReader */.E(tree) };
    const searched = (0,repository_paths/* realPath */.Ye)(tree, (0,repository_paths/* absolute */.ys)(tree, terragrunt.root));
    const isExcluded = (0,repository_paths/* subtreeMatcher */.l0)(terragrunt.exclude);
    const configs = (0,config_files/* findConfigFiles */.j)(tree, searched).units.map((configPath) => options.unchanged?.(configPath) ?? discoverer.discover(configPath));
    const parents = (0,terragrunt_units.includeOnlyParents)(configs, context);
    const terragruntUnits = configs
        .filter(({ configPath }) => !parents.has(configPath) && !isExcluded((0,repository_paths/* fromRoot */.tc)(tree, configPath)))
        .map((config) => (0,terragrunt_units/* terragruntDefinition */.g)(config, context));
    const sources = new Set(configs.flatMap(({ possibleModules }) => possibleModules.map((dir) => (0,repository_paths/* realPath */.Ye)(tree, dir))));
    const withBackend = findBackendDirectories(searched, context).filter(({ directory }) => !sources.has(directory));
    const found = withBackend.map(({ directory }) => unlisted((0,repository_paths/* fromRoot */.tc)(tree, directory)));
    const listed = expandProjects(entries ?? [], (dir) => isExcluded(dir) || sources.has((0,repository_paths/* absolute */.ys)(tree, dir)), context);
    const plainUnits = (entries ? listed : found.filter(({ ref }) => !isExcluded(ref.dir)))
        .filter(({ ref }) => (0,module_files/* moduleFileNames */.No)(tree, (0,repository_paths/* absolute */.ys)(tree, ref.dir)).length > 0)
        .map((project) => plainDefinition(project, context));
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
function completer({ tree, env }, isUnit, listed) {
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
        return { ...definition, footprint: [...footprint, ...folders], moduleErrors: [...modules.errors], remoteStates };
    };
}


/***/ }),

/***/ 650:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ ModuleReader)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _hcl_ast_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(7948);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8084);
/* harmony import */ var _terraform_module_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6701);
/* harmony import */ var _terragrunt_parse_config_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2525);
/* harmony import */ var _text_maps_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(5303);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6174);
/* harmony import */ var _tree_recording_tree_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(8283);
/* harmony import */ var _tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6768);
/* harmony import */ var _footprint_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3839);
/* harmony import */ var _module_scope_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2087);
/* harmony import */ var _path_mentions_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9125);
/* harmony import */ var _remote_states_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3363);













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
    #pathBlocks = new WeakMap();
    constructor(tree) {
        this.#tree = tree;
    }
    filesIn(directory) {
        return (0,_text_maps_js__WEBPACK_IMPORTED_MODULE_10__/* .getOrAdd */ .P)(this.#files, directory, () => (0,_terraform_module_files_js__WEBPACK_IMPORTED_MODULE_2__/* .byPrecedence */ .mc)((0,_terraform_module_files_js__WEBPACK_IMPORTED_MODULE_2__/* .moduleFileNames */ .No)(this.#tree, directory).map((name) => (0,_terraform_module_files_js__WEBPACK_IMPORTED_MODULE_2__/* .parseModuleFile */ .sU)(directory, name, this.#tree.read(`${directory}/${name}`) ?? ""))));
    }
    /** The root module's files as the tool sees them. */
    filesOf({ directory, overlay }) {
        const kept = this.filesIn(directory).filter(({ name }) => !overlay.some((file) => file.name === name));
        return [...kept, ...overlay];
    }
    /** Many units generate the same text. One that does not parse may only lack a part that is unknown here. */
    generated(name, contents) {
        const key = `${name}/${contents}`;
        return (0,_text_maps_js__WEBPACK_IMPORTED_MODULE_10__/* .getOrAdd */ .P)(this.#generated, key, () => {
            const { blocks, error } = (0,_terraform_module_files_js__WEBPACK_IMPORTED_MODULE_2__/* .parseModuleFile */ .sU)(".", name, contents);
            return { name, blocks, isUnparsed: error !== undefined };
        });
    }
    read(roots) {
        const found = { footprint: [], errors: new Set(), remoteStates: [] };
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
        const pathBlocks = use.files.flatMap((file) => this.#pathBlocksOf(file, use.files));
        if (pathBlocks.length === 0)
            return;
        const via = [use.directory, ...callers];
        const tree = new _tree_recording_tree_js__WEBPACK_IMPORTED_MODULE_11__/* .RecordingTree */ .q(this.#tree);
        const scope = (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_7__/* .moduleScope */ .$o)(use, tree);
        found.footprint.push({ area: (0,_footprint_js__WEBPACK_IMPORTED_MODULE_6__/* .areaOfReads */ .AI)(tree), via });
        for (const pathBlock of pathBlocks) {
            if ((0,_remote_states_js__WEBPACK_IMPORTED_MODULE_9__/* .isRemoteState */ .M)(pathBlock.block))
                found.remoteStates.push({ block: pathBlock.block, use });
            const directories = pathBlock.block.type === "module" ? this.#calledBy(pathBlock.block, use, scope, tree) : [];
            // A local module says for itself what it does with the paths that it is given.
            follow(pathBlock, scope, directories.length > 0 || pathBlock.block.type === "locals" ? undefined : { tree, use });
            for (const directory of directories) {
                const real = (0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .realPath */ .Ye)(this.#tree, directory);
                if (via.some((caller) => (0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .realPath */ .Ye)(this.#tree, caller) === real))
                    continue;
                for (const given of argumentsOf(pathBlock.block, scope)) {
                    if (found.settled.has(directory))
                        break;
                    let isAsked = false;
                    const remoteStates = found.remoteStates.length;
                    const argument = (name) => {
                        isAsked = true;
                        return given(name);
                    };
                    this.#visit({ ...use, directory, files: this.filesIn(directory), argument }, via, found);
                    // A remote state asks for its arguments only later.
                    if (!isAsked && found.remoteStates.length === remoteStates)
                        found.settled.add(directory);
                }
            }
        }
    }
    /** The directories that a module block may call. Behind a symlink, `..` starts at the link or at its target. */
    #calledBy(block, caller, scope, tree) {
        const source = (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_7__/* .valueIn */ .xm)(block.body.attributes.get("source")?.expression, scope);
        const starts = [caller.directory, (0,_tree_repository_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .realPath */ .Ye)(this.#tree, caller.directory)];
        const directories = ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(source) ? (source.options ?? [source]) : [source]).flatMap((option) => {
            if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(option) && LOCAL_SOURCE.test(option.prefix)) {
                tree.noteFolder((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.resolve)(caller.directory, (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .folderOf */ .yS)(option.prefix)));
            }
            if (typeof option !== "string" || !LOCAL_SOURCE.test(option))
                return [];
            return starts.map((start) => (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.resolve)(start, option.replaceAll("\\", "/")));
        });
        return [...new Set(directories)];
    }
    /** A module holds what lies below it, short of other modules and units. */
    #areaOf(directory) {
        const isAnothers = (below) => (0,_terraform_module_files_js__WEBPACK_IMPORTED_MODULE_2__/* .moduleFileNames */ .No)(this.#tree, below).length > 0 || (0,_terragrunt_parse_config_files_js__WEBPACK_IMPORTED_MODULE_3__/* .configFileIn */ .kU)(this.#tree, below) !== undefined;
        return (0,_text_maps_js__WEBPACK_IMPORTED_MODULE_10__/* .getOrAdd */ .P)(this.#areas, directory, () => ({
            ...(0,_footprint_js__WEBPACK_IMPORTED_MODULE_6__/* .areaBelow */ .x6)(this.#tree, directory, isAnothers),
            isInert: (path) => INERT.test((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.basename)(path)),
        }));
    }
    #pathBlocksOf(file, module) {
        return (0,_text_maps_js__WEBPACK_IMPORTED_MODULE_10__/* .getOrAdd */ .P)(this.#pathBlocks, file, () => file.blocks.flatMap((block) => pathBlocksIn(block, module)));
    }
}
function pathBlocksIn(block, module) {
    if (block.type === "variable" || block.type === "terraform")
        return [];
    const attributes = [...block.body.attributes.values()].filter(({ name, expression }) => {
        if (block.type === "module" && name === "source")
            return false;
        return (block.type !== "locals" && PATH_ARGUMENT.test(name)) || touchesPaths(expression, module, new Set());
    });
    const nested = block.body.blocks.flatMap((inner) => pathBlocksIn(inner, module));
    const matters = attributes.length + nested.length > 0 || block.type === "module" || (0,_remote_states_js__WEBPACK_IMPORTED_MODULE_9__/* .isRemoteState */ .M)(block);
    return matters ? [{ block, attributes, nested }] : [];
}
function touchesPaths(expression, module, seen) {
    let touches = false;
    (0,_hcl_ast_js__WEBPACK_IMPORTED_MODULE_12__/* .walk */ .GG)(expression, (node) => {
        const [root, name] = (0,_hcl_ast_js__WEBPACK_IMPORTED_MODULE_12__/* .staticPath */ .cl)(node) ?? [];
        if (root === "path" || (node.kind === "call" && FILE_FUNCTION.test(node.name)))
            touches = true;
        else if (root === "local" && name !== undefined && !seen.has(name)) {
            const definition = (0,_terraform_module_files_js__WEBPACK_IMPORTED_MODULE_2__/* .localOf */ .Fc)(module, name);
            touches ||= definition !== undefined && touchesPaths(definition, module, seen.add(name));
        }
        return !touches;
    });
    return touches;
}
/** Evaluates a block for what it reads, and with `mentions` also for the paths that it hands to a provider. */
function follow(pathBlock, scope, mentions) {
    if (pathBlock.attributes.length + pathBlock.nested.length === 0)
        return;
    const forEach = pathBlock.attributes.find(({ name }) => name === "for_each");
    if (forEach)
        (0,_path_mentions_js__WEBPACK_IMPORTED_MODULE_8__/* .textsOfExpression */ .wJ)(forEach.expression, scope);
    for (const instance of pathBlock.block.type === "locals" ? [scope] : (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_7__/* .instancesOf */ .sG)(pathBlock.block, scope)) {
        for (const { name, expression } of pathBlock.attributes.filter((attribute) => attribute !== forEach)) {
            const texts = (0,_path_mentions_js__WEBPACK_IMPORTED_MODULE_8__/* .textsOfExpression */ .wJ)(expression, instance);
            if (!mentions)
                continue;
            const workingDirectory = PATH_ARGUMENT.test(name) ? scope.directory : undefined;
            const home = PACKED_ARGUMENT.test(name) ? undefined : mentions.use.directory;
            for (const text of texts)
                (0,_path_mentions_js__WEBPACK_IMPORTED_MODULE_8__/* .noteMentions */ .EW)(mentions.tree, text, { workingDirectory, home });
        }
        for (const inner of pathBlock.nested)
            follow(inner, instance, mentions);
    }
}
/** The arguments of each instance of a module call. With no instance, the tool still loads the module. */
function argumentsOf(block, scope) {
    const instances = (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_7__/* .instancesOf */ .sG)(block, scope);
    return (instances.length > 0 ? instances : [scope]).map((instance) => (name) => {
        const expression = block.body.attributes.get(name)?.expression;
        return expression && (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_7__/* .valueIn */ .xm)(expression, instance);
    });
}


/***/ }),

/***/ 6759:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ readProjectsFile)
/* harmony export */ });
/* unused harmony export parseProjectsFile */
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8009);
/* harmony import */ var _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6884);
/* harmony import */ var _hcl_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9290);
/* harmony import */ var _text_decode_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6686);
/* harmony import */ var _text_nearest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9496);
/* harmony import */ var _projects_schema_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2650);






const PROJECTS_FILE_NAMES = ["projects.yml", "projects.yaml"];
const MANUAL = "See docs/configuration.md in tf-pr-ops for the keys and their values.";
const KINDS = {
    object: "a mapping of keys",
    record: "a mapping of keys",
    array: "a list",
    string: "text",
};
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
    const file = { path: name, text: (0,_text_decode_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeSettings */ .o)(bytes) };
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__.parseDocument)(file.text, { merge: true, prettyErrors: false, logLevel: "error" });
    const errorAt = (path, summary, fix) => new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .HclError */ .sG({ range: rangeOf(file, document, path), summary, fix });
    const syntax = syntaxErrors(file, document);
    const written = syntax.length > 0 ? {} : toData(document);
    const faults = (_projects_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .projectsSchema */ .Ml.safeParse(written, { reportInput: true }).error?.issues ?? []).flatMap((issue) => faultsOf(issue, []));
    const isSound = (key) => faults.every(({ path }) => path.length > 0 && path[0] !== key);
    const sound = Object.entries(written ?? {}).filter(([key]) => isSound(key));
    return {
        name,
        values: _projects_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .projectsSchema */ .Ml.parse(Object.fromEntries(sound)),
        keys: new Set(sound.map(([key]) => key)),
        errors: [...syntax, ...faults.map(({ path, summary, fix }) => errorAt(path, summary, fix))],
        errorAt,
    };
}
function syntaxErrors(file, document) {
    const at = (start, end, summary) => new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .HclError */ .sG({
        range: { file, start, end },
        summary: `Invalid YAML: ${summary}`,
        fix: "Indent with spaces, and put quotes around a value that starts with * or ! or holds a colon and a space.",
    });
    const tooDeep = placeBeyondLimit(document);
    if (tooDeep !== undefined) {
        const { message, fix } = (0,_hcl_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .limitError */ .yT)("The depth of nesting", _hcl_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.nesting);
        return [new _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .HclError */ .sG({ range: { file, start: tooDeep, end: tooDeep + 1 }, summary: message, fix })];
    }
    const errors = [...document.errors, ...document.warnings].map(({ pos, message }) => at(pos[0], pos[1], message));
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__.visit)(document, {
        Alias(_key, alias) {
            const [start = 0, end = 0] = alias.range ?? [];
            if (!alias.resolve(document))
                errors.push(at(start, end, "* starts an alias, and no anchor has this name"));
        },
    });
    return errors.slice(0, 1);
}
/** The parser gives up at the end of its stack, which is deeper than the limit. */
function placeBeyondLimit(document) {
    let place = document.errors.find(({ code }) => code === "RESOURCE_EXHAUSTION")?.pos[0];
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__.visit)(document, {
        Collection(_key, { range }, ancestors) {
            if (ancestors.filter(yaml__WEBPACK_IMPORTED_MODULE_0__.isCollection).length < _hcl_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.nesting)
                return undefined;
            place = range?.[0];
            return yaml__WEBPACK_IMPORTED_MODULE_0__.visit.BREAK;
        },
    });
    return place;
}
/** A key with nothing after it, as when its lines are commented out, counts as absent. */
function toData(document) {
    return document.toJS({ reviver: (_key, value) => value ?? undefined }) ?? {};
}
function faultsOf(issue, parent) {
    const path = [...parent, ...issue.path];
    if (issue.code === "unrecognized_keys")
        return issue.keys.map((key) => unknownKey(path, key));
    if (issue.code === "invalid_key")
        return issue.issues.flatMap((inner) => faultsOf(inner, path));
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
    const valid = keysAt((0,_projects_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .projectsJsonSchema */ .u9)(), parent);
    return {
        path: [...parent, key],
        summary: `Unknown key "${key}"${parent.length > 0 ? ` in ${spell(parent)}` : ""}`,
        fix: `Did you mean "${(0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_4__/* .nearestName */ .q)(key, valid)}"? The keys here are ${valid.join(", ")}.`,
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
    const node = (0,yaml__WEBPACK_IMPORTED_MODULE_0__.isMap)(parent)
        ? parent.items.find(({ key }) => (0,yaml__WEBPACK_IMPORTED_MODULE_0__.isScalar)(key) && String(key.value) === path.at(-1))?.key
        : document.getIn(path, true);
    if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__.isNode)(node) || !node.range)
        return rangeOf(file, document, path.slice(0, -1));
    return { file, start: node.range[0], end: node.range[1] };
}


/***/ }),

/***/ 2650:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ml: () => (/* binding */ projectsSchema),
/* harmony export */   Wy: () => (/* binding */ labelOf),
/* harmony export */   pz: () => (/* binding */ fillIn),
/* harmony export */   u9: () => (/* binding */ projectsJsonSchema)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(629);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3598);
/* harmony import */ var _stored_settings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6450);



const DEFAULT_TIMEOUT_SECONDS = 600;
const SECONDS_IN = { s: 1, m: 60, h: 3600 };
/** A list, of which a single item may be written without brackets. */
function listOf(item) {
    return zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(item), item.transform((only) => [only])]);
}
/** `./live/`, `/live` and `.\live` all become `live`. */
function normalizePath(path) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(path.replaceAll("\\", "/").replace(/^\/+/, "")).replace(/\/$/, "");
}
const text = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().trim().min(1, "must not be empty");
const name = zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([text, zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().transform(String)]);
const relativePath = name.transform(normalizePath);
const repositoryPath = relativePath.refine((path) => !/^\.\.(\/|$)/.test(path), "must be inside the repository");
const globs = listOf(repositoryPath.refine((glob) => !/^!(?!\()/.test(glob), "cannot start with !")).default([]);
const variableName = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^[A-Za-z_][\w.-]*$/, "must be a variable's name, such as TF_VAR_region");
const quotedNumber = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^\d+$/, "must be a whole number").transform(Number);
const positive = zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().int("must be a whole number"), quotedNumber])
    .refine((amount) => amount >= 1, "must be 1 or more");
const spelledFlag = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
    .regex(/^(true|yes|on|false|no|off)$/, "must be true or false")
    .transform((word) => /^(true|yes|on)$/.test(word));
const flag = zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(), spelledFlag]);
const duration = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
    .regex(/^[1-9]\d* ?[smh]?$/, "must be seconds, or a time such as 30s, 10m or 1h")
    .transform((spelled) => Number.parseInt(spelled, 10) * (SECONDS_IN[spelled.slice(-1)] ?? 1));
const stepFields = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
    run: text.optional().describe("A shell command."),
    gate: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_stored_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .GATES */ .JH).optional().describe("A built-in gate."),
    name: name.optional().describe("The step's name in reports."),
    timeout: zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().positive("must be 1 or more"), duration])
        .default(DEFAULT_TIMEOUT_SECONDS)
        .describe("Seconds, or a time such as 30s or 10m."),
    advisory: flag.default(false).describe("Report a failure without failing the run."),
    on_failure: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["fail", "warn"]).optional().describe("With warn, the same as advisory."),
});
function toStep({ run = "", gate, name, timeout, ...fields }) {
    const advisory = fields.advisory || fields.on_failure === "warn";
    const common = { name: name ?? gate ?? run.replace(/\n.*/s, ""), timeoutSeconds: timeout, advisory };
    return gate ? { ...common, kind: "gate", gate } : { ...common, kind: "shell", run };
}
const step = zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([
    text.transform((run) => toStep({ run, gate: _stored_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .GATES */ .JH.find((gate) => gate === run), timeout: DEFAULT_TIMEOUT_SECONDS, advisory: false })),
    stepFields
        .refine(({ run, gate }) => (run === undefined) !== (gate === undefined), "needs either run or gate, and not both")
        .refine(({ advisory, on_failure }) => !advisory || on_failure !== "fail", "has both advisory and on_failure: fail")
        .transform(toStep),
]);
const steps = listOf(step).default([]);
const tool = text
    .regex(/^(terraform|opentofu|tofu)(@v?\d+\.\d+(\.\d+(-[a-z]+\.?\d+)?)?)?$/, "must be terraform or opentofu, with a version if you like, as in terraform@1.9.8")
    .transform((spelled) => {
    const [product, version] = spelled.split(/@v?/);
    return { name: product === "terraform" ? "terraform" : "tofu", version };
});
/** The tools tell a setting from a file by its `=`. */
const backendArgument = text
    .refine((value) => !value.startsWith("-"), "must be a file or NAME=VALUE, without -backend-config")
    .transform((value) => (value.includes("=") ? value : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(value.replaceAll("\\", "/"))));
const watched = text
    .refine((glob) => !/^!(?!\()/.test(glob), "cannot start with !")
    .transform((glob) => glob.replaceAll("\\", "/"));
const projectFields = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
    dir: repositoryPath.describe("The root module's directory, or a glob for several."),
    label: name.optional().describe("Its name in reports, commands and locks."),
    name: name.optional().describe("Another spelling of label."),
    workspace: name.optional().describe("The workspace to select."),
    workspaces: listOf(name)
        .refine((names) => names.length > 0, "must name a workspace")
        .optional()
        .describe("Makes one unit of each of these workspaces."),
    var_files: listOf(relativePath).default([]).describe("Var files, relative to dir."),
    backend_config: listOf(backendArgument).optional().describe("Backend files, relative to dir, or NAME=VALUE."),
    tool: tool.optional().describe("terraform or opentofu, with a version if you like: terraform@1.9.8."),
    env: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(variableName, zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().transform(String), zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().transform(String)]))
        .optional()
        .describe("Variables for the tool."),
    watch: listOf(watched).optional().describe("Globs, relative to dir, for further files that select it."),
    depends_on: listOf(name).default([]).describe("Labels or directories of the units that are applied first."),
});
const project = zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([
    projectFields.refine(({ workspace, workspaces, env }) => [workspace, workspaces, env?.TF_WORKSPACE].filter(Boolean).length < 2, "takes only one of workspace, workspaces and env.TF_WORKSPACE"),
    repositoryPath.transform((dir) => projectFields.parse({ dir })),
])
    .transform(({ dir, label, name, var_files, backend_config, depends_on, ...same }) => ({
    dir,
    label: label ?? name ?? dir,
    varFiles: var_files,
    backendConfig: backend_config,
    dependsOn: depends_on,
    ...same,
}));
/** The label of an entry's unit in one directory and workspace. */
function labelOf(entry, dir, workspace) {
    const template = entry.label === entry.dir ? "{dir}" : entry.label;
    const suffix = entry.workspaces && !template.includes("{workspace}") ? ":{workspace}" : "";
    return fillIn(template + suffix, dir, workspace);
}
/** Replaces `{dir}` and `{workspace}`, but not a shell's `${dir}`. */
function fillIn(template, dir, workspace = "default") {
    return template.replace(/(?<!\$)\{(dir|workspace)\}/g, (_, key) => (key === "dir" ? dir : workspace));
}
const projects = listOf(project).superRefine((listed, context) => {
    const taken = new Set();
    for (const [index, entry] of listed.entries()) {
        // An entry with a fault comes as it was written, and may have no label.
        if (context.issues.some(({ path }) => path?.[0] === index))
            continue;
        for (const workspace of entry.workspaces ?? [entry.workspace]) {
            const label = labelOf(entry, entry.dir, workspace);
            const message = `repeats the label "${label}": give it its own`;
            if (taken.has(label))
                context.addIssue({ code: "custom", path: [index], message });
            taken.add(label);
        }
    }
});
/** The one definition of `projects.yml`. The published JSON Schema and the manual are checked against it. */
const projectsSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
    terragrunt: zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
        root: repositoryPath.default(".").describe("The directory that is searched for units."),
        include_dependents: flag.default(true).describe("Also select the units downstream of a changed unit."),
        exclude: globs.describe("Globs for the directories whose units are never planned."),
    })
        .prefault({}),
    projects: projects.optional().describe("Plain Terraform or OpenTofu roots. Replaces the search for them."),
    engine: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["auto", "native", "terragrunt"]).default("auto").describe("What runs a Terragrunt unit."),
    gate_ignore: globs.describe("Globs for the Terraform files that belong to no unit on purpose."),
    extra_env: listOf(variableName).optional().describe("Variables to pass on under these very spellings."),
    steps: zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
        pre_plan: steps.describe("Steps before each plan."),
        post_plan: steps.describe("Steps after each plan."),
        apply: steps.describe("Steps before each apply."),
    })
        .prefault({}),
    plan: zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
        max_jobs: positive
            .refine((jobs) => jobs <= 256, "must be 256 or less, the size of a matrix")
            .default(20)
            .describe("Above this many units, they share jobs and one report."),
    })
        .prefault({}),
    apply: zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
        parallelism: positive.default(1).describe("How many units are applied at once."),
        guard: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["values", "actions"]).default("values").describe("What must match the reviewed plan."),
        force: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["write", "admin", "never"]).default("write").describe("Who may use /apply --force."),
        fresh_approval: flag.default(false).describe("Require an approval that is newer than the plan."),
        branches: listOf(name).default([]).describe("Globs for further base branches on which apply is allowed."),
    })
        .prefault({}),
    locks: zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
        mode: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["plan", "apply"]).default("plan").describe("Whether a plan or an apply takes a unit's lock."),
    })
        .prefault({}),
    drift: zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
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

/***/ 3363:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ isRemoteState),
/* harmony export */   i: () => (/* binding */ remoteStateAddresses)
/* harmony export */ });
/* harmony import */ var _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6884);
/* harmony import */ var _hcl_unknowns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7317);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8084);
/* harmony import */ var _terraform_state_address_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5414);
/* harmony import */ var _terragrunt_eval_partial_template_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1948);
/* harmony import */ var _terragrunt_eval_section_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5231);
/* harmony import */ var _tree_recording_tree_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8283);
/* harmony import */ var _backend_settings_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2588);
/* harmony import */ var _module_scope_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2087);









function isRemoteState({ type, labels }) {
    return type === "data" && labels[0] === "terraform_remote_state";
}
function remoteStateAddresses(block, use, { tree, env }) {
    const { attributes } = block.body;
    return (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_7__/* .instancesOf */ .sG)(block, (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_7__/* .moduleScope */ .$o)(use, new _tree_recording_tree_js__WEBPACK_IMPORTED_MODULE_8__/* .RecordingTree */ .q(tree))).map((scope) => {
        const value = (name) => {
            const attribute = attributes.get(name);
            return attribute ? knownPartsOf(attribute.expression, scope) : _hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .NULL */ .Cq;
        };
        const [backend, config, named] = [value("backend"), (0,_terragrunt_eval_section_js__WEBPACK_IMPORTED_MODULE_5__/* .entriesOf */ .Mc)(value("config")), value("workspace")];
        const settings = backend === "local" ? (0,_backend_settings_js__WEBPACK_IMPORTED_MODULE_6__/* .withPathsFrom */ .JF)(use.rootDirectory, config) : config;
        const workspace = (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isNull */ .kZ)(named) ? "default" : String(named);
        const address = (0,_terraform_state_address_js__WEBPACK_IMPORTED_MODULE_3__/* .stateAddressOf */ .J)(String(backend), settings, workspace, { env, checkout: tree.root });
        if (address !== undefined && !address.includes(_hcl_unknowns_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN_PLACEHOLDER */ .Rx))
            return { address, identity: address };
        const code = Array.from(attributes.values(), ({ expression }) => (0,_hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .sourceOf */ .vz)(expression));
        return { address, identity: [address, ...code].join(" ") };
    });
}
/** A value with a stand-in for each unknown. A text keeps what is written after one, as in `"${var.stage}/net"`. */
function knownPartsOf(expression, scope) {
    const value = (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_7__/* .valueIn */ .xm)(expression, scope);
    if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isKnown */ .qE)(value))
        return value;
    if (expression.kind === "template") {
        const parts = expression.parts.map((part) => knownPartsOf(part, scope));
        if (parts.every((part) => typeof part === "string"))
            return parts.join("");
    }
    if (expression.kind !== "object")
        return (0,_terragrunt_eval_partial_template_js__WEBPACK_IMPORTED_MODULE_4__/* .withStandIns */ .HX)(value);
    return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ik)(expression.items.map((item) => [String((0,_module_scope_js__WEBPACK_IMPORTED_MODULE_7__/* .valueIn */ .xm)(item.key, scope)), knownPartsOf(item.value, scope)]));
}


/***/ }),

/***/ 6336:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ BlobStore)
/* harmony export */ });
/* harmony import */ var _tf_pr_ops_core_text_maps__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5303);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8351);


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

/***/ 8351:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   QE: () => (/* binding */ hasCommit),
/* harmony export */   XS: () => (/* binding */ GitError),
/* harmony export */   gG: () => (/* binding */ askGit)
/* harmony export */ });
/* unused harmony export initRepository */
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

/***/ 3498:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ Repository)
});

// EXTERNAL MODULE: ./packages/tfpr/src/adapters/git/blob-store.ts
var blob_store = __webpack_require__(6336);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./packages/core/src/text/maps.ts
var maps = __webpack_require__(5303);
// EXTERNAL MODULE: ./packages/core/src/tree/external-parts.ts
var external_parts = __webpack_require__(3281);
// EXTERNAL MODULE: ./packages/core/src/tree/repository-paths.ts
var repository_paths = __webpack_require__(6768);
// EXTERNAL MODULE: ./packages/tfpr/src/adapters/git/git.ts
var git = __webpack_require__(8351);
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
/** The commits of the repository that holds a directory. Its working tree is never read. */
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
