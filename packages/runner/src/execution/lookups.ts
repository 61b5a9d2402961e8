import { dirname } from "node:path";
import { type Lookup, type LookupResult, lookupKey } from "@tf-pr-ops/core/terragrunt/eval/host";
import { memoize } from "@tf-pr-ops/core/text/memoize";
import { messageOf } from "@tf-pr-ops/core/text/message";
import type { AwsAccess } from "../aws/access.ts";
import { type Environment, runChild } from "../process/run-child.ts";
import { readText } from "../read-file.ts";
import { findOnPath } from "../tools/on-path.ts";

export interface LookupOptions {
  readonly cwd: string;
  readonly env: Environment;
  readonly signal: AbortSignal;
  /** Gives the path of sops for a file in `directory`. By default it is looked up on PATH. */
  readonly findSops?: ((directory: string) => Promise<string>) | undefined;
  /** Told of each secret as soon as it is known: what sops decrypts, and the keys of an assumed role. */
  readonly hide?: ((secrets: readonly string[]) => void) | undefined;
}

export type Answer = LookupResult & { readonly secrets?: readonly string[] };

/** What the configurations of one run ask of AWS and of sops. An answer is kept, and a failure is not. */
export class Lookups {
  readonly #options: LookupOptions;
  readonly #aws: AwsAccess;
  readonly #known = new Map<string, Answer>();
  readonly fetch = memoize((lookup: Lookup) => this.#fetch(lookup), { key: lookupKey, keep: "while-pending" });

  constructor(options: LookupOptions, aws: AwsAccess) {
    this.#options = options;
    this.#aws = aws;
  }

  known(lookup: Lookup): Answer | undefined {
    return this.#known.get(lookupKey(lookup));
  }

  /** All that sops has decrypted so far. */
  secrets(): string[] {
    return [...this.#known.values()].flatMap(({ secrets = [] }) => secrets);
  }

  async #fetch(lookup: Lookup): Promise<Answer> {
    const answer = await (lookup.kind === "sops"
      ? this.#decrypt(lookup.path)
      : this.#aws.describe(lookup.field, lookup.role).then(
          (text): Answer => ({ kind: "found", text }),
          (error: unknown): Answer => ({ kind: "failed", error: messageOf(error) }),
        ));
    if (answer.kind === "found") this.#known.set(lookupKey(lookup), answer);
    return answer;
  }

  async #decrypt(path: string): Promise<Answer> {
    const { cwd, env, signal, findSops, hide } = this.#options;
    const command = findSops
      ? await findSops(dirname(path)).catch((error: Error) => error)
      : findOnPath("sops", env)[0];
    if (typeof command !== "string")
      return { kind: "unavailable", reason: command?.message.split(/\.?\n/)[0] ?? "there is no sops on PATH" };
    // A .sops.yaml could change the layout of the text, and Terragrunt reads none.
    const args = ["--config", "/dev/null", "--decrypt", path];
    const { exitCode, stdout: text, stderr } = await runChild({ command, args, cwd, env, signal });
    if (exitCode !== 0) return { kind: "failed", error: stderr.trim() || `sops exited with ${exitCode}` };
    if (text.includes("\uFFFD")) return { kind: "failed", error: "what it holds is not UTF-8 text" };
    const { sopsSecrets } = await import("@tf-pr-ops/core/plan/sops");
    const secrets = sopsSecrets(path, readText(path) ?? "", text);
    hide?.(secrets);
    return { kind: "found", text, secrets };
  }
}
