/** Opens what only a shell could work out, such as `$(date)`. What was written follows it. */
const UNKNOWN = "\0";

const SUBSTITUTION = String.raw`\$\((?:[^()]|\([^()]*\))*\)|\$\{[^}]*\}|\x60[^\x60]*\x60`;
const DOUBLE_QUOTED = String.raw`"(?:\\.|${SUBSTITUTION}|[^"\\\x60$]|\$(?![({]))*"`;
const WORD = String.raw`(?:${DOUBLE_QUOTED}|'[^']*'|${SUBSTITUTION}|\\.|[^\s;&|<>])+`;
const TOKEN = new RegExp(String.raw`#[^\n]*|\d*[<>]+&?|&>|&&|\|\||[;&|\n]|${WORD}`, "gs");
const PIECE = new RegExp(String.raw`(${DOUBLE_QUOTED})|'([^']*)'|\\(.)|${SUBSTITUTION}|\$\w+`, "gs");
const QUOTED_PIECE = new RegExp(String.raw`\\(["\\$\x60])|${SUBSTITUTION}|\$\w+`, "gs");

export type Variables = Readonly<Record<string, string>>;

export interface ShellCommand {
  /** As they were written, without redirections. */
  readonly words: readonly string[];
  /** The files that its output goes to. */
  readonly writes: readonly string[];
}

export const isKnown = (text: string): boolean => !text.includes(UNKNOWN);
export const unknown = (written: string): string => `${UNKNOWN}${written}`;
export const shown = (text: string): string => text.replaceAll(UNKNOWN, "");

/** Splits a script at every separator. It is never run. */
export function commandsIn(script: string): ShellCommand[] {
  const commands = [{ words: [] as string[], writes: [] as string[] }];
  let redirection: string | undefined;
  for (const token of script.replaceAll("\\\n", " ").match(TOKEN) ?? []) {
    if (redirection !== undefined) {
      if (redirection.endsWith(">") && token !== "/dev/null") commands.at(-1)?.writes.push(token);
      redirection = undefined;
    } else if (/^(\d*[<>]|&>)/.test(token)) redirection = token;
    else if (/^[;&|\n]/.test(token)) commands.push({ words: [], writes: [] });
    else if (!token.startsWith("#")) commands.at(-1)?.words.push(token);
  }
  return commands.filter(({ words }) => words.length > 0);
}

/** A word without its quotes, and with its variables filled in. */
export function expand(word: string, variables: Variables): string {
  const substitute = (written: string): string => {
    const name = /^\$\{?(\w+)\}?$/.exec(written)?.[1] ?? "";
    return (Object.hasOwn(variables, name) ? variables[name] : undefined) ?? unknown(written);
  };
  return word.replace(PIECE, (piece, double?: string, single?: string, escaped?: string) =>
    double === undefined
      ? (single ?? escaped ?? substitute(piece))
      : double.slice(1, -1).replace(QUOTED_PIECE, (inner, kept?: string) => kept ?? substitute(inner)),
  );
}

/** What a script prints, which is known only for one plain `echo`. */
export function outputOf(script: string, variables: Variables): string {
  const [command, another] = commandsIn(script);
  const [program, ...words] = command?.words ?? [];
  const isEcho = program === "echo" && !another && !words[0]?.startsWith("-e");
  const printed = words.filter((word, at) => at > 0 || word !== "-n").map((word) => expand(word, variables));
  return isEcho ? printed.join(" ") : unknown(`$(${script.trim()})`);
}
