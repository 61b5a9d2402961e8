import { meetsConstraint } from "../terraform/version-constraint.ts";
import type { Pin, ToolName } from "../tools/pins.ts";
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
import { type Finding, note, ok, problem, someOf, warning } from "./finding.ts";
import type { Requirement } from "./survey.ts";

export interface ToolFacts {
  readonly inputs: readonly Pin[];
  readonly pins: readonly Pin[];
  /** Pins in folders between the root and a unit. */
  readonly nestedPins: readonly Pin[];
  readonly tfPath: string | undefined;
  /** Units whose `.terraform.lock.hcl` was written by Terraform. */
  readonly lockedByTerraform: readonly string[];
  readonly requirements: readonly Requirement[];
  /** Terragrunt, if a unit falls back to it, and the built-in gates in use. */
  readonly alsoNeeded: readonly ToolName[];
}

/** What a hosted runner, which has neither on PATH, would choose. */
function binaryOfJobs({ inputs, pins, tfPath }: ToolFacts): BinaryChoice {
  return chooseBinary({ inputs: inputs.map(({ tool }) => tool), pins, tfPath, isOnPath: () => false });
}

export function toolsOfJobs(facts: ToolFacts): ToolName[] {
  const binary = binaryOfJobs(facts);
  return [...(binary.kind === "tool" ? [binary.tool] : []), ...facts.alsoNeeded];
}

export function checkPins(facts: ToolFacts): Finding[] {
  const binary = checkBinary(facts);
  // Advice to pin OpenTofu would undo the advice to pin Terraform.
  const tools = binary.some(({ level }) => level === "problem") ? facts.alsoNeeded : toolsOfJobs(facts);
  return [...binary, ...tools.flatMap((tool) => checkPin(tool, facts))];
}

/** `here` has this machine's tools, each with its version if it states one. */
export function checkLocalTools(facts: ToolFacts, here: ReadonlyMap<ToolName, string | undefined>): Finding[] {
  return toolsOfJobs(facts).map((tool) => {
    const [pin = unpinned(tool)] = pinsOf(tool, facts);
    const fix = `Jobs install their own. To run it here too, install ${TOOL_TITLES[tool]} ${versionToInstall(wantedBy(pin)) ?? pin.text}.`;
    if (!here.has(tool)) return warning(`${tool} is not on this machine's PATH.`, fix);
    const summary = `This machine has ${TOOL_TITLES[tool]} ${here.get(tool) ?? "of an unknown version"}.`;
    return satisfies(here.get(tool), wantedBy(pin)) ? ok(summary) : warning(summary, fix);
  });
}

function pinsOf(tool: ToolName, { inputs, pins }: ToolFacts): Pin[] {
  return [...inputs, ...pins].filter((pin) => pin.tool === tool);
}

function checkBinary(facts: ToolFacts): Finding[] {
  const binary = binaryOfJobs(facts);
  if (binary.kind === "custom") return [note(`TG_TF_PATH names ${binary.program}, which the runner must have.`)];
  if (binary.by === "pin" && binary.tool === "tofu" && facts.pins.some(({ tool }) => tool === "terraform")) {
    const fix = "Remove one pin, or set the repository variable TG_TF_PATH to tofu or terraform.";
    return [warning("Both OpenTofu and Terraform are pinned, and jobs take OpenTofu.", fix)];
  }
  const wasTerraform = [
    ...facts.lockedByTerraform,
    ...facts.nestedPins.filter(({ tool }) => tool === "terraform").map(({ source }) => source),
  ];
  if (binary.by !== "default" || wasTerraform.length === 0) return [];
  const summary = `Terraform is in use here (${someOf(wasTerraform, 2)}), but with no pin at the root jobs run OpenTofu.`;
  return [problem(summary, `Pin your version: echo ${DEFAULT_VERSIONS.terraform} > .terraform-version`)];
}

function checkPin(tool: ToolName, facts: ToolFacts): Finding[] {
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
  const ignored = [...outranked, ...facts.nestedPins].filter(
    (it) => it.tool === tool && !satisfies(version, wantedBy(it)),
  );
  if (ignored.length > 0) {
    const summary = `Jobs ignore ${someOf(ignored.map(({ source, text }) => `${source} (${text})`))}.`;
    findings.push(warning(summary, `One ${title} serves every unit. Pin it once, at the root.`));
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
