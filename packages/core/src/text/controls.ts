const ESCAPE = String.fromCharCode(27);
const COLOUR = new RegExp(`${ESCAPE}\\[[0-9;?]*[A-Za-z]`, "g");

/** Drops colour codes and control characters, and makes every line break a line feed. */
export function stripControls(text: string): string {
  return text
    .replace(COLOUR, "")
    .replace(/\r\n?/g, "\n")
    .replace(/[^\P{Cc}\n\t]/gu, "");
}
