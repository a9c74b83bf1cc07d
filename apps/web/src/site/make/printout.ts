import type { SvgPage } from "@wordnook/core/make";
import { html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { SiteElement } from "../element.ts";

/** Holds the pages that the printer gets, and tells the browser the size of their paper. */
@customElement("make-printout")
export class Printout extends SiteElement {
  @property({ attribute: false }) pages: readonly SvgPage[] = [];
  readonly #paper = new CSSStyleSheet();

  override connectedCallback(): void {
    super.connectedCallback();
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, this.#paper];
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((sheet) => sheet !== this.#paper);
  }

  protected override render(): TemplateResult {
    return html`<div class="printout">
      ${this.pages.map((page) => html`<div class=${orientationOf(page)}>${unsafeHTML(page.svg)}</div>`)}
    </div>`;
  }

  protected override updated(): void {
    const rules = this.pages.map(
      (page) => `@page ${orientationOf(page)} { size: ${page.width}pt ${page.height}pt; margin: 0 }`,
    );
    this.#paper.replaceSync([...new Set(rules)].join("\n"));
  }
}

function orientationOf({ width, height }: SvgPage): string {
  return width > height ? "sideways" : "upright";
}
