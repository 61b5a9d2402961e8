/** Drift and unlock jobs sign in as `plan`. */
export type Identity = "plan" | "apply";

type Variables = Readonly<Record<string, string | undefined>>;

/** For each cloud, the variable that names the identity of plan jobs, of apply jobs, and else of either. */
export const IDENTITY_VARIABLES = {
  azure: { plan: "TFPR_PLAN_CLIENT_ID", apply: "TFPR_APPLY_CLIENT_ID", either: "AZURE_CLIENT_ID" },
  aws: { plan: "TFPR_PLAN_AWS_ROLE_ARN", apply: "TFPR_APPLY_AWS_ROLE_ARN", either: "AWS_ROLE_ARN" },
  gcp: {
    plan: "TFPR_PLAN_GCP_SERVICE_ACCOUNT",
    apply: "TFPR_APPLY_GCP_SERVICE_ACCOUNT",
    either: "GCP_SERVICE_ACCOUNT",
  },
} as const;

export type Cloud = keyof typeof IDENTITY_VARIABLES;

/** Turns on the sign-in to Google Cloud, which needs no service account. */
export const GCP_PROVIDER_VARIABLE = "GCP_WORKLOAD_IDENTITY_PROVIDER";

/** Who a job signs in as. `variables` are those that it sees: the repository's, and over them its environment's. */
export function identityOn(
  cloud: Cloud,
  identity: Identity,
  variables: Variables,
): { readonly variable: string; readonly value: string } | undefined {
  const names = IDENTITY_VARIABLES[cloud];
  return [names[identity], names.either]
    .map((variable) => ({ variable, value: variables[variable]?.trim() ?? "" }))
    .find(({ value }) => value !== "");
}
