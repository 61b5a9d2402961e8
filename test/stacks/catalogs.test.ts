import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Estate } from "../../packages/tfpr/test/impact/estate.ts";
import { estate } from "../execution/estate.ts";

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
  const repo = estate({
    [STACK]: block("unit", "app", source("units/app")) + block("stack", "pair", source("stacks/pair")),
  });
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
