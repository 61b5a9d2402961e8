import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { moduleUsing, providerRegistry, unpackedCopies } from "../../packages/runner/test/providers/registry.ts";
import { newRepository } from "../../packages/runner/test/sources/fetching.ts";
import { estate } from "../execution/estate.ts";

test("the units of a run share one fetch of their module and one copy of their provider", async () => {
  const registry = await providerRegistry();
  const { commit, address } = newRepository();
  commit({ "vpc/main.tf": moduleUsing() });
  const config = `terraform {\n  source = "${address}//vpc?ref=main"\n}\n`;
  const { top, path, tfpr, terragrunt } = estate({
    "a/terragrunt.hcl": config,
    "b/terragrunt.hcl": config,
    "../.terraformrc": registry.cliConfig,
  });
  const GIT_TRACE = join(top, "trace");
  const plan = () =>
    tfpr(".", "plan --all --tf-path terraform --provider-cache --provider-cache-dir providers", { GIT_TRACE });

  expect((await plan()).code).toBe(0);
  expect(readFileSync(GIT_TRACE, "utf8").match(/built-in: git fetch /g)).toHaveLength(1);
  expect([registry.downloads(), unpackedCopies(top)]).toEqual([1, [expect.stringContaining(path("providers"))]]);

  rmSync(path("providers"), { recursive: true });
  expect(await plan()).toMatchObject({ code: 0, stdout: expect.stringContaining("2 succeeded") });

  // Terragrunt picks the same working copy.
  expect((await terragrunt("a", "init")).code).toBe(0);
  const [unitHash] = readdirSync(path("a/.terragrunt-cache"));
  expect(readdirSync(path(`a/.terragrunt-cache/${unitHash}`))).toHaveLength(1);
});
