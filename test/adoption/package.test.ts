import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { folderWith } from "../../packages/runner/test/tools/mirror.ts";
import { COMMIT, ENGINE, repository } from "./repository.ts";

const checkout = fileURLToPath(new URL("../..", import.meta.url));
const { version } = JSON.parse(readFileSync(join(checkout, "package.json"), "utf8"));
const run = (cwd: string, [program, ...args]: string[], env = process.env) =>
  execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

/** The tracked files alone, in a repository of their own: no node_modules, and nothing built on the side. */
function published() {
  const folder = folderWith();
  const tracked = run(checkout, ["git", "ls-files", "-z"]).split("\0");
  for (const file of tracked.filter((path) => path !== "" && existsSync(join(checkout, path)))) {
    cpSync(join(checkout, file), join(folder, file));
  }
  run(folder, ["git", "init", "--quiet"]);
  run(folder, ["git", "add", "--all"]);
  const settings = ["user.name=test", "user.email=test@example.invalid", "commit.gpgsign=false"];
  run(folder, ["git", ...settings.flatMap((setting) => ["-c", setting]), "commit", "--quiet", "--message", "Release"]);
  return folder;
}

const unit = (inputs: string) => `terraform {\n  source = "../../modules/name"\n}\n${inputs}\n`;
const ESTATE = {
  "modules/name/main.tf": `
    variable "name" {}
    resource "terraform_data" "this" { input = var.name }
    output "name" { value = terraform_data.this.output }`,
  "live/network/terragrunt.hcl": unit('inputs = { name = "hub" }'),
  "live/app/terragrunt.hcl": unit(`
    dependency "network" { config_path = "../network" }
    inputs = { name = "app-in-\${dependency.network.outputs.name}" }`),
};

test.each([
  ["npm pack", (folder, npm) => join(folder, run(folder, [...npm, "pack"]).trim())],
  ["a git URL", (folder) => `git+${pathToFileURL(folder)}`],
])("installed from %s, tfpr sets a repository up and applies its estate", (_, specifierOf) => {
  const [prefix, nodeFolder] = [folderWith(), folderWith()];
  const npm = ["npm", "--offline", "--no-audit", "--cache", folderWith()];
  run(prefix, [...npm, "install", "--global", "--prefix", prefix, specifierOf(published(), npm)]);

  symlinkSync(process.env.MACHINE_NODE ?? process.execPath, join(nodeFolder, "node"));
  const PATH = [join(prefix, "bin"), nodeFolder, process.env.PATH].join(delimiter);
  const { root, read } = repository(ESTATE);
  const tfpr = (...args: string[]) => run(root, ["tfpr", ...args], { PATH, HOME: prefix, CHECKPOINT_DISABLE: "1" });

  expect(tfpr("--version")).toBe(`tfpr ${version}\n`);
  expect(tfpr("setup", "--help")).toContain("tfpr setup --engine acme/");
  tfpr("setup", "--engine", ENGINE);
  expect(read(".github/workflows/tf-pr-ops-pr.yml")).toContain(`acme/tf-pr-ops/.github/workflows/plan.yml@${COMMIT}`);
  expect(tfpr("doctor")).toContain("2 units will run natively");
  tfpr("run", "--all", "--non-interactive", "--", "apply");
  expect(tfpr("output", "--working-dir", "live/app", "-raw", "name")).toBe("app-in-hub");
});
