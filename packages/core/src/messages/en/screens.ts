export const screens = {};

export type ScreensMessages = typeof screens;
