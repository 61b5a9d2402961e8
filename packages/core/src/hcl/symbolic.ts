import { attributeOf, elementOf } from "./access.ts";
import { childrenOf, type Expression, type Node, withChildren } from "./ast.ts";
import { speculate } from "./conditions.ts";
import { asBool, asString } from "./convert.ts";
import { attempt, HclError, ValueError } from "./diagnostics.ts";
import { dispatch, ELEMENT, evaluate, member, resolve } from "./evaluate.ts";
import { bind } from "./loops.ts";
import { type Binding, force, isNamespace, type Scope } from "./scope.ts";
import { isSymbol, memberOf, OPERATOR, opaque, symbol, termOf } from "./symbols.ts";
import { joinText } from "./unknowns.ts";
import { isKnown, isMapping, isSequence, isUnknown, isUntypedNull, NULL, tuple, type Value } from "./values.ts";

// The evaluator drops what cannot decide a file or an edge: `"${unknown}-a"` and `"${unknown}-b"` come out alike. Here
// a step that meets an unknown gives a symbol of all that went into it, and every other step is left to the evaluator.

/** An operand that surely fails, where it may never be needed. */
const FAILURE = symbol("#failure", []);

const knownness = new WeakMap<object, boolean>();

/** `isKnown`, remembered: thousands of units may ask it of one large file's contents. */
export function isSettled(value: Value): boolean {
  if (!isMapping(value) && !isSequence(value)) return !isUnknown(value);
  const known = knownness.get(value) ?? isKnown(value);
  knownness.set(value, known);
  return known;
}

/** Every unknown that it gives is a symbol. The scope's functions must keep to that too. */
export function interpretSymbolically(node: Exclude<Expression, { kind: "literal" }>, scope: Scope): Binding {
  const result = step(node, scope);
  if (isNamespace(result) || !isUnknown(result)) return result;
  const value = isSymbol(result) ? result : opaque(result.reason);
  scope.mayFail?.add(value);
  return value;
}

function step(node: Exclude<Expression, { kind: "literal" }>, scope: Scope): Binding {
  const strictly = (child: Expression): Expression => literal(child, evaluate(child, scope));
  switch (node.kind) {
    case "variable":
    case "element":
    case "tuple":
      return dispatch(node, scope);
    case "attribute": {
      const target = resolve(node.target, scope);
      if (isNamespace(target)) return member(target, node.name, node);
      return isUnknown(target) ? memberOf(target, node.name) : attributeOf(target, node.name);
    }
    case "index": {
      const [target, key] = [resolve(node.target, scope), evaluate(node.key, scope)];
      if (isNamespace(target) && !isUnknown(key)) return member(target, asString(key), node);
      const whole = force(target, node);
      if (isUnknown(whole) && typeof key === "string") return memberOf(whole, key);
      return isUnknown(whole) || isUnknown(key) ? symbol("#index", [whole, key]) : elementOf(whole, key);
    }
    case "unary":
    case "binary": {
      const isLogical = node.operator === "&&" || node.operator === "||";
      const folded = withChildren(node, isLogical ? (child) => leniently(child, scope) : strictly);
      const operands = childrenOf(folded).map(operandOf);
      return operands.every(isDecided) ? resolveFolded(folded, scope) : symbol(`#${node.operator}`, operands);
    }
    case "object": {
      const folded = withChildren(node, strictly);
      const operands = childrenOf(folded).map(operandOf);
      const hasUnknownKey = operands.some((operand, at) => at % 2 === 0 && isUnknown(operand));
      return hasUnknownKey ? symbol("#object", operands) : resolveFolded(folded, scope);
    }
    case "conditional":
      return conditional(node, scope);
    case "template":
      return text(node.parts.map((part) => evaluate(part, scope)));
    case "join": {
      const turns = evaluate(node.loop, scope);
      return isSequence(turns) ? text(turns.items) : symbol("#join", [turns]);
    }
    case "for":
      return loop(node, scope);
    case "splat": {
      const target = evaluate(node.target, scope);
      if (!isUnknown(target)) return dispatch({ ...node, target: literal(node.target, target) }, scope);
      return symbol("#splat", [target, ...forAnyTurn([node.each], [ELEMENT], scope)]);
    }
    case "call":
      return call(node, scope);
  }
}

function literal({ file, start, end }: Expression, value: Value): Expression {
  return { kind: "literal", file, start, end, value };
}

/** What fails is left as it is written, for the evaluator to judge. */
function leniently(node: Expression, scope: Scope): Expression {
  const value = speculate(node, scope);
  return value === undefined ? node : literal(node, value);
}

function operandOf(node: Expression): Value {
  return node.kind === "literal" ? node.value : FAILURE;
}

function isDecided(value: Value): boolean {
  return value === FAILURE || isSettled(value);
}

function resolveFolded(node: Expression, scope: Scope): Binding {
  return node.kind === "literal" ? node.value : dispatch(node, scope);
}

function conditional(node: Node<"conditional">, scope: Scope): Binding {
  const condition = evaluate(node.condition, scope);
  const [whenTrue, whenFalse] = [leniently(node.whenTrue, scope), leniently(node.whenFalse, scope)];
  const [yes, no] = [operandOf(whenTrue), operandOf(whenFalse)];
  if (!isUnknown(condition)) {
    const [taken, other] = asBool(condition) ? [yes, no] : [no, yes];
    if (taken === FAILURE || (isSettled(taken) && isDecided(other)))
      return dispatch({ ...node, condition: literal(node.condition, condition), whenTrue, whenFalse }, scope);
    // Otherwise the arm that is not taken may convert the one that is.
    if (typeof taken === "string" || termOf(taken)?.operator === OPERATOR.text || isUntypedNull(other)) return taken;
  }
  return symbol(OPERATOR.conditional, [condition, yes, no]);
}

function text(parts: readonly Value[]): Value {
  const pieces: Value[] = [];
  for (const part of parts) {
    const term = termOf(part);
    for (const piece of term?.operator === OPERATOR.text ? term.operands : [part]) {
      const last = pieces.at(-1);
      if (isUnknown(piece)) pieces.push(piece);
      else if (typeof last === "string") pieces[pieces.length - 1] = joinText([last, asString(piece)]);
      else pieces.push(asString(piece));
    }
  }
  return pieces.some(isUnknown) ? symbol(OPERATOR.text, pieces) : (pieces[0] ?? "");
}

function loop(node: Node<"for">, scope: Scope): Binding {
  const collection = evaluate(node.collection, scope);
  const result = isUnknown(collection)
    ? collection
    : force(dispatch({ ...node, collection: literal(node.collection, collection) }, scope), node);
  if (!isUnknown(result)) return result;
  const body = forAnyTurn([node.key, node.value, node.filter], [node.keyName, node.valueName], scope);
  return symbol("#for", [collection, ...body], [node.key !== undefined, node.filter !== undefined, node.group]);
}

/** A loop's body with a symbol for each variable. They go by their depth, so no inner one is taken for an outer. */
function forAnyTurn(
  body: readonly (Expression | undefined)[],
  names: readonly (string | undefined)[],
  outer: Scope,
): Value[] {
  const depth = (outer.symbolicLoops ?? 0) + 1;
  const variables = new Map(names.map((name, at) => [name, symbol("#variable", [], [depth, at])]));
  const scope = { ...bind(outer, variables), symbolicLoops: depth };
  return body.map((part) => (part ? (speculate(part, scope) ?? FAILURE) : NULL));
}

function call(node: Node<"call">, scope: Scope): Binding {
  if (node.name === "try" || node.name === "can") return guarded(node, scope);
  const values = node.args.map((arg) => evaluate(arg, scope));
  const last = values.at(-1);
  const spreadsUnknown = node.expand && isUnknown(last);
  if (spreadsUnknown) values[values.length - 1] = symbol("#spread", [last]);
  const args = values.map((value, at) => literal(node.args[at] ?? node, value));
  return dispatch({ ...node, args, expand: node.expand && !spreadsUnknown }, scope);
}

/** An argument may fail at any symbol on its way, even one that its value has dropped, as in `{ a = 1, b = unknown }.a`. */
function guarded({ name, args }: Node<"call">, scope: Scope): Value {
  if (name === "can" && args.length !== 1) throw new ValueError("can() takes one argument", "Write can(expression).");
  const candidates: Value[] = [];
  let failure: HclError | undefined;
  for (const arg of args) {
    const mayFail = new Set<Value>();
    const result = attempt(() => evaluate(arg, { ...scope, mayFail }));
    if (result instanceof HclError) {
      failure = result;
      continue;
    }
    if (mayFail.size === 0 && candidates.length === 0) return name === "can" || result;
    candidates.push(tuple([result, ...mayFail]));
    if (mayFail.size === 0) break;
  }
  if (candidates.length > 0) return symbol(name, candidates);
  if (name === "can") return false;
  throw failure ?? new ValueError("try() needs an argument", "Write try(value, fallback).");
}
