import { delimiter, dirname } from "node:path";
import type { GateName } from "@tf-pr-ops/core/stored/settings";
import { memoize, once } from "@tf-pr-ops/core/text/memoize";
import { messageOf } from "@tf-pr-ops/core/text/message";
import { provideBinary, provideTool } from "@tf-pr-ops/runner/tools/provide";
import { z } from "zod";
import type { JobLog } from "../ports/job.ts";

const version = z.coerce.string().optional();
const inputsSchema = z.object({ opentofu_version: version, terraform_version: version, terragrunt_version: version });

export interface ToolsSettings {
  readonly root: string;
  readonly env: Readonly<Record<string, string>>;
  readonly log: JobLog;
  /** The workflow's inputs, as JSON. */
  readonly versions: string;
  readonly githubToken: string;
}

export interface Tools {
  findBinary(name: "tofu" | "terraform" | undefined): Promise<string>;
  findTerragrunt(): Promise<string>;
  /** The units' environment, with the repository's binary and these gates' tools on PATH for steps and hooks. */
  environment(gates: readonly GateName[]): Promise<Record<string, string>>;
}

/** Installs each tool when it is first needed. */
export function toolInstaller(settings: ToolsSettings): Tools {
  const { env, log } = settings;
  const inputs = inputsSchema.parse(JSON.parse(settings.versions || "{}"));
  const versions = {
    tofu: inputs.opentofu_version,
    terraform: inputs.terraform_version,
    terragrunt: inputs.terragrunt_version,
  };
  const context = { ...settings, versions };
  const tool = memoize((name: Parameters<typeof provideTool>[0]) => provideTool(name, context));
  const binary = once(() => provideBinary(context));
  // Whatever needs a tool that could not be installed fails by itself, and says so in its own report.
  const folderOf = memoize((path: Promise<string>) =>
    path.then(dirname, (error: unknown) => log.warn(messageOf(error))),
  );

  return {
    findBinary: (name) => (name ? tool(name) : binary()),
    findTerragrunt: () => tool("terragrunt"),
    async environment(gates) {
      // Without its key infracost cannot run, and its gate says so.
      const needed = gates.filter((gate) => gate !== "infracost" || env.INFRACOST_API_KEY);
      const present = env.PATH?.split(delimiter) ?? [];
      const folders = await Promise.all([binary(), ...needed.map(tool)].map(folderOf));
      return {
        ...env,
        PATH: [...folders.filter((folder) => folder && !present.includes(folder)), ...present].join(delimiter),
      };
    },
  };
}
