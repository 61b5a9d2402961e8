import { expect, test } from "vitest";
import { backend, call, Estate, readsState, remoteState } from "./estate.ts";

const root = (name, ...code) => ({ [`${name}/main.tf`]: backend(name) + code.join("") });
const edit = (name) => ({ [`${name}/edit.tf`]: "" });
const reads = (config) => `data "terraform_remote_state" "x" {\n  backend = "s3"\n  config = { ${config} }\n}\n`;
const UNKNOWN = "${data.some.thing.id}";

async function orderOf(estate, files) {
  const { units, problems } = await estate.impactOf(files);
  expect(problems).toEqual([]);
  return units.map(({ unit, after }) => [unit.label, ...after].join(" < "));
}

test("a reader follows the unit with that address: plain or Terragrunt, directly or in a module", async () => {
  const estate = new Estate({
    ...root("net"),
    ...root("app", call("../modules/lookup", 'key = "net"')),
    ...root("other", readsState("nobody")),
    "modules/lookup/main.tf": `variable "key" {}\n${readsState("${var.key}")}`,
    "live/dns/terragrunt.hcl": remoteState("dns"),
    "live/dns/main.tf": readsState("app"),
  });
  expect(await orderOf(estate, edit("net"))).toEqual(["net", "app < net", "live/dns < app"]);
  expect(await orderOf(estate, edit("live/dns"))).toEqual(["live/dns"]);
  expect((await estate.impactOf({ net: null })).removed).toMatchObject([{ neededBy: ["app"] }]);
});

test("a reader is selected when the address that it names is left", async () => {
  const estate = new Estate({
    ...root("net"),
    ...root("app", readsState("net")),
    ...root("any-bucket", reads(`bucket = "${UNKNOWN}", key = "net"`)),
    ...root("other", readsState("nobody")),
  });
  const { units } = await estate.impactOf({ "net/main.tf": backend("network") });
  expect(units.map(({ unit }) => unit.label)).toEqual(["any-bucket", "app", "net"]);
  expect(units[1]).toMatchObject({ reasons: ["the old state of net → app"], outsideReads: [units[2].base.state] });
});

test("an edge on a cycle selects, and neither orders nor fails", async () => {
  const estate = new Estate({
    ...root("a", readsState("b")),
    ...root("b", readsState("a")),
    ...root("c", readsState("b"), reads('bucket = "b", key = "d"')),
    ...root("d"),
    ...root("self", readsState("self")),
    "projects.yml": "projects: [a, b, c, { dir: d, depends_on: c }, self]\n",
  });
  expect(await orderOf(estate, edit("a"))).toEqual(["a", "b", "c < b", "d < c"]);
  expect(await orderOf(estate, edit("d"))).toEqual(["c", "d < c"]);
  expect(await orderOf(estate, edit("self"))).toEqual(["self"]);
});

test("an address with an unknown part reaches the units that it may name", async () => {
  const estate = new Estate({
    ...root("dev/net"),
    ...root("prod/net"),
    ...root("any-bucket", reads(`bucket = "${UNKNOWN}", key = "dev/net"`)),
    ...root("any-stage", reads(`bucket = "b", key = "${UNKNOWN}/net"`)),
    ...root("any-key", reads(`bucket = "b", key = "${UNKNOWN}"`)),
    ...root("other-bucket", reads(`bucket = "c-${UNKNOWN}", key = "dev/net"`)),
    "live/db/terragrunt.hcl": remoteState("db").replace('"b"', '"state-${get_aws_account_id()}"'),
    "live/db/main.tf": "",
    ...root("by-account", reads('bucket = "state-123456789012", key = "db"')),
  });
  expect(await orderOf(estate, edit("dev/net"))).toEqual(["any-stage", "dev/net", "any-bucket < dev/net"]);
  expect(await orderOf(estate, edit("prod/net"))).toEqual(["any-stage", "prod/net"]);
  expect(await orderOf(estate, edit("live/db"))).toEqual(["live/db", "by-account < live/db"]);
});
