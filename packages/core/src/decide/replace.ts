import { logLines, progressOf } from "../plan/log-lines.ts";
import { type PlanJson, parsePlan } from "../plan/plan-json.ts";
import type { Target } from "../stored/manifest.ts";
import type { Operation } from "../stored/operation.ts";
import type { Refusal } from "../stored/refusal.ts";
import { nearestName } from "../text/nearest.ts";

type Replacing = Pick<Target, "operation" | "replaced">;

/** What the tool is asked for. An apply that failed may have replaced some of the resources already. */
export function remainingOperation({ operation, replaced = [] }: Replacing): Operation {
  if (operation.kind !== "replace") return operation;
  return { ...operation, addresses: operation.addresses.filter((address) => !replaced.includes(address)) };
}

/** Those that are replaced once an apply has printed `output`. Undefined for none. */
export function replacedBy({ operation, replaced = [] }: Replacing, output: string): string[] | undefined {
  if (operation.kind !== "replace") return undefined;
  const created = logLines(output).flatMap((line) => {
    const progress = progressOf(line);
    return progress?.status.startsWith("Creation complete") ? progress.address : [];
  });
  const done = operation.addresses.filter((address) => replaced.includes(address) || created.includes(address));
  return done.length > 0 ? done : undefined;
}

/** The tool passes over a `-replace` that matches nothing, and its plan would read "No changes". */
export function refuseUnknownAddresses(
  target: Target,
  planJson: PlanJson,
  redact: (text: string) => string,
): Refusal | undefined {
  const operation = remainingOperation(target);
  if (operation.kind !== "replace") return undefined;
  const rows = Array.from(parsePlan(planJson).resource_changes ?? [], ({ address, mode, deposed, change }) =>
    mode === "data" || deposed ? [] : [{ address, actions: change.actions }],
  ).flat();
  const creating = rows.filter(({ actions }) => actions.includes("create"));
  // An apply of this pull request may have stopped between the delete and the create.
  const found = creating.filter(({ actions }) => actions.length > 1 || target.applied !== undefined);
  const addresses = operation.addresses.filter((typed) => !found.some(({ address }) => address === typed));
  const [first] = addresses;
  if (first === undefined) return undefined;
  const live = rows.filter(({ actions }) => !["create", "delete", "forget"].includes(actions.join()));
  const known = live.map(({ address }) => address).filter((address) => !operation.addresses.includes(address));
  const nearest =
    known.find((address) => address.startsWith(`${first}[`) || address.endsWith(`.${first}`)) ??
    nearestName(first, known);
  return { kind: "unknown-address", label: target.unit.label, addresses, nearest: nearest && redact(nearest) };
}
