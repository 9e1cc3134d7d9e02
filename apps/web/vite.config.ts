import react from "@vitejs/plugin-react";
import { defaultClientConditions, defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { contentSecurityPolicy } from "./build/content-security-policy.ts";

/** The default mode builds the static site. `--mode single-file` then adds rungs.html, which holds all of it. */
export default defineConfig(({ mode }) => {
  const isSingleFile = mode === "single-file";
  return {
    base: "./",
    plugins: [
      react(),
      isSingleFile && viteSingleFile(),
      contentSecurityPolicy(isSingleFile ? "rungs.html" : "index.html"),
    ],
    resolve: { conditions: ["rungs-source", ...defaultClientConditions] },
    build: {
      emptyOutDir: !isSingleFile,
      // The budget for the first load is a benchmark.
      chunkSizeWarningLimit: Infinity,
      reportCompressedSize: false,
    },
  };
});
