import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Repository } from "@tf-pr-ops/rehearsal/github/repository";
import { playStory } from "@tf-pr-ops/rehearsal/story/play";
import { readStory } from "@tf-pr-ops/rehearsal/story/story";
import { CALLERS } from "@tf-pr-ops/rehearsal/world/events";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { scratch } from "../../packages/rehearsal/test/github/fixture.ts";
import { SLOW, startRehearsal } from "./rehearse.ts";

// These tests look only at what users see: gates, locks, state files and which comments are folded. Job counts and
// stored formats are the present engine's to change.

const RELEASED = "adaff82";

const CONFIG = `remote_state {
  backend  = "local"
  generate = { path = "backend.tf", if_exists = "overwrite_terragrunt" }
  config   = { path = "\${get_env("STATE_DIR")}/units/\${basename(get_terragrunt_dir())}.tfstate" }
}
`;
const resource = (name: string, input: string, more = ""): string =>
  `resource "terraform_data" "${name}" {\n  input = "${input}"\n${more}}\n`;
const setTo = (unit: string, input: string) => ({ [`${unit}/main.tf`]: resource("main", input) });

const ESTATE = {
  ...Object.fromEntries(
    ["web", "dns", "network", "old"].flatMap((unit) => [
      [`${unit}/terragrunt.hcl`, CONFIG],
      [`${unit}/main.tf`, resource("main", "v1")],
    ]),
  ),
  "db/terragrunt.hcl": `${CONFIG}dependencies {\n  paths = ["../network"]\n}\n`,
  "db/main.tf": resource("main", "v1"),
};

/** `first` is created, and then `second` fails for as long as the file `quota` is missing. */
const FAILS_PART_WAY =
  resource("first", "new") +
  resource(
    "second",
    "new",
    '  depends_on = [terraform_data.first]\n  provisioner "local-exec" {\n    command = "test -e \\"$STATE_DIR/quota\\""\n  }\n',
  );

const [PLANNED, HALF_APPLIED, LOCKED, DESTROYING] = [1, 2, 3, 4];
const comment = (pr: number, body: string) => ({ comment: { pr, body } });

const STEPS = {
  openPlanned: { open: { pr: PLANNED, write: setTo("web", "planned") } },
  approvePlanned: { approve: PLANNED },
  openHalf: { open: { pr: HALF_APPLIED, write: { ...setTo("network", "v2"), "db/more.tf": FAILS_PART_WAY } } },
  approveHalf: { approve: HALF_APPLIED },
  failHalf: comment(HALF_APPLIED, "/apply"),
  openLocked: { open: { pr: LOCKED, write: { ...setTo("dns", "v2"), "web/more.tf": resource("more", "waited") } } },
  openDestroy: { open: { pr: DESTROYING, delete: ["old"] } },
  askDestroy: comment(DESTROYING, "/destroy -p old"),
  approveDestroy: { approve: DESTROYING },
  before: { shell: 'cd "$STATE_DIR"; cp -R units before; touch quota' },

  upgrade: { upgrade: {} },

  stillLocked: comment(LOCKED, "/plan"),
  applyPlanned: comment(PLANNED, "/apply"),
  finishHalf: comment(HALF_APPLIED, "/apply"),
  destroy: comment(DESTROYING, "/apply"),
  mergePlanned: { merge: PLANNED },
  updateLocked: { update: LOCKED },
  approveLocked: { approve: LOCKED },
  applyLocked: comment(LOCKED, "/apply"),
  mergeHalf: { merge: HALF_APPLIED },
  mergeLocked: { merge: LOCKED },
  mergeDestroy: { merge: DESTROYING },
};

function writeFiles(dir: string, files: Record<string, string>): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text);
  }
}

/** Each resource of a state file, by name. */
function resourcesIn(file: string) {
  const { resources } = JSON.parse(readFileSync(file, "utf8"));
  return Object.fromEntries(
    resources.map(({ name, instances: [{ status, attributes }] }) => [
      name,
      { id: attributes.id, input: attributes.input.value, tainted: status === "tainted" },
    ]),
  );
}

test(`pull requests that start on ${RELEASED} finish on the present engine`, SLOW, async () => {
  const dir = scratch();
  writeFiles(join(dir, "estate"), ESTATE);
  const story = { estate: "estate", engine: RELEASED, applied: true, steps: Object.values(STEPS) };
  const { code, stdout, stderr } = await startRehearsal(dir, story).result;
  expect(code, stderr).toBe(0);
  expect(stderr).toMatch(new RegExp(`starts on tf-pr-ops ${RELEASED}.*11\\. tf-pr-ops is upgraded`, "s"));
  const { steps } = JSON.parse(stdout);
  const after = Object.fromEntries(Object.keys(STEPS).map((name, index) => [name, steps[index]]));
  const stateBefore = (unit: string) => resourcesIn(join(dir, `state/before/${unit}.tfstate`));
  const stateAtEnd = (unit: string) => resourcesIn(join(dir, `state/units/${unit}.tfstate`));
  const expectGate = (step, pr: number, conclusion: string) =>
    expect(step.gates[pr], `${stderr}\n${step.log}`).toMatchObject({ conclusion });
  /** Whether each comment that the old engine wrote with these words is marked as outdated at `step`. */
  const outdated = (step, pr: number, words: string): boolean[] =>
    after.before.comments.flatMap((old, index) =>
      old.bot && old.pr === pr && old.body.includes(words) ? [step.comments[index].minimized] : [],
    );

  // What the old engine leaves behind.
  const locks = { web: PLANNED, network: HALF_APPLIED, db: HALF_APPLIED, dns: LOCKED, old: DESTROYING };
  expect(after.before.locks).toEqual(locks);
  for (const pr of [PLANNED, HALF_APPLIED, LOCKED, DESTROYING]) expectGate(after.before, pr, "failure");
  expect(stateBefore("web")).toMatchObject({ main: { input: "v1" } });
  expect(stateBefore("network")).toMatchObject({ main: { input: "v2" } });
  expect(stateBefore("db")).toMatchObject({ first: { tainted: false }, second: { tainted: true } });
  expect(stateBefore("old")).toMatchObject({ main: { input: "v1" } });
  expect(after.upgrade).toEqual({ ...after.before, jobs: 0, requests: 0, log: "" });

  // Planned: the old plan is the reviewed one, and stays in view.
  expectGate(after.applyPlanned, PLANNED, "success");
  expect(stateAtEnd("web").main.input).toBe("planned");
  expect(outdated(after.applyPlanned, PLANNED, "Plan succeeded")).toEqual([false]);

  // Half applied: only the rest is applied, with no new plan.
  expectGate(after.finishHalf, HALF_APPLIED, "success");
  expect(stateAtEnd("network")).toEqual(stateBefore("network"));
  expect(stateAtEnd("db")).toMatchObject({ first: stateBefore("db").first, second: { tainted: false } });
  expect(outdated(after.before, HALF_APPLIED, "Apply failed")).toEqual([false]);
  expect(outdated(after.finishHalf, HALF_APPLIED, "Apply failed")).toEqual([true]);
  expect(outdated(after.finishHalf, HALF_APPLIED, "Plan succeeded")).toEqual([false, false]);

  // Locked: the old lock holds until its pull request merges, and new reports replace the old ones.
  expectGate(after.stillLocked, LOCKED, "failure");
  expect(after.stillLocked.gates[LOCKED].title).toMatch(/locked/i);
  expect(after.stillLocked.locks).toEqual(locks);
  for (const words of ["Plan succeeded", "locked by another PR"]) {
    expect(outdated(after.before, LOCKED, words), words).toEqual([false]);
    expect(outdated(after.stillLocked, LOCKED, words), words).toEqual([true]);
  }
  expect(after.mergePlanned.locks).not.toHaveProperty("web");
  expect(after.updateLocked.locks).toMatchObject({ web: LOCKED, dns: LOCKED });
  expectGate(after.applyLocked, LOCKED, "success");
  expect(stateAtEnd("web").more.input).toBe("waited");
  expect(stateAtEnd("dns").main.input).toBe("v2");

  // A destroy pending: the old request is carried out.
  expectGate(after.destroy, DESTROYING, "success");
  expect(stateAtEnd("old")).toEqual({});

  expect(after.mergeDestroy.locks).toEqual({});
});

/** An engine whose every part says that it ran. Its callers run the present plan workflow just as well. */
const MARKED_ENGINE = {
  ...Object.fromEntries(Object.values(CALLERS).map((name) => [`workflows/${name}`, ""])),
  "workflows/tf-pr-ops-pr.yml": `on: { pull_request: }
jobs:
  marked-caller:
    uses: OWNER/tf-pr-ops/.github/workflows/plan.yml@REF
    permissions: { actions: read, checks: write, contents: read, id-token: write, pull-requests: write, statuses: write }
`,
  ".github/workflows/plan.yml": `on: { workflow_call: }
jobs:
  plan:
    runs-on: ubuntu-latest
    steps:
      - uses: $/actions/marked
`,
  "actions/marked/action.yml": "runs: { using: node24, main: ../../dist/index.js }\n",
  "dist/index.js":
    'require("node:child_process").execFileSync(`${__dirname}/../scripts/say.sh`, { stdio: "inherit" });\n',
  "scripts/say.sh": "#!/bin/sh\necho the marked engine ran\n",
};

// The test above would also pass if one engine played the whole story.
test("the commit's code runs until the upgrade and no longer, and its callers stay", SLOW, async () => {
  const dir = scratch();
  const repository = new Repository(dir, undefined, { write: MARKED_ENGINE });
  const change = (text: string) => ({ pr: 1, write: { "README.md": text } });
  const steps = [{ open: change("one") }, { upgrade: {} }, { push: change("two") }];
  writeFiles(dir, { "estate/README.md": "", "story.yml": stringify({ estate: "estate", engine: "main", steps }) });

  const played = await playStory(readStory(join(dir, "story.yml"), repository.path));
  const [opened, , pushed] = played.steps.map(({ observation }) => observation);
  expect(opened.log).toContain("the marked engine ran");
  expect(opened.gates).toEqual({});
  expect(pushed.log).not.toContain("the marked engine ran");
  expect(pushed.gates[1], pushed.log).toMatchObject({ conclusion: "success" });
  expect(pushed.log).toContain("==> marked-caller/");
});
