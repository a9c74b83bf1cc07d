import * as Effect from "effect/Effect";
import { type GameKind, GAMES } from "../../games/index.ts";
import type { ReadOptions } from "../list.ts";
import { readList } from "../read.ts";

type Source = Parameters<typeof readList>[0];

type Options = Partial<ReadOptions> & { for?: GameKind };

function reading(source: Source, { for: kind = "hangman", ...options }: Options) {
  return readList(source, { use: GAMES[kind].list, language: "en", ...options });
}

export function read(source: Source, options: Options = {}) {
  return Effect.runPromise(reading(source, options));
}

export function refusal(source: Source, options: Options = {}) {
  return Effect.runPromise(Effect.flip(reading(source, options)));
}

/** Each entry as `text` or `text=clue`, after its `[group]`, and then each notice as `!Tag`. */
export async function summary(source: Source, options: Options = {}) {
  const { entries, notices } = await read(source, options);
  return [
    ...entries.map(({ text, clue, group }) => `${group ? `[${group}] ` : ""}${text}${clue ? `=${clue}` : ""}`),
    ...notices.map(({ _tag }) => `!${_tag}`),
  ].join(" / ");
}

export function utf8(text: string) {
  return new TextEncoder().encode(text);
}

/** One byte for each character, as in Latin-1. */
export function bytes(text: string) {
  return Uint8Array.from(Buffer.from(text, "latin1"));
}
