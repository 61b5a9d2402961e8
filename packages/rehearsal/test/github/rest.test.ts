import { generateKeyPairSync, sign } from "node:crypto";
import { describe, expect, test } from "vitest";
import { ACTIONS_BOT } from "../../src/github/records.ts";
import { addComment } from "../../src/github/threads.ts";
import { gitHubWithPull } from "./fixture.ts";

const output = { title: "t", summary: "s" };

describe("requests", () => {
  test("are held to GitHub's description, and a refused one changes nothing", async () => {
    const { call, head, github, records } = await gitHubWithPull();
    const check = (fields) => ["POST check-runs", { name: "c", head_sha: head, ...fields }];
    const cases = [
      [["POST check-runs", { name: "c" }], 422, "head_sha"],
      [check({ conclusion: "passed" }), 422, "body/conclusion"],
      [check({ externalId: "x" }), 422, "externalId"],
      [check({ started_at: "today" }), 422, "date-time"],
      [check({ output: { summary: "s" } }), 422, "title"],
      [check({ status: "completed" }), 422, "needs a conclusion"],
      [check({ head_sha: "0".repeat(40) }), 422, "No commit found"],
      [check({ name: "n".repeat(256) }), 422, "255"],
      [check({ output: { title: "t", summary: "é".repeat(40_000) } }), 422, "bytes"],
      [["POST issues/1/comments", { body: "é".repeat(40_000) }], 422, "too long"],
      [["POST issues/1/comments", { body: " " }], 422, "blank"],
      [["POST issues", { title: "t".repeat(257) }], 422, "256"],
      [[`POST statuses/${head}`, { state: "success", description: "d".repeat(141) }], 422, "140"],
      [["GET issues?state=merged"], 422, "parameters/state"],
      [["GET issues?perpage=5"], 422, "perpage"],
      [["POST issues/2/comments", { body: "b" }], 404, "Not Found"],
      [["GET no-such-thing"], 404, "Not Found"],
      [["GET /repos/example/other/pulls/1"], 404, "Not Found"],
      [["GET releases"], 400, "does not model repos/list-releases"],
    ];
    for (const [request, status, message] of cases) {
      expect(await call(...request), message).toMatchObject({
        status,
        body: { message: expect.stringContaining(message) },
      });
    }
    expect(github.requests.filter(({ wrote }) => wrote)).toEqual([]);
    expect([...records.checks, ...records.comments, ...records.issues, ...records.statuses]).toEqual([]);
  });

  test("need a known token with the permission, and are logged with both", async () => {
    const { as, github } = await gitHubWithPull();
    expect((await as("guess")("GET pulls/1")).status).toBe(401);
    const reader = as(github.mintToken("reader", { "pull-requests": "read", issues: "write" }));
    expect((await reader("GET pulls/1")).status).toBe(200);
    expect((await reader("GET git/ref/heads/main")).status).toBe(403);
    expect((await reader("POST issues/1/comments", { body: "b" })).status).toBe(403);
    expect(github.requests.at(-1)).toMatchObject({ token: "reader", needed: ["pull-requests:write"], wrote: false });
  });

  test("may name a branch that holds slashes, encoded or not", async () => {
    const { as, github, records, head } = await gitHubWithPull();
    records.repository.setRef("refs/heads/release/1", head);
    const call = as(github.mintToken("job", { contents: "read", checks: "read" }));
    expect((await call("GET git/ref/heads/release/1")).body.object.sha).toBe(head);
    expect((await call("GET git/ref/heads%2Frelease%2F1")).body.object.sha).toBe(head);
    expect((await call("GET commits/release/1/check-runs")).body).toEqual({ total_count: 0, check_runs: [] });
  });
});

describe("lists", () => {
  test("come 30 to a page and 100 at most, with a link to the next", async () => {
    const { call, records } = await gitHubWithPull();
    for (let index = 0; index < 101; index++) addComment(records, 1, ACTIONS_BOT, String(index));
    expect((await call("GET issues/1/comments")).body).toHaveLength(30);
    const first = await call("GET issues/1/comments?per_page=500");
    expect(first.body).toHaveLength(100);
    const next = /<([^>]+)>; rel="next"/.exec(first.headers.get("link"))[1];
    const second = await call(`GET ${next.replace(records.url, "")}`);
    expect(second.body).toMatchObject([{ body: "100", user: { login: "github-actions[bot]" } }]);
    expect(second.headers.get("link")).toBeNull();
  });

  test("of issues hold pull requests too, and filter by label and state", async () => {
    const { call } = await gitHubWithPull();
    const { body: issue } = await call("POST issues", { title: "drift", labels: ["drift"] });
    const numbers = async (query) => (await call(`GET issues${query}`)).body.map(({ number }) => number);
    expect(await numbers("")).toEqual([issue.number, 1]);
    await call(`PATCH issues/${issue.number}`, { state: "closed" });
    expect(await numbers("?labels=drift")).toEqual([]);
    expect(await numbers("?labels=drift&state=all")).toEqual([issue.number]);
  });

  test("of checks hide older runs of a name unless all are asked for", async () => {
    const { call, head } = await gitHubWithPull();
    for (const conclusion of ["failure", "success"])
      await call("POST check-runs", { name: "c", head_sha: head, conclusion });
    const conclusions = async (query) =>
      (await call(`GET commits/${head}/check-runs${query}`)).body.check_runs.map((run) => run.conclusion);
    expect(await conclusions("")).toEqual(["success"]);
    expect(await conclusions("?filter=all")).toEqual(["success", "failure"]);
    expect(await conclusions("?check_name=other")).toEqual([]);
  });

  test("of a concurrency group exist only while it is held", async () => {
    const { call, records } = await gitHubWithPull();
    expect((await call("GET actions/concurrency_groups/tfpr-pr-1")).status).toBe(404);
    records.concurrencyGroups.set("tfpr-pr-1", [{ runId: 3, runName: "ops", status: "in_progress" }]);
    expect((await call("GET actions/concurrency_groups/tfpr-pr-1")).body.group_members).toMatchObject([{ run_id: 3 }]);
  });
});

describe("a check run", () => {
  test("cannot reopen, but can change its conclusion", async () => {
    const { call, head } = await gitHubWithPull();
    const { body } = await call("POST check-runs", { name: "c", head_sha: head, conclusion: "failure", output });
    expect((await call(`PATCH check-runs/${body.id}`, { status: "in_progress" })).status).toBe(422);
    expect((await call(`PATCH check-runs/${body.id}`, { conclusion: "neutral" })).body).toMatchObject({
      conclusion: "neutral",
      output,
    });
  });

  test("loses overlong text without a word", async () => {
    const { call, head } = await gitHubWithPull();
    const text = `a${"é".repeat(40_000)}`;
    const { body } = await call("POST check-runs", { name: "c", head_sha: head, output: { ...output, text } });
    expect(Buffer.byteLength(body.output.text)).toBe(65_535);
  });

  test("belongs to the App that made it, whose token needs its key and lasts an hour", async () => {
    const { as, call, github, head, clock } = await gitHubWithPull();
    const [key, otherKey] = [1, 2].map(() => generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey);
    github.installApp("Iv1.test", key.export({ type: "pkcs1", format: "pem" }));
    const signedBy = (signer) => {
      const parts = [{ alg: "RS256" }, { iss: "Iv1.test", exp: Math.floor(Date.now() / 1000) + 600 }];
      const claims = parts.map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".");
      return as(`${claims}.${sign("sha256", Buffer.from(claims), signer).toString("base64url")}`);
    };
    expect((await signedBy(otherKey)("GET installation")).status).toBe(401);
    const { body: installation } = await signedBy(key)("GET installation");
    const app = as((await signedBy(key)(`POST /app/installations/${installation.id}/access_tokens`)).body.token);

    const { body: check } = await app("POST check-runs", { name: "c", head_sha: head });
    expect((await call(`PATCH check-runs/${check.id}`, { conclusion: "success" })).status).toBe(403);
    expect((await app(`PATCH check-runs/${check.id}`, { conclusion: "success" })).status).toBe(200);
    clock.now += 3_600_000;
    expect((await app(`PATCH check-runs/${check.id}`, { conclusion: "neutral" })).status).toBe(401);
  });
});

describe("rate limits", () => {
  async function untilRefused(request) {
    for (let accepted = 0; accepted <= 1000; accepted++) {
      const { status, headers } = await request();
      if (status === 403) return { accepted, ...Object.fromEntries(headers) };
    }
    return undefined;
  }

  test("allow 80 writes a minute and 500 an hour", async () => {
    const { call, clock, github } = await gitHubWithPull();
    const write = () => call("POST issues/1/comments", { body: "b" });
    for (let minute = 0; minute < 6; minute++, clock.now += 60_000) {
      expect(await untilRefused(write)).toMatchObject({ accepted: 80, "retry-after": "60" });
    }
    expect(await untilRefused(write)).toMatchObject({ accepted: 20, "retry-after": String(54 * 60) });
    github.skipAnHour();
    expect((await write()).status).toBe(201);
  });

  test("allow GITHUB_TOKEN 1,000 requests an hour", async () => {
    const { call, clock } = await gitHubWithPull();
    const refusal = await untilRefused(() => call("GET pulls/1"));
    expect(refusal).toMatchObject({ accepted: 1000, "x-ratelimit-remaining": "0" });
    clock.now = refusal["x-ratelimit-reset"] * 1000;
    expect((await call("GET pulls/1")).status).toBe(200);
  });
});

test("injected faults strike their operation in turn, and a dropped write still lands", async () => {
  const { call, github, records } = await gitHubWithPull();
  const on = "issues/create-comment";
  github.inject({ on, times: 2, effect: { kind: "status", status: 502 } });
  github.inject({ on, effect: { kind: "rate-limit", status: 429, retryAfter: 7 } });
  github.inject({ on, effect: { kind: "drop" } });
  const write = () => call("POST issues/1/comments", { body: "b" });
  expect((await call("GET pulls/1")).status).toBe(200);
  expect([(await write()).status, (await write()).status]).toEqual([502, 502]);
  expect((await write()).headers.get("retry-after")).toBe("7");
  expect(records.comments).toHaveLength(0);
  await expect(write()).rejects.toThrow("fetch failed");
  expect(records.comments).toHaveLength(1);
});
