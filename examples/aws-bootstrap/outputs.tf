locals {
  environment_variables = {
    for key, it in local.identities : key => {
      "TFPR_${upper(it.job)}_AWS_ROLE_ARN" = aws_iam_role.job[key].arn
      AWS_REGION                           = var.region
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
  description = "For each environment, the settings that its units' s3 backends share. Each adds a key of its own."
  value       = { for name, it in aws_s3_bucket.state : name => { bucket = it.bucket, region = var.region, use_lockfile = true } }
}
