import { BuiltInLists } from "@wordnook/core/lists";
import { bundledLists } from "@wordnook/core/lists/bundled";
import { Files, FileUnreadable, MAX_FILE_BYTES, type Rng, systemRng } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";

export type Services = Files | BuiltInLists | Rng;

/** What core needs from a browser. `atHand` holds English built-in lists by name; the others load when they are asked for. */
export function browserLayer(atHand: Readonly<Record<string, string>> = {}): Layer.Layer<Services> {
  return Layer.mergeAll(
    Layer.succeed(Files, { read: fromServer }),
    Layer.succeed(BuiltInLists, bundledLists(atHand)),
    systemRng,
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
