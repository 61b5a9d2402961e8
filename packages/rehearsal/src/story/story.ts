import { readFileSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { likelyName } from "@tf-pr-ops/core/text/nearest";
import { type Document, isNode, LineCounter, parseDocument } from "yaml";
import { z } from "zod";
import { RehearsalError } from "../errors.ts";
import { PEOPLE, type Role } from "../github/records.ts";

/** A mapping that names the nearest key when it meets one that it does not know. */
function mapping<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  const known = Object.keys(shape);
  return z.strictObject(shape, {
    error(issue) {
      if (issue.code !== "unrecognized_keys") return undefined;
      const [key = ""] = issue.keys;
      const likely = likelyName(key, known);
      return `Unknown key ${key}. ${likely ? `Did you mean ${likely}?` : `The keys are ${known.join(", ")}.`}`;
    },
  });
}

const text = z.union([z.string(), z.number(), z.boolean()], "Expected text.").transform(String);
const texts = z
  .record(z.string(), text)
  .nullish()
  .transform((given) => given ?? {});
const pr = z.int("Expected a pull request's number.").positive();
const PATH_RULE = "A path is relative to the repository's root, and holds neither .. nor .git.";
const path = z.string().regex(/^(?!\/)(?!(.*\/)?(\.\.|\.git)(\/|$))./, PATH_RULE);
const commit = mapping({
  pr,
  title: z.string().min(1).optional(),
  write: z.record(path, text, { error: ({ code }) => (code === "invalid_key" ? PATH_RULE : undefined) }).optional(),
  delete: z.array(path).optional(),
});

const STEPS = {
  open: commit,
  push: commit,
  approve: pr,
  comment: mapping({ pr, body: text, as: z.enum(Object.keys(PEOPLE) as Role[]).optional() }),
  update: pr,
  merge: pr,
  close: pr,
  dispatch: texts,
  drift: texts,
  shell: text,
};

export type StoryStep = {
  [Kind in keyof typeof STEPS]: { kind: Kind; value: z.output<(typeof STEPS)[Kind]> };
}[keyof typeof STEPS];

const step = mapping(Object.fromEntries(Object.entries(STEPS).map(([kind, schema]) => [kind, z.optional(schema)])))
  .transform((given) => Object.entries(given).filter(([, value]) => value !== undefined))
  .refine((given) => given.length === 1, {
    error: `A step is exactly one of ${Object.keys(STEPS).join(", ")}.`,
    when: ({ issues }) => issues.length === 0,
  })
  .transform(([given]) => ({ kind: given?.[0], value: given?.[1] }) as StoryStep);

const storySchema = mapping({
  estate: z.string("Expected the folder that becomes main."),
  applied: z.boolean().default(false),
  required_reviews: z.int().nonnegative().default(1),
  variables: texts,
  secrets: texts,
  steps: z.array(step, "Expected a list of steps."),
});

export type Story = z.output<typeof storySchema>;

/** Reads and checks a story. Its `estate` comes back absolute. */
export function readStory(file: string): Story {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new RehearsalError(`There is no story file ${file}.`);
  const lineCounter = new LineCounter();
  const document = parseDocument(readFileSync(file, "utf8"), { lineCounter, prettyErrors: false, merge: true });
  const at = (offset: number, message: string): string => {
    const { line, col } = lineCounter.linePos(offset);
    return `${file}:${line}:${col}: ${message}`;
  };
  const [syntax] = document.errors;
  if (syntax) throw new RehearsalError(at(syntax.pos[0], syntax.message));

  const { data: story, error } = storySchema.safeParse(document.toJS({ maxAliasCount: -1 }));
  if (error) {
    const faults = error.issues.map(({ path, message }) =>
      at(offsetOf(document, path), path.length > 0 ? `${z.core.toDotPath(path)}: ${message}` : message),
    );
    throw new RehearsalError(faults.join("\n"));
  }
  const estate = resolve(dirname(file), story.estate);
  if (!statSync(estate, { throwIfNoEntry: false })?.isDirectory()) {
    const message = `There is no folder ${estate}. The estate's path is absolute, or relative to the story.`;
    throw new RehearsalError(at(offsetOf(document, ["estate"]), message));
  }
  return { ...story, estate };
}

/** Where a value starts, or its nearest parent when the value is missing. */
function offsetOf(document: Document, path: readonly PropertyKey[]): number {
  const node = document.getIn(path, true);
  if (isNode(node)) return node.range?.[0] ?? 0;
  return path.length > 0 ? offsetOf(document, path.slice(0, -1)) : 0;
}
