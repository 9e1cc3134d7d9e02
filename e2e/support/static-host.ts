import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const STATIC_BUILD = fileURLToPath(new URL("../../apps/web/dist/", import.meta.url));

/** Serves a folder under a path, as a plain static host does: its own origin, and no CORS headers. */
export async function host(folder: string, path: string): Promise<{ url: string; close(): void }> {
  const files = sirv(folder);
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(path)) return response.writeHead(404).end();
    request.url = request.url.slice(path.length - 1);
    return files(request, response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`, close: () => void server.close() };
}
