import type { LoadFailed } from "@wordnook/core/services";
import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { Page } from "../element.ts";
import { explain } from "../failures.ts";

/** Stands in for a page that does not exist or, with a failure, could not be loaded. */
@customElement("dead-end")
export class DeadEnd extends Page {
  failure: LoadFailed | undefined;

  get pageTitle(): string {
    const { notLoaded, notFound } = this.texts.site.shell;
    return this.failure ? notLoaded : notFound;
  }

  protected override render(): TemplateResult {
    const { failure, texts } = this;
    const { reload, toFront } = texts.site.shell;
    const wayOut = failure
      ? html`<p>${explain(failure, texts)}</p>
          <button class="primary" @click=${() => location.reload()}>${reload}</button>`
      : html`<a href="#/">${toFront}</a>`;
    return html`<div class="headline">
      <h1>${this.pageTitle}</h1>
      ${wayOut}
    </div>`;
  }
}
