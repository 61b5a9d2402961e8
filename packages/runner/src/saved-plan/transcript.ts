import { stripVTControlCharacters } from "node:util";
import type { ChildLabel, Logger, OutputSink } from "../log.ts";
import type { CommandLog } from "./planner.ts";

/** A log that is kept, for a report. */
export interface Transcript {
  readonly log: Logger;
  readonly commands: CommandLog[];
  readonly warnings: string[];
}

export function createTranscript(onLine?: (line: string) => void): Transcript {
  const commands: CommandLog[] = [];
  const warnings: string[] = [];
  const log: Logger = {
    debug() {},
    info() {},
    warn: (message) => warnings.push(message),
    error: (message) => onLine?.(message),
    forUnit: () => log,
    child({ title }) {
      // Whole lines, many at a time. A piece that needs no change shares its memory with the child's own output.
      const pieces: string[] = [];
      const pending = { stdout: "", stderr: "" };
      const keep = (lines: string): void => {
        const plain = stripVTControlCharacters(lines.replaceAll("\r\n", "\n"));
        pieces.push(plain);
        if (onLine) for (const line of plain.split("\n").slice(0, -1)) onLine(line);
      };
      return {
        write(text, stream) {
          const [first, last] = [text.indexOf("\n") + 1, text.lastIndexOf("\n") + 1];
          if (last > 0) {
            keep(pending[stream] + text.slice(0, first));
            keep(text.slice(first, last));
            pending[stream] = "";
          }
          pending[stream] += text.slice(last);
        },
        end() {
          for (const rest of Object.values(pending)) if (rest !== "") keep(`${rest}\n`);
          commands.push({ title, output: pieces.splice(0).join("") });
        },
      };
    },
  };
  return { log, commands, warnings };
}

/** A log for one child that outlives the transcript in which it began. */
export interface Relay {
  readonly log: Logger;
  /** Closes the child's entry where it is, and sends what it prints from now on to `next`. */
  switchTo(next: Logger): void;
  stderr(): string;
}

export function createRelay(first: Logger): Relay {
  let [target, stderr] = [first, ""];
  let sink: OutputSink | undefined;
  const end = (): void => {
    sink?.end();
    sink = undefined;
  };
  const child = (label: ChildLabel): OutputSink => ({
    write(text, stream) {
      if (stream === "stderr") stderr += text;
      sink ??= target.child(label);
      sink.write(text, stream);
    },
    end,
  });
  return {
    log: { ...first, child },
    switchTo(next) {
      end();
      target = next;
    },
    stderr: () => stderr,
  };
}
