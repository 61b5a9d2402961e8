import { expect, test } from "vitest";
import { edit, green, lastComment, module, red, story, unit } from "./support/story.ts";

const READS_OUTDATED = red("Plan refused: it reads an outdated state");
const openIssues = ({ issues }) => issues.filter(({ state }) => state !== "closed");

async function approveAndApply(repo, pr, command = "/apply") {
  await repo.approve(pr);
  return repo.say(command, pr);
}

test("a reader of the old key holds up a move, and is refused until it follows", async () => {
  const repo = await story(unit("net"), { withAzure: false });
  const path = (key) => `{ path = "${repo.surroundings.stateDir}/${key}/terraform.tfstate" }`;
  const reader = (key) =>
    edit(
      "web",
      "${data.terraform_remote_state.net.outputs.value}",
      `data "terraform_remote_state" "net" {\n  backend = "local"\n  config = ${path(key)}\n}`,
    );
  await repo.openApproved({ ...unit("web"), ...reader("net") }, 1);
  await repo.say("/apply");
  await repo.merge(1);

  const config = `remote_state {
  backend  = "local"
  generate = { path = "backend.tf", if_exists = "overwrite" }
  config   = ${path("network")}
}`;
  await repo.open({ pr: 2, write: { "live/net/terragrunt.hcl": config, "live/net/main.tf": module("v2") } });
  expect((await repo.say("/move -p live/net", 2)).gates[2]).toEqual(READS_OUTDATED);
  expect((await approveAndApply(repo, 2)).gates[2].conclusion).toBe("failure");
  await repo.merge(2);
  expect(openIssues(await repo.drift())).toMatchObject([
    { title: "Drift detected: live/web", body: expect.stringContaining("at the state of `live/net`") },
  ]);

  const opened = await repo.open({ pr: 3, write: { "live/web/more.tf": 'resource "terraform_data" "more" {}\n' } });
  expect(opened.gates[3]).toEqual(READS_OUTDATED);
  const before = repo.state("web");
  await approveAndApply(repo, 3, "/apply --force");
  expect([repo.state("web"), repo.live("web")]).toEqual([before, "v1"]);
  await repo.push({ pr: 3, write: reader("network") });
  expect([(await approveAndApply(repo, 3)).gates[3], repo.live("web")]).toEqual([green("1 unit applied"), "v2"]);
});

test("the reader of a move that was closed unmerged waits for the move back", async () => {
  const repo = await story({ ...unit("db"), ...unit("app", { uses: "db" }) });
  const write = { ...unit("orders", { value: "v2" }), ...unit("app", { uses: "orders" }) };
  await repo.open({ pr: 1, write, delete: ["live/db"] });
  await repo.say("/move -p live/db");
  await approveAndApply(repo, 1);
  await repo.close(1);
  const app = repo.state("app");
  expect(openIssues(await repo.drift())).toMatchObject([{ title: expect.stringContaining("live/orders") }]);

  await repo.open({ pr: 2, write: { "README.md": "words" } });
  const added = await repo.say("/plan --add live/app", 2);
  expect(added.gates[2]).toEqual(READS_OUTDATED);
  expect(lastComment(added, "Plan refused: `live/app`")).toContain("`/move -p live/orders --to live/db`");
  await approveAndApply(repo, 2, "/apply --force");
  expect([repo.state("app"), repo.live("app")]).toEqual([app, "v1v2"]);

  await repo.say("/move -p live/orders --to live/db", 2);
  expect((await approveAndApply(repo, 2)).gates[2].conclusion).toBe("success");
  expect([repo.live("db"), repo.live("app")]).toEqual(["v1", "v1v1"]);
});
