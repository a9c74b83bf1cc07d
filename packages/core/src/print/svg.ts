// Pages as SVG documents: each by itself, inside one HTML file, or all in one picture.
import * as Effect from "effect/Effect";
import { fingerprint } from "../services/rng.ts";
import { escaped } from "../text/display.ts";
import { BookTooLarge } from "./errors.ts";
import type { Typeface } from "./fonts/typeface.ts";
import type { PageFacts, Sink, SvgPage } from "./host.ts";
import { type Page, rounded } from "./layout/marks.ts";
import type { Design } from "./layout/setting.ts";
import { SvgDrawer } from "./svg-drawer.ts";

const BETWEEN_PAGES = 12;

/** In characters. No browser opens much more. */
const LARGEST_FILE = 300_000_000;

/** Hands each page to `draw`, with the share of the job that is done. */
type EachPage = <Stop>(draw: (page: Page, share: number) => Effect.Effect<void, Stop>) => Effect.Effect<void, Stop>;

/** A document that needs no other. It may share a web page with others, so its ids are made from its content. */
export function svgPage({ marks, ...facts }: Page, { typeface }: Design): SvgPage {
  const prefix = `s${fingerprint(typeface.family + JSON.stringify(marks)).slice(0, 6)}`;
  const drawing = new SvgDrawer(typeface, "xlink:href", prefix).draw({ ...facts, marks });
  return { ...facts, svg: `${opening(facts, typeface)}${drawing}</svg>\n` };
}

/** Pages to stand in one HTML file, where later ones use the shapes of earlier ones. */
export function inlinePages<Stop>(
  design: Design,
  eachPage: EachPage,
  take: Sink<SvgPage, Stop>,
): Effect.Effect<void, BookTooLarge | Stop> {
  return drawAll(design, eachPage, "href", (page, drawing) =>
    take({ ...page, svg: `${opening(page, design.typeface)}${drawing}</svg>` }),
  );
}

/** The pieces of one file, with the pages one below the other. They are kept as bytes, which take far less memory. */
export function svgFile(design: Design, eachPage: EachPage): Effect.Effect<(string | Uint8Array)[], BookTooLarge> {
  // A lone worksheet may go into an office program, which knows only the older and longer form of a link.
  const link = (design.options.count ?? 1) > 1 ? "href" : "xlink:href";
  const encoder = new TextEncoder();
  const pieces: Uint8Array[] = [];
  let whole: PageFacts | undefined;
  const drawn = drawAll(design, eachPage, link, (page, drawing) => {
    const top = whole ? whole.height + BETWEEN_PAGES : 0;
    whole = { ...(whole ?? page), width: Math.max(whole?.width ?? 0, page.width), height: rounded(top + page.height) };
    return Effect.sync(() =>
      pieces.push(encoder.encode(`<g transform="translate(0 ${rounded(top)})">\n${drawing}</g>\n`)),
    );
  });
  return Effect.map(drawn, () => [opening(whole!, design.typeface), ...pieces, "</svg>\n"]);
}

/** Draws pages that share their shapes, and refuses more of them than one file can hold. */
function drawAll<Stop>(
  { options, typeface }: Design,
  eachPage: EachPage,
  link: "href" | "xlink:href",
  take: (page: PageFacts, drawing: string) => Effect.Effect<void, Stop>,
): Effect.Effect<void, BookTooLarge | Stop> {
  const drawer = new SvgDrawer(typeface, link);
  let length = 0;
  return eachPage((page, share): Effect.Effect<void, BookTooLarge | Stop> => {
    const drawing = drawer.draw(page);
    length += drawing.length;
    // A tenth of the limit is enough to tell how large the whole would be.
    if (length < LARGEST_FILE / 10 || length < LARGEST_FILE * share) return take(page, drawing);
    // Keys come last and may be larger than puzzles, hence the margin.
    const most = Math.floor((0.8 * share * (options.count ?? 1) * LARGEST_FILE) / length);
    return Effect.fail(new BookTooLarge({ most }));
  });
}

/** `make/own-file.ts` knows an SVG of ours by these attributes. */
function opening({ width, height, label }: PageFacts, { family }: Typeface): string {
  const size = `width="${width}pt" height="${height}pt" viewBox="0 0 ${width} ${height}"`;
  const fonts = `font-family="'${escaped(family)}', Verdana, sans-serif"`;
  const ink = 'fill="#000" direction="ltr" stroke-linecap="round" stroke-linejoin="round"';
  const links = 'xmlns:xlink="http://www.w3.org/1999/xlink"';
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${fonts} ${ink} ${links}>\n<title>${escaped(label)}</title>\n`;
}
