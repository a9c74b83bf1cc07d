import type { ElementMessages } from "../en/element.ts";

export const element: ElementMessages = {};
