import type { Region } from "./place.ts";

/** A place as it is shipped: without keys, to keep the elements small. */
export type PlaceRow = readonly [code: string, capital: string, country: string, region: Region, note?: string];
