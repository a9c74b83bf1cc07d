/** Makes the site work offline, where the browser allows it. `script` is the address of the page's own script. */
export function workOffline(script: string, onNewBuild: () => void): void {
  // Absent outside a secure context, as on a classroom's network.
  if (!("serviceWorker" in navigator)) return;
  const { serviceWorker } = navigator;
  let isControlled = serviceWorker.controller !== null;
  serviceWorker.controller?.postMessage(script);
  serviceWorker.addEventListener("controllerchange", () => {
    if (isControlled) onNewBuild();
    isControlled = true;
  });
  // A browser that blocks storage refuses this, and the site then simply needs the network.
  serviceWorker.register("service-worker.js").catch(() => undefined);
}
