import { realpathSync } from "node:fs";
import { relative } from "node:path";
import type { ToolChoice } from "@tf-pr-ops/core/stored/unit";
import { getOrAdd } from "@tf-pr-ops/core/text/maps";
import { memoize } from "@tf-pr-ops/core/text/memoize";
import {
  binaryPins,
  nearestPin,
  type Pin,
  type PinLevels,
  pinOfProject,
  pinsAbove,
  TOOL_NAMES,
  type ToolName,
} from "@tf-pr-ops/core/tools/pins";
import {
  chooseBinary,
  satisfies,
  TOOL_TITLES,
  unpinned,
  versionToInstall,
  wantedBy,
  whyNotInstallable,
} from "@tf-pr-ops/core/tools/versions";
import { confinedFolderTree } from "../folder-tree.ts";
import type { Logger } from "../log.ts";
import type { Environment } from "../process/run-child.ts";
import { findOnPath, findProgram, versionOf } from "./on-path.ts";

export interface ToolContext {
  /** The checkout, whose pins count. */
  readonly root: string;
  /** The unit's, absolute. The nearest pins at or above it count. By default it is the root. */
  readonly directory?: string | undefined;
  /** Shares what was found for each pin among a job's units. */
  readonly found?: Map<string, Promise<string>> | undefined;
  /** Gives PATH, TG_TF_PATH, TFPR_TOOLS_MIRROR and TFPR_CACHE_MAX_SIZE. */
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
    return installTool(tool, version, { mirror: env.TFPR_TOOLS_MIRROR || undefined, githubToken, log, env });
  },
  { key: (tool, version) => `${tool}@${version}`, keep: "while-pending" },
);

/** The absolute path of a tool at the version that is asked for: from PATH, the tool cache, or a download. */
export async function provideTool(tool: ToolName, context: ToolContext): Promise<string> {
  const input = inputPins(context).find((pin) => pin.tool === tool);
  return providePinned(tool, input ?? nearestPin(filePins(context), tool), context);
}

function providePinned(tool: ToolName, pinned: Pin | undefined, context: ToolContext): Promise<string> {
  const { found = new Map<string, Promise<string>>() } = context;
  return getOrAdd(found, JSON.stringify(pinned ?? tool), () => locate(tool, pinned, context));
}

async function locate(tool: ToolName, pinned: Pin | undefined, context: ToolContext): Promise<string> {
  const { root, directory: cwd = root, env, log } = context;
  const pin = pinned ?? unpinned(tool);
  const wanted = wantedBy(pin);
  for (const path of findOnPath(tool, env)) {
    if (wanted.kind === "any" || satisfies(await versionOf(tool, path, { cwd, env }), wanted)) return path;
  }

  const version = versionToInstall(wanted);
  if (version === undefined) throw whyNotInstallable(pin);
  if (pinned && wanted.kind !== "exact") {
    log.warn(`${pin.source} asks for ${TOOL_TITLES[tool]} "${pin.text}", so the default, ${version}, is used.`);
  }
  return install(tool, version, context);
}

/** The absolute path of OpenTofu or Terraform, whichever the unit names or its pins choose. */
export async function provideBinary(context: ToolContext, named?: ToolChoice): Promise<string> {
  const own = named && pinOfProject(named);
  if (own) return providePinned(own.tool, own, context);
  if (named) return provideTool(named.name, context);
  const { root, env } = context;
  const choice = chooseBinary({
    inputs: inputPins(context).map(({ tool }) => tool),
    tfPath: env.TG_TF_PATH,
    pins: binaryPins(filePins(context)),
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

function filePins({ root, directory = root }: ToolContext): PinLevels {
  const path = relative(realpathSync(root), realpathSync(directory));
  // A dependency may lie outside the checkout.
  return pinsAbove(confinedFolderTree(root), path === "" || /^\.\.(\/|$)/.test(path) ? "." : path);
}
