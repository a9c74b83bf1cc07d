export * from "./atlas.ts";
export * from "./map.ts";
export * from "./place.ts";
