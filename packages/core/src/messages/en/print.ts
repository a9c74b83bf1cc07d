export const print = {};

export type PrintMessages = typeof print;
