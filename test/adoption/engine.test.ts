import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../../packages/runner/test/tools/mirror.ts";
import { ESTATE, repository } from "./repository.ts";

const PLAN = ".github/workflows/tf-pr-ops-pr.yml";

/** A server whose engine has the lightweight tag v1, the annotated tag v2, and the branches main and v2. */
function hosted() {
  const server = folderWith({ "acme/tf-pr-ops/README.md": "" });
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=a", "-c", "user.email=a@example.com", ...args], {
      cwd: join(server, "acme/tf-pr-ops"),
      encoding: "utf8",
    }).trim();
  git("init", "--quiet", "--initial-branch=main");
  git("commit", "--quiet", "--allow-empty", "-m", "Release");
  git("tag", "v1");
  git("tag", "-a", "v2", "-m", "Release");
  git("branch", "v2", "main");
  return { env: { GITHUB_SERVER_URL: server }, commit: git("rev-parse", "HEAD") };
}

test("setup pins the commit of either kind of tag, and leaves a branch as it is", async () => {
  const { env, commit } = hosted();
  const { tfpr, read } = repository(ESTATE);
  for (const [ref, written] of Object.entries({ v1: `${commit} # v1`, v2: `${commit} # v2`, main: "main" })) {
    const { stdout } = await tfpr(["setup", "--engine", `acme/tf-pr-ops@${ref}`, "--force"], { env });
    expect(read(PLAN)).toContain(`/plan.yml@${written}\n`);
    expect(stdout).not.toContain("annotated");
  }
});

test("a tag that setup cannot look up is kept with a warning, and doctor later says what it is", async () => {
  const { env, commit } = hosted();
  const { tfpr, read, findings } = repository(ESTATE);
  const adopt = (ref) => tfpr(["setup", "--engine", `acme/tf-pr-ops@${ref}`, "--force"]);

  expect((await adopt("v2")).stdout).toContain("Could not check that acme/tf-pr-ops@v2 is not an annotated tag");
  expect(read(PLAN)).toContain("/plan.yml@v2\n");
  expect(await findings("callers")).toContainEqual(expect.stringMatching(/^warning: Could not check .* annotated/));
  const { code, stdout } = await tfpr(["doctor"], { env });
  expect(code).toBe(1);
  expect(stdout).toMatch(new RegExp(`problem +acme/tf-pr-ops@v2 is an annotated tag.*\n.*@${commit} --force`));

  await adopt("v1");
  expect(await findings("callers", env)).toEqual([expect.stringMatching(/^ok: /)]);
  await adopt("v3");
  expect(await findings("callers", env)).toContain("problem: acme/tf-pr-ops has no tag or branch v3.");
});
