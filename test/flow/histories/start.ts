import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { story } from "../support/story.ts";
import { estateFiles } from "./estate.ts";
import { readStates, statePath } from "./states.ts";

const appliedStates = new Map();

/** A story whose `main` is live. Each shape is applied once, and later stories get a copy of its states. */
export async function startEstate({ shape, store, mode }) {
  const stateDir = realpathSync(mkdtempSync(join(tmpdir(), "tfpr-states-")));
  onTestFinished(() => rmSync(stateDir, { recursive: true, force: true }));
  const states = appliedStates.get(shape);
  for (const [key, text] of Object.entries(states ?? {})) {
    mkdirSync(join(stateDir, key));
    writeFileSync(statePath(stateDir, key), text);
  }
  const files = { ...estateFiles(shape, stateDir), "projects.yml": `locks: { mode: ${mode} }\n` };
  const repo = await story(files, { stateDir, applied: !states, withAzure: store === "table" });
  appliedStates.set(shape, readStates(stateDir));
  return repo;
}
