import { createHash } from "node:crypto";
import { z } from "zod";
import { childOf, tryParseJson } from "./json-tree.ts";

const anything = z.unknown().optional();

const state = z.object({
  version: z.literal(4),
  lineage: z.string().optional(),
  serial: z.number().optional(),
  outputs: z.record(z.string(), z.object({ value: anything })).nullish(),
  resources: z
    .array(
      z.object({
        module: z.string().optional(),
        mode: z.string(),
        type: z.string(),
        name: z.string(),
        instances: z.array(
          z.object({
            index_key: anything,
            deposed: anything,
            status: anything,
            attributes: anything,
            attributes_flat: anything,
          }),
        ),
      }),
    )
    .nullish(),
});

export type State = z.infer<typeof state>;

/** Reads a state file, or `state pull`, which prints nothing for a new state. Undefined for any other text. */
export function parseState(text: string): State | undefined {
  return text.trim() === "" ? { version: 4 } : state.safeParse(tryParseJson(text)).data;
}

/** A hash of the address and the id of each instance of a managed resource. */
export function resourceIdentities({ resources }: State): string[] {
  const managed = (resources ?? []).filter(({ mode }) => mode === "managed");
  return managed
    .flatMap(({ module, type, name, instances }) =>
      instances.map(({ index_key, attributes, attributes_flat }) => {
        const id = childOf(attributes ?? attributes_flat, "id");
        return createHash("sha256")
          .update(JSON.stringify([module, type, name, index_key, id]))
          .digest("hex");
      }),
    )
    .sort();
}

/** The address of each instance of a managed resource, as the tools print it. */
export function resourceAddresses({ resources }: State): string[] {
  const addresses = (resources ?? [])
    .filter(({ mode }) => mode === "managed")
    .flatMap(({ module, type, name, instances }) =>
      instances.map(
        ({ index_key: key }) =>
          `${module ? `${module}.` : ""}${type}.${name}${key === undefined ? "" : `[${JSON.stringify(key)}]`}`,
      ),
    );
  return [...new Set(addresses)].sort();
}
