locals {
  name       = "westeurope"
  short_name = "weu"
}
