import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import * as Effect from "effect/Effect";

const font = (name: string) => readFileSync(createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`));

export const FONTS = { regular: font("DejaVuSans"), bold: font("DejaVuSans-Bold") };
export const HOST = { asset: (path) => Effect.succeed(path.includes("Bold") ? FONTS.bold : FONTS.regular) };
