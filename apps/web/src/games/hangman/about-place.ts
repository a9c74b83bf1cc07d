// What is shown of a capital after its round. It loads only then.
import { mapAsSvg, type Place, placeName, type SvgMap } from "@wordnook/core/atlas";

export interface AboutPlace {
  readonly name: string;
  readonly map: SvgMap | undefined;
  readonly note: string | undefined;
}

export function aboutPlace(place: Place): AboutPlace {
  return { name: placeName(place), map: mapAsSvg(place.code), note: place.note };
}
