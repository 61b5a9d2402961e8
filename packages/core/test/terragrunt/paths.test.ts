import { posix } from "node:path";
import { expect, test } from "vitest";
import { parentOf, pathBetween, resolveFrom } from "../../src/text/paths.ts";

test("the short ways through paths agree with node:path on every spelling of four parts", () => {
  const parts = ["", ".", "..", "a", "..a", "ab"];
  const spellings = [1, 2, 3].reduce(
    (all) => [...parts, ...all.flatMap((start) => parts.map((part) => `${start}/${part}`))],
    parts,
  );
  for (const directory of ["/", "/a", "/a/ab/c"]) {
    for (const written of spellings) {
      const path = posix.resolve(directory, written);
      const expected = [written, path, posix.dirname(path), posix.relative(directory, path) || "."];
      expect([written, resolveFrom(directory, written), parentOf(path), pathBetween(directory, path)]).toEqual(
        expected,
      );
    }
  }
});
