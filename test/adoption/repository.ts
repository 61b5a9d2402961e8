import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { dispatch } from "@tf-pr-ops/tfpr/cli/dispatch";
import { folderWith, programSaying } from "../../packages/runner/test/tools/mirror.ts";

export const COMMIT = "0123456789abcdef0123456789abcdef01234567";
export const ENGINE = `acme/tf-pr-ops@${COMMIT}`;
export const MODULE = 'variable "name" {}\noutput "name" {\n  value = var.name\n}\n';
export const backend = (key: string) =>
  `terraform {\n  backend "azurerm" {\n    storage_account_name = "acme"\n    container_name = "tfstate"\n    key = "${key}"\n  }\n}\n`;
export const unit = (more = "") => `terraform {\n  source = "../../modules/app"\n}\n${more}`;

export const ESTATE = {
  "modules/app/main.tf": MODULE,
  "live/network/terragrunt.hcl": unit(),
  "live/app/terragrunt.hcl": unit('dependencies {\n  paths = ["../network"]\n}\n'),
  ".tool-versions": "opentofu 1.11.5\n",
};

/** A git repository with these files uncommitted, on a machine whose only tool is OpenTofu 1.11.5. */
export function repository(files: Record<string, string>) {
  const root = folderWith(files);
  execFileSync("git", ["init", "--quiet", root]);
  const PATH = folderWith({ tofu: programSaying("OpenTofu v1.11.5") });

  async function tfpr(words: string[], { env = {}, cwd = ".", isTerminal = false } = {}) {
    const result = { stdout: "", stderr: "" };
    const write = (text, stream) => {
      result[stream] += text;
    };
    const code = await dispatch(words, {
      cwd: join(root, cwd),
      // A tag is looked up in a folder, never on the network.
      env: { PATH, GITHUB_SERVER_URL: PATH, ...env },
      isTerminal,
      write,
      onSignal() {},
    });
    return { code, ...result };
  }

  const read = (path: string) => readFileSync(join(root, path), "utf8");
  return {
    root,
    tfpr,
    read,
    edit: (path: string, from: string | RegExp, to: string) =>
      writeFileSync(join(root, path), read(path).replace(from, to)),
    setup: (...more: string[]) => tfpr(["setup", "--engine", ENGINE, ...more]),
    /** The findings of one area, each as `level: summary`. */
    async findings(area: string, env = {}) {
      const { stdout, stderr } = await tfpr(["doctor", "--json"], { env });
      if (stderr !== "") throw new Error(stderr);
      const { findings } = JSON.parse(stdout);
      return findings.filter((it) => it.area === area).map(({ level, summary }) => `${level}: ${summary}`);
    },
  };
}
