import type { Change, ChangeCounts, PlanSummary } from "../stored/changes.ts";
import { changingAttributes, type Digester, digesterFor } from "./digest.ts";
import { invocationRows } from "./invocations.ts";
import { type Plan, type PlanJson, type PlannedChange, parsePlan, type ResourceChange } from "./plan-json.ts";
import { secretsOf } from "./secrets.ts";
import { asUpdate, type OpenPaths, without } from "./waiting.ts";

export interface SummaryOptions {
  /** The key under which sensitive values count towards digests. Without one they do not count. */
  readonly digestKey?: string | undefined;
  /** Values to treat as sensitive although the plan does not mark them. */
  readonly secrets?: readonly string[] | undefined;
  /** Adds a row for the state itself, which the apply will encrypt by another method. */
  readonly reencrypts?: boolean | undefined;
  /** A further row for the state, which the tool knows nothing of. */
  readonly stateRow?: Change | undefined;
  /** Gives the attributes of a row that wait for an upstream unit. */
  readonly openIn?: ((address: string, change: PlannedChange) => OpenPaths | undefined) | undefined;
}

const REENCRYPTION: Change = { address: "state", action: "re-encrypt", digest: "" };

/** The rows of a plan, from `show -json`. Throws `PlanJsonError` for anything that is not a whole plan. */
export function summarizePlan(planJson: PlanJson, options: SummaryOptions): PlanSummary {
  const plan = parsePlan(planJson);
  return summaryOf(plan, digesterFor(plan, options.digestKey, secretsOf(plan, options.secrets ?? [])), options);
}

/** For a caller that has read the plan and its secrets already. */
export function summaryOf(
  plan: Plan,
  digest: Digester,
  options: Omit<SummaryOptions, "digestKey" | "secrets">,
): PlanSummary {
  const resources = Array.from(plan.resource_changes ?? [], (resource): Change[] => {
    const action = actionOf(resource);
    if (action === "") return [];
    const address = resource.deposed ? `${resource.address} (deposed object ${resource.deposed})` : resource.address;
    const movedFrom = formerAddress(resource);
    const tainted = resource.action_reason === "replace_because_tainted";
    const asCreate = action.includes("replace") && digest(created(resource.change));
    const attributes = /update|replace/.test(action) ? changingAttributes(resource.change) : [];
    const row = {
      address,
      action,
      digest: digest(resource.change, movedFrom),
      ...(attributes.length > 0 && { attributes }),
      ...waitingOf({ action, movedFrom }, resource.change, options.openIn?.(address, resource.change), digest),
    };
    return [{ ...row, ...(movedFrom && { movedFrom }), ...(asCreate && { asCreate }), ...(tainted && { tainted }) }];
  }).flat();
  const outputs = Object.entries(plan.output_changes ?? {}).flatMap(([name, change]): Change[] => {
    const action = effectsOf(change.actions).join(",");
    if (action === "") return [];
    const address = `output.${name}`;
    const waiting = waitingOf({ action }, change, options.openIn?.(address, change), digest);
    return [{ address, action, digest: digest(change), ...waiting }];
  });
  const invocations = invocationRows(plan.action_invocations ?? [], digest);
  const ofState = [...(options.stateRow ? [options.stateRow] : []), ...(options.reencrypts ? [REENCRYPTION] : [])];

  return {
    changes: [...resources.sort(byAddress), ...invocations.sort(byAddress), ...ofState, ...outputs.sort(byAddress)],
    counts: countsOf(resources, outputs.length),
  };
}

function created(change: PlannedChange): PlannedChange {
  return { ...change, actions: ["create"], before: null, before_sensitive: false };
}

function waitingOf(
  { action, movedFrom }: Pick<Change, "action" | "movedFrom">,
  change: PlannedChange,
  paths: OpenPaths | undefined,
  digest: Digester,
): Pick<Change, "waiting"> {
  if (!paths) return {};
  const known = without(change, paths);
  const replaces = action.includes("replace");
  const least = replaces ? asUpdate(known) : known;
  const isIdle = digest(least) === digest({ actions: least.actions });
  return {
    waiting: {
      open: paths.open,
      ...(paths.ends && { ends: paths.ends }),
      attributes: paths.named.map((path) => path.join(".")),
      digest: digest(known, movedFrom),
      ...(replaces && { asCreate: digest(created(known)), asUpdate: digest(least, movedFrom) }),
      ...(isIdle && movedFrom === undefined && { mayVanish: true }),
    },
  };
}

/** Empty for a resource that the apply leaves alone. */
function actionOf(resource: ResourceChange): string {
  if (resource.mode === "data" || resource.mode === "ephemeral") return "";
  return [
    ...(resource.change.importing ? ["import"] : []),
    ...(formerAddress(resource) ? ["move"] : []),
    ...effectsOf(resource.change.actions),
  ].join(",");
}

/** An action that a newer tool brings keeps its own name, and so can never pass for "no changes". */
function effectsOf(actions: readonly string[]): string[] {
  if (actions.includes("delete") && actions.includes("create")) return ["replace"];
  return actions.filter((action) => action !== "no-op" && action !== "read");
}

function formerAddress({ address, previous_address }: ResourceChange): string | undefined {
  return previous_address === address ? undefined : previous_address;
}

function byAddress(a: Change, b: Change): number {
  return a.address < b.address ? -1 : Number(a.address > b.address);
}

/** As the tools count: a replacement is one to add and one to destroy. */
function countsOf(resources: readonly Change[], outputs: number): ChangeCounts {
  const actions = resources.flatMap(({ action }) => action.split(","));
  const total = (...names: string[]): number => actions.filter((action) => names.includes(action)).length;
  return {
    import: total("import"),
    add: total("create", "replace"),
    change: total("update"),
    destroy: total("delete", "replace"),
    forget: total("forget"),
    move: total("move"),
    outputs,
  };
}
