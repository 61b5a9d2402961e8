import type { GateName } from "@tf-pr-ops/core/stored/settings";
import type { ToolChoice } from "@tf-pr-ops/core/stored/unit";
import { memoize } from "@tf-pr-ops/core/text/memoize";
import { messageOf } from "@tf-pr-ops/core/text/message";
import { pathLeadingTo } from "@tf-pr-ops/runner/tools/on-path";
import { provideBinary, provideTool } from "@tf-pr-ops/runner/tools/provide";
import { z } from "zod";
import type { JobLog } from "../ports/job.ts";

const version = z.coerce.string().optional();
const inputsSchema = z.object({ opentofu_version: version, terraform_version: version, terragrunt_version: version });

export interface ToolsSettings {
  /** The files whose pins count. */
  readonly root: string;
  readonly env: Readonly<Record<string, string>>;
  readonly log: Pick<JobLog, "info" | "warn">;
  /** The workflow's inputs, as JSON. */
  readonly versions: string;
  readonly githubToken?: string | undefined;
}

/** Each `directory` is a unit's, and absolute. */
export interface Tools {
  findBinary(directory: string, tool: ToolChoice | undefined): Promise<string>;
  findTerragrunt(directory: string): Promise<string>;
  findSops(directory: string): Promise<string>;
  /** A PATH for a unit's steps, which leads to its binary and to these gates' tools. */
  searchPath(directory: string, tool: ToolChoice | undefined, gates: readonly GateName[]): Promise<string>;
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
  const context = { ...settings, versions, found: new Map() };
  const findBinary: Tools["findBinary"] = (directory, tool) => provideBinary({ ...context, directory }, tool);
  // Whatever needs a tool that could not be installed fails by itself, and says so in its own report.
  const warnOnce = memoize(async (message: string) => log.warn(message));

  return {
    findBinary,
    findTerragrunt: (directory) => provideTool("terragrunt", { ...context, directory }),
    findSops: (directory) => provideTool("sops", { ...context, directory }),
    async searchPath(directory, tool, gates) {
      // Without its key infracost cannot run, and its gate says so.
      const needed = gates.filter((gate) => gate !== "infracost" || env.INFRACOST_API_KEY);
      const found = await Promise.allSettled([
        findBinary(directory, tool),
        ...needed.map((gate) => provideTool(gate, { ...context, directory })),
      ]);
      for (const each of found) if (each.status === "rejected") await warnOnce(messageOf(each.reason));
      return pathLeadingTo(
        found.flatMap((each) => (each.status === "fulfilled" ? [each.value] : [])),
        env,
      );
    },
  };
}
