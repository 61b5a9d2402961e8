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
    name           = "vnet-${var.suffix}"
    resource_group = var.resource_group
    address_space  = var.address_space
  }
}

resource "terraform_data" "subnet" {
  for_each = var.subnets

  input = {
    name   = "${terraform_data.network.input.name}/${each.key}"
    prefix = each.value
  }
}

output "subnet_ids" {
  value = { for key, subnet in terraform_data.subnet : key => subnet.input.name }
}
