import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { idTokenEnv } from "@tf-pr-ops/rehearsal/azure/sign-in";
import { seenIn } from "@tf-pr-ops/rehearsal/world/environments";
import { CALLERS, runEnv } from "@tf-pr-ops/rehearsal/world/events";
import { createJob } from "@tf-pr-ops/tfpr/action/create-job";
import { runAction } from "@tf-pr-ops/tfpr/action/run-action";
import { parse } from "yaml";
import { Checkouts } from "./checkouts.ts";
import { runWorkflow } from "./topology.ts";

export const ROOT = resolve(import.meta.dirname, "../../..");

const parsed = {};
function readYaml(...parts) {
  const path = join(ROOT, ...parts);
  parsed[path] ??= parse(readFileSync(path, "utf8"));
  return structuredClone(parsed[path]);
}

export function shippedJob(file, name) {
  return readYaml(".github/workflows", file).jobs[name];
}

/** A job without `permissions` inherits those of the caller that started its run. */
export function callerPermissions(workflow) {
  const [job] = Object.values(readYaml("workflows", CALLERS[workflow]).jobs);
  return job.permissions;
}

/** Runs the engine's steps in this process, each job with the permissions and secrets that its YAML gives it. */
export class InProcessRunner {
  /** One-time interruptions by job name, or `queue`. Giving "cancel" cancels the job, or the waiting run. */
  before = {};
  artifacts = new Map();
  summaries = [];
  failedJobs = [];
  /** The last run's jobs, each with its GitHub environment and its own runner label. */
  started = [];
  /** The jobs that asked for an ID token, once for each time. */
  signIns = [];
  /** Ports to use in place of the real ones. */
  ports = {};
  /** Given a job's workspace and its real executor, gives methods to use in place of that executor's. */
  planWith = undefined;
  /** Whether jobs use one clone of each commit, which only jobs that write nothing there can do. */
  sharedCheckout = false;
  /** What each caller grants. */
  grants = callerPermissions;
  /** How long a second of waiting lasts, in milliseconds. */
  second = 2;
  /** Inputs for actions/checkout in place of the shipped ones, as in a workflow of one's own. */
  checkoutInputs = {};
  checkouts = new Checkouts();
  cancellation = new AbortController();

  run = async (event, surroundings) => {
    const lines = [];
    const artifacts = new Map();
    Object.assign(this, { artifacts, summaries: [], failedJobs: [], started: [], cancellation: new AbortController() });
    let jobs = 0;
    const goesOn = async (name) => {
      const hook = this.before[name];
      delete this.before[name];
      return (await hook?.()) !== "cancel";
    };
    await runWorkflow(event.workflow, {
      matrix: (shards, job) => Promise.all(shards.map(job)),
      async exclusive(_pr, work) {
        if (!(await goesOn("queue"))) return false;
        await work();
        return true;
      },
      job: async (file, name, body, entry) => {
        if (!(await goesOn(name))) return false;
        jobs += 1;
        const succeeded = await this.#job({ event, surroundings, file, name, entry, lines, artifacts }, body);
        if (!succeeded) this.failedJobs.push(name);
        return succeeded;
      },
    });
    return { jobs, log: lines.join("\n") };
  };

  #withPorts(job, workspace) {
    const openExecutor = async (...args) => {
      const executor = await job.openExecutor(...args);
      return { ...executor, ...this.planWith(workspace, executor) };
    };
    return { ...job, ...(this.planWith && { openExecutor }), ...this.ports };
  }

  async #job({ event, surroundings, file, name, entry, lines, artifacts }, body) {
    const { github, azure, scratch } = surroundings;
    const job = shippedJob(file, name);
    const identity = /'(plan|apply)' }}$/.exec(job.environment?.name ?? "")?.[1];
    const environment = identity && (entry?.environment ?? identity);
    const { variables, secrets } = seenIn(environment, surroundings);
    this.started.push([name, environment, entry?.runner].filter(Boolean).join(" "));
    const label = `${file}/${name}`;
    const permissions = job.permissions ?? this.grants(event.workflow);
    const readOnly = Object.fromEntries(Object.keys(permissions).map((scope) => [scope, "read"]));
    const token = github.mintToken(label, event.fromFork ? readOnly : permissions);
    const given = (input, secret) =>
      !event.fromFork && job.steps.some((step) => step.with?.[input]) ? (secrets[secret] ?? "") : "";

    const dir = mkdtempSync(join(scratch, "job-"));
    const folder = join(dir, "tfpr");
    for (const path of [folder, join(dir, "workspace")]) mkdirSync(path);
    for (const [artifact, text] of artifacts) writeFileSync(join(folder, artifact), text);
    writeFileSync(join(dir, "event.json"), JSON.stringify(event.payload));
    const saved = job.steps.find(({ run }) => run?.includes("toJSON(vars)"));
    writeFileSync(join(dir, saved.shell.split(" ").at(-1)), JSON.stringify(variables));
    const env = {
      ...runEnv(event, surroundings),
      ...(permissions["id-token"] && azure && idTokenEnv(azure.signInUrl, identity)),
      GITHUB_EVENT_PATH: join(dir, "event.json"),
      GITHUB_WORKSPACE: join(dir, "workspace"),
      RUNNER_TEMP: dir,
      INPUT_TOKEN: token,
    };
    const common = {
      token,
      env: given("env", "TFPR_ENV"),
      "digest-key": given("digest-key", "TFPR_DIGEST_KEY"),
      "app-key": given("app-key", "TFPR_CHECKS_APP_PRIVATE_KEY"),
      "job-id": String(github.records.nextId()),
    };

    const step = async (stepName, inputs, checkout) => {
      const shipped = job.steps.find(({ uses }) => uses?.startsWith("actions/checkout@"));
      if (checkout && shipped) {
        const given = { ...shipped.with, ...this.checkoutInputs, ref: checkout, token };
        env.GITHUB_WORKSPACE = await this.checkouts.make(given, env, { scratch, shared: this.sharedCheckout });
      }
      const outputs = {};
      const succeeded = await runAction(
        {
          input: (input) => ({ ...common, ...inputs, step: stepName })[input] ?? "",
          env,
          engineDir: ROOT,
          signal: name === "verdict" ? new AbortController().signal : this.cancellation.signal,
          second: this.second,
          print: (line) => lines.push(line),
          setOutput: (output, value) => Object.assign(outputs, { [output]: value }),
          summarize: async (markdown) => this.summaries.push(markdown),
          idToken: async (audience) => {
            this.signIns.push(label);
            const headers = { authorization: `Bearer ${env.ACTIONS_ID_TOKEN_REQUEST_TOKEN}` };
            const response = await fetch(`${env.ACTIONS_ID_TOKEN_REQUEST_URL}&audience=${audience}`, { headers });
            return (await response.json()).value;
          },
        },
        (settings) => this.#withPorts(createJob(settings), env.GITHUB_WORKSPACE),
      );
      if (!succeeded) throw new StepFailed();
      return outputs;
    };
    try {
      await body(step);
      return true;
    } catch (error) {
      if (error instanceof StepFailed) return false;
      throw error;
    } finally {
      for (const artifact of readdirSync(folder)) artifacts.set(artifact, readFileSync(join(folder, artifact), "utf8"));
    }
  }
}

class StepFailed extends Error {}
