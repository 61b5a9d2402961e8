import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { backend, COMMIT, ESTATE, MODULE, repository } from "./repository.ts";

const shipped = new URL("../../workflows/", import.meta.url);
const OPS = ".github/workflows/tf-pr-ops.yml";
const DRAFTED = { apply: { fresh_approval: true, force: "admin" }, report: { style: "summary" } };

test("it writes every shipped caller at the repository's root, changed only in its engine", async () => {
  const { tfpr, read, root } = repository(ESTATE);
  expect((await tfpr(["setup", "--engine", "my-org/engine@release/v1"], { cwd: "live/app" })).code).toBe(0);
  expect(readdirSync(join(root, ".github/workflows"))).toEqual(readdirSync(shipped));
  for (const name of readdirSync(shipped)) {
    const original = readFileSync(new URL(name, shipped), "utf8");
    expect(read(`.github/workflows/${name}`)).toBe(
      original.replace("OWNER/tf-pr-ops", "my-org/engine").replace("@REF", "@release/v1"),
    );
  }
});

test("it says what it did and what remains", async () => {
  const { setup, root } = repository({ ...ESTATE, ".tool-versions": "" });
  await expect((await setup()).stdout.replace(root, "/infrastructure")).toMatchFileSnapshot("golden/setup.txt");
});

test.each([
  ["a Terragrunt estate", ESTATE, { terragrunt: { root: "live", include_dependents: true, exclude: [] } }],
  ["one root at the top", { "main.tf": backend("a") }, { projects: [{ dir: "." }] }],
  [
    "roots with names that YAML would misread",
    {
      "no/main.tf": backend("a"),
      "1.10/main.tf": backend("b"),
      "a: #b/main.tf": backend("c"),
      "modules/x/main.tf": MODULE,
    },
    { projects: [{ dir: "1.10" }, { dir: "a: #b" }, { dir: "no" }] },
  ],
  [
    "both kinds, with another program's HCL",
    { ...ESTATE, "legacy/main.tf": backend("a"), ".tflint.hcl": "", "images/a.pkr.hcl": "", "images/b.pkr.hcl": "" },
    {
      terragrunt: { root: ".", include_dependents: true, exclude: [] },
      projects: [{ dir: "legacy" }],
      gate_ignore: [".tflint.hcl", "**/*.pkr.hcl"],
    },
  ],
])("projects.yml fits %s, and selects the same units as none", async (_, files, expected) => {
  const { setup, read, tfpr } = repository(files);
  const units = async () => JSON.parse((await tfpr(["doctor", "--json"])).stdout).units;
  const before = await units();
  await setup();
  expect(parse(read("projects.yml"))).toEqual({ ...expected, ...DRAFTED });
  expect(await units()).toEqual(before);
  expect((await tfpr(["doctor"])).stdout).toMatch(/\n0 problems, /);
});

test("the steps name the repository's own environments, and the bootstrap of the cloud that holds its state", async () => {
  const projects = "environments:\n  - { name: dev, units: [dev] }\n  - { name: prod, units: [prod], apply: live }\n";
  const gcs = (prefix) => `terraform {\n  backend "gcs" {\n    bucket = "acme"\n    prefix = "${prefix}"\n  }\n}\n`;
  const { setup, read } = repository({ "dev/main.tf": gcs("a"), "prod/main.tf": gcs("b"), "projects.yml": projects });
  const { stdout } = await setup();
  expect(stdout).toContain("create plan, dev-plan, prod-plan, and create dev-apply, live restricted to");
  expect(stdout.match(/\w+-bootstrap/g)).toEqual(["gcp-bootstrap"]);
  expect(read("projects.yml")).toBe(projects);
});

test("a root that git ignores is not listed, since no pull request would have it", async () => {
  const { setup, read } = repository({
    "dns/main.tf": backend("a"),
    "scratch/x/main.tf": backend("b"),
    ".gitignore": "scratch/",
  });
  await setup();
  expect(parse(read("projects.yml"))).toEqual({ projects: [{ dir: "dns" }], ...DRAFTED });
});

test("a repository that Terraform has locked is told to pin Terraform, and not OpenTofu as well", async () => {
  const lock = 'provider "registry.terraform.io/hashicorp/null" {}\n';
  const { stdout } = await repository({ "main.tf": backend("a"), ".terraform.lock.hcl": lock }).setup();
  expect(stdout).toContain("> .terraform-version");
  expect(stdout).not.toContain("opentofu");
});

test("a var file that is no stage's is offered, never guessed", async () => {
  const vars = { "dns/env/prod.tfvars": "", "dns/terraform.tfvars": "", "dns/x.auto.tfvars": "" };
  const { setup, read } = repository({ "dns/main.tf": backend("a"), ...vars });
  expect((await setup()).stdout).toContain("dns is planned without env/prod.tfvars.");
  expect(read("projects.yml")).toContain('  - dir: dns\n    # var_files: ["env/prod.tfvars"]\n');
});

test("it converts an atlantis.yaml, once, and says what is left", async () => {
  const atlantis = `version: 3
automerge: true
projects:
  - { name: dns, dir: dns, terraform_version: v1.9.8, autoplan: { enabled: false } }
  - { name: app, dir: app, workflow: scripted }
workflows:
  scripted: { plan: { steps: [run: make plan] } }
`;
  const files = { "atlantis.yaml": atlantis, "dns/main.tf": backend("a"), "app/main.tf": backend("b") };
  const { setup, read, root } = repository(files);
  const { stdout } = await setup();
  const shown = stdout.replace(root, "/infrastructure").replace(/ +\d+\. If production.*/s, "");
  await expect(`${shown}\n${read("projects.yml")}`).toMatchFileSnapshot("golden/setup-atlantis.txt");
  expect(read(".terraform-version")).toBe("1.9.8\n");
  expect((await setup()).stdout).toContain("atlantis.yaml was not read.");
});

test("a broken atlantis.yaml stops it before anything is written", async () => {
  const { setup, root } = repository({ ...ESTATE, "atlantis.yaml": "projects:\n  - name: a\n" });
  expect(await setup()).toMatchObject({ code: 1, stderr: expect.stringContaining("atlantis.yaml:2:5") });
  expect(existsSync(join(root, ".github"))).toBe(false);
});

test("it works outside a git repository, and where there is no unit yet", async () => {
  const { setup, root } = repository({});
  rmSync(join(root, ".git"), { recursive: true });
  expect(await setup()).toMatchObject({ code: 0, stdout: expect.stringContaining("1. There is no unit to plan.") });
  expect(existsSync(join(root, OPS))).toBe(true);
});

test("nothing is overwritten unasked, and --force replaces the callers alone", async () => {
  const { setup, read, root } = repository({ ...ESTATE, [OPS]: "# mine\n", "projects.yaml": "engine: native\n" });
  expect((await setup()).stdout).toContain(`kept      ${OPS} (it exists and differs; --force replaces it)`);
  expect(read(OPS)).toBe("# mine\n");

  const { stdout } = await setup("--force");
  expect(stdout).toContain(`unchanged .github/workflows/tf-pr-ops-pr.yml\n  replaced  ${OPS}\n`);
  expect(read(OPS)).toContain(`acme/tf-pr-ops/.github/workflows/ops.yml@${COMMIT}`);
  expect(read("projects.yaml")).toBe("engine: native\n");
  expect(existsSync(join(root, "projects.yml"))).toBe(false);
});

test("--force replaces a symlink, not the file behind it", async () => {
  const { setup, read, root } = repository({ ...ESTATE, "notes.txt": "mine" });
  mkdirSync(join(root, ".github/workflows"), { recursive: true });
  symlinkSync("../../notes.txt", join(root, OPS));
  await setup("--force");
  expect(read("notes.txt")).toBe("mine");
  expect(read(OPS)).toContain("issue_comment");
});

test.each(
  [
    [],
    ["--engine", "acme/tf-pr-ops"],
    ["--engine", "OWNER/REPO@REF"],
    ["--engine", "a/b@v1\nrun: x"],
    ["--engine", "a/b/c@v1"],
  ].map((words) => [words]),
)("%j is refused before anything is written", async (words) => {
  const { tfpr, root } = repository(ESTATE);
  expect(await tfpr(["setup", ...words])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("as OWNER/REPO@REF"),
  });
  expect(existsSync(join(root, ".github"))).toBe(false);
});

test("a file in the folder's way is named", async () => {
  const { code, stderr } = await repository({ ...ESTATE, ".github": "" }).setup();
  expect(code).toBe(1);
  expect(stderr).toMatch(/Cannot write .*tf-pr-ops-pr.yml \(ENOTDIR\)/);
});
