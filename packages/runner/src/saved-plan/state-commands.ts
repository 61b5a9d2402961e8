import { parseState } from "@tf-pr-ops/core/plan/state-json";
import { flagsIn, flagValue, nameOf } from "@tf-pr-ops/core/terraform/arguments";
import type { RunContext } from "../execution/context.ts";
import { ProcessFailure } from "../execution/logged-process.ts";
import { withRetries } from "../execution/retry.ts";
import { askTool, effectiveArguments, type ToolRun, variableFlagsIn, workspaceToName } from "../execution/tool-run.ts";
import { readText } from "../read-file.ts";
import type { StateFile } from "./planner.ts";
import type { StateLocation } from "./state-location.ts";

export const NO_STATE: StateFile = { text: "", state: { version: 4 } };

/** The tool's `state` commands, started where a plan would be, with its credentials and its encryption. */
export class StateCommands {
  readonly #context: RunContext;
  readonly #run: ToolRun;
  readonly #location: Pick<StateLocation, "backend" | "workspace" | "file">;

  constructor(context: RunContext, run: ToolRun, location: Pick<StateLocation, "backend" | "workspace" | "file">) {
    this.#context = context;
    this.#run = run;
    this.#location = location;
  }

  async pull(): Promise<StateFile> {
    const { backend, workspace, file } = this.#location;
    if (file !== undefined) {
      const text = readText(file) ?? "";
      const state = parseState(text);
      if (state) return { text, state };
      if (this.namesFileByFlag)
        throw new Error(`${file} is encrypted or damaged, and \`state pull\` takes no -state. Name it in the backend.`);
    } else if (workspace !== "default" && backend !== "cloud" && backend !== "remote") {
      // Most backends create a workspace when it is read.
      const listed = await this.#ask(["workspace", "list"], [], "default");
      if (!listed.split("\n").some((line) => line.replace(/^\*/, "").trim() === workspace)) return NO_STATE;
    }
    const printed = await this.#ask(["state", "pull"], []);
    for (const text of [printed, /^\{(?:.*\}$|[\s\S]*?^\})/m.exec(printed)?.[0] ?? "?"]) {
      const state = parseState(text);
      if (state) return { text, state };
    }
    throw new Error("`state pull` printed no state of a known version.");
  }

  /** Under its lock, the tool refuses to write over a state of another lineage that holds anything. */
  async push(path: string): Promise<void> {
    await this.#ask(["state", "push"], ["-force=false", ...this.#lockFlags(), path]);
  }

  /** Throws if the state is locked. No command only takes the lock, so this is a dry run that would do nothing anyway. */
  async requireUnlocked(): Promise<void> {
    await this.#ask(["state", "rm"], ["-dry-run", ...this.#lockFlags(), "terraform_data.tfpr_no_such_resource"]);
  }

  /** Whether `-state` stands in for the backend's path, which the `state` commands do not follow. */
  get namesFileByFlag(): boolean {
    return (
      this.#location.file !== undefined &&
      flagsIn(effectiveArguments(this.#run)).some((flag) => nameOf(flag) === "state")
    );
  }

  #lockFlags(): string[] {
    return ["-lock=true", `-lock-timeout=${flagValue(effectiveArguments(this.#run), "lock-timeout") ?? "0s"}`];
  }

  async #ask(
    words: readonly ["workspace" | "state", string],
    rest: string[],
    workspace = workspaceToName(this.#location),
  ): Promise<string> {
    const [context, run] = [this.#context, this.#run];
    const variables = variableFlagsIn(context, run, words[0]);
    const { last } = await withRetries(context, { rules: undefined, log: context.options.log }, () =>
      askTool(context, run, [...words, "-no-color", ...variables, ...rest], workspace),
    );
    if (last.failed) throw new ProcessFailure(last);
    return last.stdout;
  }
}
