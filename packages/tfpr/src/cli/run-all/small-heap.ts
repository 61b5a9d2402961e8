import { setFlagsFromString } from "node:v8";

/**
 * Starting a child copies this process's page tables, which is the largest cost of a run of many units. A young
 * generation that does not grow, and no optimizing compilers, keep them a third smaller.
 */
export function keepHeapSmall(): void {
  for (const flag of ["--semi-space-growth-factor=1", "--no-maglev", "--no-turbofan"]) setFlagsFromString(flag);
}
