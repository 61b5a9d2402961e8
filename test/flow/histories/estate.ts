export const SHARED = "modules/shared/main.tf";
export const PLAIN = "roots/plain";

/** `step` fails while the file `fail` exists, after `this` has changed. It logs each object that it really makes. */
export function moduleText(revision) {
  return `variable "value" {}
variable "upstream" { default = "" }
resource "terraform_data" "this" { input = "${revision}/\${var.value}/\${var.upstream}" }
resource "terraform_data" "step" {
  triggers_replace = terraform_data.this.input
  provisioner "local-exec" { command = "test ! -e $STATE_DIR/fail && echo \${self.id} >> $STATE_DIR/made" }
}
output "value" { value = "\${var.value}\${var.upstream}" }
`;
}

const INCLUDE = 'include "root" { path = find_in_parent_folders("root.hcl") }\n';
const SOURCE = 'terraform { source = "../../modules/shared" }\n';
const EXCLUDE = 'exclude {\n  if = true\n  actions = ["all"]\n}\n';

const remoteState = (key) => `remote_state {
  backend  = "local"
  generate = { path = "backend.tf", if_exists = "overwrite" }
  config   = { path = "\${get_env("STATE_DIR")}/${key}/terraform.tfstate" }
}
`;

const dependency = (name) => `dependency "up" {
  config_path  = "../${name}"
  mock_outputs = { value = "mock" }
}
inputs = { upstream = dependency.up.outputs.value }
`;

export const valueFile = (label, value) => ({ [`${label}/terraform.tfvars`]: `value = "${value}"\n` });

/** A Terragrunt unit. Its state's key is its folder's name unless it is `pinned`, and it has none if it `forgot`. */
export function unitFiles({ name, value, uses, shared, pinned, forgot, excluded }) {
  const backend = pinned ? remoteState(pinned) : INCLUDE;
  const blocks = [!forgot && backend, shared && SOURCE, uses && dependency(uses), excluded && EXCLUDE];
  return {
    [`live/${name}/terragrunt.hcl`]: `# A unit.\n${blocks.filter(Boolean).join("")}`,
    ...valueFile(`live/${name}`, value),
    ...(!shared && { [`live/${name}/main.tf`]: moduleText("own") }),
  };
}

const plainFiles = (stateDir) => ({
  [`${PLAIN}/main.tf`]: `terraform {
  backend "local" { path = "${stateDir}/plain/terraform.tfstate" }
}
variable "value" {}
module "shared" {
  source = "../../modules/shared"
  value  = var.value
}
`,
  ...valueFile(PLAIN, "v0"),
});

/** Every unit costs a plan in each run, so the estates are as small as an edge or a shared module allows. */
export function estateFiles(shape, stateDir) {
  return {
    [SHARED]: moduleText("r0"),
    ...unitFiles({ name: "a", value: "v0", shared: true }),
    ...(shape === "plain"
      ? plainFiles(stateDir)
      : unitFiles({ name: "b", value: "v0", uses: shape === "chain" ? "a" : undefined })),
  };
}

/** Reads back what this file wrote, as git has merged it since. */
export function unitsIn(files) {
  const units = Object.entries(files).flatMap(([path, text]) => {
    const name = /^live\/(.+)\/terragrunt\.hcl$/.exec(path)?.[1];
    if (!name) return [];
    const pinned = /STATE_DIR"\)}\/(.+)\/terraform/.exec(text)?.[1];
    const forgot = !pinned && !text.includes(INCLUDE);
    return {
      name,
      label: `live/${name}`,
      key: pinned ?? name,
      value: /"(.*)"/.exec(files[`live/${name}/terraform.tfvars`])?.[1],
      uses: /config_path +=.*\/(.+)"/.exec(text)?.[1],
      shared: text.includes(SOURCE),
      excluded: text.includes(EXCLUDE),
      pinned,
      forgot,
    };
  });
  const plain = { name: "plain", label: PLAIN, key: "plain", shared: true, plain: true };
  return files[`${PLAIN}/main.tf`] ? [...units, plain] : units;
}

/** The keys of the states whose code differs between two trees. */
export function changedKeys(before, after) {
  const paths = Object.keys({ ...before, ...after }).filter((path) => before[path] !== after[path]);
  return [...unitsIn(before), ...unitsIn(after)]
    .filter(({ label, shared }) => paths.some((path) => path.startsWith(`${label}/`) || (shared && path === SHARED)))
    .map(({ key }) => key);
}

/** The units that `unit` reads, directly or not. */
export function upstreamsOf(unit, units) {
  const upstream = units.find(({ name }) => name === unit.uses);
  const rest = units.filter((each) => each !== upstream);
  return upstream ? [upstream, ...upstreamsOf(upstream, rest)] : [];
}
