export { FONT_FILES } from "./fonts/files.ts";
export { MAX_FONT_BYTES } from "./options.ts";
export { paperFor } from "./paper.ts";
