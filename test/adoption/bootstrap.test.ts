import { spawnSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { folderWith } from "../../packages/runner/test/tools/mirror.ts";

const pathTo = (path: string) => fileURLToPath(new URL(path, import.meta.url));

describe.each(["azure", "aws", "gcp"])("examples/%s-bootstrap", (cloud) => {
  function initialised(binary: string, files = {}) {
    const cwd = folderWith(files);
    cpSync(pathTo(`../../examples/${cloud}-bootstrap`), cwd, { recursive: true });
    const run = (...args: string[]) => {
      const { status, stdout, stderr } = spawnSync(binary, [...args, "-no-color"], { cwd, encoding: "utf8" });
      expect(status, stdout + stderr).toBe(0);
      return stdout;
    };
    run("init", `-plugin-dir=${pathTo("../../.tools/providers")}`);
    return run;
  }

  test("OpenTofu validates it with the real provider, with no warning", () => {
    const run = initialised("tofu");
    expect(JSON.parse(run("validate", "-json"))).toMatchObject({ valid: true, diagnostics: [] });
    run("fmt", "-check", "-diff");
  });

  test("Terraform plans the trust and the rights that its README states", () => {
    const plans = readFileSync(pathTo(`bootstrap/${cloud}.tftest.hcl`), "utf8");
    const output = initialised("terraform", { "plans.tftest.hcl": plans })("test");
    expect(output).toContain(`${plans.match(/^run /gm).length} passed, 0 failed`);
    expect(output).not.toContain("Warning");
  });
});
