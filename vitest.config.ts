import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

// Every child begins as a copy of its worker's page tables, and huge pages keep those small. Only glibc reads this.
process.env.GLIBC_TUNABLES ??= "glibc.malloc.hugetlb=1:glibc.malloc.arena_max=1";

const FLOW = "test/flow/**/*.test.ts";

const LONG = /\/test\/(rehearsal|simulation)\//;

/** Vitest starts small files last, and these would then run on while the other cores have nothing to do. */
class LongFirst extends BaseSequencer {
  async sort(files) {
    const sorted = await super.sort(files);
    return sorted.toSorted((a, b) => Number(LONG.test(b.moduleId)) - Number(LONG.test(a.moduleId)));
  }
}

export default defineConfig({
  test: {
    // Most tests wait on child processes, so a worker for each core and one more keeps the cores busy.
    maxWorkers: availableParallelism() + 1,
    // A worker keeps the source and GitHub's schemas loaded from one file to the next. Loading them takes seconds.
    isolate: false,
    unstubEnvs: true,
    setupFiles: ["test/support/git-from-shell.ts"],
    sequence: { sequencer: LongFirst },
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Node runs the source as it is; transforming it again for each test file would double the suite's time.
    server: { deps: { external: [/\/packages\/[^/]+\/src\//] } },
    projects: [
      {
        extends: true,
        test: { name: "parts", include: ["packages/*/test/**/*.test.ts", "test/**/*.test.ts"], exclude: [FLOW] },
      },
      { extends: true, test: { name: "flow", include: [FLOW], globalSetup: "test/flow/support/azure-setup.ts" } },
    ],
  },
});
