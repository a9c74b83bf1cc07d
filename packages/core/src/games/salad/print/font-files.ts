// The fonts that ship with Wordnook. The site's build copies them, and a page loads those that its text needs.

export interface FontFile {
  /** In the built site. */
  readonly path: string;
  /** In its package. */
  readonly source: string;
}

export interface ShippedFont {
  readonly regular: FontFile;
  readonly bold: FontFile;
  /** The letters that it is loaded for and tried on. */
  readonly serves: RegExp;
  readonly isSchool?: boolean;
}

/** Fontsource splits a family into a file for each range of characters. */
function fontsource(family: string, range: string, serves: RegExp): ShippedFont {
  const file = (weight: number): FontFile => ({
    path: `fonts/more/${family}-${range}-${weight}.woff`,
    source: `@fontsource/${family}/files/${family}-${range}-${weight}-normal.woff`,
  });
  return { regular: file(400), bold: file(700), serves, isSchool: family === "andika" };
}

function dejaVu(name: string): FontFile {
  return { path: `fonts/${name}.ttf`, source: `dejavu-fonts-ttf/ttf/${name}.ttf` };
}

/** A letter is set in the first that has it. */
export const SHIPPED_FONTS: readonly ShippedFont[] = [
  fontsource("andika", "latin", /./),
  fontsource("andika", "latin-ext", /[\u0100-\u036f\u1d00-\u1eff\u2c60-\u2c7f\ua720-\ua7ff]/),
  fontsource("andika", "vietnamese", /[\u0100-\u036f\u1ea0-\u1ef9]/),
  fontsource("andika", "cyrillic", /[\u0400-\u04ff\u2116]/),
  fontsource("andika", "cyrillic-ext", /[\u0460-\u052f]/),
  fontsource("noto-sans-arabic", "arabic", /[\u0600-\u06ff\u0750-\u08ff\ufb50-\ufdff\ufe70-\ufefc]/),
  fontsource("noto-sans-hebrew", "hebrew", /[\u0590-\u05ff\ufb1d-\ufb4f]/),
  fontsource("noto-sans-devanagari", "devanagari", /[\u0900-\u097f]/),
  { regular: dejaVu("DejaVuSans"), bold: dejaVu("DejaVuSans-Bold"), serves: /./ },
];
