import { policyFor } from "@tf-pr-ops/core/decide/run-policy";
import { parseStored } from "@tf-pr-ops/core/stored/artifact";
import type { Request } from "@tf-pr-ops/core/stored/request";
import { requestFormat } from "@tf-pr-ops/core/stored/request";
import type { WorkflowEvent } from "../ports/event.ts";
import type { Job } from "../ports/job.ts";
import { closeGate } from "../publish/merge-gate.ts";
import { replyingToFailure } from "../publish/replies.ts";
import { closeUnfinished } from "../publish/unfinished.ts";
import { UnreadableRecord } from "../state/markers.ts";
import { apply } from "./apply/apply.ts";
import { claim } from "./claim/claim.ts";
import { discover } from "./discover/discover.ts";
import type { NextJobs } from "./discover/next-jobs.ts";
import { reportDrift } from "./drift/drift.ts";
import { admit } from "./gate/admit.ts";
import { runMergeGate } from "./merge-gate/merge-gate.ts";
import { plan } from "./plan/plan.ts";
import { type Binding, checkBinding } from "./shared/binding.ts";
import { unlock } from "./unlock/unlock.ts";

export interface StepInputs {
  readonly event: WorkflowEvent;
  /** As the gate step put it out. */
  readonly request: string;
  /** The job's id in the manifest. */
  readonly shard: number;
  readonly binding: Binding;
}

export type StepOutputs = Readonly<Record<string, string>>;

function requestIn({ request }: StepInputs): Request {
  return parseStored(requestFormat, request, "The run's request");
}

function outputsOf({ mode, matrix, waves, manifestDigest = "", claim }: NextJobs): StepOutputs {
  return {
    mode,
    shards: JSON.stringify(matrix.map(({ shard }) => shard)),
    matrix: JSON.stringify(matrix),
    waves: waves ? JSON.stringify(waves) : "",
    "manifest-digest": manifestDigest,
    claim: String(claim),
  };
}

/** Runs the step that the engine action's `step` input names, and gives the action's outputs. */
export async function runStep(step: string, job: Job, inputs: StepInputs): Promise<StepOutputs> {
  switch (step) {
    case "gate": {
      const request = await admit(job, inputs.event);
      if (!request) return {};
      const { command, pr = "", head } = request;
      const needsCheckout = policyFor(request).mode !== "unlock";
      return { request: JSON.stringify(request), command, pr: String(pr), head: needsCheckout ? head : "" };
    }
    case "discover": {
      const request = requestIn(inputs);
      const next = await replyingToFailure(job, request, request.command, () =>
        discover(job, request).catch(async (error: unknown) => {
          // A command that never began leaves the last verdict standing, but not one that rests on such a record.
          if (error instanceof UnreadableRecord)
            await closeGate(job, request.head, { kind: "unjudged", error: error.message });
          throw error;
        }),
      );
      return next ? outputsOf(next) : {};
    }
    case "claim":
      await claim(job);
      return {};
    case "plan":
      await checkBinding(job, { id: inputs.shard, mode: step }, inputs.binding);
      await plan(job, inputs.shard);
      return {};
    case "apply":
      await checkBinding(job, { id: inputs.shard, mode: step }, inputs.binding);
      await apply(job, inputs.shard);
      return {};
    case "merge-gate":
      await runMergeGate(job, requestIn(inputs));
      return {};
    case "abandon":
      await closeUnfinished(job, requestIn(inputs), { kind: "unfinished" });
      return {};
    case "unlock": {
      const request = inputs.request === "" ? await admit(job, inputs.event) : requestIn(inputs);
      if (request && policyFor(request).mode === "unlock")
        await replyingToFailure(job, request, request.command, () => unlock(job, request));
      return {};
    }
    case "drift":
      await reportDrift(job);
      return {};
    default:
      throw new Error(`The engine has no step "${step}". See actions/engine/action.yml.`);
  }
}
