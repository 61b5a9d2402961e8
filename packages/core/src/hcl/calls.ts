import { suggestion } from "./access.ts";
import type { Node } from "./ast.ts";
import { speculate } from "./conditions.ts";
import { mismatch } from "./convert.ts";
import { attempt, HclError, located, ValueError } from "./diagnostics.ts";
import { evaluate } from "./evaluate.ts";
import type { Scope } from "./scope.ts";
import { acrossOptions, derived, oneOf } from "./unknowns.ts";
import { findUnknown, isSequence, isUnknown, type Value } from "./values.ts";

function tryEach({ args }: Node<"call">, scope: Scope): Value {
  let failure: HclError | undefined;
  for (const [index, arg] of args.entries()) {
    const result = attempt(() => evaluate(arg, scope));
    if (result instanceof HclError) {
      failure = result;
      continue;
    }
    const gap = findUnknown(result);
    if (gap === undefined) return result;
    // Once it is known this argument may fail after all, and a later one take its place.
    return oneOf(gap, [result, ...args.slice(index + 1).flatMap((later) => speculate(later, scope) ?? [])]);
  }
  if (failure === undefined) throw new ValueError("try() needs an argument", "Write try(value, fallback).");
  throw new HclError({
    range: failure.range,
    summary: `No argument of try() worked. The last: ${failure.summary}`,
    fix: () => failure.fix,
  });
}

function can({ args }: Node<"call">, scope: Scope): Value {
  const [arg] = args;
  if (arg === undefined || args.length > 1) throw new ValueError("can() takes one argument", "Write can(expression).");
  const result = speculate(arg, scope);
  const gap = result === undefined ? undefined : findUnknown(result);
  return gap ? derived(gap) : result !== undefined;
}

export function callFunction(node: Node<"call">, scope: Scope): Value {
  const { name } = node;
  if (name === "try") return tryEach(node, scope);
  if (name === "can") return can(node, scope);
  const run = scope.functions.get(name);
  if (run === undefined) {
    throw new ValueError(`there is no function named ${name}()`, () =>
      suggestion(name, [...scope.functions.keys(), "try", "can"]),
    );
  }
  const written = node.args.map((arg) => evaluate(arg, scope));
  try {
    return acrossOptions(node, written, (args) => {
      const last = node.expand ? args.at(-1) : undefined;
      if (last === undefined) return run(args, { name, range: node, scope });
      if (isUnknown(last)) return derived(last);
      if (!isSequence(last)) throw mismatch('a list before "..."', last);
      return run([...args.slice(0, -1), ...last.items], { name, range: node, scope });
    });
  } catch (error) {
    throw located(error, node, `${name}(): `);
  }
}
