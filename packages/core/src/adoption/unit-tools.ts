import { formatLocation, sourceOf } from "../hcl/diagnostics.ts";
import type { ToolChoice } from "../stored/unit.ts";
import { moduleFileNames, parseModuleFile } from "../terraform/module-files.ts";
import { append } from "../text/maps.ts";
import { type PinLevels, pinsAbove } from "../tools/pins.ts";
import { absolute } from "../tree/repository-paths.ts";
import type { SourceTree } from "../tree/source-tree.ts";
import type { Inventory, Unit } from "../units/inventory.ts";

export interface Requirement {
  readonly place: string;
  readonly constraint: string;
}

/** Units that get their tools in the same way. */
export interface ToolGroup {
  /** Their `tool` in `projects.yml`. */
  readonly named: ToolChoice | undefined;
  readonly levels: PinLevels;
  readonly hasTerragrunt: boolean;
  /** Their provider lock files that Terraform wrote. */
  readonly lockedByTerraform: readonly string[];
  readonly requirements: readonly Requirement[];
}

/** With no unit there is one group, for the root's pins. Throws `PinError`. */
export function toolGroups({ tree, units }: Inventory): ToolGroup[] {
  const groups = new Map<string, Unit[]>(units.size > 0 ? [] : [["", []]]);
  const sourcesOf = (unit: Unit | undefined): Pick<ToolGroup, "named" | "levels"> => ({
    named: unit?.ref.kind === "plain" ? unit.ref.tool : undefined,
    levels: pinsAbove(tree, unit?.ref.dir ?? "."),
  });
  for (const unit of units.values()) append(groups, JSON.stringify(sourcesOf(unit)), unit);
  return Array.from(groups.values(), (members) => ({
    ...sourcesOf(members[0]),
    hasTerragrunt: members.some(({ ref }) => ref.kind === "terragrunt"),
    lockedByTerraform: terraformLockFiles(members, tree),
    requirements: requiredVersions(members, tree),
  }));
}

/** OpenTofu's lock files name its own registry. */
function terraformLockFiles(units: readonly Unit[], tree: SourceTree): string[] {
  const paths = new Set(units.map(({ ref }) => `${ref.dir}/.terraform.lock.hcl`));
  return [...paths].filter((path) => {
    const text = new TextDecoder().decode(tree.read(absolute(tree, path)));
    return text.includes('"registry.terraform.io/') && !/registry\.opentofu\.org|"tofu init"/.test(text);
  });
}

/** Each `required_version` of a root module in the repository. The tools take only a literal there. */
function requiredVersions(units: readonly Unit[], tree: SourceTree): Requirement[] {
  const roots = new Set(units.flatMap(({ rootModules }) => rootModules.map(({ directory }) => directory)));
  return [...roots]
    .flatMap((root) =>
      moduleFileNames(tree, root).map((name) => parseModuleFile(root, name, tree.read(`${root}/${name}`) ?? "")),
    )
    .flatMap(({ blocks }) => blocks.filter(({ type }) => type === "terraform"))
    .flatMap(({ body }) => body.attributes.get("required_version")?.expression ?? [])
    .map((literal) => ({
      place: formatLocation(literal, tree.root),
      constraint: sourceOf(literal).replaceAll('"', ""),
    }));
}
