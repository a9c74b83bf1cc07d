import { describe, expect, test } from "vitest";
import { read, summary } from "./testing/reading.ts";

describe("text for Hangman", () => {
  test.each([
    ["one entry a line", "otter\nsea lion\n", "otter / sea lion"],
    ["places", "KABUL, AFGHANISTAN\r\nLA PAZ, BOLIVIA\r\n", "KABUL, AFGHANISTAN / LA PAZ, BOLIVIA"],
    ["one place", "Oslo, Norway", "Oslo, Norway"],
    ["one line of three", "otter, heron; sea lion", "otter / heron / sea lion"],
    ["initials", "Washington, D.C., United States", "Washington, D.C., United States / !LinesKeptWhole"],
    ["lines of four", "a, b, c, d\ne; f; g; h\ni", "a / b / c / d / e / f / g / h / i"],
    ["a quoted item", 'otter, "Oslo, Norway", newt', "otter / Oslo, Norway / newt"],
    ["two quoted items", "“Oslo, Norway”, „Bern, Schweiz“", "Oslo, Norway / Bern, Schweiz"],
    ["a quoted line", '"red, white, green, blue"', "red, white, green, blue"],
    ["quotes within a line", '"Jaws" and "Up"\n\'tis the season', '"Jaws" and "Up" / \'tis the season'],
    ["a comma after each line", "otter,\nheron,\nnewt", "otter / heron / newt"],
    ["one pasted row", "otter\tsea lion", "otter / sea lion"],
    ["one colon among answers", "Star Wars: A New Hope\nUp\nJaws", "Star Wars: A New Hope / Up / Jaws"],
    ["times", "at 9:30\nat 10:45", "at 9:30 / at 10:45"],
    ["links", "https://a.example\nhttps://b.example", "https://a.example / https://b.example"],
    ["a text that starts with a bracket", "[sic]\notter", "[sic] / otter"],
    [
      "bullets and numbers",
      "- otter\n• heron\n3. newt\n4) toad\n5.\tfrog\n•eel",
      "otter / heron / newt / toad / frog / eel",
    ],
    [
      "what only looks like a bullet",
      "-ing\n3.5 inches\n7 dwarfs\nA. Lincoln",
      "-ing / 3.5 inches / 7 dwarfs / A. Lincoln",
    ],
    ["indented lines", "\totter\n\theron", "otter / heron"],
    ["a title with a colon", "Alien: Earth", "Alien: Earth"],
    ["a fence from a chat", "```text\notter\nheron\n```", "otter / heron"],
    ["colours from a terminal", "\x1b[1;32motter\x1b[0m\nheron", "otter / heron"],
    ["markup", "<img src=x>\n<script>x</script>", "<img src=x> / <script>x</script>"],
    ["lines of three", "a, b, c\nd, e, f", "a, b, c / d, e, f / !LinesKeptWhole"],
    ["pairs that look like cells", "Peru,Lima\nItaly,Rome", "Peru,Lima / Italy,Rome / !LinesKeptWhole"],
    ["one clue among many lines", "otter\tswims\nheron\nnewt", "otter swims / heron / newt / !LinesKeptWhole"],
  ])("%s", async (_, text, expected) => {
    expect(await summary(text)).toBe(expected);
  });
});

describe("text for Word Salad", () => {
  test.each([
    ["commas", "otter,heron, newt", "otter / heron / newt"],
    ["semicolons", "otter;heron; newt;", "otter / heron / newt"],
    ["spaces", "otter heron  newt", "otter / heron / newt"],
    ["columns of words", "cat  dog\nhen  cow\npig  ox", "cat / dog / hen / cow / pig / ox / !PhrasesSplit"],
    ["tabs", "otter\theron\tnewt", "otter / heron / newt"],
    ["line ends", "otter\nheron\r\nnewt\rtoad", "otter / heron / newt / toad"],
    ["lines of words", "ant bee cow doe\neel fox gnu hen", "ant / bee / cow / doe / eel / fox / gnu / hen"],
    ["a header's word among words", "ant,answer,bee\ncow,doe,eel", "ant / answer / bee / cow / doe / eel"],
    ["Japanese commas", "東京、大阪、京都", "東京 / 大阪 / 京都"],
    [
      "quotes of every kind",
      `"sea lion" “red fox” „blue tit“ « ice bear » 'old cat'`,
      "sea lion / red fox / blue tit / ice bear / old cat",
    ],
    ["apostrophes", "N'Djamena, o’clock, dogs'", "N'Djamena / o’clock / dogs'"],
    [
      "a clue",
      'otter (swims, dives)\n"sea lion" [barks]\nnewt(tiny (very))',
      "otter=swims, dives / sea lion=barks / newt=tiny (very) / !LinesParted",
    ],
    ["a clue for each item", "otter (swims), heron (wades), newt", "otter=swims / heron=wades / newt"],
    ["one phrase a line", "otter\nsea lion\nnewt", "otter / sea lion / newt / !PhrasesKept"],
    ["a phrase between commas", "otter, sea lion, newt", "otter / sea lion / newt / !PhrasesKept"],
    ["pairs", "Oslo, Norway\nLima, Peru", "Oslo / Norway / Lima / Peru / !PairsSplit"],
    ["Word's second bullets", "o\totter\no\theron", "otter / heron"],
    ["a quoted e-mail", "> otter\n>\n> > - heron", "otter / heron"],
    [
      "a week a line",
      "Week 1: ant, bee, cow\nWeek 2: doe, eel, fox",
      "[Week 1] ant / [Week 1] bee / [Week 1] cow / [Week 2] doe / [Week 2] eel / [Week 2] fox",
    ],
    [
      "too few cells for a table",
      "ant\nbee\tis busy\ncow\tmoos\ndoe",
      "ant / bee / is busy / cow / moos / doe / !PairsSplit",
    ],
    ["uneven tabs", "ant\tbee\ncow\tdoe\teel", "ant / bee / cow / doe / eel / !PairsSplit"],
  ])("%s", async (_, text, expected) => {
    expect(await summary(text, { for: "salad" })).toBe(expected);
  });

  test.each([
    ["ant\nsea lion\nbee\nred fox", {}, "ant / sea lion / bee / red fox / !PhrasesKept"],
    ["ant\nsea lion\nbee\nred fox", { phrases: false }, "ant / sea / lion / bee / red / fox"],
    ["apple pie, root beer, tip", {}, "apple pie / root beer / tip / !PhrasesKept"],
    ["apple pie; root beer\ntip", {}, "apple pie / root beer / tip / !PhrasesKept"],
    ["get up\nwake up\ngo to bed", {}, "get up / wake up / go to bed / !PhrasesKept"],
    ["Ogre,Imp Troll; Elf", {}, "Ogre / Imp / Troll / Elf / !PhrasesSplit"],
    ["Ogre,Imp Troll\nElf;Orc", {}, "Ogre / Imp / Troll / Elf / Orc / !PhrasesSplit"],
    ["sea lion (barks; dives), ant, bee", {}, "sea lion=barks; dives / ant / bee / !PhrasesKept"],
    ["sea lion, red fox", {}, "sea / lion / red / fox / !PhrasesSplit"],
    ["ant bee cow", {}, "ant / bee / cow"],
    ["aa bb cc dd ee\nff gg hh ii jj\nkk", {}, "aa / bb / cc / dd / ee / ff / gg / hh / ii / jj / kk"],
    ["(to) dive\notter (n.)\ncreek/brook", { phrases: true }, "(to) dive / otter (n.) / creek/brook"],
    [
      "Picnic: apple pie, root beer, tip\nFilm: big screen, bag of popcorn, seat",
      {},
      "[Picnic] apple pie / [Picnic] root beer / [Picnic] tip / [Film] big screen / [Film] bag of popcorn / [Film] seat / !GroupsGuessed / !PhrasesKept",
    ],
  ])("%j with %j", async (text, options, expected) => {
    expect(await summary(text, { for: "salad", ...options })).toBe(expected);
  });

  test("with phrases, spaces never part entries", async () => {
    const text = "sea lion (barks)\nred fox, blue tit; newt";
    expect(await summary(text, { for: "salad", phrases: true })).toBe("sea lion=barks / red fox / blue tit / newt");
  });

  test("with phrases, pairs still get their notice", async () => {
    const text = "La Paz, Bolivia\nLima, Peru";
    expect(await summary(text, { for: "salad", phrases: true })).toBe("La Paz / Bolivia / Lima / Peru / !PairsSplit");
  });

  test("clues can be turned off", async () => {
    expect(await summary("otter (swims)", { for: "salad", clueColumn: "None" })).toBe("otter");
  });
});

describe.each(["hangman", "salad"] as const)("typed lines for %s", (game) => {
  const PAIRS = "otter=swims, dives / sea lion=barks a lot / newt";

  test.each([" - ", " – ", " = ", ": ", ":"])("are parted at %j, with a notice", async (gap) => {
    const text = `otter${gap}swims, dives\nsea lion${gap}barks a lot\nnewt`;
    expect(await summary(text, { for: game })).toBe(`${PAIRS} / !LinesParted`);
    expect(await summary(text, { for: game, wantsClues: true })).toBe(PAIRS);
  });

  test.each([
    ["two bars", "Otter | schwimmt\nAal | taucht", "Otter=schwimmt / Aal=taucht"],
    ["one bar", "otter | swims fast", "otter=swims fast"],
    ["a bar among bare lines", "otter | swims fast\nsea lion\nnewt", "otter=swims fast / sea lion / newt"],
    ["one note among bare lines", "Congo (Kinshasa)\nPeru\nMali", "Congo (Kinshasa) / Peru / Mali"],
    ["a second dash", "ant - tiny - busy\nbee - it hums", "ant=tiny - busy / bee=it hums / !LinesParted"],
    [
      "the first of two marks",
      "ant: tiny - busy\nbee: hums - flies",
      "ant=tiny - busy / bee=hums - flies / !LinesParted",
    ],
    [
      "a note before the dash",
      "ant (n.) - is tiny\nbee (n.) - it hums",
      "ant (n.)=is tiny / bee (n.)=it hums / !LinesParted",
    ],
    ["one label", "Week 1: cat, dog, hen", "[Week 1] cat / [Week 1] dog / [Week 1] hen"],
    ["any label", "Farm: cow, hen, pig", "[Farm] cow / [Farm] hen / [Farm] pig / !GroupsGuessed"],
    ["numbered headings", "Week 1\nant\nbee\nUnit 2: Farm\ncow", "[Week 1] ant / [Week 1] bee / [Unit 2: Farm] cow"],
    ["a label and a dash", "Week 1 - cat\nWeek 2 - dog, hen", "[Week 1] cat / [Week 2] dog / [Week 2] hen"],
    [
      "a clue with commas",
      "ant: tiny, very busy\nbee: it hums, stings",
      "ant=tiny, very busy / bee=it hums, stings / !LinesParted",
    ],
    ["a line above bullets", "Farm animals\n- cow\n- hen", "[Farm animals] cow / [Farm animals] hen"],
    ["an underlined line", "Animals\n-------\nCow\nHen", "[Animals] Cow / [Animals] Hen"],
    [
      "a sentence above bullets",
      "# Farm\nTame, mostly\n1. cow\n2. hen\n3. pig",
      "[Farm] cow / [Farm] hen / [Farm] pig",
    ],
    ["years", "1066 | Hastings\n1415 | Agincourt", "Hastings=1066 / Agincourt=1415"],
    ["row numbers", "7 | Hastings\n8 | Agincourt", "Hastings / Agincourt"],
    [
      "a label by itself",
      "ant | tiny\nbee | it hums\n\nhard\n\ncow | it moos",
      "ant=tiny / bee=it hums / hard / cow=it moos / !MaybeHeading",
    ],
    ["an unknown separator", "ant@@@tiny\nbee@@@busy", expect.stringContaining("!MaybeSeparator")],
    [
      "columns of spaces",
      "ant   is tiny\nheron  wades\nowl   it hoots",
      "ant=is tiny / heron=wades / owl=it hoots / !LinesParted",
    ],
    ["a list as a sentence", "red, green, and blue.", "red / green / blue"],
    ["arrows", "dog -> Hund\ncat → Katze", "dog=Hund / cat=Katze / !LinesParted"],
    [
      "uneven dashes",
      "ant - so tiny\nbee – so busy\neel - so long\nowl- wise\nyak -big",
      "ant=so tiny / bee=so busy / eel=so long / owl=wise / yak=big / !LinesParted",
    ],
    ["a glossary", "ant (n.) an insect\nhum (v.) to buzz", "ant (n.)=an insect / hum (v.)=to buzz / !LinesParted"],
    [
      "clues lined up with tabs",
      "ant\t\tis tiny\nkingfisher\tit dives\nbee\t\t\tit hums",
      "ant=is tiny / kingfisher=it dives / bee=it hums",
    ],
    [
      "a title under a form",
      "Name: ____\nSpelling List Four\n\nant\nbee\neel",
      expect.stringContaining("!MaybeHeader"),
    ],
    ["a form to fill in", "Name: _____ Date: ___\n\nant\nbee", "ant / bee"],
    ["task boxes", "- [ ] ant\n- [x] bee", "ant / bee"],
  ])("%s", async (_, text, expected) => {
    expect(await summary(text, { for: game })).toEqual(expected);
  });

  test.each([
    ["@@@", "sea lion@@@barks, dives\nnewt\nant@@@a|b", "sea lion=barks, dives / newt / ant=a|b"],
    [",", "sea lion,barks, dives\nant,is tiny", "sea lion=barks, dives / ant=is tiny"],
    [" / ", "creek/brook / a stream", "creek/brook=a stream"],
    ["  ", "ant     is tiny\nsea lion  barks", "ant=is tiny / sea lion=barks"],
    ["::", "Word::Clue\nBirds:\nowl::it hoots", "[Birds] owl=it hoots"],
    ["@@@", "ant\nbee", "ant / bee / !NoEffect"],
  ])("are parted at the separator %j", async (separator, text, expected) => {
    expect(await summary(text, { for: game, separator })).toBe(expected);
  });

  test("stay whole when asked", async () => {
    const text = "Alien: Earth\nUp: The Film";
    expect(await summary(text, { for: game, wholeLines: true })).toBe("Alien: Earth / Up: The Film");
  });

  test("a label is an entry if it is chosen as the column", async () => {
    expect(await summary("glad: happy, merry, gay", { for: game, column: "1" })).toBe("glad=happy, merry, gay");
  });
});

test("headings are passed over and named with their lines", async () => {
  const list = await read("# Rivers\n\n4 letters:\nnewt\r\rtoad");
  expect(list.entries).toEqual([
    { text: "newt", group: "4 letters" },
    { text: "toad", group: "4 letters" },
  ]);
  expect(list.passedOver).toEqual([
    { _tag: "Heading", line: 1, text: "Rivers" },
    { _tag: "Heading", line: 3, text: "4 letters:" },
  ]);
});

test.each([
  ["a line by itself", "ant\nbee\n\nFarm\n\ncow\nhen", "Farm"],
  ["the only line with a capital", "Spellings\nant\nbee\ncow", "Spellings"],
])("%s gets a notice that it may be a heading", async (_, text, heading) => {
  for (const game of ["hangman", "salad"] as const) {
    expect((await read(text, { for: game })).notices).toEqual([
      { _tag: text.startsWith(heading) ? "MaybeHeader" : "MaybeHeading", text: heading },
    ]);
    expect((await read(text.replace(/^([A-Z].{3,})$/gm, "$1:"), { for: game })).notices).toEqual([]);
  }
});

test("any number of headings is read", async () => {
  expect((await read(`${"A:\n".repeat(200_000)}otter`)).entries).toEqual([{ text: "otter", group: "A" }]);
});

test("a list of numbered names holds no heading", async () => {
  expect(await summary("Apollo 11\nApollo 13\nGemini 4")).toBe("Apollo 11 / Apollo 13 / Gemini 4");
});

test("a text's first line is a header only when asked", async () => {
  expect(await summary("word\notter")).toBe("word / otter / !MaybeHeader");
  const list = await read("My animals\notter, heron, newt", { header: true });
  expect(list.entries).toHaveLength(3);
  expect(list.passedOver).toEqual([{ _tag: "Header", line: 1, text: "My animals" }]);
});

test.each([
  ["1 because\n2 friend\n3 ice cream", "list.txt", "because / friend / ice cream"],
  ["3 little pigs\n7 dwarfs\n40 thieves", "list.txt", "3 little pigs / 7 dwarfs / 40 thieves"],
  ["1. because   2. friend\n3. people\t4. said", "list.txt", "because / friend / people / said"],
  ["Word\tLook\tWrite\nbecause\t\t\nfriend\t\t\nsaid\t\t", "list.txt", "because / friend / said"],
  [
    "Drinks: root beer, iced tea\nSweets: apple pie, ice cream",
    "list.txt",
    "[Drinks] root beer / [Drinks] iced tea / [Sweets] apple pie / [Sweets] ice cream / !GroupsGuessed",
  ],
  [
    "fruit: fig, passion fruit, pear",
    "list.txt",
    "[fruit] fig / [fruit] passion fruit / [fruit] pear / !GroupsGuessed",
  ],
  [
    "# One\ncat\ndog\n# Two\n- hen\n- fox\n- owl",
    "list.md",
    "[One] cat / [One] dog / [Two] hen / [Two] fox / [Two] owl / !MaybeHeading",
  ],
  ["# Class 4\nMrs Hale\nAutumn term\n## Two\n- hen\n- fox\n- owl", "list.md", "[Two] hen / [Two] fox / [Two] owl"],
  ["# A\n- hen\n- fox\n# B\nTrees, long vowels\n- oak\n- ash", "list.md", "[A] hen / [A] fox / [B] oak / [B] ash"],
  ["- hen\n- fox\n\nBonus words: newt, frog", "list.md", "hen / fox / !MaybeItem"],
  ["- Pets\n  - cat\n  - dog\n- Plants\n  - reed", "list.md", "[Pets] cat / [Pets] dog / [Plants] reed"],
  [`# ${"Long ".repeat(15)}name\ncat`, "list.txt", `[${"Long ".repeat(15)}name] cat`],
])("%j in %s reads as: %s", async (text, name, expected) => {
  expect(await summary(text, { name })).toBe(expected);
});

test("long phrases that are split into words get a notice", async () => {
  const idioms = "once in a blue moon\nlet the cat out of the bag\nthe ball is in your court";
  expect(await summary(idioms, { for: "salad" })).toContain("!PhrasesSplit");
});
