export interface Route {
  readonly path: string;
  readonly query: URLSearchParams;
}

export function routeOf(hash: string): Route {
  const [, path, query] = /^#?([^?]*)\??(.*)$/s.exec(hash)!;
  return { path: path || "/", query: new URLSearchParams(query) };
}

export const FRAME_PATH = "/frame/";

/** Whether the address asks for a game alone. */
export function isFrame(): boolean {
  return location.hash.startsWith(`#${FRAME_PATH}`);
}

/** Whether the page is in a frame whose sandbox leaves it no origin. */
export function isSandboxed(): boolean {
  return origin === "null";
}

/** The folder that the site is served from, with its closing slash. */
export function siteFolder(): string {
  return new URL(".", location.href).href;
}

/** The address of a share code or of a route. It keeps `index.html` if the page has it, since some hosts serve nothing for a folder. */
export function linkTo(hash: string): string {
  return `${location.origin}${location.pathname}#${hash}`;
}

/** Whether an address leads each device to itself. */
export function isLoopback(address: string): boolean {
  const host = parsed(address)?.hostname ?? "";
  return /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(host);
}

function parsed(address: string): URL | undefined {
  try {
    return new URL(address);
  } catch {
    return undefined;
  }
}

/** Such hosts are on a local network, where there is rarely a certificate. */
const LOCAL_HOST = /^(localhost|[\d.]+|\[[\da-f:]+\]|[\w-]+\.local|[\w-]+(?=:\d))(:\d+)?(\/|$)/i;
const PUBLIC_HOST = /^[\p{L}\d-]+(\.[\p{L}\d-]+)+(:\d+)?(\/|$)/u;

/**
 * The folder that a typed address means, with its closing slash, or nothing if no page could load scripts from it.
 * People leave out the scheme, and paste the address of a page or a script.
 */
export function folderIn(typed: string): string | undefined {
  const path = typed
    .trim()
    .replace(/[?#].*/s, "")
    .replace(/(?<=^|\/)[^/]*\.(m?js|html?)$/i, "");
  const folder = path.endsWith("/") ? path : `${path || "."}/`;
  const scheme = folder.startsWith(".")
    ? ""
    : LOCAL_HOST.test(folder)
      ? "http://"
      : PUBLIC_HOST.test(folder)
        ? "https://"
        : "";
  if (!scheme && !/^\/\/|:/.test(folder)) return /[\s\\<>"]|^https?\/\//i.test(folder) ? undefined : folder;
  const url = parsed((folder.startsWith("//") ? "https:" : scheme) + folder);
  return url && /^https?:$/.test(url.protocol) && !url.hostname.includes("%") ? url.href : undefined;
}
