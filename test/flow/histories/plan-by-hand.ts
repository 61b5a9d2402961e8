import { execFile } from "node:child_process";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Plans a unit with the real binaries. Gives the exit code, the output, and the state file that `init` chose. */
export async function planByHand(checkout, { label, plain }, { stateDir, scratch }) {
  const cwd = join(checkout, label);
  const env = {
    PATH: process.env.PATH,
    HOME: scratch,
    STATE_DIR: stateDir,
    CHECKPOINT_DISABLE: "1",
    GOGC: "800",
    TG_TF_PATH: "tofu",
  };
  const run = (tool, ...args) =>
    new Promise((resolve) => {
      execFile(tool, [...args, "-input=false", "-no-color"], { cwd, env }, (error, stdout, stderr) =>
        resolve({ code: error ? error.code : 0, output: `${stdout}${stderr}` }),
      );
    });
  if (plain) await run("tofu", "init");
  const plan = await run(plain ? "tofu" : "terragrunt", "plan", "-detailed-exitcode", "-lock=false");
  const [backend] = globSync(
    ["", ".terragrunt-cache/**/"].map((dir) => `${dir}.terraform/terraform.tfstate`),
    { cwd },
  );
  return { ...plan, statePath: backend && JSON.parse(readFileSync(join(cwd, backend), "utf8")).backend?.config.path };
}
