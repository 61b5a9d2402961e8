import {
  refuseAuthor,
  refuseBranch,
  refuseForce,
  refuseLatePush,
  refusePullRequest,
  refuseStale,
} from "@tf-pr-ops/core/decide/admission";
import { refuseStaleApproval, refuseUnapproved } from "@tf-pr-ops/core/decide/approval";
import { expect, test } from "vitest";

const PR = { number: 1, state: "open", head: "h1", baseRef: "main", fromFork: false, pushedAt: 50 };
const REQUEST = { head: "h1", baseRef: "main", defaultBranch: "main", force: true, byAdmin: false };

test.each([
  ["plan", "MEMBER", "read", true],
  ["plan", "COLLABORATOR", "read", true],
  ["plan", "CONTRIBUTOR", "read", false],
  ["help", "NONE", "none", false],
  ["apply", "MEMBER", "read", false],
  ["unlock", "COLLABORATOR", "read", false],
  ["destroy", "MEMBER", "read", false],
  ["apply", "NONE", "write", true],
  ["unlock", "OWNER", "admin", true],
])("/%s from %s with %s permission: %s", (name, association, permission, allowed) => {
  expect(refuseAuthor(name, association, permission) === undefined).toBe(allowed);
});

test.each([
  ["plan", {}, undefined],
  ["plan", { fromFork: true }, "fork"],
  ["apply", { state: "merged" }, "closed"],
  ["unlock", { state: "closed" }, undefined],
])("/%s on a pull request with %j", (name, facts, kind) => {
  expect(refusePullRequest(name, { ...PR, ...facts })?.kind).toBe(kind);
});

test.each([
  [{}, undefined],
  [{ state: "closed" }, "closed"],
  [{ head: "h2" }, "moved"],
  [{ baseRef: "release" }, "new-base"],
])("a queued job that finds %j", (facts, kind) => {
  expect(refuseStale(REQUEST, { ...PR, ...facts })?.kind).toBe(kind);
});

test.each([
  ["nothing was pushed since", 50, undefined, true],
  ["only another branch was pushed to", 40, { after: "h1", at: 30 }, true],
  ["the branch was reset to it afterwards", 40, { after: "h1", at: 45 }, false],
  ["GitHub does not list its push yet", 40, { after: "h0", at: 30 }, false],
  ["GitHub lists no push", 40, undefined, false],
])("whether a comment pins the head when %s", (_name, commentedAt, lastPush, pinned) => {
  expect(refuseLatePush(PR, commentedAt, lastPush) === undefined).toBe(pinned);
});

test.each([
  ["write", {}, true],
  ["admin", {}, false],
  ["admin", { byAdmin: true }, true],
  ["never", { byAdmin: true }, false],
  ["never", { force: false }, true],
])("apply.force: %s with %j: %s", (rule, facts, allowed) => {
  expect(refuseForce({ ...REQUEST, ...facts }, rule) === undefined).toBe(allowed);
});

test.each([
  ["main", [], true],
  ["release/1", [], false],
  ["release/1", ["release/*"], true],
])("an apply into %s with apply.branches %j: %s", (baseRef, branches, allowed) => {
  expect(refuseBranch({ ...REQUEST, baseRef }, branches) === undefined).toBe(allowed);
});

test.each([
  ["APPROVED", false, true],
  ["REVIEW_REQUIRED", true, false],
  ["CHANGES_REQUESTED", true, false],
  [null, false, false],
  [null, true, true],
])("the review decision %s, with unreviewed applies allowed %s: %s", (decision, allowUnreviewed, allowed) => {
  expect(refuseUnapproved(decision, allowUnreviewed) === undefined).toBe(allowed);
});

test.each([
  [11, 10, true],
  [10, 10, false],
  [undefined, 10, false],
  [11, undefined, false],
])("an approval at %s is fresh for a plan reported at %s: %s", (approvedAt, reportedAt, fresh) => {
  expect(refuseStaleApproval(approvedAt, new Map([["a", reportedAt]])) === undefined).toBe(fresh);
});
