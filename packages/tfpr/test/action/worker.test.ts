import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Worker } from "@tf-pr-ops/tfpr/action/worker";
import { expect, onTestFinished, test } from "vitest";

function folder() {
  const dir = mkdtempSync(join(tmpdir(), "tfpr-worker-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

function script(dir, body) {
  const source = new URL("../../src/action/worker.ts", import.meta.url);
  const text = `import { Worker } from "${source}"; const worker = new Worker(${JSON.stringify(dir)}); ${body}`;
  return ["--input-type=module", "-e", text];
}

async function followed(worker) {
  let text = "";
  const succeeded = await worker.follow((more) => {
    text += more;
  });
  return [succeeded, text];
}

test("a worker outlives a step that the runner kills, and the next step shows the rest with commands still off", async () => {
  const dir = folder();
  const work = script(
    dir,
    `worker.recordExit();
    const busy = setTimeout(() => {}, 60_000);
    process.on("SIGINT", () => setTimeout(() => { console.log("::error::é\\n::two::"); clearTimeout(busy); }, 300));
    console.log("::stop-commands::one\\n::one::\\n::stop-commands::two\\n::stop-commands::three");`,
  );
  const first = `const cancel = worker.start(${JSON.stringify(work)});
    await worker.follow(() => setImmediate(() => { cancel(); process.kill(process.pid, "SIGKILL"); }));`;
  expect(await once(spawn(process.execPath, script(dir, first)), "exit")).toEqual([null, "SIGKILL"]);
  expect(await followed(new Worker(dir))).toEqual([true, "::stop-commands::two\n::error::é\n::two::\n"]);
});

test.each([
  ["fails", "process.exitCode = 1"],
  ["is killed", 'process.kill(process.pid, "SIGKILL")'],
])("a worker that %s fails its step", async (_how, ending) => {
  const dir = folder();
  const worker = new Worker(dir);
  worker.start(script(dir, `worker.recordExit(); process.stdout.write("last words"); ${ending}`));
  expect(await followed(worker)).toEqual([false, "last words"]);
});

test("a cancel before the apply began leaves nothing to wait for", async () => {
  expect(await followed(new Worker(folder()))).toEqual([false, ""]);
});
