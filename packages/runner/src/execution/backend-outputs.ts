import { rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { IamRole } from "@tf-pr-ops/core/terragrunt/eval/iam-role";
import type { RemoteState } from "@tf-pr-ops/core/terragrunt/eval/unit-config";
import { quietLogger } from "../log.ts";
import type { Environment } from "../process/run-child.ts";
import { readText } from "../read-file.ts";
import type { Binary } from "./binary.ts";
import type { RunContext } from "./context.ts";
import { type FinishedProcess, runLogged } from "./logged-process.ts";
import { scratchDirectory } from "./scratch.ts";

export interface BackendQuery {
  /** A `terraform` block with the backend. */
  readonly code: string;
  readonly syntax?: "json";
  readonly binary: Binary;
  /** The unit's working copy, which need not exist. The workspace selected there is the one read. */
  readonly workingDir: string;
  readonly env: Environment;
  readonly iamRole?: IamRole | undefined;
}

/** Runs `output -json` in an empty module that has only the backend, so that nothing is downloaded. */
export async function readFromBackend({ options, aws }: RunContext, query: BackendQuery): Promise<FinishedProcess> {
  const workspace = readText(join(query.workingDir, ".terraform/environment"));
  const given = {
    ...(workspace && { TF_WORKSPACE: workspace }),
    ...options.env,
    ...query.env,
    TF_DATA_DIR: ".terraform",
  };
  const role = await aws.session(query.iamRole);
  const env = (await role?.forTool(given, query.workingDir)) ?? given;
  const cwd = scratchDirectory(options.env);
  const request = {
    command: query.binary.path,
    cwd,
    env,
    signal: options.signal,
    log: quietLogger(options.log),
    stdout: "hidden",
  } as const;
  try {
    writeFileSync(join(cwd, query.syntax === "json" ? "backend.tf.json" : "backend.tf"), query.code);
    const init = await runLogged({ ...request, args: ["init", "-get=false", "-input=false", "-no-color"] });
    return init.failed ? init : await runLogged({ ...request, args: ["output", "-json"] });
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

/** The local backend's paths start at the working directory, so from anywhere else they must be absolute. */
export function withAbsolutePaths(state: RemoteState, workingDir: string): RemoteState {
  if (state.backend !== "local") return state;
  const config = new Map(state.config);
  for (const [name, fallback] of Object.entries({ path: "terraform.tfstate", workspace_dir: "terraform.tfstate.d" })) {
    const written = config.get(name);
    config.set(name, resolve(workingDir, typeof written === "string" ? written : fallback));
  }
  return { ...state, config };
}
