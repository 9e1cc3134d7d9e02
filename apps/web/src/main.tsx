import { keepFocus } from "./app/keep-focus.ts";
import "./styles/base.css";
import { QueryClientProvider } from "@tanstack/react-query";
import { lazy, StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./app/App.tsx";
import { EXAMPLES } from "./features/examples/examples.ts";
import { sourceOf } from "./store/document.ts";
import { readEmbedOptions } from "./store/embed-options.ts";
import { mirrorUrl } from "./store/mirror-url.ts";
import { queryClient } from "./worker/query-client.ts";

const Embed = lazy(async () => ({ default: (await import("./app/embed/Embed.tsx")).Embed }));

const embed = readEmbedOptions(location.search);
// An embed never rewrites its URL: the history that it would write to is its host's.
if (embed === undefined) mirrorUrl({ source: sourceOf(EXAMPLES[0].text) });

keepFocus();

const root = document.getElementById("root");
if (root === null) throw new Error("index.html has no #root.");
createRoot(root).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>{embed ? <Embed {...embed} /> : <App />}</QueryClientProvider>
  </StrictMode>,
);
