import { hasProgress } from "@wordnook/core/progress";
import * as Effect from "effect/Effect";
import { html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { SiteElement } from "./element.ts";
import { type BackupOutcome, downloadBackup } from "./pages/backup.ts";
import { prefer, preference } from "./preferences.ts";
import { EffectTask } from "./runtime.ts";
import { askToPersist } from "./saved.ts";

/**
 * One line that offers a backup, while there is progress that the browser has not promised to keep. Safari deletes
 * a site's storage after seven days without a visit, and other browsers do when the disk runs short.
 */
@customElement("storage-warning")
export class StorageWarning extends SiteElement {
  @state() private isDismissed = preference("storage-warning") === "dismissed";
  @state() private isPromised = false;
  @state() private backup: BackupOutcome | undefined;

  readonly #isAtRisk = new EffectTask(
    this,
    () => [],
    () =>
      Effect.gen({ self: this }, function* () {
        if (!(yield* hasProgress())) return false;
        // The answer may be long in coming, if it is the user's.
        void askToPersist().then((isGranted) => (this.isPromised = isGranted));
        return !(yield* Effect.promise(async () => navigator.storage?.persisted?.().catch(() => false)));
      }),
  );

  #dismiss(): void {
    prefer("storage-warning", "dismissed");
    this.isDismissed = true;
    document.querySelector("main")?.focus({ preventScroll: true });
  }

  protected override render(): unknown {
    if (!this.#isAtRisk.value || this.isPromised || this.isDismissed) return nothing;
    const { progress, site } = this.texts;
    return html`<div class="note safekeeping">
      <p role="status">${progress.notPersistent} ${this.backup?.say(this.texts)}</p>
      <button class="quiet" @click=${async () => (this.backup = await downloadBackup())}>${progress.backUpNow}</button>
      <button class="quiet" @click=${() => this.#dismiss()}>${site.shell.dismiss}</button>
    </div>`;
  }
}
