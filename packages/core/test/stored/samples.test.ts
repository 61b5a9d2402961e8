import { readFileSync } from "node:fs";
import { fingerprintOf } from "@tf-pr-ops/core/decide/guard";
import { describeRefusal } from "@tf-pr-ops/core/report/refusals";
import { approversMarker } from "@tf-pr-ops/core/stored/approvers";
import { parseStored } from "@tf-pr-ops/core/stored/artifact";
import {
  appliedMarker,
  driftMarker,
  outdatedMarker,
  requestMarker,
  revertedMarker,
  subjectMarker,
} from "@tf-pr-ops/core/stored/comment-markers";
import { journalMarker } from "@tf-pr-ops/core/stored/journal";
import { decodeRow } from "@tf-pr-ops/core/stored/ledger";
import { upgradeLockRow } from "@tf-pr-ops/core/stored/lock-row";
import { manifestFormat } from "@tf-pr-ops/core/stored/manifest";
import { mapVisibleText } from "@tf-pr-ops/core/stored/marker";
import { resultsFormat } from "@tf-pr-ops/core/stored/results";
import { runMarker } from "@tf-pr-ops/core/stored/run-marker";
import { stateOfLabel, stateRef } from "@tf-pr-ops/core/stored/state";
import { describe, expect, test } from "vitest";

const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), "utf8");

describe("what version 1 stored opens whole", () => {
  test.each([
    ["run", runMarker, "check.v1.txt"],
    ["journal", journalMarker, "check.v1.txt"],
    ["journal", journalMarker, "journal-kinds.v1.txt"],
    ["comment", subjectMarker, "comment.v1.txt"],
    ["outdated", outdatedMarker, "comment.v1.txt"],
    ["drift", driftMarker, "drift-issue.v1.txt"],
  ])("the %s marker", (name, marker, file) => {
    const [, json] = new RegExp(`^<!-- tfpr:${name}:v1 (.*) -->$`, "m").exec(sample(file));
    expect(marker.find(sample(file))).toEqual(JSON.parse(json));
  });

  test("the applied marker, but for `released`, which a writer could have set", () => {
    const { units } = JSON.parse(/:v1 (.*) -->/.exec(sample("applied.v1.txt"))[1]);
    expect(appliedMarker.find(sample("applied.v1.txt")).units).toEqual(
      units.map(({ label, at }) => ({ label, at, states: [] })),
    );
  });

  test("a deflated marker", () => {
    const { units } = appliedMarker.find(sample("applied-deflated.v1.txt"));
    expect([units.length, units[299]]).toEqual([300, { label: "live/unit-299", at: 1798178400000, states: [] }]);
  });

  test("a reviewed plan still has the fingerprint that was stored for it", () => {
    const [{ changes, fingerprint }] = journalMarker.find(sample("check.v1.txt")).records;
    const { actions, values } = fingerprintOf(changes, "");
    expect(fingerprint).toMatchObject({ actions, values });
  });

  test("a lock row, as the row of its label", () => {
    expect(upgradeLockRow(JSON.parse(sample("lock-row.v1.json")))).toMatchObject({
      id: stateOfLabel("live/a").id,
      label: "live/a",
      lock: 7,
      apply: { pr: 7, ended: "applied" },
    });
  });

  test("a manifest, with its jobs listed", () => {
    const {
      kept,
      targets,
      impact: { orphaned, ...impact },
      ...same
    } = JSON.parse(sample("manifest.v1.json"));
    const [{ destroy, ...target }] = targets;
    expect(parseStored(manifestFormat, sample("manifest.v1.json"), "")).toEqual({
      ...same,
      version: 7,
      at: 0,
      pinned: kept,
      impact: {
        ...impact,
        units: [{ ...impact.units[0], state: stateOfLabel("live/a"), reads: [] }],
        removed: [{ ...impact.removed[0], state: stateOfLabel("live/b"), reads: [] }],
        states: { "live/a": stateOfLabel("live/a").id },
        settings: { ...impact.settings, locks: { mode: "plan" } },
      },
      targets: [{ ...target, operation: { kind: "update" } }],
      jobs: [{ id: 0, wave: 0, mode: "plan", units: ["live/a"] }],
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
    expect(read({ request: { ...old.request, command: "apply" } }).jobs).toMatchObject([{ mode: "apply" }]);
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

test.each([2, 3])("a manifest of version %i opens whole", (version) => {
  const json = sample(`manifest.v${version}.json`);
  const old = JSON.parse(json);
  const jobs = old.jobs.map(({ id, wave, units, environment }) => ({ id, wave, units, mode: environment }));
  expect(parseStored(manifestFormat, json, "")).toEqual({ ...old, version: 7, jobs });
});

test("results of version 2 open whole", () => {
  const json = sample("results.v2.json");
  expect(parseStored(resultsFormat, json, "")).toEqual({ ...JSON.parse(json), version: 5 });
});

describe("what the present versions stored opens whole", () => {
  test.each([
    ["journal:v2", journalMarker, "journal-kinds.v2.txt"],
    ["journal:v3", journalMarker, "journal-waiting.v3.txt"],
    ["applied:v2", appliedMarker, "applied.v2.txt"],
    ["approvers:v1", approversMarker, "approval-row.v1.txt"],
    ["approvers:v1", approversMarker, "approval-row-pushed.v1.txt"],
    ["journal:v5", journalMarker, "journal.v5.txt"],
    ["journal:v4", journalMarker, "journal-leftover.v4.txt"],
    ["journal:v4", journalMarker, "journal-red-merge.v4.txt"],
    ["journal:v4", journalMarker, "journal-copies.v4.txt"],
    ["journal:v3", journalMarker, "journal-ends.v3.txt"],
    ["applied:v4", appliedMarker, "applied.v4.txt"],
    ["request:v1", requestMarker, "request.v1.txt"],
    ["request:v2", requestMarker, "request.v2.txt"],
    ["request:v2", requestMarker, "request-moves.v2.txt"],
    ["request:v2", requestMarker, "request-move-back.v2.txt"],
    ["journal:v3", journalMarker, "journal-move-back.v3.txt"],
    ["applied:v3", appliedMarker, "applied-moves.v3.txt"],
    ["journal:v3", journalMarker, "journal-moves.v3.txt"],
    ["journal:v3", journalMarker, "journal-orphan.v3.txt"],
    ["applied:v3", appliedMarker, "applied.v3.txt"],
    ["applied:v3", appliedMarker, "applied-commit.v3.txt"],
    ["applied:v3", appliedMarker, "applied-failed.v3.txt"],
    ["request:v2", requestMarker, "request-stray.v2.txt"],
    ["request:v2", requestMarker, "request-revert.v2.txt"],
    ["journal:v3", journalMarker, "journal-revert.v3.txt"],
    ["reverted:v1", revertedMarker, "reverted.v1.txt"],
    ["journal:v3", journalMarker, "journal-replaced.v3.txt"],
    ["journal:v3", journalMarker, "journal-requests.v3.txt"],
  ])("the %s marker", (name, marker, file) => {
    const [, json] = new RegExp(`^<!-- tfpr:${name} (.*) -->$`, "m").exec(sample(file));
    expect(marker.find(sample(file))).toEqual(JSON.parse(json));
  });

  test.each([
    ["manifest.v4.json", manifestFormat],
    ["manifest-waves.v4.json", manifestFormat],
    ["manifest-catalogs.v4.json", manifestFormat],
    ["manifest-chains.v4.json", manifestFormat],
    ["manifest-map.v4.json", manifestFormat],
    ["manifest-move-back.v4.json", manifestFormat],
    ["manifest-moves.v4.json", manifestFormat],
    ["manifest-requests.v4.json", manifestFormat],
    ["manifest-remote-stacks.v4.json", manifestFormat],
    ["manifest-revert.v4.json", manifestFormat],
    ["manifest-summary.v4.json", manifestFormat],
    ["manifest-upstream-work.v4.json", manifestFormat],
    ["manifest-lapsed.v5.json", manifestFormat],
    ["results-ends.v3.json", resultsFormat],
    ["results-moves.v3.json", resultsFormat],
    ["results-order.v3.json", resultsFormat],
    ["manifest-scope.v5.json", manifestFormat],
    ["manifest-leftover.v5.json", manifestFormat],
    ["manifest.v7.json", manifestFormat],
    ["results.v5.json", resultsFormat],
    ["manifest.v6.json", manifestFormat],
    ["manifest-copies.v5.json", manifestFormat],
    ["results-copies.v4.json", resultsFormat],
    ["manifest-outdated-work.v5.json", manifestFormat],
    ["results-outdated-work.v4.json", resultsFormat],
    ["results.v4.json", resultsFormat],
    ["results.v3.json", resultsFormat],
    ["results-waiting.v3.json", resultsFormat],
    ["results-approvers.v3.json", resultsFormat],
  ])("the artifact %s", (file, format) => {
    const version = format.migrations.length + 1;
    expect(parseStored(format, sample(file), file)).toEqual({ ...JSON.parse(sample(file)), version });
  });

  test.each([
    ["ledger", 2],
    ["ledger", 3],
    ["ledger", 4],
    ["ledger-labels", 4],
    ["ledger-leftover", 4],
    ["ledger", 5],
    ["ledger-moves", 3],
  ])("the rows of the %s of version %i", (name, version) => {
    const rows = sample(`${name}.v${version}.txt`).match(/\{.*/g);
    expect(rows.map((json) => ({ ...decodeRow(json), version }))).toEqual(rows.map((json) => JSON.parse(json)));
  });

  test("a state keeps its id", () => {
    expect(stateRef("s3 acme-state/prod/db").id).toBe("a67b903e3ce3b784e54c");
  });
});

test("a damaged, newer or moved marker is unreadable, and never absent", () => {
  const marker = driftMarker.write({ all: false, labels: ["a"] });
  const bodies = [
    marker.replace("false", "fals"),
    marker.replace(":v1", ":v2"),
    marker.replace(/\{.*\}/, "z:AAAA"),
    `text\n${marker}\ntext`,
  ];
  expect(bodies.map(driftMarker.read)).toEqual(
    [false, true, false, false].map((newer) => ({ kind: "unreadable", newer })),
  );
  expect(driftMarker.read(`text that quotes ${marker}`)).toEqual({ kind: "absent" });
});

test("a label cannot end its marker, and redaction leaves markers alone", () => {
  const value = { all: false, labels: ["a --> @b <!--\n"] };
  const marker = driftMarker.write(value);
  expect(marker.slice(4, -3)).not.toMatch(/--|[<>@\n]/);
  const body = mapVisibleText(`all\n\n${marker}`, (text) => text.replace("all", "***"));
  expect([body.slice(0, 3), driftMarker.find(body)]).toEqual(["***", value]);
});

test("a row or an artifact from a newer release is not read", () => {
  expect(upgradeLockRow({ ...JSON.parse(sample("lock-row.v1.json")), version: 2 })).toBeUndefined();
  expect(() => parseStored(resultsFormat, '{"version":9}', "The result")).toThrow(
    "The result is damaged or from another release",
  );
});
