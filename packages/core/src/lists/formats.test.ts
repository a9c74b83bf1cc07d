import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { GAME_KINDS } from "../games/index.ts";
import { read, refusal, summary, utf8 } from "./testing/reading.ts";

const sample = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

describe.each(GAME_KINDS)("lists as people keep them, for %s", (game) => {
  const RIVER = "otter=swims and dives / heron=stands in water / newt=small and wet";
  const TWO = "otter=swims and dives / heron=stands in water";

  test.each([
    ["md-table.md", "Lontra=The otter / Airone=The heron / Tasso=Badger"],
    ["md-bold.md", `${RIVER.replace(/otter|heron|newt/g, "[River words] $&")} / !LinesParted`],
    ["md-tasks.md", "[River words] otter / [River words] heron / [River words] newt"],
    ["front-back.csv", "Otter=Swims / Heron=Stands in water / Newt=Small and wet"],
    [
      "unknown-header.csv",
      "Animal=What it does / Otter=Swims and dives / Heron=Wades in water / Beaver=Builds dams / !MaybeHeader",
    ],
    ["anki-columns.txt", RIVER],
    ["anki-html.txt", `${TWO} / newt=small & wet`],
    ["river.kvtml", TWO],
    ["wrapped.json", "otter / heron / newt"],
    ["categories.json", "[Animals] otter / [Animals] heron / [Food] plum / [Food] leek"],
    ["word-hint.json", TWO],
    [
      "colon-sections.txt",
      "[ANIMALS] otter=swims and dives / [ANIMALS] heron=stands in water / [FOOD] plum=purple fruit / [FOOD] leek=long vegetable / !LinesParted",
    ],
    [
      "dash-pairs.txt",
      "Norway=Oslo / Peru=Lima / Argentina=Buenos Aires / Kenya=Nairobi / !LinesParted / !OneColumnRead",
    ],
    ["bracket-clues.txt", `${RIVER} / !LinesParted`],
    [
      "three-columns.txt",
      "[EUROPA] NORUEGA=OSLO / [EUROPA] ITALIA=ROMA / [ASIA] NEPAL=KATMANDÚ / [ASIA] CATAR=DOHA / !GroupsGuessed / !OneColumnRead",
    ],
    ["some-clues.txt", "otter=swims in rivers / heron=tall grey bird / newt / swan / frog"],
    ["quizlet-gap.txt", `${TWO} / sea lion=barks on rocks / newt`],
    ["pasted-cells.txt", "otter=swims and dives / heron=wades / newt=crawls / swan=glides / !OneColumnRead"],
    [
      "brackets.csv",
      "otter (n.)=swims and dives / heron (n.)=stands in water / paddle (v.)=move with an oar / newt=small and wet",
    ],
    ["hidden-column.xlsx", "otter=swims / heron=flies / newt=crawls"],
    [
      "formatted-cells.xlsx",
      "half=50% / noon=12:00 / bastille=14 July 1989 / price=$2.50 / bond=007 / sum=0.3 / quarter=1/4 / christmas=25-Dec / january=January / March=month as date",
    ],
    ["no-cell-names.xlsx", "otter / heron / newt / !OneSheetRead"],
    ["greek-lookalike.txt", "ΓΑΤΑ / ΣΚΥΛΟΣ / ΑΛΟΓΟ / ΠΑΠΑΓΑΛΟΣ / KΟΤΑ / !MixedAlphabets"],
  ])("%s", async (name, expected) => {
    expect(await summary(sample(name), { name, for: game })).toBe(expected);
  });

  test.each([
    ["one-a-line.txt", {}, 7, "Buenos Aires"],
    ["punctuation.txt", { phrases: true }, 5, "¿Qué tal?"],
    ["czech-1250.txt", { encoding: "windows-1250" }, 5, "kočka"],
    ["mac-roman.txt", { encoding: "macintosh" }, 3, "niño"],
    ["eszett.txt", { lowercase: true }, 5, "Masse"],
  ])("%s with %j", async (name, options, count, text) => {
    const { entries } = await read(sample(name), { name, for: game, ...options });
    expect(entries).toHaveLength(count);
    expect(entries).toContainEqual({ text });
  });
});

describe("Markdown", () => {
  test.each([
    [
      "front matter, comments and prose",
      "---\ntitle: River\n---\n<!-- to do -->\nLearn these.\n\n* otter\n* newt",
      "otter / newt",
    ],
    [
      "emphasis, code, links and entities",
      "1. *otter*\n2. `newt`\n3. [eel](eel.html)\n4. caf&eacute;\n5. __cod__",
      "otter / newt / eel / café / cod",
    ],
    [
      "headings",
      "# All\n## Birds ##\n- owl\n\nFish\n----\n- eel\n\n**Bugs**\n- ant",
      "[Birds] owl / [Fish] eel / [Bugs] ant",
    ],
    [
      "a table under each heading",
      "## A\n|Tier|Art|\n|-|-|\n|owl|a \\| b|\n## B\n|Tier|Art|\n|-|-|\n|**eel**|is<br>long|",
      "[A] owl=a | b / [B] eel=is long",
    ],
    ["a table without a frame", "Tier | Art\n--- | ---\nowl | it hoots", "owl=it hoots"],
    [
      "nested lists",
      "- Birds\n  - owl\n  - tit\n- Fish\n  - eel\n  - cod",
      "[Birds] owl / [Birds] tit / [Fish] eel / [Fish] cod",
    ],
    ["a table of contents", "## Contents\n- [Birds](#birds)\n## Birds\n- owl\n[top](#top)", "[Birds] owl"],
    ["a description", "## Week 1\n\nBirds, short vowels\n\n1. owl\n2. tit", "[Week 1] owl / [Week 1] tit"],
    [
      "labels and links beside a table",
      "https://a.example\n\neasy\n\nowl | it hoots\neel | is long",
      "owl=it hoots / eel=is long",
    ],
    [
      "equal subheadings",
      "# Book\n## Unit 1\n### Nouns\n- owl\n### Verbs\n- fly\n## Unit 2\n### Nouns\n- eel",
      "[Unit 1, Nouns] owl / [Verbs] fly / [Unit 2, Nouns] eel",
    ],
    [
      "headings that differ in case or a full stop",
      "## Birds\n- owl\n## Fish\n- eel\n## BIRDS.\n- tit",
      "[Birds] owl / [Birds] tit / [Fish] eel",
    ],
    ["a sentence among bare lines", "Learn all of these by Friday.\n\notter\nnewt", "otter / newt"],
    ["a bare line after a list", "- otter\n- newt\n\nheron", "otter / newt / !MaybeItem"],
    ["bare lines", "# River\n\notter\nnewt", "[River] otter / [River] newt"],
  ])("%s", async (_, text, expected) => {
    expect(await summary(text, { name: "a.md" })).toBe(expected);
    expect(await summary(`\ufeff${text.replaceAll("\n", "\r\n")}`, { name: "a.md" })).toBe(expected);
  });

  test.each(["a.md", undefined])("a quotation under a heading stays with its group, in %s", async (name) => {
    const list = await read("# Birds\n\n> All have\n> feathers.\n\n- owl\n\n# Fish\n- eel", { name });
    expect(list.entries.map(({ text }) => text)).toEqual(["owl", "eel"]);
    expect(list.quotations).toEqual([{ group: "Birds", text: "All have feathers." }]);
  });

  test("is known by its bold type when it is pasted", async () => {
    expect(await summary("- **otter**\n- **newt**")).toBe("otter / newt");
  });
});

test.each([
  [
    '#separator:Semicolon\n#html:false\notter;"a <b>\nswimmer; wet"\n"#1 eel";long',
    "otter=a <b> swimmer; wet / #1 eel=long",
  ],
  ["```\n#separator:tab\notter;swims\neel;long\n```", "otter=swims / eel=long"],
  ["#separator:Pipe\n#columns:Meaning|Word\nswims|otter", "otter=swims"],
  [
    "#guid column:1\n#deck column:2\n#tags column:5\nx7\tAll::Birds\towl\thoots\tnight\nk2\tAll::Fish\teel\t\twet",
    "[Birds] owl=hoots / [Fish] eel",
  ],
  ['#html:true\n"<div class=""a"">o<i>w</i>l</div>"\tit {{c1::hoots::verb}}<img src=a.png>', "owl=it hoots"],
  ['#html:true\nowl\t"owl\n\n<hr id=""answer"">\n\nle hibou"', "owl=le hibou"],
  [
    "#html:true\nbell\t{{c1,2::rings}} at {{c1::10:30}} [anki:tts lang=en_US]loudly[/anki:tts]",
    "bell=rings at 10:30 loudly",
  ],
  ["#deck column:1\nFrench::Unit 1\tchat\nSpanish::Unit 1\tgato", "[French, Unit 1] chat / [Spanish, Unit 1] gato"],
])("Anki's export %j", async (text, expected) => {
  expect(await summary(text)).toBe(expected);
});

describe("kvtml", () => {
  const entry = (id: number, ...texts: string[]) =>
    `<entry id="${id}">${texts.map((text, at) => `<translation id="${at}"><text>${text}</text></translation>`).join("")}</entry>`;
  const lesson = (name: string, id: number) => `<container><name>${name}</name><entry id="${id}"/></container>`;
  const BOTH = `<?xml version="1.0"?><!DOCTYPE kvtml PUBLIC "kvtml2.dtd" "kvtml2.dtd"><kvtml version="2.0">
    <identifiers><identifier id="0"><name>Column 1</name></identifier><identifier id="1"><name>Column 2</name></identifier></identifiers>
    <entries>${entry(0, "owl", "Eule")}${entry(1, "<![CDATA[eel]]>", "A&#97;l")}</entries>
    <lessons>${lesson("Birds", 0)}${lesson("Fish", 1)}</lessons><wordtypes>${lesson("Noun", 0)}</wordtypes></kvtml>`;

  test("languages are columns, and lessons groups", async () => {
    expect(await summary(BOTH)).toBe("[Birds] owl=Eule / [Fish] eel=Aal");
    expect(await summary(BOTH, { column: "column 2" })).toBe("[Birds] Eule=owl / [Fish] Aal=eel");
  });

  test("the first version", async () => {
    const xml =
      '<kvtml><lesson><desc no="1">Birds</desc></lesson><e m="1"><o>owl</o><t>hoots</t></e><e><o>eel</o></e></kvtml>';
    expect(await summary(xml)).toBe("[Birds] owl=hoots / eel");
  });

  test.each([
    [BOTH.slice(0, 400), { _tag: "BadXml", fault: "unclosed" }],
    ['<!DOCTYPE kvtml [<!ENTITY a "aa">]><kvtml>&a;</kvtml>', { _tag: "BadXml", fault: "entities" }],
    [`<kvtml>${"<a>".repeat(100_000)}`, { _tag: "NestedTooDeep" }],
  ])("is refused (%#)", async (xml, expected) => {
    expect(await refusal(xml)).toMatchObject(expected);
  });
});

describe("JSON", () => {
  const ITEMS = ["sea lion", { text: " otter ", clue: "swims\nfast" }, { text: "1. FC Ulm:", group: "Clubs" }];

  test.each([
    ["a program's array", ITEMS, undefined],
    ["a file's", utf8(`\ufeff${JSON.stringify(ITEMS, null, 2)}`), "a.json"],
    ["an attribute's", JSON.stringify(ITEMS), undefined],
  ])("%s", async (_, source, name) => {
    expect(await summary(source, { name })).toBe("sea lion / otter=swims fast / [Clubs] 1. FC Ulm:");
  });

  const BIRDS = "[Birds] owl=hoots / [Fish] eel=long";
  const [OWL, EEL] = [
    { word: "owl", hint: "hoots" },
    { word: "eel", hint: "long" },
  ];

  test.each([
    [{ owl: "hoots", eel: "long" }, "owl=hoots / eel=long"],
    [[OWL, EEL].map(({ word, hint }) => ({ q: hint, a: word })), "owl=hoots / eel=long"],
    [{ 1: "owl", 2: "eel" }, "owl / eel"],
    [{ owl: { hint: "hoots" }, eel: { hint: "long" } }, "owl=hoots / eel=long"],
    [{ title: "River", version: 2, by: "Kim", lang: "en", year: 1, data: [OWL, EEL] }, "owl=hoots / eel=long"],
    [{ tags: ["easy"], words: ["owl"] }, "owl"],
    [{ data: { Birds: [OWL], Fish: [EEL] } }, BIRDS],
    [{ Birds: { owl: "hoots" }, Fish: { eel: "long" } }, BIRDS],
    [
      [
        { name: "Birds", words: [OWL] },
        { name: "Fish", words: [EEL] },
      ],
      BIRDS,
    ],
    [
      [
        { category: "Birds", ...OWL },
        { category: "Fish", ...EEL },
      ],
      BIRDS,
    ],
    [[{ id: 1, country: "Peru", capital: ["Lima"] }], "Lima=Peru"],
    [
      [
        ["owl", "hoots"],
        ["eel", "long"],
      ],
      "owl=hoots / eel=long",
    ],
    [{ Birds: { description: "Fly", words: [OWL] }, Fish: { words: [EEL] } }, BIRDS],
    [OWL, "owl=hoots"],
    [["\x1b[32mowl\x1b[0m"], "owl"],
    [{}, ""],
  ])("%j", async (value, expected) => {
    expect(await summary(JSON.stringify(value))).toBe(expected);
  });

  test("keys are columns", async () => {
    expect(await summary(JSON.stringify([OWL, EEL]), { column: "hint" })).toBe("hoots=owl / long=eel");
  });

  test("items and keys that are not understood are reported", async () => {
    const list = await read(
      '[null, {"id": "newt"}, {"text": "eel", "clue": "long", "size": "big"}, {"text": " ", "clue": "x"}]',
    );
    expect(list.entries).toEqual([{ text: "eel", clue: "long" }]);
    expect(list.skipped.map(({ line, reason }) => `${line} ${reason._tag}`)).toEqual([
      "1 NoText",
      "2 NoText",
      "4 NoText",
    ]);
    expect(list.passedOver).toMatchObject([{ name: "id" }, { name: "size" }]);
  });

  test.each([
    ['[\n"otter",\n"newt",\n]', 3, "extraComma"],
    ['[\n"otter"\n"newt"\n]', 2, "missingComma"],
    ["['otter', 'newt']", 1, "quotes"],
    ['["otter",\n"newt]', 2, "unclosed"],
    ['["otter",\n"newt",\n', 2, "unclosed"],
    ['{"otter"\n= "swims"}', 2, "unexpected"],
  ])("%j is refused at line %i", async (text, line, cause) => {
    expect(await refusal(text)).toMatchObject({ _tag: "BadJson", fault: { line, cause } });
  });

  test.each([
    ['{"word": "owl", "clue": "hoots"}\n\n{"word": "eel", "clue": "long"}\n', "owl=hoots / eel=long"],
    ['["owl", "tit", "jay"]\n["eel"]', "[1] owl / [1] tit / [1] jay / [2] eel"],
    ['["owl", "hoots"]\n["eel", "long"]', "owl=hoots / eel=long"],
  ])("JSON Lines: %j", async (text, expected) => {
    expect(await summary(text)).toBe(expected);
    expect(await summary(text, { name: "a.jsonl" })).toBe(expected);
  });

  test("a broken line of JSON Lines is named", async () => {
    expect(await refusal('{"word": "owl"}\n\n{"word": "eel",}')).toMatchObject({ fault: { line: 3 } });
  });

  test.each([
    ["a.json", '{"bank": "of a river", "owl": "hoots", "bank": "for money"}'],
    ["a.yaml", "bank: of a river\nowl: hoots\nbank: for money"],
  ])("a repeated key in %s is reported", async (name, text) => {
    expect(await read(text, { name })).toMatchObject({
      entries: [{ text: "bank", clue: "of a river" }, { text: "owl" }],
      skipped: [{ line: 3, text: "bank", reason: { _tag: "Merged" } }],
    });
  });

  test("deep nesting is refused", async () => {
    expect(await refusal("[".repeat(100_000) + "]".repeat(100_000))).toMatchObject({ _tag: "NestedTooDeep" });
  });
});

describe("YAML", () => {
  const yaml = { name: "a.yml" };

  test.each([
    ["- no\n- true\n- 'null'", "no / true / null"],
    ["bond: 007\nowl:\neel: ~", "bond=007 / owl / eel"],
    ["Birds:\n  - word: owl\n    hint: hoots\nFish:\n  - word: eel", "[Birds] owl=hoots / [Fish] eel"],
    ["settings:\n  speed: slow\nBirds: [owl]\nFish: [eel]", "[Birds] owl / [Fish] eel"],
    [
      "A:\n  Nouns: [owl]\n  Verbs: [fly]\nB:\n  Nouns: [eel]\n  Verbs: [swim]",
      "[A, Nouns] owl / [A, Verbs] fly / [B, Nouns] eel / [B, Verbs] swim",
    ],
    ["- {word: owl, hint: &call hoots}\n- {word: dove, hint: *call}", "owl=hoots / dove=hoots"],
    ["word: owl\nhint: hoots\n---\nword: eel\nhint: long", "owl=hoots / eel=long"],
    ["- owl: hoots\n- eel\n- cod: swims", "owl=hoots / eel / cod=swims"],
    ["- Birds: [owl]\n- Fish: [eel]", "[Birds] owl / [Fish] eel"],
    ["- animal: owl\n- animal: eel", "owl / eel"],
    ["owl\neel", "owl / eel"],
    ["# nothing yet", ""],
  ])("%j", async (text, expected) => {
    expect(await summary(text, yaml)).toBe(expected);
  });

  const doubling = Array.from({ length: 40 }, (_, at) => `k${at + 1}: &k${at + 1} [*k${at}, *k${at}]`).join("\n");

  test.each([
    ["a fault", "- owl\n- [eel\n- cod: x: y", { _tag: "BadYaml", line: 3 }],
    ["aliases that expand", `k0: &k0 [owl]\n${doubling}`, { _tag: "ListTooLarge" }],
    ["an alias of itself", "&all [owl, *all]", { _tag: "ListTooLarge" }],
    ["deep nesting", `a: ${"[".repeat(100_000)}`, { _tag: "NestedTooDeep" }],
  ])("%s is refused", async (_, text, expected) => {
    expect(await refusal(text, yaml)).toMatchObject(expected);
  });
});
