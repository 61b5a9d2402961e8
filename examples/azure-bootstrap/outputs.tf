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
}

output "repository_variables" {
  description = "KEY=value lines, for: gh variable set --env-file -"
  value       = join("", [for name, value in local.repository_variables : "${name}=${value}\n"])
}

output "backend" {
  description = "The settings that every unit's azurerm backend shares. Each adds a key of its own."
  value = {
    storage_account_name = azurerm_storage_account.state.name
    container_name       = azurerm_storage_container.state.name
    use_azuread_auth     = true
  }
}
