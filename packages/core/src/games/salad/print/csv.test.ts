import Papa from "papaparse";
import { expect, it } from "vitest";
import { written } from "./testing/printing.ts";
import { TINY, withList } from "./testing/puzzles.ts";

const cellsOf = (csv: string, delimiter = ",") => Papa.parse<string[]>(csv, { delimiter, skipEmptyLines: true }).data;

it("has a BOM, a cell for each letter, and then the words", async () => {
  expect(await written("csv", [TINY], {})).toBe("\ufeffC,A,T,H\r\nI,O,,Z\r\nQ,X,W,É\r\n\r\ncat\r\ncow\r\n");
});

it("gives the key as a table", async () => {
  const rows = cellsOf(
    await written("csv", [{ ...TINY, clues: true, message: "Hi" }], { solution: true, numbers: true }),
  );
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

it.each(["Q&A", "</script><b>", 'say "hi", twice; 1+1=2'])("keeps %s as typed", async (title) => {
  expect(cellsOf(await written("csv", [{ ...TINY, title }], {}))[0]).toEqual([title]);
});

it.each(["=1+1", "+1", "-1", "@SUM(A1)", "a;=1+1", 'a;"=1+1"'])("never lets %j start a formula", async (text) => {
  const csv = await written("csv", [withList({ ...TINY, title: text, clues: true }, [{ text, clue: text }])], {
    solution: true,
  });
  const cells = [...cellsOf(csv), ...cellsOf(csv, ";")].flat();
  expect(cells.filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
  expect(cells[0]!.replace("'", "")).toBe(text);
});
