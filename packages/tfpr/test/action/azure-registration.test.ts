import { withoutRegistration } from "@tf-pr-ops/tfpr/action/azure-registration";
import { git } from "@tf-pr-ops/tfpr/adapters/git/git";
import { expect, test } from "vitest";
import { folderWith } from "../../../runner/test/tools/mirror.ts";

const OLDER = "skip_provider_registration = true\n";

test.each([
  ["a plan", {}, "none"],
  ["an apply", { identity: "apply" }, undefined],
  ["a plan without Azure", { env: { ARM_CLIENT_ID: "" } }, undefined],
  ["a plan with the user's own value", { env: { ARM_RESOURCE_PROVIDER_REGISTRATIONS: "core" } }, "core"],
  ["a plan with the older variable", { env: { ARM_SKIP_PROVIDER_REGISTRATION: "true" } }, undefined],
  ["a plan with the older setting", { files: { "root.hcl": `  ${OLDER}` } }, undefined],
  ["a plan where that is only mentioned", { files: { "a.tf": `# ${OLDER}`, "README.md": OLDER } }, "none"],
])("the resource providers that %s registers", (_name, { env, identity = "plan", files = {} }, expected) => {
  const dir = folderWith({ "main.tf": "", ...files });
  for (const args of [
    ["init", "--quiet"],
    ["add", "."],
  ])
    git(dir, args);
  const given = withoutRegistration({ ARM_CLIENT_ID: "id", ...env }, identity, dir);
  expect(given.ARM_RESOURCE_PROVIDER_REGISTRATIONS).toBe(expected);
});
