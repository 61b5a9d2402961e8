import { Buffer } from "node:buffer";
import { z } from "zod";
import { type Bytes, JsonTooLong, LongList, parseOutline, type Shape } from "./long-json.ts";

/** Values and their masks have no fixed shape: a mask mirrors its value, with `true` where it applies. */
const anything = z.unknown().optional();

const STATE_MODULE: Record<string, Shape> = { resources: "list" };
STATE_MODULE.child_modules = { "*": STATE_MODULE };
const CONFIG_MODULE: Record<string, Shape> = { resources: "list" };
CONFIG_MODULE.module_calls = { "*": { module: CONFIG_MODULE } };

/** A plan has each resource up to six times. These lists are never held whole, and each is a `longList` below. */
const LONG_LISTS: Shape = {
  resource_changes: "list",
  resource_drift: "list",
  planned_values: { root_module: STATE_MODULE },
  prior_state: { values: { root_module: STATE_MODULE } },
  configuration: { root_module: CONFIG_MODULE },
};

/** Its items are checked here, once. */
function longList<Item>(item: z.ZodType<Item>): z.ZodType<Iterable<Item>> {
  return z
    .custom<Iterable<Item>>((list) => list instanceof LongList, "expected an array")
    .superRefine((list, context) => {
      let index = 0;
      for (const each of list) {
        const [issue] = item.safeParse(each).error?.issues ?? [];
        if (issue) return context.addIssue({ code: "custom", path: [index, ...issue.path], message: issue.message });
        index++;
      }
    });
}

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

const stateResource = z.object({
  mode: z.string().optional(),
  type: z.string().optional(),
  values: anything,
  sensitive_values: anything,
});

const stateModule = z.object({
  resources: longList(stateResource).nullish(),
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
  resources: longList(z.unknown()).nullish(),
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
    resource_changes: longList(resourceChange).nullish(),
    resource_drift: longList(resourceChange).nullish(),
    output_changes: z.record(z.string(), change).nullish(),
    action_invocations: z.array(actionInvocation).nullish(),
    planned_values: stateValues.nullish(),
    prior_state: z.object({ values: stateValues.nullish() }).nullish(),
    configuration: z.object({ root_module: configModule.nullish() }).nullish(),
  })
  // A state file's JSON has a format version too, and must not pass for a plan with no changes.
  .refine((json) => json.planned_values ?? json.resource_changes ?? json.output_changes, "it describes no plan");

/** The output of `show -json`, as text or in a file, which must last as long as its `Plan` is read. */
export type PlanJson = string | Bytes;
export type Plan = z.infer<typeof plan>;
export type PlannedChange = z.infer<typeof change>;
export type ResourceChange = z.infer<typeof resourceChange>;
export type ActionInvocation = z.infer<typeof actionInvocation>;
type StateModule = z.infer<typeof stateModule>;
type StateResource = z.infer<typeof stateResource>;
export type StateValues = z.infer<typeof stateValues>;
export type ConfigModule = z.infer<typeof configModule>;

/** Its message never quotes the JSON, which holds secrets. */
export class PlanJsonError extends Error {
  constructor(problem: string, fix = "Check that `show -json` prints the plan and nothing else.") {
    super(`The plan's JSON cannot be read: ${problem}. ${fix}`);
  }
}

/** Reads the output of `show -json PLANFILE`. Numbers too long for a double come back as strings of their digits. */
export function parsePlan(planJson: PlanJson): Plan {
  const parsed = parsePartialPlan(planJson);
  if (parsed.errored) throw new PlanJsonError("errored: planning failed, so the plan is incomplete");
  return parsed;
}

/** Also takes a plan that failed part-way, which is good only for finding its secrets. */
export function parsePartialPlan(planJson: PlanJson): Plan {
  const parsed = plan.safeParse(outlineOf(typeof planJson === "string" ? Buffer.from(planJson) : planJson));
  if (parsed.success) return parsed.data;
  const [problem] = parsed.error.issues.map(({ path, message }) =>
    path.length > 0 ? `${path.join(".")}: ${message}` : message,
  );
  throw new PlanJsonError(problem ?? "it describes no plan");
}

/** Those of a module and of all modules below it. */
export function* resourcesIn(module: StateModule | null | undefined): Generator<StateResource> {
  yield* module?.resources ?? [];
  for (const child of module?.child_modules ?? []) yield* resourcesIn(child);
}

function outlineOf(bytes: Bytes): unknown {
  try {
    return parseOutline(bytes, LONG_LISTS, parseKeepingDigits);
  } catch (error) {
    if (error instanceof JsonTooLong) {
      throw new PlanJsonError(
        "one resource, or the variables and outputs together, take more than 512 MiB",
        "Pass large files by their path or hash, and not by their content.",
      );
    }
    throw error instanceof SyntaxError ? new PlanJsonError("it is not valid JSON") : error;
  }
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
