import { randomUUID } from "node:crypto";
import { renameSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { messageOf } from "@tf-pr-ops/core/text/message";
import { shellWord } from "@tf-pr-ops/core/text/shell";
import type { Environment } from "../process/run-child.ts";
import { readText } from "../read-file.ts";
import { configFileOf, profileOf, type RoleKeys } from "./sdk.ts";

export interface SessionOptions {
  assume(): Promise<RoleKeys>;
  /** A private folder, for keys that are renewed while the tool runs. Without one, the tool gets keys that stay. */
  readonly folder: string | undefined;
  /** The key with which the role is assumed, if it is in the environment. */
  readonly sourceKeyId: string | undefined;
  warn(message: string): void;
}

const PROFILE = "tfpr-role";
const RETRY_MS = 30_000;
const SOONEST_MS = 500;
/** Each of these would beat a profile. */
const BEFORE_PROFILES =
  /^AWS_(ACCESS_KEY(_ID)?|SECRET(_ACCESS)?_KEY|(SESSION|SECURITY)_TOKEN|WEB_IDENTITY_TOKEN_FILE)$/;
/** What the user's profile says about reaching AWS, as opposed to signing in. */
const CONNECTION = /^(region|endpoint_url|services|ca_bundle|use_(fips|dualstack)_endpoint|retry_mode|max_attempts)$/;

/**
 * An assumed role. Keys in the environment cannot change under a running tool, and last an hour where a role is assumed
 * from a role. So a job's tool gets a profile whose `credential_process` prints a file, which is kept fresh from here.
 */
export class RoleSession {
  readonly #options: SessionOptions;
  #keys: RoleKeys;
  #dueAt = 0;
  #renewal: Promise<void> | undefined;
  #timer: NodeJS.Timeout | undefined;
  #isFailing = false;
  #isClosed = false;

  constructor(keys: RoleKeys, options: SessionOptions) {
    this.#options = options;
    this.#keys = keys;
    this.#take(keys);
  }

  /** With two thirds of their life left, unless the role can no longer be assumed. */
  async keys(): Promise<RoleKeys> {
    if (Date.now() >= this.#dueAt) await this.#renew();
    return this.#keys;
  }

  /** `env` with the role's keys, as Terragrunt gives them. */
  async withKeys(env: Environment): Promise<Environment> {
    if (this.#hasOwnKeys(env)) return env;
    const { accessKeyId, secretAccessKey, sessionToken } = await this.keys();
    return {
      ...env,
      AWS_ACCESS_KEY_ID: accessKeyId,
      AWS_SECRET_ACCESS_KEY: secretAccessKey,
      AWS_SESSION_TOKEN: sessionToken,
      AWS_SECURITY_TOKEN: sessionToken,
    };
  }

  /** `env` for a tool that starts in `cwd`, and may run for hours. */
  async forTool(env: Environment, cwd: string): Promise<Environment> {
    const { folder } = this.#options;
    if (folder === undefined || this.#hasOwnKeys(env)) return this.withKeys(env);
    const usual = resolve(cwd, configFileOf(env));
    const kept = Object.entries((await profileOf({ ...env, AWS_CONFIG_FILE: usual })) ?? {});
    const lines = [
      readText(usual) ?? "",
      `[profile ${PROFILE}]`,
      `credential_process = cat ${shellWord(join(folder, "keys.json"))}`,
      ...kept.filter(([name]) => CONNECTION.test(name)).map(([name, value]) => `${name} = ${value}`),
    ];
    const config = join(folder, `config-${randomUUID()}`);
    writeFileSync(config, `${lines.join("\n")}\n`, { mode: 0o600 });
    // Left empty, not out: some callers lay this over the job's environment again.
    const outranked = Object.keys(env).flatMap((name) => (BEFORE_PROFILES.test(name) ? [[name, ""]] : []));
    return {
      ...env,
      ...Object.fromEntries(outranked),
      ...(env.AWS_DEFAULT_PROFILE && { AWS_DEFAULT_PROFILE: PROFILE }),
      AWS_PROFILE: PROFILE,
      AWS_CONFIG_FILE: config,
      AWS_SDK_LOAD_CONFIG: "1",
    };
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#timer);
  }

  /** Keys in a unit's `env_vars` beat its role. */
  #hasOwnKeys({ AWS_ACCESS_KEY_ID: id }: Environment): boolean {
    return Boolean(id) && id !== this.#options.sourceKeyId;
  }

  #renew(): Promise<void> {
    this.#renewal ??= this.#options
      .assume()
      .then((keys) => this.#take(keys))
      .catch((error: unknown) => {
        const until = this.#keys.expiration.toISOString();
        if (!this.#isFailing && !this.#isClosed)
          this.#options.warn(`${messageOf(error)}\nIts present session ends at ${until}. Trying again meanwhile.`);
        this.#isFailing = true;
        this.#renewIn(Math.min(RETRY_MS, Math.abs(this.#lifeLeft()) / 3));
      })
      .finally(() => {
        this.#renewal = undefined;
      });
    return this.#renewal;
  }

  #take(keys: RoleKeys): void {
    this.#keys = keys;
    this.#isFailing = false;
    this.#renewIn(this.#lifeLeft() / 3);
    const { folder } = this.#options;
    if (folder === undefined || this.#isClosed) return;
    const document = {
      Version: 1,
      AccessKeyId: keys.accessKeyId,
      SecretAccessKey: keys.secretAccessKey,
      SessionToken: keys.sessionToken,
      // A reader keeps the keys up to this moment, and must not sign with them as they run out.
      Expiration: new Date(Date.now() + this.#lifeLeft() * 0.8).toISOString(),
    };
    writeFileSync(join(folder, "keys.new"), JSON.stringify(document), { mode: 0o600 });
    renameSync(join(folder, "keys.new"), join(folder, "keys.json"));
  }

  #lifeLeft(): number {
    return this.#keys.expiration.getTime() - Date.now();
  }

  #renewIn(milliseconds: number): void {
    const delay = Math.max(milliseconds, SOONEST_MS);
    this.#dueAt = Date.now() + delay;
    clearTimeout(this.#timer);
    if (this.#options.folder !== undefined && !this.#isClosed)
      this.#timer = setTimeout(() => this.#renew(), delay).unref();
  }
}
