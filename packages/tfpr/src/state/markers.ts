import type { MarkerCodec } from "@tf-pr-ops/core/stored/marker";

/** A record exists and cannot be read. To go on as if it were absent could turn a gate green. */
export class UnreadableRecord extends Error {}

/** `place` names what holds the marker, and `fix` says what to do if it is damaged. */
export function readOrStop<T>(codec: MarkerCodec<T>, body: string, place: string, fix: string): T | undefined {
  const stored = codec.read(body);
  if (stored.kind !== "unreadable") return stored.kind === "found" ? stored.value : undefined;
  throw new UnreadableRecord(
    stored.newer
      ? `${place} was written by a newer release of tf-pr-ops. Give every caller that release.`
      : `The record in ${place} is damaged. ${fix}`,
  );
}

export const RESTORE_COMMENT = "Restore the comment from its edit history.";
