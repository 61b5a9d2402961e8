import { expect, test } from "vitest";
import { edit, golden, green, lastCheck, lastComment, red, story, unit } from "./support/story.ts";

const POLICY = `package main

deny contains message if {
  some change in input.resource_changes
  change.change.after.input == "open"
  message := sprintf("%s must not be open", [change.address])
}
`;

test("a policy from the base branch blocks a plan, even against --force, and then passes", async () => {
  const settings = { "projects.yml": "steps: { post_plan: [conftest] }\n", "policy/open.rego": POLICY };
  const repo = await story({ ...unit("a"), ...settings }, { applied: false });
  const blocked = await repo.openApproved({
    ...edit("a", "open"),
    "policy/open.rego": "package main\n",
    "projects.yml": "",
  });
  expect(blocked.gates[1]).toEqual(red("Plan failed for 1 unit"));
  await golden("blocked", lastComment(blocked, "Plan failed"));
  expect(lastCheck(blocked, "plan (").summary).toMatch(/- ❌ `conftest`: .*1 failed/);
  await repo.say("/apply --force");
  expect(repo.live("a")).toBeUndefined();

  const passed = await repo.push({ pr: 1, write: edit("a", "closed") });
  expect(lastComment(passed, "Plan succeeded")).toContain("<details><summary>✅ Validation checks");
  const applied = await repo.say("/apply");
  expect(applied.gates[1]).toEqual(green("1 unit applied"));
  expect(lastComment(applied, "Apply succeeded")).not.toContain("Validation checks");
});

test("a failing apply step stops the apply", async () => {
  const repo = await story(
    { ...unit("a"), "projects.yml": "steps: { apply: ['echo change freeze; exit 1'] }\n" },
    { applied: false },
  );
  await repo.openApproved(edit("a", "v2"));
  const seen = await repo.say("/apply");
  expect([repo.live("a"), seen.gates[1]]).toEqual([undefined, red("Apply failed for 1 unit")]);
  expect(lastComment(seen, "Apply failed")).toContain("change freeze");
});
