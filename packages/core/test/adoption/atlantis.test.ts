import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { drafted, PARTIAL, s3, settings } from "./drafting.ts";

const from = (config, files) => drafted({ "atlantis.yaml": JSON.stringify({ version: 3, ...config }), ...files });
const roots = (...dirs) => Object.fromEntries(dirs.map((dir) => [`${dir}/main.tf`, s3(dir)]));
const init = (...extra_args) => ({ init: { extra_args } });
const plan = (...extra_args) => ({ plan: { extra_args } });

/** One project, named web, in the directory app and the workspace prod. */
function withSteps(steps, files = {}) {
  const projects = [{ name: "web", dir: "app", workspace: "prod", workflow: "own" }];
  return from({ projects, workflows: { own: { plan: { steps } } } }, { "app/main.tf": PARTIAL, ...files });
}

test("a file as people write it: anchors, a byte order mark, CRLF and a version that looks like a number", () => {
  const text = `\ufeffversion: 3
automerge: true
projects:
  - &app
    name: app-dev
    dir: ./app/
    terraform_version: 1.10
    workflow: staged
    autoplan:
      when_modified: ["*.tf", "env/*.tfvars", ../scripts/**, "!README.md"]
    depends_on:
  - { <<: *app, name: app-prod, workspace: prod, terraform_version: v1.9.8, apply_requirements: [approved] }
workflows:
  staged:
    plan:
      steps:
        - init:
            extra_args: [-backend-config=env/$WORKSPACE.hcl, -upgrade]
        - plan:
            extra_args: [-var-file, all.tfvars]
  spare:
`.replaceAll("\n", "\r\n");
  const files = { "app/env/default.hcl": settings("dev"), "app/env/prod.hcl": settings("prod") };
  const vars = { "app/all.tfvars": "", "app/env/prod.tfvars": "" };
  const { projects, states, report, pins } = drafted({
    "atlantis.yml": text,
    "app/main.tf": PARTIAL,
    ...files,
    ...vars,
  });
  expect(states).toEqual({ "app-dev": "s3 acme/dev", "app-prod": "s3 acme/env:/prod/prod" });
  expect(projects).toMatchObject([
    { tool: "terraform@1.10.0", var_files: ["all.tfvars"], watch: ["../scripts/**"] },
    { tool: "terraform@1.9.8", var_files: ["all.tfvars", "env/prod.tfvars"] },
  ]);
  expect(pins).toEqual({ ".terraform-version": "1.10.0\n" });
  for (const left of ["automerge", "[approved] (app-prod)", "!README.md", "init -upgrade (app-dev, app-prod)"])
    expect(report).toContain(left);
});

test.each([
  ["projects: [{ dir: a }\n", "atlantis.yaml:2:1: Invalid YAML"],
  ["projects:\n  - name: a\n", "atlantis.yaml:2:5: projects[0].dir is missing or malformed"],
  ["projects: *nothing\n", "Invalid YAML: Unresolved alias"],
  ["- a\n", "The file is missing or malformed"],
])("%j is refused with its place", (text, message) => {
  expect(() => drafted({ "atlantis.yaml": text })).toThrow(message);
});

test.each([
  ["no-break spaces", " ", "\u00a0"],
  ["lines that end in CR alone", "\n", "\r"],
])("a file with %s reads like a clean one", (_name, clean, typed) => {
  const text = "version: 3\nprojects:\n  - name: web\n    dir: app\n".replaceAll(clean, typed);
  expect(drafted({ "atlantis.yaml": text, ...roots("app") }).projects).toMatchObject([{ dir: "app", label: "web" }]);
});

describe("a workflow leads to the state that Atlantis used", () => {
  const bucket = "-backend-config=bucket=acme";
  test.each([
    [[init(`${bucket} -backend-config="key=a b"`), "plan"], "env:/prod/a b"],
    [
      [
        { env: { name: "K", command: 'echo "$REPO_REL_DIR/$PROJECT_NAME"' } },
        init(bucket, "-backend-config", "key=$K"),
        "plan",
      ],
      "env:/prod/app/web",
    ],
    [
      [
        { run: "rm -rf .terraform" },
        { run: `terraform init \\\n ${bucket} -backend-config key=x >/dev/null 2>&1` },
        "plan",
      ],
      "env:/prod/x",
    ],
    [[init(bucket, "-backend-config=key=x"), { run: "terraform$ATLANTIS_TERRAFORM_VERSION plan -out $PLANFILE" }], "x"],
    [
      [
        init(bucket, "-backend-config=key=x"),
        { run: "W=eu; terraform workspace select $W || terraform workspace new $W\nterraform plan" },
      ],
      "env:/eu/x",
    ],
    [[init(bucket, "-backend-config=key=x"), { run: "TF_WORKSPACE=$WORKSPACE terraform plan" }], "env:/prod/x"],
    [[{ env: { name: "TF_CLI_ARGS_init", value: `${bucket} -backend-config=key=x` } }, "init", "plan"], "env:/prod/x"],
  ])("%j", (steps, key) => {
    expect(withSteps(steps).states).toEqual({ web: `s3 acme/${key}` });
  });

  test.each([
    [[init("-backend-config=key=$PROJECT_NAME"), "plan"], "only the server knows -backend-config key=$PROJECT_NAME"],
    [[init("-backend-config=/etc/atlantis/s3.hcl"), "plan"], "only the server has the file /etc/atlantis/s3.hcl"],
    [[{ env: { name: "TF_WORKSPACE", command: "./pick" } }, "init", "plan"], "its workspace is $(./pick)"],
    [[{ run: "cp ../prod/backend.tf ." }, "init", "plan"], "it runs cp ../prod/backend.tf ."],
    [["init", plan("-destroy")], "plan gets -destroy"],
    [[{ run: "make plan" }], "a script of its workflow runs the plan"],
    [[{ run: "cd prod && terraform init && terraform plan" }], "it runs cd prod"],
    [[{ run: "terraform -chdir=prod plan" }], "plan gets -chdir=prod"],
    [[{ run: "if [ -f a ]; then terraform init -backend-config=key=a; fi" }, "plan"], "a condition"],
    [[{ run: "terraform init $FLAGS" }, "plan"], "init gets $FLAGS"],
  ])("or the project is held back: %j", (steps, reason) => {
    const { states, text, report } = withSteps(steps, { "app/main.tf": s3("app") });
    expect(states).toEqual({});
    expect(report).toContain(reason);
    expect(text).toContain("  # - dir: app\n");
  });

  test("an unknown step or a server's workflow holds a project back only if its state is open", () => {
    const steps = [{ run: "./sign-in.sh" }, "init", "plan", { run: { command: "./notify.sh" } }];
    expect(withSteps(steps).states).toEqual({});
    const { states, report } = withSteps(steps, { "app/main.tf": s3("app") });
    expect(states).toEqual({ web: "s3 acme/env:/prod/app" });
    expect(report).toMatch(/sign-in.sh \(web\)\n.*pre_plan[^$]*notify.sh \(web\)\n.*post_plan/);

    const on = (name, dir) => ({ name, dir, workflow: name });
    const projects = [on("a", "a"), on("b1", "b"), on("b2", "b"), on("c", "c"), on("d", "d")];
    const served = from(
      { projects },
      { ...roots("a", "b", "d"), "c/main.tf": PARTIAL, "d/prod.tfbackend": settings("p") },
    );
    expect(served.states).toEqual({ a: "s3 acme/a" });
    expect(served.report).toContain("workflow: a (a)");
  });
});

test("variables keep their precedence, and what only the server knows is listed", () => {
  const steps = [
    { env: { name: "AWS_REGION", value: "eu-west-1" } },
    { env: { name: "TF_VAR_token", command: "vault read token" } },
    init("-backend-config=access_key=$KEY"),
    plan("-var 'size=2'", "-var", 'tier={ name = "gold" }', "-var=user=$USER", "-target=a.b"),
  ];
  const { projects, report } = withSteps(steps, { "app/main.tf": s3("a"), "app/terraform.tfvars": "size = 1\n" });
  expect(projects[0].env).toEqual({
    AWS_REGION: "eu-west-1",
    TF_CLI_ARGS_plan: "-var 'size=2'",
    TF_VAR_tier: '{ name = "gold" }',
  });
  for (const left of ["TF_VAR_token=$(vault read token)", "access_key=$KEY", "user=$USER", "plan -target=a.b"])
    expect(report).toContain(left);

  const overriding = [plan("-var-file=a.tfvars", "-var", "size=2")];
  expect(withSteps(overriding, { "app/a.tfvars": "size = 1\n" }).report).toContain("-var size=2 overrides a.tfvars");
});

test("groups and depends_on become edges, without a cycle or a missing unit", () => {
  const projects = [
    { name: "net", dir: "a", execution_order_group: -1 },
    { dir: "b", depends_on: ["web", "gone"] },
    { dir: "c" },
    { name: "web", dir: "d", execution_order_group: 10 },
  ];
  const { projects: entries, report } = from({ projects }, roots("a", "b", "c", "d"));
  expect(entries.map((entry) => entry.depends_on)).toEqual([undefined, ["web", "net"], ["net"], ["c"]]);
  expect(report).toContain("depends_on: gone (b)");
  expect(report).toContain("Following b would close a cycle");
});

test("globs, unnamed workspaces, missing directories and roots that Atlantis did not plan", () => {
  const projects = [
    { dir: "s/*" },
    { dir: "w" },
    { dir: "w", workspace: "eu" },
    { dir: "gone", autoplan: { enabled: false } },
  ];
  const files = { ...roots("s/a", "s/b", "w", "extra", "skip/x"), "open/main.tf": PARTIAL };
  const labels = (config) => Object.keys(from(config, files).states).join(" ");
  expect(labels({ projects })).toBe("s/a s/b w w:eu extra skip/x");
  const { report } = from({ projects }, files);
  expect(report).toContain("Not a unit yet: Atlantis did not plan it (open)");
  expect(report).toContain("- Atlantis did not plan it (extra, skip/x)");
  expect(report).toContain("dir: gone");
  expect(labels({ projects, autodiscover: { mode: "disabled" } })).toBe("s/a s/b w w:eu");
  expect(labels({ autodiscover: { ignore_paths: ["skip/*"] } })).toBe("extra open s/a s/b w");
});

test("the tool is Terraform unless the file says otherwise, in a version that the root allows", () => {
  const projects = [
    { dir: "a" },
    { dir: "b" },
    { dir: "c", terraform_distribution: "opentofu", terraform_version: "1.8.1" },
  ];
  const files = { ...roots("a", "b", "c"), "b/versions.tf": 'terraform {\n  required_version = "~> 1.5.2"\n}\n' };
  const { projects: entries, pins } = from({ projects }, files);
  expect(entries.map(({ tool }) => tool)).toEqual(["terraform", "terraform@1.5.2", "opentofu@1.8.1"]);
  expect(Object.keys(pins)).toEqual([".terraform-version"]);
  expect(from({ projects }, { ...files, ".tool-versions": "terraform 1.9.8\n" }).pins).toEqual({});
});

test("Terragrunt projects keep their versions, and one that got its state from outside is excluded", () => {
  const unit = (more = "") => `terraform {\n  source = "git::https://example.com/m.git"\n}\n${more}`;
  const project = (dir, more) => ({
    dir,
    name: dir.replace("/", "_"),
    workspace: dir.replace("/", "_"),
    workflow: "tg",
    terraform_version: "1.9.8",
    ...more,
  });
  const steps = [{ env: { name: "STAGE", value: "prod" } }, { run: "terragrunt plan -out $PLANFILE" }];
  const selecting = [{ run: "terragrunt workspace select $WORKSPACE && terragrunt plan" }];
  const { states, pins, projects, report } = from(
    {
      projects: [
        project("live/net"),
        project("live/old", { terraform_version: "1.5.7", workflow: "on-server" }),
        project("live/staged"),
        project("live/spaced", { workflow: "selecting" }),
        { dir: "dns", terraform_version: "1.9.8", depends_on: ["live_net"] },
      ],
      workflows: { tg: { plan: { steps } }, selecting: { plan: { steps: selecting } } },
    },
    {
      ...Object.fromEntries(
        ["net", "old", "spaced", "spaced/below"].map((name) => [`live/${name}/terragrunt.hcl`, unit()]),
      ),
      "live/staged/terragrunt.hcl": unit('inputs = { stage = get_env("STAGE", "dev") }\n'),
      ...roots("dns"),
    },
  );
  expect(Object.keys(states).sort()).toEqual(["dns", "live/net", "live/old", "live/spaced/below"]);
  expect(projects).toEqual([{ dir: "dns", tool: "terraform@1.9.8", depends_on: ["live/net"] }]);
  expect(pins).toEqual({ ".terraform-version": "1.9.8\n", "live/old/.terraform-version": "1.5.7\n" });
  expect(report).toContain("Excluded: it reads STAGE");
  expect(report).toContain("Excluded: it ran in the workspace live_spaced");
});

test("the manual's example converts as it says", () => {
  const page = readFileSync(new URL("../../../../docs/migrating.md", import.meta.url), "utf8");
  const [before, after] = [...page.matchAll(/```yaml\n([^`]+)```/g)].map(([, text]) => text);
  const files = { "main.tf": PARTIAL, "prod.tfbackend": settings("prod"), "prod.tfvars": "" };
  const inApp = Object.fromEntries(Object.entries(files).map(([name, text]) => [`infra/app/${name}`, text]));
  const { text, report } = drafted({ "atlantis.yaml": before, ...inApp });
  expect(text).toContain(after.replace("# projects.yml\n", ""));
  expect(report).toBe("");
});
