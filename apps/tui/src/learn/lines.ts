import type { Place } from "@wordnook/core/atlas";
import type { Lesson } from "@wordnook/core/learn";
import * as Effect from "effect/Effect";
import type { App } from "../app.ts";
import type { Failure } from "../failures.ts";
import { hangmanLines } from "../games/hangman/lines.ts";
import { type Dialogue, isOrder } from "../line/dialogue.ts";
import { playRound } from "../line/round.ts";
import { print } from "../platform/output.ts";
import { whereIs } from "../screens/map.ts";

export const playLesson = Effect.fnUntraced(function* (
  app: App,
  dialogue: Dialogue,
  lesson: Lesson,
): Effect.fn.Return<void, Failure> {
  const { learn } = app.messages;
  for (;;) {
    const standing = lesson.standing();
    yield* print([learn.standing(standing).join(" · ")]);
    let places = lesson.questions();
    if (places.length === 0) {
      const wait = standing.waitMs === undefined ? "" : ` ${learn.comeBack(standing.waitMs)}`;
      yield* print([learn.nothingDue + wait]);
      places = lesson.weakest();
      if (places.length === 0 || !(yield* dialogue.confirm(learn.askToPractise))) return;
    }
    for (const place of places) if (!(yield* askAbout(app, dialogue, lesson, place))) return;
    yield* print([""]);
  }
});

/** False if the player left. */
const askAbout = Effect.fnUntraced(function* (
  app: App,
  dialogue: Dialogue,
  lesson: Lesson,
  place: Place,
): Effect.fn.Return<boolean, Failure> {
  const { learn } = app.messages;
  yield* print(["", learn.question(place.country)]);
  let reply = yield* dialogue.ask(learn.prompt);
  while (reply === "help" || (typeof reply === "object" && isOrder(reply.text))) {
    yield* print([learn.howToAnswer]);
    reply = yield* dialogue.ask(learn.prompt);
  }
  if (reply === "quit") return false;

  const typed = typeof reply === "string" ? "" : reply.text.trim();
  if (yield* lesson.answer(place, typed)) yield* print([learn.right(place.capital)]);
  else if (reply === "giveup") yield* print([learn.itIs(place.capital)]);
  else {
    const view = { ...hangmanLines(app.messages), orders: [learn.practiceOrders] };
    const session = lesson.asHangman(place);
    yield* print([typed === "" ? learn.unknown : learn.wrong]);
    if (!(yield* playRound(app, dialogue, view, session))) return false;
    yield* print(view.board(session.state, true));
  }
  yield* print(whereIs(place));
  return true;
});
