include "root" {
  path = find_in_parent_folders("root.hcl")
}

terraform {
  source = "../../../../modules/database"
}

dependency "network" {
  config_path                             = "../network"
  mock_outputs                            = { subnet_ids = { data = "mock-subnet" } }
  mock_outputs_allowed_terraform_commands = ["init", "validate", "plan", "show"]
}

inputs = merge(yamldecode(file("${get_terragrunt_dir()}/server.yaml")), {
  subnet_id = dependency.network.outputs.subnet_ids.data
})
