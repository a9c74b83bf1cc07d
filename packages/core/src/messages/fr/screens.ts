import type { ScreensMessages } from "../en/screens.ts";

export const screens: ScreensMessages = {};
