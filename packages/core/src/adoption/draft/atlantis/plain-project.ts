import { isAbsolute, join, normalize, resolve } from "node:path/posix";
import picomatch from "picomatch";
import { readVarFile } from "../../../terraform/module-files.ts";
import { absolute, isAtOrBelow } from "../../../tree/repository-paths.ts";
import { WORKFLOW_ENTRIES } from "../../../units/footprint.ts";
import { AUTOMATIC_VAR_FILES } from "../../../units/unit-definition.ts";
import type { Survey } from "../../survey.ts";
import type { Entry, Remark } from "../draft.ts";
import type { RootFacts } from "../root-facts.ts";
import { stageFilesOf } from "../stage-files.ts";
import type { AtlantisProject } from "./file.ts";
import { isKnown, shown } from "./shell.ts";
import type { Reading } from "./workflow.ts";

const CREDENTIAL = /^(\w*(token|password|secret|credentials)|(access|secret|encryption)_key|username|client_id)=/;
const CHOOSES_STATE =
  /^(TF_(CLI_ARGS(_init)?|CLOUD_\w+|HTTP_ADDRESS)|PG\w+|KUBE_\w+|CONSUL_HTTP_ADDR|AWS_\w*ENDPOINT\w*)$/;
/** Every job sets these its own way. */
const OF_THE_SERVER = /^(TF_(DATA_DIR|PLUGIN_CACHE_DIR)|PATH|HOME)$/;
export const NEEDLESS_VARIABLES = /^(TF_(WORKSPACE|IN_AUTOMATION|INPUT)|TERRAGRUNT_TFPATH|TG_TF_PATH)$/;

export interface Carried {
  readonly entry: Entry;
  readonly remarks: Remark[];
  /** Why it might run on another state, or with other values, than it did. */
  readonly obstacles: string[];
}

type Report = Pick<Carried, "remarks" | "obstacles">;

export function carryPlain(project: AtlantisProject, reading: Reading, root: RootFacts, found: Survey): Carried {
  const report: Report = { remarks: [], obstacles: [...reading.obstacles] };
  if (!reading.planner) report.obstacles.push("a script of its workflow runs the plan");
  const workspace = reading.env.TF_WORKSPACE || reading.workspace || "default";
  if (!isKnown(workspace)) report.obstacles.push(`its workspace is ${shown(workspace)}`);
  else if (workspace !== project.workspace && reading.planner) {
    report.remarks.push({ what: `workspace: ${project.workspace}`, advice: `Its workflow runs in ${workspace}.` });
  }

  const backend = reading.backendConfig.flatMap((value) => backendArgument(value, root, report));
  const [doubt] = reading.doubts;
  const isOpen = (): boolean =>
    root.address(backend, workspace) === undefined ||
    (backend.length === 0 && stageFilesOf(root, found).some(({ kind }) => kind === "backend"));
  // With no backend at all there is no state to mistake: an apply is refused.
  if (doubt !== undefined && root.backend && isOpen())
    report.obstacles.push(`its own files do not settle its state, and ${doubt}`);

  const { var_files, env } = carryVariables({ project, reading, root, found }, report);
  const entry: Entry = {
    dir: root.dir,
    workspace: workspace === "default" ? undefined : shown(workspace),
    backend_config: backend,
    var_files,
    env,
    watch: project.autoplan.when_modified.flatMap((pattern) => watched(pattern, root.dir, found, report)),
  };
  return { entry, ...report };
}

function backendArgument(value: string, root: RootFacts, report: Report): string[] {
  if (!value.includes("=")) return [filePath(value, root, report)];
  if (isKnown(value)) return [value];
  if (!CREDENTIAL.test(value)) {
    report.obstacles.push(`only the server knows -backend-config ${shown(value)}`);
    return [shown(value)];
  }
  report.remarks.push({
    what: `-backend-config ${shown(value)}`,
    advice: "Give the backend its variable in TFPR_ENV.",
  });
  return [];
}

function filePath(path: string, root: RootFacts, { remarks, obstacles }: Report): string {
  if (!isKnown(path) || isAbsolute(path) || join(root.dir, path).startsWith("../")) {
    obstacles.push(`only the server has the file ${shown(path)}`);
  } else if (!root.has(path)) {
    remarks.push({ what: `${path} is not in the repository`, advice: "Plans fail until you commit it or unlist it." });
  }
  return normalize(shown(path));
}

interface Sources {
  readonly project: AtlantisProject;
  readonly reading: Reading;
  readonly root: RootFacts;
  readonly found: Survey;
}

/** A `TF_VAR_` loses to every var file, and `TF_CLI_ARGS_plan` to the listed ones, where `-var` lost only to later ones. */
function carryVariables(
  { project, reading, root, found }: Sources,
  report: Report,
): Pick<Required<Entry>, "var_files" | "env"> {
  const { tree } = found.inventory;
  const directory = absolute(tree, root.dir);
  const sets = (name: string) => (path: string) => readVarFile(tree, resolve(directory, path))?.has(name) ?? false;
  const automatic = (tree.list(directory) ?? [])
    .map(({ name }) => name)
    .filter((name) => AUTOMATIC_VAR_FILES.some((pattern) => pattern.test(name)));
  // Atlantis's own plan step adds this file, after all other arguments.
  const implied = `env/${project.workspace}.tfvars`;
  const given = [...reading.variables];
  if (reading.planner === "atlantis" && root.has(implied)) given.push({ flag: "-var-file", value: implied });

  const env = carryEnvironment(reading, report);
  const paths = given.map(({ flag, value }) => (flag === "-var-file" ? filePath(value, root, report) : undefined));
  for (const [at, { flag, value: assignment }] of given.entries()) {
    if (flag !== "-var") continue;
    const [, name = "", value = ""] = /^([^=]*)=?(.*)$/s.exec(assignment) ?? [];
    const setsIt = (path: string | undefined): boolean => path !== undefined && sets(name)(path);
    const outranked = paths.slice(at).some(setsIt) ? undefined : paths.find(setsIt);
    if (!isKnown(assignment)) {
      const advice = `Set TF_VAR_${shown(name)} as a repository variable or in TFPR_ENV. Any var file outranks that.`;
      report.remarks.push({ what: `-var ${shown(assignment)}`, advice });
    } else if (outranked) {
      report.obstacles.push(`-var ${assignment} overrides ${outranked}, so it belongs in a later var file`);
    } else if (automatic.some(setsIt)) {
      const quoted = `'${assignment.replaceAll("'", `'"'"'`)}'`;
      env.TF_CLI_ARGS_plan = `${env.TF_CLI_ARGS_plan ?? ""} -var ${quoted}`.trim();
    } else env[`TF_VAR_${name}`] = value;
  }
  const files = paths.filter((path) => path !== undefined);
  return { var_files: files.filter((path, at) => files.lastIndexOf(path) === at), env };
}

function carryEnvironment({ env }: Reading, { remarks, obstacles }: Report): Record<string, string> {
  const carried: Record<string, string> = {};
  for (const [name, value] of Object.entries(env).filter(([key]) => !NEEDLESS_VARIABLES.test(key))) {
    const what = `env ${name}=${shown(value)}`;
    if (OF_THE_SERVER.test(name)) remarks.push({ what, advice: "Each job has its own." });
    else if (isKnown(value)) carried[name] = value;
    else if (CHOOSES_STATE.test(name)) obstacles.push(`only the server knows ${name}=${shown(value)}`);
    else remarks.push({ what, advice: "Set it as a repository variable or in TFPR_ENV." });
  }
  return carried;
}

/** A unit's own directory selects it anyway. Watching that would make one stage's var file select them all. */
function watched(written: string, dir: string, { inventory }: Survey, { remarks }: Report): string[] {
  const pattern = normalize(written.trim().replace(/^\/+/, "")).replace(/(?<=.)\/$/, "");
  const target = join(dir, pattern);
  if (pattern.startsWith("!") || target.startsWith("../")) {
    const advice = pattern.startsWith("!") ? "Whatever a unit reads selects it." : "It leaves the repository.";
    remarks.push({ what: `when_modified: ${written}`, advice });
    return [];
  }
  const base = `/${picomatch.scan(target).base}`;
  const own = normalize(`/${dir}`).replace(/(?<=.)\/$/, "");
  const isAnothers =
    (dir === "." && WORKFLOW_ENTRIES.has(target.replace(/\/.*/s, ""))) ||
    [...inventory.units.values()].some(
      ({ ref }) => ref.dir !== dir && isAtOrBelow(`/${ref.dir}`, own) && isAtOrBelow(base, `/${ref.dir}`),
    );
  return isAtOrBelow(base, own) && !isAnothers ? [] : [pattern];
}
