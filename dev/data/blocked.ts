// Writes packages/core/data/blocked/LANGUAGE.json: the rude words that no puzzle may show by accident.
import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { LANGUAGES } from "@wordnook/core/locales";

/** Model-written: slurs and rude words that naughty-words lacks. English is blocked in every language. */
const ADDITIONS = {
  en: `arse bugger bum chink cok crap damn dago dyke fanny fart fck fcuk feck fuc fucker fuk gook gyp hitler homo
    jap jism kkk kum nazi nig nob penus phuk piss poo poop prick pube retard shag shite skank slag spaz sperm turd
    wanker wog wop wtf`,
  de: `fotzen hitler hoden huren kack mongo moese nazi nutten pisse scheiß schwanz schwul sperma spast spasti titte
    tunte wichs wixer zigeuner`,
  fr: `bâtard bicot bougnoul bougnoule burne chie cons couille couillon fdp fesse fiotte garce gode nichon nique niquer
    ntm pisse pétasse salop sexe sperme vagin youpin zob`,
  es: `boludo cagar cagada carajo chocho chingar cojones cojón folla joder joto mear moro ojete paja pene pija
    polla puto sudaca teta tetas zorra`,
};

/** A longer phrase is too unlikely to be worth its bytes on a page. */
const LONGEST_PHRASE = 8;

const naughtyWords = createRequire(import.meta.url)("naughty-words") as Record<keyof typeof ADDITIONS, string[]>;
const folder = new URL("../../packages/core/data/blocked/", import.meta.url);

mkdirSync(folder, { recursive: true });
for (const language of LANGUAGES) {
  const words = [...naughtyWords[language], ...ADDITIONS[language].split(/\s+/)].flatMap((text) => {
    const word = text.toLowerCase().replace(/[\s'-]/g, "");
    return /^\p{L}{3,}$/u.test(word) && (!text.includes(" ") || word.length <= LONGEST_PHRASE) ? [word] : [];
  });
  writeFileSync(new URL(`${language}.json`, folder), `${JSON.stringify([...new Set(words)].toSorted(), null, 1)}\n`);
}
