/** Below this, loading `node:v8` costs more than it saves. */
const MANY_UNITS = 200;
export const V8_FLAG = "--no-opt";

/**
 * Discovering a large estate takes about a second, which is too short for V8's costliest compiler to pay for itself.
 * docs/performance.md has what the flag earns. A V8 that lacked it would say so on standard error, and go on.
 */
export async function tuneForShortRun(units: number): Promise<void> {
  if (units >= MANY_UNITS) (await import("node:v8")).setFlagsFromString(V8_FLAG);
}
