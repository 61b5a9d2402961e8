variable "account_id" {
  description = "The account that these environments' units manage. It also holds their state and roles."
  type        = string

  validation {
    condition     = can(regex("^[0-9]{12}$", var.account_id))
    error_message = "Use the account's 12 digits, in quotes if the first is 0."
  }
}

variable "region" {
  description = "The region of the state, and the providers' default, such as eu-west-1."
  type        = string
}

variable "repository" {
  description = "The repository that runs the workflows, as OWNER/NAME in GitHub's own capitals."
  type        = string

  validation {
    condition     = can(regex("^[\\w-]+/[\\w.-]+$", var.repository))
    error_message = "Write it as OWNER/NAME."
  }
}

variable "repository_ids" {
  description = "From: gh api repos/OWNER/NAME --jq '{owner: .owner.id, repository: .id}'"
  type        = object({ owner = number, repository = number })
}

variable "trust_name_subject" {
  description = "Also trust the OIDC subject that has names alone. Turn it off once the repository issues immutable subjects."
  type        = bool
  default     = true
}

variable "environments" {
  description = "The environments of projects.yml that live in this account. plan and apply default to NAME-plan and NAME-apply. The name default stands for the units in no environment, which use plan and apply."
  type = list(object({
    name           = string
    plan           = optional(string)
    apply          = optional(string)
    plan_policies  = optional(set(string), ["arn:aws:iam::aws:policy/ReadOnlyAccess"])
    apply_policies = optional(set(string), ["arn:aws:iam::aws:policy/PowerUserAccess"])
    sops_keys      = optional(set(string), [])
  }))
  default = [{ name = "default" }]

  validation {
    condition     = alltrue([for it in var.environments : can(regex("^[a-z0-9]([a-z0-9-]{0,38}[a-z0-9])?$", it.name))])
    error_message = "A name becomes part of a bucket's: use up to 40 lower-case letters, digits and hyphens."
  }

  validation {
    condition     = length(distinct(var.environments[*].name)) == length(var.environments)
    error_message = "List each name once."
  }
}

variable "create_oidc_provider" {
  description = "Turn it off if the account trusts GitHub's tokens already: it can hold only one provider for them."
  type        = bool
  default     = true
}
