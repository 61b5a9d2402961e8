import type { Invocation } from "../command.ts";
import type { FlagTable } from "../flags.ts";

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
  filter: { type: "list", env: "TG_FILTER", help: "Choose units by name or path, as in './prod/**' or '!legacy'" },
  "filters-file": {
    type: "string",
    env: "TG_FILTERS_FILE",
    help: "Filters, one a line; .terragrunt-filters by default",
  },
  "no-filters-file": { type: "boolean", env: "TG_NO_FILTERS_FILE", help: "Do not read .terragrunt-filters" },
  "queue-include-dir": { type: "list", env: "TG_QUEUE_INCLUDE_DIR", help: "The same as --filter ./GLOB" },
  "queue-exclude-dir": { type: "list", env: "TG_QUEUE_EXCLUDE_DIR", help: "The same as --filter '!./GLOB'" },
  "queue-include-external": {
    type: "boolean",
    env: "TG_QUEUE_INCLUDE_EXTERNAL",
    help: "Also run dependencies outside the working directory",
  },
  "queue-ignore-errors": {
    type: "boolean",
    env: "TG_QUEUE_IGNORE_ERRORS",
    help: "Run a unit even if a dependency failed",
  },
  "queue-ignore-dag-order": { type: "boolean", env: "TG_QUEUE_IGNORE_DAG_ORDER", help: "Do not wait for dependencies" },
  "no-auto-approve": { type: "boolean", env: "TG_NO_AUTO_APPROVE", help: "Let the tool ask, in one unit at a time" },
  "out-dir": { type: "string", env: "TG_OUT_DIR", help: "Save each unit's plan here, and apply from here" },
  "summary-disable": { type: "boolean", env: "TG_SUMMARY_DISABLE", help: "Print no table of results" },
} as const satisfies FlagTable;

export type RunAllInvocation = Invocation<typeof RUN_ALL_FLAGS>;
