// A share code is `wn1-LENGTH-CHECK-BODY`: deflated JSON in base64url, after the body's length and a checksum.
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { deflateSync, Inflate } from "fflate";
import { lazily, LoadFailed } from "../services/files.ts";
import { fingerprint } from "../services/rng.ts";
import type { GameTypes, StoredGame } from "./game.ts";
import { BadShare, MAX_SHARE_BYTES, OtherGame } from "./sharing.ts";

const VERSION = 1;
const CODE = /^wn(\d+)-([0-9a-z]+)-([0-9a-z]{4})-([\w-]*)/;
/** Deflate grows at most a thousandfold, so a slice of this size can't overshoot the limit by much. */
const SLICE_BYTES = 1024;

export function makeCode(shared: GameTypes["shared"]): Effect.Effect<string, BadShare> {
  const json = new TextEncoder().encode(JSON.stringify(shared));
  if (json.length > MAX_SHARE_BYTES) return Effect.fail(new BadShare({ reason: "tooLarge" }));
  const binary = Array.from(deflateSync(json, { level: 9 }), (byte) => String.fromCharCode(byte)).join("");
  const body = btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  // The last letter keeps chat programs from taking a closing `-` or `_` for punctuation.
  return Effect.succeed(`wn${VERSION}-${body.length.toString(36)}-${checkOf(body)}-${body}z`);
}

/** The code in a text that is one, or is a link with one. Mail programs wrap long lines, so white space is ignored. */
export function codeIn(text: string): string | undefined {
  return /(?:^\W*|[#=])(wn\d[\w-]*)(?![\w-]*(?:\.\w|[/\\]))/.exec(text.replace(/\s/g, ""))?.[1];
}

/** Opens a share code, or a link with one, for one of these games. */
export const openCode = Effect.fnUntraced(function* <Of extends GameTypes>(
  games: readonly StoredGame<Of>[],
  text: string,
): Effect.fn.Return<Of["shared"], BadShare | OtherGame | LoadFailed> {
  const value = yield* unpackCode(text);
  const kind: unknown = Object(value).game;
  const game = games.find((candidate) => candidate.kind === kind);
  if (game) return yield* checkShared(game, value);
  const isKind = typeof kind === "string" && /^[a-z-]{1,40}$/.test(kind);
  return yield* isKind ? new OtherGame({ title: kind }) : new BadShare({ reason: "damaged" });
});

/** Checks a puzzle from elsewhere, and fills in the keys that it may leave out. */
export const checkShared = Effect.fnUntraced(function* <Of extends GameTypes>(
  game: StoredGame<Of>,
  value: unknown,
): Effect.fn.Return<Of["shared"], BadShare | LoadFailed> {
  const { shared } = yield* lazily(() => game.loadSchemas());
  return yield* Effect.mapError(Schema.decodeUnknownEffect(shared)(value), () => new BadShare({ reason: "damaged" }));
});

function unpackCode(text: string): Effect.Effect<unknown, BadShare> {
  const fail = (reason: BadShare["reason"]): Effect.Effect<never, BadShare> => Effect.fail(new BadShare({ reason }));
  const code = codeIn(text);
  if (code === undefined) return fail("notShared");
  if (Number.parseInt(code.slice(2), 10) > VERSION) return fail("newer");
  const [, , length = "", check, rest] = CODE.exec(code) ?? [];
  if (rest === undefined || rest.length < Number.parseInt(length, 36)) return fail("cutShort");
  const body = rest.slice(0, Number.parseInt(length, 36));
  if (checkOf(body) !== check) return fail("damaged");
  return Effect.try({
    try: (): unknown => JSON.parse(inflate(body)),
    catch: (cause) => (cause instanceof BadShare ? cause : new BadShare({ reason: "damaged" })),
  });
}

function checkOf(body: string): string {
  return fingerprint(body).slice(-4);
}

function inflate(body: string): string {
  const packed = Uint8Array.from(atob(body.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
  const decoder = new TextDecoder();
  let [json, size] = ["", 0];
  const stream = new Inflate((bytes) => {
    size += bytes.length;
    json += decoder.decode(bytes, { stream: true });
  });
  for (let start = 0; start < packed.length; start += SLICE_BYTES) {
    stream.push(packed.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= packed.length);
    if (size > MAX_SHARE_BYTES) throw new BadShare({ reason: "tooLarge" });
  }
  return json;
}
