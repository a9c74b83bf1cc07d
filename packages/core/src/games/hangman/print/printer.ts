// Makes the decks of a job, and a sheet of tasks from each.
import * as Effect from "effect/Effect";
import { COMMON_MESSAGES } from "../../../engine/index.ts";
import { answersOf } from "../../../lists/forms.ts";
import { loadMessages } from "../../../locales/wording.ts";
import { readOptions } from "../../../options.ts";
import { planClassSet, type PuzzlePlan } from "../../../print/class-set.ts";
import type { PrinterModule } from "../../../print/printable.ts";
import { seededRandom } from "../../../services/rng.ts";
import { cleanText, isRightToLeft, skeleton } from "../../../text/letters.ts";
import { loadRudeCheck } from "../../../text/rude.ts";
import { hangman } from "../definition.ts";
import { MISSES } from "../options.ts";
import type { Deck, Fact } from "../puzzle.ts";
import { SHEET_MESSAGES } from "./messages/index.ts";
import { sheetOf, type Worksheet } from "./sheet.ts";
import { type Task, taskOf } from "./tasks.ts";
import { asText } from "./text.ts";
import { type HangmanPrinting, SHEET_OPTIONS } from "./types.ts";

export { isOwnText } from "./text.ts";

export const openPrinter: PrinterModule<HangmanPrinting>["openPrinter"] = Effect.fnUntraced(function* (job) {
  const { list, language, options: typed } = job.request;
  const { exercise: asked = "hangman", pick } = yield* readOptions(SHEET_OPTIONS, typed);
  // A graded package has one deck, not the same words many times over, and a sheet that gives no letters away.
  const isGraded = typed.format === "scorm";
  const exercise = isGraded ? "hangman" : asked;
  const options = isGraded ? { ...job.options, count: 1 } : job.options;
  const { wordList } = options;
  const showsClues = wordList === "clues" || wordList === "both";
  const defaults = {
    clues: (showsClues && list.entries.some(({ clue }) => clue)) || undefined,
    // A sheet leaves out none of one's own words. A list that is too long for that is refused.
    rounds: job.format && !list.builtIn ? "all" : undefined,
  };
  const request = pick ? { ...job.request, options: { ...typed, rounds: String(pick) } } : job.request;
  const set = yield* planClassSet(hangman, request, options, () => defaults);
  const { sheets, common } = yield* loadMessages({ sheets: SHEET_MESSAGES, common: COMMON_MESSAGES }, language);
  const name = exercise === "hangman" ? job.heading : sheets.headings[exercise];
  // Without its theme, a list that has no clues would give a pupil nothing to go on.
  const heading = list.builtIn ? `${name} · ${list.builtIn.listTitle}` : name;
  const isForbidden = exercise === "scramble" ? yield* forbiddenIn(list.entries, list.listLang) : () => false;
  const clueOf = (fact: Fact | undefined): string | undefined =>
    fact && showsClues ? cleanText(fact.kind === "region" ? common.regions[fact.region] : fact.text) : undefined;

  const worksheetOf = Effect.fnUntraced(function* (deck: Deck, plan: PuzzlePlan) {
    // Dealt at the easy level, whatever was asked, the answer is the capital alone, and its country is the clue.
    const easy = { ...deck, settings: { ...deck.settings, level: "easy" } } as const;
    const { deal, rounds = 1 } = yield* hangman.open({ game: "hangman", deck: easy });
    const rules = { exercise, level: plan.level, random: seededRandom(`${plan.seed} tasks`), isForbidden };
    const tasks: Task[] = [];
    for (let turn = 0; turn < rounds; turn++) {
      const puzzle = yield* deal(plan.seed, turn);
      tasks.push(taskOf(puzzle, clueOf(puzzle.given), rules));
    }
    const { picture, misses = MISSES.usual } = deck.settings;
    return {
      exercise,
      tasks,
      picture,
      misses,
      heading,
      instruction: [sheets.tasks[exercise], ...(exercise === "hangman" ? [sheets.misses[picture](misses)] : [])],
      hasWordBank: !isGraded && (wordList === "words" || wordList === "both"),
      rightToLeft: isRightToLeft(tasks.map(({ answer }) => answer)),
      language,
      sheets,
    } satisfies Worksheet;
  });

  return {
    plans: set.plans,
    notices: set.notices,
    heading,
    deal: (plans, listener, take) =>
      set.forEach(
        plans,
        listener,
        (plan) =>
          Effect.flatMap(set.puzzlesFor(plan), ({ share }) =>
            // Each deck of a class set has an order of its own, also where a seed was given for them all.
            Effect.map(share(plan.seed), ({ game, deck }) => ({
              game,
              deck: deck.seed ? { ...deck, seed: plan.seed } : deck,
            })),
          ),
        take,
      ),
    sheetOf: ({ deck }, plan) => Effect.map(worksheetOf(deck, plan), sheetOf),
    textOf: ({ deck }, plan, { isKey }) =>
      Effect.map(worksheetOf(deck, plan), (sheet) => asText(sheet, plan, isKey, job)),
  };
});

/** What a scramble must not spell: any entry of the list, or anything rude. */
function forbiddenIn(entries: Deck["entries"], listLang: string | undefined): Effect.Effect<(text: string) => boolean> {
  const texts = entries.map(({ text }) => text);
  const listed = new Set(texts.flatMap(answersOf).map(skeleton));
  return Effect.map(loadRudeCheck(texts, listLang), (isRude) => (text) => listed.has(skeleton(text)) || isRude(text));
}
