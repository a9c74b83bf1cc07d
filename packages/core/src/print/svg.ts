// Pages as SVG documents: each by itself, inside one HTML file, or all in one picture.
import * as Effect from "effect/Effect";
import { fingerprint } from "../services/rng.ts";
import { escaped } from "../text/display.ts";
import { BookTooLarge } from "./errors.ts";
import type { Typeface } from "./fonts/typeface.ts";
import type { EncodedPage, PageFacts, SvgPage } from "./host.ts";
import { type Page, rounded } from "./layout/marks.ts";
import type { Design } from "./layout/setting.ts";
import { SvgDrawer } from "./svg-drawer.ts";

const BETWEEN_PAGES = 12;

/** In bytes. No browser opens much more. */
const LARGEST_FILE = 300_000_000;

/** Hands each page to `draw`, with the share of the job that is done. */
type EachPage = (
  draw: (page: Page, share: number) => Effect.Effect<void, BookTooLarge>,
) => Effect.Effect<void, BookTooLarge>;

/** A document that needs no other. It may share a web page with others, so its ids are made from its content. */
export function svgPage({ marks, ...facts }: Page, { typeface }: Design): SvgPage {
  const prefix = `s${fingerprint(typeface.family + JSON.stringify(marks)).slice(0, 6)}`;
  const drawing = new SvgDrawer(typeface, "xlink:href", prefix).draw({ ...facts, marks });
  return { ...facts, svg: `${opening(facts, typeface)}${drawing}</svg>\n` };
}

/** Pages to stand in one HTML file, where later ones use the shapes of earlier ones. */
export function inlinePages(design: Design, eachPage: EachPage): Effect.Effect<EncodedPage[], BookTooLarge> {
  const drawer = new SvgDrawer(design.typeface, "href");
  return encodeAll(design, eachPage, (page) => `${opening(page, design.typeface)}${drawer.draw(page)}</svg>`);
}

/** The pieces of one file, with the pages one below the other. */
export function svgFile(design: Design, eachPage: EachPage): Effect.Effect<(string | Uint8Array)[], BookTooLarge> {
  // A lone worksheet may go into an office program, which knows only the older and longer form of a link.
  const drawer = new SvgDrawer(design.typeface, (design.options.count ?? 1) > 1 ? "href" : "xlink:href");
  let width = 0;
  let height = -BETWEEN_PAGES;
  const drawn = encodeAll(design, eachPage, (page) => {
    const top = height + BETWEEN_PAGES;
    width = Math.max(width, page.width);
    height = top + page.height;
    return `<g transform="translate(0 ${rounded(top)})">\n${drawer.draw(page)}</g>\n`;
  });
  return Effect.map(drawn, (pages) => [
    opening({ ...pages[0]!, width, height: rounded(height) }, design.typeface),
    ...pages.map(({ bytes }) => bytes),
    "</svg>\n",
  ]);
}

function encodeAll(
  { options }: Design,
  eachPage: EachPage,
  markup: (page: Page) => string,
): Effect.Effect<EncodedPage[], BookTooLarge> {
  const encoder = new TextEncoder();
  const pages: EncodedPage[] = [];
  let length = 0;
  const work = eachPage((page, share) => {
    const { width, height, label, kind } = page;
    const bytes = encoder.encode(markup(page));
    pages.push({ width, height, label, kind, bytes });
    length += bytes.length;
    // A tenth of the limit is enough to tell how large the whole would be.
    if (length < LARGEST_FILE / 10 || length < LARGEST_FILE * share) return Effect.void;
    // Keys come last and are larger than puzzles, hence the margin.
    return Effect.fail(
      new BookTooLarge({ most: Math.floor((0.8 * share * (options.count ?? 1) * LARGEST_FILE) / length) }),
    );
  });
  return Effect.as(work, pages);
}

/** `make/own-file.ts` knows an SVG of ours by these attributes. */
function opening({ width, height, label }: PageFacts, { family }: Typeface): string {
  const size = `width="${width}pt" height="${height}pt" viewBox="0 0 ${width} ${height}"`;
  const fonts = `font-family="'${escaped(family)}', Verdana, sans-serif"`;
  const ink = 'fill="#000" direction="ltr" stroke-linecap="round" stroke-linejoin="round"';
  const links = 'xmlns:xlink="http://www.w3.org/1999/xlink"';
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${fonts} ${ink} ${links}>\n<title>${escaped(label)}</title>\n`;
}
