import { strayStates } from "@tf-pr-ops/core/decide/drift";
import { LedgerDraft } from "@tf-pr-ops/core/decide/ledger/draft";
import { releaseWork } from "@tf-pr-ops/core/decide/ledger/transitions";
import { lackedAfterMerge } from "@tf-pr-ops/core/decide/left-behind";
import { driftIssue, driftSummary } from "@tf-pr-ops/core/report/drift";
import { mergedOnRedComment } from "@tf-pr-ops/core/report/ledger-notices";
import { expect, test } from "vitest";
import { idOf, impactOf, ledgerOf, row } from "./facts.ts";

test("drift reports a unit that a remote stack has dropped, until someone takes it over", () => {
  const apply = { pr: 3, commit: "c", ended: "applied", reads: [], closed: "merged" };
  const ledger = ledgerOf(
    ...["env/kept", "env/dropped", "envoy/removed"].map((label) => row(label, { apply })),
    row("env/destroyed", { apply: { ...apply, ended: "destroyed" } }),
    row("env/abandoned", { apply, abandonedBy: 4 }),
  );
  const impact = { ...impactOf({ "env/kept": [] }), remoteStacks: ["env"] };
  const drifted = strayStates(ledger.rows, impact, new Set());
  expect(drifted).toMatchObject([{ row: { label: "env/dropped" }, cause: { kind: "dropped" }, destroyable: false }]);
  const { body } = driftIssue({ all: false, drifted, undecided: [] }, { head: "c", number: 1, url: "u" });
  expect(body).toContain("`/unlock -p env/dropped` on #3");
  expect(driftSummary([], 0, impact.remoteStacks)).toContain("Stacks from a remote catalog: `env`");

  const draft = new LedgerDraft(ledger);
  releaseWork(draft, 3, ({ label }) => label === "env/dropped");
  expect(strayStates(draft.rows, impact, new Set())).toEqual([]);
});

test("a shared drift issue gives each unmanaged state the advice that fits it", () => {
  const apply = (pr, commit) => ({ pr, commit, ended: "applied", reads: [] });
  const { rows } = ledgerOf(
    row("copy", { apply: apply(1, "c"), copyOf: idOf("kept") }),
    row("old-copy", { apply: apply(2), copyOf: idOf("kept") }),
    row("a", { apply: apply(3, "c") }),
    row("b", { apply: apply(4, "c") }),
    row("old", { apply: apply(5) }),
  );
  const drifted = strayStates(rows, impactOf({ kept: [] }), new Set());
  const { body } = driftIssue({ all: true, drifted, undecided: [] }, { head: "c", number: 1, url: "u" });
  expect(body.match(/unmanaged copy/g)).toHaveLength(2);
  expect(
    body.match(/^\*\*For .*/gm).map((line) => line.match(/For .*?:|`\/\w+ -p [^`]+`|destroy it by hand|#\d/g)),
  ).toEqual([
    ["For `copy (copy)`:", "`/move -p copy --to kept`", "`/abandon -p copy`"],
    ["For `old-copy (old-copy)`:", "`/unlock -p old-copy`", "#2"],
    ["For each of `a (a)`, `b (b)`:", "`/destroy -p <label>`", "`/abandon -p <label>`", "`/unlock -p <label>`"],
    ["For `old (old)`:", "destroy it by hand", "`/unlock -p old`", "#5"],
  ]);
});

test("a merge past a red gate offers /destroy for an applied unit that the base branch lacks", () => {
  const applied = [
    { label: "kept", states: [idOf("kept")] },
    { label: "renamed", states: [idOf("kept")] },
    { label: "dropped", states: [idOf("dropped")] },
  ];
  const lacked = lackedAfterMerge(applied, impactOf({ kept: [] }));
  expect(lacked).toEqual(["dropped"]);
  const text = mergedOnRedComment(["dropped", "kept"], "main", [], lacked);
  expect(text.match(/`\/(plan|destroy) .*?`/g)).toEqual(["`/plan --add kept`", "`/destroy -p dropped`"]);
});
