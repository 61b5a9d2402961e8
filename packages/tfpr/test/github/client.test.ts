import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { clientMaker } from "../../src/adapters/github/client.ts";

interface Answer {
  readonly status: number;
  readonly headers?: Record<string, string>;
  readonly body?: object;
}

/** A client that gets these answers, and then a success. */
function clientGetting(...answers: Answer[]) {
  const warnings: string[] = [];
  const fetch = async () => {
    const { status, headers = {}, body = { message: "No" } } = answers.shift() ?? { status: 200, body: { data: "ok" } };
    return Response.json(body, { status, headers });
  };
  const make = clientMaker({ apiUrl: "http://github.invalid", second: 0, warn: (text) => warnings.push(text) });
  return { octokit: make({ request: { fetch } }), warnings };
}

const USED_UP = { "x-ratelimit-remaining": "0", "x-ratelimit-reset": "1" };

test.each<[string, Answer, number]>([
  ["a 403 with retry-after", { status: 403, headers: { "retry-after": "7" } }, 7],
  ["retry-after beside a used-up limit", { status: 429, headers: { ...USED_UP, "retry-after": "7" } }, 7],
  ["a bare 429", { status: 429 }, 60],
  [
    "a secondary limit with no time",
    { status: 403, body: { message: "You have exceeded a secondary rate limit" } },
    60,
  ],
  ["a used-up limit whose reset has passed", { status: 403, headers: USED_UP }, 0],
  ["GraphQL's own limit", { status: 200, headers: USED_UP, body: { errors: [{ type: "RATE_LIMITED" }] } }, 0],
])("%s is waited out", async (_name, answer, seconds) => {
  const { octokit, warnings } = clientGetting(answer);
  expect(await octokit.graphql("{ viewer { login } }")).toBe("ok");
  expect(warnings).toEqual([`GitHub asks for a pause of ${seconds} s.`]);
});

test("a plain 403 fails at once", async () => {
  await expect(clientGetting({ status: 403 }).octokit.request("GET /user")).rejects.toMatchObject({ status: 403 });
});

test("after five pauses the error is given as GitHub wrote it", async () => {
  const { octokit, warnings } = clientGetting(...Array<Answer>(6).fill({ status: 429 }));
  await expect(octokit.request("GET /user")).rejects.toMatchObject({ status: 429, message: "No" });
  expect(warnings).toHaveLength(5);
});

test("ten requests run at once, and the writes of all a job's clients start in turn, a fifth of a second apart", async () => {
  const writes: { path: string; at: number }[] = [];
  let [open, mostOpen] = [0, 0];
  const fetch = async (url: string, { method }: RequestInit) => {
    if (method === "POST") writes.push({ path: new URL(url).pathname, at: performance.now() });
    mostOpen = Math.max(mostOpen, ++open);
    await sleep(200);
    open -= 1;
    return Response.json({});
  };
  const make = clientMaker({ apiUrl: "http://github.invalid", second: 250, warn() {} });
  const [own, app] = [make({ request: { fetch } }), make({ request: { fetch } })];

  await Promise.all(Array.from({ length: 15 }, () => own.request("GET /user")));
  expect(mostOpen).toBe(10);

  const start = performance.now();
  await Promise.all([own.request("POST /a"), app.request("POST /b"), own.request("POST /c")]);
  expect(writes.map(({ path }) => path)).toEqual(["/a", "/b", "/c"]);
  expect(writes[2].at - start).toBeGreaterThan(90);
});
