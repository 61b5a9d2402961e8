import { expect, test } from "vitest";
import { createDiscoverer } from "../../src/terragrunt/discover/discover.ts";
import { INCLUDE, repository, short } from "./harness.ts";

const UNITS = ["eu/app", "eu/db", "us/app", "eu/net"];
const READ = 'read_terragrunt_config(find_in_parent_folders("region.hcl")).locals';
const REGION = 'locals {\n name = "NAME"\n}';

/** Each unit's source is `local.x` of root.hcl. One discoverer sees them all, in turn. */
function sources(locals, files = {}) {
  const config = INCLUDE.replace('"../root.hcl"', 'find_in_parent_folders("root.hcl")');
  const tree = repository("", {
    "root.hcl": `locals {\n${locals}\n}\nterraform {\n source = "/repo/modules/\${local.x}"\n}`,
    ...Object.fromEntries(["eu", "us"].map((name) => [`${name}/region.hcl`, REGION.replace("NAME", name)])),
    ...Object.fromEntries(UNITS.map((unit) => [`${unit}/terragrunt.hcl`, config])),
    ...Object.fromEntries(UNITS.map((unit) => [`${unit}/own.hcl`, REGION.replace("NAME", unit)])),
    ...files,
  });
  const discoverer = createDiscoverer(tree);
  return UNITS.map((name) => {
    const path = `/repo/live/${name}/terragrunt.hcl`;
    const [unit, alone] = [discoverer, createDiscoverer(tree)].map((each) => {
      const { possibleModules, reads, errors } = each.discover(path);
      return {
        modules: short(possibleModules).join().replaceAll("modules/", ""),
        files: short(reads.files),
        probes: short(reads.probes),
        folders: short(reads.folders),
        errors: errors.map(({ message }) => message),
      };
    });
    expect(unit, "a sibling that came first changes nothing").toEqual(alone);
    return unit;
  });
}

const modulesOf = (...args) => sources(...args).map(({ modules }) => modules);

test("units of one folder share what an include makes of that folder, and each is known to read it", () => {
  const units = sources(`region = ${READ}\nx = upper(local.region.name)`);
  expect(units.map(({ modules }) => modules)).toEqual(["EU", "EU", "US", "EU"]);
  expect(units[1].files).toEqual(["eu/db/terragrunt.hcl", "eu/region.hcl", "root.hcl"]);
});

test.each([
  ["a function of the unit, through another local", "y = path_relative_to_include()\nx = local.y"],
  ["all locals at once", 'y = path_relative_to_include()\nx = local[lower("Y")]'],
  ["a relative path", 'x = read_terragrunt_config("own.hcl").locals.name'],
  ["a fallback", 'x = read_terragrunt_config(find_in_parent_folders("none.hcl", "own.hcl")).locals.name'],
  ["a template", 'x = templatefile("name.tpl", {})'],
  ["abspath", 'x = trimprefix(abspath("."), "/repo/live/")'],
  ["a file that asks for the unit", 'x = read_terragrunt_config(find_in_parent_folders("asks.hcl")).locals.name'],
])("what differs by %s is not shared", (_how, locals) => {
  const files = {
    "name.tpl": "${path_relative_to_include()}",
    "asks.hcl": 'locals {\n name = trimprefix(get_original_terragrunt_dir(), "/repo/live/")\n}',
  };
  expect(modulesOf(locals, files)).toEqual(UNITS);
});

test("a shared value that is only assumed still opens both branches", () => {
  const locals = 'stage = get_env("STAGE", "dev")\nx = local.stage == "dev" ? basename(get_terragrunt_dir()) : "prod"';
  expect(modulesOf(locals)).toEqual(["app,prod", "db,prod", "app,prod", "net,prod"]);
});

test("faults, and reads of what cannot be found, stay each unit's own", () => {
  const missing = sources('y = read_terragrunt_config(find_in_parent_folders("none.hcl"))\nx = "a"');
  expect(missing.map(({ folders }) => folders)).toEqual(UNITS.map((unit) => [unit]));
  const broken = sources("x = local.y\ny = local.x");
  expect(broken.map(({ errors }) => errors[0])).toEqual(UNITS.map(() => expect.stringContaining("form a cycle")));
});
