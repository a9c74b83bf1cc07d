// Model-written.

/** A city that was a state's capital until that year, under each of its names. With `renamed`, it is today's capital under an older name. */
type FormerCapital = readonly [names: readonly string[], until: number, renamed?: "renamed"];

/** The former capitals that old atlases and tests still teach. They are wrong answers, and each is told as what it is. */
export const FORMER_CAPITALS: Readonly<Record<string, readonly FormerCapital[]>> = {
  AU: [[["Melbourne"], 1927]],
  BI: [[["Bujumbura", "Buyumbura"], 2019]],
  BR: [[["Rio de Janeiro", "Rio"], 1960]],
  BZ: [[["Belize City", "Belize-Stadt", "Ciudad de Belice"], 1970]],
  CD: [[["Léopoldville"], 1966, "renamed"]],
  CI: [[["Abidjan", "Abiyán"], 1983]],
  CN: [[["Nanjing", "Nanking", "Nankin"], 1949]],
  DE: [[["Bonn"], 1990]],
  FI: [[["Turku"], 1812]],
  FM: [[["Kolonia"], 1989]],
  GQ: [[["Malabo"], 2026]],
  IN: [[["Calcutta", "Kolkata", "Kalkutta", "Calcuta"], 1911]],
  JP: [[["Kyoto", "Kioto"], 1868]],
  KG: [[["Frunze", "Frunse", "Frounzé"], 1991, "renamed"]],
  KZ: [
    [["Almaty", "Alma-Ata"], 1997],
    [["Nur-Sultan", "Noursoultan"], 2022, "renamed"],
  ],
  ME: [
    [["Cetinje", "Cetiña"], 1946],
    [["Titograd"], 1992, "renamed"],
  ],
  MM: [[["Yangon", "Rangoon", "Rangun", "Rangoun"], 2005]],
  MW: [[["Zomba"], 1975]],
  NG: [[["Lagos"], 1991]],
  NZ: [[["Auckland"], 1865]],
  PH: [[["Quezon City", "Ciudad Quezón"], 1976]],
  PK: [
    [["Karachi", "Karatschi"], 1959],
    [["Rawalpindi"], 1967],
  ],
  PL: [[["Kraków", "Cracow", "Krakau", "Cracovie", "Cracovia"], 1596]],
  PW: [[["Koror"], 2006]],
  RU: [[["Saint Petersburg", "St. Petersburg", "Sankt Petersburg", "Saint-Pétersbourg", "San Petersburgo"], 1918]],
  TR: [[["Istanbul", "Estambul"], 1923]],
  TZ: [[["Dar es Salaam", "Daressalam"], 1996]],
  US: [
    [["Philadelphia", "Philadelphie", "Filadelfia"], 1800],
    [["New York", "New York City", "Nueva York"], 1790],
  ],
  ZW: [[["Salisbury"], 1982, "renamed"]],
};
