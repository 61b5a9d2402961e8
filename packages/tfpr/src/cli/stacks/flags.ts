import type { FlagTable } from "../flags.ts";

export const NO_GENERATE_FLAG = {
  "no-stack-generate": {
    type: "boolean",
    env: "TG_NO_STACK_GENERATE",
    help: "Take the stacks as they were last generated",
  },
} as const satisfies FlagTable;

export const STACK_FLAGS = {
  "no-stack-validate": {
    type: "boolean",
    env: "TG_NO_STACK_VALIDATE",
    help: "Allow a source that lacks its terragrunt.hcl or terragrunt.stack.hcl",
  },
} as const satisfies FlagTable;
