import { existsSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { LimitedCache } from "@tf-pr-ops/runner/downloads/limit/limited-cache";
import { expect, test } from "vitest";
import { writeFiles } from "../../packages/runner/test/downloads/loopback.ts";
import { ARCHIVE, ARCHIVE_NAME, moduleUsing, unpackedCopies } from "../../packages/runner/test/providers/registry.ts";
import { estate } from "./estate.ts";

const THEIRS = "registry.opentofu.org/acme/by-hand/1.0.0/linux_amd64";

test.each([
  ["OpenTofu's plugin cache", "", ""],
  ["the cache server's copies", " --provider-cache", " --provider-cache"],
  ["OpenTofu's plugin cache, under Terragrunt", "", " --engine terragrunt"],
])("a working copy whose provider was dropped from %s runs init again", async (_, first, later) => {
  const repo = estate({
    "app/terragrunt.hcl": "",
    "app/main.tf": moduleUsing(),
    "other/terragrunt.hcl": "",
    "other/main.tf": "",
    [`../real/terragrunt/providers/${THEIRS}/provider`]: "",
  });
  // The cache's folder may itself be a link.
  symlinkSync(join(repo.top, "real"), join(repo.top, ".cache"));
  mkdirSync(join(repo.top, "mirror"));
  writeFiles(repo.top, {
    [`mirror/registry.opentofu.org/hashicorp/null/${ARCHIVE_NAME}`]: ARCHIVE,
    ".tofurc": `provider_installation {\n filesystem_mirror { path = "${repo.top}/mirror" }\n}`,
  });
  const cache = join(repo.top, "real/terragrunt/providers");
  const run = async (unit, words) => {
    const { code, stderr } = await repo.tfpr(unit, words, { TG_TF_PATH: "tofu", TFPR_CACHE_MAX_SIZE: "1MB" });
    LimitedCache.closeAll();
    return [code === 0 || stderr, unpackedCopies(cache).length];
  };

  expect(await run("app", `init${first}`)).toEqual([true, 1]);
  expect(await run("app", `validate${first}`)).toEqual([true, 1]);
  expect(await run("other", "init")).toEqual([true, 0]);
  expect(await run("app", `validate${later}`)).toEqual([true, 1]);
  expect(readdirSync(join(cache, THEIRS))).toEqual(["provider"]);
});

test("a limit that is no size stops the run before anything starts", async () => {
  const repo = estate({ "app/terragrunt.hcl": "", "app/main.tf": "" });
  const { code, stderr } = await repo.tfpr("app", "plan", { TFPR_CACHE_MAX_SIZE: "10" });
  expect([code, stderr]).toEqual([1, expect.stringContaining('TFPR_CACHE_MAX_SIZE is "10", which is not a size')]);
  expect(existsSync(repo.path("app/.terragrunt-cache"))).toBe(false);
});
