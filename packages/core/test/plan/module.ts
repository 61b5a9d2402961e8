import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

export const TOOLS = ["tofu", "terraform"];

/** A root module in a temporary folder, with local state, run by a real tool. */
export function moduleFor(tool: string) {
  const dir = mkdtempSync(join(tmpdir(), "tfpr-plan-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  const env = { PATH: process.env.PATH, HOME: dir, CHECKPOINT_DISABLE: "1", GOGC: "800" };

  function run(...args: string[]) {
    const child = spawnSync("sh", ["-c", 'exec "$@" 2>&1', "sh", tool, ...args], { cwd: dir, env, encoding: "utf8" });
    return { exitCode: child.status, output: child.stdout };
  }
  function succeed(...args: string[]) {
    const { exitCode, output } = run(...args);
    if (exitCode !== 0) throw new Error(output);
    return output;
  }
  const write = (config: string) => writeFileSync(join(dir, "main.tf"), config);

  return {
    dir,
    run,
    write,
    apply(config: string) {
      write(config);
      return succeed("apply", "-no-color", "-auto-approve");
    },
    plan(config: string, ...flags: string[]) {
      write(config);
      const { exitCode, output } = run(
        "plan",
        "-no-color",
        "-input=false",
        "-detailed-exitcode",
        "-out=saved",
        ...flags,
      );
      if (exitCode !== 0 && exitCode !== 2) throw new Error(output);
      return { exitCode, text: output, json: succeed("show", "-json", "saved") };
    },
  };
}

export function resource(name: string, ...lines: string[]) {
  return `resource "terraform_data" "${name}" {\n${lines.join("\n")}\n}\n`;
}

export function block(header: string, ...lines: string[]) {
  return `${header} {\n${lines.join("\n")}\n}\n`;
}
