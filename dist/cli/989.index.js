export const id = 989;
export const ids = [989];
export const modules = {

/***/ 8451:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  JH: () => (/* binding */ GATES)
});

// UNUSED EXPORTS: gateNameSchema, settingsSchema, stageSchema

// EXTERNAL MODULE: ./node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/classic/schemas.js + 7 modules
var schemas = __webpack_require__(7316);
;// CONCATENATED MODULE: ./packages/core/src/stored/fields.ts

function list(item) {
    return schemas/* array */.YOg(item).readonly();
}
const strings = list(schemas/* string */.YjP());

;// CONCATENATED MODULE: ./packages/core/src/stored/settings.ts


const stageSchema = schemas/* enum */.k5n(["pre_plan", "post_plan", "apply"]);
const GATES = ["conftest", "checkov", "infracost"];
const gateNameSchema = schemas/* enum */.k5n(GATES);
const stepFields = { name: schemas/* string */.YjP(), timeoutSeconds: schemas/* number */.aig(), advisory: schemas/* boolean */.zMY() };
const stepSchema = schemas/* discriminatedUnion */.gMt("kind", [
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz("shell"), ...stepFields, run: schemas/* string */.YjP() }),
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz("gate"), ...stepFields, gate: gateNameSchema }),
]);
const settingsSchema = schemas/* object */.Ikc({
    engine: schemas/* enum */.k5n(["auto", "native", "terragrunt"]),
    steps: schemas/* record */.g1P(stageSchema, list(stepSchema)),
    plan: schemas/* object */.Ikc({ maxJobs: schemas/* number */.aig() }),
    apply: schemas/* object */.Ikc({
        parallelism: schemas/* number */.aig(),
        guard: schemas/* enum */.k5n(["values", "actions"]),
        force: schemas/* enum */.k5n(["write", "admin", "never"]),
        freshApproval: schemas/* boolean */.zMY(),
        /** Globs for the base branches whose pull requests may be applied, besides the default branch. */
        branches: strings,
    }),
    drift: schemas/* object */.Ikc({ enabled: schemas/* boolean */.zMY(), exclude: strings }),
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
// EXTERNAL MODULE: ./packages/core/src/stored/settings.ts + 1 modules
var settings = __webpack_require__(8451);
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
