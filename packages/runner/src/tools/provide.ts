import { type Pin, readPins, TOOL_NAMES, type ToolName } from "@tf-pr-ops/core/adoption/pins";
import {
  chooseBinary,
  satisfies,
  TOOL_TITLES,
  unpinned,
  versionToInstall,
  wantedBy,
  whyNotInstallable,
} from "@tf-pr-ops/core/adoption/versions";
import { memoize } from "@tf-pr-ops/core/text/memoize";
import { confinedFolderTree } from "../folder-tree.ts";
import type { Logger } from "../log.ts";
import type { Environment } from "../process/run-child.ts";
import { findOnPath, findProgram, versionOf } from "./on-path.ts";

export interface ToolContext {
  /** The checkout, whose pins count. */
  readonly root: string;
  /** Gives PATH, TG_TF_PATH and TFPR_TOOLS_MIRROR. */
  readonly env: Environment;
  /** The workflow's inputs, which outrank the pins. An empty one is unset. */
  readonly versions: Partial<Record<ToolName, string | undefined>>;
  readonly log: Pick<Logger, "info" | "warn">;
  /** Sent only to api.github.com, for a release whose checksum is kept there. */
  readonly githubToken?: string | undefined;
}

/** Units that run at once ask for the same tool at once, and share one download. */
const install = memoize(
  async (tool: ToolName, version: string, { env, githubToken, log }: ToolContext) => {
    const { installTool } = await import("./install.ts");
    return installTool(tool, version, { mirror: env.TFPR_TOOLS_MIRROR || undefined, githubToken, log });
  },
  { key: (tool, version) => `${tool}@${version}`, keep: "while-pending" },
);

/** The absolute path of a tool at the version that is asked for: from PATH, the tool cache, or a download. */
export async function provideTool(tool: ToolName, context: ToolContext): Promise<string> {
  const { root, env, log } = context;
  const isFor = (pin: Pin): boolean => pin.tool === tool;
  const pinned = inputPins(context).find(isFor) ?? filePins(root).find(isFor);
  const pin = pinned ?? unpinned(tool);
  const wanted = wantedBy(pin);
  for (const path of findOnPath(tool, env)) {
    if (wanted.kind === "any" || satisfies(await versionOf(tool, path, { cwd: root, env }), wanted)) return path;
  }

  const version = versionToInstall(wanted);
  if (version === undefined) throw whyNotInstallable(pin);
  if (pinned && wanted.kind !== "exact") {
    log.warn(`${pin.source} asks for ${TOOL_TITLES[tool]} "${pin.text}", so the default, ${version}, is used.`);
  }
  return install(tool, version, context);
}

/** The absolute path of OpenTofu or Terraform, whichever this repository uses. */
export async function provideBinary(context: ToolContext): Promise<string> {
  const { root, env } = context;
  const choice = chooseBinary({
    inputs: inputPins(context).map(({ tool }) => tool),
    tfPath: env.TG_TF_PATH,
    pins: filePins(root),
    isOnPath: (name) => findOnPath(name, env).length > 0,
  });
  if (choice.kind === "tool") return provideTool(choice.tool, context);

  const { program } = choice;
  const path = findProgram(program, root, env);
  if (path !== undefined) return path;
  throw new Error(
    `TG_TF_PATH names ${program}, which is not a program on this runner.\n` +
      `Correct it, or set it to "tofu" or "terraform" to have that one installed.`,
  );
}

function inputPins({ versions }: ToolContext): Pin[] {
  return TOOL_NAMES.flatMap((tool) => {
    const text = versions[tool]?.trim();
    return text ? [{ tool, text, source: "The workflow's input" }] : [];
  });
}

function filePins(root: string): Pin[] {
  return readPins(confinedFolderTree(root));
}
