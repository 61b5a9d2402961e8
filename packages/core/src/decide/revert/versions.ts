import type { AppliedUnit } from "../../stored/comment-markers.ts";
import type { Impact, ImpactedUnit } from "../../stored/impact.ts";
import type { Refusal } from "../../stored/refusal.ts";
import { isAbout } from "../applied.ts";

/** A unit that a pull request has applied, or has been asked to revert. */
export type TouchedUnit = Pick<AppliedUnit, "label" | "states" | "copyOf">;

/** The versions that a revert goes between. */
export interface Versions {
  /** The pull request's own impact. */
  readonly head: Impact;
  readonly headCommit: string;
  /** The touched units as the base branch has them now, with their dependents. */
  readonly base: Impact;
  /** By label, the commit that last applied each unit which neither has, with that commit's impact. */
  readonly earlier: ReadonlyMap<string, { readonly commit: string; readonly impact: Impact }>;
}

/** How one unit is taken back. `own` is the pull request's version of it. */
export type Way =
  | {
      readonly kind: "restore";
      readonly entry: ImpactedUnit;
      readonly own: ImpactedUnit | undefined;
      /** The unit that its state was moved to, with a commit that has it. That state is moved back. */
      readonly copy?: { readonly entry: ImpactedUnit; readonly commit: string };
    }
  | { readonly kind: "destroy"; readonly entry: ImpactedUnit; readonly commit: string }
  | { readonly kind: "refused"; readonly refusal: Extract<Refusal, { kind: "cannot-revert" }> };

/** The unit that has a touched unit's state. Version 1 named no state, and goes by label. */
export function versionIn({ units }: Impact, touched: TouchedUnit): ImpactedUnit | undefined {
  return units.find(({ unit, state }) =>
    touched.states.length === 0 ? unit.label === touched.label : isAbout(touched, state),
  );
}

/** Only what the pull request is shown to have created is destroyed. */
export function wayBack(touched: TouchedUnit, { head, headCommit, base, earlier }: Versions): Way {
  const refused = (why: Extract<Refusal, { kind: "cannot-revert" }>["why"]): Way => ({
    kind: "refused",
    refusal: { kind: "cannot-revert", label: touched.label, why },
  });
  const own = versionIn(head, touched);
  const entry = versionIn(base, touched);
  if (entry) return { kind: "restore", entry, own };

  const last = earlier.get(touched.label);
  const created = own ?? (last && versionIn(last.impact, touched));
  const commit = own ? headCommit : last?.commit;
  const original = base.units.find(({ state }) => state.id === touched.copyOf);
  if (original)
    return created && commit !== undefined
      ? { kind: "restore", entry: original, own, copy: { entry: created, commit } }
      : refused("no-files");

  const labels = [touched.label, created?.unit.label, created?.base?.unit.label];
  if (base.allLabels.some((label) => labels.includes(label))) return refused("other-state");
  if (created?.base || head.removed.some(({ state }) => touched.states.includes(state.id)))
    return refused("gone-from-base");
  return created && commit !== undefined ? { kind: "destroy", entry: created, commit } : refused("no-files");
}
