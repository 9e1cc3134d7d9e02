import { defineConfig } from "vitest/config";

export default defineConfig({
  ssr: { resolve: { conditions: ["rungs-source"] } },
  test: { include: ["{apps,packages}/*/test/**/*.test.ts"], testTimeout: 60_000 },
});
