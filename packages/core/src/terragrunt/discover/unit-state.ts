import type { Expression } from "../../hcl/ast.ts";
import { attempt, HclError, sourceOf } from "../../hcl/diagnostics.ts";
import { parseFile } from "../../hcl/parser.ts";
import type { Value } from "../../hcl/values.ts";
import { stateAddressOf } from "../../terraform/state-address.ts";
import { partialObject } from "../eval/partial-template.ts";
import { entriesOf, type Section } from "../eval/section.ts";

/** The state that `remote_state` names, or else a `backend` block in one of the generated files. */
export function unitStateIdentity(
  file: Section,
  generated: readonly { path: string; contents: string }[],
): string | undefined {
  const [remoteState] = file.blocks("remote_state");
  if (remoteState === undefined) return generated.map(generatedIdentity).find(Boolean);
  const backend = remoteState.value("backend");
  return typeof backend === "string"
    ? stateAddressOf(backend, entriesOf(partialObject(remoteState, "config")), "default")
    : undefined;
}

function generatedIdentity({ path, contents }: { path: string; contents: string }): string | undefined {
  const body = /\bbackend\s+"/.test(contents) ? attempt(() => parseFile(path, contents)) : undefined;
  if (body === undefined || body instanceof HclError) return undefined;
  const settings = body.blocks.flatMap((block) => (block.type === "terraform" ? block.body.blocks : []));
  const backend = settings.find(({ type }) => type === "backend");
  const config = Array.from(backend?.body.attributes ?? [], ([name, { expression }]): [string, Value] => [
    name,
    asWritten(expression),
  ]);
  return stateAddressOf(backend?.labels[0] ?? "", new Map(config), "default");
}

/** A backend block holds only literals, apart from the stand-ins for unknown parts. */
function asWritten(expression: Expression): Value {
  if (expression.kind === "literal") return expression.value;
  return expression.kind === "template" ? sourceOf(expression).slice(1, -1) : `\${${sourceOf(expression)}}`;
}
