import type { Identity } from "@tf-pr-ops/core/decide/cloud-identity";
import { askGit } from "../adapters/git/git.ts";

type Environment = Readonly<Record<string, string>>;

const OLDER_SETTING = "^[^#/]*skip_provider_registration.{0,40}[=:]";

/**
 * The azurerm provider registers Azure's resource providers as it starts, which the plan identity may not do.
 * The provider refuses this setting beside its older one, so a repository that has the older one is left alone.
 */
export function withoutRegistration(env: Environment, identity: Identity, checkout: string): Environment {
  if (identity !== "plan" || !env.ARM_CLIENT_ID || env.ARM_SKIP_PROVIDER_REGISTRATION) return env;
  if (askGit(checkout, ["grep", "-qIE", OLDER_SETTING, "--", ":!*.md"])) return env;
  return { ARM_RESOURCE_PROVIDER_REGISTRATIONS: "none", ...env };
}
