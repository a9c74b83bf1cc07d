import type { CliMessages } from "../en/cli.ts";

export const cli: CliMessages = {};
