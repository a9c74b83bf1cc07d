import type { Place } from "@wordnook/core/atlas/place";
import type { Lesson } from "@wordnook/core/learn/lesson";
import * as Effect from "effect/Effect";
import type { App } from "../app.ts";
import type { Failure } from "../explain.ts";
import { print } from "../system/output.ts";
import type { Dialogue } from "./dialogue.ts";
import { hangmanScript, whereIs } from "./hangman.ts";
import { playRound } from "./round.ts";

export const playLesson = Effect.fnUntraced(function* (
  app: App,
  dialogue: Dialogue,
  lesson: Lesson,
): Effect.fn.Return<void, Failure> {
  const { progress, cli } = app.messages;
  for (;;) {
    const standing = lesson.standing();
    yield* print([progress.standing(standing).join(" · ")]);
    let places = lesson.questions();
    if (places.length === 0) {
      const wait = standing.waitMs === undefined ? "" : ` ${progress.comeBack(standing.waitMs)}`;
      yield* print([progress.nothingDue + wait]);
      places = lesson.weakest();
      if (places.length === 0 || !(yield* dialogue.confirm(cli.line.practise))) return;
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
  const { progress, cli } = app.messages;
  yield* print(["", progress.question(place.country)]);
  let reply = yield* dialogue.ask(cli.line.answer);
  while (reply === "help" || reply === "unknown") {
    yield* print([cli.line.howToAnswer]);
    reply = yield* dialogue.ask(cli.line.answer);
  }
  if (reply === "quit") return false;

  const typed = typeof reply === "string" ? "" : reply.text.trim();
  if (yield* lesson.answer(place, typed)) yield* print([progress.right(place.capital)]);
  else if (reply === "giveup") yield* print([progress.itIs(place.capital)]);
  else {
    const script = { ...hangmanScript(app.messages), orders: [cli.line.practiceOrders] };
    const session = lesson.asHangman(place);
    yield* print([typed === "" ? progress.unknown : progress.wrong]);
    if (!(yield* playRound(app, dialogue, script, session))) return false;
    yield* print(script.board(session.state, true));
  }
  yield* print(yield* whereIs(place));
  return true;
});
