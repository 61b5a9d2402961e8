import { GATE_NAME } from "../report/checks.ts";
import { environmentOf } from "../units/environments.ts";
import type { Engine } from "./callers.ts";
import { ALL_CLOUDS, CLOUDS, cloudsOf } from "./clouds.ts";
import type { Survey } from "./survey.ts";

interface SetupFacts {
  readonly engine: Engine;
  readonly found: Survey;
  /** The fixes that `tfpr doctor` would ask for in the repository's own files. */
  readonly fixes: readonly string[];
}

/** What only a person can do after `tfpr setup`, in an order that never leaves an apply identity open. */
export function nextSteps({ engine, found, fixes }: SetupFacts): string[] {
  const manual = `https://github.com/${engine.repository}/blob/${engine.ref}`;
  const { allLabels, settings } = found.impact;
  const { environments = [] } = settings;
  const needsStandard = environments.length === 0 || allLabels.some((label) => !environmentOf(label, settings));
  const listed = (names: readonly string[]): string => [...new Set(names)].join(", ");
  const plans = listed(["plan", ...environments.map(({ plan }) => plan)]);
  const applies = listed([...(needsStandard ? ["apply"] : []), ...environments.map(({ apply }) => apply)]);
  const seen = cloudsOf(found.inventory);
  const offer =
    `If production needs its own identity and approvers, list environments in ${found.inventory.projects.name} and run this again.\n` +
    `${manual}/docs/environments.md`;
  return [
    ...fixes,
    ...(environments.length === 0 ? [offer] : []),
    `In Settings > Environments, create ${plans}, and create ${applies} restricted to the default branch.\n` +
      "That restriction is what keeps unapproved code from an apply's identity.",
    [
      "Give plans and applies separate cloud identities. A bootstrap creates them, and prints the variables to set:",
      ...(seen.length > 0 ? seen : ALL_CLOUDS).map(
        (cloud) => `${CLOUDS[cloud].title}: ${manual}/${CLOUDS[cloud].example}/README.md`,
      ),
      `Keys and other clouds: ${manual}/docs/tools-and-credentials.md`,
    ].join("\n"),
    "Commit these files and merge them: comment commands run from the default branch.\n" +
      `Locks need no set-up: they are kept in a git ref of this repository, or in the Azure bootstrap's table.\n${manual}/docs/ledger.md`,
    `In Settings > Rules, require an approving review, dismiss stale approvals, and require the check\n"${GATE_NAME}".`,
    "Check it all: GH_TOKEN=$(gh auth token) tfpr doctor",
  ];
}
