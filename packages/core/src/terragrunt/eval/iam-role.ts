import type { Section } from "./section.ts";
import { text, wholeNumber } from "./typed-attributes.ts";

export interface IamRole {
  readonly arn: string;
  readonly durationSeconds?: number | undefined;
  readonly sessionName?: string | undefined;
  /** The token, or the path of a file that holds it. */
  readonly webIdentityToken?: string | undefined;
}

/** The settings of a role, from one source. An empty one is unset. */
export type RoleSettings = { readonly [Name in keyof IamRole]?: IamRole[Name] | undefined };

export const ROLE_ATTRIBUTES = [
  "iam_role",
  "iam_assume_role_duration",
  "iam_assume_role_session_name",
  "iam_web_identity_token",
] as const;

/** Each flag beats its attribute. */
export function chooseRole(configured: RoleSettings, flags: RoleSettings = {}): IamRole | undefined {
  const arn = flags.arn || configured.arn;
  if (!arn) return undefined;
  return {
    arn,
    durationSeconds: flags.durationSeconds || configured.durationSeconds || undefined,
    sessionName: flags.sessionName || configured.sessionName || undefined,
    webIdentityToken: flags.webIdentityToken || configured.webIdentityToken || undefined,
  };
}

/** The role that a file asks for. It throws if a setting is not wholly known. */
export function iamRoleOf(file: Section, flags: RoleSettings | undefined): IamRole | undefined {
  const arn = flags?.arn || text(file, "iam_role");
  if (!arn) return undefined;
  const configured = {
    arn,
    durationSeconds: wholeNumber(file, "iam_assume_role_duration", 0),
    sessionName: text(file, "iam_assume_role_session_name"),
    webIdentityToken: text(file, "iam_web_identity_token"),
  };
  return chooseRole(configured, flags);
}
