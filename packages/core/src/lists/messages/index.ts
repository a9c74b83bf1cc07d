import type { Catalogue } from "../../locales/wording.ts";
import { list, type ListMessages } from "./en.ts";
import { LOADERS } from "./load.ts";

export const LIST_MESSAGES: Catalogue<ListMessages> = { ...LOADERS, en: list };
