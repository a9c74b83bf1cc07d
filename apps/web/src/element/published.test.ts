// What a site's developer gets: the scripts, types, manifest and examples.
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { LitElement } from "lit";
import { build } from "rolldown";
import { expect, test } from "vitest";
import { violations } from "../testing/axe.ts";
import { dragMouse, events, findWord, part, settled, takeAllHints, type, usePages } from "../testing/elements.ts";
import { DIST } from "../testing/server.ts";

const { open, blank, server } = usePages();
const WEB = join(import.meta.dirname, "..", "..");
const TAGS = ["hangman-game", "word-salad-game"];
type Declaration = { tagName: string } & Record<
  "attributes" | "cssParts" | "cssProperties" | "events",
  { name: string }[]
>;
const names = (items: { name: string }[]) => items.map(({ name }) => name).toSorted();

test.each(TAGS)("a server can import %s", (tag) => {
  const url = `data:text/javascript;base64,${readFileSync(join(DIST, `${tag}.js`)).toString("base64")}`;
  const input = `console.log(Object.keys(await import("${url}")).join())`;
  expect(execFileSync(process.execPath, ["--input-type=module"], { input, encoding: "utf8" })).toMatch(/^\w+Game\s*$/);
});

test("the manifest and the manual name every attribute, part and custom property", async () => {
  const manual = readFileSync(join(WEB, "..", "..", "docs", "embedding.md"), "utf8");
  const page = await open("");
  const { modules }: { modules: { declarations: Declaration[] }[] } = JSON.parse(
    readFileSync(join(DIST, "custom-elements.json"), "utf8"),
  );
  const elements = modules.flatMap(({ declarations }) => declarations);
  expect(elements.map(({ tagName }) => tagName)).toEqual(TAGS);
  for (const { tagName, attributes, cssParts, cssProperties, events } of elements) {
    const observed: string[] = await page.evaluate(
      (tag) => (customElements.get(tag) as typeof LitElement).observedAttributes,
      tagName,
    );
    expect(names(attributes)).toEqual([...observed, "lang"].toSorted());
    const script = readFileSync(join(DIST, `${tagName}.js`), "utf8");
    expect(names(cssProperties)).toEqual([...new Set(script.match(/--wordnook-[\w-]+/g))].toSorted());
    const parts = Array.from(script.matchAll(/ part="([\w -]+)/g), ([, list]) => list!.trim().split(" ")).flat();
    expect(names(cssParts)).toEqual(expect.arrayContaining(parts));
    for (const name of names([...attributes, ...cssParts, ...cssProperties, ...events]))
      expect(manual).toContain(`\`${name}\``);
  }
});

test("the types pass a strict check, with the React example", () => {
  const tsc = join(dirname(createRequire(import.meta.url).resolve("typescript/package.json")), "bin", "tsc");
  const { status, stdout } = spawnSync(process.execPath, [tsc, "-p", join(WEB, "examples", "react")], {
    encoding: "utf8",
  });
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
});

test("the plain example adds up the points of both games", async () => {
  server().routes.set(
    "/plain.html",
    readFileSync(join(WEB, "examples", "plain.html"), "utf8").replaceAll("../dist/", "/"),
  );
  const page = await blank({ viewport: { width: 800, height: 1600 } });
  await page.goto(`${server().origin}/plain.html`);
  await settled(page, 2);
  expect(await violations(page)).toEqual([]);
  await type(page, "heron");
  for (const word of ["otter", "heron", "newt"]) await dragMouse(page, await findWord(page, word));
  const [first, second] = await events(page, /end/);
  expect(Number(await page.locator("output").textContent())).toBe(first!.score + second!.score);
});

test("the React example sets properties, hears events and calls methods", async () => {
  const { output } = await build({
    input: join(WEB, "examples", "react", "app.tsx"),
    external: [/^wordnook/],
    tsconfig: false,
    write: false,
    output: { paths: { "wordnook/hangman-game": "/hangman-game.js" } },
  });
  server().routes.set("/app.js", output[0].code);
  const page = await open(`<div id="root"></div>`, { head: `<script type="module" src="/app.js"></script>`, ready: 1 });
  await takeAllHints(page.locator("hangman-game"));
  await expect.poll(() => page.locator("output").textContent()).toBe(String((await events(page, /end/))[0]!.score));
  expect(await part(page, "play-again").count()).toBe(1);
  await page.getByRole("button", { name: "Another word" }).click();
  await settled(page, 2);
  expect(await events(page, /start/)).toHaveLength(2);
});
