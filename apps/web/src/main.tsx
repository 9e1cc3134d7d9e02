import "./styles/base.css";
import { QueryClientProvider } from "@tanstack/react-query";
import { lazy, StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./App.tsx";
import { readEmbedOptions } from "./embed/options.ts";
import { EXAMPLES } from "./examples/examples.ts";
import { queryClient } from "./query-client.ts";
import { sourceOf } from "./store/document.ts";
import { mirrorUrl } from "./store/mirror-url.ts";

const Embed = lazy(async () => ({ default: (await import("./embed/Embed.tsx")).Embed }));

const embed = readEmbedOptions(location.search);
// An embed never rewrites its URL: the history that it would write to is its host's.
if (embed === undefined) mirrorUrl({ source: sourceOf(EXAMPLES[0].text) });

const root = document.getElementById("root");
if (root === null) throw new Error("index.html has no #root.");
createRoot(root).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>{embed ? <Embed {...embed} /> : <App />}</QueryClientProvider>
  </StrictMode>,
);
