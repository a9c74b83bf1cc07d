// All that `make` says, as one catalogue: its own words, those of printing, and those of each game's sheets.
import { COMMON_MESSAGES, type CommonError } from "../../engine/index.ts";
import { type AnyGame, errorsOfGames, GAME_KINDS, GAME_MESSAGES } from "../../games/index.ts";
import { type AnyPrinting, printableOf } from "../../games/printables.ts";
import type { Language } from "../../locales/language.ts";
import { type Catalogue, inEnglish, type MessagesOf, sentenceFor, type Wording } from "../../locales/wording.ts";
import type { OptionText } from "../../options.ts";
import type { PrintError } from "../../print/errors.ts";
import type { PrintMessages } from "../../print/messages/en.ts";
import { PRINT_MESSAGES } from "../../print/messages/index.ts";
import type { SheetMessages } from "../../print/printable.ts";
import type { BatchNotice } from "../batch.ts";
import type { UnknownEnding } from "../options.ts";
import { make, type OwnMessages } from "./en.ts";

export interface MakeMessages extends Omit<OwnMessages, "errors" | "notices" | "options"> {
  readonly errors: Wording<UnknownEnding | PrintError | AnyPrinting["failure"]>;
  readonly notices: Wording<BatchNotice>;
  readonly options: OwnMessages["options"] & PrintMessages["options"] & Readonly<Record<string, OptionText>>;
}

type Sheets = SheetMessages<AnyPrinting>;

/** Why one group of a book can't be made. */
type GroupError = CommonError | AnyGame["failure"] | AnyPrinting["failure"];

const SHEET_MESSAGES = GAME_KINDS.flatMap((kind) => printableOf(kind)?.messages ?? []);
const AREAS = { common: COMMON_MESSAGES, print: PRINT_MESSAGES, ...GAME_MESSAGES };

function joined(own: OwnMessages, sheets: readonly Sheets[], areas: MessagesOf<typeof AREAS>): MakeMessages {
  const { common, print } = areas;
  const ofSheets = <Part extends keyof Sheets>(part: Part): Sheets[Part] =>
    Object.assign({}, ...sheets.map((messages) => messages[part]));
  const ofGroups: Wording<GroupError> = { ...common.errors, ...errorsOfGames(areas), ...ofSheets("errors") };
  return {
    ...own,
    options: { ...ofSheets("options"), ...print.options, ...own.options },
    notices: { ...own.notices, ...print.notices, ...ofSheets("notices") },
    errors: {
      ...own.errors,
      ...print.errors,
      ...ofSheets("errors"),
      // Each group's name stands on a line of its own, with its reason indented below.
      GroupsFailed({ failures }, name) {
        const reasons = failures.map(({ group, error }) => {
          const reason = error ? sentenceFor(ofGroups, error as GroupError, name) : print.emptyGroup;
          return `${group}\n${reason}`.replaceAll("\n", "\n  ");
        });
        return [print.groupsFailed(failures.length), ...reasons].join("\n");
      },
    },
  };
}

async function translated(
  language: Exclude<Language, "en">,
  own: Promise<{ make: OwnMessages }>,
): Promise<MakeMessages> {
  const [{ make }, sheets, areas] = await Promise.all([
    own,
    Promise.all(SHEET_MESSAGES.map((catalogue) => catalogue[language]())),
    Promise.all(Object.entries(AREAS).map(async ([area, catalogue]) => [area, await catalogue[language]()])),
  ]);
  return joined(make, sheets, Object.fromEntries(areas));
}

export const MAKE_MESSAGES: Catalogue<MakeMessages> = {
  en: joined(
    make,
    SHEET_MESSAGES.map(({ en }) => en),
    inEnglish(AREAS),
  ),
  de: () => translated("de", import("./de.ts")),
  fr: () => translated("fr", import("./fr.ts")),
  es: () => translated("es", import("./es.ts")),
};
