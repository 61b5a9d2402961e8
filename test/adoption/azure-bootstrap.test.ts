import { spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { folderWith } from "../../packages/runner/test/tools/mirror.ts";

const example = fileURLToPath(new URL("../../examples/azure-bootstrap", import.meta.url));
const providers = fileURLToPath(new URL("../../.tools/providers", import.meta.url));

const PLANS = `
mock_provider "azurerm" {}

variables {
  subscription_id      = "00000000-0000-0000-0000-000000000001"
  location             = "westeurope"
  storage_account_name = "acmetfstate"
  repository           = "acme/infra"
  repository_ids       = { owner = 123456789, repository = 9876543210 }
}

run "each_identity_trusts_both_forms_of_its_own_environment" {
  command = plan
  assert {
    condition = { for name, it in azurerm_federated_identity_credential.github : name => it.subject } == {
      plan-name       = "repo:acme/infra:environment:plan"
      apply-name      = "repo:acme/infra:environment:apply"
      plan-immutable  = "repo:acme@123456789/infra@9876543210:environment:plan"
      apply-immutable = "repo:acme@123456789/infra@9876543210:environment:apply"
    }
    error_message = "Wrong subjects."
  }
  assert {
    condition = [for key in keys(azurerm_role_assignment.estate) : trimsuffix(key, " /subscriptions/\${var.subscription_id}")] == [
      "apply Contributor",
      "apply Storage Blob Data Contributor",
      "apply Storage Queue Data Contributor",
      "apply Storage Table Data Contributor",
      "plan Reader",
      "plan Storage Blob Data Reader",
      "plan Storage Queue Data Reader",
      "plan Storage Table Data Reader",
    ]
    error_message = "Wrong roles."
  }
}

run "the_name_form_and_the_data_roles_can_be_dropped" {
  command = plan
  variables {
    trust_name_subject = false
    storage_data_roles = false
    environments       = { apply = "production" }
  }
  assert {
    condition     = length(azurerm_role_assignment.estate) == 2 && !local.repository_variables.ARM_STORAGE_USE_AZUREAD
    error_message = "The provider would need roles that it lacks."
  }
  assert {
    condition = [for it in azurerm_federated_identity_credential.github : it.subject] == [
      "repo:acme@123456789/infra@9876543210:environment:production",
      "repo:acme@123456789/infra@9876543210:environment:plan",
    ]
    error_message = "Wrong subjects."
  }
}

run "one_environment_for_both_is_refused" {
  command = plan
  variables {
    environments = { apply = "Plan" }
  }
  expect_failures = [var.environments]
}
`;

function initialised(binary: string, files = {}) {
  const cwd = folderWith(files);
  cpSync(example, cwd, { recursive: true });
  const run = (...args: string[]) => {
    const { status, stdout, stderr } = spawnSync(binary, [...args, "-no-color"], { cwd, encoding: "utf8" });
    expect(status, stdout + stderr).toBe(0);
    return stdout;
  };
  run("init", `-plugin-dir=${providers}`);
  return run;
}

test.each(["tofu", "terraform"])("%s validates it with the real provider, with no warning", (binary) => {
  const run = initialised(binary);
  expect(JSON.parse(run("validate", "-json"))).toMatchObject({ valid: true, diagnostics: [] });
  run("fmt", "-check", "-diff");
});

test("it plans the subjects and roles that its README states", () => {
  expect(initialised("terraform", { "plans.tftest.hcl": PLANS })("test")).toContain("3 passed, 0 failed");
});
