import { join } from "node:path/posix";
import { type Attribute, type Block, type Body, referencesOf } from "../hcl/ast.ts";
import { HclError, sourceOf } from "../hcl/diagnostics.ts";
import { parseJsonFile } from "../hcl/json-syntax.ts";
import { parseFile } from "../hcl/parser.ts";

export interface Variable {
  /** The tool parses this variable's TF_VAR_ text as an expression. For any other, the text is the value. */
  readonly parsed: boolean;
  readonly sensitive: boolean;
  /** No saved plan holds its value. */
  readonly ephemeral: boolean;
}

/** What must be known of a root module to give it its inputs. */
export interface ModuleFacts {
  /** Undefined when a file could not be parsed. The tool will say why. */
  readonly variables: ReadonlyMap<string, Variable> | undefined;
  /** The backend's type, or `cloud`. */
  readonly backend: string | undefined;
  /** A file that reaches this module's state and needs no provider, when the backend is remote and constant. */
  readonly stateCode: string | undefined;
  /** Changes whenever the providers, modules or backend do, here or in a local module below. */
  readonly initKey: string;
  /** Whether the backend, the encryption, a module's source or a provider's `for_each` depends on variables. */
  readonly initReadsVariables: boolean;
  readonly encryption: readonly Block[];
}

interface ParsedFile {
  readonly text: string;
  readonly json: boolean;
  readonly body: Body | undefined;
}

/** Gives the name and text of each file of code in a directory. */
export type CodeReader = (directory: string) => readonly (readonly [name: string, text: string])[];

export const CODE_FILE = /^[^.].*\.(tf|tofu)(\.json)?$/;

const JSON_SCHEMA = {
  terraform: { labels: 0, blocks: { backend: { labels: 1 }, cloud: { labels: 0 } } },
  variable: { labels: 1 },
  module: { labels: 1 },
  provider: { labels: 1 },
  resource: { labels: 2 },
  data: { labels: 2 },
  ephemeral: { labels: 2 },
};

/** One inspector serves a run, and parses each distinct file once. */
export function createModuleInspector(readCode: CodeReader): (directory: string) => ModuleFacts {
  const cache = new Map<string, ParsedFile>();
  const filesIn = (directory: string): ParsedFile[] =>
    readCode(directory).map(([name, text]) => {
      const file = cache.get(text) ?? parse(name, text);
      cache.set(text, file);
      return file;
    });
  return (root) => {
    const files = filesIn(root);
    const directories = new Set([root]);
    const all: ParsedFile[] = [];
    for (const directory of directories) {
      const found = directory === root ? files : filesIn(directory);
      all.push(...found);
      for (const call of blocksOf(found, "module")) {
        const source = literalOf(call.body.attributes.get("source"));
        if (typeof source === "string" && /^\.\.?\//.test(source)) directories.add(join(directory, source, "."));
      }
    }
    const settings = blocksOf(files, "terraform").flatMap(({ body }) => body.blocks);
    const state = settings.filter(({ type }) => ["backend", "cloud", "encryption"].includes(type));
    const backends = state.filter(({ type }) => type !== "encryption").map(({ type, labels }) => labels[0] ?? type);
    const initReadsVariables =
      state.flatMap(attributesBelow).some(readsVariables) ||
      blocksOf(all, "module").flatMap(addressOf).some(readsVariables) ||
      // In JSON, `encryption` is read as an attribute.
      [...attributesOf(files, "terraform", "encryption"), ...attributesOf(all, "provider", "for_each")].some(
        readsVariables,
      );
    const understood = files.every(({ body }) => body);
    const standsAlone =
      understood &&
      backends.length === 1 &&
      backends[0] !== "local" &&
      !initReadsVariables &&
      !files.some(({ json }) => json);
    const needs = all.flatMap(({ body, text }) =>
      body && !initReadsVariables ? body.blocks.flatMap(initNeeds) : [text],
    );
    return {
      variables: understood ? variablesOf(files) : undefined,
      backend: backends.at(-1),
      stateCode: standsAlone ? `terraform {\n${state.map(codeOf).join("")}}\n` : undefined,
      initKey: [...new Set(needs)].sort().join("\n") + blocksOf(all, "module").length,
      initReadsVariables,
      encryption: state.filter(({ type }) => type === "encryption"),
    };
  };
}

function parse(name: string, text: string): ParsedFile {
  const json = name.endsWith(".json");
  try {
    return { text, json, body: json ? parseJsonFile(name, text, JSON_SCHEMA) : parseFile(name, text) };
  } catch (error) {
    if (error instanceof HclError) return { text, json, body: undefined };
    throw error;
  }
}

function blocksOf(files: readonly ParsedFile[], type: string): Block[] {
  return files.flatMap(({ body }) => body?.blocks.filter((block) => block.type === type) ?? []);
}

function attributesOf(files: readonly ParsedFile[], type: string, name: string): Attribute[] {
  return blocksOf(files, type).flatMap(({ body }) => body.attributes.get(name) ?? []);
}

function literalOf(attribute: Attribute | undefined): unknown {
  return attribute?.expression.kind === "literal" ? attribute.expression.value : undefined;
}

function attributesBelow({ body }: Block): Attribute[] {
  return [...body.attributes.values(), ...body.blocks.flatMap(attributesBelow)];
}

function addressOf(call: Block): Attribute[] {
  return ["source", "version"].flatMap((name) => call.body.attributes.get(name) ?? []);
}

function readsVariables({ expression }: Attribute): boolean {
  return referencesOf(expression).some(({ path }) => !["key_provider", "method"].includes(path[0] ?? ""));
}

export function codeOf({ type, labels, body }: Block): string {
  const attributes = [...body.attributes.values()].map(({ name, expression }) => `${name} = ${sourceOf(expression)}\n`);
  const header = [type, ...labels.map((label) => JSON.stringify(label))].join(" ");
  return `${header} {\n${attributes.join("")}${body.blocks.map(codeOf).join("")}}\n`;
}

function initNeeds(block: Block): string[] {
  const [label = ""] = block.labels;
  const provider = block.body.attributes.get("provider");
  switch (block.type) {
    case "terraform":
    case "provider":
      return [
        block.type === "provider"
          ? `provider ${label} ${literalOf(block.body.attributes.get("version"))}`
          : codeOf(block),
      ];
    case "module":
      return [`module ${label} ${addressOf(block).map(({ expression }) => sourceOf(expression))}`];
    case "resource":
    case "data":
    case "ephemeral":
      return [`uses ${provider ? sourceOf(provider.expression) : label.split("_")[0]}`];
    default:
      return block.type === "check" ? block.body.blocks.flatMap(initNeeds) : [];
  }
}

function variablesOf(files: readonly ParsedFile[]): Map<string, Variable> {
  const variables = new Map<string, Variable>();
  for (const { labels, body } of blocksOf(files, "variable")) {
    const [name = ""] = labels;
    const type = body.attributes.get("type");
    // An override file declares a variable again, in part.
    const earlier = variables.get(name);
    variables.set(name, {
      parsed: type ? !/^"?(string|number|bool)"?$/.test(sourceOf(type.expression)) : (earlier?.parsed ?? false),
      sensitive: earlier?.sensitive === true || literalOf(body.attributes.get("sensitive")) === true,
      ephemeral: earlier?.ephemeral === true || literalOf(body.attributes.get("ephemeral")) === true,
    });
  }
  return variables;
}
