import { expect, test } from "vitest";
import { Estate } from "../../packages/tfpr/test/impact/estate.ts";
import { INCLUDE } from "../execution/estate.ts";
import { green, module, story } from "./support/story.ts";

test("a catalog's branch stays at the reviewed commit until the whole pull request is planned again", async () => {
  const catalog = new Estate({
    "app/terragrunt.hcl": `${INCLUDE}inputs = { upstream = values.tag }\n`,
    "app/main.tf": module("first"),
  });
  const stack = (tag) => ({
    "live/terragrunt.stack.hcl": `unit "app" {
  source = "git::file://${catalog.dir}//app?ref=main"
  path   = "app"
  values = { tag = "-${tag}" }
}`,
  });
  const repo = await story(stack("a"));
  const live = () => repo.live(".terragrunt-stack/app");

  await repo.openApproved(stack("b"));
  catalog.commit({ "app/main.tf": module("second") });
  await repo.say("/plan -p live/.terragrunt-stack/app");
  expect((await repo.say("/apply")).gates[1]).toMatchObject(green("1 unit applied"));
  expect(live()).toBe("first-b");

  await repo.say("/plan");
  await repo.approve(1);
  catalog.commit({ "app/main.tf": module("third") });
  await repo.say("/apply");
  expect(live()).toBe("second-b");
});
