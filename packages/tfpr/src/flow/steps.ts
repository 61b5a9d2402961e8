import { parseStored } from "@tf-pr-ops/core/stored/artifact";
import { type Request, requestSchema } from "@tf-pr-ops/core/stored/request";
import { abandon } from "./abandon.ts";
import { admit } from "./admit.ts";
import { apply } from "./apply.ts";
import { conclude } from "./conclude.ts";
import { replyingToFailure } from "./conversation.ts";
import { discover } from "./discover.ts";
import { reportDrift } from "./drift.ts";
import type { WorkflowEvent } from "./event.ts";
import { plan } from "./plan.ts";
import type { Job } from "./ports.ts";
import { unlock } from "./unlock.ts";

export interface StepInputs {
  readonly event: WorkflowEvent;
  /** As the gate step put it out. */
  readonly request: string;
  readonly shard: number;
}

export type StepOutputs = Readonly<Record<string, string>>;

function requestIn({ request }: StepInputs): Request {
  return parseStored(requestSchema, request, "The run's request");
}

/** Runs the step that the engine action's `step` input names, and gives the action's outputs. */
export async function runStep(step: string, job: Job, inputs: StepInputs): Promise<StepOutputs> {
  switch (step) {
    case "gate": {
      const request = await admit(job, inputs.event);
      if (!request) return {};
      const { command, pr = "", head } = request;
      return { request: JSON.stringify(request), command, pr: String(pr), head: command === "unlock" ? "" : head };
    }
    case "discover": {
      const request = requestIn(inputs);
      const next = await replyingToFailure(job, request, request.command, () => discover(job, request));
      return next ? { mode: next.mode, shards: JSON.stringify(next.shards) } : {};
    }
    case "plan":
      await plan(job, inputs.shard);
      return {};
    case "apply":
      await apply(job);
      return {};
    case "merge-gate":
      await conclude(job, requestIn(inputs));
      return {};
    case "abandon":
      await abandon(job, requestIn(inputs));
      return {};
    case "unlock": {
      const request = inputs.request === "" ? await admit(job, inputs.event) : requestIn(inputs);
      if (request?.command === "unlock") await replyingToFailure(job, request, "unlock", () => unlock(job, request));
      return {};
    }
    case "drift":
      await reportDrift(job);
      return {};
    default:
      throw new Error(`The engine has no step "${step}". See actions/engine/action.yml.`);
  }
}
