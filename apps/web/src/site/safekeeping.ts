// Safari deletes a site's storage after seven days without a visit, and other browsers do when the disk runs short.
import { hasProgress } from "@wordnook/core/progress";
import { html, nothing, type TemplateResult } from "lit";
import { downloadBackup, type BackupOutcome } from "./pages/backup.ts";
import { askToPersist } from "./saved.ts";
import { run, type Visit } from "./visit.ts";

/** Draws one line for as long as there is progress that the browser has not promised to keep. */
export function safekeeping(visit: Visit): () => TemplateResult | typeof nothing {
  const { progress } = visit.texts;
  let isAtRisk: boolean | undefined;
  let report: BackupOutcome | undefined;

  async function check(): Promise<void> {
    if (!(await run(hasProgress())) || isAtRisk !== undefined) return;
    isAtRisk = false;
    // The answer may be long in coming, if it is the user's.
    const granted = askToPersist();
    isAtRisk = !(await navigator.storage?.persisted?.().catch(() => false));
    visit.redraw();
    if (await granted) isAtRisk = false;
    visit.redraw();
  }

  async function backUp(): Promise<void> {
    report = await downloadBackup(visit);
    visit.redraw();
  }

  return () => {
    if (isAtRisk === undefined) void check();
    if (!isAtRisk) return nothing;
    return html`<div class="note safekeeping">
      <p role="status">${progress.notPersistent} ${report?.text}</p>
      <button class="quiet" @click=${backUp}>${progress.backUpNow}</button>
    </div>`;
  };
}
