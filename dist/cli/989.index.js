export const id = 989;
export const ids = [989];
export const modules = {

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

/***/ 9918:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ count)
/* harmony export */ });
/** `count(1, "unit")` is "1 unit"; `count(2, "unit")` is "2 units". */
function count(amount, singular, plural = `${singular}s`) {
    return `${amount} ${amount === 1 ? singular : plural}`;
}


/***/ }),

/***/ 3835:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ defineCommand)
/* harmony export */ });
function defineCommand(command) {
    return command;
}


/***/ }),

/***/ 1460:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ gate_command)
});

// EXTERNAL MODULE: ./packages/core/src/policy/verdict.ts
var policy_verdict = __webpack_require__(8402);
// EXTERNAL MODULE: ./packages/core/src/stored/settings.ts
var settings = __webpack_require__(6450);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./packages/runner/src/steps/run-gate.ts + 7 modules
var run_gate = __webpack_require__(463);
;// CONCATENATED MODULE: ./packages/runner/src/steps/gate-script.ts




/** What `scripts/GATE-gate.sh` does. Inside a step, the verdict also goes back to the step through a file. */
async function runGateScript({ gate, planJsonPath, cwd, env, signal }) {
    const root = env.TFPR_ROOT ?? cwd;
    const plan = planJsonPath ?? env.TFPR_PLANJSON;
    const baseRoot = env.TFPR_BASE_DIR ?? root;
    const reading = await (0,run_gate/* runGate */.R)({ gate, planJsonPath: plan && (0,external_node_path_.resolve)(cwd, plan), root, baseRoot, env, signal });
    const verdict = (0,policy_verdict/* scriptVerdictOf */._1)(gate, reading, env);
    if (env.TFPR_GATE_RESULTS)
        await (0,promises_.appendFile)(env.TFPR_GATE_RESULTS, `${JSON.stringify(verdict)}\n`);
    return verdict;
}

// EXTERNAL MODULE: ./packages/tfpr/src/cli/command.ts
var command = __webpack_require__(3835);
;// CONCATENATED MODULE: ./packages/tfpr/src/cli/commands/gate.ts




const gate_command = (0,command/* defineCommand */.N)({
    usage: `${settings/* GATES */.JH.join("|")} [PLAN.json]`,
    examples: ["tfpr gate conftest plan.json", "CHECKOV_SOFT_FAIL=1 tfpr gate checkov plan.json"],
    flags: {},
    args: "positional",
    async run({ args, cwd, env, print, trapSignals }) {
        const [name, planJsonPath, ...extra] = args;
        const gate = settings/* GATES */.JH.find((known) => known === name);
        if (!gate || extra.length > 0 || !(planJsonPath ?? env.TFPR_STAGE ?? env.TFPR_PLANJSON)) {
            throw new Error(`Name one gate (${settings/* GATES */.JH.join(", ")}) and the plan's JSON, as in: tfpr gate conftest plan.json`);
        }
        const verdict = await runGateScript({ gate, planJsonPath, cwd, env, signal: trapSignals() });
        print((0,policy_verdict/* verdictText */.nt)(verdict));
        return verdict.blocks ? 1 : 0;
    },
});


/***/ })

};
