import { rmSync, symlinkSync } from "node:fs";
import { assessChange } from "@tf-pr-ops/tfpr/adapters/git/assess";
import { git } from "@tf-pr-ops/tfpr/adapters/git/git";
import { expect, test } from "vitest";
import { estate } from "../execution/estate.ts";
import { chanceOf } from "../flow/histories/chance.ts";
import { filesOf, randomShape } from "./random-estate.ts";

const ESTATES = Number(process.env.SCOPE_ESTATES ?? 1);
const CHANGES = Number(process.env.SCOPE_CHANGES ?? 6);
const FIRST_SEED = Number(process.env.FIRST_SEED ?? 1);
const SEEDS = Array.from({ length: ESTATES }, (_, index) => FIRST_SEED + index);
const IDENTITY = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
/** Discovery does not see STAGE, as it would not see a variable of a GitHub environment. */
const IN_A_JOB = { TG_TF_PATH: "tofu", STAGE: "prod", TG_NON_INTERACTIVE: "true" };
const totals = { leftOut: 0, kept: 0, keptWithChanges: 0 };

function repository() {
  const repo = estate({});
  const run = (...args: string[]) => git(repo.root, [...IDENTITY, ...args]);
  run("init", "--quiet", "--template=");
  const commit = (files) => {
    rmSync(repo.path("data"), { recursive: true, force: true });
    const entries = Object.entries(files);
    repo.write(Object.fromEntries(entries.filter(([, content]) => typeof content === "string")));
    for (const [path, { link }] of entries) if (typeof link === "string") symlinkSync(link, repo.path(path));
    run("add", "--all");
    run("commit", "--quiet", "--allow-empty", "--message=Change");
  };
  return { ...repo, run, commit };
}

// No change is applied, so each plan reads the base's upstream outputs: the very case that "same" speaks of.
test.each(SEEDS)(
  "in estate %i, each unit that is proven the same has an empty plan",
  { timeout: 600_000 },
  async (seed) => {
    const chance = chanceOf(seed);
    const shape = randomShape(chance);
    const { files, knobs } = filesOf(shape, []);
    const repo = repository();
    repo.commit(files);
    const applied = await repo.tfpr("live", "run --all -- apply", IN_A_JOB);
    expect(applied.code, applied.stderr).toBe(0);
    const plan = (label: string) => repo.tfpr(label, "plan -detailed-exitcode", IN_A_JOB);

    const shared = knobs.filter((name) => !name.includes(":"));
    for (let turn = 0; turn < CHANGES; turn++) {
      // With the root's comment every unit is impacted, so the proof alone stands between an edit and a green gate.
      const turned = ["root's comment", chance.pick(shared), chance.pick(knobs), chance.pick(knobs)];
      repo.run("checkout", "--quiet", "--force", "-B", "pr", "main");
      repo.commit(filesOf(shape, turned).files);
      const request = { base: "main", head: "pr", pinned: [], env: repo.env, wantsProofs: () => true };
      const { proofs, problems } = await assessChange(repo.root, request);
      expect([problems, proofs.size]).toEqual([[], shape.length]);

      for (const [label, { kind }] of proofs) {
        totals[kind === "same" ? "leftOut" : "kept"]++;
        if (kind === "same") {
          const { code, stdout, stderr } = await plan(label);
          expect(code, `${label}, after edits of: ${turned.join(", ")}\n${stdout}${stderr}`).toBe(0);
        } else if (totals.keptWithChanges < ESTATES && (await plan(label)).code === 2) totals.keptWithChanges++;
      }
    }
  },
);

test("many units were left out, and the plans could tell a change", () => {
  if (ESTATES > 1) console.log(totals);
  expect(totals.leftOut).toBeGreaterThan((totals.leftOut + totals.kept) / 8);
  expect(totals.keptWithChanges).toBeGreaterThan(0);
});
