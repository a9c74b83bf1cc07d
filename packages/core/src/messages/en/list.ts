export const list = {};

export type ListMessages = typeof list;
