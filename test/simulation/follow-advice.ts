import { waysIn } from "./advice.ts";
import { leftBehind } from "./invariants.ts";

/** Enough for a lock, a stale branch, a moved state, an approver and a second look in turn. */
const MOST_ROUNDS = 16;

const visible = (body) => body.replace(/<!--.*?-->/gs, "").trim();
const headline = (text) => text.split("\n")[0];

/**
 * A person who knows only what the gate and the comments say does as they say, while nobody else acts and nothing
 * fails. That must end in a green gate, or in a close that leaves nothing behind. Gives the headlines that were followed.
 */
export async function followAdvice({ world, people, pull, pick, note, finish }) {
  const began = world.now();
  const followed = [];
  // Asked the same again, the person chooses the same, so that one way out cannot hide another's loop.
  const choices = new Map();
  const choose = (options, key = options.join()) => choices.get(key) ?? choices.set(key, pick(options)).get(key);
  let planned = false;
  const say = (body) => {
    planned ||= body === "/plan";
    return people.say(pull, body);
  };
  const commentsSince = (at) =>
    world.comments.filter((each) => each.pr === pull.number && each.at > at && !each.body.includes("tfpr:outdated"));

  // A fault can leave no verdict at all. That is no red gate, and has no advice.
  if (!world.gateOf(pull)?.conclusion) {
    note(say("/plan"));
    await finish();
  }
  let lastStep = began;
  /** The gate, unless the last step left it as it was and got an answer. */
  const read = () => {
    const { id, title, summary } = world.gateOf(pull);
    const answers = id > lastStep ? [] : commentsSince(lastStep).map(({ body }) => visible(body));
    const answer = answers.findLast((text) => waysIn(text).length > 0 || /refused|blocked/.test(headline(text)));
    const subjects = Array.from(summary.matchAll(/^- `(.+)`$/gm), ([, label]) => label);
    return {
      text: answer ?? `${title}\n${summary.replace(/\[Open the log.*/, "")}`,
      subjects,
      isFresh: answer || id > began,
    };
  };
  const isOver = () => pull.state !== "open" || world.gateOf(pull).conclusion === "success";
  const fault = (promise, text) => world.broken.push(`${promise}: ${text.replaceAll(/\s+/g, " ")}`);

  while (!isOver() && world.broken.length === 0) {
    const { text, subjects, isFresh } = read();
    const ways = waysIn(text.slice(text.indexOf("\n")));
    if (!world.gateOf(pull).conclusion) fault("the gate stays pending", text);
    else if (ways.length === 0) fault("advice names nothing", text);
    else if (followed.push(headline(text)) > MOST_ROUNDS) fault("advice leads in a circle", text);
    // Nobody else acts any more, so a plan can differ only by its own upstream, which earns it a second look.
    else if (planned && text.includes("changed since review"))
      fault("an apply failed where a second look was due", text);
    if (world.broken.length > 0) break;

    note(`reads: ${headline(text)}`);
    const way = ways[choose([...ways.keys()], text)];
    for (const { words, take } of way) {
      const reports = commentsSince(0).map(({ body }) => body);
      lastStep = world.now();
      note(`  ${words}: ${take({ world, people, pull, say, choose, text, subjects, reports }) ?? ""}`);
      await finish();
      const refusal = commentsSince(lastStep).find(({ body }) => body.includes("Command refused"));
      // What was written before others had finished acting may be out of date.
      if (refusal && isFresh) fault(`advice is refused (${words})`, visible(refusal.body));
      const isNews = world.gateOf(pull).id > lastStep && read().text !== text;
      if (refusal || isNews || isOver() || world.broken.length > 0) break;
    }
  }
  if (world.broken.length > 0) return followed;
  if (pull.state !== "open") world.broken.push(...leftBehind(world, pull, commentsSince(lastStep)));
  else if (planned && world.checks.some(({ sha, conclusion }) => sha === pull.head.sha && !conclusion))
    world.broken.push("a spinner is left");
  return followed;
}
