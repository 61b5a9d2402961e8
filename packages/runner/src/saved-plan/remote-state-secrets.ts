import { resolve } from "node:path";
import { childOf, isContainer, tryParseJson } from "@tf-pr-ops/core/plan/json-tree";
import { type RemoteStateRead, secretsRead } from "@tf-pr-ops/core/plan/remote-state-reads";
import { getOrAdd } from "@tf-pr-ops/core/text/maps";
import { readFromBackend } from "../execution/backend-outputs.ts";
import type { RunContext } from "../execution/context.ts";
import { withRetries } from "../execution/retry.ts";
import { queryEnvironment, type ToolRun } from "../execution/tool-run.ts";
import type { Logger } from "../log.ts";
import { readText } from "../read-file.ts";
import { localStatePath } from "./state-location.ts";

/** Asks each source which outputs are sensitive, with the credentials of `run`. If it cannot say, all of them are. */
export async function remoteStateSecrets(
  context: RunContext,
  run: ToolRun,
  reads: readonly RemoteStateRead[],
  log: Logger,
): Promise<string[]> {
  const sources = new Map<string, Promise<unknown>>();
  const secrets: string[] = [];
  for (const read of reads) {
    const { backend, config, workspace, outputs } = read;
    const source = await getOrAdd(sources, JSON.stringify([backend, config, workspace]), async () => {
      const found = await outputsOf(context, run, read);
      if (found === undefined && outputs.size > 0)
        log.warn(
          `Cannot tell which outputs of a terraform_remote_state (${backend}) are sensitive, so all of them are hidden.`,
        );
      return found;
    });
    secrets.push(...secretsRead(read, source));
  }
  return secrets;
}

async function outputsOf(context: RunContext, run: ToolRun, read: RemoteStateRead): Promise<unknown> {
  if (read.backend !== "local") return askBackend(context, run, read);
  const path = resolve(run.cwd, localStatePath(new Map(Object.entries(read.config)), read.workspace));
  const text = readText(path);
  if (!text) return {};
  return (
    childOf(tryParseJson(text), "outputs") ??
    askBackend(context, run, { ...read, config: { path }, workspace: "default" })
  );
}

async function askBackend(context: RunContext, run: ToolRun, read: RemoteStateRead): Promise<unknown> {
  const settings = Object.fromEntries(Object.entries(read.config).filter(([, value]) => value !== null));
  const query = {
    // JSON spares us knowing which settings are blocks.
    code: JSON.stringify({ terraform: { backend: { [read.backend]: settings } } }),
    syntax: "json",
    binary: run.binary,
    workingDir: run.cwd,
    env: { ...queryEnvironment(run), TF_CLI_ARGS_init: "", TF_CLI_ARGS_output: "", TF_WORKSPACE: read.workspace },
  } as const;
  const { last } = await withRetries(context, { rules: undefined, log: context.options.log }, () =>
    readFromBackend(context, query),
  );
  const outputs = last.failed ? undefined : tryParseJson(last.stdout);
  return isContainer(outputs) ? outputs : undefined;
}
