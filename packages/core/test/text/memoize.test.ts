import { expect, test, vi } from "vitest";
import { memoize, once } from "../../src/text/memoize.ts";

test.each([
  ["always", { success: 1, failure: 1 }],
  ["unless-failed", { success: 1, failure: 2 }],
  ["while-pending", { success: 2, failure: 2 }],
] as const)("keep %s: two rounds of simultaneous calls make %j attempts", async (keep, expected) => {
  const attempts = { success: 0, failure: 0 };
  const attempt = memoize(
    async (ending: keyof typeof attempts) => {
      attempts[ending]++;
      if (ending === "failure") throw new Error("cut");
    },
    { keep },
  );
  const round = () =>
    Promise.allSettled([attempt("success"), attempt("success"), attempt("failure"), attempt("failure")]);
  await round();
  await round();
  expect(attempts).toEqual(expected);
});

test("the key is the first argument, unless one is given", async () => {
  const add = async (left: number, right: number) => left + right;
  const byFirst = memoize(add);
  const byBoth = memoize(add, { key: (left, right) => `${left} ${right}` });
  expect(await Promise.all([byFirst(1, 1), byFirst(1, 2), byBoth(1, 1), byBoth(1, 2)])).toEqual([2, 2, 2, 3]);
});

test("once remembers a failure", async () => {
  const install = vi.fn(() => Promise.reject(new Error("no mirror")));
  const installed = once(install);
  await expect(installed()).rejects.toThrow("no mirror");
  await expect(installed()).rejects.toThrow("no mirror");
  expect(install).toHaveBeenCalledTimes(1);
});
