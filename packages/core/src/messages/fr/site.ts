import type { SiteMessages } from "../en/site.ts";

export const site: SiteMessages = {};
