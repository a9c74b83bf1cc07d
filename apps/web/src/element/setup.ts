import type { Parts } from "@wordnook/core/game";
import type { GameKind } from "@wordnook/core/kinds";
import type { GameRequest } from "@wordnook/core/lists";
import type { Messages } from "@wordnook/core/messages/catalogue";
import type { Tagged } from "@wordnook/core/messages/wording";
import type { Dealer, Terms } from "@wordnook/core/round/dealer";
import type { Shared } from "@wordnook/core/share";
import type { WordList } from "@wordnook/core/words/list";
import type * as Effect from "effect/Effect";
import type { Services } from "../browser/services.ts";
import type { Run } from "./bridge.ts";

/** The messages that both games show, and those of the areas that one of them adds. A translation has all areas. */
export type Texts<Area extends keyof Messages = never> = Pick<Messages, "common" | "element" | Area> &
  Partial<Messages>;

/** What each game tells the controller. */
export interface Setup<Of extends Parts, Area extends keyof Messages> {
  readonly kind: GameKind;
  readonly english: Texts<Area>;
  readonly run: Run;
  prepare(request: GameRequest): Effect.Effect<Dealer<Of, Tagged> & { readonly reading: WordList }, Tagged, Services>;
  /** Nothing if the code is for the other game. */
  dealerOf(shared: Shared, terms: Terms): Dealer<Of, Tagged> | undefined;
  sayMove(move: Of["move"], state: Of["state"], texts: Texts<Area>): string;
  sayRejection(rejection: Of["rejection"], texts: Texts<Area>): string;
}
