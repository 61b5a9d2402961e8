import { blockedComment, refusalComment } from "@tf-pr-ops/core/report/notices";
import { describeRefusal } from "@tf-pr-ops/core/report/refusals";
import { subjectMarker } from "@tf-pr-ops/core/stored/comment-markers";
import type { Refusal } from "@tf-pr-ops/core/stored/refusal";
import type { Request } from "@tf-pr-ops/core/stored/request";
import { messageOf } from "@tf-pr-ops/core/text/message";
import type { Comment } from "../ports/github.ts";
import type { Job } from "../ports/job.ts";
import { bestEffort } from "./best-effort.ts";

type Replier = Pick<Job, "comments" | "run" | "log">;
type Asked = Pick<Request, "pr" | "comment">;

export function postComment(
  { comments, run }: Replier,
  pr: number,
  subject: { topic: string; label?: string },
  text: string,
): Promise<Comment> {
  return comments.post(pr, `${text}\n\n${subjectMarker.write({ ...subject, key: `${run.id}.${run.attempt}` })}`);
}

export async function acknowledge(job: Replier, { comment }: Asked): Promise<void> {
  if (comment) await bestEffort(job.log, "add a reaction", () => job.comments.react(comment.id, "eyes"));
}

/** Turns a command down. A dispatch has no comment to react to, so its run fails instead. */
export async function refuse(job: Replier, asked: Asked, command: string, refusal: Refusal): Promise<undefined> {
  return turnDown(job, asked, refusal, refusalComment(command, refusal));
}

/** Turns down an apply that its author may ask for, and that a rule holds back. */
export async function block(job: Replier, asked: Asked, refusal: Refusal): Promise<undefined> {
  return turnDown(job, asked, refusal, blockedComment(refusal));
}

export class RefusalError extends Error {
  constructor(refusal: Refusal) {
    const { reason, advice } = describeRefusal(refusal);
    super(`Refused: ${reason}. ${advice}`);
  }
}

/** Until its checks are open, a command's run shows nowhere on the pull request, so its failure needs a reply. */
export async function replyingToFailure<T>(
  job: Replier & Pick<Job, "redactor">,
  asked: Asked,
  command: string,
  work: () => Promise<T>,
): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (asked.comment && !(error instanceof RefusalError)) {
      const refusal = { kind: "run-failed", error: job.redactor.redact(messageOf(error)), url: job.run.url } as const;
      await bestEffort(job.log, "reply", () => refuse(job, asked, command, refusal));
    }
    throw error;
  }
}

async function turnDown(job: Replier, { pr, comment }: Asked, refusal: Refusal, text: string): Promise<undefined> {
  if (pr !== undefined) await postComment(job, pr, { topic: "reply" }, text);
  if (!comment) throw new RefusalError(refusal);
  job.log.info(new RefusalError(refusal).message);
  await bestEffort(job.log, "add a reaction", () => job.comments.react(comment.id, "confused"));
  return undefined;
}
