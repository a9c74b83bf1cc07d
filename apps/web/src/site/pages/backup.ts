import { ALL_GAMES } from "@wordnook/core/games";
import { decodeText } from "@wordnook/core/lists";
import { sentenceFor } from "@wordnook/core/locales";
import { type BadBackup, makeBackup, restoreBackup } from "@wordnook/core/progress";
import { type FileUnreadable, type LoadFailed, type StoreFailed, today } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import { html, nothing, type TemplateResult } from "lit";
import { bytesOf, download } from "../files.ts";
import { fileButton } from "../form/fields.ts";
import { run, type Visit } from "../visit.ts";

type Job = Effect.Effect<string, BadBackup | StoreFailed | LoadFailed | FileUnreadable>;

/** The part of the scores page that backs up and restores. */
export function backupSection({ archive, texts }: Visit, refresh: () => Promise<void>): () => TemplateResult {
  const { common, progress } = texts;
  let report: { text: string; isProblem?: boolean } | undefined;

  const backUp: Job = Effect.gen(function* () {
    const { text, counts } = yield* makeBackup(archive, ALL_GAMES);
    download(new File([text], `wordnook-backup-${yield* today}.json`, { type: "application/json" }));
    return progress.backedUp(counts);
  });

  const restore: (file: File) => Job = Effect.fnUntraced(function* (file: File) {
    const { added, isDamaged } = yield* restoreBackup(archive, ALL_GAMES, decodeText(yield* bytesOf(file)));
    if (isDamaged) return `${progress.backupDamaged} ${progress.restored(added)}`;
    return Object.values(added).some(Boolean) ? progress.restored(added) : progress.nothingRestored;
  });

  async function perform(job: Job): Promise<void> {
    report = await run(
      Effect.match(job, {
        onSuccess: (text) => ({ text }),
        onFailure: (error) => ({
          text: sentenceFor({ ...common.errors, ...progress.errors }, error, String),
          isProblem: true,
        }),
      }),
    );
    await refresh();
  }

  return () =>
    html`<section class="ruled">
      <h2>${progress.keep}</h2>
      <p class="aside">${progress.keepLead}</p>
      <div class="actions">
        <button @click=${() => perform(backUp)}>${progress.backUp}</button>
        ${fileButton(progress.restore, (file) => perform(restore(file)))}
      </div>
      <div role="status">
        ${report ? html`<p class="note ${report.isProblem ? "problem" : ""}">${report.text}</p>` : nothing}
      </div>
    </section>`;
}
