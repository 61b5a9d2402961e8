import { handedOver, harmless, type OptionRow, options, refused, warned, works } from "./rows.ts";

const STACK = ["stack run", "stack generate", "stack output"];
const RUN = ["run", "render", ...STACK];
const RUN_AND_EXEC = [...RUN, "exec"];
const QUEUED = [...RUN, "dag graph", "hcl fmt", "hcl validate"];
const FILTERED = [...QUEUED, "find", "list"];
export const EVERY_COMMAND: readonly string[] = [...FILTERED, "exec", "stack clean"];

const old = (...older: string[]): { older: string[] } => ({ older: older.map((name) => `TERRAGRUNT_${name}`) });
const OLD = old("*");
const NO_VARIABLE = { variable: undefined };

export const FOR_FALLBACK = harmless("Matters only to a unit that falls back");
const NOTHING_RUNS = harmless("Discovery runs no command and touches no backend");
const RETIRED = harmless("Does nothing in Terragrunt either");
const OWN_LOG = harmless("tfpr keeps its own log format");
const JOB_LOG = { job: harmless("A job has its own log") };
const NO_TELEMETRY = harmless("Only a unit that falls back is measured");
const BY_THE_CHANGE = harmless("A job runs the units that the change affects");
const NO_FILE = harmless("A job writes no such file");
export const USE_TERRAGRUNT = refused("Run it with Terragrunt itself");
const OWN_PACE = harmless("A job keeps its own order and pace");
export const RUNS_ALL_AFFECTED =
  "A job runs every unit that the change affects. Leave units out with `terragrunt.exclude` in projects.yml";
const NARROWS = refused(RUNS_ALL_AFFECTED);

/** Every flag and variable of Terragrunt 1.1. */
export const OPTIONS: readonly OptionRow[] = [
  ...options({ commands: [], affects: "run" }, [["--version", works(), NO_VARIABLE]]),
  ...options({ commands: EVERY_COMMAND, affects: "selection" }, [
    [
      "--working-dir VALUE",
      works(),
      { ...OLD, job: harmless("A job looks for units in `terragrunt.root` of projects.yml") },
    ],
  ]),
  ...options({ commands: EVERY_COMMAND, affects: "run" }, [
    ["--help", works(), NO_VARIABLE],
    ["--non-interactive", works(), { ...OLD, job: harmless("A job never asks") }],
    ["TF_INPUT", harmless("Reaches the tool, but does not answer tfpr's own questions")],
    ["--log-level VALUE", works(), { ...OLD, ...JOB_LOG }],
    ["--log-format VALUE", works(), { ...OLD, ...JOB_LOG }],
    ["--log-disable", works(), { ...OLD, ...JOB_LOG }],
    ["--no-color", works(), { ...OLD, ...JOB_LOG }],
    ["--log-custom-format VALUE", OWN_LOG, OLD],
    ["--log-show-abs-paths", OWN_LOG, OLD],
    ["TERRAGRUNT_DISABLE_LOG_FORMATTING", OWN_LOG],
    ["TERRAGRUNT_JSON_LOG", OWN_LOG],
    ["TERRAGRUNT_TF_LOGS_TO_JSON", OWN_LOG],
    ["TERRAGRUNT_INCLUDE_MODULE_PREFIX", OWN_LOG],
    ["--no-tips", harmless("tfpr shows no tips")],
    ["--no-tip VALUE...", harmless("tfpr shows no tips")],
    ["--strict-mode", FOR_FALLBACK, OLD],
    ["--strict-control VALUE...", FOR_FALLBACK, OLD],
    ["--experiment VALUE...", harmless("Passed on to a unit that falls back. Each experiment has a row below"), OLD],
    [
      "--experiment-mode",
      warned("Only a unit that falls back gets the experiments. Name those that you need with `--experiment`"),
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
    ["TG_TF_REGISTRY_TOKEN VALUE", works()],
    ["TG_TF_DEFAULT_REGISTRY_HOST VALUE", works()],
    ["TG_CTX_TF_PATH VALUE", works("Set for hooks")],
    ["TG_CTX_COMMAND VALUE", works("Set for hooks")],
    ["TG_CTX_HOOK_NAME VALUE", works("Set for hooks")],
    ["TG_CTX_HOOK_TYPE VALUE", harmless("See the experiment `hook-context-env`")],
    ["TG_CTX_SOURCE VALUE", harmless("See the experiment `hook-context-env`")],
    ["TG_CTX_TERRAGRUNT_DIR VALUE", harmless("See the experiment `hook-context-env`")],
  ]),

  ...options({ commands: ["run"], affects: "selection", job: BY_THE_CHANGE }, [
    ["--all", works()],
    ["--graph", works()],
  ]),
  ...options({ commands: FILTERED, affects: "selection", job: NARROWS }, [
    ["--filter VALUE...", works()],
    ["--filters-file VALUE", works()],
    ["--filter-affected", works(), { job: BY_THE_CHANGE }],
    ["--discovery-boundary VALUE", refused("Narrow the filter with a path instead"), { job: BY_THE_CHANGE }],
  ]),
  ...options({ commands: FILTERED, affects: "queue", job: BY_THE_CHANGE }, [
    ["--no-filters-file", works()],
    ["--filter-allow-destroy", works(), { job: harmless("A job destroys only on `/destroy`") }],
  ]),
  ...options({ commands: QUEUED, affects: "selection", job: NARROWS }, [
    ["--queue-include-dir VALUE...", works(), old("INCLUDE_DIR")],
    ["--queue-exclude-dir VALUE...", works(), old("EXCLUDE_DIR")],
    ["--queue-excludes-file VALUE", works(), old("EXCLUDES_FILE")],
    ["--queue-include-units-reading VALUE...", works(), OLD],
    ["--queue-include-external", works(), { ...old("INCLUDE_EXTERNAL_DEPENDENCIES"), job: BY_THE_CHANGE }],
  ]),
  ...options({ commands: RUN, affects: "selection", job: NARROWS }, [
    ["--units-that-include VALUE...", works(), old("MODULES_THAT_INCLUDE")],
  ]),
  ...options({ commands: QUEUED, affects: "queue" }, [
    ["--queue-exclude-external", RETIRED, old("IGNORE_EXTERNAL_DEPENDENCIES")],
    ["--queue-strict-include", RETIRED, old("STRICT_INCLUDE")],
  ]),
  ...options({ commands: QUEUED, affects: "queue", job: OWN_PACE }, [
    ["--queue-ignore-errors", works(), old("IGNORE_DEPENDENCY_ERRORS")],
    ["--queue-ignore-dag-order", works(), old("IGNORE_DEPENDENCY_ORDER")],
  ]),
  ...options({ commands: [...RUN, "hcl fmt"], affects: "queue", job: OWN_PACE }, [
    ["--parallelism VALUE", works(), OLD],
  ]),
  ...options({ commands: RUN, affects: "queue" }, [
    ["--fail-fast", works(), { job: OWN_PACE }],
    ["--graph-root VALUE", works(), { ...OLD, job: BY_THE_CHANGE }],
    [
      "--no-auto-approve",
      works(),
      { opposite: "TERRAGRUNT_AUTO_APPROVE", job: harmless("A job applies only what was approved") },
    ],
    ["--no-stack-generate", works(), { job: harmless("A job always works from the stack files") }],
    ["--out-dir VALUE", works(), { ...OLD, job: NO_FILE }],
    ["--json-out-dir VALUE", works(), { ...OLD, job: NO_FILE }],
    ["--report-file VALUE", works(), { job: NO_FILE }],
    ["--report-format VALUE", works(), { job: NO_FILE }],
    ["--report-schema-file VALUE", works(), { job: NO_FILE }],
    ["--summary-disable", works(), JOB_LOG],
    ["--summary-per-unit", harmless("The table of results always has a row for each unit")],
  ]),

  ...options({ commands: RUN_AND_EXEC, affects: "evaluation" }, [
    [
      "--config VALUE",
      works(),
      { ...OLD, job: refused("A job finds units by the name terragrunt.hcl. Rename their files") },
    ],
  ]),
  ...options({ commands: [...RUN, "find", "dag graph"], affects: "evaluation" }, [
    ["--feature VALUE...", works(), OLD],
  ]),
  ...options({ commands: [...RUN_AND_EXEC, "hcl validate"], affects: "run" }, [
    ["--tf-path VALUE", works(), old("TFPATH")],
  ]),
  ...options({ commands: RUN_AND_EXEC, affects: "run" }, [
    ["--download-dir VALUE", works(), old("DOWNLOAD", "*")],
    ["--inputs-debug", works(), { ...old("DEBUG"), job: FOR_FALLBACK }],
    ["--iam-assume-role VALUE", works(), old("IAM_ROLE")],
    ["--iam-assume-role-duration VALUE", works(), OLD],
    ["--iam-assume-role-session-name VALUE", works(), OLD],
    ["--iam-assume-role-web-identity-token VALUE", works(), old("IAM_WEB_IDENTITY_TOKEN", "*")],
    ["--auth-provider-cmd VALUE", handedOver("Every unit"), OLD],
  ]),
  ...options({ commands: [...RUN, "find", "dag graph"], affects: "run" }, [
    ["--backend-bootstrap", handedOver("A unit with an S3 or GCS backend")],
    [
      "--backend-require-bootstrap",
      harmless("The native engine never creates a bucket"),
      old("FAIL_ON_STATE_BUCKET_CREATION"),
    ],
    ["--disable-bucket-update", harmless("The native engine never changes a bucket"), OLD],
    ["--no-discovery-auth-provider-cmd", NOTHING_RUNS],
  ]),
  ...options({ commands: RUN, affects: "run" }, [
    ["--source VALUE", works(), OLD],
    ["--source-map VALUE...", works(), OLD],
    ["--source-update", works(), OLD],
    ["--no-auto-init", works(), { opposite: "TERRAGRUNT_AUTO_INIT" }],
    ["--no-auto-retry", works(), { opposite: "TERRAGRUNT_AUTO_RETRY" }],
    ["--tf-forward-stdout", works(), { ...old("FORWARD_TF_STDOUT"), ...JOB_LOG }],
    ["--provider-cache", works(), OLD],
    ["--provider-cache-dir VALUE", works(), OLD],
    ["--provider-cache-registry-names VALUE...", works(), OLD],
    ["--no-auto-provider-cache-dir", works()],
    ["--provider-cache-hostname VALUE", FOR_FALLBACK, OLD],
    ["--provider-cache-port VALUE", FOR_FALLBACK, OLD],
    ["--provider-cache-token VALUE", FOR_FALLBACK, OLD],
    [
      "--destroy-dependencies-check",
      handedOver("`destroy` in one unit"),
      { job: harmless("With nobody to ask, Terragrunt goes on too") },
    ],
    ["--no-destroy-dependencies-check", RETIRED],
    ["--disable-command-validation", RETIRED, OLD],
    ["--no-hooks", refused("Hooks would run all the same. Switch one off with its `if`")],
    [
      "--no-dependency-outputs",
      refused("Outputs would be read all the same. Set `skip_outputs` in the `dependency` block"),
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

  ...options({ commands: ["exec"], affects: "run" }, [["--in-download-dir", works()]]),
  ...options({ commands: ["find"], affects: "run" }, [
    ["--format VALUE", works()],
    ["--json", works()],
    ["--dag", works()],
    ["--dependencies", works()],
    ["--exclude", works()],
    ["--include", works()],
    ["--reading", works()],
    ["--queue-construct-as VALUE", works()],
    ["--no-hidden", works()],
    ["--hidden", RETIRED],
    ["--external", refused("Use `--filter '{./**}...'`")],
  ]),
  ...options({ commands: ["list"], affects: "evaluation", prefix: "TG_LIST_" }, [
    ["--feature VALUE...", works(), { older: ["TERRAGRUNT_*"] }],
  ]),
  ...options({ commands: ["list"], affects: "run", prefix: "TG_LIST_" }, [
    ["--format VALUE", works()],
    ["--long", works()],
    ["--tree", works()],
    ["--dag", works()],
    ["--dependencies", works()],
    ["--queue-construct-as VALUE", works()],
    ["--no-hidden", works()],
    ["--hidden", RETIRED],
    ["--external", refused("Use `--filter '{./**}...'`")],
    ["--backend-bootstrap", NOTHING_RUNS],
    ["--backend-require-bootstrap", NOTHING_RUNS],
    ["--disable-bucket-update", NOTHING_RUNS],
    ["--no-discovery-auth-provider-cmd", NOTHING_RUNS],
  ]),
  ...options({ commands: ["render"], affects: "selection", prefix: "TG_RENDER_" }, [["--all", works()]]),
  ...options({ commands: ["render"], affects: "run", prefix: "TG_RENDER_" }, [
    ["--format VALUE", works("`json` only")],
    ["--json", works()],
    ["--write", works()],
    ["--out VALUE", works(), { older: ["TG_RENDER_RENDER_JSON_OUT", "TERRAGRUNT_JSON_OUT"] }],
    ["--with-metadata", USE_TERRAGRUNT, { older: ["TG_RENDER_RENDER_JSON_*", "TERRAGRUNT_*"] }],
    ["--disable-dependent-modules", RETIRED, { older: ["TG_RENDER_RENDER_JSON_*", "TERRAGRUNT_JSON_*"] }],
  ]),
  ...options({ commands: ["hcl fmt"], affects: "run" }, [
    ["--check", works(), { older: ["TG_HCLFMT_*", "TERRAGRUNT_*"] }],
    ["--diff", works(), { older: ["TG_HCLFMT_*", "TERRAGRUNT_*"] }],
    ["--file VALUE", works(), { older: ["TG_HCLFMT_*", "TERRAGRUNT_HCLFMT_*"] }],
    ["--exclude-dir VALUE...", works(), { older: ["TG_HCLFMT_*", "TERRAGRUNT_HCLFMT_*"] }],
    ["--stdin", works(), { older: ["TG_HCLFMT_*", "TERRAGRUNT_HCLFMT_*"] }],
  ]),
  ...options({ commands: ["hcl validate"], affects: "run" }, [
    ["--inputs", works()],
    ["--strict", works(), { older: ["TG_*_VALIDATE", "TG_HCLVALIDATE_*_VALIDATE", "TERRAGRUNT_*_VALIDATE"] }],
    ["--json", works(), { older: ["TG_HCLVALIDATE_*", "TERRAGRUNT_HCLVALIDATE_*"] }],
    ["--show-config-path", works(), old("HCLVALIDATE_*")],
  ]),
  ...options({ commands: STACK, affects: "run" }, [["--no-stack-validate", works()]]),
  ...options({ commands: ["stack output"], affects: "run" }, [
    ["--format VALUE", works()],
    ["--json", works(), NO_VARIABLE],
    ["--raw", works(), NO_VARIABLE],
  ]),
];
