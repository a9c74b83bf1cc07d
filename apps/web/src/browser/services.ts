import { Files, FileUnreadable, lazily, MAX_FILE_BYTES, Shelf, Time } from "@wordnook/core/ports";
import { type Random, Rng } from "@wordnook/core/rng";
import { localClock } from "@wordnook/core/round/time";
import { languageOf } from "@wordnook/core/words/language";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";

export type Services = Files | Shelf | Rng | Time;

const LISTS = {
  en: () => import("wordnook:lists/en"),
  de: () => import("wordnook:lists/de"),
  fr: () => import("wordnook:lists/fr"),
  es: () => import("wordnook:lists/es"),
};

/** What core needs from a browser. `atHand` holds built-in lists by path; the others load when they are asked for. */
export function browserServices(atHand: Readonly<Record<string, string>> = {}): Context.Context<Services> {
  const fromShelf = Effect.fnUntraced(function* (path: string) {
    const language = languageOf(path.split("/")[0]!) ?? "en";
    return new TextEncoder().encode(atHand[path] ?? (yield* lazily(LISTS[language])).default[path]);
  });
  const random: Random = { below: (limit) => Math.floor(Math.random() * limit) };
  // `Context.add` would bring half a kilobyte along.
  return Context.makeUnsafe(
    new Map<string, unknown>([
      [Files.key, { read: fromServer }],
      [Shelf.key, { read: fromShelf }],
      [Rng.key, random],
      [Time.key, localClock(() => Date.now())],
    ]),
  );
}

function fromServer(name: string): Effect.Effect<Uint8Array, FileUnreadable> {
  return Effect.tryPromise({
    try: (signal) => download(name, signal),
    catch: (cause) =>
      cause instanceof FileUnreadable
        ? cause
        : new FileUnreadable({ name, reason: "failed", detail: (cause as Error).message }),
  });
}

async function download(name: string, signal: AbortSignal): Promise<Uint8Array> {
  const { ok, status, headers, body } = await fetch(name, { signal });
  if (!ok) {
    const reason = status === 404 ? "missing" : status === 401 || status === 403 ? "denied" : "failed";
    throw new FileUnreadable({ name, reason, detail: `HTTP ${status}` });
  }
  const reader = body?.getReader();
  const chunks: BlobPart[] = [];
  // A server need not say how much it sends, so the bytes are counted too.
  for (let size = 0; Math.max(size, Number(headers.get("content-length"))) <= MAX_FILE_BYTES;) {
    const chunk = (await reader?.read())?.value;
    if (!chunk) return new Uint8Array(await new Blob(chunks).arrayBuffer());
    chunks.push(chunk);
    size += chunk.length;
  }
  await reader?.cancel();
  throw new FileUnreadable({ name, reason: "tooLarge" });
}
