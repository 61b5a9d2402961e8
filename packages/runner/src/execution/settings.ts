import { resolve } from "node:path";
import type { RoleSettings } from "@tf-pr-ops/core/terragrunt/eval/iam-role";
import { splitPairs } from "@tf-pr-ops/core/text/pairs";
import type { Environment } from "../process/run-child.ts";

export interface Settings {
  readonly tfPath: string | undefined;
  readonly tfSha256: string | undefined;
  readonly configName: string | undefined;
  readonly downloadDir: string | undefined;
  readonly source: string | undefined;
  readonly sourceMap: ReadonlyMap<string, string>;
  readonly sourceUpdate: boolean;
  readonly features: ReadonlyMap<string, string>;
  readonly autoInit: boolean;
  readonly autoRetry: boolean;
  readonly inputsDebug: boolean;
  readonly providerCache: "auto" | "server" | "off";
  readonly providerCacheDir: string | undefined;
  readonly providerRegistries: readonly string[] | undefined;
  readonly backendBootstrap: boolean;
  readonly checksDependents: boolean;
  readonly role: RoleSettings;
  /** The variable that asks for credentials which only Terragrunt can get, if one is set. */
  readonly credentialsFrom: string | undefined;
}

/** Reads Terragrunt's `TG_*` variables, which is also the form in which the command line passes its flags. */
export function readSettings(variables: Environment, cwd: string): Settings {
  const text = (name: string): string | undefined => variables[name] || undefined;
  const on = (name: string): boolean => /^(1|t|true)$/i.test(variables[name] ?? "");
  const path = (name: string): string | undefined => text(name) && resolve(cwd, variables[name] ?? "");
  return {
    tfPath: text("TG_TF_PATH")?.includes("/") ? path("TG_TF_PATH") : text("TG_TF_PATH"),
    tfSha256: text("TFPR_TF_SHA256"),
    configName: text("TG_CONFIG"),
    downloadDir: path("TG_DOWNLOAD_DIR"),
    source: text("TG_SOURCE"),
    sourceMap: pairsIn("--source-map", text("TG_SOURCE_MAP")),
    sourceUpdate: on("TG_SOURCE_UPDATE"),
    features: pairsIn("--feature", text("TG_FEATURE")),
    autoInit: !on("TG_NO_AUTO_INIT"),
    autoRetry: !on("TG_NO_AUTO_RETRY"),
    inputsDebug: on("TG_INPUTS_DEBUG"),
    providerCache: on("TG_PROVIDER_CACHE") ? "server" : on("TG_NO_AUTO_PROVIDER_CACHE_DIR") ? "off" : "auto",
    providerCacheDir: path("TG_PROVIDER_CACHE_DIR"),
    providerRegistries: text("TG_PROVIDER_CACHE_REGISTRY_NAMES")?.split(","),
    backendBootstrap: on("TG_BACKEND_BOOTSTRAP"),
    checksDependents: on("TG_DESTROY_DEPENDENCIES_CHECK"),
    role: {
      arn: text("TG_IAM_ASSUME_ROLE"),
      durationSeconds: secondsIn("--iam-assume-role-duration", text("TG_IAM_ASSUME_ROLE_DURATION")),
      sessionName: text("TG_IAM_ASSUME_ROLE_SESSION_NAME"),
      webIdentityToken: text("TG_IAM_ASSUME_ROLE_WEB_IDENTITY_TOKEN"),
    },
    credentialsFrom: ["TG_AUTH_PROVIDER_CMD"].find(text),
  };
}

function secondsIn(flag: string, text: string | undefined): number | undefined {
  if (text !== undefined && !/^\d+$/.test(text)) throw new Error(`${flag} takes a number of seconds, not "${text}".`);
  return text === undefined ? undefined : Number(text);
}

function pairsIn(flag: string, list: string | undefined): Map<string, string> {
  const { pairs, malformed } = splitPairs(list);
  if (malformed !== undefined) throw new Error(`${flag} takes NAME=VALUE, not "${malformed}".`);
  return pairs;
}
