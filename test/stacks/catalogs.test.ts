import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Estate } from "../../packages/tfpr/test/impact/estate.ts";
import { estate, INCLUDE } from "../execution/estate.ts";
import { green, module, story } from "../flow/support/story.ts";

const STACK = "live/terragrunt.stack.hcl";
const block = (kind, name, source, more = "") =>
  `${kind} "${name}" {\n  source = "${source}"\n  path = "${name}"\n  ${more}\n}\n`;

test("a catalog is fetched once for each commit, nests, and leads nowhere outside itself", async () => {
  const catalog = new Estate({
    "units/app/terragrunt.hcl": 'terraform {\n  source = "../..//modules/app"\n  update_source_with_cas = true\n}\n',
    "modules/app/main.tf": "",
    "stacks/pair/terragrunt.stack.hcl": block("unit", "one", "../../units/app", "update_source_with_cas = true"),
  });
  const source = (folder) => `git::file://${catalog.dir}//${folder}?ref=main`;
  const repo = estate({ [STACK]: block("unit", "app", source("units/app")) + block("stack", "pair", source("stacks/pair")) });
  catalog.commit({ "units/app/outside": { link: repo.recorder } });

  const { code, stdout } = await repo.tfpr("live", "find");
  expect([code, stdout]).toEqual([0, expect.stringContaining(".terragrunt-stack/pair/.terragrunt-stack/one\n")]);
  expect((await repo.tfpr("live", "stack run plan")).code).toBe(0);
  expect(repo.commands().filter((name) => name === "plan")).toHaveLength(2);
  expect(readdirSync(repo.path("live/.terragrunt-stack/app"))).not.toContain("outside");
  const stored = readdirSync(join(repo.top, ".cache/tfpr/sources/commits"));
  expect(stored).toHaveLength(1);
  expect(repo.read("live/.terragrunt-stack/app/terragrunt.hcl")).toContain(`//modules/app?ref=${stored[0]}`);
});

test("a catalog that cannot be reached is an error with its address and place, and without its credentials", async () => {
  const source = "git::https://robot:made-up-token@catalog.invalid/acme.git//app?ref=v1&sshkey=bWFkZS11cA";
  const repo = estate({ [STACK]: block("unit", "app", source) });
  for (const words of ["find", "stack generate", "run --all -- plan"]) {
    const { code, stderr } = await repo.tfpr(".", words, { GIT_ALLOW_PROTOCOL: "file" });
    expect([code, stderr]).toEqual([1, expect.stringContaining(`${STACK}:2`)]);
    expect(stderr).toContain("catalog.invalid/acme.git//app?ref=v1");
    expect(stderr).not.toMatch(/made-up-token|bWFkZS11cA/);
  }
});

test("a catalog's branch stays at the reviewed commit until the whole pull request is planned again", async () => {
  const catalog = new Estate({
    "app/terragrunt.hcl": `${INCLUDE}inputs = { upstream = values.tag }\n`,
    "app/main.tf": module("first"),
  });
  const stack = (tag) => ({
    [STACK]: block("unit", "app", `git::file://${catalog.dir}//app?ref=main`, `values = { tag = "-${tag}" }`),
  });
  const repo = await story(stack("a"));
  const live = () => repo.live(".terragrunt-stack/app");

  await repo.openApproved(stack("b"));
  catalog.commit({ "app/main.tf": module("second") });
  await repo.say("/plan -p live/.terragrunt-stack/app");
  expect((await repo.say("/apply")).gates[1]).toMatchObject(green("1 unit applied"));
  expect(live()).toBe("first-b");

  await repo.say("/plan");
  await repo.approve(1);
  catalog.commit({ "app/main.tf": module("third") });
  await repo.say("/apply");
  expect(live()).toBe("second-b");
});
