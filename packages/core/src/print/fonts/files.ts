// The fonts that ship with Wordnook. The site's build copies them, and a page loads those that its text needs.

export type FontRole = "standard" | "school" | "emoji" | "arabic" | "hebrew" | "devanagari";

interface FontFile {
  /** In the built site, which stores what is under `fonts/more/` for offline use only once it has been needed. */
  readonly path: string;
  /** In its package. */
  readonly source: string;
}

export interface ShippedFont {
  readonly role: FontRole;
  /** The regular, and the bold if it has one. */
  readonly files: readonly FontFile[];
  /** The letters that it is loaded for and tried on. */
  readonly serves: RegExp;
}

/** Fontsource splits a family into a file for each range of characters. */
function fontsource(role: FontRole, family: string, range: string, serves: RegExp): ShippedFont {
  const file = (weight: number): FontFile => ({
    path: `fonts/${role === "school" ? "" : "more/"}${family}-${range}-${weight}.woff`,
    source: `@fontsource/${family}/files/${family}-${range}-${weight}-normal.woff`,
  });
  return { role, files: role === "emoji" ? [file(400)] : [file(400), file(700)], serves };
}

function dejaVu(name: string): FontFile {
  return { path: `fonts/${name}.ttf`, source: `dejavu-fonts-ttf/ttf/${name}.ttf` };
}

/** Unicode counts ©, ™, arrows and bullets as pictures too, but they are meant as type unless a selector follows. */
const EMOJI = /(?![©®‼⁉™↔-↪▪-◼](?!\ufe0f))\p{Extended_Pictographic}|\p{Regional_Indicator}|\p{Emoji_Modifier}|\u20e3/u;

/** A letter is set in the first that has it. */
export const SHIPPED_FONTS: readonly ShippedFont[] = [
  fontsource("emoji", "noto-emoji", "emoji", EMOJI),
  fontsource("school", "andika", "latin", /./),
  fontsource("school", "andika", "latin-ext", /[\u0100-\u036f\u1d00-\u1eff\u2c60-\u2c7f\ua720-\ua7ff]/),
  fontsource("school", "andika", "vietnamese", /[\u0100-\u036f\u1ea0-\u1ef9]/),
  fontsource("school", "andika", "cyrillic", /[\u0400-\u04ff\u2116]/),
  fontsource("school", "andika", "cyrillic-ext", /[\u0460-\u052f]/),
  fontsource("arabic", "noto-sans-arabic", "arabic", /[\u0600-\u06ff\u0750-\u08ff\ufb50-\ufdff\ufe70-\ufefc]/),
  fontsource("hebrew", "noto-sans-hebrew", "hebrew", /[\u0590-\u05ff\ufb1d-\ufb4f]/),
  fontsource("devanagari", "noto-sans-devanagari", "devanagari", /[\u0900-\u097f]/),
  { role: "standard", files: [dejaVu("DejaVuSans"), dejaVu("DejaVuSans-Bold")], serves: /./ },
];

export const FONT_FILES: readonly FontFile[] = SHIPPED_FONTS.flatMap(({ files }) => files);
