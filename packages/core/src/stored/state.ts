import { createHash } from "node:crypto";
import { z } from "zod";

export const stateRefSchema = z.object({
  /** A digest of the whole address. Two units are one exactly when this is equal. */
  id: z.string(),
  /** For people, such as `s3 acme-state/prod/db`. It is redacted before it is stored. */
  address: z.string(),
});
/** Where a unit's state lives: the backend's type, the settings that locate the state, and the workspace. */
export type StateRef = z.infer<typeof stateRefSchema>;

export function stateRef(address: string): StateRef {
  return { id: createHash("sha256").update(address).digest("hex").slice(0, 20), address };
}

/** Stands in where no address is known: in what version 1 stored, and for a backend that discovery cannot read. */
export function stateOfLabel(label: string): StateRef {
  return stateRef(`unit ${label}`);
}
