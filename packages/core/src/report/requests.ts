import { code } from "./markdown.ts";

const MOST_NAMED = 5;

/** How to bring units that match no diff in line with the base branch. */
export function addAdvice(labels: readonly string[]): string {
  const named = labels.length > 0 && labels.length <= MOST_NAMED ? labels : ["<label>"];
  const command = ["/plan", ...named.map((label) => `--add ${/\s/.test(label) ? `"${label}"` : label}`)].join(" ");
  return `comment ${code(command)} on any open pull request, even an empty one, and \`/apply\` once it is approved`;
}
