import { readFileSync } from "node:fs";
import { fingerprintOf } from "@tf-pr-ops/core/decide/guard";
import { describeRefusal } from "@tf-pr-ops/core/report/refusals";
import { parseStored } from "@tf-pr-ops/core/stored/artifact";
import { appliedMarker, driftMarker, outdatedMarker, subjectMarker } from "@tf-pr-ops/core/stored/comment-markers";
import { journalMarker } from "@tf-pr-ops/core/stored/journal";
import { manifestFormat } from "@tf-pr-ops/core/stored/manifest";
import { mapVisibleText } from "@tf-pr-ops/core/stored/marker";
import { resultsFormat } from "@tf-pr-ops/core/stored/results";
import { runMarker } from "@tf-pr-ops/core/stored/run-marker";
import { describe, expect, test } from "vitest";

const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), "utf8");

describe("what version 1 stored opens whole", () => {
  test.each([
    ["run", runMarker, "check.v1.txt"],
    ["journal", journalMarker, "check.v1.txt"],
    ["journal", journalMarker, "journal-kinds.v1.txt"],
    ["comment", subjectMarker, "comment.v1.txt"],
    ["outdated", outdatedMarker, "comment.v1.txt"],
    ["applied", appliedMarker, "applied.v1.txt"],
    ["drift", driftMarker, "drift-issue.v1.txt"],
  ])("the %s marker", (name, marker, file) => {
    const [, json] = new RegExp(`^<!-- tfpr:${name}:v1 (.*) -->$`, "m").exec(sample(file));
    expect(marker.read(sample(file))).toEqual(JSON.parse(json));
  });

  test("a deflated marker", () => {
    const { units } = appliedMarker.read(sample("applied-deflated.v1.txt"));
    expect([units.length, units[299]]).toEqual([300, { label: "live/unit-299", at: 1798178400000 }]);
  });

  test("a reviewed plan still has the fingerprint that was stored for it", () => {
    const [{ changes, fingerprint }] = journalMarker.read(sample("check.v1.txt")).records;
    const { actions, values } = fingerprintOf(changes, "");
    expect(fingerprint).toMatchObject({ actions, values });
  });

  test("a lock row, under the same key", () => {
    const row = JSON.parse(sample("lock-row.v1.json"));
    expect(fromLockRow(row)).toEqual({ label: "live/a", pr: 7, applied: true, since: 1798178400000 });
    expect(row).toMatchObject(lockKey("4711", "live/a"));
  });

  test("a manifest, with its jobs listed", () => {
    const { kept, targets, ...same } = JSON.parse(sample("manifest.v1.json"));
    const [{ destroy, ...target }] = targets;
    expect(parseStored(manifestFormat, sample("manifest.v1.json"), "")).toEqual({
      ...same,
      version: 2,
      pinned: kept,
      targets: [{ ...target, operation: { kind: "update" } }],
      jobs: [{ id: 0, wave: 0, environment: "plan", units: ["live/a"] }],
    });
  });

  test("a manifest's jobs keep their shares, and a destroy stays one", () => {
    const old = JSON.parse(sample("manifest.v1.json"));
    const targets = ["c", "a", "b"].map((label) => ({
      ...old.targets[0],
      unit: { kind: "terragrunt", label, dir: label },
      destroy: label === "c",
    }));
    const read = (changed) => parseStored(manifestFormat, JSON.stringify({ ...old, targets, ...changed }), "");
    expect(read({ jobs: 2 }).jobs.map(({ units }) => units)).toEqual([["a"], ["b", "c"]]);
    expect(read({}).targets.map(({ operation }) => operation.kind)).toEqual(["destroy", "update", "update"]);
    expect(read({ request: { ...old.request, command: "apply" } }).jobs).toMatchObject([{ environment: "apply" }]);
  });

  test("results, with a refusal in its own words", () => {
    const old = JSON.parse(sample("results.v1.json"));
    expect(parseStored(resultsFormat, sample("results.v1.json"), "").results).toEqual(old.results);
    const refusal = { reason: "why", advice: "how" };
    old.results[0].outcome = { kind: "refused", refusal };
    const [{ outcome }] = parseStored(resultsFormat, JSON.stringify(old), "").results;
    expect(describeRefusal(outcome.refusal)).toMatchObject(refusal);
  });
});

test("a damaged, newer or quoted marker reads as none", () => {
  const marker = driftMarker.write({ all: false, labels: ["a"] });
  const bodies = [
    marker.replace("false", "fals"),
    marker.replace(":v1", ":v2"),
    marker.replace(/\{.*\}/, "z:AAAA"),
    `text\n${marker}\ntext`,
  ];
  expect(bodies.map(driftMarker.read)).toEqual([undefined, undefined, undefined, undefined]);
});

test("a label cannot end its marker, and redaction leaves markers alone", () => {
  const value = { all: false, labels: ["a --> @b <!--\n"] };
  const marker = driftMarker.write(value);
  expect(marker.slice(4, -3)).not.toMatch(/--|[<>@\n]/);
  const body = mapVisibleText(`all\n\n${marker}`, (text) => text.replace("all", "***"));
  expect([body.slice(0, 3), driftMarker.read(body)]).toEqual(["***", value]);
});

test("a lock row or an artifact from a newer release is an error that says so", () => {
  expect(() => fromLockRow({ ...JSON.parse(sample("lock-row.v1.json")), version: 2 })).toThrow("from a newer release");
  expect(() => parseStored(resultsFormat, '{"version":3}', "The result")).toThrow(
    "The result is damaged or from another release",
  );
});
