import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { assessAll, assessChange } from "../../src/adapters/git/assess.ts";
import { completeCheckout } from "../../src/adapters/git/complete-checkout.ts";
import { FetchedParts } from "../../src/adapters/git/fetched-parts.ts";
import { localParts } from "../../src/adapters/git/local-parts.ts";
import { workingTree } from "../../src/adoption/working-tree.ts";
import { backend, call, dependency, Estate, resource, source, temporaryDirectory } from "./estate.ts";
import { gitHost, pointerTo } from "./git-host.ts";

const TOKEN = "made-up-token-4410";
const NO_COMMIT = "1".repeat(40);
const tip = (estate) => estate.git("rev-parse", "HEAD");

/** Commits submodules, each as `path: [url, commit]`, and leaves them empty as actions/checkout does. */
function link(estate, submodules) {
  for (const [path, [url, commit]] of Object.entries(submodules)) {
    estate.git("config", "--file=.gitmodules", `submodule.${path}.path`, path);
    estate.git("config", "--file=.gitmodules", `submodule.${path}.url`, url);
    estate.git("update-index", "--add", "--cacheinfo", `160000,${commit},${path}`);
    mkdirSync(join(estate.dir, path), { recursive: true });
  }
  estate.commit({});
}

function job(host, { tokens = [TOKEN], env = {} } = {}) {
  const scratch = temporaryDirectory();
  const settings = { server: host.url, url: `${host.url}/acme/live`, tokens, scratch };
  const parts = new FetchedParts({ ...settings, env: { PATH: process.env.PATH, HOME: scratch, ...env } });
  return {
    scratch,
    assess: (estate) => assessChange(estate.dir, { base: "main", head: "pr", pinned: [], env: {}, parts }),
    assessAll: (estate) => assessAll(estate.dir, { ref: "HEAD", env: {}, parts }),
    complete: (estate, labels, steps = []) => completeCheckout(estate.dir, parts, { labels, steps, env: {} }),
  };
}

const labelsOf = ({ units }) => units.map(({ unit }) => unit.label).sort();
const summariesOf = ({ problems }) => problems.map(({ summary }) => summary);
const textOf = (estate, path) =>
  existsSync(join(estate.dir, path)) ? readFileSync(join(estate.dir, path), "utf8") : undefined;

test("private, nested submodules are discovered and checked out, and the token is left nowhere", async () => {
  const inner = new Estate({
    "main.tf": resource('input = file("${path.root}/../../shared.txt")'),
    "a.bin": pointerTo("inner"),
  });
  const outer = new Estate({
    "common.hcl": dependency("../net"),
    "prod.tfvars": "",
    "app/main.tf": "",
    "example/main.tf": backend("example"),
    "example-2/terragrunt.hcl": "",
  });
  link(outer, { inner: ["../inner.git", tip(inner)] });
  const repositories = { "acme/outer": outer.dir, "acme/inner": inner.dir };
  const host = await gitHost({ token: TOKEN, repositories, large: ["inner"] });
  const estate = new Estate({
    "projects.yml": "projects: [{ dir: roots/plain }, { dir: roots/vars, var_files: [../../vendor/m/prod.tfvars] }]",
    "roots/plain/main.tf": call("../../vendor/m/inner"),
    "roots/vars/main.tf": "",
    "roots/names/terragrunt.hcl": 'inputs = { names = fileset("../../vendor", "**/*.tfvars") }',
    "live/app/terragrunt.hcl": source("../../vendor/m//app"),
    "live/included/terragrunt.hcl": 'include { path = "../../vendor/m/common.hcl" }',
    "live/net/terragrunt.hcl": "",
  });
  link(estate, { "vendor/m": ["git@127.0.0.1:acme/outer.git", tip(outer)], theme: ["../gone.git", NO_COMMIT] });
  const { assess, complete, scratch } = job(host, { tokens: ["the-wrong-one", TOKEN] });
  writeFileSync(join(scratch, ".gitconfig"), "[credential]\n  helper = store\n");

  estate.branch({ "shared.txt": "", "live/net/main.tf": "" });
  expect(labelsOf(await assess(estate))).toEqual(["live/included", "live/net", "roots/plain"]);

  outer.commit({ "app/main.tf": "# v2" });
  estate.branch({});
  link(estate, { "vendor/m": ["git@127.0.0.1:acme/outer.git", tip(outer)] });
  const impact = await assess(estate);
  expect(labelsOf(impact)).toEqual(["live/app", "live/included", "roots/names", "roots/plain", "roots/vars"]);
  expect(impact).toMatchObject({ problems: [], unattributed: [], allLabels: [...labelsOf(impact), "live/net"].sort() });

  expect(await complete(estate, labelsOf(impact))).toEqual({ refusals: new Map(), warnings: [] });
  expect(["app/main.tf", "inner/a.bin"].map((path) => textOf(estate, `vendor/m/${path}`))).toEqual(["# v2", "inner"]);
  expect(existsSync(join(estate.dir, "theme"))).toBe(false);
  expect(host.paths.filter((path) => path.includes("gone"))).toEqual([]);
  expect(host.paths).toContain("/acme/inner.git/info/lfs/objects/batch");
  expect(spawnSync("grep", ["-r", TOKEN, scratch, estate.dir]).status).toBe(1);
});

test("a submodule that cannot be fetched is named for its readers alone, and a change may repair it", async () => {
  const modules = new Estate({ "main.tf": "", "root.hcl": "" });
  const host = await gitHost({ token: TOKEN, repositories: { "acme/new": modules.dir } });
  const estate = new Estate({ "app/main.tf": backend("app") + call("../vendor"), "dns/main.tf": backend("dns") });
  link(estate, { vendor: ["../old.git", tip(modules)] });
  const { assess, complete } = job(host);
  const after = (files) => {
    estate.branch(files);
    return assess(estate);
  };
  const lacks = (who) => [`${who} the submodule vendor, which could not be fetched`];

  expect(summariesOf(await after({ "dns/more.tf": "" }))).toEqual([]);
  const { problems } = await after({ "app/more.tf": "" });
  expect(problems).toMatchObject([{ label: "app", inModule: true, summary: lacks("app reads")[0] }]);
  expect(problems[0].message).toMatch(/acme\/old\.git did not give the commit.*not found.*TFPR_GIT_TOKEN/s);
  expect(summariesOf(await after({ "db/terragrunt.hcl": 'include { path = "../vendor/root.hcl" }' }))).toEqual(
    lacks("db reads"),
  );
  expect(summariesOf(await after({ "projects.yml": "projects: [{ dir: vendor }]" }))).toEqual(
    lacks("projects.yml has units in"),
  );
  for (const gitmodules of [null, "[submodule"])
    expect((await after({ ".gitmodules": gitmodules, "app/more.tf": "" })).problems[0].message).toContain(
      ".gitmodules",
    );

  estate.branch({});
  const { refusals } = await complete(estate, ["app", "dns"]);
  expect([...refusals.keys()]).toEqual(["app"]);

  estate.branch({ "app/more.tf": "" });
  link(estate, { vendor: [modules.dir, tip(modules)] });
  expect((await assess(estate)).problems[0].message).toContain("transport 'file' not allowed");
  link(estate, { vendor: ["../new.git", tip(modules)] });
  expect(await assess(estate)).toMatchObject({ problems: [], removed: [] });
});

test("another host that .gitmodules or .lfsconfig names gets only the credential that git has for it", async () => {
  const modules = new Estate({ "main.tf": "" });
  const own = await gitHost({ token: TOKEN });
  const other = await gitHost({ token: "theirs", repositories: { modules: modules.dir }, large: ["seed"] });
  const estate = new Estate({
    ".lfsconfig": `[lfs]\r\n  url = ${other.url}/store\r\n  fetchexclude = *\r\n`,
    "app/main.tf": backend("app") + call("../vendor") + resource('input = file("seed.sql")'),
    "app/seed.sql": pointerTo("seed"),
  });
  link(estate, { vendor: [`${other.url}/modules.git`, tip(modules)] });

  expect(summariesOf(await job(own).assessAll(estate)).sort()).toEqual([
    "app reads the Git LFS file app/seed.sql, which could not be fetched",
    "app reads the submodule vendor, which could not be fetched",
  ]);
  const env = {
    GIT_CONFIG_COUNT: "1",
    GIT_CONFIG_KEY_0: `credential.${other.url}.helper`,
    GIT_CONFIG_VALUE_0: "!f() { echo username=me; echo password=theirs; }; f",
  };
  expect(summariesOf(await job(own, { env }).assessAll(estate))).toEqual([]);
  expect([...other.passwords]).toEqual(["theirs"]);
});

test("a job gets the LFS files that its units and steps may read, and no pointer stays", async () => {
  const host = await gitHost({ token: TOKEN, large: ['{"up": "../net"}', "zip", "script", "tool", "video"] });
  const estate = new Estate({
    "app/terragrunt.hcl": dependency('${jsondecode(file("../settings.json")).up}'),
    "settings.json": pointerTo('{"up": "../net"}'),
    "app/main.tf": resource('input = filesha256("code [1].zip")'),
    "app/code [1].zip": pointerTo("zip"),
    "app/run": pointerTo("script"),
    "app/diagram.png": pointerTo("never pushed"),
    "net/terragrunt.hcl": "",
    "db/main.tf": backend("db") + resource('input = filesha256("lost.zip")'),
    "db/lost.zip": pointerTo("never pushed either"),
    "ci/tool": pointerTo("tool"),
    "docs/talk.mp4": pointerTo("video"),
    "policy/data.json": pointerTo("nor this"),
  });
  execFileSync("chmod", ["+x", join(estate.dir, "app/run")]);
  const { assessAll, complete } = job(host);
  const impact = await assessAll(estate);
  expect(impact.units.find(({ unit }) => unit.label === "app").after).toEqual(["net"]);
  expect(host.downloads).toEqual(['{"up": "../net"}']);

  const steps = [
    { kind: "shell", run: '"$TFPR_BASE_DIR/ci/tool" --check .' },
    { kind: "gate", gate: "conftest" },
  ];
  const { refusals, stepsRefusal, warnings } = await complete(estate, ["app", "db"], steps);
  expect([...refusals.keys()]).toEqual(["db"]);
  expect(refusals.get("db")).toMatch(/^db reads the Git LFS file db\/lost\.zip, which.*does not exist.*git lfs push/s);
  expect(stepsRefusal).toContain("conftest reads the Git LFS file policy/data.json");
  expect(warnings.join()).toContain("app/diagram.png");
  const paths = ["app/code [1].zip", "app/run", "ci/tool", "app/diagram.png", "docs/talk.mp4"];
  expect(paths.map((path) => textOf(estate, path))).toEqual(["zip", "script", "tool", undefined, undefined]);
  expect(statSync(join(estate.dir, "app/run")).mode & 0o100).toBe(0o100);
  expect(host.downloads).not.toContain("video");
});

test("on a machine that has git-lfs set up, a local submodule gives the files that git-lfs stored in it", async () => {
  vi.stubEnv("HOME", temporaryDirectory());
  onTestFinished(() => vi.unstubAllEnvs());
  const modules = new Estate({ ".gitattributes": "*.txt filter=lfs -text" });
  modules.git("lfs", "install", "--skip-repo");
  modules.commit({ "main.tf": resource('input = file("${path.module}/x.txt")'), "x.txt": "real" });
  expect(modules.git("show", "HEAD:x.txt")).toBe(pointerTo("real").trim());
  const estate = new Estate({ "app/terragrunt.hcl": source("../vendor") });
  link(estate, { vendor: [modules.dir, tip(modules)] });
  await job(await gitHost({ token: TOKEN }), { env: { GIT_ALLOW_PROTOCOL: "file" } }).complete(estate, ["app"]);
  expect(textOf(estate, "vendor/x.txt")).toBe("real");
});

test("a runner without git-lfs is told so", async () => {
  const bin = temporaryDirectory();
  symlinkSync(execFileSync("which", ["git"]).toString().trim(), join(bin, "git"));
  const estate = new Estate({ "a/main.tf": backend("a") + resource('input = file("x")'), "a/x": pointerTo("x") });
  const { problems } = await job(await gitHost({ token: TOKEN }), { env: { PATH: bin } }).assessAll(estate);
  expect(problems[0].message).toContain("git-lfs is not installed");
});

test("a person's clone serves the submodules that it has, and warns of the others", async () => {
  const modules = new Estate({ "common.hcl": dependency("../net") });
  const estate = new Estate({
    "app/terragrunt.hcl": 'include { path = "../vendor/common.hcl" }',
    "net/terragrunt.hcl": source("../absent"),
  });
  estate.git("-c", "protocol.file.allow=always", "submodule", "--quiet", "add", modules.dir, "vendor");
  link(estate, { absent: ["../absent.git", NO_COMMIT] });
  estate.branch({ "net/main.tf": "" });
  const assess = async () => {
    const warnings = new Set();
    const parts = localParts({}, (warning) => warnings.add(warning));
    const impact = await assessChange(estate.dir, { base: "main", head: "pr", pinned: [], env: {}, parts });
    return [labelsOf(impact), impact.problems, [...warnings]];
  };
  const expected = [["app", "net"], [], [expect.stringMatching(/submodule absent.*git submodule update/)]];
  expect(await assess()).toEqual(expected);
  expect(workingTree(estate.dir).list(estate.dir)).toContainEqual({ name: "vendor", kind: "submodule" });
  estate.git("submodule", "--quiet", "deinit", "vendor");
  expect(await assess()).toEqual(expected);
});

test("`watch` covers a submodule that its glob reaches, and fetches what it matches", async () => {
  const scripts = new Estate({ "run.sh": "v1" });
  const host = await gitHost({ token: TOKEN, repositories: { "acme/scripts": scripts.dir }, large: ["tool"] });
  const estate = new Estate({
    "projects.yml": 'projects: [{ dir: a, watch: ["/ci/**/*.sh"] }, { dir: b, watch: ["/ci/*.md"] }]',
    "a/main.tf": "",
    "b/main.tf": "",
    "ci/tool.sh": pointerTo("tool"),
  });
  estate.branch({});
  link(estate, { "ci/scripts": ["../scripts.git", tip(scripts)] });
  const { assess, complete } = job(host);
  expect(labelsOf(await assess(estate))).toEqual(["a"]);
  await complete(estate, ["a"]);
  expect([textOf(estate, "ci/scripts/run.sh"), textOf(estate, "ci/tool.sh")]).toEqual(["v1", "tool"]);
});
