import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../packages/rehearsal/test/github/fixture.ts";
import { commentsWith, rehearse, SLOW } from "./rehearse.ts";

/** Its state's key follows its path. */
const unit = (name, input = name) => ({
  [`live/${name}/terragrunt.hcl`]: `remote_state {
  backend  = "local"
  generate = { path = "backend.tf", if_exists = "overwrite" }
  config   = { path = "\${get_env("STATE_DIR")}/\${basename(get_terragrunt_dir())}.tfstate" }
}
`,
  [`live/${name}/main.tf`]: `resource "terraform_data" "this" { input = "${input}" }\n`,
});
const say = (pr, body) => ({ comment: { pr, body } });
const land = (pr) => [{ approve: pr }, say(pr, "/apply")];
const keepStates = (folder) => ({ shell: `cd "$STATE_DIR"; mkdir ${folder}; cp *.tfstate ${folder}` });

test("one /apply lands five requests; a pull request that waited is applied, reverted and closed", SLOW, async () => {
  const dir = scratch();
  // One job for all units: a job costs more than a plan here.
  const files = { "projects.yml": "plan: { max_jobs: 1 }\n" };
  for (const name of ["db", "queue", "legacy", "vm", "dns"]) Object.assign(files, unit(name));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, "estate", path)), { recursive: true });
    writeFileSync(join(dir, "estate", path), text);
  }
  const script = {
    drifted: [{ shell: `sed -i.bak 's/"value": *"dns"/"value": "edited"/' "$STATE_DIR/dns.tfstate"` }],
    opened: [
      keepStates("before"),
      { open: { pr: 1, write: unit("orders", "db"), delete: ["live/db", "live/queue", "live/legacy"] } },
    ],
    asked: [
      say(1, "/move -p live/db"),
      say(1, "/abandon -p live/legacy"),
      say(1, "/destroy -p live/queue"),
      say(1, "/replace -p live/vm terraform_data.this"),
      say(1, "/plan --add live/dns"),
      keepStates("asked"),
    ],
    landed: land(1),
    waiting: [keepStates("landed"), { open: { pr: 2, write: { ...unit("dns", "v2"), ...unit("cache") } } }],
    merged: [{ merge: 1 }],
    applied: [{ update: 2 }, ...land(2)],
    reverted: [keepStates("applied"), say(2, "/revert"), ...land(2)],
    nightly: [{ close: 2 }, { drift: {} }],
  };
  const steps = Object.values(script).flat();
  const played = await rehearse(dir, { estate: "estate", applied: true, azure: false, steps });
  const after = (part) => played[steps.indexOf(script[part].at(-1))];
  const expectGate = (part, pr, conclusion, title) =>
    expect(after(part).gates[pr], after(part).log).toEqual({ conclusion, title });
  const file = (folder, name) => readFileSync(join(dir, "state", folder, `${name}.tfstate`), "utf8");
  const resource = (folder, name) => {
    const attributes = JSON.parse(file(folder, name)).resources[0]?.instances[0].attributes;
    return attributes && { id: attributes.id, input: attributes.input.value };
  };

  expectGate("opened", 1, "failure", "1 unit removed and added again: comment /move, /destroy or /abandon");
  for (const name of ["db", "queue", "legacy", "vm", "dns"]) expect(file("asked", name)).toBe(file("before", name));
  expect(() => file("asked", "orders")).toThrow("ENOENT");

  expect(resource("landed", "orders"), after("landed").log).toEqual(resource("before", "db"));
  for (const name of ["db", "legacy"]) expect(file("landed", name)).toBe(file("before", name));
  expect([resource("before", "queue").input, resource("landed", "queue")]).toEqual(["queue", undefined]);
  expect(resource("landed", "vm").input).toBe("vm");
  expect(resource("landed", "vm").id).not.toBe(resource("before", "vm").id);
  expect([resource("before", "dns").input, resource("landed", "dns").input]).toEqual(["edited", "dns"]);
  expectGate("landed", 1, "success", "2 units applied, 1 moved, 1 abandoned, 1 destroyed");

  expect(after("waiting").locks).toMatchObject({ "live/dns": 1, "live/cache": 2 });
  expect(commentsWith(after("waiting"), "#1 has applied it")).toHaveLength(1);
  expect(after("merged").locks).toEqual({ "live/cache": 2 });
  expect(commentsWith(after("merged"), "no longer locked").map(({ pr }) => pr)).toEqual([2]);

  expectGate("applied", 2, "success", "2 units applied");
  expect([resource("applied", "dns").input, resource("applied", "cache").input]).toEqual(["v2", "cache"]);
  expectGate("reverted", 2, "failure", "2 units reverted: close this pull request, or comment /plan");
  expect([resource(".", "dns"), resource(".", "cache")]).toEqual([resource("landed", "dns"), undefined]);

  const { issues, locks, log } = after("nightly");
  expect({ issues, locks }, log).toEqual({ issues: [], locks: {} });
  expect(log).toContain("Drift: 0 failed, 0 drifted, 0 ahead, 3 clean");
});
