import { Redactor } from "@tf-pr-ops/core/plan/redactor";
import { checkGate } from "@tf-pr-ops/tfpr/adapters/github/gate-channel";
import { desired, impactOf, planOf } from "./estate.ts";

/** One job's view of the in-memory world. Every call passes through `through`, where it may wait, fail or die. */
export function jobIn(world, run, artifacts, through) {
  const port = (methods) =>
    Object.fromEntries(
      Object.entries(methods).map(([name, method]) => [name, (...args) => through(() => method(...args))]),
    );
  const started = world.now();
  const checks = port(checkPort(world, run));
  const quiet = () => {};
  return {
    run: { id: run.id, number: run.id, attempt: 1, url: `/runs/${run.id}` },
    url: `/runs/${run.id}/job/${started}`,
    options: {
      allowUnreviewed: false,
      minimizeOutdated: true,
      secrets: [],
      locksOff: world.locks ? undefined : "off",
      parallelism: 2,
    },
    pulls: port({
      get: (pr) => {
        const { state, head } = world.pulls.get(pr);
        return { number: pr, state, head: head.sha, baseRef: "main", fromFork: false, pushedAt: world.pushedAt };
      },
      listOpen: () => world.openPulls().map(({ number }) => number),
      branchTip: () => world.main.sha,
      permission: (login) => (login === "reader" ? "read" : "write"),
      reviewDecision: (pr) => (world.pulls.get(pr).approved ? "APPROVED" : "REVIEW_REQUIRED"),
      approvals: (pr) => [{ login: "reviewer", at: world.pulls.get(pr).approvedAt }],
      activeRun: (pr) => world.holders.get(pr),
    }),
    comments: port({
      list: (pr) => world.comments.filter((comment) => comment.pr === pr).map((comment) => ({ ...comment })),
      post: (pr, body) => {
        const at = world.now();
        world.comments.push({ id: String(at), url: `/comments/${at}`, pr, body, at, runId: run.id });
        return { ...world.comments.at(-1) };
      },
      edit: (edits) => {
        for (const { id, body } of edits) world.comments.find((comment) => comment.id === id).body = body;
      },
      remove: (id) => {
        world.comments = world.comments.filter((comment) => comment.id !== id);
      },
      react: quiet,
    }),
    checks,
    gate: checkGate(checks),
    issues: port({ listOpen: () => [], open: quiet, refresh: quiet, close: quiet }),
    locks: world.locks && port(lockPort(world)),
    repository: {
      tip: async () => world.main.sha,
      assess: async (base, head, kept) =>
        impactOf(world.commits.get(head), world.commits.get(base), kept, world.settings),
      assessAll: async (ref) =>
        impactOf({ ...world.commits.get(ref), mergeBase: { tree: {} } }, { tree: {} }, [], world.settings),
    },
    artifacts: { read: async (name) => artifacts.get(name), write: async (name, text) => artifacts.set(name, text) },
    log: { info: quiet, warn: quiet, open: () => ({ write: quiet, close: quiet }), summarize: async () => {} },
    redactor: new Redactor(),
    signal: new AbortController().signal,
    openWorkbench: async ({ request }) =>
      workbench(world, { run, started, head: world.commits.get(request.head) }, through),
    now: () => world.now(),
  };
}

function checkPort(world, run) {
  const byId = (id) => world.checks.find((check) => check.id === id);
  return {
    list: (sha) => world.checks.filter((check) => check.sha === sha).map((check) => ({ ...check })),
    create: (sha, name, content) => {
      const id = world.now();
      world.checks.push({ id, sha, name, runId: run.id, startedAt: id, ...content });
      return id;
    },
    update: (id, content) => {
      if (byId(id).conclusion && !content.conclusion) throw new Error("A completed check cannot reopen.");
      Object.assign(byId(id), content);
    },
    retire: (rows, conclusion, title) => {
      for (const { id, summary } of rows) Object.assign(byId(id), { conclusion, title, summary });
    },
  };
}

function lockPort({ locks, now }) {
  const put = (lock) => Boolean(locks.set(lock.label, { ...lock, etag: String(now()) }));
  const unchanged = ({ label, etag }) => locks.get(label)?.etag === etag;
  return {
    list: () => [...locks.values()],
    get: (label) => locks.get(label),
    insert: (lock) => !locks.has(lock.label) && put(lock),
    replace: (previous, lock) => unchanged(previous) && put(lock),
    remove: (lock) => unchanged(lock) && locks.delete(lock.label),
  };
}

function workbench(world, { run, started, head }, through) {
  return {
    plan: ({ unit: { label }, purpose, operation }) =>
      through(() => {
        const before = world.live[label];
        const after = operation.kind === "destroy" ? undefined : desired(head.tree, label, world.live);
        const change = { run, started, head, label, before, after, upstream: world.live.a };
        if (purpose === "review") world.reviewed.push(change);
        const apply = () =>
          through(
            () => {
              if (world.live[label] !== before) return { exitCode: 1, output: "Error: Saved plan is stale" };
              world.apply(change);
              return { exitCode: 0, output: "" };
            },
            { slow: true },
          );
        return { ...planOf(label, before, after, world.live), apply };
      }),
    readJson: async (plan) => plan.json,
    runSteps: async () => [],
    close: async () => {},
  };
}
