import type { UnitRef } from "../stored/unit.ts";
import { configFileIn } from "../terragrunt/parse/config-files.ts";
import type { Component } from "../terragrunt/stacks/component.ts";
import type { StackTree } from "../terragrunt/stacks/stack-tree.ts";
import { getOrAdd } from "../text/maps.ts";
import { type Area, areaBelow } from "./footprint.ts";
import type { Definition } from "./unit-definition.ts";

function withCatalogs(ref: UnitRef, component: Component): UnitRef {
  const pins = component.chain().flatMap(({ source }) => Object.entries(source.library.pin ?? {}));
  return ref.kind === "terragrunt" && pins.length > 0 ? { ...ref, catalogs: Object.fromEntries(pins) } : ref;
}

/** Adds to the definition of a generated unit the block and the template that it comes from. */
export function originAdder(tree: StackTree): (definition: Definition) => Definition {
  const { base } = tree;
  const areas = new Map<string, Area>();
  return (definition) => {
    const component = tree.componentAt(definition.directory);
    const template = tree.templateAt(definition.directory);
    if (!component || !template) return definition;
    const replaced = component.writtenNames().map((name) => `${component.source.path}/${name}`);
    const templateArea = (): Area => ({
      ...areaBelow(base, template.path, (directory) => configFileIn(base, directory) !== undefined),
      kind: "template",
      isInert: (path) => replaced.includes(path),
    });
    const own =
      template.library.tree === base ? [getOrAdd(areas, [template.path, ...replaced].join("\0"), templateArea)] : [];
    const decrypted = component.isUncertain() ? component.basis().decrypted : [];
    return {
      ...definition,
      ref: withCatalogs(definition.ref, component),
      component,
      reads: [...definition.reads, ...component.chain().flatMap((link) => link.varied()?.reads ?? [])],
      areas: [...definition.areas, ...own],
      decrypted: new Set([...definition.decrypted, ...decrypted]),
    };
  };
}
