import { expect, test } from "vitest";
import { gitHubWithPull } from "./fixture.ts";

const ofPull = (fields) =>
  `{ repository(owner: "example", name: "infrastructure") { pullRequest(number: 1) { ${fields} } } }`;

test.each([
  ["a field that GitHub lacks", "approved", 'Cannot query field "approved"'],
  ["a field that is not modelled", "mergeable", "does not model PullRequest.mergeable"],
  ["bad syntax", "{", "Syntax Error"],
])("%s is an error", async (_name, fields, message) => {
  const { graphql } = await gitHubWithPull();
  expect((await graphql(ofPull(fields))).errors[0].message).toContain(message);
});

test("the review decision needs enough reviewers, survives a push, and is null when none is required", async () => {
  const { graphql, activity, records } = await gitHubWithPull();
  const decision = async () => (await graphql(ofPull("reviewDecision"))).data.repository.pullRequest.reviewDecision;
  records.requiredReviews = 2;
  activity.review(1, "APPROVED");
  expect(await decision()).toBe("REVIEW_REQUIRED");
  activity.review(1, "APPROVED");
  activity.push({ pr: 1 });
  expect(await decision()).toBe("APPROVED");
  activity.review(1, "CHANGES_REQUESTED");
  expect(await decision()).toBe("CHANGES_REQUESTED");
  records.requiredReviews = 0;
  expect(await decision()).toBeNull();
});

test("a batch of mutations is one write, and one failure spares the rest", async () => {
  const { graphql, call, github, records, head } = await gitHubWithPull();
  const comment = (await call("POST issues/1/comments", { body: "old" })).body;
  const check = (await call("POST check-runs", { name: "c", head_sha: head })).body;
  const repository = (await call("GET /repos/example/infrastructure")).body;
  const { errors } = await graphql(
    `mutation ($comment: ID!, $check: ID!, $repository: ID!) {
      a: minimizeComment(input: { subjectId: "IC_gone", classifier: OUTDATED }) { clientMutationId }
      b: minimizeComment(input: { subjectId: $comment, classifier: OUTDATED }) { clientMutationId }
      c: updateIssueComment(input: { id: $comment, body: "new" }) { clientMutationId }
      d: updateCheckRun(input: { repositoryId: $repository, checkRunId: $check, conclusion: NEUTRAL }) { clientMutationId }
    }`,
    { comment: comment.node_id, check: check.node_id, repository: repository.node_id },
  );
  expect(errors).toMatchObject([{ type: "NOT_FOUND", path: ["a"] }]);
  expect(records.comments).toMatchObject([{ body: "new", minimizedAs: "outdated" }]);
  expect(records.checks).toMatchObject([{ status: "completed", conclusion: "neutral" }]);
  expect(github.requests.filter(({ wrote }) => wrote)).toHaveLength(3);
});
