import { refuseAdding, refuseAuthor, refuseLatePush, refusePullRequest } from "@tf-pr-ops/core/decide/admission";
import { foreignCommand } from "@tf-pr-ops/core/decide/foreign-command";
import { queuedPullRequest } from "@tf-pr-ops/core/decide/merge-queue";
import type { Command } from "@tf-pr-ops/core/decide/parse-command";
import { parseComment, parseDispatch } from "@tf-pr-ops/core/decide/parse-command";
import { rulesFor } from "@tf-pr-ops/core/decide/run-policy";
import { foreignCommandComment } from "@tf-pr-ops/core/report/foreign-commands";
import { HELP } from "@tf-pr-ops/core/report/help";
import type { Request } from "@tf-pr-ops/core/stored/request";
import type { WorkflowEvent } from "../../ports/event.ts";
import type { Job } from "../../ports/job.ts";
import { bestEffort } from "../../publish/best-effort.ts";
import { closeGate } from "../../publish/merge-gate.ts";
import { acknowledge, block, postComment, RefusalError, refuse, replyingToFailure } from "../../publish/replies.ts";
import { refuseUnreviewed, showApproval } from "../shared/approval.ts";

type EventOf<Kind> = WorkflowEvent & { readonly kind: Kind };

/** The gate step: turns an event into a request with its commit pinned, or into nothing. It needs no checkout. */
export async function admit(job: Job, event: WorkflowEvent): Promise<Request | undefined> {
  switch (event.kind) {
    case "push": {
      if (event.fromFork) return refuseFork(job, event.head);
      const { pr, head, baseRef, previous } = event;
      return { ...plainRequest(event, "push"), command: "plan", pr, head, baseRef, previous };
    }
    case "close":
      return {
        ...plainRequest(event, "close"),
        command: "unlock",
        pr: event.pr,
        head: event.head,
        baseRef: event.baseRef,
      };
    case "review":
      if (event.fromFork) throw new RefusalError({ kind: "fork" });
      await showApproval(job, event.pr, event.head);
      return undefined;
    case "queue": {
      const pr = queuedPullRequest(event.ref);
      if (pr === undefined) throw new Error(`The merge queue's branch ${event.ref} names no pull request.`);
      if ((await job.pulls.get(pr)).fromFork) return refuseFork(job, event.head);
      return {
        ...plainRequest(event, "queue"),
        command: "queue",
        pr,
        head: event.head,
        previous: event.base,
        baseRef: event.baseRef,
      };
    }
    case "drift": {
      const head = await job.pulls.branchTip(event.defaultBranch);
      return {
        ...plainRequest(event, event.scheduled ? "schedule" : "dispatch"),
        command: "drift",
        head,
        baseRef: event.defaultBranch,
      };
    }
    case "comment":
      return admitComment(job, event);
    case "dispatch":
      return admitDispatch(job, event);
    case "other":
      return undefined;
  }
}

function plainRequest(
  { actor, defaultBranch }: WorkflowEvent,
  kind: Request["trigger"]["kind"],
): Omit<Request, "command" | "head" | "baseRef"> {
  return { trigger: { kind, actor }, defaultBranch, patterns: [], force: false, byAdmin: false };
}

async function refuseFork(job: Job, head: string): Promise<never> {
  // A fork's own events carry a token that cannot write.
  await bestEffort(job.log, "write the merge gate", () =>
    closeGate(job, head, { kind: "refused", of: "run", refusal: { kind: "fork" }, labels: [] }),
  );
  throw new RefusalError({ kind: "fork" });
}

async function admitComment(job: Job, event: EventOf<"comment">): Promise<Request | undefined> {
  const parsed = parseComment(event.body);
  if (parsed.kind === "ignore") return redirect(job, event);
  const name = parsed.kind === "command" ? parsed.command.name : parsed.name;
  const asked = { pr: event.pr, comment: { id: event.id }, askedAt: event.at };
  const permission = await job.pulls.permission(event.actor);
  const unauthorized = refuseAuthor(name, event.association, permission);
  if (unauthorized) return refuse(job, asked, name, unauthorized);
  if (parsed.kind === "invalid") return refuse(job, asked, name, parsed.refusal);
  const forbidden = refuseAdding(parsed.command, permission);
  if (forbidden) return refuse(job, asked, name, forbidden);
  const request = { ...plainRequest(event, "comment"), ...asked, byAdmin: permission === "admin" };
  return replyingToFailure(job, asked, name, () => admitCommand(job, parsed.command, request));
}

/** Answers a command of another tool, for those who could ask for `/help`. */
async function redirect(job: Job, { body, actor, association, pr, id }: EventOf<"comment">): Promise<undefined> {
  const foreign = foreignCommand(body);
  if (!foreign || refuseAuthor("help", association, await job.pulls.permission(actor))) return undefined;
  await postComment(job, pr, { topic: "reply" }, foreignCommandComment(foreign));
  await bestEffort(job.log, "add a reaction", () => job.comments.react(id, "confused"));
  return undefined;
}

/** GitHub lets only writers dispatch, so there is no author to check. */
async function admitDispatch(job: Job, event: EventOf<"dispatch">): Promise<Request | undefined> {
  const parsed = parseDispatch(event.inputs);
  if (parsed.kind === "invalid") throw new RefusalError(parsed.refusal);
  const { command, pr } = parsed;
  const request = plainRequest(event, "dispatch");
  if (pr !== undefined)
    return admitCommand(job, command, { ...request, pr, askedAt: await job.pulls.runCreatedAt(job.run.id) });
  return {
    ...request,
    command: command.name,
    head: event.head,
    baseRef: event.branch,
    patterns: [...command.patterns],
  };
}

async function admitCommand(
  job: Job,
  { name, ...given }: Command,
  asked: Omit<Request, "command" | "head" | "baseRef"> & { pr: number; askedAt: number },
): Promise<Request | undefined> {
  const { mode } = rulesFor(name);
  if (mode === "help") {
    await postComment(job, asked.pr, { topic: "reply" }, HELP);
    await acknowledge(job, asked);
    return undefined;
  }
  const pr = await job.pulls.get(asked.pr);
  const unfit = refusePullRequest(name, pr);
  if (unfit) {
    await refuse(job, asked, name, unfit);
    return unfit.kind === "fork" ? refuseFork(job, pr.head) : undefined;
  }
  if (mode === "apply") {
    const unapproved = await refuseUnreviewed(job, pr.number);
    if (unapproved) return block(job, asked, unapproved);
    const lastPush = pr.pushedAt > asked.askedAt ? await job.pulls.lastPush(pr.branch) : undefined;
    const late = refuseLatePush(pr, asked.askedAt, lastPush);
    if (late) return block(job, asked, late);
  }
  return { ...asked, command: name, head: pr.head, baseRef: pr.baseRef, ...given };
}
