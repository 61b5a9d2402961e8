import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { TOOL_NAMES } from "@tf-pr-ops/core/tools/pins";
import { DEFAULT_VERSIONS, TOOL_TITLES } from "@tf-pr-ops/core/tools/versions";
import { parseProjectsFile } from "@tf-pr-ops/core/units/projects-file";
import { findOperation } from "@tf-pr-ops/rehearsal/github/openapi";
import { expect, test } from "vitest";
import { folderWith } from "../../packages/runner/test/tools/mirror.ts";

const read = (path: string) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const tools = read("docs/tools-and-credentials.md");

test("the manual states each tool's default", () => {
  const rows = [...tools.matchAll(/^\| (\w+) +\| `\w+` +\| ([\d.]+) +\|$/gm)].map(([, title, version]) => [
    title,
    version,
  ]);
  expect(rows).toEqual(TOOL_NAMES.map((tool) => [TOOL_TITLES[tool], DEFAULT_VERSIONS[tool]]));
});

test("the contributing page names every npm script, and none makes npm build on install", () => {
  const scripts = Object.keys(JSON.parse(read("package.json")).scripts);
  for (const name of scripts)
    expect(read("docs/contributing.md")).toMatch(new RegExp(`\\| \`npm (run )?(--silent )?${name}[ \`]`));
  expect(scripts.filter((name) => /^(pre|post)?(build|prepare|pack|install)$/.test(name))).toEqual([]);
});

test("the requests of the getting-started page fit GitHub's API description", () => {
  const requests = read("docs/getting-started.md").matchAll(
    /^gh api -X (\w+) '?([^' ]+)'?(.*)\n(?:(\{[^`]*?)^JSON$)?/gm,
  );
  const operations = [...requests].map(([, method, path, flags, json]) => {
    const fields = [...flags.matchAll(/-f (\w+)=(\S+)/g)].map(([, name, value]) => [name, value]);
    const operation = findOperation(method, new URL(path.replace("{owner}/{repo}", "a/b"), "http://localhost"));
    operation.validate(json ? JSON.parse(json) : Object.fromEntries(fields));
    return operation.id;
  });
  expect(operations).toEqual([
    "actions/set-workflow-access-to-repository",
    "repos/create-or-update-environment",
    "repos/create-or-update-environment",
    "repos/create-deployment-branch-policy",
    "repos/create-repo-ruleset",
  ]);
});

test("the sign-in steps for other clouds are a valid projects.yml", () => {
  const { errors, values } = parseProjectsFile(
    "projects.yml",
    Buffer.from(/```yaml\n([^`]+)```/.exec(tools)?.[1] ?? ""),
  );
  expect(errors).toEqual([]);
  expect(values.steps).toMatchObject({ pre_plan: [{ name: "Get an ID token" }], apply: [{ name: "Get an ID token" }] });
});

test("the variables for private modules give git the token, for GitHub alone", () => {
  const variables = [...tools.matchAll(/^gh variable set (GIT_\w+) --body '?(.*?)'?$/gm)].map(([, name, value]) => [
    name,
    value,
  ]);
  const cwd = folderWith();
  const isolated = { PATH: process.env.PATH, HOME: cwd, GIT_CONFIG_NOSYSTEM: "1", GIT_TERMINAL_PROMPT: "0" };
  const env = { ...isolated, ...Object.fromEntries(variables), MODULES_TOKEN: "reads-modules" };
  const git = (args, input = "") => execFileSync("git", args, { cwd, env, input, encoding: "utf8", stdio: "pipe" });
  expect(git(["credential", "fill"], "url=https://github.com/acme/modules\n")).toContain("password=reads-modules\n");
  expect(() => git(["credential", "fill"], "url=https://example.com/acme/modules\n")).toThrow(
    "could not read Username",
  );
  expect(git(["ls-remote", "--get-url", "ssh://git@github.com/acme/modules"])).toBe(
    "https://github.com/acme/modules\n",
  );
});
