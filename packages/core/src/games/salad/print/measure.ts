import { displayWidth } from "../../../text/display.ts";
// How wide text is, without a font file.
import { graphemes } from "../../../text/letters.ts";

/** The characters of DejaVu Sans by their advance, in hundredths of the font size, rounded up. */
const BY_ADVANCE: readonly (readonly [number, string])[] = [
  [28, "'ijlìíîïĩīĭįıĵĺļіїјỉị"],
  [30, "IJÌÍÎÏĨĪĬĮİĴłΙΪІЇЈỈỊ"],
  [32, " ,.·ʻʼ·‘’‚‛"],
  [34, "/:;\\|¦ΐίιϊ"],
  [36, "-fŀ"],
  [38, "ľ"],
  [40, "!()[]t¡²³¹ţťŧț"],
  [42, "rŕŗřΊ"],
  [46, '"'],
  [48, "ªº"],
  [50, "*_`§¨¯°´¸–"],
  [52, "sśŝşšșѕ“”„"],
  [54, "?z¿źżžέεгзѓґ"],
  [56, "LcçćĉċčĳĹĻĽĿΓζνξсэє"],
  [58, "FkķĸŁΰυχϋύ"],
  [60, "vxyýÿĲŷγκλςвтухчьўỳỵỷỹ"],
  [62, "PTYaeo«»ÝÞàáâãäåèéêëðòóôõöøāăąēĕėęěōŏőŢŤŦŶŸơȚΡΤΥΫδθοπτόЃЎГРТУабекояѐёќҐạảấầẩẫậắằẳẵặẹẻẽếềểễệọỏốồổỗộớờ"],
  [62, "ởỡợỲỴỶỸ"],
  [64, "$0123456789ESbdghnpqu{}¢£¤¥µ¶ÈÉÊËßñùúûüþďđĒĔĖĘĚĝğġģĥńņňŋŚŜŞŠũūŭůűųưȘΕΞΣήβημρσЀЁЅЕлрђẸẺẼẾỀỂỄỆụủứừửữự€"],
  [66, "KĶΚάαφψЗийнпћѝџ"],
  [68, "ц"],
  [70, "ABCRVXZÀÁÂÃÄÅÇĀĂĄĆĈĊČħŔŖŘŹŻŽΆΑΒΔΖΛΧЄАБВСХЧЬЭЯдẠẢẤẦẨẪẬẮẰẲẴẶ"],
  [72, "ЌКъ"],
  [74, "UÙÚÛÜŨŪŬŮŰŲỤỦ"],
  [76, "HNÑĤŃŅŇŊΈΗΝΠЍЏИЙЛНПм"],
  [78, "&DGÐĎĐĜĞĠĢΩЦ"],
  [80, "OQÒÓÔÕÖØŌŎŐΘΟΦΨЂЋДОыỌỎỐỒỔỖỘ"],
  [82, "wŉŵΌ"],
  [84, "#+<=>^~¬±×÷ΎΏωώЪ"],
  [86, "ƯФфюỨỪỬỮỰ"],
  [88, "MΉΜМ"],
  [90, "Ыжњ"],
  [92, "ĦƠшљỚỜỞỠỢ"],
  [96, "%щ"],
  [98, "m¼½¾Æ"],
  [100, "@W©®æŴ—…"],
  [104, "œ"],
  [106, "Њ"],
  [108, "ŒЖШЮ"],
  [110, "ЉЩ"],
];

const ADVANCES = new Map(BY_ADVANCE.flatMap(([advance, all]) => Array.from(all, (one) => [one, advance / 100])));

/** Generous guesses for what the table lacks, since the viewer picks the font. The first match counts. */
const GUESSES: readonly (readonly [RegExp, number])[] = [
  [/[\p{Mn}\p{Me}\p{Cf}]/u, 0],
  [/[\p{sc=Tamil}\p{sc=Malayalam}\p{sc=Myanmar}\p{sc=Sinhala}\p{sc=Khmer}\p{Extended_Pictographic}]/u, 1.3],
  [/\p{Mc}/u, 0.5],
  [/[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Thai}\p{sc=Lao}]/u, 0.72],
  [/[\p{sc=Latin}\p{sc=Devanagari}]/u, 0.82],
];

const BOLD_FACTOR = 1.14;

export interface Font {
  /** In points. */
  readonly size: number;
  readonly bold?: boolean;
}

export function textWidth(text: string, { size, bold }: Font): number {
  let width = 0;
  for (const character of text) width += ADVANCES.get(character) ?? guess(character);
  return width * size * (bold ? BOLD_FACTOR : 1);
}

function guess(character: string): number {
  return GUESSES.find(([kind]) => kind.test(character))?.[1] ?? (displayWidth(character) === 2 ? 1.02 : 0.95);
}

/** Whether the table holds all of a text, so that its width is known and not guessed. */
export function isMeasured(text: string): boolean {
  return Array.from(text).every((character) => ADVANCES.has(character));
}

/** The runs that a line should not part: words with their space, and the halves of a hyphenated word. */
export function unbreakable(text: string): string[] {
  // A clue's lengths, as in `(3, 4)`, and French punctuation stay with what comes before them.
  return text.split(/(?<= )(?![:;!?»]|\(?\d+[,)])|(?<=\p{L}-)(?=\p{L})/u);
}

/** Breaks a text into lines no wider than `room`: between words if it can, between letters if it must. */
export function wrap(text: string, font: Font, room: number): string[] {
  if (textWidth(text, font) <= room) return [text];
  const pieces = unbreakable(text).flatMap((run) => (textWidth(run.trimEnd(), font) > room ? graphemes(run) : [run]));
  const lines = [""];
  let taken = 0;
  for (const piece of pieces) {
    if (taken > 0 && piece !== " " && taken + textWidth(piece.trimEnd(), font) > room) {
      lines.push("");
      taken = 0;
    }
    lines[lines.length - 1] += piece;
    taken += textWidth(piece, font);
  }
  return lines.map((line) => line.trimEnd());
}
