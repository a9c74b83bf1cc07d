// What each game tells the controller, and how a request becomes a dealer.
import type { Parts } from "@wordnook/core/game";
import type { GameRequest } from "@wordnook/core/lists";
import type { Messages } from "@wordnook/core/messages/catalogue";
import { type Tagged, word, type Wording } from "@wordnook/core/messages/wording";
import { lazily } from "@wordnook/core/ports";
import { type Dealer, parseTerms, type Terms } from "@wordnook/core/round/dealer";
import { OtherGame } from "@wordnook/core/round/share-errors";
import type { Shared } from "@wordnook/core/share";
import type { GameKind } from "@wordnook/core/words/entry";
import type { WordList } from "@wordnook/core/words/list";
import * as Effect from "effect/Effect";
import type { Services } from "../browser/services.ts";
import type { Run } from "./bridge.ts";
import { asAttribute, type ElementRequest } from "./options.ts";

/** The messages that both games show, and those of the areas that one of them adds. */
export type Texts<Area extends keyof Messages = never> = Pick<Messages, "common" | "list" | "element" | Area>;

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

const MAX_WARNINGS = 50;

export const dealerFor = Effect.fnUntraced(function* <Of extends Parts, Area extends keyof Messages>(
  setup: Setup<Of, Area>,
  request: ElementRequest,
  texts: Texts,
): Effect.fn.Return<Dealer<Of, Tagged>, Tagged, Services> {
  if (request.code === undefined) {
    const dealer = yield* setup.prepare(request);
    if (!dealer.list) warnOfReading(dealer.reading, texts);
    return dealer;
  }
  const { openCode } = yield* lazily(() => import("@wordnook/core/share"));
  const shared = yield* openCode(request.code);
  return setup.dealerOf(shared, yield* parseTerms(request.options)) ?? (yield* new OtherGame({ game: shared.game }));
});

/** For the page's owner. A player can do nothing about these. */
export function warn(text: string): void {
  console.warn(`Wordnook: ${text}`);
}

function warnOfReading({ notices, skipped }: WordList, { list }: Texts): void {
  for (const notice of notices) warn(word(list.notices, notice, asAttribute));
  for (const { line, text, reason } of skipped.slice(0, MAX_WARNINGS)) {
    warn(`${line}: "${text}": ${word(list.reasons, reason, asAttribute)}`);
  }
  if (skipped.length > MAX_WARNINGS) warn(`… +${skipped.length - MAX_WARNINGS}`);
}

export function sayError(error: Tagged, texts: Texts & Partial<Texts<"generator">>): string {
  const wording: object = { ...texts.common.errors, ...texts.list.errors, ...texts.generator?.errors };
  return word(wording as Wording<Tagged>, error, asAttribute);
}
