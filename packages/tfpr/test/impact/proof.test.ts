import { join } from "node:path";
import { expect, test } from "vitest";
import { makeEstate } from "../../../../bench/make-estate.ts";
import { assessChange } from "../../src/adapters/git/assess.ts";
import { Estate, type Files, source } from "./estate.ts";

/** The labels of the impacted units that are proven the same, and of the others. */
async function prove(estate: Estate) {
  const request = { base: "main", head: "pr", pinned: [], env: {}, wantsProofs: () => true };
  const { proofs, problems } = await assessChange(estate.dir, request);
  expect(problems).toEqual([]);
  const labels = (kind: string) => [...proofs].filter(([, proof]) => proof.kind === kind).map(([label]) => label);
  return { same: labels("same"), unproven: labels("unproven") };
}

test.each([false, true])(
  "a comment in root.hcl leaves out all of the benchmark's estate (stacks: %s)",
  async (stacks) => {
    const estate = new Estate({});
    makeEstate(estate.dir, 30, { stacks });
    estate.commit({});
    estate.branch({ "live/root.hcl": `# Why.\n${estate.git("show", "main:live/root.hcl")}\n` });
    const { same, unproven } = await prove(estate);
    expect([same.length, unproven]).toEqual([30, []]);
    expect(await estate.assess()).not.toHaveProperty("proofs");
  },
);

test("modes, symlinks and submodule pointers count where they reach the tool", async () => {
  const hook = 'before_hook "h" {\n commands = ["plan"]\n execute = ["${get_repo_root()}/hook.sh"]\n}';
  const estate = new Estate({
    "hooked/terragrunt.hcl": `terraform {\n${hook}\n}\n`,
    "hooked/main.tf": "",
    "hook.sh": "#!/bin/sh\necho hello\n",
    "linked/terragrunt.hcl": 'inputs = { a = yamldecode(file("../current.yaml")).a }',
    "linked/main.tf": { link: "../code/one.tf" },
    "current.yaml": { link: "one.yaml" },
    "one.yaml": "{ a: 1, b: 1 }",
    "two.yaml": "{ a: 1, b: 2 }",
    "three.yaml": "{ a: 3 }",
    "code/one.tf": 'variable "a" {}\n',
    "code/two.tf": 'variable "a" { type = string }\n',
    "packed/terragrunt.hcl": source("../modules/packed"),
    "modules/packed/main.tf": 'data "archive_file" "a" { source_dir = "${path.module}/src" }\n',
    "modules/packed/src/code.tf": { link: "../../../code/one.tf" },
  });
  const after = (files: Files) => {
    estate.branch(files);
    return prove(estate);
  };
  expect(await after({ "current.yaml": { link: "two.yaml" } })).toEqual({ same: ["linked"], unproven: [] });
  expect(await after({ "current.yaml": { link: "three.yaml" } })).toEqual({ same: [], unproven: ["linked"] });
  expect(await after({ "linked/main.tf": { link: "../code/two.tf" } })).toEqual({ same: [], unproven: ["linked"] });
  expect(await after({ "code/one.tf": '# Why.\nvariable "a" {}\n' })).toEqual({
    same: ["linked"],
    unproven: ["packed"],
  });

  const afterIndexEdit = (...args: string[]) => {
    estate.git("checkout", "--quiet", "--force", "-B", "pr", "main");
    estate.git("update-index", ...args);
    estate.git("commit", "--quiet", "--message=Change");
    return prove(estate);
  };
  expect(await afterIndexEdit("--chmod=+x", join(estate.dir, "hook.sh"))).toEqual({ same: [], unproven: ["hooked"] });
  const pointer = `160000,${"1".repeat(40)},linked/README.md`;
  expect(await afterIndexEdit("--add", "--cacheinfo", pointer)).toEqual({ same: [], unproven: ["linked"] });
});
