import type { Catalogue } from "../locales/wording.ts";
import { progress, type ProgressMessages } from "./messages/en.ts";

export { Archive } from "./archive.ts";
export * from "./backup.ts";
export { BadBackup, MAX_BACKUP_BYTES } from "./backup-file.ts";
export * from "./dailies.ts";
export * from "./lists.ts";
export * from "./lists-records.ts";
export * from "./resume.ts";
export { type Progress, progressIn } from "./rounds.ts";
export * from "./statistics.ts";
export type * from "./messages/en.ts";

export const PROGRESS_MESSAGES: Catalogue<ProgressMessages> = {
  en: progress,
  de: async () => (await import("./messages/de.ts")).progress,
  fr: async () => (await import("./messages/fr.ts")).progress,
  es: async () => (await import("./messages/es.ts")).progress,
};
