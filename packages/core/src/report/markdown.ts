import { Buffer } from "node:buffer";
import { stripControls } from "../text/controls.ts";

export function bytes(text: string): number {
  return Buffer.byteLength(text);
}

function ticksAround(text: string, least: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return "`".repeat(Math.max(least, longest + 1));
}

/** Text that looks like one of our markers is broken, so that not even a careless reader takes it for one. */
function inert(text: string): string {
  return stripControls(text).replace(/<!--(?=\s*tfpr)/g, "<! --");
}

/** Untrusted text within a line. In a code span it cannot mention, link or close anything. */
export function code(text: string): string {
  const flat = inert(text).replace(/\s*\n\s*/g, " ");
  const ticks = ticksAround(flat, 1);
  return ticks.length > 1 || flat === "" ? `${ticks} ${flat} ${ticks}` : `${ticks}${flat}${ticks}`;
}

/** Untrusted lines, in a fence longer than any that they hold. */
export function fence(text: string, language = "text"): string {
  // A run of thousands of backticks would make the fence itself too large.
  const body = inert(text)
    .replace(/`{20}(?=`)/g, "$& ")
    .replace(/^\n+|\s+$/g, "");
  const ticks = ticksAround(body, 3);
  return `${ticks}${language}\n${body}\n${ticks}`;
}

/** Untrusted text where Markdown is not read, such as in the summary of a fold. */
export function htmlCode(text: string): string {
  const flat = stripControls(text).replace(/\s+/g, " ");
  return `<code>${flat.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`)}</code>`;
}

/** `summary` must be our own words, or `htmlCode`. */
export function fold(summary: string, body: string, open = false): string {
  return `<details${open ? " open" : ""}><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}

export function alert(kind: "NOTE" | "IMPORTANT" | "WARNING" | "CAUTION", text: string): string {
  return `> [!${kind}]\n${text.replace(/^/gm, "> ")}`;
}

export function tableRow(cells: readonly string[]): string {
  return `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
}

export function tableHead(titles: readonly string[]): string {
  return `${tableRow(titles)}\n${tableRow(titles.map(() => "---"))}`;
}

/** `a`, `b` and 3 more. */
export function codeList(items: readonly string[], most = 10): string {
  const shown = items.slice(0, most).map(code).join(", ");
  return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}

export function shortSha(sha: string): string {
  return sha.slice(0, 7);
}

/** A command for one unit, quoted so that it parses back to the same label. */
export function commandFor(command: string, label: string): string {
  return `/${command} -p ${/\s/.test(label) ? `"${label}"` : label}`;
}
