export const ROOT_HCL = `remote_state {
  backend  = "local"
  generate = { path = "backend.tf", if_exists = "overwrite" }
  config   = { path = "\${get_env("STATE_DIR")}/\${path_relative_to_include()}/terraform.tfstate" }
}
`;

/** A module with one resource, whose value is also its output. `extra` is further HCL. */
export function module(value, extra = "") {
  return `variable "upstream" { default = "" }
resource "terraform_data" "this" { input = "${value}\${var.upstream}" }
output "value" { value = "${value}" }
${extra}`;
}

/** The files of the unit `live/NAME`. With `uses`, it reads that unit's output, mocked unless `mock` is false. */
export function unit(name, { value = "v1", uses, mock = true, extra = "", config = "" } = {}) {
  const dependency = `dependency "up" {
  config_path = "../${uses}"
  ${mock ? 'mock_outputs = { value = "mock-value" }' : ""}
}
inputs = { upstream = dependency.up.outputs.value }
`;
  return {
    [`live/${name}/terragrunt.hcl`]: `include "root" { path = find_in_parent_folders("root.hcl") }\n${uses ? dependency : ""}${config}`,
    ...edit(name, value, extra),
  };
}

export function edit(name, value, extra = "") {
  return { [`live/${name}/main.tf`]: module(value, extra) };
}
