export const id = 6994;
export const ids = [6994];
export const modules = {

/***/ 99957:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  UA: () => (/* binding */ impactOfChange)
});

// UNUSED EXPORTS: impactOfAll, unitsAffected

// EXTERNAL MODULE: ./packages/core/src/terragrunt/stacks/component.ts + 1 modules
var component = __webpack_require__(95297);
// EXTERNAL MODULE: ./packages/core/src/tree/repository-paths.ts
var repository_paths = __webpack_require__(26768);
// EXTERNAL MODULE: ./packages/core/src/units/inventory.ts + 5 modules
var units_inventory = __webpack_require__(4028);
// EXTERNAL MODULE: ./packages/core/src/units/projects-file.ts
var projects_file = __webpack_require__(6759);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./packages/core/src/impact/states.ts
var impact_states = __webpack_require__(98089);
;// CONCATENATED MODULE: ./packages/core/src/impact/base-unit.ts



/** What a job must know of `old`, which is `unit` at the merge base. */
function baseUnit(unit, old, change) {
    if (!old || old.errors.length > 0 || !(0,impact_states/* stateOf */.L4)(old).mayLast)
        return undefined;
    const lostReads = losesOutputs(unit, old, change) || losesSecrets(unit, old, change);
    return { unit: old.ref, state: (0,impact_states/* stateOf */.L4)(old).ref, lostReads };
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
        return `dependency ${source ? (0,impact_states/* stateOf */.L4)(source).ref.id : label}`;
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
var dag = __webpack_require__(29863);
// EXTERNAL MODULE: ./packages/core/src/impact/comparison.ts
var comparison = __webpack_require__(46062);
// EXTERNAL MODULE: ./packages/core/src/impact/generated-changes.ts + 2 modules
var generated_changes = __webpack_require__(40122);
// EXTERNAL MODULE: ./packages/core/src/impact/unit-graphs.ts
var unit_graphs = __webpack_require__(77627);
// EXTERNAL MODULE: ./packages/core/src/impact/upstream.ts
var impact_upstream = __webpack_require__(13850);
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
            ...(unit ? (0,impact_states/* labelsSharing */.gG)(unit, tip) : []),
        ];
        const hits = [...new Set(names)].flatMap((name) => (0,comparison/* hitsOn */.c4)(name, movement));
        const paths = [...hits, ...movement.difference.hits(unit?.footprint)].map(({ path }) => path);
        return [...paths, ...(0,generated_changes/* changesBeneath */.nl)(unit?.component, movement)];
    };
    const affected = affectedLabels(planned, histories);
    const pathsWithUpstream = (0,impact_upstream/* withUpstream */.Sq)(affected, [head, tip], pathsOf);
    return affected.map((label) => ({ label, paths: pathsWithUpstream(label) })).filter(({ paths }) => paths.length > 0);
}
/** The planned units, and those that the change would reach on the tip. A renamed one goes by its new label. */
function affectedLabels(planned, { change, lineage, movement, includeDependents }) {
    const tip = movement.after;
    const renames = new Map([...lineage.predecessors].map(([label, old]) => [old.ref.label, label]));
    const atTip = new Set([...planned].map((label) => lineage.predecessors.get(label)?.ref.label ?? label));
    for (const [label, { footprint, component }] of tip.units) {
        if (change.difference.hits(footprint).length > 0 || (0,generated_changes/* changesBeneath */.nl)(component, change).length > 0)
            atTip.add(label);
    }
    if (includeDependents)
        for (const label of (0,dag/* descendants */.DG)((0,unit_graphs/* unitGraphsOf */.D)(tip).influence, atTip))
            atTip.add(label);
    return [...new Set([...planned, ...[...atTip].map((label) => renames.get(label) ?? label)])].sort();
}

// EXTERNAL MODULE: ./packages/core/src/impact/lineage.ts
var impact_lineage = __webpack_require__(90614);
;// CONCATENATED MODULE: ./packages/core/src/impact/output-reads.ts


/** What a pull request's run must know of the outputs that one of its units reads. */
function withOutputReads(entry, { before, after }) {
    const unit = after.units.get(entry.unit.label);
    if (!unit || entry.reads.length === 0)
        return entry;
    const upstream = (0,impact_upstream/* upstreamOf */.Fw)(unit, after);
    const fromStates = unit.remoteOutputsRead();
    const outputsRead = fromStates && namesByState(unit, upstream, fromStates);
    const plansOn = [...new Set(unit.outputSources())].filter((label) => entry.after.includes(label));
    // A module that is fetched may read a state too.
    const mayReadStates = fromStates?.length !== 0 || unit.isOpaque || unit.ref.kind === "plain";
    return {
        ...entry,
        ...(plansOn.length > 0 && { plansOn }),
        ...(outputsRead && Object.keys(outputsRead).length > 0 && { outputsRead }),
        ...(mayReadStates && { stateSources: [...new Set(upstream)].map((source) => stateSource(source, before)) }),
    };
}
/** A unit that is only followed is left out: whatever made somebody order the two may be a read that cannot be seen. */
function namesByState(unit, upstream, fromStates) {
    const fromBlocks = unit.dependencyOutputsRead?.();
    return Object.fromEntries(upstream.flatMap((source) => {
        const { label } = source.ref;
        const own = fromBlocks?.has(label) ? fromBlocks.get(label) : [];
        const names = own ? [...new Set([...own, ...fromStates])].sort() : [];
        return names.length > 0 ? [[(0,impact_states/* stateOf */.L4)(source).ref.id, names]] : [];
    }));
}
function stateSource(source, before) {
    const { label } = source.ref;
    const outputs = source.declaredOutputs();
    const earlier = before.units.get(label)?.declaredOutputs() ?? [];
    return outputs ? { label, outputs, added: outputs.filter((name) => !earlier.includes(name)) } : { label };
}

// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(53916);
// EXTERNAL MODULE: ./packages/core/src/terraform/module-files.ts
var module_files = __webpack_require__(76701);
// EXTERNAL MODULE: ./packages/core/src/text/maps.ts
var maps = __webpack_require__(85303);
// EXTERNAL MODULE: ./packages/core/src/tree/external-parts.ts
var external_parts = __webpack_require__(43281);
// EXTERNAL MODULE: ./packages/core/src/units/unit-definition.ts
var unit_definition = __webpack_require__(86784);
// EXTERNAL MODULE: ./packages/core/src/impact/paths-named.ts
var paths_named = __webpack_require__(65711);
;// CONCATENATED MODULE: ./packages/core/src/impact/parts-read.ts











const LOCK_FILE = ".terraform.lock.hcl";
/** What stands before a path from the repository's root in a command: `$TFPR_ROOT/`, `../../` and the like. */
const WAY_TO_ROOT = /^(\$\w+\/|\$\{\w+\}\/|\/|\.\.?\/)+/;
/** Those of `parts` that a unit is known to read. It cannot be planned without them. */
function partsRead(unit, tree, parts) {
    if (parts.length === 0)
        return [];
    const areas = unit.footprint.map(({ area }) => area);
    const reads = [...areas.map((area) => area.reads), ...(unit.component ? [unit.component.basis().reads] : [])];
    const named = reads.flatMap((each) => (0,paths_named/* pathsNamed */.o)(each, tree));
    const folders = reads.flatMap((each) => [...each.folders]);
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
/** Those without which the stacks cannot be generated. */
function partsOfStacks({ stacks, tree }, parts) {
    const named = stacks.reads().flatMap((reads) => (0,paths_named/* pathsNamed */.o)(reads, tree));
    const components = stacks.stacks.flatMap(component/* withNested */.g6).flatMap((stack) => stack.components);
    const templates = [...new Set(components.map(({ source }) => source.path))];
    const inTemplates = overlapping(templates, parts);
    return parts.filter((part) => inTemplates.includes(part) || named.some((read) => (0,repository_paths/* isAtOrBelow */.a5)(read, part.path)));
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
    const ofStacks = inventory.stacks.faults().length > 0 ? partsOfStacks(inventory, missing) : [];
    return [
        ...partsWithUnits(inventory, missing).map((part) => refusal(who, part, tree)),
        ...ofStacks.map((part) => refusal("A stack reads", part, tree)),
        ...ofUnits,
    ];
}
function refusal(who, part, { root }) {
    const summary = `${who} ${(0,external_parts/* nameOfPart */.s6)(part, root)}, which could not be fetched`;
    return { summary, message: `${summary}.\n${part.reason}` };
}
/** The units that a job runs, and those upstream: reading a dependency's outputs evaluates its configuration. */
function unitsEvaluated(labels, inventory) {
    const units = new Set(labels.flatMap((label) => inventory.units.get(label) ?? []));
    for (const unit of units)
        for (const upstream of upstreamOf(unit, inventory))
            units.add(upstream);
    return [...units];
}
/** Those of `parts` that a unit reads, or that its scripts and providers may open. */
function partsInReach(unit, tree, parts) {
    return [...partsRead(unit, tree, parts), ...partsBeside(unit, tree, parts)];
}
/** Which of a tree's `parts` a job should have on disk, and what it may not run for lack of one. */
function checkoutNeeds(tree, parts, { labels, steps, env }) {
    const inventory = takeInventory(tree, readProjectsFile(tree), { env });
    const usesConftest = steps.some((step) => step.kind === "gate" && step.gate === "conftest");
    const policies = usesConftest ? [resolve(tree.root, env.CONFTEST_POLICY || "policy")] : [];
    const words = steps.flatMap((step) => (step.kind === "shell" ? step.run.split(/[\s"'`;|&<>()=]+/) : []));
    const mentioned = words
        .map((word) => resolve(tree.root, word.replace(WAY_TO_ROOT, "")))
        .filter((path) => path !== tree.root);
    const wanted = new Set([
        ...unitsEvaluated(labels, inventory).flatMap((unit) => partsInReach(unit, inventory.tree, parts)),
        ...partsOfStacks(inventory, parts),
        ...overlapping([...policies, ...mentioned], parts),
    ]);
    const missing = tree.missing ?? [];
    const refuse = (who, lacking) => lacking.map((part) => refusal(who, part, tree).message).join("\n\n") || undefined;
    const refusals = labels.flatMap((label) => {
        const unit = inventory.units.get(label);
        const why = refuse(`${label} reads`, unit ? partsRead(unit, inventory.tree, missing) : partsWithUnits(inventory, missing));
        return why ? [[label, why]] : [];
    });
    const stepsRefusal = refuse("conftest reads", overlapping(policies, missing));
    return { wanted: [...wanted], refusals: new Map(refusals), stepsRefusal };
}
function overlapping(paths, parts) {
    return parts.filter((part) => paths.some((path) => (0,repository_paths/* isAtOrBelow */.a5)(path, part.path) || (0,repository_paths/* isAtOrBelow */.a5)(part.path, path)));
}

// EXTERNAL MODULE: ./packages/core/src/hcl/diagnostics.ts
var diagnostics = __webpack_require__(66884);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/config-files.ts
var config_files = __webpack_require__(22525);
// EXTERNAL MODULE: ./packages/core/src/text/nearest.ts
var nearest = __webpack_require__(89496);
// EXTERNAL MODULE: ./packages/core/src/units/module-reads.ts + 1 modules
var module_reads = __webpack_require__(4404);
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
function brokenUnitProblems(units, isSelected, tree) {
    const byLocation = new Map();
    for (const unit of units) {
        for (const found of isSelected(unit) ? [...unit.errors, ...unit.moduleErrors] : unit.errors) {
            const error = inTemplate(found, tree);
            const key = `${error.range.file.path}:${error.range.start}`;
            const known = byLocation.get(key);
            if (!known)
                byLocation.set(key, { error, label: unit.ref.label, others: 0 });
            else if (known.label !== unit.ref.label)
                known.others++;
        }
    }
    return [...byLocation.values()].map((shared) => brokenProblem(shared, tree.root));
}
/** A fault in a generated copy is placed in the file that can be edited. */
function inTemplate(error, tree) {
    const { range, summary } = error;
    const path = range.file.path.startsWith("/") ? tree.generated(range.file.path)?.template?.path : undefined;
    if (path === undefined)
        return error;
    return new diagnostics/* HclError */.sG({ range: { ...range, file: { path, text: range.file.text } }, summary, fix: () => error.fix });
}
/** A plain root whose `backend` block is lost in a file that does not parse only looks removed. */
function unreadableRootProblems(removed, { tree }) {
    const modules = new module_reads/* ModuleReader */.E6(tree);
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
/** No file of such a reader need change, so nothing else would plan it and find it broken. */
function lostSourceProblems(units, { tree }, wasUnit) {
    const isGone = (name) => wasUnit(name) && (0,config_files/* configFileIn */.kU)(tree, (0,repository_paths/* absolute */.ys)(tree, name)) === undefined;
    return units.flatMap(({ ref: { label }, readsOutputsOf }) => readsOutputsOf.filter(isGone).map((name) => {
        const summary = `${label} depends on ${name}, which is not a unit`;
        const fix = "The dependency block is in a file that it reads with read_terragrunt_config, or includes with no_merge. Correct the dependency or remove it.";
        return { summary, message: `${summary}. ${fix}`, label };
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
        const labels = told.has(unit.ref.label) ? [] : (0,impact_states/* labelsSharing */.gG)(unit, inventory);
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
/** A broken stack hides which units there are, so it stops every run. */
function brokenStackProblems({ stacks, tree }) {
    const byLocation = new Map();
    for (const { stack, error } of stacks.faults()) {
        const location = (0,diagnostics/* formatLocation */.j$)(error.range, tree.root);
        const summary = `The stack in ${(0,repository_paths/* fromRoot */.tc)(tree, stack.file.directory)} is broken at ${location}`;
        if (!byLocation.has(location))
            byLocation.set(location, { summary, message: error.render(tree.root) });
    }
    return [...byLocation.values()];
}

// EXTERNAL MODULE: ./packages/core/src/hcl/access.ts
var access = __webpack_require__(46396);
// EXTERNAL MODULE: ./packages/core/src/hcl/ast.ts
var ast = __webpack_require__(27948);
// EXTERNAL MODULE: ./packages/core/src/hcl/conditions.ts
var conditions = __webpack_require__(75920);
// EXTERNAL MODULE: ./packages/core/src/hcl/convert.ts
var convert = __webpack_require__(5995);
// EXTERNAL MODULE: ./packages/core/src/hcl/evaluate.ts + 2 modules
var evaluate = __webpack_require__(66442);
// EXTERNAL MODULE: ./packages/core/src/hcl/loops.ts
var loops = __webpack_require__(24483);
// EXTERNAL MODULE: ./packages/core/src/hcl/scope.ts
var hcl_scope = __webpack_require__(83468);
// EXTERNAL MODULE: ./packages/core/src/hcl/symbols.ts
var symbols = __webpack_require__(78037);
// EXTERNAL MODULE: ./packages/core/src/hcl/unknowns.ts
var unknowns = __webpack_require__(17317);
// EXTERNAL MODULE: ./packages/core/src/hcl/values.ts
var hcl_values = __webpack_require__(28084);
;// CONCATENATED MODULE: ./packages/core/src/hcl/symbolic.ts











// The evaluator drops what cannot decide a file or an edge: `"${unknown}-a"` and `"${unknown}-b"` come out alike. Here
// a step that meets an unknown gives a symbol of all that went into it, and every other step is left to the evaluator.
/** An operand that surely fails, where it may never be needed. */
const FAILURE = (0,symbols/* symbol */.HR)("#failure", []);
const knownness = new WeakMap();
/** `isKnown`, remembered: thousands of units may ask it of one large file's contents. */
function isSettled(value) {
    if (!(0,hcl_values/* isMapping */.pi)(value) && !(0,hcl_values/* isSequence */.wZ)(value))
        return !(0,hcl_values/* isUnknown */.t8)(value);
    const known = knownness.get(value) ?? (0,hcl_values/* isKnown */.qE)(value);
    knownness.set(value, known);
    return known;
}
/** Every unknown that it gives is a symbol. The scope's functions must keep to that too. */
function interpretSymbolically(node, scope) {
    const result = step(node, scope);
    if ((0,hcl_scope/* isNamespace */.GW)(result) || !(0,hcl_values/* isUnknown */.t8)(result))
        return result;
    const value = (0,symbols/* isSymbol */.Bm)(result) ? result : (0,symbols/* opaque */.OZ)(result.reason);
    scope.mayFail?.add(value);
    return value;
}
function step(node, scope) {
    const strictly = (child) => literal(child, (0,evaluate/* evaluate */._3)(child, scope));
    switch (node.kind) {
        case "variable":
        case "element":
        case "tuple":
            return (0,evaluate/* dispatch */.JD)(node, scope);
        case "attribute": {
            const target = (0,evaluate/* resolve */.hd)(node.target, scope);
            if ((0,hcl_scope/* isNamespace */.GW)(target))
                return (0,evaluate/* member */.Dc)(target, node.name, node);
            return (0,hcl_values/* isUnknown */.t8)(target) ? (0,symbols/* memberOf */.C5)(target, node.name) : (0,access/* attributeOf */.w4)(target, node.name);
        }
        case "index": {
            const [target, key] = [(0,evaluate/* resolve */.hd)(node.target, scope), (0,evaluate/* evaluate */._3)(node.key, scope)];
            if ((0,hcl_scope/* isNamespace */.GW)(target) && !(0,hcl_values/* isUnknown */.t8)(key))
                return (0,evaluate/* member */.Dc)(target, (0,convert/* asString */.oJ)(key), node);
            const whole = (0,hcl_scope/* force */.s$)(target, node);
            if ((0,hcl_values/* isUnknown */.t8)(whole) && typeof key === "string")
                return (0,symbols/* memberOf */.C5)(whole, key);
            return (0,hcl_values/* isUnknown */.t8)(whole) || (0,hcl_values/* isUnknown */.t8)(key) ? (0,symbols/* symbol */.HR)("#index", [whole, key]) : (0,access/* elementOf */.MC)(whole, key);
        }
        case "unary":
        case "binary": {
            const isLogical = node.operator === "&&" || node.operator === "||";
            const folded = (0,ast/* withChildren */.OF)(node, isLogical ? (child) => leniently(child, scope) : strictly);
            const operands = (0,ast/* childrenOf */.LU)(folded).map(operandOf);
            return operands.every(isDecided) ? resolveFolded(folded, scope) : (0,symbols/* symbol */.HR)(`#${node.operator}`, operands);
        }
        case "object": {
            const folded = (0,ast/* withChildren */.OF)(node, strictly);
            const operands = (0,ast/* childrenOf */.LU)(folded).map(operandOf);
            const hasUnknownKey = operands.some((operand, at) => at % 2 === 0 && (0,hcl_values/* isUnknown */.t8)(operand));
            return hasUnknownKey ? (0,symbols/* symbol */.HR)("#object", operands) : resolveFolded(folded, scope);
        }
        case "conditional":
            return conditional(node, scope);
        case "template":
            return symbolic_text(node.parts.map((part) => (0,evaluate/* evaluate */._3)(part, scope)));
        case "join": {
            const turns = (0,evaluate/* evaluate */._3)(node.loop, scope);
            return (0,hcl_values/* isSequence */.wZ)(turns) ? symbolic_text(turns.items) : (0,symbols/* symbol */.HR)("#join", [turns]);
        }
        case "for":
            return loop(node, scope);
        case "splat": {
            const target = (0,evaluate/* evaluate */._3)(node.target, scope);
            if (!(0,hcl_values/* isUnknown */.t8)(target))
                return (0,evaluate/* dispatch */.JD)({ ...node, target: literal(node.target, target) }, scope);
            return (0,symbols/* symbol */.HR)("#splat", [target, ...forAnyTurn([node.each], [evaluate/* ELEMENT */.P6], scope)]);
        }
        case "call":
            return call(node, scope);
    }
}
function literal({ file, start, end }, value) {
    return { kind: "literal", file, start, end, value };
}
/** What fails is left as it is written, for the evaluator to judge. */
function leniently(node, scope) {
    const value = (0,conditions/* speculate */.Dd)(node, scope);
    return value === undefined ? node : literal(node, value);
}
function operandOf(node) {
    return node.kind === "literal" ? node.value : FAILURE;
}
function isDecided(value) {
    return value === FAILURE || isSettled(value);
}
function resolveFolded(node, scope) {
    return node.kind === "literal" ? node.value : (0,evaluate/* dispatch */.JD)(node, scope);
}
function conditional(node, scope) {
    const condition = (0,evaluate/* evaluate */._3)(node.condition, scope);
    const [whenTrue, whenFalse] = [leniently(node.whenTrue, scope), leniently(node.whenFalse, scope)];
    const [yes, no] = [operandOf(whenTrue), operandOf(whenFalse)];
    if (!(0,hcl_values/* isUnknown */.t8)(condition)) {
        const [taken, other] = (0,convert/* asBool */.XL)(condition) ? [yes, no] : [no, yes];
        if (taken === FAILURE || (isSettled(taken) && isDecided(other)))
            return (0,evaluate/* dispatch */.JD)({ ...node, condition: literal(node.condition, condition), whenTrue, whenFalse }, scope);
        // Otherwise the arm that is not taken may convert the one that is.
        if (typeof taken === "string" || (0,symbols/* termOf */.iP)(taken)?.operator === symbols/* OPERATOR */.pC.text || (0,hcl_values/* isUntypedNull */.Bb)(other))
            return taken;
    }
    return (0,symbols/* symbol */.HR)(symbols/* OPERATOR */.pC.conditional, [condition, yes, no]);
}
function symbolic_text(parts) {
    const pieces = [];
    for (const part of parts) {
        const term = (0,symbols/* termOf */.iP)(part);
        for (const piece of term?.operator === symbols/* OPERATOR */.pC.text ? term.operands : [part]) {
            const last = pieces.at(-1);
            if ((0,hcl_values/* isUnknown */.t8)(piece))
                pieces.push(piece);
            else if (typeof last === "string")
                pieces[pieces.length - 1] = (0,unknowns/* joinText */._V)([last, (0,convert/* asString */.oJ)(piece)]);
            else
                pieces.push((0,convert/* asString */.oJ)(piece));
        }
    }
    return pieces.some(hcl_values/* isUnknown */.t8) ? (0,symbols/* symbol */.HR)(symbols/* OPERATOR */.pC.text, pieces) : (pieces[0] ?? "");
}
function loop(node, scope) {
    const collection = (0,evaluate/* evaluate */._3)(node.collection, scope);
    const result = (0,hcl_values/* isUnknown */.t8)(collection)
        ? collection
        : (0,hcl_scope/* force */.s$)((0,evaluate/* dispatch */.JD)({ ...node, collection: literal(node.collection, collection) }, scope), node);
    if (!(0,hcl_values/* isUnknown */.t8)(result))
        return result;
    const body = forAnyTurn([node.key, node.value, node.filter], [node.keyName, node.valueName], scope);
    return (0,symbols/* symbol */.HR)("#for", [collection, ...body], [node.key !== undefined, node.filter !== undefined, node.group]);
}
/** A loop's body with a symbol for each variable. They go by their depth, so no inner one is taken for an outer. */
function forAnyTurn(body, names, outer) {
    const depth = (outer.symbolicLoops ?? 0) + 1;
    const variables = new Map(names.map((name, at) => [name, (0,symbols/* symbol */.HR)("#variable", [], [depth, at])]));
    const scope = { ...(0,loops/* bind */.oI)(outer, variables), symbolicLoops: depth };
    return body.map((part) => (part ? ((0,conditions/* speculate */.Dd)(part, scope) ?? FAILURE) : hcl_values/* NULL */.Cq));
}
function call(node, scope) {
    if (node.name === "try" || node.name === "can")
        return guarded(node, scope);
    const values = node.args.map((arg) => (0,evaluate/* evaluate */._3)(arg, scope));
    const last = values.at(-1);
    const spreadsUnknown = node.expand && (0,hcl_values/* isUnknown */.t8)(last);
    if (spreadsUnknown)
        values[values.length - 1] = (0,symbols/* symbol */.HR)("#spread", [last]);
    const args = values.map((value, at) => literal(node.args[at] ?? node, value));
    return (0,evaluate/* dispatch */.JD)({ ...node, args, expand: node.expand && !spreadsUnknown }, scope);
}
/** An argument may fail at any symbol on its way, even one that its value has dropped, as in `{ a = 1, b = unknown }.a`. */
function guarded({ name, args }, scope) {
    if (name === "can" && args.length !== 1)
        throw new diagnostics/* ValueError */.Qp("can() takes one argument", "Write can(expression).");
    const candidates = [];
    let failure;
    for (const arg of args) {
        const mayFail = new Set();
        const result = (0,diagnostics/* attempt */.CD)(() => (0,evaluate/* evaluate */._3)(arg, { ...scope, mayFail }));
        if (result instanceof diagnostics/* HclError */.sG) {
            failure = result;
            continue;
        }
        if (mayFail.size === 0 && candidates.length === 0)
            return name === "can" || result;
        candidates.push((0,hcl_values/* tuple */.PV)([result, ...mayFail]));
        if (mayFail.size === 0)
            break;
    }
    if (candidates.length > 0)
        return (0,symbols/* symbol */.HR)(name, candidates);
    if (name === "can")
        return false;
    throw failure ?? new diagnostics/* ValueError */.Qp("try() needs an argument", "Write try(value, fallback).");
}

// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/configuration.ts + 1 modules
var eval_configuration = __webpack_require__(53108);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/evaluation.ts
var eval_evaluation = __webpack_require__(67872);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/host.ts
var host = __webpack_require__(74932);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/parse-cache.ts
var parse_cache = __webpack_require__(34093);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/stacks/reader.ts
var reader = __webpack_require__(61348);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/stacks/stack-file.ts
var stack_file = __webpack_require__(84802);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/stacks/written-files.ts + 2 modules
var written_files = __webpack_require__(66201);
// EXTERNAL MODULE: ./packages/core/src/hcl/functions/library.ts + 8 modules
var library = __webpack_require__(71775);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/functions/caller.ts
var caller = __webpack_require__(22051);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/functions/table.ts + 5 modules
var table = __webpack_require__(84342);
;// CONCATENATED MODULE: ./packages/core/src/terragrunt/symbolic/functions.ts







/** They only move their arguments' elements about, so an unknown among those passes through. */
const KEEPS_ELEMENTS = new Set(["concat", "keys", "lookup", "merge", "values"]);
const READS_FILES = /^(file.*|templatefile|read_tfvars_file|read_terragrunt_config)$/;
const EVALUATES_FILES = /^(templatefile|read_terragrunt_config)$/;
const FROM_THE_UNIT = /^(read_|mark_|sops_)/;
/** The variables that GitHub sets anew for each run or commit. */
const OF_THIS_RUN = /^(GITHUB_(?!(ACTIONS|TOKEN|WORKSPACE|REPOSITORY\w*|\w+_URL|APP_\w+|OWNER)$)|RUNNER_NAME$)/;
/** They answer from outside the repository, and alike for any commit. */
const ASKS_A_SERVICE = new Set(["aws", "az", "gcloud", "vault", "op", "echo"]);
function fromOutside({ name }, operands, context = []) {
    return (0,symbols/* namedSymbol */.ub)(`the value of ${name}()`, { operator: name, operands, context });
}
function directoryOf(call) {
    return FROM_THE_UNIT.test(call.name) ? (0,caller/* layerOf */.ZZ)(call).configuration.directory : call.scope.directory;
}
function noteOpened(path, call) {
    const [by, directory] = [call.name, directoryOf(call)];
    (0,caller/* layerOf */.ZZ)(call).evaluation.note({ kind: "opens", path, directory, by, isCode: EVALUATES_FILES.test(by) });
}
function noteNeeded(argument, call) {
    const layer = (0,caller/* layerOf */.ZZ)(call);
    const shown = typeof argument === "string" ? `"${argument.replace(`${layer.tree.root}/`, "")}"` : "";
    if (!layer.expectsFailure(call.range))
        layer.evaluation.note({ kind: "needs", call: `${call.name}(${shown})` });
}
/** Some functions give an unknown even so, as for a file that is not in the repository. */
const known = (args, call, run) => {
    const result = run(args, call);
    if (!(0,hcl_values/* isUnknown */.t8)(result) || (0,symbols/* isSymbol */.Bm)(result))
        return result;
    return (0,symbols/* namedSymbol */.ub)(result.reason, { operator: call.name, operands: [], context: [directoryOf(call), ...args] });
};
const ordinary = (args, call, run) => {
    const { name } = call;
    if (KEEPS_ELEMENTS.has(name) ? !args.some(hcl_values/* isUnknown */.t8) : args.every(isSettled))
        return known(args, call, run);
    return library/* TERRAFORM_FUNCTIONS */.J.has(name) ? (0,symbols/* symbol */.HR)(name, args) : (0,symbols/* opaque */.OZ)(`${name}() of a value that only a run gives`);
};
const functions_reader = (args, call, run) => {
    const path = args.slice(0, call.name === "fileset" ? 2 : 1);
    if (!(call.name === "templatefile" ? path : args).some(hcl_values/* isUnknown */.t8))
        return known(args, call, run);
    noteOpened(path.map(symbols/* textWithGaps */.Jp).join("/"), call);
    return fromOutside(call, args.slice(1), [directoryOf(call), ...path]);
};
/** Even a variable that is set here: a job's GitHub environment may give it another value. */
const environmentVariable = (args, call) => {
    const [name, fallback] = args;
    if (typeof name === "string" && OF_THIS_RUN.test(name))
        return (0,symbols/* opaque */.OZ)(`get_env("${name}"), which differs between runs`);
    if (fallback === undefined)
        noteNeeded(name, call);
    return fromOutside(call, args.slice(1), args.slice(0, 1));
};
const command = (args, call) => {
    const { evaluation, configuration, tree } = (0,caller/* layerOf */.ZZ)(call);
    const argv = args.filter((arg) => typeof arg !== "string" || !arg.startsWith("--terragrunt-"));
    if (argv.map(symbols/* textWithGaps */.Jp).join(" ") === "git rev-parse --show-toplevel")
        return tree.root;
    evaluation.note({ kind: "runs", argv, directory: configuration.directory });
    return ASKS_A_SERVICE.has(argv[0]) ? fromOutside(call, argv) : (0,symbols/* opaque */.OZ)("the output of run_cmd()");
};
/** The answer depends on the role, which depends on the file that asks. The roles of a unit's own files are compared. */
const awsIdentity = (_, call) => {
    const { evaluation, configuration, path } = (0,caller/* layerOf */.ZZ)(call);
    const hasRole = configuration.layers.some(({ parsed }) => parsed.body.attributes.has("iam_role"));
    if (hasRole && evaluation.chain.length > 1)
        return (0,symbols/* opaque */.OZ)(`${call.name}() under the iam_role of a file that is read`);
    noteNeeded(undefined, call);
    return fromOutside(call, [], [path]);
};
const ofTheRun = (_, call) => fromOutside(call, []);
const everChanging = (_, { name }) => (0,symbols/* opaque */.OZ)(`${name}(), which differs between runs`);
const WRAPPERS = {
    abspath: (args, call, run) => (args.every(isSettled) ? run(args, call) : (0,symbols/* symbol */.HR)(call.name, args)),
    bcrypt: everChanging,
    find_in_parent_folders: (args, call, run) => {
        if (args.every(isSettled))
            return known(args, call, run);
        const { tree, configuration } = (0,caller/* layerOf */.ZZ)(call);
        noteOpened(`${tree.root}/${symbols/* GAP */.Rd}${(0,symbols/* textWithGaps */.Jp)(args[0] ?? "")}`, call);
        return fromOutside(call, args, [configuration.directory]);
    },
    get_aws_account_alias: awsIdentity,
    get_aws_account_id: awsIdentity,
    get_aws_caller_identity_arn: awsIdentity,
    get_aws_caller_identity_user_id: awsIdentity,
    get_env: environmentVariable,
    get_platform: ofTheRun,
    get_terraform_cli_args: ofTheRun,
    get_terraform_command: ofTheRun,
    get_terragrunt_source_cli_flag: ofTheRun,
    get_working_dir: (_, call) => fromOutside(call, [], [(0,caller/* layerOf */.ZZ)(call).configuration.path]),
    mark_as_read: ([path = ""], call) => {
        noteOpened((0,symbols/* textWithGaps */.Jp)(path), call);
        return path;
    },
    mark_glob_as_read: (args, call, run) => {
        const found = args.every(isSettled) ? known(args, call, run) : fromOutside(call, args, [directoryOf(call)]);
        for (const path of (0,hcl_values/* isUnknown */.t8)(found) ? [(0,symbols/* textWithGaps */.Jp)(args.at(-1) ?? "")] : (0,symbols/* textsIn */.Ej)(found))
            noteOpened(path, call);
        return found;
    },
    run_cmd: command,
    sops_decrypt_file: ([path = ""], call) => {
        noteOpened((0,symbols/* textWithGaps */.Jp)(path), call);
        noteNeeded(path, call);
        return fromOutside(call, [], [directoryOf(call), path]);
    },
    timestamp: everChanging,
    uuid: everChanging,
};
const wrapped = new Map();
/** Terragrunt's functions for a symbolic evaluation: whatever only a run can answer is a symbol of the question. */
const SYMBOLIC_FUNCTIONS = {
    get(name) {
        const run = table/* FUNCTIONS */.A.get(name);
        if (run === undefined)
            return undefined;
        return (0,maps/* getOrAdd */.P)(wrapped, name, () => {
            const special = Object.hasOwn(WRAPPERS, name) ? WRAPPERS[name] : undefined;
            const wrapper = special ?? (READS_FILES.test(name) ? functions_reader : ordinary);
            return (args, call) => wrapper(args, call, run);
        });
    },
    keys: () => table/* FUNCTIONS */.A.keys(),
};

;// CONCATENATED MODULE: ./packages/core/src/terragrunt/symbolic/evaluator.ts











/** Evaluates the units of one tree for comparing them. Unlike discovery it assumes nothing, not even a default. */
class SymbolicEvaluator {
    /** The files that were evaluated as configuration so far, as opposed to data. */
    configFiles = new Set();
    #tree;
    #parses;
    #shared;
    #written = new Map();
    #stacks = new Map();
    constructor(tree, invocation) {
        this.#tree = tree;
        this.#parses = new parse_cache/* ParseCache */.i(tree);
        this.#shared = {
            tree,
            invocation: { ...host/* A_PLAN */.W, ...invocation },
            functions: SYMBOLIC_FUNCTIONS,
            interpret: interpretSymbolically,
            stacks: reader/* STACK_READER */.x,
            parse: (path, schema) => this.#parse(path, schema),
            readConfigs: new Map(),
            searches: new Map(),
        };
    }
    /** With all of it evaluated. `component` is the block that generates the unit. */
    evaluate(configPath, component) {
        this.configFiles.add((0,repository_paths/* realPath */.Ye)(this.#tree, configPath)).add(configPath);
        const evaluation = new eval_evaluation/* Evaluation */.JN(this.#shared, [configPath]);
        const configuration = new eval_configuration/* Configuration */.V(evaluation, configPath, this.#parses.ofSameText(configPath));
        configuration.evaluateAll();
        for (const link of component?.chain() ?? []) {
            const file = this.#evaluated(link.stack);
            for (const effect of file.evaluation.effects ?? [])
                evaluation.note(effect);
            configuration.faults.push(...file.faults);
            // Which template is copied must not rest on an assumption either.
            const block = file.block(link.kind, link.name);
            if (block)
                (0,eval_evaluation/* collecting */.HI)(configuration.faults, () => file.text(file.section(block), "source"));
        }
        return configuration;
    }
    /** The tree's own values and autoincludes come from discovery's evaluation, so they are written again. */
    #parse(path, schema) {
        if (!this.configFiles.has(path))
            this.configFiles.add((0,repository_paths/* realPath */.Ye)(this.#tree, path)).add(path);
        const generated = written_files/* WRITTEN_NAMES */.LO.has(path.slice(path.lastIndexOf("/") + 1)) ? this.#tree.generated(path) : undefined;
        if (!generated || generated.template)
            return this.#parses.shared(path, schema);
        const file = (0,stack_file/* stackFileAt */.g)(this.#shared, generated.component.stack.file.path);
        const block = file.block(generated.component.kind, generated.component.name);
        return block && (0,maps/* getOrAdd */.P)(this.#written, path, () => (0,written_files/* writtenFile */.Iy)(generated.name, file, block).parsed);
    }
    /** All at once, so that its effects do not depend on which unit asks first. */
    #evaluated(stack) {
        return (0,maps/* getOrAdd */.P)(this.#stacks, stack, () => {
            const file = (0,stack_file/* stackFileAt */.g)(this.#shared, stack.file.path);
            file.locals()?.evaluateAll([]);
            for (const component of stack.components)
                for (const name of component.writtenNames())
                    this.#parse(`${component.directory}/${name}`, undefined);
            return file;
        });
    }
}

// EXTERNAL MODULE: ./packages/core/src/impact/state-reads.ts
var state_reads = __webpack_require__(54258);
;// CONCATENATED MODULE: ./packages/core/src/impact/proof/differing.ts

/** Tells those that differ from those that cannot be compared. */
function obstaclesFor(part, pairs) {
    return pairs.map(({ name, before, after }) => {
        const gap = before !== undefined && after !== undefined && (0,symbols/* findOpaque */.zN)(before) && (0,symbols/* findOpaque */.zN)(after);
        return gap
            ? { kind: "unknown", part, cause: `${name} depends on ${gap.reason}` }
            : { kind: "differs", part, names: [name] };
    });
}
/** One obstacle for each part that differs, and each cause once. */
function joined(obstacles) {
    const names = new Map();
    const unknown = new Map();
    for (const obstacle of obstacles) {
        if (obstacle.kind === "unknown")
            unknown.set(obstacle.cause, obstacle);
        else
            names.set(obstacle.part, new Set([...(names.get(obstacle.part) ?? []), ...obstacle.names]));
    }
    const differing = Array.from(names, ([part, all]) => ({ kind: "differs", part, names: [...all].sort() }));
    return [...differing, ...unknown.values()];
}

// EXTERNAL MODULE: ./packages/core/src/terraform/scripts/mentions.ts
var scripts_mentions = __webpack_require__(44985);
// EXTERNAL MODULE: ./packages/core/src/units/footprint.ts
var footprint = __webpack_require__(3839);
;// CONCATENATED MODULE: ./packages/core/src/impact/proof/module-code.ts






const PROSE_ARGUMENT = /^(description|error_message)$/;
/** Data sources and resources whose programs run while planning. */
const RUNS_A_PROGRAM = /^(\w+_)?external$|^shell_|^local_command$/;
/** They take a folder without reading its files. */
const NAMES_ONLY = /^(fileset|basename)$/;
const facts = new WeakMap();
function codeFactsOf(file, root) {
    return (0,maps/* getOrAdd */.P)(facts, file, () => {
        const found = {
            names: new Set(),
            endings: new Set(),
            provisioners: [],
            program: undefined,
            handsOnFolder: false,
            readsInputs: false,
        };
        for (const block of file.blocks)
            visitBlock(block, found, root);
        return found;
    });
}
function mayName({ names, endings }, path) {
    return names.has((0,posix_.basename)(path)) || [...endings].some((ending) => path.endsWith(ending));
}
function visitBlock({ type, labels: [label = ""], body }, found, root) {
    const isResource = type === "data" || type === "resource" || type === "ephemeral";
    if (isResource && RUNS_A_PROGRAM.test(label))
        found.program = label;
    for (const { name, expression } of body.attributes.values()) {
        if (PROSE_ARGUMENT.test(name))
            continue;
        if (type === "provisioner")
            found.provisioners.push(textOf(expression));
        if (type !== "module" || name !== "source")
            found.handsOnFolder ||= module_reads/* PATH_ARGUMENT */.kT.test(name) && isHere(textOf(expression));
        visit(expression, found, root);
    }
    for (const block of body.blocks)
        visitBlock(block, found, root);
}
function visit(node, found, root) {
    if (node.kind === "literal" && typeof node.value === "string") {
        found.readsInputs ||= node.value.includes("TF_VAR");
        for (const word of (0,scripts_mentions/* pathWordsIn */._c)(node.value, root))
            found.names.add((0,posix_.basename)(word));
    }
    if (isFolder(node))
        found.handsOnFolder = true;
    const children = (0,ast/* childrenOf */.LU)(node);
    const path = node.kind === "call" && module_reads/* FILE_FUNCTION */.ag.test(node.name) ? children[0] : undefined;
    const leadsOut = path?.kind === "template" && !path.parts.some(isFolder) ? path : undefined;
    if (leadsOut || (node.kind === "template" && textOf(node).includes("../"))) {
        const [ending] = /(?<=\0)[^/\0]*\.\w+$/.exec(textOf(leadsOut ?? node)) ?? [];
        if (ending)
            found.endings.add(ending);
    }
    for (const [at, child] of children.entries()) {
        const leadsOn = node.kind === "template"
            ? namesEntry(children.slice(at + 1))
            : node.kind === "call" && NAMES_ONLY.test(node.name);
        if (!isFolder(child) || !leadsOn)
            visit(child, found, root);
    }
}
function isFolder(node) {
    return (0,ast/* staticPath */.cl)(node)?.[0] === "path";
}
/** Whether what follows a folder in a template goes on to something in it or beside it. */
function namesEntry(parts) {
    const [word = ""] = parts
        .map(textOf)
        .join("")
        .split(/[\s"']/, 1);
    return word.startsWith("/") && !isHere(word);
}
function isHere(text) {
    return /^[./]+$/.test(text);
}
function textOf(node) {
    if (node.kind === "template")
        return node.parts.map(textOf).join("");
    return node.kind === "literal" && typeof node.value === "string" ? node.value : symbols/* GAP */.Rd;
}

// EXTERNAL MODULE: ./packages/core/src/hcl/parser.ts + 2 modules
var parser = __webpack_require__(4457);
// EXTERNAL MODULE: ./packages/core/src/hcl/syntax/tokens.ts
var tokens = __webpack_require__(98254);
;// CONCATENATED MODULE: ./packages/core/src/impact/proof/same-code.ts



/** The tools take these as written instead of evaluating them, so that `"${a.b}"` or `(a.b)` is not `a.b`. */
const TAKEN_AS_WRITTEN = /^(depends_on|providers?|ignore_changes|replace_triggered_by|from|to|iterator|when|on_failure|actions|events|method|keys)$/;
const BLOCKS_TAKEN_AS_WRITTEN = /^(terraform|moved|removed)$/;
const PLACES = new Set(["file", "start", "end"]);
/** Whether two files in HCL's own syntax differ only in comments, layout and the spellings that `tofu fmt` evens out. */
function sameCode(a, b) {
    const meaning = meaningOf(a);
    return meaning !== undefined && meaning === meaningOf(b);
}
function meaningOf(content) {
    const body = content === undefined ? undefined : (0,diagnostics/* orError */.M)(() => (0,parser/* parseFile */.C)("", content));
    if (body === undefined || body instanceof diagnostics/* HclError */.sG)
        return undefined;
    const heredocs = heredocsIn(typeof content === "string" ? content : new TextDecoder().decode(content));
    return JSON.stringify([outlineOf(body, "", false), heredocs]);
}
function outlineOf({ attributes, blocks }, type, asWritten) {
    const isWritten = (name) => asWritten ||
        TAKEN_AS_WRITTEN.test(name) ||
        (type === "variable" && name === "type") ||
        (type === "module" && (name === "source" || name === "version"));
    return [
        Array.from(attributes.values(), (attribute) => [
            attribute.name,
            treeOf(attribute.expression),
            isWritten(attribute.name) ? wordsOf((0,diagnostics/* sourceOf */.vz)(attribute)) : [],
        ]),
        blocks.map((block) => [
            block.type,
            block.labels,
            outlineOf(block.body, block.type, asWritten || BLOCKS_TAKEN_AS_WRITTEN.test(block.type)),
        ]),
    ];
}
/** A literal that is no text goes by its spelling, which loses no digit. */
function treeOf(expression) {
    return JSON.stringify(expression, function (key, value) {
        if (PLACES.has(key))
            return undefined;
        return key === "value" && this.kind === "literal" && typeof value !== "string" ? [(0,diagnostics/* sourceOf */.vz)(this)] : value;
    });
}
function wordsOf(source) {
    return (0,tokens/* tokenize */.q)(`${source}\n`)
        .filter(({ kind, text }) => kind !== "newline" && kind !== "comment" && !(kind === "symbol" && text === ","))
        .map(({ text }) => text);
}
/** The parse evens out line ends, but the tools keep a CRLF inside a heredoc. */
function heredocsIn(source) {
    const open = [];
    return (0,tokens/* tokenize */.q)(source).flatMap(({ kind, text }) => {
        if (kind === "quote")
            open.push(text);
        else if (kind === "unquote")
            open.pop();
        return kind === "text" && open.at(-1) !== '"' ? text : [];
    });
}

;// CONCATENATED MODULE: ./packages/core/src/impact/proof/files.ts










const PARSED_BY_THE_TOOL = /\.(tf|tofu|tfvars|tfbackend)$/;
const NO_DATA = /\.(tf|tofu|hcl)$|^\.github\/|^projects\.ya?ml$/;
const PROSE = /\.md$|\/(README|LICEN[CS]E|CHANGELOG|CODEOWNERS)(\.txt)?$/i;
/** Judges the changed files of one change. Each counts against a unit, unless it is shown to be harmless there. */
class ChangedFiles {
    #change;
    #submodules;
    #converted;
    /** A changed file that is no infrastructure code and no prose, wherever it lies. A script may read that too. */
    #someData;
    #byName = new Map();
    #areas = new Map();
    #fitting = new Map();
    #sameCode = new Map();
    constructor(change) {
        const { after, difference } = change;
        this.#change = change;
        this.#submodules = new Set(difference.paths.flatMap(({ path, submodule }) => (submodule ? (0,repository_paths/* absolute */.ys)(after.tree, path) : [])));
        this.#converted = new Set(difference.paths.flatMap(({ path, isConverted }) => (isConverted ? (0,repository_paths/* absolute */.ys)(after.tree, path) : [])));
        this.#someData = difference.paths.find(({ path }) => !NO_DATA.test(path) && !PROSE.test(`/${path}`))?.path;
        for (const { path } of difference.paths)
            (0,maps/* append */.B)(this.#byName, (0,posix_.basename)(path), (0,repository_paths/* absolute */.ys)(after.tree, path));
    }
    obstacles(versions, readers) {
        const uses = this.#usesOf(versions, readers);
        const found = [...uses.all].flatMap((path) => {
            const name = (0,repository_paths/* fromRoot */.tc)(this.#change.after.tree, path);
            const isConfig = uses.evaluated.has(path) ? isConfigFile(path, versions) : isWrittenByStack(path, versions);
            const part = uses.opened.get(path) ?? (this.#isHarmless(path, uses, isConfig) ? undefined : partOf(path));
            if (part !== undefined)
                return [{ kind: "differs", part, names: [name] }];
            const doubt = this.#doubtAbout(path, uses, isConfig, readers);
            return doubt ? [{ kind: "unknown", part: doubt.by.part, cause: `${doubt.by.who} may ${doubt.may} ${name}` }] : [];
        });
        const reader = readers.flatMap(({ blind }) => blind).find(({ reach }) => reach === "anything");
        if (found.length > 0 || !reader || this.#someData === undefined)
            return found;
        return [{ kind: "unknown", part: reader.part, cause: `${reader.who} may read ${this.#someData}` }];
    }
    #isHarmless(path, { copied, loaded, evaluated }, isConfig) {
        if (this.#submodules.has(path))
            return false;
        if (this.#converted.has(path))
            return copied.has(path) && PROSE.test(path) && !evaluated.has(path);
        const isParsed = PARSED_BY_THE_TOOL.test(path) || (loaded.has(path) && path.endsWith(".hcl"));
        if (isParsed && this.#isSameCode(path))
            return true;
        if (loaded.has(path))
            return false;
        if (copied.has(path))
            return isConfig || PROSE.test(path);
        return evaluated.has(path) && !this.#trees().some((tree) => isPointer(tree, path));
    }
    /** A script is taken to leave Terragrunt's own files alone, unless it names them or runs among them. */
    #doubtAbout(path, uses, isConfig, readers) {
        const blind = readers.flatMap((each) => each.blind);
        const reader = uses.copied.has(path) ? blind[0] : blind.find(({ reach }) => reach === "anything" && !isConfig);
        if (reader)
            return { by: reader, may: "read" };
        const writer = readers.find((each) => each.upsetsEvaluation)?.upsetsEvaluation;
        if (!writer || !uses.evaluated.has(path) || (isConfig && this.#isSameCode(path)))
            return undefined;
        return { by: writer, may: "change what comes of" };
    }
    #usesOf(versions, readers) {
        const uses = {
            all: new Set(),
            opened: new Map(),
            copied: new Set(),
            loaded: new Set(),
            evaluated: new Set(),
        };
        const open = (path, part) => {
            uses.all.add(path);
            if (!uses.opened.has(path))
                uses.opened.set(path, part);
        };
        for (const version of versions)
            this.#addFootprint(version, uses, open);
        const concerned = [...uses.all];
        for (const { mentions, namedByScripts, namedByModules } of readers) {
            for (const [part, named] of namedByScripts) {
                const anywhere = [...named.names].flatMap((name) => this.#byName.get(name) ?? []);
                for (const path of [...this.#mentioned(named, concerned), ...anywhere])
                    open(path, part);
            }
            for (const [part, named] of mentions) {
                for (const path of this.#mentioned(named, concerned)) {
                    if (part !== "arguments")
                        open(path, "data-file");
                    else
                        for (const set of [uses.all, uses.loaded])
                            set.add(path);
                }
            }
            for (const path of concerned)
                if (namedByModules.some((code) => mayName(code, path)))
                    open(path, "data-file");
        }
        for (const path of concerned)
            if (versions.some((version) => moduleMayOpen(path, version)))
                open(path, "data-file");
        return uses;
    }
    #addFootprint({ side, unit, rendering }, uses, open) {
        const { difference } = this.#change;
        const discovered = side.inventory.discovered.get(unit.configPath ?? "")?.reads;
        for (const { area, via } of unit.footprint) {
            // The copy that a stack makes of a template is judged in its place.
            for (const path of area.kind === "template" ? [] : difference.within(area)) {
                uses.all.add(path);
                if (area.kind === "pins")
                    open(path, "tool");
                else if (area.kind === "folder" || area.kind === "module")
                    uses.copied.add(path);
                else if (area.kind === "watch" || via.length > 0)
                    open(path, "data-file");
                else if (area.reads !== discovered && area.directories.length === 0)
                    uses.loaded.add(path);
            }
        }
        if (!rendering)
            return;
        for (const path of difference.within((0,footprint/* areaOfReads */.AI)(rendering.reads)))
            for (const set of [uses.all, uses.evaluated])
                set.add(path);
        if (!rendering.settings.some(({ key }) => key === "include_in_copy"))
            return;
        for (const { directory } of unit.rootModules)
            for (const path of difference.below(directory))
                if (path.slice(directory.length).includes("/."))
                    open(path, "data-file");
    }
    #mentioned(mentions, concerned) {
        const { difference } = this.#change;
        const areasAt = (path) => (0,maps/* getOrAdd */.P)(this.#areas, path, () => this.#trees().map((tree) => (0,footprint/* areaBelow */.x6)(tree, path, () => false)));
        return [
            ...[...mentions.paths].flatMap((path) => [
                ...difference.below(path),
                ...areasAt(path).flatMap((area) => difference.within(area)),
            ]),
            ...mentions.patterns.flatMap((pattern) => (0,maps/* getOrAdd */.P)(this.#fitting, JSON.stringify(pattern), () => {
                const below = [
                    ...difference.below(pattern.folder),
                    ...areasAt(pattern.folder).flatMap((area) => difference.within(area)),
                ];
                return below.filter((path) => (0,scripts_mentions/* fitsPattern */.jF)(path, pattern) || this.#submodules.has(path) || this.#isLinked(path, pattern.folder));
            })),
            ...concerned.filter((path) => mentions.fits(path)),
        ];
    }
    /** A symlink may give a file any name. */
    #isLinked(path, folder) {
        return !(0,repository_paths/* isAtOrBelow */.a5)(path, folder) || this.#trees().some((tree) => tree.links(path).length > 0);
    }
    #isSameCode(path) {
        const [before, after] = this.#trees();
        return (0,maps/* getOrAdd */.P)(this.#sameCode, path, () => ({ isSame: sameCode(before.read(path), after.read(path)) })).isSame;
    }
    #trees() {
        return [this.#change.before.tree, this.#change.after.tree];
    }
}
/** Whether a module's file functions may come upon a file of the working copy, which the tree has elsewhere or not at all. */
function moduleMayOpen(path, { unit }) {
    const inCopy = (0,repository_paths/* isAtOrBelow */.a5)(path, unit.directory)
        ? unit.rootModules.map(({ directory }) => directory + path.slice(unit.directory.length))
        : [];
    const byModules = unit.footprint.filter(({ area, via }) => via.length > 0 && area.kind === undefined);
    return [path, ...inCopy].some((place) => byModules.some(({ area }) => mayLeadTo(place, area.reads)));
}
function mayLeadTo(path, { files, probes, folders, globs }) {
    if (probes.has(path))
        return true;
    for (let at = path; at !== "/"; at = (0,posix_.dirname)(at))
        if (files.has(at) || folders.has(at))
            return true;
    return globs.some(({ directory, pattern }) => (0,repository_paths/* isAtOrBelow */.a5)(path, directory) && path.endsWith(pattern.replace(/^.*[*?\]}\\/]/s, "")));
}
function isConfigFile(path, versions) {
    return versions.some(({ side }) => side.evaluator.configFiles.has(path)) && !PARSED_BY_THE_TOOL.test(path);
}
/** Values that no expression asks for. */
function isWrittenByStack(path, versions) {
    return written_files/* WRITTEN_NAMES */.LO.has((0,posix_.basename)(path)) && versions.some(({ side }) => side.inventory.tree.generated(path));
}
/** Its contents could not be had, so the evaluation saw something else. */
function isPointer(tree, path) {
    const content = tree.read(path);
    return content !== undefined && (0,external_parts/* parseLfsPointer */.y)(content) !== undefined;
}
function partOf(path) {
    if ((0,module_files/* isCodeFile */.KJ)(path) || (0,posix_.basename)(path) === ".terraform.lock.hcl")
        return "module-file";
    if (path.endsWith(".tfbackend"))
        return "backend";
    return /\.tfvars(\.json)?$/.test(path) ? "var-file" : "data-file";
}

// EXTERNAL MODULE: ./packages/core/src/hcl/types.ts
var types = __webpack_require__(45237);
;// CONCATENATED MODULE: ./packages/core/src/hcl/same-value.ts


/** Values share their parts, so without this a short chain of locals could take years to compare. */
const provenSame = new WeakMap();
/** Whether nothing could tell two values apart in any one run. Stricter than `==`: a null's type counts too. */
function sameValue(a, b) {
    if (typeof a !== "object" || typeof b !== "object")
        return Object.is(a, b);
    if (provenSame.get(a) === b)
        return true;
    if (!sameParts(a, b))
        return false;
    provenSame.set(a, b);
    return true;
}
function sameParts(a, b) {
    if (a.kind !== b.kind || ("element" in a && "element" in b && !(0,types/* sameType */.n6)(a.element, b.element)))
        return false;
    switch (a.kind) {
        case "number":
            return (b.kind === "number" && a.mantissa === b.mantissa && a.exponent === b.exponent && a.precision === b.precision);
        case "null":
            return b.kind === "null" && (0,types/* sameType */.n6)(a.type, b.type);
        case "unknown": {
            const [left, right] = [(0,symbols/* termOf */.iP)(a), (0,symbols/* termOf */.iP)(b)];
            if ((0,symbols/* isOpaque */.qp)(a) || !left || left.operator !== right?.operator)
                return false;
            return sameItems(left.operands, right.operands) && sameItems(left.context, right.context);
        }
        case "object":
        case "map":
            if (!("entries" in b) || a.entries.size !== b.entries.size)
                return false;
            for (const [name, item] of a.entries)
                if (!sameValue(item, b.entries.get(name)))
                    return false;
            return true;
        default:
            return "items" in b && sameItems(a.items, b.items);
    }
}
function sameItems(a, b) {
    return a.length === b.length && a.every((item, at) => sameValue(item, b[at]));
}

// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/section.ts
var section = __webpack_require__(5231);
;// CONCATENATED MODULE: ./packages/core/src/impact/proof/inputs.ts






/** How far generated code is followed through conditions. */
const MAX_DEPTH = 4;
/** Compares the inputs that can have an effect, and tells `readers` of the paths in them. */
function inputObstacles(versions, readers) {
    const [before, after] = [inputsOf(versions[0]), inputsOf(versions[1])];
    // A file of null inputs lies in the working copy, so whatever reads that folder sees them too.
    const seesAll = readers.some(({ readsInputs, blind }) => readsInputs || blind.length > 0);
    const [old, current] = seesAll ? [] : versions.map(declaredVariables);
    const given = (0,hcl_values/* isMapping */.pi)(before) && (0,hcl_values/* isMapping */.pi)(after) ? [...before.entries.keys(), ...after.entries.keys()] : undefined;
    const names = old && current ? [...old, ...current] : given;
    const pairs = names
        ? Array.from(new Set(names), (name) => ({ name, before: (0,symbols/* narrowed */.fQ)(before, name), after: (0,symbols/* narrowed */.fQ)(after, name) }))
        : [{ name: "inputs", before, after }];
    for (const pair of pairs)
        readers.at(-1)?.addValue("inputs", pair.after ?? after);
    return obstaclesFor("inputs", pairs.filter((pair) => !sameAsJson(pair)));
}
function inputsOf({ rendering }) {
    return rendering?.inputs ?? (0,hcl_values/* object */.Ik)([]);
}
/** Inputs reach the tool as JSON, in which a set is a list and a map an object. */
function sameAsJson({ before, after }) {
    return (sameValue(before, after) || ((0,hcl_values/* isMapping */.pi)(before) && (0,hcl_values/* isMapping */.pi)(after) && sameValue((0,section/* untyped */.yz)(before), (0,section/* untyped */.yz)(after))));
}
/** The root module's variables, if no others can be declared. The tool ignores a `TF_VAR_` for any other. */
function declaredVariables({ side, unit, rendering }) {
    const [root, another] = unit.rootModules;
    if (!root || another || unit.isOpaque)
        return undefined;
    const files = [...side.inventory.modules.filesIn(root.directory), ...root.overlay];
    if (files.some(({ error, isUnparsed }) => error || isUnparsed))
        return undefined;
    if (rendering?.settings.some(({ key, value }) => key === "generate" && mayHideVariable((0,section/* entriesOf */.Mc)(value))))
        return undefined;
    return files.flatMap(({ blocks }) => blocks.flatMap(({ type, labels }) => (type === "variable" ? labels : [])));
}
/** The overlay holds the files that discovery expects, which need not be those of a run. */
function mayHideVariable(block) {
    const [path = "", contents = ""] = [block.get("path"), block.get("contents")];
    if (typeof path === "string" && !(0,module_files/* isCodeFile */.KJ)(path))
        return false;
    const isCertain = typeof path === "string" && !(0,hcl_values/* isUnknown */.t8)(contents) && !(0,hcl_values/* isUnknown */.t8)(block.get("disable"));
    if (isCertain && block.get("if_exists") !== "skip")
        return false;
    return mayBeAnyCode(contents) || (0,symbols/* textsIn */.Ej)(contents).some((text) => /\bvariable\b/.test(text));
}
/** Whether a line starts with text from outside, such as a dependency's output. */
function mayBeAnyCode(contents, depth = 0) {
    if (!(0,hcl_values/* isUnknown */.t8)(contents))
        return false;
    const { operator, operands = [] } = (0,symbols/* termOf */.iP)(contents) ?? {};
    if (depth > MAX_DEPTH)
        return true;
    if (operator === symbols/* OPERATOR */.pC.conditional)
        return operands.slice(1).some((arm) => mayBeAnyCode(arm, depth + 1));
    if (operator !== symbols/* OPERATOR */.pC.text)
        return true;
    return operands.some((piece, at) => {
        const preceding = operands.slice(0, at).map(symbols/* textWithGaps */.Jp).join("").replaceAll(symbols/* GAP */.Rd, "");
        return /(^|\n)[ \t]*$/.test(preceding) && mayBeAnyCode(piece, depth + 1);
    });
}

// EXTERNAL MODULE: ./packages/core/src/text/paths.ts
var paths = __webpack_require__(56174);
;// CONCATENATED MODULE: ./packages/core/src/impact/proof/readers.ts









/** A hook of these may run before the configuration is evaluated for the last time. */
const EARLY_COMMANDS = new Set(["terragrunt-read-config", "init-from-module"]);
/** An `after_hook` of these runs once the plan is made. */
const LATE_COMMANDS = new Set(["plan", "apply", "destroy"]);
/** All that may open files for one version of a unit, besides the evaluation and the paths that its modules follow. */
class Readers {
    blind = [];
    /** What each part's texts name. The tool parses the files of its `arguments`; the others may be read byte by byte. */
    mentions = new Map();
    /** Names in scripts, which count wherever in the repository such a file changes. */
    namedByScripts = new Map();
    namedByModules = [];
    obstacles = [];
    /** Something that may write or evaluate further files before the configuration is evaluated to its end. */
    upsetsEvaluation;
    /** Something reads `TF_VAR_` variables that the module need not declare. */
    readsInputs = false;
    #version;
    /** Where a relative path may start: the unit's files lie over its module's. */
    #bases;
    constructor(version) {
        const { unit, rendering } = version;
        this.#version = version;
        this.#bases = [...new Set([unit.directory, ...unit.rootModules.map(({ directory }) => directory)])];
        this.#addSteps();
        this.#addModules();
        for (const setting of rendering?.settings ?? [])
            this.#addSetting(setting);
        for (const effect of rendering?.effects ?? [])
            this.#addEffect(effect);
        const env = unit.ref.kind === "plain" ? Object.values(unit.ref.env ?? {}) : [];
        for (const text of env)
            this.#mentionsOf("arguments").addText(text, this.#bases);
    }
    /** For a value that reaches the tool. */
    addValue(part, value) {
        this.#addTexts(part, (0,symbols/* textsIn */.Ej)(value));
    }
    #addTexts(part, texts) {
        const mentions = this.#mentionsOf(part);
        for (const text of texts)
            mentions.addText(text, this.#bases);
        for (const folder of mentions.surroundings) {
            const reach = folder === this.#version.unit.directory ? "folders" : "anything";
            this.blind.push({ reach, part, who: "a module that is given the unit's folder, or one above it," });
        }
        mentions.surroundings.clear();
    }
    #mentionsOf(part, all = this.mentions) {
        const { side, unit } = this.#version;
        return (0,maps/* getOrAdd */.P)(all, part, () => new scripts_mentions/* Mentions */.MW(side.inventory.tree.root, unit.directory));
    }
    #addSteps() {
        const { side, unit } = this.#version;
        for (const step of [...side.steps.early, ...side.steps.late]) {
            if (step.kind !== "shell")
                continue;
            const facts = side.commands.read(["bash", "-c", step.run], [unit.directory]);
            const who = `the step "${step.name}"`;
            this.#addCommand(facts, "steps", [unit.directory], side.steps.early.includes(step) ? who : undefined);
            if (side.steps.early.includes(step) && facts.writes)
                this.upsetsEvaluation = { reach: "anything", part: "steps", who };
        }
    }
    /** Without `who` it runs too late to change the plan, and only what it names counts. */
    #addCommand(facts, part, bases, who) {
        const mentions = this.#mentionsOf(part, this.namedByScripts);
        for (const word of [...facts.words, ...[...facts.scripts].flat(2)])
            mentions.addWord(word, bases);
        this.readsInputs ||= facts.readsInputs;
        if (who === undefined || facts.reach === "nothing")
            return;
        this.blind.push({ reach: facts.reach, part, who });
        this.readsInputs ||= facts.reach === "anything";
        if (facts.readsCommit)
            this.obstacles.push({ kind: "unknown", part, cause: `${who} asks git about the commit` });
    }
    #addModules() {
        const { side, unit } = this.#version;
        const { modules, tree } = side.inventory;
        const blind = (reach, who) => void this.blind.push({ reach, part: "data-file", who });
        if (unit.isOpaque)
            blind("folders", "a module that is not in the repository");
        const directories = new Set(unit.footprint.flatMap(({ area }) => (area.kind === "module" ? (area.directories[0] ?? []) : [])));
        const overlays = unit.rootModules.map(({ overlay }) => [unit.directory, overlay]);
        for (const [directory, files] of [
            ...Array.from(directories, (each) => [each, modules.filesIn(each)]),
            ...overlays,
        ]) {
            for (const file of files) {
                const code = codeFactsOf(file, tree.root);
                const { provisioners, program, handsOnFolder, readsInputs } = code;
                this.namedByModules.push(code);
                this.readsInputs ||= readsInputs || program !== undefined;
                if (file.isUnparsed)
                    blind("anything", `the generated ${file.name}, which is not wholly known,`);
                if (program !== undefined)
                    blind("anything", `the program of a module's ${program} block`);
                if (handsOnFolder)
                    blind("folders", "a module that hands on its own folder");
                const bases = [directory, ...this.#bases];
                for (const command of provisioners)
                    this.#addCommand(side.commands.read(["sh", "-c", command], bases), "data-file", bases, undefined);
            }
        }
        const folders = unit.footprint.flatMap(({ area, via }) => (via.length > 0 ? [...area.reads.folders] : []));
        if (folders.some((folder) => unit.rootModules.some(({ directory }) => (0,repository_paths/* isAtOrBelow */.a5)(directory, folder))))
            blind("anything", "a module that reads a whole folder, or a path that only a plan gives,");
    }
    #addSetting({ part, key, name, value }) {
        const block = (0,section/* entriesOf */.Mc)(value);
        if (key === "source" && (0,hcl_values/* isUnknown */.t8)(value)) {
            this.blind.push({ reach: "anything", part, who: "a module that only a run can name" });
            this.readsInputs = true;
        }
        else if (key === "generate") {
            // A comment such as "Generated from root.hcl" opens nothing.
            const isCode = (0,module_files/* isCodeFile */.KJ)((0,symbols/* textWithGaps */.Jp)(block.get("path") ?? ""));
            const texts = (0,symbols/* textsIn */.Ej)(block.get("contents") ?? hcl_values/* NULL */.Cq);
            this.#addTexts(part, isCode ? texts.map((text) => text.replace(/^[ \t]*#.*$/gm, "")) : texts);
        }
        else if (key === "extra_arguments") {
            for (const each of ["arguments", "required_var_files", "optional_var_files", "env_vars"])
                this.addValue(part, block.get(each) ?? hcl_values/* NULL */.Cq);
        }
        else if (key === "remote_state") {
            for (const each of ["config", "encryption"])
                this.addValue(part, block.get(each) ?? hcl_values/* NULL */.Cq);
        }
        else if (key === "terraform_binary" && !/^(\/.*\/)?(tofu|terraform)$/.test((0,symbols/* textWithGaps */.Jp)(value))) {
            const facts = this.#version.side.commands.read([(0,symbols/* textWithGaps */.Jp)(value)], this.#bases);
            if ((0,symbols/* textWithGaps */.Jp)(value) !== symbols/* GAP */.Rd)
                this.#addCommand({ ...facts, reach: "anything" }, part, this.#bases, key);
        }
        else if (key === "iam_web_identity_token")
            this.addValue(part, value);
        else if (key.endsWith("_hook") && block.get("if") !== false)
            this.#addHook(key, name, block);
    }
    #addHook(type, name, block) {
        const place = block.get("working_dir");
        const bases = [
            ...this.#bases,
            ...(typeof place === "string" ? this.#bases.map((base) => (0,paths/* resolveFrom */.dx)(base, place)) : []),
        ];
        const execute = block.get("execute") ?? hcl_values/* NULL */.Cq;
        const facts = this.#version.side.commands.read((0,section/* itemsOf */.S3)(execute).map(symbols/* textWithGaps */.Jp), bases);
        const isLate = type === "error_hook" ||
            (type === "after_hook" && (0,section/* itemsOf */.S3)(block.get("commands")).every((each) => LATE_COMMANDS.has(each)));
        this.#addCommand(facts, "hook", bases, isLate ? undefined : `the ${name}`);
        const isEarly = (0,section/* itemsOf */.S3)(block.get("commands")).some((each) => EARLY_COMMANDS.has(each));
        if (isEarly && facts.writes)
            this.upsetsEvaluation = { reach: "anything", part: "hook", who: `the ${name}` };
        for (const text of (0,symbols/* textsIn */.Ej)(execute))
            this.#mentionsOf("hook", this.namedByScripts).addText(text, bases);
    }
    #addEffect(effect) {
        if (effect.kind === "runs") {
            const facts = this.#version.side.commands.read(effect.argv.map(symbols/* textWithGaps */.Jp), [effect.directory]);
            this.#addCommand(facts, "hook", [effect.directory], "run_cmd()");
            if (facts.writes)
                this.upsetsEvaluation = { reach: "anything", part: "hook", who: "run_cmd()" };
        }
        else if (effect.kind === "opens")
            this.#addOpened(effect);
    }
    #addOpened({ path: written, directory, by, isCode }) {
        const path = written.replace(/[*?]+|\{.*\}|\[.*\]/g, symbols/* GAP */.Rd);
        const mentions = this.#mentionsOf("data-file");
        const reader = {
            reach: "anything",
            part: "data-file",
            who: `${by}() of a path that only a run gives`,
        };
        if (isCode)
            this.upsetsEvaluation = reader;
        const isAnywhere = path.startsWith(symbols/* GAP */.Rd) && !/\.\w+$|\/[^/\0]+$/.test(path);
        if (isCode || isAnywhere)
            this.blind.push(reader);
        if (isAnywhere)
            return;
        for (const spelling of new Set([written, path])) {
            if (spelling.startsWith(symbols/* GAP */.Rd))
                mentions.addWord(spelling, []);
            const whole = spelling.startsWith("/") ? spelling : `${directory}/${spelling}`;
            if (whole.includes(symbols/* GAP */.Rd))
                mentions.addWord(whole, []);
            else
                mentions.paths.add((0,paths/* resolveFrom */.dx)("/", whole));
        }
    }
}

// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/iam-role.ts
var iam_role = __webpack_require__(80362);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/schema.ts
var schema = __webpack_require__(50410);
;// CONCATENATED MODULE: ./packages/core/src/impact/proof/rendering.ts






/** What only serves to work out the rest, and what is taken apart by itself. */
const NO_SETTING = new Set(["include", "locals", "feature", "catalog", "inputs", "terraform"]);
const PARTS = {
    source: "source",
    extra_arguments: "arguments",
    ...Object.fromEntries(schema/* HOOK_TYPES */.Ax.map((type) => [type, "hook"])),
    generate: "generated-file",
    remote_state: "backend",
    dependency: "dependencies",
    dependencies: "dependencies",
    terraform_binary: "tool",
    terraform_version_constraint: "tool",
    terragrunt_version_constraint: "tool",
};
function renderingOf(configuration) {
    const { merged, evaluation, layers, includes, faults } = configuration;
    return (0,diagnostics/* orError */.M)(() => {
        if (faults[0])
            throw faults[0];
        const effects = [...(evaluation.effects ?? [])];
        const [terraform] = merged.blocks("terraform");
        // A file's own role decides whose account it is told of, even when the unit overrides that role.
        const roles = includes.flatMap(({ layer }) => iam_role/* ROLE_ATTRIBUTES */.$4.flatMap((name) => attributeSetting(layer.root, name)));
        return {
            inputs: merged.value("inputs") ?? (0,hcl_values/* object */.Ik)([]),
            settings: [
                ...settingsOf(merged),
                ...(terraform ? settingsOf(terraform) : []),
                ...roles,
                ...commandsAmong(effects),
            ],
            effects,
            needs: new Set([
                ...effects.flatMap((effect) => (effect.kind === "needs" ? effect.call : [])),
                ...layers.flatMap(({ parsed }) => outputsNamedIn(parsed.body)),
            ]),
            reads: evaluation.tree,
        };
    });
}
function settingsOf(section) {
    const { attributes, blocks = {} } = section.schema;
    const isSetting = (key) => section.schema !== schema/* FILE */.PW || !NO_SETTING.has(key);
    const ofBlocks = (key) => section
        .blocks(key)
        .map((block) => setting(key, block.name === "" ? key : `${key} "${block.name}"`, blockValue(block)));
    return [
        ...Object.keys(attributes).flatMap((key) => (isSetting(key) ? attributeSetting(section, key) : [])),
        ...Object.keys(blocks).flatMap((key) => (isSetting(key) ? ofBlocks(key) : [])),
    ];
}
function attributeSetting(section, key) {
    const value = section.value(key);
    return value === undefined ? [] : [setting(key, key, value)];
}
function setting(key, name, value) {
    return { part: PARTS[key] ?? "setting", key, name, value };
}
function blockValue(block) {
    const { attributes, blocks = {} } = block.schema;
    const entries = new Map(Object.keys(attributes).map((name) => [name, block.value(name) ?? hcl_values/* NULL */.Cq]));
    for (const type of Object.keys(blocks))
        entries.set(type, (0,hcl_values/* tuple */.PV)(block.blocks(type).flatMap((inner) => [inner.name, blockValue(inner)])));
    return (0,hcl_values/* object */.Ik)(entries);
}
/** A command may do more than answer. */
function commandsAmong(effects) {
    return effects.flatMap((effect) => effect.kind === "runs"
        ? [{ part: "hook", key: "run_cmd", name: "run_cmd()", value: (0,hcl_values/* tuple */.PV)([effect.directory, ...effect.argv]) }]
        : []);
}
const outputsByBody = new WeakMap();
function outputsNamedIn(body) {
    return (0,maps/* getOrAdd */.P)(outputsByBody, body, () => (0,ast/* expressionsIn */.l$)(body)
        .flatMap(ast/* referencesOf */.CL)
        .flatMap(({ path }) => (path[0] === "dependency" ? path.join(".") : [])));
}

;// CONCATENATED MODULE: ./packages/core/src/impact/proof/settings.ts






/** Compares all of a Terragrunt configuration but its inputs. `mayBeOpened` is asked of a generated file's path. */
function settingObstacles(before, after, mayBeOpened) {
    const isSame = (a, b) => a.name === b?.name &&
        (sameValue(a.value, b.value) || (a.key === "generate" && sameGeneratedCode(a.value, b.value, mayBeOpened)));
    const [old, current] = [byPart(before), byPart(after)];
    return [...new Set([...old.keys(), ...current.keys()])].flatMap((part) => {
        const [earlier = [], later = []] = [old.get(part), current.get(part)];
        if (earlier.length === later.length && earlier.every((setting, at) => isSame(setting, later[at])))
            return [];
        const unmatched = (some, others) => some.filter((setting) => !others.some((other) => isSame(setting, other)));
        const changed = [...unmatched(earlier, later), ...unmatched(later, earlier)];
        if (changed.length === 0)
            return [{ kind: "differs", part, names: ["the order of the blocks"] }];
        const pairs = changed.map(({ name }) => ({
            name,
            before: valueNamed(name, earlier),
            after: valueNamed(name, later),
        }));
        return obstaclesFor(part, pairs);
    });
}
/** A unit may stop working over a value that it never uses. */
function newNeeds(before, after) {
    const added = [...after.needs].filter((need) => !before.needs.has(need));
    return added.map((need) => ({ kind: "unknown", part: "setting", cause: `${need} is new, and may fail in a run` }));
}
function byPart({ settings }) {
    const groups = new Map();
    for (const setting of settings)
        (0,maps/* append */.B)(groups, setting.part, setting);
    return groups;
}
function valueNamed(name, settings) {
    const values = settings.filter((setting) => setting.name === name).map(({ value }) => value);
    return values.length > 0 ? (0,hcl_values/* tuple */.PV)(values) : undefined;
}
/** Only for a text that is wholly known: an unknown part of a comment may hold a line break. */
function sameGeneratedCode(a, b, mayBeOpened) {
    const [old, current] = [(0,section/* entriesOf */.Mc)(a), (0,section/* entriesOf */.Mc)(b)];
    const [path, earlier, later] = [current.get("path"), old.get("contents"), current.get("contents")];
    if (typeof path !== "string" || typeof earlier !== "string" || typeof later !== "string")
        return false;
    if (!/^[^/]+\.(tf|tofu)$/.test(path) || mayBeOpened(path))
        return false;
    return sameValue((0,hcl_values/* object */.Ik)([...old, ["contents", later]]), b) && sameCode(earlier, later);
}

// EXTERNAL MODULE: ./packages/core/src/units/environments.ts
var environments = __webpack_require__(28848);
;// CONCATENATED MODULE: ./packages/core/src/impact/proof/surroundings.ts





const GATE_FILES = ["policy", "conftest.toml", ".checkov.yaml", ".checkov.yml"];
function differs(part, name, before, after) {
    return JSON.stringify(before) === JSON.stringify(after) ? [] : [{ kind: "differs", part, names: [name] }];
}
/** What holds for every unit. An edit of `projects.yml` counts even where it takes effect only after the merge. */
function sharedObstacles({ before, after, difference }, { steps }) {
    const [old, current] = [before.projects.values, after.projects.values];
    const hasSteps = Object.values(steps).some(({ length }) => length > 0);
    const rules = difference.paths
        .map(({ path }) => path)
        .filter((path) => GATE_FILES.some((top) => (0,repository_paths/* isAtOrBelow */.a5)(path, top)));
    return [
        ...differs("steps", "steps", old.steps, current.steps),
        ...differs("tool", "engine", old.engine, current.engine),
        ...differs("env", "extra_env", old.extra_env, current.extra_env),
        ...(hasSteps && rules.length > 0 ? [{ kind: "differs", part: "steps", names: rules }] : []),
    ];
}
/** Why a version of a unit cannot be compared at all. */
function whyIncomparable(unit, { discovered, tree }, { engine }) {
    if (unit.errors.length + unit.moduleErrors.length > 0)
        return "its configuration or a module has a fault";
    if (partsRead(unit, tree, tree.missing).length > 0)
        return "it reads a submodule or an LFS file that is missing";
    if (unit.configPath === undefined)
        return undefined;
    if (engine === "terragrunt")
        return "it is handed to Terragrunt, as engine says";
    const [reason] = discovered.get(unit.configPath)?.fallbackReasons ?? [];
    return reason && `it is handed to Terragrunt, for ${reason.feature}`;
}
/** Compares what places a unit among the others: its entry, environment, state, upstream and template. */
function placeObstacles(old, unit, { before, after }) {
    const compare = (part, name, of) => differs(part, name, of(old, before), of(unit, after));
    return [
        ...(unit.ref.kind === "plain"
            ? compare("entry", after.projects.name, ({ ref, watch }) => [ref, watch?.toSorted()])
            : compare("source", "the catalog", ({ ref, component }) => [
                ref,
                component?.chain().map(({ address }) => address),
            ])),
        ...compare("environment", "environments", ({ ref }, { projects }) => (0,environments/* environmentOf */.p)(ref.label, projects.values)),
        ...compare("backend", "the state's address", (each) => (0,impact_states/* stateOf */.L4)(each).ref.id),
        // An upstream that takes up another state has other outputs, though its plan may show no change.
        ...compare("dependencies", "the states that it reads", (each, inventory) => [...new Set((0,impact_upstream/* upstreamOf */.Fw)(each, inventory).map((other) => (0,impact_states/* stateOf */.L4)(other).ref.id))].sort()),
    ];
}

;// CONCATENATED MODULE: ./packages/core/src/impact/proof/prove.ts













const UNNAMED_STATE = {
    kind: "unknown",
    part: "dependencies",
    cause: "it reads a terraform_remote_state that only a plan can name",
};
/** For each of the head's impacted units: that it is the same as at the merge base, or why it must be planned. */
function proveUnits(labels, { change, lineage, settings, env }) {
    const sideOf = (inventory) => ({
        inventory,
        evaluator: new SymbolicEvaluator(inventory.tree, (0,units_inventory/* invocationIn */.wx)(env)),
        commands: inventory.commands,
        steps: { early: settings.steps.pre_plan, late: [...settings.steps.post_plan, ...settings.steps.apply] },
    });
    const [before, after] = [sideOf(change.before), sideOf(change.after)];
    const files = new ChangedFiles(change);
    const shared = sharedObstacles(change, settings);
    const obstaclesOf = (unit) => {
        const old = lineage.predecessors.get(unit.ref.label);
        if (!old)
            return [incomparable("it is new")];
        if (old.ref.label !== unit.ref.label)
            return [incomparable(`it is renamed from ${old.ref.label}`)];
        const later = versionOf(unit, after, settings);
        if ("cause" in later)
            return [later];
        const earlier = versionOf(old, before, settings);
        if ("cause" in earlier)
            return [earlier];
        return joined([...compare([earlier, later], files), ...placeObstacles(old, unit, change), ...shared]);
    };
    const units = labels.flatMap((label) => change.after.units.get(label) ?? []);
    const found = new Map(units.map((unit) => [unit.ref.label, obstaclesOf(unit)]));
    const outputsMayChange = [...found.values()].some(({ length }) => length > 0);
    const proofOf = (unit) => {
        const obstacles = found.get(unit.ref.label) ?? [];
        if (obstacles.length > 0)
            return { kind: "unproven", obstacles };
        if (outputsMayChange && (0,state_reads/* readsUnnamedState */.ld)(unit))
            return { kind: "unproven", obstacles: [UNNAMED_STATE] };
        const upstream = new Set((0,impact_upstream/* upstreamOf */.Fw)(unit, change.after).map(({ ref }) => ref.label));
        return { kind: "same", upstream: [...upstream].filter((label) => found.has(label)).sort() };
    };
    return new Map(units.map((unit) => [unit.ref.label, proofOf(unit)]));
}
function incomparable(cause) {
    return { kind: "unknown", part: "unit", cause };
}
function versionOf(unit, side, settings) {
    const why = whyIncomparable(unit, side.inventory, settings);
    if (why !== undefined)
        return incomparable(why);
    if (unit.configPath === undefined)
        return { side, unit, rendering: undefined };
    const rendering = renderingOf(side.evaluator.evaluate(unit.configPath, unit.component));
    if (!(rendering instanceof diagnostics/* HclError */.sG))
        return { side, unit, rendering };
    return incomparable(rendering.summary.replace(/^./, (first) => first.toLowerCase()));
}
function compare(versions, files) {
    const [{ rendering: before }, { rendering: after, unit }] = versions;
    const readers = versions.map((version) => new Readers(version));
    // The inputs come first, since the paths in them add to the readers.
    const inputs = before || after ? inputObstacles(versions, readers) : [];
    const mayBeOpened = (name) => readers.some(({ blind, mentions, namedByScripts, namedByModules }) => blind.length > 0 ||
        namedByModules.some((code) => mayName(code, name)) ||
        [...mentions.values(), ...namedByScripts.values()].some((each) => each.fits(name))) || versions.some((version) => moduleMayOpen(`${unit.directory}/${name}`, version));
    const obstacles = [
        ...inputs,
        ...(before && after ? settingObstacles(before, after, mayBeOpened) : []),
        ...files.obstacles(versions, readers),
        ...readers.flatMap((each) => each.obstacles),
    ];
    return obstacles.length === 0 && before && after ? newNeeds(before, after) : obstacles;
}

// EXTERNAL MODULE: ./packages/core/src/impact/removed.ts + 2 modules
var impact_removed = __webpack_require__(24112);
// EXTERNAL MODULE: ./packages/core/src/impact/selection.ts
var impact_selection = __webpack_require__(56097);
// EXTERNAL MODULE: ./packages/core/src/impact/settings-in-effect.ts
var settings_in_effect = __webpack_require__(16320);
// EXTERNAL MODULE: ./packages/core/src/impact/template-doubts.ts
var template_doubts = __webpack_require__(69801);
;// CONCATENATED MODULE: ./packages/core/src/impact/compute.ts




















const TERRAFORM_PATTERN = /\.(tf|tofu|tfvars|tfbackend|hcl)(\.json)?$/;
/** What a pull request must plan, and why. */
function impactOfChange(trees, pinned, env, wantsProofs) {
    const projects = (0,projects_file/* readProjectsFile */.xM)(trees.head.tree);
    const tipProjects = (0,projects_file/* readProjectsFile */.xM)(trees.tip.tree);
    const inEffect = (0,settings_in_effect/* valuesInEffect */.Tn)(projects, tipProjects);
    if (projects.errors.length > 0)
        return unreadable(projects, inEffect);
    const change = compute_compare(trees.mergeBase, trees.head, env);
    const { before, after: head } = change;
    const includeDependents = inEffect.terragrunt.include_dependents;
    const labels = new Set([...head.units.keys(), ...before.units.keys()]);
    const hits = new Map(Array.from(labels, (label) => [label, (0,comparison/* hitsOn */.c4)(label, change)]));
    const accounted = new Set([...hits.values()].flat().map(({ path }) => path));
    const lineage = (0,impact_lineage/* lineageOf */.bQ)(change, new Set([...labels].filter((label) => hits.get(label)?.length)));
    // A new unit may take up the state of one that moves on to another.
    const earlierSelf = (unit) => lineage.predecessors.get(unit.ref.label) ?? (0,impact_states/* usersOf */.ev)((0,impact_states/* stateOf */.L4)(unit).address, before)[0];
    const reasonOf = ({ reason = "applied by this pull request" }) => reason;
    const pins = [...new Set(pinned.map(reasonOf))].map((reason) => ({
        reason,
        matches: pinMatcher(pinned.filter((pin) => reasonOf(pin) === reason), lineage),
    }));
    const selection = new Map();
    for (const [label, unit] of head.units) {
        if ((0,comparison/* isIdle */.xB)(unit, head, before))
            continue;
        const chains = (hits.get(label) ?? []).map((hit) => (0,impact_selection/* chainOf */.dR)(hit, unit.ref));
        const formerLabel = lineage.predecessors.get(label)?.ref.label;
        if (formerLabel !== undefined && formerLabel !== label)
            chains.unshift([`renamed from ${formerLabel}`]);
        if (chains.length === 0 && !before.units.has(label))
            chains.push(["a new unit"]);
        for (const { reason, matches } of pins)
            if (matches(unit))
                chains.push([reason]);
        const note = (0,template_doubts/* sourceNote */.GY)(unit, hits.get(label)?.map(({ path }) => path) ?? [], head);
        if (note !== undefined)
            chains.splice(1, 0, [note]);
        if (chains.length > 0)
            selection.set(label, chains);
    }
    (0,impact_selection/* addLeftReaders */.vu)(selection, head, lineage.predecessors);
    if (includeDependents)
        (0,impact_selection/* addDependents */.oD)(selection, (0,unit_graphs/* unitGraphsOf */.D)(head).influence);
    const removed = (0,impact_removed/* removedUnits */.Q)(change, lineage, inEffect);
    const movement = (0,comparison/* compareWithLater */.A0)(before, { ...trees.tip, projects: tipProjects }, env);
    const planned = new Set([...selection.keys(), ...removed.map(({ unit }) => unit.label)]);
    const settings = (0,settings_in_effect/* runSettings */.n)(inEffect, tipProjects);
    return {
        ...(wantsProofs?.(settings) && { proofs: proveUnits([...selection.keys()], { change, lineage, settings, env }) }),
        units: (0,impact_selection/* inOrder */.al)(selection, head, (unit) => baseUnit(unit, earlierSelf(unit), change)).map((entry) => withOutputReads(entry, change)),
        removed,
        unattributed: unattributedPaths(change, accounted),
        problems: unitProblems(head, {
            selection,
            removed,
            before,
            doubts: (0,template_doubts/* templateProblems */.bi)(change, lineage.turned, accounted),
        }),
        behind: unitsBehind(planned, { change, lineage, movement, includeDependents }),
        allLabels: [...head.units.keys()].sort(),
        states: (0,impact_states/* stateIds */.iq)(head),
        settings,
        settingsChanges: (0,settings_in_effect/* settingsChanges */.fH)(before.projects.values, projects.values, inEffect),
        proposedEnvironments: (0,settings_in_effect/* proposedEnvironments */.$t)(before.projects.values, projects.values),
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
        remoteStacks: remoteStacksOf(inventory),
    };
}
function remoteStacksOf({ stacks, tree }) {
    const remote = stacks.stacks.flatMap(withNested).filter(({ origin }) => origin.library.tree !== tree.base);
    return remote.length > 0 ? remote.map(({ file }) => fromRoot(tree, file.directory)).sort() : undefined;
}
/**
 * Those of `labels` that read anything that differs between two trees, or that are downstream of a unit that does. What
 * cannot be told counts as differing.
 */
function unitsAffected(from, to, labels, env) {
    if (to.changes.length === 0)
        return [];
    const comparison = compute_compare(from, to, env);
    const { before, after } = comparison;
    const isUntold = after.projects.errors.length > 0 || after.stacks.faults().length > 0;
    const differs = (label) => isUntold ||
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
        states.has((0,impact_states/* stateOf */.L4)(unit).ref.id);
}
function compute_compare(earlier, { tree, changes }, env) {
    const after = (0,units_inventory/* takeInventory */.O1)(tree, (0,projects_file/* readProjectsFile */.xM)(tree), { env });
    const projects = withFixedKeys((0,projects_file/* readProjectsFile */.xM)(earlier), after.projects);
    return (0,comparison/* compareWithEarlier */.MV)(after, { tree: earlier, projects, changes }, env);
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
    // A stack whose units all come out the same has changed nothing, and nor has a template that nobody uses.
    const readByStacks = new Set((0,generated_changes/* pathsAmong */.XD)([...before.stacks.reads(), ...after.stacks.reads()], difference));
    const isTemplate = (path) => [before, after].some(({ stacks, tree }) => stacks.isTemplate((0,repository_paths/* absolute */.ys)(tree, path)));
    const real = difference.paths.filter(({ path, causes }) => !causes && !accounted.has(path) && !readByStacks.has(path) && !isTemplate(path));
    return [...real, ...difference.overruled]
        .filter(({ path }) => TERRAFORM_PATTERN.test(path) && !isIgnored(path))
        .filter(({ path, status }) => !after.isExcluded(path) && !(status === "deleted" && before.isExcluded(path)))
        .map(({ path }) => path)
        .sort();
}
function unitProblems(inventory, { selection, removed, before, doubts = [], }) {
    const graphs = (0,unit_graphs/* unitGraphsOf */.D)(inventory);
    const units = [...inventory.units.values()].filter((unit) => !before || !(0,comparison/* isIdle */.xB)(unit, inventory, before));
    const isSelected = ({ ref }) => selection.has(ref.label);
    const wasUnit = (name) => before !== undefined && (0,unit_graphs/* unitGraphsOf */.D)(before).named(name).length > 0;
    const concerned = units.filter((unit) => isSelected(unit) || unit.dependsOn.some(wasUnit));
    // What else looks wrong may only be the lack of their files.
    const missingParts = missingPartProblems(inventory, isSelected);
    if (missingParts.some(({ inModule }) => !inModule))
        return missingParts;
    // So may the lack of the units that a broken stack would generate.
    const brokenStacks = brokenStackProblems(inventory);
    if (brokenStacks.length > 0)
        return brokenStacks;
    return [
        ...missingParts,
        ...doubts,
        ...deadEntryProblems(inventory, before),
        ...brokenUnitProblems(units, isSelected, inventory.tree),
        ...unreadableRootProblems(removed, inventory),
        ...cycleProblems(inventory, graphs),
        ...missingDependencyProblems(concerned, inventory, graphs),
        ...lostSourceProblems(units, inventory, wasUnit),
        ...sharedStateProblems(units.filter(isSelected), inventory),
    ];
}
function unreadable(projects, values) {
    return { ...nothing(values, projects), problems: settingsProblems(projects, projects.errors) };
}
function nothing(values, file) {
    const none = { units: [], removed: [], unattributed: [], problems: [], behind: [], allLabels: [] };
    return { ...none, states: {}, settings: (0,settings_in_effect/* runSettings */.n)(values, file), settingsChanges: [] };
}


/***/ }),

/***/ 56097:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   al: () => (/* binding */ inOrder),
/* harmony export */   dR: () => (/* binding */ chainOf),
/* harmony export */   oD: () => (/* binding */ addDependents),
/* harmony export */   vu: () => (/* binding */ addLeftReaders)
/* harmony export */ });
/* unused harmony exports isAboutChains, isChain, unshownReasons */
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _graph_dag_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29863);
/* harmony import */ var _text_plural_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69918);
/* harmony import */ var _state_reads_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54258);
/* harmony import */ var _states_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98089);
/* harmony import */ var _unit_graphs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77627);
/* harmony import */ var _upstream_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13850);







const MAX_REASONS = 5;
const MAX_CHAIN = 6;
function chainOf({ path, via }, unit) {
    return [path, ...via.filter((module) => module !== unit.dir && module !== (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.dirname)(path)), unit.label];
}
/** Adds the units that still read the address which a selected one has left. No edge leads to them any more. */
function addLeftReaders(selection, head, predecessors) {
    const left = [...selection.keys()].flatMap((label) => {
        const [unit, earlier] = [head.units.get(label), predecessors.get(label)];
        const state = earlier && (0,_states_js__WEBPACK_IMPORTED_MODULE_3__/* .stateOf */ .L4)(earlier).ref;
        return unit && state && state.id !== (0,_states_js__WEBPACK_IMPORTED_MODULE_3__/* .stateOf */ .L4)(unit).ref.id ? { label, state } : [];
    });
    if (left.length === 0)
        return;
    for (const [reader, { outside }] of (0,_state_reads_js__WEBPACK_IMPORTED_MODULE_2__/* .stateReadsIn */ .IR)(head)) {
        const chains = left
            .filter(({ state }) => outside.some((read) => (0,_state_reads_js__WEBPACK_IMPORTED_MODULE_2__/* .mayBeOneState */ .A2)(read, state)))
            .map(({ label }) => [`the old state of ${label}`, reader]);
        if (chains.length > 0)
            selection.set(reader, [...(selection.get(reader) ?? []), ...chains]);
    }
}
/** Adds all that is downstream, each unit with a shortest chain from every selected unit that it depends on. */
function addDependents(selection, influence) {
    const dependents = (0,_graph_dag_js__WEBPACK_IMPORTED_MODULE_1__/* .reverse */ .BE)(influence);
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
function inOrder(selection, inventory, baseOf) {
    const graph = (0,_graph_dag_js__WEBPACK_IMPORTED_MODULE_1__/* .restrict */ .xu)((0,_unit_graphs_js__WEBPACK_IMPORTED_MODULE_4__/* .unitGraphsOf */ .D)(inventory).order, new Set(selection.keys()));
    const labels = new Set([...(0,_graph_dag_js__WEBPACK_IMPORTED_MODULE_1__/* .layers */ .ZF)(graph).flat(), ...[...selection.keys()].sort()]);
    return [...labels].flatMap((label) => {
        const unit = inventory.units.get(label);
        if (!unit)
            return [];
        const base = baseOf?.(unit);
        const [reasons, after] = [spell(selection.get(label) ?? []), (graph.get(label) ?? []).toSorted()];
        const { outside = [] } = (0,_state_reads_js__WEBPACK_IMPORTED_MODULE_2__/* .stateReadsIn */ .IR)(inventory).get(label) ?? {};
        const reads = { ...(0,_upstream_js__WEBPACK_IMPORTED_MODULE_5__/* .stateAndReads */ .Ed)(unit, inventory), ...(outside.length > 0 && { outsideReads: [...outside] }) };
        return [{ unit: unit.ref, ...reads, ...(base && { base }), reasons, after }];
    });
}
/** Whether one of a unit's reasons is a chain from a file or another unit, or counts those that are not shown. */
function isAboutChains(reason, label) {
    return reason.endsWith(` → ${label}`) || unshownReasons(reason) > 0;
}
/** The other reasons are phrases, such as "a new unit". */
function isChain(reason) {
    return reason.includes(" → ");
}
/** 7 for "and 7 more reasons", and 0 for a reason that is spelled out. */
function unshownReasons(reason) {
    return Number(/^and (\d+) more reasons?$/.exec(reason)?.[1] ?? 0);
}
function spell(chains) {
    const shown = chains.slice(0, MAX_REASONS).map((chain) => chain.join(" → "));
    return chains.length > MAX_REASONS ? [...shown, `and ${(0,_text_plural_js__WEBPACK_IMPORTED_MODULE_6__/* .count */ .U9)(chains.length - MAX_REASONS, "more reason")}`] : shown;
}


/***/ }),

/***/ 16320:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ proposedEnvironments),
/* harmony export */   Tn: () => (/* binding */ valuesInEffect),
/* harmony export */   fH: () => (/* binding */ settingsChanges),
/* harmony export */   n: () => (/* binding */ runSettings)
/* harmony export */ });
/* harmony import */ var _units_projects_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74640);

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
        plan: { ...head.values.plan, scope: base.values.plan.scope },
        locks: base.values.locks,
        environments: base.values.environments,
    };
}
/** The base's defaults hold for the rules that could only be made looser. If it cannot be read, the strictest hold. */
function applyWhereBaseIsSilent(own, base) {
    const { guard, branches } = base.values.apply;
    return { ...own, guard, branches, ...(base.errors.length > 0 && { force: "never", fresh_approval: true }) };
}
/** `base` is the file that the environments come from. */
function runSettings(values, base) {
    const { engine, steps, plan, apply, locks, report, drift, environments, extra_env: extraEnv } = values;
    const { fresh_approval: freshApproval, ...rules } = apply;
    return {
        engine,
        steps,
        plan: { maxJobs: plan.max_jobs, scope: plan.scope },
        apply: { ...rules, freshApproval },
        locks,
        report,
        drift,
        extraEnv,
        environments,
        environmentsFault: base?.lostKeys.has("environments")
            ? base.errors.map((error) => error.render()).join("\n\n")
            : undefined,
    };
}
function proposedEnvironments(before, head) {
    const [old, proposed] = [before.environments ?? [], head.environments ?? []];
    return JSON.stringify(old) === JSON.stringify(proposed) ? undefined : proposed;
}
function settingsChanges(before, head, inEffect) {
    const same = (key, other) => JSON.stringify(head[key]) === JSON.stringify(other[key]);
    return _units_projects_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .projectsSchema */ .Ml
        .keyof()
        .options.filter((key) => !same(key, before))
        .map((key) => ({ key, inEffect: same(key, inEffect) }));
}


/***/ }),

/***/ 36686:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ decodeSettings)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);

/** Windows editors write a byte order mark, CRLF, and at times UTF-16. Web pages leave no-break spaces. */
function decodeSettings(bytes) {
    const mark = node_buffer__WEBPACK_IMPORTED_MODULE_0__.Buffer.from(bytes.subarray(0, 2)).toString("hex");
    const encoding = { fffe: "utf-16le", feff: "utf-16be" }[mark] ?? "utf-8";
    return new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ");
}


/***/ }),

/***/ 4404:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ag: () => (/* binding */ FILE_FUNCTION),
  E6: () => (/* binding */ ModuleReader),
  kT: () => (/* binding */ PATH_ARGUMENT)
});

// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(53916);
// EXTERNAL MODULE: ./packages/core/src/hcl/ast.ts
var ast = __webpack_require__(27948);
// EXTERNAL MODULE: ./packages/core/src/hcl/values.ts
var values = __webpack_require__(28084);
// EXTERNAL MODULE: ./packages/core/src/terraform/module-files.ts
var module_files = __webpack_require__(76701);
// EXTERNAL MODULE: ./packages/core/src/terraform/scripts/command-reads.ts
var command_reads = __webpack_require__(60369);
// EXTERNAL MODULE: ./packages/core/src/terraform/scripts/mentions.ts
var scripts_mentions = __webpack_require__(44985);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/any-value.ts
var any_value = __webpack_require__(64202);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/config-files.ts
var config_files = __webpack_require__(22525);
// EXTERNAL MODULE: ./packages/core/src/text/maps.ts
var maps = __webpack_require__(85303);
// EXTERNAL MODULE: ./packages/core/src/text/paths.ts
var paths = __webpack_require__(56174);
// EXTERNAL MODULE: ./packages/core/src/tree/recording-tree.ts
var recording_tree = __webpack_require__(68283);
// EXTERNAL MODULE: ./packages/core/src/tree/repository-paths.ts
var repository_paths = __webpack_require__(26768);
// EXTERNAL MODULE: ./packages/core/src/units/footprint.ts
var footprint = __webpack_require__(3839);
// EXTERNAL MODULE: ./packages/core/src/units/module-scope.ts
var module_scope = __webpack_require__(72087);
// EXTERNAL MODULE: ./packages/core/src/units/path-mentions.ts
var path_mentions = __webpack_require__(39125);
;// CONCATENATED MODULE: ./packages/core/src/units/plan-time-paths.ts




/**
 * A path may reach a file function by way of a resource, a data source or a module's output, as in
 * `file(terraform_data.p.output)`. What such a block gives is not known, so each path that is written in it counts.
 */
class PlanTimePaths {
    names = new Set();
    readsUnknownPath = false;
    #modules = [];
    /** For each module of one root. */
    add(use, callers) {
        this.#modules.push({ use, callers });
    }
    /** Once their reads have been followed. */
    footprint(source) {
        if (!this.readsUnknownPath || this.names.size === 0)
            return [];
        const modules = this.#modules.map(({ use, callers }) => {
            const tree = new recording_tree/* RecordingTree */.q(source);
            const argument = (name) => {
                // A module may have been followed for its first call alone, so the arguments of all calls count.
                if (callers.length > 0)
                    this.names.add("module");
                return use.argument(name);
            };
            return { use, callers, tree, scope: (0,module_scope/* moduleScope */.$o)({ ...use, argument }, tree, this) };
        });
        // A block may take its path from a further one, whose name then joins the set.
        for (const name of this.names) {
            for (const { use, callers, tree, scope } of modules) {
                for (const block of use.files.flatMap(({ blocks }) => blocks)) {
                    if (rootNameOf(block, callers.length > 0) !== name)
                        continue;
                    for (const text of textsOfBlock(block, scope))
                        notePathsLeadingOut(text, use, tree);
                }
            }
        }
        return modules.map(({ use, callers, tree }) => ({ area: (0,footprint/* areaOfReads */.AI)(tree), via: [use.directory, ...callers] }));
    }
}
/** What a reference to a block's values starts with. */
function rootNameOf({ type, labels }, isCalled) {
    if (type === "resource")
        return labels[0];
    if (type === "output")
        return isCalled ? "module" : undefined;
    return type === "data" || type === "ephemeral" || type === "module" ? type : undefined;
}
function textsOfBlock(block, scope) {
    const { attributes, blocks } = block.body;
    const given = [...attributes.values()].filter(({ name }) => block.type !== "module" || name !== "source");
    return (0,module_scope/* instancesOf */.sG)(block, scope).flatMap((instance) => [
        ...given.flatMap(({ expression }) => (0,path_mentions/* textsOfExpression */.wJ)(expression, instance)),
        ...blocks.flatMap((inner) => (inner.type === "provisioner" ? [] : textsOfBlock(inner, instance))),
    ]);
}
/** Any other path lies below the known start of the one that was read, and all of that counts already. */
function notePathsLeadingOut(text, { directory, rootDirectory }, tree) {
    if (!text.includes("..") && !text.includes(tree.root))
        return;
    // A folder above the module may be a path's first part, but in a command it is a place to work in.
    const home = /\s/.test(text) ? directory : undefined;
    for (const workingDirectory of new Set([rootDirectory, directory]))
        (0,path_mentions/* noteMentions */.EW)(tree, text, { workingDirectory, home });
}

// EXTERNAL MODULE: ./packages/core/src/units/remote-states.ts
var remote_states = __webpack_require__(83363);
;// CONCATENATED MODULE: ./packages/core/src/units/module-reads.ts

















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
    #commands;
    #files = new Map();
    #generated = new Map();
    #areas = new Map();
    #pathBlocks = new WeakMap();
    /** With `commands`, what the program of an `external` data source names counts as read. */
    constructor(tree, commands) {
        this.#tree = tree;
        this.#commands = commands;
    }
    filesIn(directory) {
        return (0,maps/* getOrAdd */.P)(this.#files, directory, () => (0,module_files/* byPrecedence */.mc)((0,module_files/* moduleFileNames */.No)(this.#tree, directory).map((name) => (0,module_files/* parseModuleFile */.sU)(directory, name, this.#tree.read(`${directory}/${name}`) ?? ""))));
    }
    /** The root module's files as the tool sees them. */
    filesOf({ directory, overlay }) {
        const kept = this.filesIn(directory).filter(({ name }) => !overlay.some((file) => file.name === name));
        return [...kept, ...overlay];
    }
    /** Many units generate the same text. One that does not parse may only lack a part that is unknown here. */
    generated(name, contents) {
        const key = `${name}/${contents}`;
        return (0,maps/* getOrAdd */.P)(this.#generated, key, () => {
            const { blocks, error } = (0,module_files/* parseModuleFile */.sU)(".", name, contents);
            return { name, blocks, isUnparsed: error !== undefined };
        });
    }
    read(roots) {
        const found = { footprint: [], errors: new Set(), remoteStates: [] };
        const { footprint, errors, remoteStates } = found;
        for (const root of roots) {
            const { directory, workspace, argument } = root;
            const use = { directory, workspace, argument, files: this.filesOf(root), rootDirectory: directory };
            const planTime = new PlanTimePaths();
            this.#visit(use, [], { footprint, errors, remoteStates, settled: new Set(), planTime });
            footprint.push(...planTime.footprint(this.#tree));
        }
        return found;
    }
    /** For roots whose inputs may have any value. Faults do not count, since no job need ever see them. */
    readWithAnyValues(roots, home) {
        if (roots.length === 0)
            return [];
        return this.read(roots).footprint.map(({ area, via }) => {
            if (area.kind !== undefined)
                return { area, via };
            const reads = new recording_tree/* RecordingTree */.q(this.#tree);
            (0,any_value/* noteWithAnyValues */.p1)(reads, area.reads, home);
            return { area: (0,footprint/* areaOfReads */.AI)(reads), via };
        });
    }
    #visit(use, callers, found) {
        found.footprint.push({ area: this.#areaOf(use.directory), via: callers });
        found.planTime.add(use, callers);
        for (const { error } of use.files)
            if (error)
                found.errors.add(error);
        const pathBlocks = use.files.flatMap((file) => this.#pathBlocksOf(file, use.files));
        if (pathBlocks.length === 0)
            return;
        const via = [use.directory, ...callers];
        const tree = new recording_tree/* RecordingTree */.q(this.#tree);
        const scope = (0,module_scope/* moduleScope */.$o)(use, tree, found.planTime);
        found.footprint.push({ area: (0,footprint/* areaOfReads */.AI)(tree), via });
        for (const pathBlock of pathBlocks) {
            if ((0,remote_states/* isRemoteState */.M)(pathBlock.block))
                found.remoteStates.push({ block: pathBlock.block, use });
            const directories = pathBlock.block.type === "module" ? this.#calledBy(pathBlock.block, use, scope, tree) : [];
            // A local module says for itself what it does with the paths that it is given.
            follow(pathBlock, scope, directories.length > 0 || pathBlock.block.type === "locals"
                ? undefined
                : { tree, use, commands: this.#commands });
            for (const directory of directories) {
                const real = (0,repository_paths/* realPath */.Ye)(this.#tree, directory);
                if (via.some((caller) => (0,repository_paths/* realPath */.Ye)(this.#tree, caller) === real))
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
        const source = (0,module_scope/* valueIn */.xm)(block.body.attributes.get("source")?.expression, scope);
        const starts = [caller.directory, (0,repository_paths/* realPath */.Ye)(this.#tree, caller.directory)];
        const directories = ((0,values/* isUnknown */.t8)(source) ? (source.options ?? [source]) : [source]).flatMap((option) => {
            if ((0,values/* isUnknown */.t8)(option) && LOCAL_SOURCE.test(option.prefix)) {
                tree.noteFolder((0,posix_.resolve)(caller.directory, (0,paths/* folderOf */.yS)(option.prefix)));
            }
            if (typeof option !== "string" || !LOCAL_SOURCE.test(option))
                return [];
            return starts.map((start) => (0,posix_.resolve)(start, option.replaceAll("\\", "/")));
        });
        return [...new Set(directories)];
    }
    /** A module holds what lies below it, short of other modules and units. */
    #areaOf(directory) {
        const isAnothers = (below) => (0,module_files/* moduleFileNames */.No)(this.#tree, below).length > 0 || (0,config_files/* configFileIn */.kU)(this.#tree, below) !== undefined;
        return (0,maps/* getOrAdd */.P)(this.#areas, directory, () => ({
            ...(0,footprint/* areaBelow */.x6)(this.#tree, directory, isAnothers),
            kind: "module",
            isInert: (path) => INERT.test((0,posix_.basename)(path)),
        }));
    }
    #pathBlocksOf(file, module) {
        return (0,maps/* getOrAdd */.P)(this.#pathBlocks, file, () => file.blocks.flatMap((block) => pathBlocksIn(block, module)));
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
    const matters = attributes.length + nested.length > 0 || block.type === "module" || (0,remote_states/* isRemoteState */.M)(block);
    return matters ? [{ block, attributes, nested }] : [];
}
function touchesPaths(expression, module, seen) {
    let touches = false;
    (0,ast/* walk */.GG)(expression, (node) => {
        const [root, name] = (0,ast/* staticPath */.cl)(node) ?? [];
        if (root === "path" || (node.kind === "call" && FILE_FUNCTION.test(node.name)))
            touches = true;
        else if (node.kind === "literal")
            touches ||= typeof node.value === "string" && node.value.search(scripts_mentions/* FILE_URL */.Dp) === 0;
        else if (root === "local" && name !== undefined && !seen.has(name)) {
            const definition = (0,module_files/* localOf */.Fc)(module, name);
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
        (0,path_mentions/* textsOfExpression */.wJ)(forEach.expression, scope);
    for (const instance of pathBlock.block.type === "locals" ? [scope] : (0,module_scope/* instancesOf */.sG)(pathBlock.block, scope)) {
        for (const { name, expression } of pathBlock.attributes.filter((attribute) => attribute !== forEach)) {
            const texts = (0,path_mentions/* textsOfExpression */.wJ)(expression, instance);
            if (!mentions)
                continue;
            const workingDirectory = PATH_ARGUMENT.test(name) ? scope.directory : undefined;
            const home = PACKED_ARGUMENT.test(name) ? undefined : mentions.use.directory;
            for (const text of texts)
                (0,path_mentions/* noteMentions */.EW)(mentions.tree, text, { workingDirectory, home });
            const command = name === "program" ? texts : texts.filter((text) => text.search(scripts_mentions/* FILE_URL */.Dp) === 0);
            const bases = [scope.directory, mentions.use.directory];
            if (mentions.commands && command.length > 0)
                (0,command_reads/* noteCommandReads */.D)(mentions.tree, mentions.commands.read(command, bases), bases);
        }
        for (const inner of pathBlock.nested)
            follow(inner, instance, mentions);
    }
}
/** The arguments of each instance of a module call. With no instance, the tool still loads the module. */
function argumentsOf(block, scope) {
    const instances = (0,module_scope/* instancesOf */.sG)(block, scope);
    return (instances.length > 0 ? instances : [scope]).map((instance) => (name) => {
        const expression = block.body.attributes.get(name)?.expression;
        return expression && (0,module_scope/* valueIn */.xm)(expression, instance);
    });
}


/***/ }),

/***/ 83363:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ isRemoteState),
/* harmony export */   i: () => (/* binding */ remoteStateAddresses)
/* harmony export */ });
/* harmony import */ var _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66884);
/* harmony import */ var _hcl_unknowns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17317);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28084);
/* harmony import */ var _terraform_state_address_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55414);
/* harmony import */ var _terragrunt_eval_partial_template_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41948);
/* harmony import */ var _terragrunt_eval_section_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5231);
/* harmony import */ var _tree_recording_tree_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(68283);
/* harmony import */ var _backend_settings_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(42588);
/* harmony import */ var _module_scope_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72087);









function isRemoteState({ type, labels }) {
    return type === "data" && labels[0] === "terraform_remote_state";
}
function remoteStateAddresses(block, use, { tree, env }) {
    const { attributes } = block.body;
    return (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_8__/* .instancesOf */ .sG)(block, (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_8__/* .moduleScope */ .$o)(use, new _tree_recording_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .RecordingTree */ .q(tree))).map((scope) => {
        const value = (name) => {
            const attribute = attributes.get(name);
            return attribute ? knownPartsOf(attribute.expression, scope) : _hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .NULL */ .Cq;
        };
        const [backend, config, named] = [value("backend"), (0,_terragrunt_eval_section_js__WEBPACK_IMPORTED_MODULE_5__/* .entriesOf */ .Mc)(value("config")), value("workspace")];
        const settings = backend === "local" ? (0,_backend_settings_js__WEBPACK_IMPORTED_MODULE_7__/* .withPathsFrom */ .JF)(use.rootDirectory, config) : config;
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
    const value = (0,_module_scope_js__WEBPACK_IMPORTED_MODULE_8__/* .valueIn */ .xm)(expression, scope);
    if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isKnown */ .qE)(value))
        return value;
    if (expression.kind === "template") {
        const parts = expression.parts.map((part) => knownPartsOf(part, scope));
        if (parts.every((part) => typeof part === "string"))
            return parts.join("");
    }
    if (expression.kind !== "object")
        return (0,_terragrunt_eval_partial_template_js__WEBPACK_IMPORTED_MODULE_4__/* .withStandIns */ .HX)(value);
    return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ik)(expression.items.map((item) => [String((0,_module_scope_js__WEBPACK_IMPORTED_MODULE_8__/* .valueIn */ .xm)(item.key, scope)), knownPartsOf(item.value, scope)]));
}


/***/ })

};
