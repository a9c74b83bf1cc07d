import type { SaladMessages } from "../en/salad.ts";

export const salad: SaladMessages = {};
