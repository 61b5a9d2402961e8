import { dirname } from "node:path";
import { createDiscoverer } from "@tf-pr-ops/core/terragrunt/discover/discover";
import { configFileIn } from "@tf-pr-ops/core/terragrunt/parse/config-files";
import { getOrAdd } from "@tf-pr-ops/core/text/maps";
import type { RunContext } from "../execution/context.ts";
import { readOutputs } from "../execution/dependency-outputs.ts";
import type { Logger } from "../log.ts";
import type { Upstream } from "./driver.ts";

/** An input loses its sensitive mark, so a dependency may hand on, unmarked, the secrets of its own dependencies. */
export class HandedOnSecrets {
  readonly #context: RunContext;
  readonly #discoverer: ReturnType<typeof createDiscoverer>;
  /** By configuration file: those of the units whose outputs it reads. */
  readonly #sources = new Map<string, string[]>();

  constructor(context: RunContext) {
    this.#context = context;
    this.#discoverer = createDiscoverer(context.tree, context.invocation);
  }

  /** The sensitive outputs of the units that these dependencies read, at any depth. */
  async secretsBehind(upstream: readonly Upstream[], log: Logger): Promise<string[]> {
    const behind = new Set(upstream.flatMap(({ configPath }) => this.#sourcesOf(configPath)));
    const secrets: string[] = [];
    for (const path of behind) {
      for (const source of this.#sourcesOf(path)) behind.add(source);
      const outputs = await readOutputs(this.#context, path).catch(() => undefined);
      if (outputs) secrets.push(...outputs.secrets);
      else
        log.warn(
          `Cannot read the outputs of ${this.#context.label(dirname(path))}, so a secret of it that is handed on unmarked is not hidden.`,
        );
    }
    return secrets;
  }

  #sourcesOf(configPath: string): string[] {
    const { tree } = this.#context;
    return getOrAdd(this.#sources, configPath, () =>
      this.#discoverer
        .discover(configPath)
        .outputsRead.flatMap((path) => (tree.kind(path) === "file" ? path : (configFileIn(tree, path) ?? []))),
    );
  }
}
