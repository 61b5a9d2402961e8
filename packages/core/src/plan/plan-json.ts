import { z } from "zod";

/** Values and their masks have no fixed shape: a mask mirrors its value, with `true` where it applies. */
const anything = z.unknown().optional();

const change = z.object({
  actions: z.array(z.string()).min(1),
  before: anything,
  after: anything,
  after_unknown: anything,
  before_sensitive: anything,
  after_sensitive: anything,
  importing: anything,
});

const resourceChange = z.object({
  address: z.string(),
  previous_address: z.string().optional(),
  mode: z.string().optional(),
  type: z.string().optional(),
  deposed: z.string().optional(),
  action_reason: z.string().optional(),
  change,
});

const actionInvocation = z.object({
  address: z.string(),
  config_values: anything,
  config_unknown: anything,
  config_sensitive: anything,
  lifecycle_action_trigger: z
    .object({
      triggering_resource_address: z.string().optional(),
      action_trigger_event: z.string().optional(),
      action_trigger_block_index: z.number().optional(),
      actions_list_index: z.number().optional(),
    })
    .nullish(),
});

const stateModule = z.object({
  resources: z
    .array(
      z.object({
        mode: z.string().optional(),
        type: z.string().optional(),
        values: anything,
        sensitive_values: anything,
      }),
    )
    .nullish(),
  get child_modules() {
    return z.array(stateModule).nullish();
  },
});

const stateValues = z.object({
  outputs: z
    .record(z.string(), z.object({ sensitive: z.boolean().optional(), type: anything, value: anything }))
    .nullish(),
  root_module: stateModule.nullish(),
});

const configModule = z.object({
  variables: z.record(z.string(), z.object({ sensitive: z.boolean().optional(), default: anything })).nullish(),
  outputs: z.record(z.string(), z.unknown()).nullish(),
  get module_calls() {
    const call = z.object({ expressions: z.record(z.string(), z.unknown()).nullish(), module: configModule.nullish() });
    return z.record(z.string(), call).nullish();
  },
});

const plan = z
  .object({
    format_version: z.string().regex(/^[01]\./, "this version of the format is not supported"),
    timestamp: z.string().optional(),
    errored: z.boolean().optional(),
    variables: z.record(z.string(), z.object({ value: anything })).nullish(),
    resource_changes: z.array(resourceChange).nullish(),
    resource_drift: z.array(resourceChange).nullish(),
    output_changes: z.record(z.string(), change).nullish(),
    action_invocations: z.array(actionInvocation).nullish(),
    planned_values: stateValues.nullish(),
    prior_state: z.object({ values: stateValues.nullish() }).nullish(),
    configuration: z.object({ root_module: configModule.nullish() }).nullish(),
  })
  // A state file's JSON has a format version too, and must not pass for a plan with no changes.
  .refine((json) => json.planned_values ?? json.resource_changes ?? json.output_changes, "it describes no plan");

export type Plan = z.infer<typeof plan>;
export type PlannedChange = z.infer<typeof change>;
export type ResourceChange = z.infer<typeof resourceChange>;
export type ActionInvocation = z.infer<typeof actionInvocation>;
export type StateModule = z.infer<typeof stateModule>;
export type StateValues = z.infer<typeof stateValues>;
export type ConfigModule = z.infer<typeof configModule>;

/** Its message never quotes the JSON, which holds secrets. */
export class PlanJsonError extends Error {
  constructor(problem: string) {
    super(`The plan's JSON cannot be read: ${problem}. Check that \`show -json\` prints the plan and nothing else.`);
  }
}

/** Reads the output of `show -json PLANFILE`. Numbers too long for a double come back as strings of their digits. */
export function parsePlan(planJson: string): Plan {
  const parsed = parsePartialPlan(planJson);
  if (parsed.errored) throw new PlanJsonError("errored: planning failed, so the plan is incomplete");
  return parsed;
}

/** Also takes a plan that failed part-way, which is good only for finding its secrets. */
export function parsePartialPlan(planJson: string): Plan {
  const parsed = plan.safeParse(parseKeepingDigits(planJson));
  if (parsed.success) return parsed.data;
  const [problem] = parsed.error.issues.map(({ path, message }) =>
    path.length > 0 ? `${path.join(".")}: ${message}` : message,
  );
  throw new PlanJsonError(problem ?? "it describes no plan");
}

const LONG_NUMBER_CANDIDATE = /[:,[]\s*-?\d[\d.]{15}/;
// Escapes are tokens of their own, so that a string of any length costs the pattern no stack.
const QUOTE_ESCAPE_OR_LONG_NUMBER = /\\.|"|-?\d[\d.]{15,}(?:[eE][+-]?\d+)?/g;

function parseKeepingDigits(json: string): unknown {
  let inString = false;
  const quoteNumber = (token: string): string => {
    if (token === '"') inString = !inString;
    return inString || token === '"' ? token : `"${token}"`;
  };
  try {
    return JSON.parse(LONG_NUMBER_CANDIDATE.test(json) ? json.replace(QUOTE_ESCAPE_OR_LONG_NUMBER, quoteNumber) : json);
  } catch {
    throw new PlanJsonError("it is not valid JSON");
  }
}
