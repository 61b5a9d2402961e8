import type { Impact } from "../stored/impact.ts";
import type { Refusal } from "../stored/refusal.ts";
import type { Request } from "../stored/request.ts";

/** Whether the base branch has moved under an apply that waited. Its jobs are bound by the environments of `then`. */
export function refuseMovedBase({ baseRef }: Request, then: Impact, now: Impact): Refusal | undefined {
  if (now.behind.length > 0) return { kind: then.revert ? "base-moved" : "behind-base", baseRef };
  return mapOf(now) === mapOf(then) ? undefined : { kind: "environments-changed", baseRef };
}

function mapOf({ settings: { environments = [], environmentsFault } }: Impact): string {
  const entries = environments.map(({ name, units, apply, runner, approvers, after }) => [
    name,
    units,
    apply,
    runner,
    approvers,
    after,
  ]);
  return JSON.stringify([entries, environmentsFault !== undefined]);
}
