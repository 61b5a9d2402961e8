import { stripVTControlCharacters } from "node:util";
import type { Logger } from "../log.ts";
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
