import { existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { estate, INCLUDE, ROOT, TOOLS_AND_ENGINES } from "./estate.ts";

const TWO = 'resource "terraform_data" "a" { count = 2 }\n';
const script = (kind, command, text) =>
  `${kind}_hook "${kind}" {\n commands = ["${command}"]\n execute = ["sh", "-c", ${JSON.stringify(text)}]\n}\n`;

describe.each(TOOLS_AND_ENGINES)("with %s and the %s engine", (TG_TF_PATH, engine) => {
  test("a state is read without a plan and after one, and an empty plan runs the hook that failed", async () => {
    const migrate = script("after", "apply", 'test -f "$TOP/ready" && touch "$TOP/migrated"');
    const repo = estate({
      "root.hcl": ROOT,
      "db/terragrunt.hcl": `${INCLUDE}terraform {\n${migrate}}`,
      "db/main.tf": TWO,
    });
    const planner = () => repo.planner({ TG_TF_PATH, TF_DATA_DIR: "elsewhere" }, { engine });
    const address = `local ${repo.top}/state/db/terraform.tfstate`;
    const plan = planner();
    const saved = await plan("db", "apply");
    expect(saved).toMatchObject({ state: { address, lasting: true }, narrowedBy: [] });
    expect(await plan.readState("db")).toEqual({ address, resources: [] });
    expect(existsSync(`${repo.top}/state/db/terraform.tfstate`)).toBe(false);
    expect(await saved.apply(() => {})).toMatchObject({ exitCode: 1, output: expect.stringContaining("2 added") });

    const next = planner();
    const { resources } = await next.readState("db");
    expect(new Set(resources).size).toBe(2);
    repo.write({ "../ready": "" });
    const empty = await next("db", "apply");
    expect(empty.output).toContain("No changes");
    expect(await next.readState("db")).toEqual({ address, resources });
    expect(await empty.apply(() => {})).toMatchObject({ exitCode: 0 });
    expect(existsSync(`${repo.top}/migrated`)).toBe(true);
  });
});
