locals {
  owner = split("/", var.repository)[0]
  name  = split("/", var.repository)[1]

  # A repository issues one of these two forms of subject.
  subject_prefixes = merge(
    { immutable = "repo:${local.owner}@${var.repository_ids.owner}/${local.name}@${var.repository_ids.repository}" },
    var.trust_name_subject ? { name = "repo:${var.repository}" } : {},
  )

  # Keyed plan and apply for the units in no environment, and prod-plan and prod-apply for those in prod.
  identities = merge(
    {
      for job, environment in var.environments : job => {
        job         = job
        environment = environment
        container   = azurerm_storage_container.state.name
        scopes      = coalesce(var.managed_scopes, toset(["/subscriptions/${var.subscription_id}"]))
      }
    },
    [for it in var.named_environments : {
      for job in ["plan", "apply"] : "${it.name}-${job}" => {
        job          = job
        environment  = coalesce(it[job], "${it.name}-${job}")
        container    = azurerm_storage_container.named[it.name].name
        scopes       = coalesce(it.managed_scopes, toset(["/subscriptions/${it.subscription_id}"]))
        subscription = it.subscription_id
      }
    }]...
  )

  credentials = merge([
    for key, it in local.identities : {
      for form, prefix in local.subject_prefixes :
      "${key}-${form}" => { identity = key, subject = "${prefix}:environment:${replace(it.environment, ":", "%3A")}" }
    }
  ]...)

  # The jobs reach storage through Entra ID, where neither Reader nor Contributor opens any data.
  storage_services = var.storage_data_roles ? ["Blob", "Queue", "Table"] : []

  roles = {
    plan  = setunion(["Reader"], formatlist("Storage %s Data Reader", local.storage_services))
    apply = setunion(var.apply_roles, formatlist("Storage %s Data Contributor", local.storage_services))
  }

  estate_roles = merge([
    for key, it in local.identities : {
      for pair in setproduct(tolist(local.roles[it.job]), it.scopes) :
      "${key} ${pair[0]} ${pair[1]}" => { identity = key, role = pair[0], scope = pair[1] }
    }
  ]...)
}

resource "azurerm_user_assigned_identity" "job" {
  for_each = local.identities

  name                = "tf-pr-ops-${each.key}"
  resource_group_name = azurerm_resource_group.this.name
  location            = azurerm_resource_group.this.location

  lifecycle {
    precondition {
      condition     = length([for it in local.identities : it if lower(it.environment) == lower(each.value.environment)]) == 1
      error_message = "Two identities would trust the GitHub environment ${each.value.environment}. Give each its own."
    }

    precondition {
      condition = length(var.named_environments) == 0 || !anytrue([
        for scope in each.value.scopes :
        can(regex("(?i)^/subscriptions/${var.subscription_id}(/resourceGroups/${var.resource_group_name})?/?$", scope))
      ])
      error_message = "The scopes of ${each.key} hold the identities, so an apply there could take over another environment's. Set its managed_scopes to other subscriptions or resource groups, or to []."
    }
  }
}

resource "azurerm_federated_identity_credential" "github" {
  for_each = local.credentials

  name                      = "github-${each.key}"
  user_assigned_identity_id = azurerm_user_assigned_identity.job[each.value.identity].id
  issuer                    = "https://token.actions.githubusercontent.com"
  audience                  = ["api://AzureADTokenExchange"]
  subject                   = each.value.subject
}

resource "azurerm_role_assignment" "estate" {
  for_each = local.estate_roles

  scope                = each.value.scope
  role_definition_name = each.value.role
  principal_id         = azurerm_user_assigned_identity.job[each.value.identity].principal_id
  principal_type       = "ServicePrincipal"
}

resource "azurerm_role_assignment" "state" {
  for_each = local.identities

  scope                = "${azurerm_storage_account.state.id}/blobServices/default/containers/${each.value.container}"
  role_definition_name = "Storage Blob Data Contributor"
  principal_id         = azurerm_user_assigned_identity.job[each.key].principal_id
  principal_type       = "ServicePrincipal"
}

resource "azurerm_role_assignment" "locks" {
  for_each = local.identities

  scope                = azurerm_storage_account.state.id
  role_definition_name = "Storage Table Data Contributor"
  principal_id         = azurerm_user_assigned_identity.job[each.key].principal_id
  principal_type       = "ServicePrincipal"
}
