// A share code is `wnVERSION-LENGTH-CHECK-BODY`: deflated JSON in base64url, after the body's length and a checksum.
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { deflateSync, Inflate } from "fflate";
import { lazily, type LoadFailed } from "../services/files.ts";
import { fingerprint } from "../services/rng.ts";
import { fieldsOf } from "../text/json.ts";
import type { GameTypes, StoredGame } from "./game.ts";
import { BadShare, MAX_SHARE_BYTES, OtherGame } from "./sharing.ts";

const VERSION = 2;
const CODE = /wn(\d{1,3})-([0-9a-z]{1,6})-([0-9a-z]{4})-([\w-]*)/g;
/** What is left of a code that was cut within its first parts. */
const STUMP = /(?:^|\W)wn(\d+)(?:-|\W*$)/;
/** What mail and chat programs put into a long line when they wrap, quote or escape it. */
const WRAPPING = /[\s>\u00ad\u200b]|%(?:20|0[9ad])/gi;
/** Deflate grows at most a thousandfold, so a slice of this size can't overshoot the limit by much. */
const SLICE_BYTES = 1024;

/** Text that most codes hold, and so need only point to. It is part of version 2, and must never change. */
const DICTIONARY = new TextEncoder().encode(
  '{"game":"hangman","deck":{"settings":{"title":"","subject":"word","language":"de","level":"easy",' +
    '"picture":"gallows","strictAccents":false,"rounds":10,"misses":6},"entries":[{"text":"","clue":""},{"text":"' +
    '"}],"isCapitals":false,"seed":"","level":"hard","directions":["E","SE","S","SW","W","NW","N","NE"],"message":"' +
    '","lowercase":true,"clues":true,"firstLetters":true,"noHints":true},"places":"' +
    '{"game":"salad","packed":{"format":1,"seed":"","width":15,"height":15,"grid":"' +
    '","words":[{},{},{},{},{},{},{},{},{},{},{},{},{},{},{}],"language":"en","level":"normal",' +
    '"directions":["E","S"],"title":"","places":"',
);

export function makeCode(shared: GameTypes["shared"]): Effect.Effect<string, BadShare> {
  const json = new TextEncoder().encode(JSON.stringify(shared));
  if (json.length > MAX_SHARE_BYTES) return Effect.fail(new BadShare({ reason: "tooLarge" }));
  const deflated = deflateSync(json, { level: 9, dictionary: DICTIONARY });
  const binary = Array.from(deflated, (byte) => String.fromCharCode(byte)).join("");
  const body = btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return Effect.succeed(codeOfBody(VERSION, body));
}

/** The last letter keeps chat programs from taking a closing `-` or `_` for punctuation. */
function codeOfBody(version: number, body: string): string {
  return `wn${version}-${body.length.toString(36)}-${checkOf(body)}-${body}z`;
}

function checkOf(body: string): string {
  return fingerprint(body).slice(-4);
}

type Found = { readonly version: number; readonly body: string } | { readonly reason: BadShare["reason"] };

/** The first whole code in a message. Its length tells where it ends, so words may follow it without a gap. */
function find(message: string): Found {
  let reason: BadShare["reason"] | undefined;
  for (const [, digits, length, check, rest] of message.replace(WRAPPING, "").matchAll(CODE)) {
    const version = Number(digits);
    const size = Number.parseInt(length!, 36);
    const body = rest!.slice(0, size);
    if (version > VERSION) reason ??= "newer";
    else if (body.length < size) reason ??= "cutShort";
    else if (checkOf(body) !== check) reason ??= "damaged";
    else return { version, body };
  }
  const stump = STUMP.exec(message)?.[1];
  return { reason: reason ?? (stump ? (Number(stump) > VERSION ? "newer" : "cutShort") : "notShared") };
}

/** The code in a link or a pasted message, if it has a whole one. */
export function codeIn(message: string): string | undefined {
  const found = find(message);
  return "body" in found ? codeOfBody(found.version, found.body) : undefined;
}

/** Opens a share code, or a link or message with one, for one of these games. */
export const openCode = Effect.fnUntraced(function* <Of extends GameTypes>(
  games: readonly StoredGame<Of>[],
  message: string,
): Effect.fn.Return<Of["shared"], BadShare | OtherGame | LoadFailed> {
  const found = find(message);
  if ("reason" in found) return yield* new BadShare(found);
  const value = yield* Effect.try({
    try: (): unknown => JSON.parse(inflate(found.body, found.version)),
    catch: (cause) => (cause instanceof BadShare ? cause : new BadShare({ reason: "damaged" })),
  });
  const kind = fieldsOf(value).game;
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

function inflate(body: string, version: number): string {
  const packed = Uint8Array.from(atob(body.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
  const decoder = new TextDecoder();
  let json = "";
  let size = 0;
  const stream = new Inflate(version === 1 ? {} : { dictionary: DICTIONARY }, (bytes) => {
    size += bytes.length;
    json += decoder.decode(bytes, { stream: true });
  });
  for (let start = 0; start < packed.length; start += SLICE_BYTES) {
    stream.push(packed.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= packed.length);
    if (size > MAX_SHARE_BYTES) throw new BadShare({ reason: "tooLarge" });
  }
  return json;
}
