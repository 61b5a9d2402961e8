import { getOrAdd } from "../text/maps.ts";
import { parseCommand } from "./arguments.ts";

const WORD = /(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|[^\s"'\\])+/gs;
const QUOTED = /"((?:\\.|[^"\\])*)"|'([^']*)'|\\(.)/gs;

const NAMES_PATH = new Set(["-var-file", "-target-file", "-exclude-file", "-plugin-dir"]);

type Env = Readonly<Record<string, string | undefined>>;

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
export function initArguments(env: Env, given: readonly string[] = []): InitArguments {
  return assignmentsIn([...shellWords(env.TF_CLI_ARGS_init), ...shellWords(env.TF_CLI_ARGS), ...given]);
}

/** The `-var` and `-var-file` that the environment gives a plan. */
export function planVariables(env: Env): readonly Assignment[] {
  return assignmentsIn([...shellWords(env.TF_CLI_ARGS_plan), ...shellWords(env.TF_CLI_ARGS)]).variables;
}

const pathsByEnv = new WeakMap<Env, string[]>();

/** The files and folders that an environment makes the tool open, for any command. */
export function pathsInEnvironment(env: Env): readonly string[] {
  return getOrAdd(pathsByEnv, env, () => {
    const lines = Object.entries(env).filter(([name]) => /^TF_CLI_ARGS(_|$)/.test(name));
    const named = lines
      .flatMap(([, line]) => flagsIn(shellWords(line)))
      .filter(([name, value]) => NAMES_PATH.has(name) || (name === "-backend-config" && !value.includes("=")));
    return [...named.map(([, path]) => path), ...(env.TF_CLI_CONFIG_FILE ? [env.TF_CLI_CONFIG_FILE] : [])];
  });
}

function flagsIn(words: readonly string[]): [name: string, value: string][] {
  if (words.length === 0) return [];
  return parseCommand(["init", ...words]).flags.flatMap((flag) => {
    const [name, value] = splitAtEquals(flag.join("="));
    return value ? [[name, value]] : [];
  });
}

function assignmentsIn(words: readonly string[]): InitArguments {
  const backend: Assignment[] = [];
  const variables: Assignment[] = [];
  for (const [name, value] of flagsIn(words)) {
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
