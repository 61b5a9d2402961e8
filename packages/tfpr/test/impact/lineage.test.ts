import type { Impact } from "@tf-pr-ops/core/stored/impact";
import { stateOfLabel, stateRef } from "@tf-pr-ops/core/stored/state";
import { describe, expect, test } from "vitest";
import { backend, call, dependency, Estate, type Files, readsState, remoteState, source } from "./estate.ts";

const unit = (name: string, key: string, rest = "") => ({ [`${name}/terragrunt.hcl`]: remoteState(key) + rest });
const idOf = (key: string) => stateRef(`s3 b/${key}`).id;
const tagged = (tag: string) => `inputs = { tag = "${tag}" }\n`;
const TWO = { ...unit("a", "one", tagged("a")), ...unit("b", "two", tagged("b")) };
const RENAME = { a: null, ...unit("c", "one", tagged("edited")) };

/** Each unit as `label key`, then `<` and the same at the merge base; each removed one after a minus. */
function outline({ units, removed }: Impact) {
  const spell = ({ unit, state }: Pick<Impact["units"][number], "unit" | "state">) =>
    `${unit.label} ${state.address.replace("s3 b/", "")}`;
  return [
    ...units.map((unit) => (unit.base ? `${spell(unit)} < ${spell(unit.base)}` : spell(unit))),
    ...removed.map((unit) => `-${spell(unit)}`),
  ];
}

describe("which unit is which", () => {
  test.each<[string, Files, string[]]>([
    ["a rename that keeps its state", RENAME, ["c one < a one"]],
    ["a rename that loses it", { a: null, ...unit("c", "new") }, ["c new", "-a one"]],
    ["a new key", unit("a", "new"), ["a new < a one"]],
    [
      "a swap of directories",
      { ...unit("a", "two", tagged("b")), ...unit("b", "one", tagged("a")) },
      ["a two < b two", "b one < a one"],
    ],
    [
      "a swap of keys",
      { ...unit("a", "two", tagged("a")), ...unit("b", "one", tagged("b")) },
      ["a two < a one", "b one < b two"],
    ],
    [
      "a chain of renames",
      { a: null, ...unit("b", "one", tagged("a")), ...unit("c", "two") },
      ["b one < a one", "c two < b two"],
    ],
    [
      "a new unit under a name that a rename frees",
      { ...unit("c", "one", tagged("a")), ...unit("a", "new") },
      ["a new", "c one < a one"],
    ],
    [
      "a state handed to other code",
      { ...unit("c", "one"), ...unit("a", "new", tagged("a")) },
      ["a new < a one", "c one < a one"],
    ],
    [
      "a takeover that leaves a state behind",
      { a: null, ...unit("b", "one", tagged("a")) },
      ["b one < b two", "-a one"],
    ],
    ["a move from Terragrunt to a plain root", { a: null, "c/main.tf": backend("one") }, ["c one < a one"]],
  ])("%s", async (_name, change, expected) => {
    const impact = await new Estate(TWO).impactOf(change);
    expect([outline(impact), impact.problems, impact.unattributed]).toEqual([expected, [], []]);
  });

  test("a rename says so, and every unit's state is listed", async () => {
    const { units, states } = await new Estate(TWO).impactOf(RENAME);
    expect(units[0]?.reasons).toEqual(["renamed from a", "c/terragrunt.hcl → c"]);
    expect(states).toEqual({ b: idOf("two"), c: idOf("one") });
  });

  test("a state that was taken over is still needed", async () => {
    const { removed } = await new Estate(TWO).impactOf({ a: null, ...unit("b", "one") });
    expect(removed).toMatchObject([{ neededBy: ["b"] }]);
  });

  test("a dependent must follow a rename", async () => {
    const { problems } = await new Estate({ ...TWO, ...unit("b", "two", dependency("../a")) }).impactOf(RENAME);
    expect(problems).toMatchObject([{ summary: "b depends on a, which is not a unit" }]);
  });

  test("labels of one directory go by their states", async () => {
    const listed = (...entries: string[][]) => ({
      "projects.yml": JSON.stringify({
        projects: entries.map(([label, key]) => ({ dir: "app", label, var_files: `../${key}.tfvars` })),
      }),
    });
    const estate = new Estate({
      ...listed(["a", "one"], ["b", "two"]),
      "app/main.tf": backend("${var.key}"),
      "one.tfvars": 'key = "one"',
      "two.tfvars": 'key = "two"',
    });
    expect(outline(await estate.impactOf(listed(["b", "two"])))).toEqual(["-a one"]);
    expect(outline(await estate.impactOf(listed(["c", "two"])))).toEqual(["c two < b two", "-a one"]);
    expect(outline(await estate.impactOf(listed(["b", "one"], ["a", "two"])))).toEqual([
      "a two < b two",
      "b one < a one",
    ]);
  });

  test.each<[string, string, boolean]>([
    ["no backend", "", false],
    ["a relative path", 'remote_state {\n backend = "local"\n config = { path = "s" }\n}', false],
    ["a fault", "{{", false],
    ["a module that may hold a backend", source("tfr:///a/b/c"), true],
  ])("whether a unit that had %s has a base", async (_name, config, hasBase) => {
    const { units } = await new Estate({ "a/terragrunt.hcl": config }).impactOf(unit("a", "one"));
    expect(units.map(({ base }) => base?.state)).toEqual([hasBase ? stateOfLabel("a") : undefined]);
  });

  test("an applied unit is found by its state, or by the label that it had", async () => {
    const estate = new Estate(TWO);
    estate.branch(RENAME);
    const { units } = await estate.assess({
      pinned: [
        { label: "a", states: [] },
        { label: "x", states: [idOf("two")] },
      ],
    });
    expect(units.map(({ unit, reasons }) => [unit.label, reasons.at(-1)])).toEqual([
      ["b", "applied by this pull request"],
      ["c", "applied by this pull request"],
    ]);
  });
});

describe("behind the base", () => {
  test.each<[string, Files, string, string]>([
    ["edits the unit under its old name", { "a/main.tf": "" }, "c", "a/main.tf"],
    ["adds a dependent of the old name", unit("d", "new", dependency("../a")), "d", "d/terragrunt.hcl"],
    ["gives the state to another unit", unit("b", "one"), "c", "b/terragrunt.hcl"],
  ])("when a unit is renamed and the base %s", async (_name, main, label, path) => {
    const estate = new Estate(TWO);
    estate.branch(RENAME);
    estate.moveMain(main);
    expect((await estate.assess()).behind).toEqual([{ label, paths: [path] }]);
  });

  test("upstream counts at any depth, also through terraform_remote_state, and downstream does not", async () => {
    const estate = new Estate({ ...TWO, "b/main.tf": readsState("one"), ...unit("c", "three", dependency("../b")) });
    estate.branch({ "c/main.tf": "" });
    estate.moveMain({ "a/main.tf": "" });
    expect((await estate.assess()).behind).toEqual([{ label: "c", paths: ["a/main.tf"] }]);
    estate.branch({ "a/more.tf": "" });
    estate.moveMain({ "c/more.tf": "" });
    expect((await estate.assess()).behind).toEqual([{ label: "c", paths: ["c/more.tf"] }]);
  });
});

describe("what a unit reads", () => {
  const USES_A = `${dependency("../a")}inputs = { up = dependency.up.outputs.id }\n`;
  const app = (rest: string, files: Files = {}) => ({ ...unit("app", "app", rest), ...files });
  const sops = (path: string) => `locals {\n s = sops_decrypt_file("${path}")\n}\n`;
  const SECRETS = app(sops("s.yaml"), { "app/s.yaml": "1" });

  test("holds the states of dependencies and of remote states, in each use of a module", async () => {
    const calls = call("../m", 'for_each = toset(["two", "three", "elsewhere"])\n key = each.key');
    const estate = new Estate({ ...TWO, ...unit("c", "three"), "m/main.tf": readsState("${var.key}") });
    const { units } = await estate.impactOf(app(USES_A, { "app/main.tf": calls }));
    expect(units.map(({ reads }) => reads)).toEqual([["one", "two", "three"].map(idOf).sort()]);
  });

  test.each<[string, Files, Files, boolean]>([
    ["keeps its dependency", app(USES_A), { "app/a.tf": "" }, false],
    ["drops it", app(USES_A), app(""), true],
    ["points it elsewhere", app(USES_A), app(USES_A.replace("../a", "../b")), true],
    ["has a dependency whose key changes", app(USES_A), unit("a", "new"), true],
    ["follows its rename", app(USES_A), app(USES_A.replace("../a", "../c"), RENAME), false],
    ["drops a mere order", app('dependencies {\n paths = ["../a"]\n}\n'), app(""), false],
    ["keeps a remote state", app("", { "app/a.tf": readsState("x") }), { "app/b.tf": "" }, false],
    ["reads another", app("", { "app/a.tf": readsState("x") }), { "app/a.tf": readsState("y") }, true],
    ["keeps a sops file", SECRETS, { "app/a.tf": "" }, false],
    ["moves it", SECRETS, app(sops("t.yaml"), { "app/s.yaml": null, "app/t.yaml": "1" }), false],
    ["edits it", SECRETS, { "app/s.yaml": "2" }, true],
    ["stops reading it", SECRETS, app(""), true],
    [
      "edits one that it may read",
      app(sops('../s/${get_env("STAGE")}.yaml'), { "s/a.yaml": "1" }),
      { "s/a.yaml": "2" },
      true,
    ],
  ])("whether any is lost when it %s", async (_name, base, change, lostReads) => {
    const { units } = await new Estate({ ...TWO, ...base }).impactOf(change);
    expect(units.find(({ unit }) => unit.label === "app")?.base?.lostReads).toBe(lostReads);
  });
});
