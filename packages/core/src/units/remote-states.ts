import type { Block, Expression } from "../hcl/ast.ts";
import { sourceOf } from "../hcl/diagnostics.ts";
import type { Scope } from "../hcl/scope.ts";
import { UNKNOWN_PLACEHOLDER } from "../hcl/unknowns.ts";
import { isKnown, isNull, NULL, object, type Value } from "../hcl/values.ts";
import { stateAddressOf } from "../terraform/state-address.ts";
import { withStandIns } from "../terragrunt/eval/partial-template.ts";
import { entriesOf } from "../terragrunt/eval/section.ts";
import { RecordingTree } from "../tree/recording-tree.ts";
import type { SourceTree } from "../tree/source-tree.ts";
import { withPathsFrom } from "./backend-settings.ts";
import { instancesOf, type ModuleUse, moduleScope, valueIn } from "./module-scope.ts";

export function isRemoteState({ type, labels }: Block): boolean {
  return type === "data" && labels[0] === "terraform_remote_state";
}

/** What one instance of a `terraform_remote_state` block reads. */
export interface RemoteState {
  /** It may hold stand-ins for what only a plan gives. */
  readonly address: string | undefined;
  /** Equal for two blocks only if they read one state: the address, and the block's code where that is not all known. */
  readonly identity: string;
}

export function remoteStateAddresses(
  block: Block,
  use: ModuleUse,
  { tree, env }: { tree: SourceTree; env: Readonly<Record<string, string | undefined>> },
): RemoteState[] {
  const { attributes } = block.body;
  return instancesOf(block, moduleScope(use, new RecordingTree(tree))).map((scope) => {
    const value = (name: string): Value => {
      const attribute = attributes.get(name);
      return attribute ? knownPartsOf(attribute.expression, scope) : NULL;
    };
    const [backend, config, named] = [value("backend"), entriesOf(value("config")), value("workspace")];
    const settings = backend === "local" ? withPathsFrom(use.rootDirectory, config) : config;
    const workspace = isNull(named) ? "default" : String(named);
    const address = stateAddressOf(String(backend), settings, workspace, { env, checkout: tree.root });
    if (address !== undefined && !address.includes(UNKNOWN_PLACEHOLDER)) return { address, identity: address };
    const code = Array.from(attributes.values(), ({ expression }) => sourceOf(expression));
    return { address, identity: [address, ...code].join(" ") };
  });
}

/** A value with a stand-in for each unknown. A text keeps what is written after one, as in `"${var.stage}/net"`. */
function knownPartsOf(expression: Expression, scope: Scope): Value {
  const value = valueIn(expression, scope);
  if (isKnown(value)) return value;
  if (expression.kind === "template") {
    const parts = expression.parts.map((part) => knownPartsOf(part, scope));
    if (parts.every((part) => typeof part === "string")) return parts.join("");
  }
  if (expression.kind !== "object") return withStandIns(value);
  return object(expression.items.map((item) => [String(valueIn(item.key, scope)), knownPartsOf(item.value, scope)]));
}
