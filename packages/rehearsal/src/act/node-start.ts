import { execFileSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";

// What the step starts may be another Node, which could not read the snapshot.
const BUILDER = `require("node:v8").startupSnapshot.addDeserializeCallback(() => {
  if (process.env.NODE_OPTIONS?.startsWith("--snapshot-blob=")) delete process.env.NODE_OPTIONS;
});`;

/**
 * Variables that make each step's Node start sooner. Some builds, such as conda-forge's, come without a snapshot and
 * compile Node's own modules at every start, so one is made for them, once for each `scratch`.
 */
export function quickNodeStart(scratch: string): Record<string, string> {
  const cache = { NODE_COMPILE_CACHE: join(scratch, "compiled") };
  if (Reflect.get(process.config.variables, "node_use_node_snapshot")) return cache;
  const snapshot = join(scratch, "node.blob");
  if (!existsSync(snapshot)) {
    const builder = join(scratch, "snapshot.cjs");
    writeFileSync(builder, BUILDER);
    // act runs the Node on PATH.
    execFileSync("node", [`--snapshot-blob=${snapshot}`, "--build-snapshot", builder], {
      env: { PATH: process.env.PATH },
    });
  }
  return { ...cache, NODE_OPTIONS: `--snapshot-blob=${JSON.stringify(snapshot)}` };
}
