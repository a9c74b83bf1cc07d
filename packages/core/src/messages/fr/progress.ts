import type { ProgressMessages } from "../en/progress.ts";

export const progress: ProgressMessages = {};
