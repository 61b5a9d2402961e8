import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { descendants } from "@tf-pr-ops/core/graph/dag";
import { HclError } from "@tf-pr-ops/core/hcl/diagnostics";
import type { RunHost } from "@tf-pr-ops/core/terragrunt/eval/host";
import { createResolver } from "@tf-pr-ops/core/terragrunt/resolve/resolve";
import { folderTree } from "@tf-pr-ops/runner/folder-tree";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Estate, type Files, source } from "./estate.ts";

const NAMES = [0, 1, 2, 3];
const SHARED = "${get_repo_root()}/shared";

/** Ways for a unit to take a value from outside its directory. Each shows in its rendered inputs. */
const READS = NAMES.flatMap((n) => [
  `file("${SHARED}/${n}.txt")`,
  `templatefile("${SHARED}/${n}.txt", {})`,
  `file("${SHARED}/link-${n}")`,
  `try(file("${SHARED}/optional-${n}.txt"), "none")`,
  `[for name in fileset("${SHARED}/set-${n}", "**/*.txt") : file("${SHARED}/set-${n}/\${name}")]`,
  `read_terragrunt_config("${SHARED}/${n}.hcl").locals`,
]);

const some = fc.subarray(NAMES, { maxLength: 2 });
const pick = fc.constantFrom(...NAMES);
const shapes = fc.record({
  modules: fc.array(fc.record({ calls: some, data: some }), { minLength: 4, maxLength: 4 }),
  units: fc.array(fc.record({ region: pick, module: pick, after: some, reads: fc.subarray(READS, { maxLength: 3 }) }), {
    minLength: 4,
    maxLength: 7,
  }),
});
type Shape = typeof shapes extends fc.Arbitrary<infer Value> ? Value : never;

const labelsOf = ({ units }: Shape) => units.map(({ region }, n) => `live/region-${region}/unit-${n}`);
const upstreamOf = (shape: Shape, n: number) =>
  labelsOf(shape).filter((_, m) => m < n && shape.units[n]?.after.includes(m));
const callsOf = ({ modules }: Shape, n: number) => modules[n]?.calls.filter((m) => m > n) ?? [];
const locals = (path: string, version: number) => `locals {\n  value = "${path} ${version}"\n}\n`;
const contentOf = (path: string, version: number) =>
  path.endsWith(".txt") ? `${path} ${version}` : locals(path, version);

function filesOf(shape: Shape) {
  const files: Files = {
    "live/root.hcl": 'inputs = { region = read_terragrunt_config(find_in_parent_folders("region.hcl")).locals }',
  };
  const perName = NAMES.flatMap((n) => [`${n}.txt`, `${n}.hcl`, `target-${n}.txt`, `set-${n}/a.txt`, `data-${n}.txt`]);
  for (const path of ["live/region.hcl", "live/region-0/region.hcl", ...perName.map((name) => `shared/${name}`)]) {
    files[path] = contentOf(path, 1);
  }
  for (const [n, { data }] of shape.modules.entries()) {
    files[`shared/link-${n}`] = { link: `target-${n}.txt` };
    files[`modules/m${n}/main.tf`] = [
      ...callsOf(shape, n).map((m) => `module "m${m}" { source = "../m${m}" }`),
      ...data.map((m) => `output "o${m}" { value = file("\${path.module}/../../shared/data-${m}.txt") }`),
    ].join("\n");
  }
  for (const [n, { module, reads }] of shape.units.entries()) {
    files[`${labelsOf(shape)[n]}/terragrunt.hcl`] = [
      'include { path = find_in_parent_folders("root.hcl") }',
      source(`../../..//modules/m${module}`),
      `dependencies { paths = ${JSON.stringify(upstreamOf(shape, n).map((label) => `../../../${label}`))} }`,
      `inputs = { read = [${reads.join(", ")}] }`,
    ].join("\n");
  }
  return files;
}

const CHANGES = [
  "live/region.hcl",
  ...NAMES.flatMap((n) => [
    `live/region-${n}/region.hcl`,
    `modules/m${n}/more.tf`,
    ...[`${n}.txt`, `${n}.hcl`, `target-${n}.txt`, `optional-${n}.txt`, `data-${n}.txt`].map(
      (name) => `shared/${name}`,
    ),
    ...["a.txt", "deeper/b.txt", "unmatched.hcl"].map((name) => `shared/set-${n}/${name}`),
  ]),
];

const refuse = () => expect.unreachable("the estate needs nothing from outside");
const HOST: RunHost = {
  env: {},
  command: "render",
  args: ["render"],
  features: new Map(),
  platform: "linux",
  system: { home: "/", workingDirectory: "/", now: refuse, randomBytes: refuse },
  workingDirectory: refuse,
  runCommand: refuse,
  lookUp: refuse,
  outputs: () => new Map(),
  mockMissingState: true,
};

/** What each unit of the checkout would run with, found by rendering it and with no record of reads. */
function snapshotsOf(shape: Shape, dir: string) {
  const resolver = createResolver(folderTree(dir));
  const rendered = (label: string) => {
    try {
      return resolver.render(join(dir, label, "terragrunt.hcl"), HOST);
    } catch (error) {
      if (error instanceof HclError) return error.message;
      throw error;
    }
  };
  const moduleFiles = (n: number): string[] => [
    `modules/m${n}/more.tf`,
    ...(shape.modules[n]?.data ?? []).map((m) => `shared/data-${m}.txt`),
    ...callsOf(shape, n).flatMap(moduleFiles),
  ];
  const text = (path: string) => existsSync(join(dir, path)) && readFileSync(join(dir, path), "utf8");
  return labelsOf(shape).map((label, n) =>
    JSON.stringify([rendered(label), moduleFiles(shape.units[n]?.module ?? 0).map(text)]),
  );
}

test("a random change selects exactly the units whose rendering or module files differ, and their dependents", async () => {
  const changes = fc.array(fc.tuple(fc.constantFrom(...CHANGES), fc.boolean()), { minLength: 8, maxLength: 8 });
  const sizes: number[] = [];
  const property = fc.asyncProperty(shapes, changes, async (shape, trials) => {
    const estate = new Estate(filesOf(shape));
    const labels = labelsOf(shape);
    const graph = new Map(labels.map((label, n) => [label, upstreamOf(shape, n)]));
    const before = snapshotsOf(shape, estate.dir);
    for (const [path, isDeleted] of trials) {
      const { units } = await estate.impactOf({ [path]: isDeleted ? null : contentOf(path, 2) });
      const differing = snapshotsOf(shape, estate.dir).flatMap((now, n) =>
        now === before[n] ? [] : (labels[n] ?? []),
      );
      const expected = new Set([...differing, ...descendants(graph, differing)]);
      expect(new Set(units.map(({ unit }) => unit.label)), path).toEqual(expected);
      sizes.push(expected.size);
    }
  });
  await fc.assert(property, { seed: 20_240_611, numRuns: 12, endOnFailure: true });
  expect(sizes.filter((size) => size > 0).length).toBeGreaterThan(20);
});
