mock_provider "google" {
  override_during = plan
  mock_resource "google_iam_workload_identity_pool" {
    defaults = { name = "POOL" }
  }
  mock_resource "google_iam_workload_identity_pool_provider" {
    defaults = { name = "PROVIDER" }
  }
  mock_resource "google_service_account" {
    defaults = {
      name   = "projects/acme-admin/serviceAccounts/tfpr-apply@acme-admin.iam.gserviceaccount.com"
      email  = "APPLY"
      member = "serviceAccount:apply"
    }
  }
}

override_resource {
  target          = google_service_account.job["prod-plan"]
  override_during = plan
  values = {
    name   = "projects/acme-admin/serviceAccounts/tfpr-plan@acme-admin.iam.gserviceaccount.com"
    email  = "PLAN"
    member = "serviceAccount:plan"
  }
}

variables {
  project        = "acme-admin"
  location       = "EU"
  repository     = "acme/infra"
  repository_ids = { owner = 123456789, repository = 9876543210 }
}

run "each_account_trusts_its_own_environment_and_a_plan_replaces_only_lock_files" {
  command = plan
  variables {
    environments = [{ name = "prod", projects = ["acme-prod"], sops_keys = ["acme-prod/global/ring/sops"] }]
  }
  assert {
    condition = alltrue([
      for job in ["plan", "apply"] : google_service_account_iam_binding.github["prod-${job}"].members == toset([
        "principal://iam.googleapis.com/POOL/subject/repo:acme@123456789/infra@9876543210:environment:prod-${job}",
        "principal://iam.googleapis.com/POOL/subject/repo:acme/infra:environment:prod-${job}",
      ]) && strcontains(google_service_account_iam_binding.github["prod-${job}"].service_account_id, "/tfpr-${job}@")
    ])
    error_message = "Wrong trust."
  }
  assert {
    condition     = google_iam_workload_identity_pool_provider.github.attribute_condition == "assertion.repository_owner_id == '123456789' && assertion.repository_id == '9876543210'"
    error_message = "The pool admits other repositories."
  }
  assert {
    condition = concat(
      [for it in google_project_iam_member.estate : "${it.member} ${it.role} ${it.project}"],
      [for it in google_storage_bucket_iam_member.state : "${it.member} ${it.role} ${it.bucket}"],
      [for it in google_storage_bucket_iam_member.lock_files : "${it.member} ${it.role} ${it.condition[0].expression}"],
      [for it in google_kms_crypto_key_iam_member.sops : "${it.member} ${it.role}"],
      ) == [
      "serviceAccount:apply roles/editor acme-prod",
      "serviceAccount:plan roles/iam.securityReviewer acme-prod",
      "serviceAccount:plan roles/viewer acme-prod",
      "serviceAccount:apply roles/storage.objectUser acme-admin-tfstate-prod",
      "serviceAccount:plan roles/storage.objectCreator acme-admin-tfstate-prod",
      "serviceAccount:plan roles/storage.objectViewer acme-admin-tfstate-prod",
      "serviceAccount:plan roles/storage.objectUser resource.name.endsWith('.tflock')",
      "serviceAccount:apply roles/cloudkms.cryptoKeyDecrypter",
      "serviceAccount:plan roles/cloudkms.cryptoKeyDecrypter",
    ]
    error_message = "Wrong grants."
  }
  assert {
    condition     = output.variable_commands == <<-TEXT
      gh variable set GCP_WORKLOAD_IDENTITY_PROVIDER --repo acme/infra --env 'prod-apply' --body PROVIDER
      gh variable set GOOGLE_PROJECT --repo acme/infra --env 'prod-apply' --body acme-prod
      gh variable set TFPR_APPLY_GCP_SERVICE_ACCOUNT --repo acme/infra --env 'prod-apply' --body APPLY
      gh variable set GCP_WORKLOAD_IDENTITY_PROVIDER --repo acme/infra --env 'prod-plan' --body PROVIDER
      gh variable set GOOGLE_PROJECT --repo acme/infra --env 'prod-plan' --body acme-prod
      gh variable set TFPR_PLAN_GCP_SERVICE_ACCOUNT --repo acme/infra --env 'prod-plan' --body PLAN
    TEXT
    error_message = "Wrong variables."
  }
}

run "a_project_that_holds_another_environments_accounts_is_refused" {
  command = plan
  variables {
    environments = [{ name = "default", projects = ["acme-admin"] }, { name = "prod", projects = ["acme-prod"] }]
  }
  expect_failures = [google_service_account.job]
}
