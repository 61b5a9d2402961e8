import { inPieces } from "../text/pieces.ts";

const COLOUR = new RegExp(`${String.fromCharCode(27)}\\[[\\d;]*m`, "g");
const TERRAGRUNT_PREFIX =
  /^\d\d:\d\d:\d\d\.\d{3} (STDOUT|STDERR|ERROR |WARN {2}|INFO {2}|DEBUG |TRACE )(?: \[[^\]]*\])?(?: (?:tofu|terraform)[\w.-]*:)?(?: |$)/;

/** The source of a pattern for an address such as `module.a["x"].b.c[0]`. It needs the `u` flag. */
export const ADDRESS = String.raw`[\p{L}_](?:[\p{L}\p{N}_.-]|\[(?:\d+|"(?:[^"\\]|\\.)*")\])*`;

const PROGRESS = new RegExp(String.raw`^(${ADDRESS})(?: \(deposed object \w+\))?: (.*)$`, "u");

export interface LogEntry {
  readonly text: string;
  /** The level in Terragrunt's prefix, when the line had one. */
  readonly level: string | undefined;
}

/** A tool's output line by line, without colour and without Terragrunt's log prefixes. */
export function* logEntries(output: string): Generator<LogEntry> {
  let last = "";
  for (const piece of inPieces(output)) {
    const lines = piece.replace(COLOUR, "").split(/\r\n|\r|\n/);
    // It is empty in all pieces but the last.
    last = lines.pop() ?? "";
    yield* lines.map(entryOf);
  }
  yield entryOf(last);
}

function entryOf(line: string): LogEntry {
  const [prefix = "", level] = TERRAGRUNT_PREFIX.exec(line) ?? [];
  return { text: line.slice(prefix.length), level };
}

export function logLines(output: string): string[] {
  return Array.from(logEntries(output), ({ text }) => text);
}

/** Takes apart a line such as `aws_vpc.main: Creating...`. A provisioner's output is not one. */
export function progressOf(line: string): { address: string; status: string } | undefined {
  const [, address, status] = PROGRESS.exec(line) ?? [];
  return address?.includes(".") && status !== undefined ? { address, status } : undefined;
}

/** Joins lines, less the blank ones at either end. */
export function joinLines(lines: readonly string[]): string {
  const hasText = (line: string): boolean => line.trim() !== "";
  return lines.slice(Math.max(0, lines.findIndex(hasText)), lines.findLastIndex(hasText) + 1).join("\n");
}
