export const salad = {};

export type SaladMessages = typeof salad;
