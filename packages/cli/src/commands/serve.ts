import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { InputError } from "@rungs/planner/deployment";
import open from "open";
import serveStatic from "serve-static";
import { print, printJson, warn } from "../terminal.ts";

/** Fixed, so that links made on one machine open on a colleague's. It spells RUNG on a keypad. */
export const DEFAULT_PORT = 7864;

export function urlAt(port: number): string {
  return `http://127.0.0.1:${port}/`;
}

export async function serve(flags: { port: number; open: boolean; json?: boolean }): Promise<void> {
  const files = serveStatic(fileURLToPath(new URL("web", import.meta.url)), { acceptRanges: false });
  const server = createServer((request, response) => {
    const refuse = (status: number): void =>
      void (response.headersSent ? response.destroy() : response.writeHead(status).end());
    try {
      files(request, response, (error) => refuse(error?.statusCode ?? 404));
    } catch {
      // An address that cannot be parsed.
      refuse(400);
    }
  }).listen(flags.port, "127.0.0.1");
  await once(server, "listening").catch(({ code }: NodeJS.ErrnoException) => {
    const reason =
      code === "EADDRINUSE"
        ? `is taken. If Rungs is already running, open ${urlAt(flags.port)}`
        : `cannot be used (${code})`;
    throw new InputError(
      `Port ${flags.port} ${reason}. To serve on another port, run: rungs --port ${flags.port === DEFAULT_PORT ? DEFAULT_PORT + 1 : DEFAULT_PORT}`,
    );
  });

  const url = urlAt((server.address() as AddressInfo).port);
  if (flags.json) printJson({ url });
  else print(`Rungs is at ${url} (Ctrl+C stops it)`);
  if (flags.open) await open(url).catch(() => warn("No browser could be opened. Open that address yourself."));
}
