import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { PinnedUnit } from "@tf-pr-ops/core/impact/compute";
import { onTestFinished } from "vitest";
import { assessChange } from "../../src/adapters/git/assess.ts";
import { git } from "../../src/adapters/git/git.ts";

/** A file's text, a symlink, or null to delete a file or directory. */
export type Files = Record<string, string | { link: string } | null>;

const IDENTITY = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];

export function temporaryDirectory() {
  const directory = realpathSync(mkdtempSync(join(tmpdir(), "tfpr-impact-")));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

/** A real git repository whose branch `main` holds `files`. */
export class Estate {
  readonly dir = temporaryDirectory();

  constructor(files: Files) {
    this.git("init", "--quiet", "--template=", "--initial-branch=main");
    this.commit(files);
  }

  git(...args: string[]) {
    return git(this.dir, [...IDENTITY, "-c", "maintenance.auto=false", ...args])
      .toString()
      .trim();
  }

  commit(files: Files) {
    for (const [name, content] of Object.entries(files)) {
      const path = join(this.dir, name);
      rmSync(path, { recursive: true, force: true });
      if (content === null) continue;
      mkdirSync(dirname(path), { recursive: true });
      if (typeof content === "string") writeFileSync(path, content);
      else symlinkSync(content.link, path);
    }
    this.git("add", "--all", "--force");
    this.git("commit", "--quiet", "--allow-empty", "--message=Change");
  }

  /** Starts the branch `pr` afresh from `main`. */
  branch(files: Files) {
    this.git("checkout", "--quiet", "-B", "pr", "main");
    this.commit(files);
  }

  moveMain(files: Files) {
    this.git("checkout", "--quiet", "main");
    this.commit(files);
  }

  assess({ pinned = [] as PinnedUnit[], env = {} } = {}) {
    return assessChange(this.dir, { base: "main", head: "pr", pinned, env });
  }

  impactOf(files: Files) {
    this.branch(files);
    return this.assess();
  }

  /** The sorted labels that a change selects. A problem is thrown, so that it never passes for an empty set. */
  async selectedBy(files: Files) {
    const { units, problems } = await this.impactOf(files);
    if (problems.length > 0) throw new Error(problems.map(({ message }) => message).join("\n"));
    return units.map(({ unit }) => unit.label).sort();
  }
}

export const source = (path: string) => `terraform {\n  source = "${path}"\n}\n`;
export const call = (path: string, body = "") => `module "called" {\n  source = "${path}"\n  ${body}\n}\n`;
export const resource = (body: string) => `resource "terraform_data" "this" {\n  ${body}\n}\n`;
export const dependency = (path: string) => `dependency "up" {\n  config_path = "${path}"\n}\n`;
export const backend = (key: string) => `terraform {\n  backend "s3" {\n    bucket = "b"\n    key = "${key}"\n  }\n}\n`;
export const remoteState = (key: string) =>
  `remote_state {\n  backend = "s3"\n  config = { bucket = "b", key = "${key}" }\n}\n`;
export const readsState = (key: string) =>
  `data "terraform_remote_state" "up" {\n  backend = "s3"\n  config = { bucket = "b", key = "${key}" }\n}\n`;
