import type { Block, Body, Expression } from "../hcl/ast.ts";
import { HclError, orError } from "../hcl/diagnostics.ts";
import { type BlockSchema, parseJsonFile } from "../hcl/json-syntax.ts";
import { parseFile } from "../hcl/parser.ts";
import type { SourceTree } from "../tree/source-tree.ts";

const NESTED: BlockSchema = { provisioner: { labels: 1 }, dynamic: { labels: 1, blocks: { content: { labels: 0 } } } };
const JSON_BLOCKS: BlockSchema = {
  terraform: { labels: 0, blocks: { backend: { labels: 1 }, cloud: { labels: 0 } } },
  locals: { labels: 0 },
  variable: { labels: 1 },
  output: { labels: 1 },
  module: { labels: 1 },
  provider: { labels: 1 },
  resource: { labels: 2, blocks: NESTED },
  ephemeral: { labels: 2, blocks: NESTED },
  data: { labels: 2, blocks: NESTED },
};

/** One `.tf` or `.tofu` file, in either syntax. A file that does not parse has only its error. */
export interface ModuleFile {
  readonly name: string;
  readonly blocks: readonly Block[];
  readonly error?: HclError | undefined;
  /** Set instead of `error` for generated code, which may only lack a part that is unknown here. */
  readonly isUnparsed?: boolean;
}

export function isCodeFile(path: string): boolean {
  return /\.(tf|tofu)(\.json)?$/.test(path);
}

/** The tools skip hidden files. */
export function moduleFileNames(tree: SourceTree, directory: string): string[] {
  const entries = tree.list(directory) ?? [];
  return entries
    .filter(({ name, kind }) => kind !== "directory" && !name.startsWith(".") && isCodeFile(name))
    .map(({ name }) => name);
}

/** Of a directory's files, the code that a tool reads. OpenTofu takes `x.tofu` in place of `x.tf`. */
export function namesRead(names: readonly string[], tool: "tofu" | "terraform"): string[] {
  const code = names.filter((name) => !name.startsWith(".") && isCodeFile(name));
  if (tool === "terraform") return code.filter((name) => /\.tf(\.json)?$/.test(name));
  return code.filter(
    (name) => /\.tofu(\.json)?$/.test(name) || !code.includes(name.replace(/\.tf(?=(\.json)?$)/, ".tofu")),
  );
}

export function parseModuleFile(directory: string, name: string, content: Uint8Array | string): ModuleFile {
  const path = `${directory}/${name}`;
  const body = orError(() =>
    name.endsWith(".json") ? parseJsonFile(path, content, JSON_BLOCKS) : parseFile(path, content),
  );
  return body instanceof HclError ? { name, blocks: [], error: body } : { name, blocks: body.blocks };
}

/** The assignments of a var file. One that is absent or broken has none: the tool reports it when it plans. */
export function readVarFile(tree: SourceTree, path: string): Body["attributes"] | undefined {
  const content = tree.read(path);
  return content && parseVarFile(path, content);
}

export function parseVarFile(path: string, content: Uint8Array | string): Body["attributes"] | undefined {
  return parseSettingsFile(path, content)?.attributes;
}

/** A var file or a backend's file, in either syntax. */
export function parseSettingsFile(path: string, content: Uint8Array | string): Body | undefined {
  const body = orError(() =>
    path.endsWith(".json") ? parseJsonFile(path, content, {}, { templates: false }) : parseFile(path, content),
  );
  return body instanceof HclError ? undefined : body;
}

/** The `backend` or `cloud` block. A later file overrides an earlier one. */
export function backendOf(files: readonly ModuleFile[]): Block | undefined {
  return blocksOf(files, "terraform")
    .flatMap(({ body }) => body.blocks)
    .findLast(({ type }) => type === "backend" || type === "cloud");
}

export function localOf(files: readonly ModuleFile[], name: string): Expression | undefined {
  const block = blocksOf(files, "locals").findLast(({ body }) => body.attributes.has(name));
  return block?.body.attributes.get(name)?.expression;
}

export function defaultOf(files: readonly ModuleFile[], name: string): Expression | undefined {
  const block = blocksOf(files, "variable").findLast(
    ({ labels, body }) => labels[0] === name && body.attributes.has("default"),
  );
  return block?.body.attributes.get("default")?.expression;
}

/** In the order in which the tools let definitions win: `.tofu` over `.tf`, and override files over both. */
export function byPrecedence(files: readonly ModuleFile[]): ModuleFile[] {
  const rank = ({ name }: ModuleFile): number => (/(^|_)override\./.test(name) ? 2 : 0) + Number(/\.tofu/.test(name));
  return files.toSorted((a, b) => rank(a) - rank(b));
}

function blocksOf(files: readonly ModuleFile[], type: string): Block[] {
  return files.flatMap(({ blocks }) => blocks.filter((block) => block.type === type));
}
