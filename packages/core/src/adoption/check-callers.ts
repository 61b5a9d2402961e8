import { likelyName } from "../text/nearest.ts";
import {
  type Caller,
  callersIn,
  grants,
  isPlaceholder,
  PLACEHOLDER,
  VERSION_INPUTS,
  WORKFLOWS_FOLDER,
  type WorkflowFile,
} from "./callers.ts";
import { checkRivals } from "./check-rivals.ts";
import { looksLikeBranch } from "./engine-ref.ts";
import { type Finding, ok, problem, warning } from "./finding.ts";

const RUN_SETUP = "Run tfpr setup --engine OWNER/REPO@REF";
const DEFAULT_PULL_REQUEST_TYPES = ["opened", "synchronize", "reopened"];
/** Without these a convenience is lost, but no pull request is stuck. */
const OPTIONAL = new Set([
  "drift.yml",
  "pull_request_review",
  "merge_group",
  "workflow_dispatch",
  "schedule",
  "edited",
]);

/** Where the first release's callers grant less than the shipped ones. GitHub still starts them. */
const ENOUGH_TO_START: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  "plan.yml": { contents: "read" },
  "ops.yml": { contents: "read" },
  "unlock.yml": { contents: "none" },
  "drift.yml": { contents: "read", "pull-requests": "read" },
};

const levelFor = (name: string): typeof problem => (OPTIONAL.has(name) ? warning : problem);

interface CallersReport {
  /** The repository's jobs that call tf-pr-ops. */
  readonly callers: readonly Caller[];
  readonly findings: readonly Finding[];
}

/** Holds the repository's workflows against the shipped callers. A caller may have any file name. */
export function checkCallers(shipped: readonly WorkflowFile[], workflows: readonly WorkflowFile[]): CallersReport {
  const models = shipped.flatMap(callersIn).filter(isCaller);
  const hasOurName = (file: string): boolean => shipped.some(({ name }) => name === file);
  const read = workflows.filter(
    ({ name, text }) => hasOurName(name) || models.some(({ calls }) => text.includes(`/${calls}@`)),
  );
  const results = read.flatMap(callersIn);
  const all = results.filter(isCaller);
  // Another project's plan.yml is none of ours.
  const engines = new Set(all.filter(({ file }) => hasOurName(file)).map(({ engine }) => engine.repository));
  const callers = all.filter(({ engine }) => engines.has(engine.repository) || /\/tf-pr-ops$/i.test(engine.repository));

  const faults = [
    ...results.filter((result): result is Finding => !isCaller(result)),
    ...models.flatMap((model) =>
      checkRole(
        model,
        callers.filter(({ calls }) => calls === model.calls),
        workflows,
      ),
    ),
    ...checkRivals(workflows, callers),
    ...checkEngines(callers),
    ...checkVersionsAgree(callers),
  ];
  const [first] = callers;
  const isSound = first && faults.every(({ level }) => level !== "problem");
  const sound = isSound ? [ok(`${callers.map(({ file }) => file).join(", ")} call ${spell(first)}.`)] : [];
  return { callers, findings: [...sound, ...faults] };
}

function isCaller(result: Caller | Finding): result is Caller {
  return "calls" in result;
}

function spell({ engine }: Caller): string {
  return `${engine.repository}@${engine.ref}`;
}

function checkRole(model: Caller, callers: readonly Caller[], workflows: readonly WorkflowFile[]): Finding[] {
  if (callers.length === 0) {
    const isTaken = workflows.some(({ name }) => name === model.file);
    const fix = `${RUN_SETUP}${isTaken ? " --force" : ""}, which writes ${WORKFLOWS_FOLDER}/${model.file}.`;
    return [levelFor(model.calls)(`No workflow calls ${model.calls}.`, fix)];
  }
  const files = callers.map(({ file }) => file).join(" and ");
  const fix = "Keep one, or every run is doubled.";
  const doubled =
    model.calls === "ops.yml"
      ? problem(`${files} each call ops.yml, so each would answer /apply.`, fix)
      : warning(`${files} each call ${model.calls}.`, fix);
  const twice = callers.length > 1 ? [doubled] : [];
  const checks = [checkTriggers, checkPermissions, checkSecrets, checkInputs, checkHazards];
  return [...twice, ...callers.flatMap((caller) => checks.flatMap((check) => check(caller, model)))];
}

function checkTriggers({ file, triggers }: Caller, model: Caller): Finding[] {
  return Object.entries(model.triggers).flatMap(([event, { types: needed = [] }]) => {
    const trigger = triggers[event];
    if (!trigger) return [levelFor(event)(`${file} does not run on ${event}.`, `Add ${event} under "on".`)];
    const types = trigger.types ?? (event === "pull_request" ? DEFAULT_PULL_REQUEST_TYPES : needed);
    const fix = `Set its types to [${needed.join(", ")}].`;
    const missing = needed.filter((type) => !types.includes(type));
    const findings = missing.map((type) => levelFor(type)(`${file} does not run on ${event} ${type}.`, fix));
    if (!("paths" in trigger || "paths-ignore" in trigger)) return findings;
    const filtered = `${file} filters ${event} by path, so some pull requests would never get a gate or release a lock.`;
    return [...findings, problem(filtered, "Remove the filter. A change that touches no unit passes by itself.")];
  });
}

function checkPermissions(caller: Caller, model: Caller): Finding[] {
  const { file, calls } = caller;
  const missing = Object.entries(model.permissions ?? {}).filter(([scope, access]) => !grants(caller, scope, access));
  const spelled = (list: typeof missing): string => list.map(([scope, access]) => `${scope}: ${access}`).join(", ");
  const fatal = missing.filter(([scope, access]) => {
    const enough = ENOUGH_TO_START[calls]?.[scope] ?? access;
    return enough !== "none" && !grants(caller, scope, enough);
  });
  if (fatal.length > 0) {
    return [
      problem(`${file} grants too little for GitHub to start it.`, `Add to the job's permissions: ${spelled(fatal)}.`),
    ];
  }
  // A caller that is as the first release wrote it is left alone. `checkLocks` says whether it needs `contents: write`.
  if (missing.length === 0 || !grants(caller, "contents", "write")) return [];
  const summary = `${file} cannot tell a waiting pull request that a lock is free.`;
  return [warning(summary, `Add to the job's permissions: ${spelled(missing)}.`)];
}

function checkSecrets({ file, secrets }: Caller, model: Caller): Finding[] {
  if (secrets === "inherit" || model.secrets === "inherit") return [];
  return model.secrets
    .filter((name) => !secrets.includes(name))
    .map((name) =>
      warning(`${file} does not pass on ${name}.`, `Add to the job's secrets: ${name}: \${{ secrets.${name} }}`),
    );
}

function checkInputs({ file, calls, inputs }: Caller): Finding[] {
  const known = ["plan_deployments", ...(calls === "unlock.yml" ? [] : Object.keys(VERSION_INPUTS))];
  return Object.keys(inputs)
    .filter((name) => !known.includes(name))
    .map((name) => {
      const likely = likelyName(name, known);
      return problem(
        `${file} passes ${name}, which ${calls} does not take.`,
        likely ? `Did you mean ${likely}?` : "Remove it.",
      );
    });
}

function checkHazards({ file, calls, triggers, hasConcurrency }: Caller): Finding[] {
  const findings: Finding[] = [];
  if (hasConcurrency && calls !== "drift.yml") {
    const summary = `${file} sets concurrency, which can cancel a plan or an apply, or drop one that waits.`;
    findings.push(problem(summary, "Remove it. The called workflow queues each pull request's runs."));
  }
  if ("pull_request_target" in triggers) {
    const summary = `${file} runs on pull_request_target, which gives a pull request the default branch's rights.`;
    findings.push(problem(summary, "Use pull_request."));
  }
  return findings;
}

function checkEngines(callers: readonly Caller[]): Finding[] {
  const fix = `${RUN_SETUP} --force, or edit each "uses" line.`;
  const unfilled = callers.filter(({ engine }) => isPlaceholder(engine)).map(({ file }) => file);
  if (unfilled.length > 0)
    return [problem(`OWNER or ${PLACEHOLDER.ref} is not filled in: ${unfilled.join(", ")}.`, fix)];
  const engines = [...new Set(callers.map(spell))];
  if (engines.length > 1) return [problem(`The callers name different engines: ${engines.join(", ")}.`, fix)];
  const moving = callers.find(({ engine }) => looksLikeBranch(engine.ref));
  if (!moving) return [];
  const summary = `${spell(moving)} looks like a branch, so whoever pushes to it changes what runs with your credentials.`;
  return [warning(summary, "Name a release's tag or commit.")];
}

/** A plan and its apply run from different callers, and must run the same program. */
function checkVersionsAgree(callers: readonly Caller[]): Finding[] {
  const planning = callers.filter(({ calls }) => calls !== "unlock.yml");
  return Object.keys(VERSION_INPUTS)
    .filter((input) => new Set(planning.map(({ inputs }) => String(inputs[input] ?? ""))).size > 1)
    .map((input) =>
      problem(`The callers disagree on ${input}.`, "Pass the same value in each, or pin it in a file instead."),
    );
}
