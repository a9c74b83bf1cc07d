import { displayWidth } from "@wordnook/core/text";
import { type Line, space, type Span, widthOf } from "../terminal/lines.ts";
import { festive } from "../terminal/style.ts";

export const CELEBRATION_MS = 1600;

const FLAKES = ["*", "•", "✦", "▪", "·"];
/** One cell in so many holds a flake. */
const SPARSENESS = 17;
/** Narrower gaps lie between words, where a flake would read as text. */
const LEAST_GAP = 6;

/** A shower of confetti, half a screen high, that falls once through the empty parts of the lines. */
export function withConfetti(lines: readonly Line[], width: number, ageMs: number): Line[] {
  const fallen = Math.floor((ageMs / CELEBRATION_MS) * lines.length * 1.5);
  return lines.map((line, y) => {
    const row = fallen - y;
    if (row < 0 || row > lines.length / 2) return line;
    let x = 0;
    return [...line, space(width - widthOf(line))].flatMap((span) => {
      const start = x;
      x += displayWidth(span.text);
      const isGap = !span.style && span.text.length >= LEAST_GAP && span.text.trim() === "";
      if (!isGap) return span;
      const inner = Array.from({ length: span.text.length - 2 }, (_, index) => flakeAt(start + 1 + index, row));
      return [space(1), ...inner, space(1)];
    });
  });
}

function flakeAt(x: number, row: number): Span {
  // Scattered, but the same in every frame, so that the flakes are seen to fall.
  const scatter = Math.floor(Math.abs(Math.sin(x * 127 + row * 311)) * 1e6);
  return scatter % SPARSENESS === 0 ? { text: FLAKES[scatter % FLAKES.length]!, style: festive(scatter) } : space(1);
}
