import { describe, expect, test } from "vitest";
import { common } from "../../engine/messages/en.ts";
import { newWorld } from "../../testing/world.ts";
import { hangman } from "./messages/en.ts";
import { missesLeft } from "./rules.ts";
import { keysOfState, pictureAsText, sayBadGuess, sayFact, sayHidden, sayMove, tilesAsText, tilesOf } from "./view.ts";

const en = { common, hangman };
const world = newWorld();
const shown = (session) => tilesAsText(tilesOf(session.state, session.isOver));
const facts = (session) => session.state.facts.map((fact) => sayFact(fact, en));
const hint = async (session) => sayMove(await world.run(session.hint()), session.state, en);

/** The picture at the start, and after each miss up to the loss. */
async function pictures(options = {}) {
  const game = await world.hangman("z", options);
  const stages = [pictureAsText(game.state)];
  while (!game.isOver) stages.push(pictureAsText((await world.guess(game, "abcdefghijkl"[stages.length - 1])).state));
  return stages;
}

test("the Kabul game, from the first prompt to the loss", async () => {
  const game = await world.hangman("Kabul, Afghanistan");
  expect(shown(game)).toBe("_ _ _ _ _,   _ _ _ _ _ _ _ _ _ _ _");
  await world.guess(game, "aNst");
  expect(shown(game)).toBe("_ a _ _ _,   A _ _ _ a n _ s t a n");
  expect(sayMove(await world.run(game.play("r")), game.state, en)).toBe("r is not in the place name");
  await world.guess(game, "eomp");
  expect(game.outcome).toBe("playing");
  await world.guess(game, "z");
  expect([game.outcome, shown(game)]).toEqual(["lost", "K a b u l,   A f g h a n i s t a n"]);
});

test("the seven gallows", async () => {
  const stages = await pictures();
  const sideBySide = stages[0].map((_, row) =>
    stages
      .map((stage) => stage[row].padEnd(10))
      .join("")
      .trimEnd(),
  );
  expect(sideBySide).toEqual([
    "  _         _         _         _         _         _         _",
    " | |       | |       | |       | |       | |       | |       | |",
    "   |       * |       * |       * |       * |       * |       * |",
    "   |         |       | |      -| |      -|-|      -|-|      -|-|",
    "   |         |         |         |         |      /  |      / \\|",
    "   |         |         |         |         |         |         |",
    "--------  --------  --------  --------  --------  --------  --------",
  ]);
});

test("each miss pops a balloon", async () => {
  const left = (await pictures({ picture: "balloons" })).map((rows) => rows.join("").split("(_)").length - 1);
  expect(left).toEqual([6, 5, 4, 3, 2, 1, 0]);
});

test.each([3, 4, 5, 7, 8, 9, 10, 11, 12])("%i misses lose, and each changes the picture", async (misses) => {
  for (const picture of ["gallows", "balloons"]) {
    const stages = await pictures({ picture, misses: String(misses) });
    expect([stages.length, new Set(stages.map(String)).size]).toEqual([misses + 1, misses + 1]);
  }
  expect((await pictures({ misses: String(misses) })).at(-1)).toEqual((await pictures()).at(-1));
});

describe("guessing the whole answer", () => {
  const solve = (game, answer) => world.run(game.play({ answer }));

  test.each([
    ["São Tomé", "SAO-TOME", {}, "won"],
    ["Straße", "strasse", {}, "won"],
    ["N'Djamena", " ndjamena! ", {}, "won"],
    ["cœur", "coeur", {}, "won"],
    ["Oslo, Norway", "oslo norway", {}, "won"],
    ["Oslo, Norway", "bergen", {}, "playing"],
    ["Oslo, Norway", "oslo", { level: "hard" }, "won"],
    ["Oslo, Norway", "oslo, norway", { level: "easy" }, "won"],
    ["Bogotá", "bogota", { "strict-accents": true }, "playing"],
    ["Bogotá", "BOGOTÁ", { "strict-accents": true }, "won"],
    ["otter", "oter", {}, "playing"],
  ])("%s with %j and %j is %s", async (entry, answer, options, outcome) => {
    const game = await world.hangman([entry], options);
    expect((await solve(game, answer)).type).toBe(outcome === "won" ? "hit" : "miss");
    expect(game.outcome).toBe(outcome);
  });

  test("a country that is shown need not be typed", async () => {
    const game = await world.guess(await world.hangman("Lima, Peru"), "peru");
    expect((await solve(game, "lima")).type).toBe("hit");
  });

  test("a wrong answer costs one miss, once, and marks no key", async () => {
    const game = await world.hangman("otter");
    expect(sayMove(await solve(game, "heron"), game.state, en)).toBe('"heron" is not the answer');
    await solve(game, "o");
    for (const answer of ["HERON", "", "12"]) await world.fail(game.play({ answer }));
    expect((await world.fail(game.play("otter")))._tag).toBe("SeveralLetters");
    expect(missesLeft(game.state)).toBe(4);
    expect(keysOfState(game.state).map(({ state }) => state)).toEqual(Array(26).fill("unused"));
  });
});

test("lower-case keys can be played", async () => {
  const game = await world.guess(await world.hangman("Otter", { lowercase: true }), "ab");
  expect(keysOfState(game.state).slice(1, 3)).toEqual([
    { letter: "b", state: "miss" },
    { letter: "c", state: "unused" },
  ]);
});

test.each([
  ["oter", true],
  ["?ter", true],
  ["ote?", false],
  ["??er", false],
  ["ot", false],
])("otter after %s, where ? is a hint, counts as solved: %s", async (moves, isSolved) => {
  const game = await world.hangman("otter");
  for (const move of moves) await world.run(move === "?" ? game.hint() : game.play(move));
  expect(game.game.words(game.state, game.round.moves)).toEqual([{ text: "otter", isSolved }]);
});

test("each kind of bad guess has its own message, and costs nothing", async () => {
  const game = await world.guess(await world.hangman("otter"), "tz");
  const said = [];
  for (const input of ["", "7", "ab", "T", "z"]) said.push(sayBadGuess(await world.fail(game.play(input)), en));
  expect(said).toEqual([
    "Type a letter.",
    '"7" is not a letter.',
    "One letter at a time, please.",
    "You have already guessed t.",
    "You have already guessed z.",
  ]);
  expect(game.round.moves).toHaveLength(2);
});

describe("letters", () => {
  test.each([
    ["Bogotá", "bogta"],
    ["São Tomé", "saotmé"],
    ["Chișinău", "chisnau"],
    ["Nukuʻalofa", "nukalof"],
    ["N'Djamena", "ndjame"],
    ["Łódź", "lodz"],
    ["Tromsø", "troms"],
    ["İstanbul", "istanbul"],
    ["Iğdır", "igdr"],
    ["Straße", "strae"],
    ["cœur", "cour"],
    ["año", "ano"],
    ["Москва", "москва"],
    ["Αθήνα", "αθην"],
    ["ΟΔΟΣ", "οδς"],
    ["किताब", "कतब"],
    ["שלום", "שלומ"],
    ["東京", "東京"],
  ])("%s is won with %s", async (answer, letters) => {
    const game = await world.guess(await world.hangman([answer]), letters);
    expect([game.outcome, game.state.misses]).toEqual(["won", []]);
  });

  test.each([
    "Straße",
    "Łódź",
    "İstanbul",
    "Київ",
    "Αθήνα",
    "किताब",
    "שלום",
    "東京",
    "서울",
    "ラーメン",
    "القاهرة",
    "ঢাকা",
    "ไทย",
    "Ɓaure",
  ])("%s can be won with the keys on screen, which do not give it away", async (answer) => {
    for (const strict of [false, true]) {
      const game = await world.hangman([answer], { "strict-accents": strict });
      const keys = keysOfState(game.state).map(({ letter }) => letter);
      const needed = keys.filter((key) => game.state.blanks.some((blank) => blank.keys.includes(key)));
      expect(keys.length - needed.length).toBeGreaterThanOrEqual(17);
      for (const key of needed) if (!game.isOver) await world.run(game.play(key));
      expect([game.outcome, game.state.misses]).toEqual(["won", []]);
    }
  });

  test("a script without an alphabet hides its characters among at least twenty others", async () => {
    expect(keysOfState((await world.hangman(["東京"])).state).length).toBeGreaterThanOrEqual(22);
  });

  test("a part of a Korean syllable costs no miss", async () => {
    const game = await world.hangman(["서울"]);
    expect(sayBadGuess(await world.fail(game.play("ㅅ")), en)).toContain("part of a syllable");
    expect((await world.guess(game, "서울")).round.moves.map(({ type }) => type)).toEqual(["hit", "hit"]);
  });

  test("with strict accents a Turkish list has a dotted and a dotless i, in either case", async () => {
    const game = await world.hangman(["ışık"], { lowercase: true, "strict-accents": true });
    expect(keysOfState(game.state).map(({ letter }) => letter)).toEqual(expect.arrayContaining(["ı", "i"]));
    expect(sayMove(await world.run(game.play("i")), game.state, en)).toBe("i is not in the word");
    expect(sayMove(await world.run(game.play("I")), game.state, en)).toBe("ı is in the word");
    expect(sayBadGuess(await world.fail(game.play("ı")), en)).toBe("You have already guessed ı.");
    expect((await world.run(game.play({ answer: "IŞIK" }))).type).toBe("hit");
  });

  test("a letter of the alphabet stays a guess of its own", async () => {
    expect(shown(await world.guess(await world.hangman(["año"], {}, "es"), "n"))).toBe("_ _ _");
    expect(shown(await world.guess(await world.hangman(["йод"]), "и"))).toBe("_ _ _");
  });

  test("with strict accents, so does an accented letter", async () => {
    const game = await world.guess(await world.hangman(["Straße é"], { "strict-accents": true }), "se");
    expect(shown(game)).toBe("S _ _ _ _ e   _");
  });
});

describe("levels and hints", () => {
  test("hints grow from the region over the country to letters", async () => {
    const game = await world.hangman("Oslo, Norway");
    expect([await hint(game), await hint(game)]).toEqual(["Region: Europe", "Country: Norway"]);
    expect(shown(game)).toBe("_ _ _ _,   N o r w a y");
    expect(await hint(game)).toBe("Hint: o is in the place name");
  });

  test("the group is the first hint, and changes no save's key", async () => {
    const game = await world.hangman([{ text: "otter", clue: "swims", group: "Mammals" }]);
    expect([await hint(game), await hint(game)]).toEqual(["Group: Mammals", "Clue: swims"]);
    expect(game.round.origin.key).toBe((await world.hangman([{ text: "otter", clue: "swims" }])).round.origin.key);
  });

  test("hints pass over a country that is already shown", async () => {
    const game = await world.guess(await world.hangman("Lima, Peru"), "peru");
    expect(await hint(game)).toBe("Hint: l is in the place name");
  });

  test.each([
    ["Oslo, Norway", "_ _ _ _", ["Country: Norway"]],
    ["KABUL, AFGHANISTAN", "_ _ _ _ _", ["Country: AFGHANISTAN"]],
    ["Washington, D.C., United States", "_ _ _ _ _ _ _ _ _ _,   _ . _ .", ["Country: United States"]],
    ["Mexico City, Mexico", "_ _ _ _ _ _   _ _ _ _", ["Region: The Americas"]],
    ["Einstein, Albert", "E _ _ _ _ e _ _,   _ _ _ e _ _", []],
    [{ text: "otter", clue: "swims" }, "_ _ _ _ _", ["Clue: swims"]],
    ["otter", "o _ _ _ _", []],
    ["aa", "_ _", []],
  ])("easy shows %j as %s", async (entry, blanks, told) => {
    const game = await world.hangman([entry], { level: "easy" });
    expect([shown(game), facts(game)]).toEqual([blanks, told]);
  });

  test("hard hides the capital alone and gives no hints", async () => {
    const game = await world.hangman("Oslo, Norway", { level: "hard" });
    expect(shown(game)).toBe("_ _ _ _");
    expect((await world.fail(game.hint()))._tag).toBe("NoHints");
  });
});

test.each([
  ["Bern, Switzerland", "bern", "B e r n,   _ _ _ _ _ _ _ _ _ _ _"],
  ["Mexico City, Mexico", "Mexico City", "M e x i c o   C i t y,   _ _ _ _ _ _"],
  ["Washington, D.C., USA", "washington", "W a s h i n g t o n,   D . C .,   _ _ _"],
])("the capital of %s alone is a hit, and reveals itself", async (entry, answer, shown) => {
  const game = await world.hangman([entry]);
  expect((await world.run(game.play({ answer }))).type).toBe("hit");
  expect(tilesAsText(tilesOf(game.state, false))).toBe(shown);
  expect((await world.fail(game.play({ answer })))._tag).toBe("AlreadyGuessed");
});

test.each([
  [undefined, {}, "A capital and its country"],
  [undefined, { level: "hard" }, "A capital"],
  [undefined, { list: "animals" }, "Theme: Animals"],
  ["otter", {}, "A word"],
])("%s with %j says that it hides: %s", async (words, options, said) => {
  expect(sayHidden((await world.hangman(words, options)).state, en)).toBe(said);
});

test.each(["easy", "normal", "hard"])("with clues, %s shows the clue without its answer", async (level) => {
  const game = await world.hangman([{ text: "otter", clue: "An otter slid by." }], { level, clues: true });
  expect(game.state.facts).toEqual([{ kind: "clue", text: "An ___ slid by." }]);
});

test.each([
  ["Gitega, Burundi", "", "gitea", "won"],
  ["Gitega, Burundi", "gitea", "", "won"],
  ["Khartoum, Sudan", "", "khartoum", "won"],
])("%s with the country as a hint, between %j and %j, is %s", async (entry, before, after, outcome) => {
  const game = await world.guess(await world.hangman([entry]), before);
  expect([await hint(game), await hint(game)].at(-1)).toContain("Country");
  await world.guess(game, after);
  expect(game.outcome).toBe(outcome);
});

test("a heading over the whole list is no hint", async () => {
  const game = await world.hangman(["otter", "heron"].map((text) => ({ text, group: "Pond life" })));
  expect(await hint(game)).toMatch(/^Hint: . is in the word/);
});
