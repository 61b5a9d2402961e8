import type { Graph } from "@tf-pr-ops/core/graph/dag";
import { append } from "@tf-pr-ops/core/text/maps";
import type { Entry } from "./survey.ts";

// Scripts cut these up, so each is spaced exactly as Terragrunt's.

const GAP = 2;

interface Branch {
  readonly name: string;
  readonly children: Branch[];
}

function columnWidth(entries: readonly Entry[]): number {
  return entries.reduce((widest, { path }) => Math.max(widest, path.length), 0) + GAP;
}

function dependenciesOf({ path }: Entry, graph: Graph): string[] {
  return (graph.get(path) ?? []).toSorted();
}

export function asColumns(entries: readonly Entry[], screenWidth: number): string {
  const width = columnWidth(entries);
  const perLine = Math.max(1, Math.floor(screenWidth / width));
  return entries.map(({ path }, at) => (at > 0 && at % perLine === 0 ? "\n" : "") + path.padEnd(width)).join("");
}

/** With a graph, it has a column of dependencies. */
export function asTable(entries: readonly Entry[], graph: Graph | undefined): string {
  const width = columnWidth(entries);
  const line = (type: string, path: string, rest: string): string =>
    `${type.padEnd(6)}${rest === "" ? path : `${path} `.padEnd(width)}${rest}`;
  return [
    line("Type", "Path", graph ? "Dependencies" : ""),
    ...entries.map((entry) => line(entry.type, entry.path, graph ? dependenciesOf(entry, graph).join(", ") : "")),
  ].join("\n");
}

export function asDot(entries: readonly Entry[], graph: Graph): string {
  const quoted = (path: string): string => `"${path.replace(/["\\]/g, "\\$&")}"`;
  const lines = entries
    .toSorted((a, b) => (a.path < b.path ? -1 : 1))
    .flatMap((entry) => [
      `\t${quoted(entry.path)} ${entry.excluded ? "[color=red]" : ""};`,
      ...dependenciesOf(entry, graph).map((dependency) => `\t${quoted(entry.path)} -> ${quoted(dependency)};`),
    ]);
  return ["digraph {", ...lines, "}"].join("\n");
}

export function asFolderTree(entries: readonly Entry[]): string {
  const top: Branch[] = [];
  for (const { path } of entries.filter((entry) => entry.path !== ".")) {
    let siblings = top;
    for (const name of path.split("/")) {
      const branch = siblings.findLast((sibling) => sibling.name === name) ?? { name, children: [] };
      if (!siblings.includes(branch)) siblings.push(branch);
      siblings = branch.children;
    }
  }
  return [".", ...drawn(top)].join("\n");
}

/** A unit stands below each of its dependencies, and its own dependents below the last of those places. */
export function asDependencyTree(entries: readonly Entry[], graph: Graph): string {
  const listed = new Set(entries.map(({ path }) => path));
  const dependents = new Map<string, Branch[]>();
  const top: Branch[] = [];
  const whole = new Map<string, Branch>();
  for (const entry of entries) {
    const branch: Branch = { name: entry.path, children: [] };
    const parents = dependenciesOf(entry, graph).filter((path) => listed.has(path));
    whole.set(entry.path, branch);
    if (parents.length === 0) top.push(branch);
    for (const path of parents)
      append(dependents, path, path === parents.at(-1) ? branch : { ...branch, children: [] });
  }
  for (const [path, branches] of dependents) whole.get(path)?.children.push(...branches);
  const size = ({ children }: Branch): number => children.reduce((sum, child) => sum + size(child), 1);
  return [".", ...drawn(top.sort((a, b) => size(a) - size(b) || (a.name < b.name ? -1 : 1)))].join("\n");
}

function drawn(branches: readonly Branch[]): string[] {
  return branches.flatMap(({ name, children }, at) => {
    const [joint, stem] = at === branches.length - 1 ? ["╰── ", "    "] : ["├── ", "│   "];
    return [joint + name, ...drawn(children).map((line) => stem + line)];
  });
}
