import { impactOfChange } from "../../src/impact/compute.ts";
import { describeObstacle } from "../../src/report/obstacles.ts";
import { treeOf } from "../hcl/harness.ts";

/** By path from the root. In an edit, a pair replaces a part of the text, and null deletes the file. */
export type Files = Record<string, string>;
export type Edit = Record<string, string | readonly [string, string] | null>;

function edited(files: Files, edit: Edit): Files {
  const result = { ...files };
  for (const [path, change] of Object.entries(edit)) {
    if (change === null) delete result[path];
    else if (typeof change === "string") result[path] = change;
    else if (files[path].includes(change[0])) result[path] = files[path].replace(change[0], () => change[1]);
    else throw new Error(`${path} lacks ${change[0]}`);
  }
  return result;
}

/** For each impacted unit "same", or its obstacles in words. */
export function verdicts(files: Files, edit: Edit, env = {}): Record<string, string> {
  const head = edited(files, edit);
  const [mergeBase, tree] = [files, head].map((side) =>
    treeOf(Object.fromEntries(Object.entries(side).map(([path, text]) => [`/repo/${path}`, text]))),
  );
  const changes = Object.keys(edit).map((path) => ({
    path,
    status: path in files ? (path in head ? "edited" : "deleted") : "added",
    submodule: false,
  }));
  const trees = { mergeBase, head: { tree, changes }, tip: { tree: mergeBase, changes: [] } };
  const { proofs, problems } = impactOfChange(trees, [], env, () => true);
  if (problems.some(({ inModule }) => !inModule)) throw new Error(problems.map(({ message }) => message).join("\n"));
  return Object.fromEntries(
    Array.from(proofs, ([label, proof]) => [
      label,
      proof.kind === "same" ? "same" : proof.obstacles.map(describeObstacle).join("; "),
    ]),
  );
}

export const ROOT = `# The root.
remote_state {
  backend  = "s3"
  generate = { path = "backend.tf", if_exists = "overwrite" }
  config   = { bucket = "state-\${get_aws_account_id()}", key = "\${get_env("PREFIX")}/\${path_relative_to_include()}" }
}
`;
export const MODULE = '# The module.\nvariable "a" {}\nvariable "b" { default = 1 }\n';
export const ROOT_COMMENT: Edit = { "live/root.hcl": ["# The root.", "# The root, explained."] };
export const MODULE_COMMENT: Edit = { "modules/app/main.tf": ["# The module.", "# The module, explained."] };
export const DATA = 'yamldecode(file("${get_repo_root()}/data/all.yaml"))';
export const OTHER_KEY: Edit = { "data/all.yaml": ["other: 1", "other: 2"] };

/** The unit live/app, which depends on live/net, with more of its own, of its module and of the root. */
export function estate({ app = "", terraform = "", module = "", root = "", files = {} }): Files {
  return {
    "live/root.hcl": ROOT + root,
    "live/net/terragrunt.hcl": "",
    "live/net/main.tf": 'output "x" { value = 1 }\n',
    "live/app/terragrunt.hcl": `include "root" {
  path = find_in_parent_folders("root.hcl")
}
terraform {
  source = "../../modules/app"
  ${terraform}
}
dependency "net" {
  config_path  = "../net"
  mock_outputs = { x = "mock" }
}
${app}\n`,
    "modules/app/main.tf": `${MODULE}${module}\n`,
    "data/all.yaml": "app: 1\nother: 1\n",
    ...files,
  };
}
