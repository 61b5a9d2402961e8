import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { chanceOf } from "./histories/chance.ts";
import { story, unit } from "./support/story.ts";

const CHAINS = Number(process.env.CHAINS ?? 2);
const FIRST_SEED = Number(process.env.FIRST_SEED ?? 1);
const SEEDS = Array.from({ length: CHAINS }, (_, index) => FIRST_SEED + index);
const NAMES = ["a", "b", "c"];
const totals = { known: 0, filledIn: 0, stopped: 0 };

/** What a module may make of its upstream's output. A placeholder would give most of them a wrong known value. */
const USES = [
  "var.up.id",
  "var.up.name",
  "sha256(var.up.id)",
  "substr(var.up.id, 0, 3)",
  'length(var.up.id) > 12 ? "open" : "closed"',
  '"${var.up.name}/${var.up.id}"',
  "[local.outside, var.up.id]",
  "{ id = var.up.id, cidr = local.outside }",
  "local.outside",
];

/** Each unit reads one before it, and a file outside the repository that may change after the review. */
function randomUnit({ pick, random }, name) {
  const uses = pick(NAMES.slice(0, NAMES.indexOf(name)));
  const use = () => (uses ? pick(USES) : "local.outside");
  const resource = (label) => `resource "terraform_data" "${label}" {
  input            = { first = ${use()}, second = ${use()}, rule = local.outside }
  triggers_replace = ${random() < 0.5 ? use() : "null"}
}\n`;
  const config = `inputs = { outside = "\${get_env("STATE_DIR")}/${name}.txt"${uses ? ", up = dependency.up.outputs.value" : ""} }\n`;
  return {
    ...unit(name, { config: uses ? `dependency "up" { config_path = "../${uses}" }\n${config}` : config }),
    [`live/${name}/main.tf`]: `variable "outside" {}
variable "up" {
  type    = object({ id = string, name = string })
  default = null
}
locals { outside = file(var.outside) }
${resource("this")}${resource("other")}
output "value" {
  value = { id = terraform_data.this.id, name = ${pick([`"${name}-${pick(["x", "y"])}"`, "terraform_data.other.output.rule"])} }
}\n`,
  };
}

function leavesOf(value, path = "") {
  if (value === null || value === undefined) return [];
  if (typeof value !== "object") return [[path, value]];
  return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, `${path}.${key}`));
}

test.each(SEEDS)("in chain %i, no value that was known at review is applied differently", async (seed) => {
  const chance = chanceOf(seed);
  const keep = 'cp "$TFPR_PLANJSON" "$STATE_DIR/$(basename "$TFPR_LABEL").json"';
  const files = { "projects.yml": `steps: { post_plan: ['${keep}'] }\n` };
  const repo = await story(files, { applied: false, withAzure: false });
  const pathOf = (name) => join(repo.surroundings.stateDir, name);
  for (const name of NAMES) await repo.shell(`printf 10.0.0.0/8 > "$STATE_DIR/${name}.txt"`);
  const unitsOf = (names) => Object.assign({}, ...names.map((name) => randomUnit(chance, name)));
  const instances = (name) =>
    new Map(repo.state(name)?.resources.map((each) => [each.name, each.instances[0].attributes]));

  for (const round of [0, 1]) {
    if (round === 0) await repo.openApproved(unitsOf(NAMES));
    else await repo.push({ pr: 1, write: { ...unitsOf(["a", chance.pick(NAMES)]), "README.md": "again" } });
    expect(NAMES.filter((name) => !existsSync(pathOf(`${name}.json`)))).toEqual([]);
    const reviews = NAMES.map((name) => JSON.parse(readFileSync(pathOf(`${name}.json`), "utf8")).resource_changes);
    const before = NAMES.map(instances);
    const meddled = round === seed % 2 ? chance.pick(NAMES.slice(1)) : undefined;
    if (meddled) writeFileSync(pathOf(`${meddled}.txt`), "0.0.0.0/0");

    const { gates } = await repo.say("/apply");
    expect(gates[1].conclusion, gates[1].title).toBe(meddled ? "failure" : "success");
    if (meddled) totals.stopped++;
    for (const [at, name] of NAMES.entries()) {
      const live = instances(name);
      if (meddled && JSON.stringify([...live]) === JSON.stringify([...before[at]])) continue;
      for (const { name: resource, change } of reviews[at]) {
        const { id, input, triggers_replace } = live.get(resource);
        const applied = new Map(leavesOf({ id, input: input.value, triggers_replace: triggers_replace?.value }));
        const known = leavesOf({ ...change.after, output: null });
        expect(
          known.map(([path]) => [path, applied.get(path)]),
          `${name} ${resource}`,
        ).toEqual(known);
        totals.known += known.length;
        totals.filledIn += leavesOf(change.after_unknown.input).filter(([, unknown]) => unknown).length;
      }
    }
  }
});

test("the chains had known values, unknown ones, and values that changed after the review", () => {
  console.info(`${CHAINS} chains:`, totals);
  for (const count of Object.values(totals)) expect(count).toBeGreaterThanOrEqual(CHAINS);
});
