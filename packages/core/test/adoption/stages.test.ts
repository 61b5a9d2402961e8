import { expect, test } from "vitest";
import { drafted, PARTIAL, s3, settings } from "./drafting.ts";

test.each([
  ["env/STAGE.tfbackend", "env/STAGE.tfvars"],
  ["STAGE.s3.tfbackend", "terraform.STAGE.tfvars"],
  ["backend-STAGE.hcl", "vars/STAGE_vars.tfvars"],
  ["backends/STAGE.conf", "environments/STAGE/terraform.tfvars"],
  ["env/STAGE/backend.tfvars", "env/STAGE/terraform.tfvars"],
  ["../config/STAGE.hcl", "../config/STAGE.tfvars"],
])("%s and %s make a project for each stage", (backend, variables) => {
  const files = { "app/main.tf": PARTIAL };
  const at = (path, stage) => `app/${path}`.replace("app/../", "").replace("STAGE", stage);
  for (const stage of ["blue", "eu-prod"]) {
    Object.assign(files, { [at(backend, stage)]: settings(stage), [at(variables, stage)]: "size = 1\n" });
  }
  const { projects, states } = drafted(files);
  expect(states).toEqual({ "app:blue": "s3 acme/blue", "app:eu-prod": "s3 acme/eu-prod" });
  expect(projects[0].var_files).toEqual([variables.replace("STAGE", "blue")]);
});

test("var files alone become workspaces, with the common file first, and the guess is told", () => {
  const names = ["common", "dev", "prod", "example", "secrets"];
  const files = Object.fromEntries(names.map((name) => [`${name}.tfvars`, `${name} = 1\n`]));
  const { projects, report } = drafted({ "main.tf": s3("app"), ...files });
  expect(projects).toEqual([
    { dir: ".", label: "dev", workspace: "dev", var_files: ["common.tfvars", "dev.tfvars"] },
    { dir: ".", label: "prod", workspace: "prod", var_files: ["common.tfvars", "prod.tfvars"] },
  ]);
  expect(report).toContain("taken to be the workspace");
  expect(report).toContain("secrets.tfvars is in no entry");
});

test("files that add to each other are no stages, and those that set one variable are", () => {
  const root = { "app/main.tf": s3("app"), "app/dns.tfvars": "zone = 1\n" };
  expect(drafted({ ...root, "app/iam.tfvars": "role = 1\n" }).projects).toEqual([{ dir: "app" }]);
  expect(Object.keys(drafted({ ...root, "app/iam.tfvars": "zone = 2\n" }).states)).toEqual(["app:dns", "app:iam"]);
});

test("a stage with no backend file is held back, since it would run on another's state", () => {
  const files = { "dev.tfbackend": settings("dev"), "dev.tfvars": "", "prod.tfvars": "" };
  const { states, report } = drafted({ "main.tf": s3("dev"), ...files });
  expect(states).toEqual({ dev: "s3 acme/dev" });
  expect(report).toMatch(/no backend file.*\(prod\)/);
});

test("backend files that name one state go with workspaces or are held back, and a lone one completes its block", () => {
  const same = { "main.tf": PARTIAL, "dev.tfbackend": settings("app"), "prod.tfbackend": settings("app") };
  expect(drafted(same).states).toEqual({});
  const named = 'output "stage" {\n  value = terraform.workspace\n}\n';
  expect(drafted({ ...same, "outputs.tf": named }).states).toEqual({
    dev: "s3 acme/env:/dev/app",
    prod: "s3 acme/env:/prod/app",
  });
  expect(drafted({ "main.tf": PARTIAL, "backend.hcl": settings("app") }).states).toEqual({ ".": "s3 acme/app" });
});

test("among several roots, a file kept elsewhere goes to the root that it names", () => {
  const files = { "roots/db/main.tf": s3("db"), "roots/dns/main.tf": s3("dns") };
  for (const stage of ["dev", "prod"]) for (const name of ["db", "common"]) files[`vars/${stage}/${name}.tfvars`] = "";
  expect(drafted(files).projects).toMatchObject([
    { label: "roots/db:dev", var_files: ["../../vars/dev/common.tfvars", "../../vars/dev/db.tfvars"] },
    { label: "roots/db:prod" },
    { dir: "roots/dns" },
  ]);
});

test("with a root for each stage, each gets the var file of its name", () => {
  const files = { "roots/dev/main.tf": s3("dev"), "roots/prod/main.tf": s3("prod"), "envs/prod/prod.tfvars": "" };
  expect(drafted(files).projects).toEqual([
    { dir: "roots/dev" },
    { dir: "roots/prod", var_files: ["../../envs/prod/prod.tfvars"] },
  ]);
});
