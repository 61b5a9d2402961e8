import { Buffer } from "node:buffer";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { memoryExecutor, memoryPlan } from "@tf-pr-ops/rehearsal/memory/executor";
import { World } from "@tf-pr-ops/rehearsal/world/world";
import { expect, onTestFinished, test } from "vitest";
import { makeEstate } from "../../bench/make-estate.ts";
import { InProcessRunner } from "./support/in-process.ts";
import { comments } from "./support/story.ts";

const UNITS = 3_000;

/** Plans in no time. Every unit changes a value of its own, so that its record does not compress away. */
function instantExecutor(applied) {
  return memoryExecutor({
    readState: async () => ({ address: undefined, resources: [] }),
    plan: async ({ unit: { label } }) => {
      const apply = async () => ({ exitCode: applied.push(label) && 0, output: "" });
      return memoryPlan(
        { key: label, before: label.endsWith("-000-prod/uksouth/database") ? undefined : "old", after: label },
        apply,
      );
    },
  });
}

test(`${UNITS} units are planned, planned again and applied within every limit of GitHub, and few ledger writes`, {
  timeout: 600_000,
}, async () => {
  const estate = mkdtempSync(join(tmpdir(), "tfpr-estate-"));
  onTestFinished(() => rmSync(estate, { recursive: true }));
  makeEstate(estate, UNITS);
  const runner = new InProcessRunner();
  const applied = [];
  // Every job of this test would check out the same commits, so they share one clone.
  runner.sharedCheckout = true;
  runner.ports = { openExecutor: async () => instantExecutor(applied) };
  const repo = await World.create({ runner: runner.run, withAzure: false, estate });
  onTestFinished(() => repo.dispose());
  const pushes = () => repo.github.requests.filter(({ operation }) => operation === "git-http/push").length;

  const write = {
    "live/root.hcl": readFileSync(join(estate, "live/root.hcl"), "utf8").replace('"terragrunt"', '"tfpr"'),
  };
  const steps = [
    () => repo.open({ pr: 1, write }),
    () => repo.comment({ pr: 1, body: "/plan" }),
    () => repo.approve(1),
    () => repo.comment({ pr: 1, body: "/apply" }),
  ];
  for (const step of steps) {
    const before = pushes();
    const { jobs, writes, requests } = await step();
    expect(pushes() - before).toBeLessThanOrEqual(2);
    expect(runner.failedJobs).toEqual([]);
    expect([jobs <= 25, writes <= 40, requests <= 150], `${jobs} jobs, ${writes} writes, ${requests} requests`).toEqual(
      [true, true, true],
    );
    for (const summary of runner.summaries) expect(Buffer.byteLength(summary)).toBeLessThan(1024 * 1024);
  }

  const seen = await repo.observe();
  expect(
    repo.github.requests.filter(({ status, path }) => status >= 400 && !path.includes("concurrency_groups")),
  ).toEqual([]);
  expect([new Set(applied).size, applied.length, Object.keys(seen.locks).length]).toEqual([UNITS, UNITS, UNITS]);
  expect(comments(seen).length).toBeLessThanOrEqual(7);
  expect(seen.gates[1]).toEqual({ conclusion: "success", title: `${UNITS} units applied` });
  expect(comments(seen)[1].body).toContain(
    `and ${UNITS - 2} alike | 1 to change · update \`terraform_data.this\` (\`input\`) |`,
  );
  expect(new Set(runner.summaries.join().match(/(?<=\[`)live\/[^`]+/g)).size).toBe(UNITS);
});
