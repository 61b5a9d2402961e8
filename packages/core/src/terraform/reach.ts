import { descendants } from "../graph/dag.ts";
import { type Block, type Expression, expressionsIn, referencesOf } from "../hcl/ast.ts";
import type { Reached } from "../plan/waiting.ts";
import { getOrAdd } from "../text/maps.ts";
import type { ModuleFile } from "./module-files.ts";

export interface Reach {
  /** By address without instance keys: `module.net.aws_subnet.this`, or `output.id`. */
  readonly objects: ReadonlyMap<string, Reached>;
  readonly providers: readonly string[];
}

/** The files of the root, under "", and of each module, under the names of the calls that lead to it: `net.subnets`. */
export type Modules = ReadonlyMap<string, readonly ModuleFile[]>;

/** What the values of `seeds`, such as `var.id`, may flow into. It follows references, and evaluates nothing. */
export function reachOf(modules: Modules, seeds: readonly string[]): Reach {
  const graph = new Map<string, string[]>(seeds.map((seed) => [seed, []]));
  const link = (symbol: string, sources: readonly string[]): void => {
    getOrAdd(graph, symbol, () => []).push(...sources);
    for (const source of sources) getOrAdd(graph, source, () => []);
  };
  const resources = new Map<string, [attribute: string, sources: string[]][]>();
  const providers = new Map<string, string>();
  const outputs = new Set(
    [...modules].flatMap(([key, files]) =>
      blocksIn(files).flatMap(({ type, labels }) => (type === "output" ? [prefixOf(key) + labels[0]] : [])),
    ),
  );

  for (const [key, files] of modules) {
    const prefix = prefixOf(key);
    for (const block of blocksIn(files)) {
      const name = block.labels.join(".");
      const repeats = block.body.attributes.get("for_each")?.expression;
      const sourcesOf = (expressions: readonly Expression[]): string[] =>
        expressions.flatMap(referencesOf).flatMap(({ path }) => {
          if (path[0] === "each") return repeats && !expressions.includes(repeats) ? sourcesOf([repeats]) : [];
          const oneOutput = path[0] === "module" && outputs.has(prefix + path.slice(0, 3).join("."));
          const isLong = oneOutput || path[0] === "data" || path[0] === "ephemeral";
          return [prefix + path.slice(0, isLong ? 3 : 2).join(".")];
        });
      const settings = settingsOf(block).map(([setting, values]): [string, string[]] => [setting, sourcesOf(values)]);
      const all = settings.flatMap(([, sources]) => sources);
      switch (block.type) {
        case "locals":
          for (const [local, sources] of settings) link(`${prefix}local.${local}`, sources);
          break;
        case "module": {
          const call = `${prefix}module.${name}`;
          for (const [input, sources] of settings) link(`${call}.var.${input}`, sources);
          if (!modules.has(key === "" ? name : `${key}.${name}`)) link(call, all);
          break;
        }
        case "output":
          link(key === "" ? `output.${name}` : prefix + name, all);
          if (key === "") resources.set(`output.${name}`, settings);
          else link(prefix.slice(0, -1), all);
          break;
        case "resource":
          link(prefix + name, all);
          getOrAdd(resources, prefix + name, () => []).push(...settings);
          break;
        case "provider":
          providers.set(`${prefix}provider.${name}`, name);
          link(`${prefix}provider.${name}`, all);
          break;
        case "data":
        case "ephemeral":
          link(`${prefix}${block.type}.${name}`, all);
      }
    }
  }

  const reached = new Set([...seeds, ...descendants(graph, seeds)]);
  const objects = [...resources]
    .filter(([address]) => reached.has(address))
    .map(([address, settings]): [string, Reached] => {
      const waiting = settings.filter(([, sources]) => sources.some((source) => reached.has(source)));
      return [address, { written: settings.map(([name]) => name), waiting: waiting.map(([name]) => name) }];
    });
  return {
    objects: new Map(objects),
    providers: [...providers].filter(([symbol]) => reached.has(symbol)).map(([, name]) => name),
  };
}

function prefixOf(key: string): string {
  return key === "" ? "" : key.replace(/([^.]+)\.?/g, "module.$1.");
}

function blocksIn(files: readonly ModuleFile[]): Block[] {
  return files.flatMap(({ blocks }) => blocks);
}

/** A block's attributes and inner blocks, each under the name that it has in a plan. */
function settingsOf({ body }: Block): [name: string, values: Expression[]][] {
  return [
    ...[...body.attributes.values()].map(({ name, expression }): [string, Expression[]] => [name, [expression]]),
    ...body.blocks.map(({ type, labels, body: inner }): [string, Expression[]] => [
      type === "dynamic" ? (labels[0] ?? type) : type,
      expressionsIn(inner),
    ]),
  ];
}
