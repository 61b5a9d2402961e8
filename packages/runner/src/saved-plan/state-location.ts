import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { decodeJson } from "@tf-pr-ops/core/hcl/json";
import { isMapping, type Value } from "@tf-pr-ops/core/hcl/values";
import { flagValue } from "@tf-pr-ops/core/terraform/arguments";
import { stateAddressOf } from "@tf-pr-ops/core/terraform/state-address";
import { cacheHome } from "../downloads/cache-home.ts";
import type { RunContext } from "../execution/context.ts";
import { dataDirOf, effectiveArguments, type ToolRun, workspaceOf } from "../execution/tool-run.ts";
import { readText } from "../read-file.ts";
import type { PlannedState } from "./planner.ts";

export interface StateLocation extends PlannedState {
  readonly backend: string;
  readonly workspace: string;
  /** Where a local state is. */
  readonly file: string | undefined;
}

interface Backend {
  readonly type: string;
  readonly config: ReadonlyMap<string, Value>;
}

/** The state that a plan started as `run` reads, going by the backend that `init` recorded. */
export function locateState(context: RunContext, run: ToolRun): StateLocation {
  const { type: backend, config } = initializedBackend(dataDirOf(run));
  const workspace = workspaceOf(run);
  if (backend !== "local") {
    const lasting = backend !== "inmem";
    const address = lasting ? stateAddressOf(backend, config, workspace, { env: run.env }) : undefined;
    return { address, lasting, backend, workspace, file: undefined };
  }
  const written = flagValue(effectiveArguments(run), "state") || localStatePath(config, workspace);
  const file = resolve(run.cwd, written);
  const lasting = isAbsolute(written) && !vanishes(context, run, file);
  const address = lasting ? stateAddressOf(backend, new Map([["path", file]]), "default") : undefined;
  return { address, lasting, backend, workspace, file };
}

function initializedBackend(dataDir: string): Backend {
  const document = decodeJson(readText(join(dataDir, "terraform.tfstate")) || "{}");
  const field = (value: Value | undefined, name: string): Value | undefined =>
    isMapping(value) ? value.entries.get(name) : undefined;
  // Terraform's pluggable stores, whose settings only their providers understand.
  if (isMapping(field(document, "state_store"))) return { type: "state_store", config: new Map() };
  const [type, config] = ["type", "config"].map((name) => field(field(document, "backend"), name));
  return {
    type: typeof type === "string" && type !== "" ? type : "local",
    config: isMapping(config) ? config.entries : new Map(),
  };
}

/** `path` counts for the default workspace only. */
export function localStatePath(config: ReadonlyMap<string, unknown>, workspace: string): string {
  const setting = (name: string, fallback: string): string => {
    const value = config.get(name);
    return typeof value === "string" && value !== "" ? value : fallback;
  };
  return workspace === "default"
    ? setting("path", "terraform.tfstate")
    : join(setting("workspace_dir", "terraform.tfstate.d"), workspace, "terraform.tfstate");
}

function vanishes({ options: { cwd, env }, tree, settings }: RunContext, run: ToolRun, file: string): boolean {
  const real = withoutLinks(file);
  const folders = [
    ...[cwd, tree.root, env.GITHUB_WORKSPACE, env.RUNNER_TEMP],
    ...[run.cwd, dataDirOf(run), settings.downloadDir, cacheHome(env)],
  ];
  return (
    real.includes("/.terragrunt-cache/") ||
    folders.some((folder) => folder && real.startsWith(`${withoutLinks(folder)}/`))
  );
}

function withoutLinks(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(withoutLinks(dirname(path)), basename(path));
}

/** A saved plan does not carry `-state`, so these flags make its apply write the file that the plan read. */
export function stateFlags({ file }: StateLocation, runs: readonly Pick<ToolRun, "args" | "env">[]): string[] {
  const overridden = runs.flatMap(effectiveArguments).some((word) => /^--?state(-out)?(=|$)/.test(word));
  return file !== undefined && overridden ? [`-state=${file}`, `-state-out=${file}`] : [];
}
