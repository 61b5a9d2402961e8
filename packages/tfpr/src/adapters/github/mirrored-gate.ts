import type { CheckContent } from "@tf-pr-ops/core/report/checks";
import type { GateEntry, MergeGate } from "../../ports/github.ts";

/** The id of an entry that only the status has, which is later than any check. */
const STATUS_ONLY = Number.MAX_SAFE_INTEGER;

const isGreen = (entry: { readonly conclusion?: string | undefined } | undefined): boolean =>
  entry?.conclusion === "success";

/**
 * The gate as a check, with a commit status that follows the newest one. A later run on the commit can hide the checks
 * of the workflow's token, and then the status alone decides. So the status is the first to turn red, and the last to
 * turn green.
 */
export function mirroredGate(check: MergeGate, status: MergeGate): MergeGate {
  const newest = async (gate: MergeGate, sha: string): Promise<GateEntry | undefined> => (await gate.list(sha)).at(-1);

  // Another pull request's run may write at the same time, so each writer looks at the other half once it is done.
  async function write(sha: string, content: CheckContent, writeCheck: () => Promise<void>): Promise<void> {
    if (isGreen(content)) {
      await writeCheck();
      await status.add(sha, content);
      const shown = await newest(check, sha);
      if (!isGreen(shown)) await status.add(sha, overruled(content, shown));
    } else {
      await status.add(sha, content).finally(writeCheck);
      if (isGreen(await newest(status, sha)) && !isGreen(await newest(check, sha))) await status.add(sha, content);
    }
  }

  const add: MergeGate["add"] = (sha, content) => write(sha, content, () => check.add(sha, content));
  return {
    /** A status that blocks where the check does not is left from a write that was cut short, and counts as newer. */
    async list(sha) {
      const entries = await check.list(sha);
      const shown = await newest(status, sha);
      const agrees = entries.length > 0 && entries.at(-1)?.conclusion === shown?.conclusion;
      return !shown || isGreen(shown) || agrees ? entries : [...entries, { ...shown, id: STATUS_ONLY }];
    },
    add,
    async finish(sha, entry, content) {
      if (entry.id === STATUS_ONLY) return add(sha, content);
      const finish = (): Promise<void> => check.finish(sha, entry, content);
      return (await newest(check, sha))?.id === entry.id ? write(sha, content, finish) : finish();
    },
  };
}

function overruled({ url, summary }: CheckContent, by: GateEntry | undefined): CheckContent {
  return by?.conclusion === undefined
    ? { url, summary, title: "In progress" }
    : { url, summary, conclusion: "failure", title: "Another run has turned the gate red: comment /plan" };
}
