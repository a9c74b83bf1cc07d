import * as Schema from "effect/Schema";
import { LANGUAGES } from "../locales/language.ts";
import { cleanText } from "../text/letters.ts";

/** Stored and shared text is printed as it is, so it must hold nothing that could steer a terminal. */
export const text = Schema.String.check(Schema.makeFilter((value) => value !== "" && value === cleanText(value)));

export const language = Schema.Literals(LANGUAGES);

/** A list's own language, without a region or script. */
export const listLang = Schema.String.check(Schema.isPattern(/^[a-z]{2,3}$/));

export const entry = Schema.Struct({ text, clue: Schema.optionalKey(text), group: Schema.optionalKey(text) });
