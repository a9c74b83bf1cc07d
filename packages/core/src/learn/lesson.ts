import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { namesOf } from "../atlas/aliases.ts";
import { loadAtlas } from "../atlas/atlas.ts";
import { type Place, placeName } from "../atlas/place.ts";
import type { Session } from "../engine/session.ts";
import { loneSession } from "../engine/start.ts";
import { puzzleFor } from "../games/hangman/puzzle.ts";
import { type Hangman, hangmanRules } from "../games/hangman/rules.ts";
import { LIST_OPTIONS } from "../lists/options.ts";
import type { Language } from "../locales/language.ts";
import { type BadOption, readOptions, type TypedOptions } from "../options.ts";
import type { Archive } from "../progress/archive.ts";
import { loadReviews } from "../progress/records.ts";
import { Files, type LoadFailed } from "../services/files.ts";
import { Rng, seededRandom, shuffled } from "../services/rng.ts";
import { dayOf, uniqueName } from "../services/time.ts";
import { cleanText, skeleton } from "../text/letters.ts";
import { LEARN_OPTIONS, NEW_PER_DAY } from "./options.ts";
import { afterReview, dueAt, type Memory, strengthOf } from "./schedule.ts";

const PRACTICE_LENGTH = 5;

/** How far the capitals of the lesson's region have been learnt. */
export interface Standing {
  readonly total: number;
  /** Answered right the last time. */
  readonly known: number;
  /** Seen, but missed the last time. */
  readonly learning: number;
  readonly due: number;
  /** New capitals that today still brings. */
  readonly fresh: number;
  /** Milliseconds until there is more to do, if there is nothing now. */
  readonly waitMs?: number;
}

export interface Lesson {
  standing(): Standing;
  /** What to ask now: the due capitals, longest overdue first, then today's new ones. */
  questions(): readonly Place[];
  /** A few capitals to practise when nothing is due. */
  weakest(): readonly Place[];
  /** Records an answer, and tells if it was right. An empty one means "I don't know". */
  answer(place: Place, typed: string): Effect.Effect<boolean>;
  /** A missed capital to work out letter by letter. It is not scored, and never counts as known. */
  asHangman(place: Place): Session<Hangman>;
}

export const openLesson = Effect.fnUntraced(function* (
  archive: Archive,
  language: Language,
  options: TypedOptions,
): Effect.fn.Return<Lesson, BadOption | LoadFailed, Rng | Files> {
  const table = { region: LIST_OPTIONS.region, ...LEARN_OPTIONS };
  const { region, new: newPerDay = NEW_PER_DAY } = yield* readOptions(table, options);
  const [clock, random, atlas] = [yield* Clock.Clock, yield* Rng, yield* loadAtlas(language)];
  const now = (): number => clock.currentTimeMillisUnsafe();
  // Mixed, but the same in every language and on every day.
  const byCode = atlas.toSorted((first, second) => (first.code < second.code ? -1 : 1));
  const places = shuffled(byCode, seededRandom("learn")).filter((place) => !region || place.region === region);
  const memories = new Map<string, Memory>();
  for (const review of yield* loadReviews(archive))
    memories.set(review.code, afterReview(memories.get(review.code), review));

  const seen = (rank: (memory: Memory) => number): { place: Place; memory: Memory }[] =>
    places
      .flatMap((place) => (memories.has(place.code) ? { place, memory: memories.get(place.code)! } : []))
      .toSorted((first, second) => rank(first.memory) - rank(second.memory));
  const due = (): Place[] => seen(dueAt).flatMap(({ place, memory }) => (dueAt(memory) <= now() ? place : []));
  const fresh = (): Place[] => {
    const today = dayOf(now());
    const begunToday = seen(dueAt).filter(({ memory }) => dayOf(memory.firstSeen) === today).length;
    return places.filter(({ code }) => !memories.has(code)).slice(0, Math.max(0, newPerDay - begunToday));
  };

  return {
    standing() {
      const all = seen(dueAt);
      const known = all.filter(({ memory }) => memory.isKnown).length;
      const counts = {
        total: places.length,
        known,
        learning: all.length - known,
        due: due().length,
        fresh: fresh().length,
      };
      const nextNew = newPerDay > 0 && all.length < places.length ? untilTomorrow(now()) : Infinity;
      const waitMs = Math.min(nextNew, all[0] ? dueAt(all[0].memory) - now() : Infinity);
      return counts.due + counts.fresh === 0 && waitMs < Infinity ? { ...counts, waitMs } : counts;
    },
    questions: () => [...due(), ...fresh()],
    weakest: () =>
      seen(strengthOf)
        .slice(0, PRACTICE_LENGTH)
        .map(({ place }) => place),
    answer: (place, typed) =>
      Effect.suspend(() => {
        const review = { code: place.code, known: isCapitalOf(place, typed), at: now() };
        memories.set(place.code, afterReview(memories.get(place.code), review));
        return Effect.as(
          archive.orElse(archive.write("reviews", uniqueName(now(), random), review), undefined),
          review.known,
        );
      }),
    asHangman(place) {
      const settings = { subject: "place", language, level: "easy", picture: "gallows", strictAccents: false } as const;
      return loneSession(hangmanRules, puzzleFor({ text: placeName(place) }, settings, atlas, true), clock);
    },
  };
});

function isCapitalOf(place: Place, typed: string): boolean {
  const name = skeleton(cleanText(typed));
  return (
    name !== "" &&
    [place.capital, placeName(place), ...namesOf(place, "capital")].some((right) => skeleton(right) === name)
  );
}

/** To the quarter hour, which is as fine as time zones are. */
function untilTomorrow(start: number): number {
  const quarterHourMs = 15 * 60 * 1000;
  let moment = Math.ceil(start / quarterHourMs) * quarterHourMs;
  while (dayOf(moment) === dayOf(start)) moment += quarterHourMs;
  return moment - start;
}
