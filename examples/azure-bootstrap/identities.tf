locals {
  owner = split("/", var.repository)[0]
  name  = split("/", var.repository)[1]

  # A repository issues one of these two forms of subject.
  subject_prefixes = merge(
    { immutable = "repo:${local.owner}@${var.repository_ids.owner}/${local.name}@${var.repository_ids.repository}" },
    var.trust_name_subject ? { name = "repo:${var.repository}" } : {},
  )

  credentials = merge([
    for job, environment in var.environments : {
      for form, prefix in local.subject_prefixes :
      "${job}-${form}" => { job = job, subject = "${prefix}:environment:${replace(environment, ":", "%3A")}" }
    }
  ]...)

  scopes = var.managed_scopes != null ? var.managed_scopes : toset(["/subscriptions/${var.subscription_id}"])

  # The jobs reach storage through Entra ID, where neither Reader nor Contributor opens any data.
  storage_services = var.storage_data_roles ? ["Blob", "Queue", "Table"] : []

  roles = {
    plan  = setunion(["Reader"], formatlist("Storage %s Data Reader", local.storage_services))
    apply = setunion(var.apply_roles, formatlist("Storage %s Data Contributor", local.storage_services))
  }

  estate_roles = merge([
    for job, roles in local.roles : {
      for pair in setproduct(tolist(roles), local.scopes) :
      "${job} ${pair[0]} ${pair[1]}" => { job = job, role = pair[0], scope = pair[1] }
    }
  ]...)
}

resource "azurerm_user_assigned_identity" "job" {
  for_each = var.environments

  name                = "tf-pr-ops-${each.key}"
  resource_group_name = azurerm_resource_group.this.name
  location            = azurerm_resource_group.this.location
}

resource "azurerm_federated_identity_credential" "github" {
  for_each = local.credentials

  name                      = "github-${each.key}"
  user_assigned_identity_id = azurerm_user_assigned_identity.job[each.value.job].id
  issuer                    = "https://token.actions.githubusercontent.com"
  audience                  = ["api://AzureADTokenExchange"]
  subject                   = each.value.subject
}

resource "azurerm_role_assignment" "estate" {
  for_each = local.estate_roles

  scope                = each.value.scope
  role_definition_name = each.value.role
  principal_id         = azurerm_user_assigned_identity.job[each.value.job].principal_id
  principal_type       = "ServicePrincipal"
}

resource "azurerm_role_assignment" "state" {
  for_each = var.environments

  scope                = "${azurerm_storage_account.state.id}/blobServices/default/containers/${azurerm_storage_container.state.name}"
  role_definition_name = "Storage Blob Data Contributor"
  principal_id         = azurerm_user_assigned_identity.job[each.key].principal_id
  principal_type       = "ServicePrincipal"
}

resource "azurerm_role_assignment" "locks" {
  for_each = var.environments

  scope                = azurerm_storage_account.state.id
  role_definition_name = "Storage Table Data Contributor"
  principal_id         = azurerm_user_assigned_identity.job[each.key].principal_id
  principal_type       = "ServicePrincipal"
}
