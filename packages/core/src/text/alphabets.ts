// The alphabets that keyboards and a grid's filler are made of.
import { seededRandom, shuffled } from "../services/rng.ts";
import {
  type GridSpelling,
  type Guessing,
  isLetter,
  keysOf,
  localeOf,
  plain,
  type Spelling,
  upper,
} from "./letters.ts";

interface Script {
  /** Its Unicode blocks. Script properties would read better, but compiling them slows every start. */
  readonly pattern: RegExp;
  /** By language. The list's own is used, or else the first of those that cover the most letters in hand. */
  readonly alphabets: Readonly<Record<string, string>>;
  /** Company for letters outside the alphabet. */
  readonly others?: string;
}

/** The letters in a range of code points. */
function span(first: number, last: number): string {
  const characters = Array.from({ length: last - first + 1 }, (_, offset) => String.fromCodePoint(first + offset));
  return characters.filter(isLetter).join("");
}

const COMMON_HAN = "一人大中山川日月水火木金土天子女本学生年上下左右小花雨空海名北南西東京国家車道手目心先文白高長";
const COMMON_HANGUL = "가나다라마바사아자차카타파하고도로모보소오조구두루무부수우주기리미시이지한국서울물산강";

const LATIN: Script = {
  pattern: /^[A-\u02af\u1e00-\u1eff]/,
  alphabets: { tr: "ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ", az: "ABCÇDEƏFGĞHXIİJKQLMNOÖPRSŞTUÜVYZ" },
  others: "ÁÀÂÄÃÅÆÇČÉÈÊËĞÍÎÏİŁÑÓÔÖÕØŒŠȘßȚÚÛÜÝŹŽ",
};

const SCRIPTS: readonly Script[] = [
  LATIN,
  {
    pattern: /^[\u0400-\u052f]/,
    alphabets: {
      ru: "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
      uk: "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ",
      sr: "АБВГДЂЕЖЗИЈКЛЉМНЊОПРСТЋУФХЦЧЏШ",
    },
    others: "ЂЃЄЅІЇЈЉЊЋЌЎЏҐҒҚҢҮӘӨ",
  },
  { pattern: /^[\u0370-\u03ff\u1f00-\u1fff]/, alphabets: { el: "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ" }, others: "ΆΈΉΊΌΎΏΪΫ" },
  { pattern: /^[\u05d0-\u05f2]/, alphabets: { he: "אבגדהוזחטיכלמנסעפצקרשת" } },
  {
    pattern: /^[\u0620-\u06ff]/,
    alphabets: {
      ar: "ابتثجحخدذرزسشصضطظعغفقكلمنهويءةى",
      fa: "ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی",
      ur: "ابپتٹثجچحخدڈذرڑزژسشصضطظعغفقکگلمنںوہھیے",
    },
    others: "آأؤإئپچژکگی",
  },
  { pattern: /^[\u0904-\u097f]/, alphabets: { hi: "अआइईउऊऋएऐओऔकखगघङचछजझञटठडढणतथदधनपफबभमयरलवशषसह" } },
  { pattern: /^[\u0531-\u0587]/, alphabets: { hy: span(0x531, 0x556) } },
  { pattern: /^[\u10d0-\u10ff]/, alphabets: { ka: span(0x10d0, 0x10f0) } },
  // A Georgian round that was saved without its list's language has these capitals as keys.
  { pattern: /^[\u10a0-\u10cf\u1c90-\u1cbf]/, alphabets: { ka: span(0x1c90, 0x1cb0) } },
  { pattern: /^[\u0e01-\u0e4f]/, alphabets: { th: span(0xe01, 0xe44) } },
  {
    pattern: /^[\u3041-\u309f]/,
    alphabets: {
      ja: "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをんっゃゅょ",
    },
  },
  {
    pattern: /^[\u30a1-\u30ff]/,
    alphabets: {
      ja: "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲンッャュョー",
    },
  },
  { pattern: /^[々\u3400-\u9fff]/, alphabets: {}, others: COMMON_HAN },
  { pattern: /^[\uac00-\ud7a3]/, alphabets: {}, others: COMMON_HANGUL },
];

/** Japanese is written in three scripts at once. */
const KANA_OR_HAN = /^[々\u3041-\u30ff\u3400-\u9fff]/;

/** A script without an entry above: its letters are found beside the one in hand. */
function unlistedScript(letter: string): Script {
  const start = (letter.codePointAt(0) ?? 0) & ~0x7f;
  const others = span(start, start + 0x7f);
  return { pattern: new RegExp(`[${others}]`, "u"), alphabets: {}, others };
}

interface LettersOfScript {
  readonly script: Script;
  readonly used: readonly string[];
  readonly alphabet: readonly string[];
  /** The letters in use that the alphabet lacks. */
  readonly strangers: readonly string[];
}

function byScript(letters: Iterable<string>, spelling: Spelling): LettersOfScript[] {
  const groups = new Map<Script, string[]>();
  for (const letter of new Set(letters)) {
    const script = [...SCRIPTS, ...groups.keys()].find(({ pattern }) => pattern.test(letter)) ?? unlistedScript(letter);
    groups.set(script, [...(groups.get(script) ?? []), letter]);
  }
  return Array.from(groups, ([script, used]) => {
    const strangersTo = (alphabet: string): string[] => used.filter((letter) => !alphabet.includes(letter));
    const fitting = Object.values(script.alphabets).toSorted((a, b) => strangersTo(a).length - strangersTo(b).length);
    const own = script.alphabets[spelling.listLang ?? ""];
    const alphabet = own ?? (script === LATIN ? localeOf(spelling).alphabet : (fitting[0] ?? ""));
    return { script, used, alphabet: Array.from(alphabet), strangers: strangersTo(alphabet) };
  });
}

/** The keys for an answer: its script's alphabet, and any letter outside that among others, so none is given away. */
export function keyboardFor(answer: readonly string[], guessing: Guessing): string[] {
  const keysOfAll = (letters: Iterable<string>): string[] => [
    ...new Set([...letters].flatMap((letter) => keysOf(letter, guessing))),
  ];
  return byScript(keysOfAll(answer), guessing).flatMap(({ script, alphabet, strangers }) => {
    const accented = guessing.strictAccents ? localeOf(guessing).accented : "";
    const usual = script === LATIN ? keysOfAll(alphabet.join("") + accented) : alphabet;
    const unusual = strangers.filter((letter) => !usual.includes(letter));
    if (unusual.length === 0) return usual;
    const company = keysOfAll(script.others ?? unlistedScript(unusual[0]!).others ?? "").filter(
      (key) => !usual.includes(key) && !unusual.includes(key),
    );
    const decoys = shuffled(company, seededRandom(unusual.join("")));
    const wanted = alphabet.length === 0 ? 24 : 6 + unusual.length;
    return [...usual, ...[...unusual, ...decoys.slice(0, wanted)].toSorted()];
  });
}

export interface FillerLetters {
  /** The alphabet of most of the letters, or of them all where no script has most. */
  readonly alphabet: readonly string[];
  /** Letters of its script that it lacks, such as Ä or कि. They would give a word away if the filler lacked them too. */
  readonly special: readonly string[];
}

/** What may fill the empty cells around some words. `letters` are all their cells, with repeats. */
export function fillerLetters(letters: readonly string[], spelling: GridSpelling): FillerLetters {
  const all = byScript(letters, spelling);
  const holdsMost = (groups: readonly LettersOfScript[]): boolean => {
    const own = new Set(groups.flatMap(({ used }) => used));
    return letters.filter((letter) => own.has(letter)).length > letters.length / 2;
  };
  const japanese = all.filter(({ used }) => KANA_OR_HAN.test(used[0]!));
  const groups = [japanese, ...all.map((group) => [group])].find(holdsMost) ?? all;

  const { language, listLang, stripAccents } = spelling;
  const alphabet = groups.flatMap(({ script, alphabet: own }) => {
    if (own.length === 0) return Array.from(script.others ?? "", (letter) => upper(letter));
    return stripAccents && script === LATIN ? own.map((letter) => plain(letter, language, listLang)) : own;
  });
  const special = groups.flatMap(({ strangers }) => strangers).filter((letter) => !alphabet.includes(letter));
  return { alphabet: [...new Set(alphabet)], special };
}
