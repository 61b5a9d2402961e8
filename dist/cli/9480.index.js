export const id = 9480;
export const ids = [9480];
export const modules = {

/***/ 9175:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bl: () => (/* binding */ tryParseJson),
/* harmony export */   GG: () => (/* binding */ childOf),
/* harmony export */   PX: () => (/* binding */ scalarsIn),
/* harmony export */   YD: () => (/* binding */ keysOf),
/* harmony export */   u_: () => (/* binding */ isContainer)
/* harmony export */ });
/** Whether the value is an object or an array. */
function isContainer(value) {
    return typeof value === "object" && value !== null;
}
/** An object's keys or an array's indexes; nothing for a scalar. */
function keysOf(value) {
    return isContainer(value) ? Object.keys(value) : [];
}
function childOf(value, key) {
    return isContainer(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}
/** Every string, number and boolean at any depth, as text. */
function scalarsIn(value) {
    if (isContainer(value))
        return Object.values(value).flatMap(scalarsIn);
    return value === null || value === undefined ? [] : [String(value)];
}
/** The value that the text encodes, or `undefined` when it is not JSON. */
function tryParseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 67662:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BD: () => (/* binding */ ADDRESS)
/* harmony export */ });
/* unused harmony exports logEntries, logLines, progressOf, joinLines */
const COLOUR = new RegExp(`${String.fromCharCode(27)}\\[[\\d;]*m`, "g");
const TERRAGRUNT_PREFIX = /^\d\d:\d\d:\d\d\.\d{3} (STDOUT|STDERR|ERROR |WARN {2}|INFO {2}|DEBUG |TRACE )(?: \[[^\]]*\])?(?: (?:tofu|terraform)[\w.-]*:)?(?: |$)/;
/** The source of a pattern for an address such as `module.a["x"].b.c[0]`. It needs the `u` flag. */
const ADDRESS = String.raw `[\p{L}_](?:[\p{L}\p{N}_.-]|\[(?:\d+|"(?:[^"\\]|\\.)*")\])*`;
const PROGRESS = new RegExp(String.raw `^(${ADDRESS})(?: \(deposed object \w+\))?: (.*)$`, "u");
/** A tool's output line by line, without colour and without Terragrunt's log prefixes. */
function logEntries(output) {
    return output
        .replace(COLOUR, "")
        .split(/\r\n|\r|\n/)
        .map((line) => {
        const [prefix = "", level] = TERRAGRUNT_PREFIX.exec(line) ?? [];
        return { text: line.slice(prefix.length), level };
    });
}
function logLines(output) {
    return logEntries(output).map(({ text }) => text);
}
/** Takes apart a line such as `aws_vpc.main: Creating...`. A provisioner's output is not one. */
function progressOf(line) {
    const [, address, status] = PROGRESS.exec(line) ?? [];
    return address?.includes(".") && status !== undefined ? { address, status } : undefined;
}
/** Joins lines, less the blank ones at either end. */
function joinLines(lines) {
    const hasText = (line) => line.trim() !== "";
    return lines.slice(Math.max(0, lines.findIndex(hasText)), lines.findLastIndex(hasText) + 1).join("\n");
}


/***/ }),

/***/ 72138:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   vS: () => (/* binding */ parsePlan)
/* harmony export */ });
/* unused harmony exports PlanJsonError, parsePartialPlan */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30629);

/** Values and their masks have no fixed shape: a mask mirrors its value, with `true` where it applies. */
const anything = zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().optional();
const change = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    actions: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).min(1),
    before: anything,
    after: anything,
    after_unknown: anything,
    before_sensitive: anything,
    after_sensitive: anything,
    importing: anything,
});
const resourceChange = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    address: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    previous_address: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    mode: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    type: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    deposed: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    action_reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    change,
});
const actionInvocation = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    address: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    config_values: anything,
    config_unknown: anything,
    config_sensitive: anything,
    lifecycle_action_trigger: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        triggering_resource_address: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
        action_trigger_event: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
        action_trigger_block_index: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
        actions_list_index: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
    })
        .nullish(),
});
const stateModule = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    resources: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        mode: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
        type: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
        values: anything,
        sensitive_values: anything,
    }))
        .nullish(),
    get child_modules() {
        return zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(stateModule).nullish();
    },
});
const stateValues = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    outputs: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ sensitive: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(), type: anything, value: anything }))
        .nullish(),
    root_module: stateModule.nullish(),
});
const configModule = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    variables: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ sensitive: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(), default: anything })).nullish(),
    outputs: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J()).nullish(),
    get module_calls() {
        const call = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ expressions: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J()).nullish(), module: configModule.nullish() });
        return zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), call).nullish();
    },
});
const plan = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    format_version: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/^[01]\./, "this version of the format is not supported"),
    timestamp: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    errored: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    variables: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ value: anything })).nullish(),
    resource_changes: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(resourceChange).nullish(),
    resource_drift: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(resourceChange).nullish(),
    output_changes: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), change).nullish(),
    action_invocations: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(actionInvocation).nullish(),
    planned_values: stateValues.nullish(),
    prior_state: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ values: stateValues.nullish() }).nullish(),
    configuration: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ root_module: configModule.nullish() }).nullish(),
})
    // A state file's JSON has a format version too, and must not pass for a plan with no changes.
    .refine((json) => json.planned_values ?? json.resource_changes ?? json.output_changes, "it describes no plan");
/** Its message never quotes the JSON, which holds secrets. */
class PlanJsonError extends Error {
    constructor(problem) {
        super(`The plan's JSON cannot be read: ${problem}. Check that \`show -json\` prints the plan and nothing else.`);
    }
}
/** Reads the output of `show -json PLANFILE`. Numbers too long for a double come back as strings of their digits. */
function parsePlan(planJson) {
    const parsed = parsePartialPlan(planJson);
    if (parsed.errored)
        throw new PlanJsonError("errored: planning failed, so the plan is incomplete");
    return parsed;
}
/** Also takes a plan that failed part-way, which is good only for finding its secrets. */
function parsePartialPlan(planJson) {
    const parsed = plan.safeParse(parseKeepingDigits(planJson));
    if (parsed.success)
        return parsed.data;
    const [problem] = parsed.error.issues.map(({ path, message }) => path.length > 0 ? `${path.join(".")}: ${message}` : message);
    throw new PlanJsonError(problem ?? "it describes no plan");
}
const LONG_NUMBER_CANDIDATE = /[:,[]\s*-?\d[\d.]{15}/;
// Escapes are tokens of their own, so that a string of any length costs the pattern no stack.
const QUOTE_ESCAPE_OR_LONG_NUMBER = /\\.|"|-?\d[\d.]{15,}(?:[eE][+-]?\d+)?/g;
function parseKeepingDigits(json) {
    let inString = false;
    const quoteNumber = (token) => {
        if (token === '"')
            inString = !inString;
        return inString || token === '"' ? token : `"${token}"`;
    };
    try {
        return JSON.parse(LONG_NUMBER_CANDIDATE.test(json) ? json.replace(QUOTE_ESCAPE_OR_LONG_NUMBER, quoteNumber) : json);
    }
    catch {
        throw new PlanJsonError("it is not valid JSON");
    }
}


/***/ }),

/***/ 48402:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _1: () => (/* binding */ scriptVerdictOf),
/* harmony export */   nt: () => (/* binding */ verdictText)
/* harmony export */ });
/* unused harmony exports verdictOf, advisory, parseVerdicts */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30629);
/* harmony import */ var _stored_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44069);



const verdict = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    gate: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_stored_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .GATES */ .JH),
    status: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["clean", "findings", "failed", "error"]),
    blocks: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    headline: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    findings: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        resource: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        rule: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        message: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        severity: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["failure", "warning"]),
    })),
    output: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
});
/** The verdict of a built-in gate that is not marked advisory. */
function verdictOf(gate, result, env) {
    const strict = strictVerdictOf(gate, result);
    // With checks to fail hard on, checkov itself passes the others.
    const softFails = gate === "checkov" && /^(?:1|true|yes)$/i.test(env.CHECKOV_SOFT_FAIL ?? "") && !env.CHECKOV_HARD_FAIL_ON;
    return softFails ? advisory(strict) : strict;
}
function strictVerdictOf(gate, result) {
    const { headline } = result;
    if (result.kind !== "checked") {
        return { gate, status: "error", blocks: true, headline, findings: [], output: result.detail };
    }
    const { findings, fails } = result;
    const status = fails ? "failed" : findings.length > 0 ? "findings" : "clean";
    return { gate, status, blocks: fails, headline, findings, output: findings.map(describe).join("\n") };
}
/** An advisory gate's failures are findings. Its errors stay errors. */
function advisory(blocking) {
    return { ...blocking, blocks: false, status: blocking.status === "failed" ? "findings" : blocking.status };
}
/**
 * Configurations that call the scripts list all three from the start, before they have a policy or a pricing key,
 * and count on that not failing a plan. Nor do they expect a cost to, until they set a limit.
 */
function scriptVerdictOf(gate, result, env) {
    const tolerated = gate === "infracost" ? !env.TFPR_COST_LIMIT : result.kind === "unconfigured";
    const builtIn = verdictOf(gate, result, env);
    return tolerated ? advisory(builtIn) : builtIn;
}
/** What a gate's script prints. */
function verdictText({ gate, headline, output }) {
    return `${gate}: ${headline}\n${output}`.trimEnd();
}
/** Reads verdicts that were written as JSON, one a line. Gives `undefined` if any line is something else. */
function parseVerdicts(lines) {
    const written = lines.split("\n").filter((line) => line !== "");
    return z.array(verdict).safeParse(written.map(tryParseJson)).data;
}
function describe({ severity, resource, rule, message }) {
    return `${severity === "failure" ? "FAIL" : "WARN"} ${resource ? `${resource}: ` : ""}${message}${rule ? ` (${rule})` : ""}`;
}


/***/ }),

/***/ 46859:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ runGate)
});

// UNUSED EXPORTS: timedOutAfter

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./packages/core/src/plan/plan-json.ts
var plan_json = __webpack_require__(72138);
// EXTERNAL MODULE: ./node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(30629);
// EXTERNAL MODULE: ./packages/core/src/plan/json-tree.ts
var json_tree = __webpack_require__(9175);
;// CONCATENATED MODULE: ./packages/core/src/policy/result.ts

function broken(headline, detail) {
    return { kind: "broken", headline, detail };
}
function parseReport(schema, { stdout }) {
    return schema.safeParse((0,json_tree/* tryParseJson */.Bl)(stdout)).data;
}
/** Standard output is left out: a report that is cut short may quote the plan. */
function unreadable(tool, { exitCode, stderr }) {
    const headline = exitCode === 0 ? "gave a report that cannot be read" : `could not run (exit code ${exitCode})`;
    return broken(headline, stderr.trim() || `${tool} gave no reason. Run it on this plan's JSON to see what it prints.`);
}

;// CONCATENATED MODULE: ./packages/core/src/policy/checkov.ts


const summary = schemas/* object */.Ikc({ passed: schemas/* number */.aig(), failed: schemas/* number */.aig(), skipped: schemas/* number */.aig(), parsing_errors: schemas/* number */.aig() });
// A failed check also quotes the resource's values, sensitive ones included. Only these fields are taken.
const failedCheck = schemas/* object */.Ikc({ check_id: schemas/* string */.YjP(), check_name: schemas/* string */.YjP(), resource: schemas/* string */.YjP() });
const scan = schemas/* object */.Ikc({ summary, results: schemas/* object */.Ikc({ failed_checks: schemas/* array */.YOg(failedCheck) }) });
/** One object for one framework, a list for several, and the bare summary when no check applied. */
const report = schemas/* union */.KCZ([
    schemas/* array */.YOg(scan).min(1),
    scan.transform((one) => [one]),
    summary.transform((bare) => [{ summary: bare, results: { failed_checks: [] } }]),
]);
/** Reads `checkov --output json`. */
function readCheckov(output) {
    const scans = parseReport(report, output);
    if (!scans)
        return unreadable("checkov", output);
    const total = (field) => scans.reduce((sum, { summary }) => sum + summary[field], 0);
    const [passed, failed, skipped] = [total("passed"), total("failed"), total("skipped")];
    if (total("parsing_errors") > 0) {
        return broken("could not read the plan", "checkov could not parse the plan's JSON. A newer checkov may know its format.");
    }
    const findings = scans
        .flatMap(({ results }) => results.failed_checks)
        .map(({ resource, check_id, check_name }) => {
        return { resource, rule: check_id, message: check_name, severity: "failure" };
    });
    if (findings.length === 0 && (failed > 0 || output.exitCode !== 0))
        return unreadable("checkov", output);
    const note = skipped > 0 ? `, ${skipped} skipped` : passed + failed === 0 ? " (no check applies to this plan)" : "";
    // The exit code follows soft-fail and hard-fail-on, wherever they were set.
    return {
        kind: "checked",
        headline: `${passed} passed, ${failed} failed${note}`,
        findings,
        fails: output.exitCode !== 0,
    };
}

// EXTERNAL MODULE: ./packages/core/src/plan/log-lines.ts
var log_lines = __webpack_require__(67662);
// EXTERNAL MODULE: ./packages/core/src/text/plural.ts
var plural = __webpack_require__(69918);
;// CONCATENATED MODULE: ./packages/core/src/policy/conftest.ts




const result = schemas/* object */.Ikc({ msg: schemas/* string */.YjP(), metadata: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish() });
const results = schemas/* array */.YOg(result).default([]);
const conftest_report = schemas/* array */.YOg(schemas/* object */.Ikc({ namespace: schemas/* string */.YjP(), successes: schemas/* number */.aig(), failures: results, warnings: results, exceptions: results }));
const ADDRESSES = new RegExp(log_lines/* ADDRESS */.BD, "gu");
/** Reads `conftest test --output json`. `addresses` are the plan's resources, by which findings are filed. */
function readConftest(output, addresses) {
    const namespaces = parseReport(conftest_report, output);
    if (!namespaces)
        return unreadable("conftest", output);
    const failures = namespaces.flatMap(({ failures }) => failures.map((one) => findingOf(one, "failure", addresses)));
    const warnings = namespaces.flatMap(({ warnings }) => warnings.map((one) => findingOf(one, "warning", addresses)));
    const excepted = namespaces.flatMap(({ exceptions }) => exceptions).length;
    const passed = namespaces.reduce((sum, { successes }) => sum + successes, 0);
    const findings = [...failures, ...warnings];
    if (output.exitCode !== 0 && findings.length === 0)
        return unreadable("conftest", output);
    if (passed + excepted + findings.length === 0) {
        const searched = namespaces.map(({ namespace }) => namespace).join(", ");
        const detail = `No deny, violation or warn rule is in the package ${searched}. Move the rules there, or name their package in CONFTEST_NAMESPACE or conftest.toml.`;
        return broken("no rules ran", detail);
    }
    const headline = [
        `${passed} passed`,
        `${failures.length} failed`,
        ...(warnings.length > 0 ? [(0,plural/* count */.U)(warnings.length, "warning")] : []),
        ...(excepted > 0 ? [(0,plural/* count */.U)(excepted, "exception")] : []),
    ].join(", ");
    // conftest.toml may ask to fail on warnings, or never to fail, and the exit code follows it.
    return { kind: "checked", headline, findings, fails: output.exitCode !== 0 };
}
function findingOf({ msg, metadata }, severity, addresses) {
    const named = [metadata?.resource, metadata?.address].find((value) => typeof value === "string");
    const mentioned = msg.match(ADDRESSES)?.map((word) => word.replace(/\.$/, ""));
    const resource = named ?? mentioned?.find((word) => addresses.has(word));
    const rule = typeof metadata?.query === "string" ? metadata.query.replace(/^data\./, "") : undefined;
    const message = resource && msg.startsWith(`${resource}: `) ? msg.slice(resource.length + 2) : msg;
    return { resource, rule, message, severity };
}

;// CONCATENATED MODULE: ./packages/core/src/policy/infracost.ts


/** A decimal in a string, or null for what has no price until its usage is known. */
const cost = schemas/* string */.YjP()
    .regex(/^-?\d+(\.\d+)?$/)
    .nullable()
    .transform(Number);
const infracost_report = schemas/* object */.Ikc({
    currency: schemas/* string */.YjP().regex(/^[A-Z]{3}$/),
    totalMonthlyCost: cost,
    diffTotalMonthlyCost: cost,
    projects: schemas/* array */.YOg(schemas/* object */.Ikc({
        metadata: schemas/* object */.Ikc({ errors: schemas/* array */.YOg(schemas/* object */.Ikc({ message: schemas/* string */.YjP() })).nullish() }).nullish(),
        diff: schemas/* object */.Ikc({ resources: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), monthlyCost: cost.optional() })).nullish() })
            .nullish(),
    }))
        .min(1),
});
/** Reads `infracost breakdown --format json`. The gate fails when the monthly cost rises by more than `limit`. */
function readInfracost(output, limit) {
    const estimate = output.exitCode === 0 ? parseReport(infracost_report, output) : undefined;
    if (!estimate)
        return unreadable("infracost", output);
    const { currency, totalMonthlyCost, diffTotalMonthlyCost, projects } = estimate;
    const errors = projects.flatMap(({ metadata }) => metadata?.errors ?? []);
    if (errors.length > 0)
        return broken("could not price the plan", errors.map(({ message }) => message).join("\n"));
    const money = (amount) => `${amount.toFixed(2)} ${currency}`;
    const rises = projects
        .flatMap(({ diff }) => diff?.resources ?? [])
        .map(({ name, monthlyCost = 0 }) => ({ name, monthlyCost }))
        .filter(({ monthlyCost }) => cents(monthlyCost) > 0)
        .sort((a, b) => b.monthlyCost - a.monthlyCost)
        .map(({ name, monthlyCost }) => {
        return { resource: name, message: `Costs ${money(monthlyCost)} more a month`, severity: "warning" };
    });
    const overLimit = limit !== undefined && cents(diffTotalMonthlyCost) > cents(limit)
        ? [{ message: `The monthly cost rises by more than the limit of ${money(limit)}`, severity: "failure" }]
        : [];
    const sign = diffTotalMonthlyCost > 0 ? "+" : "";
    const change = cents(diffTotalMonthlyCost) === 0 ? "no change" : sign + money(diffTotalMonthlyCost);
    const headline = `${money(totalMonthlyCost)} a month (${change})`;
    return { kind: "checked", headline, findings: [...overLimit, ...rises], fails: overLimit.length > 0 };
}
function cents(amount) {
    return Math.round(amount * 100);
}

// EXTERNAL MODULE: ./packages/core/src/text/message.ts
var message = __webpack_require__(73293);
// EXTERNAL MODULE: ./packages/runner/src/process/run-child.ts
var run_child = __webpack_require__(33877);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./packages/runner/src/read-file.ts
var read_file = __webpack_require__(66108);
;// CONCATENATED MODULE: ./packages/runner/src/steps/gate-rules.ts



/** A pull request's own policies count only while the base branch has none, when they can only add to the rules. */
function conftestHome({ root, baseRoot }, env) {
    return [baseRoot, root].find((tree) => namesItsPolicies(tree) || holdsRego((0,external_node_path_.resolve)(tree, env.CONFTEST_POLICY || "policy")));
}
/**
 * checkov is strictest with no configuration, so a pull request may not bring the first one,
 * unless it brings the first `projects.yml` too, and with it the gate itself.
 */
function checkovHome({ root, baseRoot }) {
    const baseHasRules = ["projects.yml", ".checkov.yaml", ".checkov.yml"].some((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(baseRoot, name)));
    return baseHasRules ? baseRoot : root;
}
function namesItsPolicies(tree) {
    return /^\s*"?(?:policy|update)"?\s*=/m.test((0,read_file/* readText */.y)((0,external_node_path_.join)(tree, "conftest.toml")) ?? "");
}
function holdsRego(path) {
    if (!(0,external_node_fs_.existsSync)(path))
        return false;
    const files = (0,external_node_fs_.statSync)(path).isDirectory() ? (0,external_node_fs_.readdirSync)(path, { recursive: true, encoding: "utf8" }) : [path];
    return files.some((file) => file.endsWith(".rego"));
}

;// CONCATENATED MODULE: ./packages/runner/src/steps/run-gate.ts











const PREPARE = { conftest, checkov, infracost };
const NO_UPDATE_CHECKS = { CKV_SKIP_PACKAGE_UPDATE_CHECK: "true", INFRACOST_SKIP_UPDATE_CHECK: "true" };
/** Runs one gate's tool on a plan. Whatever goes wrong comes back as a reading, never as an exception. */
async function runGate(request) {
    const { gate, planJsonPath, env, signal, timeoutSeconds } = request;
    if (!planJsonPath)
        return broken("has no plan to check", `List ${gate} under post_plan or apply, where a plan exists.`);
    try {
        // Given a file that is no plan, the tools find nothing wrong with it.
        const plan = (0,plan_json/* parsePlan */.vS)(await (0,promises_.readFile)(planJsonPath, "utf8"));
        const invocation = PREPARE[gate](request, planJsonPath, plan);
        if (invocation.kind !== "run")
            return invocation;
        const { args, cwd, read } = invocation;
        const timeoutMs = timeoutSeconds && timeoutSeconds * 1000;
        const output = await (0,run_child/* runChild */.w)({
            command: gate,
            args,
            cwd,
            // conftest crashes without a home.
            env: { HOME: (0,external_node_os_.homedir)(), ...env, ...NO_UPDATE_CHECKS },
            signal,
            timeoutMs,
        });
        if (output.timedOut)
            return broken(timedOutAfter(timeoutSeconds ?? 0), "Raise this step's timeout in projects.yml.");
        return read(output);
    }
    catch (error) {
        return broken("could not run", (0,message/* messageOf */.b)(error));
    }
}
function timedOutAfter(seconds) {
    return `timed out after ${(0,plural/* count */.U)(seconds, "second")}`;
}
function conftest(request, planPath, plan) {
    const cwd = conftestHome(request, request.env);
    if (cwd === undefined) {
        const detail = "Nothing was checked. Add a .rego file to policy/ at the repository's root, or remove this step.";
        return { kind: "unconfigured", headline: "no policies found", detail };
    }
    const addresses = new Set(plan.resource_changes?.map(({ address }) => address));
    const args = ["test", "--no-color", "--output", "json", "--parser", "json", planPath];
    return { kind: "run", args, cwd, read: (output) => readConftest(output, addresses) };
}
function checkov(request, planPath) {
    if (!planPath.endsWith(".json")) {
        return broken("could not run", "checkov passes over a plan unless its file's name ends in .json. Rename the file.");
    }
    const hardFailOn = request.env.CHECKOV_HARD_FAIL_ON;
    const args = [
        ...[
            "--file",
            planPath,
            "--framework",
            "terraform_plan",
            "--skip-download",
            "--output",
            "json",
            "--quiet",
            "--compact",
        ],
        ...(hardFailOn ? ["--soft-fail", "--hard-fail-on", hardFailOn] : []),
    ];
    return { kind: "run", args, cwd: checkovHome(request), read: readCheckov };
}
function infracost({ env, baseRoot }, planPath) {
    const limit = env.TFPR_COST_LIMIT ? Number(env.TFPR_COST_LIMIT) : undefined;
    if (limit !== undefined && !Number.isFinite(limit)) {
        return broken("could not run", "TFPR_COST_LIMIT must be a plain number, such as 250.");
    }
    if (!env.INFRACOST_API_KEY) {
        const detail = "Nothing was priced. Add a line INFRACOST_API_KEY=... to the secret TFPR_ENV, or remove this step.";
        return { kind: "unconfigured", headline: "no API key", detail };
    }
    const args = ["breakdown", "--path", planPath, "--format", "json", "--no-color"];
    return { kind: "run", args, cwd: baseRoot, read: (output) => readInfracost(output, limit) };
}


/***/ })

};
