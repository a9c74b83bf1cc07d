// A book's interior: title page, the author's front pages, contents and how to play, the puzzles, their keys, and the
// author's back pages.
import * as Effect from "effect/Effect";
import { LEVELS } from "../../engine/game.ts";
import type { PageFacts } from "../host.ts";
import { levelMark } from "../naming.ts";
import { innerMargin, MARGIN, pageRange, sizeOfPaper } from "../paper.ts";
import { gap, heightOf, PageFiller } from "./bands.ts";
import { headingOf } from "./heading.ts";
import { tiledKeys } from "./keys.ts";
import { type Band, moved, type Page, text } from "./marks.ts";
import { type Block, type Chapter, contents, type Prose, proseBands, titlePages } from "./prose.ts";
import type { Design, Setting } from "./setting.ts";
import { bodiesOf, draftOf, type Layout, layoutFor, type LayoutListener, type PlannedSheet } from "./sheet.ts";

export interface Book {
  readonly sheets: readonly PlannedSheet[];
  readonly front: Prose;
  readonly back: Prose;
}

/** A run of pages of one kind. The long ones are laid out only when their turn comes. */
interface Section extends Pick<PageFacts, "kind" | "label"> {
  readonly pages: number;
  /** What stands between the margins of each. */
  bodies(): Iterable<Band>;
}

/** The sections so far, and the number of the page that comes next. */
class Binder {
  readonly sections: Section[] = [];
  next = 1;

  add(section: Section): void {
    this.sections.push(section);
    this.next += section.pages;
  }

  addPages(kind: Section["kind"], label: string, bodies: readonly Band[]): void {
    this.add({ kind, label, pages: bodies.length, bodies: () => bodies });
  }

  /** Adds an empty page unless the page `ahead` of the next is a right-hand one already. */
  skipToRight(ahead = 0): void {
    if ((this.next + ahead) % 2 === 0) this.addPages("blank", "", [gap(0)]);
  }
}

export const bookPages = Effect.fnUntraced(function* (
  book: Book,
  design: Design,
  listener: LayoutListener,
): Effect.fn.Return<Iterable<Page>> {
  // The binding's margin depends on the number of pages, and they on the margin.
  let margin = innerMargin(0);
  let binder = yield* bind(book, design, margin, listener);
  if (innerMargin(binder.next - 1) > margin) {
    margin = innerMargin(binder.next - 1);
    binder = yield* bind(book, design, margin, { onSheet: listener.onSheet });
  }
  const pages = binder.next - 1;
  const range = pageRange(sizeOfPaper(design.options.paper));
  listener.onNotice?.({ _tag: "BookPages", pages });
  if (pages < range.min || pages > range.max) listener.onNotice?.({ _tag: "PagesRefused", pages, ...range });
  return numbered(binder.sections, design, margin);
});

const bind = Effect.fnUntraced(function* (
  { sheets, front, back }: Book,
  design: Design,
  margin: number,
  listener: LayoutListener,
): Effect.fn.Return<Binder> {
  const { options, messages, scale } = design;
  const paper = sizeOfPaper(options.paper);
  const area = { room: paper.width - MARGIN - margin, height: paper.height - 2 * MARGIN - 1.4 * scale.body };
  const setting = { ...design, room: area.room, rightToLeft: sheets[0]!.sheet.rightToLeft };
  const title = options.title ?? design.heading;
  const binder = new Binder();
  const addProse = (prose: Prose): void => {
    const pages = prose.flatMap((blocks) => new PageFiller(area.height).add(proseBands(setting, blocks)).pages);
    binder.addPages("text", title, pages);
  };

  binder.addPages("title", title, titlePages(setting, area.height, title, options.subtitle, options.author));
  addProse(front);
  binder.skipToRight();
  // The contents take the same room whatever their page numbers are, which are filled in as they become known.
  const chapters = chaptersOf(sheets, design);
  const solutions = { name: messages.solutions, page: 0 };
  const opening = (): Band[] =>
    openingPages(setting, area.height, [...chapters.values(), ...(options.solution ? [solutions] : [])], sheets);
  binder.add({ kind: "contents", label: messages.contents, pages: opening().length, bodies: opening });

  const drafts = sheets.map((sheet) => draftOf(sheet, false, design, area));
  const layout = layoutFor(drafts);
  const keys: (PlannedSheet & { page: number })[] = [];
  for (const [index, draft] of drafts.entries()) {
    const isOnePage = draft.board && !layout.isSpread && heightOf(draft.head) < area.height / 4;
    const pages = isOnePage ? 1 : bodiesOf(draft, layout).length;
    if (layout.isSpread) binder.skipToRight(pages - 1);
    const chapter = chapters.get(index);
    if (chapter) chapters.set(index, { ...chapter, page: binder.next });
    keys.push({ ...sheets[index]!, page: binder.next });
    binder.add({ kind: "puzzle", label: draft.label, pages, bodies: () => counted(bodiesOf(draft, layout), listener) });
    yield* Effect.yieldNow;
  }

  if (options.solution) {
    binder.skipToRight();
    solutions.page = binder.next;
    binder.addPages("key", solutions.name, titlePages(setting, area.height, solutions.name));
    for (const section of keySections(keys, design, { ...area, largest: layout }, listener)) binder.add(section);
  }
  addProse(back);
  // A book has as many left-hand pages as right-hand ones.
  binder.skipToRight();
  return binder;
});

function* counted(bodies: readonly Band[], { onSheet }: LayoutListener): Iterable<Band> {
  yield* bodies;
  onSheet();
}

/** A line of the contents for each group, or for each puzzle that has none, by the index of its first puzzle. */
function chaptersOf(sheets: readonly PlannedSheet[], { messages }: Design): Map<number, Chapter> {
  const starts = sheets.flatMap(({ plan: { title } }, index) => {
    if (title !== undefined && title === sheets[index - 1]?.plan.title) return [];
    return [[index, { name: title ?? messages.puzzle(index + 1), page: 0 }] as const];
  });
  return new Map(starts);
}

/** The contents, and how to play: below them if there is room, or else on the next page. */
function openingPages(
  setting: Setting,
  height: number,
  chapters: readonly Chapter[],
  sheets: readonly PlannedSheet[],
): Band[] {
  const filler = contents(setting, height, chapters);
  const rules = proseBands(setting, [{ rank: 1, lines: [setting.messages.howToPlay] }, ...howToPlay(sheets, setting)]);
  if (heightOf(rules) + MARGIN <= filler.left) return filler.add([gap(MARGIN), ...rules]).pages;
  return [...filler.pages, ...new PageFiller(height).add(rules).pages];
}

/** What holds for every puzzle, and then what holds at each level. */
function howToPlay(sheets: readonly PlannedSheet[], { options, messages }: Design): Block[] {
  if (options.instruction) return [{ lines: [options.instruction] }];
  const levels = LEVELS.flatMap((level) => {
    const own = sheets.filter(({ plan }) => plan.level === level);
    return own[0] ? { plan: own[0].plan, sentences: new Set(own.flatMap(({ sheet }) => sheet.howToPlay)) } : [];
  });
  const isCommon = (sentence: string): boolean => levels.every(({ sentences }) => sentences.has(sentence));
  const particular = levels.flatMap(({ plan, sentences }) => {
    const own = [...sentences].filter((sentence) => !isCommon(sentence));
    return own.length > 0
      ? messages.atLevel(`${messages.levels[plan.level]} ${levelMark(plan)}`.trim(), own.join(" "))
      : [];
  });
  const common = [...levels[0]!.sentences].filter(isCommon).join(" ");
  return [common, ...particular].filter(Boolean).map((content) => ({ lines: [content] }));
}

/** Keys that are too long for one page are set as sheets, which may run on. */
function keySections(
  keys: readonly (PlannedSheet & { readonly page: number })[],
  design: Design,
  area: { readonly room: number; readonly height: number; readonly largest: Layout },
  listener: LayoutListener,
): Section[] {
  const { options, messages } = design;
  const label = messages.solutions;
  const perPage = Number(options.keysPerPage ?? (options.largePrint ? 2 : 4));
  const tiled = tiledKeys(keys, design, { ...area, perPage }, listener);
  if (tiled) return [{ kind: "key", label, pages: tiled.pages, bodies: () => tiled.bodies }];
  return keys.map((key) => {
    const { title, tag } = headingOf(key.plan, true, design);
    const draft = draftOf(key, true, design, area, { title, tag: `${tag} · ${messages.onPage(key.page)}` });
    const bodies = bodiesOf(draft, layoutFor([draft]));
    return { kind: "key", label, pages: bodies.length, bodies: () => counted(bodies, listener) };
  });
}

/** Margins mirror, and from the contents on the page number stands in the outer corner of all but empty pages. */
function* numbered(sections: readonly Section[], { options, scale, typeface }: Design, margin: number): Iterable<Page> {
  const paper = sizeOfPaper(options.paper);
  let number = 0;
  let isPastFront = false;
  for (const section of sections) {
    const { kind, label } = section;
    isPastFront ||= kind === "contents";
    for (const body of section.bodies()) {
      const isRight = ++number % 2 === 1;
      const folio = text(typeface, String(number), 0, paper.height - 2 * MARGIN + 6, { size: scale.body });
      const x = isRight ? paper.width - MARGIN - margin - folio.width : 0;
      const marks = isPastFront && kind !== "blank" ? [...body.marks, { ...folio, x }] : body.marks;
      yield { ...paper, kind, label, marks: moved(marks, isRight ? margin : MARGIN, MARGIN) };
    }
  }
}
