import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const FLOW = "test/flow/**/*.test.ts";

export default defineConfig({
  test: {
    // Most tests wait on child processes, so a worker for each core and one more keeps the cores busy.
    maxWorkers: availableParallelism() + 1,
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
