import { createRequire } from "node:module";
import type * as Blessed from "blessed";

const require = createRequire(import.meta.url);

// The parts of blessed that its published types leave out.
declare module "blessed" {
  export const unicode: { strWidth(text: string): number };
  export namespace Widgets {
    interface Screen {
      enter(): void;
      leave(): void;
    }
  }
}

/** Only the parts that are used. The package's index loads all 34 widgets, which takes twice as long. */
export const blessed: Pick<typeof Blessed, "program" | "screen" | "box" | "list" | "unicode"> = {
  program: require("blessed/lib/program"),
  screen: require("blessed/lib/widgets/screen"),
  box: require("blessed/lib/widgets/box"),
  list: require("blessed/lib/widgets/list"),
  unicode: require("blessed/lib/unicode"),
};

/**
 * blessed's own description of xterm, whose codes every terminal understands. It can't read the descriptions that
 * today's systems ship: it prints errors about them, and falls back to eight colours.
 */
export const XTERM = require.resolve("blessed/usr/xterm-256color");
