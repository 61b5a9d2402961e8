import { generateKeyPairSync } from "node:crypto";
import { expect, onTestFinished, test, vi } from "vitest";
import { edit, story, unit } from "./support/story.ts";

const TWO_HOURS = 7_200_000;

test("the checks App gets a new token when a job outlasts the first", async () => {
  const privateKeyEncoding = { type: "pkcs8", format: "pem" };
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048, privateKeyEncoding });
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() - TWO_HOURS, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const repo = await story(
    { ...unit("a"), ...unit("b", { uses: "a" }) },
    {
      applied: false,
      variables: { TFPR_CHECKS_APP_CLIENT_ID: "Iv23checks", TFPR_DISABLE_LOCKS: "true" },
      secrets: { TFPR_CHECKS_APP_PRIVATE_KEY: privateKey },
      now: () => Date.now(),
    },
  );
  repo.github.installApp("Iv23checks", privateKey);
  // The chain shares a job, which has used its first token for `a` by the time that `b` is planned.
  const planForTwoHours = async ({ unit: { label } }) => {
    if (label === "live/b") vi.useRealTimers();
    return { kind: "excluded" };
  };
  repo.runner.ports = {
    openExecutor: async () => ({ plan: planForTwoHours, runSteps: async () => [], close: async () => {} }),
  };

  await repo.open({ pr: 1, write: edit("a", "v2") });
  const { requests } = repo.github;
  const minted = requests.filter(({ path }) => path.endsWith("/access_tokens"));
  // One for each of the three jobs, and one renewal.
  expect([minted.length, repo.runner.failedJobs, requests.filter(({ status }) => status === 401)]).toEqual([4, [], []]);
});
