// Unpacks the XML parts of a zip within the limits.
import { strFromU8, Unzip, UnzipInflate, unzipSync } from "fflate";
import { MAX_FILE_BYTES } from "../../services/files.ts";
import { BadWorkbook, ListTooLarge } from "../list.ts";

/** Deflate packs at most about 1,000 to 1, so one slice can't unpack to much. */
const SLICE_BYTES = 4096;
const MAX_PARTS = 2000;

/**
 * The parts by their paths. The sizes that a zip claims allow a quick refusal, but only the bytes that come out are
 * trusted. Throws one of the list's errors, or whatever the zip's reader throws at a damaged file.
 */
export function unpack(bytes: Uint8Array, file: string | undefined): Map<string, string> {
  let [claimed, unpacked, listed, found] = [0, 0, 0, 0];
  unzipSync(bytes, {
    filter: ({ originalSize }) => {
      claimed += originalSize;
      if (claimed > MAX_FILE_BYTES) throw new ListTooLarge({ file });
      if (++listed > MAX_PARTS) throw new BadWorkbook({ file });
      return false;
    },
  });

  const chunksByPath = new Map<string, Uint8Array[]>();
  let isDamaged = false;
  const unzip = new Unzip((part) => {
    if (++found > MAX_PARTS) throw new BadWorkbook({ file });
    if (!/\.(xml|rels)$/.test(part.name)) return;
    const chunks: Uint8Array[] = [];
    chunksByPath.set(part.name, chunks);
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
    if (isDamaged) throw new BadWorkbook({ file });
  }
  return new Map(Array.from(chunksByPath, ([path, chunks]) => [path, strFromU8(joined(chunks))]));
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
