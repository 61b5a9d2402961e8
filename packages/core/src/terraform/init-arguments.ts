import { parseCommand } from "./arguments.ts";

const WORD = /(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|[^\s"'\\])+/gs;
const QUOTED = /"((?:\\.|[^"\\])*)"|'([^']*)'|\\(.)/gs;

/** One `-backend-config`, `-var` or `-var-file`. */
export type Assignment =
  | { readonly kind: "file"; readonly path: string }
  | { readonly kind: "setting"; readonly name: string; readonly text: string };

/** What `init` is told on its command line. In each list, a later entry wins. */
export interface InitArguments {
  readonly backend: readonly Assignment[];
  readonly variables: readonly Assignment[];
}

/** The tools put TF_CLI_ARGS before the arguments that they are given, and TF_CLI_ARGS_init before that. */
export function initArguments(
  env: Readonly<Record<string, string | undefined>>,
  given: readonly string[] = [],
): InitArguments {
  const words = [...shellWords(env.TF_CLI_ARGS_init), ...shellWords(env.TF_CLI_ARGS), ...given];
  const backend: Assignment[] = [];
  const variables: Assignment[] = [];
  for (const flag of parseCommand(["init", ...words]).flags) {
    const [name, value] = splitAtEquals(flag.join("="));
    if (!value) continue;
    if (name === "-backend-config") backend.push(assignmentOf(value));
    else if (name === "-var") variables.push(assignmentOf(value));
    else if (name === "-var-file") variables.push({ kind: "file", path: value });
  }
  return { backend, variables };
}

function assignmentOf(value: string): Assignment {
  const [name, text] = splitAtEquals(value);
  return text === undefined ? { kind: "file", path: value } : { kind: "setting", name, text };
}

function splitAtEquals(text: string): [string, string?] {
  const at = text.indexOf("=");
  return at < 0 ? [text] : [text.slice(0, at), text.slice(at + 1)];
}

function shellWords(line = ""): string[] {
  return (line.match(WORD) ?? []).map((word) =>
    word.replace(QUOTED, (_, double?: string, single?: string, escaped = "") =>
      double === undefined ? (single ?? escaped) : double.replace(/\\(.)/gs, "$1"),
    ),
  );
}
