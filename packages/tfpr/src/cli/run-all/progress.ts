import { formatDuration } from "./summary.ts";

const REDRAW_MS = 100;
const BAR_WIDTH = 20;
const ERASE_LINE = "\r\u001b[K";

/** A status line that stays at the bottom of a terminal while the units' lines scroll above it. */
export class Progress {
  readonly #write = process.stderr.write.bind(process.stderr);
  readonly #restore: readonly (() => void)[];
  readonly #total: number;
  /** With the time at which each started. */
  readonly #running = new Map<string, number>();
  readonly #timer = setInterval(() => this.#draw(), REDRAW_MS);
  #ended = 0;
  #failed = 0;
  #shown = false;

  static isPossible(term: string | undefined): boolean {
    return process.stdout.isTTY && process.stderr.isTTY && term !== "dumb";
  }

  constructor(total: number) {
    this.#total = total;
    this.#restore = [process.stdout, process.stderr].map((stream) => beforeEachWrite(stream, () => this.#erase()));
  }

  started(unit: string): void {
    this.#running.set(unit, performance.now());
  }

  ended(unit: string, succeeded: boolean): void {
    this.#running.delete(unit);
    this.#ended++;
    if (!succeeded) this.#failed++;
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#erase();
    for (const restore of this.#restore) restore();
  }

  #erase(): void {
    if (this.#shown) this.#write(ERASE_LINE);
    this.#shown = false;
  }

  #draw(): void {
    const filled = Math.floor((BAR_WIDTH * this.#ended) / this.#total);
    const running = [...this.#running].map(([unit, since]) => `${unit} ${formatDuration(performance.now() - since)}`);
    const counts = `${this.#ended}/${this.#total}${this.#failed > 0 ? `, ${this.#failed} failed` : ""}`;
    const line = `[${"#".repeat(filled).padEnd(BAR_WIDTH, ".")}] ${counts}  ${running.join(", ")}`;
    // A line that wrapped could not be erased.
    this.#write(ERASE_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
    this.#shown = true;
  }
}

/** Catches every writer, not only the units' loggers. Gives the way to undo it. */
function beforeEachWrite(stream: NodeJS.WriteStream, action: () => void): () => void {
  const { write } = stream;
  stream.write = (...args: unknown[]): boolean => {
    action();
    return Reflect.apply(write, stream, args);
  };
  return () => {
    stream.write = write;
  };
}
