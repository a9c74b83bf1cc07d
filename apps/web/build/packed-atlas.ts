import { ROWS } from "@wordnook/core/atlas/generated/places-en";
import { REGIONS } from "@wordnook/core/atlas/place";
import type { Plugin } from "rolldown";

/**
 * Hangman holds `capitals.txt` anyway, so its English atlas takes the names from there and adds only codes and regions.
 * The notes come with the map.
 */
export const packedAtlas: Plugin = {
  name: "packed-atlas",
  load: {
    filter: { id: /generated[\\/]places-en\.ts$/ },
    handler() {
      const codes = ROWS.map(([code]) => code).join("");
      const regions = ROWS.map(([, , , region]) => REGIONS.indexOf(region)).join("");
      return `
        import capitals from "../../../data/capitals.txt";
        import { REGIONS } from "../place.ts";
        
        export const ROWS = capitals.trim().split("\\n").map((line, index) =>
          ["${codes}".substr(index * 2, 2), ...line.split(/, (?=[^,]*$)/), REGIONS["${regions}"[index]]]);`;
    },
  },
};
