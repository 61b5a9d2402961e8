import { failedPlan } from "@tf-pr-ops/core/decide/deferral";
import { expect, test } from "vitest";
import { impactOf } from "./facts.ts";

const STATE = "data.terraform_remote_state.net.outputs";
const diagnostic = (summary, object, step, detail) =>
  `Error: ${summary}\n\n  on main.tf line 5:\n   5:   input = ${object}${step}\n    ├────────────────\n    │ ${object} is object with 1 attribute "old"\n\n${detail}\n\n`;
const attribute = (name, object = STATE) =>
  diagnostic("Unsupported attribute", object, `.${name}`, `This object does not have an attribute named\n"${name}".`);
const key = (name) => diagnostic("Invalid index", STATE, `["${name}"]`, "The given key does not identify an element.");
const NO_STATE = `Error: data.terraform_remote_state.net: Unable to read remote state

Error: Unable to find remote state

No stored state was found for the given workspace in the given backend.`;
const NET = { label: "net", outputs: ["old", "vpc_id"], added: ["vpc_id"] };

test.each([
  ["the whole state", NO_STATE, NET, ["net"], "waits"],
  ["an output that is gained", attribute("vpc_id"), NET, ["net"], "waits"],
  ["the same by its key", key("vpc_id"), NET, ["net"], "waits"],
  ["the same through a local", attribute("vpc_id", "local.net"), NET, ["net"], "waits"],
  ["an output of a module that cannot be seen", attribute("any"), { label: "net" }, ["net"], "waits"],
  ["an attribute of some other object", attribute("old", "var.thing"), NET, ["net"], ""],
  ["an output, beside another fault", `${attribute("vpc_id")}Error: Invalid value\n`, NET, ["net"], ""],
  ["an output of a unit that has landed", attribute("vpc_id"), NET, [], ""],
  ["a mistyped output", attribute("vpcid"), NET, ["net"], 'net will have no output "vpcid". Did you mean "vpc_id"?'],
  ["a mistyped key", key("zone"), NET, [], 'net will have no output "zone". Add it to the module whose state is read.'],
])("a remote state's reader that lacks %s", (_name, error, source, after, expected) => {
  const impact = impactOf({ dns: after });
  impact.units[0].stateSources = [source];
  const outcome = failedPlan(impact, "dns", error);
  expect(outcome.kind === "deferred" ? "waits" : outcome.error.slice(error.length).trim()).toBe(expected);
});
