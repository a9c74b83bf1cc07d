import { isSandboxed } from "../address.ts";

/** There is no service worker outside a secure context, as on a classroom's network, nor in a sandboxed frame. */
const CAN_WORK_OFFLINE = "serviceWorker" in navigator && !isSandboxed();

/** Whether what the page loads from now on is kept for offline use. */
export function isStoredOffline(): boolean {
  return CAN_WORK_OFFLINE && navigator.serviceWorker.controller !== null;
}

/** Makes the site work offline, where the browser allows it. `script` is the address of the page's own script. */
export function workOffline(script: string, onNewBuild: () => void): void {
  if (!CAN_WORK_OFFLINE) return;
  const { serviceWorker } = navigator;
  let isControlled = serviceWorker.controller !== null;
  serviceWorker.controller?.postMessage(script);
  serviceWorker.addEventListener("controllerchange", () => {
    if (isControlled) onNewBuild();
    else storeLoadedFiles();
    isControlled = true;
  });
  // Both fail offline, and where storage is blocked. The site then goes on as it is.
  const lookForBuild = (): Promise<unknown> =>
    serviceWorker
      .register("service-worker.js")
      .then((registration) => registration.update())
      .catch(() => undefined);
  void lookForBuild();
  // An installed site may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || lookForBuild());
}

/** On a first visit, a list may be chosen before the worker is there. It keeps whatever is fetched through it. */
function storeLoadedFiles(): void {
  for (const { name } of performance.getEntriesByType("resource")) fetch(name).catch(() => undefined);
}
