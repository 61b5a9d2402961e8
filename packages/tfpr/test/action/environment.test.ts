import { Redactor } from "@tf-pr-ops/core/plan/redactor";
import { actionsLog } from "@tf-pr-ops/tfpr/action/job-log";
import { parseEnvSecret, unitEnvironment } from "@tf-pr-ops/tfpr/action/unit-environment";
import { Variables } from "@tf-pr-ops/tfpr/action/variables";
import { expect, test } from "vitest";

const variables = (values) => new Variables(JSON.stringify(values));

test("TFPR_ENV reads as people write it", () => {
  const text = '# cloud\r\n\r\nA=b=c\r\nexport TF_VAR_my-name = "two words"\r\nEMPTY=\r\n';
  expect(parseEnvSecret(text)).toEqual({ A: "b=c", "TF_VAR_my-name": "two words", EMPTY: "" });
});

test("a bad line of TFPR_ENV is named by its number alone", () => {
  expect(() => parseEnvSecret("A=b\nhunter2")).toThrow(
    /^Line 2 of the secret TFPR_ENV is not KEY=value\. Put a value of several lines in quotes\.$/,
  );
});

test("units get the variables, the secret and their job's identity, and none of the job's tokens", () => {
  const withheld = [
    "INPUT_TOKEN",
    "INPUT_APP-KEY",
    "GITHUB_TOKEN",
    "GH_TOKEN",
    "ACTIONS_RUNTIME_TOKEN",
    "GITHUB_ENV",
    "GITHUB_OUTPUT",
  ];
  const runner = {
    PATH: "/bin",
    ACTIONS_ID_TOKEN_REQUEST_TOKEN: "t",
    ...Object.fromEntries(withheld.map((name) => [name, "x"])),
  };
  const given = variables({
    AZURE_TENANT_ID: "tenant",
    AZURE_CLIENT_ID: "shared",
    TFPR_APPLY_CLIENT_ID: "applier",
    TEAM: "one",
  });
  const env = unitEnvironment(runner, given, { TEAM: "two", TFPR_GIT_TOKEN: "x" }, "apply");
  expect(env).not.toHaveProperty("TFPR_GIT_TOKEN");
  expect(env).toMatchObject({
    PATH: "/bin",
    ACTIONS_ID_TOKEN_REQUEST_TOKEN: "t",
    TEAM: "two",
    ARM_CLIENT_ID: "applier",
    ARM_USE_OIDC: "true",
  });
  expect(withheld.filter((name) => name in env)).toEqual([]);
  expect(unitEnvironment(runner, given, {}, "plan").ARM_CLIENT_ID).toBe("shared");
});

test.each([
  [{ BACKEND_AZURE_STORAGE_ACCOUNT_NAME: "state" }, "https://state.table.core.windows.net"],
  [
    { BACKEND_AZURE_STORAGE_ACCOUNT_NAME: "state", TFPR_LOCK_STORAGE_ACCOUNT: "locks" },
    "https://locks.table.core.windows.net",
  ],
  [{ TFPR_LOCK_STORAGE_ACCOUNT: "locks", TFPR_LOCK_ENDPOINT: " https://own.example" }, "https://own.example"],
  [{}, undefined],
])("the lock table's address for %j", (values, url) => {
  expect(variables(values).tableEndpoint()).toBe(url);
});

test("a message cannot issue a workflow command or show a secret", () => {
  const lines = [];
  const redactor = new Redactor();
  redactor.learn(["hunter2-secret"]);
  const log = actionsLog({ print: (line) => lines.push(line) }, redactor);
  log.error("one hunter2-secret\n::add-mask::x");
  log.info("live/##[error]x");
  const token = lines[1].replace("::stop-commands::", "");
  expect(lines).toEqual([
    "::error::one ***%0A::add-mask::x",
    `::stop-commands::${token}`,
    "live/##[error]x",
    `::${token}::`,
  ]);
});

test("a variable that GitHub has put in capitals still reaches the tool under its usual name", () => {
  const env = unitEnvironment({}, variables({ TF_VAR_REGION: "west", TF_CLI_ARGS_INIT: "-upgrade" }), {}, "plan");
  expect(env).toMatchObject({ TF_VAR_region: "west", TF_VAR_REGION: "west", TF_CLI_ARGS_init: "-upgrade" });
});
