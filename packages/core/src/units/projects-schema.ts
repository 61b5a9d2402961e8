import { posix } from "node:path";
import { z } from "zod";
import { type Environment, GATES, type Step } from "../stored/settings.ts";
import type { ToolChoice } from "../stored/unit.ts";
import { environmentFaults } from "./environment-faults.ts";

const DEFAULT_TIMEOUT_SECONDS = 600;
const SECONDS_IN: Readonly<Record<string, number>> = { s: 1, m: 60, h: 3600 };

/** A list, of which a single item may be written without brackets. */
function listOf<T extends z.ZodType>(item: T): z.ZodType<z.output<T>[], z.input<T> | z.input<T>[]> {
  return z.union([z.array(item), item.transform((only) => [only])]);
}

/** `./live/`, `/live` and `.\live` all become `live`. */
function normalizePath(path: string): string {
  return posix.normalize(path.replaceAll("\\", "/").replace(/^\/+/, "")).replace(/\/$/, "");
}

const text = z.string().trim().min(1, "must not be empty");
const name = z.union([text, z.number().transform(String)]);
const relativePath = name.transform(normalizePath);
const repositoryPath = relativePath.refine((path) => !/^\.\.(\/|$)/.test(path), "must be inside the repository");
const glob = repositoryPath.refine((path) => !/^!(?!\()/.test(path), "cannot start with !");
const globs = listOf(glob).default([]);
const variableName = z.string().regex(/^[A-Za-z_][\w.-]*$/, "must be a variable's name, such as TF_VAR_region");
const quotedNumber = z.string().regex(/^\d+$/, "must be a whole number").transform(Number);
const positive = z
  .union([z.number().int("must be a whole number"), quotedNumber])
  .refine((amount) => amount >= 1, "must be 1 or more");
const spelledFlag = z
  .string()
  .regex(/^(true|yes|on|false|no|off)$/, "must be true or false")
  .transform((word) => /^(true|yes|on)$/.test(word));
const flag = z.union([z.boolean(), spelledFlag]);

const duration = z
  .string()
  .regex(/^[1-9]\d* ?[smh]?$/, "must be seconds, or a time such as 30s, 10m or 1h")
  .transform((spelled) => Number.parseInt(spelled, 10) * (SECONDS_IN[spelled.slice(-1)] ?? 1));

const stepFields = z.strictObject({
  run: text.optional().describe("A shell command."),
  gate: z.enum(GATES).optional().describe("A built-in gate."),
  name: name.optional().describe("The step's name in reports."),
  timeout: z
    .union([z.number().positive("must be 1 or more"), duration])
    .default(DEFAULT_TIMEOUT_SECONDS)
    .describe("Seconds, or a time such as 30s or 10m."),
  advisory: flag.default(false).describe("Report a failure without failing the run."),
  on_failure: z.enum(["fail", "warn"]).optional().describe("With warn, the same as advisory."),
});

function toStep({ run = "", gate, name, timeout, ...fields }: z.output<typeof stepFields>): Step {
  const advisory = fields.advisory || fields.on_failure === "warn";
  const common = { name: name ?? gate ?? run.replace(/\n.*/s, ""), timeoutSeconds: timeout, advisory };
  return gate ? { ...common, kind: "gate", gate } : { ...common, kind: "shell", run };
}

const step = z.union([
  text.transform((run) =>
    toStep({ run, gate: GATES.find((gate) => gate === run), timeout: DEFAULT_TIMEOUT_SECONDS, advisory: false }),
  ),
  stepFields
    .refine(({ run, gate }) => (run === undefined) !== (gate === undefined), "needs either run or gate, and not both")
    .refine(({ advisory, on_failure }) => !advisory || on_failure !== "fail", "has both advisory and on_failure: fail")
    .transform(toStep),
]);
const steps = listOf(step).default([]);

const tool = text
  .regex(
    /^(terraform|opentofu|tofu)(@v?\d+\.\d+(\.\d+(-[a-z]+\.?\d+)?)?)?$/,
    "must be terraform or opentofu, with a version if you like, as in terraform@1.9.8",
  )
  .transform((spelled): ToolChoice => {
    const [product, version] = spelled.split(/@v?/);
    return { name: product === "terraform" ? "terraform" : "tofu", version };
  });

/** The tools tell a setting from a file by its `=`. */
const backendArgument = text
  .refine((value) => !value.startsWith("-"), "must be a file or NAME=VALUE, without -backend-config")
  .transform((value) => (value.includes("=") ? value : posix.normalize(value.replaceAll("\\", "/"))));

const watched = text
  .refine((glob) => !/^!(?!\()/.test(glob), "cannot start with !")
  .transform((glob) => glob.replaceAll("\\", "/"));

const projectFields = z.strictObject({
  dir: repositoryPath.describe("The root module's directory, or a glob for several."),
  label: name.optional().describe("Its name in reports, commands and locks."),
  name: name.optional().describe("Another spelling of label."),
  workspace: name.optional().describe("The workspace to select."),
  workspaces: listOf(name)
    .refine((names) => names.length > 0, "must name a workspace")
    .optional()
    .describe("Makes one unit of each of these workspaces."),
  var_files: listOf(relativePath).default([]).describe("Var files, relative to dir."),
  backend_config: listOf(backendArgument).optional().describe("Backend files, relative to dir, or NAME=VALUE."),
  tool: tool.optional().describe("terraform or opentofu, with a version if you like: terraform@1.9.8."),
  env: z
    .record(variableName, z.union([z.string(), z.number().transform(String), z.boolean().transform(String)]))
    .optional()
    .describe("Variables for the tool."),
  watch: listOf(watched).optional().describe("Globs, relative to dir, for further files that select it."),
  depends_on: listOf(name).default([]).describe("Labels or directories of the units that are applied first."),
});

const project = z
  .union([
    projectFields.refine(
      ({ workspace, workspaces, env }) => [workspace, workspaces, env?.TF_WORKSPACE].filter(Boolean).length < 2,
      "takes only one of workspace, workspaces and env.TF_WORKSPACE",
    ),
    repositoryPath.transform((dir) => projectFields.parse({ dir })),
  ])
  .transform(({ dir, label, name, var_files, backend_config, depends_on, ...same }) => ({
    dir,
    label: label ?? name ?? dir,
    varFiles: var_files,
    backendConfig: backend_config,
    dependsOn: depends_on,
    ...same,
  }));

/** The label of an entry's unit in one directory and workspace. */
export function labelOf(entry: Project, dir: string, workspace: string | undefined): string {
  const template = entry.label === entry.dir ? "{dir}" : entry.label;
  const suffix = entry.workspaces && !template.includes("{workspace}") ? ":{workspace}" : "";
  return fillIn(template + suffix, dir, workspace);
}

/** Replaces `{dir}` and `{workspace}`, but not a shell's `${dir}`. */
export function fillIn(template: string, dir: string, workspace = "default"): string {
  return template.replace(/(?<!\$)\{(dir|workspace)\}/g, (_, key) => (key === "dir" ? dir : workspace));
}

const projects = listOf(project).superRefine((listed, context) => {
  const taken = new Set<string>();
  for (const [index, entry] of listed.entries()) {
    // An entry with a fault comes as it was written, and may have no label.
    if (context.issues.some(({ path }) => path?.[0] === index)) continue;
    for (const workspace of entry.workspaces ?? [entry.workspace]) {
      const label = labelOf(entry, entry.dir, workspace);
      const message = `repeats the label "${label}": give it its own`;
      if (taken.has(label)) context.addIssue({ code: "custom", path: [index], message });
      taken.add(label);
    }
  }
});

const approver = name
  .transform((spelled) => spelled.replace(/^@/, ""))
  .refine((login) => /^\w[\w-]*(\/\w[\w.-]*)?$/.test(login), "must be one login, or one team as ORG/TEAM");

const environment = z
  .strictObject({
    name: name
      .refine((word) => /^\w[\w.-]*$/.test(word), "must be one word of letters, digits, dots, - and _")
      .describe("Its name in reports, in after and in /apply -e."),
    units: listOf(glob)
      .refine((list) => list.length > 0, "must name a unit")
      .describe("Globs for the labels of its units."),
    plan: name.optional().describe("The GitHub environment of its plan and drift jobs. NAME-plan by default."),
    apply: name.optional().describe("The GitHub environment of its apply jobs. NAME-apply by default."),
    runner: name.optional().describe("The runner label of those jobs."),
    approvers: listOf(approver).default([]).describe("Logins and ORG/TEAMs, one of whom must have approved."),
    after: listOf(name).default([]).describe("The environments that are applied first."),
  })
  .transform(
    ({ plan, apply, ...same }): Environment => ({
      ...same,
      plan: plan ?? `${same.name}-plan`,
      apply: apply ?? `${same.name}-apply`,
    }),
  );

const environments = listOf(environment).superRefine((listed, context) => {
  // An entry with a fault comes as it was written.
  if (context.issues.length > 0) return;
  for (const { fix, ...fault } of environmentFaults(listed))
    context.addIssue({ code: "custom", ...fault, params: { fix } });
});

/** The one definition of `projects.yml`. The published JSON Schema and the manual are checked against it. */
export const projectsSchema = z.strictObject({
  terragrunt: z
    .strictObject({
      root: repositoryPath.default(".").describe("The directory that is searched for units."),
      include_dependents: flag.default(true).describe("Also select the units downstream of a changed unit."),
      exclude: globs.describe("Globs for the directories whose units are never planned."),
      units: listOf(glob)
        .optional()
        .describe("Globs for the directories that are deployed, and never taken for a stack's templates."),
    })
    .prefault({}),
  projects: projects.optional().describe("Plain Terraform or OpenTofu roots. Replaces the search for them."),
  environments: environments.optional().describe("Groups of units with their own identities. The first match counts."),
  engine: z.enum(["auto", "native", "terragrunt"]).default("auto").describe("What runs a Terragrunt unit."),
  gate_ignore: globs.describe("Globs for the Terraform files that belong to no unit on purpose."),
  extra_env: listOf(variableName).optional().describe("Variables to pass on under these very spellings."),
  steps: z
    .strictObject({
      pre_plan: steps.describe("Steps before each plan."),
      post_plan: steps.describe("Steps after each plan."),
      apply: steps.describe("Steps before each apply."),
    })
    .prefault({}),
  plan: z
    .strictObject({
      max_jobs: positive
        .refine((jobs) => jobs <= 256, "must be 256 or less, the size of a matrix")
        .default(20)
        .describe("Above this many units, they share jobs and one report."),
      scope: z
        .enum(["impacted", "changed"])
        .default("impacted")
        .describe(
          "With changed, a unit whose configuration and inputs are provably the same is not planned. Read from the base branch.",
        ),
    })
    .prefault({}),
  apply: z
    .strictObject({
      parallelism: positive.default(1).describe("How many units are applied at once."),
      guard: z.enum(["values", "actions"]).default("values").describe("What must match the reviewed plan."),
      force: z.enum(["write", "admin", "never"]).default("write").describe("Who may use /apply --force."),
      fresh_approval: flag.default(false).describe("Require an approval that is newer than the plan."),
      branches: listOf(name).default([]).describe("Globs for further base branches on which apply is allowed."),
    })
    .prefault({}),
  locks: z
    .strictObject({
      mode: z.enum(["plan", "apply"]).default("plan").describe("Whether a plan or an apply takes a unit's lock."),
    })
    .prefault({}),
  report: z
    .strictObject({
      style: z.enum(["units", "summary"]).default("units").describe("A comment for each unit, or one for each run."),
    })
    .prefault({}),
  drift: z
    .strictObject({
      enabled: flag.default(true).describe("Whether the scheduled run looks for drift."),
      exclude: globs.describe("Globs for the units that it leaves out."),
    })
    .prefault({}),
});

export type Projects = z.output<typeof projectsSchema>;
export type Project = z.output<typeof project>;

/** The contents of `schema/projects.schema.json`. */
export function projectsJsonSchema(): z.core.JSONSchema.JSONSchema {
  return { title: "projects.yml of tf-pr-ops", ...z.toJSONSchema(projectsSchema, { io: "input", target: "draft-7" }) };
}
