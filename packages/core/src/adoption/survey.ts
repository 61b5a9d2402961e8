import { dirname, join } from "node:path/posix";
import { formatLocation, sourceOf } from "../hcl/diagnostics.ts";
import { impactOfChange } from "../impact/compute.ts";
import type { Impact } from "../stored/impact.ts";
import { moduleFileNames, parseModuleFile } from "../terraform/module-files.ts";
import { absolute } from "../tree/repository-paths.ts";
import type { SourceTree } from "../tree/source-tree.ts";
import { type Inventory, type InventoryOptions, takeInventory } from "../units/inventory.ts";
import { readProjectsFile } from "../units/projects-file.ts";
import { type Pin, readPins } from "./pins.ts";

/** A repository as the workflows would see it. */
export interface Survey {
  readonly inventory: Inventory;
  /** Of a pull request that edits every file: all units, all faults, and every file that no unit accounts for. */
  readonly impact: Impact;
  /** From the root. */
  readonly files: readonly string[];
}

export function survey(tree: SourceTree, env: InventoryOptions["env"]): Survey {
  const files = filesBelow(tree, ".");
  const changes = files.map((path) => ({ path, status: "edited", submodule: false }) as const);
  return {
    inventory: takeInventory(tree, readProjectsFile(tree), { env }),
    impact: impactOfChange({ mergeBase: tree, head: { tree, changes }, tip: { tree, changes: [] } }, [], env),
    files,
  };
}

function filesBelow(tree: SourceTree, directory: string): string[] {
  return (tree.list(absolute(tree, directory)) ?? []).flatMap(({ name, kind }) =>
    kind === "directory" ? filesBelow(tree, join(directory, name)) : join(directory, name),
  );
}

/** Pins below the root that a version manager would honour in some unit. */
export function nestedPins({ inventory: { tree, units } }: Survey): Pin[] {
  const directories = new Set([...units.values()].map(({ ref }) => ref.dir));
  for (const directory of directories) directories.add(dirname(directory));
  directories.delete(".");
  return [...directories].flatMap((directory) => readPins(tree, directory));
}

/** The provider lock files that Terraform wrote. OpenTofu's name its own registry. */
export function terraformLockFiles({ inventory: { tree, units } }: Survey): string[] {
  const paths = new Set([...units.values()].map(({ ref }) => `${ref.dir}/.terraform.lock.hcl`));
  return [...paths].filter((path) => {
    const text = new TextDecoder().decode(tree.read(absolute(tree, path)));
    return text.includes('"registry.terraform.io/') && !/registry\.opentofu\.org|"tofu init"/.test(text);
  });
}

export interface Requirement {
  readonly place: string;
  readonly constraint: string;
}

/** Each `required_version` of a root module in the repository. The tools take only a literal there. */
export function requiredVersions({ inventory: { tree, units } }: Survey): Requirement[] {
  const roots = new Set(
    [...units.values()].flatMap(({ rootModules }) => rootModules.map(({ directory }) => directory)),
  );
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
