import type { ListMessages } from "../en/list.ts";

export const list: ListMessages = {};
