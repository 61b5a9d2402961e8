import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { parsePlan } from "../../src/plan/plan-json.ts";
import { sensitiveValuesOf } from "../../src/plan/sensitive.ts";
import { summarizePlan } from "../../src/plan/summarize.ts";
import { block, moduleFor, resource } from "./module.ts";

const MIRROR = fileURLToPath(new URL("../../../../.tools/providers", import.meta.url));
const action = (word, secret = "made-up-one") =>
  block(
    'action "local_command" "tell"',
    block("config", 'command = "echo"', `arguments = ["${word}"]`, `stdin = sensitive("${secret}")`),
  );
const rowsOf = ({ json }) => summarizePlan(json, {}).changes;

test("each invocation of an action is a row, with a digest of its configuration but not of its secrets", () => {
  const module = moduleFor("terraform");
  module.write(action("a"));
  module.run("init", `-plugin-dir=${MIRROR}`);
  const invoke = (...args) => module.plan(action(...args), "-invoke=action.local_command.tell");
  const alone = invoke("a");
  expect(rowsOf(alone)).toEqual([
    { address: "action.local_command.tell", action: "invoke", digest: expect.any(String) },
  ]);
  expect(sensitiveValuesOf(parsePlan(alone.json))).toEqual(["made-up-one"]);
  expect(rowsOf(invoke("a", "made-up-two"))).toEqual(rowsOf(alone));
  expect(rowsOf(invoke("b"))).not.toEqual(rowsOf(alone));

  const twice = "actions = [action.local_command.tell, action.local_command.tell]";
  const trigger = block("lifecycle", block("action_trigger", "events = [after_create]", twice));
  expect(
    rowsOf(module.plan(action("a") + resource("vm", trigger))).map((row) => `${row.action} ${row.address}`),
  ).toEqual([
    "create terraform_data.vm",
    "invoke action.local_command.tell (after_create of terraform_data.vm)",
    "invoke action.local_command.tell (after_create of terraform_data.vm, call 2)",
  ]);
});
