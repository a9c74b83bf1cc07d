// Reads a PDF from its bytes as a viewer does, with the box of each letter and the paths, which PDF.js does not give.
import { inflateSync } from "node:zlib";

/** A letter's box runs from its baseline to the height of a capital. All is in points from the top left. */
export interface ReadLetter {
  letter: string;
  left: number;
  right: number;
  top: number;
  bottom: number;
  size: number;
  black: boolean;
  font: string;
  /** Its number in the embedded font. */
  glyph: number;
}

export interface ReadPage {
  width: number;
  height: number;
  /** What each text object shows. */
  lines: ReadLetter[][];
  /** Each path's points, without the handles of its curves. */
  paths: { points: [number, number][]; curved: boolean; weight: number }[];
}

export function readPdf(bytes: Uint8Array): ReadPage[] {
  const file = Buffer.from(bytes).toString("latin1");
  const table = file.slice(Number(/startxref\s+(\d+)\s+%%EOF\s*$/.exec(file)![1]));
  const offsets = Array.from(table.matchAll(/^(\d{10}) \d{5} [fn]/gm), ([, offset]) => Number(offset));
  const start = (id: number) => {
    if (!file.startsWith(`${id} 0 obj`, offsets[id])) throw new Error(`Object ${id} is not where the table says`);
    return offsets[id]!;
  };
  const object = (id: number) => file.slice(start(id), file.indexOf("endobj", start(id)));
  const reference = (dictionary: string, key: string) => {
    const found = new RegExp(`/${key} \\[?(\\d+) 0 R`).exec(dictionary);
    if (!found) throw new Error(`/${key} is missing`);
    return Number(found[1]);
  };
  const stream = (id: number) => {
    const from = file.indexOf("stream\n", start(id)) + 7;
    const dictionary = file.slice(start(id), from);
    const data = bytes.subarray(from, from + Number(/\/Length (\d+)/.exec(dictionary)![1]));
    return (dictionary.includes("/FlateDecode") ? inflateSync(data) : Buffer.from(data)).toString("latin1");
  };

  const fonts = new Map<number, Font>();
  const fontAt = (id: number) => {
    if (fonts.has(id)) return fonts.get(id)!;
    const descendant = object(reference(object(id), "DescendantFonts"));
    const program = stream(reference(object(reference(descendant, "FontDescriptor")), "FontFile2"));
    if (!program.includes("glyf")) throw new Error("The font is not embedded");
    const letters: string[] = [];
    for (const [, code, units] of stream(reference(object(id), "ToUnicode")).matchAll(/^<(\w+)> <(\w+)>$/gm)) {
      letters[hex(code!)] = String.fromCharCode(...units!.match(/..../g)!.map(hex));
    }
    const font = {
      name: /\/BaseFont \/\w+\+(\S+)/.exec(descendant)![1]!,
      letters,
      widths: /\/W \[0 \[([^\]]*)/.exec(descendant)![1]!.split(" ").map(Number),
    };
    fonts.set(id, font);
    return font;
  };

  const tree = object(reference(object(reference(table, "Root")), "Pages"));
  return Array.from(tree.matchAll(/(\d+) 0 R/g), ([, id]) => {
    const page = object(Number(id));
    const [, width, height] = /\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/.exec(page)!;
    const resources = object(reference(page, "Resources"));
    const content = stream(reference(page, "Contents"));
    return interpret(content, +width!, +height!, (name) => fontAt(reference(resources, name)));
  });
}

interface Font {
  name: string;
  letters: string[];
  widths: number[];
}

const hex = (digits: string) => Number.parseInt(digits, 16);

/** PDFKit turns the page over, so all is measured from the top. */
function interpret(content: string, width: number, height: number, fontNamed: (name: string) => Font): ReadPage {
  const page: ReadPage = { width, height, lines: [], paths: [] };
  let state = { x: 0, y: 0, size: 0, scale: 1, weight: 1, black: true, font: "" };
  const saved: (typeof state)[] = [];
  const show = (part: string) => {
    const unit = (state.size * state.scale) / 1000;
    if (!part.startsWith("<")) state.x -= Number(part) * unit;
    for (const [digits] of part.startsWith("<") ? part.matchAll(/[\da-f]{4}/g) : []) {
      const { x: left, size, black } = state;
      const [{ name, letters, widths }, glyph, bottom] = [fontNamed(state.font), hex(digits), state.y];
      state.x += widths[glyph]! * unit;
      const box = { left, right: state.x, top: bottom - 0.73 * size, bottom };
      page.lines.at(-1)!.push({ letter: letters[glyph]!, ...box, size, black, font: name, glyph });
    }
  };
  let operands: string[] = [];
  for (const [token] of content.matchAll(/<[\da-f]*>|\/\w+|-?[\d.]+|[A-Za-z]+/g)) {
    if (!/^[A-Za-z]/.test(token)) {
      operands.push(token);
      continue;
    }
    const [before, last] = [Number(operands.at(-2)), Number(operands.at(-1))];
    if (token === "BT") page.lines.push([]);
    else if (token === "q") saved.push({ ...state });
    else if (token === "Q") state = saved.pop()!;
    else if (token === "Tf") Object.assign(state, { font: operands[0]!.slice(1), size: last });
    else if (token === "Tm") Object.assign(state, { scale: Number(operands[0]), x: before, y: last });
    else if (token === "w") state.weight = last;
    else if (token === "k") state.black = false;
    else if (token === "TJ") operands.forEach(show);
    else if (token === "m") page.paths.push({ points: [[before, last]], curved: false, weight: state.weight });
    else if (token === "l" || token === "c") {
      page.paths.at(-1)!.points.push([before, last]);
      page.paths.at(-1)!.curved ||= token === "c";
    } else if (!["ET", "S", "J", "j", "d", "cm", "Tr"].includes(token)) throw new Error(`Unknown operator ${token}`);
    operands = [];
  }
  return page;
}
