// Model-written.
import type { Language } from "@wordnook/core/locales";

/** For states with several capitals, a disputed one or none in law. English ships in every element: keep them short. */
export const NOTES: Readonly<Record<string, Readonly<Record<Language, string>>>> = {
  BI: {
    en: "Gitega is the political capital; Bujumbura is the economic capital.",
    de: "Gitega ist die politische Hauptstadt, Bujumbura die wirtschaftliche.",
    fr: "Gitega est la capitale politique\u00a0; Bujumbura est la capitale économique.",
    es: "Guitega es la capital política; Buyumbura es la capital económica.",
  },
  BJ: {
    en: "Porto-Novo is the official capital; the government sits in Cotonou.",
    de: "Porto-Novo ist die offizielle Hauptstadt; die Regierung sitzt in Cotonou.",
    fr: "Porto-Novo est la capitale officielle\u00a0; le gouvernement siège à Cotonou.",
    es: "Porto Novo es la capital oficial; el Gobierno tiene su sede en Cotonú.",
  },
  BO: {
    en: "Sucre is the constitutional capital; the government sits in La Paz.",
    de: "Sucre ist laut Verfassung die Hauptstadt; die Regierung sitzt in La Paz.",
    fr: "Sucre est la capitale constitutionnelle\u00a0; le gouvernement siège à La Paz.",
    es: "Sucre es la capital constitucional; el Gobierno tiene su sede en La Paz.",
  },
  CH: {
    en: "Switzerland has no official capital; the government sits in Bern, the federal city.",
    de: "Die Schweiz hat keine offizielle Hauptstadt; die Regierung sitzt in der Bundesstadt Bern.",
    fr: "La Suisse n'a pas de capitale officielle\u00a0; le gouvernement siège à Berne, la ville fédérale.",
    es: "Suiza no tiene capital oficial; el Gobierno tiene su sede en Berna, la ciudad federal.",
  },
  CI: {
    en: "Yamoussoukro is the official capital; most of the government sits in Abidjan.",
    de: "Yamoussoukro ist die offizielle Hauptstadt; die Regierung sitzt größtenteils in Abidjan.",
    fr: "Yamoussoukro est la capitale officielle\u00a0; l'essentiel du gouvernement siège à Abidjan.",
    es: "Yamusukro es la capital oficial; la mayor parte del Gobierno tiene su sede en Abiyán.",
  },
  CL: {
    en: "Santiago is the capital; Congress meets in Valparaíso.",
    de: "Santiago ist die Hauptstadt; der Kongress tagt in Valparaíso.",
    fr: "Santiago est la capitale\u00a0; le Congrès siège à Valparaíso.",
    es: "Santiago es la capital; el Congreso se reúne en Valparaíso.",
  },
  GQ: {
    en: "Ciudad de la Paz replaced Malabo as the capital in 2026.",
    de: "Ciudad de la Paz hat Malabo 2026 als Hauptstadt abgelöst.",
    fr: "Ciudad de la Paz a remplacé Malabo comme capitale en 2026.",
    es: "Ciudad de la Paz sustituyó a Malabo como capital en 2026.",
  },
  ID: {
    en: "Indonesia is building a new capital, Nusantara, on Borneo.",
    de: "Indonesien baut auf Borneo eine neue Hauptstadt, Nusantara.",
    fr: "L'Indonésie construit une nouvelle capitale, Nusantara, à Bornéo.",
    es: "Indonesia está construyendo una nueva capital, Nusantara, en Borneo.",
  },
  IL: {
    en: "Israel and Palestine both claim Jerusalem as their capital, and its status is disputed. Israel's government sits there; most embassies are in or near Tel Aviv.",
    de: "Israel und Palästina beanspruchen beide Jerusalem als Hauptstadt; sein Status ist umstritten. Israels Regierung sitzt dort, die meisten Botschaften sind im Raum Tel Aviv.",
    fr: "Israël et la Palestine revendiquent tous deux pour capitale Jérusalem, dont le statut est contesté. Le gouvernement israélien y siège\u00a0; la plupart des ambassades sont dans la région de Tel-Aviv.",
    es: "Israel y Palestina reclaman Jerusalén como capital, y su estatus está en disputa. El Gobierno israelí tiene allí su sede; la mayoría de las embajadas están en la zona de Tel Aviv.",
  },
  LK: {
    en: "Parliament meets in Sri Jayawardenepura Kotte; the government sits in Colombo.",
    de: "Das Parlament tagt in Sri Jayewardenepura Kotte; die Regierung sitzt in Colombo.",
    fr: "Le Parlement siège à Sri Jayawardenapura Kotte, et le gouvernement à Colombo.",
    es: "El Parlamento se reúne en Sri Jayawardenapura Kotte; el Gobierno tiene su sede en Colombo.",
  },
  ME: {
    en: "Podgorica is the capital; Cetinje has the title of Old Royal Capital.",
    de: "Podgorica ist die Hauptstadt; Cetinje trägt den Titel der alten königlichen Hauptstadt.",
    fr: "Podgorica est la capitale\u00a0; Cetinje porte le titre d'ancienne capitale royale.",
    es: "Podgorica es la capital; Cetiña tiene el título de antigua capital real.",
  },
  MY: {
    en: "Kuala Lumpur is the official capital; the government sits in Putrajaya.",
    de: "Kuala Lumpur ist die offizielle Hauptstadt; die Regierung sitzt in Putrajaya.",
    fr: "Kuala Lumpur est la capitale officielle\u00a0; le gouvernement siège à Putrajaya.",
    es: "Kuala Lumpur es la capital oficial; el Gobierno tiene su sede en Putrajaya.",
  },
  NL: {
    en: "Amsterdam is the constitutional capital; the government sits in The Hague.",
    de: "Amsterdam ist laut Verfassung die Hauptstadt; die Regierung sitzt in Den Haag.",
    fr: "Amsterdam est la capitale constitutionnelle\u00a0; le gouvernement siège à La Haye.",
    es: "Ámsterdam es la capital constitucional; el Gobierno tiene su sede en La Haya.",
  },
  NR: {
    en: "Nauru has no official capital; the government sits in Yaren.",
    de: "Nauru hat keine offizielle Hauptstadt; die Regierung sitzt in Yaren.",
    fr: "Nauru n'a pas de capitale officielle\u00a0; le gouvernement siège à Yaren.",
    es: "Nauru no tiene capital oficial; el Gobierno tiene su sede en Yaren.",
  },
  PS: {
    en: "Israel and Palestine both claim Jerusalem as their capital, and its status is disputed. Palestine claims East Jerusalem; its government sits in Ramallah.",
    de: "Israel und Palästina beanspruchen beide Jerusalem als Hauptstadt; sein Status ist umstritten. Palästina beansprucht Ostjerusalem, die Regierung sitzt in Ramallah.",
    fr: "Israël et la Palestine revendiquent tous deux pour capitale Jérusalem, dont le statut est contesté. La Palestine revendique Jérusalem-Est\u00a0; son gouvernement siège à Ramallah.",
    es: "Israel y Palestina reclaman Jerusalén como capital, y su estatus está en disputa. Palestina reclama Jerusalén Este; su Gobierno tiene su sede en Ramala.",
  },
  SZ: {
    en: "Mbabane is the administrative capital; Lobamba is the royal and legislative capital.",
    de: "Mbabane ist die Verwaltungshauptstadt; König und Parlament haben ihren Sitz in Lobamba.",
    fr: "Mbabane est la capitale administrative\u00a0; Lobamba est la capitale royale et législative.",
    es: "Mbabane es la capital administrativa; Lobamba es la capital real y legislativa.",
  },
  TZ: {
    en: "Dodoma is the official capital; many embassies are in Dar es Salaam, the former one.",
    de: "Dodoma ist die offizielle Hauptstadt; viele Botschaften sind in der früheren, Daressalam.",
    fr: "Dodoma est la capitale officielle\u00a0; de nombreuses ambassades sont dans l'ancienne, Dar es Salam.",
    es: "Dodoma es la capital oficial; muchas embajadas están en la anterior, Dar es Salam.",
  },
  YE: {
    en: "Sanaa is the constitutional capital; Aden was named the temporary capital in 2015.",
    de: "Sanaa ist laut Verfassung die Hauptstadt; Aden wurde 2015 zur Übergangshauptstadt erklärt.",
    fr: "Sanaa est la capitale constitutionnelle\u00a0; Aden a été déclarée capitale provisoire en 2015.",
    es: "Saná es la capital constitucional; Adén fue declarada capital provisional en 2015.",
  },
  ZA: {
    en: "South Africa has three capitals: Pretoria (government), Cape Town (parliament) and Bloemfontein (courts).",
    de: "Südafrika hat drei Hauptstädte: Pretoria (Regierung), Kapstadt (Parlament) und Bloemfontein (Justiz).",
    fr: "L'Afrique du Sud a trois capitales\u00a0: Pretoria (gouvernement), Le Cap (Parlement) et Bloemfontein (justice).",
    es: "Sudáfrica tiene tres capitales: Pretoria (Gobierno), Ciudad del Cabo (Parlamento) y Bloemfontein (justicia).",
  },
};
