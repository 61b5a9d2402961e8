import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { edit, lastCheck, story, unit } from "./support/story.ts";

/** Its apply says that it has begun, and then waits to be let go. */
const SLOW = `resource "terraform_data" "slow" {
  depends_on = [terraform_data.this]
  provisioner "local-exec" { command = "touch $STATE_DIR/begun; until [ -e $STATE_DIR/go ]; do sleep 0.05; done" }
}`;

async function cancelledMidApply(second, afterwards) {
  const repo = await story({ ...unit("a"), ...unit("b") }, { applied: false });
  const file = (name) => join(repo.surroundings.stateDir, name);
  await repo.openApproved({ ...edit("a", "v2", SLOW), ...edit("b", "v2") });
  repo.runner.second = second;
  const applying = repo.say("/apply");
  await vi.waitUntil(() => existsSync(file("begun")), { timeout: 100_000 });
  repo.runner.cancellation.abort();
  afterwards?.(file);
  return { repo, file, seen: await applying };
}

test("a cancel lets the unit in progress finish and be recorded, and starts no other", async () => {
  const letGo = (file) => setTimeout(() => writeFileSync(file("go"), ""), 300);
  const { repo, seen } = await cancelledMidApply(200, letGo);
  expect([lastCheck(seen, "live/a").conclusion, repo.live("a"), repo.live("b")]).toEqual(["success", "v2", undefined]);
  expect([seen.gates[1].conclusion, lastCheck(seen, "live/b").conclusion]).toEqual(["failure", "failure"]);
  expect([(await repo.say("/apply")).gates[1].conclusion, repo.live("b")]).toEqual(["success", "v2"]);
});

test("a unit that outlasts the time which GitHub leaves is interrupted, and keeps what it has made", async () => {
  const { repo, file, seen } = await cancelledMidApply(2);
  expect([seen.gates[1].title, repo.live("a"), repo.live("b")]).toEqual([
    expect.stringContaining("Apply failed"),
    "v2",
    undefined,
  ]);
  expect(existsSync(file("a/.terraform.tfstate.lock.info"))).toBe(false);
});
