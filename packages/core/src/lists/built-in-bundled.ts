// oxlint-disable-next-line typescript/triple-slash-reference -- It carries the modules' types into the apps.
/// <reference path="./built-in-modules.d.ts" />
// The built-in lists for code that can't read the data folder: a page, or a program that bundles the library.
import * as Effect from "effect/Effect";
import { lazily } from "../services/files.ts";
import type { BuiltInLists } from "./built-in.ts";

/** `build-lists.ts` writes these modules. Each names a language's lists, and loads one only when it is asked for. */
const INDEXES = {
  en: () => import("wordnook:lists/en"),
  de: () => import("wordnook:lists/de"),
  fr: () => import("wordnook:lists/fr"),
  es: () => import("wordnook:lists/es"),
};

/** `english` holds texts by name. They need no download, so a script that is copied alone can play them. */
export function bundledLists(english: Readonly<Record<string, string>> = {}): BuiltInLists["Service"] {
  const atHand = new Map(Object.entries(english));
  return {
    catalogue: (language) => lazily(async () => (await INDEXES[language]()).catalogue),
    read: (name, language) =>
      language === "en" && atHand.has(name)
        ? Effect.succeed(atHand.get(name))
        : lazily(async () => (await (await INDEXES[language]()).loaders.get(name)?.())?.default),
  };
}
