// From a list, options and a seed to a Word Salad.
import * as Effect from "effect/Effect";
import type { Level } from "../../../engine/game.ts";
import type { Entry } from "../../../lists/list.ts";
import { cleanText, gridLetters, isRightToLeft, toldLanguage } from "../../../text/letters.ts";
import { loadRudeWords } from "../../../text/rude.ts";
import { MAX_WORDS } from "../grid.ts";
import { type DirectionName, directionsOf, type PuzzleOptions } from "../options.ts";
import type { SaladPuzzle } from "../schema.ts";
import { indexBlocked } from "./blocked.ts";
import { drawAll, poolOf } from "./draw.ts";
import { type PuzzleError, TooManyWords, UnusableMessage } from "./errors.ts";
import { placeInAnySize, placeOrSuggest } from "./fit.ts";
import { placerFor, type SearchProgress } from "./place.ts";
import { withPauses } from "./search.ts";

/** The size and word count apply only to a built-in list. */
const BY_LEVEL: Readonly<Record<Level, { side: number; count: number; directions: DirectionName }>> = {
  easy: { side: 10, count: 8, directions: "straight" },
  normal: { side: 14, count: 14, directions: "straight" },
  hard: { side: 16, count: 24, directions: "all" },
};

interface Words {
  readonly entries: readonly Entry[];
  readonly builtIn: boolean;
}

/**
 * The same list, options and seed give the same puzzle everywhere. `onProgress` is called many times a second during a
 * long search, and not at all during a short one. Entries whose text is in `used` are drawn only when no other fits.
 */
type MakePuzzle = (
  seed: string,
  onProgress?: (progress: SearchProgress) => void,
  used?: ReadonlySet<string>,
) => Effect.Effect<SaladPuzzle, PuzzleError>;

/** Does once what the puzzles of one list share. */
export const loadGenerator = Effect.fnUntraced(function* (
  { entries, builtIn }: Words,
  given: PuzzleOptions,
): Effect.fn.Return<MakePuzzle> {
  const texts = entries.map(({ text }) => text);
  const options = { ...given, listLang: given.listLang ?? toldLanguage(texts) };
  // A built-in list is in one of Wordnook's own languages, whatever the letters of São Tomé suggest.
  const rude = yield* loadRudeWords(builtIn ? [] : texts, options.listLang);
  const blocked = yield* indexBlocked(rude, options.block ?? [], options);

  const { language, listLang, level = "normal", effort = "normal", shape, pick, title } = options;
  const count = Math.min(pick ?? (builtIn ? 0 : Infinity), entries.length);
  if (count > MAX_WORDS) return () => Effect.fail(new TooManyWords({ count }));

  const text = cleanText(options.message ?? "");
  const message = text ? gridLetters(text.replace(/[\p{P}\p{S}]/gu, ""), { ...options, skipArticles: false }) : [];
  if (!message || (text && message.length === 0)) return () => Effect.fail(new UnusableMessage({ text }));

  const rightToLeft = isRightToLeft(texts);
  const directions = directionsOf(options.directions ?? [BY_LEVEL[level].directions], rightToLeft);
  const rules = { directions, spelling: options, blocked, effort, message, rightToLeft, camouflage: level === "hard" };
  // A built-in list is made easy by drawing fewer words. One's own is used whole, so it needs other help.
  const needsEasing = level === "easy" && !builtIn;
  const placeWords = placerFor(rules);
  const pool = poolOf(entries, options);
  const wholeList = !builtIn && count === entries.length ? yield* withPauses(drawAll(pool)) : undefined;
  const size = options.size ?? (typeof shape === "object" ? shape : undefined);
  const details = {
    language,
    level,
    directions,
    ...(text && { message: text }),
    ...(title && { title }),
    ...(options.lowercase && { lowercase: true }),
    ...(options.clues && { clues: true }),
    ...(needsEasing && { firstLetters: true }),
    ...(rightToLeft && { rightToLeft }),
    ...(options.noHints && { noHints: true }),
    ...(listLang && { listLang }),
  };

  return (seed, onProgress, used) => {
    const spec = {
      pool,
      wholeList,
      builtIn: builtIn ? BY_LEVEL[level] : undefined,
      options,
      prefersApart: needsEasing,
      rules,
      placeWords,
      seed,
      used,
      onProgress,
    };
    return Effect.flatMap(
      Effect.suspend(() => withPauses(size ? placeOrSuggest(spec, size) : placeInAnySize(spec))),
      (result) => {
        if (result instanceof Error) return Effect.fail(result);
        const { grid, words } = result;
        return Effect.succeed({
          format: 1,
          seed,
          width: grid[0]!.length,
          height: grid.length,
          grid,
          words,
          ...details,
        });
      },
    );
  };
});
