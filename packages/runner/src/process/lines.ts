export interface LineBuffer {
  write(text: string): void;
  /** Emits what is left, although no newline has ended it. */
  flush(): void;
}

export function lineBuffer(onLine: (line: string) => void): LineBuffer {
  let pending = "";
  return {
    write(text) {
      const lines = text.split("\n");
      lines[0] = pending + lines[0];
      pending = lines.pop() ?? "";
      for (const line of lines) onLine(line.replace(/\r$/, ""));
    },
    flush() {
      if (pending !== "") onLine(pending);
      pending = "";
    },
  };
}
