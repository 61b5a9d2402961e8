import type { ForeignCommand } from "../decide/foreign-command.ts";
import { assemble } from "./fit.ts";
import { code, fence } from "./markdown.ts";

const ONE_UNIT =
  "For one unit, add `-p <label>`; a unit's label is its directory, unless `projects.yml` gives it another.";

const INSTEAD: Readonly<Record<ForeignCommand["verb"], readonly string[]>> = {
  plan: [`Comment \`/plan\` instead, or just push. ${ONE_UNIT}`],
  apply: [`Comment \`/apply\` instead, once the pull request is approved. ${ONE_UNIT}`],
  unlock: ["Comment `/unlock` instead."],
  help: ["Comment `/help` instead."],
  import: [
    "An import is reviewed like any other change. Add this block to the unit, beside the resource, and push. The plan then lists the import, and `/apply` lands it.",
    fence('import {\n  to = TYPE.NAME\n  id = "ID"\n}', "hcl"),
  ],
  state: [
    "To stop managing a resource, put this block in its place and push. The plan then lists it as `forget`, and `/apply` lands it.",
    fence("removed {\n  from = TYPE.NAME\n  lifecycle {\n    destroy = false\n  }\n}", "hcl"),
  ],
};

export function foreignCommandComment({ typed, verb }: ForeignCommand): string {
  const [advice, ...rest] = INSTEAD[verb];
  return assemble([`### 😕 Not a command of tf-pr-ops: ${code(typed)}`, `Nothing ran. ${advice}`, ...rest]);
}
