// What stands on a Hangman sheet, and on its key.
import type { Language } from "../../../locales/language.ts";
import { gap, paragraph, textSize } from "../../../print/layout/bands.ts";
import type { Band } from "../../../print/layout/marks.ts";
import type { Setting } from "../../../print/layout/setting.ts";
import type { Sheet } from "../../../print/printable.ts";
import { alphabetically } from "../../../text/letters.ts";
import { cardColumns, type Cards } from "./cards.ts";
import type { HangmanSheetMessages } from "./messages/en.ts";

/** One sheet of tasks, whatever the format. */
export interface Worksheet extends Cards {
  readonly heading: string;
  readonly instruction: readonly string[];
  /** Whether the answers are listed to choose from. */
  readonly hasWordBank: boolean;
  readonly rightToLeft: boolean;
  readonly language: Language;
  readonly sheets: HangmanSheetMessages;
}

export function sheetOf(worksheet: Worksheet): Sheet {
  const { tasks, exercise, instruction, hasWordBank, rightToLeft, sheets } = worksheet;
  const note = (setting: Setting, content: string, bold = false): Band[] =>
    paragraph(setting, content, { size: textSize(setting), bold });
  return {
    instruction,
    howToPlay: instruction,
    rightToLeft,
    puzzle: {
      wordList: (setting, style) => cardColumns(worksheet, false, setting, style),
      preface: (setting) =>
        hasWordBank ? [gap(6), ...note(setting, sheets.wordBank, true), ...note(setting, wordBank(worksheet))] : [],
    },
    key: {
      wordList: (setting, style) => cardColumns(worksheet, true, setting, style),
      // Only a key that has its page to itself can be handed to a partner.
      notes(setting) {
        const { book, keysPerPage = "1" } = setting.options;
        return exercise === "hangman" && !book && keysPerPage === "1"
          ? [gap(6), ...note(setting, sheets.forPartner)]
          : [];
      },
    },
    answers: tasks.map(({ answer }, index) => ({ lead: index + 1, text: answer })),
    texts: () =>
      tasks.flatMap(({ answer, clue = "", alphabet = [], scrambled = [] }) => [
        answer,
        clue,
        [...alphabet, ...scrambled.flat()].join(" "),
      ]),
  };
}

export function wordBank({ tasks, language }: Worksheet): string {
  return tasks
    .map(({ answer }) => answer)
    .sort(alphabetically(language))
    .join("\u00a0· ");
}
