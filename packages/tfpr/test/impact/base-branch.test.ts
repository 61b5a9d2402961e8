import { describe, expect, test } from "vitest";
import { assessAll, unitsThatDiffer } from "../../src/adapters/git/assess.ts";
import { dependency, Estate, type Files, source } from "./estate.ts";

const FILES = {
  "live/net/terragrunt.hcl": source("../../modules/net"),
  "live/app/terragrunt.hcl": dependency("../net"),
  "live/dns/terragrunt.hcl": "",
  "modules/net/main.tf": "",
  "modules/spare/main.tf": "",
};
const EDIT_MODULE = { "modules/net/main.tf": "#" };

async function afterBoth(pr: Files, main: Files) {
  const estate = new Estate(FILES);
  estate.branch(pr);
  estate.moveMain(main);
  return estate.assess();
}

describe("behind the base", () => {
  test("unrelated movement selects nothing and blocks nothing", async () => {
    const unrelated = { "live/dns/main.tf": "", "live/new/terragrunt.hcl": "", "README.md": "", "stray.tf": "" };
    expect(await afterBoth(EDIT_MODULE, unrelated)).toMatchObject({
      units: [{ unit: { label: "live/net" } }, { unit: { label: "live/app" } }],
      removed: [],
      unattributed: [],
      behind: [],
    });
  });

  test.each<[string, Files, Files, string, string]>([
    ["a file that the unit reads", { "live/dns/a.tf": "" }, { "live/dns/b.tf": "" }, "live/dns", "live/dns/b.tf"],
    ["a change upstream", { "live/app/a.tf": "" }, EDIT_MODULE, "live/app", "modules/net/main.tf"],
    ["a dependent's file", EDIT_MODULE, { "live/app/a.tf": "" }, "live/app", "live/app/a.tf"],
    ["a unit that the change removes", { "live/dns": null }, { "live/dns/a.tf": "" }, "live/dns", "live/dns/a.tf"],
    ["the unit's removal", { "live/dns/a.tf": "" }, { "live/dns": null }, "live/dns", "live/dns/terragrunt.hcl"],
    [
      "the unit's exclusion",
      { "live/dns/a.tf": "" },
      { "projects.yml": "terragrunt: { exclude: live/dns }" },
      "live/dns",
      "projects.yml",
    ],
    [
      "a new file in a module that only the head uses",
      { "live/new/terragrunt.hcl": source("../../modules/spare") },
      { "modules/spare/more.tf": "" },
      "live/new",
      "modules/spare/more.tf",
    ],
    [
      "a new unit that reads a changed file",
      EDIT_MODULE,
      { "live/net-2/terragrunt.hcl": source("../../modules/net") },
      "live/net-2",
      "live/net-2/terragrunt.hcl",
    ],
    [
      "a unit that now reads a changed file",
      EDIT_MODULE,
      { "live/dns/terragrunt.hcl": source("../../modules/net") },
      "live/dns",
      "live/dns/terragrunt.hcl",
    ],
    [
      "a new dependent",
      EDIT_MODULE,
      { "live/dns/terragrunt.hcl": dependency("../app") },
      "live/dns",
      "live/dns/terragrunt.hcl",
    ],
  ])("the base branch brings %s", async (_name, pr, main, label, path) => {
    expect((await afterBoth(pr, main)).behind).toEqual([{ label, paths: [path] }]);
  });

  test("merging the base branch in clears it", async () => {
    const estate = new Estate(FILES);
    estate.branch({ "live/net/a.tf": "" });
    estate.moveMain(EDIT_MODULE);
    estate.git("checkout", "--quiet", "pr");
    estate.git("merge", "--quiet", "--no-edit", "main");
    expect(await estate.assess()).toMatchObject({ behind: [], units: [{ reasons: ["live/net/a.tf → live/net"] }, {}] });
  });
});

describe("rules come from the base branch", () => {
  const LOOSE =
    "engine: terragrunt\nsteps: { post_plan: [tflint] }\napply: { guard: actions, force: admin, branches: '*' }";

  test("as its tip has them, and the other keys from the head", async () => {
    const strict = "engine: native\nsteps: { post_plan: [conftest] }\napply: { force: never }\nplan: { max_jobs: 9 }";
    const impact = await afterBoth({ "projects.yml": `${LOOSE}\nplan: { max_jobs: 3 }` }, { "projects.yml": strict });
    expect(impact.settings).toMatchObject({
      engine: "native",
      steps: { post_plan: [{ gate: "conftest" }] },
      apply: { guard: "values", force: "never", branches: [] },
      plan: { maxJobs: 3 },
    });
    expect(impact.settingsChanges).toEqual([
      { key: "engine", inEffect: false },
      { key: "steps", inEffect: false },
      { key: "plan", inEffect: true },
      { key: "apply", inEffect: false },
    ]);
  });

  test("where it has none, the head may add rules but not go below the defaults", async () => {
    expect((await new Estate(FILES).impactOf({ "projects.yml": LOOSE })).settings).toMatchObject({
      engine: "terragrunt",
      steps: { post_plan: [{ run: "tflint" }] },
      apply: { guard: "values", force: "admin", branches: [] },
    });
  });

  test("the lock mode is the base's alone, set or not", async () => {
    const apply = { "projects.yml": "locks: { mode: apply }" };
    const asked = await new Estate(FILES).impactOf(apply);
    expect([asked.settings.locks.mode, asked.settingsChanges]).toEqual(["plan", [{ key: "locks", inEffect: false }]]);
    expect((await afterBoth(EDIT_MODULE, apply)).settings.locks.mode).toBe("apply");
  });

  test("a typo there does not lift them", async () => {
    const estate = new Estate({ ...FILES, "projects.yml": "apply: { force: nevr }" });
    const { settings, problems } = await estate.impactOf({ "projects.yml": "apply: { force: write }" });
    expect([settings.apply.force, settings.apply.freshApproval, problems]).toEqual(["never", true, []]);
  });

  test("deleting the file does not lift them", async () => {
    const estate = new Estate({ ...FILES, "projects.yml": "apply: { fresh_approval: true }" });
    expect((await estate.impactOf({ "projects.yml": null })).settings.apply.freshApproval).toBe(true);
  });
});

test("an applied unit stays selected with its dependents", async () => {
  const estate = new Estate(FILES);
  estate.branch({ "live/dns": null });
  const pinned = ["live/net", "live/dns", "live/never-merged"].map((label) => ({ label, states: [] }));
  const { units } = await estate.assess({ pinned });
  expect(units.map(({ unit, reasons }) => [unit.label, reasons])).toEqual([
    ["live/net", ["applied by this pull request"]],
    ["live/app", ["live/net → live/app"]],
  ]);
});

test("all units of a commit come in order", async () => {
  const { units } = await assessAll(new Estate(FILES).dir, { ref: "main", env: {} });
  expect(units.map(({ unit, after }) => [unit.label, after])).toEqual([
    ["live/dns", []],
    ["live/net", []],
    ["live/app", ["live/net"]],
  ]);
});

test("between a head and a queued commit, the units that differ are named, and those downstream", async () => {
  const estate = new Estate(FILES);
  estate.branch({ "live/dns/a.tf": "" });
  estate.moveMain({ "live/dns/a.tf": "", ...EDIT_MODULE, "live/new/terragrunt.hcl": "" });
  const labels = ["live/app", "live/dns", "live/net"];
  expect(await unitsThatDiffer(estate.dir, { from: "pr", to: "main", labels, env: {} })).toEqual([
    "live/app",
    "live/net",
  ]);
});

test("look-alikes that are renamed together are paired within their environments", async () => {
  const code = source("../../../modules/net");
  const estate = new Estate({
    "projects.yml":
      "environments: [{ name: dev, units: [live/dev, live/test] }, { name: prod, units: 'live/prod*/**' }]",
    "modules/net/main.tf": "",
    "live/dev/app/terragrunt.hcl": code,
    "live/prod/app/terragrunt.hcl": code,
  });
  const { removed } = await estate.impactOf({
    "live/dev/app/terragrunt.hcl": null,
    "live/prod/app/terragrunt.hcl": null,
    "live/test/app/terragrunt.hcl": code,
    "live/production/app/terragrunt.hcl": code,
  });
  expect(removed.map(({ renamedTo }) => renamedTo)).toEqual(["live/test/app", "live/production/app"]);
});
