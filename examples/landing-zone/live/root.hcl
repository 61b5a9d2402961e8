locals {
  tenant       = read_terragrunt_config(find_in_parent_folders("tenant.hcl")).locals
  subscription = read_terragrunt_config(find_in_parent_folders("subscription.hcl")).locals
  region       = read_terragrunt_config(find_in_parent_folders("region.hcl")).locals

  state_dir = get_env("STATE_DIR", "${get_parent_terragrunt_dir()}/../.state")
}

remote_state {
  backend = "local"
  generate = {
    path      = "backend.tf"
    if_exists = "overwrite_terragrunt"
  }
  config = {
    path = "${local.state_dir}/${path_relative_to_include()}/terraform.tfstate"
  }
}

# Where a real estate would generate its provider block.
generate "placement" {
  path      = "placement.tf"
  if_exists = "overwrite_terragrunt"
  contents  = <<-HCL
    locals {
      subscription_id = "${local.subscription.id}"
      location        = "${local.region.name}"
    }
  HCL
}

inputs = {
  suffix = join("-", [local.tenant.prefix, local.subscription.environment, local.region.short_name])
}
