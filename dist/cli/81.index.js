export const id = 81;
export const ids = [81];
export const modules = {

/***/ 10081:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ setup_command)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./packages/core/src/adoption/callers.ts
var adoption_callers = __webpack_require__(97125);
// EXTERNAL MODULE: ./packages/core/src/adoption/check-units.ts + 1 modules
var check_units = __webpack_require__(9922);
// EXTERNAL MODULE: ./packages/core/src/adoption/draft/atlantis/file.ts + 1 modules
var file = __webpack_require__(71821);
// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(53916);
// EXTERNAL MODULE: ./node_modules/.pnpm/yaml@2.9.1/node_modules/yaml/dist/index.js
var dist = __webpack_require__(88009);
// EXTERNAL MODULE: ./packages/core/src/text/maps.ts
var maps = __webpack_require__(85303);
// EXTERNAL MODULE: ./packages/core/src/text/plural.ts
var plural = __webpack_require__(69918);
// EXTERNAL MODULE: ./node_modules/.pnpm/picomatch@4.0.7/node_modules/picomatch/index.js
var picomatch = __webpack_require__(45496);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
// EXTERNAL MODULE: ./packages/core/src/terraform/module-files.ts
var module_files = __webpack_require__(76701);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/config-files.ts
var config_files = __webpack_require__(22525);
// EXTERNAL MODULE: ./packages/core/src/tree/repository-paths.ts
var repository_paths = __webpack_require__(26768);
// EXTERNAL MODULE: ./packages/core/src/units/projects-schema.ts + 1 modules
var projects_schema = __webpack_require__(74640);
// EXTERNAL MODULE: ./packages/core/src/hcl/diagnostics.ts
var diagnostics = __webpack_require__(66884);
// EXTERNAL MODULE: ./packages/core/src/terraform/init-arguments.ts
var init_arguments = __webpack_require__(75212);
// EXTERNAL MODULE: ./packages/core/src/terraform/state-address.ts + 2 modules
var state_address = __webpack_require__(55414);
// EXTERNAL MODULE: ./packages/core/src/units/backend-settings.ts
var backend_settings = __webpack_require__(42588);
// EXTERNAL MODULE: ./packages/core/src/units/module-reads.ts + 1 modules
var module_reads = __webpack_require__(4404);
// EXTERNAL MODULE: ./packages/core/src/units/module-scope.ts
var module_scope = __webpack_require__(72087);
;// CONCATENATED MODULE: ./packages/core/src/adoption/draft/root-facts.ts









function rootFacts(tree, dir) {
    const directory = (0,repository_paths/* absolute */.ys)(tree, dir);
    const files = new module_reads/* ModuleReader */.E6(tree).filesIn(directory);
    const blocks = files.flatMap((file) => file.blocks);
    const block = (0,module_files/* backendOf */.EC)(files);
    const backend = block && (block.labels[0] ?? "cloud");
    return {
        dir,
        hasCode: files.length > 0,
        backend,
        variables: new Set(blocks.filter(({ type }) => type === "variable").flatMap(({ labels }) => labels)),
        readsWorkspace: files.some(({ name }) => new TextDecoder().decode(tree.read(`${directory}/${name}`)).includes("terraform.workspace")),
        requiredVersions: blocks
            .filter(({ type }) => type === "terraform")
            .flatMap(({ body }) => body.attributes.get("required_version")?.expression ?? [])
            .map((literal) => (0,diagnostics/* sourceOf */.vz)(literal).replaceAll('"', "")),
        has: (path) => tree.kind((0,posix_.resolve)(directory, path)) === "file",
        address(backendConfig, workspace = "default") {
            const flags = backendConfig.map((value) => `-backend-config=${value}`);
            const given = (0,init_arguments/* initArguments */.nD)({}, flags).backend.map((assignment) => (0,backend_settings/* assignedBy */.uy)(assignment, [directory], tree));
            if (!block || !backend || given.includes(undefined))
                return undefined;
            const layers = [(0,backend_settings/* settingsOf */.f5)(block.body, (0,module_scope/* constantScope */.$s)(tree)), ...given];
            const settings = new Map(layers.flatMap((layer) => [...(layer ?? [])]));
            const located = backend === "local" ? (0,backend_settings/* withPathsFrom */.JF)(directory, settings) : settings;
            const address = (0,state_address/* stateAddressOf */.J)(backend, located, workspace, { checkout: tree.root });
            return address?.includes("${") ? undefined : address;
        },
    };
}

// EXTERNAL MODULE: ./packages/core/src/graph/dag.ts
var dag = __webpack_require__(29863);
;// CONCATENATED MODULE: ./packages/core/src/adoption/draft/atlantis/order.ts

/** `depends_on` as it is, and each `execution_order_group` as an edge to every project of the group before it. */
function orderOf(units, inventory) {
    const own = (unit) => inventory.units.get(unit.label)?.dependsOn ?? [];
    const graph = new Map(units.map((unit) => [unit.label, unit.isPlain ? [] : [...own(unit)]]));
    const remarks = [];
    const link = ({ label, isPlain }, upstream, what) => {
        if (upstream.length === 0)
            return;
        if (!isPlain) {
            const reached = (0,dag/* ancestors */.T1)(graph, [label]);
            if (upstream.every((other) => reached.has(other.label)))
                return;
            remarks.push({ label, what, advice: "A Terragrunt unit is ordered by its dependency and dependencies blocks." });
            return;
        }
        const downstream = (0,dag/* descendants */.DG)(graph, [label]).add(label);
        const edges = new Set(graph.get(label));
        for (const { label: other } of upstream) {
            if (downstream.has(other))
                remarks.push({ label, what, advice: `Following ${other} would close a cycle.` });
            else
                edges.add(other);
        }
        graph.set(label, [...edges]);
    };
    for (const unit of units) {
        for (const name of unit.project.depends_on) {
            const what = `depends_on: ${name}`;
            const upstream = units.filter(({ project }) => project.name === name);
            if (upstream.length === 0)
                remarks.push({ label: unit.label, what, advice: "No unit came of that name." });
            link(unit, upstream, what);
        }
    }
    const groupOf = ({ project }) => project.execution_order_group;
    let earlier = [];
    for (const number of [...new Set(units.map(groupOf))].sort((a, b) => a - b)) {
        const group = units.filter((unit) => groupOf(unit) === number);
        for (const unit of group)
            link(unit, earlier, "execution_order_group");
        // Only a plain root passes the order on.
        earlier = group.some(({ isPlain }) => isPlain) ? group : [...earlier, ...group];
    }
    return { dependsOn: graph, remarks };
}

;// CONCATENATED MODULE: ./packages/core/src/adoption/draft/atlantis/other-keys.ts
const REQUIREMENTS = "Every /apply needs the reviews that the branch's rules ask for, on a branch that is not behind.";
const LOCKS = "Locks are taken at plan. Set locks.mode: apply to take them later.";
const POLICIES = "Add conftest to steps.post_plan, with the policies in policy/.";
const ADVICE = {
    abort_on_execution_order_fail: "A failed apply always stops the units that depend on it.",
    apply_requirements: REQUIREMENTS,
    "autoplan.enabled": "Every unit that a change reaches is planned, and must be applied before the merge.",
    automerge: "Use GitHub's auto-merge, which waits for the merge gate.",
    branch: "Every project is planned for any base branch, and applied only on the default one and apply.branches.",
    custom_policy_check: POLICIES,
    delete_source_branch_on_merge: 'Turn on "Automatically delete head branches" on GitHub.',
    import: "Use import blocks.",
    import_requirements: "Use import blocks, which are reviewed like any change.",
    parallel_apply: "Set apply.parallelism.",
    parallel_plan: "Plans always run in parallel, in up to plan.max_jobs jobs.",
    plan_requirements: "Every push is planned.",
    policies: POLICIES,
    policy_check: POLICIES,
    repo_locking: LOCKS,
    repo_locks: LOCKS,
    state_rm: "Use removed blocks.",
};
/** With these values a key asks for what happens anyway. */
const AS_HERE = {
    "autoplan.enabled": "true",
    automerge: "false",
    custom_policy_check: "false",
    delete_source_branch_on_merge: "false",
    parallel_apply: "false",
    parallel_plan: "true",
    policy_check: "false",
    repo_locking: "true",
};
/** A remark for each key of a mapping that nothing reads. */
function otherKeys(mapping, read, prefix = "") {
    return Object.entries(mapping)
        .filter(([key, value]) => !read.includes(key) && value !== undefined)
        .map(([key, value]) => [`${prefix}${key}`, value])
        .filter(([key, value]) => AS_HERE[key] !== value)
        .map(([key, value]) => {
        const spelled = typeof value === "string" ? value : JSON.stringify(value).replaceAll('"', "");
        return { what: spelled.length > 60 ? key : `${key}: ${spelled}`, advice: ADVICE[key] ?? "" };
    });
}

// EXTERNAL MODULE: ./packages/core/src/units/footprint.ts
var footprint = __webpack_require__(3839);
// EXTERNAL MODULE: ./packages/core/src/units/unit-definition.ts
var unit_definition = __webpack_require__(86784);
// EXTERNAL MODULE: ./packages/core/src/adoption/draft/stage-files.ts
var stage_files = __webpack_require__(20801);
;// CONCATENATED MODULE: ./packages/core/src/adoption/draft/atlantis/shell.ts
/** Opens what only a shell could work out, such as `$(date)`. What was written follows it. */
const UNKNOWN = "\0";
const SUBSTITUTION = String.raw `\$\((?:[^()]|\([^()]*\))*\)|\$\{[^}]*\}|\x60[^\x60]*\x60`;
const DOUBLE_QUOTED = String.raw `"(?:\\.|${SUBSTITUTION}|[^"\\\x60$]|\$(?![({]))*"`;
const WORD = String.raw `(?:${DOUBLE_QUOTED}|'[^']*'|${SUBSTITUTION}|\\.|[^\s;&|<>])+`;
const TOKEN = new RegExp(String.raw `#[^\n]*|\d*[<>]+&?|&>|&&|\|\||[;&|\n]|${WORD}`, "gs");
const PIECE = new RegExp(String.raw `(${DOUBLE_QUOTED})|'([^']*)'|\\(.)|${SUBSTITUTION}|\$\w+`, "gs");
const QUOTED_PIECE = new RegExp(String.raw `\\(["\\$\x60])|${SUBSTITUTION}|\$\w+`, "gs");
const isKnown = (text) => !text.includes(UNKNOWN);
const unknown = (written) => `${UNKNOWN}${written}`;
const shown = (text) => text.replaceAll(UNKNOWN, "");
/** Splits a script at every separator. It is never run. */
function commandsIn(script) {
    const commands = [{ words: [], writes: [] }];
    let redirection;
    for (const token of script.replaceAll("\\\n", " ").match(TOKEN) ?? []) {
        if (redirection !== undefined) {
            if (redirection.endsWith(">") && token !== "/dev/null")
                commands.at(-1)?.writes.push(token);
            redirection = undefined;
        }
        else if (/^(\d*[<>]|&>)/.test(token))
            redirection = token;
        else if (/^[;&|\n]/.test(token))
            commands.push({ words: [], writes: [] });
        else if (!token.startsWith("#"))
            commands.at(-1)?.words.push(token);
    }
    return commands.filter(({ words }) => words.length > 0);
}
/** A word without its quotes, and with its variables filled in. */
function expand(word, variables) {
    const substitute = (written) => {
        const name = /^\$\{?(\w+)\}?$/.exec(written)?.[1] ?? "";
        return (Object.hasOwn(variables, name) ? variables[name] : undefined) ?? unknown(written);
    };
    return word.replace(PIECE, (piece, double, single, escaped) => double === undefined
        ? (single ?? escaped ?? substitute(piece))
        : double.slice(1, -1).replace(QUOTED_PIECE, (inner, kept) => kept ?? substitute(inner)));
}
/** What a script prints, which is known only for one plain `echo`. */
function outputOf(script, variables) {
    const [command, another] = commandsIn(script);
    const [program, ...words] = command?.words ?? [];
    const isEcho = program === "echo" && !another && !words[0]?.startsWith("-e");
    const printed = words.filter((word, at) => at > 0 || word !== "-n").map((word) => expand(word, variables));
    return isEcho ? printed.join(" ") : unknown(`$(${script.trim()})`);
}

;// CONCATENATED MODULE: ./packages/core/src/adoption/draft/atlantis/plain-project.ts








const CREDENTIAL = /^(\w*(token|password|secret|credentials)|(access|secret|encryption)_key|username|client_id)=/;
const CHOOSES_STATE = /^(TF_(CLI_ARGS(_init)?|CLOUD_\w+|HTTP_ADDRESS)|PG\w+|KUBE_\w+|CONSUL_HTTP_ADDR|AWS_\w*ENDPOINT\w*)$/;
/** Every job sets these its own way. */
const OF_THE_SERVER = /^(TF_(DATA_DIR|PLUGIN_CACHE_DIR)|PATH|HOME)$/;
const NEEDLESS_VARIABLES = /^(TF_(WORKSPACE|IN_AUTOMATION|INPUT)|TERRAGRUNT_TFPATH|TG_TF_PATH)$/;
function carryPlain(project, reading, root, found) {
    const report = { remarks: [], obstacles: [...reading.obstacles] };
    if (!reading.planner)
        report.obstacles.push("a script of its workflow runs the plan");
    const workspace = reading.env.TF_WORKSPACE || reading.workspace || "default";
    if (!isKnown(workspace))
        report.obstacles.push(`its workspace is ${shown(workspace)}`);
    else if (workspace !== project.workspace && reading.planner) {
        report.remarks.push({ what: `workspace: ${project.workspace}`, advice: `Its workflow runs in ${workspace}.` });
    }
    const backend = reading.backendConfig.flatMap((value) => backendArgument(value, root, report));
    const [doubt] = reading.doubts;
    const isOpen = () => root.address(backend, workspace) === undefined ||
        (backend.length === 0 && (0,stage_files/* stageFilesOf */.D1)(root, found).some(({ kind }) => kind === "backend"));
    // With no backend at all there is no state to mistake: an apply is refused.
    if (doubt !== undefined && root.backend && isOpen())
        report.obstacles.push(`its own files do not settle its state, and ${doubt}`);
    const { var_files, env } = carryVariables({ project, reading, root, found }, report);
    const entry = {
        dir: root.dir,
        workspace: workspace === "default" ? undefined : shown(workspace),
        backend_config: backend,
        var_files,
        env,
        watch: project.autoplan.when_modified.flatMap((pattern) => watched(pattern, root.dir, found, report)),
    };
    return { entry, ...report };
}
function backendArgument(value, root, report) {
    if (!value.includes("="))
        return [filePath(value, root, report)];
    if (isKnown(value))
        return [value];
    if (!CREDENTIAL.test(value)) {
        report.obstacles.push(`only the server knows -backend-config ${shown(value)}`);
        return [shown(value)];
    }
    report.remarks.push({
        what: `-backend-config ${shown(value)}`,
        advice: "Give the backend its variable in TFPR_ENV.",
    });
    return [];
}
function filePath(path, root, { remarks, obstacles }) {
    if (!isKnown(path) || (0,posix_.isAbsolute)(path) || (0,posix_.join)(root.dir, path).startsWith("../")) {
        obstacles.push(`only the server has the file ${shown(path)}`);
    }
    else if (!root.has(path)) {
        remarks.push({ what: `${path} is not in the repository`, advice: "Plans fail until you commit it or unlist it." });
    }
    return (0,posix_.normalize)(shown(path));
}
/** A `TF_VAR_` loses to every var file, and `TF_CLI_ARGS_plan` to the listed ones, where `-var` lost only to later ones. */
function carryVariables({ project, reading, root, found }, report) {
    const { tree } = found.inventory;
    const directory = (0,repository_paths/* absolute */.ys)(tree, root.dir);
    const sets = (name) => (path) => (0,module_files/* readVarFile */.MB)(tree, (0,posix_.resolve)(directory, path))?.has(name) ?? false;
    const automatic = (tree.list(directory) ?? [])
        .map(({ name }) => name)
        .filter((name) => unit_definition/* AUTOMATIC_VAR_FILES */.i.some((pattern) => pattern.test(name)));
    // Atlantis's own plan step adds this file, after all other arguments.
    const implied = `env/${project.workspace}.tfvars`;
    const given = [...reading.variables];
    if (reading.planner === "atlantis" && root.has(implied))
        given.push({ flag: "-var-file", value: implied });
    const env = carryEnvironment(reading, report);
    const paths = given.map(({ flag, value }) => (flag === "-var-file" ? filePath(value, root, report) : undefined));
    for (const [at, { flag, value: assignment }] of given.entries()) {
        if (flag !== "-var")
            continue;
        const [, name = "", value = ""] = /^([^=]*)=?(.*)$/s.exec(assignment) ?? [];
        const setsIt = (path) => path !== undefined && sets(name)(path);
        const outranked = paths.slice(at).some(setsIt) ? undefined : paths.find(setsIt);
        if (!isKnown(assignment)) {
            const advice = `Set TF_VAR_${shown(name)} as a repository variable or in TFPR_ENV. Any var file outranks that.`;
            report.remarks.push({ what: `-var ${shown(assignment)}`, advice });
        }
        else if (outranked) {
            report.obstacles.push(`-var ${assignment} overrides ${outranked}, so it belongs in a later var file`);
        }
        else if (automatic.some(setsIt)) {
            const quoted = `'${assignment.replaceAll("'", `'"'"'`)}'`;
            env.TF_CLI_ARGS_plan = `${env.TF_CLI_ARGS_plan ?? ""} -var ${quoted}`.trim();
        }
        else
            env[`TF_VAR_${name}`] = value;
    }
    const files = paths.filter((path) => path !== undefined);
    return { var_files: files.filter((path, at) => files.lastIndexOf(path) === at), env };
}
function carryEnvironment({ env }, { remarks, obstacles }) {
    const carried = {};
    for (const [name, value] of Object.entries(env).filter(([key]) => !NEEDLESS_VARIABLES.test(key))) {
        const what = `env ${name}=${shown(value)}`;
        if (OF_THE_SERVER.test(name))
            remarks.push({ what, advice: "Each job has its own." });
        else if (isKnown(value))
            carried[name] = value;
        else if (CHOOSES_STATE.test(name))
            obstacles.push(`only the server knows ${name}=${shown(value)}`);
        else
            remarks.push({ what, advice: "Set it as a repository variable or in TFPR_ENV." });
    }
    return carried;
}
/** A unit's own directory selects it anyway. Watching that would make one stage's var file select them all. */
function watched(written, dir, { inventory }, { remarks }) {
    const pattern = (0,posix_.normalize)(written.trim().replace(/^\/+/, "")).replace(/(?<=.)\/$/, "");
    const target = (0,posix_.join)(dir, pattern);
    if (pattern.startsWith("!") || target.startsWith("../")) {
        const advice = pattern.startsWith("!") ? "Whatever a unit reads selects it." : "It leaves the repository.";
        remarks.push({ what: `when_modified: ${written}`, advice });
        return [];
    }
    const base = `/${picomatch_default().scan(target).base}`;
    const own = (0,posix_.normalize)(`/${dir}`).replace(/(?<=.)\/$/, "");
    const isAnothers = (dir === "." && footprint/* WORKFLOW_ENTRIES */.J5.has(target.replace(/\/.*/s, ""))) ||
        [...inventory.units.values()].some(({ ref }) => ref.dir !== dir && (0,repository_paths/* isAtOrBelow */.a5)(`/${ref.dir}`, own) && (0,repository_paths/* isAtOrBelow */.a5)(base, `/${ref.dir}`));
    return (0,repository_paths/* isAtOrBelow */.a5)(base, own) && !isAnothers ? [] : [pattern];
}

;// CONCATENATED MODULE: ./packages/core/src/adoption/draft/atlantis/terragrunt-project.ts


/** A Terragrunt unit has no entry, so whatever Atlantis gave it from outside must move into its own files. */
function carryTerragrunt(project, reading, unit, found) {
    const remarks = [];
    const obstacles = [...reading.obstacles];
    if (project.name !== undefined && project.name !== project.dir) {
        remarks.push({ what: "name", advice: "A Terragrunt unit is labelled by its directory." });
    }
    if (project.autoplan.when_modified.length > 0) {
        const advice = "A Terragrunt unit is selected by what it reads. Name any other file with mark_as_read().";
        remarks.push({ what: "when_modified", advice });
    }
    // terragrunt-atlantis-config names a workspace after each directory, only so that Atlantis can plan in parallel.
    const isGenerated = project.workspace === project.dir.replace(/[^\w-]+/g, "_");
    const isSeen = reading.planner === "terragrunt";
    const assumed = isSeen || isGenerated ? "default" : project.workspace;
    const workspace = reading.env.TF_WORKSPACE || (isSeen && reading.workspace) || assumed;
    if (workspace !== "default")
        obstacles.push(`it ran in the workspace ${shown(workspace)}`);
    else if (project.workspace !== "default") {
        remarks.push({ what: "workspace", advice: "No step that is written here selects it, so the default one is used." });
    }
    obstacles.push(...reading.backendConfig.map((value) => `init got -backend-config ${shown(value)}`), ...reading.variables.map(({ flag, value }) => `plan got ${flag} ${shown(value)}`));
    for (const [name, value] of Object.entries(reading.env).filter(([key]) => !NEEDLESS_VARIABLES.test(key))) {
        if (name.startsWith("TF_CLI_ARGS") ? /backend-config|-var/.test(value) : mentions(unit, `"${name}"`, found)) {
            obstacles.push(`it reads ${name}, which its workflow sets to ${shown(value)}`);
        }
        else {
            remarks.push({ what: `env ${name}=${shown(value)}`, advice: "Set it in env_vars, or as a repository variable." });
        }
    }
    return { entry: { dir: project.dir }, remarks, obstacles };
}
function mentions({ configPath, reads }, text, { inventory: { tree } }) {
    const paths = [configPath ?? "", ...reads.flatMap(({ files }) => [...files])].filter((path) => path.endsWith(".hcl"));
    return paths.some((path) => new TextDecoder().decode(tree.read(path)).includes(text));
}

// EXTERNAL MODULE: ./packages/core/src/terraform/version-constraint.ts
var version_constraint = __webpack_require__(86999);
// EXTERNAL MODULE: ./packages/core/src/tools/pins.ts
var pins = __webpack_require__(93162);
// EXTERNAL MODULE: ./packages/core/src/tools/versions.ts
var tools_versions = __webpack_require__(21963);
;// CONCATENATED MODULE: ./packages/core/src/adoption/draft/atlantis/tools.ts




const PIN_FILES = { terraform: ".terraform-version", tofu: ".opentofu-version" };
/** Terraform, unless something says OpenTofu. With no version of its own, Atlantis goes by `required_version`. */
function toolOf(project, reading, required, tree) {
    const pins = nearestPins(tree, project.dir);
    const program = reading.env.TG_TF_PATH ?? reading.env.TERRAGRUNT_TFPATH ?? reading.planner ?? "";
    const isPinnedToTofu = pins.length > 0 && pins.every(({ tool }) => tool === "tofu");
    const byPin = isPinnedToTofu && project.terraform_version === undefined ? "tofu" : "terraform";
    const named = project.terraform_distribution ?? /tofu|terraform/.exec(program)?.[0] ?? byPin;
    const name = named.includes("tofu") ? "tofu" : "terraform";
    if (project.terraform_version !== undefined)
        return { name, version: inFull(project.terraform_version) };
    if (pins.some(({ tool }) => tool === name) || required.every((it) => allows(it, tools_versions/* DEFAULT_VERSIONS */.iX[name]))) {
        return { name, version: undefined };
    }
    const candidates = required.flatMap((it) => it.match(/\d+(\.\d+)*/g) ?? []).map(inFull);
    return { name, version: candidates.findLast((version) => required.every((it) => allows(it, version))) };
}
function spellTool({ name, version }) {
    return `${name === "tofu" ? "opentofu" : name}${version === undefined ? "" : `@${version}`}`;
}
/** With no pin, jobs run OpenTofu. The root gets the commonest tool, and a Terragrunt unit that differs its own. */
function pinsFor(users, tree) {
    const pinFiles = {};
    const remarks = [];
    const tools = users.map(({ tool }) => tool);
    const name = commonest(tools.map((tool) => tool.name)) ?? "terraform";
    // A project with no version would otherwise take on another's, which may be older than its state.
    const versions = tools.filter((tool) => tool.name === name).map(({ version }) => version);
    const version = (versions.includes(undefined) ? undefined : commonest(versions)) ?? tools_versions/* DEFAULT_VERSIONS */.iX[name];
    const atRoot = nearestPins(tree, ".").length > 0 ? [] : [{ tool: name, text: version, source: PIN_FILES[name] }];
    for (const { source, text } of atRoot)
        pinFiles[source] = `${text}\n`;
    for (const { label, dir, isPlain, tool } of users) {
        const existing = nearestPins(tree, dir);
        if (tool.version === undefined && !existing.some((pin) => pin.tool === tool.name)) {
            const advice = `They get ${tools_versions/* TOOL_TITLES */.Ho[tool.name]} ${tools_versions/* DEFAULT_VERSIONS */.iX[tool.name]}. Pin the server's version if it differs.`;
            remarks.push({ label, what: "The server's default version", advice });
        }
        const pins = existing.length > 0 ? existing : atRoot;
        const pin = pins.find((it) => it.tool === "tofu") ?? pins[0];
        const agrees = pin?.tool === tool.name && (tool.version === undefined || inFull(pin.text) === tool.version);
        if (isPlain || agrees)
            continue;
        if (pin && (0,posix_.dirname)(pin.source) === dir) {
            remarks.push({ label, what: spellTool(tool), advice: `${pin.source} pins another, and is kept.` });
        }
        else
            pinFiles[`${dir}/${PIN_FILES[tool.name]}`] = `${tool.version ?? tools_versions/* DEFAULT_VERSIONS */.iX[tool.name]}\n`;
    }
    return { pinFiles, remarks };
}
function nearestPins(tree, dir) {
    return (0,pins/* binaryPins */.Ir)((0,pins/* pinsAbove */.qT)(tree, dir));
}
/** Atlantis reads `v1.9` as 1.9.0. */
function inFull(version) {
    const bare = version.trim().replace(/^v/, "");
    return /^\d+(\.\d+)?$/.test(bare) ? inFull(`${bare}.0`) : bare;
}
function allows(constraint, version) {
    try {
        return (0,version_constraint/* meetsConstraint */.k)(version, constraint);
    }
    catch {
        return false;
    }
}
function commonest(items) {
    const times = (item) => items.filter((other) => other === item).length;
    return [...new Set(items)].sort((a, b) => times(b) - times(a))[0];
}

;// CONCATENATED MODULE: ./packages/core/src/adoption/draft/atlantis/unlisted.ts



const NOT_PLANNED = "Atlantis did not plan it";
/**
 * The units that the search finds and the file does not list. Leaving one out would let a change to a module that it
 * shares merge unplanned, so it is a unit wherever its state is sure and the file does not rule it out.
 */
function unlistedUnits(config, listed, found) {
    const { mode, ignore_paths } = config.autodiscover;
    const isIgnored = (0,repository_paths/* subtreeMatcher */.l0)(ignore_paths);
    const discovers = mode === "enabled" || (mode === "auto" && config.projects.length === 0);
    const unlisted = { projects: [], held: [], remarks: [] };
    const directories = new Set(listed.map(({ dir }) => dir));
    for (const { unit } of found.impact.units.filter((it) => !directories.has(it.unit.dir))) {
        const { dir, label, kind } = unit;
        const wasPlanned = discovers && !isIgnored(dir);
        if (!wasPlanned && kind === "plain" && (mode === "disabled" || isIgnored(dir) || !standsAlone(unit, found))) {
            unlisted.held.push({ entry: { dir }, heldBecause: NOT_PLANNED });
            continue;
        }
        const defaults = { workspace: "default", depends_on: [], execution_order_group: 0 };
        unlisted.projects.push({ dir, autoplan: { when_modified: [] }, ...defaults });
        const undo = kind === "plain" ? "move its directory from projects to gate_ignore" : "list it under terragrunt.exclude";
        if (!wasPlanned)
            unlisted.remarks.push({ label, what: NOT_PLANNED, advice: `It is a unit here. If it must not run, ${undo}.` });
    }
    return unlisted;
}
function standsAlone({ dir }, found) {
    const root = rootFacts(found.inventory.tree, dir);
    return root.address([]) !== undefined && !root.readsWorkspace && (0,stage_files/* stageFilesOf */.D1)(root, found).length === 0;
}

// EXTERNAL MODULE: ./node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(30629);
// EXTERNAL MODULE: ./packages/core/src/terraform/arguments.ts
var terraform_arguments = __webpack_require__(97691);
;// CONCATENATED MODULE: ./packages/core/src/adoption/draft/atlantis/workflow.ts




const DEFAULT_STEPS = { plan: ["init", "plan"], apply: ["apply"] };
const TOOL = /^(terraform|tofu|terragrunt)(?![a-z-])/;
const TOOL_COMMANDS = ["init", "plan", "apply", "show", "workspace"];
/** Every run does the like by itself. */
const BUILT_IN_FLAGS = /^-(input|no-color|out|auto-approve|detailed-exitcode|reconfigure|-?(terragrunt-)?non-interactive)$/;
const MOVES_STATE = /^-(chdir|state|state-out|backend|from-module|-?(terragrunt-)?(working-dir|config))$/;
const BRANCHES = /^(if|case|for|while|until)$/;
const KEYWORDS = /^(if|then|elif|else|fi|do|done|esac|time|exec|!|[{}])$/;
const DOES_NOTHING = /^(set -\w+( pipefail)?|rm -(rf|fr|r) (\.\/)?\.terraform\/?|true|exit 0|\[\[? .*)$/;
const ONLY_LOOKS = /^(echo|printf|ls|cat|pwd|env|grep|test|tflint|tfsec|checkov|trivy|conftest|infracost)$/;
const TOUCHES_STATE = /backend|override|\bworkspace (select|new)|\.(tf|tofu)(\.json)?(?![\w.])|\.terraform\/environment/;
const extraArguments = schemas/* object */.Ikc({ extra_args: schemas/* array */.YOg(schemas/* string */.YjP()).default([]) }).prefault({});
const runStep = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* object */.Ikc({ command: schemas/* string */.YjP() }).transform(({ command }) => command)]);
const envStep = schemas/* object */.Ikc({ name: schemas/* string */.YjP(), value: schemas/* string */.YjP().default(""), command: schemas/* string */.YjP().optional() });
/** Follows the steps of one stage for one project, and runs none of them. */
function readStage(workflow, stage, project) {
    const lists = { backendConfig: [], variables: [], remarks: [], obstacles: [], doubts: [] };
    const walk = { ...lists, env: {}, workspace: undefined, planner: undefined, project, stage };
    for (const step of workflow[stage]?.steps ?? DEFAULT_STEPS[stage]) {
        const parts = typeof step === "string" ? [[step, undefined]] : Object.entries(step);
        for (const [name, body] of parts)
            readStep(name, body, walk);
    }
    return walk;
}
/** Only `run` and `env` steps get the project's name and directory: `extra_args` do not. */
function variablesOf({ project, env }, inScript) {
    const names = inScript && { PROJECT_NAME: project.name ?? "", REPO_REL_DIR: project.dir };
    return { WORKSPACE: project.workspace, DIR: unknown("$DIR"), ...names, ...env };
}
function readStep(name, body, walk) {
    const builtIn = TOOL_COMMANDS.includes(name) ? extraArguments.safeParse(body).data : undefined;
    const script = name === "run" ? runStep.safeParse(body).data : undefined;
    const variable = name === "env" ? envStep.safeParse(body).data : undefined;
    if (builtIn) {
        const words = builtIn.extra_args.flatMap(wordsOfArgument);
        readArguments([name, ...words.map((word) => expand(word, variablesOf(walk, false)))], walk);
        if (name === "plan")
            Object.assign(walk, { planner: "atlantis", workspace: walk.project.workspace });
    }
    else if (script !== undefined) {
        readScript(script, walk);
    }
    else if (variable) {
        const { command, value } = variable;
        walk.env[variable.name] =
            command === undefined || value !== "" ? value : outputOf(command, variablesOf(walk, true));
    }
    else {
        const what = `the step ${name}${body === undefined ? "" : `: ${typeof body === "string" ? body : JSON.stringify(body)}`}`;
        walk.remarks.push({ what, advice: name === "multienv" ? "Put what it sets in TFPR_ENV, or under env." : "" });
        if (!walk.planner)
            walk.doubts.push(what);
    }
}
/** People write `-var 'a=b'` as one argument, for a shell to split. A flag's value with spaces is one word. */
function wordsOfArgument(argument) {
    const words = commandsIn(argument).flatMap((command) => command.words);
    return words.length > 1 && !argument.startsWith("-") ? [`"${argument.replaceAll('"', '\\"')}"`] : words;
}
function readScript(script, walk) {
    const chosen = () => JSON.stringify([walk.backendConfig, walk.variables, walk.workspace]);
    const before = chosen();
    const commands = commandsIn(script);
    const shell = { assigned: {}, exported: {} };
    const others = commands.filter((command) => !readCommand(command, shell, walk));
    if (commands.some(({ words }) => BRANCHES.test(words[0] ?? "")) && chosen() !== before) {
        walk.obstacles.push("a condition in a run step chooses its files or its workspace");
    }
    if (others.length === 0)
        return;
    const rest = others.length === commands.length ? script : others.map(({ words }) => words.join(" ")).join("\n");
    const key = walk.stage === "apply" ? "apply" : walk.planner ? "post_plan" : "pre_plan";
    walk.remarks.push({
        what: `run: ${rest.trim().replace(/\s*\n\s*/g, "; ")}`,
        advice: `If you still need it, add it to steps.${key}, which runs ${key === "apply" ? "before each apply" : "for every unit"}.`,
    });
}
/** Whether all that the command does is carried over. */
function readCommand({ words: written, writes }, shell, walk) {
    const start = written.findIndex((word) => !KEYWORDS.test(word) && !/^(export$|\w+=)/.test(word));
    const prefix = start < 0 ? written : written.slice(0, start);
    const fill = (word) => expand(word, { ...variablesOf(walk, true), ...shell.assigned });
    const words = written.slice(prefix.length).map(fill);
    const program = (0,posix_.basename)(words[0] ?? "");
    const tool = TOOL.exec(program)?.[1];
    for (const [, name = "", value = ""] of prefix.flatMap((word) => [...word.matchAll(/^(\w+)=(.*)$/gs)])) {
        const filled = fill(value);
        if (start < 0)
            shell.assigned[name] = filled;
        if (tool || prefix.includes("export"))
            shell.exported[name] = filled;
    }
    const text = shown([...words, ...writes].join(" "));
    if (words.length === 0 || DOES_NOTHING.test(text))
        return true;
    const at = tool ? words.findIndex((word) => TOOL_COMMANDS.includes(word)) : -1;
    if (at < 0) {
        const isHarmless = writes.length === 0 && (ONLY_LOOKS.test(program) || / (fmt|validate|-*version)\b/.test(text));
        if (program === "cd")
            shell.changedDirectory = text;
        else if (!isHarmless && !walk.planner)
            (TOUCHES_STATE.test(text) ? walk.obstacles : walk.doubts).push(`it runs ${text}`);
        return false;
    }
    Object.assign(walk.env, shell.exported);
    if (shell.changedDirectory)
        walk.obstacles.push(`it runs ${shell.changedDirectory}`);
    const command = words[at] ?? "";
    if (command === "plan" && walk.planner !== "terragrunt")
        walk.planner = tool;
    const global = words.slice(1, at).filter((word) => /^-+\w/.test(word));
    if (command !== "show")
        readArguments([...words.slice(at), ...global], walk);
    return true;
}
function readArguments(args, walk) {
    const { words, flags, operands } = (0,terraform_arguments/* parseCommand */.RM)(args);
    const [command, subcommand = ""] = words;
    if (command === "workspace") {
        if (["select", "new"].includes(subcommand))
            walk.workspace = operands[0];
        return;
    }
    const backendConfig = [];
    for (const flag of flags) {
        const [, name = "", written = ""] = /^([^=]*)=?(.*)$/s.exec(flag.join("=")) ?? [];
        const value = written.replace(`${unknown("$DIR")}/`, (own, offset) => (offset === 0 ? "" : own));
        if (name === "-backend-config")
            backendConfig.push(value);
        else if (name === "-var" || name === "-var-file")
            walk.variables.push({ flag: name, value });
        else if (name === "-destroy" || (MOVES_STATE.test(name) && value !== "true"))
            walk.obstacles.push(`${command} gets ${shown(flag.join(" "))}`);
        else if (!BUILT_IN_FLAGS.test(name)) {
            const advice = "If you still need it, and it narrows no plan, set TF_CLI_ARGS_init or TF_CLI_ARGS_plan under env.";
            walk.remarks.push({ what: `${command} ${shown(flag.join(" "))}`, advice });
        }
    }
    if (command === "init")
        walk.backendConfig = backendConfig;
    for (const operand of operands.filter((it) => !/\$\{?(PLANFILE|COMMENT_ARGS)/.test(it))) {
        walk.remarks.push({ what: `${command} ${shown(operand)}`, advice: "" });
        if (!isKnown(operand))
            walk.obstacles.push(`${command} gets ${shown(operand)}, which only the server knows`);
    }
}

;// CONCATENATED MODULE: ./packages/core/src/adoption/draft/atlantis/convert.ts
















/** Whatever is not carried over becomes a remark, and a project whose state is not sure is held back. */
function draftFromAtlantis(config, found) {
    const listed = config.projects.flatMap((project) => inEachDirectory(project, found));
    const unlisted = unlistedUnits(config, listed, found);
    const projects = [...listed, ...unlisted.projects];
    const labels = labelsOf(projects, found);
    const results = projects.map((project, at) => convert(project, labels[at] ?? project.dir, config, found));
    const converted = results.filter((result) => "entry" in result);
    holdSharedStates(converted);
    const excluded = new Map(converted.filter((it) => !it.isPlain && it.obstacles.length > 0).map((it) => [it.dir, because(it.obstacles)]));
    const units = converted.filter((it) => (it.isPlain ? it.obstacles.length === 0 : !excluded.has(it.dir)));
    // The file says nothing of the order or the version of the others.
    const described = units.filter(({ project }) => listed.includes(project));
    const order = orderOf(described, found.inventory);
    const pins = pinsFor(described.length > 0 ? described : units, found.inventory.tree);
    const drafted = converted
        .filter(({ isPlain }) => isPlain)
        .map(({ entry, label, project, obstacles }) => {
        const depends_on = obstacles.length > 0 ? project.depends_on : (order.dependsOn.get(label) ?? []);
        return { entry: { ...entry, depends_on }, heldBecause: because(obstacles) || undefined };
    });
    return {
        projects: [...drafted, ...unlisted.held],
        excluded: [...excluded].map(([dir, reason]) => ({ dir, because: reason })),
        pinFiles: pins.pinFiles,
        remarks: [
            ...fileRemarks(config),
            ...results.flatMap((it) => ("entry" in it ? it.remarks.map((remark) => ({ ...remark, label: it.label })) : it)),
            ...unlisted.remarks,
            ...order.remarks,
            ...pins.remarks,
        ],
    };
}
const because = (obstacles) => [...new Set(obstacles)].join("; ");
/** A glob is spelled out, since each directory may have its own var file, workspace or kind. */
function inEachDirectory(project, { files }) {
    const dir = (0,posix_.normalize)(`./${project.dir}`).replace(/\/$/, "");
    if (!/[*?[]/.test(dir))
        return [{ ...project, dir }];
    const roots = files.filter((path) => (0,module_files/* isCodeFile */.KJ)(path) || path.endsWith("terragrunt.hcl")).map(posix_.dirname);
    const isMatch = picomatch_default()(dir, { dot: true });
    const matches = [...new Set(roots)].filter((root) => isMatch(root));
    return (matches.length > 0 ? matches : [dir]).map((match) => ({ ...project, dir: match }));
}
function labelsOf(projects, { impact }) {
    const terragrunt = new Set(impact.units.flatMap(({ unit }) => (unit.kind === "terragrunt" ? unit.label : [])));
    const taken = new Set(terragrunt);
    return projects.map(({ name, dir, workspace }) => {
        if (terragrunt.has(dir))
            return dir;
        const isAlone = workspace === "default" || projects.filter((other) => other.dir === dir).length === 1;
        const wanted = name ?? (isAlone ? dir : dir === "." ? workspace : `${dir}:${workspace}`);
        let label = wanted;
        for (let number = 2; taken.has(label); number++)
            label = `${wanted}-${number}`;
        taken.add(label);
        return label;
    });
}
function convert(project, label, config, found) {
    const { dir } = project;
    const { tree, units } = found.inventory;
    const root = rootFacts(tree, dir);
    const isPlain = (0,config_files/* configFileIn */.kU)(tree, (0,repository_paths/* absolute */.ys)(tree, dir)) === undefined;
    const unit = isPlain ? undefined : units.get(dir);
    if (isPlain ? !root.hasCode : !unit) {
        const advice = isPlain ? "It holds no Terraform code." : "Its terragrunt.hcl is only included by other units.";
        return { label, what: `dir: ${dir}`, advice };
    }
    const reading = readWorkflow(project, config);
    const { entry, remarks, obstacles } = unit
        ? carryTerragrunt(project, reading, unit, found)
        : carryPlain(project, reading, root, found);
    const tool = toolOf(project, reading, root.requiredVersions, tree);
    const full = { ...entry, label: label === dir ? undefined : label, tool: spellTool(tool) };
    const [fault] = projects_schema/* projectsSchema */.Ml.safeParse({ projects: [full] }).error?.issues ?? [];
    if (fault)
        obstacles.push(`its ${fault.path.slice(2).join(".") || "entry"} ${fault.message}`);
    if (isPlain && project.name !== undefined && project.name !== label) {
        remarks.push({ what: `name: ${project.name}`, advice: "Another unit has that label." });
    }
    const { backend_config = [], workspace, env = {} } = entry;
    const fromEnvironment = Object.entries(env).filter(([name]) => !/^TF_(VAR_|CLI_ARGS_plan)/.test(name));
    return {
        project,
        label,
        dir,
        isPlain,
        tool,
        entry: full,
        obstacles,
        remarks: [
            ...otherKeys(project, file/* READ_KEYS */.CV.project),
            ...otherKeys(project.autoplan, file/* READ_KEYS */.CV.autoplan, "autoplan."),
            ...reading.remarks,
            ...remarks,
        ],
        state: !isPlain
            ? dir
            : JSON.stringify([root.address(backend_config, workspace) ?? [dir, backend_config, workspace], fromEnvironment]),
        isInDoubt: reading.doubts.length > 0,
    };
}
/** The plan stage decides, because its saved plan is what Atlantis applied. */
function readWorkflow(project, { workflows }) {
    const { workflow: name } = project;
    const workflow = name !== undefined && Object.hasOwn(workflows, name) ? workflows[name] : undefined;
    const plan = readStage(workflow ?? {}, "plan", project);
    if (name !== undefined && name !== "default" && !workflow) {
        const advice = 'The server defines it. Copy it under "workflows", delete projects.yml, and run tfpr setup again.';
        plan.remarks.push({ what: `workflow: ${name}`, advice });
        plan.doubts.push(`the server defines its workflow ${name}`);
    }
    else if (name === undefined && workflows.default) {
        plan.doubts.push("it does not name the workflow default, so the server's own was used");
    }
    const apply = readStage(workflow ?? {}, "apply", project);
    const givenIn = ({ backendConfig, variables, env, workspace }) => [
        ...backendConfig.map((value) => `-backend-config ${value}`),
        ...variables.map(({ flag, value }) => `${flag} ${value}`),
        ...Object.entries(env).map(([key, value]) => `env ${key}=${value}`),
        ...(workspace === undefined ? [] : [`workspace ${workspace}`]),
    ];
    const extra = givenIn(apply).filter((given) => !givenIn(plan).includes(given));
    const advice = "An apply has the settings of its plan. Credentials go in the environment apply.";
    plan.remarks.push(...apply.remarks, ...extra.map((given) => ({ what: `${shown(given)} at apply`, advice })));
    return plan;
}
/** Projects on one state were told apart by something that is not in the file, or are one project twice. */
function holdSharedStates(converted) {
    const sound = converted.filter(({ obstacles }) => obstacles.length === 0);
    for (const project of sound) {
        const same = sound.filter(({ state }) => state === project.state);
        const other = same.find((it) => it !== project);
        // A Terragrunt directory is one unit however often it is listed.
        const isKept = project.isPlain ? project === same.find((it) => !it.isInDoubt) : !project.isInDoubt;
        if (!other || isKept)
            continue;
        project.obstacles.push(`it would share its state with ${other.project.name ?? other.label}`);
    }
}
function fileRemarks(config) {
    const used = new Set(config.projects.map(({ workflow }) => workflow));
    return [
        ...otherKeys(config, file/* READ_KEYS */.CV.file),
        ...Object.entries(config.workflows).flatMap(([name, workflow]) => used.has(name)
            ? otherKeys(workflow, file/* READ_KEYS */.CV.workflow)
            : { what: `workflows.${name}`, advice: "No project names it." }),
    ];
}

;// CONCATENATED MODULE: ./packages/core/src/adoption/draft/stages.ts




const STAGE_WORD = /(^|[_-])(dev(el(op(ment)?)?)?|test(ing)?|qa|uat|int(egration)?|stag(e|ing)|stg|(pre|non)?prod(uction)?|prd|live|sandbox|sbx|demo|perf|acc(eptance)?)\d*($|[_-])/i;
const STAGES_FOLDER = /(^|\/)(env(ironment)?s?|stages|workspaces)\//;
/** These name their workspaces themselves, or have none. */
const NO_FREE_WORKSPACES = new Set(["cloud", "remote", "http"]);
/** The plain roots that the search found, with one project for each stage that has a var file or a backend file. */
function draftFromFiles(found) {
    const dirs = found.impact.units.flatMap(({ unit }) => (unit.kind === "plain" ? unit.dir : [])).sort();
    const drafts = dirs.map((dir) => draftRoot(rootFacts(found.inventory.tree, dir), found));
    return {
        projects: drafts.flatMap(({ projects }) => projects),
        remarks: drafts.flatMap(({ remarks }) => remarks),
        excluded: [],
        pinFiles: {},
    };
}
function draftRoot(root, found) {
    const files = (0,stage_files/* stageFilesOf */.D1)(root, found);
    const stages = byStage(files);
    const common = files.filter(({ folder, name }) => folder === "" && name === "");
    const shared = {
        // A block that locates a state by itself may be all that is used, whatever lies beside it.
        backend_config: root.address([]) === undefined ? pathsOf(common, "backend") : [],
        var_files: pathsOf(common, "variables"),
    };
    const hasBackendFiles = [...stages.values()].some((own) => pathsOf(own, "backend").length > 0);
    const isStaged = hasBackendFiles || (stages.size > 1 && !NO_FREE_WORKSPACES.has(root.backend ?? ""));
    const { projects, remarks } = isStaged ? draftStages(root, stages, shared) : draftWhole(root, files, shared);
    const listed = projects.flatMap(({ entry, offered }) => [entry.backend_config, entry.var_files, offered].flat());
    const unlisted = files
        .filter(({ path }) => !listed.includes(path))
        .map(({ path }) => ({ what: `${path} is in no entry`, advice: "Add it to those that need it." }));
    return { projects, remarks: [...remarks, ...unlisted].map((remark) => ({ ...remark, label: root.dir })) };
}
/** Of its var files, only one that is kept elsewhere under the root's own name is surely meant for it. */
function draftWhole({ dir }, files, shared) {
    const var_files = shared.var_files.filter((path) => path.startsWith("../") && path.includes((0,posix_.basename)(dir)));
    const entry = { dir, var_files, backend_config: shared.backend_config.length === 1 ? shared.backend_config : [] };
    const offered = pathsOf(files, "variables").filter((path) => !var_files.includes(path));
    return { projects: [{ entry, offered }], remarks: var_files.length > 0 ? [FILES_ARE_GUESSED] : [] };
}
function draftStages(root, stages, shared) {
    const { dir } = root;
    const backends = [...stages.values()].map((own) => pathsOf(own, "backend"));
    const hasBackendFiles = backends.some((own) => own.length > 0);
    const addresses = backends.map((own) => own.length > 0 && root.address([...shared.backend_config, ...own]));
    const projects = [...stages].map(([stage, own], at) => {
        const sharesState = addresses.some((address, other) => address && other !== at && address === addresses[at]);
        const entry = {
            dir,
            label: dir === "." ? stage : `${dir}:${stage}`,
            workspace: !hasBackendFiles || (sharesState && root.readsWorkspace) ? stage : undefined,
            backend_config: [...shared.backend_config, ...pathsOf(own, "backend")],
            var_files: [...shared.var_files, ...pathsOf(own, "variables")],
        };
        if (entry.workspace !== undefined)
            return { entry };
        if (sharesState)
            return { entry, heldBecause: "its backend file names the same state as another stage's" };
        return { entry, heldBecause: backends[at]?.length ? undefined : "it has no backend file, as other stages do" };
    });
    const hasWorkspaces = projects.some(({ entry }) => entry.workspace !== undefined);
    return { projects, remarks: [hasWorkspaces ? WORKSPACES_ARE_GUESSED : FILES_ARE_GUESSED] };
}
const WORKSPACES_ARE_GUESSED = {
    what: "Each stage is taken to be the workspace of its name",
    advice: 'Compare with "terraform workspace list". If the stages differ by backend key, use backend_config instead.',
};
const FILES_ARE_GUESSED = {
    what: "Var files and backend files were matched by their names",
    advice: "Check that each is in use, in the default workspace.",
};
const pathsOf = (files, kind) => files.filter((file) => file.kind === kind).map(({ path }) => path);
/** Files that set the same variable are alternatives, and so for different stages. Others add to each other. */
function byStage(files) {
    const fullName = ({ folder, name }) => [folder, name].filter(Boolean).join("-");
    const named = files.filter((file) => fullName(file) !== "");
    const withBackend = new Set(named.filter(({ kind }) => kind === "backend").map(fullName));
    const hasRival = (file, among) => among.some((other) => other !== file && other.kind === file.kind && other.names.some((it) => file.names.includes(it)));
    const stages = new Map();
    for (const file of named.toSorted((a, b) => Number(a.name !== "") - Number(b.name !== ""))) {
        const beside = named.filter(({ folder, name }) => folder === file.folder && name !== "");
        const standsAlone = withBackend.has(fullName(file)) || STAGE_WORD.test(file.name) || hasRival(file, beside);
        const stage = file.folder === "" || standsAlone ? fullName(file) : file.folder;
        if (withBackend.has(stage) || STAGE_WORD.test(stage) || STAGES_FOLDER.test(file.path) || hasRival(file, named)) {
            (0,maps/* append */.B)(stages, stage, file);
        }
    }
    return new Map([...stages].sort(([a], [b]) => (a < b ? -1 : 1)));
}

;// CONCATENATED MODULE: ./packages/core/src/adoption/draft-projects.ts







/** HCL that belongs to other programs, and so cannot change a plan. */
const OTHER_PROGRAMS = /(^|\/)(\.tflint|docker-bake|atlas)\.hcl$|\.(pkr|pkrvars|nomad)\.hcl$/;
const KEYS = [
    "dir",
    "label",
    "workspace",
    "tool",
    "backend_config",
    "var_files",
    "env",
    "watch",
    "depends_on",
];
/** Stricter than the defaults, which stay as they are for the repositories that rely on them. */
const APPLY_SECTION = [
    "apply:",
    "  fresh_approval: true # an approval counts only if it is newer than the plan",
    "  force: admin # who may pass the guard with /apply --force",
];
const REPORT_SECTION = ["report:", "  style: summary # one comment for each run; with units, one for each unit"];
/** A `projects.yml` from the repository's `atlantis.yaml`, or else from the units and the files that were found. */
function draftProjects(found) {
    const { tree, projects } = found.inventory;
    const source = (0,file/* atlantisFileIn */.IP)(tree);
    const draft = source ? draftFromAtlantis((0,file/* readAtlantisFile */.J1)(tree, source), found) : draftFromFiles(found);
    const units = found.impact.units.map(({ unit }) => unit);
    const others = found.impact.unattributed.filter((path) => OTHER_PROGRAMS.test(path));
    // Where the ending tells the program, a glob also covers the files that are yet to come.
    const ignored = [...new Set(others.map((path) => path.replace(/.*(\.(pkr|pkrvars|nomad)\.hcl)$/s, "**/*$1")))];
    const report = reportOf(draft, source ? `Not carried over from ${source}:` : `To check in ${projects.name}:`);
    const sections = [
        ["# What tf-pr-ops plans and applies. Every key is optional: see docs/configuration.md in tf-pr-ops."],
        terragruntSection(units, draft),
        projectsSection(draft),
        ignored.length > 0 ? ["gate_ignore:", ...ignored.map((path) => `  - ${inline(path)}`)] : [],
        APPLY_SECTION,
        REPORT_SECTION,
        report.map(asComment),
    ];
    const text = sections.flatMap((lines) => (lines.length > 0 ? `${lines.join("\n")}\n` : [])).join("\n");
    return { files: { [projects.name]: text, ...draft.pinFiles }, report };
}
/** On one line, and quoted wherever any version of YAML would misread it. */
function inline(value) {
    const document = new dist.Document(value, { version: "1.1", flow: true });
    (0,dist.visit)(document, {
        Scalar(_key, scalar) {
            if (/\n|^0o/.test(String(scalar.value)))
                scalar.type = "QUOTE_DOUBLE";
        },
    });
    const options = { lineWidth: 0, directives: false, flowCollectionPadding: false, doubleQuotedAsJSON: true };
    return document.toString(options).trimEnd();
}
const oneLine = (text) => text.replace(/\s*[\r\n]\s*/g, " ");
const asComment = (line) => `# ${oneLine(line)}`;
/** The root holds the plain roots too, because the search for them starts there. */
function terragruntSection(units, { excluded }) {
    if (units.every(({ kind }) => kind === "plain"))
        return [];
    const [top = ".", other] = new Set(units.map(({ dir }) => (dir.includes("/") ? dir.replace(/\/.*/s, "") : ".")));
    return [
        "terragrunt:",
        `  root: ${inline(other === undefined ? top : ".")}`,
        "  include_dependents: true",
        excluded.length > 0 ? "  exclude:" : "  exclude: []",
        // A directory would take the units below it along.
        ...excluded.map(({ dir, because }) => `    - ${inline((0,posix_.join)(dir, "terragrunt.hcl"))} ${asComment(because)}`),
    ];
}
function projectsSection({ projects }) {
    if (projects.length === 0)
        return [];
    const isEmpty = projects.every(({ heldBecause }) => heldBecause !== undefined);
    return [
        "# Plain roots. Only those that are listed are units, so add each new one here.",
        isEmpty ? "projects: []" : "projects:",
        ...projects.flatMap(linesOf),
    ];
}
function linesOf({ entry, heldBecause, offered = [] }) {
    const lines = KEYS.filter((key) => Object.keys(entry[key] ?? {}).length > 0).map((key) => `${key === "dir" ? "-" : " "} ${key}: ${inline(entry[key])}`);
    if (offered.length > 0)
        lines.push(`  # var_files: ${JSON.stringify(offered)}`);
    const written = heldBecause === undefined ? lines : [`Not a unit yet: ${heldBecause}.`, ...lines].map(asComment);
    return written.map((line) => `  ${line}`);
}
/** One item for each thing, however many projects have it. */
function reportOf({ projects, excluded, remarks }, heading) {
    const finish = "Its entry is a comment. Finish it, or cover its directory with gate_ignore.";
    const include = "Move that into its terragrunt.hcl, and take it out of terragrunt.exclude. Until then nothing plans it.";
    const all = [
        ...projects.flatMap(({ entry, heldBecause }) => heldBecause ? { what: `Not a unit yet: ${heldBecause}`, advice: finish, label: entry.label ?? entry.dir } : []),
        ...excluded.map(({ dir, because }) => ({ what: `Excluded: ${because}`, advice: include, label: dir })),
        ...remarks,
    ];
    const labels = new Map();
    for (const { what, advice, label } of all)
        (0,maps/* append */.B)(labels, `${oneLine(what)}\n${advice}`, label);
    const items = [...labels].flatMap(([key, named]) => {
        const [what, advice] = key.split("\n");
        const names = (0,plural/* someOf */.yU)([...new Set(named.filter((label) => label !== undefined))]);
        return [`  - ${what}${names && ` (${names})`}`, ...(advice ? [`    ${advice}`] : [])];
    });
    return items.length > 0 ? [heading, ...items] : [];
}

// EXTERNAL MODULE: ./packages/core/src/report/checks.ts + 19 modules
var checks = __webpack_require__(59306);
// EXTERNAL MODULE: ./packages/core/src/units/environments.ts
var units_environments = __webpack_require__(28848);
// EXTERNAL MODULE: ./packages/core/src/adoption/clouds.ts
var clouds = __webpack_require__(23063);
;// CONCATENATED MODULE: ./packages/core/src/adoption/next-steps.ts



/** What only a person can do after `tfpr setup`, in an order that never leaves an apply identity open. */
function nextSteps({ engine, found, fixes }) {
    const manual = `https://github.com/${engine.repository}/blob/${engine.ref}`;
    const { allLabels, settings } = found.impact;
    const { environments = [] } = settings;
    const needsStandard = environments.length === 0 || allLabels.some((label) => !(0,units_environments/* environmentOf */.p)(label, settings));
    const listed = (names) => [...new Set(names)].join(", ");
    const plans = listed(["plan", ...environments.map(({ plan }) => plan)]);
    const applies = listed([...(needsStandard ? ["apply"] : []), ...environments.map(({ apply }) => apply)]);
    const seen = (0,clouds/* cloudsOf */.mt)(found.inventory);
    const offer = `If production needs its own identity and approvers, list environments in ${found.inventory.projects.name} and run this again.\n` +
        `${manual}/docs/environments.md`;
    return [
        ...fixes,
        ...(environments.length === 0 ? [offer] : []),
        `In Settings > Environments, create ${plans}, and create ${applies} restricted to the default branch.\n` +
            "That restriction is what keeps unapproved code from an apply's identity.",
        [
            "Give plans and applies separate cloud identities. A bootstrap creates them, and prints the variables to set:",
            ...(seen.length > 0 ? seen : clouds/* ALL_CLOUDS */.Z5).map((cloud) => `${clouds/* CLOUDS */.JJ[cloud].title}: ${manual}/${clouds/* CLOUDS */.JJ[cloud].example}/README.md`),
            `Keys and other clouds: ${manual}/docs/tools-and-credentials.md`,
        ].join("\n"),
        "Commit these files and merge them: comment commands run from the default branch.\n" +
            `Locks need no set-up: they are kept in a git ref of this repository, or in the Azure bootstrap's table.\n${manual}/docs/ledger.md`,
        `In Settings > Rules, require an approving review, dismiss stale approvals, and require the check\n"${checks/* GATE_NAME */.m}".`,
        "Check it all: GH_TOKEN=$(gh auth token) tfpr doctor",
    ];
}

// EXTERNAL MODULE: ./packages/core/src/adoption/survey.ts
var survey = __webpack_require__(97015);
// EXTERNAL MODULE: ./packages/tfpr/src/adoption/examine.ts + 5 modules
var examine = __webpack_require__(57891);
// EXTERNAL MODULE: ./packages/tfpr/src/adoption/look-up-engine.ts
var look_up_engine = __webpack_require__(50);
// EXTERNAL MODULE: ./packages/tfpr/src/adoption/shipped-callers.ts
var shipped_callers = __webpack_require__(87826);
// EXTERNAL MODULE: ./packages/tfpr/src/adoption/working-tree.ts
var working_tree = __webpack_require__(3676);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/command.ts
var command = __webpack_require__(33835);
;// CONCATENATED MODULE: ./packages/tfpr/src/cli/commands/setup.ts














const setup_command = (0,command/* defineCommand */.N)({
    usage: "--engine OWNER/REPO@REF [--force]",
    examples: ["tfpr setup --engine acme/tf-pr-ops@v0.2.0", "tfpr setup --engine acme/tf-pr-ops@v0.3.0 --force"],
    flags: {
        engine: { type: "string", help: "The repository that holds tf-pr-ops, and its tag or commit" },
        force: { type: "boolean", help: "Replace callers that differ. projects.yml is never replaced" },
    },
    async run({ flags, cwd, env, print }) {
        const engine = (0,adoption_callers/* parseEngine */.s4)(flags.engine ?? "");
        if (!engine) {
            const fault = flags.engine === undefined ? "--engine is missing" : `"${flags.engine}" is not an engine`;
            throw new Error(`${fault}. Name your copy of tf-pr-ops as OWNER/REPO@REF, as in --engine acme/tf-pr-ops@v0.2.0.`);
        }
        const tree = await (0,working_tree/* withCatalogs */.n)((0,working_tree/* workingTree */.c)(cwd), env);
        const found = (0,survey/* survey */.F)(tree, env);
        const projectsFile = found.inventory.projects.name;
        // Before anything is written, since a broken atlantis.yaml stops it.
        const draft = tree.kind((0,external_node_path_.join)(tree.root, projectsFile)) ? undefined : draftProjects(found);
        print(`Found ${(0,check_units/* describeUnits */.LK)(found)} in ${tree.root}.\n`);
        const named = (0,look_up_engine/* lookUpEngine */.x)(engine, env);
        const commit = named.kind === "tag" ? named.commit : undefined;
        if (commit)
            print(`The tag ${engine.ref} is the commit ${commit}, which the callers name.\n`);
        for (const { name, text } of (0,shipped_callers/* shippedCallers */.w)().map((caller) => (0,adoption_callers/* withEngine */.f)(caller, engine, commit))) {
            const action = place((0,external_node_path_.join)(tree.root, adoption_callers/* WORKFLOWS_FOLDER */.o8, name), text, flags.force);
            const remark = action === "kept" ? " (it exists and differs; --force replaces it)" : "";
            print(`  ${action.padEnd(10)}${adoption_callers/* WORKFLOWS_FOLDER */.o8}/${name}${remark}`);
        }
        if (!draft)
            print(`  ${"kept".padEnd(10)}${projectsFile}`);
        for (const [path, text] of Object.entries(draft?.files ?? {})) {
            print(`  ${place((0,external_node_path_.join)(tree.root, path), text, false).padEnd(10)}${path}`);
        }
        if (draft && draft.report.length > 0)
            print(`\n${draft.report.join("\n")}`);
        const unread = !draft && (0,file/* atlantisFileIn */.IP)(tree);
        if (unread)
            print(`\n${unread} was not read. To have it converted, delete ${projectsFile} and run this again.`);
        const { configuration, callers, pins } = (0,examine/* examine */.s)({ ...(0,working_tree/* workingTree */.c)(cwd), catalogs: tree.catalogs }, env, (called) => (0,external_node_util_.isDeepStrictEqual)(called, engine) ? named : (0,look_up_engine/* lookUpEngine */.x)(called, env));
        const fixes = [...configuration, ...callers, ...pins].flatMap((it) => "fix" in it ? `${it.summary}\n${it.fix}` : []);
        print("\nWhat remains:");
        for (const [index, step] of nextSteps({ engine, found, fixes }).entries()) {
            print(`${String(index + 1).padStart(3)}. ${step.replaceAll("\n", "\n     ")}`);
        }
        return 0;
    },
});
/** Never writes through a symlink, which could lead anywhere. */
function place(path, text, replace) {
    try {
        const existing = (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false });
        if (existing?.isFile() && (0,external_node_fs_.readFileSync)(path, "utf8").replaceAll("\r\n", "\n") === text)
            return "unchanged";
        if (existing && !replace)
            return "kept";
        if (existing)
            (0,external_node_fs_.rmSync)(path);
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
        (0,external_node_fs_.writeFileSync)(path, text, { flag: "wx" });
        return existing ? "replaced" : "wrote";
    }
    catch (error) {
        const reason = error instanceof Error && "code" in error ? error.code : error;
        throw new Error(`Cannot write ${path} (${reason}). Check that its folder is writable and nothing is in its way.`);
    }
}


/***/ })

};
