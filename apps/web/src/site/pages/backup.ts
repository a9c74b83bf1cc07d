import { ALL_GAMES } from "@wordnook/core/games";
import { decodeText } from "@wordnook/core/lists";
import {
  BadBackup,
  makeBackup,
  MAX_BACKUP_BYTES,
  restoreBackup,
  type SavedLists,
  totalOf,
} from "@wordnook/core/progress";
import { today } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import { html, nothing, type TemplateResult } from "lit";
import { explain, type Failure } from "../failures.ts";
import { bytesOf, download } from "../files.ts";
import { fileButton } from "../form/fields.ts";
import { exportLists, mergeLists } from "../make/backup.ts";
import { run, type SiteServices, type Visit } from "../visit.ts";

/** How a backup or a restore went. */
export interface BackupOutcome {
  readonly text: string;
  readonly isProblem?: boolean;
}

const lists: SavedLists = { all: exportLists, merge: mergeLists };

export function downloadBackup(visit: Pick<Visit, "texts">): Promise<BackupOutcome> {
  const backingUp = Effect.gen(function* () {
    const { text, counts } = yield* makeBackup(ALL_GAMES, { lists });
    download(new File([text], `wordnook-backup-${yield* today}.json`, { type: "application/json" }));
    return visit.texts.progress.backedUp(counts);
  });
  return reportOn(backingUp, visit);
}

function restore(file: File, visit: Visit): Promise<BackupOutcome> {
  const { progress } = visit.texts;
  const restoring = Effect.gen(function* () {
    if (file.size > MAX_BACKUP_BYTES) return yield* new BadBackup({ reason: "notBackup" });
    const text = decodeText(yield* bytesOf(file, MAX_BACKUP_BYTES));
    const { added, isDamaged } = yield* restoreBackup(ALL_GAMES, text, lists);
    if (isDamaged) return yield* new BadBackup({ reason: "damaged", restored: totalOf(added) });
    return totalOf(added) > 0 ? progress.restored(added) : progress.nothingRestored;
  });
  return reportOn(restoring, visit);
}

function reportOn(
  job: Effect.Effect<string, Failure, SiteServices>,
  { texts }: Pick<Visit, "texts">,
): Promise<BackupOutcome> {
  return run(
    Effect.match(job, {
      onSuccess: (text) => ({ text }),
      onFailure: (error) => ({ text: explain(error, texts), isProblem: true }),
    }),
  );
}

/** The part of the scores page that backs up and restores. */
export function backupSection(visit: Visit, refresh: () => Promise<void>): () => TemplateResult {
  const { progress } = visit.texts;
  let report: BackupOutcome | undefined;

  async function show(job: Promise<BackupOutcome>): Promise<void> {
    report = await job;
    await refresh();
  }

  return () =>
    html`<section class="ruled">
      <h2>${progress.keep}</h2>
      <p class="aside">${progress.keepLead}</p>
      <div class="actions">
        <button @click=${() => show(downloadBackup(visit))}>${progress.backUp}</button>
        ${fileButton(progress.restore, (file) => show(restore(file, visit)))}
      </div>
      <div role="status">
        ${report ? html`<p class="note ${report.isProblem ? "problem" : ""}">${report.text}</p>` : nothing}
      </div>
    </section>`;
}
