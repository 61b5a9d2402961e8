import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { applyMain } from "@tf-pr-ops/rehearsal/world/apply-main";
import { World } from "@tf-pr-ops/rehearsal/world/world";
import { expect, inject, onTestFinished } from "vitest";
import { InProcessRunner } from "./in-process.ts";
import { ROOT_HCL } from "./units.ts";
import { plansOfValues, writeStates } from "./values.ts";

export { edit, module, unit } from "./units.ts";

/**
 * A repository whose `main` holds `files`, applied unless `applied` is false, with the steps run in process.
 * `tool: false` is for a story about GitHub or the ledger: see `plansOfValues`.
 */
export async function story(files, { applied = true, tool = true, ...options } = {}) {
  const runner = new InProcessRunner();
  const world = await World.create({
    runner: runner.run,
    azure: inject("azure"),
    files: { "live/root.hcl": ROOT_HCL, ...files },
    ...options,
  });
  onTestFinished(() => world.dispose());
  const { stateDir } = world.surroundings;
  // Any of these may choose another tool, workspace or encryption.
  const { estate, secrets, environments, variables = {} } = options;
  const isUsual =
    !estate && !secrets && !environments && Object.keys(variables).every((name) => name.startsWith("TFPR_"));
  if (applied && !(isUsual && writeStates(files, stateDir))) await applyMain(world);
  if (!tool) runner.planWith = plansOfValues(stateDir);

  const state = (name) => {
    const path = join(stateDir, name, "terraform.tfstate");
    return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined;
  };
  return Object.assign(world, {
    runner,
    state,
    /** The value that is live in a unit. */
    live: (name) =>
      state(name)?.resources.find((resource) => resource.name === "this")?.instances[0].attributes.input.value,
    say: (body, pr = 1, as = "writer") => world.comment({ pr, body, as }),
    async openApproved(write, pr = 1, rest = {}) {
      await world.open({ pr, write, ...rest });
      return world.approve(pr);
    },
    /** Changes a unit's live value behind the workflows' back. */
    tamper: (name, from, to) => world.shell(`sed -i 's/${from}/${to}/g' "$STATE_DIR/${name}/terraform.tfstate"`),
  });
}

/** The bot's comments whose text holds every one of `parts`. */
export function comments(seen, ...parts) {
  return seen.comments.filter(({ bot, body }) => bot && parts.every((part) => body.includes(part)));
}

export function lastComment(seen, ...parts) {
  return comments(seen, ...parts).at(-1)?.body;
}

export function lastCheck(seen, name) {
  return seen.checks.findLast((check) => check.name.includes(name));
}

export function reactions(seen) {
  return seen.comments.findLast(({ bot }) => !bot).reactions;
}

export const green = (title) => ({ conclusion: "success", title });
export const red = (title) => ({ conclusion: "failure", title });

/** Takes out what differs from one run to the next. */
function stable(text) {
  return text
    .replace(/http:\/\/127\.0\.0\.1:\d+/g, "https://github.example")
    .replace(/\b[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\b/g, "ID")
    .replace(/\b[0-9a-f]{40}\b|(?<=(Commit|at|on) )[0-9a-f]{7}\b/g, "SHA")
    .replace(/(runs\/|job\/|issuecomment-|"id":|"key":"|"at":|"since":)\d+/g, "$1N")
    .replace(/("(digest|values)":")[\w\\-]+/g, "$1DIGEST")
    .replace(/"[0-9a-f]{20}"/g, '"STATE"')
    .replace(/\/tmp\/[\w/.-]+/g, "PATH")
    .replace(/after \d+s/g, "after 0s")
    .concat("\n");
}

export function golden(name, text) {
  return expect(stable(text)).toMatchFileSnapshot(`golden/${name}.md`);
}
