// A pull request on units that all read one file, under `plan.scope: changed`. The real steps run in this process against
// the GitHub stand-in, with the git ledger. No tool runs: a stand-in counts each plan.
import type { Manifest } from "@tf-pr-ops/core/stored/manifest";
import { memoryExecutor, memoryPlan } from "@tf-pr-ops/rehearsal/memory/executor";
import { World, type WorldOptions } from "@tf-pr-ops/rehearsal/world/world";
import type { UnitExecutor } from "@tf-pr-ops/tfpr/ports/job";

export const ROOT_HCL = `locals {
  sizes = yamldecode(file("\${get_parent_terragrunt_dir()}/sizes.yaml"))
}

remote_state {
  backend  = "local"
  generate = { path = "backend.tf", if_exists = "overwrite" }
  config   = { path = "/state/\${path_relative_to_include()}/terraform.tfstate" }
}

inputs = { size = local.sizes[path_relative_to_include()] }
`;

const MODULE = `variable "size" {}
variable "upstream" { default = "" }
resource "terraform_data" "this" { input = "\${var.size}\${var.upstream}" }
output "value" { value = terraform_data.this.input }
output "name" { value = "fixed" }
`;

export interface Shape {
  readonly units: number;
  /** How many of the others read the output of `hub` that its size changes. The rest read one that stays. */
  readonly readers: number;
}

const namesIn = ({ units }: Shape): string[] => ["hub", ...Array.from({ length: units - 1 }, (_, at) => `spoke-${at}`)];

export function sizesFile(shape: Shape, hub: string): string {
  return namesIn(shape)
    .map((name) => `${name}: ${name === "hub" ? hub : "small"}\n`)
    .join("");
}

function filesOf(shape: Shape): Record<string, string> {
  const head =
    'include "root" { path = find_in_parent_folders("root.hcl") }\nterraform { source = "../../modules/sized" }\n';
  const reading = (output: string): string =>
    `dependency "hub" { config_path = "../hub" }\ninputs = { upstream = dependency.hub.outputs.${output} }\n`;
  const units = namesIn(shape).map((name, at) => [
    `live/${name}/terragrunt.hcl`,
    at === 0 ? head : head + reading(at <= shape.readers ? "value" : "name"),
  ]);
  return {
    "projects.yml": "plan: { scope: changed }\n",
    "live/root.hcl": ROOT_HCL,
    "live/sizes.yaml": sizesFile(shape, "small"),
    "modules/sized/main.tf": MODULE,
    ...Object.fromEntries(units),
  };
}

/** Every plan has a change until it is applied. Each asks for the plans of its upstream, as the engine does. */
function countingExecutor({ impact }: Manifest, planned: string[], applied: Set<string>): UnitExecutor {
  const upstreams = new Map(impact.units.map(({ unit, plansOn = [] }) => [unit.label, plansOn]));
  return memoryExecutor({
    readState: async () => ({ address: undefined, resources: [] }),
    async plan({ unit: { label }, upstreamPlan }) {
      for (const upstream of upstreams.get(label) ?? []) await upstreamPlan?.(upstream);
      planned.push(label);
      const key = impact.units.find(({ unit }) => unit.label === label)?.state.address ?? label;
      return memoryPlan({ key, before: applied.has(label) ? "new" : "old", after: "new" }, async () => {
        applied.add(label);
        return { exitCode: 0, output: "" };
      });
    },
  });
}

/** Gives `use` the repository, and the labels that have been planned, once for each plan. */
export async function withSharedFile<T>(shape: Shape, use: (repo: World, planned: string[]) => Promise<T>): Promise<T> {
  // The tests have no types, so the compiler must not follow this import.
  const { InProcessRunner } = await import(new URL("../test/flow/support/in-process.ts", import.meta.url).href);
  const [runner, planned, applied] = [new InProcessRunner(), [] as string[], new Set<string>()];
  runner.sharedCheckout = true;
  runner.ports = { openExecutor: async (manifest: Manifest) => countingExecutor(manifest, planned, applied) };
  const options = { runner: runner.run, withAzure: false, files: filesOf(shape) };
  const repo = await World.create(options as WorldOptions);
  try {
    return await use(repo, planned);
  } finally {
    await repo.dispose();
  }
}
