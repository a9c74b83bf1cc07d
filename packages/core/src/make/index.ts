export type { BatchProgress, SvgPage } from "../print/host.ts";
export * from "./batch.ts";
export * from "./bookmark.ts";
export * from "./messages/index.ts";
export * from "./options.ts";
export * from "./own-file.ts";
export * from "./read.ts";
export * from "./write.ts";
