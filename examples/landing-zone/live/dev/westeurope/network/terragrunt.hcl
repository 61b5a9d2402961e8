include "root" {
  path = find_in_parent_folders("root.hcl")
}

terraform {
  source = "../../../../modules/network"
}

dependency "resource_group" {
  config_path                             = "../resource-group"
  mock_outputs                            = { name = "mock-resource-group" }
  mock_outputs_allowed_terraform_commands = ["init", "validate", "plan", "show"]
}

inputs = {
  resource_group = dependency.resource_group.outputs.name
  address_space  = "10.20.0.0/16"
  subnets        = yamldecode(file("${get_terragrunt_dir()}/subnets.yaml"))
}
