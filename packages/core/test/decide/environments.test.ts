import { expect, test } from "vitest";
import { runSettings, valuesInEffect } from "../../src/impact/settings-in-effect.ts";
import { environmentOf } from "../../src/units/environments.ts";
import { parseProjectsFile } from "../../src/units/projects-file.ts";

const parse = (text) => parseProjectsFile("projects.yml", Buffer.from(text));
const settingsOf = (base, head = base) => runSettings(valuesInEffect(parse(head), parse(base)), parse(base));

const MAP = `environments:
  - { name: dns, units: live/prod/dns, plan: read, apply: write, runner: big }
  - { name: prod, units: ["./live/prod/**", "**/*:prod"], approvers: ["@admin", acme/platform], after: dev }
  - { name: dev, units: 'live\\dev\\' }
`;

test("an environment has its defaults", () => {
  expect(settingsOf(MAP).environments.slice(0, 2)).toEqual([
    { name: "dns", units: ["live/prod/dns"], plan: "read", apply: "write", runner: "big", approvers: [], after: [] },
    {
      name: "prod",
      units: ["live/prod/**", "**/*:prod"],
      plan: "prod-plan",
      apply: "prod-apply",
      approvers: ["admin", "acme/platform"],
      after: ["dev"],
    },
  ]);
});

test.each([
  ["live/prod/dns", "dns"],
  ["live/prod/app", "prod"],
  ["live/prod", "prod"],
  ["live/prod/.terragrunt-stack/vpc", "prod"],
  ["infra/accounts:prod", "prod"],
  ["live/dev/eu/app", "dev"],
  ["live/production/app", undefined],
])("%s is in %s", (label, name) => {
  expect(environmentOf(label, settingsOf(MAP))?.name).toBe(name);
});

test("the map is the base branch's, also where that has none", () => {
  const own = "environments: { name: mine, units: '**' }";
  expect(settingsOf(MAP, own).environments).toEqual(settingsOf(MAP).environments);
  expect(environmentOf("live/a", settingsOf("", own))).toBeUndefined();
});

test.each([
  ["{ name: a, units: x }, { name: A, units: y }", /:1:\d+: environments\[1\].name repeats the name "A".*its own/s],
  ["{ name: dev, units: x }, { name: b, units: y, after: deb }", /\[1\].after names "deb".*Did you mean "dev"/s],
  ["{ name: a, units: x, after: b }, { name: b, units: y, after: a }", /\[0\].after makes a cycle: a -> b -> a/],
  ["{ name: a, units: x, after: a }", /makes a cycle: a -> a/],
  ["{ name: a }", /environments\[0\].units is missing/],
  ["{ name: a, units: [] }", /units must name a unit/],
  ["{ name: a, units: '!x' }", /units cannot start with !/],
  ["{ units: x }", /environments\[0\].name is missing/],
  ["{ name: a b, units: x }", /name must be one word/],
  ["{ name: a, units: x, approvers: 'ann, bo' }", /approvers must be one login, or one team/],
  ["{ name: a, units: x, approver: ann }", /Unknown key "approver".*Did you mean "approvers"/s],
  ["{ name: a, units: x, runner: [a, b] }", /runner must be text/],
])("[%s] is refused with its place", (entries, message) => {
  expect(parse(`environments: [${entries}]`).errors.map((error) => error.message)).toEqual([
    expect.stringMatching(message),
  ]);
});

test.each([
  ["environments: [{ name: a }]", true],
  ["enviroments: [{ name: a, units: x }]", true],
  [`${MAP}\tengine: auto`, true],
  [`${MAP}engine: tofu`, false],
  ["# environments:\n\tengine: auto\n: [", false],
])("on the base branch, %j leaves the environments unknown: %s", (base, unknown) => {
  expect(settingsOf(base, "").environmentsFault !== undefined).toBe(unknown);
});
