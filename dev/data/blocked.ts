// Writes packages/core/src/text/rude-words: the words that no puzzle may show by accident.
import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { languageOf, LANGUAGES } from "@wordnook/core/locales";

/** Model-written: slurs and rude words that naughty-words lacks. */
const ADDITIONS: Readonly<Record<string, string>> = {
  en: `arse bugger bum chink cok crap damn dago dyke fanny fart fck fcuk feck fuc fucker fuk gook gyp hitler homo
    jap jism kkk kum nazi nig nob penus phuk piss poo poop prick pube retard shag shite skank slag spaz sperm turd
    wanker wog wop wtf`,
  de: `fotzen hitler hoden huren kack mongo moese nazi nutten pisse scheiß schwanz schwul sperma spast spasti titte
    tunte wichs wixer zigeuner`,
  fr: `bâtard bicot bougnoul bougnoule burne chie cons couille couillon fdp fesse fiotte garce gode nichon nique niquer
    ntm pisse pétasse salop sexe sperme vagin youpin zob`,
  es: `boludo cagar cagada carajo chocho chingar cojones cojón folla joder joto mear moro ojete paja pene pija
    polla puto sudaca teta tetas zorra`,
  hi: `कमीना कुतिया चूतिया बहनचोद भड़वा भोसड़ी मादरचोद हरामी`,
  ru: `бля блять еба ебал ёба жид жопа манда мудак пидор пизд пизда срать сука хер хуе хуё хуи хуй хуя шлюха`,
};

/** A longer phrase is too unlikely to turn up by chance to be worth its bytes on a page. */
const LONGEST_PHRASE = 8;

const naughtyWords: Record<string, string[]> = createRequire(import.meta.url)("naughty-words");
const folder = new URL("../../packages/core/src/text/rude-words/", import.meta.url);

/** A language's words as a grid could hold them, parted by spaces. Canadian French counts as French. */
function wordsIn(language: string): string {
  const listed = Object.entries(naughtyWords).flatMap(([tag, texts]) => (tag.split("-")[0] === language ? texts : []));
  const words = [...listed, ...(ADDITIONS[language]?.split(/\s+/) ?? [])].flatMap((text) => {
    const word = text.toLocaleLowerCase(language).replace(/[\s'`-]/g, "");
    return /^[\p{L}\p{M}]{3,}$/u.test(word) && (!text.includes(" ") || word.length <= LONGEST_PHRASE) ? [word] : [];
  });
  return [...new Set(words)].toSorted().join(" ");
}

function write(name: string, languages: readonly string[]): void {
  const words = Object.fromEntries(languages.map((language) => [language, wordsIn(language)]));
  writeFileSync(new URL(name, folder), `${JSON.stringify(words, null, 2)}\n`);
}

const otherLanguages = Object.keys(naughtyWords).filter((tag) => !languageOf(tag));
mkdirSync(folder, { recursive: true });
write("always.json", LANGUAGES);
write("others.json", otherLanguages);
