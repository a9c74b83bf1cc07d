import type { Language } from "../locales/language.ts";
import { seededRandom, shuffled } from "../services/rng.ts";
import { type Guessing, keysOf, upper } from "./letters.ts";
import { OTHER_SCRIPTS, type Script, span } from "./scripts.ts";

const LATIN = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const SPANISH = "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ";
const ACCENTED: Readonly<Record<Language, string>> = { en: "", de: "ÄÖÜß", fr: "ÀÂÆÇÉÈÊËÎÏÔŒÙÛÜŸ", es: "ÁÉÍÓÚÜ" };
const LATIN_SCRIPT: Script = {
  pattern: /^[A-\u02af\u1e00-\u1eff]/,
  alphabets: [LATIN],
  others: "ÁÀÂÄÃÅÆÇČÉÈÊËĞÍÎÏİŁÑÓÔÖÕØŒŠȘßȚÚÛÜÝŹŽ",
};

/** A script without an entry above: its letters are found beside the one in hand. */
function unlistedScript(letter: string): Script {
  const start = (letter.codePointAt(0) ?? 0) & ~0x7f;
  const others = span(start, start + 0x7f);
  return { pattern: new RegExp(`[${others}]`, "u"), alphabets: [""], others };
}

/** Groups letters by script, each group with the alphabet that suits it and the letters that this leaves over. */
function byScript(
  letters: Iterable<string>,
  language: Language,
): { script: Script; alphabet: string[]; strangers: string[] }[] {
  const groups = new Map<Script, string[]>();
  for (const letter of new Set(letters)) {
    const script =
      [LATIN_SCRIPT, ...OTHER_SCRIPTS, ...groups.keys()].find(({ pattern }) => pattern.test(letter)) ??
      unlistedScript(letter);
    groups.set(script, [...(groups.get(script) ?? []), letter]);
  }
  return Array.from(groups, ([script, used]) => {
    const fitting = script.alphabets.find((alphabet) => used.every((letter) => alphabet.includes(letter)));
    const chosen = fitting ?? script.alphabets[0] ?? "";
    const alphabet = Array.from(chosen === LATIN && language === "es" ? SPANISH : chosen);
    return { script, alphabet, strangers: used.filter((letter) => !alphabet.includes(letter)) };
  });
}

/** The keys for an answer: its script's alphabet, and any letter outside that among others, so none is given away. */
export function keyboardFor(answer: readonly string[], guessing: Guessing): string[] {
  const needed = answer.flatMap((grapheme) => keysOf(grapheme, guessing));
  return byScript(needed, guessing.language).flatMap(({ script, alphabet, strangers }) => {
    const isLatin = alphabet[0] === "A";
    const usual = alphabet.concat(isLatin && guessing.strictAccents ? Array.from(ACCENTED[guessing.language]) : []);
    const unusual = strangers.filter((letter) => !usual.includes(letter));
    if (unusual.length === 0) return usual;
    const company = Array.from(script.others ?? unlistedScript(unusual[0]!).others ?? "")
      .flatMap((letter) => keysOf(letter, guessing))
      .filter((key) => !usual.includes(key) && !unusual.includes(key));
    const decoys = shuffled([...new Set(company)], seededRandom(unusual.join("")));
    const wanted = alphabet.length === 0 ? 24 : 6 + unusual.length;
    return [...usual, ...[...unusual, ...decoys.slice(0, wanted)].toSorted()];
  });
}

export interface FillerLetters {
  /** The alphabets of the scripts in use. */
  readonly alphabet: readonly string[];
  /** The letters in use that are in no alphabet, such as Ä or कि. They would give a word away if filler lacked them. */
  readonly special: readonly string[];
}

/** What may fill the empty cells around words made of these grid letters. */
export function fillerFor(letters: Iterable<string>, language: Language): FillerLetters {
  const groups = byScript(letters, language);
  const alphabet = groups.flatMap((group) =>
    group.alphabet.length > 0 ? group.alphabet : Array.from(group.script.others ?? "", upper),
  );
  const special = groups.flatMap(({ strangers }) => strangers).filter((letter) => !alphabet.includes(letter));
  return { alphabet: [...new Set(alphabet)], special };
}
