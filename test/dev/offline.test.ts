import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";

function startOffline(script: string, env = {}) {
  const launcher = `
    import { runOffline } from "${new URL("../../dev/offline.mjs", import.meta.url)}";
    process.exitCode = await runOffline([process.execPath, "-e", process.argv[1]], { cwd: ".", env: process.env });`;
  return spawn(process.execPath, ["--input-type=module", "-e", launcher, script], { env: { ...process.env, ...env } });
}

test("the command's exit code is passed on", async () => {
  expect(await once(startOffline("process.exit(7)"), "exit")).toEqual([7, null]);
});

test.each(["SIGINT", "SIGTERM"] as const)("%s reaches the command, which is given time to clean up", async (signal) => {
  const child = startOffline(`
    process.on("${signal}", () => setTimeout(() => process.exit(9), 100));
    console.log("ready");
    setTimeout(() => {}, 60_000);`);
  await once(child.stdout, "data");
  child.kill(signal);
  expect(await once(child, "exit")).toEqual([9, null]);
});

test("update checks are off and proxies are dropped", async () => {
  const child = startOffline("console.log(process.env.CHECKPOINT_DISABLE, process.env.HTTPS_PROXY)", {
    CHECKPOINT_DISABLE: "",
    HTTPS_PROXY: "http://127.0.0.1:1",
  });
  expect(await text(child.stdout)).toBe("1 undefined\n");
});
