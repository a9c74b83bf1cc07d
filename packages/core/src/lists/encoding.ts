// Bytes to text. `TextDecoder` has to be told the encoding, and the detectors that libraries offer misread short lists.

export interface Decoded {
  readonly text: string;
  /** Absent where the bytes left no doubt: they were Unicode, or their encoding was given. */
  readonly assumed?: string | undefined;
}

/** Reads the given encoding, or else UTF-16, UTF-8 or Windows-1252. A byte-order mark overrules the one given. */
export function decode(bytes: Uint8Array, given?: string): Decoded {
  // Without `stream`, Node 20 turns œ, ’ and • of Windows-1252 into control characters.
  const read = (label: string): string => new TextDecoder(label).decode(bytes, { stream: label === "windows-1252" });
  const known = markedEncoding(bytes) ?? given ?? unmarkedUtf16(bytes);
  const text = read(known ?? "utf-8");
  if (known || !text.includes("\ufffd")) return { text };
  // UTF-8 with a few damaged letters is still UTF-8: any other reading would spoil the sound ones too.
  const beyondAscii = text.replace(/[^\x80-\uffff]+/g, "");
  if (beyondAscii.replaceAll("\ufffd", "").length > beyondAscii.length / 2) return { text, assumed: "utf-8" };
  return { text: read("windows-1252"), assumed: "windows-1252" };
}

export function decodeText(bytes: Uint8Array): string {
  return decode(bytes).text;
}

export function markedEncoding([first, second, third]: Uint8Array): string | undefined {
  if (first === 0xef && second === 0xbb && third === 0xbf) return "utf-8";
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : undefined;
}

/** In Latin, Greek, Cyrillic, Hebrew and Arabic the high byte of each pair is tiny, and the low one is not. */
function unmarkedUtf16(bytes: Uint8Array): string | undefined {
  const start = bytes.subarray(0, 200);
  return ["utf-16be", "utf-16le"].find(
    (_, high) =>
      start.filter((byte, at) => at % 2 === high && byte < 7 && start[at ^ 1]! > 8).length > start.length * 0.4,
  );
}
