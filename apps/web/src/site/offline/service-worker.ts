// Keeps one whole build in a cache of its own. A new build takes over as soon as it is complete, but the caches
// before it stay until no tab can need them, because an open tab loads its parts late.

/** The build writes these in: a hash of all the files, each file's own hash by its path, and the paths to store at once. */
declare const BUILD: string;
declare const HASHES: Readonly<Record<string, string>>;
declare const FILES: readonly string[];

/** As much of a service worker's scope as is used here. Its own types can't be loaded beside those of the DOM. */
declare const self: {
  readonly registration: { readonly scope: string };
  readonly clients: { claim(): Promise<void>; matchAll(options: { type: "window" }): Promise<readonly unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: "install" | "activate" | "fetch" | "message",
    listener: (event: {
      readonly request: Request;
      readonly data: unknown;
      waitUntil(work: Promise<unknown>): void;
      respondWith(response: Promise<Response>): void;
    }) => void,
  ): void;
};

const { scope } = self.registration;
/** Several copies of the site can share a host, each under its own path. */
const FAMILY = `wordnook ${scope} `;
const OWN = FAMILY + BUILD;

self.addEventListener("install", (event) => event.waitUntil(storeBuild().then(() => self.skipWaiting())));

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const path = url.slice(scope.length).replace(/[?#].*/, "") || "index.html";
  if (Object.hasOwn(HASHES, path) || path.startsWith("site/")) event.respondWith(answer(path, event.request));
});

// A page sends the address of its script when it starts.
self.addEventListener("message", (event) => {
  if (FILES.some((path) => scope + path === event.data)) event.waitUntil(dropOlderBuilds());
});

async function storeBuild(): Promise<void> {
  const paths = [...new Set([...FILES, ...(await rareFilesInUse())])];
  // Nothing is stored until all has arrived, so a build that is half uploaded never replaces a whole one.
  // The browser tries again when a page next looks for a new build.
  const responses = await Promise.all(paths.map(download));
  const cache = await caches.open(OWN);
  await Promise.all(responses.map((response, index) => cache.put(scope + paths[index], response)));
}

/** This build's versions of the files that earlier builds hold, so that a list stays offline through an update. */
async function rareFilesInUse(): Promise<string[]> {
  const withoutHash = (url: string): string => url.replace(/-[\w-]{8}\.js$/, "");
  const names = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  const requests = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  const held = new Set(requests.flat().map(({ url }) => withoutHash(url)));
  return Object.keys(HASHES).filter((path) => held.has(withoutHash(scope + path)));
}

/** A half-uploaded site may answer with an old file, or with its front page. The browser refuses those by their hash. */
async function download(path: string): Promise<Response> {
  const response = await fetch(scope + path, { cache: "no-cache", integrity: HASHES[path] });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  // A copy, since some hosts redirect index.html, and browsers refuse a redirected response for a page.
  return new Response(await response.blob(), { headers: response.headers });
}

async function answer(path: string, request: Request): Promise<Response> {
  const url = scope + path;
  const own = await caches.match(url, { cacheName: OWN });
  if (own) return own;
  if (!Object.hasOwn(HASHES, path)) return (await caches.match(url)) ?? fetch(request);
  // A rare file is kept once it has been needed.
  const response = await download(path);
  await (await caches.open(OWN)).put(url, response.clone());
  return response;
}

async function dropOlderBuilds(): Promise<void> {
  if ((await self.clients.matchAll({ type: "window" })).length > 1) return;
  // In order of creation, so a newer build that is being installed right now comes after this one.
  const names = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(OWN))).map((name) => caches.delete(name)));
}

export type {};
