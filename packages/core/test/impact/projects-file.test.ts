import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { runSettings } from "../../src/impact/settings-in-effect.ts";
import { parseProjectsFile } from "../../src/units/projects-file.ts";
import { projectsJsonSchema } from "../../src/units/projects-schema.ts";

const parse = (text: string | Buffer) => parseProjectsFile("projects.yml", Buffer.from(text));
const messages = (text: string) => parse(text).errors.map((error) => error.message);

function values(text: string | Buffer) {
  const { values, errors } = parse(text);
  if (errors[0]) throw errors[0];
  return values;
}

test.each(["", "\n", "# nothing yet\n", "---\n", "terragrunt:\nsteps:\n  post_plan:\n  # - conftest\n"])(
  "%j gives the defaults",
  (text) => {
    expect(values(text).terragrunt).toEqual({ root: ".", include_dependents: true, exclude: [] });
    expect(runSettings(values(text))).toEqual({
      engine: "auto",
      locks: { mode: "plan" },
      steps: { pre_plan: [], post_plan: [], apply: [] },
      plan: { maxJobs: 20, scope: "impacted" },
      report: { style: "units" },
      apply: { parallelism: 1, guard: "values", force: "write", freshApproval: false, branches: [] },
      drift: { enabled: true, exclude: [] },
    });
  },
);

const CLEAN = "terragrunt:\n  root: live\n  include_dependents: false\n  exclude: [live/sandbox/**]\n";

test.each<[string, string | Buffer]>([
  ["a byte order mark", `\ufeff${CLEAN}`],
  ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
  ["UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
  ["./live/", CLEAN.replace("root: live", "root: ./live/").replace("[live", "[./live")],
  ["backslashes", CLEAN.replace("root: live", "root: .\\live\\").replace("live/sandbox/", "live\\sandbox\\")],
  ["one string for a list", CLEAN.replace(/[[\]]/g, "")],
  ["no-break spaces", CLEAN.replaceAll(" ", "\u00a0")],
  ["no for false", CLEAN.replace("false", "no")],
  ["a quoted false", CLEAN.replace("false", '"false"')],
])("a file with %s reads like a clean one", (_name, text) => {
  expect(values(text).terragrunt).toEqual({ root: "live", include_dependents: false, exclude: ["live/sandbox/**"] });
});

test("a number may be quoted", () => {
  expect(values('apply: { parallelism: "4" }').apply.parallelism).toBe(4);
});

test("a step is a command, a gate's name, or a mapping", () => {
  const text = `steps:
  pre_plan: tflint
  post_plan:
    - conftest
    - { gate: checkov, advisory: true, timeout: 10m }
    - { run: ./check.sh, name: Check, timeout: 30 }
    - run: |
        first
        second
      timeout: 45s
`;
  expect(values(text).steps).toEqual({
    pre_plan: [{ kind: "shell", run: "tflint", name: "tflint", timeoutSeconds: 600, advisory: false }],
    post_plan: [
      { kind: "gate", gate: "conftest", name: "conftest", timeoutSeconds: 600, advisory: false },
      { kind: "gate", gate: "checkov", name: "checkov", timeoutSeconds: 600, advisory: true },
      { kind: "shell", run: "./check.sh", name: "Check", timeoutSeconds: 30, advisory: false },
      { kind: "shell", run: "first\nsecond", name: "first", timeoutSeconds: 45, advisory: false },
    ],
    apply: [],
  });
});

test("a project is a directory or a mapping, and may share keys through an anchor", () => {
  const text = `projects:
  - ./infra/net/
  - &dns { dir: infra/dns, label: dns, workspace: prod, var_files: prod.tfvars, depends_on: infra/net }
  - { <<: *dns, label: dns-2024, workspace: 2024 }
`;
  const dns = { dir: "infra/dns", varFiles: ["prod.tfvars"], dependsOn: ["infra/net"] };
  expect(values(text).projects).toEqual([
    { dir: "infra/net", label: "infra/net", varFiles: [], dependsOn: [] },
    { ...dns, label: "dns", workspace: "prod" },
    { ...dns, label: "dns-2024", workspace: "2024" },
  ]);
});

test("a project's settings, and the keys of other engines", () => {
  const { projects, extra_env, steps } = values(`projects:
  - dir: app
    backend_config: ['.\\env\\prod.hcl', "address=https://example.com//a/"]
    tool: opentofu@v1.9.1
    env: { TF_VAR_count: 3, TF_VAR_on: true }
extra_env: TF_VAR_dbName
steps: { post_plan: [{ gate: checkov, on_failure: warn }, { run: a, on_failure: fail }] }
`);
  expect(projects[0]).toMatchObject({
    backendConfig: ["env/prod.hcl", "address=https://example.com//a/"],
    tool: { name: "tofu", version: "1.9.1" },
    env: { TF_VAR_count: "3", TF_VAR_on: "true" },
  });
  expect([extra_env, steps.post_plan.map(({ advisory }) => advisory)]).toEqual([["TF_VAR_dbName"], [true, false]]);
});

test.each([
  ["projects:\n  - { dir: a, tool: terraform 1.9.8 }\n", /:2:15: projects\[0\].tool must be .* terraform@1.9.8/],
  ["projects:\n  - { dir: a, env: [A=b] }\n", /projects\[0\].env must be a mapping of keys/],
  ["projects:\n  - { dir: a, env: { A=b: c } }\n", /env.A=b must be a variable's name/],
  ["projects:\n  - { dir: a, workspace: x, workspaces: y }\n", /:2:5: projects\[0\] takes only one of workspace,/],
  ["projects:\n  - { dir: a, workspaces: [x, x] }\n", /repeats the label "a:x"/],
  ["projects:\n  - { dir: a, workspaces: [] }\n", /workspaces must name a workspace/],
  ["projects:\n  - { dir: a, backend_config: -backend-config=b }\n", /without -backend-config/],
  ["extra_env: [A=b]\n", /extra_env\[0\] must be a variable's name/],
  ["engine: auto\nterragrunnt: {}\n", /^projects.yml:2:1: Unknown key "terragrunnt"\n.*Did you mean "terragrunt"/s],
  ["apply:\n  guard: values\n  fresh-approval: true\n", /:3:3: Unknown key .* in apply\n.*mean "fresh_approval"/s],
  [
    "projects:\n  - dir: a\n  - dir: b\n    varfiles: []\n",
    /:4:5: Unknown key .* in projects\[1\]\n.*mean "var_files"/s,
  ],
  ["steps:\n  apply:\n    run: x\n    timout: 1\n", /:4:5: Unknown key "timout".*Did you mean "timeout"/s],
  ["engine: tofu\n", /:1:1: engine must be one of auto, native, terragrunt/],
  ["apply:\n  parallelism: 0\n", /:2:3: apply.parallelism must be 1 or more/],
  ["plan:\n  max_jobs: many\n", /:2:3: plan.max_jobs must be a whole number/],
  ["report:\n  style: sumary\n", /:2:3: report.style .*summary/s],
  ["plan:\n  max_jobs: 257\n", /:2:3: plan.max_jobs must be 256 or less/],
  ["plan:\n  max_jobs: 1.5\n", /:2:3: plan.max_jobs must be a whole number/],
  ["drift:\n  enabled: maybe\n", /:2:3: drift.enabled must be true or false/],
  ["steps:\n  apply:\n    - { run: a, gate: checkov }\n", /:3:7: steps.apply\[0\] needs either run or gate/],
  ["steps:\n  apply:\n    - { run: a, timeout: soon }\n", /timeout must be seconds, or a time such as 30s/],
  ["terragrunt:\n  root: ../live\n", /:2:3: terragrunt.root must be inside the repository/],
  ['gate_ignore: ["!main.tf"]\n', /gate_ignore\[0\] cannot start with !/],
  ["projects:\n  - label: a\n", /:2:5: projects\[0\].dir is missing/],
  [
    "projects:\n  - { dir: a, workspace: x }\n  - { dir: a, workspace: y }\n",
    /:3:5: projects\[1\] repeats the label "a"/,
  ],
  ["- live\n", /:1:1: The file must be a mapping of keys/],
  ["terragrunt:\n\troot: live\n", /:2:1: Invalid YAML/],
  ["engine: auto\nengine: native\n", /:2:1: Invalid YAML/],
  ["gate_ignore:\n  - *.hcl\n", /:2:5: Invalid YAML.*put quotes around/s],
])("%j is refused with its place", (text, message) => {
  expect(messages(text)).toEqual([expect.stringMatching(message)]);
});

test("a fault in one key leaves the others in force", () => {
  const { values, keys } = parse("engine: tofu\napply: { force: never }\n");
  expect([values.engine, values.apply.force, [...keys]]).toEqual(["auto", "never", ["apply"]]);
});

test("the published JSON Schema is the one in force (`vitest --update` writes it)", async () => {
  const text = `${JSON.stringify(projectsJsonSchema(), null, 2)}\n`;
  await expect(text).toMatchFileSnapshot("../../../../schema/projects.schema.json");
});

function keysOf(schema: unknown, parent: string): string[] {
  if (typeof schema !== "object" || schema === null) return [];
  if (!("properties" in schema)) return Object.values(schema).flatMap((inner) => keysOf(inner, parent));
  return Object.entries(schema.properties as object).flatMap(([key, inner]) => {
    const path = parent.startsWith("steps.") && parent !== "steps." ? `step.${key}` : parent + key;
    const below = keysOf(inner, `${path}.`);
    return below.length === 0 || /^(projects|steps\.\w+)$/.test(path) ? [path, ...below] : below;
  });
}

test("the manual lists every key and no other, and its examples are valid", () => {
  const manual = readFileSync(new URL("../../../../docs/configuration.md", import.meta.url), "utf8");
  const documented = [...manual.matchAll(/^\| `([\w.[\]]+)` +\|/gm)].map(([, key]) => key?.replace("[]", ""));
  expect(new Set(documented)).toEqual(new Set(keysOf(projectsJsonSchema(), "")));
  const examples = [...manual.matchAll(/```yaml\n(.*?)```/gs)].map(([, text = ""]) => messages(text));
  expect(examples.length).toBeGreaterThan(0);
  expect(examples.flat()).toEqual([]);
});

test.each([600, 5000])("a document %i deep names the limit", (depth) => {
  expect(messages(`projects: ${"[".repeat(depth)}${"]".repeat(depth)}`)).toEqual([
    expect.stringMatching(/^projects.yml:1:\d+: The depth of nesting exceeds the limit of 500/),
  ]);
});
