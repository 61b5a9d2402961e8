import type { OrphanRequest, Refusal } from "../stored/refusal.ts";
import { agree } from "../text/plural.ts";
import { describeWaits } from "./approvers.ts";
import { code, codeList, commandFor, shortSha } from "./markdown.ts";
import { describeMoveRefusal, moveTo } from "./moves.ts";
import { describeOutdatedRead } from "./outdated-reads.ts";

export interface RefusalText {
  /** Plain text that fits a title. */
  readonly reason: string;
  /** Markdown that says what to do next. */
  readonly advice: string;
}

const AMONG = {
  branch: "of this branch",
  impacted: "that this pull request impacts",
  removed: "that this pull request removes",
  held: "that this pull request holds",
  applied: "that this pull request has applied",
};

const NO_STRAY = " A unit that only an unmerged pull request had goes by its exact label.";

const NO_WAY_BACK = {
  "other-state":
    "was applied at another state address than the base branch gives it. Push the base branch's content with the new address, and apply that.",
  "gone-from-base": "is no longer on the base branch, or is excluded there, so there is no version to go back to.",
  "no-files": "is no longer in this pull request, and the commit that applied it cannot be read. Restore it and push.",
};

function revertCommand(labels: readonly string[]): string {
  const flags = labels.map((label) => commandFor("", label).slice(1));
  return code(`/revert${labels.length > 20 ? "" : flags.join("")}`);
}

export function errorCode(error: string): string {
  return code(error.slice(0, 1_000));
}

/** Leads advice to apply units that have no plan to apply. */
export function planFirst(unplanned: readonly string[] | undefined): string {
  return unplanned
    ? `There is no current plan of ${codeList(unplanned, 5)}, so comment \`/plan\` and review it before anything else. `
    : "";
}

/** Follows the advice to restore a unit that a pull request has applied and then dropped. */
export function otherWaysForOrphan(label: string, offers: readonly OrphanRequest[] = ["destroy", "abandon"]): string {
  const commands = offers.map((name) => code(commandFor(name, label)));
  const byHand = `If you have dealt with them by hand, comment ${code(commandFor("unlock", label))} and \`/plan\`.`;
  return commands.length > 0 ? `Otherwise comment ${commands.join(" or ")}. ${byHand}` : byHand;
}

export function describeRefusal(refusal: Refusal): RefusalText {
  const text = (reason: string, advice: string): RefusalText => ({ reason, advice });
  switch (refusal.kind) {
    case "flag-on-wrong-line":
      return text("a flag is on the wrong line", "Put the flags on the same line as the command.");
    case "unknown-argument": {
      const { command, word, guess } = refusal;
      return text(
        "an argument is not known",
        guess === undefined
          ? `${code(`/${command}`)} takes no arguments.`
          : `${code(`/${command}`)} does not take ${code(word)}. Did you mean ${code(guess)}? Other text goes on the lines below.`,
      );
    }
    case "missing-label":
      return text(
        "a label is missing",
        `Name the unit: ${code(`/${refusal.command} ${refusal.flag ?? "-p"} <label>`)}.`,
      );
    case "missing-operand":
      return text(
        `the ${refusal.name} is missing`,
        `Give it on the same line: ${code(`/${refusal.command} -p <label> <${refusal.name}>`)}.`,
      );
    case "only-one":
      return text(
        `it takes one ${refusal.name}`,
        `Comment ${code(`/${refusal.command}`)} once for each. Other text goes on the lines below.`,
      );
    case "not-an-address":
      return text(
        "an address is not that of a resource",
        `${code(refusal.word)} cannot be replaced. Name one instance of a resource, such as \`aws_instance.web\` or \`module.app["blue"].aws_instance.web[0]\`, and no module or data source. Other text goes on the lines below.`,
      );
    case "redacted-label":
      return text("a label is not known", "Part of it was redacted. Type it in full.");
    case "unknown-label": {
      const { pattern, among, nearest } = refusal;
      const hint = nearest === undefined ? "There are none." : `Did you mean ${code(nearest)}?`;
      return text(
        "a label is not known",
        `${code(pattern)} matches none of the units ${AMONG[among]}. ${hint}${among === "removed" ? NO_STRAY : ""}`,
      );
    }
    case "missing-environment":
      return text("an environment is missing", `Name it: ${code(`/${refusal.command} -e <name>`)}.`);
    case "unknown-environment": {
      const { name, nearest } = refusal;
      const hint = nearest === undefined ? "It has none." : `Did you mean ${code(nearest)}?`;
      return text(
        "an environment is not known",
        `${code(name)} is not under \`environments\` in the base branch's \`projects.yml\`. ${hint}`,
      );
    }
    case "empty-environment":
      return text(
        "an environment has no unit to apply",
        `None of the units that this command covers is in ${code(refusal.name)}. Comment \`/apply\` to apply everything in order.`,
      );
    case "unknown-command":
      return text("the command is not known", `Choose one of ${codeList(refusal.known)}, not ${code(refusal.word)}.`);
    case "missing-pull-request":
      return text(
        "the pull request is missing",
        `A dispatched ${refusal.command} needs a pull request's number in pr_number.`,
      );
    case "untrusted-author":
      return text("only owners, members and collaborators can run commands", "Ask a maintainer to run it.");
    case "needs-write":
      return text(
        "it needs write permission on this repository",
        `Ask someone with write or admin permission to comment ${code([`/${refusal.command}`, refusal.flag ?? []].flat().join(" "))}.`,
      );
    case "fork":
      return text(
        "pull requests from forks are not planned",
        "A plan runs the branch's code with cloud credentials. Push the branch to this repository and open it again.",
      );
    case "closed":
      return text(
        "the pull request is closed",
        refusal.merged
          ? "It is merged. To apply what it left, comment `/plan --add <label>` on any open pull request, even an empty one, and then `/apply`."
          : "Reopen it, or open a new one.",
      );
    case "moved":
      return text(
        "the pull request has moved to a new commit",
        `Review the plan for ${shortSha(refusal.head)}, then comment again.`,
      );
    case "new-base":
      return text("the pull request has a new base branch", "Review the new plan, then comment again.");
    case "force-forbidden":
      return text(
        refusal.rule === "never" ? "--force is turned off" : "--force needs admin permission",
        `The base branch sets ${code(`apply.force: ${refusal.rule}`)}. Comment \`/plan\`, review it, then \`/apply\`.`,
      );
    case "wrong-base":
      return text(
        "the pull request does not target the default branch",
        `Change its base to ${code(refusal.defaultBranch)}, or list ${code(refusal.baseRef)} under \`apply.branches\` in that branch's \`projects.yml\`.`,
      );
    case "behind-base":
      return text(
        "branch is behind its base",
        `Applying it would undo work that is already merged, so \`--force\` does not override this. Update the branch from ${code(refusal.baseRef)}, review the new plan, then \`/apply\`.`,
      );
    case "changes-requested":
      return text("a reviewer has requested changes", "Get that reviewer's approval, then comment `/apply` again.");
    case "unapproved":
      return text("the pull request is not approved yet", "Get the required approval, then comment `/apply` again.");
    case "no-review-required":
      return text(
        "the base branch requires no approval",
        "GitHub reports no review decision. Require an approving review in branch protection or a ruleset, " +
          "or set the repository variable `TFPR_ALLOW_UNREVIEWED_APPLY` to `true`.",
      );
    case "stale-approval":
      return text(
        "the approval is older than the plan",
        `\`apply.fresh_approval\` is on, and nobody has approved since the present ${agree(refusal.labels.length, "plan", "plans")} of ${codeList(refusal.labels)} ${agree(refusal.labels.length, "was", "were")} reported. Get a new approval, then comment \`/apply\` again.`,
      );
    case "failed-step":
      return text(
        "its plan failed a blocking step",
        "`--force` does not override that. Fix what the plan report lists, push, and review the new plan.",
      );
    case "unplanned":
      return refusal.why === "failed"
        ? text("its plan failed", "There is no plan to apply. Fix what its report names, then push or comment `/plan`.")
        : text("it has no plan", "Another pull request held its lock when it was to be planned. Comment `/plan`.");
    case "upstream-pending":
      return text(
        "an upstream unit is not applied yet",
        `${planFirst(refusal.unplanned)}Apply ${codeList(refusal.labels)} first, or comment \`/apply\` to apply everything in order.`,
      );
    case "destroys-last":
      return text(
        "destroys go last",
        "A destroy follows every update of the pull request, related or not and in any environment, and the destroys of its dependents. " +
          `${planFirst(refusal.unplanned)}Apply ${codeList(refusal.labels)} first, or comment \`/apply\` to apply everything in order.`,
      );
    case "promotion-pending": {
      const { environment, label, later = [], unplanned, wait } = refusal;
      const names = [environment, ...later];
      const command = `/apply ${names.map((name) => `-e ${name}`).join(" ")}`;
      return text(
        `it waits for the environment${later.length > 0 ? "s" : ""} ${names.join(", ")}`,
        `${code(label)} is not applied yet. ${planFirst(unplanned)}Comment ${code(command)} first, or \`/apply\` to apply everything in order.` +
          (wait ? ` Besides, ${describeWaits([wait]).advice}` : ""),
      );
    }
    case "environments-changed":
      return text(
        "the environments changed while it waited",
        `\`environments\` on ${code(refusal.baseRef)} is no longer what this run was started under. Comment \`/apply\` again.`,
      );
    case "dependent-locked":
      return text(
        "a dependent unit is locked by another PR",
        `This apply could change outputs that are read by ${codeList(refusal.labels)}. Wait for that lock, then comment \`/plan\`.`,
      );
    case "locks-taken":
      return text(
        "a unit that it needs is locked by another PR",
        `An apply takes all its locks or none, and ${codeList(refusal.labels)} ${agree(refusal.labels.length, "is held. A comment here will say when it is", "are held. A comment here will say when they are")} free.`,
      );
    case "unclaimed":
      return text(
        "the ledger has no record of this apply",
        "Something changed while it waited, or only part of the run was started again. Comment `/apply` again.",
      );
    case "no-backend":
      return text(
        "its state would be lost with the runner",
        "The unit has no backend, or a local one inside the checkout, so its resources would be created and then forgotten. Add a `backend` block, or the `include` that brings `remote_state`, and push.",
      );
    case "state-moved": {
      const [from, to] = [refusal.from, refusal.to].map((address) =>
        address ? code(address) : "a state whose address is not known",
      );
      const label = refusal.label ?? "<label>";
      const release = `comment ${code(commandFor("unlock", label))} and \`/plan\``;
      if (refusal.appliedBoth && refusal.ownApply)
        return text(
          "its state address has changed",
          `This pull request has applied it in ${from}, and a unit keeps one state. To go on with ${to} and leave what ${from} holds unmanaged, ${release}.`,
        );
      return text(
        "its state address has changed",
        `Its resources are in ${from}, and it now uses ${to}, ${refusal.occupied ? "which holds a state that differs from that one" : "so an apply would create them a second time"}. ` +
          (refusal.ownApply
            ? `This pull request applied it there, and \`/move\` takes only the base branch's state. Put that address back and push, merge, and use \`/move\` in the next pull request. Or, to leave that state as it is, ${release}.`
            : `Comment ${code(commandFor("move", label))} to copy the state there, or ${code(commandFor("abandon", label))} to leave the old resources running.${refusal.appliedBoth ? "" : " Or put the old address back and push."}`),
      );
    }
    case "may-be-renamed":
      return text(
        "a unit that this PR applied is no longer in it",
        `This unit is new, and may be ${code(refusal.label)} at another address${refusal.address ? ` than ${code(refusal.address)}` : ""}, so an apply could create its resources a second time. To keep them, ${refusal.move ? `comment ${code(moveTo(refusal.move.label, refusal.move.to))}` : "restore that unit and push, merge, and rename it with `/move` in the next pull request"}. ${otherWaysForOrphan(refusal.label, refusal.offers)}`,
      );
    case "old-state-unreadable":
      return text(
        "its old state cannot be read",
        `Its address has changed from ${code(refusal.from)}, which may hold resources. ${errorCode(refusal.error)} Comment \`/plan\` once that is fixed. If the old state is gone for good, comment ${code(commandFor("abandon", refusal.label ?? "<label>"))}.`,
      );
    case "no-old-state":
    case "move-where":
    case "move-across":
    case "move-blocked":
    case "move-outdated":
    case "move-shared":
    case "move-unmerged":
    case "move-begun":
    case "move-leftover":
    case "move-skipped":
    case "move-forked":
    case "move-copy-unreadable":
    case "moved-away":
    case "request-in-way":
    case "undecided-rename":
    case "shares-resources":
      return text(...describeMoveRefusal(refusal));
    case "reads-left-address":
    case "reads-outdated-unit":
      return text(...describeOutdatedRead(refusal));
    case "damaged-row":
      return text(
        "its row in the ledger cannot be read",
        `${code(refusal.place)} is damaged or from a newer release. Upgrade tf-pr-ops or delete that row, then comment \`/plan\`.`,
      );
    case "approved-before-request": {
      const { label, operation = "destroy" } = refusal;
      return text(
        `the approval is older than the request to ${operation}`,
        `Nobody has approved since the request to ${operation} ${code(label)}. Get a new approval, then comment \`/apply\` again.`,
      );
    }
    case "unknown-address": {
      const { label, addresses, nearest } = refusal;
      const hint =
        nearest === undefined
          ? "It has no other."
          : `Did you mean ${code(`${commandFor("replace", label)} ${nearest}`)}?`;
      return text(
        "it has no such resource to replace",
        `Only a resource that both the state and the code have can be replaced, and ${codeList(addresses)} ${agree(addresses.length, "is none", "are not")}. ${hint} ${code(commandFor("unlock", label))} withdraws the request.`,
      );
    }
    case "request-changed":
      return text(
        "what is asked of it changed while the apply waited",
        "A request was made, withdrawn or carried out meanwhile. Comment `/plan`, review it, then `/apply`.",
      );
    case "still-present":
      return text(
        "the unit is still in the pull request",
        `That state is still in use. Delete the directory of ${codeList(refusal.labels)} only if it is meant to go, then push and ask again.`,
      );
    case "still-needed":
      return text(
        "a remaining unit depends on it",
        `${codeList(refusal.neededBy)} still ${agree(refusal.neededBy.length, "depends", "depend")} on ${code(refusal.label)}, or ${agree(refusal.neededBy.length, "uses", "use")} its state. Remove that first, or comment ${code(commandFor("abandon", refusal.label))} to leave its resources as they are.`,
      );
    case "prevent-destroy":
      return text(
        "the unit sets prevent_destroy",
        `Take \`prevent_destroy\` off ${code(refusal.label)} in a pull request of its own, merge it, then update this branch.`,
      );
    case "live-dependent":
      return text(
        "a removed unit that is still live depends on it",
        `Comment ${code(commandFor("destroy", refusal.label))} too, then \`/apply\`.`,
      );
    case "live-reader": {
      const { label, reader, pr, inBranch } = refusal;
      const way = inBranch
        ? `Comment ${code(commandFor("plan", reader).replace(" -p ", " --add "))} to put it back first, in the same apply.`
        : `Comment ${code(commandFor("destroy", reader))} too.`;
      return text(
        "a live unit still reads it",
        `#${pr} applied ${code(reader)} with the outputs of ${code(label)}, and that change is not on the base branch. ${way}`,
      );
    }
    case "stray-unreadable":
      return text(
        "the commit that applied the unit cannot be used",
        `${code(refusal.label)} needs the files of ${code(shortSha(refusal.commit))}. ${errorCode(refusal.error)} If that lasts, deal with it by hand, but destroy nothing through a state that was moved or copied. ${code(commandFor("unlock", refusal.label))} withdraws a request that stands.`,
      );
    case "stray-accounted-for":
      return text(
        "the ledger does not have it as left behind",
        `The last apply of ${code(refusal.label)} was merged, or someone has taken it over, so its resources may be in use under another name. Comment ${code(commandFor("unlock", refusal.label))} to withdraw the request, then \`/plan\`.`,
      );
    case "copy-taken-over":
      return text(
        "that copy is no longer left behind",
        "It has been merged or taken over since. Comment `/plan` to see what is left to do.",
      );
    case "nothing-to-revert":
      return text(
        "this pull request has applied nothing that is left to take back",
        "Close it, or comment `/unlock` to withdraw its plans.",
      );
    case "revert-stands":
      return text("a revert stands", "Comment `/apply` to land it, or `/unlock` to withdraw it. Then ask again.");
    case "revert-needs":
      return text(
        "more units must go back together",
        `This pull request has also applied ${codeList(refusal.missing, 5)}, and one of these units reads another. Comment ${revertCommand(refusal.labels)}.`,
      );
    case "revert-in-two-steps":
      return text(
        "this revert takes two steps",
        `A created unit must be destroyed after its readers have gone back, and before its upstream does. Comment ${revertCommand(refusal.labels)} and land that, then \`/revert\` again.`,
      );
    case "cannot-revert":
      if (refusal.why === "no-move-back")
        return text(
          "a move cannot be taken back",
          `The state of ${code(refusal.label)} is empty, outdated or shared with another unit, or the one that it was copied from has changed since. Comment \`/unlock\` and \`/plan\`.`,
        );
      return text(
        "a unit cannot be reverted",
        `${code(refusal.label)} ${NO_WAY_BACK[refusal.why]} If a revert stands, comment \`/unlock\` to withdraw it. To revert the others, name them with \`/revert -p <label>\`.`,
      );
    case "copied-state":
      return text(
        "its resources are not its own",
        `The state of ${code(refusal.label)} holds some of them too, so this pull request did not create them. Comment \`/unlock\`, push the base branch's content under the new name, and apply that.`,
      );
    case "base-moved":
      return text(
        "the version to go back to has changed",
        `${code(refusal.baseRef)} changed these units while the run waited. Comment \`/plan\`, review the new plan, then \`/apply\`.`,
      );
    case "bad-lock-id":
      return text(
        "that is not a lock's ID",
        `${code(refusal.id)} cannot be one. The report of the failed plan gives the whole command.`,
      );
    case "needs-exact-label":
      return text(
        "it takes the exact label of one unit",
        `Comment ${code(`/${refusal.command}`)} for one of ${codeList(refusal.labels, 5)}.`,
      );
    case "being-applied":
      return text(
        "the unit is being applied",
        `A run of #${refusal.pr} is applying ${code(refusal.label)}, and the lock may be its own. Wait for that run to end, or cancel it. Then comment \`/plan\`.`,
      );
    case "misconfigured":
      return text("the configuration has an error", `${errorCode(refusal.error)} Fix it, push, and comment again.`);
    case "uncheckable":
      return text(
        "its conditions could not be checked",
        `${errorCode(refusal.error)} Comment \`/apply\` again once that is fixed.`,
      );
    case "run-failed":
      return text("its run failed", `${errorCode(refusal.error)} [Open the run](${refusal.url}).`);
    case "worded":
      return refusal;
  }
}
