// An Office file is a zip of XML parts that refer to one another. This unpacks them within the limits.
import * as Effect from "effect/Effect";
import { strFromU8, Unzip, UnzipInflate, unzipSync } from "fflate";
import { MAX_FILE_BYTES } from "../../services/files.ts";
import { lower } from "../../text/letters.ts";
import { endingOf } from "../findings.ts";
import { BadWordFile, BadWorkbook, type ListError, ListTooLarge, NestedTooDeep, StrayCell } from "../list.ts";
import { eachElement } from "./markup.ts";

/** Deflate packs at most about 1,000 to 1, so one slice can't unpack to much. */
const SLICE_BYTES = 4096;
const MAX_PARTS = 2000;

/** A workbook or a Word document, unpacked. */
export interface OfficeFile {
  readonly parts: ReadonlyMap<string, string>;
  /** The path of the part that holds the text, or lists the sheets. */
  readonly main: string;
}

export function damaged(file: string | undefined): BadWordFile | BadWorkbook {
  return endingOf(file).startsWith("do") ? new BadWordFile({ file }) : new BadWorkbook({ file });
}

/** Runs a step that throws at a file past the limits, or throws anything else at a damaged one. */
export function unpacking<Result>(file: string | undefined, step: () => Result): Effect.Effect<Result, ListError> {
  const isPastLimits = (cause: unknown): cause is ListError =>
    cause instanceof ListTooLarge || cause instanceof StrayCell || cause instanceof NestedTooDeep;
  return Effect.try({ try: step, catch: (cause) => (isPastLimits(cause) ? cause : damaged(file)) });
}

/**
 * The parts by their paths, in lower case because their case does not count. The sizes that a zip claims allow a quick refusal, but only the bytes that come out are
 * trusted. Throws one of the list's errors, or whatever the zip's reader throws at a damaged file.
 */
export function unpack(bytes: Uint8Array, file: string | undefined): Map<string, string> {
  let claimed = 0;
  let listed = 0;
  unzipSync(bytes, {
    filter: ({ originalSize }) => {
      claimed += originalSize;
      if (claimed > MAX_FILE_BYTES) throw new ListTooLarge({ file });
      if (++listed > MAX_PARTS) throw damaged(file);
      return false;
    },
  });

  const chunksByPath = new Map<string, Uint8Array[]>();
  let found = 0;
  let unpacked = 0;
  let isDamaged = false;
  const unzip = new Unzip((part) => {
    if (++found > MAX_PARTS) throw damaged(file);
    if (!/\.(xml|rels)$/i.test(part.name)) return;
    const chunks: Uint8Array[] = [];
    chunksByPath.set(lower(part.name).replaceAll("\\", "/"), chunks);
    part.ondata = (error, chunk) => {
      if (error) isDamaged = true;
      else {
        chunks.push(chunk);
        unpacked += chunk.length;
      }
    };
    part.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
    unzip.push(bytes.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= bytes.length);
    if (unpacked > MAX_FILE_BYTES) throw new ListTooLarge({ file });
    if (isDamaged) throw damaged(file);
  }
  return new Map(Array.from(chunksByPath, ([path, chunks]) => [path, strFromU8(joined(chunks))]));
}

/** The paths of the parts that one part refers to, by their id and by the last word of their type. `""` is the file itself. */
export function relatedParts(
  parts: ReadonlyMap<string, string>,
  from: string,
  file: string | undefined,
): Map<string | undefined, string> {
  const paths = new Map<string | undefined, string>();
  eachElement(
    parts.get(from.replace(/[^/]*$/, "_rels/$&.rels")) ?? "",
    file,
    ({ attributes: { Id, Type, Target } }) => {
      if (!Target || Target.includes(":")) return;
      const path = lower(decodeURIComponent(new URL(Target, `file:///${from}`).pathname.slice(1)));
      paths.set(Id, path).set(Type?.split("/").at(-1), path);
    },
  );
  return paths;
}

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}
