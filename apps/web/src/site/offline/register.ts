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
