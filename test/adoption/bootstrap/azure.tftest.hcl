mock_provider "azurerm" {
  mock_resource "azurerm_user_assigned_identity" {
    override_during = plan
    defaults = {
      id        = "/subscriptions/1/resourceGroups/g/providers/Microsoft.ManagedIdentity/userAssignedIdentities/i"
      client_id = "CLIENT"
    }
  }
  mock_resource "azurerm_storage_account" {
    override_during = plan
    defaults        = { id = "/subscriptions/1/resourceGroups/g/providers/Microsoft.Storage/storageAccounts/s" }
  }
}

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
    condition = [for key in keys(azurerm_role_assignment.estate) : trimsuffix(key, " /subscriptions/${var.subscription_id}")] == [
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

run "a_named_environment_is_added_beside_the_released_addresses" {
  command = plan
  variables {
    trust_name_subject = false
    storage_data_roles = false
    managed_scopes     = []
    named_environments = [{ name = "prod", subscription_id = "2", apply = "Ann's: live" }]
  }
  assert {
    condition = {
      for key, it in azurerm_user_assigned_identity.job : key => join(" ", [
        it.name,
        basename(azurerm_role_assignment.state[key].scope),
        basename(azurerm_role_assignment.locks[key].scope),
        split(":environment:", azurerm_federated_identity_credential.github["${key}-immutable"].subject)[1],
      ])
      } == {
      plan       = "tf-pr-ops-plan tfstate s plan"
      apply      = "tf-pr-ops-apply tfstate s apply"
      prod-plan  = "tf-pr-ops-prod-plan tfstate-prod s prod-plan"
      prod-apply = "tf-pr-ops-prod-apply tfstate-prod s Ann's%3A live"
    }
    error_message = "Wrong identities."
  }
  assert {
    condition     = keys(azurerm_role_assignment.estate) == ["prod-apply Contributor /subscriptions/2", "prod-plan Reader /subscriptions/2"]
    error_message = "Wrong roles."
  }
  assert {
    condition     = output.variable_commands == <<-TEXT
      gh variable set AZURE_SUBSCRIPTION_ID --repo acme/infra --env 'Ann'\''s: live' --body 2
      gh variable set TFPR_APPLY_CLIENT_ID --repo acme/infra --env 'Ann'\''s: live' --body CLIENT
      gh variable set AZURE_SUBSCRIPTION_ID --repo acme/infra --env 'prod-plan' --body 2
      gh variable set TFPR_PLAN_CLIENT_ID --repo acme/infra --env 'prod-plan' --body CLIENT
    TEXT
    error_message = "Wrong variables."
  }
}

run "a_scope_that_holds_another_environments_identities_is_refused" {
  command = plan
  variables {
    named_environments = [{ name = "prod", subscription_id = "2" }]
  }
  expect_failures = [azurerm_user_assigned_identity.job]
}
