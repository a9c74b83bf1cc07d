import { describe, expect, test } from "vitest";
import { GAME_KINDS } from "../games/index.ts";
import { asFlag, sentenceFor } from "../locales/wording.ts";
import { list } from "./messages/en.ts";
import { read, refusal, summary } from "./testing/reading.ts";

const CLEAN = "otter=swims, dives / sea lion=barks";
const csv = { name: "list.csv" };

describe.each(GAME_KINDS)("for %s, a table gives the same entries with", (game) => {
  test.each([
    ["no header", 'otter,"swims, dives"\nsea lion,barks'],
    ["a header", 'Word,Clue\r\notter,"swims, dives"\r\nsea lion,barks\r\n'],
    ["semicolons", "Wort;Hinweis\notter;swims, dives\nsea lion;barks"],
    ["Excel's sep line", "sep=;\nmot;définition\notter;swims, dives\nsea lion;barks"],
    ["a title", "Week 3, animals;\n;\nPalabra;Pista\notter;swims, dives\n;\nsea lion;barks"],
    ["a short title", "Animals\nTerm;Meaning\notter;swims, dives\nsea lion;barks"],
    ["a title and no header", "Our river animals\notter;swims, dives\nsea lion;barks"],
    ["row numbers", "1;otter;swims, dives\n2;sea lion;barks"],
    ["row numbers under an unknown header", "Pos;Animal;Does\n1.;otter;swims, dives\n2.;sea lion;barks"],
    ["a hash for row numbers", "#;Word;Clue\n1;otter;swims, dives\n2;sea lion;barks"],
    ["the clue first", "Clue;Level;Answer\nswims, dives;easy;otter\nbarks;hard;sea lion"],
    ["only the clue's name known", "Animal;Description\notter;swims, dives\nsea lion;barks"],
    ["only the entry's name known", "Words;What it does\notter;swims, dives\nsea lion;barks"],
    ["empty rows and columns", ";;\n;otter;;swims, dives;\n\n;sea lion;;barks;"],
    ["a repeated header", "Word;Clue\notter;swims, dives\nWord;Clue\nsea lion;barks"],
    ["comments", "# by Kim, 4b\n# May\notter;swims, dives\nsea lion;barks"],
    ["names as programs write them", 'animal_id,AnimalWord,clue_text\n1,otter,"swims, dives"\n2,sea lion,barks'],
    ["spaces before quotes", 'otter, "swims, dives" \n"sea lion" , barks'],
    ["curly quotes", "otter,“swims, dives”\n“sea lion”,barks"],
    ["a line break in a cell", 'otter,"swims,\r\ndives"\nsea lion,barks'],
    ["bullets", "- otter;swims, dives\n2. sea lion;barks"],
  ])("%s", async (_, text) => {
    expect(await summary(text, { ...csv, for: game })).toBe(CLEAN);
  });

  test.each([
    ["pasted cells", "otter\tswims, dives\nsea lion\tbarks\n"],
    ["pasted cells under a title", "Animals\nWord\tClue\notter\tswims, dives\nsea lion\tbarks\n"],
    ["bars", "otter | swims, dives\nsea lion | barks"],
    ["Markdown", "| Word | Clue |\n|---|:-:|\n| otter | swims, dives |\n| sea lion | barks |"],
    ["a pasted CSV with a plain header", 'word,clue\notter,"swims, dives"\nsea lion,barks'],
  ])("%s", async (_, text) => {
    expect(await summary(text, { for: game })).toBe(CLEAN);
  });
});

test.each([
  ["a capital is the entry", "Country,Capital\nPeru,Lima", "Lima=Peru"],
  ["so it is in German", "Nr.;Land;Hauptstadt\n1;Peru;Lima", "Lima=Peru"],
  ["a name in parts", "CountryName,capital_city,CapitalLatitude\nPeru,Lima,-12", "Lima=Peru / !ClueColumnGuessed"],
  ["one such name", "country_name\nPeru\nMali", "Peru / Mali"],
  ["no such names", "password,a secret\ncountry music,a style", "password=a secret / country music=a style"],
  ["a header's word as a clue", "espalda,back\nmano,hand", "espalda=back / mano=hand"],
  ["a single row is a list", "otter,sea lion,answer,land", "otter / sea lion / answer / land"],
  ["a single column", "Words\notter\nsea lion", "otter / sea lion"],
  ["a single column under a title", "Spelling test\n\nWord\notter", "otter"],
  ["a single column of names", "Paris\nNew York City\nRome", "Paris / New York City / Rome"],
  ["a title without capitals", "my spelling list,\n,\ncat,a pet\ndog,barks", "cat=a pet / dog=barks"],
  ["a form above the header", "Name:,Date:\n\nWord,Clue\ncat,a pet", "cat=a pet"],
  ["a label below a name", "New York\nAnswer\nRome", "New York / Answer / Rome"],
  ["a label below a gap", "Cat\nDog\nHen\nAnt\n\nWord\nFox", "Cat / Dog / Hen / Ant / Word / Fox"],
  ["a comma in a single column", "Word\nParis\nWashington, D.C.", "Paris / Washington, D.C."],
  ["a header alone", "Word,Clue", ""],
  ["a header's word further down", "cat\ndog\nword\nfox", "cat / dog / word / fox"],
  ["a numbered list in two columns", "1. ant,3. eel\n2. bee,4. owl", "ant / bee / eel / owl"],
  ["its numbers in cells of their own", "1,ant,3,eel\n2,bee,4,owl", "ant / bee / eel / owl"],
  ["numbered pairs", "1. ant,1. tiny\n2. bee,2. busy", "ant=1. tiny / bee=2. busy"],
  ["a second table", "Word,Meaning\nant,tiny\n\nDefinition,Word\nbusy,bee", "ant=tiny / bee=busy"],
  ["a header's words further down", "hot,cold\nquestion,answer\nup,down", "hot=cold / question=answer / up=down"],
  [
    "a list of languages",
    "English,Englisch\nFrench,Französisch",
    "English=Englisch / French=Französisch / !MaybeHeader",
  ],
  ["a list of weekdays", "Monday\nTuesday", "Monday / Tuesday"],
  ["a first entry without a clue", "otter\nheron,wades\nnewt,is small", "otter / heron=wades / newt=is small"],
  ["numbers as clues", "seven,7\nnine,9", "seven=7 / nine=9"],
  ["a column that is no clue", "Word,Week\notter,1\nnewt,2", "otter / newt"],
  [
    "quotes within a clue",
    'shark,"Jaws" is one\nnewt,small\norca,"Willy"',
    'shark="Jaws" is one / newt=small / orca=Willy',
  ],
  ["semicolons within clues", "otter,swims; dives\nnewt,small; wet", "otter=swims; dives / newt=small; wet"],
])("%s", async (_, text, expected) => {
  expect(await summary(text, csv)).toBe(expected);
});

describe("a guess that could be wrong gets a notice, and its option settles it", () => {
  const WEEKS = "Week 1,Week 2,Week 3\nant,bee,cow\ndoe,eel,";
  const PLACES = "Peru | Lima\nItaly | Rome\nCuba | Havana\nMali | Bamako";

  test.each([
    [WEEKS, {}, "ant / doe / !OneColumnRead"],
    [WEEKS, { column: "week 2" }, "bee / eel"],
    [PLACES, { name: undefined, wantsClues: true }, "Peru=Lima / Italy=Rome / Cuba=Havana / Mali=Bamako"],
    ["Animal,Home\nOtter,River", {}, "Animal=Home / Otter=River / !MaybeHeader"],
    ["animal,home\nOtter,River", {}, "animal=home / Otter=River / !MaybeHeader"],
    [WEEKS, { column: "3" }, "cow"],
    [WEEKS, { column: "ALL" }, "[Week 1] ant / [Week 1] doe / [Week 2] bee / [Week 2] eel / [Week 3] cow"],
    [WEEKS, { column: "1", clueColumn: "Week 2" }, "ant=bee / doe=eel"],
    [PLACES, { name: undefined }, "Peru=Lima / Italy=Rome / Cuba=Havana / Mali=Bamako / !OneColumnRead"],
    [PLACES, { name: undefined, column: "2" }, "Lima=Peru / Rome=Italy / Havana=Cuba / Bamako=Mali"],
    [PLACES, { name: undefined, clueColumn: "none" }, "Peru / Italy / Cuba / Mali"],
    ["Pet,Food\ncat,fish\ndog,meat", {}, "Pet=Food / cat=fish / dog=meat / !MaybeHeader"],
    ["Pet,Food\ncat,fish\ndog,meat", { header: true }, "cat=fish / dog=meat"],
    ["Pet,Food\ncat,fish\ndog,meat", { column: "food" }, "fish=cat / meat=dog"],
    ["Pets\nCat,purrs\nDog,barks", {}, "Cat=purrs / Dog=barks / !MaybeEntry"],
    ["Pets\nCat,purrs\nDog,barks", { header: false }, "Pets / Cat=purrs / Dog=barks"],
    ["Solution,A liquid mixture\nAtom,Tiny", {}, "Solution=A liquid mixture / Atom=Tiny / !MaybeHeader"],
    ["Pet,Home\nCat,A basket\nDog,A kennel", {}, "Pet=Home / Cat=A basket / Dog=A kennel / !MaybeHeader"],
    ["ant\tbee\ncow\tdoe", { name: undefined, for: "salad" as const }, "ant=bee / cow=doe / !OneColumnRead"],
    ["1. ant\t3. cow\n2. bee\t4. doe", { name: undefined, for: "salad" as const }, "ant / cow / bee / doe"],
    ["1. ant\t3. cow\n2. bee\t4. doe", { name: undefined, column: "all" }, "[1] ant / [1] bee / [2] cow / [2] doe"],
    ["answer\nappear\narrive", {}, "appear / arrive / !MaybeEntry"],
    ["answer\nappear\narrive", { header: false }, "answer / appear / arrive"],
    ["Capital\nParis\nRome", {}, "Paris / Rome / !MaybeEntry"],
    ["Word,Kind,What it means\nbrave,adjective,not afraid", {}, "brave=adjective / !ClueColumnGuessed"],
    ["Word,Kind,What it means\nbrave,adjective,not afraid", { clueColumn: "3" }, "brave=not afraid"],
    ["word,Wort\ncat,Katze", {}, "cat=Katze / !MaybeEntry"],
    ["word,a unit of language\ncat,a pet", {}, "word=a unit of language / cat=a pet / !MaybeHeader"],
    ["Word,Clue\notter,swims, dives\nnewt,small", {}, "otter=swims / newt=small / !OneColumnRead"],
    ["Word,Clue,Word,Clue\nant,tiny,bee,busy", { column: "3" }, "bee=busy"],
  ])("%j with %j", async (text, options, expected) => {
    expect(await summary(text, { ...csv, ...options })).toBe(expected);
  });

  test.each([
    ["La Paz, Bolivia\nLima, Peru", "La Paz=Bolivia / Lima=Peru"],
    ["1. otter - swims, dives\n2. sea lion - barks", CLEAN],
    ["otter: swims, dives\nsea lion: barks", CLEAN],
  ])("a column reads the text %j as a table", async (text, expected) => {
    expect(await summary(text, { for: "salad", column: "1" })).toBe(expected);
  });
});

test("everything that was left out is named", async () => {
  const list = await read('Our animals\n\nNo,Word,Clue,Notes\n1,otter,"swims\nfast",new\n2,,barks\n3,Otter', csv);
  expect(list.passedOver).toEqual([
    { _tag: "Title", line: 1, text: "Our animals" },
    { _tag: "Header", line: 3, text: "No, Word, Clue, Notes" },
    { _tag: "Column", name: "No" },
    { _tag: "Column", name: "Notes" },
  ]);
  expect(list.skipped).toMatchObject([
    { line: 6, text: "barks", reason: { _tag: "NoText" } },
    { line: 7, text: "Otter", reason: { _tag: "Merged", into: { line: 4 } } },
  ]);
  expect(list.columns).toEqual(["No", "Word", "Clue", "Notes"]);
});

test.each(["https://example.org/a.CSV?v=2", "https://example.org/pub?output=csv&gid=0"])(
  "%s is a table",
  async (name) => {
    expect(await summary("otter,swims\nnewt,small", { name })).toBe("otter=swims / newt=small");
  },
);

test("commas in a TSV of one column are punctuation", async () => {
  expect(await summary("Oslo, Norway\nLima, Peru", { name: "a.tsv" })).toBe("Oslo, Norway / Lima, Peru");
});

test("a row wider than any spreadsheet is a list", async () => {
  const list = await read(`${"otter,".repeat(20_000)}heron\nnewt`, csv);
  expect(list.entries).toEqual([{ text: "otter" }, { text: "heron" }, { text: "newt" }]);
});

test.each([
  [{ column: "Animal" }, "column"],
  [{ column: "0" }, "column"],
  [{ clueColumn: "3" }, "clue-column"],
])("%j is refused with the columns there are", async (options, option) => {
  const error = await refusal("Word,Clue\notter,swims", { ...csv, ...options });
  expect(error).toMatchObject({ _tag: "NotInList", file: "list.csv", option, choices: ["Word", "Clue"] });
});

test("a quote that never closes is refused with its line", async () => {
  expect(await refusal('otter,swims\nheron,"wades\nnewt,small', csv)).toMatchObject({ _tag: "OpenQuote", line: 2 });
});

test("a word among the row numbers is reported", async () => {
  const { skipped } = await read("No.,Word\n1,cat\n2,dog\n3,\nelephant,", csv);
  expect(skipped).toEqual([{ line: 5, text: "elephant", reason: { _tag: "NoText" } }]);
});

describe("groups", () => {
  const KINDS = "bird,owl\nfish,eel\nbird,tit\nfish,cod\nbird,jay\nfish,ray";
  const GROUPED = "[bird] owl / [bird] tit / [bird] jay / [fish] eel / [fish] cod / [fish] ray";

  test.each([
    [KINDS, {}, `${GROUPED} / !GroupsGuessed`],
    [KINDS, { column: "2" }, GROUPED],
    [KINDS, { column: "1" }, "bird=owl / fish=eel"],
    [KINDS, { column: "2", group: "FISH" }, "[fish] eel / [fish] cod / [fish] ray"],
    [`Category,Word\n${KINDS}`, {}, GROUPED],
    [`Word,Example\n${KINDS}`, { clueColumn: "2" }, "bird=owl / fish=eel"],
    ["bird,owl\nfish,eel\nbird,tit\nfish,cod", { clueColumn: "none" }, "bird / fish"],
    ["Word,Topic\nowl,bird\ntit,\neel,fish", {}, "[bird] owl / [bird] tit / [fish] eel"],
    ["# by Kim\nWeek 1:,\nowl,hoots\nWeek 2:,\neel,is long", {}, "[Week 1] owl=hoots / [Week 2] eel=is long"],
    ["Week 1\nowl\ntit\nWeek 2\neel\nowl", {}, "[Week 1] owl / [Week 1] tit / [Week 2] eel"],
    ["Birds,Fish\nowl,eel\ntit,", { column: "all" }, "[Birds] owl / [Birds] tit / [Fish] eel"],
    ["Birds,Fish\nowl,eel\ntit,", { column: "all", book: true }, "[Birds] owl / [Birds] tit / [Fish] eel"],
    ["A:\nowl\nB:\neel\nowl", { group: "b" }, "[B] eel / [B] owl"],
    ["A:\nowl\nB:\neel\nowl", { book: true }, "[A] owl / [B] eel / [B] owl"],
  ])("%j with %j", async (text, options, expected) => {
    expect(await summary(text, { ...csv, ...options })).toBe(expected);
  });

  test("one that the list lacks is refused with those it has", async () => {
    expect(await refusal(KINDS, { ...csv, group: "cat" })).toMatchObject({
      option: "group",
      choices: ["bird", "fish"],
    });
  });
});

describe("themes for a book", () => {
  const book = { ...csv, for: "salad", book: true };
  const THEMES = "[Birds] robin / [Birds] wren / [Birds] barn owl / [Trees] oak / [Trees] ash / [Trees] elm";

  test.each([
    ["lists in cells", 'Theme,Words\nBirds,"robin, wren, barn owl"\nTrees,"oak, ash, elm"', {}],
    ["lists in cells beside a title", 'Title,Words\nBirds,"robin, wren, barn owl"\nTrees,"oak, ash, elm"', {}],
    ["a row each", "Title,Word 1,Word 2,Word 3\nBirds,robin,wren,barn owl\nTrees,oak,ash,elm", { column: "all" }],
    ["a name that comes twice", "Birds,Trees,Birds\nrobin,oak,barn owl\nwren,ash,\n,elm,", { column: "all" }],
  ])("are read from %s", async (_, text, options) => {
    const { entries } = await read(text, { ...book, ...options });
    expect(entries.map(({ text, group }) => `[${group}] ${text}`).join(" / ")).toBe(THEMES);
  });

  test("are not passed over in silence because one is called like a header", async () => {
    const { notices } = await read("Birds,Trees,Words\nrobin,oak,noun\nwren,ash,verb", book);
    expect(sentenceFor(list.notices, notices[0], asFlag)).toMatch(/Not read: 2 \("oak"\).*--column all/);
  });

  test("whose names may be entries get a notice", async () => {
    expect(await summary("birds,trees\nrobin,oak", { ...csv, column: "all" })).toMatch(/!MaybeHeader$/);
  });
});

test("no notice advises a column of single letters, and keys that all have one value have no clue", async () => {
  expect(await summary("Hund (m)\nKatze (f)\nPferd (n)\nMaus (f)")).not.toContain("!OneColumnRead");
  expect(await summary('{"aah":1,"otter":1}')).toBe("aah / otter");
});

test("lines that are an article and a word stay whole", async () => {
  const options = { for: "salad", skipArticles: true };
  expect(await summary("le chat\nla pomme de terre\ndu pain\nde l'eau", options)).toMatch(
    "le chat / la pomme de terre / du pain / de l'eau",
  );
});
