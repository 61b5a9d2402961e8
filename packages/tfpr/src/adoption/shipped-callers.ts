import { readFileSync } from "node:fs";
import type { WorkflowFile } from "@tf-pr-ops/core/adoption/callers";

// Spelled out, because ncc copies a file into the bundle only when its address is a literal.
const ADDRESSES: Readonly<Record<string, URL>> = {
  "tf-pr-ops-pr.yml": new URL("../../../../workflows/tf-pr-ops-pr.yml", import.meta.url),
  "tf-pr-ops.yml": new URL("../../../../workflows/tf-pr-ops.yml", import.meta.url),
  "tf-pr-ops-unlock.yml": new URL("../../../../workflows/tf-pr-ops-unlock.yml", import.meta.url),
  "tf-pr-ops-drift.yml": new URL("../../../../workflows/tf-pr-ops-drift.yml", import.meta.url),
};

/** The files of `workflows/`, with their engine not yet filled in. */
export function shippedCallers(): WorkflowFile[] {
  return Object.entries(ADDRESSES).map(([name, address]) => ({ name, text: readFileSync(address, "utf8") }));
}
