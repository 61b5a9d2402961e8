import { execFileSync } from "node:child_process";
import { azureVariables, DEFAULT_LOCK_TABLE } from "@tf-pr-ops/rehearsal/azure/azure";
import { idTokenEnv } from "@tf-pr-ops/rehearsal/azure/sign-in";
import { GIT_ENV } from "@tf-pr-ops/rehearsal/github/repository";
import { World } from "@tf-pr-ops/rehearsal/world/world";
import { gitLedger } from "@tf-pr-ops/tfpr/adapters/ledger/git-ledger";
import { tableLedger } from "@tf-pr-ops/tfpr/adapters/ledger/table-ledger";
import { partitionOf } from "@tf-pr-ops/tfpr/adapters/ledger/table-rows";
import { inject, onTestFinished, vi } from "vitest";

// Each store gives `open`, which is one job's view of a repository's ledger, and ways to harm that ledger.

async function emptyWorld(withAzure) {
  const world = await World.create({ runner: async () => ({ jobs: 0, log: "" }), azure: inject("azure"), withAzure });
  onTestFinished(() => world.dispose());
  return world;
}

export async function gitStore() {
  const world = await emptyWorld(false);
  const { github, scratch } = world.surroundings;
  const { url, fullName, repository } = github.records;
  const git = (args, input) =>
    execFileSync("git", args, { cwd: repository.path, env: GIT_ENV, input, encoding: "latin1" });
  const file = () => git(["show", "refs/tfpr/ledger:ledger.txt"]);
  const write = (text, name = "ledger.txt") => {
    const blob = git(["hash-object", "-w", "--stdin"], Buffer.from(text, "latin1")).trim();
    const tree = git(["mktree"], `100644 blob ${blob}\t${name}\n`).trim();
    repository.setRef("refs/tfpr/ledger", git(["commit-tree", "-m", "By hand", tree]).trim());
  };
  return {
    world,
    git,
    file,
    write,
    open: ({ permissions = { contents: "write" }, ...overrides } = {}) =>
      gitLedger({
        url: `${url}/${fullName}`,
        token: github.mintToken("job", permissions),
        scratch,
        second: 2,
        readOnly: false,
        ...overrides,
      }),
    plant: async (id, json) => write(`${file()}${id} ${json}\n`),
    stored: async (id) => new RegExp(`^${id} (.*)$`, "m").exec(file())?.[1],
    loseNextAnswer: () => github.inject({ on: "git-http/push", effect: { kind: "drop" } }),
    failWrites: (times, status = 503) =>
      github.inject({ on: "git-http/push", times, effect: { kind: "status", status } }),
  };
}

export async function tableStore() {
  const world = await emptyWorld(true);
  const azure = inject("azure");
  const variables = azureVariables(azure);
  const env = idTokenEnv(azure.signInUrl, "plan");
  const repositoryId = String(world.github.records.id);
  const table = world.lockTable;
  const Client = table.constructor;
  const submit = Client.prototype.submitTransaction;
  const transactions = vi.spyOn(Client.prototype, "submitTransaction");
  onTestFinished(() => transactions.mockRestore());
  return {
    world,
    table,
    repositoryId,
    open: (overrides = {}) =>
      tableLedger({
        endpoint: variables.TFPR_LOCK_ENDPOINT,
        table: DEFAULT_LOCK_TABLE,
        tenantId: variables.AZURE_TENANT_ID,
        clientId: variables.TFPR_PLAN_CLIENT_ID,
        authorityHost: variables.AZURE_AUTHORITY_HOST,
        repositoryId,
        second: 2,
        async idToken() {
          const headers = { authorization: `Bearer ${env.ACTIONS_ID_TOKEN_REQUEST_TOKEN}` };
          const url = `${env.ACTIONS_ID_TOKEN_REQUEST_URL}&audience=api://AzureADTokenExchange`;
          return (await (await fetch(url, { headers })).json()).value;
        },
        ...overrides,
      }),
    plant: (rowKey, json0) => table.createEntity({ partitionKey: partitionOf(repositoryId), rowKey, json0 }),
    stored: async (id) => (await table.getEntity(partitionOf(repositoryId), id)).json0,
    loseNextAnswer: () =>
      transactions.mockImplementationOnce(async function (actions) {
        await submit.call(this, actions);
        throw new Error("socket hang up");
      }),
    /** `after` transactions get through first. */
    failWrites(times, statusCode = 503, after = 0) {
      let count = 0;
      transactions.mockImplementation(async function (actions) {
        count += 1;
        if (count > after && count <= after + times) throw Object.assign(new Error("Injected fault"), { statusCode });
        return submit.call(this, actions);
      });
    },
  };
}
