export const id = 989;
export const ids = [989];
export const modules = {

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

/***/ 4099:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ GATES)
/* harmony export */ });
const GATES = ["conftest", "checkov", "infracost"];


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

// EXTERNAL MODULE: ./packages/core/src/gates/verdict.ts
var gates_verdict = __webpack_require__(9426);
// EXTERNAL MODULE: ./packages/core/src/units/settings.ts
var settings = __webpack_require__(4099);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./packages/runner/src/steps/run-gate.ts + 7 modules
var run_gate = __webpack_require__(7259);
;// CONCATENATED MODULE: ./packages/runner/src/steps/gate-script.ts




/** What `scripts/GATE-gate.sh` does. Inside a step, the verdict also goes back to the step through a file. */
async function runGateScript({ gate, planJsonPath, cwd, env, signal }) {
    const root = env.TFPR_ROOT ?? cwd;
    const plan = planJsonPath ?? env.TFPR_PLANJSON;
    const baseRoot = env.TFPR_BASE_DIR ?? root;
    const reading = await (0,run_gate/* runGate */.R)({ gate, planJsonPath: plan && (0,external_node_path_.resolve)(cwd, plan), root, baseRoot, env, signal });
    const verdict = (0,gates_verdict/* scriptVerdictOf */._1)(gate, reading, env);
    if (env.TFPR_GATE_RESULTS)
        await (0,promises_.appendFile)(env.TFPR_GATE_RESULTS, `${JSON.stringify(verdict)}\n`);
    return verdict;
}

// EXTERNAL MODULE: ./packages/tfpr/src/cli/command.ts
var command = __webpack_require__(3835);
;// CONCATENATED MODULE: ./packages/tfpr/src/cli/commands/gate.ts




const gate_command = (0,command/* defineCommand */.N)({
    usage: `${settings/* GATES */.J.join("|")} [PLAN.json]`,
    examples: ["tfpr gate conftest plan.json", "CHECKOV_SOFT_FAIL=1 tfpr gate checkov plan.json"],
    flags: {},
    args: "positional",
    async run({ args, cwd, env, print, trapSignals }) {
        const [name, planJsonPath, ...extra] = args;
        const gate = settings/* GATES */.J.find((known) => known === name);
        if (!gate || extra.length > 0 || !(planJsonPath ?? env.TFPR_STAGE ?? env.TFPR_PLANJSON)) {
            throw new Error(`Name one gate (${settings/* GATES */.J.join(", ")}) and the plan's JSON, as in: tfpr gate conftest plan.json`);
        }
        const verdict = await runGateScript({ gate, planJsonPath, cwd, env, signal: trapSignals() });
        print((0,gates_verdict/* verdictText */.nt)(verdict));
        return verdict.blocks ? 1 : 0;
    },
});


/***/ })

};
