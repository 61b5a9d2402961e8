import { type Body, expressionsIn, referencesOf } from "../../hcl/ast.ts";
import { type HclError, orError } from "../../hcl/diagnostics.ts";
import { NULL, object, tuple, type Value } from "../../hcl/values.ts";
import type { Configuration } from "../../terragrunt/eval/configuration.ts";
import type { Effect } from "../../terragrunt/eval/effect.ts";
import { ROLE_ATTRIBUTES } from "../../terragrunt/eval/iam-role.ts";
import type { Section } from "../../terragrunt/eval/section.ts";
import { FILE, HOOK_TYPES } from "../../terragrunt/parse/schema.ts";
import { getOrAdd } from "../../text/maps.ts";
import type { Reads } from "../../tree/recording-tree.ts";
import type { Part } from "./proof.ts";

/** What only serves to work out the rest, and what is taken apart by itself. */
const NO_SETTING = new Set(["include", "locals", "feature", "catalog", "inputs", "terraform"]);

const PARTS: Readonly<Record<string, Part>> = {
  source: "source",
  extra_arguments: "arguments",
  ...Object.fromEntries(HOOK_TYPES.map((type) => [type, "hook"])),
  generate: "generated-file",
  remote_state: "backend",
  dependency: "dependencies",
  dependencies: "dependencies",
  terraform_binary: "tool",
  terraform_version_constraint: "tool",
  terragrunt_version_constraint: "tool",
};

/** One attribute, or one block as an object. */
export interface Setting {
  readonly part: Part;
  /** The attribute's name, or the block's type. */
  readonly key: string;
  /** With the block's label. */
  readonly name: string;
  readonly value: Value;
}

/** A Terragrunt unit with its includes merged, and with a symbol for whatever only a run can give. */
export interface Rendering {
  readonly inputs: Value;
  /** All else that is set. Blocks of one type are in the order in which they take effect. */
  readonly settings: readonly Setting[];
  readonly effects: readonly Effect[];
  /** The calls and references that a run may be unable to answer, even where their values go unused. */
  readonly needs: ReadonlySet<string>;
  /** What the evaluation itself took in. */
  readonly reads: Reads;
}

export function renderingOf(configuration: Configuration): Rendering | HclError {
  const { merged, evaluation, layers, includes, faults } = configuration;
  return orError(() => {
    if (faults[0]) throw faults[0];
    const effects = [...(evaluation.effects ?? [])];
    const [terraform] = merged.blocks("terraform");
    // A file's own role decides whose account it is told of, even when the unit overrides that role.
    const roles = includes.flatMap(({ layer }) =>
      ROLE_ATTRIBUTES.flatMap((name) => attributeSetting(layer.root, name)),
    );
    return {
      inputs: merged.value("inputs") ?? object([]),
      settings: [
        ...settingsOf(merged),
        ...(terraform ? settingsOf(terraform) : []),
        ...roles,
        ...commandsAmong(effects),
      ],
      effects,
      needs: new Set([
        ...effects.flatMap((effect) => (effect.kind === "needs" ? effect.call : [])),
        ...layers.flatMap(({ parsed }) => outputsNamedIn(parsed.body)),
      ]),
      reads: evaluation.tree,
    };
  });
}

function settingsOf(section: Section): Setting[] {
  const { attributes, blocks = {} } = section.schema;
  const isSetting = (key: string): boolean => section.schema !== FILE || !NO_SETTING.has(key);
  const ofBlocks = (key: string): Setting[] =>
    section
      .blocks(key)
      .map((block) => setting(key, block.name === "" ? key : `${key} "${block.name}"`, blockValue(block)));
  return [
    ...Object.keys(attributes).flatMap((key) => (isSetting(key) ? attributeSetting(section, key) : [])),
    ...Object.keys(blocks).flatMap((key) => (isSetting(key) ? ofBlocks(key) : [])),
  ];
}

function attributeSetting(section: Section, key: string): Setting[] {
  const value = section.value(key);
  return value === undefined ? [] : [setting(key, key, value)];
}

function setting(key: string, name: string, value: Value): Setting {
  return { part: PARTS[key] ?? "setting", key, name, value };
}

function blockValue(block: Section): Value {
  const { attributes, blocks = {} } = block.schema;
  const entries = new Map(Object.keys(attributes).map((name) => [name, block.value(name) ?? NULL]));
  for (const type of Object.keys(blocks))
    entries.set(type, tuple(block.blocks(type).flatMap((inner) => [inner.name, blockValue(inner)])));
  return object(entries);
}

/** A command may do more than answer. */
function commandsAmong(effects: readonly Effect[]): Setting[] {
  return effects.flatMap((effect) =>
    effect.kind === "runs"
      ? [{ part: "hook", key: "run_cmd", name: "run_cmd()", value: tuple([effect.directory, ...effect.argv]) }]
      : [],
  );
}

const outputsByBody = new WeakMap<Body, readonly string[]>();

function outputsNamedIn(body: Body): readonly string[] {
  return getOrAdd(outputsByBody, body, () =>
    expressionsIn(body)
      .flatMap(referencesOf)
      .flatMap(({ path }) => (path[0] === "dependency" ? path.join(".") : [])),
  );
}
