export const common = {};

export type CommonMessages = typeof common;
