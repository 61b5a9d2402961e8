// Holds the packages of the working directory to dev/layers.mjs.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describeCycle, findCycles } from "@tf-pr-ops/core/graph/dag";
import ts from "typescript";
import { ALLOWED_CYCLES, LAYERS, ONLY_IMPORTED_BY } from "./layers.mjs";

const roots = readdirSync("packages", { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => `packages/${name}/src`);
const files = roots
  .flatMap((root) => readdirSync(root, { recursive: true, encoding: "utf8" }).map((path) => join(root, path)))
  .filter((path) => /\.(ts|mjs|cjs)$/.test(path));
const imports = new Map(files.sort().map((file) => [file, importsOf(file)]));

const errors = new Set([
  ...roots.filter((root) => !LAYERS[root]).map((root) => `${root} is in no layer`),
  ...Object.keys(LAYERS).flatMap(layerErrors),
  ...cycleErrors(),
]);
for (const error of errors) console.error(error);
if (errors.size > 0) {
  console.error("Imports run one way. Move the code, or change the layers in dev/layers.mjs.");
  process.exitCode = 1;
}

/** @type {(file: string) => string[]} */
function importsOf(file) {
  return ts
    .preProcessFile(readFileSync(file, "utf8"), true, true)
    .importedFiles.map(({ fileName }) =>
      fileName.startsWith(".")
        ? join(dirname(file), fileName)
        : fileName.replace(/^@tf-pr-ops\/([^/]+)\/(.+)/, "packages/$1/src/$2.ts"),
    );
}

/**
 * The entry of `folder` that holds `file`, and its layer: -1 if it has none.
 * @type {(folder: string, file: string) => { name: string, layer: number } | undefined}
 */
function entryOf(folder, file) {
  if (!file.startsWith(`${folder}/`)) return undefined;
  const [name = "", below] = file.slice(folder.length + 1).split("/");
  const layerOf = (/** @type {string} */ entry) => (LAYERS[folder] ?? []).findIndex((layer) => layer.includes(entry));
  if (layerOf(name) !== -1) return { name, layer: layerOf(name) };
  if (below !== undefined) return { name, layer: layerOf("*") };
  return { name: layerOf("*.ts") === -1 ? name : "*.ts", layer: layerOf("*.ts") };
}

/** @type {(folder: string) => string[]} */
function layerErrors(folder) {
  return [...imports].flatMap(([file, targets]) => {
    const from = entryOf(folder, file);
    if (!from) return [];
    if (from.layer === -1) return [`${folder}/${from.name} is in no layer`];
    return targets.flatMap((target) => {
      const to = entryOf(folder, target);
      if (!to || to.name === from.name) return [];
      const allowed = to.layer < from.layer && (ONLY_IMPORTED_BY[`${folder}/${to.name}`]?.includes(from.name) ?? true);
      return allowed ? [] : [`${file} must not import ${target}`];
    });
  });
}

/**
 * Each allowed cycle counts as one file, so that another file that joins it is found.
 * @type {() => string[]}
 */
function cycleErrors() {
  const groups = new Map(
    ALLOWED_CYCLES.flatMap(({ folder, files }) => files.map((file) => [`${folder}/${file}`, `${folder}/{${files}}`])),
  );
  const nodeOf = (/** @type {string} */ file) => groups.get(file) ?? file;
  /** @type {Map<string, string[]>} */
  const graph = new Map();
  for (const [file, targets] of imports) {
    const node = nodeOf(file);
    graph.set(node, [...(graph.get(node) ?? []), ...targets.map(nodeOf).filter((target) => target !== node)]);
  }
  return findCycles(graph).map((cycle) => `Import cycle: ${describeCycle(cycle)}`);
}
