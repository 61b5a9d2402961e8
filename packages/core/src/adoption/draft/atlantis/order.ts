import { ancestors, descendants } from "../../../graph/dag.ts";
import type { Inventory } from "../../../units/inventory.ts";
import type { Remark } from "../draft.ts";
import type { AtlantisProject } from "./file.ts";

/** A project that becomes a unit. */
export interface Ordered {
  readonly project: AtlantisProject;
  readonly label: string;
  readonly isPlain: boolean;
}

interface Order {
  /** By label, for plain roots. */
  readonly dependsOn: ReadonlyMap<string, readonly string[]>;
  readonly remarks: readonly Remark[];
}

/** `depends_on` as it is, and each `execution_order_group` as an edge to every project of the group before it. */
export function orderOf(units: readonly Ordered[], inventory: Inventory): Order {
  const own = (unit: Ordered): readonly string[] => inventory.units.get(unit.label)?.dependsOn ?? [];
  const graph = new Map(units.map((unit) => [unit.label, unit.isPlain ? [] : [...own(unit)]]));
  const remarks: Remark[] = [];
  const link = ({ label, isPlain }: Ordered, upstream: readonly Ordered[], what: string): void => {
    if (upstream.length === 0) return;
    if (!isPlain) {
      const reached = ancestors(graph, [label]);
      if (upstream.every((other) => reached.has(other.label))) return;
      remarks.push({ label, what, advice: "A Terragrunt unit is ordered by its dependency and dependencies blocks." });
      return;
    }
    const downstream = descendants(graph, [label]).add(label);
    const edges = new Set(graph.get(label));
    for (const { label: other } of upstream) {
      if (downstream.has(other)) remarks.push({ label, what, advice: `Following ${other} would close a cycle.` });
      else edges.add(other);
    }
    graph.set(label, [...edges]);
  };

  for (const unit of units) {
    for (const name of unit.project.depends_on) {
      const what = `depends_on: ${name}`;
      const upstream = units.filter(({ project }) => project.name === name);
      if (upstream.length === 0) remarks.push({ label: unit.label, what, advice: "No unit came of that name." });
      link(unit, upstream, what);
    }
  }
  const groupOf = ({ project }: Ordered): number => project.execution_order_group;
  let earlier: Ordered[] = [];
  for (const number of [...new Set(units.map(groupOf))].sort((a, b) => a - b)) {
    const group = units.filter((unit) => groupOf(unit) === number);
    for (const unit of group) link(unit, earlier, "execution_order_group");
    // Only a plain root passes the order on.
    earlier = group.some(({ isPlain }) => isPlain) ? group : [...earlier, ...group];
  }
  return { dependsOn: graph, remarks };
}
