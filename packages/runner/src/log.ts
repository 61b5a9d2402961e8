import type { Stream } from "./process/run-child.ts";

/** Where one child's output goes while it runs. */
export interface OutputSink {
  write(text: string, stream: Stream): void;
  end(): void;
}

export interface ChildLabel {
  /** Such as `tofu`. */
  readonly program: string;
  /** Such as `tofu plan`. */
  readonly title: string;
  readonly args: readonly string[];
  /** `data` is read by scripts, so nothing may be added to it; `aside` must stay off standard output. */
  readonly stdout: "text" | "data" | "aside";
}

export interface Logger {
  debug(message: string): void;
  info(message: string): void;
  warn(message: string): void;
  error(message: string): void;
  child(label: ChildLabel): OutputSink;
  /** A logger whose lines name the unit. */
  forUnit(label: string): Logger;
}

/** For work done on another unit's behalf: children's output is dropped, and only warnings get through by default. */
export function quietLogger(log: Logger): Logger {
  return {
    ...log,
    info: log.debug,
    child: () => ({ write() {}, end() {} }),
    forUnit: (label) => quietLogger(log.forUnit(label)),
  };
}
