variable "suffix" {
  type = string
}

variable "database_host" {
  type = string
}

variable "replicas" {
  type = number
}

resource "terraform_data" "app" {
  input = {
    name          = "app-${var.suffix}"
    database_host = var.database_host
    replicas      = var.replicas
  }
}
