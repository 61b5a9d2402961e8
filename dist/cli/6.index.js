export const id = 6;
export const ids = [6];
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

/***/ 69918:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ count)
/* harmony export */ });
/** `count(1, "unit")` is "1 unit"; `count(2, "unit")` is "2 units". */
function count(amount, singular, plural = `${singular}s`) {
    return `${amount} ${amount === 1 ? singular : plural}`;
}


/***/ }),

/***/ 33877:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ Interrupted),
/* harmony export */   w: () => (/* binding */ runChild)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);



class Interrupted extends Error {
    constructor() {
        super("The run was interrupted.");
    }
}
const KILL_AFTER_TIMEOUT_MS = 5_000;
/** A daemon that the child left behind may hold its pipes open for ever. */
const PIPES_AFTER_EXIT_MS = 5_000;
/**
 * Runs a program to its end. It rejects only when the program cannot be started.
 * @actions/exec gives no handle to signal and no standard input, so it cannot run anything that holds a state lock.
 */
function runChild(request) {
    if (request.signal?.aborted)
        return Promise.reject(new Interrupted());
    // A second interrupt makes Terraform quit without unlocking. So either the terminal signals the child, or we do.
    const sharesTerminal = request.inheritStdin === true && process.stdin.isTTY === true;
    const output = request.inheritOutput ? "inherit" : "pipe";
    return new Promise((resolve, reject) => {
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(request.command, request.args, {
            cwd: request.cwd,
            env: request.env,
            detached: !sharesTerminal && process.platform !== "win32",
            stdio: [request.inheritStdin ? "inherit" : "ignore", output, output],
        });
        const captured = { stdout: "", stderr: "", output: "", timedOut: false };
        const timers = [];
        for (const stream of ["stdout", "stderr"]) {
            child[stream]?.setEncoding("utf8").on("data", (text) => {
                captured[stream] += text;
                captured.output += text;
                request.onOutput?.(text, stream);
            });
        }
        const interrupt = () => {
            // Providers ignore SIGINT but die of SIGTERM, which would lose the resources that they are creating.
            if (request.signal?.reason === "SIGTERM")
                child.kill("SIGTERM");
            else if (!sharesTerminal)
                signalGroup(child, "SIGINT");
        };
        const expire = () => {
            captured.timedOut = true;
            signalGroup(child, "SIGTERM");
            timers.push(setTimeout(() => signalGroup(child, "SIGKILL"), KILL_AFTER_TIMEOUT_MS));
        };
        const dropPipes = () => {
            child.stdout?.destroy();
            child.stderr?.destroy();
        };
        const release = () => {
            request.signal?.removeEventListener("abort", interrupt);
            for (const timer of timers)
                clearTimeout(timer);
        };
        request.signal?.addEventListener("abort", interrupt, { once: true });
        if (request.timeoutMs !== undefined)
            timers.push(setTimeout(expire, request.timeoutMs));
        child.on("error", (error) => {
            release();
            reject(new Error(`Cannot run ${request.command}: ${whyNotStarted(error, request)}`));
        });
        child.on("exit", (_code, signal) => {
            if (!request.signal?.aborted)
                timers.push(setTimeout(() => setImmediate(dropPipes), PIPES_AFTER_EXIT_MS));
            // A wrapper script died of the signal, and the tool that it started has not heard of it.
            else if (signal === "SIGTERM")
                signalGroup(child, "SIGINT");
        });
        child.on("close", (code, signal) => {
            release();
            if (captured.timedOut)
                signalGroup(child, "SIGKILL");
            resolve({ ...captured, exitCode: code ?? 128 + (signal ? node_os__WEBPACK_IMPORTED_MODULE_2__.constants.signals[signal] : 0) });
        });
    });
}
function signalGroup(child, signal) {
    if (child.pid === undefined)
        return;
    try {
        process.kill(-child.pid, signal);
    }
    catch {
        // The child leads no group, or the group is gone.
        child.kill(signal);
    }
}
function whyNotStarted(error, request) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(request.cwd))
        return `its working directory ${request.cwd} does not exist.`;
    if (error.code === "ENOENT")
        return "it was not found. Install it, or correct its name.";
    if (error.code === "EACCES")
        return "it is not executable. Try chmod +x.";
    return error.message;
}


/***/ }),

/***/ 66108:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ hashFile),
/* harmony export */   y: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);


/** A file's text, or undefined if there is no such file. */
function readText(path) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(path, { throwIfNoEntry: false })?.isFile() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path, "utf8") : undefined;
}
/** The digest in hexadecimal. Providers reach a gigabyte, so the file is streamed. */
async function hashFile(path, algorithm = "sha256") {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(algorithm);
    for await (const chunk of (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.createReadStream)(path, { highWaterMark: 1 << 20 }))
        hash.update(chunk);
    return hash.digest("hex");
}


/***/ }),

/***/ 33835:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ defineCommand)
/* harmony export */ });
function defineCommand(command) {
    return command;
}


/***/ }),

/***/ 31460:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ gate_command)
});

// EXTERNAL MODULE: ./packages/core/src/policy/verdict.ts
var policy_verdict = __webpack_require__(48402);
// EXTERNAL MODULE: ./packages/core/src/stored/settings.ts
var settings = __webpack_require__(44069);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./packages/runner/src/steps/run-gate.ts + 5 modules
var run_gate = __webpack_require__(46859);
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
var command = __webpack_require__(33835);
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
