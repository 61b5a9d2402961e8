import { posix } from "node:path";
import { stringify } from "yaml";
import type { UnitRef } from "../stored/unit.ts";
import { AUTOMATIC_VAR_FILES } from "../units/unit-definition.ts";
import type { Survey } from "./survey.ts";

/** HCL that belongs to other programs, and so cannot change a plan. */
const OTHER_PROGRAMS = /(^|\/)\.tflint\.hcl$|\.(pkr|pkrvars|nomad)\.hcl$|(^|\/)docker-bake\.hcl$/;

const scalar = (text: string): string => stringify(text, { lineWidth: 0, blockQuote: false, version: "1.1" }).trimEnd();

/** A `projects.yml` that selects the very units that were found without one. */
export function draftProjects(found: Survey): string {
  const units = found.impact.units.map(({ unit }) => unit).toSorted((a, b) => (a.dir < b.dir ? -1 : 1));
  const ignored = found.impact.unattributed.filter((path) => OTHER_PROGRAMS.test(path));
  const sections = [
    ["# What tf-pr-ops plans and applies. Every key is optional: see docs/configuration.md in tf-pr-ops."],
    terragruntSection(units),
    projectsSection(
      units.filter(({ kind }) => kind === "plain"),
      found,
    ),
    ignored.length > 0 ? ["gate_ignore:", ...ignored.map((path) => `  - ${scalar(path)}`)] : [],
  ];
  return `${sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n")}\n`;
}

/** The root holds the plain roots too, because the search for them starts there. */
function terragruntSection(units: readonly UnitRef[]): string[] {
  if (units.every(({ kind }) => kind === "plain")) return [];
  const [top = ".", other] = new Set(units.map(({ dir }) => (dir.includes("/") ? dir.replace(/\/.*/s, "") : ".")));
  return [
    "terragrunt:",
    `  root: ${scalar(other === undefined ? top : ".")}`,
    "  include_dependents: true",
    "  exclude: []",
  ];
}

function projectsSection(roots: readonly UnitRef[], found: Survey): string[] {
  if (roots.length === 0) return [];
  const entries = roots.flatMap(({ dir }) => {
    const choices = unloadedVarFiles(dir, found);
    const hint = choices.length > 0 ? [`    # var_files: ${JSON.stringify(choices)}`] : [];
    return [`  - dir: ${scalar(dir)}`, ...hint];
  });
  return [
    "# Plain roots. Add each new one here, or delete the list to have them found by their backend block.",
    "projects:",
    ...entries,
  ];
}

/** A root's var files that the tools do not load by themselves. Which of them it needs cannot be told. */
export function unloadedVarFiles(dir: string, { files, inventory }: Survey): string[] {
  const directories = new Set([...inventory.units.values()].map(({ ref }) => ref.dir));
  const ownerOf = (path: string): string =>
    directories.has(path) || path === "." ? path : ownerOf(posix.dirname(path));
  return files
    .filter((path) => /\.tfvars(\.json)?$/.test(path) && ownerOf(path) === dir)
    .map((path) => (dir === "." ? path : path.slice(dir.length + 1)))
    .filter((path) => path.includes("/") || !AUTOMATIC_VAR_FILES.some((pattern) => pattern.test(path)));
}
