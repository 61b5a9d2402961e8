// How a person reads the product's advice: the steps that a text names, and which of them are alternatives.
import { unitsOf } from "@tf-pr-ops/rehearsal/memory/estate";
import { TEAMS } from "./environments.ts";

const quoted = (text) => Array.from(text.matchAll(/`([^`]+)`/g), ([, word]) => word);
/** A unit's name in the tree is the first letter of each label and address that it has had. */
const nameOf = (label) => label[0];

function edit({ people, pull }, labels, change) {
  const units = labels.map((label) => [nameOf(label), change(pull.head.tree[nameOf(label)], label)]);
  return people.put(pull, Object.fromEntries(units));
}

/** Brings back the version that was applied, from the branch's history or else from another's. */
function restore(reader, labels) {
  const { commits, applied } = reader.pull;
  const versions = [...reader.world.commits.values(), ...commits].flatMap(({ tree }) => unitsOf(tree));
  const wasApplied = (unit, label) => applied.get(unit.key) === label;
  return edit(reader, labels, (_unit, label) => {
    const named = versions.filter((unit) => unit.label === label);
    return named.findLast((unit) => wasApplied(unit, label)) ?? named.at(-1);
  });
}

/** The holder that a report names lets go. Where none is named, every other pull request comes to its end. */
function waitForOthers({ world, people, pull, choose, reports }) {
  const named = Array.from(reports.join().matchAll(/#(\d+) holds the lock/g), ([, pr]) => world.pulls.get(Number(pr)));
  for (const other of new Set(named.length > 0 ? named : world.openPulls())) {
    if (other === pull) continue;
    if (named.length > 0 && choose(["unlock", "close"]) === "unlock") people.say(other, "/unlock");
    else if (other.state === "open") people.close(other, true);
  }
}

/** The comment that was promised may be there already. */
function waitForWord(reader) {
  const { world, pull, say } = reader;
  const isWord = ({ pr, at, body }) =>
    pr === pull.number && at > world.gateOf(pull).id && /no longer locked/.test(body);
  const [, command] = /`(\/[^`]+)`/.exec(world.comments.find(isWord)?.body ?? "") ?? [];
  return command ? say(command) : waitForOthers(reader);
}

/** Faults are off, so the only cause that lasts is a state's lock. */
function fixCause({ say, reports }) {
  const command = reports
    .join()
    .match(/(?<=`)\/force-unlock [^`]+/g)
    ?.at(-1);
  return command && say(command);
}

/** Each phrase that asks for something, and what the reader does about it. */
const STEPS = [
  [
    /comment `(\/[^`]+)` on #(\d+)/,
    ({ world, people }, [, command, pr]) => people.say(world.pulls.get(Number(pr)), command),
  ],
  [/`(\/[^`]+)`(?! takes| in the next| made| there| and merge)/, ({ say }, [, command]) => say(command)],
  [/Apply ((?:`[^`]+`(?:, | and )?)+) first/, ({ say }, [, list]) => say(`/apply -p ${quoted(list).join(" -p ")}`)],
  [/[Gg]et (?:the required|a new|an|any) approval/, ({ people, pull }) => people.approve(pull)],
  [
    /needs an approving review by ((?:`[^`]+`(?: or )?)+)/,
    ({ people, pull }, [, list]) =>
      quoted(list)
        .flatMap((approver) => TEAMS[approver] ?? approver.toLowerCase())
        .map((login) => people.sign(pull, login)),
  ],
  [/Update the branch/, ({ people, pull }) => people.update(pull)],
  [/Wait for that lock/, waitForOthers],
  [/will say when (?:it is|they are) free/, waitForWord],
  [/[Ff]ix the cause(?:, then push or)?/, fixCause],
  [/Restore (?:them|the unit)/, (reader) => restore(reader, reader.subjects)],
  [/restore that unit/, (reader) => restore(reader, quoted(/may be `[^`]+`/.exec(reader.text)[0]))],
  [
    /[Pp]ut (?:that|the old) address back/,
    (reader) => edit(reader, quoted(/are in `[^`]+`/.exec(reader.text)[0]), (unit, key) => ({ ...unit, key })),
  ],
  [
    /Give the unit a state address that is still empty/,
    (reader) =>
      edit(reader, reader.subjects.slice(0, 1), (unit, label) => ({
        ...unit,
        key: nameOf(label) + reader.world.now(),
      })),
  ],
  [
    /push the address that #(\d+) moved it to/,
    (reader, [, pr]) => {
      const [label] = quoted(/the state of `[^`]+`/.exec(reader.text)[0]);
      const keys = [...reader.world.pulls.get(Number(pr)).everApplied.keys()];
      const moved = (unit) => keys.findLast((key) => key !== unit.key && nameOf(key) === nameOf(label)) ?? unit.key;
      return edit(reader, [label], (unit) => ({ ...unit, key: moved(unit) }));
    },
  ],
  [/delete its file/, ({ world, text }) => world.deleteState(quoted(/The state at `[^`]+`/.exec(text)[0])[0])],
  [
    /Remove the one that is not meant to have them/,
    (reader) => {
      const isNew = (label) => !reader.pull.head.mergeBase.tree[nameOf(label)];
      return edit(reader, [reader.subjects.find(isNew) ?? reader.subjects[0]], () => undefined);
    },
  ],
  [/Take the exclusion off/, (reader) => edit(reader, reader.subjects, (unit) => ({ ...unit, excluded: false }))],
  [/Close it/, ({ people, pull }) => people.close(pull, true)],
];

/** What stands between two alternatives. */
const OR = /\b[Oo]r\b|Otherwise|If you have|If the old state|, (?=`\/[^`]+` to )/;
const PHRASES = new RegExp([...STEPS.map(([phrase]) => phrase), OR].map(({ source }) => source).join("|"), "g");

/** The ways out that a text offers, each a list of steps. */
export function waysIn(text) {
  const inOrder = text.replace(
    /(Comment `\/plan`) once (?:that pull request|#\d+) has[^.]*/g,
    "Wait for that lock. $1",
  );
  const ways = [[]];
  for (const [words] of inOrder.matchAll(PHRASES)) {
    const [phrase, act] = STEPS.find(([each]) => each.exec(words)?.index === 0) ?? [];
    if (phrase) ways.at(-1).push({ words, take: (reader) => act(reader, phrase.exec(words)) });
    else ways.push([]);
  }
  return ways.filter((way) => way.length > 0);
}
