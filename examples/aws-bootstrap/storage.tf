locals {
  buckets = { for it in var.environments : it.name => "tfstate-${var.account_id}-${it.name}" }
}

# A new bucket is private and encrypted without being told.
resource "aws_s3_bucket" "state" {
  for_each = local.buckets

  bucket = each.value
}

resource "aws_s3_bucket_versioning" "state" {
  for_each = local.buckets

  bucket = aws_s3_bucket.state[each.key].id

  versioning_configuration {
    status = "Enabled"
  }
}
