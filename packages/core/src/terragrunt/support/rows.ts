/** What becomes of something of Terragrunt's. `warned` does nothing, and a warning names it. */
export type Support = "works" | "harmless" | "warned" | "handed-over" | "refused";

export interface Treatment {
  readonly support: Support;
  /** For all but `works` and `harmless` it ends the message that names the thing, so it says what to do instead. */
  readonly note: string;
}

/** Names that are treated alike. A `setting` is a block or an attribute, by its path, such as `terraform.source`. */
export interface NameRow extends Treatment {
  readonly kind: "command" | "experiment" | "file" | "setting" | "stack-setting" | "function";
  readonly names: readonly string[];
  /** Of a refused command: the flags and variables that only it takes. */
  readonly takes?: readonly string[];
  /** In a pull request's job, where that differs. */
  readonly job?: Treatment;
}

/** A flag with its variable, or a variable alone. */
export interface OptionRow extends Treatment {
  readonly kind: "option";
  /** Without its dashes. */
  readonly flag: string | undefined;
  readonly type: "boolean" | "string" | "list";
  readonly variable: string | undefined;
  /** Deprecated names of the variable. They count only where it is not set. */
  readonly older: readonly string[];
  /** A deprecated name that says the opposite. */
  readonly opposite?: string;
  /** The commands that take it, of those that tfpr has. `run` stands for its shortcuts too. */
  readonly commands: readonly string[];
  /**
   * What it decides: which units (`selection`), how many of them are run together (`queue`), what a configuration
   * comes to (`evaluation`), or anything else about one unit (`run`).
   */
  readonly affects: "selection" | "queue" | "evaluation" | "run";
  /** In a pull request's job, where that differs. */
  readonly job?: Treatment;
}

export type Row = NameRow | OptionRow;

const treatment =
  (support: Support) =>
  (note = ""): Treatment => ({ support, note });

export const works = treatment("works");
export const harmless = treatment("harmless");
export const warned = treatment("warned");
export const handedOver = treatment("handed-over");
export const refused = treatment("refused");

/** `names` are separated by commas. */
export function named(
  kind: NameRow["kind"],
  names: string,
  how: Treatment,
  more: Pick<NameRow, "takes" | "job"> = {},
): NameRow {
  return { kind, names: names.split(/,\s*/), ...how, ...more };
}

type OptionDetails = Partial<Pick<OptionRow, "variable" | "older" | "opposite" | "job">>;
/** As in `--all`, `--source VALUE`, `--filter VALUE...` for one that may be repeated, or `TG_CTX_COMMAND`. */
type OptionSpec = readonly [usage: string, how: Treatment, details?: OptionDetails];

/** Options of the same commands. A flag's variable is its name after `prefix`; in `older`, `*` is that name too. */
export function options(
  group: Pick<OptionRow, "commands" | "affects" | "job"> & { readonly prefix?: string },
  specs: readonly OptionSpec[],
): OptionRow[] {
  const { prefix = "TG_", ...shared } = group;
  return specs.map(([usage, how, details = {}]) => {
    const [name = "", value] = usage.split(" ");
    const flag = name.startsWith("--") ? name.slice(2) : undefined;
    const stem = flag?.toUpperCase().replaceAll("-", "_") ?? name.replace(/^TG_/, "");
    return {
      kind: "option",
      flag,
      type: value === undefined ? "boolean" : value.endsWith("...") ? "list" : "string",
      variable: flag ? prefix + stem : name,
      ...shared,
      ...how,
      ...details,
      older: (details.older ?? []).map((older) => older.replace("*", stem)),
    };
  });
}
