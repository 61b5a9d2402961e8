import { describe, expect, test } from "vitest";
import { assessAll } from "../../src/adapters/git/assess.ts";
import { dependency, Estate, remoteState } from "./estate.ts";

const STACK = "live/terragrunt.stack.hcl";
const DOT = "live/.terragrunt-stack";
const block = (name, template, values = "", { kind = "unit", path = name, rest = "" } = {}) =>
  `${kind} "${name}" {\n  source = "\${get_repo_root()}/catalog/${template}"\n  path = "${path}"\n  values = { ${values} }\n  ${rest}\n}\n`;
const include = 'include "root" {\n  path = find_in_parent_folders("root.hcl")\n}\n';

const PARTS = {
  locals: 'locals {\n  data = yamldecode(file("data.yaml"))\n  size = 1\n}\n',
  net: block("net", "units/plain", "cidr = local.data.cidr"),
  dns: block("dns", "units/plain", "size = local.size"),
  app: block("app", "units/app", "up = unit.net.path"),
  team: block("team", "stacks/team", 'a = "a", b = "b"', { kind: "stack" }),
};
const stack = (edits = {}) => ({ [STACK]: Object.values({ ...PARTS, ...edits }).join("") });
const FILES = {
  ...stack(),
  "root.hcl": remoteState("${path_relative_to_include()}"),
  "live/data.yaml": "cidr: a\nunused: 1\n",
  "catalog/units/plain/terragrunt.hcl": `${include}inputs = values\n`,
  "catalog/units/plain/main.tf": "",
  "catalog/units/app/terragrunt.hcl": `${include}dependency "up" {\n  config_path = values.up\n}\n`,
  "catalog/units/app/main.tf": "",
  "catalog/units/unused/terragrunt.hcl": dependency("../nowhere"),
  "catalog/stacks/team/terragrunt.stack.hcl":
    block("a", "units/plain", "x = values.a") + block("b", "units/plain", "x = values.b"),
};
const short = (label) => label.replaceAll(".terragrunt-stack/", "").replace("live/", "");

/** All that a change comes to, without what is empty. */
async function outcome(estate, change) {
  const { units, removed, unattributed, problems, behind } = await (change ? estate.impactOf(change) : estate.assess());
  const parts = {
    units: units.map(({ unit }) => short(unit.label)).sort(),
    removed: removed.map(({ unit, renamedTo }) => short(unit.label) + (renamedTo ? ` → ${short(renamedTo)}` : "")),
    unattributed,
    problems: problems.map(({ summary }) => summary),
    behind: behind.map(({ label }) => short(label)),
  };
  return Object.fromEntries(Object.entries(parts).filter(([, list]) => list.length > 0));
}

async function expectEach(files, cases) {
  const estate = new Estate(files);
  for (const [name, change, expected] of cases) expect(await outcome(estate, change), name).toEqual(expected);
}

test("the units are those that the live stacks generate", async () => {
  const { units, problems } = await assessAll(new Estate(FILES).dir, { ref: "main", env: {} });
  expect(problems).toEqual([]);
  expect(units.map(({ unit }) => unit.label).sort()).toEqual(
    ["app", "dns", "net", "team/.terragrunt-stack/a", "team/.terragrunt-stack/b"].map((path) => `${DOT}/${path}`),
  );
});

test("a change selects the units that come out differently", () =>
  expectEach(FILES, [
    ["one unit's values", stack({ dns: block("dns", "units/plain", "size = 2") }), { units: ["dns"] }],
    ["a value of a nested stack", stack({ team: PARTS.team.replace('"b"', '"c"') }), { units: ["team/b"] }],
    ["a comment", stack({ note: "# note\n" }), {}],
    ["a file that is read", { "live/data.yaml": "cidr: b\n" }, { units: ["app", "net"] }],
    ["an unused part of it", { "live/data.yaml": "cidr: a\n" }, {}],
    ["a template", { "catalog/units/app/new.tf": "" }, { units: ["app"] }],
    ["an unused template", { "catalog/units/unused/main.tf": "" }, {}],
    [
      "an autoinclude",
      stack({ dns: block("dns", "units/plain", "size = 1", { rest: "autoinclude {\ninputs = { a = 1 }\n}" }) }),
      { units: ["dns"] },
    ],
    ["another source", stack({ app: block("app", "units/plain", "up = unit.net.path") }), { units: ["app"] }],
    ["the last use of a template", stack({ app: "" }), { removed: ["app"] }],
    [
      "a look-alike for a dropped unit",
      stack({ dns: block("mail", "units/plain", "size = 9") }),
      { units: ["mail"], removed: ["dns"] },
    ],
    [
      "a path",
      stack({ dns: block("dns", "units/plain", "size = 1", { path: "x" }) }),
      { units: ["x"], removed: ["dns → x"] },
    ],
    ["the whole stack", { live: null }, { removed: ["app", "dns", "net", "team/a", "team/b"] }],
    [
      "a broken stack",
      stack({ dns: 'unit "dns" {\n' }),
      { problems: [expect.stringContaining(`broken at ${STACK}:`)] },
    ],
  ]));

test("reasons and faults name real files", async () => {
  const estate = new Estate({
    ...FILES,
    "catalog/units/app/linked.tf": { link: "../../../shared.tf" },
    "shared.tf": "",
  });
  const linked = await estate.impactOf({ "shared.tf": "# new" });
  expect(linked.units.map(({ reasons }) => reasons)).toEqual([[`shared.tf → ${DOT}/app`]]);
  const { units } = await estate.impactOf({ "live/data.yaml": "cidr: b\n" });
  expect(units[0].reasons).toEqual([`live/data.yaml → ${DOT}/net`]);
  const { problems } = await estate.impactOf({ "catalog/units/plain/main.tf": "oops" });
  expect(problems.map(({ summary }) => summary)).toEqual([
    expect.stringContaining("at catalog/units/plain/main.tf:1:"),
  ]);
});

test("a value that only a run knows is judged by what it is made from", () => {
  const parts = (script, variable) => ({
    locals: `locals {\n  out = run_cmd("./get.sh", "${script}")\n  name = get_env("${variable}", "x")\n}\n`,
    net: block("net", "units/plain", "a = local.out"),
    dns: block("dns", "units/plain", "a = local.name"),
  });
  return expectEach({ ...FILES, ...stack(parts("a", "A")), "live/get.sh": "" }, [
    ["its command", stack(parts("b", "A")), { units: ["app", "net"] }],
    ["its script", { "live/get.sh": "echo" }, { units: ["app", "net"] }],
    ["its variable", stack(parts("a", "B")), { units: ["dns"] }],
    ["another block", stack({ ...parts("a", "A"), team: PARTS.team.replace('"a"', '"c"') }), { units: ["team/a"] }],
  ]);
});

test("a dependency on a stack follows the units that it gains", async () => {
  const estate = new Estate({ ...FILES, "last/terragrunt.hcl": dependency("../live"), "last/main.tf": "" });
  const { units } = await estate.impactOf(stack({ more: block("more", "units/plain") }));
  expect(units.map(({ unit, after }) => [unit.label, after])).toEqual([
    [`${DOT}/more`, []],
    ["last", [`${DOT}/more`]],
  ]);
});

describe("generated units that are committed", () => {
  const values = `${DOT}/dns/terragrunt.values.hcl`;
  const committed = {
    ...FILES,
    [`${DOT}/dns/terragrunt.hcl`]: FILES["catalog/units/plain/terragrunt.hcl"],
    [`${DOT}/dns/main.tf`]: "",
    [values]: "# Auto-generated\nsize = 1\n",
  };

  test("are the same units, and their copies do not count", () =>
    expectEach(committed, [
      ["no longer committed", { [DOT]: null }, {}],
      [
        "generated again",
        { ...stack({ dns: block("dns", "units/plain", "size = 2") }), [values]: "size = 2\n" },
        { units: ["dns"] },
      ],
      ["edited by hand", { [values]: "size = 2\n" }, { unattributed: [values] }],
      ["left behind", stack({ dns: "" }), { removed: ["dns"] }],
    ]));

  test("stay plain units where the stack file is excluded", () =>
    expectEach({ ...committed, "projects.yml": `terragrunt:\n  exclude: [catalog, ${STACK}]\n` }, [
      ["edited by hand", { [values]: "size = 2\n" }, { units: ["dns"] }],
    ]));
});

test("a new unit is behind a base that changed what it is made from", async () => {
  const added = stack({ more: block("more", "units/app", "up = unit.net.path, size = local.size") });
  for (const [moved, behind] of [
    [{ "catalog/units/app/main.tf": "# new" }, ["more"]],
    [stack({ locals: PARTS.locals.replace("size = 1", "size = 12") }), ["more"]],
    [stack({ dns: block("dns", "units/plain", "size = 2") }), undefined],
  ]) {
    const estate = new Estate(FILES);
    estate.branch(added);
    estate.moveMain(moved);
    expect(await outcome(estate)).toEqual({ units: ["more"], behind });
  }
});

describe("a unit is not mistaken for a template", () => {
  const unit = (dir, more = "") => ({ [`${dir}/terragrunt.hcl`]: include + more, [`${dir}/main.tf`]: "" });
  const use = (dir, name = "a") => block(name, `../${dir}`).replace("catalog/../", "");
  const base = { "root.hcl": FILES["root.hcl"], ...unit("units/dns"), ...unit("dev/vpc") };
  const first = { ...unit("units/t", "inputs = values\n"), [STACK]: use("units/t") };
  const says = (key, dir) => ({ "projects.yml": `terragrunt:\n  ${key}: [${dir}]\n` });
  const turned = (dir) => [`${dir} is deployed from the base branch and would become a template`];
  const guessed = (dir) => ({ problems: [`${dir} may be a unit or a template`] });
  const optional = "inputs = try(values, {})\n";

  test("when a stack arrives", () =>
    expectEach(
      {
        ...base,
        ...unit("catalog/db"),
        "stacks/prod/terragrunt.stack.hcl": use("tpl/x", "p"),
        ...unit("tpl/x", "inputs = values\n"),
      },
      [
        ["beside it", { ...first, "units/dns/main.tf": "# new" }, { units: ["a", "units/dns"] }],
        ["as a source", { [STACK]: use("dev/vpc") }, { units: ["a"], problems: turned("dev/vpc") }],
        ["as a listed source", { [STACK]: use("dev/vpc"), ...says("units", "dev") }, { units: ["a"] }],
        ["as an excluded source", { [STACK]: use("dev/vpc"), ...says("exclude", "dev/vpc") }, { units: ["a"] }],
        [
          "in a catalog",
          { ...unit("catalog/t"), [STACK]: use("catalog/t") },
          { units: ["a"], problems: turned("catalog/db") },
        ],
        [
          "beside a live stack",
          { "stacks/t/terragrunt.stack.hcl": use("tpl/x"), [STACK]: use("stacks/t", "s").replace("unit ", "stack ") },
          { units: ["s/a"], problems: turned("stacks/prod") },
        ],
      ],
    ));

  test("when it is added or edited", () =>
    expectEach({ ...base, ...first, ...unit("units/maybe", optional) }, [
      ["a whole unit", unit("units/new", dependency("../dns")), { units: ["units/new"] }],
      ["one that depends on a template", unit("units/new", dependency("../t")), guessed("units/new")],
      ["a broken one", unit("units/new", "locals {"), guessed("units/new")],
      ["broken later", unit("units/dns", "locals {"), { problems: turned("units/dns") }],
      ["a guess", { "units/maybe/main.tf": "# new" }, guessed("units/maybe")],
      ["an excluded guess", { "units/maybe/main.tf": "# new", ...says("exclude", "units/maybe") }, {}],
      ["a guess that is listed", says("units", "units/maybe"), { units: ["units/maybe"] }],
      ["a guess that becomes whole", unit("units/maybe"), { units: ["units/maybe"] }],
      ["a sure template", unit("units/new", "inputs = values\n"), {}],
      ["a deleted unit", { "units/dns": null }, { removed: ["units/dns"] }],
    ]));

  test("in silence, when it is a source already", async () => {
    const { units } = await new Estate({ ...base, [STACK]: use("dev/vpc") }).impactOf({ "dev/vpc/main.tf": "# new" });
    expect(units[0].reasons[1]).toMatch(/^dev\/vpc is taken for a template .* terragrunt\.units$/);
  });
});

test("a new source selects its units, even if it holds the same files", () => {
  const team = "catalog/stacks/team/terragrunt.stack.hcl";
  const copies = Object.entries(FILES).map(([path, text]) => [path.replace(/(plain|team)\//, "$12/"), text]);
  return expectEach({ ...FILES, ...Object.fromEntries(copies) }, [
    ["of a unit", stack({ dns: PARTS.dns.replace("plain", "plain2") }), { units: ["dns"] }],
    ["of a stack", stack({ team: PARTS.team.replace("stacks/team", "stacks/team2") }), { units: ["team/a", "team/b"] }],
    ["in a nested stack", { [team]: FILES[team].replace("plain", "plain2") }, { units: ["team/a"] }],
  ]);
});
