import { expect, test } from "vitest";
import { lastComment, story, unit } from "./support/story.ts";

const MORE = 'resource "terraform_data" "more" {}\n';
const hook = (kind, script) =>
  `${kind}_hook "${kind}" {\n commands = ["apply"]\n execute = ["sh", "-c", "${script}"]\n}\n`;

test("a dependent with nothing to apply ends its hooks, and fails with them", async () => {
  const hooks = hook("before", "touch $STATE_DIR/open") + hook("after", "rm $STATE_DIR/open; echo stuck; false");
  const repo = await story({ ...unit("a", { uses: "b" }), ...unit("b") }, { withAzure: false });
  await repo.openApproved({
    ...unit("a", { uses: "b", config: `terraform {\n${hooks}}\n` }),
    ...unit("b", { extra: MORE }),
  });
  const seen = await repo.say("/apply");
  expect(seen.gates[1].conclusion).toBe("failure");
  expect(lastComment(seen, "a hook failed")).toContain("stuck");
  await repo.shell('test ! -e "$STATE_DIR/open"');
});
