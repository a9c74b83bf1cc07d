/** The folder that the site is served from, with its closing slash. */
export function siteFolder(): string {
  return new URL(".", location.href).href;
}

/** It keeps `index.html` where the page was reached by that name, since some hosts serve nothing for a folder. */
export function linkTo(code: string): string {
  return `${location.origin}${location.pathname}#${code}`;
}

/** Whether an address leads each device to itself. */
export function isLoopback(address: string): boolean {
  const host = URL.canParse(address) ? new URL(address).hostname : "";
  return /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(host);
}
