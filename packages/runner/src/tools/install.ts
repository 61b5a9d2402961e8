import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { chmod, copyFile, mkdir, mkdtemp, readFile, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import * as toolCache from "@actions/tool-cache";
import { messageOf } from "@tf-pr-ops/core/text/message";
import type { ToolName } from "@tf-pr-ops/core/tools/pins";
import { TOOL_TITLES } from "@tf-pr-ops/core/tools/versions";
import { TOOLS } from "../downloads/limit/layouts.ts";
import { LimitedCache } from "../downloads/limit/limited-cache.ts";
import { cacheLimit } from "../downloads/limit/setting.ts";
import type { Logger } from "../log.ts";
import type { Environment } from "../process/run-child.ts";
import { unpack } from "../sources/unpack.ts";
import { isExecutable } from "./on-path.ts";
import { checksumFault, fileNameOf, NoBuild, RELEASES, type Release, thisPlatform, viaMirror } from "./releases.mjs";

export interface InstallOptions {
  readonly mirror: string | undefined;
  readonly githubToken: string | undefined;
  readonly log: Pick<Logger, "info">;
  /** Gives the cache's limit. */
  readonly env?: Environment | undefined;
}

class InstallFault extends Error {
  readonly fix: string;

  constructor(summary: string, fix: string) {
    super(summary);
    this.fix = fix;
  }
}

const PUT_ON_PATH = "put that version on the runner's PATH";

/** Gives the program's path in the runner's tool cache, downloading and verifying it if it is not there. */
export async function installTool(tool: ToolName, version: string, options: InstallOptions): Promise<string> {
  const title = `${TOOL_TITLES[tool]} ${version}`;
  const { env = {} } = options;
  cacheLimit(env);
  const scratch = await mkdtemp(join(process.env.RUNNER_TEMP || tmpdir(), "tfpr-tool-"));
  try {
    const release = releaseHere(tool, version, options);
    const [root, name] = [process.env.RUNNER_TOOL_CACHE ?? "", join(tool, version, process.arch)];
    const cache = LimitedCache.at(root, TOOLS, env);
    const isThere = existsSync(join(root, name));
    if (isThere) cache.hold(name);
    const cached = isThere ? toolCache.find(tool, version) : "";
    if (cached !== "" && isExecutable(join(cached, tool))) {
      options.log.info(`Using ${title} from the tool cache`);
      return join(cached, tool);
    }
    options.log.info(`Downloading ${title} from ${viaMirror(release.url, options.mirror)}`);
    const program = await programIn(await downloadVerified(release, scratch, options), release, scratch);
    cache.hold(name);
    // The runner's image and other actions put tools there too.
    if (!existsSync(join(root, name))) cache.adopt(name);
    return await store(program, join(root, name, tool));
  } catch (error) {
    const retry = error instanceof NoBuild ? "Set RUNNER_LABEL to another kind of runner" : "Run the job again";
    const fix = error instanceof InstallFault ? error.fix : `${retry}, or ${PUT_ON_PATH}.`;
    throw new Error(`Cannot install ${title}: ${messageOf(error)}.\n${fix}`);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

function releaseHere(tool: ToolName, version: string, { mirror }: InstallOptions): Release {
  const platform = thisPlatform();
  if (!platform) {
    throw new InstallFault("only Linux and macOS on x64 and arm64 are supported", "Set RUNNER_LABEL to such a runner.");
  }
  if (!process.env.RUNNER_TOOL_CACHE) {
    throw new InstallFault("there is no tool cache", `Set RUNNER_TOOL_CACHE to a folder, or ${PUT_ON_PATH}.`);
  }
  if (mirror !== undefined && !/^https?:\/\/[^@\s]+$/.test(mirror)) {
    throw new InstallFault(
      "TFPR_TOOLS_MIRROR is not a plain http or https address",
      "Set it to one such as https://mirror.example.com/tools, with no user or password.",
    );
  }
  return RELEASES[tool](version, platform);
}

async function downloadVerified(release: Release, scratch: string, options: InstallOptions): Promise<string> {
  const checksums = await readFile(await download(release.checksums, join(scratch, "checksums"), options), "utf8");
  const file = await download(release.url, join(scratch, "download"), options);
  const fault = checksumFault(await readFile(file), fileNameOf(release.url), checksums);
  if (fault === undefined) return file;
  const fix = options.mirror ? "Replace the mirror's copies with the makers' files." : "Run the job again.";
  throw new InstallFault(fault, `The download was discarded. ${fix}`);
}

async function download(
  original: string,
  destination: string,
  { mirror, githubToken }: InstallOptions,
): Promise<string> {
  const url = viaMirror(original, mirror);
  // Hosted runners share addresses, and with them GitHub's small allowance of anonymous API requests.
  const auth = githubToken && url.startsWith("https://api.github.com/") ? `Bearer ${githubToken}` : undefined;
  try {
    return await toolCache.downloadTool(url, destination, auth);
  } catch (error) {
    if (error instanceof toolCache.HTTPError && error.httpStatusCode === 404) {
      const fix = `Check that this version was released${mirror ? ", and that the mirror has this file" : ""}.`;
      throw new InstallFault(`${url} was not found`, fix);
    }
    throw new InstallFault(
      `${url} could not be fetched (${messageOf(error)})`,
      `Let the runner reach it, set TFPR_TOOLS_MIRROR to a mirror that it can reach, or ${PUT_ON_PATH}.`,
    );
  }
}

async function programIn(file: string, { url, program }: Release, scratch: string): Promise<string> {
  const format = (["zip", "tar.gz"] as const).find((ending) => url.endsWith(`.${ending}`));
  if (format === undefined) return file;
  await unpack(file, format, join(scratch, "unpacked"), {});
  return join(scratch, "unpacked", program);
}

/** The tool cache's own cacheFile empties the folder first, under any other job that shares the cache. */
async function store(program: string, path: string): Promise<string> {
  const draft = `${path}.${randomUUID()}`;
  await mkdir(dirname(path), { recursive: true });
  await copyFile(program, draft);
  await chmod(draft, 0o755);
  await rename(draft, path);
  await writeFile(`${dirname(path)}.complete`, "");
  return path;
}
