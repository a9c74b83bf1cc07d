import type { GeneratorMessages } from "../en/generator.ts";

export const generator: GeneratorMessages = {};
