import { expect, test } from "vitest";
import { edit, lastComment, red, story, unit } from "./support/story.ts";

test("a variable that leaves units out of a Terragrunt run stops a pull request, by its name", async () => {
  const variables = { TERRAGRUNT_EXCLUDE_DIR: "live/a", TG_PARALLELISM: "4", TG_BUCKET_PREFIX: "acme" };
  const repo = await story(unit("a"), { applied: false, withAzure: false, variables });
  const seen = await repo.open({ pr: 1, write: edit("a", "v2") });
  expect(seen.gates[1]).toEqual(red("Plan failed for 1 unit"));
  const comment = lastComment(seen, "Plan failed");
  expect(comment).toContain("TERRAGRUNT_EXCLUDE_DIR is not supported in a pull request");
  expect(comment).not.toMatch(/TG_PARALLELISM|TG_BUCKET_PREFIX/);
});
