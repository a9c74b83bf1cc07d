// What is shown of a capital after its round. It loads only then.
import { ROWS } from "@wordnook/core/atlas/generated/places-en";
import { mapAsSvg, type SvgMap } from "@wordnook/core/atlas/map";
import { type Place, placeName } from "@wordnook/core/atlas/place";

export interface AboutPlace {
  readonly name: string;
  readonly map: SvgMap | undefined;
  readonly note: string | undefined;
}

/** The English atlas in the element's own script comes without its notes: see build/packed-atlas.ts. */
export function aboutPlace(place: Place): AboutPlace {
  const note = place.note ?? ROWS.find(([code]) => code === place.code)?.[4];
  return { name: placeName(place), map: mapAsSvg(place.code), note };
}
