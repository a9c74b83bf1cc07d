import type { Continent, Place, PlaceNames } from "@wordnook/core/atlas";
import { type Language, LANGUAGES } from "@wordnook/core/locales";
import { plain, skeleton } from "@wordnook/core/text";
import type { ICountry, TContinentCode } from "countries-list";
import { ALIASES, OTHER_CAPITALS } from "./tables/aliases.ts";
import { CAPITALS } from "./tables/capitals.ts";
import { CLDR_NAMES } from "./tables/cldr.ts";
import { COUNTRIES, COUNTRY_ALIASES, MOVED, STATES } from "./tables/countries.ts";
import { FORMER_CAPITALS } from "./tables/former.ts";
import { NOTES } from "./tables/notes.ts";
import { FORMS_OF_STATE, OFFICIAL_NAMES } from "./tables/official.ts";

const REGION_OF: Readonly<Partial<Record<TContinentCode, Continent>>> = {
  AF: "africa",
  AS: "asia",
  EU: "europe",
  NA: "americas",
  OC: "oceania",
  SA: "americas",
};

export function capitalOf(code: string, state: ICountry, language: Language): string {
  return CAPITALS[code]?.[language] ?? CAPITALS[code]?.en ?? state.capital;
}

function countryOf(code: string, language: Language): string | undefined {
  return COUNTRIES[code]?.[language] ?? CLDR_NAMES[code]?.[language];
}

/** Every state in the order of its name. A collator would make that order depend on the version of Node. */
export function placesIn(language: Language): Place[] {
  const places = STATES.map(([code, state]): Place => {
    const country = countryOf(code, language);
    const region = MOVED[code] ?? REGION_OF[state.continent];
    if (country === undefined || region === undefined) {
      throw new Error(`${code} has no name or no region. Run refresh-names.ts, or add it to LEFT_OUT.`);
    }
    return { code, capital: capitalOf(code, state, language), country, region, note: NOTES[code]?.[language] };
  });
  return places.sort((first, second) => (plain(first.country, "en") < plain(second.country, "en") ? -1 : 1));
}

export function namesOfStates(): PlaceNames[] {
  return STATES.map(([code, state]) => {
    const short = LANGUAGES.map((language) => countryOf(code, language)!);
    const forms = FORMS_OF_STATE.find(([, codes]) => codes.includes(code))?.[0] ?? [];
    const official = [...forms.map((form, index) => `${form} ${short[index]}`), ...(OFFICIAL_NAMES[code] ?? [])];
    return {
      code,
      capital: distinct([...LANGUAGES.map((language) => capitalOf(code, state, language)), ...(ALIASES[code] ?? [])]),
      country: distinct([...short, ...(COUNTRY_ALIASES[code] ?? []), ...official]),
      otherCapitals: OTHER_CAPITALS[code],
      former: FORMER_CAPITALS[code]?.map(([names, until, renamed]) => ({ names, until, isRenamed: Boolean(renamed) })),
    };
  });
}

/** Without the names that differ from an earlier one only in accents or punctuation. */
function distinct(names: readonly string[]): string[] {
  const skeletons = names.map(skeleton);
  return names.filter((name, index) => skeletons.indexOf(skeleton(name)) === index);
}
