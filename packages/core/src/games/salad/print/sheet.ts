// What stands on the sheet of a word search, and on its key.
import { gap, paragraph, stacked } from "../../../print/layout/bands.ts";
import { type Band, line, type Mark, text } from "../../../print/layout/marks.ts";
import type { Setting } from "../../../print/layout/setting.ts";
import { type ListItem, wordColumns } from "../../../print/layout/word-list.ts";
import type { Sheet } from "../../../print/printable.ts";
import { isPicture } from "../../../text/display.ts";
import { cleanText } from "../../../text/letters.ts";
import type { SaladPuzzle } from "../schema.ts";
import { boardOf, lettersIn } from "./board.ts";
import { BLANK, type Listed, listOf, messageBlanks, type SheetStyle, showsClues } from "./content.ts";

export function sheetOf(puzzle: SaladPuzzle, style: SheetStyle): Sheet {
  const { sheets, wordList, numbers, solution } = style;
  const message = cleanText(puzzle.message ?? "");
  const hasClues = showsClues(puzzle, style);
  const ways = [sheets.ways(puzzle.directions), ...(puzzle.firstLetters ? [sheets.firstLetters] : [])];
  const alphabet = lettersIn(puzzle);
  const listed = listOf(puzzle, true, style);
  const prompts = wordList === "none" ? [] : listed.map(promptOf);
  const answers = listed.map(({ number, answer }) => ({ lead: number, text: answer }));
  return {
    instruction: [(hasClues ? sheets.solveClues : sheets.findWords)(puzzle.words.length), ...ways],
    howToPlay: [hasClues ? sheets.solveAll : sheets.findListed, ...ways],
    rightToLeft: puzzle.rightToLeft === true,
    puzzle: {
      board: boardOf(puzzle, alphabet, false, numbers),
      wordList: (setting, listStyle) => wordColumns(prompts, setting, listStyle),
      notes: (setting) => (message ? messageToFind(puzzle, sheets.messageTask, setting) : []),
    },
    key: {
      board: boardOf(puzzle, alphabet, true, numbers),
      wordList: (setting, listStyle) => wordColumns(answers, setting, listStyle),
      notes: (setting) =>
        message
          ? [gap(6), ...paragraph(setting, sheets.messageIs(message), { size: setting.scale.body, bold: true })]
          : [],
    },
    answers: hasClues || wordList === "none" ? answers : [],
    texts: () => [
      ...[...prompts, ...(solution ? answers : [])].map((item: ListItem) => `${item.picture ?? ""}${item.text}`),
      alphabet.join(" "),
      solution ? message : message.replace(/[\p{L}\p{M}]/gu, ""),
    ],
  };
}

function promptOf({ number, placed, answer, clue, lengths, prompt }: Listed): ListItem {
  const picture = isPicture(clue) ? clue : undefined;
  return {
    lead: number ?? "box",
    picture,
    text: picture ? (lengths ?? answer) : prompt,
    answerLength: lengths ? placed.word.length : undefined,
  };
}

/** The task, and a blank for each letter of the hidden message. */
function messageToFind(puzzle: SaladPuzzle, task: string, setting: Setting): Band[] {
  const { scale, room, typeface, rightToLeft } = setting;
  const size = scale.body;
  const slot = size + 8;
  const baseline = size + 11;
  const style = { size, rightToLeft };
  const widthOf = (sign: string): number => (sign === BLANK ? slot : typeface.widthOf(sign, style) + 3);
  const lines: Mark[][] = [[]];
  let x = 0;
  const makeRoom = (width: number): void => {
    if (x === 0 || x + width <= room) return;
    lines.push([]);
    x = 0;
  };
  for (const word of messageBlanks(puzzle)) {
    makeRoom(word.reduce((sum, sign) => sum + widthOf(sign), 0));
    for (const sign of word) {
      makeRoom(widthOf(sign));
      lines.at(-1)!.push(sign === BLANK ? line(x, baseline, slot - 4, 0) : text(typeface, sign, x, baseline, style));
      x += widthOf(sign);
    }
    x += slot * 0.7;
  }
  const [first, ...others] = lines.map((marks) => ({ height: baseline + size * 0.3, marks }));
  return [gap(6), stacked([...paragraph(setting, task, { size }), first!]), ...others];
}
