import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { lineBuffer } from "@tf-pr-ops/runner/process/lines";
import { runChild } from "@tf-pr-ops/runner/process/run-child";
import { idTokenEnv } from "../azure/sign-in.ts";
import { CALLERS, machineEnv, type RunEvent, runEnv, type WorkflowRunner, type WorldContext } from "../world/events.ts";
import { runnerLabels, valuesForAct } from "./bind-environments.ts";
import { type CallerMatch, matchCaller } from "./caller.ts";
import { RunLog } from "./log.ts";
import { pathWithQuickNode } from "./node-start.ts";

/** Runs each event's caller under act, on this machine. `repositories` is what `stageEngine` gave. */
export function actRunner(repositories: ReadonlyMap<string, string>): WorkflowRunner {
  const mappings = [...repositories].map(([reference, folder]) => `--local-repository=${reference}=${folder}`);
  return async (event, context) => {
    const { github, scratch, signal } = context;
    const path = `.github/workflows/${CALLERS[event.workflow]}`;
    const caller = github.records.repository.read(event.sha, path);
    const match = caller && matchCaller(path, caller, event);
    if (!match) return { jobs: 0, log: "" };

    const dir = mkdtempSync(join(scratch, "run-"));
    const log = new RunLog();
    const lines = lineBuffer((line) => log.add(line));
    await runChild({
      command: "act",
      args: [
        event.name,
        ...writeRunFiles(dir, caller, match, event, context),
        ...flags(dir, event, context),
        ...mappings,
      ],
      cwd: dir,
      env: { ...machineEnv(context), PATH: pathWithQuickNode(scratch), ACT_DISABLE_VERSION_CHECK: "1" },
      signal,
      onOutput: lines.write,
    });
    lines.flush();
    rmSync(dir, { recursive: true, force: true });
    return log.result();
  };
}

/** Writes what act reads from files, and gives the flags that name them. */
function writeRunFiles(
  dir: string,
  caller: string,
  { payload, permissions }: CallerMatch,
  event: RunEvent,
  context: WorldContext,
): string[] {
  const { github, azure } = context;
  const { variables, secrets } = valuesForAct(context);
  const token = github.mintToken(`${event.workflow} #${event.runNumber}`, permissions);
  const env = {
    ...runEnv(event, context),
    ...(permissions["id-token"] === "write" && idTokenEnv(azure.signInUrl, "any")),
    // act's own name for GITHUB_SHA.
    SHA_REF: event.sha,
    REHEARSAL_ARTIFACTS: join(dir, "artifacts"),
  };
  const files = {
    workflows: caller,
    eventpath: JSON.stringify(payload),
    "env-file": JSON.stringify(env),
    "var-file": JSON.stringify(variables),
    "secret-file": JSON.stringify({ ...(event.fromFork ? {} : secrets), GITHUB_TOKEN: token }),
  };
  return Object.entries(files).map(([flag, text]) => {
    // The extension makes act read YAML, which JSON is, and not dotenv, which would mangle `$` and newlines.
    const file = join(dir, `${flag}.yml`);
    writeFileSync(file, text, { mode: 0o600 });
    return `--${flag}=${file}`;
  });
}

function flags(dir: string, event: RunEvent, context: WorldContext): string[] {
  const { scratch } = context;
  return [
    "--json",
    `--actor=${event.actor}`,
    "--defaultbranch=main",
    ...runnerLabels(context).map((label) => `--platform=${label}=-self-hosted`),
    "--container-daemon-socket=-",
    "--no-skip-checkout",
    "--action-offline-mode",
    `--action-cache-path=${join(dir, "jobs")}`,
    "--cache-server-addr=127.0.0.1",
    `--cache-server-path=${join(scratch, "cache")}`,
    "--artifact-server-addr=127.0.0.1",
  ];
}
