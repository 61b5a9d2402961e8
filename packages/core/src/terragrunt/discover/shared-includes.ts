import { type Attribute, type Body, type Expression, referencesOf, walk } from "../../hcl/ast.ts";
import { HclError } from "../../hcl/diagnostics.ts";
import { TERRAFORM_FUNCTIONS } from "../../hcl/functions/library.ts";
import { LIMITS } from "../../hcl/limits.ts";
import { isKnown } from "../../hcl/values.ts";
import { getOrAdd } from "../../text/maps.ts";
import { parentOf } from "../../text/paths.ts";
import type { Configuration } from "../eval/configuration.ts";
import { collecting, Evaluation } from "../eval/evaluation.ts";
import { Layer } from "../eval/layer.ts";
import type { WrittenSection } from "../eval/written-section.ts";

/** Besides Terraform's. Any other function may tell one unit from the next. */
const BLIND_TO_THE_UNIT = new Set(["try", "can", "get_env", "get_repo_root"]);

/**
 * Most of an included file comes out the same for all the units in one folder, as does
 * `read_terragrunt_config(find_in_parent_folders("region.hcl"))`. Those attributes are evaluated once for the folder.
 */
export class SharedIncludes {
  readonly #shareable = new WeakMap<Body, ReadonlySet<Attribute>>();
  /** Units are discovered folder by folder, so only the last one is kept. */
  #folder = "";
  readonly #byPath = new Map<string, Layer | "unshared">();

  /** Gives a configuration the values that it shares with its siblings, and all that those rest on. */
  supply(configuration: Configuration): void {
    const folder = parentOf(configuration.directory);
    if (folder !== this.#folder) this.#byPath.clear();
    this.#folder = folder;
    for (const { layer } of configuration.includes) {
      const common = getOrAdd(this.#byPath, layer.path, () => this.#evaluate(layer));
      if (common === "unshared" || common.parsed !== layer.parsed) continue;
      configuration.evaluation.adopt(common.evaluation);
      common.evaluated.forEach((evaluated, attribute) => {
        layer.evaluated.set(attribute, evaluated);
      });
    }
  }

  #evaluate({ configuration, path, parsed }: Layer): Layer | "unshared" {
    const { shared, chain } = configuration.evaluation;
    const evaluation = new Evaluation(shared, chain);
    const common = new Layer(configuration, path, parsed, evaluation);
    const shareable = getOrAdd(this.#shareable, parsed.body, () => shareableIn(parsed.body));
    const faults: HclError[] = [];
    const visit = (section: WrittenSection): void => {
      for (const attribute of section.body.attributes.values()) {
        if (shareable.has(attribute)) collecting(faults, () => section.valueOrNull(attribute.name));
      }
      for (const type of new Set(section.body.blocks.map(({ type }) => type))) section.written(type).forEach(visit);
    };
    visit(common.root);
    // A fault or an unknown may name the unit, and a read of an unknown path counts for the unit's own folder.
    if (faults.length > 0 || evaluation.specificToUnit || evaluation.tree.folders.size > 0) return "unshared";
    for (const [attribute, { result }] of common.evaluated) {
      if (result instanceof HclError || !isKnown(result)) common.evaluated.delete(attribute);
    }
    return common;
  }
}

/** The attributes that use nothing of the unit but the folder above it, even by way of other locals. */
function shareableIn(file: Body): Set<Attribute> {
  const locals = file.blocks.find(({ type }) => type === "locals")?.body.attributes;
  const verdicts = new Map<Attribute, boolean>();
  const isShareable = (attribute: Attribute | undefined, depth: number): boolean => {
    if (attribute === undefined || depth > LIMITS.nesting) return false;
    if (!verdicts.has(attribute)) {
      // So it stays for a local on a cycle.
      verdicts.set(attribute, false);
      const { expression } = attribute;
      const usesOnlyShared = referencesOf(expression).every(
        ({ path: [root, name = ""] }) => root === "local" && isShareable(locals?.get(name), depth + 1),
      );
      verdicts.set(attribute, usesOnlyShared && callsOnlyBlindFunctions(expression));
    }
    return verdicts.get(attribute) === true;
  };
  const attributesIn = ({ attributes, blocks }: Body): Attribute[] => [
    ...attributes.values(),
    ...blocks.flatMap(({ body }) => attributesIn(body)),
  ];
  return new Set(attributesIn(file).filter((attribute) => isShareable(attribute, 0)));
}

function callsOnlyBlindFunctions(expression: Expression): boolean {
  let isBlind = true;
  walk(expression, (node) => {
    if (node.kind !== "call") return true;
    const { name, args } = node;
    // A relative path would start at the unit, and a template may call any function.
    if (name === "read_terragrunt_config") isBlind &&= !node.expand && isSearchUpwards(args[0]);
    else if (name === "templatefile") isBlind = false;
    else isBlind &&= isSearchUpwards(node) || BLIND_TO_THE_UNIT.has(name) || TERRAFORM_FUNCTIONS.has(name);
    return true;
  });
  return isBlind;
}

/** With no fallback, which could be a relative path. */
function isSearchUpwards(node: Expression | undefined): boolean {
  if (node?.kind !== "call" || node.name !== "find_in_parent_folders") return false;
  return node.args.length === 1 && node.args[0]?.kind === "literal";
}
