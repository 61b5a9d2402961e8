import type { LongText } from "@tf-pr-ops/core/text/pieces";
import type { Job } from "../ports/job.ts";

export function logGroup({ log }: Pick<Job, "log">, title: string, output: LongText): void {
  const group = log.open(title);
  group.write(output);
  group.close();
}
