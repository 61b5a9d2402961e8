import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { encodeRow } from "@tf-pr-ops/core/stored/ledger";
import { stateOfLabel } from "@tf-pr-ops/core/stored/state";
import { azureVariables } from "@tf-pr-ops/rehearsal/azure/azure";
import { claimForPlan } from "@tf-pr-ops/tfpr/state/ledger";
import { describe, expect, inject, onTestFinished, test, vi } from "vitest";
import { impactOf } from "../../packages/core/test/decide/facts.ts";
import { gitStore, tableStore } from "./support/ledger-stores.ts";

const idOf = (label) => stateOfLabel(label).id;
const row = (label, lock = 1, rest = {}) => ({ ...stateOfLabel(label), label, lock, plans: [], serial: 0, ...rest });
const byId = (...rows) => new Map(rows.map((each) => [each.id, each]));
const deletion = (label) => new Map([[idOf(label), undefined]]);
const put = async (ledger, ...rows) => (await ledger.read()).swap(byId(...rows));
const rowsOf = async (ledger) => (await ledger.read()).rows;
/** In the order of their ids, which is the order in which the table writes them. */
const many = (count, lock) =>
  Array.from({ length: count }, (_, index) => row(`live/${index}`, lock)).sort((a, b) => (a.id < b.id ? -1 : 1));

describe.each([
  ["the git ref", gitStore],
  ["the Azure table", tableStore],
])("%s", (_name, createStore) => {
  test("starts empty, and inserts, replaces and deletes rows", async () => {
    const { open, world } = await createStore();
    const ledger = open();
    expect(await ledger.access()).toBe("write");
    expect(await ledger.read()).toMatchObject({ rows: new Map(), damaged: [] });
    expect(await put(ledger, row("a"), row("b"), row("c"))).toBe(true);
    expect(await (await ledger.read()).swap(new Map([...byId(row("a", 2)), ...deletion("b")]))).toBe(true);
    expect(await rowsOf(open())).toEqual(byId(row("a", 2), row("c")));
    expect(await put(ledger, row("b", 3), row("c", 4, { alias: true }))).toBe(true);
    expect(await world.ledgerRows()).toEqual(await rowsOf(ledger));
    expect((await world.observe()).locks).toEqual({ a: 2, b: 3 });
  });

  test("a stale snapshot neither inserts, replaces nor deletes", async () => {
    const ledger = (await createStore()).open();
    const empty = await ledger.read();
    await put(ledger, row("a"));
    const stale = await ledger.read();
    await put(ledger, row("a", 2));
    for (const snapshot of [empty, stale]) {
      expect(await snapshot.swap(byId(row("a", 3), row("b", 3)))).toBe(false);
      expect(await snapshot.swap(deletion("a"))).toBe(false);
    }
    expect(await rowsOf(ledger)).toEqual(byId(row("a", 2)));
  });

  test("of two jobs that make the very same change, one loses", async () => {
    const { open } = await createStore();
    const snapshots = await Promise.all([open().read(), open().read()]);
    const won = await Promise.all(snapshots.map((snapshot) => snapshot.swap(byId(row("a")))));
    expect(won.sort()).toEqual([false, true]);
  });

  // Each loser writes that it waits, so the cost grows with the square. The swaps below race fifty.
  test("ten pull requests that claim one unit at once agree on its one owner, and the rest wait for it", async () => {
    const { open } = await createStore();
    const impact = impactOf({ a: [] });
    const claimAs = async (pr) => {
      const pulls = { get: async (number) => ({ number, state: "open" }) };
      const job = { ledger: open(), pulls, pause: (seconds) => sleep(Math.random() * seconds * 1_000) };
      const request = { command: "plan", trigger: { kind: "push" }, pr, head: "h", patterns: [] };
      return (await claimForPlan(job, { request, impact, pinned: [] }, ["a"])).value.units.a?.holder.pr ?? pr;
    };
    const owners = await Promise.all(Array.from({ length: 10 }, (_, index) => claimAs(index + 1)));
    const [{ lock, plans }] = (await rowsOf(open())).values();
    expect([new Set(owners), plans.filter(({ waitsFor }) => waitsFor === lock).length]).toEqual([new Set([lock]), 9]);
  });

  test("300 rows are written all, or not at all", async () => {
    const ledger = (await createStore()).open();
    const rows = many(300, 1);
    const earlier = rows.slice(0, 2).map((each) => ({ ...each, lock: 9 }));
    await put(ledger, ...earlier);
    const stale = await ledger.read();
    const rival = { ...rows.at(-1), lock: 2 };
    await put(ledger, rival);
    expect(await stale.swap(new Map([...byId(...rows), [rows[0].id, undefined]]))).toBe(false);
    expect(await rowsOf(ledger)).toEqual(byId(...earlier, rival));
    expect(await put(ledger, ...rows)).toBe(true);
    expect(await rowsOf(ledger)).toEqual(byId(...rows));
  });

  test.each([
    ["free", []],
    ["held by a closed pull request", [row("a", 999)]],
  ])("fifty simultaneous swaps on a state that is %s leave one owner", async (_state, rows) => {
    const { open } = await createStore();
    await put(open(), ...rows);
    const snapshots = await Promise.all(Array.from({ length: 50 }, () => open().read()));
    const won = await Promise.all(snapshots.map((snapshot, pr) => snapshot.swap(byId(row("a", pr)))));
    expect(won.filter(Boolean)).toHaveLength(1);
    expect(await rowsOf(open())).toEqual(byId(row("a", won.indexOf(true))));
  });

  test("odd labels and a large row come back as they went", async () => {
    const ledger = (await createStore()).open();
    const labels = ["live/a", "live_a", "Live/A", "live/a#?\\'\"", "é ü/日本", "a\r\nb\u2028{$&}", "x".repeat(2_000)];
    const reads = Array.from({ length: 4_000 }, (_, index) => idOf(String(index)));
    const plans = [{ pr: 1, commit: "c", reads, settled: false }];
    const rows = [...labels.map((label) => row(label)), row("🌍".repeat(20_000), 1, { plans })];
    expect(await put(ledger, ...rows)).toBe(true);
    expect(await rowsOf(ledger)).toEqual(byId(...rows));
    const shrunk = { ...rows.at(-1), plans: [] };
    await put(ledger, shrunk);
    expect(await rowsOf(ledger)).toEqual(byId(...rows, shrunk));
  });

  test.each([
    ["cut short", encodeRow(row("bad")).slice(0, 40)],
    ["from a newer release", JSON.stringify({ ...row("bad"), version: 9 })],
  ])("a row that is %s is named, stays as it is, and breaks no other", async (_how, json) => {
    const { open, plant, stored } = await createStore();
    const ledger = open();
    await put(ledger, row("a"));
    await plant(idOf("bad"), json);
    expect(await put(ledger, row("b"))).toBe(true);
    const { rows, damaged, swap } = await ledger.read();
    expect(rows).toEqual(byId(row("a"), row("b")));
    expect(damaged).toEqual([{ id: idOf("bad"), place: expect.stringMatching(/^line \d of|RowKey \w{20} of/) }]);
    await expect(swap(byId(row("bad")))).rejects.toThrow(damaged[0].place);
    expect(await stored(idOf("bad"))).toBe(json);
  });

  test("a write whose answer is lost has still won", async () => {
    const { open, loseNextAnswer } = await createStore();
    const ledger = open();
    loseNextAnswer();
    expect(await put(ledger, row("a"), row("b"))).toBe(true);
    loseNextAnswer();
    expect(await (await ledger.read()).swap(deletion("a"))).toBe(true);
    expect(await rowsOf(ledger)).toEqual(byId(row("b")));
  });

  test("a passing outage is waited out, and a lasting one or a refusal is no lost race", async () => {
    const { open, failWrites } = await createStore();
    const ledger = open();
    failWrites(2);
    expect(await put(ledger, row("a"))).toBe(true);
    failWrites(1, 403);
    await expect(put(ledger, row("a", 2))).rejects.toThrow("TFPR_DISABLE_LOCKS");
    failWrites(Infinity);
    await expect(put(ledger, row("a", 2))).rejects.toThrow("TFPR_DISABLE_LOCKS");
    expect(await rowsOf(ledger)).toEqual(byId(row("a")));
  });

  test("repositories never meet", async () => {
    const [first, second] = [(await createStore()).open(), (await createStore()).open()];
    expect([await put(first, row("a", 1)), await put(second, row("a", 2))]).toEqual([true, true]);
    expect([await rowsOf(first), await rowsOf(second)]).toEqual([byId(row("a", 1)), byId(row("a", 2))]);
  });
});

describe("the git ref alone", () => {
  test("each swap is one push, and one commit of sorted lines on top of the last", async () => {
    const { open, world, git, file } = await gitStore();
    const [first, second, third] = many(3, 1);
    const seen = await world.observe(async () => {
      await put(open(), third, first);
      await put(open(), second);
      return { jobs: 0, log: "" };
    });
    expect(seen).toMatchObject({ requests: 0, writes: 2 });
    expect(git(["rev-list", "--count", "refs/tfpr/ledger"])).toBe("2\n");
    expect(file()).toBe([first, second, third].map((each) => `${each.id} ${encodeRow(each)}\n`).join(""));
  });

  test.each([
    ["write", { contents: "write" }, 1],
    ["read", { contents: "read" }, 2],
    ["none", { checks: "write" }, 2],
  ])("access is %s with %j, and is asked for once", async (access, permissions, requests) => {
    const { open, world } = await gitStore();
    const ledger = open({ permissions });
    expect([await ledger.access(), await ledger.access()]).toEqual([access, access]);
    expect(await open({ readOnly: true }).access()).toBe("read");
    expect(world.github.requests.map(({ method }) => method)).toEqual(Array(requests).fill("GET"));
  });

  test("an outage is neither a lack of access nor an empty ledger", async () => {
    const { open, world } = await gitStore();
    world.github.inject({ on: "git-http/push-refs", effect: { kind: "rate-limit", status: 403, retryAfter: 1 } });
    world.github.inject({ on: "git-http/fetch", effect: { kind: "drop" } });
    expect(await open().access()).toBe("write");
    expect(await put(open(), row("a"))).toBe(true);
    world.github.inject({ on: ({ git }) => git, times: Infinity, effect: { kind: "status", status: 502 } });
    await expect(open().access()).rejects.toThrow(/502[\s\S]*TFPR_DISABLE_LOCKS/);
    await expect(open().read()).rejects.toThrow(/502[\s\S]*TFPR_DISABLE_LOCKS/);
  });

  test("a token that may not is told what to grant, and shows in no error and no file", async () => {
    const { open, world } = await gitStore();
    await expect(open({ permissions: {} }).read()).rejects.toThrow("contents: write");
    const token = world.github.mintToken("reader", { contents: "read" });
    const scratch = join(world.surroundings.scratch, "job");
    const { message } = await put(open({ token, scratch }), row("a")).catch((error) => error);
    expect(message).toMatch(/cannot be written[\s\S]*403[\s\S]*contents: write/);
    const files = readdirSync(scratch, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    const texts = [message, ...files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), "latin1"))];
    for (const secret of [token, btoa(`x-access-token:${token}`)]) expect(texts.join()).not.toContain(secret);
  });

  test("a write whose answer is lost has won, even when another job has built on it", async () => {
    const { open, world, git, loseNextAnswer } = await gitStore();
    await put(open(), row("a"));
    const snapshot = await open().read();
    loseNextAnswer();
    const buildOnIt = ({ operation }) => {
      if (operation !== "git-http/fetch-refs") return false;
      const commit = git(["commit-tree", "-m", "Later", "-p", "refs/tfpr/ledger", "refs/tfpr/ledger^{tree}"]);
      git(["update-ref", "refs/tfpr/ledger", commit.trim()]);
      return true;
    };
    world.github.inject({ on: buildOnIt, effect: { kind: "status", status: 503 } });
    expect(await snapshot.swap(byId(row("a", 2)))).toBe(true);
    expect(git(["log", "--format=%s", "refs/tfpr/ledger"])).toBe("Later\nUpdate the ledger\nUpdate the ledger\n");
  });

  test("the machine's signing, hooks, headers and rewritten addresses do not matter", async () => {
    const { open, world } = await gitStore();
    const { scratch } = world.surroundings;
    const { url } = world.github.records;
    mkdirSync(join(scratch, "hooks"));
    for (const hook of ["pre-push", "reference-transaction"]) {
      writeFileSync(join(scratch, "hooks", hook), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
    }
    const config = `[core]\nhooksPath = ${scratch}/hooks\n[commit]\ngpgSign = true\n[push]\ngpgSign = true
[http "${url}/"]\nextraHeader = Authorization: bearer another\n[url "${scratch}/nowhere/"]\ninsteadOf = ${url}/\n`;
    writeFileSync(join(scratch, "gitconfig"), config);
    vi.stubEnv("GIT_CONFIG_GLOBAL", join(scratch, "gitconfig"));
    onTestFinished(() => vi.unstubAllEnvs());
    expect(await put(open(), row("a"))).toBe(true);
    expect(await rowsOf(open())).toEqual(byId(row("a")));
  });

  test("a line of no state, and two lines of one, are damaged and keep their bytes", async () => {
    const { open, write, file } = await gitStore();
    const twice = [1, 2].map((pr) => `${idOf("a")} ${encodeRow(row("a", pr))}\n`).join("");
    write(`${twice}\xff\xfe words\n`);
    const snapshot = await open().read();
    expect(snapshot.rows).toEqual(new Map());
    expect(snapshot.damaged.map(({ id }) => id)).toEqual([idOf("a"), idOf("a"), undefined]);
    await snapshot.swap(byId(row("b")));
    expect(file().replace(`${idOf("b")} ${encodeRow(row("b"))}\n`, "")).toBe(`${twice}\xff\xfe words\n`);
  });

  test("a commit without the file is no empty ledger", async () => {
    const { open, write } = await gitStore();
    write("", "other.txt");
    await expect(open().read()).rejects.toThrow("has no file ledger.txt");
  });
});

describe("the Azure table alone", () => {
  /** The table, with what a run of the first release does to it. */
  async function withFirstRelease() {
    const store = await tableStore();
    const { table, repositoryId: partitionKey } = store;
    const keyOf = (label) => createHash("sha256").update(label).digest("hex");
    const since = "2026-01-01T00:00:00.000Z";
    return {
      ...store,
      ledger: store.open(),
      lock: (label, pr, rest = {}) =>
        table.upsertEntity({
          partitionKey,
          rowKey: keyOf(label),
          version: 1,
          label,
          pr,
          applied: false,
          since,
          ...rest,
        }),
      release: (label) => table.deleteEntity(partitionKey, keyOf(label)),
      async oldLocks() {
        const queryOptions = { filter: `PartitionKey eq '${partitionKey}'` };
        const entities = await Array.fromAsync(table.listEntities({ queryOptions }));
        return Object.fromEntries(entities.map(({ label, pr }) => [label, pr]));
      },
    };
  }
  const applied = (pr) => ({ apply: { pr, ended: "applied", reads: [] } });

  test("version 1 rows are read, and leave their partition when they are swapped", async () => {
    const { ledger, lock, oldLocks } = await withFirstRelease();
    await Promise.all([lock("a", 1), lock("b", 2, { applied: true }), lock("c", 3)]);
    const { rows, swap } = await ledger.read();
    expect(rows).toEqual(byId(row("a", 1), row("b", 2, applied(2)), row("c", 3)));
    expect(await swap(new Map([...byId(row("a", 4), row("new", 4)), ...deletion("b")]))).toBe(true);
    expect(await rowsOf(ledger)).toEqual(byId(row("a", 4), row("new", 4), row("c", 3)));
    expect(await oldLocks()).toEqual({ c: 3 });
  });

  test.each([
    ["changed", ({ lock }, label) => lock(label, 2)],
    ["released", ({ release }, label) => release(label)],
  ])("a swap loses whole when the first release has %s one of its rows", async (_how, change) => {
    const store = await withFirstRelease();
    const rows = many(2, 1);
    for (const { label } of rows) await store.lock(label, 1);
    const stale = await store.ledger.read();
    await change(store, rows[1].label);
    const before = [await rowsOf(store.ledger), await store.oldLocks()];
    expect(await stale.swap(byId(...many(2, 3)))).toBe(false);
    expect([await rowsOf(store.ledger), await store.oldLocks()]).toEqual(before);
  });

  test("a version 1 lock joins a free row, and waits behind another's lock", async () => {
    const { ledger, lock, oldLocks } = await withFirstRelease();
    const free = (label) => ({ ...row(label), lock: undefined, serial: 5 });
    await put(ledger, free("a"), row("b", 1));
    await Promise.all([lock("a", 2, { applied: true }), lock("b", 2)]);
    expect(await rowsOf(ledger)).toEqual(byId(row("a", 2, { serial: 5, ...applied(2) }), row("b", 1)));
    await put(ledger, free("a"), free("b"));
    expect(await rowsOf(ledger)).toEqual(byId(free("a"), row("b", 2, { serial: 5 })));
    expect(await oldLocks()).toEqual({ b: 2 });
  });

  test("a damaged version 1 row is named, and breaks no other", async () => {
    const { ledger, lock, repositoryId } = await withFirstRelease();
    await Promise.all([lock("a", 1), lock("b", "two"), lock("c", 3, { label: 7 })]);
    const { rows, damaged } = await ledger.read();
    expect(rows).toEqual(byId(row("a", 1)));
    expect(new Set(damaged.map(({ id }) => id))).toEqual(new Set([idOf("b"), undefined]));
    expect(damaged[0].place).toMatch(new RegExp(`PartitionKey ${repositoryId}, RowKey \\w{64} of .* tfprlocks`));
  });

  test("a swap that fails after its first batch takes that batch back", async () => {
    const { open, failWrites } = await tableStore();
    failWrites(4, 503, 1);
    await expect(put(open(), ...many(101, 1))).rejects.toThrow("Injected fault");
    expect(await rowsOf(open())).toEqual(new Map());
  });

  test("a plan job cannot sign in as the apply identity, and is told what to check", async () => {
    const ledger = (await tableStore()).open({ clientId: azureVariables(inject("azure")).TFPR_APPLY_CLIENT_ID });
    await expect(ledger.read()).rejects.toThrow(/cannot be reached[\s\S]*Storage Table Data Contributor/);
  });
});
