import { existsSync } from "node:fs";
import { join } from "node:path";
import { RARE_GC } from "@tf-pr-ops/runner/execution/logged-process";
import { makeEstate } from "./make-estate.ts";
import type { Contender, Cost, Lab } from "./measure.ts";

export interface Bench extends Lab {
  /** The command that starts tfpr. */
  readonly tfpr: readonly string[];
}

export interface Finding {
  /** What was measured, as the table shows it: "4 jobs", or "7.2 times less". */
  readonly result: string;
  readonly target: string;
  readonly met: boolean;
}

export interface TimedFinding extends Finding {
  readonly tfpr: Cost;
  readonly terragrunt?: Cost;
  /** Terragrunt with the `GOGC` that tfpr gives the tool. */
  readonly tuned?: Cost;
  /** The same work with no orchestrator. */
  readonly limit?: Cost;
}

/**
 * One row of a table. Each file in `rows/` exports `rows: readonly Row[]`, and needs no other registration. A timed row
 * compares CPU seconds. A counted row gives a figure that no load changes, such as jobs, bytes or peak memory.
 */
export type Row =
  | { readonly kind: "timed"; readonly work: string; measure(bench: Bench): Promise<TimedFinding> }
  | { readonly kind: "counted"; readonly work: string; measure(bench: Bench): Promise<Finding> };

/** The estate of that name and size, made when it is first asked for. */
export function estate({ dir }: Lab, name: string, units: number): string {
  const path = join(dir, `${name}-${units}`);
  if (!existsSync(path)) makeEstate(path, units);
  return path;
}

export const withRareGc = (contender: Contender): Contender => ({ ...contender, env: RARE_GC });

export const times = (ratio: number): string => `${ratio.toFixed(1)} times`;

/** How tfpr compares with Terragrunt as it comes, and then with its `GOGC` raised. */
export function lead(costs: Record<"tfpr" | "terragrunt" | "tuned", Cost>): { ratio: number; result: string } {
  const ratio = costs.terragrunt.cpu / costs.tfpr.cpu;
  return { ratio, result: `${times(ratio)} less (${(costs.tuned.cpu / costs.tfpr.cpu).toFixed(1)})` };
}
