import { describe, expect, test } from "vitest";
import { backend, call, Estate, resource } from "./estate.ts";

const PARTIAL = 'terraform {\n  backend "s3" {\n    bucket = "b"\n  }\n}\n';
const projects = (...entries) => ({
  "projects.yml": `projects:\n${entries.map((entry) => `  - ${entry}\n`).join("")}`,
});
const addresses = ({ units }) => Object.fromEntries(units.map(({ unit, state }) => [unit.label, state.address]));
const labels = (entries) => entries.map(({ unit }) => unit.label);

describe("stages in one directory", () => {
  const stage = (name, more = "") =>
    `{ dir: app, label: ${name}, backend_config: env/${name}.hcl, var_files: env/${name}.tfvars${more} }`;
  const filesOf = (name) => ({ [`app/env/${name}.hcl`]: `key = "${name}"`, [`app/env/${name}.tfvars`]: "size = 1" });
  const APP = {
    "app/main.tf": PARTIAL,
    ...filesOf("dev"),
    ...filesOf("prod"),
    ...projects(stage("dev"), stage("prod")),
  };

  test("a stage's files and entry select it alone, and all else selects both", async () => {
    const estate = new Estate(APP);
    expect(await estate.selectedBy({ "app/env/dev.tfvars": "size = 2" })).toEqual(["dev"]);
    expect(await estate.selectedBy({ "app/env/prod.hcl": 'key = "prod" # ours' })).toEqual(["prod"]);
    for (const more of ["env: { A: b }", "tool: terraform", "watch: ../x"])
      expect(await estate.selectedBy(projects(stage("dev"), stage("prod", `, ${more}`)))).toEqual(["prod"]);
    expect(await estate.selectedBy({ "app/env/notes.txt": "" })).toEqual(["dev", "prod"]);
    expect(await estate.selectedBy({ "app/main.tf": null, "app/backend.tf": PARTIAL })).toEqual(["dev", "prod"]);
  });

  test("a file that one stage lists still selects another that loads or reads it", async () => {
    const estate = new Estate({
      ...APP,
      "app/read.tf": resource('input = file("env/dev.hcl")'),
      ...projects("{ dir: app, label: dev, backend_config: env/dev.hcl, var_files: a.auto.tfvars }", stage("prod")),
    });
    expect(await estate.selectedBy({ "app/a.auto.tfvars": "" })).toEqual(["dev", "prod"]);
    expect(await estate.selectedBy({ "app/env/dev.hcl": 'key = "dev"\n' })).toEqual(["dev", "prod"]);
  });

  test("one stage goes and another comes, and the third is left alone", async () => {
    const gone = { "app/env/dev.hcl": null, "app/env/dev.tfvars": null };
    const impact = await new Estate(APP).impactOf({
      ...gone,
      ...filesOf("qa"),
      ...projects(stage("qa"), stage("prod")),
    });
    expect([labels(impact.units), impact.unattributed]).toEqual([["qa"], []]);
    expect(impact.removed).toMatchObject([
      { unit: { label: "dev", backendConfig: ["env/dev.hcl"] }, state: { address: "s3 b/dev" }, excluded: false },
    ]);
  });

  test("a stage whose state cannot be told from the others' is reported when it goes, but not for a destroy", async () => {
    const estate = new Estate({ ...APP, "app/main.tf": 'terraform {\n  backend "s3" {}\n}\n' });
    const { removed } = await estate.impactOf(projects(stage("prod")));
    expect(removed).toMatchObject([{ unit: { label: "dev" }, excluded: true }]);
  });

  test("backend_config and env are part of the address, and the base keeps its own", async () => {
    const estate = new Estate(APP);
    estate.branch(
      projects(
        '{ dir: app, label: dev, env: { TF_CLI_ARGS_init: "-backend-config=env/dev.hcl", TF_WORKSPACE: blue } }',
        '{ dir: app, label: prod, backend_config: [env/prod.hcl, "key=moved"] }',
      ),
    );
    const impact = await estate.assess({ env: { TF_CLI_ARGS_init: "-backend-config=bucket=other" } });
    expect(addresses(impact)).toEqual({ dev: "s3 b/env:/blue/dev", prod: "s3 other/moved" });
    expect(impact.units[1].base).toMatchObject({
      unit: { backendConfig: ["env/prod.hcl"] },
      state: { address: "s3 other/prod" },
    });
  });

  test("two stages whose partial backends come to one state are stopped", async () => {
    const estate = new Estate({ ...APP, ...projects("{ dir: app, label: dev }", "{ dir: app, label: prod }") });
    estate.branch({ "app/more.tf": "" });
    const { problems } = await estate.assess({ env: { TF_CLI_ARGS_init: "-backend-config=env/dev.hcl" } });
    expect(problems).toMatchObject([{ summary: "dev and prod share one state" }]);
  });

  test("workspaces make a unit each, with its own files and order", async () => {
    const estate = new Estate({
      "net/main.tf": backend("net"),
      "app/main.tf": backend("app"),
      "dns/main.tf": backend("dns"),
      ...projects(
        '{ dir: net, workspaces: [dev, prod], var_files: "{workspace}.tfvars" }',
        '{ dir: app, label: web, workspaces: [dev, prod], depends_on: "net:{workspace}" }',
        "{ dir: dns, depends_on: web }",
      ),
    });
    expect(addresses(await estate.impactOf({ "net/prod.tfvars": "" }))).toEqual({
      "net:prod": "s3 b/env:/prod/net",
      "web:prod": "s3 b/env:/prod/app",
      dns: "s3 b/dns",
    });
  });
});

describe("a glob for dir", () => {
  const STACKS = {
    "stacks/net/main.tf": PARTIAL + call("../common"),
    "stacks/net/modules/inner/main.tf": "",
    "stacks/common/main.tf": "",
    "stacks/app/main.tf": PARTIAL,
    "stacks/old/main.tf": backend("old"),
    "stacks/live/terragrunt.hcl": "",
    "stacks/live/main.tf": backend("live"),
    ...projects(
      '{ dir: "stacks/**", backend_config: "key={dir}", depends_on: stacks/net }',
      "{ dir: stacks/old, label: old }",
    ),
  };

  test("stands for the roots that it matches, as they come and go", async () => {
    const impact = await new Estate(STACKS).impactOf({ "stacks/new/main.tf": PARTIAL, "stacks/app": null });
    expect(impact.allLabels).toEqual(["old", "stacks/live", "stacks/net", "stacks/new"]);
    expect([addresses(impact), labels(impact.removed), impact.problems]).toEqual([
      { "stacks/new": "s3 b/stacks/new" },
      ["stacks/app"],
      [],
    ]);
  });

  test("is refused with its line if it matches nothing, or gives two units one label", async () => {
    const { problems } = await new Estate(STACKS).impactOf(
      projects('{ dir: "stacks/{net,old}", label: a }', "stack/*"),
    );
    expect(problems.map(({ message }) => message.split("\n")[0])).toEqual([
      "projects.yml:2:5: Two units have the label a",
      "projects.yml:3:5: stack/* matches no plain root of its own",
    ]);
  });
});

test("watch selects by further files", async () => {
  const estate = new Estate({
    "infra/app/main.tf": backend("app"),
    "infra/scripts/old.sh": "",
    ...projects('{ dir: infra/app, watch: ["../scripts/**/*.sh", /charts, ../../VERSION] }'),
  });
  for (const change of [{ "infra/scripts/old.sh": null }, { "charts/a/b.yaml": "" }, { VERSION: "2" }])
    expect(await estate.selectedBy(change)).toEqual(["infra/app"]);
  expect(await estate.selectedBy({ "infra/scripts/notes.txt": "", "infra/charts/a": "" })).toEqual([]);
});

test("a pin selects the units that run on it", async () => {
  const pins = (tofu, more = "") => ({ ".tool-versions": `opentofu ${tofu}\n${more}` });
  const estate = new Estate({
    ...pins("1.11.5"),
    "live/db/terragrunt.hcl": "",
    "old/.terraform-version": "1.5.7",
    "old/a/terragrunt.hcl": "",
    "old/b/terragrunt.hcl": 'terraform_binary = "tofu"',
    "net/main.tf": backend("net"),
    "dns/main.tf": backend("dns"),
    ...projects("net", "{ dir: dns, tool: opentofu@1.9.0 }"),
  });
  expect(await estate.selectedBy(pins("1.11.6"))).toEqual(["live/db", "net", "old/b"]);
  expect(await estate.selectedBy(pins("1.11.5", "# ours\nnodejs 24"))).toEqual([]);
  expect(await estate.selectedBy(pins("1.11.5", "terragrunt 1.0.6"))).toEqual(["live/db", "old/a", "old/b"]);
  expect(await estate.selectedBy({ "old/.terraform-version": null })).toEqual(["old/a"]);
  const { units } = await estate.impactOf({ "live/mise.toml": "[tools" });
  expect(units).toMatchObject([{ reasons: ["live/mise.toml → live/db"] }]);

  estate.branch({ "live/new/terragrunt.hcl": "" });
  estate.moveMain({ "live/.terraform-version": "1.9.8" });
  expect((await estate.assess()).behind).toEqual([{ label: "live/new", paths: ["live/.terraform-version"] }]);
});

test("a file that TF_CLI_ARGS names is read by the units that get it", async () => {
  const extra = (line) =>
    `terraform {\n extra_arguments "a" {\n  commands = ["plan"]\n  env_vars = { TF_CLI_ARGS_plan = "${line}" }\n }\n}\n`;
  const estate = new Estate({
    "a/main.tf": `${backend("a")}variable "f" {}\n${resource("input = file(var.f)")}`,
    "b/main.tf": backend("b"),
    "c/terragrunt.hcl": extra("-var-file='../cfg/of c.json' -var-file=../stages/${run_cmd(\"stage\")}.json"),
    "cfg/all.tfvars": 'f = "../cfg/data.txt"',
    ...projects("a", '{ dir: b, env: { TF_CLI_ARGS_plan: "-target-file ../cfg/targets" } }'),
  });
  const selectedBy = async (path) => {
    estate.branch({ [path]: "# new" });
    return labels((await estate.assess({ env: { TF_CLI_ARGS_plan: "-var-file=../cfg/all.tfvars" } })).units);
  };
  expect(await selectedBy("cfg/all.tfvars")).toEqual(["a", "c"]);
  expect(await selectedBy("cfg/data.txt")).toEqual(["a"]);
  expect(await selectedBy("cfg/targets")).toEqual(["b"]);
  expect(await selectedBy("cfg/of c.json")).toEqual(["c"]);
  expect(await selectedBy("stages/prod.json")).toEqual(["c"]);
});

test("extra_env selects every unit only if it gives them a variable", async () => {
  const estate = new Estate({ "a/main.tf": backend("a") });
  estate.branch({ "projects.yml": "extra_env: [TF_VAR_dbName, REGION]" });
  expect(labels((await estate.assess({ env: { REGION: "eu" } })).units)).toEqual([]);
  expect(labels((await estate.assess({ env: { TF_VAR_DBNAME: "a" } })).units)).toEqual(["a"]);
});
