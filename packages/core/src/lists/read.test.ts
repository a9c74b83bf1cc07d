import * as Effect from "effect/Effect";
import fc from "fast-check";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { ALL_GAMES, GAMES } from "../games/index.ts";
import { asFlag, sentenceFor } from "../locales/wording.ts";
import { Files, FileUnreadable, MAX_FILE_BYTES } from "../services/files.ts";
import { cleanText } from "../text/letters.ts";
import { list as de } from "./messages/de.ts";
import { list as en } from "./messages/en.ts";
import { list as es } from "./messages/es.ts";
import { list as fr } from "./messages/fr.ts";
import { readOwnList } from "./own-list.ts";
import { readList, requireEntries } from "./read.ts";
import { bytes, read, refusal, summary, utf8 } from "./testing/reading.ts";
import { decodeText } from "./web-text.ts";

describe("encodings", () => {
  const TEXT = "• cœur\r\nBogotá\r\nl’eau vive";
  const utf16 = (text: string) => Buffer.from(text, "utf16le");

  test.each([
    ["UTF-8", utf8(TEXT)],
    ["UTF-8 with a mark", utf8(`\ufeff${TEXT}`)],
    ["UTF-16LE", utf16(`\ufeff${TEXT}`)],
    ["UTF-16BE", utf16(`\ufeff${TEXT}`).swap16()],
    ["UTF-16LE without a mark", utf16(TEXT)],
    ["UTF-16BE without a mark", utf16(TEXT).swap16()],
    ["decomposed accents", utf8(TEXT.normalize("NFD"))],
  ])("%s", async (_, source) => {
    expect(await summary(source)).toBe("cœur / Bogotá / l’eau vive");
  });

  test("a damaged letter spoils only its own entry", async () => {
    const list = await read(Buffer.concat([utf8("Löwe\nBär\n"), bytes("K\xe4se")]), { encoding: "utf-8" });
    expect(list.entries).toEqual([{ text: "Löwe" }, { text: "Bär" }]);
    expect(list.skipped).toMatchObject([{ line: 3, reason: { _tag: "Undecodable" } }]);
  });

  test.each([
    ["windows-1252", "c\x9cur\r\nch\xe2teau\r\nl\x92\xe9t\xe9", "cœur / château / l’été"],
    ["windows-1251", "\xcc\xee\xf1\xea\xe2\xe0", "Москва"],
    ["shift_jis", "\x93\x8c\x8b\x9e", "東京"],
  ])("%s is detected, with a notice", async (encoding, text, expected) => {
    expect((await read(bytes(text))).notices).toMatchObject([{ _tag: "NotUnicode", encoding }]);
    expect(await summary(bytes(text))).toBe(`${expected} / !NotUnicode`);
  });

  test.each([
    ["macintosh", "B\x8ar", "Bär"],
    ["windows-1250", "\xbf\xf3\xb3w", "żółw"],
    ["windows-1254", "a\xf0a\xe7\nku\xfe", "ağaç / kuş"],
  ])("a text in %s gets a notice until that is named", async (encoding, text, expected) => {
    expect(await summary(bytes(text))).toContain("!NotUnicode");
    expect(await summary(bytes(text), { encoding })).toBe(expected);
  });

  test("the notice shows two words as they were read", async () => {
    const [notice] = (await read(bytes("eel\nc\x9cur, Bogot\xe1, B\xe4r"))).notices;
    expect(sentenceFor(en.notices, notice!, asFlag)).toMatch(/windows-1252\. If "cœur, Bogotá" .*--encoding/);
  });

  test.each(["utf8", "latin1"] as const)("the first accent of a file in %s may come late", async (encoding) => {
    const { entries } = await read(Buffer.from(`${"otter".repeat(60_000)}\nKäse\nBär`, encoding));
    expect(entries).toEqual([{ text: "Käse" }, { text: "Bär" }]);
  });

  test("a byte-order mark overrules the option", async () => {
    expect(await summary(utf8("\ufeffBär"), { encoding: "macintosh" })).toBe("Bär");
  });

  test("a response is decoded by its mark, the option or its charset, and never by detection", async () => {
    const response = (charset) => ({ decodeResponse: (all, label = charset) => decodeText(all, label) });
    expect(await summary(bytes("B\xe4r"), response("iso-8859-1"))).toBe("Bär");
    expect(await summary(bytes("B\x8ar"), { ...response("utf-8"), encoding: "macintosh" })).toBe("Bär");
    expect(await summary(utf16("\ufeffBär"), response("utf-8"))).toBe("Bär");
    expect(await summary(utf8("Bär"), response("no-such-thing"))).toBe("Bär");
    const error = await refusal(bytes("B\xe4r"), response("utf-8"));
    expect(sentenceFor(en.errors, error, asFlag)).toContain("--encoding");
  });
});

describe("entries", () => {
  test("a grid skips digits, symbols and single letters, and merges what it would spell alike", async () => {
    const list = await read(["sea lion", "R2D2", "C++", "a", { text: "Sea-Lion", clue: "barks" }, "Maße", "MASSE"], {
      for: "salad",
    });
    expect(list.entries).toEqual([{ text: "sea lion", clue: "barks" }, { text: "Maße" }]);
    expect(
      list.skipped.map(({ line, text, reason }) => `${line} ${text}: ${sentenceFor(en.reasons, reason, asFlag)}`),
    ).toEqual([
      "2 R2D2: has digits or symbols",
      "3 C++: has digits or symbols",
      "4 a: has fewer than two letters",
      '5 Sea-Lion: merged with "sea lion" on line 1',
      '7 MASSE: merged with "Maße" on line 6',
    ]);
  });

  test("accents keep words apart unless they are stripped", async () => {
    expect(await summary("côte cote", { for: "salad" })).toBe("côte / cote");
    expect(await summary("côte cote año ano", { for: "salad", language: "es", stripAccents: true })).toBe(
      "côte / año / ano",
    );
  });

  test("Hangman needs one letter, and merges only what differs in case", async () => {
    expect(await summary("R2D2\n1066\nI\nits\nit's\nIT’S")).toBe("R2D2 / I / its / it's");
  });

  test("different words are not merged", async () => {
    expect(await summary("Maße\nMasse\nMASSE\nσκυλος\nΣΚΥΛΟΣ")).toBe("Maße / Masse / σκυλος");
    expect(await summary("kır, kir, KIR", { for: "salad" })).toBe("kır / kir");
    expect(await summary("KIR, kir, KİR", { for: "salad", listLang: "en" })).toBe("KIR / KİR");
  });

  test("an entry has at most 256 characters", async () => {
    const list = await read(["a".repeat(256), "𐐀".repeat(256), "b".repeat(257)]);
    expect(list.entries).toHaveLength(2);
    expect(list.skipped).toEqual([{ line: 3, text: `${"b".repeat(59)}…`, reason: { _tag: "TooLong" } }]);
  });

  test("control characters never get through", async () => {
    expect(await summary("ot\x1bter\x07\nhe\u009bron\u202e")).toBe("otter / heron");
  });
});

describe("a file that is no list is named", () => {
  const zip = (path: string, text = "") => zipSync({ [path]: utf8(text) }, { level: 0 });
  const office = (stream: string) =>
    Buffer.concat([bytes("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"), Buffer.alloc(504), Buffer.from(stream, "utf16le")]);

  test.each([
    ["pdf", "words.txt", utf8("%PDF-1.7\n1 0 obj")],
    ["rtf", "words.txt", utf8("{\\rtf1\\ansi otter}")],
    ["html", "words.csv", utf8('\n<!DOCTYPE html>\n<html lang="en">')],
    ["xml", "words.txt", utf8('<?xml version="1.0"?><words/>')],
    ["image", "words.txt", utf8('<?xml version="1.0"?>\n<svg/>')],
    ["image", "words.txt", bytes("\x89PNG\r\n\x1a\n\0\0\0\0IDAT\0\0\0\0")],
    ["image", "words.png", bytes("\x89PNG\r\n\x1a\n\0\0\0\rIHDR")],
    ["image", "words.txt", bytes("\xff\xd8\xff\xe0\0\x10JFIF\0")],
    ["image", "words.txt", bytes("GIF89a\x01\0\x01\0\x80\0\0\xff\xff\xff\0\0\0,\0\0\0\0\x01\0")],
    ["word", "words.odt", zip("content.xml")],
    ["word", "words.doc", office("WordDocument")],
    ["xls", "words.txt", office("Workbook")],
    ["xls", "words.xls", bytes("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1")],
    ["ods", "words.txt", zip("mimetype", "application/vnd.oasis.opendocument.spreadsheet")],
    ["numbers", "words.numbers", zip("Index/Document.iwa")],
    ["zip", "words.txt", zip("words.txt", "otter")],
    ["binary", "words.txt", bytes("\x7fELF\x02\x01\x01\0\0\0\0\0")],
  ])("%s as %s (%#)", async (kind, name, source) => {
    expect(await refusal(source, { name })).toMatchObject({ _tag: "NotAList", file: name, kind });
  });

  test("a workbook with a password", async () => {
    expect(await refusal(office("EncryptedPackage"), { name: "a.xlsx" })).toMatchObject({ _tag: "BadWorkbook" });
  });

  test("but a text is read, whatever its ending says", async () => {
    expect(await summary("otter\tswims fast\nnewt\tis small", { name: "a.xls" })).toBe(
      "otter=swims fast / newt=is small",
    );
  });
});

test.each([
  ["otter\nnewt", { sheet: "2" }, "sheet"],
  ["otter\nnewt", { group: "Birds" }, "group"],
  ["otter\nnewt", { wholeLines: true }, "whole-lines"],
  ["otter\nnewt", { encoding: "macintosh" }, "encoding"],
  ["sea lion\nnewt", { phrases: true }, "phrases"],
  ["otter\tswims fast\nnewt\tis small", { for: "salad" as const, phrases: false }, "no-phrases"],
  ['["otter", "newt"]', { column: "2" }, "column"],
  ['[{"word": "otter"}, {"word": "newt"}]', { header: true }, "header"],
])("for %j, %j has no effect and says so", async (text, options, option) => {
  expect(await read(text, options)).toMatchObject({ entries: { length: 2 }, notices: [{ _tag: "NoEffect", option }] });
});

test("a file past the limit is refused", async () => {
  const error = await refusal(new Uint8Array(MAX_FILE_BYTES + 1), { name: "big.txt" });
  expect(sentenceFor(en.errors, error, asFlag)).toBe("big.txt holds more than the limit of 20 MB.");
});

describe("starting a game from a file", () => {
  const FILES: Record<string, string> = {
    "a.csv": "otter,swims\nnewt,small",
    "empty.json": " \n",
    "b.txt": "\n1066",
    "c.txt": "# Soon",
  };
  const start = (name: string) =>
    readOwnList(GAMES.hangman.list, { language: "en", options: {}, file: name }).pipe(
      Effect.flatMap((list) => requireEntries(list, name)),
      Effect.provideService(Files, {
        read: (path) =>
          path in FILES
            ? Effect.succeed(utf8(FILES[path]!))
            : Effect.fail(new FileUnreadable({ name, reason: "missing" })),
      }),
    );

  test("its ending gives the format", async () => {
    expect((await Effect.runPromise(start("a.csv"))).entries[0]).toEqual({ text: "otter", clue: "swims" });
  });

  test("a missing file stays the port's error", async () => {
    expect(await Effect.runPromise(Effect.flip(start("gone.txt")))).toBeInstanceOf(FileUnreadable);
  });

  test.each([
    ["empty.json", "empty.json is empty: it has no entries."],
    ["b.txt", 'b.txt has no usable entry (line 2, "1066": has no letter).'],
    ["c.txt", "c.txt has no usable entry, only headings."],
  ])("%s", async (name, message) => {
    const error = await Effect.runPromise(Effect.flip(start(name)));
    expect(sentenceFor(en.errors, error as never, asFlag)).toBe(message);
  });
});

test("any input gives clean entries or an error, and every language words the outcome", async () => {
  const pieces = [
    ...`,;\t|"“”'()[]{}#:-1 \n\r\0é`.split(""),
    "otter",
    "Word",
    "Clue",
    "Week 1",
    "sep=",
    "#html:true\n",
    "<kvtml>",
    "**",
    " - ",
    "PK\x03\x04",
    "\n\n",
  ];
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 40 }).map((parts) => utf8(parts.join("")));
  const sometimes = <Value>(...values: Value[]) => fc.option(fc.constantFrom(...values), { nil: undefined, freq: 2 });
  const options = fc.record({
    use: fc.constantFrom(...ALL_GAMES.map(({ list }) => list)),
    language: fc.constant("en" as const),
    name: sometimes("a.csv", "a.tsv", "a.json", "a.xlsx", "a.md"),
    column: sometimes("1", "2", "all", "word"),
    clueColumn: sometimes("2", "none"),
    header: sometimes(true, false),
    phrases: sometimes(true, false),
    wholeLines: sometimes(true),
  });
  await fc.assert(
    fc.asyncProperty(fc.oneof(fc.uint8Array({ maxLength: 200 }), texts, texts), options, async (source, chosen) => {
      const result = await Effect.runPromise(Effect.result(readList(source, chosen)));
      const list = result._tag === "Success" ? result.success : undefined;
      const shown = [en, de, fr, es].flatMap(({ errors, reasons, notices, passedOver }) => [
        ...(result._tag === "Failure" ? [sentenceFor(errors, result.failure as never, asFlag)] : []),
        ...(list?.skipped.map(({ reason }) => sentenceFor(reasons, reason, asFlag)) ?? []),
        ...(list?.notices.map((notice) => sentenceFor(notices, notice, asFlag)) ?? []),
        ...(list?.passedOver.map((passed) => sentenceFor(passedOver, passed, asFlag)) ?? []),
      ]);
      expect(shown.join(" ")).not.toMatch(/undefined|\p{Cc}/u);
      const written = list?.entries.flatMap((entry) => Object.values(entry)) ?? [];
      expect(written).toEqual(written.map(cleanText).filter(Boolean));
    }),
    { seed: 2, numRuns: 1000 },
  );
});
