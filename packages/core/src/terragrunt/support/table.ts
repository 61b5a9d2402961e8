import { FOR_FALLBACK, OPTIONS, RUNS_ALL_AFFECTED, USE_TERRAGRUNT } from "./option-table.ts";
import { handedOver, harmless, named, type Row, refused, warned, works } from "./rows.ts";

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

  ...OPTIONS,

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
  named("file", ".terragrunt-filters, .terragrunt-excludes", works(), { job: warned(RUNS_ALL_AFFECTED) }),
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
