import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { evaluate } from "@tf-pr-ops/core/hcl/evaluate";
import { TERRAFORM_FUNCTIONS } from "@tf-pr-ops/core/hcl/functions/library";
import { namespace } from "@tf-pr-ops/core/hcl/scope";
import { isUnknown } from "@tf-pr-ops/core/hcl/values";
import { folderTree } from "@tf-pr-ops/runner/folder-tree";
import { parseExpression } from "../../packages/core/test/hcl/harness.ts";

export const FAILS = "fails";

const FILES = {
  "a.txt": "alpha\n",
  ".hidden": "",
  "crlf.txt": "\uFEFFone\r\ntwo\r\n",
  "data/b.yml": "size: 2\nzones: [a, b]\n",
  "data/c (1).json": '{"n": 1.50}',
  "data/deep/é.txt": "é",
  "data/binary": Buffer.of(0xff, 0xfe, 0),
  "list.tpl": "%{ for x in items ~}\n  - ${upper(x)}\r\n%{ endfor ~}\n$${kept} ${name}\n",
  "value.tpl": "${name}",
};

/** The value as JSON, then whether it holds only tuples and objects, and whether it takes an index. */
function probe(expression: string) {
  const seen = "jsonencode([v, v == jsondecode(jsonencode(v)), can(v[0])])";
  return `try([for v in [\n${expression}\n] : ${seen}][0], "${FAILS}")`;
}

/** Evaluates each expression with real Terragrunt and with this project's evaluator. */
export function evaluateWithBoth(expressions: readonly string[]) {
  const directory = realpathSync(mkdtempSync(join(tmpdir(), "tfpr-hcl-")));
  try {
    const config = `inputs = {\n${expressions.map((expression, at) => `e${at} = ${probe(expression)}\n`).join("")}}\n`;
    for (const [name, content] of Object.entries({ ...FILES, "terragrunt.hcl": config })) {
      mkdirSync(dirname(join(directory, name)), { recursive: true });
      writeFileSync(join(directory, name), content);
    }
    const options = { cwd: directory, encoding: "utf8", maxBuffer: 2 ** 28, stdio: "pipe" } as const;
    const { inputs } = JSON.parse(execFileSync("terragrunt", ["render", "--format", "json"], options));
    const scope = {
      variables: namespace({}),
      functions: TERRAFORM_FUNCTIONS,
      directory,
      host: { tree: folderTree(directory) },
    };
    return expressions.map((expression, at) => {
      try {
        const value = evaluate(parseExpression("probe", probe(expression)), scope);
        return { expression, terragrunt: inputs[`e${at}`], ours: isUnknown(value) ? "" : value };
      } catch (error) {
        return { expression, terragrunt: inputs[`e${at}`], ours: String(error) };
      }
    });
  } finally {
    rmSync(directory, { recursive: true, force: true });
  }
}
