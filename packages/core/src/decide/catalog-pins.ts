import type { JournalRecord } from "../stored/journal.ts";
import type { Request } from "../stored/request.ts";
import type { UnitRef } from "../stored/unit.ts";
import type { CatalogPins } from "../tree/source-tree.ts";
import { policyFor } from "./run-policy.ts";

type Code = Readonly<Record<string, string>>;

const PREFIX = "catalog ";

/** A unit's catalogs as part of its plan's code, so that the record keeps them and the guard compares them. */
export function catalogCode(unit: UnitRef): Code {
  const pins = Object.entries((unit.kind === "terragrunt" && unit.catalogs) || {});
  return Object.fromEntries(pins.map(([name, id]) => [PREFIX + name, id]));
}

/** What even a plan with no changes records: on another commit of its catalog, it might have some. */
export function onlyCatalogs(code: Code | undefined): Code | undefined {
  const entries = Object.entries(code ?? {}).filter(([name]) => name.startsWith(PREFIX));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** A plan of the whole pull request starts a review, and resolves each branch anew. Other runs keep the latest plans'. */
export function reviewedCatalogs(request: Request, journal: readonly JournalRecord[]): CatalogPins {
  if (policyFor(request).mode === "plan" && request.patterns.length === 0) return {};
  const plans = journal.filter((record) => record.kind === "planned").toSorted((a, b) => a.at - b.at);
  const entries = plans.flatMap(({ code }) => Object.entries(onlyCatalogs(code) ?? {}));
  return Object.fromEntries(entries.map(([name, id]) => [name.slice(PREFIX.length), id]));
}
