// oxlint-disable-next-line typescript/triple-slash-reference -- It carries the module's type into whatever imports this.
/// <reference path="./assets.d.ts" />
// Turns a program's options into the command's, and runs the command's own code on them.
import { fromBase64 } from "@exodus/bytes/base64.js";
import * as Effect from "effect/Effect";
import { formatSize } from "../games/salad/options.ts";
import { bundledLists } from "../lists/built-in-bundled.ts";
import { BuiltInLists } from "../lists/built-in.ts";
import type { WordList } from "../lists/list.ts";
import { list } from "../lists/messages/en.ts";
import { PHRASE_OPTIONS, READING_OPTIONS } from "../lists/options.ts";
import { sentenceFor } from "../locales/wording.ts";
import { type BatchFailure, planBatch } from "../make/batch.ts";
import { MAKE_MESSAGES } from "../make/messages/index.ts";
import { optionsOfMake } from "../make/options.ts";
import { makeFile } from "../make/write.ts";
import { flagOf, parseOptions, type TypedOptions } from "../options.ts";
import { Files, FileUnreadable, lazily, type LoadFailed } from "../services/files.ts";
import type { Rng } from "../services/rng.ts";
import { checkArgument, checkOptions, isBytes, KINDS } from "./arguments.ts";
import { BadArgument, type CallError } from "./errors.ts";
import type { MakeOptions } from "./options.ts";
import { LANGUAGE } from "./rows.ts";
import { asProperty } from "./sentences.ts";
import type { ListSource, Words } from "./types.ts";

export const MAKING = {
  ...optionsOfMake(),
  ...READING_OPTIONS,
  ...PHRASE_OPTIONS,
  ...LANGUAGE,
  lang: LANGUAGE.language,
};

export const make = Effect.fnUntraced(function* (
  source: Words | ListSource | undefined,
  given: MakeOptions,
): Effect.fn.Return<Uint8Array<ArrayBuffer>, Exclude<BatchFailure, FileUnreadable> | CallError, Rng> {
  const words = source instanceof ArrayBuffer ? new Uint8Array(source) : (source ?? undefined);
  if (words !== undefined) yield* checkArgument("words", words, KINDS.wordsOrSource);
  yield* checkOptions(given, MAKING, { name: KINDS.name, onNotice: KINDS.callback });
  const { name, onNotice, language: asked, lang, ...rest } = given;
  const { language = "en" } = yield* parseOptions(LANGUAGE, { language: asked ?? lang ?? "en" });
  const { options, files } = asCommandLine(rest);

  const making = Effect.gen(function* () {
    // A program has no locale of its own, so its paper is A4 unless it names another.
    const batch = yield* planBatch({ language, options, words, file: words && name }, "");
    if (onNotice) for (const sentence of sentencesAbout(batch.reading)) onNotice(sentence);
    return yield* makeFile(batch, {
      asset,
      onNotice: (notice) => onNotice?.(sentenceFor(MAKE_MESSAGES.en.notices, notice, asProperty)),
    });
  });
  const read = (file: string): Effect.Effect<Uint8Array, FileUnreadable> =>
    files.has(file)
      ? Effect.succeed(files.get(file)!)
      : Effect.fail(new FileUnreadable({ name: file, reason: "missing" }));
  return yield* making.pipe(
    Effect.provideService(Files, { read }),
    Effect.provideService(BuiltInLists, bundledLists()),
    // Only a font or a shape can name a file that was not given.
    Effect.catchTag("FileUnreadable", ({ name: path }) =>
      Effect.fail(
        new BadArgument({
          argument: path === given.font ? "font" : "shape",
          given: `the path "${path}"`,
          expected: "a name, or the file's content",
        }),
      ),
    ),
  );
});

/** Where the command takes a file, a program gives its content. That becomes a file with the option's name. */
function asCommandLine(given: MakeOptions): { options: TypedOptions; files: Map<string, Uint8Array> } {
  const files = new Map<string, Uint8Array>();
  const entries = Object.entries(given).flatMap(([key, value]): [string, string | boolean][] => {
    const flag = flagOf(key);
    if (value === undefined || value === null) return [];
    if (value === false) return key === "header" || key === "phrases" ? [[`no-${flag}`, true]] : [];
    if (value === true) return [[flag, true]];
    if (key === "size" && typeof value === "object") return [[flag, formatSize(value)]];
    const isContent = key === "front" || key === "back" || (typeof value === "object" && key !== "directions");
    if (!isContent) return [[flag, String(value)]];
    // The byte-order mark spares a text the guessing of its encoding.
    files.set(
      key,
      isBytes(value) ? new Uint8Array(value) : new TextEncoder().encode(`\ufeff${[value].flat().join("\n")}`),
    );
    return [[flag, key]];
  });
  return { options: Object.fromEntries(entries), files };
}

function sentencesAbout({ skipped, notices }: WordList): string[] {
  return [
    ...skipped.map(
      ({ line, text, reason }) => `Skipped line ${line}, "${text}": ${sentenceFor(list.reasons, reason, asProperty)}.`,
    ),
    ...notices.map((notice) => sentenceFor(list.notices, notice, asProperty)),
  ];
}

/** Each font and each game's script is a module of its own, so any bundler can follow it and none loads too soon. */
function asset(path: string): Effect.Effect<Uint8Array, LoadFailed> {
  return lazily(async () => {
    const { loaders } = await import("wordnook:assets");
    return fromBase64((await loaders.get(path)!()).default);
  });
}
