import type { Command } from "./command.ts";

export interface CommandEntry {
  readonly summary: string;
  /** It takes what `run` takes. */
  readonly isShortcut?: boolean;
  /** Loaded on demand, so that each command pays only for its own imports. */
  load(): Promise<{ readonly command: Command }>;
}

const shortcut = (summary: string): CommandEntry => ({
  summary,
  isShortcut: true,
  load: () => import("./commands/shortcut.ts"),
});

export const COMMANDS: ReadonlyMap<string, CommandEntry> = new Map(
  Object.entries({
    find: { summary: "List the units below the working directory", load: () => import("./commands/find.ts") },
    list: { summary: "List the same in columns, as a table or as a tree", load: () => import("./commands/list.ts") },
    "dag graph": { summary: "Print the dependencies for Graphviz", load: () => import("./commands/dag-graph.ts") },
    impact: { summary: "Show what a pull request would plan, and why", load: () => import("./commands/impact.ts") },
    render: { summary: "Print a unit's resolved configuration", load: () => import("./commands/render.ts") },
    run: {
      summary: "Run any OpenTofu or Terraform command in one unit, or in all",
      load: () => import("./commands/run.ts"),
    },
    "stack generate": {
      summary: "Write the units of the stacks below the working directory",
      load: () => import("./commands/stack-generate.ts"),
    },
    "stack run": { summary: "Generate them, and run a command in each", load: () => import("./commands/stack-run.ts") },
    "stack output": {
      summary: "Print their outputs, nested by name",
      load: () => import("./commands/stack-output.ts"),
    },
    "stack clean": { summary: "Delete the .terragrunt-stack folders", load: () => import("./commands/stack-clean.ts") },
    exec: { summary: "Run any program with a unit's inputs and role", load: () => import("./commands/exec.ts") },
    "hcl fmt": {
      summary: "Format the .hcl files below the working directory",
      load: () => import("./commands/hcl-fmt.ts"),
    },
    "hcl validate": { summary: "Check each unit's configuration", load: () => import("./commands/hcl-validate.ts") },
    setup: { summary: "Add the workflows to this repository", load: () => import("./commands/setup.ts") },
    doctor: { summary: "Check that this repository is ready", load: () => import("./commands/doctor.ts") },
    gate: {
      summary: "Check a plan's JSON with conftest, checkov or infracost",
      load: () => import("./commands/gate.ts"),
    },
    init: shortcut("Prepare the unit's backend, modules and providers"),
    validate: shortcut("Check the unit's module"),
    plan: shortcut("Show what an apply would change"),
    apply: shortcut("Create or update the unit's infrastructure"),
    destroy: shortcut("Destroy the unit's infrastructure"),
    output: shortcut("Show the unit's outputs"),
    show: shortcut("Show the state or a saved plan"),
    state: shortcut("Inspect or edit the state"),
    import: shortcut("Bring an existing object into the state"),
    refresh: shortcut("Update the state to match what is live"),
    test: shortcut("Run the module's tests"),
    "force-unlock": shortcut("Release a stuck state lock"),
  }),
);

/** Terragrunt's other names for them. */
export const ALIASES: ReadonlyMap<string, string> = new Map([
  ["fd", "find"],
  ["ls", "list"],
  ["hcl format", "hcl fmt"],
]);

/** Such as `hcl fmt` and `hcl validate` for `hcl`. */
export function commandsIn(group: string | undefined): string[] {
  return [...COMMANDS.keys()].filter((name) => name.startsWith(`${group} `));
}
