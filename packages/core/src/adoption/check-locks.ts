import { append } from "../text/maps.ts";
import { someOf } from "../text/plural.ts";
import { type Caller, grants } from "./callers.ts";
import { type Finding, note, ok, problem, warning } from "./finding.ts";
import { isHidden, type JobSettings, variablesOf } from "./github-settings.ts";
import { isOn } from "./switches.ts";

interface LockFacts {
  readonly callers: readonly Caller[];
  /** A plan job's variables, or this machine's environment in their place. */
  readonly variables: Readonly<Record<string, string | undefined>>;
  /** Whether `variables` came from GitHub, so that one that is absent is known not to be set. */
  readonly fromGitHub: boolean;
}

const areOff = (variables: LockFacts["variables"]): boolean => isOn(variables, "TFPR_DISABLE_LOCKS");

/** The storage account whose table holds the ledger. Undefined when that is in git, or off. */
export function lockAccount(variables: LockFacts["variables"]): string | undefined {
  if (areOff(variables)) return undefined;
  return (
    variables.TFPR_LOCK_STORAGE_ACCOUNT?.trim() || variables.BACKEND_AZURE_STORAGE_ACCOUNT_NAME?.trim() || undefined
  );
}

/** A GitHub environment that names its own state account would take the ledger along. */
export function checkOneLedger(jobs: readonly JobSettings[]): Finding[] {
  const byStore = new Map<string, string[]>();
  for (const job of jobs.filter(({ variables }) => !isHidden(variables))) {
    const variables = variablesOf(job);
    append(byStore, areOff(variables) ? "off" : `in ${lockAccount(variables) ?? "git"}`, job.environmentName);
  }
  if (byStore.size < 2) return [];
  const stores = [...byStore].map(([store, names]) => `${store} for ${someOf(names)}`).join("; ");
  const fix = "Set TFPR_LOCK_STORAGE_ACCOUNT, or TFPR_DISABLE_LOCKS, on the repository and on no environment.";
  return [problem(`Jobs would not see each other's locks, which are ${stores}.`, fix)];
}

/** Where locks are kept: in the Azure table when an account is set, and else in a git ref, if the callers allow it. */
export function checkLocks({ callers, variables, fromGitHub }: LockFacts): Finding[] {
  const known = (finding: Finding): Finding[] => (fromGitHub ? [finding] : []);
  if (areOff(variables)) return known(note("TFPR_DISABLE_LOCKS has turned locks off."));
  const account = lockAccount(variables);
  if (account) return known(ok(`Locks are kept in ${account}.`));
  if (callers.length === 0) return [];

  const lacking = callers.filter((caller) => !grants(caller, "contents", "write"));
  if (lacking.length === 0) return known(ok("Locks are kept in the git ref refs/tfpr/ledger."));
  const files = lacking.map(({ file }) => file).join(", ");
  const subject = fromGitHub ? "Locks" : "Unless an Azure storage account is set, locks";
  if (lacking.length === callers.length) {
    const fix = `Grant contents: write in all four callers (${files}). That keeps locks in a git ref, with no cloud account.`;
    return [warning(`${subject} are off, so two pull requests can apply the same unit in turn.`, fix)];
  }
  const summary = `${subject} work in only some runs, since only some callers grant contents: write. The others take and release none.`;
  return [(fromGitHub ? problem : warning)(summary, `Grant contents: write in ${files} too.`)];
}
