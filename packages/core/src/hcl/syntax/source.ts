import { isUtf8 } from "node:buffer";
import { HclError, located, type SourceFile } from "../diagnostics.ts";
import { LIMITS, limitError } from "../limits.ts";

const decoder = new TextDecoder();

export function withoutByteOrderMark(text: string): string {
  return text.startsWith("\uFEFF") ? text.slice(1) : text;
}

/** Drops a byte-order mark and makes every line end in LF, so that a file saved on Windows means the same. */
export function sourceFile(path: string, content: Uint8Array | string): SourceFile {
  if (content.length > LIMITS.fileBytes) {
    throw located(limitError("the file's size in bytes", LIMITS.fileBytes), {
      file: { path, text: "" },
      start: 0,
      end: 0,
    });
  }
  const decoded = typeof content === "string" ? withoutByteOrderMark(content) : decoder.decode(content);
  const file = { path, text: decoded.replaceAll("\r\n", "\n") };
  const start = file.text.indexOf("\uFFFD");
  if (start !== -1 && typeof content !== "string" && !isUtf8(content)) {
    throw new HclError({
      range: { file, start, end: start + 1 },
      summary: "The file is not valid UTF-8",
      fix: "Save it as UTF-8.",
    });
  }
  return file;
}
