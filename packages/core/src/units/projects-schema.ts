import { posix } from "node:path";
import { z } from "zod";
import { GATES, type Step } from "../stored/settings.ts";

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
const globs = listOf(repositoryPath.refine((glob) => !/^!(?!\()/.test(glob), "cannot start with !")).default([]);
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
});

function toStep({ run = "", gate, name, timeout, advisory }: z.output<typeof stepFields>): Step {
  const common = { name: name ?? gate ?? run.replace(/\n.*/s, ""), timeoutSeconds: timeout, advisory };
  return gate ? { ...common, kind: "gate", gate } : { ...common, kind: "shell", run };
}

const step = z.union([
  text.transform((run) =>
    toStep({ run, gate: GATES.find((gate) => gate === run), timeout: DEFAULT_TIMEOUT_SECONDS, advisory: false }),
  ),
  stepFields
    .refine(({ run, gate }) => (run === undefined) !== (gate === undefined), "needs either run or gate, and not both")
    .transform(toStep),
]);
const steps = listOf(step).default([]);

const projectFields = z.strictObject({
  dir: repositoryPath.describe("The root module's directory."),
  label: name.optional().describe("Its name in reports, commands and locks."),
  name: name.optional().describe("Another spelling of label."),
  workspace: name.optional().describe("The workspace to select."),
  var_files: listOf(relativePath).default([]).describe("Var files, relative to dir."),
  depends_on: listOf(name).default([]).describe("Labels or directories of the units that are applied first."),
});

const project = z
  .union([projectFields, repositoryPath.transform((dir) => projectFields.parse({ dir }))])
  .transform(({ dir, label, name, workspace, var_files, depends_on }) => ({
    dir,
    label: label ?? name ?? dir,
    workspace,
    varFiles: var_files,
    dependsOn: depends_on,
  }));

const projects = listOf(project).superRefine((listed, context) => {
  for (const [index, { label }] of listed.entries()) {
    if (listed.findIndex((other) => other.label === label) === index) continue;
    context.addIssue({ code: "custom", path: [index], message: `repeats the label "${label}": give it its own` });
  }
});

/** The one definition of `projects.yml`. The published JSON Schema and the manual are checked against it. */
export const projectsSchema = z.strictObject({
  terragrunt: z
    .strictObject({
      root: repositoryPath.default(".").describe("The directory that is searched for units."),
      include_dependents: flag.default(true).describe("Also select the units downstream of a changed unit."),
      exclude: globs.describe("Globs for the directories whose units are never planned."),
    })
    .prefault({}),
  projects: projects.optional().describe("Plain Terraform or OpenTofu roots. Replaces the search for them."),
  engine: z.enum(["auto", "native", "terragrunt"]).default("auto").describe("What runs a Terragrunt unit."),
  gate_ignore: globs.describe("Globs for the Terraform files that belong to no unit on purpose."),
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
