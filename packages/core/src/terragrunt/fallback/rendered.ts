import { decodeJson } from "../../hcl/json.ts";
import { isMapping, isSequence, type Value } from "../../hcl/values.ts";
import type { RoleSettings } from "../eval/iam-role.ts";
import type { Exclusion, ExtraArguments, Hook } from "../eval/unit-config.ts";

export interface RenderedDependency {
  readonly name: string;
  /** As written. */
  readonly configPath: string;
  readonly mocks: Value | undefined;
  /** Whether Terragrunt would give a plan any mock, if the dependency had these outputs. */
  needsMocks(outputs: ReadonlyMap<string, Value>): boolean;
}

type RenderedHook = Pick<Hook, "name" | "commands" | "execute" | "enabled">;

/** What must be known of a unit before Terragrunt may plan it. */
export interface Rendered {
  /** Those whose outputs Terragrunt reads. */
  readonly dependencies: readonly RenderedDependency[];
  /** The paths of those that are disabled or have `skip_outputs`. Their mocks are constants, by intent. */
  readonly unread: readonly string[];
  readonly inputs: ReadonlyMap<string, Value>;
  readonly exclusion: Exclusion | undefined;
  readonly terraformBinary: string | undefined;
  readonly role: RoleSettings;
  readonly source: string | undefined;
  readonly downloadDir: string | undefined;
  readonly extraArguments: readonly ExtraArguments[];
  readonly beforeHooks: readonly RenderedHook[];
  readonly afterHooks: readonly RenderedHook[];
  readonly errorHooks: readonly RenderedHook[];
  /** The files that Terragrunt writes, as their paths are written. */
  readonly generatedPaths: readonly string[];
}

/** Reads what `terragrunt render --format json` prints. */
export function readRendered(text: string): Rendered {
  const document = decodeJson(text);
  const blocks = entriesOf(field(document, "dependency")).map(([name, block]) => ({
    name,
    configPath: String(field(block, "config_path")),
    read: field(block, "enabled") !== false && field(block, "skip") !== true,
    mocks: field(block, "mock_outputs"),
    needsMocks: (outputs: ReadonlyMap<string, Value>) => needsMocks(block, outputs),
  }));
  const exclude = field(document, "exclude");
  const terraform = field(document, "terraform");
  const generated = entriesOf(field(document, "generate")).map(([, block]) => block);
  return {
    dependencies: blocks.filter(({ read }) => read),
    unread: blocks.filter(({ read }) => !read).map(({ configPath }) => configPath),
    inputs: new Map(entriesOf(field(document, "inputs"))),
    exclusion:
      field(exclude, "if") === true
        ? { actions: stringsOf(field(exclude, "actions")), excludeDependencies: false, noRun: false }
        : undefined,
    terraformBinary: textOf(field(document, "terraform_binary")),
    role: {
      arn: textOf(field(document, "iam_role")),
      durationSeconds: Number(field(document, "iam_assume_role_duration")) || undefined,
      sessionName: textOf(field(document, "iam_assume_role_session_name")),
      webIdentityToken: textOf(field(document, "iam_web_identity_token")),
    },
    source: textOf(field(terraform, "source")),
    downloadDir: textOf(field(document, "download_dir")),
    extraArguments: entriesOf(field(terraform, "extra_arguments")).map(([name, block]) => ({
      name,
      commands: stringsOf(field(block, "commands")),
      arguments: stringsOf(field(block, "arguments")),
      requiredVarFiles: stringsOf(field(block, "required_var_files")),
      optionalVarFiles: stringsOf(field(block, "optional_var_files")),
      envVars: Object.fromEntries(entriesOf(field(block, "env_vars")).map(([key, value]) => [key, String(value)])),
    })),
    beforeHooks: hooksOf(field(terraform, "before_hook")),
    afterHooks: hooksOf(field(terraform, "after_hook")),
    errorHooks: hooksOf(field(terraform, "error_hook")),
    generatedPaths: [...generated, field(field(document, "remote_state"), "generate")].flatMap(
      (block) => textOf(field(block, "path")) ?? [],
    ),
  };
}

function hooksOf(blocks: Value | undefined): RenderedHook[] {
  return entriesOf(blocks).map(([name, block]) => ({
    name,
    commands: stringsOf(field(block, "commands")),
    execute: stringsOf(field(block, "execute")),
    enabled: field(block, "if") !== false,
  }));
}

function needsMocks(block: Value, outputs: ReadonlyMap<string, Value>): boolean {
  const mocks = field(block, "mock_outputs");
  const allowed = stringsOf(field(block, "mock_outputs_allowed_terraform_commands"));
  if (!isMapping(mocks) || (allowed.length > 0 && !allowed.includes("plan"))) return false;
  if (outputs.size === 0) return true;
  const strategy = field(block, "mock_outputs_merge_strategy_with_state");
  const merges =
    typeof strategy === "string" ? strategy !== "no_merge" : field(block, "mock_outputs_merge_with_state") === true;
  const fills = (mock: Value, real: Value | undefined): boolean =>
    real === undefined ||
    (strategy === "deep_map_only" && entriesOf(mock).some(([name, inner]) => fills(inner, field(real, name))));
  return merges && [...mocks.entries].some(([name, mock]) => fills(mock, outputs.get(name)));
}

function field(value: Value | undefined, name: string): Value | undefined {
  return isMapping(value) ? value.entries.get(name) : undefined;
}

function textOf(value: Value | undefined): string | undefined {
  return typeof value === "string" ? value : undefined;
}

function entriesOf(value: Value | undefined): [string, Value][] {
  return isMapping(value) ? [...value.entries] : [];
}

function stringsOf(value: Value | undefined): string[] {
  return isSequence(value) ? value.items.map(String) : [];
}
