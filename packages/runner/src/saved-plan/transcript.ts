import { stripVTControlCharacters } from "node:util";
import type { ChildLabel, Logger, OutputSink } from "../log.ts";
import type { LineBuffer } from "../process/lines.ts";
import { TextPacker } from "./packed-text.ts";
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
      const output = new TextPacker();
      const keep = (lines: string): void => {
        output.write(lines);
        if (onLine) for (const line of lines.split("\n").slice(0, -1)) onLine(line);
      };
      const streams = { stdout: plainLines(keep), stderr: plainLines(keep) };
      return {
        write: (text, stream) => streams[stream].write(text),
        end() {
          for (const stream of Object.values(streams)) stream.flush();
          commands.push({ title, output: output.text() });
        },
      };
    },
  };
  return { log, commands, warnings };
}

/** Hands on whole lines without colour, many at a time. */
export function plainLines(keep: (lines: string) => void): LineBuffer {
  let pending = "";
  const write = (text: string): void => {
    const end = text.lastIndexOf("\n") + 1;
    if (end > 0) {
      keep(stripVTControlCharacters((pending + text.slice(0, end)).replaceAll("\r\n", "\n")));
      pending = "";
    }
    pending += text.slice(end);
  };
  return { write, flush: () => write(pending === "" ? "" : "\n") };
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
