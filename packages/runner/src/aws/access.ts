import { existsSync, rmSync } from "node:fs";
import type { AwsField } from "@tf-pr-ops/core/terragrunt/eval/host";
import type { IamRole } from "@tf-pr-ops/core/terragrunt/eval/iam-role";
import { memoize, once } from "@tf-pr-ops/core/text/memoize";
import { messageOf } from "@tf-pr-ops/core/text/message";
import type { Environment } from "../process/run-child.ts";
import type { RoleSession } from "./role-session.ts";
import type { Aws, RoleKeys } from "./sdk.ts";

export interface AwsOptions {
  readonly env: Environment;
  /** Makes a private folder. With it, a role is renewed while the tool runs. */
  readonly makeFolder: (() => string) | undefined;
  hide(secrets: readonly string[]): void;
  warn(message: string): void;
}

const byRole = { key: (role: IamRole | undefined): string => JSON.stringify(role), keep: "unless-failed" } as const;

/** The roles and identities of one run. Each role is assumed once, however many units name it. */
export class AwsAccess {
  readonly #options: AwsOptions;
  readonly #cleanUps: (() => void)[] = [];
  readonly #aws = once(async (): Promise<Aws> => new (await import("./sdk.ts")).Aws(this.#options.env));
  readonly #session = memoize((role: IamRole) => this.#open(role), byRole);
  readonly #caller = memoize(
    async (role: IamRole | undefined) => (await this.#aws()).caller(await this.#keysOf(role)),
    byRole,
  );

  constructor(options: AwsOptions) {
    this.#options = options;
  }

  async session(role: IamRole | undefined): Promise<RoleSession | undefined> {
    return role && this.#session(role);
  }

  /** With keys in the environment Terragrunt asks as their owner, whatever the role. A state's name may rest on it. */
  async describe(field: AwsField, wanted: IamRole | undefined): Promise<string> {
    const { env } = this.#options;
    const role = env.AWS_ACCESS_KEY_ID && env.AWS_SECRET_ACCESS_KEY ? undefined : wanted;
    if (field !== "accountAlias") return (await this.#caller(role))[field];
    return (await this.#aws()).accountAlias(await this.#keysOf(role));
  }

  close(): void {
    for (const cleanUp of this.#cleanUps.splice(0)) cleanUp();
  }

  async #keysOf(role: IamRole | undefined): Promise<RoleKeys | undefined> {
    return (await this.session(role))?.keys();
  }

  async #open(role: IamRole): Promise<RoleSession> {
    const { env, makeFolder, hide, warn } = this.#options;
    if (role.webIdentityToken && !existsSync(role.webIdentityToken)) hide([role.webIdentityToken]);
    const assume = async (): Promise<RoleKeys> => {
      const keys = await (await this.#aws()).assume(role).catch((error: unknown) => {
        throw new Error(
          `Cannot assume the role ${role.arn}: ${messageOf(error)}\nCheck iam_role, and that the role trusts the identity that runs this.`,
        );
      });
      hide([keys.secretAccessKey, keys.sessionToken]);
      return keys;
    };
    const [keys, { RoleSession }] = await Promise.all([assume(), import("./role-session.ts")]);
    const folder = makeFolder?.();
    const session = new RoleSession(keys, { assume, folder, sourceKeyId: env.AWS_ACCESS_KEY_ID, warn });
    this.#cleanUps.push(() => {
      session.close();
      if (folder !== undefined) rmSync(folder, { recursive: true, force: true });
    });
    return session;
  }
}
