resource "azurerm_resource_group" "this" {
  name     = var.resource_group_name
  location = var.location
}

resource "azurerm_storage_account" "state" {
  name                     = var.storage_account_name
  resource_group_name      = azurerm_resource_group.this.name
  location                 = azurerm_resource_group.this.location
  account_tier             = "Standard"
  account_replication_type = "GRS"

  min_tls_version                 = "TLS1_2"
  allow_nested_items_to_be_public = false
  default_to_oauth_authentication = true

  # The jobs never use the keys, but the provider manages a table with them.
  shared_access_key_enabled = true

  # A plan needs write access to lease a state file, so earlier versions are kept.
  blob_properties {
    versioning_enabled = true

    delete_retention_policy {
      days = 30
    }

    container_delete_retention_policy {
      days = 30
    }
  }
}

resource "azurerm_storage_container" "state" {
  name               = "tfstate"
  storage_account_id = azurerm_storage_account.state.id
}

resource "azurerm_storage_container" "named" {
  for_each = toset(var.named_environments[*].name)

  name               = "tfstate-${each.key}"
  storage_account_id = azurerm_storage_account.state.id
}

resource "azurerm_storage_table" "locks" {
  name                 = var.lock_table_name
  storage_account_name = azurerm_storage_account.state.name
}
