// The stored records. `docs/formats.md` describes them, and `fixtures/` holds one of each that must always open.
import * as Schema from "effect/Schema";
import { type GameTypes, LEVELS, type Schemas, type StoredGame } from "../engine/game.ts";
import type { Result, Round } from "../engine/round.ts";
import { text } from "../lists/schema.ts";
import { FORMAT } from "./archive.ts";

/** One answer about one state's capital. The schedule is derived from these by replay. */
export interface Review {
  readonly code: string;
  readonly known: boolean;
  readonly at: number;
}

export interface RecordFormat<Value> {
  readonly schema: Schema.Decoder<Value>;
  /** Stands in for what a damaged record has lost, where the rest is still worth having. */
  readonly blanks?: Partial<Value>;
}

const format = Schema.Literal(FORMAT);
/** These become part of a file's name. */
const namePart = Schema.String.check(Schema.isPattern(/^[a-z0-9-]{1,40}$/));
const day = Schema.String.check(Schema.isPattern(/^\d{4}-\d\d-\d\d$/));
const moment = Schema.Finite.check(Schema.isBetween({ minimum: 0, maximum: Date.UTC(9999, 0) }));

export const resultFormat: RecordFormat<Result> = {
  schema: Schema.Struct({
    format,
    game: namePart,
    won: Schema.Boolean,
    level: Schema.Literals(LEVELS),
    score: Schema.Natural,
    at: moment,
    elapsedMs: moment,
    misses: Schema.Natural,
    hints: Schema.Natural,
    day: Schema.optionalKey(day),
  }),
  blanks: { level: "normal", score: 0, at: 0, elapsedMs: 0, misses: 0, hints: 0 },
};

export const reviewFormat: RecordFormat<Review> = {
  schema: Schema.Struct({ format, code: text, known: Schema.Boolean, at: moment }),
};

export function saveFormat<Of extends GameTypes>(
  game: StoredGame<Of>,
  { puzzle, move }: Schemas<Of>,
): RecordFormat<Round<Of>> {
  const origin = Schema.Struct({
    key: namePart,
    seed: text,
    turn: Schema.Natural,
    list: Schema.optionalKey(text),
    // These are parsed like any that were just typed.
    options: Schema.optionalKey(Schema.Record(Schema.String, Schema.Union([Schema.String, Schema.Boolean]))),
    daily: Schema.optionalKey(Schema.Struct({ day, words: namePart })),
  });
  const schema = Schema.Struct({
    format,
    game: Schema.Literal(game.kind),
    id: namePart,
    origin,
    puzzle,
    timeLimitMs: Schema.optionalKey(moment),
    elapsedMs: moment,
    stopped: Schema.optionalKey(Schema.Literals(["gaveUp", "timeUp"])),
    moves: Schema.Array(move),
  });
  return { schema, blanks: { elapsedMs: 0, moves: [] } };
}

/** A parsed record, if it is sound. */
export function checked<Value>({ schema }: RecordFormat<Value>, value: unknown): Value | undefined {
  const decoded = Schema.decodeUnknownOption(schema)(value);
  return decoded._tag === "Some" ? decoded.value : undefined;
}
