import { join } from "node:path/posix";
import { Document, visit } from "yaml";
import type { UnitRef } from "../stored/unit.ts";
import { append } from "../text/maps.ts";
import { someOf } from "../text/plural.ts";
import { draftFromAtlantis } from "./draft/atlantis/convert.ts";
import { atlantisFileIn, readAtlantisFile } from "./draft/atlantis/file.ts";
import type { Draft, DraftedProject } from "./draft/draft.ts";
import { draftFromFiles } from "./draft/stages.ts";
import type { Survey } from "./survey.ts";

/** HCL that belongs to other programs, and so cannot change a plan. */
const OTHER_PROGRAMS = /(^|\/)(\.tflint|docker-bake|atlas)\.hcl$|\.(pkr|pkrvars|nomad)\.hcl$/;
const KEYS = [
  "dir",
  "label",
  "workspace",
  "tool",
  "backend_config",
  "var_files",
  "env",
  "watch",
  "depends_on",
] as const;

/** Stricter than the defaults, which stay as they are for the repositories that rely on them. */
const APPLY_SECTION = [
  "apply:",
  "  fresh_approval: true # an approval counts only if it is newer than the plan",
  "  force: admin # who may pass the guard with /apply --force",
];

const REPORT_SECTION = ["report:", "  style: summary # one comment for each run; with units, one for each unit"];

export interface DraftedFiles {
  /** `projects.yml` and any pin files, by their paths from the root. */
  readonly files: Readonly<Record<string, string>>;
  /** What a person must finish or check, under its heading. Empty when there is nothing. */
  readonly report: readonly string[];
}

/** A `projects.yml` from the repository's `atlantis.yaml`, or else from the units and the files that were found. */
export function draftProjects(found: Survey): DraftedFiles {
  const { tree, projects } = found.inventory;
  const source = atlantisFileIn(tree);
  const draft = source ? draftFromAtlantis(readAtlantisFile(tree, source), found) : draftFromFiles(found);
  const units = found.impact.units.map(({ unit }) => unit);
  const others = found.impact.unattributed.filter((path) => OTHER_PROGRAMS.test(path));
  // Where the ending tells the program, a glob also covers the files that are yet to come.
  const ignored = [...new Set(others.map((path) => path.replace(/.*(\.(pkr|pkrvars|nomad)\.hcl)$/s, "**/*$1")))];
  const report = reportOf(draft, source ? `Not carried over from ${source}:` : `To check in ${projects.name}:`);
  const sections = [
    ["# What tf-pr-ops plans and applies. Every key is optional: see docs/configuration.md in tf-pr-ops."],
    terragruntSection(units, draft),
    projectsSection(draft),
    ignored.length > 0 ? ["gate_ignore:", ...ignored.map((path) => `  - ${inline(path)}`)] : [],
    APPLY_SECTION,
    REPORT_SECTION,
    report.map(asComment),
  ];
  const text = sections.flatMap((lines) => (lines.length > 0 ? `${lines.join("\n")}\n` : [])).join("\n");
  return { files: { [projects.name]: text, ...draft.pinFiles }, report };
}

/** On one line, and quoted wherever any version of YAML would misread it. */
function inline(value: unknown): string {
  const document = new Document(value, { version: "1.1", flow: true });
  visit(document, {
    Scalar(_key, scalar) {
      if (/\n|^0o/.test(String(scalar.value))) scalar.type = "QUOTE_DOUBLE";
    },
  });
  const options = { lineWidth: 0, directives: false, flowCollectionPadding: false, doubleQuotedAsJSON: true };
  return document.toString(options).trimEnd();
}

const oneLine = (text: string): string => text.replace(/\s*[\r\n]\s*/g, " ");
const asComment = (line: string): string => `# ${oneLine(line)}`;

/** The root holds the plain roots too, because the search for them starts there. */
function terragruntSection(units: readonly UnitRef[], { excluded }: Draft): string[] {
  if (units.every(({ kind }) => kind === "plain")) return [];
  const [top = ".", other] = new Set(units.map(({ dir }) => (dir.includes("/") ? dir.replace(/\/.*/s, "") : ".")));
  return [
    "terragrunt:",
    `  root: ${inline(other === undefined ? top : ".")}`,
    "  include_dependents: true",
    excluded.length > 0 ? "  exclude:" : "  exclude: []",
    // A directory would take the units below it along.
    ...excluded.map(({ dir, because }) => `    - ${inline(join(dir, "terragrunt.hcl"))} ${asComment(because)}`),
  ];
}

function projectsSection({ projects }: Draft): string[] {
  if (projects.length === 0) return [];
  const isEmpty = projects.every(({ heldBecause }) => heldBecause !== undefined);
  return [
    "# Plain roots. Only those that are listed are units, so add each new one here.",
    isEmpty ? "projects: []" : "projects:",
    ...projects.flatMap(linesOf),
  ];
}

function linesOf({ entry, heldBecause, offered = [] }: DraftedProject): string[] {
  const lines = KEYS.filter((key) => Object.keys(entry[key] ?? {}).length > 0).map(
    (key) => `${key === "dir" ? "-" : " "} ${key}: ${inline(entry[key])}`,
  );
  if (offered.length > 0) lines.push(`  # var_files: ${JSON.stringify(offered)}`);
  const written = heldBecause === undefined ? lines : [`Not a unit yet: ${heldBecause}.`, ...lines].map(asComment);
  return written.map((line) => `  ${line}`);
}

/** One item for each thing, however many projects have it. */
function reportOf({ projects, excluded, remarks }: Draft, heading: string): string[] {
  const finish = "Its entry is a comment. Finish it, or cover its directory with gate_ignore.";
  const include =
    "Move that into its terragrunt.hcl, and take it out of terragrunt.exclude. Until then nothing plans it.";
  const all = [
    ...projects.flatMap(({ entry, heldBecause }) =>
      heldBecause ? { what: `Not a unit yet: ${heldBecause}`, advice: finish, label: entry.label ?? entry.dir } : [],
    ),
    ...excluded.map(({ dir, because }) => ({ what: `Excluded: ${because}`, advice: include, label: dir })),
    ...remarks,
  ];
  const labels = new Map<string, (string | undefined)[]>();
  for (const { what, advice, label } of all) append(labels, `${oneLine(what)}\n${advice}`, label);
  const items = [...labels].flatMap(([key, named]) => {
    const [what, advice] = key.split("\n");
    const names = someOf([...new Set(named.filter((label) => label !== undefined))]);
    return [`  - ${what}${names && ` (${names})`}`, ...(advice ? [`    ${advice}`] : [])];
  });
  return items.length > 0 ? [heading, ...items] : [];
}
