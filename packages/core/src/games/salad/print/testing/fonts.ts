import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const font = (name: string) => readFileSync(createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`));

export const FONTS = { regular: font("DejaVuSans"), bold: font("DejaVuSans-Bold") };
