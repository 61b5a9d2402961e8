import { Marked, type Tokens } from "marked";
import markedAlert from "marked-alert";

const DIFF_LINES: Readonly<Record<string, string>> = {
  "+": "added",
  "-": "removed",
  "!": "changed",
  "#": "note",
  "@": "range",
};

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function diffBlock({ text, lang }: Tokens.Code): string | false {
  if (lang !== "diff") return false;
  const lines = text
    .split("\n")
    .map((line) => `<span class="${DIFF_LINES[line.charAt(0)] ?? ""}">${escapeHtml(line)}</span>`);
  return `<pre class="diff"><code>${lines.join("\n")}</code></pre>`;
}

// In a comment, unlike in a file, GitHub keeps single line breaks.
const marked = new Marked(markedAlert(), { gfm: true, breaks: true, renderer: { code: diffBlock } });

export function renderMarkdown(markdown: string): string {
  return `<div class="markdown-body">${marked.parse(markdown, { async: false })}</div>`;
}
