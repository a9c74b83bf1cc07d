import type { Typeface } from "../fonts/typeface.ts";
import type { PrintMessages } from "../messages/en.ts";
import type { PrintOptions } from "../options.ts";
import type { Scale } from "../paper.ts";

/** What all the pages of a file are set with. */
export interface Design {
  readonly options: PrintOptions;
  readonly scale: Scale;
  readonly messages: PrintMessages;
  /** The title where none was given, such as "Word Search". */
  readonly heading: string;
  readonly typeface: Typeface;
}

/** What a part of a page is set with. */
export interface Setting extends Design {
  /** The width that it may take, in points. */
  readonly room: number;
  readonly rightToLeft: boolean;
}
