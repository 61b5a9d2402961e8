terragrunt:
  root: live
  include_dependents: true
