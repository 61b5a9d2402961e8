import { RE2JS } from "re2js";
import { DEFAULT_RETRYABLE_ERRORS } from "../eval/defaults.ts";
import type { ErrorRules, IgnoreRule, RetryRule } from "../eval/unit-config.ts";

export type ErrorAction =
  | { readonly kind: "fail" }
  | { readonly kind: "ignore"; readonly rule: IgnoreRule }
  | { readonly kind: "retry"; readonly rule: RetryRule };

const DEFAULT_RULES: ErrorRules = {
  retry: [{ name: "default", patterns: DEFAULT_RETRYABLE_ERRORS, maxAttempts: 3, sleepSeconds: 5 }],
  ignore: [],
};

/** The first `init` creates the state under a lock, and a dependent that reads its outputs may be doing the same. */
const STATE_CREATION: RetryRule = {
  name: "another init is creating the state",
  patterns: [
    "(?is)Error loading state:.*(failed to lock|lease|acquir)",
    "(?s)Error acquiring the state lock.*Operation: +init",
  ],
  maxAttempts: 5,
  sleepSeconds: 2,
};

/** What to do about a failure that printed `text`, on the attempt with this number. */
export function errorActionFor(text: string, attempt: number, rules: ErrorRules = DEFAULT_RULES): ErrorAction {
  // The tool wraps its errors in a box, so patterns also see them as one plain line, as under Terragrunt.
  const texts = [text, text.replace(/[^a-zA-Z0-9./'"():=-]+/g, " ").trim()];
  const applies = ({ patterns }: IgnoreRule | RetryRule): boolean => {
    const first = patterns.find((pattern) => texts.some((each) => matchesPattern(pattern.replace(/^!/, ""), each)));
    return first !== undefined && !first.startsWith("!");
  };
  const ignore = rules.ignore.find(applies);
  if (ignore) return { kind: "ignore", rule: ignore };
  const retry = [...rules.retry, STATE_CREATION].find(applies);
  return retry && attempt < retry.maxAttempts ? { kind: "retry", rule: retry } : { kind: "fail" };
}

/** `pattern` is in Go's syntax. */
export function matchesPattern(pattern: string, text: string): boolean {
  try {
    return RE2JS.compile(pattern).matcher(text).find();
  } catch (cause) {
    throw new Error(`The error pattern "${pattern}" is not a regular expression in Go's syntax. Correct it.`, {
      cause,
    });
  }
}
