import { dirname } from "node:path/posix";
import { meetsConstraint } from "../../../terraform/version-constraint.ts";
import { binaryPins, type Pin, pinsAbove } from "../../../tools/pins.ts";
import { DEFAULT_VERSIONS, TOOL_TITLES } from "../../../tools/versions.ts";
import type { SourceTree } from "../../../tree/source-tree.ts";
import type { Draft, Remark } from "../draft.ts";
import type { AtlantisProject } from "./file.ts";
import type { Reading } from "./workflow.ts";

const PIN_FILES = { terraform: ".terraform-version", tofu: ".opentofu-version" } as const;

export interface Tool {
  readonly name: keyof typeof PIN_FILES;
  readonly version: string | undefined;
}

export interface ToolUser {
  readonly label: string;
  readonly dir: string;
  readonly isPlain: boolean;
  readonly tool: Tool;
}

/** Terraform, unless something says OpenTofu. With no version of its own, Atlantis goes by `required_version`. */
export function toolOf(
  project: AtlantisProject,
  reading: Reading,
  required: readonly string[],
  tree: SourceTree,
): Tool {
  const pins = nearestPins(tree, project.dir);
  const program = reading.env.TG_TF_PATH ?? reading.env.TERRAGRUNT_TFPATH ?? reading.planner ?? "";
  const isPinnedToTofu = pins.length > 0 && pins.every(({ tool }) => tool === "tofu");
  const byPin = isPinnedToTofu && project.terraform_version === undefined ? "tofu" : "terraform";
  const named = project.terraform_distribution ?? /tofu|terraform/.exec(program)?.[0] ?? byPin;
  const name = named.includes("tofu") ? "tofu" : "terraform";
  if (project.terraform_version !== undefined) return { name, version: inFull(project.terraform_version) };
  if (pins.some(({ tool }) => tool === name) || required.every((it) => allows(it, DEFAULT_VERSIONS[name]))) {
    return { name, version: undefined };
  }
  const candidates = required.flatMap((it) => it.match(/\d+(\.\d+)*/g) ?? []).map(inFull);
  return { name, version: candidates.findLast((version) => required.every((it) => allows(it, version))) };
}

export function spellTool({ name, version }: Tool): string {
  return `${name === "tofu" ? "opentofu" : name}${version === undefined ? "" : `@${version}`}`;
}

/** With no pin, jobs run OpenTofu. The root gets the commonest tool, and a Terragrunt unit that differs its own. */
export function pinsFor(users: readonly ToolUser[], tree: SourceTree): Pick<Draft, "pinFiles" | "remarks"> {
  const pinFiles: Record<string, string> = {};
  const remarks: Remark[] = [];
  const tools = users.map(({ tool }) => tool);
  const name = commonest(tools.map((tool) => tool.name)) ?? "terraform";
  // A project with no version would otherwise take on another's, which may be older than its state.
  const versions = tools.filter((tool) => tool.name === name).map(({ version }) => version);
  const version = (versions.includes(undefined) ? undefined : commonest(versions)) ?? DEFAULT_VERSIONS[name];
  const atRoot = nearestPins(tree, ".").length > 0 ? [] : [{ tool: name, text: version, source: PIN_FILES[name] }];
  for (const { source, text } of atRoot) pinFiles[source] = `${text}\n`;

  for (const { label, dir, isPlain, tool } of users) {
    const existing = nearestPins(tree, dir);
    if (tool.version === undefined && !existing.some((pin) => pin.tool === tool.name)) {
      const advice = `They get ${TOOL_TITLES[tool.name]} ${DEFAULT_VERSIONS[tool.name]}. Pin the server's version if it differs.`;
      remarks.push({ label, what: "The server's default version", advice });
    }
    const pins = existing.length > 0 ? existing : atRoot;
    const pin = pins.find((it) => it.tool === "tofu") ?? pins[0];
    const agrees = pin?.tool === tool.name && (tool.version === undefined || inFull(pin.text) === tool.version);
    if (isPlain || agrees) continue;
    if (pin && dirname(pin.source) === dir) {
      remarks.push({ label, what: spellTool(tool), advice: `${pin.source} pins another, and is kept.` });
    } else pinFiles[`${dir}/${PIN_FILES[tool.name]}`] = `${tool.version ?? DEFAULT_VERSIONS[tool.name]}\n`;
  }
  return { pinFiles, remarks };
}

function nearestPins(tree: SourceTree, dir: string): Pin[] {
  return binaryPins(pinsAbove(tree, dir));
}

/** Atlantis reads `v1.9` as 1.9.0. */
function inFull(version: string): string {
  const bare = version.trim().replace(/^v/, "");
  return /^\d+(\.\d+)?$/.test(bare) ? inFull(`${bare}.0`) : bare;
}

function allows(constraint: string, version: string): boolean {
  try {
    return meetsConstraint(version, constraint);
  } catch {
    return false;
  }
}

function commonest<T>(items: readonly T[]): T | undefined {
  const times = (item: T): number => items.filter((other) => other === item).length;
  return [...new Set(items)].sort((a, b) => times(b) - times(a))[0];
}
