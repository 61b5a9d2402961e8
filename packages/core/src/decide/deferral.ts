import type { Impact, StateSource } from "../stored/impact.ts";
import type { Outcome } from "../stored/results.ts";
import { likelyName } from "../text/nearest.ts";

/** Waiting helps only when this pull request's own apply will bring the outputs. */
export function awaitingOutputs(impact: Impact, waitsFor: readonly string[], reason: string): Outcome {
  const lacks = waitsFor.filter((label) => !impact.units.some(({ unit }) => unit.label === label));
  return lacks.length === 0 ? { kind: "deferred", waitsFor } : { kind: "failed", error: reason, lacks };
}

/** A module that reads its upstream through `terraform_remote_state` shows only in the tool's error that it must wait. */
export function failedPlan(impact: Impact, label: string, error: string): Outcome {
  const { after = [], stateSources = [] } = impact.units.find(({ unit }) => unit.label === label) ?? {};
  const pending = stateSources.filter((source) => after.includes(source.label));
  const diagnostics = error.split(/(?=Error: )/).filter((part) => part.startsWith("Error: "));
  const lacksState = error.includes("No stored state was found");
  const cures = diagnostics.map((diagnostic) => {
    if (/^Error: .*Unable to (find|read) remote state/.test(diagnostic)) return lacksState ? after : [];
    const lack = missingOutput(diagnostic);
    return pending.filter((source) => lack && brings(source, lack)).map((source) => source.label);
  });
  if (cures.length > 0 && cures.every(({ length }) => length > 0))
    return { kind: "deferred", waitsFor: [...new Set(cures.flat())].sort() };
  const mistakes = diagnostics.flatMap((diagnostic) => mistakeIn(missingOutput(diagnostic), stateSources) ?? []);
  return { kind: "failed", error: [error, ...new Set(mistakes)].join("\n\n") };
}

interface MissingOutput {
  /** Several when the tool does not say which key of its line it missed. */
  readonly names: readonly string[];
  /** False when the name was looked up in a local or a variable, which need not hold a state's outputs at all. */
  readonly isDirect: boolean;
}

const OUTPUT_READ = /terraform_remote_state\.[\w-]+(?:\[[^\]]*\])?\.outputs(?:\.([\w-]+)|\["([^"]+)"\])/g;

function missingOutput(diagnostic: string): MissingOutput | undefined {
  const read = Array.from(diagnostic.matchAll(OUTPUT_READ), ([, attribute, key]) => attribute ?? key ?? "");
  if (diagnostic.startsWith("Error: Invalid index") && /\.outputs is (object|empty|map)/.test(diagnostic))
    return read.length > 0 ? { names: read, isDirect: true } : undefined;
  const [, name] = /^Error: Unsupported attribute[\s\S]*attribute[\s│]+named[\s│]+"([^"]+)"/.exec(diagnostic) ?? [];
  return name === undefined ? undefined : { names: [name], isDirect: read.includes(name) };
}

/** A source whose module cannot be seen may bring anything. If it does not, the second look fails. */
function brings({ outputs, added = [] }: StateSource, { names, isDirect }: MissingOutput): boolean {
  return isDirect && !outputs ? true : names.every((name) => (isDirect ? outputs : added)?.includes(name));
}

function mistakeIn(lack: MissingOutput | undefined, sources: readonly StateSource[]): string | undefined {
  if (!lack?.isDirect || sources.length === 0 || sources.some(({ outputs }) => !outputs)) return undefined;
  const declared = sources.flatMap(({ outputs = [] }) => outputs);
  const name = lack.names.find((each) => !declared.includes(each));
  if (name === undefined) return undefined;
  const likely = likelyName(name, declared);
  const fix = likely ? `Did you mean "${likely}"?` : "Add it to the module whose state is read.";
  return `${sources.map(({ label }) => label).join(", ")} will have no output "${name}". ${fix}`;
}
