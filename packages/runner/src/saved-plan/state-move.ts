import { randomUUID } from "node:crypto";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  type CopySource,
  hasSameContents,
  holdsNothing,
  type MoveProgress,
  moveProgress,
  textOfCopy,
} from "@tf-pr-ops/core/plan/state-copy";
import type { RunContext } from "../execution/context.ts";
import type { ToolRun } from "../execution/tool-run.ts";
import { installProvidersOf, withLocalCopy } from "./local-copy.ts";
import type { OldState, StateFile } from "./planner.ts";
import { NO_STATE, StateCommands } from "./state-commands.ts";
import { locateState } from "./state-location.ts";

/** The backends of HCP Terraform, where a state can never take another lineage. */
const KEEP_LINEAGE = ["cloud", "remote"];

/** The copy of an old state to the address of the unit that is being planned. The old one is only ever read. */
export class StateMove {
  readonly #context: RunContext;
  readonly #readOld: OldState;
  readonly #old: CopySource;
  readonly #privateDir: string;
  /** Undefined until the unit has been planned. */
  progress: MoveProgress | undefined;

  private constructor(context: RunContext, readOld: OldState, old: CopySource, privateDir: string) {
    this.#context = context;
    this.#readOld = readOld;
    this.#old = old;
    this.#privateDir = privateDir;
  }

  static async open(context: RunContext, readOld: OldState, privateDir: string): Promise<StateMove> {
    return new StateMove(context, readOld, await readOld({ unlocked: false }), privateDir);
  }

  /** Runs `plan` on a private copy of the old state while the move is pending, and else on the unit's own state. */
  async planning<T>(run: ToolRun, plan: () => Promise<T>): Promise<T> {
    const location = locateState(this.#context, run);
    const commands = new StateCommands(this.#context, run, location);
    if (commands.namesFileByFlag)
      throw new Error("A state cannot be moved to a file that -state names. Name that file in the backend.");
    const present = location.lasting ? await commands.pull() : NO_STATE;
    this.progress = this.#progressAt(location.backend, present);
    if (this.progress.kind !== "pending") return plan();
    return withLocalCopy(this.#context, run, { text: this.#old.text, privateDir: this.#privateDir }, plan);
  }

  /** Writes what was planned on to the unit's backend, and reads it back. Throws if that cannot be done. */
  async copy(run: ToolRun): Promise<void> {
    const { text, state } = this.#old;
    if (!hasSameContents(state, (await this.#readOld({ unlocked: true })).state))
      throw new Error("The old state has changed since it was planned on, so it was not copied. Comment /plan.");
    const location = locateState(this.#context, run);
    const commands = new StateCommands(this.#context, run, location);
    const present = await commands.pull();
    if (this.#progressAt(location.backend, present).kind !== "pending")
      throw new Error("The new address is no longer empty or unchanged, so nothing was copied over it. Comment /plan.");
    // A move back empties the outdated state first. The tool refuses that serial if anyone has written since it was read.
    const { lineage, serial = 0 } = present.state;
    const replaces = !holdsNothing(present.state);
    if (replaces) await this.#push(commands, JSON.stringify({ version: 4, serial: serial + 1, lineage }));
    // The first write to a backend gets a random lineage, whatever was pushed. HCP Terraform allows no second one.
    if (!lineage && !["local", ...KEEP_LINEAGE].includes(location.backend))
      await this.#push(commands, JSON.stringify({ version: 4, serial: 0, lineage: randomUUID() }));
    // The tool adds one to what is pushed. A server that keeps versions by serial must never see the serial go back.
    await this.#push(commands, textOfCopy(this.#old, replaces ? serial + 2 : serial));
    if (!hasSameContents(state, (await commands.pull()).state))
      throw new Error("The copy that was read back differs from the old state, which is unchanged. Comment /plan.");
    await installProvidersOf(this.#context, run, text);
  }

  #progressAt(backend: string, { state }: StateFile): MoveProgress {
    const progress = moveProgress(this.#old.state, state, this.#old.original);
    const wouldReplace = progress.kind === "pending" && !holdsNothing(state);
    return wouldReplace && KEEP_LINEAGE.includes(backend) ? { kind: "refused", why: "occupied" } : progress;
  }

  async #push(commands: StateCommands, text: string): Promise<void> {
    const path = join(this.#privateDir, "push.json");
    writeFileSync(path, text, { mode: 0o600 });
    await commands.push(path).finally(() => rmSync(path));
  }
}
