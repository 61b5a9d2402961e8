import { describe, expect, test } from "vitest";
import { assessAll } from "../../src/adapters/git/assess.ts";
import { backend, call, dependency, Estate, type Files, remoteState, resource, source } from "./estate.ts";

const INCLUDE = "include {\n  path = find_in_parent_folders()\n}\n";
const CHAIN = {
  "live/vpc/terragrunt.hcl": "",
  "live/db/terragrunt.hcl": dependency("../vpc"),
  "live/app/terragrunt.hcl": 'dependencies {\n  paths = ["../db"]\n}\n',
  "live/dns/terragrunt.hcl": "",
};
const EDIT_VPC = { "live/vpc/main.tf": "" };

describe("faults that other tools shipped", () => {
  test("a file moved between two units selects both", async () => {
    const dns = resource('input = "dns"');
    const estate = new Estate({ "a/main.tf": backend("a"), "a/dns.tf": dns, "b/main.tf": backend("b") });
    expect(await estate.selectedBy({ "a/dns.tf": null, "b/dns.tf": dns })).toEqual(["a", "b"]);
  });

  test("a root moved into its own subdirectory is renamed, and only the new one is planned", async () => {
    const estate = new Estate({ "net/main.tf": backend("net"), "net/README.md": "" });
    expect(await estate.impactOf({ "net/main.tf": null, "net/core/main.tf": backend("net") })).toMatchObject({
      units: [{ unit: { label: "net/core" } }],
      removed: [],
      unattributed: [],
      problems: [],
    });
  });

  test("a module two calls away selects the unit, and the reason names the way", async () => {
    const estate = new Estate({
      "live/prod/app/terragrunt.hcl": source("../../..//modules/app"),
      "modules/app/main.tf": call("../tags"),
      "modules/tags/main.tf": "",
    });
    const { units } = await estate.impactOf({ "modules/tags/main.tf": "#" });
    expect(units.map(({ reasons }) => reasons)).toEqual([["modules/tags/main.tf → modules/app → live/prod/app"]]);
  });

  test("a JSON file that a module loads selects its units", async () => {
    const estate = new Estate({
      "live/a/terragrunt.hcl": source("../../iam"),
      "live/b/terragrunt.hcl": source("../../iam"),
      "iam/main.tf": resource('input = file("${path.module}/policy.json")'),
      "iam/policy.json": "{}",
    });
    expect(await estate.selectedBy({ "iam/policy.json": "[]" })).toEqual(["live/a", "live/b"]);
  });

  test("a var file outside the unit selects it", async () => {
    const estate = new Estate({
      "live/app/terragrunt.hcl": `terraform {
        extra_arguments "vars" {
          commands           = get_terraform_commands_that_need_vars()
          required_var_files = ["\${get_terragrunt_dir()}/../../shared/prod.tfvars"]
        }
      }`,
      "shared/prod.tfvars": "a = 1",
    });
    expect(await estate.selectedBy({ "shared/prod.tfvars": "a = 2" })).toEqual(["live/app"]);
  });

  test("deleting a globbed file changes the unit and does not remove it", async () => {
    const estate = new Estate({
      "live/iam/terragrunt.hcl": 'inputs = { users = fileset("../..", "users/*.yml") }',
      "users/a.yml": "",
      "users/b.yml": "",
    });
    expect(await estate.impactOf({ "users/a.yml": null })).toMatchObject({
      units: [{ reasons: ["users/a.yml → live/iam"] }],
      removed: [],
    });
  });

  test("a deleted unit is reported, with the module that went with it accounted for", async () => {
    const estate = new Estate({ "live/cache/terragrunt.hcl": source("../../redis"), "redis/main.tf": "", ...CHAIN });
    expect(await estate.impactOf({ "live/cache": null, redis: null })).toMatchObject({
      units: [],
      removed: [{ unit: { kind: "terragrunt", label: "live/cache" }, excluded: false, renamedTo: undefined }],
      unattributed: [],
      problems: [],
    });
  });
});

describe("dependents", () => {
  test("follow both kinds of block, in order, each with its chain", async () => {
    const { units } = await new Estate(CHAIN).impactOf(EDIT_VPC);
    expect(units.map(({ reasons, after }) => [reasons, after])).toEqual([
      [["live/vpc/main.tf → live/vpc"], []],
      [["live/vpc/main.tf → live/vpc → live/db"], ["live/vpc"]],
      [["live/vpc/main.tf → live/vpc → live/db → live/app"], ["live/db"]],
    ]);
  });

  test("are left out when both sides say so, and the order still runs through them", async () => {
    const off = { "projects.yml": "terragrunt: { include_dependents: false }" };
    const estate = new Estate(CHAIN);
    expect(await estate.selectedBy({ ...off, ...EDIT_VPC })).toEqual(["live/app", "live/db", "live/vpc"]);
    estate.moveMain(off);
    expect(await estate.selectedBy({ "live/vpc/terragrunt.hcl": "#" })).toEqual(["live/vpc"]);
    expect((await estate.impactOf({ ...EDIT_VPC, "live/app/main.tf": "" })).units).toMatchObject([
      { unit: { label: "live/vpc" } },
      { unit: { label: "live/app" }, after: ["live/vpc"] },
    ]);
  });
});

describe("a unit's own directory", () => {
  test("stops at a nested unit, also as that comes or goes", async () => {
    const estate = new Estate({ "net/terragrunt.hcl": "", "net/files/a": "", "net/peer/terragrunt.hcl": "" });
    expect(await estate.selectedBy({ "net/peer/files/a": "" })).toEqual(["net/peer"]);
    expect(await estate.selectedBy({ "net/files/new/a": "" })).toEqual(["net"]);
    expect(await estate.selectedBy({ "net/a/b/terragrunt.hcl": "" })).toEqual(["net/a/b"]);
    expect(await estate.selectedBy({ "net/peer": null })).toEqual([]);
    expect(await estate.selectedBy({ "net-2/a": "" })).toEqual([]);
  });

  test("at the repository's root leaves out what governs the workflows, unless it is read by name", async () => {
    const estate = new Estate({ "main.tf": backend("root") + resource('input = file("policy/iam.json")') });
    const governing = { "policy/a.rego": "", ".github/workflows/a.yml": "", "projects.yml": "engine: native" };
    expect(await estate.selectedBy(governing)).toEqual([]);
    expect(await estate.selectedBy({ "policy/iam.json": "" })).toEqual(["."]);
    expect(await estate.selectedBy({ "files/a": "" })).toEqual(["."]);
  });

  test("may have any name", async () => {
    const name = 'live/é "a" [b]\t*';
    expect(await new Estate({ [`${name}/terragrunt.hcl`]: "" }).selectedBy({ [`${name}/x\ny`]: "" })).toEqual([name]);
  });
});

describe("what counts as a unit", () => {
  const labels = async (estate: Estate) => (await assessAll(estate.dir, { ref: "main", env: {} })).allLabels;

  test("not a parent that only serves to be included, even with a source for its children", async () => {
    const estate = new Estate({
      "live/terragrunt.hcl": source("${get_repo_root()}/modules/${path_relative_to_include()}"),
      "live/app/terragrunt.hcl": INCLUDE,
      "modules/app/main.tf": "",
      "hub/terragrunt.hcl": "",
      "hub/main.tf": "",
      "hub/spoke/terragrunt.hcl": INCLUDE,
    });
    expect(await labels(estate)).toEqual(["hub", "hub/spoke", "live/app"]);
    expect(await estate.selectedBy({ "live/terragrunt.hcl": "" })).toEqual(["live/app"]);
  });

  test.each<[string, Files]>([
    ["is a template for its children", { "terragrunt.hcl": 'locals { a = file("${get_repo_root()}/main.tf") }' }],
    ["is its children's source", { "terragrunt.hcl": "", "app/terragrunt.hcl": INCLUDE + source("..") }],
    [
      "differs for each child",
      { "main.tf": null, "terragrunt.hcl": source("tfr:///a/b/c//${path_relative_to_include()}") },
    ],
    [
      "cannot be evaluated without a child",
      {
        "main.tf": null,
        "terragrunt.hcl": `${source("tfr:///a/b/c")}inputs = { a = split("/", path_relative_to_include())[1] }`,
        "app/terragrunt.hcl": null,
        "eu/app/terragrunt.hcl": INCLUDE,
      },
    ],
  ])("not a parent whose module %s", async (_name, files) => {
    expect(await labels(new Estate({ "main.tf": "", "app/terragrunt.hcl": INCLUDE, ...files }))).toEqual([
      expect.stringMatching(/app$/),
    ]);
  });

  test("not a parent that gives one source to all the units below it, unless a unit depends on it", async () => {
    const estate = new Estate({
      "app/terragrunt.hcl": source("${get_repo_root()}/modules//app"),
      "app/dev/terragrunt.hcl": INCLUDE,
      "app/prod/terragrunt.hcl": INCLUDE,
      "hub/terragrunt.hcl": source("tfr:///a/b/c"),
      "hub/spoke/terragrunt.hcl": INCLUDE + dependency(".."),
      "original/terragrunt.hcl": source("tfr:///a/b/c"),
      "copy/terragrunt.hcl": 'include {\n  path = "../original/terragrunt.hcl"\n}\n',
      "modules/app/main.tf": "",
    });
    expect(await labels(estate)).toEqual(["app/dev", "app/prod", "copy", "hub", "hub/spoke", "original"]);
  });

  test("a parent is neither planned when its last child goes, nor removed when its first comes", async () => {
    const parent = 'locals {\n  env = find_in_parent_folders("env.hcl")\n}\n';
    const child = { "live/prod/env.hcl": "", "live/prod/app/terragrunt.hcl": INCLUDE };
    const estate = new Estate({ "live/terragrunt.hcl": parent });
    expect(await estate.impactOf(child)).toMatchObject({ units: [{ unit: { label: "live/prod/app" } }], removed: [] });
    estate.moveMain(child);
    expect(await estate.impactOf({ "live/prod": null })).toMatchObject({
      units: [],
      removed: [{ unit: { label: "live/prod/app" } }],
      problems: [],
    });
  });

  test("a plain root with a backend or cloud block, and no module that only leaves room for one", async () => {
    const empty = 'terraform {\n  backend "s3" {}\n}\n';
    const estate = new Estate({
      "a/main.tf": backend("a") + call("../lib/called"),
      "b/main.tofu": "terraform {\n  cloud {}\n}\n",
      "c/main.tf.json": '{"terraform": {"backend": {"local": {}}}}',
      "d/main.tf": empty,
      "commented/main.tf": '# backend "s3" {}\n',
      "lib/called/main.tf": empty,
      "live/app/terragrunt.hcl": source("../../modules/app"),
      "modules/app/main.tf": empty,
      "modules/unused/main.tf": empty,
    });
    expect(await labels(estate)).toEqual(["a", "b", "c", "d", "live/app"]);
  });

  test("only what lies below terragrunt.root or is listed", async () => {
    const estate = new Estate({
      "projects.yaml": "terragrunt: { root: ./live/ }\nprojects: [infra/dns]\n",
      "live/app/terragrunt.hcl": "",
      "examples/app/terragrunt.hcl": "",
      "infra/dns/main.tf": "",
      "infra/unlisted/main.tf": backend("unlisted"),
    });
    expect(await labels(estate)).toEqual(["infra/dns", "live/app"]);
  });
});

describe("projects", () => {
  const listed = (dns: string) => ({
    "projects.yml": `projects:
      - { dir: net, label: net-prod, workspace: prod }
      - { dir: net, label: net-dev, workspace: dev }
      - { dir: dns, ${dns} }`,
  });
  const files = { "net/main.tf": backend("net"), "dns/main.tf": backend("dns"), ...listed("depends_on: net-prod") };

  test("each workspace is a unit, and depends_on gives dependents and order", async () => {
    expect(await new Estate(files).impactOf({ "net/more.tf": "" })).toMatchObject({
      units: [
        { unit: { kind: "plain", label: "net-dev", dir: "net", workspace: "dev", varFiles: [] } },
        { unit: { label: "net-prod" } },
        { unit: { label: "dns" }, after: ["net-prod"] },
      ],
      problems: [],
    });
  });

  test("an edited entry selects its unit alone, and a new label removes nothing", async () => {
    const estate = new Estate(files);
    const { units } = await estate.impactOf(listed("depends_on: net-prod, var_files: a.tfvars"));
    expect(units.map(({ reasons }) => reasons)).toEqual([["projects.yml → dns"]]);
    expect(await estate.impactOf(listed("label: zones"))).toMatchObject({
      units: [{ unit: { label: "zones" } }],
      removed: [],
    });
  });
});

describe("removed units", () => {
  test("an exclusion reads as a removal, and lifting it as a new unit", async () => {
    const excluded = { "projects.yml": "terragrunt: { exclude: live/vpc/** }" };
    const estate = new Estate(CHAIN);
    expect(await estate.impactOf(excluded)).toMatchObject({
      units: [],
      removed: [{ unit: { label: "live/vpc" }, excluded: true, neededBy: ["live/db"] }],
      problems: [],
    });
    estate.moveMain(excluded);
    expect(await estate.selectedBy({ "projects.yml": null })).toEqual(["live/app", "live/db", "live/vpc"]);
  });

  test.each([
    ['size = "small"', "prod"],
    ['size = "large"', undefined],
  ])("a stage that takes another's place with %s looks renamed to %s", async (values, renamedTo) => {
    const stages = (name) => `projects:
  - { dir: app, label: dev, backend_config: key=dev }
  - { dir: app, label: ${name}, backend_config: key=${name}, var_files: ${name}.tfvars }\n`;
    const estate = new Estate({
      "projects.yml": stages("qa"),
      "app/main.tf": backend("x"),
      "app/qa.tfvars": 'size = "small"',
    });
    const change = { "projects.yml": stages("prod"), "app/qa.tfvars": null, "app/prod.tfvars": values };
    expect((await estate.impactOf(change)).removed).toMatchObject([{ unit: { label: "qa" }, renamedTo }]);
  });

  test("a rename with no known state is a removal and a new unit, and a look-alike is no rename", async () => {
    const estate = new Estate({ "a/cache/terragrunt.hcl": source("../../redis"), "redis/main.tf": "" });
    const moved = await estate.impactOf({ a: null, "b/eu/cache/terragrunt.hcl": source("../../../redis") });
    expect(moved).toMatchObject({ units: [{ unit: { label: "b/eu/cache" } }], removed: [{ renamedTo: "b/eu/cache" }] });
    const replaced = await estate.impactOf({ a: null, "a/queue/terragrunt.hcl": source("../../kafka") });
    expect(replaced.removed).toMatchObject([{ renamedTo: undefined }]);
  });

  test("a rename is seen through a reformat, a new key and a further resource, but not through another name", async () => {
    const queue = 'resource "terraform_data" "queue" {\n  input = { name = "jobs", size = 3 }\n}\n';
    const estate = new Estate({ "a/main.tf": backend("a") + queue });
    const renamedTo = async (code) =>
      (await estate.impactOf({ a: null, "x/b/backend.tf": backend("b"), "x/b/queue.tf": code })).removed[0].renamedTo;
    const reformatted =
      '\uFEFF# Jobs.\r\nresource "terraform_data" "queue" {\r\n\tinput={\r\n size=3 // few\r\n name="jobs"\r\n }\r\n}\r\n';
    expect(await renamedTo(`${reformatted}resource "terraform_data" "more" {}`)).toBe("x/b");
    expect(await renamedTo(queue.replace("jobs", "mail"))).toBeUndefined();
    expect(await renamedTo(queue.replace("3", "4"))).toBe("x/b");
    expect(await renamedTo(queue.replace('"queue"', '"topic"'))).toBeUndefined();
  });

  test("a rename is seen through a changed input, while the names and half of the strings stay", async () => {
    const db = `${source("../m")}\ninputs = { name = "db", class = "small", zone = "a", tags = { name = "x" } }\n`;
    const estate = new Estate({ "db/terragrunt.hcl": db, "m/main.tf": "" });
    const renamedTo = async (code) =>
      (await estate.impactOf({ db: null, "sales/terragrunt.hcl": code })).removed[0].renamedTo;
    const larger = db.replace("small", "large").replace('"x"', '"y"');
    expect(await renamedTo(larger)).toBe("sales");
    expect(await renamedTo(larger.replace('"a"', '"b"'))).toBeUndefined();
    expect(await renamedTo(db.replace('"db"', '"mail"'))).toBeUndefined();
  });

  test("keep their order and their prevent_destroy", async () => {
    const estate = new Estate({ ...CHAIN, "live/vpc/terragrunt.hcl": "prevent_destroy = true" });
    expect((await estate.impactOf({ live: null })).removed).toMatchObject([
      { unit: { label: "live/app" }, after: ["live/db"], preventDestroy: false },
      { unit: { label: "live/db" }, after: ["live/vpc"] },
      { unit: { label: "live/dns" }, after: [] },
      { unit: { label: "live/vpc" }, after: [], preventDestroy: true },
    ]);
  });
});

test("a Terraform path is unattributed unless a unit, an exclusion or gate_ignore accounts for it", async () => {
  const estate = new Estate({
    ...CHAIN,
    "projects.yml": 'terragrunt: { exclude: [live/sandbox] }\ngate_ignore: [.tflint.hcl, "examples/**"]',
    "gone.tofu": "",
  });
  const stray = ["live/unread.hcl", "modules/a.tf.json", "prod.tfvars"];
  const others = [".tflint.hcl", "examples/.a/main.tf", "live/sandbox/a/terragrunt.hcl", "README.md", "live/dns/a.tf"];
  const added = Object.fromEntries([...stray, ...others].map((path) => [path, ""]));
  expect(await estate.impactOf({ ...added, "gone.tofu": null })).toMatchObject({
    units: [{ unit: { label: "live/dns" } }],
    unattributed: ["gone.tofu", ...stray],
  });
});

describe("problems", () => {
  test.each([
    ["a syntax error", { "live/dns/terragrunt.hcl": "\ninputs = {{" }, /^live\/dns\/terragrunt.hcl:2:/],
    ["a broken module", { "live/dns/main.tf": "\n\nresource {{" }, /^live\/dns\/main.tf:3:/],
    ["a broken plain root", { "net/main.tf": 'terraform {\n  backend "s3" {\n' }, /^net\/main.tf:\d/],
    ["an unknown edge", { "live/dns/terragrunt.hcl": dependency('../${run_cmd("x")}') }, /terragrunt.hcl:2:.*run_cmd/s],
    [
      "a cycle",
      { "live/vpc/terragrunt.hcl": dependency("../db") },
      /^live\/db\/terragrunt.hcl:2:.* live\/db -> live\/vpc -> live\/db/,
    ],
    [
      "a mistyped dependency",
      { "live/dns/terragrunt.hcl": dependency("../vpcs") },
      /^live\/dns\/terragrunt.hcl:2:.* live\/vpcs, .* mean live\/vpc/s,
    ],
    [
      "a project's missing dependency",
      { "projects.yml": "projects:\n  - dir: net\n    depends_on: hub", "net/main.tf": "" },
      /^projects.yml:3:5: net depends on hub, which is not a unit/,
    ],
    ["a deleted dependency", { "live/vpc": null }, /live\/db depends on live\/vpc, which is not a unit/],
    [
      "a broken stack",
      { "live/terragrunt.stack.hcl": 'unit "a" {' },
      /^live\/terragrunt.stack.hcl:1:1: This block is never closed/,
    ],
    ["a bad projects.yml", { "projects.yml": "\nengin: auto" }, /^projects.yml:2:1: Unknown key/],
    ["two projects files", { "projects.yml": "", "projects.yaml": "" }, /Both projects.yml and projects.yaml/],
    ["a mistyped root", { "projects.yml": "terragrunt:\n  root: lve" }, /^projects.yml:2:3: There is no directory lve/],
    ["a mistyped project", { "projects.yml": "projects: [nt]" }, /no .tf or .tofu files in nt/],
    ["a listed Terragrunt unit", { "projects.yml": "projects: [live/dns]" }, /live\/dns is a Terragrunt unit/],
    [
      "a state shared by two kinds of unit",
      { "live/dns/terragrunt.hcl": remoteState("one"), "net/main.tf": backend("one") },
      /live\/dns and net share one state/,
    ],
  ])("%s stops the run", async (_name, change, message) => {
    const { problems } = await new Estate(CHAIN).impactOf(change);
    expect(problems.map((problem) => problem.message)).toEqual([expect.stringMatching(message)]);
  });

  test("a copied unit that kept its key shares a state with one that is not selected", async () => {
    const estate = new Estate({ "a/terragrunt.hcl": remoteState("a") });
    expect((await estate.impactOf({ "b/terragrunt.hcl": remoteState("a") })).problems).toMatchObject([
      { summary: "a and b share one state" },
    ]);
  });

  test("a module's own backend is one state for its units, unless they can override it", async () => {
    const estate = new Estate({ "modules/app/main.tf": backend("one"), "a/terragrunt.hcl": source("../modules/app") });
    const copied = await estate.impactOf({ "b/terragrunt.hcl": source("../modules/app") });
    expect(copied.problems).toMatchObject([{ summary: "a and b share one state" }]);
    expect(
      await estate.selectedBy({ "b/terragrunt.hcl": source("../modules/app") + remoteState('${run_cmd("x")}') }),
    ).toEqual(["b"]);
  });

  test.each([
    ["TF_WORKSPACE", 'extra_arguments "w" {\n commands = ["plan"]\n env_vars = { TF_WORKSPACE = "NAME" }\n}'],
    ["a hook", 'before_hook "w" {\n commands = ["plan"]\n execute = ["tofu", "workspace", "select", "NAME"]\n}'],
  ])("units with one key share no state when %s gives each its workspace", async (_name, block) => {
    const unit = (name: string) => `${remoteState("one")}terraform {\n${block.replace("NAME", name)}\n}\n`;
    const estate = new Estate({ "a/terragrunt.hcl": unit("a") });
    expect(await estate.selectedBy({ "b/terragrunt.hcl": unit("b") })).toEqual(["b"]);
    await expect(estate.selectedBy({ "b/terragrunt.hcl": unit("a") })).rejects.toThrow("a and b share one state");
  });

  test("workspaces of one key under different prefixes are different states", async () => {
    const root = (prefix: string) => backend("one").replace("key =", `workspace_key_prefix = "${prefix}"\n key =`);
    const estate = new Estate({
      "projects.yml": "projects: [{ dir: a, workspace: prod }, { dir: b, workspace: prod }]",
      "a/main.tf": root("a"),
    });
    expect(await estate.selectedBy({ "b/main.tf": root("b") })).toEqual(["b"]);
    await expect(estate.selectedBy({ "b/main.tf": root("a") })).rejects.toThrow("a and b share one state");
  });

  test("a plain root that no longer parses is broken, and does not pass as removed", async () => {
    const estate = new Estate({ "net/main.tf": backend("net") });
    await expect(estate.selectedBy({ "net/main.tf": "{{" })).rejects.toThrow(/^net\/main.tf:1:/);
  });

  test("a fault in a shared file is told once", async () => {
    const estate = new Estate({ "terragrunt.hcl": "", "a/terragrunt.hcl": INCLUDE, "b/terragrunt.hcl": INCLUDE });
    expect((await estate.impactOf({ "terragrunt.hcl": "a = = 1" })).problems).toMatchObject([
      { summary: expect.stringMatching(/^a and 1 more are broken at terragrunt.hcl:1:/) },
    ]);
  });

  test("what is broken on the base branch does not block its repair", async () => {
    const estate = new Estate({
      ...CHAIN,
      "live/dns/terragrunt.hcl": "{{",
      "examples/terragrunt.hcl": "",
      "projects.yml": "terragrunt: { rot: live }",
    });
    expect(
      await estate.impactOf({ "live/dns/terragrunt.hcl": "", "projects.yml": "terragrunt: { root: live }" }),
    ).toMatchObject({
      units: [{ unit: { label: "live/dns" } }],
      removed: [],
      problems: [],
    });
  });

  test("unknowns that decide nothing are silent", async () => {
    const locals = 'locals {\n  a = run_cmd("x")\n  b = get_env("UNSET")\n  c = get_aws_account_id()\n}\n';
    const estate = new Estate({ ...CHAIN, "live/db/terragrunt.hcl": locals + dependency("../vpc") });
    expect(await estate.selectedBy(EDIT_VPC)).toEqual(["live/app", "live/db", "live/vpc"]);
  });
});
