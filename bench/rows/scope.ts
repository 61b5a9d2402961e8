import { memoize } from "@tf-pr-ops/core/text/memoize";
import { count } from "@tf-pr-ops/core/text/plural";
import type { Row } from "../bench.ts";
import { ROOT_HCL, sizesFile, withSharedFile } from "../shared-file.ts";

const SHAPE = { units: 300, readers: 2 };
const NEEDED = ["live/hub", "live/spoke-0", "live/spoke-1"];

const EDITS = {
  key: { "live/sizes.yaml": sizesFile(SHAPE, "large") },
  comment: { "live/root.hcl": `# Shared by every unit.\n${ROOT_HCL}` },
};

const costOf = memoize((edit: keyof typeof EDITS) =>
  withSharedFile(SHAPE, async (repo, planned) => {
    const { jobs, locks, gates } = await repo.open({ pr: 1, write: EDITS[edit] });
    const title = gates[1]?.title ?? "";
    // A run that broke down plans nothing too.
    if (!title.endsWith(`${count(SHAPE.units - new Set(planned).size, "unit")} left out`))
      throw new Error(`The run did not do the work. Its gate says: ${title}`);
    return { plans: planned.toSorted(), jobs, locks: Object.keys(locks).length };
  }),
);

export const rows: readonly Row[] = [
  {
    kind: "counted",
    work: "`scope: changed`, 300 units read one file, and one key changes: plans",
    async measure() {
      const { plans, locks } = await costOf("key");
      const result = `${count(plans.length, "plan")}, ${count(locks, "lock")}`;
      return { result, target: "that unit and its 2 readers", met: plans.join() === NEEDED.join() };
    },
  },
  {
    kind: "counted",
    work: "`scope: changed`, the same: jobs",
    async measure() {
      const { jobs } = await costOf("key");
      return { result: count(jobs, "job"), target: "4 or fewer", met: jobs <= 4 };
    },
  },
  {
    kind: "counted",
    work: "`scope: changed`, a comment in `root.hcl`: plans and locks",
    async measure() {
      const { plans, locks } = await costOf("comment");
      const result = `${count(plans.length, "plan")}, ${count(locks, "lock")}`;
      return { result, target: "0", met: plans.length + locks === 0 };
    },
  },
];
