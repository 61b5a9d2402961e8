export interface SourceFile {
  /** Shown in messages as it is. */
  readonly path: string;
  readonly text: string;
}

/** Offsets into `file.text`. Every syntax node is one. */
export interface Range {
  readonly file: SourceFile;
  readonly start: number;
  readonly end: number;
}

interface Position {
  readonly line: number;
  readonly column: number;
}

/** What to do next. A function puts off costly work, such as finding the nearest name. */
type Fix = string | (() => string | undefined) | undefined;

interface Diagnostic {
  readonly range: Range;
  readonly summary: string;
  readonly fix?: Fix;
  /** `try`, `can` and the untaken arm of a condition let it through: for limits, and for what must never be guessed. */
  readonly fatal?: boolean;
}

const SHOWN_COLUMNS = 160;

/** Both count from 1. */
export function positionOf({ file, start }: Range): Position {
  let line = 1;
  let lineStart = 0;
  for (let at = file.text.indexOf("\n"); at !== -1 && at < start; at = file.text.indexOf("\n", at + 1)) {
    line++;
    lineStart = at + 1;
  }
  return { line, column: [...file.text.slice(lineStart, start)].length + 1 };
}

/** `path:line:column`, with the path relative to `root` when it lies below it. */
export function formatLocation(range: Range, root?: string): string {
  const { line, column } = positionOf(range);
  const { path } = range.file;
  const shown = root !== undefined && path.startsWith(`${root}/`) ? path.slice(root.length + 1) : path;
  return `${shown}:${line}:${column}`;
}

export function sourceOf({ file, start, end }: Range): string {
  return file.text.slice(start, end);
}

function excerpt(range: Range): string {
  const { text } = range.file;
  const lineStart = range.start === 0 ? 0 : text.lastIndexOf("\n", range.start - 1) + 1;
  const newline = text.indexOf("\n", range.start);
  const from = Math.max(lineStart, range.start - SHOWN_COLUMNS / 2);
  const to = Math.min(newline === -1 ? text.length : newline, from + SHOWN_COLUMNS);
  const gutter = String(positionOf(range).line);
  const indent = text.slice(from, range.start).replace(/[^\t]/gu, " ");
  const marks = "^".repeat(Math.max(1, [...text.slice(range.start, Math.min(range.end, to))].length));
  const line = text.slice(from, to).replace(/[^\P{Cc}\t]/gu, " ");
  return `  ${gutter} | ${line}\n  ${" ".repeat(gutter.length)} | ${indent}${marks}`;
}

/** `try` discards most errors unread, so they are cheap to make: no stack, and no text until it is asked for. */
class Fault extends Error {
  readonly fatal: boolean;
  readonly #fix: Fix;

  constructor(message: string | undefined, fix: Fix, fatal: boolean) {
    const frames = Error.stackTraceLimit;
    Error.stackTraceLimit = 0;
    super(message);
    Error.stackTraceLimit = frames;
    this.#fix = fix;
    this.fatal = fatal;
  }

  get fix(): string | undefined {
    return typeof this.#fix === "function" ? this.#fix() : this.#fix;
  }
}

/** A fault in a configuration. Its message shows the place, the source line and the fix. */
export class HclError extends Fault implements Diagnostic {
  override readonly name = "HclError";
  readonly range: Range;
  readonly summary: string;

  constructor({ range, summary, fix, fatal = false }: Diagnostic) {
    super(undefined, fix, fatal);
    this.range = { file: range.file, start: range.start, end: range.end };
    this.summary = summary;
  }

  override get message(): string {
    return this.render();
  }

  /** The message, with the path relative to `root`. */
  render(root?: string): string {
    const fix = this.fix === undefined ? "" : `\n  ${this.fix}`;
    return `${formatLocation(this.range, root)}: ${this.summary}\n${excerpt(this.range)}${fix}`;
  }
}

/** A fault found by code that sees only values. The evaluator, or `locate`, gives it a place. */
export class ValueError extends Fault {
  override readonly name = "ValueError";

  constructor(summary: string, fix?: Fix, fatal = false) {
    super(summary, fix, fatal);
  }
}

/** `error` as an HclError at `range` if it is a ValueError, else unchanged. */
export function located(error: unknown, range: Range, context = ""): unknown {
  if (!(error instanceof ValueError)) return error;
  const summary =
    context === "" ? error.message.replace(/^./, (first) => first.toUpperCase()) : context + error.message;
  return new HclError({ range, summary, fix: () => error.fix, fatal: error.fatal });
}

/** Runs `action`, and places any ValueError at `range`. */
export function locate<T>(range: Range, action: () => T, context = ""): T {
  try {
    return action();
  } catch (error) {
    throw located(error, range, context);
  }
}

/** Runs `action`, and names in any ValueError the file whose content it is about, if there is one. */
export function inFile<T>(pathOf: () => string | undefined, action: () => T): T {
  try {
    return action();
  } catch (error) {
    const path = error instanceof ValueError ? pathOf() : undefined;
    if (path === undefined || !(error instanceof ValueError)) throw error;
    throw new ValueError(`in ${path}, ${error.message}`, () => error.fix, error.fatal);
  }
}

/** The result of `action`, or the ordinary configuration error that it threw. */
export function attempt<T>(action: () => T): T | HclError {
  try {
    return action();
  } catch (error) {
    if (error instanceof HclError && !error.fatal) return error;
    throw error;
  }
}

/** Unlike `attempt`, it also holds a fatal error: for where one bad file or expression must not hide the others. */
export function orError<T>(action: () => T): T | HclError {
  try {
    return action();
  } catch (error) {
    if (error instanceof HclError) return error;
    throw error;
  }
}
