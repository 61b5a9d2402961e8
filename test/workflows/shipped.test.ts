import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { rulesFor } from "@tf-pr-ops/core/decide/run-policy";
import { WAVES } from "@tf-pr-ops/core/decide/waves";
import { GATE_NAME } from "@tf-pr-ops/core/report/checks";
import { commandSchema } from "@tf-pr-ops/core/stored/request";
import { VARIABLES_FILE } from "@tf-pr-ops/tfpr/action/load-variables";
import { VARIABLE_NAMES } from "@tf-pr-ops/tfpr/action/variables";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";

const ROOT = resolve(import.meta.dirname, "../..");
const text = (path) => readFileSync(join(ROOT, path), "utf8");
const load = (path) => ({ path, ...parse(text(path)) });

const reusable = ["plan", "ops", "unlock", "drift", "run", "waves"].map((name) =>
  load(`.github/workflows/${name}.yml`),
);
const callers = readdirSync(join(ROOT, "workflows")).map((name) => load(`workflows/${name}`));
const actions = readdirSync(join(ROOT, "actions")).map((name) => load(`actions/${name}/action.yml`));
const jobsOf = (workflow) =>
  Object.entries(workflow.jobs).map(([id, job]) => ({ id, where: `${workflow.path} ${id}`, ...job }));
const jobs = reusable.flatMap(jobsOf);
const steps = [...jobs.flatMap((job) => job.steps ?? []), ...actions.flatMap(({ runs }) => runs.steps ?? [])];
const uses = (job, ...names) => job.steps?.some((step) => names.some((name) => step.uses === `$/actions/${name}`));
const expression = (inside) => `\${{ ${inside} }}`;
const calleeOf = (job) => reusable.find(({ path }) => job.uses?.includes(path));

describe("what act ignores", () => {
  test("a job that reaches the lock table binds the plan environment, and only apply binds the apply one", () => {
    const bound = (name) => jobs.filter(({ environment }) => environment?.name.endsWith(`|| '${name}' }}`));
    expect(bound("plan")).toEqual(jobs.filter((job) => uses(job, "plan-matrix", "merge-gate", "unlock", "drift")));
    expect(bound("apply")).toEqual(jobs.filter((job) => uses(job, "ordered-apply")));
    expect([bound("plan").length, bound("apply").length]).toEqual([6, 1 + WAVES]);
  });

  test("a job of a matrix takes its entry's environment and runner, and tells the engine", () => {
    const inMatrix = jobs.filter(({ strategy }) => strategy);
    expect(inMatrix).toHaveLength(2 + WAVES);
    for (const { environment, "runs-on": runner, steps, strategy, where } of inMatrix) {
      expect([environment.name, runner, strategy["fail-fast"]], where).toEqual([
        expect.stringMatching(/^\$\{\{ matrix\.environment \|\|/),
        expect.stringMatching(/^\$\{\{ matrix\.runner \|\|/),
        false,
      ]);
      expect(steps.at(-1).with, where).toMatchObject({
        environment: expression("matrix.environment"),
        "manifest-digest": expect.stringMatching(/manifest.digest/),
      });
    }
  });

  test("each wave follows the one before it, and runs its own matrix", () => {
    for (const [index, { needs, if: condition, strategy }] of jobsOf(reusable.at(-1)).entries()) {
      const own = `fromJSON(inputs.waves)[${index}]`;
      expect([needs, condition, strategy.matrix.include]).toEqual([
        index > 0 ? `apply-${index}` : undefined,
        `(!cancelled() || vars.TFPR_APPLY_IGNORES_CANCEL == 'true') && ${own}`,
        expect.stringContaining(`{{ ${own} `),
      ]);
    }
  });

  test("with the shipped callers only the apply job makes a deployment, and with earlier ones every job still does", () => {
    const passed = expression("inputs.plan_deployments");
    for (const job of jobs.filter(({ environment }) => environment))
      expect(job.environment.deployment, job.where).toBe(uses(job, "ordered-apply") ? undefined : passed);
    for (const job of jobs.filter(({ uses }) => uses?.endsWith("/run.yml")))
      expect(job.with.plan_deployments, job.where).toBe(passed);
    for (const job of callers.flatMap(jobsOf)) expect(job.with.plan_deployments, job.where).toBe(false);
    for (const { on, path } of reusable.slice(0, -1))
      expect(on.workflow_call.inputs.plan_deployments.default, path).toBe(true);
  });

  test("every job has a timeout, and a variable sets it where the repository's code runs", () => {
    for (const job of jobs.filter(({ steps }) => steps)) {
      const kind = uses(job, "plan-matrix") ? "PLAN" : uses(job, "ordered-apply") && "APPLY";
      expect(job["timeout-minutes"], job.where).toEqual(
        kind ? expect.stringContaining(`vars.TFPR_${kind}_TIMEOUT_MINUTES ||`) : expect.any(Number),
      );
    }
  });

  test("a cancelled apply job waits for the apply, and then hands on its results", () => {
    const last = load("actions/ordered-apply/action.yml").runs.steps.slice(-3);
    expect(last.map((step) => [step.if, step.with.step ?? step.uses.split("@")[0]])).toEqual([
      [undefined, "apply"],
      ["cancelled()", "await-apply"],
      ["always()", "actions/upload-artifact"],
    ]);
  });

  test("runs and unlocks wait in the pull request's one queue, which drops nobody", () => {
    const queued = jobs.filter((job) => job.uses?.endsWith("/run.yml") || uses(job, "unlock"));
    expect(queued).toHaveLength(4);
    for (const { concurrency, where } of queued) {
      expect(concurrency, where).toEqual({
        group: expect.stringMatching(
          /^tfpr-pr-\$\{\{ (needs\.prepare\.outputs\.pr|github\.event\.pull_request\.number) /,
        ),
        queue: "max",
      });
    }
    expect(text(".github/workflows/run.yml")).not.toMatch(/^\s*concurrency:/m);
  });

  test("no job asks for more than the first release's callers grant, since GitHub would start none of them", () => {
    const pullRequest = {
      actions: "read",
      checks: "write",
      contents: "read",
      "id-token": "write",
      "pull-requests": "write",
      statuses: "write",
    };
    const released = {
      "plan.yml": pullRequest,
      "ops.yml": pullRequest,
      "run.yml": pullRequest,
      "waves.yml": pullRequest,
      "unlock.yml": { checks: "write", "id-token": "write", "pull-requests": "write", statuses: "write" },
      "drift.yml": { actions: "read", contents: "read", "id-token": "write", issues: "write", "pull-requests": "read" },
    };
    for (const workflow of reusable) {
      const granted = released[workflow.path.split("/").at(-1)];
      expect(workflow.permissions, workflow.path).toBeUndefined();
      for (const { permissions = {}, where } of jobsOf(workflow)) {
        const excess = Object.entries(permissions).filter(
          ([scope, access]) => ![access, "write"].includes(granted[scope]),
        );
        expect(excess, where).toEqual([]);
      }
    }
  });

  test("a job that runs the repository's code inherits nothing, and cannot push", () => {
    const running = jobs.filter((job) => uses(job, "plan-matrix", "ordered-apply"));
    expect(running.map(({ permissions }) => permissions.contents)).toEqual(Array(3 + WAVES).fill("read"));
  });

  test("a job that calls a workflow passes on each of its secrets, and the callers grant the ledger's right", () => {
    const calling = [...jobs, ...callers.flatMap(jobsOf)].filter(calleeOf);
    expect(calling).toHaveLength(7);
    for (const job of calling)
      expect(Object.keys(job.secrets), job.where).toEqual(Object.keys(calleeOf(job).on.workflow_call.secrets));
    for (const caller of callers)
      expect([caller.permissions, jobsOf(caller)[0].permissions.contents]).toEqual([{}, "write"]);
  });

  test("the last job of a run always runs, and no job is named like the gate", () => {
    const last = jobs.find((job) => uses(job, "merge-gate"));
    expect([last.if, last.steps.at(-1).if, last.needs]).toEqual([
      "always()",
      "always()",
      ["plan", "claim", "apply", "waves"],
    ]);
    expect(jobs.filter(({ id, name = id }) => GATE_NAME.endsWith(name))).toEqual([]);
  });

  test("jobs that run a pull request's code cannot write to the cache", () => {
    const running = jobs.filter((job) => uses(job, "plan-matrix", "ordered-apply") && !job.where.includes("drift.yml"));
    expect(running.map((job) => job["cache-mode"])).toEqual(Array(2 + WAVES).fill("read"));
  });
});

describe("every step", () => {
  test("is an action or a copy of the variables, so no text can reach a shell", () => {
    const shells = steps.filter((step) => !step.uses).map(({ shell }) => shell);
    expect(new Set(shells)).toEqual(new Set([`cp {0} ${VARIABLES_FILE}`]));
  });

  test("gets the variables from its job's file, since they can outgrow an environment string", () => {
    for (const job of jobs.filter(({ steps }) => steps)) {
      const [first, ...rest] = job.steps;
      expect([first.run, first["working-directory"]], job.where).toEqual([
        expression("toJSON(vars)"),
        expression("runner.temp"),
      ]);
      expect(JSON.stringify(rest), job.where).not.toContain("toJSON(vars)");
    }
  });

  test("from a third party is pinned by commit, and a checkout leaves no credential behind", () => {
    for (const step of steps.filter((each) => each.uses && !each.uses.startsWith("$/"))) {
      expect(step.uses).toMatch(/@[0-9a-f]{40}$/);
      if (step.uses.startsWith("actions/checkout")) expect(step.with["persist-credentials"]).toBe(false);
    }
  });

  test("of our own exists, and is given only inputs that it declares", () => {
    for (const step of steps.filter((each) => each.uses?.startsWith("$/"))) {
      const action = actions.find(({ path }) => path === `${step.uses.slice(2)}/action.yml`);
      expect(Object.keys(action.inputs), step.uses).toEqual(expect.arrayContaining(Object.keys(step.with ?? {})));
    }
    expect(existsSync(join(ROOT, "actions/engine", load("actions/engine/action.yml").runs.main))).toBe(true);
  });
});

test("the reference lists exactly the inputs, secrets and variables that exist", () => {
  const entries = reusable.filter(({ path }) => !/(run|waves)\.yml$/.test(path));
  const real = new Set([
    ...entries.flatMap(({ on: { workflow_call: call } }) => Object.keys({ ...call.inputs, ...call.secrets })),
    ...callers.flatMap(({ on }) => Object.keys(on.workflow_dispatch?.inputs ?? {})),
    ...reusable.flatMap(({ path }) => text(path).match(/(?<=vars\.)\w+/g)),
    ...VARIABLE_NAMES,
  ]);
  const documented = text("docs/workflows.md").match(/(?<=^\| `)\w+(?=` +\|)/gm);
  expect(documented.toSorted()).toEqual([...real].sort());
});

test("the README's caller is the shipped one", () => {
  expect(text("README.md")).toContain(text("workflows/tf-pr-ops-pr.yml"));
});

test("the workflows let through exactly the commands that a comment or a dispatch can give", () => {
  const where = (holds) => commandSchema.options.filter((command) => holds(rulesFor(command))).sort();
  const filtered = load(".github/workflows/ops.yml").jobs.prepare.if.match(/(?<=body, '\/)[a-z-]+/g);
  expect(filtered.sort()).toEqual([...where(({ flags }) => flags), "import"].sort());
  expect(load(".github/workflows/ops.yml").jobs.prepare.if).toMatch(
    /startsWith\S+ 'atlantis '.*contains\S+ 'atlantis '/s,
  );
  const { options } = load("workflows/tf-pr-ops.yml").on.workflow_dispatch.inputs.command;
  expect(options.sort()).toEqual(where(({ dispatch }) => dispatch !== "never"));
});
