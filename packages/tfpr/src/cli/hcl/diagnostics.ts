import { type HclError, positionOf } from "@tf-pr-ops/core/hcl/diagnostics";

/** A fault as `terragrunt hcl validate --json` prints it. */
export function diagnosticOf({ range, summary, fix }: HclError): object {
  const { text, path } = range.file;
  const end = Math.min(range.end, text.length);
  const at = (start: number): object => ({
    ...positionOf({ ...range, start }),
    byte: Buffer.byteLength(text.slice(0, start)),
  });
  const lineStart = text.slice(0, range.start).lastIndexOf("\n") + 1;
  return {
    range: { filename: path, start: at(range.start), end: at(end) },
    snippet: {
      context: "",
      code: text.slice(lineStart, end + text.slice(end).search(/\n|$/)),
      values: [],
      start_line: positionOf(range).line,
      highlight_start_offset: Buffer.byteLength(text.slice(lineStart, range.start)),
      highlight_end_offset: Buffer.byteLength(text.slice(lineStart, end)),
    },
    summary,
    detail: fix ?? "",
    severity: "error",
  };
}
