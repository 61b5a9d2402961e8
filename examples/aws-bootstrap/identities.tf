locals {
  issuer = "token.actions.githubusercontent.com"
  owner  = split("/", var.repository)[0]
  name   = split("/", var.repository)[1]

  # A repository issues one of these two forms of subject.
  subject_prefixes = concat(
    ["repo:${local.owner}@${var.repository_ids.owner}/${local.name}@${var.repository_ids.repository}"],
    var.trust_name_subject ? ["repo:${var.repository}"] : [],
  )

  identities = merge([
    for it in var.environments : {
      for job in ["plan", "apply"] : "${it.name}-${job}" => merge(it, {
        job         = job
        environment = coalesce(it[job], it.name == "default" ? job : "${it.name}-${job}")
      })
    }
  ]...)

  attachments = merge([
    for key, it in local.identities : {
      for policy in it["${it.job}_policies"] : "${key} ${policy}" => { identity = key, policy = policy }
    }
  ]...)
}

resource "aws_iam_openid_connect_provider" "github" {
  count = var.create_oidc_provider ? 1 : 0

  url            = "https://${local.issuer}"
  client_id_list = ["sts.amazonaws.com"]
}

resource "aws_iam_role" "job" {
  for_each   = local.identities
  depends_on = [aws_iam_openid_connect_provider.github]

  name = "tf-pr-ops-${each.key}"

  # A plan's code is unreviewed, and could keep a session for as long as the role allows.
  max_session_duration = each.value.job == "apply" ? 6 * 3600 : 3600

  assume_role_policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Allow"
      Action    = "sts:AssumeRoleWithWebIdentity"
      Principal = { Federated = "arn:aws:iam::${var.account_id}:oidc-provider/${local.issuer}" }
      Condition = {
        StringEquals = {
          "${local.issuer}:aud" = "sts.amazonaws.com"
          "${local.issuer}:sub" = formatlist("%s:environment:%s", local.subject_prefixes, replace(each.value.environment, ":", "%3A"))
        }
      }
    }]
  })

  lifecycle {
    precondition {
      condition     = length([for it in local.identities : it if lower(it.environment) == lower(each.value.environment)]) == 1
      error_message = "Two roles would trust the GitHub environment ${each.value.environment}. Give each its own."
    }
  }
}

resource "aws_iam_role_policy_attachment" "estate" {
  for_each = local.attachments

  role       = aws_iam_role.job[each.value.identity].name
  policy_arn = each.value.policy
}

resource "aws_iam_role_policy" "state" {
  for_each = local.identities

  name = "state"
  role = aws_iam_role.job[each.key].name

  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [for statement in [
      {
        Effect   = "Allow"
        Action   = ["s3:ListBucket", "s3:GetObject"]
        Resource = formatlist("arn:aws:s3:::${local.buckets[each.value.name]}%s", ["", "/*"])
      },
      {
        Effect   = "Allow"
        Action   = ["s3:PutObject", "s3:DeleteObject"]
        Resource = ["arn:aws:s3:::${local.buckets[each.value.name]}/${each.value.job == "plan" ? "*.tflock" : "*"}"]
      },
      { Effect = "Allow", Action = ["kms:Decrypt"], Resource = each.value.sops_keys },
      # The attached policies reach every bucket of the account.
      {
        Effect    = "Deny"
        NotAction = ["s3:Get*", "s3:List*"]
        Resource = flatten([
          for name, bucket in local.buckets : formatlist("arn:aws:s3:::${bucket}%s", ["", "/*"]) if name != each.value.name
        ])
      },
    ] : statement if length(statement.Resource) > 0]
  })
}
