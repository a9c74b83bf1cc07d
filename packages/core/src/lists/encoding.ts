/** Reads UTF-8, UTF-16 and Windows-1252, with or without a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  const text = new TextDecoder(utf16Order(bytes) ?? "utf-8").decode(bytes);
  if (!text.includes("\ufffd") || utf16Order(bytes)) return text;
  // UTF-8 with a few damaged letters is still UTF-8: any other reading would spoil the sound ones too.
  let soundness = 0;
  for (const character of text) if (character > "\x7f") soundness += character === "\ufffd" ? -1 : 1;
  if (soundness > 0 || bytes[0] === 0xef) return text;
  // Without `stream`, Node 20 turns œ, ’ and • into control characters.
  return new TextDecoder("windows-1252").decode(bytes, { stream: true });
}

function utf16Order(bytes: Uint8Array): string | undefined {
  const start = bytes.subarray(0, 200);
  return ["utf-16be", "utf-16le"].find((_, high) => {
    if (start[high] === 0xfe && start[1 - high] === 0xff) return true;
    // Without a mark: in Latin, Greek, Cyrillic, Hebrew and Arabic the high byte of each pair is tiny, the low one not.
    const pairs = start.filter((byte, at) => at % 2 === high && byte < 7 && start[at ^ 1]! > 8);
    return pairs.length > start.length * 0.4;
  });
}

/** The traces of UTF-8, Mac Roman, and the Cyrillic, Polish and Turkish code pages, when read as Windows-1252. */
const MISDECODED =
  /[^\s,;]{0,20}(?:Ã[\x80-\xbf]|â€|[A-Za-z][ŠŽŸ‡†ˆ‰ƒ‚„¹¿][a-z]|[À-ÿ]{5}|³[a-zó]|[a-z]þ(?![a-zà-ÿ])|ýþ|ð[a-z]{0,9}[çü])[^\s,;]{0,20}/;

/** A word that looks as if it had been saved in an encoding other than those, such as `BogotÃ¡`. */
export function garbledWord(text: string): string | undefined {
  return MISDECODED.exec(text.slice(0, 10_000))?.[0];
}
