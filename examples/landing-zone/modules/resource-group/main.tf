variable "suffix" {
  type = string
}

variable "tags" {
  type = map(string)
}

resource "terraform_data" "resource_group" {
  input = {
    name         = "rg-${var.suffix}"
    subscription = local.subscription_id
    location     = local.location
    tags         = var.tags
  }
}

output "name" {
  value = terraform_data.resource_group.input.name
}
