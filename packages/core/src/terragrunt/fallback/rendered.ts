import { decodeJson } from "../../hcl/json.ts";
import { isMapping, isSequence, type Value } from "../../hcl/values.ts";
import type { Exclusion } from "../eval/unit-config.ts";

export interface RenderedDependency {
  readonly name: string;
  /** As written. */
  readonly configPath: string;
  /** Whether Terragrunt would give a plan any mock, if the dependency had these outputs. */
  needsMocks(outputs: ReadonlyMap<string, Value>): boolean;
}

/** What must be known of a unit before Terragrunt may plan it. */
export interface Rendered {
  /** Those whose outputs Terragrunt reads. */
  readonly dependencies: readonly RenderedDependency[];
  /** The paths of those that are disabled or have `skip_outputs`. Their mocks are constants, by intent. */
  readonly unread: readonly string[];
  readonly inputs: ReadonlyMap<string, Value>;
  readonly exclusion: Exclusion | undefined;
  readonly terraformBinary: string | undefined;
}

/** Reads what `terragrunt render --format json` prints. */
export function readRendered(text: string): Rendered {
  const document = decodeJson(text);
  const blocks = entriesOf(field(document, "dependency")).map(([name, block]) => ({
    name,
    configPath: String(field(block, "config_path")),
    read: field(block, "enabled") !== false && field(block, "skip") !== true,
    needsMocks: (outputs: ReadonlyMap<string, Value>) => needsMocks(block, outputs),
  }));
  const exclude = field(document, "exclude");
  const binary = field(document, "terraform_binary");
  return {
    dependencies: blocks.filter(({ read }) => read),
    unread: blocks.filter(({ read }) => !read).map(({ configPath }) => configPath),
    inputs: new Map(entriesOf(field(document, "inputs"))),
    exclusion:
      field(exclude, "if") === true
        ? { actions: stringsOf(field(exclude, "actions")), excludeDependencies: false, noRun: false }
        : undefined,
    terraformBinary: typeof binary === "string" ? binary : undefined,
  };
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

function entriesOf(value: Value | undefined): [string, Value][] {
  return isMapping(value) ? [...value.entries] : [];
}

function stringsOf(value: Value | undefined): string[] {
  return isSequence(value) ? value.items.map(String) : [];
}
