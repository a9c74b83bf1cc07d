import { expect, test } from "vitest";
import {
  blanks,
  events,
  type Game,
  giveUp,
  heightOf,
  key,
  part,
  PHONE,
  settled,
  takeAllHints,
  type,
  usePages,
} from "../../testing/elements.ts";

const { open, server } = usePages();

test("the Kabul game is lost after six misses, and only then is the answer in the page", async () => {
  server().routes.set("/one.txt", "Kabul, Afghanistan");
  const page = await open(`<hangman-game src="/one.txt"></hangman-game>`);
  const markup = () => page.locator("hangman-game").evaluate(({ shadowRoot }) => shadowRoot!.innerHTML);
  await type(page, "anstr");
  expect(await blanks(page)).toBe("_a___,A___an_stan");
  expect(await page.getByRole("status").textContent()).toMatch(
    /r is not in the place name.*blank a blank.*5 misses left/s,
  );
  expect(await markup()).not.toMatch(/Kabul|Afghan/i);
  await page.keyboard.type("r");
  expect(await page.getByRole("status").textContent()).toContain("You have already guessed r.");
  await page.keyboard.type("7");
  expect(await page.getByRole("status").textContent()).toContain('"7" is not a letter.');
  await page.keyboard.type("eocdm");
  expect(await page.getByRole("status").textContent()).toMatch(/You lost!.*Kabul, Afghanistan/s);
  expect(await page.locator(".limb").count()).toBe(6);
  expect((await events(page, /move/)).map(({ type }) => type).join()).toBe(
    `${"hit,".repeat(4)}${"miss,".repeat(5)}miss`,
  );
  expect(await events(page, /end/)).toMatchObject([{ won: false, score: 0 }]);
  await page.getByRole("img", { name: "Kabul, Afghanistan on the map" }).waitFor();
});

test("it is won by finger, and the map and the note come within the same height", async () => {
  const page = await open(`<hangman-game words="Bern, Switzerland" level="easy"></hangman-game>`, PHONE);
  const game = page.locator("hangman-game");
  const height = await heightOf(game);
  expect(await part(page, "facts").textContent()).toContain("Country: Switzerland");
  for (const letter of "BXERN") await key(page, letter).tap();
  expect(await events(page, /end/)).toMatchObject([{ won: true, score: expect.closeTo(950, -2) }]);
  await part(page, "map").waitFor();
  expect(await part(page, "note").textContent()).toContain("no official capital");
  expect(await heightOf(game)).toBe(height);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test("keys alone play one round after another, and no entry repeats", async () => {
  const page = await open(`<hangman-game words='["ab", "ba", "aab"]'></hangman-game>`);
  await page.keyboard.press("Tab");
  const answers = [];
  for (const round of [2, 3, 4]) {
    await page.keyboard.type("ab");
    answers.push(await blanks(page));
    await page.keyboard.press("Enter");
    await settled(page, round);
  }
  expect(answers.toSorted()).toEqual(["aab", "ab", "ba"]);
});

test("a balloon pops for each miss, hints grow, and the hard level has none", async () => {
  const page = await open(`<hangman-game words="Oslo, Norway" picture="balloons"></hangman-game>`);
  const game = page.locator("hangman-game");
  expect(await page.locator(".balloon").count()).toBe(6);
  await type(page, "xz");
  expect(await page.locator(".balloon").count()).toBe(4);
  for (const told of ["Region: Europe", "Country: Norway", "Hint: o is in"]) {
    await part(page, "hint").click();
    expect(await page.getByRole("status").textContent()).toContain(told);
  }
  await game.evaluate((element) => element.setAttribute("level", "hard"));
  await settled(page, 2);
  await takeAllHints(game);
  expect([await blanks(page), await part(page, "hint").count()]).toEqual(["____", 0]);
  await giveUp(page);
  expect(await blanks(page)).toBe("Oslo");
  expect(await page.getByText("Oslo, Norway", { exact: true }).count()).toBe(1);
});

test("every answer can be won with the keys on screen, which are a whole alphabet", async () => {
  const cases = {
    Bogotá: "BOGTA",
    "São Tomé": "SAOTME",
    Chișinău: "CHISNAU",
    Reykjavík: "REYKJAVI",
    Nukuʻalofa: "NUKALOF",
    "N'Djamena": "NDJAME",
    "Washington, D.C.": "WASHINGTODC",
    Łódź: "LODZ",
    Tromsø: "TROMS",
    İstanbul: "ISTANBUL",
    Straße: "STRAE",
    cœur: "COUR",
    Москва: "МОСКВА",
    Αθήνα: "ΑΘΗΝ",
    ΟΔΟΣ: "ΟΔΣ",
    किताब: "कतब",
    שלום: "שלומ",
    東京: "東京",
    año: "AOÑ",
  };
  const page = await open(`<hangman-game></hangman-game>`);
  const played = await page.locator("hangman-game").evaluate(async (game: Game, entries) => {
    const all = (name: string) => Array.from(game.shadowRoot!.querySelectorAll<HTMLElement>(`[part~=${name}]`));
    const texts = (name: string) => all(name).map(({ textContent }) => textContent);
    const seen = [];
    for (const [word, letters] of entries) {
      Object.assign(game, { words: [word], lang: word === "año" ? "es" : "en" });
      await new Promise((resolve) => game.addEventListener("game-start", resolve, { once: true }));
      const keys = texts("key");
      for (const letter of letters) all("key")[keys.indexOf(letter)]!.click();
      seen.push({ word, keys, shown: texts("tile").join(""), dir: all("answer")[0]!.dir });
    }
    return seen;
  }, Object.entries(cases));
  for (const { word, keys, shown, dir } of played) {
    expect([shown, dir]).toEqual([word.replace(" ", ""), word === "שלום" ? "rtl" : "ltr"]);
    expect(keys.length).toBeGreaterThanOrEqual(22);
  }
  expect((await events(page, /end/)).map(({ won }) => won)).toEqual(Object.keys(cases).map(() => true));
  expect(played.find(({ word }) => word === "Москва")!.keys.join("")).toBe("АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ");
});

test("dead keys and input methods guess once, when the letter is whole, and no phone's keyboard is asked for", async () => {
  const page = await open(`<hangman-game words="café東" strict-accents></hangman-game>`);
  const input = await page.context().newCDPSession(page);
  const compose = (text: string) => input.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  await key(page, "C").press("Enter");
  await input.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Dead" });
  await compose("´");
  await input.send("Input.insertText", { text: "é" });
  await key(page, "A").click();
  await compose("ひ");
  await input.send("Input.insertText", { text: "東" });
  expect(await blanks(page)).toBe("ca_é東");
  expect((await events(page, /move/)).map(({ type }) => type)).toEqual(["hit", "hit", "hit", "hit"]);
  expect(await page.getByRole("textbox").getAttribute("inputmode")).toBe("none");
});

test("the whole answer can be guessed, and the page hears nothing of what is typed", async () => {
  const page = await open(
    `<form><hangman-game words="São Tomé" misses="3" lowercase style="--wordnook-font: monospace"></hangman-game></form>`,
  );
  const heard = await page.evaluateHandle(() => {
    const types: string[] = [];
    for (const type of ["input", "beforeinput", "change", "keydown", "keypress", "keyup", "submit"]) {
      addEventListener(type, () => types.push(type));
    }
    return types;
  });
  await type(page, "x");
  await page.keyboard.insertText("é");
  await key(page, "x").waitFor();
  await part(page, "solve").click();
  expect(await heightOf(page.locator("hangman-game"))).toBe(624);
  await page.keyboard.type("Lima\n");
  expect(await page.getByRole("status").textContent()).toMatch(/"Lima" is not the answer.*1 miss left/s);
  await page.keyboard.type("/sao-tome\n");
  expect((await events(page, /move|end/)).map(({ type, won }) => type ?? won)).toEqual([
    "miss",
    "hit",
    "miss",
    "hit",
    true,
  ]);
  expect(await heard.jsonValue()).toEqual([]);
});
