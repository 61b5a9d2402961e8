variable "project" {
  description = "The id of the project that holds the state and the identities."
  type        = string
}

variable "location" {
  description = "Where the state is kept, such as EU or europe-west1."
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

variable "environments" {
  description = "The environments of projects.yml, each with the projects that its units manage. plan and apply default to NAME-plan and NAME-apply. The name default stands for the units in no environment, which use plan and apply."
  type = list(object({
    name        = string
    projects    = list(string)
    plan        = optional(string)
    apply       = optional(string)
    plan_roles  = optional(set(string), ["roles/viewer", "roles/iam.securityReviewer"])
    apply_roles = optional(set(string), ["roles/editor"])
    sops_keys   = optional(set(string), [])
  }))

  validation {
    condition     = alltrue([for it in var.environments : can(regex("^[a-z0-9]([a-z0-9-]{0,17}[a-z0-9])?$", it.name))])
    error_message = "A name becomes part of a service account's: use up to 19 lower-case letters, digits and hyphens."
  }

  validation {
    condition     = length(distinct(var.environments[*].name)) == length(var.environments)
    error_message = "List each name once."
  }

  validation {
    condition     = alltrue([for it in var.environments : length(it.projects) > 0])
    error_message = "Give each environment at least one project. The first is its providers' default."
  }
}
