import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { ENGINE_ROOT } from "@tf-pr-ops/rehearsal/act/staging";
import { expect, onTestFinished } from "vitest";
import { stringify } from "yaml";

/** A run of act takes seconds on a quiet machine, and a story has several. */
export const SLOW = { timeout: 600_000 };

/** Starts the command as a user would, in `dir`, with state in `dir/state` and temporary files in `dir/tmp`. */
export function startRehearsal(dir, story) {
  writeFileSync(join(dir, "story.yml"), stringify(story));
  mkdirSync(join(dir, "tmp"));
  const env = { ...process.env, STATE_DIR: "state", TMPDIR: join(dir, "tmp") };
  const main = join(ENGINE_ROOT, "packages/rehearsal/src/main.ts");
  const child = spawn(process.execPath, [main, "story.yml", "--json"], { cwd: dir, env });
  onTestFinished(() => child.kill());
  const ended = Promise.all([once(child, "exit"), text(child.stdout), text(child.stderr)]);
  return { child, result: ended.then(([[code], stdout, stderr]) => ({ code, stdout, stderr })) };
}

export async function rehearse(dir, story) {
  const { code, stdout, stderr } = await startRehearsal(dir, story).result;
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout).steps;
}

export function commentsWith(step, words) {
  return step.comments.filter(({ bot, body }) => bot && body.includes(words));
}
