// The one table from a game to its views. A game without them does not compile.
import type { GameTypes, Series } from "@wordnook/core/engine";
import type { AnyGame, GameKind, TypesOf } from "@wordnook/core/games";
import type { TypedOptions } from "@wordnook/core/options";
import { lazily } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import type { App } from "../app.ts";
import type { Failure } from "../failures.ts";
import type { Dialogue } from "../line/dialogue.ts";
import type { LineView } from "../line/round.ts";
import { playSeries } from "../line/series.ts";
import type { Messages } from "../messages/index.ts";
import type { Services } from "../platform/layer.ts";
import type { ScreenMaker } from "../screens/round.ts";
import type { Departure } from "../screens/series.ts";
import type { Stage } from "../screens/stage.ts";

interface Views<Of extends GameTypes> {
  lines(messages: Messages): Promise<LineView<Of>>;
  screen(): Promise<ScreenMaker<Of>>;
}

const VIEWS: { readonly [Kind in GameKind]: Views<TypesOf<Kind>> } = {
  hangman: {
    lines: async (messages) => (await import("./hangman/lines.ts")).hangmanLines(messages),
    screen: async () => (await import("./hangman/board.ts")).HangmanScreen,
  },
  salad: {
    lines: async (messages) => (await import("./salad/lines.ts")).saladLines(messages),
    screen: async () => (await import("./salad/board.ts")).SaladScreen,
  },
};

/** Something that is ready to be played, in line mode or on the full screen. */
export interface Play {
  /** The options of this game, which the menu takes over as its settings. */
  readonly options?: TypedOptions | undefined;
  inLines(dialogue: Dialogue): Effect.Effect<void, Failure, Services>;
  /** Plays until the player leaves, and says where to. No answer means the menu. */
  onScreen(stage: Stage): Effect.Effect<Departure<Play> | undefined, Failure, Services>;
}

export function seriesPlay(app: App, series: Series<AnyGame>): Play {
  const { game, origin } = series.session.round;
  // These views are those of the round's own game, but TypeScript can't tie the two together.
  const views = VIEWS[game] as unknown as Views<AnyGame>;
  return {
    options: origin.options,
    inLines: Effect.fnUntraced(function* (dialogue) {
      yield* playSeries(app, dialogue, yield* lazily(() => views.lines(app.messages)), series);
    }),
    onScreen: Effect.fnUntraced(function* (stage) {
      const { showSeries } = yield* lazily(() => import("../screens/series.ts"));
      const left = yield* showSeries(stage, series, yield* lazily(() => views.screen()));
      return left.to === "menu" ? { ...left, unfinished: left.unfinished && seriesPlay(app, left.unfinished) } : left;
    }),
  };
}
