import type { DiscoveredUnit } from "../terragrunt/discover/discover.ts";
import { append } from "../text/maps.ts";
import { count, someOf } from "../text/plural.ts";
import { fromRoot } from "../tree/repository-paths.ts";
import { checkEntries } from "./check-entries.ts";
import { atlantisFileIn } from "./draft/atlantis/file.ts";
import { ownFiles, VAR_FILE } from "./draft/stage-files.ts";
import { type Finding, note, ok, problem, warning } from "./finding.ts";
import type { Survey } from "./survey.ts";

export interface UnitEngine {
  readonly label: string;
  readonly engine: "native" | "terragrunt";
  /** What keeps it from running natively. */
  readonly reasons: readonly string[];
}

/** Says why only Terragrunt can fetch a module source, when that is so. */
type SourceObstacle = (url: string) => string | undefined;

export function enginesOf({ inventory, impact }: Survey, obstacleIn: SourceObstacle): UnitEngine[] {
  const chosen = impact.settings.engine;
  const reasonsFor = ({ fallbackReasons, source }: DiscoveredUnit): string[] => {
    if (chosen === "terragrunt") return [`${inventory.projects.name} sets engine: terragrunt`];
    const obstacle = source.kind === "remote" ? obstacleIn(source.url) : undefined;
    const features = fallbackReasons.map(
      ({ file, line, feature }) => `${fromRoot(inventory.tree, file)}:${line} uses ${feature}`,
    );
    return obstacle === undefined ? features : [...features, `its module has ${obstacle}`];
  };
  return impact.allLabels.flatMap((label) => {
    const config = inventory.discovered.get(inventory.units.get(label)?.configPath ?? "");
    const reasons = config ? reasonsFor(config) : [];
    // A fault may hide a reason, so a broken unit is not called native.
    if (reasons.length === 0 && config && config.errors.length > 0) return [];
    return { label, engine: reasons.length > 0 ? "terragrunt" : "native", reasons };
  });
}

export function describeUnits({ impact }: Survey): string {
  const plain = impact.units.filter(({ unit }) => unit.kind === "plain").length;
  const kinds = [
    [impact.units.length - plain, "Terragrunt unit"],
    [plain, "plain root"],
  ] as const;
  return (
    kinds
      .filter(([amount]) => amount > 0)
      .map(([amount, kind]) => count(amount, kind))
      .join(" and ") || "no unit"
  );
}

export function checkConfiguration(found: Survey): Finding[] {
  const {
    inventory: { projects },
    impact,
  } = found;
  // Each of these messages ends with its own fix.
  const findings = impact.problems.map(({ summary, message }) => problem(summary, message));
  if (projects.errors.length > 0) return findings;
  if (impact.allLabels.length === 0) {
    const fix = `Add a terragrunt.hcl or a backend block to each root, or list the roots under "projects" in ${projects.name}.`;
    return [...findings, problem("There is no unit to plan.", fix)];
  }
  const broken = [...found.inventory.units.values()]
    .filter(({ errors }) => errors.length > 0)
    .map(({ ref }) => ref.label);
  if (broken.length > 0) {
    const summary = `What ${someOf(broken)} reads cannot be told, so every pull request is red, whatever it changes.`;
    findings.push(
      warning(summary, `Correct it. If it is no longer used, list it under terragrunt.exclude in ${projects.name}.`),
    );
  }
  if (impact.unattributed.length > 0) {
    const summary = `No unit reads ${someOf(impact.unattributed)}, so a change there turns the gate red.`;
    findings.push(
      warning(summary, `In ${projects.name}, list a root under "projects", and the rest under "gate_ignore".`),
    );
  }
  for (const { unit } of impact.units) {
    if (unit.kind !== "plain" || unit.varFiles.length > 0) continue;
    const listed = impact.units.flatMap(({ unit: other }) =>
      other.kind === "plain" && other.dir === unit.dir ? [...other.varFiles, ...(other.backendConfig ?? [])] : [],
    );
    const unloaded = ownFiles(unit.dir, found).filter((path) => VAR_FILE.test(path) && !listed.includes(path));
    if (unloaded.length === 0) continue;
    const fix = `Name those that it needs under var_files in ${projects.name}, with one labelled entry for each stage.`;
    findings.push(warning(`${unit.label} is planned without ${someOf(unloaded)}.`, fix));
  }
  const atlantis = atlantisFileIn(found.inventory.tree);
  if (atlantis) {
    const summary = `${atlantis} is still here. While Atlantis runs, it applies past the guard and the locks.`;
    findings.push(
      warning(summary, "Once the callers are merged, remove its webhook and its required checks, then the file."),
    );
  }
  return [ok(`Found ${describeUnits(found)}.`), ...checkEntries(found), ...findings];
}

export function checkEngines({ impact, inventory }: Survey, units: readonly UnitEngine[]): Finding[] {
  const byReason = new Map<string, string[]>();
  for (const { label, reasons } of units) append(byReason, reasons.join("; "), label);
  return [...byReason].sort().map(([reason, labels]) => {
    const amount = count(labels.length, "unit");
    const names = someOf(labels, 20);
    if (reason === "") return ok(`${amount} will run natively: ${names}.`);
    if (impact.settings.engine !== "native")
      return note(`${amount} will be handed to Terragrunt, because ${reason}: ${names}.`);
    return problem(
      `${amount} cannot run natively, because ${reason}: ${names}.`,
      `Set engine: auto in ${inventory.projects.name}.`,
    );
  });
}
