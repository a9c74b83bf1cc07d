import * as Effect from "effect/Effect";
import { BadShare } from "../../../engine/sharing.ts";
import type { Printable } from "../../../print/printable.ts";
import { SHEET_MESSAGES } from "./messages/index.ts";
import { type SaladPrinting, SHEET_OPTIONS } from "./types.ts";

export const printableSalad: Printable<SaladPrinting> = {
  options: SHEET_OPTIONS,
  wordList: "words",
  hasBoard: true,
  formats: ["text", "json", "csv", "svg", "pdf"],
  messages: SHEET_MESSAGES,
  // Its puzzle files name no game, and are known by their grid.
  puzzleFile: {
    write: ({ puzzle }) => puzzle,
    read(puzzle) {
      if (!puzzle.grid) return undefined;
      const isNewer = typeof puzzle.format === "number" && puzzle.format > 1;
      return isNewer ? Effect.fail(new BadShare({ reason: "newer" })) : Effect.succeed({ game: "salad", puzzle });
    },
  },
  load: () => import("./printer.ts"),
};
