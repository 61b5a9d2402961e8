import type { Refusal } from "../stored/refusal.ts";
import type { CommandName, Request } from "../stored/request.ts";
import { commandSchema } from "../stored/request.ts";
import { nearestName } from "../text/nearest.ts";
import { type Flag, rulesFor } from "./run-policy.ts";

export interface Command
  extends Readonly<Pick<Request, "patterns" | "environments" | "operands" | "to" | "added" | "force">> {
  readonly name: CommandName;
}

export type ParsedComment =
  | { readonly kind: "ignore" }
  | { readonly kind: "invalid"; readonly name: CommandName; readonly refusal: Refusal }
  | { readonly kind: "command"; readonly command: Command };

/** A comment's first two lines that are not blank. The first is without what a reader does not see of it. */
export function leadingLines(body: string): [string, string] {
  const [first = "", second = ""] = body.split(/\r\n?|\n/).filter((line) => line.trim() !== "");
  return [first.replace(/<!--.*?(-->|$)/g, " "), second];
}

/** A command is the first line of a comment. Indented by four spaces or a tab, that line is a code block. */
export function parseComment(body: string): ParsedComment {
  const [first, second] = leadingLines(body);
  const [, word = "", rest = ""] = /^ {0,3}\/([a-z][a-z-]*)(\s.*)?$/is.exec(first) ?? [];
  const name = commandSchema.safeParse(word.toLowerCase()).data;
  if (!name || !rulesFor(name).flags) return { kind: "ignore" };
  if (/^\s*(-[pe]|--(force|to|add))\b/i.test(second)) {
    return invalid(name, { kind: "flag-on-wrong-line" });
  }
  return parseArguments(name, typedWords(rest));
}

/** The words with their quotes. Phones and macOS turn quotes into curly ones as they are typed. */
function typedWords(text: string): string[] {
  const straight = text.replace(/[“”„«»]/g, '"').replace(/[‘’‚]/g, "'");
  return straight.match(/(?:"[^"]*"|'[^']*'|`[^`]*`|\S)+/g) ?? [];
}

function unquote(word: string): string {
  return word.replace(/(["'`])(.*?)\1/g, "$2");
}

function splitWords(text: string): string[] {
  return typedWords(text).map(unquote);
}

function parseArguments(name: CommandName, words: readonly string[]): ParsedComment {
  const { flags = [], needsLabel, operand } = rulesFor(name);
  const queue = words.flatMap((word) => /^(-[pe]|--to|--add)=(.*)$/is.exec(word)?.slice(1) ?? word);
  const values: Partial<Record<Flag, string[]>> = {};
  const operands: string[] = [];
  for (let word = queue.shift(); word !== undefined; word = queue.shift()) {
    const flag = flags.find((allowed) => allowed === unquote(word).toLowerCase());
    if (flag) {
      const value = flag === "--force" ? "" : readValue(name, flag, unquote(queue.shift() ?? ""));
      if (typeof value !== "string") return invalid(name, value);
      values[flag] = [...(values[flag] ?? []), value];
    } else if (operand && !/^[-–—]/.test(word)) {
      // The quotes of `a.b["key"]` are part of it, and only those around the whole go.
      operands.push(word.replace(/^(["'`]+)(.+)\1$/s, "$2"));
    } else {
      return invalid(name, unknownArgument(name, unquote(word), flags));
    }
  }
  const { "-p": patterns = [], "-e": environments, "--add": added, "--to": [to, ...further] = [] } = values;
  if (needsLabel && patterns.length === 0) return invalid(name, { kind: "missing-label", command: name });
  if (further.length > 0) return invalid(name, { kind: "only-one", command: name, name: "--to" });
  if (operand && (operands.length === 0 || (operands.length > 1 && !operand.many)))
    return invalid(name, {
      kind: operands.length > 0 ? "only-one" : "missing-operand",
      command: name,
      name: operand.name,
    });
  const force = "--force" in values;
  return {
    kind: "command",
    command: { name, patterns, environments, operands: operand && operands, to, added, force },
  };
}

/** The environment or label that follows a flag. */
function readValue(command: CommandName, flag: Flag, word: string): string | Refusal {
  const isMissing = /^(-|$)/.test(word);
  if (flag === "-e") return isMissing ? { kind: "missing-environment", command } : word;
  if (isMissing) return { kind: "missing-label", command, flag: flag === "-p" ? undefined : flag };
  // Copied from a report, a redacted label would be a glob that matches more than was meant.
  return word.includes("***") ? { kind: "redacted-label" } : normalizeLabel(word);
}

function normalizeLabel(text: string): string {
  return text.replace(/^\.\/(?=.)/, "").replace(/(?<=.)\/+$/, "");
}

function unknownArgument(command: CommandName, word: string, flags: readonly string[]): Refusal {
  const flag = nearestName(word, flags);
  return { kind: "unknown-argument", command, word, guess: flag && (/^[-–—]/.test(word) ? flag : `-p ${word}`) };
}

function invalid(name: CommandName, refusal: Refusal): ParsedComment {
  return { kind: "invalid", name, refusal };
}

export interface DispatchInputs {
  readonly command?: string | undefined;
  readonly pr_number?: string | number | undefined;
  readonly units?: string | undefined;
}

export type ParsedDispatch =
  | { readonly kind: "invalid"; readonly refusal: Refusal }
  | { readonly kind: "command"; readonly command: Command; readonly pr: number | undefined };

export function parseDispatch(inputs: DispatchInputs): ParsedDispatch {
  const word = (inputs.command ?? "plan").trim().toLowerCase();
  const known = commandSchema.options.filter((command) => rulesFor(command).dispatch !== "never");
  const name = known.find((command) => command === word);
  if (!name) return { kind: "invalid", refusal: { kind: "unknown-command", word, known } };
  const number = String(inputs.pr_number ?? "").trim();
  if (number === "" ? rulesFor(name).dispatch !== "on-any-branch" : !/^#?[1-9]\d*$/.test(number)) {
    return { kind: "invalid", refusal: { kind: "missing-pull-request", command: name } };
  }
  const patterns = splitWords(inputs.units ?? "").map(normalizeLabel);
  const pr = number === "" ? undefined : Number(number.replace("#", ""));
  return { kind: "command", command: { name, patterns, force: false }, pr };
}
