// What a report may say of a failure, and what it must hide.
import { stripVTControlCharacters } from "node:util";
import { messageOf } from "@tf-pr-ops/core/text/message";
import type { RunContext } from "../execution/context.ts";
import { type FinishedProcess, ProcessFailure } from "../execution/logged-process.ts";

export function errorOutputOf(finished: FinishedProcess): string {
  const output = stripVTControlCharacters(finished.stderr.trim() || finished.output.trim());
  return /^Error: /m.test(output) ? output : new ProcessFailure({ ...finished, stderr: output }).message;
}

/** A failed evaluation does not say which outputs and sops files it read, and its message may quote any of them. */
export async function knownSecrets(context: RunContext): Promise<string[]> {
  const reads = await Promise.allSettled(context.outputs.values());
  const outputs = reads.flatMap((read) => (read.status === "fulfilled" ? read.value.secrets : []));
  return [...outputs, ...context.lookups.secrets()];
}

export function messageForReport(error: unknown, context: RunContext): string {
  return stripVTControlCharacters(messageOf(error)).replaceAll(`${context.tree.root}/`, "");
}
