import "./styles/base.css";
import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./App.tsx";
import { EXAMPLES } from "./examples/examples.ts";
import { sourceOf } from "./store/document.ts";
import { mirrorUrl } from "./store/mirror-url.ts";

mirrorUrl({ source: sourceOf(EXAMPLES[0].text) });

const root = document.getElementById("root");
if (root === null) throw new Error("index.html has no #root.");
createRoot(root).render(
  <StrictMode>
    <QueryClientProvider client={new QueryClient()}>
      <App />
    </QueryClientProvider>
  </StrictMode>,
);
