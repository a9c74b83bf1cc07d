export const element = {};

export type ElementMessages = typeof element;
