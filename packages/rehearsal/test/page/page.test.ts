import { expect, test } from "vitest";
import { renderPage } from "../../src/page/page.ts";
import { gitHubWithPull } from "../github/fixture.ts";

test("the page shows alerts, diffs, reactions and folded comments, in order, and can fetch nothing", async () => {
  const { activity, records, call } = await gitHubWithPull();
  records.pull(1).title = "a <b> title";
  await call("POST issues/1/comments", { body: "> [!WARNING]\n> Careful\n\n```diff\n- <gone>\n+ new\n```" });
  const { comment } = activity.comment({ pr: 1, body: "/apply" }).payload;
  await call(`POST issues/comments/${comment.id}/reactions`, { content: "eyes" });
  activity.review(1, "APPROVED");
  records.comments[0].minimizedAs = "outdated";

  const html = renderPage({ records, steps: [] });
  expect(html).toContain("default-src 'none'");
  const parts = [
    "a &#60;b&#62; title",
    "marked as outdated",
    "markdown-alert-warning",
    '"removed">- &#60;gone&#62;',
    "/apply",
    "👀",
    "approved these",
  ];
  expect(html.slice(html.indexOf("<main>"))).toMatch(new RegExp(parts.join(".*"), "s"));
});

test("a link to a job leads to its step's log on the page", async () => {
  const { records, call } = await gitHubWithPull();
  const run = `${records.url}/${records.fullName}/actions/runs/${records.nextId()}`;
  await call("POST issues/1/comments", { body: `[job log](${run}/job/1)` });
  const played = { step: { kind: "approve", value: 1 }, endId: records.nextId(), checks: [] };
  const html = renderPage({ records, steps: [{ ...played, observation: { gates: {}, log: "printed" } }] });
  expect(html).toMatch(/href="#(log-\d+)">job log.*id="\1">printed/s);
});

test("the page names the first engine, and shows the upgrade in the pull requests that span it", async () => {
  const { activity, records, call } = await gitHubWithPull();
  await call("POST issues/1/comments", { body: "written before" });
  activity.open({ pr: 2, write: { "early.tf": "" } });
  activity.merge(2);
  const upgrade = { step: { kind: "upgrade" }, endId: records.nextId(), checks: [], observation: { gates: {} } };
  await call("POST issues/1/comments", { body: "written after" });
  activity.open({ pr: 3, write: { "late.tf": "" } });

  const html = renderPage({ engine: { sha: "abcdef0123" }, records, steps: [upgrade] });
  expect(html).toMatch(/starts on tf-pr-ops abcdef0,.*written before.*↑.*is upgraded.*written after/s);
  expect(html.match(/↑/g)).toHaveLength(1);
});
