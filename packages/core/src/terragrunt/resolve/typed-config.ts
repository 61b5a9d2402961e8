import { asString } from "../../hcl/convert.ts";
import { HclError, type Range } from "../../hcl/diagnostics.ts";
import { findUnknown, isMapping, NULL, type Value } from "../../hcl/values.ts";
import { AFTER_APPLY } from "../../terraform/planned-outputs.ts";
import type { Configuration } from "../eval/configuration.ts";
import { dependencyEdges, directoryAt } from "../eval/edges.ts";
import { locationOf } from "../eval/evaluation.ts";
import { exclusionOf } from "../eval/exclusion.ts";
import { iamRoleOf } from "../eval/iam-role.ts";
import { entriesOf, type Section, sectionsFromValue, untyped } from "../eval/section.ts";
import { choice, flag, mapping, read, text, texts, wholeNumber } from "../eval/typed-attributes.ts";
import type {
  ErrorRules,
  ExtraArguments,
  GeneratedFile,
  Hook,
  RemoteState,
  TerraformSettings,
  UnitConfig,
} from "../eval/unit-config.ts";
import { noteFallbackHooks } from "../fallback/triggers.ts";
import { BACKEND_FILE, IF_DISABLED, IF_EXISTS } from "../parse/schema.ts";

/** Each part is evaluated when it is first looked at. One that is not wholly known throws. */
export function typedConfig(configuration: Configuration): UnitConfig {
  const file = configuration.merged;
  return {
    get terraform() {
      noteFallbackHooks(configuration);
      return terraformSettings(file.blocks("terraform")[0]);
    },
    get remoteState() {
      return file.blocks("remote_state").map(remoteState)[0];
    },
    get generate() {
      return file.blocks("generate").map(generatedFile);
    },
    get inputs() {
      return inputsOf(file);
    },
    inputLocation(name) {
      const range = inputRange(configuration, name);
      return range && locationOf(range);
    },
    settingLocation(setting) {
      const [block] = file.blocks(setting === "source" ? "terraform" : "remote_state");
      return locationOf((block ?? file).rangeOf(setting));
    },
    get dependencies() {
      const faults: HclError[] = [];
      const edges = dependencyEdges(configuration, faults);
      if (faults[0]) throw faults[0];
      return [...new Set(edges.map(({ path }) => directoryAt(configuration.evaluation.tree, path)))];
    },
    get errors() {
      return file.blocks("errors").map(errorRules)[0];
    },
    get exclusion() {
      return exclusionOf(file);
    },
    get preventDestroy() {
      return flag(file, "prevent_destroy") ?? false;
    },
    get iamRole() {
      return iamRoleOf(file, configuration.evaluation.shared.run?.host.roleFlags);
    },
    get downloadDir() {
      return text(file, "download_dir") || undefined;
    },
    get terraformBinary() {
      return text(file, "terraform_binary") || undefined;
    },
    get terraformVersionConstraint() {
      return text(file, "terraform_version_constraint") || undefined;
    },
    get terragruntVersionConstraint() {
      return text(file, "terragrunt_version_constraint") || undefined;
    },
  };
}

/** The one place where a review may leave an upstream's output unknown. */
function inputsOf(file: Section): ReadonlyMap<string, Value> {
  const inputs = file.value("inputs") ?? NULL;
  const waits = isMapping(inputs) && findUnknown(inputs)?.reason === AFTER_APPLY;
  return waits ? entriesOf(untyped(inputs)) : (mapping(file, "inputs") ?? new Map());
}

function terraformSettings(block: Section | undefined): TerraformSettings {
  const blocks = (type: string): readonly Section[] => block?.blocks(type) ?? [];
  return {
    source: text(block, "source"),
    extraArguments: blocks("extra_arguments").map(extraArguments),
    beforeHooks: blocks("before_hook").map(hook),
    afterHooks: blocks("after_hook").map(hook),
    errorHooks: blocks("error_hook").map(hook),
    includeInCopy: texts(block, "include_in_copy"),
    excludeFromCopy: texts(block, "exclude_from_copy"),
    copyLockFile: flag(block, "copy_terraform_lock_file") ?? true,
  };
}

function extraArguments(block: Section): ExtraArguments {
  const envVars = read(block, "env_vars", (value) =>
    Array.from(entriesOf(value), ([name, item]) => [name, asString(item)]),
  );
  return {
    name: block.name,
    commands: texts(block, "commands"),
    arguments: texts(block, "arguments"),
    requiredVarFiles: texts(block, "required_var_files"),
    optionalVarFiles: texts(block, "optional_var_files"),
    envVars: Object.fromEntries(envVars ?? []),
  };
}

function hook(block: Section): Hook {
  const execute = texts(block, "execute");
  if (!execute[0]) {
    const fix = "List the program, then its arguments.";
    throw new HclError({ range: block.rangeOf("execute"), summary: `The hook "${block.name}" has no command`, fix });
  }
  return {
    name: block.name,
    commands: texts(block, "commands"),
    execute,
    workingDir: text(block, "working_dir"),
    runOnError: flag(block, "run_on_error") ?? false,
    suppressStdout: flag(block, "suppress_stdout") ?? false,
    enabled: flag(block, "if") ?? true,
    onErrors: texts(block, "on_errors"),
  };
}

function remoteState(block: Section): RemoteState {
  const backend = text(block, "backend");
  if (!backend)
    throw new HclError({ range: block.rangeOf("backend"), summary: "The backend is empty", fix: "Name it." });
  const [file] =
    read(block, "generate", (value) => sectionsFromValue(BACKEND_FILE, value, block.rangeOf("generate"))) ?? [];
  return {
    backend,
    config: mapping(block, "config") ?? new Map(),
    encryption: mapping(block, "encryption"),
    generate: file && { path: text(file, "path") ?? "", ifExists: choice(file, "if_exists", IF_EXISTS) },
    disableInit: flag(block, "disable_init") ?? false,
    disableDependencyOptimization: flag(block, "disable_dependency_optimization") ?? false,
  };
}

function generatedFile(block: Section): GeneratedFile {
  return {
    name: block.name,
    path: text(block, "path") ?? "",
    contents: text(block, "contents") ?? "",
    ifExists: choice(block, "if_exists", IF_EXISTS),
    ifDisabled: choice(block, "if_disabled", IF_DISABLED),
    commentPrefix: text(block, "comment_prefix") ?? "# ",
    disableSignature: flag(block, "disable_signature") ?? false,
    disable: flag(block, "disable") ?? false,
    hclFmt: flag(block, "hcl_fmt"),
  };
}

function errorRules(block: Section): ErrorRules {
  return {
    retry: block.blocks("retry").map((rule) => ({
      name: rule.name,
      patterns: texts(rule, "retryable_errors"),
      maxAttempts: wholeNumber(rule, "max_attempts", 1),
      sleepSeconds: wholeNumber(rule, "sleep_interval_sec", 0),
    })),
    ignore: block.blocks("ignore").map((rule) => ({
      name: rule.name,
      patterns: texts(rule, "ignorable_errors"),
      message: text(rule, "message") || undefined,
      signals: mapping(rule, "signals") ?? new Map(),
    })),
  };
}

/** The input's key in the file whose value wins, or that file's `inputs` when the key is computed. */
function inputRange({ own, autoinclude, includes }: Configuration, name: string): Range | undefined {
  const merged = includes.filter(({ strategy }) => strategy !== "no_merge").map(({ layer }) => layer);
  const winner = [autoinclude, own, ...merged.reverse()].find((layer) =>
    entriesOf(layer?.root.value("inputs")).has(name),
  );
  const written = winner?.parsed.body.attributes.get("inputs")?.expression;
  const objects = written?.kind === "call" ? written.args : [written];
  const keys = objects.flatMap((part) => (part?.kind === "object" ? part.items.map(({ key }) => key) : []));
  return keys.findLast((key) => key.kind === "literal" && key.value === name) ?? written;
}
