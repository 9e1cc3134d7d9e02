import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { InputError } from "@rungs/planner/deployment";
import { DEFAULT_PORT, localAddress } from "@rungs/planner/link";

import { print, printJson, warn } from "../terminal.ts";

export async function serve(flags: { port: number; open: boolean; json?: boolean }): Promise<void> {
  // Loaded here, so that the other commands start sooner.
  const [{ createServer }, { default: serveStatic }, { default: open }] = await Promise.all([
    import("node:http"),
    import("serve-static"),
    import("open"),
  ]);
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
        ? `is taken. If Rungs is already running, open ${localAddress(flags.port)}`
        : `cannot be used (${code})`;
    throw new InputError(
      `Port ${flags.port} ${reason}. To serve on another port, run: rungs --port ${flags.port === DEFAULT_PORT ? DEFAULT_PORT + 1 : DEFAULT_PORT}`,
    );
  });

  const url = localAddress((server.address() as AddressInfo).port);
  if (flags.json) printJson({ url });
  else print(`Rungs is at ${url} (Ctrl+C stops it)`);
  if (flags.open) await open(url).catch(() => warn("No browser could be opened. Open that address yourself."));
}
