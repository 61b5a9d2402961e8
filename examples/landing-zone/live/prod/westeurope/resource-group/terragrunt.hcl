include "root" {
  path   = find_in_parent_folders("root.hcl")
  expose = true
}

terraform {
  source = "../../../../modules/resource-group"
}

inputs = {
  name = yamldecode(file("${get_terragrunt_dir()}/group.yaml")).name
  tags = {
    environment = include.root.locals.subscription.environment
    cost_centre = include.root.locals.tenant.cost_centre
  }
}
