import * as Effect from "effect/Effect";
import type { SaladPuzzle } from "../schema.ts";
// A book's interior: title page, contents, the puzzles, and their keys at the back.
import { type Book, type Chapter, keyPages } from "./book-keys.ts";
import { titleOf } from "./content.ts";
import { type Design, directed, doubleRule, labelOf } from "./furniture.ts";
import { flow } from "./list.ts";
import { sizeOfPaper } from "./options.ts";
import { type Band, gap, heightOf, LEADING, line, moved, type Page, paragraph, Pour, stacked, text } from "./page.ts";
import { INNER_MARGIN, MARGIN, roomOn } from "./paper.ts";
import { bodiesOf } from "./sheet.ts";

/** A page before it has its number and margins. */
interface Leaf extends Pick<Page, "kind" | "label"> {
  readonly body: Band;
}

const BLANK_LEAF: Leaf = { kind: "blank", label: "", body: gap(0) };

/** Counts each puzzle's pages first, for the contents, and lays it out again when its turn comes. */
export const bookPages = Effect.fnUntraced(function* (
  puzzles: readonly SaladPuzzle[],
  design: Design,
  onSheet: () => void,
): Effect.fn.Return<Iterable<Page>> {
  const paper = sizeOfPaper(design.options.paper);
  const height = paper.height - 2 * MARGIN - 1.4 * design.scale.body;
  const book: Book = { ...design, paper, room: roomOn(paper, design.options), height };
  const settings = puzzles.map((puzzle, index) => ({ ...book, sheet: { puzzle, number: index + 1, isKey: false } }));

  // Page numbers do not change how long the contents are.
  let page =
    frontMatter(
      book,
      settings.map((setting) => ({ setting, page: 0 })),
      0,
    ).length + 1;
  const chapters: Chapter[] = [];
  for (const setting of settings) {
    const { length } = bodiesOf(setting, height);
    // Facing pages are an even one and the next.
    if (length > 1) page += page % 2;
    chapters.push({ setting, page });
    page += length;
    yield* Effect.yieldNow;
  }
  // The keys start on a right-hand page.
  return bound(book, leavesOf(book, chapters, page + 1 - (page % 2), onSheet));
});

function* leavesOf(book: Book, chapters: readonly Chapter[], keysAt: number, onSheet: () => void): Iterable<Leaf> {
  const front = frontMatter(book, chapters, keysAt);
  yield* front;
  let next = front.length + 1;
  for (const { setting, page } of chapters) {
    if (page > next) yield BLANK_LEAF;
    const bodies = bodiesOf(setting, book.height);
    yield* bodies.map((body): Leaf => ({ kind: "puzzle", label: labelOf(setting), body }));
    next = page + bodies.length;
    onSheet();
  }
  if (!book.options.solution) return;
  if (keysAt > next) yield BLANK_LEAF;
  const label = book.messages.solutions;
  yield* displayPage(book, label, []).map((body): Leaf => ({ kind: "key", label, body }));
  for (const { bodies, count } of keyPages(book, chapters)) {
    yield* bodies.map((body): Leaf => ({ kind: "key", label, body }));
    for (let key = 0; key < count; key++) onSheet();
  }
}

/** Margins mirror, and the page number stands in the outer corner from the contents on. */
function* bound({ paper, room, scale, typeface }: Book, leaves: Iterable<Leaf>): Iterable<Page> {
  let number = 0;
  let isNumbered = false;
  for (const { body, ...leaf } of leaves) {
    const isRight = ++number % 2 === 1;
    isNumbered ||= leaf.kind === "contents";
    const folio = text(typeface, String(number), 0, paper.height - 2 * MARGIN + 6, { size: scale.body });
    const marks = isNumbered ? [...body.marks, { ...folio, x: isRight ? room - folio.width : 0 }] : body.marks;
    yield { ...paper, ...leaf, marks: moved(marks, isRight ? INNER_MARGIN : MARGIN, MARGIN) };
  }
}

/** The contents start on a right-hand page. */
function frontMatter(book: Book, chapters: readonly Chapter[], keysAt: number): Leaf[] {
  const { options, messages } = book;
  const title = options.title ?? messages.wordSearch;
  const about = [options.title && messages.wordSearch, options.largePrint && messages.options.largePrint.label];
  const lines = [about.filter(Boolean).join(" · "), messages.puzzleCount(chapters.length)].filter(Boolean);
  const titles = displayPage(book, title, lines).map((body): Leaf => ({ kind: "title", label: title, body }));
  return [
    ...titles,
    ...(titles.length % 2 === 1 ? [BLANK_LEAF] : []),
    ...contents(book, chapters, keysAt).map((body): Leaf => ({ kind: "contents", label: messages.contents, body })),
  ];
}

/** A heading between rules, centred a little above the middle, with some lines below it. */
function displayPage({ room, height, scale, typeface }: Book, heading: string, lines: readonly string[]): Band[] {
  const centred = (content: string, size: number, bold: boolean): Band[] =>
    paragraph(typeface, content, { size, bold }, room).map((band) => ({
      ...band,
      marks: band.marks.map((mark) => (mark.kind === "text" ? { ...mark, x: (room - mark.width) / 2 } : mark)),
    }));
  const longestWord = Math.max(...heading.split(" ").map((word) => typeface.widthOf(word, { size: 1, bold: true })));
  const sizes = [48, 40, 34, ...scale.titles].filter((size) => size * Math.max(8, longestWord) <= room);
  const size = sizes.find((size) => centred(heading, size, true).length <= 3) ?? scale.titles.at(-1)!;
  const bands = [
    doubleRule(room),
    gap(size * 0.6),
    ...centred(heading, size, true),
    gap(size * 0.7),
    doubleRule(room),
    gap(18),
    ...lines.flatMap((content) => [...centred(content, Math.max(scale.body, 15), false), gap(6)]),
  ];
  return new Pour(height).add([gap(Math.max(0, (height - heightOf(bands)) * 0.38)), ...bands]).pages;
}

/** A line for each group, or for each puzzle that has none. A long list of short names takes two columns. */
function contents(book: Book, chapters: readonly Chapter[], keysAt: number): Band[] {
  const { options, scale, room, messages, typeface } = book;
  const size = Math.max(scale.body, 12);
  const titleAt = (index: number): string | undefined =>
    chapters[index] && titleOf(chapters[index].setting.sheet.puzzle);
  const entries = chapters.flatMap(({ page }, index) => {
    const title = titleAt(index);
    if (title !== undefined && title === titleAt(index - 1)) return [];
    return { page, name: title ?? messages.puzzle(index + 1) };
  });
  if (options.solution) entries.push({ page: keysAt, name: messages.solutions });

  const heading = paragraph(typeface, messages.contents, { size: scale.titles[0]!, bold: true }, room);
  const first = chapters[0]!.setting;
  const pour = new Pour(book.height).add(directed(first, [...heading, doubleRule(room), gap(size)]));
  const numberRoom = typeface.widthOf(" 00000", { size });
  const half = (room - 2 * size) / 2;
  const isLong = entries.length * size * 1.35 > pour.left;
  const fitsHalf = entries.filter(({ name }) => typeface.widthOf(name, { size }) <= half - numberRoom);
  const count = isLong && fitsHalf.length >= 0.9 * entries.length ? 2 : 1;
  const width = count === 2 ? half : room;
  const named = entries.map(({ page, name }) => ({
    page,
    lines: paragraph(typeface, name, { size }, width - numberRoom),
  }));
  // The lines spread over the pages that they need in any case, so that the last page is no mere remnant.
  const rows = Math.ceil(named.reduce((sum, { lines }) => sum + lines.length, 0) / count) + 1;
  const pages = Math.ceil((rows * size * LEADING) / pour.left);
  const spacing = Math.min(1.8, (pages * pour.left) / size / rows);

  const items = named.map(({ page, lines }) => {
    const last = lines.at(-1)!.marks[0]!;
    const number = text(typeface, String(page), 0, size, { size });
    const [from, to] = [(last.kind === "text" ? last.width : 0) + size / 2, width - number.width - size / 2];
    const leader = to > from ? [{ ...line(to, size - 0.5, from - to, 0, 1), isDotted: true }] : [];
    const marks = [last, ...leader, { ...number, x: width - number.width }];
    return stacked([...lines.slice(0, -1), { height: size * spacing, marks }]);
  });
  return pour.add(directed(first, flow({ items, count, pitch: half + 2 * size }, pour.left, pour.whole))).pages;
}
