import type { Cloud } from "../decide/cloud-identity.ts";
import type { Inventory } from "../units/inventory.ts";

export const ALL_CLOUDS: readonly Cloud[] = ["aws", "azure", "gcp"];

export const CLOUDS = {
  aws: { title: "AWS", backend: "s3", example: "examples/aws-bootstrap" },
  azure: { title: "Azure", backend: "azurerm", example: "examples/azure-bootstrap" },
  gcp: { title: "Google Cloud", backend: "gcs", example: "examples/gcp-bootstrap" },
} as const satisfies Record<Cloud, object>;

/** The clouds that hold a unit's state, as far as the files tell. */
export function cloudsOf({ units }: Inventory): Cloud[] {
  const backends = new Set(Array.from(units.values(), (unit) => unit.state().address?.split(" ")[0]));
  return ALL_CLOUDS.filter((cloud) => backends.has(CLOUDS[cloud].backend));
}
