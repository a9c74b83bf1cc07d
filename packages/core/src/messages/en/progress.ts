export const progress = {};

export type ProgressMessages = typeof progress;
