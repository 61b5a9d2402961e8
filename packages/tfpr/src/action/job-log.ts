import { randomUUID } from "node:crypto";
import type { Redactor } from "@tf-pr-ops/core/plan/redactor";
import { stripControls } from "@tf-pr-ops/core/text/controls";
import { inPieces, type LongText } from "@tf-pr-ops/core/text/pieces";
import type { JobLog } from "../ports/job.ts";
import type { Runtime } from "./runtime.ts";

export interface ActionsLog extends JobLog {
  error(message: string): void;
}

/** The job's log. All text is redacted, and none of it can be taken for a workflow command. */
export function actionsLog({ print, summarize }: Pick<Runtime, "print" | "summarize">, redactor: Redactor): ActionsLog {
  function* stripped(text: LongText): Generator<string> {
    for (const piece of redactor.redactPieces(inPieces(text))) yield stripControls(piece);
  }
  const cleanPieces = (text: LongText): Iterable<string> => redactor.redactPieces(stripped(text));
  const clean = (text: string): string => [...cleanPieces(text)].join("");
  const command = (name: string, data: string): void =>
    print(`::${name}::${clean(data).replaceAll("%", "%25").replaceAll("\n", "%0A")}`);
  const pauseCommands = (): (() => void) => {
    const token = randomUUID();
    print(`::stop-commands::${token}`);
    return () => print(`::${token}::`);
  };
  return {
    info(message) {
      const text = clean(message);
      const resume = /::|##\[/.test(text) ? pauseCommands() : undefined;
      print(text);
      resume?.();
    },
    warn: (message) => command("warning", message),
    error: (message) => command("error", message),
    open(title) {
      command("group", title);
      const resume = pauseCommands();
      return {
        write(text) {
          for (const piece of cleanPieces(text)) print(piece.replace(/\n$/, ""));
        },
        close() {
          resume();
          print("::endgroup::");
        },
      };
    },
    summarize: (markdown) => summarize(redactor.redact(markdown)),
  };
}
