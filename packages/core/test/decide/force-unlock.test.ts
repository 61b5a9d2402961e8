import { expect, test } from "vitest";
import { refuseAuthor } from "../../src/decide/admission.ts";
import { forceUnlockTargets } from "../../src/decide/commands/force-unlock.ts";
import { parseComment } from "../../src/decide/parse-command.ts";
import { impactOf, recordsOf, removed } from "./facts.ts";

const impact = impactOf({ "live/a": [], "live/b": [] }, { removed: [removed("live/gone")] });

function answer(text) {
  const parsed = parseComment(text);
  const { refusal, chosen } = parsed.command
    ? forceUnlockTargets(parsed.command, impact, recordsOf(impact, []))
    : parsed;
  return refusal?.kind ?? chosen.map(({ unit }) => unit.label).join();
}

test.each([
  ["-p live/a 1767000000123456", "live/a"],
  ["`acme/prod` -p live/gone", "live/gone"],
  ["-p live/a", "missing-operand"],
  ["1234", "missing-label"],
  ["-p live/a 12 34", "only-one"],
  ["-p live/a <id>", "bad-lock-id"],
  ["-p live/* 1234", "needs-exact-label"],
  ["-p live/a -p live/b 1234", "needs-exact-label"],
  ["-p live/c 1234", "unknown-label"],
])("/force-unlock %s gives %s", (rest, expected) => {
  expect(answer(`/force-unlock ${rest}`)).toBe(expected);
});

test("it needs write permission", () => {
  expect(refuseAuthor("force-unlock", "MEMBER", "read")).toMatchObject({ kind: "needs-write" });
});
