import { summarizePlan } from "@tf-pr-ops/core/plan/summarize";
import { openPathsOf } from "@tf-pr-ops/core/plan/waiting";
import { namesRead, parseModuleFile } from "@tf-pr-ops/core/terraform/module-files";
import { reachOf } from "@tf-pr-ops/core/terraform/reach";
import { describe, expect, test } from "vitest";

const modulesOf = (texts) =>
  new Map(Object.entries(texts).map(([key, text]) => [key, [parseModuleFile(".", "main.tf", text)]]));

test("a variable reaches what refers to it, through locals, data, modules, each and dynamic blocks", () => {
  const { objects, providers } = reachOf(
    modulesOf({
      "": `locals { ids = [var.id] }
data "lookup" "x" { id = local.ids[0] }
module "net" {
  vpc  = data.lookup.x.arn
  name = var.name
}
resource "rule" "r" {
  for_each = { a = var.id }
  source   = each.value
  cidr     = var.cidr
  dynamic "ingress" {
    for_each = local.ids
    content { id = ingress.value }
  }
}
resource "vm" "apart" { name = module.net.name }
output "subnet" { value = module.net.subnet }
provider "a" { region = var.region }
provider "b" { host = module.net.subnet }
`,
      net: `resource "subnet" "s" {
  vpc  = var.vpc
  name = var.name
}
output "subnet" { value = subnet.s.id }
output "name" { value = var.name }
`,
    }),
    ["var.id"],
  );
  expect(Object.fromEntries([...objects].map(([address, { waiting }]) => [address, waiting]))).toEqual({
    "rule.r": ["for_each", "source", "ingress"],
    "module.net.subnet.s": ["vpc"],
    "output.subnet": ["value"],
  });
  expect(providers).toEqual(["b"]);
});

test("each tool reads its own files", () => {
  const names = ["a.tf", "a.tofu", "b.tf.json", ".c.tf", "d.txt"];
  expect([namesRead(names, "tofu"), namesRead(names, "terraform")]).toEqual([
    ["a.tofu", "b.tf.json"],
    ["a.tf", "b.tf.json"],
  ]);
});

describe("what waits for an upstream", () => {
  const rowOf = (change, openIn) => {
    const resource_changes = [{ address: 'rule.r["a]"]', change: { actions: ["create"], before: null, ...change } }];
    return summarizePlan(JSON.stringify({ format_version: "1.2", resource_changes }), { openIn }).changes[0].waiting;
  };
  const reviewOf = (change, awaited) =>
    rowOf(change, (address, planned) =>
      openPathsOf(address, planned, { reached: new Map(), standIns: [], ...awaited }),
    );
  const holds = ({ open, ends, digest }, change) => rowOf(change, () => ({ open, ends, named: [] })).digest === digest;

  test("is not an attribute that the code leaves to the provider for another reason", () => {
    const reached = new Map([["rule.r", { written: ["source", "cidr", "port"], waiting: ["source"] }]]);
    const after_unknown = { id: true, source: true, cidr: true };
    const review = reviewOf({ after: { port: 22 }, after_unknown }, { reached });
    expect(review.attributes).toEqual(["source"]);
    expect(holds(review, { after: { port: 22, source: "sg-1" }, after_unknown: { id: true, cidr: true } })).toBe(true);
    expect(holds(review, { after: { port: 23, source: "sg-1" }, after_unknown: { id: true, cidr: true } })).toBe(false);
    expect(holds(review, { after: { port: 22, source: "sg-1", cidr: "0.0.0.0/0" }, after_unknown: { id: true } })).toBe(
      false,
    );
  });

  test("with mocks, is only what holds one", () => {
    const mocked = { arn: "arn:mock-id", ids: ["mock-id"], rules: ["mock-id", "10.0.0.0/8"], size: 10, port: 1 };
    const review = reviewOf({ after: mocked }, { standIns: ["mock-id", "1"] });
    expect(review.attributes).toEqual(["arn", "ids", "rules.0", "port"]);
    const real = { arn: "arn:vpc-1", ids: ["vpc-1", "vpc-2"], rules: ["vpc-1", "10.0.0.0/8"], size: 10, port: 5432 };
    expect(holds(review, { after: real })).toBe(true);
    expect(holds(review, { after: { ...real, arn: "any:vpc-1" } })).toBe(false);
    expect(holds(review, { after: { ...real, rules: ["vpc-1", "0.0.0.0/0"] } })).toBe(false);
  });

  test("lets a replace vanish over empty values that it would reset, but not over a known change", () => {
    const reached = new Map([["rule.r", { written: ["source", "port"], waiting: ["source"] }]]);
    const replace = (port) => ({
      actions: ["delete", "create"],
      before: { id: "1", source: "sg-1", port: 22, note: "", tags: {} },
      after: { port, note: null, tags: null },
      after_unknown: { id: true, source: true },
    });
    expect([22, 23].map((port) => reviewOf(replace(port), { reached }).mayVanish)).toEqual([true, undefined]);
  });
});
