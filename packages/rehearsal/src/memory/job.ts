import { Redactor } from "@tf-pr-ops/core/plan/redactor";
import { checkGate } from "@tf-pr-ops/tfpr/adapters/github/merge-gate";
import type { Job } from "@tf-pr-ops/tfpr/ports/job";
import type { MemoryGitHub } from "./github.ts";
import type { Network } from "./network.ts";

export interface MemoryJobSettings extends Pick<Job, "ledger" | "repository" | "openExecutor" | "clock"> {
  readonly github: MemoryGitHub;
  readonly runId: number;
  readonly artifacts: Map<string, string>;
  readonly network: Network;
}

export function memoryJob({ github, runId, artifacts, network, ...rest }: MemoryJobSettings): Job {
  const remote = <Port extends object>(port: Port): Port =>
    Object.fromEntries(
      Object.entries(port).map(([name, method]) => [name, (...args: unknown[]) => network(() => method(...args))]),
    ) as Port;
  const checks = remote(github.checksPort(runId));
  const quiet = (): void => {};
  return {
    ...rest,
    run: { id: runId, number: runId, attempt: 1, url: `/runs/${runId}` },
    url: `/runs/${runId}/job/${rest.clock.now()}`,
    options: {
      allowUnreviewed: false,
      minimizeOutdated: true,
      digestKey: undefined,
      secrets: [],
      locksDisabled: false,
      parallelism: 2,
    },
    pulls: remote(github.pullsPort()),
    comments: remote(github.commentsPort(runId)),
    checks,
    mergeGate: checkGate(checks),
    issues: remote(github.issuesPort()),
    pause: async () => {},
    artifacts: {
      read: async (name) => artifacts.get(name),
      write: async (name, text) => void artifacts.set(name, text),
    },
    log: { info: quiet, warn: quiet, open: () => ({ write: quiet, close: quiet }), summarize: async () => {} },
    redactor: new Redactor(),
    signal: new AbortController().signal,
  };
}
