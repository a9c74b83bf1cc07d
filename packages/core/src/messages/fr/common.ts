import type { CommonMessages } from "../en/common.ts";

export const common: CommonMessages = {};
