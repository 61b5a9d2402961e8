import type { Logger } from "../log.ts";
import type { PlanDriver, RestOfCommand } from "./driver.ts";
import type { ApplyOutcome } from "./planner.ts";
import { createTranscript } from "./transcript.ts";

/** An `apply` or `destroy` that has planned, and waits for the guard. It ends once, in one of three ways. */
export class OpenCommand {
  #finish: ((ending: RestOfCommand["ending"], log: Logger) => ReturnType<PlanDriver["finish"]>) | undefined;
  readonly #explain: (error: unknown) => string;

  constructor(driver: PlanDriver, planned: Omit<RestOfCommand, "ending" | "log">, explain: (error: unknown) => string) {
    this.#finish = (ending, log) => driver.finish({ ...planned, ending, log });
    this.#explain = explain;
  }

  get isOpen(): boolean {
    return this.#finish !== undefined;
  }

  /** Never throws. */
  async end(ending: RestOfCommand["ending"], onLine?: (line: string) => void): Promise<ApplyOutcome> {
    const lines: string[] = [];
    const keep = (line: string): void => {
      lines.push(`${line}\n`);
      onLine?.(line);
    };
    const finish = this.#finish;
    this.#finish = undefined;
    try {
      if (!finish) throw new Error("This plan has been applied already, or given up. Plan again.");
      const { failed, title, exitCode } = await finish(ending, createTranscript(keep).log);
      if (failed && ending !== "declined") keep(`${title} failed with exit code ${exitCode}.`);
      return { exitCode, output: lines.join("") };
    } catch (error) {
      keep(this.#explain(error));
      return { exitCode: 1, output: lines.join("") };
    }
  }
}
