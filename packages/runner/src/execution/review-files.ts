import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Value } from "@tf-pr-ops/core/hcl/values";
import { namesRead } from "@tf-pr-ops/core/terraform/module-files";
import { reviewCopy, waitingInputs } from "@tf-pr-ops/core/terraform/review-copy";
import type { Binary } from "./binary.ts";
import type { WantedFile } from "./file-sync.ts";

/** Makes the files of a working copy those of a review copy, if an input is unknown. `subdir` holds the root module. */
export function rewriteForReview(
  wanted: Map<string, WantedFile>,
  subdir: string,
  inputs: ReadonlyMap<string, Value>,
  binary: Binary,
): void {
  if (waitingInputs(inputs).length === 0) return;
  const inRoot = [...wanted].filter(([path]) => dirname(path) === join(subdir, "."));
  const files = new Map(inRoot.map(([path, file]) => [basename(path), file]));
  const code = namesRead([...files.keys()], binary.name).map((name): [string, string] => {
    const file = files.get(name) ?? { text: "" };
    return [name, "from" in file ? readFileSync(file.from, "utf8") : file.text];
  });
  for (const [name, text] of reviewCopy(new Map(code), inputs)) wanted.set(join(subdir, name), { text });
}
