import { basename } from "node:path/posix";
import { z } from "zod";
import { parseCommand } from "../../../terraform/arguments.ts";
import type { Remark } from "../draft.ts";
import type { AtlantisProject, AtlantisWorkflow } from "./file.ts";
import { commandsIn, expand, isKnown, outputOf, type ShellCommand, shown, unknown, type Variables } from "./shell.ts";

const DEFAULT_STEPS = { plan: ["init", "plan"], apply: ["apply"] } as const;
const TOOL = /^(terraform|tofu|terragrunt)(?![a-z-])/;
const TOOL_COMMANDS = ["init", "plan", "apply", "show", "workspace"];
/** Every run does the like by itself. */
const BUILT_IN_FLAGS =
  /^-(input|no-color|out|auto-approve|detailed-exitcode|reconfigure|-?(terragrunt-)?non-interactive)$/;
const MOVES_STATE = /^-(chdir|state|state-out|backend|from-module|-?(terragrunt-)?(working-dir|config))$/;
const BRANCHES = /^(if|case|for|while|until)$/;
const KEYWORDS = /^(if|then|elif|else|fi|do|done|esac|time|exec|!|[{}])$/;
const DOES_NOTHING = /^(set -\w+( pipefail)?|rm -(rf|fr|r) (\.\/)?\.terraform\/?|true|exit 0|\[\[? .*)$/;
const ONLY_LOOKS = /^(echo|printf|ls|cat|pwd|env|grep|test|tflint|tfsec|checkov|trivy|conftest|infracost)$/;
const TOUCHES_STATE =
  /backend|override|\bworkspace (select|new)|\.(tf|tofu)(\.json)?(?![\w.])|\.terraform\/environment/;

const extraArguments = z.object({ extra_args: z.array(z.string()).default([]) }).prefault({});
const runStep = z.union([z.string(), z.object({ command: z.string() }).transform(({ command }) => command)]);
const envStep = z.object({ name: z.string(), value: z.string().default(""), command: z.string().optional() });

/** What one stage of a workflow gives the tool. Any text may hold what only a shell could work out. */
export interface Reading {
  backendConfig: string[];
  /** Each `-var` and `-var-file`, in order. */
  readonly variables: { readonly flag: "-var" | "-var-file"; readonly value: string }[];
  readonly env: Record<string, string>;
  /** Atlantis selects a project's workspace only in its own `plan` step. */
  workspace: string | undefined;
  /** What runs the plan: `atlantis` for its own step, or else the program. */
  planner: string | undefined;
  readonly remarks: Remark[];
  /** Why the state is surely not known. */
  readonly obstacles: string[];
  /** What may have chosen the state, if the root's own code leaves that open. */
  readonly doubts: string[];
}

interface Walk extends Reading {
  readonly project: AtlantisProject;
  readonly stage: keyof typeof DEFAULT_STEPS;
}

/** What lasts until the end of one `run` step. */
interface Shell {
  readonly assigned: Record<string, string>;
  readonly exported: Record<string, string>;
  changedDirectory?: string;
}

/** Follows the steps of one stage for one project, and runs none of them. */
export function readStage(workflow: AtlantisWorkflow, stage: Walk["stage"], project: AtlantisProject): Reading {
  const lists = { backendConfig: [], variables: [], remarks: [], obstacles: [], doubts: [] };
  const walk: Walk = { ...lists, env: {}, workspace: undefined, planner: undefined, project, stage };
  for (const step of workflow[stage]?.steps ?? DEFAULT_STEPS[stage]) {
    const parts = typeof step === "string" ? [[step, undefined] as const] : Object.entries(step);
    for (const [name, body] of parts) readStep(name, body, walk);
  }
  return walk;
}

/** Only `run` and `env` steps get the project's name and directory: `extra_args` do not. */
function variablesOf({ project, env }: Walk, inScript: boolean): Variables {
  const names = inScript && { PROJECT_NAME: project.name ?? "", REPO_REL_DIR: project.dir };
  return { WORKSPACE: project.workspace, DIR: unknown("$DIR"), ...names, ...env };
}

function readStep(name: string, body: unknown, walk: Walk): void {
  const builtIn = TOOL_COMMANDS.includes(name) ? extraArguments.safeParse(body).data : undefined;
  const script = name === "run" ? runStep.safeParse(body).data : undefined;
  const variable = name === "env" ? envStep.safeParse(body).data : undefined;
  if (builtIn) {
    const words = builtIn.extra_args.flatMap(wordsOfArgument);
    readArguments([name, ...words.map((word) => expand(word, variablesOf(walk, false)))], walk);
    if (name === "plan") Object.assign(walk, { planner: "atlantis", workspace: walk.project.workspace });
  } else if (script !== undefined) {
    readScript(script, walk);
  } else if (variable) {
    const { command, value } = variable;
    walk.env[variable.name] =
      command === undefined || value !== "" ? value : outputOf(command, variablesOf(walk, true));
  } else {
    const what = `the step ${name}${body === undefined ? "" : `: ${typeof body === "string" ? body : JSON.stringify(body)}`}`;
    walk.remarks.push({ what, advice: name === "multienv" ? "Put what it sets in TFPR_ENV, or under env." : "" });
    if (!walk.planner) walk.doubts.push(what);
  }
}

/** People write `-var 'a=b'` as one argument, for a shell to split. A flag's value with spaces is one word. */
function wordsOfArgument(argument: string): string[] {
  const words = commandsIn(argument).flatMap((command) => command.words);
  return words.length > 1 && !argument.startsWith("-") ? [`"${argument.replaceAll('"', '\\"')}"`] : words;
}

function readScript(script: string, walk: Walk): void {
  const chosen = (): string => JSON.stringify([walk.backendConfig, walk.variables, walk.workspace]);
  const before = chosen();
  const commands = commandsIn(script);
  const shell: Shell = { assigned: {}, exported: {} };
  const others = commands.filter((command) => !readCommand(command, shell, walk));
  if (commands.some(({ words }) => BRANCHES.test(words[0] ?? "")) && chosen() !== before) {
    walk.obstacles.push("a condition in a run step chooses its files or its workspace");
  }
  if (others.length === 0) return;
  const rest = others.length === commands.length ? script : others.map(({ words }) => words.join(" ")).join("\n");
  const key = walk.stage === "apply" ? "apply" : walk.planner ? "post_plan" : "pre_plan";
  walk.remarks.push({
    what: `run: ${rest.trim().replace(/\s*\n\s*/g, "; ")}`,
    advice: `If you still need it, add it to steps.${key}, which runs ${key === "apply" ? "before each apply" : "for every unit"}.`,
  });
}

/** Whether all that the command does is carried over. */
function readCommand({ words: written, writes }: ShellCommand, shell: Shell, walk: Walk): boolean {
  const start = written.findIndex((word) => !KEYWORDS.test(word) && !/^(export$|\w+=)/.test(word));
  const prefix = start < 0 ? written : written.slice(0, start);
  const fill = (word: string): string => expand(word, { ...variablesOf(walk, true), ...shell.assigned });
  const words = written.slice(prefix.length).map(fill);
  const program = basename(words[0] ?? "");
  const tool = TOOL.exec(program)?.[1];
  for (const [, name = "", value = ""] of prefix.flatMap((word) => [...word.matchAll(/^(\w+)=(.*)$/gs)])) {
    const filled = fill(value);
    if (start < 0) shell.assigned[name] = filled;
    if (tool || prefix.includes("export")) shell.exported[name] = filled;
  }
  const text = shown([...words, ...writes].join(" "));
  if (words.length === 0 || DOES_NOTHING.test(text)) return true;

  const at = tool ? words.findIndex((word) => TOOL_COMMANDS.includes(word)) : -1;
  if (at < 0) {
    const isHarmless = writes.length === 0 && (ONLY_LOOKS.test(program) || / (fmt|validate|-*version)\b/.test(text));
    if (program === "cd") shell.changedDirectory = text;
    else if (!isHarmless && !walk.planner)
      (TOUCHES_STATE.test(text) ? walk.obstacles : walk.doubts).push(`it runs ${text}`);
    return false;
  }
  Object.assign(walk.env, shell.exported);
  if (shell.changedDirectory) walk.obstacles.push(`it runs ${shell.changedDirectory}`);
  const command = words[at] ?? "";
  if (command === "plan" && walk.planner !== "terragrunt") walk.planner = tool;
  const global = words.slice(1, at).filter((word) => /^-+\w/.test(word));
  if (command !== "show") readArguments([...words.slice(at), ...global], walk);
  return true;
}

function readArguments(args: readonly string[], walk: Walk): void {
  const { words, flags, operands } = parseCommand(args);
  const [command, subcommand = ""] = words;
  if (command === "workspace") {
    if (["select", "new"].includes(subcommand)) walk.workspace = operands[0];
    return;
  }
  const backendConfig: string[] = [];
  for (const flag of flags) {
    const [, name = "", written = ""] = /^([^=]*)=?(.*)$/s.exec(flag.join("=")) ?? [];
    const value = written.replace(`${unknown("$DIR")}/`, (own, offset) => (offset === 0 ? "" : own));
    if (name === "-backend-config") backendConfig.push(value);
    else if (name === "-var" || name === "-var-file") walk.variables.push({ flag: name, value });
    else if (name === "-destroy" || (MOVES_STATE.test(name) && value !== "true"))
      walk.obstacles.push(`${command} gets ${shown(flag.join(" "))}`);
    else if (!BUILT_IN_FLAGS.test(name)) {
      const advice =
        "If you still need it, and it narrows no plan, set TF_CLI_ARGS_init or TF_CLI_ARGS_plan under env.";
      walk.remarks.push({ what: `${command} ${shown(flag.join(" "))}`, advice });
    }
  }
  if (command === "init") walk.backendConfig = backendConfig;
  for (const operand of operands.filter((it) => !/\$\{?(PLANFILE|COMMENT_ARGS)/.test(it))) {
    walk.remarks.push({ what: `${command} ${shown(operand)}`, advice: "" });
    if (!isKnown(operand)) walk.obstacles.push(`${command} gets ${shown(operand)}, which only the server knows`);
  }
}
