import { mkdirSync, writeFileSync } from "node:fs";
import { constants } from "node:os";
import { dirname, resolve } from "node:path";
import { messageOf } from "@tf-pr-ops/core/text/message";
import type { StoryResult } from "./story/play.ts";

/** Runs a command's body. A signal lets it stop its servers first, and a fault is shown as its message alone. */
export async function runCommand(body: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const interruption = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(name, () => {
      process.exitCode = 128 + constants.signals[name];
      interruption.abort();
    });
  }
  try {
    await body(interruption.signal);
  } catch (error) {
    console.error(interruption.signal.aborted ? "The rehearsal was interrupted." : messageOf(error));
    process.exitCode ??= 1;
  }
}

/** Writes the HTML page, and gives its absolute path. */
export async function writePage(file: string, result: StoryResult): Promise<string> {
  const { renderPage } = await import("./page/page.ts");
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, renderPage(result));
  return resolve(file);
}
