import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Body, Expression } from "@tf-pr-ops/core/hcl/ast";
import { HclError } from "@tf-pr-ops/core/hcl/diagnostics";
import { formatNumber } from "@tf-pr-ops/core/hcl/numbers";
import { parseFile } from "@tf-pr-ops/core/hcl/parser";
import { isNumber } from "@tf-pr-ops/core/hcl/values";
import type { Environment } from "../process/run-child.ts";
import { homeOf } from "./cache-home.ts";

export type BinaryName = "tofu" | "terraform";
export type Setting = string | number | boolean | readonly Setting[] | { readonly [name: string]: Setting };
export type Settings = Readonly<Record<string, Setting>>;

/** A part of a `.terraformrc`: the whole of it, or one block. */
export interface Section {
  readonly settings: Settings;
  readonly blocks: readonly (Section & { readonly type: string; readonly labels: readonly string[] })[];
}

export const PUBLIC_REGISTRY: Record<BinaryName, string> = {
  tofu: "registry.opentofu.org",
  terraform: "registry.terraform.io",
};

const LABELLED_BLOCKS = new Set(["credentials", "credentials_helper", "host", "oci_credentials"]);

/** The user's CLI configuration, from every file that the tool would read. An error never quotes a file's text. */
export function readCliConfig(tool: BinaryName, env: Environment): Section {
  const sections = configFiles(tool, env).map(readSection);
  return {
    settings: Object.assign({}, ...sections.map(({ settings }) => settings).reverse()),
    blocks: sections.flatMap(({ blocks }) => blocks),
  };
}

/** The settings of the last block of this type that is labelled `host`. */
export function settingsFor(config: Section, type: "host" | "credentials", host: string): Settings | undefined {
  return config.blocks.findLast((block) => block.type === type && block.labels[0]?.toLowerCase() === host)?.settings;
}

export function writeCliConfig({ settings, blocks }: Section): string {
  const lines = Object.entries(settings).map(([name, value]) => `${name} = ${writeSetting(value)}\n`);
  const nested = blocks.map(
    (block) => `${[block.type, ...block.labels.map(writeSetting)].join(" ")} {\n${writeCliConfig(block)}}\n`,
  );
  return [...lines, ...nested].join("");
}

export function isSettings(value: unknown): value is Settings {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function writeSetting(value: Setting): string {
  if (Array.isArray(value)) return `[${value.map(writeSetting).join(", ")}]`;
  if (!isSettings(value)) return JSON.stringify(value);
  const entries = Object.entries(value).map(([name, item]) => `${JSON.stringify(name)} = ${writeSetting(item)}\n`);
  return `{\n${entries.join("")}}`;
}

function configFiles(tool: BinaryName, env: Environment): string[] {
  const named = env.TF_CLI_CONFIG_FILE || env.TERRAFORM_CONFIG;
  if (named) return existsSync(named) ? [named] : [];
  const home = homeOf(env);
  const xdg = tool === "tofu" && env.XDG_CONFIG_HOME ? [join(env.XDG_CONFIG_HOME, "opentofu")] : [];
  const main = [
    ...(tool === "tofu" ? [join(home, ".tofurc")] : []),
    join(home, ".terraformrc"),
    ...xdg.map((dir) => join(dir, "tofurc")),
  ].find((path) => existsSync(path));
  const folder = [join(home, ".terraform.d"), ...xdg].find((path) => existsSync(path));
  const extra = folder ? readdirSync(folder).map((name) => join(folder, name)) : [];
  return [...(main ? [main] : []), ...extra.filter((path) => /\.tfrc(\.json)?$/.test(path)).sort()];
}

function readSection(path: string): Section {
  const text = readFileSync(path, "utf8");
  try {
    return text.trimStart().startsWith("{") ? fromJson(JSON.parse(text)) : fromHcl(parseFile(path, text));
  } catch (error) {
    if (!(error instanceof HclError || error instanceof SyntaxError)) throw error;
    throw new Error(`${path} is not plain HCL or JSON, with constant values and one setting on each line`);
  }
}

function fromJson(document: Settings): Section {
  const entries = Object.entries(document);
  const blocks = entries.flatMap(([type, labelled]) => {
    if (typeof labelled !== "object") return [];
    if (!LABELLED_BLOCKS.has(type)) throw new SyntaxError(`${type} cannot be carried over`);
    return Object.entries(labelled).map(([label, settings]) => ({
      type,
      labels: [label],
      settings: isSettings(settings) ? settings : {},
      blocks: [],
    }));
  });
  return { settings: Object.fromEntries(entries.filter(([, value]) => typeof value !== "object")), blocks };
}

function fromHcl({ attributes, blocks }: Body): Section {
  return {
    settings: Object.fromEntries([...attributes].map(([name, { expression }]) => [name, constant(expression)])),
    blocks: blocks.map(({ type, labels, body }) => ({ type, labels, ...fromHcl(body) })),
  };
}

function constant(node: Expression): Setting {
  if (node.kind === "tuple") return node.items.map(constant);
  if (node.kind === "object") {
    return Object.fromEntries(node.items.map(({ key, value }) => [constant(key), constant(value)]));
  }
  if (node.kind === "literal" && isNumber(node.value)) return Number(formatNumber(node.value));
  if (node.kind === "literal" && typeof node.value !== "object") return node.value;
  // These files have no templates: "${HOME}/x" is plain text, which the tool expands later.
  if (node.kind === "template") return JSON.parse(node.file.text.slice(node.start, node.end));
  throw new SyntaxError("not a constant");
}
