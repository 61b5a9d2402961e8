import type { Change } from "../stored/changes.ts";
import type { Digester } from "./digest.ts";
import type { ActionInvocation } from "./plan-json.ts";

/** A row for each time that the apply would invoke one of Terraform's actions. No two have the same address. */
export function invocationRows(invocations: readonly ActionInvocation[], digest: Digester): Change[] {
  const seen = new Map<string, number>();
  return invocations.toSorted(inOrderOfCall).map((invocation) => {
    const {
      address,
      config_values: after,
      config_unknown,
      config_sensitive,
      lifecycle_action_trigger: by,
    } = invocation;
    const event = by?.action_trigger_event?.replace(/(?<=[a-z])(?=[A-Z])/g, "_").toLowerCase() ?? "trigger";
    const cause = by ? [`${event} of ${by.triggering_resource_address}`] : [];
    const call = (seen.get(`${address} ${cause}`) ?? 0) + 1;
    seen.set(`${address} ${cause}`, call);
    const notes = [...cause, ...(call > 1 ? [`call ${call}`] : [])];
    return {
      address: notes.length > 0 ? `${address} (${notes.join(", ")})` : address,
      action: "invoke",
      digest: digest({
        actions: ["invoke", ...positionOf(invocation).map(String)],
        after,
        after_unknown: config_unknown,
        after_sensitive: config_sensitive,
      }),
    };
  });
}

function positionOf({ lifecycle_action_trigger: trigger }: ActionInvocation): [block: number, index: number] {
  return [trigger?.action_trigger_block_index ?? 0, trigger?.actions_list_index ?? 0];
}

function inOrderOfCall(a: ActionInvocation, b: ActionInvocation): number {
  const [first, second] = [positionOf(a), positionOf(b)];
  return first[0] - second[0] || first[1] - second[1];
}
