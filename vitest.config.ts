import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["packages/*/test/**/*.test.ts", "test/**/*.test.ts"],
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Node runs the source as it is; transforming it again for each test file would double the suite's time.
    server: { deps: { external: [/\/packages\/[^/]+\/src\//] } },
  },
});
