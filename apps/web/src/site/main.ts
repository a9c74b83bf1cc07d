// Starts the site.
import { passLetterOn } from "./game.ts";
import { workOffline } from "./offline/register.ts";
import { persistProgress } from "./saved.ts";
import { Shell } from "./shell.ts";

const shell = new Shell();
document.body.replaceChildren(shell);
addEventListener("keydown", passLetterOn);
persistProgress();
workOffline(import.meta.url, () => shell.announce({ text: ({ site }) => site.shell.newBuild, needsReload: true }));
