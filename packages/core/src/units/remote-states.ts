import type { Block } from "../hcl/ast.ts";
import { sourceOf } from "../hcl/diagnostics.ts";
import { UNKNOWN_PLACEHOLDER } from "../hcl/unknowns.ts";
import { isNull, NULL, type Value } from "../hcl/values.ts";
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

/** The address that each instance of a `terraform_remote_state` reads, or else the block's code, which is no unit's. */
export function remoteStateAddresses(
  block: Block,
  use: ModuleUse,
  { tree, env }: { tree: SourceTree; env: Readonly<Record<string, string | undefined>> },
): string[] {
  const { attributes } = block.body;
  return instancesOf(block, moduleScope(use, new RecordingTree(tree))).map((scope) => {
    const value = (name: string): Value => {
      const attribute = attributes.get(name);
      return attribute ? withStandIns(valueIn(attribute.expression, scope)) : NULL;
    };
    const [backend, config, named] = [value("backend"), entriesOf(value("config")), value("workspace")];
    const settings = backend === "local" ? withPathsFrom(use.rootDirectory, config) : config;
    const workspace = isNull(named) ? "default" : String(named);
    const address = stateAddressOf(String(backend), settings, workspace, { env, checkout: tree.root });
    if (address !== undefined && !address.includes(UNKNOWN_PLACEHOLDER)) return address;
    return [address, ...Array.from(attributes.values(), ({ expression }) => sourceOf(expression))].join(" ");
  });
}
