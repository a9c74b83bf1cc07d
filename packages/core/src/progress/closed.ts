// Which finished rounds keep their moves. Of the others only the result is left, so the store does not grow with them.
import type { GameTypes } from "../engine/game.ts";
import type { Round } from "../engine/round.ts";

/** For windows that still show one of them. */
const LATEST_KEPT = 5;
/** About half a year of weekly homework. */
const CARDS_KEPT = 25;

/** Whether no word of a set follows this round. A round outside any set is its own last. */
export function isLastOfItsSet({ set }: Round<GameTypes>): boolean {
  return !set?.left && !set?.ahead.length;
}

/**
 * The latest few, the last day's daily puzzles, each link's last card, and each game's last round, which tells that the
 * player knows that game. `closed` is newest first.
 */
export function worthKeeping(closed: readonly Round<GameTypes>[]): Set<Round<GameTypes>> {
  const lastDay = closed
    .flatMap(({ origin }) => origin.daily?.day ?? [])
    .toSorted()
    .at(-1);
  const isOfLastDay = ({ origin }: Round<GameTypes>): boolean =>
    origin.daily !== undefined && origin.daily.day === lastDay;
  const cards = closed.filter((round) => round.origin.isShared && isLastOfItsSet(round));
  return new Set([
    ...closed.filter((round) => !isOfLastDay(round)).slice(0, LATEST_KEPT),
    ...closed.filter(isOfLastDay),
    ...firstOfEach(cards, ({ origin }) => origin.key).slice(0, CARDS_KEPT),
    ...firstOfEach(closed, ({ game }) => game),
  ]);
}

function firstOfEach<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  const keys = items.map(keyOf);
  return items.filter((_, index) => keys.indexOf(keys[index]!) === index);
}
