import { HclError, orError } from "../../hcl/diagnostics.ts";
import { parseFile } from "../../hcl/parser.ts";
import { tokenize } from "../../hcl/syntax/tokens.ts";

type Content = Uint8Array | string | undefined;

/** Whether two files in HCL's own syntax differ only in comments and layout. */
export function sameCode(a: Content, b: Content): boolean {
  const tokens = tokensOf(a);
  return tokens !== undefined && tokens === tokensOf(b);
}

/** Tokens and not the parse, which evens out line ends: the tools keep a CRLF inside a heredoc. */
function tokensOf(content: Content): string | undefined {
  if (content === undefined || orError(() => parseFile("", content)) instanceof HclError) return undefined;
  const words: string[] = [];
  for (const { kind, text } of tokenize(typeof content === "string" ? content : new TextDecoder().decode(content))) {
    const endsLine = kind === "newline" || (kind === "comment" && !text.startsWith("/*"));
    if (endsLine && words.length > 0 && words.at(-1) !== "") words.push("");
    else if (!endsLine && kind !== "comment") words.push(`${kind} ${text}`);
  }
  if (words.at(-1) === "") words.pop();
  return JSON.stringify(words);
}
