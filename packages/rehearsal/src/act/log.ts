import { stripVTControlCharacters } from "node:util";
import { z } from "zod";
import type { RunResult } from "../world/events.ts";

// act masks secrets in `msg` alone, so no other field may reach the log.
const entrySchema = z.object({
  msg: z.string(),
  level: z.string(),
  job: z.string().default("act"),
  raw_output: z.boolean().default(false),
  command: z.string().default(""),
});

type Entry = z.infer<typeof entrySchema>;

/** `ignored` is a line that looks like a command, printed while commands were stopped. */
const SHOWN_COMMANDS = ["error", "warning", "notice", "group", "endgroup", "summary", "ignored"];

/** Gathers act's JSON lines into what GitHub would show: each job's output and summary, one job after another. */
export class RunLog {
  readonly #lines = new Map<string, string[]>();
  #jobs = 0;

  add(line: string): void {
    const entry = parseEntry(line);
    const job = entry.job.trim();
    const lines = this.#lines.get(job) ?? [];
    this.#lines.set(job, lines);
    if (!entry.raw_output && entry.msg === "⭐ Run Set up job") this.#jobs += 1;
    const text = shownText(entry);
    // Each enclosing composite action repeats a step's summary.
    if (text !== undefined && !(entry.command === "summary" && lines.includes(text))) lines.push(text);
  }

  result(): RunResult {
    const sections = [...this.#lines].filter(([, lines]) => lines.length > 0);
    return { jobs: this.#jobs, log: sections.map(([job, lines]) => `==> ${job}\n${lines.join("\n")}\n`).join("") };
  }
}

function parseEntry(line: string): Entry {
  try {
    return entrySchema.parse(JSON.parse(line));
  } catch {
    return entrySchema.parse({ msg: line, level: "error" });
  }
}

function shownText({ msg, level, raw_output, command }: Entry): string | undefined {
  const text = stripVTControlCharacters(msg).replace(/\r?\n$/, "");
  if (raw_output) return text;
  if (SHOWN_COMMANDS.includes(command)) return text.replace(/^ +\S+ +/, "");
  return ["error", "fatal"].includes(level) ? text : undefined;
}
