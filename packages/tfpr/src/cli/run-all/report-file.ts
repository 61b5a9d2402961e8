import { mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import type { RunAllInvocation } from "./flags.ts";
import { REASONS, type Result, type Row } from "./row.ts";

const COLUMNS = ["Name", "Started", "Ended", "Result", "Reason", "Cause", "Ref", "Cmd", "Args"] as const;
const RESULTS = {
  succeeded: "succeeded",
  changes: "succeeded",
  failed: "failed",
  skipped: "early exit",
  excluded: "excluded",
} as const satisfies Record<Result, string>;

const TEXT = { type: "string" };
const TIME = { ...TEXT, format: "date-time" };
const SCHEMA = {
  $schema: "https://json-schema.org/draft/2020-12/schema",
  title: "The units of a run",
  type: "array",
  items: {
    type: "object",
    required: COLUMNS.slice(0, 4),
    additionalProperties: false,
    properties: {
      ...Object.fromEntries(COLUMNS.map((name) => [name, TEXT])),
      Started: TIME,
      Ended: TIME,
      Result: { ...TEXT, enum: [...new Set(Object.values(RESULTS))] },
      Reason: { ...TEXT, enum: REASONS },
      Args: { type: "array", items: TEXT },
    },
  },
};

/** Writes Terragrunt's run report and its schema, if they were asked for. */
export function writeReport({ flags, cwd }: RunAllInvocation, args: readonly string[], rows: readonly Row[]): void {
  const write = (name: string, text: string): void => {
    mkdirSync(dirname(resolve(cwd, name)), { recursive: true });
    writeFileSync(resolve(cwd, name), `${text}\n`);
  };
  const { "report-file": file, "report-schema-file": schemaFile } = flags;
  if (schemaFile) write(schemaFile, JSON.stringify(SCHEMA, undefined, 2));
  if (!file) return;
  const now = Date.now();
  const runs = rows
    .toSorted((a, b) => (a.started ?? now) - (b.started ?? now))
    .map(({ unit, result, reason, cause, ref, started = now, milliseconds = 0, addedArgs = [] }) => {
      const given = [...args.slice(1), ...addedArgs];
      return {
        Name: unit === "." ? basename(cwd) : unit.startsWith("../") ? resolve(cwd, unit) : unit,
        Started: new Date(started).toISOString(),
        Ended: new Date(started + milliseconds).toISOString(),
        Result: RESULTS[result],
        Reason: reason,
        Cause: cause,
        Ref: ref,
        Cmd: args[0],
        Args: given.length > 0 ? given : undefined,
      };
    });
  if ((flags["report-format"] ?? (file.endsWith(".json") ? "json" : "csv")) === "json") {
    write(file, JSON.stringify(runs, undefined, 2));
    return;
  }
  const inSeconds = (time: string): string => time.replace(/\.\d+Z$/, "Z");
  const lines = runs
    .map((run) => ({ ...run, Started: inSeconds(run.Started), Ended: inSeconds(run.Ended), Args: run.Args?.join("|") }))
    .map((run) => COLUMNS.map((column) => csvField(run[column] ?? "")).join(","));
  write(file, [COLUMNS.join(","), ...lines].join("\n"));
}

function csvField(text: string): string {
  return /[",\r\n]|^\s/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
