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
import { customElement, state } from "lit/decorators.js";
import { SiteElement } from "../element.ts";
import { explain, type Failure } from "../failures.ts";
import { bytesOf, download } from "../files.ts";
import { fileButton } from "../form/fields.ts";
import { exportLists, mergeLists } from "../make/backup.ts";
import type { Texts } from "../messages.ts";
import { run, type SiteServices } from "../runtime.ts";
import { PROGRESS_CHANGE } from "../saved.ts";

/** How a backup or a restore went. */
export interface BackupOutcome {
  readonly say: (texts: Texts) => string;
  readonly isProblem?: boolean;
}

const lists: SavedLists = { all: exportLists, merge: mergeLists };

export function downloadBackup(): Promise<BackupOutcome> {
  return outcomeOf(
    Effect.gen(function* () {
      const { text, counts } = yield* makeBackup(ALL_GAMES, { lists });
      download(new File([text], `wordnook-backup-${yield* today}.json`, { type: "application/json" }));
      return ({ progress }: Texts) => progress.backedUp(counts);
    }),
  );
}

function restore(file: File): Promise<BackupOutcome> {
  return outcomeOf(
    Effect.gen(function* () {
      if (file.size > MAX_BACKUP_BYTES) return yield* new BadBackup({ reason: "notBackup" });
      const text = decodeText(yield* bytesOf(file, MAX_BACKUP_BYTES));
      const { added, isDamaged } = yield* restoreBackup(ALL_GAMES, text, lists);
      if (isDamaged) return yield* new BadBackup({ reason: "damaged", restored: totalOf(added) });
      return ({ progress }: Texts) => (totalOf(added) > 0 ? progress.restored(added) : progress.nothingRestored);
    }),
  );
}

function outcomeOf(job: Effect.Effect<BackupOutcome["say"], Failure, SiteServices>): Promise<BackupOutcome> {
  return run(
    Effect.match(job, {
      onSuccess: (say) => ({ say }),
      onFailure: (error) => ({ say: (texts: Texts) => explain(error, texts), isProblem: true }),
    }),
  );
}

/** The part of the scores page that backs up and restores. */
@customElement("backup-section")
export class BackupSection extends SiteElement {
  @state() private outcome: BackupOutcome | undefined;

  async #restore(file: File): Promise<void> {
    this.outcome = await restore(file);
    dispatchEvent(new Event(PROGRESS_CHANGE));
  }

  protected override render(): TemplateResult {
    const { outcome, texts } = this;
    const { progress } = texts;
    return html`<section class="ruled">
      <h2>${progress.keep}</h2>
      <p class="aside">${progress.keepLead}</p>
      <div class="actions">
        <button @click=${async () => (this.outcome = await downloadBackup())}>${progress.backUp}</button>
        ${fileButton(progress.restore, (file) => this.#restore(file))}
      </div>
      <div role="status">
        ${outcome ? html`<p class="note ${outcome.isProblem ? "problem" : ""}">${outcome.say(texts)}</p>` : nothing}
      </div>
    </section>`;
  }
}
