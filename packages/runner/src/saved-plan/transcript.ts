import { stripVTControlCharacters } from "node:util";
import type { ChildLabel, Logger, OutputSink } from "../log.ts";
import { lineBuffer } from "../process/lines.ts";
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
      const lines: string[] = [];
      const keep = (line: string): void => {
        const plain = stripVTControlCharacters(line);
        lines.push(`${plain}\n`);
        onLine?.(plain);
      };
      const streams = { stdout: lineBuffer(keep), stderr: lineBuffer(keep) };
      return {
        write: (text, stream) => streams[stream].write(text),
        end() {
          streams.stdout.flush();
          streams.stderr.flush();
          commands.push({ title, output: lines.join("") });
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
