locals {
  owner = split("/", var.repository)[0]
  name  = split("/", var.repository)[1]

  # A repository issues one of these two forms of subject.
  subject_prefixes = {
    immutable = "repo:${local.owner}@${var.repository_ids.owner}/${local.name}@${var.repository_ids.repository}"
    name      = "repo:${var.repository}"
  }

  identities = merge([
    for it in var.environments : {
      for job in ["plan", "apply"] : "${it.name}-${job}" => merge(it, {
        job         = job
        environment = coalesce(it[job], it.name == "default" ? job : "${it.name}-${job}")
      })
    }
  ]...)
}

resource "google_project_service" "sign_in" {
  for_each = toset(["cloudresourcemanager", "iam", "iamcredentials", "sts"])

  service            = "${each.key}.googleapis.com"
  disable_on_destroy = false
}

resource "google_iam_workload_identity_pool" "github" {
  depends_on = [google_project_service.sign_in]

  workload_identity_pool_id = "tf-pr-ops"
}

resource "google_iam_workload_identity_pool_provider" "github" {
  workload_identity_pool_id          = google_iam_workload_identity_pool.github.workload_identity_pool_id
  workload_identity_pool_provider_id = "github"
  attribute_mapping                  = { "google.subject" = "assertion.sub" }

  # A name can pass to a stranger after a rename. The ids cannot.
  attribute_condition = "assertion.repository_owner_id == '${var.repository_ids.owner}' && assertion.repository_id == '${var.repository_ids.repository}'"

  oidc {
    issuer_uri = "https://token.actions.githubusercontent.com"
  }
}

resource "google_service_account" "job" {
  for_each   = local.identities
  depends_on = [google_project_service.sign_in]

  account_id = "tfpr-${each.key}"

  lifecycle {
    precondition {
      condition     = length([for it in local.identities : it if lower(it.environment) == lower(each.value.environment)]) == 1
      error_message = "Two service accounts would trust the GitHub environment ${each.value.environment}. Give each its own."
    }

    precondition {
      condition     = length(var.environments) == 1 || !contains(each.value.projects, var.project)
      error_message = "${var.project} holds the identities, so an apply of ${each.value.name} could take over another environment's. Keep them in a project that no unit manages."
    }
  }
}

resource "google_service_account_iam_binding" "github" {
  for_each = local.identities

  service_account_id = google_service_account.job[each.key].name
  role               = "roles/iam.workloadIdentityUser"
  members = [
    for prefix in local.subject_prefixes :
    "principal://iam.googleapis.com/${google_iam_workload_identity_pool.github.name}/subject/${prefix}:environment:${replace(each.value.environment, ":", "%3A")}"
  ]
}

resource "google_project_iam_member" "estate" {
  for_each = merge([
    for key, it in local.identities : {
      for pair in setproduct(it["${it.job}_roles"], toset(it.projects)) :
      "${key} ${pair[0]} ${pair[1]}" => { identity = key, role = pair[0], project = pair[1] }
    }
  ]...)

  project = each.value.project
  role    = each.value.role
  member  = google_service_account.job[each.value.identity].member
}

resource "google_kms_crypto_key_iam_member" "sops" {
  for_each = merge([
    for key, it in local.identities : { for id in it.sops_keys : "${key} ${id}" => { identity = key, id = id } }
  ]...)

  crypto_key_id = each.value.id
  role          = "roles/cloudkms.cryptoKeyDecrypter"
  member        = google_service_account.job[each.value.identity].member
}
