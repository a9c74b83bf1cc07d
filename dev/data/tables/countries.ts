// Model-written.
import type { Continent } from "@wordnook/core/atlas";
import { countries, type ICountry } from "countries-list";
import type { Spellings } from "./capitals.ts";

/** What countries-list holds beside the 193 members of the UN and its two observers. */
const LEFT_OUT: ReadonlySet<string> = new Set(
  `AC AI AQ AS AW AX BL BM BQ BV CC CK CW CX EH FK FO GF GG GI GL GP GS GU HK HM IM IO JE
   KY MF MO MP MQ MS NC NF NU PF PM PN PR RE SH SJ SX TA TC TF TK TW UM VG VI WF XK YT`.split(/\s+/),
);

/** The 195 states as countries-list has them, by ISO code. */
export const STATES: readonly (readonly [code: string, country: ICountry])[] = Object.entries(countries).filter(
  ([code]) => !LEFT_OUT.has(code),
);

/** The usual short name, where CLDR has a formal one, an abbreviation or brackets. */
export const COUNTRIES: Readonly<Record<string, Spellings>> = {
  AG: { en: "Antigua and Barbuda" },
  BA: { en: "Bosnia and Herzegovina" },
  BN: { de: "Brunei" },
  CD: { en: "DR Congo", de: "DR Kongo", fr: "RD Congo", es: "RD del Congo" },
  CG: { en: "Republic of the Congo", de: "Republik Kongo", fr: "République du Congo", es: "República del Congo" },
  CI: { en: "Ivory Coast", de: "Elfenbeinküste", fr: "Côte d'Ivoire", es: "Costa de Marfil" },
  CV: { de: "Kap Verde" },
  KN: { en: "Saint Kitts and Nevis" },
  LC: { en: "Saint Lucia" },
  MD: { de: "Moldau" },
  MM: { en: "Myanmar", fr: "Myanmar", es: "Myanmar" },
  PS: { en: "Palestine", de: "Palästina", fr: "Palestine", es: "Palestina" },
  ST: { en: "São Tomé and Príncipe" },
  TL: { de: "Osttimor", es: "Timor Oriental" },
  TT: { en: "Trinidad and Tobago" },
  VA: { fr: "Vatican" },
  VC: { en: "Saint Vincent and the Grenadines", fr: "Saint-Vincent-et-les-Grenadines" },
};

/** Right answers beside a state's short and official names in the four languages. */
export const COUNTRY_ALIASES: Readonly<Record<string, readonly string[]>> = {
  AE: ["UAE", "VAE", "EAU"],
  AG: ["Antigua"],
  BA: ["Bosnia", "Bosnien", "Bosnie"],
  BY: ["Weißrussland"],
  CD: [
    "Democratic Republic of the Congo",
    "Demokratische Republik Kongo",
    "République démocratique du Congo",
    "República Democrática del Congo",
    "Congo-Kinshasa",
    "DRC",
    "RDC",
  ],
  CF: ["CAR", "Centrafrique"],
  CG: ["Congo", "Kongo", "Congo-Brazzaville"],
  CZ: ["Czech Republic", "Tschechische Republik", "République tchèque", "República Checa"],
  GB: ["UK", "Britain", "Great Britain", "Großbritannien", "Grande-Bretagne", "Gran Bretaña"],
  IE: ["Éire"],
  KG: ["Kirgistan", "Kirghizistan"],
  KN: ["Saint Kitts"],
  MD: ["Moldawien"],
  MM: ["Burma", "Birma", "Birmanie", "Birmania"],
  SZ: ["Swaziland", "Swasiland", "Suazilandia"],
  TL: ["East Timor"],
  TR: ["Turkey"],
  US: ["USA", "US", "EE. UU."],
  VA: ["Vatikan", "Vaticano"],
  VC: ["Saint Vincent"],
};

/** Where the capital lies in another region than the one that countries-list gives the state. */
export const MOVED: Readonly<Record<string, Continent>> = { RU: "europe", TL: "asia" };
