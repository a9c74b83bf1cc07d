import { isLetter } from "./letters.ts";

export interface Script {
  /** Its Unicode blocks. Script properties would read better, but compiling them slows every start. */
  readonly pattern: RegExp;
  /** The first that covers the letters in hand is used. */
  readonly alphabets: readonly string[];
  /** Company for letters outside the alphabet. */
  readonly others?: string;
}

/** The letters in a range of code points. */
export function span(first: number, last: number): string {
  const characters = Array.from({ length: last - first + 1 }, (_, offset) => String.fromCodePoint(first + offset));
  return characters.filter(isLetter).join("");
}

const COMMON_HAN = "一人大中山川日月水火木金土天子女本学生年上下左右小花雨空海名北南西東京国家車道手目心先文白高長";
const COMMON_HANGUL = "가나다라마바사아자차카타파하고도로모보소오조구두루무부수우주기리미시이지한국서울물산강";

export const OTHER_SCRIPTS: readonly Script[] = [
  {
    pattern: /^[\u0400-\u052f]/,
    alphabets: [
      "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
      "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ",
      "АБВГДЂЕЖЗИЈКЛЉМНЊОПРСТЋУФХЦЧЏШ",
    ],
    others: "ЂЃЄЅІЇЈЉЊЋЌЎЏҐҒҚҢҮӘӨ",
  },
  { pattern: /^[\u0370-\u03ff\u1f00-\u1fff]/, alphabets: ["ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"], others: "ΆΈΉΊΌΎΏΪΫ" },
  { pattern: /^[\u05d0-\u05f2]/, alphabets: ["אבגדהוזחטיכלמנסעפצקרשת"] },
  { pattern: /^[\u0620-\u06ff]/, alphabets: ["ابتثجحخدذرزسشصضطظعغفقكلمنهويءةى"], others: "آأؤإئپچژکگی" },
  { pattern: /^[\u0904-\u097f]/, alphabets: ["अआइईउऊऋएऐओऔकखगघङचछजझञटठडढणतथदधनपफबभमयरलवशषसह"] },
  { pattern: /^[\u0531-\u0587]/, alphabets: [span(0x531, 0x556)] },
  { pattern: /^[\u10a0-\u10ff\u1c90-\u1cbf]/, alphabets: [span(0x1c90, 0x1cb0)] },
  { pattern: /^[\u0e01-\u0e4f]/, alphabets: [span(0xe01, 0xe44)] },
  {
    pattern: /^[\u3041-\u309f]/,
    alphabets: ["あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをんっゃゅょ"],
  },
  {
    pattern: /^[\u30a1-\u30ff]/,
    alphabets: [
      "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲンッャュョー",
    ],
  },
  { pattern: /^[々\u3400-\u9fff]/, alphabets: [""], others: COMMON_HAN },
  { pattern: /^[\uac00-\ud7a3]/, alphabets: [""], others: COMMON_HANGUL },
];
