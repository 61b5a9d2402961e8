import type { Refusal } from "../stored/refusal.ts";
import type { CommandName } from "../stored/request.ts";
import { commandSchema } from "../stored/request.ts";
import { nearestName } from "../text/nearest.ts";
import { rulesFor } from "./run-policy.ts";

export interface Command {
  readonly name: CommandName;
  readonly patterns: readonly string[];
  readonly environments?: readonly string[] | undefined;
  readonly force: boolean;
}

export type ParsedComment =
  | { readonly kind: "ignore" }
  | { readonly kind: "invalid"; readonly name: CommandName; readonly refusal: Refusal }
  | { readonly kind: "command"; readonly command: Command };

/** A command is the first line of a comment. Indented by four spaces or a tab, that line is a code block. */
export function parseComment(body: string): ParsedComment {
  const [first = "", second = ""] = body.split(/\r\n?|\n/).filter((line) => line.trim() !== "");
  const [, word = "", rest = ""] = /^ {0,3}\/([a-z]+)(\s.*)?$/is.exec(first.replace(/<!--.*?(-->|$)/g, " ")) ?? [];
  const name = commandSchema.safeParse(word.toLowerCase()).data;
  if (!name || !rulesFor(name).flags) return { kind: "ignore" };
  if (/^\s*(-[pe]\b|--force\b)/i.test(second)) {
    return invalid(name, { kind: "flag-on-wrong-line" });
  }
  return parseFlags(name, splitWords(rest));
}

export function splitWords(text: string): string[] {
  const words = text.match(/(?:"[^"]*"|'[^']*'|`[^`]*`|\S)+/g) ?? [];
  return words.map((word) => word.replace(/(["'`])(.*?)\1/g, "$2"));
}

function parseFlags(name: CommandName, words: readonly string[]): ParsedComment {
  const { flags = [], needsLabel } = rulesFor(name);
  const queue = words.flatMap((word) => (/^-[pe]=/i.test(word) ? [word.slice(0, 2), word.slice(3)] : [word]));
  const patterns: string[] = [];
  let environments: string[] | undefined;
  let force = false;
  for (let word = queue.shift(); word !== undefined; word = queue.shift()) {
    const flag = word.toLowerCase();
    if (!flags.some((allowed) => allowed === flag)) return invalid(name, unknownArgument(name, word, flags));
    if (flag === "--force") {
      force = true;
      continue;
    }
    if (flag === "-e") {
      const environment = queue.shift() ?? "";
      if (/^(-|$)/.test(environment)) return invalid(name, { kind: "missing-environment", command: name });
      environments = [...(environments ?? []), environment];
      continue;
    }
    const pattern = normalizeLabel(queue.shift() ?? "");
    if (pattern === "" || pattern.startsWith("-")) return invalid(name, { kind: "missing-label", command: name });
    // Copied from a report, a redacted label would be a glob that matches more than was meant.
    if (pattern.includes("***")) return invalid(name, { kind: "redacted-label" });
    patterns.push(pattern);
  }
  if (needsLabel && patterns.length === 0) return invalid(name, { kind: "missing-label", command: name });
  return { kind: "command", command: { name, patterns, environments, force } };
}

export function normalizeLabel(text: string): string {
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
