import { GAME_KINDS } from "@wordnook/core/games";
import { loadCatalogue } from "@wordnook/core/lists";
import { Archive, hasUnfinished, loadDaily } from "@wordnook/core/progress";
import { lazily } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import * as Queue from "effect/Queue";
import type { Scope } from "effect/Scope";
import { type App, progressFor } from "../app.ts";
import { explain, type Failure } from "../failures.ts";
import type { Play } from "../games/index.ts";
import type { Services } from "../platform/layer.ts";
import { type Agenda, type Choice, Menu } from "../screens/menu.ts";
import { Stage, type StageEvent } from "../screens/stage.ts";
import { whileWaiting } from "../screens/waiting.ts";
import { isGame } from "./commands.ts";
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
  const menu = new Menu(
    app.messages,
    yield* Effect.orElseSucceed(loadCatalogue(app.language), () => []),
    first?.options,
  );
  const report = (failure: Failure): Effect.Effect<undefined> =>
    Effect.as(
      Effect.sync(() => app.notify(explain(failure, app.messages))),
      undefined,
    );
  // Kept beside its save, so that it goes on with "play again", and even where nothing can be saved.
  let unfinished: Play | undefined;

  for (let play = first; ;) {
    if (play) {
      const leaving = yield* Effect.catch(play.onScreen(stage), report);
      if (leaving === "quit") return;
      unfinished = leaving;
    }
    const canContinue = unfinished !== undefined || (yield* hasUnfinished());
    const choice = yield* Effect.scoped(
      Effect.flatMap(followAgenda(), (agenda) => menu.choose(stage, canContinue, agenda)),
    );
    if (choice.kind === "quit") return;
    play = choice.kind === "continue" && unfinished ? unfinished : yield* Effect.catch(follow(stage, choice), report);
  }
});

/** Years of reviews take a moment to read, so the menu opens without the count of what is due. */
const followAgenda = Effect.fnUntraced(function* (): Effect.fn.Return<() => Agenda, never, Services | Scope> {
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
  return () => ({ dailies, due });
});

/** Does what was chosen in the menu, and gives what there is to play, if anything. */
const follow = Effect.fnUntraced(function* (
  stage: Stage,
  { kind, options }: Choice,
): Effect.fn.Return<Play | undefined, Failure, Services> {
  const { app } = stage;
  if (kind === "scores") {
    const { showScores } = yield* lazily(() => import("../screens/scores.ts"));
    return yield* Effect.as(showScores(stage), undefined);
  }
  if (kind === "learn")
    return yield* (yield* lazily(() => import("./learn.ts"))).lessonPlay(app, { region: options.region });
  if (kind === "together")
    return yield* (yield* lazily(() => import("../games/hangman/secret.ts"))).secretPlay(app, {
      level: options.level,
      picture: options.picture,
    });
  if (!isGame(kind)) return yield* resumePlay(app);
  return yield* whileWaiting(stage, (onProgress) =>
    startPlay(app, kind, { language: app.language, options }, onProgress),
  );
});
