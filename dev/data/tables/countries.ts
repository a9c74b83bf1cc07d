// Model-written.
import type { Region } from "@wordnook/core/atlas";
import type { Spellings } from "./capitals.ts";

/** What countries-list holds beside the 193 members of the UN and its two observers. */
export const LEFT_OUT: ReadonlySet<string> = new Set(
  `AC AI AQ AS AW AX BL BM BQ BV CC CK CW CX EH FK FO GF GG GI GL GP GS GU HK HM IM IO JE
   KY MF MO MP MQ MS NC NF NU PF PM PN PR RE SH SJ SX TA TC TF TK TW UM VG VI WF XK YT`.split(/\s+/),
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

/** Where the capital lies in another region than the one that countries-list gives the state. */
export const MOVED: Readonly<Record<string, Region>> = { RU: "europe", TL: "asia" };
