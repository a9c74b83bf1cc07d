import Papa from "papaparse";
import { expect, it } from "vitest";
import { asCsv } from "./csv.ts";
import { print as en } from "./messages/en.ts";
import { TINY, withList } from "./testing/puzzles.ts";

const cellsOf = (csv: string, delimiter = ",") => Papa.parse<string[]>(csv, { delimiter, skipEmptyLines: true }).data;

it("has a BOM, a cell for each letter, and then the words", () => {
  expect(asCsv([TINY], {}, en)).toBe("\ufeffC,A,T,H\r\nI,O,,Z\r\nQ,X,W,É\r\n\r\ncat\r\ncow\r\n");
});

it("gives the key as a table", () => {
  const rows = cellsOf(asCsv([{ ...TINY, clues: true, message: "Hi" }], { solution: true, numbers: true }, en));
  expect(rows.slice(4, 6)).toEqual([
    ["1", "moos (3)"],
    ["2", "purrs (3)"],
  ]);
  expect(rows.slice(8)).toEqual([
    ["Answer key", "Rows and columns count from 0."],
    ["", "0", "1", "2", "3"],
    ["0", "C", "A", "T", "."],
    ["1", ".", "O", "", "."],
    ["2", ".", ".", "W", "."],
    ["", "Word", "Row", "Column", "Direction"],
    ["1", "cow", "0", "0", "diagonally down to the right"],
    ["2", "cat", "0", "0", "left to right"],
    ["Hidden message: Hi"],
  ]);
});

it.each(["Q&A", "</script><b>", 'say "hi", twice; 1+1=2'])("keeps %s as typed", (title) => {
  expect(cellsOf(asCsv([{ ...TINY, title }], {}, en))[0]).toEqual([title]);
});

it.each(["=1+1", "+1", "-1", "@SUM(A1)", "\t=1+1", "a;=1+1", 'a;"=1+1"'])("never lets %j start a formula", (text) => {
  const csv = asCsv([withList({ ...TINY, title: text, clues: true }, [{ text, clue: text }])], { solution: true }, en);
  const cells = [...cellsOf(csv), ...cellsOf(csv, ";")].flat();
  expect(cells.filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
  expect(cells[0]!.replace("'", "")).toBe(text.trim());
});
