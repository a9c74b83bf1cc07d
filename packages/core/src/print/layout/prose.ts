// The pages of a book that are only text: its title page, its contents, and what the author wrote.
import { isRightToLeft } from "../../text/letters.ts";
import {
  centred,
  directed,
  doubleRule,
  gap,
  heightOf,
  LEADING,
  PageFiller,
  paragraph,
  stacked,
  widthOf,
  textSize,
} from "./bands.ts";
import { flow } from "./columns.ts";
import { titleBands } from "./heading.ts";
import { type Band, line, text } from "./marks.ts";
import type { Setting } from "./setting.ts";

/** A paragraph, or with a `rank` from 1 a heading. It has several lines only where the author broke them. */
export interface Block {
  readonly rank?: number | undefined;
  readonly lines: readonly string[];
}

/** Each of its parts starts a new page. */
export type Prose = readonly (readonly Block[])[];

/** A line of the contents. */
export interface Chapter {
  readonly name: string;
  readonly page: number;
}

export function proseBands(setting: Setting, blocks: readonly Block[]): Band[] {
  const size = textSize(setting);
  const bands: Band[] = [];
  let heading: Band[] = [];
  for (const { rank, lines } of blocks) {
    const own = { ...setting, rightToLeft: isRightToLeft(lines) };
    if (rank !== undefined) {
      const title = lines.join(" ");
      const set =
        rank === 1 ? titleBands(own, { title, tag: undefined }) : paragraph(own, title, { size: size + 3, bold: true });
      bands.push(gap(bands.length > 0 ? size : 0));
      heading.push(...directed(own, set), gap(size * 0.6));
      continue;
    }
    const set = lines.flatMap((content) => paragraph(own, content, { size }));
    const [first, ...others] = directed(own, set).map((band) => ({ ...band, height: size * 1.45 }));
    // A heading stays on the page of the first line below it.
    bands.push(stacked([...heading, first!]), ...others, gap(size * 0.7));
    heading = [];
  }
  return [...bands, ...heading];
}

/** A title between rules, a little above the middle of its page. The subtitle stands below it, and the author further down. */
export function titlePages(
  setting: Setting,
  height: number,
  title: string,
  subtitle?: string,
  author?: string,
): Band[] {
  const { room, scale, typeface } = setting;
  const longestWord = Math.max(...title.split(" ").map((word) => typeface.widthOf(word, { size: 1, bold: true })));
  const sizes = [48, 40, 34, ...scale.titles].filter((size) => size * Math.max(8, longestWord) <= room);
  const size =
    sizes.find((one) => paragraph(setting, title, { size: one, bold: true }).length <= 3) ?? scale.titles.at(-1)!;
  const lesser = Math.max(scale.body, 15, size * 0.45);
  const bands = [
    doubleRule(room),
    gap(size * 0.6),
    ...centred(setting, title, { size, bold: true }),
    gap(size * 0.7),
    doubleRule(room),
    ...(subtitle ? [gap(18), ...centred(setting, subtitle, { size: lesser })] : []),
    ...(author ? [gap(height * 0.16), ...centred(setting, author, { size: lesser, bold: true })] : []),
  ];
  return new PageFiller(height).add([gap(Math.max(0, (height - heightOf(bands)) * 0.38)), ...bands]).pages;
}

/** A long list of short names takes two columns. */
export function contents(setting: Setting, height: number, chapters: readonly Chapter[]): PageFiller {
  const { room, messages, typeface } = setting;
  const size = textSize(setting);
  const heading = [...titleBands(setting, { title: messages.contents, tag: undefined }), gap(size)];
  const filler = new PageFiller(height).add(directed(setting, heading));
  const numberRoom = typeface.widthOf(" 00000", { size });
  const half = (room - 2 * size) / 2;
  const isLong = chapters.length * size * 1.35 > filler.left;
  const fitsHalf = chapters.filter(({ name }) => typeface.widthOf(name, { size }) <= half - numberRoom);
  const count = isLong && fitsHalf.length >= 0.9 * chapters.length ? 2 : 1;
  const width = count === 2 ? half : room;
  const named = chapters.map(({ page, name }) => ({
    page,
    lines: paragraph(setting, name, { size }, width - numberRoom),
  }));
  // The lines spread over the pages that they need in any case, so that the last page is no mere remnant.
  const rows = Math.ceil(named.reduce((sum, { lines }) => sum + lines.length, 0) / count) + 1;
  const pages = Math.ceil((rows * size * LEADING) / filler.left);
  const spacing = Math.min(1.8, (pages * filler.left) / size / rows);

  const items = named.map(({ page, lines }) => {
    const last = lines.at(-1)!;
    const number = text(typeface, String(page), 0, size, { size });
    const from = widthOf(last) + size / 2;
    const to = width - number.width - size / 2;
    const leader = to > from ? [{ ...line(to, size - 0.5, from - to, 0, 1), isDotted: true }] : [];
    const marks = [...last.marks, ...leader, { ...number, x: width - number.width }];
    return stacked([...lines.slice(0, -1), { height: size * spacing, marks }]);
  });
  return filler.add(directed(setting, flow({ items, count, pitch: half + 2 * size }, filler)));
}
