import { expect, test } from "vitest";
import { sizesFile, withSharedFile } from "../../bench/shared-file.ts";
import { green, lastComment, red } from "./support/story.ts";

const resize = (repo, shape) => repo.open({ pr: 1, write: { "live/sizes.yaml": sizesFile(shape, "large") } });

test("of a hub's 299 dependents, only the readers of its changed output are planned, locked and applied", () => {
  const shape = { units: 300, readers: 2 };
  const needed = ["live/hub", "live/spoke-0", "live/spoke-1"];
  return withSharedFile(shape, async (repo, planned) => {
    const opened = await resize(repo, shape);
    expect([planned.splice(0), Object.keys(opened.locks), opened.jobs]).toEqual([needed, needed, 3]);
    expect(opened.gates[1]).toEqual(red("3 units with unapplied changes: comment /apply; 297 units left out"));
    for (const report of ["Plan succeeded: `live/hub`", "Plan succeeded: 2 units"])
      expect(lastComment(opened, report)).toContain("297 other impacted units are left out");

    await repo.approve(1);
    const { gates } = await repo.comment({ pr: 1, body: "/apply", as: "writer" });
    expect([planned, gates[1]]).toEqual([needed, green("3 units applied; 297 units left out")]);
  });
});

test("when they all read it, the run keeps to 25 jobs, 40 writes and 1.2 plans a unit", () => {
  const shape = { units: 300, readers: 299 };
  return withSharedFile(shape, async (repo, planned) => {
    const opened = await resize(repo, shape);
    expect(opened.gates[1]).toEqual(red("300 units with unapplied changes: comment /apply"));
    expect(lastComment(opened, "Plan succeeded: `live/hub`")).not.toContain("left out");
    expect([opened.jobs <= 25, opened.writes <= 40, planned.length]).toEqual([true, true, 300]);
  });
});
