// Goes when the apps have moved to `@wordnook/core/print` and `MAKE_MESSAGES`.
// oxlint-disable-next-line no-restricted-imports
import { MAKE_MESSAGES as make } from "../../../make/index.ts";
import { SHEET_MESSAGES as sheets } from "./messages/index.ts";

export { paperFor } from "../../../print/index.ts";

const both = (language: "de" | "fr" | "es") => async () => ({
  ...(await sheets[language]()),
  ...(await make[language]()),
});

export const PRINT_MESSAGES = { en: { ...sheets.en, ...make.en }, de: both("de"), fr: both("fr"), es: both("es") };
