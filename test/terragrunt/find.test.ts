import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { estate } from "../execution/estate.ts";

const after = (...names) => `dependencies { paths = ${JSON.stringify(names.map((name) => `../${name}`))} }\n`;
const CHAIN = {
  "app/terragrunt.hcl": after("db"),
  "db/terragrunt.hcl": `${after("net")}exclude {\n if = true\n actions = ["destroy"]\n}`,
  "net/terragrunt.hcl": "",
  ".old/terragrunt.hcl": "",
  "net/.terragrunt-cache/a/terragrunt.hcl": "",
  "stack/terragrunt.stack.hcl": "",
};

test.each([
  "find",
  "find --dag",
  "find --no-hidden",
  "find --as destroy",
  "find --filter db...",
  "find --json --exclude",
])("%s prints what Terragrunt prints", async (words) => {
  const { tfpr, terragrunt } = estate(CHAIN);
  const [ours, theirs] = [await tfpr(".", words), await terragrunt(".", words)];
  expect(ours).toEqual({ code: 0, stdout: theirs.stdout, stderr: "" });
});

test("the graph is drawn for Mermaid", async () => {
  const { tfpr } = estate({ 'a "b"/terragrunt.hcl': after("net"), "net/terragrunt.hcl": "" });
  const { stdout } = await tfpr(".", "find --format mermaid");
  expect(stdout).toBe('flowchart LR\n  u1["a #34;b#34;"]\n  u2["net"]\n  u2 --> u1\n');
});

test("a broken unit and a cycle fail the command, and every unit is still listed", async () => {
  const { tfpr } = estate({
    "a/terragrunt.hcl": after("b"),
    "b/terragrunt.hcl": after("a"),
    "broken/terragrunt.hcl": `inputs = {\n a = = 1\n}\n${after("sound", "gone")}`,
    "sound/terragrunt.hcl": "",
  });
  const { code, stdout, stderr } = await tfpr(".", "find --json --dependencies --dag");
  expect(JSON.parse(stdout).map(({ path, dependencies }) => [path, dependencies])).toEqual([
    ["sound", undefined],
    ["broken", ["gone", "sound"]],
    ["a", ["b"]],
    ["b", ["a"]],
  ]);
  expect(code).toBe(1);
  for (const text of ["broken/terragrunt.hcl:2:6", "a -> b -> a", "broken depends on gone"])
    expect(stderr).toContain(text);
});

test("a parent that makes sense only when included is listed without complaint", async () => {
  const { tfpr } = estate({
    "terragrunt.hcl": 'locals { stage = split("/", path_relative_to_include())[1] }',
    "live/prod/terragrunt.hcl": "\uFEFFinclude {\r\n path = find_in_parent_folders()\r\n}\r\n",
  });
  expect(await tfpr(".", "find")).toEqual({ code: 0, stdout: ".\nlive/prod\n", stderr: "" });
});

test("symlinks are followed inside the repository, and nothing outside it is read or run", async () => {
  const { tfpr, path, top, calls } = estate({
    "../outside/name.txt": "leaked",
    "shared/name.txt": "net",
    "net/terragrunt.hcl": 'locals {\n a = run_cmd(get_env("TG_TF_PATH"))\n b = file("loop")\n c = file("pipe")\n}',
    "inside/terragrunt.hcl": 'dependencies { paths = ["../${file("name.txt")}"] }',
    "linked/terragrunt.hcl": 'dependencies { paths = ["../${file("out/name.txt")}"] }',
    "upward/terragrunt.hcl": 'dependencies { paths = ["../${file("../../outside/name.txt")}"] }',
  });
  symlinkSync("../shared/name.txt", path("inside/name.txt"));
  symlinkSync(`${top}/outside`, path("linked/out"));
  symlinkSync("loop", path("net/loop"));
  execFileSync("mkfifo", [path("net/pipe")]);
  const { stdout, stderr } = await tfpr(".", "find --json --dependencies --reading");
  expect(JSON.parse(stdout)[0]).toMatchObject({
    dependencies: ["net"],
    reading: ["inside/name.txt", "shared/name.txt"],
  });
  expect(stdout + stderr).not.toContain("leaked");
  expect(stderr.match(/In the unit \w+/g)).toEqual(["In the unit linked", "In the unit upward"]);
  expect(calls()).toEqual([]);
});

test("what is read for a read file's dependency is listed, also when that unit is written in JSON", async () => {
  const { tfpr } = estate({
    "app/terragrunt.hcl": 'locals { a = read_terragrunt_config("../shared/a.hcl") }',
    "shared/a.hcl": 'dependency "db" { config_path = "../db" }',
    "db/terragrunt.hcl.json": JSON.stringify({ inputs: { size: '${file("size.txt")}' } }),
    "db/size.txt": "1",
  });
  const { stdout } = await tfpr(".", "find --json --reading");
  expect(JSON.parse(stdout)[0]).toMatchObject({ path: "app", reading: ["db/size.txt", "shared/a.hcl"] });
});
