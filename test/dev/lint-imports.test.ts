import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { folderWith } from "../../packages/runner/test/tools/mirror.ts";

const script = fileURLToPath(new URL("../../dev/lint-imports.mjs", import.meta.url));

/** Lints a checkout of only these files. `core/a.ts` stands for `packages/core/src/a.ts`, in the errors too. */
function lint(files: Record<string, string>) {
  const entries = Object.entries(files).map(([path, text]) => [path.replace(/^\w+/, "packages/$&/src"), text]);
  const cwd = folderWith(Object.fromEntries(entries));
  const { status, stderr } = spawnSync(process.execPath, [script], { cwd, encoding: "utf8" });
  const lines = stderr.replace(/packages\/(\w+)\/src/g, "$1").split("\n");
  return { status, errors: lines.filter((line) => line !== "" && !line.startsWith("Imports run one way")) };
}

test("imports from lower layers pass, and so does the evaluator's recursion", () => {
  const files = {
    "core/report/a.ts": 'import "../decide/a.ts"; import "./b.ts"; import "node:path";',
    "core/terragrunt/eval/configuration.ts": 'import "./layer.ts";',
    "core/terragrunt/eval/layer.ts": 'import "./configuration.ts";',
    "tfpr/action/a.ts": 'import "../adapters/a.ts"; import "@tf-pr-ops/core/report/a";',
    "tfpr/steps/table.ts": 'import "./plan/a.ts"; import "./names.ts";',
    "tfpr/steps/plan/a.ts": 'import "../shared/a.ts";',
  };
  expect(lint(files)).toEqual({ status: 0, errors: [] });
});

test("each import against the layers fails, however it is written", () => {
  const files = {
    "core/decide/dynamic.ts": 'await import("../report/a.ts");',
    "core/decide/named.ts": 'import { a } from "@tf-pr-ops/core/report/a";',
    "core/decide/reexport.ts": 'export { a } from "../report/a.ts";',
    "core/terraform/types.ts": 'import type { A } from "../terragrunt/eval/a.ts";',
    "core/terragrunt/discover/a.ts": 'import "../resolve/a.ts";',
    "tfpr/adapters/a.ts": 'import "../state/a.ts";',
    "tfpr/steps/apply/a.ts": 'import "../../adapters/a.ts";',
    "tfpr/steps/plan/a.ts": 'import "../apply/a.ts";',
  };
  expect(lint(files)).toEqual({
    status: 1,
    errors: [
      "core/decide/dynamic.ts must not import core/report/a.ts",
      "core/decide/named.ts must not import core/report/a.ts",
      "core/decide/reexport.ts must not import core/report/a.ts",
      "core/terraform/types.ts must not import core/terragrunt/eval/a.ts",
      "core/terragrunt/discover/a.ts must not import core/terragrunt/resolve/a.ts",
      "tfpr/adapters/a.ts must not import tfpr/state/a.ts",
      "tfpr/steps/apply/a.ts must not import tfpr/adapters/a.ts",
      "tfpr/steps/plan/a.ts must not import tfpr/steps/apply/a.ts",
    ],
  });
});

test("a package, a folder or a loose file that the table lacks fails", () => {
  expect(lint({ "extra/a.ts": "", "core/utils/a.ts": "", "core/terragrunt/loose.ts": "" })).toEqual({
    status: 1,
    errors: ["extra is in no layer", "core/utils is in no layer", "core/terragrunt/loose.ts is in no layer"],
  });
});

test("a new cycle fails, and so does a file that joins the evaluator's", () => {
  const files = {
    "core/text/a.ts": 'import "./b.ts";',
    "core/text/b.ts": 'import type { A } from "./a.ts";',
    "core/terragrunt/eval/configuration.ts": 'import "./extra.ts";',
    "core/terragrunt/eval/extra.ts": 'import "./layer.ts";',
    "core/terragrunt/eval/layer.ts": 'import "./configuration.ts";',
  };
  expect(lint(files)).toEqual({
    status: 1,
    errors: [
      expect.stringMatching(/^Import cycle: core\/terragrunt\/eval\/extra\.ts -> /),
      "Import cycle: core/text/a.ts -> core/text/b.ts -> core/text/a.ts",
    ],
  });
});
