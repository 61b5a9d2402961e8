import { expect, test } from "vitest";
import { estate } from "../execution/estate.ts";

const FILES = ["a.yaml", "b.yml", ".c.yaml", "d/a.yaml", "d/e/a.yaml", "d-x/f.yaml"];
const PATTERNS = [
  "*.yaml",
  "**/*.yaml",
  "**",
  "{*.yaml,**/*.yml}",
  "d/**/a.yaml",
  "d**",
  "*/a.yaml",
  "[!a].y?l",
  "a.yaml",
  "d",
  "none/*",
];
const data = Object.fromEntries(FILES.map((name) => [`data/${name}`, ""]));

test("mark_glob_as_read gives what Terragrunt gives, from the unit even in an included file", async () => {
  const calls = PATTERNS.map((pattern) => `"${pattern}" = mark_glob_as_read("../../data/${pattern}")`);
  const repo = estate({
    ...data,
    "root.hcl": `inputs = {\n${calls.join("\n")}\n}`,
    "live/app/terragrunt.hcl": 'include { path = "../../root.hcl" }',
  });
  const ours = await repo.tfpr("live/app", "render --json --engine native");
  const theirs = await repo.terragrunt("live/app", "render --json --experiment-mode");
  expect(JSON.parse(ours.stdout).inputs).toEqual(JSON.parse(theirs.stdout).inputs);
  expect(JSON.parse(ours.stdout).inputs["*.yaml"]).toEqual([repo.path("data/.c.yaml"), repo.path("data/a.yaml")]);
});

test.each([
  ['"/*"', "leads outside"],
  ['"--terragrunt-boundary=.", "../data/*"', "leads outside"],
  ['"--terragrunt-boundary", "../data", "../data/*.yml"', "b.yml"],
  ['"*.a", "*.b"', "takes one pattern"],
  ['"../data/[a"', "never closed"],
])("mark_glob_as_read(%s)", async (args, said) => {
  const repo = estate({ ...data, "app/terragrunt.hcl": `inputs = { a = mark_glob_as_read(${args}) }` });
  const { stdout, stderr } = await repo.tfpr("app", "render --json --engine native");
  expect(stdout + stderr).toContain(said);
});
