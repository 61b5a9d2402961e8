import { type StateLock, stateLockIn } from "../plan/state-lock.ts";
import type { UnitResult } from "../stored/results.ts";
import { assemble, fenced } from "./fit.ts";
import { alert, code, commandFor } from "./markdown.ts";
import type { ReportContext } from "./run-context.ts";

function describeLock({ who, operation, since }: StateLock): string {
  const parts = [who && `by ${code(who)}`, since && `since ${code(since)}`, operation && `for ${code(operation)}`];
  return ["locked", ...parts].filter(Boolean).join(" ");
}

const FILE_LOCK =
  "The state is a local file, whose lock ends with the process that holds it. Wait for that process or stop it";

function releaseAdvice(label: string, { id, onFile }: StateLock): string {
  if (onFile) return FILE_LOCK;
  return `If that is still running, wait for it. If it has died, comment ${code(`${commandFor("force-unlock", label)} ${id}`)}`;
}

export interface LockedState {
  /** The unit whose state it is. */
  readonly label: string;
  readonly lock: StateLock;
}

/** The lock that a plan or an apply has failed on. A move also stops at one on the state that it comes from. */
export function lockedState(
  { movesFrom }: ReportContext,
  { label, outcome, plan }: UnitResult,
): LockedState | undefined {
  if (outcome.kind !== "failed" && outcome.kind !== "apply-failed") return undefined;
  const lock = stateLockIn(outcome.error);
  const old = plan?.summary.changes.find(({ via }) => via)?.via?.label ?? movesFrom?.get(label) ?? label;
  return lock && { label: outcome.error.includes(`the state of ${old}: `) ? old : label, lock };
}

export function stateLockAlert({ label, lock }: LockedState): string {
  return alert("IMPORTANT", `**The state is ${describeLock(lock)}.** ${releaseAdvice(label, lock)}.`);
}

/** For a summary, which has several units. */
export function stateLockAdvice({ label, lock }: LockedState): string {
  return `The state of ${code(label)} is ${describeLock(lock)}. ${releaseAdvice(label, lock)}.`;
}

export interface ForceUnlock {
  readonly label: string;
  readonly id: string;
  readonly actor: string;
  readonly jobUrl: string;
}

export function lockReleasedComment({ label, id, actor, jobUrl }: ForceUnlock): string {
  return assemble([
    `### 🔓 State lock released: ${code(label)}`,
    `The lock ${code(id)} was released, as ${code(actor)} asked. If an apply held it, that apply may have made changes that the state does not list.`,
    "Comment `/plan`, and read the plan with that in mind.",
    `<sub>[job log](${jobUrl})</sub>`,
  ]);
}

/** `backend` is undefined when the unit could not be initialized. */
export function lockKeptComment(asked: ForceUnlock, error: string, backend: string | undefined): string {
  return assemble([
    `### ❌ State lock not released: ${code(asked.label)}`,
    whyKept(asked, error, backend),
    fenced(0, error),
    `<sub>[job log](${asked.jobUrl})</sub>`,
  ]);
}

function whyKept({ label, id }: ForceUnlock, error: string, backend: string | undefined): string {
  if (backend === undefined) return "Nothing was tried. Fix what the error names, then comment again.";
  if (backend === "local") return `${FILE_LOCK}, then comment \`/plan\`.`;
  const lock = stateLockIn(error);
  if (lock && lock.id !== id)
    return `${code(id)} is not the ID of its lock. The state is ${describeLock(lock)}. ${releaseAdvice(label, lock)}.`;
  return `The backend did not release a lock with the ID ${code(id)}. It may be gone already, or this job's identity may not release it. Comment \`/plan\`: if the state is still locked, its report gives the ID.`;
}
