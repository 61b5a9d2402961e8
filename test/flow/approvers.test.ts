import { generateKeyPairSync } from "node:crypto";
import { expect, test } from "vitest";
import { edit, green, lastCheck, lastComment, module, red, story, unit } from "./support/story.ts";

const projects = (approvers) => `environments:
  - { name: dev, units: [live/dev] }
  - { name: prod, units: [live/prod], approvers: [${approvers}], after: [dev] }
`;
const row = (seen) => lastCheck(seen, "approval").title;
const WAITING = "Waiting: needs approval by Admin for prod";

test("a shared module needs production's approver, whose approval must still stand when its wave starts", async () => {
  const uses = (name) => ({
    [`live/${name}/terragrunt.hcl`]: `include "root" { path = find_in_parent_folders("root.hcl") }
terraform { source = "../../modules/app" }`,
  });
  const files = {
    ...uses("dev"),
    ...uses("prod"),
    "modules/app/main.tf": module("v1"),
    "projects.yml": projects("Admin"),
  };
  const variables = { TFPR_ALLOW_UNREVIEWED_APPLY: "true" };
  const repo = await story(files, { applied: false, requiredReviews: 0, variables, withAzure: false });
  const live = () => [repo.live("dev"), repo.live("prod")];

  const opened = await repo.open({
    pr: 1,
    write: { "modules/app/main.tf": module("v2"), "projects.yml": projects("reviewer") },
  });
  expect([row(opened), opened.gates[1]]).toMatchObject([
    WAITING,
    red("2 units with unapplied changes: /apply needs approval by Admin for prod"),
  ]);
  expect(row(await repo.approve(1))).toBe(WAITING);
  expect(row(await repo.approve(1, "admin"))).toBe("The required reviews are in");

  repo.runner.before["apply-2"] = () => repo.activity.dismiss(1, "admin");
  const partly = await repo.say("/apply --force");
  expect([live(), row(partly), partly.gates[1], repo.runner.failedJobs]).toMatchObject([
    ["v2", undefined],
    WAITING,
    red("1 unit with unapplied changes: /apply needs approval by Admin for prod"),
    [],
  ]);
  expect(lastComment(partly, "Apply waiting: `live/prod`")).toContain("`prod` needs an approving review by `Admin`");
  expect(
    [...(await repo.ledgerRows()).values()].map(({ label, serial, running }) => [label, serial, running]).sort(),
  ).toEqual([
    ["live/dev", 1, undefined],
    ["live/prod", 0, undefined],
  ]);

  repo.activity.review(1, "APPROVED", { as: "admin" });
  expect(row(await repo.play(() => repo.activity.review(1, "CHANGES_REQUESTED", { as: "admin" })))).toBe(WAITING);
  await repo.approve(1, "admin");
  expect([(await repo.say("/apply")).gates[1], live()]).toMatchObject([green("2 units applied"), ["v2", "v2"]]);
});

test("a team is checked with the App, and one that cannot be says why", async () => {
  const files = { ...unit("prod"), "projects.yml": projects("Example/SRE") };
  const repo = await story(files, { applied: false, tool: false, withAzure: false });
  const { github, surroundings } = repo;
  const why = async () => lastCheck(await repo.approve(1, "admin"), "approval").summary;
  await repo.open({ pr: 1, write: edit("prod", "v2") });
  await repo.approve(1, "admin");
  expect(lastComment(await repo.say("/apply"))).toMatch(
    /`Example\/SRE` cannot be checked.*own token cannot read teams/,
  );

  const privateKeyEncoding = { type: "pkcs8", format: "pem" };
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048, privateKeyEncoding });
  surroundings.variables.TFPR_CHECKS_APP_CLIENT_ID = "Iv23checks";
  surroundings.secrets.TFPR_CHECKS_APP_PRIVATE_KEY = privateKey;
  github.installApp("Iv23checks", privateKey);
  expect(lastCheck(await repo.push({ pr: 1, write: { "README.md": "words" } }), "approval").summary).toContain(
    "the checks App may not read it",
  );
  github.installApp("Iv23checks", privateKey, { members: "read" });
  expect(await why()).toContain("sees no such team");
  for (const team of [{ writer: "active" }, { admin: "pending" }]) {
    github.records.teams.set("sre", team);
    expect(await why()).toMatch(/^`prod` needs an approving review by `Example\/SRE`\.\n/);
  }
  github.records.teams.set("sre", { admin: "active" });
  github.inject({ on: "teams/get-membership-for-user-in-org", times: 4, effect: { kind: "status", status: 502 } });
  expect([await why(), repo.live("prod")]).toEqual([expect.stringContaining("GitHub gave no answer"), undefined]);
  expect([(await repo.say("/apply")).gates[1].conclusion, repo.live("prod")]).toEqual(["success", "v2"]);
});

test("an edit that takes units out of prod is red until prod's approver has seen its last push", async () => {
  const map = `apply: { fresh_approval: true }\n${projects("admin")}`;
  const repo = await story({ ...unit("prod"), "projects.yml": map }, { applied: false, tool: false, withAzure: false });
  const waiting = red("The change to environments needs approval by admin for prod, then /plan");

  const opened = await repo.open({ pr: 1, write: { "projects.yml": map.replace("live/prod", "live/production") } });
  expect([opened.gates[1], row(opened)]).toMatchObject([waiting, expect.stringContaining("admin for prod")]);
  expect(lastComment(opened, "projects.yml")).toContain("from `prod` to no environment:** `live/prod`");
  await repo.approve(1, "admin");
  await repo.push({ pr: 1, write: { "projects.yml": "apply: { fresh_approval: true }" } });
  await repo.approve(1);
  const idle = await repo.say("/apply");
  expect([idle.gates[1], lastComment(idle)]).toMatchObject([waiting, expect.stringContaining("impacts no unit")]);
  await repo.approve(1, "admin");
  expect((await repo.say("/plan")).gates[1]).toMatchObject(green("No Terraform changes"));
});
