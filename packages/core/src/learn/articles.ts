// A country's name inside a sentence, in each language. Model-written.
import type { Place } from "../atlas/place.ts";

/** The name as it stands in "It is …", and in "the capital …". */
export type Naming = (place: Place) => { readonly name: string; readonly of: string };

function isAmong(codes: string, { code }: Place): boolean {
  return codes.includes(code);
}

export const inEnglish: Naming = (place) => {
  const name = isAmong("AE BS CD CF CG DO GB GM KM MH MV NL PH SB SC US", place)
    ? `the ${place.country}`
    : place.country;
  return { name, of: `of ${name}` };
};

export const inGerman: Naming = (place) => {
  const { code, country } = place;
  if (code === "GB") return { name: "das Vereinigte Königreich", of: "des Vereinigten Königreichs" };
  if (isAmong("IQ IR LB NE SD SS TD YE", place)) return { name: `der ${country}`, of: `des ${country}` };
  const declined = country.replace(/(igte|ische) /g, "$1n ");
  if (isAmong("AE BS KM MH MV NL PH SB SC US", place)) return { name: `die ${declined}`, of: `der ${declined}` };
  if (isAmong("CD CF CG CH CI DO MN SK TR UA VA", place)) return { name: `die ${country}`, of: `der ${declined}` };
  return { name: country, of: `von ${country}` };
};

const FRENCH_WITHOUT_ARTICLE = "AD AG BH CU CY DJ HT IL KN LC MC MG MT MU NR OM SG SM ST TT VC";
const FRENCH_PLURALS = "AE BS FJ KI KM MH MV NL PH PW SB SC TO TV US WS";
/** A name is feminine if its first word ends in e, apart from these. */
const FRENCH_MASCULINE_IN_E = "BZ GB KH MX MZ SR ZW";
const FRENCH_FEMININE_WITHOUT_E = "CD SL";

export const inFrench: Naming = (place) => {
  const { country } = place;
  const startsWithVowel = /^(?:[AEÉIOU]|Haïti)/.test(country);
  if (isAmong(FRENCH_WITHOUT_ARTICLE, place))
    return { name: country, of: `${startsWithVowel ? "d’" : "de "}${country}` };
  if (isAmong(FRENCH_PLURALS, place)) return { name: `les ${country}`, of: `des ${country}` };
  if (startsWithVowel) return { name: `l’${country}`, of: `de l’${country}` };
  const endsInE = /^\p{L}+e(?!\p{L})/u.test(country);
  const isFeminine = endsInE ? !isAmong(FRENCH_MASCULINE_IN_E, place) : isAmong(FRENCH_FEMININE_WITHOUT_E, place);
  return isFeminine
    ? { name: `la ${country}`, of: `de la ${country}` }
    : { name: `le ${country}`, of: `du ${country}` };
};

const SPANISH_ARTICLES = { el: "GB LB", la: "CD CF CG DO IN VA", los: "AE NL US", las: "BS KM MH MV SB SC" };

export const inSpanish: Naming = (place) => {
  const article = Object.entries(SPANISH_ARTICLES).find(([, codes]) => isAmong(codes, place))?.[0];
  const name = article ? `${article} ${place.country}` : place.country;
  return { name, of: `de ${name}`.replace("de el ", "del ") };
};
