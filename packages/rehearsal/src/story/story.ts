import { readFileSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { messageOf } from "@tf-pr-ops/core/text/message";
import { likelyName } from "@tf-pr-ops/core/text/nearest";
import { type Document, isNode, isPair, isScalar, LineCounter, parseDocument, visit } from "yaml";
import { z } from "zod";
import { type EngineCommit, findEngineCommit } from "../act/engine-commit.ts";
import { ENGINE_ROOT } from "../act/staging.ts";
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
/** The keys below which every scalar is `text`. */
const TEXT_KEYS: ReadonlySet<unknown> = new Set([
  "variables",
  "secrets",
  "environments",
  "write",
  "body",
  "dispatch",
  "drift",
  "shell",
]);
const pr = z.int("Expected a pull request's number.").positive();
const PATH_RULE = "A path is relative to the repository's root, and holds neither .. nor .git.";
const path = z.string().regex(/^(?!\/)(?!(.*\/)?(\.\.|\.git)(\/|$))./, PATH_RULE);
const commit = mapping({
  pr,
  title: z.string().min(1).optional(),
  write: z.record(path, text, { error: ({ code }) => (code === "invalid_key" ? PATH_RULE : undefined) }).optional(),
  delete: z.array(path).optional(),
});

const role = z.enum(Object.keys(PEOPLE) as Role[]).optional();
const approval = z.preprocess(
  (given) => (typeof given === "number" ? { pr: given } : given),
  z
    .custom((given) => typeof given === "object" && given !== null, "Expected a pull request's number, or { pr, as }.")
    .pipe(mapping({ pr, as: role })),
);

const STEPS = {
  open: commit,
  push: commit,
  approve: approval,
  comment: mapping({ pr, body: text, as: role }),
  update: pr,
  merge: pr,
  close: pr,
  dispatch: texts,
  drift: texts,
  shell: text,
  upgrade: z
    .strictObject({}, "An upgrade takes nothing, and always leads to the present engine. Write `upgrade: {}`.")
    .nullable(),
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

const ENGINE_RULE = "Expected a commit or tag of this repository, such as adaff82.";

const storySchema = mapping({
  estate: z.string("Expected the folder that becomes main."),
  engine: z.string(ENGINE_RULE).min(1, ENGINE_RULE).optional(),
  applied: z.boolean().default(false),
  azure: z.boolean().default(true),
  required_reviews: z.int().nonnegative().default(1),
  variables: texts,
  secrets: texts,
  environments: z
    .record(
      z.string(),
      mapping({ variables: texts, secrets: texts })
        .nullable()
        .transform((given) => given ?? {}),
      "Expected a mapping from GitHub environments to their variables and secrets.",
    )
    .nullish()
    .transform((given) => given ?? {}),
  steps: z.array(step, "Expected a list of steps."),
});

export interface Story extends Omit<z.output<typeof storySchema>, "engine"> {
  /** What the story starts on. Without it, the present engine. */
  readonly engine?: EngineCommit | undefined;
}

/** Reads and checks a story. Its `estate` comes back absolute, and its `engine` as a commit of `repository`. */
export function readStory(file: string, repository: string = ENGINE_ROOT): Story {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new RehearsalError(`There is no story file ${file}.`);
  const lineCounter = new LineCounter();
  const document = parseDocument(readFileSync(file, "utf8"), { lineCounter, prettyErrors: false, merge: true });
  const at = (offset: number, message: string): string => {
    const { line, col } = lineCounter.linePos(offset);
    return `${file}:${line}:${col}: ${message}`;
  };
  const locate = (path: readonly PropertyKey[], message: string): string =>
    at(offsetOf(document, path), path.length > 0 ? `${z.core.toDotPath(path)}: ${message}` : message);
  const [syntax] = document.errors;
  if (syntax) throw new RehearsalError(at(syntax.pos[0], syntax.message));

  // Only the document still has the spelling: as a value, 12e4567 is Infinity.
  const engine = document.get("engine", true);
  if (isScalar(engine) && typeof engine.value === "number") {
    const message = `YAML reads ${engine.source} as a number. Put the commit in quotes: "${engine.source}".`;
    throw new RehearsalError(locate(["engine"], message));
  }

  keepTextAsWritten(document);
  const { data: story, error } = storySchema.safeParse(document.toJS({ maxAliasCount: -1 }));
  if (error) throw new RehearsalError(error.issues.map(({ path, message }) => locate(path, message)).join("\n"));
  const misplaced = misplacedUpgrade(story);
  if (misplaced) throw new RehearsalError(locate(["steps", misplaced.index], misplaced.message));
  const estate = resolve(dirname(file), story.estate);
  if (!statSync(estate, { throwIfNoEntry: false })?.isDirectory()) {
    const message = `There is no folder ${estate}. The estate's path is absolute, or relative to the story.`;
    throw new RehearsalError(at(offsetOf(document, ["estate"]), message));
  }
  try {
    return { ...story, estate, engine: story.engine ? findEngineCommit(repository, story.engine) : undefined };
  } catch (cause) {
    throw new RehearsalError(locate(["engine"], messageOf(cause)), { cause });
  }
}

/** As values, the version 1.10 and the account 012345678901 would each lose a zero, and True its capital. */
function keepTextAsWritten(document: Document): void {
  visit(document, {
    Scalar(_key, node, ancestors) {
      const isText = ancestors.some((each) => isPair(each) && isScalar(each.key) && TEXT_KEYS.has(each.key.value));
      const isConverted = typeof node.value === "number" || typeof node.value === "boolean";
      if (isText && isConverted && node.source !== String(node.value)) node.value = node.source;
    },
  });
}

/** The first `upgrade` that finds the story on the present engine already. */
function misplacedUpgrade({
  engine,
  steps,
}: z.output<typeof storySchema>): { index: number; message: string } | undefined {
  const [first, second] = steps.flatMap(({ kind }, index) => (kind === "upgrade" ? [index] : []));
  if (first !== undefined && engine === undefined) {
    return { index: first, message: "There is nothing to upgrade from. Add `engine: COMMIT` beside `estate`." };
  }
  if (second === undefined) return undefined;
  return { index: second, message: `The story has upgraded already, at steps[${first}]. Remove one of the two.` };
}

/** Where a value starts, or its nearest parent when the value is missing. */
function offsetOf(document: Document, path: readonly PropertyKey[]): number {
  const node = document.getIn(path, true);
  if (isNode(node)) return node.range?.[0] ?? 0;
  return path.length > 0 ? offsetOf(document, path.slice(0, -1)) : 0;
}
