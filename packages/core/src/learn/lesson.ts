import * as Effect from "effect/Effect";
import { namesOfCapital } from "../atlas/aliases.ts";
import { loadAtlas } from "../atlas/atlas.ts";
import { type Place, placeName, REGIONS } from "../atlas/place.ts";
import { puzzleFor } from "../hangman/puzzle.ts";
import { type Hangman, hangman } from "../hangman/rules.ts";
import { type BadOption, parseChoice, parseWhole } from "../options.ts";
import { type PartMissing, Time } from "../ports.ts";
import type { Archive } from "../progress/archive.ts";
import { loadReviews } from "../progress/records.ts";
import { afterReview, dueAt, type Memory, strengthOf } from "../progress/schedule.ts";
import { Rng, seededRandom, shuffled } from "../rng.ts";
import type { Session } from "../round/session.ts";
import { loneSession } from "../round/start.ts";
import { uniqueName } from "../round/time.ts";
import type { Language } from "../words/language.ts";
import { skeleton, tidy } from "../words/letters.ts";

export const NEW_PER_DAY = 5;
const MAX_NEW_PER_DAY = 195;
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
  options: { readonly region?: string | undefined; readonly new?: string | undefined },
): Effect.fn.Return<Lesson, BadOption | PartMissing, Rng | Time> {
  const region = yield* parseChoice("region", options.region, REGIONS);
  const newPerDay = (yield* parseWhole("new", options.new, 0, MAX_NEW_PER_DAY)) ?? NEW_PER_DAY;
  const [clock, random, atlas] = [yield* Time, yield* Rng, yield* loadAtlas(language)];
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
  const due = (): Place[] => seen(dueAt).flatMap(({ place, memory }) => (dueAt(memory) <= clock.now() ? place : []));
  const fresh = (): Place[] => {
    const today = clock.dayOf(clock.now());
    const begunToday = seen(dueAt).filter(({ memory }) => clock.dayOf(memory.firstSeen) === today).length;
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
      const nextNew = newPerDay > 0 && all.length < places.length ? untilTomorrow(clock) : Infinity;
      const waitMs = Math.min(nextNew, all[0] ? dueAt(all[0].memory) - clock.now() : Infinity);
      return counts.due + counts.fresh === 0 && waitMs < Infinity ? { ...counts, waitMs } : counts;
    },
    questions: () => [...due(), ...fresh()],
    weakest: () =>
      seen(strengthOf)
        .slice(0, PRACTICE_LENGTH)
        .map(({ place }) => place),
    answer: (place, typed) =>
      Effect.suspend(() => {
        const review = { code: place.code, known: isCapitalOf(place, typed), at: clock.now() };
        memories.set(place.code, afterReview(memories.get(place.code), review));
        return Effect.as(
          archive.orElse(archive.write("reviews", uniqueName(clock, random), review), undefined),
          review.known,
        );
      }),
    asHangman(place) {
      const settings = { subject: "place", language, level: "easy", picture: "gallows", strictAccents: false } as const;
      return loneSession(hangman, puzzleFor({ text: placeName(place) }, settings, atlas, true), clock);
    },
  };
});

function isCapitalOf(place: Place, typed: string): boolean {
  const name = skeleton(tidy(typed));
  return (
    name !== "" && [place.capital, placeName(place), ...namesOfCapital(place)].some((right) => skeleton(right) === name)
  );
}

/** To the quarter hour, which is as fine as time zones are. */
function untilTomorrow({ now, dayOf }: Time["Service"]): number {
  const quarterHourMs = 15 * 60 * 1000;
  const start = now();
  let moment = Math.ceil(start / quarterHourMs) * quarterHourMs;
  while (dayOf(moment) === dayOf(start)) moment += quarterHourMs;
  return moment - start;
}
