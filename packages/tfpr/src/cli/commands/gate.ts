import { verdictText } from "@tf-pr-ops/core/policy/verdict";
import { GATES } from "@tf-pr-ops/core/stored/settings";
import { runGateScript } from "@tf-pr-ops/runner/steps/gate-script";
import { defineCommand } from "../command.ts";

export const command = defineCommand({
  usage: `${GATES.join("|")} [PLAN.json]`,
  examples: ["tfpr gate conftest plan.json", "CHECKOV_SOFT_FAIL=1 tfpr gate checkov plan.json"],
  flags: {},
  args: "positional",
  async run({ args, cwd, env, print, trapSignals }) {
    const [name, planJsonPath, ...extra] = args;
    const gate = GATES.find((known) => known === name);
    if (!gate || extra.length > 0 || !(planJsonPath ?? env.TFPR_STAGE ?? env.TFPR_PLANJSON)) {
      throw new Error(`Name one gate (${GATES.join(", ")}) and the plan's JSON, as in: tfpr gate conftest plan.json`);
    }
    const verdict = await runGateScript({ gate, planJsonPath, cwd, env, signal: trapSignals() });
    print(verdictText(verdict));
    return verdict.blocks ? 1 : 0;
  },
});
