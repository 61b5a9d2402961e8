locals {
  prefix      = "shop"
  cost_centre = "4100"
}
