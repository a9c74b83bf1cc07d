export const generator = {};

export type GeneratorMessages = typeof generator;
