import { optionsOfGame } from "@wordnook/core/engine";
import { GAME_KINDS, type GameKind, gameOf } from "@wordnook/core/games";
import { type TypedOptions, withOptions } from "@wordnook/core/options";
import { Archive, hasUnfinished, loadDaily } from "@wordnook/core/progress";
import { lazily, today, weekBefore } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import * as Queue from "effect/Queue";
import type { Scope } from "effect/Scope";
import { type App, progressFor } from "../app.ts";
import { explain, type Failure } from "../failures.ts";
import type { Play } from "../games/index.ts";
import type { Services } from "../platform/layer.ts";
import { chooseFrom } from "../screens/choosing.ts";
import { type Agenda, type MenuChoice, showMenu } from "../screens/menu.ts";
import { Settings } from "../screens/settings.ts";
import { Stage, type StageEvent } from "../screens/stage.ts";
import { whileWaiting } from "../screens/waiting.ts";
import { COMMANDS } from "./commands.ts";
import { resumePlay, startPlay } from "./first-round.ts";

/** Runs the full-screen app until the player quits. It starts with what `first` gives, or else with the menu. */
export const openScreens = Effect.fnUntraced(function* (
  { language, messages, notify }: App,
  first: (app: App) => Effect.Effect<Play | undefined, Failure, Services>,
): Effect.fn.Return<void, Failure, Services> {
  const events = yield* Queue.unbounded<StageEvent>();
  const notices = new Set<string>();
  const app = {
    language,
    messages,
    notify(text: string): void {
      notices.add(text);
      Queue.offerUnsafe(events, { type: "notice", text });
    },
  };
  const playing = Effect.flatMap(first(app), (play) =>
    Effect.acquireUseRelease(
      Effect.sync(() => new Stage(app, events)),
      (stage) => visit(stage, play),
      (stage) => Effect.sync(() => stage.close()),
    ),
  );
  // Every notice is said again on the normal screen, since a quick key may have dismissed it unread.
  yield* Effect.ensuring(
    Effect.provide(playing, progressFor(app)),
    Effect.sync(() => notices.forEach((text) => notify(text))),
  );
});

const visit = Effect.fnUntraced(function* (stage: Stage, first?: Play): Effect.fn.Return<void, never, Services> {
  const { app } = stage;
  const settings = new Settings(app.messages);
  if (first?.options?.list) yield* settings.loadLists(app.language);
  settings.adopt(first?.options ?? {});
  const report = (failure: Failure): Effect.Effect<undefined> =>
    Effect.as(
      Effect.sync(() => app.notify(explain(failure, app.messages))),
      undefined,
    );
  // "Continue" prefers this to the save, which lacks the player's own list and may not have been written at all.
  let unfinished: Play | undefined;

  for (let play: Play | undefined = first; ;) {
    if (play) {
      const departure = yield* Effect.catch(play.onScreen(stage), report);
      if (departure?.to === "shell") return;
      unfinished = departure?.to === "menu" ? departure.unfinished : undefined;
      if (departure?.to === "daily") {
        play = yield* Effect.catch(
          follow(stage, { kind: departure.game, daily: true }, new Settings(app.messages)),
          report,
        );
        continue;
      }
    }
    const canContinue = unfinished !== undefined || (yield* hasUnfinished());
    const choice = yield* Effect.scoped(
      Effect.flatMap(followAgenda(canContinue), (agenda) => showMenu(stage, settings, agenda)),
    );
    if (!choice) return;
    play =
      choice.kind === "continue" && unfinished
        ? unfinished
        : yield* Effect.catch(follow(stage, choice, settings), report);
  }
});

/** Years of reviews take a moment to read, so the menu opens without the count of what is due. */
const followAgenda = Effect.fnUntraced(function* (
  canContinue: boolean,
): Effect.fn.Return<() => Agenda, never, Services | Scope> {
  const archive = yield* Archive;
  const dailies = yield* Effect.all(Object.fromEntries(GAME_KINDS.map((kind) => [kind, loadDaily(kind)])));
  const hasReviews = (yield* archive.names("reviews")).length > 0;
  let due = hasReviews ? undefined : 0;
  if (hasReviews) {
    const counting = Effect.flatMap(
      lazily(() => import("./learn.ts")),
      ({ countDue }) => countDue(),
    );
    yield* Effect.forkScoped(
      Effect.map(
        Effect.orElseSucceed(counting, () => 0),
        (count) => (due = count),
      ),
    );
  }
  return () => ({ canContinue, dailies, due });
});

/** Does what was chosen in the menu, and gives what there is to play, if anything. */
const follow = Effect.fnUntraced(function* (
  stage: Stage,
  { kind, daily }: MenuChoice,
  settings: Settings,
): Effect.fn.Return<Play | undefined, Failure, Services> {
  const { app } = stage;
  const start = (game: GameKind, more: TypedOptions): Effect.Effect<Play | undefined, Failure, Services> => {
    const options = { ...settings.optionsFor(optionsOfGame(gameOf(game))), ...more };
    return whileWaiting(stage, (onProgress) => startPlay(app, game, { language: app.language, options }, onProgress));
  };
  switch (kind) {
    case "scores":
      return yield* Effect.as((yield* lazily(() => import("../screens/scores.ts"))).showScores(stage), undefined);
    case "learn":
      return yield* (yield* lazily(() => import("./learn.ts"))).lessonPlay(
        app,
        settings.optionsFor(COMMANDS.learn.options),
      );
    case "together": {
      const { secretPlay } = yield* lazily(() => import("../games/hangman/secret.ts"));
      const table = optionsOfGame(gameOf("hangman"));
      // This empties the settings that clash with a secret word.
      const options = Object.entries(withOptions(table, settings.optionsFor(table), { secret: true }));
      return yield* secretPlay(app, Object.fromEntries(options.filter(([, value]) => value)));
    }
    case "continue":
      return yield* resumePlay(app);
    case "earlier": {
      const chosen = yield* chooseEarlierDaily(stage);
      return chosen && (yield* start(chosen.game, { day: chosen.day }));
    }
    default:
      return yield* start(kind, { daily });
  }
});

const chooseEarlierDaily = Effect.fnUntraced(function* (
  stage: Stage,
): Effect.fn.Return<{ readonly game: GameKind; readonly day: string } | undefined> {
  const { language, messages } = stage.app;
  const dayNames = new Intl.DateTimeFormat(language, {
    weekday: "long",
    day: "numeric",
    month: "long",
    timeZone: "UTC",
  });
  const days = weekBefore(yield* today);
  const offers = GAME_KINDS.flatMap((game) =>
    days.map((day) => ({ value: { game, day }, label: dayNames.format(new Date(day)), heading: messages[game].title })),
  );
  return yield* chooseFrom(stage, messages.screens.earlier, offers);
});
