import { code } from "../report/markdown.ts";
import type { Refusal } from "../stored/results.ts";
import { nearestName } from "../text/nearest.ts";

const FLAGS = {
  plan: ["-p"],
  apply: ["-p", "--force"],
  destroy: ["-p"],
  unlock: ["-p"],
  help: [],
} as const satisfies Record<string, readonly string[]>;

export type CommandName = keyof typeof FLAGS;

export interface Command {
  readonly name: CommandName;
  readonly patterns: readonly string[];
  readonly force: boolean;
}

export type ParsedComment =
  | { readonly kind: "ignore" }
  | { readonly kind: "invalid"; readonly name: CommandName; readonly refusal: Refusal }
  | { readonly kind: "command"; readonly command: Command };

function isCommandName(word: string): word is CommandName {
  return Object.hasOwn(FLAGS, word);
}

/** A command is the first line of a comment. Indented by four spaces or a tab, that line is a code block. */
export function parseComment(body: string): ParsedComment {
  const [first = "", second = ""] = body.split(/\r\n?|\n/).filter((line) => line.trim() !== "");
  const [, word = "", rest = ""] = /^ {0,3}\/([a-z]+)(\s.*)?$/is.exec(first.replace(/<!--.*?(-->|$)/g, " ")) ?? [];
  const name = word.toLowerCase();
  if (!isCommandName(name)) return { kind: "ignore" };
  if (/^\s*(-p\b|--force\b)/i.test(second)) {
    return invalid(name, "a flag is on the wrong line", "Put the flags on the same line as the command.");
  }
  return parseFlags(name, splitWords(rest));
}

export function splitWords(text: string): string[] {
  const words = text.match(/(?:"[^"]*"|'[^']*'|`[^`]*`|\S)+/g) ?? [];
  return words.map((word) => word.replace(/(["'`])(.*?)\1/g, "$2"));
}

function parseFlags(name: CommandName, words: readonly string[]): ParsedComment {
  const allowed: readonly string[] = FLAGS[name];
  const queue = words.flatMap((word) => (/^-p=/i.test(word) ? ["-p", word.slice(3)] : [word]));
  const patterns: string[] = [];
  let force = false;
  for (let word = queue.shift(); word !== undefined; word = queue.shift()) {
    const flag = word.toLowerCase();
    if (!allowed.includes(flag)) return invalid(name, "an argument is not known", unknownArgument(name, word));
    if (flag === "--force") {
      force = true;
      continue;
    }
    const pattern = normalizeLabel(queue.shift() ?? "");
    if (pattern === "" || pattern.startsWith("-")) return needsLabel(name);
    // Copied from a report, a redacted label would be a glob that matches more than was meant.
    if (pattern.includes("***"))
      return invalid(name, "a label is not known", "Part of it was redacted. Type it in full.");
    patterns.push(pattern);
  }
  if (name === "destroy" && patterns.length === 0) return needsLabel(name);
  return { kind: "command", command: { name, patterns, force } };
}

export function normalizeLabel(text: string): string {
  return text.replace(/^\.\/(?=.)/, "").replace(/(?<=.)\/+$/, "");
}

function unknownArgument(name: CommandName, word: string): string {
  const flag = nearestName(word, FLAGS[name]);
  if (!flag) return `${code(`/${name}`)} takes no arguments.`;
  const guess = /^[-–—]/.test(word) ? flag : `-p ${word}`;
  return `${code(`/${name}`)} does not take ${code(word)}. Did you mean ${code(guess)}? Other text goes on the lines below.`;
}

function needsLabel(name: CommandName): ParsedComment {
  return invalid(name, "a label is missing", `Name the unit: ${code(`/${name} -p <label>`)}.`);
}

function invalid(name: CommandName, reason: string, advice: string): ParsedComment {
  return { kind: "invalid", name, refusal: { reason, advice } };
}

export interface DispatchInputs {
  readonly command?: string | undefined;
  readonly pr_number?: string | number | undefined;
  readonly units?: string | undefined;
}

export type ParsedDispatch =
  | { readonly kind: "invalid"; readonly message: string }
  | { readonly kind: "command"; readonly command: Command; readonly pr: number | undefined };

export function parseDispatch(inputs: DispatchInputs): ParsedDispatch {
  const name = (inputs.command ?? "plan").trim().toLowerCase();
  if (name !== "plan" && name !== "apply" && name !== "unlock") {
    return { kind: "invalid", message: `The command "${name}" is not known. Choose plan, apply or unlock.` };
  }
  const number = String(inputs.pr_number ?? "").trim();
  if (number === "" ? name !== "plan" : !/^#?[1-9]\d*$/.test(number)) {
    return { kind: "invalid", message: `A dispatched ${name} needs a pull request's number in pr_number.` };
  }
  const patterns = splitWords(inputs.units ?? "").map(normalizeLabel);
  const pr = number === "" ? undefined : Number(number.replace("#", ""));
  return { kind: "command", command: { name, patterns, force: false }, pr };
}
