import type { Finding } from "@tf-pr-ops/core/adoption/finding";
import { count } from "@tf-pr-ops/core/text/plural";
import { examine, examineMachine } from "../../adoption/examine.ts";
import { examineGitHub, readGitHub } from "../../adoption/examine-github.ts";
import { lookUpEngine } from "../../adoption/look-up-engine.ts";
import { withCatalogs, workingTree } from "../../adoption/working-tree.ts";
import { defineCommand } from "../command.ts";
import { type Color, paint } from "../paint.ts";

const COLORS: Readonly<Record<Finding["level"], Color>> = {
  ok: "green",
  note: "cyan",
  warning: "yellow",
  problem: "red",
};
const INDENT = " ".repeat(11);

export const command = defineCommand({
  usage: "[--repo OWNER/NAME] [--json]",
  examples: ["tfpr doctor", "GH_TOKEN=$(gh auth token) tfpr doctor --repo acme/infrastructure"],
  flags: {
    repo: { type: "string", env: "GITHUB_REPOSITORY", help: "The repository on GitHub; the remote origin by default" },
    json: { type: "boolean", help: "Print the findings, and every unit's engine, as JSON" },
  },
  async run({ flags, cwd, env, log, color, print }) {
    const tree = workingTree(cwd);
    const github = await readGitHub(tree, flags.repo, { env, log });
    const { configuration, engines, callers, pins, units, tools } = examine(
      await withCatalogs(tree, { ...github.variables, ...env }),
      { ...env, ...github.variables },
      (engine) => lookUpEngine(engine, env),
    );
    const machine = tools ? await examineMachine(tools, tree.root, env) : [];
    const areas = Object.entries({
      Configuration: configuration,
      Engines: engines,
      Callers: callers,
      Tools: [...pins, ...machine],
      GitHub: examineGitHub(
        tree,
        github,
        units.map(({ label }) => label),
        env,
      ),
    }).filter(([, findings]) => findings.length > 0);

    const findings = areas.flatMap(([area, own]) => own.map((finding) => ({ area: area.toLowerCase(), ...finding })));
    const [problems = 0, warnings = 0] = ["problem", "warning"].map(
      (level) => findings.filter((it) => it.level === level).length,
    );
    if (flags.json) {
      print(JSON.stringify({ findings, units }, undefined, 2));
    } else {
      for (const [area, own] of areas) print(`${area}\n${own.map((finding) => lineOf(finding, color)).join("\n")}\n`);
      print(`${count(problems, "problem")}, ${count(warnings, "warning")}`);
    }
    return problems > 0 ? 1 : 0;
  },
});

function lineOf(finding: Finding, color: boolean): string {
  const line = `  ${paint(finding.level.padEnd(8), COLORS[finding.level], color)} ${finding.summary}`;
  if (!("fix" in finding)) return line;
  // A fix of several lines is a diagnostic, which shows the source line first.
  const fix = finding.fix.includes("\n") ? finding.fix : `Fix: ${finding.fix}`;
  return `${line}\n${fix}`.replaceAll("\n", `\n${INDENT}`);
}
