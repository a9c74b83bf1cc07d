// `npm run dev`: serves the site, rebuilds it when a source changes, and reloads the open pages.
import { spawn } from "node:child_process";
import { readFile, watch } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";

const WEB = join(import.meta.dirname, "..");
const CORE = join(WEB, "..", "..", "packages", "core");
const DIST = join(WEB, "dist");
/** An editor's save is often several changes. */
const SETTLE_MS = 100;

const SCRIPTS = new Map([
  ["/reload.js", 'new EventSource("/builds").onmessage = () => location.reload();'],
  // The real one would answer from its cache.
  ["/service-worker.js", "skipWaiting();"],
]);

const pages = new Set<ServerResponse>();
const serveFile = sirv(DIST, { dev: true });

const server = createServer((request, response) => {
  const { pathname } = new URL(request.url ?? "/", "http://localhost");
  if (pathname === "/builds") {
    response.writeHead(200, { "content-type": "text/event-stream" }).flushHeaders();
    pages.add(response.on("close", () => pages.delete(response)));
  } else if (SCRIPTS.has(pathname)) {
    response.writeHead(200, { "content-type": "text/javascript" }).end(SCRIPTS.get(pathname));
  } else if (pathname === "/") {
    readFile(join(DIST, "index.html"), "utf8", (_, page) => {
      response.writeHead(200, { "content-type": "text/html" }).end(`${page}<script src="/reload.js"></script>`);
    });
  } else {
    serveFile(request, response);
  }
});
server.listen(Number(process.argv[2] ?? 5173), "127.0.0.1", () => {
  console.log(`Watching for changes. The site is at http://localhost:${(server.address() as AddressInfo).port}/`);
});

let building = Promise.resolve();
let settling: NodeJS.Timeout | undefined;

/** In a process of its own, because the build imports some of the sources. */
async function rebuild(): Promise<void> {
  const build = spawn(process.execPath, [...process.execArgv, join(WEB, "build", "all.ts")], { stdio: "inherit" });
  if ((await new Promise((resolve) => build.on("exit", resolve))) !== 0) return;
  console.log("Rebuilt.");
  for (const page of pages) page.write("data: built\n\n");
}

for (const folder of [join(WEB, "src"), join(CORE, "src"), join(CORE, "data")]) {
  watch(folder, { recursive: true }, (_, name) => {
    if (name?.endsWith(".test.ts")) return;
    clearTimeout(settling);
    settling = setTimeout(() => (building = building.then(rebuild)), SETTLE_MS);
  });
}
