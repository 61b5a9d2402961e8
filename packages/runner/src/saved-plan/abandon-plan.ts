import { rmSync, writeFileSync } from "node:fs";
import { abandonPlanJson } from "@tf-pr-ops/core/plan/abandon-json";
import { resourceAddresses } from "@tf-pr-ops/core/plan/state-json";
import type { PlanFiles } from "./driver.ts";
import type { SavedPlan } from "./planner.ts";
import type { PulledState } from "./state-reader.ts";

/** Lists what a unit leaves running. Its apply touches nothing, so a state that cannot be read does not stand in the way. */
export async function abandonPlan(state: Promise<PulledState>, files: PlanFiles): Promise<SavedPlan> {
  const pulled = await state.catch(() => undefined);
  writeFileSync(files.json, abandonPlanJson(pulled ? resourceAddresses(pulled.state) : []), { mode: 0o600 });
  const nothing = async (): ReturnType<SavedPlan["apply"]> => ({ exitCode: 0, output: "" });
  return {
    kind: "planned",
    engine: { name: "native", tool: pulled?.run.binary.title ?? "no tool" },
    commands: [],
    output: "",
    jsonPath: files.json,
    warnings: pulled ? [] : ["Its state could not be read, so what stays running is not listed."],
    mocked: [],
    readsOutputsOf: [],
    plannedOn: [],
    awaits: [],
    awaited: { reached: new Map(), standIns: [] },
    upstreamOutputs: "{}",
    upstreamSecrets: [],
    state: { address: pulled?.address, lasting: true },
    code: {},
    narrowedBy: [],
    reencrypts: false,
    afterHook: false,
    apply: nothing,
    endUnchanged: nothing,
    async discard() {
      rmSync(files.directory, { recursive: true, force: true });
      return [];
    },
  };
}
