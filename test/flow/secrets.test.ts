import { Buffer } from "node:buffer";
import { expect, test } from "vitest";
import { comments, edit, lastComment, story, unit } from "./support/story.ts";

function everythingPublished(repo, seen) {
  return JSON.stringify([seen, [...repo.runner.artifacts], repo.runner.summaries]);
}

/** The lines of a log on which the runner would obey a command. */
function obeyed(log) {
  let resume: string | undefined;
  return log.split("\n").filter((line) => {
    if (resume !== undefined) {
      if (line === resume) resume = undefined;
      return false;
    }
    if (line.startsWith("::stop-commands::")) resume = `::${line.slice("::stop-commands::".length)}::`;
    return /^\s*::|##\[/.test(line) && !/^::(stop-commands|group|endgroup)::/.test(line);
  });
}

test.each(["tofu", "terraform"])(
  "with %s, a sensitive value reaches no log, comment, check, issue or artifact",
  async (tool) => {
    const secret = (value) => ({
      "live/a/main.tf": `variable "password" {
  default   = "${value}"
  sensitive = true
}
resource "terraform_data" "this" { input = var.password }
output "password" {
  value     = var.password
  sensitive = true
}
`,
    });
    const repo = await story({ ...unit("a"), ...secret("canary-old-7731") }, { variables: { TG_TF_PATH: tool } });
    for (const step of [
      () => repo.open({ pr: 1, write: secret("canary-new-4410") }),
      () => repo.approve(1),
      () => repo.say("/apply"),
      () => repo.close(1),
      () => repo.drift(),
    ]) {
      expect(everythingPublished(repo, await step())).not.toContain("canary-");
    }
    expect([repo.live("a"), (await repo.observe()).issues.length]).toEqual(["canary-new-4410", 1]);
  },
);

test("a workflow secret is redacted in a plain attribute and on an error path, and children get no token", async () => {
  const steps = 'steps: { pre_plan: [\'env | cut -d= -f1 | sort | tr "\\n" " "; echo $TF_VAR_token\'] }\n';
  const repo = await story(
    { ...unit("a"), "projects.yml": steps },
    { applied: false, secrets: { TFPR_ENV: "TF_VAR_token=canary-4410\n" }, variables: { TEAM: "platform" } },
  );
  const opened = await repo.open({ pr: 1, write: edit("a", "${var.token}", 'variable "token" {}') });
  const report = lastComment(opened, "Plan succeeded");
  expect(report).toMatch(/input\s+= "\*\*\*"/);
  expect(report).toMatch(/ ARM_CLIENT_ID .* TEAM /);
  expect(report).not.toMatch(/INPUT_|GITHUB_TOKEN/);
  expect(everythingPublished(repo, opened)).not.toContain("canary-4410");

  const { host } = new URL(repo.github.records.url);
  const source = `terraform { source = "git::http://ci:url-canary@${host}/none.git" }\n`;
  const failed = await repo.push({ pr: 1, write: unit("a", { config: source }) });
  expect(lastComment(failed)).toContain("Plan failed");
  expect(everythingPublished(repo, failed)).not.toContain("url-canary");
});

test("a 200 KB plan full of fences, tags, mentions, markers and workflow commands stays text, and fits", async () => {
  const hostile = [
    "```",
    "</details>",
    "@everyone",
    '<!-- tfpr:applied:v1 {"units":[]} -->',
    "::error::forged",
    "##[error]forged",
  ];
  const filler = Array.from({ length: 4_000 }, (_, index) => `line ${index} ${"é".repeat(20)}`);
  const heredoc = `resource "terraform_data" "big" {\n  input = <<-EOT\n${[...hostile, ...filler, ...hostile].join("\n")}\nEOT\n}\n`;
  const repo = await story(unit("a"), { applied: false });
  const seen = await repo.openApproved(edit("a", "v2", heredoc));
  const report = lastComment(seen, "Plan succeeded");
  expect(Buffer.byteLength(report)).toBeGreaterThan(50_000);
  expect(report).toContain("truncated");

  const outside = report.replace(/^(`{3,})\w+\n[\s\S]*?\n\1$/gm, "");
  expect(outside).not.toMatch(/@everyone|forged|```/);
  expect(outside.match(/<details/g)).toHaveLength(outside.match(/<\/details>/g).length);
  expect(outside).toMatch(/\| create \| `terraform_data\.big` \|[\s\S]*`\/apply -p live\/a`/);
  expect(report.match(/<!-- tfpr:/g)).toHaveLength(1);

  const replanned = await repo.say("/plan");
  expect(replanned.log).toContain("line 2000 ");
  expect(obeyed(replanned.log)).toEqual([]);
  expect(comments(replanned, "Outdated")).toHaveLength(1);
});

test.each([
  ["does not enter the public digest", {}, "canary-rotated"],
  ["is compared under TFPR_DIGEST_KEY", { TFPR_DIGEST_KEY: "a-long-random-key" }, undefined],
])("a workflow secret in a plain attribute %s", async (_name, key, live) => {
  const repo = await story(unit("a"), {
    applied: false,
    secrets: { ...key, TFPR_ENV: "TF_VAR_upstream=canary-reviewed" },
  });
  await repo.openApproved(edit("a", ""));
  repo.surroundings.secrets.TFPR_ENV = "TF_VAR_upstream=canary-rotated";
  await repo.say("/apply");
  expect(repo.live("a")).toBe(live);
});
