import type { Job } from "../ports/job.ts";

export function logGroup({ log }: Pick<Job, "log">, title: string, output: string): void {
  const group = log.open(title);
  group.write(output);
  group.close();
}
