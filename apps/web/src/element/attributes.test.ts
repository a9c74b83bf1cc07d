import { makeCode } from "@wordnook/core/engine";
import * as Effect from "effect/Effect";
import { expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { blanks, events, type Game, part, SCRIPTS, settled, type, usePages } from "../testing/elements.ts";

const { open, server } = usePages();

test("changes made together start one game, and an equal list starts none", async () => {
  const page = await open(`<hangman-game words="cat"></hangman-game>`);
  const game = page.locator("hangman-game");
  await game.evaluate((element: Game) => {
    Object.assign(element, { words: ["Oslo, Norvège"], lang: "fr", timeLimit: 600 });
    element.setAttribute("level", "hard");
    element.newGame();
  });
  await settled(page, 2);
  await type(page, "o");
  await game.evaluate((element) => Object.assign(element, { words: ["Oslo, Norvège"] }));
  await page.keyboard.type("s");
  expect([await blanks(page), await part(page, "level").textContent()]).toEqual(["Os_o", "Difficile"]);
  expect(await events(page, /start/)).toHaveLength(2);
});

test("properties set before the upgrade count, methods are safe at once, and a late listener hears the start", async () => {
  const page = await open(
    `<hangman-game id="early"></hangman-game><script>early.words = ["ab"]; early.level = "hard"</script>
    <script type="module">
      import "/hangman-game.js";
      document.createElement("hangman-game").newGame();
      early.hint();
      early.newGame();
      await early.updateComplete;
      early.addEventListener("game-start", () => (document.title = early.shadowRoot.querySelectorAll("[part=tile]").length));
    </script>`,
    { head: "" },
  );
  expect(await page.title()).toBe("2");
  expect(await events(page)).toHaveLength(1);
});

test("a boolean attribute is on whatever its value, and off once removed", async () => {
  const page = await open(`<word-salad-game words="cat" lowercase="false"></word-salad-game>`);
  expect(await page.getByRole("gridcell").first().textContent()).toMatch(/[a-z]/);
  await page.locator("word-salad-game").evaluate((element) => element.removeAttribute("lowercase"));
  await settled(page, 2);
  expect(await page.getByRole("gridcell").first().textContent()).toMatch(/[A-Z]/);
});

test("a slow src never overwrites a newer one", async () => {
  let answerSlowly: (text: string) => unknown = String;
  server()
    .routes.set("/fast.txt", "ox")
    .set("/slow.txt", (response) => (answerSlowly = (text) => response.end(text)));
  const page = await open(`<hangman-game src="/slow.txt"></hangman-game>`, { ready: 0 });
  await expect.poll(() => server().requests).toContain("/slow.txt");
  const abandoned = page.waitForEvent("requestfailed");
  await page.locator("hangman-game").evaluate((element) => element.setAttribute("src", "/fast.txt"));
  await settled(page);
  answerSlowly("elephant");
  await abandoned;
  expect([await blanks(page), (await events(page)).length]).toEqual(["__", 1]);
});

test("the language comes through shadow roots, and follows the page", async () => {
  const page = await open(
    `<div id="outer" lang="es-MX"><template shadowrootmode="open"><hangman-game></hangman-game></template></div>`,
  );
  expect(await part(page, "key").allTextContents()).toContain("Ñ");
  await page.locator("#outer").evaluate((element) => element.setAttribute("lang", "de"));
  await page.getByRole("button", { name: "Aufgeben" }).waitFor();
});

test("a moved element keeps its game", async () => {
  const page = await open(`<hangman-game words="cat"></hangman-game><aside></aside>`);
  await type(page, "c");
  await page.evaluate(() => document.querySelector("aside")!.append(document.querySelector("hangman-game")!));
  await type(page, "a");
  expect([await blanks(page), (await events(page, /start/)).length]).toEqual(["ca_", 1]);
});

test("bad input is named in the box and in game-error, and the element recovers", async () => {
  server()
    .routes.set("/page", "<!doctype html><h1>Sign in</h1>")
    .set("/huge.txt", (response) => {
      response.write("a".repeat(20_000_001));
    });
  const cases = {
    [`hangman-game src="/none.txt"`]: /none\.txt: there is no such file \(HTTP 404\)/,
    [`hangman-game src="/page"`]: /is a web page/,
    [`hangman-game src="/huge.txt"`]: /larger than the limit of 20 MB/,
    [`hangman-game words=""`]: /is empty/,
    [`hangman-game words="123"`]: /no usable entry/,
    [`hangman-game list="pets"`]: /list must be one of capitals, words, animals/,
    [`hangman-game code="wn1-zz-abcd-ab"`]: /cut short/,
    [`word-salad-game size="banana"`]: /size must be a size such as/,
    [`word-salad-game words="elephant, ox" size="4"`]: /Only 1 out of 2 words.*elephant.*size="\d+"/s,
    [`word-salad-game words="" lang="de"`]: /ist leer/,
  };
  const page = await open(
    Object.keys(cases)
      .map((tag, index) => `<${tag} id="g${index}"></${tag.split(" ")[0]}>`)
      .join(""),
  );
  const errors = await events(page, /error/);
  for (const [index, expected] of Object.values(cases).entries()) {
    expect(errors.find(({ id }) => id === `g${index}`)?.message).toMatch(expected);
    expect(await page.locator(`#g${index}`).getByRole("alert").textContent()).toMatch(expected);
  }
  await page.locator("#g3").evaluate((element: Game) => (element.hint(), element.setAttribute("words", "ox")));
  await expect.poll(() => blanks(page.locator("#g3"))).toBe("__");
});

test("what was skipped or guessed goes to the console", async () => {
  const warnings: string[] = [];
  await open(`<word-salad-game words="otter\nR2D2\nOtter"></word-salad-game>`, {
    before: async (page) => page.on("console", (line) => warnings.push(line.text())),
  });
  await expect.poll(() => warnings.join()).toMatch(/2: "R2D2": has digits or symbols\n3: "Otter": merged with "otter"/);
});

test("a line with a comma that is no capital is one answer, and the console says so", async () => {
  const warnings: string[] = [];
  await open(`<hangman-game words="Oslo, Norway"></hangman-game><hangman-game words="otter, heron"></hangman-game>`, {
    before: async (page) => page.on("console", (line) => warnings.push(line.text())),
  });
  await expect.poll(() => warnings).toEqual([expect.stringContaining('"otter, heron" was read as one answer')]);
});

test("src is decoded by its mark, else by encoding or its charset, and damaged letters name encoding", async () => {
  const latin = Buffer.from("Käse", "latin1");
  server()
    .routes.set("/marked.txt", Buffer.from("\ufeffKäse", "utf16le"))
    .set("/latin.txt", latin)
    .set("/told.txt", (response) => response.setHeader("content-type", "text/plain; charset=ISO-8859-1").end(latin));
  const attributes = [`"/marked.txt" encoding="latin1"`, `"/latin.txt" encoding="latin1"`, "/told.txt", "/latin.txt"];
  const page = await open(attributes.map((each) => `<word-salad-game src=${each}></word-salad-game>`).join(""));
  expect(await page.locator("bdi").allTextContents()).toEqual(["Käse", "Käse", "Käse"]);
  expect(await events(page, /error/)).toMatchObject([{ message: expect.stringContaining("encoding=") }]);
});

test("tables, workbooks, regions and themed lists load their parts", async () => {
  const rows = [
    ["Week 1", "Week 2"],
    ["otter", "heron"],
    ["newt", "frog"],
  ];
  server()
    .routes.set("/weeks.csv", rows.join("\n"))
    .set("/weeks.xlsx", await writeWorkbook(rows).toBuffer());
  const page =
    await open(`<word-salad-game src="/weeks.csv" column="Week 2"></word-salad-game><word-salad-game src="/weeks.xlsx" header column="1"></word-salad-game>
    <word-salad-game region="oceania" pick="14" size="20"></word-salad-game><word-salad-game list="animals" lang="fr" pick="3"></word-salad-game>
    <hangman-game region="europe"></hangman-game>`);
  const lists = await Promise.all(
    (await part(page, "words").all()).map((list) => list.locator("bdi").allTextContents()),
  );
  expect(lists).toMatchObject([
    ["frog", "heron"],
    ["newt", "otter"],
    expect.arrayContaining(["Canberra"]),
    { length: 3 },
  ]);
  await part(page.locator("hangman-game"), "hint").click();
  expect(await part(page, "facts").textContent()).toContain("Europe");
});

test.each([
  ["the module", SCRIPTS],
  ["the self-contained script", SCRIPTS.replaceAll(`type="module" src="/`, `src="/offline/`)],
])("%s shows a share code in the element's language", async (_, head) => {
  const settings = {
    subject: "place",
    language: "en",
    level: "normal",
    picture: "gallows",
    strictAccents: false,
  } as const;
  const code = Effect.runSync(
    makeCode({ game: "hangman", deck: { settings, entries: [{ text: "Rome, Italy" }], isCapitals: false } }),
  );
  const page = await open(
    `<hangman-game lang="de" code="${code}"></hangman-game><word-salad-game code="${code}"></word-salad-game>`,
    { head },
  );
  await type(page, "romeitaly");
  expect(await page.getByRole("status").textContent()).toContain("Du hast gewonnen!");
  expect(await page.getByRole("alert").textContent()).toBe("This code is for Hangman.");
  await part(page, "map").waitFor();
  const parts = await page.evaluate(() =>
    performance.getEntriesByType("resource").some(({ name }) => name.includes("/parts/")),
  );
  expect(parts).toBe(head === SCRIPTS);
});
