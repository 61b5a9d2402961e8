import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Environment } from "../process/run-child.ts";
import { holdLinked } from "../providers/links.ts";
import { LOCK_FILE } from "../providers/lock-file.ts";
import { readText } from "../read-file.ts";
import { digest } from "./digest.ts";
import { hasHooks } from "./hooks.ts";
import type { PreparedUnit } from "./prepared-unit.ts";

const STAMP = "tfpr-init";
const WITHOUT_BACKEND = "no backend ";

/** A record, beside what `init` installed, of all that it depended on. */
export class InitStamp {
  readonly #unit: PreparedUnit;
  readonly #args: readonly string[];
  readonly #env: Environment;
  readonly #dataDir: string;

  /** `args` and `env` are what an automatic `init` would get. */
  constructor(unit: PreparedUnit, args: readonly string[], env: Environment) {
    this.#unit = unit;
    this.#args = args;
    this.#env = env;
    this.#dataDir = resolve(unit.workingDir, env.TF_DATA_DIR || ".terraform");
  }

  /** `unknown` means that something else, such as Terragrunt, ran `init`. The providers stay cached from here on. */
  status(command: string): "current" | "stale" | "unknown" {
    if (!holdLinked(join(this.#dataDir, "providers"), this.#env)) return "stale";
    const stamp = readText(join(this.#dataDir, STAMP));
    if (stamp === undefined) return existsSync(this.#dataDir) ? "unknown" : "stale";
    const matches = (command === "validate" ? stamp.replace(WITHOUT_BACKEND, "") : stamp) === this.#digest();
    return matches ? "current" : "stale";
  }

  record(withBackend: boolean): void {
    mkdirSync(this.#dataDir, { recursive: true });
    writeFileSync(join(this.#dataDir, STAMP), (withBackend ? "" : WITHOUT_BACKEND) + this.#digest());
  }

  forget(): void {
    rmSync(join(this.#dataDir, STAMP), { force: true });
  }

  #digest(): string {
    const { workingDir, binary, module, config } = this.#unit;
    // A hook of `init` may have edited the files, and a new copy lacks those edits.
    const revision = hasHooks(config.terraform, "init") ? this.#unit.revision : undefined;
    const relevant = module.initReadsVariables ? /^TF_(CLI_ARGS|VAR_)/ : /^TF_CLI_ARGS(_init)?$/;
    const variables = Object.entries(this.#env).filter(([name]) => relevant.test(name));
    const words = [
      ...this.#args,
      ...variables.flatMap(([name, value]) => (name.startsWith("TF_CLI") ? value.split(" ") : [])),
    ];
    const named = words.map((word) => word.replace(/^-[\w-]+=/, "")).filter((word) => /^[^-=][^=]{0,250}$/.test(word));
    const files = [
      LOCK_FILE,
      join(this.#dataDir, "terraform.tfstate"),
      join(this.#dataDir, "modules/modules.json"),
      ...named,
    ];
    const texts = files.map((file) => readText(resolve(workingDir, file)));
    return digest(JSON.stringify([binary.title, module.initKey, revision, this.#args, variables.sort(), texts]));
  }
}
