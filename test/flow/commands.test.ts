import { generateKeyPairSync } from "node:crypto";
import { describe, expect, test } from "vitest";
import { comments, edit, green, lastCheck, lastComment, reactions, red, story, unit } from "./support/story.ts";

const fresh = (options = {}) => story(unit("a"), { applied: false, tool: false, ...options });

describe("the command gate", () => {
  test("checks the association, then the real permission, and says why it refuses", async () => {
    const repo = await fresh();
    await repo.openApproved(edit("a", "v2"));
    for (const [body, as, why] of [
      ["/plan", "outsider", "only owners, members and collaborators"],
      ["/apply", "reader", "needs write permission"],
      ["/unlock", "reader", "needs write permission"],
      ["/apply -p live/typo", "writer", "Did you mean `live/a`?"],
      ["/apply --forse", "writer", "Did you mean `--force`?"],
    ]) {
      const seen = await repo.say(body, 1, as);
      expect(lastComment(seen)).toContain("Command refused");
      expect(lastComment(seen)).toContain(why);
      expect([reactions(seen), seen.jobs, seen.locks, repo.live("a")]).toEqual([
        ["confused"],
        1,
        { "live/a": 1 },
        undefined,
      ]);
    }
    expect(reactions(await repo.say("/plan", 1, "reader"))).toEqual(["eyes"]);
    await repo.say("  /Apply \r\n\r\n<!-- synced -->", 1, "private-writer");
    expect(repo.live("a")).toBe("v2");
  });

  test("answers /help, and ignores a quoted command", async () => {
    const repo = await fresh();
    await repo.open({ pr: 1, write: { "README.md": "words" } });
    expect(lastComment(await repo.say("/help"))).toContain("`/destroy -p <label>`");
    expect((await repo.say("> /apply\n\nWho ran this?")).requests).toBe(0);
  });

  test("refuses a fork on every trigger before any checkout, with the reason", async () => {
    const repo = await fresh();
    const opened = await repo.open({ pr: 1, write: edit("a", "v2"), fork: true });
    expect([opened.jobs, opened.locks, repo.runner.failedJobs]).toEqual([1, {}, ["prepare"]]);
    expect(opened.log).toContain("::error::Refused: pull requests from forks are not planned");
    for (const ask of [
      () => repo.say("/plan"),
      () => repo.dispatch({ command: "plan", pr_number: 1 }),
      () => repo.mergeGroup(1),
    ]) {
      const seen = await ask();
      expect([seen.jobs, repo.runner.failedJobs, repo.runner.artifacts.size]).toEqual([1, ["prepare"], 0]);
      expect(seen.gates[1]).toEqual(red("Refused: pull requests from forks are not planned"));
    }
  });
});

describe("the approval gate", () => {
  test("refuses a repository that requires no review, until it opts in", async () => {
    const repo = await fresh({ requiredReviews: 0 });
    await repo.open({ pr: 1, write: edit("a", "v2") });
    expect(lastComment(await repo.say("/apply"))).toContain("TFPR_ALLOW_UNREVIEWED_APPLY");
    expect(repo.live("a")).toBeUndefined();
    repo.surroundings.variables.TFPR_ALLOW_UNREVIEWED_APPLY = "true";
    await repo.say("/apply");
    expect(repo.live("a")).toBe("v2");
  });

  test("is asked again after the wait in the queue", async () => {
    const repo = await fresh();
    await repo.openApproved(edit("a", "v2"));
    repo.runner.before.apply = () => repo.activity.review(1, "CHANGES_REQUESTED");
    const seen = await repo.say("/apply --force");
    expect([repo.live("a"), seen.gates[1]]).toEqual([
      undefined,
      red("Apply blocked: a reviewer has requested changes"),
    ]);
  });

  test("with fresh_approval, wants a new approval for a new plan and not for the same one", async () => {
    const repo = await story(
      { ...unit("a"), "projects.yml": "apply: { fresh_approval: true }\n" },
      { applied: false, tool: false },
    );
    await repo.openApproved(edit("a", "v2"));
    await repo.push({ pr: 1, write: edit("a", "v3") });
    const stale = await repo.say("/apply");
    expect([repo.live("a"), stale.gates[1]]).toEqual([
      undefined,
      red("Apply blocked: the approval is older than the plan"),
    ]);

    await repo.approve(1);
    await repo.push({ pr: 1, write: { "README.md": "words" } });
    await repo.say("/plan");
    await repo.say("/apply");
    expect(repo.live("a")).toBe("v3");
  });
});

describe("rules come from the base branch", () => {
  test("so a pull request cannot allow its own --force, and is told so", async () => {
    const repo = await story(
      { ...unit("a"), "projects.yml": "apply: { force: admin }\n" },
      { applied: false, tool: false },
    );
    const opened = await repo.openApproved({ ...edit("a", "v2"), "projects.yml": "apply: { force: write }\n" });
    expect(lastComment(opened, "projects.yml")).toContain("`apply`: in effect after the merge");
    expect(lastComment(await repo.say("/apply --force"))).toContain("--force needs admin permission");
    expect(repo.live("a")).toBeUndefined();
    await repo.say("/apply --force", 1, "admin");
    expect(repo.live("a")).toBe("v2");
  });

  test("and another base branch cannot declare itself fit to apply", async () => {
    const repo = await fresh();
    repo.activity.open({ pr: 1, write: { "projects.yml": 'apply: { branches: ["*"] }\n' } });
    const opened = await repo.openApproved(edit("a", "v2"), 2, { base: "change-1" });
    expect(opened.gates[2].title).toBe("Apply blocked: the pull request does not target the default branch");
    expect(lastComment(opened, "Plan succeeded")).not.toContain("/apply");
    expect(lastComment(await repo.say("/apply", 2))).toContain("does not target the default branch");
    expect(repo.live("a")).toBeUndefined();
  });
});

describe("a dispatch", () => {
  test("plans a whole branch into the job summary", async () => {
    const repo = await story({ ...unit("a"), ...unit("b") }, { applied: false, tool: false });
    const seen = await repo.dispatch({ command: "plan" });
    expect([seen.locks, seen.writes]).toEqual([{}, 0]);
    expect(repo.runner.summaries.join()).toContain("Plan succeeded: 2 units");
  });

  test("plans and applies a pull request through every gate, and takes no lock", async () => {
    const repo = await fresh();
    repo.activity.open({ pr: 1, write: edit("a", "v2") });
    expect((await repo.dispatch({ command: "apply" })).log).toContain("needs a pull request's number");
    const planned = await repo.dispatch({ command: "plan", pr_number: 1 });
    expect(lastCheck(planned, "plan (live/a)").summary).toContain("Triggered by a manual dispatch from `writer`");
    expect(lastComment(await repo.dispatch({ command: "apply", pr_number: 1 }))).toContain("not approved");
    await repo.approve(1);
    const applied = await repo.dispatch({ command: "apply", pr_number: 1 });
    expect([repo.live("a"), applied.locks, applied.gates[1]]).toEqual(["v2", {}, green("1 unit applied")]);
  });
});

test("a dispatched apply does not take a plan that was reported after it", async () => {
  const repo = await fresh();
  repo.activity.open({ pr: 1, write: edit("a", "v2") });
  await repo.approve(1);
  repo.runner.before.queue = () => repo.say("/plan");
  const seen = await repo.dispatch({ command: "apply", pr_number: 1 });
  expect([repo.live("a"), lastComment(seen)]).toEqual([
    undefined,
    expect.stringContaining("reported after this command"),
  ]);
});

describe("the checks App", () => {
  const pem = { type: "pkcs8", format: "pem" };
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048, privateKeyEncoding: pem });
  const variables = { TFPR_CHECKS_APP_CLIENT_ID: "Iv23checks" };

  test("owns every check, so that a record written by a workflow's token counts for nothing", async () => {
    const repo = await fresh({ secrets: { TFPR_CHECKS_APP_PRIVATE_KEY: privateKey } });
    repo.github.installApp("Iv23checks", privateKey);
    await repo.openApproved(edit("a", "v2"));
    Object.assign(repo.surroundings.variables, variables);
    const before = repo.github.requests.length;
    expect(comments(await repo.say("/apply"), "no plan report")).toHaveLength(1);

    await repo.say("/plan");
    await repo.say("/apply");
    expect(repo.live("a")).toBe("v2");
    const writers = repo.github.requests.slice(before).filter(({ needed }) => needed.includes("checks:write"));
    expect(writers.length).toBeGreaterThan(0);
    expect(writers.filter(({ token }) => token.includes(".yml/"))).toEqual([]);
  });

  test("without its key says what to do", async () => {
    const repo = await fresh({ variables });
    expect((await repo.open({ pr: 1, write: edit("a", "v2") })).log).toContain("there, comment /plan");
    const asked = await repo.say("/plan");
    expect([reactions(asked), comments(asked, "its run failed", "TFPR_CHECKS_APP_PRIVATE_KEY").length]).toEqual([
      ["confused"],
      1,
    ]);
  });
});
