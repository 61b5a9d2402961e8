import { existsSync } from "node:fs";
import { join } from "node:path";
import { makeEstate } from "./make-estate.ts";
import type { Cost, Lab } from "./measure.ts";

export interface Bench extends Lab {
  /** The command that starts tfpr. */
  readonly tfpr: readonly string[];
}

/** One row of the table. */
export interface Finding {
  readonly tfpr: Cost;
  readonly terragrunt?: Cost;
  /** The same work with no orchestrator. */
  readonly limit?: Cost;
  readonly result: string;
  readonly target: string;
  readonly met: boolean;
}

/** The estate of that name and size, made when it is first asked for. */
export function estate({ dir }: Lab, name: string, units: number): string {
  const path = join(dir, `${name}-${units}`);
  if (!existsSync(path)) makeEstate(path, units);
  return path;
}

export const times = (ratio: number): string => `${ratio.toFixed(1)} times`;
