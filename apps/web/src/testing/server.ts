import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

export const DIST = join(import.meta.dirname, "..", "..", "dist");

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".webmanifest": "application/manifest+json",
};

/** A body whose type follows from the path, or a handler of its own. */
export type Route = string | Uint8Array | ((response: ServerResponse, request: IncomingMessage) => unknown);

export interface Server {
  /** As `http://127.0.0.1:PORT`. */
  readonly origin: string;
  /** By path. They come before the folder's files. */
  readonly routes: Map<string, Route>;
  /** The path of every request so far. */
  readonly requests: string[];
  close(): Promise<void>;
}

/** Serves a folder on loopback, to any origin. */
export async function serve(folder = DIST): Promise<Server> {
  const routes = new Map<string, Route>();
  const requests: string[] = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url!, "http://localhost");
    requests.push(pathname);
    const file = pathname.endsWith("/") ? `${pathname}index.html` : pathname;
    response.setHeader("access-control-allow-origin", "*");
    response.setHeader("content-type", TYPES[extname(file)] ?? "text/plain");
    const route = routes.get(pathname) ?? (await readFile(join(folder, file)).catch(() => undefined));
    if (typeof route === "function") route(response, request);
    else response.writeHead(route === undefined ? 404 : 200).end(route);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    routes,
    requests,
    close: () => {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(() => resolve()));
    },
  };
}
