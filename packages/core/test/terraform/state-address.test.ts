import { expect, test } from "vitest";
import { decodeJson } from "../../src/hcl/json.ts";
import { unknown } from "../../src/hcl/values.ts";
import { stateAddressOf } from "../../src/terraform/state-address.ts";
import { entriesOf } from "../../src/terragrunt/eval/section.ts";

type Spelling = [config: object, workspace?: string, env?: Record<string, string>];

const addressOf = (backend: string, [config, workspace = "default", env = {}]: Spelling) =>
  stateAddressOf(backend, entriesOf(decodeJson(JSON.stringify(config))), workspace, { env, checkout: "/repo" });

const S3 = { bucket: "b", key: "x" };
const BLOB = { storage_account_name: "a", container_name: "c", key: "x" };
const ROW = "pg terraform_remote_state.states";

test.each<[string, string, Spelling[]]>([
  ["local", "local /s/x", [[{ path: "/s/x" }], [{ path: "/s/a/..//x", workspace_dir: null }]]],
  [
    "local",
    "local /s/prod/terraform.tfstate",
    [[{ path: "x", workspace_dir: "/s/" }, "prod"], [{ path: "/s/prod/terraform.tfstate" }]],
  ],
  ["local", "local ./app/x", [[{ path: "/repo/app/x" }]]],
  [
    "s3",
    "s3 b/x",
    [
      [{ ...S3, region: "eu-west-1", encrypt: true, dynamodb_table: "t", secret_key: "secret" }],
      [{ ...S3, endpoint: null, endpoints: null, workspace_key_prefix: "w" }],
      [{ ...S3, endpoints: { s3: "https://s3-fips.us-east-1.amazonaws.com", dynamodb: "https://locks" } }],
    ],
  ],
  [
    "s3",
    "s3 b/env:/prod/x",
    [[S3, "prod"], [{ ...S3, key: "env:/prod/x" }], [{ ...S3, workspace_key_prefix: null }, "prod"]],
  ],
  ["s3", "s3 b/prod/x", [[{ ...S3, workspace_key_prefix: "" }, "prod"]]],
  ["s3", "s3 b/w/prod/x", [[{ ...S3, workspace_key_prefix: "w" }, "prod"]]],
  [
    "s3",
    "s3 b/x at minio.test",
    [
      [{ ...S3, endpoint: "minio.test" }],
      [{ ...S3, endpoints: { s3: "https://me:secret@MinIO.test:443/" } }, "default", { AWS_S3_ENDPOINT: "other" }],
      [S3, "default", { AWS_ENDPOINT_URL_S3: "https://minio.test" }],
    ],
  ],
  [
    "azurerm",
    "azurerm a/c/xenv:prod",
    [[{ ...BLOB, environment: "public", resource_group_name: "g" }, "prod"], [{ ...BLOB, key: "xenv:prod" }]],
  ],
  [
    "azurerm",
    "azurerm a/c/x at china",
    [[{ ...BLOB, environment: "china" }], [BLOB, "default", { ARM_ENVIRONMENT: "china" }]],
  ],
  ["gcs", "gcs b/p/default.tfstate", [[{ bucket: "b", prefix: "p" }], [{ bucket: "b", prefix: "/p/" }]]],
  ["gcs", "gcs b/prod.tfstate", [[{ bucket: "b" }, "prod"]]],
  [
    "http",
    "http h.test/x",
    [
      [{ address: "https://me:secret@h.test/x?access_token=secret", lock_address: "https://locks" }],
      [{ address: null }, "default", { TF_HTTP_ADDRESS: "https://h.test/x" }],
    ],
  ],
  [
    "consul",
    "consul x-env:prod at 127.0.0.1:8500",
    [[{ path: "x" }, "prod"], [{ path: "x-env:prod", address: "127.0.0.1:8500" }]],
  ],
  [
    "consul",
    "consul x at c.test/eu",
    [[{ path: "x", datacenter: "eu" }, "default", { CONSUL_HTTP_ADDR: "https://c.test" }]],
  ],
  [
    "pg",
    `${ROW}/default at db:5432/tf`,
    [
      [{ conn_str: "postgres://me:se@cret@db/tf?sslmode=disable&password=secret" }],
      [{ conn_str: "host=db port=5432 password='se cret' dbname = tf", table_name: "states" }],
      [{}, "default", { PG_CONN_STR: "postgresql://db:5432/tf" }],
      [{}, "default", { PGHOST: "db", PGDATABASE: "tf" }],
    ],
  ],
  [
    "pg",
    "pg s.t/prod at db:6432/tf",
    [[{ conn_str: "postgres://db:6432/tf", table_name: "t" }, "prod", { PG_SCHEMA_NAME: "s" }]],
  ],
  [
    "kubernetes",
    "kubernetes default/tfstate-default-x",
    [[{ secret_suffix: "x" }], [{ secret_suffix: "x", namespace: "default", token: "secret" }]],
  ],
  [
    "kubernetes",
    "kubernetes n/tfstate-prod-x at eu",
    [[{ secret_suffix: "x", config_context: "eu" }, "prod", { KUBE_NAMESPACE: "n" }]],
  ],
  ["oss", "oss b/env:/prod/terraform.tfstate", [[{ bucket: "b" }, "prod"], [{ bucket: "b", prefix: "env:/prod" }]]],
  ["cos", "cos b/p/prod/x", [[{ ...S3, prefix: "p" }, "prod"], [{ ...S3, key: "p/prod/x" }]]],
  [
    "oci",
    "oci n/b/tf-state-env/prod/x",
    [[{ ...S3, namespace: "n" }, "prod"], [{ ...S3, namespace: "n", key: "tf-state-env/prod/x" }]],
  ],
  [
    "remote",
    "remote app.terraform.io/o/app-prod",
    [
      [{ organization: "o", workspaces: { name: "app-prod", prefix: null } }],
      [{ organization: "o", hostname: "app.terraform.io", workspaces: [{ prefix: "app-" }] }, "prod"],
      [{ organization: "o", workspaces: { prefix: "app-" } }, "app-prod"],
    ],
  ],
  [
    "cloud",
    "remote app.terraform.io/o/app-prod",
    [
      [{ organization: "o", token: "secret", workspaces: { name: "app-prod" } }],
      [{ workspaces: { tags: ["app"] } }, "app-prod", { TF_CLOUD_ORGANIZATION: "o" }],
    ],
  ],
])("%s: each spelling comes to %s", (backend, address, spellings) => {
  expect(spellings.map((spelling) => addressOf(backend, spelling))).toEqual(spellings.map(() => address));
});

test.each<[string, string, Spelling]>([
  ["a relative path", "local", [{ path: "x" }]],
  ["a workspace without its directory", "local", [{ path: "/s/x" }, "prod"]],
  ["a missing key", "s3", [{ bucket: "b", key: null }]],
  ["tags without a workspace", "cloud", [{ organization: "o", workspaces: { tags: ["app"] } }]],
  ["a password that breaks its URL", "pg", [{ conn_str: "postgres://me:se/cret@db/tf" }]],
  ["a backend that no tool ships", "etcd", [{ path: "x" }]],
])("%s gives no address", (_name, backend, spelling) => {
  expect(addressOf(backend, spelling)).toBeUndefined();
});

test("an unknown matters only where it locates the state", () => {
  const withUnknown = (name: string) =>
    stateAddressOf("s3", new Map([...entriesOf(decodeJson(JSON.stringify(S3))), [name, unknown("x")]]), "default");
  expect([withUnknown("region"), withUnknown("endpoint")]).toEqual(["s3 b/x", undefined]);
});

test("a query tells states apart in any order, and is not shown", () => {
  const [one, same, other] = ["a=hidden&b=1", "b=1&a=hidden&sig=2", "a=hidden&b=2"].map((query) =>
    addressOf("http", [{ address: `https://h.test/x?${query}` }]),
  );
  expect(one).toMatch(/^http h.test\/x\?[\da-f]{12}$/);
  expect([one === same, one === other]).toEqual([true, false]);
});
