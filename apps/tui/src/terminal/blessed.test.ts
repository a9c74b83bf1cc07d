// Each piece of our own that does a job of blessed's has a test here of how blessed fails at it. If one of these
// starts to fail, blessed has been mended, and that piece can go.
import { PassThrough } from "node:stream";
import { displayWidth } from "@wordnook/core/text";
import blessed from "blessed";
import { expect, onTestFinished, test } from "vitest";
import { mouse } from "../testing/player.ts";
import { XTERM } from "./blessed.ts";
import { wrap } from "./columns.ts";

function openScreen() {
  const input = new PassThrough();
  const output = Object.assign(new PassThrough().resume(), { columns: 40, rows: 10, isTTY: true });
  const program = blessed.program({ input, output, terminal: XTERM, extended: false, forceUnicode: true });
  const screen = blessed.screen({ program, fullUnicode: true });
  onTestFinished(() => screen.destroy());
  return { screen, send: (chunk) => input.emit("data", Buffer.from(chunk)) };
}

test("splitter.ts: blessed loses the release of a quick click, and the key after it", () => {
  const { screen, send } = openScreen();
  const heard = [];
  screen.on("mouse", ({ action }) => heard.push(action));
  screen.on("keypress", (letter) => heard.push(letter));
  send(`${mouse.click({ x: 1, y: 1 })}a`);
  expect(heard).toEqual(["mousedown"]);
});

test("content.ts: blessed takes an emoji for one column, and cuts off the end of a Thai word that fits", () => {
  expect([blessed.unicode.strWidth("🐱"), displayWidth("🐱")]).toEqual([1, 2]);
  const { screen } = openScreen();
  const box = blessed.box({ parent: screen, width: displayWidth("กระต่าย"), wrap: false, content: "กระต่าย" });
  expect(box.getScreenLines()).toEqual(["กระต่า"]);
});

test("columns.ts: blessed breaks a long word in two, though it would fit on the next line", () => {
  const text = "Das ist die Hauptstadtregion";
  const box = blessed.box({ parent: openScreen().screen, width: 25, content: text });
  expect(box.getScreenLines()).toEqual(["Das ist die Hauptstadtreg", "ion"]);
  expect(wrap(text, 25)).toEqual(["Das ist die", "Hauptstadtregion"]);
});

test("field.ts: blessed's text box can't go back to mend a letter", async () => {
  const { screen, send } = openScreen();
  const box = blessed.textbox({ parent: screen, height: 1 });
  box.readInput();
  await new Promise(setImmediate);
  for (const key of ["O", "l", "o", "\x1b[D", "\x1b[D", "s"]) send(key);
  expect(box.getValue()).toBe("Olos");
});
