/** The variables that take `true` or `false`. Any other value stops a run. */
export const SWITCHES = [
  "TFPR_ALLOW_UNREVIEWED_APPLY",
  "TFPR_APPLY_IGNORES_CANCEL",
  "TFPR_DISABLE_LOCKS",
  "TFPR_FETCH_HISTORY",
  "TFPR_GATE_AS_STATUS",
  "TFPR_MINIMIZE_OUTDATED",
] as const;
export type Switch = (typeof SWITCHES)[number];

export function isOn(variables: Readonly<Record<string, string | undefined>>, name: Switch): boolean {
  return variables[name]?.trim().toLowerCase() === "true";
}
