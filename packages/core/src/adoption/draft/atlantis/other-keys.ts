import type { Remark } from "../draft.ts";

const REQUIREMENTS = "Every /apply needs the reviews that the branch's rules ask for, on a branch that is not behind.";
const LOCKS = "Locks are taken at plan. Set locks.mode: apply to take them later.";
const POLICIES = "Add conftest to steps.post_plan, with the policies in policy/.";

const ADVICE: Readonly<Record<string, string>> = {
  abort_on_execution_order_fail: "A failed apply always stops the units that depend on it.",
  apply_requirements: REQUIREMENTS,
  "autoplan.enabled": "Every unit that a change reaches is planned, and must be applied before the merge.",
  automerge: "Use GitHub's auto-merge, which waits for the merge gate.",
  branch: "Every project is planned for any base branch, and applied only on the default one and apply.branches.",
  custom_policy_check: POLICIES,
  delete_source_branch_on_merge: 'Turn on "Automatically delete head branches" on GitHub.',
  import: "Use import blocks.",
  import_requirements: "Use import blocks, which are reviewed like any change.",
  parallel_apply: "Set apply.parallelism.",
  parallel_plan: "Plans always run in parallel, in up to plan.max_jobs jobs.",
  plan_requirements: "Every push is planned.",
  policies: POLICIES,
  policy_check: POLICIES,
  repo_locking: LOCKS,
  repo_locks: LOCKS,
  state_rm: "Use removed blocks.",
};

/** With these values a key asks for what happens anyway. */
const AS_HERE: Readonly<Record<string, string>> = {
  "autoplan.enabled": "true",
  automerge: "false",
  custom_policy_check: "false",
  delete_source_branch_on_merge: "false",
  parallel_apply: "false",
  parallel_plan: "true",
  policy_check: "false",
  repo_locking: "true",
};

/** A remark for each key of a mapping that nothing reads. */
export function otherKeys(mapping: Readonly<Record<string, unknown>>, read: readonly string[], prefix = ""): Remark[] {
  return Object.entries(mapping)
    .filter(([key, value]) => !read.includes(key) && value !== undefined)
    .map(([key, value]) => [`${prefix}${key}`, value] as const)
    .filter(([key, value]) => AS_HERE[key] !== value)
    .map(([key, value]) => {
      const spelled = typeof value === "string" ? value : JSON.stringify(value).replaceAll('"', "");
      return { what: spelled.length > 60 ? key : `${key}: ${spelled}`, advice: ADVICE[key] ?? "" };
    });
}
