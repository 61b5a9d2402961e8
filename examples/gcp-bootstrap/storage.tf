locals {
  # The first plan of a unit creates its empty state. Replacing an object takes the right to delete it.
  state_roles = {
    plan  = ["roles/storage.objectViewer", "roles/storage.objectCreator"]
    apply = ["roles/storage.objectUser"]
  }
}

resource "google_storage_bucket" "state" {
  for_each = toset(var.environments[*].name)

  name                        = "${var.project}-tfstate-${each.key}"
  location                    = var.location
  uniform_bucket_level_access = true
  public_access_prevention    = "enforced"

  versioning {
    enabled = true
  }
}

resource "google_storage_bucket_iam_member" "state" {
  for_each = merge([
    for key, it in local.identities : {
      for role in local.state_roles[it.job] : "${key} ${role}" => { identity = key, name = it.name, role = role }
    }
  ]...)

  bucket = google_storage_bucket.state[each.value.name].name
  role   = each.value.role
  member = google_service_account.job[each.value.identity].member
}

resource "google_storage_bucket_iam_member" "lock_files" {
  for_each = google_storage_bucket.state

  bucket = each.value.name
  role   = "roles/storage.objectUser"
  member = google_service_account.job["${each.key}-plan"].member

  condition {
    title      = "Lock files only"
    expression = "resource.name.endsWith('.tflock')"
  }
}
