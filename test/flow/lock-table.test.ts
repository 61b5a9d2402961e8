import { randomInt } from "node:crypto";
import { azureVariables } from "@tf-pr-ops/rehearsal/azure/azure";
import { idTokenEnv } from "@tf-pr-ops/rehearsal/azure/sign-in";
import { lockTable } from "@tf-pr-ops/tfpr/adapters/ledger/lock-table";
import { claim } from "@tf-pr-ops/tfpr/state/locks";
import { expect, inject, test } from "vitest";

function store(overrides = {}) {
  const azure = inject("azure");
  const variables = azureVariables(azure);
  const env = idTokenEnv(azure.signInUrl, "plan");
  return lockTable({
    endpoint: variables.TFPR_LOCK_ENDPOINT,
    table: "tfprlocks",
    tenantId: variables.AZURE_TENANT_ID,
    clientId: variables.TFPR_PLAN_CLIENT_ID,
    authorityHost: variables.AZURE_AUTHORITY_HOST,
    repositoryId: String(randomInt(1e9)),
    second: 2,
    async idToken() {
      const headers = { authorization: `Bearer ${env.ACTIONS_ID_TOKEN_REQUEST_TOKEN}` };
      const url = `${env.ACTIONS_ID_TOKEN_REQUEST_URL}&audience=api://AzureADTokenExchange`;
      return (await (await fetch(url, { headers })).json()).value;
    },
    ...overrides,
  });
}

const lock = (label, pr = 1) => ({ label, pr, applied: false, since: 0 });

test.each([
  ["free", undefined],
  ["held by a closed pull request", 999],
])("fifty simultaneous claims on a unit that is %s leave one owner", async (_name, closed) => {
  const locks = store();
  if (closed) await locks.insert(lock("live/a", closed));
  const isAbandoned = async (pr) => pr === closed;
  const owners = await Promise.all(
    Array.from({ length: 50 }, (_, index) => claim(locks, { label: "live/a", pr: index + 1, now: 0, isAbandoned })),
  );
  const rows = await locks.list();
  expect(rows).toHaveLength(1);
  expect(new Set(owners)).toEqual(new Set([rows[0].pr]));
  expect(rows[0].pr).not.toBe(closed);
});

test("labels and repositories never collide", async () => {
  const [first, second] = [store(), store()];
  const labels = ["live/a", "live_a", "live-a", "Live/A", "live/a#?\\'", "é ü/日本", "x".repeat(2_000)];
  for (const label of labels) expect(await first.insert(lock(label))).toBe(true);
  expect(await second.insert(lock("live/a", 2))).toBe(true);
  expect((await first.list()).map(({ label }) => label).sort()).toEqual(labels.toSorted());
});

test("a row that has changed hands is neither released nor overwritten by its old owner", async () => {
  const locks = store();
  await locks.insert(lock("live/a"));
  const seen = await locks.get("live/a");
  await locks.replace(seen, lock("live/a", 2));
  expect([await locks.remove(seen), await locks.replace(seen, lock("live/a"))]).toEqual([false, false]);
  expect((await locks.get("live/a")).pr).toBe(2);
});

test("a plan job cannot sign in as the apply identity, and is told what to check", async () => {
  const locks = store({ clientId: azureVariables(inject("azure")).TFPR_APPLY_CLIENT_ID });
  await expect(locks.list()).rejects.toThrow(/cannot be reached[\s\S]*Storage Table Data Contributor/);
});
