import { expect, test } from "vitest";
import { folderIn, isLoopback } from "./address.ts";

test.each([
  ["https://example.org/wordnook/#/embed", "https://example.org/wordnook/"],
  ["https://example.org/wordnook/index.html#/embed", "https://example.org/wordnook/"],
  ["https://example.org/wordnook/hangman-game.js?v=2", "https://example.org/wordnook/"],
  ["  example.org/games/hangman-game.js ", "https://example.org/games/"],
  ["HTTPS://Example.org", "https://example.org/"],
  ["//cdn.example.org/wordnook@1.2.0", "https://cdn.example.org/wordnook@1.2.0/"],
  ["bücher.example/für alle", "https://xn--bcher-kva.example/f%C3%BCr%20alle/"],
  ["192.168.1.5:4173", "http://192.168.1.5:4173/"],
  ["localhost:4173/index.html", "http://localhost:4173/"],
  ["teachers-pc:4173", "http://teachers-pc:4173/"],
  ["/games", "/games/"],
  ["../games/index.html", "../games/"],
  ["hangman-game.js", "./"],
  ["my games", undefined],
  ["https://", undefined],
  ["https//example.org", undefined],
  ["https://exa mple.org", undefined],
  ["999.1.1.1", undefined],
  ["file:///home/games/", undefined],
  ["C:\\games", undefined],
  ["javascript:alert(1)", undefined],
])("the scripts' folder in %j is %j", (typed, folder) => {
  expect(folderIn(typed)).toBe(folder);
});

test("only an address of this computer is a loopback", () => {
  expect(["http://localhost:1/", "http://[::1]/", "http://10.0.0.1/", "/games/"].map(isLoopback)).toEqual([
    true,
    true,
    false,
    false,
  ]);
});
