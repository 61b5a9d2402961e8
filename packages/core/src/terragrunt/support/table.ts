import { handedOver, harmless, named, options, type Row, refused, warned, works } from "./rows.ts";

const STACK = ["stack run", "stack generate", "stack output"];
const RUN = ["run", "render", ...STACK];
const RUN_AND_EXEC = [...RUN, "exec"];
const QUEUED = [...RUN, "dag graph", "hcl fmt", "hcl validate"];
const FILTERED = [...QUEUED, "find", "list"];
export const EVERY_COMMAND: readonly string[] = [...FILTERED, "exec", "stack clean"];

const old = (...older: string[]): { older: string[] } => ({ older: older.map((name) => `TERRAGRUNT_${name}`) });
const OLD = old("*");
const NO_VARIABLE = { variable: undefined };

const FOR_FALLBACK = harmless("Matters only to a unit that falls back");
const NOTHING_RUNS = harmless("Discovery runs no command and touches no backend");
const RETIRED = harmless("Does nothing in Terragrunt either");
const OWN_LOG = harmless("tfpr keeps its own log format");
const JOB_LOG = { job: harmless("A job has its own log") };
const NO_TELEMETRY = harmless("Only a unit that falls back is measured");
const BY_THE_CHANGE = harmless("A job runs the units that the change affects");
const NO_FILE = harmless("A job writes no such file");
const USE_TERRAGRUNT = refused("Run it with Terragrunt itself");
const NARROWS = refused(
  "A job runs every unit that the change affects. Leave units out with `terragrunt.exclude` in projects.yml",
);
const UNREAD_IN_JOB = {
  job: warned(
    "A job runs every unit that the change affects. Leave units out with `terragrunt.exclude` in projects.yml",
  ),
};

/** All that Terragrunt 1.1 reads, and what becomes of it here. docs/terragrunt-support.md is made from this. */
export const SUPPORT: readonly Row[] = [
  named("command", "run, exec, find, list, render, dag graph, hcl fmt, hcl validate", works()),
  named("command", "stack generate, stack run, stack output, stack clean", works()),
  named(
    "command",
    "init, validate, plan, apply, destroy, output, show, state, import, refresh, test, force-unlock",
    works(),
  ),
  named("command", "fd, ls, hcl format, help, version", works()),
  named("command", "backend", USE_TERRAGRUNT, {
    takes: [
      ...["--force", "--bucket", "TG_FORCE", "TG_BUCKET", "TG_TG_CONFIG", "TG_TG_DOWNLOAD_DIR", "TG_TG_FEATURE"],
      ...["TG_TG_BACKEND_BOOTSTRAP", "TG_TG_BACKEND_REQUIRE_BOOTSTRAP", "TG_TG_DISABLE_BUCKET_UPDATE"],
    ],
  }),
  named("command", "catalog, scaffold", USE_TERRAGRUNT, {
    takes: [
      ...["--ignore-file", "--no-include-root", "--no-shell", "--root-file-name", "--no-dependency-prompt"],
      ...["--output-folder", "--var", "--var-file", "TG_IGNORE_FILE", "TG_NO_INCLUDE_ROOT", "TG_NO_SHELL"],
      ...["TG_ROOT_FILE_NAME", "TG_NO_DEPENDENCY_PROMPT", "TG_VAR", "TG_VAR_FILE"],
    ],
  }),
  named("command", "info, browse", USE_TERRAGRUNT),
  named("command", "aws-provider-patch", USE_TERRAGRUNT, {
    takes: ["--override-attr", "TG_OVERRIDE_ATTR", "TERRAGRUNT_OVERRIDE_ATTR"],
  }),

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
  ...options({ commands: QUEUED, affects: "queue", job: harmless("A job keeps its own order and pace") }, [
    ["--queue-ignore-errors", works(), old("IGNORE_DEPENDENCY_ERRORS")],
    ["--queue-ignore-dag-order", works(), old("IGNORE_DEPENDENCY_ORDER")],
  ]),
  ...options({ commands: [...RUN, "hcl fmt"], affects: "queue", job: harmless("A job keeps its own order and pace") }, [
    ["--parallelism VALUE", works(), OLD],
  ]),
  ...options({ commands: RUN, affects: "queue" }, [
    ["--fail-fast", works(), { job: harmless("A job keeps its own order and pace") }],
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

  named(
    "experiment",
    "stacks, stack-dependencies, mark-many-as-read, filter-flag, report, runner-pool, cli-redesign, auto-provider-cache-dir, cas, catalog-redesign, dag-queue-display, opt-out-auth",
    harmless("Always on in 1.1"),
  ),
  named(
    "experiment",
    "deep-merge, iac-engine, oci, version-attribute, mutable-generate, block-iteration",
    harmless("A unit that uses the feature falls back, and Terragrunt gets the experiment"),
  ),
  named(
    "experiment",
    "bounded-discovery, browse-tui, catalog-format, optional-hooks, optional-dependency-outputs",
    harmless("Only allows a command or flag that is refused"),
  ),
  named("experiment", "dependency-fetch-output-from-state, slow-task-reporting, otel-logs, profiling", FOR_FALLBACK),
  named("experiment", "symlinks", warned("Units in symlinked folders are not found. Run each with `--working-dir`")),
  named(
    "experiment",
    "hook-context-env",
    warned("Only the hooks of a unit that falls back get its variables. Set the engine to `terragrunt`"),
  ),
  named(
    "experiment",
    "azure-backend",
    warned("The native engine creates no storage account. Run `terragrunt backend bootstrap`"),
  ),

  named("file", "terragrunt.hcl, terragrunt.hcl.json, terragrunt.values.hcl, .terraform.lock.hcl", works()),
  named(
    "file",
    "terragrunt.stack.hcl, terragrunt.autoinclude.hcl, terragrunt.autoinclude.stack.hcl, .terragrunt-stack",
    works(),
  ),
  named("file", ".terragrunt-filters, .terragrunt-excludes", works(), UNREAD_IN_JOB),
  named(
    "file",
    ".terragrunt-cache, .terragrunt-null-vars.auto.tfvars.json, terragrunt-debug.tfvars.json, terragrunt.rendered.json, error-signals.json",
    works("Written as Terragrunt writes them"),
  ),
  named(
    "file",
    ".terragrunt-source-version, .terragrunt-source-manifest, .terragrunt-module-manifest, .terragrunt-stack-manifest, .terragrunt-init-required",
    harmless("Terragrunt's notes on its own copies. tfpr keeps its own"),
  ),
  named("file", ".terragrunt-catalog-ignore", harmless("Only `catalog` reads it")),

  named(
    "setting",
    "inputs, locals, prevent_destroy, download_dir, terraform_binary, terraform_version_constraint",
    works(),
  ),
  named(
    "setting",
    "terragrunt_version_constraint",
    works("A warning, if it rules out the release that the native engine follows"),
  ),
  named("setting", "skip", works("Terragrunt 1.1 refuses it")),
  named("setting", "iam_role, iam_assume_role_duration, iam_assume_role_session_name, iam_web_identity_token", works()),
  named("setting", "include.path, include.expose, include.merge_strategy", works()),
  named(
    "setting",
    "terraform.source",
    works("A source that is no folder, git, registry or HTTP archive is handed over"),
  ),
  named(
    "setting",
    "terraform.include_in_copy, terraform.exclude_from_copy, terraform.copy_terraform_lock_file, terraform.extra_arguments",
    works(),
  ),
  named(
    "setting",
    "terraform.before_hook, terraform.after_hook, terraform.error_hook",
    works("A hook that runs `tflint` is handed over"),
  ),
  named("setting", "terraform.mutable", harmless("Every working copy is a copy of its own, and writable")),
  named("setting", "terraform.version, generate.mutable, dependency.expansion", handedOver("Experiments")),
  named(
    "setting",
    "remote_state.backend, remote_state.config, remote_state.encryption, remote_state.generate, remote_state.disable_init, remote_state.disable_dependency_optimization",
    works(),
  ),
  named(
    "setting",
    "dependencies.paths, dependency.config_path, dependency.enabled, dependency.skip_outputs, dependency.mock_outputs",
    works(),
  ),
  named(
    "setting",
    "dependency.mock_outputs_allowed_terraform_commands, dependency.mock_outputs_merge_with_state, dependency.mock_outputs_merge_strategy_with_state",
    works(),
  ),
  named(
    "setting",
    "generate.path, generate.contents, generate.if_exists, generate.if_disabled, generate.comment_prefix, generate.disable, generate.disable_signature, generate.hcl_fmt",
    works(),
  ),
  named(
    "setting",
    "feature.default, exclude.if, exclude.actions, exclude.exclude_dependencies, exclude.no_run, errors.retry",
    works(),
  ),
  named("setting", "errors.ignore", works(), { job: harmless("It excuses nothing: the unit fails with its error") }),
  named("setting", "terraform.update_source_with_cas", works("In a template of a stack")),
  named("setting", "engine", handedOver()),
  named("setting", "catalog", harmless("Only `catalog` reads it")),

  named("stack-setting", "locals, include.path", works()),
  named(
    "stack-setting",
    "unit.source, unit.path, unit.values, unit.no_dot_terragrunt_stack, unit.no_validation, unit.autoinclude",
    works(),
  ),
  named(
    "stack-setting",
    "stack.source, stack.path, stack.values, stack.no_dot_terragrunt_stack, stack.no_validation, stack.autoinclude",
    works(),
  ),
  named("stack-setting", "unit.update_source_with_cas, stack.update_source_with_cas", works()),
  named(
    "stack-setting",
    "unit.mutable, stack.mutable",
    harmless("Every generated file is a copy of its own, and writable"),
  ),
  named(
    "stack-setting",
    "unit.enabled, unit.expansion, stack.enabled, stack.expansion",
    refused("They belong to the experiment `block-iteration`. Write each block out"),
  ),

  named(
    "function",
    "find_in_parent_folders, path_relative_to_include, path_relative_from_include, get_terragrunt_dir, get_original_terragrunt_dir, get_parent_terragrunt_dir",
    works(),
  ),
  named(
    "function",
    "get_repo_root, get_path_from_repo_root, get_path_to_repo_root, get_working_dir, get_platform, get_env, run_cmd",
    works(),
  ),
  named(
    "function",
    "get_terraform_command, get_terraform_cli_args, get_terragrunt_source_cli_flag, get_default_retryable_errors",
    works(),
  ),
  named(
    "function",
    "get_terraform_commands_that_need_vars, get_terraform_commands_that_need_locking, get_terraform_commands_that_need_input, get_terraform_commands_that_need_parallelism",
    works(),
  ),
  named(
    "function",
    "get_aws_account_id, get_aws_account_alias, get_aws_caller_identity_arn, get_aws_caller_identity_user_id",
    works(),
  ),
  named(
    "function",
    "read_terragrunt_config, read_tfvars_file, mark_as_read, mark_glob_as_read, constraint_check, startswith, endswith, strcontains, timecmp",
    works(),
  ),
  named("function", "sops_decrypt_file", works("Handed over where there is no `sops` program")),
  named("function", "deep_merge", handedOver("An experiment")),
];
