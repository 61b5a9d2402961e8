import { type Expression, staticPath } from "../../hcl/ast.ts";
import { asString } from "../../hcl/convert.ts";
import { locate } from "../../hcl/diagnostics.ts";
import { evaluate } from "../../hcl/evaluate.ts";
import type { Scope } from "../../hcl/scope.ts";
import { UNKNOWN_PLACEHOLDER } from "../../hcl/unknowns.ts";
import { isKnown, isMapping, isUnknown, object, type Unknown, type Value } from "../../hcl/values.ts";
import { Layer } from "./layer.ts";
import type { Section } from "./section.ts";
import { isAccountId, unsetVariableOf } from "./unknowns.ts";
import { WrittenSection } from "./written-section.ts";

type Piece = string | Unknown;

export const ACCOUNT_STAND_IN = "aws.account_id";
/** The first names of the references that stand in for unknown parts. */
export const STAND_IN_ROOTS: ReadonlySet<string> = new Set(["unset", "aws", "unknown"]);

/** A value in which each unknown is a text: what it surely starts with, then a stand-in. */
export function withStandIns(value: Value): Value {
  if (isUnknown(value)) return `${value.prefix}\${${standIn(value)}}`;
  if (!isMapping(value) || isKnown(value)) return value;
  return object(Array.from(value.entries, ([name, item]) => [name, withStandIns(item)] as const));
}

/** An object attribute whose partly known texts are filled in: `${unset.NAME}` for a variable, else `${unknown.value}`. */
export function partialObject(section: Section, attribute: string): Value | undefined {
  const [value, written] = [section.value(attribute), writtenAt(section, attribute)];
  if (!isMapping(value) || isKnown(value) || written?.expression.kind !== "object") return value;
  const entries = new Map(value.entries);
  for (const item of written.expression.items) {
    const key = evaluate(item.key, written.scope);
    if (typeof key !== "string" || !isUnknown(entries.get(key))) continue;
    const pieces = piecesOf(item.value, written.scope);
    entries.set(key, pieces.map((piece) => (isUnknown(piece) ? `\${${standIn(piece)}}` : piece)).join(""));
  }
  return object(entries);
}

/** Generated code in which each unknown part is a reference to nothing, so that the rest can still be parsed. */
export function partialCode(section: Section, attribute: string): string | undefined {
  const [value, written] = [section.value(attribute), writtenAt(section, attribute)];
  if (!isUnknown(value) || written === undefined) return typeof value === "string" ? value : undefined;
  const pieces = piecesOf(written.expression, written.scope);
  if (pieces.every(isUnknown)) return undefined;
  return pieces.reduce<string>((code, piece) => {
    if (!isUnknown(piece)) return code + piece;
    const line = code.slice(code.lastIndexOf("\n") + 1);
    if (line.split('"').length % 2 === 0) return `${code}\${${standIn(piece)}}`;
    // Alone on its line it stands for whole attributes or blocks, which are better left out.
    return line.trim() === "" ? code : code + standIn(piece);
  }, "");
}

function writtenAt(section: Section, attribute: string): { expression: Expression; scope: Scope } | undefined {
  if (!(section instanceof WrittenSection)) return undefined;
  const expression = section.body.attributes.get(attribute)?.expression;
  return expression && { expression, scope: section.scope() };
}

function standIn(value: Unknown): string {
  if (isAccountId(value)) return ACCOUNT_STAND_IN;
  const variable = unsetVariableOf(value);
  return variable === undefined ? UNKNOWN_PLACEHOLDER : `unset.${variable}`;
}

/** A text as its known and unknown parts, followed through templates and the file's own locals. */
export function piecesOf(expression: Expression, scope: Scope): Piece[] {
  if (expression.kind === "template") return expression.parts.flatMap((part) => piecesOf(part, scope));
  const value = evaluate(expression, scope);
  if (!isUnknown(value)) return [locate(expression, () => asString(value))];
  const [root, name = "", ...deeper] = staticPath(expression) ?? [];
  const [locals] =
    root === "local" && deeper.length === 0 && scope.host instanceof Layer ? scope.host.root.written("locals") : [];
  const local = locals && writtenAt(locals, name);
  return local ? piecesOf(local.expression, local.scope) : [value];
}
