import type { LeftAddressRead, OutdatedUpstream } from "../decide/moves/readers.ts";
import { code, commandFor } from "./markdown.ts";
import { describeMoveRefusal } from "./moves.ts";

export function describeOutdatedRead(refusal: LeftAddressRead | OutdatedUpstream): [reason: string, advice: string] {
  const advice =
    refusal.kind === "reads-outdated-unit"
      ? upstreamAdvice(refusal)
      : `${leftAddress(refusal)} ${pointAway(refusal)}, and push.${reusedAddress(refusal, ", then `/plan` here")}`;
  return ["it reads an outdated state", advice];
}

export function leftAddress({ label, address, to, gone }: LeftAddressRead): string {
  const heir = gone ? `${code(to)}, which is no unit any more` : code(to);
  return `A \`terraform_remote_state\` of ${code(label)} reads ${code(address)}. That state is moved to ${heir}, so its outputs no longer change, and may name what is gone.`;
}

export function pointAway({ to, gone }: LeftAddressRead): string {
  return gone ? "Remove that block or point it at a state in use" : `Point that block at the state of ${code(to)}`;
}

/** Only a person can tell that another repository has taken the address. */
export function reusedAddress({ mark }: LeftAddressRead, then = ""): string {
  if (!mark) return "";
  return ` If you have put another state at that address, comment ${code(commandFor("unlock", mark.label))} on #${mark.pr}${then}.`;
}

function upstreamAdvice({ label, cause, pr, inRevert }: OutdatedUpstream): string {
  const reads = `${code(label)} reads the outputs of ${code(cause.label)}.`;
  if (pr !== undefined)
    return `${reads} #${pr} has moved that state, and changed them there. Comment \`/plan\` once #${pr} has merged, closed or been reverted.`;
  const [, wayOut] = describeMoveRefusal(cause);
  return inRevert
    ? `${reads} A move that is not merged has left them outdated, and a revert cannot undo it. Comment \`/unlock\` to withdraw the revert, and \`/plan\` to see how to move that state back.`
    : `${reads} ${wayOut}`;
}
