mock_provider "aws" {
  mock_resource "aws_iam_role" {
    override_during = plan
    defaults        = { arn = "ARN" }
  }
}

variables {
  account_id     = "011122223333"
  region         = "eu-west-1"
  repository     = "acme/infra"
  repository_ids = { owner = 123456789, repository = 9876543210 }
}

run "each_role_trusts_its_own_environment_and_a_plan_writes_only_lock_files" {
  command = plan
  variables {
    environments = [{ name = "default" }, { name = "prod", apply = "eu:prod", sops_keys = ["KEY"] }]
  }
  assert {
    condition = alltrue([
      for key, environment in { default-plan = "plan", default-apply = "apply", prod-plan = "prod-plan", prod-apply = "eu%3Aprod" } :
      jsondecode(aws_iam_role.job[key].assume_role_policy).Statement == [{
        Effect    = "Allow"
        Action    = "sts:AssumeRoleWithWebIdentity"
        Principal = { Federated = "arn:aws:iam::011122223333:oidc-provider/token.actions.githubusercontent.com" }
        Condition = { StringEquals = {
          "token.actions.githubusercontent.com:aud" = "sts.amazonaws.com"
          "token.actions.githubusercontent.com:sub" = [
            "repo:acme@123456789/infra@9876543210:environment:${environment}",
            "repo:acme/infra:environment:${environment}",
          ]
        } }
      }]
    ])
    error_message = "Wrong trust."
  }
  assert {
    condition = jsondecode(aws_iam_role_policy.state["prod-plan"].policy).Statement == [
      {
        Effect   = "Allow"
        Action   = ["s3:ListBucket", "s3:GetObject"]
        Resource = ["arn:aws:s3:::tfstate-011122223333-prod", "arn:aws:s3:::tfstate-011122223333-prod/*"]
      },
      { Effect = "Allow", Action = ["s3:PutObject", "s3:DeleteObject"], Resource = ["arn:aws:s3:::tfstate-011122223333-prod/*.tflock"] },
      { Effect = "Allow", Action = ["kms:Decrypt"], Resource = ["KEY"] },
      {
        Effect    = "Deny"
        NotAction = ["s3:Get*", "s3:List*"]
        Resource  = ["arn:aws:s3:::tfstate-011122223333-default", "arn:aws:s3:::tfstate-011122223333-default/*"]
      },
    ]
    error_message = "Wrong rights for a plan."
  }
  assert {
    condition = [for it in jsondecode(aws_iam_role_policy.state["default-apply"].policy).Statement : "${it.Effect} ${it.Resource[0]}"] == [
      "Allow arn:aws:s3:::tfstate-011122223333-default",
      "Allow arn:aws:s3:::tfstate-011122223333-default/*",
      "Deny arn:aws:s3:::tfstate-011122223333-prod",
    ]
    error_message = "Wrong rights for an apply."
  }
  assert {
    condition = [for it in aws_iam_role_policy_attachment.estate : "${it.role} ${basename(it.policy_arn)}"] == [
      "tf-pr-ops-default-apply PowerUserAccess",
      "tf-pr-ops-default-plan ReadOnlyAccess",
      "tf-pr-ops-prod-apply PowerUserAccess",
      "tf-pr-ops-prod-plan ReadOnlyAccess",
    ]
    error_message = "Wrong policies."
  }
  assert {
    condition     = [for it in aws_iam_role.job : it.max_session_duration / 3600] == [6, 1, 6, 1]
    error_message = "Wrong session lengths."
  }
  assert {
    condition = endswith(output.variable_commands, <<-TEXT
      gh variable set AWS_REGION --repo acme/infra --env 'eu:prod' --body eu-west-1
      gh variable set TFPR_APPLY_AWS_ROLE_ARN --repo acme/infra --env 'eu:prod' --body ARN
      gh variable set AWS_REGION --repo acme/infra --env 'prod-plan' --body eu-west-1
      gh variable set TFPR_PLAN_AWS_ROLE_ARN --repo acme/infra --env 'prod-plan' --body ARN
    TEXT
    )
    error_message = "Wrong variables."
  }
}

run "one_github_environment_for_two_roles_is_refused" {
  command = plan
  variables {
    environments = [{ name = "dev" }, { name = "prod", apply = "Dev-Plan" }]
  }
  expect_failures = [aws_iam_role.job]
}
