import { rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { quoteHcl } from "@tf-pr-ops/core/hcl/write";
import { childOf, tryParseJson } from "@tf-pr-ops/core/plan/json-tree";
import { isSopsFile, sopsSecrets } from "@tf-pr-ops/core/plan/sops";
import type { RunContext } from "../execution/context.ts";
import type { Fallback } from "../execution/fallback.ts";
import { ProcessFailure } from "../execution/logged-process.ts";
import { RENDER, renderedDocument } from "../execution/render-unit.ts";
import { scratchDirectory } from "../execution/scratch.ts";
import { runTerragrunt, type TerragruntCall } from "../execution/terragrunt.ts";
import { quietLogger } from "../log.ts";
import { readText } from "../read-file.ts";

export interface RenderedWithSecrets {
  /** The unit's configuration as JSON, or why there is none. */
  readonly document: string | ProcessFailure;
  /** What sops decrypted on the way. An error may quote it too. */
  readonly secrets: readonly string[];
  /** Files that Terragrunt tried to decrypt, and that we could not. */
  readonly undecrypted: readonly string[];
}

/** Only this log tells which files are decrypted, when a path comes from `run_cmd` or the like. */
const DEBUG_LOG = { TG_LOG_LEVEL: "debug", TG_LOG_DISABLE: "false", TG_LOG_CUSTOM_FORMAT: "%msg" };
const DECRYPTING = /^sops decrypt: decrypting (.+)$/gm;
const ROLE_SETTINGS = ["iam_role", "iam_assume_role_session_name", "iam_web_identity_token"];

/** Has Terragrunt render a unit. `filesRead` are those that discovery saw it read, of any kind. */
export async function renderWithSecrets(
  context: RunContext,
  configPath: string,
  fallback: Fallback,
  filesRead: Iterable<string>,
): Promise<RenderedWithSecrets> {
  const call = { configPath, fallback, args: RENDER, log: quietLogger(context.options.log), stdout: "hidden" } as const;
  const traced = await runTerragrunt(context, { ...call, env: DEBUG_LOG });
  // The debug log holds what `run_cmd` printed, so it must not become an error's message.
  const finished = traced.failed ? await runTerragrunt(context, call) : traced;
  const document = finished.failed ? new ProcessFailure(finished) : renderedDocument(finished);

  const tried = [...traced.stderr.matchAll(DECRYPTING)].map(([, path = ""]) => resolve(dirname(configPath), path));
  const files = [...new Set([...tried, ...filesRead])].filter((path) => isSopsFile(readText(path) ?? ""));
  const texts =
    files.length === 0 ? [] : await decrypt(context, call, files, finished.failed ? "" : renderedDocument(finished));
  return {
    document,
    secrets: files.flatMap((path, at) => {
      const text = texts[at];
      return text === undefined ? [] : sopsSecrets(path, readText(path) ?? "", text);
    }),
    undecrypted: files.filter((path, at) => texts[at] === undefined && tried.includes(path)),
  };
}

/** Terragrunt has sops built in. It runs in the unit's directory and under its role, to have the same keys. */
async function decrypt(
  context: RunContext,
  call: TerragruntCall,
  files: readonly string[],
  document: string,
): Promise<(string | undefined)[]> {
  const unit = tryParseJson(document);
  const role = ROLE_SETTINGS.flatMap((name) => {
    const value = childOf(unit, name);
    return typeof value === "string" && value !== "" ? [`${name} = ${quoteHcl(value)}`] : [];
  });
  const inputs = files.map((path, at) => `file${at} = try(sops_decrypt_file(${quoteHcl(path)}), null)`);
  const directory = scratchDirectory(context.options.env);
  try {
    const config = join(directory, "terragrunt.hcl");
    writeFileSync(config, [...role, "inputs = {", ...inputs, "}\n"].join("\n"));
    const finished = await runTerragrunt(context, { ...call, env: { TG_CONFIG: config } });
    if (finished.failed) throw new ProcessFailure(finished, "Cannot tell what sops decrypts: ");
    const given = childOf(tryParseJson(renderedDocument(finished)), "inputs");
    return files
      .map((_, at) => childOf(given, `file${at}`))
      .map((text) => (typeof text === "string" ? text : undefined));
  } finally {
    rmSync(directory, { recursive: true, force: true });
  }
}
