import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseProjectsFile } from "@tf-pr-ops/core/units/projects-file";
import { parse, stringify } from "yaml";
import { type Scope, seenIn } from "../world/environments.ts";
import type { WorldContext } from "../world/events.ts";

// act ignores `environment`, and gives every job the same `vars` and `secrets`. So each environment's values travel in
// variables of their own, and the staged jobs pick theirs by the very expression that GitHub would bind them by.

interface WorkflowJob {
  environment?: string | { name: string };
  steps?: unknown;
}

const PREFIX = "REHEARSAL";

/** Rewrites the steps of a staged engine's workflows, so that a job reads only its own environment's values. */
export function bindEnvironments(staged: string): void {
  const folder = join(staged, ".github/workflows");
  for (const path of readdirSync(folder).map((name) => join(folder, name))) {
    const workflow: { jobs: Record<string, WorkflowJob> } = parse(readFileSync(path, "utf8"));
    for (const job of Object.values(workflow.jobs)) {
      if (job.steps) job.steps = JSON.parse(bound(JSON.stringify(job.steps), job.environment));
    }
    writeFileSync(path, stringify(workflow, { aliasDuplicateObjects: false, lineWidth: 0 }));
  }
}

function bound(steps: string, environment: WorkflowJob["environment"]): string {
  const repositoryVariables = `vars.${PREFIX}_VARIABLES`;
  const written = typeof environment === "object" ? environment.name : environment;
  if (written === undefined) return steps.replaceAll("toJSON(vars)", repositoryVariables);
  const name = /^\$\{\{(.*)\}\}$/.exec(written)?.[1] ?? `'${written}'`;
  const own = (key: string): string => `vars[format('${PREFIX}/{0}/${key}', ${name})]`;
  return steps
    .replaceAll("toJSON(vars)", () => `${own("variables")} || ${repositoryVariables}`)
    .replace(/\bsecrets\.(\w+)/g, (secret, key) => `${own(`secrets/${key}`)} || ${secret}`);
}

/** What act is given for such workflows. An environment's secrets are among its own only to be masked. */
export function valuesForAct(context: WorldContext): Scope {
  const names = Object.keys(context.environments);
  if (names.length === 0) return context;
  const variables = { ...context.variables, [`${PREFIX}_VARIABLES`]: JSON.stringify(context.variables) } as Record<
    string,
    string
  >;
  const secrets = { ...context.secrets };
  for (const [index, name] of names.entries()) {
    variables[`${PREFIX}/${name}/variables`] = JSON.stringify(seenIn(name, context).variables);
    for (const [key, value] of Object.entries(context.environments[name]?.secrets ?? {})) {
      variables[`${PREFIX}/${name}/secrets/${key}`] = value;
      secrets[`${PREFIX}_${index}_${key}`] = value;
    }
  }
  return { variables, secrets };
}

/** The runner labels that `main` asks for. A job with any other finds no runner. */
export function runnerLabels({ github, variables }: WorldContext): string[] {
  const { repository } = github.records;
  const main = repository.resolve("main") ?? "main";
  const environments = ["projects.yml", "projects.yaml"].flatMap(
    (name) => parseProjectsFile(name, Buffer.from(repository.read(main, name) ?? "")).values.environments ?? [],
  );
  return [variables.RUNNER_LABEL || "ubuntu-latest", ...environments.flatMap(({ runner }) => runner ?? [])];
}
