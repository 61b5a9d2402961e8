import type { NameRow } from "./rows.ts";
import { SUPPORT } from "./table.ts";

export function rowsOf(kind: NameRow["kind"]): NameRow[] {
  return SUPPORT.filter((row): row is NameRow => row.kind === kind);
}

export function namesOf(kind: NameRow["kind"]): string[] {
  return rowsOf(kind).flatMap(({ names }) => names);
}

export function rowNamed(kind: NameRow["kind"], name: string): NameRow | undefined {
  return rowsOf(kind).find(({ names }) => names.includes(name));
}

/** Warnings for the files of Terragrunt's that a job does not read. `find` gives the paths at which a name exists. */
export function unreadFileWarnings(find: (name: string) => readonly string[]): string[] {
  return rowsOf("file").flatMap(({ names, job }) =>
    job?.support === "warned" ? names.flatMap(find).map((path) => `${path} is ignored. ${job.note}.`) : [],
  );
}
