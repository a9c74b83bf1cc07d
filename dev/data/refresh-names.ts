// CLDR's names change from one Node to the next, so the atlas is made from a copy that only this script renews.
import { writeFileSync } from "node:fs";
import { LANGUAGES } from "@wordnook/core/locales";
import { STATES } from "./tables/countries.ts";

const lines = STATES.map(([code]) => {
  const names = LANGUAGES.map((language) => {
    const name = new Intl.DisplayNames(language, { type: "region" }).of(code);
    return `${language}: ${JSON.stringify(name)}`;
  });
  return `  ${code}: { ${names.join(", ")} },`;
});

writeFileSync(
  new URL("tables/cldr.ts", import.meta.url),
  `// Written by refresh-names.ts from Unicode CLDR ${process.versions.cldr} (Unicode License v3). Do not edit.
import type { Spellings } from "./capitals.ts";

// prettier-ignore
export const CLDR_NAMES: Readonly<Record<string, Spellings>> = {
${lines.join("\n")}
};
`,
);
