import { existsSync } from "node:fs";
import { createServer, type RequestListener, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { finished, type Readable } from "node:stream";
import { readOptions, type TypedOptions } from "@wordnook/core/options";
import { type Files, LoadFailed } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import sirv from "sirv";
import type { App } from "../app.ts";
import { CannotServe } from "../errors.ts";
import type { Failure } from "../failures.ts";
import { SITE } from "../platform/environment.ts";
import { codeOf, detailOf } from "../platform/fault.ts";
import { print } from "../platform/output.ts";
import { TERMINAL_OPTIONS } from "./commands.ts";

const DEFAULT_PORT = 4173;
const LOOPBACK = "127.0.0.1";
const FAULTS: Readonly<Record<string, CannotServe["reason"]>> = {
  EADDRINUSE: "inUse",
  EACCES: "denied",
  EADDRNOTAVAIL: "noAddress",
  ENOTFOUND: "noAddress",
  EAI_AGAIN: "noAddress",
};

export const web = Effect.fnUntraced(function* (
  app: App,
  options: TypedOptions,
): Effect.fn.Return<void, Failure, Files> {
  const words = app.messages.cli.web;
  const { port = DEFAULT_PORT, host } = yield* readOptions(TERMINAL_OPTIONS, options);
  if (!existsSync(join(SITE, "index.html"))) return yield* new LoadFailed({ detail: SITE });

  const bound = yield* listen(createServer(serveFolder(SITE)), host ?? LOOPBACK, port);
  const { own, others } = addressesOf(bound, Object.values(networkInterfaces()).flat());
  yield* print([words.serving(own), ...others.map(words.forOthers)]);
  if (host === undefined) app.notify(words.onlyHere);
  app.notify(words.stop);
  return yield* Effect.never;
});

function serveFolder(folder: string): RequestListener {
  // `dev` looks each file up when it is asked for, so a new build needs no restart.
  const serve = sirv(folder, { dev: true, etag: true });
  return (request, response) => {
    // No file here is large enough to be wanted in parts, and sirv throws on a range that runs backwards.
    delete request.headers.range;
    // A page on another origin loads the elements as modules, which browsers allow only with this. All of it is public.
    response.setHeader("Access-Control-Allow-Origin", "*");
    response.setHeader("X-Content-Type-Options", "nosniff");
    // sirv pipes each file and then forgets it, so a cancelled download would hold its descriptor for ever.
    response.on("pipe", (file: Readable) => {
      file.on("error", () => response.destroy());
      finished(response, () => file.destroy());
    });
    if (request.method === "GET" || request.method === "HEAD") serve(request, response);
    else response.writeHead(405, { Allow: "GET, HEAD" }).end();
  };
}

function listen(server: Server, host: string, port: number): Effect.Effect<AddressInfo, CannotServe> {
  return Effect.callback((resume) => {
    server.on("error", (cause) => {
      const address = withPort(host, port);
      const reason = FAULTS[codeOf(cause) ?? ""];
      const fault = reason ? { reason } : ({ reason: "failed", detail: detailOf(cause) } as const);
      resume(Effect.fail(new CannotServe({ address, ...fault })));
    });
    server.listen(port, host, () => resume(Effect.succeed(server.address() as AddressInfo)));
  });
}

/** Where this computer finds the site, and where other devices do if that is elsewhere. */
export function addressesOf(
  { address, port }: Pick<AddressInfo, "address" | "port">,
  adapters: readonly ({ address: string; family: string; internal: boolean } | undefined)[],
): { own: string; others: string[] } {
  const url = (host: string): string => `http://${withPort(host, port)}/`;
  if (address !== "0.0.0.0" && address !== "::") return { own: url(address), others: [] };
  const others = adapters.flatMap((found) => (found?.family === "IPv4" && !found.internal ? url(found.address) : []));
  return { own: url(LOOPBACK), others };
}

function withPort(host: string, port: number): string {
  return `${isIPv6(host) ? `[${host}]` : host}:${port}`;
}
