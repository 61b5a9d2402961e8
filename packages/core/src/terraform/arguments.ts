const HAS_SUBCOMMANDS = new Set(["state", "workspace", "providers", "metadata"]);
const TAKES_VALUE =
  /^--?(var|var-file|target|exclude|target-file|exclude-file|replace|out|state|state-out|backup|lock-timeout|parallelism|backend-config|from-module|plugin-dir|lockfile|config|generate-config-out|platform|filter|test-directory|id|type|plan|fs-mirror|net-mirror|json-into|invoke|deprecation)$/;

export interface ToolCommand {
  /** Such as `plan`, or `state` and `list`. */
  readonly words: readonly string[];
  /** Each flag with its value, if that is a word of its own. */
  readonly flags: readonly (readonly string[])[];
  readonly operands: readonly string[];
}

export function parseCommand(args: readonly string[]): ToolCommand {
  const count = HAS_SUBCOMMANDS.has(args[0] ?? "") && args[1]?.startsWith("-") === false ? 2 : 1;
  return { words: args.slice(0, count), ...splitFlags(args.slice(count)) };
}

function splitFlags(args: readonly string[]): Omit<ToolCommand, "words"> {
  const flags: string[][] = [];
  const operands: string[] = [];
  const rest = [...args];
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    if (/^-./.test(word))
      flags.push([word.replace(/^--(?=.)/, "-"), ...rest.splice(0, TAKES_VALUE.test(word) ? 1 : 0)]);
    else operands.push(word);
  }
  return { flags, operands };
}

/** Each flag with its value, if that is a word of its own. */
export function flagsIn(args: readonly string[]): string[][] {
  return splitFlags(args).flags.map((flag) => [...flag]);
}

/** Such as `var-file`. */
export function nameOf([word = ""]: readonly string[]): string {
  return word.slice(1).replace(/=.*/s, "");
}

export function setsVariables(flag: readonly string[]): boolean {
  return nameOf(flag) === "var" || nameOf(flag) === "var-file";
}

/** The file that a flag names, if it is `-var-file`. */
export function varFileOf(flag: readonly string[]): string | undefined {
  return flagValue(flag, "var-file");
}

/** Whether a boolean flag, such as `destroy`, is given and on. */
export function hasFlag(args: readonly string[], name: string): boolean {
  return args.some((word) => word.replace(/^--/, "-").replace(/=(1|t|true)$/i, "") === `-${name}`);
}

/** The last value of a flag such as `out`. */
export function flagValue(args: readonly string[], name: string): string | undefined {
  const flag = splitFlags(args).flags.findLast(([word]) => word?.split("=")[0] === `-${name}`);
  return flag && (flag[1] ?? flag[0]?.slice(name.length + 2));
}

export function destroys(args: readonly string[]): boolean {
  return args[0] === "destroy" || hasFlag(args, "destroy");
}

/** Whether standard output is meant for a script. */
export function printsData(args: readonly string[]): boolean {
  return (
    ["output", "state", "version", "console", "graph"].includes(args[0] ?? "") ||
    hasFlag(args, "json") ||
    hasFlag(args, "help")
  );
}

/** The tool wants flags before operands, and lets a later flag win. A saved plan already holds its variables. */
export function withArguments(args: readonly string[], added: readonly string[]): string[] {
  const given = parseCommand(args);
  const extra = splitFlags(added);
  const savedPlan = given.words[0] === "apply" && given.operands.length > 0;
  const flags = extra.flags.filter((flag) => !(savedPlan && setsVariables(flag)));
  return [
    ...given.words,
    ...flags.flat(),
    ...given.flags.flat(),
    ...(savedPlan ? [] : extra.operands),
    ...given.operands,
  ];
}
