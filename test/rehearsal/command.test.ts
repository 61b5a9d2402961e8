import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { scratch } from "../../packages/rehearsal/test/github/fixture.ts";
import { startRehearsal } from "./rehearse.ts";

function start(steps) {
  const dir = scratch();
  mkdirSync(join(dir, "estate"));
  return { dir, ...startRehearsal(dir, { estate: "estate", steps }) };
}

test("a step that cannot be played is named, with no stack trace and no JSON", async () => {
  const { code, stdout, stderr } = await start([{ shell: "true" }, { approve: 7 }]).result;
  expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
  expect(stderr).toMatch(/\nStep 2 \(approve\): There is no pull request #7. Open it first.\n$/);
});

test("a signal ends the running step and leaves nothing behind", async () => {
  const { dir, child, result } = start([{ shell: 'cd "$STATE_DIR"; echo $$ > new; mv new pid; exec sleep 600' }]);
  await vi.waitUntil(() => existsSync(join(dir, "state/pid")), { timeout: 150_000, interval: 200 });
  child.kill("SIGTERM");
  expect(await result).toMatchObject({ code: 143, stdout: "" });
  expect(() => process.kill(Number(readFileSync(join(dir, "state/pid"), "utf8")), 0)).toThrow("ESRCH");
  expect(readdirSync(join(dir, "tmp"))).toEqual([]);
});
