import { stripVTControlCharacters } from "node:util";
import type { ChildLabel, Logger, OutputSink } from "@tf-pr-ops/runner/log";
import { type LineBuffer, lineBuffer } from "@tf-pr-ops/runner/process/lines";
import type { Stream } from "@tf-pr-ops/runner/process/run-child";
import { type Color, paint } from "./paint.ts";

/** Each level shows itself and those before it. */
export const LOG_LEVELS = ["stderr", "stdout", "error", "warn", "info", "debug", "trace"] as const;
export const LOG_FORMATS = ["pretty", "key-value", "json", "bare"] as const;
type Level = (typeof LOG_LEVELS)[number];

export interface LogSettings {
  readonly level: Level;
  readonly format: (typeof LOG_FORMATS)[number];
  readonly color: boolean;
  /** Children's output is passed on as it is. */
  readonly forward: boolean;
  write(text: string, stream: Stream): void;
}

interface Entry {
  readonly level: Level;
  readonly message: string;
  readonly unit: string | undefined;
  readonly child?: ChildLabel | undefined;
}

const COLORS: Record<Level, Color> = {
  stderr: "red",
  stdout: "white",
  error: "red",
  warn: "yellow",
  info: "green",
  debug: "blue",
  trace: "grey",
};
/** A prompt ends with no newline, so it is shown once nothing more has come for a moment. */
const PROMPT = /[:?>\])] *$/;
const PROMPT_DELAY_MS = 250;

export function createLogger(settings: LogSettings, unit?: string): Logger {
  const emit = (level: Level, message: string, child?: ChildLabel): void => {
    if (LOG_LEVELS.indexOf(level) > LOG_LEVELS.indexOf(settings.level)) return;
    const stream = level === "stdout" && child?.stdout !== "aside" ? "stdout" : "stderr";
    settings.write(`${formatEntry({ level, message, unit, child }, settings)}\n`, stream);
  };
  const child = (label: ChildLabel): OutputSink => {
    const sinkFor = (stream: Stream): LineBuffer => {
      const raw = settings.forward || settings.format === "bare" || (stream === "stdout" && label.stdout === "data");
      if (!raw) return lineBuffer((line) => stripVTControlCharacters(line).trim() && emit(stream, line, label));
      const target = label.stdout === "aside" ? "stderr" : stream;
      if (unit === undefined) return { write: (text) => settings.write(text, target), flush() {} };
      // Units run side by side, and a document must not be cut by another.
      if (label.stdout === "data" && stream === "stdout") return heldUntilEnd((text) => settings.write(text, target));
      return lineBuffer((line) => settings.write(`${line}\n`, target));
    };
    const sinks = { stdout: sinkFor("stdout"), stderr: sinkFor("stderr") };
    let prompt: NodeJS.Timeout | undefined;
    return {
      write(text, stream) {
        clearTimeout(prompt);
        sinks[stream].write(text);
        if (label.stdout !== "data" && PROMPT.test(stripVTControlCharacters(text.slice(-80))))
          prompt = setTimeout(sinks[stream].flush, PROMPT_DELAY_MS);
      },
      end() {
        clearTimeout(prompt);
        sinks.stdout.flush();
        sinks.stderr.flush();
      },
    };
  };
  return {
    debug: (message) => emit("debug", message),
    info: (message) => emit("info", message),
    warn: (message) => emit("warn", message),
    error: (message) => emit("error", message),
    child,
    forUnit: (label) => createLogger(settings, label),
  };
}

function heldUntilEnd(write: (text: string) => void): LineBuffer {
  const parts: string[] = [];
  return { write: (text) => parts.push(text), flush: () => write(parts.splice(0).join("")) };
}

function formatEntry({ level, message, unit, child }: Entry, { format, color }: LogSettings): string {
  const now = new Date();
  const plain = stripVTControlCharacters(message);
  switch (format) {
    case "bare":
      return `${level.toUpperCase()} ${unit ? `[${unit}] ` : ""}${plain}`;
    case "json": {
      const tool = { "tf-path": child?.program, "tf-command-args": child?.args };
      return JSON.stringify({ time: now.toISOString(), level, "working-dir": unit, ...tool, msg: plain });
    }
    case "key-value":
      return Object.entries({ time: now.toISOString(), level, prefix: unit, "tf-path": child?.program, msg: plain })
        .flatMap(([key, value]) => (value ? [`${key}=${/[\s"=]/.test(value) ? JSON.stringify(value) : value}`] : []))
        .join(" ");
    case "pretty": {
      const time = `${now.toTimeString().slice(0, 8)}.${String(now.getMilliseconds()).padStart(3, "0")}`;
      const severity = paint(level.toUpperCase().padEnd(6), COLORS[level], color);
      const place = unit ? paint(`[${unit}] `, "magenta", color) : "";
      const program = child ? paint(`${child.program}: `, "cyan", color) : "";
      return `${paint(time, "grey", color)} ${severity} ${place}${program}${color ? message : plain}`;
    }
  }
}
