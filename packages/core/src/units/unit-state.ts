import { basename } from "node:path/posix";
import { UNKNOWN_PLACEHOLDER } from "../hcl/unknowns.ts";
import type { Value } from "../hcl/values.ts";
import { type Assignment, initArguments } from "../terraform/init-arguments.ts";
import { backendOf, byPrecedence, type ModuleFile } from "../terraform/module-files.ts";
import { stateAddressOf } from "../terraform/state-address.ts";
import type { StateSettings } from "../terragrunt/discover/state-settings.ts";
import { ACCOUNT_STAND_IN } from "../terragrunt/eval/partial-template.ts";
import { RecordingTree } from "../tree/recording-tree.ts";
import { assignedBy, type Settings, settingsOf, withPathsFrom } from "./backend-settings.ts";
import type { RootModule } from "./module-reads.ts";
import { moduleScope } from "./module-scope.ts";
import type { InventoryContext, UnitState } from "./unit-definition.ts";

const SELECTS_WORKSPACE = /\bworkspace\s+(?:select|new)\s+(?:-\S+\s+)*["']?([^\s"';|&]*)/g;
const UNKNOWN = `\${${UNKNOWN_PLACEHOLDER}}`;

/** What decides where one unit's state lives. */
export interface StateSources {
  readonly label: string;
  readonly directory: string;
  readonly root: RootModule;
  /** The root module is fetched, so that it may hold a backend which cannot be seen. */
  readonly isOpaque: boolean;
  readonly terragrunt?: StateSettings;
  /** A project's `backend_config`. */
  readonly backendConfig?: readonly string[] | undefined;
}

interface Backend {
  readonly type: string;
  readonly settings: Settings;
}

export const UNTOLD: UnitState = { address: undefined, mayLast: true };

export function unitState(sources: StateSources, context: InventoryContext): UnitState {
  const { directory, root, terragrunt } = sources;
  const { tree } = context;
  const env = environmentOf(sources, context);
  const workspace = workspaceOf(sources, env);
  const listed = sources.backendConfig?.map((value) => `-backend-config=${value}`);
  const init = initArguments(env, terragrunt?.initArguments ?? listed);
  const assigned = (assignments: readonly Assignment[]): (Settings | undefined)[] =>
    assignments.map((assignment) => assignedBy(assignment, [directory, root.directory], tree));
  const argument = (name: string): Value | undefined =>
    assigned(init.variables)
      .findLast((values) => values?.has(name))
      ?.get(name) ?? root.argument(name);
  const files = byPrecedence(context.modules.filesOf(root));
  const written = (): Backend | undefined => {
    const block = backendOf(files);
    if (block === undefined) return undefined;
    const use = { directory: root.directory, rootDirectory: root.directory, files, workspace, argument };
    return {
      type: block.labels[0] ?? "cloud",
      settings: settingsOf(block.body, moduleScope(use, new RecordingTree(tree))),
    };
  };

  const remoteState = terragrunt?.remoteState;
  if (remoteState && remoteState.backend === undefined) return UNTOLD;
  const isGenerated = remoteState?.generates !== undefined && !isOutranked(remoteState.generates, files);
  const backend = isGenerated ? undefined : written();
  const type = backend?.type ?? remoteState?.backend;
  if (type === undefined) return { address: undefined, mayLast: mayHideBackend(sources, files) };

  // Terragrunt passes `remote_state` on the command line: after the environment's arguments, before the unit's own.
  const given = assigned(init.backend);
  const fromEnvironment = remoteState ? initArguments(env).backend.length : 0;
  const layers = [
    isGenerated ? remoteState?.config : backend?.settings,
    ...given.slice(0, fromEnvironment),
    remoteState?.generates ? undefined : remoteState?.config,
    ...given.slice(fromEnvironment),
  ];
  const settings = new Map(layers.flatMap((layer) => [...(layer ?? [])]));
  // Terragrunt runs the tool in a copy, so there a relative path leads to no place that could be named.
  const located = type === "local" && !terragrunt ? withPathsFrom(directory, settings) : settings;
  const address = stateAddressOf(type, located, workspace, { env, checkout: tree.root });
  const isInDoubt =
    given.includes(undefined) || (terragrunt?.hooks.some((hook) => /-backend-config/.test(hook)) ?? false);
  const isRelative = type === "local" && stateAddressOf(type, settings, workspace) === undefined;
  const leavesCheckout = address?.startsWith("local /") ?? false;
  return {
    address: address && scoped(address, sources, { env, isInDoubt }),
    mayLast: !isRelative || leavesCheckout || isInDoubt,
  };
}

function environmentOf({ terragrunt }: StateSources, { env }: InventoryContext): InventoryContext["env"] {
  return terragrunt && Object.keys(terragrunt.env).length > 0 ? { ...env, ...terragrunt.env } : env;
}

function workspaceOf({ root, terragrunt }: StateSources, env: InventoryContext["env"]): string {
  const named = root.workspace ?? env.TF_WORKSPACE;
  if (named) return named;
  const selections = (terragrunt?.hooks ?? []).flatMap((hook) => [...hook.matchAll(SELECTS_WORKSPACE)]);
  const [name = "default", another] = new Set(selections.map(([, word]) => word));
  return another === undefined && /^([\w.-]|\$\{unset\.\w+\})+$/.test(name) ? name : UNKNOWN;
}

/** Whether the module's own block wins over the file that `remote_state` generates. */
function isOutranked(
  { path, keepsExisting }: { path: string; keepsExisting: boolean },
  files: readonly ModuleFile[],
): boolean {
  const name = basename(path);
  if (keepsExisting && files.some((file) => file.name === name)) return true;
  const generated: ModuleFile = { name, blocks: [] };
  const rivals = files.filter((file) => file.name !== name && backendOf([file]));
  return rivals.length > 0 && byPrecedence([...rivals, generated]).at(-1) !== generated;
}

function mayHideBackend({ isOpaque, terragrunt }: StateSources, files: readonly ModuleFile[]): boolean {
  if (isOpaque || files.some(({ error, isUnparsed }) => error || isUnparsed)) return true;
  return terragrunt !== undefined && (terragrunt.generatesUnseenCode || terragrunt.hooks.length > 0);
}

/** A stand-in that may mean something else in each unit makes the address that unit's alone. */
function scoped(
  address: string,
  { label, terragrunt }: StateSources,
  { env, isInDoubt }: { env: InventoryContext["env"]; isInDoubt: boolean },
): string {
  const byAccount = address.includes(`\${${ACCOUNT_STAND_IN}}`);
  const withRole = byAccount && terragrunt?.iamRole ? `${address} as ${terragrunt.iamRole}` : address;
  const signsInByUnit = byAccount && Boolean(env.TG_AUTH_PROVIDER_CMD || env.TERRAGRUNT_AUTH_PROVIDER_CMD);
  if (signsInByUnit || withRole.includes(UNKNOWN)) return `${withRole} for ${label}`;
  return isInDoubt ? `${withRole} with ${UNKNOWN} for ${label}` : withRole;
}
