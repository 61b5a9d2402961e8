import type { FlagTable, FlagValues } from "../flags.ts";

export const FILTER_FLAGS = {
  filter: {
    type: "list",
    env: "TG_FILTER",
    help: "Choose units, as in './prod/**', '!legacy', '[main...HEAD]' or 'reading=env.hcl'",
  },
  "filter-affected": {
    type: "boolean",
    env: "TG_FILTER_AFFECTED",
    help: "Choose the units that differ since HEAD left the default branch",
  },
  "filter-allow-destroy": {
    type: "boolean",
    env: "TG_FILTER_ALLOW_DESTROY",
    help: "Let plan and apply destroy the units that a git range removes",
  },
  "filters-file": {
    type: "string",
    env: "TG_FILTERS_FILE",
    help: "Filters, one a line; .terragrunt-filters by default",
  },
  "no-filters-file": { type: "boolean", env: "TG_NO_FILTERS_FILE", help: "Do not read .terragrunt-filters" },
} as const satisfies FlagTable;

/** Older spellings of filters. `find` and `list` do not take them, so that a variable meant for a run spares those. */
export const QUEUE_FILTER_FLAGS = {
  "queue-include-dir": { type: "list", env: "TG_QUEUE_INCLUDE_DIR", help: "The same as --filter ./GLOB" },
  "queue-exclude-dir": { type: "list", env: "TG_QUEUE_EXCLUDE_DIR", help: "The same as --filter '!./GLOB'" },
  "queue-include-units-reading": {
    type: "list",
    env: "TG_QUEUE_INCLUDE_UNITS_READING",
    help: "The same as --filter reading=FILE",
  },
  "units-that-include": { type: "list", env: "TG_UNITS_THAT_INCLUDE", help: "The same as --filter reading=FILE" },
  "queue-excludes-file": {
    type: "string",
    env: "TG_QUEUE_EXCLUDES_FILE",
    help: "Folders to leave out, one a line; .terragrunt-excludes by default",
  },
  "queue-include-external": {
    type: "boolean",
    env: "TG_QUEUE_INCLUDE_EXTERNAL",
    help: "Also take dependencies outside the working directory",
  },
} as const satisfies FlagTable;

export type FilterFlags = FlagValues<typeof FILTER_FLAGS> & Partial<FlagValues<typeof QUEUE_FILTER_FLAGS>>;
