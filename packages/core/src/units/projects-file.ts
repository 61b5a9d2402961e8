import { type Document, isCollection, isMap, isNode, isPair, isScalar, parseDocument, visit } from "yaml";
import type { z } from "zod";
import { HclError, type Range, type SourceFile } from "../hcl/diagnostics.ts";
import { LIMITS, limitError } from "../hcl/limits.ts";
import { decodeSettings } from "../text/decode.ts";
import { likelyName, nearestName } from "../text/nearest.ts";
import type { SourceTree } from "../tree/source-tree.ts";
import { type Projects, projectsJsonSchema, projectsSchema } from "./projects-schema.ts";

export const PROJECTS_FILE_NAMES = ["projects.yml", "projects.yaml"] as const;

export type ProjectsKey = keyof Projects;
type KeyPath = readonly PropertyKey[];

export interface ProjectsFile {
  /** Relative to the repository's root, whether or not it exists. */
  readonly name: string;
  /** A top-level key that holds a fault has its default here. */
  readonly values: Projects;
  /** The top-level keys that the file sets without a fault. */
  readonly keys: ReadonlySet<string>;
  /** The top-level keys that it seems meant to set, but that a fault or a slip in their spelling has cost. */
  readonly lostKeys: ReadonlySet<string>;
  readonly errors: readonly HclError[];
  /** An error placed at a key or a list item. */
  errorAt(path: KeyPath, summary: string, fix: string): HclError;
}

interface Fault {
  readonly path: KeyPath;
  readonly summary: string;
  readonly fix: string;
}

const MANUAL = "See docs/configuration.md in tf-pr-ops for the keys and their values.";
const KINDS: Readonly<Record<string, string>> = {
  object: "a mapping of keys",
  record: "a mapping of keys",
  array: "a list",
  string: "text",
};

/** The keys whose value is an amount. Any other number is a name, a version or an id. */
const AMOUNTS: ReadonlySet<unknown> = new Set(["timeout", "max_jobs", "parallelism"]);

/** A repository with no `projects.yml` reads like one with an empty file. */
export function readProjectsFile(tree: SourceTree): ProjectsFile {
  const [name = PROJECTS_FILE_NAMES[0], second] = PROJECTS_FILE_NAMES.filter((candidate) =>
    tree.kind(`${tree.root}/${candidate}`),
  );
  const projects = parseProjectsFile(name, tree.read(`${tree.root}/${name}`) ?? new Uint8Array());
  if (second === undefined) return projects;
  const both = projects.errorAt([], `Both ${name} and ${second} exist`, "Merge them into one.");
  return { ...projects, errors: [both, ...projects.errors] };
}

export function parseProjectsFile(name: string, bytes: Uint8Array): ProjectsFile {
  const file = { path: name, text: decodeSettings(bytes) };
  const document = parseDocument(file.text, { merge: true, prettyErrors: false, logLevel: "error" });
  const errorAt: ProjectsFile["errorAt"] = (path, summary, fix) =>
    new HclError({ range: rangeOf(file, document, path), summary, fix });

  const syntax = syntaxErrors(file, document);
  const written = syntax.length > 0 ? {} : toData(document);
  const faults = (projectsSchema.safeParse(written, { reportInput: true }).error?.issues ?? []).flatMap((issue) =>
    faultsOf(issue, []),
  );
  const isSound = (key: string): boolean => faults.every(({ path }) => path.length > 0 && path[0] !== key);
  const sound = Object.entries(written ?? {}).filter(([key]) => isSound(key));
  const keys = new Set(sound.map(([key]) => key));
  const isMeant = (key: string): boolean =>
    syntax.length > 0 || faults.some(({ path }) => path.length === 0)
      ? new RegExp(`^[^#\\n]*\\b${key}\\W*:`, "m").test(file.text)
      : faults.some(({ path }) => likelyName(String(path[0]), [key]));
  return {
    name,
    values: projectsSchema.parse(Object.fromEntries(sound)),
    keys,
    lostKeys: new Set(projectsSchema.keyof().options.filter((key) => !keys.has(key) && isMeant(key))),
    errors: [...syntax, ...faults.map(({ path, summary, fix }) => errorAt(path, summary, fix))],
    errorAt,
  };
}

function syntaxErrors(file: SourceFile, document: Document): HclError[] {
  const at = (start: number, end: number, summary: string): HclError =>
    new HclError({
      range: { file, start, end },
      summary: `Invalid YAML: ${summary}`,
      fix: "Indent with spaces, and put quotes around a value that starts with * or ! or holds a colon and a space.",
    });
  const tooDeep = placeBeyondLimit(document);
  if (tooDeep !== undefined) {
    const { message, fix } = limitError("The depth of nesting", LIMITS.nesting);
    return [new HclError({ range: { file, start: tooDeep, end: tooDeep + 1 }, summary: message, fix })];
  }
  const errors = [...document.errors, ...document.warnings].map(({ pos, message }) => at(pos[0], pos[1], message));
  visit(document, {
    Alias(_key, alias) {
      const [start = 0, end = 0] = alias.range ?? [];
      if (!alias.resolve(document)) errors.push(at(start, end, "* starts an alias, and no anchor has this name"));
    },
  });
  return errors.slice(0, 1);
}

/** The parser gives up at the end of its stack, which is deeper than the limit. */
function placeBeyondLimit(document: Document): number | undefined {
  let place = document.errors.find(({ code }) => code === "RESOURCE_EXHAUSTION")?.pos[0];
  visit(document, {
    Collection(_key, { range }, ancestors) {
      if (ancestors.filter(isCollection).length < LIMITS.nesting) return undefined;
      place = range?.[0];
      return visit.BREAK;
    },
  });
  return place;
}

/** A key with nothing after it, as when its lines are commented out, counts as absent. */
function toData(document: Document): unknown {
  keepNumbersAsWritten(document);
  return document.toJS({ reviver: (_key, value) => value ?? undefined }) ?? {};
}

/** As numbers, the version 1.10 and the account 012345678901 would each lose a zero. */
function keepNumbersAsWritten(document: Document): void {
  visit(document, {
    Scalar(_key, node, ancestors) {
      const parent = ancestors.at(-1);
      const isAmount = isPair(parent) && isScalar(parent.key) && AMOUNTS.has(parent.key.value);
      if (typeof node.value === "number" && !isAmount && node.source !== String(node.value)) node.value = node.source;
    },
  });
}

function faultsOf(issue: z.core.$ZodIssue, parent: KeyPath): Fault[] {
  const path = [...parent, ...issue.path];
  if (issue.code === "unrecognized_keys") return issue.keys.map((key) => unknownKey(path, key));
  if (issue.code === "invalid_key") return issue.issues.flatMap((inner) => faultsOf(inner, path));
  if (issue.code === "invalid_union") {
    const meant = issue.errors.find((issues) => !issues.every(isOfAnotherType));
    if (meant) return meant.flatMap((inner) => faultsOf(inner, path));
  }
  const fix: string = (issue.code === "custom" && issue.params?.fix) || MANUAL;
  return [{ path, summary: `${spell(path)} ${complaint(issue)}`, fix }];
}

/** Whether a union's branch failed only because the value is not of its shape at all. */
function isOfAnotherType(issue: z.core.$ZodIssue): boolean {
  if (issue.path.length > 0) return false;
  return (
    issue.code === "invalid_type" || (issue.code === "invalid_union" && issue.errors.flat().every(isOfAnotherType))
  );
}

function complaint(issue: z.core.$ZodIssue): string {
  if (issue.code.startsWith("invalid_") && issue.input === undefined) return "is missing";
  if (issue.code === "invalid_value") return `must be one of ${issue.values.join(", ")}`;
  const expected = [...new Set(expectedKinds(issue))];
  return expected.length > 0 ? `must be ${expected.join(" or ")}` : issue.message;
}

function expectedKinds(issue: z.core.$ZodIssue): string[] {
  if (issue.code === "invalid_union") return issue.errors.flat().flatMap(expectedKinds);
  if (issue.code !== "invalid_type") return [];
  return [KINDS[issue.expected] ?? (issue.expected === "boolean" ? "true or false" : "a whole number")];
}

function unknownKey(parent: KeyPath, key: string): Fault {
  const valid = keysAt(projectsJsonSchema(), parent);
  return {
    path: [...parent, key],
    summary: `Unknown key "${key}"${parent.length > 0 ? ` in ${spell(parent)}` : ""}`,
    fix: `Did you mean "${nearestName(key, valid)}"? The keys here are ${valid.join(", ")}.`,
  };
}

function keysAt(schema: z.core.JSONSchema._JSONSchema | undefined, path: KeyPath): string[] {
  if (typeof schema !== "object") return [];
  if (schema.anyOf) return [...new Set(schema.anyOf.flatMap((option) => keysAt(option, path)))];
  const [step, ...rest] = path.filter((part) => typeof part === "string");
  return step === undefined ? Object.keys(schema.properties ?? {}) : keysAt(schema.properties?.[step], rest);
}

function spell(path: KeyPath): string {
  const steps = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step)}`));
  return steps.join("").slice(1) || "The file";
}

/** The key or item at `path`, or else the nearest one above it that is written. */
function rangeOf(file: SourceFile, document: Document, path: KeyPath): Range {
  if (path.length === 0) return { file, start: 0, end: 0 };
  const parent = document.getIn(path.slice(0, -1), true);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === path.at(-1))?.key
    : document.getIn(path, true);
  if (!isNode(node) || !node.range) return rangeOf(file, document, path.slice(0, -1));
  return { file, start: node.range[0], end: node.range[1] };
}
