export const id = 3973;
export const ids = [3973];
export const modules = {

/***/ 13973:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  UA: () => (/* binding */ impactOfChange)
});

// UNUSED EXPORTS: impactOfAll, unitsAffected

// EXTERNAL MODULE: ./packages/core/src/terragrunt/stacks/component.ts
var component = __webpack_require__(41640);
// EXTERNAL MODULE: ./packages/core/src/tree/repository-paths.ts
var repository_paths = __webpack_require__(26768);
// EXTERNAL MODULE: ./packages/core/src/units/inventory.ts + 4 modules
var inventory = __webpack_require__(13583);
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
// EXTERNAL MODULE: ./packages/core/src/impact/generated-changes.ts + 1 modules
var generated_changes = __webpack_require__(21174);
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
        ...[...units].flatMap((unit) => [
            ...partsRead(unit, inventory.tree, parts),
            ...partsBeside(unit, inventory.tree, parts),
        ]),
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
// EXTERNAL MODULE: ./packages/core/src/units/module-reads.ts
var module_reads = __webpack_require__(80650);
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

// EXTERNAL MODULE: ./packages/core/src/impact/removed.ts + 1 modules
var impact_removed = __webpack_require__(33421);
// EXTERNAL MODULE: ./packages/core/src/text/plural.ts
var plural = __webpack_require__(69918);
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
    const graph = (0,dag/* restrict */.xu)((0,unit_graphs/* unitGraphsOf */.D)(inventory).order, new Set(selection.keys()));
    const labels = new Set([...(0,dag/* layers */.ZF)(graph).flat(), ...[...selection.keys()].sort()]);
    return [...labels].flatMap((label) => {
        const unit = inventory.units.get(label);
        if (!unit)
            return [];
        const base = baseOf?.(unit);
        const [reasons, after] = [spell(selection.get(label) ?? []), (graph.get(label) ?? []).toSorted()];
        return [{ unit: unit.ref, ...(0,impact_upstream/* stateAndReads */.Ed)(unit, inventory), ...(base && { base }), reasons, after }];
    });
}
function spell(chains) {
    const shown = chains.slice(0, MAX_REASONS).map((chain) => chain.join(" → "));
    return chains.length > MAX_REASONS ? [...shown, `and ${(0,plural/* count */.U)(chains.length - MAX_REASONS, "more reason")}`] : shown;
}

// EXTERNAL MODULE: ./packages/core/src/impact/settings-in-effect.ts
var settings_in_effect = __webpack_require__(16320);
// EXTERNAL MODULE: ./packages/core/src/impact/template-doubts.ts
var template_doubts = __webpack_require__(69801);
;// CONCATENATED MODULE: ./packages/core/src/impact/compute.ts



















const TERRAFORM_PATTERN = /\.(tf|tofu|tfvars|tfbackend|hcl)(\.json)?$/;
/** What a pull request must plan, and why. */
function impactOfChange(trees, pinned, env) {
    const projects = (0,projects_file/* readProjectsFile */.x)(trees.head.tree);
    const tipProjects = (0,projects_file/* readProjectsFile */.x)(trees.tip.tree);
    const inEffect = (0,settings_in_effect/* valuesInEffect */.Tn)(projects, tipProjects);
    if (projects.errors.length > 0)
        return unreadable(projects, inEffect);
    const change = compare(trees.mergeBase, trees.head, env);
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
        const chains = (hits.get(label) ?? []).map((hit) => chainOf(hit, unit.ref));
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
    if (includeDependents)
        addDependents(selection, (0,unit_graphs/* unitGraphsOf */.D)(head).influence);
    const removed = (0,impact_removed/* removedUnits */.Q)(change, lineage, inEffect);
    const movement = (0,comparison/* compareWithLater */.A0)(before, { ...trees.tip, projects: tipProjects }, env);
    const planned = new Set([...selection.keys(), ...removed.map(({ unit }) => unit.label)]);
    return {
        units: selection_inOrder(selection, head, (unit) => baseUnit(unit, earlierSelf(unit), change)).map((entry) => withOutputReads(entry, change)),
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
        settings: (0,settings_in_effect/* runSettings */.n)(inEffect, tipProjects),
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
    const comparison = compare(from, to, env);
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
function compare(earlier, { tree, changes }, env) {
    const after = (0,inventory/* takeInventory */.O1)(tree, (0,projects_file/* readProjectsFile */.x)(tree), { env });
    const projects = withFixedKeys((0,projects_file/* readProjectsFile */.x)(earlier), after.projects);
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
        plan: { maxJobs: plan.max_jobs },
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


/***/ })

};
