import { dirname, normalize } from "node:path/posix";
import picomatch from "picomatch";
import { isCodeFile } from "../../../terraform/module-files.ts";
import { configFileIn } from "../../../terragrunt/parse/config-files.ts";
import { absolute } from "../../../tree/repository-paths.ts";
import { projectsSchema } from "../../../units/projects-schema.ts";
import type { Survey } from "../../survey.ts";
import type { Draft, DraftedProject, Remark } from "../draft.ts";
import { rootFacts } from "../root-facts.ts";
import { type AtlantisConfig, type AtlantisProject, READ_KEYS } from "./file.ts";
import { orderOf } from "./order.ts";
import { otherKeys } from "./other-keys.ts";
import { type Carried, carryPlain } from "./plain-project.ts";
import { shown } from "./shell.ts";
import { carryTerragrunt } from "./terragrunt-project.ts";
import { pinsFor, spellTool, type Tool, toolOf } from "./tools.ts";
import { unlistedUnits } from "./unlisted.ts";
import { type Reading, readStage } from "./workflow.ts";

interface Converted extends Carried {
  readonly project: AtlantisProject;
  readonly label: string;
  readonly dir: string;
  readonly isPlain: boolean;
  readonly tool: Tool;
  /** Equal for two projects that would run on one state. */
  readonly state: string;
  readonly isInDoubt: boolean;
}

/** Whatever is not carried over becomes a remark, and a project whose state is not sure is held back. */
export function draftFromAtlantis(config: AtlantisConfig, found: Survey): Draft {
  const listed = config.projects.flatMap((project) => inEachDirectory(project, found));
  const unlisted = unlistedUnits(config, listed, found);
  const projects = [...listed, ...unlisted.projects];

  const labels = labelsOf(projects, found);
  const results = projects.map((project, at) => convert(project, labels[at] ?? project.dir, config, found));
  const converted = results.filter((result) => "entry" in result);
  holdSharedStates(converted);
  const excluded = new Map(
    converted.filter((it) => !it.isPlain && it.obstacles.length > 0).map((it) => [it.dir, because(it.obstacles)]),
  );
  const units = converted.filter((it) => (it.isPlain ? it.obstacles.length === 0 : !excluded.has(it.dir)));
  // The file says nothing of the order or the version of the others.
  const described = units.filter(({ project }) => listed.includes(project));
  const order = orderOf(described, found.inventory);
  const pins = pinsFor(described.length > 0 ? described : units, found.inventory.tree);

  const drafted = converted
    .filter(({ isPlain }) => isPlain)
    .map(({ entry, label, project, obstacles }): DraftedProject => {
      const depends_on = obstacles.length > 0 ? project.depends_on : (order.dependsOn.get(label) ?? []);
      return { entry: { ...entry, depends_on }, heldBecause: because(obstacles) || undefined };
    });
  return {
    projects: [...drafted, ...unlisted.held],
    excluded: [...excluded].map(([dir, reason]) => ({ dir, because: reason })),
    pinFiles: pins.pinFiles,
    remarks: [
      ...fileRemarks(config),
      ...results.flatMap((it) => ("entry" in it ? it.remarks.map((remark) => ({ ...remark, label: it.label })) : it)),
      ...unlisted.remarks,
      ...order.remarks,
      ...pins.remarks,
    ],
  };
}

const because = (obstacles: readonly string[]): string => [...new Set(obstacles)].join("; ");

/** A glob is spelled out, since each directory may have its own var file, workspace or kind. */
function inEachDirectory(project: AtlantisProject, { files }: Survey): AtlantisProject[] {
  const dir = normalize(`./${project.dir}`).replace(/\/$/, "");
  if (!/[*?[]/.test(dir)) return [{ ...project, dir }];
  const roots = files.filter((path) => isCodeFile(path) || path.endsWith("terragrunt.hcl")).map(dirname);
  const isMatch = picomatch(dir, { dot: true });
  const matches = [...new Set(roots)].filter((root) => isMatch(root));
  return (matches.length > 0 ? matches : [dir]).map((match) => ({ ...project, dir: match }));
}

function labelsOf(projects: readonly AtlantisProject[], { impact }: Survey): string[] {
  const terragrunt = new Set(impact.units.flatMap(({ unit }) => (unit.kind === "terragrunt" ? unit.label : [])));
  const taken = new Set(terragrunt);
  return projects.map(({ name, dir, workspace }) => {
    if (terragrunt.has(dir)) return dir;
    const isAlone = workspace === "default" || projects.filter((other) => other.dir === dir).length === 1;
    const wanted = name ?? (isAlone ? dir : dir === "." ? workspace : `${dir}:${workspace}`);
    let label = wanted;
    for (let number = 2; taken.has(label); number++) label = `${wanted}-${number}`;
    taken.add(label);
    return label;
  });
}

function convert(project: AtlantisProject, label: string, config: AtlantisConfig, found: Survey): Converted | Remark {
  const { dir } = project;
  const { tree, units } = found.inventory;
  const root = rootFacts(tree, dir);
  const isPlain = configFileIn(tree, absolute(tree, dir)) === undefined;
  const unit = isPlain ? undefined : units.get(dir);
  if (isPlain ? !root.hasCode : !unit) {
    const advice = isPlain ? "It holds no Terraform code." : "Its terragrunt.hcl is only included by other units.";
    return { label, what: `dir: ${dir}`, advice };
  }

  const reading = readWorkflow(project, config);
  const { entry, remarks, obstacles } = unit
    ? carryTerragrunt(project, reading, unit, found)
    : carryPlain(project, reading, root, found);
  const tool = toolOf(project, reading, root.requiredVersions, tree);
  const full = { ...entry, label: label === dir ? undefined : label, tool: spellTool(tool) };
  const [fault] = projectsSchema.safeParse({ projects: [full] }).error?.issues ?? [];
  if (fault) obstacles.push(`its ${fault.path.slice(2).join(".") || "entry"} ${fault.message}`);
  if (isPlain && project.name !== undefined && project.name !== label) {
    remarks.push({ what: `name: ${project.name}`, advice: "Another unit has that label." });
  }
  const { backend_config = [], workspace, env = {} } = entry;
  const fromEnvironment = Object.entries(env).filter(([name]) => !/^TF_(VAR_|CLI_ARGS_plan)/.test(name));
  return {
    project,
    label,
    dir,
    isPlain,
    tool,
    entry: full,
    obstacles,
    remarks: [
      ...otherKeys(project, READ_KEYS.project),
      ...otherKeys(project.autoplan, READ_KEYS.autoplan, "autoplan."),
      ...reading.remarks,
      ...remarks,
    ],
    state: !isPlain
      ? dir
      : JSON.stringify([root.address(backend_config, workspace) ?? [dir, backend_config, workspace], fromEnvironment]),
    isInDoubt: reading.doubts.length > 0,
  };
}

/** The plan stage decides, because its saved plan is what Atlantis applied. */
function readWorkflow(project: AtlantisProject, { workflows }: AtlantisConfig): Reading {
  const { workflow: name } = project;
  const workflow = name !== undefined && Object.hasOwn(workflows, name) ? workflows[name] : undefined;
  const plan = readStage(workflow ?? {}, "plan", project);
  if (name !== undefined && name !== "default" && !workflow) {
    const advice = 'The server defines it. Copy it under "workflows", delete projects.yml, and run tfpr setup again.';
    plan.remarks.push({ what: `workflow: ${name}`, advice });
    plan.doubts.push(`the server defines its workflow ${name}`);
  } else if (name === undefined && workflows.default) {
    plan.doubts.push("it does not name the workflow default, so the server's own was used");
  }
  const apply = readStage(workflow ?? {}, "apply", project);
  const givenIn = ({ backendConfig, variables, env, workspace }: Reading): string[] => [
    ...backendConfig.map((value) => `-backend-config ${value}`),
    ...variables.map(({ flag, value }) => `${flag} ${value}`),
    ...Object.entries(env).map(([key, value]) => `env ${key}=${value}`),
    ...(workspace === undefined ? [] : [`workspace ${workspace}`]),
  ];
  const extra = givenIn(apply).filter((given) => !givenIn(plan).includes(given));
  const advice = "An apply has the settings of its plan. Credentials go in the environment apply.";
  plan.remarks.push(...apply.remarks, ...extra.map((given) => ({ what: `${shown(given)} at apply`, advice })));
  return plan;
}

/** Projects on one state were told apart by something that is not in the file, or are one project twice. */
function holdSharedStates(converted: readonly Converted[]): void {
  const sound = converted.filter(({ obstacles }) => obstacles.length === 0);
  for (const project of sound) {
    const same = sound.filter(({ state }) => state === project.state);
    const other = same.find((it) => it !== project);
    // A Terragrunt directory is one unit however often it is listed.
    const isKept = project.isPlain ? project === same.find((it) => !it.isInDoubt) : !project.isInDoubt;
    if (!other || isKept) continue;
    project.obstacles.push(`it would share its state with ${other.project.name ?? other.label}`);
  }
}

function fileRemarks(config: AtlantisConfig): Remark[] {
  const used = new Set(config.projects.map(({ workflow }) => workflow));
  return [
    ...otherKeys(config, READ_KEYS.file),
    ...Object.entries(config.workflows).flatMap(([name, workflow]) =>
      used.has(name)
        ? otherKeys(workflow, READ_KEYS.workflow)
        : { what: `workflows.${name}`, advice: "No project names it." },
    ),
  ];
}
