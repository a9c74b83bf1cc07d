import { type Size, space, type Span } from "../terminal/lines.ts";
import type { Block } from "../terminal/page.ts";
import { festive } from "../terminal/style.ts";

export const CELEBRATION_MS = 1600;

const FLAKES = ["*", "•", "✦", "▪", "·"];
/** One cell in so many holds a flake. */
const SPARSENESS = 17;

/** A shower of confetti, half a room high, that falls once. As a page's first block it falls behind the others. */
export function confetti({ width, height }: Size, ageMs: number): Block {
  const fallen = Math.floor((ageMs / CELEBRATION_MS) * height * 1.5);
  const lines = Array.from({ length: height }, (_, y) => {
    const row = fallen - y;
    return row < 0 || row > height / 2 ? [] : Array.from({ length: width }, (_, x) => flakeAt(x, row));
  });
  return { kind: "text", lines, at: { x: 0, y: 0 } };
}

function flakeAt(x: number, row: number): Span {
  // Scattered, but the same in every frame, so that the flakes are seen to fall.
  const scatter = Math.floor(Math.abs(Math.sin(x * 127 + row * 311)) * 1e6);
  return scatter % SPARSENESS === 0 ? { text: FLAKES[scatter % FLAKES.length]!, style: festive(scatter) } : space(1);
}
