import { inPieces, wholeText } from "@tf-pr-ops/core/text/pieces";
import { expect, test } from "vitest";
import { TextPacker } from "../../src/saved-plan/packed-text.ts";

const lines = (count: number) => Array.from({ length: count }, (_, at) => `  + name = "é─😀${at}"\n`).join("");

function packed(text: string, step: number) {
  const packer = new TextPacker();
  for (let at = 0; at < text.length; at += step) packer.write(text.slice(at, at + step));
  return packer.text();
}

test("a short text stays a string", () => {
  expect([packed("", 1), packed(lines(100), 7)]).toEqual(["", lines(100)]);
});

test.each([
  ["lines", lines(20_000)],
  ["no end to its last line", `\uFEFF${lines(20_000)}Plan:`],
  ["a line longer than any block", `${lines(3_000)}${"─".repeat(400_000)}\n${lines(3_000)}`],
])("a long text with %s comes back in the same pieces, however it arrived", (_, text) => {
  for (const step of [101, 65_536, text.length]) {
    const kept = packed(text, step);
    expect([typeof kept, kept.length, wholeText(kept) === text]).toEqual(["object", text.length, true]);
    expect([...inPieces(kept)]).toEqual([...inPieces(text)]);
  }
});

test("two texts can be read side by side", () => {
  const texts = [lines(10_000), lines(10_000).toUpperCase()];
  const [one, other] = texts.map((text) => inPieces(packed(text, 1_000)));
  const pairs = Array.from(one, (piece) => [piece, other.next().value]);
  expect(texts.map((text, at) => pairs.map((pair) => pair[at]).join("") === text)).toEqual([true, true]);
});
