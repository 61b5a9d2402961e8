import { code } from "@tf-pr-ops/core/report/markdown";
import { blockedComment, refusalComment } from "@tf-pr-ops/core/report/notices";
import { subjectMarker } from "@tf-pr-ops/core/stored/comment-markers";
import type { Request } from "@tf-pr-ops/core/stored/request";
import type { Refusal } from "@tf-pr-ops/core/stored/results";
import { messageOf } from "@tf-pr-ops/core/text/message";
import { cosmetic } from "./errors.ts";
import type { Comment, Job } from "./ports.ts";

type Voice = Pick<Job, "comments" | "run" | "log">;
type Asked = Pick<Request, "pr" | "comment">;

export function say(
  { comments, run }: Voice,
  pr: number,
  subject: { topic: string; label?: string },
  text: string,
): Promise<Comment> {
  return comments.post(pr, `${text}\n\n${subjectMarker.write({ ...subject, key: `${run.id}.${run.attempt}` })}`);
}

export async function acknowledge(job: Voice, { comment }: Asked): Promise<void> {
  if (comment) await cosmetic(job.log, "add a reaction", () => job.comments.react(comment.id, "eyes"));
}

/** Turns a command down. A dispatch has no comment to react to, so its run fails instead. */
export async function refuse(job: Voice, asked: Asked, command: string, refusal: Refusal): Promise<undefined> {
  return turnDown(job, asked, refusal, refusalComment(command, refusal));
}

/** Turns down an apply that its author may ask for, and that a rule holds back. */
export async function block(job: Voice, asked: Asked, refusal: Refusal): Promise<undefined> {
  return turnDown(job, asked, refusal, blockedComment(refusal));
}

export class RefusalError extends Error {
  constructor({ reason, advice }: Refusal) {
    super(`Refused: ${reason}. ${advice}`);
  }
}

/** Until its checks are open, a command's run shows nowhere on the pull request, so its failure needs a reply. */
export async function replyingToFailure<T>(
  job: Voice & Pick<Job, "redactor">,
  asked: Asked,
  command: string,
  work: () => Promise<T>,
): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (asked.comment && !(error instanceof RefusalError)) {
      const advice = `${code(job.redactor.redact(messageOf(error)).slice(0, 1_000))} [Open the run](${job.run.url}).`;
      await cosmetic(job.log, "reply", () => refuse(job, asked, command, { reason: "its run failed", advice }));
    }
    throw error;
  }
}

async function turnDown(job: Voice, { pr, comment }: Asked, refusal: Refusal, text: string): Promise<undefined> {
  if (pr !== undefined) await say(job, pr, { topic: "reply" }, text);
  if (!comment) throw new RefusalError(refusal);
  job.log.info(new RefusalError(refusal).message);
  await cosmetic(job.log, "add a reaction", () => job.comments.react(comment.id, "confused"));
  return undefined;
}
