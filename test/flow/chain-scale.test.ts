import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { memoryExecutor, memoryPlan } from "@tf-pr-ops/rehearsal/memory/executor";
import { World } from "@tf-pr-ops/rehearsal/world/world";
import { expect, onTestFinished, test } from "vitest";
import { makeEstate } from "../../bench/make-estate.ts";
import { InProcessRunner } from "./support/in-process.ts";
import { red, unit } from "./support/story.ts";

function makeHub(estate, spokes) {
  const units = Array.from({ length: spokes }, (_, index) => unit(`spoke-${index}`, { uses: "hub" }));
  for (const [path, text] of Object.entries(Object.assign({ "live/root.hcl": "" }, unit("hub"), ...units))) {
    mkdirSync(join(estate, path, ".."), { recursive: true });
    writeFileSync(join(estate, path), text);
  }
}

/** Counts plans in place of the tool. Each asks for the plan of each unit whose outputs it reads, as the engine does. */
function countingExecutor({ impact }, planned) {
  return memoryExecutor({
    readState: async () => ({ address: undefined, resources: [] }),
    async plan({ unit: { label }, upstreamPlan }) {
      const { plansOn = [] } = impact.units.find(({ unit }) => unit.label === label);
      for (const upstream of plansOn) await upstreamPlan(upstream);
      planned.push(label);
      return memoryPlan({ key: label, before: "old", after: label });
    },
  });
}

test.each([
  ["an estate of 300 units", makeEstate, 300],
  ["a hub that 300 spokes read", makeHub, 301],
])("a change to root.hcl in %s takes at most 25 jobs, 40 writes and 1.2 plans a unit", async (_name, make, units) => {
  const estate = mkdtempSync(join(tmpdir(), "tfpr-estate-"));
  onTestFinished(() => rmSync(estate, { recursive: true }));
  make(estate, 300);
  const runner = new InProcessRunner();
  const planned = [];
  runner.sharedCheckout = true;
  runner.ports = { openExecutor: async (manifest) => countingExecutor(manifest, planned) };
  const repo = await World.create({ runner: runner.run, withAzure: false, estate });
  onTestFinished(() => repo.dispose());

  const root = `${readFileSync(join(estate, "live/root.hcl"), "utf8")}\nprevent_destroy = true\n`;
  const { jobs, writes, gates } = await repo.open({ pr: 1, write: { "live/root.hcl": root } });
  expect([gates[1], new Set(planned).size]).toEqual([
    red(`${units} units with unapplied changes: comment /apply`),
    units,
  ]);
  // Were no upstream planned twice, the limit would hold for no reason.
  if (make === makeHub) expect(planned.length).toBeGreaterThan(units);
  expect(jobs).toBeLessThanOrEqual(25);
  expect(writes).toBeLessThanOrEqual(40);
  expect(planned.length / units).toBeLessThanOrEqual(1.2);
});
