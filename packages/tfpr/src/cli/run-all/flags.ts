import type { Invocation } from "../command.ts";
import { FILTER_FLAGS, QUEUE_FILTER_FLAGS } from "../filters/flags.ts";
import type { FlagTable } from "../flags.ts";
import { NO_GENERATE_FLAG } from "../stacks/flags.ts";

export const DEFAULT_PARALLELISM = 32;

export const RUN_ALL_FLAGS = {
  all: { type: "boolean", env: "TG_ALL", alias: "-a", help: "Run in every unit below the working directory" },
  graph: { type: "boolean", env: "TG_GRAPH", help: "Run in this unit and in all that depend on it" },
  "graph-root": {
    type: "string",
    env: "TG_GRAPH_ROOT",
    help: "Where to look for dependents; the repository by default",
  },
  parallelism: {
    type: "number",
    env: "TG_PARALLELISM",
    help: `Units to run at once; ${DEFAULT_PARALLELISM} by default`,
  },
  "fail-fast": { type: "boolean", env: "TG_FAIL_FAST", help: "Start no more units after a failure" },
  ...FILTER_FLAGS,
  ...QUEUE_FILTER_FLAGS,
  "queue-ignore-errors": {
    type: "boolean",
    env: "TG_QUEUE_IGNORE_ERRORS",
    help: "Run a unit even if a dependency failed",
  },
  "queue-ignore-dag-order": { type: "boolean", env: "TG_QUEUE_IGNORE_DAG_ORDER", help: "Do not wait for dependencies" },
  ...NO_GENERATE_FLAG,
  "no-auto-approve": { type: "boolean", env: "TG_NO_AUTO_APPROVE", help: "Let the tool ask, in one unit at a time" },
  "out-dir": { type: "string", env: "TG_OUT_DIR", help: "Save each unit's plan here, and apply from here" },
  "json-out-dir": { type: "string", env: "TG_JSON_OUT_DIR", help: "Save each unit's plan here as JSON" },
  "report-file": { type: "string", env: "TG_REPORT_FILE", help: "Write how each unit ended to this file" },
  "report-format": {
    type: "string",
    env: "TG_REPORT_FORMAT",
    choices: ["csv", "json"],
    help: "Its format; csv unless its name ends in .json",
  },
  "report-schema-file": { type: "string", env: "TG_REPORT_SCHEMA_FILE", help: "Write its JSON Schema to this file" },
  "summary-disable": { type: "boolean", env: "TG_SUMMARY_DISABLE", help: "Print no table of results" },
} as const satisfies FlagTable;

export type RunAllInvocation = Invocation<typeof RUN_ALL_FLAGS>;
