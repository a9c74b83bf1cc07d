import type { PrintMessages } from "../en/print.ts";

export const print: PrintMessages = {};
