import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseSource, type RemoteSource } from "../../src/sources/address.ts";
import { SourceStore } from "../../src/sources/store.ts";
import { folderWith, newUser, writeFiles } from "../downloads/loopback.ts";

/** One run's store. `text` is what the fetched module's main.tf holds. */
export function newRun(env: Record<string, string>) {
  const store = new SourceStore({ env });
  return async (address: string) => {
    const fetched = await store.fetch(parseSource(address) as RemoteSource, { tool: "tofu" });
    return { ...fetched, text: readFileSync(join(fetched.dir, fetched.subdir, "main.tf"), "utf8") };
  };
}

export function newRepository() {
  const dir = folderWith();
  const env = newUser();
  const settings = ["user.name=Test", "user.email=test@example.com", "protocol.file.allow=always"];
  const git = (...args: string[]) =>
    execFileSync("git", [...settings.flatMap((setting) => ["-c", setting]), ...args], { cwd: dir, env, stdio: "pipe" })
      .toString()
      .trim();
  git("init", "--initial-branch=main");
  const commit = (files: Record<string, string>) => {
    writeFiles(dir, files);
    git("add", ".");
    git("commit", "--message=Change");
    return git("rev-parse", "HEAD");
  };
  return { dir, git, commit, address: `git::file://${dir}` };
}
