import type { CommonError } from "@wordnook/core/engine";
import { errorsOfGames, type GameKind } from "@wordnook/core/games";
import type { LearnError } from "@wordnook/core/learn";
import type { ListError } from "@wordnook/core/lists";
import { sentenceFor } from "@wordnook/core/locales";
import type { BatchFailure } from "@wordnook/core/make";
import type { BadBackup } from "@wordnook/core/progress";
import type { StoreFailed } from "@wordnook/core/services";
import { namerOf } from "./form/choices.ts";
import type { Texts } from "./messages.ts";

/** Everything that a page can fail with. */
export type Failure = CommonError | ListError | BatchFailure | BadBackup | StoreFailed | LearnError;

/** It names options by their labels in the forms. */
export function explain(failure: Failure, texts: Texts, game?: GameKind): string {
  if (failure._tag === "LoadFailed" && !navigator.onLine) return texts.element.offline;
  const { common, list, make, progress, learn } = texts;
  const wording = {
    ...common.errors,
    ...list.errors,
    ...errorsOfGames(texts),
    ...make.errors,
    ...progress.errors,
    ...learn.errors,
  };
  return sentenceFor<Failure>(wording, failure, namerOf(texts, game));
}
