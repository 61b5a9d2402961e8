import { describe, expect, test } from "vitest";
import { comments, edit, green, lastCheck, lastComment, red, story, unit } from "./support/story.ts";

const UNAPPLIED = (units) => red(`${units} with unapplied changes: comment /apply`);
const KEYED = `resource "terraform_data" "keyed" { for_each = toset(["blue one", "green"]) }\n`;
/** A unit whose output is the id of one of its resources. */
const net = (extra = "") => ({
  ...unit("net"),
  "live/net/main.tf": `${KEYED}output "value" { value = terraform_data.keyed["blue one"].id }\n${extra}`,
});
const idOf = (repo, key) =>
  repo
    .state("net")
    .resources.find(({ name }) => name === "keyed")
    .instances.find(({ index_key }) => index_key === key).attributes.id;

describe("/replace", () => {
  test("replaces one resource of a unit outside the diff, once, and carries its dependent along", async () => {
    const repo = await story({ ...net(), ...unit("app", { uses: "net" }) });
    const [blue, other] = [idOf(repo, "blue one"), idOf(repo, "green")];
    await repo.openApproved({ "README.md": "x" });

    const slip = await repo.say('/replace -p live/net terraform_data.keyed["blue-one"]');
    expect(slip.gates[1].conclusion).toBe("failure");
    expect(lastComment(slip, "Did you mean")).toContain('/replace -p live/net terraform_data.keyed["blue one"]');

    const asked = await repo.say("/replace -p live/net terraform_data.keyed[“blue one”]");
    expect([asked.gates[1], asked.locks]).toEqual([UNAPPLIED("2 units"), { "live/net": 1, "live/app": 1 }]);
    expect(comments(asked, "Replace requested")).toHaveLength(1);
    expect((await repo.say("/apply --force")).gates[1]).toEqual(
      red("Apply blocked: the approval is older than the request to replace"),
    );
    expect((await repo.push({ pr: 1, write: { "README.md": "y" } })).gates[1]).toEqual(UNAPPLIED("2 units"));
    // The dependent alone is still planned on the replace.
    await repo.say("/plan -p live/app");
    expect(idOf(repo, "blue one")).toBe(blue);

    await repo.approve(1);
    expect((await repo.say("/apply")).gates[1]).toEqual(green("2 units applied"));
    const fresh = idOf(repo, "blue one");
    expect([fresh === blue, idOf(repo, "green"), repo.live("app")]).toEqual([false, other, `v1${fresh}`]);

    // An ordinary apply in between does not make it forget.
    await repo.push({ pr: 1, write: net('resource "terraform_data" "more" {}') });
    await repo.say("/apply");
    expect((await repo.push({ pr: 1, write: { "README.md": "z" } })).gates[1]).toEqual(green("No changes in 2 units"));
    expect(idOf(repo, "blue one")).toBe(fresh);
  });

  test("on Terragrunt, leaves alone what an apply that failed has replaced", async () => {
    const fails = `resource "terraform_data" "last" {
  depends_on = [terraform_data.keyed]
  provisioner "local-exec" { command = "test ! -e $STATE_DIR/broken" }
}`;
    const files = { ...net(fails), "projects.yml": "engine: terragrunt\n" };
    const repo = await story(files, { withAzure: false });
    const before = idOf(repo, "green");
    await repo.open({ pr: 1, write: { "README.md": "x" } });
    await repo.say(`/replace -p live/net 'terraform_data.keyed["green"]'`);
    await repo.say("/replace -p live/net terraform_data.last");
    await repo.approve(1);
    await repo.shell('touch "$STATE_DIR/broken"');
    expect((await repo.say("/apply")).gates[1].conclusion).toBe("failure");
    const fresh = idOf(repo, "green");

    await repo.shell('rm "$STATE_DIR/broken"');
    expect((await repo.say("/apply")).gates[1]).toEqual(green("1 unit applied"));
    expect([fresh === before, idOf(repo, "green")]).toEqual([false, fresh]);
  });
});

test("/plan --add fixes drift from an empty pull request, until /unlock withdraws it", async () => {
  const repo = await story({ ...unit("db"), ...unit("app", { uses: "db", value: "a1" }) }, { withAzure: false });
  await repo.tamper("app", "a1v1", "oops");
  expect((await repo.drift({})).issues[0].body).toContain("`/plan --add live/app`");
  expect((await repo.openApproved({})).gates[1]).toEqual(green("No Terraform changes"));

  expect(lastComment(await repo.say("/plan --add live/db", 1, "reader"))).toContain("needs write permission");
  expect(lastComment(await repo.say("/plan --add db"))).toContain("Did you mean `live/db`?");
  const added = await repo.say("/plan --add live/d*");
  expect([added.gates[1], added.locks]).toEqual([UNAPPLIED("1 unit"), { "live/db": 1, "live/app": 1 }]);
  // Only the dependent changes, and the approval has seen neither.
  expect((await repo.say("/apply")).gates[1]).toEqual(
    red("Apply blocked: the approval is older than the request to add"),
  );

  await repo.say("/unlock");
  const withdrawn = await repo.say("/plan");
  expect([withdrawn.gates[1], withdrawn.locks, repo.live("app")]).toEqual([green("No Terraform changes"), {}, "oops"]);

  await repo.say("/plan --add live/app");
  await repo.approve(1);
  expect([(await repo.say("/apply")).gates[1], repo.live("app")]).toEqual([green("1 unit applied"), "a1v1"]);
  await repo.merge(1);
  expect((await repo.drift({})).issues.map(({ state }) => state)).toEqual(["closed"]);
});

test("/plan --add finishes a merge that skipped its apply", async () => {
  const repo = await story(unit("db"), { withAzure: false });
  await repo.openApproved(edit("db", "v2"));
  expect(lastComment(await repo.merge(1))).toContain("`/plan --add live/db`");
  expect(lastComment(await repo.say("/apply"))).toContain("It is merged.");
  await repo.open({ pr: 2, write: {} });
  await repo.say("/plan --add live/db", 2);
  await repo.approve(2);
  expect([(await repo.say("/apply", 2)).gates[2], repo.live("db")]).toEqual([green("1 unit applied"), "v2"]);
});

describe("/destroy of a unit that the base branch never had", () => {
  test.each([
    ["the git ledger", { withAzure: false }],
    ["the Azure table", {}],
  ])("takes it from the commit that applied it, with %s", async (_store, options) => {
    const repo = await story(unit("net"), options);
    await repo.openApproved({ ...unit("db", { uses: "net" }), ...unit("app", { uses: "db" }) });
    await repo.say("/apply");
    // No branch leads to that commit any more.
    await repo.forcePush({ pr: 1, write: { "README.md": "x" } });
    await repo.close(1);
    expect((await repo.drift({})).issues.map(({ body }) => /`\/destroy -p (\S+)`/.exec(body)[1]).sort()).toEqual([
      "live/app",
      "live/db",
    ]);

    await repo.openApproved({}, 2);
    expect(lastComment(await repo.say("/destroy -p live/d*", 2))).toContain("goes by its exact label");
    expect((await repo.say("/destroy -p live/db", 2)).gates[2].conclusion).toBe("failure");
    await repo.approve(2);
    expect(lastComment(await repo.say("/apply", 2), "still live")).toContain("`/destroy -p live/app`");
    await repo.say("/destroy -p live/app", 2);
    expect(repo.live("db")).toBe("v1v1");

    await repo.approve(2);
    const done = await repo.say("/apply", 2);
    expect([done.gates[2].conclusion, comments(done, "Removing a unit")]).toEqual(["success", []]);
    expect(["net", "db", "app"].map(repo.live)).toEqual(["v1", undefined, undefined]);
    expect((await repo.push({ pr: 2, write: { "README.md": "y" } })).gates[2].conclusion).toBe("success");
    await repo.merge(2);
    expect((await repo.drift({})).issues.map(({ state }) => state)).toEqual(["closed", "closed"]);
  });

  test("clears what this pull request applied and dropped, and runs no commit that a comment alone names", async () => {
    const repo = await story({}, { applied: false, variables: { TFPR_DISABLE_LOCKS: "true" } });
    await repo.openApproved(unit("new"));
    await repo.say("/apply");
    await repo.push({ pr: 1, write: edit("new", "never-applied") });
    const other = repo.github.records.pull(1).head;
    const dropped = await repo.push({ pr: 1, write: { "README.md": "x" }, delete: ["live/new"] });
    expect(lastCheck(dropped, "merge-gate").summary).toContain("`/destroy -p live/new`");

    const { id, body } = repo.github.records.comments.find((comment) => comment.body.includes("tfpr:applied:"));
    repo.activity.editComment(id, body.replace(/(?<="commit":")\w+/, other));
    expect(lastComment(await repo.say("/destroy -p live/new"))).toContain("No check of that commit records its apply");
    repo.activity.editComment(id, body);

    await repo.say("/destroy -p live/new");
    await repo.approve(1);
    expect([(await repo.say("/apply")).gates[1].conclusion, repo.live("new")]).toEqual(["success", undefined]);
  });
});
