import { flagsIn, nameOf } from "./arguments.ts";

// One `apply` or `destroy` plans and then applies. To stop between the two, its arguments are shared out.

/** These decide what a plan holds, and so come too late for a saved one. */
const PLANNING = /^(var|var-file|target|target-file|exclude|exclude-file|replace|refresh|refresh-only|invoke)$/;
const FOR_BOTH = /^(lock|lock-timeout|parallelism)$/;

/**
 * The flags of the plan that an apply makes. Those that only `plan` is given made the reviewed plan, so they stay, but
 * beneath the apply's own: a later flag wins.
 */
export function flagsForPlanning(ofPlan: readonly string[], ofApply: readonly string[]): string[] {
  const own = flagsIn(ofApply).filter((flag) => PLANNING.test(nameOf(flag)) || FOR_BOTH.test(nameOf(flag)));
  const repeated = new Set(own.map((flag) => flag.join("=")));
  return [...flagsIn(ofPlan).filter((flag) => !repeated.has(flag.join("="))), ...own].flat();
}

/** What is left of an apply's flags for its saved plan. An operand would name another plan, and goes too. */
export function flagsForApplying(ofApply: readonly string[]): string[] {
  return flagsIn(ofApply)
    .filter((flag) => !PLANNING.test(nameOf(flag)) && nameOf(flag) !== "destroy")
    .flat();
}

/** Of the variables set for `plan` alone, those that say what is planned. The rest may be a reader's credentials. */
export function planSettingsIn(env: Readonly<Record<string, string>>): Record<string, string> {
  return Object.fromEntries(Object.entries(env).filter(([name]) => /^TF_(VAR_|WORKSPACE$|ENCRYPTION$)/.test(name)));
}
