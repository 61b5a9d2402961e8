import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { rowsOf } from "@tf-pr-ops/core/terragrunt/support/names";
import { EVERY_COMMAND } from "@tf-pr-ops/core/terragrunt/support/option-table";
import { SUPPORT } from "@tf-pr-ops/core/terragrunt/support/table";
import { expect, test } from "vitest";

const PAGE = fileURLToPath(new URL("../../docs/terragrunt-support.md", import.meta.url));
const WORDS = {
  works: "Works",
  harmless: "Harmless",
  warned: "Warned",
  "handed-over": "Handed over",
  refused: "Refused",
};

const code = (names) => names.map((name) => `\`${name}\``).join(", ");
const said = (how) => (how ? [`**${WORDS[how.support]}**`, how.note].filter(Boolean).join(". ") : "");

/** Padded as the formatter would, with the last column left out if it is empty. */
function table(header, rows) {
  const kept = rows.some((row) => row.at(-1)) ? header.length : -1;
  const [head, ...body] = [header, ...rows].map((row) => row.slice(0, kept));
  const widths = head.map((_, at) => Math.max(...[head, ...body].map((row) => row[at].length)));
  const line = (row) => `| ${row.map((cell, at) => cell.padEnd(widths[at])).join(" | ")} |`;
  return [head, widths.map((width) => "-".repeat(width)), ...body].map(line).join("\n");
}

function namesSection(title, kind) {
  const rows = rowsOf(kind).map((row) => [code(row.names), said(row), said(row.job)]);
  return [`## ${title}`, table(["Name", "Here", "In a job, if different"], rows)];
}

function optionSections() {
  const titleOf = ({ commands }) => {
    if (commands.length === 0) return "With no command";
    if (commands === EVERY_COMMAND) return "Of every command";
    return commands.includes("run") ? "Of `run` and its like" : `Of ${code(commands)}`;
  };
  const groups = Map.groupBy(
    SUPPORT.filter(({ kind }) => kind === "option"),
    titleOf,
  );
  const cells = (row) => [
    code([row.flag && `--${row.flag}`, row.variable].filter(Boolean)),
    [code(row.older), row.opposite && `\`${row.opposite}=false\``].filter(Boolean).join(", "),
    said(row),
    said(row.job),
  ];
  const header = ["Name", "Deprecated names", "Here", "In a job, if different"];
  return [...groups].flatMap(([title, rows]) => [`### ${title}`, table(header, rows.map(cells))]);
}

test("docs/terragrunt-support.md shows the table. Rewrite it with: npm test -- test/support-table/docs --update", async () => {
  const [introduction] = readFileSync(PAGE, "utf8").split("\n\n## Commands\n");
  const page = [
    introduction,
    ...namesSection("Commands", "command"),
    "## Flags and variables",
    ...optionSections(),
    ...namesSection("Experiments", "experiment"),
    ...namesSection("Files", "file"),
    ...namesSection("Blocks and attributes of a unit", "setting"),
    ...namesSection("Blocks and attributes of a stack", "stack-setting"),
    ...namesSection("Functions", "function"),
  ];
  await expect(`${page.join("\n\n")}\n`).toMatchFileSnapshot(PAGE);
});
