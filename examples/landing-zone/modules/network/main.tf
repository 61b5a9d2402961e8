variable "suffix" {
  type = string
}

variable "resource_group" {
  type = string
}

variable "address_space" {
  type = string
}

variable "subnets" {
  type = map(string)
}

resource "terraform_data" "network" {
  input = {
    name          = "vnet-${var.suffix}"
    address_space = var.address_space
  }

  # A network in another group is a new one, and so are its subnets.
  triggers_replace = { resource_group = var.resource_group }
}

resource "terraform_data" "subnet" {
  for_each = var.subnets

  input = {
    name   = "${terraform_data.network.input.name}/${each.key}"
    prefix = each.value
  }

  triggers_replace = { network_id = terraform_data.network.id }
}

output "subnet_ids" {
  value = { for key, subnet in terraform_data.subnet : key => subnet.id }
}
