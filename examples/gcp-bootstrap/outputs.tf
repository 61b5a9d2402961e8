locals {
  environment_variables = {
    for key, it in local.identities : key => {
      "TFPR_${upper(it.job)}_GCP_SERVICE_ACCOUNT" = google_service_account.job[key].email
      GCP_WORKLOAD_IDENTITY_PROVIDER              = google_iam_workload_identity_pool_provider.github.name
      GOOGLE_PROJECT                              = it.projects[0]
    }
  }
}

output "variable_commands" {
  description = "Sets the variables of each GitHub environment, when piped to sh."
  value = join("", flatten([
    for key, variables in local.environment_variables : [
      for name, value in variables :
      "gh variable set ${name} --repo ${var.repository} --env '${replace(local.identities[key].environment, "'", "'\\''")}' --body ${value}\n"
    ]
  ]))
}

output "backends" {
  description = "For each environment, the settings that its units' gcs backends share. Each adds a prefix of its own."
  value       = { for name, it in google_storage_bucket.state : name => { bucket = it.name } }
}
