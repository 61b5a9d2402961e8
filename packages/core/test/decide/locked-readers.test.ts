import { decideApply } from "@tf-pr-ops/core/decide/apply-decision";
import { expect, test } from "vitest";
import { change, clean, idOf, impactOf, ledgerOf, planned, recordsOf, row } from "./facts.ts";

const changing = (label, ...outputs) =>
  planned(label, [change("x.y"), ...outputs.map((name) => change(`output.${name}`))], {
    changesOutputs: outputs.length > 0,
  });
const reading = (label, names) => ({ reads: [idOf(label)], outputsRead: names && { [idOf(label)]: names } });
const [ID, TAG] = [reading("net", ["id"]), reading("net", ["tag"])];

/** `app` follows `net`, which follows `group`. Pull request 2 holds `app`, and `theirs` is what it planned there. */
function applied(mode, journal, { ours = ID, theirs = ID, force = false }) {
  const impact = impactOf({ group: [], net: ["group"], app: ["net"] }, { settings: { locks: { mode }, apply: {} } });
  Object.assign(impact.units[2], ours);
  const ledger = ledgerOf(row("app", { lock: 2, plans: theirs ? [{ pr: 2, ...theirs }] : [] }));
  const request = { command: "apply", pr: 1, patterns: [], trigger: { kind: "comment" }, force };
  const records = recordsOf(impact, [clean("group"), clean("net"), clean("app"), ...journal], { ledger });
  return [...decideApply({ request, impact, targets: ["group", "net", "app"], records, approvedAt: {} }).run].join(" ");
}

test.each([
  ["no output", [changing("net")], { theirs: null }, "net"],
  ["an output that neither version reads", [changing("net", "tag")], {}, "net"],
  ["an output that both read", [changing("net", "id", "tag")], {}, ""],
  ["one that only this version reads", [changing("net", "tag")], { ours: TAG }, ""],
  ["one that only the holder's version reads", [changing("net", "tag")], { theirs: TAG }, ""],
  ["an output, when the holder's names are not known", [changing("net", "tag")], { theirs: reading("net") }, ""],
  ["an output, when the holder recorded no plan", [changing("net", "tag")], { theirs: null }, ""],
  ["outputs that are too many to list", [{ ...changing("net", "tag"), changes: undefined }], {}, ""],
  ["an output whose name is redacted", [changing("net", "***")], {}, ""],
  ["anything, by force", [changing("net")], { force: true }, ""],
  ["an output that goes no further", [changing("group", "id"), changing("net")], {}, "group net"],
  ["an output that is passed on", [changing("group", "id"), changing("net", "id")], {}, ""],
  ["what the holder reads from further up", [changing("group", "id")], { theirs: reading("group", ["id"]) }, ""],
])("an apply upstream of a lock that changes %s", (_name, journal, facts, expected) => {
  expect([applied("plan", journal, facts), applied("apply", journal, facts)]).toEqual([expected, expected]);
});

test("with locks taken at apply, a locked unit's own changes still stop everything", () => {
  expect(applied("apply", [changing("net"), changing("app")], {})).toBe("");
});
