import { dirname, join } from "node:path/posix";
import { parse, TomlError } from "smol-toml";
import type { ToolChoice } from "../stored/unit.ts";
import { decodeSettings } from "../text/decode.ts";
import { getOrAdd } from "../text/maps.ts";
import { absolute, fromRoot, isAtOrBelow, realPath } from "../tree/repository-paths.ts";
import type { SourceTree } from "../tree/source-tree.ts";

export const TOOL_NAMES = ["tofu", "terraform", "terragrunt", "conftest", "checkov", "infracost", "sops"] as const;
export type ToolName = (typeof TOOL_NAMES)[number];

/** A version that somebody asked for, as they wrote it. */
export interface Pin {
  readonly tool: ToolName;
  readonly text: string;
  /** A file's path from the root, or words for a workflow input. */
  readonly source: string;
}

export class PinError extends Error {
  readonly summary: string;
  readonly fix: string;
  /** As a pin's. */
  readonly source: string;

  constructor(source: string, summary: string, fix: string) {
    super(`${summary}\n${fix}`);
    this.source = source;
    this.summary = summary;
    this.fix = fix;
  }
}

type PinReader = (text: string, path: string) => readonly (readonly [name: string, version: string])[];

const readMise: PinReader = (text, path) => {
  try {
    const { tools } = parse(text);
    return Object.entries(typeof tools === "object" ? tools : {}).map(([key, value]) => [key, miseVersion(value)]);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const [summary] = error.message.split("\n");
    throw new PinError(
      path,
      `${path}:${error.line}:${error.column}: ${summary}.`,
      "Correct it, so that its pins can be read.",
    );
  }
};

/** mise takes `"1.2.3"`, `{ version = "1.2.3" }`, or a list of either whose first is the one in use. */
function miseVersion(value: unknown): string {
  if (Array.isArray(value)) return miseVersion(value[0]);
  if (typeof value !== "object" || value === null) return String(value ?? "");
  return "version" in value ? String(value.version) : "";
}

const meaningfulLines = (text: string): string[] =>
  text
    .split("\n")
    .map((line) => line.replace(/#.*/, "").trim())
    .filter((line) => line !== "");

const readToolVersions: PinReader = (text) =>
  meaningfulLines(text).map((line) => {
    const [name = "", version = ""] = line.split(/\s+/);
    return [name, version];
  });

const readVersionOf =
  (tool: ToolName): PinReader =>
  (text) => [[tool, meaningfulLines(text)[0] ?? ""]];

/** The first file that names a tool decides its version. */
const READERS: Readonly<Record<string, PinReader>> = {
  ".mise.toml": readMise,
  "mise.toml": readMise,
  ".mise/config.toml": readMise,
  "mise/config.toml": readMise,
  ".config/mise.toml": readMise,
  ".config/mise/config.toml": readMise,
  ".tool-versions": readToolVersions,
  ".opentofu-version": readVersionOf("tofu"),
  ".terraform-version": readVersionOf("terraform"),
  ".terragrunt-version": readVersionOf("terragrunt"),
};

/** mise may put a backend and an owner before the name, as in `aqua:opentofu/opentofu`. */
function toolNamed(key: string): ToolName | undefined {
  const name = key.split(/[:/]/).at(-1);
  return name === "opentofu" ? "tofu" : TOOL_NAMES.find((tool) => tool === name);
}

const FIRST_NAMES = new Set(Object.keys(READERS).map((file) => file.split("/")[0]));

/** Every pin in `directory`, which is spelled from the root, strongest first. */
export function readPins(tree: SourceTree, directory = "."): Pin[] {
  if (!tree.list(absolute(tree, directory))?.some(({ name }) => FIRST_NAMES.has(name))) return [];
  return Object.entries(READERS).flatMap(([file, read]) => {
    const source = join(directory, file);
    const content = tree.read(absolute(tree, source));
    if (!content) return [];
    const written = decodeSettings(content);
    if (written.includes("\0"))
      throw new PinError(source, `${source} is not UTF-8 text.`, "Save it as UTF-8, so that its pins can be read.");
    return read(written, source).flatMap(([key, text]) => {
      const tool = toolNamed(key);
      return tool ? [{ tool, text, source }] : [];
    });
  });
}

/** The pins of each directory from a unit's own up to the root that has any. The nearest comes first. */
export type PinLevels = readonly (readonly Pin[])[];

const levelsByTree = new WeakMap<SourceTree, Map<string, PinLevels>>();

/** `directory` is spelled from the root. Directories under the same pin files get the same object. */
export function pinsAbove(tree: SourceTree, directory: string): PinLevels {
  const known = getOrAdd(levelsByTree, tree, () => new Map<string, PinLevels>());
  return getOrAdd(known, directory, () => {
    // The tool runs where a symlink leads.
    const real = realPath(tree, absolute(tree, directory));
    if (tree.kind(real) && isAtOrBelow(real, tree.root) && fromRoot(tree, real) !== directory)
      return pinsAbove(tree, fromRoot(tree, real));
    const own = readPins(tree, directory);
    const above = directory === "." ? [] : pinsAbove(tree, dirname(directory));
    return own.length > 0 ? [own, ...above] : above;
  });
}

export function pinOfProject({ name, version }: ToolChoice): Pin | undefined {
  return version === undefined ? undefined : { tool: name, text: version, source: "projects.yml" };
}

export function nearestPin(levels: PinLevels, tool: ToolName): Pin | undefined {
  return levels.flat().find((pin) => pin.tool === tool);
}

/** The pins that choose between OpenTofu and Terraform: those of the nearest directory that names either. */
export function binaryPins(levels: PinLevels): Pin[] {
  const isBinary = ({ tool }: Pin): boolean => tool === "tofu" || tool === "terraform";
  return levels.find((pins) => pins.some(isBinary))?.filter(isBinary) ?? [];
}
