import { parseDocument } from "yaml";
import { z } from "zod";
import { RehearsalError } from "../errors.ts";
import type { Permissions } from "../github/tokens.ts";
import type { View } from "../github/views.ts";
import type { RunEvent } from "../world/events.ts";

const input = z.object({ default: z.coerce.string().optional(), options: z.array(z.string()).optional() });
const trigger = z.object({ types: z.array(z.string()).optional(), inputs: z.record(z.string(), input).optional() });
const callerSchema = z.object({
  // A schedule is a list, and an event without settings is null.
  on: z.record(z.string(), trigger.catch({})),
  jobs: z.record(z.string(), z.object({ permissions: z.record(z.string(), z.string()) })),
});

export interface CallerMatch {
  readonly payload: View;
  readonly permissions: Permissions;
}

/** Does what GitHub does before a run and act leaves out: filters by type, checks inputs, and grants permissions. */
export function matchCaller(path: string, yaml: string, event: RunEvent): CallerMatch | undefined {
  const { data: caller } = callerSchema.safeParse(parseDocument(yaml).toJS());
  if (!caller) throw new RehearsalError(`${path} must map its events under \`on\`, and give each job \`permissions\`.`);
  const listener = caller.on[event.name];
  if (!listener || (listener.types && !listener.types.includes(String(event.payload.action)))) return undefined;
  const granted = Object.values(caller.jobs).flatMap((job) => Object.entries(job.permissions));
  const permissions = Object.fromEntries(granted.map(([scope, access]) => [scope, event.fromFork ? "read" : access]));
  if (event.name !== "workflow_dispatch") return { payload: event.payload, permissions };
  const given = z.record(z.string(), z.string()).parse(event.payload.inputs);
  return { payload: { ...event.payload, inputs: completeInputs(path, listener.inputs ?? {}, given) }, permissions };
}

function completeInputs(
  path: string,
  declared: Readonly<Record<string, z.infer<typeof input>>>,
  given: Readonly<Record<string, string>>,
): Record<string, string> {
  for (const [name, value] of Object.entries(given)) {
    const { options } = declared[name] ?? {};
    if (!declared[name]) {
      throw new RehearsalError(`${path} has no input ${name}. It takes ${Object.keys(declared).join(", ") || "none"}.`);
    }
    if (options && !options.includes(value)) throw new RehearsalError(`${name} must be one of ${options.join(", ")}.`);
  }
  const defaults = Object.entries(declared).flatMap(([name, each]) => (each.default ? [[name, each.default]] : []));
  return { ...Object.fromEntries(defaults), ...given };
}
