import * as fc from "fast-check";
import { expect, test } from "vitest";
import { estate } from "../execution/estate.ts";
import { folder, SHARED_FILES } from "./generate.ts";

const SEED = Number(process.env.SEED ?? 1);
const UNITS = Number(process.env.UNITS ?? 40);
const ENV = { SET: "from the environment" };

async function generatedEstate() {
  const folders = await fc.sample(folder, { seed: SEED, numRuns: UNITS, unbiased: true });
  const files = folders.flatMap((made, at) => Object.entries(made).map(([name, text]) => [`case-${at}/${name}`, text]));
  const repository = estate({ ...SHARED_FILES, ...Object.fromEntries(files) });
  repository.on("output", "[ -f outputs.json ] && cat outputs.json && exit");
  return { ...repository, units: folders.map((_, at) => `case-${at}/unit`), folders };
}

/** Terragrunt's merges lose the order of the paths, and turn some empty lists into null. */
function rendering({ code, stdout }) {
  if (code !== 0) return "refused";
  const document = JSON.parse(stdout);
  if (document.dependencies) document.dependencies.paths = (document.dependencies.paths ?? []).sort();
  if (document.exclude) document.exclude.actions ??= [];
  for (const name of document.terraform ? ["include_in_copy", "exclude_from_copy"] : [])
    document.terraform[name] ??= [];
  return document;
}

test("generated configurations render as they do with Terragrunt", async () => {
  const { tfpr, terragrunt, units, folders } = await generatedEstate();
  let rendered = 0;
  for (const [at, unit] of units.entries()) {
    const theirs = await terragrunt(unit, "render --format json", ENV);
    const ours = await tfpr(unit, "render --format json", ENV);
    const story = `${unit} of seed ${SEED}\n${theirs.stderr}${ours.stderr}${Object.values(folders[at]).join("\n----\n")}`;
    expect.soft(rendering(ours), story).toEqual(rendering(theirs));
    if (theirs.code === 0) rendered++;
  }
  expect(rendered).toBeGreaterThan(UNITS / 2);
});

test("generated units have the edges that Terragrunt finds, and no fewer reads", async () => {
  const { tfpr, terragrunt, units } = await generatedEstate();
  const words = "find --json --dependencies --reading --include";
  const [theirs, ours] = [await terragrunt(".", words, ENV), await tfpr(".", words, ENV)].map(({ stdout }) =>
    JSON.parse(stdout),
  );
  expect(ours.map(({ path }) => path)).toEqual(theirs.map(({ path }) => path));
  expect(theirs.filter(({ dependencies }) => dependencies).length).toBeGreaterThan(units.length / 2);
  for (const [at, { path, dependencies, reading = [], include }] of theirs.entries()) {
    // Terragrunt lists no includes for a unit that it failed on, and then its edges stop short too.
    if (include === undefined) continue;
    expect.soft(ours[at].include, path).toEqual(include);
    expect.soft(ours[at].dependencies, path).toEqual(dependencies?.sort());
    expect.soft(ours[at].reading, path).toEqual(expect.arrayContaining(reading));
  }
});
