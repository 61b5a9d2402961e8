variable "suffix" {
  type = string
}

variable "subnet_id" {
  type = string
}

variable "postgres_version" {
  type = number
}

variable "storage_gb" {
  type = number
}

resource "terraform_data" "server" {
  input = {
    name       = "psql-${var.suffix}"
    storage_gb = var.storage_gb
  }

  # As with a real server, these cannot change in place.
  triggers_replace = {
    postgres_version = var.postgres_version
    subnet_id        = var.subnet_id
  }
}

output "host" {
  value = "psql-${var.suffix}.${local.location}.internal"
}
