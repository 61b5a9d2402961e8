import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { Records } from "../../src/github/records.ts";
import { Repository } from "../../src/github/repository.ts";
import { GitHubStandIn } from "../../src/github/stand-in.ts";
import { Activity } from "../../src/world/activity.ts";

export function scratch() {
  const dir = mkdtempSync(join(tmpdir(), "tfpr-test-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

const WRITE_ALL = { checks: "write", issues: "write", "pull-requests": "write", statuses: "write", actions: "read" };

/** A GitHub with pull request #1 open, on a clock that the test moves. */
export async function gitHubWithPull(files = {}) {
  const clock = { now: Date.now() };
  const records = new Records(7, new Repository(scratch(), undefined, { write: files }), () => clock.now);
  const github = await GitHubStandIn.start(records, () => clock.now);
  onTestFinished(() => github.stop());
  const activity = new Activity(records);
  activity.open({ pr: 1, write: { "new.tf": "" } });

  const as = (token) => async (route, body) => {
    const [method, path] = route.split(" ");
    const url = path.startsWith("/") ? `${records.url}${path}` : `${records.url}/repos/${records.fullName}/${path}`;
    const headers = { authorization: `Bearer ${token}` };
    const response = await fetch(url, { method, headers, body: body && JSON.stringify(body) });
    return { status: response.status, headers: response.headers, body: await response.json() };
  };
  const call = as(github.mintToken("job", WRITE_ALL));
  const graphql = async (query, variables) => (await call("POST /graphql", { query, variables })).body;
  return { github, records, activity, clock, as, call, graphql, head: records.pull(1).head };
}
