import { BuiltInLists } from "@wordnook/core/lists";
import { bundledLists } from "@wordnook/core/lists/bundled";
import { Files, FileUnreadable, MAX_FILE_BYTES, Rng, systemRandom } from "@wordnook/core/services";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";

export type Services = Files | BuiltInLists | Rng;

/** What core needs from a browser. */
export function browserServices(lists = bundledLists()): Context.Context<Services> {
  return Context.make(Files, { read: (name) => Effect.map(download(name), ({ bytes }) => bytes) }).pipe(
    Context.add(BuiltInLists, lists),
    Context.add(Rng, systemRandom),
  );
}

interface Download {
  readonly bytes: Uint8Array;
  /** As the response names it, or else `utf-8`. */
  readonly charset: string;
}

export function download(name: string): Effect.Effect<Download, FileUnreadable> {
  return Effect.tryPromise({
    try: (signal) => fetchWithinLimit(name, signal),
    catch: (cause) =>
      cause instanceof FileUnreadable
        ? cause
        : new FileUnreadable({ name, reason: "failed", detail: (cause as Error).message }),
  });
}

async function fetchWithinLimit(name: string, signal: AbortSignal): Promise<Download> {
  const { ok, status, headers, body } = await fetch(name, { signal });
  if (!ok) {
    const reason = status === 404 ? "missing" : status === 401 || status === 403 ? "denied" : "failed";
    throw new FileUnreadable({ name, reason, detail: `HTTP ${status}` });
  }
  const [, charset = "utf-8"] = /;\s*charset="?([^";\s]+)/i.exec(headers.get("content-type") ?? "") ?? [];
  const reader = body?.getReader();
  const chunks: BlobPart[] = [];
  // A server need not say how much it sends, so the bytes are counted too.
  for (let size = 0; Math.max(size, Number(headers.get("content-length"))) <= MAX_FILE_BYTES;) {
    const chunk = (await reader?.read())?.value;
    if (!chunk) return { bytes: new Uint8Array(await new Blob(chunks).arrayBuffer()), charset };
    chunks.push(chunk);
    size += chunk.length;
  }
  await reader?.cancel();
  throw new FileUnreadable({ name, reason: "tooLarge" });
}
