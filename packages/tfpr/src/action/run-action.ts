import { readFile } from "node:fs/promises";
import { Redactor } from "@tf-pr-ops/core/plan/redactor";
import { messageOf } from "@tf-pr-ops/core/text/message";
import { eventOf, parsePayload } from "../adapters/github/event.ts";
import { runStep } from "../steps/run-step.ts";
import { createJob } from "./create-job.ts";
import { actionsLog } from "./job-log.ts";
import { type Runtime, requiredEnv } from "./runtime.ts";

/** Runs the engine action once, and tells whether it succeeded. A failure is a redacted message, never a stack. */
export async function runAction(runtime: Runtime, makeJob: typeof createJob = createJob): Promise<boolean> {
  const redactor = new Redactor();
  const log = actionsLog(runtime, redactor);
  try {
    const step = runtime.input("step");
    const payload = parsePayload(await readFile(requiredEnv(runtime, "GITHUB_EVENT_PATH"), "utf8"));
    const event = eventOf(payload, {
      name: requiredEnv(runtime, "GITHUB_EVENT_NAME"),
      actor: requiredEnv(runtime, "GITHUB_ACTOR"),
      sha: requiredEnv(runtime, "GITHUB_SHA"),
      ref: runtime.env.GITHUB_REF ?? "",
      drift: runtime.input("command") === "drift",
    });
    const job = makeJob({ runtime, payload, identity: step === "apply" ? "apply" : "plan", log, redactor });
    const outputs = await runStep(step, job, {
      event,
      request: runtime.input("request"),
      shard: Number(runtime.input("shard")),
      binding: { environment: runtime.input("environment"), manifestDigest: runtime.input("manifest-digest") },
    });
    for (const [name, value] of Object.entries(outputs)) runtime.setOutput(name, value);
    return true;
  } catch (error) {
    log.error(messageOf(error));
    return false;
  }
}
