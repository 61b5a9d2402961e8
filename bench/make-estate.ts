import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

interface UnitShape {
  readonly name: string;
  /** Units whose outputs it reads. */
  readonly uses?: readonly string[];
  /** Units that only come before it. */
  readonly after?: readonly string[];
  /** A module inside its module. */
  readonly nested?: string;
  /** A data file that it reads. */
  readonly yaml?: string;
}

interface Region {
  readonly index: number;
  /** What its units' names end in. */
  readonly suffix: string;
}

const REGIONS = ["westeurope", "northeurope", "eastus2", "uksouth"];
const ENVIRONMENTS = ["prod", "staging", "dev"];
// Dependencies come first, so a region that is cut short is still complete.
const UNITS: readonly UnitShape[] = [
  { name: "resource-group" },
  { name: "log-analytics" },
  { name: "network", uses: ["resource-group"], nested: "subnet" },
  { name: "key-vault", uses: ["resource-group"], after: ["log-analytics"] },
  { name: "storage", uses: ["resource-group"] },
  { name: "firewall", uses: ["network"], yaml: "rules.yaml" },
  { name: "database", uses: ["network", "key-vault"] },
  { name: "cluster", uses: ["network"], after: ["log-analytics"] },
  { name: "app", uses: ["cluster", "database"], after: ["firewall"] },
  { name: "monitoring", after: ["cluster", "storage"] },
];

const ROOT = `locals {
  tenant       = read_terragrunt_config(find_in_parent_folders("tenant.hcl")).locals
  subscription = read_terragrunt_config(find_in_parent_folders("subscription.hcl")).locals
  region       = read_terragrunt_config(find_in_parent_folders("region.hcl")).locals
}

remote_state {
  backend = "local"
  generate = {
    path      = "backend.tf"
    if_exists = "overwrite_terragrunt"
  }
  config = {
    path = "\${get_env("STATE_DIR")}/\${path_relative_to_include()}/terraform.tfstate"
  }
}

generate "context" {
  path      = "context.tf"
  if_exists = "overwrite_terragrunt"
  contents  = <<-EOF
    locals {
      scope = "/subscriptions/\${local.subscription.subscription_id}/\${local.region.location}"
    }
  EOF
}

inputs = merge(local.tenant, local.subscription, local.region, {
  tags = { environment = local.subscription.environment, managed_by = "terragrunt" }
})
`;

// A block or object whose equals signs line up, as `terragrunt hcl fmt` wants them.
function block(header: string, attributes: Readonly<Record<string, string>>): string {
  const width = Math.max(...Object.keys(attributes).map((key) => key.length));
  const lines = Object.entries(attributes).map(([key, value]) => `  ${key.padEnd(width)} = ${value}\n`);
  return `${header} {\n${lines.join("")}}\n`;
}
const quote = (text: string): string => JSON.stringify(text);
const label = (name: string): string => name.replaceAll("-", "_");
const list = (items: readonly string[]): string => `[${items.join(", ")}]`;

/** Outside a stack, a unit has names, mocks and a size of its own, so no two files have the same text. */
function unitConfig({ name, uses = [], after = [], yaml }: UnitShape, region: Region | undefined): string {
  const named = (unit: string): string => (region ? `${unit}-${region.suffix}` : unit);
  return [
    block('include "root"', { path: 'find_in_parent_folders("root.hcl")' }),
    block("terraform", { source: quote(`${"../".repeat(region ? 4 : 5)}modules/${name}`) }),
    ...uses.map((other) =>
      block(`dependency "${label(other)}"`, {
        config_path: quote(`../${other}`),
        mock_outputs: `{ id = "mock-${named(other)}" }`,
        mock_outputs_allowed_terraform_commands: '["init", "validate", "plan", "show"]',
      }),
    ),
    after.length > 0 && block("dependencies", { paths: list(after.map((other) => quote(`../${other}`))) }),
    yaml && block("locals", { settings: `yamldecode(file("\${get_terragrunt_dir()}/${yaml}"))` }),
    block("inputs =", {
      name: region ? quote(named(name)) : "values.name",
      capacity: String(1 + (((region?.index ?? 0) * name.length) % 16)),
      parent_ids: list(uses.map((other) => `dependency.${label(other)}.outputs.id`)),
      ...(yaml && { rules: "local.settings.rules" }),
    }),
  ]
    .filter(Boolean)
    .join("\n");
}

/** Each unit gets values of its own, so no two stack files or values files have the same text. */
function stackFile(units: readonly UnitShape[], regionIndex: number): string {
  const blocks = units.map(({ name }) =>
    block(`unit "${label(name)}"`, {
      source: quote(`../../../catalog/${name}`),
      path: quote(name),
      values: `{ name = "${name}-\${local.suffix}" }`,
    }),
  );
  return [block("locals", { suffix: quote(String(regionIndex)) }), ...blocks].join("\n");
}

function moduleSource({ nested, yaml }: UnitShape): string {
  const types: Record<string, string> = {
    name: "string",
    capacity: "number",
    location: "string",
    tags: "map(string)",
    parent_ids: "list(string)",
  };
  if (yaml) types.rules = "list(object({ name = string, port = number }))";
  const fields = Object.keys(types).map((key) => `${key} = var.${key}`);
  return [
    ...Object.entries(types).map(([key, type]) => block(`variable "${key}"`, { type })),
    block('resource "terraform_data" "this"', { input: `{ ${fields.join(", ")} }` }),
    nested && block(`module "${nested}"`, { source: quote(`./${nested}`), parent_id: "terraform_data.this.id" }),
    block('output "id"', { value: '"${local.scope}/${terraform_data.this.output.name}"' }),
  ]
    .filter(Boolean)
    .join("\n");
}

const inTurn = (names: readonly string[], index: number): string => names[index % names.length] ?? "";

/**
 * Writes a Terragrunt estate shaped like an Azure landing zone: `live/<subscription>/<region>/<unit>`, ten units a
 * region, four levels deep. It uses only `terraform_data` and local state under `$STATE_DIR`, so it plans and applies
 * offline. The same size always gives the same bytes. With `stacks`, each region is a stack of templates in `catalog/`.
 */
export function makeEstate(dir: string, units: number, { stacks = false } = {}): void {
  function write(path: string, text: string): void {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text);
  }
  function writeUnit(directory: string, unit: UnitShape, region?: Region): void {
    write(`${directory}/terragrunt.hcl`, unitConfig(unit, region));
    const rules = `rules:\n  - name: https\n    port: 443\n  - name: app\n    port: ${8000 + (region?.index ?? 0)}\n`;
    if (unit.yaml) write(`${directory}/${unit.yaml}`, rules);
  }
  write("projects.yml", "terragrunt:\n  root: live\n  include_dependents: true\n");
  write(".gitignore", ".terragrunt-cache/\n.terraform/\n*.tfstate\n*.tfstate.*\n*.tfplan\n");
  write("live/root.hcl", ROOT);
  write("live/tenant.hcl", block("locals", { tenant_id: '"11111111-1111-1111-1111-111111111111"' }));
  for (const unit of UNITS) {
    write(`modules/${unit.name}/main.tf`, moduleSource(unit));
    if (stacks) writeUnit(`catalog/${unit.name}`, unit);
    if (!unit.nested) continue;
    const resource = block('resource "terraform_data" "this"', { input: "var.parent_id" });
    write(
      `modules/${unit.name}/${unit.nested}/main.tf`,
      `${block('variable "parent_id"', { type: "string" })}\n${resource}`,
    );
  }
  for (let regionIndex = 0; regionIndex * UNITS.length < units; regionIndex++) {
    const number = Math.floor(regionIndex / REGIONS.length);
    const environment = inTurn(ENVIRONMENTS, number);
    const subscription = `live/sub-${String(number).padStart(3, "0")}-${environment}`;
    const id = `00000000-0000-0000-0000-${String(number).padStart(12, "0")}`;
    const region = inTurn(REGIONS, regionIndex);
    const addresses = `10.${regionIndex >> 4}.${(regionIndex % 16) * 16}.0/20`;
    const place = { index: regionIndex, suffix: `${environment}-${region}-${number}` };
    write(
      `${subscription}/subscription.hcl`,
      block("locals", { subscription_id: quote(id), environment: quote(environment) }),
    );
    write(
      `${subscription}/${region}/region.hcl`,
      block("locals", { location: quote(region), address_space: quote(addresses) }),
    );
    const shapes = UNITS.slice(0, units - regionIndex * UNITS.length);
    if (stacks) write(`${subscription}/${region}/terragrunt.stack.hcl`, stackFile(shapes, regionIndex));
    else for (const unit of shapes) writeUnit(`${subscription}/${region}/${unit.name}`, unit, place);
  }
}
