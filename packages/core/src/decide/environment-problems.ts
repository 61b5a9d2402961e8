import type { AppliedUnit } from "../stored/comment-markers.ts";
import type { Impact, Problem } from "../stored/impact.ts";
import type { Request } from "../stored/request.ts";
import { append } from "../text/maps.ts";
import { environmentOf } from "../units/environments.ts";
import { refuseBranch } from "./admission.ts";

/**
 * The impact under environments that can be trusted, with what they rule out as problems. Any writer can push a branch
 * and use it as a base, so a base's own count only if the default branch lets it be applied. `ofDefaultBranch` is
 * undefined when that is the base.
 */
export function withTrustedEnvironments(
  request: Request,
  found: Impact,
  ofDefaultBranch: Impact["settings"] | undefined,
  applied: readonly AppliedUnit[],
): Impact {
  const { environments, environmentsFault } =
    ofDefaultBranch && refuseBranch(request, ofDefaultBranch.apply.branches) ? ofDefaultBranch : found.settings;
  const impact = { ...found, settings: { ...found.settings, environments, environmentsFault } };
  return { ...impact, problems: [...impact.problems, ...environmentProblems(impact, applied)] };
}

/** What keeps a run from telling, or from trusting, the environments of its units. */
export function environmentProblems(impact: Impact, applied: readonly AppliedUnit[]): Problem[] {
  const { units, removed, settings } = impact;
  if (settings.environmentsFault === undefined) return settings.environments ? escapes(impact, applied) : [];
  if (units.length + removed.length === 0) return [];
  const summary = "the base branch's environments cannot be read";
  const message = `No unit's environment is known, because ${summary}. Fix them first, in a pull request that changes no unit.\n\n${settings.environmentsFault}`;
  return [{ summary, message }];
}

/**
 * Labels are the pull request's to choose. So a unit must stay in the environment of every label that it or its state
 * has had, on the base branch or in this pull request's applies. That holds for a rename that leaves its state behind too.
 */
function escapes({ units, removed, settings }: Impact, applied: readonly AppliedUnit[]): Problem[] {
  const owners = new Map<string, string[]>();
  for (const { unit, state } of [...units.flatMap(({ base }) => base ?? []), ...removed])
    append(owners, state.id, unit.label);
  for (const { label, states } of applied) for (const id of states) append(owners, id, label);

  // A rename that is merged already can no longer be kept out.
  const lookAlikes = new Map(
    removed.filter(({ unit }) => !unit.leftBy).map(({ unit, renamedTo }) => [renamedTo, unit.label]),
  );

  return units.flatMap(({ unit: { label }, state, base }) => {
    const own = environmentOf(label, settings);
    // What the base branch already has, a map that has changed since cannot make an escape.
    const isAsBefore = base?.unit.label === label && base.state.id === state.id;
    const former = isAsBefore ? [] : [...(base ? [base.unit.label] : []), ...(owners.get(state.id) ?? [])];
    const lookAlike = lookAlikes.get(label);
    const other = [...former, ...(lookAlike === undefined ? [] : [lookAlike])].find(
      (name) => ![undefined, own].includes(environmentOf(name, settings)),
    );
    if (other === undefined) return [];
    const left = environmentOf(other, settings)?.name;
    const summary = `${label} would take ${other} out of the environment ${left}`;
    const [relation, remedy] = former.includes(other)
      ? ["takes the place or the state of", "Give it a state of its own, or"]
      : [
          "looks like a rename of",
          "If the two are unrelated, remove one and add the other in separate pull requests. Otherwise give it",
        ];
    const message =
      `${label} ${relation} ${other}, which is in the environment ${left}, and is itself in ${own?.name ?? "none"}. ` +
      `${remedy} a label that is in ${left}. To move it, first merge a pull request that only ` +
      "changes environments in projects.yml, so that both labels are in the same one.";
    return [{ summary, message, label }];
  });
}
