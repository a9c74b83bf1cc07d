// Starts the site or, for an `<iframe>`, one game alone.
import { isFrame, isSandboxed } from "./address.ts";
import { passLetterOn } from "./game.ts";
import { workOffline } from "./offline/register.ts";
import { persistProgress } from "./saved.ts";
import { Shell } from "./shell.ts";

if (isFrame()) {
  // In a sandbox, frame/fallback.ts has loaded the same code.
  if (!isSandboxed()) void import("./frame/alone.ts");
} else {
  const shell = new Shell();
  document.body.replaceChildren(shell);
  addEventListener("keydown", passLetterOn);
  addEventListener("hashchange", () => isFrame() && location.reload());
  persistProgress();
  workOffline(import.meta.url, () => shell.announce({ text: ({ site }) => site.shell.newBuild, needsReload: true }));
}
