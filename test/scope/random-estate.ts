// An estate that is a function of numbered knobs, so that an edit is one knob turned. Nothing here says which knob
// matters to which unit: OpenTofu does.

export const UNITS = ["a", "b", "c", "d"];
const REPO = "${get_repo_root()}";
const UP = "dependency.up.outputs.value";
const SETTINGS = `yamldecode(file("${REPO}/data/settings.yaml"))`;

/** Ways for a unit to work out an input. `k` gives a knob's present text. STAGE is "prod" only when the tool runs. */
const INPUTS = [
  (name) => `${SETTINGS}.${name}`,
  (name) => `${SETTINGS}[get_env("STAGE", "dev") == "prod" ? "${name}" : "spare"]`,
  () => `jsonencode(${SETTINGS}.shared)`,
  () => 'read_terragrunt_config(find_in_parent_folders("common.hcl")).locals.used',
  () => `templatefile("${REPO}/data/greeting.tpl", { stage = get_env("STAGE", "") })`,
  () => `[for name in fileset("${REPO}/data", "list/*") : name]`,
  () => `file("${REPO}/data/\${get_env("STAGE", "dev")}.txt")`,
  () => `file("${REPO}/data/current")`,
  () => `filemd5("${REPO}/modules/inner/main.tf")`,
  (_, k) => `get_env("STAGE", "dev") == "prod" ? "${k("taken arm")}" : "${k("other arm")}"`,
  (_, k) => `try(get_env("NEVER_SET"), "${k("fallback")}")`,
  (_, k) => (k("type").endsWith("0") ? "[1]" : '["1"]'),
  (_, k) => `<<-EOF\n    # ${k("heredoc")}\n    EOF\n`,
];

/** The same for a unit that has an upstream. */
const INPUTS_ON_OUTPUTS = [
  (_, k) => `"\${${UP}}-${k("suffix")}"`,
  (name) => `merge(dependency.up.outputs, { own = ${SETTINGS}.${name} })`,
  (_, k) => `[for part in split("-", ${UP}) : "\${part}${k("loop")}"]`,
  (_, k) => `${UP} == "mock" ? "mocked" : "${k("arm")}"`,
  (_, k) => `try(dependency.up.outputs.absent, "${k("default")}")`,
];

/** What else a module takes in, and what its unit must do for that. */
const EXTRAS = [
  {},
  { use: 'file("${path.module}/note.txt")' },
  { use: 'filemd5("${path.module}/main.tf")' },
  {
    use: '[for name in fileset(path.module, "*.{tf,hcl,md}") : filemd5(name) if !contains(["backend.tf", ".terraform.lock.hcl"], name)]',
  },
  { use: "file(var.path)", input: `path = "${REPO}/data/settings.yaml"` },
  {
    use: "var.from_file",
    terraform: `extra_arguments "v" {\ncommands = ["plan", "apply"]\nrequired_var_files = ["${REPO}/data/common.tfvars"]\n}`,
  },
  {
    use: "var.from_hook",
    terraform: `before_hook "h" {\ncommands = ["plan", "apply"]\nexecute = ["sh", "${REPO}/scripts/variables.sh", "${REPO}"]\n}`,
  },
  { use: "var.rarely" },
  { use: "local.generated" },
];

export function randomShape({ pick }) {
  return UNITS.map((name, at) => {
    const up = at > 0 ? pick([undefined, ...UNITS.slice(0, at), ...UNITS.slice(0, at)]) : undefined;
    const inputs = [INPUTS[0], pick(INPUTS), pick(INPUTS), pick(up ? INPUTS_ON_OUTPUTS : INPUTS)];
    return { name, up, inputs, extra: pick(EXTRAS) };
  });
}

const BACKEND = `remote_state {
  backend  = "local"
  generate = { path = "backend.tf", if_exists = "overwrite" }
  config   = { path = "\${get_env("STATE_DIR")}/\${path_relative_to_include()}/terraform.tfstate" }
}`;

function unitFiles({ name, up, inputs, extra }, knob) {
  const k = (what) => knob(`${name}: ${what}`);
  return {
    [`live/${name}/terragrunt.hcl`]: `# ${k("comment")}
include "root" { path = find_in_parent_folders("root.hcl") }
terraform {
  source = "../../modules//${name}"
  ${extra.terraform ?? ""}
}
${up ? `dependency "up" {\n  config_path  = "../${up}"\n  mock_outputs = { value = "mock" }\n}` : ""}
locals { unused = "${k("unused local")}" }
inputs = {
  given = [\n${inputs.map((input) => input(name, k)).join(",\n")}\n]
  undeclared = "${k("undeclared input")}"
  ${extra.input ?? ""}
}\n`,
    [`live/${name}/README.md`]: k("readme"),
    [`modules/${name}/note.txt`]: k("module's data"),
    [`modules/${name}/main.tf`]: `# ${k("module's comment")}
variable "given" { type = any }
variable "team" {}
${["path", "from_file", "from_hook"].map((variable) => `variable "${variable}" { default = "" }`).join("\n")}
${extra.use === "var.rarely" ? 'variable "rarely" {}' : ""}
module "inner" { source = "../inner" }
resource "terraform_data" "this" {
  input = jsonencode([var.given, var.team, module.inner.value, ${extra.use ?? "null"}, <<EOF
# ${k("module's heredoc")}
EOF
  ])
}
output "value" { value = "${name}-out" }\n`,
  };
}

/** The estate's files, and the names of its knobs. A knob in `turned` has its other text. */
export function filesOf(shape, turned: readonly string[]) {
  const knobs = new Set<string>();
  const k = (name: string) => {
    knobs.add(name);
    return `v${Number(turned.includes(name))}`;
  };
  const files = {
    ".gitignore": ".terragrunt-cache/\n.terraform*\n",
    "live/root.hcl": `# ${k("root's comment")}
${BACKEND}
generate "code" {
  path      = "generated.tf"
  if_exists = "overwrite"
  contents  = "# ${k("generated comment")}\\nlocals { generated = \\"${k("generated code")}\\" }"
}
inputs = merge(read_terragrunt_config(find_in_parent_folders("common.hcl")).locals, { team = "${k("root's input")}" })\n`,
    "live/common.hcl": `locals {\n${["used", "rarely", "never"].map((name) => `${name} = "${k(`common ${name}`)}"\n`).join("")}}\n`,
    "data/settings.yaml": `# ${k("YAML comment")}\n${[...UNITS, "spare", "shared"].map((key) => `${key}: ${k(`key ${key}`)}\n`).join("")}`,
    "data/greeting.tpl": `%{ if stage == "prod" }${k("template")}%{ endif }`,
    [`data/list/${k("listed name")}`]: "",
    "data/dev.txt": k("dev's file"),
    "data/prod.txt": k("prod's file"),
    "data/current": { link: `${k("symlink")}.txt` },
    "data/v0.txt": k("symlink's target"),
    "data/v1.txt": "other",
    "data/common.tfvars": `# ${k("var file's comment")}\nfrom_file = "${k("var file")}"\n`,
    "scripts/variables.sh": `printf 'from_hook = "%s-${k("script")}"' "$(cat "$1"/data/s*l | cksum)" > hook.auto.tfvars\n`,
    "modules/inner/main.tf": `# ${k("inner comment")}\noutput "value" { value = "${k("inner code")}" }\n`,
    ...Object.assign({}, ...shape.map((unit) => unitFiles(unit, k))),
  };
  return { files, knobs: [...knobs] };
}
