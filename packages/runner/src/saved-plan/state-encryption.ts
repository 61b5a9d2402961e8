import { failedToDecrypt, withoutFallback } from "@tf-pr-ops/core/terraform/encryption";
import type { RunContext } from "../execution/context.ts";
import { askTool, type ToolRun, variableFlagsIn, workspaceToName } from "../execution/tool-run.ts";
import type { PlanSetting } from "./driver.ts";

/**
 * Whether only the fallback opens the state. No plan shows that, yet only an apply moves the state to the new key, and
 * the old one is usually thrown away after the merge.
 */
export async function needsNewEncryption(context: RunContext, { run, state }: PlanSetting): Promise<boolean> {
  if (run.binary.name !== "tofu" || !state.lasting) return false;
  const module = context.inspectModule(run.cwd);
  const strict = withoutFallback(module.encryption, run.env.TF_ENCRYPTION);
  if (strict === undefined) return false;
  const probe: ToolRun = { ...run, env: { ...run.env, TF_ENCRYPTION: strict } };
  const variables = variableFlagsIn(context, run, "state", run.args.slice(1));
  const workspace = workspaceToName(state);
  const { failed, stderr } = await askTool(context, probe, ["state", "pull", "-no-color", ...variables], workspace);
  return failed && failedToDecrypt(stderr);
}
