// The environments of a history, and the promises about them. A unit goes by its label's first letter, which outlasts a
// rename, so these checks need none of the product's matching.

export const TEAMS = { "example/sre": ["cy"] };
/** `reader` cannot write, `writer` opens every pull request, and `dee` is listed nowhere. */
export const REVIEWERS = ["ana", "bo", "cy", "dee", "reader", "writer"];

/** `b` and `d` read `a`. In the second layout that runs against `after`, and `c` is in no environment. */
export const LAYOUTS = [
  [
    { name: "dev", letters: "ad" },
    { name: "prod", letters: "bc", approvers: ["Ana", "reader"], after: ["dev"] },
  ],
  [
    { name: "dev", letters: "bd" },
    { name: "prod", letters: "a", approvers: ["example/sre", "writer"], after: ["dev"] },
  ],
  [
    { name: "dev", letters: "a" },
    { name: "staging", letters: "b", approvers: ["bo"], after: ["dev"] },
    { name: "prod", letters: "cd", approvers: ["ana", "example/sre"], after: ["staging"] },
  ],
];

export function settingsOf(layout) {
  return layout?.map(({ name, letters, approvers = [], after = [] }) => ({
    name,
    units: [...letters].map((letter) => `${letter}*`),
    plan: `${name}-plan`,
    apply: `${name}-apply`,
    approvers,
    after,
  }));
}

/** The promises that a job breaks by running a unit's code at all, be it only to plan. */
export function brokenByRunning(world, { run, job, bound, started, label, request }) {
  const { name, approvers = [] } = world.layout?.find(({ letters }) => letters.includes(label[0])) ?? {};
  const identity = bound !== (name && `${name}-${job}`) && "ran under another's identity";
  if (job !== "apply") return identity ? [identity] : [];

  const pull = world.pulls.get(run.pr);
  const people = approvers.flatMap((approver) => TEAMS[approver] ?? approver.toLowerCase());
  // A job cannot know of a withdrawal that comes after its own look.
  const counts = ({ login, from, until }) =>
    people.includes(login) &&
    !["reader", "writer"].includes(login) &&
    until > started &&
    (!request || from > pull.askedAt[request]);
  const [, asked] = / -e (\S+)/.exec(run.body) ?? [];
  return [
    identity,
    approvers.length > 0 && !pull.signatures.some(counts) && "ran without its approver",
    asked && asked !== name && "ran outside the environment that was asked for",
  ].filter(Boolean);
}
