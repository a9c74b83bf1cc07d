// The main paths in Firefox and WebKit. `WORDNOOK_PICTURES` names a folder for a screenshot of each.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { cellsOf } from "@wordnook/core/games/salad";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { sandbox } from "../../apps/tui/src/testing/program.ts";
import { keysFor } from "../../apps/web/src/site/testing/games.ts";
import { serve } from "../../apps/web/src/testing/server.ts";
import { firefox, webkit } from "./testing/drivers.ts";

/** For the page: every element that matches, also inside the games' shadow roots. */
const ALL = `const all = (selector) => [document, ...[...document.querySelectorAll("*")].flatMap((one) => one.shadowRoot ?? [])]
  .flatMap((root) => [...root.querySelectorAll(selector)]);`;

describe.each([
  ["Firefox", firefox],
  ["WebKit", webkit],
])("%s", (name, start) => {
  let driver;
  let server;
  beforeAll(async () => {
    [driver, server] = await Promise.all([start(), serve()]);
    await driver.send("window/rect", { width: 1280, height: 1000 });
    console.log(`${name} ${driver.version}`);
  });
  afterEach(async ({ task }) => {
    const folder = process.env.WORDNOOK_PICTURES;
    if (folder) writeFileSync(join(folder, `${name} ${task.name}.png`), await driver.send("screenshot"), "base64");
  });
  afterAll(() => Promise.all([driver.close(), server.close()]));

  const run = (script, ...args) => driver.send("execute/sync", { script: ALL + script, args });
  const open = (hash) => driver.send("url", { url: `${server.origin}/${hash}` });
  const shows = (text) =>
    expect.poll(() => run(`return all("main, .game").map((one) => one.textContent).join()`)).toContain(text);
  const centreOf = (selector, index = 0) =>
    run(
      `const one = all(arguments[0])[arguments[1]];
       one.scrollIntoView({ block: "nearest" });
       const { x, y, width, height } = one.getBoundingClientRect();
       return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };`,
      selector,
      index,
    );
  const type = (keys) => {
    const actions = [...keys].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    return driver.send("actions", { actions: [{ type: "key", id: "keys", actions }] });
  };
  const drag = (from, to) => {
    const move = (point) => ({ type: "pointerMove", ...point });
    const actions = [move(from), { type: "pointerDown", button: 0 }, move(to), { type: "pointerUp", button: 0 }];
    return driver.send("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  };
  const press = (label) => run(`all("button").find((one) => one.textContent.includes(arguments[0])).click()`, label);
  const words = () => run(`return all("#words")[0]?.value`);
  async function reload(hash = "") {
    await run(`window.isOld = true; if (arguments[0]) location.hash = arguments[0]; location.reload();`, hash);
    await expect.poll(() => run("return Boolean(window.isOld)")).toBe(false);
  }
  async function savedPuzzle(game) {
    await shows("Give up");
    const items = await run("return Object.entries(localStorage)");
    return JSON.parse(items.findLast(([key]) => key.includes("/saves/") && key.includes(game))[1]).puzzle;
  }

  test("wins Hangman by typing", async () => {
    await open("#/hangman");
    const { answer } = await savedPuzzle("hangman");
    expect(await run(`return getComputedStyle(all("[part~=game]")[0]).backgroundColor`)).toBe("rgb(255, 253, 248)");
    await type(keysFor(answer).toLowerCase());
    await shows("You won!");
  });

  test("wins Word Salad by dragging", async () => {
    await open("#/salad");
    await shows("0 of 8 found");
    const { grid, words, width } = await savedPuzzle("salad");
    for (const word of words) {
      const cells = cellsOf(grid, word).map(({ row, column }) => row * width + column);
      await drag(await centreOf("[role=gridcell]", cells[0]), await centreOf("[role=gridcell]", cells.at(-1)));
    }
    await shows("You won!");
  });

  test("makes a PDF", async () => {
    await open("#/make");
    await expect.poll(() => run(`return all("#words").length`)).toBe(1);
    await run(`all("#words")[0].focus()`);
    await type("otter,heron,newt");
    await shows("Find the 3 words.");
    // The file is caught on its way out, since a download would open a dialog.
    await run(`URL.createObjectURL = (file) => (file.text().then((text) => (window.made = text)), "#/make");
      HTMLAnchorElement.prototype.click = () => {};
      all("button").find((one) => /^Download( PDF)?$/.test(one.textContent.trim())).click();`);
    await expect.poll(() => run(`return /^%PDF-[^]*FontFile[^]*%%EOF/.test(window.made)`)).toBe(true);
  });

  test("opens a link", async () => {
    const { stdout } = await sandbox().run(
      ["make", "-", "--format", "code", "--title", "On the river"],
      "otter, heron",
    );
    await open(`#${stdout.trim()}`);
    await shows("On the river");
    await shows("0 of 2 found");
  });

  test("keeps a saved list over a reload, and what was pasted over as an earlier version", async () => {
    await open("#/make");
    await expect.poll(words).toBe("otter,heron,newt");
    await run(`const [box] = all("#words");
      box.select();
      document.execCommand("insertText", false, "maple\\nbirch\\nwillow\\nalder");`);
    await shows("Find the 4 words.");
    await reload();
    await expect.poll(words).toBe("maple\nbirch\nwillow\nalder");
    await press("Earlier versions");
    await expect
      .poll(() => run(`return all("dialog.versions li").map((one) => one.textContent).join()`))
      .toContain("otter");
  });

  test("opens finished homework at its card after a reload", async () => {
    const { stdout } = await sandbox().run(
      ["make", "-", "--for", "hangman", "--format", "code", "--title", "Week 5"],
      "stoat",
    );
    await open(`#${stdout.trim()}`);
    await shows("Week 5");
    await shows("misses left");
    await type("stoa");
    await shows("Solved: 1 of 1");
    await reload();
    await shows("Solved: 1 of 1");
  });

  test("plays a one-file game from disk", async () => {
    const { run: command, path } = sandbox();
    await command(["make", "-", "--for", "hangman", "--out", "game.html"], "heron");
    await driver.send("url", { url: pathToFileURL(path("game.html")).href });
    await shows("misses left");
    await type("heron");
    await shows("Solved: 1 of 1");
  });

  test("plays in a frame that allows only scripts", async () => {
    server.routes.set(
      "/blog.html",
      `<iframe sandbox="allow-scripts" width="600" height="700" src="/#/frame/hangman"></iframe>`,
    );
    await open("blog.html");
    await driver.send("frame", { id: 0 });
    await shows("6 misses left");
    await press("Give up");
    await shows("again");
  });

  test("reloads offline", async () => {
    await open("#/embed");
    await expect.poll(() => run("return navigator.serviceWorker.controller?.state")).toBe("activated");
    await server.close();
    await reload("#/hangman");
    await shows("misses left");
  });
});
