import { expect, it } from "vitest";
import { DIRECTIONS } from "../../grid.ts";
import { sheets as de } from "./de.ts";
import { sheets as en } from "./en.ts";
import { sheets as es } from "./es.ts";
import { sheets as fr } from "./fr.ts";

it("says which ways the words run", () => {
  expect([en, de, fr, es].map(({ ways }) => ways(["S", "E"]))).toEqual([
    "Words run left to right or top to bottom.",
    "Die Wörter verlaufen von links nach rechts oder von oben nach unten.",
    "Les mots se lisent de gauche à droite ou de haut en bas.",
    "Las palabras van de izquierda a derecha o de arriba abajo.",
  ]);
  expect(en.ways(["W", "SE", "SW", "NW", "NE"])).toBe("Words run right to left or along any diagonal.");
  expect(en.ways(DIRECTIONS)).toBe("Words run across, down and diagonally, both forwards and backwards.");
});

it.each(Object.entries({ en, de, fr, es }))(
  "has a sentence of its own for each set of directions in %s",
  (_, { ways }) => {
    const sets = Array.from({ length: 255 }, (_, set) => DIRECTIONS.filter((_, bit) => ((set + 1) >> bit) & 1));
    expect(new Set(sets.map(ways)).size).toBe(255);
  },
);
