import { type Body, walk } from "../../hcl/ast.ts";
import { formatLocation, HclError, type Range } from "../../hcl/diagnostics.ts";
import { isUnknown, type Unknown, unknown, type Value } from "../../hcl/values.ts";
import { getOrAdd } from "../../text/maps.ts";

/** The fault of an unknown that stands where the graph of units is decided. */
export function undecided(question: string, value: Unknown, range: Range): HclError {
  const origin = value.range && value.range.file !== range.file ? ` (${formatLocation(value.range)})` : "";
  return new HclError({
    range,
    summary: `Cannot tell ${question}, because that depends on ${value.reason}${origin}`,
    fix: "Make it depend only on files in the repository, or give get_env() a default.",
  });
}

const guardsByBody = new WeakMap<Body, readonly Range[]>();

/** Whether a failure at `range` is one that its author expects: it lies in `can`, or in `try` before the last resort. */
export function isGuarded(body: Body, range: Range): boolean {
  const guards = getOrAdd(guardsByBody, body, () => guardsIn(body));
  return guards.some(({ file, start, end }) => file === range.file && start <= range.start && range.end <= end);
}

function guardsIn(body: Body): Range[] {
  const guards = body.blocks.flatMap((block) => guardsIn(block.body));
  for (const { expression } of body.attributes.values()) {
    walk(expression, (node) => {
      if (node.kind === "call" && node.name === "can") guards.push(...node.args);
      if (node.kind === "call" && node.name === "try") guards.push(...node.args.slice(0, -1));
      return true;
    });
  }
  return guards;
}

const externalValues = new WeakMap<Unknown, string | undefined>();

/** An unknown that comes whole from outside. Used as a path just as it is, it points to no folder of the repository. */
export function externalValue(reason: string, range: Range, variable?: string): Unknown {
  const value = unknown(reason, range);
  externalValues.set(value, variable);
  return value;
}

export function isExternalValue(value: Value | undefined): value is Unknown {
  return isUnknown(value) && externalValues.has(value);
}

/** The environment variable that an unknown is the very value of. */
export function unsetVariableOf(value: Unknown): string | undefined {
  return externalValues.get(value);
}

const accountIds = new WeakSet<Unknown>();

/** Marks the very value of `get_aws_account_id()`, which is the same for all units that sign in alike. */
export function asAccountId(value: Value): Value {
  if (isUnknown(value)) accountIds.add(value);
  return value;
}

export function isAccountId(value: Unknown): boolean {
  return accountIds.has(value);
}
