import { likelyName } from "../../text/nearest.ts";
import { namesOf, rowNamed } from "./names.ts";
import { OPTIONS } from "./option-table.ts";
import { type OptionRow, refused, type Treatment, warned } from "./rows.ts";
import { SUPPORT } from "./table.ts";

type Variables = Readonly<Record<string, string | undefined>>;

/** A flag or variable that is set, by the name that the user gave it. */
export interface Given {
  readonly row: OptionRow;
  readonly name: string;
  readonly value: string;
}

/** What to tell the user, as whole sentences. No value is quoted but an experiment's name: any may be a secret. */
export interface Remarks {
  readonly refusals: readonly string[];
  readonly warnings: readonly string[];
  readonly notes: readonly string[];
}

const TERRAGRUNTS = /^(TG|TERRAGRUNT)_/;
/** Without its prefix, a name this short is two edits from many others. */
const SHORT_NAME = 4;
const FALSE = /^(0|f|false)$/i;

export function optionsOf(command: string): OptionRow[] {
  return OPTIONS.filter(({ commands }) => commands.includes(command));
}

export function variablesOf({ variable, older, opposite }: OptionRow): string[] {
  return [variable, ...older, opposite].filter((name) => name !== undefined);
}

/** The value that a deprecated name gives an option, and that name. */
function underOlderName({ older, opposite }: OptionRow, env: Variables): Omit<Given, "row"> | undefined {
  const name = older.find((each) => env[each]);
  if (name) return { name, value: env[name] ?? "" };
  return opposite && FALSE.test(env[opposite] ?? "") ? { name: opposite, value: "true" } : undefined;
}

/** Adds today's name for each deprecated one that `command` reads, so that no other code need know them. */
export function withCurrentNames<Env extends Variables>(env: Env, command: string): Env {
  const added = optionsOf(command).flatMap((row) => {
    const older = row.variable && !env[row.variable] && underOlderName(row, env);
    return older ? [[row.variable, older.value]] : [];
  });
  return { ...env, ...Object.fromEntries(added) };
}

/** A switch that is off is as good as unset. */
export function isOn({ row, value }: Given): boolean {
  return value !== "" && !(row.type === "boolean" && FALSE.test(value));
}

export function givenInVariable(row: OptionRow, env: Variables): Given | undefined {
  const older = underOlderName(row, env);
  const value = row.variable && env[row.variable];
  if (row.variable && value && value !== older?.value) return { row, name: row.variable, value };
  return older && { row, ...older };
}

/** Whether it would make Terragrunt run more than the one unit that it is handed, or run that elsewhere. */
export function concernsManyUnits(variable: string): boolean {
  return OPTIONS.some(
    (row) =>
      (row.affects === "selection" || row.affects === "queue" || row.flag === "config") &&
      variablesOf(row).includes(variable),
  );
}

/** For the options that a command of tfpr was given, and has no code for. */
export function remarksForCommand(command: string, given: readonly Given[], env: Variables): Remarks {
  return remarksOn(given, env, "", ({ row, name }) => {
    if (row.support !== "works" || row.flag === undefined) return row;
    if (row.affects === "selection" || row.affects === "evaluation") return refused(`tfpr ${command} does not take it`);
    // A variable is set once for all commands, but a flag was meant for this one.
    return name.startsWith("--") ? warned(`tfpr ${command} has no use for it`) : row;
  });
}

/** A job runs each unit as `terragrunt run` would. */
export function remarksForJob(env: Variables): Remarks {
  const given = optionsOf("run").flatMap((row) => givenInVariable(row, env) ?? []);
  const meant = given.filter(({ row, value }) => row.flag !== "config" || value !== "terragrunt.hcl");
  return remarksOn(meant, env, " in a pull request", ({ row }) => row.job ?? row);
}

function remarksOn(
  given: readonly Given[],
  env: Variables,
  where: string,
  treatmentOf: (given: Given) => Treatment,
): Remarks {
  const treated = given
    .filter(isOn)
    .flatMap((each) =>
      each.row.flag === "experiment" ? experimentsIn(each) : [{ ...treatmentOf(each), name: each.name }],
    );
  const said = (wanted: Treatment["support"], what: string): string[] =>
    treated.filter(({ support }) => support === wanted).map(({ name, note }) => `${name} ${what}. ${note}.`);
  const unknown = unknownVariables(env);
  const own = unknown.filter(({ likely }) => !likely).map(({ name }) => name);
  return {
    refusals: said("refused", `is not supported${where}`),
    warnings: [
      ...said("warned", "is ignored"),
      ...unknown.flatMap(({ name, likely }) =>
        likely ? [`Terragrunt 1.1 has no variable ${name}. Did you mean ${likely}?`] : [],
      ),
    ],
    notes:
      own.length > 0
        ? [`Passed on and not acted on, since Terragrunt 1.1 has no such variable: ${own.join(", ")}`]
        : [],
  };
}

function experimentsIn({ value }: Given): (Treatment & { name: string })[] {
  return value
    .split(",")
    .map((name) => name.trim())
    .filter((name) => name !== "")
    .map((name) => {
      const likely = likelyName(name, namesOf("experiment"));
      const unknown = warned(`Terragrunt 1.1 has none of that name${likely ? `, but has ${likely}` : ""}`);
      const { support, note } = rowNamed("experiment", name) ?? unknown;
      return { support, note, name: `The experiment ${name}` };
    });
}

/** Estates give their own variables this prefix too, such as TG_BUCKET_PREFIX, so none is refused. */
function unknownVariables(env: Variables): { name: string; likely: string | undefined }[] {
  const set = Object.keys(env).filter((name) => TERRAGRUNTS.test(name) && env[name]);
  const known = SUPPORT.flatMap((row) => (row.kind === "option" ? variablesOf(row) : (row.takes ?? [])));
  const current = OPTIONS.flatMap((row) => row.variable?.replace(TERRAGRUNTS, "") ?? []);
  return set
    .filter((name) => !known.includes(name))
    .sort()
    .map((name) => {
      const stem = name.replace(TERRAGRUNTS, "");
      const likely = stem.length > SHORT_NAME ? likelyName(stem, current) : undefined;
      return { name, likely: likely && `TG_${likely}` };
    });
}
