variable "subscription_id" {
  description = "The subscription that holds the state and the identities."
  type        = string
}

variable "location" {
  description = "An Azure region, such as westeurope."
  type        = string
}

variable "storage_account_name" {
  description = "A name that no other storage account in Azure has."
  type        = string

  validation {
    condition     = can(regex("^[a-z0-9]{3,24}$", var.storage_account_name))
    error_message = "Use 3 to 24 lower-case letters and digits."
  }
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
  description = "The GitHub environments that plan and apply the units in no named environment."
  type        = object({ plan = optional(string, "plan"), apply = optional(string, "apply") })
  default     = {}

  validation {
    condition     = lower(var.environments.plan) != lower(var.environments.apply)
    error_message = "Use two environments: with one, any plan could sign in as the apply identity."
  }
}

variable "named_environments" {
  description = "The environments of projects.yml. plan and apply default to NAME-plan and NAME-apply, and managed_scopes to the entry's subscription."
  type = list(object({
    name            = string
    subscription_id = string
    plan            = optional(string)
    apply           = optional(string)
    managed_scopes  = optional(set(string))
  }))
  default = []

  validation {
    condition     = alltrue([for it in var.named_environments : can(regex("^[a-z0-9]+(-[a-z0-9]+)*$", it.name))])
    error_message = "A name becomes part of a container's: use lower-case letters, digits and single hyphens."
  }

  validation {
    condition     = length(distinct(var.named_environments[*].name)) == length(var.named_environments)
    error_message = "List each name once."
  }
}

variable "managed_scopes" {
  description = "The subscriptions, management groups or resource groups that the units in no named environment manage, by id. Null means this subscription."
  type        = set(string)
  default     = null
}

variable "apply_roles" {
  description = "Each apply identity's roles on its scopes. Units that assign roles also need Role Based Access Control Administrator."
  type        = set(string)
  default     = ["Contributor"]
}

variable "storage_data_roles" {
  description = "Let the plan identity read, and the apply identity write, the blobs, queues and tables on those scopes. Without it, the provider uses each account's keys."
  type        = bool
  default     = true
}

variable "resource_group_name" {
  description = "The resource group to create."
  type        = string
  default     = "tf-pr-ops"
}

variable "lock_table_name" {
  description = "The table of pull request locks."
  type        = string
  default     = "tfprlocks"
}
