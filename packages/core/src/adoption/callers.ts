import { LineCounter, parseDocument } from "yaml";
import { z } from "zod";
import type { Pin, ToolName } from "../tools/pins.ts";
import type { SourceTree } from "../tree/source-tree.ts";
import { type Finding, problem } from "./finding.ts";

export const WORKFLOWS_FOLDER = ".github/workflows";

/** The repository that holds the reusable workflows, and the tag or commit to run. */
export interface Engine {
  readonly repository: string;
  readonly ref: string;
}

/** What the shipped callers say in place of an engine. */
export const PLACEHOLDER: Engine = { repository: "OWNER/tf-pr-ops", ref: "REF" };

export interface WorkflowFile {
  /** Without its folder. */
  readonly name: string;
  readonly text: string;
}

export function parseEngine(text: string): Engine | undefined {
  const [, repository, ref] = /^(\w[\w-]*\/[\w.-]+)@(\w[\w./+-]*)$/.exec(text) ?? [];
  return repository && ref && !text.includes("..") && !isPlaceholder({ repository, ref })
    ? { repository, ref }
    : undefined;
}

export function isPlaceholder({ repository, ref }: Engine): boolean {
  return repository.startsWith("OWNER/") || ref === PLACEHOLDER.ref;
}

/** With a commit, the ref stays as a comment, where Dependabot and Renovate look for it. */
export function withEngine({ name, text }: WorkflowFile, { repository, ref }: Engine, commit?: string): WorkflowFile {
  const uses = new RegExp(`${PLACEHOLDER.repository}(/\\S+)@${PLACEHOLDER.ref}`, "g");
  return { name, text: text.replace(uses, `${repository}$1@${commit ? `${commit} # ${ref}` : ref}`) };
}

const mapping = z.record(z.string(), z.unknown());
const permissions = z.union([z.string(), z.record(z.string(), z.string())]).optional();
const names = z.union([z.string().transform((only) => [only]), z.array(z.string())]);

/** Only what is checked. Whether the rest is valid is GitHub's to say. */
const workflowSchema = z.object({
  on: z.union([
    names.transform((events) => Object.fromEntries(events.map((event) => [event, {}]))),
    z.record(z.string(), z.looseObject({ types: names.optional() }).catch({})),
  ]),
  permissions,
  concurrency: z.unknown().optional(),
  jobs: z.record(
    z.string(),
    z.object({
      uses: z.string().optional(),
      with: mapping.default({}),
      secrets: z.union([z.literal("inherit"), mapping]).default({}),
      permissions,
      concurrency: z.unknown().optional(),
    }),
  ),
});

/** A job that calls a reusable workflow in another repository. */
export interface Caller {
  readonly file: string;
  /** Such as `plan.yml`. */
  readonly calls: string;
  readonly engine: Engine;
  readonly triggers: Readonly<Record<string, { readonly types?: readonly string[] | undefined }>>;
  readonly permissions: z.output<typeof permissions>;
  readonly inputs: Readonly<Record<string, unknown>>;
  readonly secrets: "inherit" | readonly string[];
  readonly hasConcurrency: boolean;
}

export function grants({ permissions = {} }: Caller, scope: string, access: string): boolean {
  const granted = typeof permissions === "string" ? permissions.replace(/-all$/, "") : permissions[scope];
  return granted === "write" || granted === access;
}

/** The file's callers, or the reason why GitHub could not run it. */
export function callersIn({ name, text }: WorkflowFile): (Caller | Finding)[] {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, logLevel: "error" });
  const [error] = document.errors;
  const refuse = (place: string, reason: string): Finding[] => [
    problem(
      `${WORKFLOWS_FOLDER}/${name}${place}: ${reason}`,
      "Correct it, or write it afresh with tfpr setup --force.",
    ),
  ];
  if (error) return refuse(`:${lineCounter.linePos(error.pos[0]).line}`, error.message);

  const parsed = workflowSchema.safeParse(toData(document));
  if (!parsed.success)
    return refuse("", `${parsed.error.issues[0]?.path.join(".") || "the file"} is missing or malformed.`);
  const workflow = parsed.data;
  return Object.values(workflow.jobs).flatMap((job) => {
    const [, repository, calls, ref] = /^([^/]+\/[^/]+)\/\.github\/workflows\/([^@]+)@(.+)$/.exec(job.uses ?? "") ?? [];
    if (!repository || !calls || !ref) return [];
    return {
      file: name,
      calls,
      engine: { repository, ref },
      triggers: workflow.on,
      permissions: job.permissions ?? workflow.permissions,
      inputs: job.with,
      secrets: job.secrets === "inherit" ? job.secrets : Object.keys(job.secrets),
      hasConcurrency: (job.concurrency ?? workflow.concurrency) !== undefined,
    };
  });
}

/** None for a file that GitHub could not run. */
export function triggersOf({ text }: WorkflowFile): string[] {
  const document = parseDocument(text, { logLevel: "error" });
  return Object.keys(workflowSchema.pick({ on: true }).safeParse(toData(document)).data?.on ?? {});
}

/** An alias with no anchor parses, and fails only here. */
function toData(document: { toJS(): unknown }): unknown {
  try {
    return document.toJS();
  } catch {
    return undefined;
  }
}

export function readWorkflows(tree: SourceTree): WorkflowFile[] {
  const folder = `${tree.root}/${WORKFLOWS_FOLDER}`;
  return (tree.list(folder) ?? [])
    .filter(({ name, kind }) => kind !== "directory" && /\.ya?ml$/.test(name))
    .map(({ name }) => ({ name, text: new TextDecoder().decode(tree.read(`${folder}/${name}`)) }));
}

export const VERSION_INPUTS: Readonly<Record<string, ToolName>> = {
  opentofu_version: "tofu",
  terraform_version: "terraform",
  terragrunt_version: "terragrunt",
};

/** The versions that a caller passes. An expression is left out: only a run knows its value. */
export function inputPinsOf({ file, inputs }: Caller): Pin[] {
  return Object.entries(VERSION_INPUTS)
    .map(([input, tool]) => ({ tool, text: String(inputs[input] ?? ""), source: `${input} in ${file}` }))
    .filter(({ text }) => text !== "" && !text.includes("${{"));
}
