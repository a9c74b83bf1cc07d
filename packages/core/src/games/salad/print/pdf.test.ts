import * as Effect from "effect/Effect";
import * as Fiber from "effect/Fiber";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import type { ReadLetter, ReadPage } from "../../../print/testing/read-pdf.ts";
import { cellsOf, DIRECTIONS } from "../grid.ts";
import type { SaladPuzzle } from "../schema.ts";
import { sheets as en } from "./messages/en.ts";
import { faultsOf, fileOf, linesOf, printed, refusal, spelled } from "./testing/printing.ts";
import { ANIMALS, madeUpWords, puzzleOf, sized, TINY, withList } from "./testing/puzzles.ts";

const PAPERS = ["a4", "letter"] as const;

const centre = ({ left, right, top, bottom }: ReadLetter) => [(left + right) / 2, (top + bottom) / 2] as const;
const gridLines = (page: ReadPage, { grid }: SaladPuzzle) =>
  grid.map((row) => page.lines.find((line) => spelled(line) === row.join(""))!);

describe("a worksheet", () => {
  it("has a title, name and date, the directions, square cells, sorted words and the seed", async () => {
    const puzzle = await puzzleOf(ANIMALS, { title: "Q&A (</script>) \\ =1+1" });
    const [page, ...others] = await printed([puzzle]);
    expect(others).toEqual([]);
    expect(linesOf(page!)).toEqual([
      "Name",
      "Date",
      "Q&A (</script>) \\ =1+1",
      "Find the 14 words. Words run left to right or top to bottom.",
      ...puzzle.grid.map((row) => row.join("")),
      ...ANIMALS.map(({ text }) => text).sort(),
      "Wordnook · seed k7m2xq",
    ]);
    const cells = gridLines(page!, puzzle).map((row) => row.map(centre));
    const [x, y] = cells[0]![0]!;
    const pitch = (cells.at(-1)![0]![1] - y) / (puzzle.height - 1);
    const drift = cells.flatMap((row, down) =>
      row.map((cell, across) => Math.hypot(cell[0] - x - across * pitch, cell[1] - y - down * pitch)),
    );
    expect(Math.max(...drift)).toBeLessThan(0.2);
    expect(page!.paths.some(({ curved }) => curved)).toBe(false);
  });

  it("balances its columns", async () => {
    const [page] = await printed([await puzzleOf(ANIMALS)]);
    const lefts = page!.lines.filter((line) => /^[a-z ]+$/.test(spelled(line))).map((line) => line[0]!.left);
    const lengths = [...new Set(lefts)].map((left) => lefts.filter((other) => other === left).length);
    expect(lengths.length).toBeGreaterThan(2);
    expect(Math.max(...lengths) - Math.min(...lengths)).toBeLessThanOrEqual(1);
  });

  it("comes on A4 or Letter, and sideways for a grid that needs it", async () => {
    expect(await printed([TINY])).toMatchObject([{ width: expect.closeTo(595.28), height: expect.closeTo(841.89) }]);
    expect(await printed([TINY], { paper: "letter" })).toMatchObject([{ width: 612, height: 792 }]);
    expect(await printed([sized(30, 8)], { paper: "letter", largePrint: true })).toMatchObject([{ width: 792 }]);
  });

  it("outlines a shape, and leaves the rest empty", async () => {
    const [page] = await printed([TINY]);
    const [first, second] = gridLines(page!, TINY);
    const pitch = centre(first![1]!)[0] - centre(first![0]!)[0];
    const [x, y] = [centre(first![2]!)[0], centre(second![0]!)[1]];
    const aroundHole = page!.paths.filter(({ points }) =>
      points.every((point) => Math.hypot(point[0] - x, point[1] - y) < pitch * 0.75),
    );
    expect(aroundHole).toHaveLength(4);
    expect(centre(second![2]!)[0]).toBeCloseTo(centre(first![3]!)[0], 0);
  });

  it("shows clues in place of answers, and a blank for each letter of the message", async () => {
    const [plain] = await printed([{ ...TINY, clues: true, lowercase: true }]);
    expect(linesOf(plain!).slice(4, -1)).toEqual(["cath", "ioz", "qxwé", "1.", "moos (3)", "2.", "purrs (3)"]);
    const [hiding] = await printed([{ ...TINY, clues: true, message: "Hi" }]);
    expect(linesOf(hiding!)).toContain(en.messageTask);
    expect(linesOf(hiding!).join()).not.toContain("Hi");
    expect(hiding!.paths).toHaveLength(plain!.paths.length + 2);
  });
});

describe("the key", () => {
  it("loops each word from its first letter to its last, and gives the message", async () => {
    const puzzle = await puzzleOf(ANIMALS, { directions: DIRECTIONS, message: "Well done!" });
    const [, key] = await printed([puzzle], { solution: true });
    const loops = key!.paths.filter(({ curved }) => curved);
    const black = key!.lines.flat().filter(({ letter, size, black }) => black && size > 15 && /[A-Z]/.test(letter));
    const read = loops.map(({ points }) => {
      const middle = (a: number, b: number) => [0, 1].map((axis) => (points[a]![axis]! + points[b]![axis]!) / 2);
      const [from, to] = [middle(0, 4), middle(1, 3)];
      const away = (letter: ReadLetter, [x, y]: number[]) => Math.hypot(centre(letter)[0] - x!, centre(letter)[1] - y!);
      const length = Math.hypot(to[0]! - from[0]!, to[1]! - from[1]!);
      const inside = black.filter((letter) => away(letter, from) + away(letter, to) < length + 0.5);
      return spelled(inside.sort((a, b) => away(a, from) - away(b, from)));
    });
    expect(read).toEqual(puzzle.words.map((placed) => placed.word));
    const used = new Set(puzzle.words.flatMap((placed) => cellsOf(puzzle.grid, placed).map((c) => JSON.stringify(c))));
    expect(key!.lines.flat().filter(({ black }) => !black)).toHaveLength(puzzle.width * puzzle.height - used.size);
    expect(linesOf(key!)).toContain("Hidden message: Well done!");
  });

  it("comes at the back of a book, numbered like its puzzle", async () => {
    const pages = await printed([TINY, { ...TINY, seed: "7-2" }], { solution: true });
    expect(pages.map((page) => linesOf(page).filter((line) => /^Puzzle|^Answer|seed/.test(line)))).toEqual([
      ["Puzzle 1", "Wordnook · seed 7"],
      ["Puzzle 2", "Wordnook · seed 7-2"],
      ["Answer key 1", "Wordnook · seed 7"],
      ["Answer key 2", "Wordnook · seed 7-2"],
    ]);
  });
});

describe("nothing is cut off, overlapped or shrunk past reading", () => {
  const long = (unit: string) => unit.repeat(256).slice(0, 256);
  const cases: Record<string, () => Promise<SaladPuzzle> | SaladPuzzle> = {
    "a 40×40 grid of 150 words": () => puzzleOf(madeUpWords(150), { size: { width: 40, height: 40 } }),
    "a 30×8 grid": () => puzzleOf(ANIMALS, { size: { width: 30, height: 8 } }),
    "a star": () => puzzleOf(ANIMALS.slice(0, 6), { shape: "star", lowercase: true }),
    "2,000 words": () =>
      withList(
        sized(40, 40),
        madeUpWords(2000).map((text) => ({ text })),
      ),
    "a title of several pages": () => ({ ...sized(30, 30), title: "Mammals of the Wide World ".repeat(200).trim() }),
    "unbreakable entries": () => withList({ ...TINY, title: long("W") }, [{ text: long("Ж") }, { text: long("m") }]),
    "a clue of several pages": () =>
      withList({ ...TINY, clues: true }, [...ANIMALS, { text: "ox", clue: "It goes on and on. ".repeat(900).trim() }]),
    "a long message and seed": () => ({ ...sized(30, 30), message: "wow, ".repeat(250), seed: long("9") }),
  };

  it.each(Object.entries(cases))("with %s", async (_, make) => {
    const puzzle = await make();
    const pages = await printed([puzzle], { paper: "letter", solution: true });
    expect(faultsOf(pages)).toEqual([]);
    const all = pages
      .flatMap(linesOf)
      .filter((line) => !/^Page \d|^Wordnook|\(continued\)$|^Answer key$/.test(line))
      .join("")
      .replaceAll(" ", "");
    const wanted = [
      puzzle.title ?? "",
      ...puzzle.words.flatMap(({ text, clue }) => [text, (puzzle.clues && clue) || ""]),
    ];
    expect(wanted.filter((text) => !all.includes(text.replaceAll(" ", "")))).toEqual([]);
  });

  it("with any mix of options, in any language", async () => {
    const phrase = fc.stringMatching(/^[A-Za-zÆœЖώ][A-Za-zWMÆœЖώ -]{0,90}$/);
    const puzzles = fc
      .record({
        size: fc.tuple(fc.integer({ min: 4, max: 13 }), fc.integer({ min: 3, max: 15 })),
        entries: fc.array(fc.record({ text: phrase, clue: phrase }), { minLength: 1, maxLength: 40, size: "max" }),
        rest: fc.record(
          {
            title: phrase,
            message: phrase,
            clues: fc.boolean(),
            lowercase: fc.boolean(),
            directions: fc.subarray([...DIRECTIONS], { minLength: 1 }),
          },
          { requiredKeys: [] },
        ),
      })
      .map(({ size, entries, rest }) => withList({ ...sized(...size), ...rest }, entries));
    const options = fc.record({
      paper: fc.constantFrom(...PAPERS, "7x10in"),
      largePrint: fc.boolean(),
      numbers: fc.boolean(),
      book: fc.boolean(),
      spread: fc.boolean(),
      keysPerPage: fc.constantFrom(undefined, "1", "2", "6"),
      wordList: fc.constantFrom(undefined, "both", "none"),
    });
    await fc.assert(
      fc.asyncProperty(puzzles, options, fc.constantFrom("en", "de", "fr", "es"), async (puzzle, asked, language) => {
        const pages = await printed(
          [puzzle, puzzle],
          { clues: puzzle.clues && !asked.wordList, ...asked, solution: true },
          language,
        );
        const sharesKeyPages = asked.book || asked.keysPerPage > 1;
        expect(faultsOf(pages, asked.largePrint && !sharesKeyPages ? 18 : 7, asked.book ? 27 : undefined)).toEqual([]);
      }),
      { seed: 1, numRuns: 15 },
    );
  });

  it.each(PAPERS.flatMap((paper) => [{ paper }, { paper, numbers: true }, { paper, largePrint: true }]))(
    "since a grid too large for %o is refused with the sizes that fit",
    async (options) => {
      const { upright, sideways } = await refusal([sized(150, 150)], options);
      for (const { width, height } of [upright, sideways]) {
        const pages = await printed([sized(width, height)], options);
        expect(faultsOf(pages, options.largePrint ? 18 : 7)).toEqual([]);
        expect(linesOf(pages[0]!)).toContain("W".repeat(width));
        expect(await refusal([sized(width + 1, height + 1)], options)).toMatchObject({ _tag: "GridTooLarge" });
      }
    },
  );
});

describe("a long job", () => {
  it("gives the same bytes at any time", async () => {
    const first = await Effect.runPromise(fileOf("pdf", [TINY]));
    vi.setSystemTime("2031-05-05T05:05:05Z");
    const second = await Effect.runPromise(fileOf("pdf", [TINY])).finally(() => vi.useRealTimers());
    expect(Buffer.compare(first, second)).toBe(0);
  });

  it("reports its progress, and can be interrupted", async () => {
    const seen: string[] = [];
    const book = Array.from({ length: 50 }, () => TINY);
    const onProgress = ({ done, total }) => {
      if (seen.push(`${done}/${total}`) === 3) queueMicrotask(() => fiber.interruptUnsafe());
    };
    const job = fileOf("pdf", book, { solution: true }, "en", { onProgress });
    const fiber = Effect.runFork(job);
    await Effect.runPromise(Fiber.await(fiber));
    expect(seen).toEqual(["1/100", "2/100", "3/100"]);
  });
});
