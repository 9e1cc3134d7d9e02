import { cp } from "node:fs/promises";
import { defaultServerConditions, defineConfig, type Plugin } from "vite";

function bundleDashboard(): Plugin {
  return {
    name: "bundle-dashboard",
    writeBundle: ({ dir }) => cp(new URL("../../apps/web/dist", import.meta.url), `${dir}/web`, { recursive: true }),
  };
}

export default defineConfig({
  plugins: [bundleDashboard()],
  // write-file-atomic is CommonJS, and mixes its own path into the names of its temporary files.
  define: { __filename: "import.meta.url" },
  ssr: { noExternal: true, resolve: { conditions: ["rungs-source", ...defaultServerConditions] } },
  build: { ssr: "src/cli.ts", target: "node20" },
});
