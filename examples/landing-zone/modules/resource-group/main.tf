variable "suffix" {
  type = string
}

variable "name" {
  type    = string
  default = null
}

variable "tags" {
  type = map(string)
}

locals {
  name = coalesce(var.name, "rg-${var.suffix}")
}

resource "terraform_data" "resource_group" {
  input = {
    name         = local.name
    subscription = local.subscription_id
    location     = local.location
    tags         = var.tags
  }

  # As in Azure, a group cannot be renamed.
  triggers_replace = { name = local.name }
}

output "name" {
  value = terraform_data.resource_group.input.name
}
