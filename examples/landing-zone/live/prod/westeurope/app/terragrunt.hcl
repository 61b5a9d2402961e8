include "root" {
  path = find_in_parent_folders("root.hcl")
}

terraform {
  source = "../../../../modules/app"
}

dependency "database" {
  config_path                             = "../database"
  mock_outputs                            = { host = "mock-host" }
  mock_outputs_allowed_terraform_commands = ["init", "validate", "plan", "show"]
}

inputs = {
  database_host = dependency.database.outputs.host
  replicas      = 3
}
