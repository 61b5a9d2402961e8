locals {
  repository_variables = {
    ARM_STORAGE_USE_AZUREAD            = var.storage_data_roles
    AZURE_TENANT_ID                    = azurerm_user_assigned_identity.job["plan"].tenant_id
    AZURE_SUBSCRIPTION_ID              = var.subscription_id
    BACKEND_AZURE_STORAGE_ACCOUNT_NAME = azurerm_storage_account.state.name
    TFPR_LOCK_TABLE                    = azurerm_storage_table.locks.name
    TFPR_PLAN_CLIENT_ID                = azurerm_user_assigned_identity.job["plan"].client_id
    TFPR_APPLY_CLIENT_ID               = azurerm_user_assigned_identity.job["apply"].client_id
    TFPR_PLAN_ENVIRONMENT              = var.environments.plan
    TFPR_APPLY_ENVIRONMENT             = var.environments.apply
  }

  # These replace the repository's variables of the same names. AZURE_CLIENT_ID would lose to them.
  environment_variables = {
    for key, it in local.identities : key => {
      "TFPR_${upper(it.job)}_CLIENT_ID" = azurerm_user_assigned_identity.job[key].client_id
      AZURE_SUBSCRIPTION_ID             = it.subscription
    } if key != it.job
  }
}

output "repository_variables" {
  description = "KEY=value lines, for: gh variable set --env-file -"
  value       = join("", [for name, value in local.repository_variables : "${name}=${value}\n"])
}

output "variable_commands" {
  description = "Sets the variables of each named environment's two GitHub environments, when piped to sh."
  value = join("", flatten([
    for key, variables in local.environment_variables : [
      for name, value in variables :
      "gh variable set ${name} --repo ${var.repository} --env '${replace(local.identities[key].environment, "'", "'\\''")}' --body ${value}\n"
    ]
  ]))
}

output "backend" {
  description = "The settings that every unit's azurerm backend shares. Each adds a key of its own. The units of the environment NAME use the container tfstate-NAME."
  value = {
    storage_account_name = azurerm_storage_account.state.name
    container_name       = azurerm_storage_container.state.name
    use_azuread_auth     = true
  }
}
