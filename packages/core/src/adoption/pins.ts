import { parse, TomlError } from "smol-toml";
import type { SourceTree } from "../tree/source-tree.ts";

export const TOOL_NAMES = ["tofu", "terraform", "terragrunt", "conftest", "checkov", "infracost"] as const;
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

  constructor(summary: string, fix: string) {
    super(`${summary}\n${fix}`);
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

/** Every pin in `directory`, strongest first. Jobs read the root's alone. */
export function readPins(tree: SourceTree, directory = ""): Pin[] {
  return Object.entries(READERS).flatMap(([file, read]) => {
    const source = directory === "" ? file : `${directory}/${file}`;
    const content = tree.read(`${tree.root}/${source}`);
    if (!content) return [];
    return read(new TextDecoder().decode(content), source).flatMap(([key, text]) => {
      const tool = toolNamed(key);
      return tool ? [{ tool, text, source }] : [];
    });
  });
}
