import * as Effect from "effect/Effect";
import { chooseList, type GameRequest, type ListFailure } from "../lists.ts";
import { type BadOption, LEVELS, parseChoice, parseWhole } from "../options.ts";
import { Files, type FileUnreadable, lazily, type PartMissing, type Shelf } from "../ports.ts";
import { seedOfTurn } from "../rng.ts";
import { type Dealer, parseTerms, type Terms } from "../round/dealer.ts";
import { decodeText } from "../words/encoding.ts";
import { tidy } from "../words/letters.ts";
import type { WordList } from "../words/list.ts";
import { makePuzzle, type PuzzleError } from "./make.ts";
import {
  EFFORTS,
  type BadMask,
  parseDirections,
  parseMask,
  parseSize,
  type PuzzleOptions,
  type Shape,
  SHAPES,
} from "./options.ts";
import { MAX_WORDS, type SaladPuzzle } from "./puzzle.ts";
import { type Salad, salad } from "./rules.ts";

export type SaladDealer = Dealer<Salad, PuzzleError | PartMissing>;

/** Checks a request's options and reads its list, mask and blocked words. */
export const prepareSalad = Effect.fnUntraced(function* (
  request: GameRequest,
): Effect.fn.Return<SaladDealer & { readonly reading: WordList }, ListFailure | BadMask, Files | Shelf> {
  const { options, language } = request;
  const terms = yield* parseTerms(options);
  const settings: PuzzleOptions = {
    language,
    level: yield* parseChoice("level", options.level, LEVELS),
    size: yield* parseSize(options.size),
    directions: yield* parseDirections(options.directions),
    pick: yield* parseWhole("pick", options.pick, 1, MAX_WORDS),
    effort: yield* parseChoice("effort", options.effort, EFFORTS),
    shape: yield* readShape(options.shape),
    block: yield* readBlocked(options.block),
    stripAccents: options["strip-accents"],
    message: tidy(options.message ?? "") || undefined,
    title: tidy(options.title ?? "") || undefined,
    lowercase: options.lowercase,
    clues: options.clues,
  };
  const atlas = Effect.flatMap(
    lazily(() => import("../atlas/atlas.ts")),
    ({ loadAtlas }) => loadAtlas(language),
  );
  const { entries, builtIn, reading } = yield* chooseList("salad", request, atlas);
  const list = { entries, builtIn: builtIn !== undefined };
  const lacksClues = options.clues && !entries.some(({ clue }) => clue);
  return {
    game: salad,
    terms,
    words: [language, entries],
    settings,
    builtIn,
    reading: lacksClues ? { ...reading, notices: [...reading.notices, { _tag: "NoClues" }] } : reading,
    deal: (seed, turn, onProgress) => makePuzzle(list, settings, seedOfTurn(seed, turn), onProgress),
  };
});

/** A shape's name, or else a mask's file. A bare word that is neither is taken for a mistyped name. */
const readShape = Effect.fnUntraced(function* (
  value: string | undefined,
): Effect.fn.Return<Shape | undefined, BadOption | FileUnreadable | BadMask, Files> {
  const files = yield* Files;
  return yield* Effect.catch(parseChoice("shape", value, SHAPES), (unknown) =>
    files.read(unknown.value).pipe(
      Effect.mapError((error) => (/[./\\]/.test(unknown.value) ? error : unknown)),
      Effect.flatMap((bytes) => parseMask(decodeText(bytes), unknown.value)),
    ),
  );
});

const readBlocked = Effect.fnUntraced(function* (
  file: string | undefined,
): Effect.fn.Return<readonly string[] | undefined, FileUnreadable, Files> {
  if (file === undefined) return undefined;
  const lines = decodeText(yield* (yield* Files).read(file)).split(/[\r\n\t,;"]+/);
  // A line with spaces may be one phrase or several words, so both are blocked.
  return lines.flatMap((line) => (line.includes(" ") ? [line, ...line.split(" ")] : line)).filter(Boolean);
});

/** Deals a puzzle that was shared or saved as a file, however often it is asked. */
export function dealerOfPuzzle(puzzle: SaladPuzzle, terms: Terms): SaladDealer {
  return { game: salad, terms, words: puzzle, settings: {}, deal: () => Effect.succeed(puzzle) };
}
