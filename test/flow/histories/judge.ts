import { branchesOf } from "./branches.ts";
import { unitsIn, upstreamsOf } from "./estate.ts";
import { planByHand } from "./plan-by-hand.ts";
import { hasResources, readStates, statePath } from "./states.ts";

/** Holds what is live against `main` and against what people were told. It uses no code of the product. */
export async function judge(repo, diary) {
  const { stateDir } = repo.surroundings;
  const checkout = repo.checkOut("main");
  const units = unitsIn(branchesOf(repo).files("main"));
  const findings = diary.lost.map((act) => `"${act}" made an object that no state holds`);
  const managed = new Set();
  for (const unit of units) {
    const plan = await planByHand(checkout, unit, repo.surroundings);
    // A unit that fails before `init` is one finding, not two.
    managed.add(plan.statePath ?? (plan.code === 1 && statePath(stateDir, unit.key)));
    if (plan.code === 0 || isExplained(unit, units, diary)) continue;
    const what = plan.code === 2 ? "has changes" : "cannot be planned";
    findings.push(`${unit.label} ${what} on main, and nothing explains it:\n${plan.output.slice(-900)}`);
  }
  for (const [key, text] of Object.entries(readStates(stateDir))) {
    if (hasResources(text) && !managed.has(statePath(stateDir, key)) && !isReported(key, diary))
      findings.push(`the state ${key} has resources, no unit and no report`);
  }
  return findings;
}

const openIssues = (diary) => diary.seen.issues.filter(({ state }) => state === "open");

function isExplained(unit, units, diary) {
  const excluded = [...diary.gateTitles].flatMap(
    (title) => /excluded[^:]*: ([^;]+)/.exec(title)?.[1].split(", ") ?? [],
  );
  if (excluded.includes(unit.label)) return true;

  const names = ({ label }, pr) =>
    openIssues(diary).some(({ body }) => body.includes(`\`${label}\``) && new RegExp(`#${pr}\\b`).test(body));
  const upstreams = upstreamsOf(unit, units);
  // A pull request that merged green is never an excuse, and neither is one that had no hand in the unit.
  return [...diary.pulls.values()].some(({ pr, end, applied, changed }) => {
    if (end === "merged green") return false;
    const touched = ({ key }) => applied.has(key) || (end === "merged red" && changed.includes(key));
    if (names(unit, pr) && [unit, ...upstreams].some(touched)) return true;
    return upstreams.some((upstream) => applied.has(upstream.key) && names(upstream, pr));
  });
}

function isReported(key, diary) {
  if (openIssues(diary).some(({ body }) => body.includes(`/${key}/terraform.tfstate`))) return true;
  // A closed pull request's comment tells of a removal that never happened.
  const removals = diary.seen.comments.filter(
    ({ pr, bot, body, minimized }) =>
      bot && !minimized && /^### .* units? removed/.test(body) && diary.pulls.get(pr).end !== "closed",
  );
  const labels = [...(diary.labels.get(key) ?? [])];
  return removals.some(({ body }) => labels.some((label) => body.includes(`- \`${label}\``)));
}
