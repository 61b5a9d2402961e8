import { expect, test } from "vitest";
import { Estate } from "./estate.ts";

const marking = (pattern) => `locals {\n  a = mark_glob_as_read("../shared/${pattern}")\n}\n`;

test("mark_glob_as_read selects a unit for a match that is edited, added or deleted, and for no other file", async () => {
  const estate = new Estate({
    "app/terragrunt.hcl": marking("*.yaml"),
    "app/main.tf": "",
    "shared/a.yaml": "",
    "shared/b.txt": "",
  });
  for (const change of [{ "shared/a.yaml": "a" }, { "shared/new.yaml": "" }, { "shared/a.yaml": null }])
    expect(await estate.selectedBy(change)).toEqual(["app"]);
  expect(await estate.selectedBy({ "shared/b.txt": "b", "shared/new.txt": "" })).toEqual([]);
});

test.each([
  [{}, ["blue"]],
  [{ TG_FEATURE: "side=green" }, ["green"]],
])("with %o, a feature flag decides what a unit depends on", async (env, upstream) => {
  const estate = new Estate({
    "app/terragrunt.hcl":
      'feature "side" {\n  default = "blue"\n}\ndependency "up" {\n  config_path = "../${feature.side.value}"\n}\n',
    ...Object.fromEntries(["blue", "green"].map((name) => [`${name}/terragrunt.hcl`, ""])),
    ...Object.fromEntries(["app", "blue", "green"].map((name) => [`${name}/main.tf`, ""])),
  });
  estate.branch({ [`${upstream}/main.tf`]: "# edited" });
  expect((await estate.assess({ env })).units.map(({ unit }) => unit.label).sort()).toEqual(["app", ...upstream]);
});
