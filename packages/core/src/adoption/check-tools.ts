import { meetsConstraint } from "../terraform/version-constraint.ts";
import { someOf } from "../text/plural.ts";
import { binaryPins, type Pin, pinOfProject, type ToolName } from "../tools/pins.ts";
import {
  type BinaryChoice,
  chooseBinary,
  DEFAULT_VERSIONS,
  satisfies,
  TOOL_TITLES,
  unpinned,
  versionToInstall,
  wantedBy,
  whyNotInstallable,
} from "../tools/versions.ts";
import { type Finding, note, ok, problem, warning } from "./finding.ts";
import type { Requirement, ToolGroup } from "./unit-tools.ts";

export interface ToolFacts {
  readonly inputs: readonly Pin[];
  readonly groups: readonly ToolGroup[];
  readonly tfPath: string | undefined;
  /** Terragrunt, if a unit falls back to it, and the built-in gates in use. */
  readonly alsoNeeded: readonly ToolName[];
}

type GroupFacts = Omit<ToolFacts, "groups"> & ToolGroup;

function byGroup({ groups, ...common }: ToolFacts): GroupFacts[] {
  return groups.map((group) => ({
    ...common,
    ...group,
    alsoNeeded: common.alsoNeeded.filter((tool) => tool !== "terragrunt" || group.hasTerragrunt),
  }));
}

/** What a hosted runner, which has neither on PATH, would choose. */
function binaryOf({ named, inputs, levels, tfPath }: GroupFacts): BinaryChoice {
  if (named) return { kind: "tool", tool: named.name, by: "project" };
  const pins = binaryPins(levels);
  return chooseBinary({ inputs: inputs.map(({ tool }) => tool), pins, tfPath, isOnPath: () => false });
}

function toolsOf(facts: GroupFacts): ToolName[] {
  const binary = binaryOf(facts);
  return [...(binary.kind === "tool" ? [binary.tool] : []), ...facts.alsoNeeded];
}

export function toolsOfJobs(facts: ToolFacts): ToolName[] {
  return [...new Set(byGroup(facts).flatMap(toolsOf))];
}

export function checkPins(facts: ToolFacts): Finding[] {
  const findings = byGroup(facts).flatMap((group) => {
    const binary = checkBinary(group);
    // Advice to pin OpenTofu would undo the advice to pin Terraform.
    const tools = binary.some(({ level }) => level === "problem") ? group.alsoNeeded : toolsOf(group);
    return [...binary, ...tools.flatMap((tool) => checkPin(tool, group))];
  });
  return distinct(findings);
}

/** `here` has this machine's tools, each with its version if it states one. */
export function checkLocalTools(facts: ToolFacts, here: ReadonlyMap<ToolName, string | undefined>): Finding[] {
  return toolsOfJobs(facts).map((tool) => {
    const users = byGroup(facts).filter((group) => toolsOf(group).includes(tool));
    const pins = users.map((group) => pinsOf(tool, group)[0] ?? unpinned(tool));
    const unmet = pins.filter((pin) => !here.has(tool) || !satisfies(here.get(tool), wantedBy(pin)));
    const versions = new Set(unmet.map((pin) => versionToInstall(wantedBy(pin)) ?? pin.text));
    const fix = `Jobs install their own. To run it here too, install ${TOOL_TITLES[tool]} ${someOf([...versions])}.`;
    if (!here.has(tool)) return warning(`${tool} is not on this machine's PATH.`, fix);
    const summary = `This machine has ${TOOL_TITLES[tool]} ${here.get(tool) ?? "of an unknown version"}.`;
    return unmet.length === 0 ? ok(summary) : warning(summary, fix);
  });
}

function distinct(findings: readonly Finding[]): Finding[] {
  return [...new Map(findings.map((finding) => [finding.summary, finding])).values()];
}

/** The pin that counts, and those that it outranks against their writer's wish. One further up is only a default. */
function pinsOf(tool: ToolName, { named, inputs, levels }: GroupFacts): Pin[] {
  const own = named?.name === tool ? pinOfProject(named) : undefined;
  const isFor = (pin: Pin): boolean => pin.tool === tool;
  return own ? [own] : [...inputs, ...(levels.find((pins) => pins.some(isFor)) ?? [])].filter(isFor);
}

function checkBinary(facts: GroupFacts): Finding[] {
  const binary = binaryOf(facts);
  if (binary.kind === "custom") return [note(`TG_TF_PATH names ${binary.program}, which the runner must have.`)];
  const rival = binaryPins(facts.levels).find(({ tool }) => tool === "terraform");
  if (binary.by === "pin" && binary.tool === "tofu" && rival) {
    const fix = `Remove one pin, such as that in ${rival.source}, or set the repository variable TG_TF_PATH to tofu or terraform.`;
    return [warning("Both OpenTofu and Terraform are pinned, and jobs take OpenTofu.", fix)];
  }
  if (binary.by !== "default" || facts.lockedByTerraform.length === 0) return [];
  const summary = `Terraform is in use here (${someOf(facts.lockedByTerraform, 2)}), but with no pin jobs run OpenTofu.`;
  return [problem(summary, `Pin your version: echo ${DEFAULT_VERSIONS.terraform} > .terraform-version`)];
}

function checkPin(tool: ToolName, facts: GroupFacts): Finding[] {
  const title = TOOL_TITLES[tool];
  const [pinned, ...outranked] = pinsOf(tool, facts);
  const pin = pinned ?? unpinned(tool);
  const wanted = wantedBy(pin);
  const version = versionToInstall(wanted);
  if (version === undefined) {
    const { summary, fix } = whyNotInstallable(pin);
    return [problem(summary, fix)];
  }

  const findings: Finding[] = [];
  if (wanted.kind === "exact") {
    findings.push(ok(`Jobs run ${title} ${version}, from ${pin.source}.`));
  } else {
    const summary = `${title} is not pinned to one release, so jobs take the runner's own, or else ${version}.`;
    const line = `${tool === "tofu" ? "opentofu" : tool} ${version}`;
    findings.push(warning(summary, pinned ? `Write ${version} in ${pin.source}.` : `Add "${line}" to .tool-versions.`));
  }
  const ignored = outranked.filter((it) => !satisfies(version, wantedBy(it)));
  if (ignored.length > 0) {
    const summary = `Jobs ignore ${someOf(ignored.map(({ source, text }) => `${source} (${text})`))}.`;
    findings.push(warning(summary, `${pin.source} comes first. Pin ${title} in one place.`));
  }
  const unmet = facts.alsoNeeded.includes(tool) ? [] : facts.requirements.filter((it) => !allows(it, version));
  if (unmet.length > 0) {
    const places = someOf(unmet.map(({ place, constraint }) => `${place} (${constraint})`));
    findings.push(
      warning(`${title} ${version} does not meet required_version at ${places}.`, "Pin a version that does."),
    );
  }
  return findings;
}

/** A malformed constraint allows nothing. */
function allows({ constraint }: Requirement, version: string): boolean {
  try {
    return meetsConstraint(version, constraint);
  } catch {
    return false;
  }
}
