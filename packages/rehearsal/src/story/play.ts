import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { messageOf } from "@tf-pr-ops/core/text/message";
import { actRunner } from "../act/act-runner.ts";
import { bindEnvironments } from "../act/bind-environments.ts";
import { type EngineCommit, extractEngine } from "../act/engine-commit.ts";
import { callerFiles, ENGINE_ROOT, stageEngine } from "../act/staging.ts";
import { startAzure } from "../azure/azure.ts";
import { createCertificate } from "../azure/certificate.ts";
import { RehearsalError } from "../errors.ts";
import type { CheckRun, Comment, Records } from "../github/records.ts";
import { applyMain } from "../world/apply-main.ts";
import type { WorkflowRunner } from "../world/events.ts";
import type { Observation } from "../world/observation.ts";
import { World } from "../world/world.ts";
import type { Story, StoryStep } from "./story.ts";

/** A step that has been played. */
export interface PlayedStep {
  readonly step: StoryStep;
  readonly observation: Observation;
  /** Every record made so far has a lower id. */
  readonly endId: number;
  /** Copies of the check runs as they stood. */
  readonly checks: readonly CheckRun[];
}

export interface StoryResult {
  readonly engine: Story["engine"];
  readonly steps: readonly PlayedStep[];
  readonly records: Records;
}

export interface ProgressListener {
  startingOn(engine: EngineCommit): void;
  applyingMain(): void;
  starting(step: StoryStep, index: number): void;
  /** `posted` is what the step added to the pull requests. Counting cannot tell, since a run also deletes comments. */
  finished(observation: Observation, posted: readonly Comment[]): void;
}

export interface PlayOptions {
  readonly stateDir?: string | undefined;
  readonly signal?: AbortSignal | undefined;
  readonly listener?: ProgressListener | undefined;
}

/** Plays a story through the shipped workflows under act. It starts every server that it needs, and stops them. */
export async function playStory(story: Story, { stateDir, signal, listener }: PlayOptions = {}): Promise<StoryResult> {
  const dir = mkdtempSync(join(tmpdir(), "tfpr-rehearsal-"));
  const cleanUps: (() => unknown)[] = [() => rmSync(dir, { recursive: true, force: true })];
  try {
    const azure = await startAzure(await createCertificate(dir), { withTable: story.azure });
    cleanUps.unshift(azure.stop);
    const { engine } = story;
    if (engine) listener?.startingOn(engine);
    const startRoot = engine ? extractEngine(engine, join(dir, "commit")) : ENGINE_ROOT;
    const runnerFor = (root: string, target: string): WorkflowRunner => {
      const repositories = stageEngine(root, target);
      if (Object.keys(story.environments).length > 0) bindEnvironments(target);
      return actRunner(repositories);
    };
    const presentRunner = runnerFor(ENGINE_ROOT, join(dir, "engine"));
    const world = await World.create({
      runner: engine ? runnerFor(startRoot, join(dir, "earlier-engine")) : presentRunner,
      azure: azure.endpoints,
      withAzure: story.azure,
      estate: story.estate,
      files: callerFiles(startRoot),
      requiredReviews: story.required_reviews,
      variables: story.variables,
      secrets: story.secrets,
      environments: story.environments,
      stateDir,
      signal,
    });
    cleanUps.unshift(() => world.dispose());
    await provision(world);
    if (story.applied) {
      listener?.applyingMain();
      await applyMain(world);
    }
    const steps = await playSteps(world, story.steps, presentRunner, listener);
    return { engine, steps, records: world.github.records };
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
  }
}

/** Sets up what the story's variables name, as an administrator would have. */
async function provision({ surroundings: { variables, secrets }, github, lockTable }: World): Promise<void> {
  await lockTable?.createTable().catch(() => {
    throw new RehearsalError("TFPR_LOCK_TABLE must be 3 to 63 letters and digits, and start with a letter.");
  });
  if (!variables.TFPR_CHECKS_APP_CLIENT_ID || !secrets.TFPR_CHECKS_APP_PRIVATE_KEY) return;
  try {
    github.installApp(variables.TFPR_CHECKS_APP_CLIENT_ID, secrets.TFPR_CHECKS_APP_PRIVATE_KEY);
  } catch {
    // A key that cannot be read belongs to no App. What the workflows make of that is for the story to show.
  }
}

export async function playSteps(
  world: World,
  steps: readonly StoryStep[],
  presentRunner: WorkflowRunner,
  listener: ProgressListener | undefined,
): Promise<PlayedStep[]> {
  const { github, signal } = world.surroundings;
  const played: PlayedStep[] = [];
  for (const [index, step] of steps.entries()) {
    listener?.starting(step, index);
    const observation = await playStep(world, step, presentRunner).catch((cause) => {
      throw new RehearsalError(`Step ${index + 1} (${step.kind}): ${messageOf(cause)}`, { cause });
    });
    signal.throwIfAborted();
    const startId = played.at(-1)?.endId ?? 0;
    const posted = github.records.comments.filter(({ id, thread }) => id > startId && github.records.pull(thread));
    listener?.finished(observation, posted);
    played.push({
      step,
      observation,
      endId: github.records.nextId(),
      checks: github.records.checks.map((check) => ({ ...check })),
    });
  }
  return played;
}

function playStep(world: World, { kind, value }: StoryStep, presentRunner: WorkflowRunner): Promise<Observation> {
  switch (kind) {
    case "open":
    case "push":
      return world[kind](value);
    case "approve":
      return world.approve(value.pr, value.as);
    case "update":
    case "merge":
    case "close":
      return world[kind](value);
    case "dispatch":
    case "drift":
      return world[kind](value);
    case "comment":
      return world.comment(value);
    case "shell":
      return world.shell(value);
    case "upgrade":
      return world.upgrade(presentRunner);
  }
}
