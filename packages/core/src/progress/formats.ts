// The stored records. `docs/formats.md` describes them, and `fixtures/` holds one of each that must always open.
import * as Schema from "effect/Schema";
import type { GameTypes, Schemas, StoredGame } from "../engine/game.ts";
import type { Result, Round } from "../engine/round.ts";
import { milliseconds, result, round, set } from "../engine/schema.ts";
import { text } from "../lists/schema.ts";
import { EXAM_FIELDS, type ExamRecord } from "./exams.ts";
import { isListRecord } from "./lists-records.ts";
import { FORMAT } from "./record.ts";

export interface RecordFormat<Value> {
  /** The value, if it is sound. */
  readonly check: (parsed: unknown) => Value | undefined;
  /** Stands in for what a damaged record has lost, where the rest is still worth having. */
  readonly blanks?: Partial<Value>;
}

const format = Schema.Literal(FORMAT);
const review = Schema.Struct({
  code: text,
  known: Schema.Boolean,
  at: milliseconds,
  /** The right answer was picked from four choices. */
  chosen: Schema.optionalKey(Schema.Literal(true)),
});

/** One answer to the question that `code` names. The schedule is derived from these by replay. */
export type Review = typeof review.Type;

export const reviewFormat: RecordFormat<Review> = { check: checker(Schema.Struct({ format, ...review.fields })) };

export const examFormat: RecordFormat<ExamRecord> = {
  check: checker(Schema.Union(EXAM_FIELDS.map((fields) => Schema.Struct({ format, ...fields })))),
};

export const resultFormat: RecordFormat<Result> = {
  check: checker(Schema.Struct({ format, ...result.fields })),
  blanks: { level: "normal", score: 0, at: 0, elapsedMs: 0, misses: 0, hints: 0 },
};

/** One of Make's saved lists, or an earlier version of one. */
export const listFormat: RecordFormat<object> = { check: (parsed) => (isListRecord(parsed) ? parsed : undefined) };

export function saveFormat<Of extends GameTypes>(
  { kind }: StoredGame<Of>,
  { puzzle, move }: Schemas<Of>,
): RecordFormat<Round<Of>> {
  const schema = Schema.Struct({
    format,
    game: Schema.Literal(kind),
    ...round.fields,
    puzzle,
    set: Schema.optionalKey(Schema.Struct({ ...set.fields, ahead: Schema.Array(puzzle) })),
    moves: Schema.Array(move),
  });
  return { check: checker<Round<Of>>(schema), blanks: { elapsedMs: 0, moves: [] } };
}

function checker<Value>(schema: Schema.Decoder<Value>): RecordFormat<Value>["check"] {
  const decode = Schema.decodeUnknownOption(schema);
  return (parsed) => {
    const decoded = decode(parsed);
    return decoded._tag === "Some" ? decoded.value : undefined;
  };
}
