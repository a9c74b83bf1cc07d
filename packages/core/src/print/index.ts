export { FONT_FILES } from "./fonts/files.ts";
export { BOOK_OPTIONS, MAX_FONT_BYTES, PAGE_OPTIONS } from "./options.ts";
export { paperFor } from "./paper.ts";
