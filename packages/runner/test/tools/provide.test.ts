import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { TOOL_NAMES, type ToolName } from "@tf-pr-ops/core/tools/pins";
import { DEFAULT_VERSIONS } from "@tf-pr-ops/core/tools/versions";
import { afterEach, describe, expect, test, vi } from "vitest";
import { LimitedCache } from "../../src/downloads/limit/limited-cache.ts";
import { installTool } from "../../src/tools/install.ts";
import { findOnPath } from "../../src/tools/on-path.ts";
import { provideBinary, provideTool } from "../../src/tools/provide.ts";
import { RELEASES, thisPlatform } from "../../src/tools/releases.mjs";
import { folderWith, programSaying, startMirror } from "./mirror.ts";

afterEach(() => vi.unstubAllEnvs().restoreAllMocks());

const releaseOf = (tool: ToolName, version: string) =>
  RELEASES[tool](version, thisPlatform() ?? expect.fail("unsupported platform"));
const said = (path: string) => execFileSync(path, { encoding: "utf8" }).trim();

async function runner({ repository = {}, onPath = {}, env = {}, versions = {} } = {}) {
  const mirror = await startMirror();
  const [cache, temp, bin] = [folderWith(), folderWith(), folderWith(onPath)];
  vi.stubEnv("RUNNER_TOOL_CACHE", cache);
  vi.stubEnv("RUNNER_TEMP", temp);
  const warnings: string[] = [];
  const context = {
    root: folderWith(repository),
    env: { PATH: bin, TFPR_TOOLS_MIRROR: mirror.url, ...env },
    versions,
    log: { info() {}, warn: (line: string) => warnings.push(line) },
    githubToken: "a-token",
  };
  const publish = (tool: ToolName, version: string) =>
    mirror.publish(releaseOf(tool, version), programSaying(`${tool} ${version}`));
  return { mirror, cache, temp, bin, context, warnings, publish };
}

describe("downloads", () => {
  test.each(TOOL_NAMES)("an unpinned, absent %s is installed at its default into the tool cache", async (tool) => {
    const { context, publish, cache, temp, mirror } = await runner();
    publish(tool, DEFAULT_VERSIONS[tool]);
    const path = await provideTool(tool, context);
    expect(said(path)).toBe(`${tool} ${DEFAULT_VERSIONS[tool]}`);
    expect(path).toBe(join(cache, tool, DEFAULT_VERSIONS[tool], process.arch, tool));
    expect(readdirSync(temp)).toEqual([]);
    expect(mirror.requests.map(({ authorization }) => authorization)).toEqual([undefined, undefined]);
  });

  test("over the limit, an unused version that we installed is dropped, and one of the runner's image is not", async () => {
    const { context, publish, cache } = await runner({ env: { TFPR_CACHE_MAX_SIZE: "0" } });
    mkdirSync(join(cache, "tofu/1.0.0", process.arch), { recursive: true });
    const versions = ["1.0.0", "1.9.1", "1.9.2"];
    const job = async (version: string) => {
      const path = await provideTool("tofu", { ...context, versions: { tofu: version } });
      LimitedCache.closeAll();
      return [said(path), ...versions.filter((each) => existsSync(join(cache, "tofu", each, process.arch)))];
    };
    for (const version of versions) publish("tofu", version);
    await job("1.0.0");
    await job("1.9.1");
    expect(await job("1.9.2")).toEqual(["tofu 1.9.2", "1.0.0", "1.9.2"]);
    expect(readdirSync(join(cache, "tofu/1.9.1"))).toEqual([]);
    expect(await job("1.9.1")).toEqual(["tofu 1.9.1", "1.0.0", "1.9.1"]);
  });

  test("the addresses are those of the makers' releases", () => {
    const urls = TOOL_NAMES.map((tool) => RELEASES[tool]("1.2.3", { os: "linux", arch: "amd64" }).url);
    expect(urls).toEqual([
      "https://github.com/opentofu/opentofu/releases/download/v1.2.3/tofu_1.2.3_linux_amd64.zip",
      "https://releases.hashicorp.com/terraform/1.2.3/terraform_1.2.3_linux_amd64.zip",
      "https://github.com/gruntwork-io/terragrunt/releases/download/v1.2.3/terragrunt_linux_amd64",
      "https://github.com/open-policy-agent/conftest/releases/download/v1.2.3/conftest_1.2.3_Linux_x86_64.tar.gz",
      "https://github.com/bridgecrewio/checkov/releases/download/1.2.3/checkov_linux_X86_64.zip",
      "https://github.com/infracost/infracost/releases/download/v1.2.3/infracost-linux-amd64.tar.gz",
      "https://github.com/getsops/sops/releases/download/v1.2.3/sops-v1.2.3.linux.amd64",
    ]);
  });

  test("Checkov's build for macOS is for arm64, whatever its name, so an Intel Mac is told to bring its own", async () => {
    const { context, mirror } = await runner();
    expect(RELEASES.checkov("1.2.3", { os: "darwin", arch: "arm64" }).url).toMatch(/checkov_darwin_X86_64\.zip$/);
    vi.spyOn(process, "platform", "get").mockReturnValue("darwin");
    vi.spyOn(process, "arch", "get").mockReturnValue("x64");
    await expect(provideTool("checkov", context)).rejects.toThrow(/no build for Intel Macs\.\nSet RUNNER_LABEL.*PATH/);
    expect(mirror.requests).toEqual([]);
  });

  test("a tool is downloaded once, however many ask, at once or later", async () => {
    const { context, publish, mirror } = await runner({ repository: { ".opentofu-version": "1.9.1\n" } });
    publish("tofu", "1.9.1");
    const paths = await Promise.all([1, 2, 3].map(() => provideTool("tofu", context)));
    paths.push(await provideTool("tofu", context));
    expect(paths.map(said)).toEqual(Array(4).fill("tofu 1.9.1"));
    expect(mirror.requests).toHaveLength(2);
  });

  test("jobs that share a tool cache and install at once each get a whole program", async () => {
    const { context, publish, mirror } = await runner();
    publish("terragrunt", "1.0.6");
    const options = { ...context, mirror: mirror.url };
    const jobs = Array.from({ length: 12 }, () => installTool("terragrunt", "1.0.6", options).then(said));
    expect(await Promise.all(jobs)).toEqual(Array(12).fill("terragrunt 1.0.6"));
  });

  test("a corrupt archive is refused and never cached, and a fixed one then installs", async () => {
    const { context, publish, mirror, cache } = await runner();
    publish("tofu", "1.11.5");
    mirror.files.set(releaseOf("tofu", "1.11.5").url, "half a downl");
    await expect(provideTool("tofu", context)).rejects.toThrow(
      /^Cannot install OpenTofu 1.11.5: .* but its published checksum is \w{64}.\n.*Replace the mirror's copies/,
    );
    expect(readdirSync(cache)).toEqual([]);
    publish("tofu", "1.11.5");
    expect(said(await provideTool("tofu", context))).toBe("tofu 1.11.5");
  });

  test.each(["tofu", "conftest"] as const)(
    "%s bytes that match their checksum but are no archive fail",
    async (tool) => {
      const { context, mirror, cache } = await runner();
      mirror.publish(releaseOf(tool, DEFAULT_VERSIONS[tool]), "", Buffer.from("<html>Sign in</html>"));
      await expect(provideTool(tool, context)).rejects.toThrow(/^Cannot install /);
      expect(readdirSync(cache)).toEqual([]);
    },
  );

  test.each(["", "<html>Sign in</html>", "null", '{"assets":[]}'])("checksums of %j verify nothing", async (text) => {
    const { context, publish, mirror } = await runner();
    publish("checkov", "3.2.489");
    mirror.files.set(releaseOf("checkov", "3.2.489").checksums, text);
    await expect(provideTool("checkov", context)).rejects.toThrow("the published checksums do not list checkov_");
  });

  test("a version that the mirror lacks is named with its address", async () => {
    const { context, mirror } = await runner({ versions: { terraform: "1.99.0" } });
    await expect(provideTool("terraform", context)).rejects.toThrow(
      `${mirror.url}releases.hashicorp.com/terraform/1.99.0/terraform_1.99.0_SHA256SUMS was not found.\nCheck that`,
    );
  });

  test("a mirror address with a password is refused without being shown", async () => {
    const { context } = await runner({ env: { TFPR_TOOLS_MIRROR: "http://ci:hunter2@127.0.0.1/" } });
    const { message } = await provideTool("tofu", context).catch((error) => error);
    expect(message).toContain("TFPR_TOOLS_MIRROR is not a plain http or https address");
    expect(message).not.toContain("hunter2");
  });
});

describe("versions", () => {
  const onPath = { tofu: programSaying("OpenTofu v1.8.4\\non linux_amd64") };

  test.each([undefined, "1.8.4", "v1.8.4", "1.8", "latest"])("the pin %s takes the 1.8.4 on PATH", async (pin) => {
    const { context, bin } = await runner({ onPath, repository: pin ? { ".opentofu-version": pin } : {} });
    expect(await provideTool("tofu", context)).toBe(join(bin, "tofu"));
  });

  test("another version on PATH is passed over, and an input outranks the pin", async () => {
    const repository = { ".tool-versions": "opentofu 1.8.4" };
    const { context, publish } = await runner({ onPath, repository, versions: { tofu: "1.10.0", terraform: "" } });
    publish("tofu", "1.10.0");
    expect(said(await provideBinary(context))).toBe("tofu 1.10.0");
  });

  test("a series that holds the default gets the default, with a warning", async () => {
    const { context, publish, warnings } = await runner({ repository: { "mise.toml": '[tools]\nopentofu = "1.11"' } });
    publish("tofu", "1.11.5");
    expect(said(await provideTool("tofu", context))).toBe("tofu 1.11.5");
    expect(warnings).toEqual(['mise.toml asks for OpenTofu "1.11", so the default, 1.11.5, is used.']);
  });

  test.each(["1.1", "min-required", "~> 1.8", "../../1.8.4", ""])("the pin %j is refused with its fix", async (pin) => {
    const { context, mirror } = await runner({ onPath, repository: { ".opentofu-version": pin } });
    await expect(provideTool("tofu", context)).rejects.toThrow(
      `.opentofu-version asks for OpenTofu "${pin}", which is not one release.\nWrite a full version there`,
    );
    expect(mirror.requests).toEqual([]);
  });

  test.each(["tofu", "terraform", "terragrunt", "conftest", "checkov"] as const)(
    "the real %s is recognised as the default version",
    async (tool) => {
      const env = { PATH: process.env.PATH ?? "", HOME: folderWith() };
      const { context } = await runner({ env, versions: { [tool]: DEFAULT_VERSIONS[tool] } });
      expect(await provideTool(tool, context)).toBe(findOnPath(tool, env)[0]);
    },
  );

  test("a relative folder on PATH is not searched", () => {
    expect(findOnPath("tofu", { PATH: relative(process.cwd(), folderWith(onPath)) })).toEqual([]);
  });
});

describe("the binary", () => {
  test("a Terraform pin installs Terraform although OpenTofu is on PATH", async () => {
    const { context, publish } = await runner({ onPath: { tofu: "" }, repository: { ".terraform-version": "1.5.7" } });
    publish("terraform", "1.5.7");
    expect(said(await provideBinary(context))).toBe("terraform 1.5.7");
  });

  test("TG_TF_PATH may name a wrapper in the repository", async () => {
    const { context } = await runner({ repository: { "bin/tf": "" }, env: { TG_TF_PATH: "bin/tf" } });
    expect(await provideBinary(context)).toBe(join(context.root, "bin/tf"));
  });

  test("a TG_TF_PATH that names nothing is an error, not OpenTofu", async () => {
    const { context } = await runner({ onPath: { tofu: "" }, env: { TG_TF_PATH: "terrafrom" } });
    await expect(provideBinary(context)).rejects.toThrow("TG_TF_PATH names terrafrom, which is not a program");
  });
});
