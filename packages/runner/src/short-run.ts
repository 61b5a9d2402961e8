/** Below this, loading `node:v8` costs more than it saves. */
const MANY_UNITS = 200;

/**
 * Discovering a large estate takes about a second, and V8 would spend as long again optimizing code that is about to
 * finish. This makes it optimize later, and more cheaply.
 */
export async function tuneForShortRun(units: number): Promise<void> {
  if (units < MANY_UNITS) return;
  const { setFlagsFromString } = await import("node:v8");
  setFlagsFromString("--no-turbo-inlining");
  // Later versions have a cheaper compiler in between, and complain of this flag.
  if (process.versions.v8.startsWith("11.3.")) setFlagsFromString("--interrupt-budget=600000");
}
