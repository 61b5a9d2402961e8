export const id = 6759;
export const ids = [6759];
export const modules = {

/***/ 49825:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ strings),
/* harmony export */   p: () => (/* binding */ list)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30629);

function list(item) {
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(item).readonly();
}
const strings = list(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP());


/***/ }),

/***/ 44069:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JH: () => (/* binding */ GATES)
/* harmony export */ });
/* unused harmony exports stageSchema, gateNameSchema, environmentSchema, settingsSchema */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30629);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49825);


const stageSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["pre_plan", "post_plan", "apply"]);
const GATES = ["conftest", "checkov", "infracost"];
const gateNameSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(GATES);
const stepFields = { name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), timeoutSeconds: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), advisory: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY() };
const stepSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .discriminatedUnion */ .gMt("kind", [
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("shell"), ...stepFields, run: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("gate"), ...stepFields, gate: gateNameSchema }),
]);
const environmentSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** Globs for labels. */
    units: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .strings */ .P,
    /** The GitHub environment of its plan and drift jobs. */
    plan: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** That of its apply jobs. */
    apply: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    runner: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** Logins and `ORG/TEAM`s, without an `@`. */
    approvers: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .strings */ .P,
    /** The names of the environments that are applied first. */
    after: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .strings */ .P,
});
const settingsSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    engine: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["auto", "native", "terragrunt"]),
    steps: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(stageSchema, (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p)(stepSchema)),
    plan: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ maxJobs: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), scope: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["impacted", "changed"]).optional() }),
    apply: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        parallelism: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
        guard: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["values", "actions"]),
        force: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["write", "admin", "never"]),
        freshApproval: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
        /** Globs for the base branches whose pull requests may be applied, besides the default branch. */
        branches: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .strings */ .P,
    }),
    locks: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ mode: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["plan", "apply"]) }),
    report: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ style: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["units", "summary"]) }).optional(),
    drift: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ enabled: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), exclude: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .strings */ .P }),
    /** Variables that units get under these very spellings. */
    extraEnv: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .strings */ .P.optional(),
    /** Never the pull request's own. The first match counts. */
    environments: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p)(environmentSchema).optional(),
    /** The error that keeps them from being read. Then no unit's environment is known. */
    environmentsFault: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
});


/***/ }),

/***/ 6759:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Zi: () => (/* binding */ PROJECTS_FILE_NAMES),
/* harmony export */   sv: () => (/* binding */ parseProjectsFile),
/* harmony export */   xM: () => (/* binding */ readProjectsFile)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88009);
/* harmony import */ var _hcl_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66884);
/* harmony import */ var _hcl_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59290);
/* harmony import */ var _text_decode_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36686);
/* harmony import */ var _text_nearest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89496);
/* harmony import */ var _projects_schema_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74640);






const PROJECTS_FILE_NAMES = ["projects.yml", "projects.yaml"];
const MANUAL = "See docs/configuration.md in tf-pr-ops for the keys and their values.";
const KINDS = {
    object: "a mapping of keys",
    record: "a mapping of keys",
    array: "a list",
    string: "text",
};
/** The keys whose value is an amount. Any other number is a name, a version or an id. */
const AMOUNTS = new Set(["timeout", "max_jobs", "parallelism"]);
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
    const keys = new Set(sound.map(([key]) => key));
    const isMeant = (key) => syntax.length > 0 || faults.some(({ path }) => path.length === 0)
        ? new RegExp(`^[^#\\n]*\\b${key}\\W*:`, "m").test(file.text)
        : faults.some(({ path }) => (0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_4__/* .likelyName */ .m)(String(path[0]), [key]));
    return {
        name,
        values: _projects_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .projectsSchema */ .Ml.parse(Object.fromEntries(sound)),
        keys,
        lostKeys: new Set(_projects_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .projectsSchema */ .Ml.keyof().options.filter((key) => !keys.has(key) && isMeant(key))),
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
    keepNumbersAsWritten(document);
    return document.toJS({ reviver: (_key, value) => value ?? undefined }) ?? {};
}
/** As numbers, the version 1.10 and the account 012345678901 would each lose a zero. */
function keepNumbersAsWritten(document) {
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__.visit)(document, {
        Scalar(_key, node, ancestors) {
            const parent = ancestors.at(-1);
            const isAmount = (0,yaml__WEBPACK_IMPORTED_MODULE_0__.isPair)(parent) && (0,yaml__WEBPACK_IMPORTED_MODULE_0__.isScalar)(parent.key) && AMOUNTS.has(parent.key.value);
            if (typeof node.value === "number" && !isAmount && node.source !== String(node.value))
                node.value = node.source;
        },
    });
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
    const fix = (issue.code === "custom" && issue.params?.fix) || MANUAL;
    return [{ path, summary: `${spell(path)} ${complaint(issue)}`, fix }];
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

/***/ 74640:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  pz: () => (/* binding */ fillIn),
  Wy: () => (/* binding */ labelOf),
  u9: () => (/* binding */ projectsJsonSchema),
  Ml: () => (/* binding */ projectsSchema)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(30629);
// EXTERNAL MODULE: ./node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/core/json-schema-processors.js
var json_schema_processors = __webpack_require__(33598);
// EXTERNAL MODULE: ./packages/core/src/stored/settings.ts
var settings = __webpack_require__(44069);
// EXTERNAL MODULE: ./packages/core/src/graph/dag.ts
var dag = __webpack_require__(29863);
// EXTERNAL MODULE: ./packages/core/src/text/nearest.ts
var nearest = __webpack_require__(89496);
;// CONCATENATED MODULE: ./packages/core/src/units/environment-faults.ts


/** What is wrong between the entries of `environments`, each of which is sound by itself. */
function environmentFaults(environments) {
    const names = environments.map(({ name }) => name);
    const faults = [];
    for (const [index, { name, after }] of environments.entries()) {
        // GitHub ignores case, so these two would get the same GitHub environments.
        if (names.slice(0, index).some((earlier) => earlier.toLowerCase() === name.toLowerCase())) {
            const fix = "Give it its own, or move its globs to the first entry's units.";
            faults.push({ path: [index, "name"], message: `repeats the name "${name}"`, fix });
        }
        for (const unknown of after.filter((other) => !names.includes(other))) {
            const likely = (0,nearest/* likelyName */.m)(unknown, names);
            const hint = likely === undefined || likely === name ? "" : `Did you mean "${likely}"? `;
            const fix = `${hint}The environments are ${names.join(", ")}.`;
            faults.push({ path: [index, "after"], message: `names "${unknown}", which is not an environment`, fix });
        }
    }
    const cycles = (0,dag/* findCycles */.p4)(new Map(environments.map(({ name, after }) => [name, after])));
    return [
        ...faults,
        ...cycles.map((cycle) => ({
            path: [names.indexOf(cycle[0] ?? ""), "after"],
            message: `makes a cycle: ${(0,dag/* describeCycle */.aR)(cycle)}`,
            fix: "Each waits for the next. Remove one of them from after.",
        })),
    ];
}

;// CONCATENATED MODULE: ./packages/core/src/units/projects-schema.ts




const DEFAULT_TIMEOUT_SECONDS = 600;
const SECONDS_IN = { s: 1, m: 60, h: 3600 };
/** A list, of which a single item may be written without brackets. */
function listOf(item) {
    return schemas/* union */.KCZ([schemas/* array */.YOg(item), item.transform((only) => [only])]);
}
/** `./live/`, `/live` and `.\live` all become `live`. */
function normalizePath(path) {
    return external_node_path_.posix.normalize(path.replaceAll("\\", "/").replace(/^\/+/, "")).replace(/\/$/, "");
}
const projects_schema_text = schemas/* string */.YjP().trim().min(1, "must not be empty");
const projects_schema_name = schemas/* union */.KCZ([projects_schema_text, schemas/* number */.aig().transform(String)]);
const relativePath = projects_schema_name.transform(normalizePath);
const repositoryPath = relativePath.refine((path) => !/^\.\.(\/|$)/.test(path), "must be inside the repository");
const glob = repositoryPath.refine((path) => !/^!(?!\()/.test(path), "cannot start with !");
const globs = listOf(glob).default([]);
const variableName = schemas/* string */.YjP().regex(/^[A-Za-z_][\w.-]*$/, "must be a variable's name, such as TF_VAR_region");
const quotedNumber = schemas/* string */.YjP().regex(/^\d+$/, "must be a whole number").transform(Number);
const positive = schemas/* union */.KCZ([schemas/* number */.aig().int("must be a whole number"), quotedNumber])
    .refine((amount) => amount >= 1, "must be 1 or more");
const spelledFlag = schemas/* string */.YjP()
    .regex(/^(true|yes|on|false|no|off)$/, "must be true or false")
    .transform((word) => /^(true|yes|on)$/.test(word));
const flag = schemas/* union */.KCZ([schemas/* boolean */.zMY(), spelledFlag]);
const duration = schemas/* string */.YjP()
    .regex(/^[1-9]\d* ?[smh]?$/, "must be seconds, or a time such as 30s, 10m or 1h")
    .transform((spelled) => Number.parseInt(spelled, 10) * (SECONDS_IN[spelled.slice(-1)] ?? 1));
const stepFields = schemas/* strictObject */.rej({
    run: projects_schema_text.optional().describe("A shell command."),
    gate: schemas/* enum */.k5n(settings/* GATES */.JH).optional().describe("A built-in gate."),
    name: projects_schema_name.optional().describe("The step's name in reports."),
    timeout: schemas/* union */.KCZ([schemas/* number */.aig().positive("must be 1 or more"), duration])
        .default(DEFAULT_TIMEOUT_SECONDS)
        .describe("Seconds, or a time such as 30s or 10m."),
    advisory: flag.default(false).describe("Report a failure without failing the run."),
    on_failure: schemas/* enum */.k5n(["fail", "warn"]).optional().describe("With warn, the same as advisory."),
});
function toStep({ run = "", gate, name, timeout, ...fields }) {
    const advisory = fields.advisory || fields.on_failure === "warn";
    const common = { name: name ?? gate ?? run.replace(/\n.*/s, ""), timeoutSeconds: timeout, advisory };
    return gate ? { ...common, kind: "gate", gate } : { ...common, kind: "shell", run };
}
const step = schemas/* union */.KCZ([
    projects_schema_text.transform((run) => toStep({ run, gate: settings/* GATES */.JH.find((gate) => gate === run), timeout: DEFAULT_TIMEOUT_SECONDS, advisory: false })),
    stepFields
        .refine(({ run, gate }) => (run === undefined) !== (gate === undefined), "needs either run or gate, and not both")
        .refine(({ advisory, on_failure }) => !advisory || on_failure !== "fail", "has both advisory and on_failure: fail")
        .transform(toStep),
]);
const steps = listOf(step).default([]);
const tool = projects_schema_text
    .regex(/^(terraform|opentofu|tofu)(@v?\d+\.\d+(\.\d+(-[a-z]+\.?\d+)?)?)?$/, "must be terraform or opentofu, with a version if you like, as in terraform@1.9.8")
    .transform((spelled) => {
    const [product, version] = spelled.split(/@v?/);
    return { name: product === "terraform" ? "terraform" : "tofu", version };
});
/** The tools tell a setting from a file by its `=`. */
const backendArgument = projects_schema_text
    .refine((value) => !value.startsWith("-"), "must be a file or NAME=VALUE, without -backend-config")
    .transform((value) => (value.includes("=") ? value : external_node_path_.posix.normalize(value.replaceAll("\\", "/"))));
const watched = projects_schema_text
    .refine((glob) => !/^!(?!\()/.test(glob), "cannot start with !")
    .transform((glob) => glob.replaceAll("\\", "/"));
const projectFields = schemas/* strictObject */.rej({
    dir: repositoryPath.describe("The root module's directory, or a glob for several."),
    label: projects_schema_name.optional().describe("Its name in reports, commands and locks."),
    name: projects_schema_name.optional().describe("Another spelling of label."),
    workspace: projects_schema_name.optional().describe("The workspace to select."),
    workspaces: listOf(projects_schema_name)
        .refine((names) => names.length > 0, "must name a workspace")
        .optional()
        .describe("Makes one unit of each of these workspaces."),
    var_files: listOf(relativePath).default([]).describe("Var files, relative to dir."),
    backend_config: listOf(backendArgument).optional().describe("Backend files, relative to dir, or NAME=VALUE."),
    tool: tool.optional().describe("terraform or opentofu, with a version if you like: terraform@1.9.8."),
    env: schemas/* record */.g1P(variableName, schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig().transform(String), schemas/* boolean */.zMY().transform(String)]))
        .optional()
        .describe("Variables for the tool."),
    watch: listOf(watched).optional().describe("Globs, relative to dir, for further files that select it."),
    depends_on: listOf(projects_schema_name).default([]).describe("Labels or directories of the units that are applied first."),
});
const project = schemas/* union */.KCZ([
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
const approver = projects_schema_name
    .transform((spelled) => spelled.replace(/^@/, ""))
    .refine((login) => /^\w[\w-]*(\/\w[\w.-]*)?$/.test(login), "must be one login, or one team as ORG/TEAM");
const environment = schemas/* strictObject */.rej({
    name: projects_schema_name
        .refine((word) => /^\w[\w.-]*$/.test(word), "must be one word of letters, digits, dots, - and _")
        .describe("Its name in reports, in after and in /apply -e."),
    units: listOf(glob)
        .refine((list) => list.length > 0, "must name a unit")
        .describe("Globs for the labels of its units."),
    plan: projects_schema_name.optional().describe("The GitHub environment of its plan and drift jobs. NAME-plan by default."),
    apply: projects_schema_name.optional().describe("The GitHub environment of its apply jobs. NAME-apply by default."),
    runner: projects_schema_name.optional().describe("The runner label of those jobs."),
    approvers: listOf(approver).default([]).describe("Logins and ORG/TEAMs, one of whom must have approved."),
    after: listOf(projects_schema_name).default([]).describe("The environments that are applied first."),
})
    .transform(({ plan, apply, ...same }) => ({
    ...same,
    plan: plan ?? `${same.name}-plan`,
    apply: apply ?? `${same.name}-apply`,
}));
const environments = listOf(environment).superRefine((listed, context) => {
    // An entry with a fault comes as it was written.
    if (context.issues.length > 0)
        return;
    for (const { fix, ...fault } of environmentFaults(listed))
        context.addIssue({ code: "custom", ...fault, params: { fix } });
});
/** The one definition of `projects.yml`. The published JSON Schema and the manual are checked against it. */
const projectsSchema = schemas/* strictObject */.rej({
    terragrunt: schemas/* strictObject */.rej({
        root: repositoryPath.default(".").describe("The directory that is searched for units."),
        include_dependents: flag.default(true).describe("Also select the units downstream of a changed unit."),
        exclude: globs.describe("Globs for the directories whose units are never planned."),
        units: listOf(glob)
            .optional()
            .describe("Globs for the directories that are deployed, and never taken for a stack's templates."),
    })
        .prefault({}),
    projects: projects.optional().describe("Plain Terraform or OpenTofu roots. Replaces the search for them."),
    environments: environments.optional().describe("Groups of units with their own identities. The first match counts."),
    engine: schemas/* enum */.k5n(["auto", "native", "terragrunt"]).default("auto").describe("What runs a Terragrunt unit."),
    gate_ignore: globs.describe("Globs for the Terraform files that belong to no unit on purpose."),
    extra_env: listOf(variableName).optional().describe("Variables to pass on under these very spellings."),
    steps: schemas/* strictObject */.rej({
        pre_plan: steps.describe("Steps before each plan."),
        post_plan: steps.describe("Steps after each plan."),
        apply: steps.describe("Steps before each apply."),
    })
        .prefault({}),
    plan: schemas/* strictObject */.rej({
        max_jobs: positive
            .refine((jobs) => jobs <= 256, "must be 256 or less, the size of a matrix")
            .default(20)
            .describe("Above this many units, they share jobs and one report."),
        scope: schemas/* enum */.k5n(["impacted", "changed"])
            .default("impacted")
            .describe("With changed, a unit whose configuration and inputs are provably the same is not planned. Read from the base branch."),
    })
        .prefault({}),
    apply: schemas/* strictObject */.rej({
        parallelism: positive.default(1).describe("How many units are applied at once."),
        guard: schemas/* enum */.k5n(["values", "actions"]).default("values").describe("What must match the reviewed plan."),
        force: schemas/* enum */.k5n(["write", "admin", "never"]).default("write").describe("Who may use /apply --force."),
        fresh_approval: flag.default(false).describe("Require an approval that is newer than the plan."),
        branches: listOf(projects_schema_name).default([]).describe("Globs for further base branches on which apply is allowed."),
    })
        .prefault({}),
    locks: schemas/* strictObject */.rej({
        mode: schemas/* enum */.k5n(["plan", "apply"]).default("plan").describe("Whether a plan or an apply takes a unit's lock."),
    })
        .prefault({}),
    report: schemas/* strictObject */.rej({
        style: schemas/* enum */.k5n(["units", "summary"]).default("units").describe("A comment for each unit, or one for each run."),
    })
        .prefault({}),
    drift: schemas/* strictObject */.rej({
        enabled: flag.default(true).describe("Whether the scheduled run looks for drift."),
        exclude: globs.describe("Globs for the units that it leaves out."),
    })
        .prefault({}),
});
/** The contents of `schema/projects.schema.json`. */
function projectsJsonSchema() {
    return { title: "projects.yml of tf-pr-ops", ...json_schema_processors/* toJSONSchema */.bl(projectsSchema, { io: "input", target: "draft-7" }) };
}


/***/ })

};
