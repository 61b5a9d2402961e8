import { randomBytes } from "node:crypto";
import { markProvisional } from "@tf-pr-ops/core/report/chains";
import { applyTitle, planTitle } from "@tf-pr-ops/core/report/changes";
import { groupCheck, unitCheck } from "@tf-pr-ops/core/report/checks";
import { groupComment } from "@tf-pr-ops/core/report/group-comment";
import { bytes, code, fence } from "@tf-pr-ops/core/report/markdown";
import { outdatedComment } from "@tf-pr-ops/core/report/notices";
import { unitComment } from "@tf-pr-ops/core/report/unit-comment";
import { journalMarker } from "@tf-pr-ops/core/stored/journal";
import { journalPages } from "@tf-pr-ops/core/stored/journal-pages";
import { runMarker } from "@tf-pr-ops/core/stored/run-marker";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { change, planned, result } from "../decide/facts.ts";
import { contextOf, run } from "./context.ts";

const GITHUB_LIMIT = 65_000;
const context = contextOf();
const counts = { import: 0, add: 0, change: 0, destroy: 0, forget: 0, move: 0, outputs: 0 };
const noise = () => randomBytes(16).toString("hex");

function hugeResult(label, size) {
  const changes = Array.from({ length: size }, (_, index) =>
    change(`x.y["${noise()}"]`, index === size - 1 ? "delete" : "update", noise()),
  );
  const findings = changes.map(({ address }) => ({ resource: address, message: "too open", severity: "warning" }));
  const { fingerprint } = planned(label, changes);
  return result(
    label,
    { kind: "planned" },
    {
      plan: {
        summary: { changes, counts },
        fingerprint,
        engine: { name: "native", tool: "t" },
        warnings: [],
        mocked: [],
        readsOutputsOf: [],
      },
      steps: [
        {
          stage: "post_plan",
          name: "checkov",
          gate: "checkov",
          status: "findings",
          blocks: false,
          headline: "many",
          findings,
          output: "",
        },
      ],
      output: `first line\n${"日本語 ```\n".repeat(size * 10)}last line`,
    },
  );
}

test("a huge report loses the middle of its output, and keeps its headline, danger, table and instructions", () => {
  const body = unitComment(context, { reasons: [], operation: { kind: "update" } }, hugeResult("live/a", 400));
  expect(
    bytes(outdatedComment(markProvisional(body, { mocked: [] }, [{ label: "up", why: "environment" }]), run.url)),
  ).toBeLessThan(GITHUB_LIMIT);
  expect(body).toMatch(
    /^### ⚠️ Plan succeeded[\s\S]*Deletes 1 resource[\s\S]*first line[\s\S]*truncated[\s\S]*last line[\s\S]*`\/apply -p live\/a`/,
  );
  expect(body.match(/^\| (update|\*\*delete)/gm)).toHaveLength(400);
  expect(body).not.toContain("\uFFFD");
});

test("a change list too large for a check is cut with a +N more row, deletes first, and the record survives", () => {
  const huge = hugeResult("live/a", 5_000);
  const record = planned("live/a", huge.plan.summary.changes);
  const { summary } = unitCheck(context, huge, journalPages(1, [record])[0]);
  const { changes, moreChanges } = runMarker.find(summary);
  expect(bytes(summary)).toBeLessThan(GITHUB_LIMIT);
  expect([changes[0].action, changes.length + moreChanges]).toEqual(["delete", 5_000]);
  expect(summary).toContain(`| +${moreChanges} more |`);
  expect(summary).not.toContain("first line");
  expect(journalMarker.find(summary).records[0].fingerprint).toEqual(record.fingerprint);
  expect(bytes(unitComment(context, { reasons: [], operation: { kind: "update" } }, huge))).toBeLessThan(GITHUB_LIMIT);
});

test("3,000 units that all differ still make one comment, and their records a few checks", () => {
  const results = Array.from({ length: 3_000 }, (_, index) => hugeResult(`live/unit-${index}`, 10));
  expect(bytes(outdatedComment(groupComment(context, { results, provisional: [] }), run.url))).toBeLessThan(
    GITHUB_LIMIT,
  );
  const records = results.map(({ label, plan }) => planned(label, plan.summary.changes, { inputs: noise() }));
  const shown = { conclusion: "success", title: "t", text: "" };
  const pages = journalPages(1, records).map((page) => groupCheck({ run, trigger: context.trigger }, shown, page));
  expect(pages.length).toBeLessThanOrEqual(25);
  expect(Math.max(...pages.map(({ summary }) => bytes(summary)))).toBeLessThan(GITHUB_LIMIT);
  expect(pages.flatMap(({ summary }) => journalMarker.find(summary).records)).toHaveLength(3_000);
});

test("no text can leave its code span or its fence, or pose as a marker", () => {
  const piece = fc.constantFrom(
    "`",
    "```",
    "\n",
    "\r",
    " ",
    "a",
    "</details>",
    "<!-- tfpr:run:v1 {} -->",
    "\u001b[31m",
  );
  const property = fc.property(
    fc.array(piece).map((pieces) => pieces.join("")),
    (text) => {
      for (const wrapped of [code(text), fence(text)]) {
        const ticks = /^`+/.exec(wrapped)[0];
        expect(wrapped.endsWith(ticks)).toBe(true);
        expect(wrapped.slice(ticks.length, -ticks.length)).not.toContain(ticks);
        expect(wrapped).not.toMatch(/<!-- tfpr|\r/);
      }
      expect(code(text)).not.toContain("\n");
    },
  );
  fc.assert(property, { seed: 1, numRuns: 2_000 });
});

test("titles lead with the import count, as the tools print it", () => {
  const imported = { ...counts, import: 1 };
  expect(planTitle({ changes: [change("x", "import")], counts: imported })).toBe(
    "Plan: 1 to import, 0 to add, 0 to change, 0 to destroy",
  );
  expect(applyTitle(imported)).toBe("Resources: 1 imported, 0 added, 0 changed, 0 destroyed");
});
