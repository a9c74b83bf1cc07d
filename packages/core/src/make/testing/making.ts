import * as Effect from "effect/Effect";
import { asFlag, sentenceFor } from "../../locales/wording.ts";
import { HOST } from "../../print/testing/fonts.ts";
import { readPdf } from "../../print/testing/read-pdf.ts";
import { newWorld } from "../../testing/world.ts";
import { planBatch } from "../batch.ts";
import { MAKE_MESSAGES } from "../messages/index.ts";
import { makeFile } from "../write.ts";

export const ANIMALS = "otter, heron, newt";

export const world = newWorld({
  files: {
    "front.md": "© 2027 Ada  \nAll rights reserved.\n---\n# Welcome\n\nTake *your*\ntime.\n\n- A tip\n",
    "back.md": "# Thank you\n",
  },
});

function making(options, words = ANIMALS, locale = "") {
  const notices = [];
  const file = options.column ? "themes.csv" : words?.startsWith("#") ? "themes.md" : undefined;
  return planBatch({ language: "en", words: words ?? undefined, file, options }, locale).pipe(
    Effect.flatMap((batch) => makeFile(batch, { ...HOST, onNotice: (notice) => notices.push(notice) })),
    Effect.map((bytes) => ({ text: Buffer.from(bytes).toString(), bytes, notices })),
  );
}

/** `null` for the words takes a built-in list. */
export const written = (...asked) => world.run(making(...asked));
export const refusal = (...asked) => world.fail(making(...asked));
export const said = (error) => sentenceFor(MAKE_MESSAGES.en.errors, error, asFlag);
export const pagesOf = async (options, words) => readPdf((await written({ format: "pdf", ...options }, words)).bytes);

export async function puzzles(options, words) {
  const { text } = await written({ format: "json", ...options }, words);
  return text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}
