#!/usr/bin/env node
import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
/******/ var __webpack_modules__ = ({

/***/ 36547:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = __webpack_unused_export__ = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
__webpack_unused_export__ = closest;


/***/ }),

/***/ 6337:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   _q: () => (/* binding */ rowNamed),
/* harmony export */   eZ: () => (/* binding */ namesOf)
/* harmony export */ });
/* unused harmony exports rowsOf, unreadFileWarnings */
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(54645);

function rowsOf(kind) {
    return _table_js__WEBPACK_IMPORTED_MODULE_0__/* .SUPPORT */ .Y.filter((row) => row.kind === kind);
}
function namesOf(kind) {
    return rowsOf(kind).flatMap(({ names }) => names);
}
function rowNamed(kind, name) {
    return rowsOf(kind).find(({ names }) => names.includes(name));
}
/** Warnings for the files of Terragrunt's that a job does not read. `find` gives the paths at which a name exists. */
function unreadFileWarnings(find) {
    return rowsOf("file").flatMap(({ names, job }) => job?.support === "warned" ? names.flatMap(find).map((path) => `${path} is ignored. ${job.note}.`) : []);
}


/***/ }),

/***/ 97505:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $_: () => (/* binding */ FOR_FALLBACK),
/* harmony export */   Oc: () => (/* binding */ RUNS_ALL_AFFECTED),
/* harmony export */   Zo: () => (/* binding */ USE_TERRAGRUNT),
/* harmony export */   lw: () => (/* binding */ OPTIONS)
/* harmony export */ });
/* unused harmony export EVERY_COMMAND */
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(88220);

const STACK = ["stack run", "stack generate", "stack output"];
const RUN = ["run", "render", ...STACK];
const RUN_AND_EXEC = [...RUN, "exec"];
const QUEUED = [...RUN, "dag graph", "hcl fmt", "hcl validate"];
const FILTERED = [...QUEUED, "find", "list"];
const EVERY_COMMAND = [...FILTERED, "exec", "stack clean"];
const old = (...older) => ({ older: older.map((name) => `TERRAGRUNT_${name}`) });
const OLD = old("*");
const NO_VARIABLE = { variable: undefined };
const FOR_FALLBACK = (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .harmless */ .Is)("Matters only to a unit that falls back");
const NOTHING_RUNS = (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .harmless */ .Is)("Discovery runs no command and touches no backend");
const RETIRED = (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .harmless */ .Is)("Does nothing in Terragrunt either");
const OWN_LOG = (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .harmless */ .Is)("tfpr keeps its own log format");
const JOB_LOG = { job: (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .harmless */ .Is)("A job has its own log") };
const NO_TELEMETRY = (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .harmless */ .Is)("Only a unit that falls back is measured");
const BY_THE_CHANGE = (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .harmless */ .Is)("A job runs the units that the change affects");
const NO_FILE = (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .harmless */ .Is)("A job writes no such file");
const USE_TERRAGRUNT = (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .refused */ .J5)("Run it with Terragrunt itself");
const OWN_PACE = (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .harmless */ .Is)("A job keeps its own order and pace");
const RUNS_ALL_AFFECTED = "A job runs every unit that the change affects. Leave units out with `terragrunt.exclude` in projects.yml";
const NARROWS = (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .refused */ .J5)(RUNS_ALL_AFFECTED);
/** Every flag and variable of Terragrunt 1.1. */
const OPTIONS = [
    ...(0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .options */ .fF)({ commands: [], affects: "run" }, [["--version", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), NO_VARIABLE]]),
    ...(0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .options */ .fF)({ commands: EVERY_COMMAND, affects: "selection" }, [
        [
            "--working-dir VALUE",
            (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(),
            { ...OLD, job: (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .harmless */ .Is)("A job looks for units in `terragrunt.root` of projects.yml") },
        ],
    ]),
    ...(0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .options */ .fF)({ commands: EVERY_COMMAND, affects: "run" }, [
        ["--help", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), NO_VARIABLE],
        ["--non-interactive", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), { ...OLD, job: (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .harmless */ .Is)("A job never asks") }],
        ["TF_INPUT", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .harmless */ .Is)("Reaches the tool, but does not answer tfpr's own questions")],
        ["--log-level VALUE", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), { ...OLD, ...JOB_LOG }],
        ["--log-format VALUE", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), { ...OLD, ...JOB_LOG }],
        ["--log-disable", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), { ...OLD, ...JOB_LOG }],
        ["--no-color", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), { ...OLD, ...JOB_LOG }],
        ["--log-custom-format VALUE", OWN_LOG, OLD],
        ["--log-show-abs-paths", OWN_LOG, OLD],
        ["TERRAGRUNT_DISABLE_LOG_FORMATTING", OWN_LOG],
        ["TERRAGRUNT_JSON_LOG", OWN_LOG],
        ["TERRAGRUNT_TF_LOGS_TO_JSON", OWN_LOG],
        ["TERRAGRUNT_INCLUDE_MODULE_PREFIX", OWN_LOG],
        ["--no-tips", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .harmless */ .Is)("tfpr shows no tips")],
        ["--no-tip VALUE...", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .harmless */ .Is)("tfpr shows no tips")],
        ["--strict-mode", FOR_FALLBACK, OLD],
        ["--strict-control VALUE...", FOR_FALLBACK, OLD],
        ["--experiment VALUE...", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .harmless */ .Is)("Passed on to a unit that falls back. Each experiment has a row below"), OLD],
        [
            "--experiment-mode",
            (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .warned */ .k9)("Only a unit that falls back gets the experiments. Name those that you need with `--experiment`"),
            OLD,
        ],
        ["TG_TELEMETRY_TRACE_EXPORTER VALUE", NO_TELEMETRY, old("*", "TELEMERTY_TRACE_EXPORTER")],
        [
            "TG_TELEMETRY_TRACE_EXPORTER_HTTP_ENDPOINT VALUE",
            NO_TELEMETRY,
            old("*", "TELEMERTY_TRACE_EXPORTER_HTTP_ENDPOINT"),
        ],
        [
            "TG_TELEMETRY_TRACE_EXPORTER_INSECURE_ENDPOINT",
            NO_TELEMETRY,
            old("*", "TELEMERTY_TRACE_EXPORTER_INSECURE_ENDPOINT"),
        ],
        ["TG_TELEMETRY_METRIC_EXPORTER VALUE", NO_TELEMETRY, old("*", "TELEMERTY_METRIC_EXPORTER")],
        [
            "TG_TELEMETRY_METRIC_EXPORTER_INSECURE_ENDPOINT",
            NO_TELEMETRY,
            old("*", "TELEMERTY_METRIC_EXPORTER_INSECURE_ENDPOINT"),
        ],
        ["TG_TELEMETRY_LOGS_EXPORTER VALUE", NO_TELEMETRY],
        ["TG_TELEMETRY_LOGS_EXPORTER_INSECURE_ENDPOINT", NO_TELEMETRY],
        ["--profile-cpu VALUE", NO_TELEMETRY],
        ["--profile-mem VALUE", NO_TELEMETRY],
        ["--profile-goroutine VALUE", NO_TELEMETRY],
        ["--profile-dir VALUE", NO_TELEMETRY],
        ["TG_TF_REGISTRY_TOKEN VALUE", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)()],
        ["TG_TF_DEFAULT_REGISTRY_HOST VALUE", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)()],
        ["TG_CTX_TF_PATH VALUE", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)("Set for hooks")],
        ["TG_CTX_COMMAND VALUE", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)("Set for hooks")],
        ["TG_CTX_HOOK_NAME VALUE", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)("Set for hooks")],
        ["TG_CTX_HOOK_TYPE VALUE", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .harmless */ .Is)("See the experiment `hook-context-env`")],
        ["TG_CTX_SOURCE VALUE", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .harmless */ .Is)("See the experiment `hook-context-env`")],
        ["TG_CTX_TERRAGRUNT_DIR VALUE", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .harmless */ .Is)("See the experiment `hook-context-env`")],
    ]),
    ...(0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .options */ .fF)({ commands: ["run"], affects: "selection", job: BY_THE_CHANGE }, [
        ["--all", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)()],
        ["--graph", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)()],
    ]),
    ...(0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .options */ .fF)({ commands: FILTERED, affects: "selection", job: NARROWS }, [
        ["--filter VALUE...", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)()],
        ["--filters-file VALUE", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)()],
        ["--filter-affected", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), { job: BY_THE_CHANGE }],
        ["--discovery-boundary VALUE", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .refused */ .J5)("Narrow the filter with a path instead"), { job: BY_THE_CHANGE }],
    ]),
    ...(0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .options */ .fF)({ commands: FILTERED, affects: "queue", job: BY_THE_CHANGE }, [
        ["--no-filters-file", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)()],
        ["--filter-allow-destroy", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), { job: (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .harmless */ .Is)("A job destroys only on `/destroy`") }],
    ]),
    ...(0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .options */ .fF)({ commands: QUEUED, affects: "selection", job: NARROWS }, [
        ["--queue-include-dir VALUE...", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), old("INCLUDE_DIR")],
        ["--queue-exclude-dir VALUE...", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), old("EXCLUDE_DIR")],
        ["--queue-excludes-file VALUE", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), old("EXCLUDES_FILE")],
        ["--queue-include-units-reading VALUE...", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), OLD],
        ["--queue-include-external", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), { ...old("INCLUDE_EXTERNAL_DEPENDENCIES"), job: BY_THE_CHANGE }],
    ]),
    ...(0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .options */ .fF)({ commands: RUN, affects: "selection", job: NARROWS }, [
        ["--units-that-include VALUE...", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), old("MODULES_THAT_INCLUDE")],
    ]),
    ...(0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .options */ .fF)({ commands: QUEUED, affects: "queue" }, [
        ["--queue-exclude-external", RETIRED, old("IGNORE_EXTERNAL_DEPENDENCIES")],
        ["--queue-strict-include", RETIRED, old("STRICT_INCLUDE")],
    ]),
    ...(0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .options */ .fF)({ commands: QUEUED, affects: "queue", job: OWN_PACE }, [
        ["--queue-ignore-errors", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), old("IGNORE_DEPENDENCY_ERRORS")],
        ["--queue-ignore-dag-order", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), old("IGNORE_DEPENDENCY_ORDER")],
    ]),
    ...(0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .options */ .fF)({ commands: [...RUN, "hcl fmt"], affects: "queue", job: OWN_PACE }, [
        ["--parallelism VALUE", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), OLD],
    ]),
    ...(0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .options */ .fF)({ commands: RUN, affects: "queue" }, [
        ["--fail-fast", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), { job: OWN_PACE }],
        ["--graph-root VALUE", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), { ...OLD, job: BY_THE_CHANGE }],
        [
            "--no-auto-approve",
            (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(),
            { opposite: "TERRAGRUNT_AUTO_APPROVE", job: (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .harmless */ .Is)("A job applies only what was approved") },
        ],
        ["--no-stack-generate", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), { job: (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .harmless */ .Is)("A job always works from the stack files") }],
        ["--out-dir VALUE", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), { ...OLD, job: NO_FILE }],
        ["--json-out-dir VALUE", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), { ...OLD, job: NO_FILE }],
        ["--report-file VALUE", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), { job: NO_FILE }],
        ["--report-format VALUE", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), { job: NO_FILE }],
        ["--report-schema-file VALUE", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), { job: NO_FILE }],
        ["--summary-disable", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), JOB_LOG],
        ["--summary-per-unit", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .harmless */ .Is)("The table of results always has a row for each unit")],
    ]),
    ...(0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .options */ .fF)({ commands: RUN_AND_EXEC, affects: "evaluation" }, [
        [
            "--config VALUE",
            (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(),
            { ...OLD, job: (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .refused */ .J5)("A job finds units by the name terragrunt.hcl. Rename their files") },
        ],
    ]),
    ...(0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .options */ .fF)({ commands: [...RUN, "find", "dag graph"], affects: "evaluation" }, [
        ["--feature VALUE...", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), OLD],
    ]),
    ...(0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .options */ .fF)({ commands: [...RUN_AND_EXEC, "hcl validate"], affects: "run" }, [
        ["--tf-path VALUE", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), old("TFPATH")],
    ]),
    ...(0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .options */ .fF)({ commands: RUN_AND_EXEC, affects: "run" }, [
        ["--download-dir VALUE", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), old("DOWNLOAD", "*")],
        ["--inputs-debug", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), { ...old("DEBUG"), job: FOR_FALLBACK }],
        ["--iam-assume-role VALUE", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), old("IAM_ROLE")],
        ["--iam-assume-role-duration VALUE", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), OLD],
        ["--iam-assume-role-session-name VALUE", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), OLD],
        ["--iam-assume-role-web-identity-token VALUE", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), old("IAM_WEB_IDENTITY_TOKEN", "*")],
        ["--auth-provider-cmd VALUE", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .handedOver */ .$_)("Every unit"), OLD],
    ]),
    ...(0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .options */ .fF)({ commands: [...RUN, "find", "dag graph"], affects: "run" }, [
        ["--backend-bootstrap", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .handedOver */ .$_)("A unit with an S3 or GCS backend")],
        [
            "--backend-require-bootstrap",
            (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .harmless */ .Is)("The native engine never creates a bucket"),
            old("FAIL_ON_STATE_BUCKET_CREATION"),
        ],
        ["--disable-bucket-update", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .harmless */ .Is)("The native engine never changes a bucket"), OLD],
        ["--no-discovery-auth-provider-cmd", NOTHING_RUNS],
    ]),
    ...(0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .options */ .fF)({ commands: RUN, affects: "run" }, [
        ["--source VALUE", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), OLD],
        ["--source-map VALUE...", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), OLD],
        ["--source-update", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), OLD],
        ["--no-auto-init", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), { opposite: "TERRAGRUNT_AUTO_INIT" }],
        ["--no-auto-retry", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), { opposite: "TERRAGRUNT_AUTO_RETRY" }],
        ["--tf-forward-stdout", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), { ...old("FORWARD_TF_STDOUT"), ...JOB_LOG }],
        ["--provider-cache", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), OLD],
        ["--provider-cache-dir VALUE", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), OLD],
        ["--provider-cache-registry-names VALUE...", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), OLD],
        ["--no-auto-provider-cache-dir", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)()],
        ["--provider-cache-hostname VALUE", FOR_FALLBACK, OLD],
        ["--provider-cache-port VALUE", FOR_FALLBACK, OLD],
        ["--provider-cache-token VALUE", FOR_FALLBACK, OLD],
        [
            "--destroy-dependencies-check",
            (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .handedOver */ .$_)("`destroy` in one unit"),
            { job: (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .harmless */ .Is)("With nobody to ask, Terragrunt goes on too") },
        ],
        ["--no-destroy-dependencies-check", RETIRED],
        ["--disable-command-validation", RETIRED, OLD],
        ["--no-hooks", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .refused */ .J5)("Hooks would run all the same. Switch one off with its `if`")],
        [
            "--no-dependency-outputs",
            (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .refused */ .J5)("Outputs would be read all the same. Set `skip_outputs` in the `dependency` block"),
        ],
        ["--dependency-fetch-output-from-state", FOR_FALLBACK, old("FETCH_DEPENDENCY_OUTPUT_FROM_STATE")],
        ["--no-dependency-fetch-output-from-state", FOR_FALLBACK],
        ["--use-partial-parse-config-cache", FOR_FALLBACK, OLD],
        ["--version-manager-file-name VALUE...", FOR_FALLBACK],
        ["--no-cas", FOR_FALLBACK],
        ["--cas-clone-depth VALUE", FOR_FALLBACK],
        ["--experimental-engine", FOR_FALLBACK, OLD],
        ["--no-engine", FOR_FALLBACK],
        ["--engine-cache-path VALUE", FOR_FALLBACK, OLD],
        ["--engine-skip-check", FOR_FALLBACK, OLD],
        ["--engine-log-level VALUE", FOR_FALLBACK, OLD],
    ]),
    ...(0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .options */ .fF)({ commands: ["exec"], affects: "run" }, [["--in-download-dir", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)()]]),
    ...(0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .options */ .fF)({ commands: ["find"], affects: "run" }, [
        ["--format VALUE", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)()],
        ["--json", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)()],
        ["--dag", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)()],
        ["--dependencies", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)()],
        ["--exclude", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)()],
        ["--include", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)()],
        ["--reading", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)()],
        ["--queue-construct-as VALUE", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)()],
        ["--no-hidden", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)()],
        ["--hidden", RETIRED],
        ["--external", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .refused */ .J5)("Use `--filter '{./**}...'`")],
    ]),
    ...(0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .options */ .fF)({ commands: ["list"], affects: "evaluation", prefix: "TG_LIST_" }, [
        ["--feature VALUE...", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), { older: ["TERRAGRUNT_*"] }],
    ]),
    ...(0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .options */ .fF)({ commands: ["list"], affects: "run", prefix: "TG_LIST_" }, [
        ["--format VALUE", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)()],
        ["--long", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)()],
        ["--tree", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)()],
        ["--dag", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)()],
        ["--dependencies", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)()],
        ["--queue-construct-as VALUE", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)()],
        ["--no-hidden", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)()],
        ["--hidden", RETIRED],
        ["--external", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .refused */ .J5)("Use `--filter '{./**}...'`")],
        ["--backend-bootstrap", NOTHING_RUNS],
        ["--backend-require-bootstrap", NOTHING_RUNS],
        ["--disable-bucket-update", NOTHING_RUNS],
        ["--no-discovery-auth-provider-cmd", NOTHING_RUNS],
    ]),
    ...(0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .options */ .fF)({ commands: ["render"], affects: "selection", prefix: "TG_RENDER_" }, [["--all", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)()]]),
    ...(0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .options */ .fF)({ commands: ["render"], affects: "run", prefix: "TG_RENDER_" }, [
        ["--format VALUE", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)("`json` only")],
        ["--json", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)()],
        ["--write", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)()],
        ["--out VALUE", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), { older: ["TG_RENDER_RENDER_JSON_OUT", "TERRAGRUNT_JSON_OUT"] }],
        ["--with-metadata", USE_TERRAGRUNT, { older: ["TG_RENDER_RENDER_JSON_*", "TERRAGRUNT_*"] }],
        ["--disable-dependent-modules", RETIRED, { older: ["TG_RENDER_RENDER_JSON_*", "TERRAGRUNT_JSON_*"] }],
    ]),
    ...(0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .options */ .fF)({ commands: ["hcl fmt"], affects: "run" }, [
        ["--check", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), { older: ["TG_HCLFMT_*", "TERRAGRUNT_*"] }],
        ["--diff", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), { older: ["TG_HCLFMT_*", "TERRAGRUNT_*"] }],
        ["--file VALUE", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), { older: ["TG_HCLFMT_*", "TERRAGRUNT_HCLFMT_*"] }],
        ["--exclude-dir VALUE...", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), { older: ["TG_HCLFMT_*", "TERRAGRUNT_HCLFMT_*"] }],
        ["--stdin", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), { older: ["TG_HCLFMT_*", "TERRAGRUNT_HCLFMT_*"] }],
    ]),
    ...(0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .options */ .fF)({ commands: ["hcl validate"], affects: "run" }, [
        ["--inputs", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)()],
        ["--strict", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), { older: ["TG_*_VALIDATE", "TG_HCLVALIDATE_*_VALIDATE", "TERRAGRUNT_*_VALIDATE"] }],
        ["--json", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), { older: ["TG_HCLVALIDATE_*", "TERRAGRUNT_HCLVALIDATE_*"] }],
        ["--show-config-path", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), old("HCLVALIDATE_*")],
    ]),
    ...(0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .options */ .fF)({ commands: STACK, affects: "run" }, [["--no-stack-validate", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)()]]),
    ...(0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .options */ .fF)({ commands: ["stack output"], affects: "run" }, [
        ["--format VALUE", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)()],
        ["--json", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), NO_VARIABLE],
        ["--raw", (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .works */ .No)(), NO_VARIABLE],
    ]),
];


/***/ }),

/***/ 11991:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Dj: () => (/* binding */ givenInVariable),
/* harmony export */   KB: () => (/* binding */ withCurrentNames),
/* harmony export */   Qs: () => (/* binding */ concernsManyUnits),
/* harmony export */   cz: () => (/* binding */ optionsOf),
/* harmony export */   up: () => (/* binding */ remarksForCommand),
/* harmony export */   wj: () => (/* binding */ remarksForJob)
/* harmony export */ });
/* unused harmony exports variablesOf, isOn */
/* harmony import */ var _text_nearest_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(89496);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6337);
/* harmony import */ var _option_table_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(97505);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(88220);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(54645);





const TERRAGRUNTS = /^(TG|TERRAGRUNT)_/;
/** Without its prefix, a name this short is two edits from many others. */
const SHORT_NAME = 4;
const FALSE = /^(0|f|false)$/i;
function optionsOf(command) {
    return _option_table_js__WEBPACK_IMPORTED_MODULE_2__/* .OPTIONS */ .lw.filter(({ commands }) => commands.includes(command));
}
function variablesOf({ variable, older, opposite }) {
    return [variable, ...older, opposite].filter((name) => name !== undefined);
}
/** The value that a deprecated name gives an option, and that name. */
function underOlderName({ older, opposite }, env) {
    const name = older.find((each) => env[each]);
    if (name)
        return { name, value: env[name] ?? "" };
    return opposite && FALSE.test(env[opposite] ?? "") ? { name: opposite, value: "true" } : undefined;
}
/** Adds today's name for each deprecated one that `command` reads, so that no other code need know them. */
function withCurrentNames(env, command) {
    const added = optionsOf(command).flatMap((row) => {
        const older = row.variable && !env[row.variable] && underOlderName(row, env);
        return older ? [[row.variable, older.value]] : [];
    });
    return { ...env, ...Object.fromEntries(added) };
}
/** A switch that is off is as good as unset. */
function isOn({ row, value }) {
    return value !== "" && !(row.type === "boolean" && FALSE.test(value));
}
function givenInVariable(row, env) {
    const older = underOlderName(row, env);
    const value = row.variable && env[row.variable];
    if (row.variable && value && value !== older?.value)
        return { row, name: row.variable, value };
    return older && { row, ...older };
}
/** Whether it would make Terragrunt run more than the one unit that it is handed, or run that elsewhere. */
function concernsManyUnits(variable) {
    return _option_table_js__WEBPACK_IMPORTED_MODULE_2__/* .OPTIONS */ .lw.some((row) => (row.affects === "selection" || row.affects === "queue" || row.flag === "config") &&
        variablesOf(row).includes(variable));
}
/** For the options that a command of tfpr was given, and has no code for. */
function remarksForCommand(command, given, env) {
    return remarksOn(given, env, "", ({ row, name }) => {
        if (row.support !== "works" || row.flag === undefined)
            return row;
        if (row.affects === "selection" || row.affects === "evaluation")
            return (0,_rows_js__WEBPACK_IMPORTED_MODULE_3__/* .refused */ .J5)(`tfpr ${command} does not take it`);
        // A variable is set once for all commands, but a flag was meant for this one.
        return name.startsWith("--") ? (0,_rows_js__WEBPACK_IMPORTED_MODULE_3__/* .warned */ .k9)(`tfpr ${command} has no use for it`) : row;
    });
}
/** A job runs each unit as `terragrunt run` would. */
function remarksForJob(env) {
    const given = optionsOf("run").flatMap((row) => givenInVariable(row, env) ?? []);
    const meant = given.filter(({ row, value }) => row.flag !== "config" || value !== "terragrunt.hcl");
    return remarksOn(meant, env, " in a pull request", ({ row }) => row.job ?? row);
}
function remarksOn(given, env, where, treatmentOf) {
    const treated = given
        .filter(isOn)
        .flatMap((each) => each.row.flag === "experiment" ? experimentsIn(each) : [{ ...treatmentOf(each), name: each.name }]);
    const said = (wanted, what) => treated.filter(({ support }) => support === wanted).map(({ name, note }) => `${name} ${what}. ${note}.`);
    const unknown = unknownVariables(env);
    const own = unknown.filter(({ likely }) => !likely).map(({ name }) => name);
    return {
        refusals: said("refused", `is not supported${where}`),
        warnings: [
            ...said("warned", "is ignored"),
            ...unknown.flatMap(({ name, likely }) => likely ? [`Terragrunt 1.1 has no variable ${name}. Did you mean ${likely}?`] : []),
        ],
        notes: own.length > 0
            ? [`Passed on and not acted on, since Terragrunt 1.1 has no such variable: ${own.join(", ")}`]
            : [],
    };
}
function experimentsIn({ value }) {
    return value
        .split(",")
        .map((name) => name.trim())
        .filter((name) => name !== "")
        .map((name) => {
        const likely = (0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_0__/* .likelyName */ .m)(name, (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOf */ .eZ)("experiment"));
        const unknown = (0,_rows_js__WEBPACK_IMPORTED_MODULE_3__/* .warned */ .k9)(`Terragrunt 1.1 has none of that name${likely ? `, but has ${likely}` : ""}`);
        const { support, note } = (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .rowNamed */ ._q)("experiment", name) ?? unknown;
        return { support, note, name: `The experiment ${name}` };
    });
}
/** Estates give their own variables this prefix too, such as TG_BUCKET_PREFIX, so none is refused. */
function unknownVariables(env) {
    const set = Object.keys(env).filter((name) => TERRAGRUNTS.test(name) && env[name]);
    const known = _table_js__WEBPACK_IMPORTED_MODULE_4__/* .SUPPORT */ .Y.flatMap((row) => (row.kind === "option" ? variablesOf(row) : (row.takes ?? [])));
    const current = _option_table_js__WEBPACK_IMPORTED_MODULE_2__/* .OPTIONS */ .lw.flatMap((row) => row.variable?.replace(TERRAGRUNTS, "") ?? []);
    return set
        .filter((name) => !known.includes(name))
        .sort()
        .map((name) => {
        const stem = name.replace(TERRAGRUNTS, "");
        const likely = stem.length > SHORT_NAME ? (0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_0__/* .likelyName */ .m)(stem, current) : undefined;
        return { name, likely: likely && `TG_${likely}` };
    });
}


/***/ }),

/***/ 88220:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $_: () => (/* binding */ handedOver),
/* harmony export */   Is: () => (/* binding */ harmless),
/* harmony export */   J5: () => (/* binding */ refused),
/* harmony export */   KT: () => (/* binding */ named),
/* harmony export */   No: () => (/* binding */ works),
/* harmony export */   fF: () => (/* binding */ options),
/* harmony export */   k9: () => (/* binding */ warned)
/* harmony export */ });
const treatment = (support) => (note = "") => ({ support, note });
const works = treatment("works");
const harmless = treatment("harmless");
const warned = treatment("warned");
const handedOver = treatment("handed-over");
const refused = treatment("refused");
/** `names` are separated by commas. */
function named(kind, names, how, more = {}) {
    return { kind, names: names.split(/,\s*/), ...how, ...more };
}
/** Options of the same commands. A flag's variable is its name after `prefix`; in `older`, `*` is that name too. */
function options(group, specs) {
    const { prefix = "TG_", ...shared } = group;
    return specs.map(([usage, how, details = {}]) => {
        const [name = "", value] = usage.split(" ");
        const flag = name.startsWith("--") ? name.slice(2) : undefined;
        const stem = flag?.toUpperCase().replaceAll("-", "_") ?? name.replace(/^TG_/, "");
        return {
            kind: "option",
            flag,
            type: value === undefined ? "boolean" : value.endsWith("...") ? "list" : "string",
            variable: flag ? prefix + stem : name,
            ...shared,
            ...how,
            ...details,
            older: (details.older ?? []).map((older) => older.replace("*", stem)),
        };
    });
}


/***/ }),

/***/ 54645:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ SUPPORT)
/* harmony export */ });
/* harmony import */ var _option_table_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(97505);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(88220);


/** All that Terragrunt 1.1 reads, and what becomes of it here. docs/terragrunt-support.md is made from this. */
const SUPPORT = [
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("command", "run, exec, find, list, render, dag graph, hcl fmt, hcl validate", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .works */ .No)()),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("command", "stack generate, stack run, stack output, stack clean", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .works */ .No)()),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("command", "init, validate, plan, apply, destroy, output, show, state, import, refresh, test, force-unlock", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .works */ .No)()),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("command", "fd, ls, hcl format, help, version", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .works */ .No)()),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("command", "backend", _option_table_js__WEBPACK_IMPORTED_MODULE_0__/* .USE_TERRAGRUNT */ .Zo, {
        takes: [
            ...["--force", "--bucket", "TG_FORCE", "TG_BUCKET", "TG_TG_CONFIG", "TG_TG_DOWNLOAD_DIR", "TG_TG_FEATURE"],
            ...["TG_TG_BACKEND_BOOTSTRAP", "TG_TG_BACKEND_REQUIRE_BOOTSTRAP", "TG_TG_DISABLE_BUCKET_UPDATE"],
        ],
    }),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("command", "catalog, scaffold", _option_table_js__WEBPACK_IMPORTED_MODULE_0__/* .USE_TERRAGRUNT */ .Zo, {
        takes: [
            ...["--ignore-file", "--no-include-root", "--no-shell", "--root-file-name", "--no-dependency-prompt"],
            ...["--output-folder", "--var", "--var-file", "TG_IGNORE_FILE", "TG_NO_INCLUDE_ROOT", "TG_NO_SHELL"],
            ...["TG_ROOT_FILE_NAME", "TG_NO_DEPENDENCY_PROMPT", "TG_VAR", "TG_VAR_FILE"],
        ],
    }),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("command", "info, browse", _option_table_js__WEBPACK_IMPORTED_MODULE_0__/* .USE_TERRAGRUNT */ .Zo),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("command", "aws-provider-patch", _option_table_js__WEBPACK_IMPORTED_MODULE_0__/* .USE_TERRAGRUNT */ .Zo, {
        takes: ["--override-attr", "TG_OVERRIDE_ATTR", "TERRAGRUNT_OVERRIDE_ATTR"],
    }),
    ..._option_table_js__WEBPACK_IMPORTED_MODULE_0__/* .OPTIONS */ .lw,
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("experiment", "stacks, stack-dependencies, mark-many-as-read, filter-flag, report, runner-pool, cli-redesign, auto-provider-cache-dir, cas, catalog-redesign, dag-queue-display, opt-out-auth", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .harmless */ .Is)("Always on in 1.1")),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("experiment", "deep-merge, iac-engine, oci, version-attribute, mutable-generate, block-iteration", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .harmless */ .Is)("A unit that uses the feature falls back, and Terragrunt gets the experiment")),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("experiment", "bounded-discovery, browse-tui, catalog-format, optional-hooks, optional-dependency-outputs", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .harmless */ .Is)("Only allows a command or flag that is refused")),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("experiment", "dependency-fetch-output-from-state, slow-task-reporting, otel-logs, profiling", _option_table_js__WEBPACK_IMPORTED_MODULE_0__/* .FOR_FALLBACK */ .$_),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("experiment", "symlinks", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .warned */ .k9)("Units in symlinked folders are not found. Run each with `--working-dir`")),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("experiment", "hook-context-env", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .warned */ .k9)("Only the hooks of a unit that falls back get its variables. Set the engine to `terragrunt`")),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("experiment", "azure-backend", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .warned */ .k9)("The native engine creates no storage account. Run `terragrunt backend bootstrap`")),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("file", "terragrunt.hcl, terragrunt.hcl.json, terragrunt.values.hcl, .terraform.lock.hcl", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .works */ .No)()),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("file", "terragrunt.stack.hcl, terragrunt.autoinclude.hcl, terragrunt.autoinclude.stack.hcl, .terragrunt-stack", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .works */ .No)()),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("file", ".terragrunt-filters, .terragrunt-excludes", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .works */ .No)(), { job: (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .warned */ .k9)(_option_table_js__WEBPACK_IMPORTED_MODULE_0__/* .RUNS_ALL_AFFECTED */ .Oc) }),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("file", ".terragrunt-cache, .terragrunt-null-vars.auto.tfvars.json, terragrunt-debug.tfvars.json, terragrunt.rendered.json, error-signals.json", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .works */ .No)("Written as Terragrunt writes them")),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("file", ".terragrunt-source-version, .terragrunt-source-manifest, .terragrunt-module-manifest, .terragrunt-stack-manifest, .terragrunt-init-required", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .harmless */ .Is)("Terragrunt's notes on its own copies. tfpr keeps its own")),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("file", ".terragrunt-catalog-ignore", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .harmless */ .Is)("Only `catalog` reads it")),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("setting", "inputs, locals, prevent_destroy, download_dir, terraform_binary, terraform_version_constraint", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .works */ .No)()),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("setting", "terragrunt_version_constraint", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .works */ .No)("A warning, if it rules out the release that the native engine follows")),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("setting", "skip", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .works */ .No)("Terragrunt 1.1 refuses it")),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("setting", "iam_role, iam_assume_role_duration, iam_assume_role_session_name, iam_web_identity_token", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .works */ .No)()),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("setting", "include.path, include.expose, include.merge_strategy", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .works */ .No)()),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("setting", "terraform.source", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .works */ .No)("A source that is no folder, git, registry or HTTP archive is handed over")),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("setting", "terraform.include_in_copy, terraform.exclude_from_copy, terraform.copy_terraform_lock_file, terraform.extra_arguments", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .works */ .No)()),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("setting", "terraform.before_hook, terraform.after_hook, terraform.error_hook", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .works */ .No)("A hook that runs `tflint` is handed over")),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("setting", "terraform.mutable", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .harmless */ .Is)("Every working copy is a copy of its own, and writable")),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("setting", "terraform.version, generate.mutable, dependency.expansion", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .handedOver */ .$_)("Experiments")),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("setting", "remote_state.backend, remote_state.config, remote_state.encryption, remote_state.generate, remote_state.disable_init, remote_state.disable_dependency_optimization", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .works */ .No)()),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("setting", "dependencies.paths, dependency.config_path, dependency.enabled, dependency.skip_outputs, dependency.mock_outputs", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .works */ .No)()),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("setting", "dependency.mock_outputs_allowed_terraform_commands, dependency.mock_outputs_merge_with_state, dependency.mock_outputs_merge_strategy_with_state", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .works */ .No)()),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("setting", "generate.path, generate.contents, generate.if_exists, generate.if_disabled, generate.comment_prefix, generate.disable, generate.disable_signature, generate.hcl_fmt", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .works */ .No)()),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("setting", "feature.default, exclude.if, exclude.actions, exclude.exclude_dependencies, exclude.no_run, errors.retry", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .works */ .No)()),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("setting", "errors.ignore", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .works */ .No)(), { job: (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .harmless */ .Is)("It excuses nothing: the unit fails with its error") }),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("setting", "terraform.update_source_with_cas", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .works */ .No)("In a template of a stack")),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("setting", "engine", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .handedOver */ .$_)()),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("setting", "catalog", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .harmless */ .Is)("Only `catalog` reads it")),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("stack-setting", "locals, include.path", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .works */ .No)()),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("stack-setting", "unit.source, unit.path, unit.values, unit.no_dot_terragrunt_stack, unit.no_validation, unit.autoinclude", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .works */ .No)()),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("stack-setting", "stack.source, stack.path, stack.values, stack.no_dot_terragrunt_stack, stack.no_validation, stack.autoinclude", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .works */ .No)()),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("stack-setting", "unit.update_source_with_cas, stack.update_source_with_cas", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .works */ .No)()),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("stack-setting", "unit.mutable, stack.mutable", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .harmless */ .Is)("Every generated file is a copy of its own, and writable")),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("stack-setting", "unit.enabled, unit.expansion, stack.enabled, stack.expansion", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .refused */ .J5)("They belong to the experiment `block-iteration`. Write each block out")),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("function", "find_in_parent_folders, path_relative_to_include, path_relative_from_include, get_terragrunt_dir, get_original_terragrunt_dir, get_parent_terragrunt_dir", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .works */ .No)()),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("function", "get_repo_root, get_path_from_repo_root, get_path_to_repo_root, get_working_dir, get_platform, get_env, run_cmd", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .works */ .No)()),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("function", "get_terraform_command, get_terraform_cli_args, get_terragrunt_source_cli_flag, get_default_retryable_errors", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .works */ .No)()),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("function", "get_terraform_commands_that_need_vars, get_terraform_commands_that_need_locking, get_terraform_commands_that_need_input, get_terraform_commands_that_need_parallelism", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .works */ .No)()),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("function", "get_aws_account_id, get_aws_account_alias, get_aws_caller_identity_arn, get_aws_caller_identity_user_id", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .works */ .No)()),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("function", "read_terragrunt_config, read_tfvars_file, mark_as_read, mark_glob_as_read, constraint_check, startswith, endswith, strcontains, timecmp", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .works */ .No)()),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("function", "sops_decrypt_file", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .works */ .No)("Handed over where there is no `sops` program")),
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)("function", "deep_merge", (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .handedOver */ .$_)("An experiment")),
];


/***/ }),

/***/ 73293:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ messageOf)
/* harmony export */ });
/** The message of whatever was thrown. A connection that failed on every address has none of its own. */
function messageOf(error) {
    if (error instanceof AggregateError && error.message === "")
        return error.errors.map(messageOf).join("; ");
    return error instanceof Error ? error.message : String(error);
}


/***/ }),

/***/ 89496:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ likelyName),
/* harmony export */   q: () => (/* binding */ nearestName)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(36547);

/** The candidate that `name` most resembles, however little. Ties go to the first. */
function nearestName(name, candidates) {
    let best;
    for (const candidate of candidates) {
        const edits = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(name.toLowerCase(), candidate.toLowerCase());
        if (!best || edits < best.edits)
            best = { candidate, edits };
    }
    return best?.candidate;
}
/** The candidate that `name` is probably a slip for, if one is close enough to suggest. */
function likelyName(name, candidates) {
    const nearest = nearestName(name, candidates);
    const allowed = Math.max(2, Math.floor(name.length / 3));
    return nearest !== undefined && (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(name.toLowerCase(), nearest.toLowerCase()) <= allowed ? nearest : undefined;
}


/***/ }),

/***/ 56174:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   dx: () => (/* binding */ resolveFrom),
/* harmony export */   gN: () => (/* binding */ parentOf),
/* harmony export */   yS: () => (/* binding */ folderOf),
/* harmony export */   yV: () => (/* binding */ pathBetween)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

// Discovery handles dozens of paths for each of thousands of units, and `node:path` scans each one character by
// character. These take the usual cases in a few string operations, and leave the rest to it.
const NOT_NORMALIZED = /\/\/|(^|\/)\.\.?(\/|$)|\/$|^$/;
/** The directory of an absolute, normalized path. */
function parentOf(path) {
    return path.slice(0, path.lastIndexOf("/")) || "/";
}
/** `posix.resolve` for a `directory` that is absolute and normalized. */
function resolveFrom(directory, written) {
    let base = directory;
    let rest = written;
    while (rest.startsWith("../")) {
        base = parentOf(base);
        rest = rest.slice(3);
    }
    if (base === "/" || NOT_NORMALIZED.test(rest) || (rest.startsWith("/") && rest !== written))
        return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.resolve(directory, written);
    return rest.startsWith("/") ? rest : `${base}/${rest}`;
}
/** The way from one absolute, normalized path to another: `.` when they are the same. */
function pathBetween(from, to) {
    return to.startsWith(from) && to[from.length] === "/" ? to.slice(from.length + 1) : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(from, to) || ".";
}
/** Up to and including the last slash. */
function folderOf(written) {
    return written.slice(0, written.lastIndexOf("/") + 1);
}


/***/ }),

/***/ 90525:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ LARGE_FILE)
/* harmony export */ });
/** A file above this many bytes is searched where it lies. */
const LARGE_FILE = 256 * 1024;


/***/ }),

/***/ 8586:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  nB: () => (/* binding */ confinedFolderTree),
  jD: () => (/* binding */ folderTree),
  Hn: () => (/* binding */ repositoryRoot)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(76760);
// EXTERNAL MODULE: ./packages/core/src/text/paths.ts
var paths = __nccwpck_require__(56174);
// EXTERNAL MODULE: ./packages/core/src/tree/source-tree.ts
var source_tree = __nccwpck_require__(90525);
;// CONCATENATED MODULE: ./packages/runner/src/search-file.ts

const CHUNK = 64 * 1024;
/** Whether a file holds any of these short texts. It takes no more memory for a large file than for a small one. */
function fileHolds(path, texts) {
    // Chunks overlap, so that a text which lies across two is whole in the first.
    const chunk = Buffer.allocUnsafe(CHUNK + Math.max(...texts.map((text) => Buffer.byteLength(text))));
    const file = (0,external_node_fs_.openSync)(path, "r");
    try {
        for (let position = 0;; position += CHUNK) {
            const read = chunk.subarray(0, (0,external_node_fs_.readSync)(file, chunk, 0, chunk.length, position));
            if (texts.some((text) => read.includes(text)))
                return true;
            if (read.length < chunk.length)
                return false;
        }
    }
    finally {
        (0,external_node_fs_.closeSync)(file);
    }
}

;// CONCATENATED MODULE: ./packages/runner/src/folder-tree.ts





const MAX_SYMLINKS = 40;
const NO_LINKS = [];
const ABSENT = new Set(["ENOENT", "ENOTDIR", "ELOOP", "ENAMETOOLONG", "EISDIR", "ERR_INVALID_ARG_VALUE"]);
/** The disk as it is at each call, all of it: for running a unit, whose hooks and commands may write files. */
function folderTree(root) {
    const kind = (path) => {
        const stats = unlessAbsent(() => (0,external_node_fs_.statSync)(path, { throwIfNoEntry: false }));
        return stats?.isFile() ? "file" : stats?.isDirectory() ? "directory" : undefined;
    };
    const isDirect = (path) => {
        if ((0,external_node_fs_.existsSync)(path))
            return external_node_fs_.realpathSync.native(path) === path;
        return unlessAbsent(() => (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false })) === undefined && isDirect((0,external_node_path_.dirname)(path));
    };
    return {
        root: (0,external_node_fs_.realpathSync)(root),
        kind,
        read: (path) => (kind(path) === "file" ? unlessAbsent(() => (0,external_node_fs_.readFileSync)(path)) : undefined),
        list: (directory) => (kind(directory) === "directory" ? entriesOf(directory) : undefined),
        links: (path) => (isDirect(path) ? NO_LINKS : new ConfinedTree("/").links(path)),
        covers: () => true,
    };
}
/** The files below `root`, for discovery. It remembers what it saw, and neither `..` nor a symlink leads out of it. */
function confinedFolderTree(root) {
    return new ConfinedTree((0,external_node_fs_.realpathSync)(root));
}
class ConfinedTree {
    root;
    #prefix;
    #places = new Map();
    #listings = new Map();
    /** Questions come in runs about one folder. */
    #last;
    constructor(root) {
        this.root = root;
        this.#prefix = root === "/" ? root : `${root}/`;
        for (const real of ["/", root])
            this.#places.set(real, this.#place(real, "directory", NO_LINKS));
        this.#last = { directory: root, place: this.#remembered(root) };
    }
    kind(path) {
        const { kind, isInside } = this.#locate(path);
        return isInside ? kind : undefined;
    }
    read(path) {
        const { real, kind, isInside } = this.#locate(path);
        return kind === "file" && isInside ? unlessAbsent(() => (0,external_node_fs_.readFileSync)(real)) : undefined;
    }
    mayHold(path, texts) {
        const { real, kind, isInside } = this.#locate(path);
        if (kind !== "file" || !isInside)
            return true;
        return unlessAbsent(() => (0,external_node_fs_.statSync)(real).size <= source_tree/* LARGE_FILE */.f || fileHolds(real, texts)) ?? true;
    }
    list(directory) {
        const { real, kind, isInside } = this.#remembered(directory);
        return kind === "directory" && isInside ? this.#entries(real) : undefined;
    }
    links(path) {
        const { real, passed } = this.#locate(path);
        return passed.length === 0 ? NO_LINKS : [...passed, real];
    }
    covers(path) {
        return this.#locate(path).isInside;
    }
    #allows(real) {
        return real === this.root || real.startsWith(this.#prefix);
    }
    #place(real, kind, passed) {
        return { real, kind, passed, isInside: this.#allows(real) };
    }
    /** An entry of a listed folder is found again in the listing. To remember each would cost more time and memory. */
    #locate(path) {
        const slash = path.lastIndexOf("/");
        const directory = path.slice(0, slash) || "/";
        if (directory !== this.#last.directory)
            this.#last = { directory, place: this.#remembered(directory) };
        const { place: parent } = this.#last;
        const name = path.slice(slash + 1);
        const listed = parent.real === directory && parent.isInside ? this.#listings.get(parent.real) : undefined;
        const kind = listed && findEntry(listed, name)?.kind;
        if (!listed || kind === "symlink" || kind === "submodule" || isDots(name))
            return this.#remembered(path);
        return { real: path, kind, passed: parent.passed, isInside: true };
    }
    #remembered(path) {
        const known = this.#places.get(path);
        if (known)
            return known;
        const slash = path.lastIndexOf("/");
        const directory = path.slice(0, slash);
        const parent = this.#remembered(directory || "/");
        // Where nothing led elsewhere the path is its own real one, and needs no second copy.
        const place = this.#step(parent, path.slice(slash + 1), parent.real === directory ? path : undefined);
        this.#places.set(path, place);
        return place;
    }
    #step(parent, name, real = parent.real === "/" ? `/${name}` : `${parent.real}/${name}`) {
        if (name === "" || name === ".")
            return parent;
        if (name === "..")
            return this.#place((0,paths/* parentOf */.gN)(parent.real), parent.kind, parent.passed);
        const isInside = parent.isInside || this.#allows(real);
        const kind = parent.kind === "directory" ? this.#entryKind(parent.real, name, real, isInside) : undefined;
        if (kind !== "symlink")
            return { real, kind: kind === "submodule" ? "directory" : kind, passed: parent.passed, isInside };
        const passed = [...parent.passed, real];
        if (passed.length > MAX_SYMLINKS)
            return this.#place(real, undefined, passed);
        const target = (0,external_node_fs_.readlinkSync)(real);
        let place = this.#place(target.startsWith("/") ? "/" : parent.real, "directory", passed);
        for (const part of target.split("/"))
            place = this.#step(place, part);
        return place;
    }
    #entryKind(directory, name, real, isInside) {
        if (!isInside)
            return this.#prefix.startsWith(`${real}/`) ? "directory" : undefined;
        const listed = this.#listings.get(directory);
        if (listed)
            return findEntry(listed, name)?.kind;
        const stats = unlessAbsent(() => (0,external_node_fs_.lstatSync)(real, { throwIfNoEntry: false }));
        return stats && kindOf(stats);
    }
    #entries(directory) {
        const entries = this.#listings.get(directory) ?? entriesOf(directory);
        this.#listings.set(directory, entries);
        return entries;
    }
}
function isDots(name) {
    return name === "" || name === "." || name === "..";
}
function entriesOf(directory) {
    const entries = [];
    for (const entry of unlessAbsent(() => (0,external_node_fs_.readdirSync)(directory, { withFileTypes: true })) ?? []) {
        const kind = kindOf(entry);
        if (kind)
            entries.push({ name: entry.name, kind });
    }
    return entries.sort((a, b) => (a.name < b.name ? -1 : 1));
}
/** Pipes, sockets and devices count as absent, since reading one may never end. */
function kindOf(entry) {
    if (entry.isFile())
        return "file";
    if (entry.isDirectory())
        return "directory";
    return entry.isSymbolicLink() ? "symlink" : undefined;
}
/** A binary search, because thousands of units may share one parent directory. */
function findEntry(sorted, name) {
    let low = 0;
    let high = sorted.length;
    while (low < high) {
        const middle = (low + high) >> 1;
        const entry = sorted[middle];
        if (entry === undefined || entry.name === name)
            return entry;
        if (entry.name < name)
            low = middle + 1;
        else
            high = middle;
    }
    return undefined;
}
function unlessAbsent(look) {
    try {
        return look();
    }
    catch (error) {
        if (error instanceof Error && "code" in error && ABSENT.has(String(error.code)))
            return undefined;
        throw error;
    }
}
/** The top of the git checkout that holds `directory`, if one does. */
function repositoryRoot(directory) {
    if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, ".git")))
        return directory;
    return (0,external_node_path_.dirname)(directory) === directory ? undefined : repositoryRoot((0,external_node_path_.dirname)(directory));
}


/***/ }),

/***/ 37876:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ lineBuffer)
/* harmony export */ });
function lineBuffer(onLine) {
    let pending = "";
    return {
        write(text) {
            const lines = text.split("\n");
            lines[0] = pending + lines[0];
            pending = lines.pop() ?? "";
            for (const line of lines)
                onLine(line.replace(/\r$/, ""));
        },
        flush() {
            if (pending !== "")
                onLine(pending);
            pending = "";
        },
    };
}


/***/ }),

/***/ 89019:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  J: () => (/* binding */ dispatch)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __nccwpck_require__(48161);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/support/names.ts
var names = __nccwpck_require__(6337);
// EXTERNAL MODULE: ./packages/core/src/text/message.ts
var message = __nccwpck_require__(73293);
// EXTERNAL MODULE: ./packages/core/src/text/nearest.ts
var nearest = __nccwpck_require__(89496);
;// CONCATENATED MODULE: ./packages/tfpr/src/cli/command-table.ts
const shortcut = (summary) => ({
    summary,
    isShortcut: true,
    load: () => Promise.all(/* import() */[__nccwpck_require__.e(5496), __nccwpck_require__.e(8009), __nccwpck_require__.e(6928), __nccwpck_require__.e(629), __nccwpck_require__.e(8115), __nccwpck_require__.e(4490), __nccwpck_require__.e(9653), __nccwpck_require__.e(3225), __nccwpck_require__.e(9836), __nccwpck_require__.e(9968), __nccwpck_require__.e(2853), __nccwpck_require__.e(3502), __nccwpck_require__.e(7327)]).then(__nccwpck_require__.bind(__nccwpck_require__, 47327)),
});
const COMMANDS = new Map(Object.entries({
    find: { summary: "List the units below the working directory", load: () => Promise.all(/* import() */[__nccwpck_require__.e(5496), __nccwpck_require__.e(8009), __nccwpck_require__.e(6928), __nccwpck_require__.e(8115), __nccwpck_require__.e(4490), __nccwpck_require__.e(9653), __nccwpck_require__.e(9953)]).then(__nccwpck_require__.bind(__nccwpck_require__, 9953)) },
    list: { summary: "List the same in columns, as a table or as a tree", load: () => Promise.all(/* import() */[__nccwpck_require__.e(5496), __nccwpck_require__.e(8009), __nccwpck_require__.e(6928), __nccwpck_require__.e(8115), __nccwpck_require__.e(4490), __nccwpck_require__.e(9653), __nccwpck_require__.e(5501), __nccwpck_require__.e(6781)]).then(__nccwpck_require__.bind(__nccwpck_require__, 66781)) },
    "dag graph": { summary: "Print the dependencies for Graphviz", load: () => Promise.all(/* import() */[__nccwpck_require__.e(5496), __nccwpck_require__.e(8009), __nccwpck_require__.e(6928), __nccwpck_require__.e(8115), __nccwpck_require__.e(4490), __nccwpck_require__.e(9653), __nccwpck_require__.e(5501), __nccwpck_require__.e(4504)]).then(__nccwpck_require__.bind(__nccwpck_require__, 84504)) },
    impact: { summary: "Show what a pull request would plan, and why", load: () => Promise.all(/* import() */[__nccwpck_require__.e(5496), __nccwpck_require__.e(8009), __nccwpck_require__.e(6928), __nccwpck_require__.e(629), __nccwpck_require__.e(1041), __nccwpck_require__.e(8115), __nccwpck_require__.e(4490), __nccwpck_require__.e(9653), __nccwpck_require__.e(3225), __nccwpck_require__.e(9836), __nccwpck_require__.e(1643), __nccwpck_require__.e(6759), __nccwpck_require__.e(3498), __nccwpck_require__.e(4112), __nccwpck_require__.e(6994), __nccwpck_require__.e(4741)]).then(__nccwpck_require__.bind(__nccwpck_require__, 11682)) },
    render: { summary: "Print a unit's resolved configuration", load: () => Promise.all(/* import() */[__nccwpck_require__.e(5496), __nccwpck_require__.e(8009), __nccwpck_require__.e(6928), __nccwpck_require__.e(629), __nccwpck_require__.e(8115), __nccwpck_require__.e(4490), __nccwpck_require__.e(9653), __nccwpck_require__.e(3225), __nccwpck_require__.e(9836), __nccwpck_require__.e(9968), __nccwpck_require__.e(2853), __nccwpck_require__.e(3892)]).then(__nccwpck_require__.bind(__nccwpck_require__, 13892)) },
    run: {
        summary: "Run any OpenTofu or Terraform command in one unit, or in all",
        load: () => Promise.all(/* import() */[__nccwpck_require__.e(5496), __nccwpck_require__.e(8009), __nccwpck_require__.e(6928), __nccwpck_require__.e(629), __nccwpck_require__.e(8115), __nccwpck_require__.e(4490), __nccwpck_require__.e(9653), __nccwpck_require__.e(3225), __nccwpck_require__.e(9836), __nccwpck_require__.e(9968), __nccwpck_require__.e(2853), __nccwpck_require__.e(3502), __nccwpck_require__.e(264)]).then(__nccwpck_require__.bind(__nccwpck_require__, 264)),
    },
    "stack generate": {
        summary: "Write the units of the stacks below the working directory",
        load: () => Promise.all(/* import() */[__nccwpck_require__.e(5496), __nccwpck_require__.e(8009), __nccwpck_require__.e(6928), __nccwpck_require__.e(629), __nccwpck_require__.e(8115), __nccwpck_require__.e(4490), __nccwpck_require__.e(9653), __nccwpck_require__.e(3225), __nccwpck_require__.e(9836), __nccwpck_require__.e(9968), __nccwpck_require__.e(2853), __nccwpck_require__.e(3502), __nccwpck_require__.e(2088), __nccwpck_require__.e(7213)]).then(__nccwpck_require__.bind(__nccwpck_require__, 7213)),
    },
    "stack run": { summary: "Generate them, and run a command in each", load: () => Promise.all(/* import() */[__nccwpck_require__.e(5496), __nccwpck_require__.e(8009), __nccwpck_require__.e(6928), __nccwpck_require__.e(629), __nccwpck_require__.e(8115), __nccwpck_require__.e(4490), __nccwpck_require__.e(9653), __nccwpck_require__.e(3225), __nccwpck_require__.e(9836), __nccwpck_require__.e(9968), __nccwpck_require__.e(2853), __nccwpck_require__.e(3502), __nccwpck_require__.e(4245)]).then(__nccwpck_require__.bind(__nccwpck_require__, 64245)) },
    "stack output": {
        summary: "Print their outputs, nested by name",
        load: () => Promise.all(/* import() */[__nccwpck_require__.e(5496), __nccwpck_require__.e(8009), __nccwpck_require__.e(6928), __nccwpck_require__.e(629), __nccwpck_require__.e(1041), __nccwpck_require__.e(8115), __nccwpck_require__.e(4490), __nccwpck_require__.e(9653), __nccwpck_require__.e(3225), __nccwpck_require__.e(9836), __nccwpck_require__.e(1643), __nccwpck_require__.e(9968), __nccwpck_require__.e(2853), __nccwpck_require__.e(3502), __nccwpck_require__.e(2088), __nccwpck_require__.e(4751)]).then(__nccwpck_require__.bind(__nccwpck_require__, 34751)),
    },
    "stack clean": { summary: "Delete the .terragrunt-stack folders", load: () => Promise.all(/* import() */[__nccwpck_require__.e(5496), __nccwpck_require__.e(8115), __nccwpck_require__.e(4490), __nccwpck_require__.e(4454)]).then(__nccwpck_require__.bind(__nccwpck_require__, 4454)) },
    exec: { summary: "Run any program with a unit's inputs and role", load: () => Promise.all(/* import() */[__nccwpck_require__.e(5496), __nccwpck_require__.e(8009), __nccwpck_require__.e(6928), __nccwpck_require__.e(629), __nccwpck_require__.e(8115), __nccwpck_require__.e(4490), __nccwpck_require__.e(9653), __nccwpck_require__.e(3225), __nccwpck_require__.e(9836), __nccwpck_require__.e(9968), __nccwpck_require__.e(2853), __nccwpck_require__.e(5439)]).then(__nccwpck_require__.bind(__nccwpck_require__, 35439)) },
    "hcl fmt": {
        summary: "Format the .hcl files below the working directory",
        load: () => Promise.all(/* import() */[__nccwpck_require__.e(8115), __nccwpck_require__.e(6799)]).then(__nccwpck_require__.bind(__nccwpck_require__, 46799)),
    },
    "hcl validate": { summary: "Check each unit's configuration", load: () => Promise.all(/* import() */[__nccwpck_require__.e(5496), __nccwpck_require__.e(8009), __nccwpck_require__.e(6928), __nccwpck_require__.e(629), __nccwpck_require__.e(8115), __nccwpck_require__.e(4490), __nccwpck_require__.e(9653), __nccwpck_require__.e(3225), __nccwpck_require__.e(9836), __nccwpck_require__.e(9968), __nccwpck_require__.e(2853), __nccwpck_require__.e(2088), __nccwpck_require__.e(2903)]).then(__nccwpck_require__.bind(__nccwpck_require__, 62903)) },
    setup: { summary: "Add the workflows to this repository", load: () => Promise.all(/* import() */[__nccwpck_require__.e(5496), __nccwpck_require__.e(8009), __nccwpck_require__.e(6928), __nccwpck_require__.e(629), __nccwpck_require__.e(1041), __nccwpck_require__.e(8115), __nccwpck_require__.e(4490), __nccwpck_require__.e(9653), __nccwpck_require__.e(3225), __nccwpck_require__.e(9836), __nccwpck_require__.e(1643), __nccwpck_require__.e(9968), __nccwpck_require__.e(6759), __nccwpck_require__.e(3498), __nccwpck_require__.e(4112), __nccwpck_require__.e(6994), __nccwpck_require__.e(1396), __nccwpck_require__.e(81)]).then(__nccwpck_require__.bind(__nccwpck_require__, 10081)) },
    doctor: { summary: "Check that this repository is ready", load: () => Promise.all(/* import() */[__nccwpck_require__.e(5496), __nccwpck_require__.e(8009), __nccwpck_require__.e(6928), __nccwpck_require__.e(629), __nccwpck_require__.e(1041), __nccwpck_require__.e(8115), __nccwpck_require__.e(4490), __nccwpck_require__.e(9653), __nccwpck_require__.e(3225), __nccwpck_require__.e(9836), __nccwpck_require__.e(1643), __nccwpck_require__.e(9968), __nccwpck_require__.e(6759), __nccwpck_require__.e(3498), __nccwpck_require__.e(4112), __nccwpck_require__.e(6994), __nccwpck_require__.e(1396), __nccwpck_require__.e(6702)]).then(__nccwpck_require__.bind(__nccwpck_require__, 16702)) },
    gate: {
        summary: "Check a plan's JSON with conftest, checkov or infracost",
        load: () => Promise.all(/* import() */[__nccwpck_require__.e(8009), __nccwpck_require__.e(629), __nccwpck_require__.e(6759), __nccwpck_require__.e(2430)]).then(__nccwpck_require__.bind(__nccwpck_require__, 31460)),
    },
    init: shortcut("Prepare the unit's backend, modules and providers"),
    validate: shortcut("Check the unit's module"),
    plan: shortcut("Show what an apply would change"),
    apply: shortcut("Create or update the unit's infrastructure"),
    destroy: shortcut("Destroy the unit's infrastructure"),
    output: shortcut("Show the unit's outputs"),
    show: shortcut("Show the state or a saved plan"),
    state: shortcut("Inspect or edit the state"),
    import: shortcut("Bring an existing object into the state"),
    refresh: shortcut("Update the state to match what is live"),
    test: shortcut("Run the module's tests"),
    "force-unlock": shortcut("Release a stuck state lock"),
}));
/** Terragrunt's other names for them. */
const ALIASES = new Map([
    ["fd", "find"],
    ["ls", "list"],
    ["hcl format", "hcl fmt"],
]);
/** Such as `hcl fmt` and `hcl validate` for `hcl`. */
function commandsIn(group) {
    return [...COMMANDS.keys()].filter((name) => name.startsWith(`${group} `));
}

;// CONCATENATED MODULE: ./packages/tfpr/src/cli/flags.ts

/** Finds the flag that a word such as `--name=value` spells. */
function flagNamed(word, table) {
    const spelling = word.split("=", 1)[0];
    return Object.entries(table).find(([name, flag]) => spelling === `--${name}` || spelling === flag.alias);
}
/** The command line beats the variable. With `forward`, unknown flags are kept for the tool instead of refused. */
function parseArguments(words, table, env, forward) {
    const given = new Map();
    const args = [];
    const rest = [...words];
    for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
        const match = flagNamed(word, table);
        if (word === "--")
            args.push(...rest.splice(0));
        else if (match) {
            const [name, flag] = match;
            const inline = word.includes("=") ? word.slice(word.indexOf("=") + 1) : undefined;
            const text = inline ?? (flag.type === "boolean" ? "true" : rest.shift());
            if (text === undefined)
                throw new Error(`--${name} needs a value.`);
            given.set(name, [...(given.get(name) ?? []), text]);
        }
        else if (forward ? word.startsWith("--terragrunt-") : word.startsWith("-"))
            throw unknownFlag(word, table);
        else
            args.push(word);
    }
    const values = Object.entries(table).map(([name, flag]) => {
        const texts = given.get(name);
        if (texts || !flag.env)
            return [name, convert(texts ?? [], flag, `--${name}`)];
        const variable = env[flag.env] ?? "";
        const items = flag.type === "list" ? variable.split(",") : [variable];
        return [name, convert(items.filter(Boolean), flag, flag.env)];
    });
    return { flags: Object.fromEntries(values), args, typed: new Set(given.keys()) };
}
function convert(texts, flag, origin) {
    if (flag.type === "list")
        return texts;
    const text = texts.at(-1);
    if (text === undefined)
        return flag.type === "boolean" ? false : undefined;
    const refuse = (expected) => {
        throw new Error(`${origin} must be ${expected}, not "${text}".`);
    };
    switch (flag.type) {
        case "boolean":
            return /^(1|t|true|0|f|false)$/i.test(text) ? /^[1t]/i.test(text) : refuse("true or false");
        case "number":
            return /^\d+$/.test(text) ? Number(text) : refuse("a whole number");
        case "string":
            if (!flag.choices)
                return text;
            return (flag.choices.find((choice) => choice === text.toLowerCase()) ?? refuse(`one of ${flag.choices.join(", ")}`));
    }
}
function unknownFlag(word, table) {
    const spelling = word.replace(/=.*/s, "");
    const likely = (0,nearest/* likelyName */.m)(spelling.replace(/^-+(terragrunt-)?/, ""), Object.keys(table));
    const toolHint = "tf-path" in table ? " Flags for OpenTofu or Terraform go after --, as in: tfpr run -- plan -out=x" : "";
    return new Error(`Unknown flag ${spelling}.${likely ? ` Did you mean --${likely}?` : " See --help."}${toolHint}`);
}

// EXTERNAL MODULE: ./packages/tfpr/src/cli/shared-flags.ts
var shared_flags = __nccwpck_require__(23755);
;// CONCATENATED MODULE: ./packages/tfpr/src/cli/help.ts


const EXAMPLES = ["tfpr plan", "tfpr run --all -- apply", "tfpr impact --base origin/main", "tfpr plan --help"];
function generalHelp() {
    return [
        "Usage: tfpr COMMAND [flags]",
        "Plans and applies Terraform, OpenTofu and Terragrunt units.",
        section("Commands", columns([...COMMANDS].map(([name, { summary }]) => [name, summary]))),
        section("Examples", EXAMPLES),
        section("Flags", columns([...flagRows(shared_flags/* GLOBAL_FLAGS */.a), ["--version, -v", "Show the version"]])),
    ].join("\n\n");
}
function commandHelp(name, summary, command) {
    const examples = command.examples.map((example) => example.replace(/^tfpr COMMAND\b/, `tfpr ${name}`));
    return [
        `Usage: tfpr ${name} ${command.usage}`.trimEnd(),
        `${summary}.`,
        section("Examples", examples),
        section("Flags", columns(flagRows({ ...command.flags, ...shared_flags/* GLOBAL_FLAGS */.a }))),
    ].join("\n\n");
}
function flagRows(table) {
    const listed = Object.entries(table).filter(([, flag]) => flag.help !== "");
    return listed.map(([name, flag]) => [
        `--${name}${flag.alias ? `, ${flag.alias}` : ""}${flag.type === "boolean" ? "" : " VALUE"}`,
        `${flag.help}${flag.choices ? ` (${flag.choices.join(", ")})` : ""}${flag.env ? ` [${flag.env}]` : ""}`,
    ]);
}
function columns(rows) {
    const width = Math.max(...rows.map(([left]) => left.length));
    return rows.map(([left, right]) => `${left.padEnd(width)}  ${right}`);
}
function section(title, lines) {
    return [`${title}:`, ...lines.map((line) => `  ${line}`)].join("\n");
}

// EXTERNAL MODULE: ./packages/tfpr/src/cli/logger.ts
var logger = __nccwpck_require__(49308);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/support/options.ts
var options = __nccwpck_require__(11991);
;// CONCATENATED MODULE: ./packages/tfpr/src/cli/terragrunt-options.ts

/** The options that Terragrunt's command of the same name takes, and that this one has no code for. */
class OtherOptions {
    /** To be parsed beside the command's own, so that none is passed to the tool by mistake. */
    flags;
    #command;
    #rows;
    constructor(command, own) {
        this.#command = command;
        this.#rows = (0,options/* optionsOf */.cz)(command).filter(({ flag }) => flag === undefined || !(flag in own));
        this.flags = Object.fromEntries(this.#rows.flatMap(({ flag, type }) => (flag ? [[flag, { type, help: "" }]] : [])));
    }
    /** tfpr's own commands, such as `impact`, stand for a job, which reads the variables of `run`. */
    withCurrentNames(env) {
        return (0,options/* withCurrentNames */.KB)(env, this.#rows.length > 0 ? this.#command : "run");
    }
    /** Refuses or warns as the table says. Gives the flags among them as variables, for a unit that falls back. */
    settle(parsed, typed, env, log) {
        if (this.#rows.length === 0)
            return {};
        const asFlag = (row) => row.flag && typed.has(row.flag) ? { row, name: `--${row.flag}`, value: String(parsed[row.flag]) } : undefined;
        const given = this.#rows.flatMap((row) => asFlag(row) ?? (0,options/* givenInVariable */.Dj)(row, env) ?? []);
        const { refusals, warnings, notes } = (0,options/* remarksForCommand */.up)(this.#command, given, env);
        if (refusals.length > 0)
            throw new Error(refusals.join("\n"));
        for (const warning of warnings)
            log.warn(warning);
        for (const note of notes)
            log.info(note);
        const flags = this.#rows.flatMap((row) => asFlag(row) ?? []);
        return Object.fromEntries(flags.flatMap(({ row, value }) => (row.variable ? [[row.variable, value]] : [])));
    }
}

;// CONCATENATED MODULE: ./packages/tfpr/src/cli/version.ts
/** A test keeps this equal to the version in package.json. */
const VERSION = "0.2.0";

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(76760);
// EXTERNAL MODULE: ./packages/runner/src/folder-tree.ts + 1 modules
var folder_tree = __nccwpck_require__(8586);
;// CONCATENATED MODULE: ./packages/tfpr/src/cli/working-directory.ts



/**
 * The directory to run in, by the name that the shell (`pwd`) and `--working-dir` give it. Symlinks below the
 * repository's root are kept, as under Terragrunt, because a unit's path names its state.
 */
function workingDirectory(cwd, pwd, given = ".") {
    const shellKnows = pwd !== undefined && (0,external_node_path_.isAbsolute)(pwd) && (0,external_node_fs_.existsSync)(pwd) && (0,external_node_fs_.realpathSync)(pwd) === (0,external_node_fs_.realpathSync)(cwd);
    const directory = (0,external_node_path_.resolve)(shellKnows ? pwd : cwd, given);
    if (!(0,external_node_fs_.statSync)(directory, { throwIfNoEntry: false })?.isDirectory()) {
        throw new Error(`The working directory ${directory} does not exist. Check --working-dir and TG_WORKING_DIR.`);
    }
    const root = (0,folder_tree/* repositoryRoot */.Hn)(directory);
    return root === undefined ? directory : (0,external_node_path_.join)((0,external_node_fs_.realpathSync)(root), (0,external_node_path_.relative)(root, directory));
}

;// CONCATENATED MODULE: ./packages/tfpr/src/cli/dispatch.ts












/** Runs one command line and gives its exit code. It never throws. */
async function dispatch(words, host) {
    const print = (text) => host.write(`${text}\n`, "stdout");
    const interrupt = new AbortController();
    let settings = { level: "info", format: "pretty", color: false, forward: false, write: host.write };
    try {
        const { name, rest } = splitCommand(words);
        if (name === undefined || name === "version") {
            const asksVersion = name !== undefined || rest.some((word) => ["--version", "-version", "-v"].includes(word));
            print(asksVersion ? `tfpr ${VERSION}` : generalHelp());
            return 0;
        }
        const entry = COMMANDS.get(name);
        if (!entry && commandsIn(name).length > 0 && rest.some((word) => ["--help", "-h"].includes(word))) {
            print(generalHelp());
            return 0;
        }
        if (!entry)
            throw unknownCommand(name);
        const { command } = await entry.load();
        const own = { ...command.flags, ...shared_flags/* GLOBAL_FLAGS */.a };
        const others = new OtherOptions(entry.isShortcut ? "run" : name, own);
        const env = others.withCurrentNames(host.env);
        const { flags, args, typed } = parseArguments(rest, { ...others.flags, ...own }, env, command.args === "forwarded");
        if (flags.help) {
            print(commandHelp(name, entry.summary, command));
            return 0;
        }
        settings = logSettings(flags, host);
        if (!command.args && args.length > 0)
            throw new Error(`tfpr ${name} takes no argument "${args[0]}". See --help.`);
        const log = (0,logger/* createLogger */.h)(settings);
        const passedOn = others.settle(flags, typed, env, log);
        const trapSignals = () => {
            host.onSignal((signal) => {
                log.warn(`${signal} received. Waiting for the running commands to stop and release their state locks.`);
                interrupt.abort(signal);
            });
            return interrupt.signal;
        };
        const cwd = workingDirectory(host.cwd, host.env.PWD, flags["working-dir"]);
        const output = { log, color: settings.color, print, write: (text) => host.write(text, "stdout") };
        return await command.run({ name, flags, args, cwd, env, passedOn, ...output, trapSignals });
    }
    catch (error) {
        (0,logger/* createLogger */.h)({ ...settings, level: "error" }).error((0,message/* messageOf */.b)(error));
        return interrupt.signal.aborted ? 128 + external_node_os_.constants.signals[interrupt.signal.reason] : 1;
    }
}
/** Flags may come first, so the command is the first word that is neither a flag nor a flag's value. */
function splitCommand(words) {
    const known = { ...new OtherOptions("run", {}).flags, ...shared_flags/* GLOBAL_FLAGS */.a, ...shared_flags/* EXECUTION_FLAGS */.B };
    const isValue = (word, before = "") => {
        if (!before.startsWith("-") || before.includes("="))
            return false;
        const flag = flagNamed(before, known)?.[1];
        return flag ? flag.type !== "boolean" : !isCommandWord(word);
    };
    const isCommandWord = (word) => [...COMMANDS.keys(), ...ALIASES.keys()].some((name) => name.split(" ").includes(word));
    const [at = -1, next = -1] = words.flatMap((word, index) => word.startsWith("-") || isValue(word, words[index - 1]) ? [] : index);
    const taken = commandsIn(words[at]).length > 0 && next !== -1 ? [at, next] : [at];
    const rest = words.filter((_, index) => !taken.includes(index));
    if (words[at] === "help")
        return splitCommand([...rest, "--help"]);
    const name = at === -1 ? undefined : taken.map((index) => words[index]).join(" ");
    return { name: ALIASES.get(name ?? "") ?? name, rest };
}
function logSettings(flags, host) {
    return {
        level: flags["log-disable"] ? "error" : (flags["log-level"] ?? "info"),
        format: flags["log-format"] ?? "pretty",
        color: host.isTerminal && !flags["no-color"] && !host.env.NO_COLOR,
        forward: flags["log-disable"] || ("tf-forward-stdout" in flags && flags["tf-forward-stdout"] === true),
        write: host.write,
    };
}
function unknownCommand(name) {
    if (name === "run-all")
        return new Error("run-all is now: tfpr run --all -- COMMAND");
    const row = (0,names/* rowNamed */._q)("command", name);
    if (row?.support === "refused")
        return new Error(`Terragrunt's command ${name} is not supported. ${row.note}.`);
    const group = commandsIn(name.split(" ")[0]);
    if (group.length > 0)
        return new Error(`Unknown command "${name}". Use one of: ${group.join(", ")}.`);
    const likely = (0,nearest/* likelyName */.m)(name, COMMANDS.keys());
    const hint = likely ? `Did you mean "${likely}"?` : "See tfpr --help.";
    return new Error(`Unknown command "${name}". ${hint} To pass it to OpenTofu or Terraform: tfpr run -- ${name}`);
}


/***/ }),

/***/ 49308:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   CD: () => (/* binding */ LOG_FORMATS),
/* harmony export */   h: () => (/* binding */ createLogger),
/* harmony export */   p_: () => (/* binding */ LOG_LEVELS)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _tf_pr_ops_runner_process_lines__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(37876);
/* harmony import */ var _paint_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(20778);



/** Each level shows itself and those before it. */
const LOG_LEVELS = ["stderr", "stdout", "error", "warn", "info", "debug", "trace"];
const LOG_FORMATS = ["pretty", "key-value", "json", "bare"];
const COLORS = {
    stderr: "red",
    stdout: "white",
    error: "red",
    warn: "yellow",
    info: "green",
    debug: "blue",
    trace: "grey",
};
/** A prompt ends with no newline, so it is shown once nothing more has come for a moment. */
const PROMPT = /[:?>\])] *$/;
const PROMPT_DELAY_MS = 250;
function createLogger(settings, unit) {
    const emit = (level, message, child) => {
        if (LOG_LEVELS.indexOf(level) > LOG_LEVELS.indexOf(settings.level))
            return;
        const stream = level === "stdout" && child?.stdout !== "aside" ? "stdout" : "stderr";
        settings.write(`${formatEntry({ level, message, unit, child }, settings)}\n`, stream);
    };
    const child = (label) => {
        const sinkFor = (stream) => {
            const raw = settings.forward || settings.format === "bare" || (stream === "stdout" && label.stdout === "data");
            if (!raw)
                return (0,_tf_pr_ops_runner_process_lines__WEBPACK_IMPORTED_MODULE_2__/* .lineBuffer */ .b)((line) => (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(line).trim() && emit(stream, line, label));
            const target = label.stdout === "aside" ? "stderr" : stream;
            if (unit === undefined)
                return { write: (text) => settings.write(text, target), flush() { } };
            // Units run side by side, and a document must not be cut by another.
            if (label.stdout === "data" && stream === "stdout")
                return heldUntilEnd((text) => settings.write(text, target));
            return (0,_tf_pr_ops_runner_process_lines__WEBPACK_IMPORTED_MODULE_2__/* .lineBuffer */ .b)((line) => settings.write(`${line}\n`, target));
        };
        const sinks = { stdout: sinkFor("stdout"), stderr: sinkFor("stderr") };
        let prompt;
        return {
            write(text, stream) {
                clearTimeout(prompt);
                sinks[stream].write(text);
                if (label.stdout !== "data" && PROMPT.test((0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text.slice(-80))))
                    prompt = setTimeout(sinks[stream].flush, PROMPT_DELAY_MS);
            },
            end() {
                clearTimeout(prompt);
                sinks.stdout.flush();
                sinks.stderr.flush();
            },
        };
    };
    return {
        debug: (message) => emit("debug", message),
        info: (message) => emit("info", message),
        warn: (message) => emit("warn", message),
        error: (message) => emit("error", message),
        child,
        forUnit: (label) => createLogger(settings, label),
    };
}
function heldUntilEnd(write) {
    const parts = [];
    return { write: (text) => parts.push(text), flush: () => write(parts.splice(0).join("")) };
}
function formatEntry({ level, message, unit, child }, { format, color }) {
    const now = new Date();
    const plain = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(message);
    switch (format) {
        case "bare":
            return `${level.toUpperCase()} ${unit ? `[${unit}] ` : ""}${plain}`;
        case "json": {
            const tool = { "tf-path": child?.program, "tf-command-args": child?.args };
            return JSON.stringify({ time: now.toISOString(), level, "working-dir": unit, ...tool, msg: plain });
        }
        case "key-value":
            return Object.entries({ time: now.toISOString(), level, prefix: unit, "tf-path": child?.program, msg: plain })
                .flatMap(([key, value]) => (value ? [`${key}=${/[\s"=]/.test(value) ? JSON.stringify(value) : value}`] : []))
                .join(" ");
        case "pretty": {
            const time = `${now.toTimeString().slice(0, 8)}.${String(now.getMilliseconds()).padStart(3, "0")}`;
            const severity = (0,_paint_js__WEBPACK_IMPORTED_MODULE_1__/* .paint */ .n)(level.toUpperCase().padEnd(6), COLORS[level], color);
            const place = unit ? (0,_paint_js__WEBPACK_IMPORTED_MODULE_1__/* .paint */ .n)(`[${unit}] `, "magenta", color) : "";
            const program = child ? (0,_paint_js__WEBPACK_IMPORTED_MODULE_1__/* .paint */ .n)(`${child.program}: `, "cyan", color) : "";
            return `${(0,_paint_js__WEBPACK_IMPORTED_MODULE_1__/* .paint */ .n)(time, "grey", color)} ${severity} ${place}${program}${color ? message : plain}`;
        }
    }
}


/***/ }),

/***/ 79433:
/***/ ((module, __unused_webpack___webpack_exports__, __nccwpck_require__) => {

__nccwpck_require__.a(module, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
/* harmony import */ var _dispatch_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(89019);

// A reader that has gone, as in `tfpr plan | head`, must not end us while a child holds a state lock.
for (const stream of [process.stdout, process.stderr])
    stream.on("error", () => { });
process.exitCode = await (0,_dispatch_js__WEBPACK_IMPORTED_MODULE_0__/* .dispatch */ .J)(process.argv.slice(2), {
    cwd: process.cwd(),
    env: Object.fromEntries(Object.entries(process.env).map(([name, value]) => [name, value ?? ""])),
    isTerminal: process.stdout.isTTY === true && process.stderr.isTTY === true,
    write: (text, stream) => process[stream].write(text),
    onSignal(listener) {
        for (const name of ["SIGINT", "SIGTERM", "SIGHUP"])
            process.on(name, () => listener(name));
    },
});

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 20778:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ paint)
/* harmony export */ });
const CODES = { red: 31, green: 32, yellow: 33, blue: 34, magenta: 35, cyan: 36, white: 37, grey: 90 };
/** Node's own `styleText` is missing from early releases of Node 20. */
function paint(text, color, enabled) {
    return enabled ? `\u001b[${CODES[color]}m${text}\u001b[0m` : text;
}


/***/ }),

/***/ 23755:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ EXECUTION_FLAGS),
/* harmony export */   a: () => (/* binding */ GLOBAL_FLAGS)
/* harmony export */ });
/* harmony import */ var _logger_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(49308);

const GLOBAL_FLAGS = {
    "working-dir": { type: "string", env: "TG_WORKING_DIR", help: "Run as if started in this directory" },
    "log-level": { type: "string", env: "TG_LOG_LEVEL", choices: _logger_js__WEBPACK_IMPORTED_MODULE_0__/* .LOG_LEVELS */ .p_, help: "How much to log; info by default" },
    "log-format": { type: "string", env: "TG_LOG_FORMAT", choices: _logger_js__WEBPACK_IMPORTED_MODULE_0__/* .LOG_FORMATS */ .CD, help: "How to log; pretty by default" },
    "log-disable": { type: "boolean", env: "TG_LOG_DISABLE", help: "Print only the tool's own output, and failures" },
    "no-color": { type: "boolean", env: "TG_NO_COLOR", alias: "-no-color", help: "No colour; NO_COLOR works too" },
    "non-interactive": { type: "boolean", env: "TG_NON_INTERACTIVE", help: "Answer yes to tfpr's own questions" },
    help: { type: "boolean", alias: "-h", help: "Show help" },
};
/** For every command that evaluates a unit in full. */
const EXECUTION_FLAGS = {
    engine: {
        type: "string",
        env: "TFPR_ENGINE",
        choices: ["auto", "native", "terragrunt"],
        help: "Who prepares a unit; auto by default",
    },
    "tf-path": { type: "string", env: "TG_TF_PATH", help: "The binary to run; else tofu, else terraform" },
    "tf-sha256": { type: "string", env: "TFPR_TF_SHA256", help: "Refuse a binary with any other SHA-256" },
    config: { type: "string", env: "TG_CONFIG", help: "The unit's file; terragrunt.hcl by default" },
    "download-dir": {
        type: "string",
        env: "TG_DOWNLOAD_DIR",
        help: "Where working copies go, instead of .terragrunt-cache",
    },
    source: { type: "string", env: "TG_SOURCE", help: "Use this module source instead of the unit's" },
    "source-map": { type: "list", env: "TG_SOURCE_MAP", help: "Replace a source's repository: URL=REPLACEMENT" },
    "source-update": { type: "boolean", env: "TG_SOURCE_UPDATE", help: "Build the working copy afresh" },
    feature: { type: "list", env: "TG_FEATURE", help: "Set a feature flag: NAME=VALUE" },
    "no-auto-init": { type: "boolean", env: "TG_NO_AUTO_INIT", help: "Stop when init is needed, instead of running it" },
    "no-auto-retry": { type: "boolean", env: "TG_NO_AUTO_RETRY", help: "Never run a failed command again" },
    "inputs-debug": {
        type: "boolean",
        env: "TG_INPUTS_DEBUG",
        help: "Write the inputs to a file, and print how to repeat the run",
    },
    "tf-forward-stdout": { type: "boolean", env: "TG_TF_FORWARD_STDOUT", help: "Print the tool's output as it is" },
    "provider-cache": { type: "boolean", env: "TG_PROVIDER_CACHE", help: "Share providers between units, with any tool" },
    "provider-cache-dir": { type: "string", env: "TG_PROVIDER_CACHE_DIR", help: "Where shared providers are kept" },
    "provider-cache-registry-names": {
        type: "list",
        env: "TG_PROVIDER_CACHE_REGISTRY_NAMES",
        help: "A further registry whose providers are shared",
    },
    "no-auto-provider-cache-dir": {
        type: "boolean",
        env: "TG_NO_AUTO_PROVIDER_CACHE_DIR",
        help: "Do not share providers by default under OpenTofu",
    },
    "backend-bootstrap": {
        type: "boolean",
        env: "TG_BACKEND_BOOTSTRAP",
        help: "Have Terragrunt create an S3 or GCS backend",
    },
    "iam-assume-role": { type: "string", env: "TG_IAM_ASSUME_ROLE", help: "Assume this IAM role, in place of iam_role" },
    "iam-assume-role-duration": { type: "string", env: "TG_IAM_ASSUME_ROLE_DURATION", help: "Its session's seconds" },
    "iam-assume-role-session-name": {
        type: "string",
        env: "TG_IAM_ASSUME_ROLE_SESSION_NAME",
        help: "Its session's name",
    },
    "iam-assume-role-web-identity-token": {
        type: "string",
        env: "TG_IAM_ASSUME_ROLE_WEB_IDENTITY_TOKEN",
        help: "A token to assume it with, or its file",
    },
    "auth-provider-cmd": {
        type: "string",
        env: "TG_AUTH_PROVIDER_CMD",
        help: "Have Terragrunt get credentials from this command",
    },
    "destroy-dependencies-check": {
        type: "boolean",
        env: "TG_DESTROY_DEPENDENCIES_CHECK",
        help: "Have Terragrunt ask before it destroys a unit that has dependents",
    },
};


/***/ }),

/***/ 42613:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("assert");

/***/ }),

/***/ 20181:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("buffer");

/***/ }),

/***/ 49140:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("constants");

/***/ }),

/***/ 76982:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("crypto");

/***/ }),

/***/ 24434:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("events");

/***/ }),

/***/ 79896:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("fs");

/***/ }),

/***/ 58611:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("http");

/***/ }),

/***/ 65692:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("https");

/***/ }),

/***/ 69278:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("net");

/***/ }),

/***/ 34589:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:assert");

/***/ }),

/***/ 16698:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:async_hooks");

/***/ }),

/***/ 4573:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:buffer");

/***/ }),

/***/ 31421:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:child_process");

/***/ }),

/***/ 37540:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:console");

/***/ }),

/***/ 77598:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:crypto");

/***/ }),

/***/ 53053:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:diagnostics_channel");

/***/ }),

/***/ 40610:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:dns");

/***/ }),

/***/ 78474:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:events");

/***/ }),

/***/ 73024:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs");

/***/ }),

/***/ 51455:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs/promises");

/***/ }),

/***/ 37067:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:http");

/***/ }),

/***/ 32467:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:http2");

/***/ }),

/***/ 44708:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:https");

/***/ }),

/***/ 77030:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:net");

/***/ }),

/***/ 48161:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:os");

/***/ }),

/***/ 76760:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:path");

/***/ }),

/***/ 53916:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:path/posix");

/***/ }),

/***/ 643:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:perf_hooks");

/***/ }),

/***/ 1708:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:process");

/***/ }),

/***/ 41792:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:querystring");

/***/ }),

/***/ 80481:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:readline");

/***/ }),

/***/ 57075:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream");

/***/ }),

/***/ 38321:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream/consumers");

/***/ }),

/***/ 46466:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream/promises");

/***/ }),

/***/ 46193:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:string_decoder");

/***/ }),

/***/ 58500:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:timers/promises");

/***/ }),

/***/ 41692:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:tls");

/***/ }),

/***/ 73136:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:url");

/***/ }),

/***/ 57975:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util");

/***/ }),

/***/ 73429:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util/types");

/***/ }),

/***/ 78877:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:v8");

/***/ }),

/***/ 75919:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:worker_threads");

/***/ }),

/***/ 38522:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:zlib");

/***/ }),

/***/ 70857:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("os");

/***/ }),

/***/ 16928:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("path");

/***/ }),

/***/ 932:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("process");

/***/ }),

/***/ 2203:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("stream");

/***/ }),

/***/ 13193:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("string_decoder");

/***/ }),

/***/ 64756:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("tls");

/***/ }),

/***/ 39023:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("util");

/***/ }),

/***/ 43106:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("zlib");

/***/ })

/******/ });
/************************************************************************/
/******/ // The module cache
/******/ var __webpack_module_cache__ = {};
/******/ 
/******/ // The require function
/******/ function __nccwpck_require__(moduleId) {
/******/ 	// Check if module is in cache
/******/ 	var cachedModule = __webpack_module_cache__[moduleId];
/******/ 	if (cachedModule !== undefined) {
/******/ 		return cachedModule.exports;
/******/ 	}
/******/ 	// Create a new module (and put it into the cache)
/******/ 	var module = __webpack_module_cache__[moduleId] = {
/******/ 		// no module.id needed
/******/ 		// no module.loaded needed
/******/ 		exports: {}
/******/ 	};
/******/ 
/******/ 	// Execute the module function
/******/ 	var threw = true;
/******/ 	try {
/******/ 		__webpack_modules__[moduleId].call(module.exports, module, module.exports, __nccwpck_require__);
/******/ 		threw = false;
/******/ 	} finally {
/******/ 		if(threw) delete __webpack_module_cache__[moduleId];
/******/ 	}
/******/ 
/******/ 	// Return the exports of the module
/******/ 	return module.exports;
/******/ }
/******/ 
/******/ // expose the modules object (__webpack_modules__)
/******/ __nccwpck_require__.m = __webpack_modules__;
/******/ 
/************************************************************************/
/******/ /* webpack/runtime/asset-relocator-loader */
/******/ if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = decodeURIComponent(new URL('.', import.meta.url).pathname).slice(import.meta.url.match(/^file:\/\/\/\w:/) ? 1 : 0, -1) + "/";
/******/ 
/******/ /* webpack/runtime/async module */
/******/ (() => {
/******/ 	var webpackQueues = typeof Symbol === "function" ? Symbol("webpack queues") : "__webpack_queues__";
/******/ 	var webpackExports = typeof Symbol === "function" ? Symbol("webpack exports") : "__webpack_exports__";
/******/ 	var webpackError = typeof Symbol === "function" ? Symbol("webpack error") : "__webpack_error__";
/******/ 	var resolveQueue = (queue) => {
/******/ 		if(queue && queue.d < 1) {
/******/ 			queue.d = 1;
/******/ 			queue.forEach((fn) => (fn.r--));
/******/ 			queue.forEach((fn) => (fn.r-- ? fn.r++ : fn()));
/******/ 		}
/******/ 	}
/******/ 	var wrapDeps = (deps) => (deps.map((dep) => {
/******/ 		if(dep !== null && typeof dep === "object") {
/******/ 			if(dep[webpackQueues]) return dep;
/******/ 			if(dep.then) {
/******/ 				var queue = [];
/******/ 				queue.d = 0;
/******/ 				dep.then((r) => {
/******/ 					obj[webpackExports] = r;
/******/ 					resolveQueue(queue);
/******/ 				}, (e) => {
/******/ 					obj[webpackError] = e;
/******/ 					resolveQueue(queue);
/******/ 				});
/******/ 				var obj = {};
/******/ 				obj[webpackQueues] = (fn) => (fn(queue));
/******/ 				return obj;
/******/ 			}
/******/ 		}
/******/ 		var ret = {};
/******/ 		ret[webpackQueues] = x => {};
/******/ 		ret[webpackExports] = dep;
/******/ 		return ret;
/******/ 	}));
/******/ 	__nccwpck_require__.a = (module, body, hasAwait) => {
/******/ 		var queue;
/******/ 		hasAwait && ((queue = []).d = -1);
/******/ 		var depQueues = new Set();
/******/ 		var exports = module.exports;
/******/ 		var currentDeps;
/******/ 		var outerResolve;
/******/ 		var reject;
/******/ 		var promise = new Promise((resolve, rej) => {
/******/ 			reject = rej;
/******/ 			outerResolve = resolve;
/******/ 		});
/******/ 		promise[webpackExports] = exports;
/******/ 		promise[webpackQueues] = (fn) => (queue && fn(queue), depQueues.forEach(fn), promise["catch"](x => {}));
/******/ 		module.exports = promise;
/******/ 		body((deps) => {
/******/ 			currentDeps = wrapDeps(deps);
/******/ 			var fn;
/******/ 			var getResult = () => (currentDeps.map((d) => {
/******/ 				if(d[webpackError]) throw d[webpackError];
/******/ 				return d[webpackExports];
/******/ 			}))
/******/ 			var promise = new Promise((resolve) => {
/******/ 				fn = () => (resolve(getResult));
/******/ 				fn.r = 0;
/******/ 				var fnQueue = (q) => (q !== queue && !depQueues.has(q) && (depQueues.add(q), q && !q.d && (fn.r++, q.push(fn))));
/******/ 				currentDeps.map((dep) => (dep[webpackQueues](fnQueue)));
/******/ 			});
/******/ 			return fn.r ? promise : getResult();
/******/ 		}, (err) => ((err ? reject(promise[webpackError] = err) : outerResolve(exports)), resolveQueue(queue)));
/******/ 		queue && queue.d < 0 && (queue.d = 0);
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/compat get default export */
/******/ (() => {
/******/ 	// getDefaultExport function for compatibility with non-harmony modules
/******/ 	__nccwpck_require__.n = (module) => {
/******/ 		var getter = module && module.__esModule ?
/******/ 			() => (module['default']) :
/******/ 			() => (module);
/******/ 		__nccwpck_require__.d(getter, { a: getter });
/******/ 		return getter;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/create fake namespace object */
/******/ (() => {
/******/ 	var getProto = Object.getPrototypeOf ? (obj) => (Object.getPrototypeOf(obj)) : (obj) => (obj.__proto__);
/******/ 	var leafPrototypes;
/******/ 	// create a fake namespace object
/******/ 	// mode & 1: value is a module id, require it
/******/ 	// mode & 2: merge all properties of value into the ns
/******/ 	// mode & 4: return value when already ns object
/******/ 	// mode & 16: return value when it's Promise-like
/******/ 	// mode & 8|1: behave like require
/******/ 	__nccwpck_require__.t = function(value, mode) {
/******/ 		if(mode & 1) value = this(value);
/******/ 		if(mode & 8) return value;
/******/ 		if(typeof value === 'object' && value) {
/******/ 			if((mode & 4) && value.__esModule) return value;
/******/ 			if((mode & 16) && typeof value.then === 'function') return value;
/******/ 		}
/******/ 		var ns = Object.create(null);
/******/ 		__nccwpck_require__.r(ns);
/******/ 		var def = {};
/******/ 		leafPrototypes = leafPrototypes || [null, getProto({}), getProto([]), getProto(getProto)];
/******/ 		for(var current = mode & 2 && value; typeof current == 'object' && !~leafPrototypes.indexOf(current); current = getProto(current)) {
/******/ 			Object.getOwnPropertyNames(current).forEach((key) => (def[key] = () => (value[key])));
/******/ 		}
/******/ 		def['default'] = () => (value);
/******/ 		__nccwpck_require__.d(ns, def);
/******/ 		return ns;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/define property getters */
/******/ (() => {
/******/ 	// define getter functions for harmony exports
/******/ 	__nccwpck_require__.d = (exports, definition) => {
/******/ 		for(var key in definition) {
/******/ 			if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 				Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 			}
/******/ 		}
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/ensure chunk */
/******/ (() => {
/******/ 	__nccwpck_require__.f = {};
/******/ 	// This file contains only the entry chunk.
/******/ 	// The chunk loading function for additional chunks
/******/ 	__nccwpck_require__.e = (chunkId) => {
/******/ 		return Promise.all(Object.keys(__nccwpck_require__.f).reduce((promises, key) => {
/******/ 			__nccwpck_require__.f[key](chunkId, promises);
/******/ 			return promises;
/******/ 		}, []));
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/get javascript chunk filename */
/******/ (() => {
/******/ 	// This function allow to reference async chunks
/******/ 	__nccwpck_require__.u = (chunkId) => {
/******/ 		// return url for filenames based on template
/******/ 		return "" + chunkId + ".index.js";
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/hasOwnProperty shorthand */
/******/ (() => {
/******/ 	__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ })();
/******/ 
/******/ /* webpack/runtime/make namespace object */
/******/ (() => {
/******/ 	// define __esModule on exports
/******/ 	__nccwpck_require__.r = (exports) => {
/******/ 		if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 			Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 		}
/******/ 		Object.defineProperty(exports, '__esModule', { value: true });
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/import chunk loading */
/******/ (() => {
/******/ 	// no baseURI
/******/ 	
/******/ 	// object to store loaded and loading chunks
/******/ 	// undefined = chunk not loaded, null = chunk preloaded/prefetched
/******/ 	// [resolve, Promise] = chunk loading, 0 = chunk loaded
/******/ 	var installedChunks = {
/******/ 		8792: 0
/******/ 	};
/******/ 	
/******/ 	var installChunk = (data) => {
/******/ 		var {ids, modules, runtime} = data;
/******/ 		// add "modules" to the modules object,
/******/ 		// then flag all "ids" as loaded and fire callback
/******/ 		var moduleId, chunkId, i = 0;
/******/ 		for(moduleId in modules) {
/******/ 			if(__nccwpck_require__.o(modules, moduleId)) {
/******/ 				__nccwpck_require__.m[moduleId] = modules[moduleId];
/******/ 			}
/******/ 		}
/******/ 		if(runtime) runtime(__nccwpck_require__);
/******/ 		for(;i < ids.length; i++) {
/******/ 			chunkId = ids[i];
/******/ 			if(__nccwpck_require__.o(installedChunks, chunkId) && installedChunks[chunkId]) {
/******/ 				installedChunks[chunkId][0]();
/******/ 			}
/******/ 			installedChunks[ids[i]] = 0;
/******/ 		}
/******/ 	
/******/ 	}
/******/ 	
/******/ 	__nccwpck_require__.f.j = (chunkId, promises) => {
/******/ 			// import() chunk loading for javascript
/******/ 			var installedChunkData = __nccwpck_require__.o(installedChunks, chunkId) ? installedChunks[chunkId] : undefined;
/******/ 			if(installedChunkData !== 0) { // 0 means "already installed".
/******/ 	
/******/ 				// a Promise means "currently loading".
/******/ 				if(installedChunkData) {
/******/ 					promises.push(installedChunkData[1]);
/******/ 				} else {
/******/ 					if(true) { // all chunks have JS
/******/ 						// setup Promise in chunk cache
/******/ 						var promise = import("./" + __nccwpck_require__.u(chunkId)).then(installChunk, (e) => {
/******/ 							if(installedChunks[chunkId] !== 0) installedChunks[chunkId] = undefined;
/******/ 							throw e;
/******/ 						});
/******/ 						var promise = Promise.race([promise, new Promise((resolve) => (installedChunkData = installedChunks[chunkId] = [resolve]))])
/******/ 						promises.push(installedChunkData[1] = promise);
/******/ 					}
/******/ 				}
/******/ 			}
/******/ 	};
/******/ 	
/******/ 	// no prefetching
/******/ 	
/******/ 	// no preloaded
/******/ 	
/******/ 	// no external install chunk
/******/ 	
/******/ 	// no on chunks loaded
/******/ })();
/******/ 
/************************************************************************/
/******/ 
/******/ // startup
/******/ // Load entry module and return exports
/******/ // This entry module used 'module' so it can't be inlined
/******/ var __webpack_exports__ = __nccwpck_require__(79433);
/******/ __webpack_exports__ = await __webpack_exports__;
/******/ 
