import { code } from "./markdown.ts";

const MOST_NAMED = 5;

/** How to bring units that match no diff in line with the base branch. */
export function addAdvice(labels: readonly string[]): string {
  return advice("/plan", "--add", labels);
}

/** How to remove units that no branch has. */
export function destroyAdvice(labels: readonly string[]): string {
  return advice("/destroy", "-p", labels);
}

function advice(name: string, flag: string, labels: readonly string[]): string {
  const named = labels.length > 0 && labels.length <= MOST_NAMED ? labels : ["<label>"];
  const command = [name, ...named.map((label) => `${flag} ${/\s/.test(label) ? `"${label}"` : label}`)].join(" ");
  return `comment ${code(command)} on any open pull request, even an empty one, and \`/apply\` once it is approved`;
}
