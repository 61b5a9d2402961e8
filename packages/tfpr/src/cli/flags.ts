import { likelyName } from "@tf-pr-ops/core/text/nearest";
import type { Environment } from "@tf-pr-ops/runner/process/run-child";

export interface Flag {
  /** A `list` may be repeated; in a variable its items are separated by commas. */
  readonly type: "boolean" | "string" | "number" | "list";
  /** Empty for a flag that help leaves out. */
  readonly help: string;
  readonly env?: string;
  /** Another spelling, dashes included, such as `-a`. */
  readonly alias?: string;
  readonly choices?: readonly string[];
}

export type FlagTable = Readonly<Record<string, Flag>>;

interface ValueTypes {
  boolean: boolean;
  string: string | undefined;
  number: number | undefined;
  list: readonly string[];
}

export type FlagValues<Table extends FlagTable> = {
  readonly [Name in keyof Table]: Table[Name] extends { readonly choices: readonly (infer Choice)[] }
    ? Choice | undefined
    : ValueTypes[Table[Name]["type"]];
};

export interface ParsedArguments<Table extends FlagTable> {
  readonly flags: FlagValues<Table>;
  /** Everything that is not one of our flags, in order. */
  readonly args: readonly string[];
  /** The names of the flags that were on the command line. */
  readonly typed: ReadonlySet<string>;
}

/** Finds the flag that a word such as `--name=value` spells. */
export function flagNamed(word: string, table: FlagTable): [string, Flag] | undefined {
  const spelling = word.split("=", 1)[0];
  return Object.entries(table).find(([name, flag]) => spelling === `--${name}` || spelling === flag.alias);
}

/** The command line beats the variable. With `forward`, unknown flags are kept for the tool instead of refused. */
export function parseArguments<Table extends FlagTable>(
  words: readonly string[],
  table: Table,
  env: Environment,
  forward: boolean,
): ParsedArguments<Table> {
  const given = new Map<string, string[]>();
  const args: string[] = [];
  const rest = [...words];
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const match = flagNamed(word, table);
    if (word === "--") args.push(...rest.splice(0));
    else if (match) {
      const [name, flag] = match;
      const inline = word.includes("=") ? word.slice(word.indexOf("=") + 1) : undefined;
      const text = inline ?? (flag.type === "boolean" ? "true" : rest.shift());
      if (text === undefined) throw new Error(`--${name} needs a value.`);
      given.set(name, [...(given.get(name) ?? []), text]);
    } else if (forward ? word.startsWith("--terragrunt-") : word.startsWith("-")) throw unknownFlag(word, table);
    else args.push(word);
  }
  const values = Object.entries(table).map(([name, flag]) => {
    const texts = given.get(name);
    if (texts || !flag.env) return [name, convert(texts ?? [], flag, `--${name}`)];
    const variable = env[flag.env] ?? "";
    const items = flag.type === "list" ? variable.split(",") : [variable];
    return [name, convert(items.filter(Boolean), flag, flag.env)];
  });
  return { flags: Object.fromEntries(values) as FlagValues<Table>, args, typed: new Set(given.keys()) };
}

function convert(texts: readonly string[], flag: Flag, origin: string): ValueTypes[Flag["type"]] {
  if (flag.type === "list") return texts;
  const text = texts.at(-1);
  if (text === undefined) return flag.type === "boolean" ? false : undefined;
  const refuse = (expected: string): never => {
    throw new Error(`${origin} must be ${expected}, not "${text}".`);
  };
  switch (flag.type) {
    case "boolean":
      return /^(1|t|true|0|f|false)$/i.test(text) ? /^[1t]/i.test(text) : refuse("true or false");
    case "number":
      return /^\d+$/.test(text) ? Number(text) : refuse("a whole number");
    case "string":
      if (!flag.choices) return text;
      return (
        flag.choices.find((choice) => choice === text.toLowerCase()) ?? refuse(`one of ${flag.choices.join(", ")}`)
      );
  }
}

function unknownFlag(word: string, table: FlagTable): Error {
  const spelling = word.replace(/=.*/s, "");
  const likely = likelyName(spelling.replace(/^-+(terragrunt-)?/, ""), Object.keys(table));
  const toolHint =
    "tf-path" in table ? " Flags for OpenTofu or Terraform go after --, as in: tfpr run -- plan -out=x" : "";
  return new Error(`Unknown flag ${spelling}.${likely ? ` Did you mean --${likely}?` : " See --help."}${toolHint}`);
}
