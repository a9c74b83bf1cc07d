// What all stored records share, and how they are named. Nothing here needs the schemas, which are a download.
import { type GameTypes, LEVELS } from "../engine/game.ts";
import type { Origin, Result, Round } from "../engine/round.ts";
import { fingerprint } from "../services/rng.ts";
import { fieldsOf } from "../text/json.ts";
import { lower } from "../text/letters.ts";

/** The version of every stored record and of a backup. */
export const FORMAT = 1;

export function parseJson(text: string | undefined): unknown {
  try {
    return text ? JSON.parse(text.replace(/^\uFEFF/, "")) : undefined;
  } catch {
    return undefined;
  }
}

/** Looks at the text alone, since a later version may be laid out in a way that this one takes for damage. */
export function isNewer(text = ""): boolean {
  return Number(/"format"\s*:\s*(\d+)/.exec(text)?.[1]) > FORMAT;
}

/** A round as a save holds it. The moves come last, so a save that is cut short loses only the latest of them. */
export function withChecksum({ moves, ...rest }: Round<GameTypes>): object {
  const round = { ...rest, format: undefined, moves };
  return { check: fingerprint(JSON.stringify(round)), ...round, format: FORMAT };
}

/** A save whose checksum holds is as Wordnook wrote it, and needs no other check. */
export function intactRound<Of extends GameTypes>(text: string | undefined): Round<Of> | undefined {
  const { format, check, ...round } = fieldsOf(parseJson(text));
  return format === FORMAT && check === fingerprint(JSON.stringify(round)) ? (round as Round<Of>) : undefined;
}

/** A result, read without its schema, so that a script copied alone can show it. A number that is damaged reads as 0. */
export function readResult(text = ""): Result {
  const stored = fieldsOf(parseJson(text));
  const number = (key: keyof Result): number => Number(stored[key]) || 0;
  const texts = (["day", "puzzle", "place"] as const).filter((key) => typeof stored[key] === "string");
  return {
    game: String(stored.game),
    won: /"won"\s*:\s*true/.test(text),
    level: LEVELS.find((level) => level === stored.level) ?? "normal",
    score: number("score"),
    at: number("at"),
    elapsedMs: number("elapsedMs"),
    misses: number("misses"),
    hints: number("hints"),
    ...(stored.late === true && { late: true }),
    ...Object.fromEntries(texts.map((key) => [key, stored[key]])),
  };
}

export function saveName({ id, game, origin }: Round<GameTypes>): string {
  return `${id}_${game}_${origin.key}`;
}

/** A round has one name, however it ends and wherever, and a daily puzzle one a day and list. So each counts once. */
export function resultName({ id, game, origin }: Round<GameTypes>): string {
  return origin.daily ? `daily_${game}_${origin.daily.day}_${dailyList(origin)}` : id;
}

/** Names a daily puzzle's list, in whichever language it is played. */
function dailyList({ list, options, daily }: Origin): string | undefined {
  const name = list ? [list, options?.region].filter(Boolean).join("-") : daily?.entries;
  return name ? `list-${lower(name).replace(/[^a-z0-9-]/g, "")}` : daily?.words;
}

export function isSameDaily(one: Origin, other: Origin): boolean {
  const isSameList = one.daily?.words === other.daily?.words || dailyList(one) === dailyList(other);
  return one.daily?.day === other.daily?.day && (isSameList || (isDefaultList(one) && isDefaultList(other)));
}

/** Which list that is may depend on the release, and on what a page can load. */
function isDefaultList({ options }: Origin): boolean {
  return options !== undefined && !options.list && !options.region;
}

/**
 * Whether this names the round's result, now or in the first release. That added a fingerprint of the moves to an id,
 * and named a daily by its words, which differ with the language: so it stands for any daily on the default list.
 */
export function isResultOf(round: Round<GameTypes>, name: string): boolean {
  const { daily } = round.origin;
  if (!daily) return name === round.id || name.startsWith(`${round.id}_`);
  const prefix = `daily_${round.game}_${daily.day}_`;
  if (!name.startsWith(prefix)) return false;
  if (name.startsWith(`${prefix}list-`)) return name === resultName(round);
  return name === prefix + daily.words || isDefaultList(round.origin);
}
