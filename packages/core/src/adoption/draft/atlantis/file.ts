import { isNode, parseDocument } from "yaml";
import { z } from "zod";
import { HclError } from "../../../hcl/diagnostics.ts";
import { decodeSettings } from "../../../text/decode.ts";
import { messageOf } from "../../../text/message.ts";
import type { SourceTree } from "../../../tree/source-tree.ts";

const FILE_NAMES = ["atlantis.yaml", "atlantis.yml"];
const FIX = "Correct it, or move it away to have projects.yml drafted without it.";
/** Generated files use one anchor in each of thousands of projects. */
const MAX_ALIASES = 100_000;

const texts = z.array(z.string()).default([]);
const stage = z.looseObject({ steps: z.array(z.union([z.string(), z.record(z.string(), z.unknown())])).optional() });
const workflow = z.looseObject({ plan: stage.optional(), apply: stage.optional() });
const project = z.looseObject({
  name: z.string().optional(),
  dir: z.string().refine((dir) => !dir.split("/").includes("..")),
  workspace: z.string().default("default"),
  workflow: z.string().optional(),
  terraform_version: z.string().optional(),
  terraform_distribution: z.enum(["terraform", "opentofu"]).optional(),
  autoplan: z.looseObject({ when_modified: texts }).prefault({}),
  depends_on: texts,
  execution_order_group: z.coerce.number().int().default(0),
});
const schema = z.looseObject({
  version: z.string().optional(),
  projects: z.array(project).default([]),
  workflows: z.record(z.string(), workflow.default({})).default({}),
  autodiscover: z.object({ mode: z.string().default("auto"), ignore_paths: texts }).prefault({}),
});

export type AtlantisConfig = z.output<typeof schema>;
export type AtlantisProject = z.output<typeof project>;
export type AtlantisWorkflow = z.output<typeof workflow>;

/** The keys that are read. Every other one is reported. */
export const READ_KEYS = {
  file: Object.keys(schema.shape),
  project: Object.keys(project.shape),
  autoplan: ["when_modified"],
  workflow: Object.keys(workflow.shape),
} as const;

export function atlantisFileIn(tree: SourceTree): string | undefined {
  return FILE_NAMES.find((name) => tree.kind(`${tree.root}/${name}`) === "file");
}

/** Every scalar is read as text, so that the version 1.10 keeps its zero. */
export function readAtlantisFile(tree: SourceTree, path: string): AtlantisConfig {
  const file = { path, text: decodeSettings(tree.read(`${tree.root}/${path}`) ?? new Uint8Array()) };
  const fault = (summary: string, start = 0): Error =>
    new Error(new HclError({ range: { file, start, end: start }, summary, fix: FIX }).render());
  const document = parseDocument(file.text, {
    schema: "failsafe",
    customTags: ["null"],
    merge: true,
    prettyErrors: false,
    logLevel: "error",
  });
  const [error] = document.errors;
  if (error) throw fault(`Invalid YAML: ${error.message}`, error.pos[0]);

  let data: unknown;
  try {
    data = document.toJS({ maxAliasCount: MAX_ALIASES, reviver: (_key, value) => value ?? undefined });
  } catch (cause) {
    throw fault(`Invalid YAML: ${messageOf(cause)}`);
  }
  const parsed = schema.safeParse(data ?? {});
  if (parsed.success) return parsed.data;
  const keys = parsed.error.issues[0]?.path ?? [];
  const node = keys.map((_, cut) => document.getIn(keys.slice(0, keys.length - cut), true)).find(isNode);
  throw fault(`${z.core.toDotPath(keys) || "The file"} is missing or malformed`, node?.range?.[0]);
}
