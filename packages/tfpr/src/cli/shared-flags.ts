import type { FlagTable } from "./flags.ts";
import { LOG_FORMATS, LOG_LEVELS } from "./logger.ts";

export const GLOBAL_FLAGS = {
  "working-dir": { type: "string", env: "TG_WORKING_DIR", help: "Run as if started in this directory" },
  "log-level": { type: "string", env: "TG_LOG_LEVEL", choices: LOG_LEVELS, help: "How much to log; info by default" },
  "log-format": { type: "string", env: "TG_LOG_FORMAT", choices: LOG_FORMATS, help: "How to log; pretty by default" },
  "log-disable": { type: "boolean", env: "TG_LOG_DISABLE", help: "Print only the tool's own output, and failures" },
  "no-color": { type: "boolean", env: "TG_NO_COLOR", alias: "-no-color", help: "No colour; NO_COLOR works too" },
  "non-interactive": { type: "boolean", env: "TG_NON_INTERACTIVE", help: "Answer yes to tfpr's own questions" },
  help: { type: "boolean", alias: "-h", help: "Show help" },
} as const satisfies FlagTable;

/** For every command that evaluates a unit in full. */
export const EXECUTION_FLAGS = {
  engine: {
    type: "string",
    env: "TFPR_ENGINE",
    choices: ["auto", "native", "terragrunt"],
    help: "Who prepares a unit; auto by default",
  },
  "tf-path": { type: "string", env: "TG_TF_PATH", help: "The binary to run; else tofu, else terraform" },
  "tf-sha256": { type: "string", env: "TFPR_TF_SHA256", help: "Refuse a binary with any other SHA-256" },
  config: { type: "string", env: "TG_CONFIG", help: "The unit's file; terragrunt.hcl by default" },
  "download-dir": {
    type: "string",
    env: "TG_DOWNLOAD_DIR",
    help: "Where working copies go, instead of .terragrunt-cache",
  },
  source: { type: "string", env: "TG_SOURCE", help: "Use this module source instead of the unit's" },
  "source-map": { type: "list", env: "TG_SOURCE_MAP", help: "Replace a source's repository: URL=REPLACEMENT" },
  "source-update": { type: "boolean", env: "TG_SOURCE_UPDATE", help: "Build the working copy afresh" },
  feature: { type: "list", env: "TG_FEATURE", help: "Set a feature flag: NAME=VALUE" },
  "no-auto-init": { type: "boolean", env: "TG_NO_AUTO_INIT", help: "Stop when init is needed, instead of running it" },
  "no-auto-retry": { type: "boolean", env: "TG_NO_AUTO_RETRY", help: "Never run a failed command again" },
  "inputs-debug": {
    type: "boolean",
    env: "TG_INPUTS_DEBUG",
    help: "Write the inputs to a file, and print how to repeat the run",
  },
  "tf-forward-stdout": { type: "boolean", env: "TG_TF_FORWARD_STDOUT", help: "Print the tool's output as it is" },
  "provider-cache": { type: "boolean", env: "TG_PROVIDER_CACHE", help: "Share providers between units, with any tool" },
  "provider-cache-dir": { type: "string", env: "TG_PROVIDER_CACHE_DIR", help: "Where shared providers are kept" },
  "provider-cache-registry-names": {
    type: "list",
    env: "TG_PROVIDER_CACHE_REGISTRY_NAMES",
    help: "A further registry whose providers are shared",
  },
  "no-auto-provider-cache-dir": {
    type: "boolean",
    env: "TG_NO_AUTO_PROVIDER_CACHE_DIR",
    help: "Do not share providers by default under OpenTofu",
  },
  "backend-bootstrap": {
    type: "boolean",
    env: "TG_BACKEND_BOOTSTRAP",
    help: "Have Terragrunt create an S3 or GCS backend",
  },
  "iam-assume-role": { type: "string", env: "TG_IAM_ASSUME_ROLE", help: "Assume this IAM role, in place of iam_role" },
  "iam-assume-role-duration": { type: "string", env: "TG_IAM_ASSUME_ROLE_DURATION", help: "Its session's seconds" },
  "iam-assume-role-session-name": {
    type: "string",
    env: "TG_IAM_ASSUME_ROLE_SESSION_NAME",
    help: "Its session's name",
  },
  "iam-assume-role-web-identity-token": {
    type: "string",
    env: "TG_IAM_ASSUME_ROLE_WEB_IDENTITY_TOKEN",
    help: "A token to assume it with, or its file",
  },
  "auth-provider-cmd": {
    type: "string",
    env: "TG_AUTH_PROVIDER_CMD",
    help: "Have Terragrunt get credentials from this command",
  },
  "destroy-dependencies-check": {
    type: "boolean",
    env: "TG_DESTROY_DEPENDENCIES_CHECK",
    help: "Have Terragrunt ask before it destroys a unit that has dependents",
  },
} as const satisfies FlagTable;
