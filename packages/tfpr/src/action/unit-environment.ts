import type { Identity } from "@tf-pr-ops/core/decide/cloud-identity";
import { withCurrentNames } from "@tf-pr-ops/core/terragrunt/support/options";
import { parseEnvFile } from "@tf-pr-ops/core/text/env-file";
import type { Runtime } from "./runtime.ts";
import type { Variables } from "./variables.ts";

/** Tokens, and the files through which a child could change later steps or the job's outputs. */
const WITHHELD =
  /^(INPUT_.*|GITHUB_(TOKEN|ENV|PATH|OUTPUT|STATE|STEP_SUMMARY)|GH_TOKEN|ACTIONS_(RUNTIME_.*|RESULTS_URL|CACHE_URL))$/i;

export function parseEnvSecret(text: string): Record<string, string> {
  return parseEnvFile(text, "the secret TFPR_ENV");
}

/** What units, hooks and steps see. Later sources win: the runner, Azure's sign-in, the variables, the secret. */
export function unitEnvironment(
  runner: Runtime["env"],
  variables: Variables,
  secrets: Readonly<Record<string, string>>,
  identity: Identity,
): Record<string, string> {
  const inherited = Object.entries(runner).flatMap(([name, value]) =>
    value === undefined || WITHHELD.test(name) ? [] : [[name, value]],
  );
  const { TFPR_GIT_TOKEN: _forTheCheckout, ...given } = secrets;
  const env: Record<string, string> = {
    ...Object.fromEntries(inherited),
    ...azureSignIn(variables, identity),
    ...withUsualCase(variables.all),
    ...given,
  };
  return withCurrentNames(env, "run");
}

/** The backend and the providers ask GitHub for their own ID tokens, so none is set here to go stale. */
function azureSignIn(variables: Variables, identity: Identity): Record<string, string> {
  const client = variables.clientId(identity);
  const tenant = variables.text("AZURE_TENANT_ID");
  const subscription = variables.text("AZURE_SUBSCRIPTION_ID");
  if (!client || !tenant) return {};
  return {
    ARM_USE_OIDC: "true",
    ARM_USE_AZUREAD: "true",
    ARM_STORAGE_USE_AZUREAD: "true",
    ARM_CLIENT_ID: client,
    ARM_TENANT_ID: tenant,
    ...(subscription && { ARM_SUBSCRIPTION_ID: subscription }),
  };
}

/** GitHub stores a variable's name in capitals, and the tools look for `TF_VAR_region` and `TF_CLI_ARGS_init`. */
function withUsualCase(variables: Readonly<Record<string, string>>): Record<string, string> {
  const aliases = Object.entries(variables).flatMap(([name, value]) => {
    const [, prefix, rest] = /^(TF_VAR_|TF_CLI_ARGS_)([A-Z0-9_]+)$/.exec(name) ?? [];
    return rest ? [[`${prefix}${rest.toLowerCase()}`, value]] : [];
  });
  return { ...Object.fromEntries(aliases), ...variables };
}
