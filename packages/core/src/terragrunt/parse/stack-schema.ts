import { type BlockSchema, OPEN } from "./schema.ts";

const COMPONENT: BlockSchema = {
  labelled: true,
  attributes: {
    source: { type: "string", required: true },
    path: { type: "string", required: true },
    values: { type: "mapping" },
    no_dot_terragrunt_stack: { type: "bool" },
    no_validation: { type: "bool" },
    update_source_with_cas: { type: "bool" },
    // Copies here are never hard links, so they are always mutable.
    mutable: { type: "bool" },
  },
  blocks: { autoinclude: OPEN },
};

export const STACK_BLOCKS = {
  locals: OPEN,
  include: { labelled: true, attributes: { path: { type: "string", required: true } } },
  unit: COMPONENT,
  stack: COMPONENT,
} as const satisfies Record<string, BlockSchema>;

/** The language of `terragrunt.stack.hcl`, and of the files that it includes. */
export const STACK: BlockSchema = { attributes: {}, blocks: STACK_BLOCKS };
