export * from "./files.ts";
export * from "./rng.ts";
export * from "./store.ts";
export * from "./time.ts";
