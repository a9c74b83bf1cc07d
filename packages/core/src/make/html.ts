// One file that plays its puzzles offline and prints as their worksheets. Where its script does not run, it shows those.
import type { Language } from "../locales/language.ts";
import type { SvgPage } from "../print/host.ts";
import type { Size } from "../print/paper.ts";
import { escaped } from "../text/display.ts";
import { cleanText } from "../text/letters.ts";
import type { OwnMessages } from "./messages/en.ts";

type PageMessages = Omit<OwnMessages, "errors" | "notices" | "options">;

export interface HtmlPage {
  /** Of the game's element. */
  readonly tag: string;
  /** A share code for each puzzle. With more than one, a menu picks the puzzle to play. */
  readonly codes: readonly string[];
  readonly language: Language;
  readonly title: string;
  /** Of its sheets. A page without any has no print button. */
  readonly paper?: Size | undefined;
  /** It then reports to the learning platform around it. */
  readonly isScorm?: boolean;
}

const SCREEN_STYLE = `
:root { color-scheme: light dark; --paper: #fbf9f4; --ink: #1d1b18; --faint: #5f5a52; }
@media (prefers-color-scheme: dark) { :root { --paper: #171614; --ink: #f1ede4; --faint: #b3ada1; } }
body { margin: 0; background: var(--paper); color: var(--ink); font: 1rem/1.5 system-ui, sans-serif; }
.screen { max-width: 62rem; margin: 0 auto; padding: clamp(0.5rem, 3vw, 2rem); }
header { display: flex; flex-wrap: wrap; gap: 0.5rem 0.75rem; align-items: end; margin-bottom: 0.5rem;
  padding-bottom: 0.4rem; border-bottom: 5px double; }
h1 { flex: 1 1 12rem; margin: 0; font: 700 clamp(1.25rem, 5vmin, 2.5rem)/1.15 Georgia, serif; overflow-wrap: anywhere; }
button, select { min-height: 2.75rem; padding: 0 1.1rem; border: 1px solid var(--faint); border-radius: 1.4rem;
  background: var(--paper); color: inherit; font: inherit; cursor: pointer; }
button:hover { background: var(--ink); color: var(--paper); }
.plays .screen { box-sizing: border-box; display: flex; flex-direction: column; height: max(19rem, min(100svh, 60rem)); padding-block: 0.5rem; }
.plays main { flex: 1; min-height: 0; }
#game[data-fit] { height: 100%; }
#game::part(title) { display: none; }
footer { margin-top: 0.25rem; color: var(--faint); font-size: 0.85rem; text-align: center; }
.waiting { padding: 0.75rem 1rem; border-left: 4px solid; font-weight: 600; }
.sheet { max-width: 52rem; margin: 0 auto 1rem; background: #fff; }
.sheet svg { display: block; max-width: 100%; height: auto; }
.plays :is(.waiting, .sheet), html:not(.plays) :is(button, select, footer) { display: none; }
@media (max-height: 34rem) { .plays footer { display: none; } }`;

/** All that comes before the sheets. */
export function htmlStart(page: HtmlPage, messages: PageMessages): string {
  const { tag, codes, language, paper } = page;
  const title = escaped(cleanText(page.title));
  const button = paper ? `<button id="print" type="button">${escaped(messages.print)}</button>` : "";
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>${SCREEN_STYLE}${paper ? printStyle(paper) : ""}
</style>
<script>document.documentElement.className = "plays";</script>
</head>
<body class="handout"${page.isScorm ? " data-scorm" : ""}>
<div class="screen">
<header><h1 dir="auto">${title}</h1>${menu(codes, messages)}${button}</header>
<main>
<${tag} id="game" code="${escaped(codes[0] ?? "")}"></${tag}>
<p class="waiting">${escaped(messages.needsScript)}</p>
</main>
<footer>${escaped(messages.madeWith)}</footer>
</div>
`;
}

export function htmlSheet({ svg, width, height }: SvgPage): string {
  return `<div class="sheet${width > height ? " sideways" : ""}">${svg}</div>\n`;
}

/** `script` is the self-contained classic script that defines the element, and brings the page to life. */
export function htmlEnd(tag: string, script: string): string {
  return `<script>
document.head.append(Object.assign(document.createElement("script"), { text: ${stringLiteral(script)} }));
if (!window.customElements || !customElements.get("${tag}")) document.documentElement.className = "";
</script>
</body>
</html>
`;
}

function menu(codes: readonly string[], messages: PageMessages): string {
  if (codes.length < 2) return "";
  const choices = codes.map(
    (code, index) => `<option value="${escaped(code)}">${escaped(messages.puzzle(index + 1, codes.length))}</option>`,
  );
  const label = escaped(messages.choosePuzzle);
  return `<select id="puzzle" aria-label="${label}" autocomplete="off">${choices.join("")}</select>`;
}

/** A sheet brings its own margins. It is a shade shorter than the paper, or rounding would add an empty page. */
function printStyle({ width, height }: Size): string {
  const short = Math.min(width, height);
  const long = Math.max(width, height);
  return `
@page { size: ${short}pt ${long}pt; margin: 0; }
@page sideways { size: ${long}pt ${short}pt; margin: 0; }
@media print {
  :root { color-scheme: light; --paper: #fff; }
  html .handout .screen { display: none; }
  html .handout .sheet { display: block; max-width: none; margin: 0; break-inside: avoid; }
  .sheet + .sheet { break-before: page; }
  .sheet svg { margin-bottom: -24pt; }
  .sideways { page: sideways; }
}`;
}

/** With no `<` left in it, nothing in the text can end or swallow the script element around it. */
function stringLiteral(text: string): string {
  return JSON.stringify(text).replaceAll("<", "\\x3c");
}
