import { join } from "node:path";
import { ENGINE_ROOT } from "@tf-pr-ops/rehearsal/act/staging";
import { expect, test } from "vitest";
import { scratch } from "../../packages/rehearsal/test/github/fixture.ts";
import { commentsWith, rehearse, SLOW } from "./rehearse.ts";

const estate = join(ENGINE_ROOT, "examples/landing-zone");
const unit = "live/dev/westeurope/network";
const open = (pr, subnets) => ({ open: { pr, write: { [`${unit}/subnets.yaml`]: subnets } } });
const land = [{ approve: 1 }, { comment: { pr: 1, body: "/apply" } }];

test("the first release's callers with no cloud account go on working, with locks off", SLOW, async () => {
  const steps = [{ upgrade: {} }, open(1, "app: 10.20.8.0/24"), ...land, { merge: 1 }];
  const played = await rehearse(scratch(), { estate, applied: true, azure: false, engine: "adaff82", steps });
  expect(played.map(({ locks }) => locks)).toEqual(steps.map(() => ({})));
  expect(played.at(-1).gates[1].title, played.at(-2).log).toBe("1 unit applied");
  expect(commentsWith(played.at(-1), "Locks are off")).toHaveLength(2);
  expect(played.at(-1).log).toContain("Released 0 locks");
});
