import picomatch from "picomatch";
import type { ReviewDecision } from "./approval.ts";

/** A team that must approve changes to some files. */
export interface TeamRule {
  readonly team: number;
  readonly patterns: readonly string[];
  readonly approvals: number;
}

/** What one ruleset demands of a pull request's reviews. */
export interface ReviewRule {
  readonly approvals: number;
  /** Whether it matters who approves, in a way that only GitHub can judge: code owners, or the last push. */
  readonly particular: boolean;
  readonly teams: readonly TeamRule[];
}

export interface ReviewFacts {
  readonly decision: ReviewDecision;
  readonly rules: readonly ReviewRule[];
  /** Undefined when GitHub does not list them all. */
  readonly files: readonly string[] | undefined;
  /** The teams whose review is asked for and not yet given. */
  readonly awaitedTeams: readonly number[];
  /** The standing review of each person who can write. */
  readonly opinions: readonly string[];
}

/** Whether the rules can change GitHub's decision, so that the other facts are worth asking for. */
export function needsJudging(decision: ReviewDecision, rules: readonly ReviewRule[]): boolean {
  return rules.some(({ approvals, teams }) => teams.length > 0 || (decision === null && approvals > 0));
}

/** GitHub's review decision leaves out a ruleset's teams, and can be null although the rules require a review. */
export function judgeReviews({ decision, rules, files, awaitedTeams, opinions }: ReviewFacts): ReviewDecision {
  if (decision !== null && decision !== "APPROVED") return decision;
  const teams = rules
    .flatMap((rule) => rule.teams)
    .filter(({ approvals, patterns }) => approvals > 0 && (files?.some(anyOf(patterns)) ?? true));
  const uncounted = decision === null ? [...rules, ...teams] : teams;
  const needed = Math.max(0, ...uncounted.map(({ approvals }) => approvals));
  if (needed === 0) return decision;
  if (opinions.includes("CHANGES_REQUESTED") && decision === null) return "CHANGES_REQUESTED";

  const unjudged = decision === null && rules.some(({ approvals, particular }) => approvals > 0 && particular);
  const awaited = teams.some(({ team }) => awaitedTeams.includes(team));
  const tooFew = opinions.filter((opinion) => opinion === "APPROVED").length < needed;
  return unjudged || awaited || tooFew ? "REVIEW_REQUIRED" : "APPROVED";
}

/**
 * GitHub describes these patterns both as fnmatch and as gitignore, so this takes all that either would, and no `!`
 * takes anything out. A wrong match only asks for a review too many.
 */
function anyOf(patterns: readonly string[]): (file: string) => boolean {
  const globs = patterns
    .filter((pattern) => !pattern.startsWith("!"))
    .flatMap((pattern) => {
      const path = pattern.replace(/^\/|\/$/g, "") || "**";
      const places = /\/./.test(pattern) ? [path] : [path, `**/${path}`];
      return places.flatMap((place) => [place, `${place}/**`]);
    });
  const matchers = [false, true].map((bash) => picomatch(globs, { dot: true, bash }));
  return (file) => matchers.some((matches) => matches(file));
}
