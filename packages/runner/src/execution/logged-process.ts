import { basename } from "node:path";
import type { LongText } from "@tf-pr-ops/core/text/pieces";
import type { ChildLabel, Logger } from "../log.ts";
import { type ChildRequest, type ChildResult, runChild } from "../process/run-child.ts";

/** One child of a unit's run: the tool, or a hook. */
export interface FinishedProcess extends ChildResult {
  /** Such as `tofu plan` or `hook "lint"`. */
  readonly title: string;
  readonly failed: boolean;
  /** What a plan that is saved printed, without colour. Its `stdout` is empty. */
  readonly planText?: LongText | undefined;
}

export interface ProcessRequest extends Omit<ChildRequest, "onOutput"> {
  readonly log: Logger;
  /** `hidden` keeps standard output from every log. */
  readonly stdout: ChildLabel["stdout"] | "hidden";
  readonly title?: string | undefined;
}

/** These commands hold little and end soon, and Go's collector would take a fifth of their time. */
const BRIEF_COMMANDS = new Set(["init", "output"]);
export const RARE_GC = { GOGC: "400" };

export async function runLogged(request: ProcessRequest): Promise<FinishedProcess> {
  const { command, args, env, log, stdout } = request;
  const program = basename(command);
  const title = request.title ?? `${program} ${args[0]}`;
  // Backend settings and variables may be secrets.
  const shown = args.map((arg, at) =>
    args[at - 1] === "-var" ? arg.replace(/=.*/s, "=…") : arg.replace(/^(-(?:backend-config|var)=[^=]+=).*/s, "$1…"),
  );
  log.debug(`Running command: ${[command, ...shown].join(" ")}`);
  const sink = log.child({ program, title, args: shown, stdout: stdout === "hidden" ? "aside" : stdout });
  try {
    const result = await runChild({
      ...request,
      env: request.title === undefined && BRIEF_COMMANDS.has(args[0] ?? "") ? { ...RARE_GC, ...env } : env,
      onOutput: (text, stream) => (stream === "stderr" || stdout !== "hidden") && sink.write(text, stream),
    });
    return { ...result, title, failed: result.exitCode !== 0 };
  } finally {
    sink.end();
  }
}

/** For a process whose output nobody has seen. */
export class ProcessFailure extends Error {
  readonly finished: FinishedProcess;

  constructor(finished: FinishedProcess, context = "") {
    super(`${context}${finished.title} failed with exit code ${finished.exitCode}.\n${finished.stderr}`.trimEnd());
    this.finished = finished;
  }
}
