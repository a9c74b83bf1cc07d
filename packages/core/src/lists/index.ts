export * from "./built-in.ts";
export * from "./choice.ts";
export { decodeFile } from "./decoding.ts";
export { decodeText } from "./web-text.ts";
export * from "./forms.ts";
export * from "./list.ts";
export * from "./options.ts";
export { readOwnList } from "./own-list.ts";
export * from "./read.ts";
export type * from "./messages/en.ts";

export { BASIC_LIST_MESSAGES } from "./messages/basic-en.ts";
export { LIST_MESSAGES } from "./messages/index.ts";
export { loadListMessages } from "./messages/load.ts";
