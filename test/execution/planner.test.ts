import { existsSync, readFileSync, statSync } from "node:fs";
import { wholeText } from "@tf-pr-ops/core/text/pieces";
import { describe, expect, test } from "vitest";
import { estate, hook, INCLUDE, ROOT, TOOLS } from "./estate.ts";

const saying = (text) => expect.stringContaining(text);
const VPC = `
resource "terraform_data" "vpc" { input = "real-id" }
output "id" { value = terraform_data.vpc.output }
output "key" {
  value     = "hunter2-key"
  sensitive = true
}
`;
const APP = 'variable "vpc_id" {}\nresource "terraform_data" "app" { input = var.vpc_id }\n';
const app = (settings, output = "id") =>
  `${INCLUDE}dependency "vpc" {\n config_path = "../vpc"\n ${settings}\n}\ninputs = { vpc_id = dependency.vpc.outputs.${output} }\n`;
const pair = (config) =>
  estate({
    "root.hcl": ROOT,
    "vpc/terragrunt.hcl": INCLUDE,
    "vpc/main.tf": VPC,
    "app/terragrunt.hcl": config,
    "app/main.tf": APP,
  });
const inputOf = (repo, unit) => repo.state(unit).resources[0].instances[0].attributes.input.value;

async function apply(plan, unit, destroy = false) {
  const saved = await plan(unit, "apply", destroy);
  expect(saved).toMatchObject({ kind: "planned" });
  expect(await saved.apply(() => {})).toMatchObject({ exitCode: 0, output: saying("complete!") });
  return saved;
}

describe.each([
  ["tofu", "native"],
  ["terraform", "native"],
  ["terraform", "terragrunt"],
])("with %s and the %s engine", (TG_TF_PATH, engine) => {
  test("a mock serves a review, and never reaches the state", async () => {
    const repo = pair(app('mock_outputs = { id = "mock-id" }'));
    const plan = repo.planner({ TG_TF_PATH }, { engine });
    const review = await plan("app");
    expect(review).toMatchObject({
      mocked: ["vpc"],
      readsOutputsOf: ["vpc"],
      output: saying("mock-id"),
      engine: { name: engine },
    });
    expect(await review.apply(() => {})).toMatchObject({ exitCode: 1 });
    expect(await plan("app", "apply")).toMatchObject({ kind: "deferred", waitsFor: ["vpc"] });

    await apply(plan, "vpc");
    const saved = await apply(plan, "app");
    expect(inputOf(repo, "app")).toBe("real-id");
    expect(saved).toMatchObject({ mocked: [], upstreamSecrets: ["hunter2-key"], upstreamOutputs: saying("real-id") });
    expect(JSON.stringify(saved.commands)).not.toMatch(/hunter2|format_version|\\u001b/);
    expect(JSON.parse(readFileSync(saved.jsonPath, "utf8")).variables.vpc_id.value).toBe("real-id");
    expect(statSync(saved.jsonPath).mode & 0o777).toBe(0o600);
    await saved.discard();
    expect(existsSync(saved.jsonPath)).toBe(false);
  });
});

describe.each(["native", "terragrunt"])("with the %s engine", (engine) => {
  const recorded = (files) => {
    const repo = estate({ "app/main.tf": "", ...files });
    return { repo, plan: repo.planner({}, { engine }) };
  };
  const upstream = { "root.hcl": ROOT, "vpc/terragrunt.hcl": INCLUDE, "vpc/main.tf": "" };
  const MERGED = 'mock_outputs = { later = "mock" }\n mock_outputs_merge_strategy_with_state = "shallow"';
  const HAS_ID = `echo '{"id": {"value": "x", "type": "string"}}'; exit`;

  test.each([
    ["no state", "", "", "review"],
    [
      "mocks that are not allowed",
      'mock_outputs = { later = "mock" }\n mock_outputs_allowed_terraform_commands = ["validate"]',
      "",
      "review",
    ],
    ["an output that is not there yet", "", HAS_ID, "review"],
    ["a mock merged into real outputs", MERGED, HAS_ID, "apply"],
    [
      "a mock that is allowed for apply",
      `${MERGED}\n mock_outputs_allowed_terraform_commands = ["plan", "apply"]`,
      HAS_ID,
      "apply",
    ],
  ])("a unit is deferred for %s", async (_, settings, outputs, purpose) => {
    const { repo, plan } = recorded({ ...upstream, "app/terragrunt.hcl": app(settings, "later") });
    repo.on("output", outputs);
    expect(await plan("app", purpose)).toMatchObject({ kind: "deferred", waitsFor: ["vpc"] });
    expect(repo.commands()).not.toContain("plan");
  });

  test("a chain with no state at all is reviewed with mocks that only a plan may use", async () => {
    const mocks = 'mock_outputs = { id = "mock" }\n mock_outputs_allowed_terraform_commands = ["plan"]';
    const { plan } = recorded({
      ...upstream,
      "vpc/terragrunt.hcl": app(mocks).replace("../vpc", "../base"),
      "base/terragrunt.hcl": INCLUDE,
      "base/main.tf": "",
      "app/terragrunt.hcl": app(mocks),
    });
    expect(await plan("app")).toMatchObject({ kind: "planned", mocked: ["vpc"] });
  });

  test.each([
    ['mock_outputs = { id = "mock" }', "apply"],
    ["", "review"],
  ])("a dependency that another file declares with %j defers the %s too", async (settings, purpose) => {
    const { plan } = recorded({
      ...upstream,
      "app/needs.hcl": `dependency "vpc" {\n config_path = "../vpc"\n ${settings}\n}`,
      "app/terragrunt.hcl":
        'locals { needs = read_terragrunt_config("needs.hcl") }\ninputs = { id = local.needs.dependency.vpc.outputs.id }',
    });
    expect(await plan("app", purpose)).toMatchObject({ kind: "deferred", waitsFor: ["vpc"] });
  });

  test("the mocks of a dependency with skip_outputs are constants, and may be applied", async () => {
    const { repo, plan } = recorded({
      ...upstream,
      "app/terragrunt.hcl": app('skip_outputs = true\n mock_outputs = { id = "fixed" }'),
    });
    expect(await plan("app", "apply")).toMatchObject({ kind: "planned", mocked: [] });
    expect(repo.calls().at(-1).env.TF_VAR_vpc_id).toBe("fixed");
  });

  test("a mock merged into real outputs is reported in a review", async () => {
    const { repo, plan } = recorded({ ...upstream, "app/terragrunt.hcl": app(MERGED, "later") });
    repo.on("output", HAS_ID);
    expect(await plan("app")).toMatchObject({ kind: "planned", mocked: ["vpc"] });
  });

  test.each([
    'exclude {\n if = true\n actions = ["apply"]\n}',
    'exclude {\n if = run_cmd("echo", "yes") == "yes"\n actions = ["all_except_output"]\n}',
    "skip = true",
  ])("nothing runs under %j", async (config) => {
    const { repo, plan } = recorded({ "app/terragrunt.hcl": config });
    expect(await plan("app")).toEqual({ kind: "excluded" });
    expect(repo.calls()).toEqual([]);
  });

  test("prevent_destroy refuses a destroy plan", async () => {
    const { repo, plan } = recorded({ "app/terragrunt.hcl": "prevent_destroy = true" });
    expect(await plan("app", "review", true)).toMatchObject({ kind: "failed", error: saying("prevent_destroy") });
    expect(repo.commands()).not.toContain("plan");
  });

  const LENIENT = `errors {
    retry "all" {
      retryable_errors   = [".*(NoSuchBucket|flaky).*"]
      max_attempts       = 3
      sleep_interval_sec = 0
    }
    ignore "some" { ignorable_errors = [".*harmless.*"] }
  }`;

  test.each(["flaky", "harmless"])("a %s apply is neither repeated nor excused", async (word) => {
    const { repo, plan } = recorded({ "app/terragrunt.hcl": LENIENT });
    repo.on("apply", `echo ${word} >&2; exit 1`);
    const saved = await plan("app", "apply");
    const lines = [];
    expect(await saved.apply((line) => lines.push(line))).toMatchObject({ exitCode: 1 });
    expect(await saved.apply(() => {})).toMatchObject({ exitCode: 1, output: saying("applied already") });
    expect(lines).toContain(word);
    expect(repo.commands().filter((command) => command === "apply")).toHaveLength(1);
  });

  test.each(["NoSuchBucket: The specified bucket does not exist", "harmless"])(
    "a plan that says %j fails at once",
    async (message) => {
      const { repo, plan } = recorded({ "app/terragrunt.hcl": LENIENT });
      repo.on("plan", `echo '${message}' >&2; exit 1`);
      expect(await plan("app")).toMatchObject({ kind: "failed", error: saying(message) });
      expect(repo.commands()).toEqual(["init", "plan"]);
    },
  );

  test("a failed plan lists the sensitive inputs, and a mistyped input is a warning", async () => {
    const { repo, plan } = recorded({
      "app/terragrunt.hcl": 'inputs = { token = "hunter2", regoin = "x" }',
      "app/main.tf": 'variable "token" { sensitive = true }\nvariable "region" {}',
    });
    expect((await plan("app")).warnings).toEqual([saying('The nearest variable is "region"')]);
    repo.on("plan", "exit 1");
    expect(await plan("app")).toMatchObject({ kind: "failed", secrets: ["hunter2"] });
  });

  test("the caller provides the tool that the unit names", async () => {
    const repo = estate({ "app/main.tf": "", "app/terragrunt.hcl": 'terraform_binary = "terraform"' });
    const asked = [];
    const findBinary = async (_directory, tool) => asked.push(tool?.name) && repo.recorder;
    expect(await repo.planner({ TG_TF_PATH: "" }, { engine, findBinary })("app")).toMatchObject({ kind: "planned" });
    expect(asked).toEqual(["terraform"]);
  });
});

test("a hook finds the plan where the unit's own -out puts it, and it does not stay there", async () => {
  const extra = 'extra_arguments "out" {\n commands = ["plan"]\n arguments = ["-out=own.plan"]\n}\n';
  const check = 'after_hook "check" {\n commands = ["plan"]\n execute = ["sh", "-c", "test -f own.plan && pwd"]\n}\n';
  const repo = estate({
    "root.hcl": ROOT,
    "vpc/terragrunt.hcl": `${INCLUDE}terraform {\n${extra}${check}}`,
    "vpc/main.tf": VPC,
  });
  const { commands } = await repo.planner({ TG_TF_PATH: "tofu" })("vpc");
  expect(commands.map(({ title }) => title)).toEqual(["tofu init", "tofu plan", 'hook "check"']);
  expect(existsSync(`${commands[2].output.trim()}/own.plan`)).toBe(false);
});

test("a long plan is held packed, and all of it counts for the log, for narrowing and for error hooks", async () => {
  const onError = hook("error", "seen", ["plan"], 'on_errors = ["line 15000"]');
  const repo = estate({ "app/terragrunt.hcl": `terraform {\n${onError}}`, "app/main.tf": "" });
  const half = (from) => Array.from({ length: 10_000 }, (_, at) => `line ${from + at}\n`).join("");
  const text = `${half(0)}Warning: Resource targeting is in effect\n${half(10_000)}`;
  repo.write({ "../text": text });
  repo.on("plan", 'cat "$TOP/text"; echo aside >&2');
  repo.on("show", `echo '{"format_version":"1.2","planned_values":{}}'`);
  const { output, commands, narrowedBy } = await repo.planner()("app");
  const logged = commands.at(-1).output;
  expect([typeof output, typeof logged, narrowedBy]).toEqual(["object", "object", ["-target"]]);
  expect([wholeText(output) === text, wholeText(logged).replace("aside\n", "") === text]).toEqual([true, true]);

  repo.on("plan", 'cat "$TOP/text"; exit 1');
  expect((await repo.planner()("app")).error).toContain("line 19999");
  expect(repo.commands().at(-1)).toBe("seen");
});

test("the tool writes a plan's JSON to its file, past this process, and lines keep whole across streams", async () => {
  const repo = estate({ "app/terragrunt.hcl": "", "app/main.tf": "" });
  repo.on("plan", "printf 'one\\r\\ntw'; echo aside >&2; printf '\\033[1mo\\nthree'");
  repo.on("show", `[ -f /dev/stdout ] && echo '{"format_version":"1.2","planned_values":{}}' || exit 1`);
  const saved = await repo.planner()("app");
  expect(readFileSync(saved.jsonPath, "utf8")).toContain("planned_values");
  expect(saved.commands.at(-1).output.split("\n").sort()).toEqual(["", "aside", "one", "three", "two"]);

  repo.on("show", "echo '{\"half'; echo 'Error: cut off' >&2; exit 1");
  expect(await repo.planner()("app")).toMatchObject({ kind: "failed", error: "Error: cut off" });
});

test("a fault in the configuration fails with its place", async () => {
  const repo = estate({ "app/terragrunt.hcl": "inputs = {\n a = local.b\n}" });
  expect(await repo.planner()("app")).toMatchObject({
    kind: "failed",
    error: expect.stringMatching(/^app\/terragrunt.hcl:2:/),
  });
});

test.each(TOOLS)(
  "with %s, two workspaces of one plain root are planned together, applied and destroyed",
  async (TG_TF_PATH) => {
    const repo = estate({
      "dns/main.tf":
        'terraform {\n backend "local" {}\n}\nvariable "zone" {}\nresource "terraform_data" "a" { input = "${terraform.workspace}.${var.zone}" }',
      "dns/prod.tfvars": 'zone = "com"',
      "dns/test.tfvars": 'zone = "org"',
    });
    const plan = repo.planner({ TG_TF_PATH });
    const [prod, other] = ["prod", "test"].map((workspace) => ({
      kind: "plain",
      label: workspace,
      dir: "dns",
      workspace,
      varFiles: [`${workspace}.tfvars`],
    }));
    await Promise.all([apply(plan, prod), apply(plan, other)]);
    await apply(plan, other, true);
    expect(repo.read("dns/terraform.tfstate.d/prod/terraform.tfstate")).toContain("prod.com");
    expect(JSON.parse(repo.read("dns/terraform.tfstate.d/test/terraform.tfstate")).resources).toEqual([]);
  },
);

test("a project inherits neither the backend nor the lock file that another left in its directory", async () => {
  const repo = estate({
    "app/main.tf": 'terraform {\n backend "local" {}\n}\n',
    "app/.terraform.lock.hcl": "# ours\n",
  });
  const plan = repo.planner();
  const project = (name) => ({ kind: "plain", label: name, dir: "app", varFiles: [], tool: { name } });
  expect(await plan(project("tofu"))).toMatchObject({ engine: { tool: expect.stringMatching(/^OpenTofu/) } });
  repo.write({ "app/.terraform.lock.hcl": "only OpenTofu's", "app/.terraform/terraform.tfstate": "only OpenTofu's" });
  expect(await plan(project("terraform"))).toMatchObject({
    engine: { tool: expect.stringMatching(/^Terraform/) },
    kind: "planned",
  });
  expect(repo.read("app/.terraform.lock.hcl")).toBe("# ours\n");
});
