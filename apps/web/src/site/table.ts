import { html, nothing, type TemplateResult } from "lit";

/** Each cell may be a user's text, in any direction. */
export function drawTable(
  heads: readonly unknown[],
  rows: readonly (readonly unknown[])[],
  kind = "",
  label?: string,
): TemplateResult {
  const drawRow = (cells: readonly unknown[]): TemplateResult =>
    html`<tr>
      ${cells.map((cell) => html`<td dir="auto">${cell}</td>`)}
    </tr>`;
  return html`<table class=${kind} aria-label=${label ?? nothing}>
    <thead>
      <tr>
        ${heads.map((head) => html`<th scope="col">${head}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(drawRow)}
    </tbody>
  </table>`;
}
